formula: new_arr ~ demos * train_d + acct_n + acct_n^2 + travel + disc_pct + mentor
simulate: 150
r_squared: 0.6
variables:
  new_arr: {label: quarterly bookings, unit: thousands of dollars}
  demos: {label: product demos, unit: demos, mean: 30, sd: 10}
  train_d: {label: sales training, unit: days, mean: 6, sd: 3}
  acct_n: {label: accounts managed, unit: accounts, mean: 45, sd: 16}
  travel: {label: travel spending, unit: thousands of dollars, mean: 9, sd: 4}
  disc_pct: {label: average discount, unit: percentage points, mean: 12, sd: 4}
  mentor: {label: mentoring, levels: {0: reps without a mentor, 1: reps with a mentor}}
estimates: {Intercept: 20, demos: 1.4, train_d: -8, "demos:train_d": 0.45, acct_n: 4.2, "acct_n^2": -0.037, travel: 2.5, disc_pct: -2.6, mentor: 5}
answers: |
  significance travel null_value=0.8 alternative=greater | ok | H0: β5 = 0.8, H1: β5 > 0.8. t = (2.595 − 0.8)/0.9652 = {t:1.86}, above the one-tailed 1.656, so reject. A dollar of travel brings in more than 80 cents of bookings.
  significance travel null_value=0.8 alternative=greater | wrong_value wrong_decision | H0: β=0.8; H1: β>0.8. t = {t:1.86}, p = {p:0.065}. Since p > .05 we fail to reject.
  significance travel null_value=0.8 alternative=greater | wrong_value | Null is that the travel coefficient is 0.8 or less, alternative is more than 0.8. Stata gives t = {t:2.69}, so reject the null.
  significance travel null_value=0.8 alternative=greater | ok | The printed t is against zero so it's no use here. Our hypotheses are H0: β ≤ 0.8 and Ha: β > 0.8. Recentering gives t = {t:1.860} on 141 df, and the upper tail area is about {p:0.033}. That is under 0.05, so we reject H0. A two-sided test wouldn't have rejected, so I wouldn't raise the travel budget on this alone.
  significance travel null_value=0.8 alternative=greater | wrong_hypotheses wrong_decision | H0: β5 = 0.8 vs H1: β5 ≠ 0.8, t = {t:1.86} < 1.977, not significant
  significance travel null_value=0.8 alternative=greater | missing_hypotheses | yes, one sided p≈{p:0.03}, significantly above 0.8
  significance travel null_value=0.8 alternative=greater | wrong_hypotheses wrong_value | H0: travel spending doesn't affect bookings. H1: it increases them. p = {p:0.004}, reject H0.
  significance disc_pct alternative=greater | ok | H0: β6 = 0, H1: β6 > 0. t = {t:-2.08}, which is in the opposite tail, so p = {p:0.98} and we don't reject. Nothing here suggests discounts boost bookings.
  significance disc_pct alternative=greater | wrong_value wrong_decision | H0: β6 ≤ 0, H1: β6 > 0. The two-sided p-value is 0.040, so the one-sided p-value is {p:0.020}. We reject H0 and conclude that offering bigger discounts increases quarterly bookings.
  significance disc_pct alternative=greater | wrong_decision | H0 b=0, Ha b>0. |t| = {t:2.08} > 1.656 → reject
  significance disc_pct alternative=greater | ok | Trick question I think! The discount has a star in the output, but its coefficient is negative and we were asked about the alternative that it's positive, versus a null of zero or negative. A t of {t:−2.08} can never exceed +1.66. So we fail to reject. If anything the reps who discount heavily book less.
  significance disc_pct alternative=greater | wrong_hypotheses wrong_value wrong_decision | H0: β6=0, H1: β6≠0, p={p:0.040}, so reject, discount is significant
  significance disc_pct alternative=greater | missing_hypotheses | p = 1 - 0.02 = {p:0.98}. Fail to reject.
  significance mentor alternative=greater | ok | Null: mentored reps book the same as unmentored ones. Alternative: they book more. t = {t:0.81}, p = {p:0.21} one tailed. Insufficient evidence that mentoring helps.
  significance mentor alternative=greater | accepts_null | H0: β7=0, H1: β7>0, p={p:0.21}. We accept H0, mentoring does not work and the program should be cancelled.
  significance mentor alternative=greater | missing_evidence | H0: mentor coefficient is zero, H1: it's above zero. I would not reject.
  significance mentor alternative=greater | wrong_value | Ho: β7 = 0⏎Ha: β7 > 0⏎p-value = {p:0.421}⏎α = 0.05⏎Fail to reject Ho. Mentoring is not shown to raise bookings.
  significance mentor alternative=greater | ok | β=0 (null) v β>0 (alt); 5.679/7.04={t:0.807}<1.656; not sig.
  significance mentor alternative=greater | off_topic | Mentoring is really valuable for junior salespeople, I had one in my internship.
  significance travel alternative=greater alpha=0.01 | ok | H0: β5 = 0, H1: β5 > 0. One-sided p = {p:0.004} < 0.01, reject. Reps who spend more on travel book more.
  significance travel alternative=greater alpha=0.01 | ok | At 1% with one tail the critical t is 2.35. We have t = {t:2,69}, so the null hypothesis (slope zero) is rejected in favor of the alternative (slope positive).
  significance travel alternative=greater alpha=0.01 | wrong_decision | H0: β5≤0, H1: β5>0. p is {p:0.004}, which doesn't reach the stricter 0.01 level, so we fail to reject.
  significance travel alternative=greater alpha=0.01 | missing_hypotheses | Significantly positive even at 1% (t = {t:2.69}).
  significance travel alternative=greater alpha=0.01 | p_value_misread | H0: β5=0; H1: β5>0. With p = {p:0.004} we reject, and we can say there's a 99.6% probability that the alternative is correct.
  joint disc_pct mentor | ok | H0: β6=β7=0, H1: at least one ≠0. F={t:2.69}, p={p:0.071}>0.05. fail to reject, not jointly significant
  joint disc_pct mentor | wrong_decision missing_evidence | H0: both coefficients are zero; H1: at least one is not. Discount is significant by itself, so the two must be jointly significant too. Reject H0.
  joint disc_pct mentor | ok | I compared the full model with the one lacking discount and mentoring. The null says both of those coefficients are zero, the alternative says at least one is nonzero. F = (9682/2)/(253834/141) = {t:2.689}, and the 5% critical value is 3.06, so I can't reject. Odd, given discount passes its own t test, but mentoring dilutes it.
  joint disc_pct mentor | missing_hypotheses | Close but no: p = {p:0.07}, so not significant together.
  joint disc_pct mentor | accepts_null | H0: β_disc = β_mentor = 0. Ha: one or both differ from 0. F = {t:2.69} < 3.06, so we conclude that discounts and mentoring both have zero effect on bookings.
  joint disc_pct mentor | wrong_value | H0: β6=β7=0, H1: not both zero. Averaging the two p-values gives p = {p:0.23}, so do not reject.
  joint travel mentor | ok | Null: travel and mentoring coefficients both 0. Alt: at least one isn't. F(2,141) = {t:3.95}, p = {p:.021}. Reject, at least one of them is related to bookings.
  joint travel mentor | all_significant | H0: β5=β7=0 H1: at least one not 0. p={p:0.021} reject. So travel is significant and mentoring is significant as well.
  joint travel mentor | wrong_hypotheses | H0: none of the predictors in the regression explain bookings, H1: some do. F = {t:3.95} > 3.06, reject.
  joint travel mentor | missing_evidence | We reject H0: β5 = β7 = 0 in favour of H1: at least one is nonzero. The pair is jointly significant.
  joint travel mentor | ok | 1. H₀: β_travel = β_mentor = 0⏎2. H₁: H₀ is false⏎3. F = 7112/1800.2 = {t:3.95}⏎4. F crit = 3.06⏎5. Reject H₀, keep them in the model
  joint travel mentor | wrong_decision | H0 both zero, H1 at least one nonzero. The p value {p:0.021} is smaller than 0.05 so they are not jointly significant.
  marginal_effect demos train_d=10 | ok | For a rep with 10 days of training each additional demo brings about ${v:4,680} more in quarterly bookings.
  marginal_effect demos train_d=10 | ok | 2.444 + 0.2234×10 = 4.678 → +{v:4.68} thousand dollars per demo
  marginal_effect demos train_d=10 | wrong_units | {s:One} more demo raises bookings by ${v:4.68} when training is 10 days.
  marginal_effect demos train_d=10 | wrong_value | Each demo adds ${v:2,444} to bookings, keeping training at 10 days.
  marginal_effect demos train_d=10 | missing_units | bookings increase by {v:4.678} for every extra demo
  marginal_effect demos train_d=10 | wrong_value | Because of the interaction we need to take training into account. At ten days the effect is 0.2234 × 10 = 2.234, so doing {s:one} more product demo is associated with bookings that are {v:2.234} thousand dollars higher in the quarter, everything else equal.
  marginal_effect train_d demos=40 | ok | Another day of training is worth about ${v:7.35}k in extra bookings to someone doing 40 demos.
  marginal_effect train_d demos=40 | wrong_value wrong_direction | Training has a negative effect, every day reduces bookings by ${v:1,589}.
  marginal_effect train_d demos=40 | ok | The −1.589 on its own is for a rep who does no demos, which isn't realistic. At 40 demos the derivative is −1.589 + 0.2234(40) = 7.347. So {s:one} further training day goes with quarterly bookings {v:7 347} dollars higher, if accounts, travel and the rest stay as they are.
  marginal_effect train_d demos=40 | wrong_value | 1.589 + 8.936 so bookings go up {v:10.5} thousand $ per training day
  marginal_effect train_d demos=40 | wrong_variable | At 40 demos, each extra account managed raises bookings by ${v:7,350}.
  marginal_effect acct_n acct_n=80 | ok | A rep who already has 80 accounts books around ${v:1,640} less per quarter when given {s:one} more. Spread too thin.
  marginal_effect acct_n acct_n=80 | wrong_value wrong_direction | 3.971 - 0.03504*80 = 1.168, so an additional account increases bookings by ${v:1168}
  marginal_effect acct_n acct_n=80 | ok | {s:80} → {s:81} accounts: down {v:1.67} thousand dollars
  marginal_effect acct_n acct_n=80 | missing_units | The marginal effect is 3.971 − 2·0.03504·80, that is a decrease of {v:1.635} units in the bookings for account added.
  marginal_effect acct_n acct_n=80 | wrong_direction | Taking {s:one} account away from a rep with 80 would lower their bookings by about ${v:1,635}.
  interaction demos:train_d | ok | Each extra day of training makes a demo worth ${v:223} more in bookings.
  interaction demos:train_d | ok | The payoff to a training day grows by {v:0.2234} thousand dollars with every additional demo the rep gives.
  interaction demos:train_d | interaction_misread | Each additional demo increases quarterly bookings by ${v:223}, holding training constant.
  interaction demos:train_d | interaction_misread | If a rep does {s:one} more demo and {s:one} more day of training, bookings go up by ${v:223} in total.
  interaction demos:train_d | missing_units | slope on demos goes up {v:0.2234} for each training day
  interaction demos:train_d | ok | Demos and training are complements. An untrained rep gets $2,444 out of a demo, a rep with a day of training gets $2,667, and so on: the return per demo rises by about ${v:223} for every day of training. That fits with the idea that the course teaches people how to present the product.
  interaction demos:train_d | wrong_units | For every day of training, the effect of a demo on bookings gets bigger by {v:22} cents.
  interaction demos:train_d | wrong_direction | There are diminishing returns, with each day of training the gain from an extra demo shrinks by ${v:223}.
  interaction demos:train_d | ok | {s:5} more days of training -> each demo brings in ${v:1,117} more than it otherwise would
  interaction demos:train_d | interaction_misread | A day of sales training adds {v:0.22} thousand dollars to the bookings.
  interaction demos:train_d | ok | When the training increase of {s:one} day, the marginal effect of the demos on bookings increase of {v:223,4} dollars.
  interaction demos:train_d | wrong_value | The effect of one more demo is ${v:2,234} larger for each additional day spent in training.
  interaction demos:train_d | interaction_misread | Reps do {v:0.22} more demos for each day of training they get, so the two variables are positively related.
  interaction demos:train_d | missing_units | The positive sign means the two reinforce each other: per additional demo, the effect of training on bookings is {v:0.22} stronger.
  interaction demos:train_d | ok | $\partial^2 y/\partial demos\,\partial train = 0.2234$, i.e. the demo slope steepens by {v:223} dollars of bookings per day of training.
  interaction demos:train_d | wrong_variable | Every extra thousand dollars of travel makes each demo ${v:223} more productive.
  turning_point acct_n | ok | Bookings are highest at about {v:57} accounts.
  turning_point acct_n | ok | 3.971 ÷ 0.07008 = {v:56.7}, concave so maximum
  turning_point acct_n | wrong_value | The maximum is at {v:113} accounts.
  turning_point acct_n | missing_shape | around {v:56.7} accounts per rep
  turning_point acct_n | wrong_direction | The turning point is {v:56.66} accounts. Because the quadratic coefficient is below zero the curve is U shaped, so bookings fall first and then rise.
  turning_point acct_n | ok | Using −b/(2a) with b = 3.971 and a = −0.03504, I get {v:56.66}. It's not a minimum, it's a maximum: before this, giving a rep another account raises bookings, and after it they can't keep up with all their customers. The average rep has about 45 so most could take a few more.
  turning_point acct_n | wrong_units | Peak at {v:56.7} thousand dollars
  turning_point acct_n | missing_shape | The slope hits zero once a rep is handling {v:57} accounts (rounded).
  turning_point acct_n | off_topic | It turns where the derivative equals zero.
  turning_point acct_n | ok | rises up to ~{v:57} accts then declines
  omitted_bias travel omitted=territory~wealth with_outcome=positive with_term=positive | ok | Too high. Reps in rich territories travel more and would sell more anyway, so travel is taking credit for the territory.
  omitted_bias travel omitted=territory~wealth with_outcome=positive with_term=positive | missing_evidence | The travel coefficient is inflated.
  omitted_bias travel omitted=territory~wealth with_outcome=positive with_term=positive | ok | Wealth is positively associated with travel spend and with bookings; same sign means upward bias.
  omitted_bias travel omitted=territory~wealth with_outcome=positive with_term=positive | wrong_direction | It is unbiased since travel is statistically significant and the sample is large.
  omitted_bias travel omitted=territory~wealth with_outcome=positive with_term=positive | contradiction | Wealth is positively related to both, so it's biased upward, meaning our estimate is lower than the true effect of travel.
  omitted_bias travel omitted=territory~wealth with_outcome=positive with_term=positive | false_claim | upward, because the sign of the bias is always the same as the sign of the estimated coefficient
  omitted_bias mentor omitted=prior~experience with_outcome=positive with_term=negative | ok | Mentors get assigned to the rookies, and rookies book less because they lack experience. That makes mentoring look worse than it really is, so downward.
  omitted_bias mentor omitted=prior~experience with_outcome=positive with_term=negative | wrong_direction | Experience increases bookings, so leaving it out means the mentor effect is overestimated.
  omitted_bias mentor omitted=prior~experience with_outcome=positive with_term=negative | ok | + with bookings, − with mentoring ⇒ negative bias
  omitted_bias mentor omitted=prior~experience with_outcome=positive with_term=negative | missing_evidence | Downward I believe, it understates how much a mentor helps. I used the table from the lecture slides.
  omitted_bias mentor omitted=prior~experience with_outcome=positive with_term=negative | ok | The coefficient is **biased downward**. Two conditions are met:⏎1. Prior experience has a positive effect on quarterly bookings.⏎2. Prior experience is negatively correlated with having a mentor.⏎Since the bias is the product of these relationships, it is negative, and the true benefit of mentoring is likely larger than estimated.
  omitted_bias mentor omitted=prior~experience with_outcome=positive with_term=negative | wrong_direction false_claim | Experienced reps are more likely to have a mentor and they sell more, so upward.
  prediction_interval demos=30 train_d=5 acct_n=50 travel=8 disc_pct=10 mentor=1 | ok | We can be 95% confident that a particular rep with this profile will book between ${b:118,000} and ${b:288,000} in the quarter.
  prediction_interval demos=30 train_d=5 acct_n=50 travel=8 disc_pct=10 mentor=1 | ok | 203.2 ± 84.9, so {b:118.3} to {b:288.1} thousand dollars. 95% of reps like this should end up in that range.
  prediction_interval demos=30 train_d=5 acct_n=50 travel=8 disc_pct=10 mentor=1 | wrong_units | There's a 95% chance a new rep with these numbers books between ${b:118.30} and ${b:288.10}.
  prediction_interval demos=30 train_d=5 acct_n=50 travel=8 disc_pct=10 mentor=1 | interval_misread | The interval is ${b:118}k to ${b:288}k. If we repeated the study many times, 95% of intervals built this way would contain the true expected bookings, so we are 95% confident the average for reps with these characteristics is in this range.
  prediction_interval demos=30 train_d=5 acct_n=50 travel=8 disc_pct=10 mentor=1 | missing_evidence | lower ${b:118}K, upper ${b:288}K
  prediction_interval demos=30 train_d=5 acct_n=50 travel=8 disc_pct=10 mentor=1 | wrong_value | 203.2 ± 1.977 × 42.95/√150 gives {b:196.3} to {b:210.1} thousand dollars, and we are 95% confident one new rep's bookings will be in there.
  prediction_interval demos=30 train_d=5 acct_n=50 travel=8 disc_pct=10 mentor=1 | missing_units | With a probability of 95% the bookings of a single new seller with this data are between {b:118,3} and {b:288,1}.
  prediction_interval demos=30 train_d=5 acct_n=50 travel=8 disc_pct=10 mentor=1 | ok | Say we hire someone, give her a mentor, 50 accounts and five days of training, and she does 30 demos. The model expects $203k, but people differ a lot, so all we can say with 95% confidence is that her own bookings will come in somewhere between ${b:118}k and ${b:288}k. Not much use for setting a quota.
  prediction_interval demos=30 train_d=5 acct_n=50 travel=8 disc_pct=10 mentor=1 | interval_misread | Having a mentor raises bookings by {b:118} to {b:288} thousand dollars, 95% confidence
  prediction_interval demos=30 train_d=5 acct_n=50 travel=8 disc_pct=10 mentor=1 | missing_units missing_evidence | PI: {b:118.3} < y < {b:288.1}
