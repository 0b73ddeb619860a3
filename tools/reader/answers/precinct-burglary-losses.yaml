formula: log(loss) ~ ptrl + vac + zone
n: 96
r_squared: 0.52
variables:
  loss: {label: annual burglary losses, unit: thousands of dollars, mean: 310, sd: 150}
  ptrl: {label: patrol officers, unit: officers, mean: 30, sd: 11}
  vac: {label: housing vacancy rate, unit: percent, mean: 9, sd: 3}
  zone: {label: precinct type, levels: [Suburban, Downtown, Industrial]}
estimates:
  Intercept: {estimate: 5.85, std_error: 0.16}
  ptrl: {estimate: -0.021, std_error: 0.0032}
  vac: {estimate: 0.034, std_error: 0.012}
  zone[Downtown]: {estimate: 0.26, std_error: 0.081}
  zone[Industrial]: {estimate: 0.07, std_error: 0.086}
answers: |
  slope ptrl | ok | Each additional patrol officer is associated with about a {v:2.1}% decrease in burglary losses, holding vacancy and precinct type constant.
  slope ptrl | log_misread | Each additional patrol officer is associated with about a {v:0.021}% decrease in burglary losses, holding vacancy and precinct type constant.
  slope ptrl | log_misread | With the other variables unchanged, adding {s:one} officer reduces annual losses by {v:0.021} thousand dollars, or ${v:21}.
  slope ptrl | ok | With the other variables unchanged, adding {s:one} officer reduces the log of annual losses by {v:0.021}.
  slope ptrl | missing_hold_constant | {s:one} more cop on the beat cuts losses by roughly {v:2.1} percent
  slope ptrl | wrong_direction missing_hold_constant | {s:one} more cop on the beat boosts losses by roughly {v:2.1} percent
  slope ptrl | ok | exp(-0.021) = 0.979, so losses are {v:2.08}% lower per officer, all else equal.
  slope ptrl | log_misread | A {s:1}% increase in officers predicts a {v:0.021}% fall in losses, other factors fixed.
  slope ptrl | swapped_variables | When burglary losses go up by {s:one} thousand dollars, the number of officers goes down {v:2.1}%, other factors fixed.
  slope ptrl | ok | Pull {s:one} officer off patrol and you'd expect {v:2.1}% more to be stolen, same vacancy and same kind of precinct.
  slope ptrl | wrong_value | The expected losses shrink {v:21}% for each officer added when we control for vacancy and zone.
  slope ptrl | ok | {s:10} extra officers slash losses by {v:18.9}% (1 - e^-0.21), rest held fixed
  slope ptrl | false_claim | Losses drop {v:2.1}% per extra officer, all else constant. This is the same dollar amount in every precinct.
  slope ptrl | off_topic | More police doesn't always mean less crime, it depends on community trust.
  slope ptrl | missing_hold_constant | ln(loss) goes down by {v:0.021} for every officer.
  slope vac | ok | If the vacancy rate is {s:1} percentage point higher, burglary losses are expected to be {v:3.4}% higher, assuming the other predictors remain the same.
  slope vac | wrong_direction | If the vacancy rate is {s:1} percentage point higher, burglary losses are expected to be {v:3.4}% lower, assuming the other predictors remain the same.
  slope vac | missing_hold_constant | Losses tend to grow {v:3.46}% with each point of vacancy.
  slope vac | log_misread missing_hold_constant | Losses tend to grow ${v:34} with each point of vacancy.
  slope vac | ok | for a given patrol size and zone, each pt of empty housing multiplies losses by {v:1.035}
  slope vac | log_misread | for a given patrol size and zone, each pt of empty housing multiplies losses by {v:0.034}
  slope vac | wrong_variable | An additional officer goes along with {v:3.4}% larger burglary losses, ceteris paribus.
  slope vac | swapped_variables missing_hold_constant | Vacancy is {v:3.4}% higher for each unit increase in burglary losses.
  slope vac | contradiction | Controlling for the rest, a point more vacancy raises losses by {v:3.4}%, or maybe by {v:34}%.
  slope vac | ok | 0.034%... no, times 100: {v:3.4}% more loss per extra point of vacancy, net of officers and zone.
  slope vac | wrong_direction | Burglary losses change by {v:3.4}% per point of vacancy, holding the others constant.
  slope vac | missing_hold_constant | When is {s:one} point less of empty houses, the robbed money is typically {v:3,4} % less.
  slope zone[Downtown] | ok | Compared with suburban precincts, downtown precincts have {v:29.7}% higher burglary losses, holding officers and vacancy constant.
  slope zone[Downtown] | wrong_variable | Compared with industrial precincts, downtown precincts have {v:29.7}% higher burglary losses, holding officers and vacancy constant.
  slope zone[Downtown] | reference_missing | Downtown precincts lose about {v:26}% more to burglary, all else equal.
  slope zone[Downtown] | ok | Downtown precincts lose about {v:26}% more to burglary than the suburbs, all else equal.
  slope zone[Downtown] | wrong_direction | The suburbs have losses {v:26}% above downtown at the same staffing and vacancy.
  slope zone[Downtown] | ok | The suburbs have losses {v:22.9}% below downtown at the same staffing and vacancy.
  slope zone[Downtown] | log_misread | Being downtown instead of suburban adds ${v:260} to yearly losses, other variables fixed.
  slope zone[Downtown] | missing_hold_constant | downtown is ~{v:30}% worse for burglary losses than suburban
  slope zone[Downtown] | reference_missing missing_hold_constant | Losses are {v:29.7} percent greater in the city centre.
  slope zone[Industrial] | ok | An industrial precinct is predicted to lose {v:7.25}% more than an otherwise similar suburban one, but the gap isn't significant.
  slope zone[Industrial] | wrong_direction | An industrial precinct is predicted to lose {v:7.25}% less than an otherwise similar suburban one, but the gap isn't significant.
  slope zone[Industrial] | reference_missing | Log losses are {v:0.07} higher for industrial areas when ptrl and vac are held fixed.
  slope zone[Industrial] | log_misread missing_hold_constant | Industrial zones see {v:0.07} percent higher losses than Suburban zones.
  slope zone[Industrial] | missing_hold_constant | Industrial zones see {v:7} percent higher losses than Suburban zones.
  slope zone[Industrial] | wrong_value | Relative to suburban, industrial losses run {v:8.6}% higher after adjusting for patrols and vacancies.
  significance ptrl | ok | H0: β1 = 0 vs Ha: β1 ≠ 0. t = {t:-6.56}, p < {p:0.001}. Reject the null. The number of patrol officers is a statistically significant predictor of losses.
  significance ptrl | wrong_decision | H0: β1 = 0 vs Ha: β1 ≠ 0. t = {t:-6.56}, which is less than 1.99. Do not reject the null. The number of patrol officers is not a statistically significant predictor of losses.
  significance ptrl | missing_hypotheses | p is basically 0, way below .05, so patrols are significant
  significance ptrl | missing_evidence | My null is that officers make no difference and my alternative is that they do. I reject the null hypothesis.
  significance ptrl | wrong_hypotheses | H0: β1 = 1, H1: β1 ≠ 1. p < {p:0.001}, so we reject and say patrols are related to losses.
  significance vac | ok | Null: the vacancy slope is 0. Alternative: it's not 0. As {p:0.0057} < 0.05 the result is significant; there's evidence of an association between vacancy and losses.
  significance vac | wrong_value | Null: the vacancy slope is 0. Alternative: it's not 0. As {p:0.034} < 0.05 the result is significant; there's evidence of an association between vacancy and losses.
  significance vac | p_value_misread | H0 β=0, H1 β≠0, p={p:.006}. Reject. There is a 99.4% chance that the alternative is true.
  significance vac | wrong_decision accepts_null missing_hypotheses | p = {p:0.0057} is so small that vacancy clearly has no effect on burglary.
  significance vac alpha=0.01 | ok | H0 β=0, H1 β≠0, p={p:.006} which is under even .01. Reject. (That isn't the chance H0 is true btw.)
  significance vac alpha=0.01 | wrong_decision | H0: no relationship, Ha: relationship. t = {t:2.83}, p = {p:0.0057}. Significant at 5% but not at 1%, so fail to reject.
  significance vac alpha=0.01 | missing_hypotheses | Vacancy stays significant at the stricter level, t(91) = {t:2.83}, p = {p:.006}.
  significance zone[Industrial] | ok | H0: industrial = suburban; Ha: they differ. p = {p:0.42} > 0.05, so there is no significant difference between the two.
  significance zone[Industrial] | accepts_null | H0: industrial = suburban; Ha: they differ. p = {p:0.42} > 0.05, so losses are exactly the same in the two.
  significance zone[Industrial] | ok | β4=0 against β4≠0. t={t:0.81}, too small to reject. We don't "accept" the null, there's just insufficient evidence.
  significance zone[Industrial] | wrong_decision | β4=0 against β4≠0. t={t:0.81}, p={p:0.42}; p is large so there's strong evidence that industrial precincts differ.
  significance zone[Industrial] | missing_hypotheses | no evidence of a difference, p={p:.42}
  significance zone[Industrial] | p_value_misread missing_hypotheses | Not significant: there's a {p:42}% probability that the true coefficient is zero.
  significance zone[Downtown] | ok | The hypotheses are β3 = 0 and β3 ≠ 0. 0.26/0.081 = {t:3.21} gives p = {p:0.0018}, so downtown differs significantly from suburban.
  significance zone[Downtown] | missing_evidence | The hypotheses are β3 = 0 and β3 ≠ 0. 0.26/0.081 = {t:3.21} gives p = {p:0.0018}.
  significance zone[Downtown] | contradiction missing_hypotheses | p = {p:0.002}, downtown is significant, therefore we fail to reject the null.
  significance zone[Downtown] | wrong_hypotheses | H0: there is a difference between downtown and suburbs. Ha: there is no difference. p = {p:.0018} < .05, so the downtown effect is significant.
  joint | ok | H0: none of the predictors is related to log losses. Ha: at least one is. F = {t:24.6}, p < {p:.001}, so reject H0 and conclude the model is useful.
  joint | wrong_decision | H0: none of the predictors is related to log losses. Ha: at least one is. F = {t:24.6}, p < {p:.001}, so retain H0; no evidence the model is useful.
  joint | all_significant | Null is all four slopes are 0, alternative is at least one isn't. p<{p:0.001}, reject, so all the variables have a significant effect.
  joint | ok | Null is all four slopes are 0, alternative is at least one isn't. p<{p:0.001}, reject. Doesn't mean all the variables have a significant effect, Industrial doesn't.
  joint | missing_hypotheses | F-statistic: {t:24.65} on 4 and 91 DF. Highly significant, so at least one coefficient is nonzero.
  joint | wrong_hypotheses | H0: the intercept is zero, H1: it isn't. F = {t:24.6}, p < {p:0.001}, the regression is significant overall.
  joint | missing_evidence | H0: β1=β2=β3=β4=0; H1: some βj≠0. Reject H0.
  joint | p_value_misread | H0 all slopes 0, H1 at least one not. The chance that H0 is true is less than {p:0.001}, so we reject it and the model works.
  joint | ok | intercept-only model is enough (null) vs at least one predictor helps (alt). F={t:25} ≫ 2.47, so something in there helps
  joint | off_topic | see attached
  interval ptrl | ok | We are 95% confident that each additional officer lowers true burglary losses by between {b:1.45}% and {b:2.70}%.
  interval ptrl | log_misread | We are 95% confident that each additional officer lowers true burglary losses by between ${b:14.60} and ${b:27.40}.
  interval ptrl | ok | The population coefficient is, with 95% confidence, from {b:-0.0274} to {b:-0.0146} in log losses per officer.
  interval ptrl | interval_misread | 95% of precincts will see losses fall {b:1.5}% to {b:2.7}% if they hire an officer.
  interval ptrl | wrong_direction | 95% confident the real effect of {s:one} more officer is a {b:1.5} to {b:2.7} percent rise in losses
  interval ptrl | ok | 95% confident the real effect of {s:one} more officer is a {b:1.5} to {b:2.7} percent drop in losses
  interval ptrl | missing_units | We're 95% sure that β1 is between {b:-0.027} and {b:-0.015}.
  interval vac | ok | A point more vacancy means {b:1.02}% to {b:5.95}% higher losses in the population, at 95% confidence and with the rest fixed.
  interval vac | log_misread | A point more vacancy means {b:0.010}% to {b:0.058}% higher losses in the population, at 95% confidence and with the rest fixed.
  interval vac | interval_misread | We are 95% confident the vacancy rate is between {b:1.0}% and {b:5.8}%.
  interval vac | wrong_value | The true increase in losses per point of vacancy is {b:2.2}% to {b:4.6}% (95% CI).
  interval vac | ok | Plausible values for the true rise in losses per point of vacancy: {b:1.0}% up to {b:5.8}%, 95% confidence. Individual precincts can be outside it.
  interval vac | interval_misread | 95% of the data lies between {b:1.02}% and {b:5.95}%.
  r_squared | ok | The model accounts for {v:52}% of the variation in log burglary losses.
  r_squared | wrong_value | The model accounts for {v:72}% of the variation in log burglary losses.
  r_squared | r_squared_misread | The model accounts for {v:52}% of the burglaries.
  r_squared | ok | just over half ({v:52}%) of the variance of ln(loss) comes down to patrols, vacancy and zone
  r_squared | r_squared_misread | When the predictors go up by one, losses go up {v:52}%.
  r_squared | swapped_variables | Log losses explain {v:52}% of the variability in the predictors.
  r_squared | ok | R² = {v:0,52}: this part of the dispersion of log-losses is explicated by regressors, {u:48} % stays in residuals.
  r_squared | r_squared_misread | Our predictions are {v:52}% accurate, which is about a coin flip.
  r_squared | contradiction | {v:52}% of the variation in log losses is explained, so the model explains {v:48}% of it.
  r_squared | ok | Using the regression rather than the mean removes {v:52}% of the squared error in log losses.
  r_squared | wrong_variable | {v:52}% of the differences in vacancy rates are explained by this regression.
  intercept | ok | For a suburban precinct with no officers and zero vacancy, predicted losses are e^5.85 = about ${v:347,000}.
  intercept | log_misread | For a suburban precinct with no officers and zero vacancy, predicted losses are about ${v:5,850}.
  intercept | ok | {v:5.85} is the expected log loss when all predictors are 0.
  intercept | missing_hold_constant | The starting level of losses is around ${v:347}k a year.
  intercept | missing_units | everything at zero gives exp(5.85) = {v:347}
  intercept | wrong_units | With all x's equal to zero, typical annual losses come to {v:347} dollars.
  intercept | missing_hold_constant | Suburban precincts have a predicted ln(loss) of {v:5.85}.
  predict ptrl=30 vac=10 zone=Suburban | ok | 5.85 - 0.63 + 0.34 = 5.56, e^5.56 = {v:259.8} thousand dollars
  predict ptrl=30 vac=10 zone=Suburban | log_misread | 5.85 - 0.63 + 0.34 = {v:5.56} thousand dollars
  predict ptrl=30 vac=10 zone=Suburban | ok | Expect about ${v:260 000} in burglary losses for the year.
  predict ptrl=30 vac=10 zone=Suburban | missing_units | after unlogging I get {v:259.8}
  predict ptrl=30 vac=10 zone=Suburban | wrong_value | ln = 5.82, so the precinct loses ${v:337,000}.
  model | ok | ln(loss) = b0 + b1*ptrl + b2*vac + b3*Downtown + b4*Industrial + error
  model | log_misread | loss = b0 + b1*ptrl + b2*vac + b3*Downtown + b4*Industrial + error
  equation | ok | log(loss) = 5.85 − 0.021 officers + 0.034 vacancy + 0.26 Downtown + 0.07 Industrial
  equation | wrong_variable | log(loss) = 5.85 − 0.021 officers + 0.26 Downtown + 0.07 Industrial
