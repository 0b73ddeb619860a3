formula: T_brg ~ grease + grease^2 + load * misal + T_amb + svc + alt
simulate: 180
r_squared: 0.7
variables:
  T_brg: {label: bearing temperature, unit: degrees Celsius}
  grease: {label: grease fill, unit: grams, mean: 40, sd: 12}
  load: {label: shaft load, unit: kilonewtons, mean: 10, sd: 3}
  misal: {label: misalignment, unit: millimetres, mean: 1.5, sd: 0.7}
  T_amb: {label: ambient temperature, unit: degrees Celsius, mean: 22, sd: 6}
  svc: {label: time in service, unit: months, mean: 24, sd: 10}
  alt: {label: distance from the fan, unit: metres, mean: 6, sd: 2}
estimates: {Intercept: 62, grease: -1.3, "grease^2": 0.016, load: 0.9, misal: -1, "load:misal": 0.65, T_amb: 0.88, svc: 0.03, alt: -0.1}
answers: |
  significance T_amb null_value=1 | ok | H0: β5 = 1, H1: β5 ≠ 1. t = (0.9141−1)/0.08756 = {t:−0.98}, p = {p:0.33}. Do not reject.
  significance T_amb null_value=1 | ok | Heat transfer theory says the bearing should follow the room degree for degree, so I take that as the null, with the alternative that the slope is anything other than one. The estimate falls short by 0.086, only {t:0.98} standard errors, and p = {p:0.33}. There's no significant departure from one-for-one, although that doesn't prove the theory.
  significance T_amb null_value=1 | wrong_value wrong_decision | H0: β=1, H1: β≠1. T_amb has t = {t:10.44}, p<{p:0.001} ***. Reject, it differs from 1.
  significance T_amb null_value=1 | missing_hypotheses | CI {b:0.74} to {b:1.09} includes 1 → not significantly different
  significance T_amb null_value=1 | wrong_hypotheses | The null says ambient temperature is unrelated to bearing temperature, the alternative says it's related. t = {t:-0.98}, p = {p:0.33}, so we fail to reject.
  significance T_amb null_value=1 | accepts_null | H0: slope = 1; Ha: slope ≠ 1; p = {p:.33}; so the slope is definitely 1 and H0 is accepted
  significance T_amb null_value=1 | missing_evidence | H0 β equals one, H1 β not equal to one. Not rejected at 5%.
  significance T_amb null_value=0.5 alternative=greater | ok | H0: β ≤ 0.5; H1: β > 0.5. t = {t:4.73} > 1.654. Reject, the ambient coefficient exceeds 0.5.
  significance T_amb null_value=0.5 alternative=greater | wrong_value | H0: β5 = 0.5 against H1: β5 > 0.5. t = 0.9141/0.08756 = {t:10.44}, so we reject the null and conclude it is greater than 0.5.
  significance T_amb null_value=0.5 alternative=greater | ok | null is that the coefficient is a half, alternative more than a half. 0.4141/0.08756={t:4.7}, p under {p:0.001}, strong evidence for the alternative so reject
  significance T_amb null_value=0.5 alternative=greater | wrong_hypotheses | H0: β = 0.5, H1: β ≠ 0.5. t = {t:4.73}. Reject H0.
  significance T_amb null_value=0.5 alternative=greater | missing_hypotheses | Yes. With t(171) = {t:4.73} and p < {p:.001}, significantly more than half of a rise in air temperature gets passed on to the bearing.
  significance T_amb null_value=0.5 alternative=greater | wrong_hypotheses | H0: β5 = 0.9141, H1: β5 > 0.9141, t = {t:4.73}, p < {p:0.001}, reject the null
  significance svc alternative=greater | ok | H0: β6 = 0, H1: β6 > 0. t = {t:-1.01}, p = {p:0.84}. No evidence that older bearings run hotter, fail to reject.
  significance svc alternative=greater | wrong_value | H0: β=0; H1: β>0. Two-sided p is 0.316, so one-sided is {p:0.158}. Larger than 0.05, fail to reject.
  significance svc alternative=greater | ok | Null: months in service has a zero or negative slope. Alternative: positive. Careful here, the estimate is −0.046, the wrong sign, so instead of halving 0.316 you do 1 − 0.158 = {p:0.842}. We can't reject the null.
  significance svc alternative=greater | wrong_decision | H0: β6 ≤ 0, H1: β6 > 0. p = {p:0.84} is very high so there's strong support for H1. Reject H0, worn bearings get hotter.
  significance svc alternative=greater | missing_hypotheses | t is {t:-1.01}, not even positive, so fail to reject
  significance svc alternative=greater | wrong_hypotheses wrong_value | Since the coefficient is negative I tested H0: β = 0 vs H1: β < 0. p = {p:0.16}, not significant.
  significance alt alternative=greater | ok | Ho: distance to the fan has coefficient 0. Ha: coefficient is superior to 0. p = {p:0,82} > 0,05, we don't reject Ho.
  significance alt alternative=greater | wrong_value | H0: β7 = 0⏎H1: β7 > 0⏎p = {p:0.361}⏎fail to reject
  significance alt alternative=greater | accepts_null | H0: β = 0, H1: β > 0, t = {t:−0.92}, p = {p:0.82}. The test establishes that how far a pump is from the fan has no influence on its bearing temperature, so the fan could be put anywhere.
  significance alt alternative=greater | missing_hypotheses missing_evidence | Insufficient evidence that pumps further from the fan are hotter.
  significance alt alternative=greater | ok | h0 beta<=0 h1 beta>0, t={t:-0.92} vs crit +1.65, dont reject
  joint svc alt | ok | H0: β6 = β7 = 0 against at least one nonzero. F = {t:0.84}, p = {p:0.44}. Service time and fan distance are not jointly significant.
  joint svc alt | missing_hypotheses | F = 27.33/32.68 = {t:0.84}, under 3.05, fail to reject
  joint svc alt | accepts_null | H0: svc and alt both have zero slopes. H1: at least one doesn't. p = {p:0.44}, therefore H0 is correct and neither affects the bearing.
  joint svc alt | ok | We're asking if the bigger model beats the one without bearing age and distance from the fan. Under the null both of those coefficients are zero; under the alternative at least one is not. Dropping them costs just 54.66 in RSS, which gives F(2,171) = {t:0.836} and p = {p:0.435}. I fail to reject and would use the simpler model.
  joint svc alt | wrong_hypotheses | H0: the model as a whole explains nothing, R² = 0. H1: R² > 0. F={t:0.84}, p={p:.44}, fail to reject
  joint T_amb svc | ok | H0: β_amb = β_svc = 0, H1: not both zero. F = {t:54.97}, p < {p:0.001} → reject. At least one matters (probably ambient).
  joint T_amb svc | all_significant | Null: both coefficients are zero. Alternative: at least one is not. F is {t:55}, way above 3.05, so we reject. Hence ambient temperature is significant and so is time in service.
  joint T_amb svc | missing_hypotheses | Jointly significant, F(2, 171) = {t:54.97}, p < {p:.001}.
  joint T_amb svc | wrong_decision | H0: β5=β6=0, H1: at least one ≠ 0. F = {t:54.97}, but svc on its own is insignificant, and a joint test needs both to pass, so we fail to reject.
  joint T_amb svc | ok | H0 room temp and months of use both have no effect, H1 one or both has. (3592.63/2)/32.68 = {t:55.0} reject H0. this doesnt mean each one is significant
  joint T_amb svc | missing_evidence | H0: the two betas are 0. H1: at least one of the two is not. Reject; together they help predict bearing temp.
  marginal_effect grease grease=25 | ok | At 25 g, another gram of grease cools the bearing by about {v:0.5} °C.
  marginal_effect grease grease=25 | ok | −1.288 + 2 × 0.01566 × 25 = {v:−0.505} degrees per gram, so it's still getting cooler as you add more.
  marginal_effect grease grease=25 | wrong_value | temp drops {v:0.90} degrees per extra gram (-1.288 + 0.01566*25)
  marginal_effect grease grease=25 | wrong_direction | With 25 grams in the housing, adding {s:1} more gram raises bearing temperature by {v:0.505} degrees Celsius because of churning.
  marginal_effect grease grease=25 | missing_units | decrease of {v:0.505} for each gram
  marginal_effect grease grease=25 | ok | I wasn't sure if you wanted calculus so I just worked out the grease part of the equation twice. It is −22.41 at the first fill and −22.90 at the second. So topping up from {s:25} to {s:26} grams lowers the predicted bearing temperature by {v:0.49} degrees, with load and everything else unchanged.
  marginal_effect grease grease=25 | wrong_value | Holding all else constant, each additional gram of lubricant reduces the bearing's temperature by {v:1.29}°C.
  marginal_effect grease grease=25 | wrong_units | Bearing temperature is {v:0.505} percent lower for every extra gram.
  marginal_effect load misal=2 | ok | With the shaft 2 mm out of line, each extra kN adds {v:2.17} °C.
  marginal_effect load misal=2 | wrong_value | 0.4426 + 0.8622 = {v:1.30} degrees hotter per kilonewton
  marginal_effect load misal=2 | ok | ∂T/∂load = 0.4426 + 0.8622·misal, so at misal = 2 the bearing warms by roughly {v:2.2} kelvin for every {s:1000} N of additional load.
  marginal_effect load misal=2 | wrong_value | When misalignment is 2 millimetres, a {s:one} kilonewton increase in shaft load increases the bearing temperature by {v:1.72} degrees Celsius, since we multiply the interaction coefficient by the misalignment.
  marginal_effect load misal=2 | missing_units | T_brg goes up by {v:2.167} when load goes up by {s:1}
  marginal_effect load misal=2 | ok | taking {s:3} kN off the shaft would bring it down about {v:6.5} degrees
  marginal_effect load misal=2 | wrong_variable | Each additional millimetre of misalignment makes the bearing {v:2.17} degrees hotter.
  marginal_effect load misal=2 | wrong_value | The marginal effect of load is its coefficient: +{v:0.44} °C per kN.
  interaction load:misal | ok | Every extra mm of misalignment makes each kN of load add {v:0.86} °C more to the bearing temperature.
  interaction load:misal | ok | The effect of a millimetre of misalignment on temperature gets {v:0.862} degrees larger for each additional kilonewton on the shaft.
  interaction load:misal | interaction_misread | Each additional kilonewton of load raises bearing temperature by {v:0.862} degrees Celsius, holding misalignment constant.
  interaction load:misal | interaction_misread | When load and misalignment both go up by {s:one} unit, the temperature goes up by {v:0.86} degrees in total.
  interaction load:misal | missing_units | load slope increases by {v:0.8622} per mm of misalignment
  interaction load:misal | ok | The two problems feed each other. On a perfectly aligned pump a kilonewton only adds 0.44 degrees, at 1 mm it adds 1.30, and at 2 mm it adds 2.17. So the load slope steepens by {v:0.86} °C per kN with each millimetre the shaft is off, which is why alignment is most critical on the heavily loaded pumps.
  interaction load:misal | wrong_direction | As misalignment grows by {s:1} mm, the effect of a kN of load on temperature weakens by {v:0.86} degrees.
  interaction load:misal | wrong_value | For each millimetre of misalignment, the heating per kilonewton is {v:8.6} degrees greater.
  interaction load:misal | interaction_misread | misaligned shafts run {v:0.86}°C hotter for every mm
  interaction load:misal | ok | Correcting the alignment by {s:1} mm reduces the temperature rise per kilonewton by {v:0,86} degrees.
  interaction load:misal | wrong_units | The impact of one kN of load on bearing temperature is {v:0.862} percent higher per millimetre of misalignment.
  interaction load:misal | interaction_misread | 0.8622 shows that load and misalignment are strongly positively correlated, so pumps with more load tend to be more misaligned.
  interaction load:misal | ok | +{v:0.862} °C/kN on the load effect for each added mm of offset
  interaction load:misal | missing_units | The effect of load depends on misalignment: it is {v:0.86} units stronger whenever misalignment is {s:one} unit higher.
  interaction load:misal | ok | Compare two pumps whose misalignment differs by {s:0.5} mm. Put the same extra kilonewton on both and the worse aligned one heats up by {v:0.43} degrees more than the other.
  turning_point grease | ok | {v:41.1} g, minimum
  turning_point grease | ok | The bearing runs coolest with about {v:41} grams. Less than that and it's starved, more and the grease churns and heats up again.
  turning_point grease | wrong_direction | 1.288/(2 × 0.01566) = {v:41.1} grams, and as the squared coefficient is positive it's a maximum.
  turning_point grease | wrong_value | Lowest temperature at {v:82.2} g of grease.
  turning_point grease | missing_shape | Solve -1.288 + 0.03132g = 0 to get g = {v:41.12}.
  turning_point grease | ok | Convex parabola (0.01566 > 0), so the stationary point at grease = {v:41.1} is a min. At that fill the bearing is about 26.5 degrees cooler than the equation gives for a dry one.
  turning_point grease | missing_shape | around {v:41} grams i think
  turning_point grease | wrong_direction | Temperature rises with grease until {v:41} g and falls after that.
  turning_point grease | ok | Is a valley and not a peak, the temperature go down until {v:41,1} gramms then go up.
  omitted_bias T_amb omitted=cooling~water~flow with_outcome=negative with_term=positive | ok | On hot days they turn up the cooling water, and that cools the bearing, which masks some of the ambient effect. So the coefficient is too low.
  omitted_bias T_amb omitted=cooling~water~flow with_outcome=negative with_term=positive | missing_evidence | The ambient coefficient is understated.
  omitted_bias T_amb omitted=cooling~water~flow with_outcome=negative with_term=positive | wrong_direction | Flow is positively related to ambient and negatively to T_brg, positive × negative, so biased upward.
  omitted_bias T_amb omitted=cooling~water~flow with_outcome=negative with_term=positive | ok | Downward:⏎- flow ↑ when ambient ↑⏎- flow ↑ means bearing temp ↓⏎- opposite signs
  omitted_bias T_amb omitted=cooling~water~flow with_outcome=negative with_term=positive | false_claim | Biased downward, because ambient temperature is negatively related to bearing temperature.
  omitted_bias T_amb omitted=cooling~water~flow with_outcome=negative with_term=positive | wrong_direction | With 180 pumps the sample is large enough that OLS is unbiased, so neither.
  omitted_bias svc omitted=dirt~contamination with_outcome=positive with_term=positive | ok | Dirt builds up the longer a pump's in service and dirt makes bearings hotter, so upward bias.
  omitted_bias svc omitted=dirt~contamination with_outcome=positive with_term=positive | ok | Omitted variable bias arises when the missing variable is related both to a regressor and to the outcome. Here contamination is positively associated with time in service and positively associated with bearing temperature, so the service coefficient absorbs part of the effect of the dirt. It is biased upward, and controlling for contamination should lower it.
  omitted_bias svc omitted=dirt~contamination with_outcome=positive with_term=positive | wrong_direction | Downward. Dirt goes with both more months and more heat, and our estimate is negative when it ought to be positive, so it must have been pulled down.
  omitted_bias svc omitted=dirt~contamination with_outcome=positive with_term=positive | false_claim | Up, as dirt is positively linked to both. That also means the true service coefficient has to be positive.
  omitted_bias svc omitted=dirt~contamination with_outcome=positive with_term=positive | off_topic | endogeneity, confounder, exogeneity assumption, error term
  prediction_interval grease=40 load=10 misal=1 T_amb=20 svc=12 alt=5 | ok | 69.26 ± 11.41. A single pump with these values will have a bearing temperature of {b:57.8} to {b:80.7} °C, with 95% confidence.
  prediction_interval grease=40 load=10 misal=1 T_amb=20 svc=12 alt=5 | ok | 95% of pumps set up like this run between {b:58} and {b:81} degrees
  prediction_interval grease=40 load=10 misal=1 T_amb=20 svc=12 alt=5 | interval_misread | If we measured lots of pumps with these settings, we are 95% confident their average bearing temperature would be between {b:57.8} and {b:80.7} degrees Celsius.
  prediction_interval grease=40 load=10 misal=1 T_amb=20 svc=12 alt=5 | missing_evidence | The interval is from {b:57,85} °C until {b:80,67} °C.
  prediction_interval grease=40 load=10 misal=1 T_amb=20 svc=12 alt=5 | missing_units | next bearing we check under these conditions: 95% chance of being within {b:57.8} and {b:80.7}
  prediction_interval grease=40 load=10 misal=1 T_amb=20 svc=12 alt=5 | wrong_value | We are 95% confident that one new pump's bearing will be between {b:63.5} and {b:75.0} degrees Celsius.
  prediction_interval grease=40 load=10 misal=1 T_amb=20 svc=12 alt=5 | ok | The model predicts 69.3 °C and the half-width is 1.974 × 5.781. If a technician points the thermometer at one pump that has 40 g of grease, 10 kN load and so on, we'd be 95% confident of a reading between {b:57.8} °C and {b:80.7} °C. Anything hotter than that would be worth investigating.
  prediction_interval grease=40 load=10 misal=1 T_amb=20 svc=12 alt=5 | missing_units missing_evidence | ({b:57.8}, {b:80.7})
  prediction_interval grease=40 load=10 misal=1 T_amb=20 svc=12 alt=5 | interval_misread | There is 95% confidence that the slope of the regression line is between {b:57.8} and {b:80.7} degrees.
  significance T_amb null_value=1 | ok | linearHypothesis says p = {p:0.328} for null T_amb = 1 versus not equal to 1. Fail to reject.
  significance alt alternative=greater | ok | I expected pumps far from the fan to be hotter (H1: β7 > 0, with H0: β7 = 0) but the estimate actually went the other way, t = {t:−0.92}. So the null is not rejected.
  joint svc alt | ok | H0 both zero. H1 not both zero. F={t:0.84} p={p:0.44} fail to reject
  marginal_effect grease grease=25 | ok | It's under-greased at that fill, each gram you add takes {v:half} a degree off.
  marginal_effect load misal=2 | ok | 0.4426 + 1.7244, so {v:2.17} degrees C warmer per kilonewton
  interaction load:misal | ok | Load heats a crooked shaft's bearing faster than a straight one's, by an additional {v:0.86} degrees per kN for each mm of misalignment.
  turning_point grease | ok | Optimal fill = {v:41.1} g, which minimises T_brg.
  omitted_bias svc omitted=dirt~contamination with_outcome=positive with_term=positive | ok | older = dirtier, dirtier = hotter, so the svc estimate is higher than the true coefficient
  prediction_interval grease=40 load=10 misal=1 T_amb=20 svc=12 alt=5 | ok | Not the average but one individual bearing: we're 95% confident it'll be no cooler than {b:57.8} and no hotter than {b:80.7} Celsius.
