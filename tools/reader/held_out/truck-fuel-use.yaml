formula: fuel ~ pld_t + t_amb + aero + drv_exp
n: 146
r_squared: 0.64
variables:
  fuel: {label: fuel consumption, unit: litres per 100 km, mean: 32.2, sd: 4.6}
  pld_t: {label: payload, unit: tonnes, mean: 16, sd: 6.5}
  t_amb: {label: outside temperature, unit: degrees Celsius, mean: 12, sd: 8}
  aero: {label: aerodynamic kit, levels: {0: no kit, 1: kit fitted}, mean: 0.4, sd: 0.49}
  drv_exp: {label: driver experience, unit: years, mean: 11, sd: 7}
estimates:
  Intercept: {estimate: 27.4, std_error: 0.92}
  pld_t: {estimate: 0.48, std_error: 0.036}
  t_amb: {estimate: -0.14, std_error: 0.029}
  aero: {estimate: -1.9, std_error: 0.48}
  drv_exp: {estimate: -0.04, std_error: 0.033}
answers: |
  slope pld_t | ok | {s:One} additional tonne of payload is associated with {v:0.48} L/100km more fuel, holding temperature, aero kit and driver experience constant.
  slope pld_t | ok | chuck {s:5} more tonnes on the back and the truck drinks an extra {v:2.4} litres per 100k, nothing else changing
  slope pld_t | ok | Take two lorries, same weather, same kit, equally experienced drivers. The one carrying {s:1} t less should burn {v:0,48} l/100 km less.
  slope pld_t | ok | $\hat\beta_1 = 0.48$: per extra {s:1000} kg of cargo, consumption goes up {v:0.48} L/100 km, *ceteris paribus*
  slope pld_t | missing_hold_constant | On average a lorry uses {v:0.48} more litres per 100 km for every tonne it carries.
  slope pld_t | missing_units | fuel goes up {v:.48} per tonne of load when the other 3 are fixed
  slope pld_t | missing_units missing_hold_constant | {s:1} more pld_t = {v:0.48} more fuel
  slope pld_t | swapped_variables | When fuel consumption rises by {s:one} litre per 100 km, the payload is expected to rise by {v:0.48} tonnes, keeping the other predictors the same.
  slope pld_t | wrong_units | For a given temperature, kit and driver, an extra tonne costs {v:0.48} more litres for every single kilometre driven.
  slope pld_t | wrong_value | Heavier is thirstier: {s:10} additional tonnes pushes consumption up by {v:48} L/100km, all else equal.
  slope pld_t | wrong_direction missing_hold_constant | The coefficient tells us that trucks save {v:0.48} litres per 100 km with each tonne that gets loaded, so hauliers should fill them up
  slope pld_t | false_claim | Other things equal {s:one} more tonne adds {v:0.48} L/100 km. This is exact for every truck in the fleet, there are no deviations from it.
  slope pld_t | off_topic | payload coefficient tonnes litres constant positive slope
  slope t_amb | ok | If it's {s:10} degrees colder outside, the truck needs {v:1.4} L/100km more, controlling for load, kit and experience.
  slope t_amb | ok | every °C of warming shaves {v:0.14} litres/100km off consumption (rest of the variables held)
  slope t_amb | ok | It goes up by 0.14... sorry missed the minus. It goes DOWN {v:0.14} l per 100 km for {s:1} degree warmer, with the others unchanged.
  slope t_amb | ok | When the temperature is more high of {s:one} degree, the camion consume {v:140} ml less each 100 km, if the others variables are not move.
  slope t_amb | missing_hold_constant | Consumption falls at a constant rate of {v:0.14} L/100km per degree Celsius of extra warmth.
  slope t_amb | missing_units | A {s:one} degree increase lowers predicted fuel use by {v:0.14} units, net of payload, aero and experience.
  slope t_amb | wrong_direction | Cold weather helps here. With everything else the same, a drop of {s:1}°C cuts fuel use by {v:0.14} litres per 100 km.
  slope t_amb | wrong_units | one gets {v:0.14}% lower fuel consumption per degree warmer, c.p.
  slope t_amb | wrong_variable | For each extra year the driver has been on the job, fuel consumption decreases by {v:0.14} L/100 km, the other variables being fixed.
  slope t_amb | wrong_value missing_hold_constant | A day that is {s:1} degree hotter brings consumption down by {v:4.83} litres per 100km according to the table.
  slope t_amb | contradiction | Holding the rest fixed, {s:1} degree warmer means {v:0.14} L/100km less fuel. So the warmer it gets the more fuel the truck burns.
  slope aero | ok | Trucks with the kit use {v:1.9} L/100km less than otherwise identical trucks without it.
  slope aero | ok | no kit = {v:1.9} litres per 100 km MORE than kitted, same load/temp/driver
  slope aero | ok | Compared to a bare cab, having the aero package trims about {v:1.9} l/100km once we adjust for the remaining predictors. Doesn't mean every truck will save precisely that.
  slope aero | reference_missing | Fuel consumption is {v:1.9} litres per 100 km lower for kitted trucks, holding the other variables constant.
  slope aero | missing_hold_constant | lorries that have the kit average {v:1.9} fewer litres per 100km than the ones that dont
  slope aero | reference_missing missing_units missing_hold_constant | aero trucks are {v:1.9} lower
  slope aero | wrong_direction | At equal payload, temperature and experience, unfitted trucks come out {v:1.9} L/100 km below fitted ones.
  slope aero | wrong_value | Relative to no kit, the kit reduces consumption by 27.4 - 1.9 = {v:25.5} litres per 100 km, all other things held equal.
  slope aero | wrong_units missing_hold_constant | You save {v:1.9} gallons per 100 miles with the spoiler versus without, which adds up over a year
  slope drv_exp | ok | A driver with {s:ten} more years behind the wheel is estimated to use {v:0.4} L/100km less in the same truck with the same load and weather, though it isn't significant.
  slope drv_exp | ok | +{s:1} yr exp → {v:-0.04} L/100km, others const.
  slope drv_exp | missing_hold_constant | Experienced drivers are a tiny bit more economical, {v:0.04} litres per hundred km less for each year.
  slope drv_exp | wrong_direction | Keeping the other predictors fixed, fuel consumption changes by {v:0.04} litres per 100 km per year of experience.
  slope drv_exp | wrong_value | Each further year of driving knocks {v:0.4} L/100 km off fuel use when load, temperature and kit stay put.
  slope drv_exp | swapped_variables missing_hold_constant | drivers experience goes down by {v:0.04} years for each extra litre per 100km they use
  slope drv_exp | off_topic | My uncle drives HGVs and he says it is all about the tyres anyway.
  significance pld_t | ok | H0: β1 = 0, Ha: β1 ≠ 0. t = {t:13.33}, p < {p:0.001}. Reject H0; payload is a significant predictor of fuel use.
  significance pld_t | ok | null is load makes no difference to fuel, alt is it does. 0.48/0.036={t:13.3} miles past 1.98 so null is gone, load matters
  significance pld_t | missing_hypotheses | Yes, significant, p<{p:.001} is under .05.
  significance pld_t | wrong_hypotheses | H0: payload affects fuel consumption⏎H1: payload does not affect it⏎With t = {t:13.33} and p < {p:0.001} we reject H0, payload is significant.
  significance pld_t | wrong_decision | We test β=0 against β≠0. The p-value (< {p:0.001}) doesn't reach the 0.05 required, so we cannot reject the null and payload is not significant.
  significance t_amb | ok | Testing a zero temperature slope against a nonzero one: the 95% CI (-0.197, -0.083) excludes 0, so reject. Temperature is related to consumption.
  significance t_amb | missing_evidence | H0: b2=0 vs H1: b2≠0. I reject the null, temperature is significant.
  significance t_amb | wrong_decision | H0: β2=0, H1: β2≠0. t = {t:-4.83} is smaller than the critical 1.98, hence fail to reject. No evidence that the weather matters.
  significance t_amb | p_value_misread | Null no effect, alternative some effect. p < {p:0.001}, which means there's less than a 0.1% chance the null is true, so reject it.
  significance aero alpha=0.01 | ok | **H0:** β_aero = 0⏎**H1:** β_aero ≠ 0⏎t = {t:-3.96}, p ≈ {p:0.0001} < 0.01⏎Reject even at the 1% level.
  significance aero | missing_hypotheses missing_evidence | the kit definitely has a significant effect
  significance aero | wrong_value | H0: β3 = 0; HA: β3 ≠ 0. t = -1.9/0.48 = {t:-2.96}, beyond ±1.98, therefore reject and conclude the kit changes fuel use.
  significance aero | contradiction | H0 β=0, H1 β≠0, p={p:0.0001}. We reject the null hypothesis, therefore the aero kit is not statistically significant.
  significance drv_exp | ok | H0: β4=0, H1: β4≠0. p = {p:0.23} > 0.05, fail to reject. That is no proof experience is irrelevant, we just can't detect it in these 146 trips.
  significance drv_exp | ok | ho slope zero ha slope not zero, t {t:-1.21} inside ±1.98 so not significant
  significance drv_exp alpha=0.1 | ok | The null says experience has no link with fuel given the rest; the alternative says it has one. Even at 10%, p = {p:0,23} is too big, so insufficient evidence.
  significance drv_exp | accepts_null | H0: β4 = 0 and H1: β4 ≠ 0. As p = {p:0.23} exceeds 0.05 we accept H0: experience has no effect on consumption.
  significance drv_exp | accepts_null missing_hypotheses | p is {p:.23}, which proves veterans and rookies burn exactly the same amount
  significance drv_exp | wrong_decision | Hypotheses are β=0 and β≠0. Since {p:0.23} > 0.05 we reject the null and conclude that experience significantly lowers fuel use.
  significance drv_exp | missing_hypotheses | drv_exp  -0.040  0.033  {t:-1.21}  {p:0.228}⏎no stars so not significant at 5%
  significance drv_exp | missing_evidence | H0: β4 = 0, H1: β4 ≠ 0, t = {t:-1.21}, p = {p:0.23}
  joint | ok | H0: β1=β2=β3=β4=0; H1: at least one ≠ 0. F(4,141) = {t:62.7}, p < {p:0.001}, so reject: the model explains something.
  joint | ok | null = none of the four matter, alt = one or more does. p basically 0, below .05, reject. doesnt mean all four do (experience doesnt look like it)
  joint | ok | All slopes zero vs. not all zero. F={t:62.67} exceeds the critical value of about 2.44. Jointly significant.
  joint | missing_hypotheses | The regression as a whole is significant, F = {t:62.7} with p < {p:0.001}.
  joint | missing_evidence | H0 every slope is 0, H1 some slope isn't. We reject H0 so the model is useful
  joint | all_significant | H0: all slopes 0. H1: at least one is not. F = {t:62.7}, p < {p:.001}; reject, so each of the four predictors has a significant effect on fuel.
  joint | wrong_hypotheses | H0: at least one coefficient is zero, H1: none are zero. p < {p:0.001} so we reject and the model is significant overall.
  joint | wrong_decision | Null: all betas are zero. Alternative: at least one nonzero. F is {t:62.7}, which is far bigger than 0.05, so we fail to reject the null.
  joint | off_topic | ran out of time sorry, please give method marks
  interval pld_t | ok | We are 95% confident that the true increase in consumption per extra tonne is between {b:0.41} and {b:0.55} L/100km.
  interval pld_t | ok | for {s:10} t more cargo the real average effect is plausibly {b:4.1}–{b:5.5} extra litres per 100km (95% confidence)
  interval pld_t | missing_units | 95% confident the population slope for payload lies in [{b:0.409}, {b:0.551}]
  interval pld_t | interval_misread | 95% of trucks use between {b:0.41} and {b:0.55} more litres per 100 km when a tonne is added.
  interval pld_t | wrong_value | 0.48 ± 0.036, so I'm 95% confident the true effect of a tonne is {b:0.444} to {b:0.516} L/100km more.
  interval t_amb | ok | With 95% confidence, each degree warmer lowers mean consumption in the population by somewhere from {b:0.083} to {b:0.197} litres per 100 km.
  interval t_amb | wrong_direction | We can be 95% sure the true effect of {s:1}°C warmer is a rise of {b:0.083} to {b:0.197} L/100 km.
  interval t_amb | interval_misread | There's 95% confidence that our sample slope is between {b:-0.197} and {b:-0.083} L/100km per degree, it says nothing on the population
  interval t_amb | missing_units | true coef between {b:-0.20} and {b:-0.083}, 95% conf.
  interval aero | ok | I'm 95% confident the kit truly saves {b:0.95} to {b:2.85} L/100km compared with no kit. It's about the average, not about 95% of individual lorries.
  interval aero | ok | -1.9 ± 1.977×0.48 → ({b:-2.85}; {b:-0.95}) l/100km. With 95% confidence the true kit minus no kit gap is in there.
  interval aero | wrong_units | At 95% confidence, the true reduction from fitting a kit is between {b:0.95} and {b:2.85} percent.
  r_squared | ok | {v:64}% of the variation in fuel consumption is explained by the four predictors.
  r_squared | ok | load, temp, kit and driver together account for {v:0.64} of the variance in fuel use, other {u:36}% is hills traffic whatever
  r_squared | ok | Only {u:36}% of the trip-to-trip variability in consumption is left unexplained by the model.
  r_squared | ok | It's not an accuracy rate. It means the model captures {v:64} percent of how much fuel use varies.
  r_squared | r_squared_misread | The model predicts fuel consumption correctly for {v:64}% of the trucks.
  r_squared | r_squared_misread | R² = {v:0.64} is the correlation between fuel and the predictors, which is fairly strong.
  r_squared | wrong_value | The regression explains {v:80}% of the variation in litres per 100 km.
  r_squared | wrong_variable | Payload by itself explains {v:64}% of the variance in fuel consumption.
  r_squared | swapped_variables | {v:64}% of variation in payload, temperature, kit and experience is explained by fuel consumption
  compare pld_t aero | ok | Payload. Standardised it's {z:0.68} against {z:-0.20} for the kit.
  compare pld_t aero | ok | kit looks bigger at -1.9 but thats just scale. one SD of load moves fuel {z:3.12} L/100km, one SD of aero only {z:0.93}, so load wins
  compare pld_t aero | ok | After putting both in standard deviation units the cargo weight has roughly triple the effect, so it is the more important one.
  compare pld_t aero | missing_evidence | I'd go with payload
  compare pld_t aero | raw_coefficient_comparison | The aero kit matters more, since 1.9 is about four times as large as 0.48 in absolute terms.
  compare pld_t aero | p_value_as_importance | Payload has the much smaller p-value and so it is the more important predictor.
  compare pld_t aero | wrong_decision | Standardized betas are {z:0.68} (payload) and {z:-0.20} (kit), therefore the kit has the stronger influence.
  compare t_amb drv_exp | ok | temperature: |β*| = {z:0.24} vs {z:0.061} for experience
  compare t_amb drv_exp | ok | 0.14×8/4.6 = {z:0.24} and 0.04×7/4.6 = {z:0.06}. Weather beats the driver.
  compare t_amb drv_exp | raw_coefficient_comparison | Temperature, because its coefficient (-0.14) is further from zero than -0.04.
  compare t_amb drv_exp | p_value_as_importance | temp is significant and experience isnt so temp has the bigger effect
  compare t_amb drv_exp | wrong_decision | Experience matters more because its standardised coefficient {z:-0.06} is greater than {z:-0.24}.
  compare t_amb drv_exp | missing_evidence | Outside temperature clearly has more influence than the driver does.
  intercept | ok | An empty truck with no kit, a brand new driver (0 years) and 0°C outside is predicted to use {v:27.4} L/100km.
  intercept | ok | {v:27,4} litres per 100 km = expected consumption if all x are zero
  intercept | missing_hold_constant | The baseline fuel consumption is {v:27.4} litres per 100 km.
  intercept | missing_units | with every predictor at 0 fuel is {v:27.4}
  intercept | false_claim | At zero on all predictors we expect {v:27.4} L/100km, which is also the mean consumption of the sample.
  intercept | wrong_value | Setting all the variables to zero leaves a predicted {v:0.92} litres per 100 km.
  predict pld_t=20 t_amb=10 aero=1 drv_exp=5 | ok | 27.4 + 9.6 − 1.4 − 1.9 − 0.2 = {v:33.5} L/100 km
  predict pld_t=20 t_amb=10 aero=1 drv_exp=5 | ok | roughly {v:33.5} litres every hundred km for that 20 tonne run
  predict pld_t=20 t_amb=10 aero=1 drv_exp=5 | missing_units | yhat={v:33.5}
  predict pld_t=20 t_amb=10 aero=1 drv_exp=5 | wrong_value | 27.4+0.48(20)-0.14(10)-0.04(5) gives {v:35.4} litres per 100km
  predict pld_t=20 t_amb=10 aero=1 drv_exp=5 | wrong_units | The truck should manage {v:33.5} miles per gallon.
  model | ok | fuel_i = β0 + β1 pld_t_i + β2 t_amb_i + β3 aero_i + β4 drv_exp_i + ε_i
  model | missing_error_term | Fuel = B0 + B1*payload + B2*temperature + B3*kit + B4*experience
  equation | ok | predicted fuel = 27.4 + 0.48 pld_t - 0.14 t_amb - 1.9 aero - 0.04 drv_exp
  equation | wrong_direction | fuel-hat = 27.4 + 0.48 payload + 0.14 temp + 1.9 aero + 0.04 experience
  slope pld_t | ok | Unload {s:2} tonnes, leave the rest alone, and you get back {v:0.96} litres every 100 km.
  slope t_amb | ok | Strip out the effects of load, kit and driver and what's left is {v:0.7} L/100km less fuel on a day {s:five} degrees milder.
  slope aero | ok | like for like on the other three, kit beats no kit by {v:1.9} L/100km of fuel saved
  significance aero | ok | It isn't insignificant: p<{p:0.001}, so "kit has no effect" is rejected for "kit has an effect".
  interval pld_t | ok | We trust at 95% that real slope stays among {b:0,41} and {b:0,55} l/100km for each tonne more.
  joint | wrong_value | Slopes all zero versus at least one nonzero; F = {t:6.27}, p<{p:0.001}, reject.
