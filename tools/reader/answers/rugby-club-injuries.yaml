formula: inj1k ~ contact + warm + sq_age + turf
n: 54
r_squared: 0.409
variables:
  inj1k: {label: injury rate, unit: "injuries per 1,000 playing hours", mean: 32, sd: 9}
  contact: {label: weekly contact training, unit: minutes, mean: 70, sd: 30}
  warm: {label: warm-up compliance, unit: percent, mean: 62, sd: 18}
  sq_age: {label: average squad age, unit: years, mean: 26, sd: 2}
  turf: {label: pitch surface, levels: {0: grass pitches, 1: artificial pitches}, mean: 0.3, sd: 0.46}
estimates:
  Intercept: {estimate: 18.74, std_error: 14.2}
  contact: {estimate: 0.1376, std_error: 0.034}
  warm: {estimate: -0.1453, std_error: 0.056}
  sq_age: {estimate: 0.4318, std_error: 0.5}
  turf: {estimate: 4.685, std_error: 2.17}
answers: |
  slope contact | ok | Each extra minute of contact training a week is associated with {v:0.138} more injuries per 1,000 playing hours, holding warm-up, age and pitch constant.
  slope contact | ok | {s:An} hour more contact a week = 60 × 0.1376 = {v:8.3} more injuries per 1000 hrs, all else equal
  slope contact | wrong_units | For every extra hour of weekly contact training, the injury rate rises by {v:0.1376} per 1,000 playing hours, other variables held constant.
  slope contact | missing_hold_constant | Clubs that do {s:10} mins more tackling practice a week get about {v:1.4} more injuries per thousand hours played.
  slope contact | missing_units | inj1k increases {v:0.1376} per minute of contact, others fixed
  slope contact | ok | If a coach cut full contact from {s:90} minutes a week to {s:60}, and kept the same warm-up, squad and pitch, the model says they'd have {v:4.13} fewer injuries per 1,000 playing hours. Our coach at school should have seen this. It's observational though so can't be sure it's causal.
  slope contact | wrong_direction | Contact training toughens players up, with each additional weekly minute lowering injuries by {v:0.14} per 1000 playing hours when the other predictors are controlled.
  slope contact | swapped_variables missing_hold_constant | {s:1} more injury per 1000 hours leads to {v:0.1376} minutes more contact training
  slope contact | wrong_units | Keeping all else same, {s:one} minute increase in contact training causes {v:0.1376} more injuries per player.
  slope contact | ok | other things same, {s:1} min ↑ in weekly contact → {v:0.1376} ↑ in injuries/1000 playing hrs
  slope contact | wrong_value | {s:30} minutes extra contact adds {v:41.3} injuries per 1,000 hours, ceteris paribus
  slope warm | ok | A {s:one} percentage point increase in warm-up compliance goes with {v:0.145} fewer injuries per 1,000 playing hours, other things being equal.
  slope warm | ok | Going from {s:50}% to {s:100}% compliance would cut the rate by {v:7.3} injuries per 1000 hours if nothing else about the club changed.
  slope warm | wrong_units | Each point of compliance reduces the injury rate by {v:14.5}%, holding the rest constant.
  slope warm | missing_hold_constant | warming up works, {s:10} points better compliance is {v:1.45} less injuries per 1000 hours
  slope warm | missing_units missing_hold_constant | The rate goes down by {v:0.1453} when warm goes up by {s:one}.
  slope warm | wrong_units | The coefficient is -0.1453 and it is significant with p = {p:0.012}. It tells that for every additional minute spent in warming up, injuries are reduced by {v:0.1453} per 1000 playing hours, when contact training, age and surface are constant. So players should do proper stretching before the match.
  slope warm | ok | Slacker clubs get hurt more: for each percentage point LOWER on warm up compliance theres {v:0.15} extra injuries per 1,000 hours of play, controlling for contact time, age and surface.
  slope warm | wrong_direction missing_hold_constant | {s:1} pp more compliance, {v:0.145} more injuries per 1000 h
  slope warm | missing_units | Holding everything else constant there is a decrease of {v:0.145} in injury rate for each percentage point of compliance.
  slope warm | off_topic | Warm ups increase blood flow to the muscles and raise the heart rate gradually.
  slope warm | ok | ### Answer⏎Holding the other predictors fixed, a **{s:20}-point** rise in compliance predicts **{v:2.91} fewer injuries per 1,000 playing hours**.
  slope sq_age | ok | A squad that's on average {s:a} year older has {v:0.43} more injuries per 1000 playing hours, all else constant, but p = {p:0.39} so this could well be noise.
  slope sq_age | missing_hold_constant | older teams get injured more, {v:0.43} per 1,000 hours for each year
  slope sq_age | wrong_value | With contact, warm-up and surface fixed, each year of average age adds {v:0.86} injuries per 1,000 playing hours.
  slope sq_age | ok | Compare a side averaging {s:24} with a side averaging {s:29} that trains the same way, warms up equally and plays on the same surface. The older side is predicted 5 × 0.4318 = {v:2.16} more injuries per thousand playing hours. The standard error is bigger than the estimate so I don't trust it.
  slope sq_age | accepts_null | One year more age increases injuries by {v:0.43} per 1000 playing hours keeping others constant, but p > 0.05 which proves that age has absolutely no effect in the population.
  slope sq_age | wrong_units missing_hold_constant | {v:0.43} more injuries per match for every year older
  slope sq_age | missing_units | If mean age of the team is more by {s:1} year then injury rate is more by {v:0.4318}, other factors remaining unchanged.
  slope sq_age | ok | {v:+0.432} inj per 1000 h per yr of squad age, adj. for other vars
  slope sq_age | wrong_variable | Each additional player in the squad raises the injury rate by {v:0.43} per 1,000 playing hours, all else equal.
  slope turf | ok | Clubs on artificial pitches have {v:4.69} more injuries per 1,000 playing hours than clubs on grass, with the same contact time, warm-up compliance and squad age.
  slope turf | reference_missing | Artificial pitches add {v:4.685} injuries per 1000 hours, holding other variables constant.
  slope turf | wrong_direction | Grass is the more dangerous surface, at {v:4.7} injuries per 1,000 hours above artificial once the other variables are controlled for. Probably because it gets muddy and uneven in winter.
  slope turf | ok | grass is safer than 4G by {v:4.7} injuries per thousand hours, everything else equal
  slope turf | missing_hold_constant | On astro the rate is {v:4.68} per 1,000 playing hours higher than on real grass. Anyone who's had the burns knows this.
  slope turf | wrong_value | Other things equal you're {v:4.7} times more likely to be injured on artificial than on grass.
  slope turf | missing_units missing_hold_constant reference_missing | fake pitch, {v:4.685} higher
  slope turf | ok | turf is binary so there's no "one more unit" as such. Switching from 0 (natural) to 1 (synthetic) shifts the predicted rate up by {v:4.685} injuries per 1000 playing hours while contact, warm and sq_age stay fixed. The 95% interval is {b:0.32} to {b:9.05} so we aren't very sure of the size.
  slope turf | missing_units | Synthetic is {v:4.69} above grass for injuries with the rest held constant.
  slope turf | false_claim | Artificial surfaces have {v:4.69} more injuries per 1,000 hours than grass, other variables constant. As it has the largest coefficient it must also have the smallest p-value in the table.
  slope turf | wrong_units | compared with grass, artificial has {v:4.685} more injuries per 100 playing hours, controlling for the others
  significance sq_age | ok | H0: β3 = 0, H1: β3 ≠ 0. t = 0.4318/0.5 = {t:0.86}, p = {p:0.39}. Do not reject H0. Insufficient evidence that squad age is related to injuries.
  significance sq_age | accepts_null | H0: age has no effect; H1: age has effect. p = {p:0.39} > 0.05 so we accept H0. Age does not affect injury.
  significance sq_age | missing_hypotheses | Nope, the interval ({b:-0.57}, {b:1.44}) has zero in it so not significant
  significance sq_age | wrong_decision | H0: β=0, H1: β≠0. The coefficient is 0.4318 which is not equal to 0, so reject H0. Age is significant.
  significance sq_age | ok | null slope 0 / alt slope not 0 / p {p:0.39} > 0.05 / cant reject
  significance warm | ok | The null hypothesis is that warm-up compliance has no association with injury rate after allowing for the other variables and the alternative is that it does. With t = {t:-2.59} on 49 df, p = {p:0.012}. That's below 0.05 so I reject the null, there's evidence that compliance is linked to injuries.
  significance warm alpha=0.01 | wrong_decision | H0: β2=0, H1: β2≠0. p = {p:0.012} which rounds to 0.01 so close enough, reject H0, significant at 1%
  significance warm alpha=0.01 | ok | So close! H0: β2 = 0, H1: β2 ≠ 0, p = {p:0.012} is just over 0.01 so we fail to reject.
  significance warm | p_value_misread | H0: β2=0; H1: β2≠0. p={p:0.012}, reject. The p value means only 1.2% of players who warm up get injured.
  significance warm | missing_hypotheses | Significant at 5% as p = {p:0.012}.
  significance turf | ok | H0: no difference between artificial and grass. H1: difference exists. t cal = {t:2.16}, t tab = 2.01. As t cal > t tab we reject H0. Surface is significant.
  significance turf | wrong_hypotheses | H0: β4 = 4.685, H1: β4 = 0. p = {p:0.036} < 0.05, reject H0, so pitch type is significant.
  significance turf | missing_evidence | H0: β4 = 0 v H1: β4 ≠ 0. Reject the null, the surface makes a significant difference to injuries.
  significance contact | ok | H0: β1=0 Ha: β1≠0 t={t:4.05} p<{p:0.001} reject H0 contact is sig
  significance contact | wrong_value | H0: β1 = 0, H1: β1 ≠ 0. t = {t:4.05}, p = {p:0.034}, less than 0.05 so reject. Contact time is significant.
  significance contact | contradiction missing_hypotheses | p<{p:0.001} so it's significant, however the coefficient is only 0.14 so it is not statistically significant
  joint | ok | H0: β1=β2=β3=β4=0, H1: at least one ≠ 0. F(4,49)={t:8.48}, p<{p:0.001}. Reject H0. At least one of the predictors is related to injury rate.
  joint | all_significant | H0: all slopes are zero, H1: at least one is not. F = {t:8.48} > 2.56, so we reject and conclude all four variables, contact, warm-up, age and surface, are each significant predictors.
  joint | missing_hypotheses | F of {t:8.48} is well over the critical 2.56 so the regression is significant
  joint | ok | For overall significance we take null hypothesis that all four slope coefficients are simultaneously zero, against the alternative that at least one is not. MSR/MSE comes to {t:8.48} and the p value is below {p:0.001}. Thus null is rejected at 5% level and we can say that the variables jointly explain the injury rate.
  joint | wrong_decision accepts_null | H0: all slopes 0, H1: not all 0. F={t:8.48} and p<{p:0.001}, less than 0.05, so accept H0. None of the variables affect injuries.
  joint | wrong_hypotheses | Null: all four coefficients are non-zero. Alternative: all four are zero. p < {p:0.001}, reject, model is significant.
  joint | ok | nothing predicts injuries (H0) vs at least one thing does (H1). p < {p:.001}, reject H0
  joint | off_topic | 2 mins left, I know it's the F one
  interval contact | ok | We are 95% confident that the true effect of an extra weekly minute of contact is between {b:0.069} and {b:0.206} more injuries per 1,000 playing hours.
  interval contact | missing_units | 95% confident the population slope is {b:0.069} to {b:0.206}
  interval contact | ok | Per {s:10} minutes of contact the real increase is, with 95% confidence, {b:0.69} to {b:2.06} injuries per 1000 hrs
  interval contact | interval_misread | 95% of the data points fall between {b:0.069} and {b:0.206} injuries per 1,000 hours.
  interval warm | ok | t* = 2.01, so -0.1453 ± 0.1125. I'm 95% confident that for rugby clubs in general, one more percentage point of compliance means between {b:0.033} and {b:0.258} fewer injuries per 1,000 playing hours. Both ends are reductions, so the programme looks worth doing either way.
  interval warm | wrong_value | 95% confident the true coefficient is between {b:-0.201} and {b:-0.089} injuries per 1000 hours per point
  interval warm | missing_units | The true value of β2 lies between {b:-0.258} and {b:-0.033} with 95% confidence.
  interval turf | ok | 95% sure the true extra on artificial over grass is {b:0.32} to {b:9.05} injuries per 1,000 hours
  interval turf | interval_misread | Any given club that changes from grass to artificial has a 95% chance of seeing its own rate go up by {b:0.32} to {b:9.05} injuries per 1,000 hours.
  interval turf | wrong_direction | We are 95% confident that in the population artificial pitches have {b:0.32} to {b:9.05} fewer injuries per 1000 playing hours than grass.
  r_squared | ok | {v:40.9}% of the variation in injury rates between clubs is explained by the four predictors.
  r_squared | r_squared_misread | {v:41}% of injuries could be prevented using this model
  r_squared | ok | about {v:41}% of variance in inj1k explained, {u:59}% not
  r_squared | r_squared_misread | There is a {v:40.9}% probability that the regression equation is correct.
  r_squared | ok | Contact load, warm-ups, squad age and surface explain {v:40.9} per cent of the variability in how often players get hurt. A lot of injuries are just bad luck so I wouldn't expect it to be near 100.
  r_squared | wrong_value | The model explains {v:59.1}% of variation in injury rate.
  r_squared | wrong_variable | The pitch surface on its own explains {v:40.9}% of the differences in injury rate.
  r_squared | ok | Explained variation / total variation in injury rate = {v:0.409}
  compare contact sq_age | ok | Contact training. Its standardised coefficient is {z:0.46} and age is only {z:0.096}.
  compare contact sq_age | raw_coefficient_comparison | Age is about three times as important as contact (0.4318 compared with 0.1376).
  compare contact sq_age | p_value_as_importance | contact, because smaller p value = more important
  compare contact sq_age | ok | A minute and a year aren't comparable. One SD of contact (30 min) adds {z:4.13} injuries per 1,000 hours, one SD of age (2 yrs) adds {z:0.86}. Contact matters far more.
  compare contact sq_age | missing_evidence | Has to be the contact training.
  compare contact warm | ok | contact {z:0.46}, warm-up {z:-0.29} (standardised) so contact
  compare contact warm | raw_coefficient_comparison | Warm-up compliance has the slightly greater effect since the magnitude of its coefficient, 0.1453, exceeds that of contact training, 0.1376. Clubs should therefore prioritise warm-ups over reducing contact.
  compare contact warm | swapped_variables | After standardising, warm-up is {z:0.46} and contact is {z:0.29} in size, so warm-up.
  compare contact warm | ok | 0.1376×30/9 = {z:0.459} and −0.1453×18/9 = {z:−0.291}. Taking absolute values, contact training is having stronger influence.
  intercept | ok | For a club on grass with no contact training, 0% compliance and an average age of 0, the predicted rate is {v:18.74} injuries per 1,000 playing hours. A team of newborns, so not meaningful.
  intercept | missing_units | The injury rate is {v:18.74} when all explanatory variables are zero.
  intercept | wrong_units | With all the predictors at zero, {v:18.74}% of players get injured.
  intercept | ok | all x = 0 gives {v:18.7} injuries per 1000 hrs
  intercept | wrong_variable | On an artificial pitch, with contact, compliance and age all zero, we expect {v:18.74} injuries per 1,000 hours.
  intercept | wrong_value missing_units | when everything is 0 the rate is {v:14.2}
  predict contact=60 warm=80 sq_age=25 turf=0 | ok | 18.74 + 8.256 − 11.624 + 10.795 + 0 = {v:26.17} injuries per 1,000 playing hours
  predict contact=60 warm=80 sq_age=25 turf=0 | missing_units | rate = {v:26.2}
  predict contact=60 warm=80 sq_age=25 turf=0 | wrong_value | 18.74 + 0.1376(60) - 0.1453(0.8) + 0.4318(25) = {v:37.7} injuries per 1000 hours
  predict contact=60 warm=80 sq_age=25 turf=0 | ok | Grass so the turf term drops out. Around {v:26} injuries for every thousand hours played, which is better than the average club.
  predict contact=60 warm=80 sq_age=25 turf=0 | wrong_units | They'd have {v:26.2} injuries a season.
  predict contact=60 warm=80 sq_age=25 turf=0 | wrong_value missing_units | 18.74+8.256-11.624+10.795+4.685={v:30.85}
  model | ok | inj1k_i = β₀ + β₁contact_i + β₂warm_i + β₃sq_age_i + β₄turf_i + ε_i
  model | missing_error_term | injury rate = B0 + B1 x contact + B2 x warmup + B3 x age + B4 x artificial
  equation | ok | Estimated injury rate = 18.74 + 0.1376 contact − 0.1453 warm + 0.4318 sq_age + 4.685 turf
  equation | wrong_value | inj1k hat = 18.74 + 1.376 contact - 0.1453 warm + 0.4318 sq_age + 4.685 turf
  equation | ok | injuries^ = 18.7 + .138(contact mins) - .145(compliance) + .432(age) + 4.69(artificial)
