formula: log(wage) ~ educ + exper + unspell + union
n: 526
r_squared: 0.317
variables:
  wage: {label: hourly wage, unit: dollars per hour, mean: 24.6, sd: 13.2}
  educ: {label: education, unit: years, mean: 13.1, sd: 2.6}
  exper: {label: work experience, unit: years, mean: 17, sd: 12.4}
  unspell: {label: time spent unemployed, unit: months, mean: 4.2, sd: 5}
  union: {label: union membership, levels: {0: non-union workers, 1: union members}, mean: 0.18, sd: 0.38}
estimates:
  Intercept: {estimate: 1.762, std_error: 0.108}
  educ: {estimate: 0.08734, std_error: 0.0074}
  exper: {estimate: 0.009615, std_error: 0.0016}
  unspell: {estimate: -0.005382, std_error: 0.0037}
  union: {estimate: 0.1426, std_error: 0.048}
answers: |
  slope educ | ok | Ceteris paribus, {s:one} more year of schooling raises the hourly wage by about {v:8.7}%.
  slope educ | ok | Since this is a log-level model we multiply the coefficient by 100. b1 = 0.08734, so if you take two workers with the same experience, same months unemployed and same union status, the one with {s:1} extra year of school is predicted to make {v:8.73} percent more an hour. This is probably biased upward because ability is sitting in the error term like we talked about Tuesday.
  slope educ | log_misread | Each additional year of education increases wages by ${v:0.087} per hour, holding experience, unemployment and union fixed.
  slope educ | missing_hold_constant | return to schooling is {v:8.7}% higher pay per yr
  slope educ | ok | e^(4*.08734) - 1 = .418, so a BA ({s:16} yrs) earns approx {v:42}% more than a HS grad ({s:12} yrs) w/ the other x's held fixed
  slope educ | log_misread | Great question! The coefficient on **educ** captures the *elasticity* of wages with respect to education. Specifically, a **{s:1}% increase in years of education** is associated with a **{v:0.087}% increase in hourly wages**, holding all other variables constant. This is consistent with human capital theory, which suggests that schooling enhances worker productivity.
  slope educ | ok | $\%\Delta wage \approx 100\hat\beta_1 \Delta educ$, so +{s:1} year → +{v:8.7}% wage (other regressors fixed)
  slope educ | log_misread missing_hold_constant | wage goes up {v:.08734}% for every year in school
  slope educ | ok | When the worker study {s:one} year more and other variables is not change, his salary of one hour will be more high by {v:9,1} %.
  slope educ | swapped_variables | all else equal when wage rises by {s:1}% people get {v:0.087} more years of education
  slope educ | ok | log wage goes up by {v:0.0873} per year of educ holding exper unspell union constant
  slope educ | wrong_value | Controlling for the other variables, staying in school {s:two} more years gets you about {v:8.7}% higher hourly earnings in total, which is a pretty good deal considering what tuition costs here lol.
  slope educ | off_topic | Mincer equation, human capital, signaling, ability bias
  slope educ | missing_hold_constant | The estimate is 0.08734 with a standard error of 0.0074. This tells us that on average an extra year of education is associated with hourly earnings that are {v:9.13}% greater (I used the exact formula from the review session). It makes sense because employers reward degrees and more educated people can get into better paying occupations.
  slope exper | ok | another year on the job market = {v:0.96}% higher wage, c.p.
  slope exper | ok | A decade of additional experience is worth roughly {v:10}% more in hourly pay for workers who are otherwise the same on education, unemployment history and union.
  slope exper | wrong_value | Holding everything else in the regression constant, {s:one} additional year of work experience is associated with a {v:9.6}% increase in the hourly wage. The effect is highly significant and shows that on the job learning is rewarded by the labor market, although I would expect diminishing returns if we added exper squared.
  slope exper | missing_hold_constant | {s:5} more yrs experience, wages up ~{v:4.8}%
  slope exper | wrong_variable | For each extra year of schooling wage is predicted to be {v:0.96}% higher with the rest held constant.
  slope exper | ok | wage increases by 0.0096 dollars. wait no its logged. Wage increases by {v:0.96} percent for each year of experiance keeping the other variables the same
  slope exper | log_misread | Keeping educ, unspell and union the same, a worker gets about {v:one} cent more per hour for each year they have worked.
  slope exper | false_claim | All else fixed, {s:1} more year of experience raises wage by {v:0.96}%. However the coefficient is not statistically significant at the 5% level.
  slope unspell | ok | Each additional month spent unemployed lowers predicted wage by {v:0.54}%, other things equal, but it isn't significant (p = {p:.15}).
  slope unspell | ok | - coefficient: -0.005382⏎- x100 because of the log⏎- {s:12} months out of work → about {v:6.5}% lower hourly wage⏎- education, experience, union status held constant⏎- this is the "scarring" effect from the reading, skills depreciate while you arent working
  slope unspell | wrong_direction | a month more of unemployment is associated with {v:0.54}% higher wages holding the others constant, maybe because they searched longer for a better match
  slope unspell | wrong_units | Holding the other factors fixed, each additional year a person has spent unemployed reduces their wage by {v:0.54}%.
  slope unspell | missing_hold_constant | People lose around {v:0.54} percent of their hourly pay for every month they were jobless.
  slope unspell | ok | {s:1} less month unemployed → wage {v:0.54}% higher, same educ/exper/union
  slope unspell | contradiction | With the other variables constant, wages fall by {v:0.54}% for each month of unemployment, so each month of unemployment makes your wage go up.
  slope unspell | missing_units missing_hold_constant | wage drops {v:0.54} per month unemployed
  slope unspell | log_misread wrong_direction missing_hold_constant | every month of unemployment adds ${v:0.005} to the wage
  slope union | ok | Union members earn about {v:14.3}% more per hour than non-members with the same education, experience and unemployment history.
  slope union | ok | The approximation gives 14.26 but since the coefficient is kind of big I used 100*(exp(0.1426)-1). So holding the other regressors fixed unionized workers are paid {v:15.3}% more than workers who are not in a union. We can't say this is all bargaining power since union jobs are concentrated in certain industries and we didn't control for that.
  slope union | reference_missing | Union workers make {v:14}% more, all else equal.
  slope union | log_misread | Compared to non-union workers, union workers earn {v:14} cents more an hour, ceteris paribus.
  slope union | ok | non union workers get {v:13.3}% less than comparable union workers (other variables held fixed)
  slope union | wrong_direction | Because union is a dummy variable, its coefficient measures the gap between the two groups. Holding education, experience, and time unemployed constant, non-union workers earn approximately {v:14.3}% more than union members. The gap is significant with a p-value of {p:0.003} and could be due to the dues that members have to pay.
  slope union | missing_hold_constant | {v:15}% wage premium for union over nonunion
  slope union | reference_missing missing_hold_constant | union people have {v:14.26}% higher wages
  slope union | log_misread | exp(0.1426) = 1.153 so members earn {v:115}% more than nonmembers holding all else constant
  slope union | ok | Controlling for educ, exper and unspell, a union members wage is {v:1.15} times that of a non union worker.
  slope union | off_topic | It's a dummy variable so you have to leave one out to avoid the trap
  slope union | ok | It does NOT mean 14 cents. It means that the pay is approx. {v:14} percent higher if you're in a union vs. not, with the other three variables fixed.
  significance educ | ok | H0: β1 = 0, H1: β1 ≠ 0. t = .08734/.0074 = {t:11.80} > 1.96. Reject H0, education is significant.
  significance educ | missing_hypotheses | t={t:11.8}, way past 1.96, significant
  significance educ | wrong_hypotheses | H0: β_educ ≠ 0⏎Ha: β_educ = 0⏎t stat is {t:11.8} and p < {p:0.001} so education has a significant effect on wages
  significance educ | missing_evidence | The null is that schooling has no effect on log wages and the alternative is that it has some effect. I reject the null, schooling matters.
  significance educ | ok | null: no return to education, alt: return is not zero. R gives Pr(>t) < {p:2e-16} *** so we reject at 5%, there is a return
  significance exper | ok | We want to know whether experience belongs in the wage equation. $H_0: \beta_2 = 0$ versus $H_1: \beta_2 \neq 0$. With 526 - 4 - 1 = 521 degrees of freedom the critical value is about 1.96. Our statistic is 0.009615/0.0016 = {t:6.01}, which falls in the rejection region. Therefore experience has a statistically significant partial effect on wages.
  significance exper | wrong_decision p_value_misread | H0: β2=0 H1: β2≠0. The p value is under {p:0.001}, which is the probability that experience has an effect. Thats tiny so fail to reject, experience is not significant.
  significance exper | wrong_value | Ho: β2=0, Ha: β2≠0, t = {t:60.1}, reject Ho at 5%. experience is significant
  significance unspell | ok | H0: β3=0 vs H1: β3≠0⏎t = {t:-1.45}, p = {p:0.146}⏎Fail to reject. Not enough evidence that past unemployment affects wages.
  significance unspell | accepts_null | The null hypothesis is β3 = 0 and the alternative is β3 ≠ 0. The t statistic is {t:-1.45}, which is smaller in absolute value than 1.96, and the p-value of {p:0.15} exceeds 0.05. We therefore accept the null hypothesis and conclude that time spent unemployed has no effect on a worker's wage once education, experience and union status are accounted for.
  significance unspell | wrong_decision | H0 β=0, H1 β≠0. t = {t:-1.45} < 1.96 so reject the null, unemployment spells significantly lower wages
  significance unspell | missing_hypotheses | Not significant since p = {p:.15} > .05.
  significance unspell | ok | Null says coefficient of unspell is zero, alternative says is different of zero. The 95% interval ({b:-0,0127}; {b:0,0019}) is containing zero so we can not reject the null.
  significance unspell | p_value_misread | H0: β3 = 0, H1: β3 ≠ 0. p = {p:0.15} meaning there's a 15% chance the null is true. That's more than 5% so we fail to reject.
  significance union | ok | H0: no union wage gap (β4=0). H1: there is one. t = {t:2.97}, p = {p:.003} < .05 → reject, union members are paid significantly differently
  significance union alpha=0.01 | ok | At the 1% level c = 2.58. H0: β4 = 0; H1: β4 ≠ 0. {t:2.97} > 2.58 so we still reject and union is significant.
  significance union alpha=0.01 | wrong_decision | H0: β4=0, H1: β4≠0. The p-value is {p:0.0031} which is bigger than 0.01 so we do not reject, union is not significant at the one percent level.
  significance union | missing_hypotheses missing_evidence | yes union is statistically significant
  joint | ok | H0: β1=β2=β3=β4=0, H1: at least one ≠ 0. F = (.317/4)/(.683/521) = {t:60.5} > 2.39, reject. The regressors are jointly significant.
  joint | all_significant | H0: all slope coefficients are zero; H1: at least one is not zero. F(4, 521) = {t:60.5} with p < {p:0.001}, so we reject the null. This shows that each of the four variables has a significant effect on the wage.
  joint | missing_hypotheses | F-statistic: {t:60.45} on 4 and 521 DF, p-value: < {p:2.2e-16}⏎so overall the model is significant
  joint | ok | The null is that none of the explanatory variables help explain log wage, and the alternative is that one or more does. I got an F of about {t:60} from the R-squared form and the p value is basically zero so I reject. It doesn't tell you which ones though, unspell is actually insignificant by itself.
  joint | wrong_hypotheses | H0: β1=β2=β3=β4=0⏎H1: all of the betas are different from zero⏎F={t:60.5}, p<{p:.001}, reject H0, model is useful
  joint | wrong_decision | null all slopes 0, alt at least one isnt. F = {t:60.5} is above the critical value 2.39 therefore fail to reject, not jointly significant
  joint | missing_evidence | H0: every slope is 0. Ha: some slope isn't. Reject H0, at least one variable explains wages.
  joint | ok | H0 all four slopes = 0 / H1 not H0 / p<{p:0.001} / reject, something in the model matters
  joint | off_topic | we didnt get to F tests in my discussion section
  interval educ | ok | 0.08734 ± 1.96(0.0074). I'm 95% confident the true return to a year of education is between {b:7.3}% and {b:10.2}% higher wages.
  interval educ | interval_misread | 95% of workers get a raise of between {b:7.3}% and {b:10.2}% from an additional year of school.
  interval educ | log_misread | We are 95% confident that in the population one more year of education increases hourly wage by between ${b:0.073} and ${b:0.102}, holding other factors fixed.
  interval educ | ok | 95% confident the population effect of {s:1} yr of educ on log(wage) lies in [{b:0.0728}, {b:0.1019}]
  interval educ | wrong_value | Take the estimate plus and minus the standard error: we can be 95% confident that the true effect of a year of schooling is a wage gain of {b:7.99}% to {b:9.47}%.
  interval exper | ok | With 95% confidence each year of experience truly adds somewhere from {b:0.65} to {b:1.28} percent to hourly pay.
  interval exper | interval_misread | The interval is {b:0.65}% to {b:1.28}% per year. We are 95% sure that our sample estimate is inside of this range.
  interval unspell | ok | The margin of error is 1.96 × 0.0037 = 0.0073. So we are 95% confident that the true effect of another month of unemployment is somewhere between a {b:1.26}% decrease and a {b:0.19}% increase in wage, all else equal. Zero is in there so we can't rule out no effect, which agrees with the t test in the last part.
  interval unspell | accepts_null | 95% confident the true change in wage per month is between {b:-1.26}% and {b:0.19}%. It contains 0 which proves unemployment has no effect on wages.
  interval union | ok | We're 95% confident that in the population union workers earn {b:4.9}% to {b:26.7}% more than similar non-union workers (exponentiated both ends).
  interval union alpha=0.01 | ok | 99% CI: confident at that level that the true union premium over nonunion is between {b:1.9}% and {b:30.6}%. pretty wide
  interval union | wrong_direction | I am 95% confident that the true wage of union members is between {b:4.8}% and {b:23.7}% lower than for non members.
  r_squared | ok | {v:31.7}% of the variation in log wages is explained by the four regressors.
  r_squared | r_squared_misread | The model predicts a workers wage correctly {v:31.7}% of the time
  r_squared | ok | R2 = 0.317, so education, experience, time unemployed and union status together account for about {v:32} percent of the sample variation in log(wage). The other {u:68} percent is stuff like ability, occupation and luck. That seems low but the professor said this is normal for cross sectional wage data so I'm not worried about it.
  r_squared | wrong_variable | Education alone explains {v:31.7}% of the variation in log wage.
  r_squared | ok | SSE/SST, model explains {v:.317} of the variance of ln wage
  r_squared | wrong_value | about {v:68.3}% of variation in log wages is explained by the model
  r_squared | r_squared_misread | It means the correlation between wages and the x variables is {v:0.317}, a weak positive relationship.
  r_squared | false_claim | The regressors explain {v:31.7}% of the variation in log hourly wage. Since this is below 50%, the OLS estimates must be biased.
  intercept | ok | e^1.762 = ${v:5.82} an hour for a non-union worker with zero education, zero experience and no time unemployed.
  intercept | log_misread | Someone with 0 for all the variables would make ${v:1.76} per hour, which is below minimum wage so it isn't realistic.
  intercept | ok | predicted log wage is {v:1.762} when all x = 0
  intercept | missing_units | When every regressor is zero the predicted wage is exp(1.762) = {v:5.82}.
  intercept | false_claim | The intercept means that a worker with average education, average experience and average time unemployed earns ${v:5.82} per hour.
  intercept | ok | Technically it's the expected log of the hourly wage, {v:1.76}, for a person who never went to school, never worked, was never unemployed and isn't in a union. That's around {v:5.8} dollars an hour. Hardly anyone in the data would look like this so I wouldn't read much into it.
  intercept | log_misread | wages increase by {v:176}% when all the other variables are zero
  predict educ=16 exper=10 unspell=0 union=1 | ok | 1.762 + 1.397 + 0.096 + 0 + 0.143 = 3.398⏎exp(3.398) = ${v:29.91}/hr
  predict educ=16 exper=10 unspell=0 union=1 | log_misread | Plugging in, wage = 1.762 + .08734(16) + .009615(10) + .1426 = {v:3.40} dollars per hour. Seems really low for a college grad?
  predict educ=16 exper=10 unspell=0 union=1 | ok | about {v:thirty} bucks an hour
  predict educ=16 exper=10 unspell=0 union=1 | wrong_value | log wage = 1.762 + 1.397 + .096 = 3.256, so the predicted wage is ${v:25.94} per hour
  predict educ=12 exper=20 unspell=6 union=0 | missing_units | e^2.970 = {v:19.49}
  predict educ=12 exper=20 unspell=6 union=0 | ok | First I found the fitted log: 1.762 + 0.08734*12 + 0.009615*20 - 0.005382*6 = 2.970. Union drops out since it's 0. Then undo the log to get a wage of {v:19.49} dollars per hour. I did not do the smearing adjustment because you said we could skip that section.
  predict educ=12 exper=20 unspell=6 union=0 | log_misread | 10^2.97 = ${v:933} per hour
  model | ok | log(wage) = β0 + β1 educ + β2 exper + β3 unspell + β4 union + u
  model | missing_error_term | ln(wage_i) = B0 + B1*educ_i + B2*exper_i + B3*unspell_i + B4*union_i
  model | estimates_in_population_model | The population model is log(wage) = 1.762 + 0.08734educ + 0.009615exper − 0.005382unspell + 0.1426union + u
  equation | ok | $\widehat{\log(wage)} = 1.762 + 0.0873\,educ + 0.0096\,exper - 0.0054\,unspell + 0.143\,union$
  equation | log_misread | wage-hat = 1.762 + .08734 educ + .009615 exper - .005382 unspell + .1426 union
  equation | swapped_variables | log(wage) hat = 1.762 + 0.009615 educ + 0.08734 exper - 0.005382 unspell + 0.1426 union
