formula: bwt ~ gest + gain + mage + smoke
n: 150
r_squared: 0.387
variables:
  bwt: {label: birth weight, unit: grams, mean: 3300, sd: 520}
  gest: {label: length of pregnancy, unit: weeks, mean: 39, sd: 2}
  gain: {label: mother's weight gain, unit: pounds, mean: 30, sd: 12}
  mage: {label: mother's age, unit: years, mean: 28, sd: 6}
  smoke: {label: smoking status, levels: {0: nonsmokers, 1: smokers}, mean: 0.2, sd: 0.4}
estimates:
  Intercept: {estimate: -2214, std_error: 690}
  gest: {estimate: 132.6, std_error: 17.1}
  gain: {estimate: 7.843, std_error: 2.85}
  mage: {estimate: 5.371, std_error: 5.7}
  smoke: {estimate: -218.4, std_error: 85}
answers: |
  slope gest | ok | Each extra week of pregnancy adds about {v:133} grams to the baby, holding mom's weight gain, age and smoking constant.
  slope gest | ok | My second was {s:two} weeks late so I did it for that. 2 x 132.6 is {v:265} grams heavier than he would've been, everything else about me being the same. And I felt every one of those grams let me tell you.
  slope gest | ok | born {s:1} wk earlier = {v:132.6} g lighter, others equal
  slope gest | ok | I don't think in grams so I converted. One more week in the oven is about {v:4.7} ounces more baby, for moms with the same age, weight gain and smoking status.
  slope gest | ok | Birth weight is expected to be {v:0.133} kg higher for each additional week of gestation after controlling for the other variables. We covered this in my CNA class too.
  slope gest | ok | A {s:40} weeker vs a {s:37} weeker, all else the same, should be around {v:398} grams bigger I think
  slope gest | missing_hold_constant | The longer the baby stays in the bigger it gets, about {v:133} grams a week. That's why preemies are so tiny, my niece came at 32 weeks and she fit in my brother's hand practically, she's fine now, she's in second grade.
  slope gest | wrong_units | For each additional week the baby weighs {v:132.6} more pounds, holding the other variables constant.
  slope gest | wrong_units missing_hold_constant | baby gains {v:132.6} grams for every extra day of pregnancy
  slope gest | swapped_variables | All else equal, every {s:1} gram increase in birth weight makes the pregnancy {v:132.6} weeks longer. That can't be right but I don't know what else to put.
  slope gest | missing_units | Keeping the other predictors fixed, one more week raises birth weight by {v:132.6}.
  slope gest | wrong_value | Definitely {v:17.1} grams more per week, with gain, age and smoking held constant.
  slope gain | ok | For every pound the mother gains, the baby is about {v:7.8} grams heavier, given the same length of pregnancy, age and smoking.
  slope gain | ok | So mom puts on {s:10} more pounds and the baby only gets {v:78} grams of it?? Rude. That's with the weeks, her age and smoking not changing. I double checked because it's pounds on one side and grams on the other but I think that's just how the data is.
  slope gain | ok | {v:7.843} g of baby per lb of mom's gain, rest held constant
  slope gain | ok | When the mother is gain {s:one} pound more, her baby weights {v:7,84} grams more, if the other variables stay the same.
  slope gain | ok | moms who gain {s:5} lbs less have babies about {v:39} grams smaller, comparing moms who are alike on the other stuff
  slope gain | wrong_units | Each kilogram the mother gains adds {v:7.843} grams to the birth weight, all else equal.
  slope gain | missing_hold_constant | eating for two works a little, {v:7.8} grams more birthweight per pound gained
  slope gain | wrong_variable | Controlling for the others, every additional pound the father weighs means a baby that is {v:7.8} grams heavier.
  slope gain | wrong_direction | If the mom keeps the weight then the baby isn't getting it, so for each pound she gains the baby weighs {v:7.84} grams less, holding weeks, age and smoking constant.
  slope gain | missing_units missing_hold_constant | bwt goes up {v:7.84} when gain goes up {s:1}
  slope mage | ok | A mom who's {s:one} year older is predicted to have a baby {v:5.4} grams heavier, other things being equal. That's like a nickel.
  slope mage | ok | Took me a minute to realize mage is mother's age and not a wizard. Anyway a {s:35} year old compared to a {s:25} year old would have a baby about {v:54} grams bigger if pregnancy length, weight gain and smoking are the same, but p is {p:0.35} so don't read much into it.
  slope mage | ok | +{v:5.37} grams/yr of maternal age, adjusting for the other 3
  slope mage | ok | Older moms don't have smaller babies in this model like I expected, it's actually {v:5.4} g more for each year, holding all other variables constant.
  slope mage | wrong_variable | For each year older the baby gets it gains {v:5.371} grams, holding everything else constant.
  slope mage | missing_hold_constant | I guess {v:5.4} grams heavier for each year older the mother is?
  slope mage | wrong_units | With the other variables fixed, birth weight goes up {v:5.371}% per year of the mother's age, so it pays to wait.
  slope mage | off_topic | I don't think it's anybody's business how old a woman is when she has kids
  slope mage | wrong_value missing_hold_constant | {s:ten} years older = {v:537} grams more baby
  slope smoke | ok | Babies of smokers weigh about {v:218} grams less than babies of nonsmokers, with pregnancy length, weight gain and age held constant.
  slope smoke | ok | My grandma smoked through all five pregnancies and says they all came out fine, but the model says a nonsmoker's baby is {v:218.4} grams heavier than a smoker's when the two moms match on everything else. Sorry grandma.
  slope smoke | ok | smoker vs non: {v:-218} g, all else equal
  slope smoke | ok | It's -218.4 so that's about {v:7.7} oz lighter if mom smokes compared to if she doesn't, controlling for the other variables.
  slope smoke | ok | Holding the others constant smokers babies are {v:218} grams heavier, I mean LIGHTER (can't erase in this box for some reason) than non smokers babies.
  slope smoke | ok | Estimated gap is {v:218} grams in favor of nonsmoking moms over smoking moms at the same gest, gain and mage (95% CI {b:50} to {b:386}).
  slope smoke | reference_missing | Smokers have babies that are {v:218} grams lighter, other variables held constant.
  slope smoke | wrong_variable | Every cigarette the mother smokes takes {v:218.4} grams off the baby's weight, all else equal. This should be on the pack.
  slope smoke | wrong_direction | Nonsmokers' babies come in {v:218} grams under smokers' babies after adjusting for weeks, weight gain and age.
  slope smoke | reference_missing missing_hold_constant missing_units | smoking = {v:218} lower birth weight
  slope smoke | contradiction | All else equal, smokers' babies weigh {v:218} grams less than nonsmokers', so the smokers have the heavier babies.
  significance gest | ok | H0: β1=0, Ha: β1≠0, t={t:7.75}, p<{p:.001}. Reject H0. How long you're pregnant is related to birth weight, I could have told you that for free.
  significance gest | missing_hypotheses | Significant. p is below {p:0.001} and that's under 0.05.
  significance gest | wrong_hypotheses | H0: the mean birth weight = 0. Ha: the mean birth weight ≠ 0. t = {t:7.75}, p < {p:.001}, reject, so gestation is significant.
  significance gain | ok | Null is that mom's weight gain has no effect on the baby's weight, alternative is it has some. p = {p:0.0067}, smaller than .05, so I reject the null.
  significance gain alpha=0.01 | ok | I had to line up the decimals on paper, .0067 vs .0100. Ok so p = {p:.0067} is smaller. That means reject H0: β2 = 0 in favor of Ha: β2 ≠ 0, and weight gain is significant even at the 1% level.
  significance gain alpha=0.01 | wrong_decision | H0: β2=0, Ha: β2≠0. p = {p:.0067} and 67 is bigger than 1 so it's over alpha. Fail to reject, not significant.
  significance gain | p_value_misread | H0 slope is 0, Ha slope isn't 0. p={p:0.0067} so reject. There's a 99.33% chance the alternative hypothesis is true.
  significance mage | ok | H0: β3 = 0⏎Ha: β3 ≠ 0⏎t = {t:0.94}, p = {p:0.35}⏎Fail to reject since .35 > .05. Mom's age isn't significant.
  significance mage | ok | They called me a "geriatric pregnancy" at 36 so I'm happy to report this. Null: age is unrelated to birth weight given the other variables. Alternative: it's related. The p-value of {p:0.35} is way above 0.05, so there's not enough evidence to say age matters.
  significance mage | ok | slope=0 vs slope≠0. CI is {b:-5.9} to {b:16.6}, has 0 in it, cant reject
  significance mage | accepts_null missing_hypotheses | p = {p:.35} so we know for a fact the mother's age has no effect on birth weight.
  significance mage | wrong_decision | H0: β3=0, H1: β3≠0. t = {t:0.94} which is greater than 0.05, so reject the null. Age is significant.
  significance smoke | ok | Ho: no difference between smokers and nonsmokers, Ha: there is a difference. t = {t:-2.57}, p = {p:.011} < .05. Reject Ho. Don't smoke.
  significance smoke alpha=0.01 | ok | Ugh. H0: β4 = 0, H1: β4 ≠ 0, and p = {p:0.011} is a hair over 0.01, so technically I fail to reject. I still wouldn't tell a patient it's fine.
  significance smoke | missing_evidence | The null is smoking has no effect and the alternative is it does. Reject the null, it's significant.
  significance smoke | wrong_value | H0: β4=0 Ha: β4≠0, t = {t:-218.4}, p = {p:.011}, reject, smoking is significant
  joint | ok | H0: β1 = β2 = β3 = β4 = 0, Ha: at least one ≠ 0. F = {t:22.9}, p < {p:0.001}, reject. At least one of them predicts birth weight.
  joint | ok | This is the test for the whole shebang. Null, none of the four variables matter. Alternative, one or more does. The p is less than {p:.001} so under .05, and we reject the null and say the model is good for something, even if age isn't pulling its weight (pun intended).
  joint | ok | null = all slopes zero, alt = not all zero, F {t:22.9} beats the critical value 2.43, reject
  joint alpha=0.01 | ok | I think we reject? H0 is every slope is 0 and H1 is at least one isn't, and p < {p:.001} is less than .01. Yes reject, overall significant.
  joint | all_significant | H0: all slopes 0. H1: at least one not 0. F={t:22.9}, p<{p:.001}. Rejected, so each of the four predictors is significantly related to the baby's weight.
  joint | wrong_hypotheses | H0: at least one slope is zero. Ha: none of them are zero. F = {t:22.9} with p < {p:.001}, reject H0, model is significant.
  joint | missing_hypotheses | F(4,145) = {t:22.9}, p<{p:.001} → model is significant
  joint | off_topic | F test ANOVA degrees of freedom null alternative p value
  interval gest | ok | I am 95% confident that the true gain per extra week of pregnancy is between {b:99} and {b:166} grams.
  interval gest | interval_misread | 95% of babies put on between {b:98.8} and {b:166} grams each week, so if yours doesn't you should call the doctor.
  interval gest | missing_units | true slope is between {b:98.8} and {b:166.4}, 95% confident
  interval gain | ok | 7.843 give or take about 5.63. So for the whole population of births we're 95% confident each pound mom gains goes with {b:2.2} to {b:13.5} more grams of baby, other things equal. Kind of wide but at least it's all positive.
  interval gain | wrong_units | We are 95% confident the true effect of one more pound of weight gain is {b:2.2} to {b:13.5} ounces of birth weight.
  interval mage | ok | 95% confident the real effect of a year of mom's age is between {b:-5.9} and {b:+16.6} grams, so could be nothing
  interval mage | wrong_value | With 95% confidence the population slope is between {b:-0.33} and {b:11.07} grams per year.
  interval smoke | ok | We can be 95% confident that in the population smokers' babies average {b:50} to {b:386} grams less than nonsmokers' babies.
  interval smoke | ok | ({b:-386.4} g, {b:-50.4} g). I'm 95% sure the true smoking coefficient is in there. It's about the average difference, not any one baby, I remembered this time!
  interval smoke | wrong_direction | I'm 95% confident smokers' babies are truly between {b:50} and {b:386} grams heavier than nonsmokers'.
  r_squared | ok | {v:38.7}% of the variation in birth weight is explained by these four variables.
  r_squared | ok | Babies come in all sizes and our model only accounts for about {v:39}% of that variation. The other {u:61}% has to be genetics or something, like my husband's whole family were ten pounders and there's no column for that.
  r_squared | ok | explains {v:0.387} of the variance in bwt, not great not terrible
  r_squared | ok | I want to say it's the percent of the differences in the newborns' weights that the regression can explain, which is {v:38.7}.
  r_squared | r_squared_misread | {v:38.7}% of a baby's weight comes from these four things, so for a 3000 gram baby that's 1161 grams.
  r_squared | r_squared_misread | the model works for {v:39}% of the babies
  r_squared | wrong_value | The predictors explain {v:3.87}% of the variation in birth weight.
  r_squared | wrong_variable | Smoking alone accounts for {v:38.7} percent of the variation in birth weight, which is scary.
  compare gest gain | ok | Length of pregnancy. Standardized it's {z:0.51} and weight gain is only {z:0.18}.
  compare gest gain | ok | Weeks and pounds aren't the same thing so I used one standard deviation of each. 2 weeks gets you {z:265} grams and 12 pounds gets you {z:94} grams. So how long the pregnancy goes is the bigger deal, by almost three times.
  compare gest gain | raw_coefficient_comparison | Gestation obviously. 132.6 vs 7.843, just look at them.
  compare gest gain | missing_evidence | how many weeks matters more
  compare gest gain | p_value_as_importance | Pregnancy length has a stronger effect because it has three stars and gain only has two, lower p = more important.
  compare gain mage | ok | weight gain ({z:.18} SDs) over age ({z:.06} SDs)
  compare gain mage | ok | They look about the same at first, 7.8 and 5.4, but per SD it's {z:94} g for gain and {z:32} g for age so I'm going with mom's weight gain.
  compare gain mage | ok | I believe gain, since its standardized coefficient is the larger one, {z:0.181} compared to {z:0.062}. Please tell me that's right, I redid it three times.
  compare gain mage | wrong_decision swapped_variables | Mother's age is stronger, its standardized slope is {z:0.18} and weight gain's is {z:0.062}.
  intercept | ok | It says a nonsmoking mom who is 0 years old, gained 0 pounds and was pregnant 0 weeks has a baby weighing {v:-2214} grams. So many things wrong with that sentence. It's just there to anchor the line.
  intercept | ok | {v:-2,214} g when all predictors are zero (impossible obviously)
  intercept | ok | I thought it was a typo because how can a baby be negative, but I guess it's just the predicted birth weight with every variable at 0, about {v:-2.2} kg.
  intercept | wrong_direction | When all the x's are zero the baby weighs {v:2214} grams, which is small but possible.
  intercept | missing_units | With all four at zero, predicted birth weight is {v:-2214}.
  intercept | wrong_units | if everything is 0 the birth weight would be {v:-2214} pounds
  predict gest=40 gain=30 mage=25 smoke=0 | ok | -2214 + 5304 + 235.3 + 134.3 = {v:3459.6} grams
  predict gest=40 gain=30 mage=25 smoke=0 | ok | About {v:3,460} g. Nice healthy baby, pretty much what I weighed.
  predict gest=40 gain=30 mage=25 smoke=0 | wrong_value | 5304 + 235.29 + 134.28 = {v:5673.6} grams. That poor woman
  predict gest=37 gain=20 mage=30 smoke=1 | ok | She smokes so you take off the 218.4 at the end, and I get around {v:2.79} kilos.
  predict gest=37 gain=20 mage=30 smoke=1 | missing_units | {v:2792}
  predict gest=37 gain=20 mage=30 smoke=1 | wrong_value | the baby will weigh {v:3229} grams, I'm sure of it
  model | ok | birth weight = β0 + β1(weeks) + β2(weight gain) + β3(mom's age) + β4(smoker) + ε. No numbers because it's the population one, right?
  model | wrong_variable | bwt = β0 + β1 gest + β2 gain + β3 smoke + ε
  equation | ok | bwt hat = -2214 + 132.6 gest + 7.843 gain + 5.371 mage - 218.4 smoke
  equation | ok | I put the intercept last since it's negative: predicted weight = 132.6(gest) + 7.84(gain) + 5.37(mage) − 218.4(smoke) − 2214
  equation | wrong_value | bwt = -2214 + 13.26gest + 7.843gain + 5.371mage - 218.4smoke
