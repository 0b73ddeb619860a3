formula: dq60 ~ unemp + cscore + officers + payroll
n: 58
r_squared: 0.54
variables:
  dq60: {label: loan arrears rate, unit: "loans per 1,000", mean: 27, sd: 9.5}
  unemp: {label: local unemployment rate, unit: percent, mean: 5.6, sd: 1.6}
  cscore: {label: average member credit score, unit: points, mean: 690, sd: 28}
  officers: {label: number of loan officers, unit: officers, mean: 6, sd: 2.5}
  payroll: {label: repayment scheme, levels: {0: credit unions without payroll deduction, 1: credit unions with payroll deduction}, mean: 0.4, sd: 0.49}
estimates:
  Intercept: {estimate: 151.2, std_error: 23.4}
  unemp: {estimate: 2.146, std_error: 0.574}
  cscore: {estimate: -0.1918, std_error: 0.0327}
  officers: {estimate: -0.3365, std_error: 0.362}
  payroll: {estimate: -4.273, std_error: 1.84}
answers: |
  slope unemp | ok | I volunteer at our credit union on Saturdays and we saw just this when the bottling plant shut. If local unemployment is {s:one} percentage point higher, and member credit scores, staffing and the payroll arrangement are no different, you'd expect about {v:2.15} more loans in every 1,000 to be in arrears. It's an average, mind, some places will ride it out.
  slope unemp | ok | jobless rate +{s:1} pt → +{v:2.1} late loans per thousand, others held constant
  slope unemp | ok | Say a recession takes unemployment from {s:5}% to {s:8}%. That's 3 lots of 2.146, so arrears rise by {v:6.4} loans per 1,000, assuming the other predictors stay put (which in a recession they wouldn't, but that's the exercise).
  slope unemp | wrong_units | Holding credit score, officers and payroll deduction constant, each {s:one} point rise in unemployment puts the arrears rate up by {v:2.146} percentage points. It's a rate on both sides so it's percent for percent, which made this one easier than the last.
  slope unemp | missing_hold_constant | People out of work can't pay their loans, so no surprise it's positive. The size is {v:2.15} additional delinquent loans per 1,000 for each percentage point of unemployment. The standard error is 0.574, I wasn't sure if you wanted that mentioned.
  slope unemp | swapped_variables | All else equal, when arrears go up by {s:1} loan per 1,000, local unemployment goes up by {v:2.146} percentage points. Debt trouble spreads through a town.
  slope unemp | ok | Our board papers always quote arrears as a percentage so I converted: 2.146 per 1,000 is 0.2146 per 100. So {s:one} more point of unemployment goes with arrears {v:0.21} percentage points higher, controlling for the other three.
  slope unemp | missing_units | other variables fixed, dq60 increases {v:2.146} when unemp increases by {s:1}
  slope unemp | wrong_value missing_hold_constant | For each extra percentage point of unemployment there are {v:3.74} more loans per 1,000 behind on payments. I took that from the third column, I hope that's the right one.
  slope unemp | wrong_direction | If unemployment comes down by {s:one} percentage point, with the rest of the model unchanged, then arrears go up {v:2.15} per 1,000 loans. I guess people get confident and overborrow when jobs are plentiful.
  slope unemp | ok | Excuse my English. For two cooperatives with same score, same number of officer and same scheme, the one where unemployment is {s:1} point more high will have {v:2,15} loans per 1 000 more in delay, in average.
  slope cscore | ok | One point of credit score is neither here nor there, mine moves more than that when I change phone provider, so I scaled up to {s:50} points. 50 × 0.1918 = 9.59. A credit union whose members average that much higher should have about {v:9.6} fewer loans per 1,000 in arrears, with unemployment, officers and repayment scheme held the same.
  slope cscore | ok | Each extra point of average credit score: {v:0.19} fewer bad loans per 1000, all else equal.
  slope cscore | missing_hold_constant | A {s:10} point better score knocks {v:1.9} per thousand off the arrears rate. So the scores do measure something, much as I resent them.
  slope cscore | wrong_units | The coefficient is -0.1918, and moving the decimal two places gives 19.18. So each additional point of credit score reduces arrears by {v:19.18}%, holding the other predictors constant. That seems a lot for a single point but the p-value is tiny so I'm trusting it.
  slope cscore | wrong_value | Taking a {s:100} point improvement in score and leaving the other variables be, arrears fall by {v:1.918} loans per 1,000.
  slope cscore | ok | Turned round: if the membership's average score drops {s:20} points while the other predictors hold still, expect {v:3.8} more loans per 1,000 to fall behind.
  slope cscore | missing_units missing_hold_constant | higher score lower arrears, by {v:0.19} a point
  slope cscore | wrong_direction | Keeping unemployment, staff and scheme fixed, the arrears rate goes up {v:0.1918} loans per 1,000 with each additional credit score point. Maybe good scorers get lent more than they can handle. Just a thought.
  slope cscore | ok | Is it 0.19 percent? No, wait, the outcome is per thousand loans. So it's a fall of {v:0.19} loans per thousand for {s:one} more point on the score, after adjusting for the other variables. I'm leaving my thinking in since you said you like to see it.
  slope cscore | wrong_variable | With the other things held constant, {s:one} more point of average credit score lowers the local unemployment rate by {v:0.19} points.
  slope cscore | missing_units | What the -0.1918 is telling me, I believe, is that between two credit unions that match on everything else in the model, the one with an average score {s:1} point higher has an arrears figure {v:0.1918} lower. Tiny, but scores range over a hundred points or so.
  slope officers | ok | Hiring {s:one} more loan officer is associated with {v:0.34} fewer loans per 1,000 in arrears, holding the other predictors constant. I'd not take that to the board as a business case, since p = {p:0.36} and the true effect might be nil or even go the other way. A salary is a lot to pay for a third of a loan.
  slope officers | ok | {s:3} extra officers ≈ {v:1.0} less overdue loan per 1,000 (3 × 0.3365), everything else the same
  slope officers | missing_hold_constant | With each additional loan officer the arrears rate dips by {v:0.3365} loans per 1,000. More people to make the awkward phone calls, I imagine.
  slope officers | wrong_units | Other things equal, every extra officer saves the credit union {v:0.3365} thousand dollars in arrears.
  slope officers | contradiction | Holding the rest constant, an additional officer lowers arrears by {v:0.34} loans per 1,000. So for each officer you take on, arrears go down by {v:3.4} loans per 1,000, which is worth having.
  slope officers | off_topic | In my experience it's not how many officers you have, it's whether they know the members by name. Ours has had the same two ladies since 1998.
  slope officers | wrong_direction missing_units missing_hold_constant | one more officer, arrears {v:0.34} higher
  slope officers | ok | Arrears do not rise with staffing in this fit; they fall, by {v:0.337} per 1,000 loans for each officer added, at a given unemployment rate, score and scheme.
  slope officers | wrong_value | I get a drop of {v:0.93} loans per 1,000 for each added loan officer when unemployment, credit score and payroll are controlled for. Working: -0.3365 / 0.362 = -0.93.
  slope payroll | ok | I work in payroll so this is my moment. Where repayments come straight out of wages, arrears run {v:4.27} loans per 1,000 lower than at credit unions that don't do that, comparing places with the same unemployment, credit scores and number of officers. You can't forget to pay with money you never saw.
  slope payroll | ok | No payroll deduction means {v:4.3} more delinquent loans per thousand than with it, ceteris paribus.
  slope payroll | reference_missing | Holding the other three constant, the payroll deduction group's arrears rate is {v:4.273} loans per 1,000 lower.
  slope payroll | missing_hold_constant | The ones with payroll deduction average {v:4.27} fewer loans in arrears per 1,000 than the ones without. Against a typical rate of 27 that's a fair chunk, and I'm going to mention it at our AGM.
  slope payroll | wrong_variable | For each extra {s:1} thousand dollars of payroll, i.e. the wage bill, arrears fall by {v:4.27} loans per 1,000, all else equal. Pay your staff properly and they do a better job.
  slope payroll | wrong_direction | Credit unions with payroll deduction have {v:4.273} more loans per 1,000 in arrears than those without, the other predictors being equal.
  slope payroll | missing_units missing_hold_constant | with deduction is {v:4.27} under without deduction
  slope payroll | ok | payroll  -4.273  1.840  -2.32  0.024 *⏎That's the row. Reading it out: with payroll deduction versus without, {v:4.27} fewer loans per 1,000 are in arrears, other predictors fixed.
  slope payroll | wrong_units | Relative to credit unions without the scheme, and adjusting for everything else, those with it have {v:4.27} fewer loans in arrears out of every hundred.
  slope payroll | false_claim | Those with payroll deduction have {v:4.27} fewer arrears per 1,000 loans than those without, other things equal. This guarantees that every single credit union with the scheme has lower arrears than every one without it.
  significance unemp | ok | H0: unemployment has no relationship with arrears once the other variables are allowed for (β1 = 0). H1: it does (β1 ≠ 0). 2.146/0.574 gives t = {t:3.74}. With 53 degrees of freedom the cut-off is about 2.01, so we're comfortably in the rejection zone. I reject H0; unemployment is a significant predictor. It would have been a strange world otherwise.
  significance unemp | missing_hypotheses | Three stars next to it, p < {p:0.001}, so significant at 5%.
  significance unemp | wrong_decision | H0: β1 = 0; H1: β1 ≠ 0. The p-value is about {p:0.0005}. That's such a small amount of evidence that I can't reject the null, so unemployment isn't significant here. Perhaps 58 credit unions is too few.
  significance unemp alpha=0.01 | ok | null β1=0, alt β1≠0, t={t:3.74}, p={p:0.0005} < 0.01 → reject, unemployment is related to arrears
  significance unemp | wrong_hypotheses | H0: the mean unemployment rate is zero. H1: it is not zero. t = {t:3.74} and p < {p:0.001}, so I reject H0, and unemployment is significant.
  significance officers | ok | My hypotheses are β3 = 0 and, against it, β3 ≠ 0. The standard error (0.362) is actually larger than the estimate, which was the first bad sign. t = {t:-0.93}, p = {p:0.36}. If staffing truly did nothing we'd see a result at least this big about a third of the time, so I fail to reject. No good evidence that the number of officers matters.
  significance officers | accepts_null | H0: officers have no effect, H1: they have an effect. p = {p:0.36} is above 0.05, so I accept H0. Loan officers have been shown to do nothing for arrears. Please don't tell my manager.
  significance officers | missing_evidence | H0: β3=0, H1: β3≠0. Cannot reject, not significant.
  significance officers | p_value_misread missing_hypotheses | Not significant, as p = {p:0.36} is over 0.05. It means that officers only make a difference in 36% of the credit unions.
  significance officers | ok | H0 slope is 0, H1 slope isn't 0. p {p:0,36} > 0,05 so we don't reject, the officers are not significative.
  significance officers | wrong_value | Null of zero slope versus a two sided non-zero alternative. t = {t:-0.93} and p = {p:0.036}... anyway the t is well inside ±2.01 so I do not reject and officers isn't significant.
  significance payroll | ok | H0: no difference in arrears between the two schemes, all else equal; H1: there's a difference. t = {t:-2.32}, p = {p:0.024}. I had a wobble over whether 0.024 is smaller than 0.05 (it is, think 24 v 50). Reject H0, payroll deduction is significantly associated with lower arrears.
  significance payroll alpha=0.01 | ok | β4 = 0 under the null, β4 ≠ 0 under the alternative. p = {p:0.024} misses the 1% level, so I don't reject. Annoying, because I believe in the scheme, but not significant by this standard.
  significance payroll alpha=0.01 | wrong_decision missing_hypotheses | p is {p:0.024}, less than 0.1, so payroll is significant at the one percent level.
  significance payroll | missing_hypotheses | I looked at whether the 95% interval, {b:-7.96} to {b:-0.58}, takes in zero. It doesn't quite, so the scheme is significant, if only by a whisker.
  significance payroll | missing_hypotheses missing_evidence | significant, reject
  joint | ok | This is the one that tests the whole lot at once. H0: β1 = β2 = β3 = β4 = 0. H1: at least one of them isn't zero. Top: 0.54/4 = 0.135. Bottom: 0.46/53 = 0.00868. F = {t:15.6}, against a table value of roughly 2.55. So reject H0, and at least one of the four has something to do with arrears.
  joint | all_significant | H0: all the slopes are 0, H1: not all are. F = {t:15.6}, p < {p:0.001}. Rejected, so all four predictors individually matter, including the loan officers after all.
  joint | missing_hypotheses | overall F {t:15.55}, p<{p:0.001}, model significant
  joint | wrong_decision | H0: all slopes zero. H1: at least one not. F = {t:15.6}, p < {p:0.001}. However officers wasn't significant, and a chain's only as strong as its weakest link, so I fail to reject H0 for the model overall.
  joint | ok | Null: none of them predicts arrears. Alternative: at least one does. p < {p:0.001} on the F test, which is below 0.05, so out goes the null and the model is worth having.
  joint | missing_evidence | We're testing all four slopes equal to zero against at least one being different. Having looked over the output I'm happy to reject; the model is useful overall. Sorry it's brief, month end.
  joint | wrong_hypotheses | H0: β0 = 0, H1: β0 ≠ 0. F(4, 53) = {t:15.6}, p < {p:0.001}. Reject, the regression is significant.
  joint | off_topic | I was away for the F test week (daughter's graduation) and the recording has no sound.
  interval unemp | ok | t* for 53 df is 2.006, times 0.574 is 1.151. So I'm 95% confident that the true effect of {s:one} more percentage point of unemployment is between {b:0.99} and {b:3.30} extra loans in arrears per 1,000. For budgeting I'd use the top end, but that's the bookkeeper in me.
  interval unemp | interval_misread | In 95% of the credit unions we sampled, arrears went up by between {b:1.0} and {b:3.3} loans per 1,000 when unemployment rose a point.
  interval unemp | missing_units | The real coefficient is between {b:0.995} and {b:3.30}, at 95% confidence.
  interval unemp | wrong_units | I'm 95% confident the population arrears rate rises by {b:0.99} to {b:3.30} percent for each point of unemployment.
  interval cscore | ok | Per {s:10} points of score, as that's easier to picture, we can be 95% confident the true drop in arrears is {b:1.26} to {b:2.57} loans per 1,000.
  interval cscore | ok | 95% CI for the population slope: {b:-0.257} to {b:-0.126} loans per 1,000 per score point
  interval cscore | wrong_value | Estimate give or take three standard errors, if I remember the rule right. So I'm 95% confident the true change is from {b:-0.290} to {b:-0.094} loans per 1,000 for each point.
  interval officers | ok | We are 95% confident that an additional officer really does anything from cutting arrears by {b:1.06} loans per 1,000 to raising them by {b:0.39} per 1,000. In other words we don't even know which direction it goes, which I suppose is a finding of sorts.
  interval officers | accepts_null | 95% confident the true effect per officer lies between {b:-1.06} and {b:0.39} loans per 1,000. Zero's in there, so that proves the effect is zero.
  interval officers | interval_misread | We're 95% confident that our sample estimate is between {b:-1.06} and {b:0.39} loans per 1,000 per officer, and sure enough -0.3365 is.
  r_squared | ok | Some credit unions have far worse arrears than others, and {v:54}% of that variation lines up with unemployment, credit scores, staffing and payroll deduction. The remainder I'd put down to management and luck, though the model can't say.
  r_squared | r_squared_misread | {v:54}% of the loans that go into arrears are explained by the model, so we could have seen a bit over half of them coming.
  r_squared | ok | {v:0.54}, i.e. a bit over half the variance in the arrears rate is accounted for
  r_squared | wrong_value | The four predictors explain {v:0.54}% of the variation in arrears. Not even one percent, so hardly worth the bother.
  r_squared | wrong_variable | Unemployment on its own accounts for {v:54}% of the variation in arrears rates.
  r_squared | ok | I think of it as 1 − SSE/SST. Guessing the mean for everyone leaves a certain amount of squared error, and the regression gets rid of {v:54}% of it, so that is the share of variation in arrears explained.
  r_squared | r_squared_misread | We can be {v:54}% confident that the model is the correct one.
  r_squared | ok | The regression explain {v:54} % from the variability of the arrears, {u:46} % stays not explained.
  compare unemp cscore | ok | The 2.146 dwarfs the 0.1918, but a point of unemployment is a big deal and a point of credit score is nothing, so that's no use. Standardised: unemployment 2.146 × 1.6 / 9.5 = {z:0.36}; score -0.1918 × 28 / 9.5 = {z:-0.57}. Going by size and not sign, credit score is the stronger predictor.
  compare unemp cscore | wrong_decision raw_coefficient_comparison | It has to be unemployment. The slope's 2.146 compared with a measly 0.19 for credit score, eleven times bigger, and it stands to reason that having a job is what matters most.
  compare unemp cscore | ok | Score. One SD of it shifts arrears {z:5.4} per 1,000, one SD of unemployment only {z:3.4}.
  compare unemp cscore | missing_evidence | I would say the members' credit score is more influential than unemployment, though both are worth watching.
  compare unemp cscore | contradiction | Standardized they're {z:0.36} for unemployment and {z:-0.57} for score, so credit score is the more important. Overall then unemployment is the more important of the two.
  compare officers cscore | ok | Per standard deviation, officers gives 0.3365 × 2.5 = {z:0.84} fewer late loans per 1,000, and score gives 0.1918 × 28 = {z:5.37} fewer. Who you lend to counts for far more than how many staff you have, so credit score.
  compare officers cscore | p_value_as_importance | Credit score, for the simple reason that its p is below 0.001 and officers is 0.36. Lower p, bigger effect.
  compare officers cscore | wrong_decision raw_coefficient_comparison | officers, 0.3365 > 0.1918
  compare officers cscore | ok | std coefs: officers {z:-0.089}, cscore {z:-0.57}. cscore by a country mile
  intercept | ok | Taken literally, a credit union with no unemployment locally, an average credit score of zero, no loan officers and no payroll deduction would have {v:151.2} loans per 1,000 in arrears. With no officers I'm not sure who made the loans. Scores don't go down to zero either, so it's pure extrapolation.
  intercept | missing_units | {v:151.2} is the predicted arrears when the predictors are all zero
  intercept | wrong_units | When everything is set to zero, {v:151.2}% of loans are in arrears, which is impossible and shows the intercept has no meaning.
  intercept | ok | At zero for all four variables, expected arrears are {v:151} per thousand loans. Not a realistic case.
  intercept | wrong_variable | This is the arrears rate, {v:151.2} loans per 1,000, for a credit union that has payroll deduction and is zero on unemployment, score and officers.
  intercept | wrong_value | All predictors zero gives {v:23.4} loans per 1,000 in arrears, near enough the average so it seems sensible.
  predict unemp=6 cscore=680 officers=5 payroll=0 | ok | 2.146 × 6 = 12.876⏎0.1918 × 680 = 130.424⏎0.3365 × 5 = 1.6825⏎no payroll scheme so nothing for that⏎151.2 + 12.876 − 130.424 − 1.6825 = 31.97⏎Call it {v:32} loans per 1,000 in arrears, a bit worse than the average of 27.
  predict unemp=6 cscore=680 officers=5 payroll=0 | wrong_value | 151.2 + 12.876 - 130.424 - 1.683 - 4.273 = {v:27.7} loans per 1,000. Almost bang on the mean so I think it's right.
  predict unemp=6 cscore=680 officers=5 payroll=0 | missing_units | arrears of {v:31.97}
  predict unemp=6 cscore=680 officers=5 payroll=0 | wrong_units | Putting the four values in the equation I get 31.97, so {v:32}% of their loans will be in arrears. I'd be calling the regulator.
  predict unemp=6 cscore=680 officers=5 payroll=0 | ok | about {v:32} per thousand loans
  predict unemp=6 cscore=680 officers=5 payroll=0 | ok | The equation gives 31.97 per 1,000, or as we would report it, {v:3.2}% of loans in arrears.
  model | ok | dq60_i = β0 + β1 unemp_i + β2 cscore_i + β3 officers_i + β4 payroll_i + u_i (my old economics book uses u for the error, hope that's allowed)
  model | wrong_variable missing_error_term | arrears = β0 + β1 unemployment + β2 credit score + β3 officers
  equation | ok | Estimated arrears = 151.2 + 2.146 unemp − 0.1918 cscore − 0.3365 officers − 4.273 payroll, with no ε on the end because it's the fitted line.
  equation | wrong_value | dq60 hat = 151.2 + 2.146 unemp - 1.918 cscore - 0.3365 officers - 4.273 payroll
  equation | ok | y^ = 151 + 2.15*unemp - 0.192*cscore - 0.337*officers - 4.27*payroll (rounded to 3 figures)
  slope unemp | ok | Unemployment seldom moves a whole point in a quarter, so I've done {s:0.5} of a point. Half of 2.146 is 1.073, giving about {v:1.07} more loans per 1,000 in arrears, the other predictors being unchanged.
  slope cscore | ok | Members averaging {s:700} rather than {s:670}: that's 30 × 0.1918, so {v:5.75} fewer loans per thousand behind, if the two credit unions are otherwise alike.
  slope officers | ok | If we lost {s:two} officers and didn't replace them, which is what's being proposed, the model has arrears rising by {v:0.67} loans per 1,000, other things equal. I can't honestly say that's strong ammunition.
  slope payroll | ok | To make it concrete I pictured two credit unions matched on unemployment, scores and staff. The one taking repayments from wages has about {v:4.3} fewer loans in arrears for every 1,000 on its books than the one that waits for people to pay.
  significance cscore | ok | H0: β2 = 0, H1: β2 ≠ 0. -0.1918/0.0327 = {t:-5.87}. It's the distance from zero that counts and not the sign, and that's well beyond 2.01, so reject. Credit score is significant.
  joint | ok | I always muddle the alternative so I checked: H0 is all four slopes zero, H1 is AT LEAST ONE non-zero, not all of them. F = {t:15.6} with p < {p:0.001}. Reject H0, the model is significant overall.
  interval payroll | ok | -4.273 ± 2.006 × 1.84. I'm 95% confident that across all credit unions, those with payroll deduction have between {b:0.58} and {b:7.96} fewer loans per 1,000 in arrears than similar ones without.
  compare unemp cscore | ok | I'd have bet on unemployment. But a one SD change in it is worth {z:0.36} SDs of arrears, and for credit score it's {z:0.57} in the other direction, so the score wins.
