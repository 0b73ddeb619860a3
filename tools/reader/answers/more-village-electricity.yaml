formula: log(kwh) ~ log(tariff) + log(inc) + t_out + t_out^2 + hh_n * prepaid
simulate: 260
r_squared: 0.6
variables:
  kwh: {label: monthly electricity use, unit: kilowatt-hours}
  tariff: {label: electricity price, unit: cents per kilowatt-hour, mean: 18, sd: 5}
  inc: {label: household income, unit: dollars, mean: 900, sd: 400}
  t_out: {label: outdoor temperature, unit: degrees Celsius, mean: 18, sd: 7}
  hh_n: {label: household size, unit: people, mean: 4, sd: 1.6}
  prepaid: {label: meter type, levels: {0: billed households, 1: prepaid households}}
estimates: {Intercept: 5.2, "log(tariff)": -0.82, "log(inc)": 0.4, t_out: -0.085, "t_out^2": 0.0022, hh_n: 0.11, prepaid: 0.05, "hh_n:prepaid": -0.06}
answers: |
  significance log(tariff) null_value=-1 alternative=greater | ok | H0: β1 = -1, H1: β1 > -1. t = (-0.7328+1)/0.06981 = {t:3.83} > 1.651. Reject H0, the demand of electricity is inelastic.
  significance log(tariff) null_value=-1 alternative=greater | wrong_value wrong_decision | H0: β1 ≤ -1; H1: β1 > -1. In the output t = {t:-10.50}. This is in the left side and we need right side, so cannot reject H0.
  significance log(tariff) null_value=-1 alternative=greater | ok | The null hypothesis say that the price elasticity is minus one, and the alternative say that it is greater than minus one, it means closer to zero. We can not use the t of the table because that one compares with 0. The new t is {t:3,83} and p is under {p:0,001}. So I reject the null. Families reduce their consumption less than proportionally, which is logic because they need the fridge and the light anyway.
  significance log(tariff) null_value=-1 alternative=greater | missing_hypotheses | t={t:3.83} p<{p:.001} reject, elasticity is above -1
  significance log(tariff) null_value=-1 alternative=greater | wrong_hypotheses | Ho: β = -1⏎Ha: β < -1⏎t = {t:3.83}, bigger than 1.65, so Ho is rejected.
  significance log(tariff) null_value=-1 alternative=greater | missing_evidence | We test β1=-1 versus β1>-1 and we reject the null at 5% level. The coefficient is greater than -1.
  significance log(tariff) null_value=-1 | ok | H0: unit elasticity (β1=−1). H1: β1≠−1. As |t| = {t:3.83} is over 1.969, reject H0. Elasticity differs from −1.
  significance log(tariff) null_value=-1 | wrong_hypotheses wrong_value | H0: price has no effect to electricity use. H1: price has effect. t = {t:-10.5} and p is very small so we reject H0, price is significant.
  significance log(tariff) null_value=-1 | wrong_value | H0: b=-1, H1: b≠-1, t=(-0.7328-1)/0.06981={t:-24.8}, reject H0 it is different from -1
  significance log(tariff) null_value=-1 | missing_hypotheses | The confidence interval is ({b:-0.87}, {b:-0.60}). It don't contain -1, for this reason the coefficient is significantly different from -1.
  significance log(tariff) null_value=-1 | wrong_decision | H0: β1 = -1 and H1: β1 ≠ -1. We obtain t = {t:3.83}, p = {p:0.0002}. Because p-value is lower than alpha, we fail to reject null hypothesis, so no evidence of difference with -1.
  significance log(tariff) null_value=-1 | ok | H0 β=-1 / H1 β≠-1 / p≈{p:0.0002} / below 5% / rejected, so not equal to -1
  significance log(inc) null_value=1 alternative=less | ok | H0: β2 ≥ 1, H1: β2 < 1. The statistic {t:-13.64} is far below -1.65, we reject. Electricity is a necessity good, income elasticity smaller than one.
  significance log(inc) null_value=1 alternative=less | wrong_hypotheses wrong_value | H0: β2=0 H1: β2>0 t=0.4513/0.04022={t:11.22} reject H0, income is increasing the use
  significance log(inc) null_value=1 alternative=less | missing_hypotheses missing_evidence | Yes we reject, the income elasticity is significantly less than 1.
  significance log(inc) null_value=1 alternative=less | ok | $H_0: \beta_{inc}=1$ vs. $H_a: \beta_{inc}<1$⏎$t=\frac{0.4513-1}{0.04022}={t:-13.6}$, $p<{p:0.001}$⏎There is strong evidence for that the coefficient is under 1, so $H_0$ is discarded.
  significance log(inc) null_value=1 alternative=less | p_value_misread | Null: elasticity equal 1. Alternative: less than 1. t is {t:-13.64} with p < {p:0.001}, so reject null. The p value show the chance that elasticity is really 1 is less than one in thousand.
  significance log(inc) null_value=0.5 alternative=greater | ok | H0: β2 = 0.5; H1: β2 > 0.5. t = {t:-1.21}, p = {p:0.89}. Do not reject. No evidence it exceed 0.5, the estimate is even below.
  significance log(inc) null_value=0.5 alternative=greater | wrong_value | H0: β2=0.5, H1: β2>0.5. t={t:-1.21}. Two sided p is 0.227, I take the half, {p:0.11}. Still more than 0.05 so we fail to reject, not enough evidence that it is greater.
  significance log(inc) null_value=0.5 alternative=greater | wrong_value wrong_decision | The hypotheses are H0: β ≤ 0.5 and H1: β > 0.5. According to the regression result, the t statistic of ln income is {t:11.22} and has three stars. Therefore at the 5% significance level we have sufficient reason to reject the original hypothesis and think that the elasticity of income is greater than 0.5.
  significance log(inc) null_value=0.5 alternative=greater | accepts_null | H0: β=0,5 H1: β>0,5. t = {t:-1,21} < 1,651. We accept H0, so the elasticity is exactly 0,5.
  significance log(inc) null_value=0.5 alternative=greater | ok | Original hypothesis: coefficient is at most 0.5. Alternative hypothesis: more than 0.5. t = {t:-1.21} has the wrong sign and does not reach +1.65, so original hypothesis can't be rejected; we can not claim it is more than a half.
  significance log(inc) null_value=0.5 alternative=greater | missing_hypotheses | one-sided p {p:0.886}, fail to reject
  significance log(inc) null_value=0.5 alternative=greater | off_topic | elasticity, t-test, one tail, alpha, income
  joint log(tariff) log(inc) | ok | H0: β1 = β2 = 0. H1: at least one of them ≠ 0. F = {t:124.1}, p < {p:0.001}. Reject H0; price and income are jointly significant.
  joint log(tariff) log(inc) | ok | When we take out price and income the RSS almost doubles, from 23.34 to 46.33. This give F = {t:124} against a critical value of 3.03. So the null (none of the two is related with consumption, given the rest) is rejected in favour of the alternative (at least one is related). The test doesn't say which one.
  joint log(tariff) log(inc) | all_significant | H0: both are zero; H1: at least one isn't. F={t:124}, p≈{p:0}. Reject. From this follows that price is significant and income is also significant.
  joint log(tariff) log(inc) | missing_hypotheses | F = {t:124} >> 3.03, they are significant in conjunction
  joint log(tariff) log(inc) | wrong_hypotheses | H0: β1=β2=β3=β4=β5=β6=β7=0⏎H1: at least one β is not 0⏎F={t:124}, p<{p:0.001}, reject H0
  joint log(tariff) log(inc) | wrong_value | Null: β1=β2=0, alternative: not both zero. F = ((46.3314-23.3397)/2)/(46.3314/252) = {t:62.5}. Larger than 3.03 so reject, jointly significant.
  joint log(tariff) log(inc) | missing_evidence | H0: the two elasticities are null. H1: one at least is not null. Conclusion: we reject H0, jointly they count.
  joint log(tariff) log(inc) | wrong_decision | H0: β1=β2=0 vs H1: at least one nonzero. F is {t:124}, which is much bigger than 0.05, so we do not reject H0. Tariff and income not jointly significant.
  joint log(tariff) log(inc) | ok | anova(m0, m1) gave F = {t:124.12}, Pr(>F) < {p:2.2e-16}. H0 was tariff and inc coefs both 0, H1 any of them not 0. Rejected, they matter together.
  joint log(tariff) log(inc) | missing_hypotheses | Because p is less than {p:0.001}, minimum one between price and income helps to explain the electricity use, so we reject.
  joint log(tariff) log(inc) | p_value_misread | H0: β1=β2=0, H1: at least one differs from 0. F={t:124}, p<{p:0.001}. Reject H0. There is more than 99.9% probability that H1 is the true one.
  marginal_effect t_out t_out=30 | ok | At 30 °C, {s:one} degree hotter increases the monthly electricity use about {v:4.9}% (-0.08003 + 2·0.002153·30 = 0.0492).
  marginal_effect t_out t_out=30 | log_misread | When it is 30 degrees, {s:1} degree more makes the family to use {v:0.049} kWh more per month.
  marginal_effect t_out t_out=30 | ok | exp(0.04915)-1 → consumption {v:5,04} % higher per degree
  marginal_effect t_out t_out=30 | wrong_value wrong_direction | -0.08003 + 0.002153×30 = -0.0154, so each degree reduce electricity use by {v:1.5}%.
  marginal_effect t_out t_out=30 | log_misread | The marginal effect is 0.049, meaning use rises by {v:0.049}% when temperature rises {s:1}°C.
  marginal_effect t_out t_out=30 | ok | Because of the square, the effect depend on where we are. At thirty degrees we are already on the right side of the U, people switch on fans and air conditioner. So {s:one} degree additional goes with roughly {v:5} percent more electricity, for same price, income and family size.
  marginal_effect t_out t_out=10 | ok | In a month of 10 degrees, if it get {s:1} degree warmer the consumption fall by {v:3.7}%.
  marginal_effect t_out t_out=10 | wrong_value | Electricity use decreases {v:8}% for each degree Celsius.
  marginal_effect t_out t_out=10 | wrong_direction | At 10°C, a rise of {s:one} degree is linked with {v:3.63}% more usage of electricity.
  marginal_effect t_out t_out=10 | ok | ln(kwh) goes down {v:0.037} per extra °C
  marginal_effect t_out t_out=10 | ok | {s:1} degree colder means around {v:3.8}% more electricity, since heaters are on.
  marginal_effect hh_n prepaid=1 | ok | For prepaid houses, {s:one} member more in the family → {v:4.5}% more kWh (0.1246 − 0.08005).
  marginal_effect hh_n prepaid=1 | wrong_value | In households with prepaid meter each extra person increases the use by {v:12.5} percent.
  marginal_effect hh_n prepaid=1 | wrong_value wrong_direction | Each additional person in a prepaid household lowers electricity use by {v:8.0}%.
  marginal_effect hh_n prepaid=1 | log_misread | If household size grow by {s:1}%, prepaid families consume {v:0.045}% more.
  marginal_effect hh_n prepaid=1 | ok | Among the ones who pay in advance, a household with {s:1} more people is using approx {v:4.55}% more electricity monthly.
  interaction hh_n:prepaid | ok | An extra person raises electricity use by about {v:8} percentage points less in prepaid households than in billed households.
  interaction hh_n:prepaid | interaction_misread | Prepaid households use {v:8}% less electricity than the households with bill, all else equal.
  interaction hh_n:prepaid | ok | With bill, one more person adds 12.5%. With prepaid, only 4.5%. The coefficient is this difference: the per person effect is {v:8.0} points lower for prepaid. Probably when you see the credit going down on the meter you tell the children to turn off the TV, it was like this in my house.
  interaction hh_n:prepaid | interaction_misread | In prepaid homes, every additional member decrease the consumption by {v:8}%.
  interaction hh_n:prepaid | log_misread | The effect of one more person is {v:0.08} kWh smaller for prepaid than for billed households.
  interaction hh_n:prepaid | ok | slope of ln(use) on household size is {v:0.080} lower for prepaid than billed
  interaction hh_n:prepaid | wrong_direction | The impact of each further person on the consumption is {v:8} percentage points higher when the meter is prepaid instead of billed.
  interaction hh_n:prepaid | ok | Billed families are more sensible to size: their increase per person is around {v:8} p.p. bigger than the one of prepaid families.
  interaction hh_n:prepaid | log_misread | For prepaid, the effect of family size is {v:0.08}% less per person compared with billed.
  interaction hh_n:prepaid | ok | The prepaid minus billed gap in electricity use becomes lower by about {v:8} percentage points for each person that is added to the household.
  interaction hh_n:prepaid | interaction_misread | {s:1} more person = {v:8}% less electricity
  interaction hh_n:prepaid | wrong_value | Household size has weaker effect in prepaid group, {v:4.5} percentage points per person weaker than in billed group.
  interaction hh_n:prepaid | false_claim | Each extra member adds {v:8} percentage points less to consumption in prepaid homes than in billed homes. So in prepaid homes the bigger families use less electricity than the small families.
  interaction hh_n:prepaid | off_topic | Prepaid meters are unfair for poor peoples because the light is cut without warning.
  interaction hh_n:prepaid | ok | It is not that prepaid use 8% less. It is that the growth of consumption by each added person is {v:8} percent points smaller with prepaid than with bill.
  turning_point t_out | ok | Minimum, at {v:18.6} °C.
  turning_point t_out | ok | 0.08003/(2*0.002153) = {v:18,59}. Before this temperature the consumption is decreasing and after is increasing.
  turning_point t_out | wrong_direction | Electricity use reach its maximum at {v:18.6} degrees since the coefficient of square is positive.
  turning_point t_out | missing_shape | it turns around {v:19} degrees
  turning_point t_out | wrong_value | The lowest point is at {v:37.2} Celsius (0.08003/0.002153).
  turning_point t_out | ok | The curve is U form, as 0.002153 > 0. The bottom is where the derivative vanish, that is T = {v:18.6}. The logarithm does not change the place of it. This has sense: at this weather nobody need heater and nobody need air conditioning, so the bill is the smallest of the year.
  turning_point t_out | wrong_value | x = -2a/b = 0.004306/0.08003 = {v:0.054} degrees, a minimum
  turning_point t_out | missing_shape | Setting the slope equal to zero I have found t_out = {v:18.59} °C as the vertex.
  turning_point t_out | ok | households use least power when outside is {v:18.6}°
  turning_point t_out | contradiction | At {v:18.6} degrees there is a minimum. Use is highest at this temperature and falls in both sides.
  omitted_bias log(inc) omitted=house~size with_outcome=positive with_term=positive | ok | Richer families live in bigger houses, and bigger houses spend more electricity. So the income coefficient is overestimated.
  omitted_bias log(inc) omitted=house~size with_outcome=positive with_term=positive | ok | (+)×(+) = (+), two relations are positive so upward bias
  omitted_bias log(inc) omitted=house~size with_outcome=positive with_term=positive | missing_evidence | It is too high, the real elasticity is smaller.
  omitted_bias log(inc) omitted=house~size with_outcome=positive with_term=positive | wrong_direction | House size goes up with income and with consumption. As we forget it, we are missing one part of the effect, therefore income coefficient is underestimated.
  omitted_bias log(inc) omitted=house~size with_outcome=positive with_term=positive | wrong_direction | Not biased, because household size is already inside the model.
  omitted_bias log(inc) omitted=house~size with_outcome=positive with_term=positive | missing_evidence | Upward biased due to omitted variable bias.
  omitted_bias log(tariff) omitted=rooftop~solar with_outcome=negative with_term=positive | ok | Where the price is high more people install solar panels, and the people with panels take less from the network. The regression put this reduction on the account of price. In consequence the bias is downward, the coefficient comes more negative than the true. If we add solar I expect it moves toward zero.
  omitted_bias log(tariff) omitted=rooftop~solar with_outcome=negative with_term=positive | ok | Negative bias: solar is + with price, − with use.
  omitted_bias log(tariff) omitted=rooftop~solar with_outcome=negative with_term=positive | wrong_direction | Solar is positively related to price and negatively to use, so the estimate is biased upwards, the true coefficient is more negative.
  omitted_bias log(tariff) omitted=rooftop~solar with_outcome=negative with_term=positive | false_claim | Downward, because the coefficient of price is negative and the bias has always the same sign like the coefficient.
  omitted_bias log(tariff) omitted=rooftop~solar with_outcome=negative with_term=positive | missing_evidence | downward i think
  omitted_bias log(tariff) omitted=rooftop~solar with_outcome=negative with_term=positive | ok | Upward... no sorry, downward. Rooftop solar lowers the use but it goes together with higher tariff, and minus times plus make minus.
  prediction_interval tariff=20 inc=800 t_out=25 hh_n=4 prepaid=0 | ok | In logs 4.499 to 5.707. After exp: we are 95% confident that one household like this will use between {b:90} and {b:301} kWh in the month.
  prediction_interval tariff=20 inc=800 t_out=25 hh_n=4 prepaid=0 | log_misread | With 95% confidence a new household will consume between {b:4.50} and {b:5.71} kilowatt-hours.
  prediction_interval tariff=20 inc=800 t_out=25 hh_n=4 prepaid=0 | missing_evidence | from {b:89.9} kWh to {b:300.9} kWh
  prediction_interval tariff=20 inc=800 t_out=25 hh_n=4 prepaid=0 | interval_misread | The average consumption of billed families of four persons with this price and income is, with 95% confidence, between {b:90} and {b:301} kWh.
  prediction_interval tariff=20 inc=800 t_out=25 hh_n=4 prepaid=0 | ok | Point prediction is e^5.103 = 164.5 kWh. The interval is not symmetric because of the log, I was confused at first. If we knock the door of one family with these data, there is a chance of 95 % that their monthly use is more than {b:90} kWh but less than {b:301} kWh.
  prediction_interval tariff=20 inc=800 t_out=25 hh_n=4 prepaid=0 | log_misread | exp(5.103)=164.5, plus minus 1.969×0.3066=0.6. One new household will use {b:163.9} to {b:165.1} kWh, 95% confidence.
  prediction_interval tariff=20 inc=800 t_out=25 hh_n=4 prepaid=0 | missing_units | For a particular new family, use will fall in ({b:90}; {b:301}) with 95% of probability.
  prediction_interval tariff=20 inc=800 t_out=25 hh_n=4 prepaid=0 | ok | About 19 of 20 such homes consume {b:90}-{b:300} kilowatt hours per month.
  prediction_interval tariff=20 inc=800 t_out=25 hh_n=4 prepaid=0 | wrong_units | We are 95% confident this one family is going to pay between {b:90} and {b:301} dollars.
  prediction_interval tariff=20 inc=800 t_out=25 hh_n=4 prepaid=0 | wrong_value | exp(5.103 ± 0.3066), so an individual household uses between {b:121} and {b:224} kWh with 95% confidence
  significance log(inc) null_value=1 alternative=less | ok | I test if elasticity is 1 (H0) or it is minor than 1 (H1). 0.45 is {t:13.6} standard errors below 1, enormously more than the 1.65 needed. Reject, it's less than 1.
  significance log(inc) null_value=0.5 alternative=greater | ok | H0: β2≤0.5, H1: β2>0.5⏎p = 1 - 0.11 = {p:0.89} > 0.05⏎we stay with H0, insufficient evidence
  joint log(tariff) log(inc) | ok | Under H0 the tariff and the revenue of family have both zero coefficients; under H1 at least one no. Fisher statistic {t:124} exceed largely 3.03. We reject H0, they're jointly significative.
  marginal_effect t_out t_out=30 | ok | from {s:30} to {s:31} degrees, electricity goes up by {v:5.3}%
  marginal_effect hh_n prepaid=1 | ok | When a baby is born or a relative comes to live in a prepaid house, so {s:one} person more, the model expects the use to be {v:4.5} percent greater.
  interaction hh_n:prepaid | ok | Per additional inhabitant, consumption climbs {v:8} percentage points slower under prepayment than under normal billing.
  turning_point t_out | ok | smile shape, bottom {v:18.6} C
  omitted_bias log(inc) omitted=house~size with_outcome=positive with_term=positive | ok | Income is stealing the effect of the house size, since big house comes with high income and also with high consumption. The estimate is inflated.
