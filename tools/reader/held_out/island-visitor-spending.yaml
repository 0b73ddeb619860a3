formula: log(spend) ~ nts + hh_inc + purp
n: 310
r_squared: 0.43
variables:
  spend: {label: trip spending, unit: euros, mean: 1150, sd: 720}
  nts: {label: length of stay, unit: nights, mean: 7, sd: 4}
  hh_inc: {label: household income, unit: thousands of euros, mean: 58, sd: 26}
  purp: {label: purpose of trip, levels: [Holiday, Business, Family]}
estimates:
  Intercept: {estimate: 6.12, std_error: 0.085}
  nts: {estimate: 0.072, std_error: 0.0063}
  hh_inc: {estimate: 0.0054, std_error: 0.001}
  purp[Business]: {estimate: 0.09, std_error: 0.068}
  purp[Family]: {estimate: -0.31, std_error: 0.064}
answers: |
  slope nts | ok | Staying {s:one} more night is associated with about {v:7.2}% higher spending, for visitors with the same income and trip purpose.
  slope nts | ok | exp(0.072)=1.0747 so each night tacks {v:7.5}% onto the bill, other stuff held fixed
  slope nts | ok | log spend rises {v:0.072} per extra night, controlling for income and purpose
  slope nts | ok | A tourist who leave {s:one} night more early spends around {v:6.9}% less, when income and reason of the travel are same.
  slope nts | ok | It's a log outcome so this isn't 7 cents. An additional night raises expenditure by roughly {v:7.2} per cent, all else equal.
  slope nts | ok | Every further night multiplies expected spending by {v:1.075}, keeping the other predictors where they are.
  slope nts | missing_hold_constant | Visitors typically splash out {v:7.47}% more for each night they add to the trip.
  slope nts | missing_hold_constant | {s:1} night longer, {v:7.2}% more spent
  slope nts | log_misread | With income and purpose held constant, an extra night increases trip spending by €{v:0.072}.
  slope nts | log_misread | A {s:1}% longer stay leads to {v:0.072}% more spending, ceteris paribus, since this is an elasticity.
  slope nts | log_misread missing_hold_constant | each night people stay they spend {v:7.2} euros more
  slope nts | wrong_direction | Longer stays eat into spending: it's {v:7.2}% lower per added night once income and purpose are accounted for.
  slope nts | swapped_variables | If spending goes up by {s:one} euro the stay gets {v:7.2}% longer, other variables fixed.
  slope nts | wrong_value | Other things being equal, we'd expect the total spend to jump {v:72}% with {s:one} additional night.
  slope hh_inc | ok | For each extra €{s:1,000} of household income, spending is {v:0.54}% higher, holding nights and purpose constant.
  slope hh_inc | ok | households earning {s:10}k more spend about {v:5.5}% more on an otherwise identical trip
  slope hh_inc | ok | $100\times0.0054$, so +{v:0,54} % in spend per {s:1 000} € of income (c.p.)
  slope hh_inc | missing_hold_constant | Richer guests spend more, on average {v:0.54}% per {s:one} thousand euros of income.
  slope hh_inc | wrong_units | {s:One} more euro of household income bumps spending by {v:0.54}%, given the same nights and purpose.
  slope hh_inc | log_misread | When income increases by {s:1} thousand euros, trip spending increases by {v:0.0054}%, everything else unchanged.
  slope hh_inc | log_misread missing_hold_constant | 0.0054 x 1000 = 5.4 so they spend €{v:5.40} more for every €{s:1000} earned
  slope hh_inc | wrong_variable | An additional €{s:1000} in income makes the length of stay {v:0.54}% longer, the rest being constant.
  slope hh_inc | false_claim | Spending is {v:0.54}% higher per €{s:1,000} more income with the others fixed, and the effect is not statistically significant.
  slope hh_inc | off_topic | Income is measured in thousands of euros and tourism is important for island economies.
  slope purp[Family] | ok | People visiting family spend {v:26.7}% less than holidaymakers with the same income and length of stay.
  slope purp[Family] | ok | approx {v:31}% lower for family trips vs holiday (the base), nights + income held. makes sense, free sofa
  slope purp[Family] | ok | Holiday visitors outspend comparable family visitors by {v:36}% (e^0.31 = 1.36), where comparable means equal nights and income.
  slope purp[Family] | reference_missing | Family travellers spend about {v:27}% less, all else constant.
  slope purp[Family] | missing_hold_constant | Relative to a holiday, a family visit comes in {v:26.7}% cheaper.
  slope purp[Family] | reference_missing missing_hold_constant | family = {v:31}% less spending
  slope purp[Family] | wrong_variable | Holding nights and income fixed, those on family visits spend {v:26.7}% less than business travellers.
  slope purp[Family] | wrong_direction | Holidaymakers part with {v:31}% less money than family visitors do, after adjusting for stay and income.
  slope purp[Family] | log_misread | The family group spends {v:0.31} euros less than the holiday group for a given stay and income.
  slope purp[Family] | contradiction | Versus holiday trips, family trips are {v:27}% cheaper or maybe {v:27}% dearer, others constant, one of those
  slope purp[Business] | ok | Business visitors are estimated to spend {v:9.4}% more than those on holiday, net of nights and income (p = 0.19, so shaky).
  slope purp[Business] | ok | work trip vs vacation, same nights same income: {v:9}% higher spend for the work trip
  slope purp[Business] | reference_missing | Controlling for the other variables, business travel has {v:9.4}% higher spending.
  slope purp[Business] | missing_hold_constant | Those here on business spend some {v:9}% above what holiday tourists do.
  slope purp[Business] | wrong_direction missing_hold_constant | Business people are stingier than holiday guests, their spending is {v:9}% lower.
  slope purp[Business] | log_misread reference_missing | business travellers spend €{v:90} more keeping everything else equal
  slope purp[Business] | wrong_value | Compared with Holiday, Business spending is {v:6.8}% greater when stay and income do not vary.
  significance nts | ok | H₀: β_nts = 0, H₁: β_nts ≠ 0; t = {t:11.43}; p < {p:0.001} < α. Length of stay is significant.
  significance nts | ok | Either nights are unrelated to log spending (null) or they are related (alternative). The estimate sits {t:11.4} standard errors from zero, far beyond 1.97, so I throw out the null.
  significance nts | missing_hypotheses | t={t:11.4} >> 2, reject, nights matter
  significance nts | wrong_hypotheses | H0: β1 = 0.072, H1: β1 ≠ 0.072. p < {p:0.001}, so reject H0 and conclude nights is significant.
  significance nts | p_value_misread | H0 b=0, Ha b≠0. Reject because p<{p:0.001}, i.e. fewer than 0.1% of tourists fail to spend more when they stay longer.
  significance hh_inc alpha=0.01 | ok | null: income coefficient is 0. alt: it isnt. t = {t:5.4}, p<{p:.001} which is below .01 → reject, income is linked to spend
  significance hh_inc | wrong_decision | H0: β2 = 0 versus H1: β2 ≠ 0. Although t = {t:5.40}, the coefficient 0.0054 is nearly zero, so we do not reject; income is insignificant.
  significance hh_inc | missing_evidence | Null is no income effect and the alternative is that there is one. The null is rejected.
  significance hh_inc | wrong_value | β2=0 against β2≠0. The p-value is {p:0.0054}, less than 0.05, so we reject and income is significant.
  significance purp[Family] | ok | H0: family and holiday trips have equal spending given the rest. H1: they differ. t = {t:-4.84}, p < {p:0.001}. Reject, they do differ.
  significance purp[Family] | missing_hypotheses | Significant since the CI for the coefficient, -0.44 to -0.18, doesn't contain zero.
  significance purp[Family] | wrong_hypotheses | Ho: β ≠ 0, Ha: β = 0. t is {t:-4.84} and p under {p:0.001} so the family dummy is significant
  significance purp[Family] | wrong_decision missing_hypotheses | The t value of {t:-4.84} is negative, so the family effect can't be called significant.
  significance purp[Business] | ok | H0: β3 = 0⏎H1: β3 ≠ 0⏎p = {p:0.19} > 0.05⏎Do not reject. Not enough evidence that business and holiday visitors spend differently.
  significance purp[Business] | ok | zero vs not zero for the business coef. I first thought reject but p={p:.19} is over .05, so no, can't reject. there could still be a gap
  significance purp[Business] alpha=0.1 | ok | $H_0:\beta_3=0$, $H_a:\beta_3\neq0$, $t={t:1.32}<1.65$. Not significant at 10%.
  significance purp[Business] | accepts_null | H0: no difference from holiday, H1: a difference. p = {p:0.19}, fail to reject, which shows the two groups spend the same.
  significance purp[Business] | p_value_misread | Testing β=0 vs β≠0, p = {p:0.19}. There is a 19% probability that the null is correct, too high to reject it.
  significance purp[Business] alpha=0.1 | wrong_decision | H0: β3=0; H1: β3≠0. At the looser 10% level p = {p:0.19} is good enough, so reject H0.
  significance purp[Business] | missing_hypotheses missing_evidence | Not significant.
  significance purp[Business] | accepts_null missing_hypotheses | With t only {t:1.32}, the null is true and travelling for work does nothing to spending.
  joint | ok | Null: the slopes on nights, income and both purpose dummies are all zero. Alternative: at least one isn't. F = {t:57.5}, p < {p:0.001}: reject.
  joint | ok | H0 b1=b2=b3=b4=0 / H1 not H0 / F(4,305)={t:57.5} p<{p:.001} / model beats intercept only
  joint | ok | We test if no variable help to explain the spending, against that minimum one helps. p < {p:0,001} is inferior to 5%, so we refuse the null.
  joint | missing_hypotheses | F-statistic: {t:57.52} on 4 and 305 DF, p-value: < {p:2.2e-16}. So yes jointly significant
  joint | missing_hypotheses missing_evidence | overall the model is significant
  joint | all_significant missing_hypotheses | Because F = {t:57.5} has p < {p:0.001}, nights, income, business and family are all individually significant.
  joint | wrong_hypotheses | H0: the intercept is zero. H1: the intercept is not zero. F = {t:57.5}, p < {p:0.001}, reject, the model is significant.
  joint | p_value_misread | H0: all slopes zero, H1: at least one not. p<{p:0.001} so reject; we're over 99.9% likely to have the correct model.
  joint | wrong_value | All slopes 0 vs at least one nonzero, F = {t:0.43} with p<{p:0.001}, so reject the null.
  interval nts | ok | 95% confident that an extra night truly raises spending by between {b:6.1}% and {b:8.8}%.
  interval nts | ok | The population effect of {s:one} more night on log spending is, with 95% confidence, {b:0.0596} to {b:0.0844}.
  interval nts | ok | using 100b: true effect per night is about +{b:6.0}% to +{b:8.4}% of spend, at 95% confidence
  interval nts | log_misread | We are 95% confident that the true effect of another night is between €{b:0.060} and €{b:0.084} more spending.
  interval nts | interval_misread | If you pick a random tourist there's a 95% chance their spending goes up {b:6.1}% to {b:8.8}% with an added night.
  interval nts | wrong_value | I have 95% confidence that the real gain per night lies from {b:4.1}% to {b:10.8}%.
  interval nts | off_topic | confidence interval, 95%, lower upper, true parameter
  interval purp[Family] | ok | In the population, family visitors spend between {b:16.8}% and {b:35.3}% less than similar holiday visitors; we're 95% confident of this.
  interval purp[Family] | ok | 95% CI for the true family-holiday gap: {b:-35}% to {b:-17}% of spending
  interval purp[Family] | wrong_direction | We're 95% confident that true family spending exceeds holiday spending by {b:16.8} to {b:35.3} percent.
  interval purp[Family] | interval_misread | Nineteen out of twenty family visitors spend {b:17}%–{b:35}% less than holidaymakers.
  interval purp[Family] | false_claim | With 95% confidence the true difference from holiday trips is {b:-35.3}% to {b:-16.8}%. This interval includes zero.
  r_squared | ok | Nights, income and purpose explain {v:43}% of the variation in log spending.
  r_squared | ok | {v:43} percent of the differences in (log) spend between visitors is accounted for, {u:57} percent is down to other things
  r_squared | ok | SSR/SST = {v:0.43}, the share of variance in ln(spend) which the model picks up
  r_squared | ok | Less than half, {v:43}%, of the spread in logged trip spending gets explained by the regression.
  r_squared | r_squared_misread | {v:43}% of the data points lie on the regression line.
  r_squared | r_squared_misread | Spending goes up by {v:43}% when the predictors increase together.
  r_squared | r_squared_misread | the model explains {v:43}% of the tourists
  r_squared | wrong_value | About {v:57}% of the variability in log spending is explained by these predictors.
  r_squared | wrong_variable | The model accounts for {v:43}% of the variation in how many nights people stay.
  r_squared | contradiction | It explains {v:43}% of the variation in log spend, so the majority of that variation is explained by the model.
  intercept | ok | For a holiday trip with zero nights and zero income, predicted spending is e^6.12 ≈ €{v:455}.
  intercept | ok | log spending is {v:6.12} when all predictors are 0 (not very realistic)
  intercept | missing_hold_constant | Spending starts from about {v:455} euros.
  intercept | missing_units | all x's zero → spend = exp(6.12) = {v:455}
  intercept | log_misread | A holidaymaker with no income who stays 0 nights is expected to spend €{v:6.12}.
  intercept | wrong_value | With each predictor set to zero, the typical visitor spends €{v:1,150}.
  predict nts=5 hh_inc=50 purp=Holiday | ok | 6.12+0.36+0.27 = 6.75, exponentiate: €{v:854}
  predict nts=5 hh_inc=50 purp=Holiday | ok | They'd spend around {v:850} euros over the five nights.
  predict nts=5 hh_inc=50 purp=Holiday | missing_units | e^6.75 = {v:854.06}
  predict nts=5 hh_inc=50 purp=Holiday | log_misread | Plugging in, the predicted trip spending is {v:6.75} euros.
  predict nts=5 hh_inc=50 purp=Holiday | wrong_value | log spend = 6.12 + 0.072*5 = 6.48, so EUR {v:652}
  model | ok | ln(spend) = β0 + β1·nights + β2·income + β3·Business + β4·Family + u
  model | estimates_in_population_model | log(spend) = 6.12 + 0.072 nts + 0.0054 hh_inc + 0.09 Business - 0.31 Family + ε
  equation | ok | log(spend)^ = 6.12 + 0.072*nts + 0.0054*hh_inc + 0.09*Business − 0.31*Family
  equation | log_misread | spend = 6.12 + 0.072 nights + 0.0054 income + 0.09 Business - 0.31 Family
  slope nts | ok | Cut the holiday short by {s:one} night and ln(spend) dips {v:0.072}, income and purpose unchanged.
  slope nts | ok | {s:two} more nights, same kind of visitor in every other respect: e^0.144, so {v:15.5}% more money spent
  slope hh_inc | ok | Take €{s:5000} away from a household's income and its trip budget shrinks by about {v:2.7}%, for a fixed stay and purpose.
  slope hh_inc | wrong_direction | Surprisingly, the better off are tighter, spending {v:0.54}% less per extra €{s:1000} when the other things are equal.
  slope purp[Family] | ok | log spend is {v:0.31} lower for family than holiday, others held
  slope purp[Business] | ok | Conditional on nights and income, a business trip runs {v:1.094} times the spending of a holiday.
  significance hh_inc | ok | Small slope but tiny SE. H0 β=0, H1 β≠0, t={t:5.4}, way over 1.97, so yes income is significant.
  significance purp[Family] alpha=0.01 | ok | β4 = 0 is the null and β4 ≠ 0 the alternative; with p below {p:0.001} the null goes even at 1%.
  significance nts | contradiction | H0 β=0, H1 β≠0, t={t:11.43}. Nights is significant and we fail to reject the null.
  joint | ok | Does anything predict spend? Null says nothing does, alternative says something does. F {t:57.5}, p≈0 < 5%, reject null.
  joint | wrong_decision | H0: all four slopes are 0, H1: not all. The p-value is under {p:0.001}, too small to reject anything, so the model is not significant.
  interval nts | ok | per additional night the true multiplier on spending is {b:1.061} to {b:1.088}, 95% confident
  interval purp[Family] | log_misread | We're 95% confident family visitors truly spend €{b:0.18} to €{b:0.44} less than holiday visitors.
  r_squared | ok | the regressors leave {u:57}% of log-spend variance unaccounted for
  intercept | ok | €{v:455} is the typical spend when nights, income and both dummies are all 0, which nobody is.
