formula: gr ~ inv + debt + school + landlock
n: 96
r_squared: 0.42
variables:
  gr: {label: GDP growth rate, unit: percentage points, mean: 3.1, sd: 2.0}
  inv: {label: investment share of GDP, unit: percent, mean: 23, sd: 6}
  debt: {label: public debt ratio, unit: percent of GDP, mean: 60, sd: 30}
  school: {label: average schooling, unit: years, mean: 8, sd: 2}
  landlock: {label: landlocked, levels: {0: coastal, 1: landlocked}, mean: 0.25, sd: 0.43}
estimates:
  Intercept: {estimate: -0.64, std_error: 1.1}
  inv: {estimate: 0.15, std_error: 0.03}
  debt: {estimate: -0.018, std_error: 0.006}
  school: {estimate: 0.2, std_error: 0.14}
  landlock: {estimate: -0.92, std_error: 0.4}
answers: |
  slope inv | ok | **Interpretation:** Holding debt, schooling and geography constant, a **{s:one}-point** rise in the investment share lifts predicted GDP growth by **{v:0.15} percentage points**.
  slope inv | wrong_direction | **Interpretation:** Holding debt, schooling and geography constant, a **{s:one}-point** rise in the investment share trims predicted GDP growth by **{v:0.15} percentage points**.
  slope inv | ok | Investment does not drag growth down. Each extra {s:1} point of GDP invested brings {v:0.15} pp faster growth, all else equal.
  slope inv | ok | A country investing {s:10} points less of its GDP trails an otherwise identical one by $0.15 \times 10 = {v:1.5}$ percentage points of growth.
  slope inv | wrong_direction | An economy that invests {s:10} points less outpaces an otherwise identical economy by {v:1.5} percentage points of growth.
  slope inv | false_claim | Ceteris paribus, growth accelerates by {v:0.15} percentage points per additional point of investment share.⏎⏎**In short:** every single country will gain exactly this amount, without exception.
  slope inv | missing_hold_constant | Great question! On average, economies expand {v:0.15} percentage points more quickly for each additional point of GDP they invest.
  slope inv | swapped_variables | When GDP growth picks up by {s:1} percentage point, the investment share climbs {v:0.15} points, *other predictors fixed*.
  slope inv | wrong_variable | With the other regressors fixed, $\hat\beta$ says {s:one} more year of schooling boosts growth by {v:0.15} percentage points.
  slope inv | ok | It is **not** a 15% jump. Growth is {v:0.15} percentage points stronger when the investment share is {s:one} point larger, net of the other variables.
  slope inv | wrong_value | Net of the other variables, a {s:5}-point investment push translates into a growth dividend of **{v:7.5} percentage points**.
  slope inv | missing_units | $\partial gr/\partial inv = {v:0.15}$: growth edges upward by that much per point of investment share, with the remaining covariates frozen.
  slope inv | ok | Scaling investment back by {s:2} points of GDP costs about {v:0.3} pp of growth, assuming nothing else moves.
  slope debt | ok | ### Debt coefficient⏎- **Change:** +{s:10} points of debt-to-GDP⏎- **Effect:** growth slows by {v:0.18} percentage points⏎- **Condition:** other predictors unchanged
  slope debt | wrong_direction | ### Debt⏎- **Change:** +{s:10} points of debt-to-GDP⏎- **Effect:** growth quickens by {v:0.18} percentage points⏎- **Condition:** other predictors unchanged
  slope debt | ok | Paying down debt by {s:one} point of GDP frees up {v:0.018} percentage points of extra growth, for given investment, schooling and location.
  slope debt | wrong_direction | Deleveraging by {s:one} point of GDP dampens growth by {v:0.018} percentage points when investment, schooling and location stay put.
  slope debt | ok | Each point on the debt ratio is a {v:0.018} pp drag on growth, c.p. This is an association and doesn't prove that borrowing causes stagnation.
  slope debt | missing_hold_constant | Debt acts as a brake: growth loses {v:0.018} percentage points for each point added to the ratio, at a constant rate.
  slope debt | wrong_units | Controlling for the rest, each additional point of public debt erodes growth by **{v:0.018} billion dollars**.
  slope debt | contradiction | All else equal, {s:one} more point of debt lowers growth by {v:0.018} percentage points. **Bottom line:** more debt means faster growth.
  slope debt | false_claim | Growth slips {v:0.018} percentage points per extra point of debt, other things equal. Because the sign is negative, the coefficient cannot be statistically significant.
  slope debt | wrong_direction | Keeping the others fixed, a {s:1}-point change in the debt ratio shifts growth by {v:0.018} percentage points.
  slope debt | missing_units missing_hold_constant | **Answer:** debt up {s:1} point ⇒ growth down {v:0.018}.
  slope debt | ok | Of two otherwise similar nations, the one carrying {s:50} points less debt should grow {v:0.9} percentage points faster, not slower.
  slope school | ok | An additional year of schooling is linked to a {v:0.2} percentage-point uptick in growth, adjusting for the other predictors, although the estimate is imprecise.
  slope school | wrong_direction | Adjusting for the other predictors, an additional year of schooling does **not** add {v:0.2} percentage points to growth; it subtracts them.
  slope school | wrong_variable | Here the estimate means that growth gains {v:0.2} percentage points whenever the debt ratio gains {s:one} point, everything else equal.
  slope school | ok | $\Delta school = {s:-3} \Rightarrow \Delta\widehat{gr} = {v:-0.6}$ percentage points, with the other regressors held fixed.
  slope school | missing_hold_constant | Better-educated countries enjoy an edge of {v:0.2} pp in growth per year of schooling. Hope this helps!
  slope school | swapped_variables missing_hold_constant | Every extra point of growth lengthens average schooling by **{v:0.2} years**.
  slope school | off_topic | Certainly! Human capital is a cornerstone of endogenous growth theory. Would you like a summary of the Romer model?
  slope landlock | ok | **Landlocked** economies lag **coastal** ones by {v:0.92} percentage points of growth at equal investment, debt and schooling.
  slope landlock | ok | Coastal nations outgrow comparable landlocked nations (same investment, debt, schooling) by {v:0.92} pp.
  slope landlock | wrong_direction | Coastal nations fall short of landlocked ones by {v:0.92} pp of growth, with investment, debt and schooling the same.
  slope landlock | reference_missing | Landlocked countries grow {v:0.92} percentage points more slowly, *ceteris paribus*.
  slope landlock | ok | Relative to having a coast, being landlocked carries a growth penalty of {v:0.92} percentage points, other factors fixed. It does not mean these economies shrink.
  slope landlock | wrong_direction | Relative to having a coast, being landlocked carries a growth premium of {v:0.92} percentage points, other factors fixed.
  slope landlock | false_claim | Holding the rest constant, landlocked states grow {v:0.92} pp less than coastal states. Hence no landlocked country can ever outgrow a coastal one.
  slope landlock | reference_missing missing_hold_constant | The dummy tells us growth is **{v:0.92} percentage points weaker** in landlocked economies.
  slope landlock | wrong_value | Compared with coastal peers, growth in landlocked countries is {v:0.40} percentage points lower once the other variables are controlled.
  significance inv | ok | $H_0:\beta_{inv}=0$ vs $H_1:\beta_{inv}\neq0$. With $t={t:5.00}$ and $p<{p:0.001}$, we **reject** $H_0$; investment is related to growth.
  significance inv | wrong_hypotheses | $H_0:\hat\beta_{inv}=0.15$ vs $H_1:\hat\beta_{inv}\neq0.15$. Since $t={t:5.0}$ exceeds 1.99, reject: investment is significant.
  significance inv | missing_hypotheses | The estimate lies {t:5} standard errors from zero, far beyond 1.99, so investment is **clearly significant**.
  significance inv | p_value_misread | Null: zero slope. Alternative: nonzero slope. p < {p:0.001}, so reject. There is under a 0.1% chance that the null is true.
  significance debt | ok | H₀: debt is unrelated to growth, given the rest. H₁: it is related. p = {p:0.0035} < 0.05, so H₀ is rejected. That p is not the probability that H₀ is true.
  significance debt | wrong_decision | H₀: β = 0; H₁: β ≠ 0. As t = {t:-3.0} is below 1.99, the null survives and debt is not significant.
  significance debt alpha=0.01 | ok | Testing β = 0 against β ≠ 0, p = {p:0.0035} clears even the 1% bar. The null does not survive.
  significance debt | wrong_hypotheses | **Null:** debt affects growth.⏎**Alternative:** debt has no effect.⏎p = {p:0.0035} < 0.05, so debt is significant.
  significance debt | missing_evidence | **Null:** debt has no effect. **Alternative:** it has some effect. We reject the null.
  significance school | ok | $H_0: \beta=0$, $H_a: \beta\ne0$; $p={p:0.16}>0.05$. We fail to reject. Absence of evidence is not evidence of absence: schooling may still matter.
  significance school | accepts_null | $H_0: \beta=0$, $H_a: \beta\ne0$; $p={p:0.16}>0.05$. We fail to reject.⏎⏎**Takeaway:** schooling is irrelevant to growth.
  significance school | ok | The null says the schooling slope is zero; the alternative says it isn't. t = {t:1.43} falls short of 1.99, so we can't reject, which is different from accepting the null.
  significance school alpha=0.1 | wrong_decision | H0: β = 0, H1: β ≠ 0. At the looser 10% level, p = {p:0.16} is enough to reject, so schooling matters.
  significance school | missing_hypotheses | With p = {p:0.16}, schooling misses significance. It would be a mistake to conclude that it has no effect.
  significance school | p_value_misread | H0: β = 0 versus H1: β ≠ 0. Not significant, as p = {p:0.16}, meaning schooling helps in only 16% of countries.
  significance landlock | ok | H₀: landlocked and coastal countries grow equally, other things fixed; H₁: they differ. p = {p:0.024} < 0.05 → the gap is significant.
  significance landlock alpha=0.01 | ok | H₀: β₄ = 0, H₁: β₄ ≠ 0. Although significant at 5%, p = {p:0.024} exceeds 0.01, so here we do not reject.
  significance landlock alpha=0.01 | wrong_decision | H₀: β₄ = 0, H₁: β₄ ≠ 0. p = {p:0.024} is small, so at α = 0.01 the null is discarded.
  significance landlock | contradiction | Null β = 0, alternative β ≠ 0. p = {p:0.024} < 0.05, so reject. **Overall**, being landlocked is not statistically significant.
  significance landlock | wrong_value | We test β = 0 against β ≠ 0, obtaining t = {t:-5.75}, beyond ±1.99. Reject the null.
  joint | ok | $H_0:\beta_1=\dots=\beta_4=0$; $H_1$: at least one differs. $F={t:16.5}$, $p<{p:0.001}$: reject. This doesn't make every predictor significant.
  joint | all_significant | $H_0:\beta_1=\dots=\beta_4=0$; $H_1$: at least one differs. $F={t:16.5}$, $p<{p:0.001}$: reject. Thus each of the four drivers matters individually.
  joint | wrong_hypotheses | H₀: all slopes are zero. H₁: none of the slopes is zero. F = {t:16.5}, p < {p:0.001}, so reject H₀.
  joint | ok | Null: no predictor helps explain growth. Alternative: one or more does. Given p < {p:0.001}, the model beats the intercept-only benchmark.
  joint | missing_hypotheses | **F(4, 91) = {t:16.5}**, p < {p:.001}. The predictors are jointly significant.
  joint | wrong_decision | H0: every slope is 0; H1: some slope isn't. F = {t:16.5} with p < {p:0.001}, so the null stands.
  joint | missing_evidence | Under H₀ all four slopes vanish; under H₁ at least one doesn't. We reject H₀.
  joint | false_claim | H₀: all slopes zero, H₁: not all zero. F = {t:16.5}, p < {p:0.001}, reject. This guarantees that no variable has been omitted.
  joint | off_topic | **Key terms:** F-test, ANOVA, null, alternative, degrees of freedom.
  interval inv | ok | We are **95% confident** that the true growth gain per point of investment share lies between **{b:0.090} and {b:0.21} percentage points**.
  interval inv | interval_misread | For **95% of countries**, a point more investment raises growth by {b:0.090} to {b:0.21} percentage points.
  interval inv | ok | With 95% confidence the population slope is in $[{b:0.09}, {b:0.21}]$ pp per point invested. This isn't a range for individual countries.
  interval inv | missing_units | $0.15 \pm 1.986(0.03) = ({b:0.090}, {b:0.210})$; we're 95% confident this captures the true coefficient.
  interval inv | wrong_value | At 95% confidence, {s:one} more point of investment truly adds {b:0.12} to {b:0.18} percentage points of growth.
  interval inv | interval_misread | We can be 95% sure that the sample estimate sits between {b:0.09} and {b:0.21} percentage points.
  interval inv | false_claim | We're 95% confident the true slope is {b:0.09} to {b:0.21} pp per point of investment. A 99% interval would be narrower.
  interval debt | ok | With 95% confidence, {s:ten} more points of debt really shave {b:0.061} to {b:0.30} percentage points off growth.
  interval debt | wrong_direction | With 95% confidence, {s:ten} more points of debt really tack {b:0.061} to {b:0.30} percentage points onto growth.
  interval debt | ok | 95% CI for the true debt effect: {b:-0.030} to {b:-0.0061} pp of growth per point. Zero is not a plausible value.
  interval debt | interval_misread | **Meaning:** 95% of future samples will give a slope between {b:-0.030} and {b:-0.0061} percentage points.
  interval debt | wrong_variable | We are 95% confident each extra year of schooling lowers true mean growth by {b:0.0061} to {b:0.030} percentage points.
  interval debt | ok | Cutting debt by {s:one} point goes with {b:0.0061}–{b:0.030} pp *faster* growth in the population, at 95% confidence.
  r_squared | ok | $R^2={v:0.42}$: the predictors capture **{v:42}%** of cross-country variation in growth, leaving {u:58}% to other forces.
  r_squared | ok | Some {u:58}% of the variance in growth eludes the model; the remaining {v:42}% is accounted for.
  r_squared | wrong_value | Some {u:42}% of the variance in growth eludes the model; the remaining {v:58}% is accounted for.
  r_squared | r_squared_misread | In plain English, the model forecasts growth correctly for **{v:42}% of countries**.
  r_squared | ok | It isn't an accuracy rate. It says {v:42}% of the differences in growth rates are explained by the four regressors.
  r_squared | swapped_variables | GDP growth explains {v:42}% of the variation in investment, debt, schooling and geography.
  r_squared | false_claim | The model accounts for {v:42}% of growth variability. Adding another predictor would necessarily lower $R^2$.
  r_squared | wrong_variable | Investment alone explains **{v:42}%** of the variation in growth.
  r_squared | r_squared_misread | The correlation between actual and fitted growth is {v:0.42}, a moderate link.
  r_squared | ok | $1-SSE/SST={v:0.42}$, the fraction of growth's total variation that the regression reproduces.
  r_squared | r_squared_misread | Growth rises by {v:42}% when all the predictors rise together.
  compare inv school | ok | Although schooling has the bigger raw slope (0.20 vs 0.15), **investment** dominates after standardizing: {z:0.45} against {z:0.20}.
  compare inv school | wrong_decision raw_coefficient_comparison | **Schooling** is the stronger driver because $0.20 > 0.15$.
  compare inv school | ok | Schooling is outweighed by investment: one SD moves growth {z:0.4} pp and {z:0.9} pp respectively.
  compare inv school | wrong_decision | Investment is outweighed by schooling, given standardized betas of {z:0.45} and {z:0.20}.
  compare inv school | p_value_as_importance | Investment matters more, as its p-value is far smaller than schooling's.
  compare inv school | missing_evidence | **Verdict:** schooling plays second fiddle to investment.
  compare inv school | ok | Don't rank by p-values or raw slopes. In SD units investment ({z:0.45}) has over twice the pull of schooling ({z:0.20}).
  compare inv school | contradiction | Investment is more important (standardized {z:0.45} vs {z:0.20}). In summary, schooling is the more important predictor.
  compare debt school | ok | Debt edges out schooling, since $\lvert{z:-0.27}\rvert > {z:0.20}$ on the standardized scale.
  compare debt school | wrong_decision | Standardized, debt is {z:-0.27} and schooling {z:0.20}. Positive beats negative, so schooling wins.
  compare debt school | wrong_decision raw_coefficient_comparison | Debt's coefficient of -0.018 is dwarfed by schooling's 0.2, making education the key lever.
  compare debt school | ok | Schooling only *looks* stronger. Per standard deviation it shifts growth {z:0.40} pp, less than debt's {z:0.54} pp, so debt leads.
  compare debt school | p_value_as_importance | Only debt is significant, therefore it is the more influential of the two.
  compare debt school | wrong_decision missing_evidence | Growth is shaped less by debt than by schooling.
  intercept | ok | A coastal country with zero investment, debt and schooling has predicted growth of **{v:-0.64} percentage points**, an extrapolation.
  intercept | wrong_direction | With all predictors at zero, the economy is predicted to expand by {v:0.64} percentage points.
  intercept | missing_hold_constant | $\hat\beta_0$ gives a baseline growth rate of {v:-0.64} percentage points.
  intercept | ok | It's not average growth. It is the fitted value, {v:-0.64} pp, when every regressor equals 0.
  intercept | missing_units | Setting each $x_j=0$ leaves $\widehat{gr}={v:-0.64}$.
  predict inv=20 debt=50 school=10 landlock=0 | ok | $-0.64+3-0.9+2=\boxed{{v:3.46}}$ percentage points of growth.
  predict inv=20 debt=50 school=10 landlock=0 | wrong_value | $-0.64+3+0.9+2$, giving growth of **{v:5.26} percentage points**.
  predict inv=20 debt=50 school=10 landlock=0 | missing_units | **Final answer:** {v:3.46}
  slope inv | ok | Growth gathers an extra {v:0.6} percentage points of pace when the investment share is {s:four} points higher, *other inputs unchanged*.
  slope debt | wrong_direction | Far from stifling growth, {s:20} more points of debt fuel it by {v:0.36} percentage points, all else equal.
  slope debt | ok | Far from fuelling growth, {s:20} more points of debt stifle it by {v:0.36} percentage points, all else equal.
  joint | ok | Either all slopes are zero (H₀) or some are not (H₁). F = {t:16.5} surpasses the 2.47 cutoff, so we go with H₁.
  compare debt school | ok | While the raw numbers favour schooling, its standardized {z:0.20} is bettered in size by debt's {z:-0.27}.
  compare inv school | wrong_decision raw_coefficient_comparison | Investment may be more significant, but schooling's larger coefficient gives it the last word.
  intercept | wrong_value | Zero out every predictor and expected growth is **{v:3.1} percentage points**.
