formula: hours ~ kidslt6 + kidsge6 + nwifeinc + educ + region
n: 753
r_squared: 0.142
variables:
  hours: {label: annual hours worked, unit: hours, mean: 1290, sd: 780}
  kidslt6: {label: number of children under six, unit: children, mean: 0.35, sd: 0.55}
  kidsge6: {label: number of children aged six to eighteen, unit: children, mean: 1.2, sd: 1.1}
  nwifeinc: {label: other household income, unit: thousands of dollars, mean: 68, sd: 39}
  educ: {label: education, unit: years, mean: 13.5, sd: 2.3}
  region: {label: region, levels: {NE: Northeast, S: South, W: West}}
estimates:
  Intercept: {estimate: 1046, std_error: 168}
  kidslt6: {estimate: -387.4, std_error: 49}
  kidsge6: {estimate: -34.58, std_error: 24.6}
  nwifeinc: {estimate: -3.265, std_error: 0.72}
  educ: {estimate: 46.83, std_error: 12.1}
  "region[S]": {estimate: 92.71, std_error: 64}
  "region[W]": {estimate: -148.2, std_error: 68}
answers: |
  slope kidslt6 | ok | Each additional child under six reduces a woman's annual work by {v:387} hours, holding older kids, other income, education and region constant.
  slope kidslt6 | ok | 387.4/52, so about {v:7.45} fewer hours a week for each preschooler, all else equal
  slope kidslt6 | wrong_units | Having {s:one} more young child lowers hours worked by {v:387.4} hours per week, ceteris paribus.
  slope kidslt6 | missing_hold_constant | Little kids take up a lot of time and daycare is super expensive, so the reservation wage goes up. The regression shows moms work {v:387.4} hours less per year for every child who is five or younger. That's a really big effect when you think that the average is only 1290 hours.
  slope kidslt6 | wrong_variable | Controlling for the other variables, each extra school-age child (6 to 18) lowers yearly hours by {v:387} hours.
  slope kidslt6 | ok | {s:two} kids under 6 vs none = {v:775} fewer hrs/yr, other things the same
  slope kidslt6 | wrong_direction | holding everything else fixed, women work {v:387.4} more hours a year per child under six since they need the money
  slope kidslt6 | missing_units | Labor supply falls by {v:387.4} with each kid under 6, other variables held constant.
  slope kidslt6 | ok | The woman who has {s:one} more small children (less than 6 years) work {v:387,4} hours less in the year than other woman with same education, income, region and big children.
  slope kidslt6 | false_claim | All else equal {s:one} more child under six means {v:387} fewer hours a year. The model also shows that the second young child has a smaller effect than the first.
  slope kidsge6 | ok | An extra child aged 6-18 goes with {v:34.6} fewer hours per year, other factors fixed, although it's not significant.
  slope kidsge6 | wrong_value | Keeping the rest constant, each older child cuts annual work time by {v:387} hours.
  slope kidsge6 | missing_hold_constant | about {v:35} hrs less a year per school age kid
  slope kidsge6 | wrong_variable | For every year older her child gets, the mother works {v:34.58} hours less, holding other variables constant.
  slope nwifeinc | ok | When other household income rises by ${s:1,000}, the wife works {v:3.27} fewer hours a year, holding kids, schooling and region fixed.
  slope nwifeinc | ok | This is the income effect, and it's negative so leisure is a normal good. nwifeinc is in thousands, so if her husband gets a ${s:10,000} raise and nothing else in the model changes we'd predict she cuts back by 3.265 × 10 = {v:32.65} hours over the year. That's less than one work week so it's pretty small.
  slope nwifeinc | wrong_units | For each extra dollar of non-wife income, annual hours fall by {v:3.265} hours, all else equal.
  slope nwifeinc | missing_units missing_hold_constant | nwifeinc up by {s:1}, y goes down {v:3.265}
  slope nwifeinc | swapped_variables | Other things equal, each additional hour that she works lowers the rest of the household's income by {v:3.265} thousand dollars.
  slope nwifeinc | log_misread | A {s:1}% increase in other family income decreases her hours by {v:3.27}%, holding the other regressors constant.
  slope nwifeinc | ok | ${s:20}k less from the rest of the family → she works {v:65} more hours a yr (same kids, educ, region)
  slope nwifeinc | wrong_value | The estimate on nwifeinc is −3.265 and is statistically significant. Holding the number and ages of children, education and region constant, a ${s:10,000} increase in the income of other household members reduces the wife's labor supply by about {v:327} hours per year, exactly the direction that the labor-leisure model predicts.
  slope educ | ok | {s:One} more year of school, {v:46.8} more hours worked per year, ceteris paribus.
  slope educ | ok | A college graduate ({s:16} years) is predicted to work {v:187} more hours annually than a high school graduate ({s:12} years) with the same kids, other income and region.
  slope educ | missing_hold_constant | Women work on average {v:47} additional hours for each year of education they have.
  slope educ | wrong_units | Each year of education raises her earnings by ${v:46.83}, holding all else constant
  slope educ | contradiction | Holding the others constant an extra year of educ adds {v:46.83} hours, so more educated women work fewer hours.
  slope educ | ok | It's not the effect on her wage, it's on time worked: with the other variables fixed, hours go up by {v:46.83} a year per year of schooling (p < {p:0.001}).
  slope educ | off_topic | substitution effect, opportunity cost, backward bending supply curve
  slope region[W] | ok | Women in the West work {v:148} fewer hours a year than women in the Northeast, holding children, other income and education constant.
  slope region[W] | reference_missing | Living in the West lowers annual hours by {v:148.2} hours, all else equal.
  slope region[W] | wrong_variable | Western wives work {v:148.2} hours less than Southern wives with the same characteristics.
  slope region[W] | ok | NE is the omitted group, so northeastern women put in {v:148} more hrs than otherwise similar western women
  slope region[W] | missing_hold_constant | West is {v:148} hours a year below the Northeast
  slope region[W] | wrong_direction | Since there are three regions we include two dummies and the Northeast is the benchmark. The coefficient of -148.2 tells us that, after controlling for children, other income and education, women in the Northeast work about {v:148} fewer hours per year than women in the West. The difference is significant at the 5% level.
  slope region[W] | reference_missing missing_units missing_hold_constant | {v:148.2} less out west
  slope region[S] | ok | Southern women are estimated to work {v:92.7} more hours per year than Northeastern women, controlling for everything else, but the CI ({b:-33} to {b:218}) includes 0.
  slope region[S] | reference_missing missing_hold_constant | women in the south work {v:93} hours more
  slope region[S] | wrong_value | Relative to the Northeast and with the other variables held fixed, women in the South work {v:1138.7} more hours.
  slope region[S] | missing_units | South is {v:92.71} higher than Northeast, other variables constant.
  slope region[S] | ok | S vs NE: +{v:92.71} hrs/yr, c.p.
  slope region[S] | wrong_units | Holding the rest constant, women in the South work {v:92.71}% more than those in the Northeast.
  significance kidslt6 | ok | H0: β1=0, H1: β1≠0. t = -387.4/49 = {t:-7.91}. Reject; young children significantly affect hours.
  significance kidslt6 | missing_hypotheses | Definitely significant, t is almost 8 in size ({t:-7.9}) and the cutoff is 1.96
  significance kidslt6 | p_value_misread | Null: young kids have no effect on hours. Alternative: they do. p < {p:0.001}, so reject. The tiny p-value tells us that the effect holds for over 99.9% of mothers.
  significance kidsge6 | ok | H0: β2 = 0⏎H1: β2 ≠ 0⏎t = {t:-1.41}, p = {p:0.16} > 0.05⏎Fail to reject. There's insufficient evidence that older children change hours worked.
  significance kidsge6 | accepts_null | H0 β2=0, H1 β2≠0, p={p:.16}, so we accept the null, kids over 6 make no difference to how much their mom works
  significance kidsge6 | wrong_decision | We are testing whether the coefficient on older children is zero (null) or not (alternative). The estimate is -34.58 and the standard error is 24.6, so t = {t:-1.41}. As this lies between -1.96 and 1.96, it is inside the rejection region and we reject the null. School-age children have a significant negative effect on hours.
  significance kidsge6 | missing_hypotheses missing_evidence | no, not significant
  significance nwifeinc | ok | Null: no income effect (β3 = 0). Alternative: β3 ≠ 0. t={t:-4.53}, p<{p:.001}, so I reject, other income is significant.
  significance nwifeinc | wrong_value | H0: β3=0, H1: β3≠0. t = {t:-3.265}, abs value over 1.96, reject. Significant.
  significance educ | ok | $H_0:\beta_{educ}=0$, $H_1:\beta_{educ}\neq 0$. t = {t:3.87} exceeds 1.96 so reject $H_0$, schooling is related to hours
  significance educ | wrong_hypotheses | H0: β4 > 0, H1: β4 = 0. t = {t:3.87}, p = {p:0.0001}. Education is significant.
  significance educ | missing_evidence | H0: education doesn't affect hours, HA: it does. Reject H0 at the 5% level.
  significance region[W] | ok | The null is that women in the West and the Northeast work the same hours once we control for the other variables, the alternative is that they don't. t = -148.2/68 = {t:-2.18} and p = {p:0.030}. That's under 0.05 so we reject. This only compares those two regions, you'd need an F test for region overall.
  significance region[W] alpha=0.01 | ok | H0: β6=0 H1: β6≠0. {t:-2.18} doesn't reach -2.58, fail to reject at 1%
  significance region[W] alpha=0.01 | wrong_decision | H0: β6 = 0; H1: β6 ≠ 0; p = {p:0.03} < 0.10 so it is significant at the 1% level, reject
  significance region[S] | missing_hypotheses | t = {t:1,45} and p = {p:0,15}, so South is not significant different from Northeast
  joint | ok | H0: all six slope coefficients are zero. H1: at least one is not. F(6, 746) = {t:20.6}, p < {p:0.001}. Reject, so the model has some explanatory power.
  joint | wrong_decision | H0: all slopes = 0, H1: at least one ≠ 0. F = {t:20.6}, but R² is only 0.142, too low to reject. The variables aren't jointly significant.
  joint | ok | The R-squared is low but n is big. F = (0.142/6)/(0.858/746) = {t:20.58} and the 5% critical value is about 2.11. So I reject the null that kids, income, education and region all have zero coefficients, in favor of the alternative that at least one of them is nonzero.
  joint | all_significant | null: every slope is 0, alt: at least one isnt. F={t:20.6} p<{p:.001} reject. all the variables are significant including both region dummies
  joint | missing_hypotheses | F-statistic: {t:20.58} on 6 and 746 DF, p-value: < {p:2.2e-16}. Jointly significant.
  joint | wrong_hypotheses | H0: at least one β is 0. H1: no β is 0. F = {t:20.6}, p < {p:0.001}, reject H0.
  joint | ok | H0 β1=…=β6=0, H1 otherwise. {t:20.6} > 2.11 → reject, jointly significant
  joint | off_topic | Is this the same as the Chow test? I wasn't sure what you were asking
  interval kidslt6 | ok | We are 95% confident that in the population each child under six reduces annual work by between {b:291} and {b:484} hours.
  interval kidslt6 | interval_misread | 95% of mothers with a young child cut back by {b:291} to {b:484} hours a year.
  interval kidslt6 | missing_units | -387.4 ± 96.2, so I'm 95% confident the true parameter is between {b:-483.6} and {b:-291.2}
  interval kidsge6 | ok | At the 95% confidence level the true effect of an older child could be as low as {b:-82.9} hours or as high as {b:13.7} hours. So we can't tell if it's negative, zero or slightly positive, but it's clearly a lot smaller than the effect of a baby or toddler.
  interval nwifeinc | ok | 95% confident the true drop is {b:1.85} to {b:4.68} hours per ${s:1000} of other income
  interval nwifeinc | wrong_units | With 95% confidence, each additional dollar of other income truly lowers work by {b:1.85} to {b:4.68} hours.
  interval educ | ok | I'm 95% confident the population coefficient is between {b:23.1} and {b:70.6} extra hours for each year of education.
  interval educ | wrong_value | 46.83 ± 1.96 so we are 95% confident the true effect of a year of school is between {b:44.87} and {b:48.79} hours.
  interval region[W] | wrong_direction | We're 95% confident that in the population women in the West work {b:14.7} to {b:282} hours more than in the Northeast.
  interval region[S] | accepts_null | 95% confident that the true South-Northeast gap is between {b:-33} and {b:218} hours. Because 0 is included we know that the two regions work identical hours.
  r_squared | ok | The model explains {v:14.2}% of the variation in married women's annual hours.
  r_squared | r_squared_misread | only {v:14.2}% of the women are described by this model
  r_squared | ok | Kids, other income, education and region account for just {v:14} percent of the variance in hours worked, leaving {u:86} percent to tastes, health, wages and whatever else. People's work decisions are hard to predict. The coefficients can still be useful even with a fit like this.
  r_squared | wrong_value | {v:85.8}% of the variation in hours is explained by the independent variables.
  r_squared | ok | {v:.142} of total variation in hours = explained
  r_squared | r_squared_misread | R² = 0.142 is greater than 0.05, so it means there's a {v:14.2}% probability that the results are due to chance.
  r_squared | wrong_variable | The x variables explain {v:14.2}% of the variation in women's wages.
  r_squared | ok | About {v:14,2}% of variation of working hours can be explain by the regressors
  compare kidslt6 educ | ok | Young kids. In SD units it's {z:-0.27} compared to {z:0.14} for education.
  compare kidslt6 educ | raw_coefficient_comparison | kidslt6, obviously, 387.4 is way bigger than 46.83
  compare kidslt6 educ | ok | One SD more children under six (0.55) takes away {z:213} hours and one SD more schooling (2.3 years) adds {z:108} hours, so young children matter about twice as much.
  compare kidslt6 educ | p_value_as_importance | Children under 6 has the stronger effect on hours because its p-value is lower than education's.
  compare kidslt6 educ | missing_evidence | I'd say having little kids matters more
  compare nwifeinc educ | raw_coefficient_comparison wrong_decision | Education is clearly the more important determinant of labor supply. One unit of education changes hours by 46.83, while one unit of other income only changes hours by 3.265, so education's impact is about fourteen times greater. Policies to raise women's employment should focus on schooling.
  compare nwifeinc educ | ok | The units are different (thousands of dollars vs years) so I standardized. Other income: -3.265 × 39/780 = {z:-0.163}. Education: 46.83 × 2.3/780 = {z:0.138}. Other income is a little stronger in absolute value, which you wouldn't guess from the raw coefficients.
  compare nwifeinc educ | wrong_decision | educ is stronger, {z:0.14} standardized vs {z:-0.16}
  compare nwifeinc educ | ok | other income by a hair: {z:127} hrs per SD vs {z:108}
  intercept | ok | A woman in the Northeast with no children, no other household income and zero years of education is predicted to work {v:1,046} hours a year.
  intercept | missing_units | when everything is zero y-hat is {v:1046}
  intercept | wrong_variable | {v:1046} hours is the prediction for a woman in the South with no kids, no schooling and no other income.
  intercept | ok | {v:1046} hrs, all x's at 0 (so Northeast). Nobody has 0 education so not very meaningful
  intercept | false_claim | Every woman in the sample works at least {v:1046} hours, that's the baseline when all variables are 0.
  intercept | wrong_units | If all of the variables equal zero she works {v:1046} hours a month.
  predict kidslt6=1 kidsge6=2 nwifeinc=60 educ=16 region=W | ok | 1046 − 387.4 − 69.16 − 195.9 + 749.28 − 148.2 = {v:994.6} hours
  predict kidslt6=1 kidsge6=2 nwifeinc=60 educ=16 region=W | wrong_value | I substituted all her values and included both of the region coefficients: 1046 - 387.4 - 69.16 - 195.9 + 749.28 + 92.71 - 148.2. She is expected to work {v:1087.3} hours per year, which is about half time.
  predict kidslt6=1 kidsge6=2 nwifeinc=60 educ=16 region=W | missing_units | about {v:995}
  predict kidslt6=0 kidsge6=1 nwifeinc=45 educ=12 region=NE | ok | Northeast is the base so no dummy. 1046 - 34.58 - 146.93 + 561.96 = {v:1 426} hours in the year
  predict kidslt6=0 kidsge6=1 nwifeinc=45 educ=12 region=NE | wrong_units | She would earn {v:1426.46} dollars.
  predict kidslt6=0 kidsge6=1 nwifeinc=45 educ=12 region=NE | ok | ~{v:1430} hrs
  model | ok | hours = β0 + β1 kidslt6 + β2 kidsge6 + β3 nwifeinc + β4 educ + β5 South + β6 West + u
  model | estimates_in_population_model | hours_i = 1046 − 387.4 kidslt6_i − 34.58 kidsge6_i − 3.265 nwifeinc_i + 46.83 educ_i + 92.71 South_i − 148.2 West_i + u_i
  equation | ok | hours-hat = 1046 - 387.4kidslt6 - 34.58kidsge6 - 3.265nwifeinc + 46.83educ + 92.71South - 148.2West
  equation | swapped_variables | predicted hours = 1046 - 34.58 kidslt6 - 387.4 kidsge6 - 3.265 nwifeinc + 46.83 educ + 92.71 S - 148.2 W
  equation | wrong_direction | hours = 1046 - 387.4*kidslt6 - 34.58*kidsge6 + 3.265*nwifeinc + 46.83*educ + 92.71*region[S] - 148.2*region[W]
