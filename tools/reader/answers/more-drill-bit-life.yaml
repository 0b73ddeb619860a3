formula: log(life) ~ log(vc) + hrc * coated + cool + cool^2 + depth + runout
simulate: 90
r_squared: 0.75
variables:
  life: {label: tool life, unit: minutes}
  vc: {label: cutting speed, unit: metres per minute, mean: 80, sd: 20}
  hrc: {label: workpiece hardness, unit: Rockwell points, mean: 32, sd: 6}
  cool: {label: coolant concentration, unit: percent, mean: 8, sd: 3}
  depth: {label: hole depth, unit: millimetres, mean: 30, sd: 9}
  runout: {label: spindle runout, unit: microns, mean: 12, sd: 4}
  coated: {label: coating, levels: {0: uncoated bits, 1: coated bits}}
estimates: {Intercept: 10.2, "log(vc)": -1.2, hrc: -0.06, coated: -0.5, "hrc:coated": 0.03, cool: 0.22, "cool^2": -0.011, depth: -0.008, runout: -0.012}
answers: |
  significance log(vc) null_value=-1 alternative=less | ok | H0: β1 = -1, H1: β1 < -1. t = -0.117/0.1282 = {t:-0.91}, p = {p:0.18}. Fail to reject; can't say life falls more than proportionally with speed.
  significance log(vc) null_value=-1 alternative=less | wrong_value wrong_decision | H0: elasticity = −1. H1: elasticity < −1. The t value is {t:−8.71}, well beyond −1.664, so reject H0. Tool life is elastic with respect to cutting speed.
  significance log(vc) null_value=-1 alternative=less | missing_hypotheses | one tail p {p:0.18}, so not significantly below -1
  significance log(vc) null_value=-1 alternative=less | ok | The null hypothesis is unit elasticity, a 1% faster cut costs 1% of the bit's life, and the alternative is that it costs more than that. Our estimate of −1.117 leans toward the alternative but the standard error is 0.128, giving t = {t:−0.91}. The critical value with 81 df is −1.664. I therefore don't reject the null.
  significance log(vc) null_value=-1 alternative=less | wrong_hypotheses | H0: β = 1, H1: β < 1. t = {t:-0.91}, p = {p:0.18}, do not reject.
  significance log(vc) null_value=-1 alternative=less | wrong_value wrong_decision | H0 b=-1, H1 b<-1, t=(-1.117-1)/0.1282={t:-16.5} reject
  significance log(vc) null_value=-1 alternative=less | missing_evidence | H0: β ≥ −1; Ha: β < −1. There is insufficient evidence to reject H0.
  significance log(vc) null_value=-1 | ok | H0: β = −1 vs H1: β ≠ −1. |t| = {t:0.91} < 1.99 so we do not reject. −1 is a plausible value.
  significance log(vc) null_value=-1 | accepts_null | Null: coefficient is -1, alternative: it's not. p = {p:0.37}, which confirms that the elasticity is exactly -1.
  significance log(vc) null_value=-1 | ok | Hypotheses β1 = -1 and β1 ≠ -1. confint gives [{b:-1.37}, {b:-0.86}], which covers -1, hence no significant difference from -1 at the 5% level.
  significance log(vc) null_value=-1 | wrong_hypotheses wrong_value wrong_decision | H0: cutting speed does not affect tool life (β = 0)⏎H1: cutting speed affects tool life (β ≠ 0)⏎t = {t:-8.71}, p < {p:0.001}⏎We reject H0, speed is a highly significant predictor as any machinist would tell you.
  significance log(vc) null_value=-1 | missing_hypotheses | t = {t:-0,91}, p = {p:0,37}. Not different from −1 in significant way.
  significance log(vc) null_value=-1 | wrong_hypotheses wrong_value | H0: β=-1, H1: β<-1, p = {p:0.18}, fail to reject
  significance runout alternative=less | ok | H0: β7 = 0, H1: β7 < 0; t = {t:-1.30}; p = {p:0.099}. Not significant at 5%.
  significance runout alternative=less | wrong_value | Null is no effect of runout, alternative is that it shortens life. The output p-value is {p:0.198} > 0.05 so I can't reject the null.
  significance runout alternative=less | ok | H0: wobble in the spindle doesn't shorten bit life. H1: it does. Pr(>|t|) = 0.198, divide by 2 since the sign matches → {p:0.099}. Too big to reject.
  significance runout alternative=less | missing_hypotheses missing_evidence | cant conclude that its negative
  significance runout alternative=less | p_value_misread | H0: β7=0, H1: β7<0. p={p:0.099} so there's a 90% probability that the alternative is true, but we need 95% so fail to reject
  significance depth alternative=less alpha=0.01 | ok | $H_0:\beta_{depth}=0$; $H_a:\beta_{depth}<0$. $p={p:0.11}>0.01$, so $H_0$ is not rejected.
  significance depth alternative=less alpha=0.01 | ok | At 1% one-sided with 81 degrees of freedom I need t below −2.37. The null is that the depth slope is zero or positive and the alternative is that it's negative. I get −0.005232/0.004173 = {t:−1.25}, nowhere near. So this sample doesn't give enough evidence that deeper holes wear the drill out sooner, which isn't the same as showing they don't.
  significance depth alternative=less alpha=0.01 | accepts_null | H0 β=0, H1 β<0, t={t:-1.25}, p={p:.11}. we accept the null, hole depth has zero effect on tool life
  significance depth alternative=less alpha=0.01 | missing_hypotheses | p = {p:0.107} is above the 1% level. Fail to reject.
  significance depth alternative=less alpha=0.01 | contradiction | H0: β6 = 0, H1: β6 < 0. p = {p:0.11} > 0.01 so we fail to reject H0. Therefore depth has a significant negative effect on tool life.
  joint depth runout | ok | H0: depth and runout coefficients both 0, H1: at least one isn't. F(2, 81) = {t:1.52}, p = {p:0.23}, fail to reject.
  joint depth runout | ok | ### Partial F-test⏎**Hypotheses:** H₀: β₆ = β₇ = 0; H₁: at least one is non-zero.⏎**Statistic:** F = [(7.716 − 7.437)/2] / (7.437/81) ≈ {t:1.52}⏎**Decision:** Because p ≈ {p:0.23} exceeds 0.05, we fail to reject H₀.⏎**Conclusion:** Hole depth and spindle runout are not jointly significant once the other predictors are accounted for.
  joint depth runout | missing_hypotheses | RSS barely moves, F only {t:1.5}, not significant together. could drop them
  joint depth runout | wrong_decision | H0: β6=β7=0; H1: at least one nonzero. F = {t:1.52} is below the critical value 3.11, so reject H0.
  joint depth runout | accepts_null missing_hypotheses | F = {t:1.52} and p = {p:0.23} proves that depth and runout are irrelevant to how long a bit lasts.
  joint depth runout | wrong_hypotheses | H0: β1 = β2 = ... = β8 = 0, H1: some βj ≠ 0. p = {p:0.23}, not rejected.
  joint depth runout | wrong_value | Null both zero, alt at least one not zero. F = 7.71595/7.43728 = {t:1.04}, less than 3.11, do not reject.
  joint depth runout | ok | null - neither matters, alt - at least one of the 2 does. p {p:.23} is over .05 so we stick with the null for now, not enough evidence
  joint depth runout | missing_evidence | The null that both slopes are zero can't be rejected in favour of the alternative that at least one is nonzero.
  joint depth runout | wrong_decision all_significant missing_hypotheses | The residual sum of squares goes up when you remove them (F = {t:1.52}), so both depth and runout are significant.
  joint depth runout | off_topic | see attached spreadsheet tab 3
  marginal_effect cool cool=6 | ok | At 6% coolant, {s:one} more percentage point lengthens tool life by about {v:6.2}%.
  marginal_effect cool cool=6 | ok | 0.09599 − 2(0.00287)(6) = 0.06155, exp of that is 1.0635, so bits last {v:6.35}% longer per extra point of concentration
  marginal_effect cool cool=6 | wrong_value | Life increases {v:9.6}% for each percentage point of coolant.
  marginal_effect cool cool=6 | log_misread | The derivative at 6 is 0.0616, so making the mix {s:1} point richer adds {v:0.0616} minutes to the life of the tool.
  marginal_effect cool cool=6 | ok | Going from a {s:6}% to a {s:7}% mix gives about {v:6.0}% more tool life.
  marginal_effect cool cool=6 | wrong_value | There are diminishing returns to coolant, so the squared term has to be included. Evaluating 0.09599 − 0.00287 × 6 gives 0.0788. Therefore at a concentration of 6 percent, an additional percentage point is associated with a {v:7.9} percent longer tool life, keeping speed, hardness and coating the same.
  marginal_effect cool cool=6 | wrong_direction | tool life falls by {v:6.2}% per point of coolant
  marginal_effect cool cool=6 | ok | ln(life) rises {v:0.062} for each additional percentage point
  marginal_effect hrc coated=1 | ok | Coated bits lose about {v:3.3}% of their life for each extra Rockwell point.
  marginal_effect hrc coated=1 | ok | −0.06439 + 0.03069 = −0.0337. With a coated drill, steel that's {s:1} HRC softer gives approx {v:3.4}% longer life.
  marginal_effect hrc coated=1 | wrong_value wrong_direction | For coated bits, each point of hardness increases tool life by {v:3.07}%.
  marginal_effect hrc coated=1 | wrong_value | {v:6.4}% shorter life per hardness point
  marginal_effect hrc coated=1 | log_misread | When the bit is coated, a {s:one} point harder workpiece reduces life by {v:3.37} minutes.
  marginal_effect hrc coated=1 | ok | The coating softens the blow but doesn't remove it. The slope for that group is the hardness coefficient plus the interaction, −0.0337 in logs, so moving to a material {s:5} Rockwell points harder would cut the life of a coated bit by around {v:15.5} percent at the same speed and coolant.
  marginal_effect hrc coated=1 | log_misread | life of coated tools decreases {v:0.034} percent per HRC point
  marginal_effect hrc coated=1 | wrong_variable | For coated bits every extra millimetre of hole depth shortens tool life by {v:3.3}%.
  interaction hrc:coated | ok | Each Rockwell point costs coated bits about {v:3.1} percentage points less of their life than it costs uncoated bits.
  interaction hrc:coated | interaction_misread | Coated bits last {v:3.07}% longer than uncoated bits.
  interaction hrc:coated | ok | The hardness slope on log life is {v:0.031} higher (less negative) with coating than without: −0.034 versus −0.064.
  interaction hrc:coated | interaction_misread | If the bit is coated, then tool life goes up by {v:3.1} percent for every {s:1} point increase in workpiece hardness, holding the other variables constant.
  interaction hrc:coated | ok | coating pays off more on hard material, its advantage over bare bits grows about {v:3.1}% per HRC point
  interaction hrc:coated | wrong_direction | Hardness hurts coated bits more. Their life drops an extra {v:3.07} percentage points per Rockwell point compared with uncoated.
  interaction hrc:coated | log_misread | The effect of a point of hardness is {v:0.031} minutes higher for coated than for uncoated bits.
  interaction hrc:coated | ok | Harder steel wears out every drill, but at different rates. A plain bit loses about 6.4% of its life per point and a coated one about 3.4%. The interaction term is the gap between those rates, so uncoated bits deteriorate {v:3.07} percentage points faster per point of hardness. In the shop that's why we only buy the gold ones for tool steel.
  interaction hrc:coated | wrong_value | The per-point effect of hardness on life is {v:0.31} percentage points higher for coated bits than uncoated ones.
  interaction hrc:coated | ok | The effect of {s:one} point of hardness on the duration of tool is {v:3,07} percentage points more high for coated respect to uncoated.
  interaction hrc:coated | interaction_misread | hardness up {s:1} → life up {v:3.07}%
  interaction hrc:coated | wrong_variable | Coated bits lose {v:3.1} percentage points less life than uncoated bits do for each extra metre per minute of cutting speed.
  interaction hrc:coated | interaction_misread log_misread | Putting a coating on the drill adds {v:0.03} minutes of life.
  interaction hrc:coated | ok | It doesn't mean hardness is good for coated drills. It means the percent change in life per Rockwell point is {v:3.1} points higher for them than for the uncoated reference group.
  interaction hrc:coated | wrong_value | Compared to uncoated bits, the hardness slope of coated bits is {v:6.4} percentage points per Rockwell point less steep.
  turning_point cool | ok | Max at {v:16.7}% coolant
  turning_point cool | ok | 0.09599 / 0.00574 = {v:16.72}. The square has a negative coefficient, so it's a maximum. That is beyond any concentration in our data though, so I wouldn't trust it much; within the range we tested, more coolant just helps less and less.
  turning_point cool | wrong_value | Tool life peaks at a concentration of {v:33.4} percent.
  turning_point cool | missing_shape | slope hits zero at cool = {v:16.7}
  turning_point cool | wrong_direction | The curve is U-shaped, with tool life at its lowest at {v:16.7}%.
  turning_point cool | ok | concave, so life increases up to roughly {v:17} percent and decreases afterwards
  turning_point cool | wrong_value | maximum at 0.09599/2/0.0287 = {v:1.67}%
  turning_point cool | ok | It's a minimum, sorry I mean a maximum (a<0), at {v:16,7} %.
  turning_point cool | missing_shape | Tool life changes direction once the coolant is at about {v:16.7} percent, from -b/(2a).
  omitted_bias depth omitted=chip~clogging with_outcome=negative with_term=positive | ok | Deep holes clog more and clogging kills bits, so the depth coefficient is more negative than it should be. Downward bias.
  omitted_bias depth omitted=chip~clogging with_outcome=negative with_term=positive | ok | (−) with life × (+) with depth = (−), downward
  omitted_bias depth omitted=chip~clogging with_outcome=negative with_term=positive | wrong_direction | Clogging goes up with depth and reduces tool life. So the coefficient is biased upward, it's closer to zero than the truth.
  omitted_bias depth omitted=chip~clogging with_outcome=negative with_term=positive | missing_evidence | Negative bias, the real coefficient is higher than the one we got.
  omitted_bias depth omitted=chip~clogging with_outcome=negative with_term=positive | false_claim | Downward, because chip clogging has nothing to do with hole depth but it does shorten the life.
  omitted_bias depth omitted=chip~clogging with_outcome=negative with_term=positive | contradiction | Clogging is positively related to depth, so the bias is upward, and it's negatively related to life, so the bias is downward.
  omitted_bias runout omitted=machine~rigidity with_outcome=positive with_term=negative | ok | Stiff machines have less runout and give longer tool life. High-runout cases are therefore mostly on flimsy machines, and runout gets blamed for the damage that the flimsiness does. The estimate is biased downward, in other words runout looks worse for the drill than it truly is.
  omitted_bias runout omitted=machine~rigidity with_outcome=positive with_term=negative | wrong_direction | upward since rigidity has a positive effect on tool life
  omitted_bias runout omitted=machine~rigidity with_outcome=positive with_term=negative | missing_evidence | Down.
  omitted_bias runout omitted=machine~rigidity with_outcome=positive with_term=negative | ok | Bias = β_rigidity × δ, where β_rigidity > 0 and δ (rigidity on runout) < 0. So E[b] is below the true β.
  omitted_bias runout omitted=machine~rigidity with_outcome=positive with_term=negative | false_claim | It's biased downward as rigid machines have more runout and their tools wear out sooner.
  omitted_bias runout omitted=machine~rigidity with_outcome=positive with_term=negative | ok | the rigidity is related in opposite senses to the runout (negative) and to the life (positive), thus the bias is toward down
  prediction_interval vc=80 hrc=30 coated=1 cool=8 depth=25 runout=10 | ok | 95% confident the next coated bit run this way lasts between {b:35} and {b:120} minutes.
  prediction_interval vc=80 hrc=30 coated=1 cool=8 depth=25 runout=10 | log_misread | 4.175 ± 0.614, so an individual drill will last from {b:3.56} to {b:4.79} minutes with 95% confidence.
  prediction_interval vc=80 hrc=30 coated=1 cool=8 depth=25 runout=10 | ok | log limits are 3.561 and 4.789, e^ those gives {b:35.2} min and {b:120.1} min. 95% of bits used under these conditions should wear out somewhere in that window, so to be safe I'd swap them at the low end.
  prediction_interval vc=80 hrc=30 coated=1 cool=8 depth=25 runout=10 | interval_misread | The expected (mean) tool life at these settings is between {b:35} and {b:120} minutes, at 95% confidence.
  prediction_interval vc=80 hrc=30 coated=1 cool=8 depth=25 runout=10 | missing_evidence | {b:35}–{b:120} min
  prediction_interval vc=80 hrc=30 coated=1 cool=8 depth=25 runout=10 | ok | A single new bit has a 95% chance of lasting anywhere from {b:0.59} hours to {b:2.0} hours.
  prediction_interval vc=80 hrc=30 coated=1 cool=8 depth=25 runout=10 | wrong_units | One new drill will survive between {b:35} and {b:120} hours, with 95% confidence.
  prediction_interval vc=80 hrc=30 coated=1 cool=8 depth=25 runout=10 | missing_units | I am 95% sure that the life of one more tool like this is above {b:35.2} and below {b:120.1}
  prediction_interval vc=80 hrc=30 coated=1 cool=8 depth=25 runout=10 | wrong_value | Using 4.175 ± 0.3084 and taking antilogs, a new bit lasts {b:47.8} to {b:88.5} minutes 95% of the time.
  significance log(vc) null_value=-1 | ok | H0 the speed elasticity is minus one, H1 it's not. p={p:0.37}, so no grounds to reject.
  significance runout alternative=less | ok | Runout has the sign you'd expect but t is only {t:-1.30} against a cutoff of -1.664. So H0: β ≥ 0 can't be rejected in favour of H1: β < 0.
  joint depth runout | ok | H0: β6 = β7 = 0, H1: al least one is different of 0. F = {t:1,52} < 3,11. We do not reject, together they are not significative.
  marginal_effect cool cool=6 | ok | Still worth adding more at that strength: around {v:6.2} percent more life for each point of concentrate.
  marginal_effect hrc coated=1 | ok | coated: life down {v:3.4}% per HRC
  interaction hrc:coated | ok | For every point harder the workpiece is, the log-life gap between coated and uncoated bits shifts by {v:0.0307} in favour of the coated ones.
  omitted_bias depth omitted=chip~clogging with_outcome=negative with_term=positive | ok | Swarf packs into the flutes more in deep holes, and packed flutes shorten life. Depth is carrying that harm too, so its estimate sits below the true value.
  prediction_interval vc=80 hrc=30 coated=1 cool=8 depth=25 runout=10 | ok | Best guess 65 min, but any one drill could go from {b:35} up to {b:120} mins (95% level).
