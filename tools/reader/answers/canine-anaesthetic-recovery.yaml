formula: rec_t ~ anaes_t + temp_end + bw + premed
n: 73
r_squared: 0.524
variables:
  rec_t: {label: recovery time, unit: minutes, mean: 38, sd: 15}
  anaes_t: {label: anaesthesia time, unit: minutes, mean: 95, sd: 40}
  temp_end: {label: rectal temperature, unit: degrees Celsius, mean: 36.8, sd: 0.8}
  bw: {label: body weight, unit: kilograms, mean: 22, sd: 11}
  premed: {label: premedication, levels: {A: acepromazine, D: dexmedetomidine, M: midazolam}}
estimates:
  Intercept: {estimate: 236.5, std_error: 61}
  anaes_t: {estimate: 0.1823, std_error: 0.033}
  temp_end: {estimate: -5.942, std_error: 1.64}
  bw: {estimate: 0.0917, std_error: 0.116}
  "premed[D]": {estimate: 8.374, std_error: 3.05}
  "premed[M]": {estimate: -6.215, std_error: 3.2}
answers: |
  slope anaes_t | ok | Both variables are in minutes, which confused me for a while. What it says is that for each extra minute a dog is kept under, it takes about {v:0.18} minutes longer to come round, assuming the same temperature, body weight and premed. I have been a veterinary nurse since 2004 and it is always the long orthopaedic cases that keep us late.
  slope anaes_t | ok | {v:11} seconds more recovery per minute of GA, others constant
  slope anaes_t | ok | An extra hour on the table adds roughly {v:10.9} minutes to recovery when temperature, weight and premedication are the same.
  slope anaes_t | missing_hold_constant | When the duration of the anaesthesia is increasing of {s:10} minutes, the dog is needing {v:1,8} minutes more for to wake up. The reason is that the isoflurane is accumulated in the tissues and after it must be eliminated by the lungs, so the surgeon should not lose time.
  slope anaes_t | swapped_variables | For each additional minute of recovery, anaesthesia time is {v:0.1823} minutes longer, holding other variables constant.
  slope anaes_t | wrong_units | Keeping temperature, weight and drug the same, each further minute of anaesthesia lengthens the recovery by {v:0.18} seconds. This is so small that nobody in the kennel room would ever notice it, so although it is statistically significant I do not consider it clinically significant.
  slope anaes_t | missing_units | rec_t increases by {v:0.1823} per minute of anaesthesia, all else equal
  slope anaes_t | wrong_value missing_hold_constant | {s:30} min longer op = {v:8.5} min longer recovery
  slope anaes_t | false_claim | Each extra minute of anaesthesia adds {v:0.18} minutes of recovery, with the other variables held constant. It follows also that the anaesthesia time is explaining 18% of the variance, because the slope and the R squared are the same thing.
  slope anaes_t | missing_units missing_hold_constant | up {v:0.18} for each minute under
  slope temp_end | ok | I prefer to explain it in the direction of the hypothermia, because this is what we see in the clinic. A dog who finishes the surgery {s:one} degree colder will take in average {v:5.9} minutes more to recover than a dog with the same anaesthesia time, the same weight and the same premedication. For this reason we use the warm air blanket.
  slope temp_end | ok | Each 1 °C higher rectal temp shortens recovery by {v:5.94} min, controlling for the rest.
  slope temp_end | ok | half a degree warmer ≈ {v:3.0} mins quicker waking up (same dog size, premed, GA length)
  slope temp_end | wrong_direction | The estimate for temperature is 5.942 and is highly significant. Holding anaesthetic time, weight and premedication constant, every additional degree Celsius prolongs the recovery by {v:5.94} minutes. We should therefore be careful not to overheat our patients with heat pads, particularly the flat-faced breeds.
  slope temp_end | wrong_units | Recovery is {v:5.94} minutes shorter per degree Fahrenheit, other variables held constant.
  slope temp_end | missing_hold_constant | A dog at {s:38} degrees wakes about {v:11.9} minutes sooner than one at {s:36}.
  slope temp_end | wrong_variable | If the temperature of the operating room is raised by {s:one} degree Celsius, the time of recovery is reduced by {v:5.942} minutes, the other variables staying fixed. So the clinic should put the heating of the room higher, even if it is not comfortable for the surgeon.
  slope temp_end | missing_units | With duration, weight and premed held constant, one degree warmer means the predicted recovery is {v:5.942} less.
  slope temp_end | ok | Per degree C: {v:-5.9} minutes. I first put 1.64 but that's the SE. Anaesthesia time, kg and premed are held fixed.
  slope temp_end | contradiction | Warmer dogs recover {v:5.9} minutes faster per degree, other things equal. Each degree warmer therefore adds {v:5.9} minutes to the recovery time.
  slope temp_end | off_topic | The normal rectal temperature of the dog is between 38 and 39.2 degrees. During the anaesthesia it must be controlled every five minutes and written on the monitoring sheet together with the pulse and the respiration. Small dogs lose the heat more quickly.
  slope bw | ok | For dogs with the same anaesthetic time, temperature and premed, each extra kilo is associated with {v:0.092} minutes more recovery time. With p = {p:0.43} I would not read anything into it, and since we dose by weight anyway I would not really have expected size to matter much.
  slope bw | ok | {s:10} kg heavier → {v:0.92} min longer, adjusted for other predictors
  slope bw | wrong_units missing_hold_constant | every pound the dog weighs adds {v:0.0917} minutes
  slope bw | missing_hold_constant | Bigger dogs take a touch longer, about {v:5.5} seconds per kilogram.
  slope bw | wrong_value | Holding the others constant, one kilogram more of body weight is giving {v:0.917} minutes more of recovery. So a Labrador will be sleeping much longer than a Chihuahua, and we have to plan the big dogs in the morning.
  slope premed[D] | ok | There are three drugs but only two rows in the output, so acepromazine must be the one that the others are measured against. Dogs premedicated with dexmedetomidine take on average {v:8.4} minutes longer to recover than dogs given acepromazine, for the same length of anaesthetic, temperature and weight. I assume that they were not reversed with atipamezole.
  slope premed[D] | ok | dex vs ACP: +{v:8.37} min, other variables equal
  slope premed[D] | reference_missing | The dogs who received the dexmedetomidine have a recovery {v:8,374} minutes more long, when we maintain constant the time of anaesthesia, the temperature and the weight. It is an alpha-2 agonist with a profound sedation so this result is coherent with the pharmacology.
  slope premed[D] | wrong_variable | Dexmedetomidine dogs take {v:8.37} minutes longer than midazolam dogs, all else constant.
  slope premed[D] | missing_hold_constant | Ace dogs are up {v:8.4} minutes sooner than dexmedetomidine dogs.
  slope premed[D] | wrong_variable | Compared with dogs that had no premedication at all, those given dexmedetomidine need an extra {v:8.374} minutes to recover, after adjusting for anaesthesia time, temperature and body weight. I think that is a small price to pay for a calm patient and a smoother induction.
  slope premed[D] | wrong_direction | At fixed time, temp and weight, recovery is {v:8.37} min faster with dexmedetomidine than acepromazine
  slope premed[D] | ok | Relative to the baseline group (A), group D has a mean recovery {v:8.374} minutes longer, ceteris paribus; 95% CI {b:2.3} to {b:14.5}.
  slope premed[M] | ok | The coefficient −6,215 is the difference with the category of reference. So the dogs with midazolam are waking {v:6,2} minutes more early than the dogs with acepromazine, if the duration, the temperature and the weight are identical. But attention, the p-value is {p:0,056}, just over the limit, so the difference is not significant.
  slope premed[M] | reference_missing missing_hold_constant | midaz = {v:6.2} min quicker
  slope premed[M] | ok | Switching from acepromazine to midazolam, with nothing else changed, is predicted to cut recovery by {v:6.2} minutes.
  slope premed[M] | wrong_value | Dogs on midazolam recover {v:14.6} minutes faster than dogs on acepromazine, holding the other variables constant.
  slope premed[M] | wrong_units reference_missing | For each additional milligram of midazolam that is injected, the recovery time decreases by {v:6.215} minutes, holding the other variables constant. Hence a higher dose would be advisable for day patients who must go home in the evening.
  slope premed[M] | missing_units | Midazolam is {v:6.215} lower than acepromazine on recovery time when anaes_t, temp_end and bw are the same.
  slope premed[M] | ok | - reference: acepromazine⏎- midazolam: recovery {v:6.2} minutes shorter⏎- adjusted for GA time, temperature, bodyweight
  slope premed[M] | off_topic | ?? we dont use this at my practice
  significance premed[M] | ok | H0: the true difference between midazolam and acepromazine is zero, after adjustment. H1: it is not zero. t = {t:-1.94} and p = {p:0.056}. It is tantalisingly close, but we fixed 0.05 beforehand and I cannot move the goalposts now, so I do not reject H0. There is not quite enough evidence of a difference.
  significance premed[M] | wrong_decision | H0: β5 = 0, H1: β5 ≠ 0. The p-value is {p:0.056}, which is 0.05 if we cut the last decimal, so we reject the H0 and the midazolam is significantly different of the acepromazine at the 5% level.
  significance premed[M] alpha=0.1 | ok | H0: β5=0 H1: β5≠0. p={p:0.056}<0.10 so reject; midazolam differs from ACP at the 10% level
  significance premed[M] | accepts_null | Null: midazolam = acepromazine. Alternative: they differ. p = {p:0.056} > 0.05, which proves the two drugs give identical recovery times.
  significance premed[D] | ok | We test H0: β4 = 0 (dexmedetomidine same like acepromazine) versus H1: β4 ≠ 0. The t is 8.374/3.05 = {t:2.75} and p = {p:0.0077}, less than 0.05. We reject H0, the recovery with dexmedetomidine is significantly different from the one with acepromazine. This test is not saying anything about the midazolam.
  significance premed[D] | missing_hypotheses | p = {p:0.008}, under 0.05, so dex is significantly different from ace.
  significance premed[D] | p_value_misread | H0: β4 = 0; H1: β4 ≠ 0. p = {p:0.0077} so reject H0, significant. Only 0.77% of dogs given dexmedetomidine will not have a longer recovery.
  significance bw | ok | H0 weight slope = 0, H1 ≠ 0. t={t:0.79} p={p:0.43}>0.05. Can't reject, weight not significant.
  significance bw | accepts_null | The null hypothesis states that body weight has no bearing on recovery time, and the alternative that it has. With a p-value of {p:0.43}, far above 0.05, we accept the null as true. Weight has no effect, and a Great Dane will wake exactly as fast as a Yorkie.
  significance bw | missing_evidence | H0: β3 = 0 and H1: β3 ≠ 0. We are not able to reject H0, then the weight of the dog is not a significant variable in this model.
  significance bw | wrong_hypotheses | H0: mean body weight = 0, H1: mean body weight ≠ 0. p = {p:0.43} > 0.05, fail to reject, not significant.
  significance temp_end | ok | I take as my null that, among all dogs, temperature has no relationship with recovery time when the other variables are accounted for, and as my alternative that it does. The 95% interval for the slope is {b:-9.22} to {b:-2.67}. Zero is not within it, so I reject the null at 5% and conclude that temperature is a significant predictor.
  significance temp_end | missing_hypotheses | temp_end  -5.942  1.640  {t:-3.62}  {p:0.0006} ***⏎less than 0.05 so significant
  significance temp_end | wrong_decision | H0: β2=0, H1: β2≠0; p < {p:0.001}. p is less than alpha so we keep the null, temperature isn't significant.
  significance anaes_t alpha=0.01 | ok | $H_0: \beta_1 = 0$; $H_1: \beta_1 \neq 0$. $t = {t:5.52}$, $p < {p:0.001} < 0.01$. Reject: longer anaesthetics go with longer recoveries.
  significance anaes_t | wrong_value | H0: no relation between the anaesthesia time and the recovery. H1: there is relation. t = 0.1823 / 0.033 = {t:55.2}, very superior to 2, so I reject H0 and the variable is significant.
  joint | ok | The premedication counts for two coefficients, so there are five slopes. H0: the five are all equal to zero. H1: at least one is different from zero. F(5, 67) = {t:14,8}, p < {p:0,001}. We reject H0 at the level 0,05, and we conclude that the model is useful for explain the time of recovery.
  joint | ok | H0 all slopes 0; H1 at least one isnt. F {t:14.8}, p<{p:0.001}. reject, overall significant
  joint | all_significant | H0: all slopes are zero. H1: at least one is not. F = {t:14.8}, p < {p:0.001}, so reject. Anaesthetic time, temperature, weight and both drugs are therefore all significant.
  joint | missing_hypotheses | Taken as a whole the model is certainly doing something. The F statistic at the foot of the output is {t:14.8}, with a p-value of less than {p:0.001}, and as that is below 0.05 I conclude that at least one of the predictors is related to recovery time.
  joint | wrong_hypotheses | H0: at least one predictor is useful. H1: none are. F={t:14.8}, p<{p:0.001} so the model is significant.
  joint | missing_evidence | Null hypothesis: every slope is zero. Alternative: at least one is not. The null is rejected and the model is significant.
  joint | contradiction | H0: all β slopes = 0, H1: at least one ≠ 0. F = {t:14.8}, p < {p:0.001}, so we reject H0 and at least one predictor matters. In conclusion none of the predictors is related with recovery.
  joint | ok | Null: none of the predictors helps. Alternative: one or more does. F = {t:14.75} beats the critical value of about 2.35, so I reject the null and say the model beats just guessing the mean.
  interval temp_end | ok | We are 95% confident that, in the population of dogs, each extra degree of body temperature shortens the average recovery by somewhere between {b:2.7} and {b:9.2} minutes, other things being equal. I intend to show this to my boss, who thinks that bubble wrap is an adequate warming device.
  interval temp_end | missing_units | 95% sure true coefficient is {b:-9.22} to {b:-2.67}
  interval temp_end | interval_misread | 95% of the dogs in the study woke up between {b:2.67} and {b:9.22} minutes earlier per degree.
  interval premed[D] | ok | With a confidence of 95%, the real mean recovery with dexmedetomidine is from {b:2,3} to {b:14,5} minutes longer than with acepromazine, for dogs who are comparable in the other variables.
  interval premed[D] | interval_misread | The confidence interval is telling to us that we are 95% confident a dog who gets dexmedetomidine will have a total recovery time between {b:2.29} and {b:14.5} minutes. If he is not awake after this, the nurse should call the veterinarian.
  interval premed[M] | ok | 95% confident that midazolam's true mean is between {b:12.6} min shorter and {b:0.17} min longer than acepromazine's.
  interval premed[M] | wrong_value | We are 95% confident the population difference from acepromazine is {b:-9.4} to {b:-3.0} minutes.
  interval anaes_t | ok | Per hour of anaesthesia, I'm 95% confident the true extra recovery time is between {b:7.0} and {b:14.9} minutes (I multiplied 0.116 and 0.248 by 60).
  interval anaes_t | wrong_units | 95% confident the true slope is {b:0.116} to {b:0.248} hours of recovery per minute of anaesthesia
  interval bw | missing_units | The formula is estimate ± t × SE, so 0.0917 ± 1.996 × 0.116. We are 95% confident that the true coefficient for the body weight is between {b:-0.14} and {b:0.32}. Because it has the zero inside, the weight is not significant.
  r_squared | ok | Just over half ({v:52.4}%) of the variation in how long dogs take to recover is explained by anaesthesia time, temperature, weight and premed.
  r_squared | ok | Not all the dogs wake up in the same time, there is a dispersion. The R² says that {v:52} % of this variation is explained by our model, and the rest is due to other things, like the breed (the greyhounds are famous for it), the age, or the function of the liver.
  r_squared | r_squared_misread | the model predicts recovery correctly {v:52.4}% of the time
  r_squared | wrong_variable | {v:52.4}% of the variation in anaesthesia time is explained by the model.
  r_squared | r_squared_misread | R squared is 0.524, which is greater than 0.05, and it represents the probability that these results came about by chance. So there is a {v:52}% chance the whole thing is a fluke and I would not alter our protocols because of it.
  r_squared | ok | explains {v:52}% of rec_t variance
  r_squared | wrong_value | The predictors explain {v:47.6}% of the variation in recovery time and leave {u:52.4}% unexplained.
  r_squared | off_topic | goodness of fit, SSR, SST, between 0 and 1
  compare anaes_t temp_end | ok | A degree is a big change for a dog and a minute is a tiny change for an operation, so the raw slopes are not comparable. In standardised terms anaesthesia time is 0.1823 × 40 / 15 = {z:0.49} and temperature is -5.942 × 0.8 / 15 = {z:-0.32}. Anaesthesia time has the greater influence, which I must admit is not what I had guessed.
  compare anaes_t temp_end | raw_coefficient_comparison wrong_decision | Temperature by a mile: 5.942 against 0.1823.
  compare anaes_t temp_end | ok | GA length. 1 SD = {z:7.3} min of recovery, while 1 SD of temp = {z:4.8} min
  compare anaes_t temp_end | p_value_as_importance | For deciding which is more important I looked the p-values. The one of anaesthesia time is the most near to zero, so this variable has the most strong effect on the recovery of the dogs.
  compare anaes_t temp_end | wrong_decision | Standardized: anaesthesia {z:0.49}, temperature {z:-0.32}. Temperature is the stronger predictor.
  compare temp_end bw | ok | The temperature, because its standardized coefficient ({z:−0,32}) is much bigger in absolute value than the one of the weight ({z:0,067}).
  compare temp_end bw | missing_evidence | temperature matters more than weight
  compare temp_end bw | raw_coefficient_comparison | Temperature is the more important of the two. Its coefficient is nearly 6 while that for weight is not even 0.1, and the bigger the coefficient, the more important the variable.
  compare temp_end bw | wrong_value | Temp wins, standardised betas {z:-0.72} and {z:0.067}.
  intercept | ok | The intercept, {v:236.5} minutes, is the predicted recovery for a dog on acepromazine with zero minutes of anaesthesia, a weight of zero and a rectal temperature of 0 °C. A weightless frozen dog is not going to recover at all, so this is purely a mathematical anchor.
  intercept | missing_units | all predictors 0 (ace group) → recovery {v:236.5}
  intercept | ok | About {v:3.9} hours of recovery if time, temperature and weight were all zero in the acepromazine group. Meaningless.
  intercept | wrong_variable | It is the recovery time, {v:236.5} minutes, for a dog who received midazolam and who has the anaesthesia time, the temperature and the weight equal to zero.
  intercept | wrong_units | {v:236.5} seconds to recover when every variable is zero
  intercept | false_claim | When all predictors are zero the predicted recovery is {v:236.5} minutes. The intercept is always the largest value that was observed in the data, so one dog took this long.
  predict anaes_t=120 temp_end=36 bw=20 premed=D | ok | For this dog we use the D coefficient and not the M. 236,5 + 21,876 − 213,912 + 1,834 + 8,374 = 54,67. I predict that he will recover in about {v:55} minutes, it is longer than the average because he is cold and the surgery was long.
  predict anaes_t=120 temp_end=36 bw=20 premed=D | wrong_value | 236.5 + 21.88 - 213.91 + 1.83 + 8.374 - 6.215 = {v:48.5} minutes
  predict anaes_t=120 temp_end=36 bw=20 premed=D | missing_units | I get {v:54.7}
  predict anaes_t=60 temp_end=37.5 bw=10 premed=A | ok | {v:25.5} mins
  predict anaes_t=60 temp_end=37.5 bw=10 premed=A | ok | Acepromazine is the baseline so there is nothing to add for the drug. 236.5 + 10.94 - 222.83 + 0.92 comes to {v:25.53} minutes, which is about what I would expect after a routine spay.
  predict anaes_t=60 temp_end=37.5 bw=10 premed=A | wrong_units | 236.5+10.938-222.825+0.917 = {v:25.5} hours
  model | ok | rec_t = β0 + β1 anaes_t + β2 temp_end + β3 bw + β4 D + β5 M + ε, where D = 1 for dexmedetomidine and M = 1 for midazolam (acepromazine is the reference).
  model | swapped_variables | anaes_t = β0 + β1 rec_t + β2 temp_end + β3 bw + β4 premed[D] + β5 premed[M] + ε
  equation | ok | recovery = 236.5 + 0.1823 anaes_t - 5.942 temp_end + 0.0917 bw + 8.374 premed[D] - 6.215 premed[M]
  equation | wrong_direction | rec_t hat = 236.5 + 0.1823*anaes_t + 5.942*temp_end + 0.0917*bw + 8.374*premed[D] + 6.215*premed[M]
  equation | ok | The equation estimated is: time of recovery = 236,5 + 0,1823·(anaesthesia time) − 5,942·(temperature) + 0,0917·(weight) + 8,374·(dexmedetomidine) − 6,215·(midazolam) + e
  slope anaes_t | ok | To make it concrete I thought of a dental which was booked for {s:45} minutes and ran on to {s:90} because of extractions. For the same dog weight, final temperature and premed, the model predicts that recovery would be about {v:8.2} minutes longer. That is worth knowing when you are planning who goes to lunch.
  slope temp_end | ok | The temperature has negative coefficient, it is mean that warm dog is waking more fast. Exactly, for {s:2} degrees Celsius more in the end of surgery, the recovery is {v:11.9} minutes less, when anesthesia time, weight and the drug is same. Cold body is metabolizing the drugs slowly.
  slope premed[D] | ok | the dex dogs dont wake up quicker than the ace ones like the rep told us, they are actually {v:8.4} mins slower on average and thats comparing like with like for weight temperature and how long they were under
  slope bw | ok | Comparing a dog of {s:10} kg with a dog of {s:40} kg, which have received the same premedication and have the same duration and temperature, the big one is needing only {v:2,75} minutes more for recover. It is very little and also it is not significant (p = {p:0,43}).
  significance anaes_t | ok | My hypotheses are H0, that length of anaesthetic is unrelated to recovery time after adjusting for the other variables, and H1, that it is related. The output shows t = {t:5.52} and p < {p:0.001}. Being well under 0.05, this leads me to reject H0, so it is a significant predictor.
  interval bw | ok | We are 95% confident that the true effect of one kilogram is between {b:0.14} minutes shorter and {b:0.32} minutes longer recovery. Since the interval is covering the both directions, we cannot say from this study if the heavy dogs are slower or faster.
  compare temp_end bw | ok | I used the one standard deviation method from week six. A dog 0.8 degrees warmer recovers {z:4.8} minutes sooner, while a dog 11 kg heavier recovers only {z:1.0} minute later. Temperature is therefore much the more important of the two.
