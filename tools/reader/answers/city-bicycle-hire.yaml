formula: hires ~ temp + hum + wind + wkend
n: 180
r_squared: 0.57
variables:
  hires: {label: daily bicycle hires, unit: bicycles, mean: 900, sd: 300}
  temp: {label: temperature, unit: degrees Celsius, mean: 16, sd: 7}
  hum: {label: humidity, unit: percent, mean: 65, sd: 18}
  wind: {label: wind speed, unit: metres per second, mean: 4, sd: 1.5}
  wkend: {label: type of day, levels: {0: weekday, 1: weekend}, mean: 0.29, sd: 0.45}
estimates:
  Intercept: {estimate: 815, std_error: 80}
  temp: {estimate: 26, std_error: 2.2}
  hum: {estimate: -4.5, std_error: 0.85}
  wind: {estimate: -18, std_error: 10}
  wkend: {estimate: 115, std_error: 33}
answers: |
  slope temp | ok | When weather is {s:one} degree more hot, {v:26} more bicycles are rented, if humidity, wind and day type same.
  slope temp | ok | {s:1}°C colder → {v:26} fewer bikes (rest =)
  slope temp | wrong_direction | {s:1}°C colder → {v:26} more bikes (rest =)
  slope temp | missing_hold_constant | Warming of {s:5} degrees attracts {v:130} additional rentals.
  slope temp | wrong_direction | Every degree of warming scares away {v:26} rentals, other conditions equal.
  slope temp | swapped_variables | {s:One} more hired bicycle heats the day by {v:26} degrees, others constant.
  slope temp | wrong_variable | Wind faster by {s:1} m/s boosts hires by {v:26} bicycles, holding the rest.
  slope temp | ok | A cooling of {s:2} °C entails a shortfall of {v:52} bicycles, on otherwise alike days.
  slope temp | wrong_units | Hires surge {v:26} percent per degree, all else fixed.
  slope temp | missing_units | • temp: +{s:1}⏎• y: +{v:26}⏎• others: no change
  slope temp | wrong_value | Demand picks up {v:2.2} bikes by each Celsius, with other variables controlled.
  slope temp | false_claim | {s:One} degree more, {v:26} bikes more, others fixed, and this is exact on all days with no error.
  slope hum | ok | Humidity {s:one} percentage point up dampens hires by {v:4.5} bicycles, the other variables kept.
  slope hum | ok | Air drier by {s:10} points → {v:45} bikes extra, same temp/wind/day
  slope hum | wrong_direction | Air wetter by {s:10} points → {v:45} bikes extra, same temp/wind/day
  slope hum | missing_hold_constant | We lose {v:4,5} bicycles of renting for each point of humidity.
  slope hum | wrong_direction missing_hold_constant | A growth of {v:4.5} bicycles happen per humidity point.
  slope hum | wrong_value | Rentals slump {v:45} bikes when humidity gains {s:1} point, ceteris paribus.
  slope hum | wrong_variable missing_hold_constant | Each degree of temperature takes off {v:4.5} bicycles.
  slope hum | ok | As humidity retreats {s:2} percentage points, hires advance {v:9} bicycles, supposing others invariable.
  slope hum | missing_units missing_hold_constant | hum +{s:1} ⟹ {v:-4.5}
  slope wind | ok | Each m/s of wind blows away {v:18} hires, under same temperature, humidity and kind of day.
  slope wind | ok | Day calmer by {s:1} m/s sees {v:18} bicycles more, other things not varying.
  slope wind | wrong_direction | Day calmer by {s:1} m/s sees {v:18} bicycles less, other things not varying.
  slope wind | wrong_units | For {s:1} km/h more wind, hires dip {v:18} bicycles, rest constant.
  slope wind | missing_hold_constant | Stronger wind discourage: {v:18} bikes less per metre per second, generally.
  slope wind | wrong_direction | Hires are not reduced by {v:18} bicycles for {s:one} m/s more wind, others equal.
  slope wind | ok | Far from helping, {s:2} m/s extra wind depresses rentals by {v:36} bikes, net of the other variables.
  slope wind | contradiction | wind +{s:1} m/s → {v:18} bikes fewer, i.e. rentals increase, others fixed
  slope wind | off_topic | I don't understand word "hire", is it same like job?
  slope wind | wrong_direction missing_hold_constant | Wind has impact of {v:18} bicycles per m/s.
  slope wkend | ok | Weekdays trail weekends by {v:115} bicycles under the same weather.
  slope wkend | wrong_direction | Weekends trail weekdays by {v:115} bicycles under the same weather.
  slope wkend | ok | Sat/Sun = Mon–Fri + {v:115} bikes, other variables constant
  slope wkend | reference_missing | In weekend {v:115} bicycles more are taken, all else equal.
  slope wkend | missing_hold_constant | Than working days, weekend is busier by {v:115} rentals.
  slope wkend | wrong_direction missing_hold_constant | Working days have an excess of {v:115} bikes over weekend.
  slope wkend | ok | Versus the weekend, a weekday is quieter by {v:115} hires, for given temperature, humidity, wind.
  slope wkend | reference_missing missing_hold_constant | weekend ↑ {v:115} bikes
  slope wkend | wrong_value | Weekend tops weekday by {v:930} bicycles, keeping the weather fixed.
  slope wkend | missing_units | weekend minus weekday = +{v:115}, c.p.
  slope wkend | wrong_direction | Going from weekend to weekday, hires jump up {v:115} bicycles, others unchanged.
  significance temp | ok | H0: temperature coefficient equal zero, H1: unequal. t={t:11.8}, p<{p:0.001}; H0 is untenable, reject.
  significance temp | wrong_decision | H0: β=0, H1: β≠0; p<{p:0.001} doesn't reach 0.05, so temperature is insignificant.
  significance temp | missing_hypotheses | temp: p<{p:.001} *** → clearly related to hires
  significance temp | wrong_hypotheses | H0: β=26, H1: β=0. t={t:11.82}, p<{p:0.001}, significant.
  significance temp | false_claim | H0 β=0; H1 β≠0; p<{p:0.001}; reject. So a Type I error is impossible here.
  significance wind | ok | H0 β=0 / H1 β≠0 / p={p:0.074} > 0.05 / near, but no rejection
  significance wind alpha=0.1 | ok | Null: wind irrelevant. Alternative: relevant. p={p:0.074} stays under 0.10, thus we reject null.
  significance wind alpha=0.1 | wrong_decision | Null: wind irrelevant. Alternative: relevant. p={p:0.074} above 0.05, thus we don't reject null.
  significance wind | accepts_null | H0: β=0, H1: β≠0. p={p:0.074}>0.05, we conclude wind doesn't influence the hires at all.
  significance wind | ok | H0: β=0, H1: β≠0. p={p:0.074}>0.05, we can't conclude that wind influences the hires.
  significance wind | p_value_misread | Testing β=0 against β≠0: {p:0.074} is the probability that wind has no effect. Fail to reject.
  significance wind | wrong_decision missing_hypotheses | t={t:-1.8}, p={p:0.074} ⇒ significant at 5%
  significance wind | missing_hypotheses missing_evidence | Wind is not reaching significance.
  significance wind | wrong_value | H0 zero slope, H1 non-zero; p={p:0.74}>0.05; not rejected.
  significance wkend | ok | H0: weekend = weekday⏎H1: weekend ≠ weekday⏎t={t:3.48} > 1.97⏎→ reject, they differ
  significance wkend | wrong_hypotheses | H0: weekend ≠ weekday⏎H1: weekend = weekday⏎t={t:3.48} > 1.97⏎→ reject
  significance wkend | missing_evidence | The null of no weekend effect is rejected in favour of alternative that there is one.
  significance wkend alpha=0.01 | ok | Null β=0, alternative β≠0. If null was true such result is very rare, p<{p:0.001}, below 0.01. Reject.
  significance wkend | contradiction | H0 β=0, H1 β≠0, p<{p:.001}. Reject H0. Also fail to reject H0.
  significance wkend | wrong_variable | H0: humidity has no effect, H1: it has. t={t:3.48}, p<{p:0.001}, so humidity is significant.
  joint | ok | Null: weather and day type all have zero slope. Alternative: at least one no. F={t:58}, p<{p:0.001}: rejected.
  joint | all_significant | H0 all β 0; H1 at least one ≠0; F={t:58}; p<{p:.001}; reject → every variable, wind too, has effect
  joint | missing_hypotheses | F={t:58.0} → far over critical → something in model predicts hires
  joint | wrong_hypotheses | H0: slopes are equal to each other; H1: they differ. F={t:58}, p<{p:0.001}, reject.
  joint | ok | H0: population R²=0, H1: >0. p<{p:0.001}, so model does better than only mean. Doesn't tell which variable.
  joint | wrong_decision | H0: no slope differs from 0. H1: some does. p<{p:0.001}, therefore we retain H0.
  joint | missing_evidence | • H0: all slopes zero⏎• H1: one or more nonzero⏎• F={t:58}
  joint | wrong_hypotheses all_significant | H0: all zero, H1: all nonzero. p<{p:0.001} → reject, all four are significant.
  joint | ok | β1=β2=β3=β4=0 vs. not so. F(4,175)={t:58}, p<{p:.001}. First hypothesis rejected.
  joint | wrong_value missing_hypotheses | Model is significant since F={t:0.57} and p<{p:0.001}.
  interval temp | ok | 95% confidence: in reality each degree bring {b:21.7} to {b:30.3} bicycles more.
  interval temp | interval_misread | On 95% of days, {s:one} degree brings {b:21.7} to {b:30.3} bicycles more.
  interval temp | missing_units | [{b:21.7}; {b:30.3}] covers the true coefficient, we're 95% confident
  interval temp | ok | {s:1}°C cooler → true loss {b:22}–{b:30} bikes, 95% conf
  interval temp | wrong_direction | {s:1}°C cooler → true gain {b:22}–{b:30} bikes, 95% conf
  interval temp | wrong_value | We believe at 95% that population slope is {b:23.8} to {b:28.2} bicycles per degree.
  interval temp | interval_misread | Temperature is between {b:21.7} and {b:30.3} degrees with 95% confidence.
  interval temp | ok | Method catches true slope in 95% of samples; here it gives {b:21.7} to {b:30.3} bikes per °C.
  interval hum | ok | I'm 95% confident the true decrease is between {b:2.82} and {b:6.18} bicycles for each humidity point.
  interval hum | wrong_direction | I'm 95% confident the true increase is between {b:2.82} and {b:6.18} bicycles for each humidity point.
  interval hum | wrong_units | True effect of a humidity point: {b:-6.18} to {b:-2.82} percent of hires (95% confidence).
  interval hum | missing_units | β(hum) true value, 95% sure: {b:-6.2} → {b:-2.8}
  interval hum | interval_misread | Tomorrow {s:one} point more humidity will surely remove {b:2.8} to {b:6.2} bikes, for any single day.
  interval hum | wrong_variable | Each m/s of wind truly removes {b:2.8} to {b:6.2} bikes, we are 95% confident.
  interval hum | ok | • per humidity point⏎• population effect {b:-6.18} to {b:-2.82} bicycles⏎• 95% confident, not a range for single days
  r_squared | ok | Weather plus day type tell {v:57}% of the day-to-day variation in hires.
  r_squared | ok | ups and downs of hires: {v:57}% ← model, {u:43}% ← noise
  r_squared | wrong_value | ups and downs of hires: {u:57}% ← noise, {v:43}% ← model
  r_squared | r_squared_misread | {v:57}% of bicycles are hired due to the weather.
  r_squared | ok | Model misses {u:43}% of variance in rentals and gets the other {v:57}%.
  r_squared | r_squared_misread | For {v:57}% of days the forecast is exact.
  r_squared | wrong_variable | {v:57}% of the temperature variation is accounted by model.
  r_squared | ok | All but {u:43}% of the variability of daily hires is accounted for.
  r_squared | wrong_value | All but {u:57}% of the variability of daily hires is accounted for.
  r_squared | r_squared_misread | {v:57}% of the variables are significant.
  r_squared | off_topic | Bigger R2 is more better.
  r_squared | wrong_value | Regression justifies {v:75}% of hire variance.
  r_squared | ok | Proportion {v:0,57} of rental variance gets explained through four predictors jointly.
  compare hum wind | ok | Wind seems stronger (-18 vs -4.5) but is overtaken by humidity once standardized: {z:-0.09} vs {z:-0.27}.
  compare hum wind | wrong_decision raw_coefficient_comparison | wind: 18 bikes, humidity: 4.5 bikes ∴ wind 4x more important
  compare hum wind | ok | One SD of humidity removes {z:81} bikes, of wind {z:27}. So the former weighs more.
  compare hum wind | wrong_decision | One SD of humidity removes {z:81} bikes, of wind {z:27}. So the latter weighs more.
  compare hum wind | p_value_as_importance | Humidity has stars and wind no, so humidity is the principal.
  compare hum wind | missing_evidence | Wind is secondary to humidity.
  compare hum wind | wrong_decision missing_evidence | Humidity is secondary to wind.
  compare hum wind | ok | |{z:-0.27}| > |{z:-0.09}| standardised → humidity beats wind
  compare hum wind | wrong_decision raw_coefficient_comparison | Admittedly humidity varies more, but it's exceeded by wind, whose coefficient is -18.
  compare temp hum | ok | Humidity can't match temperature: standardized effects {z:-0.27} and {z:0.61}.
  compare temp hum | raw_coefficient_comparison | Temperature is king because 26 is much above 4.5.
  compare temp hum | ok | Raw slopes agree here, but real reason is SD effect: temp {z:182} bikes, hum {z:-81}. Temp matters more.
  compare temp hum | wrong_decision | Temperature can't match humidity: standardized effects {z:0.61} and {z:-0.27}.
  compare temp hum | p_value_as_importance | temp → smallest p → biggest importance
  compare temp hum | wrong_value | First place goes to temperature, with beta {z:0.26} and humidity {z:-0.045} standardized.
  compare temp hum | missing_evidence | Hires depend on temperature rather than humidity mostly.
  intercept | ok | On weekday with 0°C, 0% humidity and no wind we wait {v:815} bicycles hired.
  intercept | missing_hold_constant | At zero degrees, {v:815} bikes are rented.
  intercept | missing_units missing_hold_constant | constant = {v:815}
  intercept | wrong_value | all predictors zero → {v:900} bicycles
  intercept | ok | X's all 0 → {v:815} bikes/day predicted
  intercept | false_claim | {v:815} bicycles when all variables are zero; this is also maximum possible number of hires.
  predict temp=20 hum=60 wind=5 wkend=0 | ok | 815+520-270-90 gives {v:975} bicycles
  predict temp=20 hum=60 wind=5 wkend=1 | missing_units | ⇒ {v:1090}
  predict temp=20 hum=60 wind=5 wkend=1 | wrong_value | It will be hired {v:975} bikes that day.
