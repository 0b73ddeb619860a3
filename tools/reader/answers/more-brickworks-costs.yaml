formula: AVC ~ Q + Q^2 + kiln_age * fuel + wage_hr + clay_km + mgr_yrs
simulate: 120
r_squared: 0.65
variables:
  AVC: {label: average cost, unit: pounds per pallet}
  Q: {label: monthly output, unit: thousands of pallets, mean: 14, sd: 5}
  kiln_age: {label: kiln age, unit: years, mean: 16, sd: 7}
  fuel: {label: fuel, levels: {0: coal plants, 1: gas plants}}
  wage_hr: {label: hourly wage, unit: pounds, mean: 17, sd: 2.5}
  clay_km: {label: distance to the quarry, unit: kilometres, mean: 22, sd: 10}
  mgr_yrs: {label: manager experience, unit: years, mean: 11, sd: 5}
estimates: {Intercept: 190, Q: -9.5, "Q^2": 0.28, kiln_age: 1.9, fuel: 14, "kiln_age:fuel": -1.2, wage_hr: 2.8, clay_km: 0.212, mgr_yrs: 0.15}
answers: |
  significance clay_km alternative=greater | ok | H0: β6 = 0; H1: β6 > 0. t = {t:1.83} > 1.659 so reject. Plants further from the quarry have higher costs.
  significance clay_km alternative=greater | wrong_value wrong_decision | H0: β6=0, H1: β6>0. The p-value in the table is {p:0.070}, greater than 0.05, so we fail to reject. Not enough evidence that distance pushes up cost.
  significance clay_km alternative=greater | ok | At first I thought this was not significant since the printout shows p = 0.07 and there's no star. But the question is directional (null: hauling distance doesn't raise cost, alternative: it raises cost) and the estimate has the predicted sign, so the p-value is half of that, {p:0.035}. So we do reject at 5%, and there is evidence that longer hauls make bricks dearer.
  significance clay_km alternative=greater | wrong_hypotheses wrong_value wrong_decision | Ho: no relationship between distance and AVC. Ha: there is a relationship, in either direction. p = {p:.07}. Do not reject Ho.
  significance clay_km alternative=greater | missing_hypotheses | 0.0697/2 = {p:0.035} < 0.05, significantly positive
  significance clay_km alternative=greater | wrong_decision | H0: β ≤ 0, H1: β > 0, t = 0.1978/0.108 = {t:1.83}. This is under 1.96, so distance is not significant.
  significance clay_km alternative=greater | wrong_value wrong_decision | null β6=0 alternative β6>0. one sided so I double the p value, {p:0.14}, can't reject
  significance mgr_yrs alternative=less | ok | H0: β7 ≥ 0, H1: β7 < 0. The estimate is actually positive, t = {t:0.97}, so the left-tail p is {p:0.83}. Fail to reject: no evidence that experienced managers bring costs down.
  significance mgr_yrs alternative=less | wrong_value | H0: β7=0; H1: β7<0; p = 0.333/2 = {p:0.166}; fail to reject H0
  significance mgr_yrs alternative=less | accepts_null | We test whether the slope is zero (null) or negative (alternative). p = {p:0.83}, so the null is true and manager experience makes no difference to cost.
  significance mgr_yrs alternative=less | missing_hypotheses | t is +{t:0.97}, wrong sign for the rejection region (below -1.66), so not significant.
  significance mgr_yrs alternative=less | ok | H0: b_mgr=0 H1: b_mgr<0 p={p:.83} dont reject
  significance wage_hr null_value=2 alternative=greater | ok | H₀: β₅ = 2, H₁: β₅ > 2⏎t = (2.478 − 2)/0.4384 = {t:1.09}⏎p = {p:0.14}⏎We cannot conclude that £1 on the wage adds more than £2 per pallet.
  significance wage_hr null_value=2 alternative=greater | wrong_value wrong_decision | H0: β5 = 2, H1: β5 > 2. The regression output reports t = {t:5.65} with p < {p:0.001}, so we reject the null and conclude that the wage coefficient exceeds 2.
  significance wage_hr null_value=2 alternative=greater | wrong_hypotheses wrong_value wrong_decision | H0: wages have no effect on cost, H1: wages increase cost. t={t:5.65}. Reject.
  significance wage_hr null_value=2 alternative=greater | ok | The null is that the wage slope is at most two, the alternative that it's more than two. Although 2.478 is above 2 it is only about {t:1.1} standard errors above, short of the 1.66 needed, so fail to reject.
  significance wage_hr null_value=2 alternative=greater | missing_evidence | H0: β5 ≤ 2⏎H1: β5 > 2⏎Conclusion: do not reject H0
  significance wage_hr null_value=2 alternative=greater | wrong_hypotheses | H0: β5 = 2.478, H1: β5 > 2.478. t = {t:1.09}, p = {p:0.14}, not significant.
  significance wage_hr null_value=2 alternative=greater | contradiction | H0: β=2 vs H1: β>2. p = {p:0.139} so we fail to reject the null. The coefficient is therefore significantly greater than 2.
  significance wage_hr null_value=4 | ok | H0: β5 = 4 against β5 ≠ 4. t = {t:-3.47}, beyond ±1.98. Reject, the wage effect is different from 4 (lower).
  significance wage_hr null_value=4 | ok | My null: the true coefficient is 4. Alternative: it's something else. A 95% interval runs from {b:1.61} to {b:3.35} and 4 is not inside it, so I reject the null.
  significance wage_hr null_value=4 | wrong_hypotheses | H0: β5=4, H1: β5<4, t=(2.478-4)/0.4384={t:-3.47}, reject H0
  significance wage_hr null_value=4 | missing_hypotheses | It differs from 4 significantly, t(111) = {t:−3.47}, p < {p:.001}.
  significance wage_hr null_value=4 | wrong_value wrong_decision | H0 β=4, H1 β≠4. t = 2.478 - 4 = {t:-1.52}, inside ±1.982, so we do not reject that the coefficient is 4.
  joint clay_km mgr_yrs | ok | H0: β6 = β7 = 0 vs H1: at least one is not 0. F = (636.8/2)/(14508.3/111) = {t:2.44}; p = {p:0.092}. Not significant at 5% (it would be at 10%).
  joint clay_km mgr_yrs | wrong_decision | H0: distance and experience both have zero coefficients, H1: at least one doesn't. F = {t:2.44} is bigger than 1.96 so reject H0, they're jointly significant.
  joint clay_km mgr_yrs | missing_hypotheses | {t:2.44} < 3.08 so fail to reject
  joint clay_km mgr_yrs | wrong_hypotheses | H0: at least one of β6, β7 is zero. H1: both are nonzero. p = {p:0.092}, fail to reject.
  joint clay_km mgr_yrs | ok | The restricted model says that the distance of quarry and the experience of manager have both coefficient zero (H0), the alternative says minimum one is different of zero. F = {t:2,44} with 2 and 111 degrees of freedom, the critical is 3,08. So we not reject H0, the evidence is not sufficient.
  joint clay_km mgr_yrs | missing_evidence | Null: both slopes 0. Alternative: not both 0. They aren't jointly significant.
  joint wage_hr clay_km mgr_yrs | ok | H0: β5=β6=β7=0⏎H1: at least one of the three ≠ 0⏎F(3,111) = {t:12.02}, p<{p:0.001}⏎Reject. At least one of wage, distance, experience helps explain cost.
  joint wage_hr clay_km mgr_yrs | all_significant | H0: β5=β6=β7=0, H1: at least one nonzero. F={t:12.0} > 2.69, reject, so all three variables affect average cost.
  joint wage_hr clay_km mgr_yrs | wrong_value | The null is that all three coefficients are zero, the alternative that one or more isn't. F = ((19220 − 14508.3)/2)/(14508.3/111) = {t:18.02}. That's over the critical value so reject.
  joint wage_hr clay_km mgr_yrs | wrong_hypotheses | This F test looks at whether the regression as a whole is useful. H0: β1 = β2 = … = β8 = 0; H1: at least one βj ≠ 0. Since F = {t:12.02} and the p-value is below {p:0.001}, we reject the null hypothesis and conclude that the model has explanatory power.
  joint wage_hr clay_km mgr_yrs | ok | null = none of these three matter given the rest, alt = some of them do. F about {t:12}, way over 2.7, rejected
  joint wage_hr clay_km mgr_yrs | missing_hypotheses | Taking them out costs 4,711.7 in RSS, which gives F = {t:12.02} and a tiny p value. They are significant as a group.
  marginal_effect Q Q=8 | ok | At 8,000 pallets, making another {s:1,000} a month cuts average cost by about £{v:5.02} per pallet.
  marginal_effect Q Q=8 | wrong_value | -9.221 + 0.2625(8) = -7.12, cost falls £{v:7.12} a pallet per {s:thousand} pallets
  marginal_effect Q Q=8 | ok | Expanding from {s:8} to {s:9} thousand pallets changes AVC by −9.221 + 0.2625 × (81 − 64), so it goes down by {v:4.76} pounds per pallet. The plant is still on the economies of scale part of the curve, like the diagram from micro last term.
  marginal_effect Q Q=8 | wrong_value | {s:One} extra pallet reduces the average cost by £{v:5.02} per pallet when output is 8000.
  marginal_effect Q Q=8 | missing_units | dAVC/dQ = -9.221+0.525*8, so cost is lower by {v:5.02} for each {s:1000} pallets more
  marginal_effect Q Q=8 | wrong_direction | Producing {s:1000} more pallets adds £{v:5.02} per pallet to average cost at this level of output.
  marginal_effect Q Q=8 | swapped_variables | When output is 8 thousand, a £{s:1} rise in average cost lowers output by {v:5.02} thousand pallets.
  marginal_effect kiln_age fuel=1 | ok | For gas plants each year of kiln age adds about {v:86}p per pallet.
  marginal_effect kiln_age fuel=1 | wrong_value wrong_direction | In gas plants, cost goes down by £{v:1.16} per pallet for every year older the kiln is.
  marginal_effect kiln_age fuel=1 | ok | 2.018 − 1.159 = 0.859. A gas kiln that's {s:ten} years older costs £{v:8.59} more per pallet to run, ceteris paribus.
  marginal_effect kiln_age fuel=1 | wrong_value | £{v:2.02} per pallet more for each year
  marginal_effect kiln_age fuel=1 | missing_units | Gas: average cost rises {v:0.859} units with each additional year on the kiln.
  marginal_effect fuel kiln_age=25 | ok | With 25 year old kilns gas is £{v:14.5} a pallet cheaper than coal (14.45 − 1.159×25 = −14.53).
  marginal_effect fuel kiln_age=25 | wrong_direction | 14.45 - 28.98, so at 25 years gas plants cost £{v:14.53} per pallet more than coal plants.
  marginal_effect fuel kiln_age=25 | ok | Gas starts out dearer when the kiln is new but ages better, and by 25 years the order has flipped: coal plants have an average cost {v:14.53} pounds per pallet above gas plants.
  marginal_effect fuel kiln_age=25 | wrong_value | -1.159 x 25 = -28.98 so gas plants are {v:28.98} pounds per pallet below coal
  interaction kiln_age:fuel | ok | An extra year of kiln age raises cost by £{v:1.16} per pallet less in gas plants than in coal plants.
  interaction kiln_age:fuel | interaction_misread | Gas plants are £{v:1.16} per pallet cheaper than coal plants.
  interaction kiln_age:fuel | ok | Coal kilns age worse. Every year adds {v:1.159} pounds per pallet more to their costs than it does for gas kilns.
  interaction kiln_age:fuel | interaction_misread | The coefficient is −1.159 and it applies only when the dummy equals 1. So for a gas plant, each additional year of kiln age reduces average cost by £{v:1.159} per pallet, holding output and wages fixed. This may be because operators learn how to run the kiln more efficiently over time.
  interaction kiln_age:fuel | missing_units | age slope for gas is {v:1.159} lower than the age slope for coal
  interaction kiln_age:fuel | ok | coal: +2.018 per yr⏎gas: +0.859 per yr⏎so the yearly increase in cost is £{v:1.16}/pallet smaller with gas than coal
  interaction kiln_age:fuel | wrong_direction | Costs rise faster with kiln age at gas plants than at coal plants, by £{v:1.16} per pallet per year.
  interaction kiln_age:fuel | ok | The cost of gas relative to coal falls by £{v:1.16} per pallet for each year the kilns get older, from a premium of £14.45 when new.
  interaction kiln_age:fuel | wrong_units | The effect of {s:one} more year of age on average cost is {v:1.16} percent lower for gas plants than coal ones.
  interaction kiln_age:fuel | interaction_misread | each year of kiln age lowers avg cost by {v:1.16} pounds per pallet
  interaction kiln_age:fuel | ok | Over a decade of ageing, a gas plant's unit cost goes up by £{v:11.59} per pallet less than a coal plant's would.
  interaction kiln_age:fuel | wrong_value | The kiln age slope is £{v:0.86} per pallet per year lower for gas than for coal.
  interaction kiln_age:fuel | missing_units | It shows the effect of age depends on fuel. When a kiln gets {s:1} year older the cost goes up in both types of plant, but by {v:1.16} less if it burns gas rather than coal. I wasn't sure if we needed to comment on significance as well so I left that out.
  interaction kiln_age:fuel | false_claim | Each year of kiln age adds £{v:1.16} per pallet less at gas plants than at coal plants, which means gas is the cheaper fuel at every kiln age.
  interaction kiln_age:fuel | ok | Difference of slope (gas minus coal) = {v:-1,159} £ per pallet for each year of the kiln.
  interaction kiln_age:fuel | interaction_misread | Kiln age and fuel type are negatively correlated: gas kilns are {v:1.16} years younger than coal kilns on average.
  turning_point Q | ok | Minimum, at about {v:17,600} pallets a month.
  turning_point Q | ok | Q* = 9.221/(2 × 0.2625) = {v:17.56} thousand pallets. U-shaped since 0.2625 > 0, so this is where average cost is lowest.
  turning_point Q | wrong_direction | {v:17.6} thousand pallets, and it is a maximum because the squared coefficient is positive
  turning_point Q | wrong_value | Average cost is minimised at 9.221/0.2625 = {v:35.1} thousand pallets.
  turning_point Q | missing_shape | The curve turns at an output of {v:17 564} pallets.
  turning_point Q | ok | This is the textbook cost curve. Costs per pallet fall as the plant gets busier, up to roughly {v:17.6} thousand pallets a month, and past that they rise again, presumably from overtime and overloading the kiln. Our example plant making 12,000 is therefore below its most efficient scale.
  turning_point Q | ok | Q={v:17.56} min
  turning_point Q | wrong_units | The lowest point is when monthly output is £{v:17.56}.
  turning_point Q | missing_shape | FOC: -9.221 + 0.525Q = 0 => Q = {v:17.56}
  turning_point Q | wrong_value wrong_direction | It turns at {v:8.78} thousand pallets, where cost is highest.
  omitted_bias wage_hr omitted=worker~skill with_outcome=negative with_term=positive | ok | Downward. Better paid workers are more skilled and skill lowers cost, which hides some of the true cost of higher wages.
  omitted_bias wage_hr omitted=worker~skill with_outcome=negative with_term=positive | wrong_direction | Upward, since skill is positively correlated with the wage and the wage picks up its effect.
  omitted_bias wage_hr omitted=worker~skill with_outcome=negative with_term=positive | ok | skill→cost (−), skill↔wage (+), opposite signs so the wage coef is underestimated
  omitted_bias wage_hr omitted=worker~skill with_outcome=negative with_term=positive | missing_evidence | The estimate is too small; with skill in the model it would go up.
  omitted_bias wage_hr omitted=worker~skill with_outcome=negative with_term=positive | false_claim | Biased downward, because skilled workers earn lower wages and raise the average cost.
  omitted_bias clay_km omitted=land~rent with_outcome=positive with_term=negative | ok | Plants a long way from the quarry pay less rent, and rent adds to costs. So in the data the remote plants have extra haulage partly offset by cheap land, and the regression can't separate the two. The real effect of distance is bigger than what we estimated.
  omitted_bias clay_km omitted=land~rent with_outcome=positive with_term=negative | wrong_direction | Can't tell the direction without having data on rents.
  omitted_bias clay_km omitted=land~rent with_outcome=positive with_term=negative | missing_evidence | negative bias
  omitted_bias clay_km omitted=land~rent with_outcome=positive with_term=negative | wrong_direction | rent is + with cost and - with distance, so the distance coefficient is overstated
  omitted_bias wage_hr omitted=clay_km | ok | Distance has a positive coefficient in our model and we're told it is negatively related to the wage, so dropping it would pull the wage coefficient down.
  omitted_bias wage_hr omitted=clay_km | wrong_direction false_claim | Distance lowers average cost and is negatively related to wages. Minus times minus is plus, so upward.
  omitted_bias wage_hr omitted=clay_km | ok | Downwards: far-off plants cost more but pay less, positive × negative.
  prediction_interval Q=12 kiln_age=10 fuel=1 wage_hr=18 clay_km=20 mgr_yrs=8 | ok | An individual gas plant like this has a 95% chance of an average cost between £{b:171} and £{b:217} per pallet.
  prediction_interval Q=12 kiln_age=10 fuel=1 wage_hr=18 clay_km=20 mgr_yrs=8 | ok | ŷ = 193.8⏎ME = 1.982 × 11.68 = 23.15⏎PI = ({b:170.65}, {b:216.95}) pounds per pallet⏎If we picked one more brickworks with these characteristics, we'd be 95% confident its cost falls in that range.
  prediction_interval Q=12 kiln_age=10 fuel=1 wage_hr=18 clay_km=20 mgr_yrs=8 | interval_misread | We are 95% confident that the population mean, taken over all plants of this type, is from {b:170.7} to {b:217.0} pounds per pallet.
  prediction_interval Q=12 kiln_age=10 fuel=1 wage_hr=18 clay_km=20 mgr_yrs=8 | missing_evidence | The 95% prediction interval is £{b:171}-£{b:217} per pallet.
  prediction_interval Q=12 kiln_age=10 fuel=1 wage_hr=18 clay_km=20 mgr_yrs=8 | wrong_value | I forgot my calculator so did it by hand. The prediction is 179.3, and adding and taking away 23.1 gives £{b:156.2} to £{b:202.4} per pallet. We can be 95% confident that a single new plant with these values will have its cost in this interval.
  prediction_interval Q=12 kiln_age=10 fuel=1 wage_hr=18 clay_km=20 mgr_yrs=8 | missing_units | one new plant, 95% confidence, cost between {b:171} and {b:217}
  prediction_interval Q=12 kiln_age=10 fuel=1 wage_hr=18 clay_km=20 mgr_yrs=8 | interval_misread | 95% sure the true coefficient is between {b:171} and {b:217} pounds per pallet
  prediction_interval Q=12 kiln_age=10 fuel=1 wage_hr=18 clay_km=20 mgr_yrs=8 | ok | About 19 in 20 plants matching this description would produce at {b:171} to {b:217} quid a pallet.
  prediction_interval Q=12 kiln_age=10 fuel=1 wage_hr=18 clay_km=20 mgr_yrs=8 | false_claim | We're 95% confident a single such plant costs between £{b:171} and £{b:217} per pallet. This is narrower than the confidence interval for the mean would be, as it only has to cover one plant.
  prediction_interval Q=12 kiln_age=10 fuel=1 wage_hr=18 clay_km=20 mgr_yrs=8 | missing_units missing_evidence | 193.8 ± 23.15 = [{b:170.7}; {b:217}]
