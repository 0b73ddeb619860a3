formula: sbp ~ na_g + pa_hr + smk
n: 184
r_squared: 0.27
variables:
  sbp: {label: systolic blood pressure, unit: mmHg, mean: 138, sd: 16}
  na_g: {label: daily sodium intake, unit: grams, mean: 3.5, sd: 1.1}
  pa_hr: {label: weekly exercise, unit: hours, mean: 4, sd: 3}
  smk: {label: smoking status, levels: {0: nonsmoker, 1: smoker}, mean: 0.25, sd: 0.43}
estimates:
  Intercept: {estimate: 132.6, std_error: 3.7}
  na_g: {estimate: 3.8, std_error: 0.93}
  pa_hr: {estimate: -2.2, std_error: 0.34}
  smk: {estimate: 3.6, std_error: 2.4}
answers: |
  slope na_g | ok | For two pts w/ the same activity level and smoking hx, the one taking in {s:1} g more Na a day would be expected to run about {v:3.8} mmHg higher systolic.
  slope na_g | wrong_direction | For two pts w/ the same activity level and smoking hx, the one taking in {s:1} g less Na a day would be expected to run about {v:3.8} mmHg higher systolic.
  slope na_g | ok | If I can get my patient to cut {s:500} mg of sodium from her daily diet and nothing else about her changes, the model expects her top number to come down {v:1.9} mmHg. Small but worth the teaching time!
  slope na_g | missing_hold_constant | SBP ↑ {v:3.8} mmHg per gram Na/day on avg
  slope na_g | wrong_units | After adjustment for physical activity and tobacco use, every additional milligram of dietary sodium is accompanied by a {v:3.8} mmHg elevation in systolic pressure, which supports DASH counselling.
  slope na_g | swapped_variables | When systolic goes up by {s:1} mmHg the patient's daily sodium goes up {v:3.8} grams, controlling for exercise and smoking.
  slope na_g | missing_units | adjusted for the other two, {s:one} more gram of sodium bumps sbp by {v:3.8}
  slope na_g | wrong_value | Keeping exercise and smoking fixed, {s:2} extra grams of sodium daily tack {v:5.8} mm Hg onto the systolic reading.
  slope na_g | false_claim | Each gram of sodium adds {v:3.8} mmHg to SBP with the covariates held constant, and this will be the exact rise in every single patient we see in clinic.
  slope na_g | ok | 0.93... sorry thats the SE. {v:3,8} mmHg more systolic for each gram sodium per day, ceteris paribus
  slope na_g | off_topic | Sodium pulls water into the vasculature, which increases preload. Nurses should teach clients to read food labels and avoid canned soups.
  slope na_g | wrong_variable | With smoking and exercise unchanged, {s:1} g more sodium per day predicts a resting heart rate that is {v:3.8} higher.
  slope na_g | missing_units missing_hold_constant | a {s:one} unit increase in na_g gives {v:3.8} unit increase in sbp
  slope na_g | contradiction | Other things equal a gram more sodium raises systolic BP by {v:3.8} mmHg, so the saltier the diet the lower the systolic BP.
  slope na_g | ok | $\hat\beta_1=3.8$: net of exercise and smoking, mean SBP is {v:3.8} mmHg greater per {s:1} g/day sodium. It is not a 3.8% rise and it won't hold for each individual.
  slope pa_hr | ok | every hr/wk of exercise shaves {v:2.2} mmHg off systolic, diet sodium + smoking being the same
  slope pa_hr | ok | A client who works out {s:one} hour less per week than an otherwise identical client has a predicted SBP {v:2.2} mmHg higher.
  slope pa_hr | wrong_direction | Once sodium and smoking are accounted for, an additional weekly hour of activity is linked to a systolic pressure {v:2.2} mmHg higher, underscoring the relevance of lifestyle assessment at intake.
  slope pa_hr | ok | Meeting the guideline of {s:150} min/wk vs doing nothing: 2.5 x 2.2 = {v:5.5} mmHg lower SBP, for a given Na intake and smoking status.
  slope pa_hr | missing_hold_constant | Blood pressure falls at a constant rate of {v:2.2} mmHg for each hour the person exercises in the week.
  slope pa_hr | wrong_direction | SBP changes by {v:2.2} mmHg with each weekly hour of exercise when the remaining variables are fixed
  slope pa_hr | wrong_units missing_hold_constant | In this hypertensive population we see a {v:2.2}% drop in systolic pressure for {s:1} more hour of exercise, so walking groups are a good intervention.
  slope pa_hr | wrong_variable | Holding all else constant, each additional hour of sleep lowers systolic BP by {v:2.2} mmHg.
  slope pa_hr | wrong_value | Patient who make {s:one} hour more of sport in week have pressure {v:0.34} mmHg more low, if sodium and smoke stay same.
  slope pa_hr | ok | Patient who do {s:three} hours more sport by week is having {v:6.6} mmHg less of systolic, when the other variable not change.
  slope pa_hr | missing_units | pa_hr up {s:1} hr → sbp {v:-2.2}, c.p.
  slope pa_hr | wrong_direction | Controlling for Na and smoking, another hour of exercise does not bring systolic down by 2.2 mmHg.
  slope pa_hr | swapped_variables missing_hold_constant | People exercise {v:2.2} fewer hours a week for each {s:1} mmHg their BP is elevated, likely because they feel unwell.
  slope pa_hr | off_topic | exercise, slope, mmHg, negative, holding constant, coefficient, systolic
  slope pa_hr | missing_hold_constant | Being active pays off, {s:ten} more hours a week = {v:22} mmHg off your systolic on average
  slope smk | ok | Smokers run {v:3.6} mmHg above non-smokers who eat the same sodium and exercise the same amount (NS though).
  slope smk | ok | Pts who don't smoke have an adjusted mean SBP {v:3.6} mmHg below those who do, adjusting for Na and PA.
  slope smk | wrong_direction | Pts who smoke have an adjusted mean SBP {v:3.6} mmHg below those who don't, adjusting for Na and PA.
  slope smk | reference_missing | Smokers have {v:3.6} mmHg higher systolic, holding the rest constant.
  slope smk | reference_missing missing_hold_constant | smoking = {v:3.6} mmHg higher BP
  slope smk | wrong_variable reference_missing | For each additional cigarette smoked per day systolic pressure climbs {v:3.6} mmHg, with sodium and exercise controlled.
  slope smk | missing_hold_constant | Compared with the nonsmoking group, the smoking group's systolic is on average {v:3.6} millimetres of mercury higher, which fits with nicotine being a vasoconstrictor.
  slope smk | wrong_value | At equal sodium and exercise, smokers exceed nonsmokers by {v:136.2} mmHg systolic.
  slope smk | false_claim | Relative to nonsmokers, smokers are {v:3.6} mmHg higher at the same sodium and exercise, and this difference is highly statistically significant.
  slope smk | missing_units | smoker vs non smoker: +{v:3.6} on SBP, everything else equal
  slope smk | contradiction | Smokers are either {v:3.6} mmHg or {v:2.4} mmHg higher than nonsmokers with the others fixed, I wasn't sure which column, please give credit for the right one
  slope smk | wrong_units | Tobacco users have systolic readings {v:3.6} mg/dL over non-users after controlling for diet and activity.
  significance na_g | ok | H0: β_Na = 0; Ha: β_Na ≠ 0. t = {t:4.09}, p < {p:.001}. Reject the null. Dietary sodium is independently associated with SBP in this clinic population.
  significance na_g | missing_hypotheses | p<{p:0.001} which is under 0.05 so yes Na is a sig predictor of BP
  significance na_g | wrong_hypotheses | The null hypothesis is that sodium affects blood pressure and the alternative is that it doesn't. With t={t:4.09} and p<{p:.001} we reject the null and call sodium significant.
  significance na_g | p_value_misread | H0 no association, H1 some association. p < {p:0.001}, meaning there's less than a 0.1% chance that the null is true. Reject; sodium matters.
  significance na_g alpha=0.01 | ok | Null says the sodium slope is zero, alt says it isn't. 3.8/0.93={t:4.1}, well past the 2.60 cutoff for 1%, so null is out and the association is significant.
  significance na_g | wrong_decision | H0: b1=0, H1: b1≠0. Since the p-value (<{p:0.001}) does not reach 0.05, we fail to reject. There is insufficient evidence to link sodium with systolic pressure.
  significance na_g | missing_evidence | We test no effect of sodium (null) against an effect either way (alternative), and we reject the null, sodium is significant.
  significance pa_hr | ok | H0: exercise coefficient = 0⏎H1: it's not 0⏎95% CI (-2.87, -1.53) excludes 0 → reject H0, activity is related to systolic
  significance pa_hr | wrong_decision | Ho: β2=0 Ha: β2≠0. t = {t:-6.47} is less than 1.97 so we cannot reject Ho; exercise is not a significant predictor.
  significance pa_hr | missing_hypotheses missing_evidence | Yes, exercise is clearly significant.
  significance pa_hr | contradiction | H0 β=0, HA β≠0, t={t:-6.47}, p<{p:.001}. I reject H0. Therefore exercise is not statistically significant.
  significance pa_hr alpha=0.01 | wrong_value | H0: slope is 0 vs H1: slope not 0. t = {t:-2.2}, p < {p:0.001}, under 0.01, reject, weekly exercise predicts SBP.
  significance smk | ok | H0: smokers and nonsmokers have the same adjusted mean SBP. H1: they differ. p = {p:0.14} > 0.05, fail to reject. I would not tell a patient that smoking has no effect on BP, we simply did not detect one in 184 people.
  significance smk | accepts_null | H0: smokers and nonsmokers have the same adjusted mean SBP. H1: they differ. p = {p:0.14} > 0.05, fail to reject. I would tell a patient that smoking has no effect on BP, as we showed in 184 people.
  significance smk | wrong_decision | Null β3 = 0, alternative β3 ≠ 0. As p = {p:.135} exceeds alpha we reject the null, confirming smoking as a significant risk factor for HTN.
  significance smk alpha=0.1 | ok | b3=0 (null) or b3≠0 (alt). t {t:1.5} p {p:.14}. even at .10 its n.s., cant reject
  significance smk | missing_hypotheses | Not significant, the CI of -1.1 to 8.3 crosses the line of no effect.
  significance smk | accepts_null missing_hypotheses | p={p:0.14} so accept the null
  significance smk | p_value_misread | H0: β=0; H1: β≠0. The p of {p:0.14} tells us 14% of smokers have raised BP. That is above 0.05 so do not reject, not significant.
  significance smk alpha=0.1 | missing_evidence | H0: β3 = 0, H1: β3 ≠ 0, t = {t:1.50}, df 180, p = {p:0.14}
  significance smk | off_topic | Smoking cessation should be offered at every visit using the 5 A's.
  significance smk | ok | My null is that smoking is unrelated to SBP given Na and exercise; alternative that it's related. Reject... wait no, {p:0.135} is bigger than .05. Fail to reject, evidence is insufficient.
  joint | ok | H0: β1=β2=β3=0. H1: at least one ≠ 0. F(3,180)={t:22.2}, p<{p:.001}. Reject; the lifestyle factors together predict SBP, though not necessarily each of them.
  joint | all_significant | H0: all slopes zero, H1: at least one isn't. F={t:22.2}, p<{p:.001}, reject. So sodium, exercise and smoking are each significant predictors.
  joint | missing_hypotheses | Omnibus F of {t:22.2} with p below {p:0.001}, the model overall is significant.
  joint | wrong_hypotheses | Null: every slope is 0. Alternative: all three slopes are nonzero. p<{p:0.001} so reject, model is useful.
  joint | ok | null = none of the 3 risk factors is related to systolic, alt = one or more is. p < {p:0.0001} so toss the null, something in there predicts BP
  joint | wrong_decision | H0: no predictor matters; H1: some do. F = {t:22.2} is far more than 0.05, hence we fail to reject and the model is not significant.
  joint | missing_evidence | The null of all-zero slopes is rejected in favour of the alternative that at least one differs from zero.
  joint | p_value_misread | H0 all betas 0, Ha at least one not. p<{p:.001} so there is a 99.9% probability our model is correct. Reject H0.
  joint | off_topic | ran out of time, was on nights all week sorry
  joint | wrong_value | H0: slopes all 0 / H1: not all 0 / F = {t:0.27}, p < {p:0.001} / reject, jointly significant
  interval na_g | ok | We can be 95% confident that in the wider patient population each extra gram of daily Na goes with a mean SBP between {b:1.96} and {b:5.64} mmHg higher.
  interval na_g | interval_misread | 95% of patients will see their systolic rise by {b:1.96} to {b:5.64} mmHg if they eat {s:1} g more sodium.
  interval na_g | missing_units | 95% confident true sodium slope is in ({b:1.96}, {b:5.64})
  interval na_g | wrong_value | With 95% confidence the real effect of a gram of sodium is {b:2.87} to {b:4.73} mmHg extra.
  interval na_g | ok | It's not that 95% of pts fall in the range. Rather we're 95% sure the true average rise per {s:1000} mg Na is {b:2.0}–{b:5.6} mmHg.
  interval pa_hr | ok | 95% confident the true drop in SBP per weekly hr of exercise is at least {b:1.53} and at most {b:2.87} mmHg
  interval pa_hr | wrong_direction | 95% confident the true gain in SBP per weekly hr of exercise is at least {b:1.53} and at most {b:2.87} mmHg
  interval pa_hr | interval_misread | If the study were repeated, 95% of the new estimates would land between {b:-2.87} and {b:-1.53} mmHg per hour.
  interval pa_hr | wrong_units | I have 95% confidence that the population slope lies from {b:-2.87} to {b:-1.53} beats per minute for each hour exercised.
  interval smk | ok | Plausible values for the true smoker minus nonsmoker difference, at 95% confidence, go from {b:-1.14} to {b:8.34} mmHg. Includes 0.
  interval smk | accepts_null | We are 95% confident the true smoker vs nonsmoker gap is {b:-1.14} to {b:8.34} mmHg; zero is inside, which proves smoking does nothing to BP.
  interval smk | interval_misread | We're 95% certain that a smoker's systolic pressure lies between {b:-1.14} and {b:8.34} mmHg.
  interval smk | missing_units | true coefficient on smk is somewhere {b:-1.1} to {b:8.3}, w/ 95% confidence
  r_squared | ok | Sodium, exercise and smoking together account for {v:27}% of the pt-to-pt variability in systolic BP; the other {u:73}% would be meds, age, genetics, white coat etc.
  r_squared | r_squared_misread | The model correctly predicts the blood pressure of {v:27}% of patients.
  r_squared | r_squared_misread | {v:27}% of hypertension cases are attributable to these three lifestyle factors.
  r_squared | ok | {u:73}% of the variance in SBP is left unexplained by the model so it only captures {v:.27}
  r_squared | wrong_value | The three predictors explain {v:73}% of variation in systolic pressure, which is decent for clinical data.
  r_squared | swapped_variables | Systolic BP explains {v:27}% of the variation in sodium intake, exercise and smoking.
  r_squared | wrong_variable | Sodium intake alone accounts for {v:27}% of the variance in SBP.
  r_squared | ok | not an accuracy rate. its the share of spread in sbp the regression explains, {v:27} percent
  r_squared | r_squared_misread | There's a correlation of {v:0.27} between the predictors and BP, so weak positive.
  r_squared | false_claim | {v:27}% of SBP variation is explained by the model, and R² would go down if we added another predictor like age.
  r_squared | ok | The regression explain {v:0,27} of total variance of the systolic pressure.
  compare na_g pa_hr | ok | Exercise. Grams and hours aren't comparable, so I standardised: -2.2×3/16 = {z:-0.41} vs 3.8×1.1/16 = {z:0.26} for Na.
  compare na_g pa_hr | raw_coefficient_comparison | Sodium is the more important one as 3.8 mmHg is a larger change than 2.2 mmHg, so I would prioritise the dietitian referral.
  compare na_g pa_hr | p_value_as_importance | Exercise has the stronger effect because its p value is the smaller of the two.
  compare na_g pa_hr | missing_evidence | physical activity matters more than salt here
  compare na_g pa_hr | ok | Tempting to pick sodium for its bigger coefficient, but one SD of activity moves SBP {z:6.6} mmHg and one SD of sodium just {z:4.2} mmHg. Activity wins.
  compare na_g pa_hr | wrong_decision | Standardized betas are {z:0.26} for sodium and {z:-0.41} for exercise; sodium is stronger since a positive beta outranks a negative one.
  compare na_g pa_hr | ok | PA > Na (std β {z:-.41} v {z:.26}), ignore the sign
  compare na_g pa_hr | raw_coefficient_comparison | No need to standardise as both are in mmHg. 3.8 beats 2.2, Na.
  compare na_g pa_hr | contradiction | Exercise is the stronger predictor, standardized {z:-0.41} against {z:0.26}. Overall then sodium is the stronger predictor.
  compare na_g pa_hr | missing_evidence | I'd go with weekly exercise over sodium. Please be kind with marks.
  compare na_g pa_hr | wrong_value | Exercise, as its standardized effect is {z:-0.73} while sodium's is only {z:0.35}.
  compare na_g pa_hr | ok | Per standard deviation, exercise shifts systolic further than sodium does, so exercise, despite the smaller raw slope.
  compare na_g pa_hr | p_value_as_importance | t of -6.47 vs 4.09 → exercise is more significant → more important clinically
  compare na_g pa_hr | off_topic | Both are modifiable risk factors and a holistic care plan would address the whole person.
  intercept | ok | A nonsmoker with zero sodium intake and no exercise has predicted SBP {v:132.6} mmHg. Nobody eats zero Na so it's just an anchor.
  intercept | missing_hold_constant | Baseline systolic is {v:132.6} mmHg.
  intercept | missing_units | all predictors at 0 → expected sbp {v:132.6}
  intercept | wrong_value | When every predictor equals zero the model gives {v:138} mmHg systolic.
  intercept | false_claim | {v:132.6} mmHg is the predicted SBP with all x's zero, and it is also the mean SBP of the sample.
  intercept | ok | about {v:133} mm Hg, if Na=0, PA=0 and smk=0
  intercept | wrong_variable | With sodium, exercise and smoking all at zero, diastolic pressure is expected to be {v:132.6} mmHg.
  predict na_g=3 pa_hr=5 smk=1 | ok | 132.6 + 11.4 − 11 + 3.6 = {v:136.6} mmHg, i.e. stage 1 HTN
  predict na_g=3 pa_hr=5 smk=1 | missing_units | I'd expect her systolic to be about {v:137}
  predict na_g=3 pa_hr=5 smk=1 | wrong_value | 132.6+3.8(3)+2.2(5)+3.6 = {v:158.6} mmHg
  predict na_g=3 pa_hr=5 smk=1 | ok | 133 mmHg. oops forgot he smokes, {v:136,6} mmHg
  predict na_g=3 pa_hr=5 smk=1 | wrong_units | Predicted SBP is {v:136.6} kPa for this client.
  model | ok | SBP = β0 + β1(sodium) + β2(exercise) + β3(smoker) + ε
  model | estimates_in_population_model | sbp = 132.6 + 3.8 na_g - 2.2 pa_hr + 3.6 smk + ε
  equation | ok | predicted SBP = 132.6 + 3.8*Na - 2.2*exercise + 3.6*smoker
  equation | swapped_variables | sbp-hat = 132.6 - 2.2 na_g + 3.8 pa_hr + 3.6 smk
