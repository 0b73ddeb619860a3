formula: log(xij) ~ log(dist) + tariff + comlang
n: 180
r_squared: 0.48
variables:
  xij: {label: bilateral exports, unit: millions of dollars, mean: 420, sd: 650}
  dist: {label: distance, unit: kilometres, mean: 5200, sd: 3400}
  tariff: {label: tariff rate, unit: percent, mean: 7, sd: 4.5}
  comlang: {label: common language, levels: {0: different language, 1: shared language}, mean: 0.18, sd: 0.38}
estimates:
  Intercept: {estimate: 12.9, std_error: 0.71}
  log(dist): {estimate: -0.87, std_error: 0.08}
  tariff: {estimate: -0.045, std_error: 0.013}
  comlang: {estimate: 0.21, std_error: 0.16}
answers: |
  slope log(dist) | ok | ε = −0.87: dist ↑{s:1}% ⇒ X_ij ↓{v:0.87}%, c.p.
  slope log(dist) | wrong_direction | dist ↑{s:1}% ⇒ X_ij ↑{v:0.87}%, c.p.
  slope log(dist) | ok | A partner {s:10}% further away buys about {v:8.7}% less from us, for a given tariff and language status.
  slope log(dist) | log_misread | Every additional kilometre between two countries cuts exports by ${v:0.87} million when tariff and language are held fixed.
  slope log(dist) | ok | Doubling distance: 2^(−0.87) = 0.547, so trade falls {v:45}%, other regressors unchanged
  slope log(dist) | log_misread | 100×0.87, so {s:1}% more distance slashes exports by {v:87}% all else equal
  slope log(dist) | missing_hold_constant | Classic gravity result, flows drop {v:0.87}% per {s:1}% of distance on average.
  slope log(dist) | swapped_variables | When exports grow {s:1}%, distance shrinks by {v:0.87}%, controlling for tariffs and language.
  slope log(dist) | ok | $\frac{\partial\ln X}{\partial\ln d}=-0.87$. Being ${s:1}\%$ closer means ${v:0.87}\%$ more exports, holding tariff and comlang.
  slope log(dist) | wrong_direction missing_hold_constant | countries that are {s:1}% nearer each other ship {v:0.87}% less
  slope log(dist) | log_misread missing_hold_constant | {s:1} km more → {v:0.87}% less trade
  slope log(dist) | ok | ln(dist) up by {s:1}, ln(xij) down by {v:0.87}, rest of RHS constant
  slope log(dist) | wrong_value | With identical tariff and language, {s:5}% longer distance eats {v:0.87}% out of exports
  slope log(dist) | missing_hold_constant | When the distance is augmenting of {s:1} %, the exportations are diminishing of {v:0,87} %.
  slope log(dist) | false_claim | {s:1}% more distance lowers exports {v:0.87}% with the others fixed. As that is bigger than one in absolute value, trade is elastic in distance.
  slope log(dist) | off_topic | Newton, iceberg costs, multilateral resistance, log-log
  slope log(dist) | wrong_variable | A {s:1}% rise in partner GDP reduces exports by {v:0.87}%, keeping the remaining variables constant.
  slope tariff | ok | τ +{s:1}pp → exports {v:-4.5}% (exact {v:-4.4}%), dist & lang fixed
  slope tariff | ok | Cutting the duty by {s:2} percentage points boosts sales to that market roughly {v:9}%, net of distance and language.
  slope tariff | wrong_direction | Cutting the duty by {s:2} percentage points depresses sales to that market roughly {v:9}%, net of distance and language.
  slope tariff | log_misread | Holding others constant, {s:one} point more tariff reduces exports by {v:0.045} million dollars, i.e. ${v:45,000}.
  slope tariff | missing_hold_constant | each percentage point of tariff knocks {v:4.4}% off bilateral trade
  slope tariff | log_misread missing_hold_constant | The tariff elasticity is −0.045, so a {s:1}% higher tariff gives {v:0.045}% lower exports
  slope tariff | ok | Going from a 5% to a 6% tariff, same pair otherwise, exports are predicted to shrink by {v:4.4} percent.
  slope tariff | missing_units | tariff up {s:1} pt, exports down {v:4.5}, everything else the same
  slope tariff | wrong_value | Partialling out distance and language, a {s:1} pp tariff hike lowers exports by {v:45}%.
  slope tariff | contradiction | A {s:1} pp higher tariff reduces exports {v:4.5}% ceteris paribus, so exports go up with tariffs.
  slope tariff | ok | up 4.5%, sorry no, DOWN {v:4.5}% in exports per extra tariff point when the other two don't move
  slope tariff | ok | $100(e^{-0.45}-1)$: a {s:10}-point tariff wall wipes out {v:36}% of exports between pairs that are otherwise alike
  slope tariff | missing_units missing_hold_constant | higher tariff by {s:one} point, exports less by {v:4.4} units
  slope tariff | wrong_direction missing_hold_constant | exports move by {v:4.5}% for each point of tariff
  slope comlang | ok | Pairs that speak the same language trade {v:23.4}% more than pairs that don't, at equal distance and tariff.
  slope comlang | reference_missing | comlang: exports +{v:21}%, other things being equal
  slope comlang | ok | D=1 vs D=0: $e^{.21}-1$ = {v:23}% more exports, cet par. Imprecise tho
  slope comlang | wrong_direction | Pairs with different languages trade {v:21}% more than pairs sharing one, at equal distance and tariff.
  slope comlang | log_misread | Sharing a language adds ${v:210,000} of exports compared with not sharing one, other variables held.
  slope comlang | missing_hold_constant | think UK-Australia: common tongue means {v:21}% higher exports than no common tongue
  slope comlang | reference_missing missing_hold_constant | A shared language raises trade {v:23}%.
  slope comlang | ok | exports get multiplied by {v:1.23} for shared-language relative to different-language pairs once you control for dist and tariff
  slope comlang | ok | A language barrier is associated with {v:19}% lower exports than a common language, the rest being the same.
  slope comlang | wrong_value | For fixed distance and tariffs, same-language partners export {v:123}% more than the others (e^0.21).
  slope comlang | wrong_variable | Countries with a shared border export {v:23}% more than those without a border, c.p.
  slope log(dist) | missing_hold_constant | %Δx = −0.87·%Δd, so {s:3}% farther = {v:2.6}% fewer exports
  significance log(dist) | ok | H0: β1=0; H1: β1≠0; t = −.87/.08 = {t:-10.88}; t < −1.97 ⇒ reject. Distance is not dead.
  significance log(dist) | wrong_decision | H0: β1=0; H1: β1≠0; t = {t:-10.88} < 1.97 ⇒ do not reject. Distance insignificant.
  significance log(dist) | missing_hypotheses | three stars, p<{p:0.001}, so distance is significant
  significance log(dist) | wrong_hypotheses | Null: distance affects trade. Alternative: it doesn't. p<{p:0.001} so distance is significant.
  significance log(dist) | ok | The hypothesis of a zero distance elasticity is rejected in favour of a nonzero one, since the estimate is nearly 11 s.e. from 0 (t={t:-10.9}).
  significance log(dist) | missing_evidence | $H_0:\beta_{dist}=0$ / $H_a:\beta_{dist}\ne 0$ / reject, significant
  significance tariff alpha=0.01 | ok | $H_0:\beta_2=0,\ H_1:\beta_2\neq 0$⏎$\lvert t\rvert={t:3.46}>t_{.005,176}=2.60$⏎reject at 1%
  significance tariff alpha=0.01 | p_value_misread | β2=0 vs β2≠0. p={p:0.0007}, meaning tariffs only affect 0.07% of country pairs. Below .01 so reject.
  significance tariff | missing_hypotheses | t = {t:-3.46} is in the rejection region so tariffs do matter for exports
  significance tariff | wrong_value | H0 β=0, H1 β≠0, t = 0.013/−0.045 = {t:-0.29}, p is tiny, reject H0
  significance tariff | ok | Ho: tariffs unrelated to exports given the others. Ha: related. p = {p:.0007} < .05. It's not the case that we fail to reject; tariffs are significant.
  significance tariff | wrong_variable | H0: the language coefficient is 0, H1: it's not. t={t:-3.46}, p<{p:0.001}; reject, so common language is significant.
  significance tariff | missing_hypotheses missing_evidence | Tariff is statistically significant, reject.
  significance comlang | ok | H0: δ=0, H1: δ≠0. t={t:1.31}<1.97, p={p:0.19}. n.s.
  significance comlang | accepts_null | H0: δ=0, H1: δ≠0. t={t:1.31}<1.97, p={p:0.19}. ∴ δ=0, language plays no role in trade
  significance comlang alpha=0.1 | wrong_decision | No language effect (null) against some effect. t = {t:1.31} is greater than α = 0.1, therefore reject: significant.
  significance comlang alpha=0.1 | ok | We test whether the coefficient is zero (null) or differs from zero. p={p:.19}>.10, so the null stands for now. Absence of evidence isn't evidence of absence.
  significance comlang | p_value_misread | H0: b3=0, H1: b3≠0. There is a {p:19}% probability H0 is correct, too high to reject.
  significance comlang | missing_hypotheses | CI (−0.11, 0.53) straddles zero → can't reject, not significant
  significance comlang | accepts_null missing_hypotheses | With p = {p:0.19} the data show that sharing a language makes no difference whatsoever.
  significance comlang | contradiction | β3=0 v β3≠0; p={p:0.19}; fail to reject H0, so language has a significant effect on exports
  significance comlang | ok | H0 : β = 0 contre H1 : β ≠ 0. p = {p:0,19} > 5 % so we not reject, the proof is insufficient for an effect of language
  significance comlang | wrong_hypotheses | $H_0:\hat\beta_3=0.21$, $H_1:\hat\beta_3=0$; $p={p:.19}$; not significant
  significance comlang | missing_evidence | H0 is β3=0 and H1 is β3≠0. I would not reject.
  joint | ok | H0: β1=β2=β3=0⏎H1: ∃ j: βj≠0⏎F(3,176)={t:54.2} > 2.66 ⇒ reject, model has explanatory power
  joint | all_significant | Null all three slopes zero, alt at least one nonzero. F={t:54.2}, p<{p:0.001}. So distance, tariffs and language all matter.
  joint | missing_hypotheses | (0.48/3)/(0.52/176) = {t:54.15}, huge, so jointly sig
  joint | wrong_hypotheses | H0: at least one slope is nonzero, H1: all are zero. F = {t:54.2}, p < {p:.001}, the regression is significant.
  joint | ok | Restricted model (constant only) is the null, against the full model where some slope is non-zero. p<{p:0.001} so the restrictions are rejected.
  joint | wrong_decision accepts_null | H0: no slope differs from 0; H1: one or more does. p<{p:0.001} is less than 5% so we accept H0, the regressors are useless.
  joint | missing_hypotheses missing_evidence | The gravity model is significant as a whole.
  joint | ok | $H_0: R^2_{pop}=0$ (all slopes 0), $H_1$: at least one $\neq0$; $F={t:54}$, $p<{p:.01}$; at least one of them predicts exports
  joint | off_topic | F stands for Fisher I think
  joint | all_significant missing_hypotheses | F {t:54.2} → no variable in the model is insignificant
  interval log(dist) | ok | −.87 ± 1.974×.08: 95% confident the true elasticity is in [{b:-1.03}, {b:-0.71}]
  interval log(dist) | ok | I'm 95% confident that in the population {s:1}% more distance reduces exports by between {b:0.71}% and {b:1.03}%.
  interval log(dist) | wrong_direction | I'm 95% confident that in the population {s:1}% more distance increases exports by between {b:0.71}% and {b:1.03}%.
  interval log(dist) | interval_misread | For 95% of country pairs, exports fall {b:0.71}% to {b:1.03}% when distance is {s:1}% larger.
  interval log(dist) | log_misread | 95% confidence: true loss per extra km is ${b:0.71}m to ${b:1.03}m of exports
  interval tariff | ok | Plausible values (95% level) for the real effect of {s:1}pp more tariff run from a {b:1.9}% to a {b:6.8}% drop in exports
  interval tariff | missing_units | we are 95% confident the true tariff effect on exports is between {b:-7.1} and {b:-1.9}
  interval tariff | wrong_value | true export loss per tariff point is {b:3.2}%–{b:5.8}%, with 95% confidence
  interval tariff | interval_misread | We're 95% confident the sample estimate lies between {b:-7.1}% and {b:-1.9}% per point.
  interval tariff | ok | β2 ∈ ({b:-0.071}, {b:-0.019}) log exports per pp, 95% conf; 95% of intervals built this way cover the true β2
  interval comlang | ok | Same-language pairs truly export between {b:10}% less and {b:69}% more than other pairs, at 95% confidence. Pretty useless range
  interval comlang | wrong_direction | 95% sure the true shared-language premium over other pairs is between +{b:10}% and +{b:69}%
  interval comlang | wrong_decision | The true language effect is {b:-10}% to {b:69}% of exports with 95% confidence, which shows it is significant.
  interval comlang | interval_misread | 95% of the export observations lie between {b:-10}% and {b:69}%.
  r_squared | ok | 1 − RSS/TSS = {v:.48} → {v:48}% of variation in ln exports explained by the 3 regressors
  r_squared | r_squared_misread | {v:48}% of the country pairs sit on the regression line
  r_squared | ok | Distance, tariffs and language jointly pick up {v:48}% of the spread in log trade flows; that's not the same as being right 48% of the time.
  r_squared | wrong_value | R² = 0.48 so 0.48² = {v:23}% of the variance in log exports is explained
  r_squared | wrong_variable | The model explains {v:48}% of the variation in tariff rates.
  r_squared | r_squared_misread | Exports go up {v:48}% when the predictors go up by one.
  r_squared | ok | explained: {v:48}% of log xij variance. unexplained: {u:52}% (no GDPs in here!)
  r_squared | r_squared_misread | There's a {v:48}% probability that gravity is the true model
  r_squared | contradiction | {v:48}% of the variation in log exports is explained, in other words the model accounts for {v:52}% of it
  r_squared | ok | just under half, {v:48}%, of why logged exports vary across pairs is down to the predictors
  r_squared | off_topic | goodness of fit, ESS, TSS, adjusted
  intercept | ok | ln X = {v:12.9} at ln dist = 0 (1 km), tariff = 0, comlang = 0. pure extrapolation
  intercept | log_misread | When all the regressors equal zero, exports are ${v:12.9} million.
  intercept | ok | exp(12.9) ≈ {v:400,000} million USD for a pair 1 km apart with no tariff and different languages
  intercept | missing_hold_constant | constant: predicted log exports of {v:12.9}
  intercept | wrong_units | With every term at zero, exports are e^12.9 = {v:400,312} dollars
  intercept | missing_units | all RHS vars zero ⇒ exports = {v:400312}
  intercept | wrong_direction | If all x's are nil, log exports would be {v:-12.9}.
  predict dist=1000 tariff=10 comlang=0 | ok | 12.9 − .87(6.908) − .45 = 6.44 ⇒ X̂ = ${v:627}m
  predict dist=1000 tariff=10 comlang=0 | log_misread | 12.9 − 0.87(1000) − 0.45 = {v:-857.55} million dollars
  predict dist=1000 tariff=10 comlang=0 | missing_units | exp(6.44) ≈ {v:626}
  predict dist=1000 tariff=10 comlang=0 | ok | roughly {v:0.63} billion dollars of exports
  predict dist=1000 tariff=10 comlang=0 | wrong_units | anti-log of 6.44 gives {v:627} thousand dollars
  model | ok | ln xij = α + β ln dist + γ tariff + δ comlang + ε
  model | wrong_variable | $\ln xij=\beta_0+\beta_1\ln dist+\beta_2 tariff+\varepsilon$
  equation | ok | ln(xij)^ = 12.9 − 0.87 ln(dist) − 0.045 tariff + 0.21 comlang
  equation | swapped_variables | log(xij) = 12.9 - 0.045 log(dist) - 0.87 tariff + 0.21 comlang
