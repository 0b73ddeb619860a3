formula: log(wkpay) ~ goals * foreign + age + age^2 + log(attend) + inj_wk
simulate: 320
r_squared: 0.55
variables:
  wkpay: {label: weekly pay, unit: thousands of euros}
  goals: {label: goals last season, unit: goals, mean: 7, sd: 5}
  age: {label: age, unit: years, mean: 26, sd: 4.5}
  attend: {label: club attendance, unit: spectators, mean: 24000, sd: 11000}
  inj_wk: {label: time injured, unit: weeks, mean: 5, sd: 4}
  foreign: {label: origin, levels: {0: domestic players, 1: foreign players}}
estimates: {Intercept: -13.2, goals: 0.03, foreign: -0.05, "goals:foreign": 0.028, age: 0.42, "age^2": -0.0073, "log(attend)": 1.0, inj_wk: -0.002}
answers: |
  significance log(attend) null_value=1 | ok | H0: elasticity = 1, H1: elasticity ≠ 1. t = (0.8838-1)/0.06295 = {t:-1.85}, p = {p:0.066}. Fail to reject.
  significance log(attend) null_value=1 | ok | The null is that wages move in proportion to crowds (β5 = 1), the alternative that they don't. The 95% CI runs from {b:0.76} to {b:1.01}, and 1 is just inside, so we can't rule out unit elasticity.
  significance log(attend) null_value=1 | wrong_value wrong_decision | H0: β=1, H1: β≠1. Output shows t = {t:14.04} with three stars so reject, it's different from one.
  significance log(attend) null_value=1 | accepts_null | H0: β5 = 1 against H1: β5 ≠ 1. The statistic {t:-1.85} lies between -1.968 and 1.968, so we accept H0: the elasticity is exactly one.
  significance log(attend) null_value=1 | wrong_hypotheses wrong_value wrong_decision | We test whether attendance matters for pay, so H0: β5 = 0 and H1: β5 ≠ 0. Dividing 0.8838 by its standard error gives t = {t:14.0}, which is huge. I reject the null and conclude that clubs with bigger gates pay significantly more, as anyone who follows football could have told you.
  significance log(attend) null_value=1 | missing_hypotheses | abs t = {t:1.85} < 1.97, not significantly different from 1
  significance log(attend) null_value=1 | wrong_value wrong_decision | H0: β = 1; H1: β ≠ 1; t = {t:-1.85}; p = {p:0.033}; reject at 5%.
  significance log(attend) null_value=1 | missing_evidence | Null: coefficient equals one. Alternative: it doesn't equal one. There isn't enough evidence to reject the null.
  significance log(attend) null_value=1 alternative=less | ok | H0: β5 ≥ 1, H1: β5 < 1. t = {t:-1.85} < -1.65 → reject. Pay is inelastic with respect to attendance.
  significance log(attend) null_value=1 alternative=less | ok | Here H0 is β = 1 and H1 is β < 1. It's the same t as the last part, {t:−1.85}, but now all of the 5% is in the left tail, so the p-value of 0.066 gets cut in half to {p:0.033}. This time we do reject. It seems a bit like cheating that the answer changes, but there's evidence that pay grows less than proportionally with the crowd.
  significance log(attend) null_value=1 alternative=less | wrong_value wrong_decision | H0: β=1 vs H1: β<1. t={t:-1.85}, p={p:0.066}>0.05. No evidence it is below 1.
  significance log(attend) null_value=1 alternative=less | wrong_hypotheses | H0: β ≤ 1⏎H1: β > 1⏎t = {t:-1.85}, one-sided p = {p:0.033}, reject H0
  significance log(attend) null_value=1 alternative=less | missing_hypotheses | With a left-tail p of {p:0.033} the elasticity is significantly under one.
  significance log(attend) null_value=1 alternative=less | wrong_decision | Ho: B5 = 1, Ha: B5 < 1. I get t = {t:-1.85}. The critical value is 1.968 and we don't reach it, so fail to reject.
  significance log(attend) null_value=1 alternative=less | ok | nul hypothesis elasticity is 1, alternativ is smaller then 1. p={p:0,033} so we refuse the nul at 5%
  significance log(attend) null_value=1 alternative=less | wrong_hypotheses | H0: attendance has no effect on pay. H1: its coefficient is less than 1. t = {t:-1.85}, p = {p:0.033}, so reject the null.
  significance inj_wk alternative=less | ok | H0: β6=0, H1: β6<0, t={t:-1.34}, p={p:0.091}. Not significant at 5%, though it would be at 10%.
  significance inj_wk alternative=less | ok | Null: weeks out injured don't reduce wages. Alternative: they do reduce them. The one-tailed p-value ({p:0.09}) is above 0.05, so the evidence for an injury penalty isn't strong enough. Contracts are fixed for years so that's plausible.
  significance inj_wk alternative=less | wrong_value | H0 β=0 / H1 β<0 / p = {p:0.18} / don't reject
  significance inj_wk alternative=less | wrong_decision wrong_value | H0: β6 = 0, H1: β6 < 0. p is 0.091 and since it's one-sided I halve it to {p:0.045}, which is below 0.05. Reject: injuries lower pay.
  significance inj_wk alternative=less | missing_hypotheses missing_evidence wrong_decision | The coefficient has a minus sign so yes it is significantly less than zero.
  significance inj_wk alternative=less | contradiction | H0: β = 0, H1: β < 0. Since p = {p:0.091} > 0.05 we fail to reject H0. Therefore time injured has a significant negative effect on pay.
  significance inj_wk alternative=less | missing_hypotheses | {t:-1.34} doesn't get past -1.65, fail to reject.
  significance inj_wk alternative=less | p_value_misread | H0: injury slope is 0, H1: it's negative. p = {p:0.091}, i.e. the null has a 9.1% probability of being right, which is too high to reject it.
  joint log(attend) inj_wk | ok | H0: β5 = β6 = 0; H1: at least one nonzero. F = {t:100.7}, p < {p:0.001}. Reject, jointly significant.
  joint log(attend) inj_wk | all_significant | H0: both zero, H1: at least one not zero. F(2,312) = {t:101} is enormous, so we reject and conclude that attendance is significant and injury time is significant too.
  joint log(attend) inj_wk | ok | The restricted model assumes crowd size and injuries have no effect on log pay (H0), versus at least one of them having some effect (H1). F = (55.31/2)/(85.70/312) = {t:100.7}, far over the critical value of about 3.02, so the restrictions are rejected. Almost all of this must be coming from attendance, as injuries weren't significant alone.
  joint log(attend) inj_wk | missing_hypotheses | anova() gives F = {t:100.68}, p < {p:2.2e-16} so keep them, they're jointly significant
  joint log(attend) inj_wk | wrong_value | H0: β5=β6=0 H1: not both 0. F = (55.31/2)/(141.011/312) = {t:61.2} > 3.02, reject.
  joint log(attend) inj_wk | wrong_hypotheses | Null is that none of the predictors in the regression explain pay; alternative is that at least one does. F = {t:101}, p < {p:0.001}, so the model as a whole is useful.
  joint log(attend) inj_wk | wrong_decision | H0: β_attend = β_inj = 0, H1: at least one ≠ 0. F = {t:101}, which is greater than 0.05, so we fail to reject H0.
  joint log(attend) inj_wk | missing_evidence | H0: attendance and injury coefs are both 0. H1: one or both aren't. Reject H0 - together they matter.
  joint log(attend) inj_wk | ok | $H_0:\beta_5=\beta_6=0$, $H_1$: $H_0$ is false. $F_{2,312}={t:101}>3.02$, reject $H_0$.
  joint log(attend) inj_wk | wrong_hypotheses | H0: β5 ≠ 0 and β6 ≠ 0. H1: β5 = β6 = 0. F = {t:100.7}, p<{p:.001}, they are jointly significant.
  joint log(attend) inj_wk | missing_hypotheses missing_evidence | jointly significant, very
  joint log(attend) inj_wk | ok | Null: neither ln attendance nor weeks injured belongs in the model. Alternative: at least one does. p is below {p:0.0001}, so at least one of the two is related to wages.
  marginal_effect age age=24 | ok | 0.3205 − 2(0.005521)(24) = 0.0555, so at 24 another year raises weekly pay by about {v:5.5}%.
  marginal_effect age age=24 | ok | A 24-year-old can expect roughly {v:5.7} percent more for being {s:a} year older (exp(0.0555) − 1).
  marginal_effect age age=24 | log_misread | At age 24 one additional year increases pay by {v:0.0555} thousand euros a week.
  marginal_effect age age=24 | wrong_value | pay +{v:32}% per year
  marginal_effect age age=24 | wrong_value | We need both age terms since there's a square in there. 0.3205 − 0.005521 × 24 = 0.188. The outcome is logged so I multiply by 100, and get that a 24 year old's wages rise by around {v:18.8}% with each extra year, keeping goals, club size and injuries the same.
  marginal_effect age age=24 | ok | log pay goes up by {v:0.055} for {s:one} more year
  marginal_effect age age=33 | ok | At 33 he's past it: each further year knocks about {v:4.4}% off his wages.
  marginal_effect age age=33 | log_misread | The derivative is -0.0439, so pay falls {v:0.044}% per year at that age.
  marginal_effect age age=33 | wrong_direction | For a 33 year old, an additional year is associated with {v:4.4}% higher weekly pay.
  marginal_effect age age=33 | ok | From {s:33} to {s:34}, ln(pay) changes by 0.3205 − 0.005521(67) = −0.0494, which is a pay cut of about {v:4.8}%.
  marginal_effect age age=33 | wrong_value wrong_direction | 0.3205+2*0.005521*33=0.685 so salary grows {v:68.5}% each year
  marginal_effect goals foreign=1 | ok | Foreign players earn about {v:5.7}% more per extra goal (0.01998 + 0.0369).
  marginal_effect goals foreign=1 | wrong_value | Every goal adds {v:2.0}% to an overseas player's weekly pay.
  marginal_effect goals foreign=1 | log_misread | For foreigners, a {s:1}% rise in goals gives a {v:0.057}% rise in pay.
  marginal_effect goals foreign=1 | ok | If the player is from abroad, {s:one} goal more make his salary {v:5,85} % bigger, ceteris paribus.
  marginal_effect goals foreign=1 | log_misread | each goal is worth an extra €{v:57} a week to a foreign player
  interaction goals:foreign | ok | The pay rise for each goal is about {v:3.7} percentage points bigger for foreign players than for domestic ones.
  interaction goals:foreign | interaction_misread | Foreign players are paid {v:3.69}% more than domestic players, holding everything else constant.
  interaction goals:foreign | ok | Home-grown players get about 2.0% per goal and imports get about 5.7%. The coefficient is the gap between those two returns, so a goal is rewarded {v:3.7} percentage points more if you're foreign. Possibly foreign strikers have more offers from other leagues and their agents can use a good season to bargain.
  interaction goals:foreign | interaction_misread | if a foreign player scores {s:one} more goal his pay goes up {v:3.7}%
  interaction goals:foreign | log_misread | A goal adds {v:0.0369} thousand euros more to weekly pay for foreign players than for domestic players.
  interaction goals:foreign | ok | The foreign premium over domestic players grows by roughly {v:3.7}% with each goal scored.
  interaction goals:foreign | wrong_direction | Return to a goal is {v:3.7} percentage points lower for foreigners than locals.
  interaction goals:foreign | ok | slope of ln(pay) on goals is {v:0.0369} higher for foreign vs domestic
  interaction goals:foreign | log_misread | Foreign players get {v:0.037}% more per goal than domestic players get per goal.
  interaction goals:foreign | wrong_value | The goal effect for foreign players exceeds the goal effect for domestic players by {v:5.7} percentage points.
  interaction goals:foreign | interaction_misread | Each goal scored last season raises a player's weekly wage by approximately {v:3.7}%.
  interaction goals:foreign | ok | Domestic players gain about {v:3.7} percentage points less in pay from an additional goal than foreign players do.
  interaction goals:foreign | interaction_misread log_misread | foreigners earn {v:36.9} euros a week more than domestic players
  interaction goals:foreign | ok | **Interpretation:** Each additional goal is associated with an *extra* {v:3.76}% increase in weekly pay for foreign players, over and above the increase that domestic players receive.
  interaction goals:foreign | wrong_variable | Getting {s:one} year older raises pay by {v:3.7} percentage points more for foreign players than domestic.
  interaction goals:foreign | off_topic | Footballers are overpaid anyway wherever they come from.
  turning_point age | ok | Pay peaks at {v:29}.
  turning_point age | ok | 0.3205/(2 × 0.005521) = {v:29.03} years; max, since age² has a negative sign.
  turning_point age | wrong_value | maximum at age {v:58}, which seems old for a footballer but that's what 0.3205/0.005521 gives
  turning_point age | missing_shape | The turning point comes at {v:29.0} years old.
  turning_point age | wrong_direction | Wages hit their lowest at {v:29} and recover afterwards.
  turning_point age | ok | Taking logs doesn't move the turning point, so I can use the usual formula, which gives about {v:twenty-nine}. Up to then players earn more each year and after it they earn less, so it's a hump. That's about when most of them sign their last big contract.
  turning_point age | wrong_value | It's a max. -0.3205/(2*-0.05521) = {v:2.9} years
  turning_point age | ok | age {v:29}, not a minimum but a maximum
  turning_point age | wrong_direction wrong_value | minimum, {v:58.1}
  turning_point age | missing_shape | d ln(pay)/d age = 0.3205 − 0.011042·age = 0 ⇒ age = {v:29.03}
  omitted_bias log(attend) omitted=owner~wealth with_outcome=positive with_term=positive | ok | Too high. Rich owners go with big crowds and rich owners pay more, so part of what looks like an attendance effect is really the owner's money.
  omitted_bias log(attend) omitted=owner~wealth with_outcome=positive with_term=positive | ok | both relations are positive → positive bias
  omitted_bias log(attend) omitted=owner~wealth with_outcome=positive with_term=positive | missing_evidence | The elasticity is overstated, the real one is lower.
  omitted_bias log(attend) omitted=owner~wealth with_outcome=positive with_term=positive | wrong_direction | Wealth increases pay and increases attendance, hence the true attendance coefficient must be even bigger than the one we estimated.
  omitted_bias log(attend) omitted=owner~wealth with_outcome=positive with_term=positive | wrong_direction | With over three hundred players the sample is large enough that the estimate is unbiased.
  omitted_bias log(attend) omitted=owner~wealth with_outcome=positive with_term=positive | false_claim | Upward, as wealthy owners tend to have smaller crowds and pay lower wages, and the signs are the same.
  omitted_bias inj_wk omitted=fitness with_outcome=positive with_term=negative | ok | Fitter players are injured less and paid more, so the bias is downward and injuries look more costly than they are.
  omitted_bias inj_wk omitted=fitness with_outcome=positive with_term=negative | ok | Using the formula E(b) = β + γδ, γ is the effect of fitness on pay, which is positive, and δ is the slope of fitness on weeks injured, which is negative. Their product is negative. So on average our estimate lies below the true coefficient.
  omitted_bias inj_wk omitted=fitness with_outcome=positive with_term=negative | wrong_direction | upward bc fitness is good for pay
  omitted_bias inj_wk omitted=fitness with_outcome=positive with_term=negative | missing_evidence | Biased downward (too negative).
  omitted_bias inj_wk omitted=fitness with_outcome=positive with_term=negative | false_claim | Downward, because the direction of the bias is always the same as the sign of the estimated coefficient.
  omitted_bias inj_wk omitted=fitness with_outcome=positive with_term=negative | ok | fitness: + with wage, − with injury. Opposite signs so down.
  prediction_interval goals=10 foreign=0 age=27 attend=30000 inj_wk=2 | ok | In logs 2.275 to 4.351. Exponentiating, we're 95% confident that an individual player like this earns between €{b:9,730} and €{b:77,600} a week.
  prediction_interval goals=10 foreign=0 age=27 attend=30000 inj_wk=2 | log_misread | 3.313 ± 1.038, so a new player like this will earn {b:2.27} to {b:4.35} thousand euros per week with 95% confidence.
  prediction_interval goals=10 foreign=0 age=27 attend=30000 inj_wk=2 | ok | 95% of such players make between {b:9.7} and {b:77.6} thousand euros weekly, which is so wide it's nearly useless
  prediction_interval goals=10 foreign=0 age=27 attend=30000 inj_wk=2 | interval_misread | The average weekly wage for domestic 27 year olds with these stats is between {b:9.73} and {b:77.6} thousand euros (95% confidence).
  prediction_interval goals=10 foreign=0 age=27 attend=30000 inj_wk=2 | missing_evidence | €{b:9.7}k – €{b:77.6}k
  prediction_interval goals=10 foreign=0 age=27 attend=30000 inj_wk=2 | wrong_units | There's a 95% chance that one such footballer is paid from {b:9.73} to {b:77.6} euros a week.
  prediction_interval goals=10 foreign=0 age=27 attend=30000 inj_wk=2 | log_misread | First I converted the prediction back, exp(3.313) = 27.5 thousand. Then the margin of error is 1.968 × 0.5276 = 1.04. So we can be 95% confident that a single player with these characteristics has weekly pay between {b:26.4} and {b:28.5} thousand euros.
  prediction_interval goals=10 foreign=0 age=27 attend=30000 inj_wk=2 | ok | If the club sign one new player with this profile, his pay is with 95% probability from {b:9 730} to {b:77 600} euro.
  prediction_interval goals=10 foreign=0 age=27 attend=30000 inj_wk=2 | missing_units | After anti-logging, 95% sure a particular player's pay is between {b:9.73} and {b:77.6}.
  prediction_interval goals=10 foreign=0 age=27 attend=30000 inj_wk=2 | wrong_value | exp(3.313 ± 0.5276): one new player gets {b:16.2} to {b:46.6} thousand euros, 95% of the time.
