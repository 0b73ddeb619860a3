formula: imr ~ log(hexp) + dtp3 + pop_m
n: 96
r_squared: 0.58
variables:
  imr: {label: infant mortality rate, unit: deaths per 1000 live births, mean: 34, sd: 12}
  hexp: {label: health spending per person, unit: dollars, mean: 110, sd: 70}
  dtp3: {label: vaccination coverage, unit: percent, mean: 78, sd: 13}
  pop_m: {label: district population, unit: millions of people, mean: 1.4, sd: 0.6}
estimates:
  Intercept: {estimate: 108.5, std_error: 8.4}
  log(hexp): {estimate: -9.4, std_error: 1.5}
  dtp3: {estimate: -0.44, std_error: 0.065}
  pop_m: {estimate: 1.7, std_error: 1.35}
answers: |
  slope log(hexp) | ok | Comparing districts of equal size and immunisation coverage, {s:1}% higher per capita health spend goes with {v:0.094} fewer infant deaths per 1,000 live births.
  slope log(hexp) | ok | {s:10}% budget increase per head → IMR down by about {v:0.9} per 1000 LB (9.4 × ln1.1), coverage & pop fixed
  slope log(hexp) | ok | Doubling what is spent on health per person would be expected to avert {v:6.5} infant deaths per thousand live births, all else being equal, which is the figure I would put in front of the ministry.
  slope log(hexp) | log_misread | Each additional dollar per person spent on health averts {v:9.4} infant deaths per 1000 live births, controlling for coverage and population.
  slope log(hexp) | log_misread | Controlling for the others, the elasticity shows {s:1}% more spending gives {v:9.4}% lower infant mortality.
  slope log(hexp) | log_misread missing_hold_constant | When expenditure rises {s:1}%, IMR drops {v:9.4} deaths per 1000 births.
  slope log(hexp) | missing_hold_constant | {s:one} percent more health funding, {v:0.094} less deaths/1000 live births
  slope log(hexp) | wrong_direction | A {s:1}% cut in per capita spending lowers the IMR by {v:0.094} deaths per 1000 live births, holding DTP3 and population constant.
  slope log(hexp) | ok | A {s:1}% cut in per capita spending raises the IMR by {v:0.094} deaths per 1000 live births, holding DTP3 and population constant.
  slope log(hexp) | missing_units | imr is {v:0.094} lower for a {s:1}% rise in hexp, rest unchanged
  slope log(hexp) | ok | {s:One} unit more of ln(spending) is associated with {v:9.4} fewer deaths per 1000 live births net of the other covariates.
  slope log(hexp) | swapped_variables | If infant mortality climbs {s:1}%, health spending falls by ${v:0.094} a head, other variables being fixed.
  slope log(hexp) | wrong_value | With coverage and size the same, {s:10}% more spending brings down infant deaths by {v:0.094} per 1000 live births.
  slope log(hexp) | off_topic | Health is a human right and governments should honour the Abuja commitments.
  slope log(hexp) | wrong_variable | For the same coverage and population, {s:1}% more education spending reduces IMR by {v:0.094} per 1000 live births.
  slope dtp3 | ok | Every percentage point gained in DTP3 coverage is tied to {v:0.44} fewer infant deaths per 1000 live births, after taking spending and population into account.
  slope dtp3 | ok | An EPI campaign lifting coverage by {s:10} points, with no change in budget or population, should cut IMR by {v:4.4}/1000 LB.
  slope dtp3 | wrong_units | Adjusted for spending and size, a {s:one} point rise in coverage reduces infant mortality by {v:0.44}%.
  slope dtp3 | wrong_units | Coverage up {s:1} pp means {v:0.44} fewer infant deaths per 100,000 live births, others held constant.
  slope dtp3 | ok | {s:1} pp more kids vaccinated = {v:44} fewer infant deaths per 100,000 live births at a given spend and population
  slope dtp3 | missing_hold_constant | Districts that let coverage slip {s:5} percentage points see on average {v:2.2} more babies die per 1000 live births.
  slope dtp3 | wrong_direction missing_hold_constant | The findings indicate that infant mortality rises {v:0.44} per 1000 live births with each point of vaccine coverage, a key message for programme managers.
  slope dtp3 | missing_units missing_hold_constant | vax up {s:1} point, IMR down {v:.44}
  slope dtp3 | swapped_variables | All else constant, {s:one} more infant death per 1000 lowers vaccination coverage by {v:0.44} percentage points.
  slope dtp3 | wrong_variable | Maternal mortality declines by {v:0.44} deaths per 1000 live births per point of coverage, ceteris paribus.
  slope dtp3 | false_claim | Per point of coverage IMR is {v:0.44} deaths per 1000 live births lower, other predictors fixed. This is a randomised trial so there cannot be confounding.
  slope dtp3 | contradiction | Holding the rest fixed, {s:1} point more coverage decreases IMR by {v:0.44} per 1000 births, an increase in deaths of {v:0.44} per 1000.
  slope dtp3 | missing_units | If spending and population doesn't move, {s:one} point of coverage more is reducing the mortality of {v:0,44}.
  slope dtp3 | wrong_value | Net of spend and pop, {s:20} more points of coverage saves {v:0.88} infants per 1000 live births.
  slope dtp3 | ok | goes up, I mean DOWN, {v:0.44} deaths per 1000 live births for each extra pt of coverage when the other two are held still
  slope pop_m | ok | A district with {s:one} million more residents has an IMR {v:1.7} per 1000 live births higher than one with the same spending and coverage, but it's imprecise.
  slope pop_m | wrong_units | For each additional person living in the district, infant deaths go up {v:1.7} per 1000 live births, holding other factors constant.
  slope pop_m | ok | per {s:100,000} extra people, +{v:0.17} infant deaths/1000 births, adjusted for hexp and dtp3
  slope pop_m | missing_hold_constant | Bigger catchments do a little worse: {v:1.7} more deaths per thousand live births for every million people.
  slope pop_m | wrong_direction | With funding and immunisation equal, adding {s:1} million inhabitants eases IMR by {v:1.7} deaths per 1000 live births, maybe due to urban hospitals.
  slope pop_m | missing_units | {s:1} million more ppl, {v:1.7} units more IMR, covariates fixed
  slope pop_m | wrong_value missing_hold_constant | Infant mortality is {v:1.35} per 1000 live births higher per million population.
  slope pop_m | ok | Two districts, identical except that one has {s:2} million fewer people: the smaller is predicted {v:3.4} fewer infant deaths per 1000 live births.
  slope pop_m | wrong_units | Holding the others constant a thousand more residents pushes up mortality {v:1.7} per 1000 live births.
  slope pop_m | wrong_direction | The rate moves {v:1.7} deaths per 1000 live births per million residents, keeping spending and coverage as they are.
  slope pop_m | off_topic | Is pop_m the male population? The codebook wouldn't open for me.
  slope pop_m | missing_hold_constant | Consistently and on average, {s:1}M more people adds {v:1.7} deaths per 1k live births.
  significance dtp3 | ok | H0: coverage is not associated with IMR given spending and population. H1: it is. t(92) = {t:-6.77}, p < {p:0.001}. Reject H0 at 5%; strong evidence of an association.
  significance dtp3 | missing_hypotheses | The 95% CI (-0.57, -0.31) is entirely below the null value so coverage is statistically significant.
  significance dtp3 | wrong_hypotheses | H0: β = 1, H1: β ≠ 1, as with odds ratios. p<{p:.001}, reject, vaccination is significant.
  significance dtp3 alpha=0.01 | p_value_misread | H0 slope zero; H1 nonzero. p<{p:0.001} is below 0.01, and so tiny a p shows the effect is huge. Reject.
  significance dtp3 | wrong_decision | Null: β2=0. Alternative: β2≠0. Because t ({t:-6.77}) is negative there is no support for the alternative and we fail to reject.
  significance dtp3 | ok | b=0 vs b≠0, abs t={t:6.8}>1.99, reject, sig
  significance dtp3 | missing_hypotheses missing_evidence | Vaccination coverage is a statistically significant determinant of infant survival.
  significance log(hexp) | ok | Under the null the log spending coefficient is 0, under the alternative it's not. p<{p:0.001} so we cannot keep the null. Spending is not irrelevant to IMR.
  significance log(hexp) alpha=0.01 | missing_hypotheses | -9.4/1.5 = {t:-6.27}, way beyond 2.63, spending significant at 1%
  significance log(hexp) | wrong_hypotheses | H0: β1 ≠ 0⏎H1: β1 = 0⏎t = {t:-6.27}, p < {p:.001}⏎Reject H0, expenditure is significant.
  significance log(hexp) | wrong_value | H0: β1=0; H1: β1≠0; t = {t:-14.1}; reject since beyond ±1.99. Spending is linked to IMR.
  significance log(hexp) | missing_evidence | null: spending has no effect. alt: has an effect. p < {p:0.001}.
  significance log(hexp) | accepts_null wrong_decision | H0 no effect, H1 effect. p<{p:.001}, less than alpha, so accept H0: money makes no difference to infant deaths.
  significance pop_m | ok | H0: β3=0; HA: β3≠0. p={p:0.21}. We fail to reject at 0.05. That doesn't prove district size is irrelevant, only that these 96 districts don't show it.
  significance pop_m | accepts_null | H0: β3=0; HA: β3≠0. p={p:0.21}. We fail to reject at 0.05. That proves district size is irrelevant, as these 96 districts show.
  significance pop_m alpha=0.1 | ok | Null is no link between population and IMR, alternative is a link. t={t:1.26} doesn't clear 1.66, so no significant association at 10%.
  significance pop_m alpha=0.1 | wrong_decision | H0: β=0, H1: β≠0. p = {p:0.21} > 0.1, thus population is significant and planners should split large districts.
  significance pop_m | missing_hypotheses | p = {p:0,21}, superior to 0,05, not significative
  significance pop_m | p_value_misread missing_hypotheses | Not significant as there is a {p:21}% probability the result is just chance.
  significance pop_m | contradiction | H0 β=0 / H1 β≠0. p={p:.21}, do not reject. Population is a significant predictor of IMR.
  significance pop_m | accepts_null missing_hypotheses | CI runs -0.98 to 4.38, contains zero, so the true coefficient is zero.
  significance pop_m | ok | - H0: no population effect⏎- H1: some effect⏎- p = {p:.211} > α⏎- insufficient evidence to reject
  joint | ok | The null is that spending, coverage and population all have zero coefficients, the alternative that at least one doesn't. F = {t:42.3} on 3 and 92 df, p<{p:.001}, reject. Jointly they explain IMR.
  joint | all_significant | H0: β1=β2=β3=0, H1: not all 0. p<{p:.001}, reject, so none of the three coefficients is zero.
  joint | ok | H0: β1=β2=β3=0, H1: not all 0. p<{p:.001}, reject, so at least one of the three coefficients isn't zero.
  joint | missing_hypotheses | F-statistic: {t:42.35} on 3 and 92 DF, p-value: < {p:2.2e-16}. Model is significant overall.
  joint | wrong_hypotheses | H0: the three district means are equal, H1: they differ. ANOVA F={t:42.3}, p<{p:0.001}, reject.
  joint | wrong_decision | Null all slopes nil, alt at least one not. F={t:42.3}, p<{p:.001}; this is too small to reject, so the model lacks significance.
  joint | missing_evidence | H0 nothing predicts IMR, H1 something does. F(3,92)={t:42.3}.
  joint | p_value_misread | H0: all zero; H1: at least one non-zero. Reject as p<{p:0.001}, which means the model mispredicts fewer than 0.1% of districts.
  joint | ok | Null: population R²=0. Alt: >0. F {t:42} vs critical 2.70, reject, useful model
  joint | off_topic | Joint working between health and social sectors is essential for child survival.
  interval dtp3 | ok | With 95% confidence, the true reduction in IMR per point of coverage is between {b:0.31} and {b:0.57} deaths per 1000 live births.
  interval dtp3 | ok | Scaling to a {s:10} pp gain, we are 95% confident the underlying effect is {b:3.1} to {b:5.7} fewer infant deaths/1000 LB.
  interval dtp3 | interval_misread | In 95% of districts a point of coverage lowers IMR by {b:0.31} to {b:0.57} per 1000 live births.
  interval dtp3 | missing_units | β for coverage, true value, 95% confident: [{b:-0.569}; {b:-0.311}]
  interval dtp3 | wrong_direction | We are 95% confident that the real effect of {s:one} more point vaccinated is {b:0.31} to {b:0.57} additional deaths per 1000 live births.
  interval dtp3 | wrong_units | 95% confident that a point of coverage truly lowers infant mortality by between {b:0.31}% and {b:0.57}%.
  interval dtp3 | swapped_variables | We're 95% confident each extra death per 1000 truly lowers coverage by {b:0.31} to {b:0.57} points.
  interval pop_m | ok | A million more people could really mean anything from {b:0.98} fewer to {b:4.38} more infant deaths per 1000 live births (95% confidence), so we can't rule out no effect.
  interval pop_m | wrong_value | 95% confident the true slope is {b:0.35} to {b:3.05} deaths per 1000 live births per million people.
  interval pop_m | interval_misread | The IMR of a district will be between {b:-0.98} and {b:4.38} per 1000 live births 95% of the time.
  interval pop_m | false_claim | I'm 95% confident the population coefficient is between {b:-0.98} and {b:4.38} deaths per 1000 live births per million. The interval excludes zero.
  interval pop_m | missing_units | we are 95% sure the real effect of district size is {b:-0.98} to {b:4.4}
  interval pop_m | ok | 1.7 ± 1.986×1.35 → {b:-0,98} to {b:4,38} deaths per 1000 births per million inhabitants; 95% confident that true coefficient is inside
  r_squared | ok | Of the between-district variation in infant mortality, {v:58}% is explained by spending, coverage and population size.
  r_squared | r_squared_misread | {v:58}% of infant deaths are explained by spending, coverage and population, and so could be prevented.
  r_squared | ok | {v:58}% of IMR variance explained; doesn't mean 58% of deaths are preventable
  r_squared | wrong_value | The covariates capture {v:42}% of the variance in IMR and miss {u:58}%.
  r_squared | r_squared_misread | We can be {v:58}% confident in the model's conclusions.
  r_squared | wrong_variable | {v:58}% of the differences in vaccination coverage across districts is accounted for by the model.
  r_squared | ok | Using the predictors removes {v:58}% of the squared error in IMR compared to guessing the mean for every district.
  r_squared | r_squared_misread | Predictions are within {v:58}% of the real IMR.
  r_squared | false_claim | Model accounts for {v:58}% of the variation in IMR, which guarantees there are no omitted confounders.
  r_squared | wrong_value | only {v:0.58}% of variability in the infant death rate is explained
  r_squared | ok | More than half ({v:58}%) of why IMR varies is picked up by the regression, with {u:42}% left to WASH, maternal education and so on.
  compare dtp3 pop_m | ok | Coverage. Its standardised coefficient is {z:-0.48}, population's only {z:0.085}.
  compare dtp3 pop_m | raw_coefficient_comparison | Population is the main driver, with a coefficient of 1.7, almost four times vaccination's 0.44.
  compare dtp3 pop_m | p_value_as_importance | Vaccination, because it's significant (p<0.001) and population isn't (p=0.21).
  compare dtp3 pop_m | ok | A 1 SD rise in DTP3 (13 pts) is worth {z:5.7} deaths per 1000, versus {z:1.0} for 1 SD of population, so immunisation has more influence. I'm not basing this on p-values.
  compare dtp3 pop_m | missing_evidence | Immunisation coverage, by a mile.
  compare dtp3 pop_m | wrong_decision | After standardising ({z:-0.48} coverage, {z:0.085} population) population comes out as the more influential.
  compare dtp3 pop_m | ok | pop looks bigger only bc it's in millions. in SD units its {z:.09} and vax is {z:.48} in size so vax
  compare dtp3 pop_m | raw_coefficient_comparison | pop_m since 1.7 > -0.44
  compare dtp3 pop_m | swapped_variables wrong_decision | Population matters more: its standardized beta is {z:-0.48}, against {z:0.085} for coverage.
  compare dtp3 pop_m | p_value_as_importance | Three stars next to dtp3 and none by pop_m, so dtp3 has the larger impact.
  compare dtp3 pop_m | missing_evidence | District size is the weaker of the two; coverage is the stronger.
  compare dtp3 pop_m | ok | Population is less important than coverage once both are put on a standard deviation scale ({z:0.085} and {z:-0.48} respectively).
  compare dtp3 pop_m | off_topic | standardised beta, effect size, SD, units, importance
  intercept | ok | Where log spending is 0 ($1 a head), nobody is vaccinated and population is zero, predicted IMR is {v:108.5} per 1000 live births. Pure extrapolation.
  intercept | log_misread | A district spending $0 on health with 0% coverage and 0 population would have {v:108.5} infant deaths per 1000 live births.
  intercept | missing_hold_constant | The constant is an IMR of {v:108.5} deaths per 1000 live births.
  intercept | missing_units | log(hexp), dtp3, pop_m all 0 gives imr {v:108.5}
  intercept | wrong_units | With all terms at zero, {v:108.5}% of infants die.
  intercept | ok | {v:108,5} deaths for 1000 live births is expected when all the regressors are null
  intercept | wrong_value | If all terms in the model are zero the rate is {v:8.4} deaths per 1000 live births.
  predict hexp=100 dtp3=80 pop_m=2 | ok | 108.5 − 9.4(4.605) − 35.2 + 3.4 = {v:33.4} infant deaths per 1000 live births
  predict hexp=100 dtp3=80 pop_m=2 | log_misread | log 100 = 2, so 108.5 − 18.8 − 35.2 + 3.4 = {v:57.9} deaths per 1000 live births
  predict hexp=100 dtp3=80 pop_m=2 | missing_units | IMR of {v:33.4}
  predict hexp=100 dtp3=80 pop_m=2 | wrong_value | I get {v:68.3} per 1000 live births, entering coverage as 0.8.
  predict hexp=100 dtp3=80 pop_m=2 | ok | Approx {v:33}/1000 live births, near the national average.
  model | ok | $IMR_i = \beta_0 + \beta_1 \ln(hexp_i) + \beta_2 dtp3_i + \beta_3 pop_i + \varepsilon_i$
  model | wrong_variable | imr = β0 + β1 log(hexp) + β2 dtp3 + ε
  equation | ok | IMR hat = 108.5 - 9.4 ln(spending) - 0.44 coverage + 1.7 population
  equation | log_misread | imr = 108.5 - 9.4 hexp - 0.44 dtp3 + 1.7 pop_m
