formula: log(remit) ~ log(stock) + log(cost) + yrs_ab + mmoney
n: 74
r_squared: 0.68
variables:
  remit: {label: annual remittances, unit: millions of dollars, mean: 260, sd: 310}
  stock: {label: migrant population, unit: thousands of people, mean: 140, sd: 170}
  cost: {label: transfer fee, unit: dollars, mean: 13, sd: 6}
  yrs_ab: {label: average time abroad, unit: years, mean: 11, sd: 4.5}
  mmoney: {label: mobile money availability, levels: {0: corridors without mobile money, 1: corridors with mobile money}, mean: 0.45, sd: 0.5}
estimates:
  Intercept: {estimate: 2.935, std_error: 0.612}
  "log(stock)": {estimate: 0.8417, std_error: 0.0763}
  "log(cost)": {estimate: -0.5732, std_error: 0.174}
  yrs_ab: {estimate: -0.03826, std_error: 0.0165}
  mmoney: {estimate: 0.1583, std_error: 0.149}
answers: |
  slope log(stock) | ok | I had to ask what a corridor was, it's a pair of countries, one sending and one receiving. Where the migrant population is {s:1}% larger, yearly remittances are about {v:0.84}% larger, for the same fee, time abroad and mobile money situation. I'd have guessed exactly one for one, but maybe in the big communities more of the family has already come over.
  slope log(stock) | ok | {s:10}% more migrants, {v:8.4}% more money sent home, other things equal
  slope log(stock) | ok | If the diaspora grows from {s:100} thousand to {s:200} thousand people, 2^0.8417 = 1.79, so remittances go up about {v:79}% with the other predictors held constant. Not 84, the shortcut only works for small changes, as I found out.
  slope log(stock) | log_misread | Every additional {s:1} thousand migrants send home another ${v:841,700} a year, holding the fee, years abroad and mobile money constant. That's about $840 a head, and I send more than that to my mum in Cebu, so it's quite believable.
  slope log(stock) | missing_hold_constant | It's log on log, so percent and percent. Remittances rise by {v:0.84}% when the number of migrants rises by {s:one} percent. The t value is enormous, which is no surprise, as it's people who send the money.
  slope log(stock) | wrong_variable | All else equal, a {s:1}% increase in stock market prices raises remittances by {v:0.84}%. People feel richer when their shares are up and send more.
  slope log(stock) | log_misread missing_hold_constant | {s:1}% more migrants = {v:84}% more remittances
  slope log(stock) | ok | Holding the rest fixed, log remittances go up {v:0.8417} when log migrant population goes up by {s:1}.
  slope log(stock) | swapped_variables | Controlling for fees, time abroad and mobile money, when remittances go up {s:1}% the migrant population goes up {v:0.84}%. Folk back home see the money arriving and decide to go too.
  slope log(stock) | missing_hold_constant | {s:5}% bigger migrant community sends about {v:4.2}% more
  slope log(cost) | ok | I send money to Ghana every month so I feel this one. When the transfer fee is {s:1}% higher, total remittances are about {v:0.57}% lower, holding the number of migrants, time abroad and mobile money constant. That's inelastic, and I can tell you why: school fees are due whatever the shop charges. Though some of it may just be going in a cousin's suitcase.
  slope log(cost) | ok | Cut the fee by {s:10}% and, other things unchanged, 0.9^-0.5732 = 1.062, so {v:6.2}% more gets sent.
  slope log(cost) | ok | Fee doubles → remittances fall by about {v:33}% (2^-0.5732 = 0.672), ceteris paribus.
  slope log(cost) | log_misread | For each extra ${s:1} on the transfer fee, remittances fall by {v:0.5732} million dollars a year, when the other variables are held constant. It shows what a racket it is, one dollar at the counter and over half a million doesn't reach the families.
  slope log(cost) | wrong_direction | The elasticity is 0.5732, so with everything else equal a {s:1}% increase in the fee leads to a {v:0.57}% increase in remittances. I think people add a bit on top to cover the charge.
  slope log(cost) | missing_hold_constant | Dearer to send, less sent. A {s:1}% rise in the charge takes {v:0.57}% off the annual flow. It's an ordinary demand curve really, I was pleased to recognise something from my A level thirty years ago.
  slope log(cost) | log_misread | other predictors fixed, a ${s:1} higher fee lowers remittances {v:57}%
  slope log(cost) | ok | Per dollar, I thought at first, but no, the fee's logged as well. So per {s:1}% on the fee, remittances are down {v:0.57}% (95% CI {b:0.22}% to {b:0.92}%), adjusting for the other three.
  slope log(cost) | wrong_value | Keeping the other variables the same, a {s:1}% higher fee reduces remittances by {v:0.174}%.
  slope log(cost) | false_claim | A {s:1}% fee increase lowers remittances by {v:0.57}%, all else constant. As the elasticity is bigger than one in size, demand is elastic.
  slope log(cost) | off_topic | Western Union charged me £11 to send £90 last Christmas and then the rate was bad on top. There should be a law.
  slope log(cost) | missing_hold_constant | fee {s:1}% down, remittances {v:0,57}% up
  slope yrs_ab | ok | This one isn't logged, so it's per year. exp(-0.03826) = 0.9625. For each extra year that the migrants have been away on average, remittances are about {v:3.8}% lower, with population, fee and mobile money held the same. It's a bit sad but true, parents pass away and you get a mortgage of your own.
  slope yrs_ab | ok | {s:Ten} years longer abroad, others equal: exp(-0.3826) = 0.68, so about {v:32}% less sent home.
  slope yrs_ab | log_misread | Like the other two it's an elasticity, so a {s:1}% increase in time abroad reduces remittances by {v:0.038}%, holding the others constant.
  slope yrs_ab | missing_hold_constant | The money tails off by roughly {v:3.8} percent with every year away. My grandfather sent to Mayo for forty years without missing a week, so it's only an average.
  slope yrs_ab | log_misread missing_hold_constant | 0.03826 million is $38,260, so each year abroad means ${v:38,260} less is remitted.
  slope yrs_ab | wrong_direction | With the other predictors fixed, one more year abroad goes with {v:3.8}% higher remittances, as people move up into better paid jobs.
  slope yrs_ab | ok | multiplies remittances by {v:0.962} per additional year, rest constant
  slope yrs_ab | wrong_units | Each additional month spent abroad lowers remittances by {v:3.75}%, all else being equal.
  slope yrs_ab | ok | A newer community, one that's been abroad {s:one} year less on average, sends about {v:3.9}% more than an older one of equal size facing the same fee and mobile money options.
  slope yrs_ab | contradiction | Other things equal, remittances fall {v:3.8}% for each year abroad. So each year abroad they fall by {v:38}%, and after three years there's not much left.
  slope mmoney | ok | Corridors where you can send to a phone get about {v:17}% more in remittances than corridors where you can't, comparing like with like on migrants, fees and time abroad. I'd love that to be solid because M-Pesa changed everything for my family, but p = {p:0.29} and the interval goes from {b:13}% less to {b:58}% more.
  slope mmoney | ok | with mobile money vs without: approx {v:16}% higher, others held constant
  slope mmoney | reference_missing | Holding migrant numbers, the fee and years abroad constant, mobile money corridors have {v:17.2}% higher remittances.
  slope mmoney | missing_hold_constant | e^0.1583 is 1.17, so remittances are {v:17}% greater where there's mobile money than where there's none. I'm told the exact way and the rough way drift apart as the number grows, so I went with exact.
  slope mmoney | log_misread | A {s:1}% increase in mobile money raises remittances by {v:0.158}%, with the other variables fixed, relative to not having it.
  slope mmoney | reference_missing missing_hold_constant | mobile money ones {v:17}% higher
  slope mmoney | log_misread | Corridors with mobile money receive {v:0.1583} million dollars more per year than those without, other things equal.
  slope mmoney | wrong_value | Compared with corridors that lack it, and controlling for the rest, those with mobile money get {v:29}% more.
  significance log(cost) | ok | H0: the fee elasticity is zero. H1: it is not zero. t = -0.5732/0.174 = {t:-3.29} with 74 − 5 = 69 df, so p = {p:0.0016}. This is less than 0.05 and I reject H0. Fees are related to how much is sent, after allowing for the other variables, so the campaigners have a point.
  significance log(cost) alpha=0.01 | ok | H0 β2=0, H1 β2≠0, p={p:0.002}<0.01, reject, fee significant
  significance log(cost) | missing_hypotheses | It is significant. The p-value's {p:0.0016}, which I make about thirty times smaller than the 0.05 it has to get under.
  significance log(cost) | wrong_decision | Null: β2 = 0. Alternative: β2 ≠ 0. The 95% interval is {b:-0.92} to {b:-0.23}. As it doesn't contain zero, we fail to reject the null, and the fee isn't significant.
  significance log(cost) | p_value_misread | H0: no fee effect, H1: a fee effect. t = {t:-3.29}, p = {p:0.0016}, reject. So there's just a 0.16% chance that fees truly have no effect.
  significance yrs_ab | ok | We suppose first that time abroad has no effect (H0: β3 = 0), against that it has (H1: β3 ≠ 0). I calculate t = {t:-2,32} and p = {p:0,023}, inferior to 0,05. So I reject H0, the years abroad are significant. Sorry for the commas, my Excel is in French.
  significance yrs_ab alpha=0.01 | ok | H0: β3 = 0, H1: β3 ≠ 0. At 1% the critical value goes up to about 2.65 and our t of {t:-2.32} doesn't reach it on either side. So I can't reject, although I could have at 5%. The evidence is suggestive but not enough.
  significance yrs_ab alpha=0.01 | wrong_decision | Zero slope under H0, non-zero under H1. p = {p:0.023} is larger than 0.01, so I reject H0 and time abroad is significant.
  significance yrs_ab | missing_evidence | H0: β3 = 0 and H1: β3 ≠ 0. We reject, time abroad is a significant predictor of remittances.
  significance yrs_ab | wrong_hypotheses | My null is that time abroad matters, and my alternative that it doesn't. t = {t:-2.32}, p = {p:0.023}, so it's significant.
  significance mmoney | ok | Null: mobile money makes no difference to remittances, given the rest. Alternative: it makes a difference. The estimate, 0.1583, is barely more than its standard error, 0.149, so t = {t:1.06} and p = {p:0.29}. Fail to reject. It may be that it works by bringing the fee down, and we've already got the fee in the model.
  significance mmoney | accepts_null | H0: β4 = 0, H1: β4 ≠ 0. With p = {p:0.29} we accept H0, which demonstrates mobile money has no effect on remittances. All hype, then, like most apps.
  significance mmoney | missing_hypotheses | no, p {p:0.29} > 0.05
  significance mmoney | missing_hypotheses missing_evidence | Mobile money isn't significant, which surprised the whole of our table.
  significance mmoney | contradiction | H0: β4 = 0 against H1: β4 ≠ 0. t = {t:1.06}, p = {p:0.29}, so not significant at 5%. I conclude mobile money has a statistically significant effect at the 5% level.
  significance mmoney | ok | H0: β=0; Ha: β≠0; t={t:1.06}, under 1.99; do not reject, no clear evidence for mobile money
  joint | ok | H0 says all four slopes are zero, so knowing the migrant numbers, fee, years and mobile money would be no help at all. H1 says at least one is not zero. F = (0.68/4)/(0.32/69) = {t:36.7}, p < {p:0.001}. I reject H0. I first had 73 on the bottom, but it's n − k − 1, so 69.
  joint | ok | H0: β1=β2=β3=β4=0. H1: not all zero. F={t:36.7}, p<{p:0.001}. Reject, overall the model's significant.
  joint | all_significant missing_hypotheses | The F test gives {t:36.7} with p < {p:0.001}, which shows that all the variables are significant, each and every one, so I must have slipped up on mobile money earlier.
  joint | missing_hypotheses | I get F = {t:36.66}, and the table in the back says 2.5 or thereabouts for 4 and 69, so the predictors are jointly significant.
  joint | wrong_decision | H0: all slopes 0; H1: at least one isn't. F = {t:36.7} which is bigger than 0.05, so we do not reject H0 and the model isn't significant.
  joint | wrong_hypotheses | H0: none of the predictors matter. H1: all of them matter. F = {t:36.7}, p < {p:0.001}, reject H0, the model is significant.
  joint | missing_evidence | Null is no slopes differ from zero, alternative is one or more does, and I reject the null. The model is useful.
  joint | off_topic | Joint test = F test. See week 9 slides.
  interval log(stock) | ok | The margin is 1.995 × 0.0763 = 0.152. So I'm 95% confident that over all corridors, {s:1}% more migrants goes with between {b:0.69}% and {b:0.99}% more remittances. It stops just short of 1, which I find interesting, it hints that the amount per person falls as the community grows.
  interval log(stock) | log_misread | 95% confident that each thousand extra migrants truly adds between {b:0.69} and {b:0.99} million dollars.
  interval log(stock) | ok | true elasticity between {b:0.69} and {b:0.99}, w/ 95% confidence
  interval log(stock) | interval_misread | Of our 74 corridors, 95% (about 70) had remittances rise between {b:0.69}% and {b:0.99}% for each 1% more migrants.
  interval log(stock) | wrong_value | 0.8417 ± 0.0763, so we're 95% confident the population effect of {s:1}% more migrants is {b:0.77}% to {b:0.92}% more money.
  interval log(cost) | ok | I'm 95% confident the real response to a {s:1}% fee rise is a fall in remittances of between {b:0.23}% and {b:0.92}%. So we are fairly sure of the direction and not very sure of the size, which is about what I could say of my commute.
  interval log(cost) | wrong_direction | With 95% confidence, in the population a {s:1}% dearer fee raises remittances by {b:0.23}% to {b:0.92}%.
  interval log(cost) | log_misread | We're 95% confident that a {s:1}% increase in the fee really cuts remittances by between {b:23}% and {b:92}%.
  interval log(cost) | ok | confint gave me {b:-0.920} and {b:-0.226}. Those are the limits within which I'm 95% confident the true percent change in remittances per {s:1}% rise in fee lies.
  interval log(cost) | interval_misread | The interval {b:-0.92} to {b:-0.23} is where 95% of the data points lie.
  r_squared | ok | The model accounts for {v:68}% of the variation in log remittances between corridors. I'd imagine wages in the host country would mop up a good part of the remaining {u:32}%, and it seems an odd thing to have left out.
  r_squared | r_squared_misread | {v:68}% of all the money sent home is captured by the model and the rest goes through informal channels.
  r_squared | ok | {v:68}% of the variability in log(remit) explained by the 4 predictors
  r_squared | r_squared_misread | It means {v:68}% of the corridors are within one standard deviation of the line, from the 68-95-99.7 rule.
  r_squared | wrong_value | About {v:32}% of the variation in logged remittances is explained, the rest isn't.
  r_squared | ok | Roughly two thirds ({v:68}%) of the differences in logged remittances can be explained with these variables. It doesn't say they cause it, or that the model's the right shape.
  r_squared | wrong_variable | The transfer fee alone explains {v:68}% of the variance in log remittances.
  r_squared | ok | R² = {v:0,68}: this is the part of the variance of log remittances which the model explains.
  intercept | ok | Both logs are zero when the thing itself is 1. So it's a corridor with one thousand migrants, a $1 fee, zero years abroad and no mobile money, and the prediction is exp(2.935) = about ${v:18.8} million a year. That's nearly nineteen thousand dollars each from people who've only just landed, so I don't take it seriously.
  intercept | log_misread | If all the predictors are zero, ${v:2.935} million is still sent each year.
  intercept | ok | predicted ln(remit) = {v:2.935} when both logs, yrs_ab and mmoney are all zero
  intercept | missing_units | With the logged predictors and the other two at zero, remittances come to e^2.935, which is {v:18.8}.
  intercept | log_misread | With no migrants at all and a fee of zero dollars, zero years and no mobile money, remittances would be exp(2.935) = ${v:18.8} million. Sent by whom, I'd like to know.
  intercept | wrong_units | Setting every term to zero (so the logs too) leaves exp(2.935), or {v:18.8} thousand dollars a year.
  predict stock=100 cost=12 yrs_ab=8 mmoney=0 | ok | ln 100 = 4.605 and ln 12 = 2.485. Then 2.935 + 3.876 − 1.424 − 0.306 + 0 = 5.081, and e to that is 161. So about ${v:161} million a year. As a check that's $1,610 per migrant, or $134 a month, and that's just the sort of sum people at my work send.
  predict stock=100 cost=12 yrs_ab=8 mmoney=0 | log_misread | I logged the 100 and the 12, put them in, and got 5.081, so ${v:5.08} million in remittances.
  predict stock=100 cost=12 yrs_ab=8 mmoney=0 | missing_units | exp(5.081) = {v:160.9}
  predict stock=100 cost=12 yrs_ab=8 mmoney=0 | ok | around {v:160} million USD annually
  predict stock=100 cost=12 yrs_ab=8 mmoney=0 | wrong_value | 2.935 + 3.876 - 1.424 - 0.306 + 0.158 = 5.239, then exp, so ${v:188.5} million.
  predict stock=100 cost=12 yrs_ab=8 mmoney=0 | log_misread | 2.935 + 0.8417(100) − 0.5732(12) − 0.03826(8) = 2.935 + 84.17 − 6.88 − 0.31, so {v:79.9} million dollars. I wasn't sure where the logs came into it.
  model | ok | log(remit) = β0 + β1 log(stock) + β2 log(cost) + β3 yrs_ab + β4 mmoney + ε. I've written plus throughout even though I expect β2 to be negative, as the sign lives inside the beta.
  model | missing_error_term | ln remittances = β0 + β1 ln migrants + β2 ln fee + β3 years abroad + β4 mobile money
  equation | ok | estimated ln(remit) = 2.935 + 0.8417 ln(stock) − 0.5732 ln(cost) − 0.03826 yrs_ab + 0.1583 mmoney
  equation | wrong_direction | Copying carefully, predicted log(remit) = 2.935 + 0.8417 log(stock) + 0.5732 log(cost) - 0.03826 yrs_ab + 0.1583 mmoney.
  equation | log_misread | remit hat = 2.935 + 0.8417 stock - 0.5732 cost - 0.03826 yrs_ab + 0.1583 mmoney
  slope log(stock) | ok | Say visa rules tighten and the migrant population shrinks by {s:1}%. With fees, years abroad and mobile money as before, the home country can expect about {v:0.84}% less in remittances. For some countries that's real money.
  slope log(stock) | ok | The thousands and the millions don't matter here, which was a relief, because percentages are the same in any unit. {s:1}% more migrants goes with {v:0.84}% more remitted, holding the other variables constant.
  slope log(cost) | ok | If the fee came down from ${s:12} to ${s:6}, that's a halving, and 0.5^-0.5732 = 1.488. So about {v:49}% more would be sent, other things being equal. I did it three times as it seemed too good.
  slope log(cost) | ok | fee +{s:10}%, remittances {v:5.3}% lower, rest fixed
  slope log(cost) | missing_hold_constant | I ignored the dollars as both are in logs. When the price of sending goes up {s:2}%, the total sent goes down about {v:1.1}%, so people grumble but mostly pay.
  slope yrs_ab | ok | Between a community that's been away {s:5} years and one that's been away {s:10}, matched on the other predictors, the longer settled one sends about {v:17}% less. Working: exp(-0.1913) = 0.826.
  slope yrs_ab | ok | Is it 0.038%? No, that would be if years were logged. It's {v:3.8}% less per extra year abroad, controlling for the others.
  slope mmoney | ok | Corridors without mobile money receive about {v:15}% less than those with it (exp(-0.1583) = 0.854), at the same migrant population, fee and time abroad. I did it this way round because my own country is one of the ones without.
  slope mmoney | reference_missing | All else equal it's {v:17}% more for the mobile money group, for what that's worth with such a big standard error.
  significance log(stock) | ok | H0: β1 = 0, H1: β1 ≠ 0. I do think testing against 1 would be more interesting, but as asked: t = {t:11.0}, p < {p:0.001}, reject. Migrant population is significant.
  significance mmoney | ok | I set up no difference as the null and some difference as the alternative. p = {p:0.29} is nowhere near 0.05, so I keep the null for the time being. That's lack of evidence, not evidence of lack, as you keep telling us.
  joint | ok | Testing all slopes zero (null) against at least one not zero. The bottom line of the output has F = {t:36.66}, p < {p:0.001}, so the null's rejected and the predictors as a group do help.
  interval yrs_ab | ok | I'm 95% confident that each further year abroad truly reduces remittances by between {b:0.53}% and {b:6.9}%. The near end is very nearly nothing, so I wouldn't make speeches about it.
  interval log(stock) | ok | With 95% confidence, the real rise in remittances from a doubling of migrants is {b:61}% to {b:99}%. I raised 2 to the power of each limit.
  r_squared | ok | Corridors differ hugely in what they send, and on the log scale {v:68}% of that variation is explained by our four predictors.
  predict stock=100 cost=12 yrs_ab=8 mmoney=0 | ok | Log in, log out, as you put it. The right-hand side totals 5.081, and exp gives {v:161} million dollars.
