formula: ldl ~ dose + age + bmi + diet
n: 240
r_squared: 0.38
variables:
  ldl: {label: LDL cholesterol, unit: mg/dL, mean: 118, sd: 25}
  dose: {label: statin dose, unit: mg, mean: 30, sd: 20}
  age: {label: patient age, unit: years, mean: 58, sd: 10}
  bmi: {label: body mass index, unit: kg/m2, mean: 28, sd: 4}
  diet: {label: diet arm, levels: {0: usual care, 1: diet coaching}, mean: 0.5, sd: 0.5}
estimates:
  Intercept: {estimate: 96.0, std_error: 12.0}
  dose: {estimate: -0.7, std_error: 0.065}
  age: {estimate: 0.12, std_error: 0.13}
  bmi: {estimate: 1.35, std_error: 0.32}
  diet: {estimate: -5.6, std_error: 2.6}
answers: |
  significance age | ok | H0: β_age=0, H1: β_age≠0. p={p:0.36}>0.05, fail to reject. We have not shown that age is related to LDL.
  significance age | accepts_null | H0: β_age=0, H1: β_age≠0. p={p:0.36}>0.05, fail to reject. We have shown that age is not related to LDL.
  significance age | ok | Null zero slope, alternative nonzero. t={t:0.92} is under 1.97 so not significant, which is no proof that age has no effect
  significance age | accepts_null | Null zero slope, alternative nonzero. t={t:0.92} is under 1.97 so not significant, which is proof that age has no effect
  significance age | p_value_misread | H0 b2=0 vs Ha b2≠0. p={p:.36}, so there's a 36% chance the null is true. Don't reject.
  significance age | ok | H0 b2=0 vs Ha b2≠0. Were the null true, a t this extreme would turn up {p:36}% of the time, well over 5%. Don't reject.
  significance age | missing_hypotheses | not significant, p of {p:0.36} is way over .05
  significance age | accepts_null missing_hypotheses | With p = {p:0.36} above 0.05 the trial confirms older and younger patients have identical LDL.
  significance age | wrong_decision | H0: no age effect. H1: some age effect. {p:0.36} exceeds 0.05, so we reject H0, age is significant.
  significance age | wrong_hypotheses | H0: age affects LDL; H1: it doesn't. p={p:0.36}>0.05, age isn't significant
  significance age | missing_evidence | H0: β2 = 0, H1: β2 ≠ 0. Can't reject the null.
  significance age | contradiction | H0 β=0, H1 β≠0, p={p:0.36}. Age is not significant at 5%. So age is a significant predictor of LDL at 5%.
  significance age | ok | testing beta=0 against beta≠0: the CI (-0.14, 0.38) covers zero, so insufficient evidence. Absence of evidence isn't evidence of absence!
  significance age alpha=0.1 | accepts_null | H0: β=0; H1: β≠0. {p:0.36} > 0.10, therefore H0 is accepted.
  significance diet | ok | H0: coaching and usual care have equal mean LDL, c.p. H1: they differ. p={p:0.032}<0.05, reject; evidence of a difference.
  significance diet | p_value_misread | H0: β4=0, H1: β4≠0. p={p:0.032}<0.05, reject. It is 96.8% certain that coaching works.
  significance diet | p_value_misread | H0 no diet effect, H1 an effect. Reject since p={p:0.032}: the probability that this result is just a fluke is 3.2%.
  significance diet | ok | H0 no diet effect, H1 an effect. Reject since p={p:0.032}<.05. That isn't the probability H0 is true, just how rare such data are under it.
  significance diet | p_value_misread missing_hypotheses | Significant, p={p:0.032}, only 3.2% of patients failed to respond to coaching
  significance diet | wrong_hypotheses | H0: β4 = -5.6, H1: β4 ≠ -5.6. p={p:0.032} is below 0.05, reject, diet is significant.
  significance diet | wrong_decision | Null: coefficient is 0. Alt: it's not. Because {p:0.032} < 0.05 we keep the null, no evidence for coaching.
  significance diet | missing_hypotheses missing_evidence | Yes the diet arm is significant.
  significance diet alpha=0.01 | ok | H0: β=0, Ha: β≠0. p={p:0.032} would pass at 5% but not at 1%, so do not reject.
  significance diet alpha=0.01 | wrong_decision | H0: β=0, Ha: β≠0. p={p:0.032} is small so reject at the 1% level
  significance diet alpha=0.01 | accepts_null | H0: β=0 vs β≠0. {p:0.032}>0.01, not rejected. Coaching is therefore no different from usual care.
  significance diet | p_value_misread | $H_0:\beta_4=0$, $H_1:\beta_4\ne0$; p={p:0.032}, reject. A repeat trial would be significant 96.8% of the time.
  significance bmi | ok | $H_0:\beta_3=0$, $H_1:\beta_3\ne0$; t={t:4.22}, p<{p:0.001}. Reject: BMI is associated with LDL.
  significance bmi | wrong_hypotheses | H0: β3 ≠ 0, H1: β3 = 0. t={t:4.22}>1.97 so BMI is significant.
  significance bmi | ok | null = bmi unrelated to cholesterol, alt = related. p<{p:.001} so reject. significant doesnt have to mean clinically big tho
  significance bmi | p_value_misread | null = bmi unrelated to cholesterol, alt = related. p<{p:.001} so reject, odds of the null being right are under 1 in 1000
  significance bmi | missing_hypotheses | 1.35/0.32 = {t:4.2}, beyond 2, significant
  significance bmi | missing_evidence | H0: slope 0. H1: slope not 0. t = {t:4.22}, p < {p:0.001}
  significance bmi | wrong_hypotheses | H0: the sample estimate equals zero, H1: the sample estimate doesn't. p<{p:0.001}, reject.
  significance bmi | ok | H0 β=0, H1 β≠0. Fail to rej... sorry, p<{p:0.001} is below alpha, so reject. BMI matters.
  significance bmi | off_topic | p-value null alternative alpha reject t-test
  significance bmi | wrong_value | H0 β=0, H1 β≠0. t = 1.35/0.32 = {t:2.42}, over 1.97, so reject.
  joint | ok | H0: all four slopes zero. H1: at least one isn't. F={t:36.0}, p<{p:0.001}, reject: at least one predictor is related to LDL.
  joint | all_significant | H0: all four slopes zero. H1: at least one isn't. F={t:36.0}, p<{p:0.001}, reject: each predictor is related to LDL.
  joint | wrong_hypotheses | H0: every slope is 0, H1: every slope is nonzero. p<{p:0.001}, reject, the model is significant.
  joint | ok | H0: every slope is 0, H1: not every slope is 0. p<{p:0.001}, reject, the model is significant.
  joint | ok | Null: no predictor helps. Alternative: one or more does. F={t:36}, p<{p:.001}, rejected. Doesn't mean all four do.
  joint | all_significant missing_hypotheses | F={t:36} with p<{p:.001}, so dose, age, BMI and diet are all individually significant
  joint | missing_hypotheses | F={t:36} with p<{p:.001}, so dose, age, BMI and diet are jointly significant
  joint | wrong_hypotheses | H0: at least one β is zero. H1: none are. p<{p:0.001} so reject H0.
  joint | wrong_decision | H0 β1=β2=β3=β4=0; H1 some β≠0. p<{p:0.001}, under 0.05, so we can't reject.
  joint | p_value_misread | H0 slopes all 0; H1 at least one not. p<{p:0.001}, reject: less than a 0.1% chance that the model is useless.
  joint | ok | H0 slopes all 0; H1 at least one not. A useless model would give F≥{t:36} with probability under {p:0.001}. Reject.
  joint | missing_evidence | Null is all slopes zero, alternative that some slope isn't. I reject the null.
  joint | wrong_hypotheses | H0: β0=β1=β2=β3=β4=0 including the intercept, H1: at least one differs. F={t:36}, p<{p:0.001}, reject
  joint | ok | H0: population R² = 0, H1: above 0. F(4,235)={t:36.0} beats the critical 2.41, so the model has explanatory power.
  joint | all_significant | H0 all zero, H1 at least one nonzero. p<{p:0.001}, reject, so none of the slopes is zero.
  joint | ok | H0 all slopes zero, H1 at least one nonzero. p<{p:0.001}, reject, so the slopes aren't all zero.
  joint | missing_hypotheses missing_evidence | overall the regression is significant
  joint | false_claim | H0: all slopes 0, H1: one or more not. p<{p:0.001}, reject. This proves the model predicts each patient's LDL exactly.
  joint alpha=0.01 | ok | Intercept-only model (H0) against at least one nonzero slope (H1): p<{p:0.001}<0.01, reject. F can't say which one.
  joint | wrong_hypotheses | H0: the four slopes equal each other, H1: they differ from one another. p<{p:0.001}, reject.
  joint | off_topic | we didnt cover F in my tutorial, please be kind
  joint | contradiction | H0 all slopes 0, H1 not all. F={t:36}, p<{p:.001}. We reject H0 and we fail to reject H0.
  interval dose | ok | 95% confident the true mean drop in LDL per extra mg is {b:0.57} to {b:0.83} mg/dL.
  interval dose | interval_misread | 95% of patients drop {b:0.57} to {b:0.83} mg/dL of LDL per extra mg.
  interval dose | ok | We're 95% confident the population slope is {b:-0.83} to {b:-0.57} mg/dL per mg, not that 95% of patients respond that way.
  interval dose | interval_misread | We're 95% confident the sample slope is {b:-0.83} to {b:-0.57} mg/dL per mg.
  interval dose | ok | {s:10} mg more statin truly shaves {b:5.7}–{b:8.3} mg/dL off average LDL, with 95% confidence
  interval dose | wrong_direction | With 95% confidence, {s:10} mg more statin truly adds {b:5.7}–{b:8.3} mg/dL to average LDL
  interval dose | missing_units | true coefficient between {b:-0.83} and {b:-0.57}, 95% confident
  interval dose | interval_misread | Rerun the trial and 95% of the new estimates will land between {b:-0.83} and {b:-0.57} mg/dL per mg.
  interval dose | ok | {b:-0.83} to {b:-0.57} mg/dL per mg. Rerun the trial many times and 95% of intervals built this way capture the true slope.
  interval dose | wrong_value | 95% confident the real slope is {b:-0.765} to {b:-0.635} mg/dL per mg
  interval age | ok | The true effect of {s:one} more year is, at 95% confidence, {b:-0.14} to {b:0.38} mg/dL. Zero is plausible but not established.
  interval age | accepts_null | The true effect of {s:one} more year is, at 95% confidence, {b:-0.14} to {b:0.38} mg/dL. Zero is inside, so age has no effect.
  interval age | interval_misread | Mean LDL itself lies between {b:-0.14} and {b:0.38} mg/dL with 95% confidence.
  interval age | ok | 95% sure that in the population a year older means from {b:0.14} mg/dL lower to {b:0.38} mg/dL higher LDL
  interval age | wrong_units | I'm 95% confident the true age slope is {b:-0.14} to {b:0.38} mmHg per year.
  interval age | interval_misread missing_units | 95% of the data points fall in {b:-0.14} to {b:0.38}
  interval age | wrong_variable | 95% confident that each extra BMI point really shifts LDL by {b:-0.14} to {b:0.38} mg/dL
  interval diet | ok | Coached patients' true mean LDL is {b:0.48} to {b:10.7} mg/dL below usual care (95% confidence).
  interval diet | wrong_direction | Usual care's true mean LDL is {b:0.48} to {b:10.7} mg/dL below coaching (95% confidence).
  interval diet | interval_misread | Any patient you coach has a 95% chance of ending {b:0.48} to {b:10.7} mg/dL lower than on usual care.
  interval diet | ok | 95% CI for the population gap, coaching minus usual care: [{b:-10,7}; {b:-0,48}] mg/dL. It says nothing about a single patient
  interval diet | missing_units | we are 95% confident coaching really lowers LDL vs usual care by {b:0.48} to {b:10.7} units
  interval diet | interval_misread | The true coaching effect varies, sitting between {b:-10.7} and {b:-0.48} mg/dL versus usual care on 95% of days.
  interval diet | off_topic | Confidence intervals are important in medicine.
  r_squared | ok | {v:38}% of the variation in LDL is explained by the four predictors.
  r_squared | r_squared_misread | {v:38}% of the patients are explained by the four predictors.
  r_squared | r_squared_misread | The model gets LDL right {v:38}% of the time
  r_squared | ok | It accounts for {v:38}% of LDL variance; it doesn't mean it's right 38% of the time
  r_squared | ok | {u:62}% of the spread in cholesterol is left over, the model captures the other {v:38}%
  r_squared | wrong_value | {u:38}% of the spread in cholesterol is left over, the model captures the other {v:62}%
  r_squared | swapped_variables | LDL explains {v:38}% of the variation in dose, age, BMI and diet.
  r_squared | wrong_variable | Statin dose alone explains {v:38}% of LDL variability.
  r_squared | r_squared_misread | Correlation between the predictors and LDL is {v:0.38}.
  r_squared | r_squared_misread | Treatment lowers LDL by {v:38}%.
  r_squared | ok | Using the model rather than the mean cuts squared error in LDL by {v:38}%.
  r_squared | r_squared_misread | {v:38}% of a person's cholesterol comes from these factors
  r_squared | ok | {v:38}% of person-to-person differences in cholesterol are accounted for by these factors
  r_squared | r_squared_misread | There is a {v:38}% probability the model is the true one.
  r_squared | wrong_value | model explains {v:0.38}% of LDL variation
  r_squared | ok | SSR/SST = {v:0.38}, the fraction of LDL variance the regression explains
  r_squared | r_squared_misread | {v:38} percent of observations sit on the fitted line.
  r_squared | false_claim | {v:38}% of LDL variance is explained, and adding a predictor would always lower R².
  r_squared | off_topic | variance fit goodness R2 percent
  r_squared | ok | Explained variation in LDL is 62... oops that's the unexplained. {v:38}% is explained.
  compare dose bmi | ok | Dose: standardized {z:-0.56} against {z:0.22} for BMI.
  compare dose bmi | wrong_decision raw_coefficient_comparison | BMI, as 1.35 is nearly double 0.7.
  compare dose bmi | ok | BMI has the larger raw slope but is outweighed by dose per SD ({z:0.22} vs {z:0.56}).
  compare dose bmi | wrong_decision | BMI wins since its standardized {z:0.22} is positive and dose's {z:-0.56} is negative.
  compare dose bmi | p_value_as_importance | Dose, it has the tinier p-value.
  compare dose bmi | missing_evidence | statin dose matters more
  compare dose bmi | ok | One SD of dose moves LDL {z:14} mg/dL, one SD of BMI just {z:5.4}. Dose.
  compare dose bmi | wrong_decision | Dose is outweighed by BMI once standardized: {z:-0.56} and {z:0.22}.
  compare dose bmi | ok | Not because of p-values: dose leads because its beta weight, {z:0.56} in size, tops BMI's {z:0.22}.
  compare dose age | raw_coefficient_comparison | Dose, since coefficient 0.7 beats 0.12
  compare dose age | ok | Age trails far behind dose in SD terms, {z:0.048} to {z:-0.56}.
  compare dose age | p_value_as_importance | Age isn't significant and dose is, therefore dose is more important.
  compare age bmi | ok | bmi, 1.35*4/25={z:0.216} while age is 0.12*10/25={z:0.048}
  compare age bmi | wrong_decision p_value_as_importance | Age carries more weight because its p-value 0.36 is higher.
  compare age bmi | missing_evidence | Age is the weaker of the two.
  compare age bmi | contradiction | BMI matters more ({z:0.22} vs {z:0.048} standardized), so age is the more important one.
  slope dose | ok | Each extra mg trims LDL by {v:0.7} mg/dL, other things equal.
  slope dose | wrong_direction | {s:10} mg less statin gives {v:7} mg/dL less LDL, all else fixed.
  slope dose | missing_hold_constant | on average {s:20} mg more knocks {v:14} mg/dL off LDL
  slope diet | ok | Usual care runs {v:5.6} mg/dL above coaching for otherwise identical patients.
  slope diet | reference_missing | Coached patients have {v:5.6} mg/dL lower LDL, c.p.
  slope bmi | wrong_variable | Holding the rest fixed, {s:one} more year of age adds {v:1.35} mg/dL of LDL.
  slope age | swapped_variables | {s:1} mg/dL more LDL raises age {v:0.12} years, others constant
