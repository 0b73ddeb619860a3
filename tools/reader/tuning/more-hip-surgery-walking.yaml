formula: walk6 ~ physio + physio^2 + diab * keyhole + age + hb + pain0
simulate: 260
r_squared: 0.45
variables:
  walk6: {label: walking distance, unit: metres}
  physio: {label: physiotherapy, unit: sessions, mean: 14, sd: 6}
  age: {label: age, unit: years, mean: 68, sd: 8}
  hb: {label: haemoglobin, unit: grams per decilitre, mean: 12.5, sd: 1.4}
  pain0: {label: baseline pain, unit: points, mean: 6, sd: 1.6}
  diab: {label: diabetes, levels: {0: non-diabetics, 1: diabetics}}
  keyhole: {label: type of surgery, levels: {0: open surgery, 1: keyhole surgery}}
estimates: {Intercept: 380, physio: 13, "physio^2": -0.3, diab: -55, keyhole: 20, "diab:keyhole": 38, age: -2.8, hb: 4, pain0: -1}
answers: |
  significance pain0 alternative=less | ok | H0: β7 = 0, H1: β7 < 0. t = {t:-1.74}, one-tailed p = {p:0.041}. Reject at 5%: patients in more pain beforehand walk less far.
  significance pain0 alternative=less | wrong_value wrong_decision | H0: β = 0; H1: β < 0. The p-value on pain0 is {p:0.083}, above 0.05, so we fail to reject. Baseline pain isn't significant.
  significance pain0 alternative=less | ok | This one is borderline. With a two-sided test it wouldn't be significant (0.083) but we were asked about one direction only, null of no relationship against the alternative that higher pain scores mean a shorter walk. The sign is negative so the p halves to {p:0.041}, and I reject the null. I wouldn't change clinical practice on it though.
  significance pain0 alternative=less | wrong_hypotheses wrong_value wrong_decision | Null: pain has no effect. Alternative: pain has some effect, positive or negative. p = {p:0.083} so do not reject
  significance pain0 alternative=less | missing_hypotheses | {t:-1.74} < -1.651, so it is significantly negative
  significance pain0 alternative=less | wrong_decision | H0: β≥0 H1: β<0. t = {t:-1.74}, absolute value is under 1.96 so we keep H0, not enough evidence.
  significance pain0 alternative=less | ok | Ho b>=0 / Ha b<0 / p {p:.041} / reject Ho
  significance hb alternative=greater | ok | H0: haemoglobin's coefficient is 0. H1: it is positive. t(251) = {t:1.36}, p = {p:0.087} one-sided. We fail to reject at the 5% level, though we would at 10%.
  significance hb alternative=greater | accepts_null | H0: β6 = 0, H1: β6 > 0, p = {p:0.087}. Since p > α the null is true and Hb makes no difference to walking.
  significance hb alternative=greater | missing_evidence | Testing β ≤ 0 against β > 0, we cannot reject the null. Not enough evidence that higher Hb helps.
  significance hb alternative=greater | wrong_value wrong_decision | H0: β=0, H1: β>0. p is 0.087 and as it's one sided I halve it = {p:0.043}, reject. Higher haemoglobin means longer distance
  significance hb alternative=greater | missing_hypotheses | Not significantly above zero (p = {p:0,087}).
  significance age null_value=-2 alternative=less | ok | H0: β_age = −2, H1: β_age < −2. t = (−2.611 + 2)/0.4467 = {t:−1.37}; p = {p:0.086}. Cannot conclude that the decline is steeper than 2 m per year.
  significance age null_value=-2 alternative=less | wrong_value wrong_decision | H0: β5 = -2 and H1: β5 < -2. Age has t = {t:-5.84} with p < {p:0.001}, which is highly significant, so we reject the null hypothesis and conclude that patients lose more than two metres for each year of age.
  significance age null_value=-2 alternative=less | ok | null: they lose 2 metres a year or less. alternative: they lose more than 2. t={t:-1.37} doesnt reach -1.65, fail to reject
  significance age null_value=-2 alternative=less | wrong_hypotheses | H0: age has no effect on distance. H1: the coefficient is below -2. t = {t:-1.37}, p = {p:.086}, do not reject H0.
  significance age null_value=-2 alternative=less | wrong_decision missing_hypotheses missing_evidence | -2.611 is less than -2 so yes reject
  significance age null_value=-2 alternative=less | missing_hypotheses | The one-sided p-value comes to {p:0.086}, so although the estimate is below −2 it isn't significantly below.
  significance age alternative=greater | ok | H0: β5 = 0 vs H1: β5 > 0. t = {t:-5.84}, so the right tail p > {p:0.99}. Fail to reject, nothing suggests older patients walk further.
  significance age alternative=greater | wrong_value wrong_decision | H0: β=0, Ha: β>0. p < {p:0.001} and halving only makes it smaller. Reject H0, the age coefficient is greater than zero.
  significance age alternative=greater | ok | Trick question I think. Age has stars next to it in the output, but the alternative here is that the slope is positive, with the null being zero or negative, and our estimate is −2.611. The t statistic of {t:−5.84} is in the opposite tail from the rejection region (t > 1.65), so we do not reject the null.
  significance age alternative=greater | wrong_hypotheses wrong_value wrong_decision | H0: β5=0 H1: β5≠0, t={t:-5.84}, p<{p:.001}, age is significant so reject
  significance age alternative=greater | missing_hypotheses missing_evidence | No, we fail to reject.
  joint hb pain0 | ok | H0: βhb = βpain = 0. H1: one or both nonzero. F = {t:2.59} on 2 and 251 df, p = {p:0.077}; not jointly significant at 5%.
  joint hb pain0 | missing_hypotheses | F is {t:2.59}, critical value 3.03, so we don't reject
  joint hb pain0 | wrong_decision | The null is that both coefficients equal zero and the alternative is that at least one doesn't. F = {t:2.59}, p = {p:0.077}. As 0.077 is greater than 0.05 we reject the null and keep the variables.
  joint hb pain0 | ok | H0: adding Hb and the pain score does not improve the model (both betas 0)⏎H1: at least one of these betas is not 0⏎(14,011/2) / (679,605/251) = {t:2.587}⏎p = {p:0.077} > 0.05⏎Close, but there is insufficient evidence that the two together explain anything beyond physio, age, diabetes and the type of operation.
  joint hb pain0 | accepts_null | H0: β6=β7=0, H1: not both. p={p:0.077}. Accept H0, both coefficients are zero.
  joint hb pain0 | wrong_hypotheses | H0: β6 = β7, H1: β6 ≠ β7. F = {t:2.59}, p = {p:0.077}, fail to reject.
  joint hb pain0 | wrong_decision all_significant | H0 both zero, H1 at least one not. F={t:2.59} is more than 2 so reject, haemoglobin and pain are each significant
  joint hb pain0 | ok | Null hypothesis, hemoglobin and initial pain have both no effect. Alternative, minimum one has effect. Because p = {p:0,077} is more big than 0,05 we not reject.
  joint hb pain0 | missing_hypotheses missing_evidence | They're not jointly significant at the five percent level.
  joint hb pain0 | missing_evidence | H0: b6=b7=0⏎H1: at least one ≠ 0⏎Conclusion: do not reject H0
  joint hb pain0 | wrong_hypotheses | H0: none of the predictors in the model are related to walking distance. H1: at least one predictor is. With F = {t:2.59} and p = {p:0.077} we fail to reject the null.
  marginal_effect physio physio=10 | ok | At 10 sessions, {s:one} more adds about {v:8.7} m to the walk.
  marginal_effect physio physio=10 | ok | The eleventh session is worth 16.01 − 0.366(121 − 100) = {v:8.32} extra metres.
  marginal_effect physio physio=10 | wrong_value | 16.01 - 0.366*10 = {v:12.35} metres further per session
  marginal_effect physio physio=10 | missing_units | dy/dx = 16.01 − 0.732(10), so distance increases by {v:8.69} per physio session.
  marginal_effect physio physio=10 | wrong_value | I substituted 10 into both physiotherapy terms, 160.1 − 36.6, and so the marginal effect is that an additional session increases walking distance by {v:123.5} metres when age, haemoglobin and the rest are held constant.
  marginal_effect physio physio=10 | swapped_variables | Each extra metre walked goes with {v:8.69} more physiotherapy sessions.
  marginal_effect physio physio=28 | ok | By 28 sessions it has gone negative: another session predicts {v:4.5} metres less.
  marginal_effect physio physio=28 | wrong_direction | 16.01 − 2×0.366×28 = −4.49, so each further session improves walking distance by {v:4.49} m, just less than before.
  marginal_effect physio physio=28 | ok | The slope at that point is {v:-4.49} metres per session. I doubt physio actually harms anyone, more likely the people who get sent for that many appointments are the ones recovering badly, but according to the model the distance is falling there.
  marginal_effect physio physio=28 | wrong_value wrong_direction | one more session gives +{v:5.76} m (16.01 - 10.25)
  marginal_effect keyhole diab=1 | ok | Diabetics who had keyhole walk {v:59.6} m further than diabetics who had open surgery.
  marginal_effect keyhole diab=1 | wrong_value | For patients with diabetes, keyhole surgery adds {v:26.5} metres compared to open.
  marginal_effect keyhole diab=1 | ok | 26.51+33.09, so in the diabetic group an open operation means roughly {v:60} metres less than keyhole
  marginal_effect keyhole diab=1 | missing_units | keyhole is {v:59.6} higher than open for them
  marginal_effect keyhole diab=1 | wrong_value | Summing −53.50 + 26.51 + 33.09, diabetic patients are predicted to walk {v:6.1} metres further after keyhole surgery than after open surgery.
  interaction diab:keyhole | ok | The benefit of keyhole over open surgery is {v:33.1} metres bigger for diabetics than for non-diabetics.
  interaction diab:keyhole | ok | Diabetics are 53.5 m behind non-diabetics after open surgery but only 20.4 m behind after keyhole, so the diabetes penalty is {v:33} m smaller with keyhole.
  interaction diab:keyhole | interaction_misread | Diabetics who get keyhole surgery walk {v:33.09} metres further than diabetics who get open surgery.
  interaction diab:keyhole | interaction_misread | A patient who is both diabetic and had keyhole walks {v:33} m more than the baseline patient (no diabetes, open surgery).
  interaction diab:keyhole | missing_units | diff in diff: keyhole effect is {v:33.09} larger among diabetics than non diabetics
  interaction diab:keyhole | wrong_direction | Keyhole surgery helps diabetics {v:33} metres less than it helps patients without diabetes.
  interaction diab:keyhole | ok | Both kinds of patient do better with the minimally invasive operation, but not equally. People without diabetes gain 26.5 metres from it and people with diabetes gain 59.6. The coefficient is the difference between these gains, an additional {v:33.1} metres for the diabetics. Possibly it's because large wounds heal slowly when blood sugar is high.
  interaction diab:keyhole | interaction_misread | keyhole patients walk {v:33.1} metres more than open surgery patients on average
  interaction diab:keyhole | wrong_value | The keyhole advantage is {v:59.6} m greater in diabetics than it is in non-diabetics.
  interaction diab:keyhole | ok | Non-diabetics get {v:33} fewer metres out of having keyhole instead of open than diabetics do, same age, Hb etc.
  interaction diab:keyhole | wrong_units | The effect of keyhole surgery on walking distance is {v:33}% stronger for diabetics than non-diabetics.
  interaction diab:keyhole | interaction_misread | Holding age, haemoglobin, pain and physiotherapy constant, among those who had keyhole surgery the diabetics are predicted to cover {v:33.1} more metres than the non-diabetics. This is a sizeable and clinically relevant difference.
  interaction diab:keyhole | ok | the effect of diabetes on the distance is {v:33,1} meters less negative with keyhole that with open surgery
  interaction diab:keyhole | off_topic | You get it by multiplying the two columns together in Excel.
  interaction diab:keyhole | missing_units | Having diabetes makes the gap between keyhole and open surgery wider by {v:33.1} units, in keyhole's favour.
  interaction diab:keyhole | false_claim | Keyhole's advantage over open surgery is {v:33.1} metres larger for diabetics than non-diabetics. A positive interaction also means diabetics are more likely to be given keyhole surgery.
  turning_point physio | ok | About {v:22} sessions, a maximum.
  turning_point physio | ok | 16.01/0.732 = {v:21.87}. Before that more physio helps and after that predicted distance declines.
  turning_point physio | wrong_value | Walking distance is greatest at {v:43.7} sessions (16.01 ÷ 0.366), a maximum.
  turning_point physio | missing_shape | the turning point is at {v:21.9} sessions of physio
  turning_point physio | wrong_direction | {v:21.9} sessions. Minimum, because -0.366 is negative.
  turning_point physio | ok | The curve is an upside down U as the physio² coefficient is negative. Its top is at {v:21.9} sessions, where physio is contributing about 175 metres compared with having none. Obviously you can't attend a fraction of a session so in practice you would round up.
  turning_point physio | ok | tops out at roughly {v:twenty-two} visits
  turning_point physio | missing_shape | \(x^* = -\frac{16.01}{2(-0.366)} \approx {v:21.9}\)
  omitted_bias hb omitted=kidney~disease with_outcome=negative with_term=negative | ok | Kidney disease lowers Hb and lowers walking distance; negative times negative is positive, so upward.
  omitted_bias hb omitted=kidney~disease with_outcome=negative with_term=negative | wrong_direction | Both relationships are negative so the bias is downward.
  omitted_bias hb omitted=kidney~disease with_outcome=negative with_term=negative | ok | On my placement a lot of the anaemic patients were renal patients, and they were also the ones who couldn't get far down the corridor. So low haemoglobin is partly standing in for bad kidneys, which shorten the walk on their own. That makes haemoglobin look more beneficial than it really is, the coefficient is overstated.
  omitted_bias hb omitted=kidney~disease with_outcome=negative with_term=negative | missing_evidence | Overestimated, due to omitted variable bias.
  omitted_bias hb omitted=kidney~disease with_outcome=negative with_term=negative | false_claim | upward bc kidney disease raises haemoglobin and raises walking distance
  omitted_bias hb omitted=kidney~disease with_outcome=negative with_term=negative | ok | not downward but upward, the two correlations with kidney disease have the same sign (both minus)
  omitted_bias hb omitted=age | ok | Age has a negative coefficient and we're told it is positively related to haemoglobin, so dropping it would bias the Hb coefficient downward.
  omitted_bias hb omitted=age | false_claim wrong_direction | Upward: age is positively related to haemoglobin and positively related to walking distance.
  omitted_bias hb omitted=age | missing_evidence | it would be pushed down
  omitted_bias hb omitted=age | ok | high Hb patients would be the older ones, older people walk less, so hb gets blamed for it and comes out too small
  omitted_bias hb omitted=age | wrong_direction | It would stay unbiased. Removing age only lowers the R squared and doesn't touch the other coefficients.
  prediction_interval physio=12 diab=0 keyhole=1 age=70 hb=13 pain0=5 | ok | We can be 95% confident that this particular patient will walk between {b:262} and {b:469} metres.
  prediction_interval physio=12 diab=0 keyhole=1 age=70 hb=13 pain0=5 | interval_misread | 365.5 ± 103.7, so I'm 95% confident that the average distance for 70 year olds like this is {b:261.8} m to {b:469.2} m.
  prediction_interval physio=12 diab=0 keyhole=1 age=70 hb=13 pain0=5 | ok | Out of every 20 non-diabetic keyhole patients with this profile, about 19 (95%) should manage somewhere from {b:260} to {b:470} m.
  prediction_interval physio=12 diab=0 keyhole=1 age=70 hb=13 pain0=5 | missing_evidence | 1.969 x 52.65 = 103.67⏎lower {b:261.8} m⏎upper {b:469.2} m
  prediction_interval physio=12 diab=0 keyhole=1 age=70 hb=13 pain0=5 | wrong_value | A new patient with these characteristics has a 95% chance of walking between {b:363.5} and {b:367.5} metres (365.5 ± 1.969).
  prediction_interval physio=12 diab=0 keyhole=1 age=70 hb=13 pain0=5 | missing_units | for a single future patient, {b:262} to {b:469} with 95% confidence
  prediction_interval physio=12 diab=0 keyhole=1 age=70 hb=13 pain0=5 | ok | If a 70-year-old without diabetes asked me what to expect after keyhole surgery and 12 sessions, I would say our best guess is 365 metres, but individuals vary a lot. There's a 95% probability that her own result will be between {b:262} and {b:469} metres, which honestly isn't very informative.
  prediction_interval physio=12 diab=0 keyhole=1 age=70 hb=13 pain0=5 | interval_misread | With 95% confidence, keyhole surgery increases walking distance by between {b:262} and {b:469} metres.
  prediction_interval physio=12 diab=0 keyhole=1 age=70 hb=13 pain0=5 | ok | one new person like that: {b:0.262} km to {b:0.469} km, 95% sure
  prediction_interval physio=12 diab=0 keyhole=1 age=70 hb=13 pain0=5 | false_claim | We're 95% confident one such patient walks {b:262}–{b:469} metres. This is narrower than the confidence interval for the mean would be, since it's only one person.
  significance hb alternative=greater | ok | null: Hb doesnt help walking, alt: higher Hb = further. 0.174/2 = {p:0.087}, not below .05 so can't reject
  significance age null_value=-2 alternative=less | ok | $H_0:\beta_5\ge-2$, $H_1:\beta_5<-2$, $t=-0.611/0.4467={t:-1.37}$, $p={p:0.086}$. We retain $H_0$ as the evidence is too weak.
  joint hb pain0 | ok | I tested whether the haemoglobin and pain coefficients are both zero, against at least one being nonzero. The F of {t:2.59} falls a little short of 3.03, so they aren't jointly significant.
  marginal_effect physio physio=10 | ok | A patient who has had ten appointments would gain something like {v:8.7} metres from the next, since 16.01 − 7.32 is still positive.
  marginal_effect keyhole diab=1 | ok | +{v:59.6} m for keyhole vs open if diabetic
  interaction diab:keyhole | ok | Switching from open to keyhole buys a diabetic patient an extra {v:33} metres on top of what it buys a non-diabetic.
  turning_point physio | ok | best number of sessions is {v:21.9}, thats where distance is highest
  omitted_bias hb omitted=kidney~disease with_outcome=negative with_term=negative | ok | People with good Hb tend not to have CKD, and people without CKD walk further. Too high.
  prediction_interval physio=12 diab=0 keyhole=1 age=70 hb=13 pain0=5 | ok | 365.5 ± 103.7 → [{b:261.8}, {b:469.2}] metres. An individual with these values falls in here 95% of the time.
