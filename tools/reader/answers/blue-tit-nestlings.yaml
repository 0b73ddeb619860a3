formula: mass.g ~ brood.sz + frass + hatch.d + urban
n: 95
r_squared: 0.348
variables:
  mass.g: {label: nestling mass, unit: grams, mean: 10.8, sd: 0.95}
  brood.sz: {label: brood size, unit: chicks, mean: 9, sd: 2}
  frass: {label: caterpillar abundance index, mean: 42, sd: 17}
  hatch.d: {label: hatching date, unit: days after 1 May, mean: 11, sd: 6}
  urban: {label: habitat, levels: {0: forest nests, 1: city nests}, mean: 0.4, sd: 0.49}
estimates:
  Intercept: {estimate: 11.42, std_error: 0.45}
  brood.sz: {estimate: -0.1186, std_error: 0.041}
  frass: {estimate: 0.02135, std_error: 0.0049}
  hatch.d: {estimate: -0.01742, std_error: 0.0136}
  urban: {estimate: -0.6453, std_error: 0.168}
answers: |
  slope brood.sz | ok | With each additional chick in the brood, nestlings weigh {v:0.12} g less, for the same caterpillar index, hatching date and habitat.
  slope brood.sz | ok | {s:one} more sibling = {v:119} mg lighter, all else equal
  slope brood.sz | missing_hold_constant | This is the classic trade-off between number and quality of offspring which Lack wrote about. The parents can only bring so much food, and in our nest boxes the mean chick mass declines by {v:0.1186} grams for every extra chick. I had not expected to see it so clearly with only 95 nests.
  slope brood.sz | wrong_direction | Chicks keep each other warm, so mass rises {v:0.119} g per additional chick, when the other variables are constant.
  slope brood.sz | swapped_variables | If the nestlings are {s:1} g heavier, the brood has {v:0.12} fewer chicks, controlling for food, date and habitat.
  slope brood.sz | ok | Young from a brood of {s:12} are predicted to be {v:0.47} g lighter than young from a brood of {s:8}, other covariates being equal.
  slope brood.sz | wrong_units | Body mass is reduced by {v:0.1186} kg per extra nestling, holding the others fixed.
  slope brood.sz | missing_units | Per extra chick the mass is {v:0,12} lower, given frass, hatch.d and urban.
  slope brood.sz | ok | Removing {s:two} chicks from a nest would leave the rest about {v:0.24} g heavier each, if food, date and habitat stay the same.
  slope brood.sz | wrong_value | $\hat\beta_1$: {v:1.19} g less weight for each further chick, ceteris paribus
  slope brood.sz | wrong_variable | Every additional chick shortens the wing length by {v:0.12}, keeping the other predictors constant.
  slope frass | ok | A {s:one}-point higher caterpillar index is associated with {v:0.021} g heavier nestlings, adjusting for brood size, date and habitat.
  slope frass | ok | The index is based on how much caterpillar droppings fell on our trays, and it has no real unit. For {s:10} points more, the model predicts chicks that are {v:0.21} grams heavier, comparing nests with equal brood size and hatching date in the same habitat. More food, fatter babies, no big surprise (p < {p:0.001}).
  slope frass | missing_hold_constant | frass +{s:1} → chick +{v:0,021} g
  slope frass | wrong_units | Nestling mass grows by {v:2.1}% for each point on the caterpillar index, other things equal.
  slope frass | wrong_value | When the food index goes from {s:20} to {s:60} and the other variables are fixed, the chicks gain {v:1.28} g.
  slope frass | ok | \texttt{frass}: {v:21} mg more body mass per index point, with the remaining predictors held constant.
  slope frass | missing_units missing_hold_constant | weight goes up by {v:0.02135} when caterpillars go up by {s:1}
  slope frass | wrong_direction | Holding brood size, hatch date and habitat fixed, a {s:1} point drop in caterpillar abundance makes nestlings {v:0.021} g heavier.
  slope frass | ok | One SD more caterpillars ({s:17} index points) gives {v:0.36} g more mass at fixed values of the others.
  slope frass | false_claim | Each index point adds {v:0.021} g to nestling mass, all else constant. The coefficient also tells that the correlation between caterpillars and mass is 0.021.
  slope hatch.d | ok | Chicks hatched {s:one} day later are on average {v:0.017} g lighter, other variables held constant, but the effect is not significant.
  slope hatch.d | ok | a week later hatching, {v:0.12} g less mass (same brood size, food and habitat)
  slope hatch.d | wrong_variable | For each day that the chick gets older it loses {v:0.017} g, holding brood size, caterpillars and habitat constant.
  slope hatch.d | missing_hold_constant | Late broods do worse: {v:-0,017} grams per day of hatching date.
  slope hatch.d | wrong_units | With everything else fixed, hatching {s:one} week later means {v:0.0174} g lighter nestlings.
  slope hatch.d | ok | Early bird gets the worm :) A brood that hatches {s:10} days earlier is estimated to be {v:0.17} g heavier per chick, when brood size, caterpillar index and habitat are the same. However the standard error is almost as large as the estimate (p = {p:0.20}), so I wouldn't put it in a paper.
  slope hatch.d | contradiction | Mass decreases {v:0.017} g per day of later hatching with the others fixed, so the later they hatch the heavier they are.
  slope hatch.d | off_topic | `r round(coef(m1)[4], 3)`
  slope urban | ok | City nestlings are {v:0.65} g lighter than forest nestlings with the same brood size, caterpillar index and hatching date.
  slope urban | reference_missing | Urban chicks weigh {v:0.645} g less, all other variables constant.
  slope urban | ok | forest chicks {v:0,65} g heavier than town chicks, rest equal
  slope urban | wrong_direction | Thanks to bird feeders and the heat island, cities can be surprisingly good habitat. Our model supports this view: after controlling for brood size, caterpillar abundance and hatching date, nestlings in the city weigh {v:0.65} g more than their counterparts in the forest, and the difference is clearly significant.
  slope urban | missing_hold_constant | The young in city boxes are on average {v:0.6453} gram lighter then in the woods.
  slope urban | missing_units missing_hold_constant reference_missing | city birds {v:0.65} lighter
  slope urban | ok | It is not only that there are fewer caterpillars in town. Even at an equal caterpillar index, and equal brood size and date, the urban nestlings are {v:645} mg below the forest ones (95% CI {b:312} to {b:979} mg). Maybe the prey is of poorer quality, or it's noise and night lighting.
  slope urban | wrong_units | Compared with forest, mass in the city is lower by {v:64.5} percent, keeping other predictors fixed.
  slope urban | wrong_value | Urban nestlings are {v:10.77} g lighter than forest ones, other things being equal.
  slope urban | ok | $urban = 1$ versus $urban = 0$ (forest): expected mass is lower by ${v:0.645}$~g, conditional on the other three covariates.
  slope urban | missing_units | Controlling for the other variables, city is {v:0.645} units under forest in nestling mass.
  slope urban | wrong_units reference_missing | For each kilometre closer to the city centre chicks lose {v:0.645} g, others constant.
  significance hatch.d | ok | H0: β_date = 0, H1: β_date ≠ 0. t(90) = {t:-1.28}, p = {p:0.20} > 0.05. H0 is retained; we have no good evidence that hatching date is related to mass.
  significance hatch.d | accepts_null | Null: date has no effect. Alternative: date has an effect. As p = {p:0.20} is above 0.05, we've demonstrated that chick weight is independent of hatching date.
  significance hatch.d | missing_hypotheses | hatch date ns (t = {t:-1.28}, df = 90, P = {p:0.20})
  significance hatch.d | wrong_decision | $H_0: \beta_3=0$, $H_1: \beta_3\neq 0$. We have $p = {p:0.20} > 0.05$, so the null hypothesis is rejected and date is a significant predictor.
  significance hatch.d | ok | We ask whether the true slope for hatching date is zero (H0) or not (H1). If it were zero, an estimate at least this far from zero would turn up in about one sample out of five (p = {p:0.20}), which is nothing unusual and well over 0.05. So I do not reject H0. There may still be a small effect that we missed.
  significance hatch.d | p_value_misread | H0: β=0; H1: β≠0. p = {p:0.20}, so hatching date explains 20% of the mass. More than 0.05, not significant.
  significance brood.sz | ok | H0 β1=0, H1 β1≠0; t={t:-2,89}; p={p:0,0048}<0,05; reject, brood size significant
  significance brood.sz alpha=0.01 | ok | Null hypothesis: no association between brood size and mass after adjustment. Alternative: there is one. p = {p:0.0048} is below even 0.01, so we reject the null.
  significance brood.sz | wrong_value | H0: β1 = 0 vs. H1: β1 ≠ 0. p = {p:0.041} < 0.05, therefore reject H0, brood size matters.
  significance brood.sz | missing_evidence | My H0 is a slope of zero and H1 a slope other than zero. Brood size turns out significant so H0 goes.
  significance frass | ok | **H0:** the caterpillar coefficient is 0. **H1:** it is not 0. *t* = {t:4.36}, *p* < {p:0.001}, so at α = 0.05 we reject H0; food supply is related to nestling mass.
  significance frass | wrong_decision | H0: β2=0, H1: β2≠0. R gives p = {p:3.5e-05}, and 3.5 is greater than 0.05, so we fail to reject.
  significance frass | wrong_hypotheses | H0: β2 = 1, H1: β2 ≠ 1. t = {t:4.36}, p < {p:0.001}. Reject, caterpillars are significant.
  significance urban | missing_hypotheses | Nestlings were significantly lighter in the city than in the forest (linear model, t = {t:-3.84}, P < {p:0.001}).
  significance urban | ok | H0: city = forest, H1: city ≠ forest (adjusted mean mass). t = -0.6453/0.168 = {t:-3.84}, beyond ±1.99, reject H0.
  significance urban | off_topic | see boxplot above
  joint | ok | H0: all 4 slopes equal zero. H1: at least one doesn't. F(4, 90) = {t:12.0}, p < {p:0.001}. We reject H0, so the predictors together explain some of the variation in mass.
  joint | wrong_decision | H0: all slopes are 0, H1: at least one isn't. F = {t:12.0}, p < {p:0.001}, but R² is only 0.35, under one half, so we can't reject the null and the model is not significant.
  joint | missing_hypotheses | The full model was significant ($F_{4,90} = {t:12.01}$, $P < {p:0.001}$).
  joint | all_significant | null: no predictor matters, alt: at least one. p<{p:0.001} reject. so brood size, frass, date and habitat all matter individually
  joint | ok | The null hypothesis is that brood size, caterpillars, date and habitat all have zero coefficients, and the alternative that at least one has not. With F = {t:12} against a critical value of 2.47 I reject the null. The R² is modest but that's a different question from whether the model beats chance, which it does.
  joint | wrong_hypotheses | H0: at least one coefficient is non-zero. H1: all are zero. F={t:12,0}, p<{p:0,001}, the model is significant.
  joint | missing_hypotheses missing_evidence | overall test is significant, model ok
  joint | ok | $H_0: \beta_1 = \beta_2 = \beta_3 = \beta_4 = 0$; $H_A$: not $H_0$. $F = {t:12.01}$, $p < {p:0.001}$, reject at 5\%.
  interval brood.sz | ok | We are 95% confident that in the blue tit population each extra chick lowers mean nestling mass by {b:0.037} to {b:0.20} g.
  interval brood.sz | interval_misread | 95% of the chicks lose between {b:0.037} and {b:0.200} g when they get another sibling.
  interval brood.sz | missing_units | true slope between {b:-0,200} and {b:-0,037}, 95 % confidence
  interval frass | ok | With 95% confidence, {s:ten} more points on the caterpillar index truly correspond to between {b:0.12} and {b:0.31} g more mass.
  interval frass | wrong_value | $0.02135 \pm 0.0049$, so 95\% confident that the real slope is {b:0.0165} to {b:0.0263} g per index point.
  interval hatch.d | ok | The limits are {b:-0.044} and {b:0.0096} g per day. We're 95% confident that the true seasonal trend is somewhere in there, so it may be a decline, nothing at all, or a very slight increase. One breeding season is just not enough for this, and May was unusually cold.
  interval hatch.d | wrong_units | 95% confident the true effect of hatching a day later is between {b:-0.044} and {b:0.0096} mg.
  interval urban | ok | 95% confident that city chicks are really {b:0.31}-{b:0.98} g lighter than forest chicks
  interval urban | interval_misread | The interval ({b:-0.979}, {b:-0.312}) g contains 95% of the observed differences between a city and a forest nest.
  interval urban | wrong_direction | We can say with 95% confidence that the true mass of forest nestlings is {b:0.31} to {b:0.98} g below that of city nestlings.
  r_squared | ok | The four variables explain {v:34.8}% of the variation in nestling mass.
  r_squared | ok | Only about {v:35}% of the differences in chick weight among nests are accounted for by the model, so {u:65}% is something else: parent quality, fleas, rain on the days before weighing and so on. My supervisor says that in ecology this counts as a good result.
  r_squared | r_squared_misread | {v:34.8}% of the nestlings have the weight that the model predicts.
  r_squared | wrong_value | {v:65.2} % of variance in mass explained by the model
  r_squared | r_squared_misread | R² = 0.348 is greater than 0.05, which means the model is not significant.
  r_squared | ok | {u:65,2} % of the variation in body mass is NOT explained by our predictors
  r_squared | wrong_variable | Living in the city accounts for {v:34.8}% of the variance in mass on its own.
  r_squared | ok | $R^2={v:0.348}$ = proportion of variance in \texttt{mass.g} explained by the regression.
  compare brood.sz frass | ok | Caterpillars: standardized slope {z:0.38}, against {z:-0.25} for brood size.
  compare brood.sz frass | raw_coefficient_comparison wrong_decision | Brood size has the larger effect, -0.1186 is about five times 0.02135 in size.
  compare brood.sz frass | ok | The index runs over a much wider range than the number of chicks, so the raw slopes mislead. I z-transformed both predictors: one SD of frass is worth {z:0.36} g, one SD of brood size {z:-0.24} g. Food availability is thus the more important of the two.
  compare brood.sz frass | p_value_as_importance | frass has *** and brood.sz only **, so frass is biologically more important
  compare brood.sz frass | missing_evidence | Food supply matters more than the number of siblings.
  compare brood.sz hatch.d | ok | $-0.1186 \cdot 2/0.95 = {z:-0.25}$ and $-0.01742 \cdot 6/0.95 = {z:-0.11}$; the standardised effect of brood size is larger than that of date.
  compare brood.sz hatch.d | raw_coefficient_comparison | brood size, just look at the estimates, 0.119 vs 0.017
  compare brood.sz hatch.d | wrong_decision | Standardized: brood {z:-0.25}, date {z:-0.11}. Date is the higher value so date is more influential.
  compare brood.sz hatch.d | ok | brood size wins, per SD {z:0,24} g lost vs {z:0,10} g for date
  intercept | ok | A forest nestling from a brood of zero chicks (!), with caterpillar index 0, hatched on 1 May, is predicted to weigh {v:11.42} g. A brood of zero has no chick to weigh so it's only a mathematical anchor.
  intercept | ok | {v:11,4} g, the expected mass when all predictors are 0
  intercept | missing_units | If brood.sz, frass, hatch.d and urban are zero the mass is {v:11.42}.
  intercept | wrong_variable | It's the weight of a city chick, {v:11.42} g, at zero brood size, zero caterpillars and day zero.
  intercept | wrong_value | With all explanatory variables equal to zero, nestlings weigh {v:10.8} grams.
  intercept | wrong_units | mass is {v:11.42} kg when everything is zero
  predict brood.sz=10 frass=30 hatch.d=15 urban=1 | ok | 11.42 - 1.186 + 0.6405 - 0.2613 - 0.6453 = {v:9.97} g
  predict brood.sz=10 frass=30 hatch.d=15 urban=1 | ok | just about {v:ten} grams
  predict brood.sz=10 frass=30 hatch.d=15 urban=1 | wrong_value | $\hat m = 11.42 - 0.1186(10) + 0.02135(30) - 0.01742(15) = {v:10.61}$ g for this city brood.
  predict brood.sz=10 frass=30 hatch.d=15 urban=1 | missing_units | > predict(m1, nd)⏎{v:9.9679}
  predict brood.sz=6 frass=65 hatch.d=4 urban=0 | ok | Small brood, lots of food, early and in the forest, so these should be the lucky ones. The sum is 11.42 − 0.712 + 1.388 − 0.070 and the habitat term drops out, giving a predicted mass of {v:12.0} g, which is heavier than some of the adults we ringed.
  predict brood.sz=6 frass=65 hatch.d=4 urban=0 | wrong_value | -0,712 + 1,388 - 0,070 = {v:0,61} g
  model | ok | $mass_i = \beta_0 + \beta_1\,brood_i + \beta_2\,frass_i + \beta_3\,hatch_i + \beta_4\,urban_i + \epsilon_i$ with $\epsilon_i \sim \mathcal{N}(0, \sigma^2)$
  model | swapped_variables | brood size = β0 + β1 mass + β2 frass + β3 hatching date + β4 urban + ε
  equation | ok | predicted mass = 11.42 − 0.1186 × brood size + 0.02135 × caterpillar index − 0.01742 × hatching date − 0.6453 × city
  equation | wrong_direction | mass.g = 11.42 - 0.1186*brood.sz + 0.02135*frass - 0.01742*hatch.d + 0.6453*urban
  equation | ok | \widehat{\text{mass}} = 11.4 - 0.119\,\text{brood.sz} + 0.0214\,\text{frass} - 0.0174\,\text{hatch.d} - 0.645\,\text{urban}
