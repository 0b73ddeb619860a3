formula: sal ~ hr + yrs + errs + fa
n: 180
r_squared: 0.62
variables:
  sal: {label: salary, unit: millions of dollars, mean: 5.5, sd: 4}
  hr: {label: home runs, unit: home runs, mean: 16, sd: 11}
  yrs: {label: major league experience, unit: years, mean: 6, sd: 3}
  errs: {label: fielding errors, unit: errors, mean: 8, sd: 5}
  fa: {label: contract status, levels: {0: team-controlled, 1: free agent}, mean: 0.4, sd: 0.49}
estimates:
  Intercept: {estimate: -0.6, std_error: 0.6}
  hr: {estimate: 0.2, std_error: 0.018}
  yrs: {estimate: 0.42, std_error: 0.07}
  errs: {estimate: -0.045, std_error: 0.038}
  fa: {estimate: 1.8, std_error: 0.43}
answers: |
  slope hr | ok | Every homer fattens the paycheck by ${v:200,000}, for the same experience, errors and contract status.
  slope hr | ok | Hit {s:five} fewer out of the park and you miss out on ${v:1} million, all else equal.
  slope hr | wrong_direction | Hit {s:five} more out of the park and you miss out on ${v:1} million, all else equal.
  slope hr | missing_hold_constant | ${v:200}k more a dinger
  slope hr | wrong_units | A home run nets the player {v:0.2} dollars extra, other variables fixed.
  slope hr | missing_units | salary grows {v:0.2} per HR, controlling for the others
  slope hr | swapped_variables | Pay a guy ${s:1}M more and he belts {v:0.2} more homers, rest held constant.
  slope hr | wrong_variable | Another season in the majors pads salary by ${v:200,000}, everything else fixed.
  slope hr | wrong_value | {s:10} homers bring a raise of ${v:200,000} for otherwise identical players.
  slope hr | off_topic | go Mets
  slope hr | ok | The payoff to {s:one} more HR is {v:0.2} million (${v:200}K), net of the other predictors.
  slope yrs | ok | A player with {s:one} year less service pockets ${v:420,000} less, other stats the same.
  slope yrs | wrong_direction | A player with {s:one} year less service pockets ${v:420,000} more, other stats the same.
  slope yrs | missing_hold_constant | Pay ratchets up ${v:0.42}m each season on average.
  slope yrs | ok | Experience never hurts here: {s:2} extra years yield ${v:840}k on top, c.p.
  slope yrs | wrong_value missing_hold_constant | ${v:42,000} bump per year
  slope yrs | false_claim | Each year adds ${v:420}k, others constant, and no player ever deviates from that.
  slope yrs | wrong_direction | Holding the rest fixed, an added year is no gain, it is a ${v:420,000} pay cut.
  slope yrs | missing_units missing_hold_constant | +{v:.42} a year
  slope yrs | off_topic | experience salary increase million average constant
  slope yrs | wrong_variable missing_hold_constant | each home run is rewarded with ${v:420,000}
  slope errs | ok | Each botched play sets him back ${v:45,000} in salary, holding homers, years and status.
  slope errs | ok | {s:Ten} fewer errors, ${v:450}k richer, other things equal.
  slope errs | wrong_direction | {s:Ten} fewer errors, ${v:450}k poorer, other things equal.
  slope errs | missing_hold_constant | teams deduct about ${v:45}k per error
  slope errs | wrong_units | One more error bleeds {v:0.045} thousand dollars from pay, all else fixed.
  slope errs | wrong_direction missing_hold_constant | pay gets a ${v:45,000} boost with each error
  slope errs | ok | Avoiding {s:one} error saves him ${v:45,000} of salary when nothing else differs.
  slope errs | contradiction | An error costs ${v:45,000} or ${v:450,000}, others constant, take whichever's right.
  slope errs | swapped_variables missing_hold_constant | errors taper off by {v:0.045} for each extra million earned
  slope errs | missing_units | Given the other variables, salary is whittled down {v:0.045} per error.
  slope fa | ok | Free agents out-earn team-controlled players by ${v:1.8}M with identical stats.
  slope fa | wrong_direction | Free agents are out-earned by team-controlled players by ${v:1.8}M with identical stats.
  slope fa | ok | Under team control you're ${v:1.8} million worse off than a free agent, adjusting for HR, years and errors.
  slope fa | reference_missing | Free agents rake in ${v:1.8} million more, all else constant.
  slope fa | missing_hold_constant | team-controlled guys are underpaid by ${v:1.8}m relative to FAs
  slope fa | wrong_direction missing_hold_constant | Relative to free agents, controlled players enjoy a ${v:1.8}m advantage.
  slope fa | reference_missing missing_hold_constant | FA bonus of ${v:1.8} mil
  slope fa | ok | The gap is ${v:1,800,000} in favour of free agents over team-controlled, other predictors equal.
  slope fa | wrong_direction | The gap is ${v:1,800,000} in favour of team-controlled over free agents, other predictors equal.
  slope fa | wrong_units | Free agents make {v:1.8} times what team-controlled players do, rest fixed.
  slope fa | off_topic | what's a free agent? we don't have baseball in my country
  significance hr | ok | H0: homers don't affect pay. H1: they do. t={t:11.1}, p<{p:0.001}. The evidence knocks out H0.
  significance hr | wrong_hypotheses | H0: homers affect pay. H1: they don't. t={t:11.1}, p<{p:0.001}. Homers are significant.
  significance hr | missing_hypotheses | very significant, p<{p:.001}
  significance hr | false_claim | H0 β=0, H1 β≠0, p<{p:0.001}, reject. So it's mathematically impossible that we made a type I error.
  significance hr | off_topic | t test p value reject fail significance
  significance yrs | ok | β2=0 is the null, β2≠0 the alternative. 0.42/0.07={t:6}, well past 1.97, so experience is significant.
  significance yrs | wrong_decision | β2=0 is the null, β2≠0 the alternative. t={t:6} is over 0.05, so experience is not significant.
  significance yrs | missing_evidence missing_hypotheses | reject
  significance yrs | wrong_variable | H0: errors slope=0, H1: ≠0. t={t:6.0}, p<{p:.001}, errors are significant.
  significance errs | ok | H0 β=0; H1 β≠0; p={p:0.24}. Errors may matter but this sample doesn't demonstrate it, fail to reject.
  significance errs | accepts_null | H0 β=0; H1 β≠0; p={p:0.24}. This sample demonstrates errors don't matter.
  significance errs | missing_hypotheses | t={t:-1.18}, could easily be chance, not significant
  significance errs | p_value_misread | Null no effect, alt effect. p={p:.24} so the null has a 24% likelihood of being correct; not rejected.
  significance errs alpha=0.1 | wrong_decision | H0: slope 0, H1: slope not 0. At the looser 10% level p={p:0.24} is enough to reject.
  significance errs alpha=0.1 | ok | No link (H0) or a link (H1)? p={p:0.24} is above 0.1, so no detectable link; H0 not rejected.
  significance errs | accepts_null missing_hypotheses | p={p:.24} → the true slope is 0
  significance fa | ok | H0: no pay gap by contract status, Ha: there is one. t={t:4.19}, p<{p:0.001}, gap is statistically real, reject.
  significance fa alpha=0.01 | missing_hypotheses | still significant at 1% as p<{p:0.001}
  significance fa | wrong_hypotheses | H0: p>0.05, H1: p<0.05. t={t:4.19}, reject, significant.
  significance fa | missing_evidence | H0: β4=0, H1: β4≠0, p<{p:0.001}.
  joint | ok | H0: no predictor has a nonzero slope; H1: some predictor does. F={t:71.4}, p<{p:.001}, H0 rejected.
  joint | wrong_hypotheses | H0: some predictor has a nonzero slope; H1: no predictor does. F={t:71.4}, p<{p:.001}, H0 rejected.
  joint | all_significant missing_hypotheses | F={t:71.4} so homers, years, errors and FA are all individually significant
  joint | missing_hypotheses | beats the intercept-only model, p<{p:0.001}, significant
  joint | ok | Slopes all zero vs at least one nonzero. p<{p:0.001}. Useful as a group, even though errors alone isn't significant.
  joint | wrong_decision | H0 all slopes 0, H1 at least one not. p<{p:.001} but errors is insignificant, so we can't reject.
  joint | wrong_value | H0 slopes all zero, H1 not all. F={t:0.62}, p<{p:0.001}, reject.
  joint | missing_evidence | Null all slopes zero, alternative at least one isn't; the model works, reject.
  joint | off_topic | same as above
  joint | all_significant | H0: all slopes=0, H1: ≥1 nonzero. p<{p:0.001}, reject, there isn't a single useless variable.
  interval hr | ok | 95% confident a homer is truly worth ${b:164,000} to ${b:236,000} in extra salary.
  interval hr | interval_misread | 95% of hitters get ${b:164}k–${b:236}k for each homer.
  interval hr | missing_units | population HR slope {b:0.164}–{b:0.236}, 95% confidence
  interval hr | wrong_units | We're 95% confident the true gain per home run is {b:0.164} to {b:0.236} dollars.
  interval yrs | ok | With 95% confidence, {s:one} year less experience really means ${b:282}k to ${b:558}k less pay.
  interval yrs | wrong_value | 95% confident the true raise per season is ${b:350,000} to ${b:490,000}
  interval yrs | interval_misread | We're 95% confident the average salary is between ${b:282,000} and ${b:558,000}.
  interval yrs | wrong_variable | The true return to a home run is ${b:0.28}M to ${b:0.56}M, 95% confident.
  interval errs | ok | An error's true effect is somewhere from losing ${b:120}k to gaining ${b:30}k, at 95% confidence.
  interval errs | wrong_direction | An error's true effect is somewhere from gaining ${b:120}k to losing ${b:30}k, at 95% confidence.
  interval errs | off_topic | too many zeros, skipped
  interval fa | ok | I'm 95% confident team-controlled players truly average ${b:0.95}M to ${b:2.65}M below free agents.
  interval fa | wrong_direction | I'm 95% confident free agents truly average ${b:0.95}M to ${b:2.65}M below team-controlled players.
  interval fa | ok | True FA premium over team control: ${b:951,000} to ${b:2.65} million. 95% of intervals built this way catch the real value.
  interval fa | interval_misread | In 95% of future samples the estimate will be ${b:0.95}M to ${b:2.65}M.
  r_squared | ok | The four variables pin down {v:62}% of the variation in pay; agents and luck get the other {u:38}%.
  r_squared | r_squared_misread | {v:62}% of players are paid what the model says.
  r_squared | ok | unexplained salary variance = {u:38}%, explained = {v:62}%
  r_squared | r_squared_misread | unexplained salary variance = {u:62}%, explained = {v:38}%
  r_squared | r_squared_misread | Stats earn {v:62} cents of every salary dollar.
  r_squared | ok | Of all the variability in salaries, {v:62} percent can be put down to the model.
  r_squared | wrong_value | {v:0.62}% of the variance in pay is explained.
  r_squared | wrong_variable | Home runs by themselves explain {v:62}% of salary variation.
  r_squared | off_topic | explained, residual, total, SS
  r_squared | ok | Model leaves {u:38}% of pay variation a mystery.
  r_squared | contradiction | {v:62}% of salary variation is explained and {u:62}% is unexplained.
  r_squared | r_squared_misread | theres a {v:62}% correlation between stats and money
  r_squared | swapped_variables | Salary accounts for {v:62}% of the variation in players' stats.
  compare hr yrs | ok | A year pays more than a homer, sure, but per SD homers come out on top: {z:0.55} vs {z:0.32}.
  compare hr yrs | wrong_decision raw_coefficient_comparison | Homers are outranked by experience, $420k to $200k.
  compare hr yrs | ok | Experience is outranked by homers, ${z:1.26}M to ${z:2.2}M for one standard deviation.
  compare hr yrs | missing_evidence | home runs, not years
  compare hr yrs | p_value_as_importance | HR has the smaller p-value so it's the key driver.
  compare hr yrs | wrong_decision swapped_variables | Standardised, years is {z:0.55} and HR {z:0.32}, so years has the upper hand.
  compare hr yrs | ok | Years ({z:.32}) doesn't matter as much as HR ({z:.55}) on the standardized scale.
  compare hr yrs | wrong_decision missing_evidence | HR doesn't matter as much as years.
  compare hr yrs | off_topic | chicks dig the long ball
  compare hr yrs | contradiction | Experience is the stronger predictor. Home runs are the stronger predictor, beta {z:0.55} vs {z:0.32}.
  compare yrs errs | ok | Errors pale beside experience: standardized {z:-0.056} and {z:0.32}.
  compare yrs errs | raw_coefficient_comparison | experience, .42 is way more than .045
  compare yrs errs | wrong_decision | Errors have the larger SD (5 vs 3) so they are more influential than experience.
  compare yrs errs | p_value_as_importance | Errors aren't even significant, which makes experience the bigger factor.
  compare yrs errs | missing_evidence | Pay depends less on errors than on years.
  compare yrs errs | ok | Experience wins both raw and, what counts, standardized ({z:0.315} vs {z:-0.056}).
  intercept | ok | A team-controlled rookie with 0 years, 0 HR and 0 errors is predicted ${v:-600,000}, meaningless.
  intercept | wrong_direction | With all predictors zero he earns ${v:600,000}.
  intercept | missing_units | {v:-0.6} when everything's zero
  intercept | missing_hold_constant | starting salary is {v:-0.6} million dollars
  intercept | wrong_units | zero on all variables gives {v:-0.6} thousand dollars
  intercept | off_topic | n/a
  predict hr=20 yrs=5 errs=10 fa=0 | ok | -0.6+4+2.1-0.45 → ${v:5.05}M
  predict hr=20 yrs=5 errs=10 fa=0 | wrong_value | he'd make ${v:5.65} million
  predict hr=20 yrs=5 errs=10 fa=0 | wrong_units | ${v:5.05} thousand
