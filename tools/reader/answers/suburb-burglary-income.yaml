formula: burg ~ log(medinc) + unemp + pubs + zone
n: 96
r_squared: 0.541
variables:
  burg: {label: burglary rate, unit: "burglaries per 1,000 households", mean: 21, sd: 7.5}
  medinc: {label: median household income, unit: thousands of dollars, mean: 85, sd: 26}
  unemp: {label: unemployment rate, unit: percent, mean: 6, sd: 2.4}
  pubs: {label: number of pubs, unit: pubs, mean: 7, sd: 5}
  zone: {label: zone, levels: {I: inner city, M: middle ring, O: outer suburbs, C: coastal}}
estimates:
  Intercept: {estimate: 47.83, std_error: 9.4}
  "log(medinc)": {estimate: -7.264, std_error: 1.95}
  unemp: {estimate: 1.238, std_error: 0.245}
  pubs: {estimate: 0.1527, std_error: 0.112}
  "zone[M]": {estimate: -2.315, std_error: 1.48}
  "zone[O]": {estimate: -5.642, std_error: 1.56}
  "zone[C]": {estimate: -3.871, std_error: 1.69}
answers: |
  slope log(medinc) | ok | A {s:1}% rise in median household income is associated with about {v:0.073} fewer burglaries per 1,000 households, holding unemployment, pubs and zone constant.
  slope log(medinc) | log_misread | For every extra ${s:1,000} of median income there are {v:7.264} fewer burglaries per 1000 households, other things equal.
  slope log(medinc) | ok | Income is logged so we have to think in percentages. A suburb that is {s:10}% richer has 7.264 × ln(1.1) = {v:0.69} fewer break-ins per thousand homes than one in the same zone with the same unemployment and number of pubs. You'd think burglars would go for the rich areas but I guess they have alarms.
  slope log(medinc) | log_misread | {s:1}% increase in income leads to {v:7.26}% decrease in burglary rate, ceteris paribus. This is the elasticity.
  slope log(medinc) | ok | doubling income → {v:5.0} fewer burglaries per 1000 households, rest fixed
  slope log(medinc) | missing_hold_constant | When income goes up {s:one} percent burglaries go down {v:0.0726} per 1,000 households.
  slope log(medinc) | ok | If natural log of median income increases by {s:1} unit, burglary rate decreases by {v:7.264} per 1000 households, keeping all other variables as constant.
  slope log(medinc) | log_misread missing_hold_constant | {s:1}% more income = {v:7.26} less burglaries per thousand households
  slope log(medinc) | missing_units | Level-log so divide by 100. Income up {s:1}%, burg down {v:0.073}, others held constant.
  slope log(medinc) | wrong_direction | Because this is a linear-log specification, the coefficient is divided by 100. Controlling for unemployment, pubs and zone, a {s:1}% increase in median household income raises the burglary rate by {v:0.073} per 1,000 households. This is consistent with routine activity theory, since wealthier homes are more attractive targets.
  slope log(medinc) | log_misread | e^-7.264 = 0.0007 so each extra thousand dollars cuts burglary by {v:99.9}% holding the others constant?? seems a lot
  slope log(medinc) | ok | Other things equal a suburb with {s:1}% lower income gets roughly {v:0.073} more burglaries for every 1000 households.
  slope log(medinc) | log_misread | Keeping other variables fixed, {s:1}% higher income reduces the burglary rate by {v:0.073}%.
  slope log(medinc) | ok | Going from ${s:50}k to ${s:100}k median income lowers the predicted rate by {v:5.04} per 1,000 households if nothing else about the suburb changes.
  slope log(medinc) | off_topic | we didnt do logs in our tute
  slope log(medinc) | missing_units missing_hold_constant | {s:10}% richer, rate drops by {v:0.69}
  slope unemp | ok | Each {s:1} percentage point rise in unemployment goes with {v:1.24} more burglaries per 1,000 households, with income, pubs and zone held constant.
  slope unemp | wrong_units | If unemployment rises {s:1} point the burglary rate rises by {v:1.238} percent, all else equal.
  slope unemp | missing_hold_constant | Merton's strain theory says people turn to crime when legitimate means are blocked and the data backs this up, as suburbs with unemployment {s:one} point higher have on average {v:1.2} extra burglaries per thousand households. The p value is less than {p:0.001} so it's significant.
  slope unemp | ok | jobless rate from {s:5}% to {s:7}% means {v:2.48} more break ins per 1000 homes (same income, pubs, zone)
  slope unemp | swapped_variables missing_hold_constant | {s:One} more burglary per 1000 households pushes unemployment up {v:1.238} percentage points.
  slope unemp | missing_units | Burglary increases by {v:1.238} units for unit increase in unemployment when remaining variables are constant.
  slope unemp | ok | That's {v:12.4} extra burglaries per 10,000 households for each point of unemployment, controlling for everything else.
  slope unemp | wrong_units | Holding the other predictors constant, one more percentage point of unemployment means {v:1.24} more burglaries per household.
  slope unemp | wrong_value | controlling for the others, {s:1} pp more unemployment gives {v:5.05} more burglaries per 1000 households
  slope pubs | ok | One more pub in the suburb, {v:0.15} more burglaries per 1000 households, all else the same. Not significant tho
  slope pubs | missing_hold_constant | {s:ten} extra pubs would add about {v:1.5} burglaries per thousand households
  slope pubs | wrong_direction | Every additional pub reduces burglaries by {v:0.1527} per 1,000 households with other variables fixed, maybe as there are more people about at night to act as guardians.
  slope pubs | ok | The question asks to interpret the coefficient of pubs. The coefficient is 0.1527. Among localities having same income, same unemployment and same zone, a locality with {s:one} additional pub is expected to report {v:0.1527} more house-breaking cases per 1000 households. However p = {p:0.18} so we should be careful in concluding anything.
  slope pubs | wrong_variable | Each extra pub increases assaults by {v:0.15} per 1,000 households, holding the rest constant
  slope pubs | wrong_units missing_hold_constant | {v:15}% more burglaries per pub
  slope pubs | ok | shut {s:a} pub and predicted burglaries fall {v:0.153} per 1,000 households, assuming the other variables stay put
  slope zone[O] | ok | Outer suburbs have {v:5.64} fewer burglaries per 1,000 households than the inner city, after controlling for income, unemployment and pubs.
  slope zone[O] | reference_missing | Being in the outer suburbs lowers the rate by {v:5.642} burglaries per 1000 households, everything else constant.
  slope zone[O] | wrong_variable | Outer suburbs get {v:5.6} fewer burglaries per 1,000 households than the middle ring does, other things being equal.
  slope zone[O] | ok | inner city is {v:5.6} per 1000 households worse for break-ins than outer burbs w/ same income, unemp and pubs
  slope zone[O] | missing_units missing_hold_constant | outer is {v:5.642} lower than inner
  slope zone[O] | wrong_direction | Compared to the inner city, which is the reference group, the outer suburbs experience {v:5.64} more burglaries per 1,000 households at the same levels of income, unemployment and pubs. Houses out there are empty all day while people commute, so this isn't surprising.
  slope zone[C] | ok | - Reference: inner city⏎- Coastal: {v:3.87} fewer burglaries / 1,000 households⏎- Other predictors held constant
  slope zone[C] | reference_missing missing_hold_constant | By the beach there's {v:3.9} less burglaries per thousand households.
  slope zone[C] | wrong_value | Coastal is the 4th zone so 4 × 3.871 = {v:15.5} fewer burglaries per 1000 households than inner city, others fixed.
  slope zone[M] | ok | The middle ring is estimated at {v:2.3} burglaries per 1,000 households below comparable inner city areas (same income, unemployment, pubs), but the CI runs from {b:-5.26} to {b:0.63} so there may not be a real gap.
  significance pubs | ok | H0: β3=0, H1: β3≠0. t={t:1.36}, p={p:0.18}. As p > 0.05 we don't reject H0; not enough evidence pubs are related to burglary.
  significance pubs | accepts_null missing_hypotheses | p={p:0.18}>0.05 so accept the null, pubs have nothing to do with burglary
  significance pubs | wrong_value | H0: β = 0, H1: β ≠ 0. t = 0.112/0.1527 = {t:0.73}, below 1.99, so fail to reject. Not significant.
  significance pubs | missing_hypotheses | The estimate is only {t:1.36} standard errors from zero, short of the roughly 2 you need, so the number of pubs isn't significant.
  significance pubs | p_value_misread | Null: pubs slope is 0. Alternative: it isn't. The p-value is {p:0.18}, meaning 18% of burglaries are down to pubs. It's over 0.05 so we fail to reject.
  significance log(medinc) | ok | H0: coefficient on log income is 0. H1: it is not 0. t = -7.264/1.95 = {t:-3.73}, p < {p:0.001}. Reject H0. Income is significantly related to burglary.
  significance log(medinc) | ok | If income really had no link with burglary once the other variables are accounted for (H0, versus H1 that it has some link), we would see a t as extreme as {t:-3.73} less than one time in a thousand. That's well under the 5% cut-off so I reject H0 and conclude there is a relationship.
  significance log(medinc) | wrong_decision | H0: β1 = 0; H1: β1 ≠ 0. t value is {t:-3.73}. Since it is negative it cannot exceed table value 1.987, so we do not reject H0. Income is not significant.
  significance log(medinc) | missing_hypotheses missing_evidence | Income is definitely significant so reject.
  significance log(medinc) | wrong_hypotheses | H0: β1 ≠ 0, H1: β1 = 0, p<{p:0.001} so reject H0, income is significant
  significance zone[C] | ok | H0: coastal = inner city (β6=0), H1: β6≠0. p = {p:0.024} < .05, reject. Coastal burglary rates differ significantly from the inner city.
  significance zone[C] alpha=0.01 | wrong_decision | H0: β6=0 vs H1: β6≠0. p={p:0.024} is smaller than 0.1 so it is significant at the 1% level, reject.
  significance zone[C] alpha=0.01 | ok | null β=0 alt β≠0. t = {t:-2.29}, crit at 1% is ±2.63, not past it so can't reject
  significance zone[M] | ok | Hypotheses: middle ring is no different to inner city after controls (null), or it is different (alt). With p = {p:0.12} we haven't got evidence of a difference at 5%.
  significance zone[M] | false_claim | H0: β4 = 0, H1: β4 ≠ 0. t = {t:-1.56}, p = {p:0.12}, so we fail to reject. This also shows that none of the other zones differs significantly from the inner city.
  significance zone[M] | missing_evidence | H0 is β4=0 and H1 is β4≠0. Do not reject H0, middle ring not significantly different
  joint | ok | H0: β1 = … = β6 = 0; H1: at least one β ≠ 0. F(6, 89) = {t:17.5}, p < {p:0.001}, so reject. At least one predictor is related to the burglary rate.
  joint | wrong_decision | H0: all slopes zero. H1: at least one non zero. F = {t:17.5}, p<{p:0.001}. However pubs and middle ring are insignificant, so we cannot reject H0 and the model as a whole is not significant.
  joint | missing_hypotheses | F={t:17.48} on 6 and 89 DF, p<{p:0.001}, model is significant overall
  joint | all_significant | The null hypothesis is that all six coefficients are zero and the alternative is that at least one is not. As the F statistic is {t:17.5} with a p-value below {p:0.001}, we have very strong evidence against the null. We can therefore conclude that all six coefficients are different from zero.
  joint | ok | H0 none of income/unemp/pubs/zone predict burglary, H1 at least one does. F {t:17.5} is way over crit 2.2. Reject H0
  joint | p_value_misread | H0: all slopes are 0, H1: not all are. p < {p:0.001} is the probability that H0 is correct, so reject it, model is useful.
  joint | ok | Null hypothesis is population R² = 0, alternate is population R² > 0. Significance F is below {p:0.001}, less than 0.05, hence null is rejected and the model is having explanatory power.
  joint | off_topic | see my working on the other page
  interval unemp | ok | We're 95% confident the true increase is between {b:0.75} and {b:1.72} burglaries per 1,000 households for each extra point of unemployment.
  interval unemp | missing_units | 95% confident that β2 is in [{b:0.751}, {b:1.725}]
  interval unemp | interval_misread | 95% of suburbs have between {b:0.75} and {b:1.72} burglaries per 1000 households.
  interval unemp | wrong_units | I'm 95% confident that in the population one more point of unemployment raises burglaries by {b:0.75} to {b:1.72} per 100,000 households.
  interval zone[O] | ok | -5.642 ± 1.987×1.56 gives {b:-8.74} to {b:-2.54}. We are 95% confident that the population difference between outer suburbs and inner city is in this range, measured in burglaries per 1,000 households. The whole interval is negative so the outer suburbs do seem safer.
  interval zone[O] | wrong_value | 95% confident outer suburbs truly have {b:4.08} to {b:7.20} fewer burglaries per 1000 households than inner city
  interval zone[O] | false_claim | With 95% confidence the true outer v inner difference is {b:-8.74} to {b:-2.54} burglaries per 1,000 households. It includes zero so it's not significant.
  interval log(medinc) | ok | 95% confident that a {s:1}% higher income really goes with between {b:0.034} and {b:0.11} fewer burglaries per thousand households.
  interval log(medinc) | log_misread | We are 95% confident that each additional ${s:1000} of income reduces the true burglary rate by {b:3.39} to {b:11.14} per 1,000 households.
  interval log(medinc) | ok | Per one unit of ln(income), the population slope is between {b:-11.1} and {b:-3.4} burglaries per 1000 households, at 95% confidence level.
  r_squared | ok | {v:54.1}% of the suburb to suburb variation in burglary rates is explained by log income, unemployment, pubs and zone.
  r_squared | r_squared_misread | {v:54}% of burglaries are caused by income, unemployment, pubs and location.
  r_squared | ok | explains {v:54}% of variance in burg
  r_squared | wrong_value | The model explains {v:45.9}% of the variation in burglary and {u:54.1}% is left over.
  r_squared | ok | Just over half, {v:54.1} per cent, of the differences in break-in rates can be accounted for by our predictors. That doesn't mean they cause it, and things like policing and whether people actually report it would be in the remainder.
  r_squared | r_squared_misread | R squared is above 0.5 so we can be {v:54.1}% confident in the model
  r_squared | wrong_variable | {v:54.1}% of variation in median household income is explained by the regression.
  r_squared | false_claim | It explains {v:54.1}% of the variability in the burglary rate. If we dropped pubs R² would go up, because pubs is insignificant.
  compare unemp pubs | ok | Unemployment: 1.238×2.4/7.5 = {z:0.40}. Pubs: 0.1527×5/7.5 = {z:0.10}. Unemployment is the stronger predictor.
  compare unemp pubs | raw_coefficient_comparison | unemployment, its slope is 8 times bigger (1.238 v 0.153)
  compare unemp pubs | p_value_as_importance | Unemployment has p < {p:0.001} and pubs has p = {p:0.18}. The smaller the p-value the bigger the effect, so unemployment.
  compare unemp pubs | ok | You can't compare a pub with a percentage point so use standard deviations. A 1 SD jump in joblessness adds {z:2.97} burglaries per 1,000 households and 1 SD more pubs adds just {z:0.76}. So jobs matter more than grog.
  compare unemp pubs | missing_evidence | Unemployment is more important factor.
  compare unemp pubs | swapped_variables | Standardised coefficients: pubs {z:0.40}, unemployment {z:0.10}, so pubs.
  compare unemp pubs | ok | unemp, beta weight {z:.40} > {z:.10}
  compare unemp pubs | off_topic | Both poverty and alcohol are serious social evils and government should take strict steps.
  compare unemp pubs | contradiction | Unemployment has the bigger standardised effect ({z:0.40} vs {z:0.10}) so it matters most. Overall pubs matter most.
  intercept | ok | For an inner city suburb with no pubs, zero unemployment and log income of 0 (so an income of $1,000) the model predicts {v:47.83} burglaries per 1,000 households. No such place exists.
  intercept | log_misread | With an income of $0, no unemployment and no pubs, an inner city area would have {v:47.8} burglaries per 1000 households.
  intercept | missing_units | {v:47.83} = expected burg when log(medinc), unemp, pubs and all the dummies are zero
  intercept | ok | {v:47.8} break-ins per thousand households when every term on the right incl. ln income is 0
  intercept | wrong_units | When log income and all the other predictors equal zero, {v:47.83} burglaries happen per day.
  intercept | wrong_variable | A coastal suburb where ln(income), unemployment and pubs are all nil is expected to have {v:47.83} burglaries per 1,000 households.
  predict medinc=80 unemp=5 pubs=4 zone=O | ok | ln 80 = 4.382⏎47.83 - 31.83 + 6.19 + 0.611 - 5.642 = {v:17.16} burglaries per 1,000 households
  predict medinc=80 unemp=5 pubs=4 zone=O | log_misread | 47.83 - 7.264(80) + 1.238(5) + 0.1527(4) - 5.642 = {v:-532.1} burglaries per 1000 households. Negative can't be right but no time to fix it
  predict medinc=80 unemp=5 pubs=4 zone=O | log_misread | log 80 = 1.903 on my calculator, so 47.83 − 13.82 + 6.19 + 0.61 − 5.64 = {v:35.2} per 1,000 households
  predict medinc=80 unemp=5 pubs=4 zone=O | missing_units | I get {v:17.2}
  predict medinc=80 unemp=5 pubs=4 zone=O | ok | roughly {v:17} burglaries for every thousand homes
  predict medinc=80 unemp=5 pubs=4 zone=O | wrong_value | Predicted rate is {v:22.8} burglaries per 1,000 households.
  model | ok | $burg = \beta_0 + \beta_1 \ln(medinc) + \beta_2 unemp + \beta_3 pubs + \beta_4 Middle + \beta_5 Outer + \beta_6 Coastal + \varepsilon$
  model | log_misread | burglary = β0 + β1 income + β2 unemployment + β3 pubs + β4 middle + β5 outer + β6 coastal + ε
  equation | ok | burg-hat = 47.83 − 7.264 ln(medinc) + 1.238 unemp + 0.1527 pubs − 2.315 middle − 5.642 outer − 3.871 coastal
  equation | log_misread | log(burg) = 47.83 - 7.264 medinc + 1.238 unemp + 0.1527 pubs - 2.315 zone[M] - 5.642 zone[O] - 3.871 zone[C]
  equation | ok | Predicted burglary rate = 47.8 - 7.26*log(income) + 1.24*unemployment + 0.153*pubs - 2.32*M - 5.64*O - 3.87*C, where M, O, C are the zone dummies
