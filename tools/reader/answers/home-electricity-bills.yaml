formula: bill ~ m2 + insul + solar
n: 22
r_squared: 0.28
variables:
  bill: {label: monthly electricity bill, unit: dollars, mean: 120, sd: 40}
  m2: {label: floor area, unit: square metres, mean: 100, sd: 30}
  insul: {label: insulation thickness, unit: centimetres, mean: 10, sd: 4}
  solar: {label: solar panels, levels: {0: no panels, 1: panels}, mean: 0.4, sd: 0.5}
estimates:
  Intercept: {estimate: 82, std_error: 35}
  m2: {estimate: 0.6, std_error: 0.27}
  insul: {estimate: -1.6, std_error: 2}
  solar: {estimate: -15, std_error: 16}
answers: |
  slope m2 | ok | House {s:1} m² more large has bill {v:60} cents more expensive, insulation and solar being same.
  slope m2 | ok | {s:10} m² smaller flat → ${v:6} cheaper bill, all else equal
  slope m2 | wrong_direction | {s:10} m² smaller flat → ${v:6} dearer bill, all else equal
  slope m2 | missing_hold_constant | Each square meter loads {v:0.6} dollar onto the invoice.
  slope m2 | wrong_units | Bill jumps {v:0.6} kWh for every square metre, if others don't change.
  slope m2 | swapped_variables | {s:One} dollar higher bill enlarges the house {v:0.6} square metres, keeping rest.
  slope m2 | wrong_variable | With others fixed, {s:1} cm thicker insulation hikes the bill ${v:0.60}.
  slope m2 | ok | There is surcharge of ${v:0.60} monthly per added square metre, between homes alike otherwise.
  slope m2 | wrong_direction | There is discount of ${v:0.60} monthly per added square metre, between homes alike otherwise.
  slope m2 | wrong_value | Area +{s:1} sqm; bill +${v:6}; other factors frozen
  slope m2 | missing_units | Bill mounts by {v:0,6} when surface mounts by {s:1}, the others staying fixed.
  slope m2 | wrong_direction missing_hold_constant | Bill varies {v:0.6} dollars per square metre.
  slope m2 | ok | Downsizing by {s:20} square metres relieves the bill of {v:12} dollars, given insulation and panels.
  slope m2 | false_claim | Per extra m², bill is ${v:0.6} higher, others constant. Thus bill of every home is exactly proportional to area.
  slope insul | ok | {s:One} centimetre more insulation make economy of {v:1.6} dollars on bill, other variables are not changing.
  slope insul | ok | insulation thinner by {s:1} cm ➜ pay ${v:1.60} more ➜ same area, same solar
  slope insul | wrong_direction | insulation thinner by {s:1} cm ➜ pay ${v:1.60} less ➜ same area, same solar
  slope insul | missing_hold_constant | The bill melts by {v:8} dollars with {s:5} cm additional isolation.
  slope insul | wrong_direction | Adding {s:5} cm insulation fattens the bill by {v:8} dollars, rest held constant.
  slope insul | ok | Thicker insulation doesn't increase the bill; it trims ${v:1.6} per cm, ceteris paribus.
  slope insul | wrong_direction | Thicker insulation doesn't trim the bill; it puts on ${v:1.6} per cm, ceteris paribus.
  slope insul | wrong_units | For {s:one} metre of insulation more, the bill descends {v:1.6} dollars, others same.
  slope insul | wrong_value missing_hold_constant | Every cm lighten the bill by {v:2.6} dollars.
  slope insul | missing_units missing_hold_constant | insul ↗ {s:1}, bill ↘ {v:1.6}
  slope insul | wrong_variable | A square metre more floor reduces bill ${v:1.6} when other things are equal.
  slope insul | ok | Stripping off {s:2} cm of insulation drives the bill upward ${v:3.20}, nothing else altered.
  slope insul | contradiction | Each cm cuts the bill by ${v:1.6} or by ${v:16}, others constant.
  slope insul | off_topic | Insulation is good for the environment and keep warm.
  slope insul | missing_hold_constant | Averagely, a decline of ${v:1.6} in electricity cost is seen per centimeter.
  slope solar | ok | Homes lacking panels pay ${v:15} over those having panels, for equal area and insulation.
  slope solar | wrong_direction | Homes having panels pay ${v:15} over those lacking panels, for equal area and insulation.
  slope solar | reference_missing | Solar homes: ${v:15} lower bill, others held fixed.
  slope solar | ok | - panels vs no panels⏎- {v:-15} $ per month⏎- same m2, same insul
  slope solar | missing_hold_constant | Solar houses undercut non-solar houses by {v:15} dollars.
  slope solar | wrong_direction missing_hold_constant | No-panel house enjoys a saving of {v:15} dollars in front of panel house.
  slope solar | wrong_units | With panels bill is {v:15}% smaller than without, keeping others equal.
  slope solar | ok | Compared with no panels, owners of panels are spared {v:15} dollars each month, if the house is otherwise identical.
  slope solar | reference_missing missing_hold_constant | Panel people pay {v:15} dollar fewer.
  slope solar | wrong_value | Bill with panels is {v:67} dollars beneath the bill without, rest same.
  slope solar | missing_units | no solar is {v:15} above solar, c.p.
  slope solar | ok | The bill without panels is lower, no sorry, higher by ${v:15} than with panels, adjusting for area and insulation.
  slope solar | wrong_direction | Relative to none, having panels brings no saving of ${v:15}, other things fixed.
  significance m2 | ok | H0: β=0, H1: β≠0. p={p:0.039} is inferior to 0.05, so area has significant link with bill.
  significance m2 alpha=0.01 | ok | Null no effect of area, alternative some effect. {p:0.039}>0.01 → null survives, not enough evidence.
  significance m2 alpha=0.01 | wrong_decision | Null no effect of area, alternative some effect. p={p:0.039} → null falls, area significant.
  significance m2 | p_value_misread | H0: β=0, Ha: β≠0; p={p:0.039}, so 96.1% probable that Ha is true; reject.
  significance m2 | missing_hypotheses | t={t:2.22} > 2.10 → area significant
  significance m2 | wrong_hypotheses | H0: β>0, H1: β=0. p={p:0.039}<0.05. Reject H0.
  significance m2 | wrong_value | H0 β=0 and H1 β≠0; t={t:0.6}, p={p:0.02}<0.05, we reject.
  significance insul | ok | H0: β2=0; H1: β2≠0; p={p:0.43}>0.05. We have no right to reject. Absence of proof is not proof of absence.
  significance insul | accepts_null | H0: β2=0; H1: β2≠0; p={p:0.43}>0.05. H0 is confirmed.
  significance insul | accepts_null missing_hypotheses | p={p:.43} ⇒ insulation does nothing to bill
  significance insul | wrong_decision | Null: zero slope. Alt: nonzero. p={p:0.43} is less than 0.5 so I reject null.
  significance insul | missing_evidence | Hypothesis zero: insulation unrelated to bill. Hypothesis one: related. We fail to reject.
  significance insul | ok | • null: true slope is 0⏎• alt: isn't 0⏎• CI -5.8 to 2.6 includes 0⏎• not significant
  significance insul | wrong_hypotheses | H0: insulation changes the bill, H1: it doesn't. p={p:0.43}>0.05, fail to reject.
  significance solar | ok | H0 panels no difference, H1 difference. t={t:-0.94}, p={p:0.36}>0.05. Data is too weak for saying panels matter.
  significance solar | accepts_null | H0 panels no difference, H1 difference. t={t:-0.94}, p={p:0.36}>0.05. Data shows true difference is zero.
  significance solar | missing_hypotheses | Not significative, since {p:0,36} surpasses alpha.
  significance solar | p_value_misread missing_hypotheses | p={p:0.36} mean panels work in 36% of houses, not significant.
  significance solar alpha=0.1 | ok | β=0 vs β≠0 → p={p:.36} > .10 → H0 not rejected (≠ proven)
  significance solar | off_topic | null, alternative, alpha, t, solar
  joint | ok | H0: three slopes all zero; H1: at least one not. F={t:2.33}, p={p:0.11}>0.05, we cannot say model is useful.
  joint | accepts_null | H0: three slopes all zero; H1: at least one not. F={t:2.33}, p={p:0.11}>0.05, so no variable has any effect.
  joint | wrong_decision | H0 all β=0, H1 some β≠0. F={t:2.33} bigger than 0.05 → reject
  joint | missing_hypotheses | overall p={p:0.11} → model n.s.
  joint | ok | Null: predictors jointly explain nothing. Alternative: something. p={p:0.11} over 5%; evidence is insufficient to abandon null.
  joint | wrong_hypotheses | H0: intercept is zero, H1: it's not. F={t:2.33}, p={p:0.11}, don't reject.
  joint | p_value_misread | H0 all slopes 0, H1 not all. p={p:0.11} is probability of H0 being right, so not rejected.
  joint | wrong_decision all_significant missing_hypotheses | F is {t:2.33}, so all three predictors are significant.
  joint | missing_evidence | H0: β1=β2=β3=0⏎H1: any one differs⏎→ no rejection
  joint | accepts_null missing_hypotheses | Because p {p:0.11} > 0.05 it's established that all slopes are zero.
  interval m2 | ok | We are confident at 95% that true extra cost of {s:one} m² is from {b:3.3} cents to ${b:1.17}.
  interval m2 | interval_misread | 95% of bills go up ${b:0.033} to ${b:1.17} per m².
  interval m2 | missing_units | real slope: {b:0.033} ↔ {b:1.17}, 95% confidence
  interval m2 | wrong_value | The population effect is ${b:0.33} to ${b:0.87} per m², with 95% confidence.
  interval m2 | wrong_direction | 95% sure that each more m² really cheapens the bill by ${b:0.033} to ${b:1.17}.
  interval m2 | ok | {s:10} m² more → true mean bill up ${b:0.33} to ${b:11.7} → 95% confident
  interval m2 | wrong_units | True coefficient is {b:0.033} to {b:1.17} kWh per m², at 95% confidence.
  interval insul | ok | With 95% confidence, {s:1} cm truly does anything from saving ${b:5.80} to costing ${b:2.60} more.
  interval insul | wrong_direction | With 95% confidence, {s:1} cm truly does anything from saving ${b:2.60} to costing ${b:5.80} more.
  interval insul | ok | True slope {b:-5.8} to {b:2.6} dollars per cm, 95% confident; zero is inside so sign is unclear.
  interval insul | accepts_null | 95% confident true slope is {b:-5.8} to {b:2.6} dollars per cm; contains zero, which proves no effect.
  interval insul | interval_misread | If we take new sample, its slope will be 95% of times in {b:-5.8} to {b:2.6} dollars per cm.
  interval insul | missing_units | I have 95% confidence for true β between {b:-5,8} and {b:2,6}.
  interval insul | interval_misread | • 95% of the data points⏎• between {b:-5.8} and {b:2.6} dollars
  interval insul | wrong_variable | 95% confident true effect of floor area is {b:-5.8} to {b:2.6} dollars per square metre.
  r_squared | ok | Model explain just {v:28}% of the bill's variation, the big part ({u:72}%) remain mystery.
  r_squared | ok | {u:72}% of how bills vary is not captured by area, insulation and solar.
  r_squared | wrong_value | {v:72}% of how bills vary is captured by area, insulation and solar.
  r_squared | r_squared_misread | Predictions are wrong {u:72}% of the time and right {v:28}%.
  r_squared | ok | SSR/SST = {v:0.28} → share of bill variance due to the predictors
  r_squared | r_squared_misread | Bill increases {v:28}% because of the predictors.
  r_squared | wrong_variable | Solar panels by themselves account for {v:28}% of variance in bills.
  r_squared | swapped_variables | {v:28}% of variation of the three predictors is explained by the bill.
  r_squared | ok | From total fluctuation of electricity bills, {v:28} per cent is covered by regression. Not 28% of houses.
  r_squared | wrong_value | Left over in the residuals is {u:28}% of bill variation.
  r_squared | contradiction | It explains {v:28}% of bill variation; so it explains most of the variation, {v:72}%.
  r_squared | r_squared_misread | R²={v:0.28} → chance that model is true
  r_squared | ok | Bills' dispersion: {u:72}% unexplained vs {v:28}% explained
  compare m2 insul | ok | Insulation has the steeper raw slope, yet area is more influent: standardized {z:0.45} vs {z:-0.16}.
  compare m2 insul | wrong_decision raw_coefficient_comparison | Insulation has the steeper raw slope (1.6 vs 0.6), so it is more influent.
  compare m2 insul | ok | per 1 SD: area ${z:18}, insulation ${z:-6.4} ⇒ area > insulation
  compare m2 insul | wrong_decision | per 1 SD: area ${z:18}, insulation ${z:-6.4} ⇒ insulation matters more
  compare m2 insul | p_value_as_importance | Area, as 0.039 is smaller p than 0.43.
  compare m2 insul | missing_evidence | Bill is driven more by surface than by insulation.
  compare m2 insul | wrong_decision missing_evidence | Bill is driven less by surface than by insulation.
  compare m2 insul | ok | Insulation is overshadowed by floor area, in SD units {z:-0.16} against {z:0.45}.
  compare m2 insul | raw_coefficient_comparison | Area wins since +0.6 is greater than -1.6.
  compare m2 insul | wrong_decision p_value_as_importance | Insulation has higher p-value, 0.43, so higher importance.
  compare m2 insul | ok | One could think insulation, but no. With standardized betas, area ({z:0.45}) is almost triple of insulation ({z:0.16}).
  compare m2 insul | wrong_value | Floor area is the stronger by standardized coefficient, {z:0.6} to {z:-0.4}.
  compare m2 insul | wrong_decision raw_coefficient_comparison | Area is dwarfed by insulation, see coefficients 0.6 and -1.6.
  compare m2 insul | ok | Lesser role belongs to insulation (std. {z:-0.16}); greater to size of home (std. {z:0.45}).
  compare m2 insul | missing_evidence | m2 > insul
  compare m2 insul | wrong_decision | Standardized area is {z:0.45}, insulation {z:-0.16}. Area comes behind insulation in importance.
  intercept | ok | A home of 0 m², without insulation, without panels, has predicted bill ${v:82}.
  intercept | missing_hold_constant | ${v:82} is like fixed fee of the bill.
  intercept | missing_units | predictors all 0 → bill {v:82}
  intercept | wrong_units | When all x are zero the home uses {v:82} kWh.
  intercept | wrong_direction | With all variables in zero the bill is {v:-82} dollars.
  intercept | ok | {v:82} dollars = expected bill if every regressor is nil (impossible house)
  predict m2=100 insul=10 solar=0 | ok | 82+60−16 ⇒ ${v:126} monthly
  predict m2=100 insul=10 solar=1 | wrong_value | The bill will come {v:141} dollars.
  predict m2=100 insul=10 solar=1 | missing_units | bill hat {v:111}
