formula: loans ~ dep + apr + charter
n: 180
r_squared: 0.64
variables:
  loans: {label: new lending, unit: millions of dollars, mean: 48, sd: 20}
  dep: {label: deposits, unit: millions of dollars, mean: 150, sd: 60}
  apr: {label: loan interest rate, unit: percent, mean: 6, sd: 1.5}
  charter: {label: bank type, levels: [Commercial, Savings, Cooperative]}
estimates:
  Intercept: {estimate: 33.5, std_error: 4.8}
  dep: {estimate: 0.24, std_error: 0.016}
  apr: {estimate: -3.2, std_error: 0.64}
  charter[Savings]: {estimate: -7.5, std_error: 2.5}
  charter[Cooperative]: {estimate: 1.8, std_error: 2.4}
answers: |
  slope dep | ok | For banks of the same type charging the same rate, each additional **\${s:1} million** of deposits supports **\${v:240,000}** more new lending.
  slope dep | wrong_units | For banks of the same type charging the same rate, each additional **${s:1} million** of deposits supports **${v:0.24} billion** more new lending.
  slope dep | ok | A ${s:10}M deposit outflow squeezes lending by ${v:2.4}M, with rate and charter unchanged.
  slope dep | wrong_direction | A ${s:10}M deposit outflow swells lending by ${v:2.4}M, with rate and charter unchanged.
  slope dep | ok | Lending doesn't expand one-for-one. It grows by ${v:0.24} million per ${s:1} million deposited, *all else equal*.
  slope dep | missing_hold_constant | **Plain English:** another million in deposits typically unlocks a further ${v:240}k of loans.
  slope dep | swapped_variables | Other predictors constant, every ${s:1} million lent draws in ${v:0.24} million of additional deposits.
  slope dep | false_claim | Each extra ${s:1}M of deposits adds ${v:0.24}M to lending, others fixed. Note that this slope would be identical whatever other variables were included.
  slope dep | wrong_value | $0.24\times50$: a deposit base ${s:50} million larger implies ${v:120} million more lending, ceteris paribus.
  slope dep | missing_units | When deposits are ${s:1} million greater, lending is {v:0.24} units greater, conditional on rate and type.
  slope dep | wrong_variable | Raising the loan rate by {s:one} point enlarges lending by ${v:0.24} million, holding the rest steady.
  slope dep | ok | Lending sits ${v:1.2} million lower at a bank with ${s:5} million less on deposit, provided the other variables match.
  slope apr | ok | **Effect of rates:** a {s:1} pp hike chokes off about **${v:3.2} million** of new lending, controlling for deposits and bank type.
  slope apr | wrong_direction | **Effect of rates:** a {s:1} pp hike spurs about **${v:3.2} million** of new lending, controlling for deposits and bank type.
  slope apr | ok | Easing the rate by {s:0.5} points stimulates ${v:1.6} million of additional loans, everything else untouched.
  slope apr | wrong_direction | Cheaper credit, by {s:half} a point, contracts lending by ${v:1.6} million, everything else untouched.
  slope apr | ok | One might expect banks to lend more at higher rates. They don't: lending recedes ${v:3.2}M per extra point, at fixed deposits and charter.
  slope apr | wrong_units | Lending retreats by **{v:3.2}%** for each extra point of interest, keeping the other predictors constant.
  slope apr | missing_hold_constant | $\hat\beta_2=-3.2$ signals a ${v:3.2} million contraction in loans per point added to the APR.
  slope apr | contradiction | Per point of interest, lending declines ${v:3.2} million, others fixed. Put differently, it declines ${v:32} million per point.
  slope apr | false_claim | A {s:one}-point rate rise curbs lending by ${v:3.2} million, other things equal. **Therefore** interest rates are the only thing that determines lending.
  slope apr | ok | 1. Rate: up {s:2} points⏎2. Deposits and type: fixed⏎3. New lending: $2\times(-3.2)={v:-6.4}$ million dollars
  slope apr | wrong_variable | With the rest held level, each further ${s:1} million of deposits depresses lending by ${v:3.2} million.
  slope apr | wrong_direction missing_hold_constant | The lower the rate, the thinner the loan book: ${v:3.2} million less per point.
  slope apr | missing_units missing_hold_constant | Loans taper off by **{v:3.2}** with each point of interest.
  slope apr | ok | A bank undercutting an otherwise identical rival by {s:one} percentage point out-lends it by ${v:3.2} million.
  slope apr | swapped_variables | An extra ${s:1} million of lending pushes the interest rate down {v:3.2} points, c.p.
  slope charter[Savings] | ok | Savings banks extend **${v:7.5} million less** credit than commercial banks with identical deposits and rates.
  slope charter[Savings] | ok | Commercial banks, the baseline, surpass savings banks by ${v:7.5}M in new loans, other variables equal.
  slope charter[Savings] | wrong_direction | Commercial banks, the baseline, are surpassed by savings banks by ${v:7.5}M in new loans, other variables equal.
  slope charter[Savings] | reference_missing | Holding deposits and APR fixed, a savings charter comes with a ${v:7.5} million lending shortfall.
  slope charter[Savings] | wrong_variable | Savings banks lend ${v:7.5} million less than **cooperatives**, given the same deposits and rate.
  slope charter[Savings] | ok | The comparison is with commercial banks, not cooperatives: savings banks come in ${v:7.5} million below them on lending, all else equal.
  slope charter[Savings] | missing_hold_constant | Versus commercial banks, savings institutions show a lending deficit averaging ${v:7.5} million.
  slope charter[Cooperative] | ok | Cooperatives top commercial banks by ${v:1.8} million in lending, net of deposits and rates. This needn't hold for every cooperative.
  slope charter[Cooperative] | wrong_direction | Net of deposits and rates, cooperatives undershoot commercial banks' lending by ${v:1.8} million.
  slope charter[Cooperative] | ok | Switching from cooperative to commercial status knocks ${v:1.8}M off predicted loans, *ceteris paribus*.
  slope charter[Cooperative] | reference_missing missing_hold_constant | **Co-ops** lend an extra ${v:1.8} million.
  slope charter[Cooperative] | wrong_units | At equal deposits and rates, co-ops lend {v:1.8} times as much as commercial banks.
  slope charter[Cooperative] | off_topic | I'm sorry, I can't see the regression table. Please paste it and I'll interpret the coefficient.
  significance apr | ok | **Step 1:** H₀: β = 0, H₁: β ≠ 0⏎**Step 2:** t = {t:-5.00}, p < {p:0.001}⏎**Step 3:** Reject H₀. Significance alone doesn't make the effect large.
  significance apr | false_claim | H₀: β = 0, H₁: β ≠ 0. t = {t:-5.00}, p < {p:0.001}, so reject. A Type I error is now impossible.
  significance apr | wrong_hypotheses | $H_0:\beta\neq0$, $H_1:\beta=0$. Because $p<{p:0.001}$, the interest rate is a significant predictor.
  significance apr alpha=0.01 | ok | We pit "rates have no effect on lending" against "rates have an effect". p < {p:0.001} is under 0.01, so the evidence favours the latter.
  significance apr | missing_hypotheses | Zero lies outside the 95% interval (-4.46, -1.94), so the rate effect is statistically real.
  significance apr | wrong_decision | Null: no rate effect; alternative: some effect. p < {p:0.001} is too tiny to count as evidence, so we retain the null.
  significance apr | missing_hypotheses missing_evidence | Yes, the loan rate is **highly significant**.
  significance charter[Savings] | ok | H0: savings and commercial banks lend the same, given the controls. H1: they don't. t = {t:-3.0}, p = {p:0.003}; H0 is untenable at 5%.
  significance charter[Savings] | p_value_misread | H0: β=0; H1: β≠0. Reject, since p = {p:0.003}; in other words the alternative is 99.7% likely to be true.
  significance charter[Savings] | ok | H0: β=0; H1: β≠0. If H0 held, a gap this extreme would arise with probability {p:0.0031}, below 0.05. Reject.
  significance charter[Savings] | wrong_hypotheses | The null is that the *sample* coefficient equals zero, the alternative that it doesn't. p = {p:0.003} < 0.05: reject.
  significance charter[Savings] | missing_evidence | $H_0:\beta_3=0$ versus $H_1:\beta_3\ne0$, with $t={t:-3.0}$.
  significance charter[Cooperative] | ok | H₀: β₄ = 0; H₁: β₄ ≠ 0. p = {p:0.45} > 0.05, so no detectable difference. We have **not** shown that the two types lend equally.
  significance charter[Cooperative] | accepts_null | H₀: β₄ = 0; H₁: β₄ ≠ 0. p = {p:0.45} > 0.05. We have **thus** shown that the two types lend equally.
  significance charter[Cooperative] | accepts_null missing_hypotheses | A p-value of {p:0.45} confirms the cooperative gap is truly zero.
  significance charter[Cooperative] alpha=0.1 | ok | Null: no co-op gap. Alternative: a gap either way. With p = {p:0.45} above 0.10, the data are inconclusive; the null isn't rejected.
  significance charter[Cooperative] | wrong_decision | Null: no co-op gap. Alternative: a gap. Since {p:0.45} comfortably exceeds 0.05, the gap is significant.
  significance charter[Cooperative] | p_value_misread | Testing β = 0 against β ≠ 0, we fail to reject; p = {p:0.45} is the probability that co-ops are no different.
  significance charter[Cooperative] | missing_hypotheses | *t* = {t:0.75}, *p* = {p:.45}: insufficient evidence of a difference from commercial banks.
  joint | ok | **H₀:** all four slopes equal zero. **H₁:** not all do. F = {t:77.8}, p < {p:0.001}. Reject; something predicts lending, though the test can't say what.
  joint | all_significant | **H₀:** all four slopes equal zero. **H₁:** not all do. F = {t:77.8}, p < {p:0.001}. Reject; no coefficient is zero.
  joint | wrong_hypotheses | H₀: at least one slope is zero; H₁: every slope is nonzero. With F = {t:77.8}, p < {p:0.001}, we reject.
  joint | ok | $H_0$: population $R^2=0$; $H_1$: population $R^2>0$. $F={t:77.8}$ dwarfs the critical 2.42, so the regression has explanatory power.
  joint | missing_hypotheses | The model is useful overall (F = {t:77.8}, p < {p:0.001}), which is not to say that each term is.
  joint | p_value_misread | H0: all slopes 0, H1: at least one not. p < {p:0.001}, reject. The model is wrong less than 0.1% of the time.
  joint | wrong_decision | Null: all slopes zero; alternative: at least one nonzero. Despite F = {t:77.8}, we can't reject, because Cooperative is insignificant.
  joint | all_significant missing_hypotheses | With F = {t:77.8} and p < {p:0.001}, deposits, rate and both dummies are each significant.
  interval dep | ok | We're 95% confident that the true lending boost from ${s:1} million more deposits is **${b:208,000} to ${b:272,000}**.
  interval dep | interval_misread | We're 95% confident that any given bank will lend **${b:208,000} to ${b:272,000}** more after receiving ${s:1} million.
  interval dep | ok | The 95% confidence limits for the population slope are ${b:0.208}M and ${b:0.272}M per million deposited. They don't enclose 95% of banks.
  interval dep | wrong_units | With 95% confidence, the true effect of ${s:1} million in deposits is {b:0.208} to {b:0.272} percent more lending.
  interval dep | missing_units | $\beta_{dep}\in({b:0.208},\,{b:0.272})$ with 95% confidence.
  interval dep | interval_misread | Nineteen in twenty observations fall between ${b:0.208} million and ${b:0.272} million.
  interval apr | ok | At 95% confidence, a {s:one}-point hike drains between ${b:1.94} million and ${b:4.46} million from true mean lending.
  interval apr | wrong_direction | At 95% confidence, a {s:one}-point cut drains between ${b:1.94} million and ${b:4.46} million from true mean lending.
  interval apr | ok | **95% CI:** {b:-4.46} to {b:-1.94} million dollars per point. Intervals built this way capture the true slope in 95% of samples.
  interval apr | false_claim | We are 95% confident the true slope is {b:-4.46} to {b:-1.94} million dollars per point. Note that this interval contains zero.
  interval apr | wrong_value | The true decline in lending per point of APR is ${b:2.56}M to ${b:3.84}M, with 95% confidence.
  interval apr | interval_misread | The true slope is *guaranteed* to be between {b:-4.46} and {b:-1.94} million dollars per point.
  r_squared | ok | Deposits, rates and charter jointly account for **{v:64}%** of the spread in new lending; the other {u:36}% is residual.
  r_squared | r_squared_misread | Deposits, rates and charter jointly account for **{v:64}%** of all loans issued.
  r_squared | ok | Only {u:36}% of lending variance is left over once the model has done its work, so {v:64}% is explained.
  r_squared | wrong_value | Since $\sqrt{0.64}=0.8$, the model explains {v:80}% of the variation in lending.
  r_squared | ok | {v:64}% of bank-to-bank variation in lending is captured. That is not the same as 64% of points lying on the line.
  r_squared | r_squared_misread | {v:64}% of variation in lending is captured. Equivalently, 64% of the banks lie exactly on the line.
  r_squared | wrong_variable | The regression explains {v:64}% of the variability in **deposits**.
  r_squared | wrong_value | The predictors fail to explain {u:64}% of the variance in new lending.
  r_squared | ok | Using the model instead of the mean removes {v:64}% of the squared variation in lending.
  r_squared | off_topic | $R^2$ is a widely used metric. Let me know if you'd like Python code for it!
  compare dep apr | ok | **Deposits.** The rate's −3.2 is larger on paper, but standardized effects are {z:0.72} for deposits and {z:-0.24} for the rate.
  compare dep apr | wrong_decision raw_coefficient_comparison | **The rate.** Its −3.2 is about thirteen times the size of 0.24.
  compare dep apr | ok | The interest rate is eclipsed by deposits: a one-SD move is worth ${z:4.8}M versus ${z:14.4}M.
  compare dep apr | wrong_decision | Deposits are eclipsed by the interest rate once both are standardized ({z:0.72} versus {z:-0.24}).
  compare dep apr | raw_coefficient_comparison | Deposits carry more weight, because 0.24 is a higher coefficient than −3.2.
  compare dep apr | p_value_as_importance | Deposits take first place, being the more statistically significant variable.
  compare dep apr | ok | It is not the rate but deposits that matter most; $\beta^*$ is {z:-0.24} for the former and {z:0.72} for the latter.
  compare dep apr | wrong_decision missing_evidence | It is not deposits but the rate that matters most.
  compare dep apr | missing_evidence | Lending is driven more by deposits than by pricing.
  compare dep apr | wrong_value | Deposits lead, with a standardized coefficient of {z:0.08} against {z:-0.04} for APR.
  compare dep apr | false_claim | Deposits win on standardized slopes, {z:0.72} to {z:-0.24}. Raw coefficients never depend on units anyway.
  compare dep apr | wrong_decision raw_coefficient_comparison | Granted, deposits have the larger standardized beta ({z:0.72}), but the actual slope is what counts, so APR prevails.
  compare dep apr | ok | APR has just a third of the influence of deposits per standard deviation ({z:0.24} vs {z:0.72} in magnitude).
  intercept | ok | A commercial bank with no deposits and a 0% rate would be predicted to lend **${v:33.5} million**; no such bank exists.
  intercept | wrong_units | When all predictors are zero, expected lending is ${v:33.5} thousand.
  intercept | missing_hold_constant | The constant sets starting lending at **${v:33.5} million**.
  intercept | false_claim | With every predictor at zero, lending is ${v:33.5} million. This is also the sample mean of lending.
  predict dep=100 apr=5 charter=Savings | ok | $33.5+24-16-7.5$ → **${v:34} million** in new loans, an expectation rather than a guarantee.
  predict dep=100 apr=5 charter=Savings | wrong_value | $33.5+24-16$ → predicted lending of **${v:41.5} million**.
  predict dep=100 apr=5 charter=Savings | missing_units | $\hat y = {v:34.0}$
  slope apr | ok | Dearer credit crimps new loans by ${v:0.8} million per {s:0.25}-point hike, leaving deposits and type as they are.
  slope dep | wrong_direction | Deposits crowd out lending, by ${v:0.24} million per million, when the other regressors are fixed.
  significance apr | ok | We ask whether the rate slope is zero (null) or not (alternative). Absolute t = {t:5} > 1.97, so zero is rejected.
  significance charter[Cooperative] | wrong_hypotheses | Our null is that co-ops differ; our alternative is that they don't. p = {p:0.45}, so not significant.
  joint | missing_evidence | $H_0$: no slope differs from zero. $H_1$: some slope does. **Decision:** reject.
  interval apr | ok | Lowering APR by {s:one} point truly revives lending by ${b:1.9}–{b:4.5} million, we can say with 95% confidence.
  r_squared | ok | The unexplained portion is {u:36}%, not 64%; the model explains {v:64}% of variation in lending.
  r_squared | false_claim | {v:64}% of lending variance is explained, so the residuals must all be zero.
  compare dep apr | ok | Whatever the raw slopes suggest, APR ({z:-0.24}) is no match for deposits ({z:0.72}) in SD units.
  compare dep apr | wrong_decision | After scaling by SD, deposits ({z:0.72}) must yield to APR ({z:-0.24}).
  intercept | ok | $\hat\beta_0$ is fitted lending, {v:33.5} million dollars, when all the regressors equal zero. It isn't a minimum.
