formula: log(qty) ~ log(own_p) + log(riv_p) + endcap * disc + facings + facings^2 + park_sp
simulate: 260
r_squared: 0.6
variables:
  qty: {label: weekly olive oil sales, unit: bottles}
  own_p: {label: own price, unit: euros, mean: 8, sd: 1.4}
  riv_p: {label: rival price, unit: euros, mean: 7.5, sd: 1.1}
  endcap: {label: display, levels: {0: weeks without a display, 1: weeks with a display}}
  disc: {label: store format, levels: {0: supermarkets, 1: discounters}}
  facings: {label: shelf space, unit: facings, mean: 9, sd: 3.5}
  park_sp: {label: parking, unit: spaces, mean: 120, sd: 40}
estimates: {Intercept: 5.5, "log(own_p)": -1.2, "log(riv_p)": 0.2, endcap: 0.12, disc: 0.2, "endcap:disc": 0.14, facings: 0.11, "facings^2": -0.004, park_sp: 0.0001}
answers: |
  significance log(own_p) null_value=-1 alternative=less | ok | H0: β1 = -1 (unit elastic), H1: β1 < -1 (elastic). t = (-1.176+1)/0.08728 = {t:-2.02}, p = {p:0.022}. Reject, demand for the oil is price elastic.
  significance log(own_p) null_value=-1 alternative=less | wrong_value | H0: elasticity = -1⏎H1: elasticity < -1⏎t = -1.176/0.08728 = {t:-13.47}⏎reject H0, demand is elastic
  significance log(own_p) null_value=-1 alternative=less | ok | We want to know whether cutting the price would raise revenue, which needs the elasticity to be below −1. So the null is β ≥ −1 and the alternative is β < −1. The estimate sits {t:2.02} standard errors below −1, and the one-tailed cutoff is about 1.65, so I reject the null at 5%. There is evidence that the elasticity is less than −1.
  significance log(own_p) null_value=-1 alternative=less | wrong_hypotheses | H0: β1=-1, H1: β1>-1. t={t:-2.02}, |t|>1.65 so reject the null
  significance log(own_p) null_value=-1 alternative=less | missing_hypotheses | t={t:-2.02} < -1.651 reject, its elastic
  significance log(own_p) null_value=-1 alternative=less | wrong_value | Null: the price coefficient is -1. Alternative: it is less than -1. The test statistic is {t:-2.02} with a p-value of {p:0.045}, so at the 5% level we reject and conclude it is below -1.
  significance log(own_p) null_value=-1 alternative=less | missing_evidence | H0: β ≥ -1 vs Ha: β < -1. We reject H0, the elasticity is significantly below minus one.
  significance log(own_p) null_value=-1 alternative=less | wrong_hypotheses wrong_value | H0: price has no effect on sales (β1 = 0). H1: β1 < 0. p < {p:2e-16} so reject, higher prices reduce sales.
  significance log(own_p) null_value=-1 | ok | H0: β1 = −1; H1: β1 ≠ −1; t = {t:−2,02}; p = {p:0,045} < 0,05. We reject (by little), the demand has not unit elasticity.
  significance log(own_p) null_value=-1 | wrong_decision | The hypotheses are β = -1 against β ≠ -1. I get t = {t:-2.02}, which is less than 1.97, so we fail to reject and unit elasticity is plausible.
  significance log(own_p) null_value=-1 | ok | Null: elasticity equals -1, alternative: it doesn't. The 95% CI is -1.176 ± 1.969(0.08728) = ({b:-1.348}, {b:-1.004}) and -1 is just outside, so reject.
  significance log(own_p) null_value=-1 | wrong_hypotheses wrong_value | H0: β1 = 1, H1: β1 ≠ 1. t = (-1.176 - 1)/0.08728 = {t:-24.9}. Reject the null hypothesis.
  significance log(own_p) null_value=-1 | missing_hypotheses | p = {p:0.045}, so just about significantly different from -1
  significance log(own_p) null_value=-1 | p_value_misread | H0 β=-1, H1 β≠-1. p={p:0.045} so reject; there's only a 4.5% probability the elasticity really is -1.
  significance log(riv_p) alternative=greater | ok | If the two brands are substitutes the cross-price elasticity should be positive, so H0: β2 = 0, H1: β2 > 0. Output p is 0.262, halved is {p:0.131}. Not below 0.05, fail to reject. We have not shown they're substitutes.
  significance log(riv_p) alternative=greater | accepts_null | H0: β2≤0 H1: β2>0 t={t:1.12} p={p:0.13}. Fail to reject, therefore the rival's price has no effect on our sales and the goods are independent.
  significance log(riv_p) alternative=greater | wrong_value | h0 beta=0, h1 beta>0, p value {p:0.26} is more than alpha, dont reject
  significance log(riv_p) alternative=greater | missing_hypotheses | The cross elasticity is positive, as expected, but with t = {t:1.12} against a critical value of 1.65 it isn't significantly greater than zero.
  significance log(riv_p) alternative=greater | ok | - null: cross price effect is zero⏎- alt: it is positive⏎- t {t:1.12}, crit 1.65⏎- not enough evidence to reject
  significance log(riv_p) alternative=greater | wrong_decision missing_evidence | H0: β2 = 0, H1: β2 > 0. The coefficient is positive, so we reject H0 and the brands are substitutes.
  significance park_sp alternative=greater | ok | H0: more parking doesn't raise sales. H1: it does raise them. One-sided p = {p:0.23} > 0.05, so the null stands unrejected.
  significance park_sp alternative=greater | wrong_value wrong_decision | H0: β7 = 0, H1: β7 > 0. p = {p:0.0002769} which is less than .05 so reject. Stores with bigger car parks sell significantly more oil.
  significance park_sp alternative=greater | missing_hypotheses missing_evidence | parking not significant
  significance park_sp alternative=greater | wrong_hypotheses | The null hypothesis is that parking has a positive coefficient and the alternative is that its coefficient is zero. The t statistic is only {t:0.73}, so the result is not significant at the 5% level.
  joint log(riv_p) park_sp | ok | H0: β2 = β7 = 0. H1: at least one nonzero. F = {t:0.97}, p = {p:0.38}, fail to reject. Rival price and parking are jointly insignificant.
  joint log(riv_p) park_sp | wrong_hypotheses | H0: the own price and parking coefficients are both zero, H1: one of them at least is not. F(2,251) = {t:0.97} so we don't reject.
  joint log(riv_p) park_sp | missing_hypotheses | RSS only goes from 14.019 to 14.127, giving an F of {t:0.968}, far below 3.03. So there's no evidence the two add anything together.
  joint log(riv_p) park_sp | wrong_value wrong_decision | H0: both are 0, H1: not both 0. (14.1271-14.0190)/14.0190 gives p = {p:0.0077} < 0.05, reject, jointly significant
  joint log(riv_p) park_sp | ok | Under the null neither the competitor's price nor the car park has any effect once the rest is controlled for; under the alternative at least one does. With p = {p:.38} we can't reject.
  joint log(riv_p) park_sp | accepts_null | H0: β2=β7=0 / H1: β2≠0 and/or β7≠0. F={t:0.97}<3.03. This proves neither variable affects olive oil sales.
  joint log(own_p) log(riv_p) | ok | $H_0:\beta_1=\beta_2=0$ vs $H_1$: at least one $\neq 0$.⏎$F=\frac{(24.3536-14.0190)/2}{14.0190/251}={t:92.5}$⏎Reject at 5%: at least one of the prices is related to sales.
  joint log(own_p) log(riv_p) | all_significant | The null is that both price coefficients are zero and the alternative is that at least one isn't. F = {t:92.52} with p < {p:0.001}, so we reject. Hence both our own price and the rival's price have a significant impact on weekly sales, and the category manager should keep track of each of them.
  joint log(own_p) log(riv_p) | ok | H0 neither price matters, H1 one or both do. F is {t:92.5}, huge compared to 3.03, reject. Doesn't mean both matter though, it's probably all own price.
  joint log(own_p) log(riv_p) | wrong_hypotheses | H0: β1 = β2, H1: β1 ≠ β2. F = {t:92.52}, p<{p:0.001}, reject H0.
  joint log(own_p) log(riv_p) | missing_hypotheses missing_evidence | Yes the two prices are jointly significant.
  joint log(own_p) log(riv_p) | wrong_value | H0: β1=β2=0, H1: at least one is different from 0. F = (10.3346/2)/(24.3536/251) = {t:53.26} > 3.03. Reject, prices are jointly significant.
  marginal_effect facings facings=5 | ok | 0.1479 − 2(0.005685)(5) = 0.091, so {s:one} more facing lifts sales by roughly {v:9.1}%.
  marginal_effect facings facings=5 | log_misread | At 5 facings an extra facing sells {v:0.091} more bottles per week.
  marginal_effect facings facings=5 | ok | Sales are logged, so I exponentiate the slope: exp(0.09105) − 1 = 0.0953. For a store that currently gives the oil five facings, each additional one goes with about {v:9.5} percent more bottles sold a week, other things the same. The gain shrinks as the shelf gets bigger.
  marginal_effect facings facings=5 | wrong_value | {v:11.9}% more sales per facing (0.1479 - 0.005685*5)
  marginal_effect facings facings=5 | ok | going from {s:5} to {s:6} facings = about {v:8.9}% more oil sold
  marginal_effect facings facings=5 | log_misread | A {s:1}% increase in shelf space increases weekly sales by {v:0.091}% when there are 5 facings.
  marginal_effect facings facings=18 | ok | At 18 facings, adding another lowers weekly sales by around {v:5.7}%.
  marginal_effect facings facings=18 | wrong_value wrong_direction | The marginal effect is 0.1479 − 0.005685 × 18 = 0.0456. Thus, even at 18 facings, {s:one} additional facing is associated with a {v:4.6}% increase in weekly olive oil sales, which reflects diminishing but still positive returns to shelf space.
  marginal_effect facings facings=18 | ok | ln(sales) falls by {v:0.0568} for each extra facing at that point
  marginal_effect facings facings=18 | log_misread | sales drop {v:0.057}% with {s:one} more facing
  marginal_effect facings facings=18 | missing_units | Slope = 0.1479 − 0.2047, so sales go down by {v:0.057} for every facing added.
  marginal_effect endcap disc=1 | ok | In discounters, display weeks sell about {v:39}% more than non-display weeks, exp(0.1387+0.1895) = 1.388.
  marginal_effect endcap disc=1 | wrong_value | For discounters sales are {v:13.9}% higher with a display than without one.
  marginal_effect endcap disc=1 | ok | 0.1387 + 0.1895 = 0.3282 -> approx {v:32.8}% higher with the display than without
  marginal_effect endcap disc=1 | wrong_value | Adding up all three terms (0.1387 + 0.1460 + 0.1895), a discounter sells about {v:47}% more in a week with a display than the same discounter in a week with none.
  marginal_effect endcap disc=1 | log_misread | A discounter sells {v:33} more bottles in weeks with a display than in weeks without.
  interaction endcap:disc | ok | The sales lift from a display is about {v:19} percentage points bigger at discounters than at supermarkets.
  interaction endcap:disc | interaction_misread | Discounters sell {v:19}% more olive oil than supermarkets.
  interaction endcap:disc | ok | This is a difference in differences. A display raises sales by roughly 13.9% in a supermarket and by roughly 32.8% in a discounter (log approximation), so the display effect is {v:18.95} percentage points larger in discounters. Perhaps shoppers there are more likely to grab whatever is on the end of the aisle.
  interaction endcap:disc | interaction_misread | In discount stores, having a display increases the weekly sales by {v:18.95}% compared to no display.
  interaction endcap:disc | log_misread | A display adds {v:0.19} more bottles at a discounter than it adds at a supermarket.
  interaction endcap:disc | ok | the discounter advantage over supermarkets is {v:0.19} log points wider in display weeks than in weeks with no display
  interaction endcap:disc | wrong_direction | Displays work better in supermarkets: their effect on sales is about {v:19} percentage points higher there than in discounters.
  interaction endcap:disc | missing_units | Effect of display is {v:0.1895} greater for discounters vs supermarkets.
  interaction endcap:disc | ok | On top of the boost a display gives in supermarkets, discounters get a further {v:21}% from it (e^0.1895 = 1.209).
  interaction endcap:disc | interaction_misread | Weeks with a display have {v:19}% higher sales than weeks without, holding store format, prices, shelf space and parking constant.
  interaction endcap:disc | ok | In the supermarkets the display is less efficient, its effect on the sales is approx. {v:19} points of percentage smaller than in the discounters.
  interaction endcap:disc | log_misread | The payoff to putting up a display is {v:0.19}% higher for discounters than it is for supermarkets, so basically the same.
  interaction endcap:disc | interaction_misread | Great question! The interaction coefficient captures the combination of the two conditions. It means that a **discounter with a display** sells approximately **{v:19}% more** than a **supermarket without a display**, which is the baseline category. Let me know if you'd like me to walk through the main effects as well.
  interaction endcap:disc | wrong_value | the display bump is {v:33} percentage points larger in discounters than in supermarkets
  interaction endcap:disc | ok | Effect of endcap on log sales is higher by {v:0.1895} when disc=1 than when disc=0.
  interaction endcap:disc | off_topic | You multiply the two dummies together to get it.
  turning_point facings | ok | Sales peak at {v:13} facings.
  turning_point facings | ok | 0.1479 / (2 × 0.005685) = {v:13.01}. Inverted U, so a max. The log on sales doesn't move the turning point.
  turning_point facings | wrong_value | {v:26} facings, maximum
  turning_point facings | missing_shape | {v:thirteen} facings
  turning_point facings | wrong_direction | Sales bottom out at {v:13.0} facings and then start to recover.
  turning_point facings | ok | More shelf space helps at first, but each facing adds less than the one before, and once you pass about {v:13} the model says extra facings actually reduce sales. I'm not sure I believe the falling part, as there are few stores that far out, but that is the top of the curve.
  turning_point facings | wrong_value | I used -a/2b = 0.005685/(2*0.1479) = {v:0.019} facings and it is a maximum because the square is negative.
  turning_point facings | missing_shape | set 0.1479 - 0.01137x = 0 and solve, x* = {v:13.008}
  turning_point facings | ok | minimum at 13... sorry no, the square has negative sign, so MAXIMUM at {v:13} facings
  turning_point facings | wrong_units | The highest sales are reached at a price of {v:13} euros.
  omitted_bias log(own_p) omitted=neighbourhood~income with_outcome=positive with_term=positive | ok | Upward, i.e. towards zero. Richer areas have higher prices and also buy more olive oil, so demand looks less price sensitive than it is.
  omitted_bias log(own_p) omitted=neighbourhood~income with_outcome=positive with_term=positive | wrong_direction | Income goes up with price and up with sales, so the elasticity we estimated is too negative. Downward bias.
  omitted_bias log(own_p) omitted=neighbourhood~income with_outcome=positive with_term=positive | missing_evidence | Positive bias, the true elasticity is further below zero.
  omitted_bias log(own_p) omitted=neighbourhood~income with_outcome=positive with_term=positive | ok | Bias = β_income × δ, where δ is the slope from regressing income on log price. We are told income raises sales (β_income > 0) and is higher where prices are higher (δ > 0). The product is positive, so E[b1] > β1 and the estimate is biased upward.
  omitted_bias log(own_p) omitted=neighbourhood~income with_outcome=positive with_term=positive | false_claim | Upward as income is positively linked to both price and sales. The bias would go away if we collected a larger sample of stores.
  omitted_bias log(own_p) omitted=neighbourhood~income with_outcome=positive with_term=positive | off_topic | Omitted variable bias is when a relevant variable is left out of a regression.
  omitted_bias log(riv_p) omitted=rival~advertising with_outcome=negative with_term=negative | ok | neg × neg = pos, so upward
  omitted_bias log(riv_p) omitted=rival~advertising with_outcome=negative with_term=negative | wrong_direction | Both of the relationships are negative so the bias is negative too and the cross elasticity is underestimated.
  omitted_bias log(riv_p) omitted=rival~advertising with_outcome=negative with_term=negative | ok | The rival advertises in the same weeks it cuts its price, and its ads take sales from us. So the drop in our sales gets blamed entirely on their low price, and the cross-price coefficient comes out too large.
  omitted_bias log(riv_p) omitted=rival~advertising with_outcome=negative with_term=negative | missing_evidence | its overestimated because of omitted variable bias
  omitted_bias log(riv_p) omitted=rival~advertising with_outcome=negative with_term=negative | false_claim | Overestimated. Rival advertising increases our sales and goes with a higher rival price, so both signs are plus.
  omitted_bias log(riv_p) omitted=rival~advertising with_outcome=negative with_term=negative | ok | Is biased to up, because the publicity of the rival has negative relation with our sales and also negative with his price.
  prediction_interval own_p=8 riv_p=7 endcap=0 disc=1 facings=10 park_sp=100 | ok | In logs 4.267 ± 0.470 = (3.797, 4.737). Exponentiating, we are 95% confident that a single such store-week sells between {b:45} and {b:114} bottles.
  prediction_interval own_p=8 riv_p=7 endcap=0 disc=1 facings=10 park_sp=100 | log_misread | There is a 95% chance that this store sells between {b:3.80} and {b:4.74} bottles in a given week.
  prediction_interval own_p=8 riv_p=7 endcap=0 disc=1 facings=10 park_sp=100 | ok | 95% of weeks like this at a discounter: {b:44.6}–{b:114.1} bottles
  prediction_interval own_p=8 riv_p=7 endcap=0 disc=1 facings=10 park_sp=100 | interval_misread | Average weekly sales across discounters with these prices are between {b:45} and {b:114} bottles, with 95% confidence.
  prediction_interval own_p=8 riv_p=7 endcap=0 disc=1 facings=10 park_sp=100 | missing_evidence | exp(3.797) = {b:44.6} bottles, exp(4.737) = {b:114} bottles
  prediction_interval own_p=8 riv_p=7 endcap=0 disc=1 facings=10 park_sp=100 | wrong_units | For one new week we can be 95% confident of sales between €{b:45} and €{b:114}.
  prediction_interval own_p=8 riv_p=7 endcap=0 disc=1 facings=10 park_sp=100 | ok | Best guess is e^4.267, about 71 bottles. The manager of one particular discounter with this setup can be 95% sure that next week she'll sell no fewer than {b:45} and no more than {b:114} bottles. It isn't symmetric around 71 because the interval was built on the log scale and converted back.
  prediction_interval own_p=8 riv_p=7 endcap=0 disc=1 facings=10 park_sp=100 | log_misread | exp(4.267) = 71.3, plus or minus 1.969*0.2387 = 0.47. So 95% confident an individual week will have {b:70.8} to {b:71.8} bottles sold.
  prediction_interval own_p=8 riv_p=7 endcap=0 disc=1 facings=10 park_sp=100 | missing_units | I'm 95% confident the sales for one new observation with these values will be in ({b:45}, {b:114}).
  prediction_interval own_p=8 riv_p=7 endcap=0 disc=1 facings=10 park_sp=100 | interval_misread | {b:45} to {b:114} bottles. 95% of all the stores in the dataset sell an amount in this range, whatever their price.
