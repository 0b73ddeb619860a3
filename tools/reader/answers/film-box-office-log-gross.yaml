formula: log(gross) ~ log(budget) + critic + runtime + sequel
n: 210
r_squared: 0.57
variables:
  gross: {label: box office takings, unit: millions of dollars, mean: 70, sd: 65}
  budget: {label: production budget, unit: millions of dollars, mean: 40, sd: 32}
  critic: {label: critic score, mean: 58, sd: 16}
  runtime: {label: running time, unit: minutes, mean: 112, sd: 17}
  sequel: {label: sequel, levels: {0: original, 1: sequel}, mean: 0.2, sd: 0.4}
estimates:
  Intercept: {estimate: 0.95, std_error: 0.4}
  log(budget): {estimate: 0.72, std_error: 0.06}
  critic: {estimate: 0.014, std_error: 0.003}
  runtime: {estimate: -0.004, std_error: 0.0032}
  sequel: {estimate: 0.26, std_error: 0.11}
answers: |
  slope log(budget) | ok | This is an **elasticity**: a {s:1}% larger budget pulls in about {v:0.72}% more at the box office, other predictors constant.
  slope log(budget) | log_misread | This is an **elasticity**: a {s:1}% larger budget pulls in about {v:72}% more at the box office, other predictors constant.
  slope log(budget) | ok | Not dollars, but percentages: takings swell {v:0.72}% per {s:1}% of extra budget, all else equal.
  slope log(budget) | log_misread | Every additional ${s:1} million spent returns ${v:0.72} million in ticket sales, all else equal.
  slope log(budget) | ok | Trim the budget {s:1}% and, with reviews, length and sequel status fixed, the gross shrinks roughly {v:0.72}%.
  slope log(budget) | wrong_direction | Trim the budget {s:1}% and, with reviews, length and sequel status fixed, the gross improves roughly {v:0.72}%.
  slope log(budget) | missing_hold_constant | $1.1^{0.72}\approx1.071$, so a {s:10}% costlier film rakes in {v:7.1}% more.
  slope log(budget) | swapped_variables | Ceteris paribus, a {s:1}% gain in takings inflates the production budget by {v:0.72}%.
  slope log(budget) | false_claim | Takings rise {v:0.72}% per {s:1}% of budget, holding the others fixed. **Key insight:** revenue grows more than proportionally with spending.
  slope log(budget) | wrong_variable | A {s:1}% longer running time goes with {v:0.72}% bigger takings, the rest being equal.
  slope log(budget) | ok | For otherwise identical films, {s:one} more unit of $\ln(budget)$ means $\ln(gross)$ is {v:0.72} higher.
  slope critic | ok | Each extra critic point buoys takings by about **{v:1.4}%**, after controlling for budget, runtime and sequel status.
  slope critic | wrong_direction | Each extra critic point dents takings by about **{v:1.4}%**, after controlling for budget, runtime and sequel status.
  slope critic | log_misread | A score {s:one} point better nudges takings up {v:0.014}%, with everything else fixed.
  slope critic | ok | $e^{0.14}-1$: a {s:ten}-point better score yields {v:15}% richer takings for otherwise identical releases.
  slope critic | ok | Bad reviews don't help. A film scoring {s:one} point worse forfeits {v:1.4}% of its gross, other things equal.
  slope critic | wrong_direction | Reviews {s:one} point harsher come with a {v:1.4}% box-office bonus, other things equal.
  slope critic | missing_hold_constant | **TL;DR:** +{s:1} critic point → +{v:1.41}% revenue on average.
  slope critic | log_misread missing_hold_constant | Each critic point is worth an additional **${v:14,000}** in takings.
  slope critic | wrong_value | Keeping the other variables the same, {s:five} more critic points fatten the gross by {v:1.4}%.
  slope critic | contradiction | Takings go up {v:1.4}% per critic point, others constant. So, to sum up, better-reviewed films earn less.
  slope critic | swapped_variables missing_hold_constant | Critics award {v:1.4} more points for every {s:1}% more that a film earns.
  slope runtime | ok | Each added minute whittles roughly {v:0.4}% from takings, holding other features constant. It's 0.4 percent, *not* 0.004 percent.
  slope runtime | ok | A cut that is {s:10} minutes shorter should gross about {v:4}% more, given the same budget, score and sequel status.
  slope runtime | wrong_direction | A cut that is {s:10} minutes shorter should gross about {v:4}% less, given the same budget, score and sequel status.
  slope runtime | wrong_units | Per additional **hour** on screen, takings sag {v:0.4}%, other predictors fixed.
  slope runtime | missing_hold_constant | Longer films fare worse, giving up {v:0.40}% of receipts a minute.
  slope runtime | wrong_variable | At fixed values of the other regressors, takings dip {v:0.4}% per critic point.
  slope runtime | false_claim | An extra minute lowers takings {v:0.4}%, c.p. The relationship is exact, so no film departs from it.
  slope runtime | wrong_direction | All else equal, box office moves by {v:0.4}% for each minute of running time.
  slope sequel | ok | $e^{0.26}=1.297$, so sequels out-earn originals by **{v:29.7}%**, with budget, score and runtime equal.
  slope sequel | ok | Originals take about {v:23}% less than sequels that match them on the other predictors.
  slope sequel | wrong_direction | Originals out-earn sequels by **{v:29.7}%**, with budget, score and runtime equal.
  slope sequel | reference_missing | Sequels command a premium of roughly {v:26}% at the box office, other variables held fixed.
  slope sequel | log_misread | A sequel beats an original by ${v:0.26} million, *ceteris paribus*.
  slope sequel | ok | Compared with an original, a sequel has a {v:30}% advantage in takings, all else constant. That's no promise of a hit.
  slope sequel | missing_hold_constant | Sequels have a {v:29.7}% lead over original films in gross.
  slope sequel | off_topic | **Keywords:** dummy variable, semi-log, franchise, baseline, exponentiate.
  significance critic | ok | Under $H_0$ the critic slope is 0; under $H_1$ it is not. $t={t:4.67}$, $p<{p:0.001}$. Chance alone is a poor explanation, so reject $H_0$.
  significance critic | wrong_hypotheses | Under $H_0$ the critic slope is 1; under $H_1$ it is not. $t={t:4.67}$, $p<{p:0.001}$, so reject $H_0$.
  significance critic | missing_hypotheses | Reviews matter: p < {p:0.001}, well beneath the 5% threshold.
  significance critic | wrong_decision | H0: β = 0; H1: β ≠ 0. Although t = {t:4.67}, 0.014 is too close to zero to be significant.
  significance critic | wrong_variable | H0: runtime has no effect; H1: runtime has an effect. t = {t:4.67}, p < {p:0.001}, so runtime is significant.
  significance runtime | ok | **Hypotheses:** β = 0 vs β ≠ 0.⏎**Evidence:** p = {p:0.21} > 0.05.⏎**Decision:** do not reject. Saying "length has no effect" would overstate things.
  significance runtime | accepts_null | **Hypotheses:** β = 0 vs β ≠ 0.⏎**Evidence:** p = {p:0.21} > 0.05.⏎**Decision:** do not reject. Length makes no difference whatsoever.
  significance runtime | ok | Null: length is unrelated to takings. Alternative: related. At t = {t:-1.25}, p = {p:0.21}, we can rule out neither zero nor a modest effect. Not significant.
  significance runtime alpha=0.1 | accepts_null | H₀: β₃ = 0, H₁: β₃ ≠ 0. As {p:0.21} > 0.10, the null hypothesis is established as true.
  significance runtime | p_value_misread | H₀: β₃ = 0, H₁: β₃ ≠ 0. p = {p:0.21}: not significant, with a 79% chance that runtime matters.
  significance runtime | missing_evidence | We test no effect against some effect, and cannot reject the null for runtime.
  significance runtime | wrong_decision missing_hypotheses | With p = {p:0.21}, there is **strong evidence** that long films earn less.
  significance sequel | ok | H₀: no sequel premium; H₁: sequels differ. p = {p:0.019} < 0.05, reject. This doesn't mean there's a 1.9% chance H₀ is right.
  significance sequel | p_value_misread | H₀: no sequel premium; H₁: sequels differ. p = {p:0.019} < 0.05, reject. This means there's a 1.9% chance H₀ is right.
  significance sequel alpha=0.01 | ok | For β = 0 versus β ≠ 0, p = {p:0.019} narrowly misses the 1% cutoff; we withhold rejection.
  significance sequel alpha=0.01 | wrong_decision | For β = 0 versus β ≠ 0, p = {p:0.019} makes the 1% cutoff; we reject.
  significance sequel | wrong_hypotheses | H0: sequels earn differently from originals. H1: they earn the same. t = {t:2.36}, p = {p:0.019}; reject H0.
  joint | ok | $H_0$: the four slopes are simultaneously zero. $H_A$: one or more isn't. $F_{4,205}={t:67.9}$, $p<{p:0.001}$, so the set is jointly significant.
  joint | wrong_hypotheses | $H_0:\beta_0=\beta_1=\dots=\beta_4=0$, intercept included; $H_A$: some are nonzero. $F={t:67.9}$, $p<{p:0.001}$; reject.
  joint | all_significant | Null: nothing predicts takings. Alternative: something does. p < {p:0.001}, reject. ✅ Budget, reviews, runtime and sequels are all confirmed predictors.
  joint | ok | Null: nothing predicts takings. Alternative: something does. p < {p:0.001}, reject. "At least one" shouldn't be read as "all four".
  joint | missing_hypotheses | An F of {t:67.9} (p < {p:0.001}) shows the regression as a whole is informative.
  joint | wrong_value | H0: all slopes are zero; H1: at least one is not. F = {t:6.79}, p < {p:0.001}. Reject.
  joint | contradiction | H0: slopes all 0; H1: not all 0. p < {p:0.001}, so reject. Consequently the model is not significant overall.
  interval log(budget) | ok | We are 95% confident that a {s:1}% budget increase raises population takings by **{b:0.60}% to {b:0.84}%**.
  interval log(budget) | log_misread | We are 95% confident that ${s:1} million more budget raises population takings by **${b:0.60} million to ${b:0.84} million**.
  interval log(budget) | ok | The true elasticity lies in $[{b:0.60},{b:0.84}]$ with 95% confidence. It's a statement about the parameter, not about single films.
  interval log(budget) | interval_misread | Across the industry, 95% of films gain {b:0.60}% to {b:0.84}% from a {s:1}% bigger budget.
  interval log(budget) | wrong_direction | With 95% confidence, the real effect of {s:1}% more budget is a {b:0.60}%–{b:0.84}% slump in takings.
  interval log(budget) | false_claim | With 95% confidence the true elasticity is {b:0.60} to {b:0.84}. Collecting more films would tend to widen the interval.
  interval critic | ok | Plausible values for the true payoff of {s:one} critic point run from {b:0.81}% to {b:2.0}% more takings (95% confidence).
  interval critic | log_misread | The true gain in takings per critic point is {b:0.0081}% to {b:0.020}%, at 95% confidence.
  interval critic | interval_misread | If we repeated the study, the estimate would land between {b:0.81}% and {b:2.0}% exactly 95% of the time.
  interval critic | ok | We're 95% confident each point adds {b:0.0081} to {b:0.020} to true mean **log** takings.
  interval critic | wrong_value | I'm 95% confident the true uplift per critic point is {b:1.1}% to {b:1.7}% of takings.
  r_squared | ok | The model explains **{v:57}%** of the variation in *log* takings, while {u:43}% remains unexplained.
  r_squared | wrong_value | The model explains **{v:43}%** of the variation in *log* takings, while {u:57}% remains unexplained.
  r_squared | ok | Luck and omitted factors hold {u:43}% of log-gross variance; the four predictors pick up the other {v:57}%.
  r_squared | r_squared_misread | A studio using this model has a **{v:57}% chance** of forecasting takings correctly.
  r_squared | ok | No, it doesn't get 57% of films right. Rather, {v:57}% of the variance of $\ln(gross)$ is attributable to the predictors.
  r_squared | false_claim | {v:57}% of the variation in log takings is explained, which proves the model is correctly specified.
  r_squared | swapped_variables | Log takings account for {v:57}% of the variance in the four predictors.
  r_squared | r_squared_misread | Predictions miss the actual gross by {u:43}% on average.
  r_squared | wrong_variable | Critic scores by themselves explain {v:57}% of the dispersion in log takings.
  intercept | ok | With all regressors at zero (an original with a $1M budget), expected **log** takings equal {v:0.95}.
  intercept | log_misread | With all regressors at zero, expected takings equal **${v:0.95} million**.
  intercept | ok | $e^{0.95}$ ≈ ${v:2.59} million is the predicted gross for an original with log budget, score and runtime all zero.
  intercept | missing_hold_constant | Back-transforming gives baseline takings of ${v:2.59} million.
  predict budget=50 critic=60 runtime=100 sequel=0 | ok | $\ln\hat y=4.207$, so takings ≈ **${v:67.1} million**, not $4.2 million.
  predict budget=50 critic=60 runtime=100 sequel=0 | log_misread | $0.95+2.817+0.84-0.4$, so takings ≈ **${v:4.21} million**.
  predict budget=50 critic=60 runtime=100 sequel=0 | missing_units | $e^{4.207}\approx{v:67.1}$
  slope log(budget) | ok | Doubling the budget doesn't double the gross: a {s:100}% increase brings {v:65}% more, other predictors fixed.
  slope log(budget) | wrong_value | With the others fixed, a {s:2}% budget bump is rewarded with **{v:2.44}%** more takings.
  slope critic | ok | $\Delta\ln(gross)={v:0.014}$ for each extra critic point, with all other regressors unchanged.
  slope runtime | ok | Brevity pays: lopping off {s:one} minute enhances takings by {v:0.4}%, ceteris paribus.
  slope runtime | wrong_direction | Length pays: tacking on {s:one} minute enhances takings by {v:0.4}%, ceteris paribus.
  slope sequel | wrong_direction | Relative to originals, sequels suffer a {v:26}% box-office handicap, the other factors being alike.
  significance critic alpha=0.01 | ok | **H₀:** reviews are unrelated to takings. **H₁:** they are related. p < {p:0.001} undercuts 0.01, so H₀ falls.
  significance runtime | missing_hypotheses | Runtime doesn't reach significance (p = {p:0.21}), but that's no proof that audiences ignore length.
  significance sequel | missing_hypotheses | Since {p:0.019} < 0.05, the sequel premium is **statistically significant**.
  significance sequel alpha=0.01 | accepts_null | H0: β = 0; H1: β ≠ 0. p = {p:0.019} > 0.01, so sequels earn precisely what originals do.
  joint | wrong_decision | H₀: zero slopes throughout; H₁: at least one nonzero. F = {t:67.9} lies in the rejection region, so we fail to reject.
  joint | p_value_misread | H₀: all slopes zero; H₁: some not. p < {p:0.001}; reject, as H₁ has a 99.9% probability of being true.
  joint | missing_hypotheses | With p < {p:.001} on the F test, at least one film characteristic helps predict takings.
  interval critic | ok | For {s:one} point *lower* on the critic scale, we're 95% confident true takings are {b:0.8}% to {b:2.0}% lower.
  interval critic | wrong_variable | Per minute of runtime, the true gain is {b:0.81}% to {b:2.01}% with 95% confidence.
  interval log(budget) | interval_misread | The interval ({b:0.60}, {b:0.84}) holds 95% of all possible sample elasticities.
  interval log(budget) | swapped_variables | We're 95% confident that {s:1}% higher takings raise the true budget by {b:0.60}% to {b:0.84}%.
  r_squared | ok | Out of all the variability in log box office, a share of {v:0.57} is down to the regressors.
  r_squared | wrong_value | Squaring 0.57, the model accounts for {v:32}% of log-takings variance.
  r_squared | ok | The fit is imperfect, with {u:43}% of the variance in log gross unaccounted for and {v:57}% accounted for.
  r_squared | r_squared_misread | **{v:57}% of the predictors** are useful for explaining takings.
  intercept | wrong_direction | When each regressor is zero, log takings are predicted to be {v:-0.95}.
