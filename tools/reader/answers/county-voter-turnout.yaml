formula: turnout ~ medinc + unemp + vbm
n: 210
r_squared: 0.44
variables:
  turnout: {label: voter turnout, unit: percent, mean: 61, sd: 8}
  medinc: {label: median household income, unit: thousands of dollars, mean: 58, sd: 15}
  unemp: {label: unemployment rate, unit: percent, mean: 5.5, sd: 1.8}
  vbm: {label: voting method, levels: {0: in-person, 1: vote-by-mail}, mean: 0.3, sd: 0.46}
estimates:
  Intercept: {estimate: 45.8, std_error: 2.4}
  medinc: {estimate: 0.28, std_error: 0.03}
  unemp: {estimate: -0.39, std_error: 0.25}
  vbm: {estimate: 3.7, std_error: 0.92}
answers: |
  slope medinc | ok | For every ${s:1,000} increase in median household income, turnout is predicted to rise by {v:0.28} percentage points, keeping unemployment and voting method the same.
  slope medinc | wrong_units | For every ${s:1} increase in median household income, turnout is predicted to rise by {v:0.28} percentage points, keeping unemployment and voting method the same.
  slope medinc | ok | A county that's ${s:10}k richer turns out {v:2.8} points more than a county that is alike on the other variables.
  slope medinc | wrong_direction | A county that's ${s:10}k poorer turns out {v:2.8} points more than a county that is alike on the other variables.
  slope medinc | missing_hold_constant | Each additional thousand dollars of income is associated with an average increase of {v:0.28} percentage points in voter turnout.
  slope medinc | wrong_value missing_hold_constant | Each additional thousand dollars of income is associated with an average increase of {v:28} percentage points in voter turnout.
  slope medinc | swapped_variables | All else being equal, if turnout goes up {s:1} percentage point then median income goes up {v:0.28} thousand dollars.
  slope medinc | ok | All else being equal, if median income goes up {s:1} thousand dollars then turnout goes up {v:0.28} percentage points.
  slope medinc | missing_units missing_hold_constant | when medinc increases by {s:one}, turnout increases by {v:.28}
  slope medinc | missing_units | Turnout gets a bump of {v:0.28} per extra grand of income, other predictors fixed.
  slope medinc | wrong_units | Turnout gets a bump of {v:0.28} voters per extra grand of income, other predictors fixed.
  slope medinc | false_claim missing_hold_constant | ${s:1000} more income means {v:0.28} points more turnout. The other variables are not held constant in this estimate.
  slope medinc | ok | Richer places vote more, no surprise there (my poli sci prof goes on about this). After accounting for joblessness and how ballots are cast, ${s:5,000} of extra household income goes with {v:1.4} pp higher participation, but it's observational so I wouldn't call it causal.
  slope medinc | off_topic | Voting is important for democracy and rich people have more time to do it.
  slope medinc | wrong_variable | Holding the others fixed, {s:one} more point of unemployment brings {v:0.28} percentage points more turnout.
  slope unemp | ok | A {s:one} percentage point increase in the unemployment rate is associated with a {v:0.39} percentage point decrease in turnout, controlling for income and voting method.
  slope unemp | wrong_direction | A {s:one} percentage point decrease in the unemployment rate is associated with a {v:0.39} percentage point decrease in turnout, controlling for income and voting method.
  slope unemp | ok | If unemployment falls by {s:1} point we'd expect turnout to climb {v:0.39} points, as long as the other variables don't move.
  slope unemp | missing_hold_constant | If unemployment rises by {s:1} point we'd expect turnout to slip {v:0.39} points, on average, in the long run.
  slope unemp | wrong_direction missing_hold_constant | The slope means voter turnout grows by {v:0.39} percentage points per point of unemployment.
  slope unemp | ok | joblessness eats into turnout: +{s:2} pts unemp → {v:-0.78} pts turnout, c.p.
  slope unemp | wrong_value | turnout is {v:0.25} percentage points lower for each point of unemployment, net of income and mail voting
  slope unemp | swapped_variables missing_hold_constant | The unemployment rate drops {v:0.39} points with each additional percentage point of turnout.
  slope unemp | missing_units | Assuming the rest stays constant, y decreases by {v:0.39} units for each unit of unemployment.
  slope unemp | contradiction | With the other variables fixed, {s:one} more point of unemployment lowers turnout {v:0.39} points, i.e. it raises turnout by {v:0.39} points.
  slope unemp | ok | In counties with same income and same way of vote, {s:1} point more of unemployment make the participation {v:0,39} point more low.
  slope unemp | wrong_direction | Turnout differs by {v:0.39} percentage points for each point of unemployment when income and method are controlled.
  slope unemp | wrong_variable missing_hold_constant | Every extra point of unemployment reduces median household income by {v:0.39} thousand dollars.
  slope unemp | missing_hold_constant | about {v:0.39} pp less turnout per pp of unemployment (p = 0.12 though)
  slope vbm | ok | On average, vote-by-mail counties have turnout {v:3.7} percentage points higher than in-person counties with the same income and unemployment.
  slope vbm | missing_hold_constant | On average, vote-by-mail counties have turnout {v:3.7} percentage points higher than in-person counties.
  slope vbm | wrong_direction | Holding everything else constant, in-person counties beat mail counties on turnout by {v:3.7} points.
  slope vbm | ok | Holding everything else constant, in-person counties trail mail counties on turnout by {v:3.7} points.
  slope vbm | reference_missing | Mail voting counties have {v:3.7} percentage points higher turnout, other things equal.
  slope vbm | reference_missing missing_hold_constant | vote by mail = {v:3.7} pts more turnout
  slope vbm | wrong_units | Turnout is {v:3.7} times higher under vote-by-mail than in-person voting, adjusting for the other variables.
  slope vbm | ok | Switching from polling places to postal ballots lifts predicted turnout {v:3.7} points if income & unemployment stay put.
  slope vbm | missing_units | The mail group is {v:3.7} above the in person group in turnout when we control for the other two.
  slope vbm | false_claim | Mail counties are {v:3.7} points higher than in-person ones, all else equal, so every mail county has higher turnout than every in-person county.
  slope vbm | wrong_value reference_missing | Using vote-by-mail, turnout is {v:49.5} percentage points higher with other factors held constant.
  slope vbm | ok | It is not that mail turnout is 3.7%. It's {v:3.7} points **above** in-person turnout, at equal income and unemployment.
  slope vbm | missing_hold_constant missing_units | in person is {v:3.7} lower then mail
  significance medinc | ok | H₀: β = 0 (no linear relationship), Hₐ: β ≠ 0. t = {t:9.33}, p < {p:.001}. At the 5% level the data provide sufficient evidence that income predicts turnout.
  significance medinc | wrong_hypotheses | H₀: β ≠ 0, Hₐ: β = 0. t = {t:9.33}, p < {p:.001}. At the 5% level the data provide sufficient evidence that income predicts turnout.
  significance medinc | missing_hypotheses | medinc 0.28 0.03 {t:9.33} <{p:2e-16} ***⏎so yes its significant
  significance medinc | wrong_decision | H0: slope is 0, H1: slope is not 0. The coefficient 0.28 is greater than 0.05, therefore income is not significant.
  significance medinc | ok | null says income is unrelated to turnout once the rest is controlled, alt says it's related. over 9 standard errors from zero (t={t:9.3}), so the null gets thrown out
  significance medinc | missing_hypotheses missing_evidence | Yes, income is a statistically significant predictor of turnout.
  significance unemp | ok | Ho: B2 = 0, Ha: B2 =/= 0. Because p = {p:0.12} is greater than α = 0.05, we do not reject the null hypothesis. We cannot conclude that unemployment affects turnout.
  significance unemp | accepts_null | Ho: B2 = 0, Ha: B2 =/= 0. Because p = {p:0.12} is greater than α = 0.05, we do not reject the null hypothesis. We can conclude that unemployment doesn't affect turnout.
  significance unemp | p_value_misread | H0: no effect; H1: some effect. The p-value of {p:0.12} is the probability that unemployment has no effect. Over 0.05, so not significant.
  significance unemp | ok | H0: no effect; H1: some effect. The p-value of {p:0.12} is the probability of a t this extreme if unemployment has no effect. Over 0.05, so not significant.
  significance unemp | wrong_decision missing_hypotheses | The p value is {p:0.12}, less than 0.05, so unemployment is a significant predictor.
  significance unemp | missing_hypotheses | The confidence interval (-0.88, 0.10) contains 0, so there's not enough evidence of an unemployment effect.
  significance unemp alpha=0.1 | ok | β=0 vs β≠0. Close but no cigar: {p:0.12} > 0.10, fail to reject, unemployment isn't significant even at 10%.
  significance unemp alpha=0.1 | wrong_decision | β=0 vs β≠0. p = {p:0.12} > 0.10, reject, unemployment is significant at 10%.
  significance unemp alpha=0.1 | accepts_null | H0: the coefficient is zero. H1: it is not. t = {t:-1.56} doesn't reach 1.65, so the null hypothesis is true.
  significance unemp alpha=0.1 | missing_evidence | H0: the coefficient is zero. H1: it is not. We fail to reject at the 10% level.
  significance vbm | ok | H0: β3 = 0 and H1: β3 ≠ 0. The test statistic is {t:4.02} and p = {p:0.00008}, so we reject H0 in favor of H1. Turnout differs between mail and in-person counties.
  significance vbm | wrong_variable | H0: β3 = 0 and H1: β3 ≠ 0. The test statistic is {t:4.02} and p = {p:0.00008}, so we reject H0 in favor of H1. Unemployment is a significant predictor of turnout.
  significance vbm | contradiction | Null no difference, alternative a difference. p < {p:0.001} so reject the null. Voting method is not statistically significant.
  significance vbm | p_value_misread missing_hypotheses | Significant, p < {p:0.001}, which means mail voting fails to help in fewer than 0.1% of counties.
  significance vbm | wrong_value | $H_0:\beta_3=0$, $H_1:\beta_3\neq0$; $t={t:3.7}$, $p<{p:0.001}$; reject, voting method matters.
  significance vbm | off_topic | null alternative p-value alpha reject significant
  joint | ok | The null hypothesis is that all the slope coefficients are zero and the alternative is that at least one isn't. With F = {t:54.0} and p < {p:0.001} we reject the null, so the model has explanatory power.
  joint | wrong_hypotheses | The null hypothesis is that at least one slope coefficient is nonzero and the alternative is that all are zero. With F = {t:54.0} and p < {p:0.001} we reject the null, so the model has explanatory power.
  joint | all_significant missing_hypotheses | Since the F-test p-value is below {p:0.001}, income, unemployment and voting method are each significant.
  joint | missing_hypotheses | Since the F-test p-value is below {p:0.001}, income, unemployment and voting method are jointly significant.
  joint | ok | H0: b1=b2=b3=0⏎H1: not all zero⏎F(3,206)={t:53.95} > 2.65⏎reject → one or more of them is related to turnout
  joint | all_significant | H0: b1=b2=b3=0⏎H1: not all zero⏎F(3,206)={t:53.95} > 2.65⏎reject → none of the slopes is zero
  joint | wrong_decision accepts_null | H0: all betas 0, Ha: at least one not. p<{p:.001} so we accept H0, the predictors have nothing to do with turnout.
  joint | missing_hypotheses missing_evidence | overall the regression is significant
  joint | wrong_value | All slopes zero vs. at least one nonzero: F = {t:9.33}, p < {p:0.001}, reject. The model beats just using the mean.
  joint | ok | All slopes zero vs. at least one nonzero: F = {t:54}, p < {p:0.001}, reject. The model beats just using the mean.
  interval medinc | ok | We can be 95% confident that, in the population, each extra ${s:1,000} of income raises turnout by {b:0.22} to {b:0.34} percentage points.
  interval medinc | interval_misread | We can be confident that, in 95% of counties, each extra ${s:1,000} of income raises turnout by {b:0.22} to {b:0.34} percentage points.
  interval medinc | missing_units | With 95% confidence the true income coefficient is between {b:0.221} and {b:0.339}.
  interval medinc | ok | per ${s:10,000}, the real gain in turnout is {b:2.2}–{b:3.4} pts (95% conf.)
  interval medinc | swapped_variables | We are 95% confident that true median income rises {b:0.22} to {b:0.34} thousand dollars for each point of turnout.
  interval vbm | ok | I'm 95% confident that the true turnout for mail counties is between {b:1.89} and {b:5.51} percentage points higher than for in-person counties.
  interval vbm | interval_misread | I'm 95% confident that the true turnout for mail counties is between {b:1.89} and {b:5.51} percent.
  interval vbm | wrong_direction | 95% confidence: in the population, in-person turnout exceeds mail turnout by {b:1.9} to {b:5.5} points.
  interval vbm | interval_misread | If we took new samples, 95% of their estimates would land between {b:1.89} and {b:5.51} points.
  interval vbm | ok | {b:1.89} to {b:5.51} percentage points for mail over in-person. If we took new samples, 95% of intervals built this way would contain the true gap.
  interval unemp | ok | 95% confident that a point of unemployment truly shifts turnout by between {b:-0.88} and +{b:0.10} percentage points; can't rule out zero
  interval unemp | wrong_value | 95% confident that a point of unemployment truly shifts turnout by between {b:-0.64} and {b:-0.14} percentage points
  interval unemp | missing_units | the actual slope is somewhere from {b:-0,883} to {b:0,103}, we are 95 % sure
  r_squared | ok | Income, unemployment and voting method together explain {v:44}% of the variance in turnout.
  r_squared | r_squared_misread | Income, unemployment and voting method together explain the turnout of {v:44}% of the counties.
  r_squared | ok | The proportion of variability in voter turnout accounted for by the model is {v:0.44}.
  r_squared | wrong_variable | The proportion of variability in median income accounted for by the model is {v:0.44}.
  r_squared | wrong_value | {v:0.44}% of the variation in turnout is explained by the x variables.
  r_squared | r_squared_misread | It means {v:44}% of people voted because of these variables.
  r_squared | ok | we can explain {v:44}% of why turnout varies county to county, remaining {u:56}% is stuff like weather or candidates
  r_squared | wrong_value | The model fails to explain {u:44}% of the variation in turnout.
  r_squared | r_squared_misread | There is a {v:44}% chance that the model is right.
  r_squared | false_claim | {v:44}% of the variation in turnout is explained by the model, which shows all the residuals are zero.
  r_squared | ok | SSR/SST = {v:.44}, so a bit under half the spread in turnout is explained by the regression
  compare medinc unemp | ok | Income. A one standard deviation increase in income changes turnout by {z:0.53} SD, versus {z:0.088} SD for unemployment.
  compare medinc unemp | raw_coefficient_comparison wrong_decision | Unemployment. A one unit increase in it changes turnout by 0.39, versus only 0.28 for income.
  compare medinc unemp | p_value_as_importance | Income is the most important predictor because it is the most significant (p < .001 vs .12).
  compare medinc unemp | ok | 0.28×15 = {z:4.2} points per SD and 0.39×1.8 = {z:0.70} points per SD so income has the bigger effect
  compare medinc unemp | missing_evidence | median household income
  compare medinc unemp | raw_coefficient_comparison | Income matters more, as 0.28 is a higher number than -0.39.
  compare medinc unemp | ok | You can't go by raw slopes since units differ. Beta weights are {z:-0.09} (unemp) and {z:0.525} (medinc), so unemployment matters less.
  compare medinc unemp | wrong_value | Income is stronger, with a standardized slope of {z:0.15} against {z:-0.088}.
  compare medinc unemp | contradiction | Income is more important (standardized {z:0.53} vs {z:-0.088}), but unemployment is the more important one.
  compare medinc unemp | ok | once both are z-scored income comes out about six times stronger, {z:.53} to {z:.088}
  compare medinc unemp | off_topic | Both are economic variables and both can be important in different ways.
  intercept | ok | An in-person county with $0 median income and 0% unemployment would have a predicted turnout of {v:45.8}%.
  intercept | wrong_variable | A vote-by-mail county with $0 median income and 0% unemployment would have a predicted turnout of {v:45.8}%.
  intercept | missing_hold_constant | Turnout starts out at {v:45.8} percent.
  intercept | ok | {v:45.8}% of voters turn out if every explanatory variable is 0 (extrapolation!)
  intercept | missing_units missing_hold_constant | The y-intercept is {v:45.8}, where the line crosses the axis.
  intercept | wrong_units | If x1, x2 and x3 are all zero, then {v:45.8} thousand people vote.
  intercept | missing_hold_constant | Holding all variables constant, expected turnout is {v:45.8}%.
  predict medinc=60 unemp=5 vbm=1 | ok | 45.8 + 0.28(60) - 0.39(5) + 3.7(1) = {v:64.35}% turnout
  predict medinc=60 unemp=5 vbm=1 | missing_units | 45.8 + 0.28(60) - 0.39(5) + 3.7(1) = {v:64.35}
  predict medinc=60 unemp=5 vbm=1 | wrong_value | The predicted turnout for this county is {v:68.25} percent.
  predict medinc=60 unemp=5 vbm=1 | ok | got 60.65 first but forgot the mail dummy, so about {v:64} percent vote
  predict medinc=60 unemp=5 vbm=1 | wrong_units | We predict {v:64.35} thousand dollars.
  model | ok | turnout_i = \beta_0 + \beta_1 medinc_i + \beta_2 unemp_i + \beta_3 vbm_i + \epsilon_i
  model | estimates_in_population_model | turnout = 45.8 + 0.28 medinc - 0.39 unemp + 3.7 vbm + ε
  equation | ok | turnout-hat = 45.8 + 0.28*income - 0.39*unemployment + 3.7*mail
  equation | wrong_direction | turnout-hat = 45.8 + 0.28*income + 0.39*unemployment + 3.7*mail
