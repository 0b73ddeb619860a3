formula: loss ~ log(swath) + gust + netcov
n: 75
r_squared: 0.47
variables:
  loss: {label: crop loss, unit: millions of dollars, mean: 9.5, sd: 4.2}
  swath: {label: storm area, unit: square kilometres, mean: 85, sd: 70}
  gust: {label: peak wind gust, unit: km/h, mean: 80, sd: 22}
  netcov: {label: hail net coverage, unit: percent, mean: 18, sd: 6}
estimates:
  Intercept: {estimate: -4.6, std_error: 2.7}
  log(swath): {estimate: 2.8, std_error: 0.48}
  gust: {estimate: 0.052, std_error: 0.017}
  netcov: {estimate: -0.094, std_error: 0.061}
answers: |
  slope log(swath) | ok | Since storm area enters in logs, we think in proportional changes. A storm that is {s:1}% larger is expected to destroy about ${v:28,000} more in crops, holding gusts and netting constant. An extra square kilometre thus matters less for a storm that is already large.
  slope log(swath) | log_misread | Bigger storms are naturally costlier. Each additional {s:one} square kilometre of storm area is expected to add ${v:2.8} million in crop losses, holding gusts and netting constant. Insurers would do well to track swath size by radar.
  slope log(swath) | ok | Doubling the footprint adds 2.8 × ln 2 ≈ ${v:1.94} million to the expected bill, for storms with the same peak gust over equally netted land. This holds whether we go from 20 to 40 km² or from 100 to 200.
  slope log(swath) | log_misread | This is an elasticity: when the storm's area grows by {s:1}%, crop losses grow by {v:2.8}%, other things being equal. Losses are therefore highly responsive to size.
  slope log(swath) | ok | {s:10}% bigger storm ≈ ${v:267}k more damage, wind & nets same
  slope log(swath) | log_misread | With wind and nets controlled for, a {s:1}% expansion of the hail swath raises losses by ${v:2.8} million. The logarithm is what lets us speak of a percentage change in area.
  slope log(swath) | missing_hold_constant | This is a level-log specification, so the coefficient is divided by 100. A {s:one} per cent increase in area goes with {v:0.028} million dollars of additional loss on average.
  slope log(swath) | wrong_direction | For a fixed gust speed and net coverage, shrinking the storm by {s:1}% pushes the expected loss up by roughly ${v:28,000}. The log form builds in diminishing effects.
  slope log(swath) | ok | log area up by {s:1}, loss up by {v:2.8} million dollars, others held fixed
  slope log(swath) | missing_units | {s:1}% more area gives {v:0.028} more loss all else equal
  slope log(swath) | false_claim | Other predictors constant, a {s:1}% larger storm costs about ${v:28,000} more. The effect is clearly significant. Because of the logarithm, each extra square kilometre does more damage than the one before.
  slope log(swath) | swapped_variables | A {s:1}% rise in crop losses is associated with a storm area that is {v:0.028} square kilometres greater, conditional on the remaining variables.
  slope log(swath) | wrong_units missing_hold_constant | {s:1}% bigger storm costs farmers {v:0.028} dollars more
  slope log(swath) | off_topic | Hail forms when updraughts carry droplets above the freezing level, where they accumulate layers of ice until they are too heavy to stay aloft.
  slope gust | ok | Wind drives hailstones sideways into the fruit. Among storms of equal area and net coverage, each extra {s:1} km/h of peak gust is associated with {v:0.052} million dollars, that is ${v:52,000}, of additional loss. It is an average tendency and no more.
  slope gust | wrong_value | Wind drives hailstones sideways into the fruit. Among storms of equal area and net coverage, each extra {s:1} km/h of peak gust is associated with {v:0.052} million dollars, that is ${v:5,200}, of additional loss.
  slope gust | ok | gusts {s:10} kph stronger tack on ${v:520}k if size and netting dont change
  slope gust | wrong_units | Controlling for the storm's size and the extent of netting, losses mount by ${v:0.052} for every {s:1} km/h of peak wind. Though statistically significant, this is economically negligible.
  slope gust | wrong_units | Every {s:one} additional mile per hour of gust speed brings ${v:52,000} more crop damage, the other variables being held at fixed values. Lodged cereals probably account for part of this.
  slope gust | missing_hold_constant | Windier storms are dearer storms. The fitted loss rises steadily, by ${v:52} thousand per {s:1} km/h, and the rate is the same at every wind speed because the term is linear.
  slope gust | ok | Had the peak gust been {s:20} km/h gentler, with everything else about the storm unchanged, growers would have been spared an estimated ${v:1.04} million.
  slope gust | wrong_direction | Had the peak gust been {s:20} km/h fiercer, with everything else about the storm unchanged, growers would have been spared an estimated ${v:1.04} million.
  slope gust | missing_units missing_hold_constant | loss +{v:0.052} per +{s:1} gust
  slope gust | log_misread | As the model contains a logarithm, the coefficient is read as a percentage: {s:1} km/h more wind raises losses by {v:5.2}%, area and nets constant.
  slope gust | wrong_variable | When area and netting are held constant, each {s:1} mm increase in hailstone diameter raises the loss by ${v:52,000}. The physical rationale is simply kinetic energy.
  slope gust | false_claim | An additional {s:1} km/h adds ${v:52,000} to expected losses, ceteris paribus. Wind is thus a real aggravating factor. We would necessarily get the identical slope if area and netting were dropped from the model.
  slope gust | ok | For {s:1} km/h in plus, damages are increasing of {v:52 000} $, at parity of the other variables.
  slope gust | missing_units | Adjusted for swath and nets, the expected loss is {v:0.052} higher for each {s:one} km/h of peak gust. The positive sign matches intuition.
  slope netcov | ok | Each additional {s:one} percentage point of land under hail nets is associated with ${v:94,000} less crop loss, for storms of given size and wind speed. I would not promise farmers this saving, as the estimate is not significantly different from zero.
  slope netcov | wrong_direction | The estimate is −0.094. Thus each additional {s:one} percentage point of land under hail nets is associated with ${v:94,000} more crop loss, for storms of given size and wind speed. Perhaps nets are erected where crops are most valuable.
  slope netcov | ok | {s:5} pts more netting saves ${v:470,000} a storm, other things equal
  slope netcov | missing_hold_constant | Netting appears protective. Raising coverage by {s:ten} percentage points slashes the predicted loss by ${v:0.94} million, which might be set against the cost of installation.
  slope netcov | wrong_units | Holding the meteorological variables fixed, a {s:one}-point increase in net coverage lowers the loss by {v:0.094} billion dollars. Few adaptation measures are so effective.
  slope netcov | contradiction | With area and gust constant, {s:one} more point of coverage reduces losses by ${v:94,000}. Nets intercept the stones before they reach the fruit. Better-netted districts should accordingly expect larger losses from the same storm.
  slope netcov | wrong_value missing_hold_constant | nets cut the loss {v:0.61} million dollars per point
  slope netcov | ok | Losses don't go up with netting, they go down: ${v:94}k per point, comparing like storms with like on area and wind.
  slope netcov | false_claim | For the same storm area and gust, losses decline by ${v:94,000} per {s:one} point of coverage. Of the three predictors, this is the only one that is statistically significant.
  slope netcov | swapped_variables missing_hold_constant | every ${s:1} million of loss makes net coverage go down {v:0.094} points
  slope netcov | missing_units | keeping others fixed {s:1} point more nets means {v:.094} less loss
  slope netcov | wrong_direction | Net coverage has an effect of ${v:94,000} per percentage point on crop losses once the other regressors are accounted for. This is of obvious interest to policymakers.
  significance netcov | ok | I test H0: β_net = 0 against the two-sided alternative β_net ≠ 0. With t = {t:-1.54} on 71 df, p = {p:0.13}, so H0 is not rejected at 5%. Nets may well work; coverage varies so little here that the test has limited power.
  significance netcov | accepts_null | I test H0: β_net = 0 against β_net ≠ 0. With t = {t:-1.54} on 71 df, p = {p:0.13}, so H0 is not rejected at 5%. The subsidy should be withdrawn, now that we know nets make no difference to losses.
  significance netcov | ok | H0 nets coefficient=0, H1 ≠0. p={p:.13}>.05. cant say they help, cant say they dont. not significant
  significance netcov | p_value_misread | Under the null the slope is zero; under the alternative it is not. p = {p:0.13} is above 0.05, so we fail to reject. The figure represents the probability that the null hypothesis is correct.
  significance netcov | wrong_decision | The null of a zero netting slope is tested against a non-zero one. Since the p-value, {p:0.13}, exceeds the significance level, we have ample evidence to reject the null. Nets significantly reduce damage.
  significance netcov alpha=0.1 | missing_hypotheses | close but no, {p:0.13} is over 0.10 so not significant
  significance netcov alpha=0.1 | wrong_value wrong_decision | H0: β3 = 0; H1: β3 ≠ 0. The p-value is {p:0.061}, below 0.10, so we reject and conclude that netting is related to loss.
  significance netcov alpha=0.1 | ok | Hypotheses: no partial association between netting and loss (null), some association (alternative). |t| = {t:1.54} does not reach the 10% critical value of 1.67. The evidence is insufficient to reject.
  significance netcov | accepts_null missing_hypotheses missing_evidence | nets have zero effect, null is true
  significance netcov | missing_evidence | Our null hypothesis is that net coverage has a coefficient of zero, and our alternative is that it does not. On these data the null cannot be rejected, which is a little disappointing.
  significance gust | ok | H0: β2 = 0; H1: β2 ≠ 0. t = {t:3.06}, p = {p:0.003}. Were wind truly irrelevant, only about three samples in a thousand would give a result this extreme. We reject H0 and conclude that gusts are related to loss.
  significance gust | p_value_misread | H0: β2 = 0; H1: β2 ≠ 0. t = {t:3.06}, p = {p:0.003}. We reject H0 and conclude that gusts are related to loss. Indeed, the alternative has a 99.7% probability of being true.
  significance gust alpha=0.01 | ok | null slope 0 alt not 0, {p:0.0031}<0.01, reject, wind counts
  significance gust alpha=0.01 | wrong_decision | We consider β2 = 0 versus β2 ≠ 0. Although p = {p:0.0031} would pass at 5%, it does not meet the stricter 1% standard, so we fail to reject the null.
  significance gust | missing_hypotheses | The 95% interval for the gust slope, 0.018 to 0.086, lies wholly above zero. Peak wind is therefore a significant predictor, even after allowing for storm size.
  significance gust | wrong_hypotheses | H0: the mean gust speed is zero. H1: the mean gust speed is not zero. With t = {t:3.06} and p = {p:0.003}, we reject H0; gust is significant.
  significance gust | contradiction | H0 b=0 H1 b≠0 p={p:.003} reject H0 / fail to reject H0 (whichever is the right one)
  significance log(swath) | ok | The null is that log area has a zero coefficient, the alternative that it has a non-zero one. Since t = {t:5.83} (p < {p:0.001}), we reject. It would have been astonishing had storm size not mattered.
  significance log(swath) | false_claim | Testing β1 = 0 against β1 ≠ 0, t = {t:5.83} and p < {p:0.001}, so we reject and find area significant. The test has 75 degrees of freedom, one for each predictor.
  significance log(swath) | missing_hypotheses | 2.8/.48={t:5.83} >2 significant
  significance log(swath) | missing_evidence | $H_0: \beta_1=0$, $H_a: \beta_1 \ne 0$, $t={t:5.83}$, $p<{p:0.001}$
  significance log(swath) | off_topic | ???
  joint | ok | Null: area, gust and netting all have zero slopes. Alternative: at least one does not. F(3, 71) = {t:21.0}, p < {p:0.001}. The null is rejected, so the predictors are jointly informative, which is not to say each is individually so.
  joint | all_significant | Null: area, gust and netting all have zero slopes. Alternative: at least one does not. F(3, 71) = {t:21.0}, p < {p:0.001}. The null is rejected, which is to say each predictor is individually informative.
  joint | ok | H0 b1=b2=b3=0 H1 atleast one isnt, F={t:21}>2.73 reject
  joint | wrong_hypotheses | The null hypothesis is that the model is useful, and the alternative that all slopes are zero. With F = {t:21.0} and p < {p:0.001}, the regression is significant.
  joint | wrong_decision | H0: all slopes zero; H1: at least one non-zero. Although F = {t:21.0} (p < {p:0.001}), netting is not significant, and so we cannot reject the joint null.
  joint | missing_hypotheses | An F statistic of {t:21.0} with p < {p:0.001} leaves little doubt that the regression beats a flat line. It is significant overall, despite the modest R².
  joint | wrong_value | H0: no slopes differ from 0, H1: some do. F={t:5.83}, p<{p:0.001}, reject H0
  joint | all_significant missing_hypotheses | F {t:21}, p tiny, every variable is significant
  joint | missing_evidence | H0 is all three betas zero and H1 is at least one nonzero, I reject H0, trust me I did the working on paper
  interval gust | ok | We are 95% confident that the true increase in mean loss per {s:1} km/h of gust lies between ${b:18,100} and ${b:85,900}. The direction is clear, but the upper limit is nearly five times the lower, so the size is uncertain.
  interval gust | interval_misread | In 95% of hailstorms, an extra {s:1} km/h of gust adds between ${b:18,100} and ${b:85,900} to the loss. The direction is clear, but the spread shows how much storms differ.
  interval gust | missing_units | 95% confident the population slope is {b:0.018} to {b:0.086}
  interval gust | wrong_units | With 95% confidence, the population effect of {s:one} km/h is between {b:0.018} and {b:0.086} thousand dollars of extra loss. The interval does not include zero.
  interval gust | ok | real effect of +{s:10} km/h is somewhere from ${b:181}k to ${b:859}k more, 95% confidence
  interval gust | interval_misread | We are 95% confident that the average crop loss from a hailstorm is between ${b:0.018} million and ${b:0.086} million.
  interval gust | contradiction | I am 95% confident that the true slope is between ${b:0.018} million and ${b:0.086} million per km/h, so it is positive. Since this range includes zero, wind may have no effect.
  interval netcov | ok | At the 95% confidence level, {s:one} more point of coverage could truly mean anything from a ${b:216,000} saving to a ${b:27,600} increase in loss. We cannot exclude no effect, but neither can we exclude a very useful one.
  interval netcov | wrong_direction | At the 95% confidence level, {s:one} more point of coverage could truly mean anything from a ${b:27,600} saving to a ${b:216,000} increase in loss. The data are rather uninformative.
  interval netcov | ok | ({b:-0.216}, {b:0.028}) million $ per point, 95% sure the true coef is inside
  interval netcov | accepts_null | We are 95% confident the true coefficient is between {b:-0.216} and {b:0.028} million dollars per point. Containing zero as it does, the interval demonstrates that nets are useless.
  interval netcov | missing_units | The procedure captures the true netting coefficient in 95% of samples, and here it gives {b:-0.216} to {b:0.028}. I am 95% confident the parameter is within those limits.
  interval netcov | wrong_value | 95% confident true effect is between {b:-0.155} and {b:-0.033} million dollars per point of net
  r_squared | ok | Storm area, wind and netting jointly explain {v:47}% of the storm-to-storm variance in crop loss. More than half, {u:53}%, is unexplained, perhaps because growth stage and hailstone size are missing.
  r_squared | r_squared_misread | Storm area, wind and netting are responsible for {v:47}% of the dollars lost. The remainder is presumably destroyed by drought, frost and pests.
  r_squared | ok | just under half ({v:47}%) of variability in losses is acounted for by the model
  r_squared | wrong_value | The regression explains the majority of the variation in losses, namely {v:53}%, which is creditable for something as capricious as hail.
  r_squared | r_squared_misread | Predictions from this model are typically within {v:47}% of the actual loss. An underwriter would want better.
  r_squared | wrong_variable | {v:47}% of the variation in storm area is explained by the model
  r_squared | false_claim | The predictors explain {v:47}% of the variation in crop loss. Being below 0.5, this means that the model is not statistically significant.
  r_squared | ok | It is the fraction of variance in loss explained by the regression, here {v:0.47}. It is neither a probability nor a hit rate.
  r_squared | r_squared_misread | {v:47}% of storms are explained
  r_squared | ok | The model is explaining {v:47} % from the dispersion of damages, and {u:53} % stay unexplained.
  r_squared | off_topic | Higher is generally better I think but it depends on the field.
  compare gust netcov | ok | A typical (one-SD) change in gust, 22 km/h, shifts losses by ${z:1.14} million, whereas a typical change in netting, 6 points, shifts them by only ${z:0.56} million. Wind is the stronger predictor despite its smaller raw coefficient.
  compare gust netcov | raw_coefficient_comparison | Netting has the greater impact, at $94,000 per unit against just $52,000 for wind. This is encouraging, as it is the one factor that farmers can control.
  compare gust netcov | p_value_as_importance | Gust speed is more important. Its p-value is 0.003 while that of netting is 0.13, and p-values provide a unit-free ranking of effect size.
  compare gust netcov | ok | gust, std beta {z:.27} vs {z:-.13}
  compare gust netcov | ok | One should not rank these by p-values or by raw slopes. The standardised effects are {z:0.27} (wind) and {z:-0.13} (nets), making wind about twice as influential.
  compare gust netcov | missing_evidence | On balance, wind speed is the more consequential of the two for growers' losses.
  compare gust netcov | raw_coefficient_comparison | gust because 0.052 is bigger than -0.094
  compare gust netcov | wrong_value | After standardising, gust has {z:0.72} and netting {z:-0.13}, so gust is the stronger. Standardising is needed because the units differ.
  compare gust netcov | false_claim | Wind wins, with a standardised coefficient of {z:0.27} to netting's {z:-0.13}. Standardising also turns the netting coefficient into a significant one.
  compare gust netcov | wrong_decision | Standardised effects are {z:0.27} for gust and {z:-0.13} for nets, and so nets are the more influential predictor.
  compare gust netcov | p_value_as_importance | wind, its the significant one
  intercept | ok | With no wind, no netting and a storm of 1 km² (so that log area is zero), the predicted loss is {v:-4.6} million dollars. A negative loss is impossible; the point lies far outside the data.
  intercept | log_misread | When the storm covers zero square kilometres and gust and netting are zero, the model predicts a loss of {v:-4.6} million dollars. This has no physical meaning.
  intercept | wrong_direction | If log area, gust and coverage are all zero, growers can expect a loss of ${v:4.6} million. One may think of this as the fixed cost of any hailstorm.
  intercept | missing_units | {v:-4.6} when log(swath), gust, netcov all 0
  intercept | missing_hold_constant | The baseline loss is {v:-4.6} million dollars, which is nonsensical by itself but positions the fitted plane.
  intercept | ok | all terms zero gives loss of {v:-4.6} million $, silly but thats extrapolation
  predict swath=100 gust=90 netcov=20 | ok | As ln 100 = 4.605, the prediction is −4.6 + 12.89 + 4.68 − 1.88 = ${v:11.1} million. This is somewhat above the average storm's $9.5 million.
  predict swath=100 gust=90 netcov=20 | log_misread | We compute −4.6 + 2.8(100) + 0.052(90) − 0.094(20), for an expected loss of ${v:278.2} million. It would be a catastrophic event.
  predict swath=100 gust=90 netcov=20 | missing_units | comes to {v:11.09}
  predict swath=100 gust=90 netcov=20 | wrong_units | The model forecasts crop losses of ${v:11.09} thousand for such a storm.
  predict swath=100 gust=90 netcov=20 | ok | around ${v:11,090,000}
  model | ok | loss = β0 + β1 log(swath) + β2 gust + β3 netcov + u
  model | wrong_variable | loss = β0 + β1 log(swath) + β2 gust + ε, where ε collects everything else.
  equation | ok | loss-hat = -4.6 + 2.8 ln(swath) + 0.052 gust - 0.094 netcov
  equation | log_misread | loss-hat = -4.6 + 2.8 swath + 0.052 gust - 0.094 netcov
