formula: fc.MPa ~ cem + H2O + log(age.d) + rca
n: 72
r_squared: 0.781
variables:
  fc.MPa: {label: compressive strength, unit: megapascals, mean: 41, sd: 10.5}
  cem: {label: cement content, unit: kilograms per cubic metre, mean: 340, sd: 55}
  H2O: {label: water content, unit: litres per cubic metre, mean: 180, sd: 16}
  age.d: {label: curing age, unit: days, mean: 32, sd: 26}
  rca: {label: aggregate type, levels: {0: natural aggregate, 1: recycled aggregate}, mean: 0.4, sd: 0.49}
estimates:
  Intercept: {estimate: 23.46, std_error: 8.3}
  cem: {estimate: 0.1038, std_error: 0.0112}
  H2O: {estimate: -0.2165, std_error: 0.038}
  log(age.d): {estimate: 6.924, std_error: 0.74}
  rca: {estimate: -1.873, std_error: 1.22}
answers: |
  slope cem | ok | Adding {s:1} kg/m³ of cement raises the cube strength by {v:0.104} MPa when water, age and aggregate are unchanged.
  slope cem | ok | {s:10} kg more cement per cubic metre, {v:1.04} N/mm² more strength, rest of the mix and the age the same
  slope cem | missing_hold_constant | One extra {s:25} kg bag of cement per m3 makes the concrete {v:2.6} MPa stronger.
  slope cem | log_misread | Because the model contains a logarithm, the coefficients are read as percentages. The estimate of 0.1038 therefore means that compressive strength improves by {v:10.4}% for each additional kg/m³ of cement, keeping water content, curing age and aggregate type constant. This confirms that cement is the binding component of the mix.
  slope cem | wrong_units | strength +{v:0.1038} kPa per kg/m3 cement, others fixed
  slope cem | ok | $\partial f_c / \partial \text{cem} = 0.1038$: at constant water, age and aggregate, $f_c$ grows by {v:0.10}~MPa per kg\,m$^{-3}$ of cement.
  slope cem | wrong_value | Going from {s:300} to {s:350} kg/m³ cement gives {v:51.9} MPa extra strength if nothing else is changed.
  slope cem | missing_units | cem up {s:one} unit, strength up {v:0.1038} units, holding H2O, age.d and rca constant
  slope cem | swapped_variables | To each additional MPa of strength corresponds {v:0,104} kg/m³ more cement, the other factors being equal.
  slope cem | ok | Each kg/m3 of cement is worth about {v:104} kPa of additional compressive strength, controlling for the other three.
  slope H2O | ok | Every additional litre of water per m³ costs {v:0.22} MPa of strength, for the same cement content, curing age and aggregate.
  slope H2O | ok | During my internship the workers often put the hose in the mixer to make pouring easier. The regression shows why the site engineer was angry: with {s:20} litres more per cubic metre, and the same cement, age and aggregate, the predicted strength falls by {v:4.3} MPa (20 × 0.2165). The excess water leaves pores behind.
  slope H2O | wrong_direction | Water is needed for hydration, and accordingly each extra l/m³ increases strength by {v:0.2165} MPa, all other variables constant.
  slope H2O | missing_hold_constant | {v:-0,22} MPa per litre/m³ of water
  slope H2O | ok | If we take out {s:10} L/m3 water and don't touch anything else, cubes become {v:2.2} MPa stronger.
  slope H2O | wrong_units | A {s:1} l/m³ increase in water content lowers the strength by {v:0.22}%, ceteris paribus.
  slope H2O | missing_units missing_hold_constant | wetter mix is weaker by {v:0.2165} for each one more
  slope H2O | wrong_variable | Holding cement, age and aggregate constant, the slump decreases by {v:0.2165} for each litre of water per cubic metre.
  slope H2O | ok | Coefficient of `H2O` is -0.2165 (t = {t:-5.7}). It mean when water increase {s:1} L/m³, compressive strength will decrease {v:0.217} megapascal averagely, in the condition that other variables are fixed.
  slope H2O | wrong_value | Strength drops {v:2.165} MPa with each litre per m³, other things equal.
  slope log(age.d) | ok | A {s:1}% longer curing time is associated with {v:0.069} MPa higher strength, mix held constant.
  slope log(age.d) | ok | Doubling the age adds $6.924 \ln 2 = {v:4.8}$ MPa, for fixed cement, water and aggregate.
  slope log(age.d) | log_misread | Each additional day of curing increases the compressive strength by {v:6.924} MPa, holding the other variables constant.
  slope log(age.d) | ok | In the lab we crush cubes at 7 and at 28 days so I use these. From {s:7} to {s:28} days the log changes by ln(4) = 1.386, and the strength is predicted to go up by {v:9.6} MPa, for cubes with identical cement, water and aggregate. The gain per day is not constant, it slows down as the concrete gets older.
  slope log(age.d) | log_misread | {s:1}% older → {v:6.9}% stronger (same mix)
  slope log(age.d) | log_misread | Since age enters in logarithmic form, we interpret relative changes. A {s:one} percent increase in curing age leads to an increase of {v:6.92} MPa in expected strength, provided cement content, water content and aggregate type remain the same. The effect is highly significant and underlines that formwork should not be removed too early.
  slope log(age.d) | missing_hold_constant | {s:10} % more curing time gives about {v:0,66} MPa more.
  slope log(age.d) | ok | when ln(age) increases by {s:1}, fc increases {v:6.92} MPa, other predictors fixed
  slope log(age.d) | missing_units | b/100, so strength is higher by {v:0.069} for {s:1}% more age, all else equal
  slope log(age.d) | log_misread missing_hold_constant | one more day = {v:0.069} MPa more
  slope log(age.d) | ok | It is not 6.9 MPa per day! For cubes of the same recipe, being {s:1}% older means roughly {v:0.069} MPa more strength.
  slope log(age.d) | wrong_direction | With the mix fixed, strength declines by {v:0.069} MPa for each {s:1}% of additional age.
  slope log(age.d) | off_topic | is log() in R base 10 or base e? I was absent that week
  slope rca | ok | Cubes with recycled aggregate are estimated {v:1.87} MPa weaker than those with natural aggregate at equal cement, water and age (p = {p:0.13}).
  slope rca | reference_missing | Recycled aggregate: {v:1.9} MPa lower strength, other variables held fixed.
  slope rca | ok | natural beats recycled by {v:1,87} MPa, all else equal
  slope rca | wrong_direction | Good news for the circular economy: with the same cement, water and curing time, recycled aggregate gives {v:1.87} MPa more strength than natural stone.
  slope rca | missing_hold_constant | The dummy `rca` takes value 1 for recycled and 0 for natural gravel. Its estimate says the recycled concrete has on average {v:1.873} MPa less compressive strength than the natural one. I suppose it's the old mortar sticking on the crushed pieces, which is porous, but I am not a materials person.
  slope rca | wrong_units reference_missing | For each additional percent of recycled aggregate the strength falls {v:1.873} MPa, others constant.
  slope rca | false_claim | Recycled is {v:1.87} MPa weaker than natural aggregate, holding the rest constant, and the difference is statistically significant at 5%.
  slope rca | ok | Switching from natural to RCA while leaving everything else as it is reduces $\hat f_c$ by {v:1.9}\,MPa.
  slope rca | contradiction | Recycled cubes are {v:1.87} MPa weaker than natural ones, or maybe {v:1.87} MPa stronger, one of these, with other variables constant.
  significance rca | ok | H0: β_rca = 0, H1: β_rca ≠ 0. t = {t:-1.54}, p = {p:0.13} > 0.05. Fail to reject; the data do not show that aggregate type changes the strength.
  significance rca | accepts_null | $H_0: \beta_4=0$ vs. $H_1: \beta_4 \ne 0$. Since $p={p:0.129}$ is greater than $0.05$, we conclude that $H_0$ is true. Recycled aggregate gives exactly the same strength as natural aggregate, and can be used in bridges and other structures without any concern, which is an important result for sustainability.
  significance rca | missing_hypotheses | Not significant because the 95% interval ({b:-4.31}, {b:0.56}) covers 0.
  significance rca | wrong_decision | null: coefficient zero, alternative: not zero. t={t:-1.54}, p={p:0.13}. We reject the null so recycled is significantly weaker
  significance rca | p_value_misread | H0: no effect of aggregate, H1: an effect. p = {p:0.13} means 13% of the cubes were affected by the aggregate. Above 0.05, so not significant.
  significance rca | ok | Null hypothesis is equal strength for both aggregates at a given mix and age, alternative is unequal strength. The statistic {t:-1,54} lies between the critical values ±2,00 so I don't reject. Absence of evidence is not evidence of absence, a loss of some MPa is still compatible with these 72 cubes.
  significance cem | ok | H0: β1=0 vs H1: β1≠0; t={t:9.27}; p<{p:0.001}; reject H0, cement is significant
  significance cem | missing_hypotheses | Cement has t = {t:9.27} and a p-value far under 0.05, so it is a significant predictor of strength.
  significance cem | wrong_hypotheses | H0: the mean cement content is 0. H1: the mean cement content is not 0. t = {t:9.27}, p < {p:0.001}, reject, significant.
  significance H2O alpha=0.01 | ok | \begin{align*} H_0&: \beta_2 = 0 \\ H_1&: \beta_2 \neq 0 \end{align*} $t_{67} = {t:-5.70}$, $p < {p:0.001} < 0.01$, hence $H_0$ is rejected: water content is related to strength.
  significance H2O | missing_evidence | H0 water has no effect on strength, H1 it has an effect. H0 is rejected.
  significance H2O | wrong_value wrong_decision | H0: β2 = 0, H1: β2 ≠ 0. t = SE/b = 0.038/-0.2165 = {t:-0.18}, inside ±2, so we fail to reject.
  significance H2O | contradiction | H0: β2=0, H1: β2≠0, t={t:-5.7}, p<{p:0.001}. We reject H0. Water is therefore not a significant predictor.
  significance log(age.d) | ok | We test if the coefficient of log age is zero (H0) against that it's different from zero (H1). 6.924/0.74 = {t:9.36}, p-value practically nil and anyway below 0.05. Reject. Curing age is associated with strength.
  significance log(age.d) | missing_hypotheses missing_evidence | significant, keep age in the model
  significance log(age.d) | ok | H0: β3 = 0, Ha: β3 ≠ 0. The 95% CI [{b:5.45}, {b:8.40}] excludes 0 → reject H0, age is significant.
  joint | ok | H0: all four slope parameters vanish. H1: at least one does not. F = {t:59.7} on (4, 67) df with p < {p:0.001}, so H0 is rejected and the model has explanatory power.
  joint | all_significant | **Overall F-test**⏎- H₀: β₁ = β₂ = β₃ = β₄ = 0⏎- H₁: at least one βⱼ ≠ 0⏎- F(4, 67) = {t:59.7}, p < {p:0.001}⏎**Conclusion:** We reject H₀. This demonstrates that every predictor, including aggregate type, makes a statistically significant contribution to compressive strength.
  joint | missing_hypotheses | Last line of the summary: F = {t:59.73}, p < {p:2.2e-16}, less than alpha, so jointly significant.
  joint | ok | $H_0:\beta_1=\dots=\beta_4=0$, $H_1:\exists j: \beta_j\neq0$. $F={t:59.7}>F_{0.95}(4,67)=2.51$ $\Rightarrow$ reject $H_0$.
  joint | wrong_decision | H0: all slopes are zero, H1: at least one isn't. F = {t:59.7}, p < {p:0.001}. But rca has no star, so we cannot reject H0.
  joint | wrong_hypotheses | H0: β1=β2=β3=β4=0, H1: all of the β are non-zero. F={t:59,7}, p<{p:0,001}, reject H0.
  joint | ok | nothing matters (H0) vs at least one of cement, water, age, aggregate matters (H1). p<{p:0.001} is under 5% so reject, at least one does
  joint | missing_evidence | The null says no predictor is related to strength, the alternative says at least one is. We reject the null.
  interval cem | ok | We are 95% confident that the true gain is between {b:0.081} and {b:0.126} MPa per additional kg/m³ of cement.
  interval cem | interval_misread | 95% of our cubes gained from {b:0.081} to {b:0.126} MPa per kg/m3 of cement
  interval cem | missing_units | With 95% confidence $\beta_1 \in ({b:0.0814}, {b:0.1262})$.
  interval H2O | ok | The margin is 1.996 × 0.038 = 0.076. For concrete of this kind in general, and not only our 72 specimens, I am 95% confident that {s:ten} more litres of water per cubic metre reduce the mean strength by at least {b:1.4} and at most {b:2.9} MPa, when the other variables stay fixed.
  interval H2O | wrong_direction | 95% confident that the true strength rises by {b:0.14} to {b:0.29} MPa for each additional l/m³ of water.
  interval log(age.d) | ok | 95% confidence that a {s:1}% longer cure really adds {b:0.054}–{b:0.084} MPa
  interval log(age.d) | log_misread | We can be 95% confident that in the population one more day of curing adds between {b:5.45} and {b:8.40} MPa.
  interval rca | ok | With 95 % confidence the true mean strength with recycled aggregate is from {b:4,3} MPa lower to {b:0,56} MPa higher than with natural.
  interval rca | wrong_value | -1.873 ± 1.96, so I'm 95% confident the real recycled minus natural difference is {b:-3.83} to {b:0.087} MPa
  interval rca | interval_misread | We are 95% sure that the difference in our sample is between {b:-4.31} and {b:0.56} MPa, about the population this tells nothing.
  r_squared | ok | The model explains {v:78.1}% of the scatter in compressive strength between cubes.
  r_squared | r_squared_misread | Predictions are within {v:78.1}% of the real strength.
  r_squared | ok | $R^2 = 1 - SS_{res}/SS_{tot} = 0.781$, so {v:78}\% of the variation in $f_c$ is explained by cement, water, log age and aggregate.
  r_squared | r_squared_misread | An R² of 0.781 is pretty high. It means that {v:78.1}% of the strength of a cube comes from cement, water, age and aggregate, so for a 40 MPa cube about 31 MPa are produced by these and the other 9 MPa by the sand and the admixtures.
  r_squared | ok | {v:78} percent of strength variance explained, {u:22} not
  r_squared | wrong_value | {v:21.9}% of the variation in strength is explained by the regression.
  r_squared | false_claim | {v:78.1}% of variation in strength is explained by the predictors. Such a high R² proves the residuals are normally distributed.
  r_squared | ok | Cubes differ in strength, and {v:78,1} % of this variation can be attributed to the four variables together.
  compare cem H2O | ok | Cement: 0.1038·55/10.5 = {z:0.54}. Water: −0.2165·16/10.5 = {z:−0.33}. In standardized terms cement has the greater effect.
  compare cem H2O | raw_coefficient_comparison wrong_decision | Water is about twice as important as cement, as its coefficient is 0.2165 in absolute value against 0.1038.
  compare cem H2O | ok | At first sight water looks stronger, but the lab varied cement much more widely than water. A one-SD change in cement (55 kg/m³) moves the strength by {z:5.7} MPa, and a one-SD change in water (16 l/m³) by just {z:3.5} MPa in the opposite direction. So in this data set I choose cement.
  compare cem H2O | p_value_as_importance | Cement, since its p-value is the smaller one and smaller p = bigger effect.
  compare cem H2O | missing_evidence | I'd say cem
  compare cem H2O | ok | lm.beta: cem {z:0.544}, H2O {z:-0.330} so cement
  compare cem H2O | swapped_variables wrong_decision | The standardised coefficients are {z:0.54} for water and {z:-0.33} for cement, thus water has more influence.
  compare cem H2O | raw_coefficient_comparison | Cement is stronger because its slope 0.1038 is a higher number than -0.2165.
  compare cem H2O | off_topic | both are needed to make concrete
  intercept | ok | {v:23.46} MPa is the predicted strength of a one-day-old cube (log age = 0) with natural aggregate, no cement and no water. That would be a pile of gravel, so it has no practical meaning.
  intercept | log_misread | At an age of 0 days, with zero cement, zero water and natural aggregate, strength is {v:23.46} MPa.
  intercept | ok | all regressors zero → $\hat f_c = {v:23.5}$ MPa
  intercept | missing_units | The strength is {v:23,46} if cem, H2O, log(age.d) and rca equal zero.
  intercept | wrong_variable | A cube with recycled aggregate, zero cement and water and log age of zero is predicted to hold {v:23.46} MPa.
  intercept | log_misread | We must back-transform: when all predictors are 0 the strength is exp(23.46) = {v:1.5e10} MPa.
  predict cem=350 H2O=175 age.d=28 rca=1 | ok | 23.46 + 36.33 − 37.89 + 6.924·ln(28) − 1.873 = {v:43.1} MPa
  predict cem=350 H2O=175 age.d=28 rca=1 | log_misread | 23.46 + 0.1038(350) - 0.2165(175) + 6.924(28) - 1.873 = {v:213.9} MPa. Very strong concrete!
  predict cem=350 H2O=175 age.d=28 rca=1 | ok | I made a data frame with cem = 350, H2O = 175, age.d = 28, rca = 1 and passed it to `predict()`, which takes the log by itself. The expected 28-day strength comes out at about {v:43} N/mm². An individual cube can of course break some MPa above or below this.
  predict cem=350 H2O=175 age.d=28 rca=1 | missing_units | {v:43,10}
  predict cem=350 H2O=175 age.d=28 rca=1 | wrong_value | $\hat f_c = 23.46 + 36.33 - 37.89 + 23.07 + 1.873 = {v:46.8}$ MPa
  predict cem=300 H2O=190 age.d=7 rca=0 | ok | After one week this mix should reach {v:26.9} megapascals.
  model | ok | fc.MPa = β0 + β1·cem + β2·H2O + β3·log(age.d) + β4·rca + ε, errors iid normal
  model | missing_error_term | $\text{strength} = \beta_0 + \beta_1 \text{cement} + \beta_2 \text{water} + \beta_3 \ln(\text{age}) + \beta_4 \text{recycled}$
  equation | ok | $\hat{f}_c = 23.46 + 0.1038\,\mathrm{cem} - 0.2165\,\mathrm{H2O} + 6.924\,\ln(\mathrm{age}) - 1.873\,\mathrm{rca}$
  equation | log_misread | strength = 23.46 + 0.1038 cement - 0.2165 water + 6.924 age - 1.873 recycled
  equation | wrong_direction | fc hat = 23,46 + 0,1038 cem + 0,2165 H2O + 6,924 log(age.d) - 1,873 rca
