formula: rt_min ~ snow_cm * km + blade + blade^2 + parked + yrs_drv + turns
simulate: 150
r_squared: 0.8
variables:
  rt_min: {label: clearing time, unit: minutes}
  snow_cm: {label: snow depth, unit: centimetres, mean: 15, sd: 6}
  km: {label: route length, unit: kilometres, mean: 25, sd: 7}
  blade: {label: blade angle, unit: degrees, mean: 30, sd: 8}
  parked: {label: number of parked cars, mean: 60, sd: 25}
  yrs_drv: {label: driver experience, unit: years, mean: 9, sd: 5}
  turns: {label: number of turns, mean: 40, sd: 12}
estimates: {Intercept: 130, snow_cm: 0.8, km: 2.0, "snow_cm:km": 0.16, blade: -6.5, "blade^2": 0.095, parked: 0.4, yrs_drv: -0.55, turns: 0.1}
answers: |
  significance yrs_drv alternative=less | ok | H0: β6 = 0, H1: β6 < 0. t = {t:-1.56}, p = {p:0.060}. Close but above 0.05, so we don't reject. Not enough evidence that experienced drivers are quicker.
  significance yrs_drv alternative=less | wrong_value wrong_decision | H0: β = 0 vs H1: β < 0. The p-value is 0.060 and because it's one-sided I halve it to {p:0.030}. Reject H0: experience shortens clearing time.
  significance yrs_drv alternative=less | ok | Null: experience doesn't reduce clearing time (β ≥ 0). Alternative: it does (β < 0). The output's 0.12 is for a two sided test; half of it is {p:0.06}. At the 10% level I would reject, but we were told to use 5%, so I fail to reject. With more than 150 routes it might well come out significant.
  significance yrs_drv alternative=less | missing_hypotheses | t = -0.6327/0.405 = {t:-1.56}, crit = -1.656, fail to reject
  significance yrs_drv alternative=less | wrong_hypotheses wrong_value | H0: yrs_drv = 0; HA: yrs_drv ≠ 0. p = {p:0.12} so experience isn't significant.
  significance yrs_drv alternative=less | accepts_null | H0 is β=0 and H1 is β<0. As p = {p:0.06} > 0.05 the null is true, veterans and rookies take the same time.
  significance parked null_value=0.25 alternative=greater | ok | H0: each parked car adds 0.25 min. H1: it adds more than 0.25 min. t = {t:1.13}, p = {p:0.13}. We cannot reject H0.
  significance parked null_value=0.25 alternative=greater | wrong_hypotheses wrong_value wrong_decision | H0: β5 = 0, H1: β5 > 0. t = 0.3352/0.07538 = {t:4.45}, so we reject. Parked cars slow the plough.
  significance parked null_value=0.25 alternative=greater | ok | **Hypotheses**⏎- H₀: β ≤ 0.25⏎- H₁: β > 0.25⏎⏎**Test statistic:** t = (0.3352 − 0.25) / 0.07538 ≈ {t:1.13}⏎⏎**Decision:** Since 1.13 < 1.656, we fail to reject H₀. The data do not provide sufficient evidence that a parked car adds more than a quarter of a minute to the route.
  significance parked null_value=0.25 alternative=greater | wrong_decision missing_hypotheses missing_evidence | Yes it's significantly greater, 0.3352 is more than 0.25.
  significance parked null_value=0.25 alternative=greater | wrong_value | H0: b=.25 H1: b>.25, t={t:1.13}, p={p:.26}, fail to reject, cant say its above .25
  significance parked null_value=0.25 alternative=greater | missing_evidence | We test β5 = 0.25 against β5 > 0.25 and find there isn't enough evidence to say the coefficient is above 0.25.
  significance parked null_value=0.5 alternative=less alpha=0.01 | ok | H0: β5 = 0.5; H1: β5 < 0.5; t = {t:−2.19}; p = {p:0.015} > 0.01; do not reject at the 1% level.
  significance parked null_value=0.5 alternative=less alpha=0.01 | wrong_decision | H0: β ≥ 0.5, H1: β < 0.5. One-tailed p is {p:0.015}, which is small, so reject H0 and conclude each car costs under half a minute.
  significance parked null_value=0.5 alternative=less alpha=0.01 | ok | The city claims half a minute per car, that's the null, and the alternative is less than half a minute. I get t = {t:-2.186}. For 1% in the left tail with 141 df you need to be below −2.35 and we aren't, so the city's claim can't be rejected.
  significance parked null_value=0.5 alternative=less alpha=0.01 | wrong_hypotheses | H0: β5 < 0.5 and H1: β5 ≥ 0.5. t = {t:-2.19}, p = {p:0.015}. At α = 0.01 we fail to reject H0.
  significance parked null_value=0.5 alternative=less alpha=0.01 | missing_hypotheses | Just misses: p={p:0.015} against alpha 0.01, so it's not significantly below 0.5.
  significance parked null_value=0.5 alternative=less alpha=0.01 | wrong_value wrong_decision | Ho: β=0.5, Ha: β<0.5. parked has three stars in the output (p < {p:0.001}) so we reject Ho even at 1%.
  significance turns alternative=greater | ok | H0: β7 = 0 vs. H1: β7 > 0; p = 0,182 / 2 = {p:0,091}; H0 is not rejected at 5 %.
  significance turns alternative=greater | ok | null is turns make no difference, alternative is more turns = longer time. t is {t:1.34} which doesnt get past 1.66 so not significant
  significance turns alternative=greater | wrong_value | My hypotheses are H0: β = 0 and H1: β > 0. The regression table gives a p-value of {p:0.182} for turns. Since this exceeds 0.05 I fail to reject, and there isn't evidence that turns add time.
  significance turns alternative=greater | wrong_hypotheses | H0: β7 = 0, H1: β7 < 0. t = {t:1.34}. Fail to reject H0.
  significance turns alternative=greater | p_value_misread | H0: β7 ≤ 0; H1: β7 > 0. p = {p:0.091}, so we don't reject, although it does mean we can be 90.9% certain the alternative is true.
  significance turns alternative=greater | missing_hypotheses missing_evidence | fail to reject the null
  joint yrs_drv turns | ok | H0: the coefficients of experience and turns are both 0. H1: at least one is not. F = {t:2.19}, p = {p:0.12}. We fail to reject, so they aren't jointly significant.
  joint yrs_drv turns | ok | $H_0:\beta_6=\beta_7=0$ vs $H_1$: not $H_0$. $F=\frac{1852.7/2}{59676/141}={t:2.19}<3.06$. Don't reject.
  joint yrs_drv turns | wrong_decision | H0: β6=β7=0, H1: at least one nonzero. F = {t:2.19} is greater than 1.96 so reject H0, they're jointly significant.
  joint yrs_drv turns | missing_hypotheses | RSS only goes up by 1,852.7 when you drop them, F = {t:2.19} (p = {p:0.116}), so no significant joint effect.
  joint yrs_drv turns | accepts_null | Null: neither variable affects clearing time. Alternative: at least one does. The F test gives p = {p:0.12}, which confirms that neither experience nor the number of turns has any effect.
  joint yrs_drv turns | wrong_hypotheses | H0: β6 = β7 (the two effects are the same), H1: β6 ≠ β7. F = {t:2.19}, p = {p:0.12}, not rejected.
  joint parked yrs_drv turns | ok | H0: β5=β6=β7=0⏎H1: at least one of the three ≠ 0⏎F(3,141) = {t:7.84}, p < {p:.001}⏎Reject H0
  joint parked yrs_drv turns | ok | The null says parked cars, experience and turns all have zero coefficients, given snow, length and blade angle; the alternative says at least one of them doesn't. Removing them raises the RSS by 9,948.7, which works out to F = {t:7.84}, well over the critical value of 2.67. So as a group they matter. It could be only one of them, though.
  joint parked yrs_drv turns | all_significant | H0: all three are zero, H1: at least one isn't. F = {t:7.84}, p < {p:0.001}. Reject, so every one of the three variables affects clearing time.
  joint parked yrs_drv turns | wrong_value | H0: β5=β6=β7=0, H1: not all zero. F = (9948.7/2)/(59676/141) = {t:11.75}. Reject, jointly significant.
  joint parked yrs_drv turns | missing_evidence | H0 is that these three betas are zero and H1 that at least one is different from zero. We reject H0, the group is useful.
  joint parked yrs_drv turns | wrong_hypotheses | Null: none of the predictors in the regression explain clearing time. Alt: the model as a whole is useful. F={t:7.84}, p<{p:0.001}, reject the null.
  marginal_effect snow_cm km=30 | ok | On a 30 km route each extra cm of snow adds 0.7523 + 0.1606(30) = {v:5.57} minutes.
  marginal_effect snow_cm km=30 | ok | {s:10} cm more snow means about {v:56} min longer on a route that long
  marginal_effect snow_cm km=30 | wrong_value | When the route is 30 km, {s:one} more centimetre of snow increases clearing time by 0.1606 × 30 = {v:4.82} minutes.
  marginal_effect snow_cm km=30 | missing_units | Clearing time increases by {v:5.57} per centimetre.
  marginal_effect snow_cm km=30 | wrong_units | For a 30 kilometre route, every additional centimetre of snowfall makes the job take {v:5.57} hours longer.
  marginal_effect snow_cm km=30 | wrong_value | Holding route length at 30 km and everything else fixed, a {s:1} cm increase in snow depth is associated with {v:0.75} more minutes of ploughing. The 30 doesn't change anything because route length is being held constant.
  marginal_effect km snow_cm=10 | ok | With 10 cm on the ground, an additional kilometre takes the plow about {v:3.9} minutes more.
  marginal_effect km snow_cm=10 | ok | You have to include the interaction here, since 2.299 alone is the effect when there's no snow at all. ∂time/∂km = 2.299 + 0.1606 × 10 = 3.905. So shortening a route by {s:1} km would save around {v:3.9} min in a 10 cm snowfall.
  marginal_effect km snow_cm=10 | wrong_value | 0.7523 + 1.606, so {v:2.36} minutes more per km
  marginal_effect km snow_cm=10 | missing_units | at snow = 10 the time goes up by {v:3.905} units when km goes up by {s:1}
  marginal_effect km snow_cm=10 | wrong_variable | At this depth each additional parked car adds {v:3.9} minutes to clearing time.
  marginal_effect blade blade=20 | ok | At 20°, angling the blade {s:one} degree further cuts the time by roughly {v:2.7} minutes.
  marginal_effect blade blade=20 | ok | From {s:20} to {s:21} degrees: −6.272 + 0.08995(441 − 400) = −2.58, i.e. the route is finished {v:2.58} minutes sooner.
  marginal_effect blade blade=20 | wrong_value | -6.272 + 0.08995*20 = -4.47. Each degree reduces clearing time by {v:4.47} minutes at that angle.
  marginal_effect blade blade=20 | wrong_direction | The marginal effect is −2.67, meaning that at 20 degrees each extra degree makes the route take {v:2.67} minutes longer.
  marginal_effect blade blade=20 | ok | {v:160} seconds faster per degree
  interaction snow_cm:km | ok | For every extra kilometre of route, the time added by a centimetre of snow goes up by {v:0.16} minutes.
  interaction snow_cm:km | ok | Each additional cm of snow makes every km take {v:0.161} min longer to clear.
  interaction snow_cm:km | interaction_misread | Each extra centimetre of snow increases clearing time by {v:0.1606} minutes, holding route length constant.
  interaction snow_cm:km | interaction_misread | If snow depth and route length both go up by {s:one}, clearing time goes up by {v:0.16} minutes in total.
  interaction snow_cm:km | ok | Snow is a bigger problem on long routes, which is kind of obvious because there's more road covered in it. Make the route {s:10} km longer and the snow slope gets {v:1.6} minutes per cm steeper. For example it's 3.96 on a 20 km route and 5.57 on a 30 km one.
  interaction snow_cm:km | missing_units | The slope on snow depth increases by {v:0.1606} for each additional km.
  interaction snow_cm:km | wrong_direction | The effect of a centimetre of snow on clearing time gets {v:0.16} minutes smaller with each extra kilometre of route.
  interaction snow_cm:km | ok | marginal effect of km rises {v:0.16} min for each +{s:1} cm snow (and vice versa)
  interaction snow_cm:km | wrong_value | With each kilometre added to the route, the per-centimetre effect of snow grows by {v:0.75} minutes.
  interaction snow_cm:km | interaction_misread | Longer routes take {v:0.16} more minutes per kilometre.
  interaction snow_cm:km | ok | When the route is {s:one} kilometer more long, one centimeter of snow costs {v:9,6} seconds more than it costs on the shorter route.
  interaction snow_cm:km | wrong_units | The impact of each cm of snow on clearing time is {v:0.16} percent greater for every additional kilometre.
  interaction snow_cm:km | missing_units | They reinforce each other, {s:1} more cm of snow raises the effect of route length by {v:.161}
  interaction snow_cm:km | off_topic | I think you multiply the two columns together in R but mine kept giving an error.
  interaction snow_cm:km | ok | The coefficient (0.1606) isn't an effect on its own. It says how one effect changes with the other variable: the minutes needed per extra kilometre increase by {v:0.1606} for each centimetre of snow.
  interaction snow_cm:km | wrong_variable | For each extra degree of blade angle, the effect of a cm of snow on clearing time is {v:0.16} minutes larger.
  turning_point blade | ok | The route is cleared fastest at a blade angle of about {v:35} degrees, so clearing time is at a minimum there.
  turning_point blade | ok | 6.272/0.1799 = {v:34.9}°, min
  turning_point blade | wrong_direction | The turning point is {v:34.9} degrees and since the blade coefficient is negative (-6.272) it is a maximum.
  turning_point blade | wrong_value | Time is lowest at {v:69.7} degrees (6.272 ÷ 0.08995).
  turning_point blade | missing_shape | The slope hits zero when the blade is at {v:34.86} degrees.
  turning_point blade | ok | Time falls as you angle the blade more, until {v:34.9} degrees, then it starts going up again. I'd guess that past that point the blade covers too narrow a strip and the driver needs extra passes. At the turn the two blade terms together come to −109 minutes.
  turning_point blade | wrong_direction | clearing time rises up to {v:35}° and then decreases
  turning_point blade | wrong_value | x = -b/2a = 0.08995/(2*6.272) = {v:0.0072}, which is a minimum because the curve is convex.
  turning_point blade | ok | Convex parabola, trough at blade = {v:34,9}.
  turning_point blade | missing_shape | -(-6.272)/(2(0.08995)) = {v:34.9} deg
  omitted_bias parked omitted=traffic~volume with_outcome=positive with_term=positive | ok | Busy streets have more parked cars and the traffic itself slows the plough, so we're blaming parked cars for too much. Upward bias.
  omitted_bias parked omitted=traffic~volume with_outcome=positive with_term=positive | missing_evidence | It is overestimated.
  omitted_bias parked omitted=traffic~volume with_outcome=positive with_term=positive | wrong_direction | Traffic is positively correlated with parked cars and with time, therefore the true effect of parked cars is even larger than our estimate.
  omitted_bias parked omitted=street~width with_outcome=negative with_term=positive | ok | Downward: wider streets → more parked cars (+), wider streets → less time (−), product is negative.
  omitted_bias parked omitted=street~width with_outcome=negative with_term=positive | wrong_direction | Width is positively related to the number of parked cars, and that's what determines the sign, so the bias is upward.
  omitted_bias parked omitted=street~width with_outcome=negative with_term=positive | false_claim | Biased downward because street width is negatively related to both parked cars and clearing time.
  omitted_bias yrs_drv omitted=age~of~the~truck with_outcome=positive with_term=negative | ok | The senior drivers get the newer trucks, and old trucks are slower. Part of what looks like skill is really just having a better truck. So the coefficient is biased downward, i.e. it's more negative than it should be, and experience seems to save more time than it actually does.
  omitted_bias yrs_drv omitted=age~of~the~truck with_outcome=positive with_term=negative | missing_evidence | negative bias i think
  omitted_bias yrs_drv omitted=age~of~the~truck with_outcome=positive with_term=negative | wrong_direction | Truck age increases time and decreases with experience. This gives a positive bias, so the coefficient is closer to zero than the truth.
  omitted_bias parked omitted=turns | ok | Turns has a positive coefficient and is negatively correlated with parked, so dropping it would pull the parked coefficient down.
  omitted_bias parked omitted=turns | wrong_direction | Upward. Turns add time, and if they're left out that time has to go somewhere so parked cars would absorb it.
  omitted_bias parked omitted=turns | ok | routes with lots of cars have fewer turns, turns take time, so the effect of cars would be understated
  prediction_interval snow_cm=20 km=25 blade=35 parked=50 yrs_drv=10 turns=40 | ok | A single run under these conditions has a 95% chance of taking between {b:144} and {b:226} minutes.
  prediction_interval snow_cm=20 km=25 blade=35 parked=50 yrs_drv=10 turns=40 | ok | 185.4 ± 41.0 min. The dispatcher can be 95% confident that the next such route will be done in {b:2.4} to {b:3.8} hours.
  prediction_interval snow_cm=20 km=25 blade=35 parked=50 yrs_drv=10 turns=40 | interval_misread | 185.4 ± 1.977(20.75) = ({b:144.4}, {b:226.4}). If we look at all the 25 km routes with 20 cm of snow and these other values, we can be 95% confident that on average they take between these two numbers of minutes. It's a fairly wide interval, probably because of the sample size.
  prediction_interval snow_cm=20 km=25 blade=35 parked=50 yrs_drv=10 turns=40 | missing_evidence | The 95% PI is {b:144.4} to {b:226.4} minutes.
  prediction_interval snow_cm=20 km=25 blade=35 parked=50 yrs_drv=10 turns=40 | wrong_value | One new route like this will take from {b:183.4} to {b:187.4} minutes with 95% confidence (185.4 ± 1.977).
  prediction_interval snow_cm=20 km=25 blade=35 parked=50 yrs_drv=10 turns=40 | missing_units | 95% of individual routes with these values have a clearing time between {b:144} and {b:226}.
  prediction_interval snow_cm=20 km=25 blade=35 parked=50 yrs_drv=10 turns=40 | ok | for one plow run (not the mean of many) were 95% sure its at least {b:144} and at most {b:226} mins
  prediction_interval snow_cm=20 km=25 blade=35 parked=50 yrs_drv=10 turns=40 | missing_evidence missing_units | 185.4 - 41.02 = {b:144.38}⏎185.4 + 41.02 = {b:226.42}
  prediction_interval snow_cm=20 km=25 blade=35 parked=50 yrs_drv=10 turns=40 | false_claim | We are 95% confident a new route like this takes {b:144} to {b:226} minutes. A prediction interval is always narrower than the confidence interval for the mean since it only concerns one route.
  prediction_interval snow_cm=20 km=25 blade=35 parked=50 yrs_drv=10 turns=40 | interval_misread | 95% confident that 20 cm of snow increases the clearing time by {b:144} to {b:226} minutes.
