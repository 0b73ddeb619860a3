formula: pm25 ~ traf + wind + rh + indus
n: 145
r_squared: 0.53
variables:
  pm25: {label: PM2.5 concentration, unit: micrograms per cubic metre, mean: 24, sd: 10}
  traf: {label: traffic volume, unit: thousands of vehicles, mean: 30, sd: 12}
  wind: {label: wind speed, unit: metres per second, mean: 4, sd: 1.5}
  rh: {label: relative humidity, unit: percent, mean: 65, sd: 14}
  indus: {label: site type, levels: {0: residential, 1: industrial}, mean: 0.35, sd: 0.48}
estimates:
  Intercept: {estimate: 13.7, std_error: 3.7}
  traf: {estimate: 0.45, std_error: 0.05}
  wind: {estimate: -2.1, std_error: 0.42}
  rh: {estimate: 0.05, std_error: 0.044}
  indus: {estimate: 5.6, std_error: 1.3}
answers: |
  slope traf | ok | Every **{s:1,000} additional vehicles** thicken PM2.5 by **{v:0.45} µg/m³**, with wind, humidity and site type held constant.
  slope traf | wrong_direction | Every **{s:1,000} additional vehicles** thin PM2.5 by **{v:0.45} µg/m³**, with wind, humidity and site type held constant.
  slope traf | ok | Taking {s:10,000} cars off the road clears ${v:4.5}\,\mu g/m^3$ of PM2.5 from the air, other conditions equal.
  slope traf | wrong_units | Each single vehicle adds {v:0.45} µg/m³ of PM2.5, other conditions equal.
  slope traf | ok | The step is a thousand vehicles, not one: per {s:1,000}, particulates build up by {v:0.45} µg/m³, all else fixed.
  slope traf | missing_hold_constant | Busier roads mean dirtier air, by {v:0.45} micrograms per cubic metre per {s:thousand} vehicles.
  slope traf | swapped_variables | A {s:1} µg/m³ rise in PM2.5 predicts {v:450} more vehicles, controlling for weather and site.
  slope traf | wrong_variable | PM2.5 is elevated by {v:0.45} µg/m³ for each point of humidity, the other regressors fixed.
  slope traf | false_claim | PM2.5 climbs {v:0.45} µg/m³ per {s:1,000} vehicles, others constant. This also tells us that traffic explains 45% of the variance.
  slope traf | wrong_direction | Streets with {s:2,000} fewer vehicles are smoggier by {v:0.9} µg/m³, under the same weather and zoning.
  slope wind | ok | **Wind disperses pollution:** each extra {s:1} m/s sweeps away {v:2.1} µg/m³ of PM2.5, ceteris paribus.
  slope wind | ok | When the breeze slackens by {s:1} m/s, PM2.5 accumulates by {v:2.1} µg/m³, given the same traffic, humidity and site.
  slope wind | wrong_direction | When the breeze stiffens by {s:1} m/s, PM2.5 accumulates by {v:2.1} µg/m³, given the same traffic, humidity and site.
  slope wind | ok | Stronger wind doesn't worsen pollution; it dilutes PM2.5 by {v:4.2} µg/m³ per {s:2} m/s, with the rest unchanged.
  slope wind | wrong_direction | Calmer days are cleaner: {s:1} m/s less wind, {v:2.1} µg/m³ less PM2.5, rest unchanged.
  slope wind | wrong_units | Holding the others fixed, PM2.5 abates by {v:2.1} **mg/m³** per additional m/s.
  slope wind | missing_units | Concentrations subside by ${v:2.1}$ for each extra metre per second of wind, other covariates fixed.
  slope wind | missing_hold_constant | Expect a {v:2.1} µg/m³ drop-off in fine particles with every m/s the wind gains.
  slope wind | wrong_value | All else equal, {s:3} m/s more wind strips out **{v:5.1} µg/m³** of PM2.5.
  slope wind | contradiction | PM2.5 falls {v:2.1} µg/m³ per m/s, other things fixed.⏎⏎> **Summary:** windier days are more polluted.
  slope wind | wrong_variable | Each {s:thousand} vehicles relieves PM2.5 by {v:2.1} µg/m³, keeping everything else constant.
  slope rh | ok | Air that is {s:10} points more humid holds {v:0.5} µg/m³ more PM2.5, adjusting for traffic, wind and site.
  slope rh | ok | Drier air, by {s:one} percentage point, has {v:0.05} µg/m³ less PM2.5, c.p., though that needn't be causal.
  slope rh | wrong_direction | Adjusting for traffic, wind and site, {s:one} more point of humidity washes out {v:0.05} µg/m³ of PM2.5.
  slope rh | missing_units missing_hold_constant | PM2.5 creeps up **{v:0.05}** per point of humidity.
  slope rh | false_claim | Each humidity point adds {v:0.05} µg/m³, others constant. Since the coefficient equals 0.05, it is automatically significant at the 5% level.
  slope rh | off_topic | As an AI language model, I don't have access to real-time air quality readings.
  slope indus | ok | Industrial sites register **{v:5.6} µg/m³ more** PM2.5 than residential sites under identical traffic and weather.
  slope indus | ok | Residential air is cleaner than industrial air by {v:5.6} µg/m³ of PM2.5, other variables equal.
  slope indus | wrong_direction | Residential air is dirtier than industrial air by {v:5.6} µg/m³ of PM2.5, other variables equal.
  slope indus | reference_missing | Net of traffic and weather, industrial locations bear an excess of {v:5.6} µg/m³.
  slope indus | ok | Moving from an industrial to a residential site spares you {v:5.6} µg/m³, all else constant. It's a difference, not a ratio.
  slope indus | missing_hold_constant | PM2.5 at residential monitors is exceeded by that at industrial ones by {v:5.6} µg/m³.
  slope indus | wrong_value missing_hold_constant | Industrial zones overshoot residential zones by {v:1.3} µg/m³ on average.
  significance wind | ok | - $H_0$: $\beta_{wind}=0$⏎- $H_1$: $\beta_{wind}\neq0$⏎- $t={t:-5.0}$, $p<{p:0.001}$⏎⏎A zero slope is implausible, so we reject it.
  significance wind | wrong_hypotheses | - $H_0$: $\beta_{wind}<0$⏎- $H_1$: $\beta_{wind}=0$⏎- $t={t:-5.0}$, $p<{p:0.001}$⏎⏎Wind is significant.
  significance wind | wrong_decision | Null: wind plays no role. Alternative: it does. p < {p:0.001}, so we reject the alternative.
  significance wind alpha=0.01 | ok | Null: wind plays no role. Alternative: it does. p < {p:0.001} < α, so we side with the alternative.
  significance wind | missing_hypotheses | A t-ratio of {t:-5} is well past the ±1.98 cutoff. Wind's effect is distinguishable from zero.
  significance rh | ok | H₀: β₃ = 0; H₁: β₃ ≠ 0. p = {p:0.26} > 0.05. We never "accept" H₀; we merely lack grounds to reject it.
  significance rh | accepts_null | H₀: β₃ = 0; H₁: β₃ ≠ 0. p = {p:0.26} > 0.05. We therefore accept H₀ and rule out any humidity effect.
  significance rh | ok | The null posits no humidity effect, the alternative some. t = {t:1.14}, p = {p:0.26}: not significant. This is not a 26% chance of no effect.
  significance rh | p_value_misread | The null posits no humidity effect, the alternative some. Not significant: p = {p:0.26} means humidity explains 26% of pollution.
  significance rh alpha=0.1 | wrong_decision | Testing β = 0 against β ≠ 0 gives t = {t:1.14}, which beats 0.10, so humidity is significant.
  significance rh | accepts_null missing_hypotheses | **p = {p:0.26}**, demonstrating that humidity and PM2.5 are unrelated.
  significance rh | missing_hypotheses | No convincing evidence emerges for humidity (p = {p:0.26} > 0.05).
  significance indus | ok | H0: the site types share the same mean PM2.5, given the covariates. H1: they differ. t = {t:4.31}, p < {p:0.001}; reject H0.
  significance indus | false_claim | H0: β = 0, H1: β ≠ 0. t = {t:4.31}, p < {p:0.001}; reject. Every future study is certain to agree.
  significance indus | missing_evidence | H0 says site type is irrelevant and H1 says it matters; H0 is rejected.
  joint | ok | The null sets every slope to zero; the alternative lets at least one differ. F = {t:39.5}, p < {p:0.001}. Reject, without implying that humidity itself matters.
  joint | all_significant | The null sets every slope to zero; the alternative lets at least one differ. F = {t:39.5}, p < {p:0.001}. Reject, implying that all four, humidity included, matter.
  joint | wrong_hypotheses | $H_0$: the slopes equal one another. $H_1$: they are unequal. $F={t:39.5}$, $p<{p:0.001}$, reject.
  joint | ok | H₀: the intercept-only model suffices. H₁: the predictors improve on it. p < {p:0.001}, so H₀ goes.
  joint | missing_hypotheses | Collectively the variables predict PM2.5: **F = {t:39.5}**, **p < {p:0.001}**.
  joint | wrong_decision accepts_null | H₀: all β = 0; H₁: any β ≠ 0. p < {p:0.001}, so H₀ is true and nothing predicts PM2.5.
  interval traf | ok | We are 95% confident the true PM2.5 increment per {s:1,000} vehicles is **{b:0.35}–{b:0.55} µg/m³**, not that 95% of days fall there.
  interval traf | interval_misread | On **95% of days**, {s:1,000} more vehicles raise PM2.5 by {b:0.35}–{b:0.55} µg/m³.
  interval traf | ok | At 95% confidence, {s:10,000} fewer vehicles means a true mean reduction of {b:3.5} to {b:5.5} µg/m³.
  interval traf | missing_units | With 95% confidence, ${b:0.351}<\beta_1<{b:0.549}$.
  interval traf | wrong_variable | We're 95% confident that each m/s of wind truly adds {b:0.35} to {b:0.55} µg/m³.
  interval wind | ok | The population PM2.5 decline per extra m/s is, with 95% confidence, no less than {b:1.27} and no more than {b:2.93} µg/m³.
  interval wind | wrong_direction | The population PM2.5 rise per extra m/s is, with 95% confidence, no less than {b:1.27} and no more than {b:2.93} µg/m³.
  interval wind | interval_misread | There's 95% confidence that our estimate, −2.1, is inside ({b:-2.93}, {b:-1.27}) µg/m³.
  interval wind | ok | $[{b:-2.93},{b:-1.27}]$ µg/m³ per m/s is our 95% confidence range for the true slope. The slope is fixed; the interval is what varies.
  interval wind | false_claim | We're 95% confident the true slope is {b:-2.93} to {b:-1.27} µg/m³ per m/s. Values outside this range are impossible.
  r_squared | ok | Just over half (**{v:53}%**) of the fluctuation in PM2.5 is explained by traffic, weather and site type.
  r_squared | r_squared_misread | Just over half (**{v:53}%**) of the PM2.5 in the air is produced by traffic, weather and site type.
  r_squared | ok | The residuals retain {u:47}% of PM2.5 variance, meaning the regression absorbs {v:53}%.
  r_squared | wrong_value | The residuals retain {u:53}% of PM2.5 variance, meaning the regression absorbs {v:47}%.
  r_squared | ok | $R^2$ measures fit, not causation: {v:53}% of the variation in concentrations is accounted for.
  r_squared | wrong_variable | **{v:53}%** of the variation in wind speed is accounted for by the model.
  r_squared | r_squared_misread | We can be {v:53}% confident that the model is valid.
  r_squared | false_claim | The model explains {v:53}% of PM2.5 variance. Adjusted $R^2$ will be higher still.
  compare traf wind | ok | Wind's coefficient is admittedly larger, but a one-SD change in **traffic** does more: {z:5.4} versus {z:3.15} µg/m³.
  compare traf wind | wrong_decision raw_coefficient_comparison | Traffic is overshadowed by **wind**, whose coefficient (−2.1) is nearly five times as large.
  compare traf wind | ok | Wind ($\beta^*={z:-0.32}$) takes a back seat to traffic ($\beta^*={z:0.54}$) on the standardized scale.
  compare traf wind | wrong_decision | Traffic ($\beta^*={z:0.54}$) takes a back seat to wind ($\beta^*={z:-0.32}$) on the standardized scale.
  compare traf wind | p_value_as_importance | The smaller p-value belongs to traffic, which makes it the more important.
  compare traf wind | missing_evidence | 🏆 **Winner: traffic volume.**
  compare traf wind | ok | Wind is the weaker of the two: standardized, {z:-0.32} against traffic's {z:0.54}.
  compare wind rh | ok | A negative sign isn't weakness. Wind's standardized effect ({z:-0.32}) far outstrips humidity's ({z:0.07}) in magnitude.
  compare wind rh | raw_coefficient_comparison | Wind outranks humidity, as 2.1 is 42 times 0.05.
  compare wind rh | wrong_decision | Humidity is the stronger predictor because its standardized {z:0.07} is greater than {z:-0.32}.
  compare wind rh | ok | PM2.5 responds less to humidity than to wind: {z:0.7} versus {z:3.15} µg/m³ per standard deviation.
  compare wind rh | wrong_decision missing_evidence | PM2.5 responds less to wind than to humidity.
  compare wind rh | p_value_as_importance | Humidity isn't significant and wind is, so wind has the greater impact.
  intercept | ok | At a residential site with zero traffic, wind and humidity, predicted PM2.5 is **{v:13.7} µg/m³**.
  intercept | missing_units | If all four predictors are 0, $\widehat{pm25}={v:13.7}$.
  intercept | missing_hold_constant | Background pollution is estimated at {v:13.7} µg/m³.
  intercept | wrong_units | With each predictor zeroed, PM2.5 stands at {v:13.7} parts per million.
  predict traf=20 wind=3 rh=60 indus=0 | ok | $13.7+9-6.3+3={v:19.4}\ \mu g/m^3$
  predict traf=20 wind=3 rh=60 indus=0 | wrong_value | Summing 13.7, 9, −6.3, 3 and 5.6 yields **{v:25.0} µg/m³**.
  predict traf=20 wind=3 rh=60 indus=0 | missing_units | The forecast concentration is **{v:19.4}**.
  slope traf | ok | Congestion aggravates PM2.5 by {v:2.25} µg/m³ per {s:5,000} vehicles, weather and site being the same.
  slope traf | wrong_direction | Congestion alleviates PM2.5 by {v:2.25} µg/m³ per {s:5,000} vehicles, weather and site being the same.
  slope wind | ok | A lull of {s:2} m/s leaves {v:4.2} µg/m³ more PM2.5 hanging in the air, holding the other predictors steady.
  slope wind | swapped_variables | Wind weakens by {v:2.1} m/s for each extra µg/m³ of PM2.5, all else equal.
  slope rh | wrong_variable | {s:One} more m/s of wind tops up PM2.5 by {v:0.05} µg/m³, others fixed.
  slope indus | wrong_direction | Against a residential baseline, industrial sites enjoy a {v:5.6} µg/m³ discount in PM2.5, c.p.
  slope indus | reference_missing missing_hold_constant | Industrial areas are **{v:5.6} µg/m³** more polluted.
  significance indus alpha=0.01 | ok | $H_0$: no industrial gap; $H_1$: a gap exists. $p<{p:0.001}$, so the gap is significant even at 1%.
  significance indus | wrong_hypotheses | $H_0$: industrial sites are dirtier; $H_1$: no gap. $p<{p:0.001}$, reject $H_0$.
  significance wind | p_value_misread | H0: β = 0; H1: β ≠ 0. Reject: p < {p:0.001} shows that wind's effect is smaller than 0.001.
  significance rh | ok | H0: zero humidity slope; H1: nonzero. With p = {p:0.26}, the verdict is "not proven" rather than "no effect"; don't reject.
  joint | all_significant missing_hypotheses | $F={t:39.5}$, $p<{p:0.001}$: every predictor earns its place with a nonzero slope.
  joint | ok | H0: β1=β2=β3=β4=0 vs H1: not all zero. Reject (p < {p:0.001}). One nonzero slope is all that H1 requires.
  joint | missing_evidence | We test all slopes zero against at least one nonzero and obtain F = {t:39.5}.
  interval traf | wrong_value | The true slope is {b:0.40} to {b:0.50} µg/m³ per {s:1,000} vehicles, with 95% confidence.
  interval wind | ok | We're 95% confident {s:1} m/s *less* wind raises true mean PM2.5 by {b:1.27} to {b:2.93} µg/m³.
  interval wind | wrong_units | We're 95% confident each m/s truly cuts PM2.5 by {b:1.27}% to {b:2.93}%.
  r_squared | ok | Factors outside the model are responsible for {u:47}% of PM2.5 variation, those inside for {v:53}%.
  r_squared | r_squared_misread | The fitted line passes through {v:53}% of the readings.
  r_squared | ok | The regression explains {v:53}% of the variance in PM2.5, which isn't 53% of the pollution itself.
  compare traf wind | wrong_decision missing_evidence | Contrary to expectation, traffic is less influential than wind.
  compare traf wind | ok | Although wind seems to dominate at first glance, it is overtaken by traffic after standardizing ({z:-0.32} vs {z:0.54}).
  compare wind rh | contradiction | Wind matters more ({z:-0.32} vs {z:0.07} standardized). **Final answer: humidity.**
  intercept | ok | Fitted PM2.5 is {v:13.7} µg/m³ with all predictors set to 0, although 0% humidity is unrealistic.
