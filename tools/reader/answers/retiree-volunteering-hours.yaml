formula: volhrs ~ yrs_ret + dist_km + hh_inc + widowed + faith
n: 214
r_squared: 0.19
variables:
  volhrs: {label: annual volunteering time, unit: hours, mean: 120, sd: 60}
  yrs_ret: {label: time since retirement, unit: years, mean: 9, sd: 6}
  dist_km: {label: distance to the community centre, unit: kilometres, mean: 4, sd: 2}
  hh_inc: {label: household income, unit: thousands of dollars, mean: 48, sd: 22}
  widowed: {label: widowhood, levels: {0: married retirees, 1: widowed retirees}, mean: 0.25, sd: 0.43}
  faith: {label: congregation membership, levels: {0: non-members, 1: congregation members}, mean: 0.4, sd: 0.49}
estimates:
  Intercept: {estimate: 115.2, std_error: 14}
  yrs_ret: {estimate: -1.248, std_error: 0.64}
  dist_km: {estimate: -4.537, std_error: 1.9}
  hh_inc: {estimate: 0.6413, std_error: 0.17}
  widowed: {estimate: -7.35, std_error: 8.7}
  faith: {estimate: 26.84, std_error: 7.6}
answers: |
  slope dist_km | ok | Live {s:one} km further from the centre and you volunteer about {v:4.5} hours less a year, comparing retirees who are otherwise alike. Nobody loves a long bus ride.
  slope dist_km | missing_hold_constant | each km away costs {v:4.54} volunteer hrs a year
  slope dist_km | ok | Flip it round: moving grandma {s:2} km closer to the community centre would get roughly {v:9} more hours a year out of her, assuming her income, years retired, marital status and church going stay put. I know it's observational so please don't actually move anybody's grandma on my say so.
  slope dist_km | wrong_units | For every extra mile from the centre, volunteering drops {v:4.537} hours, holding the rest constant.
  slope dist_km | wrong_direction missing_hold_constant | The further out they live the keener they are, {v:4.5} more hours per kilometre. Probably bored out there.
  slope dist_km | missing_units | {s:1} km further, {v:4.537} less volunteering, other variables held
  slope hh_inc | ok | An extra {s:ten} grand of household income goes with about {v:6.4} more hours volunteered per year, all else being equal.
  slope hh_inc | wrong_units | For each additional dollar of income they give {v:0.64} more hours, keeping everything else fixed, so money really talks.
  slope hh_inc | ok | 0.6413 hours is a weird thing to picture so: about {v:38} minutes more a year per ${s:1,000} of income, with the other four held still.
  slope hh_inc | missing_hold_constant | Richer pensioners help out a bit more, {v:0.64} hours per extra ${s:1000} on average. The p-value is under {p:0.001} so it is hard to blame on chance, although it's not exactly a big amount. I guess if you aren't worrying about bills you have more headspace for the food bank.
  slope hh_inc | swapped_variables | {s:One} more hour of volunteering brings in {v:0.64} thousand dollars more household income, others constant.
  slope hh_inc | wrong_value | ceteris paribus ${s:10 000} more income → {v:64} more hours
  slope yrs_ret | ok | People slowly wind down: {v:1.25} fewer hours for each further year of retirement, controlling for distance, income, widowhood and congregation. Borderline though, p={p:.053}.
  slope yrs_ret | ok | a decade more retired, about {v:12.5} hrs less, everything else the same
  slope yrs_ret | missing_units missing_hold_constant | It dips by {v:1.248} every year they've been retired.
  slope yrs_ret | contradiction | Holding the others constant each year since retiring adds {v:1.25} hours of volunteering, so people do {v:1.25} hours less with each year.
  slope faith | ok | Congregation members put in nearly {v:27} more hours a year than non-members with the same income, distance and so on. That's a lot of bake sales.
  slope faith | reference_missing | Church folk do {v:26.84} hours more, holding other variables constant.
  slope faith | wrong_value | Members of a congregation volunteer {v:142} hours a year more than non-members do, other things equal (115.2+26.84).
  slope faith | missing_hold_constant | non members give {v:26.8} h less than members
  slope faith | wrong_units | All else equal, being in a congregation means {v:26.84}% more volunteering than not being in one.
  slope widowed | ok | Widowed people do an estimated {v:7.35} hours less per year than married ones, net of the other predictors, but the interval ({b:-24.5} to {b:9.8}) is all over the shop so take it with a big pinch of salt.
  slope widowed | wrong_direction | Married retirees volunteer {v:7.35} hours less than widowed retirees when the rest is constant, I suppose they have each other for company.
  slope widowed | reference_missing missing_hold_constant | widowed: {v:7.35} hours fewer
  slope widowed | ok | In comparison of married pensioner, the widow is making {v:7,35} hours less of voluntary work if all other characteristics are equals.
  significance yrs_ret | ok | H0: β1=0, H1: β1≠0. p = {p:0.053}. Ugh. Three thousandths over! Still, over is over, so I don't reject. We can't say for sure that people tail off the longer they're retired.
  significance yrs_ret | wrong_decision | H0: slope is 0; H1: slope isn't 0. p={p:0.053}, which rounds to 0.05, so reject. Years retired is a significant predictor.
  significance yrs_ret | ok | The null says time since retirement has no link with volunteering given the other variables and the alternative says it has one. t = {t:-1.95} against a cutoff of 1.97. A journal would call this "trending towards significance" but you told us that phrase makes you cry, so: not significant. I'm keeping the null for now without believing in it particularly.
  significance yrs_ret | accepts_null | H0: β=0, Ha: β≠0. p = {p:.053} > .05 so the null wins by a nose and is true: how long you've been retired is irrelevant.
  significance yrs_ret | missing_hypotheses | Knocking on the door at p={p:0.053} but not let in. No solid evidence for years retired.
  significance yrs_ret | p_value_misread | H0: β1 = 0 and H1: β1 ≠ 0. There's a {p:5.3}% probability that the true slope is zero, slightly too much for comfort, so not significant.
  significance yrs_ret alpha=0.1 | ok | H0 β=0 H1 β≠0, {p:.053} < .10 so this time yes reject, volunteering does seem to fade over retirement
  significance dist_km | ok | H0: distance makes no difference (β=0). H1: it does. p = {p:0.018}, under 0.05, so out goes the null. Where you live seems to matter.
  significance dist_km alpha=0.01 | ok | H₀: β₂ = 0, H₁: β₂ ≠ 0. p = {p:0.018}. Good enough for 5%, not good enough for 1%, and we're on 1%. Fail to reject. Not proven, as the Scots say.
  significance dist_km alpha=0.01 | wrong_decision missing_hypotheses | p={p:0.018} is less than 0.05 so yep distance is significant
  significance dist_km | p_value_misread | H0: β=0 vs H1: β≠0, t={t:-2.39}, p={p:0.018}, reject. Which means if somebody redid the survey there's a 98.2% chance they'd get a significant result too.
  significance dist_km | missing_hypotheses | If distance were really irrelevant you'd see a result like this under 2% of the time (p = {p:.018}), so it's significant at 5%.
  significance widowed | ok | Null: widowed and married volunteer the same, other things equal. Alt: they don't. p = {p:0.40}, nothing to write home about, fail to reject. No evidence of a gap, which isn't the same as evidence of no gap.
  significance widowed | accepts_null | H0: β4=0; H1: β4≠0; p={p:0.40}. We accept H0. Losing your spouse doesn't change volunteering one bit.
  significance widowed | missing_evidence | H0: β4 = 0, H1: β4 ≠ 0. Can't reject, we've got nothing much on widowhood.
  significance widowed | wrong_decision | H0 is no difference and H1 is a difference. The p-value is a nice healthy {p:0.40}, comfortably above 0.05, so we reject the null and widowhood matters.
  significance widowed | missing_hypotheses missing_evidence | nah not significant
  significance faith | ok | - H0: β_faith = 0⏎- Ha: β_faith ≠ 0⏎- t = 26.84/7.6 = {t:3.53}, p < {p:0.001}⏎- reject⏎- in English: the churchgoer gap is too big to shrug off as a fluke
  significance faith | missing_hypotheses | Zero is nowhere near the CI ({b:11.9} to {b:41.8}) so yes it's significant, the congregation thing is for real.
  significance hh_inc | ok | H0: β3=0 H1: β3≠0 t={t:3.77} p<{p:.001} reject, money matters (significant doesnt mean huge tho)
  joint | ok | H0: β1=β2=β3=β4=β5=0, H1: at least one is nonzero. F = {t:9.76}, p<{p:0.001}. Reject. The model's not brilliant but it's better than nothing.
  joint | ok | I expected this to flop because R² is so low, but no! Null is that all five slopes are zero, alternative is that somebody on the team isn't zero. F(5, 208) = {t:9.76} and the p-value is miles under 0.05, so we ditch the null. At least one of these things is tied to how much retirees volunteer.
  joint | all_significant | Null: no slopes differ from zero. Alt: at least one does. p < {p:0.001}, reject, which tells us years retired, distance, income, widowhood and faith each have a real effect.
  joint | missing_hypotheses | p<{p:.001} on the F test so as a team they do something
  joint | wrong_hypotheses | H0: at least one slope is zero; H1: none are zero. F={t:9.76}, p<{p:0.001}, reject H0, model is significant.
  joint alpha=0.01 | ok | Even at 1% it's a yes. H0 all slopes 0, H1 not all 0, F {t:9.76}, p below {p:0.001}, jointly significant.
  joint | missing_evidence | Either none of the predictors is related to hours (H0) or at least one is (H1). I reject H0, something's going on.
  joint | p_value_misread missing_hypotheses | Significant overall, F={t:9.76}, p<{p:0.001}, so the model's predictions will be wrong less than 0.1% of the time.
  joint | ok | Sure! Here's the overall F-test:⏎**H₀:** all slope coefficients equal zero⏎**H₁:** at least one does not⏎**Result:** F = {t:9.76}, p < {p:0.001}⏎**Takeaway:** reject H₀. The predictors as a group help explain volunteering.
  joint | off_topic | I think volunteering is really good for old people's mental health and councils should fund it more.
  joint | ok | h0 slopes all zero, h1 one or more isnt. if h0 were true an F of {t:9.76} would basically never happen (p<{p:.001}) so reject, model's useful
  interval dist_km | ok | We're 95% confident that across all retirees each extra km takes between {b:0.79} and {b:8.28} hours off yearly volunteering on average.
  interval dist_km | missing_units | {b:-8.28} to {b:-0.79}, and I'm 95% confident the real coefficient's hiding in there
  interval dist_km | wrong_units | 95% confident the true drop is {b:0.79} to {b:8.28} minutes for each km further away.
  interval yrs_ret | ok | 95% CI for the true slope: {b:-2.51} to {b:0.014} hours per year retired. It pokes over zero by the tiniest bit so "no change" is still on the table.
  interval yrs_ret | wrong_direction | I'm 95% confident the population slope runs from {b:-0.014} up to {b:+2.51} hours for each extra year retired.
  interval yrs_ret | false_claim | We are 95% confident the true change per year of retirement is between {b:-2.51} and {b:0.014} hours. Nearly all of that is negative so it's significant at the 5% level.
  interval faith | ok | I wouldn't bet my house on 26.84 exactly, but I'm 95% confident that out in the real world congregation members average between {b:12} and {b:42} hours a year more than similar non-members. That's about the average gap, any particular churchgoer could be doing nothing at all (hi uncle Pete).
  interval faith | interval_misread | 19 out of 20 congregation members volunteer {b:11.9} to {b:41.8} hours more than non-members.
  interval faith | missing_units | true member vs non-member gap is {b:11.9}-{b:41.8} w/ 95% confidence
  interval hh_inc | ok | Per ${s:10,000} of income, the true bump is plausibly {b:3.1} to {b:9.8} hours (95% confidence).
  interval hh_inc | ok | 95% sure the population slope is betwen {b:0,306} and {b:0,976} hours per thousand dollars
  interval widowed | ok | Not very informative! With 95% confidence widowed retirees in the population do anything from {b:24.5} hours less to {b:9.8} hours more than married ones.
  r_squared | ok | Only {v:19}% of the variation in volunteer hours is explained by our five predictors. People are complicated.
  r_squared | ok | about a fifth of the spread in hours is accounted for by the model (R2 = {v:0.19})
  r_squared | r_squared_misread | {v:19}% of the retirees fit the model and the rest are doing their own thing.
  r_squared | wrong_value | The predictors explain {v:81}% of the variation in volunteering time, which is pretty decent for social science.
  r_squared | ok | If you ask why some pensioners do hundreds of hours and others do none, the model can answer {v:19}% of that variation and shrugs at the remaining {u:81}%. I'd guess health and whether a friend asked them would be the big missing ones. Low doesn't automatically mean the model's wrong.
  r_squared | r_squared_misread | We can be {v:19}% confident in this model. So, not very.
  r_squared | false_claim | {v:19}% of the variance in annual hours is explained by the model. Since that's under 50%, none of the coefficients can be significant.
  r_squared | ok | explains {v:nineteen} percent of how volhrs varies
  r_squared | ok | Our squared errors are {v:19}% smaller than if we'd guessed the mean hours for everyone, i.e. that's the share of variation in volunteering explained.
  r_squared | ok | meh. {v:19}% of differences in volunteering explained, {u:81}% not
  compare dist_km hh_inc | ok | Income, even though its coefficient looks puny. Standardised it's {z:0.24} vs {z:-0.15} for distance.
  compare dist_km hh_inc | raw_coefficient_comparison wrong_decision | Distance, no contest. 4.5 hours against 0.64 hours, that's seven times the effect!
  compare dist_km hh_inc | ok | You can't race a kilometre against a thousand dollars, so I gave each one a standard deviation. 2 km loses {z:9.1} hours and $22k gains {z:14.1} hours. Money edges it, which is a bit depressing for a study about kindness.
  compare dist_km hh_inc | p_value_as_importance | income has three stars and distance only has one so income is the more important
  compare dist_km hh_inc | missing_evidence | The money one matters more I reckon.
  compare yrs_ret dist_km | ok | Photo finish: {z:-0.15} for distance and {z:-0.12} for years retired in SD units. Distance just takes it.
  compare yrs_ret dist_km | raw_coefficient_comparison | Distance, because -4.537 is a lot further from zero than -1.248.
  compare yrs_ret dist_km | p_value_as_importance | Distance made it under 0.05 and years retired didn't, so that shows distance has the bigger impact.
  compare yrs_ret dist_km | ok | per SD: dist {z:9.07} hrs down, yrs_ret {z:7.49} hrs down. dist, narrowly
  compare yrs_ret dist_km | wrong_decision | Standardized betas are {z:-0.12} (years) and {z:-0.15} (distance). -0.12 is the higher number so years since retirement is the stronger one.
  compare yrs_ret dist_km | missing_evidence | distance but not by much
  intercept | ok | Someone who retired today, lives at the community centre, has zero income, is married and isn't in a congregation is predicted {v:115} hours a year. Well they do live there.
  intercept | missing_units | With everything set to zero you get {v:115.2} for volunteering.
  intercept | wrong_units | when all predictors are 0 the retiree volunteers {v:115.2} days
  intercept | ok | {v:115.2} hrs, the expected volunteering if all five x's are 0
  predict yrs_ret=5 dist_km=2 hh_inc=40 widowed=0 faith=1 | ok | About {v:152} hours a year, good for them.
  predict yrs_ret=5 dist_km=2 hh_inc=40 widowed=0 faith=1 | wrong_value | 115.2 - 6.24 - 9.07 + 25.65 = {v:125.5} hours
  predict yrs_ret=5 dist_km=2 hh_inc=40 widowed=0 faith=1 | missing_units | 115.2-6.24-9.074+25.652+26.84 comes to {v:152.38} if my calculator's behaving
  predict yrs_ret=5 dist_km=2 hh_inc=40 widowed=0 faith=1 | ok | I first typed 40000 for income and got someone who never sleeps lol. With 40 it's {v:152.4} hours.
  model | missing_error_term | volhrs = β0 + β1(yrs_ret) + β2(dist_km) + β3(hh_inc) + β4(widowed) + β5(faith)
  model | estimates_in_population_model | The true model is volhrs = 115.2 - 1.248 yrs_ret - 4.537 dist_km + 0.6413 hh_inc - 7.35 widowed + 26.84 faith + ε
  equation | ok | here you go: predicted hours = 115.2 − 1.248·years retired − 4.537·distance + 0.6413·income − 7.35·widowed + 26.84·member
  significance yrs_ret | ok | H0: no trend with years retired, H1: a trend. The CI is {b:-2.51} to {b:0.014} and zero has one toe inside, so no rejection. Annoying.
  significance hh_inc | ok | If income were beside the point (H0: β=0, H1: β≠0) we'd almost never see t = {t:3.77}, p<{p:0.001}. So I don't believe it's beside the point. Reject.
  significance widowed | ok | H0 β=0 vs H1 β≠0. p {p:.40}. That 7 hour gap is the sort of thing random sampling coughs up all the time so we leave the null alone.
  significance faith alpha=0.01 | ok | Null is members = non-members, alternative is they differ. p<{p:0.001}, clears even the 1% hurdle with room to spare. Significant, amen.
  joint | ok | H0: the slopes are zero across the board. Ha: at least one is not. F={t:9.76}, p<{p:.001}. Weak model, strong evidence, turns out you can have both. Reject.
  joint | ok | nothing matters (H0, mood) vs at least one predictor matters (H1). p<{p:0.001} so reject, something matters
  interval dist_km | ok | The true cost of an extra km is likely, at 95% confidence, no less than {b:0.79} and no more than {b:8.3} hours a year.
  interval faith | ok | 26.84 give or take 15, so {b:11.9} to {b:41.8} more hours than non-members. I trust that to contain the population gap with 95% confidence.
  r_squared | ok | Glass half full: we explain {v:19}% of the variation in hours volunteered. Glass half empty: we miss {u:81}%.
  compare dist_km hh_inc | ok | An SD more income lifts volunteering {z:0.24} SD, an SD more distance drops it {z:0.15} SD, so wallet over postcode.
