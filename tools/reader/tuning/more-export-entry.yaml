formula: EXPORTS ~ rd_int + port_h + forown + lev + famfirm
family: logit
n: 1240
variables:
  EXPORTS: {label: exporting}
  rd_int: {label: R&D intensity, unit: percentage points}
  port_h: {label: driving time to a port, unit: hours}
  forown: {label: ownership, levels: {0: domestic firms, 1: foreign-owned firms}}
  lev: {label: leverage, unit: percentage points}
  famfirm: {label: management, levels: {0: professionally managed firms, 1: family-run firms}}
estimates: {Intercept: {estimate: -0.9361, std_error: 0.24}, rd_int: {estimate: 0.2917, std_error: 0.058}, port_h: {estimate: -0.3712, std_error: 0.089}, forown: {estimate: 1.238, std_error: 0.215}, lev: {estimate: 0.003162, std_error: 0.0034}, famfirm: {estimate: -0.2814, std_error: 0.131}}
answers: |
  odds_ratio rd_int | ok | A {s:one} point rise in R&D intensity goes with {v:34}% higher odds of exporting, holding the other variables constant.
  odds_ratio rd_int | log_misread | All else equal, each percentage point of R&D intensity raises the odds of exporting by {v:29.17}%.
  odds_ratio rd_int | odds_misread | Firms that spend {s:1} percentage point more on R&D have a {v:33.9}% greater chance of being exporters, keeping port distance, ownership, leverage and management the same.
  odds_ratio rd_int | missing_hold_constant | odds of exporting x{v:1.34} for each extra pp of R&D
  odds_ratio rd_int | ok | Take two firms that are the same on everything else in the model, except that one spends {s:3}% of sales on research and the other {s:4}%. The second one's odds of selling abroad are exp(0.2917) = {v:1.339} times the first one's. This fits the Melitz story that more productive firms select into exporting, although causation might go the other way.
  odds_ratio rd_int | wrong_value | With other factors fixed, the odds of exporting increase by {v:134}% when R&D intensity goes up {s:1} point.
  odds_ratio rd_int | ok | {s:2} more percentage points of R&D → odds of exporting {v:79}% higher (1.339² = {v:1.79}), ceteris paribus
  odds_ratio rd_int | wrong_units | For every additional {s:one} million dollars spent on R&D the odds of exporting are multiplied by {v:1.34}, controlling for the other variables.
  odds_ratio rd_int | missing_hold_constant | The odds ratio is {v:1,34}, it means that for each point of percentage more in R&D the odds to export grow {v:34} %.
  odds_ratio rd_int | swapped_variables missing_hold_constant | Exporters have {v:34}% higher R&D intensity than non-exporters.
  odds_ratio rd_int | ok | Log odds go up 0.2917 per point of rd_int, so the odds of EXPORTS=1 go up by a factor of {v:1.34}, others fixed.
  odds_ratio rd_int | wrong_value | 10^0.2917 = {v:1.96}, so the odds of exporting nearly double with each percentage point of R&D, all else constant.
  odds_ratio rd_int | odds_misread missing_hold_constant | {v:1.34} times more likely to export per point
  odds_ratio rd_int | off_topic | R&D is important for competitiveness so governments should subsidise it.
  odds_ratio port_h | ok | Each additional hour's drive to a port reduces the odds of exporting by {v:31}%, other things equal.
  odds_ratio port_h | wrong_value | Holding everything else constant, an extra hour from the port means {v:69}% lower odds of exporting.
  odds_ratio port_h | ok | Being {s:one} hour nearer a port multiplies a firm's odds of exporting by {v:1.45}, given the same R&D, ownership, debt and management.
  odds_ratio port_h | missing_hold_constant | OR={v:0.69}, so export odds shrink {v:31}% w/ every hour of driving
  odds_ratio port_h | odds_misread | To interpret this we exponentiate the coefficient: exp(−0.3712) ≈ {v:0.69}. Because the value is below one, the association is negative. In practical terms, each additional hour of driving time makes the probability that a firm exports {v:31}% lower, holding all other predictors constant, which underlines the role of transport costs in trade.
  odds_ratio port_h | log_misread missing_hold_constant | The odds ratio is {v:-0.37}, so the odds of exporting drop by that much each hour.
  odds_ratio port_h | wrong_direction | With the rest of the model fixed, the odds of exporting go up {v:31}% for each hour further from a port.
  odds_ratio port_h | ok | {s:30} minutes more on the road to the harbour: odds of exporting about {v:17}% lower, controlling for the rest.
  odds_ratio port_h | wrong_units | Every extra kilometre from a port multiplies the odds of exporting by {v:0.69}, other variables held constant.
  odds_ratio port_h | missing_hold_constant | Remote firms are at a disadvantage. A firm {s:3} hours from the coast has only {v:69}% of the export odds of one that's {s:2} hours away.
  odds_ratio port_h | ok | at first I wrote 37% but that's the log odds. its e^-.3712={v:.69} so {v:31}% lower odds of exporting for each hour, everything else held the same
  odds_ratio port_h | false_claim | Each hour lowers the odds of exporting by {v:31}%, all else equal, so after four hours the odds reach zero.
  odds_ratio port_h | log_misread | odds of exporting are {v:37}% less per hour of driving, holding others constant
  odds_ratio port_h | ok | Adjusted for the other four predictors, the odds of being an exporter change by a factor of {v:0.69} with each hour of travel time (95% CI {b:0.58} to {b:0.82}).
  odds_ratio forown | ok | Foreign-owned firms have {v:3.45} times the odds of exporting of domestic firms, all else being equal.
  odds_ratio forown | odds_misread | A foreign-owned company is about {v:3.4} times as likely to export as a comparable domestic company with the same values of the other variables.
  odds_ratio forown | wrong_value | Odds of exporting are {v:345}% higher for foreign owned than for domestic firms, holding other things constant
  odds_ratio forown | ok | exp(1.238) = {v:3.449}. Subtract one and multiply by a hundred and you get that the odds of exporting are {v:245}% higher if the owner is foreign rather than local, for firms with the same R&D, port access, leverage and type of management. It's a huge effect, but subsidiaries often ship to their parent company.
  odds_ratio forown | log_misread | The odds ratio of {v:1.238} means foreign firms have {v:23.8}% higher odds of exporting than domestic ones, ceteris paribus.
  odds_ratio forown | reference_missing | Controlling for everything else, foreign ownership multiplies the odds of exporting by {v:3.45}.
  odds_ratio forown | missing_hold_constant | foreign vs domestic: {v:3.45}x the export odds
  odds_ratio forown | ok | Domestic firms' odds of exporting are {v:71}% lower than foreign-owned firms', with the other predictors held at the same level.
  odds_ratio forown | wrong_direction missing_hold_constant | Domestic firms have {v:3.45} times the odds of exporting compared with foreign-owned firms.
  odds_ratio forown | reference_missing missing_hold_constant | The foreign companies have odds of export {v:245}% more high.
  odds_ratio forown | odds_misread | There are {v:3.45} foreign-owned exporters for every domestic exporter, holding the other variables constant.
  odds_ratio forown | ok | - OR = e^1.238 = {v:3.45}⏎- foreign-owned have that many times the odds of exporting⏎- compared to domestic⏎- other variables constant
  odds_ratio forown | wrong_variable | Family-run firms have {v:3.45} times the odds of exporting of professionally managed firms, other things equal.
  odds_ratio forown | missing_hold_constant | The odds that a multinational's subsidiary exports are roughly {v:three and a half} times those of a home-owned firm, and the difference is highly significant.
  odds_ratio famfirm | ok | The odds of exporting are {v:24.5}% lower for family-run firms than for professionally managed ones, holding the rest constant.
  odds_ratio famfirm | wrong_value | Family firms have {v:75}% lower odds of exporting than firms with professional managers, all else equal.
  odds_ratio famfirm | ok | Among otherwise similar firms, those with hired managers have {v:1.32} times the export odds of those run by the family.
  odds_ratio famfirm | odds_misread missing_hold_constant | family businesses export {v:25}% less than professionally run ones
  odds_ratio famfirm | reference_missing | Keeping R&D, port time, ownership and leverage fixed, a family-run firm's odds of exporting are multiplied by {v:0.755}.
  odds_ratio famfirm | log_misread | Since the coefficient is −0.2814, family-run firms have {v:28.1}% lower odds of exporting compared with professionally managed firms when we control for the other variables. This could be because families are more risk averse, or prefer to stay in markets they know. The effect is significant at 5% but not at 1%.
  odds_ratio famfirm | missing_hold_constant | Family firms' odds of exporting are {v:0.75} of the professional firms' odds.
  odds_ratio famfirm | ok | OR = {v:0,75}. At parity of the other variables, the family enterprises have odds of exporting {v:25}% inferior respect to the ones managed by professionals.
  odds_ratio famfirm | odds_misread | Other things equal the probability of exporting is {v:24.5} percentage points lower in family firms than in professionally managed firms.
  odds_ratio famfirm | wrong_direction | Family management raises the odds of exporting by {v:24.5}% relative to professional management, other variables held constant.
  odds_ratio famfirm | ok | family vs non-family, same everything else: export odds down {v:25}%
  odds_ratio famfirm | reference_missing missing_hold_constant | {v:24.5}% lower odds of exporting for family firms
  odds_ratio famfirm | contradiction | Holding the others constant, family-run firms have {v:25}% lower odds of exporting than professionally managed firms, in other words their odds are a quarter of the professional firms' odds.
  significance lev | ok | H0: β4 = 0, H1: β4 ≠ 0; z = {t:0.93}, p = {p:0.35}. We fail to reject, leverage isn't a significant predictor of exporting.
  significance lev | accepts_null | H0: debt is unrelated to exporting. H1: it is related. The p-value of {p:0.352} is large, which proves the null.
  significance lev | missing_hypotheses | not significant, p {p:.35}
  significance lev | wrong_value wrong_decision | Null β=0, alternative β≠0. p = {p:0.0034} < 0.05, so leverage is significant.
  significance famfirm | ok | My null is that family and professionally run firms have equal odds of exporting once the rest is controlled, against the alternative that they differ. z = −0.2814/0.131 = {t:−2.15}, bigger than 1.96 in absolute value. So I reject it and management type matters.
  significance famfirm | wrong_hypotheses | H0: β5 = 1, H1: β5 ≠ 1. p = {p:0.032}, reject, significant.
  significance famfirm | missing_evidence | H0: β5=0 H1: β5≠0, we reject at 5%
  significance famfirm | ok | H0: OR=1; Ha: OR≠1. 95% CI for the OR is {b:0.58} to {b:0.98}, excludes 1, reject.
  significance lev alternative=less | ok | H0: β4 ≥ 0, H1: β4 < 0. z is positive ({t:0.93}), so the lower-tail p is {p:0.82}. Can't reject; no sign that debt holds firms back from exporting.
  significance lev alternative=less | wrong_value | H0: β4=0, H1: β4<0. Half of 0.352 is {p:0.176}, still above 0.05, so fail to reject.
  significance lev alternative=less | wrong_hypotheses wrong_value | H0: β4 = 0⏎H1: β4 > 0⏎p = {p:0.18}⏎not significant
  significance famfirm alternative=less alpha=0.01 | ok | H0: β5 = 0 vs H1: β5 < 0. One-sided p = 0.032/2 = {p:0.016}. It would pass at 5% but it's above 0.01, so we do not reject.
  significance famfirm alternative=less alpha=0.01 | wrong_decision | The null is no difference and the alternative is that family firms have lower odds of exporting. p = {p:0.016} < 0.05, so reject the null.
  significance famfirm alternative=less alpha=0.01 | wrong_value | H0 β≥0, H1 β<0, p={p:0.032}>0.01, fail to reject
  significance famfirm alternative=less alpha=0.01 | missing_hypotheses | z = {t:-2.15} doesn't get past -2.326, so there's not enough evidence at the 1% level that family firms are less inclined to export.
