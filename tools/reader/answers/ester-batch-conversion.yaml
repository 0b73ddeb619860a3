formula: conv ~ Temp.C + cat.g + h2o.ppm + rpm + solv
n: 36
r_squared: 0.742
variables:
  conv: {label: ester conversion, unit: percent, mean: 68, sd: 9.5}
  Temp.C: {label: reaction temperature, unit: degrees Celsius, mean: 75, sd: 12}
  cat.g: {label: catalyst mass, unit: grams, mean: 2.5, sd: 0.9}
  h2o.ppm: {label: feed moisture, unit: parts per million, mean: 600, sd: 280}
  rpm: {label: stirring speed, unit: revolutions per minute, mean: 450, sd: 140}
  solv: {label: solvent, levels: {0: heptane, 1: toluene}, mean: 0.5, sd: 0.51}
estimates:
  Intercept: {estimate: 27.35, std_error: 7.3}
  Temp.C: {estimate: 0.4862, std_error: 0.074}
  cat.g: {estimate: 3.917, std_error: 0.99}
  h2o.ppm: {estimate: -0.008143, std_error: 0.0032}
  rpm: {estimate: 0.003256, std_error: 0.0063}
  solv: {estimate: -4.581, std_error: 1.75}
answers: |
  slope Temp.C | ok | Raising the temperature by {s:1} °C increases conversion by {v:0.49} percentage points, at constant catalyst, moisture, stirring and solvent.
  slope Temp.C | ok | {s:10} K hotter: {v:+4.9} %-points conversion, other settings unchanged
  slope Temp.C | missing_hold_constant | The conversion gains about {v:0,49} percentage points for each degree of the oil bath.
  slope Temp.C | wrong_value | In line with Arrhenius, the reaction goes faster when hot. Quantitatively, the slope of 0.4862 means that each additional degree Celsius raises the ester conversion by {v:48.6} percentage points, provided that catalyst loading, water content, stirrer speed and solvent are kept the same. Temperature control is therefore essential.
  slope Temp.C | swapped_variables | For one more point of conversion the reactor gets {v:0.486} °C warmer, all else fixed.
  slope Temp.C | ok | A batch run at {s:80}\,\textdegree C in place of {s:60}\,\textdegree C should convert {v:9.7} percentage points more, if the other four factors are identical.
  slope Temp.C | missing_units | conv increases with {v:0.4862} per unit Temp.C when the others are constant
  slope Temp.C | wrong_units | Per degree Fahrenheit, conversion is {v:0.486} points higher, controlling for the rest.
  slope Temp.C | ok | Cooling by {s:five} degrees loses {v:2.4} points of conversion, ceteris paribus.
  slope cat.g | ok | Each additional gram of catalyst gives {v:3.9} percentage points higher conversion with the other reaction conditions held fixed.
  slope cat.g | ok | We weighed in steps of half a gram, so I give it for that: {s:0.5} g more catalyst is associated with {v:1.96} pp more conversion, at the same temperature, moisture, rpm and solvent. Note these are percentage points and not a relative change. It can't go on linearly forever since conversion stops at 100%.
  slope cat.g | wrong_units | Conversion improves by {v:3.917} percentage points per mg of catalyst, others being constant.
  slope cat.g | missing_hold_constant | +{s:1} g cat. = +{v:3.92} pp
  slope cat.g | wrong_units | One more gram of the catalyst makes {v:3.9} grams more ester, all else equal.
  slope cat.g | wrong_direction | Keeping everything else the same, using {s:1} g less catalyst raises the conversion by {v:3.9} points.
  slope cat.g | ok | {s:100} mg extra catalyst adds {v:0,39} percentage point to the conversion (remaining variables fixed).
  slope cat.g | log_misread | This is an elasticity: {s:1}% more catalyst leads to {v:3.9}% more conversion, holding the other factors constant.
  slope cat.g | off_topic | A catalyst lowers the activation energy and is not consumed.
  slope h2o.ppm | ok | Per {s:100} ppm of water in the feed, conversion is {v:0.81} percentage points lower, other conditions equal.
  slope h2o.ppm | ok | R prints -8.143e-03. So {s:1} ppm more moisture decreases the conversion by {v:0.0081} percentage points when temperature, catalyst, stirring and solvent are not changed. It agrees with Le Chatelier, because water is a product of the esterification and pushes the equilibrium back to the acid.
  slope h2o.ppm | wrong_value | Every ppm of water reduces the conversion by {v:8.143} percentage points, with other variables fixed.
  slope h2o.ppm | wrong_direction missing_hold_constant | wetter feed gives more conversion, {v:0.008} points per ppm
  slope h2o.ppm | ok | Drying the feed over molecular sieves from {s:800} to {s:300} ppm would gain {v:4.1} points of conversion, all else the same.
  slope h2o.ppm | missing_hold_constant | {s:1 000} ppm more \ce{H2O} lowers the conversion by {v:8,1} percentage points on average.
  slope h2o.ppm | wrong_units | When the moisture goes up by {s:1} percent, conversion falls {v:0.0081} percentage points, holding the rest constant.
  slope h2o.ppm | missing_units missing_hold_constant | goes down {v:0.008143} for each unit of moisture
  slope h2o.ppm | wrong_variable | For each extra ppm of water in the feed, the reaction temperature decreases by {v:0.0081}, other things equal.
  slope rpm | ok | Stirring {s:100} rpm faster is estimated to add {v:0.33} percentage points of conversion, the rest held constant, though it's far from significant (p = {p:0.61}).
  slope rpm | missing_hold_constant | tiny, {v:0.0033} pp more conversion per rpm
  slope rpm | accepts_null | The slope is {v:+0.0033} points of conversion per rpm with the other factors fixed. Its p-value is {p:0.61}, which proves that the true effect of stirring is exactly zero, so there is no mass transfer limitation in our flask and next year's students may switch the stirrer off.
  slope rpm | ok | With all other predictors the same, {s:one} more revolution per minute goes along with {v:0.00326} percentage points higher conversion.
  slope rpm | wrong_value | {s:200} rpm more gives {v:6.5} points more conversion (others fixed)
  slope solv | ok | In toluene the conversion is {v:4.58} percentage points lower than in heptane under otherwise identical conditions.
  slope solv | reference_missing | Toluene runs have {v:4.6} points lower conversion, holding temperature, catalyst, moisture and stirring constant.
  slope solv | ok | heptane better than toluene by {v:4,6} pp, c.p.
  slope solv | wrong_direction | Changing from heptane to toluene raises conversion by {v:4.581} percentage points when the other variables are fixed.
  slope solv | wrong_units reference_missing | For every additional mL of solvent the conversion declines by {v:4.58} points, everything else equal.
  slope solv | missing_hold_constant | `solv` is an indicator (0 = heptane, 1 = toluene), so the coefficient is not a slope in the usual sense but a shift. The batches in toluene reach on average {v:4.6} percentage points less conversion than the batches in heptane. My lab partner and me also prefer heptane because it smells less.
  slope solv | missing_units | toluene is {v:4.581} below heptane on conv, adjusted for the other variables
  slope solv | ok | Replacing toluene with $n$-heptane, and nothing else, is predicted to increase $X$ by {v:4.6} percentage points.
  slope solv | wrong_variable | Compared with using no solvent at all, toluene lowers conversion by {v:4.58} points, other factors constant.
  significance rpm | ok | H0: β4 = 0, H1: β4 ≠ 0. t = {t:0.52}, p = {p:0.61} > 0.05. We cannot reject H0; no evidence that stirring speed affects the conversion.
  significance rpm | accepts_null | H0: stirring has no effect, H1: it has. p={p:0.61}, way above 0.05, so H0 is confirmed.
  significance rpm | wrong_value wrong_decision | $H_0:\beta_4=0$, $H_1:\beta_4\neq0$. The p-value is {p:0.0063}, below 0.05, so the stirring is significant.
  significance rpm | missing_hypotheses | No. t = {t:0.52} is far under 2.04, so rpm is not significant.
  significance rpm | p_value_misread | Null β=0, alternative β≠0. p = {p:0.61} so there is a 61% chance that stirring does nothing. Not rejected.
  significance h2o.ppm | ok | The null hypothesis is that, given the other conditions, moisture has a slope of zero; the alternative is two-sided, slope not zero. With 36 − 6 = 30 degrees of freedom, t = −0.008143/0.0032 = {t:−2.54} gives p = {p:0.016}. That is smaller than 0.05, so I reject the null and conclude water in the feed is related to conversion.
  significance h2o.ppm alpha=0.01 | ok | H0: β3=0 vs H1: β3≠0. p={p:0,016} > 0,01, just misses, H0 not rejected.
  significance h2o.ppm alpha=0.01 | wrong_decision | H0: β3 = 0, H1: β3 ≠ 0. p = {p:0.016}, which is less than α = 0.01, so moisture is significant.
  significance h2o.ppm | missing_evidence | H0: moisture coefficient is zero; H1: it's not. Reject H0 at the 5% level.
  significance solv | ok | H0: same conversion in both solvents (other factors fixed), H1: different. t = {t:-2.62}, p = {p:0.014} < 0.05 → solvent has significant effect.
  significance solv alpha=0.01 | missing_hypotheses | With p = {p:0.014} the solvent is not significant at the 1% level.
  significance solv | wrong_hypotheses | H0: the solvents differ; H1: the solvents are equal. p = {p:0.014} < 0.05, significant difference.
  significance Temp.C | ok | \[H_0:\beta_T=0 \qquad H_1:\beta_T\neq0\] $t={t:6.57}>2.042$, reject. Temperature is significant.
  significance Temp.C | missing_hypotheses missing_evidence | temperature definitely significant
  significance cat.g | ok | null no catalyst effect, alternative some effect. 95% CI {b:1.90} to {b:5.94} doesnt contain 0 so reject the null
  significance cat.g | wrong_value | H0: β2 = 0, H1: β2 ≠ 0, t = {t:4.85}, p < {p:0.001}, so we reject and the catalyst is significant.
  joint | ok | H0: β1 = … = β5 = 0. H1: at least one β is different from 0. F(5, 30) = {t:17.3}, p < {p:0.001} < α. Reject: at least one process variable influences conversion.
  joint | all_significant | H0: all slopes zero, H1: at least one not. F={t:17.3}, p<{p:0.001}, rejected, meaning all five factors, stirring too, affect conversion significantly.
  joint | missing_hypotheses | ```⏎F-statistic: {t:17.26} on 5 and 30 DF⏎```⏎This is above the critical 2.53, so the regression as a whole is significant.
  joint | ok | If none of the five factors had any relation with conversion (null), MSR and MSE should be about equal; if at least one has (alternative), MSR should be larger. Our ratio is {t:17.3}, where the 5% limit is 2.53. So the null is rejected and the experiments were not for nothing.
  joint | p_value_misread | H0: every slope is 0; H1: not every. F = {t:17.3}, p < {p:0.001}: reject. The p-value means the model makes a wrong prediction in under 0.1% of batches.
  joint | missing_evidence | $H_0$: all slopes are null, $H_1$: at least one is not null. One rejects $H_0$, the model is globally significant.
  joint | contradiction | H0: all slopes 0, H1: at least one nonzero. F = {t:17.3}, p < {p:0.001}. Reject H0, the model is significant. Overall there's no evidence that any predictor is related to conversion.
  joint | ok | H0 all betas except intercept =0, H1 at least one ≠0, F={t:17,26}, p<{p:0,001}, reject, model significant
  interval Temp.C | ok | We are 95% confident the true increase in conversion is {b:0.335} to {b:0.637} percentage points per °C.
  interval Temp.C | interval_misread | 95% of the measured conversions lie between {b:0.335} and {b:0.637}.
  interval cat.g | ok | $3.917 \pm 2.042 \times 0.99$: with 95\% confidence, a gram of catalyst truly adds between {b:1.9} and {b:5.9} percentage points.
  interval cat.g alpha=0.01 | ok | For 99% the quantile is qt(0.995, 30) = 2.75, so the margin becomes 2.72. We are 99% confident that the true effect of {s:one} extra gram of catalyst is between {b:1.19} and {b:6.64} percentage points of conversion. It's wider than the 95% one, that is the price for being more sure.
  interval cat.g alpha=0.01 | wrong_value | 99% confident that the true slope is from {b:1.90} to {b:5.94} points per gram.
  interval h2o.ppm | ok | 95 % confident that {s:100} ppm more water really costs {b:0,16} to {b:1,47} points of conversion
  interval h2o.ppm | missing_units | We are 95% confident that the population coefficient is between {b:-0.0147} and {b:-0.0016}.
  interval solv | wrong_direction | With 95% confidence, true conversion in toluene is {b:1.0} to {b:8.2} percentage points above that in heptane.
  interval solv | interval_misread | If we repeat a pair of batches, in 95% of the pairs the toluene one will be {b:1.01} to {b:8.15} points lower than the heptane one.
  interval rpm | false_claim | We are 95% confident that the true slope is between {b:-0.0096} and {b:0.016} percentage points per rpm. Zero is outside this interval.
  r_squared | ok | {v:74.2}% of the batch-to-batch variation in conversion is explained by the five factors.
  r_squared | r_squared_misread | The average conversion reached by the model is {v:74.2}%.
  r_squared | ok | In analytical lab we always needed 0.999 for calibration so at first I thought that I did something wrong. But here it simply means the model explains {v:74}% of the variance in conversion, and {u:26}% is from other sources such as GC injection error or who was running the batch.
  r_squared | r_squared_misread | $R^2$ = 0.742, model accuracy is {v:74}\%, i.e. three of four predictions are right
  r_squared | ok | explains {v:74,2} % of variance of conv
  r_squared | wrong_variable | The regression accounts for {v:74.2}% of the variation in reaction temperature.
  r_squared | wrong_value | The predictors explain {v:47.2}% of the variability of the conversion.
  r_squared | ok | SSR/SST = {v:0.742}, the fraction of the spread in ester conversion that the fitted model accounts for.
  compare Temp.C cat.g | ok | Temperature: standardized β = {z:0.61}, versus {z:0.37} for the catalyst.
  compare Temp.C cat.g | raw_coefficient_comparison wrong_decision | The catalyst is eight times more powerful than temperature (3.917 vs 0.4862).
  compare Temp.C cat.g | ok | One cannot compare a gram with a degree. Taking one standard deviation of each, 12 °C gives {z:5.8} points and 0.9 g gives {z:3.5} points, so over the ranges in our design the temperature is the stronger lever. With a different design it might come out differently.
  compare Temp.C cat.g | p_value_as_importance | temp, lowest p value so biggest effect
  compare Temp.C cat.g | wrong_value | After standardizing I get {z:0.85} for temperature and {z:0.12} for catalyst, so temperature.
  compare h2o.ppm rpm | ok | Moisture ({z:-0.24} in standardised units) outweighs stirring ({z:0.048}); only the magnitude counts.
  compare h2o.ppm rpm | raw_coefficient_comparison | Water matters more as 0.0081 is larger than 0.0033 ignoring the sign.
  compare h2o.ppm rpm | missing_evidence | It's the water content, not the stirrer.
  compare h2o.ppm rpm | ok | per SD: h2o {z:-2,28} pp, rpm {z:0,46} pp → h2o
  intercept | ok | At 0 °C with no catalyst, perfectly dry feed and no stirring, in heptane, the model predicts {v:27.35}% conversion. Chemically I don't believe it, it is far outside the conditions we ran.
  intercept | missing_units | conv = {v:27.35} if all predictors = 0
  intercept | wrong_variable | {v:27.35} % is the conversion in toluene when temperature, catalyst, moisture and rpm are all zero.
  intercept | ok | Expected conversion is {v:27,4} percent with all five variables at zero.
  intercept | wrong_units | When all the inputs are zero we obtain {v:27.35} mol of ester.
  intercept | false_claim | The predicted conversion with all predictors zero is {v:27.35}%. By definition the model can never predict anything lower than the intercept.
  predict Temp.C=80 cat.g=2 h2o.ppm=500 rpm=400 solv=0 | ok | 27.35 + 38.90 + 7.83 − 4.07 + 1.30 = {v:71.3}% conversion
  predict Temp.C=80 cat.g=2 h2o.ppm=500 rpm=400 solv=0 | wrong_value | As always in physical chemistry I first convert to kelvin, 80 °C = 353 K. Then 27.35 + 0.4862·353 + 3.917·2 − 0.008143·500 + 0.003256·400 = {v:204} %. This is over 100, so the reaction must be complete under these conditions.
  predict Temp.C=80 cat.g=2 h2o.ppm=500 rpm=400 solv=0 | ok | $\hat{X} \approx {v:71}\,\%$
  predict Temp.C=80 cat.g=2 h2o.ppm=500 rpm=400 solv=0 | missing_units | I get {v:71,31}
  predict Temp.C=65 cat.g=3 h2o.ppm=900 rpm=600 solv=1 | ok | For this toluene batch about {v:60.7} percent should be converted.
  predict Temp.C=65 cat.g=3 h2o.ppm=900 rpm=600 solv=1 | wrong_value | 27.35+31.60+11.75-7.33+1.95 = {v:65.3}%
  model | ok | $\text{conv} = \alpha + \beta_1\,\text{Temp} + \beta_2\,\text{cat} + \beta_3\,\text{h2o} + \beta_4\,\text{rpm} + \beta_5\,\text{solv} + \varepsilon$
  model | missing_error_term | conversion = b0 + b1*temperature + b2*catalyst + b3*moisture + b4*stirring + b5*toluene
  equation | ok | conv^ = 27.35 + 0.4862 Temp.C + 3.917 cat.g - 8.143e-03 h2o.ppm + 3.256e-03 rpm - 4.581 solv
  equation | wrong_value | conversion = 27.35 + 0.4862·temp + 3.917·catalyst − 0.08143·moisture + 0.003256·rpm − 4.581·toluene
  equation | off_topic | RCOOH + R'OH ⇌ RCOOR' + H2O
