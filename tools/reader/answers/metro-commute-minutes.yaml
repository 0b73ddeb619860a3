formula: cmt ~ log(pop) + rail_km + gas + toll
n: 85
r_squared: 0.63
variables:
  cmt: {label: average commute time, unit: minutes, mean: 28, sd: 6}
  pop: {label: city population, unit: thousands of residents, mean: 900, sd: 800}
  rail_km: {label: length of the rail network, unit: kilometres, mean: 60, sd: 48}
  gas: {label: gasoline price, unit: dollars per gallon, mean: 3.6, sd: 0.45}
  toll: {label: congestion charge, levels: {0: no congestion charge, 1: congestion charge}, mean: 0.2, sd: 0.4}
estimates:
  Intercept: {estimate: 4.9, std_error: 4.6}
  log(pop): {estimate: 4.8, std_error: 0.55}
  rail_km: {estimate: -0.046, std_error: 0.0095}
  gas: {estimate: -1.3, std_error: 0.92}
  toll: {estimate: -2.4, std_error: 1.05}
answers: |
  slope log(pop) | ok | A {s:1}% increase in population is associated with a {v:0.048} minute increase in average commute time, holding the other variables constant.
  slope log(pop) | log_misread | A {s:1}% increase in population is associated with a {v:4.8} minute increase in average commute time, holding the other variables constant.
  slope log(pop) | log_misread | For every {s:1,000} more residents, commutes get {v:4.8} minutes longer, all else equal.
  slope log(pop) | ok | Doubling the population adds 4.8 × ln2 = {v:3.33} min to the commute if rail, gas and tolls are unchanged.
  slope log(pop) | missing_hold_constant | Cities that are {s:10}% bigger have commutes about {v:0.46} minutes longer.
  slope log(pop) | wrong_direction missing_hold_constant | Cities that are {s:10}% bigger have commutes about {v:0.46} minutes shorter.
  slope log(pop) | ok | When log population rises by {s:one} unit, predicted commute rises {v:4.8} minutes, controlling for the rest.
  slope log(pop) | log_misread | When population rises by {s:one} percent, predicted commute rises {v:4.8} percent, controlling for the rest.
  slope log(pop) | missing_units | {s:1}% more people, {v:0.048} more commute, others fixed
  slope log(pop) | ok | {s:1}% more people tacks about {v:2.9} seconds onto the trip to work, others fixed
  slope log(pop) | swapped_variables missing_hold_constant | If commutes lengthen by {s:1}%, the population grows by {v:0.048} thousand.
  slope log(pop) | missing_hold_constant | b/100 = 0.048, so on average {v:0.048} extra mins for each {s:1} percent growth in city size
  slope rail_km | ok | The average commute is estimated to decrease by {v:0.046} minutes for each additional kilometre of rail, when population, gas price and congestion charge are held fixed.
  slope rail_km | wrong_units | The average commute is estimated to decrease by {v:0.046} minutes for each additional mile of rail, when population, gas price and congestion charge are held fixed.
  slope rail_km | ok | Lay {s:100} km of track and you knock {v:4.6} min off the commute, other things being equal.
  slope rail_km | wrong_value | Lay {s:10} km of track and you knock {v:4.6} min off the commute, other things being equal.
  slope rail_km | missing_hold_constant | Per km of railway, commuting time consistently goes down by {v:0.046} minutes.
  slope rail_km | wrong_direction | Between two cities that match on everything else, the one with {s:1} km less rail has a commute {v:0.046} minutes shorter.
  slope rail_km | ok | Between two cities that match on everything else, the one with {s:1} km less rail has a commute {v:0.046} minutes longer.
  slope rail_km | swapped_variables | Each extra minute of commuting predicts {v:0.046} fewer km of rail, keeping the other variables constant.
  slope rail_km | missing_units missing_hold_constant | For every increase of {s:1} in rail_km there's a decrease of {v:0.046} in cmt.
  slope rail_km | log_misread | {s:One} more km of rail trims commute time {v:4.6}%, net of the other predictors.
  slope rail_km | false_claim | Other variables fixed, each km of rail saves {v:0.046} minutes, which means rail is the only thing that affects commutes.
  slope rail_km | off_topic | The slope is the change in y over the change in x.
  slope gas | ok | Given the same population, rail and toll policy, a ${s:1} per gallon rise in gas prices predicts a {v:1.3} minute shorter commute.
  slope gas | wrong_direction | Given the same population, rail and toll policy, a ${s:1} per gallon rise in gas prices predicts a {v:1.3} minute longer commute.
  slope gas | ok | fuel up {s:50} cents → commute down {v:0.65} min (c.p.)
  slope gas | missing_hold_constant | We would expect commutes to be {v:1.3} minutes less for every dollar that gas costs, probably because people stop driving.
  slope gas | wrong_units missing_hold_constant | We would expect commutes to be {v:1.3} hours less for every dollar that gas costs, probably because people stop driving.
  slope gas | wrong_variable | If the rail network gets {s:one} km longer the commute falls {v:1.3} minutes, everything else the same.
  slope gas | missing_units | Commute time declines {v:1.3} when gasoline goes up a dollar and nothing else changes.
  slope gas | contradiction missing_hold_constant | A dollar more per gallon shortens the commute by {v:1.3} minutes, so pricier gas goes with longer commutes.
  slope gas | ok | It's not true that dearer petrol goes with longer trips: per extra dollar a gallon they're {v:1,3} min shorter, the other regressors kept equal.
  slope toll | ok | Cities with a congestion charge have commutes that are {v:2.4} minutes shorter on average than cities without one, adjusting for the other predictors.
  slope toll | wrong_direction | Cities without a congestion charge have commutes that are {v:2.4} minutes shorter on average than cities with one, adjusting for the other predictors.
  slope toll | reference_missing | In congestion charge cities the commute is {v:2.4} minutes lower, holding all else constant.
  slope toll | missing_hold_constant | No toll means {v:2.4} more minutes getting to work than with a toll.
  slope toll | ok | toll=1 vs toll=0: {v:-2.4} min of commute at equal pop, rail and gas
  slope toll | wrong_units | For every additional dollar of congestion charge compared to none, commutes fall by {v:2.4} minutes, all else fixed.
  slope toll | reference_missing missing_hold_constant | Charging cities are {v:2.4} mins quicker.
  slope toll | wrong_value | Versus having no charge, having one lowers the mean commute {v:1.05} minutes for otherwise comparable cities.
  slope toll | missing_units | Versus having no charge, having one lowers the mean commute {v:2.4} for otherwise comparable cities.
  significance rail_km | ok | H0: β_rail = 0⏎H1: β_rail ≠ 0⏎t = {t:-4.84}, df = 80, p < {p:0.001}⏎There is strong evidence against the null, so rail length helps predict commute time.
  significance rail_km | wrong_decision | H0: β_rail = 0⏎H1: β_rail ≠ 0⏎t = {t:-4.84}, df = 80, p < {p:0.001}⏎There is little evidence against the null, so rail length isn't significant.
  significance rail_km | missing_hypotheses | Zero isn't in the interval -0.065 to -0.027, which makes rail significant.
  significance rail_km | wrong_hypotheses | H0: β < 0 and Ha: β = 0. p < {p:.001}, reject, rail is significant.
  significance rail_km | missing_hypotheses missing_evidence | reject the null, trains matter
  significance gas | ok | The null hypothesis says the gas slope is zero, the alternative says it's different from zero. The p-value, {p:0.16}, exceeds 0.05, so there is not enough evidence to say gas price is related to commute time.
  significance gas | accepts_null | The null hypothesis says the gas slope is zero, the alternative says it's different from zero. The p-value, {p:0.16}, exceeds 0.05, so there is enough evidence to say gas price is unrelated to commute time.
  significance gas | accepts_null missing_hypotheses | t = {t:-1.41}, p = {p:.16}. There is no relationship between gas prices and commutes.
  significance gas | missing_hypotheses | t = {t:-1.41}, p = {p:.16}. There is no significant relationship between gas prices and commutes.
  significance gas | p_value_misread | H0: β3=0, Ha: β3≠0. p = {p:0.16}, meaning gas explains 16% of commute time. Fail to reject.
  significance gas alpha=0.1 | ok | H0: β3=0, Ha: β3≠0. p = {p:0.16} so reject, wait no, it's bigger than 0.10, FAIL to reject. Gas may still matter but we haven't shown it.
  significance gas alpha=0.1 | wrong_decision | No effect vs. an effect. At α = 0.1, p = {p:0.16} is close enough, so we reject the null and gas is significant.
  significance gas alpha=0.1 | missing_evidence | No effect (H0) vs. an effect (H1). At α = 0.1 gas price is not significant.
  significance toll | ok | Ho: the charge coefficient = 0. Ha: ≠ 0. p-value = {p:0.025} < α so we reject Ho. The congestion charge is significantly associated with commute time.
  significance toll | wrong_value | Ho: the charge coefficient = 0. Ha: ≠ 0. p-value = {p:0.0025} < α so we reject Ho. The congestion charge is significantly associated with commute time.
  significance toll | p_value_misread missing_hypotheses | It's significant since there is only a {p:2.5}% chance that tolls do nothing.
  significance toll alpha=0.01 | ok | null: β4 is 0, alt: it's not. {p:.025} doesn't clear the .01 bar, can't reject
  significance toll alpha=0.01 | wrong_decision | null: β4 is 0, alt: it's not. {p:.025} is below .01, so reject
  significance toll alpha=0.01 | accepts_null | H0: β4 = 0; H1: β4 ≠ 0; p = {p:0.025} > 0.01. H0 is accepted, the charge makes no difference.
  significance log(pop) | ok | We test the hypothesis that coefficient is null against that is not null. Student t is {t:8,73}, superior to 1,99, so we refuse H0: the size of city is significative.
  significance log(pop) | contradiction | H0: β1=0, Ha: β1≠0. t = {t:8.73}. We reject H0 and we also cannot reject H0 at the 5% level.
  significance log(pop) | off_topic | I studied really hard for this, the answer is whatever the key says, thanks
  joint | ok | H0: every slope equals 0; Ha: at least one slope differs from 0. The p-value for F = {t:34.1} is less than 0.05, so the predictors as a group are significant.
  joint | all_significant | H0: every slope equals 0; Ha: at least one slope differs from 0. The p-value for F = {t:34.1} is less than 0.05, so the predictors are all individually significant.
  joint | wrong_hypotheses | H0: β1 = β2 = β3 = β4 = 1, Ha: at least one isn't 1. F = {t:34.1}, p < {p:0.001}, reject, useful model.
  joint | ok | H0: population R² = 0, Ha: it's above 0. F = {t:34.1}, p < {p:0.001}, reject, useful model.
  joint | missing_hypotheses | Significance F is under {p:0.001} so yes the model predicts commutes better than chance
  joint | wrong_decision missing_hypotheses | Although F = {t:34.1}, gas isn't significant, so the overall model isn't significant either.
  joint | missing_evidence | H0: all β = 0, H1: at least one β ≠ 0, F(4, 80) = {t:34.05}
  joint | ok | Under the null none of the four variables matters; under the alternative one or more does. p<{p:.001}. Null rejected, though this doesn't say which ones.
  joint | wrong_value | Null: no slopes differ from zero. Alt: at least one does. F = {t:0.63}, p < {p:.001}. The model is significant.
  joint | contradiction missing_hypotheses | F={t:34.1} so the model is significant overall and none of the predictors is related to commute time.
  interval rail_km | ok | We're 95% confident the true slope is between {b:-0.065} and {b:-0.027} minutes per km of rail.
  interval rail_km | missing_units | We're 95% confident the true slope is between {b:-0.065} and {b:-0.027}.
  interval rail_km | ok | Building {s:100} km would really save something like {b:2.7} to {b:6.5} minutes, with 95% confidence.
  interval rail_km | interval_misread | 95% of commuters save {b:0.027} to {b:0.065} minutes per km of rail.
  interval rail_km | wrong_direction | With 95% confidence each km of track lengthens the true mean commute by {b:0.027} to {b:0.065} min.
  interval toll | ok | We are 95% confident that the population mean commute is {b:0.31} to {b:4.49} minutes lower with a charge than without, other variables held constant.
  interval toll | interval_misread | We are 95% confident that the next city's commute will be {b:0.31} to {b:4.49} minutes lower with a charge than without, other variables held constant.
  interval toll | wrong_value | -2.4 ± 1.05 → 95% confident the true toll effect is {b:-3.45} to {b:-1.35} minutes
  interval toll | ok | -2.4 ± 1.99(1.05) → 95% confident the true toll effect is {b:-4.49} to {b:-0.31} minutes
  interval toll | wrong_units | The actual reduction from a congestion charge is {b:0.31} to {b:4.5} percent, at the 95% confidence level.
  interval gas | ok | A ${s:1} rise in gas could truly mean anything from {b:3.13} minutes less to {b:0.53} minutes more commuting (95% confidence).
  interval gas | interval_misread | 95% of the time, commutes are between {b:-3.13} and {b:0.53} minutes.
  interval gas | missing_units | ({b:-3.13}, {b:0.53}), we're 95% confident this covers the real beta for gas
  r_squared | ok | Approximately {v:63}% of the variability in average commute time can be explained by its linear relationship with the four predictors.
  r_squared | wrong_value | Approximately {v:37}% of the variability in average commute time can be explained by its linear relationship with the four predictors.
  r_squared | ok | Only {u:37}% of the variation in commutes is not explained by the model.
  r_squared | r_squared_misread | {v:63}% of cities have commutes that match the prediction.
  r_squared | r_squared_misread | The predictors make up {v:63}% of a commute's length.
  r_squared | ok | size, rail, gas & tolls soak up {v:63}% of the city-to-city variance in commuting
  r_squared | wrong_variable | {v:63}% of variation in commute time is due to population by itself.
  r_squared | ok | It doesn't mean 63% of points are on the line, it means {v:63}% of the variation in commute time is explained.
  r_squared | r_squared_misread | It doesn't mean 63% of the variation in commute time is explained, it means {v:63}% of points are on the line.
  r_squared | off_topic | variation, explained, goodness of fit, 63
  r_squared | swapped_variables | Commute time accounts for {v:63} percent of the variance in population, rail, gas and tolls.
  compare rail_km gas | ok | Rail length has the greater impact: after standardizing, its coefficient is {z:-0.37} while gas is just {z:-0.098}.
  compare rail_km gas | raw_coefficient_comparison wrong_decision | Gas price has the greater impact: its coefficient is -1.3 while rail is just -0.046.
  compare rail_km gas | p_value_as_importance | Rail, because the lower the p-value the larger the effect.
  compare rail_km gas | ok | A typical (1 SD) change in rail is 48 km = {z:2.2} min. For gas it's 45 cents = {z:0.59} min. So rail.
  compare rail_km gas | wrong_decision | The standardized betas are {z:-0.37} for rail and {z:-0.098} for gas, and since gas is the higher number gas matters more.
  compare rail_km gas | missing_evidence | The rail network is definitely the more influential one.
  compare rail_km gas | p_value_as_importance | rail has three stars and gas has none so rail is more important
  compare rail_km gas | ok | Don't be fooled by -1.3! b·sx/sy is {z:0.368} in size for trains and {z:0.0975} for fuel, so trains win
  compare rail_km gas | swapped_variables wrong_decision | Gas is stronger, standardized {z:-0.37} compared with {z:-0.098} for rail.
  compare rail_km gas | missing_evidence | not gas, rail
  compare rail_km gas | ok | Gas matters less than rail when each is moved by one standard deviation ({z:0.098} vs {z:0.37} SDs of commute).
  intercept | ok | When log(pop), rail, gas price and toll are all zero, the predicted commute is {v:4.9} minutes.
  intercept | missing_units | When log(pop), rail, gas price and toll are all zero, the predicted commute is {v:4.9}.
  intercept | ok | A town of 1,000 with no rail, free gas and no charge would commute {v:4.9} min. Not realistic lol
  intercept | missing_hold_constant | The constant says commutes take {v:4.9} minutes to begin with.
  intercept | wrong_value | Mean commute is {v:4.6} minutes if each predictor takes the value 0.
  intercept | false_claim | The commute is {v:4.9} minutes with all predictors zero, and this is also the average commute in the sample.
  intercept | wrong_direction | With zeros for all the predictors we get a commute of {v:-4.9} minutes.
  predict pop=1000 rail_km=50 gas=4 toll=0 | ok | 4.9 + 4.8 ln(1000) - 2.3 - 5.2 = {v:30.56} minutes
  predict pop=1000 rail_km=50 gas=4 toll=0 | log_misread | 4.9 + 4.8(1000) - 2.3 - 5.2 = {v:4797.4} minutes
  predict pop=1000 rail_km=50 gas=4 toll=0 | ok | The model predicts an average commute of about {v:31} mins for that city.
  predict pop=1000 rail_km=50 gas=4 toll=0 | missing_units | cmt ≈ {v:30,6}
  predict pop=1000 rail_km=50 gas=4 toll=0 | wrong_value | The model predicts an average commute of about {v:28.2} mins for that city.
  model | ok | commute = α + β1·ln(population) + β2·rail + β3·gas + β4·charge + u
  model | wrong_variable missing_error_term | commute = α + β1·ln(population) + β2·rail + β3·gas
  equation | ok | $\widehat{cmt} = 4.9 + 4.8\ln(pop) - 0.046\,rail - 1.3\,gas - 2.4\,toll$
  equation | wrong_value | cmt = 4.9 + 4.8 log(pop) - 0.46 rail_km - 1.3 gas - 2.4 toll
