formula: vo2 ~ bf_pct + train_h + smoker
n: 68
r_squared: 0.54
variables:
  vo2: {label: VO2 max, unit: mL/kg/min, mean: 44, sd: 8}
  bf_pct: {label: body fat, unit: percent, mean: 22, sd: 7}
  train_h: {label: weekly training, unit: hours, mean: 4, sd: 2}
  smoker: {label: smoking status, levels: {0: non-smoker, 1: smoker}, mean: 0.2, sd: 0.4}
estimates:
  Intercept: {estimate: 53.3, std_error: 2.9}
  bf_pct: {estimate: -0.62, std_error: 0.1}
  train_h: {estimate: 1.2, std_error: 0.35}
  smoker: {estimate: -2.4, std_error: 1.7}
answers: |
  slope bf_pct | ok | Aerobic capacity deteriorates by {v:0.62} mL/kg/min per extra point of body fat, training and smoking fixed.
  slope bf_pct | wrong_direction | Aerobic capacity improves by {v:0.62} mL/kg/min per extra point of body fat, training and smoking fixed.
  slope bf_pct | ok | Someone {s:5} percentage points leaner has a VO2max {v:3.1} ml/kg/min higher, all else equal.
  slope bf_pct | wrong_direction | Someone {s:5} percentage points fatter has a VO2max {v:3.1} ml/kg/min higher, all else equal.
  slope bf_pct | ok | Shedding {s:one} point of fat lifts VO2 by {v:0.62} mL/kg/min with the other two unchanged.
  slope bf_pct | wrong_direction | Shedding {s:one} point of fat drags VO2 down {v:0.62} mL/kg/min with the other two unchanged.
  slope bf_pct | wrong_units | VO2 max is impaired by {v:0.62} litres per minute for each point of fat, others constant.
  slope bf_pct | missing_units | a {v:0.62} unit penalty in VO2max per added point of BF, controlling for the others
  slope bf_pct | missing_hold_constant | Each point of adiposity saps {v:0.62} mL/kg/min of oxygen uptake, typically.
  slope bf_pct | swapped_variables | Raising VO2 max by {s:1} mL/kg/min melts {v:0.62} points of body fat, rest held.
  slope bf_pct | wrong_variable | An hour more training blunts VO2 max by {v:0.62} mL/kg/min, ceteris paribus.
  slope bf_pct | wrong_value missing_hold_constant | {s:10} more points of fat, {v:0.62} mL/kg/min worse VO2
  slope bf_pct | false_claim | VO2 falls {v:0.62} mL/kg/min per point of fat, others constant, which also shows fat and training are uncorrelated.
  slope train_h | ok | The payoff of another weekly hour is {v:1.2} mL/kg/min more VO2 max at the same fat and smoking status.
  slope train_h | ok | Skip {s:two} hours a week and you forfeit {v:2.4} mL/kg/min, other factors equal.
  slope train_h | wrong_direction | Add {s:two} hours a week and you forfeit {v:2.4} mL/kg/min, other factors equal.
  slope train_h | ok | {s:Half} an hour more training nudges VO2 up {v:0.6} ml/kg/min, c.p.
  slope train_h | wrong_value | {s:Half} an hour more training nudges VO2 up {v:1.2} ml/kg/min, c.p.
  slope train_h | missing_hold_constant | **Training** enhances VO₂max by {v:1.2} mL·kg⁻¹·min⁻¹ per hour.
  slope train_h | missing_units missing_hold_constant | ur {v:1.2} fitter per hr of gym
  slope train_h | wrong_direction | With fat and smoking fixed, there's no gain of 1.2 mL/kg/min from an extra hour.
  slope train_h | wrong_direction missing_hold_constant | An hour of exercise alters VO2 max by {v:1.2} mL/kg/min.
  slope train_h | swapped_variables missing_hold_constant | people train {v:1.2} hours longer for each mL/kg/min of VO2
  slope train_h | wrong_variable | Each further point of body fat elevates VO2 by {v:1.2} mL/kg/min, holding smoking constant.
  slope train_h | contradiction | Other things equal an hour raises VO2 by {v:1.2} mL/kg/min, i.e. more training gives lower VO2.
  slope train_h | off_topic | Mitochondria multiply in trained muscle.
  slope smoker | ok | Non-smokers outperform smokers by {v:2.4} mL/kg/min at matched fat and training.
  slope smoker | wrong_direction | Non-smokers underperform smokers by {v:2.4} mL/kg/min at matched fat and training.
  slope smoker | ok | Next to a smoker, an otherwise identical non-smoker has {v:2.4} mL/kg/min more.
  slope smoker | wrong_direction | Next to a non-smoker, an otherwise identical smoker has {v:2.4} mL/kg/min more.
  slope smoker | reference_missing | Smokers suffer a {v:2.4} mL/kg/min reduction, adjusting for fat and hours.
  slope smoker | missing_hold_constant | smokers VO2 is inferior to nonsmokers by {v:2.4} ml/kg/min
  slope smoker | wrong_direction missing_hold_constant | smokers VO2 is superior to nonsmokers by {v:2.4} ml/kg/min
  slope smoker | missing_units | Those who don't smoke score {v:2.4} above those who do, rest equal.
  significance train_h | ok | $H_0:\beta_2=0$, $H_a:\beta_2\ne0$; p={p:0.0011}<0.05. A zero effect is untenable: reject.
  significance train_h | wrong_decision accepts_null | $H_0:\beta_2=0$, $H_a:\beta_2\ne0$; p={p:0.0011}<0.05. A zero effect is established: accept H0.
  significance train_h alpha=0.01 | ok | I test "training makes no difference" against "it makes some". t={t:3.43}, p={p:.001}, below .01; the first is rejected.
  significance train_h alpha=0.01 | wrong_decision | H0 slope nil, H1 slope not nil. p={p:.0011} doesn't get under .01, so not significant.
  significance train_h | wrong_hypotheses | H0: mean training is 0 hours. H1: it isn't. p={p:0.0011}, reject.
  significance train_h | missing_hypotheses | Hardly insignificant: t={t:3.43}, p={p:0.0011}, well below 5%.
  significance train_h | wrong_variable | H0: body fat has no effect on VO2, H1: it has. p={p:0.0011}, reject, body fat matters.
  significance train_h | missing_evidence | Null no association, alternative an association. Training is significant.
  significance smoker | ok | H0: β=0, H1: β≠0. p={p:0.16}>α. We can't rule out that smoking has no effect, so don't reject.
  significance smoker | accepts_null | H0: β=0, H1: β≠0. p={p:0.16}>α. We can rule out that smoking has an effect, so don't reject.
  significance smoker | ok | Null: smokers = non-smokers in adjusted VO2. Alt: unequal. p={p:.16} exceeds .05; retain the null for lack of evidence.
  significance smoker | wrong_hypotheses | Alt: smokers = non-smokers in adjusted VO2. Null: unequal. p={p:.16} exceeds .05; retain the null for lack of evidence.
  significance smoker | p_value_misread missing_hypotheses | Theres a {p:16}% chance smoking is harmless so not significant
  significance smoker alpha=0.1 | wrong_decision | H0 β=0, H1 β≠0, t={t:-1.41}, p={p:0.16}; significant at the 10% level.
  significance smoker | missing_hypotheses | The interval straddles 0, so no effect was detected.
  significance smoker | accepts_null missing_hypotheses | The interval straddles 0, so no effect exists.
  joint | ok | H0: every slope is zero; Ha: some slope isn't. F(3,64)={t:25.0}, p<{p:.001}. Reject; the model has explanatory power.
  joint | wrong_hypotheses | H0: some slope is zero; Ha: no slope is. F(3,64)={t:25.0}, p<{p:.001}. Reject; the model has explanatory power.
  joint | all_significant | Null all slopes 0, alt not all 0. p<{p:.001}, reject, so none of the three coefficients is zero.
  joint | ok | Null all slopes 0, alt not all 0. p<{p:.001}, reject, so not all three coefficients are zero.
  joint | missing_hypotheses | Prob>F under {p:0.001}, together they're significant
  joint | wrong_value | H0: all slopes 0, H1: at least one not. F={t:54}, p<{p:.001}, reject.
  joint | wrong_decision missing_hypotheses | F={t:25} is bigger than 0.05 so the model is not significant.
  interval bf_pct | ok | 95% confident: the underlying decline is {b:0.42} to {b:0.82} mL/kg/min per point of fat.
  interval bf_pct | wrong_direction | 95% confident: the underlying rise is {b:0.42} to {b:0.82} mL/kg/min per point of fat.
  interval bf_pct | interval_misread | 19 in 20 subjects lose {b:0.42} to {b:0.82} mL/kg/min per point of fat.
  interval bf_pct | missing_units | The population coefficient is {b:-0.82} to {b:-0.42}, I'm 95% sure.
  interval bf_pct | ok | Being {s:one} point leaner goes with a true mean VO2 {b:0.42}–{b:0.82} mL/kg/min better (95% confidence).
  interval train_h | ok | At 95% confidence an hour's true benefit is as little as {b:0.5} or as much as {b:1.9} mL/kg/min.
  interval train_h | interval_misread | We're 95% confident that average VO2 max is between {b:0.5} and {b:1.9} mL/kg/min.
  interval train_h | wrong_value | At 95% confidence an hour's true benefit is as little as {b:0.85} or as much as {b:1.55} mL/kg/min.
  interval train_h | wrong_units | 95% confident the true VO2 gain per hour is {b:0.5} to {b:1.9} beats per minute.
  interval train_h | false_claim | 95% confident the true slope is {b:0.50} to {b:1.90} mL/kg/min per hour. A 99% interval would be narrower.
  r_squared | ok | The model misses {u:46}% of the variance in VO2 max and picks up {v:54}%.
  r_squared | wrong_value | The model misses {u:54}% of the variance in VO2 max and picks up {v:46}%.
  r_squared | ok | A bit over half ({v:54}%) of how much fitness varies is attributable to fat, training and smoking.
  r_squared | r_squared_misread | VO2 max goes up {v:54}% when the predictors go up.
  r_squared | r_squared_misread | There's a {v:54}% probability that the model is right.
  r_squared | ok | Residuals hold {u:46}% of the variation in VO2; the regression explains the remainder.
  r_squared | swapped_variables | {v:54}% of variability in fat, training and smoking is explained by VO2 max.
  r_squared | off_topic | R squared, fit, variance, good
  compare bf_pct train_h | ok | Training looks bigger (1.2 vs 0.62) yet is overtaken by fat after standardizing: {z:0.30} vs {z:-0.54}.
  compare bf_pct train_h | wrong_decision raw_coefficient_comparison | Fat is overtaken by training, whose coefficient is about double (1.2 vs 0.62).
  compare bf_pct train_h | wrong_decision | Standardized, training is {z:0.30} and fat {z:-0.54}; positive beats negative so training matters more.
  compare bf_pct train_h | ok | Standardized, training is {z:0.30} and fat {z:-0.54}; sign is irrelevant so training matters less.
  compare bf_pct train_h | ok | VO2 is more sensitive to an SD of fat ({z:4.3} mL/kg/min) than an SD of training ({z:2.4}).
  compare bf_pct train_h | wrong_decision | VO2 is less sensitive to an SD of fat ({z:4.3} mL/kg/min) than an SD of training ({z:2.4}).
  compare bf_pct train_h | p_value_as_importance | Training, at p=0.001, loses to fat with its even smaller p.
  compare bf_pct train_h | missing_evidence | Body fat trumps training.
  compare bf_pct train_h | wrong_decision missing_evidence | Body fat is trumped by training.
  compare bf_pct train_h | contradiction | Fat matters most ({z:-0.54} vs {z:0.30} standardized), and training is the most important of the two.
  compare bf_pct smoker | ok | Despite its -2.4, smoking plays second fiddle to fat: {z:-0.12} and {z:-0.54} in SDs.
  compare bf_pct smoker | wrong_decision raw_coefficient_comparison | With just -0.62 against -2.4, fat plays second fiddle to smoking.
  intercept | ok | A non-smoker with no body fat who never trains is predicted {v:53.3} mL/kg/min.
  intercept | missing_units | VO2 is {v:53.3} if fat, hours and smoker are all nil
  intercept | missing_hold_constant | The constant gives a starting VO2 max of {v:53.3} mL/kg/min.
  intercept | wrong_direction | All predictors zero gives VO2 of {v:-53.3} mL/kg/min.
  predict bf_pct=20 train_h=5 smoker=0 | ok | 53.3 − 12.4 + 6 → {v:46,9} mL/kg/min
  predict bf_pct=20 train_h=5 smoker=0 | wrong_units | I get {v:46.9} litres
  slope smoker | ok | Smoking handicaps you by {v:2.4} mL/kg/min versus not smoking, with equal fat and hours.
  slope smoker | wrong_direction | Not smoking handicaps you by {v:2.4} mL/kg/min versus smoking, with equal fat and hours.
  slope bf_pct | ok | VO2 tapers off {v:6.2} mL/kg/min over {s:ten} more points of fat, partialling out the others.
  slope train_h | ok | Whoever trains {s:1} h less ends up {v:1.2} mL/kg/min worse off, other variables the same.
  slope train_h | wrong_direction | Whoever trains {s:1} h less ends up {v:1.2} mL/kg/min better off, other variables the same.
  slope train_h | missing_hold_constant | steady increment of {v:1.2} ml/kg/min for each hour, across all students
  slope smoker | reference_missing missing_units missing_hold_constant | smokers are down {v:2.4}
  slope bf_pct | wrong_value | A point of fat whittles {v:0.1} mL/kg/min off VO2 max, all else fixed.
  significance bf_pct | ok | H0: β1 = 0, two-sided alternative β1 ≠ 0. |t|={t:6.2} > 2.0 so it lands in the rejection region. Fat matters.
  significance bf_pct | wrong_decision | H0: β1 = 0, H1: β1 ≠ 0. t={t:-6.2} is negative so fat is not significant.
  significance bf_pct | p_value_misread | Null zero slope, alt nonzero. p<{p:.001} is the chance that the result won't replicate. Reject.
  significance bf_pct | missing_hypotheses | p<{p:.001}; no doubt it is significant
  joint | missing_evidence | H0: β1=β2=β3=0 ⏎ H1: any βj≠0 ⏎ F={t:25.0}
  joint | contradiction | H0 all slopes zero, H1 not all. p<{p:.001}, reject H0, so the model is not significant.
  joint | ok | Null: intercept-only model is enough. Alt: at least one predictor adds something. p<{p:.001}, reject the null.
  interval train_h | ok | Dropping {s:2} hours costs, in the population, {b:1.0} to {b:3.8} mL/kg/min; 95% confident.
  interval train_h | wrong_direction | Dropping {s:2} hours gains, in the population, {b:1.0} to {b:3.8} mL/kg/min; 95% confident.
  interval bf_pct | wrong_variable | We're 95% confident smoking's true effect is {b:-0.82} to {b:-0.42} mL/kg/min.
  r_squared | ok | genes etc. make up the {u:46}% of VO2 variance we cant explain, we explain {v:54}%
  r_squared | wrong_variable | The regression accounts for {v:54}% of the spread in body fat.
  r_squared | r_squared_misread | The fit is wrong for {u:46}% of runners.
  compare train_h smoker | ok | Priority goes to training, not smoking: {z:0.30} SD against {z:-0.12} SD.
  compare train_h smoker | wrong_decision raw_coefficient_comparison | Priority goes to smoking, not training: its coefficient is twice the size.
  compare train_h smoker | p_value_as_importance | Smoking is outranked by training, p 0.16 against 0.001.
  intercept | wrong_value | zero fat, zero training, nonsmoker: {v:44} mL/kg/min
