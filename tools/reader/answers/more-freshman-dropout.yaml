formula: dropout ~ hs_gpa + job_hrs + firstgen + mentor
family: logit
n: 850
variables:
  dropout: {label: dropping out}
  hs_gpa: {label: high school GPA, unit: grade points}
  job_hrs: {label: weekly paid work, unit: hours}
  firstgen: {label: family background, levels: {0: continuing-generation students, 1: first-generation students}}
  mentor: {label: mentoring, levels: {0: unmentored students, 1: mentored students}}
estimates: {Intercept: {estimate: 0.412, std_error: 0.61}, hs_gpa: {estimate: -0.8734, std_error: 0.192}, job_hrs: {estimate: 0.0417, std_error: 0.0105}, firstgen: {estimate: 0.5306, std_error: 0.187}, mentor: {estimate: -0.3425, std_error: 0.196}}
answers: |
  odds_ratio hs_gpa | ok | Each extra GPA point multiplies the odds of dropping out by {v:0.42}, other variables held constant.
  odds_ratio hs_gpa | ok | For two students with the same job hours, family background and mentoring, the one whose high school GPA is {s:one} point higher has {v:58}% lower odds of leaving.
  odds_ratio hs_gpa | missing_hold_constant | odds of dropout fall {v:58.2}% per grade point
  odds_ratio hs_gpa | odds_misread | A {s:1} point rise in GPA cuts the probability of dropping out by {v:58}%, all else equal.
  odds_ratio hs_gpa | wrong_value | The odds ratio is exp(-0.8734) = {v:0.42}, so controlling for the other predictors, each additional grade point lowers the odds of dropout by {v:42}%.
  odds_ratio hs_gpa | log_misread | Holding the rest fixed, the odds of dropping out go down by {v:87.3}% when GPA goes up by {s:1}.
  odds_ratio hs_gpa | ok | The coefficient −0.8734 is in log odds, which nobody can picture, so I exponentiated. A whole grade point is a big jump, so I think it's more useful to say that {s:half} a point higher GPA goes with odds of dropping out about {v:35}% lower, keeping work, mentoring and first-gen status unchanged. School results clearly carry over into college.
  odds_ratio hs_gpa | ok | {s:One} point LOWER gpa means {v:2.4} times the odds of dropping out, ceteris paribus
  odds_ratio hs_gpa | wrong_direction | With everything else the same, the odds of dropping out are {v:58}% higher for every additional grade point.
  odds_ratio hs_gpa | odds_misread missing_hold_constant | Students with {s:1} more GPA point are {v:0.42} times as likely to quit.
  odds_ratio hs_gpa | missing_hold_constant | OR = {v:0.418}. On average, a {s:one}-point increase in HS GPA is associated with a {v:58}% decrease in the odds of not finishing.
  odds_ratio hs_gpa | log_misread missing_hold_constant | the odds ratio is {v:-0.8734} so odds drop by that much for each gpa point
  odds_ratio hs_gpa | swapped_variables | Dropping out reduces the odds of a high GPA by {v:58}%, holding the other variables constant.
  odds_ratio hs_gpa | ok | When the grade average is {s:1} point more, odds of abandon the studies are multiplied with {v:0,42} (the other variables don't change).
  odds_ratio job_hrs | ok | Every additional hour of paid work per week raises the odds of dropping out by {v:4.3}%, holding GPA, background and mentoring constant.
  odds_ratio job_hrs | ok | exp(10 × 0.0417) = {v:1.52}, so {s:ten} more hours a week at a job means {v:52}% higher odds of dropout for otherwise identical students.
  odds_ratio job_hrs | missing_hold_constant | x{v:1.043} on the dropout odds per hour worked
  odds_ratio job_hrs | odds_misread | Net of the other variables, each hour of work adds {v:4.3} percentage points to the chance of dropping out.
  odds_ratio job_hrs | wrong_value | The odds of dropping out are {v:104.3}% higher for each extra hour, all else being equal.
  odds_ratio job_hrs | log_misread | For {s:1} more hour of work the odds get multiplied by {v:0.0417}, other things fixed.
  odds_ratio job_hrs | missing_hold_constant | I work 20 hours a week myself so this one worries me. The odds ratio is e^0.0417 = {v:1.043}, which is above 1, so working is bad for staying enrolled. Each hour on the weekly rota pushes the odds of dropping out up by about {v:4.3} percent. It sounds small but it compounds.
  odds_ratio job_hrs | wrong_value missing_hold_constant | {v:43}% greater odds of leaving college for each hour of employment
  odds_ratio job_hrs | ok | $e^{0.0417} = {v:1.0426}$: adjusted for the other covariates, the odds of dropout increase by a factor of {v:1.0426} per weekly hour.
  odds_ratio job_hrs | odds_misread | **Interpretation:** The odds ratio of {v:1.043} indicates that, holding all other predictors constant, each additional hour of weekly paid work increases a student's risk of dropping out by approximately {v:4.3}%. This suggests that universities should consider financial aid policies that reduce the need for term-time employment.
  odds_ratio job_hrs | wrong_direction missing_hold_constant | An hour more of work lowers the dropout odds by {v:4.3}%.
  odds_ratio job_hrs | ok | keeping everything else the same +{s:1} hr job_hrs = +{v:4.26}% odds of dropout
  odds_ratio job_hrs | wrong_variable | Each additional hour spent studying increases the odds of dropping out by {v:4.3}%, holding the others constant.
  odds_ratio firstgen | ok | First-generation students have {v:1.7} times the odds of dropping out of continuing-generation students with the same GPA, work hours and mentoring.
  odds_ratio firstgen | ok | Odds are {v:70}% higher for first-gens than for students whose parents went to college, all else equal.
  odds_ratio firstgen | odds_misread | First-gen students are {v:1.7} times as likely to drop out as continuing-gen students, controlling for the other factors.
  odds_ratio firstgen | reference_missing | Holding other variables constant, first-generation students have {v:70}% higher odds of dropping out.
  odds_ratio firstgen | missing_hold_constant | first gen vs continuing gen: dropout odds {v:1.70} times as large
  odds_ratio firstgen | wrong_value | Compared with continuing-generation students, the odds of dropping out are {v:170}% higher for first-generation students, other things equal.
  odds_ratio firstgen | log_misread | Being first-generation rather than continuing-generation raises the odds of dropout by {v:53}% when the rest is held fixed.
  odds_ratio firstgen | missing_hold_constant reference_missing | First gens have {v:70}% bigger odds of quitting.
  odds_ratio firstgen | ok | I flipped it round because it was easier to think about: 1/1.70 = {v:0.59}. Continuing-generation students have about {v:41}% lower odds of dropping out than first-generation students, once grades, jobs and mentoring are accounted for. Note that this is about odds and it's not the same as saying they are 41% less likely.
  odds_ratio firstgen | wrong_direction | At equal values of the other predictors, continuing-generation students have {v:1.7} times the dropout odds of first-generation students.
  odds_ratio firstgen | odds_misread missing_hold_constant reference_missing | {v:70}% of first generation students drop out
  odds_ratio firstgen | ok | - b = 0.5306⏎- OR = {v:1.70}⏎- odds of dropping out {v:70}% greater for first-gen relative to continuing-gen⏎- other predictors held fixed
  odds_ratio firstgen | odds_misread | The odds ratio is {v:1.70}, meaning the odds of dropout are {v:70}% higher for first-generation than for continuing-generation students, everything else constant. So if a continuing-generation student has a 40% chance of leaving, the same first-generation student has a 68% chance.
  odds_ratio firstgen | off_topic | An odds ratio is the ratio of two odds.
  odds_ratio mentor | ok | Students with a mentor have {v:29}% lower odds of dropping out than those without, holding the other variables constant.
  odds_ratio mentor | wrong_value | Mentored students' odds of dropping out are {v:71}% lower than unmentored students', all else equal.
  odds_ratio mentor | ok | exp(-0.3425)={v:0.71}. mentored odds of dropout are {v:71}% of the unmentored odds, same gpa same hours same background
  odds_ratio mentor | odds_misread | Having a mentor makes you {v:29}% less likely to drop out than not having one, keeping other things the same.
  odds_ratio mentor | missing_hold_constant | The dropout odds for the mentored group are {v:0.71} times those of the unmentored group.
  odds_ratio mentor | log_misread missing_hold_constant | Mentoring cuts the odds by {v:34}% versus no mentoring.
  odds_ratio mentor | ok | Adjusting for GPA, paid work and family background, the estimated odds of dropping out were {v:29}% lower among mentored than unmentored students (OR = {v:0.71}, 95% CI {b:0.48} to {b:1.04}, p = {p:.081}). The interval includes 1, so I'd be careful about telling the dean that the scheme works.
  odds_ratio mentor | reference_missing | All else fixed, mentored students have an odds ratio for dropping out of {v:0.71}.
  odds_ratio mentor | ok | Unmentored students face {v:41}% higher odds of dropout than mentored ones, other things being equal.
  odds_ratio mentor | wrong_direction | The odds ratio is {v:0.71}, which is positive, so mentored students have higher odds of dropping out than unmentored students with the other variables constant.
  odds_ratio mentor | wrong_value wrong_direction missing_hold_constant | e^0.3425 = {v:1.41} so with a mentor the odds of dropping out are {v:41}% more than without
  odds_ratio mentor | missing_hold_constant reference_missing | mentored students: {v:29}% lower odds of leaving
  odds_ratio mentor | contradiction | Controlling for the rest, mentored students have {v:29}% lower odds of dropping out than unmentored students, that is, their odds of dropping out are {v:1.29} times as high.
  odds_ratio mentor | odds_misread missing_hold_constant | The dropout rate is {v:29} percentage points lower for mentees than non-mentees.
  significance mentor | ok | H0: β4 = 0, H1: β4 ≠ 0. z = {t:-1.75}, p = {p:0.081} > 0.05. Fail to reject; mentoring isn't significant.
  significance mentor | ok | Null: the odds ratio is 1. Alternative: it's not 1. The 95% interval for the OR, {b:0.48} to {b:1.04}, covers 1, so there's not enough evidence that mentors make a difference.
  significance mentor | accepts_null | H0: no effect, H1: some effect. p={p:0.081} so we accept H0, mentoring does nothing and the programme should be scrapped
  significance mentor | wrong_hypotheses | H0: OR = 0, H1: OR ≠ 0. p = {p:0.081}, do not reject.
  significance mentor | missing_hypotheses | Wald z {t:-1.75} is inside ±1.96, not significant
  significance mentor alternative=less | ok | H0: β ≥ 0; H1: β < 0. Half of 0.081 is {p:0.040}, below 0.05, so reject. Mentoring is linked to less dropout.
  significance mentor alternative=less | wrong_value wrong_decision | We test H0: β4 = 0 against H1: β4 < 0. The glm summary gives a p-value of {p:0.081}, and as this is larger than 0.05 there is no significant evidence that mentoring reduces dropout.
  significance mentor alternative=less | ok | null OR = 1, alternative OR < 1. z={t:-1.75} past -1.645, reject
  significance mentor alternative=less | wrong_hypotheses | H0: β=0, H1: β>0 since mentors should help. z = {t:-1.75}, p = {p:0.04}, reject H0.
  significance mentor alternative=less | missing_hypotheses | Significant one-sided (p = {p:0.04}).
  significance firstgen | ok | The null hypothesis is that, given grades, work and mentoring, first-generation students have the same odds of dropping out as the others, and the alternative is that the odds differ. z = 0.5306/0.187 = {t:2.84}, with p = {p:0.0045}. That's well under 0.05 so I reject the null: family background is related to dropping out.
  significance firstgen | wrong_decision | H0: β3=0 H1: β3≠0. z={t:2.84} > 1.96 so we fail to reject, not significant
  significance firstgen | p_value_misread | H0: β3 = 0, Ha: β3 ≠ 0, p = {p:0.0045}. Reject H0, as there's only a 0.45% probability that background has no effect.
  significance firstgen | missing_evidence | H0: firstgen coefficient is zero. H1: it is not zero. Reject H0, it's significant.
  significance firstgen | wrong_value | H0: β = 0 vs H1: β ≠ 0. z = 1.70/0.187 = {t:9.09}, reject.
