formula: tips ~ wait + tables + wknd
n: 24
r_squared: 0.23
variables:
  tips: {label: tips per shift, unit: dollars, mean: 85, sd: 24}
  wait: {label: average wait for food, unit: minutes, mean: 18, sd: 7}
  tables: {label: tables served, unit: tables, mean: 12, sd: 2}
  wknd: {label: shift type, levels: {0: weekday, 1: weekend}, mean: 0.33, sd: 0.48}
estimates:
  Intercept: {estimate: 82, std_error: 31}
  wait: {estimate: -1.5, std_error: 0.68}
  tables: {estimate: 2.3, std_error: 2.4}
  wknd: {estimate: 7.2, std_error: 9.8}
answers: |
  slope wait | ok | each extra minute of waiting costs the server ${v:1.50} in tips, tables and shift type constant
  slope wait | wrong_direction | each extra minute of waiting earns the server ${v:1.50} in tips, tables and shift type constant
  slope wait | ok | food {s:1} min faster, tips ${v:1.50} higher, all else same
  slope wait | wrong_direction | food {s:1} min slower, tips ${v:1.50} higher, all else same
  slope wait | missing_hold_constant | tips suffer by ${v:1.50} per minute of wait
  slope wait | ok | Cutting the wait {s:10} minutes increases tips ${v:15} with the other variables fixed
  slope wait | wrong_direction missing_hold_constant | Cutting the wait {s:10} minutes cuts tips ${v:15}
  slope wait | missing_units | {v:1.5} reduction in tips for a minute longer wait, holding others constant
  slope wait | swapped_variables | {s:1} more dollar of tips shortens the wait {v:1.5} minutes, others held
  slope wait | wrong_variable | Tips drop ${v:1.50} for each additional table, same shift type
  slope wait | wrong_units | tips are {v:1.5} cents smaller per min of wait, rest equal
  slope tables | ok | one more table nets ${v:2.30} more tips for the same wait and type of shift
  slope tables | missing_hold_constant | tips pick up ${v:2.30} a table
  slope tables | ok | serving {s:3} fewer tables leaves you ${v:6.90} worse off in tips, nothing else changing
  slope tables | wrong_direction | an extra table fails to add $2.30 to tips when we control for wait and weekend
  slope tables | wrong_value | uptick of ${v:2.40} in tips for every table, keeping the rest constant
  slope tables | wrong_variable missing_hold_constant | a minute more wait brings ${v:2.30} more in tips
  slope tables | missing_units missing_hold_constant | {v:2.3} more per table
  slope tables | false_claim | tips go up ${v:2.30} per table with others constant, meaning doubling tables always doubles tips
  slope wknd | ok | weekday shifts make ${v:7.20} less than weekends, same wait and tables
  slope wknd | wrong_direction | weekend shifts make ${v:7.20} less than weekdays, same wait and tables
  slope wknd | reference_missing | weekend tips are ${v:7.20} larger, other things fixed
  slope wknd | missing_hold_constant | Working a weekend instead of a weekday pulls in ${v:7.20} extra
  slope wknd | ok | Weekdays are beaten by weekends by ${v:7.20} in tips, adjusting for wait and tables
  slope wknd | wrong_direction | Weekends are beaten by weekdays by ${v:7.20} in tips, adjusting for wait and tables
  slope wknd | missing_units | weekend is {v:7.2} above weekday all else equal
  significance wait | ok | H0: β=0 H1: β≠0, p={p:.039} just under .05, wait time is significant
  significance wait alpha=0.01 | ok | H0 β1=0 against β1≠0. {p:.039} is over .01 so at this level we dont reject
  significance wait alpha=0.01 | wrong_decision | H0 β1=0 against β1≠0. p={p:.039} is small so at this level we reject
  significance wait | p_value_misread | null no effect, alt effect. only {p:3.9}% likely that the null holds, so reject
  significance wait | missing_hypotheses | t={t:-2.21}, p={p:.039}, sig at 5%
  significance wait | wrong_hypotheses | The null is that waiting changes tips and the alternative is no change. p={p:.039}, reject
  significance wait alpha=0.01 | accepts_null | H0: b=0, Ha: b≠0, p={p:.039}>.01, wait makes no difference to tips
  significance tables | ok | Ho: tables dont matter, Ha: they do. p={p:.35}, no evidence of an effect so keep Ho for now
  significance tables | accepts_null | Ho: tables dont matter, Ha: they do. p={p:.35}, so Ho is correct
  significance tables | wrong_decision | β=0 vs β≠0, t={t:.96}>.05 therefore significant
  significance tables | missing_evidence | H0 slope is 0, H1 slope isnt 0, do not reject
  significance tables | wrong_value | H0: β2=0 H1: β2≠0, p={p:0.96}, fail to reject
  joint | ok | H0: all 3 slopes zero. H1: at least one nonzero. F={t:1.99}, p={p:.15}, not enough evidence the model helps
  joint | accepts_null | H0: all 3 slopes zero. H1: at least one nonzero. F={t:1.99}, p={p:.15}, so none of them affect tips
  joint | wrong_decision | null all zero, alt not all zero, F={t:1.99} is over 1 so reject
  joint | missing_hypotheses | overall not significant p={p:0.15}
  joint | wrong_hypotheses | H0: at least one slope matters, H1: none do. p={p:.15} fail to reject
  joint | wrong_decision all_significant missing_hypotheses | p={p:.15} shows that all the predictors are significant
  joint | ok | H0 β1=β2=β3=0, Ha some β≠0. {p:.15}>.05 dont reject, though that doesnt prove theyre all useless
  interval wait | ok | 95% confident a minute of wait truly loses ${b:0.08} to ${b:2.92} in mean tips
  interval wait | interval_misread | on 95% of shifts tips fall ${b:0.08} to ${b:2.92} per minute
  interval wait | missing_units | 95% confident β is from {b:-2.92} to {b:-0.08}
  interval wait | wrong_direction | With 95% confidence the actual slope is a gain of ${b:0.08} to ${b:2.92} per minute
  interval tables | ok | the true per table effect is between ${b:2.71} less and ${b:7.31} more in tips (95% confident)
  interval tables | wrong_value | 95% confident true effect per table is ${b:2.71} to ${b:7.31} more
  interval tables | interval_misread | 95% chance the next table tips between {b:-2.71} and {b:7.31} dollars
  r_squared | ok | just {v:23}% of the variation in tips is explained, {u:77}% is not
  r_squared | wrong_value | just {u:23}% of the variation in tips is unexplained, {v:77}% is explained
  r_squared | ok | the three variables fail to explain {u:77}% of tip variance, so they explain {v:23}%
  r_squared | r_squared_misread | customers tip {v:23}% on average
  r_squared | r_squared_misread | theres a {v:23}% chance the model is right
  r_squared | ok | Under a quarter, {v:23}%, of the shift to shift variability in tips is attributable to the predictors
  r_squared | wrong_variable | wait time by itself accounts for {v:23}% of variation in tips
  compare wait tables | ok | tables has the larger slope, sure, but standardized wait is stronger ({z:-.44} vs {z:.19} for tables)
  compare wait tables | wrong_decision raw_coefficient_comparison | tables has the larger slope, 2.3 vs 1.5, so its stronger
  compare wait tables | ok | Tips are influenced less by tables than by wait: ${z:4.60} vs ${z:10.50} per SD
  compare wait tables | wrong_decision | Tips are influenced less by wait than by tables: ${z:10.50} vs ${z:4.60} per SD
  compare wait tables | p_value_as_importance | wait trumps tables, p .039 vs .35
  compare wait tables | missing_evidence | wait, not tables
  compare wait tables | wrong_decision missing_evidence | tables, not wait
  compare wait tables | wrong_value | wait is the bigger driver, standardized {z:-0.84} vs {z:0.19}
  compare wait tables | ok | tables comes second to wait once both are z scored, {z:0.19} to {z:0.44}
  intercept | ok | ${v:82} in tips on a weekday with zero wait and zero tables, makes no sense
  intercept | missing_units missing_hold_constant | intercept is {v:82}
  intercept | wrong_variable | ${v:82} is the tips for a weekend shift with 0 wait and 0 tables
  predict wait=20 tables=10 wknd=0 | ok | 82-30+23 = {v:75} dollars
  predict wait=20 tables=10 wknd=1 | missing_units | i got {v:82.2}
  slope wait | ok | slower food hurts tips, ${v:1.50} per minute, for given tables and shift
  slope wait | missing_hold_constant | tips dwindle ${v:1.50} with every min people wait
  slope wait | ok | a {s:2} minute shorter wait is rewarded with ${v:3} in added tips, other factors same
  slope wait | wrong_direction | longer waits dont lower tips, they lift them ${v:1.50} a minute, ceteris paribus
  slope wait | ok | ${v:1.50} decrease in tips/min of wait, controlled for tables & wknd
  slope wait | contradiction | tips go down ${v:1.50} or maybe ${v:15} per minute, others constant
  slope tables | ok | drop a table and tips drop ${v:2.30}, wait and shift held fixed
  slope tables | wrong_direction | drop a table and tips jump ${v:2.30}, wait and shift held fixed
  slope tables | missing_hold_constant | every table contributes {v:2.3} bucks more
  slope tables | swapped_variables missing_hold_constant | a dollar more tips means {v:2.3} more tables served
  slope tables | ok | busier by {s:one} table = richer by ${v:2.30} in tips if all else is equal
  slope wknd | missing_hold_constant | weekdays come in ${v:7.20} under weekends for tips
  slope wknd | wrong_direction missing_hold_constant | weekdays have a ${v:7.20} edge over weekends
  slope wknd | reference_missing missing_hold_constant | ${v:7.20} bonus in tips on weekends
  slope wknd | ok | weekdays arent better, they're ${v:7.20} worse than weekends with the same wait and tables
  slope wknd | wrong_value | Weekend tips surpass weekday by ${v:9.80}, others held constant
  significance wait | ok | null wait has zero effect, alt nonzero. the CI (-2.92,-0.08) misses 0 so reject
  significance wait | wrong_decision | H0 β=0 Ha β≠0, {p:.039}<.05 so theres not enough evidence
  significance wait alpha=0.1 | missing_hypotheses | yes {p:.039} is below 0.1, reject
  significance tables | ok | H0: b2 = 0; H1: b2 =/= 0; p={p:0.35}; no significant relationship found
  significance tables | accepts_null missing_hypotheses | p={p:.35}, we conclude tables and tips are totally unrelated
  significance tables | p_value_misread | H0 no effect H1 effect. {p:35}% probability the null is true so dont reject
  significance tables | missing_hypotheses | with t={t:0.96} we fail to reject
  significance tables | off_topic | null alternative p value alpha
  joint | ok | null: no slope differs from 0, alt: at least one does. F={t:1.99} is below critical 3.10, null not rejected
  joint | p_value_misread | H0 all zero, H1 some not. p={p:.15} = 15% chance the model is useless, fail to reject
  joint | missing_hypotheses missing_evidence | model isnt significant
  interval wait | ok | a minute quicker really gains between ${b:0.08} and ${b:2.92} in avg tips, we're 95% confident
  interval wait | wrong_value | 95% confident the true loss per minute is ${b:0.82} to ${b:2.18}
  interval wait | wrong_variable | 95% confident each table really reduces tips ${b:0.08} to ${b:2.92}
  interval tables | ok | 95% confident population slope is {b:-2.71} to {b:7.31} dollars a table, cant even tell the sign
  interval tables | missing_units | true coef somewhere in {b:-2.7} to {b:7.3}, 95% confident
  interval tables | interval_misread | 95% of servers make {b:-2.71} to {b:7.31} dollars per table
  interval tables | accepts_null | 95% sure true slope is {b:-2.71} to {b:7.31} dollars per table so the effect is exactly zero
  interval wait | ok | using a method that catches the true slope 95% of the time, its {b:-2.92} to {b:-0.08} dollars per min
  r_squared | ok | R2=.23 so {v:23}% of how much tips vary is covered by the model
  r_squared | wrong_value | The model takes care of {v:77}% of the variation in tips
  r_squared | r_squared_misread | only {v:23}% of shifts fit the model
  r_squared | ok | {u:77}% of the variance in tips is due to stuff not in the model and {v:23}% to stuff in it
  r_squared | swapped_variables | tips explain {v:23}% of the changes in wait, tables and weekend
  r_squared | r_squared_misread | {v:23}% of each tip is due to service
  compare wait tables | ok | wait matters over twice as much as tables in standard deviations, {z:.44} v {z:.19}
  compare wait tables | wrong_decision | tables matter over twice as much as wait in standard deviations, {z:.44} v {z:.19}
  compare wait tables | wrong_decision raw_coefficient_comparison | wait is overshadowed by tables since $2.30 beats $1.50
  compare wait tables | ok | cant compare 2.3 and 1.5 directly. standardized its {z:.19} tables and {z:-.44} wait so the latter wins
  compare wait tables | wrong_decision | standardized its {z:.19} tables and {z:-.44} wait so the former wins
  compare wait tables | p_value_as_importance | tables isnt significant so it must be less important than wait
  compare wait tables | missing_evidence | number of tables isnt as big a deal as wait time
  intercept | ok | when all three x's equal 0 expected tips are {v:82} dollars
  intercept | missing_hold_constant | servers get ${v:82} to begin with
  intercept | wrong_units | tips are {v:82}% if every predictor is zero
  predict wait=20 tables=10 wknd=0 | wrong_value | 82+30+23 = ${v:135}
