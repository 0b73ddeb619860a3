formula: math10 ~ log(expend) + lnchprg + stratio + charter
n: 408
r_squared: 0.386
variables:
  math10: {label: math pass rate, unit: percent, mean: 58, sd: 14}
  expend: {label: spending per student, unit: dollars, mean: 12400, sd: 2300}
  lnchprg: {label: free lunch eligibility rate, unit: percent, mean: 38, sd: 18}
  stratio: {label: student-teacher ratio, unit: students per teacher, mean: 19, sd: 2.5}
  charter: {label: charter school, levels: {0: traditional public schools, 1: charter schools}, mean: 0.15, sd: 0.36}
estimates:
  Intercept: {estimate: 9.184, std_error: 30.5}
  "log(expend)": {estimate: 8.126, std_error: 3.1}
  lnchprg: {estimate: -0.4237, std_error: 0.031}
  stratio: {estimate: -0.6259, std_error: 0.23}
  charter: {estimate: 1.872, std_error: 1.55}
answers: |
  slope log(expend) | ok | A {s:1}% increase in spending per student raises the math pass rate by about {v:0.081} percentage points, other things equal.
  slope log(expend) | ok | This is the level-log case from the table in chapter 2, so Δy = (β/100)%Δx. If a school spends {s:10}% more per pupil, and its lunch share, class size and charter status don't change, the share of kids passing math goes up by around {v:0.8} of a percentage point. Honestly that's a small payoff for that much money.
  slope log(expend) | log_misread | Each extra dollar per student increases the pass rate by {v:8.126} percentage points holding the other variables constant.
  slope log(expend) | log_misread | Holding poverty, the student-teacher ratio and school type fixed, a {s:1}% rise in per-pupil expenditure is associated with a {v:8.13} percentage point rise in the math pass rate. The effect is statistically significant (p = {p:0.009}), providing strong support for the view that money matters in education.
  slope log(expend) | missing_hold_constant | {s:10}% more funding → {v:0.81} pp more pass
  slope log(expend) | ok | doubling spending: 8.126 × ln2 = {v:5.6} points higher pass rate, ceteris paribus
  slope log(expend) | missing_units | math10 goes up {v:0.081} for a {s:1}% increase in expend with the other regressors fixed
  slope log(expend) | log_misread missing_hold_constant | its an elasticity, {s:1}% more spending gives {v:8.1}% more passing
  slope log(expend) | ok | When log of spending increase by {s:1}, the passing rate increase {v:8,13} percentage points, keep other variable constant.
  slope log(expend) | wrong_direction | Controlling for the rest, cutting the per student budget by {s:10}% would raise the pass rate by {v:0.8} percentage points.
  slope log(expend) | swapped_variables | all else equal, a {s:1} point higher pass rate leads to {v:8.1}% higher spending per student
  slope lnchprg | ok | Holding spending, class size and charter constant, a {s:one} percentage point increase in students eligible for free lunch lowers the pass rate by {v:0.42} percentage points.
  slope lnchprg | log_misread | Since the variable is ln(chprg), we divide by 100: a {s:1}% increase lowers the pass rate by {v:0.004237} percentage points, holding other things fixed.
  slope lnchprg | ok | {s:10} pts more free lunch kids, {v:4.2} pts fewer passing (same spending, STR, school type)
  slope lnchprg | missing_hold_constant | Free lunch is a proxy for poverty, it's not that the lunch makes them worse at math. The estimate says schools where eligibility is {s:one} percentage point higher have pass rates {v:0.42} percentage points lower on average. Kids from low income homes have less access to tutoring and so on.
  slope lnchprg | wrong_value | With the other variables fixed, each additional point of lunch eligibility reduces the pass rate by {v:42.37} percentage points.
  slope lnchprg | ok | A school at {s:60}% free lunch is predicted to have a pass rate {v:8.5} points below an otherwise identical school at {s:40}%.
  slope lnchprg | wrong_units | For every {s:one} point rise in free lunch eligibility, {v:0.42} fewer students pass the math test, all else constant.
  slope lnchprg | wrong_direction missing_hold_constant | the lunch program helps, pass rate up {v:.42} points per point of eligibility
  slope lnchprg | missing_units missing_hold_constant | lnchprg +{s:1}, math10 {v:-0.4237}
  slope lnchprg | wrong_variable | Ceteris paribus, when free lunch eligibility rises {s:1} percentage point the graduation rate falls by {v:0.42} percentage points.
  slope lnchprg | ok | pass rate falls {v:0.42} percent, sorry I mean percentage POINTS, for each extra point of lunch eligibility, controlling for the other three
  slope stratio | ok | {s:One} more student per teacher is associated with a {v:0.63} percentage point drop in the pass rate, all else equal.
  slope stratio | ok | The superintendent wants to know what happens if she hires enough teachers to cut the ratio by {s:2}. According to the regression, -0.6259 × -2 = 1.25, so the percent passing should rise by {v:1.25} points, assuming spending per student, the lunch share and charter status are held constant (although I don't see how you hire teachers without spending more).
  slope stratio | wrong_direction | Smaller classes hurt: {s:1} fewer student per teacher lowers the pass rate by {v:0.626} points with other factors held fixed.
  slope stratio | missing_hold_constant | each extra kid per teacher costs {v:.63} percentage points of pass rate
  slope stratio | wrong_value | Going from {s:15} to {s:20} students per teacher reduces the math pass rate by {v:6.3} percentage points, holding everything else constant.
  slope stratio | ok | **stratio (−0.6259):** Holding all other variables constant, each additional student per teacher is associated with a **{v:0.63} percentage-point decline** in the math pass rate (95% CI: {b:−1.08} to {b:−0.17}). In plain English, more crowded classrooms tend to go with slightly weaker results.
  slope stratio | missing_units | Keeping the others the same, pass rate is lower by {v:0.6259} units when the ratio is {s:one} higher.
  slope stratio | off_topic | This is like the Tennessee STAR experiment from lecture
  slope stratio | contradiction | Other things equal, adding a student per teacher changes the pass rate by {v:-0.63} points, that is, it goes up by {v:0.63} points.
  slope stratio | ok | ratio up {s:5} -> passing down {v:3.1} ppt, rest held fixed
  slope charter | ok | Charter schools have pass rates {v:1.87} percentage points higher than traditional public schools with the same spending, poverty and student-teacher ratio.
  slope charter | reference_missing | Charters do {v:1.9} percentage points better on the math pass rate, ceteris paribus.
  slope charter | wrong_units | Holding the other variables constant, the pass rate at charter schools is {v:1.872} times the rate at regular public schools.
  slope charter | ok | Regular publics are {v:1.9} points behind charters in percent passing once we control for the other stuff, but p = {p:0.23} so it may just be noise.
  slope charter | missing_hold_constant | charter vs traditional = +{v:1.87} percentage pts passing
  slope charter | wrong_variable | Controlling for spending, lunch and class size, charter schools outperform private schools by {v:1.87} percentage points in math.
  slope charter | false_claim | The dummy coefficient is the difference in intercepts between the two groups. Holding expenditure, free lunch eligibility and the student-teacher ratio constant, charter schools have a pass rate {v:1.872} percentage points above traditional public schools. This difference is statistically significant at the 5% level, so states should consider expanding school choice.
  slope charter | reference_missing missing_units | {v:1.872} higher for charters, others constant
  slope charter | wrong_direction | traditional public schools beat charters by {v:1.87} percentage points all else equal
  significance log(expend) | ok | H0: β1=0, H1: β1≠0. t = 8.126/3.1 = {t:2.62}, p = {p:0.009}. Reject at 5%; spending has a significant effect on pass rates.
  significance log(expend) alpha=0.01 | ok | Close one! The null is that spending doesn't matter (β1 = 0) and the alternative is that it does (β1 ≠ 0). With 403 degrees of freedom the 1% critical value is about 2.59 and our t is {t:2.62}, so it just makes it. p = {p:0.0091}. Reject the null at the 1% level.
  significance log(expend) | missing_hypotheses | t = {t:2.62} > 1.96 so money matters, significant
  significance log(expend) | p_value_misread | H0: β1 = 0, Ha: β1 ≠ 0, p = {p:0.0091}, reject. This means if we repeated the study we'd get a significant result 99.1% of the time.
  significance lnchprg | ok | H0: poverty is unrelated to pass rates given the controls. H1: related. t = {t:-13.67}. Huge, way beyond ±1.96, reject.
  significance lnchprg | wrong_decision | H0: β2=0 H1: β2≠0. t is {t:-13.67}, negative t means not significant, fail to reject
  significance lnchprg | missing_hypotheses missing_evidence | Very significant.
  significance lnchprg | wrong_hypotheses | H0: β2 = -0.4237⏎H1: β2 = 0⏎t = {t:-13.7}, p < {p:0.001}, lunch is significant
  significance stratio | ok | $H_0: \beta_3=0$ vs $H_1: \beta_3 \neq 0$; p = {p:0.0068} < 0.05; reject, class size is significant
  significance stratio | wrong_value | We test H0: β3 = 0 against H1: β3 ≠ 0. Dividing the estimate by its standard error gave me {t:-7.22}. That's in the rejection region so the student-teacher ratio is significant.
  significance stratio | missing_evidence | My null is the ratio has no effect and my alternative is it has an effect. I reject my null.
  significance charter | ok | H0: β4 = 0; H1: β4 ≠ 0. t = {t:1.21}, p = {p:.23}. Do not reject. We can't conclude that charters perform any differently from traditional schools.
  significance charter | accepts_null | The hypotheses are H0: β4 = 0 and H1: β4 ≠ 0. Dividing 1.872 by 1.55 gives t = {t:1.21}, with a p-value of {p:0.23}. As this is greater than 0.05, we do not reject. The data therefore demonstrate that charter schools and traditional public schools perform exactly the same, and the school choice debate is much ado about nothing.
  significance charter | wrong_decision missing_hypotheses | 1.872 is bigger than the standard error 1.55 so its significant
  significance charter | ok | null no charter effect / alt there is / CI {b:-1.18} to {b:4.92} covers zero / fail to reject
  significance charter | missing_hypotheses | Charter isn't significant, the p value ({p:0.23}) is above alpha.
  joint | ok | H0: β1=β2=β3=β4=0. H1: at least one isn't 0. F = {t:63.3} on (4, 403) df, p < {p:0.001}. Reject H0, the model explains pass rates better than just the mean.
  joint | all_significant | Null: all the slopes are zero. Alt: at least one is not. F={t:63.3}, p<{p:.001}. Reject, so spending, lunch, ratio and charter each have a significant effect.
  joint | ok | We make the null that all coefficients of slope are zero together, against that minimum one is not zero. F is {t:63,3} and critical is 2,39, so we reject. The variables are jointly significants.
  joint | missing_hypotheses | overall F = {t:63.34}, p < {p:2.2e-16}, reject. significant model
  joint | wrong_value | H0: all slopes 0, H1: one or more nonzero. F = .386/.614 × 4 = {t:2.51} > 2.39 so reject, jointly significant.
  joint | contradiction | H0: all four slopes equal zero, H1: at least one doesn't. F = {t:63.3} so we reject H0. Therefore the variables are jointly insignificant.
  joint | off_topic | see my R script
  joint | ok | If none of the four regressors mattered (H0) we'd expect an F near 1. The alternative is that at least one of them does. We got {t:63.3}, and the chance of something that big under the null is below {p:0.001}, so I reject the null and say the regression is significant overall.
  interval log(expend) | ok | 95% confident that {s:1}% more spending truly raises the pass rate by {b:0.020} to {b:0.14} percentage points.
  interval log(expend) | log_misread | We are 95% confident that in the population a {s:1}% increase in spending raises the pass rate between {b:2.03} and {b:14.22} percentage points.
  interval lnchprg | ok | -0.4237 ± 1.966 × 0.031. We are 95% confident the population slope is between {b:-0.485} and {b:-0.363} percentage points of pass rate per point of lunch eligibility.
  interval lnchprg | missing_units | I'm 95% confident that the true coefficient lies in ({b:-0.485}, {b:-0.363}).
  interval lnchprg | interval_misread | In 95% of schools, a point more free lunch lowers the pass rate by between {b:0.36} and {b:0.48} points, and the other 5% are outliers.
  interval stratio | ok | With 95% confidence, the true cost of {s:one} more student per teacher is somewhere from {b:0.17} to {b:1.08} percentage points off the pass rate. The whole interval is on the negative side so we can be fairly sure bigger classes go with worse results, we just don't know by how much.
  interval stratio | wrong_direction | 95% confident that another student per teacher actually increases the pass rate by {b:0.17} to {b:1.08} points in the population
  interval stratio | wrong_value | We are 95% confident the true effect is between {b:-0.856} and {b:-0.396} percentage points per student.
  interval charter | ok | The true charter minus traditional gap is between {b:-1.2} and {b:4.9} percentage points, at 95% confidence.
  interval charter | interval_misread | 95% of charter schools score between {b:1.18} points below and {b:4.92} points above the traditional schools.
  r_squared | ok | The regressors explain {v:38.6}% of the variation in math pass rates across schools.
  r_squared | r_squared_misread | {v:38.6}% of students pass math according to the model
  r_squared | ok | about {v:39}% of variance in math10 explained, {u:61}% isnt
  r_squared | r_squared_misread | Our predictions of the pass rate are off by {v:38.6}% on average.
  r_squared | ok | R² = 0.386. Taken together, log spending, free lunch, the student teacher ratio and the charter dummy account for {v:38.6} percent of the school to school variation in the percent passing. I'd guess most of that is coming from the lunch variable. Things like parent education and teacher quality would be in the error.
  r_squared | wrong_variable | {v:38.6}% of the variation in spending per student is explained by the regression.
  r_squared | false_claim | The model explains {v:38.6}% of the variation in pass rates. Adding another regressor would make R² go down unless it's significant.
  r_squared | wrong_value | It explains {v:0.386}% of the variation in the pass rate.
  compare lnchprg stratio | ok | Free lunch. Standardized: {z:-0.54} vs {z:-0.11} for the ratio.
  compare lnchprg stratio | raw_coefficient_comparison wrong_decision | The student teacher ratio, because -0.6259 is bigger in magnitude than -0.4237.
  compare lnchprg stratio | ok | At first it looks like class size, since its coefficient is larger, but they're on different scales. One standard deviation of lunch eligibility is 18 points and lowers the pass rate by {z:7.6} points. One standard deviation of the ratio is only 2.5 students and lowers it by {z:1.6}. Poverty matters a lot more.
  compare lnchprg stratio | p_value_as_importance | Both variables are statistically significant, but lnchprg has a t statistic of {t:-13.67} and a p-value of practically zero, while stratio's p-value is {p:0.0068}. The lower the p-value, the larger the effect of a variable, so free lunch eligibility is the more important one.
  compare lnchprg stratio | missing_evidence | Poverty (free lunch) has the stronger effect.
  compare lnchprg stratio | wrong_value | lunch matters more, its beta coefficient is {z:-0.85} against {z:-0.11} for stratio
  compare lnchprg stratio | ok | b*sd(x)/sd(y):⏎lnchprg -.4237*18/14 = {z:-.545}⏎stratio -.6259*2.5/14 = {z:-.112}⏎lnchprg bigger in abs value
  compare lnchprg stratio | swapped_variables wrong_decision | After standardizing, class size is {z:-0.54} and free lunch is {z:-0.11}, so class size is the stronger predictor.
  compare lnchprg stratio | off_topic | Both are important issues for schools and the government should fund both.
  intercept | ok | When log(expend), lnchprg, stratio and charter are all zero the predicted pass rate is {v:9.18}%.
  intercept | ok | It's the pass rate, {v:9.2} percent, for a traditional public school that spends $1 per student (so the log is 0), has nobody on free lunch and has zero students per teacher. A school with no students can't have a pass rate so it's meaningless.
  intercept | missing_units | {v:9.184} if everything's 0
  intercept | wrong_units | With all the regressors equal to zero, {v:9.184} students pass the test.
  intercept | log_misread | Since the model has a log we exponentiate, e^9.184 = {v:9740} percent pass when all the variables are zero.
  intercept | false_claim | {v:9.184}% is the pass rate when all regressors are zero, and it is the lowest pass rate that any school in the data has.
  predict expend=12000 lnchprg=40 stratio=20 charter=0 | ok | 9.184 + 8.126(9.393) − 16.948 − 12.518 = {v:56.0}% passing
  predict expend=12000 lnchprg=40 stratio=20 charter=0 | log_misread | Using log(12000) = 4.079 from my calculator, 9.184 + 33.147 - 16.948 - 12.518 = {v:12.9}% pass.
  predict expend=12000 lnchprg=40 stratio=20 charter=0 | missing_units | math10 hat = {v:56.04}
  predict expend=12000 lnchprg=40 stratio=20 charter=0 | ok | Around {v:fifty-six} percent of the students would pass.
  predict expend=15000 lnchprg=70 stratio=16 charter=1 | ok | ln 15000 = 9.616. Then 9.184 + 78.138 - 29.659 - 10.014 + 1.872 gives a pass rate of {v:49,5} %
  predict expend=15000 lnchprg=70 stratio=16 charter=1 | wrong_value | 9.184 + 78.138 − 29.659 − 10.014 = {v:47.6} percent
  model | ok | math10 = β₀ + β₁ log(expend) + β₂ lnchprg + β₃ stratio + β₄ charter + ε
  model | missing_error_term | pass rate = β0 + β1 ln(spending) + β2(free lunch) + β3(student-teacher ratio) + β4(charter)
  equation | ok | math10^ = 9.18 + 8.13 log(expend) - .424 lnchprg - .626 stratio + 1.87 charter
  equation | log_misread | predicted math10 = 9.184 + 8.126 expend − 0.4237 lnchprg − 0.6259 stratio + 1.872 charter
  equation | wrong_variable | math10 = 9.184 + 8.126*log(expend) - 0.4237*lnchprg - 0.6259*stratio
