formula: log(price) ~ log(sqrft) + log(dist) + age + pool
n: 142
r_squared: 0.641
variables:
  price: {label: house price, unit: thousands of dollars, mean: 385, sd: 150}
  sqrft: {label: living area, unit: square feet, mean: 2010, sd: 580}
  dist: {label: distance to downtown, unit: miles, mean: 9.5, sd: 5.2}
  age: {label: age of the house, unit: years, mean: 31, sd: 19}
  pool: {label: swimming pool, levels: {0: houses without a pool, 1: houses with a pool}, mean: 0.22, sd: 0.41}
estimates:
  Intercept: {estimate: 0.3874, std_error: 0.52}
  "log(sqrft)": {estimate: 0.7843, std_error: 0.067}
  "log(dist)": {estimate: -0.1518, std_error: 0.036}
  age: {estimate: -0.003426, std_error: 0.0011}
  pool: {estimate: 0.06215, std_error: 0.047}
answers: |
  slope log(sqrft) | ok | A {s:1}% increase in square footage is associated with a {v:0.78}% increase in price, holding distance, age and pool constant.
  slope log(sqrft) | ok | {s:10}% bigger house → ~{v:7.8}% higher price, all else equal
  slope log(sqrft) | log_misread | Each additional square foot raises the price by {v:0.7843} thousand dollars, holding the other variables fixed.
  slope log(sqrft) | ok | Both variables are in logs so 0.7843 is an elasticity. If we compare two homes the same age, equally far from downtown and with the same pool situation, the one with {s:one} percent more floor space should sell for about {v:0.78} percent more. It's less than 1 so price is inelastic with respect to size, meaning bigger houses are cheaper per square foot.
  slope log(sqrft) | log_misread | Because the dependent variable is in logarithmic form, we multiply the coefficient by 100 to get the percentage effect. Therefore, a {s:1}% increase in living area leads to a {v:78.43}% increase in the price of the house, ceteris paribus. This shows size is a major consideration for home buyers, which agrees with what I have seen on Zillow.
  slope log(sqrft) | missing_hold_constant | elasticity: size up {s:1}%, price up {v:.78}%
  slope log(sqrft) | ok | Doubling the living area multiplies price by 2^0.7843 = {v:1.72}, with the other regressors unchanged.
  slope log(sqrft) | swapped_variables | When house prices go up by {s:1}%, square footage goes up by {v:0.78}%, keeping everything else the same.
  slope log(sqrft) | ok | if area of house is increase {s:1} %, the price is increase {v:0,784} %, in condition that other factors stay same
  slope log(sqrft) | log_misread missing_hold_constant | {s:1} more sq ft = {v:0.78}% more expensive
  slope log(sqrft) | ok | A {s:one} unit rise in log(sqrft) raises log(price) by {v:0.784}, controlling for log(dist), age and pool.
  slope log(sqrft) | wrong_value | Other things equal a house that's {s:10} percent larger costs {v:0.78} percent more.
  slope log(sqrft) | missing_hold_constant | The coefficient on lsqrft is positive like I expected, since more space is something people are willing to pay for. On average, when the size of the home goes up by {s:5}% the selling price goes up by about {v:3.9}%. The standard error is small compared to the estimate so it's measured pretty precisely.
  slope log(sqrft) | false_claim | Holding the rest constant, {s:1}% more living space raises price {v:0.78}%. Since the elasticity is positive, price rises more than proportionally with size.
  slope log(dist) | ok | Holding size, age and pool fixed, being {s:1}% farther from downtown lowers the price by {v:0.15}%.
  slope log(dist) | log_misread | For every extra mile from downtown the house loses {v:15.18}% of its value, all else constant.
  slope log(dist) | ok | **Interpretation:** The coefficient of −0.1518 is the *elasticity* of price with respect to distance.⏎⏎- A **{s:10}% increase** in distance from the city center is associated with roughly a **{v:1.5}% decrease** in house price.⏎- This holds living area, age, and pool status constant.⏎⏎Let me know if you'd like me to explain the monocentric city model as well!
  slope log(dist) | wrong_direction | a {s:1}% rise in distance to the CBD gives a {v:0.152}% rise in price cet. par., people like the suburbs
  slope log(dist) | missing_hold_constant | {s:1} percent further out, {v:0.15} percent cheaper
  slope log(dist) | ok | Moving {s:1}% closer to downtown adds about {v:0.15}% to the value of an otherwise identical house
  slope log(dist) | log_misread | We divide by 100 since x is logged. A {s:1}% increase in distance reduces price by {v:0.001518} thousand dollars, holding other variables constant.
  slope log(dist) | ok | Going from {s:5} miles to {s:10} miles out is a doubling, 2^(-0.1518) = 0.900, so price falls by {v:10}% with sqrft, age and pool the same.
  slope log(dist) | wrong_variable | Controlling for the other variables, a {s:1}% increase in lot size is associated with a {v:0.15}% fall in house price.
  slope log(dist) | off_topic | location location location
  slope log(dist) | contradiction | Holding all else fixed a {s:1}% increase in dist lowers price by {v:0.15}%, or it lowers price by {v:15}%. I put both because I can't remember which one is for log-log, please give credit for whichever is right.
  slope log(dist) | missing_units missing_hold_constant | dist up {s:1}% means price down {v:0.15}
  slope age | ok | Each year older knocks {v:0.34}% off the price when size, distance and pool are held fixed.
  slope age | log_misread | This is a log-log model so a {s:1}% increase in the age of the house decreases price by {v:0.0034}%, ceteris paribus.
  slope age | ok | Age is not logged so this one is a semi-elasticity, not an elasticity. 100 × (−0.003426) × 10 = −3.426. A house that is {s:ten} years older sells for about {v:3.4}% less than a newer one with the same square footage, location and pool. I'd guess it is wear and tear, though really old historic houses might go the other way.
  slope age | missing_hold_constant | houses depreciate about {v:0.34}% a year
  slope age | log_misread | Price is in thousands so each year of age reduces the price by ${v:3.43}, keeping other things constant.
  slope age | wrong_value | holding sqrft dist and pool constant one more year of age lowers price by {v:3.4}%
  slope age | ok | built {s:1} yr more recently = {v:.34}% pricier, other x's constant
  slope age | wrong_units | With the other variables controlled for, the home's value drops {v:0.34}% for each month that it ages.
  slope age | wrong_direction missing_hold_constant | The coefficient is -0.003426, which means that newer houses sell for {v:0.34}% less for each year newer they are.
  slope pool | ok | Houses with a pool sell for about {v:6.2}% more than houses without one, holding size, distance and age constant (not significant though, p={p:0.19}).
  slope pool | reference_missing | pool homes are {v:6.4}% more expensive, ceteris paribus
  slope pool | log_misread | Having a pool adds ${v:62} to the price versus not having one, everything else the same. Not worth putting one in!
  slope pool | ok | exp(.06215)-1 → {v:6.41}% higher price w/ pool than w/o, rest fixed
  slope pool | missing_hold_constant | On average a home that has a swimming pool is priced {v:6.2} percent above a home that doesn't.
  slope pool | wrong_value | The variable pool equals 1 if the property has a pool and 0 otherwise, so the base group is houses with no pool. Relative to that group, and holding living area, distance and age fixed, a house with a pool is predicted to sell for {v:62}% more. This is reasonable as pools are a luxury amenity.
  slope pool | ok | no pool means roughly {v:6.0}% lower price than the same house (same size, age, distance) with a pool
  slope pool | reference_missing missing_hold_constant | Pool houses: {v:6.2}% higher price.
  significance log(sqrft) | ok | H0: the size elasticity is 0. H1: it isn't 0. t = 0.7843/0.067 = {t:11.7}, far above 1.98, reject. Size significantly affects price.
  significance log(sqrft) | missing_hypotheses | log(sqrft)  0.7843  0.0670  {t:11.71}  <{p:2e-16} ***⏎p is below .05 so its significant
  significance log(sqrft) | wrong_hypotheses | H0: β1 = 0.7843, H1: β1 ≠ 0.7843. t = {t:11.71} > 1.98 so reject H0, square footage is significant.
  significance log(sqrft) | wrong_value wrong_decision | H0: β1=0 H1: β1≠0. t = .067/.7843 = {t:0.085}, less than 1.96, fail to reject. Living area is not significant.
  significance log(dist) | ok | $H_0:\beta_2=0$, $H_a:\beta_2\ne0$. $t=$ {t:-4.22}; abs value beats 1.98 so reject $H_0$. Distance matters for price.
  significance log(dist) | wrong_decision | The null hypothesis is that distance has no effect on price and the alternative is that it does. The t statistic is -0.1518/0.036 = {t:-4.22}. The critical value for 137 df is 1.98. Because -4.22 is less than 1.98 we fail to reject the null hypothesis, so distance to downtown is not statistically significant at the 5% level.
  significance log(dist) | missing_evidence | H0: β2 = 0, H1: β2 ≠ 0, reject H0. dist is significant
  significance log(dist) | ok | Testing beta2 equal zero against not equal zero. p-value is less than {p:0,001} so smaller of 0,05, we reject and distance have significant relation with price.
  significance age | ok | H0 β3=0; H1 β3≠0; t={t:-3.11}; p={p:.002}; reject at 5%, age is significant
  significance age alpha=0.01 | ok | Even though the coefficient looks tiny, what matters is its size relative to the standard error. Null: age has no partial effect on log price. Alternative: it has one. t = -0.003426/0.0011 = {t:-3.11} and the 1% two sided cutoff is about 2.61, so I reject the null. Age is significant even at 1%.
  significance age | p_value_misread | H0: β3=0, Ha: β3≠0. With p = {p:0.0022} we reject the null. There is a 99.78% probability that age really does affect house prices.
  significance age | missing_hypotheses | Yes it's significant, the t stat of {t:-3.1} passes the rule of thumb of 2 in absolute value.
  significance pool | ok | H0: β4 = 0, H1: β4 ≠ 0. t = {t:1.32} < 1.98, p = {p:0.19}. Can't reject. That doesn't prove pools are worthless, we just don't have enough evidence.
  significance pool | accepts_null | H0: pool coefficient = 0, H1: not 0. p = {p:.19} > .05 so the null is true, pools add nothing to home value
  significance pool | wrong_decision | Ho: B4=0 Ha: B4≠0⏎p-value {p:0.188} > 0.05⏎Reject Ho. Having a pool significantly raises the price.
  significance pool | contradiction | H0: β4=0 vs. H1: β4≠0. Since t = {t:1.32} is under the critical value we fail to reject the null. So pool is statistically significant at the 5% level.
  significance pool | missing_hypotheses missing_evidence | insignificant
  significance pool | ok | null = pool makes no difference to price, alt = it does. p {p:.19} is over .05, dont reject, not sig
  joint | ok | H0: β1 = β2 = β3 = β4 = 0⏎H1: at least one βj ≠ 0⏎F(4,137) = {t:61.2}, p < {p:0.001}⏎Reject H0; the house characteristics jointly explain price.
  joint | wrong_hypotheses | H0: at least one slope is nonzero. H1: all the slopes are zero. F={t:61.2} with p<{p:.001}, so the regression is significant overall.
  joint | ok | The restricted model has only an intercept, so the null is that size, distance, age and pool all have zero coefficients, vs. the alternative that at least one doesn't. q = 4 and n-k-1 = 137. F = (0.641/4)/(0.359/137) = {t:61.15}. The table gives about 2.44 so we reject easily. The variables are jointly significant.
  joint | all_significant missing_hypotheses | F is {t:61.2} and p is about 0 so sqrft, dist, age and pool are each individually significant
  joint | missing_hypotheses | Jointly significant. F = {t:61} > 2.44
  joint | wrong_value | H0: all slopes zero, H1: at least one nonzero. F = .641/.359 × 137 = {t:244.6}, bigger than 2.44, reject. Model is significant.
  joint | ok | null is no predictor matters, alternative is at least one does. p under {p:.001} so reject, at least one is related to price
  joint | p_value_misread | H0: all four slopes = 0, H1: at least one differs from 0. F = {t:61.2}, p < {p:0.001}, so reject H0. The probability that the null hypothesis is correct is less than 0.1%.
  joint | off_topic | ran out of time sorry
  interval log(sqrft) | ok | We are 95% confident the true elasticity of price with respect to living area is between {b:0.65} and {b:0.92}.
  interval log(sqrft) | ok | 0.7843 ± 1.977 × 0.067. So with 95% confidence, in the population of houses a {s:1}% increase in square feet goes with a price increase of {b:0.652}% to {b:0.917}%, holding the other things constant. Notice 1 is not in the interval so we could also reject that price is proportional to size.
  interval log(sqrft) | log_misread | 95% confident that the true effect of one more square foot is between ${b:652} and ${b:917}.
  interval log(sqrft) | interval_misread | For 95% of the houses in the sample, {s:1}% more space raises the price {b:0.65}% to {b:0.92}%.
  interval log(dist) | ok | 95% sure that the real effect of being {s:1}% farther from downtown is a price drop of between {b:0.081}% and {b:0.22}%
  interval log(dist) | wrong_direction | We can be 95% confident that in the population, a {s:1}% increase in distance increases price by {b:0.08} to {b:0.22} percent.
  interval log(dist) | interval_misread | The CI for the elasticity is ({b:-0.223}, {b:-0.081}). If we took new samples over and over, 95% of the estimates would land between these two exact numbers.
  interval age | ok | I am 95% confident that each year of age lowers the price by {b:0.13}% to {b:0.56}% in the population.
  interval age | wrong_value | With 95% confidence the true depreciation is between {b:1.3}% and {b:5.6}% of the price per year.
  interval pool | ok | At 95% confidence the true pool premium (vs no pool) could be anywhere from {b:-3.0}% to {b:+16.8}% of the price, so it might even be negative.
  interval pool | false_claim | We are 95% confident that the true price difference between pool and no-pool houses is between {b:-3.0}% and {b:16.8}%. Because most of the interval is above zero, the effect is statistically significant at 5%.
  interval pool | ok | 95% confident true β4 is between {b:-0.031} and {b:0.155} in log price
  r_squared | ok | Size, distance, age and pool explain {v:64.1}% of the variation in log house prices.
  r_squared | r_squared_misread | {v:64.1}% of the houses fall on the regression line.
  r_squared | ok | {u:35.9}% of the variance in log(price) is left in the residuals, the model picks up the other {v:64.1}%
  r_squared | swapped_variables | House price explains {v:64}% of the variation in square footage, distance, age and pool.
  r_squared | ok | The R-squared is a goodness of fit measure. Here it says about {v:64} percent of the differences in logged sale price from house to house is accounted for by our regressors. We couldn't compare it to the R-squared of the levels model from the last problem set since the dependent variable is different.
  r_squared | r_squared_misread | when the x's go up by 1% price goes up by {v:64.1}%
  r_squared | wrong_value | Squaring 0.641, the model explains {v:41}% of the variation in log price.
  r_squared | ok | explains {v:64,1} % of variability of ln(price)
  intercept | ok | When log(sqrft), log(dist), age and pool are all 0, predicted log(price) is {v:0.3874}.
  intercept | ok | The logs equal zero when the variables equal one, so this is a brand new house with no pool, 1 square foot in size, 1 mile from downtown. Its predicted price is e^0.3874 = {v:1.47} thousand dollars. Obviously nobody lives in a 1 sq ft house (except maybe in Vancouver) so it has no practical meaning.
  intercept | log_misread | A house with all the regressors at zero costs ${v:387.40}.
  intercept | wrong_units | With both logs equal to 0, age 0 and no pool the house is predicted to sell for {v:1.47} million dollars
  intercept | missing_units | price = {v:1.47} if all the right hand side terms are zero
  intercept | off_topic | the intercept is where it crosses the y axis
  intercept | wrong_value | Setting every regressor to zero gives an expected log price of {v:0.52}.
  predict sqrft=2000 dist=10 age=20 pool=0 | ok | ln(2000)=7.601, ln(10)=2.303⏎.3874+5.961-.3495-.0685 = 5.931⏎e^5.931 = 376.4 → about ${v:376,400}
  predict sqrft=2000 dist=10 age=20 pool=0 | wrong_units | The predicted price of the house is exp(5.931) = {v:376} dollars.
  predict sqrft=2000 dist=10 age=20 pool=0 | log_misread | 0.3874 + 0.7843(2000) − 0.1518(10) − 0.003426(20) = {v:1567.4} thousand dollars
  predict sqrft=2000 dist=10 age=20 pool=0 | ok | ${v:376}k
  predict sqrft=1500 dist=4 age=50 pool=1 | ok | I took logs of the size and the distance first (7.313 and 1.386) and left age and pool alone. That gives 0.3874 + 5.7358 - 0.2104 - 0.1713 + 0.0622 = 5.8036 for log price. Exponentiating, the house should go for roughly {v:331 500} dollars.
  predict sqrft=1500 dist=4 age=50 pool=1 | missing_units | exp(5.8036) = {v:331.5}
  predict sqrft=1500 dist=4 age=50 pool=1 | log_misread | The model predicts a price of {v:5.80} thousand dollars for this house.
  model | ok | $\ln(price_i)=\beta_0+\beta_1\ln(sqrft_i)+\beta_2\ln(dist_i)+\beta_3 age_i+\beta_4 pool_i+u_i$
  model | log_misread | price = β0 + β1 sqrft + β2 dist + β3 age + β4 pool + u
  model | wrong_variable missing_error_term | log(price) = β0 + β1 log(sqrft) + β2 log(dist) + β3 age
  equation | ok | predicted log(price) = 0.387 + 0.784 log(sqrft) − 0.152 log(dist) − 0.0034 age + 0.062 pool
  equation | wrong_direction | log(price)^ = .3874 + .7843log(sqrft) + .1518log(dist) - .003426age + .06215pool
  equation | ok | ln price = 0.3874 + 0.7843*ln(sqrft) - 0.1518*ln(dist) - 0.003426*age + 0.06215*pool + e⏎n = 142, R2 = 0.641
