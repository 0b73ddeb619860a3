formula: attr ~ pay_k + ot_hrs + train_hrs + hybrid
n: 38
r_squared: 0.417
variables:
  attr: {label: annual staff turnover rate, unit: percent, mean: 31, sd: 9}
  pay_k: {label: monthly base pay, unit: thousands of rand, mean: 11.5, sd: 2.2}
  ot_hrs: {label: monthly overtime, unit: hours, mean: 14, sd: 8}
  train_hrs: {label: induction training, unit: hours, mean: 60, sd: 22}
  hybrid: {label: work arrangement, levels: {0: office-only centres, 1: hybrid centres}, mean: 0.42, sd: 0.5}
estimates:
  Intercept: {estimate: 47.26, std_error: 7.9}
  pay_k: {estimate: -1.372, std_error: 0.56}
  ot_hrs: {estimate: 0.5184, std_error: 0.153}
  train_hrs: {estimate: -0.08627, std_error: 0.056}
  hybrid: {estimate: -6.143, std_error: 2.45}
answers: |
  slope pay_k | ok | Paying R{s:1 000} more a month goes with turnover that is {v:1.37} percentage points lower, holding overtime, training and work arrangement constant.
  slope pay_k | ok | R{s:500} raise → attrition down about {v:0.69} pp, all else equal
  slope pay_k | wrong_units | For every {s:1} rand increase in monthly base pay, staff turnover drops by {v:1.372} percentage points, other variables held constant.
  slope pay_k | missing_hold_constant | Centres that pay {s:one} thousand rand more have on average {v:1.4} percentage points less staff churn per year.
  slope pay_k | wrong_variable | Holding the other factors constant, a R{s:1,000} increase in base pay reduces the centre's sales revenue by {v:1.372} percentage points. So higher wages hurt the top line and the company should be careful in the next round of union negotiations.
  slope pay_k | ok | Herzberg says pay is only a hygiene factor, but here it does seem to count. If a site moved its basic from R{s:10}k to R{s:12}k and left overtime, induction and the hybrid policy as they are, we'd expect annual attrition to fall by about {v:2.7} percentage points. Whether that covers the wage bill depends on the cost per hire.
  slope pay_k | missing_units | attr decreases by {v:1.372} when pay goes up R{s:1000}, keeping others same
  slope pay_k | wrong_direction missing_hold_constant | {s:1000} rand more salary gives {v:1.37} percentage points more turnover
  slope pay_k | ok | a pay cut of ZAR {s:1}k pushes the quit rate UP {v:1,37} percentage points when the other things are fixed
  slope pay_k | swapped_variables | When turnover rises by {s:one} percentage point, monthly pay falls by R{v:1,372}, ceteris paribus.
  slope pay_k | wrong_units | With everything else equal {s:1} thousand rand extra pay means {v:1.372} fewer employees leave each year.
  slope ot_hrs | ok | Each extra hour of monthly overtime adds {v:0.52} percentage points to annual turnover, controlling for pay, training and hybrid.
  slope ot_hrs | ok | {s:10} hrs more OT a month = {v:5.2} pts higher attrition rate, other variables constant. burnout basically
  slope ot_hrs | missing_hold_constant | Turnover rate increase {v:0.518} percentage point for every {s:1} hour overtime.
  slope ot_hrs | wrong_value | The overtime coefficient is 0.5184, which tells us that {s:one} more hour of overtime per month raises the turnover rate by {v:51.84} percentage points, holding all else constant. Overtime is clearly toxic and should be capped immediately.
  slope ot_hrs | ok | Sure! Here's a more natural-sounding version:⏎⏎If two call centres have the same pay, training and work setup, the one where agents do {s:two} more hours of overtime a month should see annual turnover about {v:1.04} percentage points higher.
  slope ot_hrs | wrong_units | Other things equal, each additional day of overtime per month increases turnover by {v:0.52} percentage points.
  slope ot_hrs | missing_units missing_hold_constant | more OT more quitting, {v:0.5184} per hour
  slope ot_hrs | wrong_direction | Agents like the extra money, so {s:one} additional overtime hour reduces turnover by {v:0.52} percentage points, holding the other predictors fixed.
  slope ot_hrs | ok | Cutting overtime from {s:20} to {s:15} hours would lower predicted turnover by {v:2.6} percentage points provided nothing else changes.
  slope ot_hrs | wrong_variable | holding the others constant each extra hour of training raises turnover by {v:0.5184} percentage points
  slope ot_hrs | off_topic | I worked in a call centre for two years and the night shifts were the worst part.
  slope train_hrs | ok | {s:One} more hour of induction is linked to {v:0.086} percentage points lower turnover, all other variables constant (p = {p:0.13}, so not significant).
  slope train_hrs | ok | an extra {s:40} hour week of onboarding cuts attrition by ~{v:3.5}pp at the same pay, OT and work model
  slope train_hrs | missing_hold_constant | The effect of training is negative but small. For {s:ten} additional hours of induction the yearly leaving rate goes down by {v:0.86} percentage points. I expected more because L&D always claims that good onboarding is the key to retention, maybe quality is more important than the hours.
  slope train_hrs | wrong_value | Keeping the other variables fixed, {s:10} more training hours reduces turnover by {v:8.6} percentage points.
  slope train_hrs | missing_units | {v:-0.08627} change in turnover per training hour, others held constant
  slope train_hrs | ok | By same salary, overtime and work model, the fluctuation of staff sinks by {v:0,086} percentage points per additional training hour.
  slope train_hrs | wrong_units missing_hold_constant | each week of training lowers turnover {v:0.086} percentage points
  slope train_hrs | false_claim | Each additional hour of induction lowers turnover by {v:0.086} percentage points, other things equal. Training is the only predictor in the model with a negative coefficient.
  slope hybrid | ok | Hybrid centres have turnover {v:6.1} percentage points lower than office-only centres with the same pay, overtime and training.
  slope hybrid | ok | full RTO sites lose {v:6.14} pp more of their staff a year than hybrid sites, other things equal
  slope hybrid | reference_missing | Turnover at hybrid centres is {v:6.143} percentage points lower, holding the rest constant.
  slope hybrid | missing_hold_constant | hybrid vs office only = {v:6.1} percentage points less attrition
  slope hybrid | wrong_direction | Controlling for pay, overtime and induction, office-only centres enjoy a turnover rate {v:6.14} percentage points below hybrid ones, presumably because people bond with their team when they see each other every day.
  slope hybrid | wrong_units | Hybrid centres lose {v:6.143} fewer agents per year than office-only centres, all else being equal.
  slope hybrid | ok | It's a 0/1 variable so there's no "per unit" here. Compared with fully on-site centres, those that allow some WFH have an attrition rate lower by {v:6.1} percentage points (for example 31% would become roughly 25%), when the other three variables are equal. Could also be that better managed centres are the ones offering it.
  slope hybrid | reference_missing missing_units missing_hold_constant | Hybrid has {v:6.143} less turnover
  slope hybrid | contradiction | Other things equal hybrid centres are {v:6.1} percentage points lower in turnover than office-only. Office-only centres therefore have the lower turnover.
  slope hybrid | wrong_value missing_hold_constant | hybrid centres are {v:2.45} percentage points under the office ones
  slope hybrid | ok | Office-only → hybrid: {v:−6,1} p.p. turnover, cet. par.
  slope hybrid | missing_units | With the other predictors held constant, hybrid centres score {v:6.14} lower on turnover than office-only centres.
  significance pay_k | ok | H0: β1 = 0, H1: β1 ≠ 0. t(33) = {t:-2.45}, p = {p:.02}. Reject H0 at 5%. Pay is a significant predictor of turnover.
  significance pay_k | missing_hypotheses | ja it's significant, p {p:0.0198} is under 0.05
  significance pay_k | ok | H0 is pay has no link with attrition after controlling for the rest, H1 is that it has. Only 38 centres so I used the t table with 33 df, critical value 2.035. Our t is -1.372/0.56 = {t:-2.45}, further from zero than that, so I reject H0. HR can tell the board there's evidence that salary matters.
  significance pay_k | wrong_hypotheses | H0: pay affects turnover⏎H1: pay does not affect turnover⏎p = {p:0.02} < 0.05, pay is significant
  significance pay_k | wrong_value wrong_decision | H0: β=0 H1: β≠0. p = {p:0.56} > 0.05, fail to reject, pay isn't significant.
  significance pay_k | p_value_misread | Null: β1=0. Alt: β1≠0. The p value {p:0.02} says pay explains 2% of turnover. It is below 0.05 so reject the null.
  significance train_hrs | ok | H0: β3=0; Ha: β3≠0; t={t:-1.54}; p={p:0.133}>0.05; fail to reject. Not enough evidence that training hours matter.
  significance train_hrs | accepts_null | H0 training has no effect, H1 it has effect. Since p = {p:0.13} > 0.05 we have shown that training has no effect on turnover and the budget can be cut.
  significance train_hrs | missing_hypotheses | With a p-value of {p:0.13}, higher than alpha, induction training is not statistically significant. It could still be useful for other things like call quality.
  significance train_hrs | wrong_decision missing_hypotheses | significant because t = {t:-1.54} is not zero
  significance train_hrs | ok | null: true slope zero. alt: nonzero. zero sits inside the CI [{b:-0.20}, {b:0.028}] so we can't reject the null
  significance train_hrs | missing_evidence | H0: β3 = 0 and H1: β3 ≠ 0. I fail to reject the null hypothesis, training is not significant.
  significance hybrid alpha=0.01 | ok | **Step 1:** H₀: β₄ = 0; H₁: β₄ ≠ 0⏎**Step 2:** t = −6.143 / 2.45 ≈ {t:−2.51}⏎**Step 3:** p ≈ {p:0.017}⏎**Step 4:** Since 0.017 > 0.01, we fail to reject H₀.⏎⏎At the 1% level, there is insufficient evidence that hybrid working is associated with turnover.
  significance hybrid alpha=0.01 | wrong_decision | H0: no difference between hybrid and office. H1: difference. p = {p:0.017}, which is below 0.01, so reject H0. Hybrid makes a significant difference.
  significance hybrid alpha=0.01 | ok | Ho β=0, Ha β≠0. p={p:0,017}. significant at 5% but NOT at the 1% you asked for so Ho is not rejected
  significance hybrid alpha=0.01 | off_topic | ran out of time sorry
  joint | ok | H0: β1=β2=β3=β4=0, H1: at least one is nonzero. F = {t:5.90}, Significance F = {p:0.0011} < 0.05. Reject H0, the model has predictive value.
  joint | ok | Null is that pay, overtime, training and hybrid all have zero effect on attrition, alternative is at least one has an effect. p = {p:0.001} so I reject the null at 5%.
  joint | missing_hypotheses | F(4,33)={t:5.9} > 2.66 so overall significant
  joint | all_significant | The hypotheses are H0: all slopes equal zero, H1: at least one doesn't. The F test gives {t:5.90} and p = {p:0.0011}, so H0 is rejected. We can conclude that each of the four HR practices significantly affects turnover and the company should invest in all of them.
  joint | wrong_decision | H0 all slopes 0, H1 at least one not 0. p = {p:0.0011} but R square is under 50% so we fail to reject H0.
  joint | p_value_misread | H0: all betas are zero. H1: at least one isn't. F={t:5.9}, p={p:0.0011}, reject. There's a 0.11% chance that the null is true.
  joint | wrong_value | H0: all slopes = 0, H1: not all = 0. F = {t:5.90}, p = {p:0.011}, reject H0 at 5%
  joint alpha=0.01 | ok | H0 every slope is zero vs H1 some slope isnt. {p:0,0011} < 0,01, reject, jointly significant
  interval ot_hrs | ok | We are 95% confident that each extra overtime hour truly raises turnover by {b:0.21} to {b:0.83} percentage points.
  interval ot_hrs | missing_units | 95% confident true β for overtime is in ({b:0.207}, {b:0.830})
  interval ot_hrs | interval_misread | In 95% of the call centres, an hour of overtime increases turnover by between {b:0.21} and {b:0.83} percentage points.
  interval ot_hrs | ok | Scaling to something a manager would notice, {s:10} more hours of overtime per month goes with annual attrition between {b:2.1} and {b:8.3} percentage points higher in the population of centres, with 95% confidence and the other variables held fixed. I used T.INV.2T(0.05,33) for the multiplier.
  interval ot_hrs | wrong_units | 95% confident that the true effect of an hour of overtime is between {b:0.21} and {b:0.83} more resignations.
  interval pay_k alpha=0.1 | ok | 90% confident that R{s:1000} more pay lowers true mean turnover by between {b:0.42} and {b:2.32} percentage points
  interval pay_k alpha=0.1 | wrong_value | I am 90% confident that the true slope is between {b:-2.51} and {b:-0.23} percentage points per thousand rand.
  interval pay_k alpha=0.1 | ok | -1.372 ± 1.692×0.56. The population effect is {b:-2,32} to {b:-0,42} pp per thousand rand, confidence 90%.
  interval pay_k alpha=0.1 | wrong_direction | With 90% confidence, an additional R{s:1,000} really increases the turnover by {b:0.42} to {b:2.32} percentage points.
  interval pay_k alpha=0.1 | interval_misread | 90% of the data points are between {b:-2.32} and {b:-0.42} percentage points
  r_squared | ok | {v:41.7}% of the variation in turnover between centres is explained by pay, overtime, training and work arrangement.
  r_squared | r_squared_misread | {v:41.7}% of staff who leave do so because of pay, overtime, training or hybrid work.
  r_squared | ok | {v:42}% of attrition variance explained, {u:58}% is other stuff eg bad team leaders
  r_squared | r_squared_misread | the predicted turnover rate is {v:41.7}%
  r_squared | ok | R Square = 0.417 (adjusted is lower since n is only 38). The four HR variables together account for {v:41.7} percent of the differences in turnover rates. For people data I think that is quite respectable, although more than half remains unexplained.
  r_squared | wrong_value | The model explains {v:58.3}% of the variance in staff turnover.
  r_squared | wrong_variable | {v:41.7}% of variation in pay is explained by the model
  r_squared | ok | A proportion {v:0,417} of the variance of the turnover is explicated by the regression.
  compare pay_k ot_hrs | ok | Overtime: standardised {z:0.46} vs {z:-0.34} for pay.
  compare pay_k ot_hrs | raw_coefficient_comparison wrong_decision | Pay is more important as 1.372 is more than double 0.518. Money talks
  compare pay_k ot_hrs | ok | One SD of overtime (8 hours) raises turnover {z:4.1} points and one SD of pay (R2,200) lowers it {z:3.0} points. So overtime is a bit stronger, although with 38 centres I wouldn't bet my bonus on the ranking.
  compare pay_k ot_hrs | p_value_as_importance | Overtime matters more, since p = 0.002 is more significant than p = 0.02.
  compare pay_k ot_hrs | missing_evidence | overtime, not pay
  compare pay_k ot_hrs | ok | To compare predictors measured in different units, use **standardized coefficients**:⏎- Pay: −1.372 × 2.2 / 9 = **{z:−0.335}**⏎- Overtime: 0.5184 × 8 / 9 = **{z:0.461}**⏎⏎Overtime has the larger absolute value, so it is the stronger predictor of turnover.
  compare pay_k ot_hrs | wrong_decision | The standardized effects are {z:-0.34} (pay) and {z:0.46} (overtime). Pay matters more because it reduces turnover, which is what we want.
  compare pay_k ot_hrs | false_claim | Overtime is stronger, {z:0.46} against {z:-0.34} standardized. Pay isn't even significant at 5%.
  compare pay_k ot_hrs | off_topic | Both are part of a holistic employee value proposition.
  intercept | ok | An office-only centre with zero pay, zero overtime and no training would have predicted turnover of {v:47.3}%. With zero pay I think it would be 100% in real life!
  intercept | missing_units | {v:47.26} turnover when all predictors = 0
  intercept | wrong_units | {v:47} employees leave per year when all the variables are zero.
  intercept | ok | {v:47,26} % yearly attrition if every x is 0
  intercept | wrong_variable | For a hybrid centre with pay, overtime and training all at 0, the expected turnover is {v:47.26}%.
  intercept | wrong_value | When all four predictors are zero, the model predicts a turnover of {v:4.726} percent.
  predict pay_k=12 ot_hrs=10 train_hrs=80 hybrid=0 | ok | 47.26 - 16.464 + 5.184 - 6.902 = {v:29.08}% turnover a year
  predict pay_k=12 ot_hrs=10 train_hrs=80 hybrid=0 | ok | about {v:29} percent
  predict pay_k=12 ot_hrs=10 train_hrs=80 hybrid=0 | wrong_value | 47.26 - 16.46 + 5.18 - 6.90 - 6.14 = {v:22.9}%
  predict pay_k=12 ot_hrs=10 train_hrs=80 hybrid=0 | missing_units | attr = {v:29.08}
  predict pay_k=12 ot_hrs=10 train_hrs=80 hybrid=0 | wrong_units | The centre's predicted turnover is R{v:29.08} thousand.
  predict pay_k=12 ot_hrs=10 train_hrs=80 hybrid=0 | ok | Pay goes in as 12 not 12000 (I got a crazy negative number the first time). The centre should expect to lose {v:29.1}% of its agents in a year, a little below the average of 31%.
  model | ok | turnover = b0 + b1*pay + b2*overtime + b3*training + b4*hybrid + e
  model | missing_error_term | Attrition = β₀ + β₁(Pay) + β₂(Overtime) + β₃(Training) + β₄(Hybrid)
  equation | ok | attr^ = 47.26 − 1.372 pay_k + 0.5184 ot_hrs − 0.08627 train_hrs − 6.143 hybrid
  equation | wrong_value | Turnover = 7.9 - 0.56 pay + 0.153 overtime - 0.056 training - 2.45 hybrid
  equation | swapped_variables | turnover = 47.26 - 1.372*pay - 0.08627*overtime + 0.5184*training - 6.143*hybrid
