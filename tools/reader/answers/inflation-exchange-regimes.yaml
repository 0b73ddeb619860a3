formula: infl ~ m2g + cbi + regime
n: 84
r_squared: 0.57
variables:
  infl: {label: inflation rate, unit: percent, mean: 6.1, sd: 4.2}
  m2g: {label: money supply growth, unit: percent, mean: 11, sd: 6.5}
  cbi: {label: central bank independence score, mean: 0.6, sd: 0.18}
  regime: {label: exchange rate regime, levels: [Float, Peg, Managed]}
estimates:
  Intercept: {estimate: 4.6, std_error: 1.35}
  m2g: {estimate: 0.42, std_error: 0.05}
  cbi: {estimate: -3.8, std_error: 1.75}
  regime[Peg]: {estimate: -2.3, std_error: 0.76}
  regime[Managed]: {estimate: -0.65, std_error: 0.74}
answers: |
  slope m2g | ok | ∂π/∂m = 0.42: +{s:1}pp money growth → +{v:0.42}pp inflation, cbi and regime fixed
  slope m2g | ok | {s:One} more point of M2 growth adds {v:42} basis points to inflation in countries with the same regime and independence.
  slope m2g | wrong_value | Printing money {s:one} percentage point faster raises inflation by {v:42} percentage points, all else equal.
  slope m2g | missing_hold_constant | Friedman is partly right, {s:10} points faster money growth gives {v:4.2} points more inflation.
  slope m2g | swapped_variables | When inflation is {s:1}pp higher, money supply growth is {v:0.42}pp higher, controlling for the rest.
  slope m2g | missing_units | Δm2g={s:1} ⇒ Δinfl=+{v:0.42}, c.p.
  slope m2g | ok | slow the printing press by {s:5} pp and inflation eases {v:2.1} pp, assuming nothing else shifts
  slope m2g | wrong_direction | slow the printing press by {s:5} pp and inflation climbs {v:2.1} pp, assuming nothing else shifts
  slope m2g | wrong_units | Each extra {s:1} billion dollars of money supply pushes inflation up {v:0.42} points with the other variables fixed.
  slope m2g | missing_units missing_hold_constant | infl rises {v:.42} for each unit of m2g
  slope m2g | false_claim | Other things equal {s:1}pp of money growth adds {v:0.42}pp to inflation, which is a one-for-one relationship.
  slope m2g | ok | Conditional on $cbi$ and regime, $E[\pi]$ is ${v:0.42}$ p.p. higher per p.p. of money growth.
  slope m2g | wrong_variable missing_hold_constant | if the interest rate rises {s:1} point inflation rises {v:0.42} percentage points
  slope m2g | off_topic | MV = PY
  slope cbi | ok | −3.8 × 0.1: a bank scoring {s:0.1} higher has inflation {v:0.38} pp lower, given m2g and regime
  slope cbi | ok | From total dependence to full independence (+{s:1} on the index), inflation drops {v:3.8} percentage points, the remaining variables untouched.
  slope cbi | wrong_value | A {s:0.1} gain in independence trims {v:3.8} pp off inflation, holding money growth and regime.
  slope cbi | wrong_direction | **Interpretation:** {s:one} unit more CBI, inflation {v:3.8} pp higher (others constant)
  slope cbi | missing_hold_constant | More independent central banks tame inflation, by {v:3.8} points per {s:1} point of score on average
  slope cbi | ok | If government meddles and the score slips by {s:0.5}, expect {v:1.9} pp more inflation at unchanged money growth and FX regime.
  slope cbi | missing_units | keeping the others same, score +{s:1} make the inflation to fall of {v:3,8}
  slope cbi | wrong_direction | cbi +{s:1} ⇒ inflation decreases by {v:-3.8} pp, that is it goes up, c.p.
  slope cbi | log_misread | A {s:1}% increase in the independence score yields a {v:3.8}% proportional fall in inflation (elasticity), others fixed.
  slope cbi | ok | 1 sd = {s:0.18} more independence → {v:0.68}pp less inflation, net of the other regressors
  slope regime[Peg] | ok | $\pi_{peg}-\pi_{float}={v:-2.3}$ pp at equal m2g, cbi
  slope regime[Peg] | ok | Floaters run inflation {v:2.3} percentage points above peggers with the same money growth and bank independence.
  slope regime[Peg] | wrong_direction | Peggers run inflation {v:2.3} percentage points above floaters with the same money growth and bank independence.
  slope regime[Peg] | reference_missing | Pegging lowers inflation by {v:2.3} pp, ceteris paribus.
  slope regime[Peg] | wrong_variable | Relative to managed regimes, a peg has {v:2.3} pp less inflation when other things are held equal.
  slope regime[Peg] | missing_hold_constant | fixed exchange rate countries have {v:2.3} points lower inflation than floating ones (nominal anchor)
  slope regime[Peg] | reference_missing missing_hold_constant missing_units | peg = {v:2.3} lower infl
  slope regime[Peg] | ok | Dummy shifts the intercept: 4.6 for float, 2.3 for peg, so peg is {v:230} bp below float for any given m2g and cbi
  slope regime[Peg] | wrong_value | Switching from a float to a peg takes {v:0.76} percentage points off inflation, other regressors constant.
  slope regime[Peg] | contradiction | vs float, pegs have {v:2.3}pp lower inflation c.p., so floating countries have the lower inflation
  slope regime[Managed] | ok | managed is {v:0.65}pp under the base group (Float), controlling for everything else, though insignificant
  slope regime[Managed] | wrong_variable | Managed regimes see {v:0.65} pp lower inflation than pegs, for given money growth and cbi.
  slope regime[Managed] | reference_missing | With m2g and cbi held, a managed rate has {v:0.65} percentage points less inflation.
  slope regime[Managed] | missing_hold_constant | free float: {v:0.65} pts more inflation than a managed one
  slope regime[Managed] | wrong_direction missing_hold_constant | The gap between managed and floating is {v:0.65} percentage points of inflation.
  slope regime[Managed] | ok | Of two otherwise identical economies, the one which manages its currency rather than floating has inflation lower by {v:0,65} p.p.
  slope regime[Managed] | missing_units | Managed − Float = {v:-0.65}, other x const.
  slope regime[Managed] | wrong_value | Adjusting for the other variables, managed countries have inflation {v:3.95} points lower than floaters.
  significance m2g | ok | H0:β1=0 H1:β1≠0 t=.42/.05={t:8.4}>1.99 rej H0, money growth sig
  significance m2g | missing_hypotheses | p<{p:0.001}, strong evidence that money growth is linked with inflation
  significance m2g | wrong_hypotheses | H0: β1=1, H1: β1≠1. t={t:8.4}, reject, so m2g is significant
  significance m2g | p_value_as_importance | H0: β=0, H1: β≠0, p<{p:0.001}, reject. Such a small p-value shows the effect is enormous in size.
  significance cbi | ok | $H_0:\beta_{cbi}=0$ against two-sided $H_1:\beta_{cbi}\ne0$. $p={p:0.033}<0.05$. Independence is significant.
  significance cbi alpha=0.01 | ok | β2=0 vs β2≠0; p={p:.033}>.01 so do not reject at 1% (would at 5%)
  significance cbi alpha=0.01 | wrong_decision | β2=0 vs β2≠0; p={p:.033}<.05 so reject, cbi significant
  significance cbi alpha=0.01 | accepts_null | Null no effect, alternative some effect. t={t:-2.17} misses the 2.64 cutoff, so we conclude independence does nothing to inflation.
  significance cbi | p_value_misread | H0: b=0; Ha: b≠0. p={p:0.033}, so 96.7% chance that the alternative is true. Reject.
  significance cbi | ok | Null: cbi has no effect; alt: it does. If the null held we'd see a t as extreme as {t:-2.17} only {p:3.3}% of the time, so reject.
  significance cbi | missing_evidence | H₀: β₂ = 0, H₁: β₂ ≠ 0, t = {t:-2.17}, df = 79, p = {p:0.033}
  significance regime[Peg] | ok | H0: peg and float have the same inflation given the controls, H1: they differ. t={t:-3.03}, p={p:0.003}. They differ significantly.
  significance regime[Peg] | wrong_decision | H0 β3=0, H1 β3≠0. The t of {t:-3.03} is negative so it can't exceed the critical value; not significant.
  significance regime[Peg] | missing_hypotheses | regimePeg -2.30 0.76 {t:-3.03} {p:0.0033} ** → reject
  significance regime[Peg] alpha=0.01 | ok | γ=0 v γ≠0. fail to rej... no, misread it, p is {p:0.0033} which is under 0.01. Reject.
  significance regime[Peg] | wrong_value | H0: β=0, H1: β≠0. p = {p:0.033} < 0.05, reject, pegs differ from floats
  significance regime[Managed] | ok | H0: β4=0, H1: β4≠0. p={p:.38}. Insufficient evidence that managed differs from float; I'm not claiming they're equal.
  significance regime[Managed] | accepts_null | H0: β4=0, H1: β4≠0. p={p:.38}. Sufficient evidence that managed and float are equal.
  significance regime[Managed] | missing_hypotheses | abs(t)={t:0.88}<2 insig
  significance regime[Managed] alpha=0.1 | wrong_decision missing_hypotheses | p = {p:0.38} is comfortably above 0.1, so the managed dummy is significant
  significance regime[Managed] | missing_hypotheses missing_evidence | not distinguishable from zero
  significance regime[Managed] | off_topic | China has a managed float.
  joint | ok | $H_0:\beta_j=0\ \forall j\ge1$; $H_1:\beta_j\ne0$ for some $j$. $F_{4,79}={t:26.2}$, $p<{p:.001}$. Reject.
  joint | all_significant | H0: β1=…=β4=0; H1: not all zero. F={t:26.2} rejects H0, so none of the coefficients is zero.
  joint | ok | null = money, cbi and regime together explain nothing; alt = at least one explains something. F of {t:26.2} beats 2.49 so something in there matters
  joint | missing_hypotheses | overall p < {p:0.001}, so at least one predictor is related to inflation
  joint | wrong_hypotheses | H0: β1=β2=β3=β4=1, H1: at least one isn't 1. F={t:26.2}, reject.
  joint | wrong_decision | All slopes zero vs at least one not. F={t:26.2}, p<{p:0.001}; since Managed is insignificant we cannot reject the joint null.
  joint | missing_evidence | H0 all four slopes vanish, H1 at least one doesn't. F = {t:26.2}.
  joint | contradiction | H0: slopes=0, H1: ≥1 slope≠0. p<{p:.001} reject H0. The regressors are jointly insignificant.
  joint | ok | Ho all slope coefs nil, Ha one at least is not nil; F = {t:26,2} with p < {p:0,001}; the model is globally significant
  interval m2g | ok | 0.42±1.99(0.05) ⇒ 95% conf. that true β1 is {b:0.32} to {b:0.52} pp inflation per pp money growth
  interval m2g | missing_units | 95% confident $\beta_1\in({b:0.32},{b:0.52})$
  interval m2g | interval_misread | In 95% of countries inflation is between {b:0.32} and {b:0.52} percent.
  interval m2g | ok | For {s:10} pp faster money growth we're 95% confident mean inflation in the population is {b:3.2}–{b:5.2} pp higher.
  interval m2g | swapped_variables | 95% confident that {s:1}pp of extra inflation truly raises money growth by {b:0.32} to {b:0.52} pp.
  interval cbi | ok | 95% confident a {s:0.1} rise in the score really cuts inflation by at least {b:0.032} and at most {b:0.73} points
  interval cbi | wrong_direction | With 95% confidence the true effect of {s:one} unit of independence is {b:0.32} to {b:7.28} pp extra inflation.
  interval cbi | wrong_value | −3.8 ± 1.75 → 95% sure population slope is between {b:-5.55} and {b:-2.05} pp
  interval regime[Peg] | ok | The population peg–float gap is, with 95% confidence, [{b:-3.81}, {b:-0.79}] percentage points.
  interval regime[Peg] | interval_misread | Any country that pegs has a 95% chance of its own inflation falling by {b:0.79} to {b:3.81} points vs floating.
  interval regime[Managed] | ok | could be {b:2.12}pp lower or {b:0.82}pp higher than float; we're 95% confident the true difference is in there
  interval regime[Managed] | accepts_null | True managed-float gap is within {b:-2.12} to {b:0.82} pp (95% confidence), covering 0, which establishes that there is no difference.
  interval regime[Managed] | missing_units | 95% confidence the real Managed vs Float difference is from {b:-2.12} up to {b:0.82}
  r_squared | ok | {v:57}% of cross-country variance in π is explained by m2g, cbi + regime
  r_squared | r_squared_misread | {v:57}% of inflation is caused by the central bank's policies.
  r_squared | ok | Model leaves {u:43}% of the variability of inflation unexplained and soaks up {v:57}%.
  r_squared | wrong_value | Only {v:0.57}% of the variation in inflation gets explained.
  r_squared | r_squared_misread | forecasts are accurate {v:57}% of the time
  r_squared | wrong_variable | {v:57}% of the variation in money growth is accounted for by the regression
  r_squared | ok | Using the regressors rather than the mean cuts squared error in inflation by {v:57}%.
  r_squared | false_claim | The x's explain {v:57}% of inflation's variation, which guarantees there's no omitted variable bias.
  compare m2g cbi | ok | $b\,s_x/s_y$: m2g {z:0.65}, cbi {z:-0.16} ⇒ money growth
  compare m2g cbi | raw_coefficient_comparison | Independence, because 3.8 is about nine times 0.42 in absolute terms.
  compare m2g cbi | p_value_as_importance | Money growth matters more as its p-value (<0.001) is smaller than cbi's 0.033.
  compare m2g cbi | ok | cbi only looks big since it runs 0 to 1. One SD of money growth moves inflation {z:2.73} pp, one SD of cbi just {z:0.68} pp. Money wins.
  compare m2g cbi | missing_evidence | m2g is the stronger one
  compare m2g cbi | wrong_decision | Standardised they are {z:0.65} for money growth and {z:-0.16} for independence, so independence is the more important.
  compare m2g cbi | ok | Don't go by raw coefs or p-values. Beta coefs: independence {z:-.16}, M2 {z:.65}. The latter dominates.
  compare m2g cbi | raw_coefficient_comparison | m2g, since 0.42 > −3.8
  compare m2g cbi | p_value_as_importance | t=8.4 vs t=−2.17, the more significant variable is the more important, so money
  compare m2g cbi | wrong_value | money growth: standardized effect {z:0.27} against {z:-0.88} for cbi, and I pick money growth
  compare m2g cbi | missing_evidence | Money supply growth. Inflation is always and everywhere a monetary phenomenon, full marks please
  compare m2g cbi | ok | independence is less influential than money growth once both are z-scored ({z:0.16} vs {z:0.65} in size)
  compare m2g cbi | contradiction | m2g matters most, {z:0.65} vs {z:-0.16} standardized. But cbi matters most overall.
  compare m2g cbi | off_topic | z-scores, beta weights, units, scale
  intercept | ok | Floating country, zero money growth, cbi=0: π̂ = {v:4.6}%
  intercept | missing_hold_constant | Underlying inflation is {v:4.6} percent.
  intercept | missing_units | E[infl]={v:4.6} if all x=0
  intercept | wrong_variable | A pegged country with no money growth and a zero score has {v:4.6}% inflation.
  intercept | ok | with every regressor and both dummies switched to 0 you get {v:4.6} per cent inflation
  intercept | wrong_value | Inflation is {v:6.1}% when all predictors are zero.
  predict m2g=10 cbi=0.5 regime=Peg | ok | 4.6+4.2−1.9−2.3 = {v:4.6}% (same as the constant, funny)
  predict m2g=10 cbi=0.5 regime=Peg | wrong_value | 4.6+4.2−1.9 = {v:6.9}% inflation
  predict m2g=10 cbi=0.5 regime=Peg | missing_units | $\hat\pi={v:4.60}$
  predict m2g=10 cbi=0.5 regime=Peg | ok | prices should rise at a rate of {v:4,6} percent
  model | ok | infl = β0 + β1 m2g + β2 cbi + δ1 Peg + δ2 Managed + u
  model | missing_error_term | $infl_i=\beta_0+\beta_1 m2g_i+\beta_2 cbi_i+\beta_3 Peg_i+\beta_4 Managed_i$
  equation | ok | predicted infl = 4.6 + .42*m2g - 3.8*cbi - 2.3*Peg - .65*Managed
  equation | wrong_direction | infl^ = 4.6 + 0.42 m2g + 3.8 cbi − 2.3 Peg − 0.65 Managed
