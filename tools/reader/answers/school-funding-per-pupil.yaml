formula: ppe ~ taxbase + pov + enrol
n: 150
r_squared: 0.56
variables:
  ppe: {label: funding per pupil, unit: dollars, mean: 12400, sd: 2000}
  taxbase: {label: property tax base per pupil, unit: thousands of dollars, mean: 450, sd: 160}
  pov: {label: child poverty rate, unit: percent, mean: 18, sd: 8}
  enrol: {label: enrolment, unit: thousands of pupils, mean: 5, sd: 3}
estimates:
  Intercept: {estimate: 7800, std_error: 480}
  taxbase: {estimate: 9.2, std_error: 0.7}
  pov: {estimate: 34, std_error: 14}
  enrol: {estimate: -45, std_error: 37}
answers: |
  significance enrol | ok | H0: enrolment slope is zero. H1: it is not. p={p:0.23}>0.05. There is no evidence of an effect on funding.
  significance enrol | accepts_null | H0: enrolment slope is zero. H1: it is not. p={p:0.23}>0.05. There is evidence of no effect on funding.
  significance enrol | accepts_null | β3=0 vs β3≠0; t={t:-1.22}, within ±1.98, so we can rule out any link between district size and funding
  significance enrol | ok | β3=0 vs β3≠0; t={t:-1.22}, within ±1.98, so we can't rule out a zero slope for district size
  significance enrol | ok | Null: no relationship. Alternative: a relationship. p={p:.23} is above .05, so I retain the null, without claiming it's true.
  significance enrol | accepts_null | Null: no relationship. Alternative: a relationship. p={p:.23} is above .05, so the null must be correct.
  significance enrol | p_value_misread | H0 β=0, H1 β≠0. Not rejected, p={p:0.23}, meaning a 77% likelihood that enrolment does matter.
  significance enrol | p_value_misread missing_hypotheses | insignificant; p={p:0.23} says enrolment explains 23% of funding
  significance enrol | missing_hypotheses | p={p:0.23}>0.05, the data are too noisy to tell if size matters. Not significant.
  significance enrol | wrong_decision missing_hypotheses | -45 is far from zero and p={p:0.23} clears 0.05, so significant
  significance enrol | wrong_hypotheses | H0: β3<0, H1: β3=0. p={p:0,23}>0,05, we not reject.
  significance enrol | accepts_null missing_hypotheses missing_evidence | Enrolment has nothing whatsoever to do with funding.
  significance enrol alpha=0.1 | ok | **H0** β=0 **H1** β≠0⏎p={p:0.23}>0.10⏎Not significant; a real effect may still exist.
  significance enrol | missing_evidence | I test zero slope versus nonzero slope and find enrolment not significant.
  significance pov | ok | H0: poverty is unrelated to funding given the others; H1: related. t={t:2.43}, p={p:0.016}<0.05. Reject H0.
  significance pov | wrong_hypotheses | H0: poverty is related to funding given the others; H1: unrelated. t={t:2.43}, p={p:0.016}<0.05. Poverty is significant.
  significance pov | p_value_misread | β=0 against β≠0. Reject at p={p:0.016}; given these data, a zero slope has probability 1.6%.
  significance pov | ok | β=0 against β≠0. Reject at p={p:0.016}<.05; given a zero slope, data this extreme have probability 1.6%.
  significance pov | p_value_misread | H0 β2=0, H1 β2≠0, p={p:.016}<.05, reject. The chance I've made a mistake in rejecting is 1.6%.
  significance pov | missing_hypotheses | The interval 6.3 to 61.7 excludes 0 so poverty is significant
  significance pov | wrong_decision | H0 β2=0, H1 β2≠0, p={p:.016}<.05, so the alternative is rejected in favour of the null.
  significance pov | ok | H0 β2=0, H1 β2≠0, p={p:.016}<.05, so the null is rejected in favour of the alternative.
  significance pov alpha=0.01 | ok | Zero slope (null) or nonzero (alt)? {p:0.016} just misses 0.01. We lack the evidence to reject.
  significance pov alpha=0.01 | wrong_decision | Zero slope (null) or nonzero (alt)? {p:0.016} is close enough to 0.01, so reject.
  significance pov alpha=0.01 | accepts_null missing_hypotheses | p={p:0.016}>0.01, establishing that poor districts get exactly the same money
  significance pov | wrong_hypotheses | H0: p>0.05, H1: p<0.05. p={p:0.016}, so reject and call poverty significant.
  significance pov | wrong_value | H0: β=0; H1: β≠0; p={p:0.0016}<0.05; reject.
  significance taxbase | ok | H0 no effect of tax base, Ha some effect. t={t:13.1}, miles past 1.98, reject
  significance taxbase | p_value_misread | H0 no effect of tax base, Ha some effect. p<{p:0.001}, reject; it's over 99.9% probable that Ha is true
  significance taxbase | missing_hypotheses | p<{p:0.001}, hard to square with a zero effect. Significant.
  significance taxbase | wrong_decision accepts_null | H0 β1=0, H1 β1≠0. p<{p:0.001}, basically zero, so accept H0, tax base has zero effect.
  significance taxbase | missing_evidence | H0: β1=0⏎H1: β1≠0⏎reject, wealth matters
  significance taxbase | wrong_hypotheses | H0: β1=1 vs H1: β1≠1. t={t:13.1}, p<{p:.001}, reject
  significance taxbase | ok | The null says the population slope is 0 and the alternative says otherwise. p<{p:0.001}: reject. Strong evidence, though not proof.
  significance taxbase | off_topic | Funding schools from property tax is unfair.
  significance taxbase | contradiction | H0 β=0 H1 β≠0, p<{p:0.001}, so reject; there's not enough evidence to reject.
  joint | ok | H0: β1=β2=β3=0; Ha: some βj≠0. F={t:61.9}, p<{p:0.001}. Reject; taken together the variables predict funding.
  joint | all_significant | H0: β1=β2=β3=0; Ha: some βj≠0. F={t:61.9}, p<{p:0.001}. Reject; taken one by one the variables all predict funding.
  joint | wrong_hypotheses | H0: β1=β2=β3=0; Ha: β1≠0 and β2≠0 and β3≠0. p<{p:.001}, reject.
  joint | ok | H0: β1=β2=β3=0; Ha: β1≠0 or β2≠0 or β3≠0. p<{p:.001}, reject.
  joint | all_significant | Null none matter, alt at least one. p<{p:0.001} rejects, so even enrolment must have an effect.
  joint | ok | Null none matter, alt at least one. p<{p:0.001} rejects, though enrolment might still have no effect.
  joint | wrong_decision | H0 all slopes 0, H1 not all. F={t:61.9}, but enrolment fails its t test so we do not reject.
  joint | missing_hypotheses | F(3,146)={t:61.9}, p<{p:.001}: something in there predicts funding
  joint | wrong_hypotheses | H0: the model is useful. H1: it is useless. p<{p:0.001} so the model is significant.
  joint | ok | H0: the predictors explain nothing. H1: they explain something. p<{p:0.001} so the model is significant.
  joint | p_value_misread missing_hypotheses | Significant, p<{p:0.001}, i.e. fewer than 0.1% of its predictions are wrong.
  joint | missing_evidence | H0: three slopes all zero, H1: at least one nonzero, F={t:61.9}
  joint | wrong_hypotheses | H0 all slopes zero, H1 exactly one is nonzero. p<{p:0.001}; reject H0.
  joint | all_significant wrong_hypotheses | H0: no variable matters. H1: all of them do. p<{p:0.001}, so every variable is significant.
  joint alpha=0.01 | ok | All slopes nil under H0, one or more not under H1. p<{p:0,001}<0,01 → rejected. It would be wrong to say each is significant.
  joint | wrong_value | H0 slopes all 0, H1 at least one isn't; F={t:6.19} exceeds 2.67, reject
  joint | missing_hypotheses missing_evidence | At least one of them is useful.
  joint | wrong_decision accepts_null | H0: all slopes 0; H1: some not. F={t:61.9} is greater than 0.05, so accept H0, no predictor matters.
  joint | ok | I compare "every slope is zero" with "at least one isn't". {t:61.9} > F crit 2.67, so the first is thrown out.
  joint | wrong_hypotheses | H0: mean funding is equal in all districts' samples, H1: the variances differ. p<{p:.001}, reject
  joint | p_value_misread | H0 all slopes 0 / H1 not all. Reject, p<{p:0.001}, the probability that all the slopes really are zero.
  joint | off_topic | see the ANOVA table
  interval pov | ok | We're 95% confident {s:one} more point of poverty brings a true ${b:6.33} to ${b:61.67} more per pupil.
  interval pov | interval_misread | In 95% of districts {s:one} more point of poverty brings ${b:6.33} to ${b:61.67} more per pupil.
  interval pov | interval_misread | 95% confident that funding per pupil is between ${b:6.33} and ${b:61.67}.
  interval pov | ok | Plausible values for the population slope at 95% confidence: ${b:6.3} to ${b:62} per point. This isn't a range for individual districts.
  interval pov | missing_units | 95% confident that β2 is in ({b:6.33}, {b:61.67})
  interval pov | interval_misread | The true slope is guaranteed to be ${b:6.33} to ${b:61.67} per point, nothing else is possible.
  interval pov | ok | True slope ${b:6.33} to ${b:61.67} per point, with 95% confidence, though that's no guarantee.
  interval pov | wrong_units | 95% confident the true effect is {b:6.33} to {b:61.67} thousand dollars per point of poverty
  interval pov | interval_misread | 19 in 20 future samples will give a slope of ${b:6.33} to ${b:61.67} per point.
  interval taxbase | ok | Per ${s:1,000} of tax base, true mean funding climbs ${b:7.82} to ${b:10.58}; I'm 95% confident.
  interval taxbase | ok | 95% confidence: ${s:100,000} more tax base is really worth ${b:782}–${b:1,058} per pupil
  interval taxbase | interval_misread | 95% of pupils receive ${b:7.82} to ${b:10.58} extra per ${s:1,000} of tax base.
  interval taxbase | wrong_direction | 95% confident true funding sinks by ${b:7.82} to ${b:10.58} for each ${s:1,000} more tax base.
  interval taxbase | interval_misread | Our estimate 9.2 has a 95% chance of being between ${b:7.82} and ${b:10.58} per thousand.
  interval taxbase | wrong_value | 9.2±0.7, so 95% confident the true slope is ${b:8.5} to ${b:9.9} per thousand
  interval taxbase | missing_units | population coefficient is {b:7.82} to {b:10.58} at 95% confidence
  interval taxbase | swapped_variables | 95% confident that ${s:1} more funding truly lifts the tax base {b:7.82} to {b:10.58} thousand dollars.
  interval enrol | ok | 95% confident {s:1,000} more pupils truly goes with anything from ${b:118} less to ${b:28} more per pupil.
  interval enrol | accepts_null | 95% CI for the true slope: {b:-118} to {b:28} dollars per thousand pupils. It straddles 0, proving size is irrelevant.
  interval enrol | ok | 95% CI for the true slope: {b:-118} to {b:28} dollars per thousand pupils. It straddles 0, which doesn't prove size is irrelevant.
  interval enrol | interval_misread | Just 5% of districts have an effect outside {b:-118} to {b:28} dollars per thousand pupils
  interval enrol | wrong_decision | 95% confident the true slope is {b:-118} to {b:28} dollars per thousand pupils; it contains zero so it's significant.
  interval enrol | false_claim | True slope {b:-118} to {b:28} dollars per thousand pupils, 95% confident. A 99% interval would be narrower.
  interval enrol | ok | True slope {b:-118} to {b:28} dollars per thousand pupils, 95% confident. A 99% interval would be wider.
  r_squared | ok | Tax base, poverty and enrolment account for {v:56}% of the variance in per-pupil funding.
  r_squared | r_squared_misread | Tax base, poverty and enrolment supply {v:56}% of per-pupil funding.
  r_squared | r_squared_misread | Funding is correctly predicted for {v:56}% of districts.
  r_squared | ok | Not 56% of districts: {v:56}% of the variation in funding is what the model explains.
  r_squared | ok | all but {u:44}% of funding's variability is explained
  r_squared | wrong_value | all but {u:56}% of funding's variability is explained
  r_squared | r_squared_misread | predictions are off by {u:44}% on average
  r_squared | r_squared_misread | We can be {v:56}% confident in the regression.
  r_squared | wrong_variable | The model explains {v:56}% of the variation in child poverty.
  r_squared | r_squared_misread | Each of the three predictors explains {v:56}% of the variation in funding.
  r_squared | ok | A bit over half ({v:56}%) of why funding differs across districts is picked up by the model.
  r_squared | r_squared_misread | When the x's rise by one, funding rises {v:0.56}.
  r_squared | ok | R²={v:0,56}: this share of variance of funding is explain by regressors, rest {u:0,44} is residual
  r_squared | swapped_variables | {v:56}% of the variance of the predictors is explained by funding
  r_squared | wrong_value | 0.56 squared, so {v:31}% of funding variation is explained.
  r_squared | false_claim | {v:56}% of funding variation is explained, which proves no variable has been omitted.
  r_squared | ok | {v:56}% of funding variation is explained, which doesn't prove the model is correctly specified.
  r_squared | contradiction | The model explains {v:56}% of funding variation, and it explains only {v:44}% of it.
  r_squared | r_squared_misread | {v:56}% of the coefficients are significant
  r_squared | off_topic | it's fine I guess
  compare taxbase pov | ok | Tax base, at {z:0.74} SDs against poverty's {z:0.14}.
  compare taxbase pov | wrong_decision raw_coefficient_comparison | Poverty dominates: $34 versus only $9.20.
  compare taxbase pov | ok | 34 looks bigger than 9.2, yet poverty loses to tax base when standardised ({z:0.14}, {z:0.74}).
  compare taxbase pov | p_value_as_importance | Tax base is more significant so it has the greater impact.
  compare taxbase pov | missing_evidence | Poverty takes second place to tax base.
  compare taxbase pov | ok | a 1 SD move is worth ${z:1,472} for tax base, ${z:272} for poverty, so the former
  compare taxbase pov | wrong_decision | Standardized they're {z:0.74} for tax base and {z:0.14} for poverty, so the latter matters more.
  compare pov enrol | ok | Poverty edges it: {z:0.14} vs {z:-0.068} standardized.
  compare pov enrol | wrong_decision raw_coefficient_comparison | enrolment bc |-45| > 34
  compare pov enrol | p_value_as_importance | Poverty, 0.016 being lower than 0.23.
  compare pov enrol | ok | Funding is moved less by an SD of enrolment (${z:135}) than by an SD of poverty (${z:272}).
  compare pov enrol | wrong_decision missing_evidence | Poverty is beaten by enrolment.
  compare pov enrol | raw_coefficient_comparison | Poverty, since 34 is greater than -45.
  compare taxbase enrol | ok | Ignore the raw -45. Beta weights are {z:0.74} (tax base) and {z:-0.07} (enrolment); tax base wins.
  compare taxbase enrol | wrong_decision raw_coefficient_comparison | Tax base can't compete with enrolment, whose slope is five times the size.
  compare taxbase enrol | wrong_value | Tax base, standardized {z:0.47} vs {z:-0.068}.
  slope pov | ok | Net of the others, {s:one} point more poverty brings ${v:34} extra per pupil.
  slope pov | missing_units missing_hold_constant | funding up {v:34} per point of poverty
  slope enrol | ok | {s:1,000} fewer pupils, ${v:45} more per head, rest unchanged.
  slope enrol | wrong_direction | All else equal {s:1,000} more pupils boosts funding ${v:45} per head.
  slope taxbase | missing_hold_constant | ${s:10,000} more tax base tacks on ${v:92} per pupil
  slope taxbase | wrong_variable | For given other values, {s:1,000} more pupils adds ${v:9.20} per pupil.
  slope taxbase | wrong_value | c.p. ${s:1,000} more tax base means ${v:92} more funding per pupil
