formula: ft ~ pl + cap + amb + alt + prop
n: 40
r_squared: 0.72
variables:
  ft: {label: flight time, unit: minutes, mean: 24, sd: 6}
  pl: {label: payload mass, unit: grams, mean: 400, sd: 220}
  cap: {label: battery capacity, unit: amp-hours, mean: 5, sd: 1.1}
  amb: {label: air temperature, unit: degrees Celsius, mean: 16, sd: 8}
  alt: {label: launch elevation, unit: meters, mean: 600, sd: 400}
  prop: {label: propeller material, levels: {0: plastic propellers, 1: carbon propellers}, mean: 0.45, sd: 0.5}
estimates:
  Intercept: {estimate: 16.43, std_error: 3.2}
  pl: {estimate: -0.01738, std_error: 0.0025}
  cap: {estimate: 2.614, std_error: 0.51}
  amb: {estimate: 0.07952, std_error: 0.069}
  alt: {estimate: -0.001216, std_error: 0.0014}
  prop: {estimate: 2.385, std_error: 1.09}
answers: |
  slope pl | ok | Every {s:100} g you strap on costs {v:1.74} min of flight, with battery, temp, elevation and props unchanged.
  slope pl | ok | 0.01738 min × 60 = 1.04 s. So each gram of cargo takes about {v:1.04} seconds off the flight, all else equal.
  slope pl | wrong_units | Holding all other variables constant, flight time decreases by {v:0.01738} minutes for each additional kilogram of payload.
  slope pl | missing_hold_constant | {s:1} kg of load = {v:17.4} fewer minutes in the air
  slope pl | ok | The coefficient looks tiny (-0.01738) but that's only because a gram is tiny. A GoPro is about {s:150} g, and adding that to the same drone with the same battery and propellers in the same temperature and elevation would shorten the flight by about {v:2.6} minutes. On a 24 minute flight you would definitely notice.
  slope pl | wrong_direction | With everything else fixed, flight time falls by {v:0.017} minutes for each gram removed from the payload.
  slope pl | missing_units | payload +{s:1}g, ft drops {v:0.0174}, others const.
  slope pl | wrong_value | Controlling for the other four variables, an extra {s:500} grams reduces the expected flight time by {v:0.87} minutes.
  slope pl | swapped_variables missing_hold_constant | For each extra minute it flies the drone carries {v:0.017} grams less.
  slope pl | wrong_units missing_hold_constant | loses {v:0.017} seconds per gram
  slope pl | ok | $\partial \widehat{ft}/\partial pl = -0.01738$, i.e. {v:0.01738} min less per gram, other regressors held fixed.
  slope cap | ok | A battery with {s:1} Ah more capacity keeps the drone up {v:2.6} minutes longer on average if the other factors stay the same.
  slope cap | ok | per {s:1000} mAh you gain {v:2.614} mins (payload, weather, elevation, prop type equal)
  slope cap | missing_hold_constant | Bigger battery means longer flight, to be exact {v:2.614} minutes more for each amp hour. I would have thought it would level off since the battery itself is heavy but the model is a straight line so it can't show that.
  slope cap | wrong_units | For each additional volt of battery, the drone flies {v:2.61} more minutes, keeping the other predictors constant.
  slope cap | wrong_value | Great question! The coefficient on `cap` represents the expected change in flight time for a one-unit change in battery capacity. In context: upgrading from a {s:4} Ah to a {s:6} Ah battery is associated with an average increase of **{v:2.614} minutes** of flight time, holding payload, temperature, elevation, and propeller material constant.
  slope cap | ok | If the capacity is {s:1} Ah more small, the drone land {v:2,6} minutes more early, for same values of the other variables.
  slope cap | missing_units missing_hold_constant | rise over run, {v:2.614} up for every {s:1} over in capacity
  slope cap | log_misread | flight time improves {v:2.6}% per amp-hour ceteris paribus
  slope cap | contradiction | All else equal, one more Ah adds {v:2.61} minutes to the flight. That is, the flight gets {v:2.61} hours longer.
  slope amb | ok | For flights that are the same in every other respect, {s:10} °C warmer predicts about {v:0.8} min more airtime.
  slope amb | ok | The point estimate is {v:0.0795} more minutes per degree C, adjusting for payload, battery, elevation and propellers. Its interval goes from {b:-0.061} to {b:0.22} though, so we can't even be sure of the sign. Lithium batteries are supposed to do worse in the cold so positive is what I expected.
  slope amb | wrong_units | Flight time goes up {v:0.08} minutes with each degree Fahrenheit, other variables held constant.
  slope amb | missing_hold_constant | about {v:4.8} seconds longer for each degree warmer
  slope amb | wrong_direction missing_hold_constant | Heat is bad for electronics, each extra degree Celsius takes away {v:0.0795} minutes of flying.
  slope amb | wrong_value | {s:one} degree hotter gives {v:0.7952} more minutes holding the rest fixed
  slope alt | ok | Taking off {s:1,000} m higher up shortens the flight by around {v:1.2} minutes, all other predictors being equal.
  slope alt | missing_hold_constant | On average flights are {v:0.0012} minutes shorter per meter of launch elevation (thin air).
  slope alt | wrong_units | Holding the rest constant, each additional foot of elevation at launch lowers flight time by {v:0.001216} minutes.
  slope alt | ok | {v:-1.216e-03} min per metre of elevation, others fixed
  slope alt | off_topic | which row is alt, the pdf is cut off on my phone
  slope alt | wrong_value | When the launch site is {s:100} meters higher and payload, capacity, temperature and props are the same, we expect {v:1.216} minutes less flight time, so Denver would be a bad place for drone delivery.
  slope prop | ok | Carbon props fly {v:2.4} minutes longer than plastic, everything else being the same.
  slope prop | ok | Swap carbon for plastic on the same drone, same load, same battery, same conditions and you'd lose about {v:2.39} min.
  slope prop | reference_missing | Using carbon propellers increases flight time by {v:2.385} minutes when the other variables are controlled for.
  slope prop | wrong_direction | plastic outlasts carbon by {v:2.385} min, all else equal
  slope prop | missing_hold_constant | Drones with carbon fiber blades stay up for {v:2.385} more minutes then the ones with plastic blades.
  slope prop | wrong_value | The variable prop is 1 for carbon and 0 for plastic. When it's 1 the coefficient gets added on, and when it's 0 it disappears. Therefore holding payload, battery, temperature and elevation constant, a drone with carbon propellers stays in the air {v:18.8} minutes longer than one with plastic propellers (16.43 + 2.385).
  slope prop | missing_units | carbon is {v:2.385} higher than plastic on flight time, controlling for the rest
  slope prop | ok | 1) baseline = plastic⏎2) carbon = {v:143} seconds more flight than baseline⏎3) assumes pl, cap, amb, alt don't change
  slope prop | reference_missing missing_hold_constant | carbon gives +{v:2.4} minutes
  significance prop | ok | H0: no difference between carbon and plastic, Ha: there is one. t = {t:2.19}, p = {p:0.036} < 0.05, reject. Propeller material matters.
  significance prop alpha=0.01 | ok | H0 β5=0, H1 β5≠0. reject since p={p:.036}... oh alpha is .01 here. Scratch that, do NOT reject. Not significant.
  significance prop alpha=0.01 | wrong_decision missing_hypotheses | Significant, p = {p:0.036} and there's a star next to it.
  significance prop | p_value_misread | The hypotheses are β5 = 0 (null) and β5 ≠ 0 (alternative). The p-value comes out to {p:0.036}, which is under 0.05, so we reject the null. In other words we can be 96.4% certain that the alternative is true and there's only a 3.6% chance the null is correct. Good enough for me to buy the carbon ones.
  significance prop | missing_hypotheses | t={t:2.19} > 2.03 so it's significant, barely
  significance amb | ok | H0: βamb = 0 vs H1: βamb ≠ 0. p = {p:0.26} > α. There isn't enough evidence that temperature is related to flight time.
  significance amb | accepts_null | Null: temp slope is zero. Alt: not zero. p = {p:0.26} is above 0.05, which confirms the null, temperature has zero effect on how long a drone flies.
  significance amb | wrong_value | H0: β3=0, H1: β3≠0. The p-value is {p:0.07952}, more than 0.05, so fail to reject. Not significant.
  significance amb | ok | I'm testing no effect of air temperature (H0) against some effect (Ha). Dividing the estimate by its standard error gives {t:1.15}. With 34 degrees of freedom we would need about 2.03 in either direction, and we aren't close. So I don't reject H0. With only 40 flights a small effect could easily be missed.
  significance alt | ok | Ho: B4=0 Ha: B4=/=0 p={p:0.39}>0.05 FTR, elevation not significant
  significance alt | wrong_decision | H0: β4 = 0; H1: β4 ≠ 0. Since -0.001216 is less than 0.05, we reject H0 and elevation is significant.
  significance alt | missing_evidence | The null is that elevation has no effect and the alternative is that it does. We fail to reject the null.
  significance pl | ok | H0: payload slope = 0. H1: ≠ 0. t = {t:-6.95}, way out in the tail, p < {p:0.001}. Reject, heavier loads really do go with shorter flights.
  significance pl | wrong_decision | H0: β1=0, Ha: β1≠0. Even though p < {p:0.001}, the coefficient is so close to zero that we fail to reject. Payload isn't statistically significant.
  significance cap | wrong_hypotheses | H0: β2 = 1, H1: β2 ≠ 1. t = {t:5.13}, p < {p:0.001}, reject. Battery capacity is significant.
  significance cap | missing_hypotheses | Battery capacity is a significant predictor of flight time, t(34) = {t:5.13}, p < {p:.001}.
  joint | ok | H0: β1=β2=β3=β4=β5=0⏎H1: at least one βi≠0⏎F={t:17.5}, p<{p:0.001}⏎reject H0, the model is significant
  joint | ok | The F test asks if the five predictors are all useless (null) or if at least one is doing something (alternative). F is {t:17.49} with a p-value under {p:0.001}, far less than 0.05, so the null is rejected. Temperature and elevation having large p-values doesn't contradict this because it only takes one.
  joint | all_significant | H0: all slopes 0, Ha: at least one is not. p < {p:0.001}, reject, so payload, battery, temp, elevation and props are all significant predictors.
  joint | missing_hypotheses | reject, F = {t:17.5} is above the critical 2.49, model useful
  joint | wrong_decision accepts_null | H0: none of the predictors matter. H1: at least one does. F = {t:17.5} is greater than 0.05 so we accept H0, none of them matter.
  joint | wrong_hypotheses | H0: β0 = 0, H1: β0 ≠ 0. F(5,34) = {t:17.5}, p < {p:0.001}. Reject, the regression is significant overall.
  joint alpha=0.01 | missing_evidence | H0 is all the slopes are zero and H1 is that not all are. We reject H0 and conclude that at least one variable predicts flight time.
  joint | ok | all slopes 0 (H0) vs not all 0 (H1); p<{p:.001}; below .05 so at least one predicts ft
  interval pl | ok | We're 95% confident the true cost of {s:100} extra grams is between {b:1.23} and {b:2.25} minutes of flight.
  interval pl | missing_units | β1 is between {b:-0.0225} and {b:-0.0123}, 95% confident
  interval pl | wrong_units | I am 95% confident that in the population each kilogram of payload reduces flight time by {b:0.0123} to {b:0.0225} minutes.
  interval cap | ok | 2.614 ± 2.032×0.51 → 95% confident the real gain is {b:1.58} to {b:3.65} min per Ah
  interval cap | interval_misread | The interval is {b:1.58} to {b:3.65} minutes per amp-hour. What this means is that if you went out and put a battery one size up in a drone and flew it 100 times, about 95 of those individual flights would improve by an amount in that range, and the other 5 would be outliers.
  interval cap | wrong_variable | With 95% confidence, each additional degree of air temperature truly adds {b:1.58} to {b:3.65} minutes of flight.
  interval prop | ok | The true advantage of carbon over plastic could be as small as {b:0.17} minutes or as large as {b:4.6}, at 95% confidence.
  interval prop | wrong_value | 95% confident the population difference, carbon minus plastic, is {b:1.30} to {b:3.48} minutes
  interval amb | ok | We have 95% of confidence that the real slope is between {b:-0,061} and {b:0,220} minutes by degree.
  interval alt | false_claim | We are 95% confident the true effect of {s:100} m of elevation is between {b:-0.41} and {b:0.16} minutes. A 99% interval would be narrower than this.
  r_squared | ok | {v:72}% of the variation in how long the drones fly is explained by the five predictors.
  r_squared | ok | SSR/SST = {v:.72}, the fraction of flight time variance the model captures
  r_squared | r_squared_misread | model is {v:72}% accurate
  r_squared | r_squared_misread | When the predictors go up by one unit, flight time goes up by {v:72}%.
  r_squared | wrong_value | Taking the square root, {v:85}% of the variability in flight time is accounted for by the model.
  r_squared | ok | Some flights were short and some were long. Payload, battery size, temperature, elevation and propellers between them account for {v:72} percent of that spread, and {u:28} percent is still a mystery (wind? pilot?). This doesn't by itself mean that a straight line is the correct shape, we should look at residual plots.
  r_squared | wrong_variable | {v:72}% of the variation in battery capacity is explained by the regression.
  r_squared | contradiction | The model explains {v:72}% of the variance in flight time, and {u:72}% of the variance is unexplained.
  compare pl cap | ok | Payload, since its standardized slope ({z:-0.64}) is larger in magnitude than battery's ({z:0.48}).
  compare pl cap | raw_coefficient_comparison | Battery capacity, no contest. An amp-hour changes the flight by 2.614 minutes and a gram changes it by only 0.017, so the battery is about 150 times as important. If I were designing a drone I'd put all my budget in the battery and not worry about weight.
  compare pl cap | ok | 1 SD payload = 220 g → {z:-3.82} min⏎1 SD battery = 1.1 Ah → {z:2.88} min⏎payload has the bigger effect
  compare pl cap | p_value_as_importance | Payload is more important because its p-value is even closer to 0.
  compare pl cap | missing_evidence | pl
  compare amb alt | ok | Neither does much, but temp edges it: {z:0.11} SDs of flight time per SD, against {z:-0.081} for elevation.
  compare amb alt | raw_coefficient_comparison | temperature (0.0795 vs 0.0012)
  compare amb alt | ok | You can't line up degrees against meters so I multiplied each slope by its own standard deviation. Temperature: {z:0.64} minutes. Elevation: {z:0.49} minutes, downward. Temperature is slightly stronger.
  intercept | ok | {v:16.43} minutes is the predicted flight with no payload, a 0 Ah battery, at 0°C, at sea level, on plastic props. A drone with no battery flying for a quarter of an hour is nonsense, so this is just extrapolation.
  intercept | ok | all predictors 0 → {v:16.4} min
  intercept | missing_units | Expected ft is {v:16.43} if pl, cap, amb, alt and prop are zero.
  intercept | wrong_units | The drone flies {v:16.43} seconds when every variable is set to zero.
  intercept | wrong_value | With all the x's at zero, the predicted flight time is {v:24} minutes.
  intercept | wrong_variable | For carbon propellers with zero payload, capacity, temperature and elevation, flight time is predicted at {v:16.43} minutes.
  predict pl=500 cap=6 amb=20 alt=1000 prop=1 | ok | 16.43 - 8.69 + 15.684 + 1.590 - 1.216 + 2.385 = {v:26.18} minutes
  predict pl=500 cap=6 amb=20 alt=1000 prop=1 | ok | roughly {v:twenty-six} minutes, though I'd land it before that
  predict pl=500 cap=6 amb=20 alt=1000 prop=1 | wrong_value | I converted 500 g to 0.5 kg first, then 16.43 − 0.00869 + 15.684 + 1.59 − 1.216 + 2.385 = {v:34.86} min.
  predict pl=500 cap=6 amb=20 alt=1000 prop=1 | missing_units | > predict(fit, newdata)⏎       1 ⏎{v:26.1834}
  predict pl=200 cap=4 amb=10 alt=0 prop=0 | ok | Elevation and prop are both 0 so they drop out. 16.43 − 3.476 + 10.456 + 0.795, about {v:24.2} mins.
  predict pl=200 cap=4 amb=10 alt=0 prop=0 | wrong_value | {v:31.2} minutes
  model | ok | flight time = α + β1(payload) + β2(capacity) + β3(temp) + β4(elevation) + β5(carbon) + error
  model | estimates_in_population_model missing_error_term | ft = 16.43 - 0.01738pl + 2.614cap + 0.07952amb - 0.001216alt + 2.385prop
  equation | ok | ft^ = 16.43 - .01738 pl + 2.614 cap + .07952 amb - .001216 alt + 2.385 prop
  equation | swapped_variables | ft = 16.43 − 0.01738 pl + 2.385 cap + 0.07952 amb − 0.001216 alt + 2.614 prop
  equation | ok | Predicted minutes = 16.4 + 2.61*battery + 2.39*carbon + 0.0795*temperature - 0.0174*payload - 0.00122*elevation
