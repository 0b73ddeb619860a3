formula: shell_mm ~ dens * floating + sal + sal^2 + chla + turb + depth
simulate: 180
r_squared: 0.5
variables:
  shell_mm: {label: shell growth, unit: millimetres}
  dens: {label: stocking density, unit: oysters per bag, mean: 150, sd: 45}
  floating: {label: gear type, levels: {0: bottom cages, 1: floating bags}}
  sal: {label: salinity, unit: parts per thousand, mean: 22, sd: 6}
  chla: {label: chlorophyll, unit: micrograms per litre, mean: 9, sd: 3}
  turb: {label: turbidity, unit: NTU, mean: 14, sd: 5}
  depth: {label: water depth, unit: metres, mean: 3, sd: 1}
estimates: {Intercept: 12, dens: -0.05, floating: 16, "dens:floating": -0.07, sal: 2.6, "sal^2": -0.052, chla: 0.9, turb: -0.14, depth: 0.1}
answers: |
  significance turb alternative=less | ok | H0: β_turb = 0, H1: β_turb < 0. t = {t:-0.68}, one-tailed p = {p:0.25}. Fail to reject, we can't say cloudier water slows the oysters down.
  significance turb alternative=less | ok | The null is that turbidity has a zero or positive effect on growth and the alternative is that its effect is negative. R prints 0.500 but that counts both tails, and since the estimate is on the side we predicted I can halve it to get {p:0.25}. That's still five times alpha. I would have expected silt to clog their gills but this sample does not give enough evidence of a negative effect.
  significance turb alternative=less | wrong_value | H0: b6 = 0 vs Ha: b6 < 0⏎p-value from the table is {p:0.500}, bigger than .05⏎do not reject H0, no significant negative effect
  significance turb alternative=less | missing_hypotheses | {t:-0.68} is not below -1.654 so not significant
  significance turb alternative=less | accepts_null | Ho: β=0 Ha: β<0. With p={p:.25} we keep the null, which shows that turbidity does nothing to shell growth.
  significance turb alternative=less | wrong_decision | H0: β6 ≥ 0, H1: β6 < 0. The t statistic is {t:-0.676}, which is less than the critical value 1.654, and as this is a left tailed test we reject H0. Murky water reduces growth.
  significance chla null_value=0.5 alternative=greater | ok | $H_0: \beta_5 \le 0.5$, $H_1: \beta_5 > 0.5$. $t = (0.5309-0.5)/0.1846 = {t:0.167}$, below $t_{0.05,171} = 1.654$. We do not reject $H_0$; insufficient evidence that the slope exceeds 0.5.
  significance chla null_value=0.5 alternative=greater | wrong_value wrong_decision | H0: β = 0.5; H1: β > 0.5. From the output chla has t = {t:2.88} and this is over 1.654, therefore reject the null. Each microgram adds more than half a millimetre.
  significance chla null_value=0.5 alternative=greater | ok | null: slope is one half. alt: slope is more than one half. p = {p:0.43}, cant reject. the estimate is a hair above 0.5 but that could easily be noise
  significance chla null_value=0.5 alternative=greater | missing_evidence | H0: βchla = 0.5 against H1: βchla > 0.5. We fail to reject the null hypothesis.
  significance chla null_value=0.5 alternative=greater | wrong_hypotheses | H0: chlorophyll has no effect on growth. H1: the effect is greater than 0.5. t = {t:0.17}, p = {p:0.43}, so H0 is not rejected.
  significance chla null_value=0.5 alternative=greater | p_value_misread | We test β5 = 0.5 against β5 > 0.5 and obtain t = {t:0.17}. The p-value of {p:0.43} tells us there is a 43% chance that the null hypothesis is true, which is too high to reject it at the 5% level.
  significance depth alternative=greater | ok | H0: β7 = 0, H1: β7 > 0. The estimate is actually negative (t = {t:-0.11}), so it's on the wrong side and the one-sided p is 1 - 0.91/2 = {p:0.55}. No evidence that deeper sites grow better, don't reject.
  significance depth alternative=greater | wrong_value | H0 depth coef = 0, H1 depth coef > 0. Two sided p is 0.909, divide by two gives {p:0.454}. Greater than 0.05 so fail to reject.
  significance depth alternative=greater | wrong_hypotheses | H0: β = 0⏎H1: β ≠ 0⏎t = {t:-0.11}⏎Not significant, we do not reject H0.
  significance depth alternative=greater | ok | Hypothesis nul: the coefficient of depth is ≤ 0. Alternative: it is positive. p = {p:0,55} > 0,05, then we not reject. Is not demonstrated that more depth gives more growth.
  significance depth alternative=greater | missing_hypotheses missing_evidence | Depth is not significantly positive.
  significance depth alternative=greater | wrong_decision | H0: β7=0 and H1: β7>0. Since the p value ({p:0.55}) is greater than alpha we reject the null and conclude that oysters grow more in deeper water
  significance chla null_value=1 | ok | H0: β=1, H1: β≠1. t=(0.5309−1)/0.1846={t:−2.54}, p={p:0.012}. Reject, the slope is different from 1.
  significance chla null_value=1 | ok | I used the confidence interval for this one. Null is that the chlorophyll coefficient equals 1, alternative that it doesn't. 0.5309 ± 1.974(0.1846) runs from {b:0.17} to {b:0.90}, and 1 is outside, so we reject the null at 5%. The rule of thumb of a millimetre per microgram doesn't seem to fit these farms.
  significance chla null_value=1 | wrong_hypotheses wrong_value | H0: β5 = 0, H1: β5 ≠ 0. t = {t:2.88}, p = {p:0.0045} < 0.05. Reject H0, chlorophyll is a significant predictor of shell growth.
  significance chla null_value=1 | missing_hypotheses | The estimate is {t:2.54} standard errors below 1, beyond the cutoff of 1.97, so it differs significantly from 1.
  significance chla null_value=1 | wrong_decision | H0: B5 = 1 / HA: B5 =/= 1 / t = {t:-2.54} / -2.54 < 1.974 so we fail to reject, not enough evidence it's different to one
  significance chla null_value=1 | off_topic | we didnt do tests against 1 in my section, sorry
  joint turb depth | ok | H0: β6 = β7 = 0. H1: at least one ≠ 0. F = (22.82/2)/(7858.6/171) = {t:0.25}, p = {p:0.78}. Fail to reject; turbidity and depth are not jointly significant.
  joint turb depth | ok | Taking both out barely moves the RSS (7858.60 to 7881.42). Under the null both coefficients are zero, under the alternative one or both are not. F comes to {t:0.248} and I would need 3.05 with 2 and 171 df, so I can't reject. For a simpler model I'd probably drop them.
  joint turb depth | wrong_hypotheses | H0: all of the slopes in the model are zero, H1: at least one isn't. F = {t:0.25}, p = {p:0.78}, do not reject.
  joint turb depth | missing_hypotheses | F(2,171) = {t:0.25}, p = {p:.78}, jointly insignificant
  joint turb depth | accepts_null | H0: βturb = βdepth = 0; Ha: not both zero. p = {p:0.78}, so we accept H0 and conclude that both coefficients are zero.
  joint turb depth | wrong_value | H0: β6=β7=0 H1: at least one nonzero⏎F = (7881.42-7858.60)/(7858.60/171) = {t:0.497}⏎less than 3.05 → fail to reject
  joint chla turb | ok | Null: neither chlorophyll nor turbidity matters once the rest is in the model. Alternative: at least one does. F = {t:4.71} with p = {p:0.010}, so reject, at least one of the two helps explain growth.
  joint chla turb | all_significant | H0: β5 = β6 = 0, H1: at least one differs from 0. The partial F is {t:4.71} (p = {p:0.01}), so we reject H0. This means chlorophyll and turbidity each have a significant effect on shell growth.
  joint chla turb | ok | > anova(small, full)⏎F = {t:4.713}, Pr(>F) = {p:0.0102} *⏎H0 both betas are 0, H1 not both 0. Rejected at 5%. They're jointly significant, though that doesn't mean each one is.
  joint chla turb | missing_evidence | H0: both coefficients = 0, H1: at least one isn't. Reject H0, together they are significant.
  joint chla turb | wrong_hypotheses | H0: β5 = β6 = 0 vs H1: β5 ≠ 0 and β6 ≠ 0 (both are nonzero). F = {t:4.71} > 3.05, reject H0.
  joint chla turb | wrong_decision | H0: chla and turb coefficients are both zero. H1: at least one is not. F={t:4.71}, p={p:0.010}. As p is under 0.05 we fail to reject, so the pair adds nothing significant.
  marginal_effect sal sal=15 | ok | 2.603 - 2(0.0542)(15) = 0.977, so at 15 ppt {s:one} more ppt of salinity gives about {v:0.98} mm more growth.
  marginal_effect sal sal=15 | ok | Going from {s:15} to {s:16} parts per thousand, predicted shell growth rises by {v:0.92} millimetres.
  marginal_effect sal sal=15 | wrong_value | At a salinity of 15, each extra part per thousand increases growth by 2.603 − 0.0542×15 = {v:1.79} mm, all else equal.
  marginal_effect sal sal=15 | missing_units | growth goes up {v:0.977} per ppt
  marginal_effect sal sal=15 | wrong_value | The marginal effect is just the coefficient on salinity, so when the water gets {s:1} ppt saltier the oysters put on {v:2.6} mm more shell, holding the other variables fixed. This makes sense since oysters don't like fresh water.
  marginal_effect sal sal=32 | ok | Because of the squared term the effect depends on where you start. The derivative is 2.603 − 0.1084·sal, which at 32 is −0.866. So in water that is already this salty, a further {s:1} ppt doesn't help, it takes roughly {v:0.87} mm off shell growth.
  marginal_effect sal sal=32 | wrong_direction | When salinity is 32 ppt, a {s:1} ppt rise adds {v:0.866} mm of shell growth.
  marginal_effect sal sal=32 | ok | about {v:-0.87} mm for each additional ppt
  marginal_effect sal sal=32 | wrong_units | At 32 parts per thousand the shells grow {v:0.87} cm less for every extra part per thousand of salt.
  marginal_effect dens floating=1 | ok | In floating bags, putting {s:10} more oysters in a bag lowers growth by about {v:1.04} mm (-0.0667 - 0.0376 = -0.1043 each).
  marginal_effect dens floating=1 | wrong_value | For floating bags each additional oyster per bag reduces shell growth by {v:0.0376} mm.
  marginal_effect dens floating=1 | missing_units | -0.06671 + -0.0376 so with floating gear {s:one} more oyster means {v:0.104} units less growth
  marginal_effect floating dens=100 | ok | At 100 oysters a bag, floating bags beat bottom cages by 9.531 − 3.76 = {v:5.77} mm.
  marginal_effect floating dens=100 | ok | Oysters in the bottom cages grow around {v:5.8} millimeters less than the floating ones at that density
  marginal_effect floating dens=100 | wrong_value | Floating bags give 9.531 + 0.0376(100) = {v:13.29} mm more growth than cages when density is 100.
  marginal_effect floating dens=100 | wrong_direction | With 100 per bag, growth is {v:5.77} mm higher in bottom cages than in floating bags.
  interaction dens:floating | ok | Each extra oyster per bag costs {v:0.0376} mm more growth in floating bags than it does in bottom cages.
  interaction dens:floating | ok | Crowding hurts in both kinds of gear but it hurts more at the surface. The slope on density is −0.0667 for cages and −0.1043 for floating bags, and the interaction is the gap between those: the floating slope is {v:0.038} mm per oyster more negative. Maybe they run out of room sooner since they grow faster.
  interaction dens:floating | ok | the advantage of floating bags over cages shrinks by {v:3.76} mm for every {s:100} more oysters in the bag
  interaction dens:floating | interaction_misread | In floating bags, each additional oyster per bag decreases shell growth by {v:0.0376} mm, holding everything else constant.
  interaction dens:floating | interaction_misread | Oysters in floating bags grow {v:0.038} mm less than oysters in bottom cages on average.
  interaction dens:floating | missing_units | The density slope is {v:0.0376} lower for floating bags than for bottom cages.
  interaction dens:floating | wrong_direction | Floating gear softens the crowding penalty: each added oyster takes {v:0.0376} mm less off growth in floating bags than in bottom cages.
  interaction dens:floating | ok | **Interpretation:** The effect of a {s:one}-oyster increase in stocking density on shell growth is **{v:0.0376} mm lower** in floating bags than in bottom cages. In other words, the two regression lines are not parallel. Let me know if you would like a plot of the two slopes!
  interaction dens:floating | wrong_value | Per extra oyster in the bag, the change in growth is {v:0.376} mm lower for floating bags compared to cages.
  interaction dens:floating | interaction_misread | when dens x floating goes up by {s:1} shell growth goes down {v:.0376} mm
  interaction dens:floating | ok | It's not the slope for floating bags, it's the difference in slopes: {v:-0.0376} mm per oyster, floating minus bottom.
  interaction dens:floating | reference_missing | For floating bags the effect of each extra oyster on growth is {v:0.0376} mm more negative.
  interaction dens:floating | ok | In the bottom cages the lost of growth for {s:10} oysters more is {v:0,38} mm smaller than in the floating bags.
  interaction dens:floating | wrong_variable | The effect of {s:one} more ppt of salinity on growth is {v:0.0376} mm lower in floating bags than in bottom cages.
  interaction dens:floating | missing_units | As density rises by {s:one} oyster, the floating-vs-cage gap in growth falls by {v:0.0376}.
  interaction dens:floating | interaction_misread | The coefficient of −0.0376 captures the combined influence of stocking density and gear. It indicates that, regardless of which gear a farmer uses, adding {s:one} oyster to a bag is associated with {v:0.0376} millimetres less shell growth, so farmers should think carefully before overstocking.
  turning_point sal | ok | 2.603/(2×0.0542) = {v:24.0} ppt, maximum
  turning_point sal | ok | Growth climbs with salinity until about {v:24} parts per thousand and drops off after that.
  turning_point sal | ok | Set the derivative to zero: 2.603 − 0.1084 s = 0, s = {v:24.01}. The second derivative is −0.1084, negative, so this is a max and not a min. It is well inside the data (mean salinity is about 22) so I think the peak is real.
  turning_point sal | missing_shape | It turns at a salinity of {v:24} ppt.
  turning_point sal | wrong_direction | x* = -b/2a = {v:24.0}. The squared term is negative so it's a minimum.
  turning_point sal | wrong_value | Shell growth peaks at 2.603/0.0542 = {v:48} parts per thousand.
  turning_point sal | ok | upside down U with the top at sal = {v:24}
  turning_point sal | wrong_value | -2.603 / (2 * 0.0542) = {v:-24.0}, and it is a maximum since the parabola opens down
  turning_point sal | missing_shape | sal = 2.603/0.1084 = {v:24.01}
  turning_point sal | ok | The best salinity for growing is roughly {v:twenty-four} ppt, oysters do worse in water either fresher or saltier than that.
  omitted_bias chla omitted=water~temperature with_outcome=positive with_term=positive | ok | Upward. Warm water has more chlorophyll and also speeds up growth, so chlorophyll gets credit for some of what temperature does.
  omitted_bias chla omitted=water~temperature with_outcome=positive with_term=positive | missing_evidence | biased upwards
  omitted_bias chla omitted=water~temperature with_outcome=positive with_term=positive | wrong_direction | Temperature is positively related to both, so leaving it out removes part of the positive effect and the chlorophyll coefficient is biased downward.
  omitted_bias chla omitted=water~temperature with_outcome=positive with_term=positive | ok | corr(temp, chla) > 0 and β_temp > 0, (+)(+) = positive bias. The true slope is probably smaller than our estimate.
  omitted_bias chla omitted=water~temperature with_outcome=positive with_term=positive | false_claim | It's biased up, because omitting any variable always makes the remaining coefficients bigger.
  omitted_bias chla omitted=parasite~load with_outcome=negative with_term=positive | ok | Sites rich in algae also have more parasites, and parasites stunt the oysters. So the high chlorophyll sites look worse than they would from the food alone, and the regression underestimates the benefit of chlorophyll. If we could control for parasites I'd expect the coefficient to go up.
  omitted_bias chla omitted=parasite~load with_outcome=negative with_term=positive | wrong_direction | The two relations have opposite signs so they cancel out and there's no bias.
  omitted_bias chla omitted=parasite~load with_outcome=negative with_term=positive | missing_evidence | The chlorophyll coefficient will be too low since an important variable was left out.
  omitted_bias chla omitted=parasite~load with_outcome=negative with_term=positive | false_claim | Downward, as parasite load is negatively correlated with chlorophyll and positively with shell growth.
  omitted_bias turb omitted=current~speed with_outcome=positive with_term=positive | ok | Fast currents stir up mud and also boost growth, so the bias is upward: the real turbidity coefficient is more negative than the one we got.
  omitted_bias turb omitted=current~speed with_outcome=positive with_term=positive | wrong_direction | downward bc the turbidity coefficient is negative and current is positive with both, negative times positive is negative
  omitted_bias turb omitted=current~speed with_outcome=positive with_term=positive | ok | Both relations are positive → upward bias.
  prediction_interval dens=120 floating=1 sal=25 chla=10 turb=12 depth=2 | ok | 52.04 ± 13.55. We're 95% confident that one new bag with these conditions will have shell growth between {b:38.5} and {b:65.6} mm.
  prediction_interval dens=120 floating=1 sal=25 chla=10 turb=12 depth=2 | missing_evidence | ({b:38.49} mm, {b:65.59} mm)
  prediction_interval dens=120 floating=1 sal=25 chla=10 turb=12 depth=2 | interval_misread | We are 95% confident that the mean shell growth of all floating bags under these conditions lies between {b:38.5} and {b:65.6} millimetres.
  prediction_interval dens=120 floating=1 sal=25 chla=10 turb=12 depth=2 | ok | About 95% of bags like this should grow somewhere from {b:3.85} to {b:6.56} cm.
  prediction_interval dens=120 floating=1 sal=25 chla=10 turb=12 depth=2 | wrong_value | Prediction is 52.04 and SE is 6.863 so there is a 95% chance a single new bag grows between {b:45.2} and {b:58.9} mm.
  prediction_interval dens=120 floating=1 sal=25 chla=10 turb=12 depth=2 | missing_units | 95% sure an individual new case would land between {b:38.5} and {b:65.6}
  prediction_interval dens=120 floating=1 sal=25 chla=10 turb=12 depth=2 | ok | Plugging in gives 52.0 mm. Margin = 1.974 × 6.863 = 13.5. If a farmer hangs one more floating bag of 120 oysters at a site like this, there's a 95% chance its growth ends up between {b:38} and {b:66} mm. This is not the interval for the average bag, which would be much narrower.
  prediction_interval dens=120 floating=1 sal=25 chla=10 turb=12 depth=2 | missing_evidence missing_units | fit 52.04 lwr {b:38.49} upr {b:65.59}
  prediction_interval dens=120 floating=1 sal=25 chla=10 turb=12 depth=2 | interval_misread | The interval is {b:38.5} to {b:65.6} mm, meaning 95% of all the oysters in our data set grew by an amount in this range, whatever their conditions.
  prediction_interval dens=120 floating=1 sal=25 chla=10 turb=12 depth=2 | ok | - lower: {b:38,5} mm⏎- upper: {b:65,6} mm⏎- the next single observation with this values falls inside with 95% confidence
