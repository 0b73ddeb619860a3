formula: yld ~ n_kg + n_kg^2 + weedings * variety + slope_pct + road_km
simulate: 180
r_squared: 0.5
variables:
  yld: {label: cassava yield, unit: tonnes per hectare}
  n_kg: {label: nitrogen fertilizer, unit: kilograms per hectare, mean: 70, sd: 38}
  weedings: {label: number of weedings, mean: 4, sd: 1.5}
  slope_pct: {label: field steepness, unit: degrees, mean: 7, sd: 4}
  road_km: {label: distance to the road, unit: kilometres, mean: 5, sd: 3}
  variety: {label: variety, levels: {0: local variety, 1: improved variety}}
estimates: {Intercept: 8, n_kg: 0.16, "n_kg^2": -0.0007, weedings: 0.8, variety: -1, "weedings:variety": 1.1, slope_pct: -0.1, road_km: -0.02}
answers: |
  significance slope_pct alternative=less | ok | H0: β5 = 0, H1: β5 < 0. t = {t:-2.40}, p unilateral = {p:0,0087} < 0,05. We reject H0, in the fields more inclined the yield is lower.
  significance slope_pct alternative=less | ok | The software give p = 0.017 but this is for two tails and our question have only one tail. The estimate is negative like we expect, so I can divide by two and obtain {p:0.0087}. My null hypothesis is steepness does not reduce the yield, my alternative is that it reduce. Because 0.0087 is smaller than 5% I refuse the null. There is evidence steep land produce less cassava.
  significance slope_pct alternative=less | missing_hypotheses | {t:-2.40} < -1.654 so reject, coefficient is significantly negative
  significance slope_pct alternative=less | wrong_hypotheses wrong_value | Ho: b5=0⏎Ha: b5≠0⏎p={p:0.017}<0.05⏎Reject Ho. Steepness of field have significant effect to cassava yield.
  significance slope_pct alternative=less | wrong_decision | H0: β ≥ 0 and H1: β < 0. The t value is {t:-2.40}, it is more small than the critical value 1.654, therefore we cannot reject H0. Not enough proof that steepness make the harvest lower.
  significance slope_pct alternative=less | p_value_misread | Null: slope_pct coefficient is zero. Alternative: below zero. One side p is {p:0.009}, it means only 0.9% probability that the null is true, so we reject it and say coefficient is negative.
  significance slope_pct alternative=less | missing_evidence | H0 is β5=0 and H1 is β5<0. I reject the H0, the hill is bad for cassava.
  significance road_km alternative=less | ok | H0: β6≥0; H1: β6<0; t={t:-0.39}; p={p:0.35}>α. No reject. We have not sufficient evidences that far fields yield less.
  significance road_km alternative=less | accepts_null | $H_0:\beta_6=0$, $H_1:\beta_6<0$. Since p = {p:0.35} is bigger than 0.05, H0 is accepted and it is demonstrated that the road distance has no any effect on the yield.
  significance road_km alternative=less | wrong_value | H0: β6 = 0 vs H1: β6 < 0. From the table p-value is {p:0.70}, which is more than 0.05, hence we fail to reject. No evidence for negative coefficient.
  significance road_km alternative=less | missing_hypotheses missing_evidence | is not significatively negative
  significance road_km alternative=less | wrong_decision | Hypothesis zero: β6=0. Hypothesis one: β6<0. The coefficient −0.039 is under zero and p = {p:0.35}, so we reject hypothesis zero; farmers far from road are harvesting less.
  significance road_km alternative=less | ok | Respected madam, here null hypothesis is that distance is having no effect and alternate is that it is having negative effect. Calculated t is -0.03901/0.1005 = {t:-0.388} whereas tabulated t is -1.654. As calculated value is not falling in the rejection region, null cannot be rejected. Hence we cannot say that yield reduces with the distance from road.
  significance slope_pct null_value=-0.3 alternative=greater | ok | H0: β5 = −0.3, H1: β5 > −0.3⏎t = (−0.1609+0.3)/0.06701 = {t:2.08} > 1.654⏎Reject H0. The loss by each degree is less severe than 0.3 t/ha.
  significance slope_pct null_value=-0.3 alternative=greater | wrong_hypotheses wrong_value | H0: β=0, H1: β<0, t={t:-2.40}, p={p:0.0087}, we reject H0
  significance slope_pct null_value=-0.3 alternative=greater | wrong_value wrong_decision | H0: β5 ≤ -0.3 against H1: β5 > -0.3. I compute t = (-0.1609 - 0.3)/0.067 = {t:-6.88}. This is not superior to 1.65 so we do not reject, nothing shows the coefficient is above -0.3.
  significance slope_pct null_value=-0.3 alternative=greater | missing_hypotheses | With t of {t:2,08} and one tail p of {p:0,02} the null is rejected at 5 %, the coefficient is greater as -0,3.
  significance slope_pct null_value=-0.3 alternative=greater | ok | null: true coefficient is -0.3 or lower. alternative: higher than -0.3. p={p:.020}<.05 → reject null, data support the alternative
  significance slope_pct null_value=-0.3 alternative=greater | wrong_hypotheses | H0: β5 > -0.3, H1: β5 = -0.3. t = {t:2.08}, p = {p:0.020}, less than alpha so H0 is rejected.
  significance slope_pct null_value=-0.5 | ok | We test H0: β5 = -0.5 contra H1: β5 ≠ -0.5. The estimate is {t:5.06} standard errors away from -0.5, much more than 1.97, so we reject. The coefficient is different of -0.5.
  significance slope_pct null_value=-0.5 | wrong_value | H0: β = -0.5⏎H1: β ≠ -0.5⏎R output: t value {t:-2.401}, Pr = {p:0.0174} *⏎So reject H0, it is not -0.5.
  significance slope_pct null_value=-0.5 | ok | H0 β5=-0.5, H1 β5≠-0.5. The 95% CI goes from {b:-0.293} until {b:-0.029} and -0.5 is not inside, thus reject H0: coefficient differs from -0.5
  significance slope_pct null_value=-0.5 | off_topic | Sorry I only know how to do when is zero, I was absent in that class
  significance slope_pct null_value=-0.5 | missing_hypotheses | t={t:5.1}, p<{p:0.001}, significantly different from −0.5
  joint slope_pct road_km | ok | H0: β5=β6=0. H1: at least one no zero. F={t:2.93}, p={p:0.056}>0.05, not reject. Steepness and distance are not jointly significant.
  joint slope_pct road_km | ok | I compare the two models. Under the null both steepness and road distance have coefficient zero, under the alternative minimum one of them has not. F = (65.96/2)/(1933.49/172) = {t:2.93}. The critical value with 2 and 172 is near 3.05, so we are very close but we don't pass it. I keep the null, there is not enough evidence at 5%. It surprise me because steepness alone was significant.
  joint slope_pct road_km | wrong_decision | H0: both coefficients are 0, H1: one or both is not 0. F = {t:2.93} is greater than 1.96 so we reject and they are jointly significant.
  joint slope_pct road_km | wrong_hypotheses | H0: all the slopes of the model are equal zero. H1: some slope is not. p = {p:0.056}, fail to reject at 5%.
  joint slope_pct road_km | missing_hypotheses | F(2,172) = {t:2,93} ; p = {p:0,056} ; together not significative
  joint slope_pct road_km | accepts_null | H0: β5 = β6 = 0; H1: not both zero. P value {p:0.056} exceed 0.05. This prove that neither steepness neither distance influence the cassava.
  joint slope_pct road_km | wrong_value wrong_decision | H0: b5=b6=0 H1: at least one ≠0⏎F = (1999.45-1933.49)/(1933.49/172) = {t:5.87} > 3.05⏎reject, the two variable are jointly significant
  joint n_kg n_kg^2 | ok | Null is that N and N² both have zero coefficient, alternative that at least one has not. F = {t:33.54} with p < {p:0.001}, so reject: the fertiliser matters for the yield.
  joint n_kg n_kg^2 | all_significant | H0: β1=β2=0, H1: at least one is different. F={t:33.5}, p<{p:0.001}. We reject, so this test tell us each one of the two nitrogen terms is significant by itself.
  joint n_kg n_kg^2 | missing_hypotheses missing_evidence | Yes they are jointly significant, must keep nitrogen in model.
  joint n_kg n_kg^2 | ok | - H0: β_n = β_n² = 0⏎- H1: H0 is false⏎- F = 377.01/11.24 = {t:33.5}, critical 3.05⏎- reject, jointly significant
  marginal_effect n_kg n_kg=50 | ok | 0.1816 − 2×0.0008342×50 = 0.098. At 50 kg/ha, {s:one} kilo more of nitrogen augments the yield in {v:0.098} tonnes per hectare.
  marginal_effect n_kg n_kg=50 | ok | If farmer already put 50 kg and he add {s:1} kg/ha, he will harvest around {v:98} kg more cassava per hectare.
  marginal_effect n_kg n_kg=50 | wrong_value | The derivate is 0.1816 - 0.0008342*50, so yield go up by {v:0.14} t/ha for each kg of N.
  marginal_effect n_kg n_kg=50 | missing_units | yield increase {v:0,098} for {s:1} kg more
  marginal_effect n_kg n_kg=50 | wrong_value | Keeping the other variables fix, every additional kilogram of fertilizer per hectare is associated with {v:0.1816} tonnes per hectare more cassava. This is same at 50 kg or at other quantity because it is the coefficient of the regression. In my country the farmers don't use much fertilizer for cassava because it is expensive, but this result show it is good investment.
  marginal_effect n_kg n_kg=50 | ok | I calculated the prediction two times. Going from {s:50} to {s:51} kg/ha the yield rises {v:0.097} t/ha.
  marginal_effect n_kg n_kg=50 | wrong_units | At this level {s:1} kg extra of nitrogen make the yield {v:0.098} percent higher.
  marginal_effect weedings variety=1 | ok | For improved cassava, each time more that you weed gives {v:2.18} t/ha more (0.6891+1.491).
  marginal_effect weedings variety=1 | wrong_value | In the improved variety {s:one} more weeding increases the yield with {v:1.49} tonnes per hectare.
  marginal_effect weedings variety=1 | missing_units | 0.689 + 1.491 = {v:2.18} more yield per weeding
  marginal_effect weedings variety=1 | ok | {s:Two} weedings extra → about {v:4.4} tons/ha bigger harvest, when the improved one is planted
  marginal_effect weedings variety=1 | swapped_variables | When yield increase {s:1} tonne per hectare, the farmers with improved variety are weeding {v:2.18} times more.
  marginal_effect variety weedings=5 | ok | With five weedings, the improved variety produce {v:5.40} tonnes per hectare more that the local.
  marginal_effect variety weedings=5 | wrong_value wrong_direction | The improved variety yields {v:2.058} t/ha less than local variety, as the dummy is negative. Maybe it is not adapted to the region.
  marginal_effect variety weedings=5 | ok | -2.058 + 5(1.491) = 5.397, so local cassava is {v:5.4} t/ha below of the improved.
  marginal_effect variety weedings=5 | wrong_value | 1.491 x 5 = {v:7.46} tonnes per hectare higher for improved than for local
  interaction weedings:variety | ok | Each additional weeding raise the yield {v:1.49} t/ha more in the improved variety than in the local variety.
  interaction weedings:variety | interaction_misread | Improved variety has {v:1.491} tonnes per hectare more yield than local variety, ceteris paribus.
  interaction weedings:variety | ok | It is the difference of two slopes. For local cassava a weeding bring 0.69 tonnes per hectare and for improved cassava it bring 2.18, so the benefit of a weeding is {v:1.49} tonnes per hectare bigger with the improved. I think the new plants are shorter and suffer more the competition from the herbs, so cleaning the field is more important for them.
  interaction weedings:variety | interaction_misread | For the farmers who use improved variety, {s:one} more weeding gives {v:1.49} t/ha more of cassava.
  interaction weedings:variety | missing_units | weeding slope is {v:1.491} higher for improved vs local
  interaction weedings:variety | ok | The advantage of improved over local grows by {v:1,5} tonnes/ha with every weeding.
  interaction weedings:variety | wrong_direction | The effect of a weeding is {v:1.49} tonnes per hectare stronger for the local variety compare to the improved variety.
  interaction weedings:variety | ok | Local variety respond less to weeding: per one weeding its gain is {v:1491} kg/ha smaller than the gain of improved variety.
  interaction weedings:variety | interaction_misread | When number of weedings goes up by {s:1}, yield goes up by {v:1.49} tonnes per hectare holding variety and others constant
  interaction weedings:variety | wrong_value | The return to an extra weeding is {v:2.18} t/ha larger in improved fields than in local fields.
  interaction weedings:variety | wrong_units | A weeding is {v:1.49} kilograms per hectare more effective on improved cassava than on local cassava.
  interaction weedings:variety | off_topic | Interaction is when two variables are multiplicated together in the model.
  interaction weedings:variety | ok | **Interpretation:** The coefficient indicates that the effect of weeding depends on variety. Specifically, each additional weeding is associated with an extra **{v:1.491} tonnes per hectare** for the improved variety, *over and above* the gain seen for the local variety, holding nitrogen, steepness and distance constant. Let me know if you would like a simpler version!
  interaction weedings:variety | missing_units | Not the total effect, only the supplement: improved plants win {v:1.49} more from each weeding than local plants win.
  interaction weedings:variety | wrong_variable | The effect of {s:1} kg nitrogen on yield is {v:1.49} t/ha higher for improved variety than local.
  interaction weedings:variety | ok | effect of one weeding on the harvest: improved is {v:1.49} t/ha above local
  turning_point n_kg | ok | 0.1816/(2×0.0008342) = {v:108.8} kg/ha, maximum
  turning_point n_kg | ok | The yield is growing until approximately {v:109} kilos of nitrogen by hectare and after it start to go down.
  turning_point n_kg | missing_shape | n* = -b1/2b2 = {v:108,85}
  turning_point n_kg | wrong_direction | It turns at {v:109} kg/ha. The square term is negative so it is a minimum.
  turning_point n_kg | wrong_value | Maximum at 0.1816/0.0008342 = {v:217.7} kg per hectare
  turning_point n_kg | ok | I put the first derivative equal to zero, 0.1816 − 0.0016684N = 0, and this give N = {v:108.8}. Second derivative is −0.00167, negative, so the parabola has the branches down and the point is the top. More fertilizer than this is waste of money, the plant make only leaves and not roots.
  turning_point n_kg | wrong_value | the peak is in {v:-108.8} kg/ha
  turning_point n_kg | missing_shape | The effect of fertilizer become zero at about {v:110} kg/ha.
  turning_point n_kg | swapped_variables | The turning point is a maximum: it happens when the cassava yield is {v:109} tonnes per hectare.
  turning_point n_kg | ok | inverted U, best dose {v:109} kg N
  omitted_bias road_km omitted=soil~fertility with_outcome=positive with_term=positive | ok | Upward, because fertility is positive with the yield and also positive with the distance, plus by plus is plus.
  omitted_bias road_km omitted=soil~fertility with_outcome=positive with_term=positive | ok | The far fields have more fertile soil (they are new, just cleared from forest) and fertile soil gives more cassava. So distance receive the credit for the good soil and its coefficient is pushed up. The true one would be more negative than what we see.
  omitted_bias road_km omitted=soil~fertility with_outcome=positive with_term=positive | missing_evidence | positive bias
  omitted_bias road_km omitted=soil~fertility with_outcome=positive with_term=positive | wrong_direction | Soil fertility is positively related with both, but the road coefficient is negative, so the bias is downward.
  omitted_bias road_km omitted=soil~fertility with_outcome=positive with_term=positive | wrong_direction | There is no bias since distance to road is anyway not significant.
  omitted_bias road_km omitted=soil~fertility with_outcome=positive with_term=positive | false_claim | It is biased upward because omitting a variable always makes the other coefficients to go up.
  omitted_bias slope_pct omitted=topsoil~depth with_outcome=positive with_term=negative | ok | Downward. Steep fields have thin topsoil and deep topsoil helps the yield, so steepness looks more harmful than it is really.
  omitted_bias slope_pct omitted=topsoil~depth with_outcome=positive with_term=negative | ok | corr(depth, steepness) < 0, effect of depth on yield > 0 ⇒ bias < 0
  omitted_bias slope_pct omitted=topsoil~depth with_outcome=positive with_term=negative | wrong_direction | Since topsoil depth increases the yield and decreases with steepness, the coefficient have upward bias.
  omitted_bias slope_pct omitted=topsoil~depth with_outcome=positive with_term=negative | missing_evidence | The coefficient is biased to down, it is too negative. We should measure the topsoil next time.
  omitted_bias slope_pct omitted=topsoil~depth with_outcome=positive with_term=negative | false_claim | Downward bias, for the reason that deeper topsoil reduce the cassava yield and steeper fields have deeper topsoil.
  omitted_bias slope_pct omitted=topsoil~depth with_outcome=positive with_term=negative | contradiction | One relation is positive and the other negative so the bias is downward. Therefore the coefficient is biased upward.
  prediction_interval n_kg=80 weedings=4 variety=1 slope_pct=5 road_km=3 | ok | We are 95% sure that one new field with these characteristics will give between {b:16.4} and {b:29.8} tonnes per hectare.
  prediction_interval n_kg=80 weedings=4 variety=1 slope_pct=5 road_km=3 | interval_misread | 23.07 ± 6.68. With 95% of confidence the mean yield of all such fields is between {b:16.39} and {b:29.75} t/ha.
  prediction_interval n_kg=80 weedings=4 variety=1 slope_pct=5 road_km=3 | missing_evidence | [{b:16,4} ; {b:29,8}] t/ha
  prediction_interval n_kg=80 weedings=4 variety=1 slope_pct=5 road_km=3 | missing_units missing_evidence | 23.07-1.974*3.386={b:16.39}⏎23.07+1.974*3.386={b:29.75}
  prediction_interval n_kg=80 weedings=4 variety=1 slope_pct=5 road_km=3 | ok | First I replace the values in the equation and get 23.07. The margin is 1.974 times 3.386, equal 6.68. So if my uncle plant a field exactly like this, there is 95% chance his harvest is from {b:16.4} to {b:29.8} t/ha. It is so wide because it is for one field only and not for the average.
  prediction_interval n_kg=80 weedings=4 variety=1 slope_pct=5 road_km=3 | wrong_value | A single new field will yield {b:19.7} to {b:26.5} tonnes per hectare with 95% confidence (23.07 ± 3.386).
  prediction_interval n_kg=80 weedings=4 variety=1 slope_pct=5 road_km=3 | missing_units | 95% of the farms like this one will have yield between {b:16} and {b:30}.
  prediction_interval n_kg=80 weedings=4 variety=1 slope_pct=5 road_km=3 | ok | one such plot, 95% probability: {b:16 400} – {b:29 800} kg per hectare
  prediction_interval n_kg=80 weedings=4 variety=1 slope_pct=5 road_km=3 | interval_misread | I am 95% confident the true effect of fertilizer on yield lies in {b:16.4} to {b:29.8} tonnes per hectare, and zero is not included.
  prediction_interval n_kg=80 weedings=4 variety=1 slope_pct=5 road_km=3 | wrong_units | For an individual field we expect, at 95% confidence, from {b:16.4} till {b:29.8} kilograms per hectare.
  significance slope_pct alternative=less | ok | h0 b5=0 h1 b5<0 , {t:-2.4} is left of -1.65 so we throw h0 , steeper field less manioc
  significance slope_pct null_value=-0.3 alternative=greater | ok | Greater than -0.3 means less negative, this confused me. H0: β=-0.3, H1: β>-0.3. The right tail area for t = {t:2.08} is {p:0.02}, lower than alpha. H0 is refused and we conclude the coefficient is above -0.3.
  joint slope_pct road_km | ok | Null: steepness and road both zero. Alt: any of them nonzero. {p:0.056} is slightly over 0.05, so no rejection, jointly not significant.
  marginal_effect n_kg n_kg=50 | ok | At that dose the harvest is still climbing, near {v:0.098} ton per hectare by each kg of N.
  marginal_effect variety weedings=5 | ok | improved beats local by {v:5,4} t/ha
  interaction weedings:variety | ok | Cleaning the weeds one time is more profitable with the new variety than with the traditional one, the difference being {v:1.49} tonnes per hectare for each time.
  turning_point n_kg | ok | Yield culminates at {v:108.8} kg of nitrogen per ha.
  omitted_bias road_km omitted=soil~fertility with_outcome=positive with_term=positive | ok | The omitted one moves in same direction with the distance and in same direction with the yield, that's why the estimate is shifted up.
