formula: upheld ~ photo + delay_d + fine_gbp + priors + wc100
family: logit
n: 620
variables:
  upheld: {label: winning the appeal}
  photo: {label: photo evidence, levels: {0: appeals without a photo, 1: appeals with a photo}}
  delay_d: {label: delay before appealing, unit: days}
  fine_gbp: {label: size of the fine, unit: pounds}
  priors: {label: number of previous tickets}
  wc100: {label: letter length, unit: hundreds of words}
estimates:
  Intercept: {estimate: -0.4418, std_error: 0.39}
  photo: {estimate: 0.9142, std_error: 0.187}
  delay_d: {estimate: -0.04366, std_error: 0.0121}
  fine_gbp: {estimate: 0.002918, std_error: 0.00341}
  priors: {estimate: -0.3857, std_error: 0.094}
  wc100: {estimate: 0.2731, std_error: 0.152}
answers: |
  odds_ratio photo | ok | Appeals with a photo have {v:2.49} times the odds of winning of those without one, other things equal.
  odds_ratio photo | ok | exp(0.9142) = {v:2.495}. Comparing two appeals with the same delay, fine, ticket history and letter length, the one with a picture attached has {v:149}% higher odds of being upheld than the one with no picture. So always take a photo of the sign before you drive off.
  odds_ratio photo | odds_misread | Holding the other variables constant, people who send a photo are {v:2.5} times as likely to win as people who don't.
  odds_ratio photo | missing_hold_constant | odds of winning are {v:149}% higher with a photo than without
  odds_ratio photo | log_misread | Including a photo raises the odds of success by {v:91.4}% compared with no photo, all else fixed.
  odds_ratio photo | wrong_value | The OR is {v:2.49}, so the odds of winning are {v:249}% higher for appeals with photos than for those without, controlling for the other predictors.
  odds_ratio photo | ok | Without a photo your odds are only {v:0.40} times what they'd be with one, keeping the rest the same.
  odds_ratio photo | reference_missing | Ceteris paribus, appeals with a photo have {v:2.49} times the odds of winning.
  odds_ratio photo | wrong_direction | Adjusting for everything else, appeals without a photo have {v:2.49} times the odds of winning compared to appeals with a photo.
  odds_ratio photo | odds_misread missing_hold_constant | The probability of getting the ticket cancelled goes up {v:149}% if you have a photo rather than none.
  odds_ratio photo | ok | aOR = {v:2.49} for photo vs. no photo: the odds of a successful appeal are multiplied by that much, adjusted for delay, fine, priors and length
  odds_ratio photo | missing_hold_constant reference_missing | Photo appeals have {v:2.5}x the odds of winning on average.
  odds_ratio photo | log_misread missing_hold_constant | The odds ratio is {v:0.9142}, so with a photo the odds of winning are 0.9142 times the odds without.
  odds_ratio photo | ok | The odds to win is {v:2,49} times of the odds for appeal with no photo, when is attached a photo and the others variables don't change. Is about the odds, not the probability.
  odds_ratio delay_d | ok | Each day you wait lowers the odds of winning by {v:4.3}%, holding the other variables constant.
  odds_ratio delay_d | ok | $e^{-0.04366} = {v:0.957}$: for every additional day of delay the odds of success are multiplied by this factor, all else equal.
  odds_ratio delay_d | ok | One day hardly matters so I did it for a week. exp(7 × −0.04366) = 0.737, meaning that someone who appeals {s:7} days later has about {v:26}% lower odds of winning than an otherwise identical driver. Maybe adjudicators think late appeals are less sincere, or people just forget the details.
  odds_ratio delay_d | wrong_value | With the other predictors fixed, the odds of winning fall by {v:95.7}% for each extra day.
  odds_ratio delay_d | odds_misread | For each day of delay the chance of winning drops by {v:4.27} percentage points, other things equal.
  odds_ratio delay_d | missing_hold_constant | OR {v:0.957}, so {v:4.3}% lower odds per day late
  odds_ratio delay_d | wrong_direction | Controlling for photo, fine, previous tickets and length, {s:one} more day before appealing increases the odds of winning by {v:4.27}%.
  odds_ratio delay_d | log_misread | A {s:one} day increase in delay reduces the odds of winning by {v:0.044}, keeping everything else constant.
  odds_ratio delay_d | ok | Appealing {s:one} day sooner multiplies the odds of winning by {v:1.045} if nothing else changes.
  odds_ratio delay_d | wrong_value | Waiting {s:10} more days cuts the odds by 10 × 4.27 = {v:42.7}%, all else being equal.
  odds_ratio delay_d | missing_hold_constant | The coefficient on delay_d is −0.04366, which is in log odds so it needs exponentiating. That gives {v:0.9573}. Being below 1 it means the odds of the appeal succeeding shrink with each day that passes, by {v:4.27}%.
  odds_ratio delay_d | wrong_units | Every additional week of delay multiplies the odds of winning by {v:0.957}, with the other variables held fixed.
  odds_ratio delay_d | odds_misread missing_hold_constant | ur {v:4.3}% less likely to win for every day u wait
  odds_ratio delay_d | ok | - OR = {v:0.96}⏎- per extra day of delay⏎- odds of winning go down {v:4.3}%⏎- other predictors held fixed
  odds_ratio priors | ok | Every previous ticket reduces the odds of winning by {v:32}%, for the same photo status, delay, fine and letter length.
  odds_ratio priors | wrong_value | OR = {v:0.68}, so each prior ticket makes the odds of winning {v:68}% lower, holding all else constant.
  odds_ratio priors | ok | With {s:one} more earlier ticket on record, the odds of a win are {v:68}% of what they would otherwise be, other variables unchanged.
  odds_ratio priors | log_misread | Each additional previous ticket decreases the odds of winning the appeal by {v:38.6}%, ceteris paribus.
  odds_ratio priors | missing_hold_constant | The odds get multiplied by {v:0.68} for each past ticket, so repeat offenders do worse.
  odds_ratio priors | odds_misread | The odds ratio of {v:0.68} is an important finding for drivers with a long record. It indicates that, after accounting for the other factors in the model, each additional prior ticket lowers the probability of a successful appeal by {v:32}%. This suggests adjudicators may be less sympathetic to repeat offenders.
  odds_ratio priors | ok | {s:two} more priors → odds × {v:0.46} (0.68²), rest held constant
  odds_ratio priors | swapped_variables | Winning an appeal lowers the odds of having a previous ticket by {v:32}%, other things equal.
  odds_ratio priors | ok | Each prior ticket makes you 32% less likely, sorry I mean it makes the ODDS of winning {v:32}% lower, controlling for the rest.
  odds_ratio priors | wrong_direction missing_hold_constant | The odds of winning are {v:1.47} times as high for every extra previous ticket.
  odds_ratio priors | missing_hold_constant | On average {s:one} additional ticket in the past is associated with {v:thirty-two} percent lower odds of the appeal being upheld (p < {p:0.001}).
  odds_ratio priors | ok | Net of the other predictors, the odds of winning change by a factor of {v:0.68} per previous ticket (95% CI {b:0.57} to {b:0.82}).
  odds_ratio priors | wrong_variable | For each extra pound of fine the odds of winning drop {v:32}%, everything else the same.
  odds_ratio priors | off_topic | An odds ratio is the ratio of two odds.
  odds_ratio wc100 | ok | An extra {s:100} words in the letter goes with {v:31}% higher odds of winning, all else equal.
  odds_ratio wc100 | wrong_units | Each additional word in the letter multiplies the odds of winning by {v:1.31}, holding the other variables constant.
  odds_ratio wc100 | wrong_value | Per {s:hundred} words the odds of success are {v:131}% higher when the other variables are fixed.
  odds_ratio wc100 | ok | wc100 is in hundreds, so one unit is {s:100} words. exp(0.2731) = {v:1.314}, so writing that much more multiplies the odds of winning by 1.314 for appeals that are alike in the other respects. I wouldn't read too much into it, people with a good case probably have more to say.
  odds_ratio wc100 | missing_hold_constant | {s:100} more words, {v:1.31} times the odds
  odds_ratio wc100 | log_misread | Holding the rest constant, the odds of winning rise {v:27.3}% for every {s:100} words added.
  odds_ratio wc100 | odds_misread | A letter that's {s:100} words longer is {v:1.31} times more likely to succeed, controlling for photo, delay, fine and priors.
  odds_ratio wc100 | ok | Making the letter {s:200} words longer raises the odds of winning by about {v:73}% with the other things kept equal.
  odds_ratio wc100 | missing_hold_constant | The odds for winning the appeal grow with {v:31,4} % when the letter has {s:one hundred} words more.
  odds_ratio wc100 | contradiction | Other things equal, each {s:100} words increases the odds of winning by {v:31}%, so longer letters have lower odds of winning.
  odds_ratio wc100 | ok | **Odds ratio ≈ {v:1.31}.** Holding all other predictors constant, each additional {s:100} words is associated with a **{v:31.4}% increase in the odds** of winning the appeal. Note that this is not the same as an increase of that size in the probability.
  odds_ratio wc100 | false_claim | With the other variables held constant, {s:100} extra words multiplies the odds of winning by {v:1.31}. Any odds ratio above 1 is statistically significant.
  odds_ratio wc100 | log_misread missing_hold_constant | odds go up by a factor of {v:0.27} per {s:100} words
  significance fine_gbp | ok | H0: β3 = 0, H1: β3 ≠ 0. z = {t:0.86}, p = {p:0.39}. Fail to reject; no evidence the size of the fine is related to winning.
  significance fine_gbp | ok | Null: the odds ratio for the fine is 1. Alternative: it isn't 1. The p-value is {p:0.392}, well above 0.05, so the amount is not a significant predictor.
  significance fine_gbp | accepts_null | H0: β=0, Ha: β≠0, p={p:.39}. So the fine definitely has no influence on whether you win.
  significance fine_gbp | missing_hypotheses | not significant, z = {t:0.86} is inside ±1.96
  significance fine_gbp | wrong_hypotheses | H0: the odds ratio equals 0, H1: the odds ratio is not 0. p = {p:0.39} > 0.05, do not reject.
  significance wc100 alternative=greater | ok | H0: β5 ≤ 0; H1: β5 > 0. z = {t:1.80} > 1.645, so reject H0. Longer letters do better.
  significance wc100 alternative=greater | wrong_value wrong_decision | H0: β5 = 0, H1: β5 > 0. The glm output has p = {p:0.072}, so at 5% we can't reject the null.
  significance wc100 alternative=greater | ok | My null is that letter length has no effect on the odds of winning, and the alternative is that it raises them. The Wald test in the output is two-sided (0.072), and the coefficient is positive like we hypothesised, so the one-sided p is {p:0.036}. That is below 0.05, so I reject the null, though only just.
  significance wc100 alternative=greater | missing_hypotheses | One-sided p = {p:0.036}, significant at 5%.
  significance wc100 alternative=greater | wrong_hypotheses wrong_decision | H0: β = 0 vs H1: β ≠ 0. z = {t:1.80} < 1.96, fail to reject, length isn't significant.
  significance delay_d | ok | H0: delay is unrelated to winning, given the other variables. H1: it is related. z = {t:-3.61}, p = {p:0.0003}, reject H0.
  significance delay_d | wrong_decision | H0: β2=0, H1: β2≠0. z is {t:-3.61} which is smaller than 1.96 therefore we don't reject and delay is insignificant
  significance delay_d | missing_evidence | H0: β2 = 0 and H1: β2 ≠ 0. Reject H0, how long you wait matters.
  significance delay_d | p_value_misread | Null β = 0, alternative β ≠ 0. p = {p:0.0003}, so there's only a 0.03% probability that delay has no effect. Reject the null.
  significance delay_d | ok | h0: b2=0 h1: b2 not 0. p<{p:0,001} → rejected, the delay is significative
