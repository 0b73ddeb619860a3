formula: rt ~ slp + caff + age + gamer
n: 140
r_squared: 0.38
variables:
  rt: {label: reaction time, unit: milliseconds, mean: 640, sd: 90}
  slp: {label: sleep the night before, unit: hours, mean: 7, sd: 1.2}
  caff: {label: caffeine intake, unit: milligrams, mean: 120, sd: 85}
  age: {label: age, unit: years, mean: 38, sd: 14}
  gamer: {label: video game habit, levels: {0: non-gamer, 1: gamer}, mean: 0.4, sd: 0.49}
estimates:
  Intercept: {estimate: 677.3, std_error: 42.5}
  slp: {estimate: -17.6, std_error: 5.2}
  caff: {estimate: -0.09, std_error: 0.073}
  age: {estimate: 2.9, std_error: 0.45}
  gamer: {estimate: -33.5, std_error: 14.5}
answers: |
  slope slp | ok | For each {s:one} hour increase in sleep, the predicted reaction time decreases by {v:17.6} milliseconds, holding all other variables constant.
  slope slp | wrong_direction | For each {s:one} hour increase in sleep, the predicted reaction time increases by {v:17.6} milliseconds, holding all other variables constant.
  slope slp | missing_hold_constant | On average, every additional hour of sleep is associated with a {v:17.6} ms decrease in reaction time.
  slope slp | swapped_variables | On average, every additional ms of reaction time is associated with a {v:17.6} hour decrease in sleep, all else equal.
  slope slp | missing_units | Controlling for caffeine, age and gaming, when sleep goes up by {s:1} reaction time goes down by {v:17.6}
  slope slp | wrong_units | Controlling for caffeine, age and gaming, when sleep goes up by {s:1} hour reaction time goes down by {v:17.6} seconds
  slope slp | ok | lose an hour of sleep and ur about {v:18}ms slower, assuming nothing else about u changes
  slope slp | wrong_direction | lose an hour of sleep and ur about {v:18}ms quicker, assuming nothing else about u changes
  slope slp | ok | Take two people of the same age, same coffee and same gaming habit. The one who slept {s:2} hours longer should respond {v:35.2} ms faster.
  slope slp | wrong_value missing_hold_constant | The slope tells us that participants who sleep {s:one} more hour have reaction times that are {v:5.2} milliseconds shorter.
  slope slp | wrong_direction | Keeping the other predictors fixed, a {s:1} hour change in sleep changes the mean reaction time by {v:17.6} ms.
  slope slp | missing_hold_constant | Reaction time falls at a constant rate of {v:17.6} msec per hour slept.
  slope slp | false_claim | An extra hour in bed shaves {v:17.6} ms off reaction time with the other variables held fixed, and this is exactly true for every single participant.
  slope slp | ok | An extra hour in bed shaves {v:17.6} ms off reaction time with the other variables held fixed, though this is not exactly true for every single participant.
  slope slp | off_topic | slope, sleep, milliseconds, holding constant, on average, rise over run
  slope slp | missing_units missing_hold_constant | more sleep = lower RT, by {v:17.6} each hour
  slope age | ok | As age increases by {s:1} year, we expect reaction time to increase by {v:2.9} ms, given that sleep, caffeine and gamer status stay the same.
  slope age | wrong_variable | As caffeine increases by {s:1} mg, we expect reaction time to increase by {v:2.9} ms, given that sleep, age and gamer status stay the same.
  slope age | ok | 2.9*10 = 29 so {s:ten} years older tacks on {v:29} ms, ceteris paribus
  slope age | wrong_value | someone {s:ten} years older takes {v:2.9} ms longer to respond, ceteris paribus
  slope age | missing_hold_constant | The model predicts an additional {v:2.9} milliseconds of response time for each year older a person is.
  slope age | wrong_units missing_hold_constant | The model predicts an additional {v:2.9} percent of response time for each year older a person is.
  slope age | ok | If person is {s:one} year more young, his time of reaction is {v:2,9} ms more small, the others variables being equals.
  slope age | swapped_variables missing_hold_constant | Age is predicted to go up {v:2.9} years whenever reaction time goes up by {s:one} millisecond.
  slope age | missing_units | A {s:one} unit increase in age leads to a {v:2.9} unit increase in rt when everything else is held constant.
  slope age | contradiction | Net of the other variables, each year of age raises reaction time by {v:2.9} ms, so older people have shorter reaction times.
  slope age | wrong_direction | After adjusting for the rest, being a year older does not add {v:2.9} ms to reaction time.
  slope caff | ok | Holding sleep, age and gaming constant, {s:100} mg more caffeine (about a coffee) predicts a reaction time {v:9} ms lower, although it isn't significant.
  slope caff | wrong_value | Holding sleep, age and gaming constant, {s:100} mg more caffeine (about a coffee) predicts a reaction time {v:90} ms lower, although it isn't significant.
  slope caff | ok | $b_2=-0.09$: the estimated change in mean RT is {v:-0.09} ms per mg of caffeine, other x's fixed.
  slope caff | missing_hold_constant | Reaction time is expected to drop {v:.09} milliseconds for every milligram of caffiene consumed.
  slope caff | wrong_units | Reaction time is expected to drop {v:.09} milliseconds for every cup of coffee consumed, other things equal.
  slope caff | wrong_direction missing_hold_constant | each mg of caffeine slows people down by {v:0.09} ms on average
  slope caff | wrong_variable | With the remaining variables unchanged, {s:one} more mg of caffeine lowers the number of errors made by {v:0.09}.
  slope gamer | ok | Gamers have a predicted reaction time {v:33.5} ms lower than non-gamers, holding sleep, caffeine, and age constant.
  slope gamer | wrong_direction | Non-gamers have a predicted reaction time {v:33.5} ms lower than gamers, holding sleep, caffeine, and age constant.
  slope gamer | reference_missing | Being a gamer is associated with a {v:33.5} ms lower reaction time, all else held constant.
  slope gamer | ok | people who dont play take {v:33.5} ms longer than otherwise identical people who do
  slope gamer | missing_hold_constant | Compared to non gamers, gamers are on average {v:33.5} milliseconds faster.
  slope gamer | reference_missing missing_hold_constant missing_units | If you game your reaction time is {v:33.5} less.
  slope gamer | ok | Gamers are 33.5 ms slower... sorry, negative sign, {v:33.5} ms FASTER than non-gamers at the same age, sleep and caffeine.
  slope gamer | wrong_value | For a given age, sleep and caffeine dose, gamers respond {v:14.5} ms sooner than those who don't game.
  significance slp | ok | H0: β1 = 0, Ha: β1 ≠ 0. Since the p-value ({p:0.0009}) is less than 0.05, we reject the null hypothesis. There is sufficient evidence that sleep is related to reaction time.
  significance slp | wrong_decision | H0: β1 = 0, Ha: β1 ≠ 0. Since the p-value ({p:0.0009}) is less than 0.05, we fail to reject the null hypothesis. There is insufficient evidence that sleep is related to reaction time.
  significance slp | missing_hypotheses | t = {t:-3.38} is beyond -1.98 so sleep is a significant predictor.
  significance slp | wrong_hypotheses | Null: sleep affects reaction time. Alternative: sleep has no effect on it. p < {p:.001}, reject the null, sleep is significant.
  significance slp | missing_evidence | Null: sleep has no effect on reaction time. Alternative: it has one. We reject the null, sleep matters.
  significance slp | p_value_misread | Ho: b=0 Ha: b≠0. p = {p:0.0009}, so there's a 0.09% chance the null hypothesis is true. Reject Ho, sleep is significant.
  significance caff | ok | H0: β2 = 0⏎Ha: β2 ≠ 0⏎p = {p:0.22} > 0.05⏎Fail to reject H0. We do not have convincing evidence that caffeine is associated with reaction time.
  significance caff | accepts_null | H0: β2 = 0⏎Ha: β2 ≠ 0⏎p = {p:0.22} > 0.05⏎Fail to reject H0. We have convincing evidence that caffeine is not associated with reaction time.
  significance caff | ok | Testing zero slope against nonzero slope gives t = {t:-1.23}, p = {p:.22}. Not significant at 5%. That doesn't prove coffee does nothing, we just can't tell.
  significance caff | wrong_decision | Testing zero slope against nonzero slope gives t = {t:-1.23}, p = {p:.22}. This is above 5% so we reject, caffeine is significant.
  significance caff | missing_hypotheses | No, caffeine is not statistically significant because its p-value of {p:0.22} is greater than alpha.
  significance caff | accepts_null missing_hypotheses | p is {p:.22} which is bigger than .05 so we accept the null
  significance caff | missing_hypotheses missing_evidence | Caffeine isn't significant.
  significance caff | wrong_value | H0: beta is 0, H1: beta isn't 0. t = {t:-0.81} and p = {p:0.42}, so do not reject; not enough evidence for a caffeine effect.
  significance gamer alpha=0.01 | ok | H0: gamers and non-gamers have the same mean RT given the other variables, H1: they differ. p = {p:0.022} would pass at 0.05 but not at 0.01, so we fail to reject.
  significance gamer alpha=0.01 | wrong_decision | H0: β4=0 vs H1: β4≠0. p = {p:0.022} < 0.05 so reject H0, gaming is a significant predictor of reaction time.
  significance gamer alpha=0.01 | missing_hypotheses | |t| = {t:2.31} falls short of the critical 2.61, not significant at the 1% level
  significance gamer alpha=0.01 | contradiction | H0: β4=0, H1: β4≠0. With p = {p:.022} > .01 we fail to reject the null, and conclude that gaming has a significant effect at the 1% level.
  significance age | ok | The null is that the age coefficient equals zero and the alternative is that it does not. t = 2.9/0.45 = {t:6.44}, p is low so the null must go! Age is significant.
  significance age | wrong_hypotheses | The null is that the age coefficient equals 2.9 and the alternative is that it does not. t = 2.9/0.45 = {t:6.44}, p is low so the null must go! Age is significant.
  significance age | missing_evidence | H0: β3 = 0; HA: β3 ≠ 0; t = {t:6.44}; p < {p:0.001}
  significance age | ok | h0 slope=0, ha slope≠0. the 95% CI (2.01, 3.79) leaves out zero so reject, age is linked to RT
  joint | ok | H0: β1=β2=β3=β4=0. Ha: at least one β is not 0. F = {t:20.7}, p < {p:0.001}. Reject H0; at least one predictor is useful for predicting reaction time.
  joint | all_significant | H0: β1=β2=β3=β4=0. Ha: at least one β is not 0. F = {t:20.7}, p < {p:0.001}. Reject H0; every predictor is useful for predicting reaction time.
  joint | wrong_hypotheses | Null: all slopes are zero. Alternative: all slopes are nonzero. F(4,135) = {t:20.7} with p near 0, so the overall model is significant.
  joint | ok | Null: all slopes are zero. Alternative: some slope is nonzero. F(4,135) = {t:20.7} with p near 0, so the overall model is significant (not that each variable is).
  joint | missing_hypotheses | The model as a whole is significant, F(4, 135) = {t:20.69}, p < {p:.001}.
  joint | wrong_decision | H0 none of the predictors matter, H1 at least one does. F={t:20.7} is much bigger than 0.05 so we can't reject, model not significant.
  joint | missing_evidence | We test whether no predictor is related to RT versus one or more being related, and we reject the null. The model is useful.
  joint | p_value_misread missing_hypotheses | p < {p:0.001} means there is over a 99.9% probability that the model is correct, so it's significant.
  joint | off_topic | We didn't cover the F test in my section, please give partial credit
  joint | ok | nothing predicts RT (H0) vs something does (H1). F {t:21}, way past the 2.44 cutoff. reject, something does
  interval slp | ok | We are 95% confident that the true mean reaction time decreases by between {b:7.3} and {b:27.9} ms for each additional hour of sleep.
  interval slp | wrong_direction | We are 95% confident that the true mean reaction time increases by between {b:7.3} and {b:27.9} ms for each additional hour of sleep.
  interval slp | interval_misread | 95% of participants get between {b:7.3} and {b:27.9} ms faster when they sleep an extra hour.
  interval slp | missing_units | I am 95% confident the population slope for sleep lies in ({b:-27.9}, {b:-7.3}).
  interval slp | wrong_value | -17.6 ± 5.2, so with 95% confidence the real slope is {b:-22.8} to {b:-12.4} ms per hour.
  interval age | ok | We are 95% confident that the interval from {b:2.01} to {b:3.79} ms per year captures the true slope for age.
  interval age | interval_misread | We are 95% confident that the interval from {b:2.01} to {b:3.79} ms per year captures the sample slope for age.
  interval age | interval_misread | With 95% confidence, the average person's reaction time is between {b:2.01} and {b:3.79} milliseconds.
  interval age | ok | {s:10} more years → {b:20.1} to {b:37.9} ms slower in the population, 95% confidence. It's about the coefficient, not about 95% of people.
  interval age | wrong_units | 95% sure each year of age truly adds somewhere from {b:2.0} to {b:3.8} seconds to reaction time
  interval caff | ok | At 95% confidence the true effect of a mg of caffeine is anywhere from {b:0.234} ms faster to {b:0.054} ms slower, so zero is plausible.
  interval caff | accepts_null | We're 95% confident the true slope is between {b:-0.234} and {b:0.054} ms per mg. Zero is inside, which proves caffeine has no effect.
  interval caff | missing_units | 95% CI for the true caffeine coefficient: [{b:-0.23}; {b:0.054}]
  r_squared | ok | {v:38}% of the variation in reaction time is explained by the linear model with sleep, caffeine, age and gaming.
  r_squared | swapped_variables | {v:38}% of the variation in sleep, caffeine, age and gaming is explained by reaction time.
  r_squared | r_squared_misread | The model predicts reaction time correctly {v:38}% of the time.
  r_squared | ok | {u:62}% of the variance in RT is left over, the predictors account for the other {v:38}%
  r_squared | wrong_value | About {v:62}% of the variability in reaction times can be accounted for by the regression.
  r_squared | ok | About {v:38} percent of the variability in reaction times can be accounted for by the regression.
  r_squared | r_squared_misread | {v:38}% of the data points fall on the regression line.
  r_squared | wrong_variable | Sleep alone explains {v:38}% of the variation in reaction time.
  r_squared | r_squared_misread | R² = {v:0.38} is the correlation between the predictors and reaction time, so it's weak and positive.
  r_squared | ok | Not an accuracy rate! It's the share of person-to-person differences in RT the model captures: {v:0.38}.
  r_squared | off_topic | R squared is the coefficient of determination and it's in the table
  compare slp age | ok | Age is more important because its standardized coefficient ({z:0.45}) is larger in absolute value than sleep's ({z:-0.23}).
  compare slp age | raw_coefficient_comparison wrong_decision | Sleep is more important because its coefficient (-17.6) is larger in absolute value than age's (2.9).
  compare slp age | p_value_as_importance | Age has the stronger effect since it has the smaller p-value.
  compare slp age | ok | Sleep looks bigger but hours and years aren't comparable. One SD of age moves RT {z:40.6} ms, one SD of sleep only {z:21.1} ms. Age wins.
  compare slp age | missing_evidence | I'd say age matters more than sleep.
  compare slp age | wrong_decision | Standardized, sleep is {z:-0.23} and age is {z:0.45}, so sleep is the stronger predictor.
  compare slp caff | raw_coefficient_comparison | Sleep, since 17.6 is way bigger than 0.09.
  compare slp caff | ok | Sleep, since in SD units {z:0.23} is way bigger than {z:0.085}.
  compare slp caff | p_value_as_importance | caffeine isnt significant and sleep is, therefore sleep has the bigger impact
  compare slp caff | ok | **Sleep.** β* = {z:-0.235} vs {z:-0.085} for caffeine (I did not go by p-values).
  compare slp caff | missing_evidence | caffeine is the weaker of the two
  intercept | ok | The predicted reaction time is {v:677.3} ms for a non-gamer aged 0 with no sleep and no caffeine, which makes no sense in context.
  intercept | missing_hold_constant | The baseline reaction time is {v:677.3} milliseconds.
  intercept | missing_units | When all of the predictors equal zero, we expect rt to be {v:677.3}.
  intercept | ok | When all of the predictors equal zero, we expect rt to be {v:677.3} ms.
  intercept | missing_hold_constant | Somebody who slept 0 hours has an expected RT of {v:677} ms
  intercept | wrong_units | set every x to 0 and the response takes {v:677.3} seconds
  intercept | wrong_value | With each explanatory variable at zero the mean reaction time would be {v:640} ms.
  predict slp=8 caff=100 age=30 gamer=1 | ok | 677.3 - 140.8 - 9 + 87 - 33.5 = {v:581} ms
  predict slp=8 caff=100 age=30 gamer=1 | wrong_value | 677.3 - 140.8 - 9 + 87 = {v:614.5} ms
  predict slp=8 caff=100 age=30 gamer=1 | missing_units | y-hat = {v:581}
  predict slp=8 caff=100 age=30 gamer=1 | ok | This 30 year old gamer should react in roughly {v:0.58} seconds.
  predict slp=8 caff=100 age=30 gamer=1 | contradiction | It's either {v:581} ms or {v:648} ms, mark whichever is right
  model | ok | rt = β0 + β1(sleep) + β2(caffeine) + β3(age) + β4(gamer) + ε
  model | missing_error_term | rt = β0 + β1(sleep) + β2(caffeine) + β3(age) + β4(gamer)
  equation | ok | predicted rt = 677.3 - 17.6(slp) - 0.09(caff) + 2.9(age) - 33.5(gamer)
  equation | swapped_variables | predicted rt = 677.3 - 0.09(slp) - 17.6(caff) + 2.9(age) - 33.5(gamer)
