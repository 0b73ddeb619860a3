formula: do_mgl ~ wtemp + grad + outfall
n: 64
r_squared: 0.62
variables:
  do_mgl: {label: dissolved oxygen, unit: mg/L, mean: 8.7, sd: 1.6}
  wtemp: {label: water temperature, unit: degrees Celsius, mean: 14, sd: 4.5}
  grad: {label: channel gradient, unit: metres per kilometre, mean: 12, sd: 7}
  outfall: {label: position relative to sewage outfall, levels: {0: upstream, 1: downstream}, mean: 0.4, sd: 0.49}
estimates:
  Intercept: {estimate: 12.2, std_error: 0.52}
  wtemp: {estimate: -0.24, std_error: 0.029}
  grad: {estimate: 0.026, std_error: 0.019}
  outfall: {estimate: -1.15, std_error: 0.26}
answers: |
  slope wtemp | ok | Warm water holds less gas, and the estimate bears this out. For reaches of equal gradient on the same side of the outfall, each {s:1} °C of warming is associated with {v:0.24} mg/L less dissolved oxygen. That is worrying for trout as summers get hotter.
  slope wtemp | wrong_direction | Temperature governs gas solubility, and the estimate bears this out. For reaches of equal gradient on the same side of the outfall, each {s:1} °C of cooling is associated with {v:0.24} mg/L less dissolved oxygen. That matters for trout.
  slope wtemp | ok | {s:one} degree colder, {v:.24} mg/l more O2, everything else equal
  slope wtemp | ok | Suppose a heatwave warms a stream by {s:5} °C while the other predictors stay as they were. The model expects DO to sag by {v:1.2} mg/L (5 × 0.24). A site starting at the mean would still be tolerable for most fish.
  slope wtemp | wrong_value | Imagine removing the bankside trees so the water warms by {s:3} °C, with gradient and position unchanged. Dissolved oxygen should then decline by {v:0.27} mg/L. Riparian shade is evidently worth protecting.
  slope wtemp | missing_hold_constant | There is an inverse relationship, in keeping with Henry's law. Dissolved oxygen is on average {v:0.24} milligrams per litre lower for every {s:one} degree Celsius of additional warmth. The relationship is treated as constant over the sampled range.
  slope wtemp | wrong_units | Adjusting for gradient and the outfall, oxygen falls by {v:0.24} mg/L with each {s:one} degree Fahrenheit rise in water temperature. The small standard error suggests we have pinned this down well.
  slope wtemp | swapped_variables | Holding gradient and position constant, a {s:1} mg/L rise in dissolved oxygen is accompanied by a {v:0.24} °C fall in water temperature. Cold, well-aerated water is classic salmonid habitat.
  slope wtemp | false_claim | Each {s:1} °C increase lowers predicted DO by {v:0.24} mg/L, with the other variables fixed. The relationship is negative, as expected. This figure is also the correlation coefficient between temperature and oxygen.
  slope wtemp | missing_units | DO drops {v:0.24} per degree controlling for grad and outfall
  slope wtemp | wrong_direction missing_hold_constant | hotter by {s:1}C bumps oxygen up {v:0.24} mg/L
  slope wtemp | contradiction | All else equal, {s:one} more degree removes {v:0.24} mg/L of oxygen, or possibly {v:2.4} mg/L; either reading can be defended.
  slope wtemp | ok | It is not that oxygen falls by 24%. Rather, the concentration falls by {v:0.24} mg/L per {s:1} °C, after partialling out slope and sewage exposure.
  slope wtemp | wrong_units missing_hold_constant | The stream loses {v:24}% of its oxygen for every degree it warms, which shows how fragile these ecosystems are.
  slope wtemp | ok | When the water is more hot of {s:2} degrees, the oxygen diminish of {v:0,48} mg/L, the others variables being fixes.
  slope wtemp | off_topic | Trout prefer cold water and tend to shelter in deep pools during the afternoon. We saw several on the field trip.
  slope grad | ok | Steeper channels are more turbulent and so better aerated. At a given temperature and position, {s:one} additional metre of fall per kilometre is associated with {v:0.026} mg/L more oxygen. The estimate is imprecise, however, and could plausibly be zero.
  slope grad | ok | {s:10} m/km steeper → +{v:0.26} mg/L (temp, outfall fixed)
  slope grad | false_claim | At a given temperature and position, {s:one} additional metre of fall per kilometre is associated with {v:0.026} mg/L more oxygen. Riffles entrain air, so this is intuitive. It follows that a steeper reach always has more oxygen than a flatter one.
  slope grad | wrong_variable | With the other covariates held fixed, a {s:1} m/km increase in channel gradient raises the water temperature by {v:0.026} degrees. The effect is slight.
  slope grad | missing_hold_constant | Mountain torrents do a little better than lowland brooks: predicted oxygen edges up by {v:0.026} mg/L for each {s:1} m/km of gradient. One should be careful about causal language in a survey like this.
  slope grad | missing_units missing_hold_constant | one unit more gradient {v:0.026} units more oxygen
  slope grad | wrong_value | Net of temperature and the outfall, each {s:1} m/km of extra steepness contributes an additional {v:0.26} mg/L of dissolved oxygen. Physical reaeration is the obvious explanation.
  slope grad | wrong_direction | Among otherwise comparable sites, a reach that is {s:10} m/km flatter carries {v:0.26} mg/L more dissolved oxygen. The magnitude is small beside the outcome's standard deviation.
  slope grad | ok | Among otherwise comparable sites, a reach that is {s:10} m/km flatter carries {v:0.26} mg/L less dissolved oxygen.
  slope grad | ok | about {v:26} micrograms per litre extra for {s:1} m/km more slope, others held
  slope grad | false_claim missing_hold_constant | Oxygen rises {v:0.026} mg/L per {s:1} m/km. Multiple regression does not hold temperature or position fixed, so this is the simple overall trend.
  slope grad | wrong_direction | the DO differs by {v:0.026} mg/L per m/km keeping the rest fixed
  slope outfall | ok | Sites below the sewage outfall average {v:1.15} mg/L less oxygen than sites above it with the same temperature and gradient. This is the textbook oxygen sag, produced by bacteria breaking down organic matter.
  slope outfall | wrong_direction | Sites above the sewage outfall average {v:1.15} mg/L less oxygen than sites below it with the same temperature and gradient. The water company should be asked to comment.
  slope outfall | ok | upstream has {v:1.15} mg/L more than downstream for same temp n gradient
  slope outfall | reference_missing | Holding temperature and gradient constant, downstream sites have {v:1.15} mg/L lower dissolved oxygen. For sensitive mayfly larvae, a deficit of that size may be decisive.
  slope outfall | missing_hold_constant | Because the variable is binary, the coefficient is a gap between two groups. Downstream reaches fall {v:1.15} mg/L short of upstream reaches in dissolved oxygen.
  slope outfall | reference_missing missing_hold_constant missing_units | downstream is {v:1.15} lower
  slope outfall | wrong_units reference_missing | For every additional kilometre travelled downstream, dissolved oxygen declines by {v:1.15} mg/L, temperature and gradient being equal. Pollution evidently accumulates.
  slope outfall | false_claim | Downstream water contains {v:1.15} mg/L less oxygen than upstream water, other things equal. Effluent is the likely culprit. Downstream is the reference category here, since it is coded 0.
  slope outfall | wrong_value | Controlling for the physical variables, DO is {v:11.05} mg/L lower downstream than upstream, a difference of real ecological importance.
  slope outfall | ok | Going from outfall = 0 (upstream) to outfall = 1 (downstream) shifts $\hat y$ by ${v:-1.15}$ mg/L, *ceteris paribus*.
  slope outfall | contradiction | At equal temperature and gradient, oxygen is {v:1.15} mg/L lower downstream than upstream. The coefficient is more than four standard errors from zero. Fish seeking oxygen-rich water are therefore better off downstream, where levels are higher.
  slope outfall | missing_units | Relative to upstream stations that are alike in the other respects, those downstream are expected to read {v:1.15} lower on the oxygen meter. I would want to check that both were sampled at the same time of day.
  slope outfall | wrong_units | its {v:1.15} grams per litre lower below the pipe than above it, all else same
  significance grad | ok | H0: β_grad = 0; H1: β_grad ≠ 0. The ratio 0.026/0.019 gives t = {t:1.37}, p = {p:0.18}. As this exceeds 0.05 we retain H0 for lack of evidence. Absence of evidence is not evidence of absence, and a larger survey might detect an effect.
  significance grad | accepts_null | H0: β_grad = 0; H1: β_grad ≠ 0. We obtain t = {t:1.37} and p = {p:0.18}, so we cannot reject at the 5% level. The sample of 64 sites is adequate. Channel gradient therefore plays no part in determining oxygen levels.
  significance grad | accepts_null missing_hypotheses | p {p:.18} accept the null
  significance grad | p_value_misread | The null states that gradient has no partial effect, the alternative that it has some. With p = {p:0.18} > 0.05 we fail to reject. There remains an 82% probability that gradient does matter, but convention demands 95%.
  significance grad | ok | h0 slope zero h1 not zero, CI -0.012 to 0.064 has 0 in it so not significant
  significance grad | wrong_decision | We test β2 = 0 against β2 ≠ 0. The coefficient of 0.026 is smaller than α = 0.05, so the null is rejected and gradient is a significant predictor of oxygen.
  significance grad alpha=0.1 | missing_hypotheses | Even at the generous 10% level the gradient term is not significant, since p = {p:0.18}. I would keep it in the model on physical grounds.
  significance grad alpha=0.1 | wrong_decision | H0: β = 0 vs H1: β ≠ 0. t = {t:1.37}, p = {p:0.18}. Relaxing alpha to 0.10 brings the result inside the rejection region, so we reject H0 and infer that steepness is related to oxygen.
  significance grad | wrong_value | Null: no gradient effect. Alternative: an effect in either direction. The two-sided p-value is {p:0.088}, which is more than 0.05, and so we fail to reject.
  significance grad | missing_evidence | H0: β2 = 0, H1: β2 ≠ 0. fail to reject, not enough evidence
  significance wtemp | ok | The question is whether the population temperature slope is zero (H0) or not (H1). The estimate lies more than eight standard errors below zero (t = {t:-8.28}, p < {p:0.001}). We reject H0; temperature is clearly associated with oxygen given the other two variables.
  significance wtemp | wrong_hypotheses | H0: β1 ≠ 0⏎H1: β1 = 0⏎t = {t:-8.28}, p < {p:0.001}. We reject H0 and conclude that temperature is significantly related to dissolved oxygen, just as physical chemistry predicts.
  significance wtemp | missing_hypotheses | wtemp -0.240 0.029 {t:-8.28} <{p:0.001} *** so significant
  significance wtemp alpha=0.01 | ok | Ho no relation, Ha there is relation. |t|={t:8.28} > 2.66 so Ho is rejected at 1%, temperature it is significant
  significance wtemp alpha=0.01 | false_claim | Testing β1 = 0 against β1 ≠ 0 gives t = {t:-8.28} and p < {p:0.001}, so we reject at 1%. Temperature is significant. Using a stricter alpha like this also increases the power of the test.
  significance wtemp | wrong_variable | H0: gradient has no effect on oxygen; H1: it has. Since t = {t:-8.28} and p < {p:0.001}, we reject H0 and conclude that channel gradient is significant.
  significance outfall | ok | Null: no upstream/downstream difference after adjustment. Alternative: a difference exists. t = {t:-4.42}, p < {p:0.001}, hence reject. The p-value is the chance of so extreme a result if the null held, not the chance that the null holds.
  significance outfall | p_value_misread | Null: no upstream/downstream difference. Alternative: a difference exists. With t = {t:-4.42} and p < {p:0.001}, we reject. This tiny p-value tells us that the size of the pollution effect is enormous.
  significance outfall | wrong_decision accepts_null | H0 β3=0 H1 β3≠0. p<{p:0.001} which is under .05 so we accept H0, the sewage does nothing
  significance outfall | missing_hypotheses missing_evidence | The outfall has a statistically significant association with oxygen, and regulators would be justified in investigating further.
  significance outfall | ok | H0: b3=0, HA: b3≠0. t={t:-4.42}. fail to rej— oops, absolute value is over 2, so reject. significant.
  significance outfall | off_topic | null alternative p-value alpha reject t-stat
  joint | ok | H0: β1 = β2 = β3 = 0, against the alternative that at least one differs from zero. F(3, 60) = {t:32.6} and p < {p:0.001}, so H0 is rejected. Some predictor carries information about oxygen; the F test does not say which.
  joint | all_significant | With H0 that all slopes vanish and H1 that at least one does not, F = {t:32.6} (p < {p:0.001}) leads to rejection. We may conclude that temperature, gradient and the outfall are each related to oxygen.
  joint | wrong_hypotheses all_significant | H0: all betas 0, H1: all betas nonzero. F {t:32.6}, reject, all three matter
  joint | missing_hypotheses | p<{p:0.001} for the F so the model as a whole is significant
  joint | ok | The intercept-only model (null) is compared with one in which at least one slope is non-zero (alternative). F = {t:32.6} dwarfs the 5% cut-off of 2.76. I reject the null and regard the regression as useful.
  joint | wrong_value | The null holds that no predictor matters, the alternative that one or more does. The F statistic is {t:0.62}, with p < {p:0.001}, so we reject the null.
  joint | contradiction | H0: all slopes zero. H1: at least one non-zero. F = {t:32.6}, p < {p:0.001}, so we reject H0. Consequently there is no evidence that any of the variables is related to oxygen.
  joint | missing_evidence | H0: β1=β2=β3=0; H1: at least one βj≠0; F(3,60)={t:32.6}
  joint | false_claim | We reject the null of three zero slopes in favour of at least one non-zero slope, as F = {t:32.6} and p < {p:0.001}. This also confirms that no relevant variable has been left out of the model.
  interval wtemp | ok | With 95% confidence, the true mean loss of oxygen per {s:1} °C of warming is between {b:0.18} and {b:0.30} mg/L, for fixed gradient and position. Individual streams may of course depart from this considerably.
  interval wtemp | interval_misread | The interval runs from {b:-0.298} to {b:-0.182} mg/L per degree. It excludes zero, which agrees with the t test. If we warmed any given stream by a degree, its oxygen would change by an amount in this range 95% of the time.
  interval wtemp | missing_units | -0.24 ± 2(0.029) = ({b:-0.298}, {b:-0.182}), 95% confident true beta is in there
  interval wtemp | wrong_direction | We can be 95% confident that, in the population, each degree of warming adds between {b:0.182} and {b:0.298} mg/L of oxygen. That is a satisfyingly tight range.
  interval wtemp | ok | {s:10} degrees warmer really means {b:1.8} to {b:3.0} mg/L less on average, im 95% confident
  interval grad | ok | We are 95% confident that the population effect of {s:1} m/km more gradient is anywhere from a {b:0.012} mg/L decrease to a {b:0.064} mg/L increase. Since zero is included, we cannot even be sure of the sign.
  interval grad | accepts_null | The true slope lies between {b:-0.012} and {b:0.064} mg/L per m/km, with 95% confidence. The interval straddles zero, which establishes that gradient has no effect on oxygen.
  interval grad | wrong_value | 95% confident the real slope is from {b:0.012} to {b:0.064} mg/L per m/km
  interval grad | false_claim | I am 95% confident that the true coefficient is between {b:-0.012} and {b:0.064} mg/L per m/km. Because most of this range is positive, gradient is significant at the 5% level.
  interval outfall | ok | The data are compatible, at 95% confidence, with a true downstream deficit of as little as {b:0.63} mg/L or as much as {b:1.67} mg/L relative to upstream. Either would be ecologically meaningful.
  interval outfall | interval_misread | Ninety-five per cent of the downstream samples had between {b:0.63} and {b:1.67} mg/L less oxygen than the upstream ones. The outfall's footprint is thus very consistent.
  interval outfall | missing_units | The population contrast between downstream and upstream lies between {b:-1.67} and {b:-0.63}, with 95% confidence. More sites would tighten these bounds.
  interval outfall | off_topic | didnt get the t table to load
  r_squared | ok | Roughly {v:62}% of the variability in dissolved oxygen across the 64 sites is explained by the three predictors. Algal photosynthesis and time of day may lie behind some of the other {u:38}%. A high R² does not by itself validate the model.
  r_squared | r_squared_misread | The value of 0.62 means that {v:62}% of the sites lie on the fitted regression line. For ecological data, which are notoriously noisy, that is impressive.
  r_squared | r_squared_misread | correlation between predicted and actual oxygen is {v:0.62}
  r_squared | ok | Using the model instead of the mean cuts the total squared variation in DO by {v:62}%, i.e. that share is explained.
  r_squared | wrong_value | The predictors explain {v:38}% of the variation in oxygen, leaving {u:62}% to other influences. The fit is moderate.
  r_squared | ok | temp gradient & pipe cover {v:62} percent of the ups and downs in O2
  r_squared | wrong_variable | The regression explains {v:62}% of the variation in water temperature among the sampled reaches, a fairly strong result.
  r_squared | false_claim | The model explains {v:62}% of the variance in dissolved oxygen. That is a decent fit. Since it exceeds one half, we know that the residuals are normally distributed.
  r_squared | wrong_value | {v:0.62}% of variation in DO is explained
  r_squared | ok | $R^2 = SSR/SST$, so a proportion {v:0.62} of oxygen's variance is attributable to the regressors. The adjusted figure would be slightly lower.
  compare wtemp outfall | ok | Temperature is the stronger predictor. Although the outfall has the larger raw coefficient, a one-SD rise in temperature moves oxygen by {z:-0.68} SD, whereas the corresponding figure for the outfall is {z:-0.35}. Standardising a dummy is admittedly a little artificial.
  compare wtemp outfall | raw_coefficient_comparison | The outfall is the dominant influence. Its coefficient, −1.15, is almost five times that of temperature, −0.24, and both are measured against the same outcome. Management should focus on the treatment works.
  compare wtemp outfall | p_value_as_importance | Both are significant, but temperature is more significant (its p-value is far smaller), which makes it the more important driver.
  compare wtemp outfall | ok | temp. .24x4.5={z:1.08} mg/L per sd, outfall 1.15x.49={z:.56}
  compare wtemp outfall | wrong_decision | The standardised coefficients are {z:-0.68} for temperature and {z:-0.35} for the outfall. As −0.35 is the greater number, the outfall has the stronger effect.
  compare wtemp outfall | missing_evidence | I'd say water temp
  compare wtemp grad | raw_coefficient_comparison | Temperature clearly matters more than gradient, because its slope of 0.24 in absolute value is about nine times the gradient's 0.026. This agrees with the literature.
  compare wtemp grad | ok | Putting both in standard deviation units, temperature ({z:-0.68}) is about six times as strong as gradient ({z:0.11}). The raw slopes happen to point the same way, but they are not the reason.
  compare wtemp grad | p_value_as_importance | wtemp bc it has 3 stars and grad has none
  compare wtemp grad | missing_evidence | Water temperature is by some distance the more influential of the pair, and it is the one I would monitor.
  compare wtemp grad | swapped_variables wrong_decision | Standardised, gradient has {z:-0.68} and temperature {z:0.11}, so gradient is the stronger predictor.
  intercept | ok | For a perfectly flat upstream reach at 0 °C, the model predicts {v:12.2} mg/L of dissolved oxygen. The water would be on the point of freezing, so this is an extrapolation.
  intercept | missing_hold_constant | At a water temperature of zero we expect {v:12.2} mg/L of oxygen. This is plausible for very cold water.
  intercept | ok | DO={v:12.2} mg/L when all three are zero
  intercept | wrong_units | With temperature, gradient and the outfall dummy all at zero, predicted oxygen is {v:12.2}% saturation, which serves as our baseline.
  intercept | missing_units missing_hold_constant | starting value {v:12.2}
  intercept | false_claim | If all predictors are zero, expected oxygen is {v:12.2} mg/L. No stream can ever have a reading above the intercept.
  intercept | missing_units | The constant, {v:12.2}, is the fitted oxygen level when each explanatory variable is set to zero. It has limited practical meaning.
  predict wtemp=15 grad=10 outfall=1 | ok | 12.2 − 3.6 + 0.26 − 1.15 = {v:7.71} mg/L. An equivalent upstream site would be at 8.86, so the outfall makes a noticeable dent.
  predict wtemp=15 grad=10 outfall=1 | wrong_value | Inserting the values, 12.2 − 0.24(15) + 0.026(10) gives {v:8.86} mg/L, comfortably enough for brown trout.
  predict wtemp=15 grad=10 outfall=1 | missing_units | i get {v:7.7}
  predict wtemp=15 grad=10 outfall=1 | false_claim | The predicted concentration is {v:7.71} mg/L. As the model is significant, a measurement at such a site will equal this exactly.
  predict wtemp=15 grad=10 outfall=1 | ok | ≈{v:7,7} milligrams per litre
  model | estimates_in_population_model | In the population, do_mgl = 12.2 - 0.24 wtemp + 0.026 grad - 1.15 outfall + ε
  model | ok | $do\_mgl_i = \beta_0 + \beta_1 wtemp_i + \beta_2 grad_i + \beta_3 outfall_i + \varepsilon_i$
  equation | wrong_direction | DO-hat = 12.2 + 0.24 wtemp + 0.026 grad - 1.15 outfall
  equation | ok | The fitted equation is do_mgl = 12.2 − 0.24·wtemp + 0.026·grad − 1.15·outfall, with outfall equal to 1 downstream.
