formula: log(ctc) ~ exp_yrs + mba + gap_mo + appr
n: 212
r_squared: 0.571
variables:
  ctc: {label: annual salary, unit: lakh rupees, mean: 16.5, sd: 6.4}
  exp_yrs: {label: work experience, unit: years, mean: 7, sd: 4}
  mba: {label: MBA degree, levels: {0: employees without an MBA, 1: MBA holders}, mean: 0.35, sd: 0.478}
  gap_mo: {label: career break length, unit: months, mean: 4, sd: 6}
  appr: {label: appraisal score, mean: 3.4, sd: 0.7}
estimates:
  Intercept: {estimate: 2.164, std_error: 0.094}
  exp_yrs: {estimate: 0.05812, std_error: 0.0044}
  mba: {estimate: 0.2468, std_error: 0.036}
  gap_mo: {estimate: -0.008341, std_error: 0.0029}
  appr: {estimate: 0.03127, std_error: 0.0245}
answers: |
  slope exp_yrs | ok | Each extra year of experience → approx {v:5.8}% higher CTC, other things equal.
  slope exp_yrs | ok | Since salary is in logs I did =EXP(0.05812)-1 and got 0.0598. So {s:one} more year of work ex is associated with {v:5.98}% more annual pay, for people with the same MBA status, career break and appraisal. Honestly this is lower than the hikes people get by switching companies, but maybe the data is only internal.
  slope exp_yrs | log_misread | Holding the other variables constant, {s:one} additional year of experience increases annual salary by {v:0.058} lakh rupees.
  slope exp_yrs | log_misread | for every yr of exp salary goes up {v:0.058}% keeping rest same
  slope exp_yrs | missing_hold_constant | Sir, as per the output the package increases by about {v:6} percent with each year of experience.
  slope exp_yrs | ok | ln(salary) rises by {v:0.0581} per year of experience, all other regressors fixed
  slope exp_yrs | log_misread | This is a log model, so the coefficient is an **elasticity**: a **{s:1}% increase** in work experience is associated with a **{v:0.058}% increase** in annual salary, holding MBA status, career breaks and appraisal score constant. In other words, pay is fairly inelastic with respect to experience.
  slope exp_yrs | ok | {s:Five} more years on the job multiplies the expected salary by exp(0.2906) = {v:1.337}, if MBA, gap and rating remain same.
  slope exp_yrs | wrong_value | Controlling for the rest, a year of experience is worth a {v:58}% raise.
  slope exp_yrs | ok | someone with {s:1} yr more experience earns {v:1.06} times as much as an otherwise identical colleague
  slope exp_yrs | wrong_units | Salary is {v:5.8}% higher for each additional month of work experience, ceteris paribus.
  slope exp_yrs | missing_hold_constant | +{v:5,8} % salary per year worked
  slope exp_yrs | swapped_variables | If the salary increase by {s:1} lakh, the experience increase by {v:5.8}%, the other variables being constant.
  slope exp_yrs | log_misread missing_hold_constant | 0.05812 lakh is 5812 rupees so each year of experience gives Rs {v:5,812} more per annum
  slope mba | ok | MBA holders earn about {v:28}% more than non-MBAs with the same experience, break length and appraisal score. Good news for us 😅
  slope mba | ok | Approx {v:24.7}% salary premium for MBA vs no MBA, holding other factors constant.
  slope mba | reference_missing | MBA holders are paid {v:28}% more, all else equal.
  slope mba | log_misread | The MBA dummy has a coefficient of 0.2468. Employees with an MBA therefore make ₹{v:24,680} a year more than those without, after controlling for experience, career gap and appraisal. Considering the fees of a two year programme, the payback period would be extremely long.
  slope mba | ok | Without MBA you earn {v:21.9}% less than a comparable person with MBA (same exp, gap, score), because exp(-0.2468)=0.781.
  slope mba | missing_hold_constant | mba people get {v:25}% more then non mba on average
  slope mba | wrong_direction | Relative to MBA holders, employees without the degree earn around {v:28}% more, holding experience, break and appraisal constant.
  slope mba | log_misread | exp(0.2468) = 1.28 so MBAs earn {v:128}% more than non MBAs other things being equal
  slope mba | ok | Great question! Because the dependent variable is log-transformed, we exponentiate the coefficient:⏎⏎$$e^{0.2468} - 1 \approx 0.280$$⏎⏎**Holding experience, career break, and appraisal score constant, MBA holders earn about {v:28.0}% more than employees without an MBA** (95% CI: {b:19.2}% to {b:37.4}%). Note that this is an association and may partly reflect self-selection.
  slope mba | reference_missing missing_hold_constant | MBA: {v:28}% higher pay
  slope mba | off_topic | An MBA gives you network and soft skills which cannot be captured by any regression.
  slope mba | false_claim | Other things equal, MBA holders earn {v:28}% more than those with no MBA. This also tells us that 28% of the employees in the sample have an MBA.
  slope gap_mo | ok | every month out of work lowers pay by {v:0.83}%, holding exp, mba and appraisal constant
  slope gap_mo | ok | A {s:12} month career break goes with roughly {v:10}% lower salary (12 × 0.83) compared to somebody without break but same on the other variables. From an HR view this is worrying because most long breaks are maternity, so it could be indirect discrimination.
  slope gap_mo | wrong_direction | Keeping others constant, {s:1} more month of career break raises the annual salary by {v:0.83}%.
  slope gap_mo | wrong_value | The coefficient is -0.008341, so an additional month of break is associated with a salary decrease of {v:8.3}%, all else held constant.
  slope gap_mo | missing_hold_constant | {s:6} months gap = about {v:4.9}% less CTC
  slope gap_mo | log_misread | Salary falls by {v:834} rupees per month of break when the other variables are unchanged.
  slope gap_mo | ok | It's not rupees, it's percent: {v:-0.83}% in salary for each additional month of the break, rest kept fixed.
  slope gap_mo | wrong_units missing_hold_constant | Each year of career break reduces salary by {v:0.83} percent.
  slope gap_mo | contradiction | Holding all else constant each month of break cuts salary by {v:0.83}%, or it could be by {v:0.83} lakh, I am putting both as I am not sure which one you want.
  slope gap_mo | ok | Who has a pause of career {s:one} month shorter, gains {v:0,84}% more, at parity of the other variables.
  slope appr | ok | {s:1} point higher rating, {v:3.2}% higher salary, others constant (not significant though, p={p:0.20})
  slope appr | missing_hold_constant | The estimate suggests that moving from an appraisal of {s:3} to {s:4} is worth about {v:3.1}% in salary. That is surprisingly little, and it supports what everyone in my old company used to say, that the bell curve rating has hardly any link with what you are actually paid.
  slope appr | wrong_variable | With other variables fixed, each extra appraisal point increases the annual bonus by {v:3.1}%.
  slope appr | log_misread missing_hold_constant | one point more in appraisal = {v:3.1} LPA more
  slope appr | ok | Among employees alike in experience, degree and break length, those scoring {s:one} point more in the performance review are paid some {v:3.1} per cent more.
  slope appr | wrong_value | An extra point on the appraisal score means {v:20}% higher pay, ceteris paribus.
  significance appr | ok | H0: β4=0, H1: β4≠0. t = 0.03127/0.0245 = {t:1.28}, p = {p:0.20}. Fail to reject, no significant evidence that ratings are linked with pay.
  significance appr | accepts_null | Null is appraisal has no effect, alternate is it has an effect. p = {p:0.203} > 0.05. Hence it is proved that appraisal score has no effect on salary.
  significance appr | missing_hypotheses | insignificant, t only {t:1.28} < 1.97
  significance appr | wrong_decision | H0: β = 0⏎H1: β ≠ 0⏎p-value = {p:0.20} which is more than 0.05, so we reject the null. Appraisal score significantly affects the salary and employees should work hard for a good rating.
  significance appr | ok | I tested whether the true coefficient on appraisal is zero (null) or not zero (alternative). The confidence interval on the log scale is {b:-0.017} to {b:0.080}, which includes 0, so at 5% I cannot reject the null. There may well be an effect, but with these 212 employees we are not able to detect it.
  significance appr | wrong_value | H0 β4=0, Ha β4≠0. t = {t:0.78}, p = {p:0.43}, do not reject H0, appraisal isn't significant.
  significance appr | p_value_misread missing_hypotheses | p={p:0.20} means appraisal affects the salary of only 20% of employees so not significant
  significance appr | ok | H₀: slope of appr is zero; H₁: it isn't. {p:0,20} > 0,05 ⇒ H₀ not rejected.
  significance gap_mo | ok | H0: career breaks are unrelated to salary given the other variables. H1: they are related. p = {p:0.004} < 0.05 so reject H0, the break penalty is statistically significant.
  significance gap_mo | missing_hypotheses | gap_mo  -0.008341  0.0029  {t:-2.876}  {p:0.0044}⏎the last number is below 0.05 so its significant
  significance gap_mo | wrong_hypotheses | H0: β3 = -0.008341, H1: β3 ≠ -0.008341. t = {t:-2.88}, p = {p:0.0044}, reject H0, gap is significant.
  significance gap_mo | wrong_decision | H0: β3 = 0 vs H1: β3 ≠ 0. With t = {t:-2.88} and p = {p:0.0044}, the result does not reach the 5% threshold, so we fail to reject the null hypothesis. Career break length is not a significant predictor.
  significance gap_mo | ok | null beta=0 alt beta not equal 0, abs t {t:2.88} beats 1.97 so reject null
  significance gap_mo alpha=0.01 | ok | H0: β3=0 against H1: β3≠0. Even with the stricter 1% level we reject, as =T.DIST.2T(2.876,207) returns {p:0.0044}. Length of break is significantly related to pay.
  significance gap_mo | missing_evidence | Ho: no relation between gap and salary. Ha: there is relation. Conclusion: reject Ho, relation is there.
  significance gap_mo | contradiction | H0: β3=0, H1: β3≠0. p = {p:0.0044} < 0.05 so we reject H0 and the break is significant. Therefore career break is not a significant predictor of salary.
  joint | ok | H0: β1=β2=β3=β4=0; H1: at least one ≠ 0. F(4,207)={t:68.9}, p<{p:0.001}. Reject. At least one of the four predicts log salary.
  joint | ok | Null - none of the HR variables has any link with pay. Alternate - atleast one has. Significance F is far below 0.05 (F is {t:68.88}) hence null is rejected and model is overall significant.
  joint | all_significant missing_hypotheses | F = {t:68.9} and p < {p:0.001}, so experience, MBA, gap and appraisal are each significant.
  joint | missing_hypotheses missing_evidence | overall the model is significant
  joint | wrong_value | H0: all slopes zero, H1: not all zero. F = {t:0.571}, p < {p:0.001}, reject H0. The model has explanatory power.
  joint | p_value_misread | The F-test evaluates H₀: all slope coefficients equal zero against H₁: at least one is non-zero. With F = {t:68.9} and p < {p:0.001}, we reject H₀. This p-value tells us there is a greater than 99.9% chance that the alternative hypothesis is true, so the company can rely on the model for salary benchmarking.
  joint | ok | H0: population R² = 0, H1: population R² > 0⏎F {t:68,9} vs critical 2,42⏎reject, predictors are jointly significant
  joint | wrong_hypotheses | H0: at least one coefficient is nonzero. H1: all are zero. p <{p:.001} so the model is significant.
  interval exp_yrs | ok | 95% confident that the true return to a year of experience is between {b:5.1}% and {b:6.9}% higher salary
  interval exp_yrs | ok | 0.05812 ± 1.971×0.0044 = (0.0494, 0.0668). Multiply by 100: we are 95% sure that in the population each additional year adds {b:4.94}% to {b:6.68}% to pay, other variables constant.
  interval exp_yrs | log_misread | We are 95% confident that the true increase in salary for one more year of experience is between {b:0.049} and {b:0.067} lakh rupees.
  interval exp_yrs | interval_misread | 95% of employees get an annual hike between {b:5.07}% and {b:6.91}%.
  interval exp_yrs | ok | With 95% confidence the population effect of {s:1} year on log salary is {b:0.049} to {b:0.067}.
  interval mba | ok | The MBA premium in the whole population of analysts is somewhere from {b:19}% to {b:37}% over non-MBAs, at 95% confidence. I took EXP of both the limits and subtracted 1. Even the lower end is a decent jump so I feel a little better about my loan.
  interval mba | wrong_value | I'm 95% confident MBA holders truly earn between {b:21.1}% and {b:28.3}% more than non holders.
  interval mba | log_misread | 95% confident the true MBA salary advantage is from {b:0.18}% to {b:0.32}%, so very tiny
  interval mba | interval_misread | If we pick any one MBA holder, there's a 95% chance that he or she earns {b:19.2}% to {b:37.4}% more than a colleague without MBA.
  interval mba | off_topic | Prof my Analysis ToolPak is not loading on Mac, will submit this one later
  r_squared | ok | The four variables explain {v:57.1}% of the variation in log salary.
  r_squared | ok | about {v:57}% of variance in ln(ctc) accounted for, remaining {u:43}% is negotiation, college, luck etc
  r_squared | r_squared_misread | R² = 0.571 means that {v:57.1}% of the employees' salaries lie exactly on the regression line.
  r_squared | swapped_variables | Log salary explains {v:57}% of the variation in experience, MBA, career break and appraisal.
  r_squared | ok | An **R² of 0.571** indicates that approximately **{v:57.1}% of the variability in (log) annual salary** is captured by work experience, MBA status, career break length, and appraisal score. This represents a moderate fit, which is typical of compensation data, where many individual factors go unobserved.
  r_squared | r_squared_misread | correlation between salary and the predictors is {v:0.571}, moderate positive
  r_squared | wrong_value | {v:42.9}% of the variation in log pay is explained by the model.
  r_squared | ok | Of the total dispersion of the logarithm of salaries, the regression explain the {v:57,1}%.
  intercept | ok | exp(2.164) = {v:8.71} lakh, the predicted salary of a fresher with no MBA, no break and appraisal score 0.
  intercept | log_misread | When all the predictors are zero, the expected salary is {v:2.164} lakh rupees per year.
  intercept | ok | log salary is {v:2.164} when every X = 0
  intercept | missing_units | With all variables at zero, the salary is e^2.164 = {v:8.7}
  intercept | ok | It corresponds to about ₹{v:8,71,000} a year for someone with zero on all four variables. Nobody gets an appraisal of zero without being fired so its an extrapolation.
  intercept | log_misread | The intercept means salary grows {v:2.16}% when all predictors are 0.
  predict exp_yrs=5 mba=1 gap_mo=0 appr=4 | ok | 2.164+0.2906+0.2468+0+0.1251 = 2.8265, antilog = {v:16.89} lakhs
  predict exp_yrs=5 mba=1 gap_mo=0 appr=4 | log_misread | 2.164 + 0.05812(5) + 0.2468 + 0.03127(4) = 2.83. Predicted salary is ₹{v:2.83} lakh.
  predict exp_yrs=5 mba=1 gap_mo=0 appr=4 | ok | I am not used to lakhs so I converted it, roughly {v:1.69} million rupees a year.
  predict exp_yrs=5 mba=1 gap_mo=0 appr=4 | wrong_units | EXP(2.826) = {v:16.9} crore rupees
  predict exp_yrs=5 mba=1 gap_mo=0 appr=4 | ok | ~{v:16.9} LPA
  predict exp_yrs=5 mba=1 gap_mo=0 appr=4 | wrong_value | log ctc = 2.164 + 0.291 + 0.125 = 2.580, so salary = {v:13.2} lakh rupees
  predict exp_yrs=5 mba=1 gap_mo=0 appr=4 | missing_units | after taking exponent {v:16.9}
  predict exp_yrs=5 mba=1 gap_mo=0 appr=4 | log_misread | The equation gives 2.8265 and to undo the log I did 10^2.8265, so the analyst should earn {v:671} lakh rupees. Seems high?
  model | ok | ln(ctc_i) = β0 + β1·exp_yrs_i + β2·mba_i + β3·gap_mo_i + β4·appr_i + u_i
  model | missing_error_term | log(Salary) = b0 + b1*Experience + b2*MBA + b3*Gap + b4*Appraisal
  model | log_misread | Salary = β0 + β1 experience + β2 MBA + β3 break + β4 appraisal + ε
  equation | ok | $\widehat{\ln(ctc)} = 2.164 + 0.0581\,exp\_yrs + 0.2468\,mba - 0.00834\,gap\_mo + 0.0313\,appr$
  equation | log_misread | ctc = 2.164 + 0.05812 exp_yrs + 0.2468 mba - 0.008341 gap_mo + 0.03127 appr
  equation | swapped_variables | log(ctc) = 2.164 + 0.2468 exp_yrs + 0.05812 mba − 0.008341 gap_mo + 0.03127 appr
