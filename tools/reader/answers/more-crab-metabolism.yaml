formula: log(mo2) ~ log(mass) + sal + sal^2 + wtemp * infected + fast_h + claw
simulate: 120
r_squared: 0.8
variables:
  mo2: {label: oxygen consumption, unit: micromoles per hour}
  mass: {label: body mass, unit: grams, mean: 40, sd: 14}
  sal: {label: salinity, unit: parts per thousand, mean: 25, sd: 7}
  wtemp: {label: water temperature, unit: degrees Celsius, mean: 15, sd: 4}
  fast_h: {label: fasting time, unit: hours, mean: 30, sd: 10}
  claw: {label: claw length, unit: millimetres, mean: 22, sd: 4}
  infected: {label: parasite infection, levels: {0: healthy crabs, 1: infected crabs}}
estimates: {Intercept: 2.2, "log(mass)": 0.76, sal: -0.085, "sal^2": 0.0015, wtemp: 0.065, infected: 0.3, "wtemp:infected": -0.028, fast_h: -0.002, claw: -0.002}
answers: |
  significance log(mass) null_value=1 alternative=less | ok | H0: elasticity = 1, H1: elasticity < 1. t = (0.7875-1)/0.04419 = {t:-4.81}, p < {p:0.001}. Reject. Oxygen use grows less than proportionally with size.
  significance log(mass) null_value=1 alternative=less | ok | If metabolism scaled in direct proportion to weight the log-log slope would be exactly one, so that is my null, and the alternative is a slope below one. The t of 17.8 in the printout is against zero and is no use here. Recentering gives {t:−4.8}, past the cutoff of −1.66, so I reject. Big crabs burn less oxygen per gram than small ones.
  significance log(mass) null_value=1 alternative=less | wrong_hypotheses wrong_value | H0: β1 = 0, H1: β1 ≠ 0, t = {t:17.82}, p tiny. Reject the null, mass is significant.
  significance log(mass) null_value=1 alternative=less | missing_hypotheses | t {t:-4.81}, reject, exponent is under 1
  significance log(mass) null_value=1 alternative=less | wrong_value wrong_decision | H0: β ≥ 1 against H1: β < 1. The statistic is 0.7875/0.04419 = {t:17.8}, which is not below −1.659, so we do not reject H0.
  significance log(mass) null_value=1 alternative=less | missing_evidence | Null β=1, alternative β<1. Rejected, so the scaling is less than proportional.
  significance log(mass) null_value=1 alternative=less | wrong_hypotheses | H0: β1 = 1⏎H1: β1 > 1⏎t = {t:-4.81}, p<{p:0.001}⏎reject H0, coefficient is less than 1
  significance log(mass) null_value=0.75 | ok | H0: β = 0.75 (Kleiber's law), Ha: β ≠ 0.75. t = {t:0.85}, p = {p:0.40}. We can't reject; no evidence these crabs depart from it.
  significance log(mass) null_value=0.75 | accepts_null | H0: β1 = 0.75, H1: β1 ≠ 0.75. p = {p:0.40} > 0.05, so we accept H0. The true exponent is 0.75 just like the textbook says.
  significance log(mass) null_value=0.75 | ok | null slope equals .75, alt it doesnt. 95% CI is {b:0.70} to {b:0.875} and .75 is in there so fail to reject
  significance log(mass) null_value=0.75 | wrong_value wrong_decision | We test H0: β = 0.75 against a two-sided alternative. The p-value for log(mass) in the regression table is < {p:0.001}, therefore the null hypothesis is rejected and the coefficient differs significantly from 0.75.
  significance log(mass) null_value=0.75 | missing_hypotheses | The estimate is only {t:0.85} SEs away from 0.75 so the difference isn't significant.
  significance log(mass) null_value=0.75 | p_value_misread | H0: b=0.75; H1: b≠0.75. p = {p:0.40}, meaning a 40% probability that the exponent really is 0.75. Do not reject.
  significance fast_h alternative=less | ok | H0: β6 = 0; H1: β6 < 0. Two-tailed p is 0.32, half of that is {p:0.16}, still > 0.05. Not enough evidence that fasting lowers O2 consumption.
  significance fast_h alternative=less | wrong_value | H0: β = 0, H1: β < 0. p = {p:0.316}, which exceeds 0.05, so fail to reject.
  significance fast_h alternative=less | ok | H0 is that starving the crab longer don't decrease the respiration, H1 is that it decrease. t = {t:-1,01} not arrive to -1,66 so H0 is not rejected.
  significance fast_h alternative=less | wrong_decision | H0: β_fast = 0, HA: β_fast < 0. t = {t:-1.01}, p = {p:0.16}. The coefficient is negative as the alternative predicted so we reject the null: hungry crabs slow their metabolism.
  significance fast_h alternative=less | missing_hypotheses missing_evidence | not significant
  significance fast_h alternative=less | accepts_null missing_hypotheses | one sided p={p:0.16} so fasting has no effect whatsoever on oxygen consumption, that's been shown
  significance claw alternative=greater | ok | H0: β7 ≤ 0, H1: β7 > 0. The estimate is negative (t = {t:-1.67}), wrong side for this alternative, so p = {p:0.95}. Fail to reject.
  significance claw alternative=greater | wrong_value wrong_decision | H0: β = 0 and H1: β > 0. The software reports p = 0.097, but for a one-tailed test we divide by two, giving {p:0.048}. This is just under 0.05, so we reject the null and conclude that crabs with longer claws consume more oxygen, probably because of the extra muscle.
  significance claw alternative=greater | ok | null: claw slope is zero. alternative: positive. would need t above +1.66 and we have {t:−1.67}, so no, can't reject
  significance claw alternative=greater | wrong_hypotheses wrong_value wrong_decision | H0: β7 = 0, H1: β7 < 0. t = {t:-1.67}, p = {p:0.048}. Reject H0.
  significance claw alternative=greater | missing_hypotheses | Upper-tail p is {p:.95}. No evidence at all of a positive claw coefficient.
  joint fast_h claw | ok | H0: β_fast = β_claw = 0; H1: at least one differs from 0. F(2,111) = {t:2.06}, p = {p:0.13}. Don't reject, not jointly significant.
  joint fast_h claw | accepts_null | H0 both are zero, H1 at least one isn't. F = {t:2.06}, p = {p:0.13}, so we have shown that neither fasting nor claw length has any effect.
  joint fast_h claw | ok | Taking out the two terms only pushes the RSS from 3.223 to 3.343. That works out to F = {t:2.06}, short of the critical 3.08. My null was that fasting time and claw size both have zero slopes and the alternative that one or both don't, and I fail to reject it. They might still matter a bit, 120 crabs may just be too few to tell.
  joint fast_h claw | missing_hypotheses | p={p:0.13}>0.05, the pair is not significant
  joint fast_h claw | wrong_decision | H0: β6=β7=0, H1: not both 0. F = {t:2.06} which is greater than 1.98, so reject. Fasting and claw length are jointly significant.
  joint fast_h claw | wrong_hypotheses | H0: the coefficients on salinity and water temperature are both zero. H1: at least one is not. F = {t:2.06}, p = {p:0.13}, fail to reject.
  joint fast_h claw | ok | $H_0: \beta_6=\beta_7=0$ vs $H_1$: $\beta_6\neq0$ or $\beta_7\neq0$⏎$F = 0.0597/0.02904 = {t:2.06}$⏎Insufficient evidence at 5% (p = {p:0.133}) that they add anything.
  joint fast_h claw | wrong_value wrong_decision | Null: both slopes 0. Alt: at least one is not. F = 0.11939/(3.22342/111) = {t:4.11} > 3.08 so reject the null
  joint fast_h claw | missing_evidence | H0: neither of the two is related to oxygen use given the rest. H1: at least one is. I fail to reject H0.
  joint fast_h claw | p_value_misread | H0: β6 = β7 = 0, H1: at least one nonzero. F = {t:2.06}, p = {p:0.13}. There is a 13% chance H0 is correct, and we fail to reject it.
  joint fast_h claw | off_topic | Were the crabs put back afterwards? Thirty hours with no food seems harsh.
  marginal_effect sal sal=15 | ok | At 15 ppt, {s:1} more ppt of salt lowers oxygen consumption by about {v:3.1}%.
  marginal_effect sal sal=15 | ok | -0.06848 + 2(0.001233)(15) = -0.0315, so log oxygen consumption falls by {v:0.0315} per additional part per thousand.
  marginal_effect sal sal=15 | log_misread | Oxygen consumption drops by {v:0.0315} micromoles per hour for each extra ppt when salinity is 15.
  marginal_effect sal sal=15 | wrong_value | −0.06848 + 0.001233×15 = −0.050, so roughly {v:5.0}% less O2 for each unit of salinity
  marginal_effect sal sal=15 | ok | In brackish water the crab has to spend energy pumping ions, so it makes sense that saltier water is easier on it. I predicted the log at both values and subtracted, getting −0.0303. So going from {s:15} to {s:16} parts per thousand cuts its oxygen uptake by around {v:3.0} percent, for the same mass, temperature and so on.
  marginal_effect sal sal=15 | wrong_direction | O2 use increases {v:3.15}% per ppt at that point
  marginal_effect sal sal=15 | wrong_value | A {s:one} ppt rise in salinity is associated with a {v:6.8}% decrease in oxygen consumption, holding other variables constant.
  marginal_effect wtemp infected=1 | ok | Infected crabs use about {v:4.4}% more oxygen for each degree warmer.
  marginal_effect wtemp infected=1 | ok | 0.06696 − 0.02408 = 0.04288 → +{v:4.3}% per °C in the parasitised group
  marginal_effect wtemp infected=1 | wrong_value | For crabs with the parasite, raising the water temperature {s:1} degree raises oxygen consumption by {v:6.7} percent.
  marginal_effect wtemp infected=1 | wrong_value wrong_direction | The relevant coefficient is the one for infected crabs, −0.02408. So in this group every additional degree Celsius lowers oxygen consumption by approximately {v:2.4}%, perhaps because the parasite makes them sluggish.
  marginal_effect wtemp infected=1 | log_misread | {v:0.043}% more oxygen per degree for the infected ones
  marginal_effect wtemp infected=1 | ok | If the water is {s:two} degrees more hot, a sick crab consume near {v:9.0} % more of oxygen.
  marginal_effect wtemp infected=1 | ok | ln(mo2) goes up {v:0.043} with each degree for infected crabs, or about {v:4.3} percent
  marginal_effect wtemp infected=1 | wrong_value | I added 0.06696 and 0.02408, so infected crabs' oxygen consumption rises {v:9.1}% for each extra degree.
  interaction wtemp:infected | ok | The rise in oxygen consumption per degree is about {v:2.4} percentage points smaller in infected crabs than in healthy ones.
  interaction wtemp:infected | interaction_misread | Infected crabs consume {v:2.4}% less oxygen than healthy crabs.
  interaction wtemp:infected | ok | Healthy crabs speed up by roughly 6.7% per °C but infected ones only by 4.3%, so infection weakens the temperature effect by {v:2.4} percentage points.
  interaction wtemp:infected | interaction_misread | Among infected crabs each {s:1} °C of warming reduces oxygen consumption by {v:2.41}%, other things equal.
  interaction wtemp:infected | ok | slope of log O2 on temperature is {v:0.024} lower for infected than healthy
  interaction wtemp:infected | log_misread | The effect of one degree is {v:0.024} micromoles per hour smaller for infected crabs than it is for healthy crabs.
  interaction wtemp:infected | wrong_direction | Parasitised crabs are more sensitive to heat: their oxygen use climbs {v:2.4} percentage points more per degree than that of healthy crabs.
  interaction wtemp:infected | ok | You can read it from the other side as well. The infected-minus-healthy difference in oxygen consumption isn't fixed, it moves down by about {v:2.4} percentage points for every degree the tank gets warmer. I found this surprising since I expected the parasite to make hot water harder to cope with, but the coefficient is −0.02408.
  interaction wtemp:infected | ok | uninfected crabs gain about {v:2.4}% more per degree than the infected do
  interaction wtemp:infected | wrong_value | Temperature's effect on oxygen uptake is {v:24} percentage points per degree lower if the crab is infected than if it's healthy.
  interaction wtemp:infected | log_misread | Per degree, consumption grows {v:0.024}% less for infected crabs compared with healthy.
  interaction wtemp:infected | interaction_misread | warmer water = {v:2.4}% lower oxygen consumption per degree
  interaction wtemp:infected | wrong_variable | The effect of each extra part per thousand of salinity on oxygen consumption is {v:2.4} percentage points lower for infected crabs than for healthy crabs.
  interaction wtemp:infected | ok | * coefficient = −0.02408⏎* both groups respire faster when it's warmer⏎* but the increase for {s:1} °C is {v:2.41} pp less with the parasite than without
  interaction wtemp:infected | ok | Infected crabs use 2.4% less oxygen. No wait, that's not what an interaction is. Their temperature slope is {v:2.4} percentage points per degree flatter than the healthy crabs' slope.
  turning_point sal | ok | Minimum at {v:27.8} ppt.
  turning_point sal | ok | 0.06848/(2*0.001233) = {v:27.77}. positive square term so U shaped, consumption falls then rises
  turning_point sal | wrong_direction | Oxygen consumption peaks at a salinity of about {v:28} parts per thousand, which is the crabs' optimum.
  turning_point sal | wrong_value | minimum, at {v:55.5} parts per thousand
  turning_point sal | missing_shape | The slope is zero when salinity = 0.06848/0.002466 = {v:27.8}
  turning_point sal | ok | Logging the outcome doesn't move the turning point since exp is increasing. So it's just −b/2a, about {v:28} ppt, and that is where the crabs use the least oxygen. Probably this is close to the saltiness of their own blood so they don't have to work to regulate it.
  turning_point sal | ok | bottoms out around {v:27,8} ‰
  turning_point sal | wrong_value wrong_direction | It's a maximum as the salinity coefficient is negative, located at {v:55.5}.
  turning_point sal | missing_shape | {v:27.8} ppt
  omitted_bias claw omitted=activity~level with_outcome=positive with_term=positive | ok | Big-clawed crabs are more active and active crabs use more oxygen, so the claw coefficient is biased upward.
  omitted_bias claw omitted=activity~level with_outcome=positive with_term=positive | ok | Even though the estimate is negative, the bias is positive, because activity is positively tied to both claw length and O2 use. The real coefficient would be even more negative.
  omitted_bias claw omitted=activity~level with_outcome=positive with_term=positive | wrong_direction | Downward, you can tell because the claw coefficient came out negative.
  omitted_bias claw omitted=activity~level with_outcome=positive with_term=positive | missing_evidence | There is a positive omitted variable bias on claw length.
  omitted_bias claw omitted=activity~level with_outcome=positive with_term=positive | wrong_direction | claw length isnt significant so it can't be biased either way
  omitted_bias claw omitted=activity~level with_outcome=positive with_term=positive | false_claim | Upward, since activity is positively related to both claw length and oxygen consumption. Collecting a larger sample of crabs would make this bias go away.
  omitted_bias log(mass) omitted=age with_outcome=negative with_term=positive | ok | Older crabs are heavier but have slower metabolism. That drags the mass coefficient down, so it's underestimated.
  omitted_bias log(mass) omitted=age with_outcome=negative with_term=positive | ok | corr(age, mass) > 0 and β_age < 0, therefore bias < 0
  omitted_bias log(mass) omitted=age with_outcome=negative with_term=positive | wrong_direction | Age increases with mass and decreases oxygen consumption, so mass is picking up the effect of age and its coefficient ends up overestimated.
  omitted_bias log(mass) omitted=age with_outcome=negative with_term=positive | missing_evidence | too low, the true elasticity is probably larger
  omitted_bias log(mass) omitted=age with_outcome=negative with_term=positive | false_claim | Downward bias. Age is negatively related to both body mass and oxygen use, and two negatives give a negative.
  omitted_bias log(mass) omitted=age with_outcome=negative with_term=positive | ok | When we compare a heavy crab to a light one we're also, without meaning to, comparing an old crab to a young one. Being old reduces oxygen use, and that hides part of what the extra weight does. If age was added to the model I would expect the mass coefficient to go up, so at the moment it is biased downward.
  prediction_interval mass=40 sal=30 wtemp=15 infected=0 fast_h=24 claw=20 | ok | In logs 4.429 to 5.117. Exponentiating, we're 95% confident a single crab like this uses between {b:84} and {b:167} µmol/h.
  prediction_interval mass=40 sal=30 wtemp=15 infected=0 fast_h=24 claw=20 | log_misread | With 95% confidence one new crab of this kind will consume between {b:4.43} and {b:5.12} micromoles per hour.
  prediction_interval mass=40 sal=30 wtemp=15 infected=0 fast_h=24 claw=20 | interval_misread | The average healthy 40 g crab under these conditions consumes {b:84} to {b:167} micromoles per hour, and we are 95% sure that this range holds the population mean.
  prediction_interval mass=40 sal=30 wtemp=15 infected=0 fast_h=24 claw=20 | ok | Pick another healthy 40 gram crab, put it in the same conditions, and there's a 95% chance its reading is from {b:83.9} to {b:166.8} micromoles of O2 an hour.
  prediction_interval mass=40 sal=30 wtemp=15 infected=0 fast_h=24 claw=20 | missing_evidence | exp(4.773 ± 0.344) = ({b:84}, {b:167}) umol/hr
  prediction_interval mass=40 sal=30 wtemp=15 infected=0 fast_h=24 claw=20 | missing_units | 95% of individual crabs with these values would fall between {b:84} and {b:167}
  prediction_interval mass=40 sal=30 wtemp=15 infected=0 fast_h=24 claw=20 | wrong_value | 4.773 ± 0.1734 then back-transform. I'm 95% confident the next such crab uses {b:99} – {b:141} micromoles per hour.
  prediction_interval mass=40 sal=30 wtemp=15 infected=0 fast_h=24 claw=20 | ok | The fitted log is 4.773, or around 118 once you undo the log. Margin = 1.982 × 0.1734 = 0.3437. Lower limit {b:84} and upper limit {b:167} micromoles per hour, lopsided because of the exponential. This is the range where we expect the oxygen consumption of one individual crab to be with 95% confidence, it's not an interval for the mean.
  prediction_interval mass=40 sal=30 wtemp=15 infected=0 fast_h=24 claw=20 | missing_units missing_evidence | lwr {b:83.9} upr {b:166.8}
  significance log(mass) null_value=0.75 | ok | Is the exponent three quarters (null) or not (alternative)? 0.0375/0.0442 gives t = {t:0.85}, well within ±1.98. Not significantly different from 0.75.
  significance fast_h alternative=less | ok | H0: β ≥ 0⏎H1: β < 0⏎pt(-1.008, 111) = {p:0.158}⏎do not reject at .05
  joint fast_h claw | ok | null both coefs zero / alt one or more nonzero / F {t:2.06} < 3.08 / cant reject, no evidence the pair matters
  marginal_effect sal sal=15 | ok | Making the water {s:1} ppt fresher at that point would push oxygen use up by roughly {v:3.2} per cent.
  interaction wtemp:infected | ok | The parasite dampens the response to warming. Each °C still increases respiration, only by {v:2.4} percentage points less than it would in a healthy crab.
  turning_point sal | ok | trough, sal ≈ {v:28}
  omitted_bias claw omitted=activity~level with_outcome=positive with_term=positive | ok | positive bias, claw is acting as a proxy for being active and activity raises respiration
  prediction_interval mass=40 sal=30 wtemp=15 infected=0 fast_h=24 claw=20 | ok | The next animal we put in the respirometer under these conditions should read {b:84}-{b:167} μmol/hr (95% confidence).
