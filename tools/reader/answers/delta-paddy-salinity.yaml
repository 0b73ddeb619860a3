formula: yld ~ N.kg + EC.soil + sow.late + cv
n: 66
r_squared: 0.563
variables:
  yld: {label: rice yield, unit: tonnes per hectare, mean: 5.3, sd: 1.1}
  N.kg: {label: nitrogen fertiliser, unit: kilograms per hectare, mean: 110, sd: 45}
  EC.soil: {label: soil salinity, unit: decisiemens per metre, mean: 3.1, sd: 1.2}
  sow.late: {label: sowing delay, unit: days, mean: 12, sd: 8}
  cv: {label: cultivar, levels: {L: landrace, I: inbred, H: hybrid}}
estimates:
  Intercept: {estimate: 4.736, std_error: 0.41}
  N.kg: {estimate: 0.01284, std_error: 0.0021}
  EC.soil: {estimate: -0.3157, std_error: 0.079}
  sow.late: {estimate: -0.02692, std_error: 0.0118}
  "cv[I]": {estimate: 0.3418, std_error: 0.229}
  "cv[H]": {estimate: 0.9273, std_error: 0.231}
answers: |
  slope N.kg | ok | An extra {s:1} kg N/ha is associated with {v:0.0128} t/ha more rice, holding salinity, sowing delay and cultivar constant.
  slope N.kg | ok | each kilo of nitrogen per hectare returns {v:12.8} kg of paddy per hectare, other things same
  slope N.kg | ok | As per the fitted model, if the farmer applies {s:50} kg/ha additional nitrogen he will be getting {v:6.4} quintals per hectare more yield, provided the salinity, date of sowing and variety are kept same. Kindly note that this is valid only within the doses tried, since at very high dose the crop lodges.
  slope N.kg | wrong_units | Yield goes up {v:0.01284} kg/ha for each kg/ha of fertiliser, ceteris paribus.
  slope N.kg | missing_hold_constant | {s:100} kg N per ha → {v:+1,28} t/ha
  slope N.kg | wrong_value | With the other variables fixed, {s:10} kg/ha more nitrogen gives {v:1.28} tonnes per hectare more rice.
  slope N.kg | missing_units | `yld` increases {v:0.013} when `N.kg` increases {s:1} and the others don't move
  slope N.kg | swapped_variables | For every additional tonne per hectare harvested, nitrogen use is {v:0.0128} kg/ha higher, at fixed salinity, delay and cultivar.
  slope N.kg | wrong_variable | One more kg/ha of phosphorus raises the harvest by {v:0.013} t/ha, all else equal.
  slope N.kg | ok | $\Delta\hat{y} = 0.01284 \times 40 = {v:0.51}$ t\,ha$^{-1}$ more grain when the dose is raised from {s:80} to {s:120} kg\,ha$^{-1}$ and the other regressors are fixed.
  slope EC.soil | ok | Yield falls by {v:0.32} t/ha for each dS/m of soil salinity, among fields with the same nitrogen, sowing delay and cultivar.
  slope EC.soil | ok | My grandparents farm in the Mekong delta and the sea water comes further every dry season, so this one is personal. The coefficient -0.3157 say that when EC is higher by {s:1} dS/m, the field lose about {v:316} kg rice per hectare, even with same fertilizer, same variety and same sowing time. It is significant too (p < {p:0.001}).
  slope EC.soil | wrong_direction | A rise of {s:1} dS/m in conductivity improves the yield by {v:0.3157} t/ha, other variables held constant.
  slope EC.soil | missing_hold_constant | Saltier soil, less rice: on average {v:0,32} tonnes/ha less per dS/m.
  slope EC.soil | wrong_units | The rice crop shrinks by {v:31.6}% with each dS/m of salinity when the rest is fixed.
  slope EC.soil | ok | Flushing the field so that EC drops by {s:2} dS/m should gain {v:0.63} t/ha, everything else unchanged.
  slope EC.soil | missing_units missing_hold_constant | salinity +{s:1}, yield {v:-0.316}
  slope EC.soil | wrong_value | Salt stress is among the most serious abiotic constraints on rice. In our regression, after adjusting for nitrogen, sowing delay and cultivar, every additional decisiemens per metre is associated with a loss of {v:31.6} kg per hectare. Breeding for tolerance should hence be a priority in coastal districts.
  slope EC.soil | contradiction | Per dS/m the yield decreases {v:0.32} t/ha, all else equal. Per dS/m the loss is therefore {v:3.2} t/ha.
  slope sow.late | ok | Each day of delay in sowing costs {v:0.027} t/ha, given N, EC and cultivar.
  slope sow.late | ok | Sowing a week late reduces expected yield by {v:0.19} tonnes per hectare if fertiliser, salinity and variety are equal.
  slope sow.late | wrong_units | For each week that sowing is postponed the farmer loses {v:0.027} t/ha, controlling for the other predictors.
  slope sow.late | missing_hold_constant | {v:27} kg/ha lost per day late
  slope sow.late | wrong_direction | Planting {s:one} day earlier lowers the yield by {v:0.0269} t/ha, with the remaining variables fixed.
  slope sow.late | ok | **sow.late** ($b = -0.02692$, $p = {p:0.026}$): comparing two plots which differ only in the sowing date, the one sown {s:ten} days later is expected to give {v:0.27} t/ha less grain. Probably the flowering then falls in the hot period, but the data can't tell us this.
  slope sow.late | false_claim | Holding the others constant, a day's delay lowers the yield by {v:0.027} t/ha. Every single field in the data follows this exactly, without any deviation.
  slope sow.late | off_topic | Farmers usually wait for the monsoon before sowing.
  slope cv[H] | ok | Hybrid rice outyields the landrace by {v:0.93} t/ha at the same nitrogen rate, salinity and sowing delay.
  slope cv[H] | reference_missing | Hybrids give {v:0.927} t/ha more, holding other variables constant.
  slope cv[H] | wrong_variable | Under equal conditions the hybrid produces {v:0.93} tonnes per hectare more than the inbred.
  slope cv[H] | ok | landrace is {v:927} kg/ha below hybrid, other inputs equal
  slope cv[H] | missing_hold_constant | There are three cultivars so R makes two dummies, and the landrace is absorbed in the intercept. `cvH` tells that hybrid fields harvest on average {v:0.9273} t/ha more than landrace fields. Whether this pays is another question, because hybrid seed has to be bought new each season.
  slope cv[H] | wrong_units | Relative to the landrace, hybrid yield is {v:92.7}% higher, all else being equal.
  slope cv[H] | wrong_value reference_missing missing_hold_constant | the hybrid's total yield is {v:0.93} t/ha
  slope cv[H] | ok | If farmer change from landrace to hybrid seed and keep all other thing, yield is expected increase {v:0.93} ton per hectare.
  slope cv[H] | wrong_direction | The landrace, being adapted to local soil, yields {v:0.93} t/ha more than the hybrid when N, EC and delay are controlled.
  slope cv[I] | ok | Inbred minus landrace is estimated at {v:+0.34} t/ha, adjusted for the other covariates (95% CI {b:-0.12} to {b:0.80}).
  slope cv[I] | missing_hold_constant reference_missing | inbred: {v:0,34} t/ha higher yield
  slope cv[I] | wrong_variable | The inbred variety gives {v:0.34} t/ha more than the average of all three cultivars, other predictors constant.
  slope cv[I] | missing_units | Inbred plots yield {v:0.342} more than landrace plots having the same N, EC and delay.
  slope cv[I] | ok | I first wrote that it's compared to hybrid but that is wrong, the base level is L. So the inbred gives {v:0.34} t/ha more than the landrace, with everything else held fixed.
  slope cv[I] | wrong_value | inbred is {v:0.229} t/ha better than landrace, ceteris paribus
  significance sow.late | ok | H0: β3 = 0; H1: β3 ≠ 0. t = {t:-2.28}, p = {p:0.026} < 0.05. Reject H0, sowing delay is related to yield.
  significance sow.late alpha=0.01 | ok | $H_0:\beta_3=0$ vs $H_1:\beta_3\neq0$. Calculated $t$ is ${t:-2.28}$ and tabulated $t$ at 1\% with 60 d.f. is 2.66. As the calculated value is smaller in magnitude than the table value, we fail to reject $H_0$. Hence the delay is non-significant at 1\% level, though it would have been at 5\%.
  significance sow.late alpha=0.01 | wrong_decision | Null: delay has no effect. Alternative: it has. p = {p:0.026} < 0.05, so reject the null.
  significance sow.late alpha=0.01 | accepts_null | H0: β=0, H1: β≠0, p={p:0,026}>0,01. So it is proven that sowing date doesn't matter for yield.
  significance sow.late | missing_hypotheses | significant at 5% (p = {p:0.026})
  significance sow.late | p_value_misread | H0: slope zero, H1: slope not zero. p = {p:0.026}, so we reject, and it's 97.4% probable that late sowing really has an effect.
  significance cv[I] | ok | H0: inbred and landrace have equal mean yield given the covariates. H1: they differ. t = {t:1.49}, p = {p:0.14} > 0.05, no sufficient evidence of a difference.
  significance cv[I] | wrong_decision | H0: β4=0, H1: β4≠0. p={p:0.14}. The estimate 0.34 is not zero so we reject H0 and inbred is significantly better.
  significance cv[I] | missing_hypotheses missing_evidence | can't reject, inbred not significant
  significance cv[I] | false_claim | We test β4 = 0 against β4 ≠ 0 and get p = {p:0.14} > 0.05, so we fail to reject. This same test also shows the hybrid is not significantly different from the landrace.
  significance N.kg | ok | null: N slope = 0, alternative: ≠ 0. t={t:6.11}, p<{p:0.001}, below alpha, nitrogen is significant
  significance N.kg | wrong_hypotheses | H0: nitrogen increases yield. Ha: nitrogen has no effect. t = {t:6.11}, p < {p:0.001}; nitrogen is significant.
  significance N.kg | missing_hypotheses | Although the estimate is a small number, its standard error is smaller still, giving t = {t:6.1}. The p-value is well under 0.05, so fertiliser has a significant relationship with the yield. This matches every agronomy textbook and I would have suspected a data error otherwise.
  significance EC.soil | ok | - $H_0$: $\beta_{EC} = 0$⏎- $H_1$: $\beta_{EC} \ne 0$⏎- $t = {t:-4.00}$, $p = {p:0.00018}$⏎- Decision: reject at 5%, salinity matters
  significance EC.soil | wrong_value | H0: β2=0, H1: β2≠0. t={t:-4.0}, p={p:0.018} < 0.05, reject: salinity is significant.
  significance cv[H] | missing_evidence | H0: hybrid = landrace, H1: hybrid ≠ landrace. Null rejected, the hybrid differs significantly.
  joint | ok | H0: all five slope coefficients are zero; H1: at least one isn't. F = {t:15.5} (5 and 60 df), p < {p:0.001}. Reject H0, so at least one of the predictors is related to yield.
  joint | all_significant | The null hypothesis states that all slopes are zero, against the alternative that at least one is not. Since F = {t:15.46} with p < {p:0.001}, the null stands rejected. Hence it is concluded that nitrogen, salinity, delay, inbred and hybrid are each and every one significant for the yield of paddy.
  joint | missing_hypotheses | F={t:15,5} > F crit 2,37 → regression significant
  joint | ok | $H_0$: $\beta_j = 0$ for all $j = 1,\ldots,5$; $H_1$: $\beta_j \neq 0$ for some $j$. $p < {p:0.001}$ ($F = {t:15.46}$), therefore reject. The model is of use.
  joint | wrong_hypotheses | H0: β0 = 0, H1: β0 ≠ 0. F = {t:15.5}, p < {p:0.001}, reject, the model is significant.
  joint | wrong_decision | H0: no slope differs from 0, H1: at least one does. F = {t:15.5} is more than the critical 2.37, therefore we fail to reject H0.
  joint | ok | Null is the empty model yld ~ 1 where all slopes are zero, alternative is that some slope is nonzero. F test gives p < {p:0.001}, much under 0.05, so I throw out the null.
  joint | off_topic | I could not find where this is in the output, sorry sir
  interval N.kg | ok | We are 95% confident that the true response is {b:8.6} to {b:17.0} kg of rice per hectare for each kg/ha of N.
  interval N.kg | wrong_units | 95% confident that the true yield gain is between {b:0.0086} and {b:0.017} kg/ha per kg/ha of nitrogen
  interval EC.soil | ok | $-0.3157 \pm 2.000(0.079)$. With 95\% confidence the population yield loss per dS/m lies between {b:0.16} and {b:0.47} t/ha.
  interval EC.soil | interval_misread | In 95 out of 100 fields, an extra dS/m will reduce the harvest by {b:0.158} to {b:0.474} t/ha.
  interval EC.soil | missing_units | 95% confidence interval for the true β is ({b:-0.474}, {b:-0.158})
  interval sow.late | ok | I am 95% confident that the real cost of sowing {s:one} day later is between {b:0.0033} and {b:0.051} t/ha. The lower end is practically nothing and the upper end would add up to a lot over a few weeks, so we would need more plots before giving firm advice to farmers.
  interval sow.late | wrong_direction | With 95% confidence, the true yield is {b:0.0033} to {b:0.0505} t/ha higher for each day of delay.
  interval cv[H] | ok | true advantage of hybrid over landrace is {b:0,47}–{b:1,39} t/ha, at 95 % confidence
  interval cv[H] | wrong_value | We are 95% confident the hybrid truly exceeds the landrace by {b:0.70} to {b:1.16} t/ha.
  interval cv[I] | ok | In the population the inbred may yield from {b:0.12} t/ha less up to {b:0.80} t/ha more than the landrace; we have 95% confidence in this range.
  r_squared | ok | Nitrogen, salinity, sowing delay and cultivar together explain {v:56.3}% of the variation in rice yield.
  r_squared | ok | {v:56} per cent of yield variability accounted for by model
  r_squared | r_squared_misread | {v:56.3}% of the fields are fitted correctly and the others are outliers.
  r_squared | ok | Coefficient of determination is 0.563. This implies {v:56.3}% of total variation in the grain yield is explained by the regressors taken together, and the balance {u:43.7}% is due to factors not included such as pests, water management and plain random error. For on-farm data it is quite satisfactory.
  r_squared | r_squared_misread | Using these inputs increases the harvest by {v:56}%.
  r_squared | swapped_variables | Yield explains {v:56,3} % of the variance in the predictors.
  r_squared | wrong_value | $\sqrt{0.563} = 0.75$, so the model explains {v:75}\% of the variation in yield.
  r_squared | contradiction | The model explains {v:56.3}% of the variation in yield, so most of the variation is not explained.
  compare N.kg EC.soil | ok | Nitrogen. In SD units its effect is {z:0.53} and that of salinity {z:-0.34}.
  compare N.kg EC.soil | raw_coefficient_comparison wrong_decision | Salinity is by far the dominant factor. Its coefficient (−0.3157) is almost 25 times the size of the nitrogen coefficient (0.01284), which is barely different from nothing. The government would do better to spend on sluice gates and dykes than on fertiliser subsidy, according to this model.
  compare N.kg EC.soil | ok | 45 kg N (1 SD) brings {z:0.58} t/ha, 1.2 dS/m (1 SD) takes away {z:0.38} t/ha, so fertiliser has the larger effect
  compare N.kg EC.soil | p_value_as_importance | N.kg is more important since it is more significant (smaller p).
  compare N.kg EC.soil | missing_evidence | fertiliser
  compare EC.soil sow.late | ok | Both are negative; after standardizing, salinity ({z:-0.34}) is further from zero than delay ({z:-0.20}), so salinity matters more.
  compare EC.soil sow.late | raw_coefficient_comparison | Salinity, because 0.316 is bigger than 0.027.
  compare EC.soil sow.late | wrong_decision | $b^* = {z:-0.34}$ for EC and ${z:-0.20}$ for delay. As $-0.20 > -0.34$, the delay is the stronger predictor.
  compare EC.soil sow.late | ok | I reran lm on scale()d data, EC.soil gets {z:-0,344} and sow.late {z:-0,196}. Salt has the bigger impact.
  intercept | ok | A landrace sown on time, without nitrogen, on soil with zero salinity is predicted to give {v:4.74} t/ha.
  intercept | missing_units | {v:4.736} = yield when N, EC and delay are 0 and cv is landrace
  intercept | wrong_variable | With no fertiliser, no salt and no delay, the hybrid yields {v:4.736} tonnes per hectare.
  intercept | ok | It's the baseline, about {v:4 740} kg/ha, for the reference cultivar when all numeric predictors are set at zero. Zero nitrogen and zero delay are possible, but no delta soil has an EC of exactly zero so it's partly an extrapolation and I would treat it with care.
  intercept | wrong_units | all predictors zero: {v:4.736} kg of rice per hectare
  intercept | off_topic | The intercept is the first row of the table.
  predict N.kg=120 EC.soil=4 sow.late=10 cv=H | ok | $4.736 + 1.541 - 1.263 - 0.269 + 0.927 = {v:5.67}$ t/ha
  predict N.kg=120 EC.soil=4 sow.late=10 cv=H | wrong_value | 4.736 + 1.541 - 1.263 - 0.269 + 0.342 + 0.927 = {v:6.01} tonnes per hectare
  predict N.kg=120 EC.soil=4 sow.late=10 cv=H | ok | This farmer can expect roughly {v:5 670} kg per hectare.
  predict N.kg=120 EC.soil=4 sow.late=10 cv=H | missing_units | yld = {v:5.672}
  predict N.kg=60 EC.soil=2 sow.late=0 cv=L | ok | Both dummies are 0 and there's no delay, so only 4.736 + 0.7704 − 0.6314 remains, that is {v:4.875} t ha⁻¹.
  predict N.kg=60 EC.soil=2 sow.late=0 cv=L | wrong_units | {v:4.88} tonnes per acre
  model | ok | yield = β0 + β1 N + β2 EC + β3 delay + β4 inbred + β5 hybrid + ε, where inbred and hybrid are 0/1 indicators
  model | estimates_in_population_model missing_error_term | $yld = 4.736 + 0.01284 N.kg - 0.3157 EC.soil - 0.02692 sow.late + 0.3418 cvI + 0.9273 cvH$
  equation | ok | $\widehat{yld} = 4.736 + 0.01284\,\text{N.kg} - 0.3157\,\text{EC.soil} - 0.02692\,\text{sow.late} + 0.3418\,\text{cvI} + 0.9273\,\text{cvH}$
  equation | swapped_variables | yield = 4.736 + 0.01284 nitrogen - 0.02692 salinity - 0.3157 delay + 0.3418 inbred + 0.9273 hybrid
  equation | ok | Estimated yield = 4.74 + 0.0128(nitrogen) − 0.316(salinity) − 0.0269(days late) + 0.342(inbred) + 0.927(hybrid)
