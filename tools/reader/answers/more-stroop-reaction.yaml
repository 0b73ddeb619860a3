formula: rt_ms ~ age * gamer + slp + slp^2 + caff_mg + stai
simulate: 140
r_squared: 0.5
variables:
  rt_ms: {label: reaction time, unit: milliseconds}
  age: {label: age, unit: years, mean: 38, sd: 12}
  slp: {label: sleep, unit: hours, mean: 7, sd: 1.5}
  caff_mg: {label: caffeine dose, unit: milligrams, mean: 120, sd: 70}
  stai: {label: anxiety score, unit: points, mean: 40, sd: 10}
  gamer: {label: video gaming, levels: {0: non-gamers, 1: gamers}}
estimates: {Intercept: 980, age: 3.6, gamer: 25, "age:gamer": -1.9, slp: -125, "slp^2": 7.8, caff_mg: -0.04, stai: 0.9}
answers: |
  significance caff_mg alternative=less | ok | H0: β = 0; H1: β < 0. Caffeine significantly shortened RTs, b = -0.17, t(132) = {t:-2.59}, p = {p:.005} (one-tailed), so H0 is rejected.
  significance caff_mg alternative=less | ok | Null - coffee doesn't speed people up. Alternative - higher doses give lower reaction times. p = 0.0106/2 = {p:0.0053}, reject the null.
  significance caff_mg alternative=less | wrong_hypotheses | We expect caffeine to be a good thing so H0: β5 = 0, H1: β5 > 0. t = {t:-2.59} and p = {p:0.005}, reject H0.
  significance caff_mg alternative=less | wrong_decision | H0: β5≥0, H1: β5<0. t={t:-2.59}, critical value -1.66. -2.59 is smaller than the critical value so we fail to reject.
  significance caff_mg alternative=less | missing_hypotheses | yes significantly negative, one tailed p {p:0.0053}
  significance caff_mg alternative=less | wrong_value | H0: caffeine slope = 0, Ha: caffeine slope < 0⏎caff_mg  -0.1733  0.0669  {t:-2.59}  {p:0.0106} *⏎That p is below .05 so reject, the slope is negative.
  significance stai alternative=greater | ok | H0: β6 ≤ 0 vs H1: β6 > 0. t = {t:1.60} < 1.656, so fail to reject (just).
  significance stai alternative=greater | ok | I wanted to see if more anxious participants are slower. Under the null the STAI coefficient is zero and under the alternative it is positive. The two-tailed p is 0.113, so the one-tailed p is {p:0.056}. This is annoyingly close, but it's still over .05, so we don't have enough evidence. That doesn't prove anxiety has no effect, a bigger sample might find one.
  significance stai alternative=greater | wrong_decision | H0: β=0, H1: β>0, p = {p:0.056} which rounds to about the 5% level so I reject H0 and conclude anxiety slows reactions.
  significance stai alternative=greater | wrong_value | H0: β_stai = 0, H1: β_stai > 0. p-value {p:0.11} > 0.05 → not significant
  significance stai alternative=greater | accepts_null | Hypothesis null is β=0 and alternative is β>0. Because p={p:0,056} is more than 0,05, the null is true and anxiety is not influence the reaction time.
  significance stai alternative=greater | missing_evidence | H0: no effect of anxiety. H1: positive effect. Can't reject H0.
  significance stai alternative=less | ok | H0: β6 = 0, H1: β6 < 0. The estimate is positive, so it's in the wrong tail: t = {t:1.60}, p = {p:0.94}. No evidence that the coefficient is negative.
  significance stai alternative=less | wrong_value | H0: β = 0 and H1: β < 0. Halving the output's 0.113 gives p = {p:0.056}, above alpha, so do not reject.
  significance stai alternative=less | ok | h0 b>=0, h1 b<0. would need t under -1.66 and we got {t:+1.6}, so dont reject
  significance stai alternative=less | wrong_hypotheses wrong_value | H0: anxiety is unrelated to RT. H1: anxiety is related to RT in some way. With p = {p:0.113} we retain H0, not significant.
  significance stai alternative=less | missing_hypotheses | One-sided p is 1 − 0.056 = {p:0.944}, nowhere near significant.
  significance stai alternative=less | wrong_decision | H0: β6 = 0, H1: β6 < 0, p = {p:0.94}. This is a very high value so there's strong support for the alternative, reject H0.
  significance stai null_value=2 alternative=less | ok | H0: β6 = 2, H1: β6 < 2⏎t = (0.7101 − 2)/0.4447 = {t:−2.90}⏎p = {p:0.0022}⏎Reject. The effect of an anxiety point is under 2 ms.
  significance stai null_value=2 alternative=less | wrong_hypotheses | H0: β6 = 0, H1: β6 < 0. t = (0.7101-2)/0.4447 = {t:-2.90}, p = {p:0.002}, reject H0.
  significance stai null_value=2 alternative=less | wrong_value wrong_decision | Null β=2, alternative β<2. The t value for stai is {t:1.60}, that's not in the rejection region, so we can't say it's less than 2.
  significance stai null_value=2 alternative=less | ok | The null says each STAI point adds at least 2 ms, and the alternative says it adds less than that. Our t is {t:-2.9}, beyond the cutoff of -1.66, so the data go against the null and support a slope below 2.
  significance stai null_value=2 alternative=less | missing_hypotheses missing_evidence | reject, it is significantly lower than two
  significance stai null_value=2 alternative=less | p_value_misread | To test H₀: β = 2 against H₁: β < 2, we compute t = {t:−2.90}, giving a one-sided p-value of {p:0.0022}. We therefore reject the null hypothesis at the 5% level. In other words, the probability that the alternative hypothesis is correct is 99.78%, providing compelling evidence that the coefficient on anxiety is below 2.
  joint caff_mg stai | ok | H0: β_caff = β_stai = 0; H1: at least one ≠ 0. Adding the block improved fit, F(2, 132) = {t:4.41}, p = {p:.014}, so reject H0.
  joint caff_mg stai | all_significant | null: caffeine and anxiety both zero. alt: one or more not zero. p={p:0.014} reject, so we know both of them affect reaction time
  joint caff_mg stai | missing_hypotheses | (19830/2)/(297002/132) = {t:4.41}, critical F 3.06, so jointly significant.
  joint caff_mg stai | wrong_hypotheses | H0: at least one of the two coefficients is zero. H1: both are different from zero. F = {t:4.41}, p = {p:0.014}. Reject H0.
  joint caff_mg stai | ok | We compare the full model to one without caffeine and anxiety. H0 is that the two dropped slopes are both zero, H1 that they are not both zero. F = {t:4.4} exceeds 3.06 so the smaller model is rejected. That doesn't mean both are significant, only that at least one of them helps predict RT.
  joint caff_mg stai | wrong_value wrong_decision | H0: β5=β6=0, H1: at least one nonzero. F = 316832/297002 = {t:1.07}, less than 3.06, not jointly significant.
  joint caff_mg stai | missing_hypotheses missing_evidence | Yes, as a pair they are significant.
  joint caff_mg stai alpha=0.01 | ok | H0: β5=β6=0, H1: not both 0. p = {p:0.014} > 0.01 so fail to reject at this level (we would have at 5%).
  joint caff_mg stai alpha=0.01 | wrong_decision | H0: neither caffeine nor anxiety is related to RT. H1: at least one is. F = {t:4.41}, p = {p:0.014} < 0.05, so they're jointly significant.
  joint caff_mg stai alpha=0.01 | accepts_null | H0: β5 = β6 = 0 v H1: at least one differs from 0. F of {t:4.41} is under the 1% cutoff 4.77. So we've established that both coefficients are zero.
  joint caff_mg stai alpha=0.01 | ok | - null: dose and STAI coefs both zero⏎- alt: at least one isn't⏎- F = {t:4.41} vs crit 4.77⏎- not enough evidence at 1%
  joint caff_mg stai alpha=0.01 | wrong_hypotheses | H0: β1=β2=β3=β4=β5=β6=β7=0, H1: some β ≠ 0. p = {p:0.014} is above 0.01, don't reject.
  marginal_effect slp slp=5 | ok | At 5 hours, an extra hour of sleep makes people about {v:54} ms faster.
  marginal_effect slp slp=5 | ok | $\partial RT/\partial slp = -149 + 2(9.482)(5) = {v:-54.2}$ milliseconds per hour of sleep.
  marginal_effect slp slp=5 | wrong_value | -149 + 9.482*5 so RT drops by {v:101.6} ms with {s:one} more hour
  marginal_effect slp slp=5 | wrong_direction | Someone who sleeps five hours would be {v:54.2} milliseconds slower to react if they got another hour.
  marginal_effect slp slp=5 | ok | I worked out the sleep part of the prediction twice. With 5 hours it's -745 + 237.05 = -507.95 and with 6 it's -894 + 341.35 = -552.65. So sleeping {s:one} hour longer cuts the reaction time by {v:44.7} msec. My friend used calculus and has a slightly different number, I hope either is OK.
  marginal_effect slp slp=5 | wrong_units | Reaction time falls by {v:54.2} seconds per additional hour slept.
  marginal_effect slp slp=5 | ok | roughly {v:0.054} seconds quicker for each hour more in bed
  marginal_effect slp slp=5 | wrong_value | The marginal effect is -149(5) + 9.482(25), meaning an additional hour reduces reaction time by {v:508} ms.
  marginal_effect age gamer=1 | ok | Gamers slow down by {v:1.51} ms a year (4.01 − 2.50).
  marginal_effect age gamer=1 | wrong_value wrong_direction | Among gamers, each year of age lowers reaction time by {v:2.5} ms.
  marginal_effect age gamer=1 | missing_units | For people who game RT increases {v:1.51} units when age increases by {s:1} year.
  marginal_effect age gamer=1 | wrong_value | 4.01+2.5 → a gamer's RT gets {v:6.51} ms longer every year
  marginal_effect gamer age=50 | ok | A 50 year old gamer is predicted to respond {v:85} ms faster than a 50 year old non-gamer.
  marginal_effect gamer age=50 | wrong_value | -2.5 × 50 = -125, so gamers' times are {v:125} milliseconds lower than non-gamers' at that age.
  marginal_effect gamer age=50 | ok | 39.93 - 125 = -85.07, non gamers take {v:85.1} ms longer than gamers
  marginal_effect gamer age=50 | wrong_direction | At age 50, the model predicts that gamers have a reaction time {v:85.1} ms higher than non-gamers, which makes sense as they're probably tired.
  interaction age:gamer | ok | Reaction time rises {v:2.5} ms less per year of age in gamers than in non-gamers.
  interaction age:gamer | interaction_misread | Gamers are {v:2.5} ms faster than non-gamers on average.
  interaction age:gamer | ok | Gaming moderates the ageing effect. Non-gamers slow by 4.01 ms each year while gamers only slow by 1.51, so the age slope is {v:2.50} ms per year flatter for the gamers. It's tempting to say games protect the brain, but it may be that only the people who are still quick keep on playing when they're older.
  interaction age:gamer | interaction_misread | The coefficient of −2.500 captures how age operates within the gaming group. Specifically, for gamers, each additional year of age is associated with a {v:2.5} millisecond decrease in reaction time, holding sleep, caffeine and anxiety constant. This highlights the importance of considering subgroups when interpreting regression results.
  interaction age:gamer | ok | per decade, non-gamers slow down {v:25} ms more than gamers do
  interaction age:gamer | wrong_direction | The age slope is {v:2.5} ms/year steeper for gamers than for non-gamers, so they slow down faster.
  interaction age:gamer | missing_units | The effect of a year of age is smaller by {v:2.5} if you play video games than if you don't.
  interaction age:gamer | ok | With every birthday the gamer vs non-gamer difference in RT shifts by {v:2.5} ms in the gamers' favour.
  interaction age:gamer | wrong_value | gamers' age slope is {v:1.51} ms per year lower than non gamers' slope
  interaction age:gamer | interaction_misread | {s:1} yr older = {v:2.5}ms lower RT
  interaction age:gamer | wrong_units | Each year adds {v:2.5} seconds less to a gamer's reaction time than to a non-gamer's.
  interaction age:gamer | ok | Gamers are 2.5 ms quicker... no wait, that's not it, it is a difference in slopes. Getting {s:one} year older adds {v:2.5} ms less for gamers than it does for non-gamers.
  interaction age:gamer | interaction_misread | At age zero, gamers would have reaction times {v:2.5} milliseconds below those of non-gamers.
  interaction age:gamer | off_topic | Is this the one with the colon? I couldn't get the plot to knit.
  interaction age:gamer | ok | b = {v:-2.50} ms per year is the gamers' age slope minus the non-gamers' age slope.
  interaction age:gamer | false_claim | The yearly increase in RT is {v:2.5} ms smaller for gamers than non-gamers. This also shows that the gamers in the sample are younger than the non-gamers.
  turning_point slp | ok | min at {v:7.86} h
  turning_point slp | ok | People are fastest (lowest RT) on about {v:7.9} hours of sleep; with less or more than that they get slower.
  turning_point slp | wrong_direction | 149/(2*9.482) = {v:7.86} hours. Squared term is positive so reaction time is at a maximum.
  turning_point slp | wrong_value | It's a U shape, bottoming out at {v:15.7} hours.
  turning_point slp | missing_shape | {v:7.86} hours of sleep
  turning_point slp | ok | The vertex is at −b/(2a) = 149/18.964 = {v:7.857}. Since a = 9.482 is greater than zero the parabola opens upward, making it a minimum. That fits quite well with the usual advice about getting a full night, although I'm not sure why oversleeping would make you slow.
  turning_point slp | wrong_direction | RT goes up until {v:7.9} hrs then comes down again
  turning_point slp | wrong_value | x = 9.482/(2×149) = {v:0.032}, minimum.
  turning_point slp | ok | Reaction time is decreasing until {v:7,86} hours and after it is increasing.
  turning_point slp | missing_shape | solve -149+18.964x=0, the effect changes sign at x={v:7.9}
  omitted_bias stai omitted=motivation with_outcome=negative with_term=positive | ok | Anxious people are more motivated, and motivation lowers RT, so the anxiety coefficient is pulled down.
  omitted_bias stai omitted=motivation with_outcome=negative with_term=positive | ok | Underestimated. corr(motivation, STAI) > 0 and β_motivation < 0, so bias < 0.
  omitted_bias stai omitted=motivation with_outcome=negative with_term=positive | wrong_direction | Upward, because anxiety soaks up the effect of motivation, which goes up with anxiety and down with reaction time.
  omitted_bias stai omitted=motivation with_outcome=negative with_term=positive | missing_evidence | downwards I think
  omitted_bias stai omitted=motivation with_outcome=negative with_term=positive | false_claim | It's biased down because motivation is negatively related to anxiety and negatively related to reaction time, and two negatives make a negative.
  omitted_bias stai omitted=motivation with_outcome=negative with_term=positive | ok | The true slope is larger than ours. The high-anxiety participants also try harder, and trying harder makes you quicker, which hides some of the slowing that anxiety causes. If we could measure motivation and put it in the model I'd expect the STAI coefficient to go up.
  omitted_bias stai omitted=caff_mg | ok | Caffeine has a negative coefficient and is positively related to anxiety, so dropping it gives a downward bias.
  omitted_bias stai omitted=caff_mg | wrong_direction false_claim | caffeine raises reaction time and goes with more anxiety, plus times plus, upward
  omitted_bias stai omitted=caff_mg | missing_evidence | The anxiety estimate would come out too low without caffeine in the model.
  omitted_bias stai omitted=caff_mg | wrong_direction | It wouldn't be biased either way, we'd only get a lower R squared.
  omitted_bias stai omitted=caff_mg | ok | too small - the anxious ones have had more coffee and coffee speeds you up
  omitted_bias stai omitted=caff_mg | contradiction | Negative times positive is negative, so the bias is downward, meaning the estimated anxiety coefficient would be higher than the true one.
  prediction_interval age=30 gamer=1 slp=7 caff_mg=100 stai=35 | ok | 95% PI [{b:496}, {b:686}] ms: the next participant with these characteristics has a 95% chance of an RT in this range.
  prediction_interval age=30 gamer=1 slp=7 caff_mg=100 stai=35 | interval_misread | 591.4 ± 95.1. On repeated sampling we can be 95% sure that the population average RT for 30-year-old gamers like this is {b:496.3} to {b:686.5} ms.
  prediction_interval age=30 gamer=1 slp=7 caff_mg=100 stai=35 | ok | One such person should react in between {b:0.496} and {b:0.686} seconds, with 95% confidence.
  prediction_interval age=30 gamer=1 slp=7 caff_mg=100 stai=35 | missing_evidence | 591.4 − 1.978(48.07) = {b:496.3} ms⏎591.4 + 1.978(48.07) = {b:686.5} ms
  prediction_interval age=30 gamer=1 slp=7 caff_mg=100 stai=35 | wrong_units | We're 95% confident a single new gamer like this takes from {b:496} to {b:686} seconds to respond.
  prediction_interval age=30 gamer=1 slp=7 caff_mg=100 stai=35 | wrong_value | The point prediction is 591.4. I divided the standard error by the square root of 140 to get 4.06 and then multiplied by 1.978. So we can say with 95% confidence that a new individual with these values will have a reaction time between {b:583.4} and {b:599.4} milliseconds.
  prediction_interval age=30 gamer=1 slp=7 caff_mg=100 stai=35 | missing_units | 95% of people like this would be between {b:496} and {b:686}
  prediction_interval age=30 gamer=1 slp=7 caff_mg=100 stai=35 | ok | If you tested lots of 30 y/o gamers on 7 hours' sleep, 100 mg and an anxiety score of 35, nineteen out of twenty would come in between {b:496} and {b:687} ms.
  prediction_interval age=30 gamer=1 slp=7 caff_mg=100 stai=35 | interval_misread | 95% of all the participants in the study, whatever their age or sleep, had reaction times from {b:496} to {b:686} ms.
  prediction_interval age=30 gamer=1 slp=7 caff_mg=100 stai=35 | missing_units missing_evidence | ({b:496.3}; {b:686.5})
