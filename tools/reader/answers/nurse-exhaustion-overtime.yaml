formula: ee_tot ~ ot_hrs + slp_hrs + pt_load + yrs_rn + commute + icu
n: 172
r_squared: 0.338
variables:
  ee_tot: {label: emotional exhaustion score, mean: 26, sd: 10.5}
  ot_hrs: {label: monthly overtime, unit: hours, mean: 14, sd: 10}
  slp_hrs: {label: nightly sleep, unit: hours, mean: 6.5, sd: 0.9}
  pt_load: {label: patient load, unit: patients, mean: 6, sd: 2}
  yrs_rn: {label: nursing experience, unit: years, mean: 12, sd: 9}
  commute: {label: commuting time, unit: minutes, mean: 32, sd: 17}
  icu: {label: work setting, levels: {0: general ward nurses, 1: intensive care nurses}, mean: 0.3, sd: 0.46}
estimates:
  Intercept: {estimate: 29.84, std_error: 5.8}
  ot_hrs: {estimate: 0.3846, std_error: 0.068}
  slp_hrs: {estimate: -2.731, std_error: 0.75}
  pt_load: {estimate: 1.218, std_error: 0.36}
  yrs_rn: {estimate: -0.0624, std_error: 0.074}
  commute: {estimate: 0.0351, std_error: 0.039}
  icu: {estimate: 3.452, std_error: 1.55}
