formula: late ~ inv_k + rel_yrs + einv + sector + terms_d
family: logit
n: 860
variables:
  late: {label: late payment}
  inv_k: {label: invoice amount, unit: thousands of euros}
  rel_yrs: {label: length of the relationship, unit: years}
  einv: {label: invoice format, levels: {0: paper invoices, 1: electronic invoices}}
  sector: {label: sector, levels: {R: retailers, C: construction firms, M: manufacturers}}
  terms_d: {label: payment terms, unit: days}
estimates: {Intercept: {estimate: -0.8124, std_error: 0.31}, inv_k: {estimate: 0.04306, std_error: 0.0121}, rel_yrs: {estimate: -0.1863, std_error: 0.042}, einv: {estimate: -0.5447, std_error: 0.171}, "sector[C]": {estimate: 0.8629, std_error: 0.204}, "sector[M]": {estimate: 0.1412, std_error: 0.198}, terms_d: {estimate: -0.008314, std_error: 0.0046}}
answers: |
  odds_ratio inv_k | ok | Each extra €{s:1,000} on the invoice multiplies the odds of late payment by {v:1.044}, holding the other variables constant.
  odds_ratio inv_k | ok | odds of paying late up {v:4.4}% per {s:thousand} euros, all else equal
  odds_ratio inv_k | odds_misread | An invoice that is €{s:1000} larger is {v:4.4}% more likely to be paid late, controlling for everything else.
  odds_ratio inv_k | missing_hold_constant | exp(0.04306) = {v:1.044}, so the odds of being late rise {v:4.4}% for every {s:1000} euros invoiced.
  odds_ratio inv_k | ok | A thousand euros is not much for a business invoice so I scaled it up. For two invoices with the same customer history, format, sector and terms, the one that's €{s:10,000} bigger has exp(0.4306) = {v:1.54} times the odds of being paid late. Big bills probably need more sign-offs.
  odds_ratio inv_k | wrong_value | For each additional euro, the odds of late payment increase by {v:4.4}%, other things held fixed.
  odds_ratio inv_k | log_misread | The odds ratio is {v:0.043}: with other predictors fixed, the odds get multiplied by this for each €{s:1000}.
  odds_ratio inv_k | wrong_value | Keeping the rest constant, {s:1} thousand euros more gives {v:104.4}% higher odds of a late payment.
  odds_ratio inv_k | odds_misread missing_hold_constant | probability of late payment goes up {v:4.4} percentage points per €{s:1}k
  odds_ratio inv_k | ok | When the amount increase of {s:1 000} €, the odds of retard in payment are multiplied for {v:1,044}, ceteris paribus.
  odds_ratio inv_k | missing_hold_constant | On average bigger bills are paid later, with the odds {v:4.4} percent higher for each {s:thousand} euros.
  odds_ratio inv_k | wrong_value | Per €{s:1,000} the odds go up 4.4%, so for a €{s:20,000} larger invoice they go up by {v:88}%, everything else being the same.
  odds_ratio inv_k | swapped_variables | Paying late multiplies the invoice amount by {v:1.044}, holding other factors constant.
  odds_ratio rel_yrs | ok | Every additional year as a customer lowers the odds of paying late by {v:17}%, with amount, format, sector and terms unchanged.
  odds_ratio rel_yrs | wrong_value | OR = {v:0.83}, so each year of the relationship reduces the odds of late payment by {v:83}%, holding all else constant.
  odds_ratio rel_yrs | log_misread | Controlling for the other variables, the odds of late payment fall by {v:18.63}% per year.
  odds_ratio rel_yrs | ok | e^-0.1863 = {v:0.830}. Odds are multiplied by this for each further year we've dealt with the client (other x's fixed).
  odds_ratio rel_yrs | missing_hold_constant | {v:17}% lower odds per year
  odds_ratio rel_yrs | odds_misread | The coefficient is −0.1863 and exponentiating gives {v:0.83}. This tells us that loyal customers are more reliable: for each additional year of the relationship, the risk of late payment is reduced by {v:17}%, assuming the invoice amount, format, sector and payment terms remain the same. Firms might therefore relax credit checks on long-standing clients.
  odds_ratio rel_yrs | wrong_direction | Other things equal, {s:one} more year of relationship increases the odds of late payment by {v:17}%.
  odds_ratio rel_yrs | ok | A customer we've known for {s:one} year less has {v:1.20} times the odds of paying late, if the invoices are otherwise alike.
  odds_ratio rel_yrs | ok | {s:Five} more years of trading together cuts the odds of lateness by about {v:61}% (0.83^5 = {v:0.39}), net of the other predictors.
  odds_ratio rel_yrs | wrong_value missing_hold_constant | the odds go down by {v:0.83} each year, you subtract that off
  odds_ratio rel_yrs | missing_hold_constant | The longer the relationship the better they pay. With each year the odds of an overdue invoice are only {v:0.83} of what they were the year before.
  odds_ratio rel_yrs | wrong_variable | Each additional day of payment terms multiplies the odds of late payment by {v:0.83}, holding the rest constant.
  odds_ratio rel_yrs | off_topic | odds = p/(1-p)
  odds_ratio einv | ok | Electronic invoices have {v:42}% lower odds of being paid late than paper ones, other things being equal.
  odds_ratio einv | reference_missing | Holding the other variables constant, e-invoices have odds of late payment that are {v:42}% lower.
  odds_ratio einv | odds_misread | E-invoices are {v:0.58} times as likely to be paid late as paper invoices, controlling for amount, relationship, sector and terms.
  odds_ratio einv | ok | Flipping it round because I find ratios above 1 easier: 1/0.58 = 1.72. So a paper invoice has {v:1.72} times the odds of late payment of an electronic one for the same amount, same sector, same terms and same length of relationship. Paper gets lost on people's desks I guess.
  odds_ratio einv | missing_hold_constant | OR {v:0.58} for late payment, electronic vs paper, ie {v:42}% lower odds
  odds_ratio einv | wrong_value | Compared with paper, going electronic cuts the odds of late payment by {v:58}%, all else constant.
  odds_ratio einv | log_misread missing_hold_constant | Odds of lateness are {v:54}% lower for electronic than paper.
  odds_ratio einv | wrong_direction | The odds that a paper invoice is late are {v:0.58} times those of an electronic invoice, keeping other variables fixed.
  odds_ratio einv | ok | **Odds ratio:** exp(−0.5447) ≈ {v:0.58}⏎**Interpretation:** Adjusting for the other covariates, the odds of late payment for electronic invoices are {v:0.58} times the odds for paper invoices.
  odds_ratio einv | reference_missing missing_hold_constant | sending it electronically multiplies the odds of being late by {v:.58}
  odds_ratio einv | odds_misread missing_hold_constant | {v:58}% of electronic invoices get paid late, which is less than paper.
  odds_ratio einv | ok | The odds (not the probability!) of paying late are about {v:42} percent smaller with an emailed invoice than a posted one, everything else the same.
  odds_ratio einv | contradiction | With the rest held constant the odds ratio for electronic against paper is {v:0.58}, so electronic invoices have lower odds of being late. So paper invoices are the ones with the smaller odds of lateness.
  odds_ratio einv | ok | e-invoice vs paper: late odds × {v:0.58}, cet. par.
  odds_ratio sector[C] | ok | Construction firms have {v:2.37} times the odds of paying late that retailers do, holding the invoice and relationship variables constant.
  odds_ratio sector[C] | wrong_value | The odds of late payment are {v:237}% higher in construction than in retail, all else equal.
  odds_ratio sector[C] | odds_misread | Builders are {v:2.4} times as likely as retailers to pay late, other things the same.
  odds_ratio sector[C] | ok | Retail is the omitted category, so that's the comparison. exp(0.8629) = {v:2.370}, which means the odds of a late payment are {v:137}% greater for a construction customer than for a retailer when amount, years, format and terms are equal. My uncle is a subcontractor and says nobody in that industry pays until they've been paid themselves.
  odds_ratio sector[C] | reference_missing | Being in construction raises the odds of late payment by {v:137}%, controlling for the other predictors.
  odds_ratio sector[C] | wrong_variable | Relative to manufacturers, construction firms have {v:2.37} times the odds of late payment, others held constant.
  odds_ratio sector[C] | log_misread | construction has {v:86}% higher odds than retail holding everything constant
  odds_ratio sector[C] | missing_hold_constant | The odds for constructors to pay with delay are {v:2,37} times the ones of the retailers.
  odds_ratio sector[C] | ok | Retailers' odds of paying late are {v:58}% below those of otherwise identical construction firms.
  odds_ratio sector[C] | log_misread wrong_direction missing_hold_constant | The odds ratio is {v:0.86}, which is under 1, so construction firms have lower odds of paying late than retailers.
  odds_ratio sector[C] | false_claim | Holding the rest constant, the odds of late payment for construction firms are {v:2.37} times those for retailers. An odds ratio above 2 means that the result is automatically statistically significant.
  odds_ratio sector[C] | reference_missing missing_hold_constant | odds of late payment {v:2.37}x for construction
  odds_ratio sector[C] | wrong_value | exp(-0.8124 + 0.8629) = 1.05, so with other variables fixed construction firms have {v:5}% higher odds of paying late than retailers.
  odds_ratio sector[C] | missing_hold_constant | The sector effect is large and significant (p < {p:0.001}). In construction the odds of an invoice going overdue are {v:137}% above those in retail, on average.
  odds_ratio sector[C] | ok | $e^{0.8629}={v:2.37}$: odds of lateness, construction relative to retail, for fixed values of the remaining regressors.
  significance terms_d | ok | H0: β6 = 0, H1: β6 ≠ 0. z = {t:-1.81}, p = {p:0.071} > 0.05. Fail to reject, no clear evidence that payment terms are linked to lateness.
  significance terms_d | accepts_null | Null: terms have no effect on the odds. Alternative: they have some effect. p={p:0.07}, so we've shown that giving more days makes no difference.
  significance terms_d | missing_hypotheses | |z|={t:1.81}<1.96 not significant
  significance terms_d | wrong_hypotheses | H0: the odds ratio is 0. H1: the odds ratio is not 0. p = {p:0.071}, so do not reject.
  significance terms_d | ok | The null is that the odds ratio for payment terms equals 1 and the alternative is that it doesn't. With a Wald p-value of {p:0.071} we can't reject at 5%.
  significance terms_d alternative=less | ok | H0: β6 ≥ 0, H1: β6 < 0. z = {t:−1.81} is below −1.645, so reject. Longer terms go with less late payment.
  significance terms_d alternative=less | wrong_value wrong_decision | H0: β=0, H1: β<0. p = {p:0.071} which is over .05, fail to reject
  significance terms_d alternative=less | ok | We expect that customers who get more days are late less often, so the alternative is a negative coefficient and the null is a zero one. R prints 0.0707 for Pr(>|z|). The sign agrees with the alternative, so I take half: {p:0.035}. That's below 0.05 and I reject the null, though it isn't very strong evidence.
  significance terms_d alternative=less | wrong_hypotheses wrong_decision | H0: β6=0 against H1: β6≠0. z={t:-1.81} lies within ±1.96, so it's not significant.
  significance terms_d alternative=less | missing_hypotheses | Reject, one-tailed p = {p:0,035}.
  significance einv alpha=0.01 | ok | H0: format doesn't affect the chance of late payment, H1: it does. p = {p:0.0014} < 0.01 so reject H0, invoice format is significant.
  significance einv alpha=0.01 | wrong_decision | H0: β3=0; H1: β3≠0; z = {t:-3.19}, which is less than 2.576, so we cannot reject at the 1% level.
  significance einv alpha=0.01 | missing_evidence | H0: β3 = 0 vs H1: β3 ≠ 0. Rejected, electronic and paper invoices differ.
  significance einv alpha=0.01 | p_value_misread | H0 β3=0, HA β3≠0. The p-value {p:0.0014} is the probability that format has no effect, and it's under 1% so reject.
  significance einv alpha=0.01 | ok | null b=0 alt b≠0, -0.5447/0.171={t:-3.19}, past 2.58 in size, significant
