formula: MY ~ DMI + THI + DIM + lame
n: 86
r_squared: 0.573
variables:
  MY: {label: daily milk yield, unit: litres, mean: 29.5, sd: 6.2}
  DMI: {label: dry matter intake, unit: kilograms, mean: 21, sd: 2.4}
  THI: {label: temperature-humidity index, unit: points, mean: 68, sd: 6}
  DIM: {label: days in milk, unit: days, mean: 160, sd: 85}
  lame: {label: lameness, levels: {0: sound cows, 1: lame cows}, mean: 0.22, sd: 0.42}
estimates:
  Intercept: {estimate: 18.36, std_error: 6.6}
  DMI: {estimate: 1.147, std_error: 0.19}
  THI: {estimate: -0.0873, std_error: 0.075}
  DIM: {estimate: -0.04021, std_error: 0.0054}
  lame: {estimate: -2.634, std_error: 1.09}
answers: |
  slope DMI | ok | I milked cows for twenty years before starting this course, and we always said that what goes in at the front comes out in the tank. The model agrees. For each extra kilo of dry matter she eats, a cow gives about {v:1.15} litres more a day, comparing cows at the same stage of lactation, in the same weather and with the same lameness status.
  slope DMI | ok | {v:1.15} L more milk per kg DM, rest held constant
  slope DMI | missing_hold_constant | The coefficient of the dry matter intake is 1,147. This signifies that if the cow is ingesting {s:one} kilogram more of dry matter, her production of milk is going up by {v:1,147} litres in the day. For the farmer it is interesting only if the price of the milk is covering the price of this kilogram.
  slope DMI | ok | With THI, DIM and lameness fixed, {s:500} g more dry matter goes with about {v:570} ml more milk daily.
  slope DMI | swapped_variables | It is well known that the high producing cows have more appetite. The model confirms this: for each additional litre of milk which the cow produces, her dry matter intake is increasing by {v:1.147} kg, holding constant the heat index, the days in milk and the lameness.
  slope DMI | wrong_units | Holding other variables constant, yield rises {v:1.147} gallons for each extra kg of feed dry matter.
  slope DMI | missing_units | a {s:1} kg increase in DMI increases MY by {v:1.147} ceteris paribus
  slope DMI | wrong_variable | DMI has an estimate of 1.147, so for each additional day in milk the cow gives {v:1.147} more litres when the other things are kept the same.
  slope DMI | ok | A cow who goes off her feed by {s:3} kg of dry matter would be expected to drop about {v:3.4} litres a day, if nothing else in the model changes.
  slope DMI | wrong_value missing_hold_constant | {s:2} kg more feed gives {v:1.15} litres more milk
  slope DMI | false_claim | For {s:one} kg more of dry matter, milk yield is {v:1.15} litres higher on average, keeping the others constant. The standard error is 0.19, and this means that 19% of the cows were measured incorrectly, so we should take the result with some precaution.
  slope DIM | ok | The figure of -0.04021 per day is too small to picture, so I scaled it up. A cow that is {s:100} days further into her lactation gives around {v:4.0} litres less per day than one with the same intake, heat index and foot health. Strictly the lactation curve rises to a peak first, so a straight line is a simplification.
  slope DIM | ok | Each further day in milk lowers daily yield by {v:40} mL, controlling for intake, THI and lameness.
  slope DIM | missing_hold_constant | yield slips {v:0.04} litres with each day since calving
  slope DIM | wrong_direction | In my understanding DIM is how many days passed after the calving. When this is increased by {s:one} day and we are holding the feed, the THI and the lameness as constant, then the cow will give {v:0.040} litres additional milk. So the longer she is in lactation the better is her production.
  slope DIM | wrong_value | All else equal, daily yield falls by {v:0.4} litres per extra day in milk.
  slope DIM | ok | per week (7 × 0.04021) thats {v:0.28} litres a day less, other variables staying the same
  slope DIM | wrong_units | For every extra week of lactation the daily yield declines by {v:0.040} litres, once feed intake, heat stress and lameness have been taken into account. This is a gentle decline and suggests to me that the herd has very good persistency, which the breeder would be pleased about.
  slope DIM | missing_units missing_hold_constant | goes down {v:0.04} for each day in milk
  slope DIM | ok | Between the day {s:60} and the day {s:90} of lactation, the model previews a diminution of {v:1,2} litres of the daily production, at constant ingestion, constant THI and same lameness state. I calculated 30 × 0,04021. The effect is very significant (p < {p:0,001}).
  slope DIM | off_topic | DIM = days in milk. DMI = dry matter intake. I keep mixing them up
  slope THI | ok | THI is an index which combines the temperature and the humidity. When it rises by {s:1} point, the milk is estimated to reduce by {v:0.087} litres per day, for cows with equal intake, equal days in milk and equal lameness. I expected bigger effect, as in Pakistan the summer is destroying the yield, but perhaps the heat works through the appetite which is already in the model.
  slope THI | ok | {s:10} pts higher THI → {v:0.87} L less milk, others constant (n.s.)
  slope THI | missing_hold_constant | Cows give {v:0.087} litres less a day for each point on the heat index, although p = {p:0.25} so it may well be chance.
  slope THI | wrong_units | Holding the other predictors constant, a {s:one} point rise in THI reduces milk yield by {v:8.73}%.
  slope THI | wrong_direction missing_hold_constant | hotter = more milk, {v:0.0873} litres per THI point
  slope THI | accepts_null | The estimate is a drop of {v:0.087} litres for each point of THI with the other variables held constant. However the p-value is {p:0.25}, and that proves heat has no effect at all on milk yield, so there is no call for the farmer to be spending money on fans.
  slope THI | missing_units | Keeping feed, stage of lactation and lameness the same, the yield is lower by {v:0.0873} units when THI is one point higher.
  slope THI | ok | Certainly! The THI coefficient (−0.0873) means that, **holding dry matter intake, days in milk, and lameness constant**, each one-point increase in the temperature-humidity index is associated with an average decrease of approximately **{v:0.087} litres** in daily milk yield.
  slope THI | wrong_value | when THI goes up {s:1} and the others dont, milk falls {v:0.25} litres
  slope lame | ok | A lame cow gives on average {v:2.6} litres a day less than a sound cow who eats the same, is at the same stage of lactation and is in the same heat. I would add that the full cost is probably greater, because lame cows also stand at the feed barrier less, and we have held intake constant here.
  slope lame | ok | Sound cows out-yield lame ones by {v:2.63} L/day, all else equal.
  slope lame | reference_missing | If the cow is lame (lame = 1) her milk is {v:2.634} litres lower, holding DMI, THI and DIM constant.
  slope lame | missing_hold_constant | lame cows {v:2.6} litres under the non-lame ones
  slope lame | wrong_value | The lameness is a categorical variable with two levels. From the table we understand that the lame cows are producing in total only {v:2.634} litres of milk per day, in contrast to the sound cows, when the other variables are fixed. This is a grave problem of welfare and also of economy.
  slope lame | wrong_direction | Adjusted for the other variables, healthy cows produce {v:2.63} litres less than lame cows.
  slope lame | missing_units reference_missing missing_hold_constant | lame cows are {v:2.634} lower
  slope lame | ok | It is not that every lame animal loses this much, but on average those with lameness yield {v:2.63} litres less each day than those without (95% CI {b:0.47} to {b:4.80} less), after adjustment for intake, THI and days in milk.
  slope lame | contradiction | Lame cows give {v:2.63} litres less than sound cows, holding the rest constant, i.e. the sound cows are the ones giving less milk.
  slope lame | wrong_units | Compare to the sound cow, the lame cow gives {v:2.634} litres less milk over the whole year, if the feed, the climate and the days in milk are same. So it is not big loss for the farmer but we must treat her anyway for the pain.
  slope lame | ok | cow with bad feet vs cow with good feet, same DMI/THI/DIM: {v:-2.634} litres
  slope DMI | off_topic | To increase dry matter intake the farmer should push up the feed several times per day, give sufficient space at the trough and make sure the silage is not heating. Clean water is also very essential. In my previous work as animal health assistant I gave this advice to many farmers.
  significance lame | ok | I set up H0: β4 = 0, meaning lame and sound cows yield the same once the other variables are allowed for, against H1: β4 ≠ 0. The test statistic is -2.634 / 1.09 = {t:-2.42}, and p = {p:0.018}. This is less than 0.05, so I reject H0. There is evidence that lameness is associated with milk yield.
  significance lame alpha=0.01 | ok | H0: β=0, H1: β≠0. p={p:0.018} > 0.01 so can't reject at 1%. Not enough evidence for a lameness effect at that level.
  significance lame alpha=0.01 | wrong_decision | The null hypothesis is that lameness coefficient is zero and the alternative that it is different from zero. We obtain p = {p:0.018}. This value is very small and is lower than the level 0.01 which is demanded, by consequence we reject the null and lameness is significant.
  significance lame | p_value_misread | H0: β4 = 0; H1: β4 ≠ 0. p = {p:0.018} < 0.05, reject, lameness is significant. The p-value tells us that 1.8% of lame cows are not affected.
  significance lame | missing_hypotheses | The interval ({b:-4.80}, {b:-0.47}) misses zero, so lameness is significant at 5%.
  significance THI | ok | H0: β2 = 0 (the heat index is not linked with the yield, given the others). H1: β2 ≠ 0. We have t = {t:-1,16} and p = {p:0,25}. Like 0,25 is more than 0,05, we do not arrive to reject H0. The data are not giving sufficient proof of an effect of THI. Maybe the study was done in a mild summer.
  significance THI | accepts_null | H0 β2=0, H1 β2≠0, p={p:0.25}. Accept H0: THI definitely doesn't influence yield.
  significance THI | wrong_decision | H0: no effect of THI; H1: some effect of THI. The output gives t = {t:-1.16} and p = {p:0.25}. Every stockman knows that cows suffer in the heat, and the coefficient is negative just as one would expect, so I reject the null hypothesis and conclude that THI is a statistically significant predictor.
  significance THI | missing_evidence | H0: slope of THI is 0, H1: it is not. Fail to reject, THI not significant.
  significance THI | wrong_hypotheses | H0: β2 ≠ 0⏎H1: β2 = 0⏎p = {p:0.25} > 0.05, THI is not significant
  significance DMI | ok | $H_0:\beta_{DMI}=0$ vs $H_a:\beta_{DMI}\ne 0$; $t_{81}={t:6.04}$, $p<{p:0.001}$. Reject, intake predicts yield.
  significance DMI | missing_hypotheses | Yes, feed intake is clearly significant. The estimate is about six times its standard error (t = {t:6.04}) and the p-value is below {p:0.001}, comfortably under the 0.05 cut-off. I would have been worried about the data if it had come out any other way.
  significance DMI | wrong_variable | H0: days in milk has no effect on yield. H1: it has an effect. t = {t:6.04}, p < {p:0.001}, reject H0, so days in milk is significant.
  significance DIM | ok | null = stage of lactation has no relationship with yield, alt = it has one. |t| = {t:7.45} > 1.99 so null rejected, DIM is significant
  significance DIM | wrong_value | H0: β3 = 0 against H1: β3 ≠ 0. I divided the standard error by the estimate and obtained t = {t:-0.134}. The software gives p < {p:0.001}, so we reject H0 and days in milk is significant for the production.
  significance DIM | ok | The hypothesis zero is that the population slope of DIM equals 0, and hypothesis one is that it does not equal 0. Although the coefficient looks very little, its standard error is even more little, so t = {t:-7.45} and p < {p:0.001}. At 5% I reject the hypothesis zero: days in milk are related with the yield.
  joint | ok | H0: β1 = β2 = β3 = β4 = 0; H1: at least one ≠ 0. F(4,81) = {t:27.2}, p < {p:0.001}. Reject H0, the predictors jointly explain some of the variation in yield.
  joint | ok | If I have understood the lecture, the F test starts from the position that none of the four variables has anything to do with milk yield, and sets this against the alternative that one or more of them does. Our F is {t:27.2} with a p-value under {p:0.001}, well below 0.05, so that starting position is rejected and the model is worth having.
  joint | all_significant missing_hypotheses | F = {t:27.2}, p<{p:0.001} so all four variables are individually significant
  joint | p_value_misread | H0: all the slopes are zero. H1: at least one slope is not zero. F = {t:27.2} and p < {p:0.001}, hence we reject H0 and the model is significant. In other words the probability that H0 is correct is less than one in thousand.
  joint | missing_hypotheses | F-statistic: {t:27.17} on 4 and 81 DF, p-value: < {p:0.001}⏎so the overall model is significant at 0.05
  joint | wrong_decision | H0: all slopes are 0, H1: at least one isn't. F = {t:27.2}, p < {p:0.001}. But THI has p = {p:0.25}, and a chain is only as strong as its weakest link, so we cannot reject H0 and the model is not significant overall.
  joint | off_topic | ANOVA, F ratio, mean square, degrees of freedom
  joint | ok | Ho all four betas (slopes) zero, Ha at least one not. {t:27.2} > Fcrit 2.48, reject Ho. model significant
  interval DMI | ok | We can be 95% confident that, for dairy cows in general, an extra kilogram of dry matter is worth between {b:0.77} and {b:1.53} litres of milk a day on average, with the other variables held constant. If I were costing a ration I would use the bottom figure to be on the safe side.
  interval DMI | missing_units | 95% confident the true β for DMI is in [{b:0.769}; {b:1.525}]
  interval DMI | interval_misread | The interval goes from {b:0.77} to {b:1.53} litres. It means that if we give one kilogram more to 100 cows, 95 of these cows will increase their milk by a quantity inside this range, and the 5 others will increase more or less.
  interval lame | ok | 95% confident that lame cows in the population average {b:0.47} to {b:4.8} litres/day less than sound ones
  interval lame | wrong_value | -2.634 ± 1.09, so we're 95% confident the true loss in lame cows versus sound is from {b:1.54} to {b:3.72} litres.
  interval lame | interval_misread | We are 95% confident that the difference in our sample of 86 cows, not the population, lies between {b:-4.80} and {b:-0.47} litres.
  interval DIM | ok | I multiply the limits by 100 for having more readable numbers. We have 95% of confidence that the true diminution of daily yield for {s:100} days more in lactation is between {b:2,95} and {b:5,10} litres, all other things equal.
  interval DIM | wrong_units | We are 95% confident the true fall in yield is between {b:0.0295} and {b:0.051} millilitres for each day in milk.
  interval THI | ok | The population slope is, with 95% confidence, between {b:-0.237} and {b:0.062} litres per THI point. Zero's in there so the direction is uncertain.
  interval THI | missing_units | Using 1.99 from the tables, I get -0.0873 ± 0.149. I am therefore 95% confident that the true coefficient for the heat index lies between {b:-0.24} and {b:0.062}. As this straddles zero, we cannot rule out that there is no effect.
  r_squared | ok | {v:57.3}% of the cow-to-cow variation in daily yield is explained by the model.
  r_squared | ok | The coefficient of determination is 0,573. So the intake, the heat index, the days in milk and the lameness explain together {v:57} % of the variance of the milk production. The other {u:43} % is coming from factors which are absent, by example the genetics, the number of lactation or a mastitis.
  r_squared | r_squared_misread | We can be {v:57.3}% sure that the model is right.
  r_squared | r_squared_misread | An R squared of 0.573 tells the farmer that by getting feeding, cooling and foot care right he can raise his milk yield by {v:57.3}%. That is a very substantial gain and would justify regular visits from the foot trimmer.
  r_squared | wrong_variable | the model explains {v:57}% of the variation in dry matter intake
  r_squared | ok | {v:fifty-seven} percent of variability in MY accounted for by the 4 predictors
  r_squared | wrong_value | Squaring 0.573, the model explains {v:32.8}% of the variation in milk yield.
  r_squared | off_topic | It is quite good.
  compare DMI DIM | ok | At first sight feed wins easily, 1.147 against 0.04, and that is what I wrote originally. But days in milk vary enormously between cows (SD 85) while intake hardly varies (SD 2.4). Standardised, intake is {z:0.44} and days in milk is {z:-0.55}, so stage of lactation is actually the stronger of the two.
  compare DMI DIM | raw_coefficient_comparison wrong_decision | The dry matter intake is much more important. Its coefficient is 1.147 whereas the coefficient of days in milk is only 0.04021 in absolute value, that is almost thirty times smaller. So the farmer has to concentrate on the alimentation.
  compare DMI DIM | ok | DIM. One SD shifts yield {z:3.4} L, vs {z:2.75} L for one SD of DMI.
  compare DMI DIM | missing_evidence | days in milk
  compare DMI DIM | p_value_as_importance | Days in milk has the bigger effect since its p-value is the smaller of the two.
  compare THI DIM | ok | For comparing we must put them in the same scale: b × sd(x)/sd(y). THI gives {z:-0,084} and DIM gives {z:-0,55}. In absolute value the days in milk is by far the more influent.
  compare THI DIM | raw_coefficient_comparison wrong_decision | THI, -0.087 is double -0.040
  compare THI DIM | wrong_value | Days in milk is stronger: standardized coefficient {z:-0.85} compared with {z:-0.084} for THI.
  compare THI DIM | ok | A typical (one standard deviation) change in the heat index costs only about {z:0.52} litres, whereas a one standard deviation change in days in milk costs about {z:3.4} litres. On that like-for-like footing days in milk matters a great deal more in this herd.
  intercept | ok | A sound cow on the day of calving (DIM 0), eating nothing, at a THI of zero, would be predicted to give {v:18.4} litres. I should very much like to own such a cow! It has no practical meaning.
  intercept | missing_units | {v:18.36} is the yield when all the x's are 0
  intercept | false_claim | The intercept is {v:18.36} litres, the predicted yield when all predictors are zero. It is also the mean yield of the 86 cows in the sample.
  intercept | ok | When DMI, THI, DIM and lame are all equal to zero, expected daily milk is {v:18,36} litres.
  intercept | wrong_value | with everything at zero a cow gives {v:6.6} litres
  intercept | wrong_variable | The constant term is the value of departure of the regression. When all the explanatory variables take the value zero, the predicted dry matter intake of the cow is {v:18.36}, and after we add or remove from this according to her characteristics.
  predict DMI=22 THI=70 DIM=100 lame=0 | ok | 18.36 + 25.23 − 6.11 − 4.02 = {v:33.5} litres/day
  predict DMI=22 THI=70 DIM=100 lame=0 | wrong_value | Putting the numbers in, 18.36 + 1.147 × 22 + 0.0873 × 70 + 0.04021 × 100, and nothing for lameness as she is sound. I make that {v:53.7} litres a day, which would put her among the best cows in the county.
  predict DMI=22 THI=70 DIM=100 lame=0 | missing_units | {v:33.46}
  predict DMI=18 THI=78 DIM=200 lame=1 | ok | This cow is lame so we must not forget the last term. 18,36 + 20,646 − 6,809 − 8,042 − 2,634 = 21,52. The model is predicting she gives approximately {v:21,5} litres per day, but an individual animal can be naturally above or below.
  predict DMI=18 THI=78 DIM=200 lame=1 | wrong_units | {v:21.5} litres per week
  predict DMI=18 THI=78 DIM=200 lame=1 | ok | roughly {v:21.5} L
  model | ok | $MY_i = \beta_0 + \beta_1 DMI_i + \beta_2 THI_i + \beta_3 DIM_i + \beta_4 lame_i + \varepsilon_i$
  model | missing_error_term | milk = β0 + β1*DMI + β2*THI + β3*DIM + β4*lame
  equation | ok | Estimated milk yield = 18.36 + 1.147 × (dry matter intake) − 0.0873 × (heat index) − 0.04021 × (days in milk) − 2.634 × (lame). I have written the names out in full because the initials confuse me.
  equation | swapped_variables | MY-hat = 18.36 + 1.147 DIM - 0.0873 THI - 0.04021 DMI - 2.634 lame
  equation | wrong_value | MY = 18.36 + 1.147DMI - 0.873THI - 0.04021DIM - 2.634lame
  slope DMI | ok | Suppose there are two cows in same shed, calved on same date, neither is lame and the weather is same for both. First one eats {s:20} kg dry matter and second one eats {s:22} kg. Then second cow is expected to give {v:2.3} litres more milk daily. This is the meaning of the coefficient as per my understanding.
  slope DIM | ok | Fresh cows milk better than stale ones, as we would say on the farm. For every {s:ten} days nearer to calving day she is in her lactation, that is ten fewer days in milk, a cow gives {v:0.40} litres more a day, with feed, heat and lameness held level.
  slope lame | ok | The animals who are limping give less than the animals who walk normally, and the size of this gap is {v:2,6} litres in a day. It is not because they are later in lactation or because they eat less or the heat, since these three are controlled in the regression.
  slope THI | ok | going from a THI of {s:60} up to {s:80} which is a proper heatwave round here only loses you about {v:1.7} litres a cow a day according to this, but thats with intake days in milk and lameness all staying the same and in real life they would stop eating
  significance DMI | ok | The question is if the feed intake has a relation with the milk in the population. H0 says its coefficient is zero, H1 says it is not zero. Our estimate is {t:6.04} standard errors away from zero and p < {p:0.001}, so I refuse H0 at 5%. The intake is significant.
  interval lame | ok | For a client I would put it like this. We cannot know the exact figure, but we are 95% confident that the true average loss for a lame cow, compared with a similar sound one, is at least {b:0.47} litres a day and at most {b:4.8} litres a day.
  intercept | ok | The constant {v:18.36} litres is what the equation gives for a not lame cow when the intake, the THI and the days in milk are all zero. Biologically it is not possible to produce the milk without eating, so we should not interpret it.
