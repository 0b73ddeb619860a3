formula: log(fee) ~ log(assets) + subs + roa + big4
n: 96
r_squared: 0.72
variables:
  fee: {label: audit fee, unit: thousands of euros, mean: 410, sd: 350}
  assets: {label: total assets, unit: millions of euros, mean: 820, sd: 1100}
  subs: {label: number of subsidiaries, unit: subsidiaries, mean: 9, sd: 6}
  roa: {label: return on assets, unit: percent, mean: 5, sd: 6}
  big4: {label: auditor type, levels: {0: clients of smaller auditors, 1: Big Four clients}, mean: 0.6, sd: 0.49}
estimates:
  Intercept: {estimate: 2.487, std_error: 0.236}
  "log(assets)": {estimate: 0.4628, std_error: 0.0381}
  subs: {estimate: 0.03154, std_error: 0.00742}
  roa: {estimate: -0.009271, std_error: 0.00708}
  big4: {estimate: 0.2136, std_error: 0.0893}
answers: |
  slope log(assets) | ok | Both sides are logged, so this is an elasticity and I can read it straight off. A company with {s:1}% more total assets pays about {v:0.46}% more for its audit, given the same number of subsidiaries, profitability and type of auditor. It's less than one for one, which fits with what I see in our finance office: a lot of the work is the same however many noughts there are.
  slope log(assets) | ok | Double the balance sheet and the fee is multiplied by 2^0.4628 = 1.378, so up about {v:38}%, all else equal.
  slope log(assets) | ok | assets +{s:10}% → fee +{v:4.5}%, other variables fixed
  slope log(assets) | log_misread | Assets are in millions and fees in thousands, so being careful with that: each additional €{s:1} million of assets adds €{v:462.80} to the audit fee, holding subsidiaries, ROA and auditor constant. I checked the units twice as I lost a mark for it last time.
  slope log(assets) | log_misread | With the others held constant, a {s:1}% rise in assets raises the fee by {v:46.28}%. Auditors, eh.
  slope log(assets) | missing_hold_constant | Bigger firms pay more but not in proportion. For every {s:1}% the assets grow, the bill from the auditors grows {v:0.46}%. I'm going to try this on our audit partner when he comes in with his usual increase in March.
  slope log(assets) | swapped_variables | A {s:1}% increase in the audit fee is associated with a {v:0.46}% increase in total assets, controlling for the other variables.
  slope log(assets) | ok | If we sold off a division and assets shrank by {s:20}%, then 0.8^0.4628 = 0.902, so the fee ought to come down roughly {v:9.8}%, provided the other predictors didn't change. I have never known one to come down in practice.
  slope log(assets) | log_misread missing_hold_constant | each extra million of assets puts the fee up {v:0.46}%
  slope log(assets) | ok | I wrote 46% to begin with, out of habit, but you don't multiply by 100 when x is logged too. So {v:0.46}% more fee for {s:1}% more assets, ceteris paribus.
  slope log(assets) | missing_hold_constant | elasticity: {s:1}% on assets gives {v:0,46}% on the fee
  slope log(assets) | false_claim | Other things equal, {s:1}% more assets means a {v:0.46}% higher fee. In other words fees grow faster than the company does, in percentage terms.
  slope log(assets) | wrong_value | Holding the rest constant, a {s:10}% increase in assets raises the fee by {v:0.46}%.
  slope subs | ok | Subsidiaries isn't logged although the fee is, so it's percent per subsidiary. exp(0.03154) − 1 = 0.032. Each extra one adds about {v:3.2}% to the fee for groups of the same size, profitability and auditor type. I do our consolidation and each one is another set of books and another intercompany balance that won't agree, so that's cheap.
  slope subs | ok | {s:Five} more subsidiaries, exp(5 × 0.03154) = 1.171, a {v:17}% dearer audit with everything else unchanged.
  slope subs | log_misread | This is a log-log model so a {s:1}% increase in the number of subsidiaries increases the fee by {v:0.032}%, other predictors constant.
  slope subs | missing_hold_constant | about {v:3.2}% extra per subsidiary
  slope subs | log_misread | Each additional subsidiary costs €{v:31.54} more in audit fees (0.03154 thousand), keeping assets, ROA and Big Four the same. That would buy about six minutes of a partner's time.
  slope subs | ok | Wind up {s:one} subsidiary and, the other variables staying put, you'd save about {v:3.1}% on the audit.
  slope subs | wrong_direction | Controlling for size, return and auditor, every further subsidiary brings the fee down by {v:3.2}%, a kind of bulk discount I take it.
  slope subs | ok | ln(fee) rises {v:0.0315} per additional subsidiary, others held fixed
  slope subs | wrong_variable missing_hold_constant | Each additional employee raises the audit fee by {v:3.2}%.
  slope subs | missing_hold_constant | I've got 0.03154 and I've multiplied by 100, since it's small enough for the shortcut to be safe. One more company in the group, {v:3.15} percent more on the invoice. The p-value is under {p:0.001}, so it's a solid result.
  slope roa | ok | More profitable clients pay a shade less: {s:one} percentage point more return on assets goes with a fee about {v:0.92}% lower, holding size, subsidiaries and auditor constant. The story would be that loss-makers are riskier and need more checking. But with p = {p:0.19} I may be making up a story about nothing.
  slope roa | ok | ROA from {s:2}% to {s:7}%, all else equal, fee about {v:4.5}% lower
  slope roa | wrong_direction | For each extra point of return on assets the fee is {v:0.93}% higher when the other variables are held constant. They charge what they think you can afford, same as wedding venues.
  slope roa | log_misread | With everything else fixed, a {s:one} point rise in ROA cuts the fee by {v:0.0093}%, so basically nothing.
  slope roa | missing_hold_constant | The fee drops {v:0.93}% for each percentage point of ROA. Hardly a reason to make a profit but every little helps.
  slope roa | wrong_value | -0.009271 × 100 = -9.27, so {s:one} point more ROA means a {v:9.3}% lower fee, other things being equal.
  slope roa | off_topic | Is ROA before or after tax here? We use EBIT over average assets at work and it makes quite a difference. I've left this until I know.
  slope roa | contradiction | Holding the others constant, a point of ROA reduces the fee by {v:0.92}%, or else increases it by {v:0.92}%. One of those.
  slope big4 | ok | The quick way says 21% but the coefficient's big enough that I did it properly, e^0.2136 = 1.238. So Big Four clients pay about {v:23.8}% more than clients of smaller firms with the same assets, subsidiaries and ROA. That's what the name on the front of the report costs. We moved to a regional firm two years ago and saved about that.
  slope big4 | ok | Big 4 premium over the smaller auditors ≈ {v:21}%, controlling for the other predictors.
  slope big4 | reference_missing | Big Four clients pay {v:23.8}% more, with assets, subsidiaries and ROA held constant.
  slope big4 | missing_hold_constant | A Big Four audit costs {v:1.24} times what a non Big Four audit does. Somebody has to pay for those atriums.
  slope big4 | log_misread | Companies using the Big Four pay {v:0.2136} thousand euros more than those using smaller auditors, all else equal.
  slope big4 | ok | Seen from the other end, a client of a smaller firm pays {v:19}% less than a comparable Big Four client, same on all the other variables (1 − 1/1.238).
  slope big4 | log_misread | exp(0.2136) = 1.238, so at the same size and so on, the Big Four charge {v:123.8}% more than the smaller firms.
  slope big4 | reference_missing missing_hold_constant | big4 → {v:24}% dearer
  slope big4 | wrong_direction missing_hold_constant | The Big Four come out {v:23.8}% cheaper than the small auditors, I suppose through having all the software and the graduates.
  significance subs | ok | H0: β2 = 0 (the number of subsidiaries has no bearing on the fee, given the rest). H1: β2 ≠ 0. The coefficient looks tiny but its standard error is tinier: 0.03154/0.00742 = {t:4.25}. With 91 df the critical value is 1.99, so I reject H0. Subsidiaries significantly affect the fee.
  significance subs | wrong_decision | H0: β2 = 0, H1: β2 ≠ 0. t = {t:4.25}, but the coefficient is just 0.03, which is as good as zero, so I fail to reject. Not significant.
  significance subs | missing_hypotheses | significant as p<{p:0.001}
  significance subs alpha=0.01 | ok | Null, zero slope; alternative, non-zero slope. p < {p:0.001}, inside 0.01, so reject the null. Subs matters.
  significance subs | missing_evidence | The null would be no link between subsidiaries and fees and the alternative that there is a link. I'm rejecting the null, there's a significant link. The figures are on my work laptop which IT have taken away.
  significance roa | ok | H0: β3 = 0; H1: β3 ≠ 0. t = {t:-1.31}, p = {p:0.19}. As that's more than 0.05 I fail to reject H0. In audit language I'd say nothing has come to our attention to suggest that profitability affects the fee, which isn't the same as certifying that it doesn't.
  significance roa | accepts_null | We test β3 = 0 against β3 ≠ 0 and get p = {p:0.19} > 0.05. So we accept the null. Profit definitely plays no part in audit pricing, as it shouldn't, given they're meant to be independent.
  significance roa | wrong_decision missing_hypotheses | p={p:0.19} is over 0.05 so ROA passes and is significant
  significance roa | missing_hypotheses | ROA doesn't make the cut. The estimate divided by its error is just {t:-1.31} and I'd need about 2 either way, so it's not significant.
  significance roa | p_value_misread | H0: slope = 0, H1: slope ≠ 0. Not significant, p = {p:0.19}, i.e. ROA explains only 19% of the fee.
  significance roa | ok | H0 no ROA effect, H1 an effect. p = {p:.19} > .05. Retain H0 for now, insufficient evidence.
  significance big4 | ok | The null is no Big Four premium or discount (β4 = 0) and the alternative is β4 ≠ 0. t = 0.2136/0.0893 = {t:2.39} and p = {p:0.019}. Below 5%, so reject. There's evidence that they really do charge differently for a like-for-like client, which will astonish nobody.
  significance big4 alpha=0.01 | ok | H0: β4=0, H1: β4≠0. I'd typed "reject" and then reread the question. It's 1%, and p = {p:0.019} is above that. So: fail to reject, not significant at this level.
  significance big4 | wrong_hypotheses | H0: the sample estimate b4 = 0.2136. H1: b4 = 0. With p = {p:0.019} under 0.05, big4 is significant.
  significance big4 alpha=0.01 | accepts_null missing_hypotheses | p = {p:0.019} > 0.01, which establishes that the Big Four charge exactly what everybody else does.
  significance big4 | wrong_value | H0: β4 = 0, H1: β4 ≠ 0. t = {t:2.39}, p = {p:0.0019}, less than 0.05, reject. Auditor type is significant.
  joint | ok | H0: β1 = β2 = β3 = β4 = 0. H1: at least one is non-zero. Explained per predictor is 0.72/4 = 0.18, unexplained per df is 0.28/91 = 0.00308, and the ratio is F = {t:58.5}. p < {p:0.001}, so I reject H0. The set of predictors is useful, even with ROA along for the ride.
  joint | all_significant | F = {t:58.5}, p < {p:0.001}, so I reject the null that all slopes are zero in favour of at least one not being. It's like a clean audit opinion, it signs off every line: assets, subs, ROA and big4 are all individually significant.
  joint | missing_hypotheses | Model is significant, F(4, 91) = {t:58.5}, p < {p:.001}.
  joint | ok | null: no predictor has any effect on log fee, alt: at least one has. F {t:58.5} > 2.47 so reject, something in there works
  joint | wrong_hypotheses | H0: at least one of the slopes is zero. H1: none is zero. F = {t:58.5} and p < {p:0.001}, reject, so the regression's significant overall.
  joint | missing_evidence | H0: all four slopes equal 0. H1: they're not all 0. It's a clear reject, so the model as a whole tells us something about fees.
  joint | p_value_misread | H0 all slopes zero v H1 at least one not. F = {t:58.5}, p < {p:0.001}. Reject; the probability that H0 is true is below 0.1%.
  joint | wrong_value | Null: every slope is zero; alternative: at least one isn't. F = {t:0.72} from the summary, p < {p:0.001}, so reject and the model is useful.
  interval log(assets) | ok | 0.4628 ± 1.986 × 0.0381. I'm 95% confident that the true elasticity is such that {s:1}% more assets brings a fee between {b:0.39}% and {b:0.54}% higher. There's an old rule of thumb that fees go with the square root of size, and I was pleased to see 0.5 is in the range.
  interval log(assets) | log_misread | We are 95% confident that in the population a {s:1}% rise in assets raises fees by between {b:38.7}% and {b:53.8}%.
  interval log(assets) | ok | 95% confident population elasticity of fee to assets is {b:0.387} to {b:0.538}
  interval log(assets) | interval_misread | 95% of companies have an elasticity between {b:0.39} and {b:0.54}, so if yours is outside that you should put the audit out to tender.
  interval log(assets) | log_misread | With 95% confidence the true extra fee for each million euros of assets is €{b:387} to €{b:538}.
  interval subs | ok | We can be 95% confident that, for companies generally, one more subsidiary adds between {b:1.7}% and {b:4.7}% to the fee. I got there from 0.0168 and 0.0463 by taking exp and knocking off 1.
  interval subs | wrong_value | I doubled the standard error but only took it off, I wasn't sure about adding. 95% confident the true rise per subsidiary is between {b:1.7}% and {b:3.2}%.
  interval subs | ok | true effect {b:1.68}% to {b:4.63}% more fee per subsidiary, 95% confidence, others fixed
  interval subs | interval_misread | There's 95% confidence that the next company to add a subsidiary will see its own fee go up by {b:1.7}% to {b:4.7}%.
  interval subs | wrong_direction | I'm 95% confident the real effect is a fee {b:1.7} to {b:4.7} percent lower for each subsidiary added.
  r_squared | ok | {v:72}% of the variation in log audit fees across the 96 companies is explained by the model. That's the highest we have had this term, though I suspect size is doing most of the lifting. The other {u:28}% might be how hard the finance director haggles.
  r_squared | r_squared_misread | {v:72}% of the fee is justified by the work involved and the other {u:28}% is pure profit for the auditor.
  r_squared | ok | predictors account for {v:72}% of the variance of ln fee
  r_squared | r_squared_misread | There's a {v:72}% chance that the model gives the right fee.
  r_squared | wrong_variable | The model explains {v:72}% of the variation in log total assets.
  r_squared | ok | Of all the variability in the logged fees, nearly three quarters ({v:0.72}) is accounted for by size, subsidiaries, ROA and auditor type.
  r_squared | wrong_value | 0.72² = 0.518, so {v:52}% of the variation in log fee is explained.
  r_squared | false_claim | The regression explains {v:72}% of the variation in log fees. If we added more predictors R² would go down, so it's best left as it is.
  intercept | ok | For log assets to be zero the company needs assets of €1 million. With that, no subsidiaries, a zero return and a smaller auditor, the predicted fee is e^2.487 = 12.03 thousand, so about €{v:12,000}. For once that's believable for a little firm, although it's far smaller than the typical company in the data.
  intercept | log_misread | When all the predictors are zero the audit fee is €{v:2,487}. I think of it as the call-out charge.
  intercept | ok | It's the predicted log fee, {v:2.487}, where log(assets), subs, roa and big4 all equal zero.
  intercept | missing_units | e^2.487 = {v:12.03} is the fee when log assets and everything else is 0
  intercept | wrong_units | With log assets and the other three at zero, the fee is exp(2.487) = {v:12.03} million euros.
  intercept | wrong_variable | A Big Four client with €1m of assets, no subsidiaries and zero ROA is predicted to pay €{v:12,000}.
  predict assets=500 subs=6 roa=5 big4=1 | ok | ln 500 = 6.2146, × 0.4628 = 2.8761⏎subs 0.1892⏎roa −0.0464⏎big4 0.2136⏎constant 2.487⏎Total 5.7196, and exp of that is 304.8. So I'd budget about €{v:305,000}, and then add a contingency because there are always overruns.
  predict assets=500 subs=6 roa=5 big4=1 | log_misread | 2.487 + 0.4628 × 6.215 + 0.189 − 0.046 + 0.214 = 5.72, so a fee of €{v:5,720}. Can I have their number?
  predict assets=500 subs=6 roa=5 big4=1 | log_misread | 2.487 + 0.4628 × 500 + 0.189 - 0.046 + 0.214 = {v:234.2} thousand euros, which is in the right ballpark.
  predict assets=500 subs=6 roa=5 big4=1 | ok | approx {v:305} thousand euro
  predict assets=500 subs=6 roa=5 big4=1 | missing_units | The sum is 5.72 in logs, and undoing that I get a fee of {v:304.8}.
  predict assets=500 subs=6 roa=5 big4=1 | wrong_units | exp(5.72) = 305, so the audit costs €{v:305}.
  model | ok | $\ln(fee)=\beta_0+\beta_1\ln(assets)+\beta_2 subs+\beta_3 roa+\beta_4 big4+\varepsilon$
  model | estimates_in_population_model missing_error_term | The true model for all companies is log(fee) = 2.487 + 0.4628 log(assets) + 0.03154 subs − 0.009271 roa + 0.2136 big4.
  equation | ok | Fitted ln(fee) = 2.487 + 0.4628 ln(assets) + 0.03154 subs − 0.009271 roa + 0.2136 big4. I kept ROA in although it's not significant, since you asked for the equation as estimated.
  equation | swapped_variables | log(assets) hat = 2.487 + 0.4628 log(fee) + 0.03154 subs - 0.009271 roa + 0.2136 big4
  equation | wrong_value | predicted log fee = 2.487 + 0.4628 log assets + 0.3154 subsidiaries - 0.009271 ROA + 0.2136 Big4
  slope log(assets) | ok | Compare a €{s:200} million company with a €{s:300} million one, alike in subsidiaries, ROA and auditor. The ratio's 1.5, and 1.5^0.4628 = 1.206, so the larger pays about {v:21}% more. Half as big again but only a fifth dearer.
  slope log(assets) | ok | Per the chatbot, and I agree with it for once: "A {s:1}% increase in total assets is associated with an approximately **{v:0.46}% increase** in the audit fee, holding all other variables constant."
  slope log(assets) | ok | The fee is not proportional to size. With the other predictors fixed it goes up only {v:0.46}% for each {s:1}% on total assets, so the big boys get the better deal per euro.
  slope log(assets) | missing_hold_constant | A company twice the size pays {v:38}% more for its audit. I got that from 2 to the power 0.4628, after some trouble finding the button.
  slope subs | ok | We're setting up {s:two} new companies next year so I did it for two. exp(0.06308) = 1.065, meaning a fee {v:6.5}% higher if assets, ROA and auditor don't change. I've put it in the budget.
  slope subs | ok | fee × {v:1.032} for each added subsidiary, ceteris paribus
  slope roa | ok | A bad year where ROA drops {s:10} points would, with the other variables the same, put the fee up about {v:9.7}%. Kicking you when you're down. It's not significant, though.
  slope roa | ok | Moving the decimal two places, -0.009271 becomes -0.93. So it's {v:0.93}% off the fee per percentage point of return on assets, net of size, subsidiaries and auditor.
  slope big4 | ok | If a mid-tier firm quoted €100,000, the model says a Big Four firm would want about €124,000 for the identical company, same assets, subsidiaries and ROA. So {v:24}% more than the smaller auditor.
  slope big4 | reference_missing | Other things equal, going Big Four puts {v:24}% on the bill. Our bank insists on it so we've no choice.
  significance log(assets) | ok | H0: elasticity = 0, H1: elasticity ≠ 0. t = 0.4628/0.0381 = {t:12.1}, and the p-value is off the end of my table, below {p:0.001}. Reject. Size is significantly related to the fee.
  significance roa | ok | Under the null the ROA slope is zero, under the alternative it isn't. I wanted it to be significant as I had a nice theory, but p = {p:0.19} is above 0.05 and so I fail to reject.
  joint | ok | H0 is that none of the four predictors is related to the log fee and H1 that at least one is. With F = {t:58.5} and p < {p:0.001} I reject H0. It doesn't follow that they all are, and ROA is a case in point.
  interval big4 | ok | Log limits 0.036 and 0.391, then exponentiate. I'm 95% confident the true Big Four premium over smaller auditors is between {b:3.7}% and {b:47.8}%. Lopsided around 23.8, but I'm told that's normal after taking exp.
  interval log(assets) | ok | 95% confident that for the population, {s:10}% more assets means {b:3.8}% to {b:5.3}% more fee.
  r_squared | ok | Only {u:28}% of the variation in log fees is left over once the model has had its go, so it explains {v:72}%.
  predict assets=500 subs=6 roa=5 big4=1 | ok | Assets go in as ln(500) since they're already in millions. The log fee is 5.72, which makes the fee about {v:0.305} million euros.
