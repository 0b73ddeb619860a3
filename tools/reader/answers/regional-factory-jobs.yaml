formula: mfgemp ~ fdi + elec + ulc + port
n: 96
r_squared: 0.63
variables:
  mfgemp: {label: manufacturing employment, unit: thousands of jobs, mean: 58, sd: 24}
  fdi: {label: foreign direct investment, unit: millions of euros, mean: 310, sd: 190}
  elec: {label: electricity price, unit: euros per MWh, mean: 95, sd: 18}
  ulc: {label: unit labour cost index, mean: 100, sd: 9}
  port: {label: seaport, levels: {0: inland, 1: coastal}, mean: 0.35, sd: 0.48}
estimates:
  Intercept: {estimate: 81.4, std_error: 19.5}
  fdi: {estimate: 0.085, std_error: 0.0083}
  elec: {estimate: -0.36, std_error: 0.087}
  ulc: {estimate: -0.18, std_error: 0.17}
  port: {estimate: 6.4, std_error: 3.3}
answers: |
  slope fdi | ok | 0.085×1000: +€{s:1}m FDI → +{v:85} jobs, c.p.
  slope fdi | wrong_units | +€{s:1}m FDI → +{v:0.085} jobs, c.p.
  slope fdi | ok | Attracting €{s:100} million more from abroad brings {v:8,500} factory jobs to a region with the same power price, labour costs and port access.
  slope fdi | missing_hold_constant | each million of inward investment creates {v:0.085} thousand manufacturing jobs
  slope fdi | wrong_units | Every euro of FDI supports {v:85} more jobs, holding the other three constant.
  slope fdi | missing_units | $\partial mfgemp/\partial fdi={v:0.085}>0$, other regressors fixed
  slope fdi | ok | If multinationals pull out €{s:10}m, {v:850} industrial jobs go with it, other things unchanged.
  slope fdi | wrong_value | With elec, ulc and port controlled, €{s:10}m extra FDI means {v:8,500} more jobs.
  slope fdi | swapped_variables | {s:A} thousand more factory jobs draws in €{v:0.085} million of FDI, all else equal
  slope fdi | ok | {s:1} billion euro more FDI gives {v:85 000} workplaces more in the manufacture, when other variables are staying same
  slope fdi | log_misread missing_hold_constant | FDI up {s:1}% raises employment by {v:8.5}%
  slope fdi | false_claim | An extra €{s:1}m adds {v:85} jobs, others fixed, and each further million adds fewer than the last in this linear model.
  slope elec | ok | p_elec ↑ €{s:1}/MWh ⇒ L ↓ {v:360} jobs (fdi, ulc, port const.)
  slope elec | wrong_direction | p_elec ↓ €{s:1}/MWh ⇒ L ↓ {v:360} jobs (fdi, ulc, port const.)
  slope elec | ok | Power that's €{s:10} per MWh cheaper goes with {v:3.6}k more manufacturing workers among otherwise similar regions.
  slope elec | missing_hold_constant | Dear energy destroys jobs, {v:360} of them for each euro per megawatt hour.
  slope elec | wrong_units | A rise of €{s:1} per kWh costs {v:360} jobs, keeping everything else fixed.
  slope elec | missing_units missing_hold_constant | elec up by {s:1}, mfgemp falls {v:0.36}
  slope elec | ok | - step: €{s:1}/MWh higher⏎- effect: {v:0.36} thousand fewer jobs⏎- other x: held constant
  slope elec | wrong_variable | Net of the other factors, a €{s:1} higher hourly wage removes {v:360} manufacturing jobs.
  slope elec | wrong_direction missing_hold_constant | Employment responds by {v:360} jobs to a €{s:1}/MWh move in the electricity price.
  slope elec | contradiction | Holding the rest, €{s:1}/MWh more loses {v:360} jobs, i.e. {v:3.6} thousand jobs.
  slope elec | ok | 36 jobs, oops, it's thousands so {v:360} jobs lost per extra €/MWh, for given FDI, ULC and port
  slope ulc | ok | {s:One} index point higher unit labour costs: {v:180} fewer jobs, ceteris paribus, although the se is almost as big
  slope ulc | missing_hold_constant | labour demand slopes down, {s:5} points on ULC eats {v:900} jobs
  slope ulc | wrong_direction | Controlling for FDI, electricity and ports, employment is {v:180} jobs higher per point of the labour cost index.
  slope ulc | missing_units | ulc +{s:1} → {v:-0.18} units of mfgemp, rest equal
  slope ulc | ok | $\Delta ulc={s:-10}\Rightarrow\Delta\hat L=+{v:1.8}$ thousand jobs, holding the other $x_j$
  slope ulc | wrong_value | When only the labour cost index rises, by {s:one}, the region sheds {v:1,800} jobs.
  slope ulc | off_topic | competitiveness, internal devaluation, Germany, productivity
  slope ulc | wrong_units missing_hold_constant | a point more ULC lowers manufacturing employment by {v:0.18} percent
  slope port | ok | Coastal regions employ {v:6,400} more in manufacturing than inland ones with matching FDI and costs.
  slope port | reference_missing | port dummy: +{v:6.4}k jobs, others held fixed
  slope port | ok | landlocked = {v:6.4} thousand fewer jobs than on the coast, after adjusting for the other three
  slope port | wrong_direction | landlocked = {v:6.4} thousand more jobs than on the coast, after adjusting for the other three
  slope port | missing_hold_constant | Having a seaport rather than not is worth {v:6400} factory jobs on average.
  slope port | wrong_units | Other things equal the coast has {v:6.4} more jobs than the interior.
  slope port | reference_missing missing_units | being coastal adds {v:6.4}, c.p.
  slope port | wrong_value missing_hold_constant | coastal regions have {v:87.8} thousand more jobs than inland regions
  slope port | ok | It isn't that inland places have no industry, just that at identical fdi/elec/ulc the coastal ones have {v:6.4}k jobs more than them.
  significance fdi | ok | $H_0:\beta_1=0\quad H_1:\beta_1\neq0$⏎$t=\frac{0.085}{0.0083}={t:10.24}$, $p<{p:0.001}$⏎$\therefore$ reject $H_0$
  significance fdi | wrong_decision | H0: β1=0, H1: β1≠0. The coefficient 0.085 is greater than 0.05 so we fail to reject; FDI insignificant.
  significance fdi | missing_hypotheses | t-ratio {t:10.2}, significant at any usual level
  significance fdi | wrong_hypotheses | The null is that FDI raises jobs and the alternative is that it has no effect. t={t:10.24}, significant.
  significance elec | ok | no effect vs some effect of power prices; t={t:-4.14} lies beyond ±1.99, so we throw out no effect
  significance elec alpha=0.01 | ok | H0 b2=0, Ha b2<>0, p<{p:.001}<α, sig at 1%
  significance elec | p_value_misread | H0: β=0, H1: β≠0. p<{p:0.001} is the probability that the estimate is wrong, so reject.
  significance elec | missing_evidence | Hypotheses β2=0 and β2≠0; electricity price is significant.
  significance elec | wrong_value missing_hypotheses | t = {t:-0.36}, p tiny, so significant
  significance ulc | ok | H₀: β₃=0; H₁: β₃≠0; p={p:0.29}; we can't say labour costs matter, nor that they don't. Not significant.
  significance ulc | accepts_null | H₀: β₃=0; H₁: β₃≠0; p={p:0.29}; we can say labour costs don't matter. Not significant.
  significance ulc | missing_hypotheses | ulc -0.180 0.170 {t:-1.06} {p:0.292}⏎no stars so not significant
  significance ulc | wrong_decision missing_hypotheses | t={t:-1.06} is below the critical value so ULC significantly reduces employment
  significance ulc | wrong_variable | H0: electricity price has no effect, H1: it has. p={p:0.29}, so electricity price is not significant.
  significance port | ok | H0: β4=0, H1: β4≠0. t={t:1.94}<1.986, p={p:.056}. Close, but no rejection at 5%.
  significance port | wrong_decision | H0: β4=0, H1: β4≠0. p={p:.056} rounds to about .05 so reject, ports are significant.
  significance port alpha=0.1 | ok | Null: coast and inland same. Alt: different. {p:0.056}<0.1 ⇒ significant at the 10% level
  significance port alpha=0.1 | wrong_decision | β=0 vs β≠0; p={p:0.056}>0.05; do not reject
  significance port | accepts_null missing_hypotheses | p is {p:0.056} so I accept the null, a port gives no jobs
  significance port alpha=0.1 | missing_hypotheses | sig since {t:1.94} > 1.66
  significance port | missing_hypotheses missing_evidence | Just misses significance.
  joint | ok | H0: β1=β2=β3=β4=0 / H1: at least one βj≠0 / F={t:38.7} > F*(4,91)=2.47 / reject
  joint | all_significant | Null: all slopes zero. Alt: at least one nonzero. p<{p:0.001}, so FDI, electricity, ULC and port are every one of them significant predictors.
  joint | missing_hypotheses | F-statistic: {t:38.7} on 4 and 91 DF, p-value < {p:2.2e-16}, so the model is useful
  joint | ok | I test that none of the four is related to jobs, versus one or more being related. p<{p:0.001}: at least one is, though F doesn't tell us which.
  joint | wrong_hypotheses | $H_0:\beta_0=0$, $H_1:\beta_0\ne0$. $F={t:38.7}$, reject, model significant
  joint | wrong_decision | all slopes 0 vs not all 0; F={t:38.7} is far bigger than α so H0 survives
  joint | missing_evidence | H0 says the slopes are jointly zero, H1 says not. Reject H0 obviously
  joint | wrong_value | H0: all slopes zero, H1: at least one not. F={t:0.63}, p<{p:.001}, reject.
  joint | ok | slopes all zero (null) or not all (alt)? F≈{t:39}, p≈0. not all zero.
  interval fdi | ok | 95% confident each €{s:1}m truly brings between {b:69} and {b:101} jobs
  interval fdi | missing_units | CI₉₅ for the true β₁: [{b:0.0685}; {b:0.1015}]
  interval fdi | wrong_units | We have 95% confidence that the population effect of €{s:1} million is {b:69} to {b:101} thousand jobs.
  interval fdi | interval_misread | 95% of investment projects create {b:69} to {b:101} jobs per million.
  interval elec | ok | $-0.36\pm0.173$ → with 95% confidence the true slope is ${b:-0.533}$ to ${b:-0.187}$ thousand jobs per €/MWh
  interval elec | wrong_direction | 95% confident that in the population a €{s:1}/MWh dearer price adds {b:187} to {b:533} jobs
  interval elec | ok | A €{s:10}/MWh price shock really costs somewhere from {b:1,870} to {b:5,330} jobs on average, we're 95% sure.
  interval elec | interval_misread | 95% of future samples will give a slope between {b:-533} and {b:-187} jobs.
  interval ulc | ok | per index point, the true change is between {b:518} jobs lost and {b:158} gained (95% confidence), so sign unclear
  interval ulc | wrong_value | The true ULC effect is between {b:-350} and {b:-10} jobs per point with 95% confidence.
  interval port | ok | 95% confident population coast-minus-inland gap is {b:-0.155} to {b:12.96} thousand jobs
  interval port | wrong_decision | 95% confident that the real coastal advantage is {b:-155} to {b:12,955} jobs; mostly positive so it's significant at 5%.
  r_squared | ok | {v:63}% of regional variation in factory employment is explained by the four regressors together
  r_squared | r_squared_misread | {v:63}% of manufacturing jobs are due to FDI, power, costs and ports.
  r_squared | ok | ESS/TSS={v:.63}, fraction of variance in mfgemp the fit accounts for; residual {u:.37}
  r_squared | wrong_variable | FDI alone accounts for {v:63}% of the variance in jobs.
  r_squared | wrong_value | √0.63 → {v:79}% of variation in employment explained
  r_squared | r_squared_misread | The model fits {v:63} out of every 100 regions exactly.
  r_squared | ok | The model it explain {v:63} % from the dispersion of the employment.
  r_squared | off_topic | higher is better
  compare fdi elec | ok | β*_fdi = .085·190/24 = {z:0.67}; β*_elec = −.36·18/24 = {z:-0.27}. FDI.
  compare fdi elec | raw_coefficient_comparison | Electricity price is the bigger driver, its coefficient of −0.36 is four times FDI's 0.085.
  compare fdi elec | ok | A typical (1 sd) swing in investment is worth {z:16.2} thousand jobs, against {z:6.5} thousand for power prices, so investment matters more.
  compare fdi elec | p_value_as_importance | FDI, it has the smallest p-value
  compare fdi elec | missing_evidence | Foreign investment outweighs electricity.
  compare fdi elec | swapped_variables wrong_decision | standardized: elec {z:0.67}, fdi {z:-0.27}, so elec is stronger
  compare elec ulc | ok | elec: {z:-0.27} SD per SD vs ulc {z:-0.07}. raw coefs happen to agree here
  compare elec ulc | raw_coefficient_comparison | elec, because 0.36 is double 0.18
  compare elec ulc | p_value_as_importance | Electricity is significant and labour cost isn't, which makes electricity the more important.
  compare elec ulc | wrong_decision | Standardised, ulc is {z:-0.068} and elec {z:-0.27}; −0.068 is the greater so labour costs matter more.
  compare elec ulc | ok | Energy beats labour costs, as its standardised coefficient is four times as large in magnitude ({z:0.27} v {z:0.068}).
  compare fdi port | raw_coefficient_comparison | A port gives 6.4 and FDI a mere 0.085, so geography dominates.
  compare fdi port | ok | 6.4 vs 0.085 is apples and oranges. On a common SD scale port is only {z:0.13} while fdi is {z:0.67} → fdi
  compare fdi port | missing_evidence | fdi not port
  intercept | ok | Inland region with fdi=elec=ulc=0 → {v:81,400} jobs (free power and labour, so meaningless)
  intercept | wrong_units | With all predictors at zero there are {v:81.4} jobs.
  intercept | missing_hold_constant | autonomous employment is {v:81.4} thousand jobs
  intercept | missing_units | x=0 for all x gives ŷ={v:81.4}
  intercept | ok | set the lot to zero and you're left with {v:81.4}k manufacturing jobs
  intercept | false_claim | {v:81.4} thousand jobs when every predictor is 0, which is also the sample mean of employment.
  predict fdi=200 elec=100 ulc=100 port=1 | ok | 81.4+17−36−18+6.4={v:50.8} thousand jobs
  predict fdi=200 elec=100 ulc=100 port=1 | missing_units | $\hat y = {v:50.8}$
  predict fdi=200 elec=100 ulc=100 port=1 | wrong_value | 81.4+17−36−18 → {v:44,400} jobs
  predict fdi=200 elec=100 ulc=100 port=1 | ok | about {v:51 000} people in manufacturing jobs
  predict fdi=200 elec=100 ulc=100 port=1 | wrong_units | comes to {v:50.8} million euros
  model | ok | mfgemp_i = β₀ + β₁fdi_i + β₂elec_i + β₃ulc_i + β₄port_i + ε_i
  model | estimates_in_population_model missing_error_term | mfgemp = 81.4 + 0.085fdi − 0.36elec − 0.18ulc + 6.4port
  equation | ok | \hat{mfgemp} = 81.4 + 0.085 fdi - 0.36 elec - 0.18 ulc + 6.4 port
  equation | wrong_value | mfgemp-hat = 81.4 + 0.85 fdi − 0.36 elec − 0.18 ulc + 6.4 port
