formula: Tmin ~ elev + cloud.pct + Wind + site
n: 84
r_squared: 0.684
variables:
  Tmin: {label: minimum night temperature, unit: degrees Celsius, mean: 2.1, sd: 3.6}
  elev: {label: station elevation, unit: metres, mean: 900, sd: 400}
  cloud.pct: {label: cloud cover, unit: percent, mean: 50, sd: 28}
  Wind: {label: wind speed, unit: metres per second, mean: 2.6, sd: 1.4}
  site: {label: site type, levels: {P: plateau, V: valley, H: hillside}}
estimates:
  Intercept: {estimate: 4.863, std_error: 0.91}
  elev: {estimate: -0.005724, std_error: 0.00059}
  cloud.pct: {estimate: 0.04618, std_error: 0.0083}
  Wind: {estimate: 0.2471, std_error: 0.166}
  "site[V]": {estimate: -2.347, std_error: 0.56}
  "site[H]": {estimate: 0.6815, std_error: 0.57}
answers: |
  slope elev | ok | Per {s:100} m of altitude the night minimum drops {v:0.57} °C, with cloud, wind and type of site held constant.
  slope elev | ok | $\hat\beta_1 = -0.005724$, i.e. a lapse rate of {v:5.7} K of cooling per km of ascent when the other covariates are fixed.
  slope elev | missing_hold_constant | {v:0,0057} °C colder for each metre up
  slope elev | wrong_value | A station which lies {s:100} m higher has a minimum temperature {v:5.7} degrees lower, all else being equal.
  slope elev | ok | The number looks tiny only because elevation is in metres. If I go from my village at {s:600} m to the ski hut at {s:1 600} m, the model expects the night to be {v:5,7} degrees colder, supposing same cloudiness, same wind and same sort of terrain. It is not far from the 6,5 per km which we learned in geography.
  slope elev | wrong_direction | Tmin increases by {v:0.0057}°C for every metre of elevation if cloud.pct, Wind and site do not change.
  slope elev | missing_units | When `elev` goes up by {s:1}, `Tmin` goes down by {v:0.005724}, keeping the other predictors fixed.
  slope elev | wrong_units | other things equal {v:0.0057} °C lower per kilometre of height
  slope elev | ok | Descending {s:200} metres makes the minimum {v:1.14} °C milder, under otherwise identical conditions.
  slope elev | swapped_variables | For each degree that the minimum temperature rises, the station is {v:0.0057} m lower, controlling for cloud, wind and site.
  slope elev | false_claim | Holding cloud cover, wind and site constant, the minimum falls by {v:0.57} °C per {s:100} m. As the coefficient is so close to zero it is not statistically significant, and I would suggest to remove elevation with step() before the model is used for frost warnings.
  slope cloud.pct | ok | {s:One} percentage point more cloud cover is associated with a {v:0.046} °C warmer night minimum at given elevation, wind speed and site.
  slope cloud.pct | ok | Clouds act like a blanket and send the long-wave radiation back. According to the fit, going from clear sky ({s:0}%) to fully overcast ({s:100}%) lifts the minimum by {v:4.6} °C, if we stay at the same station and the wind is the same. That is why the wine growers are afraid of clear nights in April.
  slope cloud.pct | wrong_units | If cloud cover rises by {s:1} point, minimum temperature rises by {v:0.046} percent, ceteris paribus.
  slope cloud.pct | missing_hold_constant | On average {s:10} points more cloudiness gives {v:0.46} degrees higher Tmin.
  slope cloud.pct | ok | +{s:10} pp cloud => +{v:0.46}$^\circ$C (rest fixed)
  slope cloud.pct | wrong_value | Adjusted for the other variables, each percentage point of cloud warms the night minimum by {v:0.0083} °C.
  slope cloud.pct | missing_units missing_hold_constant | more cloud higher temperature, by {v:0.046} per unit
  slope cloud.pct | wrong_variable | Each extra percentage point of humidity raises the minimum temperature by {v:0.046} °C with elevation, wind and site fixed.
  slope cloud.pct | log_misread | Multiplying the coefficient by 100 as we do for log models, the minimum temperature becomes {v:4.6}% higher for each additional point of cloud, others constant.
  slope Wind | ok | With {s:1} m/s stronger wind the minimum is estimated to be {v:0.25} °C higher, other predictors unchanged, but the 95% CI ({b:-0.083}, {b:0.58}) includes zero.
  slope Wind | wrong_direction | Wind chill is a well-known phenomenon, and our model reflects it. The coefficient of 0.2471 shows that for every additional metre per second of wind, the night-time minimum becomes {v:0.25} °C colder, after accounting for elevation, cloud cover and topographic position. Farmers should therefore plant hedges as wind breaks.
  slope Wind | wrong_units | {v:0.247} °C warmer per km/h of wind, everything else the same
  slope Wind | ok | I expected wind to cool but it does not: the minimum is {v:0,25} degree higher per m/s, for same height, clouds and location. Probably it mixes the inversion.
  slope Wind | missing_hold_constant | wind speed increase {s:2} m/s then lowest temperature increase {v:0.49} ℃
  slope Wind | ok | \SI{{s:1}}{\metre\per\second} more wind raises $T_{\min}$ by \SI{{v:0.247}}{\celsius}, all other regressors being held fixed.
  slope Wind | contradiction | Per m/s of wind the minimum gets {v:0.25} °C warmer, holding the others constant, in other words the windier the night, the colder it is.
  slope Wind | off_topic | Wind was measured with a cup anemometer at 10 m.
  slope site[V] | ok | Valley stations are {v:2.35} °C colder at night than plateau stations of the same elevation, cloud cover and wind.
  slope site[V] | reference_missing | In valleys the minimum is {v:2.3} degrees lower, holding the other variables constant.
  slope site[V] | wrong_variable | Compared to the hillside stations, those in a valley have minima {v:2.35} °C lower, all else equal.
  slope site[V] | ok | R took plateau as the baseline after I used relevel(). So `siteV` = -2.347 is a contrast: a thermometer on the valley floor reads on average {v:2.3} °C less at its minimum than one on the plateau, once elevation, clouds and wind are accounted for. Cold air is heavy and flows downhill (cold air pool).
  slope site[V] | ok | plateau {v:2,35} °C warmer than valley, c.p.
  slope site[V] | missing_hold_constant | Nights in the valley get {v:2.347} C colder than on the plateau.
  slope site[V] | wrong_value reference_missing | The mean minimum temperature in valleys is {v:-2.347} °C when the other variables are held constant.
  slope site[V] | wrong_direction | Valleys are sheltered, so their minimum is {v:2.35} °C above the plateau's for equal elevation, cloud and wind.
  slope site[H] | ok | * hillside vs plateau: {v:+0.68} °C in Tmin⏎* elevation, cloud, wind kept equal⏎* not significant (p = {p:0.24})
  slope site[H] | missing_hold_constant reference_missing | hillsides {v:0.68} degrees warmer
  slope site[H] | wrong_variable | At fixed elevation, cloudiness and wind, a hillside site has a night minimum {v:0.68} °C higher than a valley site. This is the so called thermal belt, and it explains why in my region the apricot orchards are all planted on the slopes and never down by the river.
  slope site[H] | ok | If two stations differ only in that one is on a hillside and other on plateau, the hillside one is predicted about {v:0.68} °C less cold at night.
  slope site[H] | missing_units | Relative to plateau, hillside has Tmin higher by {v:0.6815}, given the other covariates.
  slope site[H] | wrong_value | hillside is {v:5.54} °C warmer than plateau (4.863+0.6815) with others fixed
  significance Wind | ok | $H_0:\beta_{wind}=0$; $H_1:\beta_{wind}\neq 0$. With $t={t:1.49}$ and $p={p:0.14}>\alpha$ we fail to reject. No convincing evidence for a wind effect.
  significance Wind | accepts_null | I test whether the wind slope is zero (null) or not (alternative). The output shows p = {p:0.14}, which exceeds 0.05, so the null is not rejected. We have thereby shown that wind speed has no effect whatsoever on night minima, and the weather service could save the money for the anemometers.
  significance Wind | missing_hypotheses | n.s., p = {p:.14} > .05
  significance Wind | wrong_decision | H0: β3=0 H1: β3≠0. p={p:0.14} is bigger than 0.05 so reject H0, wind is significant
  significance Wind alpha=0.10 | ok | H0: wind has no relation with Tmin given the rest, H1: it has. Even at 10% we can't reject, as p = {p:0.141}.
  significance Wind | wrong_value | H0: β = 0, H1: β ≠ 0. The p-value is {p:0.2471} > 0.05, do not reject, wind is not significant.
  significance elev | ok | H0: β1 = 0⏎H1: β1 ≠ 0⏎t = -0.005724/0.00059 = {t:-9.70}⏎abs(t) > 1.99 so reject H0, elevation is significant
  significance elev | wrong_decision | Hypotheses: β1 = 0 versus β1 ≠ 0. The statistic {t:-9.7} does not exceed 1.99, hence we keep H0; not enough evidence for elevation.
  significance elev | missing_hypotheses missing_evidence | Of course elevation is significant.
  significance cloud.pct | ok | Under the null hypothesis cloud cover has a zero coefficient in the population, under the alternative a non-zero one. We get t = {t:5.56} with 78 degrees of freedom and p < {p:0.001}. A t this extreme would be very rare if the null were true, so I reject it at the 5 % level: cloudiness is related to the minimum temperature.
  significance cloud.pct | wrong_hypotheses | $H_0: \beta_2 \neq 0$, $H_1: \beta_2 = 0$, $t={t:5.56}$, $p<{p:0.001}$, cloud is significant.
  significance cloud.pct | missing_evidence | H0: βcloud = 0, HA: βcloud ≠ 0. We reject H0 and conclude clouds matter.
  significance site[V] | ok | H0 valley and plateau have same mean minimum (others fixed), H1 they differ. t={t:-4,19}, p<{p:0,001} → reject, they differ.
  significance site[V] | p_value_misread | H0: β4 = 0, H1: β4 ≠ 0. p < {p:0.001}, so the probability that H0 is true is less than one in thousand. Reject.
  significance site[H] | ok | Null: no hillside-plateau difference; alternative: some difference. p = {p:0.24} is more than 0.05, so the difference is not significant. This says nothing about the factor `site` as a whole, for that one needs drop1().
  significance site[H] | missing_hypotheses | The t value is only {t:1.2} and p = {p:0.235} > 0.05, so we cannot say that hillsides are different from the plateau.
  joint | ok | H0: β1 = β2 = β3 = β4 = β5 = 0, H1: at least one differs from zero. F(5, 78) = {t:33.8}, p < {p:0.001}. Reject: the predictors jointly help to explain Tmin.
  joint | ok | The global test asks if all slopes are zero at once (H0) or if at least one is not (H1). By hand, $F = \frac{0.684/5}{0.316/78} = {t:33.77}$, and the 5\% critical value is 2.33. So we reject the null. Something in the model is related to night temperature, though not necessarily everything, look at wind.
  joint | all_significant | Null: every slope is 0. Alternative: at least one is not. p < {p:0.001} so we reject and know that all the five coefficients are different from zero.
  joint | missing_hypotheses | model significant overall, F={t:33.8}, p<{p:0.001}
  joint | wrong_value | H0: all slopes 0; H1: not all. F = {t:0.684}, p < {p:0.001}, reject H0, model is useful.
  joint | p_value_misread | H0: no predictor matters, H1: at least one does. F = {t:33.8}, p < {p:0.001}. We reject H0, as there is over 99.9% probability that the alternative is true.
  joint | missing_hypotheses missing_evidence | Yes the regression is significant as a whole
  joint | wrong_hypotheses | $H_0$: $R^2 = 1$, $H_1$: $R^2 < 1$. $F = {t:33.8}$, $p<{p:0.001}$, we reject, so the model is significant.
  interval elev | ok | We're 95% confident that the true cooling is between {b:0.45} and {b:0.69} °C per {s:100} m of ascent.
  interval elev | missing_units | 95% confident the true slope is in [{b:-0.0069}; {b:-0.00455}]
  interval elev | interval_misread | On 95% of nights, a station {s:100} m higher will be between {b:0.455} and {b:0.69} °C colder.
  interval cloud.pct | ok | $0.04618 \pm 1.991 \cdot 0.0083$. With 95\% confidence, in the population each percentage point of cloud adds {b:0.030} to {b:0.063}~$^\circ$C to the minimum.
  interval cloud.pct | wrong_value | I am 95% confident the real slope lies from {b:0.038} to {b:0.054} °C per point of cloud cover (estimate plus minus SE).
  interval Wind | ok | The interval goes from {b:-0.083} to {b:0.578} °C per m/s. We are 95% confident that it covers the true wind coefficient, in the sense that intervals made this way succeed in 95 of 100 samples. As zero is one of the plausible values I can not even be sure about the sign.
  interval Wind | wrong_value | With 95% confidence, true warming per m/s is between {b:0.083} and {b:0.578} °C, so it's always positive.
  interval site[V] | ok | With 95 % confidence valleys are truly {b:1,2} to {b:3,5} degrees colder than the plateau.
  interval site[V] | interval_misread | 95% of the valley stations have minimum temperatures between {b:-3.46} °C and {b:-1.23} °C.
  interval site[H] | ok | true hillside minus plateau difference: {b:-0.45} to {b:1.82} °C, 95% confidence
  r_squared | ok | Elevation, cloud, wind and site explain {v:68.4}% of the variation in minimum temperature.
  r_squared | ok | About {v:68} % of the variance of Tmin is captured by the regression. The other {u:32} % could come from things we don't have in the data frame, for example snow cover, humidity, or whether the screen stands on grass or asphalt. For field data I think it is decent.
  r_squared | r_squared_misread | The frost forecast is correct on {v:68}% of nights.
  r_squared | r_squared_misread | {v:68.4}% of points lie on the regression line
  r_squared | ok | Multiple R-squared: 0.684 → {v:68.4}\% of variability in night minima explained
  r_squared | wrong_value | The model explains {v:0.684}% of the variation in night temperature.
  r_squared | wrong_variable | {v:68.4}% of the variation in cloud cover is accounted for by the model.
  r_squared | off_topic | R2 is quite good
  compare elev Wind | ok | Elevation. Standardised slopes are {z:-0.64} for elevation and {z:0.096} for wind, and the sign is irrelevant for strength.
  compare elev Wind | raw_coefficient_comparison wrong_decision | Wind, because 0.2471 is over forty times larger than 0.0057.
  compare elev Wind | p_value_as_importance | elev has three stars and Wind none, the smaller p-value means elev has the stronger effect
  compare elev cloud.pct | ok | Metres and percent cannot be compared directly, so I multiplied each slope by the SD of its variable. One SD of elevation (400 m) changes Tmin by {z:-2.29} °C, while one SD of cloud cover (28 points) changes it by {z:1.29} °C. Elevation is therefore the more influential, even if its raw coefficient is the smaller one.
  compare elev cloud.pct | wrong_decision | After scale(): elev {z:-0.64}, cloud {z:0.36}. Cloud is more important since 0.36 > -0.64.
  compare elev cloud.pct | missing_evidence | elevation matters more
  compare cloud.pct Wind | ok | $\beta^*_{cloud} = {z:0.36}$, $\beta^*_{wind} = {z:0.096}$ (standardized), so cloud cover wins.
  compare cloud.pct Wind | ok | cloudiness: per standard deviation it gives {z:1,3} °C against only {z:0,35} °C for the wind
  compare cloud.pct Wind | wrong_value | Cloud cover, its standardized coefficient is {z:0.72} versus {z:0.31} for wind.
  intercept | ok | At sea level on a plateau site, with clear sky and no wind, the predicted minimum is {v:4.86} °C.
  intercept | ok | $\hat\beta_0 = {v:4.863}\,^\circ$C is the expected $T_{min}$ if elev = cloud.pct = Wind = 0 and both site dummies are zero. A plateau at 0 m is a bit of a strange object, and we have no station that low, so I would not give it much physical meaning.
  intercept | missing_units | Tmin = {v:4.863} when all x are 0
  intercept | wrong_variable | For a valley station at 0 m with zero cloud and zero wind the minimum is {v:4.86} °C.
  intercept | wrong_units | all predictors zero gives a night minimum of {v:4.86} °F
  intercept | wrong_value | With everything at zero (plateau) we expect {v:0.91} degrees Celsius.
  predict elev=1000 cloud.pct=20 Wind=2 site=V | ok | 4.863 − 5.724 + 0.924 + 0.494 − 2.347 = {v:−1.79} °C, so frost.
  predict elev=1000 cloud.pct=20 Wind=2 site=V | ok | around {v:1.8} degrees below zero
  predict elev=1000 cloud.pct=20 Wind=2 site=V | wrong_value | I put the numbers in the equation: 4.863 - 0.005724(1000) + 0.04618(20) + 0.2471(2) = {v:0.56} °C. The temperature stays just above the freezing point, so the orchard owner doesn't need to light the frost candles, though it is close and he should maybe look at the prediction interval too.
  predict elev=500 cloud.pct=80 Wind=3 site=P | missing_units | fit = {v:6.437}
  predict elev=500 cloud.pct=80 Wind=3 site=P | ok | Plateau is the reference so no dummy is added. $\hat T = 4.863 - 2.862 + 3.694 + 0.741 = {v:6.44}\,^{\circ}\mathrm{C}$
  predict elev=500 cloud.pct=80 Wind=3 site=P | wrong_value | 4,863 - 2,862 + 0,04618*0,8 + 0,741 = {v:2,78} °C
  model | ok | $$T_{min} = \beta_0 + \beta_1\,elev + \beta_2\,cloud + \beta_3\,Wind + \beta_4\,valley + \beta_5\,hillside + \epsilon,\quad \epsilon \sim N(0,\sigma^2)$$
  model | estimates_in_population_model | Tmin = 4.863 - 0.005724 elev + 0.04618 cloud.pct + 0.2471 Wind - 2.347 siteV + 0.6815 siteH + ε
  equation | ok | Tmin_hat = 4.863 - 0.005724*elev + 0.04618*cloud.pct + 0.2471*Wind - 2.347*siteV + 0.6815*siteH
  equation | swapped_variables | predicted min temp = 4.863 − 0.005724 elevation + 0.04618 cloud + 0.2471 wind + 0.6815 valley − 2.347 hillside
  equation | wrong_variable | \hat{T}_{min} = 4.86 - 0.0057 elev + 0.046 cloud - 2.35 valley + 0.68 hillside
