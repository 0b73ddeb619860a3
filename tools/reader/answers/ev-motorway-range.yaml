formula: rng ~ batt + m_kerb + t_amb + hp
n: 96
r_squared: 0.78
variables:
  rng: {label: motorway range, unit: kilometres, mean: 340, sd: 85}
  batt: {label: battery capacity, unit: kWh, mean: 68, sd: 16}
  m_kerb: {label: kerb weight, unit: tonnes, mean: 1.9, sd: 0.3}
  t_amb: {label: outside temperature, unit: degrees Celsius, mean: 12, sd: 9}
  hp: {label: heat pump, levels: {0: resistive heater, 1: heat pump}, mean: 0.45, sd: 0.5}
estimates:
  Intercept: {estimate: 113.4, std_error: 31.5}
  batt: {estimate: 4.6, std_error: 0.32}
  m_kerb: {estimate: -62, std_error: 17}
  t_amb: {estimate: 2.15, std_error: 0.47}
  hp: {estimate: 12.8, std_error: 8.4}
answers: |
  slope batt | ok | If the capacity of the accu raises about {s:1} kWh, the reach on the Autobahn raises about {v:4,6} km, when the other variables stay equal.
  slope batt | ok | Toutes choses égales par ailleurs, {s:10} kWh supplementary give {v:46} km of autonomy in more.
  slope batt | missing_hold_constant | Battery every add {s:one} kWh, the car can averagely run more {v:4.6} kilometer.
  slope batt | swapped_variables | Keeping weight, temperature and heater fixed, each {s:1} km of additional range is increasing the battery capacity by {v:4.6} kWh.
  slope batt | wrong_units | two otherwise identical EVs, one has {s:1} kWh more on board: it gets {v:4.6} miles further
  slope batt | wrong_value | As per the output, range shall go up by {v:0.32} km for {s:one} extra kWh, remaining factors being kept same only.
  slope batt | missing_units | batt +{s:1} => rng +{v:4,6} (c.p.)
  slope batt | wrong_direction | Manteniendo constant the rest, when the battery augments in {s:1} kWh the autonomy descends in {v:4,6} km.
  slope batt | ok | Shrink the pack by {s:5} kWh and you give up {v:23} km, assuming same mass, same weather and same heater. Which is why I'd never buy the base model lol
  slope batt | false_claim | With the other variables fixed {s:one} more kWh brings {v:4.6} km more range, and this is exactly true for each single car without any exception.
  slope batt | missing_hold_constant | The range climbs at a constant rate of {v:4.6} km per kWh of battery.
  slope batt | wrong_value missing_hold_constant | A {s:20} kWh bigger battery tacks on 20 x 4.6 = {v:82} km of motorway driving
  slope batt | off_topic | battery, kWh, slope, ceteris paribus, range, positive coefficient
  slope m_kerb | ok | {s:100} kg more of empty weight costs {v:6,2} km range, provided that battery, temperature and heating are not changed.
  slope m_kerb | wrong_units | Each additional kg of the vehicle reduces the range by {v:62} km, all else equal.
  slope m_kerb | ok | The car which is lighter by {s:one} ton it goes {v:62} km more far, and this with fixing the other variables.
  slope m_kerb | wrong_direction | The car which is lighter by {s:one} ton it goes {v:62} km less far, and this with fixing the other variables.
  slope m_kerb | missing_hold_constant | weight eats into range, about {v:31} km for every {s:500} kg
  slope m_kerb | ok | $\partial \widehat{rng}/\partial m = {v:-62}$ km/t, i.e. {s:1} t heavier means {v:62} km shorter range at given batt, t_amb, hp
  slope m_kerb | contradiction | At fixed other inputs, {s:one} tonne more lowers the range by {v:62} km. So the heavier car drives {v:62} km further than the light one.
  slope m_kerb | wrong_variable | Under the condition of other factors unchanged, when outside temperature rise {s:1} degree, the mileage will drop {v:62} km.
  slope m_kerb | wrong_direction missing_hold_constant | The autonomy varies of {v:62} km when the mass varies of {s:1} tonne.
  slope m_kerb | missing_units missing_hold_constant | {s:one} unit heavier, {v:62} units less range
  slope m_kerb | ok | It gains 62... sorry, minus sign, it LOSES {v:62} km per extra tonne once battery size etc. are controlled for.
  slope m_kerb | wrong_units missing_hold_constant | We can see clearly that {s:1} tonne of plus makes fall the range of {v:62} %.
  slope t_amb | ok | On a day {s:10} °C colder the same car (same battery, weight, heater) manages {v:21,5} km fewer.
  slope t_amb | wrong_direction | For the same battery, mass and heater, a {s:10} degree drop in temperature stretches the range by {v:21.5} km.
  slope t_amb | missing_hold_constant | Per degree Celsius warmer we become in the mean {v:2,15} km more range.
  slope t_amb | wrong_units | Every {s:1} °F warmer bumps range by {v:2.15} km, net of the other predictors.
  slope t_amb | ok | Respected sir, when ambient temp is increased by {s:1} deg C the range is increasing by {v:2150} metres, other parameters maintained constant. Kindly award full marks.
  slope t_amb | swapped_variables missing_hold_constant | When the range grows {s:one} km, so is the outside temperature {v:2,15} °C higher.
  slope t_amb | missing_units | Controlling for everything else, a degree more gives {v:2.15} more range.
  slope t_amb | false_claim missing_hold_constant | {s:1} °C more is {v:2.15} km more; note that the other variables are not held constant in this coefficient.
  slope hp | ok | Cars with heat pump reach {v:12,8} km further as cars with resistive heater, by same battery, weight and temperature.
  slope hp | reference_missing | The heat pump car is predicted {v:12.8} km higher range, other things equal.
  slope hp | wrong_direction | Resistive heater cars outlast heat pump ones by {v:12.8} km when the rest of the spec and the weather match.
  slope hp | ok | old-style resistive heating: {v:12.8} km less than the pump, cet. par. (not significant, though that doesn't prove it's useless)
  slope hp | reference_missing missing_hold_constant | For the pump of heat the range is {v:12,8} km higher in average.
  slope hp | missing_hold_constant | With pump vs without pump, difference is plus {v:12.8} km.
  slope hp | wrong_value | Compared with resistive heater, heat pump can let range more {v:126.2} km, while others keep not change.
  slope hp | wrong_direction missing_hold_constant | A heat pump does not give 12.8 km more than a resistive heater.
  slope hp | off_topic | A heat pump moves thermal energy from outside to the cabin using a refrigerant cycle, we saw it in Thermodynamics II.
  significance batt | ok | H0: β1 = 0 ; H1: β1 ≠ 0⏎t = 4,6/0,32 = {t:14,37} > 1,99⏎H0 is to be discarded, the capacity has a significant influence on the range.
  significance batt | missing_hypotheses | p<{p:0.001} which is well under 5%, so battery is significant
  significance batt | wrong_decision | Null: slope is zero. Alternative: slope is nonzero. Since p < {p:0.001} is lesser than 0.05, we cannot reject null, hence battery is insignificant.
  significance batt | wrong_hypotheses | H0: battery affects the range, H1: battery doesn't affect the range. t={t:14.4}, p below 0.05, reject H0, battery is significant.
  significance m_kerb | ok | We test the nullity of the coefficient of the mass against its non nullity. The p-value is inferior to {p:0,001}, thus to 5 %, one rejects: the mass is significative.
  significance m_kerb | p_value_misread | H0 b=0, Ha b≠0. p = {p:0.0004}, so there's only a 0.04% chance that the null is true. Reject, weight matters.
  significance m_kerb alpha=0.01 | ok | H0 no weight effect / H1 some effect. The size of t = {t:-3.65} beats the 1% cutoff 2.63 so reject, significant even at this strict level
  significance m_kerb | wrong_decision | H0: β2=0, H1: β2≠0. t = {t:-3,65} is smaller than 1,99, so it is in the zone of no rejection and the weight is not significant.
  significance m_kerb | missing_evidence | Original hypothesis β2=0, alternative β2≠0. We refuse the original hypothesis, weight is significant.
  significance t_amb | missing_hypotheses missing_evidence | Yes the temperature it is significant.
  significance t_amb | wrong_value | H0: β3 = 0 vs β3 ≠ 0; t = 2.15*0.47... I get t = {t:8.2}, above 1.99, so reject, temperature is related with range.
  significance t_amb | ok | **H0** β=0, **H1** β≠0. The 95% CI (1.22; 3.08) leaves out zero → reject. Temperature has a real link with range.
  significance t_amb | missing_evidence | H0: β3=0⏎H1: β3≠0⏎t = {t:4.57}, p < {p:0.001}
  significance hp | ok | H0: β4=0 against β4≠0. p={p:0,13} > 0,05, we don't reject. This is no proof that the pump does nothing, only the evidence is not sufficient.
  significance hp | accepts_null | H0: β4=0 against β4≠0. p={p:0,13} > 0,05, we don't reject. This is the proof that the pump does nothing, the evidence is sufficient.
  significance hp | wrong_decision | The null says heater type is irrelevant, the alternative that it is relevant. P value {p:0.13} is more big than alpha so we reject the null and the pump is significant.
  significance hp alpha=0.1 | ok | null: no difference between heaters, alt: a difference. even at 10% the p of {p:.13} misses, so can't reject
  significance hp alpha=0.1 | missing_hypotheses | hp  12.8  8.4  t={t:1.52}  p={p:0.131}⏎Not significant at 0.10 level.
  significance hp | accepts_null missing_hypotheses | Because {p:0.13}>0.05, so we accept the null hypothesis, heat pump have no influence.
  significance hp | contradiction | H0: β=0, H1: β≠0, p={p:0.13}. We fail to reject H0, it's not significant. Therefore the heat pump is a significant predictor of range.
  significance hp | p_value_misread missing_hypotheses | Not significant, since p = {p:0.13} tells that the pump works only in 13% of the cars.
  significance hp | wrong_hypotheses | H0: β4 = 12,8 and H1: β4 ≠ 12,8. With p = {p:0,13} over 0,05 there is no enough evidence for reject.
  joint | ok | H0: β1=β2=β3=β4=0, H1: minimum one is unequal zero. F(4;91)={t:80,7}, p<{p:0,001}. Rejected, so at least one regressor explains the range.
  joint | all_significant | H0 all slopes zero, H1 at least one not. F = {t:80.7} and p is near 0, reject, hence each and every one of the four variables is significant.
  joint | missing_hypotheses | The model is globally significative (Fisher = {t:80,7}, p < {p:0,001}).
  joint | wrong_hypotheses | H0: all the betas are zero. H1: all the betas are different from zero. p<{p:0.001} so I reject H0, the model is useful.
  joint | ok | Null is that none of the four helps, alternative that one or more does. p under {p:.001}, reject. Doesn't mean they all matter (heat pump looks weak).
  joint | wrong_decision | H0: every slope = 0; H1: some slope ≠ 0. F={t:80.7} is far greater than 0.05 so we keep H0, the regression is not significant overall.
  joint | missing_evidence | All slopes nil versus at least one non-nil. Null is rejected and model is having explanatory power.
  joint | p_value_misread | H0: no slope differs from 0, H1: one at least. p<{p:0.001}, so the probability that the model is wrong is under 0.1%. Reject H0.
  joint | off_topic | sorry teacher the time it finished before I reach this question
  joint | ok | 原假设 H0: four slopes all are 0; H1: not all are 0. F={t:80.66}>2.47, so refuse H0, the equation overall is significant.
  interval batt | ok | With 95 % security lies the true gain per kWh between {b:3,96} and {b:5,24} km.
  interval batt | interval_misread | 95% of the cars gain between {b:3.96} and {b:5.24} km from {s:one} extra kWh.
  interval batt | missing_units | We're 95% confident the population slope is in [{b:3.96}; {b:5.24}]
  interval batt | wrong_value | I trust at 95% that the real effect of {s:1} kWh is from {b:4,28} to {b:4,92} km.
  interval batt | ok | for {s:10} kWh more, 95% confident the true mean gain is {b:40}-{b:52} km. It's about the coefficient, not that 95% of cars are in there
  interval m_kerb | ok | We have a confidence of 95% that in the population {s:100} kg more takes away between {b:2,8} and {b:9,6} km.
  interval m_kerb | wrong_direction | At 95% confidence the true effect of a tonne more is an improvement of {b:28.2} to {b:95.8} km.
  interval m_kerb | interval_misread | The sample estimate will fall within {b:-95.8} and {b:-28.2} km per tonne in 95% of repeated samples.
  interval t_amb | wrong_units | 95% sure that the true rise in range per degree is from {b:1.22} to {b:3.08} kWh.
  interval t_amb | interval_misread | We are 95% confident the average range of an electric car is between {b:1.22} km and {b:3.08} km.
  interval hp | ok | True difference pump minus resistive is, with 95% confidence, anywhere from {b:3.9} km worse to {b:29.5} km better.
  interval hp | accepts_null | The 95% interval for the true difference is {b:-3,9} to {b:29,5} km, it contains the zero so it is demonstrated that the pump has no effect.
  interval hp | missing_units | 95% CI for the real β4: {b:-3.89} till {b:29.49}, we are confident it's inside
  r_squared | ok | {v:78} % of the scattering of the ranges is explained through the four regressors.
  r_squared | r_squared_misread | The model gives the right range for {v:78}% of vehicles.
  r_squared | ok | Only {u:22}% of variance in range is left over; battery, mass, temperature and heater cover the other {v:78}%.
  r_squared | r_squared_misread | It exists a correlation of {v:0,78} between the autonomy and the predictors.
  r_squared | wrong_variable | Battery capacity alone explains {v:78}% of the variation in range.
  r_squared | swapped_variables | Range can explain {v:78}% variation of battery, weight, temperature and heater.
  r_squared | wrong_value | The variables account for {v:61}% of the variability of the range.
  r_squared | ok | not an accuracy rate! it's the share of range variation the model captures, {v:0.78}
  r_squared | r_squared_misread | When all predictors go up, the range goes up by {v:78}%.
  r_squared | false_claim | {v:78}% of variation in range is explained by the model, which guarantees that no variable has been omitted.
  compare batt m_kerb | ok | Battery. The 62 looks large but it is per ton; standardised we have {z:0,87} against {z:-0,22}.
  compare batt m_kerb | raw_coefficient_comparison | The weight is more important because 62 is in absolute value much more big than 4,6.
  compare batt m_kerb | p_value_as_importance | Capacity matters more as its p-value is the tinier one.
  compare batt m_kerb | missing_evidence | battery, no doubt
  compare batt m_kerb | ok | One SD of battery (16 kWh) is worth {z:73.6} km whereas one SD of weight (0.3 t) only shaves {z:18.6} km, so battery is the dominant one.
  compare batt m_kerb | wrong_direction missing_evidence | Kerb weight has the stronger influence of the two.
  compare batt t_amb | raw_coefficient_comparison | Battery wins, 4.6 is about double 2.15.
  compare batt t_amb | ok | beta weights: temp {z:0.23}, batt {z:0.87}. Temperature is less important than the battery
  compare batt t_amb | wrong_value | After standardization battery is {z:0.29} and temperature is {z:0.12}, so battery is more strong.
  compare batt t_amb | p_value_as_importance | t of 14.4 versus 4.6, so the battery is more significant and therewith more important.
  compare t_amb m_kerb | ok | Temperature by a hair: {z:0.228} vs {z:-0.219} in SD units, although the raw slope of weight is far bigger.
  compare t_amb m_kerb | raw_coefficient_comparison | Mass is the key parameter as it changes range by 62 km whereas temperature is changing it by merely 2.15 km.
  compare t_amb m_kerb | contradiction | Standardized {z:0,23} for temperature and {z:-0,22} for mass, so temperature matters more. In conclusion the mass matters more.
  intercept | ok | A car with 0 kWh, 0 t, at 0 °C and with resistive heater would drive {v:113,4} km, what is physically nonsense.
  intercept | missing_hold_constant | The base autonomy is of {v:113,4} km.
  intercept | missing_units | all regressors zero gives predicted range {v:113.4}
  intercept | wrong_value | If every predictor is at zero we expect {v:31.5} km of range.
  intercept | wrong_units | When all X take 0, the range is {v:113.4} kWh.
  intercept | ok | {v:113} km is just where the plane cuts the axis, ie every x = 0. no such car exists
  intercept | false_claim | With all variables at zero the range is {v:113.4} km, and no car can ever have a prediction different from this.
  predict batt=70 m_kerb=2 t_amb=10 hp=1 | ok | 113,4 + 322 − 124 + 21,5 + 12,8 = {v:345,7} km
  predict batt=70 m_kerb=2 t_amb=10 hp=1 | missing_units | It comes to {v:345.7} only.
  predict batt=70 m_kerb=2 t_amb=10 hp=1 | wrong_value | 113.4+322+124+21.5+12.8, so this car can run {v:593.7} km
  predict batt=70 m_kerb=2 t_amb=10 hp=1 | ok | I had 332.9 but forgot the pump; roughly {v:346} kilometres
  predict batt=70 m_kerb=2 t_amb=10 hp=1 | wrong_units | The waited range is {v:345,7} miles.
  model | ok | rng_i = β0 + β1·batt_i + β2·m_kerb_i + β3·t_amb_i + β4·hp_i + u_i
  model | missing_error_term | Range = b0 + b1 Battery + b2 Weight + b3 Temperature + b4 HeatPump
  equation | ok | rng^ = 113,4 + 4,6·batt − 62·m_kerb + 2,15·t_amb + 12,8·hp
  equation | wrong_direction | predicted rng = 113.4 + 4.6 batt + 62 m_kerb + 2.15 t_amb + 12.8 hp
