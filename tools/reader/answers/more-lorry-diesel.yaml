formula: l100 ~ spd + spd^2 + cargo * climb + trk_age + tyre_bar + drv_yrs
simulate: 150
r_squared: 0.7
variables:
  l100: {label: diesel consumption, unit: litres per 100 km}
  spd: {label: average speed, unit: kilometres per hour, mean: 66, sd: 15}
  cargo: {label: cargo weight, unit: tonnes, mean: 14, sd: 6}
  climb: {label: road gradient, unit: degrees, mean: 2, sd: 1.1}
  trk_age: {label: lorry age, unit: years, mean: 7, sd: 3.5}
  tyre_bar: {label: tyre pressure, unit: bar, mean: 8, sd: 0.7}
  drv_yrs: {label: driver experience, unit: years, mean: 12, sd: 7}
estimates: {Intercept: 48, spd: -0.75, "spd^2": 0.006, cargo: 0.35, climb: 0.8, "cargo:climb": 0.16, trk_age: 0.25, tyre_bar: -0.45, drv_yrs: -0.01}
answers: |
  significance trk_age alternative=greater | ok | H0: β5 ≤ 0, H1: β5 > 0. t = {t:4.26}, p < {p:0.001}, reject. Older trucks burn significantly more diesel.
  significance trk_age alternative=greater | wrong_hypotheses | H0: age of lorry has no effect. H1: age has some effect, positive or negative. t={t:4.26}, p<{p:0.001} so H0 rejected.
  significance trk_age alternative=greater | missing_hypotheses | As {t:4,26} passes the critical 1,656, the coefficient is significantly positive.
  significance trk_age alternative=greater | p_value_as_importance | H0: β=0, Ha: β>0. p < {p:0.001}, we reject H0. Such a tiny p value shows that the age has a very big effect and is the most important factor for the fuel.
  significance trk_age alternative=greater | ok | Zero hypothesis: consumption doesn't depend from the age. Counter hypothesis: it rises with the age. The test value lies at {t:4.26}, over the border 1.66, wherefore the zero hypothesis is rejected and we conclude old lorries consume more.
  significance trk_age null_value=0.2 alternative=greater | ok | H0: β5=0.2⏎H1: β5>0.2⏎t=0.187/0.09085={t:2.06}⏎p={p:0.021}<0.05⏎Reject H0, each year adds more than 0.2 L/100km.
  significance trk_age null_value=0.2 alternative=greater | wrong_value | H0: β5 = 0.2 against H1: β5 > 0.2. t = 0.387/0.09085 = {t:4.26}, superior to 1.656, then we reject H0 and the coefficient is greater than 0.2.
  significance trk_age null_value=0.2 alternative=greater | wrong_hypotheses | H0: β=0 H1: β>0. t = (0.387-0.2)/0.09085 = {t:2.06}, p = {p:0.021}. reject the null
  significance trk_age null_value=0.2 alternative=greater | ok | The company claims that one year of age costs at most 0.2 litres, this is my H0, and H1 is that it costs more than 0.2. I subtract 0.2 from the estimate and divide on the standard error, t = {t:2.058}. My calculator gives 0.041 for both tails, so for one tail it will be {p:0.021}. This is below five percent. I reject H0, the effect is bigger than 0.2.
  significance trk_age null_value=0.2 alternative=greater | wrong_value | H0 β≤0.2, H1 β>0.2; t={t:2.06}; p={p:0.041}; reject since under .05, coefficient exceeds 0.2
  significance trk_age null_value=0.2 alternative=greater | missing_hypotheses | p = {p:0.02}, so yes, significantly more than 0.2
  significance trk_age null_value=0.2 alternative=greater | contradiction | H0: β5=0.2, H1: β5>0.2. t={t:2.06}, p={p:0.021}, so we reject H0. There is no enough evidence that the coefficient is greater than 0.2.
  significance tyre_bar alternative=less | ok | H0: β6 = 0, H1: β6 < 0. Estimate is positive, opposite of H1, t = {t:0.89} and p = {p:0.81}. Fail to reject; no evidence that harder tyres save fuel.
  significance tyre_bar alternative=less | wrong_value | H0: β6=0; H1: β6<0. p = 0.373/2 = {p:0.187} > 0.05, we don't reject H0. Pressure is not shown to reduce the consumption.
  significance tyre_bar alternative=less | wrong_hypotheses wrong_value | Since the coefficient came positive I test H0: β = 0 vs H1: β > 0. t = {t:0.89}, p = {p:0.19}. Not reject.
  significance tyre_bar alternative=less | accepts_null | Null β6=0, alternative β6<0. p={p:0.81}. Null is true, the pressure of the wheels does nothing to diesel.
  significance tyre_bar alternative=less | ok | reject H0 (β≥0) for H1 (β<0) only if t<-1.656. we have t={t:+0.89}. so we dont reject, cannot say it is negative
  significance tyre_bar alternative=less | missing_evidence | H0: the coefficient of tire pressure is zero. H1: it is negative. We are not able to reject H0.
  significance tyre_bar alternative=less | wrong_decision | H0: β6 = 0, H1: β6 < 0. t = {t:0.89} is less than 1.656 and this is a "less than" test, so reject H0. Higher pressure lowers the diesel.
  significance drv_yrs alternative=less | ok | H0: β7=0 and H1: β7<0. The one-tailed p-value ({p:0.20}) is higher than 0.05, so the null stay. The data is insufficient for say that experienced chauffeurs use less diesel.
  significance drv_yrs alternative=less | missing_hypotheses | not significant, t = {t:-0.83}
  significance drv_yrs alternative=less | wrong_hypotheses wrong_value | H0: β7 = 0, H1: β7 ≠ 0, p-value {p:0.406} > 0.05, experience of driver is insignificant.
  significance drv_yrs alternative=less | p_value_misread | H0: β=0 vs H1: β<0. p={p:0.20}, that is to say the null hypothesis has 20% possibility to be correct. It is over 5% so we do not reject it.
  significance drv_yrs alternative=less | missing_hypotheses missing_evidence | We can't conclude that experience lowers the consumption.
  joint tyre_bar drv_yrs | ok | H0: β6 = β7 = 0; H1: at least one differ from zero. F(2,141) = {t:0.69}, p = {p:0.50}. H0 is not rejected, tyre pressure and experience are jointly insignificant.
  joint tyre_bar drv_yrs | accepts_null | H0: both coefficients zero, H1: at least one not. F = {t:0.69} < 3.06. So we have confirmed that both coefficients are equal to zero.
  joint tyre_bar drv_yrs | missing_hypotheses | RSS rise only 16.6, F={t:0,69}, p={p:0,5}. Not jointly significant, can drop them.
  joint tyre_bar drv_yrs | wrong_decision | H0: β6=β7=0, H1: some is not 0. The p value is {p:0.50} which equals to our alpha, so we reject and the two are jointly significant.
  joint tyre_bar drv_yrs | wrong_hypotheses | H0: β6 = β7 (pressure and experience have the same effect), H1: β6 ≠ β7. F = {t:0.69}, p = {p:0.50}, do not reject.
  joint tyre_bar drv_yrs | ok | The restricted model is without tyres and driver years. H0 says these two add nothing, and H1 says one or the two add something. F = 8.3/12.08 = {t:0.687}, which is even under 1 and the table ask 3.06. Thus no evidence against H0. This not prove they are useless, maybe all the lorries have nearly same pressure.
  joint trk_age tyre_bar drv_yrs | ok | H0: β5=β6=β7=0, H1: not all three are zero. F={t:6.18} > 2.67 → reject. At least one of age, pressure, experience is related to diesel use.
  joint trk_age tyre_bar drv_yrs | all_significant | H0: the three betas are 0. H1: at least one is not. p < {p:0.001}, reject H0. So lorry age, tyre pressure and driver experience all have significant effect, every one of them.
  joint trk_age tyre_bar drv_yrs | wrong_value | H0: β5=β6=β7=0 H1: at least one ≠ 0. F = (224/2)/12.08 = {t:9.27}, we reject, jointly significant
  joint trk_age tyre_bar drv_yrs | missing_hypotheses | They are jointly significant (F = {t:6.18}, p = {p:0.0006}) although probably it is only thanks to the age.
  joint trk_age tyre_bar drv_yrs | wrong_hypotheses | Null: speed, cargo and gradient have zero coefficients. Alternative: at least one of these has not. F={t:6.18}, p<{p:0.001}. Null rejected.
  joint trk_age tyre_bar drv_yrs | missing_evidence | Null is that none of the three variable matters, alternative is at least one matters. After doing the F test I reject the null.
  marginal_effect spd spd=90 | ok | At 90 km/h, driving {s:1} km/h more fast costs {v:0.279} litres per 100 km extra.
  marginal_effect spd spd=90 | wrong_value wrong_direction | -0.5831+0.00479*90 = -0.152, consumption is reduced {v:0.152} L/100km per each km/h.
  marginal_effect spd spd=90 | missing_units | dy/dx = −0.5831 + 0.00958(90) = {v:+0.279} per km/h
  marginal_effect spd spd=90 | ok | When the lorry passes from {s:90} to {s:91} km/h, the model predicts {v:0,284} l/100 km more of gasoil. It is positive although the first coefficient is negative, because at high velocity the square term wins (air resistance). Other variables I keep the same.
  marginal_effect spd spd=90 | wrong_value | Only the square term counts at high speed, 2×0.00479×90, so {s:one} more km/h increases diesel by {v:0.862} litres per 100 km.
  marginal_effect spd spd=90 | wrong_units | If speed is up {s:1} km/h from 90, the truck consume {v:0.28} litres more per kilometre.
  marginal_effect spd spd=40 | ok | A slow truck (40 km/h) saves {v:0.2} L per 100 km for each km/h it goes faster.
  marginal_effect spd spd=40 | wrong_direction | -0.5831 + 2(0.00479)(40) = -0.2. So with {s:one} km/h more the diesel consumption grows by {v:0.2} litres per 100 km.
  marginal_effect spd spd=40 | wrong_value | {v:0.583} litres/100km less for every km/h
  marginal_effect spd spd=40 | missing_units | At speed 40, consumption is falling by {v:0.20} units when speed rise by {s:one}.
  marginal_effect spd spd=40 | wrong_value | I substitute 40: -0.5831×40 + 0.00479×1600 = -15.66. The marginal effect is a decrease of {v:15.66} litres per 100 km for each additional km/h.
  marginal_effect cargo climb=3 | ok | On a road of 3 degrees, each ton of load adds 0.2418 + 0.6192 = {v:0.861} litres per 100 km.
  marginal_effect cargo climb=3 | wrong_value | {s:One} tonne more raises consumption by 0.2418+0.2064 = {v:0.448} L/100 km on this gradient.
  marginal_effect cargo climb=3 | ok | {s:10} tonnes more of merchandise, {v:8.6} liters more per 100km
  marginal_effect cargo climb=3 | missing_units | The diesel will be increased by {v:0.86} if we charge {s:1} tonne more.
  marginal_effect cargo climb=3 | wrong_variable | Every additional degree of the road gradient is giving {v:0.861} litres per 100 km higher consumption.
  interaction cargo:climb | ok | For each degree more of gradient, the effect of one tonne of cargo becomes {v:0.206} L/100 km bigger.
  interaction cargo:climb | ok | Hills hurt more when the truck is heavy: every additional tonne increase the cost of one degree of slope by {v:0,21} litres per 100 km.
  interaction cargo:climb | interaction_misread | Each extra tonne of cargo increases diesel consumption by {v:0.2064} litres per 100 km, with gradient constant.
  interaction cargo:climb | interaction_misread | If cargo and gradient both go up by {s:one} unit, the consumption goes up in total by {v:0.206} litres per 100 km.
  interaction cargo:climb | missing_units | cargo slope grows by {v:0.2064} per degree of climb
  interaction cargo:climb | ok | On flat road a tonne needs 0.242 litres per 100 km. On 1 degree it needs 0.448, on 2 degrees 0.655, and so on. That is, the per-tonne effect goes up {v:0.206} litres per 100 km with each degree. From physics it is normal, since the motor must lift the weight against the gravity.
  interaction cargo:climb | wrong_direction | The effect of a tonne on the fuel gets weaker by {v:0.206} l/100km when the road is {s:one} degree steeper.
  interaction cargo:climb | interaction_misread | A road that is {s:1} degree more steep makes lorry to use {v:0.21} litres per 100 km more.
  interaction cargo:climb | wrong_value | With each degree of gradient, the marginal effect of cargo weight increases by {v:0.6418} litres per 100 km.
  interaction cargo:climb | wrong_units | The influence of one tonne on diesel is {v:0.206} percent higher for each additional degree of inclination.
  interaction cargo:climb | ok | {s:5} degrees steeper → each tonne costs {v:1.03} L/100km more than it did before
  interaction cargo:climb | false_claim | The slope of cargo rises by {v:0.206} litres per 100 km for every degree of gradient. This also shows that the heavy lorries are sent more often on the steep roads, as the two variables are correlated by 0.2.
  interaction cargo:climb | off_topic | I don't understand what means the two points between cargo and climb
  interaction cargo:climb | missing_units | The two reinforce each other, one more tonne makes the effect of a degree of gradient larger by {v:0.21}.
  interaction cargo:climb | wrong_variable | For each km/h of speed, the effect of a tonne of cargo is {v:0.206} litres per 100 km higher.
  interaction cargo:climb | ok | $\partial^2 y/\partial c\,\partial g = 0.2064$: the extra diesel due to a tonne of freight is {v:0.2064} litres/100 km higher on a road {s:one} degree steeper.
  turning_point spd | ok | The most economic velocity is {v:60.9} km/h, there consumption is minimal.
  turning_point spd | ok | 0.5831/0.00958={v:60.87} min
  turning_point spd | wrong_direction | At {v:61} km/h. Consumption first go up and then go down.
  turning_point spd | missing_shape | Diesel consumption changes its direction at {v:60,9} km/h.
  turning_point spd | wrong_value | Minimum at {v:121.7} km/h. It seems too fast for a lorry but the formula b1/b2 gives this.
  turning_point spd | ok | At first I wrote maximum but it is wrong, the squared term is +0.00479 so the curve is convex and it is a minimum. The place is −(−0.5831)/(2 × 0.00479) ≈ {v:61} kilometres per hour. Slower than this the truck is in low gear, faster than this there is the wind.
  turning_point spd | wrong_direction | {v:60.9}, maximum because b1 is negative
  turning_point spd | wrong_value missing_shape | turning point = {v:30.4} km/h
  turning_point spd | ok | Fuel use descends till {v:61} km/h, later ascends.
  turning_point spd | off_topic | It turns when the derivative is zero.
  omitted_bias trk_age omitted=engine~maintenance with_outcome=negative with_term=negative | ok | Old lorries get less maintenance and less maintenance means more diesel, so age takes also this blame. Upward bias.
  omitted_bias trk_age omitted=engine~maintenance with_outcome=negative with_term=negative | wrong_direction | Both of the relations are negative so the bias is also negative, downward.
  omitted_bias trk_age omitted=engine~maintenance with_outcome=negative with_term=negative | ok | minus with age, minus with consumption, product is plus → coefficient too big
  omitted_bias trk_age omitted=engine~maintenance with_outcome=negative with_term=negative | missing_evidence | We are exaggerating the effect of the age, it is biased to up.
  omitted_bias trk_age omitted=engine~maintenance with_outcome=negative with_term=negative | false_claim | Upward, since older trucks receive more maintenance and maintenance increases the diesel consumption.
  omitted_bias trk_age omitted=engine~maintenance with_outcome=negative with_term=negative | wrong_direction | The two negatives cancel each other so finally there is no bias.
  omitted_bias trk_age omitted=engine~size with_outcome=positive with_term=negative | ok | It is underestimated. The old lorries have smaller motors, and big motors drink more, so a part of the ageing effect is hidden.
  omitted_bias trk_age omitted=engine~size with_outcome=positive with_term=negative | ok | According the formula, bias = β(engine) × δ, where δ comes from regressing engine size on age. Here β(engine) is positive, because large engine uses more diesel, and δ is negative, as given in the question. So the bias is negative and the true coefficient of age should be larger than our estimate.
  omitted_bias trk_age omitted=engine~size with_outcome=positive with_term=negative | missing_evidence | Biased downwards.
  omitted_bias trk_age omitted=engine~size with_outcome=positive with_term=negative | false_claim | The bias is downward, and the reason is the sample has only 150 lorries which is too small.
  omitted_bias trk_age omitted=engine~size with_outcome=positive with_term=negative | ok | downward, the two correlations have opposite signs
  prediction_interval spd=70 cargo=20 climb=1 trk_age=5 tyre_bar=8 drv_yrs=10 | ok | The next lorry which travels in these conditions will consume, with 95% confidence, between {b:25.8} and {b:39.7} litres per 100 km.
  prediction_interval spd=70 cargo=20 climb=1 trk_age=5 tyre_bar=8 drv_yrs=10 | missing_evidence | 32.77 ± 6.97 → PI = {b:25.80} to {b:39.74} L/100km
  prediction_interval spd=70 cargo=20 climb=1 trk_age=5 tyre_bar=8 drv_yrs=10 | interval_misread | If we repeat the sampling many times, in 95% of them the population mean consumption for this type of trip is captured. So we are 95% confident the mean is from {b:25.8} to {b:39.7} litres per 100 km.
  prediction_interval spd=70 cargo=20 climb=1 trk_age=5 tyre_bar=8 drv_yrs=10 | ok | Lower limit {b:25,8} l/100 km, upper limit {b:39,7} l/100 km. One individual trip of this kind has 95 % chance to be inside.
  prediction_interval spd=70 cargo=20 climb=1 trk_age=5 tyre_bar=8 drv_yrs=10 | missing_units | I'm 95% confident a single new truck like that has consumption between {b:25.8} and {b:39.7}
  prediction_interval spd=70 cargo=20 climb=1 trk_age=5 tyre_bar=8 drv_yrs=10 | wrong_value | 32.77 ± 1.977, so we are 95% confident one new lorry uses {b:30.8} to {b:34.7} litres per 100 km.
  prediction_interval spd=70 cargo=20 climb=1 trk_age=5 tyre_bar=8 drv_yrs=10 | interval_misread | 95% of all the lorries in our dataset, whatever their speed and load, consume between {b:25.8} and {b:39.7} L/100 km.
  prediction_interval spd=70 cargo=20 climb=1 trk_age=5 tyre_bar=8 drv_yrs=10 | ok | The best guess is 32.8 but the manager should not trust only this number. For one specific journey with 20 tonnes at 70 km/h etc., he can be 95% sure that the diesel will be not less than {b:26} and not more than {b:40} litres each 100 km. The interval for the average would be much more narrow.
  prediction_interval spd=70 cargo=20 climb=1 trk_age=5 tyre_bar=8 drv_yrs=10 | missing_units missing_evidence | fit 32.77 lwr {b:25.80} upr {b:39.74}
  prediction_interval spd=70 cargo=20 climb=1 trk_age=5 tyre_bar=8 drv_yrs=10 | wrong_variable | There is 95% chance that a new lorry like this has a speed between {b:25.8} and {b:39.7} km/h.
  significance trk_age alternative=greater | ok | H0 β5=0, H1 β5>0, one-tail p {p:0.00002} < 0.05, reject → positive
  significance drv_yrs alternative=less | ok | The null is experience doesn't help and the alternative is it reduces the fuel. t = {t:-0.83} has the correct sign but is not enough negative (need -1.66). So I don't reject the null.
  joint trk_age tyre_bar drv_yrs | ok | Three restrictions, H0: β5=β6=β7=0, H1: one at least fails. F = (224/3)/12.08 = {t:6,18}, p < {p:0,001}. The group is significant, we reject H0, but I cannot tell from this that each is.
  joint tyre_bar drv_yrs | ok | H0 pressure & experience both 0 / H1 not both 0 / p={p:0.50}>0.05 / no reject, not jointly sig.
  marginal_effect spd spd=90 | ok | A driver at 90 who slows down {s:1} km/h economises about {v:0.28} litres every 100 km.
  marginal_effect spd spd=40 | ok | At forty the slope is negative: {s:1} km/h quicker, {v:0,20} litre less of diesel for 100 km.
  marginal_effect cargo climb=3 | ok | The effect of cargo is not a single number, it's 0.2418 + 0.2064 × gradient. I put 3 and find that the lorry needs {v:0.86} L/100 km more for every tonne loaded.
  interaction cargo:climb | ok | A ton is more expensive in the mountain. Its effect on diesel increases {v:0.21} liters per 100 km by every degree of the road.
  turning_point spd | ok | The trough of the curve is at approximately {v:61} kph.
  omitted_bias trk_age omitted=engine~maintenance with_outcome=negative with_term=negative | ok | Maintenance decreases with age and it decreases the consumption also. Same signs, so the age effect is overstated.
  prediction_interval spd=70 cargo=20 climb=1 trk_age=5 tyre_bar=8 drv_yrs=10 | ok | 95 of 100 such trips would use {b:25.8}–{b:39.7} L/100 km
