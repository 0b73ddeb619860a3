formula: tb_inc ~ crowd + hh_inc + clin_km + mining
n: 64
r_squared: 0.486
variables:
  tb_inc: {label: tuberculosis incidence, unit: "cases per 100,000", mean: 84, sd: 31}
  crowd: {label: household overcrowding, unit: percent, mean: 18, sd: 7}
  hh_inc: {label: median household income, unit: thousands of dollars, mean: 14, sd: 3.2}
  clin_km: {label: distance to clinic, unit: kilometres, mean: 12, sd: 6}
  mining: {label: mining district, levels: {0: non-mining districts, 1: mining districts}, mean: 0.25, sd: 0.44}
estimates:
  Intercept: {estimate: 73.52, std_error: 17.4}
  crowd: {estimate: 2.264, std_error: 0.43}
  hh_inc: {estimate: -2.871, std_error: 0.94}
  clin_km: {estimate: 0.4138, std_error: 0.49}
  mining: {estimate: 19.67, std_error: 6.7}
answers: |
  slope crowd | ok | I worked eight years as TB officer in the district before coming to this master. The result is saying that when the share of overcrowded households is {s:one} percentage point higher, the incidence is higher by {v:2.26} cases per 100,000, comparing districts with same income, same distance to clinic and same mining status. It is matching what we saw in the contact tracing.
  slope crowd | ok | +{s:1} pp crowding = +{v:2.3} cases/100k, others held fixed
  slope crowd | ok | Going from {s:10}% to {s:20}% of homes overcrowded adds about {v:22.6} TB cases per 100 000 people, all else being equal.
  slope crowd | wrong_units | Overcrowding is measured in percent, so the interpretation must also be in percent. For each one point increase in household overcrowding, tuberculosis incidence rises by {v:2.264}%, holding income, distance and mining constant. This underlines that housing policy is health policy, as the Victorians discovered.
  slope crowd | missing_hold_constant | TB is an airborne infection, so it stands to reason that it spreads where people sleep several to a room. According to the regression, each additional percentage point of overcrowding brings on average {v:2.26} more cases per 100,000 population. I was struck by how similar this is to the tenement studies we read in the history module.
  slope crowd | missing_units | When crowd increases by {s:one} percentage point tb_inc increases by {v:2.264}, the other variables being constant.
  slope crowd | wrong_units missing_hold_constant | {v:2.26} more cases per 1,000 people for each point of overcrowding
  slope crowd | swapped_variables | Each additional TB case per 100,000 raises overcrowding by {v:2.26} percentage points, controlling for the rest.
  slope crowd | ok | If a housing programme could bring down the overcrowding by {s:5} points, and the income, the distance and the mining stay like before, the model is expecting {v:11,3} cases less for 100 000 habitants. But it is ecological data so we must be prudent to apply it for individual families.
  slope crowd | wrong_direction | holding the others constant, incidence falls by {v:2.26} per 100,000 for each extra percentage point of overcrowded households
  slope crowd | ok | That's about {v:23} extra cases per million residents for each percentage point of overcrowding, adjusting for the other three predictors.
  slope hh_inc | ok | Income is in thousands, which I nearly overlooked. So for every ${s:1,000} by which a district's median household income is higher, we would expect {v:2.87} fewer cases of tuberculosis per 100,000, provided that overcrowding, distance to the clinic and mining are the same. Better-off families are presumably better nourished and seek help earlier.
  slope hh_inc | wrong_units | The coefficient of income is negative, −2.871. It is indicating that for each {s:one} dollar more of the median household income, the tuberculosis is reducing by {v:2.871} cases per 100,000, keeping other factors unchanged. For this reason I recommend to the ministry the cash transfer programme, which is very cost effective.
  slope hh_inc | ok | ${s:5}k richer → {v:14.4} fewer cases per 100k, ceteris paribus
  slope hh_inc | missing_hold_constant | A {s:thousand} dollars more income, {v:2.9} fewer cases per 100,000.
  slope hh_inc | ok | Poorer districts have more TB: each ${s:1000} less in median income goes with {v:2.87} more cases per 100,000 when the other variables are controlled (p = {p:0.003}).
  slope hh_inc | wrong_direction | Controlling for crowding, distance and mining, a rise of {s:1} thousand dollars in median income is associated with an incidence that is {v:2.87} cases per 100,000 higher. One possible explanation is that the richer districts have GeneXpert machines and therefore they are detecting and notifying more of their cases.
  slope hh_inc | wrong_value | An extra ${s:10,000} of household income lowers incidence by {v:2.87} per 100,000 with everything else constant.
  slope hh_inc | missing_units missing_hold_constant | income up ${s:1000}, TB down {v:2.871}
  slope hh_inc | wrong_variable | For each additional {s:1000} dollars of median income, the number of deaths from HIV falls by {v:2.87} per 100,000, other variables held constant.
  slope hh_inc | ok | * b = -2.871⏎* unit of x: thousand USD⏎* so +{s:1 000} USD median income ⇒ {v:2,87} cases per 100 000 less⏎* crowd, clin_km, mining kept constant
  slope hh_inc | off_topic | Tuberculosis is a disease of the poverty and it remains one of the first infectious killers in the world. The WHO End TB strategy is asking for social protection and universal health coverage. Governments must take their responsibility and not depend only on the donors.
  slope clin_km | ok | For two districts which are alike in overcrowding, income and mining, the one where the clinic is {s:1} km further away is predicted to have {v:0.41} more cases per 100,000. I would not make much of it, as the interval runs from {b:-0.57} to {b:1.39} and so the true slope could easily be nil.
  slope clin_km | ok | {v:4.1} more cases per 100,000 for every {s:10} km, other predictors the same
  slope clin_km | wrong_units | Each extra mile to the clinic adds {v:0.414} cases per 100,000, holding the others constant.
  slope clin_km | missing_hold_constant | When the health centre is more far by {s:one} kilometre, the incidence is more high by {v:0.41} cases per 100,000 in average. In the rural area the patients are walking many hours, so they come late and meanwhile they are infecting the family. I have seen this personally many times.
  slope clin_km | wrong_value | other things equal each km adds {v:0.49} cases per 100,000
  slope clin_km | p_value_misread | Holding the other variables constant, one more kilometre goes with {v:0.41} more cases per 100,000. The p-value is {p:0.40}, so there is a 40% chance that the null hypothesis is true.
  slope clin_km | missing_units | With crowding, income and mining fixed, incidence is {v:0.4138} higher per extra kilometre.
  slope clin_km | contradiction | Per kilometre the incidence goes up {v:0.41} cases per 100,000, or it goes up {v:4.1} cases per 100,000 per kilometre, other variables constant. Both are my answer.
  slope mining | ok | My father was a miner and had silicosis, so this one is rather close to home. Mining districts have an incidence which is on average {v:19.7} cases per 100,000 higher than non-mining districts, even after allowing for differences in overcrowding, income and distance to a clinic. Silica dust would be the obvious suspect, although the model cannot confirm that.
  slope mining | ok | non-mining districts have {v:19.67} fewer cases per 100k than mining ones at equal crowd, hh_inc, clin_km
  slope mining | reference_missing | Holding all the other variables constant, the incidence in mining districts is {v:19.67} cases per 100,000 higher.
  slope mining | wrong_units | After the adjustment for the covariates, the people in mining districts have {v:19.67} times the incidence of tuberculosis of the people in non-mining districts. This is an enormous relative risk and it justifies the systematic screening by X-ray of all the workers and their families.
  slope mining | missing_hold_constant | About {v:20} more cases per 100,000 where there is mining than where there isn't.
  slope mining | wrong_variable reference_missing | For every additional mine that is opened, TB goes up by {v:19.67} cases per 100,000, keeping the others fixed.
  slope mining | ok | The dummy compares mining (1) with the baseline, non-mining (0). Net of the other predictors the mining ones are higher by {v:19.67} per 100,000 (95% CI {b:6.3}–{b:33.1}).
  slope mining | wrong_value | I added the coefficient to the constant, 73.52 + 19.67. So the mining districts have {v:93.19} cases per 100,000 more than the non-mining districts, when the overcrowding, the income and the distance are held at the same level.
  slope mining | reference_missing missing_hold_constant | mining adds {v:19.7} cases per 100,000
  slope mining | wrong_direction missing_hold_constant | Mining areas have {v:19.67} per 100,000 less TB than non mining areas
  slope crowd | false_claim | Each percentage point of overcrowding adds {v:2.26} cases per 100,000 with the other predictors held constant. Since this coefficient is greater than 1, we also know that the correlation between crowding and TB is perfect.
  significance crowd | ok | H0: β1=0. H1: β1≠0. t={t:5.27}, p<{p:0.001}, reject H0. Crowding is significantly associated with TB incidence.
  significance crowd | missing_hypotheses | Overcrowding is highly significant. Its t value is {t:5.27}, and with 59 degrees of freedom anything beyond about 2 will do, so there is really no doubt at the 5% level. I would be comfortable putting this finding in a report to the local authority.
  significance crowd | wrong_hypotheses | The null hypothesis is that the overcrowding is related to tuberculosis and the alternative hypothesis is that it is not related. As p < {p:0.001}, less than 0.05, the result is significant and we conclude that overcrowding is related to tuberculosis.
  significance crowd | off_topic | significance means the result is important for public health
  significance hh_inc | ok | We want to know if the income has an association with the incidence after controlling the other variables. The null hypothesis is β2 = 0 and the alternative is β2 ≠ 0, two sided. The statistic is −2,871/0,94 = {t:−3,05} with p = {p:0,0034}. Being this lower than 0,05, we reject the null. The income is a significant predictor.
  significance hh_inc alpha=0.001 | ok | H0: income slope is zero; H1: it isn't. p = {p:0.0034} doesn't get below 0.001, so fail to reject. Not significant at this very strict level.
  significance hh_inc | wrong_decision | H0: β2=0, H1: β2≠0. p = {p:0.0034} is less than 0.05 so we fail to reject H0, income is not significant
  significance hh_inc | wrong_value | H0: β2 = 0; H1: β2 ≠ 0. t = {t:-3.05}, p = {p:0.034} < 0.05, so reject H0. Income is related to TB incidence.
  significance clin_km | ok | Under the null, distance to the clinic has no association with incidence once the other three are in the model; under the alternative it has some association. With t = {t:0.84} and p = {p:0.40} we are nowhere near 0.05, so the null is not rejected. Absence of evidence is not evidence of absence, as you keep telling us, and there are only 64 districts.
  significance clin_km | accepts_null | H0: β3 = 0 and H1: β3 ≠ 0. The p-value is {p:0.40} which is greater than alpha. Thus the null hypothesis is confirmed, and we have established that the distance does not play any role in tuberculosis. The government has no need to construct more clinics in the remote zones.
  significance clin_km | missing_hypotheses | no, p={p:.40} is over .05
  significance clin_km | wrong_decision missing_hypotheses | p = {p:0.40} which is bigger than 0.05 so distance is significant
  significance clin_km | ok | H0 b3 = 0 in the population, H1 not 0. t {t:0.84} < 2.00. dont reject, insufficient evidence that distance matters
  significance mining alpha=0.01 | ok | H0: mining and non-mining districts have the same adjusted incidence. H1: they differ. p = {p:0.0047} < 0.01 → reject H0; the difference is significant.
  significance mining | missing_evidence | I put as null hypothesis that the coefficient of mining is equal to zero, and as alternative that it is not equal to zero. After to examine the results, my decision is to reject the null hypothesis. So the mining districts are significantly different from the others in their tuberculosis.
  significance mining | p_value_misread | H0: β4=0, H1: β4≠0. p={p:0.0047}, so reject: mining is significant, and there's a 99.53% probability that a repeat study will get the same coefficient.
  joint | ok | The hypotheses are H0: β1 = β2 = β3 = β4 = 0 versus H1: at least one βj is different of zero. I calculate F = (0,486/4) / (0,514/59) = {t:13,9}, and the p-value is inferior to {p:0,001}. We reject H0 at 5%. At least one among the four characteristics of the district is associated to the incidence.
  joint | ok | null: all slopes 0. alt: at least one not. F={t:13.9} p<{p:.001} reject, model has explanatory power
  joint | all_significant | The null is that all four slopes are zero and the alternative is that at least one is not. F is {t:13.9} and p is below {p:0.001}, so the null goes. We may therefore tell the health board that overcrowding, income, distance and mining have each been shown to affect TB rates.
  joint | missing_evidence | H0: none of the predictors is related to TB. H1: at least one is. Reject H0, the regression is significant overall.
  joint | wrong_hypotheses | H0: the four predictors have the same mean; H1: their means differ. F = {t:13.9}, p < {p:0.001}. Reject, model significant.
  joint | missing_hypotheses | With F(4, 59) = {t:13.9} and p < {p:0.001} the model as a whole is significant at 5%.
  joint alpha=0.01 | ok | **H₀:** all slope coefficients equal zero⏎**H₁:** at least one differs from zero⏎**Result:** F(4, 59) = {t:13.95}, p < {p:0.001}⏎**Conclusion:** Since p < 0.01, reject H₀. The predictors are jointly significant.
  joint | wrong_decision accepts_null | H0: all slopes = 0, H1: at least one ≠ 0. F = {t:13.9} is greater than 0.05 so we accept H0, none of the variables has any effect.
  interval crowd | ok | We are 95% confident that the true increase in incidence for each extra percentage point of overcrowding is between {b:1.40} and {b:3.12} cases per 100,000.
  interval crowd | interval_misread | This tells us that 95% of the districts in the country have a tuberculosis incidence between {b:1.40} and {b:3.12} cases per 100,000. A district outside these limits ought to be looked into by the surveillance team as a possible outbreak.
  interval crowd | missing_units | true slope between {b:1.4} and {b:3.1}, 95% confidence
  interval hh_inc | ok | The limits are −2.871 ± 2.001 × 0.94. So we have 95% confidence that in the population of districts, {s:1000} dollars more of median income is going with between {b:0.99} and {b:4.75} cases fewer per 100,000. The 95% is referring to the method, which catches the true value in 95 of 100 samples.
  interval hh_inc | wrong_units | 95% confident that the true drop is {b:0.99} to {b:4.75} cases per 100,000 for each extra dollar of income.
  interval hh_inc | wrong_direction | With 95% confidence, each extra $1,000 truly raises incidence by {b:0.99} to {b:4.75} per 100,000.
  interval mining | ok | Mining vs non-mining: we're 95% sure the real adjusted excess is {b:6.3} to {b:33.1} cases per 100k.
  interval mining | wrong_value | I used 19.67 plus or minus 1.96 as in the formula sheet. We can be 95% confident that the true excess in mining districts over non-mining districts is from {b:17.71} to {b:21.63} cases per 100,000, which is pleasingly precise.
  interval clin_km | ok | At 95% confidence the population coefficient is from {b:−0,57} until {b:1,39} cases per 100 000 for each kilometre, so it can be negative, zero or positive.
  interval clin_km | false_claim | We are 95% confident the true slope is between {b:-0.57} and {b:1.39} cases per 100,000 per km. A 99% interval would be narrower than this.
  r_squared | ok | Some districts have a great deal more TB than others, and the four variables between them account for {v:48.6}% of that variation, so just under half. I would guess that HIV prevalence, which is not in the model, would account for a fair part of what is left.
  r_squared | ok | {v:49}% of variation in TB rates explained
  r_squared | r_squared_misread | The value 0.486 is showing that {v:48.6}% of the tuberculosis patients got the disease because of overcrowding, poverty, distance or mining, and the rest of the patients got it by other causes such as HIV or diabetes.
  r_squared | r_squared_misread | predictions are off by {v:48.6}% on average
  r_squared | ok | The model is capable to explain {v:48,6} % of the variance of the incidence between the districts; {u:51,4} % is residual.
  r_squared | wrong_variable | {v:48.6}% of the variation in median household income is explained by the predictors.
  r_squared | wrong_value | Only {v:0.486}% of the variance in incidence is explained by the model, very poor.
  r_squared | ok | Proportion of variance in tb_inc accounted for by all four predictors together = {v:0.486}.
  compare crowd hh_inc | ok | One is in percentage points and the other in thousands of dollars, so comparing the raw figures would be comparing apples with pears. Converting to standard deviations gives {z:0.51} for overcrowding and {z:-0.30} for income. Overcrowding is thus the more important, even though its raw coefficient is the smaller.
  compare crowd hh_inc | raw_coefficient_comparison wrong_decision | Income, since |-2.871| > |2.264|.
  compare crowd hh_inc | ok | crowding: 2.264×7 = {z:15.8} cases per SD; income: 2.871×3.2 = {z:9.2} per SD. crowding is stronger
  compare crowd hh_inc | p_value_as_importance | Both variables are significant, however the overcrowding has three stars and the income has only two stars. The variable with the lowest p-value is the one having the greatest impact, so it is the overcrowding which the ministry should prioritise.
  compare crowd hh_inc | missing_evidence | I would say that overcrowding is the more important of the two.
  compare crowd hh_inc | swapped_variables wrong_decision | Standardized, income is {z:0.51} and overcrowding is {z:-0.30}, so income matters more.
  compare crowd clin_km | ok | The standardised coefficient of the crowding is {z:0,51} and for the distance it is only {z:0,08}. Then the crowding has the relation more strong with tuberculosis.
  compare crowd clin_km | raw_coefficient_comparison | Overcrowding has a slope of 2.264 and distance has a slope of just 0.4138. The first is over five times the second, so overcrowding is over five times as important.
  compare crowd clin_km | ok | overcrowding (beta {z:.51} vs {z:.08} once standardized)
  intercept | ok | It is the incidence predicted for a non-mining district with no overcrowding, a median income of zero and a clinic at zero kilometres: {v:73.5} cases per 100,000. A district where nobody is earning anything does not exist in the data, so this number is serving only to position the regression.
  intercept | ok | {v:73.52} per 100k when all predictors = 0
  intercept | missing_units | If all of the variables are zero, then TB incidence is predicted to be {v:73.52}.
  intercept | wrong_units | With all predictors at zero, {v:73.52}% of the population is expected to have TB.
  intercept | wrong_value | Baseline incidence with every x at 0 is {v:84} cases per 100,000.
  intercept | off_topic | The intercept is also called the constant or β0 and it is found in the first row of the output.
  predict crowd=25 hh_inc=10 clin_km=15 mining=1 | ok | 73.52 + 56.6 − 28.71 + 6.207 + 19.67 = 127.29. I would expect this district to report about {v:127} cases per 100,000, well above the average of the sample, which is not surprising for a poor and crowded mining area.
  predict crowd=25 hh_inc=10 clin_km=15 mining=1 | wrong_value | The overcrowding is 25% so I put 0.25. Then 73.52 + 2.264(0.25) − 2.871(10) + 0.4138(15) + 19.67 = {v:71.25} cases per 100,000 is the forecast for this district.
  predict crowd=25 hh_inc=10 clin_km=15 mining=1 | missing_units | tb_inc = {v:127.3}
  predict crowd=10 hh_inc=18 clin_km=5 mining=0 | ok | {v:46,6} cases per 100 000
  predict crowd=10 hh_inc=18 clin_km=5 mining=0 | wrong_units | 73.52+22.64-51.68+2.07 = {v:46.55} cases per 1000
  predict crowd=10 hh_inc=18 clin_km=5 mining=0 | ok | No mining so that term drops out, leaving 73.52 + 22.64 - 51.68 + 2.07, or roughly {v:47} new cases for every hundred thousand people.
  model | ok | Incidence = β0 + β1(overcrowding) + β2(income) + β3(distance) + β4(mining) + u, with u the random error of each district
  model | wrong_variable | tb_inc = β0 + β1 crowd + β2 hh_inc + β3 clin_km + ε
  equation | ok | tb_inc^ = 73,52 + 2,264 crowd − 2,871 hh_inc + 0,4138 clin_km + 19,67 mining
  equation | wrong_value | TB = 17.4 + 0.43 crowd - 0.94 hh_inc + 0.49 clin_km + 6.7 mining
  equation | ok | Rounding a little, predicted incidence = 73.5 + 2.26 x overcrowding - 2.87 x income + 0.414 x distance + 19.7 x mining, where mining is 1 for yes and 0 for no.
  slope crowd | ok | I came to public health from a career in housing, so forgive the jargon. Take two districts matched on income, clinic distance and mining. If the overcrowding rate in one is {s:three} percentage points above the other, its TB rate is predicted to be {v:6.8} cases per 100,000 higher. Whether rehousing people would bring it down is a separate question.
  slope hh_inc | ok | The relation is inverse. When the median revenue of the households passes from {s:12 000} to {s:14 000} dollars, the incidence awaited is going down by {v:5,7} cases for 100 000 persons, all the other things remaining equal. It confirms that tuberculosis is a social disease, like we saw in the course of determinants.
  slope mining | ok | In a district of one lakh population we can expect about {v:20} more cases per 100,000 if it is a mining district than if it is non-mining one, keeping crowding, income and distance same. Kindly note this is difference of rates and not ratio of rates.
  slope clin_km | ok | living {s:5}km nearer the clinic would mean about {v:2.1} fewer cases per 100,000 for the district if the crowding income and mining didnt change, tho the standard error is bigger than the estimate so it could be nothing at all really
  significance mining | ok | I begin with the hypotheses. H0: β4 = 0, no difference between the two types of district. H1: β4 ≠ 0. After I calculate t = 19,67 / 6,7 = {t:2,94}, and the critical value for 59 degrees is 2,00. My t is in the zone of rejection, therefore the mining is significant.
  interval crowd | ok | Allowing for the fact that we only have 64 districts, we can be 95% confident that the underlying effect of {s:ten} percentage points more overcrowding is somewhere from {b:14} to {b:31} additional cases per 100,000, the other variables being held constant.
  joint | ok | Before looking at any one variable I checked the model as a whole. The null is that every slope is zero and the alternative is that one or more is not. The F of {t:13.9} gives p < {p:0.001}, so I reject the null at 5% and the model is significant.
