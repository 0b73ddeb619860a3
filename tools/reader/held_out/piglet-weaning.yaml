formula: wwt ~ bwt + nlit + age_d + creep
n: 84
r_squared: 0.47
variables:
  wwt: {label: weaning weight, unit: kilograms, mean: 6.8, sd: 1.3}
  bwt: {label: birth weight, unit: kilograms, mean: 1.45, sd: 0.3}
  nlit: {label: litter size, unit: piglets, mean: 12, sd: 2.5}
  age_d: {label: weaning age, unit: days, mean: 24, sd: 4}
  creep: {label: creep feeding, levels: {0: milk-only piglets, 1: creep-fed piglets}, mean: 0.5, sd: 0.5}
estimates:
  Intercept: {estimate: 1.524, std_error: 0.98}
  bwt: {estimate: 1.842, std_error: 0.36}
  nlit: {estimate: -0.1263, std_error: 0.054}
  age_d: {estimate: 0.1657, std_error: 0.027}
  creep: {estimate: 0.2914, std_error: 0.21}
answers: |
  slope bwt | ok | A piglet born {s:1} kg heavier is expected to be {v:1.84} kg heavier when it comes off the sow, if litter size, age and feed are the same.
  slope bwt | ok | A whole kilo is a huge difference for a newborn pig (the SD is only 0.3) so I am going to use {s:100} g instead. 1.842 x 0.1 = 0.1842, so that much extra at birth comes out to around {v:184} g extra at weaning, comparing piglets that match on the other three variables. I'm an animal science major and this lines up with runts never really catching up.
  slope bwt | missing_hold_constant | +{v:1.842} kg at weaning per kg at birth
  slope bwt | swapped_variables | For each additional kilogram of weaning weight, birth weight is predicted to go up by {v:1.842} kilograms, holding litter size, weaning age and creep feeding constant.
  slope bwt | log_misread | Ceteris paribus a {s:1}% heavier newborn is {v:1.84}% heavier at weaning.
  slope bwt | missing_units missing_hold_constant | bwt up {s:1}, wwt up {v:1.842}
  slope bwt | wrong_units | everything else held the same, {s:one} more kg of birthweight gets you {v:1.84} more pounds of pig at weaning
  slope bwt | ok | $\hat\beta_1 = 1.842$: with nlit, age_d and creep fixed, $E[wwt]$ rises by {v:1.842} kg when bwt rises by {s:1} kg.
  slope bwt | wrong_value | The slope tells us how the response changes with the explanatory variable. Here, when birth weight increases by {s:half} a kilogram and we keep all the other variables where they are, the weaning weight goes up by {v:1.842} kg on average. This makes sense because larger piglets are stronger and can get to the better teats, so their advantage keeps growing.
  slope bwt | ok | The piglet which born {s:1} kg more light will be also {v:1,84} kg more light in the weaning, when other variables is no changing.
  slope bwt | off_topic | i ran out of time on this one, had a chem midterm the same night sorry
  slope bwt | false_claim | Controlling for the other predictors, each extra kg at birth adds {v:1.84} kg at weaning on average. This also means the correlation between the two weights is 1.84.
  slope nlit | ok | Each extra littermate costs a piglet about {v:126} grams by weaning, all else equal.
  slope nlit | ok | - x: litter size, +{s:1} piglet⏎- y: weaning wt, down {v:0.13} kg on avg⏎- held constant: birth wt, age, creep
  slope nlit | wrong_direction | When the litter has {s:one} more piglet, the weaning weight changes by {v:0.1263} kg upward, keeping birth weight, age and creep feed fixed.
  slope nlit | missing_hold_constant | On average piglets weigh {v:0.126} kg less at weaning for every additional pig in the litter. More mouths, same amount of milk.
  slope nlit | ok | Take two piglets with identical birth weights, weaned on the same day of life and fed the same way. One is from a litter of {s:10} and the other from a litter of {s:14}. The model says the second one should be about {v:0.51} kg lighter (4 × 0.1263). It does not say this will be true for every pair, just on average.
  slope nlit | wrong_value | {v:1.263} kg lighter per extra piglet, others constant
  slope nlit | missing_units | Holding the other variables constant, weaning weight decreases by {v:.1263} for each additional piglet in the litter.
  slope nlit | wrong_variable | For every {s:1} piglet added to the litter the birth weight falls by {v:0.126} kg, when weaning age and creep feeding are controlled.
  slope nlit | contradiction | With the rest held constant one more piglet lowers weaning weight by {v:0.126} kg. So the bigger the litter, the heavier each piglet is at weaning.
  slope nlit | ok | weight goes up, no wait its negative, goes DOWN {v:0.126}kg for each added piglet assuming nothing else changes
  slope nlit | wrong_direction missing_hold_constant | Smaller litters mean smaller pigs: {s:one} fewer piglet, {v:0.13} kg less weaning weight.
  slope age_d | ok | Leaving them on the sow an extra week adds roughly {v:1.16} kg, for the same birth weight, litter size and feeding.
  slope age_d | ok | {v:0.166} kg heavier per day older, ceteris paribus
  slope age_d | wrong_units | **Interpretation:** Holding birth weight, litter size, and creep feeding constant, each additional **week** of age at weaning is associated with an average increase of **{v:0.1657} kg** in weaning weight. In practical terms, producers who delay weaning can expect modestly heavier piglets, though this must be balanced against sow productivity. Let me know if you would like a shorter version!
  slope age_d | missing_hold_constant | they put on about {v:166} g for each extra day before weaning
  slope age_d | wrong_value missing_hold_constant | Every day adds {v:0.027} kg to weaning weight.
  slope age_d | ok | age_d  0.1657  0.0270  6.137  <0.001 ***⏎This row says that {s:one} more day of age at weaning predicts {v:0.17} kg more weaning weight after adjusting for everything else in the model (95% CI {b:0.11} to {b:0.22}). The stars mean its significant but I think that is the next question.
  slope age_d | missing_units | A {s:one} unit increase in weaning age gives a {v:0.1657} unit increase in weaning weight with the other X's fixed.
  slope age_d | wrong_units | Other things equal, weaning a day later makes the piglet {v:0.1657} grams heavier.
  slope age_d | swapped_variables missing_hold_constant | each kilo a piglet weighs means it gets weaned {v:0.166} days later
  slope age_d | wrong_value | Going from {s:21} to {s:28} days at weaning, with birth weight, litter and creep feed unchanged, raises the predicted weight by {v:4.64} kg (0.1657 × 28).
  slope creep | ok | Creep-fed piglets wean about {v:0.29} kg heavier than ones that only got milk, given equal birth weight, litter size and age.
  slope creep | ok | milk only = {v:291} g lighter than creep group, other vars held constant
  slope creep | reference_missing | Holding everything else constant, creep-fed piglets weigh {v:0.2914} kg more at weaning.
  slope creep | wrong_direction | Since milk-only is coded 0 and creep is coded 1, the coefficient is the gap between the groups. The milk-only piglets come out ahead of the creep-fed ones by {v:0.29} kg on average once you account for birth weight, litter size and weaning age. I guess sow's milk really is the best thing for them and the pellets just fill them up.
  slope creep | ok | I had to google what creep feed is. The estimate says piglets who get it are {v:0.29} kg heavier at weaning than piglets who don't, holding the other predictors fixed. But p = {p:0.17} so I wouldn't tell a farmer to go buy it based on this, the real difference could be nothing.
  slope creep | wrong_value | Creep-fed piglets weigh {v:1.815} kg more than milk-only piglets (1.524 + 0.2914), all else constant.
  slope creep | reference_missing missing_hold_constant missing_units | creep fed are {v:0.29} heavier
  slope creep | missing_hold_constant | The pigs on creep feed averaged {v:0.29} kg more than the pigs on just milk.
  slope creep | log_misread | Piglets with creep feed are {v:29}% heavier at weaning compared with milk-only piglets, the other variables being constant.
  significance nlit | ok | H0: β2 = 0, Ha: β2 ≠ 0. t = {t:-2.34}, p = {p:0.022} < 0.05. Reject, litter size is a significant predictor.
  significance nlit alpha=0.01 | ok | The null is that litter size has no relationship with weaning weight once the other variables are in the model, and the alternative is that it has one. I got a p-value of {p:.022}. Normally that would be significant but this question says to use 1%, and .022 is bigger than .01, so I fail to reject. Not enough evidence at this level.
  significance nlit alpha=0.01 | wrong_decision | Ho: B=0 Ha: B≠0 p={p:.022} thats small so reject Ho, litter size matters
  significance nlit | missing_hypotheses | yes, p = {p:0.022} is under 0.05 so significant
  significance nlit | p_value_misread | H0: slope for nlit is 0; H1: it is not. p = {p:0.022}, meaning there is only a 2.2% probability that the null hypothesis is true. That's below 5% so we reject it and conclude litter size is related to weaning weight.
  significance nlit | wrong_decision | H0: β=0 vs β≠0. The t statistic is {t:-2.34} which is less than the critical value 1.99, therefore we do not reject. Litter size not significant.
  significance creep | ok | H0 no diff between creep and milk only (β4=0), H1 there is a diff⏎p {p:0.17} > .05⏎fail to reject
  significance creep | accepts_null | We test $H_0: \beta_4=0$ against $H_a: \beta_4 \neq 0$. The test statistic is 0.2914/0.21 = {t:1.39} on 79 degrees of freedom, giving p = {p:0.17}. Since this exceeds 0.05 we fail to reject the null. We have therefore shown that creep feed does nothing for weaning weight, and farms can safely stop paying for it.
  significance creep | ok | Null: coefficient equal zero. Alternative: not equal zero. The 95% interval ({b:-0,13} ; {b:0,71}) is containing the zero, so creep feeding is not significant.
  significance creep | missing_evidence | H0: β4 = 0, H1: β4 ≠ 0. We can't reject the null, creep feeding isn't significant.
  significance creep | wrong_decision missing_hypotheses | p={p:0.17}>0.05 so creep feed has a significant effect
  significance bwt | ok | H0: birth weight has no effect on weaning weight given the others. HA: it does. t = {t:5.12} is way past 1.99 so reject H0, strong evidence that it does.
  significance bwt | wrong_hypotheses | H0: β1 ≠ 0⏎H1: β1 = 0⏎p < {p:0.001}, less than alpha, so birth weight is significant.
  significance age_d | ok | β3=0 (null) vs β3≠0 (alt), p<{p:.001}<α, reject → weaning age is related to weight
  significance age_d | missing_hypotheses missing_evidence | Age is definitely significant.
  significance age_d | wrong_hypotheses | My null hypothesis is β3 = 0.1657 and my alternative is β3 ≠ 0.1657. With t = {t:6.14} and p < {p:0.001} I reject the null, so weaning age is a significant predictor.
  joint | ok | H0: β1=β2=β3=β4=0. Ha: at least one isn't 0. F(4,79) = {t:17.5}, p < {p:0.001}, reject H0. The model is useful.
  joint | all_significant | The null says all four slopes are zero and the alternative says at least one is not. F = {t:17.5} and p is below {p:0.001}, so we reject, which tells us that birth weight, litter size, age and creep feed each have a significant effect on weaning weight.
  joint | missing_hypotheses | F={t:17.5} p<{p:.001} so overall significant
  joint | ok | F = (0.47/4)/(0.53/79) = {t:17.51}. The table in the back doesn't have 79 df so I used 80, critical value about 2.49. Null is that none of the predictors help explain weaning weight, alternative is that one or more do. We're far above the cutoff so reject the null. Doesn't tell us which ones though.
  joint | wrong_hypotheses | H0: all slopes = 0, H1: all slopes ≠ 0 (every one of them is nonzero). F = {t:17.5}, p < {p:0.001}. Reject H0, the model is significant.
  joint | wrong_decision | H0: every slope is 0. H1: at least one not. p < {p:0.001}, less than 0.05, so we fail to reject; no evidence the model predicts weaning weight.
  joint | missing_evidence | null: no predictor matters. alt: at least 1 does. I reject the null, at least one is related to wwt
  joint alpha=0.01 | ok | Ho all slope betas zero, Ha not all zero, p < {p:0.001} which beats even .01, so reject, something in there predicts weight
  interval bwt | ok | We are 95% confident the true increase in weaning weight per kg of birth weight is between {b:1.13} and {b:2.56} kg.
  interval bwt | interval_misread | 95% of piglets gain between {b:1.13} and {b:2.56} kg at weaning for every extra kilo they had at birth.
  interval bwt | wrong_value | 1.842 ± 0.36, so I'm 95% confident the population slope is {b:1.48} to {b:2.20} kg per kg of birth weight.
  interval nlit | ok | -0.1263 ± 1.99(0.054). So with 95% confidence, among all piglets like these, {s:one} more in the litter takes somewhere from {b:19} to {b:234} grams off the average weaning weight. That's a pretty wide range honestly, the low end is basically nothing and the top end would matter.
  interval nlit | missing_units | 95% confident true slope is in ({b:-0.234}, {b:-0.019})
  interval nlit | wrong_direction | I am 95% confident that in the population each added piglet raises weaning weight by {b:0.019} to {b:0.234} kg.
  interval age_d | ok | true daily gain is {b:0.112}–{b:0.219} kg, 95% confidence
  interval age_d | interval_misread | We can be 95% confident that the slope in our sample of 84 piglets lies between {b:0.112} and {b:0.219} kg per day.
  interval creep | ok | With 95% confidence the real effect of creep feed vs. milk alone is anywhere from {b:0.13} kg lighter to {b:0.71} kg heavier.
  interval creep | accepts_null | 95% confident the true creep vs milk-only difference is {b:-0.127} to {b:0.709} kg. Zero is inside, which proves that there is no difference.
  r_squared | ok | {v:47}% of the variation in weaning weight is explained by the model.
  r_squared | ok | Piglets differ a lot in how much they weigh at weaning and our four variables account for a bit under half of that variability ({v:47}%). The other {u:53}% is stuff we didn't measure, like genetics or which teat they got or whether they had scours.
  r_squared | r_squared_misread | the model gets the weight right {v:47}% of the time
  r_squared | r_squared_misread | About {v:47}% of the piglets fall on the regression line.
  r_squared | wrong_variable | The predictors explain {v:47} percent of the variance in birth weight.
  r_squared | ok | explains {v:0.47} of wwt variance
  r_squared | wrong_value | 0.47² = 0.22 so {v:22}% of variability in weaning weight is accounted for by the predictors
  r_squared | off_topic | coefficient of determination, goodness of fit, SSR, SST
  compare bwt age_d | ok | Age. Standardized it's {z:0.51} vs {z:0.43} for birth weight.
  compare bwt age_d | raw_coefficient_comparison | Birth weight is by far the more important, since its coefficient of 1.842 is about eleven times the 0.1657 for weaning age.
  compare bwt age_d | ok | At first I put birth weight because 1.842 is bigger, but kg and days aren't comparable. One SD of birth weight (0.3 kg) moves weaning weight {z:0.55} kg and one SD of age (4 days) moves it {z:0.66} kg. So final answer weaning age, although it's fairly close.
  compare bwt age_d | missing_evidence | weaning age
  compare bwt age_d | p_value_as_importance | Weaning age has the stronger effect because it has the smaller p-value of the two.
  compare bwt nlit | ok | bwt: 1.842*0.3/1.3 = {z:0.425}⏎nlit: -0.1263*2.5/1.3 = {z:-0.243}⏎bwt wins in absolute value
  compare bwt nlit | raw_coefficient_comparison | birth weight bc 1.842 > 0.1263
  compare bwt nlit | ok | The weight of birth is more influent than litter, its beta standardized is {z:0,43} and the other only {z:-0,24}.
  compare bwt nlit | contradiction | Birth weight matters more, with a standardized slope of {z:0.43} against {z:-0.24}. Overall litter size is the more important of the two.
  intercept | ok | A milk-only piglet with birth weight 0, litter size 0, weaned at 0 days is predicted to weigh {v:1.524} kg. Obviously there is no such pig.
  intercept | ok | {v:1.52} kg = predicted wwt when all x's are 0
  intercept | missing_units | When every predictor is zero the expected weaning weight is {v:1.524}.
  intercept | wrong_variable | With all of the predictors at zero, predicted litter size is {v:1.524} piglets.
  intercept | wrong_value | If all the variables are 0 we expect a weaning weight of {v:0.98} kg, which is extrapolation.
  intercept | ok | It's where the line starts, about {v:1524} grams of weaning weight if birth weight, litter size and age were all zero and no creep feed was given. It is close to the mean birth weight but I think that's a coincidence, since you can't be born into a litter of zero.
  predict bwt=1.5 nlit=10 age_d=21 creep=1 | ok | 1.524 + 2.763 - 1.263 + 3.480 + 0.291 = {v:6.80} kg
  predict bwt=1.5 nlit=10 age_d=21 creep=1 | wrong_value | 1.524 + 1.842(1.5) + 0.1263(10) + 0.1657(21) + 0.2914 = {v:9.32} kg, a nice big piglet
  predict bwt=1.5 nlit=10 age_d=21 creep=1 | missing_units | {v:6.795}
  predict bwt=1.2 nlit=14 age_d=28 creep=0 | ok | I'd expect it to weigh around {v:6.6} kilos at four weeks.
  predict bwt=1.2 nlit=14 age_d=28 creep=0 | wrong_units | wwt-hat = {v:6.61} lbs
  predict bwt=1.2 nlit=14 age_d=28 creep=0 | wrong_value | Plugging in gives 2.2104 − 1.7682 + 4.6396, and the creep term drops out because it's zero. The predicted weaning weight is {v:5.08} kg.
  model | ok | wwt = β0 + β1 bwt + β2 nlit + β3 age_d + β4 creep + ε
  model | missing_error_term | Weaning weight = B0 + B1(birth weight) + B2(litter size) + B3(weaning age) + B4(creep)
  equation | ok | $\widehat{wwt} = 1.524 + 1.842\,bwt - 0.1263\,nlit + 0.1657\,age_d + 0.2914\,creep$
  equation | wrong_direction | wwt = 1.524 + 1.842bwt + 0.1263nlit + 0.1657age_d + 0.2914creep
  equation | wrong_variable | predicted weaning wt = 1.524 + 1.842*birth wt - 0.1263*litter size + 0.1657*age
