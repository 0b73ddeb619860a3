formula: log(hwage) ~ educ + tenure + union + commute
n: 526
r_squared: 0.34
variables:
  hwage: {label: hourly wage, unit: dollars, mean: 22, sd: 11}
  educ: {label: schooling, unit: years, mean: 13, sd: 2.2}
  tenure: {label: job tenure, unit: years, mean: 9, sd: 8.5}
  union: {label: union membership, levels: {0: nonmember, 1: member}, mean: 0.2, sd: 0.4}
  commute: {label: commuting time, unit: minutes, mean: 28, sd: 16}
estimates:
  Intercept: {estimate: 1.82, std_error: 0.12}
  educ: {estimate: 0.074, std_error: 0.008}
  tenure: {estimate: 0.026, std_error: 0.0022}
  union: {estimate: 0.14, std_error: 0.045}
  commute: {estimate: -0.0012, std_error: 0.0011}
answers: |
  slope educ | ok | $\%\Delta w \approx 100\hat\beta_1 \Delta educ$ ⇒ +{s:1} yr school → +{v:7.4}% wage, c.p.
  slope educ | ok | e^0.074 − 1 = 0.0768. Exact return is {v:7.68}% more pay per extra year, tenure/union/commute fixed
  slope educ | log_misread | +{s:1} yr school → +${v:0.074} per hour, c.p.
  slope educ | missing_hold_constant | The Mincer return: staying in school {s:one} more year lifts your hourly pay by {v:7.4}% on average.
  slope educ | ok | Take two workers alike in tenure, union status and commute. The one with a {s:four} year degree on top earns roughly {v:29.6}% more an hour (4 x 7.4).
  slope educ | log_misread | Semi-elasticity, so holding the other regressors fixed an additional year of education raises the wage by {v:0.074}%.
  slope educ | swapped_variables | Other things equal, when the hourly wage goes up {s:1}% people get {v:7.4} more years of schooling
  slope educ | ok | dropping out {s:a} year earlier costs u about {v:7.4}% of ur wage if nothing else changes
  slope educ | wrong_direction | dropping out {s:a} year earlier gains u about {v:7.4}% on ur wage if nothing else changes
  slope educ | log_misread missing_hold_constant | It's an elasticity: educ up {s:1}% means hwage up {v:0.074}%.
  slope educ | ok | $\partial \ln(hwage)/\partial educ = 0.074$, so ln wage rises {v:0.074} per year of educ with the other x's held fixed
  slope educ | wrong_variable | Each further year with the same employer adds {v:7.4}% to hourly earnings, net of the other covariates.
  slope educ | false_claim | {s:One} more year of school gives {v:7.4}% higher wages controlling for the rest, and this is exactly what every single worker in the sample gets.
  slope educ | off_topic | human capital, signalling, ability bias, Mincer, ceteris paribus
  slope educ | missing_units | educ +{s:1} yr, wage +{v:7.4}, others const
  slope tenure | ok | **{v:2.6}%** higher hourly wage for each additional year on the job, given educ, union and commute.
  slope tenure | wrong_value | 100(0.026): each year of tenure bumps pay by {v:26}%, all else equal
  slope tenure | ok | Δtenure = {s:5} ⇒ Δln w = 0.13 ⇒ wage ≈ {v:13}% higher (Δeduc = Δunion = Δcommute = 0)
  slope tenure | wrong_value | Δtenure = {s:5} ⇒ wage ≈ {v:2.6}% higher (Δeduc = Δunion = Δcommute = 0)
  slope tenure | missing_hold_constant | wages grow at a constant rate of {v:2.6}% for every year you stay at the firm
  slope tenure | wrong_direction | Keeping the other variables as they are, {s:1} year more tenure changes the wage by {v:2.6} percent.
  slope tenure | ok | 2.6 cents more... hang on the LHS is logged. {v:2.6} per cent more per year of seniority, cet. par.
  slope tenure | contradiction | An extra year of tenure raises wage by {v:2.6}% or by ${v:0.026} an hour, whichever you prefer, others fixed
  slope tenure | missing_hold_constant | If worker is staying {s:one} year more in the company, his salary of hour become {v:2,6} % more big.
  slope tenure | wrong_units | ceteris paribus every additional month in the job is worth {v:2.6}% more in hourly pay
  slope union | ok | Members earn $100(e^{0.14}-1) = {v:15.0}\%$ more than nonmembers with identical schooling, tenure and commute.
  slope union | reference_missing | union=1 → wage {v:14}% higher, c.p.
  slope union | ok | non-union workers make about {v:13}% less than otherwise identical union workers (exp(-.14)=.87)
  slope union | wrong_direction | non-union workers make about {v:14}% more than otherwise identical union workers
  slope union | missing_hold_constant | There's a {v:14}% union wage premium over non members. my dad always said so lol
  slope union | log_misread | After controlling for education, tenure and travel time, carrying a union card puts {v:14} cents an hour in your pocket relative to a non-member.
  slope union | reference_missing missing_hold_constant | unionised workers get {v:15}% higher pay
  slope union | ok | E[ln w given U=1, X] − E[ln w given U=0, X] = {v:0.14}, i.e. members ≈ {v:14}% above nonmembers at the same X
  slope union | wrong_value missing_hold_constant | Members are paid {v:4.5}% better than those outside the union.
  slope commute | ok | {s:10} more minutes travelling shaves {v:1.2}% off the hourly wage, rest equal (not signif. though)
  slope commute | wrong_direction | Compensating differential: {s:10} more minutes travelling tacks {v:1.2}% onto the hourly wage, rest equal
  slope commute | ok | commute ↑ {s:1} min ⇒ w ↓ {v:0.12}%, holding educ, tenure, union
  slope commute | missing_hold_constant | per minute of commute, {v:-0.12}% wage
  slope commute | wrong_units | Living {s:one} mile further from work lowers the wage {v:0.12}% for given values of the other regressors.
  slope commute | ok | Half an hour ({s:30} min) less on the bus goes with pay about {v:3.6}% higher among otherwise comparable people.
  slope commute | log_misread missing_hold_constant | each minute takes {v:0.0012} dollars off hourly pay
  slope commute | wrong_direction | With everything else fixed, a minute more commuting does not reduce wages by {v:0.12}%.
  slope educ | missing_hold_constant | {s:2} more yrs of educ = {v:14.8}% more wage
  slope tenure | false_claim missing_hold_constant | A year's tenure adds {v:2.6}% to pay. Schooling and union status are not being held constant in this number.
  significance educ | ok | $H_0:\beta_1=0$, $H_1:\beta_1\neq0$. $t=0.074/0.008={t:9.25}>1.96$ ⇒ reject $H_0$, educ significant.
  significance educ | missing_hypotheses | t={t:9.25} ≫ 2, highly sig.
  significance educ | wrong_hypotheses | $H_0:\beta_1\neq0$, $H_1:\beta_1=0$. $t={t:9.25}$, $p<{p:0.001}$, so reject and schooling is significant.
  significance educ | p_value_misread | H0 b1=0 vs b1≠0, p<{p:.001} so there's under a 0.1% chance that the null is true. Reject; education matters.
  significance educ | missing_evidence | Null says no return to schooling, alternative says there is one. I reject the null, schooling is significant.
  significance tenure | ok | H0: β_ten = 0⏎HA: β_ten ≠ 0⏎abs t = {t:11.8} > c = 1.965⏎RH0. tenure affects log wage
  significance tenure | wrong_decision | H0: β_ten = 0⏎HA: β_ten ≠ 0⏎t = {t:11.8} > 0.05⏎so DNR H0, tenure isn't significant
  significance tenure | wrong_value | H0: β2=0, H1: β2≠0; t = .026/.022 = {t:4.18}, beyond 1.96, reject, significant
  significance union alpha=0.01 | ok | Testing no union premium against some premium (either sign): p = {p:0.002} is below even 1%, so the gap is statistically real.
  significance union alpha=0.01 | wrong_decision | β3=0 against β3≠0. p = {p:0.002} exceeds 0.01 so at the stricter level we fail to reject.
  significance union | missing_hypotheses | union  0.140  0.045  {t:3.11}  {p:0.002} **⏎significant at 5%
  significance union | ok | H₀: β₃=0, H₁: β₃≠0. CI = [0.052, 0.228] ∌ 0 ∴ reject H₀
  significance union | missing_hypotheses missing_evidence | yes it's significant
  significance union | contradiction | H0: b=0, H1: b≠0, t={t:3.11}. We reject the null. Thus union membership is not statistically significant.
  significance commute | ok | H0: β4=0 v H1: β4≠0. t={t:-1.09}, p={p:.28}. FTR. Doesn't prove commuting is irrelevant, we just lack evidence.
  significance commute | accepts_null | H0: β4=0 v H1: β4≠0. t={t:-1.09}, p={p:.28}. FTR. This proves commuting is irrelevant to pay.
  significance commute | wrong_decision | Null: zero slope, alt: nonzero. Since t = {t:-1.09} < 1.96 we reject the null and conclude commute is significant.
  significance commute alpha=0.1 | ok | null is that the commute coef is zero, alt that it isnt. {t:1.09} in abs value doesnt reach 1.645 so cant reject even at 10%
  significance commute alpha=0.1 | accepts_null missing_hypotheses | p={p:0.28}>0.10 ⇒ accept H0
  significance commute | missing_evidence | $H_0: \beta_4 = 0$; $H_1: \beta_4 \ne 0$; $t = -0.0012/0.0011 = {t:-1.09}$
  significance commute | missing_hypotheses | Insignificant, the p of {p:0,28} is over 0,05.
  significance commute | wrong_hypotheses | H0: β4 = −0.0012, H1: β4 ≠ −0.0012. p = {p:0.28}, do not reject, not significant
  significance tenure | ok | Under H0 tenure has no partial effect, under H1 it has. p<{p:0.001}, so H0 goes in the bin.
  significance educ | off_topic | we didnt do t tables in my seminar group, please be kind
  joint | ok | $H_0:\beta_1=\beta_2=\beta_3=\beta_4=0$ vs $H_1$: not $H_0$. $F=\frac{.34/4}{.66/521}={t:67.1}>2.39$. Reject; jointly significant.
  joint | all_significant | H0: all slopes 0, H1: at least one not. F={t:67.1}, p<{p:.001}, reject, hence each of the four regressors is significant.
  joint | missing_hypotheses | F(4,521)={t:67.1}, Prob>F = {p:0.0000}, regression is significant overall
  joint | wrong_hypotheses | H0: every βj = 0. H1: every βj ≠ 0. F = {t:67.1} is above the critical value, reject H0.
  joint | ok | Null: none of the four help predict log wage. Alternative: one or more does. With p < {p:0.001} I reject, which isn't to say all of them matter (commute doesn't look like it).
  joint | wrong_decision | H0 β1=…=β4=0, H1 some βj≠0. F={t:67.1} lies outside (0, 2.39) so we can't reject, the model has no joint significance
  joint | missing_evidence | H0: slopes all zero; H1: at least one nonzero. Rejected, model useful.
  joint | ok | all β=0 vs ≥1 β≠0 (slopes). F {t:67}, p≈0 → reject
  joint | p_value_misread | H0 all slopes are zero, Ha at least one isn't. p<{p:0.001}, reject: we are 99.9% likely to have the correct model.
  joint | wrong_value missing_hypotheses | F = 0.34/0.66 × 521 = {t:268}, way over crit so jointly significant
  interval educ | ok | .074 ± 1.96(.008) → 95% confident true return per year is {b:5.8}% to {b:9.0}% higher wage
  interval educ | interval_misread | 95% of workers gain between {b:5.8}% and {b:9.0}% from an additional year at school.
  interval educ | log_misread | We're 95% confident the population effect of {s:one} year of school is ${b:0.058} to ${b:0.090} more per hour.
  interval educ | ok | With 95% confidence the population return to a year's schooling is a raise of {b:6.0}–{b:9.4}%. It's about the parameter, not that 95% of people get this.
  interval educ | wrong_value | 0.074 ± 0.008, so I'm 95% confident the true wage gain per school year is between {b:6.6}% and {b:8.2}%
  interval tenure | ok | $\beta_2\in[{b:0.0217},{b:0.0303}]$ log points per year of tenure w/ 95% confidence
  interval tenure | missing_units | 95% confident true tenure effect lies between {b:2.2} and {b:3.0}
  interval tenure | interval_misread | If we resample, 95% of the new estimates will land between {b:2.2}% and {b:3.0}% per year of tenure.
  interval union | ok | We can be 95% sure that in the population members out-earn comparable nonmembers by {b:5.3}% to {b:25.7}%.
  interval union | wrong_direction | We can be 95% sure that in the population nonmembers out-earn comparable members by {b:5.3}% to {b:25.7}%.
  interval commute | ok | true effect of a minute of commute: anywhere from {b:0.34}% lower to {b:0.096}% higher pay, 95% conf. Zero's inside
  interval commute | accepts_null | 95% confident the true effect per minute is {b:-0.34}% to {b:0.096}% of wage; includes 0 so commuting definitely has no effect
  interval commute | off_topic | estimate plus or minus t times se
  interval tenure | wrong_variable | I am 95% confident that the true wage gain from each year of schooling is from {b:2.2}% to {b:3.0}%.
  r_squared | ok | SSE/SST = {v:0.34}: regressors explain {v:34}% of sample variation in ln(wage)
  r_squared | r_squared_misread | The model gets {v:34}% of workers' wages right.
  r_squared | ok | {u:66}% of the variance in log pay is left in u (ability, luck etc), the other {v:34}% is accounted for
  r_squared | wrong_value | The four x's account for {v:66}% of variation in log hourly wages
  r_squared | swapped_variables | {v:34}% of the variation in schooling, tenure, union and commute is explained by the log wage.
  r_squared | r_squared_misread | corr(y, ŷ) = {v:0.34}, weak positive
  r_squared | ok | About a third ({v:34}%) of the differences in logged wages between people are captured by the model. Normal for micro data!
  r_squared | wrong_variable | Schooling on its own explains {v:34}% of the variance of log wages.
  r_squared | false_claim | {v:34}% of log wage variation is explained, and adding another regressor would make R² fall.
  r_squared | r_squared_misread | {v:34}% of a person's wage comes from these variables
  r_squared | ok | Var(ŷ)/Var(y), so {v:34} pct of var in log hwage explained
  intercept | ok | e^1.82 = ${v:6.17}/hr for a nonmember with 0 school, 0 tenure and 0 commute
  intercept | log_misread | All x = 0 ⇒ hourly wage of ${v:1.82}
  intercept | ok | $\widehat{\ln w}={v:1.82}$ when $\mathbf{x}=\mathbf{0}$
  intercept | missing_hold_constant | The baseline wage is about {v:6.17} dollars an hour.
  intercept | missing_units | exp(1.82)={v:6.17} is the wage with every regressor at zero
  intercept | wrong_value | With all predictors set to zero, wage = 10^1.82 = ${v:66.07} per hour
  intercept | missing_hold_constant | someone with no schooling makes ${v:6.17} hourly
  predict educ=12 tenure=5 union=1 commute=30 | ok | 1.82+.888+.13+.14−.036=2.942; exp → ${v:18.95}/h
  predict educ=12 tenure=5 union=1 commute=30 | log_misread | 1.82+.888+.13+.14−.036 = 2.942 so she earns ${v:2.94} an hour
  predict educ=12 tenure=5 union=1 commute=30 | missing_units | $e^{2.942}={v:18.95}$
  predict educ=12 tenure=5 union=1 commute=30 | wrong_value | ln w = 2.802, giving {v:16.48} dollars per hour
  predict educ=12 tenure=5 union=1 commute=30 | ok | around {v:19} bucks an hour
  model | ok | $\ln(hwage_i)=\beta_0+\beta_1 educ_i+\beta_2 tenure_i+\beta_3 union_i+\beta_4 commute_i+u_i$
  model | missing_error_term | log(hwage) = β0 + β1educ + β2tenure + β3union + β4commute
  model | estimates_in_population_model | log(hwage) = 1.82 + 0.074educ + 0.026tenure + 0.14union − 0.0012commute + u
  equation | ok | $\widehat{\log(hwage)}=1.82+.074\,educ+.026\,tenure+.14\,union-.0012\,commute$
  equation | log_misread | hwage-hat = 1.82 + 0.074 educ + 0.026 tenure + 0.14 union - 0.0012 commute
