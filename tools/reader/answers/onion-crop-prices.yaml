formula: log(price) ~ log(harvest) + dist + organic
n: 90
r_squared: 0.53
variables:
  price: {label: onion price, unit: rupees per kilogram, mean: 30, sd: 10}
  harvest: {label: local harvest, unit: tonnes, mean: 500, sd: 200}
  dist: {label: distance to market, unit: kilometres, mean: 20, sd: 10}
  organic: {label: farming method, levels: {0: conventional, 1: organic}, mean: 0.25, sd: 0.43}
estimates:
  Intercept: {estimate: 6.1, std_error: 0.38}
  log(harvest): {estimate: -0.45, std_error: 0.06}
  dist: {estimate: -0.003, std_error: 0.0024}
  organic: {estimate: 0.2, std_error: 0.056}
answers: |
  slope log(harvest) | ok | If harvest is {s:1}% more abundant, onion become {v:0.45}% cheaper, other things same.
  slope log(harvest) | ok | harvest ↓{s:1}% → price ↑{v:0.45}% (dist, method fixed)
  slope log(harvest) | wrong_direction | harvest ↓{s:1}% → price ↓{v:0.45}% (dist, method fixed)
  slope log(harvest) | log_misread | {s:One} tonne more harvest pulls price down {v:0.45} rupees per kg, rest constant.
  slope log(harvest) | missing_hold_constant | Price softens {v:0.45} percent for each {s:one} percent of bigger crop.
  slope log(harvest) | wrong_direction | Price firms by {v:0.45} percent for {s:one} percent bigger crop, keeping all others.
  slope log(harvest) | log_misread | Crop larger by {s:1}% crashes the price by {v:45}%, ceteris paribus.
  slope log(harvest) | swapped_variables | When price goes {s:1}% up, harvest goes {v:0.45}% down, others held.
  slope log(harvest) | ok | A {s:1}% poorer harvest causes an appreciation of onions about {v:0.45}%, for same distance and method.
  slope log(harvest) | wrong_variable | Distance longer by {s:1}% erodes price {v:0.45}%, with the rest unchanged.
  slope log(harvest) | ok | {s:10}% more production, price is depreciated near {v:4.2}%, if other factors not move.
  slope log(harvest) | wrong_value missing_hold_constant | Yield plus {s:1}%, price minus {v:0.06}%.
  slope log(harvest) | ok | • log harvest +{s:1}⏎• log price {v:-0.45}⏎• others constant
  slope log(harvest) | wrong_direction | Other things equal, {s:1}% more harvest never makes price {v:0.45}% lower.
  slope log(harvest) | off_topic | elasticity; supply; demand; log-log
  slope log(harvest) | missing_hold_constant | Scarcity of {s:1}% in harvest kicks price upward {v:0,45}%.
  slope dist | ok | Each kilometre farther from market, farmer gets {v:0.3}% lower price, at same harvest and method.
  slope dist | ok | {s:10} km nearer to the market → about {v:3}% better price, c.p.
  slope dist | wrong_direction | {s:10} km nearer to the market → about {v:3}% worse price, c.p.
  slope dist | log_misread | {s:One} km more, price loses {v:0.003} rupees per kilo, others equal.
  slope dist | log_misread missing_hold_constant | Price is slipping {v:0.003}% per kilometre.
  slope dist | missing_hold_constant | Remoteness punishes the price {v:0.3}% for every km.
  slope dist | wrong_direction missing_hold_constant | There is markup of {v:0.3}% for each km of distance.
  slope dist | ok | Price isn't raised by distance, it's whittled {v:0.3}% per km, controlling harvest and farming type.
  slope dist | wrong_units | For each mile further, price weakens {v:0.3}%, the rest fixed.
  slope dist | wrong_variable | Keeping others, {s:one} more tonne harvested lessens price {v:0.3}%.
  slope dist | contradiction | Per km price is {v:0.3}% down and also {v:0.3}% up, others constant.
  slope dist | missing_units | dist +{s:1} km → price {v:-0.3}, others fixed
  slope dist | false_claim | Each km lowers price {v:0.3}% with others fixed, so far farms always sell cheaper than each near farm.
  slope organic | ok | Organic onion fetch {v:22}% more than conventional, when harvest and distance is equal.
  slope organic | ok | Conventional sells {v:18}% below organic, all else same.
  slope organic | wrong_direction | Conventional sells {v:22}% above organic, all else same.
  slope organic | ok | bio vs normal → premium ≈ {v:20}% → other X held
  slope organic | reference_missing | Organic ones are {v:22.1}% pricier, holding other variables.
  slope organic | log_misread | Organic costs {v:0.2} rupees per kg over conventional, rest the same.
  slope organic | missing_hold_constant | Ordinary onions are exceeded in price by organic ones by {v:22}%.
  slope organic | wrong_direction missing_hold_constant | Switch conventional → organic gives markdown of {v:20}%.
  slope organic | log_misread | Others fixed, organic is {v:0.2}% more costly than non-organic.
  slope organic | reference_missing missing_hold_constant | organic: price {v:20}% higher
  slope organic | ok | Against the conventional, organic price is {v:1.22} times as high, for given distance and harvest.
  slope organic | wrong_value | Organic commands {v:5.6}% more than conventional, ceteris paribus.
  slope organic | wrong_direction | Organic is not dearer but {v:20}% more affordable than conventional, other things equal.
  significance log(harvest) | ok | H0: elasticity is 0; H1: is not 0. t={t:-7.5}, p<{p:0.001} → H0 out, harvest is significant
  significance log(harvest) | wrong_decision | H0: β=0; H1: β≠0. t={t:-7.5} is negative, so we can't reject.
  significance log(harvest) | missing_hypotheses | There is strong proof harvest is connected with price, p<{p:0.001}.
  significance log(harvest) | wrong_hypotheses | H0: β=1, H1: β≠1. t={t:-7.5}, p<{p:.001}, reject, significant.
  significance log(harvest) | p_value_misread | Null no effect, alternative effect. p<{p:0.001} shows the size of effect is under 0.1%. Reject null.
  significance log(harvest) | missing_evidence | H0 β1=0 ✗ rejected⏎H1 β1≠0 ✓ supported
  significance dist | ok | Null: price doesn't depend on distance. Alternative: depends. p={p:0.21}>0.05, so dependence is not established.
  significance dist | accepts_null | Null: price doesn't depend on distance. Alternative: depends. p={p:0.21}>0.05, so independence is established.
  significance dist | wrong_decision | H0 β=0, H1 β≠0, p={p:0.21}>α → H0 rejected → distance counts
  significance dist | missing_hypotheses | |t|={t:1.25} < 1.99, distance fails the test of significance.
  significance dist alpha=0.1 | ok | H0: β2=0, Ha: β2≠0. Even at 10%, p={p:0.21} is too high for rejecting. I don't claim effect is zero.
  significance dist | accepts_null missing_hypotheses | p={p:0,21}, so null hypothesis is true.
  significance dist | wrong_hypotheses | H0: distance is significant. H1: not significant. p={p:0.21}>0.05, fail to reject.
  significance dist | p_value_misread | H0: β=0, H1: β≠0. There's {p:21}% chance the result is only luck, so not reject.
  significance dist | ok | zero slope vs non-zero slope; t={t:-1.25}; p={p:.21} > .05; result compatible with zero, not significant
  significance organic | ok | H0: both methods have same price, H1: not same. p<{p:0.001}, less than alpha; the difference is significative.
  significance organic alpha=0.01 | ok | - H0: β3=0, H1: β3≠0⏎- t={t:3.57} > 2.63⏎- reject at 1%
  significance organic | wrong_decision accepts_null | H0: β=0, H1: β≠0. p<{p:0.001} so accept H0, organic makes no difference.
  significance organic | wrong_value | H0 β=0 against H1 β≠0. t={t:0.28}, p={p:0.04}; below 0.05, reject.
  significance organic | off_topic | Organic food is more healthy in my opinion.
  joint | ok | H0: harvest, distance, method all zero coefficient. H1: at least one nonzero. F={t:32.3}, p<{p:0.001}, we decline H0.
  joint | all_significant | Null all slopes 0, alternative some not. p<{p:0.001}. Rejected, meaning the three are each important and significant.
  joint | missing_hypotheses | F(3,86)={t:32.3} ⇒ p<{p:.001} ⇒ regression significant overall
  joint | wrong_hypotheses | H0: some slope isn't zero. H1: all are zero. F={t:32.3}, p<{p:0.001}, reject H0.
  joint | ok | H0 nothing predicts log price / H1 something does / p<{p:0.001} / reject, though distance alone may be useless
  joint | wrong_decision | H0: all β=0; H1: not all. F={t:32.3} is over critical value, so null is maintained.
  joint | missing_evidence | We reject that all slopes are zero, and prefer that minimum one is not.
  joint | p_value_misread missing_hypotheses | p<{p:0.001} → model makes mistake in under 0.1% of cases → significant
  joint | wrong_hypotheses | Null is all three slopes zero, alternative is exactly one is nonzero. p<{p:0.001}, reject.
  joint | contradiction | H0 all zero, H1 not all; F={t:32.3}, p<{p:0.001}; model is significant and jointly it's not significant.
  interval log(harvest) | ok | 95% confident that {s:1}% more harvest truly cheapens onions by {b:0.33}% to {b:0.57}%.
  interval log(harvest) | wrong_direction | 95% confident that {s:1}% less harvest truly cheapens onions by {b:0.33}% to {b:0.57}%.
  interval log(harvest) | ok | true elasticity ∈ [{b:-0.57}, {b:-0.33}] % price per {s:1}% harvest, 95% confidence
  interval log(harvest) | log_misread | With 95% confidence {s:one} tonne more really lowers price {b:0.33} to {b:0.57} rupees.
  interval log(harvest) | interval_misread | In 95% of markets price falls {b:0.33}% to {b:0.57}% when harvest grows {s:1}%.
  interval log(harvest) | wrong_value | Real fall for {s:1}% more crop is {b:0.39}% to {b:0.51}%, at 95% confidence.
  interval log(harvest) | log_misread | We are 95% sure true price drop is {b:33}% to {b:57}% for {s:1}% more harvest.
  interval log(harvest) | ok | Harvest short by {s:1}% → population price higher {b:0.33}–{b:0.57}% → we trust 95%
  interval organic | ok | We have 95% confidence the real organic premium over conventional is {b:9.3}% to {b:36.5}%.
  interval organic | interval_misread | 95% of organic farmers receive {b:9.3}% to {b:36.5}% more than conventional.
  interval organic | wrong_direction | At 95% confidence, conventional truly exceeds organic in price by {b:9.3}% to {b:36.5}%.
  interval organic | missing_units | True coefficient {b:0.089} till {b:0.311}, 95% confident.
  interval organic | log_misread | Organic is truly {b:0.089} to {b:0.31} rupees per kg above conventional, 95% confidence.
  interval organic | ok | • organic vs conventional⏎• true gap in log price: {b:0.089} to {b:0.311}⏎• confidence 95%
  interval organic | interval_misread | Our sample estimate has 95% chance to be in {b:9.3}% to {b:36.5}%.
  r_squared | ok | {v:53}% from variation of log price is explained with harvest, distance and method.
  r_squared | ok | var(log price): {u:47}% left in error, {v:53}% taken by model
  r_squared | wrong_value | var(log price): {u:53}% left in error, {v:47}% taken by model
  r_squared | r_squared_misread | {v:53}% of onion prices are predicted correct.
  r_squared | ok | The regressors leave {u:47}% of log-price variability untouched, explaining the rest.
  r_squared | r_squared_misread | Predicted price is within {v:53}% from the true price.
  r_squared | swapped_variables | Log price accounts for {v:53}% of how harvest, distance and method vary.
  r_squared | wrong_variable | Distance by itself gives {v:53}% of variance in log price.
  r_squared | ok | Bit over half, {v:53}%, of differences in logged prices is owed to the predictors.
  r_squared | r_squared_misread | predictors ↑1% → price ↑{v:53}%
  r_squared | false_claim | Model explains {v:53}% of log price variation; adding another variable would make R² fall.
  r_squared | wrong_value | Explained part of log price variance is {v:5.3}%.
  r_squared | ok | It doesn't mean 53% right guesses; it means {v:53}% of the variance in ln(price) is explained.
  intercept | ok | When log harvest, distance and organic are all zero, log price is {v:6.1}.
  intercept | log_misread | All predictors zero → onion costs {v:6.1} rupees per kg
  intercept | ok | Conventional, 0 km, harvest 1 tonne (log = 0): e^6.1 ≈ {v:446} rupees per kilo.
  intercept | missing_hold_constant | baseline log price = {v:6.1}
  intercept | wrong_value | With every term at zero the log price equal {v:0.38}.
  intercept | off_topic | intercept, axis, constant, beta zero
  predict harvest=500 dist=20 organic=0 | ok | log = 3.243 → exp → ₹{v:25.6} per kg
  predict harvest=500 dist=20 organic=0 | log_misread | Price will be {v:3.24} rupees per kilogram.
  predict harvest=500 dist=20 organic=0 | missing_units | e^3.243 = {v:25,6}
