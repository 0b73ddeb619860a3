formula: APR ~ CrScore + LTV + LoanAmt + Guar
n: 156
r_squared: 0.462
variables:
  APR: {label: loan interest rate, unit: percent, mean: 8.4, sd: 1.7}
  CrScore: {label: credit score, unit: points, mean: 680, sd: 60}
  LTV: {label: loan-to-value ratio, unit: percent, mean: 65, sd: 15}
  LoanAmt: {label: loan amount, unit: thousands of pounds, mean: 240, sd: 130}
  Guar: {label: personal guarantee, levels: {0: loans without a guarantee, 1: guaranteed loans}, mean: 0.4, sd: 0.49}
estimates:
  Intercept: {estimate: 16.83, std_error: 1.27}
  CrScore: {estimate: -0.01472, std_error: 0.0017}
  LTV: {estimate: 0.03265, std_error: 0.0068}
  LoanAmt: {estimate: -0.001043, std_error: 0.00079}
  Guar: {estimate: -0.7318, std_error: 0.208}
answers: |
  slope CrScore | ok | {s:100} more credit score points takes {v:1.47} percentage points off the interest rate, for the same LTV, loan size and guarantee.
  slope CrScore | ok | rate drops ~{v:1.5} bps per point of score, all else equal
  slope CrScore | missing_hold_constant | For each {s:1} point improvement in the borrower's credit score the APR is on average {v:0.0147} percentage points lower.
  slope CrScore | wrong_direction | Holding LTV, amount and guarantee constant, a {s:10} point increase in credit score leads to an increase in the rate of {v:0.147} percentage points, which reflects risk based pricing.
  slope CrScore | ok | I worked four years in credit at a bank so I prefer to think in basis points. A client whose score slips from {s:700} to {s:650} would be charged about {v:74} bp more (50 × 0.01472 = 0.736), assuming that collateral cover, ticket size and guarantee do not change. That is close to the grid we used.
  slope CrScore | wrong_units | Each additional point of credit score lowers the interest rate by {v:0.01472} basis points, other variables held constant.
  slope CrScore | missing_units | Score up {s:1} point, APR down {v:0.015}, rest constant
  slope CrScore | wrong_value | Controlling for other factors, a {s:50}-point better score reduces the loan rate by {v:7.36} percentage points.
  slope CrScore | swapped_variables missing_hold_constant | when interest rate goes up {s:1} percentage point the credit score falls by {v:0.0147} points
  slope CrScore | ok | Ceteris paribus, the enterprise with {s:10} points more of scoring pays {v:0,15} p.p. less of interest.
  slope CrScore | off_topic | 5 Cs of credit: character, capacity, capital, collateral, conditions
  slope LTV | ok | A {s:one} percentage point higher loan-to-value ratio is associated with a {v:0.033} percentage point higher rate, holding the others fixed.
  slope LTV | ok | LTV {s:60}% → {s:80}% adds {v:0.65}pp to the rate if score, amount and guarantee are unchanged
  slope LTV | wrong_value | The LTV coefficient is 0.03265. Converting to a percentage, every {s:1} point rise in LTV pushes the interest rate up by {v:3.265} percentage points, holding all other variables constant. Lenders clearly penalise thin collateral heavily, so SMEs should put in more equity.
  slope LTV | missing_hold_constant | {s:10} pts more LTV costs {v:33} basis points extra
  slope LTV | ok | Here's a concise interpretation you can use:⏎⏎> Holding credit score, loan amount, and guarantee status constant, each **{s:1}-percentage-point** increase in LTV raises the expected APR by about **{v:3.3} basis points**.⏎⏎This makes economic sense: less collateral means a higher loss given default.
  slope LTV | wrong_variable | All else equal, when the debt-to-income ratio rises by {s:one} percentage point the interest rate rises {v:0.033} percentage points.
  slope LTV | missing_units missing_hold_constant | positive, APR increases {v:0.03265} for each unit of LTV
  slope LTV | wrong_units | With the other variables the same, {s:one} more percentage point of LTV makes the interest £{v:0.03265} higher.
  slope LTV | ok | Bringing LTV down by {s:five} percentage points saves the borrower {v:0.16} of a percentage point in interest, other things being equal
  slope LTV | wrong_direction missing_hold_constant | lower LTV means higher rate, {v:0.033} pp more for each point lower
  slope LoanAmt | ok | Per extra £{s:1,000} borrowed the rate is {v:0.00104} percentage points lower, keeping score, LTV and guarantee the same. Tiny.
  slope LoanAmt | ok | £{s:100}k bigger loan, about {v:10} bps cheaper (others held equal), but p = {p:0.19} so could be noise
  slope LoanAmt | wrong_units | For every additional pound borrowed, the interest rate declines by {v:0.001043} percentage points, holding the other predictors constant.
  slope LoanAmt | missing_hold_constant | Bigger loans are slightly cheaper, probably since the bank's fixed cost of underwriting is spread across more money. The coefficient -0.001043 is per thousand, so borrowing {s:50} thousand pounds more gives a rate that is lower by {v:0.052} percentage points. Not really a reason to borrow more than you need.
  slope LoanAmt | ok | Excel shows -1.043E-03. So {s:1} thousand GBP more = {v:-0.001043} percentage points on APR with the other X constant.
  slope LoanAmt | wrong_value | A loan that is £{s:100,000} larger has a rate {v:1.04} percentage points lower, all else constant.
  slope LoanAmt | wrong_units missing_hold_constant | each extra million pounds reduces the rate {v:0.001043} pp
  slope LoanAmt | missing_units | Keeping other things constant the rate decreases by {v:0.001043} when the loan is £{s:1000} larger
  slope Guar | ok | Guaranteed loans are priced {v:0.73} percentage points below loans without a guarantee, given the same score, LTV and amount.
  slope Guar | ok | no PG = you pay {v:73}bps more than with a PG, everything else the same
  slope Guar | reference_missing | Guaranteed loans have a rate {v:0.7318} percentage points lower, holding the other variables constant.
  slope Guar | missing_hold_constant | Owners who sign personal guarantee get {v:0,73} percentage point cheaper rate than owners who don't sign.
  slope Guar | wrong_value | Compared to unguaranteed loans, a guarantee cuts the interest rate by {v:73} percentage points, ceteris paribus.
  slope Guar | wrong_direction | Since Guar is a dummy variable, the coefficient is the gap between the two groups. Loans without a guarantee are on average {v:0.73} percentage points cheaper than guaranteed loans with the same credit score, LTV and size. Banks probably only ask for guarantees from the riskier clients, which would explain it.
  slope Guar | ok | - dummy, base = no guarantee⏎- with guarantee the rate is {v:0.732} pp lower than base⏎- other 3 variables held fixed⏎- CI {b:0.32} to {b:1.14} pp lower
  slope Guar | reference_missing missing_units missing_hold_constant | guaranteed loans {v:0.73} lower APR
  slope Guar | contradiction | Guaranteed loans cost {v:0.73} percentage points less than non guaranteed, others constant, i.e. the guaranteed ones are the more expensive by {v:0.73} points.
  slope Guar | ok | At first I read it as 73% cheaper but that is wrong. It's {v:0.73} percentage points less interest with a director's guarantee than without, for otherwise identical loans.
  slope Guar | false_claim | Holding the other variables constant, guaranteed loans carry a rate {v:0.73} percentage points lower than loans with no guarantee. As this is a regression, it is certain that every single guaranteed loan in the data is cheaper than every unguaranteed one.
  significance LoanAmt | ok | H0: β3 = 0, H1: β3 ≠ 0. p = {p:0.189}, above 0.05, can't reject. Loan size is not a significant predictor of the rate.
  significance LoanAmt | wrong_decision wrong_value | H0: β=0 H1: β≠0. The p-value is {p:0.00079} which is less than 0.05, so reject H0, loan amount is significant.
  significance LoanAmt | accepts_null missing_hypotheses | p {p:0.19} > 0.05 so accept the null, size of loan makes zero difference
  significance LoanAmt | ok | The null hypothesis is that loan amount has no effect on APR after the other variables are included, and the alternative is it has some effect in either direction. t = -0.001043/0.00079 = {t:-1.32}. This is not past ±1.976, so I keep the null for now: insufficient evidence. I was expecting a volume discount so I re-ran it twice.
  significance LoanAmt | missing_hypotheses | No. CI runs {b:-0.0026} to {b:0.0005} and includes zero.
  significance LoanAmt | p_value_misread | H0: slope is 0, H1: slope is not 0. p = {p:0.19}, so there's a 19% chance H0 is correct. That's over 5% so we don't reject.
  significance LoanAmt alpha=0.1 | ok | H0 β=0; H1 β≠0; p={p:0,19} > 0,10; not significant even at 10%
  significance LoanAmt | off_topic | I'm sorry, but I can't see the regression table you're referring to. Could you paste the coefficients and standard errors here?
  significance Guar | ok | H0: guarantee makes no difference to the rate. H1: it does. t = {t:-3.52}, p = {p:0.0006} < 0.05 → reject H0.
  significance Guar | ok | **H₀:** β₄ = 0⏎**H₁:** β₄ ≠ 0⏎⏎The t-statistic is {t:−3.52} (df = 151), with p < {p:0.001}. Because this is below α = 0.05, we **reject the null hypothesis** and conclude that personal guarantees are significantly associated with loan pricing.
  significance Guar | missing_hypotheses | significant bc p <{p:0.001} is under alpha
  significance Guar | wrong_hypotheses | H0: the guarantee has an effect on APR. H1: the guarantee has no effect. p = {p:0.0006} < 0.05, so it is significant.
  significance Guar | wrong_value | Null β4=0, alternative β4≠0. t = {t:-0.7318} and p < {p:0.001}, we reject the null so the guarantee matters.
  significance Guar | missing_evidence | We test β4 = 0 versus β4 ≠ 0 and the null gets rejected, guarantee is a significant factor for the bank.
  significance Guar | wrong_decision | H0: β4 = 0, H1: β4 ≠ 0. The interval is ({b:-1.14}, {b:-0.32}). Zero is not in the interval, therefore we fail to reject and guarantee is not significant.
  significance Guar alpha=0.01 | ok | Ho: B=0, Ha: B<>0. t stat {t:-3.518}, p {p:5.7E-04} smaller than .01, reject Ho
  joint | ok | H0: none of the four coefficients differ from 0. H1: at least one does. F = {t:32.4}, p < {p:0.001}, so reject H0 - the pricing model explains something.
  joint | missing_hypotheses | F(4,151) = {t:32.42}, p <{p:.001}. Jointly significant.
  joint | all_significant | Null: all slopes are 0. Alt: at least one is not. Significance F is below 0.05 so reject, meaning all four variables individually influence the APR.
  joint | wrong_decision | H0: β1=β2=β3=β4=0, H1: at least one is not zero. Although F = {t:32.4}, LoanAmt has p of 0.19, so we cannot reject H0 and the model as a whole is not significant.
  joint | ok | In the ANOVA table of Excel I look the F, it is {t:32,4}, and its p is much inferior to 0,05. The hypothesis null was that score, LTV, amount and guarantee have all coefficient zero, against that minimum one is different of zero. I refuse the null. The model is globally significative even if the amount alone is not.
  joint | missing_evidence | H0 all slopes zero, H1 at least one nonzero, reject H0
  joint | wrong_hypotheses | H0: β1 = 0, H1: β1 ≠ 0. F = {t:32.4}, p <{p:0.001}, reject, the overall model is significant.
  joint | ok | H0: b1=b2=b3=b4=0 vs H1: not all zero. {t:32.4} > Fcrit 2.43. reject
  interval LTV | ok | We are 95% confident that the true rate increase per extra point of LTV is between {b:0.019} and {b:0.046} percentage points.
  interval LTV | ok | For {s:10} points more LTV the real pricing impact is {b:19} to {b:46} bps higher, with 95% confidence, others constant
  interval LTV | missing_units | I'm 95% sure the true LTV coefficient is between {b:0.0192} and {b:0.0461}
  interval LTV | interval_misread | 95% of the loans have an interest rate between {b:0.0192} and {b:0.0461} percent.
  interval LTV | wrong_value | 95% confident the population slope is from {b:0.0192} to {b:0.461} percentage points per point of LTV
  interval Guar | ok | Margin of error is 1.976 × 0.208 = 0.411. So we can say with 95% confidence that, in the population of SME loans, a guarantee lowers the average rate by between {b:0.32} and {b:1.14} percentage points versus no guarantee. Whether this is worth putting your house on the line is another question.
  interval Guar | wrong_direction | With 95% confidence, the true rate on guaranteed loans is {b:0.32} to {b:1.14} percentage points above the rate on unguaranteed ones.
  interval Guar | ok | 95% CI for the true guarantee effect: {b:-1,14} pp to {b:-0,32} pp
  interval Guar | interval_misread | If the bank repeated the study, 95% of the new estimates are guaranteed to fall between {b:-1.14} and {b:-0.32} percentage points.
  interval Guar | wrong_units | We're 95% confident the true discount for a guarantee is between {b:0.32} and {b:1.14} basis points.
  r_squared | ok | {v:46.2}% of the differences in interest rates across loans can be explained by score, LTV, amount and guarantee.
  r_squared | r_squared_misread | The interest rate goes up {v:46.2}% when the variables increase.
  r_squared | ok | model explains {v:46}% of APR variance
  r_squared | r_squared_misread | With an R-squared of 0.462, the model is {v:46.2}% accurate, meaning it gets the rate right for a bit under half of the loans. A bank would normally want at least 80% before deploying it.
  r_squared | ok | A bit less than half ({v:0.462}) of the variation in loan pricing is captured. The remaining {u:53.8}% must be down to sector, relationship manager, timing and so on. I don't think this makes it a bad model, it just means the bank uses more information than we were given.
  r_squared | wrong_value | The predictors explain {v:0.462}% of the variation in the rate.
  r_squared | wrong_variable | {v:46.2}% of the variation in credit scores is explained by the regression
  r_squared | ok | SSR/SST = {v:46,2}% = share of rate variability the X's account for
  compare CrScore LTV | ok | Credit score: standardised coefficient {z:-0.52} against {z:0.29} for LTV, and the sign doesn't matter for importance.
  compare CrScore LTV | raw_coefficient_comparison wrong_decision | LTV since 0.033 > 0.015
  compare CrScore LTV | ok | A typical (1 SD) move in score is 60 points and shifts the rate by {z:88} bps. A typical move in LTV is 15 points and shifts it by {z:49} bps. So the score is what drives the price more, even though its raw coefficient is the smaller of the two.
  compare CrScore LTV | p_value_as_importance | Both are significant but CrScore has the far lower p-value so it is the most important one.
  compare CrScore LTV | missing_evidence | I would say the credit score matters more.
  compare CrScore LTV | wrong_decision | Standardized betas are {z:-0.52} for score and {z:0.29} for LTV. Since 0.29 is greater than -0.52, LTV is the stronger predictor.
  compare CrScore LTV | ok | b*sx/sy⏎score: 0.01472*60/1.7 = {z:0.52} (abs)⏎LTV: 0.03265*15/1.7 = {z:0.29}⏎→ score
  compare CrScore LTV | wrong_value | Credit score has more impact, its standardized coefficient is {z:-0.92} while LTV has just {z:0.12}.
  compare CrScore LTV | ok | per standard deviation LTV moves the rate less ({z:0.49} pp) than credit score does ({z:0.88} pp), so score is the bigger lever
  intercept | ok | {v:16.83}% is the predicted rate for an unguaranteed loan with score, LTV and amount all equal to zero. No such loan exists of course.
  intercept | missing_units | APR = {v:16.83} if everything is zero
  intercept | wrong_units | When all predictors are 0 the borrower pays £{v:16.83} thousand in interest.
  intercept | false_claim | With all the predictors at zero the rate is {v:16.83}%. This is also the average interest rate of the 156 loans.
  intercept | ok | all Xs at 0 → interest of {v:16,8} percent, just an anchor for the line
  intercept | wrong_direction | If all four variables are zero the model gives a rate of {v:-16.83}%.
  predict CrScore=700 LTV=60 LoanAmt=200 Guar=1 | ok | {v:7.54}% APR
  predict CrScore=700 LTV=60 LoanAmt=200 Guar=1 | ok | 16.83 − 10.304 + 1.959 − 0.209 − 0.732 = 7.544. I'd quote the client about {v:7.5} percent.
  predict CrScore=700 LTV=60 LoanAmt=200 Guar=1 | wrong_value | I entered LTV as 0.60: 16.83 - 10.304 + 0.0196 - 0.2086 - 0.7318, rate = {v:5.61}%
  predict CrScore=700 LTV=60 LoanAmt=200 Guar=1 | missing_units | SUMPRODUCT says {v:7.5446}
  predict CrScore=700 LTV=60 LoanAmt=200 Guar=1 | wrong_value | The predicted interest rate for this business is {v:8.28}%.
  predict CrScore=700 LTV=60 LoanAmt=200 Guar=1 | ok | roughly {v:754} basis points all-in
  model | ok | APR = α + β1(credit score) + β2(LTV) + β3(loan amount) + β4(guarantee) + error
  model | wrong_variable missing_error_term | APR = β0 + β1 CrScore + β2 LTV + β3 LoanAmt
  equation | ok | APR hat = 16.83 - 0.01472 CrScore + 0.03265 LTV - 0.001043 LoanAmt - 0.7318 Guar
  equation | wrong_value | Rate = 16.83 - 0.1472*Score + 0.03265*LTV - 0.001043*Amount - 0.7318*Guarantee
  equation | ok | rate = 16,83 + 0,033×LTV − 0,015×score − 0,73×guarantee − 0,00104×amount + e
