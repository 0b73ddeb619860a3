formula: bwt ~ gest + cigs + mbmi + primip
n: 128
r_squared: 0.412
variables:
  bwt: {label: birth weight, unit: grams, mean: 3320, sd: 510}
  gest: {label: gestational age, unit: weeks, mean: 39, sd: 1.8}
  cigs: {label: maternal smoking, unit: cigarettes per day, mean: 3, sd: 6}
  mbmi: {label: maternal BMI, unit: kg/m2, mean: 26, sd: 4.5}
  primip: {label: first birth, levels: {0: mothers who have given birth before, 1: first-time mothers}, mean: 0.44, sd: 0.5}
estimates:
  Intercept: {estimate: -2714, std_error: 795}
  gest: {estimate: 152.6, std_error: 19.7}
  cigs: {estimate: -18.43, std_error: 5.9}
  mbmi: {estimate: 7.512, std_error: 7.85}
  primip: {estimate: -163.8, std_error: 70.9}
answers: |
  slope gest | ok | I have worked as a midwife for nineteen years so this result does not surprise me at all. If we take two mothers who smoke the same amount, have the same BMI and are both on their first baby (or both not), and one carries {s:one} week longer, we would expect her baby to be about {v:153} grams heavier. This is why we try so hard not to induce early without good reason.
  slope gest | ok | +{v:152.6} g per wk, other predictors fixed
  slope gest | ok | The coefficient of gest is 152,6 and it has the positive sign. It wants to say that when the pregnancy is lasting {s:1} week more, the weight of the newborn is augmenting in mean of {v:152,6} grammes, with the condition that the cigarettes, the BMI and the parity are not changing. Sorry for my English, I hope it is understandable.
  slope gest | missing_hold_constant | The question asks us to interpret gestational age. Looking at the table, the estimate is 152.6 with a standard error of 19.7. In plain words, for every further week that the baby stays in the womb it weighs on average {v:152.6} grams more at delivery. I remember from my own pregnancies being told that the last month is mostly for putting on fat.
  slope gest | ok | A baby born at {s:37} weeks rather than {s:40} is predicted to be {v:458} g lighter (3 x 152.6), adjusting for smoking, maternal BMI and parity.
  slope gest | wrong_units | Holding the mother's smoking, BMI and parity constant, the model tells us that each additional day of gestation adds approximately {v:152.6} grams to the weight of the infant. This is a clinically important amount and it supports what we were taught on placement, namely that even a short delay in a threatened preterm labour is worth having.
  slope gest | swapped_variables | When the birth weight goes up by {s:1} gram the gestation goes up {v:152.6} weeks, holding the others constant
  slope gest | missing_units missing_hold_constant | one more week, bwt up {v:152.6}
  slope gest | ok | Keeping cigs, mbmi and primip the same, an extra fortnight in the womb means roughly {v:0.31} kg more baby.
  slope gest | wrong_value | According to the output, gestational age has positive influence on the weight of baby. More specifically, if the gestation is prolonged by {s:one} week while all remaining variables are kept in the same level, the baby will be heavier by {v:19.7} grams in average. Therefore the health worker should encourage the mother for reaching the full term.
  slope gest | false_claim | Each extra week goes with {v:153} g more birth weight when the other three variables are held constant. Because the coefficient is over 100, this also shows that the residuals are normally distributed, so we do not need to look at the plots.
  slope gest | off_topic | Gestational age is counted from the first day of the last menstrual period, although in my trust we now use the dating scan because it is more accurate. Term is from 37 weeks. I was not sure what else was wanted here as I missed the Tuesday session due to a shift swap.
  slope cigs | ok | For each additional cigarette the mother smokes per day, birth weight is {v:18.4} g lower on average, controlling for gestation, BMI and whether it is a first birth.
  slope cigs | ok | One cigarette is not very meaningful to me, since none of the women I see in clinic smoke only one, so I have multiplied up. A woman smoking {s:twenty} a day would be expected to have a baby about {v:369} grams lighter than a non-smoker with the same length of pregnancy, the same BMI and the same parity. That is 20 x 18.43. I hope it is acceptable to do it this way.
  slope cigs | wrong_direction | The estimate for maternal smoking is 18.43 and it is significant (p = {p:0.002}). We can interpret that, ceteris paribus, with every one cigarette more in the day, the weight of the child at the birth is increased by {v:18.43} grams. It was a little surprise for me but maybe the smoking mothers have also different diet.
  slope cigs | ok | cut down by {s:5} cigs a day → baby approx {v:92} g heavier, all else equal
  slope cigs | missing_hold_constant | every daily cigarette costs the baby {v:18} grams
  slope cigs | wrong_units missing_hold_constant | Each cigarette per day lowers the baby's weight by {v:18.43}%.
  slope cigs | missing_units | With gestational age, BMI and first birth held at fixed values, smoking {s:one} more cigarette per day is associated with a fall of {v:18.43} in the predicted birth weight. I believe the mechanism is carbon monoxide and narrowing of the placental vessels, but of course the regression by itself cannot tell us that.
  slope cigs | ok | **Interpretation:** Holding all other predictors constant, each additional cigarette smoked per day is associated with an average **decrease of {v:18.43} grams** in birth weight (95% CI: {b:-30.1} to {b:-6.8}).⏎⏎Let me know if you would like this rewritten in APA style!
  slope cigs | wrong_value | A mother on {s:10} a day has a baby {v:18.43} grams lighter than a mother who does not smoke, if the weeks, BMI and parity are equal.
  slope cigs | contradiction | Holding the other variables constant, one more cigarette a day reduces birth weight by {v:18.43} grams. So we can see from the model that the more the mother is smoking, the heavier her baby will be, and this is an important message for the antenatal education in the community.
  slope cigs | ok | Weight goes up by, sorry no, I missed the minus, goes DOWN by {v:18.4} grams for each extra cigarette a day when the rest of the variables stay the same.
  slope cigs | wrong_variable | With smoking and the rest held constant, each extra unit of alcohol the mother drinks per day takes {v:18.43} g off the birth weight.
  slope mbmi | ok | In this sample a mother whose BMI is {s:1} kg/m2 higher has a baby that is {v:7.5} grams heavier on average, when gestation, smoking and parity are the same. However I would be careful to say it to a patient, because the p-value is {p:0.34} and so we cannot be sure the true slope is different from zero.
  slope mbmi | ok | {v:7.51} g heavier per BMI point, others held constant
  slope mbmi | missing_hold_constant | If BMI of mother is going from {s:25} to {s:30}, the baby is expected {v:37,6} g more heavy.
  slope mbmi | wrong_units | Controlling for the other factors, each {s:one} point rise in the mother's body mass index gives an increase of {v:7.512} kg in the newborn's weight.
  slope mbmi | wrong_variable | First I located the row mbmi in the table, which has the estimate 7.512. My understanding is that for every {s:one} point increase in the baby's own BMI, the birth weight increases by {v:7.5} grams, provided the other variables are held constant. It is some thirty years since I did any maths so please forgive me if I have gone about it the long way.
  slope mbmi | missing_units | bmi +{s:1} = birthweight +{v:7.5} units holding everything else
  slope mbmi | wrong_direction missing_hold_constant | Heavier mums have smaller babies, {v:7.5} g less for each BMI point.
  slope mbmi | ok | $\hat\beta_3 = 7.512$: at fixed gestation, smoking and parity, a {s:4} kg/m² higher maternal BMI predicts a birth weight about {v:30} g higher.
  slope primip | ok | This variable is dummy, so it is not a slope in usual meaning but a difference between two groups. The women who deliver for the first time have babies {v:163.8} grams lighter in average than the women who already delivered before, under condition of same gestational week, same smoking and same BMI. In my country the grandmothers also say the second child is always bigger.
  slope primip | ok | Multips' babies are about {v:164} g heavier than primips' babies after adjusting for the other three variables.
  slope primip | reference_missing | First-time mothers have babies that are {v:163.8} grams lighter, holding gestation, smoking and BMI constant.
  slope primip | reference_missing missing_hold_constant | first baby = {v:164}g lighter
  slope primip | wrong_direction | Once we have allowed for length of pregnancy, cigarettes and BMI, mothers who have given birth before have babies weighing {v:163.8} g less than those of first-time mothers. I would imagine this is because they are running around after a toddler and have less opportunity to rest and eat properly, which was certainly my own experience.
  slope primip | missing_hold_constant | Babies of first time mums weigh on average {v:164} grams less than babies of mums who have had a child already.
  slope primip | wrong_value | Compared with women who have given birth before, first-time mothers have babies {v:70.9} g lighter, other things equal.
  slope primip | ok | - primip = 1 first baby, 0 = has had one before⏎- same gest, cigs, mbmi⏎- first babies weigh {v:0.164} kg less than later ones
  slope primip | off_topic | dummy variable, reference category, parity, coefficient, grams
  slope gest | wrong_value missing_hold_constant | I wanted to show the effect over a month as that is easier for parents to picture. The slope is 152.6 per week, so over {s:four} weeks the baby gains {v:510} grams on average. This agrees reasonably well with the growth charts which we keep in the maternity notes.
  significance cigs | ok | The null hypothesis is that, in the population, smoking has no relationship with birth weight once the other variables are allowed for (β2 = 0). The alternative is that it does have one (β2 ≠ 0). Dividing -18.43 by 5.9 gives t = {t:-3.12} on 123 degrees of freedom, and p = {p:0.002}. As this is below 0.05 I reject the null and conclude that smoking is a significant predictor.
  significance cigs | missing_hypotheses | p={p:.0022} < .05 so smoking is significant
  significance cigs | p_value_misread | H0: β2 = 0, H1: β2 ≠ 0. The p-value is {p:0.0022}, which is telling us that there is only 0.22% probability that the null hypothesis is true. Since it is less than the 5% we reject H0 and we conclude the smoking of mother has significant effect on the weight of the baby.
  significance cigs alpha=0.01 | ok | H0: β_cigs=0 vs Ha: β_cigs≠0; t={t:-3.12}, p={p:0.0022}<0.01, reject. Significant even at 1%.
  significance cigs | wrong_decision | H0: β2 = 0; H1: β2 ≠ 0. The t statistic is {t:-3.12} and the critical value from the table is 1.98. Because -3.12 is a smaller number than 1.98 it does not reach the rejection region, so I cannot reject the null. There is not sufficient evidence on smoking, which surprised me given the leaflets we hand out.
  significance mbmi | ok | H0: the true slope for maternal BMI is zero. H1: it is not zero. t = {t:0.96}, p = {p:0.34}, bigger than 0.05, so we fail to reject. This doesn't prove BMI is irrelevant, only that these 128 births give us too little evidence of a link after adjusting for the rest.
  significance mbmi | accepts_null | We are testing H0: β3 = 0 against H1: β3 ≠ 0. From the output p = {p:0.34} and this is superior to 0.05. In consequence we accept the null hypothesis, and it is demonstrated that the BMI of the mother has no any effect on the weight of her baby.
  significance mbmi | missing_hypotheses missing_evidence | Not significant.
  significance mbmi | wrong_decision | H0 β=0, H1 β≠0, p = {p:0.34} > 0.05 therefore reject H0, BMI is significant
  significance mbmi | ok | Null: β3 = 0. Alt: β3 ≠ 0. The 95% CI runs from {b:-8.0} to {b:23.1} and includes 0, so do not reject; no clear evidence for BMI.
  significance primip alpha=0.01 | ok | I nearly fell into the trap here! H0: β4 = 0 (no difference between first and later births), H1: β4 ≠ 0. The p-value is {p:0.023}, which would be significant at the usual 5%, but the question says 1%, and 0.023 is larger than 0.01. So I do not reject H0. There is insufficient evidence of a difference at this stricter level.
  significance primip alpha=0.01 | wrong_decision | H0: β4=0, H1: β4≠0. p = {p:0.023} which is under 0.05, so reject; first births differ significantly.
  significance primip | wrong_hypotheses | H0: being a first-time mother affects birth weight. H1: it has no effect. p = {p:0.023} < 0.05 so the result is significant and parity is related to birth weight.
  significance gest | missing_evidence | My null hypothesis is that the population coefficient for gestational age is zero and my alternative is that it is not zero. I reject the null hypothesis, and conclude that the number of weeks is significantly related to how much the baby weighs.
  significance gest | ok | gest 152.6 19.7 {t:7.75} <{p:0.001} ***⏎H0: β1 = 0, HA: β1 ≠ 0. p is below 0.05 so reject H0, gestation is related to birthweight
  significance gest | wrong_value | H0: β1 = 0 and H1: β1 ≠ 0. t = 152.6/19.7 = {t:5.75}, which exceeds 1.98, so we reject H0 and gestational age is significant.
  joint | ok | The overall test asks whether the model is any better than simply using the mean. H0: β1 = β2 = β3 = β4 = 0. H1: at least one of these is not zero. F(4, 123) = {t:21.5} with p < {p:0.001}, so I reject H0 at the 5% level. At least one of the four predictors is related to birth weight, though the test does not say which.
  joint | all_significant | H0: all slopes are equal to zero, H1: at least one is different. Since F = {t:21.5} and p < {p:0.001} we reject H0. So we can affirm that gestation, smoking, BMI and first birth are each one of them significant for the weight of the newborn, and all must be controlled in the antenatal visit.
  joint | missing_hypotheses | F={t:21.5}, p<{p:.001}, model is significant overall
  joint | ok | H0: no predictor is related to bwt; H1: at least one is. p < {p:0.001} < 0.05 → reject, the model is useful.
  joint | wrong_hypotheses | H0: β1=β2=β3=β4=0. H1: all four of the slopes are non-zero. F = {t:21.5}, p<{p:0.001}, reject H0, the model is significant.
  joint | wrong_decision | Null is that all four slopes are zero, the alternative is that at least one isn't. F comes to {t:21.5} and p is less than {p:0.001}. With such a tiny p-value there is hardly any evidence to go on, so I fail to reject the null, and the model as a whole is not significant.
  joint | ok | $H_0: \beta_1=\dots=\beta_4=0$, $H_1$: some $\beta_j \neq 0$. $F = (0.412/4)/(0.588/123) = {t:21.5}$, far above the critical 2.45. Reject $H_0$: jointly significant.
  joint | missing_evidence | H0 all slopes zero, H1 at least one not zero. We reject H0, so at least one variable helps predict birth weight.
  interval cigs | ok | I calculated -18.43 ± 1.979 × 5.9. We can be 95% confident that, among all mothers and not only those in this study, each additional daily cigarette is associated with a reduction in mean birth weight of between {b:6.8} and {b:30.1} grams, other things being equal. Both ends are on the harmful side, which I think is the point to stress to patients.
  interval cigs | interval_misread | 95% of babies born to smokers lose between {b:6.75} and {b:30.1} grams for every cigarette per day.
  interval cigs | wrong_direction | We are 95% confident that the true effect of one more cigarette a day is to raise birth weight by {b:6.75} to {b:30.1} g.
  interval gest | ok | 95% confident true slope is {b:114} to {b:192} g per week
  interval gest | missing_units | With a confidence of 95% we can say that the real coefficient of the gestational age in the population is situated between {b:113,6} and {b:191,6}. The zero is not inside of this interval.
  interval gest | wrong_value | I took the estimate and went one standard error either side, 152.6 - 19.7 and 152.6 + 19.7. So we are 95% confident that the population increase in birth weight for each extra week of pregnancy lies between {b:132.9} and {b:172.3} grams, with the other variables held constant.
  interval mbmi | ok | We're 95% confident the population effect of one extra BMI point is anywhere from {b:8.0} g lower to {b:23.1} g higher birth weight, so it could be nothing.
  interval mbmi | accepts_null | The 95% confidence interval for the true slope is {b:-8.03} to {b:23.1} grams per kg/m2. Since zero is inside, this proves that the mother's BMI has no effect whatsoever on birth weight.
  interval primip | ok | With 95% of confidence, in the population the babies of the first-time mothers are in average between {b:23} and {b:304} grams more light than the babies of mothers who gave birth before, at equal values of other variables. It is a very large interval, I think because the sample is only 128.
  interval primip | interval_misread | If we did the study again, 95% of the individual first babies would weigh between {b:23.5} and {b:304} grams less than their younger brother or sister.
  r_squared | ok | R squared is 0.412. As I understand it, babies differ a good deal in their weight, and about {v:41}% of that variation is accounted for by gestation, smoking, BMI and parity taken together. The remaining {u:59}% must be down to things we did not measure, such as the sex of the baby, diabetes, or how tall the parents are.
  r_squared | ok | {v:41.2}% of variance in bwt explained by the model
  r_squared | r_squared_misread | It means the model is giving the correct weight for {v:41.2}% of the babies, and for the other babies it is giving the wrong weight. For use in a hospital I think that is not enough safe.
  r_squared | r_squared_misread | The correlation between the predictors and birth weight is {v:0.412}, moderate.
  r_squared | ok | The four predictors leave {u:58.8}% of the variability in birth weight unexplained and explain the other {v:41.2}%.
  r_squared | wrong_variable | Gestational age on its own explains {v:41.2}% of the variation in birth weight.
  r_squared | wrong_value | About {v:4.12} percent of the variation in babies' weights is explained by the regression.
  r_squared | ok | Le R² = 0,412, so {v:41,2} % of the variability of the weight at birth is explicated by the four variables of the model.
  compare gest cigs | ok | We cannot just compare 152.6 with 18.43 because weeks and cigarettes are different things. I therefore multiplied each by its standard deviation. One SD of gestation (1.8 weeks) is worth {z:275} g, whereas one SD of smoking (6 a day) is worth {z:-111} g. Gestational age has the stronger association, although smoking is the one we can do more about.
  compare gest cigs | raw_coefficient_comparison | gest, because 152.6 is way bigger than 18.43
  compare gest cigs | p_value_as_importance | The gestational age is the more important variable, for the reason that its p-value (<{p:0.001}) is more small than the p-value of smoking ({p:0.0022}). As we know, the smaller is the p-value, the stronger is the effect of the variable on the baby.
  compare gest cigs | ok | Std betas {z:0.54} vs {z:-0.22}; gestation wins.
  compare gest cigs | missing_evidence | Length of pregnancy matters more than smoking.
  compare cigs mbmi | ok | Smoking. In standard deviation units it is {z:-0.22} against only {z:0.07} for maternal BMI, and we ignore the sign when judging strength.
  compare cigs mbmi | wrong_decision | After standardising I obtained {z:-0.22} for the cigarettes and {z:0.066} for BMI. A positive number is always greater than a negative number, therefore the BMI of the mother is the stronger predictor of the weight.
  compare cigs mbmi | raw_coefficient_comparison | Looking down the estimates column, smoking is -18.43 and BMI is 7.512. Leaving aside the minus sign, the smoking figure is more than double the other, so smoking must be the more influential of the two. That would fit with the emphasis on carbon monoxide testing at booking.
  compare cigs mbmi | ok | cigs: 18.43*6/510 = {z:0.217}⏎mbmi: 7.512*4.5/510 = {z:0.066}⏎so smoking has the bigger standardized effect in size
  intercept | ok | Taken literally, {v:-2714} grams is the predicted birth weight at zero weeks of gestation for a non-smoking mother with a BMI of zero who has given birth before. Obviously no baby can weigh less than nothing and no such mother exists. It is only where the line crosses the axis, a long way outside our data.
  intercept | ok | {v:-2 714} g = predicted weight when all the predictors are 0 (nonsense in real life)
  intercept | missing_units | When every variable equals zero the expected birth weight is {v:-2714}.
  intercept | wrong_direction | When gestation, cigarettes, BMI and primip are all zero, the baby is predicted to weigh {v:2714} grams, which is a little small but within what we see on the ward, so the intercept seems a sensible starting point.
  intercept | wrong_units | If all x are zero the baby weighs {v:-2714} kg
  intercept | off_topic | I don't understand how it can be negative, is there a mistake in the question? Could we go over this on Thursday please
  predict gest=40 cigs=10 mbmi=25 primip=1 | ok | I will set out each step so that you can see where I have gone wrong if I have.⏎152.6 × 40 = 6104⏎18.43 × 10 = 184.3 (subtract)⏎7.512 × 25 = 187.8⏎first baby, subtract 163.8⏎-2714 + 6104 - 184.3 + 187.8 - 163.8 = 3229.7⏎So we would expect the baby to weigh about {v:3230} grams.
  predict gest=40 cigs=10 mbmi=25 primip=1 | ok | about {v:3.23} kg
  predict gest=40 cigs=10 mbmi=25 primip=1 | wrong_value | -2714 + 6104 - 184.3 + 187.8 = {v:3393.5} grams
  predict gest=37 cigs=0 mbmi=22 primip=0 | missing_units | -2714+5646.2+165.3 = {v:3097.5}
  predict gest=37 cigs=0 mbmi=22 primip=0 | ok | This mother is not smoking and it is not her first child, so these two terms are disappearing. It remains -2714 + 152,6·37 + 7,512·22, and the predicted weight of her baby is {v:3 097} g.
  predict gest=37 cigs=0 mbmi=22 primip=0 | wrong_value | 152.6 x 37 plus 7.512 x 22 gives a predicted weight of {v:5811} g. That would be an enormous baby but I have checked it twice on the calculator.
  model | ok | bwt = β0 + β1 gest + β2 cigs + β3 mbmi + β4 primip + ε, where the betas are the unknown population values and ε stands for everything else that makes one baby differ from another.
  model | estimates_in_population_model | The population model is: birth weight = -2714 + 152.6(gest) - 18.43(cigs) + 7.512(mbmi) - 163.8(primip) + ε
  equation | ok | predicted bwt = -2714 + 152.6*gest - 18.43*cigs + 7.512*mbmi - 163.8*primip
  equation | wrong_direction | Reading from the estimates column, the fitted equation is bwt = -2714 + 152.6 gest + 18.43 cigs + 7.512 mbmi - 163.8 primip
  equation | ok | $\widehat{bwt} = -2714 + 152{,}6\,gest - 18{,}43\,cigs + 7{,}512\,mbmi - 163{,}8\,primip$
  slope gest | ok | I discussed this with my daughter, who is doing A level maths, and we agreed on the following. Leaving smoking, BMI and parity exactly as they are, a pregnancy which goes on for {s:two} more weeks should produce a baby roughly {v:305} grams heavier. That is an average and individual babies will vary.
  slope cigs | ok | Teacher, I explain with example. Two pregnant women, same weeks, same BMI, both first baby. Woman A smokes {s:5} cigarettes in day and woman B smokes {s:15}. The baby of woman B is predicted {v:184} grams smaller than baby of woman A. So smoking is making harm for the growth.
  slope primip | ok | having had a baby before isnt a disadvantage its the opposite, those mums babies come out {v:164}g heavier than first timers babies once you take account of weeks smoking and bmi which is what happened with my two as well although they were both enormous
  slope mbmi | ok | The body mass index of the mother has a coefficient positive but little. At parity of the other conditions (weeks, cigarettes, first birth), {s:ten} points of BMI in more correspond to circa {v:75} grams in more of the neonate. The standard error is bigger than the coefficient so I have not much trust in it.
  significance primip | ok | My null hypothesis is that first babies and later babies weigh the same on average, once the other variables are adjusted for, and my alternative is that they do not. No alpha is given so I have used 0.05. As p = {p:0.023} falls below that, I reject the null and conclude there is a difference.
  interval gest | ok | The best estimation is 152,6 but it comes from one sample only. Taking in account the error of sampling, we are 95% confident that the real gain for one week more of gestation is not less than {b:114} grams and not more than {b:192} grams.
  r_squared | ok | If we knew nothing about the mothers we would just guess the mean for every baby. Knowing these four things about them lets us explain {v:41}% of the variance in birth weight, which is a help, but there is plenty left over.
