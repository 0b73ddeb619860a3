formula: pres ~ educ + log(inc) + wom + type
n: 98
r_squared: 0.823
variables:
  pres: {label: prestige score, unit: points, mean: 47, sd: 17}
  educ: {label: average education, unit: years, mean: 10.8, sd: 2.7}
  inc: {label: average income, unit: dollars, mean: 6900, sd: 4200}
  wom: {label: share of workers who are women, unit: percent, mean: 29, sd: 31}
  type: {label: type of occupation, levels: {bc: blue collar, prof: professional, wc: white collar}}
estimates:
  Intercept: {estimate: -88.35, std_error: 17.9}
  educ: {estimate: 3.264, std_error: 0.612}
  log(inc): {estimate: 11.42, std_error: 2.18}
  wom: {estimate: -0.04317, std_error: 0.0305}
  "type[prof]": {estimate: 7.538, std_error: 3.41}
  "type[wc]": {estimate: -2.716, std_error: 2.46}
answers: |
  slope educ | ok | Say job A needs {s:12} years of school and job B needs {s:13}, and they pay the same, are the same type and have the same % of women. B is predicted to be {v:3.26} points more prestigious.
  slope educ | ok | {s:1} yr less educ = {v:3.3} pts less pres, rest constant
  slope educ | missing_hold_constant | Each year of it is worth {v:3.264} prestige points.
  slope educ | wrong_value | Consider an occupation where people typically stop after high school ({s:12} years) and one where they typically finish a degree ({s:16} years). If the two are matched on pay, gender mix and type, the model says that the degree job will be rated {v:3.264} points higher. So society does reward education, though maybe not as much as my parents think.
  slope educ | swapped_variables | Jobs that are {s:one} point more respected have {v:3.26} more years of schooling, controlling for inc, wom and type.
  slope educ | ok | The coefficient is 3.264 with a 95% CI of {b:2.05} to {b:4.48}. In other words if you line up two occupations that are the same on all the other variables, the one whose workers have {s:two} fewer years in school sits about {v:6.5} points lower on the status scale. It's about occupations and not individuals, so it doesn't say I'd get more respect by staying on.
  slope educ | wrong_units | {s:one} more year of educ, pres goes up {v:3.26} percent, all else equal
  slope educ | wrong_direction | Between two jobs alike in other respects, the one with a year less schooling comes out {v:3.26} points ahead.
  slope educ | ok | Occupation who have {s:1} year more of studies is having {v:3,26} points more of prestige, if salary, women and category are not change.
  slope educ | missing_units missing_hold_constant | educ up {s:1} unit, pres up {v:3.264} units
  slope log(inc) | ok | A job paying {s:1}% more than an otherwise identical job is rated about {v:0.114} points higher.
  slope log(inc) | log_misread | For each extra dollar of inc, pres rises {v:11.42} points holding the other variables constant.
  slope log(inc) | ok | Since inc is logged it's ratios that matter. Take one occupation earning ${s:5,000} and another earning ${s:10,000}, with the same educ, wom and type. The gap is 11.42 × ln 2, so the better paid one has {v:7.9} more points of prestige. You'd get the same gap for any other doubling.
  slope log(inc) | log_misread | A {s:1}% rise in pay goes with an {v:11.42}% rise in prestige, ceteris paribus. It's an elasticity.
  slope log(inc) | ok | halve the pay and the job loses {v:7.9} points, other things equal
  slope log(inc) | missing_hold_constant | {s:10}% more money, about {v:1.1} more points
  slope log(inc) | ok | When log(inc) goes up by {s:1}, pres goes up {v:11.42} points on average with educ, wom and type fixed.
  slope log(inc) | log_misread | Imagine two white collar jobs which need the same education and employ the same share of women, but the second pays {s:1}% better than the first. Because income enters as a log we read the coefficient in terms of percent changes in income, so the second job should score {v:11.42} points above the first.
  slope log(inc) | wrong_direction | Keeping the rest the same, a {s:1}% pay cut raises an occupation's standing by {v:0.114} points.
  slope log(inc) | ok | level-log so divide by 100: {s:1}% lower inc ⇒ {v:0.11} points lower pres (others held fixed)
  slope log(inc) | log_misread missing_hold_constant | the job that pays twice as much gets {v:11.42} more points
  slope wom | ok | Compare an all-male job ({s:0}% women) to an all-female one ({s:100}%) with the same schooling, pay and type. The male one is predicted {v:4.3} points higher.
  slope wom | ok | {v:-0.043} points per percentage point of women, adjusting for the other predictors
  slope wom | wrong_direction | If one occupation is {s:30}% female and another is {s:40}% female, and everything else about them is equal, then the first is expected to score {v:0.43} points below the second.
  slope wom | missing_hold_constant | The more women in a job the less it's looked up to, which is depressing but not that surprising. To be exact, each {s:one} percentage point increase in wom takes {v:0.043} points off pres on average. The p-value is {p:0.16} however so this might just be noise in these 98 jobs.
  slope wom | wrong_value | {s:10} percentage points more women → {v:4.3} points less prestige, holding educ, inc, type constant
  slope wom | wrong_variable | With the other predictors fixed, each extra percentage point of women lowers the job's income by {v:0.043} dollars.
  slope wom | ok | As the female share falls by {s:ten} percentage points, status edges up {v:0.43} of a point, if nothing else changes.
  slope wom | missing_units | Holding the others constant pres drops {v:0.04317} units when wom increases by {s:one} unit.
  slope type[prof] | ok | prof jobs beat bc jobs by {v:7.54} points at equal educ, inc and wom
  slope type[prof] | ok | Suppose a plumber and an accountant somehow had the same years of education, the same earnings and the same proportion of women in their line of work. The plumber, being blue collar, would still be predicted {v:7.5} points below the accountant, who is a professional. So the label carries some respect of its own.
  slope type[prof] | reference_missing | Professionals get {v:7.538} more points, all else being equal.
  slope type[prof] | wrong_variable | Professional occupations score {v:7.54} points higher than white collar ones, controlling for education, income and percent women.
  slope type[prof] | missing_hold_constant | blue collar is {v:7.5} points under professional
  slope type[prof] | wrong_direction | For given educ, inc and wom, bc is {v:7.538} points above prof.
  slope type[prof] | ok | Switching type from the baseline (blue collar) to prof and touching nothing else adds {v:7.538} points.
  slope type[wc] | ok | Weirdly the manual jobs come out on top here: blue collar is {v:2.7} points higher than white collar once schooling, pay and gender mix are controlled for.
  slope type[wc] | reference_missing missing_hold_constant | wc = {v:2.72} points lower
  slope type[wc] | wrong_direction | R picked bc as the reference level because it comes first alphabetically, so the typewc row is a comparison with that. If we hold education, log income and the share of women constant, a blue collar occupation is expected to have a prestige score {v:2.716} points lower than a white collar occupation, as you would expect.
  slope type[wc] | ok | an office job (wc) rates {v:2.72} points less than a comparable bc job with the same educ/inc/wom, not significant tho (p={p:.27})
  slope type[wc] | contradiction | Other things equal wc is {v:2.716} points below bc. So white collar has the higher prestige of the two, other things equal.
  slope type[wc] | off_topic | dummy variable, baseline, factor, reference level
  significance educ | ok | H0: β1 = 0, H1: β1 ≠ 0; t = {t:5.33}, p < {p:.001}; reject, schooling is related to prestige.
  significance educ | missing_hypotheses | 3.264/0.612 = {t:5.33} which is more than 2 so yes significant
  significance educ | wrong_hypotheses | H0: β1 = 3.264, H1: β1 ≠ 3.264. p < {p:0.001}, so reject the null, educ is significant.
  significance log(inc) | ok | The null says that two jobs differing only in pay have the same expected prestige (β2 = 0), and the alternative says they don't (β2 ≠ 0). The t value is {t:5.24} on 92 degrees of freedom and the p-value is about {p:0.000001}. That's far below 0.05 so I reject the null. Money does seem to go with respect.
  significance log(inc) | missing_evidence | Null: no income effect. Alt: some income effect. I reject the null.
  significance log(inc) | wrong_value | H0: β=0 vs Ha: β≠0, t = {t:11.42}, beyond 1.99, reject, it's significant
  significance wom | ok | H0: βwom=0 H1: βwom≠0 p={p:0.16} cant reject at 5%, not significant
  significance wom | accepts_null | H0: β3 = 0, Ha: β3 ≠ 0. As p = {p:0.16} > 0.05 we accept H0. The number of women in a job has no effect on its prestige.
  significance wom | ok | I tested whether the true wom slope is zero against it being nonzero. t = -0.04317/0.0305 = {t:-1.42}, which is inside ±1.99, so we fail to reject. This isn't proof that there is no bias against women's work, only that this sample can't show it after pay and education are in the model.
  significance wom | wrong_decision missing_hypotheses | p = {p:0.16} is greater than 0.05 so it is significant
  significance type[prof] | ok | H0: prof and bc have equal mean pres given the other variables, H1: they differ. p = {p:0.030} < 0.05. Reject; they differ.
  significance type[prof] alpha=0.01 | ok | β4=0 (null) vs β4≠0 (alt). One star only, p = {p:0.03}, not below 0.01 → keep H0 for lack of evidence, not significant at 1%
  significance type[prof] | missing_hypotheses | Yes the professionals are significantly different from blue collar at 5% as the interval {b:0.77} to {b:14.3} misses zero.
  significance type[wc] | p_value_misread | For the white collar dummy the null hypothesis is that its coefficient is zero and the alternative is that it's not. The output shows p = {p:0.27}. That is, there's a 27% probability that wc and bc jobs really are the same, which is too high for us to reject the null at the 5% level.
  significance type[wc] | missing_hypotheses missing_evidence | no, that one isn't significant
  significance type[wc] | ok | H₀: β₅ = 0⏎H₁: β₅ ≠ 0⏎t = {t:−1,10} ; p = {p:0,27} > 0,05⏎We not reject H₀, there is no enough proof of difference between white and blue collars.
  joint | ok | H0: all five slopes are 0. H1: at least one isn't. F(5,92) = {t:85.6}, p < {p:0.001}, so reject and conclude something in there predicts pres.
  joint | ok | - Null: educ, log(inc), wom and both type dummies all have zero coefficients⏎- Alternative: one or more is non-zero⏎- F-statistic: {t:85.6} on 5 and 92 DF, p-value: < {p:2.2e-16}⏎- Decision: reject the null at 5%⏎- So the model does better than just guessing the average prestige for every job
  joint | wrong_hypotheses | H0: β1=β2=β3=β4=β5=0, H1: all of them are different from 0. F={t:85.6}, p<{p:0.001}, reject.
  joint | missing_hypotheses | overall p < {p:.001} so the regression is significant
  joint | all_significant missing_hypotheses | F = {t:85.6} is huge, which tells us every one of the predictors is significant.
  joint | missing_hypotheses missing_evidence | Yes, jointly they are significant.
  joint | p_value_misread | H0: no slope differs from zero; H1: at least one does. F = {t:85.6}, p < {p:0.001}. Reject H0, as the probability of H0 being correct is under 0.1%.
  joint | ok | null all betas (not the intercept) zero, alt not all zero, F {t:85.6} > crit 2.31, reject
  interval educ | ok | 95% confident that the true gain per year of school is {b:2.05} to {b:4.48} points.
  interval educ | interval_misread | If you pick any two occupations that are a year apart in education, then 95% of the time the more educated one will be between {b:2.05} and {b:4.48} points higher in prestige. Only 5% of pairs of jobs would fall outside of that range.
  interval educ | ok | 3.264 ± 1.986(0.612). We can be 95% sure that, across all occupations, a job with {s:one} year LESS education averages {b:2.0} to {b:4.5} points less prestige, other variables equal.
  interval educ | missing_units | true β for educ is between {b:2.05} units and {b:4.48} units, 95% confidence
  interval log(inc) | ok | I'm 95% confident that in the population {s:1}% higher pay goes with {b:0.071} to {b:0.157} more points.
  interval log(inc) | log_misread | We are 95% confident that each additional $1000 truly adds between {b:7.09} and {b:15.75} points of prestige.
  interval type[prof] | ok | The interval is really wide. With 95% confidence, the true gap between a blue collar job and a professional one with the same educ, inc and wom is that blue collar is lower by something between {b:0.77} points and {b:14.3} points. So it could be trivial or could be nearly a whole standard deviation.
  interval type[prof] | wrong_direction | 95% confident that in the population bc jobs outrank prof jobs by {b:0.77} to {b:14.3} points
  interval wom | ok | The population slope is, with 95% confidence, between {b:-0.104} and {b:+0.017} points per percentage point of women, so could be either sign.
  interval type[wc] | accepts_null | We're 95% confident the real wc minus bc gap is from {b:-7.6} to {b:2.2} points. Zero is inside, which proves the two types are equally prestigious.
  r_squared | ok | The predictors account for {v:82.3}% of the variance in pres.
  r_squared | ok | about {v:82}% of the differences in how jobs are rated can be explained by schooling, pay, gender mix and type
  r_squared | wrong_variable | Education explains {v:82.3}% of the variation in prestige.
  r_squared | r_squared_misread | An R² of 0.823 is very high for social science. It tells us that {v:82.3}% of the occupations in the sample lie on the regression line, and only the remaining few, like maybe ministers or newsboys, are off it. So we can trust the model for most jobs.
  r_squared | ok | Only {u:17.7}% of the variation in status is left in the residuals, the model explains {v:82.3}%.
  r_squared | r_squared_misread | {v:82}% of a job's prestige score is made up of its education, income and so on, e.g. 41 out of 50 points
  r_squared | wrong_value | it explains {v:0.823}% of the variability in pres
  r_squared | ok | If I guessed the mean prestige for every job I would have some total squared error. Using the regression instead gets rid of {v:82.3}% of it. That's the share of variation in prestige that the predictors explain, and it's a good fit though it doesn't show any of them is causal.
  compare educ wom | ok | educ, beta weight {z:0.52} against {z:-0.079}
  compare educ wom | raw_coefficient_comparison | Schooling matters far more since its slope (3.264) is about 75 times the size of the other one (0.043).
  compare educ wom | ok | Years and percents are different units so I moved each by one standard deviation. Two jobs 2.7 years apart in education differ by {z:8.8} points, while two jobs 31 percentage points apart in women differ by only {z:1.3} points. Education is clearly the stronger predictor.
  compare educ wom | p_value_as_importance | educ is the more important since it has *** and wom has no stars
  compare educ wom | missing_evidence | I'd say the first one, education.
  compare educ wom | wrong_decision | Wom has an SD of 31 and educ just 2.7, so wom varies much more and is the more important.
  compare educ wom | ok | wom matters less than educ. In SD units they are {z:−0.08} and {z:0.52} respectively
  compare educ wom | wrong_value | Standardized: educ = 3.264×17/2.7 = {z:20.6}, wom = -0.04317×17/31 = {z:-0.024}. Education wins.
  compare educ wom | ok | Education has the larger standardised coefficient (about {z:.52}), the women one is only about {z:.08} in size, so education
  intercept | ok | A blue collar job with no education, no women and log(inc) = 0 is predicted {v:-88.35} points. No such job exists.
  intercept | log_misread | It's the prestige of a bc job with 0 years of school, 0% women and an income of $0: {v:-88.35} points.
  intercept | ok | You have to be careful because of the log. Setting every term to zero means educ = 0, wom = 0, type = bc and an income of one dollar (since ln 1 = 0). For that imaginary occupation the fitted prestige is {v:-88.4} points, which is off the bottom of the scale and only there to position the line.
  intercept | wrong_variable | {v:-88.35} points is expected for a professional job when educ, log(inc) and wom are all zero
  intercept | missing_units | When all of the terms in the model are zero the prediction is {v:-88.35} units.
  intercept | ok | pres = {v:-88.35} pts if educ, log inc, wom and both dummies are 0
  predict educ=12 inc=8000 wom=40 type=wc | ok | ln 8000 = 8.987. -88.35 + 39.17 + 102.63 - 1.73 - 2.716 = {v:49.0} points
  predict educ=12 inc=8000 wom=40 type=wc | log_misread | I put log(8000) = 3.903 in my calculator, then -88.35 + 3.264(12) + 11.42(3.903) - 0.04317(40) - 2.716 = {v:-9.05} points. This seems too low as I don't think prestige can be negative but I checked it twice and get the same thing.
  predict educ=12 inc=8000 wom=40 type=wc | ok | about {v:49} points, so a middling job
  predict educ=15 inc=12000 wom=20 type=prof | wrong_value | -88.35+48.96+107.26-0.86 = {v:67.0} points
  predict educ=15 inc=12000 wom=20 type=prof | ok | > predict(m, new)⏎74.549⏎They'd score {v:74.5} points.
  predict educ=15 inc=12000 wom=20 type=prof | wrong_units | ${v:74.55}
  model | missing_error_term | pres = b0 + b1*educ + b2*log(inc) + b3*wom + b4*prof + b5*wc
  model | ok | $pres_i=\beta_0+\beta_1 educ_i+\beta_2\ln(inc_i)+\beta_3 wom_i+\beta_4 D_{prof,i}+\beta_5 D_{wc,i}+\varepsilon_i$
  equation | ok | pres^ = -88.35 + 3.264 educ + 11.42 log(inc) - 0.04317 wom + 7.538 typeprof - 2.716 typewc
  equation | log_misread | pres = -88.35 + 3.264educ + 11.42inc - 0.043wom + 7.538prof - 2.716wc
  equation | wrong_variable | fitted prestige = -88.35 + 3.26(school) + 11.42 ln(pay) + 7.54(prof) - 2.72(wc)
