formula: log(los) ~ alb + tts + res
n: 260
r_squared: 0.22
variables:
  los: {label: length of stay, unit: days, mean: 11, sd: 5}
  alb: {label: serum albumin, unit: g/dL, mean: 3.5, sd: 0.4}
  tts: {label: time to surgery, unit: hours, mean: 32, sd: 18}
  res: {label: residence before admission, levels: [Home, Assisted, Hospice]}
estimates:
  Intercept: {estimate: 2.58, std_error: 0.21}
  alb: {estimate: -0.16, std_error: 0.058}
  tts: {estimate: 0.009, std_error: 0.0013}
  res[Assisted]: {estimate: 0.13, std_error: 0.055}
  res[Hospice]: {estimate: -0.07, std_error: 0.08}
answers: |
  slope tts | ok | Each hour the pt waits for theatre lengthens LOS by about {v:0.9}%, with albumin and pre-admission residence held constant.
  slope tts | log_misread | Each hour the pt waits for theatre lengthens LOS by about {v:0.009} days, with albumin and pre-admission residence held constant.
  slope tts | ok | Bumping a case by {s:24} hrs: exp(0.216)=1.241, so a stay {v:24.1}% longer than a similar pt (same alb, same residence) who wasn't bumped.
  slope tts | missing_hold_constant | {s:10} more hours to OR → roughly {v:9}% more bed days
  slope tts | log_misread | Adjusting for nutrition and residence, a {s:one} hour surgical delay is associated with a {v:0.009}% longer hospitalisation.
  slope tts | wrong_direction | Operating an hour sooner extends the admission by {v:0.9}% when the other covariates are the same.
  slope tts | ok | getting them to surgery {s:one} hr sooner trims {v:0.9}% off the stay, all else equal
  slope tts | wrong_units | For a given albumin and residence, every additional day of waiting for surgery prolongs the stay by {v:0.9}%.
  slope tts | ok | log(LOS) goes up {v:0.009} per extra hour to surgery, other predictors fixed
  slope tts | swapped_variables | Every {s:1} day longer in hospital increases time to surgery by {v:0.9}%, net of albumin and where they lived.
  slope tts | log_misread missing_hold_constant | A {s:1}% longer wait for the operation means a {v:0.9}% longer stay on the ortho ward.
  slope tts | wrong_value | Holding the rest steady, an hour's delay adds {v:9}% to length of stay, which is why the 36 hour target exists.
  slope tts | missing_hold_constant | On average the admission is stretched by {v:0,9} % for each hour before the surgery is done.
  slope tts | off_topic | Patients are kept NPO too long when surgery is cancelled and I have raised this with my charge nurse.
  slope alb | ok | Among hip # pts from the same setting with equal waits, {s:1} g/dL higher albumin predicts a {v:14.8}% shorter stay.
  slope alb | ok | A {s:0.1} g/dL drop in albumin goes with approx {v:1.6}% longer LOS, controlling for TTS and residence.
  slope alb | wrong_direction | Better nourished patients, those {s:1} g/dL higher on albumin, stay {v:16}% longer after we control for surgical delay and residence.
  slope alb | log_misread | Per {s:1} g/dL albumin the patient is discharged {v:0.16} days earlier (about {v:4} hours), everything else the same.
  slope alb | missing_hold_constant | alb ↑ {s:1} g/dL, LOS ↓ ~{v:16}%
  slope alb | ok | e^-0.16 = 0.852 so stay is multiplied by {v:0.85} for each g/dL more albumin, c.p. Not 0.16 days!
  slope alb | wrong_value | Other variables constant, each g/dL of albumin cuts length of stay by {v:85}%.
  slope alb | wrong_variable | A {s:1} g/dL higher haemoglobin is associated with a {v:14.8}% reduction in LOS, adjusted for the other factors.
  slope alb | false_claim missing_hold_constant | {s:One} g/dL more albumin shortens stay by {v:15}%. The model does not adjust for time to surgery or anything else.
  slope alb | wrong_direction missing_hold_constant | Length of stay differs by {v:14.8}% per g/dL of serum albumin.
  slope alb | contradiction | With delay and residence fixed, stay falls {v:16}% per g/dL of albumin, that is, it falls by {v:0.16} days.
  slope alb | wrong_variable | Each extra g/dL of albumin lowers the odds of 30-day readmission by {v:14.8}%, holding other things constant.
  slope res[Assisted] | ok | Residents of assisted living stay about {v:13.9}% longer than people admitted from their own home, at the same albumin and time to OR.
  slope res[Assisted] | reference_missing | Coming from an ALF adds {v:13}% to LOS once albumin and delay are adjusted for.
  slope res[Assisted] | wrong_variable | Assisted living pts stay {v:13.9}% longer than hospice pts, other things being equal.
  slope res[Assisted] | ok | those from Home have {v:12.2}% shorter admissions than otherwise comparable Assisted pts
  slope res[Assisted] | wrong_direction | those from Home have {v:13.9}% longer admissions than otherwise comparable Assisted pts
  slope res[Assisted] | log_misread | Versus home-dwellers, assisted living clients occupy a bed {v:0.13} more days, holding albumin and wait constant.
  slope res[Assisted] | missing_hold_constant | Assisted vs home: {v:14}% longer stay. Probably waiting on the facility to reassess before they'll take them back.
  slope res[Assisted] | reference_missing missing_hold_constant | assisted living patients are in hospital {v:14} percent longer
  slope res[Assisted] | ok | **Assisted** has a geometric mean LOS {v:1.14} times that of **Home** (ref), adjusted for alb and tts.
  slope res[Hospice] | ok | Hospice pts are d/c'd after a stay {v:6.8}% shorter than home pts with matching labs and wait, although this could be chance.
  slope res[Hospice] | wrong_direction | Relative to Home, admission from hospice goes with a {v:7}% longer stay for the same albumin and time to surgery, reflecting their frailty.
  slope res[Hospice] | reference_missing | all else fixed hospice knocks about {v:7}% off LOS
  slope res[Hospice] | log_misread missing_hold_constant | The hospice patient stay {v:7} days less than the patient who come from home.
  slope res[Hospice] | wrong_variable | Holding albumin and delay constant, hospice patients stay {v:7}% less than the average of all patients.
  slope res[Hospice] | missing_hold_constant | {v:6.76}% shorter for hospice than for home
  slope res[Hospice] | false_claim | Adjusted for the other predictors, hospice stays are {v:7}% shorter than Home stays, so no hospice patient ever stays longer than a home patient.
  significance alb | ok | H0: albumin has no association with log LOS (β=0). H1: it has one. t={t:-2.76}, p={p:.006}, below .05, so reject. Albumin is a significant predictor.
  significance alb alpha=0.01 | ok | $H_0:\beta_1=0$, $H_1:\beta_1\neq0$. $p={p:0.0062}<0.01$, still significant at the stricter level, reject $H_0$.
  significance alb alpha=0.01 | wrong_decision | H0: β=0 vs H1: β≠0. p = {p:0.0062} misses the 0.01 threshold, so we retain the null; albumin is not significant.
  significance alb | missing_hypotheses | alb -0.160 0.058 {t:-2.76} {p:0.006} **⏎significant at 5%
  significance alb | p_value_misread | Null: no albumin effect. Alt: an effect. p={p:0.006}, i.e. 99.4% chance that albumin really affects stay, so we reject.
  significance alb | wrong_hypotheses | H0: β = -0.16, H1: β ≠ -0.16. p = {p:.006}, reject the null, albumin is significant.
  significance tts | ok | The null is that waiting time makes no difference to LOS after adjustment, versus the alternative that it does. A t of {t:6.92} would almost never be seen if the null were true (p<{p:.001}), so I reject it.
  significance tts | wrong_decision | H0 b=0, H1 b≠0. The estimate 0.009 is so close to zero that even with t={t:6.92} we fail to reject; delay isn't significant.
  significance tts | missing_hypotheses | surgical delay highly sig, t={t:6.9}
  significance tts | wrong_variable | H0: the albumin slope is zero; H1: it is not. p<{p:0.001}. Reject, so albumin is related to LOS.
  significance tts | missing_evidence | H0: β2=0. Ha: β2≠0. Decision: reject. Time to surgery is associated with stay.
  significance res[Assisted] | ok | H0 assisted = home, Ha they differ (adjusted). p {p:0.019} < 0.05. Reject, LOS differs significantly between ALF and home pts.
  significance res[Assisted] alpha=0.01 | ok | Testing β3=0 against β3≠0. p={p:.019} would pass at 5% but we were told 1%, so don't reject. Not enough evidence of a difference from Home.
  significance res[Assisted] alpha=0.01 | wrong_decision | Testing β3=0 against β3≠0. p={p:.019} is under .05 so reject. There is enough evidence of a difference from Home.
  significance res[Assisted] alpha=0.01 | accepts_null | Null: no difference from home; alternative: a difference. {p:0.019} > 0.01, therefore the null is true and both groups stay equally long.
  significance res[Assisted] | contradiction missing_hypotheses | p = {p:0.019} so it's significant and we fail to reject the null.
  significance res[Hospice] | ok | H0: β4 = 0, H1: β4 ≠ 0. t = {t:-0.88}, p = {p:0.38}. Cannot reject. Absence of evidence isn't evidence of absence, there were probably few hospice pts.
  significance res[Hospice] | accepts_null | H0: β4 = 0, H1: β4 ≠ 0. With p = {p:0.38} the data demonstrate that coming from hospice has zero bearing on LOS.
  significance res[Hospice] alpha=0.1 | missing_hypotheses | NS at 10% (p={p:.38}), no evidence hospice differs from home
  significance res[Hospice] | p_value_misread | Null no difference, alternative some difference. There's a {p:38}% probability the null is correct, too high to reject, so not significant.
  significance res[Hospice] alpha=0.1 | wrong_decision wrong_value | H0: coef 0; H1: not 0. p = {p:0.08} < 0.10, reject, hospice is significantly different from home.
  significance res[Hospice] | off_topic | null, alternative, t-test, p-value, alpha, hospice, reject or not
  joint | ok | H0: the four slopes are all zero; H1: one or more is not. F(4,255) = {t:18.0}, p < {p:0.001}. We reject, and conclude the model has some ability to explain log LOS.
  joint | all_significant | Null is all β=0, alt is at least one nonzero. F={t:18}, p<{p:.001}. Rejected, meaning every variable incl. hospice contributes significantly.
  joint | wrong_hypotheses | H0: at least one predictor is related to stay. H1: none are. F={t:18.0}, p<{p:.001}, model significant.
  joint | missing_hypotheses | Prob > F is <{p:0.0001} so taken together they do predict LOS
  joint | ok | Null: no better than intercept-only. Alt: better. F {t:17.98} > crit 2.41, so reject. Doesn't tell us all of them matter, only that at least one does.
  joint | wrong_decision | H0: all slopes 0, H1: some not. Although F={t:18.0}, p<{p:.001}, hospice was NS so we can't reject the overall null.
  joint | missing_hypotheses missing_evidence | the overall regression is significant
  joint | contradiction | H0 all zero; H1 not all zero. p<{p:.001}, reject H0, at least one predictor is related to LOS. So there's no evidence any predictor is related to LOS.
  joint | ok | hypothesis null is all coefficient of slope equal zero, alternative is minimum one different. p<{p:0,001} then we refuse the null, model is globally significative
  joint | all_significant missing_hypotheses | F = {t:18.0} is significant which shows albumin, delay and both residence groups all individually matter.
  interval tts | ok | We're 95% confident the true increase in LOS for each hour of delay is between {b:0.65}% and {b:1.16}%.
  interval tts | log_misread | We're 95% confident the true increase in LOS for each hour of delay is between {b:0.0064} and {b:0.0116} days.
  interval tts | interval_misread | For 19 out of 20 hip fracture pts, another hour's wait adds {b:0.65}% to {b:1.16}% to their stay.
  interval tts | ok | population effect of {s:1} hr on log(LOS): {b:0.0064} to {b:0.0116}, 95% confidence
  interval tts | wrong_value | At 95% confidence the real effect of an hour is a {b:0.77}% to {b:1.03}% longer admission.
  interval tts | wrong_direction | One can say with 95% confidence that each hour before surgery truly shortens the stay by {b:0.65}–{b:1.16}%.
  interval tts | missing_units | the true tts coefficient lies between {b:0.0064} and {b:0.0116}, 95% conf
  interval alb | ok | In the population, {s:1} g/dL more albumin means a stay somewhere from {b:4.5}% to {b:24}% shorter, and we hold that with 95% confidence.
  interval alb | ok | 95% sure that per {s:0.1} g/dL the true reduction in LOS is {b:0.46}% - {b:2.7}%, adjusted. Wide, but doesn't cross 0.
  interval alb | interval_misread | 95% of the albumin values in the sample were between {b:-0.274} and {b:-0.046}.
  interval alb | log_misread | I am 95% confident a g/dL of albumin truly reduces stay by {b:0.046}% to {b:0.274}%.
  interval alb | false_claim | 95% confident the true effect per g/dL is {b:4.5}% to {b:24.0}% shorter stay. A 99% interval would be narrower.
  interval alb | interval_misread | There's 95% confidence that our sample estimate falls between {b:4.5}% and {b:24}% shorter per g/dL.
  r_squared | ok | {v:22}% of the variability in log length of stay is accounted for by albumin, time to surgery and residence.
  r_squared | r_squared_misread | We get the discharge date right {v:22}% of the time using this model.
  r_squared | ok | Model explains {v:22}% of variance in ln(LOS). Remaining {u:78}% is stuff like delirium, rehab beds, family.
  r_squared | r_squared_misread | These factors make the stay {v:22}% longer.
  r_squared | wrong_value | Just {v:4.8}% (0.22 squared) of the variation in log LOS is explained.
  r_squared | wrong_variable | The regression explains {v:22}% of the variation in time to surgery.
  r_squared | ok | R2={v:0.22}, so a bit over a fifth of the differences between pts in logged stay are explained by the predictors
  r_squared | r_squared_misread | {v:22}% of the patients sit on the regression line and {u:78}% are off it
  r_squared | contradiction | It explains {v:22}% of the variation in log stay, in other words most of the variation is explained.
  r_squared | off_topic | R squared is on the second page of the SPSS output.
  r_squared | ok | Fit is modest: {u:78}% of log-LOS variation is NOT explained, {v:22}% is.
  intercept | ok | exp(2.58) = {v:13.2} days is the typical stay for someone from Home with albumin 0 and 0 hrs wait, which is not compatible with life.
  intercept | log_misread | A home patient with zero albumin and zero wait stays {v:2.58} days.
  intercept | ok | predicted log(LOS) is {v:2.58} when all predictors are zero (Home)
  intercept | missing_hold_constant | The starting length of stay is e^2.58, about {v:13.2} days.
  intercept | missing_units | with every x at zero, LOS = {v:13.2} after back transforming
  intercept | wrong_units | Set all predictors to 0 and the expected stay is {v:13.2} hours.
  intercept | wrong_variable | {v:13.2} days, for a hospice patient whose albumin and wait are both zero.
  predict alb=3 tts=40 res=Home | ok | 2.58 - 0.48 + 0.36 = 2.46⏎e^2.46 = {v:11.7} days
  predict alb=3 tts=40 res=Home | log_misread | 2.58 - 0.48 + 0.36 = {v:2.46} days, so start discharge planning on admission
  predict alb=3 tts=40 res=Home | missing_units | LOS ≈ {v:11.7}
  predict alb=3 tts=40 res=Home | wrong_value | log stay 2.59, giving an expected admission of {v:13.3} days
  predict alb=3 tts=40 res=Home | ok | I'd tell the family to plan on roughly {v:12} days.
  model | ok | ln(LOS) = b0 + b1*albumin + b2*tts + b3*Assisted + b4*Hospice + error
  model | missing_error_term | log(los) = β0 + β1 alb + β2 tts + β3 Assisted + β4 Hospice
  model | log_misread | los = β0 + β1 alb + β2 tts + β3 Assisted + β4 Hospice + ε
  equation | ok | log(los)^ = 2.58 − 0.16 alb + 0.009 tts + 0.13 Assisted − 0.07 Hospice
  equation | wrong_direction | log(los) = 2.58 + 0.16 alb + 0.009 tts + 0.13 Assisted - 0.07 Hospice
