formula: i3 ~ inf + defgdp + unrate + post08
n: 56
r_squared: 0.708
variables:
  i3: {label: three-month Treasury bill rate, unit: percent, mean: 4.5, sd: 3.2}
  inf: {label: inflation rate, unit: percent, mean: 3.9, sd: 2.8}
  defgdp: {label: federal deficit, unit: percent of GDP, mean: 3.2, sd: 2.4}
  unrate: {label: unemployment rate, unit: percent, mean: 6, sd: 1.6}
  post08: {label: period after 2008, levels: {0: years up to 2008, 1: years after 2008}, mean: 0.27, sd: 0.45}
estimates:
  Intercept: {estimate: 4.318, std_error: 0.97}
  inf: {estimate: 0.6742, std_error: 0.094}
  defgdp: {estimate: 0.1563, std_error: 0.128}
  unrate: {estimate: -0.3691, std_error: 0.171}
  post08: {estimate: -2.847, std_error: 0.66}
answers: |
  slope inf | ok | A {s:one} percentage point rise in inflation raises the T-bill rate by {v:0.67} percentage points, holding the deficit, unemployment and the period fixed.
  slope inf | ok | {s:100} bp more inflation → {v:67} bp higher 3-month yield, cet. par.
  slope inf | ok | The Fisher effect says nominal rates should move one for one with inflation, but we only get 0.6742. So with the other variables held constant, when inflation goes from {s:2}% to {s:3}% the bill rate goes up by just {v:0.67} of a point, which means the real rate actually falls. Could be because we used actual instead of expected inflation.
  slope inf | swapped_variables | When the Fed raises the T-bill rate by {s:1} percentage point, inflation increases by {v:0.674} percentage points, all else equal.
  slope inf | missing_hold_constant | Short term interest rates rise about {v:0.67} points for each point of inflation.
  slope inf | wrong_units | Controlling for the other variables, {s:one} point more inflation adds {v:0.67} basis points to the three month rate.
  slope inf | missing_units | i3 increases {v:.6742} when inf increases by {s:1}, others constant
  slope inf | wrong_value | Inflation is the key driver of nominal interest rates in this model. Holding the federal deficit, the unemployment rate and the post-2008 indicator constant, a {s:two} percentage point increase in inflation is predicted to lift the Treasury bill rate by {v:0.67} percentage points, as lenders demand compensation for lost purchasing power.
  slope inf | ok | If the inflation is {s:1} point more low, the rate of treasury bill is {v:0,67} point more low also, when deficit, unemployment and period are same.
  slope inf | log_misread | The elasticity is 0.6742, so a {s:10}% relative increase in inflation (like 5 to 5.5) makes the interest rate {v:6.7}% bigger than it was, holding others fixed.
  slope inf | false_claim | Holding the rest constant, {s:1} extra point of inflation raises the T-bill rate by {v:0.67} points. So nominal rates rise more than one-for-one with inflation.
  slope inf | missing_units missing_hold_constant | positive, {v:0.67} per unit of inflation
  slope defgdp | ok | If the deficit grows by {s:1} percent of GDP, the bill rate is predicted to be {v:0.156} percentage points higher, other things equal.
  slope defgdp | wrong_units | Each additional billion dollars of deficit raises the T-bill rate by {v:0.156} percentage points, holding all else constant.
  slope defgdp | ok | Crowding out: government borrows more → demand for loanable funds shifts right → rates go up. Here a deficit that is {s:3} points of GDP bigger goes with a T-bill rate about {v:47} basis points higher, for given inflation, unemployment and period. But the p-value is {p:0.23} so I wouldn't lean on it.
  slope defgdp | missing_hold_constant | deficit/GDP up a point, yields up {v:0.16} pp
  slope defgdp | wrong_direction | With the other regressors fixed, reducing the deficit by {s:one} percentage point of GDP increases interest rates by {v:0.1563} points.
  slope defgdp | wrong_variable | A {s:1} point rise in GDP growth raises the three month rate {v:0.156} percentage points ceteris paribus
  slope defgdp | wrong_value | holding inf unrate and post08 constant, {s:1} more point of deficit means the rate is {v:1.56} percentage points higher
  slope defgdp | off_topic | The deficit is the flow and the debt is the stock.
  slope defgdp | ok | +{v:0.16} pts on i3 per pt of GDP of deficit, rest unchanged
  slope unrate | ok | Each extra percentage point of unemployment lowers the T-bill rate by {v:0.37} percentage points, keeping inflation, the deficit and the era constant.
  slope unrate | ok | - sign: negative (Fed eases in recessions, like the Taylor rule)⏎- size: unemployment going from {s:4}% to {s:8}% cuts the rate by {v:1.48} points⏎- holding inflation, deficit, post08 fixed⏎- significant at 5%, p = {p:0.036}
  slope unrate | wrong_direction | The estimated coefficient on unrate is −0.3691. This indicates that, ceteris paribus, a {s:one} percentage point increase in the unemployment rate is associated with an increase of {v:0.37} percentage points in the Treasury bill rate, as investors require a higher risk premium during periods of economic weakness.
  slope unrate | missing_hold_constant | On average T-bills pay {v:37} basis points less for each point higher the jobless rate is.
  slope unrate | wrong_variable | This is the Phillips curve, {s:1} point more unemployment lowers inflation by {v:0.369} points holding the others constant.
  slope unrate | ok | rates go up, no wait it's negative, rates go DOWN {v:.37} percentage pts when unemployment is up {s:1} pt and the other variables don't move
  slope unrate | missing_units | All else equal the interest rate falls by {v:0.3691} for a {s:one} point rise in unemployment.
  slope unrate | swapped_variables missing_hold_constant | raising rates {s:1} point lowers unemployment {v:0.37} points
  slope unrate | ok | A tighter labour market, say unemployment {s:2} points lower, means a bill rate {v:0.74} points higher at the same inflation, deficit and period.
  slope unrate | contradiction | Holding other things fixed a point of unemployment reduces i3 by {v:0.37} percentage points. It reduces it by {v:3.7} percentage points.
  slope post08 | ok | After 2008 the T-bill rate is {v:2.85} percentage points lower than in the years up to 2008, for the same inflation, deficit and unemployment.
  slope post08 | reference_missing | Rates are {v:2.85} percentage points lower when post08 = 1, all else equal.
  slope post08 | wrong_units | Each year after 2008 the T-bill rate drops by another {v:2.847} percentage points compared with before, holding the other variables constant.
  slope post08 | ok | pre-crisis years had rates {v:285} bps higher than post-crisis, controlling for the macro variables
  slope post08 | missing_hold_constant | The dummy picks up the zero lower bound period when the Fed was doing QE and keeping rates near the floor. It says three month Treasury yields were {v:2.8} percentage points lower after 2008 than they were before. My parents refinanced their house twice in that time so this checks out.
  slope post08 | wrong_direction | Compared to earlier years, post-2008 rates are {v:2.847} points higher, other things equal.
  slope post08 | wrong_value | Holding inflation, deficits and unemployment constant, the bill rate after 2008 is 4.318 - 2.847 = {v:1.47} percentage points lower than before.
  slope post08 | ok | $\hat\delta = -2.847$: the line shifts down by {v:2.85} percentage points for 2009 onward relative to the earlier sample, other regressors held fixed.
  slope post08 | missing_units missing_hold_constant | {v:2.847} lower after 08 than before
  slope post08 | wrong_units missing_hold_constant | T-bills are ${v:2.85} cheaper after 2008 than before
  significance inf | ok | H0: β1 = 0, H1: β1 ≠ 0. t = {t:7.17} > 2.01, so reject. Inflation significantly affects the T-bill rate.
  significance inf | missing_hypotheses | inf 0.6742 0.0940 {t:7.172} *** three stars, p<{p:.001}, significant
  significance inf | wrong_hypotheses | H0: inflation has an effect on interest rates⏎H1: inflation has no effect⏎p < {p:0.001} so inflation is significant
  significance inf alpha=0.01 | ok | Null: no relation between inflation and the bill rate, given the others. Alt: there is one. p<{p:0.001}, less than .01, reject. (Assuming no serial correlation, which is a stretch with annual data.)
  significance defgdp | ok | H0: β2=0 v. H1: β2≠0. t={t:1.22}, p={p:.23}. fail to reject, no significant evidence of crowding out
  significance defgdp | accepts_null | Under the null the deficit coefficient is zero and under the alternative it is nonzero. We obtain t = 0.1563/0.128 = {t:1.22}, short of the critical value of 2.008 for 51 degrees of freedom. So the null is confirmed: deficits do not affect interest rates, just as Ricardian equivalence predicts.
  significance defgdp | wrong_decision | H0: β2 = 0, H1: β2 ≠ 0. t = {t:1.22} which is greater than 0.05, so reject H0. The deficit is significant.
  significance defgdp | missing_evidence | H0 is β2=0, H1 is β2≠0, and we can't reject H0. Deficit not significant.
  significance defgdp | p_value_misread | H0: β2=0; Ha: β2≠0. p = {p:0.23}, so there is a 77% chance that deficits raise rates, but we need 95% so fail to reject.
  significance unrate | ok | I test β3 = 0 against β3 ≠ 0. The t-ratio is -0.3691/0.171 = {t:-2.16}. With only 56 observations I used the t table instead of 1.96, and the cutoff is 2.01. Since 2.16 is past that I reject the null, and unemployment is significant at five percent, though not by a lot.
  significance unrate alpha=0.01 | ok | H0: β3=0, H1: β3≠0; p = {p:0.036} > 0.01; do not reject at 1%
  significance unrate alpha=0.01 | wrong_decision missing_hypotheses | significant at 1% since p is only {p:.036}
  significance unrate | wrong_value | Ho β3=0, Ha β3≠0, t={t:-2.16}, p={p:0.36} from the table and t is past 2.01, reject Ho
  significance post08 | ok | H0: no shift after 2008. H1: there was a shift. t = {t:-4.31}, p < {p:0.001}. Reject → significant break in the level of rates.
  significance post08 | missing_hypotheses | The dummy is significant because its interval, {b:-4.17} to {b:-1.52}, does not have zero in it.
  significance post08 | off_topic | 2008 was the financial crisis when Lehman went bankrupt
  joint | ok | H0: β1=β2=β3=β4=0 vs H1: at least one ≠ 0. F(4,51)={t:30.9} > 2.55. Reject: jointly significant.
  joint | ok | To assess overall significance, we conduct an F-test.⏎⏎**H₀:** All slope coefficients equal zero.⏎**H₁:** At least one slope coefficient differs from zero.⏎⏎With F = {t:30.9} and p < {p:0.001}, we **reject the null hypothesis**. At least one of the macroeconomic variables helps explain the Treasury bill rate.
  joint | all_significant | H0 all betas on the x's are zero, H1 at least one is not. F {t:30.9}, p<{p:.001}, rejected, which means none of the four coefficients is zero.
  joint | missing_hypotheses | F = (.708/4)/(.292/51) = {t:30.91}, well above 2.55, so the regression is significant
  joint | wrong_decision | H0: all slopes are zero, H1: at least one is not. F = {t:30.9}, but since the deficit has p = {p:0.23} we cannot reject the joint null. The model is not significant.
  joint | wrong_hypotheses | H0: β1 = β2 = β3 = β4 (the slopes are equal to each other). H1: they differ from each other. F={t:30.9}, p<{p:0.001}, reject.
  joint | missing_evidence | null - nothing in the model explains i3. alternative - at least one thing does. reject the null
  joint | ok | The p-value of F is below {p:0,001}, so the hypothesis that all slopes are zero is rejected, in favor of at least one is different from zero.
  interval inf | ok | We're 95% confident that the true response of the bill rate to {s:1} point of inflation is between {b:0.49} and {b:0.86} percentage points.
  interval inf alpha=0.1 | ok | For 90% use t = 1.675, so the margin is 1.675 × .094 = .157. I am 90% confident that in the population a point of inflation raises the T-bill rate by {b:0.517} to {b:0.832} points. One isn't in the interval so the full Fisher effect is rejected at the 10% level.
  interval inf alpha=0.1 | wrong_value | 90% confident the true slope is between {b:0.485} and {b:0.863} percentage points per point of inflation
  interval inf | interval_misread | In 95% of years the T-bill rate is between {b:0.485} and {b:0.863} percent.
  interval inf | missing_units | [{b:0.485}, {b:0.863}], 95% confident this contains the true β
  interval defgdp | ok | 95% confidence: true effect of a point of GDP more deficit is between {b:-10} and {b:+41} basis points
  interval defgdp | false_claim | We are 95% confident the true effect of the deficit is from {b:-0.10} to {b:0.41} percentage points. A 99% interval would be narrower and might exclude zero.
  interval unrate | ok | I am 95% confident that each point of unemployment lowers the true mean T-bill rate by between {b:0.026} and {b:0.71} percentage points, other things equal.
  interval post08 | interval_misread | Next year's T-bill rate has a 95% probability of being {b:1.52} to {b:4.17} points lower than this year's.
  interval post08 | ok | with 95% confidence rates after 2008 are really {b:1.5} to {b:4.2} points lower than before, given the controls
  r_squared | ok | {v:70.8}% of the variation in the 3-month T-bill rate is explained by the four variables.
  r_squared | ok | The regression accounts for about {v:71} percent of the year to year variance in the level of the bill rate. That's much higher than our wage regressions, but time series R-squareds tend to be high since the variables trend together, so it could be partly spurious.
  r_squared | r_squared_misread | The model forecasts interest rates correctly in {v:70.8}% of years.
  r_squared | wrong_variable | inflation by itself explains {v:71}% of the variation in i3
  r_squared | r_squared_misread | R2 = {v:.708} is the correlation between inflation and interest rates, strong and positive
  r_squared | ok | just {u:29.2}% of the variation in rates is left unexplained by the model
  r_squared | false_claim | The variables explain {v:70.8}% of the variation in T-bill rates, and an R² this high proves that the relationships are causal.
  r_squared | swapped_variables | {v:70.8}% of the variation in inflation, deficits and unemployment is explained by the T-bill rate.
  compare inf unrate | ok | Inflation: standardized coefficient {z:0.59} vs {z:-0.18} for unemployment.
  compare inf unrate | raw_coefficient_comparison | inflation because 0.6742 > 0.3691
  compare inf unrate | ok | A typical (1 SD) swing in inflation is 2.8 points and moves the bill rate by {z:1.89} points. A 1 SD swing in unemployment is 1.6 points and only moves it {z:0.59} points, in the other direction. So inflation is the more important one for rates, which I guess fits with the Fed caring about price stability.
  compare inf unrate | p_value_as_importance | Inflation has the bigger effect as it has three stars and unemployment only has one.
  compare inf unrate | missing_evidence | inf matters more than unrate
  compare defgdp unrate | ok | unemployment, {z:-.18} SDs per SD compared to {z:.12} for the deficit (ignore the sign)
  compare defgdp unrate | wrong_decision | The beta weights are {z:0.12} for the deficit and {z:-0.18} for unemployment. The deficit is the stronger predictor because its effect is positive.
  compare defgdp unrate | raw_coefficient_comparison | Unemployment is more influential. Looking at the regression table, its coefficient has an absolute value of 0.3691, which is over twice the deficit's 0.1563, and the variable with the largest coefficient is always the one that matters the most for the dependent variable.
  compare defgdp unrate | wrong_value | Unemployment, standardized effects are {z:-0.74} for it and {z:0.21} for the deficit.
  intercept | ok | With zero inflation, a balanced budget and zero unemployment, in a year up to 2008, the predicted T-bill rate is {v:4.32}%.
  intercept | missing_units | i3 = {v:4.318} when all the regressors are 0
  intercept | wrong_variable | After 2008, if inflation, the deficit and unemployment were all zero, the bill rate would be {v:4.318} percent.
  intercept | ok | {v:4.3} percent is the rate when every x including the dummy is zero. You could sort of think of it as a real rate since inflation is 0, but unemployment has never been anywhere near 0 so it's way outside the data.
  intercept | wrong_direction | when all variables are zero the interest rate is {v:-4.318}%
  intercept | false_claim | The constant says the T-bill rate rises by {v:4.318} percentage points every year no matter what.
  predict inf=3 defgdp=5 unrate=4 post08=1 | ok | 4.318 + 2.023 + 0.782 − 1.476 − 2.847 = {v:2.80}%
  predict inf=3 defgdp=5 unrate=4 post08=1 | wrong_value | 4.318 + .6742(3) + .1563(5) - .3691(4) = {v:5.65} percent
  predict inf=3 defgdp=5 unrate=4 post08=1 | missing_units | I get {v:2.799}
  predict inf=3 defgdp=5 unrate=4 post08=1 | ok | The model predicts a yield of about {v:280} basis points.
  predict inf=10 defgdp=2 unrate=7 post08=0 | ok | This looks like the late 70s. Inflation adds 6.742, the deficit adds 0.313, unemployment subtracts 2.584 and the dummy is off. Starting from the constant of 4.318 that comes to a T-bill rate of {v:8.79} percent, so a negative real rate.
  predict inf=10 defgdp=2 unrate=7 post08=0 | wrong_units | ${v:8.79}
  model | ok | $i3_t = \beta_0 + \beta_1 inf_t + \beta_2 defgdp_t + \beta_3 unrate_t + \beta_4 post08_t + u_t$
  model | swapped_variables | inf = β0 + β1 i3 + β2 defgdp + β3 unrate + β4 post08 + u
  equation | ok | i3_hat = 4.318 + 0.6742 inf + 0.1563 defgdp - 0.3691 unrate - 2.847 post08
  equation | ok | Predicted T-bill rate = 4.32 + 0.67 × inflation + 0.16 × deficit − 0.37 × unemployment − 2.85 × (after 2008)
  equation | wrong_value | i3 = 4.318 + 6.742inf + .1563defgdp - .3691unrate - 2.847post08
