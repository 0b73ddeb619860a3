formula: uts ~ amp + poros + gas
n: 64
r_squared: 0.57
variables:
  uts: {label: tensile strength, unit: MPa, mean: 480, sd: 42}
  amp: {label: welding current, unit: amperes, mean: 180, sd: 35}
  poros: {label: porosity, unit: percent, mean: 2.0, sd: 0.9}
  gas: {label: shielding gas, levels: [Argon, CO2, Helium]}
estimates:
  Intercept: {estimate: 385.2, std_error: 21.4}
  amp: {estimate: 0.72, std_error: 0.105}
  poros: {estimate: -15.4, std_error: 4.1}
  gas[CO2]: {estimate: -19.5, std_error: 8.6}
  gas[Helium]: {estimate: 7.3, std_error: 8.8}
answers: |
  slope amp | ok | Turn the welder up {s:10} amps and the joint takes {v:7.2} MPa more before it snaps, same gas and same porosity.
  slope amp | ok | By constant porosity and gas, leads {s:1} A more current to {v:0,72} N/mm² more tensile strength.
  slope amp | missing_hold_constant | For each ampere of intensity the resistance to traction goes up {v:0,72} MPa in media.
  slope amp | wrong_units | Other factors fixed, {s:one} volt more makes the seam {v:0.72} MPa stronger.
  slope amp | wrong_direction | In case of current is increased by {s:1} A, UTS gets degraded by {v:0.72} MPa, balance parameters being constant.
  slope amp | ok | Current small {s:1} A, strength then small {v:720} kPa, premise is other variables not change.
  slope amp | swapped_variables | For a given gas and porosity, the current rises by {v:0.72} A whenever the strength rises by {s:1} MPa.
  slope amp | missing_units | uts goes up {v:0.72} for {s:1} more amp, rest frozen
  slope amp | wrong_value | {s:50} A extra should buy you {v:3.6} MPa with the other settings untouched
  slope amp | wrong_variable missing_hold_constant | Increasing of the current by {s:one} ampere it increases the porosity by {v:0.72}.
  slope amp | contradiction | All else equal {s:1} A adds {v:0.72} MPa or maybe {v:7.2} MPa, please count whichever is right.
  slope amp | missing_units missing_hold_constant | positive, {v:0,72} more strength per unit
  slope poros | ok | When the porosity passes from 2 % to 3 %, i.e. {s:one} point more, the weld loses {v:15,4} MPa, at identical current and gas.
  slope poros | ok | Getting porosity down by {s:0.5} percentage points wins back {v:7.7} MPa if you don't touch current or gas.
  slope poros | wrong_units | {s:One} more percentage point of pores slashes strength by {v:15.4}%, controlling for current and gas.
  slope poros | missing_hold_constant | Each percentage point of porosity is weakening the weld by {v:15.4} MPa on an average.
  slope poros | wrong_direction | Welds having {s:1} point less porosity are {v:15,4} MPa weaker, the others variables being fixed.
  slope poros | ok | Welds having {s:1} point less porosity are {v:15,4} MPa stronger, the others variables being fixed.
  slope poros | wrong_value missing_hold_constant | The strength sinks about {v:4,1} MPa pro percent point porosity.
  slope poros | false_claim | Same gas, same current: +{s:1} pp porosity = {v:-15.4} MPa. The negative sign also shows that the coefficient is not significant.
  slope poros | wrong_direction | Adjusting for the rest, strength differs by {v:15.4} MPa for {s:one} point of porosity.
  slope poros | missing_units | With stabilizing the other variables, the strength decrease {v:15.4} if porosity increase {s:1}.
  slope poros | swapped_variables missing_hold_constant | every {s:1} MPa stronger the weld is, porosity drops {v:15.4} points
  slope poros | off_topic | Pores come from humidity or dirt on the sheet, one should always clean before welding.
  slope gas[CO2] | ok | Seams under CO2 hold {v:19,5} MPa less out than those under argon, if current and porosity are the same.
  slope gas[CO2] | ok | Ar beats CO₂ by {v:19.5} MPa for like-for-like welds (equal amps, equal porosity)
  slope gas[CO2] | reference_missing | With carbon dioxide the strength is {v:19.5} MPa lower, ceteris paribus.
  slope gas[CO2] | wrong_direction | Argon welds come out {v:19.5} MPa below CO2 welds after allowing for current and porosity.
  slope gas[CO2] | wrong_variable | CO2 gives {v:19,5} MPa less that helium, maintaining the current and the porosity.
  slope gas[CO2] | reference_missing missing_hold_constant | Use CO2 protect, strength will low {v:19.5} MPa.
  slope gas[CO2] | missing_hold_constant | Switching from argon to CO2 knocks {v:19.5} megapascals off.
  slope gas[CO2] | wrong_value | Relative to argon, CO2 joints are {v:365.7} MPa weaker when the other things are equal.
  slope gas[CO2] | missing_units reference_missing | CO2 is lesser by {v:19.5}, all other inputs same.
  slope gas[Helium] | ok | The helium permits to gain {v:7,3} MPa by rapport to the argon, for a same intensity and a same porosity.
  slope gas[Helium] | wrong_variable | At equal current and porosity helium is {v:7.3} MPa above the average of all three gases.
  slope gas[Helium] | reference_missing | He shielding → {v:7.3} MPa stronger, w/ other vars held
  slope gas[Helium] | ok | Not weaker but stronger: helium is {v:7.3} MPa over argon, other predictors unchanged. p is 0.41 though so I wouldn't pay for it.
  slope gas[Helium] | wrong_direction missing_hold_constant | Helium it falls short of argon by {v:7.3} MPa.
  slope gas[Helium] | missing_units missing_hold_constant | helium {v:7,3} higher then argon
  slope gas[Helium] | wrong_units | In comparison to argon brings helium {v:7,3} GPa more, c.p.
  slope gas[Helium] | false_claim | Helium is {v:7.3} MPa stronger than argon at the same current and porosity, so every helium weld is stronger than every argon weld.
  slope gas[Helium] | ok | $\hat\beta_4$: going Argon → Helium raises expected UTS by {v:7.3} MPa, conditional on amp and poros
  significance amp | ok | Ho: current has no bearing on strength. Ha: it has. t calculated = {t:6.86} > t tabulated = 2.00. Hence Ho is rejected and current is significant.
  significance amp | missing_hypotheses | t of Student {t:6,86}, largely over 2, so significative.
  significance amp | wrong_hypotheses | H0: β1 ≠ 0, H1: β1 = 0. The p is < {p:0,001}, we reject H0 and the current is significant.
  significance amp | wrong_variable | H0: porosity slope is 0, H1: it is not. p < {p:0.001}, reject, porosity is significant.
  significance poros | ok | h0 beta=0 h1 beta not 0, t {t:-3.76} p {p:0.0004} reject, pores matter
  significance poros | p_value_misread | Null β2=0 vs β2≠0. p={p:0.0004} means we are 99.96% certain the alternative is true, thus reject.
  significance poros | missing_evidence | The hypothesis that porosity has zero slope is rejected in favour of a non-zero slope.
  significance poros | wrong_decision missing_hypotheses | The p value is only {p:0.0004}, too small, so porosity cannot pass the significance test.
  significance gas[CO2] | ok | H0: CO2 and argon give equal strength, H1: they differ. p = {p:0,027} < 0,05 → H0 verworfen (rejected), the difference is significant.
  significance gas[CO2] alpha=0.01 | ok | β3=0 vs β3≠0. p={p:0.027} would do at 5% but it exceeds 0.01, so we fail to reject; insufficient evidence for a CO2-argon gap.
  significance gas[CO2] alpha=0.01 | wrong_decision | H0 β3=0, H1 β3≠0. As p={p:0.027} is under 0.05 we reject, CO2 differs significantly from argon.
  significance gas[CO2] alpha=0.01 | accepts_null | H0: no difference with argon; H1: difference. {p:0,027} > 0,01, therefore it stays proved that CO2 and argon are equal.
  significance gas[CO2] | missing_hypotheses | CI runs -36.7 to -2.3, no zero in it, significant
  significance gas[CO2] | wrong_value | H0: β=0; H1: β≠0; p = {p:0.0027} < 0.05; reject, CO2 is different from argon.
  significance gas[CO2] alpha=0.1 | missing_hypotheses missing_evidence | At ten percent we reject.
  significance gas[Helium] | ok | We confront H0: β4=0 with H1: β4≠0. t={t:0,83}, p={p:0,41}. One cannot reject H0, which is not the same as accept it.
  significance gas[Helium] | accepts_null | Null: helium same as argon. Alternate: not same. p = {p:0.41} > 0.05. Null is accepted. Hence proved.
  significance gas[Helium] | p_value_misread | H0: β4=0, H1: β4≠0. There is {p:41}% probability that H0 is correct, so we do not reject it.
  significance gas[Helium] | wrong_decision | Testing zero against nonzero coefficient: t={t:0.83} is bigger than 0.05, so helium has significant advantage.
  significance gas[Helium] | missing_hypotheses | nope, p {p:.41}, can't tell helium apart from argon with this data
  significance gas[Helium] | off_topic | t-test p-value alpha null hypothesis helium argon
  significance gas[Helium] | contradiction | H0: β=0 / Ha: β≠0. With p={p:0.41} we reject H0 and also we do not reject H0 because it is over 0.05.
  joint | ok | H0: current, porosity and both gas dummies all have coefficient 0. H1: at least one doesn't. F={t:19.6} on 4 and 59 df, p<{p:.001}, reject: the model has some predictive value.
  joint | all_significant missing_hypotheses | F = {t:19,6} with p < {p:0,001}, this says us that all the coefficients are distinct of zero.
  joint | wrong_hypotheses | Null hypothesis: at least one slope is zero. Alternative: none is zero. F = {t:19.6}, p<{p:0.001}, reject null; model is significant.
  joint | missing_hypotheses | Prob(F) smaller {p:0,001}, the total model is therefore significant.
  joint | ok | \(H_0:\beta_1=\dots=\beta_4=0\), \(H_1:\exists j,\ \beta_j\neq0\). \(F={t:19.55}>2.53\) so reject.
  joint | wrong_decision missing_hypotheses | Although F is {t:19.6}, but helium is not significant, so whole model is not significant.
  joint | missing_evidence | H0: all slopes = 0, H1: not all = 0, F = {t:19,6}
  joint | wrong_value | All slopes zero vs at least one nonzero; F = {t:0.57}, p < {p:0.001}; we reject and say some predictor is useful.
  joint | ok | The null that nothing is related to the strength is refused (p less than {p:0.001}) for the benefit of the alternative that one variable at least is related.
  joint | all_significant | H0: βs all 0. H1: at least one ≠ 0. p<{p:.001}, reject. So current, porosity, CO2 and helium each have an effect.
  interval amp | ok | We can be 95% confident that actual slope in the population is lying between {b:0.51} and {b:0.93} MPa per ampere.
  interval amp | interval_misread | If I add {s:1} A on the next weld, it has 95% of chances to gain between {b:0,51} and {b:0,93} MPa on this precise piece.
  interval amp | missing_units | true beta between {b:.51} and {b:.93}, 95% confidence
  interval amp | ok | {s:100} A more: the true average gain is {b:51} to {b:93} MPa (95 % confidence level)
  interval amp | swapped_variables | With 95% confidence {s:1} MPa more strength truly raises current by {b:0.51} to {b:0.93} A.
  interval poros | ok | The interval [{b:-23,6} ; {b:-7,2}] MPa per point of porosity covers the true coefficient with 95 % confidence.
  interval poros | wrong_direction | We're 95% confident each point of porosity really adds {b:7.2} to {b:23.6} MPa.
  interval poros | interval_misread | 95 from 100 seams in our data lose between {b:7,2} and {b:23,6} MPa per point.
  interval poros | wrong_value | Have 95% grasp the true drop per point is between {b:11.3} and {b:19.5} MPa.
  interval poros | wrong_units | The real loss for {s:one} point of porosity is, at 95% confidence, between {b:7.2}% and {b:23.6}% of the strength.
  interval gas[CO2] | ok | 95% confident CO2 is truly {b:2.3}–{b:36.7} MPa weaker than argon on average. wide!
  interval gas[CO2] | interval_misread | We are sure 100% that the true gap to argon is from {b:-36.7} to {b:-2.3} MPa, it is impossible to be outside.
  interval gas[CO2] | missing_units | With confidence of 95 % the populational difference CO2 minus argon is between {b:-36,7} y {b:-2,3}.
  r_squared | ok | Current, porosity and gas together are accounting for {v:57}% of weld-to-weld variation in UTS.
  r_squared | r_squared_misread | {v:57} % of the points are situated on the regression line.
  r_squared | ok | The Bestimmtheitsmaß says: {v:57} % of the variance of the strength is cleared up by the model, {u:43} % not.
  r_squared | wrong_value | The model explain {v:43}% from the variation in the tensile strength and {u:57}% is error.
  r_squared | r_squared_misread | There's a {v:57}% probability the model is the true one.
  r_squared | wrong_variable | {v:57}% of the variance in porosity is explained by the regression
  r_squared | ok | bit over half ({v:57}%) of the differences in strength can be put down to the predictors
  r_squared | r_squared_misread | Predictions are off by {u:43}% on average, since they're {v:57}% accurate.
  r_squared | off_topic | R² is a number that the software gives at the bottom of the table.
  r_squared | contradiction | The model explains {v:57}% of strength variation, that is to say it explains {v:75}% of it.
  compare amp poros | ok | Current: 0,72·35/42 = {z:0,60}; porosity: −15,4·0,9/42 = {z:-0,33}. The current weighs more.
  compare amp poros | raw_coefficient_comparison | Porosity by far, its coefficient is some 21 times that of current.
  compare amp poros | p_value_as_importance | The intensity is the most important since she has the most little p-value.
  compare amp poros | ok | You'd think porosity from the raw numbers, but a typical (1 SD) swing in current moves strength {z:25.2} MPa and porosity just {z:13.9}. So current.
  compare amp poros | missing_evidence | I think welding current is more key factor.
  compare amp poros | wrong_direction | Standardized effects are {z:0.60} (current) and {z:-0.33} (porosity), so porosity is having more impact.
  compare amp poros | swapped_variables | Porosity, with standardised coefficient {z:0.60} against {z:0.33} for the current.
  compare amp poros | raw_coefficient_comparison | Current, because +0.72 is greater than −15.4.
  compare amp poros | ok | We cannot use p-values for this. In standard deviations the current ({z:0.6}) is exceeding the porosity ({z:0.33} in absolute), so the current.
  compare amp poros | wrong_value | Per one SD, amps give {z:0.86} and pores {z:-0.17} standard deviations; amps win.
  compare amp poros | missing_evidence | Porosity is the lesser one of the two.
  compare amp poros | p_value_as_importance | Both are p<0.001 so they are exactly equally important.
  compare amp poros | ok | amp, because its standardized coefficient is the larger in magnitude ({z:.60} v {z:.33})
  intercept | ok | Argon weld, zero amps, zero porosity: {v:385.2} MPa. Obviously you can't weld with no current.
  intercept | missing_hold_constant | The ordinate at the origin gives a starting strength of {v:385,2} MPa.
  intercept | wrong_variable | At 0 A and 0 % porosity a helium weld has {v:385,2} MPa.
  intercept | missing_units | When independent variables all equal to 0, strength equal to {v:385.2}.
  intercept | wrong_direction | Setting every predictor to zero yields {v:-385.2} MPa.
  intercept | ok | It is the expected UTS, {v:385} N/mm2, in case all regressors are nil (base gas).
  intercept | missing_units missing_hold_constant | constant = {v:385,2}
  predict amp=200 poros=2 gas=CO2 | ok | 385.2+144-30.8-19.5 → approx {v:479} MPa
  predict amp=200 poros=2 gas=CO2 | wrong_value | 385,2 + 144 − 30,8 = {v:498,4} MPa for this seam
  predict amp=200 poros=2 gas=CO2 | missing_units | ŷ = {v:478,9}
  predict amp=200 poros=2 gas=CO2 | ok | The joint should resist {v:0,479} GPa.
  predict amp=200 poros=2 gas=CO2 | wrong_units | Strength comes out to be {v:478.9} psi.
  model | ok | $uts = \beta_0 + \beta_1 amp + \beta_2 poros + \beta_3 D_{CO2} + \beta_4 D_{Helium} + \varepsilon$
  model | estimates_in_population_model | uts = 385,2 + 0,72 amp − 15,4 poros − 19,5 CO2 + 7,3 Helium + ε
  equation | ok | strength hat = 385.2 + .72*current - 15.4*porosity - 19.5*CO2 + 7.3*Helium
  equation | wrong_variable | uts = 385.2 + 0.72 amp - 19.5 CO2 + 7.3 Helium
