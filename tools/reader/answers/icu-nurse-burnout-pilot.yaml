formula: mbi ~ ot_h + yrs_rn + noc
n: 28
r_squared: 0.21
variables:
  mbi: {label: burnout score, mean: 27, sd: 9}
  ot_h: {label: monthly overtime, unit: hours, mean: 16, sd: 11}
  yrs_rn: {label: nursing experience, unit: years, mean: 7, sd: 3}
  noc: {label: shift, levels: {0: day shift, 1: night shift}, mean: 0.43, sd: 0.5}
estimates:
  Intercept: {estimate: 24.3, std_error: 5.2}
  ot_h: {estimate: 0.33, std_error: 0.15}
  yrs_rn: {estimate: -0.52, std_error: 0.55}
  noc: {estimate: 2.6, std_error: 3.3}
answers: |
  slope ot_h | ok | For RNs on the same shift with the same years in, each hour of OT per month adds {v:0.33} to the burnout score.
  slope ot_h | ok | Picking up one extra {s:12}-hour shift a month would put a nurse about {v:4} points higher on burnout (12 × .33) than a colleague who is otherwise the same, which honestly matches what I saw on my unit during COVID.
  slope ot_h | missing_hold_constant | more OT more burnout, {v:.33} pts per hr
  slope ot_h | wrong_direction | When experience and shift are controlled, each overtime hour relieves burnout by {v:0.33} points.
  slope ot_h | wrong_units | Each additional overtime hour makes a nurse {v:33}% more burnt out, adjusting for seniority and shift.
  slope ot_h | swapped_variables | A {s:one} point higher MBI leads nurses to work {v:0.33} more hours of overtime a month, all other things equal.
  slope ot_h | ok | Capping OT so that it falls {s:10} h/month takes {v:3.3} off predicted MBI, shift and experience unchanged.
  slope ot_h | wrong_value | Capping OT so that it falls {s:10} h/month takes {v:33} off predicted MBI, shift and experience unchanged.
  slope ot_h | wrong_variable | Job satisfaction scores rise {v:0.33} with each monthly hour of overtime, holding the other variables constant.
  slope ot_h | missing_hold_constant | The average nurse's score creeps up steadily, {v:1} point for every {s:three} hours of overtime.
  slope ot_h | false_claim | An hour more OT raises burnout {v:0.33} points with the others fixed, and the model shows the effect gets steeper the more hours you do.
  slope ot_h | off_topic | Mandatory overtime is unsafe and management needs to hire more staff instead of giving us pizza.
  slope ot_h | ok | β = {v:0.33} → +{s:1} h overtime, burnout higher by that much, *independent of experience and shift*
  slope ot_h | wrong_units missing_hold_constant | For every extra shift of overtime burnout goes up by {v:0.33} points.
  slope ot_h | contradiction | Other variables fixed, {s:1} hr OT increases the score by {v:0.33}. Nurses with more OT are thus predicted lower scores.
  slope yrs_rn | ok | Each further year at the bedside is associated with a burnout score {v:0.52} lower, given equal OT and the same shift; not significant.
  slope yrs_rn | ok | A nurse {s:five} years more junior scores {v:2.6} higher than her senior, if they both do the same overtime and shift.
  slope yrs_rn | wrong_direction | A nurse {s:five} years more junior scores {v:2.6} lower than her senior, if they both do the same overtime and shift.
  slope yrs_rn | missing_hold_constant | Experience seems protective, chipping {v:0.52} off the MBI per year.
  slope yrs_rn | wrong_variable | For each year older the nurse is, burnout decreases by {v:0.52} points, controlling for overtime and shift.
  slope yrs_rn | wrong_units | Burnout drops {v:0.52} points per additional month of nursing experience, with OT and shift held.
  slope yrs_rn | wrong_value missing_hold_constant | Over {s:ten} years of practice the burnout score comes down by {v:0.52}.
  slope yrs_rn | ok | mbi changes by {v:-0.52} per yr as RN, c.p.
  slope yrs_rn | wrong_direction | mbi changes by {v:0.52} per yr as RN, c.p.
  slope yrs_rn | swapped_variables missing_hold_constant | Every burnout point costs the nurse {v:0.52} years of experience as people leave the profession.
  slope yrs_rn | ok | The nurse with {s:one} year more of experience have {v:0,52} less in the scale of burnout, maintaining fix the overtime and shift.
  slope yrs_rn | missing_hold_constant | Across the whole sample, on average, {s:2} more years qualified = {v:1.04} lower score
  slope yrs_rn | accepts_null | Score is {v:0.52} lower per year of experience at fixed OT and shift, but p is 0.35, which proves experience has no effect whatsoever.
  slope yrs_rn | wrong_direction missing_hold_constant | Compassion fatigue builds up: each year in nursing piles on another {v:0.52} points of burnout.
  slope noc | ok | NOC staff score {v:2.6} points above day staff with equivalent OT and experience.
  slope noc | ok | Days come in {v:2.6} under nights on burnout after partialling out overtime and years.
  slope noc | wrong_direction | Day nurses are {v:2.6} points more burnt out than night nurses when overtime and experience match, presumably from rounds and families.
  slope noc | reference_missing | Working nights raises the score by {v:2.6}, other predictors being held constant.
  slope noc | missing_hold_constant | nights > days by {v:2.6} pts
  slope noc | reference_missing missing_hold_constant | The graveyard shift crew have burnout scores that are {v:2.6} higher.
  slope noc | wrong_units | Night nurses are {v:2.6} times as burnt out as day nurses, adjusted for OT and experience.
  slope noc | wrong_value | Nights exceed days by {v:3.3} points for the same overtime and tenure.
  slope noc | wrong_variable | Compared to part-time staff, night staff score {v:2.6} higher with all else the same.
  slope noc | ok | It's not per night worked. It's the gap between the groups: nights {v:2.6} higher than days, OT and yrs equal.
  slope noc | reference_missing | for a given OT and experience, being on noc tacks on {v:2.6} burnout points
  slope noc | false_claim | Night staff average {v:2.6} more than day staff, the rest held constant, so every night nurse is more burnt out than every day nurse.
  slope noc | off_topic | see attached
  significance ot_h | ok | H0: overtime is unrelated to burnout (β1=0); H1: it is related. t(24)={t:2.20}, p={p:.038}. Under .05, so I reject the null and conclude OT is a significant predictor.
  significance ot_h alpha=0.01 | ok | H0: β=0, H1: β≠0. {p:0.038} is above 0.01. At this level we lack evidence that OT is associated with burnout.
  significance ot_h alpha=0.01 | wrong_decision | H0: β=0, H1: β≠0. {p:0.038} is below 0.01. At this level we have evidence that OT is associated with burnout.
  significance ot_h alpha=0.01 | accepts_null | Null no OT effect, alt OT effect. p={p:.038}>.01 so we've established that overtime doesn't affect burnout.
  significance ot_h | missing_hypotheses | Just makes it, t={t:2.2} vs 2.064 critical. significant.
  significance ot_h | p_value_misread | H0: slope 0. H1: slope not 0. p={p:0.038} says the study would replicate 96.2% of the time, so reject H0.
  significance ot_h alpha=0.1 | ok | null zero slope, alternative non zero, p {p:.04} comfortably < .10, reject so overtime matters
  significance ot_h | wrong_hypotheses | My null is that the sample estimate b equals 0 and my alternative that the sample estimate isn't 0. p={p:0.038}, reject, significant.
  significance ot_h | wrong_value | H0 β1=0, Ha β1≠0, p={p:0.0038} which is <.05. Reject; overtime is significant.
  significance yrs_rn | ok | Null: years of experience has no relationship to MBI. Alternative: it does. With p={p:.35} we retain the null for now, which is not the same as showing it's true. n=28 is badly underpowered.
  significance yrs_rn | accepts_null | Null: years of experience has no relationship to MBI. Alternative: it does. With p={p:.35} we accept the null; new grads and veterans burn out identically.
  significance yrs_rn | wrong_decision | H0: β2=0, H1: β2≠0. t={t:-0.95} is less than 0.05, so reject. Experience significantly protects against burnout.
  significance yrs_rn alpha=0.1 | missing_hypotheses | p={p:0.35}, nowhere near 0.1, not sig
  significance yrs_rn | missing_evidence | H0 is β=0 and H1 is β≠0. We fail to reject; experience isn't significant.
  significance yrs_rn | wrong_hypotheses | H0: experience lowers burnout. H1: experience has no effect. p = {p:0.35}, not significant.
  significance yrs_rn | contradiction missing_hypotheses | Experience is not significant at p={p:.35}, and we reject the null hypothesis.
  significance noc | ok | H0 nights = days; H1 nights ≠ days. CI −4.2 to 9.4 straddles 0, so can't reject. No significant shift difference was found.
  significance noc | p_value_misread | H0: no shift difference, H1: a difference. p={p:0.44}, so 44% chance shift doesn't matter and 56% that it does. Fail to reject.
  significance noc | missing_hypotheses missing_evidence | Shift was not statistically significant.
  significance noc | wrong_decision | H0: β3=0; H1: β3≠0. p={p:.44}, but 2.6 points is clinically meaningful, therefore I reject the null.
  significance noc alpha=0.1 | ok | $H_0: \beta_3=0$ vs $H_a: \beta_3 \ne 0$; 2.6/3.3 = {t:0.79}; p = {p:0.44} > 0.1; the data don't let us say that shift matters
  significance noc | accepts_null missing_hypotheses | t={t:0.79}, p={p:0.44}. Night work definitely has no impact on burnout.
  joint | ok | H0: β1=β2=β3=0 vs H1: at least one is nonzero. F(3,24)={t:2.13}, p={p:.12}. Fail to reject. This pilot doesn't give enough evidence that the set predicts burnout.
  joint | accepts_null | H0: all slopes 0, H1: at least one not. F={t:2.13}, p={p:.12}, so we conclude none of these things has any effect on burnout.
  joint | wrong_decision | Null: no predictor is related. Alt: one or more is. F={t:2.13}, p={p:0.12}; as overtime was significant we reject and the model is useful.
  joint | missing_hypotheses | overall model NS, p={p:.12}
  joint | ok | Null is that OT, years and shift all have zero slopes, alt is that some slope isn't. F {t:2.13} falls short of 3.01 so not significant, though that's no proof they're all useless.
  joint alpha=0.1 | ok | H0 all betas zero, Ha not all zero. close but {p:.12} > .10, don't reject
  joint | all_significant wrong_decision | H0: all zero; H1: at least one not. F={t:2.13} is over 1.96, so reject: all three predictors are significant.
  joint | wrong_hypotheses | H0: the intercept is zero, H1: it's not. F={t:2.13}, p={p:0.12}, fail to reject.
  joint | p_value_misread | Null all slopes zero, alt at least one isn't. p={p:.12} means the model explains 12% of burnout. Not significant.
  joint | missing_evidence | We cannot reject that all slopes are zero in favour of at least one being different from zero.
  joint | accepts_null missing_hypotheses | p={p:0.12}>0.05, H0 is confirmed
  interval ot_h | ok | I'm 95% confident that among all ICU nurses the true rise in burnout per OT hour is between {b:0.02} and {b:0.64}.
  interval ot_h | interval_misread | 95% of ICU nurses gain between {b:0.02} and {b:0.64} burnout points per OT hour.
  interval ot_h | ok | per {s:10} hrs OT the real effect is {b:0.2} to {b:6.4} points more, 95% confidence, so could be trivial or could be big
  interval ot_h | wrong_value | True slope, with 95% confidence: {b:0.18} to {b:0.48} points per hour.
  interval ot_h | wrong_direction | We have 95% confidence that an hour of overtime actually reduces burnout by {b:0.02} to {b:0.64} points.
  interval ot_h | interval_misread | The true effect is guaranteed to lie between {b:0.02} and {b:0.64} points for each hour.
  interval yrs_rn | ok | At the 95% level, the population effect of {s:one} more year ranges from {b:1.66} points less burnout to {b:0.62} more.
  interval yrs_rn | accepts_null | 95% confident true slope is {b:-1.66} to {b:0.62} per year. As 0 is in there, experience has been shown to have no effect.
  interval yrs_rn | wrong_variable | We are 95% confident the true effect of an hour of overtime on the score is between {b:-1.66} and {b:0.62}.
  interval yrs_rn | off_topic | Confidence comes with experience, as Benner describes in Novice to Expert.
  interval noc | ok | 95% confident that nights truly score anywhere from {b:4.2} below to {b:9.4} above days. This is about the mean difference, not individual nurses.
  interval noc | interval_misread | Nearly all (95%) night nurses score between {b:-4.2} and {b:9.4} relative to day nurses.
  interval noc | wrong_units | We're 95% confident the true night vs day difference in burnout is {b:-4.2}% to {b:9.4}%.
  r_squared | ok | OT, experience and shift explain {v:21}% of the variance in burnout scores among these 28 nurses.
  r_squared | r_squared_misread | {v:21}% of the nurses are burnt out because of OT, experience and shift.
  r_squared | ok | Most of the spread in MBI ({u:79}%) is down to things we didn't measure like ratios and moral distress; the model gets {v:21}%.
  r_squared | r_squared_misread | R² = {v:0.21} is greater than 0.05 so it's the probability the model is wrong.
  r_squared | swapped_variables | burnout accounts for {v:21}% of variance in overtime, experience and shift
  r_squared | wrong_value | About {v:46}% of variation in the score is explained by the predictors.
  r_squared | r_squared_misread | Burnout rises by {v:0.21} for each unit of the predictors.
  r_squared | ok | explained variation in burnout / total variation = {v:0.21}
  r_squared | wrong_variable | Night shift by itself explains {v:21}% of the variability in burnout.
  r_squared | false_claim | The predictors explain {v:21}% of the variation in burnout, and the overall F test confirms this is significant.
  r_squared | ok | 12%, no typo sorry, {v:21}% of score variability is explained by the model
  compare ot_h yrs_rn | ok | Overtime: beta {z:.40} compared with {z:-.17} for experience when both are standardized.
  compare ot_h yrs_rn | raw_coefficient_comparison | Experience has the greater impact (0.52 vs 0.33 in absolute terms) so retention of senior staff should be the priority.
  compare ot_h yrs_rn | raw_coefficient_comparison | Overtime, because 0.33 is a higher number than -0.52.
  compare ot_h yrs_rn | p_value_as_importance | OT is the more important as p=.038 beats p=.35.
  compare ot_h yrs_rn | ok | Nurses vary a lot in OT (SD 11) and little in years (SD 3). One SD gives {z:3.63} points vs {z:-1.56} points, so OT carries more weight even with the smaller B.
  compare ot_h yrs_rn | missing_evidence | OT, anyone who's worked a floor could tell you
  compare ot_h yrs_rn | wrong_decision | Experience is stronger; standardized it is {z:-0.17} and overtime is {z:0.40}.
  compare ot_h yrs_rn | ok | experience... no, after multiplying by SDs and dividing by 9 it's overtime, {z:0.4} to {z:0.17}
  compare ot_h yrs_rn | wrong_value | Standardized effects are {z:0.27} for overtime and {z:-0.06} for years, so overtime.
  compare ot_h yrs_rn | p_value_as_importance | Only overtime reached significance, which makes it the bigger effect.
  compare ot_h yrs_rn | ok | The overtime is more strong, because its standardized coefficient is more big in absolute value.
  compare ot_h yrs_rn | contradiction | By standardized effect ({z:0.40} v {z:-0.17}) overtime matters most, but experience matters most too since its coefficient is larger.
  compare ot_h yrs_rn | missing_evidence | overtime hours
  intercept | ok | A brand new grad (0 yrs) on days doing no overtime is predicted to score {v:24.3}.
  intercept | missing_hold_constant | Nurses start off from a burnout score of {v:24.3}.
  intercept | wrong_variable | {v:24.3} is the expected score for a night nurse with no OT and no experience.
  intercept | ok | mbi={v:24.3} if everything else is 0
  intercept | missing_hold_constant | With no overtime, the expected burnout is {v:24.3} points.
  intercept | wrong_units | At zero on all predictors, {v:24.3}% of nurses are burnt out.
  intercept | wrong_value | Zero OT, zero years, day shift: predicted score {v:27}.
  predict ot_h=20 yrs_rn=5 noc=1 | ok | 24.3+6.6-2.6+2.6 = {v:30.9}
  predict ot_h=20 yrs_rn=5 noc=1 | wrong_value | 24.3 + 6.6 - 2.6 = {v:28.3} points on the MBI
  predict ot_h=20 yrs_rn=5 noc=1 | ok | She would score about {v:31}, above the usual cutoff of 27, so refer to EAP.
  predict ot_h=20 yrs_rn=5 noc=1 | contradiction | {v:30.9} or {v:36.1} depending on the sign
  predict ot_h=20 yrs_rn=5 noc=1 | wrong_units | Predicted burnout is {v:30.9} hours.
  model | ok | Burnout = β0 + β1·OT + β2·Experience + β3·Night + e
  model | missing_error_term | mbi = b0 + b1 ot_h + b2 yrs_rn + b3 noc
  equation | ok | MBI = 24.3 + .33(overtime) − .52(years) + 2.6(night)
  equation | wrong_variable | predicted mbi = 24.3 + 0.33 ot_h - 0.52 yrs_rn
