formula: dur ~ log(uiben) + age + retrain
n: 32
r_squared: 0.19
variables:
  dur: {label: unemployment duration, unit: weeks, mean: 24, sd: 10}
  uiben: {label: unemployment benefit, unit: dollars, mean: 380, sd: 150}
  age: {label: age, unit: years, mean: 40, sd: 11}
  retrain: {label: retraining programme, levels: {0: untrained, 1: retrained}, mean: 0.4, sd: 0.5}
estimates:
  Intercept: {estimate: -37.5, std_error: 26.4}
  log(uiben): {estimate: 9.6, std_error: 4.4}
  age: {estimate: 0.16, std_error: 0.155}
  retrain: {estimate: -2.8, std_error: 3.45}
answers: |
  slope log(uiben) | ok | level-log: Δy ≈ (β/100)%Δx ⇒ {s:1}% higher UI → {v:0.096} wks longer, age & retrain fixed
  slope log(uiben) | ok | A {s:10}% more generous cheque stretches the spell by about {v:0.91} weeks (9.6 × ln1.1) for people of the same age and training status.
  slope log(uiben) | log_misread | Each extra dollar of benefit lengthens unemployment by {v:9.6} weeks, other things equal.
  slope log(uiben) | log_misread | benefits +{s:1}% ⇒ duration +{v:9.6}%, c.p.
  slope log(uiben) | ok | Double the dole and people stay jobless {v:6.65} weeks longer, holding the rest.
  slope log(uiben) | missing_hold_constant | moral hazard!! {s:10}% more benefits = {v:0.96} more weeks out of work
  slope log(uiben) | wrong_direction | A {s:10}% benefit cut prolongs the search by about {v:1.0} week, controlling for age and retraining.
  slope log(uiben) | ok | A {s:10}% benefit cut shortens the search by about {v:1.0} week, controlling for age and retraining.
  slope log(uiben) | missing_units | {s:1}% ↑ uiben → dur ↑ {v:0.096}, others held
  slope log(uiben) | log_misread missing_hold_constant | If the allowance is {s:1}% bigger, the person is unemployed {v:9.6} weeks more.
  slope log(uiben) | ok | $\Delta\ln(uiben)={s:1}\Rightarrow\Delta\widehat{dur}=+{v:9.6}$ weeks, ceteris paribus
  slope log(uiben) | swapped_variables | Being out of work {s:1}% longer raises the benefit by {v:0.096} dollars, all else constant.
  slope log(uiben) | wrong_units | For given age and programme status, {s:1}% more benefit adds {v:0.096} months of unemployment.
  slope log(uiben) | ok | 0.096 wk × 7 = {v:0.67} days more joblessness per {s:1}% of benefit, nothing else varying
  slope log(uiben) | wrong_value | Raise payments {s:20}% and spells last {v:5.2} weeks longer with age and retraining fixed
  slope log(uiben) | contradiction | {s:1}% more benefit adds {v:0.096} weeks or maybe {v:9.6} weeks, holding others constant, one of those
  slope log(uiben) | missing_hold_constant | When the indemnity grow of {s:1} %, the unemployment is during {v:0,096} week more in average
  slope age | ok | {s:10} yrs older → {v:1.6} wks longer spell, same benefit, same training
  slope age | missing_hold_constant | every birthday tacks {v:0.16} weeks onto the job hunt
  slope age | ok | Someone {s:a} year younger finds work {v:0.16} weeks sooner, net of benefit level and retraining.
  slope age | wrong_direction | Someone {s:a} year older finds work {v:0.16} weeks sooner, net of benefit level and retraining.
  slope age | log_misread | The model has a log so {s:one} more year of age means {v:16}% longer duration, others equal.
  slope age | missing_units | ∂dur/∂age = +{v:0.16} per year holding uiben, retrain
  slope age | ok | comparing a 50 y/o with an otherwise identical 30 y/o, the older is unemployed {v:3.2} weeks longer. (not significant, n is tiny)
  slope age | wrong_units missing_hold_constant | {v:0.16} more days unemployed for each year of age
  slope age | swapped_variables missing_hold_constant | Each additional week of unemployment makes the claimant {v:0.16} years older on average.
  slope age | false_claim | Per year of age the spell is {v:0.16} weeks longer, other variables constant, and this is highly significant.
  slope age | missing_units missing_hold_constant | age +{s:1}, dur +{v:.16}
  slope age | wrong_variable | With the rest fixed, {s:one} more year of work experience extends unemployment by {v:0.16} weeks.
  slope retrain | ok | Retrained claimants get back to work {v:2.8} weeks faster than untrained ones of equal age and benefit.
  slope retrain | wrong_direction | Retrained claimants get back to work {v:2.8} weeks slower than untrained ones of equal age and benefit.
  slope retrain | reference_missing | retrain=1: {v:-2.8} weeks, cet. par.
  slope retrain | ok | skip the course and you wait {v:2.8} wks longer than those who took it, all else the same
  slope retrain | missing_hold_constant | $\bar d_{trained}-\bar d_{untrained}$: the trained have spells {v:2.8} weeks shorter
  slope retrain | reference_missing missing_hold_constant | The programme shaves {v:2.8} weeks off.
  slope retrain | wrong_units | Participants are unemployed {v:2.8}% less time than non-participants, controlling for age and benefits.
  slope retrain | ok | Treated vs untreated: about {v:20} days less unemployment ({v:2.8} weeks), conditional on the covariates.
  slope retrain | wrong_value | Holding age and benefit, trainees spend {v:3.45} fewer weeks unemployed than non trainees
  slope retrain | off_topic | Governments should invest in skills because of automation.
  slope retrain | wrong_direction | Compared to the untrained, retraining doesn't cut spells by {v:2.8} weeks when age and benefit are equal.
  significance log(uiben) | ok | H0: β1=0, H1: β1≠0. t = 9.6/4.4 = {t:2.18} > t(28)=2.048 ⇒ reject, narrowly
  significance log(uiben) alpha=0.01 | ok | $H_0:\beta_1=0$, $H_a:\beta_1\neq0$; ${t:2.18}<2.763$; cannot reject at the 1\% level
  significance log(uiben) alpha=0.01 | wrong_decision | Zero vs nonzero benefit effect. t={t:2.18}>1.96 hence significant at 1%.
  significance log(uiben) | missing_hypotheses | benefits are significant, p={p:0.038}
  significance log(uiben) | p_value_misread | H0 β=0, H1 β≠0. Reject, as there's only a {p:3.8}% probability that benefits have no effect.
  significance log(uiben) alpha=0.1 | ok | Null is benefits don't affect duration, alternative they do. {p:0.038} < 0.10 so there's evidence they do.
  significance log(uiben) | wrong_decision | H0: β1=0, H1: β1≠0, p={p:0.038}. That is above zero so we keep H0; not significant.
  significance log(uiben) | wrong_hypotheses | H0: β1>0, H1: β1=0. p={p:.038}<.05 → significant
  significance age | ok | β_age=0 (H0) vs ≠0 (H1). t={t:1.03}, p={p:.31}: DNR. With n=32 there could well be an effect we can't see.
  significance age | accepts_null | β_age=0 (H0) vs ≠0 (H1). t={t:1.03}, p={p:.31}: H0 is true, there's no age discrimination effect on duration.
  significance age | missing_hypotheses | t about {t:1.0}, nowhere near 2, so not significant
  significance age | wrong_decision | Null: no age effect. Alt: an age effect. p={p:0.31} > 0.05, so the null is rejected.
  significance age | wrong_value | H0: β2=0; H1: β2≠0; p = {p:0.16} > 0.05; fail to reject
  significance age | missing_evidence | We test β2=0 against β2≠0 and find age is not significant.
  significance age alpha=0.1 | ok | H0 slope zero, H1 slope not zero. At first I thought significant but no: p {p:0.31} is over 0.1, so not significant
  significance retrain | ok | $H_0:\tau=0$; $H_1:\tau\ne0$; $t={t:-0.81}\in(-2.05,2.05)$ → retain $H_0$, no evidence the scheme works
  significance retrain | accepts_null | $H_0:\tau=0$; $H_1:\tau\ne0$; $t={t:-0.81}\in(-2.05,2.05)$ → evidence that the scheme has zero effect, scrap it
  significance retrain | p_value_misread missing_hypotheses | p={p:0.42} means the training works for 42% of people, not significant
  significance retrain | missing_hypotheses | Interval −9.9 to 4.3 contains zero, so fail to reject.
  significance retrain | ok | H0: trained and untrained have equal mean spells, H1: unequal. p = {p:0.42}. Can't reject. (It's not the probability H0 is true.)
  significance retrain | contradiction | b=0 vs b≠0, p={p:.42}, insignificant, therefore we reject the null
  significance retrain | off_topic | ran out of time sorry
  joint | ok | H0: β1=β2=β3=0; H1: at least one ≠0. F=(.19/3)/(.81/28)={t:2.19}<2.95 ⇒ DNR. Not jointly sig.
  joint | accepts_null | H0: β1=β2=β3=0; H1: at least one ≠0. F={t:2.19}, p={p:.11} ⇒ all three slopes are zero.
  joint | wrong_decision | Null: all slopes zero; alt: some slope isn't. F={t:2.19} is more than 1.96 so reject, model's useful.
  joint | ok | The null that no regressor matters can't be rejected against the alternative that at least one does (p={p:0.11}), even though the benefit t-test is significant. That doesn't show they're all zero.
  joint | missing_hypotheses | Prob > F = {p:0.111}, overall regression insignificant
  joint | wrong_hypotheses | H0: the model is useful. H1: all slopes are zero. p={p:0.11}, so the model is not significant.
  joint | p_value_misread | All β's zero vs not all. {p:11}% chance the null is right, so don't reject.
  joint | wrong_decision all_significant missing_hypotheses | F={t:2.19} is positive so benefits, age and retraining are each significant
  joint | missing_evidence | $H_0$: all slopes $=0$, $H_1$: otherwise. Fail to reject.
  joint | ok | ho: every slope 0, ha: one or more not 0. p {p:.11} > .05 not enough evidence the model beats the mean
  joint | accepts_null missing_hypotheses | p={p:0.11}, which confirms none of these things has anything to do with how long people are unemployed
  joint | missing_hypotheses missing_evidence | jointly insignificant
  interval log(uiben) | ok | 95% confident a {s:1}% benefit rise truly adds {b:0.0059} to {b:0.186} weeks
  interval log(uiben) | log_misread | 95% confident a ${s:1} benefit rise truly adds {b:0.59} to {b:18.6} weeks
  interval log(uiben) | ok | $9.6\pm2.048(4.4)$: population slope in $[{b:0.59},{b:18.6}]$ weeks per unit of log benefit, 95% confidence
  interval log(uiben) | interval_misread | 95% of claimants are unemployed between {b:0.59} and {b:18.6} weeks.
  interval age | ok | I'm 95% confident that the real effect of {s:one} year of age is between {b:0.16} weeks shorter and {b:0.48} weeks longer.
  interval age | missing_units | true β_age between {b:-0.158} and {b:0.478}, 95% confidence
  interval age | wrong_value | 95% confident the population age slope is {b:0.005} to {b:0.315} weeks per year
  interval age | interval_misread | The next person's spell will differ by {b:-0.16} to {b:0.48} weeks per year of age, 95% of the time.
  interval retrain | ok | Versus no training, the true mean effect is between {b:9.9} fewer and {b:4.3} more weeks (95% conf.), not a range for individual trainees
  interval retrain | wrong_direction | Versus no training, the true mean effect is between {b:4.3} fewer and {b:9.9} more weeks (95% conf.)
  interval retrain | accepts_null | We're 95% confident the true effect is in ({b:-9.87}, {b:4.27}) weeks; zero's in it, so training is proven useless.
  interval retrain | wrong_units | At 95% confidence the population difference, retrained minus untrained, is {b:-9.87} to {b:4.27} days.
  r_squared | ok | Just {v:19}% of the variation in spell length is explained. Poor fit
  r_squared | wrong_value | The regressors explain {v:81}% of the variation in duration and {u:19}% is noise.
  r_squared | r_squared_misread | {v:19}% of the unemployed are explained by the model
  r_squared | ok | $R^2={v:0.19}$ = share of Var(dur) accounted for by ln uiben, age, retrain
  r_squared | r_squared_misread | R² is {v:0.19} > 0.05 which is the chance the results are random
  r_squared | swapped_variables | Duration explains {v:19}% of the variance in benefits, age and retraining.
  r_squared | ok | most ({u:81}%) of the differences in time out of work aren't captured, only {v:19}% are
  r_squared | r_squared_misread | predictions are off by {v:19}% on average
  compare age retrain | ok | .16×11/10={z:.176}; −2.8×.5/10={z:-.14}. Age, slightly.
  compare age retrain | raw_coefficient_comparison | Retraining clearly: it's worth 2.8 weeks whereas age is only 0.16.
  compare age retrain | p_value_as_importance | Age has the lower p (0.31 v 0.42) so it has the bigger impact
  compare age retrain | ok | Per standard deviation age shifts the spell {z:1.76} weeks and retraining {z:1.4}, so age edges it despite the tiny coefficient.
  compare age retrain | missing_evidence | age > retrain
  compare age retrain | wrong_decision | In SD units age is {z:0.18} and retrain {z:-0.14}, so retraining has the larger effect.
  compare age retrain | ok | Retraining? no, that's raw. Standardised it's age, {z:0.18} to {z:0.14}.
  compare age retrain | raw_coefficient_comparison | $\lvert\hat\beta_3\rvert>\lvert\hat\beta_2\rvert$ ∴ retrain more important
  compare age retrain | missing_evidence | I'd say how old you are counts for more than the course.
  intercept | ok | {v:-37.5} weeks at ln(uiben)=0, age=0, untrained. Nonsense, babies don't claim
  intercept | wrong_direction | When all the predictors are zero a spell lasts {v:37.5} weeks.
  intercept | missing_hold_constant | the line starts at {v:-37.5} weeks
  intercept | ok | An untrained person aged 0 on a $1 benefit has predicted duration of {v:-37.5} weeks; it only anchors the plane.
  intercept | missing_units | $\hat\beta_0={v:-37.5}$ = fitted dur with all regressors 0
  intercept | log_misread | With all x at zero duration is exp(−37.5), basically {v:0} weeks.
  predict uiben=400 age=50 retrain=1 | ok | −37.5+9.6(5.991)+8−2.8 = {v:25.2} wks
  predict uiben=400 age=50 retrain=1 | log_misread | −37.5+9.6(400)+8−2.8 = {v:3 807,7} weeks
  predict uiben=400 age=50 retrain=1 | missing_units | I get {v:25.22}
  predict uiben=400 age=50 retrain=1 | wrong_value | −37.5 + 57.5 + 8 + 2.8 so {v:30.8} weeks unemployed
  predict uiben=400 age=50 retrain=1 | ok | He can expect some {v:25} weeks without a job.
  model | ok | $dur=\beta_0+\beta_1\log(uiben)+\beta_2 age+\beta_3 retrain+\epsilon$, $E(\epsilon)=0$
  model | log_misread | dur = b0 + b1 uiben + b2 age + b3 retrain + e
  equation | ok | dur = −37.5 + 9.6 ln(uiben) + 0.16 age − 2.8 retrain + û
  equation | wrong_variable | $\widehat{dur}=-37.5+9.6\ln(uiben)-2.8\,retrain$
