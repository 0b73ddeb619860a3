formula: log(acres) ~ wspd + rh + resp + cause
n: 132
r_squared: 0.38
variables:
  acres: {label: burned area, unit: acres, mean: 85, sd: 140}
  wspd: {label: wind speed, unit: miles per hour, mean: 13, sd: 7}
  rh: {label: relative humidity, unit: percent, mean: 30, sd: 12}
  resp: {label: crew response time, unit: minutes, mean: 40, sd: 20}
  cause: {label: ignition cause, levels: {L: lightning, C: campfire, P: power line}}
estimates:
  Intercept: {estimate: 3.712, std_error: 0.41}
  wspd: {estimate: 0.06184, std_error: 0.013}
  rh: {estimate: -0.02731, std_error: 0.0075}
  resp: {estimate: 0.005126, std_error: 0.0044}
  "cause[C]": {estimate: -0.4385, std_error: 0.2}
  "cause[P]": {estimate: 0.2247, std_error: 0.24}
answers: |
  slope wspd | ok | Each extra mph of wind makes the fire about {v:6.2}% bigger, holding humidity, response time and cause constant.
  slope wspd | ok | exp(0.06184) = 1.0638 → {v:6.38}% more acreage per {s:1} mph, all else =
  slope wspd | log_misread | Holding the other variables constant, when wind speed goes up by {s:1} mile per hour the fire burns {v:0.062} more acres.
  slope wspd | ok | Because the outcome is logged we have to talk in percents. A {s:10} mph stronger wind multiplies the burned area by e^(0.6184), which is an increase of about {v:86}%, for fires with the same humidity, crew time and ignition source. My uncle is with Cal Fire and he says wind is the only thing they're really scared of so this checks out.
  slope wspd | log_misread | A {s:1}% increase in wind speed is associated with a {v:0.062}% increase in area burned, ceteris paribus.
  slope wspd | missing_hold_constant | fires get {v:6.4} percent larger for every mile an hour of wind
  slope wspd | ok | log(acres) goes up {v:0.0618} for each additional mph when rh, resp and cause dont change
  slope wspd | wrong_units | For each additional kilometer per hour of wind, the burned area is expected to be {v:6.4}% greater, keeping the other predictors fixed.
  slope wspd | swapped_variables | Controlling for the rest, every additional acre burned raises the wind speed by {v:6.2}%.
  slope wspd | log_misread missing_hold_constant | {v:0.06}% bigger per mph
  slope wspd | wrong_value | Since this is a log-linear model, we multiply the coefficient by 100 to obtain a percentage. Therefore, a {s:one} mph increase in wind speed corresponds to an approximately {v:1.3}% increase in burned area, holding relative humidity, response time, and ignition cause constant. This highlights the critical role that wind plays in wildfire spread.
  slope wspd | ok | If the wind is {s:1} mph calmer and nothing else is different, we predict about {v:6.0}% less land burned.
  slope wspd | missing_hold_constant | The coefficient is 0.06184 and it is very significant (p < {p:0.001}). What that means in plain English is on average a fire will cover around {v:6.2}% more ground for each {s:1} mph increase in the wind. I used the times 100 shortcut from lecture, hope that is okay since the number is small.
  slope rh | ok | When humidity is {s:one} percentage point higher, burned area is {v:2.7}% lower, other things equal.
  slope rh | ok | Going from {s:20}% to {s:30}% RH shrinks the expected fire by about {v:24}% (e^-0.2731 = 0.761) at the same wind, response time and cause.
  slope rh | wrong_direction | with wind etc held constant each point of humidity adds {v:2.7}% to the burn area
  slope rh | log_misread | The slope is -0.02731. It is negative so there is an inverse relationship, which is what you'd expect since damp grass doesn't catch as easily. Specifically for every {s:1} point rise in relative humidity the fire will be {v:2.73} acres smaller on average, assuming wind speed, the crew's response time and the cause all stay the same.
  slope rh | missing_hold_constant | Drier air, bigger fire. {s:1} point less humidity = around {v:2.8}% more acres.
  slope rh | ok | Humidity increase {s:1} point, the surface burned is decreasing of {v:2,69} %, with others variables fixed.
  slope rh | wrong_variable | Each {s:1} degree rise in temperature reduces the area burned by {v:2.7}%, all else being constant.
  slope rh | wrong_value | All else equal, {s:1} more point of relative humidity cuts the fire's size by {v:27}%.
  slope rh | ok | * rh +{s:1} pt⏎* ln(acres) falls by {v:0.027}⏎* others fixed
  slope rh | contradiction | Holding the others constant, one more point of humidity lowers burned area by {v:2.7}%, or it could be that it raises it by {v:2.7}%, I'm putting both.
  slope rh | off_topic | Relative humidity is how much water vapor is in the air compared to how much it could hold.
  slope resp | ok | Every minute later the crew shows up, the fire ends up about {v:0.51} percent larger, for the same weather and cause.
  slope resp | ok | The estimate is that a {s:10} minute delay goes with roughly {v:5.3}% more area burned when wind, humidity and cause are held fixed. I want to point out it's not significant though (p = {p:0.25}) which surprised me. Maybe the crews get to the dangerous fires faster so it cancels out?
  slope resp | wrong_units | Burned area grows {v:0.51}% for each additional hour it takes firefighters to respond, holding all else constant.
  slope resp | missing_hold_constant | +{v:0.51}% area/min of delay
  slope resp | log_misread missing_hold_constant | each minute waiting burns another {v:0.005} acres
  slope resp | wrong_direction | Getting there {s:one} minute faster is associated with a {v:0.51}% larger fire, controlling for wind, humidity and cause.
  slope resp | false_claim | One additional minute of response time predicts a {v:0.51}% larger burned area with the other variables held constant, and this effect is statistically significant at the 5% level.
  slope cause[C] | ok | Campfire fires burn about {v:35.5}% less area than lightning fires under the same wind, humidity and response time.
  slope cause[C] | ok | Lightning is the one left out of the table so it's the baseline. e^-0.4385 = 0.645, and 1 - 0.645 = 0.355. So compared to a lightning strike, a fire that starts from somebody's campfire is predicted to be {v:35}% smaller, if the conditions and the crew's time are equal. Probably because there's a person right there to call it in.
  slope cause[C] | reference_missing | Fires started by campfires are {v:35.5}% smaller, holding wind speed, humidity and response time constant.
  slope cause[C] | log_misread | Other things being equal a campfire blaze burns {v:0.44} fewer acres than a lightning one.
  slope cause[C] | wrong_variable | Campfire ignitions burn {v:35.5}% less land than power line ignitions, with the other predictors held fixed.
  slope cause[C] | ok | lightning fires {v:55}% bigger than campfire ones (e^.4385), weather + response held const
  slope cause[C] | log_misread | exp(-0.4385) = 0.645, so holding everything else constant campfire fires are {v:64.5}% smaller than lightning fires.
  slope cause[C] | reference_missing missing_hold_constant | campfires: {v:36}% less area
  slope cause[C] | ok | Mean log acreage is {v:0.4385} lower for campfires than for lightning, adjusting for wspd, rh and resp.
  slope cause[P] | ok | Relative to lightning, power line fires are an estimated {v:25}% larger when everything else in the model is the same.
  slope cause[P] | missing_hold_constant | Powerline fires burn {v:25.2}% more than lightening fires do on average.
  slope cause[P] | wrong_direction | Given identical wind, humidity and response, lightning fires are {v:25}% larger than those sparked by power lines.
  slope cause[P] | ok | 100 × 0.2247, so approx {v:22}% more acres for power lines vs lightning, cet. par.
  slope cause[P] | reference_missing | if the cause is a power line the area is {v:25}% higher keeping the other variables constant
  significance wspd | ok | H0: β_wind = 0⏎Ha: β_wind ≠ 0⏎t = 0.06184/0.013 = {t:4.76}, p < {p:.001}⏎Reject H0, wind is related to fire size.
  significance wspd | missing_hypotheses | Wind is significant, its t of {t:4.76} is well over 2.
  significance wspd | wrong_value | H0: β1 = 0, H1: β1 ≠ 0. t = 0.013/0.06184 = {t:0.21}. The output shows p < {p:0.001}, so reject, wind is significant.
  significance rh | ok | null is humidity has no effect and alternate is it has some effect, p is less than {p:0.001} which is less than 0.05 so we reject the null it does have an effect
  significance rh | wrong_decision | H0: β2=0, H1: β2≠0. t = {t:-3.64}. A negative t can't be bigger than 1.98 so we keep H0, humidity is not significant.
  significance rh | wrong_variable | H0: the wind speed slope is 0. H1: the wind speed slope isn't 0. p < {p:0.001} so reject; wind speed is significant.
  significance resp | ok | We're testing whether the true slope on response time is zero (H0) or different from zero (H1). The p-value is {p:0.25}, well above 0.05, so we fail to reject. That is not the same as saying response time doesn't matter! We just don't have enough evidence from these 132 fires to say that it does.
  significance resp | accepts_null | H0: β3=0; H1: β3≠0; p={p:0.25}>0.05; accept H0
  significance resp | p_value_misread | Ho: slope = 0, Ha: slope ≠ 0. The p-value of {p:0.25} says there's a 25% chance response time affects fire size. It's above .05, so fail to reject, not significant.
  significance resp | missing_hypotheses | not sig (p={p:.25} > .05)
  significance resp | ok | $H_0:\beta_3=0$, $H_1:\beta_3\ne0$. $t={t:1.17}<1.98$, so do not reject. Insufficient evidence.
  significance cause[C] | ok | H0: campfire and lightning fires are the same size on average given the other variables. H1: they differ. p = {p:0.030} < 0.05 so reject, there is evidence that they differ.
  significance cause[C] alpha=0.01 | ok | H0 β4=0 / H1 β4≠0. {p:0,03} is superior to 0,01 so we not reject. The difference with lightning is not significative in this level.
  significance cause[C] alpha=0.01 | wrong_decision | Hypotheses: β4 = 0 versus β4 ≠ 0. From the output, t = {t:-2.19} and p = {p:0.030}. Because the p-value falls below our significance level of 0.01, we reject the null hypothesis and conclude that campfire fires differ significantly in size from lightning fires, after controlling for weather and response time.
  significance cause[P] | missing_evidence | Null: no difference between power line and lightning. Alt: a difference. Fail to reject, not significant.
  significance cause[P] | accepts_null missing_hypotheses | p is {p:0.35} so we know power line fires are exactly the same size as lightning fires
  significance cause[P] | ok | H0: β5 = 0, HA: β5 ≠ 0. cause[P] 0.2247 0.2400 {t:0.94} {p:0.35}. Bigger than .05, so no significant difference from lightning.
  significance cause[P] | contradiction | H0: β5=0, H1: β5≠0. p = {p:0.35} > 0.05 so fail to reject H0. Thus power line fires are significantly bigger than lightning fires.
  joint | ok | H0: all five slopes are 0; H1: at least one is nonzero. F = {t:15.4} on 5 and 126 df, p < {p:0.001}. Reject. At least one predictor is related to log area.
  joint | ok | If the null were true none of wind, humidity, response time or cause would have anything to do with fire size, and the alternative is that at least one does. The F-test p-value is basically zero (under {p:0.001}), smaller than 0.05, so I reject the null. The model does better than just guessing the mean, even though a couple of the individual terms aren't significant.
  joint | all_significant missing_hypotheses | F = {t:15.4}, p < {p:.001}, so every variable in the model is significant
  joint | wrong_hypotheses | H0: at least one slope is not zero. Ha: all of the slopes are zero. F={t:15.4}, p<{p:0.001}, so the model is significant overall.
  joint | missing_hypotheses | The regression as a whole is significant because the p-value for F is below {p:0.001}, less than alpha.
  joint | p_value_misread | H0: β1=...=β5=0, H1: not all 0. With F = {t:15.4} and p < {p:0.001}, the probability that H0 is true is less than one in a thousand. Reject, at least one predictor matters.
  joint | wrong_value | H0 all slopes zero, H1 at least one not. F = {t:0.38}, p < {p:0.001}, reject, model is useful
  joint alpha=0.01 | ok | H0: β1=β2=β3=β4=β5=0 H1: some βj≠0, F {t:15.4} > crit 3.17, reject, jointly significant
  joint | off_topic | is this the ANOVA table one? we didnt get to that in my section
  interval wspd | ok | We're 95% confident that each additional mph truly goes with {b:3.7}% to {b:9.2}% more area burned.
  interval wspd | log_misread | I am 95% confident that in the population {s:one} more mph of wind adds between {b:0.036} and {b:0.088} acres to a fire.
  interval wspd | ok | 0.06184 ± 1.979 × 0.013. 95% confident the true change in log(acres) per mph is between {b:0.0361} and {b:0.0876}.
  interval wspd | interval_misread | 95 out of 100 wildfires will grow by {b:3.68}% to {b:9.15}% when the wind picks up {s:1} mph.
  interval rh | ok | The interval on the log scale is -0.0422 to -0.0125, which I exponentiated. We can say with 95% confidence that for all fires of this kind, a {s:one} point rise in humidity lowers burned area by somewhere between {b:1.24}% and {b:4.13}%, holding the rest constant. Both ends are decreases so we are pretty sure about the direction.
  interval rh | wrong_direction | 95% confident the true effect of a point of humidity is a {b:1.2}% to {b:4.1}% increase in fire size
  interval resp | ok | true effect per minute: {b:-0.36}% to +{b:1.39}% of burned area (95% conf.)
  interval resp | wrong_value | We are 95% confident that the population effect of {s:one} more minute is between {b:0.07}% and {b:0.95}% more area.
  interval cause[C] | ok | With 95% confidence, campfire fires in the population are between {b:4.2}% and {b:57}% smaller than comparable lightning fires.
  interval cause[C] | interval_misread | If we collect a new sample, there is a 95% chance its estimate will show campfire fires {b:4.2}% to {b:56.6}% smaller than lightning fires, because that's what this interval is for.
  interval cause[P] | ok | Could be {b:22}% smaller, could be {b:101}% bigger than lightning. We're 95% confident the real power line effect is somewhere in there, which isn't saying much.
  r_squared | ok | The model accounts for {v:38}% of the variation in log burned area.
  r_squared | ok | {u:62}% of the variance in ln(acres) is left unexplained, so wind, humidity, response and cause together explain {v:38}%
  r_squared | r_squared_misread | R² = {v:0.38} means the correlation between wind and fire size is 0.38, weak to moderate.
  r_squared | r_squared_misread | {v:38}% of wildfires are caused by the variables in the model.
  r_squared | wrong_value | The predictors explain {v:62}% of the variability in log acres.
  r_squared | swapped_variables | Log burned area explains {v:38}% of the variation in wind speed, humidity, response time and cause.
  r_squared | ok | R-squared is 0.38. Out of all the fire-to-fire variability in (logged) size, {v:thirty-eight} percent can be attributed to our predictors. That seems low but fires are chaotic, and we have nothing on slope of the terrain or how much dead brush there was, so I think it's decent.
  r_squared | wrong_variable | wind alone explains {v:38}% of variation in log area
  intercept | ok | For a lightning fire with no wind, 0% humidity and an instant response, predicted size is e^3.712 = {v:40.9} acres.
  intercept | log_misread | When all predictors are zero the fire is expected to burn {v:3.712} acres.
  intercept | ok | predicted log(acres) is {v:3.712} with everything at 0 (lightning)
  intercept | missing_units | Burned area would be about {v:41} if wind, humidity and response time were all zero and the cause was lightning.
  intercept | wrong_variable | A campfire-caused fire with zero wind, zero humidity and zero response time is predicted to be {v:40.9} acres.
  intercept | log_misread | We have to undo the log, 10^3.712 = {v:5152} acres. That is the predicted size for a lightning fire when the other three variables are all zero. It's huge but zero humidity would be extremely dry.
  predict wspd=20 rh=15 resp=30 cause=L | ok | 3.712 + 1.2368 − 0.4097 + 0.1538 = 4.693⏎e^4.693 ≈ {v:109} acres
  predict wspd=20 rh=15 resp=30 cause=L | log_misread | The fire is predicted to burn {v:4.69} acres.
  predict wspd=20 rh=15 resp=30 cause=L | missing_units | exp(4.693) = {v:109.2}
  predict wspd=20 rh=15 resp=30 cause=L | wrong_units | about {v:109} hectares
  predict wspd=10 rh=40 resp=60 cause=C | ok | First I got the log: 3.712 + 0.6184 - 1.0924 + 0.3076 - 0.4385 = 3.107. I almost stopped there but that's not in acres yet. Exponentiating gives {v:22.4} acres for this campfire fire, smaller than the mean which makes sense on a humid day.
  predict wspd=10 rh=40 resp=60 cause=C | wrong_value | 3.712+.6184-1.0924+.3076=3.546, e^ that = {v:34.7} acres
  predict wspd=10 rh=40 resp=60 cause=C | ok | ~{v:22} acres
  model | ok | ln(acres) = β0 + β1·wspd + β2·rh + β3·resp + β4·Campfire + β5·PowerLine + ε
  model | estimates_in_population_model | log(acres) = 3.712 + 0.06184 wspd - 0.02731 rh + 0.005126 resp - 0.4385 cause[C] + 0.2247 cause[P] + ε
  model | missing_error_term | $\log(acres)=\beta_0+\beta_1 wspd+\beta_2 rh+\beta_3 resp+\beta_4 cause[C]+\beta_5 cause[P]$
  equation | ok | predicted ln(area) = 3.712 + 0.0618(wind) − 0.0273(humidity) + 0.00513(response time) − 0.4385(campfire) + 0.2247(power line)
  equation | log_misread | acres-hat = 3.712 + 0.06184wspd − 0.02731rh + 0.005126resp − 0.4385cause[C] + 0.2247cause[P]
  equation | swapped_variables | log(acres) = 3.712 + 0.06184*wspd - 0.02731*rh + 0.005126*resp + 0.2247*campfire - 0.4385*powerline
