formula: crmrte ~ unem + prbarr + pcinc + polpc + urban
n: 90
r_squared: 0.472
variables:
  crmrte: {label: property crime rate, unit: "crimes per 100,000 residents", mean: 2300, sd: 820}
  unem: {label: unemployment rate, unit: percent, mean: 5.8, sd: 1.9}
  prbarr: {label: arrest rate, unit: percent, mean: 24, sd: 11}
  pcinc: {label: income per capita, unit: thousands of dollars, mean: 46, sd: 9}
  polpc: {label: police presence, unit: "officers per 1,000 residents", mean: 2.1, sd: 0.6}
  urban: {label: urban county, levels: {0: rural counties, 1: urban counties}, mean: 0.3, sd: 0.46}
estimates:
  Intercept: {estimate: 2641, std_error: 530}
  unem: {estimate: 87.36, std_error: 36.2}
  prbarr: {estimate: -26.54, std_error: 6.3}
  pcinc: {estimate: -13.72, std_error: 8.1}
  polpc: {estimate: 112.9, std_error: 118}
  urban: {estimate: 618.5, std_error: 157}
answers: |
  slope unem | ok | A {s:one} percentage point rise in unemployment is associated with {v:87.4} more property crimes per 100,000 residents, holding the other variables constant.
  slope unem | ok | This fits Becker's model where people turn to crime when legal work is harder to get. Comparing two counties with the same arrest rate, income, police and urban status, the one with {s:7}% unemployment would have about {v:175} more property crimes per 100k people than the one with {s:5}%. The p-value is {p:0.018} so it's significant too.
  slope unem | wrong_units | When the jobless rate goes up {s:1} point, property crime goes up {v:87.36}%, all else equal.
  slope unem | missing_units | unem up {s:1} pt → crmrte up {v:87.36}, others fixed
  slope unem | missing_hold_constant | Counties see {v:87} extra thefts and burglaries per 100,000 for each point of unemployment.
  slope unem | swapped_variables | Holding all else constant, {s:one} more crime per 100,000 people raises the unemployment rate by {v:87.36} points.
  slope unem | ok | per 1,000 residents thats {v:0.87} more crimes for each extra point of unemployment (cet. par.)
  slope unem | wrong_value | Keeping the other regressors fixed, an additional percentage point of unemployment adds {v:36.2} crimes per 100,000 residents.
  slope unem | ok | If unemployment go down {s:1} point and the others not change, the county have {v:87,4} less crimes by 100 000 habitants.
  slope unem | missing_units missing_hold_constant | crime rises {v:87.36} units per unit of unem
  slope unem | false_claim | Each extra point of unemployment goes with {v:87} more crimes per 100,000, holding the others constant. Because we controlled for income, there can't be any omitted variable bias in this estimate.
  slope prbarr | ok | Raising the arrest rate by {s:1} percentage point cuts property crime by {v:26.5} per 100,000, other things equal.
  slope prbarr | ok | deterrence effect: {s:10} pt higher arrest rate = {v:265} fewer crimes/100k, controlling for unem, pcinc, polpc, urban
  slope prbarr | wrong_direction | The coefficient on prbarr is -26.54 with a standard error of 6.3. It can be interpreted as the partial effect of the probability of arrest. Holding unemployment, income, police and urban fixed, when the arrest rate falls by {s:one} percentage point we expect {v:26.54} fewer crimes per 100,000 residents, which is in line with the economic theory of crime.
  slope prbarr | wrong_units | With everything else constant, {s:one} more point on the arrest rate means {v:26.54} fewer crimes per 1,000 residents.
  slope prbarr | missing_hold_constant | On average the crime rate is {v:26.54} per 100,000 lower for every percentage point more of crimes that end in arrest.
  slope prbarr | wrong_variable | Each additional police officer per 1,000 lowers crime by {v:26.54} per 100,000 holding the rest constant
  slope prbarr | ok | $\Delta \widehat{crmrte} = -26.54\,\Delta prbarr$ with the other x's fixed, so a {s:5} point increase gives a change of {v:-132.7} offenses per 100,000.
  slope prbarr | wrong_value | ceteris paribus, arrest rate going from {s:20}% to {s:30}% reduces crime by {v:26.5} per 100,000 people
  slope prbarr | off_topic | Correlation does not equal causation.
  slope pcinc | ok | For each extra ${s:1,000} of per capita income, there are {v:13.7} fewer property crimes per 100,000, holding the rest fixed.
  slope pcinc | wrong_units | If income per person rises by {s:one} dollar, crime falls by {v:13.72} per 100,000 residents, all else held constant.
  slope pcinc | ok | - richer counties have less crime⏎- ${s:10}k more income per head → {v:137} fewer crimes per 100,000⏎- same unemployment, arrest rate, police, urban/rural⏎- but p = {p:0.094} so not significant at 5%, could be because rich areas also have more stuff to steal
  slope pcinc | missing_units | The crime rate drops by {v:13.72} when income goes up a thousand dollars and nothing else changes.
  slope pcinc | log_misread | A {s:1}% increase in per capita income leads to a {v:13.72}% decrease in the crime rate, ceteris paribus, so the elasticity is large.
  slope pcinc | missing_hold_constant | {v:14} fewer crimes per 100k for every grand of income
  slope pcinc | wrong_direction missing_hold_constant | higher income by ${s:1000} brings {v:13.72} more crimes per 100,000
  slope polpc | ok | {s:One} more officer per 1,000 residents is associated with {v:113} MORE crimes per 100,000, holding the other variables constant. Probably reverse causality.
  slope polpc | wrong_direction | As expected, police deter crime. Holding unemployment, arrests, income and urbanization constant, adding {s:one} officer per 1,000 residents reduces the property crime rate by {v:112.9} crimes per 100,000 residents. Policy makers should take this into account when they are setting budgets for the sheriff's department.
  slope polpc | ok | I don't think cops cause crime but the estimate says that, other factors fixed, crime is {v:112.9} per 100,000 higher for each additional officer per thousand people. High crime counties hire more police (simultaneity), and the interval goes from {b:-122} to {b:348} anyway.
  slope polpc | contradiction | An extra cop per 1000 people increases crime by {v:112.9} per 100,000, other things the same. So the coefficient shows that more cops means less crime.
  slope polpc | missing_units missing_hold_constant | +{v:112.9} for each additional officer per 1000
  slope urban | ok | Urban counties have {v:618.5} more property crimes per 100,000 than rural counties with the same unemployment, arrest rate, income and policing.
  slope urban | reference_missing | All else equal the crime rate in urban counties is {v:618.5} per 100,000 higher.
  slope urban | ok | rural is {v:619} crimes per 100k below urban, controlling for everything else
  slope urban | false_claim | Holding the other variables constant, urban counties have {v:618.5} more crimes per 100,000 than rural ones. This means that every single urban county has more crime than every rural county.
  slope urban | missing_hold_constant | Urban is a binary variable so it shifts the intercept. City counties average about {v:620} more property offences per 100,000 population than the rural ones do. I grew up in a small town where nobody locks their doors so this doesn't surprise me, there are more targets in a city and it's easier to stay anonymous.
  slope urban | wrong_direction | Rural counties have {v:618.5} more crimes per 100,000 residents than urban, holding the other x's fixed.
  slope urban | wrong_value | Compared with rural counties, and holding everything else fixed, urban counties have 2641 + 618.5 = {v:3259.5} more crimes per 100,000.
  slope urban | reference_missing missing_units missing_hold_constant | urban counties are {v:618.5} higher
  slope urban | ok | Switching urban from 0 (rural) to 1 raises predicted crime by {v:6.2} per thousand residents when the other four variables stay put.
  significance unem | ok | H0: β1 = 0, H1: β1 ≠ 0. t = 87.36/36.2 = {t:2.41} > 1.99. Reject H0: unemployment is significantly related to property crime.
  significance unem alpha=0.01 | ok | H0 no effect of unem, H1 some effect. p={p:.018} > .01 so cant reject at the 1% level
  significance unem alpha=0.01 | wrong_decision | Null: β1=0. Alternative: β1≠0. p = {p:0.018} is less than 0.05 so we reject, unemployment is significant at α = 0.01.
  significance unem | missing_hypotheses | p = {p:0.018}, significant at 5%
  significance unem | p_value_misread | To test H0: β1 = 0 against H1: β1 ≠ 0, I look at the p-value, which is {p:0.018}. This is the probability that unemployment has no effect on crime given our data. Since that probability is below our 5% threshold, I reject the null hypothesis and conclude that unemployment is a statistically significant determinant of crime.
  significance prbarr | ok | Null is arrests don't affect crime, alternative is they do. t = {t:-4.21} with 84 df, p < {p:0.001}. Reject the null, strong evidence of an effect.
  significance prbarr | wrong_value | H0: β2=0; H1: β2≠0; t = -26.54/6.3 = {t:-2.41}; beyond -1.99 so reject, significant
  significance prbarr | missing_evidence | H0: β2 = 0 and H1: β2 ≠ 0. The null gets rejected so the arrest rate matters.
  significance prbarr | wrong_hypotheses | H0: β2 ≠ 0, H1: β2 = 0. t={t:-4.21}, p<{p:0.001}. The arrest rate is significant.
  significance pcinc | ok | H0: β3 = 0 vs H1: β3 ≠ 0⏎t = {t:-1.69}, p = {p:0.094}⏎Not significant at 5% (it would be at 10%), fail to reject.
  significance pcinc alpha=0.1 | ok | Using α = .10 the critical value is 1.663. We test whether the income coefficient is zero (null) or not zero (alternative). The t statistic is {t:-1.69}, which is just barely past it in absolute value, so we reject the null. Income is marginally significant but I wouldn't bet my life on it.
  significance pcinc | wrong_decision | H0: β3=0, H1: β3≠0. p = {p:.094}, which is close enough to .05, so reject H0. income is significant
  significance polpc | accepts_null | H0: β4=0, H1: β4≠0. t = {t:0.96} and p = {p:0.34}. We fail to reject, which proves that police have no effect whatsoever on property crime.
  significance polpc | ok | The hypothesis nul is coefficient of police equal to zero, the alternative is not equal. p = {p:0,34} > 0,05. No reject. We don't have evidence that police is related with crime.
  significance polpc | missing_hypotheses | standard error is bigger than the estimate so t is just {t:0.96}, not significant
  significance urban | ok | H0: urban = rural after controls (β5=0), Ha: β5≠0. 95% CI [{b:306}, {b:931}] excludes 0 → reject, significant difference
  joint | ok | H0: β1=…=β5=0; H1: at least one is nonzero. F(5,84) = {t:15.0}, p < {p:.001}. Reject, the variables jointly help explain crime.
  joint | all_significant | H0: all slopes are 0, H1: at least one isn't. F={t:15.02}, p<{p:0.001}, reject. So every one of the five variables affects the crime rate.
  joint | missing_hypotheses | F stat {t:15.0} beats the critical value 2.32, model is significant overall
  joint | ok | Even though police and income weren't significant on their own, the F test asks about everything at once. Under the null all five slope parameters equal zero, and under the alternative at least one doesn't. F = (0.472/5)/(0.528/84) = {t:15.02}, greater than 2.32, so reject the null at 5%. Something in here predicts crime.
  joint | wrong_decision | H0: no variable matters. H1: at least one does. F = {t:15.0}, p < {p:0.001}. Since p is less than alpha we fail to reject H0, so the model isn't significant.
  joint | wrong_hypotheses | H0: the intercept is zero, H1: the intercept is not zero. F = {t:15.0}, p<{p:.001}, reject so the model is significant
  joint | ok | null all slopes zero, alt not all zero, p<{p:0.001}, reject null, jointly sig.
  joint | missing_evidence | H0: β1=β2=β3=β4=β5=0 H1: at least one β≠0. Conclusion: reject H0, the regression is significant.
  interval unem | ok | We are 95% confident that the true effect of {s:one} more point of unemployment is between {b:15.4} and {b:159} additional crimes per 100,000.
  interval unem | missing_units | 95% confident the true β1 is between {b:15.4} and {b:159.3}
  interval unem | interval_misread | 95% of counties have a crime rate between {b:15.4} and {b:159.3} per 100,000.
  interval prbarr | ok | -26.54 ± 1.989(6.3). With 95% confidence, a {s:1} point higher arrest rate lowers crime in the population by {b:14.0} to {b:39.1} crimes per 100k.
  interval prbarr | wrong_value | I am 95% confident that the true decrease in crime per point of arrest rate is from {b:20.2} to {b:32.8} per 100,000 residents.
  interval prbarr | wrong_units | We're 95% confident that one more point of arrest rate truly reduces crime by between {b:14} and {b:39} percent.
  interval pcinc | ok | The interval is wide. We can say with 95% confidence that the population effect of another ${s:1000} in income per person is anywhere between {b:29.8} fewer and {b:2.4} more crimes per 100,000 residents. Since it includes zero we can't claim that income matters, but we also can't rule out a decent sized negative effect.
  interval polpc | accepts_null | 95% confident the true coefficient is between {b:-122} and {b:348} crimes per 100,000. Zero is inside so the true effect of police is exactly zero.
  interval urban | ok | 95% confident the real urban minus rural gap is {b:306}-{b:931} crimes per 100,000 people
  interval urban | interval_misread | We are 95% confident that the urban-rural difference in this sample of 90 counties, not the population, is between {b:306} and {b:931} crimes per 100,000.
  r_squared | ok | {v:47.2}% of the variation in county property crime rates is explained by the model.
  r_squared | r_squared_misread | {v:47.2}% of crimes are caused by unemployment, arrests, income, police and living in a city.
  r_squared | ok | The five variables get a bit under half ({v:47}%) of the variance in crmrte
  r_squared | r_squared_misread | The R-squared of 0.472 indicates a moderate fit. In practical terms, it means the model's predictions are accurate for about {v:47}% of the counties and miss for the remainder. Adding variables such as the share of young males or drug use would likely improve the accuracy.
  r_squared | wrong_value | model explains {v:52.8}% of the variation in crime
  r_squared | ok | 1 - SSR/SST = .472. So {u:52.8} percent of the variation in the crime rate is not explained by our regressors and {v:47.2} percent is.
  r_squared | wrong_variable | Unemployment explains {v:47.2}% of the variation in property crime.
  r_squared | ok | Counties differ a lot in how much property crime they have, and about {v:forty-seven} percent of those differences can be accounted for by the x variables together.
  compare unem prbarr | ok | Arrest rate. Beta coefficients are {z:-0.36} for prbarr and {z:0.20} for unem and we compare absolute values.
  compare unem prbarr | raw_coefficient_comparison wrong_decision | Unemployment matters more since 87.36 is more than three times as big as 26.54.
  compare unem prbarr | ok | You can't go by the raw coefficients because arrest rates vary way more across counties than unemployment does. A one SD increase in unemployment (1.9) adds {z:166} crimes per 100,000, while a one SD increase in the arrest rate (11) takes away {z:292}. So the arrest rate has the bigger effect.
  compare unem prbarr | p_value_as_importance | prbarr is more important because it has the smaller p-value
  compare unem prbarr | missing_evidence | the arrest rate
  compare unem prbarr | wrong_decision | Standardized, unem is {z:0.20} and prbarr is {z:-0.36}. Since 0.20 > -0.36, unemployment has the stronger effect.
  compare pcinc polpc | ok | income: 13.72×9/820 = {z:0.15} in size, police: 112.9×.6/820 = {z:0.083}. Income wins
  compare pcinc polpc | raw_coefficient_comparison wrong_decision | Police presence has by far the greater influence on crime. Its coefficient is 112.9, compared with only 13.72 in absolute value for income per capita, so it is roughly eight times as important. This suggests local governments should pay more attention to staffing than to economic development.
  compare pcinc polpc | ok | Per capita income, since one standard deviation of it moves crime by {z:123} per 100k vs only {z:68} for police. Neither is significant at 5% though.
  intercept | ok | A rural county with zero unemployment, zero arrests, zero income and no police would have a predicted {v:2,641} crimes per 100,000. Not realistic.
  intercept | missing_units | {v:2641} is the crime rate when all x's = 0
  intercept | false_claim | The average county in the sample has {v:2641} property crimes per 100,000 residents.
  intercept | wrong_variable | For an urban county where unemployment, arrest rate, income and police are all 0, crime is {v:2641} per 100,000.
  intercept | ok | all regressors zero: {v:2 641} crimes per 100 000 people
  intercept | wrong_units | With every explanatory variable set to zero there'd be {v:2641} crimes per 1,000 residents.
  predict unem=6 prbarr=20 pcinc=50 polpc=2 urban=1 | ok | 2641 + 524.16 − 530.8 − 686 + 225.8 + 618.5 = {v:2792.7} crimes per 100,000
  predict unem=6 prbarr=20 pcinc=50 polpc=2 urban=1 | missing_units | {v:2792.66}
  predict unem=6 prbarr=20 pcinc=50 polpc=2 urban=1 | wrong_value | Substituting the values, 2641 + 87.36(6) + 26.54(20) - 13.72(50) + 112.9(2) + 618.5. The county is predicted to have {v:3854.3} property crimes per 100,000 residents.
  predict unem=6 prbarr=20 pcinc=50 polpc=2 urban=1 | ok | roughly {v:2,800} property crimes for every 100k residents
  predict unem=9 prbarr=35 pcinc=38 polpc=1.5 urban=0 | ok | Rural so the dummy is 0. 2641+786.24-928.9-521.36+169.35, I get {v:2146} per 100,000 people, a little under the average.
  predict unem=9 prbarr=35 pcinc=38 polpc=1.5 urban=0 | wrong_value | {v:2765} crimes per 100,000 (2641 + 786 - 929 - 521 + 169 + 618.5)
  model | ok | crmrte_i = β0 + β1 unem_i + β2 prbarr_i + β3 pcinc_i + β4 polpc_i + β5 urban_i + u_i
  model | estimates_in_population_model missing_error_term | crmrte = 2641 + 87.36unem - 26.54prbarr - 13.72pcinc + 112.9polpc + 618.5urban
  equation | ok | crime hat = 2641 + 87.36(unemployment) − 26.54(arrest rate) − 13.72(income) + 112.9(police) + 618.5(urban)
  equation | wrong_direction | crmrte^ = 2641 + 87.36 unem - 26.54 prbarr - 13.72 pcinc - 112.9 polpc + 618.5 urban
  equation | wrong_value | predicted crmrte = 530 + 36.2 unem - 6.3 prbarr - 8.1 pcinc + 118 polpc + 157 urban