answers: |
  slope ot_hrs | ok | I am writing this after a twelve hour shift so I can vouch for the finding. For each additional hour of overtime worked in the month, the emotional exhaustion score is about {v:0.38} higher on average, when sleep, patient load, experience, commute and setting are all held constant. One hour is nothing much, but hardly anybody does just one.
  slope ot_hrs | ok | {s:10} more OT hrs a month = {v:3.8} points more exhaustion, other five fixed
  slope ot_hrs | missing_hold_constant | The coefficient of ot_hrs is 0.3846, with positive sign. It means the nurse who is doing {s:one} hour more of overtime in the month will have the exhaustion score more high by {v:0.3846}. In Philippines we did many overtime without pay and everybody was exhausted, so I am agree with this result.
  slope ot_hrs | ok | Picking up one extra {s:12}-hour shift in the month goes with a score about {v:4.6} higher, comparing nurses who are alike on the other predictors.
  slope ot_hrs | wrong_units | Holding the other variables constant, each hour of monthly overtime raises exhaustion by {v:38.46}%.
  slope ot_hrs | swapped_variables | What the model is showing is that for every one point rise in a nurse's emotional exhaustion, she works {v:0.38} more hours of overtime per month, all other variables being equal. I think this is because tired staff fall behind with their documentation and have to stay on after handover to finish it.
  slope ot_hrs | wrong_value | With the rest constant, {s:20} hours of overtime adds {v:3.85} to the score.
  slope ot_hrs | missing_hold_constant | +{v:0.38} on the EE scale per overtime hour
  slope ot_hrs | ok | Ceteris paribus, one supplementary hour per month is associated to {v:0,385} point more of emotional exhaustion (IC 95% {b:0,25} ; {b:0,52}).
  slope ot_hrs | wrong_variable | For each extra hour spent commuting, exhaustion goes up {v:0.3846}, holding everything else constant.
  slope slp_hrs | ok | The sign is negative, which here is good news, since a low score is what we want. A nurse who sleeps {s:one} hour longer each night is predicted to score {v:2.7} points lower for exhaustion than a colleague with the same overtime, patients, experience, journey and type of ward. Of course it might equally be that exhausted people cannot sleep.
  slope slp_hrs | ok | Losing an hour of sleep a night puts the score up by {v:2.73}, all else equal.
  slope slp_hrs | ok | {s:30} min more sleep → {v:1.37} lower, controlling for the other variables
  slope slp_hrs | wrong_direction | In this question we interpret the sleep. The estimate is −2.731, so when the sleep is decreasing by {s:one} hour, the exhaustion score is also decreasing by {v:2.731} points, under the assumption that all other variables remain the same. The two are going together because of the minus.
  slope slp_hrs | wrong_units | Other predictors held constant, each extra hour of sleep gives {v:2.73} fewer hours of exhaustion.
  slope slp_hrs | missing_hold_constant | Nurses getting {s:eight} hours rather than {s:six} score on average {v:5.5} lower on emotional exhaustion. I have not had eight hours since my twins were born, so I will have to take the model's word for it.
  slope slp_hrs | contradiction | An extra hour's sleep lowers the exhaustion score by {v:2.73} with the other variables fixed, so the nurses who sleep longest are predicted to be the most exhausted.
  slope slp_hrs | wrong_value missing_hold_constant | score drops {v:0.75} per hour slept
  slope slp_hrs | ok | I am not sure that I can say "points" because the questionnaire has no unit, but when the sleeping time is {s:1} hour more long and we do not touch the five other variables, the predicted ee_tot becomes smaller by {v:2.731}. Please teacher correct me if the formulation is not academic.
  slope slp_hrs | off_topic | sleep hygiene, circadian rhythm, negative coefficient, burnout, Maslach
  slope pt_load | ok | Each additional patient a nurse is responsible for adds about {v:1.2} to the expected exhaustion score, adjusting for the other five predictors.
  slope pt_load | ok | Our union has been campaigning for safe ratios, so I worked it through for a realistic case. If the allocation goes from {s:4} patients to {s:8}, and overtime, sleep, years qualified, commute and setting do not change, exhaustion is predicted to rise by 4 × 1.218 = {v:4.87} points. That is close to half a standard deviation.
  slope pt_load | missing_hold_constant | one more patient, {v:1.22} more burnout points
  slope pt_load | wrong_units | When the nurse receives {s:one} patient more, her exhaustion is multiplied by {v:1.218}, if we keep constant the overtime, the sleep and the other variables. So with many patients it is growing very fast, and the head nurse must distribute the patients in the equitable manner.
  slope pt_load | wrong_direction | Holding the others constant, exhaustion is {v:1.218} lower for each added patient.
  slope pt_load | false_claim | One extra patient raises the score by {v:1.22} on average, other variables held constant. Patient load is the only significant predictor in the model.
  slope pt_load | ok | $\partial \widehat{ee}/\partial pt\_load = 1.218$, i.e. +{v:1.218} in the score per extra patient with the remaining regressors held fixed
  slope pt_load | wrong_variable missing_hold_constant | For each extra patient the nurse's job satisfaction score rises by {v:1.218}.
  slope yrs_rn | ok | Having been qualified for twenty-six years I had hoped for better! Each further year of experience is associated with a score just {v:0.062} lower, with the other variables held constant, and it is not statistically significant either (p = {p:0.40}). It may be that those who really burned out have left the profession and are not in the sample.
  slope yrs_rn | ok | a decade more experience = {v:0.62} lower score, all else the same
  slope yrs_rn | wrong_value | Every year in nursing reduces the exhaustion score by {v:6.24} points when the other factors are controlled. This is showing that the senior nurses developed the coping strategies, and so the hospital should use them as mentors for the young graduates.
  slope yrs_rn | missing_hold_constant | On average the score is {v:0.0624} lower per year of experience.
  slope icu | ok | The reference group is the nurses of general ward. In comparison with them, the nurses of intensive care have an exhaustion score {v:3,45} points more elevated in mean, for the same overtime, sleep, number of patients, seniority and time of transport. I worked in réanimation during the Covid and honestly I was expecting a bigger difference.
  slope icu | ok | Ward nurses score {v:3.45} below ICU nurses, adjusted for everything else in the model.
  slope icu | reference_missing | Working in ITU is associated with an exhaustion score {v:3.452} higher, holding the other variables constant.
  slope icu | reference_missing missing_hold_constant | icu nurses {v:3.5} higher
  slope icu | wrong_direction | Taking all the other variables as equal, nurses on the general wards are more emotionally exhausted than those in intensive care, by {v:3.45} points on average. People are often surprised at this, but in critical care you have one patient and a doctor at your elbow, whereas on the wards you are on your own.
  slope icu | missing_hold_constant | Critical care staff average {v:3.45} more on the scale than general ward staff (p = {p:0.027}).
  slope icu | wrong_variable | Night shift nurses score {v:3.45} higher than day shift nurses, other things equal.
  slope icu | wrong_value | ICU vs general ward, same values on the rest: {v:1.55} points higher
  slope icu | ok | Sure, here's a simpler version:⏎⏎Imagine two nurses with identical overtime, sleep, patient load, experience and commute. If one works in intensive care and the other on a general ward, the ICU nurse's exhaustion score is expected to be about **{v:3.45} points higher**.
  slope icu | off_topic | I have left this one as I was not clear whether a yes/no variable can have a slope. I have emailed you about it and also about an extension, as my mother has been in hospital.
  significance ot_hrs | ok | H0: β1 = 0, H1: β1 ≠ 0. t = 0.3846/0.068 = {t:5.66}, p < {p:0.001}. Reject H0, overtime is significantly related to exhaustion.
  significance ot_hrs | missing_hypotheses missing_evidence | Yes overtime is a significant predictor of exhaustion.
  significance ot_hrs | p_value_misread | My null hypothesis is that overtime has no effect and my alternative is that it has an effect. The p-value is under {p:0.001}, so I reject the null. Put simply, the chance that overtime really has no effect is less than one in a thousand, and I would happily quote that to our chief nurse.
  significance slp_hrs | ok | The hypothesis null affirms that the slope of sleep is zero in the population of nurses, and the alternative that it is not zero. The value of t is {t:-3.64}, which in absolute is passing the critical value 1.97. For this motive I reject the null and I conclude the sleep is associated with the exhaustion, given the other predictors.
  significance slp_hrs | wrong_decision | H0: β2=0; H1: β2≠0. t = {t:-3.64}, negative so not significant, do not reject.
  significance slp_hrs | wrong_hypotheses | H0: the sample estimate b2 = -2.731. H1: b2 = 0. p < {p:0.001}, so sleep is significant.
  significance yrs_rn | ok | H0: experience is unrelated to exhaustion after adjustment; H1: it is related. p = {p:0.40} > 0.05. Fail to reject, no significant evidence.
  significance yrs_rn | accepts_null | I tested H0: β4 = 0 against H1: β4 ≠ 0 and found t = {t:-0.84}, p = {p:0.40}. Since this is well over 0.05, I accept the null hypothesis. We now know that experience offers no protection whatever, and a nurse of thirty years is exactly as vulnerable as one who qualified last week.
  significance yrs_rn | missing_hypotheses | The years of experience is not significant because the p-value {p:0,40} is superior than 0,05, so we do not have enough evidence for this variable.
  significance yrs_rn | contradiction | H0: β=0, H1: β≠0, p={p:0.40}>0.05 so do not reject. Experience is therefore a significant predictor, and it is not significant.
  significance icu | ok | Null: no difference between ICU and ward nurses once the rest is controlled. Alternative: there is a difference. t = {t:2.23}, p = {p:0.027}, under 0.05, so reject the null; the settings differ.
  significance icu alpha=0.01 | ok | H0: β6 = 0 against H1: β6 ≠ 0. The p-value is {p:0.027}. With the usual threshold I would reject, however you asked us for using 0.01 and the p is above it. So H0 is not rejected and we cannot conclude, at this level, that intensive care nurses are different from the ward nurses.
  significance icu alpha=0.01 | wrong_decision missing_hypotheses | significant, p = {p:0.027}
  significance pt_load | missing_evidence | H0: patient load has zero slope. Ha: nonzero slope. I reject H0 so the load does matter.
  significance pt_load | ok | H0 β3=0 H1 β3≠0 CI {b:0.51} to {b:1.93} excludes 0 → reject, significant
  significance pt_load | wrong_value | H0: β3 = 0, H1: β3 ≠ 0. The test statistic is t = {t:1.218}, with p < {p:0.001}, so we reject H0 and conclude that the number of patients is related to exhaustion.
  joint | ok | There are six predictors, so the null hypothesis is that all six slopes are zero, and the alternative is that at least one of them is not. The F statistic is {t:14.0} on 6 and 165 degrees of freedom, p < {p:0.001}. I reject the null. Something in the model is related to exhaustion, and we need the individual t tests to tell us what.
  joint | ok | H0: β1=...=β6=0, H1: at least one ≠0, F={t:14.04}, p<{p:0.001}, reject → jointly significant
  joint | all_significant | H0: all the six coefficients are null. H1: at least one is not null. The F is {t:14.0} with p < {p:0.001}, so H0 is rejected. This permits to say that no one of the six slopes is zero, including the commute and the experience.
  joint | missing_hypotheses | Overall F is {t:14.0} and p < {p:.001}, so taken together the predictors are significant.
  joint | wrong_hypotheses | H0: the intercept is zero, H1: the intercept is not zero. F={t:14.0}, p<{p:0.001}, reject, the model is significant
  joint | wrong_decision | H0: all slopes zero; H1: at least one nonzero. F = {t:14.0}, p < {p:0.001}. As R squared is only 0.338, which is less than half, I do not feel able to reject the null, and I conclude the model is not significant.
  joint | ok | H0 is that none of the six things predicts exhaustion, H1 that one or more does. p is less than {p:0.001}, way below .05, so out goes H0 and the model is significant.
  joint | wrong_value | H0: all slopes are zero, H1: at least one is not. F(6,165) = {t:33.8}, p < {p:0.001}; reject H0, model useful.
  interval slp_hrs | ok | If we could survey every nurse rather than just these 172, we are 95% confident that we would find each extra hour of sleep going with an exhaustion score between {b:1.25} and {b:4.21} lower, other things being equal. Even the cautious end of that is worth having.
  interval slp_hrs | interval_misread | 95% of nurses who sleep an hour more will see their score fall by {b:1.25} to {b:4.21}.
  interval slp_hrs | wrong_direction | 95% confident the true effect of an extra hour of sleep is an increase of {b:1.25} to {b:4.21} points
  interval ot_hrs | ok | 95% confident the population slope is between {b:0.25} and {b:0.52} per overtime hour
  interval ot_hrs | wrong_units | We have 95% of confidence that, in the population, one more hour of overtime is increasing the exhaustion between {b:0.25} and {b:0.52} hours, when the other variables are not changed. The interval is narrow so the estimation is precise.
  interval ot_hrs | ok | For {s:10} extra hours a month, we can be 95% confident the true average rise in exhaustion is {b:2.5} to {b:5.2} points.
  interval icu | ok | 3,452 ± 1,974 × 1,55. With the confidence 95%, the true mean score of intensive care nurses is between {b:0,39} and {b:6,51} above the one of general ward nurses, for equal other variables. So the difference can be almost nothing or quite important.
  interval icu | wrong_value | 95% confident true ICU minus ward difference is {b:1.90} to {b:5.00}
  interval pt_load | interval_misread | The interval is {b:0.51} to {b:1.93}. My reading is that we can be 95% confident that any particular nurse, given one more patient, will find that her own score goes up by an amount within those limits.
  interval yrs_rn | ok | We are 95% confident that the real change in score per year of experience lies between {b:-0.21} and {b:0.084}, which includes no change.
  r_squared | ok | Roughly a third, {v:33.8}%, of the variation in nurses' exhaustion scores is explained by the six predictors. For something as personal as burnout I think that is respectable. It leaves out bullying, bereavement, and what is going on at home, all of which I have seen finish off good nurses.
  r_squared | ok | {v:34}% of variance in ee_tot explained, {u:66}% not
  r_squared | r_squared_misread | {v:33.8}% of the nurses are emotionally exhausted.
  r_squared | r_squared_misread | The R-squared is 0.338, it signifies that when all the predictors are increasing by one unit together, the score of exhaustion is increasing by {v:33.8}%. It is a moderate relationship according to the table of Cohen.
  r_squared | wrong_variable | Overtime alone accounts for {v:33.8}% of the variability in exhaustion.
  r_squared | ok | The six variables together are explaining {v:33,8} per cent of the differences in exhaustion score among the nurses.
  r_squared | false_claim | The model explains {v:33.8}% of the variation in exhaustion. Adjusted R squared will be higher than this because there are six predictors.
  r_squared | wrong_value | model explains {v:58}% of the variation in the scores
  compare ot_hrs slp_hrs | ok | This is a sneaky one, because both are in hours and it is tempting to compare them directly. But overtime varies by about 10 hours from nurse to nurse and sleep by less than one. Per standard deviation, overtime moves the score by {z:3.85} and sleep by {z:-2.46}, so overtime is the stronger predictor.
  compare ot_hrs slp_hrs | raw_coefficient_comparison wrong_decision | The sleep is clearly the most important, because its coefficient is 2.731 in absolute value and the one of the overtime is only 0.3846. It is seven times more. So the best intervention is a room of rest for the nurses.
  compare ot_hrs slp_hrs | ok | overtime, std coef {z:0.37} against {z:-0.23}
  compare ot_hrs slp_hrs | p_value_as_importance | Overtime has the smaller p value therefore it has the larger effect.
  compare ot_hrs slp_hrs | missing_evidence | Overtime rather than sleep, I think.
  compare pt_load yrs_rn | ok | I standardise with b·sx/sy. For the patient load 1,218·2/10,5 = {z:0,23}; for the experience −0,0624·9/10,5 = {z:−0,053}. Without regarding the sign, the patient load is about four times more strong, so it matters more.
  compare pt_load yrs_rn | raw_coefficient_comparison | patient load as 1.218 beats 0.0624
  compare pt_load yrs_rn | false_claim | Patient load is the more important one, because its coefficient is positive, and a variable with a negative coefficient can never be important in a regression.
  compare pt_load yrs_rn | ok | A one SD rise in patient load shifts exhaustion by {z:0.23} SDs, a one SD rise in experience by only {z:0.05} SDs the other way, so patient load.
  intercept | ok | {v:29.84} is the score we would predict for a general ward nurse with no overtime, no sleep, no patients, no experience and no journey to work. I have met a few with no sleep but never one with no patients, so it is not a realistic case.
  intercept | ok | score of {v:29.8} when all six predictors are zero
  intercept | wrong_variable | For an intensive care nurse with zero overtime, sleep, patients, experience and commute, the predicted score is {v:29.84}.
  intercept | wrong_units | When all the independent variables are put to zero, the nurse is exhausted during {v:29.84} hours. This is the basic exhaustion which exists even without the work.
  intercept | wrong_value | If every predictor is 0 the expected exhaustion score is {v:5.8}
  intercept | ok | The expected ee_tot is equal to {v:29,84} if all the explicative variables take the value 0, but it is outside of the data.
  predict ot_hrs=20 slp_hrs=6 pt_load=5 yrs_rn=10 commute=30 icu=0 | ok | Start with 29.84. Add 7.692 for the overtime, take away 16.386 for sleep, add 6.09 for the five patients, take away 0.624 for experience, and add 1.053 for the commute. Nothing for ICU as she is on a ward. Her predicted exhaustion score is {v:27.7}, slightly above the sample average.
  predict ot_hrs=20 slp_hrs=6 pt_load=5 yrs_rn=10 commute=30 icu=0 | ok | {v:27.67}
  predict ot_hrs=20 slp_hrs=6 pt_load=5 yrs_rn=10 commute=30 icu=0 | wrong_value | 29.84+7.69+16.39+6.09-0.62+1.05 = {v:60.4}
  predict ot_hrs=0 slp_hrs=8 pt_load=2 yrs_rn=5 commute=20 icu=1 | ok | 29,84 + 0 − 21,848 + 2,436 − 0,312 + 0,702 + 3,452 = {v:14,27} points of exhaustion for this nurse
  predict ot_hrs=0 slp_hrs=8 pt_load=2 yrs_rn=5 commute=20 icu=1 | wrong_value | I replaced each variable by its value and I obtained 29.84 − 21.848 + 2.436 − 0.312 + 0.702, so the score of this intensive care nurse is predicted {v:10.8}. She is in good condition because she sleeps well and does not do overtime.
  predict ot_hrs=0 slp_hrs=8 pt_load=2 yrs_rn=5 commute=20 icu=1 | wrong_units | {v:14.3} hours
  model | ok | ee_tot = b0 + b1*ot_hrs + b2*slp_hrs + b3*pt_load + b4*yrs_rn + b5*commute + b6*icu + error
  model | estimates_in_population_model missing_error_term | For the whole population of nurses, exhaustion = 29.84 + 0.3846 overtime - 2.731 sleep + 1.218 patients - 0.0624 experience + 0.0351 commute + 3.452 ICU
  equation | ok | ŷ = 29.84 + 0.3846(ot_hrs) − 2.731(slp_hrs) + 1.218(pt_load) − 0.0624(yrs_rn) + 0.0351(commute) + 3.452(icu)
  equation | swapped_variables | ee_tot = 29.84 - 2.731 ot_hrs + 0.3846 slp_hrs + 1.218 pt_load - 0.0624 yrs_rn + 0.0351 commute + 3.452 icu
  equation | wrong_variable | I left out the ones that were not significant, so exhaustion = 29.84 + 0.3846 overtime - 2.731 sleep + 1.218 patients + 3.452 icu
  slope ot_hrs | ok | In our hospital the direction wants to limit the overtime, so I calculate for this. A nurse who reduces from {s:30} hours to {s:10} hours per month is predicted to have {v:7,7} points less of emotional exhaustion, if her sleep, her patients and the other variables do not change. I think it is a good argument for the meeting.
  slope slp_hrs | ok | I misread this at first as sleep making people more tired, having overlooked the minus sign on my small screen. The correct reading is that the score is {v:2.73} lower, not higher, for each additional hour slept per night, with the other five predictors taken into account.
  slope pt_load | ok | if they took {s:two} patients off me my exhaustion score would be expected to come down by about {v:2.4} on average assuming everything else like overtime and sleep and the drive in stayed how it is now, chance would be a fine thing
  slope icu | ok | It is dummy variable, 1 is ICU and 0 is general ward. When other conditions are all same, ICU nurse's score is higher than general ward nurse's score by {v:3.45}. In Korea also ICU has high turnover, because nurses see many deaths and must always watch the monitors.
  significance yrs_rn | ok | Null hypothesis: years since qualifying has a slope of zero in the population. Alternative: the slope is not zero. The p-value of {p:0.40} is much greater than 0.05, so I fail to reject the null. I have been careful not to write "accept", having lost a mark for that last time.
  interval pt_load | ok | The limits are obtained by 1,218 ± 1,974 × 0,36. We have the confidence of 95% that, for the population of the nurses, each patient in addition is raising the mean score of exhaustion by a value between {b:0,51} and {b:1,93}.
  r_squared | ok | Nurses' scores are spread out quite widely on this questionnaire, and R squared tells us how much of that variation the six predictors can account for between them. Here it is {v:33.8}%, so most of it is still unexplained.
