formula: oz ~ solar + wind + temp + wkend
n: 111
r_squared: 0.587
variables:
  oz: {label: ozone concentration, unit: parts per billion, mean: 44, sd: 31}
  solar: {label: solar radiation, unit: langleys, mean: 185, sd: 90}
  wind: {label: wind speed, unit: miles per hour, mean: 10, sd: 3.5}
  temp: {label: maximum daily temperature, unit: degrees Fahrenheit, mean: 78, sd: 9.5}
  wkend: {label: type of day, levels: {0: weekdays, 1: weekends}, mean: 0.29, sd: 0.46}
estimates:
  Intercept: {estimate: -55.41, std_error: 22.6}
  solar: {estimate: 0.05273, std_error: 0.0229}
  wind: {estimate: -3.148, std_error: 0.642}
  temp: {estimate: 1.571, std_error: 0.248}
  wkend: {estimate: -4.826, std_error: 4.27}
answers: |
  slope wind | ok | Take two days with the same sunshine and temp, both weekdays or both weekends. If it blows {s:1} mph harder on one of them, that one should have about {v:3.15} ppb less oz.
  slope wind | ok | calmer = dirtier. every {s:1} mph the wind drops, ozone climbs {v:3.1} ppb (solar, temp, wkend fixed)
  slope wind | missing_hold_constant | It goes down {v:3.148} ppb for each extra mph.
  slope wind | wrong_direction | Imagine Monday and Tuesday are identical in every way except Monday has {s:8} mph of wind and Tuesday has {s:9} mph. Then we would expect Monday to be the cleaner day, with roughly {v:3.15} ppb less ozone. This is quite a big effect considering how much the wind changes from day to day over a summer.
  slope wind | ok | The estimate in the wind row is -3.148 (p = {p:3.4e-06}). I find it easier to think about a bigger gap, so picture a still day at {s:5} mph and a breezy one at {s:15} mph which match on the other three variables. The still day is predicted to have {v:31.5} ppb more ozone. Makes sense because there is nothing to blow the smog away.
  slope wind | swapped_variables | for each {s:1} ppb more of oz, wind falls by {v:3.148} mph when the rest are held constant
  slope wind | missing_units missing_hold_constant | wind +{s:1} → oz {v:-3.15}
  slope wind | wrong_units | Holding solar, temp and wkend constant, a day that is {s:1} mph windier has {v:3.15}% less ozone.
  slope wind | wrong_value | Two days, same everything, one has {s:5} mph more wind. The windy one has {v:3.15} ppb lower ozone
  slope wind | ok | When the wind is more strong of {s:1} mile/hour, the O3 is diminishing of {v:3,15} ppb in average, the other variables staying the same.
  slope wind | wrong_direction missing_hold_constant | Less wind less ozone, {v:3.1} ppb less for each mph you lose.
  slope wind | missing_units | Compared with an otherwise identical day, one with {s:2} mph less wind has an oz that is higher by {v:6.3}.
  slope temp | ok | +{v:1.57} ppb per °F, cet. par.
  slope temp | ok | If day A tops out at {s:80} and day B at {s:90} degrees, and they have equal wind, equal solar and are the same kind of day, B's predicted smog reading is {v:15.7} ppb above A's.
  slope temp | wrong_units | For every {s:1} degree Celsius increase in temp, oz is expected to increase by {v:1.571} ppb, keeping all the other predictors the same.
  slope temp | ok | Turning it around, a day {s:one} degree cooler than another has {v:1.57} ppb less ozone on average, provided nothing else in the model differs.
  slope temp | missing_hold_constant | The question asks what the temp coefficient means. It is 1.571 and has three stars next to it. So when it gets {s:one} degree F hotter, there is on average {v:1.571} parts per billion more ozone in the air. I think this is why they put out the air quality warnings during heatwaves and tell people with asthma to stay inside.
  slope temp | wrong_value | with the others fixed each degree adds {v:0.248} ppb
  slope temp | wrong_variable | A day with {s:1} more langley of sunshine than another has {v:1.571} ppb more ozone, all else equal.
  slope temp | ok | I plugged in two made up days to check. Both have solar=200, wind=8, wkend=0.⏎temp {s:85} gives 63.49⏎temp {s:86} gives 65.06⏎So the warmer one is higher by {v:1.57} ppb, and that's what the slope is, the difference from one degree when you leave the other inputs alone.
  slope temp | contradiction | Oz rises {v:1.57} ppb per degree with the other variables held fixed, so of two otherwise similar days the hotter one is predicted to have the lower ozone.
  slope temp | missing_units | as temp goes up by {s:1} unit oz goes up by {v:1.571} units holding solar wind and wkend constant
  slope temp | ok | **Interpretation:** Controlling for solar radiation, wind speed and day type, each additional degree Fahrenheit is associated with an estimated **{v:1.571} ppb increase** in mean ozone concentration.⏎⏎**Note:** Because these data are observational, this describes an association and does not by itself establish that heat causes ozone to form.
  slope temp | wrong_value missing_hold_constant | a {s:70} degree day vs a {s:90} degree day, the cool one has {v:15.7} ppb less
  slope solar | ok | {s:100} more langleys, {v:5.3} more ppb, other things equal
  slope solar | wrong_value | Suppose we have a cloudy day with {s:100} langleys and a bright day with {s:300} langleys, and suppose that the wind, the temperature and the day of the week are the same for both. According to the fitted model the cloudy day will have around {v:1.05} ppb less ozone than the bright day, so sunlight really doesn't do very much.
  slope solar | ok | The duller of two otherwise matching days is expected to be {v:0.053} ppb lower in oz for every langley it's missing.
  slope solar | missing_hold_constant | more sun more ozone, about {v:0.05273} ppb a langley
  slope solar | false_claim | Each extra langley goes with {v:0.0527} ppb more ozone when wind, temp and wkend don't change. The effect isn't statistically significant at 5% though.
  slope solar | ok | It lowers, sorry, raises ozone by {v:0.0527} ppb per langley once you've adjusted for the rest of the weather variables and wkend.
  slope solar | off_topic | langleys were not in the lecture notes, what is this
  slope wkend | ok | A Saturday is predicted to have {v:4.83} ppb less ozone than a Wednesday with exactly the same sun, wind and temperature.
  slope wkend | ok | weekdays run {v:4.8} ppb above weekends, other predictors constant
  slope wkend | wrong_direction | Given the same solar, wind and temp, weekdays have {v:4.826} ppb less oz than weekends do.
  slope wkend | reference_missing | On weekends it's {v:4.83} ppb lower, holding the other variables constant.
  slope wkend | ok | wkend is a dummy so you can't really increase it by one, you just compare the 1s to the 0s. For the same values of solar, wind and temp, Mon-Fri comes out {v:4.83} ppb higher than Sat/Sun. Probably commuter traffic. But p = {p:0.26} so I wouldn't put much weight on it.
  slope wkend | wrong_value | Ozone on weekends averages {v:50.6} ppb lower than on weekdays with everything else held the same (55.41 - 4.826).
  slope wkend | missing_hold_constant | Going from the weekend back to the working week adds {v:4.8} parts per billion.
  slope wkend | wrong_units | the weekend has {v:4.83} ppm less than a weekday when the other x's are equal
  slope wkend | ok | wkend=0 days have {v:4.826} ppb more oz than wkend=1 days at the same solar/wind/temp
  slope wind | ok | $\hat\beta_2=-3.148$: ceteris paribus, $\Delta wind = {s:1}$ mph gives $\Delta\widehat{oz} = {v:-3.148}$ ppb
  slope solar | wrong_direction missing_units | Of two days that agree on everything else, the one with {s:10} fewer langleys is {v:0.53} higher in oz.
  significance wind | ok | H0: β_wind = 0, Ha: β_wind ≠ 0. t = {t:-4.90}, p < {p:0.001}, reject. It matters.
  significance wind | missing_hypotheses | yes, p is {p:3.4e-06} which is way under .05
  significance wind | wrong_decision | H0: b2 = 0 vs H1: b2 ≠ 0. The test statistic is -3.148/0.642 = {t:-4.90} and the critical value with 106 df is 1.98. Since -4.90 is smaller than 1.98 it does not fall in the rejection region, so we fail to reject the null and there isn't enough evidence that wind is related to oz.
  significance temp | ok | Null: once sun, wind and day type are accounted for, heat has no relationship with ozone. Alternative: it has one. The estimate is {t:6.33} standard errors from zero, p<{p:.001}, so I reject the null.
  significance temp | missing_hypotheses missing_evidence | Its significant.
  significance temp | wrong_hypotheses | H0: temp affects oz⏎H1: temp doesn't affect oz⏎t={t:6.33}, p<{p:0.001} so temp is significant
  significance solar | ok | H0: β1 = 0; H1: β1 ≠ 0⏎solar  0.05273  0.02290  {t:2.303}  {p:0.0233} *⏎Below 0.05 so reject H0, sunshine helps predict ozone
  significance solar alpha=0.01 | ok | We are testing whether the true slope on solar is zero (null) or not zero (alternative). R gives p = {p:0.023}. At the usual 5% I would have rejected but the question says 1%, and 0.023 is bigger than 0.01, so I can't. There isn't strong enough evidence at this level that it is related to ozone.
  significance solar alpha=0.01 | wrong_decision | H0 β=0, HA β≠0, p={p:0.023}<0.05 reject, solar is significant
  significance solar | p_value_misread | H0: β1=0, H1: β1≠0. p = {p:0.023} means there's just a 2.3% chance that the null is true, so we reject it and keep solar.
  significance solar | missing_evidence | H0: slope of solar is 0. H1: it isn't. We reject H0, the sun is a significant predictor.
  significance wkend | ok | H0: no weekday/weekend difference given the weather. H1: there is a difference. p = {p:.26} > .05, fail to reject.
  significance wkend | accepts_null | The hypotheses are β4 = 0 and β4 ≠ 0. With t = {t:-1.13} and p = {p:0.26} we cannot reject at the 5% level. This shows that a Sunday and a Tuesday with the same weather have exactly the same ozone, which surprised me since there are fewer cars on the road.
  significance wkend | missing_hypotheses | Not significant, its CI ({b:-13.3}, {b:3.6}) has zero in it.
  significance wkend | ok | $H_0:\beta_4=0$, $H_1:\beta_4\neq0$. abs(t) = {t:1.13} < 1.98 → do not reject. No evidence weekends are different.
  significance wind alpha=0.01 | ok | null is wind's beta equals zero alt is it doesnt, p value under {p:0.0001} so even at 1% we reject and say windier days differ in ozone
  joint | ok | H0: β1=β2=β3=β4=0, H1: at least one ≠ 0. F = {t:37.7}, p < {p:0.001}. Reject, the model is useful.
  joint | all_significant | The null is that all four slopes are zero and the alternative is that at least one isn't. The bottom line of the summary gives F = {t:37.7} on 4 and 106 DF with p < {p:2.2e-16}. We reject the null, so solar, wind, temp and wkend each have a significant effect on oz.
  joint | missing_hypotheses | F(4,106)={t:37.7}, tiny p, so together they're significant
  joint | ok | Under the null none of them has anything to do with ozone, under the alternative one or more does. p is basically zero (< {p:0.001}) so the null goes. That doesn't mean all of them count, wkend on its own doesn't seem to.
  joint | wrong_hypotheses | H0: at least one beta is 0. Ha: none of the betas is 0. F={t:37.7}, p<{p:.001}, reject H0.
  joint | missing_evidence | H0 all slopes 0, H1 not all 0. Reject - at least one predicts oz.
  joint | wrong_decision | H0: every slope = 0, H1: some slope ≠ 0. F is {t:37.7} and p < {p:0.001}, as this is less than alpha we fail to reject, the model is not significant overall.
  joint alpha=0.01 | ok | H0: the intercept-only model is enough (all slopes 0). H1: at least one slope is nonzero. F = (0.587/4)/(0.413/106) = {t:37.7}, far above the 1% cutoff of about 3.5, so reject.
  interval wind | ok | We're 95% confident that in the population each extra mph lowers mean oz by between {b:1.88} and {b:4.42} ppb.
  interval wind | ok | Think of two days that are alike except one is {s:1} mph calmer. I am 95% confident that the true average gap is somewhere from {b:1.9} to {b:4.4} ppb, with the calm day being the more polluted. Zero isn't in that range, which agrees with the t test from the last part.
  interval wind | interval_misread | 95% of days see ozone fall by {b:1.88} to {b:4.42} ppb when the wind picks up {s:1} mph
  interval wind | wrong_direction | With 95% confidence, the true effect of {s:1} mph more wind is a rise in ozone of {b:1.88} to {b:4.42} ppb.
  interval temp | ok | 95% confident true slope is {b:1.08} to {b:2.06} ppb per degree
  interval temp | missing_units | I'm 95% confident the real temp coefficient lies in ({b:1.079}, {b:2.063}).
  interval temp | wrong_value | To get the interval you take the estimate and go out by the standard error on each side, 1.571 ± 0.248. So we can be 95% confident that for the whole population of summer days a {s:one} degree rise is associated with between {b:1.32} and {b:1.82} ppb more ozone, other variables constant.
  interval wkend | ok | With 95% confidence, the true weekday mean is anywhere from {b:3.6} ppb below to {b:13.3} ppb above the weekend mean for the same weather.
  interval solar | ok | Per {s:100} langleys the population effect is between {b:0,73} and {b:9,8} ppb more ozone (confidence 95 %).
  interval solar | interval_misread | We are 95% confident that our sample slope is between {b:0.0073} and {b:0.098} ppb per langley.
  r_squared | ok | {v:58.7}% of the variation in oz is explained by the model
  r_squared | ok | Ozone bounces around a lot from one day to the next. Our four predictors account for about {v:59}% of that variability and the other {u:41}% is down to things we didn't measure, maybe traffic or humidity or which way the wind was coming from. For weather data I think that's decent.
  r_squared | r_squared_misread | It gets ozone right on {v:58.7}% of days.
  r_squared | ok | they leave {u:41.3}% of the variance in ozone unexplained and explain the rest
  r_squared | swapped_variables | {v:58.7}% of the variation in solar, wind, temp and wkend is explained by oz.
  r_squared | r_squared_misread | R2 = {v:0.587} is the correlation between the weather and ozone, so moderately strong and positive
  r_squared | wrong_value | Squaring 0.587, the predictors explain {v:34.5}% of the variance in ozone readings.
  r_squared | ok | Multiple R-squared: 0.587 i.e. sun, wind, heat and day type together capture {v:58.7} percent of the day to day variation in smog.
  compare wind temp | ok | temp. Standardized it's {z:0.48} vs {z:-0.36}
  compare wind temp | raw_coefficient_comparison wrong_decision | Wind, since 3.148 is twice as big as 1.571.
  compare wind temp | ok | At first wind looks like the winner but mph and degrees aren't comparable. A day one SD hotter (9.5°F) has {z:14.9} ppb more ozone, whereas a day one SD windier (3.5 mph) has {z:11.0} ppb less. So a typical swing in heat moves it further than a typical swing in wind, and I'd say temp is more important.
  compare wind temp | p_value_as_importance | Both have three stars but temp's p-value is the smaller one, so it has the stronger effect on oz.
  compare wind temp | missing_evidence | the temperature one
  compare solar wind | ok | solar: 0.05273*90/31 = {z:0.15}⏎wind: -3.148*3.5/31 = {z:-0.36}⏎The second is larger ignoring sign, so wind.
  compare solar wind | wrong_decision | I standardised both of them so that they'd be on the same scale, which gave {z:0.15} for solar and {z:-0.36} for wind. A positive number is always greater than a negative number, so solar is the more influential predictor of ozone in this data set.
  compare solar wind | raw_coefficient_comparison | wind by miles, -3.148 against only 0.053
  compare solar wind | ok | Sun is the weaker of the two: one SD of it is worth {z:4.7} ppb, one SD of wind {z:-11} ppb.
  intercept | ok | A weekday with no sun, no wind and 0°F would be predicted {v:-55.4} ppb. Obviously impossible.
  intercept | ok | This is what the equation gives if solar, wind, temp and wkend are all set to 0, namely {v:-55.41} parts per billion of ozone. You can't have a negative concentration, but the data were collected in summer and none of the days were anywhere near zero degrees so it's just extrapolation.
  intercept | missing_units | oz = {v:-55.41} when all the x's are 0
  intercept | wrong_direction | With every predictor at zero there is a background ozone level of {v:55.41} ppb.
  intercept | false_claim | {v:-55.41} ppb is the predicted oz when all predictors are zero. Since it's negative, least squares must have been computed incorrectly.
  intercept | ok | all four at zero → {v:-55} ppb
  predict solar=200 wind=8 temp=85 wkend=0 | ok | -55.41 + 10.546 - 25.184 + 133.535 = {v:63.49} ppb
  predict solar=200 wind=8 temp=85 wkend=0 | wrong_value | 0.05273(200) - 3.148(8) + 1.571(85) = {v:118.9} ppb, a really bad air day
  predict solar=200 wind=8 temp=85 wkend=0 | missing_units | {v:63.5}
  predict solar=150 wind=12 temp=75 wkend=1 | ok | If it were a weekday we'd get -55.41 + 7.91 - 37.78 + 117.83 = 32.55, but it's the weekend so take off another 4.826. My prediction is about {v:27.7} ppb, well below the average of 44, which fits with it being a cool and breezy day.
  predict solar=150 wind=12 temp=75 wkend=1 | wrong_units | we expect {v:27.7} langleys
  predict solar=150 wind=12 temp=75 wkend=1 | ok | roughly {v:28} parts per billion
  model | ok | oz = β0 + β1 solar + β2 wind + β3 temp + β4 wkend + ε
  model | estimates_in_population_model | In the population, oz = -55.41 + 0.05273solar - 3.148wind + 1.571temp - 4.826wkend + ε
  equation | ok | oz_hat = -55.41 + 0.05273*solar - 3.148*wind + 1.571*temp - 4.826*wkend
  equation | swapped_variables | predicted oz = -55.41 + 0.0527 solar + 1.571 wind - 3.148 temp - 4.826 wkend
  equation | ok | Ozone (predicted) = 1.57(heat) + 0.053(sun) − 3.15(wind) − 4.83(weekend) − 55.4
