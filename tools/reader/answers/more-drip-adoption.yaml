formula: drip ~ farm_ha + coop + fage + well_m + mkt_km
family: logit
n: 520
variables:
  drip: {label: adoption of drip irrigation}
  farm_ha: {label: farm size, unit: hectares}
  fage: {label: farmer's age, unit: years}
  well_m: {label: well depth, unit: metres}
  mkt_km: {label: distance to market, unit: kilometres}
  coop: {label: cooperative membership, levels: {0: non-members, 1: cooperative members}}
estimates: {Intercept: {estimate: -0.412, std_error: 0.56}, farm_ha: {estimate: 0.2852, std_error: 0.071}, coop: {estimate: 0.9361, std_error: 0.224}, fage: {estimate: -0.04316, std_error: 0.0118}, well_m: {estimate: 0.01124, std_error: 0.0063}, mkt_km: {estimate: -0.1744, std_error: 0.0752}}
answers: |
  odds_ratio farm_ha | ok | Each hectare more multiplies the odds of adopting drip by {v:1.33}, the other variables being fixed.
  odds_ratio farm_ha | ok | OR = e^0.2852 = {v:1,33}. Ceteris paribus, a farm with {s:1} ha more has {v:33} % higher odds to install the drip system.
  odds_ratio farm_ha | odds_misread | For every additional hectare, the probability of adoption increase by {v:33}%, keeping others constant.
  odds_ratio farm_ha | missing_hold_constant | odds go up {v:33}% per hectare
  odds_ratio farm_ha | log_misread | Holding the rest constant, {s:one} more hectare makes the odds of drip irrigation {v:28.5}% higher.
  odds_ratio farm_ha | wrong_value | The odds ratio is {v:1.33}, so the odds are {v:133}% higher for each extra hectare when all other variables stay same.
  odds_ratio farm_ha | ok | The coefficient 0.2852 is in log odds, which is difficult to understand, so I take the exponential. If we compare two farmers of same age, same membership, same well and same distance to market, but one has {s:one} hectare more, his odds of using drip are {v:1.33} times the odds of the other. Big farms can pay the pipes more easy.
  odds_ratio farm_ha | odds_misread missing_hold_constant | A farmer with {s:1} hectare more is {v:1.33} times more likely to adopt.
  odds_ratio farm_ha | ok | {s:2} extra hectares → odds × {v:1.77} (all else equal)
  odds_ratio farm_ha | wrong_units | For each additional acre of land the odds of adoption rise by {v:33}%, controlling the other factors.
  odds_ratio farm_ha | missing_hold_constant | When the size of the exploitation grows by {s:one} hectare, on average the odds of drop by drop irrigation are multiplicated by {v:1.33}.
  odds_ratio farm_ha | swapped_variables | Adopting drip irrigation increases the farm size by {v:33}%, other things being equal.
  odds_ratio farm_ha | wrong_value | Other variables constant, {s:10} hectares more give {v:330}% higher odds of adoption, since it is 33% for each.
  odds_ratio farm_ha | off_topic | Odds is p divided by 1-p.
  odds_ratio coop | ok | Members of a cooperative have {v:2.55} times the odds of adopting drip compared with non-members, holding size, age, depth and distance constant.
  odds_ratio coop | ok | In the case that other conditions remain unchanged, the odds of cooperative farmers adopting drip irrigation is {v:155}% higher than that of farmers who did not join.
  odds_ratio coop | odds_misread | Cooperative members are {v:2.55} times as likely to use drip as non members, all else equal.
  odds_ratio coop | wrong_value | Members have {v:255}% higher odds than non-members, with the other predictors fixed.
  odds_ratio coop | reference_missing | For cooperative members the odds of adoption are multiplied by {v:2.55}, ceteris paribus.
  odds_ratio coop | missing_hold_constant | exp(0.9361)={v:2.55}, odds of associates are {v:2.55} times those of not associates
  odds_ratio coop | log_misread wrong_direction | The odds ratio is {v:0.936}, under 1, so members have slightly lower odds of adoption than non members when the rest is constant.
  odds_ratio coop | ok | Farmers outside the cooperative have only {v:0.39} times the odds of the members (1/2.55), for the same values of other variables.
  odds_ratio coop | missing_hold_constant reference_missing | coop members: {v:155}% higher odds
  odds_ratio coop | wrong_direction | Controlling for everything else, the odds of drip for non-members are {v:2.55} times the odds for members.
  odds_ratio coop | ok | The odds ratio is {v:2.55} (p < {p:0.001}). It doesn't mean the probability is 2.55 times, teacher told us to be careful on this. It means that between a member and a non-member who are equal in the other variables, the odds of having drip are about two and a half times bigger for the member. Cooperatives give credit and training so it makes sense.
  odds_ratio coop | odds_misread missing_hold_constant | The share of farmers with drip is {v:155}% greater in the members than in the non members.
  odds_ratio coop | missing_hold_constant | Being in the cooperative, versus not being, raises the odds to adopt by a factor {v:2,5}.
  odds_ratio coop | log_misread missing_hold_constant | members have {v:93.6}% more odds than non-members
  odds_ratio fage | ok | With each year that the farmer is older, the odds of adoption fall by {v:4.2}%, other things equal.
  odds_ratio fage | ok | OR {v:0.958} per year of age, adjusted for the other predictors
  odds_ratio fage | wrong_value | Holding others constant, the odds are {v:95.8}% lower for every additional year of age.
  odds_ratio fage | missing_hold_constant | Old farmers don't like new technology. {s:One} year more of age and the odds are {v:4.2} percent less.
  odds_ratio fage | odds_misread | If the farmer has {s:1} year more, the probability that he adopts goes down {v:4.2} percentage points, the rest unchanged.
  odds_ratio fage | ok | One year is a very small step so I use a decade. exp(−0.04316 × 10) = {v:0.65}, meaning a farmer who is {s:10} years older has {v:35}% lower odds of drip than a younger one with the same farm size, membership, well and market distance.
  odds_ratio fage | wrong_direction | The odds ratio {v:0.958} is positive, so each year of age increases the odds of adopting, keeping the other variables fixed.
  odds_ratio fage | log_misread | The odds ratio is {v:-0.043}: odds get multiplied by this for each year, all else constant.
  odds_ratio fage | ok | A farmer {s:one} year younger has {v:4.4}% higher odds for adopting, if nothing else is different.
  odds_ratio fage | missing_hold_constant | The odds become {v:0,96} times for every year of the farmer's age.
  odds_ratio fage | wrong_variable | For each additional year of farming experience the odds of adoption decrease {v:4.2}%, ceteris paribus.
  odds_ratio fage | odds_misread missing_hold_constant | {v:4.2}% less likely per year older
  odds_ratio fage | contradiction | Net of the other variables, each year multiplies the odds by {v:0.958}, so they fall {v:4.2}%. So older farmers have higher odds to adopt.
  odds_ratio mkt_km | ok | Every kilometre further from the market reduce the odds of drip adoption by {v:16}%, while other variables are not changing.
  odds_ratio mkt_km | log_misread | The odds of adoption are {v:17.4}% lower per km of distance, holding all else constant.
  odds_ratio mkt_km | ok | $e^{-0.1744}={v:0.84}$. Given the other regressors, {s:1} km more to the bazaar leaves the odds at {v:84}% of what they were.
  odds_ratio mkt_km | wrong_value missing_hold_constant | odds drop by {v:84}% each km
  odds_ratio mkt_km | missing_hold_constant | The odds ratio equals {v:0.84}, it is less than one, so the farms which are {s:one} kilometer more far have {v:16}% smaller odds of drip. I think it's because drip is used for tomatoes and vegetables, and these must be sold fresh, so only the farmers near to the town are interested.
  odds_ratio mkt_km | odds_misread | Other factors fixed, the likelihood of a farmer adopting is {v:0.84} times as high, i.e. the probability is {v:16}% lower, for each km.
  odds_ratio mkt_km | wrong_direction | For {s:1} km closer to the market, the odds of adoption are {v:16}% lower, other things equal.
  odds_ratio mkt_km | ok | {s:5} km farther, same everything else: odds multiplied by {v:0.42}
  odds_ratio mkt_km | wrong_units | Each extra mile to the market cuts the odds by {v:16}% when we control for size, age, coop and well.
  odds_ratio mkt_km | missing_hold_constant | By each km of distance, there is a diminution of {v:16} per cent in the odds.
  odds_ratio mkt_km | wrong_value | Keeping other things the same, the odds go down by {v:0.16}% per kilometre (1 − 0.84).
  odds_ratio mkt_km | ok | - OR = {v:0.840}⏎- step: {s:1} km more from market⏎- odds of drip {v:16}% down⏎- other X's held fixed
  odds_ratio mkt_km | false_claim | All else equal each km lowers the odds of adoption by {v:16}%. So after about 6 km the odds arrive to zero and nobody adopts.
  odds_ratio mkt_km | off_topic | no time sorry
  significance well_m | ok | H0: β4=0, H1: β4≠0. z={t:1.78}, p={p:0.074}>0.05. Not rejected, depth of the well is not significant.
  significance well_m | accepts_null | Null: well depth has no effect on adoption; alternative: it has. p = {p:0.074}, so null is accepted and depth is proven irrelevant.
  significance well_m | missing_hypotheses | {t:1,78} < 1,96 not significative at 5%
  significance well_m | wrong_hypotheses | H0: odds ratio = 0, H1: odds ratio ≠ 0. z = {t:1.78}, p = {p:0.074}. Fail to reject.
  significance well_m | ok | H0: OR = 1 and H1: OR ≠ 1. The p-value {p:0.074} is a little over the limit, so we lack evidence that the deepness of the well is related with adoption.
  significance well_m alternative=greater | ok | H0: β4 = 0, H1: β4 > 0. z = {t:1.78} > 1.645, p = {p:0.037}. Reject: farmers with deeper wells adopt more.
  significance well_m alternative=greater | wrong_value wrong_decision | H0: β4≤0, H1: β4>0. As the p-value is {p:0.074}, we can't reject H0. No evidence of positive effect.
  significance well_m alternative=greater | ok | When water is deep it is expensive to pump, so we expect a positive sign: alternative β>0, null β=0. The printed p of 0.074 counts the two tails. Ours is the half, {p:0.037}, and now it is under 0.05. We reject the null, the coefficient is significantly positive, even if in the two-sided test it was not.
  significance well_m alternative=greater | missing_hypotheses | one tail p={p:0.037} → reject, positive effect
  significance well_m alternative=greater | wrong_hypotheses wrong_value wrong_decision | H0: β=0; H1: β≠0; p={p:0.074}; we do not reject so well depth is insignificant
  significance mkt_km alpha=0.01 | ok | H0: β5 = 0 vs H1: β5 ≠ 0. p = {p:0.020} is more than 0.01, so at 1% level we do not reject. Distance isn't significant at this level.
  significance mkt_km alpha=0.01 | wrong_decision | H0: β5=0, H1: β5≠0, z={t:-2.32}, p={p:0.02}<0.05, reject H0. Market distance is significant.
  significance mkt_km alpha=0.01 | missing_evidence | Null is no relation between distance and adoption, alternative is that there's a relation. At one percent I can not reject the null.
  significance mkt_km alpha=0.01 | p_value_misread | H0: β=0; H1: β≠0. The probability of H0 being true is {p:0.02}, higher than 0.01, so we fail to reject.
  significance mkt_km alpha=0.01 | missing_hypotheses | z is {t:-2.32} and doesn't reach ±2.576, hence insignificant at 1%.
  odds_ratio farm_ha | ok | Among otherwise similar farmers, the odds for drip are {v:a third} higher with each hectare of land.
  odds_ratio farm_ha | ok | {s:1} ha bigger, odds {v:33}% bigger, c.p.
  odds_ratio farm_ha | ok | Under the premise of controlling other variables, whenever the planting area expands {s:1} hectare, the odds of adoption become {v:1.33} times of the original.
  odds_ratio coop | ok | Non members have {v:61}% lower odds of adoption than the members, once age, size, well and market are taken into account.
  odds_ratio coop | ok | member vs non-member odds of drip = {v:2.55} times, rest fixed
  odds_ratio fage | ok | exp(-0.04316) is {v:0,958}, what means the odds of taking drip irrigation sink by {v:4,2} % per life year of the farmer, by constant other variables.
  odds_ratio fage | ok | Take two neighbours identical in everything, only that one has {s:50} years and the other {s:51}. The older has odds of adopting {v:4.2}% lower. It seems small but it accumulates along the years.
  odds_ratio mkt_km | ok | Being {s:one} km nearer to the market increases the odds of adoption {v:19}%, without changing the other variables.
  odds_ratio mkt_km | ok | The odds (not the probability!) of using drip shrink by factor {v:0.84} per km, all other things remaining equal.
  significance mkt_km alpha=0.01 | ok | Null: distance has no effect. Alternative: it has. It would be significant at 5% but p = {p:0,0204} isn't under 1%, so we fail to reject.
