formula: loy ~ dlv_h + disc + mem + pg_ms
n: 420
r_squared: 0.34
variables:
  loy: {label: customer loyalty score, mean: 62, sd: 15}
  dlv_h: {label: delivery time, unit: hours, mean: 52, sd: 24}
  disc: {label: discount offered, unit: percent, mean: 10, sd: 4}
  mem: {label: subscription status, levels: {0: guest, 1: subscriber}, mean: 0.3, sd: 0.46}
  pg_ms: {label: page load time, unit: milliseconds, mean: 1400, sd: 450}
estimates:
  Intercept: {estimate: 71.8, std_error: 2.9}
  dlv_h: {estimate: -0.28, std_error: 0.025}
  disc: {estimate: 0.56, std_error: 0.15}
  mem: {estimate: 8.3, std_error: 1.3}
  pg_ms: {estimate: -0.0024, std_error: 0.00133}
answers: |
  slope dlv_h | ok | Speed is the moat. Every extra hour a parcel takes chips {v:0.28} off the loyalty score, holding discount, membership and site speed constant.
  slope dlv_h | ok | Get it to the door {s:24} hours sooner and loyalty jumps {v:6.7} points, without touching any other variable.
  slope dlv_h | wrong_direction | Get it to the door {s:24} hours later and loyalty jumps {v:6.7} points, without touching any other variable.
  slope dlv_h | wrong_units | Each additional day in transit burns {v:0.28} loyalty points, all else equal, so next-day shipping isn't worth the opex.
  slope dlv_h | missing_hold_constant | {s:10} hrs slower on the last mile and we take a {v:2.8} point hit on loyalty
  slope dlv_h | swapped_variables | Customers who are {s:one} point more loyal get their orders {v:0.28} hours faster, other factors fixed.
  slope dlv_h | ok | between two customers alike on everything else in the model, the one who waited {s:one} day longer scores {v:6.72} lower
  slope dlv_h | wrong_variable | Controlling for the other KPIs, an hour of delivery delay dents the conversion rate by {v:0.28} points.
  slope dlv_h | false_claim | An additional delivery hour lowers loyalty by {v:0.28} with the others held fixed, and the damage doubles with each further hour.
  slope dlv_h | wrong_value missing_hold_constant | Our pain point is logistics: loyalty nosedives {v:28} points per hour of delivery time.
  slope dlv_h | missing_hold_constant | Across the board, loyalty erodes at a steady {v:0.28} per hour waited.
  slope dlv_h | off_topic | Amazon has trained everyone to expect same day. We need to be customer obsessed and think outside the box.
  slope disc | ok | Sweeten the discount by {s:one} percentage point and loyalty inches up {v:0.56}, other drivers being level. Watch the margin though.
  slope disc | ok | Going from 10% off to 15% off, {s:5} points deeper, buys {v:2.8} loyalty points at the same delivery time, status and load time.
  slope disc | wrong_units | Each extra dollar of discount earns {v:0.56} points of loyalty, everything else constant. Cheap CAC.
  slope disc | wrong_direction | Promos cheapen the brand: loyalty gives up {v:0.56} for each added point of discount, ceteris paribus.
  slope disc | missing_hold_constant | you can buy love, {v:0.56} more score per pp of discount
  slope disc | contradiction | All else fixed, {s:1} point more discount raises loyalty by {v:0.56}. In other words, by {v:5.6}.
  slope disc | ok | Clawing back {s:2} pts of discount wouldn't be free: score falls {v:1.12}, assuming nothing else moves.
  slope disc | swapped_variables missing_hold_constant | As loyalty goes up by {s:1}, we hand out {v:0.56} percentage points more discount.
  slope disc | wrong_direction missing_hold_constant | A point of discount swings the loyalty metric by {v:0.56}.
  slope mem | ok | Subscribers are stickier, scoring {v:8.3} above guests who got the same delivery, discount and page speed.
  slope mem | reference_missing | Subscribers are stickier, scoring {v:8.3} higher with delivery, discount and page speed held equal.
  slope mem | wrong_direction | Guests outscore subscribers on loyalty by {v:8.3} points after adjusting for the rest, so the program's a white elephant.
  slope mem | ok | guest checkout folks come in {v:8,3} pts under members, c.p.
  slope mem | missing_hold_constant | Converting a guest to a subscriber bags {v:8.3} extra loyalty points. That's our flywheel.
  slope mem | wrong_units | Subscribers are {v:8.3} times as loyal as guests, holding other variables constant. Game changer.
  slope mem | missing_hold_constant reference_missing | Membership has its privileges: +{v:8.3} on loyalty.
  slope mem | wrong_value | Other things the same, the loyalty score of subscribers exceeds that of guests by {v:80.1}.
  slope mem | false_claim | Subscribers rate {v:8.3} higher than guests, all else equal; guests are the group coded 1.
  slope mem | reference_missing | Independent of shipping time, promo and load time, signing up adds {v:8.3} to the score
  slope pg_ms | ok | A full second of extra lag ({s:1000} ms) costs {v:2.4} loyalty points with the other three variables parked.
  slope pg_ms | wrong_units | {s:One} second of extra lag costs {v:0.0024} loyalty points with the other three variables parked. Deprioritise it.
  slope pg_ms | ok | If engineering shaves {s:100}ms off load time, we claw back {v:0.24} of a loyalty point, all else the same.
  slope pg_ms | wrong_direction | If engineering shaves {s:100}ms off load time, we also shave {v:0.24} off loyalty, all else the same.
  slope pg_ms | missing_hold_constant | Per millisecond of loading the score is {v:0.0024} lower. Death by a thousand cuts.
  slope pg_ms | missing_units | {s:one} unit more pg_ms, {v:0.0024} less loyalty, others constant
  slope pg_ms | wrong_variable missing_hold_constant | Every millisecond more that customers spend on hold with support trims loyalty by {v:0.0024}.
  slope pg_ms | ok | Site more slow by {s:500} millisecond make the fidelity score {v:1.2} points more low, if other variables is not changed.
  slope pg_ms | wrong_value | Keeping the remaining inputs flat, {s:200} ms more latency drags the score down {v:4.8}. This is a P0.
  significance dlv_h | ok | H0: β1=0 (shipping speed is irrelevant), H1: β1≠0. t={t:-11.2}, p<{p:.001}. We reject H0 with room to spare. Action item: fix fulfilment.
  significance dlv_h | missing_hypotheses | Delivery time is significant, no two ways about it, p<{p:0.001}.
  significance dlv_h | wrong_decision accepts_null | H0: β1=0, H1: β1≠0. p is practically {p:0}, so the effect is practically 0. Accept H0, delivery time has no impact.
  significance dlv_h | wrong_hypotheses | H0: mean delivery time = 0; H1: mean delivery time ≠ 0. t = {t:-11.2}, reject, it's significant.
  significance disc | ok | Null, discounts are unrelated to loyalty; alternative, they're related. With t at {t:3.73} and p at {p:0.0002} the null doesn't fly. Significant.
  significance disc alpha=0.01 | missing_evidence | H0: b_disc = 0, H1: b_disc ≠ 0. It's significant at 1%, so promos stay on the roadmap.
  significance disc | p_value_misread | H0 β=0, H1 β≠0. p={p:0.0002}, so if we repeat the promo it'll work 99.98% of the time. Reject H0.
  significance disc | wrong_value | Zero slope vs nonzero slope: t={t:3.73}, p={p:0.02}, below 0.05, so reject and conclude discount matters.
  significance mem | ok | H₀: subscribers = guests on loyalty, other things equal. H₁: they differ. CI 5.7 to 10.9 excludes 0 (t={t:6.38}), reject H₀.
  significance mem | missing_hypotheses missing_evidence | The subscription effect is legit significant, upsell everyone.
  significance mem | wrong_decision missing_hypotheses | t={t:6.38} is outside the acceptable ±1.96 band, so membership fails the test and isn't significant.
  significance mem alpha=0.01 | off_topic | Recurring revenue gets a higher multiple from investors, so subscriptions are significant to our exit strategy.
  significance pg_ms | ok | H0: β4=0; Ha: β4≠0. p={p:0.072} misses the 5% bar, so we fail to reject. Let's park it and run an A/B test, as an effect can't be ruled out.
  significance pg_ms | accepts_null | H0: β4=0; Ha: β4≠0. p={p:0.072} misses the 5% bar, so we fail to reject. Skip the A/B test, as an effect has been ruled out.
  significance pg_ms alpha=0.1 | ok | Null no load-time effect, alt some effect. At alpha 10%, {p:0.072} makes the grade: reject, page speed is significant.
  significance pg_ms alpha=0.1 | wrong_decision | Null no load-time effect, alt some effect. p = {p:0.072} > 0.05 so not significant, can't reject.
  significance pg_ms alpha=0.1 | missing_hypotheses | t={t:-1.80}, p={p:.07}<.10, sig.
  significance pg_ms | wrong_decision | H0: slope 0 / H1: slope not 0. A p of {p:0.072} is good enough for business, so at 5% we reject and call load time significant.
  significance pg_ms | contradiction | Testing β=0 against β≠0 gives p={p:0.072}. At the 5% level it's both significant and not significant, depending who's asking.
  significance pg_ms | p_value_misread missing_hypotheses | Load time explains just {p:7.2}% of loyalty according to its p-value, so not significant.
  significance pg_ms alpha=0.01 | ok | Nowhere near 0.01 (p {p:0.072}). I keep the null that the coefficient is zero on the table rather than the alternative that it's nonzero; not enough evidence.
  significance pg_ms | missing_evidence | H0: page speed coefficient zero. H1: not zero. The p-value equals {p:0.072}.
  joint | ok | Exec summary: reject. H0 was that all four slopes equal zero, H1 that at least one doesn't, and F(4,415)={t:53.4} gives p<{p:0.001}. The dashboard has real signal.
  joint | all_significant | Null: every slope zero. Alt: at least one isn't. F={t:53.4}, reject, so all four levers are proven significant and each deserves budget.
  joint | missing_hypotheses | Holistically, the predictors are significant as a group; F {t:53.4}, p under {p:0.001}.
  joint | wrong_hypotheses | H0: β1=β2=β3=β4=1 vs H1: they're not. p<{p:0.001}, rejected, model significant.
  joint | ok | H0 nothing here predicts loyalty, H1 something does. F = {t:53} >> 2.39 crit. reject H0
  joint | wrong_decision | All slopes zero (H0) or not (H1)? F={t:53.4}, p<{p:0.001}, but R² is just 0.34 so we fail to reject.
  joint | missing_evidence | We toss the null that every coefficient is zero in favour of at least one being nonzero. Model's a keeper.
  joint | wrong_value | H0: all β's 0; H1: ≥1 nonzero. F = {t:0.34}, p<{p:0.001}, so reject and the model is useful.
  joint | all_significant missing_hypotheses | Since the overall p<{p:0.001}, there's not a single insignificant variable in the model.
  interval dlv_h | ok | I'd stake 95% confidence on the true cost of {s:one} more delivery hour being {b:0.23} to {b:0.33} loyalty points.
  interval dlv_h | ok | Scaled to a {s:10}-hour delay, the population effect is a drop of between {b:2.3} and {b:3.3} in the score (95% CI).
  interval dlv_h | interval_misread | 95% of our customer base docks us between {b:0.23} and {b:0.33} points per hour late.
  interval dlv_h | wrong_direction | 95% confident that the true slope is {b:0.231} to {b:0.329}, i.e. more loyalty for each extra hour.
  interval disc | ok | 95% confident that each point of discount really adds {b:0.27}-{b:0.85} to loyalty, all upside
  interval disc | wrong_value | Per discount point the true loyalty gain is from {b:0.41} to {b:0.71}, with 95% confidence, a nice tight range.
  interval disc | swapped_variables | We are 95% confident {s:one} more loyalty point raises the true discount by {b:0.265} to {b:0.855} percentage points.
  interval mem | ok | It's not that 95% of subscribers are in this band; we're 95% confident their true average lead over guests is {b:5.7} to {b:10.9} points.
  interval mem | interval_misread | It's that 95% of subscribers are in this band, leading guests by {b:5.7} to {b:10.9} points.
  interval mem | wrong_units | The real subscriber advantage over guests is ${b:5.74} to ${b:10.90}, 95% confidence.
  interval pg_ms | ok | For {s:100} ms more load time we're 95% confident the true change in score is between {b:-0.50} and {b:0.02}.
  interval pg_ms | accepts_null | True slope is {b:-0.0050} to {b:0.0002} points per ms at 95% confidence. Contains zero, so we know speed is irrelevant to loyalty.
  interval pg_ms | off_topic | ci = estimate, margin of error, 95, lower, upper
  r_squared | ok | We can explain {v:34}% of the variance in loyalty scores with these four touchpoints. People are complicated, {u:66}% remains a black box.
  r_squared | r_squared_misread | {v:34}% of our customers are loyal thanks to these four touchpoints.
  r_squared | ok | roughly a third ({v:34}%) of the customer-to-customer differences in loyalty trace back to the predictors
  r_squared | wrong_value | The model explains {v:3.4}% of loyalty variation, hardly actionable.
  r_squared | r_squared_misread | The model is wrong about {u:66}% of customers and nails the other {v:34}%.
  r_squared | swapped_variables | Loyalty accounts for {v:34}% of the variability in delivery time, discount, membership and load time.
  r_squared | ok | Unexplained variation in the score is {u:66}%, explained {v:34}%.
  r_squared | contradiction | {v:34}% of the variation in loyalty is explained, so the model explains most of the variation.
  r_squared | r_squared_misread | We can be {v:34}% confident in these results when we present to the C-suite.
  compare dlv_h disc | ok | Logistics beats promos. Standardized effects are {z:-0.45} for delivery and {z:0.15} for discount, 3x the punch.
  compare dlv_h disc | raw_coefficient_comparison | Promos beat logistics. The effects are 0.56 for discount and -0.28 for delivery, 2x the punch.
  compare dlv_h disc | ok | Hours and percent are apples and oranges, so go by a typical (1 SD) swing: 0.28×24 = {z:6.72} points vs 0.56×4 = {z:2.24}. Delivery time is the priority.
  compare dlv_h disc | p_value_as_importance | Delivery, since its t-stat of 11.2 crushes 3.7, and more significant equals more important.
  compare dlv_h disc | missing_evidence | Delivery time gives more bang for the buck than discounting.
  compare dlv_h disc | wrong_decision | After standardizing ({z:-0.45} delivery, {z:0.15} discount) the discount comes out on top.
  compare dlv_h disc | wrong_decision missing_evidence | Discount is the bigger driver, lean into it.
  compare dlv_h disc | false_claim | Delivery time matters more, standardized {z:-0.45} vs {z:0.15}. Its raw coefficient is also the larger in absolute size.
  compare dlv_h pg_ms | raw_coefficient_comparison | Delivery by a landslide, as 0.28 is over a hundred times 0.0024.
  compare dlv_h pg_ms | ok | page speed plays second fiddle to delivery: beta weights {z:-0.07} and {z:-0.45} respectively
  compare dlv_h pg_ms | p_value_as_importance | Load time's p (0.072) is higher than delivery's, so load time carries more weight.
  compare dlv_h pg_ms | ok | Per SD, shipping time moves the score {z:6.7} and load time {z:1.1}. Fund the warehouse before the website, delivery matters more.
  compare dlv_h pg_ms | missing_evidence | delivery > page load
  intercept | ok | A guest with instant delivery, no discount and a zero-ms page load would score {v:71.8}. Nice dream.
  intercept | missing_hold_constant | Our built-in goodwill is a loyalty score of {v:71.8}.
  intercept | wrong_variable | A subscriber with zero delivery time, zero discount and zero load time is predicted {v:71.8}.
  intercept | ok | score = {v:71.8} if all predictors are nil
  intercept | wrong_value | Zero across all four inputs leaves loyalty at {v:2.9}, so we have to earn every point.
  intercept | wrong_units | When all the variables equal 0, each customer is worth ${v:71.80}.
  predict dlv_h=48 disc=10 mem=1 pg_ms=1000 | ok | 71.8 - 13.44 + 5.6 + 8.3 - 2.4 = {v:69.86}
  predict dlv_h=48 disc=10 mem=1 pg_ms=1000 | ok | This persona lands at about {v:70} on loyalty, well north of the 62 average.
  predict dlv_h=48 disc=10 mem=1 pg_ms=1000 | wrong_value | I project a score of {v:61.56}, so flag as a churn risk.
  predict dlv_h=48 disc=10 mem=1 pg_ms=1000 | wrong_units | Predicted loyalty is {v:69.9} hours.
  predict dlv_h=48 disc=10 mem=1 pg_ms=1000 | wrong_value | 71.8+13.44+5.6+8.3+2.4 = {v:101.5} points, a total brand evangelist
  model | ok | Loyalty = b0 + b1*Delivery + b2*Discount + b3*Subscriber + b4*LoadTime + error
  model | estimates_in_population_model missing_error_term | In the population, loy = 71.8 - 0.28 dlv_h + 0.56 disc + 8.3 mem - 0.0024 pg_ms
  equation | ok | predicted loyalty = 71.8 − 0.28·delivery hours + 0.56·discount + 8.3·subscriber − 0.0024·load time
  equation | wrong_variable | Loyalty-hat = 71.8 - 0.28 dlv_h + 0.56 disc + 8.3 mem (dropped the rest to keep it lean)
