formula: log(gas) ~ log(dung) + ret_d + ret_d^2 + tmp * dome + stir + pipe_m
simulate: 120
r_squared: 0.68
variables:
  gas: {label: daily biogas output, unit: litres}
  dung: {label: manure input, unit: kilograms, mean: 45, sd: 16}
  ret_d: {label: retention time, unit: days, mean: 38, sd: 13}
  tmp: {label: slurry temperature, unit: degrees Celsius, mean: 26, sd: 5}
  stir: {label: stirring time, unit: minutes, mean: 15, sd: 7}
  pipe_m: {label: pipe length, unit: metres, mean: 20, sd: 9}
  dome: {label: digester type, levels: {0: plastic bag digesters, 1: brick dome digesters}}
estimates: {Intercept: 1.6, "log(dung)": 0.88, ret_d: 0.055, "ret_d^2": -0.0006, tmp: 0.052, dome: 0.85, "tmp:dome": -0.03, stir: 0.005, pipe_m: 0.001}
answers: |
  significance log(dung) null_value=1 alternative=less | ok | H0: β1 = 1, H1: β1 < 1. t = (0.8633−1)/0.07545 = {t:−1.81}, one-sided p = {p:0.036}. Reject at 5%: gas grows less than proportionally with manure.
  significance log(dung) null_value=1 alternative=less | wrong_value wrong_decision | H0: β1=1; H1: β1<1. t={t:-1.81} and p={p:0.073}. It's above 0.05 so we cannot reject, no evidence the elasticity is below 1.
  significance log(dung) null_value=1 alternative=less | ok | Null is constant returns (elasticity equals one), alternative is decreasing returns (elasticity less than one). The t comes as {t:-1.81} only. For two tail test this would not be sufficient, but ours is left tail, where the cutoff is -1.659, and we are crossing it. So null stands rejected and the elasticity is less than one. Doubling the gobar will not double the gas.
  significance log(dung) null_value=1 alternative=less | wrong_decision | H0: β ≥ 1, H1: β < 1. t = {t:-1.81}. In absolute value it doesn't arrive to 1.96, so H0 is not rejected.
  significance log(dung) null_value=1 alternative=less | missing_hypotheses | p={p:0,036}<0,05 so elasticity significantly under 1
  significance log(dung) null_value=1 alternative=less | wrong_hypotheses wrong_value | H0: β1=0, H1: β1≠0. t={t:11.44}, p<{p:0.001}. Reject H0, manure is significant, and 0.86 is less than 1.
  significance log(dung) null_value=1 alternative=less | ok | H0 b=1 H1 b<1, two-sided p 0.073 → half {p:0.036} → reject, it is smaller than 1
  significance log(dung) null_value=1 | ok | H0: β1=1 versus H1: β1≠1. t = {t:-1.81}, p = {p:0.073}. We do not reject; the data are compatible with gas proportional to the dung.
  significance log(dung) null_value=1 | wrong_value wrong_decision | H0: elasticity = 1, H1: elasticity ≠ 1. t = 0.8633/0.07545 = {t:11.44} > 1.98, reject. It is different than 1.
  significance log(dung) null_value=1 | accepts_null | H0: β=1, H1: β≠1, p={p:0.073}>0.05. We accept the null hypothesis and conclude that the elasticity is equal 1.
  significance log(dung) null_value=1 | missing_hypotheses | 1 belongs to the interval [{b:0.714}; {b:1.013}], so the difference from 1 is not significant.
  significance log(dung) null_value=1 | wrong_hypotheses | H0: β1 = 0; H1: β1 = 1. t = {t:-1.81}, p = {p:0.073}, we fail to reject H0.
  significance log(dung) null_value=1 | missing_evidence | Null: coefficient is one. Alternative: it is other than one. Decision: do not reject the null.
  significance stir alternative=greater | ok | H0: β6 ≤ 0; H1: β6 > 0. t = {t:-0.58}, p = {p:0.72}. Not rejected. We have no evidence that mixing longer gives more gas.
  significance stir alternative=greater | wrong_value | H0: β6=0, H1: β6>0. R gives 0.56 and for one side I divide, p = {p:0.28}. Fail to reject, stirring is not shown to help.
  significance stir alternative=greater | ok | I expected that stirring helps, so H1 is β>0 and H0 is β=0. But the estimate came negative. In this case the half of the p-value is not correct, it should be 1 − 0.56/2 = {p:0.72}. That is very far above 0.05, thus I fail to reject H0 and can't say the coefficient is positive.
  significance stir alternative=greater | wrong_decision | H0: β6=0, H1: β6>0. p = {p:0.72} > 0.05, therefore reject H0, agitation increases the biogas.
  significance stir alternative=greater | false_claim | H0: β=0, H1: β>0. t={t:-0.58}, p={p:0.72}, don't reject. On the contrary the test shows that stirring significantly reduces the gas.
  significance stir alternative=greater | missing_hypotheses | wrong sign, t={t:-0.58}, cannot reject
  significance pipe_m alternative=less | ok | Ho: pipe length has zero or positive coefficient. Ha: negative coefficient. Since p={p:0.60} is not small, Ho is retained; no proof that long tubes lose gas.
  significance pipe_m alternative=less | wrong_hypotheses wrong_value | H0: β7=0⏎H1: β7≠0⏎t={t:0.26}, p={p:0.80}⏎not significant
  significance pipe_m alternative=less | missing_hypotheses missing_evidence | There is no evidences for a negative effect of the pipe.
  significance pipe_m alternative=less | p_value_misread | H0: β7=0 and H1: β7<0. The p value {p:0.60} says there is 60% chance the pipe has no effect. We fail to reject.
  significance pipe_m alternative=less | ok | H0: β7=0, H1: β7<0; {t:0,26} > −1,659; do not reject, not significantly negative
  joint stir pipe_m | ok | H0: β6=β7=0. H1: β6≠0 or β7≠0. F={t:0.19}, p={p:0.83}. We fail to reject, so stirring and pipe are not significant jointly.
  joint stir pipe_m | wrong_decision | H0: both zero. H1: at least one not zero. F = {t:0.19} is smaller than the critical 3.08, so we reject H0 and they are jointly significant.
  joint stir pipe_m | missing_hypotheses | Removing them almost doesn't move the RSS (9.643 to 9.676), F = {t:0.19}, so not jointly significant.
  joint stir pipe_m | accepts_null | H0: β6 = β7 = 0, H1: at least one is different. With p = {p:0.83} the H0 is correct: mixing time and tube length have no relation with the gas production.
  joint stir pipe_m | ok | My null hypothesis is that, when manure, days, temperature and type are already in the model, stirring and pipe length both have coefficient zero. Alternative is that one of them at least has not. I got F equal {t:0,19} with 2 and 111 df, and p-value {p:0,83}. It is much over 5 %, so there isn't enough evidence for keep these two variables.
  joint stir pipe_m | wrong_value | H0: β6=β7=0; H1: not both. F = {t:0.83}, p = {p:0.19}. Do not reject H0, not jointly significant.
  joint stir pipe_m | wrong_hypotheses | H0: stirring time and pipe length are not correlated between them. H1: they are correlated. F={t:0.19}, p={p:0.83}, fail to reject.
  joint stir pipe_m | missing_evidence | H0: β_stir = β_pipe = 0⏎H1: at least one ≠ 0⏎Not jointly significant.
  joint stir pipe_m | ok | null both slopes 0, alt at least one isnt, p {p:.83} > .05, keep null, no joint evidence
  joint stir pipe_m | off_topic | F = ((RSSr − RSSu)/q) / (RSSu/(n−k−1))
  joint stir pipe_m | wrong_hypotheses | H0: β1 = β2 = … = β8 = 0, H1: at least one slope is nonzero. F(2,111) = {t:0.19}; p = {p:0.83}. We don't reject H0.
  joint stir pipe_m | missing_hypotheses | No. p-value of the partial F is {p:0.83}, bigger than alpha, they're not significant as a group.
  marginal_effect ret_d ret_d=25 | ok | At 25 days, leaving the slurry {s:one} day more gives about {v:3.1}% more biogas.
  marginal_effect ret_d ret_d=25 | wrong_value | 0.06866 − 0.0007499×25 = 0.0499, so gas output rises {v:5.0}% per extra day.
  marginal_effect ret_d ret_d=25 | log_misread | Each additional day of retention produces {v:0.031} litres more gas when retention is 25 days.
  marginal_effect ret_d ret_d=25 | ok | The slope is b2 + 2·b3·x = 0.06866 − 0.0375 = 0.0312. As the dependent variable is in logarithm I convert it, e^0.0312 = 1.0317. Then the daily production is {v:3.17} per cent higher for {s:1} further day inside the tank. This is valid only near to 25 days.
  marginal_effect ret_d ret_d=25 | wrong_value | output up {v:6.9}% a day
  marginal_effect ret_d ret_d=25 | ok | log of gas increases by {v:0,031} for {s:1} day more
  marginal_effect ret_d ret_d=60 | ok | At 60 days it's already too long, {s:one} more day decreases the gas by {v:2.1}%.
  marginal_effect ret_d ret_d=60 | wrong_direction | When retention time is 60, each further day is associated to {v:2.13}% higher biogas output.
  marginal_effect ret_d ret_d=60 | log_misread | 0.06866-0.08999=-0.0213 so the output falls {v:0.0213} percent per day.
  marginal_effect ret_d ret_d=60 | ok | If the farmer shortens the retention by {s:a} day, starting from 60, he gains around {v:2.1} % of gas.
  marginal_effect ret_d ret_d=60 | wrong_value wrong_direction | It is 0.06866 − 0.0007499(60) = 0.0237, the biogas still increase {v:2.4}% with each day but slowly.
  marginal_effect tmp dome=1 | ok | In brick domes, {s:1} °C warmer slurry goes with {v:3.3}% more gas (5.536 − 2.210).
  marginal_effect tmp dome=1 | wrong_value | For the dome type each degree raises production by {v:5.5} percent.
  marginal_effect tmp dome=1 | ok | The digesters made of bricks produce {v:3,38}% more for every degree of temperature which is added.
  marginal_effect tmp dome=1 | wrong_value | Adding both coefficients 0.05536 + 0.0221, {s:one} degree gives {v:7.7}% more biogas in brick digesters.
  interaction tmp:dome | ok | The gain in gas from one degree more is {v:2.2} percentage points smaller in brick domes than in plastic bags.
  interaction tmp:dome | interaction_misread | In brick dome digesters, when temperature increases {s:1} degree the biogas decreases {v:2.2}%.
  interaction tmp:dome | ok | Both types like the heat but not equally. Plastic bag gets 5.5% per degree and brick dome gets 3.3% per degree. So the temperature effect is {v:2.21} points weaker for the dome. Maybe it's because the dome is under the ground, and the bacterias there are more protected.
  interaction tmp:dome | interaction_misread | Brick domes produce {v:2.21}% less gas than plastic bag ones.
  interaction tmp:dome | log_misread | Per degree, the dome's increase is {v:0.022} litres less than the bag's increase.
  interaction tmp:dome | ok | Advantage of the brick over the plastic shrinks by approx. {v:2.2} percentage points with each °C.
  interaction tmp:dome | wrong_direction | Dome digesters react more strongly to temperature than bag digesters, by {v:2.2} percentage points for each degree.
  interaction tmp:dome | ok | bags: temp slope on ln(gas) is {v:0.0221} steeper than for domes
  interaction tmp:dome | wrong_value | The effect of a degree on output is {v:22} percentage points lower for brick than plastic.
  interaction tmp:dome | interaction_misread | Holding all other constant, a {s:one} degree increase of slurry temperature is associated with a {v:2.2}% reduction in daily biogas output.
  interaction tmp:dome | ok | Warming the slurry by {s:1} degree helps the plastic bag about {v:2,2} % points more than it helps the brick one.
  interaction tmp:dome | contradiction | The effect per degree is {v:2.2} percentage points lower for domes than for bags, so domes gain more from every degree than bags do.
  interaction tmp:dome | wrong_variable | One more day of retention raises the gas {v:2.2} percentage points less in dome digesters than in bag digesters.
  interaction tmp:dome | off_topic | ???
  interaction tmp:dome | log_misread | When temperature is up by {s:1}%, the response of gas is {v:0.022}% lower in brick dome than in plastic bag.
  turning_point ret_d | ok | Gas output is maximal with {v:45.8} days of retention.
  turning_point ret_d | ok | 0.06866 / 0.0014998 = {v:45,78} → sad face parabola, so max
  turning_point ret_d | missing_shape | After more or less {v:46} days the sign of the effect changes.
  turning_point ret_d | wrong_direction | {v:45.8} days; minimum (second derivative −0.0015 < 0)
  turning_point ret_d | wrong_value | The optimum is {v:91.6} days, where the production has its peak.
  turning_point ret_d | ok | Keeping the manure longer is good in the beginning since the bacteria need time, but from day {v:46} onward the production begins to decline. I found it by dividing 0.06866 by two times 0.0007499. The negative square confirm that is the highest point.
  turning_point ret_d | wrong_value | maximum at 0.06866/(2×0.007499) = {v:4.58} days
  turning_point ret_d | wrong_units | It is a maximum, reached at {v:45.8} hours of retention.
  turning_point ret_d | missing_shape | ret_d = {v:45.78}
  turning_point ret_d | ok | Not a minimum but a maximum, at about {v:46} days.
  omitted_bias stir omitted=owner~training with_outcome=positive with_term=positive | ok | Trained owners stir more and they also obtain more gas for other reasons, so the stirring coefficient is biased upward.
  omitted_bias stir omitted=owner~training with_outcome=positive with_term=positive | wrong_direction | It must be downward, because we got negative coefficient and stirring should be positive.
  omitted_bias stir omitted=owner~training with_outcome=positive with_term=positive | ok | Cov(training, stir) > 0 and β_training > 0, so E[b] > β. Upward.
  omitted_bias stir omitted=owner~training with_outcome=positive with_term=positive | missing_evidence | The bias goes in the positive direction.
  omitted_bias stir omitted=owner~training with_outcome=positive with_term=positive | wrong_direction | Training is related positively to both, but it only goes to the error term and makes the standard error bigger. The coefficient remains unbiased.
  omitted_bias stir omitted=owner~training with_outcome=positive with_term=positive | false_claim | Upward, because training is positively related with the gas and has no relation with the stirring time.
  omitted_bias log(dung) omitted=sand~in~the~tank with_outcome=negative with_term=positive | ok | More manure brings more sand inside, and the sand reduces the gas. So manure seems less productive than it truly is: downward bias.
  omitted_bias log(dung) omitted=sand~in~the~tank with_outcome=negative with_term=positive | ok | The elasticity is too low. Sand has a negative effect on output and a positive correlation with manure input, and the multiplication of these is negative. It can be the explanation why we found the elasticity under one in the previous exercise; with clean tanks perhaps it would be nearer to one.
  omitted_bias log(dung) omitted=sand~in~the~tank with_outcome=negative with_term=positive | wrong_direction | sand + with dung, − with gas, so the coefficient is overestimated
  omitted_bias log(dung) omitted=sand~in~the~tank with_outcome=negative with_term=positive | missing_evidence | Underestimated, the true one is bigger.
  omitted_bias log(dung) omitted=sand~in~the~tank with_outcome=negative with_term=positive | false_claim | Downward as both relations are negative.
  omitted_bias log(dung) omitted=sand~in~the~tank with_outcome=negative with_term=positive | missing_evidence | Sand is a confounder which we did not control, and it cause a negative bias.
  prediction_interval dung=50 ret_d=40 tmp=28 dome=1 stir=10 pipe_m=15 | ok | A new digester with these values will produce between {b:1,510} and {b:4,960} litres a day, with 95% confidence.
  prediction_interval dung=50 ret_d=40 tmp=28 dome=1 stir=10 pipe_m=15 | log_misread | 7.916 ± 0.593, so we are 95% sure that one such digester gives from {b:7.32} to {b:8.51} litres of gas.
  prediction_interval dung=50 ret_d=40 tmp=28 dome=1 stir=10 pipe_m=15 | ok | 95% of the brick digesters operated like this make {b:1.5} to {b:5.0} cubic metres of biogas daily.
  prediction_interval dung=50 ret_d=40 tmp=28 dome=1 stir=10 pipe_m=15 | missing_evidence | e^7.323 = {b:1514} L and e^8.509 = {b:4961} L
  prediction_interval dung=50 ret_d=40 tmp=28 dome=1 stir=10 pipe_m=15 | interval_misread | With 95 % confidence the expected (mean) output of the population of such digesters lies between {b:1 510} and {b:4 960} litres.
  prediction_interval dung=50 ret_d=40 tmp=28 dome=1 stir=10 pipe_m=15 | ok | The interval in logs is 7.32 to 8.51, and I have to take the antilog for return to litres. Suppose a family builds one dome and feeds it 50 kg as in the question. We can promise them with 95% certainty that they get at least {b:1500} litres and at most {b:5000} litres per day. Honestly it is not very informative.
  prediction_interval dung=50 ret_d=40 tmp=28 dome=1 stir=10 pipe_m=15 | missing_units | one new case, 95% confident: gas between {b:1514} and {b:4961}
  prediction_interval dung=50 ret_d=40 tmp=28 dome=1 stir=10 pipe_m=15 | wrong_value | For an individual digester, there is 95% chance the output is between {b:2030} and {b:3700} litres.
  prediction_interval dung=50 ret_d=40 tmp=28 dome=1 stir=10 pipe_m=15 | false_claim | We are 95% confident a single new digester gives {b:1510}–{b:4960} litres. This is narrower than the confidence interval for the mean because it's only one digester.
  prediction_interval dung=50 ret_d=40 tmp=28 dome=1 stir=10 pipe_m=15 | missing_units missing_evidence | {b:1510} < y < {b:4960}
  significance log(dung) null_value=1 | ok | H0 elasticity is unitary, H1 it is not. |t|={t:1.81} stays under 1.98. No significant difference from 1, H0 not rejected.
  significance pipe_m alternative=less | ok | Our hypotheses: H0 β7=0, H1 β7<0. The estimate is even a bit positive, and the left tail p is {p:0.6}, so of course we can't reject. Nothing indicates the hose length reduces the output.
  joint stir pipe_m | ok | $H_0:\beta_6=\beta_7=0$, $H_1$: otherwise. $F={t:0.19}<3.08$. Cannot reject, jointly insignificant.
  marginal_effect ret_d ret_d=60 | ok | {v:-2.1}% gas per extra day
  marginal_effect tmp dome=1 | ok | For the brick type I sum the main effect with the interaction and get 0.0333, it means that heating by {s:one} degree brings roughly {v:3.3} percent more of biogas.
  interaction tmp:dome | ok | Plastic digesters are more sensitive for temperature than the brick ones; their percent gain per degree is higher by {v:2.2} points.
  turning_point ret_d | ok | The most gas is obtained if the slurry stays {v:45.8} days, not more not less.
  omitted_bias stir omitted=owner~training with_outcome=positive with_term=positive | ok | Who took the course mixes longer, and who took the course has higher output. Mixing gets the merit of the course, so the bias is positive.
  prediction_interval dung=50 ret_d=40 tmp=28 dome=1 stir=10 pipe_m=15 | ok | exp(7.323), exp(8.509): the next such plant has 95% chance of giving {b:1514}-{b:4961} L/day
