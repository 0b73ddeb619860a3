formula: VIS_K ~ log(BKVOL) + HRS_OP + D_BUS + MKR
n: 58
r_squared: 0.61
variables:
  VIS_K: {label: annual visits, unit: thousands of visits, mean: 120, sd: 45}
  BKVOL: {label: collection size, unit: books, mean: 42000, sd: 22000}
  HRS_OP: {label: weekly opening hours, unit: hours, mean: 48, sd: 11}
  D_BUS: {label: distance to nearest bus stop, unit: kilometers, mean: 0.9, sd: 0.6}
  MKR: {label: makerspace, levels: {0: branches without a makerspace, 1: branches with a makerspace}, mean: 0.35, sd: 0.48}
estimates:
  Intercept: {estimate: -318.6, std_error: 88}
  "log(BKVOL)": {estimate: 34.72, std_error: 8.1}
  HRS_OP: {estimate: 1.763, std_error: 0.37}
  D_BUS: {estimate: -15.38, std_error: 6.6}
  MKR: {estimate: 9.447, std_error: 8.2}
answers: |
  slope log(BKVOL) | ok | A {s:1}% bigger collection goes with about {v:347} more visits a year, holding hours, bus distance and makerspace constant.
  slope log(BKVOL) | ok | Doubling the number of books adds 34.72 × ln 2 = {v:24.1} thousand visits, all else equal.
  slope log(BKVOL) | log_misread | For every additional book, annual visits go up by {v:34.72} thousand when the other variables are held constant.
  slope log(BKVOL) | log_misread | This is a level-log model, so the coefficient is read in terms of percentages. Holding opening hours, distance to transit and makerspace status fixed, a {s:1}% increase in collection size is associated with a {v:34.72}% increase in annual visits. This suggests that investing in the collection is a highly effective way for branches to attract patrons.
  slope log(BKVOL) | ok | {s:10}% more books → 34.72*ln(1.1) = {v:3.31} thousand more visits/yr (other vars fixed)
  slope log(BKVOL) | missing_hold_constant | Libraries with {s:1} percent more books get around {v:0.35} thousand more visits.
  slope log(BKVOL) | wrong_units | Divide by 100 because of the log. {s:1}% more books means {v:0.347} more visits per year, so about a third of one visit, keeping everything else the same.
  slope log(BKVOL) | ok | When the natural log of collection size rises by {s:one}, predicted visits rise by {v:34,720}, with the other three predictors unchanged.
  slope log(BKVOL) | log_misread missing_hold_constant | {s:1}% more books = {v:34,720} more visits
  slope log(BKVOL) | missing_units | controlling for the others, VIS_K is {v:0.3472} higher for a {s:1}% increase in BKVOL
  slope log(BKVOL) | ok | I wasn't sure about this one so I went to office hours. You divide the coefficient by 100 when only x has the log. So if a branch weeds out {s:1}% of its books and doesn't change its hours, location or makerspace, we would predict it loses roughly {v:350} visits over the year. That's about one a day.
  slope log(BKVOL) | wrong_direction | Other things equal, growing the collection by {s:1}% lowers yearly visits by about {v:347} visits.
  slope HRS_OP | ok | Staying open {s:one} more hour a week brings in {v:1,763} more visits per year, for branches that are otherwise alike.
  slope HRS_OP | ok | {v:1.763} thousand more visits per extra weekly hour, rest held constant
  slope HRS_OP | wrong_units | Holding collection size, bus distance, and makerspace constant, each additional hour the library is open per week is associated with {v:1.763} more visits annually.
  slope HRS_OP | missing_hold_constant | If the city added a Sunday shift ({s:5} hours a week) the model predicts about {v:8,800} additional visits a year. I got this from 5 x 1.763 = 8.815 and then remembered it is in thousands. As somebody who can only go to the library on weekends I believe it.
  slope HRS_OP | ok | One hour more of opening in the week make {v:1 763} visits more in the year, if we maintain constant the others.
  slope HRS_OP | swapped_variables | Every extra thousand visits leads the branch to open {v:1.763} more hours per week, all else constant.
  slope HRS_OP | missing_units missing_hold_constant | as hours go up by {s:1} y goes up by {v:1.763}
  slope HRS_OP | log_misread | Since the model has a log in it, {s:one} more opening hour raises visits by {v:1.76}%, holding the other predictors fixed.
  slope HRS_OP | wrong_value | With the rest of the variables fixed, cutting {s:10} hours from the weekly schedule would lose about {v:176,300} visits a year.
  slope HRS_OP | ok | Extending from {s:40} to {s:50} hrs/wk: +{v:17.6}k visits, same books, same bus stop, same makerspace status.
  slope D_BUS | ok | Each km farther from a bus stop means {v:15,380} fewer visits a year, controlling for books, hours and makerspace.
  slope D_BUS | ok | For every {s:100} m closer to the bus, a branch gains about {v:1,540} annual visits, other things equal.
  slope D_BUS | wrong_units | Annual visits drop by {v:15.38} thousand for each additional mile between the library and the closest bus stop, assuming that the other variables remain constant.
  slope D_BUS | wrong_direction | The coefficient on D_BUS is -15.38, p = {p:0.024}. Accessibility clearly matters to library users, a lot of whom are kids or seniors who don't drive. Holding collection size, hours and makerspace constant, moving a branch {s:one} kilometer closer to a bus stop would reduce its annual visits by about {v:15,400}. Planners should keep that in mind when they pick sites.
  slope D_BUS | missing_hold_constant | {v:15.4}k fewer visits per km
  slope D_BUS | missing_units | Ceteris paribus, {s:one} more kilometer from the bus lowers VIS_K by {v:15.38} units.
  slope D_BUS | wrong_variable | All else equal, a library that is {s:1} km further from downtown gets {v:15,380} fewer visits each year.
  slope D_BUS | ok | It's not that visits fall by 15, the outcome is in thousands. They fall by about {v:fifteen thousand} per kilometer from the stop, when the other predictors are held still.
  slope D_BUS | wrong_value missing_hold_constant | you lose {v:6,600} visits for each km from the bus
  slope D_BUS | off_topic | see attached
  slope MKR | ok | Branches with a makerspace get an estimated {v:9,447} more visits a year than branches without one, at the same collection size, hours and bus distance.
  slope MKR | reference_missing | Makerspace branches see {v:9.4} thousand more visits, holding the other variables constant.
  slope MKR | ok | MKR is a dummy so there is no "one more unit," it's just has one or doesn't. The ones that don't have one are predicted to get around {v:9,400} fewer visits than the ones that do, after adjusting for the other three variables. The standard error is nearly as big as the estimate though so take it with a grain of salt.
  slope MKR | missing_hold_constant | with makerspace vs without: {v:9.447} thousand extra visits
  slope MKR | wrong_value | Libraries that have a makerspace get {v:9.447} times as many visits as those that don't, all else equal.
  slope MKR | wrong_direction | Keeping books, hours and distance fixed, the no-makerspace branches have {v:9,447} more visits than the makerspace branches.
  slope MKR | wrong_units missing_hold_constant | a library with a maker space gets {v:9447} more visits every week than one without
  slope MKR | false_claim | Holding the rest constant, branches with a makerspace average {v:9,447} more annual visits than those without. So every single branch with a makerspace is busier than every branch without one.
  significance D_BUS | ok | H0: β3 = 0, H1: β3 ≠ 0. p = {p:.024} < .05, so we reject. Distance to the bus is significantly related to visits.
  significance D_BUS | ok | Null = bus distance makes no difference, alternative = it does. The 95% CI runs {b:-28.6} to {b:-2.1} thousand and misses zero, so reject the null.
  significance D_BUS alpha=0.01 | accepts_null | H0: β3=0, Ha: β3≠0. At the 1% level p = {p:0.024} is too large, so the null is true and bus distance has no effect on visits.
  significance D_BUS alpha=0.01 | missing_hypotheses | {p:0.024} > 0.01, fail to reject, not significant at this level
  significance D_BUS | wrong_decision | H0: slope is zero. Ha: slope is not zero. t = -15.38/6.6 = {t:-2.33} and the p-value is {p:0.024}. The rule is that you need the p-value to be larger than alpha in order to reject, and it isn't, so there is not enough evidence that being near a bus stop is related to library visits.
  significance MKR | ok | Step 1: H0: β4 = 0, HA: β4 ≠ 0⏎Step 2: α = 0.05⏎Step 3: t = 9.447/8.2 = {t:1.15}, df = 53⏎Step 4: p = {p:0.25}⏎Step 5: p > α so we fail to reject H0. The data do not give convincing evidence that branches with makerspaces get a different number of visits than similar branches without.
  significance MKR | wrong_decision | H0: β=0, H1: β≠0. 9.447 is a long way from 0 and t = {t:1.15}, so reject. Makerspaces significantly boost visits.
  significance MKR | ok | h0 makerspace coef is 0, h1 its not, p {p:.25} is over .05 so cant say it matters
  significance MKR | missing_hypotheses missing_evidence | no, not significant
  significance MKR | wrong_value | H0: β4=0 vs. H1: β4≠0. p = {p:0.52}, which is greater than 0.05, so we do not reject. Not significant.
  significance HRS_OP | ok | Under the null the hours slope is zero, under the alternative it's nonzero. If the null were right we'd get a t as extreme as {t:4.76} less than 0.1% of the time, so I reject it at 5%. Hours are related to visits.
  significance HRS_OP | wrong_hypotheses | H0: opening hours do affect visits. H1: opening hours do not affect visits. p < {p:0.001} < 0.05, so hours are significant.
  significance HRS_OP | missing_evidence | H0: β2=0, Ha: β2≠0. Reject H0. Opening hours is a significant predictor of annual visits.
  significance log(BKVOL) | ok | H₀: β₁ = 0; H₁: β₁ ≠ 0; t(53) = {t:4.29}, p < {p:.001}; reject at .05. Log collection size is significant.
  significance log(BKVOL) | p_value_misread | H0: β1 = 0, H1: β1 ≠ 0. p < {p:0.001}, so we reject H0 and collection size is significant. The p-value means fewer than 0.1% of the libraries don't follow this pattern.
  significance log(BKVOL) | missing_hypotheses | Yes!! three stars, p<{p:0.001}, way below 0.05, books are significant
  joint | ok | H0: the four slopes are all zero. H1: one or more is not. F(4, 53) = {t:20.7}, p < {p:0.001} → reject. The predictors together help explain visits.
  joint | all_significant | **Hypotheses.** H₀: β₁ = β₂ = β₃ = β₄ = 0; H₁: at least one βⱼ ≠ 0.⏎**Test.** F = {t:20.7}, p < {p:0.001}.⏎**Conclusion.** We reject H₀ at the 5% level. There is strong evidence that all four coefficients are different from zero, so each predictor makes a significant contribution to explaining annual library visits.
  joint | ok | Hypothesis null: no one variable is useful. Alternative: minimum one is useful. F = {t:20,7} with p less than {p:0,001}, so we reject, minimum one variable has relation with the visits.
  joint | missing_hypotheses missing_evidence | The overall model is significant.
  joint | wrong_decision | H0: all slopes are 0, Ha: at least one isn't. F = {t:20.7}, but MKR has a big p-value so we can't reject H0 for the model as a whole.
  joint | missing_hypotheses | F-statistic: {t:20.72} on 4 and 53 DF, p-value: < {p:0.001}⏎so yes reject, at least one matters
  joint alpha=0.01 | ok | null: R² in the population is 0 (no slopes). alt: at least one slope ≠ 0. p<{p:.001}<.01 reject, model has explanatory power
  joint | wrong_hypotheses | H0: the mean visits of all the branches are equal, H1: at least one branch mean differs. F = {t:20.7}, p < {p:0.001}, reject H0, the model is significant.
  interval HRS_OP | ok | We are 95% confident that an extra weekly hour is truly associated with between {b:1,020} and {b:2,510} more visits a year.
  interval HRS_OP | wrong_units | I'm 95% confident the population slope is between {b:1.02} and {b:2.51} individual visits for each hour open.
  interval HRS_OP | missing_units | The true coefficient is between {b:1.02} and {b:2.51} with 95% confidence.
  interval HRS_OP | interval_misread | We're 95% confident that the average library gets between {b:1.02} and {b:2.51} thousand visits a year.
  interval D_BUS | ok | -15.38 +/- 2.006(6.6) gives -28.62 and -2.14. So I'm 95% sure that across all branches, not only the 58 we have, each kilometer from a stop costs between {b:2.1} and {b:28.6} thousand visits a year. By 95% I mean the method captures the true slope in 95% of samples.
  interval D_BUS | interval_misread | 95% of the branches lose {b:2,140} to {b:28,600} visits per km
  interval MKR | ok | 95% confident true gap (makerspace minus none) is {b:-7,000} to {b:25,900} visits
  interval MKR | wrong_value | With 95% confidence, the true makerspace effect is from {b:7.0} thousand more to {b:25.9} thousand more visits than branches without.
  interval log(BKVOL) | ok | For a {s:1}% larger collection we're 95% confident the population mean rises by {b:185} to {b:510} visits.
  interval log(BKVOL) | log_misread | We are 95% confident that each additional book truly brings between {b:18.5} and {b:51.0} thousand more visits.
  r_squared | ok | Books, hours, bus distance and makerspace explain {v:61}% of the variability in annual visits between branches.
  r_squared | ok | {v:61}% of var. in VIS_K explained
  r_squared | r_squared_misread | {v:61}% of people's visits to the library are because of these four things.
  r_squared | r_squared_misread | An R² of 0.61 is fairly strong for social data. It tells us that our predictions will be within {v:61}% of the real number of visits, so the library board could use this model for budgeting as long as they leave some room for error.
  r_squared | wrong_value | {v:0.61}% of the variation in visits is explained by the regression.
  r_squared | ok | Using the model instead of the mean cuts the total squared error in predicting visits by {v:61}%, i.e. that's the share of variation it explains.
  r_squared | false_claim | The model explains {v:61}% of the variation in visits. If we added a useless variable R² would go down.
  r_squared | ok | It leave {u:39}% of the variation of visits without explanation, and explain the rest.
  compare HRS_OP D_BUS | ok | Opening hours: standardized coefficient {z:0.43} versus {z:-0.21} for bus distance.
  compare HRS_OP D_BUS | raw_coefficient_comparison | Distance to the bus, because 15.38 is a lot bigger than 1.763 when you ignore the minus sign.
  compare HRS_OP D_BUS | ok | A typical (1 SD) difference in hours is 11, worth {z:19.4} thousand visits. A typical difference in distance is just 0.6 km, worth {z:9.2} thousand the other way. So even though the bus coefficient looks scarier in the table, hours matter about twice as much. Hardly any branches differ by multiple kilometers.
  compare HRS_OP D_BUS | p_value_as_importance | hours, p<{p:.001} vs p={p:.024}, more significant = more important
  compare HRS_OP D_BUS | missing_evidence | I would say the opening hours are the stronger predictor.
  compare HRS_OP D_BUS | raw_coefficient_comparison | HRS_OP since 1.763 is greater than -15.38
  compare HRS_OP D_BUS | wrong_value | Standardizing, hours is {z:0.73} and distance is {z:-0.21}, so hours has more impact.
  compare HRS_OP D_BUS | ok | b*sx/sy → {z:.431} (hrs), {z:-.205} (bus). hrs
  compare HRS_OP D_BUS | off_topic | Both are important for a community, libraries are one of the last free public spaces.
  intercept | ok | With log(BKVOL) = 0 (so one book), zero hours, zero km to the bus and no makerspace, the model predicts {v:-318.6} thousand visits. You can't have negative visits, it's only there to anchor the line.
  intercept | ok | {v:-318,600} visits when all the terms in the model equal 0, meaningless
  intercept | wrong_direction | If every predictor in the model is zero, a branch is expected to have {v:318.6} thousand visits a year.
  intercept | missing_units | it is {v:-318.6}, the predicted value if all x are zero
  intercept | wrong_units | When all the predictor terms are 0 the library would get {v:-318.6} visits, so about 319 people short of nobody.
  intercept | off_topic | ???
  predict BKVOL=30000 HRS_OP=50 D_BUS=0.5 MKR=0 | ok | ln(30000) = 10.309⏎-318.6 + 357.93 + 88.15 - 7.69 = 119.8⏎so about {v:119,800} visits a year
  predict BKVOL=30000 HRS_OP=50 D_BUS=0.5 MKR=0 | ok | {v:120} thousand visits
  predict BKVOL=30000 HRS_OP=50 D_BUS=0.5 MKR=0 | log_misread | -318.6 + 34.72(30000) + 1.763(50) - 15.38(0.5) = {v:1,041,362} thousand visits. This seems really high but I checked my calculator twice.
  predict BKVOL=30000 HRS_OP=50 D_BUS=0.5 MKR=0 | wrong_units | This branch should get about {v:120} visits in the year.
  predict BKVOL=30000 HRS_OP=50 D_BUS=0.5 MKR=0 | missing_units | y hat = {v:119.79}
  predict BKVOL=30000 HRS_OP=50 D_BUS=0.5 MKR=0 | wrong_value | -318.6+357.93+88.15-7.69+9.447 = {v:129.2} thousand visits
  model | ok | VIS_K_i = β0 + β1 ln(BKVOL_i) + β2 HRS_OP_i + β3 D_BUS_i + β4 MKR_i + u_i
  model | wrong_variable | visits = β0 + β1 log(books) + β2 hours + β3 distance + ε
  equation | ok | VIS_K hat = -318,6 + 34,72 log(BKVOL) + 1,763 HRS_OP - 15,38 D_BUS + 9,447 MKR
  equation | log_misread | predicted visits = -318.6 + 34.72(books) + 1.763(hours) - 15.38(bus distance) + 9.447(makerspace)
  equation | wrong_value | VIS_K = -318.6 + 34.72 ln(BKVOL) + 1.763 HRS_OP - 13.58 D_BUS + 9.447 MKR
