formula: yld ~ n_app + weedcov + irrig + cultivar
n: 140
r_squared: 0.58
variables:
  yld: {label: rice yield, unit: tonnes per hectare, mean: 5.6, sd: 1.2}
  n_app: {label: nitrogen applied, unit: kilograms per hectare, mean: 110, sd: 40}
  weedcov: {label: weed cover, unit: percent, mean: 14, sd: 8}
  irrig: {label: irrigation, levels: {0: rainfed, 1: irrigated}, mean: 0.55, sd: 0.5}
  cultivar: {label: cultivar, levels: [Landrace, Hybrid, Aromatic]}
estimates:
  Intercept: {estimate: 3.82, std_error: 0.27}
  n_app: {estimate: 0.016, std_error: 0.0018}
  weedcov: {estimate: -0.043, std_error: 0.009}
  irrig: {estimate: 0.74, std_error: 0.14}
  cultivar[Hybrid]: {estimate: 0.87, std_error: 0.17}
  cultivar[Aromatic]: {estimate: -0.21, std_error: 0.16}
answers: |
  slope n_app | ok | Comparing paddies with the same weed cover, water regime and cultivar, each additional {s:1} kg/ha of nitrogen goes with a yield that is {v:0.016} t/ha higher on average. That sounds trivial, but farmers apply fertiliser by the sack, so it adds up quickly. I would not extrapolate far beyond the observed doses.
  slope n_app | false_claim | Comparing paddies with the same weed cover, water regime and cultivar, each additional {s:1} kg/ha of nitrogen goes with a yield that is {v:0.016} t/ha higher. Because the model is linear, every individual paddy is guaranteed to gain exactly this amount.
  slope n_app | ok | A more natural step is {s:50} kg of N per hectare. Since 50 × 0.016 = 0.8, such a top-dressing is expected to lift the harvest by {v:0.8} tonnes per hectare, provided nothing else in the model changes.
  slope n_app | wrong_value | Agronomists usually think in steps of {s:10} kg N/ha. Scaling the coefficient accordingly, we expect the crop to yield {v:1.6} tonnes per hectare more, with weeds, irrigation and variety held fixed. This is consistent with nitrogen being the limiting nutrient in flooded soils.
  slope n_app | ok | {s:1} kg more N per ha = {v:16} kg more rice per ha, rest same
  slope n_app | wrong_units | Once weeds, irrigation and cultivar are accounted for, the marginal return to {s:one} further kilogram of nitrogen per hectare is an extra {v:0.016} kilograms of rice per hectare. Whether this is profitable depends on the price of urea.
  slope n_app | missing_hold_constant | The coefficient is positive, as one would hope. On average, and at a constant rate throughout the range, yield climbs by {v:0.016} tonnes per hectare for every {s:1} kg/ha of fertiliser nitrogen. Real response curves probably flatten out eventually.
  slope n_app | swapped_variables | The estimate captures the partial association between the two quantities. For each additional {s:one} tonne per hectare of yield, nitrogen applied rises by {v:0.016} kg/ha, all other predictors being held constant.
  slope n_app | missing_units missing_hold_constant | yld goes up {v:0.016} when n_app goes up {s:1}
  slope n_app | ok | Cutting back nitrogen by {s:25} kg/ha would cost the grower roughly {v:0,4} t/ha of grain, ceteris paribus. (Sorry for the comma, it is how we write at home.)
  slope n_app | wrong_direction | Withholding fertiliser has a measurable consequence. A field given {s:10} kg/ha less nitrogen than an otherwise identical field is predicted to produce {v:0.16} tonnes per hectare more rice. The estimate is quite precise.
  slope n_app | contradiction | Other things equal, {s:one} extra kg/ha of nitrogen raises expected yield by {v:0.016} t/ha. The standard error is small relative to the estimate. In short, the more heavily a field is fertilised, the smaller its predicted harvest.
  slope n_app | off_topic | Nitrogen is a key component of chlorophyll and amino acids, and the Green Revolution would have been impossible without the Haber-Bosch process. Its overuse, however, pollutes waterways.
  slope weedcov | ok | Weeds eat into the harvest: each additional {s:one} percentage point of cover shaves {v:0.043} t/ha off expected yield, net of nitrogen, irrigation and cultivar. Note that this is a percentage point, not a relative change, and that it will not hold exactly in every field.
  slope weedcov | ok | Take two fields that match on everything else, one with 10% weed cover and one with 20%. The weedier should bring in about {v:430} kg less rice per hectare.
  slope weedcov | wrong_direction | Take two fields that match on everything else, but differ by {s:ten} points of weed cover. The cleaner should bring in about {v:430} kg less rice per hectare.
  slope weedcov | wrong_units | With fertiliser, water and variety controlled, a {s:one}-point rise in weed cover depresses rice yield by {v:0.043} percent. This makes ecological sense, as barnyard grass competes with the crop for light.
  slope weedcov | wrong_variable | The negative sign is informative. Holding the remaining predictors fixed, every {s:1} kg/ha increase in nitrogen applied lowers the expected yield by {v:0.043} tonnes per hectare, a modest but dependable loss.
  slope weedcov | missing_hold_constant | more weeds less rice, {v:43} kg/ha less for each {s:1} point of cover
  slope weedcov | missing_units | $\hat\beta_2$ tells us that, conditional on the other regressors, expected yield falls by {v:0.043} when weed cover grows by {s:one} percentage point. It is a statement about the conditional mean rather than any one plot.
  slope weedcov | wrong_direction | Keeping the other three variables where they are, a {s:one} percentage point change in weed cover changes rice yield by {v:0.043} tonnes per hectare. Weed management is therefore relevant for growers.
  slope weedcov | false_claim | For given nitrogen, irrigation and cultivar, yield drops {v:0.043} t/ha per {s:one} additional point of weed cover. Competition for nutrients is the likely mechanism. The negative sign also means that the coefficient is not statistically significant.
  slope weedcov | ok | Weeding away {s:5} points of cover gains 2.15... no, misplaced the decimal, {v:0.215} t/ha, if the other inputs stay put.
  slope weedcov | wrong_value missing_hold_constant | every {s:1} point of weeds knocks {v:0.009} tonnes a hectare off the crop
  slope irrig | ok | Irrigated paddies out-yield rainfed ones by an estimated {v:0.74} tonnes per hectare when nitrogen, weeds and cultivar are the same. As the variable is an indicator, this is a shift in level rather than a rate.
  slope irrig | wrong_direction | Rainfed paddies out-yield irrigated ones by an estimated {v:0.74} tonnes per hectare when nitrogen, weeds and cultivar are the same. As the variable is an indicator, the two fitted surfaces are parallel.
  slope irrig | reference_missing | Irrigated fields are predicted to give {v:0.74} t/ha more grain, holding all else constant. That is a substantial gain for a smallholder, though pumps and canals are not free.
  slope irrig | ok | relying on rain insted of irrigating loses u {v:740} kg a hectare, same N same weeds same seed
  slope irrig | missing_hold_constant missing_units | irrigated beats rainfed by {v:.74}
  slope irrig | wrong_value | After adjustment for the other covariates, the advantage of irrigated over rainfed land is {v:4.56} tonnes per hectare of additional yield. Reliable water during flowering presumably explains much of this.
  slope irrig | false_claim | Relative to rainfed land, irrigated land yields {v:0.74} t/ha more, other predictors fixed. According to this model the gap gets wider as more nitrogen is applied.
  slope cultivar[Hybrid] | ok | **Hybrid vs. Landrace:** under identical management (nitrogen, weeds, water), hybrids are expected to produce {v:0.87} t/ha more than the landrace. Landrace has no coefficient of its own because it is absorbed in the intercept.
  slope cultivar[Hybrid] | wrong_variable | Under identical nitrogen, weed and water conditions, hybrid rice is expected to produce {v:0.87} t/ha more than aromatic rice. Heterosis is well documented, so the result is unsurprising.
  slope cultivar[Hybrid] | reference_missing missing_hold_constant | Planting hybrid seed tacks on {v:0.87} tonnes per hectare. Farmers must buy it anew each season, so the economic benefit is smaller than the agronomic one.
  slope cultivar[Hybrid] | ok | Landrace is giving {v:870} kg/ha fewer of rice than the hybrid, when other variables are not changing.
  slope cultivar[Hybrid] | wrong_direction | Controlling for the other inputs, switching from landrace to hybrid does not add {v:0.87} t/ha to the harvest; it takes that much away.
  slope cultivar[Hybrid] | wrong_units missing_hold_constant | hybrids yield {v:87}% more than landraces
  slope cultivar[Aromatic] | ok | Aromatic varieties trail the landrace by about {v:0.21} tonnes per hectare at equal nitrogen, weed cover and irrigation. The difference is not statistically significant, however, so I would not read much into it. They also fetch a premium at market.
  slope cultivar[Aromatic] | false_claim | At equal nitrogen, weed cover and irrigation, aromatic rice yields {v:0.21} tonnes per hectare less than landrace rice. Fragrance evidently comes at a price. This difference is highly statistically significant.
  slope cultivar[Aromatic] | reference_missing | aromatic: {v:0.21} t/ha lower yield, c.p.
  slope cultivar[Aromatic] | wrong_direction missing_hold_constant | The baseline is Landrace, so the estimate is a contrast with that group. Moving from Aromatic to Landrace reduces mean yield by {v:0.21} t/ha.
  slope cultivar[Aromatic] | off_topic | dummy, baseline, cultivar, tonnes, holding constant, lower, higher
  significance weedcov | ok | We test H0: β_weed = 0 against H1: β_weed ≠ 0. The statistic is t = {t:-4.78} on 134 df, giving p < {p:0.001}, so we reject H0. There is strong evidence that weed cover is related to yield after adjustment, although significance alone says nothing about practical size.
  significance weedcov | p_value_misread | We test H0: β_weed = 0 against H1: β_weed ≠ 0. With t = {t:-4.78} and p < {p:0.001} we reject the null and conclude that weeds matter. Put differently, there is less than a one in a thousand chance that the null hypothesis is true.
  significance weedcov | wrong_decision | The null says the weed slope is zero and the alternative that it is not. Our t of {t:-4.78} lies below the critical value 1.98, so we fail to reject. The data do not establish a link between weeds and yield.
  significance weedcov | missing_hypotheses | t={t:-4.8}, way past 2, weeds are significant
  significance weedcov alpha=0.01 | ok | null no weed effect, alt some effect. p<{p:.001} clears even the 1% bar so reject, weeds matter
  significance weedcov | wrong_hypotheses | Null hypothesis: weed cover affects yield. Alternative: it has no effect. The p-value is below {p:0.001}, comfortably under 0.05, and so weed cover is a statistically significant predictor.
  significance irrig | ok | H₀: irrigated and rainfed fields have the same mean yield given the other predictors. H₁: they differ.⏎The 95% interval, 0.46 to 1.02, excludes zero.⏎Hence we reject H₀; irrigation is significant.
  significance irrig | missing_evidence | The null hypothesis is that the irrigation coefficient equals zero, and the alternative is that it does not. I reject the null. Water supply is clearly associated with yield, as any rice farmer could confirm.
  significance irrig | wrong_value | H0: β3 = 0; Ha: β3 ≠ 0. Dividing the estimate by its standard error gives t = {t:3.29}, which exceeds 1.98. We reject H0 and conclude that irrigation is related to yield.
  significance irrig | contradiction | H0: β = 0, H1: β ≠ 0. As t = {t:5.29} and p < {p:0.001}, we reject the null at the 5% level. The sample is reasonably large and the design seems sound. Irrigation is thus not a significant predictor of yield.
  significance irrig alpha=0.01 | missing_hypotheses missing_evidence | Yes, very significant even at 1%.
  significance cultivar[Aromatic] | ok | Under H0 the Aromatic coefficient is zero; under H1 it is non-zero. Here t = {t:-1.31} and p = {p:0.19}, above 0.05, so we fail to reject. This does not prove that aromatic and landrace rice yield the same; our data simply cannot separate them.
  significance cultivar[Aromatic] | accepts_null | Under H0 the Aromatic coefficient is zero; under H1 it is non-zero. Here t = {t:-1.31} and p = {p:0.19}, above 0.05, so we fail to reject. This shows that aromatic and landrace rice yield the same, and growers may choose on flavour alone.
  significance cultivar[Aromatic] | wrong_decision | H0 b5=0 H1 b5≠0, p={p:0.19} is bigger then 0.05 so reject, aromatic is different
  significance cultivar[Aromatic] | missing_hypotheses | A gap this large would turn up fairly often by sampling variation alone (p = {p:0.19}). At the 5% level the contrast with Landrace is not significant. Bear in mind that this concerns one level and not the cultivar factor as a whole.
  significance cultivar[Aromatic] alpha=0.1 | ok | Ho: β5=0, Ha: β5≠0. {p:0.19} > 0.10, can't reject even with the looser alpha. not enough evidence of a difference
  significance cultivar[Aromatic] alpha=0.1 | p_value_misread | The hypotheses are β5 = 0 versus β5 ≠ 0. Since p = {p:0.19} exceeds 0.10, we do not reject. The p-value indicates that aromatic rice underperforms the landrace in 19% of fields.
  significance cultivar[Aromatic] | missing_evidence | H0: β5 = 0⏎H1: β5 ≠ 0⏎t = -0.21/0.16 = {t:-1.31}, p = {p:0.19}
  significance n_app | ok | I set $H_0:\beta_1=0$ against $H_1:\beta_1\neq0$. $t = 0.016/0.0018 = {t:8.89}$, far beyond 1.98, so the null is rejected. The coefficient looks tiny only because a kilogram is a tiny dose.
  significance n_app | wrong_hypotheses | Formally, H0: β1 = 0.016 and H1: β1 ≠ 0.016. The t statistic of {t:8.89} yields p < {p:0.001}; we therefore reject H0 and find nitrogen significant.
  significance n_app | false_claim | H0: β1 = 0, H1: β1 ≠ 0; t = {t:8.89}, p < {p:0.001}; reject H0. Nitrogen is significantly related to yield. With a result this strong, a Type I error is impossible.
  significance n_app | off_topic | I ran out of time for this one but my other answers show I understand t tests, please be generous
  joint | ok | The null is that all five slopes are zero, the alternative that at least one is not. F(5, 134) = {t:37.0} with p < {p:0.001}, so we reject. The model has explanatory power, though it does not follow that every term does; Aromatic, for instance, is not significant.
  joint | all_significant | The null is that all five slopes are zero, the alternative that at least one is not. F(5, 134) = {t:37.0} with p < {p:0.001}, so we reject. The model has explanatory power, and each of its terms therefore makes a significant contribution.
  joint | ok | H0 all slopes 0 / H1 not all 0 / F={t:37} p<{p:.001} / reject, somthing in there predicts yield
  joint | wrong_hypotheses | H0: at least one slope is zero. H1: none of the slopes is zero. Given F = {t:37.0} and p < {p:0.001}, H0 is rejected and the regression is significant overall.
  joint | missing_hypotheses | Taken together, the predictors do far better than the sample mean alone. An F of {t:37.0} is well above the critical value of about 2.3, and so the model is jointly significant.
  joint | wrong_decision | We compare H0: β1 = … = β5 = 0 with H1: some β ≠ 0. The p-value (< {p:0.001}) falls well short of the 0.05 required, so H0 stands and the model cannot be called useful.
  joint | missing_evidence | Null: none of the predictors matter. Alt: one or more do. We reject the null so model is useful.
  joint | p_value_misread | H0: every slope is 0; H1: at least one differs. F = {t:37.0}, p < {p:0.001}, reject H0. We can thus say that the probability of the model being correct exceeds 99.9%.
  joint | ok | If none of nitrogen, weeds, irrigation or cultivar were related to yield (H0, versus at least one being related), an F as large as {t:37} would arise with probability under {p:0.001}. I reject H0 at 5%.
  interval n_app | ok | We are 95% confident that the true yield gain from {s:one} more kg/ha of nitrogen lies between {b:0.0124} and {b:0.0196} t/ha, other inputs fixed. This is a statement about the population slope, not that 95% of fields respond within that range.
  interval n_app | interval_misread | We are 95% confident that the true yield gain from {s:one} more kg/ha of nitrogen lies between {b:0.0124} and {b:0.0196} t/ha. Equivalently, 95% of fields will respond within that range.
  interval n_app | ok | per {s:100} kg N/ha the real avg gain is {b:1.24}-{b:1.96} t/ha, 95% conf
  interval n_app | missing_units | With 95% confidence the population coefficient on nitrogen is somewhere from {b:0.012} to {b:0.020}. The interval is narrow and wholly positive, which is reassuring.
  interval n_app | wrong_value | Adding and subtracting the standard error, I am 95% confident that the true slope is between {b:0.0142} and {b:0.0178} tonnes per hectare for each kg/ha of nitrogen. Zero is nowhere near.
  interval weedcov | ok | At 95% confidence, each additional {s:one} point of weed cover costs between {b:25} and {b:61} kg of rice per hectare in the underlying population. Even the optimistic end is a loss.
  interval weedcov | wrong_direction | At 95% confidence, the true effect of {s:one} further point of weed cover is to raise yield by between {b:0.025} and {b:0.061} t/ha. As zero is excluded, the association is significant.
  interval weedcov | interval_misread | The limits are {b:-0.061} and {b:-0.025} t/ha per point of cover. We can be 95% sure that our sample estimate falls between them.
  interval weedcov | false_claim | I am 95% confident that the population slope is between {b:-0.061} and {b:-0.025} t/ha per percentage point of weeds. Had we wanted more certainty, a 99% interval would have been narrower.
  interval irrig | ok | Plausible values for the true irrigated-minus-rainfed difference run from {b:0.46} to {b:1.02} tonnes per hectare, at 95% confidence. Intervals built this way capture the parameter in 95% of repeated samples.
  interval irrig | interval_misread | 95% of irrigated paddys yield between {b:0.46} and {b:1.02} t/ha
  interval irrig | missing_units | 95% sure true irrigation effect vs rainfed is in [{b:0.46}, {b:1.02}]
  interval irrig | wrong_units | We have 95% confidence that irrigation truly adds between {b:0.46} and {b:1.02} tonnes per acre relative to rainfed cultivation, all else equal. The range is fairly wide for planning purposes.
  r_squared | ok | Nitrogen, weed cover, irrigation and cultivar together account for {v:58}% of the field-to-field variation in yield. The remaining {u:42}% reflects soil, pests, weather and plain noise. It does not mean the model is right 58% of the time.
  r_squared | r_squared_misread | The model accounts for {v:58}% of the variation in rice yield, which is respectable for field data. In other words, its prediction will be correct for about 58 of every 100 fields.
  r_squared | ok | {v:58}% of yeild variance explained
  r_squared | r_squared_misread | An R² of 0.58 indicates that {v:58}% of a field's harvest is produced by these four inputs, with nature providing the rest.
  r_squared | swapped_variables | Rice yield explains {v:58}% of the variation in nitrogen, weed cover, irrigation and cultivar. For an observational farm survey this is a good fit.
  r_squared | wrong_value | Squaring 0.58, we find that the predictors explain around {v:34}% of the variability in yield. There is clearly room for more variables.
  r_squared | ok | Only {u:42}% of the variance in yield is left in the residuals; the regression captures the other {v:58}%.
  r_squared | wrong_variable | Nitrogen on its own explains {v:58}% of the variation in rice yield, underlining how central fertiliser is to modern production.
  r_squared | false_claim | About {v:58}% of the variance in yield is explained by the regression. If we added an irrelevant predictor, R² would go down.
  r_squared | ok | the x's explain {v:0.58} of how much harvests differ between fields, so bit over half
  r_squared | off_topic | R squared is on the second last line of the output
  compare n_app weedcov | ok | The raw slopes favour weeds, but kilograms and percentage points are not commensurable. Standardised, nitrogen is {z:0.53} and weed cover {z:-0.29}. Nitrogen is therefore the stronger predictor, by nearly two to one.
  compare n_app weedcov | raw_coefficient_comparison | Weed cover is the more influential. Signs should be ignored when judging strength, and 0.043 is nearly three times 0.016. Extension officers should prioritise weeding.
  compare n_app weedcov | p_value_as_importance | Nitrogen matters more, since its p-value is the smaller of the two, and the smaller the p-value the larger the effect.
  compare n_app weedcov | ok | 1 sd of N = {z:0.64} t/ha, 1 sd of weeds = {z:-0.34} t/ha. N wins
  compare n_app weedcov | missing_evidence | Of the two, nitrogen has the greater bearing on yield, although a sensible grower would attend to both.
  compare n_app weedcov | contradiction | In standard deviation units nitrogen ({z:0.53}) outweighs weed cover ({z:-0.29}), so nitrogen is the stronger. Standardising removes the arbitrary scales. Overall, then, weed cover is the more important predictor.
  compare n_app irrig | ok | It is tempting to pick irrigation because 0.74 dwarfs 0.016, but that would be a mistake. Multiplying each by SD(x)/SD(y) gives {z:0.53} for nitrogen and {z:0.31} for irrigation, so nitrogen comes out ahead.
  compare n_app irrig | raw_coefficient_comparison | irrigation obviously, .74 vs .016
  compare n_app irrig | wrong_value | Nitrogen is stronger once both are put on a common scale: its standardised coefficient is {z:0.83}, against {z:0.31} for irrigation.
  compare n_app irrig | missing_evidence | fertiliser
  intercept | ok | A rainfed landrace field with no nitrogen and no weeds is predicted to yield {v:3.82} tonnes per hectare. Such a field is conceivable, though completely weed-free paddies are rare.
  intercept | missing_hold_constant | The intercept, {v:3.82} t/ha, is the baseline yield from which the model starts. It anchors the regression plane.
  intercept | missing_units | all predictors 0 → yld {v:3.82}
  intercept | wrong_variable | With zero nitrogen and zero weed cover, an irrigated hybrid field is expected to give {v:3.82} t/ha. This is the natural benchmark for the other effects.
  intercept | false_claim | When every predictor equals zero, expected yield is {v:3.82} t/ha. This is also the average yield of the 140 fields in the sample.
  intercept | ok | {v:3 820} kg/ha expected if every x is nil
  intercept | wrong_value | Setting all the variables to zero leaves a predicted harvest of {v:0.27} tonnes per hectare, a meagre crop indeed.
  predict n_app=100 weedcov=10 irrig=1 cultivar=Hybrid | ok | Substituting gives 3.82 + 1.60 − 0.43 + 0.74 + 0.87, for a predicted yield of {v:6.60} t/ha. That is a tonne above the sample mean, as befits a well-managed field.
  predict n_app=100 weedcov=10 irrig=1 cultivar=Hybrid | wrong_value | The calculation is 3.82 + 1.60 + 0.43 + 0.74 + 0.87, so we expect {v:7.46} tonnes per hectare. An individual field may of course deviate.
  predict n_app=100 weedcov=10 irrig=1 cultivar=Hybrid | missing_units | {v:6.6}
  predict n_app=100 weedcov=10 irrig=1 cultivar=Hybrid | wrong_units | about {v:6.6} kg per hectare
  predict n_app=100 weedcov=10 irrig=1 cultivar=Hybrid | ok | roughly {v:6,600} kg of rice a hectare
  model | ok | yld = β0 + β1 n_app + β2 weedcov + β3 irrig + β4 Hybrid + β5 Aromatic + ε, where Landrace is the omitted category.
  model | missing_error_term | yld = b0 + b1*n_app + b2*weedcov + b3*irrig + b4*Hybrid + b5*Aromatic
  equation | ok | predicted yld = 3.82 + 0.016 n_app - 0.043 weedcov + 0.74 irrig + 0.87 Hybrid - 0.21 Aromatic
  equation | swapped_variables | predicted yld = 3.82 + 0.016 n_app - 0.043 weedcov + 0.87 irrig + 0.74 Hybrid - 0.21 Aromatic
