formula: log(output) ~ log(hrs) + mach_age + train
n: 90
r_squared: 0.82
variables:
  output: {label: weekly factory output, unit: crates, mean: 5200, sd: 2100}
  hrs: {label: labour hours, unit: hours, mean: 1800, sd: 800}
  mach_age: {label: machine age, unit: years, mean: 9, sd: 4}
  train: {label: training per worker, unit: days, mean: 6, sd: 3}
estimates:
  Intercept: {estimate: 3.0, std_error: 0.32}
  log(hrs): {estimate: 0.75, std_error: 0.04}
  mach_age: {estimate: -0.02, std_error: 0.005}
  train: {estimate: 0.011, std_error: 0.006}
answers: |
  significance train | ok | H0 β3=0; H1 β3≠0. p={p:0.07}>0.05. Training isn't shown to affect output.
  significance train | accepts_null | H0 β3=0; H1 β3≠0. p={p:0.07}>0.05. Training is shown not to affect output.
  significance train | ok | Null: training slope 0. Alt: not 0. t={t:1.83}<1.99, so inconclusive, we don't reject. It might still help.
  significance train | accepts_null | Null: training slope 0. Alt: not 0. t={t:1.83}<1.99, so we conclude in favour of the null: the slope is 0.
  significance train | p_value_misread | H0 no effect, H1 effect. p={p:0.07}, not rejected, though there's a 93% chance training works.
  significance train | ok | H0 no effect, H1 effect. p={p:0.07}>0.05, not rejected, and no, that's not a 93% chance training works.
  significance train | wrong_decision | β=0 versus β≠0. As {p:0.07} is over the threshold the result is significant.
  significance train | missing_hypotheses | Narrow miss, p={p:0.07}, not significant at 5%.
  significance train | accepts_null missing_hypotheses | p={p:0.07}>0.05, the 0.011 is purely noise and training makes no difference
  significance train | wrong_hypotheses | H0: training boosts output. H1: training has no impact. p={p:0.07}, insignificant.
  significance train | missing_evidence | H0: β=0, H1: β≠0; insufficient evidence for H1.
  significance train | wrong_value | H0: β=0, H1: β≠0; p={p:0.70}>0.05, fail to reject.
  significance train alpha=0.1 | ok | H0 zero effect, Ha nonzero. p={p:0.070}<0.10; the data favour Ha, reject H0.
  significance train alpha=0.1 | wrong_decision accepts_null | H0 zero effect, Ha nonzero. p={p:0.070}<0.10; accept H0, training does nothing.
  significance train alpha=0.1 | p_value_misread missing_hypotheses | Significant; p={p:0.07} tells us training raises output by 7%.
  significance train alpha=0.1 | missing_hypotheses | {p:.07}<.1 → reject
  significance train alpha=0.01 | ok | Under H0 the slope is 0, under H1 it isn't. p={p:0.07}>0.01. H0 is neither rejected nor proven.
  significance train alpha=0.01 | accepts_null | Under H0 the slope is 0, under H1 it isn't. p={p:0.07}>0.01. H0 is not rejected, hence proven.
  significance mach_age | ok | H0: β2=0, H1: β2≠0. t={t:-4.0}, p<{p:0.001}. Reject: machine age is related to output.
  significance mach_age | wrong_decision | H0: β2=0, H1: β2≠0. t={t:-4.0} is negative, so we can't reject.
  significance mach_age | p_value_misread | Null no age effect, alt some. p<{p:0.001}, reject. Chance alone is less than 0.1% likely to be the explanation.
  significance mach_age | ok | Null no age effect, alt some. Chance alone would produce such a t with probability below {p:0.001}, so reject.
  significance mach_age | wrong_hypotheses | H0: β2=-0.02, H1: β2=0. p<{p:0.001}, significant.
  significance mach_age | missing_hypotheses | |t|={t:4} > 1.99, older machines really do differ, significant
  significance mach_age | wrong_decision missing_hypotheses missing_evidence | -0.02 is too tiny to be significant.
  significance mach_age | ok | H0 β=0 / H1 β≠0. The coefficient looks tiny but p<{p:0.001}, so it's significant.
  significance mach_age | missing_evidence | We test β=0 against β≠0 and reject.
  significance mach_age | contradiction | H0 β=0, H1 β≠0, p<{p:.001}. Reject the null. The null is not rejected.
  significance log(hrs) | ok | H0: elasticity is 0. H1: it's not. t={t:18.75}, p<{p:0.001}, reject; labour hours predict output.
  significance log(hrs) | p_value_misread | H0: elasticity is 0. H1: it's not. p<{p:0.001}, reject; there's virtually zero probability that H0 is true, that's what p measures.
  significance log(hrs) | wrong_hypotheses | H0: mean hours = 0, H1: mean hours ≠ 0. p<{p:0.001}, reject.
  significance log(hrs) | missing_hypotheses missing_evidence | highly significant obviously
  significance log(hrs) | ok | β1=0 (null), β1≠0 (alt). Zero is outside 0.67 to 0.83, so reject at 5%.
  significance log(hrs) | wrong_decision | β1=0 (null), β1≠0 (alt). Zero is outside 0.67 to 0.83, so not significant.
  significance log(hrs) | off_topic | Full marks please, I ran the regression.
  significance log(hrs) | p_value_misread missing_hypotheses | p<{p:0.001}, significant, the result will replicate 999 times in 1000
  joint | ok | H0: no slope differs from zero. H1: one at least does. F={t:131}, p<{p:0.001}; reject, the regressors matter collectively.
  joint | all_significant | H0: no slope differs from zero. H1: one at least does. F={t:131}, p<{p:0.001}; reject, the regressors matter individually.
  joint | ok | β1=β2=β3=0 against any nonzero. p<{p:.001}, reject. You can't infer from this that training is significant.
  joint | all_significant | β1=β2=β3=0 against any nonzero. p<{p:.001}, reject. You can infer from this that training and the rest are each significant.
  joint | wrong_hypotheses | Null: some coefficient is zero. Alternative: all are nonzero. p<{p:0.001}, reject.
  joint | missing_hypotheses | F={t:131}, far above 2.71, regression is significant
  joint | wrong_decision | H0 all slopes 0, H1 not all 0. With p<{p:0.001} there is too little evidence to reject.
  joint | p_value_misread | H0 all slopes 0, H1 not all 0. Reject; p<{p:0.001} is how likely H0 is after seeing the data.
  joint | ok | H0 all slopes 0, H1 not all 0. Reject; p<{p:0.001} is how likely so large an F is assuming H0.
  joint | missing_evidence | The null of three zero slopes is rejected for the alternative that at least one is nonzero.
  joint | all_significant missing_hypotheses | Huge F ({t:131}) = every single input affects output.
  joint | wrong_hypotheses | H0: β1+β2+β3=0; H1: the sum isn't 0. F={t:131}, p<{p:0.001}, reject.
  joint | ok | H0: hours, age, training all have zero slopes; H1: at least one doesn't. p<{p:0.001}. Reject, so one or more is linked to output.
  joint | false_claim | H0 slopes all zero, H1 some not; p<{p:0.001}, reject, meaning exactly one predictor matters and the others don't.
  joint alpha=0.01 | ok | null is model no better than the mean, alt is better. p<{p:0.001}<0.01 so reject
  joint | wrong_hypotheses | null is model better than the mean, alt is no better. p<{p:0.001} so significant
  joint | missing_hypotheses missing_evidence | Together they're significant.
  joint | wrong_value | H0 slopes all 0; H1 at least one not. F={t:13.1}, p<{p:0.001}, reject.
  joint | wrong_decision accepts_null missing_hypotheses | p<{p:0.001}, almost nothing, so the predictors have no effect.
  joint | all_significant | H0 all slopes 0, H1 one or more nonzero. p<{p:0.001}; H0 false, hence β1, β2 and β3 all differ from zero.
  joint | ok | H0 all slopes 0, H1 one or more nonzero. p<{p:0.001}; reject, hence β1, β2 or β3 differs from zero.
  joint | off_topic | MSR MSE ratio table
  interval log(hrs) | ok | 95% confident {s:1}% more labour hours truly yields {b:0.67}% to {b:0.83}% more output.
  interval log(hrs) | interval_misread | In 95% of weeks {s:1}% more labour hours yields {b:0.67}% to {b:0.83}% more output.
  interval log(hrs) | log_misread | 95% confident {s:one} more hour truly yields {b:0.67} to {b:0.83} more crates.
  interval log(hrs) | ok | The true elasticity is between {b:0.67} and {b:0.83}, at 95% confidence.
  interval log(hrs) | interval_misread | The sample elasticity is between {b:0.67} and {b:0.83}, at 95% confidence.
  interval log(hrs) | log_misread | We're 95% sure {s:1}% more hours really lifts output {b:67}% to {b:83}%.
  interval log(hrs) | ok | Elasticity {b:0.67} to {b:0.83}. Either the true value is in there or not, but 95% of such intervals contain it.
  interval log(hrs) | interval_misread | 95% of factories have an elasticity from {b:0.67} to {b:0.83}.
  interval log(hrs) | wrong_value | 95% confident the population elasticity is {b:0.71} to {b:0.79}
  interval log(hrs) | swapped_variables | 95% confident {s:1}% more output truly raises hours by {b:0.67}% to {b:0.83}%.
  interval log(hrs) | interval_misread | An elasticity outside {b:0.67} to {b:0.83} is impossible.
  interval log(hrs) | ok | An elasticity outside {b:0.67} to {b:0.83} is possible, but we're 95% confident the true one is inside.
  interval mach_age | ok | Each year of machine age truly erodes output by {b:1.0}% to {b:3.0}%, with 95% confidence.
  interval mach_age | wrong_direction | Each year of machine age truly improves output by {b:1.0}% to {b:3.0}%, with 95% confidence.
  interval mach_age | interval_misread | 95 out of 100 machines lose {b:1}% to {b:3}% of output a year.
  interval mach_age | ok | 95% confident the population slope is {b:-0.030} to {b:-0.010} in log output per year
  interval mach_age | log_misread | 95% confident the population effect is {b:-0.030} to {b:-0.010} crates per year
  interval mach_age | missing_units | real coefficient {b:-0.030} to {b:-0.010}, 95% confidence
  interval mach_age | interval_misread | If we resample, the new slope has a 95% chance of being {b:-3}% to {b:-1}% per year.
  interval mach_age | ok | Not a prediction for one plant: we're 95% confident the average loss in the population is {b:1}% to {b:3}% per year of age.
  interval mach_age | wrong_variable | 95% confident each training day truly reduces output {b:1}% to {b:3}%.
  interval train | ok | 95% confident a training day's true effect on output is {b:-0.093}% to {b:2.3}%; zero can't be excluded.
  interval train | accepts_null | 95% confident a training day's true effect on output is {b:-0.093}% to {b:2.3}%; any benefit can be excluded as zero's in it, no effect.
  interval train | interval_misread | 95% of workers change output by {b:-0.093}% to {b:2.3}% per training day.
  r_squared | ok | {v:82}% of the variation in log output is explained by the model.
  r_squared | r_squared_misread | {v:82}% of the crates are produced thanks to the model's inputs.
  r_squared | r_squared_misread | The factory runs at {v:82}% efficiency.
  r_squared | ok | Just {u:18}% of the variance of log output escapes the model; {v:82}% is captured.
  r_squared | wrong_value | Just {v:18}% of the variance of log output is captured by the model; {u:82}% escapes.
  r_squared | r_squared_misread | Forecasts hit the mark in {v:82}% of weeks.
  r_squared | ok | It's a variance share, not a hit rate: {v:82}% of the variability in ln(output) is explained.
  r_squared | r_squared_misread | 1% more input gives {v:0.82}% more output.
  r_squared | swapped_variables | Log output explains {v:82}% of the variation in the three inputs.
  r_squared | wrong_variable | Training accounts for {v:82}% of the variation in log output.
  r_squared | r_squared_misread | I'm {v:82}% sure the predictors cause output.
  r_squared | ok | hours, machine age and training jointly account for {v:.82} of the variance in logged output
  r_squared | r_squared_misread | {v:82}% of points fall inside the confidence band.
  r_squared | false_claim | {v:82}% of log output variation is explained, which guarantees the residuals are normal.
  r_squared | ok | {v:82}% of log output variation is explained, though a high R² doesn't guarantee good forecasts.
  r_squared | r_squared_misread | Actual and fitted log output correlate at {v:0.82}.
  r_squared | ok | 1 − SSE/SST = {v:82}%, the explained part of the spread in log output.
  r_squared | wrong_value | √0.82, so {v:91}% of the variance in log output is explained
  r_squared | r_squared_misread | There's an {u:18}% chance the results are random.
  r_squared | off_topic | Higher is better.
  slope log(hrs) | ok | {s:1}% more hours, {v:0.75}% more output, other inputs unchanged.
  slope log(hrs) | log_misread | All else equal {s:one} more hour makes {v:0.75} more crates.
  slope mach_age | ok | Machines {s:one} year newer turn out about {v:2}% more, c.p.
  slope mach_age | wrong_direction | With the rest fixed, output gains {v:2}% per year of machine age.
  slope mach_age | missing_hold_constant | every year of age eats {v:2}% of output
  slope train | log_misread | Holding others constant, a training day adds {v:0.011}% to output.
  slope train | ok | Net of hours and machine age, another training day nudges output up {v:1.1}%.
