formula: log(shelf) ~ tstore + nacl + vac
n: 90
r_squared: 0.54
variables:
  shelf: {label: shelf life, unit: days, mean: 24, sd: 9}
  tstore: {label: storage temperature, unit: degrees Celsius, mean: 6, sd: 3}
  nacl: {label: salt content, unit: grams per kilogram, mean: 16, sd: 4}
  vac: {label: packaging, levels: {0: paper-wrapped, 1: vacuum-packed}, mean: 0.5, sd: 0.5}
estimates:
  Intercept: {estimate: 3.21, std_error: 0.13}
  tstore: {estimate: -0.072, std_error: 0.009}
  nacl: {estimate: 0.013, std_error: 0.007}
  vac: {estimate: 0.29, std_error: 0.054}
answers: |
  slope tstore | ok | Because the response is logged, the coefficient acts multiplicatively. Each {s:1} °C rise in storage temperature shortens shelf life by about {v:7.2}% (more exactly {v:6.95}%), for cheeses of the same saltiness and packaging. The cold chain clearly matters.
  slope tstore | log_misread | The coefficient has a straightforward reading. Each {s:1} °C rise in storage temperature shortens shelf life by about {v:0.072} days, for cheeses of the same saltiness and packaging. The cold chain matters, though only modestly.
  slope tstore | ok | fridge {s:1} degree warmer = cheese keeps ~{v:7}% less long, salt + wrap same
  slope tstore | log_misread | In a log-linear model we speak in percentages. Thus a {s:1}% increase in storage temperature reduces shelf life by {v:0.072}%, holding salt and packaging constant. The response is inelastic.
  slope tstore | ok | Exponentiating, shelf life is multiplied by {v:0.93} for every additional degree Celsius, other predictors unchanged. The loss in days is therefore larger for a long-keeping cheese than for a short-keeping one.
  slope tstore | false_claim | Shelf life falls by about {v:7}% for every additional degree Celsius, other predictors unchanged. Moulds and bacteria grow faster in the warm. The number of days lost per degree is consequently the same for every cheese.
  slope tstore | missing_hold_constant | Warmth is the enemy of a ripe Camembert. The estimate implies that keeping time contracts by roughly {v:7.2} per cent with each {s:one}-degree rise, and these losses compound over several degrees.
  slope tstore | wrong_direction | Turning the thermostat down by {s:one} degree is predicted to cut shelf life by about {v:7.2}%, with salt and wrapping held fixed. Retailers should take note.
  slope tstore | ok | Turning the thermostat down by {s:one} degree is predicted to stretch shelf life by about {v:7.5}%, with salt and wrapping held fixed.
  slope tstore | ok | log(shelf) goes down {v:0.072} per {s:1}°C, others constant
  slope tstore | wrong_value | Converting to a percentage, {s:one} extra degree of storage temperature is associated with a {v:72}% shorter life, all else equal. This underscores why deliveries must be refrigerated promptly.
  slope tstore | swapped_variables | for same salt and pack, {s:one} more day of shelf life lowers the storage temp by {v:7.2}%
  slope tstore | log_misread missing_hold_constant | loses {v:7.2} days per degree
  slope tstore | ok | Over a {s:5} °C rise, exp(−0.36) = 0.698, so the cheese keeps about {v:30}% less time, given equal salt and packaging. The quick approximation of 36% would overstate it.
  slope tstore | contradiction | Net of the other variables, each degree of warming trims shelf life by {v:6.9}%. This is a sizeable effect and precisely estimated. Warmer storage thus helps the product last longer.
  slope tstore | missing_hold_constant | {v:7}% quicker to hit its use by for each degree, ie shelf life that much shorter
  slope nacl | ok | Salt is an ancient preservative, and here {s:one} more gram per kilogram is associated with a {v:1.3}% longer shelf life at the same temperature and in the same packaging. The evidence is only suggestive, so I would not reformulate on this basis.
  slope nacl | log_misread | Salt lowers water activity, and here {s:one} more gram per kilogram is associated with a {v:0.013}% longer shelf life, temperature and packaging being fixed. The benefit is minute.
  slope nacl | ok | {s:2} g/kg less salt, about {v:2.6}% shorter life. c.p.
  slope nacl | missing_hold_constant | On average a cheese with {s:1} g/kg more salt lasts {v:1.3} percent longer. Producers have to weigh this against public health targets for sodium.
  slope nacl | wrong_variable | Keeping the other two factors steady, every {s:one} additional gram of fat per kilogram prolongs shelf life by {v:1.3}%. Composition evidently plays some role in spoilage.
  slope nacl | wrong_units | Controlling for temperature and packaging, shelf life lengthens by {v:1.3}% for each {s:one} additional kilogram of salt in the cheese. This is a semi-elasticity.
  slope nacl | wrong_direction missing_hold_constant | {s:1} g/kg extra salt eats {v:1.3}% off the shelf life
  slope nacl | false_claim | For otherwise identical cheeses, {s:1} g/kg more salt gives {v:1.3}% more shelf life. That is small but welcome. It means salt accounts for 1.3% of the variation in shelf life.
  slope nacl | ok | If we are adding {s:1} gram of salt in kilo and not touch temperature or package, cheese is living {v:1,3} % more long.
  slope nacl | wrong_value | With the rest held constant, the expected gain from {s:1} g/kg of additional salt is {v:13}% more shelf life, obtained by multiplying the coefficient by one hundred.
  slope nacl | off_topic | Personally I find most supermarket brie too salty, and I would rather it went off a little sooner.
  slope nacl | missing_hold_constant | ln shelf life up by {v:0.013} for each g/kg
  slope vac | ok | Vacuum-packed cheese lasts about {v:33.6}% longer than paper-wrapped cheese stored at the same temperature with the same salt content. I used exp(0.29) − 1 because the usual shortcut deteriorates for coefficients this large.
  slope vac | ok | vac vs paper: approx {v:29}% longer, other stuff equal
  slope vac | ok | Seen from the other side, paper-wrapped cheese keeps {v:25}% less time than vacuum-packed, since exp(−0.29) = 0.748, with temperature and salt matched. Purists may still prefer paper for the rind.
  slope vac | wrong_direction | Excluding oxygen changes the spoilage flora considerably. With temperature and salt matched, paper-wrapped cheese outlasts vacuum-packed cheese by about {v:34}%.
  slope vac | reference_missing | Vacuum-packed cheeses enjoy a {v:33.6}% longer shelf life, holding temperature and salt constant. That could cut a good deal of retail waste.
  slope vac | log_misread | Since exp(0.29) = 1.34, vacuum packing buys an additional {v:1.34} days relative to paper, all else being equal. Back-transforming is essential with a logged outcome.
  slope vac | log_misread missing_hold_constant reference_missing | vacuum adds {v:0.29} days
  slope vac | missing_hold_constant | The typical vacuum-packed cheese keeps {v:1.34} times as long as one in paper. Strictly this is a ratio of medians rather than of means.
  slope vac | wrong_value | After adjusting for temperature and salt, and exponentiating, shelf life is {v:134}% longer under vacuum than in paper. Packaging is a powerful lever.
  slope vac | reference_missing missing_hold_constant | vac packed lasts {v:34}% longer
  slope vac | false_claim | At equal temperature and salt, vacuum packing extends life by {v:34}% over paper. Hence not a single paper-wrapped cheese can outlast a vacuum-packed one.
  slope vac | ok | It would be wrong to say 0.29 days. Compared with paper, and for a given temperature and salt level, the vacuum pouch adds about {v:34}% to how long it keeps.
  slope vac | wrong_direction | Holding salt and temperature fixed, vacuum packing fails to lengthen shelf life by {v:29}% over paper.
  significance nacl | ok | The hypotheses are H0: β_salt = 0 and H1: β_salt ≠ 0. With t = {t:1.86}, p = {p:0.067}, we narrowly fail to reject at 5%. It would be wrong to conclude that salt does nothing; the evidence is merely insufficient.
  significance nacl | accepts_null | The hypotheses are H0: β_salt = 0 and H1: β_salt ≠ 0. With t = {t:1.86}, p = {p:0.067}, we narrowly fail to reject at 5%. It is safe to conclude that salt does nothing for shelf life, so makers can reduce it freely.
  significance nacl | wrong_decision | H0: salt has no effect; H1: it has one. The p-value of {p:0.067} is very close to 0.05, and given the strong prior grounds we reject H0. Salt is significant at the 5% level.
  significance nacl alpha=0.1 | ok | At α = 0.10 the verdict changes. Testing a zero salt slope against a non-zero one, p = {p:0.067} falls below the threshold, so we reject the null. The same result would not have passed at 5%.
  significance nacl alpha=0.1 | wrong_decision | H0 b=0, H1 b≠0, p={p:0.067}>0.05 so dont reject, salt not significant
  significance nacl alpha=0.1 | missing_hypotheses | {p:.067} < .1 so yes salt is significant
  significance nacl alpha=0.1 | p_value_misread | We test β2 = 0 versus β2 ≠ 0 and reject, because p = {p:0.067} is under 0.10. Salt appears to prolong life. There is only a 6.7% probability that it is really ineffective.
  significance nacl alpha=0.01 | ok | H0: β2=0⏎H1: β2≠0⏎p={p:0,067} > 0,01⏎not rejected, no sufficient evidence for salt
  significance nacl | missing_hypotheses | The t ratio of {t:1.86} falls just short of the critical 1.99, so salt is not significant at 5%. Some would call it marginal, but I prefer to respect the threshold chosen in advance.
  significance nacl | contradiction | H0: β = 0; H1: β ≠ 0. Because p = {p:0.067} > 0.05, we fail to reject H0. The estimate is positive, as theory suggests. We therefore have significant evidence at the 5% level that salt extends shelf life.
  significance nacl | wrong_hypotheses | The null is that the sample estimate b2 equals 0.013 and the alternative is that it is zero. p = {p:0.067} exceeds 0.05, so salt is not significant.
  significance nacl | missing_evidence | null = salt unrelated to shelf life, alt = related. We can't reject the null
  significance tstore | ok | H0 says temperature is unrelated to log shelf life once salt and packaging are included; H1 says it is related. t = −0.072/0.009 = {t:-8.0}, p < {p:0.001}. I reject H0 without hesitation.
  significance tstore | wrong_decision | H0: β1 = 0, H1: β1 ≠ 0. The statistic is t = {t:-8.0}. A negative statistic cannot exceed the critical value of 1.99, so temperature is not significant and H0 is not rejected.
  significance tstore alpha=0.01 | missing_hypotheses | Temperature remains significant at the demanding 1% level, with p < {p:0.001}. No food microbiologist will be surprised.
  significance tstore | p_value_misread | Against H0: β1 = 0 we set H1: β1 ≠ 0, and p < {p:0.001} leads us to reject. It means that fewer than one cheese in a thousand is unaffected by temperature.
  significance tstore | ok | no effect (H0) vs some effect (H1), t is {t:-8}, miles past -2, reject
  significance tstore | missing_hypotheses missing_evidence | reject H0
  significance vac | ok | **Hypotheses:** β3 = 0 vs β3 ≠ 0.⏎**Evidence:** t(86) = {t:5.37}, p < {p:0.001}.⏎**Conclusion:** reject the null; packaging is related to shelf life. Whether it pays for the machine is another question.
  significance vac | wrong_value | H0: packaging makes no difference. H1: it does. The p-value is {p:0.029}, less than 0.05, so we reject and deem vacuum packing significant.
  significance vac | false_claim | The null of no packaging effect is rejected in favour of a non-zero effect (t = {t:5.37}, p < {p:0.001}). Any replication of this study is therefore certain to be significant too.
  significance vac | wrong_hypotheses | H0 vacuum packing works, H1 it doesnt. t={t:5.37} so its significant
  significance vac | off_topic | see my answer to the previous part
  joint | ok | The overall test pits H0: all three slopes are zero against H1: at least one is not. F = {t:33.7} on 3 and 86 df, p < {p:0.001}, and we reject. This sits comfortably with salt being individually non-significant.
  joint | all_significant | H0: all three slopes are zero. H1: at least one is not. F = {t:33.7}, p < {p:0.001}; we reject. It is gratifying that all of our chosen predictors, salt included, are thereby shown to matter.
  joint | missing_hypotheses | F(3,86)={t:33.7} p<{p:0.001} reject, useful model
  joint | ok | null nothing predicts it, alt at least 1 thing does. F {t:33.7} tiny p so null is out
  joint | wrong_hypotheses | The F test examines H0: β0 = 0 against H1: β0 ≠ 0. As F = {t:33.7} and p < {p:0.001}, we reject H0 and the model is significant.
  joint | wrong_decision accepts_null | Let H0 be that every slope is zero and H1 that some slope is not. F = {t:33.7} has a p-value below {p:0.001}, so we accept H0: none of these factors influences shelf life.
  joint | missing_evidence | We ask whether all slopes are zero or whether at least one is not. The former is firmly rejected, so the predictors collectively help to explain how long cheese keeps.
  joint | p_value_misread | H0: β1=β2=β3=0, H1: not all zero. F={t:33.7}, p<{p:0.001}, reject. So the model's predictions are wrong less than 0.1% of the time.
  joint | ok | Since p < {p:0.001} is less than 0.05, I reject the claim that temperature, salt and packaging all have zero coefficients, in favour of the alternative that one or more is non-zero. I stress "one or more", not "all".
  joint | missing_hypotheses missing_evidence | the model is jointly significant
  interval tstore | ok | After back-transforming, we are 95% confident that the true reduction in shelf life per {s:1} °C is between {b:5.3}% and {b:8.6}%. The interval is slightly asymmetric about the estimate because of the exponential.
  interval tstore | log_misread | We are 95% confident that the true reduction in shelf life per {s:1} °C is between {b:0.054} and {b:0.090} days. That amounts to only an hour or two.
  interval tstore | ok | 95% confident true slope is {b:-0.090} to {b:-0.054} in log days per degree
  interval tstore | interval_misread | For 95% of cheeses, {s:one} extra degree will shorten life by between {b:5.3}% and {b:8.6}%. Only the odd exceptional wheel will fall outside these limits.
  interval tstore | wrong_direction | Our 95% confidence statement is that, in the population, each degree of warming lengthens keeping time by {b:5.4}% to {b:9.0}%, other things equal.
  interval tstore | wrong_value | true effect is a {b:6.3}% to {b:8.1}% drop per degree w/ 95% confidence
  interval tstore | false_claim | I have 95% confidence that the underlying effect is a fall of {b:5.3}% to {b:8.6}% per degree. Testing a larger number of cheeses would tend to widen this interval.
  interval nacl | ok | The true effect of {s:1} g/kg more salt is, with 95% confidence, between a {b:0.09}% decrease and a {b:2.7}% increase in shelf life. Zero is just inside, in agreement with the test, but so are worthwhile benefits.
  interval nacl | accepts_null | With 95% confidence the population effect lies between {b:-0.09}% and {b:2.7}% per g/kg. Zero is inside, and so the true effect of salt is zero.
  interval nacl | interval_misread | 95% of future samples will give an estimate between {b:-0.09}% and {b:2.7}% per g/kg of salt
  interval vac | ok | I'm 95% confident vacuum packing really gives {b:20}% to {b:49}% more shelf life than paper. Thats about the average effect, not each individual cheese.
  interval vac | log_misread | Relative to paper, the true benefit of vacuum packing is between {b:20} and {b:49} extra days, at 95% confidence. Even the lower limit would justify the investment.
  interval vac | ok | The population ratio of vacuum to paper shelf life lies between {b:1.20} and {b:1.49} times, with 95% confidence. As 1 is excluded, the difference is significant.
  interval vac | interval_misread | There is a 95% chance that the next vacuum-packed cheese we test will last {b:20}% to {b:49}% longer than a paper-wrapped one.
  r_squared | ok | The three predictors explain {v:54}% of the variation in log shelf life. It is worth stressing the log scale, since this R² cannot be compared directly with one from a model in days.
  r_squared | ok | {v:54}% of variance in ln(shelf) explained, {u:46}% not
  r_squared | r_squared_misread | R² = 0.54 tells us that getting temperature, salt and packaging right increases shelf life by {v:54}%. For a dairy, that is a valuable margin.
  r_squared | r_squared_misread | The model explains {v:54}% of the variance in log shelf life. Starter cultures and hygiene are among the omitted factors. We can accordingly be 54% confident in its conclusions.
  r_squared | swapped_variables | {v:54}% of the spread in temp, salt and packaging is explained by log shelf life
  r_squared | wrong_value | Some {v:73}% of the variability in logged shelf life is captured by the regression, which I consider good for a biological product.
  r_squared | ok | A little over half ({v:54}%) of the cheese-to-cheese differences in logged keeping time can be traced to the predictors. That is not the same as half of the cheeses being predicted correctly.
  r_squared | false_claim | Our predictors account for {v:54}% of the variation in log shelf life. Each of the three must therefore account for exactly 18%.
  r_squared | contradiction | the model explains {v:54}% of the variation in log shelf life, so it explains {v:46}% of the variation
  r_squared | off_topic | goodness of fit, variance, SSE, SST, explained
  r_squared | r_squared_misread | model is {v:54}% accurate
  intercept | ok | For an unsalted, paper-wrapped cheese held at 0 °C, the predicted shelf life is exp(3.21) ≈ {v:24.8} days. Nobody makes such a cheese, so the figure is mainly a mathematical anchor.
  intercept | log_misread | An unsalted, paper-wrapped cheese held at 0 °C is predicted to last {v:3.21} days. The brevity is understandable given that it has no preservative at all.
  intercept | ok | log shelf life is {v:3.21} when all x = 0
  intercept | missing_hold_constant | Back-transformed, the constant corresponds to a baseline shelf life of about {v:25} days, which the other terms then scale up or down.
  intercept | missing_units | everything zero: e^3.21 = {v:24.8}
  intercept | wrong_variable | At zero degrees and zero salt, a vacuum-packed cheese should keep for {v:24.8} days. This follows from exponentiating the intercept.
  intercept | log_misread | With all predictors at zero, shelf life is 10^3.21, about {v:1622} days.
  predict tstore=4 nacl=20 vac=1 | ok | On the log scale, 3.21 − 0.288 + 0.26 + 0.29 = 3.472. Exponentiating gives about {v:32.2} days. This estimates the median, and the mean would be a little higher.
  predict tstore=4 nacl=20 vac=1 | log_misread | Summing the terms, 3.21 − 0.288 + 0.26 + 0.29, the cheese should keep for {v:3.47} days. It had better be sold quickly.
  predict tstore=4 nacl=20 vac=1 | missing_units | exp(3.472)={v:32.2}
  predict tstore=4 nacl=20 vac=1 | wrong_units | The back-transformed prediction is {v:32.2} weeks, reflecting cold storage and good packaging.
  predict tstore=4 nacl=20 vac=1 | ok | {v:32} days ish
  predict tstore=4 nacl=20 vac=1 | wrong_value | e^(3.21-.288+.26) = {v:24.1} days
  model | ok | log(shelf) = β0 + β1 tstore + β2 nacl + β3 vac + ε. The errors are assumed independent with constant variance.
  model | log_misread | shelf = β0 + β1 tstore + β2 nacl + β3 vac + ε
  model | missing_error_term | ln(shelf) = b0 + b1 tstore + b2 nacl + b3 vac
  equation | ok | ln(shelf) hat = 3.21 - 0.072 tstore + 0.013 nacl + 0.29 vac
  equation | wrong_variable | log(shelf) = 3.21 - 0.072 tstore + 0.29 vac
