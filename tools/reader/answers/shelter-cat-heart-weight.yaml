formula: Hwt ~ Bwt + age + Sex
n: 132
r_squared: 0.631
variables:
  Hwt: {label: heart weight, unit: grams, mean: 10.6, sd: 2.4}
  Bwt: {label: body weight, unit: kilograms, mean: 2.7, sd: 0.48}
  age: {label: age, unit: months, mean: 54, sd: 30}
  Sex: {label: sex, levels: {F: female, M: male}}
estimates:
  Intercept: {estimate: 0.5183, std_error: 0.764}
  Bwt: {estimate: 3.847, std_error: 0.306}
  age: {estimate: -0.01062, std_error: 0.00437}
  "Sex[M]": {estimate: 0.4135, std_error: 0.312}
answers: |
  slope Bwt | ok | If Tom weighs {s:1} kg more than Felix and they're the same age and sex, Tom's heart should be about {v:3.85} g heavier.
  slope Bwt | ok | Hwt +{v:3.85} g per kg of Bwt, age & Sex fixed
  slope Bwt | ok | A cat that's {s:half} a kilo lighter than another of the same age and sex has {v:1.9} grams less heart.
  slope Bwt | wrong_units | When Bwt goes up {s:1} kg, Hwt goes up {v:3.847} kg, holding age and sex constant.
  slope Bwt | missing_hold_constant | Bigger cats have bigger hearts, which you'd expect as there is more cat to pump the blood round. The slope tells us how much bigger: on average it is {v:3.847} grams more for each additional kilogram. The p-value is < {p:2e-16} so this is definitely not a fluke.
  slope Bwt | swapped_variables | A cat whose heart is {s:1} g heavier weighs {v:3.85} kg more, for the same age and sex.
  slope Bwt | wrong_value | Let's say we have two female cats who are both four years old. One of them weighs {s:2.5} kg and her sister weighs {s:3} kg. Since everything else about them is the same, the regression predicts that the heavier sister's heart will weigh {v:3.847} g more than the lighter one's.
  slope Bwt | ok | every {s:100} g of cat comes with {v:0.38} g more heart, other things being equal
  slope Bwt | missing_units | Holding age and Sex constant, it increases by {v:3.847} for each {s:one} increase in Bwt.
  slope Bwt | wrong_direction | Same age, same sex, {s:1} kg skinnier: heart is {v:3.85} g heavier.
  slope Bwt | ok | I did it with two pretend cats, both male and 48 months. At {s:3} kg the equation gives 11.96 and at {s:2} kg it gives 8.12. So the small one's ticker is {v:3.85} g lighter, and you get this same difference per kilo whichever age and sex you choose, so long as it's the same for both.
  slope Bwt | wrong_units missing_hold_constant | {v:3.85} grams more per pound of cat
  slope Bwt | missing_units missing_hold_constant | Bwt up {s:1} Hwt up {v:3.8}
  slope Bwt | ok | For cats with same age and same sex, {s:one} kilo plus in the body give {v:3,85} grammes plus in the heart.
  slope Bwt | false_claim | Controlling for age and sex, each kg adds {v:3.85} g to the heart, so the heart makes up 3.85% of a cat's body weight.
  slope Bwt | ok | The {s:2} kg cat is predicted {v:7.7} g below the {s:4} kg cat in Hwt, provided that they don't differ in age or Sex.
  slope age | ok | A cat {s:one} year older than another with the same Bwt and Sex is expected to have a heart {v:0.127} g lighter.
  slope age | wrong_units | For each additional year of age, Hwt decreases by {v:0.01062} g, holding body weight and sex constant.
  slope age | ok | the younger one has {v:0.011} g more heart per month of age gap (same weight, same sex)
  slope age | missing_hold_constant | It shrinks by about {v:0.0106} grams a month.
  slope age | wrong_direction | Take a young cat of {s:12} months and an old cat of {s:112} months that happen to weigh the same and are both male. The gap is a hundred months, so we just move the decimal point two places. The young cat's heart is predicted to be {v:1.06} grams lighter than the old cat's.
  slope age | ok | {v:10.6} mg less per month, adjusting for Bwt and Sex
  slope age | wrong_value | Comparing cats of equal weight and sex, the one that's {s:10} months younger has {v:1.06} g more heart.
  slope age | ok | The coefficient is −0.01062 (p = {p:0.016}). Between a {s:24}-month-old and an {s:84}-month-old of the same sex and body weight, we'd expect the older to have {v:0.64} g less heart. I don't think it means one cat's heart actually shrinks, since each was only measured once. Maybe older cats carry more of their weight as fat.
  slope age | wrong_variable | Cats lose {v:0.0106} kg of body weight for each month they get older, all else equal.
  slope age | missing_units | {s:one} month older means Hwt is {v:0.0106} lower when the other two stay put
  slope age | ok | Go back {s:six} months in age, keep size and sex the same, and predicted Hwt rises {v:0.064} g.
  slope age | contradiction | Per month, with Bwt and Sex constant, the heart gets {v:0.0106} g lighter. Or it might be {v:0.106} g lighter, one of those.
  slope age | wrong_direction missing_hold_constant | hearts grow {v:0.011} g each month
  slope Sex[M] | ok | A tom's heart is {v:0.41} g heavier than a queen's at the same weight and age.
  slope Sex[M] | ok | girls {v:0.41} g below boys, Bwt and age held constant
  slope Sex[M] | reference_missing | Being male adds {v:0.4135} grams, controlling for the other variables.
  slope Sex[M] | wrong_direction | If a brother and sister from the same litter weigh the same, hers is predicted to be {v:0.41} g heavier than his.
  slope Sex[M] | ok | R made F the baseline so SexM is the male minus female gap. Picture a boy cat and a girl cat that weigh exactly the same and were born on the same day. Her heart would be about {v:0.41} grams lighter than his. It isn't significant, so most of the raw difference between the sexes is probably just males being bigger.
  slope Sex[M] | missing_hold_constant | Females have {v:0.41} g less than males on average.
  slope Sex[M] | wrong_value | Males have hearts {v:0.93} g heavier than females of the same age and weight (0.5183 + 0.4135).
  slope Sex[M] | wrong_units | M is {v:41}% higher than F in heart weight, other things equal
  slope Sex[M] | ok | Changing Sex from M to F with nothing else altered lowers the fitted Hwt by {v:0.4135} g.
  slope Sex[M] | reference_missing missing_hold_constant | SexM: {v:0.41} grams heavier
  slope Sex[M] | ok | Males have 0.31, sorry that's the SE, {v:0.41} g more heart than females who are equally heavy and equally old.
  slope Sex[M] | off_topic | Sex is categorical so it doesn't have a slope that can be interpreted here, I skipped it
  slope Bwt | missing_hold_constant | the thinner cat has {v:3.8} g less heart for each kilo it's thinner by
  significance Bwt | ok | H0: β1 = 0, Ha: β1 ≠ 0, t = {t:12.57}, p < {p:0.001}. Reject, size predicts Hwt.
  significance Bwt | missing_hypotheses | t={t:12.6}, massively significant
  significance Bwt | ok | Suppose heavy and light cats of the same age and sex really had the same hearts on average (that's H0, and H1 is that they don't). Then getting a slope {t:12.6} standard errors from zero would be almost impossible, p < {p:0.0001}. So I reject H0 and conclude that body weight is a significant predictor.
  significance Bwt | wrong_hypotheses | H0: mean Bwt = mean Hwt, H1: they're different. p<{p:0.001}, reject.
  significance Bwt | missing_evidence | Null: Bwt's slope is 0. Alternative: it's not 0. Conclusion: reject the null.
  significance age | ok | H0: β_age=0, H1: β_age≠0. p = {p:0.016} < 0.05 so it's significant, even if small.
  significance age alpha=0.01 | ok | H0 no age effect / H1 age effect / t = {t:-2.43}, crit 2.61 / fail to reject at 1%
  significance age alpha=0.01 | wrong_decision missing_hypotheses | It's got a star (p = {p:0.016}) so yes significant
  significance age | p_value_misread | The hypotheses are H0: β2 = 0 and H1: β2 ≠ 0. R reports a p-value of {p:0.016}, so we reject H0 at the 5% level. The p-value tells us that only 1.6% of the cats have a heart weight that isn't affected by how old they are, so age matters for nearly all of them.
  significance age | missing_hypotheses | Since {p:0,016} < 0,05 the age is significative.
  significance Sex[M] | ok | H0: toms and queens have equal mean Hwt at a given weight and age. H1: they don't. p = {p:0.19}, no significant difference.
  significance Sex[M] | accepts_null | H0: β3 = 0; H1: β3 ≠ 0. t = {t:1.33}, p = {p:0.19}. We can't reject, which proves that a male and a female of the same size have the same heart weight.
  significance Sex[M] | wrong_decision | null β3=0 alt β3≠0. the estimate 0.41 is bigger than its SE, t={t:1.33}>1, so reject, sex is significant
  significance Sex[M] | ok | I'd have guessed that males would differ, but testing β3 = 0 against β3 ≠ 0 gives t = 0.4135/0.312 = {t:1.33} and p = {p:0.187}. That's above 0.05, so we retain the null for now. It doesn't show that they're the same, just that 132 cats weren't enough to show a difference.
  significance Sex[M] | missing_hypotheses missing_evidence | Sex isn't significant here
  significance age | ok | null: true slope zero; alternative: not zero. Interval is {b:-0.019} to {b:-0.0020}, all negative, so reject null
  joint | ok | H0: β1=β2=β3=0; H1: at least one isn't 0. F(3,128) = {t:73.0}, p < {p:0.001}, reject H0.
  joint | ok | We want to know if weight, age and sex together beat just using the mean heart weight for every cat. Null is that all three slopes are zero and the alternative is that one or more isn't. With F = {t:72.96} and p < {p:2.2e-16} we reject, so at least one of them is useful.
  joint | all_significant | Null all three zero, alt at least one not. F={t:73}, reject, hence Bwt, age and Sex are all significant.
  joint | missing_hypotheses | the F test p is < {p:0.001}, so the model works better than nothing
  joint | wrong_hypotheses | H0: β1 = β2 = β3, H1: the slopes are not all equal to each other. F = {t:73}, p < {p:0.001}, reject.
  joint | missing_evidence | H0: none of them matter. H1: at least one matters. I reject H0.
  joint | wrong_value | H0: all slopes zero, H1: not all zero. F = 0.631/0.369 = {t:1.71}, p < {p:0.001}, so reject.
  joint alpha=0.01 | ok | all slopes 0 (H0) vs some slope not 0 (H1), F {t:73} > 3.94, significant at 1%
  interval Bwt | ok | We're 95% confident that, among all cats, an extra kilo goes with {b:3.24} to {b:4.45} g more heart.
  interval Bwt | interval_misread | 95% of cats have hearts weighing between {b:3.24} and {b:4.45} grams.
  interval Bwt | missing_units | 95% sure the true slope's between {b:3.24} and {b:4.45}
  interval Bwt | ok | The t multiplier for 128 df is 1.979, so the margin is 0.605. For two cats of the same age and sex that are {s:1} kg apart, I'm 95% confident that the lighter one's heart is, on average in the population, between {b:3.24} g and {b:4.45} g smaller.
  interval age | ok | Per year ({s:12} months) the true drop is {b:0.024} to {b:0.23} g, with 95% confidence.
  interval age | wrong_units | I am 95% confident that the real decrease is between {b:0.0020} and {b:0.0193} grams per year of age.
  interval age | ok | 95% CI for the population slope: {b:-0.0193} to {b:-0.00197} g per month, so we're that confident it's in there
  interval Sex[M] | ok | With 95% confidence, females truly have anything from {b:1.03} g less to {b:0.20} g more heart than similar males.
  interval Sex[M] | wrong_direction | The output gave me -0.204 and 1.031 for SexM. I take this to mean that we are 95% confident the true mean for males is somewhere between {b:1.03} grams lower and {b:0.20} grams higher than for females, once body weight and age have been controlled for.
  interval Sex[M] | wrong_value | true male minus female gap is {b:0.10} to {b:0.73} g, 95% confident
  r_squared | ok | Bwt, age and Sex explain {v:63.1}% of the variation in Hwt.
  r_squared | r_squared_misread | {v:63}% of a cat's heart weight comes from its body weight, age and sex and the other {u:37}% of the heart is genetic.
  r_squared | ok | {v:63}% of why hearts vary in weight between cats is captured by the model
  r_squared | wrong_variable | {v:63.1}% of the variability in Bwt is accounted for.
  r_squared | ok | R-squared is 0.631. Even cats with the same size, age and sex don't all have the same heart, and that leftover scatter is {u:36.9}% of the total variance in heart weight. The regression explains the remaining {v:63.1}%, which I'd call a moderately good fit.
  r_squared | r_squared_misread | We can be {v:63.1}% confident that there's a relationship.
  r_squared | ok | share of Hwt variance explained = {v:0.63}
  r_squared | off_topic | goodness of fit, between 0 and 1, SSE, SST
  compare Bwt age | ok | Bwt by a mile, {z:0.77} against {z:-0.13} when standardized.
  compare Bwt age | raw_coefficient_comparison | weight because 3.847 is way more than 0.01062
  compare Bwt age | ok | Kilos and months can't be compared directly. A cat one SD heavier than average (0.48 kg) has {z:1.85} g more heart, and a cat one SD older (30 months) has {z:0.32} g less. So if you wanted to guess a cat's heart you'd be far better off weighing it than asking its age.
  compare Bwt age | p_value_as_importance | Body weight has the larger effect, as shown by its much smaller p-value.
  compare Bwt age | missing_evidence | size matters more than age
  compare Bwt age | wrong_decision | To make them comparable I thought about the range of each. Age runs over a hundred months or more, whereas the cats only differ by a kilo or two, so over a whole lifetime age ends up being the more important predictor of Hwt.
  compare Bwt age | ok | Age is the weaker. One SD of it moves Hwt {z:0.13} SD, one SD of the other moves it {z:0.77} SD.
  compare Bwt age | wrong_value | Standardised betas are {z:1.85} SDs of Hwt for Bwt and {z:-0.32} SDs of Hwt for age, so Bwt.
  compare Bwt age | ok | lm(scale(Hwt) ~ scale(Bwt) + scale(age) + Sex) gave {z:0.769} and {z:-0.133}, so the first one, body weight
  intercept | ok | A newborn (age 0) female weighing 0 kg would have a {v:0.52} g heart. Not a real cat.
  intercept | missing_units | Hwt is {v:0.5183} for Bwt = 0, age = 0, Sex = F
  intercept | wrong_variable | {v:0.518} g is the expected heart of a male cat with zero weight and zero age.
  intercept | ok | With all of the predictors at zero, which for Sex means a female, the line gives {v:0.5183} grams. Logically it ought to be nothing, since no cat means no heart, and in fact the intercept isn't significantly different from zero so that's fine.
  intercept | wrong_units | heart = {v:0.52} kg when everything else is 0
  intercept | ok | predicted {v:518} mg at zero on every x
  predict Bwt=3 age=48 Sex=M | ok | His heart: 0.5183 + 11.541 − 0.510 + 0.4135 = {v:11.96} g
  predict Bwt=3 age=48 Sex=M | wrong_value | 48 months is 4 years, so 0.5183 + 3.847(3) - 0.01062(4) + 0.4135 = {v:12.43} grams. He is a bit heavier than the average cat in the data and he's male so it makes sense that this comes out above the mean of 10.6.
  predict Bwt=3 age=48 Sex=M | ok | about {v:twelve} grams
  predict Bwt=2.2 age=24 Sex=F | missing_units | hers would be {v:8.73}
  predict Bwt=2.2 age=24 Sex=F | ok | She's the reference sex so nothing is added for that. 0.5183 + 8.463 - 0.255 gives {v:8.7} g.
  predict Bwt=2.2 age=24 Sex=F | wrong_value | {v:9.14} g
  model | ok | Hwt = α + β1 Bwt + β2 age + β3 Male + error, where Male = 1 for toms
  model | missing_error_term | Hwt = β0 + β1Bwt + β2age + β3SexM
  equation | ok | Hwt^ = 0.5183 + 3.847 Bwt - 0.01062 age + 0.4135 SexM
  equation | swapped_variables | Bwt = 0.5183 + 3.847 Hwt - 0.01062 age + 0.4135 SexM
  equation | ok | heart ≈ 0.52 + 3.85×body − 0.011×months + 0.41×(1 if male)
