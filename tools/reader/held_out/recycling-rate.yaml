formula: divrt ~ fee + rent_pct + edu_sp + pickup
n: 96
r_squared: 0.34
variables:
  divrt: {label: recycling rate, unit: percent, mean: 33, sd: 9}
  fee: {label: trash bag fee, unit: dollars, mean: 1.6, sd: 0.8}
  rent_pct: {label: renter share, unit: percent, mean: 36, sd: 15}
  edu_sp: {label: outreach spending, unit: thousands of dollars, mean: 45, sd: 25}
  pickup: {label: collection type, levels: {D: drop-off, B: biweekly curbside, W: weekly curbside}}
estimates:
  Intercept: {estimate: 31.27, std_error: 3.4}
  fee: {estimate: 2.846, std_error: 0.97}
  rent_pct: {estimate: -0.2318, std_error: 0.052}
  edu_sp: {estimate: 0.04173, std_error: 0.031}
  "pickup[B]": {estimate: 3.652, std_error: 1.95}
  "pickup[W]": {estimate: 7.419, std_error: 1.9}
answers: |
  slope fee | ok | Charging {s:one} dollar more per bag goes with a recycling rate {v:2.85} percentage points higher, holding renters, outreach and pickup type constant.
  slope fee | ok | a {s:50} cent fee hike → +{v:1.42} pp recycled, all else equal
  slope fee | missing_hold_constant | Towns recycle {v:2.8} percentage points more for each extra dollar they charge for a trash bag. People respond to incentives, as my econ professor says every single day.
  slope fee | wrong_units | For every {s:1} cent increase in the bag fee the recycling rate rises {v:2.846} percentage points, with other variables constant.
  slope fee | swapped_variables | When the recycling rate goes up {s:one} point, the bag fee goes up ${v:2.85}, controlling for everything else.
  slope fee | ok | Say two towns have the same share of renters, spend the same on outreach and have the same kind of collection. Town A charges ${s:1} a bag and Town B charges ${s:3}. We'd predict B's rate to be {v:5.7} points above A's. Points, not percent, I lost a mark for that on the last homework.
  slope fee | missing_units | Holding the others fixed, divrt increases {v:2.846} when fee increases by ${s:1}.
  slope fee | wrong_value | Each added dollar of fee multiplies the recycling rate by {v:2.846}, other things equal.
  slope fee | wrong_direction missing_hold_constant | Making bags ${s:1} cheaper would lift recycling by {v:2.85} percentage points.
  slope fee | wrong_units missing_hold_constant | {v:2.846} more tons recycled per dollar
  slope rent_pct | ok | Each additional percentage point of renters is associated with a {v:0.23} point lower recycling rate, net of the other predictors.
  slope rent_pct | ok | A town with {s:40}% renters vs one with {s:30}%: about {v:2.3} percentage points less recycling, if fee, outreach and collection match.
  slope rent_pct | wrong_variable | As average rent goes up by ${s:1}, the recycling rate drops {v:0.2318} percentage points, holding all else constant.
  slope rent_pct | wrong_value | The estimate is -0.2318, which as a percent is 23.18. So for each {s:one} point increase in the share of households that rent, the town's recycling rate falls by {v:23.18} percentage points, keeping the bag fee, outreach budget and collection type the same. My apartment complex doesn't even have a recycling bin so I'm not surprised.
  slope rent_pct | missing_hold_constant | renters +{s:1} pt, recycling down {v:0.23} pts
  slope rent_pct | wrong_direction | Controlling for fee, spending and pickup, a {s:10} point increase in renter share predicts a {v:2.3} point gain in the recycling rate.
  slope rent_pct | ok | When proportion of tenants is lower by {s:1} point, the rate of recyclage is higher by {v:0,23} point, the others things staying equal.
  slope rent_pct | missing_units missing_hold_constant | Negative relationship, the rate goes down by {v:.2318} per unit of rent_pct.
  slope rent_pct | swapped_variables | Each point of recycling rate reduces the renter share by {v:0.23} percentage points, all else held constant.
  slope edu_sp | ok | Another ${s:1,000} of outreach buys about {v:0.042} percentage points of recycling, with the rest of the model held fixed.
  slope edu_sp | wrong_units | For each additional dollar spent on outreach, the recycling rate is expected to increase by {v:0.04173} percentage points, holding other variables constant.
  slope edu_sp | ok | edu_sp is in thousands, so ${s:10}k more on flyers and school visits is 10 units, which predicts a rate that's {v:0.42} points higher for the same fee, renter share and pickup. That is a pretty terrible return and it isn't significant either (p = {p:0.18}). I'd tell the council to spend it on trucks.
  slope edu_sp | missing_hold_constant | {v:0.04173} percentage points higher per thousand dollars
  slope edu_sp | wrong_value | Ceteris paribus, spending {s:a thousand} dollars more on education raises recycling by {v:4.2} percentage points.
  slope edu_sp | log_misread | A {s:1}% rise in outreach spending is associated with a {v:0.042}% rise in the recycling rate, other variables constant.
  slope edu_sp | off_topic | slope, marginal effect, ceteris paribus, outreach, positive
  slope edu_sp | ok | +${s:25 000} (one SD) outreach = +{v:1.04} percentage pts, others unchanged
  slope pickup[W] | ok | Weekly curbside towns recycle {v:7.4} percentage points more than drop-off towns with the same fee, renter share and outreach.
  slope pickup[W] | reference_missing | Having weekly curbside pickup raises the recycling rate by {v:7.419} percentage points, all else held constant.
  slope pickup[W] | wrong_variable | Compared to biweekly curbside, weekly curbside has a recycling rate that's {v:7.42} percentage points higher, controlling for the other variables.
  slope pickup[W] | ok | If people have to haul it to the drop-off themselves the rate is {v:7.42} points lower than if it's picked up every week, other things equal.
  slope pickup[W] | missing_hold_constant | W beats D by {v:7.4} percentage points
  slope pickup[W] | wrong_value | In towns with weekly curbside service the recycling rate is {v:38.7} percentage points above drop-off towns, holding the fee, renters and spending constant.
  slope pickup[W] | ok | ### Interpretation⏎The reference category is **drop-off**. Holding the bag fee, renter share, and outreach spending constant, municipalities offering **weekly curbside** collection have recycling rates that are, on average, **{v:7.419} percentage points higher** than those in the reference category. Because the data are observational, this should be read as an association rather than a causal effect.
  slope pickup[W] | reference_missing missing_units | weekly is {v:7.419} higher holding everything constant
  slope pickup[B] | ok | Every-other-week pickup: {v:3.65} pts above drop off, adjusting for the other variables.
  slope pickup[B] | wrong_direction | Drop-off towns are predicted to recycle {v:3.652} percentage points more than biweekly curbside towns when the other predictors are the same.
  slope pickup[B] | reference_missing missing_hold_constant | biweekly adds {v:3.7} percentage points
  slope pickup[B] | false_claim | With the other variables fixed, biweekly curbside is {v:3.65} percentage points higher than drop-off. That makes it the best performing of the three collection types.
  slope pickup[B] | ok | I think this compares to drop-off since there's no row for D. So a biweekly town is not 3.652 overall, it's {v:3.652} percentage points more than a drop-off town would be with the same numbers for everything else. p = {p:0.064} so it's kind of borderline.
  slope pickup[B] | contradiction | Biweekly towns are {v:3.65} percentage points higher than drop-off towns, all else equal, meaning drop-off towns recycle more.
  significance pickup[B] | ok | H0: β4=0, H1: β4≠0. p={p:0.064}. Close but over 0.05, so fail to reject; can't conclude biweekly differs from drop-off.
  significance pickup[B] | wrong_decision | H0: biweekly = drop-off, Ha: they differ. p = {p:0.064} is basically 0.05 so I'm going to reject and call it significant.
  significance pickup[B] alpha=0.1 | ok | Null: biweekly and drop-off have the same mean rate, other things equal. Alternative: they don't. {p:0.064} < 0.10, so at this more lenient level we reject and say there's a difference.
  significance pickup[B] | accepts_null missing_hypotheses | With t = {t:1.87} under the 1.99 cutoff, we accept the null. Biweekly pickup makes no difference at all.
  significance fee | ok | H0: fee slope is 0⏎HA: fee slope is not 0⏎t = {t:2.93}, p = {p:0.0042} < .05⏎Reject. Bag fees are associated with recycling.
  significance fee alpha=0.01 | ok | We want to know if the bag fee has any relationship with recycling after controlling for the rest (H1) or has none (H0). The p-value is {p:0.004}, and I had to count the zeros but that is smaller than 0.01. So even with the stricter cutoff we reject H0 and the fee is statistically significant.
  significance fee alpha=0.01 | wrong_decision | H0: β1=0, H1: β1≠0. p = {p:0.0042} > 0.01 so we fail to reject, fee isn't significant.
  significance fee | missing_hypotheses | The CI ({b:0.92}, {b:4.77}) doesn't include 0 so the fee is significant.
  significance fee | p_value_misread missing_hypotheses | Significant since p = {p:0.0042} < 0.05, i.e. there's a 0.42% chance the fee has no effect.
  significance edu_sp | ok | H0: β3 = 0, Ha: β3 ≠ 0, p = {p:0,18} > 0,05. No se rechaza H0 - sorry, we do not reject. Outreach is not significant.
  significance edu_sp | wrong_decision wrong_value | H0: β3=0 vs β3≠0. p = {p:0.031} < 0.05, reject, outreach spending is significant
  significance edu_sp | accepts_null | The null hypothesis is that outreach spending has a slope of zero and the alternative is that it does not. Our t statistic is {t:1.35} with a p-value of {p:0.18}. Since that's greater than alpha, we do not reject. This study therefore demonstrates that outreach campaigns have no effect whatsoever on recycling.
  significance edu_sp | missing_hypotheses missing_evidence | fail to reject, outreach isnt significant
  significance rent_pct | ok | null no link w/ renters, alt some link. t {t:-4.46}, p<{p:.001}, under alpha so reject null
  significance rent_pct | wrong_hypotheses | H0: β2 < 0, H1: β2 = 0. p < {p:0.001} so reject, renter share is significant.
  significance pickup[W] | missing_evidence | H0: weekly is no different than drop-off. H1: it's different. Reject H0, weekly curbside is significantly different.
  joint | ok | H0: all 5 slope coefficients equal zero. H1: at least one doesn't. F(5,90) = {t:9.27}, p < {p:.001}, so reject H0; the model explains some of the variation in recycling.
  joint | ok | nothing matters (all slopes 0) is the null, something matters is the alt. p under {p:0.001} < 0.05. something matters
  joint | all_significant | Ho: β1=β2=β3=β4=β5=0, Ha: at least one ≠ 0. F = {t:9.27}, p < {p:0.001}. Reject Ho. None of the slopes is zero.
  joint | missing_hypotheses | With an F of {t:9.27} and a p-value less than {p:0.001}, the predictors are jointly significant at the 5% level.
  joint | wrong_decision | The null is that all of the slopes are zero and the alternative is that at least one is not. R² is only 0.34, which is less than half, so even though F = {t:9.27} we can't reject the null. The model isn't statistically significant and the towns should look for some better predictors.
  joint | wrong_value | H0: all slopes zero. H1: not all. F = {t:2.93}, p = {p:0.0042}. Reject, at least one predictor is useful.
  joint alpha=0.01 | ok | F = (.34/5)/(.66/90) = {t:9.27}, critical value at 1% is about 3.2. H0 (every slope is zero) is rejected in favor of H1 (at least one is nonzero).
  joint | contradiction | H0: all slopes are 0, H1: at least one is not. F={t:9.27}, p<{p:0.001}, so we reject H0. There is no evidence that any predictor is related to recycling.
  interval fee | ok | I'm 95% confident that, for all towns, a ${s:1} higher fee goes with {b:0.92} to {b:4.77} percentage points more recycling.
  interval fee | interval_misread | 95% of towns have a recycling rate between {b:0.92}% and {b:4.77}%.
  interval fee | missing_units | [{b:0.919}, {b:4.773}] - we're 95% confident the true fee coefficient is in here
  interval fee | wrong_units | We are 95% confident the true slope is between ${b:0.92} and ${b:4.77}.
  interval rent_pct | ok | With 95% confidence the population recycling rate falls between {b:1.3} and {b:3.4} points for each {s:10} point rise in renters.
  interval rent_pct | wrong_direction | 95% confident that one more point of renters really increases recycling by {b:0.128} to {b:0.335} percentage points
  interval edu_sp | ok | The margin of error is 1.987 × 0.031 = 0.0616. So we can be 95% confident that the actual effect of an extra ${s:1000} of outreach is somewhere between a {b:0.020} point drop and a {b:0.103} point gain in the recycling rate. Zero is in there, which agrees with the t test from before.
  interval pickup[W] | ok | weekly vs drop-off true diff: {b:3.6} to {b:11.2} pp, 95% conf
  interval pickup[W] | interval_misread | There's a 95% chance that any particular town that switches from drop-off to weekly will see its own rate rise by {b:3.64} to {b:11.2} percentage points.
  interval pickup[B] | wrong_value | We are 95% confident that biweekly is truly {b:1.70} to {b:5.60} percentage points above drop-off.
  r_squared | ok | About a third ({v:34}%) of the town-to-town variation in recycling rates is explained by the model.
  r_squared | r_squared_misread | {v:34}% of trash gets recycled according to the model
  r_squared | ok | fee, renters, outreach + pickup type account for {v:34}% of variance in divrt
  r_squared | r_squared_misread | The model correctly predicts the recycling rate for {v:34}% of the 96 towns, so about 33 of them.
  r_squared | wrong_value | {v:3.4}% of the variation in recycling rate is explained by the predictors.
  r_squared | ok | Most of the variation in recycling ({u:66}%) is NOT explained by these variables, only {v:34}% is. I don't think that makes the model bad. Politics and income probably play a big part and we have neither one in the data set.
  r_squared | swapped_variables | Recycling rate accounts for {v:34}% of the variation in the explanatory variables.
  r_squared | off_topic | R squared is always between 0 and 1.
  compare fee rent_pct | ok | Renter share. In SD units it's {z:-0.39} and the fee is only {z:0.25}.
  compare fee rent_pct | raw_coefficient_comparison | The bag fee has the greater influence (2.846 compared with just -0.2318).
  compare fee rent_pct | ok | fee: 2.846 × 0.8 = {z:2.28} points per SD. renters: 0.2318 × 15 = {z:3.48} points per SD (negative). The sign only tells you which way it goes and not how strong it is, so renter share is the bigger deal, even though a city can't do much about it.
  compare fee rent_pct | p_value_as_importance | Renter share matters more since it's significant at 0.001 while fee is only significant at 0.01.
  compare fee rent_pct | missing_evidence | the renters one is stronger
  compare fee rent_pct | swapped_variables | The standardized coefficients are {z:-0.39} for the fee and {z:0.25} for renter share, so the fee matters more.
  compare fee edu_sp | ok | fee, std beta {z:.25} > {z:.12}
  compare fee edu_sp | raw_coefficient_comparison | Both are measured in money so I just compared the slopes directly, 2.846 is way more than 0.04173. Fee wins.
  compare fee edu_sp | ok | One standard deviation more of fee gives {z:2,3} points but one standard deviation of outreach gives only {z:1,0} point, so the fee is more important.
  intercept | ok | A drop-off town with free bags, no renters and no outreach budget is predicted to recycle {v:31.3}% of its waste.
  intercept | missing_units | {v:31.27} is the predicted recycling rate when all variables = 0
  intercept | wrong_units | With everything at zero a town would recycle {v:31.27} tons.
  intercept | ok | When fee, rent_pct and edu_sp are all 0 and pickup is the baseline level, the expected rate is {v:31.27} percent. Unlike most intercepts this one is almost realistic, I could imagine a tiny rural town like that, although zero renters is a stretch.
  intercept | wrong_variable | {v:31.27}% is the expected rate for weekly curbside towns with no fee, no renters and no outreach.
  intercept | false_claim | The predicted rate is {v:31.27}% when all predictors are zero, and the model can never predict anything lower than that.
  predict fee=2 rent_pct=40 edu_sp=50 pickup=W | ok | 31.27 + 5.692 − 9.272 + 2.087 + 7.419 = {v:37.2}%
  predict fee=2 rent_pct=40 edu_sp=50 pickup=W | wrong_value | 31.27 + 2.846(2) − 0.2318(0.40) + 0.04173(50) + 7.419 = {v:46.4} percent
  predict fee=2 rent_pct=40 edu_sp=50 pickup=W | ok | The town should recycle around {v:37} percent of its trash, a little better than average.
  predict fee=2 rent_pct=40 edu_sp=50 pickup=W | missing_units | I get {v:37.196}
  predict fee=1 rent_pct=60 edu_sp=20 pickup=D | ok | drop off so no dummies. 31.27+2.846-13.908+.835={v:21.04}% recycled
  predict fee=1 rent_pct=60 edu_sp=20 pickup=D | wrong_value | Using 20,000 for the spending I get {v:854.8}%, which can't be right but that's what the equation gives.
  model | ok | divrt = β0 + β1 fee + β2 rent_pct + β3 edu_sp + β4 Biweekly + β5 Weekly + ε, with drop-off as the baseline
  model | missing_error_term | recycling rate = β₀ + β₁fee + β₂renters + β₃outreach + β₄biweekly + β₅weekly
  equation | ok | predicted divrt = 31.27 + 2.846 fee − 0.2318 rent_pct + 0.04173 edu_sp + 3.652 pickup[B] + 7.419 pickup[W]
  equation | wrong_value | rate-hat = 31.27 + 2.846(fee) - 0.2318(renters) + 0.4173(outreach) + 3.652(biweekly) + 7.419(weekly)
  equation | wrong_variable | divrt = 31.27 + 2.846*fee - 0.2318*rent_pct + 0.04173*edu_sp
