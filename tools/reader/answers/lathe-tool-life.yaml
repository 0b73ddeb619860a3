formula: log(life) ~ vc + hrc + cool + coat
n: 80
r_squared: 0.66
variables:
  life: {label: tool life, unit: minutes, mean: 42, sd: 24}
  vc: {label: cutting speed, unit: metres per minute, mean: 200, sd: 45}
  hrc: {label: workpiece hardness score, mean: 35, sd: 5}
  cool: {label: coolant flow, unit: litres per minute, mean: 10, sd: 3}
  coat: {label: coating, levels: {0: uncoated, 1: coated}, mean: 0.5, sd: 0.5}
estimates:
  Intercept: {estimate: 6.05, std_error: 0.36}
  vc: {estimate: -0.008, std_error: 0.0009}
  hrc: {estimate: -0.032, std_error: 0.0078}
  cool: {estimate: 0.014, std_error: 0.013}
  coat: {estimate: 0.27, std_error: 0.076}
answers: |
  slope vc | ok | Drives one the cutting speed {s:1} m/min higher, so sinks the tool life by circa {v:0,8} %, everything else staying same.
  slope vc | log_misread | With hardness, coolant and coating fixed, {s:1} m/min faster shortens the tool's life by {v:0.008} minutes.
  slope vc | ok | exp(-0.08)=0.923, so {s:10} m/min faster burns through {v:7.7}% of the insert's life, other conditions the same
  slope vc | missing_hold_constant | Speed each raise {s:1} m/min, the cutter life about reduce {v:0.8}%.
  slope vc | log_misread | A rise of {s:1} % of the speed provokes a fall of {v:0,008} % of the duration of life, all things equal otherwise.
  slope vc | wrong_direction | Slowing the lathe by {s:1} m/min costs {v:0.8}% of tool life for a given hardness, coolant and coating.
  slope vc | ok | Slowing the lathe by {s:1} m/min gains {v:0.8}% of tool life for a given hardness, coolant and coating.
  slope vc | ok | ln(life) falls by {v:0.008} per additional m/min, keeping other regressors as it is.
  slope vc | wrong_units | Every extra rpm takes {v:0.8}% off tool life, others constant.
  slope vc | swapped_variables missing_hold_constant | If the tool lives {s:one} minute longer, the cutting speed is {v:0,8} % smaller.
  slope vc | log_misread missing_hold_constant | The life of the tool is decreasing {v:0.008}% with every {s:1} m/min.
  slope vc | missing_units | c.p. {s:one} more m/min, {v:0.008} less
  slope hrc | ok | {s:One} point harder material wears the tool out {v:3.2}% sooner, i.e. life is that much shorter, at the same speed, coolant and coating.
  slope hrc | ok | By each point more of hardness the useful life diminishes a {v:3,15} %, leaving the rest without change.
  slope hrc | missing_hold_constant | harder by {s:1} = about {v:3.2}% shorter life typically
  slope hrc | wrong_direction | Net of the other three variables, a {s:one}-point harder workpiece prolongs the life of {v:3,2} %.
  slope hrc | log_misread | Job hardness up by {s:1}, tool life down by {v:3.2} minutes, rest all being constant.
  slope hrc | wrong_value | All else fixed, {s:five} points of hardness cut life by {v:25}%.
  slope hrc | ok | Life gets multiplied by {v:0.9685} for each hardness point when the others don't move. Not minus 0.032 minutes, since y is logged.
  slope hrc | wrong_variable | Fixing other factors, coolant flow increase {s:1} L/min, life decrease {v:3.2}%.
  slope hrc | contradiction | Life drops {v:3.2}% per hardness point with the rest held fixed, so harder steel makes tools last longer.
  slope hrc | log_misread missing_hold_constant | Elasticity: {s:1}% more hardness, {v:3.2}% less life.
  slope hrc | false_claim | Holding the others, {s:1} point more hardness lowers life {v:3,2} %. Hardness is thus the only thing that influences the life.
  slope cool | ok | {s:One} liter per minute more of the cooling liquid it makes the tool to live {v:1.4}% longer, with the constancy of the other factors.
  slope cool | missing_hold_constant | On average we win {v:1,4} % of life by L/min of lubricant added.
  slope cool | log_misread | For identical other settings {s:1} l/min more coolant gives {v:14} % more life, as 0,014 is a log value.
  slope cool | wrong_direction missing_hold_constant | an extra l/min of coolant shaves {v:1.4}% off how long the tool lasts
  slope cool | ok | +{s:2} L/min → roughly +{v:2.8}% life (speed, hardness, coating controlled), but not significant
  slope cool | wrong_direction | Tool life gets affected by {v:1.4}% for {s:1} lpm change of coolant, other things constant.
  slope cool | missing_units missing_hold_constant | It rises by {v:0,014} for {s:one} unit.
  slope cool | off_topic | I did not understand why there is a log here, can you explain in next tutorial please
  slope coat | ok | Coated plates hold {v:31} % longer than uncoated under the same cutting conditions and hardness.
  slope coat | ok | About {v:27}% more life with coating than bare, everything else equal (exactly {v:31}%).
  slope coat | reference_missing | Coated tool life is {v:31}% higher when we control other variables.
  slope coat | log_misread | A coated tool lasts {v:0,27} minutes more than one without coating, ceteris paribus.
  slope coat | wrong_direction | Uncoated inserts survive {v:31}% longer than coated ones in otherwise identical jobs.
  slope coat | ok | e^0.27 = 1.31, so coated lasts {v:1.31} times as long as uncoated, for given vc, hrc, cool
  slope coat | reference_missing missing_hold_constant | For coated ones the duration is superior of {v:27} %.
  slope coat | log_misread | Versus uncoated, and with the rest unchanged, coating increases life by {v:131}%.
  slope coat | missing_hold_constant | Coated is giving {v:31}% extra life as compared to non-coated.
  slope coat | ok | the plain tool has a {v:23.7}% shorter life than the coated one, other stuff held level
  slope coat | false_claim missing_hold_constant | Coated tools last {v:31}% longer than uncoated, this being the simple raw difference with nothing adjusted for.
  significance vc | ok | Nullhypothesis: β_vc = 0, counter hypothesis: β_vc ≠ 0. t = {t:-8,89} lies deep in the rejection area (±1,99), the speed is significant.
  significance vc | wrong_decision | H0: β=0, H1: β≠0. t={t:-8.89}, but coefficient −0.008 is nearly zero so we do not reject, speed is not significant.
  significance vc | missing_hypotheses | three stars, p < {p:.001}, significant
  significance vc | wrong_hypotheses | H0: the sample estimate b1 equals −0.008; H1: it doesn't. p<{p:0.001}, reject, speed matters.
  significance vc alpha=0.01 | missing_evidence | We oppose β1=0 to β1≠0 and at the threshold of 1 % we reject the first.
  significance hrc | ok | Assume hardness has no effect (H0), opposite is has effect (H1). P={p:0.0001}<0.05, so overthrow H0, hardness effect is significant.
  significance hrc | p_value_misread | H0 slope zero, H1 nonzero. p = {p:0.0001} shows that the effect of hardness is just 0.01% in size; it's under alpha so reject.
  significance hrc | wrong_value | H0: β2 = 0, H1: β2 ≠ 0, t = {t:-41,0}, rejected, hardness is significant.
  significance hrc | missing_hypotheses | Since t = {t:-4.10} is beyond the critical value, the same is significant.
  significance hrc | contradiction | β2=0 v β2≠0. p<{p:0.001} so hardness is significant, and there's no evidence it is related to tool life.
  significance cool | ok | H0: coolant slope 0. H1: not 0. t={t:1.08}, p={p:0.28}. Not enough to reject. Coolant may well help, 80 runs just don't show it.
  significance cool | accepts_null | H0: β3=0; H1: β3≠0. p={p:0,28}>0,05, so the refrigerant doesn't influence at all in the life and we can close the tap.
  significance cool alpha=0.1 | wrong_decision | Null no effect, alternative an effect. {p:0.28} exceeds 0.10, so the result exceeds the significance level and is significant.
  significance cool alpha=0.1 | ok | H0 β3=0, Ha β3≠0; p {p:0,28} > α 0,10; H0 is retained, no significant link shown
  significance cool | missing_hypotheses | The flow is not significative because its p-value ({p:0,28}) depasses 5 %.
  significance cool | p_value_misread accepts_null | H0: zero, H1: not zero. p={p:0.28} is the probability that coolant works, so it is established that it has no effect.
  significance cool | missing_hypotheses missing_evidence | insignificant
  significance cool | wrong_hypotheses | The null is that coolant extends life, the alternative is that it does nothing. p = {p:0.28}, fail to reject.
  significance coat | ok | H0 : coated = uncoated, H1 : coated ≠ uncoated. If H0 was true a t like {t:3,55} would be very rare (p = {p:0,0007}), so I reject it.
  significance coat alpha=0.01 | wrong_decision | H0: β4=0; H1: β4≠0. The p-value {p:0.0007} is less than 0.01 therefore the null is not rejected and the coating is not important statistically.
  significance coat | missing_evidence | Ho: no coating effect, H1: coating effect. t = 0.27/0.076 = {t:3.55}. df = 75.
  significance coat | off_topic | TiN coatings are the gold coloured ones right?
  significance coat alpha=0.01 | ok | coefficient zero (null) or not (alt)? p<{p:0.001}, clears the 1% bar, reject null
  joint | ok | H0: all four slopes vanish; H1: at least one doesn't vanish. F = {t:36,4}, p < {p:0,001}. We reject, the model is as a whole significant.
  joint | all_significant | Null: β1..β4 = 0. Alt: some β ≠ 0. F={t:36.4}, rejected, which confirms speed, hardness, coolant as well as coating are all individually significant.
  joint | missing_hypotheses | F test passed, F={t:36.4}, P<{p:0.001}, regression is effective.
  joint | wrong_hypotheses | H0: the intercept is zero, H1: it isn't. F = {t:36.4}, p<{p:0.001}, reject.
  joint | wrong_decision | H0 every slope null, H1 one at least non null. The p-value being inferior to {p:0,001}, we conserve H0: the model serves to nothing.
  joint | ok | Does it beat the intercept-only model? H0 no, H1 yes, some slope is nonzero. F(4,75)={t:36.4}, p≈0, so yes, reject H0.
  joint | missing_hypotheses missing_evidence | The variables are jointly significant, yes.
  joint | p_value_misread | All slopes 0 against not all 0. p < {p:0.001} means less than 0.1% of the tools disagree with the model, so reject H0.
  joint | missing_evidence | I reject that all the slopes are zero and I stay with that some of them is not.
  joint | false_claim | H0: all slopes are 0, H1: at least one isn't. F={t:36.4}, p<{p:0.001}, reject. This also proves the residuals are normal.
  interval vc | ok | We are to 95 % sure that {s:1} m/min more truly shortens the life by {b:0,62} % until {b:0,97} %.
  interval vc | log_misread | 95% confident that the true loss per m/min is between {b:0.0062} and {b:0.0098} minutes.
  interval vc | ok | True coefficient on log life: {b:-0.0098} to {b:-0.0062} per m/min, with 95% confidence.
  interval vc | interval_misread | For 95% of tools the life falls between {b:0.62}% and {b:0.97}% per m/min.
  interval hrc | ok | In the population {s:one} hardness point reduces life somewhere from {b:1.6}% to {b:4.6}%, and we say this with 95% confidence.
  interval hrc | wrong_direction | With a confidence of 95 %, the real effect of {s:one} point of hardness is between {b:1,6} % and {b:4,6} % more life.
  interval hrc | wrong_value | 95% confident true decline is {b:2.4}% to {b:4.0}% per point
  interval cool | ok | Could be {b:1.2}% shorter, could be {b:4.1}% longer per L/min: that's the 95% confidence range for the true effect.
  interval cool | accepts_null | True effect per L/min is within {b:-1.2}% and {b:4.1}% at 95% confidence. Zero is inside so the effect is zero.
  interval cool | missing_units | I am 95% confident real value is from {b:-1.18} to {b:4.07}.
  interval coat | ok | At 95 % of confidence the true advantage of coated over uncoated is comprised between {b:12,6} % and {b:52,4} % of life.
  interval coat | log_misread | We have 95% confidence that coating really adds {b:12.6} to {b:52.4} minutes over uncoated.
  interval coat | interval_misread | There is 95% confidence that our sample's estimate of the coating gain is in between {b:12.6}% and {b:52.4}%.
  interval coat | interval_misread | Out of all coated tools, 95% outlive the uncoated by {b:13}% to {b:52}%
  r_squared | ok | {v:66}% of the variation in log tool life is captured by the four predictors.
  r_squared | ok | The model explicates {v:66} % of the variance of ln(life); the {u:34} % restant is residual.
  r_squared | r_squared_misread | In {v:66} % of the cases meets the model the correct tool life.
  r_squared | r_squared_misread | Each predictor explains {v:66}% of the variation in log life on its own.
  r_squared | wrong_value | Goodness of fit shows {v:6.6}% of log life's variance can be explained.
  r_squared | swapped_variables | Log tool life accounts for {v:66}% of the spread in the cutting parameters.
  r_squared | ok | SSR/SST = {v:0,66}, the part of the variability of the log of the life that the regression explains
  r_squared | r_squared_misread | tools reach {v:66}% of their rated life
  r_squared | wrong_variable | The regression explains {v:66}% from the changes of cutting speed.
  r_squared | off_topic | variance explained fit R2 adjusted residual
  r_squared | ok | It is no error rate: {u:34}% is the unexplained share of log-life variance, with {v:66}% explained.
  intercept | ok | For an uncoated tool with speed, hardness and coolant all zero, log life is {v:6.05}, so about {v:424} min.
  intercept | log_misread | When all variables are null the tool lives {v:6,05} minutes.
  intercept | missing_hold_constant | Baseline life is e^6.05 = {v:424} minutes.
  intercept | ok | all x = 0 → ca. {v:7,1} hours standing time, pure extrapolation
  intercept | missing_units | With everything at zero, life would be {v:424}.
  intercept | wrong_units | Every predictor zero gives a life of {v:424} seconds.
  intercept | log_misread missing_hold_constant | The tool starts from {v:6.05}% life.
  predict vc=200 hrc=35 cool=10 coat=1 | ok | ln = 6,05−1,6−1,12+0,14+0,27 = 3,74 ⇒ {v:42,1} min
  predict vc=200 hrc=35 cool=10 coat=1 | log_misread | Substituting the values we get tool life as {v:3.74} minutes.
  predict vc=200 hrc=35 cool=10 coat=1 | missing_units | exp(3.74) = {v:42.1}
  predict vc=200 hrc=35 cool=10 coat=1 | wrong_value | log is 3.47 so it will last {v:32.1} minutes
  predict vc=200 hrc=35 cool=10 coat=1 | ok | change the insert after {v:42} minutes or so
  predict vc=200 hrc=35 cool=10 coat=1 | log_misread | 10^3,74 = {v:5 495} minutes
  model | ok | ln(life) = α + β1 vc + β2 hrc + β3 cool + β4 coat + error
  model | log_misread | life = β0 + β1 vc + β2 hrc + β3 cool + β4 coat + ε
  model | missing_error_term | log(life) = B0 + B1*vc + B2*hrc + B3*cool + B4*coat
  equation | ok | ln(life) = 6,05 − 0,008 vc − 0,032 hrc + 0,014 cool + 0,27 coat
  equation | swapped_variables | log life hat = 6.05 - 0.032 vc - 0.008 hrc + 0.014 cool + 0.27 coat
