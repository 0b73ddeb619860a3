formula: log(brain) ~ log(bwt) + gest + litter + prim
n: 74
r_squared: 0.943
variables:
  brain: {label: brain weight, unit: grams, mean: 210, sd: 480}
  bwt: {label: body weight, unit: kilograms, mean: 105, sd: 330}
  gest: {label: gestation period, unit: days, mean: 150, sd: 110}
  litter: {label: litter size, unit: offspring, mean: 2.4, sd: 1.7}
  prim: {label: taxonomic group, levels: {0: non-primates, 1: primates}, mean: 0.24, sd: 0.43}
estimates:
  Intercept: {estimate: 2.037, std_error: 0.196}
  log(bwt): {estimate: 0.6284, std_error: 0.0337}
  gest: {estimate: 0.001873, std_error: 0.00081}
  litter: {estimate: -0.06152, std_error: 0.0418}
  prim: {estimate: 0.5746, std_error: 0.139}
answers: |
  slope log(bwt) | ok | An animal {s:1}% heavier than another has a brain about {v:0.63}% heavier, if gest, litter and prim are the same.
  slope log(bwt) | ok | Take two species from the same group with equal pregnancies and litters, one weighing {s:10} kg and one weighing {s:20} kg. 2^0.6284 = 1.546, so the big one's brain is predicted to be {v:55}% heavier. It's not double, meaning brains don't keep up with bodies and that's why a mouse has more brain for its size than an elephant.
  slope log(bwt) | log_misread | Each extra kg of bwt adds {v:0.6284} g of brain, others held constant.
  slope log(bwt) | missing_hold_constant | elasticity: {s:1}% body → {v:0.63}% brain, both up
  slope log(bwt) | ok | shrink the body {s:1}% and the brain shrinks {v:0.63}%, all else equal
  slope log(bwt) | log_misread | Both sides are logged so we talk in percentages. If species A is {s:1}% bigger in the body than species B, and they don't differ in gestation, litter size or whether they're primates, then we'd expect A's brain to be {v:62.84}% bigger than B's. This is a very strong relationship as the t value also shows.
  slope log(bwt) | swapped_variables | A {s:1}% bigger brain goes with a {v:0.63}% bigger body when the other variables are fixed.
  slope log(bwt) | ok | log(brain) increases by {v:0.628} per {s:1} unit of log(bwt), controlling for the other three
  slope log(bwt) | ok | {s:10}% more body mass, roughly {v:6.2}% more brain mass (1.1^0.6284), with the rest kept the same.
  slope log(bwt) | wrong_direction | Holding the others constant, the species that weighs {s:1}% less has {v:0.63}% more brain.
  slope log(bwt) | log_misread missing_hold_constant | for {s:1}% more weight it gains {v:0.0063} grams
  slope log(bwt) | missing_hold_constant | I remember from biology that this is called allometric scaling and that it's supposed to be around two thirds. We got close to that. A mammal that is {s:1} percent lighter than another one tends to have a brain that is {v:0.63} percent lighter, on average.
  slope log(bwt) | ok | A beast {s:ten} times as heavy as an otherwise similar one has {v:4.25} times the brain.
  slope gest | ok | +{v:0.19}% brain per extra day in the womb, other predictors fixed
  slope gest | ok | Compare two mammals with the same body size, litter size and group, where one is pregnant for {s:100} days and the other for {s:200}. exp(0.1873) = 1.206, so the slow one has about {v:20.6}% more brain. I suppose it takes time to grow one.
  slope gest | log_misread | {s:One} more day of gest means {v:0.001873} grams more brain, keeping everything else constant.
  slope gest | log_misread | With bwt, litter and prim the same, each day of pregnancy increases brain weight by {v:0.0019}%.
  slope gest | missing_hold_constant | Species born {s:10} days sooner have brains about {v:1.9}% lighter.
  slope gest | wrong_units | Every additional week of gestation is associated with a {v:0.187}% heavier brain, ceteris paribus.
  slope gest | ok | If the pregnancy is {s:30} days more short, the brain is around {v:5,5} % more small, for animals equal in the other variables.
  slope gest | ok | log brain goes up {v:0.00187} a day holding the rest
  slope gest | log_misread | A {s:1}% longer gestation gives a {v:0.001873}% larger brain when the other variables are controlled for.
  slope gest | missing_hold_constant | the longer they carry the baby the bigger the brain, {v:0.19} percent for each day
  slope litter | ok | A species that has twins is predicted to have a brain {v:6}% lighter than one that has single babies, at the same bwt, gest and prim.
  slope litter | ok | {s:one} fewer pup per litter → brain {v:6.3}% bigger, others constant
  slope litter | wrong_direction | Imagine two kinds of animal that weigh the same, have the same length of pregnancy and are both non-primates. The first has {s:3} young at a time and the second has {s:4}. The model predicts that the first will have a brain about {v:6}% smaller than the second, although this isn't significant.
  slope litter | missing_hold_constant | {v:6.2}% less brain for each extra baby
  slope litter | log_misread missing_hold_constant | each additional offspring takes {v:0.06} g off it
  slope litter | ok | 100(e^-0.06152 − 1) = −5.97. So there's a sort of quantity versus quality trade off, where each extra baby in the litter goes with a {v:5.97}% lighter brain once you adjust for body weight, gestation and being a primate. The evidence is weak (p = {p:0.15}) and it could be chance.
  slope litter | wrong_variable | Holding the other variables fixed, {s:one} more offspring per litter lowers body weight by about {v:6}%.
  slope litter | wrong_value | Going from a litter of {s:2} to a litter of {s:6}, nothing else changing, cuts the brain by {v:6}%.
  slope prim | ok | A monkey has about {v:78}% more brain than a non-primate of the same weight, gestation and litter size.
  slope prim | ok | e^0.5746 = 1.776, and 1/1.776 = 0.563. So turning it round, a non-primate's brain is {v:44}% lighter than the brain of a primate that matches it on the other variables. You can't just reuse the 78 when you go the other way, which I got wrong on the last homework.
  slope prim | reference_missing | Primates have {v:77.6}% heavier brains, all else equal.
  slope prim | log_misread | primates' brains weigh {v:0.57} grams more than non primates with the same bwt gest and litter
  slope prim | wrong_direction | Other things equal, non-primates have brains {v:1.78} times as heavy as primates.
  slope prim | ok | prim=1 is {v:1.78}× prim=0 in brain weight, rest held fixed
  slope prim | missing_hold_constant | Apes and monkeys are {v:0.575} higher in log(brain) than the other mammals.
  slope prim | wrong_value | Since exp(0.5746) = 1.776, a primate's brain is {v:78}% heavier than a comparable non-primate's, controlling for body size, gestation and litter. Or equivalently, if you start from the primate, the non-primate's brain is {v:78}% lighter, so it has less than a quarter as much.
  slope prim | reference_missing missing_hold_constant | they get a {v:78}% bigger brain for being primates
  slope prim | ok | Using the 100×b rule, primates are roughly {v:57}% above non-primates in brain size, holding the other predictors constant.
  slope gest | off_topic | ran out of time sorry
  significance log(bwt) | ok | H0: β1=0, H1: β1≠0. t = {t:18.6}, p < {p:2e-16}. Reject. Bigger animals, bigger brains.
  significance log(bwt) | missing_hypotheses | obviously significant with a t of {t:18.65}
  significance log(bwt) | missing_evidence | The null (no link between body and brain) is rejected for the alternative (a link).
  significance log(bwt) | p_value_misread | H0: slope = 0, H1: slope ≠ 0. p < {p:0.001}, reject. The p-value says the model is wrong for fewer than 0.1% of species.
  significance gest | ok | H0: β_gest = 0⏎Ha: β_gest ≠ 0⏎t = 0.001873/0.00081 = {t:2.31}, df = 69, p = {p:0.024}⏎The coefficient looks tiny but that is only because a day is a short time. Since p < 0.05 I reject H0 and conclude that pregnancy length tells us something about brain size beyond what body weight does.
  significance gest alpha=0.01 | ok | null zero slope, alt nonzero slope; p = {p:.024} misses the .01 cutoff so not significant
  significance gest alpha=0.01 | accepts_null | H0: β2=0 vs H1: β2≠0. {p:0.024} > 0.01, thus H0 is confirmed and gestation is unrelated to brain weight.
  significance gest | wrong_decision | H0: β2 = 0, H1: β2 ≠ 0. The p-value is {p:0.024} which is under 0.05, therefore do not reject. Not significant.
  significance gest | missing_hypotheses | Yes at 5%, p={p:0.024}.
  significance litter | ok | H0: number of babies has no effect given the rest. H1: it has some effect. p = {p:0.15}, so we fail to reject.
  significance litter | ok | For litter the null hypothesis is a true coefficient of zero and the alternative is two sided, not zero. The t of {t:-1.47} doesn't reach ±1.995, so it's not significant at 5%. It's probably correlated with gest (small animals breed fast and often), which would make it hard to separate them.
  significance litter | wrong_decision | H0 β3=0 H1 β3≠0, p is {p:0.15} > 0.05, reject H0, litter matters
  significance litter | missing_hypotheses missing_evidence | fail to reject, litter not significant
  significance prim | ok | H0: primates and the rest don't differ, other things equal; H1: they do. t={t:4.13}, p={p:0.0001}. They differ significantly.
  significance prim | wrong_hypotheses | Because the outcome is logged, H0: β4 = 1 and H1: β4 ≠ 1. The table gives t = {t:4.13} and p < {p:0.001}, which is less than 0.05, so we reject the null and can say that being a primate makes a significant difference to brain weight.
  significance prim | ok | $H_0: \beta_{prim}=0$ vs $H_a: \beta_{prim}\ne 0$; $p<{p:0.001}<\alpha$, so reject.
  joint | ok | H0: all four slopes are 0, H1: at least one isn't. F = {t:285}, p ≈ 0 → reject.
  joint | ok | The null hypothesis is that knowing an animal's weight, gestation, litter and group is no help at all in predicting log brain (every slope zero). The alternative is that at least one helps. F(4, 69) = {t:285.4} with p < {p:2.2e-16}, so the null is rejected, mostly thanks to bwt I imagine.
  joint | all_significant | H0: β1=β2=β3=β4=0; Ha: at least one ≠ 0. F={t:285}, p<{p:.001}. Reject, so all 4 of them are significant predictors.
  joint | missing_hypotheses | F-statistic: {t:285.4} on 4 and 69 DF, p-value: < {p:2.2e-16} so yes significant overall
  joint | wrong_hypotheses | H0: β0 = 0, H1: β0 ≠ 0. F = {t:285}, p < {p:0.001}, reject, the model is significant.
  joint | missing_hypotheses missing_evidence | taken together they're highly significant
  joint | contradiction | H0: no slopes differ from 0. H1: one or more do. p < {p:0.001} so we reject H0, and conclude that none of the predictors is related to brain size.
  joint | ok | Null: true R² is zero. Alt: it's above zero, so some predictor works. F of {t:285} vs critical 2.5, reject null
  interval log(bwt) | ok | 95% confident that in the population a {s:1}% heavier body means a {b:0.56}% to {b:0.70}% heavier brain.
  interval log(bwt) | log_misread | We are 95% confident that the true gain is {b:0.56} to {b:0.70} grams of brain per kilo.
  interval log(bwt) | ok | 0.6284 ± 1.995 × 0.0337. I'm 95% confident the true elasticity of brain with respect to body weight is between {b:0.561} and {b:0.696}. The textbook value of 2/3 is inside this and 3/4 is not, so our data side with the older theory.
  interval log(bwt) | interval_misread | 95% of mammals have a brain that grows {b:0.56}% to {b:0.70}% for each {s:1}% of body
  interval prim | ok | With 95% confidence, primates truly have between {b:35}% and {b:134}% more brain than comparable non-primates.
  interval prim | log_misread | The limits are 0.297 and 0.852 and I exponentiated them to undo the log. So we can be 95% confident that in the population a primate's brain is between {b:1.35} and {b:2.34} grams heavier than the brain of a non-primate with the same body weight, gestation and litter size.
  interval gest | ok | true effect of a day is {b:0.026}% to {b:0.35}% more brain, 95% confidence
  interval gest | wrong_value | We're 95% confident that each day of gest really adds between {b:0.11}% and {b:0.27}% to brain weight.
  interval litter | ok | I am 95% confident the real effect of {s:one} more baby is between a {b:13.5}% smaller and a {b:2.2}% larger brain.
  interval litter | ok | 95% confident that the population coefficient is from {b:-0.145} to {b:0.022} in log(brain) per offspring
  r_squared | ok | {v:94.3}% of the variation in log(brain) is explained by the model.
  r_squared | ok | This is the highest R² we've had all term. The four predictors explain {v:94}% of the variance in logged brain weight across the 74 species. I think it's so high because the animals go all the way from shrews to elephants, so there's a huge amount of variation that size alone picks up.
  r_squared | r_squared_misread | predictions are {v:94.3}% accurate
  r_squared | wrong_variable | The model explains {v:94.3}% of the variation in log body weight.
  r_squared | ok | On the log scale only {u:5.7}% of the variability in brain size is not accounted for by the predictors.
  r_squared | r_squared_misread | A {s:1}% increase in the predictors leads to a {v:0.943}% increase in brain.
  r_squared | ok | they explain {v:0.943} of var(ln brain)
  r_squared | wrong_value | Taking the square root, {v:97.1}% of the variation in log brain weight is explained by the four variables.
  r_squared | false_claim | {v:94.3}% of the variance in log(brain) is explained, which guarantees that the residuals are normal and the model is correctly specified.
  intercept | ok | A 1 kg non-primate with gest and litter of 0 would have a brain of e^2.037 = {v:7.67} g.
  intercept | log_misread | When all the predictors are zero the brain weighs {v:2.037} grams.
  intercept | ok | log(brain) = {v:2.037} when log(bwt), gest, litter and prim are all 0
  intercept | missing_units | exp(2.037) = {v:7.67} is the brain you'd predict with every term in the equation at zero
  intercept | log_misread | Back-transforming gives {v:7.67} grams. This is the predicted brain weight for a non-primate that weighs 0 kg, has a gestation of 0 days and has no offspring. An animal with a brain and no body doesn't make sense so the intercept has no biological meaning.
  intercept | ok | About {v:7.7} grams, for a one-kilo animal (so its log is 0) that isn't a primate, is pregnant for zero days and has zero babies. Such a species would die out pretty fast, so this is only an anchor for the equation and not a real prediction.
  intercept | wrong_units | with all terms zero, predicted brain is {v:7.67} kg
  predict bwt=10 gest=180 litter=1 prim=1 | ok | 2.037+1.447+0.337−0.062+0.575 = 4.334, exp → {v:76.3} g
  predict bwt=10 gest=180 litter=1 prim=1 | log_misread | Its brain should weigh {v:4.33} grams.
  predict bwt=10 gest=180 litter=1 prim=1 | missing_units | e^4.334 = {v:76.3}
  predict bwt=10 gest=180 litter=1 prim=1 | ok | This sounds like some kind of monkey. First ln(10) = 2.303, then putting everything into the equation gives 4.334. That is still a log so it has to be exponentiated, and the brain comes out at roughly {v:76} grams, or a bit under 1% of its body.
  predict bwt=50 gest=120 litter=4 prim=0 | log_misread | log brain = 4.474 so brain = 10^4.474 = {v:29,800} g
  predict bwt=50 gest=120 litter=4 prim=0 | ok | about {v:88} grams
  predict bwt=50 gest=120 litter=4 prim=0 | wrong_value | 2.037 + 2.458 + 0.225 + 0.246 = 4.966, so e to that is {v:143.5} g
  predict bwt=50 gest=120 litter=4 prim=0 | missing_units | the log is 4.474 so its brain is {v:87.7}
  model | ok | ln(brain) = β0 + β1 ln(bwt) + β2 gest + β3 litter + β4 prim + ε
  model | log_misread | brain = β0 + β1·bwt + β2·gest + β3·litter + β4·prim + ε
  model | missing_error_term | log brain = a + b1 log bwt + b2 gest + b3 litter + b4 prim
  equation | ok | predicted log(brain) = 2.037 + 0.6284 log(bwt) + 0.001873 gest - 0.06152 litter + 0.5746 prim
  equation | log_misread | brain^ = 2.037 + 0.628 log(bwt) + 0.00187 gest - 0.0615 litter + 0.575 prim
  equation | ok | $\widehat{\ln brain} = 2.04 + 0.63\ln(body) + 0.0019\,gest - 0.062\,litter + 0.57\,primate$
