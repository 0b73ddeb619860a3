formula: turnout ~ doors * margin + dist + dist^2 + rain + unemp
simulate: 180
r_squared: 0.5
variables:
  turnout: {label: voter turnout, unit: percentage points}
  doors: {label: canvassing, unit: thousands of visits, mean: 4, sd: 2}
  margin: {label: previous winning margin, unit: percentage points, mean: 14, sd: 8}
  dist: {label: distance from the capital, unit: kilometres, mean: 90, sd: 50}
  rain: {label: election-day rainfall, unit: millimetres, mean: 6, sd: 4}
  unemp: {label: unemployment rate, unit: percent, mean: 7, sd: 2.5}
estimates: {Intercept: 62, doors: 2.6, margin: -0.05, "doors:margin": -0.08, dist: -0.19, "dist^2": 0.0008, rain: -0.08, unemp: -0.13}
answers: |
  significance unemp alternative=less | ok | H0: β6 = 0, H1: β6 < 0. t = {t:-1.85}, one-sided p = {p:0.033}. Reject: joblessness goes with lower turnout.
  significance unemp alternative=less | wrong_value wrong_decision | The null hypothesis is that the unemployment coefficient is zero and the alternative is that it's negative. Stata reports a p-value of {p:0.066}. Since political scientists conventionally use a threshold of 0.05, we narrowly fail to reject the null, and so cannot claim that economic hardship keeps people away from the polls in these wards.
  significance unemp alternative=less | ok | The output's 0.066 looks non significant but it's two-tailed. For H1: β<0 (H0: β≥0) p is {p:0.033}, so we do reject.
  significance unemp alternative=less | wrong_hypotheses wrong_value wrong_decision | H0: β = 0, H1: β ≠ 0, p = {p:.066}, not significant
  significance unemp alternative=less | missing_hypotheses | t = -0.2772/0.15 = {t:-1.85} is beyond -1.654, so it's significantly negative.
  significance unemp alternative=less | ok | H0 unemployment has no effect on turnout⏎HA it depresses turnout⏎t {t:-1.85} crit -1.65⏎reject H0
  significance unemp alternative=less | missing_evidence | I tested a zero slope (null) against a negative slope (alternative) and rejected the null at the five percent level.
  significance unemp alternative=greater | ok | H0: β ≤ 0, H1: β > 0. Our estimate is negative so it can't support H1; p = {p:0.97}. Do not reject.
  significance unemp alternative=greater | wrong_value wrong_decision | H0: β6 = 0; H1: β6 > 0. One-sided p = 0.066/2 = {p:0.033} < 0.05. Reject H0, unemployment raises turnout.
  significance unemp alternative=greater | wrong_decision | null β=0, alt β>0. t is {t:-1.85}, ignoring the sign that's more than 1.65 so reject
  significance unemp alternative=greater | ok | The anger theory says unemployment mobilises voters, so the alternative is a positive coefficient and the null is zero or negative. To reject we would need t above 1.65. We have t = {t:−1.85}, which is on the opposite side altogether, so there's no evidence for the anger theory here.
  significance unemp alternative=greater | wrong_hypotheses wrong_value wrong_decision | Since the estimate is negative I used H0: β=0 and H1: β<0. p={p:0.033}, reject.
  significance unemp alternative=greater | missing_hypotheses | No - wrong sign, upper tail p = {p:0.967}, can't reject
  significance rain alternative=less | ok | H0: β_rain = 0 vs H1: β_rain < 0; p = {p:0.28}; we lack evidence that rain keeps voters home.
  significance rain alternative=less | accepts_null | H0: rain doesn't matter, H1: rain lowers turnout. t={t:-0.58}, p={p:0.28}. This proves that the weather makes no difference to voting.
  significance rain alternative=less | wrong_value | H0: β5=0. H1: β5<0. The p-value is {p:0.56}, much greater than 0.05, so fail to reject.
  significance rain alternative=less | missing_hypotheses missing_evidence | cant reject the null for rain
  significance rain alternative=less | ok | H0: β5 ≥ 0, H1: β5 < 0. t = {t:−0,58} is not smaller than −1,65, so the precipitation is not significant negative.
  significance unemp null_value=-1 | ok | H0: β6 = −1, H1: β6 ≠ −1. t = (−0.2772 + 1)/0.15 = {t:4.82}, p < {p:0.001}. Reject.
  significance unemp null_value=-1 | wrong_value wrong_decision | H0: β=-1 H1: β≠-1, t={t:-1.85} and p={p:0.066} so it could be -1, fail to reject
  significance unemp null_value=-1 | wrong_hypotheses wrong_value | H0: β = 1, H1: β ≠ 1. t = (-0.2772-1)/0.15 = {t:-8.51}. Reject the null.
  significance unemp null_value=-1 | ok | Null: the slope is minus one, so turnout falls one for one with unemployment. Alternative: it's anything else. A 95% interval is −0.2772 ± 1.974(0.15), or {b:−0.57} to {b:0.019}. Minus one is well outside, so the null is rejected, even though we couldn't reject zero with the same interval.
  significance unemp null_value=-1 | missing_hypotheses | It's {t:4.8} SEs away from -1, so significantly different.
  significance unemp null_value=-1 | wrong_hypotheses | H0: β6 = -1, H1: β6 > -1. t = {t:4.82}, so reject H0.
  joint rain unemp | ok | H0: β5=β6=0, H1: at least one ≠ 0. F(2,172)={t:1.91}, p={p:0.15}. Not jointly significant.
  joint rain unemp | accepts_null | H0: rain and unemployment both have zero coefficients. H1: at least one doesn't. p = {p:0.15}, so H0 is confirmed and neither has any influence on turnout.
  joint rain unemp | ok | The RSS only goes up by 89.48 when they are removed. That gives F = 44.74/23.37 = {t:1.91}, short of the critical 3.05. So I can't reject the null that the rainfall and unemployment slopes are both zero, against the alternative that at least one is nonzero. They might still matter a bit, but we could drop them without losing much fit.
  joint rain unemp | wrong_decision | H0: both are 0; H1: not both 0. F = {t:1.91}, p = {p:0.15} > 0.05 therefore reject H0, they're jointly significant.
  joint rain unemp | missing_hypotheses | p {p:0.15}, no evidence the two add anything
  joint rain unemp | wrong_value wrong_decision | H0: β5 = β6 = 0, H1: one or more nonzero. F = 89.48/23.37 = {t:3.83} > 3.05. Reject.
  joint rain unemp | wrong_hypotheses | H0: no variable in the model affects turnout. H1: at least one does. F={t:1.91}, p={p:0.15}, fail to reject.
  joint rain unemp | ok | test rain unemp⏎( 1) rain = 0⏎( 2) unemp = 0⏎F(2, 172) = {t:1.91}, Prob > F = {p:0.15}⏎Those two lines are the null, the alternative is that at least one fails. We don't reject.
  joint rain unemp | missing_evidence | Null is both slopes zero, alternative at least one not. Insufficient evidence to reject.
  joint rain unemp | p_value_misread | H0: β_rain=β_unemp=0, H1: at least one isn't. F = {t:1.91}, p = {p:0.15}. So there's a 15% chance that H0 is true and we can't reject it.
  joint rain unemp | wrong_hypotheses | H0: rain and unemployment are not correlated with each other; H1: they are correlated with each other. p={p:0.15}, do not reject.
  joint rain unemp | off_topic | F = ((RSSr - RSSu)/q) / ... ran out of time sorry
  marginal_effect doors margin=10 | ok | With a 10 point margin last time, {s:1,000} more visits lift turnout by {v:2.26} percentage points.
  marginal_effect doors margin=10 | wrong_value | Another {s:thousand} doors knocked raises turnout {v:3.02} points.
  marginal_effect doors margin=10 | ok | 3.019 − 0.0759×10 = {v:2.26} pp higher turnout per thousand visits
  marginal_effect doors margin=10 | wrong_units | The effect of canvassing depends on how safe the seat is, so we add the interaction: 3.019 − 0.759 = 2.26. Thus when the previous margin was 10 points, each single extra visit that a canvasser makes raises the ward's turnout by {v:2.26} percentage points, which shows how powerful face to face contact is.
  marginal_effect doors margin=10 | missing_units | Turnout rises by {v:2.26} for every {s:1000} visits.
  marginal_effect doors margin=10 | wrong_value | 3.019 - 0.0759 → up {v:2.94} percentage points per {s:1000} visits
  marginal_effect margin doors=5 | ok | Where 5,000 visits were made, each extra point of winning margin lowers turnout by about {v:0.38} percentage points.
  marginal_effect margin doors=5 | wrong_value wrong_direction | Basically nothing, turnout goes up {v:0.0015} percentage points per point of margin.
  marginal_effect margin doors=5 | wrong_value | 0.001456 - 0.0759(5000) = -379.5, so {s:one} more point of margin reduces turnout by {v:379.5} percentage points?? seems too big
  marginal_effect margin doors=5 | ok | A seat that was {s:10} points safer has turnout about {v:3.8} points lower, at that level of canvassing.
  marginal_effect margin doors=5 | swapped_variables | When turnout goes up by {s:1} percentage point the previous margin falls by {v:0.378} points.
  marginal_effect dist dist=50 | ok | At 50 km out, turnout drops around {v:0.115} percentage points for each further kilometre.
  marginal_effect dist dist=50 | wrong_value | -0.1974 + 0.0008272*50, a fall of {v:0.156} percentage points per km
  marginal_effect dist dist=50 | ok | The derivative is −0.1974 + 2·0.0008272·50 = −0.1147, so moving {s:1} km closer to the capital means participation about {v:0,11} percentage points higher.
  marginal_effect dist dist=50 | wrong_direction | The curve is U shaped and at 50km an additional km increases turnout by {v:0.115} percentage points.
  marginal_effect dist dist=50 | missing_units | {v:-0.115} per km
  interaction doors:margin | ok | For each extra point of previous margin, the turnout gain from {s:1,000} visits shrinks by {v:0.076} percentage points.
  interaction doors:margin | interaction_misread | Every {s:1000} visits decrease turnout by {v:0.0759} percentage points.
  interaction doors:margin | ok | Door knocking works less well in safe seats. In a dead heat a thousand visits would be worth 3.02 points of turnout, but that payoff is {v:0.0759} percentage points smaller for every {s:one} point added to the last winning margin. This is presumably why the parties send all their volunteers to the marginals.
  interaction doors:margin | ok | The slope on margin becomes {v:0.076} percentage points more negative with each additional {s:thousand} visits.
  interaction doors:margin | interaction_misread | When canvassing and margin both go up by {s:one} unit, turnout goes down by {v:0.076} percentage points.
  interaction doors:margin | wrong_direction | Canvassing is more effective in safer seats: its effect per thousand visits grows by {v:0.076} percentage points per point of margin.
  interaction doors:margin | missing_units | the canvassing slope falls by {v:0.0759} when margin rises by {s:1}
  interaction doors:margin | ok | {s:Ten} more points of margin take {v:0.76} pp off the effect of a thousand visits.
  interaction doors:margin | interaction_misread | A {s:one} point larger winning margin is associated with {v:0.076} percentage points lower turnout, controlling for canvassing.
  interaction doors:margin | wrong_value | Each point of margin reduces the effect of {s:1,000} visits on turnout by {v:7.59} percentage points.
  interaction doors:margin | ok | closer race = canvassing works better, by {v:0.076} percentage points of turnout per thousand visits for each point the margin narrows
  interaction doors:margin | interaction_misread | Canvassing and the previous margin have a weak negative correlation of {v:-0.076}.
  interaction doors:margin | wrong_variable | With every extra millimetre of rain the effect of a thousand visits on turnout is {v:0.076} percentage points smaller.
  interaction doors:margin | ok | If margin of last election is {s:1} point more big, then effect of thousand visits on the turnout is {v:0,076} percentage points more small.
  interaction doors:margin | interaction_misread | Wards that were canvassed have turnout {v:0.0759} points lower than wards that weren't.
  interaction doors:margin | missing_units | Each extra thousand visits lowers the marginal effect of the winning margin by {v:0.076} units.
  turning_point dist | ok | Turnout bottoms out about {v:119} km from the capital.
  turning_point dist | ok | 0.1974/(2×0.0008272) = {v:119.3}; positive square so minimum
  turning_point dist | wrong_direction | Turnout is highest at {v:119} kilometres.
  turning_point dist | wrong_value | The lowest turnout is at 0.1974/0.0008272 = {v:238.6} km.
  turning_point dist | missing_shape | it turns at roughly {v:120}km
  turning_point dist | ok | As you travel out from the capital turnout falls, but more and more slowly, until {v:119} km, and then it starts rising again. At the trough it's about 11.8 points below an identical ward in the capital. My guess is that the really remote villages have stronger community pressure to vote.
  turning_point dist | wrong_direction | dist = {v:119.3}. The coefficient on distance is negative, which makes this a maximum.
  turning_point dist | wrong_value | U-shaped, min at {v:11.9} km
  turning_point dist | missing_shape wrong_value | -b/2a = {v:-119}
  turning_point dist | ok | Convex curve, valley at {v:119,3} km.
  omitted_bias unemp omitted=home~ownership with_outcome=positive with_term=negative | ok | Downward. Homeowners vote more and there are fewer of them where unemployment is high.
  omitted_bias unemp omitted=home~ownership with_outcome=positive with_term=negative | ok | High unemployment wards have more renters, and renters are less likely to vote anyway. The regression blames unemployment for that as well, so its coefficient is too negative. With home ownership included it would move up, towards zero or even past it.
  omitted_bias unemp omitted=home~ownership with_outcome=positive with_term=negative | wrong_direction | A positive relation with turnout and a negative one with unemployment gives an upward bias.
  omitted_bias unemp omitted=home~ownership with_outcome=positive with_term=negative | missing_evidence | Down. Home ownership is a confounder.
  omitted_bias unemp omitted=home~ownership with_outcome=positive with_term=negative | false_claim | The bias is downward since home ownership reduces turnout and is higher in places with high unemployment.
  omitted_bias unemp omitted=home~ownership with_outcome=positive with_term=negative | off_topic | Omitted variable bias is when a relevant variable is omitted from a regression.
  omitted_bias rain omitted=share~of~pensioners with_outcome=positive with_term=positive | ok | Upward: wetter wards have more pensioners and pensioners turn out more, which masks some of the damage rain does.
  omitted_bias rain omitted=share~of~pensioners with_outcome=positive with_term=positive | wrong_direction | The rain coefficient is negative, so the bias has to be downward.
  omitted_bias rain omitted=share~of~pensioners with_outcome=positive with_term=positive | ok | old people correlate positively w/ rain and positively w/ turnout so our estimate is above the true value
  omitted_bias rain omitted=share~of~pensioners with_outcome=positive with_term=positive | missing_evidence | Positive bias.
  omitted_bias rain omitted=share~of~pensioners with_outcome=positive with_term=positive | wrong_direction | Rain is random and pensioners can't cause the weather, so leaving them out does not bias anything.
  omitted_bias rain omitted=share~of~pensioners with_outcome=positive with_term=positive | ok | At first I put downward but that's wrong. The pensioner share rises with rainfall and raises turnout, same sign both times, so it's upward.
  prediction_interval doors=3 margin=10 dist=60 rain=2 unemp=6 | ok | For a single ward like this, we're 95% confident turnout will be between {b:48.2}% and {b:67.5}%.
  prediction_interval doors=3 margin=10 dist=60 rain=2 unemp=6 | interval_misread | 57.83 ± 9.63: mean turnout across all wards of this kind is {b:48.2} to {b:67.5} percentage points, with 95% confidence.
  prediction_interval doors=3 margin=10 dist=60 rain=2 unemp=6 | missing_evidence | The prediction interval is {b:48.2} to {b:67.5} percentage points.
  prediction_interval doors=3 margin=10 dist=60 rain=2 unemp=6 | ok | Our best guess is 57.8. Individual places scatter a lot around the line though, so if the returning officer of one new ward with these conditions asked me, I'd say there's a 95% chance of a turnout no lower than {b:48} and no higher than {b:67} percent.
  prediction_interval doors=3 margin=10 dist=60 rain=2 unemp=6 | wrong_value | 57.83 ± 1.974, so 95% of wards like this have turnout from {b:55.9} to {b:59.8} percent.
  prediction_interval doors=3 margin=10 dist=60 rain=2 unemp=6 | interval_misread | We are 95% confident that canvassing increases turnout by between {b:48.2} and {b:67.5} percentage points.
  prediction_interval doors=3 margin=10 dist=60 rain=2 unemp=6 | missing_units | one new ward, 95% confidence: {b:48.2} to {b:67.5}
  prediction_interval doors=3 margin=10 dist=60 rain=2 unemp=6 | wrong_units | With 95% confidence, the next ward like this will see between {b:48.2} and {b:67.5} thousand voters.
  prediction_interval doors=3 margin=10 dist=60 rain=2 unemp=6 | ok | 95 out of 100 such wards should land in {b:48.2}–{b:67.5} percentage points of turnout
  prediction_interval doors=3 margin=10 dist=60 rain=2 unemp=6 | missing_units missing_evidence | 57.83 +/- 1.974*4.879 = [{b:48.20}, {b:67.46}]
