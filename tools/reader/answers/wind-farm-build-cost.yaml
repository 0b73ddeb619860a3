formula: capex ~ log(depth) + n_wtg + x_km + flt
n: 52
r_squared: 0.83
variables:
  capex: {label: construction cost, unit: millions of euros, mean: 910, sd: 380}
  depth: {label: water depth, unit: metres, mean: 32, sd: 15}
  n_wtg: {label: number of turbines, unit: turbines, mean: 55, sd: 24}
  x_km: {label: distance to shore, unit: kilometres, mean: 40, sd: 22}
  flt: {label: foundation type, levels: {0: fixed, 1: floating}, mean: 0.2, sd: 0.4}
estimates:
  Intercept: {estimate: -470, std_error: 185}
  log(depth): {estimate: 180, std_error: 54}
  n_wtg: {estimate: 12.5, std_error: 0.97}
  x_km: {estimate: 1.4, std_error: 1.1}
  flt: {estimate: 165, std_error: 68}
answers: |
  slope log(depth) | ok | {s:1} % deeper water makes the park {v:1,8} Mio. € more expensive, with equal turbine number, distance and fundament.
  slope log(depth) | log_misread | Each additional metre of depth adds €{v:180} million, the other variables held constant.
  slope log(depth) | ok | 180 × ln 2 = 124.8, so doubling the depth piles on about €{v:125}m for an otherwise identical project
  slope log(depth) | log_misread | If the profundity increases {s:1} %, the cost increases {v:180} %, with the rest constant.
  slope log(depth) | missing_hold_constant | Water deep {s:10}% more, the cost about high {v:17.2} million euro.
  slope log(depth) | wrong_direction | A site {s:1}% shallower is costlier by €{v:1.8} million, all other factors remaining same.
  slope log(depth) | ok | When ln(depth) goes up by {s:1}, capex goes up {v:180} M€, the others being blocked.
  slope log(depth) | log_misread missing_hold_constant | {s:1}% more depth → €{v:180} million more cost
  slope log(depth) | wrong_units | For fixed other variables a {s:1}% increase in depth raises the bill by {v:1.8} euros.
  slope log(depth) | missing_units | Depth +{s:1} %, cost +{v:1,79}, ceteris paribus.
  slope log(depth) | swapped_variables | Controlling the rest, a {s:1}% higher cost makes the water {v:1.8} metres deeper.
  slope log(depth) | ok | It's not per metre. Per {s:1}% of extra depth you pay some €{v:1 790 000} more, net of size, distance and foundations.
  slope n_wtg | ok | {s:One} éolienne in plus costs {v:12,5} millions of euros in plus, at depth, distance and foundation given.
  slope n_wtg | wrong_units | Adding {s:one} turbine increases the construction cost by €{v:12.50}, everything else equal.
  slope n_wtg | ok | For {s:one} more WTG the capex is going up by {v:1.25} crore euros, keeping the remaining variables fixed.
  slope n_wtg | missing_hold_constant | every windmill tacks on a steady €{v:12.5}M
  slope n_wtg | ok | Drop {s:four} turbines from the layout and you save €{v:50} million, same site and same foundations.
  slope n_wtg | wrong_value | {s:10} more wind wheels cost {v:1,25} milliard euros more, when nothing else changes.
  slope n_wtg | wrong_direction missing_hold_constant | Thanks to scale economy, each fan added makes total cost go down {v:12.5} million euros.
  slope n_wtg | swapped_variables missing_hold_constant | Each {s:1} million euros more gives {v:12,5} aerogenerators more.
  slope n_wtg | missing_units missing_hold_constant | The cost it grows {v:12.5} with each turbine.
  slope n_wtg | false_claim | Others fixed, {s:one} turbine more is €{v:12.5} million more. Because of the log in the model this amount doubles with each further turbine.
  slope n_wtg | contradiction | Holding the rest, an extra turbine costs €{v:12.5} million more, i.e. €{v:12,500} more.
  slope x_km | ok | Two farms alike in everything but one is {s:10} km further out: that one's predicted to cost €{v:14}m more.
  slope x_km | missing_hold_constant | Per kilometer coast distance come in average {v:1,4} million Euro on top.
  slope x_km | wrong_direction | Moving {s:1} km nearer to the beach raises cost by €{v:1.4} million when depth, size and type are unchanged.
  slope x_km | log_misread | With the others constant, {s:1} km more far from the coast elevates the cost a {v:1,4} %, since the model has logs.
  slope x_km | ok | {s:1} km closer to land, {v:1 400 000} € cheaper (c.p.)
  slope x_km | wrong_variable | At the same values of other predictors, {s:one} more metre of water depth costs €{v:1.4} million more.
  slope x_km | missing_units | Distance increase {s:one} unit, cost increase {v:1.4} unit, other conditions same.
  slope x_km | wrong_units missing_hold_constant | It's ${v:1.4} billion extra for each km offshore
  slope x_km | off_topic | Far from the shore the wind is stronger and the neighbours complain less.
  slope flt | ok | Floating parks are {v:165} M€ dearer than the bottom-fixed ones of same depth, size and distance.
  slope flt | reference_missing | Being floating, the cost is €{v:165} million higher, while fixing the other variables.
  slope flt | wrong_direction | The fixed foundation is more expensive than the floating by {v:165} million euros, the rest being equal.
  slope flt | ok | The fixed foundation is less expensive than the floating by {v:165} million euros, the rest being equal.
  slope flt | missing_hold_constant | floating vs fixed: a premium of €{v:0.165} bn
  slope flt | reference_missing missing_hold_constant | Floaters cost {v:165} million euros extra.
  slope flt | wrong_value | Floating type is costing €{v:68} million above fixed type after adjusting for the other parameters.
  slope flt | missing_units reference_missing | It is {v:165} higher for floating, c.p.
  slope flt | wrong_direction missing_hold_constant | Between floating and fixed there is a gap of {v:165} millions €.
  slope flt | ok | I first wrote 165 thousand, but capex is in millions: floating exceeds fixed by €{v:165} million, other things being equal.
  significance log(depth) | ok | H0: β1=0, H1: β1≠0 ; t = 180/54 = {t:3,33} ; p = {p:0,0017} < 0,05 ; we reject, the depth plays significantly on the cost.
  significance log(depth) alpha=0.01 | missing_hypotheses | {p:0.0017} is below 0.01, so depth is significant also on this niveau.
  significance log(depth) alpha=0.01 | wrong_value wrong_decision | H0: slope=0, H1: slope≠0. p={p:0.017}>0.01, cannot reject, depth is not significant.
  significance log(depth) | p_value_misread | Zero slope vs nonzero slope. The chance that depth is irrelevant is {p:0.17}%, so we reject the null.
  significance n_wtg | ok | Null - turbine count has nil effect on capex. Alternate - it has some effect. t = {t:12.89}, p < {p:0.001}. Null stands rejected.
  significance n_wtg | missing_evidence | H0: β2=0; H1: β2≠0. Of course reject, more turbines must cost more.
  significance n_wtg | wrong_hypotheses | H0: the number of turbines is significant. H1: it is not significant. t={t:12,9}, p<{p:0,001}, it is significant.
  significance n_wtg | missing_hypotheses | t={t:12.9}!! hugely significant
  significance x_km | ok | H0: β3 = 0 frente a H1: β3 ≠ 0. Like p = {p:0,21} is major than 0,05, there is no evidence sufficient of a relation with the distance.
  significance x_km | accepts_null | H0: β3=0, H1: β3≠0. p={p:0.21}. So H0 is true, the distance to shore and cost has no relationship.
  significance x_km | wrong_decision | We test no effect versus an effect. The estimate is 1.4 million, not zero, and p={p:0.21}, so we reject H0.
  significance x_km alpha=0.1 | ok | null β=0, two sided alternative β≠0. t {t:1.27} < 1.68. Fail to reject. I'm not claiming distance is free, just unproven
  significance x_km | accepts_null missing_hypotheses | With p = {p:0,21} is statistically confirmed that the distance plays no role.
  significance x_km | missing_hypotheses | The interval from −0.81 to 3.61 it includes the zero so not significant.
  significance x_km | contradiction | H0 b=0, H1 b≠0, p={p:.21}: distance is insignificant at 5%. Final answer: significant at 5%.
  significance flt | ok | H0: floating and fixed cost the same; H1: they don't. p = {p:0.019} < 0.05 so the difference is unlikely to be sampling noise alone, reject H0.
  significance flt alpha=0.01 | ok | H0 β4=0 / H1 β4≠0. Reject... no wait alpha is 0.01 and p={p:0.019}, so do NOT reject.
  significance flt alpha=0.01 | wrong_decision | Hypotheses β4=0 and β4≠0. {p:0,019} is inferior to 0,01 so the foundation is significative.
  significance flt alpha=0.01 | accepts_null | Null equal cost, alternative unequal. p {p:0.019} > 0.01 hence we conclude both foundation types are costing exactly same.
  significance flt | wrong_variable | H0: distance has no effect, H1: it has. t={t:2.43}, p={p:0.019}, reject, distance is significant.
  significance flt alpha=0.1 | missing_evidence | H0: β4 = 0, HA: β4 ≠ 0, p-Wert = {p:0,019}
  significance flt | off_topic | Dear Professor, I need only 4 points more to keep my scholarship, thank you for your kindness.
  joint | ok | H0: β1=β2=β3=β4=0 vs H1: not all zero⏎F-statistic: {t:57.4} on 4 and 47 DF, p-value < {p:0.001}⏎Reject; one or more predictors relate to cost.
  joint | all_significant | Null: all slopes zero, alternative: one at least not. p<{p:0,001} so rejected; no variable of the model is useless, they all count.
  joint | missing_hypotheses | With F = {t:57,4} over the critical 2,57 is the regression overall significant.
  joint | wrong_hypotheses | H0: the four coefficients are equal to each other, H1: they differ. F={t:57.4}, reject H0.
  joint | ok | The null is the model explains nothing (R² = 0 in population) and alternative is it explains something. F is {t:57.4} with p less than {p:0.001}, so we reject the null.
  joint | wrong_decision | H0: slopes all 0, H1: at least one not 0. Because p<{p:0.001} is very small, so evidence is very small, cannot reject.
  joint | missing_evidence | We discard "every slope is zero" and go with "some slope isn't".
  joint | wrong_value missing_hypotheses | F = {t:5,74}, p < {p:0,001}, the model is globally valid.
  joint | all_significant missing_hypotheses | overall p<{p:.001} so all 4 predictors are significant
  joint | ok | H0 none of the predictors matter, H1 at least one does (not necessarily all). p<{p:0.001} → reject H0
  interval n_wtg | ok | The true cost of {s:one} additional turbine is with 95 % confidence between {b:10,5} and {b:14,5} Mio. EUR.
  interval n_wtg | interval_misread | 95% of turbines are priced from €{b:10.5}m to €{b:14.5}m.
  interval n_wtg | missing_units | We are 95% confident β2 ∈ ({b:10.55}, {b:14.45}).
  interval n_wtg | wrong_units | 95% confident that the real increase per turbine is {b:10.5} to {b:14.5} thousand euros.
  interval log(depth) | ok | For {s:1} % of depth in more, we are confident at 95 % that the true cost rises of {b:710 000} € to {b:2,87} M€.
  interval log(depth) | log_misread | With 95% confidence each metre deeper truly costs between €{b:71} million and €{b:289} million more.
  interval log(depth) | ok | Per unit of ln(depth), population effect is €{b:71.4}m to €{b:288.6}m, 95% confidence
  interval x_km | ok | Method catches the true slope 95% of the time; here it gives {b:-0.81} to {b:3.61} million euros per km.
  interval x_km | wrong_direction | We are 95% confident the true effect per km is an increase of between {b:0.81} and {b:3.61} million euros.
  interval x_km | interval_misread | A new study has 95% chance to get a slope between {b:-0,81} and {b:3,61} million € by km.
  interval flt | ok | I have 95% confidence the floating is really more costly than the fixed by {b:28} up to {b:302} million euro.
  interval flt | wrong_value | 165 ± 68, so 95% confident the true floating premium over fixed is €{b:97}m–€{b:233}m
  interval flt | interval_misread | We're 95% sure that a floating farm's total cost is between {b:28} and {b:302} million euros.
  r_squared | ok | The 4 variables can explain {v:83}% fluctuation of construction cost.
  r_squared | r_squared_misread | {v:83} % of the budget is spent on turbines, depth, distance and foundations.
  r_squared | ok | Of the total variance in capex, {u:17}% remains unexplained and balance {v:83}% is explained by the model.
  r_squared | r_squared_misread | The model is reliable at {v:83} %, it mistakes itself 17 times on 100.
  r_squared | wrong_value | About {v:91}% of the variation of the costs is explained.
  r_squared | wrong_variable | Water depth by itself accounts for {v:83}% of cost variance.
  r_squared | ok | why do some farms cost more than others? these predictors account for {v:83}% of that variation
  r_squared | r_squared_misread | As R² = {v:0,83} is bigger than 0,05, the model is not significant.
  r_squared | swapped_variables | The cost explain {v:83} % of the variability of the independents.
  r_squared | false_claim | {v:83}% of cost variation is explained; R² would fall if we added another predictor.
  compare n_wtg flt | ok | Turbine number. Standardised it has {z:0,79}, the foundation only {z:0,17}, even when 165 looks greater than 12,5.
  compare n_wtg flt | raw_coefficient_comparison | Foundation type is the bigger driver: 165 million against a mere 12.5.
  compare n_wtg flt | p_value_as_importance | Number of turbines, because p<0.001 is more significant than 0.019.
  compare n_wtg flt | ok | 1 SD of turbines = €{z:300}m, 1 SD of flt = €{z:66}m, turbines it is
  compare n_wtg flt | missing_evidence | The quantity of turbines influences more.
  compare n_wtg flt | wrong_direction | In standard deviations turbines have {z:0.79} and foundation {z:0.17}, thus foundation is more important.
  compare n_wtg x_km | raw_coefficient_comparison | The turbines, car 12,5 > 1,4.
  compare n_wtg x_km | ok | Distance hardly registers next to turbine count once both are z-scored ({z:0.08} and {z:0.79} respectively).
  compare n_wtg x_km | p_value_as_importance | Turbines is significant and distance is not, hence turbines is having larger effect.
  compare n_wtg x_km | wrong_value | Reduced-centred coefficients: turbines {z:0,52}, distance {z:0,06}; the turbines dominate.
  compare n_wtg x_km | ok | Units are different so must standardize first. 12.5×24/380={z:0.789}; 1.4×22/380={z:0.081}. Former is more important.
  compare n_wtg x_km | missing_evidence | n_wtg
  compare n_wtg x_km | off_topic | Both should be considered by a good project manager.
  intercept | ok | With no turbines, 0 km, fixed foundation and log depth 0 (so 1 m) the predicted cost is {v:-470} million €, which has no sense.
  intercept | wrong_direction | When all the regressors are zero, the farm costs {v:470} million euros.
  intercept | missing_hold_constant | The line starts from minus €{v:470} million.
  intercept | log_misread | At a water depth of 0 metres, with 0 turbines, 0 km and fixed type, cost is {v:-470} million euros.
  intercept | missing_units | {v:-470} is the capex if every term on the right is zero
  intercept | ok | All explanatory terms at 0 give €{v:-470}m; just an anchor, nobody pays you to build nothing.
  predict depth=30 n_wtg=60 x_km=50 flt=0 | ok | −470 + 612,2 + 750 + 70 = {v:962,2} millones de euros
  predict depth=30 n_wtg=60 x_km=50 flt=0 | log_misread | -470 + 180*30 + 750 + 70 = €{v:5,750} million
  predict depth=30 n_wtg=60 x_km=50 flt=0 | missing_units | Estimated capex works out to {v:962}.
  predict depth=30 n_wtg=60 x_km=50 flt=0 | ok | just shy of a billion, €{v:0.96}bn
  predict depth=30 n_wtg=60 x_km=50 flt=0 | wrong_value | We obtain {v:1 127,2} M€.
  model | ok | capex = β₀ + β₁ ln(depth) + β₂ n_wtg + β₃ x_km + β₄ flt + ε, ε ~ N(0, σ²)
  model | wrong_variable | capex = b0 + b1 log(depth) + b2 n_wtg + b3 flt + e
  equation | ok | Cost^ = -470 + 180 ln(depth) + 12,5 turbines + 1,4 distance + 165 floating
  equation | log_misread | capex = -470 + 180 depth + 12.5 n_wtg + 1.4 x_km + 165 flt
