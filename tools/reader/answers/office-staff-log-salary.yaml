formula: log(salary) ~ exper + mgr + gap
n: 260
r_squared: 0.44
variables:
  salary: {label: annual salary, unit: dollars, mean: 62000, sd: 18000}
  exper: {label: work experience, unit: years, mean: 11, sd: 7}
  mgr: {label: role, levels: {0: non-manager, 1: manager}, mean: 0.25, sd: 0.43}
  gap: {label: time out of work, unit: months, mean: 4, sd: 3}
estimates:
  Intercept: {estimate: 10.72, std_error: 0.04}
  exper: {estimate: 0.024, std_error: 0.002}
  mgr: {estimate: 0.15, std_error: 0.032}
  gap: {estimate: -0.006, std_error: 0.005}
answers: |
  slope exper | ok | each year of experiance raises salary about {v:2.4}% holding role and gap constant
  slope exper | log_misread | each year of experiance raises salary about {v:0.024}% holding role and gap constant
  slope exper | log_misread missing_hold_constant | {s:one} more year gets you ${v:0.024} more pay
  slope exper | ok | someone with {s:1} year less experience makes roughly {v:2.4}% less, all else equal
  slope exper | wrong_direction | someone with {s:1} year less experience makes roughly {v:2.4}% more, all else equal
  slope exper | missing_hold_constant | you get a {v:2.4}% raise per year worked
  slope exper | ok | log salary is {v:0.024} greater per extra year, others fixed
  slope exper | log_misread | a {s:1}% rise in experience lifts pay {v:2.4}%, rest constant
  slope exper | swapped_variables | a {s:1}% higher salary leads to {v:2.4} more years experience, controlling for the others
  slope exper | wrong_variable | every month out of work improves salary {v:2.4}% for the same role
  slope exper | wrong_value | Salary grows {v:24}% with each added year, other things unchanged
  slope exper | ok | experience doesnt hurt, it helps: +{v:2.43}% pay a year for same role and time off
  slope exper | missing_hold_constant | the return to a year of experience is {v:2.4} percent higher earnings on avg
  slope exper | wrong_direction missing_hold_constant | pay tapers off {v:2.4}% per year of experience
  slope gap | ok | Every month out of work trims salary {v:0.6}%, given experience and role
  slope gap | wrong_direction | Every month out of work pads salary {v:0.6}%, given experience and role
  slope gap | ok | {s:one} month shorter gap, {v:0.6}% better pay, keeping the others the same
  slope gap | wrong_direction | {s:one} month shorter gap, {v:0.6}% worse pay, keeping the others the same
  slope gap | missing_hold_constant | salary takes a {v:.6}% hit per month unemployed
  slope gap | wrong_units | a year out of work reduces salary by {v:0.6}% with everything else fixed
  slope gap | log_misread | pay is ${v:6} lower per month off, ceteris paribus
  slope gap | ok | {s:5} more months off work means about a {v:3}% pay cut net of the other variables
  slope gap | wrong_variable missing_hold_constant | salary falls {v:0.6}% for each year of experience
  slope gap | wrong_direction | salary differs by {v:0.6}% per month out, holding other things constant
  slope gap | missing_hold_constant | longer gaps eat into earnings, {v:0.6}% a month
  slope mgr | ok | Managers outearn non-managers by {v:16.2}% at equal experience and time off
  slope mgr | wrong_direction | Non-managers outearn managers by {v:16.2}% at equal experience and time off
  slope mgr | ok | non managers are paid about {v:14}% less than managers, rest held constant
  slope mgr | reference_missing | managers make {v:15}% more holding exper and gap fixed
  slope mgr | missing_hold_constant | theres a {v:15}% pay advantage for managers over non managers
  slope mgr | log_misread | A manager earns ${v:150} more than a non-manager, others equal
  slope mgr | ok | next to non-managers, managers take home {v:16}% extra, all other variables the same
  slope mgr | wrong_direction missing_hold_constant | managers lag behind non managers by {v:15}% in salary
  slope mgr | reference_missing missing_hold_constant | manager salary {v:15}% higher
  slope mgr | contradiction | managers get {v:15}% more than non managers or maybe {v:15}% less, others constant
  slope mgr | off_topic | managers are overpaid anyway lol
  significance exper | ok | H0: β1=0⏎H1: β1≠0⏎t={t:12}, p<{p:0.001}⏎Experience is a significant predictor of pay
  significance exper | wrong_hypotheses | H0: the sample estimate is 0, H1: the sample estimate isnt 0. t={t:12} reject
  significance exper | missing_hypotheses | t of {t:12} is huge so yes significant
  significance exper | wrong_decision accepts_null | H0 no effect H1 effect. p<{p:.001} is tiny so experience has no effect
  significance exper alpha=0.01 | ok | null: pay is unrelated to experience, alt: related. p<{p:.001}<.01 so the data go against the null, reject it
  significance exper | p_value_misread | H0 b=0, H1 b≠0, reject as p<{p:.001}, which is the probability that H0 is right
  significance exper | missing_evidence | We reject β=0 in favour of β≠0
  significance gap | ok | H0 β=0, H1 β≠0. p={p:.23} exceeds .05. we havent shown that time off affects salary
  significance gap | accepts_null | H0 β=0, H1 β≠0. p={p:.23} exceeds .05. we have shown that time off doesnt affect salary
  significance gap | wrong_decision | Ho: zero slope Ha: nonzero slope. -0.006 is less than .05 so reject Ho
  significance gap | missing_hypotheses | insignificant, {p:.23}>.05
  significance gap | ok | null is gap has no effect and alternative is that it does. t={t:-1.2}, p={p:.23}, fail to reject (not the same as accepting)
  significance gap | wrong_variable | H0: experience slope = 0, H1: ≠ 0. p={p:.23} so experience is not significant
  significance gap alpha=0.1 | wrong_hypotheses | H0: β<0, H1: β=0. p={p:.23}>.10 fail to reject
  significance gap | accepts_null missing_hypotheses | t={t:-1.2} confirms the true coefficient is zero
  joint | ok | H0: exper, mgr and gap all have zero coefs. H1: 1 or more doesnt. F={t:67} p<{p:.001}. Together they help predict log salary
  joint | all_significant | null all betas 0, alt at least one not 0. F={t:67}, reject, so experience, role and gap each matter
  joint | wrong_hypotheses | H0: the slopes are equal to each other, H1: they differ. p<{p:.001} reject
  joint | missing_hypotheses | F(3,256)={t:67}, reject, something in the model matters
  joint | wrong_decision missing_hypotheses | p<{p:.001} so the model isnt significant
  joint | ok | every slope 0 vs not every slope 0; p<{p:.001} under alpha so go with the alternative
  interval exper | ok | 95% confident the true pay gain per year is {b:2.0}% to {b:2.8}%
  interval exper | log_misread | 95% confident the true pay gain per year is ${b:0.020} to ${b:0.028}
  interval exper | interval_misread | 95% of employees get raises of {b:2.03}% to {b:2.83}% a year
  interval exper | ok | the population coefficient is {b:0.020} to {b:0.028} log points per year, I'm 95% confident
  interval exper | wrong_direction | We are 95% sure a year of experience truly lowers salary between {b:2}% and {b:2.8}%
  interval exper | wrong_value | real effect is {b:2.2}% to {b:2.6}% more per year w/ 95% confidence
  interval gap | ok | a month off could really mean anything from {b:1.57}% lower to {b:0.39}% higher pay, 95% confidence
  interval gap | wrong_direction | a month off could really mean anything from {b:1.57}% higher to {b:0.39}% lower pay, 95% confidence
  interval gap | accepts_null | 95% confident true effect is {b:-1.57}% to {b:0.39}% per month, includes 0 which proves no effect
  interval gap | interval_misread | 95% of the data lies between {b:-1.57}% and {b:0.39}%
  r_squared | ok | {v:44}% of variation in log salary is explaned by experience, role and gap
  r_squared | ok | Most of the log pay variance ({u:56}%) is down to things outside the model, it covers {v:44}%
  r_squared | wrong_value | model accounts for {v:56}% of the log salary variance leaving {u:44}%
  r_squared | r_squared_misread | salary goes up {v:44}% because of the predictors
  r_squared | r_squared_misread | the model explains {v:44}% of the workers
  r_squared | swapped_variables | log salary accounts for {v:44}% of the variance of the predictors
  r_squared | ok | {v:.44} is the fraction of differences in ln(salary) that the regression can explain
  r_squared | false_claim | {v:44}% of log salary variation is explained, and under 50% means none of the variables are significant
  intercept | ok | non manager with no experience and no time off: e^10.72 = about ${v:45,300}
  intercept | log_misread | salary is ${v:10.72} with all x's at 0
  intercept | missing_hold_constant | baseline log salary is {v:10.72}
  intercept | ok | if all predictors are zero log salary is {v:10.72}
  predict exper=10 mgr=0 gap=0 | ok | exp(10.96) = ${v:57,500}
  predict exper=10 mgr=0 gap=0 | log_misread | 10.72+.24 = ${v:10.96}
  slope exper | ok | a year less on the job sets you back around {v:2.4}% in pay, role and gap unchanged
  slope exper | wrong_direction | holding the rest constant theres no 2.4% increase in salary from another year
  slope exper | missing_hold_constant | wages creep up {v:2.4}% yearly with experience
  slope gap | ok | getting back to work {s:1} month sooner goes with a {v:0.6}% fatter paycheck, other things equal
  slope gap | wrong_value | a month jobless depresses salary {v:6}% when exper and mgr are constant
  slope mgr | ok | promotion from non-manager to manager comes with a {v:16}% bump, for fixed experience and gap
  slope mgr | wrong_direction | stepping down from manager to non-manager comes with a {v:16}% bump, for fixed experience and gap
  slope mgr | wrong_variable | people with an extra year of experience earn {v:15}% more, others constant
  significance exper | ok | H0: no link between experience and salary. H1: a link. With t={t:12} we can rule out no link
  significance exper | wrong_hypotheses | H0: β≥0.024 H1: β<0.024, p<{p:.001}, reject
  significance gap | p_value_misread | H0 zero H1 nonzero, p={p:.23} so 77% chance gap has an effect, not enough to reject
  significance gap | ok | hypotheses β3=0 and β3≠0. p {p:0.23} > 0.05, result could easily be chance, dont reject
  significance gap | contradiction | H0 β=0, H1 β≠0, p={p:.23}. reject the null, gap is not significant
  joint | ok | H0 says no variable is useful, H1 says at least one is. F={t:67.0} p≈0 so H0 is out
  joint | wrong_hypotheses | H0 says no variable is useful, H1 says every variable is. F={t:67.0} p≈0 so H0 is out
  joint | missing_evidence | all slopes zero vs at least one nonzero, we reject
  joint | accepts_null wrong_decision | H0 all zero H1 not all zero, p<{p:.001} so accept H0, no predictors matter
  interval exper | missing_units | 95% confident true salary rise per year is {b:2.03} to {b:2.83}
  interval exper | ok | 95% confident that in the population {s:1} more yr means salary is {b:2.03} to {b:2.83} percent higher
  interval gap | ok | true effect {b:-1.6}% to {b:0.4}% per month with 95% confidence, so could be zero
  interval gap | log_misread | 95% confident real change in salary is {b:-0.016}% to {b:0.004}% a month
  interval exper | interval_misread | theres a 95% chance my own raise next year is {b:2}% to {b:2.8}%
  r_squared | ok | the x's get credit for {v:44}% of log salary variation, the other {u:56}% is noise or omitted stuff
  r_squared | r_squared_misread | we can be {v:44}% confident in the model
  r_squared | ok | less than half of the variance in logged pay is explained, {v:44}%
  r_squared | wrong_value | {u:44}% of the variation in log pay remains a mystery after the regression
  r_squared | wrong_variable | being a manager explains {v:44}% of log salary variation
  intercept | wrong_value | all predictors at 0 gives salary of ${v:62,000}
  intercept | missing_units | salary about {v:45250} when exper, mgr, gap = 0
  predict exper=10 mgr=0 gap=0 | missing_units | around {v:57526}
