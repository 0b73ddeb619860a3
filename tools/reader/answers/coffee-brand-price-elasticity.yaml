formula: log(vol) ~ log(shelf_p) + endcap + fcg
n: 312
r_squared: 0.64
variables:
  vol: {label: weekly coffee sales volume, unit: packs, mean: 420, sd: 190}
  shelf_p: {label: shelf price, unit: dollars, mean: 8.5, sd: 1.4}
  endcap: {label: display type, levels: {0: regular shelf, 1: endcap display}, mean: 0.25, sd: 0.43}
  fcg: {label: number of shelf facings, unit: facings, mean: 5, sd: 2}
estimates:
  Intercept: {estimate: 9.72, std_error: 0.2}
  log(shelf_p): {estimate: -1.82, std_error: 0.09}
  endcap: {estimate: 0.31, std_error: 0.035}
  fcg: {estimate: 0.012, std_error: 0.0075}
answers: |
  slope log(shelf_p) | ok | Demand is elastic: take price up {s:1}% and volume drops about {v:1.82}%, with display and facings unchanged. We don't have pricing power.
  slope log(shelf_p) | log_misread | Demand is elastic: take price up ${s:1} and volume drops about {v:1.82} packs, with display and facings unchanged.
  slope log(shelf_p) | ok | A {s:1}% markdown moves roughly {v:1.8}% more packs given identical merchandising (same display, same facings).
  slope log(shelf_p) | wrong_direction | A {s:1}% markdown moves roughly {v:1.8}% fewer packs given identical merchandising (same display, same facings).
  slope log(shelf_p) | ok | 1.1^-1.82 = 0.841, so a {s:10}% list price hike would tank unit sales by {v:15.9}%, other things equal.
  slope log(shelf_p) | missing_hold_constant | Shoppers are price sensitive, we shed {v:1.82}% of volume for each {s:1}% we add to the ticket.
  slope log(shelf_p) | log_misread | Every extra dollar on the tag craters weekly volume by {v:182}%, controlling for endcap and facings.
  slope log(shelf_p) | swapped_variables | A {s:1}% gain in volume lets us lower price by {v:1.82}%, all else constant. Economies of scale in action.
  slope log(shelf_p) | wrong_variable | Holding the in-store setup fixed, a {s:1}% price increase reduces dollar revenue by {v:1.82}%.
  slope log(shelf_p) | ok | doubling the price would slash packs sold by about {v:72}% if the other variables stay put
  slope log(shelf_p) | false_claim | When price rises {s:1}%, volume falls {v:1.82}%, other variables constant, so demand is inelastic and a hike grows revenue.
  slope log(shelf_p) | log_misread missing_hold_constant | {s:One} percent on price costs us {v:0.0182} packs a week, so go ahead and premiumise.
  slope log(shelf_p) | wrong_direction missing_hold_constant | Premium positioning works: {s:1}% dearer, {v:1.82}% more sold.
  slope log(shelf_p) | ok | ln(vol) goes down {v:1.82} per {s:one} unit rise in ln(price), endcap and fcg fixed
  slope log(shelf_p) | missing_hold_constant | Constant elasticity: price +{s:1} %, quantity {v:-1,79} %
  slope log(shelf_p) | off_topic | Price is one of the 4 Ps and the only one that brings in money, the rest are costs.
  slope log(shelf_p) | wrong_value | For the same display and shelf space, a {s:5}% price rise chokes off {v:4.1}% of volume.
  slope endcap | ok | Endcaps are prime real estate: {v:36}% more packs than the regular shelf at the same price point and facings.
  slope endcap | ok | Pulling the product out of the regular aisle shelf onto an endcap gives around {v:31}% volume lift, net of price and facings. Worth the slotting fee.
  slope endcap | reference_missing | An endcap turbocharges weekly volume by {v:36.3}%, keeping price and facings constant.
  slope endcap | log_misread | An endcap shifts {v:0.31} more packs per week than the regular shelf, all else equal, so the trade spend is wasted.
  slope endcap | wrong_direction | Regular shelf outsells the endcap by {v:31}% when price and facings are matched, shoppers tune out displays.
  slope endcap | ok | lose the endcap and go back to the regular shelf, and volume sinks {v:26.7}%, same price same facings
  slope endcap | missing_hold_constant | Endcap weeks beat regular-shelf weeks by {v:36}% in units. Fight for that space.
  slope endcap | missing_hold_constant reference_missing | endcap → {v:31}% sales pop
  slope endcap | log_misread reference_missing | Securing the endcap is worth a {v:0.31}% uptick in volume, ceteris paribus.
  slope endcap | contradiction | Against the regular shelf, endcaps raise volume {v:36}% with the rest fixed. Put differently they cut volume by {v:36}%.
  slope endcap | ok | Volume on an endcap is {v:1.36} times regular-shelf volume, controlling for the other two variables.
  slope endcap | false_claim | Endcap sells {v:36}% more than regular shelf for a given price and facings, and this uplift occurs without exception in every store in every week.
  slope endcap | missing_units | endcap vs regular shelf, volume is {v:36.3} higher holding price and facings
  slope fcg | ok | Win {s:one} more facing on the planogram and velocity ticks up {v:1.2}% in packs per week, price and display staying as is.
  slope fcg | wrong_direction | Give up {s:one} facing on the planogram and velocity ticks up {v:1.2}% in packs per week, price and display staying as is.
  slope fcg | missing_hold_constant | Eye level is buy level! Each added facing = {v:1.21}% more coffee sold.
  slope fcg | log_misread | Growing facings by {s:1}% grows volume {v:0.012}%, other factors being equal.
  slope fcg | ok | {s:3} extra facings buys you approx {v:3.6}% more volume in two stores that are otherwise the same
  slope fcg | wrong_value missing_hold_constant | Category managers take note, {s:two} more facings deliver a {v:7.5}% volume gain.
  slope fcg | wrong_variable | Each additional store stocking the brand adds {v:1.2}% to weekly volume, holding price and display constant, so chase distribution.
  slope fcg | swapped_variables missing_hold_constant | For each {s:1}% more we sell, the retailer rewards us with {v:1.2} more facings.
  slope fcg | missing_hold_constant | per facing, log volume is {v:0.012} higher on average
  slope fcg | log_misread | With price and endcap frozen, another facing sells {v:12} additional packs a week.
  slope fcg | wrong_direction | {s:One} facing has a {v:1.2}% impact on volume, all else equal.
  significance log(shelf_p) | ok | H0: elasticity = 0. H1: elasticity ≠ 0. t = {t:-20.2}, off the charts, p<{p:0.001}. Reject; price clearly moves volume.
  significance log(shelf_p) | missing_hypotheses | Price is king. Highly significant with t={t:-20.22}.
  significance log(shelf_p) | wrong_hypotheses | H0: price has a significant effect, Ha: price has none. p < {p:0.001} so price is significant.
  significance log(shelf_p) alpha=0.01 | wrong_decision | H0 β1=0, H1 β1≠0. A negative t ({t:-20.2}) can never exceed +2.59, so we retain the null and price isn't significant.
  significance log(shelf_p) | p_value_misread | Null: no price effect. Alt: price effect. p<{p:.001} shows fewer than 1 in 1000 shoppers ignore price, so reject.
  significance log(shelf_p) | missing_evidence | H0: β=0 and H1: β≠0. Obviously reject, anyone who's worked in CPG knows price matters.
  significance endcap | ok | Status quo hypothesis: endcaps do nothing (β2=0). Challenger: they do something (β2≠0). t={t:8.86} with p<{p:0.001}, so we ditch the status quo; the lift is statistically real.
  significance endcap alpha=0.01 | ok | - H0: β_endcap = 0⏎- H1: β_endcap ≠ 0⏎- p < {p:0.001} vs α = 0.01⏎- Reject⏎- So what: display type matters, fund it
  significance endcap | missing_hypotheses | 0.31/0.035 = {t:8.9} > 2 so significant, rule of thumb
  significance endcap | wrong_decision | We test zero against nonzero. The p-value is tiny (<{p:0.001}), i.e. tiny evidence for a display effect, so do not reject.
  significance endcap | false_claim | H0: β=0, H1: β≠0, t={t:8.86}, reject, endcaps are significant. At this significance level a Type I error is impossible.
  significance endcap | missing_hypotheses missing_evidence | Endcap is significant, 100%, ship it
  significance fcg | ok | H0: facings slope is zero; H1: it is not. p={p:0.11}. Close but no cigar, we fail to reject. Not saying facings are useless, only that the data can't confirm a payoff.
  significance fcg | accepts_null | H0: facings slope is zero; H1: it is not. p={p:0.11}. Close but no cigar, we fail to reject. So facings are useless, the data confirm there's no payoff.
  significance fcg alpha=0.1 | ok | β3=0 vs β3≠0. t={t:1.60}, p={p:0.11}, a whisker above 0.10, so still not significant, H0 not rejected.
  significance fcg alpha=0.1 | wrong_decision | β3=0 vs β3≠0. p={p:0.11} is 0.10 for all practical purposes, so reject and call facings significant. Done is better than perfect.
  significance fcg | missing_hypotheses | Directionally positive but not stat sig (p = {p:.11}).
  significance fcg | p_value_misread | Ho no effect, Ha effect. An {p:11}% chance the result is just luck and 89% that it's real; not enough, don't reject.
  significance fcg | accepts_null missing_hypotheses missing_evidence | Shelf facings make no difference to sales whatsoever. Stop paying for them.
  significance fcg | ok | Null is no association of facings with sales, alternate is there's one. Reject.. wait no, {p:0.11} is bigger than .05. Fail to reject, not significant.
  significance fcg | contradiction | H0: b3=0, H1: b3≠0, p={p:0.11}. Facings are insignificant so we reject the null.
  significance fcg | wrong_value | H0 zero, H1 nonzero; t = {t:0.625}, under 1.97, so there isn't enough evidence for a facings effect.
  joint | ok | H0: price, display and facings coefficients are all 0. Ha: one or more isn't. F≈{t:183}, p<{p:0.001}; reject. At least one piece of the marketing mix works.
  joint | all_significant | H0: price, display and facings coefficients are all 0. Ha: one or more isn't. F≈{t:183}, p<{p:0.001}; reject. Every piece of the marketing mix works.
  joint | missing_hypotheses | Home run. F={t:182.5}, overall model significant.
  joint | wrong_hypotheses | H0: the intercept is zero, H1: it's not. F={t:183}, p<{p:.001}, reject, model's significant.
  joint | ok | null = model is no better than guessing the mean, alt = at least one slope nonzero. p<{p:0.001} so bin the null. doesn't tell us facings matter individually
  joint | wrong_decision missing_hypotheses | An F of {t:183} is way too high, it should be under 0.05, so the model is not significant.
  joint | missing_evidence | Hypotheses: all slopes nil versus at least one not nil. Conclusion: reject, the mix model adds value.
  joint | contradiction | H0 all β=0, H1 some β≠0; F={t:183}; reject H0, so the model is useful, and none of the predictors is related to volume.
  joint | off_topic | A joint venture with the retailer would create synergies on both sides.
  joint | p_value_misread | H0: all zero; H1: not all zero. p<{p:0.001} is the probability that all three slopes are really zero, so we reject.
  interval log(shelf_p) | ok | We're 95% confident that a {s:1}% price rise truly costs between {b:1.64}% and {b:2.00}% of volume. Elastic at either end.
  interval log(shelf_p) | ok | true elasticity is between {b:-2.00} and {b:-1.64}, 95% confidence
  interval log(shelf_p) | log_misread | 95% confident that a ${s:1} price rise really loses {b:1.64} to {b:2.00} packs weekly.
  interval log(shelf_p) | interval_misread | In 95% of weeks, a {s:1}% hike will knock {b:1.62}% to {b:1.97}% off sales. Plan inventory on that.
  interval log(shelf_p) | wrong_direction | At 95% confidence the true response to a {s:1}% price cut is a volume decline of {b:1.6}% to {b:2.0}%.
  interval endcap | ok | Sandbagged, {b:27}%; stretch, {b:46}%. We have 95% confidence that the true endcap lift over regular shelf is in there.
  interval endcap | interval_misread | 95% of shoppers buy {b:27}% to {b:46}% more when they see an endcap.
  interval endcap | missing_units | 95% sure that the real endcap uplift on the regular shelf is {b:27.3}–{b:46.1}
  interval endcap | wrong_value | The true display lift is {b:32}% to {b:41}% versus regular shelf, and I'm 95% confident in that.
  interval endcap | ok | On the log-volume scale, 95% confident the population endcap coefficient is {b:0.241} to {b:0.379}.
  interval fcg | ok | An extra facing's true effect on volume runs from {b:-0.28}% to +{b:2.7}% with 95% confidence, so zero's in play but so is a decent gain.
  interval fcg | wrong_direction | We're 95% confident an extra facing truly lifts volume by at least {b:0.28}% and at most {b:2.71}%.
  interval fcg | interval_misread | There's 95% certainty our sample estimate is between {b:-0.28}% and {b:2.71}% per facing.
  r_squared | ok | The marketing mix variables explain {v:64}% of the ups and downs in log weekly volume.
  r_squared | r_squared_misread | {v:64}% of purchases are driven by price, display and facings and {u:36}% by brand loyalty.
  r_squared | ok | Nearly two thirds, {v:64}%, of variance in ln(vol) is covered by the model, {u:36}% is white space.
  r_squared | r_squared_misread | Tweak the predictors by 1% and sales go up {v:64}%.
  r_squared | wrong_value | 0.64 squared, so {v:41}% of the variation in log sales is explained.
  r_squared | wrong_variable | The model captures {v:64}% of the variation in shelf price.
  r_squared | r_squared_misread | Forecast accuracy is {v:64}%, best in class for FMCG.
  r_squared | ok | Three predictors are explaining the {v:64} % from total variability of logarithm of packs sold.
  r_squared | false_claim | {v:64}% of log volume variation is explained, which proves no relevant variable has been left out.
  r_squared | ok | R² = {v:.64}: the proportion of log sales variance we can account for. It says nothing about 64% of weeks being predicted right.
  intercept | ok | At a $1 price (log price 0), regular shelf and zero facings, the model projects about {v:16,600} packs a week. Fantasy land.
  intercept | log_misread | With everything at zero we'd still sell {v:9.72} packs weekly, that's our loyal base.
  intercept | missing_hold_constant | Base demand is exp(9.72), roughly {v:16,650} packs.
  intercept | ok | It's expected log volume, {v:9.72}, when all the regressors incl. log price equal zero.
  intercept | missing_units | all terms zero gives e^9.72 = {v:16647}
  intercept | wrong_units | Weekly sales are ${v:16,600} when log price, endcap and facings are all 0.
  intercept | off_topic | Intercept surveys in store are a great way to capture voice of customer.
  predict shelf_p=8 endcap=1 fcg=5 | ok | 9.72 - 1.82×ln8 + 0.31 + 0.06 = 6.305. Tell supply chain to expect {v:548} packs.
  predict shelf_p=8 endcap=1 fcg=5 | log_misread | We should move {v:6.3} packs that week, so keep inventory lean.
  predict shelf_p=8 endcap=1 fcg=5 | missing_units | around {v:548} give or take
  predict shelf_p=8 endcap=1 fcg=5 | wrong_value | Demand plan: {v:402} packs at the $8 price point.
  predict shelf_p=8 endcap=1 fcg=5 | ok | ~{v:550} packs/week on the endcap
  model | ok | $\ln(vol)=\beta_0+\beta_1\ln(price)+\beta_2 endcap+\beta_3 facings+\varepsilon$
  model | missing_error_term | log volume = B0 + B1 log price + B2 endcap + B3 facings
  model | swapped_variables | ln(price) = β0 + β1 ln(volume) + β2 endcap + β3 facings + ε
  equation | ok | Demand curve: ln(volume)-hat = 9.72 − 1.82 ln(price) + 0.31 endcap + 0.012 facings
  equation | log_misread | Volume = 9.72 − 1.82 × Price + 0.31 × Endcap + 0.012 × Facings
  slope log(shelf_p) | ok | It isn't dollars and packs, it's percentages: {s:2}% off the sticker spurs about {v:3.7}% more volume, in-store execution (display, facings) held equal.
  slope log(shelf_p) | ok | Pass through a {s:1}% price increase, leave the rest alone, and kiss {v:1.8}% of your units goodbye.
  slope endcap | ok | Not a 31 pack gain but a {v:36}% one, endcap against regular shelf, with price and facings accounted for.
  slope fcg | ok | Getting squeezed by {s:one} facing at the range review costs about {v:1.2}% of packs sold, provided price and display don't budge.
  slope fcg | missing_hold_constant | More shelf, more sales, to the tune of {v:1.2}% a facing.
  significance fcg | ok | I set up no facings effect as the null and any effect as the alternative. At p={p:0.11} I can't go to the buyer claiming significance, the null survives for now.
  significance endcap | ok | Could the lift be zero (H0) rather than nonzero (H1)? Not plausibly, with t={t:8.86}. Rejected.
  significance log(shelf_p) | missing_hypotheses | You can't say price isn't significant when p is below {p:0.001}.
  joint | ok | Three zero slopes (H0) against at least one live one (H1): F(3,308)={t:183} blows past the critical 2.63, so H0 goes.
  interval endcap | ok | Finance can be 95% confident that endcaps really outsell the regular shelf by no less than {b:27.3}% and no more than {b:46.1}% on average.
  r_squared | ok | Of all the wobble in logged sales, our model gets its arms around {v:64}%.
