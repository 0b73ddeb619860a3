formula: new_rev ~ log(ad_usd) + reps + list_pr + trial
n: 48
r_squared: 0.733
variables:
  new_rev: {label: quarterly new revenue, unit: millions of dollars, mean: 6.8, sd: 2.9}
  ad_usd: {label: advertising spend, unit: thousands of dollars, mean: 320, sd: 210}
  reps: {label: sales team size, unit: salespeople, mean: 22, sd: 11}
  list_pr: {label: monthly list price, unit: dollars, mean: 85, sd: 30}
  trial: {label: free trial offer, levels: {0: firms with no free trial, 1: firms with a free trial}, mean: 0.5, sd: 0.5}
estimates:
  Intercept: {estimate: -5.912, std_error: 2.3}
  "log(ad_usd)": {estimate: 1.846, std_error: 0.38}
  reps: {estimate: 0.1637, std_error: 0.022}
  list_pr: {estimate: -0.01928, std_error: 0.0078}
  trial: {estimate: 0.7415, std_error: 0.46}
answers: |
  slope log(ad_usd) | ok | A {s:1}% increase in ad spend is associated with about ${v:18,460} more new revenue per quarter, holding reps, price and trial constant.
  slope log(ad_usd) | ok | Doubling the ad budget adds 1.846 × ln2 = ${v:1.28}M of quarterly new revenue, all else equal
  slope log(ad_usd) | log_misread | For every additional ${s:1,000} of advertising, new revenue grows by ${v:1.846} million, holding other variables constant.
  slope log(ad_usd) | log_misread | Because advertising is logged, the coefficient can be read as an elasticity. A {s:1}% increase in advertising spend leads to a {v:1.846}% increase in quarterly new revenue, ceteris paribus. Since this is greater than 1, revenue is elastic and the CMO has a strong case for a bigger budget.
  slope log(ad_usd) | missing_hold_constant | {s:10}% more ads → roughly ${v:176}k more revenue
  slope log(ad_usd) | ok | This is a level-log model so you divide by 100. With same sales team, same price and same trial policy, {s:one} percent more of publicity gives {v:0,0185} million dollars more of new revenue in the quarter. It means diminishing returns, because one percent is a lot more money for a big advertiser than for a small one.
  slope log(ad_usd) | log_misread missing_hold_constant | {s:1}% more advertising = ${v:1.85} million more revenue
  slope log(ad_usd) | ok | When ln(ad spend) goes up by {s:1}, new revenue goes up ${v:1.846} mn, other predictors fixed.
  slope log(ad_usd) | missing_units | Keeping the others constant, revenue rises by {v:0.01846} for a {s:1}% rise in advertising.
  slope log(ad_usd) | wrong_direction | Holding everything else fixed, cutting advertising by {s:1}% raises quarterly new revenue by around ${v:18,500}.
  slope log(ad_usd) | ok | if finance halves our ad budget we lose approx {v:1.3} million USD in new revenue a quarter, assuming nothing else changes
  slope log(ad_usd) | wrong_units | A {s:1}% rise in ad spend brings {v:0.018} thousand dollars of additional new revenue, controlling for the other variables.
  slope log(ad_usd) | off_topic | log transformation, diminishing returns, ROAS, CAC
  slope log(ad_usd) | log_misread | EXP(1.846) = 6.33, so each {s:1} thousand dollars of ads multiplies revenue by {v:6.33}, rest constant
  slope reps | ok | Each extra salesperson brings in about ${v:163,700} of new revenue a quarter, with ad spend, price and trial held constant.
  slope reps | ok | hire {s:10} reps, get +${v:1.64}MM per qtr, other things equal
  slope reps | missing_hold_constant | One more sales rep is worth {v:0.164} million dollars in quarterly new revenue on average.
  slope reps | wrong_value | Holding the other variables constant, adding {s:one} rep increases new revenue by ${v:16,370} per quarter, which would barely cover their salary.
  slope reps | wrong_units missing_hold_constant | each rep increases revenue by {v:16.37}%
  slope reps | ok | The coefficient is 0.1637 (p < {p:0.001}) and revenue is in $m. So comparing two firms that advertise the same, charge the same and have the same trial policy, the one with {s:one} more AE books around {v:164} thousand dollars more new business each quarter. In reality new hires take six months to ramp so I would not put this straight in a forecast.
  slope reps | missing_units missing_hold_constant | revenue up {v:0.1637} for each rep
  slope reps | swapped_variables | All else equal, each additional ${s:1} million of new revenue leads to {v:0.16} more salespeople.
  slope reps | ok | Laying off {s:three} sellers would reduce the new revenues by circa {v:491 000} $ per quarter, the other variables staying equal.
  slope reps | wrong_units | Per additional salesperson, new revenue is {v:0.1637} billion dollars higher when other factors don't change.
  slope list_pr | ok | ${s:1} higher monthly price, ${v:19,280} less new revenue per quarter, holding the rest constant
  slope list_pr | ok | **Price effect:** Raising the list price by **${s:10}/month** is associated with a decline of roughly **${v:193}K** in quarterly new revenue, controlling for advertising, sales headcount, and free-trial availability.⏎⏎Would you like me to turn this into a slide-ready bullet?
  slope list_pr | wrong_direction | A ${s:1} price rise increases new revenue by ${v:19,280} with other variables constant, as revenue is price times quantity.
  slope list_pr | missing_hold_constant | Discounting the subscription by {s:5} dollars gains about {v:96} thousand dollars of new revenue.
  slope list_pr | log_misread | A {s:1}% increase in price reduces new revenue by {v:1.93}%, all else equal.
  slope list_pr | wrong_units | Ceteris paribus when the price goes up by {s:one} dollar the revenue falls by {v:1.9} cents.
  slope list_pr | ok | from ${s:79} to ${s:99} a month → {v:-0.386} million dollars new revenue (same ads, reps, trial)
  slope list_pr | wrong_variable | Holding the other predictors fixed, every extra dollar on the list price lowers the company's valuation by ${v:19,280}.
  slope list_pr | missing_units | New revenue decrease {v:0.019} unit when list price increase ${s:1}, if other variables is constant.
  slope trial | ok | Firms with a free trial make about ${v:741,500} more new revenue per quarter than firms without, other things equal, although its not significant.
  slope trial | reference_missing | Free trial firms have ${v:0.74}m higher new revenue, controlling for ads, reps and price.
  slope trial | missing_hold_constant | trial vs no trial: {v:742}k dollars more
  slope trial | wrong_units | Companies that offer a trial earn {v:74}% more new revenue than companies that don't, keeping everything else the same.
  slope trial | ok | Not offering a trial is associated with {v:0.74} million USD lower new revenue compared to offering one, for the same advertising, team size and price. But the interval goes from {b:-0.19} to {b:1.67} million for the trial effect, so I'd run an A/B test before recommending anything to the board.
  slope trial | wrong_direction | holding others constant free trial firms bring in ${v:741.5}k less than no-trial firms since they give the product away
  slope trial | ok | trial=1 is {v:0,74} mln $ above trial=0 in new revenue, other x's fixed
  slope trial | wrong_value | Relative to firms with no trial, those with a trial gain ${v:7.4} million in quarterly new revenue, all else constant.
  significance trial | ok | H0: β4 = 0. H1: β4 ≠ 0. t = {t:1.61}, p = {p:0.11} > 0.05. Fail to reject; we don't have enough evidence that a free trial changes revenue.
  significance trial | accepts_null | H0: trial has no effect, H1: it has an effect. p={p:0.114}, so H0 is true and free trials do nothing for revenue.
  significance trial | missing_hypotheses | not sig at 5% (p={p:.11})
  significance trial | wrong_decision | The null is β = 0 and the alternative is β ≠ 0. The p-value of {p:0.11} is fairly small and $741k is a lot of money for a startup, so I reject the null at the 5% level and conclude the trial effect is statistically significant.
  significance trial | ok | Null: no difference in new revenue between trial and no-trial firms, given the other variables. Alternative: some difference. The t ratio of {t:1.61} falls short of the critical 2.017, so I do not reject. With only 48 companies the test has low power, and absence of evidence is not evidence of absence (as you keep telling us!).
  significance trial | missing_evidence | H0 β4=0, H1 β4≠0, we fail to reject H0 so not significant
  significance trial alpha=0.1 | ok | H0: coefficient zero, H1: not zero. {p:0.114} is just over 0.10 so still can't reject.
  significance trial | p_value_misread | H0: β=0, Ha: β≠0. p = {p:0.11} is the probability that trials work. It's above 0.05, so do not reject.
  significance list_pr | ok | H0: β3=0 vs H1: β3≠0⏎t = -0.01928/0.0078 = {t:-2.47}⏎p = {p:0.017} < 0.05⏎Reject H0, price matters
  significance list_pr | missing_hypotheses | Price is a significant predictor because its P-value in the output, {p:0,0175}, is smaller than 0,05.
  significance list_pr | wrong_hypotheses | H0: β3 = 1, H1: β3 ≠ 1. t = {t:-2.47}, p = {p:0.017}. Reject H0, list price is significant.
  significance list_pr alpha=0.01 | wrong_decision | H0 price has no effect; H1 it has. p = {p:0.017} so reject at 1%, significant.
  significance list_pr alpha=0.01 | ok | H0: no price effect, H1: there is one. At alpha 1% the p of {p:0.017} isn't low enough, so fail to reject.
  significance list_pr | wrong_value | We test H0: β=0 against H1: β≠0 and get p = {p:0.0078}, below 0.05, so we reject H0.
  significance list_pr | ok | h0 beta is 0, h1 beta isnt 0. whole 95% CI ({b:-0.035} to {b:-0.0036}) is below zero so reject
  significance list_pr | off_topic | same method as previous question
  joint | ok | H0: all four slopes are 0; H1: at least one is not. F = {t:29.5}, p < {p:0.001}. Reject H0: the predictors jointly explain new revenue.
  joint | ok | To assess overall significance, we test \(H_0: \beta_1=\beta_2=\beta_3=\beta_4=0\) against the alternative that at least one coefficient is nonzero. The F-statistic is \(F = \frac{0.733/4}{0.267/43} \approx {t:29.51}\), which far exceeds the critical value of about 2.59. We therefore reject the null hypothesis. Importantly, this does not imply that every predictor is individually significant.
  joint | missing_hypotheses | yes, F {t:29.5} and Significance F under 0.05, model is significant
  joint | all_significant | H0: no slope differs from zero, H1: at least one does. p <{p:0.001} so reject. Ads, reps, price and trial thus each have a proven effect.
  joint | wrong_hypotheses | H0: the intercept is zero. H1: the intercept is not zero. F = {t:29.5}, p < {p:0.001}, reject, model significant.
  joint | wrong_decision missing_hypotheses | F={t:29.5} is much bigger than 0.05 so the model is not significant
  joint | ok | Ho nothing in the model is related to revenue / Ha something is / p < {p:0,001}, under 0,05 / reject Ho
  joint | missing_hypotheses missing_evidence | The variables are jointly significant, prof.
  interval reps | ok | 95% confident the true gain from {s:one} more rep is ${b:119}k to ${b:208}k of new revenue per quarter
  interval reps | ok | We can be 95% confident that the population coefficient lies between {b:0.119} and {b:0.208} million dollars per salesperson, other variables held constant.
  interval reps | interval_misread | 95% of salespeople bring in between ${b:119,000} and ${b:208,000} per quarter, so anyone under that should go on a performance plan.
  interval reps | missing_units | {b:0.1193} to {b:0.2081} is where the true slope is, 95% confidence
  interval reps | wrong_units | I am 95% confident the real effect of an additional rep is between {b:0.119} and {b:0.208} thousand dollars.
  interval list_pr | ok | Excel gives -0.0350 and -0.00355. In plain money: we are 95% confident that among all SaaS firms like these, a ${s:1} higher list price goes with somewhere between ${b:3,550} and ${b:35,000} less new revenue a quarter. The top is ten times the bottom so pricing team needs more data.
  interval list_pr | wrong_direction | With 95% confidence, the true effect of a ${s:1} price increase is a revenue gain of ${b:3,550} to ${b:35,000}.
  interval list_pr | wrong_value | 95% sure the true slope is between {b:-0.0271} and {b:-0.0115} million dollars per dollar of price
  interval list_pr | ok | per $ of price, true revenue change = {b:-35} to {b:-3.6} thousand USD at 95% confidence
  interval list_pr | false_claim | We're 95% confident that the true change in revenue per dollar of price is between {b:-0.035} and {b:-0.0036} million dollars. The interval contains zero.
  r_squared | ok | {v:73.3}% of the variance in quarterly new revenue is explained by log ad spend, reps, price and trial.
  r_squared | r_squared_misread | These four levers generate {v:73.3}% of the company's revenue.
  r_squared | ok | explains {v:73}% of the firm to firm variation in new revenue
  r_squared | wrong_variable | Advertising by itself accounts for {v:73}% of the variation in new revenue.
  r_squared | r_squared_misread | An R² of 0.733 indicates a strong fit. In practical terms, our revenue forecasts will be within {u:26.7}% of the actual figure each quarter, which is acceptable for an early-stage business plan.
  r_squared | ok | The model leaves {u:26,7}% of the revenue variation unexplained and explains the other {v:73,3}%. Product quality is not in the data.
  r_squared | wrong_value | 0.733² = 0.537, so {v:53.7}% of variation in revenue is explained
  r_squared | ok | Nearly three quarters ({v:73.3}%) of the spread in new revenue is accounted for by the regressors together.
  compare reps list_pr | ok | Sales team size, standardized {z:0.62} vs {z:-0.20} for price.
  compare reps list_pr | raw_coefficient_comparison | Reps matter more because the coefficient 0.1637 is bigger than 0.01928.
  compare reps list_pr | ok | People and dollars are different units so I scaled by standard deviation. 11 more reps gives ${z:1.80}m, and $30 more on price loses ${z:0.58}m. Headcount has about triple the effect, so if I were the CRO I'd worry about hiring before pricing.
  compare reps list_pr | p_value_as_importance | reps, as its p is <0.001 and price is only 0.017
  compare reps list_pr | missing_evidence | The number of salespeople is the stronger driver of the two.
  compare reps list_pr | swapped_variables wrong_decision | Price is more important: its standardized coefficient is {z:0.62}, and the one of sales team only {z:-0.20}.
  compare reps list_pr | ok | 1 sd of reps moves revenue {z:0.62} sd, 1 sd of price only {z:0.2} sd the other way. reps
  compare reps list_pr | raw_coefficient_comparison | Comparing the two coefficients directly, one salesperson adds $163,700 whereas one dollar of price removes just $19,280. The sales team coefficient is about 8.5 times as large, which makes sales team size the more important predictor.
  compare reps list_pr | wrong_value | Team size wins, with beta weights of {z:0.043} and {z:-0.002}.
  intercept | ok | With log ad spend 0 (that is $1,000 of ads), no reps, zero price and no trial, predicted new revenue is {v:-5.912} million dollars. Not realistic.
  intercept | log_misread | A company that spends $0 on advertising, with no reps, price of zero and no trial, would have new revenue of {v:-5.9} million dollars.
  intercept | missing_units | {v:-5.912} = revenue when log(ad), reps, price, trial are all 0
  intercept | wrong_direction | When all terms in the model equal zero new revenue is ${v:5.91} million.
  intercept | ok | negative ${v:5.9}M, what the line gives when ln(ads) and the other three are zero. just extrapolation
  intercept | wrong_units | If log ads and all the other predictors are zero, revenue is {v:-5.912} thousand dollars.
  predict ad_usd=200 reps=20 list_pr=100 trial=1 | ok | =-5.912+1.846*LN(200)+0.1637*20-0.01928*100+0.7415 → ${v:5.96} million
  predict ad_usd=200 reps=20 list_pr=100 trial=1 | log_misread | -5.912 + 1.846(200) + 3.274 - 1.928 + 0.7415 = {v:365.4} million dollars
  predict ad_usd=200 reps=20 list_pr=100 trial=1 | ok | about ${v:5,956,000} for the quarter
  predict ad_usd=200 reps=20 list_pr=100 trial=1 | log_misread | Using =LOG(200) = 2.301 in Excel, the forecast comes to ${v:0.42}m new revenue.
  predict ad_usd=200 reps=20 list_pr=100 trial=1 | missing_units | {v:5,96}
  predict ad_usd=200 reps=20 list_pr=100 trial=1 | ok | ln 200 is 5.298, so ads contribute 9.781. Adding everything, just under 6 million: {v:5.96}M USD.
  model | ok | new_rev = β0 + β1 ln(ad_usd) + β2 reps + β3 list_pr + β4 trial + ε, where ε is the random error
  model | estimates_in_population_model missing_error_term | Revenue = -5.912 + 1.846 log(Ads) + 0.1637 Reps - 0.01928 Price + 0.7415 Trial
  equation | ok | est. revenue = −5.912 + 1.846·LN(ad spend) + 0.1637·reps − 0.01928·price + 0.7415·trial
  equation | log_misread | new_rev = -5.912 + 1.846 ad_usd + 0.1637 reps - 0.01928 list_pr + 0.7415 trial
  equation | wrong_variable | new_rev hat = -5.91 + 1.85 log(ad_usd) + 0.164 reps + 0.742 trial
