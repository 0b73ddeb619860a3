formula: log(hammer) ~ log(est_lo) + age + age^2 + bidders * cert + cracks + lot_no
simulate: 240
r_squared: 0.75
variables:
  hammer: {label: sale price, unit: pounds}
  est_lo: {label: catalogue estimate, unit: pounds, mean: 9000, sd: 5000}
  age: {label: age of the violin, unit: years, mean: 90, sd: 40}
  bidders: {label: number of bidders, mean: 7, sd: 2.5}
  cert: {label: certificate, levels: {0: uncertified violins, 1: certified violins}}
  cracks: {label: number of repaired cracks, mean: 2.5, sd: 1.4}
  lot_no: {label: lot number, mean: 120, sd: 50}
estimates: {Intercept: 1.3, "log(est_lo)": 0.9, age: -0.009, "age^2": 0.00006, bidders: 0.03, cert: 0.05, "bidders:cert": 0.045, cracks: -0.035, lot_no: 0.0001}
answers: |
  significance log(est_lo) null_value=1 | ok | H0: elasticity = 1, H1: elasticity ≠ 1. t = (0.868-1)/0.03709 = {t:-3.56}, p < {p:0.001}. Reject H0. Prices do not move one for one with the estimate.
  significance log(est_lo) null_value=1 | wrong_value | H0: β1 = 1 vs H1: β1 ≠ 1. The summary reports t = {t:23.4} for log(est_lo), far past 1.97, so we reject the null that it equals 1.
  significance log(est_lo) null_value=1 | ok | The question is really whether the auction house's estimates scale properly. My null hypothesis is unit elasticity and my alternative is that the elasticity is something other than one. The 95% CI for the coefficient is [{b:0.795}, {b:0.941}], which leaves out 1, so I reject the null. It looks like the expensive violins don't outrun their estimates as much as the cheap ones.
  significance log(est_lo) null_value=1 | wrong_hypotheses | Null: the catalogue estimate is unrelated to sale price. Alternative: it is related. t = {t:-3.56} so reject the null.
  significance log(est_lo) null_value=1 | missing_hypotheses | significantly different from 1 (t={t:-3.56}, p={p:0.0005})
  significance log(est_lo) null_value=1 | contradiction | H0: β=1, H1: β≠1, |t| = {t:3.56} > 1.97. We reject the null hypothesis. Therefore the coefficient is not significantly different from 1.
  significance log(est_lo) null_value=0.8 alternative=greater | ok | H0: β1 ≤ 0.8⏎H1: β1 > 0.8⏎t = 0.068/0.03709 = {t:1.83} > 1.651⏎Reject. The elasticity is above 0.8.
  significance log(est_lo) null_value=0.8 alternative=greater | wrong_value wrong_decision | H0: β = 0.8, Ha: β > 0.8. t = {t:1.83} gives p = {p:0.068}, which is more than 0.05, so we can't conclude that it's greater than 0.8.
  significance log(est_lo) null_value=0.8 alternative=greater | ok | Testing beta equal to 0.8 against beta bigger than 0.8. At first I got 0.068 and was going to say no, but that's two-tailed, the p-value we want is {p:0.034}. So we do reject at 5% and there is evidence the coefficient is bigger than 0.8.
  significance log(est_lo) null_value=0.8 alternative=greater | wrong_hypotheses | H0: β1 > 0.8, H1: β1 = 0.8. p = {p:0.034} < 0.05, reject H0.
  significance log(est_lo) null_value=0.8 alternative=greater | missing_hypotheses | With a one sided p of {p:.034} there's enough evidence at the 5% level that the elasticity exceeds .8
  significance log(est_lo) null_value=0.8 alternative=greater | wrong_decision | H0: β1=0.8; H1: β1>0.8. The test statistic {t:1.83} doesn't reach 1.96, hence H0 stands and the result is not significant.
  significance cracks alternative=less | ok | H0: cracks have no effect on price, H1: more cracks lower the price. t = {t:-2.68}, one-sided p = {p:0.0039}. Reject H0, repaired cracks significantly reduce what a violin sells for.
  significance cracks alternative=less | ok | \(H_0:\beta_6\geq 0\), \(H_a:\beta_6<0\). p = 0.0078/2 = {p:0.0039} < α. Reject.
  significance cracks alternative=less | wrong_value | H0 β6=0, H1 β6<0, Pr(>|t|) = {p:0.0078} which is below 0.05 so reject, the coefficient is negative
  significance cracks alternative=less | wrong_hypotheses | The null hypothesis is that the crack coefficient is zero and the alternative is that it is different from zero. With t = {t:-2.68} we reject the null; buyers do care about repairs.
  significance cracks alternative=less | missing_evidence | Null is β = 0 and alternative is β < 0. I reject the null, cracks bring the price down, as any violinist would tell you.
  significance cracks alternative=less | p_value_as_importance | H0: β6 = 0; H1: β6 < 0. t = {t:-2.68}, p = {p:0.004}, so reject H0. Such a tiny p-value shows that cracks have a huge effect on the price.
  significance lot_no alternative=less | ok | H0: b=0 H1: b<0 t={t:-.26} p={p:.40} fail to reject, no evidence later lots go cheaper
  significance lot_no alternative=less | accepts_null | H0: β7 = 0 against H1: β7 < 0. The one-sided p-value is {p:0.40}. We have therefore proven that position in the sale makes no difference to price.
  significance lot_no alternative=less | ok | People say bidders get tired late in an auction, so H1 is that the lot number coefficient is below zero, and H0 is that it's zero or above. The sign does come out negative, however t is only {t:−0.26} and the rejection region starts at −1.65. We can't reject H0. That doesn't prove there's no tiredness effect, only that we didn't detect one.
  significance lot_no alternative=less | wrong_hypotheses wrong_value | H0: β7 = 0, H1: β7 > 0. p = {p:0.60}. Do not reject H0.
  significance lot_no alternative=less | missing_hypotheses | p = {p:0,40}, so it is no significant at 5%.
  significance lot_no alternative=less | wrong_value wrong_decision | H0: β=0, H1: β<0. The value for lot_no is {p:0.0001145}, which is way under 0.05, so reject the null. Later lots sell for less.
  joint cracks lot_no | ok | H0: β_cracks = β_lot = 0; H1: at least one is nonzero. F(2, 231) = {t:3.69}, p = {p:0.026} < 0.05 → reject. Jointly significant.
  joint cracks lot_no | all_significant | Null both are zero, alternative at least one is not. F is {t:3.69}, above the critical 3.03, so I reject, and so both the cracks and the lot number are significant predictors.
  joint cracks lot_no | ok | Restricted RSS 25.5467, unrestricted 24.7554, q = 2. F = (0.7913/2)/0.10717 = {t:3.692}. The null that cracks and lot number both have zero coefficients is rejected at 5% (crit. 3.03) in favour of the alternative that one or both matter. My guess is it's the cracks doing the work but the F test can't tell us that.
  joint cracks lot_no | missing_hypotheses | Yes they are jointly significant, p = {p:0.026}.
  joint cracks lot_no | wrong_hypotheses | H0: β1 = β2 = ... = β8 = 0⏎H1: some βj ≠ 0⏎F = {t:3.69}, p = {p:0.026}, reject H0
  joint cracks lot_no | wrong_value wrong_decision | H0: β6=β7=0, H1: not both zero. F = 25.5467/24.7554 = {t:1.03}, smaller than 3.03, so not jointly significant.
  joint cracks lot_no alpha=0.01 | ok | H0: both slopes are 0. H1: one or more is not 0. p = {p:0.026} would pass at 5% but not at 1%, so we fail to reject.
  joint cracks lot_no alpha=0.01 | wrong_decision | H0: β6 = β7 = 0, Ha: at least one ≠ 0. F = {t:3.69}, p = {p:0.026} < 0.05, reject H0. At least one of them is related to price.
  joint cracks lot_no alpha=0.01 | ok | h0 cracks and lot no. add nothing to the model, h1 at least one adds something. F {t:3.69} vs critical 4.70. not enough evidence to reject at the one percent level
  joint cracks lot_no alpha=0.01 | missing_hypotheses missing_evidence | Not jointly significant at 1%.
  joint cracks lot_no alpha=0.01 | wrong_hypotheses | H0: the coefficients on bidders and age are both zero. H1: at least one of these isn't. Since p = {p:0.026} > 0.01 we do not reject.
  joint cracks lot_no alpha=0.01 | p_value_misread | H0: β6=β7=0 vs H1: at least one differs. F = {t:3.69}, p = {p:0.026}, i.e. the probability that both coefficients are really zero is 2.6%. That is above 1% so we don't reject.
  marginal_effect age age=150 | ok | For a 150 year old violin, {s:one} more year of age adds about {v:1.2}% to the price.
  marginal_effect age age=150 | log_misread | -0.01609 + 2(0.00009364)(150) = 0.012, so each extra year raises the sale price by {v:0.012} pounds.
  marginal_effect age age=150 | ok | d ln(price)/d age = −0.01609 + 0.00018728 × 150 = 0.0120. Since price is logged I multiply by 100: at this age the hammer price is rising by roughly {v:1.20} percent per year, other things equal. By then it counts as an antique so I guess older is better.
  marginal_effect age age=150 | wrong_value wrong_direction | At 150 years, another year lowers the price by {v:1.6}%.
  marginal_effect age age=150 | ok | log price goes up {v:0.012} per extra year
  marginal_effect age age=30 | ok | At thirty years old a violin loses around {v:1.04}% of its price with each further year.
  marginal_effect age age=30 | wrong_value | −0.01609 + 0.00009364·30 = −0.0133. An additional year is associated with a {v:1.33}% lower sale price at age 30.
  marginal_effect age age=30 | log_misread | When the violin is 30, getting {s:1} year older makes the price fall by {v:0.0105}%.
  marginal_effect age age=30 | wrong_direction | Violins appreciate: at age 30 the price increases by {v:1.05}% a year, ceteris paribus.
  marginal_effect age age=30 | ok | A {s:31}-year-old instrument is predicted to fetch {v:1.0} % less than a {s:30}-year-old one that's otherwise the same.
  marginal_effect bidders cert=1 | ok | With a certificate, every extra bidder pushes the price up by about {v:7.7}% (0.02116 + 0.05588).
  marginal_effect bidders cert=1 | ok | exp(0.07704) − 1 = 0.080, so {v:8.0}% higher price per additional bidder for certified violins
  marginal_effect bidders cert=1 | wrong_value | For certified violins {s:one} more bidder raises the sale price {v:2.1}%, holding the rest constant.
  marginal_effect bidders cert=1 | log_misread | Among violins with papers, a {s:1}% increase in the number of bidders leads to a {v:0.077}% increase in price.
  marginal_effect bidders cert=1 | wrong_value | I added all the certificate and bidder terms, 0.02116 + 0.01468 + 0.05588 = 0.0917. So when the violin is certified, each new bidder who joins in lifts the final price by approximately {v:9.2} percent. Competition is clearly good for the seller.
  marginal_effect bidders cert=1 | swapped_variables | For certified violins, each extra pound of sale price brings {v:7.7}% more bidders.
  interaction bidders:cert | ok | An extra bidder raises the price by about {v:5.6} percentage points more for certified violins than for uncertified ones.
  interaction bidders:cert | interaction_misread | Certified violins sell for {v:5.6}% more than uncertified violins, all else equal.
  interaction bidders:cert | ok | The certificate premium grows by roughly {v:5.6}% with each additional bidder in the room.
  interaction bidders:cert | interaction_misread | For violins that have a certificate, each additional bidder increases the sale price by {v:5.59}%.
  interaction bidders:cert | log_misread | Each bidder adds £{v:0.056} more to the price of a certified violin than to an uncertified one.
  interaction bidders:cert | ok | Without papers a bidder is worth about 2.1% and with papers about 7.7%. The interaction coefficient is the difference between the two, so the per-bidder effect is {v:5.59} points higher when the violin is certified than when it isn't. I suppose people are more willing to get into a bidding war when they know it's genuine.
  interaction bidders:cert | wrong_direction | The return to {s:one} more bidder is {v:5.6} percentage points higher for uncertified violins than certified.
  interaction bidders:cert | ok | slope of ln(price) on bidders is {v:0.0559} steeper for cert=1 than cert=0
  interaction bidders:cert | log_misread | The effect of an additional bidder on price is {v:0.056}% larger for certified than for uncertified instruments.
  interaction bidders:cert | reference_missing | If the violin is certified each bidder has an effect on price that's {v:5.6} percentage points bigger.
  interaction bidders:cert | ok | For violin without certificate, the price increase from {s:one} bidder more is {v:5,6} percent points less than for violin with certificate.
  interaction bidders:cert | wrong_value | Certification strengthens the bidder effect: per bidder, the price gain is {v:7.7} percentage points greater for certified violins than for uncertified violins.
  interaction bidders:cert | off_topic | interaction term, dummy variable, moderation, log-level
  interaction bidders:cert | interaction_misread | Every additional bidder is associated with a {v:5.6}% rise in price, controlling for certification, age, cracks and the estimate.
  interaction bidders:cert | ok | e^0.05588 = 1.0575, so each added bidder makes the ratio of certified to uncertified prices {v:5.7}% bigger.
  interaction bidders:cert | false_claim | The price gain per bidder is {v:5.6} percentage points higher for certified violins than uncertified ones. This also tells us that certified violins attract more bidders, since an interaction measures the correlation between the two predictors.
  turning_point age | ok | Price bottoms out at about {v:86} years and climbs afterwards.
  turning_point age | ok | 0.01609 / (2 × 0.00009364) = {v:85.9}; minimum, as the age² coefficient is > 0
  turning_point age | wrong_direction | Violins reach their highest price at {v:85.9} years old.
  turning_point age | wrong_value | The minimum is at 0.01609/0.00009364 = {v:171.8} years.
  turning_point age | missing_shape | The turning point is at age {v:85.9}, which I found from -b1/(2*b2).
  turning_point age | ok | It is U shaped. Newer violins lose value as they age, like any second-hand thing, up to roughly {v:86} years, and from there on they start gaining because they are seen as antiques. The log doesn't change where the turn is.
  turning_point age | wrong_value | min at {v:8.59} yrs
  turning_point age | contradiction | At {v:85.9} years there is a maximum. The square term is positive, so this point is the minimum of the curve.
  turning_point age | ok | a max at {v:86} years... wait no, the quadratic term is positive, so it's a minimum
  turning_point age | missing_shape | around {v:86} years old
  omitted_bias log(est_lo) omitted=tone~quality with_outcome=positive with_term=positive | ok | Better sounding violins get higher estimates and also sell for more, so the elasticity is overstated.
  omitted_bias log(est_lo) omitted=tone~quality with_outcome=positive with_term=positive | missing_evidence | The coefficient is too high (positive bias).
  omitted_bias log(est_lo) omitted=tone~quality with_outcome=positive with_term=positive | wrong_direction | Tone is subjective, so it just goes into the error term. It makes the standard errors larger but the coefficient stays unbiased.
  omitted_bias log(est_lo) omitted=tone~quality with_outcome=positive with_term=positive | ok | Bias = (effect of tone on price) × (relation of tone with the estimate). Both are positive so it's upward. Adding tone would shrink the coefficient.
  omitted_bias cracks omitted=fame~of~the~maker with_outcome=positive with_term=positive | ok | Instruments by famous makers have had more cracks repaired (they're worth repairing) and they fetch more. That pushes the crack coefficient up, toward zero, so cracks look less harmful than they really are.
  omitted_bias cracks omitted=fame~of~the~maker with_outcome=positive with_term=positive | wrong_direction | Fame goes with more cracks and with higher prices, so the estimate on cracks is more negative than the true value.
  omitted_bias cracks omitted=fame~of~the~maker with_outcome=positive with_term=positive | missing_evidence | Upward, by the omitted variable bias formula.
  omitted_bias cracks omitted=fame~of~the~maker with_outcome=positive with_term=positive | false_claim | Upward bias. Famous makers' violins have fewer cracks and sell for higher prices.
  omitted_bias log(est_lo) omitted=woodworm~damage with_outcome=negative with_term=negative | ok | woodworm lowers the price and goes with lower estimates, two negatives make a positive so biased up
  omitted_bias log(est_lo) omitted=woodworm~damage with_outcome=negative with_term=negative | wrong_direction | Since woodworm damage is negatively related to both the catalogue estimate and the sale price, its omission drags the coefficient down. The bias is negative.
  omitted_bias log(est_lo) omitted=woodworm~damage with_outcome=negative with_term=negative | ok | You might think downward, but no. Wormy violins sit at the low end of the estimates and also sell badly because of the worm, which makes the line steeper than it should be. The true coefficient is smaller than what we estimated.
  omitted_bias log(est_lo) omitted=woodworm~damage with_outcome=negative with_term=negative | wrong_direction missing_evidence | underestimated
  prediction_interval est_lo=8000 age=100 bidders=6 cert=1 cracks=2 lot_no=50 | ok | In logs 9.502 ± 0.652 = (8.850, 10.154). Exponentiating, we are 95% confident this particular violin will sell for between £{b:6,980} and £{b:25,700}.
  prediction_interval est_lo=8000 age=100 bidders=6 cert=1 cracks=2 lot_no=50 | log_misread | There is a 95% chance that a single violin like this sells for between {b:8.85} and {b:10.15} pounds.
  prediction_interval est_lo=8000 age=100 bidders=6 cert=1 cracks=2 lot_no=50 | interval_misread | With 95% confidence, the average price of such violins is from £{b:6980} to £{b:25700}.
  prediction_interval est_lo=8000 age=100 bidders=6 cert=1 cracks=2 lot_no=50 | missing_evidence | exp(8.850) to exp(10.154), so {b:6 980} to {b:25 700} pounds
  prediction_interval est_lo=8000 age=100 bidders=6 cert=1 cracks=2 lot_no=50 | ok | 19 out of 20 violins matching this description would go for between about £{b:7.0}k and £{b:25.7}k. Not much help to the seller!
  prediction_interval est_lo=8000 age=100 bidders=6 cert=1 cracks=2 lot_no=50 | wrong_units | I'm 95% confident the next violin with these features sells for ${b:6,980} to ${b:25,700}.
  prediction_interval est_lo=8000 age=100 bidders=6 cert=1 cracks=2 lot_no=50 | missing_units | For one new lot like this the price will be in [{b:6977}, {b:25690}] with 95% probability.
  prediction_interval est_lo=8000 age=100 bidders=6 cert=1 cracks=2 lot_no=50 | ok | The point prediction is about £13,400. The 95% prediction interval is {b:6,980}–{b:25,700} GBP, which is the range where we expect the hammer price of an individual certified, 100-year-old violin with an £8,000 estimate to fall. It's lopsided because the interval is built on the log scale and then converted back.
  prediction_interval est_lo=8000 age=100 bidders=6 cert=1 cracks=2 lot_no=50 | wrong_value | exp(9.502 ± 0.3308): a new violin of this kind will sell for £{b:9,620} to £{b:18,600}, with 95% confidence.
  prediction_interval est_lo=8000 age=100 bidders=6 cert=1 cracks=2 lot_no=50 | interval_misread | we are 95% sure the true coefficient is between {b:6980} and {b:25700} pounds
