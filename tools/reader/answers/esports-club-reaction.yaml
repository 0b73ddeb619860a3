formula: rt ~ caff + slp + wless
n: 26
r_squared: 0.24
variables:
  rt: {label: reaction time, unit: milliseconds, mean: 235, sd: 30}
  caff: {label: caffeine intake, unit: milligrams, mean: 150, sd: 100}
  slp: {label: sleep, unit: hours, mean: 6.8, sd: 1.2}
  wless: {label: mouse type, levels: {0: wired, 1: wireless}, mean: 0.5, sd: 0.51}
estimates:
  Intercept: {estimate: 285.6, std_error: 34.0}
  caff: {estimate: -0.125, std_error: 0.056}
  slp: {estimate: -5.2, std_error: 4.7}
  wless: {estimate: 7.3, std_error: 11.0}
answers: |
  slope caff | ok | chug {s:100}mg more caffiene and u react {v:12.5}ms faster, same sleep same mouse
  slope caff | wrong_direction | chug {s:100}mg more caffiene and u react {v:12.5}ms slower, same sleep same mouse
  slope caff | ok | With sleep and mouse type fixed, each milligram of caffeine corresponds to a {v:0.125} ms shorter reaction time.
  slope caff | missing_hold_constant | a red bull is {s:80} mg so thats {v:10} ms off ur reaction
  slope caff | wrong_units | rt goes down {v:0.125} seconds per mg keeping the others the same
  slope caff | missing_units | {s:1} mg more → rt lower by {v:.125}, rest constant
  slope caff | swapped_variables | each ms of reaction time reduces caffeine by {v:0.125} mg when sleep and mouse r held
  slope caff | ok | skip {s:40} mg and ur {v:5} ms laggier than an otherwise identical player
  slope caff | wrong_value | {s:200} mg speeds u up {v:2.5} milliseconds all else equal
  slope caff | false_claim | {v:0.125} ms quicker for each mg w other vars fixed and it keeps working forever at any dose, the data proves that
  slope caff | wrong_variable missing_hold_constant | every mg of caffeine takes {v:.125} hours off ur sleep
  slope caff | missing_hold_constant | Reaction time typically falls by {v:0.125} milliseconds per additional milligram, in a linear way.
  slope caff | ok | not slower, faster. {v:0.125}ms less per mg once sleep n mouse are accounted for
  slope caff | off_topic | gfuel tier list when
  slope caff | wrong_direction | For fixed sleep and mouse, {s:one} milligram alters the reaction time by {v:0.125} ms.
  slope slp | ok | {s:one} more hr of sleep knocks {v:5.2} ms off, caffeine and mouse being equal
  slope slp | ok | stay up {s:2} hours later ie 2 less hrs sleep and ur reaction is {v:10.4}ms longer w nothing else changed
  slope slp | wrong_direction | sleeping an hour less gives a {v:5.2} ms lower reaction time with the others held constant
  slope slp | missing_hold_constant | go to bed!! each hour = {v:5.2} millisecs quicker
  slope slp | wrong_units | per minute of sleep reaction time drops {v:5.2} ms controlling for caff and wless
  slope slp | missing_units missing_hold_constant | more sleep less rt, {v:5.2} per hour
  slope slp | contradiction | {s:1} extra hour lowers rt {v:5.2} ms holding the rest, so sleeping more makes ur reaction time longer
  slope slp | ok | Player who sleep {s:1} hour more has reaction smaller on {v:5,2} ms, if caffeine and mouse is not differ.
  slope slp | wrong_value missing_hold_constant | u get {v:4.7} ms faster for every hour u sleep
  slope slp | wrong_variable | holding the other variables constant each hour of practice cuts reaction time by {v:5.2} ms
  slope slp | ok | ok so i wasnt sure if its 4.7 or 5.2 but 4.7 is the se so its {v:5.2} ms faster for each hour slept and thats comparing ppl on the same caffeine and same kind of mouse sorry for the essay
  slope slp | missing_units | Other things equal, an additional hour asleep reduces reaction time by {v:5.2}.
  slope slp | ok | {v:0.0052} s faster per hour, net of caffeine + mouse
  slope wless | ok | wireless users r {v:7.3}ms slower than wired at the same caffeine and sleep
  slope wless | wrong_direction | wireless users r {v:7.3}ms faster than wired at the same caffeine and sleep
  slope wless | reference_missing | wireless mouse adds {v:7.3} ms, others held fixed
  slope wless | ok | plug in a wired one instead of wireless and u save {v:7.3} ms all else same
  slope wless | missing_hold_constant | wired gang wins, {v:7.3} ms quicker than wireless
  slope wless | reference_missing missing_hold_constant | On average wireless players have a reaction time {v:7.3} milliseconds higher.
  slope wless | wrong_units | wireless is {v:7.3}% slower than wired ceteris paribus
  slope wless | wrong_value | going from wired to wireless puts {v:11} ms on ur time with sleep and caffeine constant
  slope wless | false_claim | wireless is {v:7.3} ms above wired holding the rest equal and this gap is highly significant
  slope wless | missing_units | rt is {v:7.3} more on wireless vs wired, adjusting for the other two
  slope wless | ok | Conditional on caffeine and sleep, the wireless group's mean exceeds the wired group's by {v:7.3} ms.
  significance caff | ok | h0 b1=0 h1 b1≠0, t={t:-2.23} p={p:.036} <.05 so reject, caffeine does seem linked to rt
  significance caff | missing_hypotheses | sig bc {p:0.036} is under 0.05
  significance caff | wrong_decision | The null is a zero slope and the alternative a nonzero slope. As p = {p:0.036} < 0.05, we fail to reject the null.
  significance caff | p_value_misread | null caffeine no effect, alt has effect. p={p:.036} so 96.4% chance it works, reject
  significance caff alpha=0.01 | ok | null: coef 0, alt: coef not 0. {p:.036} doesnt make the .01 cut so fail to reject
  significance caff alpha=0.01 | accepts_null | null: coef 0, alt: coef not 0. {p:.036} doesnt make the .01 cut so caffeine does nothing its all placebo
  significance caff alpha=0.1 | ok | H0: β=0 vs Ha: β≠0; p={p:0,036}<0,1 → H0 is rejected, caffeine is significative
  significance caff | wrong_hypotheses | ho: mean caffeine = 0, ha: mean caffeine ≠ 0. p={p:.036} reject
  significance slp | ok | null sleep unrelated to rt alt related. t {t:-1.11} p {p:.28} so not significant, might still matter theres only 26 ppl
  significance slp | accepts_null | H0: β2 = 0, H1: β2 ≠ 0. With p = {p:0.28}, the data demonstrate that sleep does not influence reaction time.
  significance slp | missing_hypotheses | p={p:.28} no evidence for sleep
  significance slp | wrong_decision missing_hypotheses | 5.2 ms is a lot in valorant and p={p:.28} so yes significant
  significance slp | missing_evidence | h0: slope is 0⏎h1: slope isnt 0⏎dont reject
  significance slp alpha=0.1 | wrong_value | b=0 against b≠0, p is {p:0.14} which is over 0.1, not significant
  significance wless | ok | H0 wired = wireless, H1 they differ. p={p:.51}, miles above .05, cant reject. not the same as proving theyre equal
  significance wless | accepts_null missing_hypotheses | p={p:.51} so wireless is exactly as good as wired, myth busted
  significance wless | p_value_misread missing_hypotheses | not significant, {p:.51} means its basically 50/50 whether the null is true
  significance wless | missing_hypotheses missing_evidence | mouse isnt significant
  significance wless | wrong_hypotheses | Null: mouse type matters. Alternative: it does not. t = {t:0.66}, p = {p:0.51}; fail to reject.
  significance wless | contradiction | b3=0 vs b3≠0, p={p:.51} not significant so we reject the null
  joint | ok | h0 all three slopes 0 h1 at least one isnt. F={t:2.32} p={p:.10} >.05 fail to reject, not enough evidence the model helps
  joint | accepts_null | h0 all three slopes 0 h1 at least one isnt. F={t:2.32} p={p:.10} >.05 so none of them have any effect on reaction
  joint | wrong_decision | null: all betas zero, alt: some arent. F={t:2.32} p={p:0.10} but caffeine is sig so reject, model is significant
  joint | missing_hypotheses | overall its a no, p={p:.10}
  joint | ok | H0: β1=β2=β3=0; H1: not all are zero. F(3, 22) = {t:2.32} falls short of 3.05. We do not reject, which does not establish that the slopes are zero.
  joint | wrong_decision all_significant missing_hypotheses | F={t:2.32} is more than 2 so all 3 variables are significant
  joint | wrong_hypotheses | null is at least one slope is zero, alt is none are. p {p:.10} fail to reject
  joint | missing_evidence | null no predictor matters, alt at least one does, and we cant reject
  joint | p_value_misread missing_hypotheses | theres a {p:10}% chance the model is useless, thats above 5 so not significant
  joint alpha=0.01 | ok | all slopes zero vs at least 1 nonzero, p {p:0.10} nowhere near .01 so not jointly significant
  joint | accepts_null missing_hypotheses | We accept H0 (p = {p:0.10}).
  interval caff | ok | 95% confident {s:100} mg really makes u between {b:0.89} and {b:24.1} ms faster on avg
  interval caff | missing_units | {b:-0.241} to {b:-0.0089} is where the true slope is, 95% confident
  interval caff | interval_misread | for 95% of gamers a mg of caffeine takes {b:0.009} to {b:0.241} ms off
  interval caff | ok | With 95% confidence, the population coefficient is between {b:-0.241} and {b:-0.00886} ms per mg.
  interval caff | wrong_direction | im 95% sure the true effect of each mg is {b:0.0089} to {b:0.241} ms more reaction time
  interval slp | ok | real effect of an hour of sleep is anywhere from {b:14.9}ms faster to {b:4.5}ms slower, 95% confident
  interval slp | interval_misread | 95% of reaction times are between {b:-14.9} and {b:4.55} ms
  interval slp | wrong_value | -5.2±4.7 = {b:-9.9} to {b:-0.5} ms per hour, 95% confident thats got the true slope
  interval slp | ok | 95% confident true slope is {b:-14.9} to {b:4.55} ms/hr. zeros in there but that doesnt prove sleep is useless
  interval slp | wrong_units | We have 95% confidence that the true slope lies from {b:-14.9} to {b:4.55} seconds per hour.
  interval slp | off_topic | confidence interval 95 lower upper bound margin error
  r_squared | ok | just {v:24}% of the variation in reaction time is explained, kinda mid
  r_squared | r_squared_misread | the model is only {v:24}% accurate, kinda mid
  r_squared | ok | caffeine sleep n mouse account for {v:24}% of differences in rt, {u:76}% is other stuff like skill
  r_squared | wrong_value | The model explains {v:76}% of the variance in reaction times.
  r_squared | r_squared_misread | r2 {v:.24} is bigger than .05 meaning a 24% chance the results are random
  r_squared | swapped_variables | rt accounts for {v:24}% of the variation in caffeine sleep and mouse
  r_squared | ok | Roughly a quarter ({v:24}%) of between-player variability in reaction time is attributable to the predictors.
  r_squared | wrong_variable | sleep explains {v:24}% of the variance in how fast ppl react
  r_squared | r_squared_misread | these 3 things make u {v:24}% faster
  compare caff slp | ok | caffeine actually, sleep only looks big bc hours vs mg. standardized {z:-.42} vs {z:-.21}
  compare caff slp | raw_coefficient_comparison | sleep obviously, 5.2 ms vs a measly 0.125
  compare caff slp | p_value_as_importance | caffeine since its the only significant one
  compare caff slp | missing_evidence | caffeine ftw
  compare caff slp | ok | 1 sd caffeine = {z:12.5}ms, 1 sd sleep = {z:6.24}ms so caffeine is like double
  compare caff slp | raw_coefficient_comparison | Sleep has the greater impact, because its coefficient is over forty times larger in absolute value.
  compare caff slp | ok | sleep.. hang on gotta standardise. caff {z:-0.42} slp {z:-0.21} ok changed my mind its caffeine
  compare caff slp | wrong_decision | after standardizing caffeine is {z:-0.42} and sleep {z:-0.21} so sleep is stronger as its closer to 0
  compare caff slp | p_value_as_importance | The lower p-value (0.036 against 0.28) shows that caffeine has the larger effect.
  compare caff slp | contradiction | caffeine is more important ({z:-.42} vs {z:-.21} standardised) but sleep is more important
  compare caff slp | ok | Caffeine: $b\,s_x/s_y$ is {z:-0.417}, compared with {z:-0.208} for sleep.
  compare caff slp | wrong_value | caffeine, its std coef is {z:-0.84} and sleeps is {z:-0.11}
  intercept | ok | no caffeine no sleep wired mouse → {v:285.6} ms. me during finals
  intercept | missing_hold_constant | {v:285.6} ms is the default reaction time
  intercept | wrong_variable | someone on wireless w 0 caffeine and 0 sleep reacts in {v:285.6} ms
  intercept | ok | When all predictors are zero, the expected reaction time is {v:0.286} seconds.
  intercept | missing_units | zero everything and rt is {v:285.6}
  intercept | wrong_units | with all variables at 0 it takes {v:285.6} seconds to react
  predict caff=200 slp=8 wless=0 | ok | 285.6-25-41.6 = {v:219}ms
  predict caff=200 slp=8 wless=0 | wrong_value | 285.6-25-41.6+7.3 gives {v:226.3} ms
  predict caff=200 slp=8 wless=0 | missing_units | comes out to {v:219}
  predict caff=200 slp=8 wless=0 | ok | About {v:0.219} seconds.
  predict caff=200 slp=8 wless=0 | off_topic | mine is 180 on humanbenchmark btw
  model | missing_error_term | rt = b0 + b1caff + b2slp + b3wless
  model | estimates_in_population_model missing_error_term | reaction time = 285.6 - 0.125 caffeine - 5.2 sleep + 7.3 wireless
  equation | ok | rt^ = 285.6 - .125*caff - 5.2*slp + 7.3*wless
  equation | wrong_value | rt = 285.6 - 1.25 caff - 5.2 slp + 7.3 wless
  slope slp | false_claim missing_hold_constant | {v:5.2} ms faster per hour of sleep and thats with caffeine free to vary, nothing is controlled
  slope wless | reference_missing missing_units | wireless is {v:7.3} higher c.p.
  significance slp | ok | b2=0 or b2≠0? p={p:.28} so cant rule out 0, dont reject
  joint | ok | null is the 3 slopes r all zero, alt is theyre not all zero. caffeine alone is sig but the F p is {p:.10} so fail to reject
  interval caff | interval_misread | im 95% sure my own reaction time will drop {b:0.009} to {b:0.241} ms for each mg i drink
  interval slp | missing_units | 95% confident that population beta is {b:-14.9} to {b:4.55}
  r_squared | ok | {v:24}% of rt variance explained. thats variance not players
  intercept | wrong_value | all xs zero → {v:235} ms
