formula: kWh ~ wt + n.stops + T.out + spd + regen
n: 120
r_squared: 0.617
variables:
  kWh: {label: energy use per trip, unit: kilowatt-hours, mean: 61, sd: 12}
  wt: {label: loaded tram weight, unit: tonnes, mean: 48, sd: 6.5}
  n.stops: {label: number of stops, unit: stops, mean: 24, sd: 3}
  T.out: {label: outdoor temperature, unit: degrees Celsius, mean: 9, sd: 8}
  spd: {label: average speed, unit: kilometres per hour, mean: 19, sd: 2.8}
  regen: {label: braking system, levels: {0: conventional brakes, 1: regenerative brakes}, mean: 0.5, sd: 0.5}
estimates:
  Intercept: {estimate: -4.738, std_error: 9.4}
  wt: {estimate: 0.8326, std_error: 0.108}
  n.stops: {estimate: 1.274, std_error: 0.235}
  T.out: {estimate: -0.5419, std_error: 0.088}
  spd: {estimate: 0.2153, std_error: 0.251}
  regen: {estimate: -8.462, std_error: 1.39}
answers: |
  slope wt | ok | Each additional tonne costs {v:0.83} kWh more per trip, with stops, temperature, speed and brakes held constant.
  slope wt | ok | Say a passenger with bag weighs 80 kg, then a crowd of fifty is {s:4} tonnes. The model predicts that this load needs {v:3.3} kWh extra for the run (4 × 0.8326), compared to an emptier tram with the same number of stops, weather, speed and braking system. Less than I thought, honestly.
  slope wt | wrong_units | For every kilogram of weight the tram uses {v:0.8326} kWh more, other variables fixed.
  slope wt | missing_hold_constant | heavier tram more electricity, {v:0.83} kwh per ton
  slope wt | ok | $+{s:1000}$ kg $\Rightarrow$ $+{v:833}$ Wh per trip, \textit{cet. par.}
  slope wt | swapped_variables | Holding everything else constant, when consumption goes up {s:1} kWh the tram is {v:0.83} t heavier.
  slope wt | missing_units | The response increases by {v:0.8326} per unit of `wt` if the other four predictors are kept at the same values.
  slope wt | wrong_value | A vehicle that is {s:10} t heavier draws {v:83} kWh more on a trip, all else equal.
  slope wt | wrong_variable | Like in the mtcars example, each extra tonne adds {v:0.83} to the miles per gallon, with the other variables unchanged.
  slope wt | ok | Making the tram {s:two} tonnes lighter would save about {v:1,7} kWh on each journey, if nothing else changes.
  slope n.stops | ok | {s:One} more stop means {v:1.27} kWh more energy for trips that are alike in weight, temperature, speed and brake type.
  slope n.stops | missing_hold_constant | Every time the tram halts it has to accelerate again from zero, and the kinetic energy has to be paid for again. The estimate says that this is on average {v:1.274} kWh per additional stop. The operator could think about making the quiet stations request stops in the evening.
  slope n.stops | ok | {v:1,27} kWh extra per stop (others const.)
  slope n.stops | wrong_units | Energy use increases {v:1.274}% with each additional stop, controlling for the other predictors.
  slope n.stops | wrong_value | With the other variables fixed, a route with {s:25} stops needs {v:1.274} kWh more than a route with {s:20} stops.
  slope n.stops | ok | Skipping {s:three} stops lowers predicted consumption by {v:3.8} kilowatt hours, assuming the remaining variables stay where they are.
  slope n.stops | wrong_direction missing_hold_constant | the motor is off at the station so each stop reduces the energy {v:1.27} kWh
  slope n.stops | off_topic | see Table 2 (\ref{tab:coef})
  slope T.out | ok | For each degree warmer outside, a trip takes {v:0.54} kWh less, given the same weight, stops, speed and brakes.
  slope T.out | ok | The sign is negative, which I explain by the electric heating of the passenger room. On a day that is {s:10} °C colder the tram consumes {v:5.4} kWh more per trip, all other things being equal. In Singapore where I am from it would surely be opposite due to aircon, so we should not extrapolate.
  slope T.out | wrong_direction | When it gets {s:1} °C colder, the energy use falls by {v:0.54} kWh, the other covariates held fixed.
  slope T.out | missing_hold_constant | {s:1} K up, {v:0.542} kWh down
  slope T.out | ok | From ${s:-5}^\circ$C to ${s:15}^\circ$C the expected consumption decreases by ${v:10.8}$ kWh, for otherwise identical trips.
  slope T.out | wrong_units | Energy per trip is {v:0.54} MWh lower for every additional degree Celsius, adjusting for the rest.
  slope T.out | ok | increases by 0.54... sorry I overlooked the minus. Consumption DEcreases by {v:0.54} kWh per °C of outdoor temperature, other variables constant.
  slope T.out | missing_units missing_hold_constant | As the temperature rises by {s:one}, the energy drops with {v:0,54}.
  slope T.out | wrong_value | Great question! The coefficient on `T.out` captures the **partial effect** of ambient temperature. Holding weight, number of stops, average speed and braking system constant, a **{s:5} °C** rise is associated with a reduction of about **{v:5.4} kWh** per trip, most likely reflecting lower heating demand in mild weather.
  slope spd | ok | Driving {s:1} km/h faster on average goes with {v:0.22} kWh more per trip when the others are fixed, but with p = {p:0.39} it may well be noise.
  slope spd | wrong_units | {v:0.215} kWh more for each m/s of speed, ceteris paribus
  slope spd | false_claim | Other things equal, energy rises by {v:0.215} kWh per km/h. It is the most significant variable of the whole model.
  slope spd | missing_hold_constant | If average speed is {s:5} km/h higher, tram is using {v:1.08} kWh more.
  slope spd | ok | - predictor: mean speed, +{s:1} km/h⏎- response: +{v:0.2153} kWh⏎- held fixed: wt, n.stops, T.out, regen
  slope regen | ok | Trams with regenerative brakes use {v:8.46} kWh less per trip than trams with conventional brakes, at equal weight, stops, temperature and speed.
  slope regen | reference_missing | With regenerative brakes consumption is {v:8.5} kWh lower, other predictors held constant.
  slope regen | ok | Recuperation feeds the braking energy back into the overhead line. The dummy coefficient is the vertical distance between two parallel planes: a tram without it needs {v:8.462} kWh more for a trip than a tram with it, when both have the same values on all remaining variables. The 95% interval for this is {b:5.7} to {b:11.2} kWh.
  slope regen | wrong_direction | Conventional trams consume {v:8.46} kWh less than regenerative ones, all else equal.
  slope regen | missing_hold_constant | regen vs conventional: {v:-8.46} kWh
  slope regen | wrong_units | Regenerative braking saves {v:8.5} percent of energy relative to normal brakes when we control for the other variables.
  slope regen | missing_units reference_missing | regenerative trams are {v:8.462} lower in energy, keeping the rest fixed
  slope regen | wrong_value | Compared with conventional braking, and other things being equal, the regenerative trams use {v:13.2} kWh less (−4.738 − 8.462).
  slope regen | ok | Same tram, same route, same weather and speed, but regenerative in place of the ordinary brakes: about {v:8,5} kWh saved per trip.
  slope regen | contradiction | The regenerative trams need {v:8.46} kWh less than the conventional ones, others fixed. Thus the conventional ones have the lower consumption.
  significance spd | ok | $H_0: \beta_{spd} = 0$, $H_a: \beta_{spd} \neq 0$. $t = {t:0.86}$, $p = {p:0.39}$, larger than 0.05, so do not reject. Speed isn't significant given the other variables.
  significance spd | accepts_null | H0: β4=0, H1: β4≠0. p = {p:0.39} > 0.05 so we accept H0: speed doesn't affect the energy use.
  significance spd | missing_hypotheses | spd  0.2153  0.2510  {t:0.858}  {p:0.393}⏎p is over 0.05, not significant
  significance spd | p_value_misread | The null hypothesis is a zero slope for speed and the alternative a non-zero slope. R reports p = {p:0.39}, that is, the chance that the null hypothesis is correct is 39%. This is too high for rejecting it at the 5% level, so speed is not significant, even though physics says drag should grow with speed.
  significance spd | wrong_decision | H0: slope = 0, H1: slope ≠ 0. t = {t:0.86} > 0.05, reject H0, speed is significant.
  significance spd | missing_evidence | H0: speed has no effect; H1: speed has an effect. We fail to reject H0.
  significance wt | ok | H0: β1=0, H1: β1≠0, t={t:7,71} > 1,98 → reject, weight is significant
  significance wt | ok | Is weight related to consumption after adjusting for the others? The null says its true coefficient is zero, the alternative says it is not. The estimate is {t:7.7} standard errors away from zero, and the p-value is below {p:0.001}, thus also below 0.05. I reject the null and answer yes.
  significance wt | wrong_hypotheses | H0: β1 > 0, H1: β1 = 0. p < {p:0.001}, so weight is significant.
  significance T.out | ok | H0: temperature coefficient is zero. H1: nonzero. t(114) = {t:-6.16}, p < {p:.001}. Rejected at 5%, outdoor temperature is related to energy use.
  significance T.out | wrong_decision | We test β3 = 0 against β3 ≠ 0. t is {t:-6.16}, negative so it can't be significant; H0 is not rejected.
  significance T.out | missing_hypotheses | Yes. Zero is not in the 95% CI ({b:-0.716}; {b:-0.368}), so temperature is significant.
  significance regen alpha=0.01 | ok | H0: both brake types use the same energy, other things equal; H1: they don't. t = {t:-6.09}, p < {p:0.001} < 0.01. Reject, the braking system makes a difference.
  significance regen | wrong_value | H0: β5 = 0; H1: β5 ≠ 0; t = {t:-8.462}; p < {p:0.001}; reject the null, brakes are significant
  significance n.stops | ok | $H_0\colon\beta_2=0$ against $H_1\colon\beta_2\ne0$. $T=\frac{1.274}{0.235}={t:5.42}$ exceeds $t_{0.975,114}=1.98$, so the number of stops is significant.
  significance n.stops | off_topic | t test p value alpha null hypothesis stars
  joint | ok | H0: the five slopes are all 0. H1: one or more is not. F(5,114) = {t:36.7}, p < {p:0.001}, so we reject; the model does better than just the mean.
  joint | missing_hypotheses | The overall F is {t:36.73} with p-value well below 0.05, the predictors are jointly significant.
  joint | all_significant | H0: β1=…=β5=0 vs H1: at least one ≠ 0. F={t:36.7}, p<{p:0.001}. Reject → each of the variables is significant.
  joint | ok | Hypotheses: $H_0$: none of weight, stops, temperature, speed or braking is related to energy use; $H_1$: at least one of them is. The statistic is $F = {t:36.7}$ whereas `qf(0.95, 5, 114)` returns 2.29. We therefore reject $H_0$. It does not follow that all five are needed, and speed is a candidate for removal.
  joint | wrong_hypotheses | H0: the model is useful, H1: the model is useless. F = {t:36.7}, p < {p:0.001}, so the model is significant.
  joint | wrong_decision accepts_null | H0 all slopes zero, H1 not all zero. p < {p:0.001} is very small so H0 is accepted, none of the variables has any effect on kWh.
  joint alpha=0.01 | ok | all slopes 0 under H0, at least one not under H1; F={t:36,7}; p<{p:0,001}<0,01; reject H0
  joint | wrong_value | H0: every slope is zero, H1: some slope isn't. F = (0.617/5)/(0.383/114) = {t:3.67}, above 2.29, so reject.
  interval wt | ok | With 95% confidence, the true extra consumption per tonne is between {b:0.62} and {b:1.05} kWh.
  interval wt | interval_misread | 95% of all trips use between {b:0.62} and {b:1.05} kWh.
  interval wt | wrong_units | I'm 95% confident that the population effect is {b:0.619} to {b:1.047} kWh for each kg of load.
  interval n.stops | ok | > confint(m)["n.stops",]⏎0.808 1.740⏎We are 95% confident that across all trips on the network an additional stop raises mean energy use by {b:0.81} to {b:1.74} kWh.
  interval n.stops | missing_units | the true coefficient of stops is between {b:0,81} and {b:1,74} with 95% confidence
  interval T.out | ok | 95% confident: true slope ∈ [{b:−0.716}, {b:−0.368}] kWh/°C
  interval T.out | wrong_value | Using the t quantile 1.98 and the standard error from the table, I am 95% confident that each degree of warming lowers the true mean consumption by something between {b:0.19} and {b:0.89} kWh. The interval lies wholly below zero so the winter peak in the electricity bill is real.
  interval regen | ok | We can be 95% confident that the real saving from regenerative over conventional brakes is {b:5.7} to {b:11.2} kWh a trip.
  interval regen | interval_misread | Any single regenerative tram will, with 95% probability, use {b:5.71} to {b:11.2} kWh less on its next trip than a conventional one.
  interval spd | ok | The true effect of {s:1} km/h more could be anything from {b:0.28} kWh less to {b:0.71} kWh more (95% confidence), so the direction is unclear.
  r_squared | ok | {v:61.7}% of the trip-to-trip variation in energy use is explained by the five predictors.
  r_squared | r_squared_misread | the tram is {v:61.7}% efficient
  r_squared | ok | Our regression accounts for roughly {v:62}\% of the variance in kWh. The remaining {u:38}\% is probably the driver (some are much smoother than others), red lights and gradients, none of which were recorded. I report the multiple and not the adjusted value since that was asked.
  r_squared | r_squared_misread | There is a {v:61.7}% probability that the model is the correct one.
  r_squared | wrong_variable | Weight explains {v:61,7} % of the differences in consumption, only by itself.
  r_squared | ok | share of variance of consumption explained by model = {v:0.617}
  r_squared | r_squared_misread | If all the predictors go up by one unit, the energy use goes up by {v:61.7}%.
  r_squared | ok | The model leaves {u:38.3}% of variation in electricity use unexplained and explains the rest.
  compare wt n.stops | ok | Weight, with a standardized coefficient of {z:0.45} against {z:0.32} for stops.
  compare wt n.stops | raw_coefficient_comparison wrong_decision | stops (1.274 > 0.8326)
  compare wt n.stops | ok | A tonne and a stop are apples and oranges. $0.8326 \times 6.5 = {z:5.41}$ kWh per SD of weight, and $1.274 \times 3 = {z:3.82}$ kWh per SD of stops. So the weight has more influence, although per unit it looked the other way.
  compare wt n.stops | p_value_as_importance | Both are significant, but the p-value for wt has more zeros after the decimal point than the one for n.stops. The lower the p-value, the more important the variable is in practice, so the transport company should concentrate on buying lighter vehicles rather than on closing stops.
  compare wt n.stops | missing_evidence | The mass of the tram is the more important one.
  compare n.stops T.out | ok | Close, but temperature is slightly ahead in absolute standardised size: {z:-0.36} vs {z:0.32}.
  compare n.stops T.out | wrong_decision | standardized: stops {z:0.32}, temperature {z:-0.36}. Stops has the stronger effect as it is positive
  compare n.stops T.out | raw_coefficient_comparison wrong_decision | The number of stops, its estimate 1.274 is more than double the 0.5419 of temperature.
  compare n.stops T.out | ok | T.out: one SD changes the use by {z:4,3} kWh, one SD of stops only by {z:3,8} kWh
  intercept | ok | A weightless tram with conventional brakes, zero stops and zero speed at 0 °C would use {v:-4.74} kWh. Nonsense physically, it's just extrapolation.
  intercept | wrong_direction | When all the predictors are zero the tram consumes {v:4.738} kWh, this is for lights and doors.
  intercept | ok | predicted energy {v:−4,7} kWh when every x = 0
  intercept | missing_units | $\hat\beta_0 = {v:-4.738}$ is the fitted consumption at wt = n.stops = T.out = spd = regen = 0.
  intercept | false_claim | With all predictors at zero the prediction is {v:-4.738} kWh. A negative intercept is not allowed in least squares, so R must have made a computing error.
  intercept | wrong_variable | For regenerative trams with weight, stops, temperature and speed all zero, the energy is {v:-4.74} kWh.
  predict wt=50 n.stops=25 T.out=-5 spd=20 regen=1 | ok | -4.738 + 41.63 + 31.85 + 2.71 + 4.306 - 8.462 = {v:67.3} kWh
  predict wt=50 n.stops=25 T.out=-5 spd=20 regen=1 | wrong_value | $\hat y = -4.738 + 41.63 + 31.85 - 2.71 + 4.31 - 8.46 = {v:61.9}$ kWh
  predict wt=50 n.stops=25 T.out=-5 spd=20 regen=1 | ok | Careful with the temperature, minus times minus is plus. For a 50 t tram with regenerative brakes making 25 stops at 20 km/h on a −5 °C day, I get about {v:67} kilowatt-hours for the trip. It is a bit above the sample average, which makes sense for winter.
  predict wt=50 n.stops=25 T.out=-5 spd=20 regen=1 | missing_units | predict() says {v:67.296}
  predict wt=50 n.stops=25 T.out=-5 spd=20 regen=1 | wrong_units | about {v:67.3} joules
  predict wt=42 n.stops=20 T.out=18 spd=22 regen=0 | ok | {v:50,7} kWh
  model | ok | $kWh_i = \beta_0 + \beta_1 wt_i + \beta_2 n.stops_i + \beta_3 T.out_i + \beta_4 spd_i + \beta_5 regen_i + u_i$, $i = 1,\dots,120$
  model | wrong_variable | energy = β0 + β1 weight + β2 stops + β3 temperature + β4 regen + ε
  equation | ok | predicted kWh = -4.738 + 0.8326 wt + 1.274 n.stops - 0.5419 T.out + 0.2153 spd - 8.462 regen
  equation | wrong_value | $$\widehat{\text{energy}} = -4.738 + 0.108\,\text{weight} + 1.274\,\text{stops} - 0.5419\,\text{temp} + 0.2153\,\text{speed} - 8.462\,\text{regen}$$
  equation | ok | energy = −4,74 + 0,83·weight + 1,27·stops − 0,54·temperature + 0,22·speed − 8,46·regenerative + e
