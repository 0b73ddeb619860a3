formula: wph ~ mt * legal + match_pc * agency + sess + sess^2 + sent_len + intr + screens
simulate: 260
r_squared: 0.6
variables:
  wph: {label: translation speed, unit: words per hour}
  mt: {label: method, levels: {0: jobs translated from scratch, 1: post-edited jobs}}
  legal: {label: text type, levels: {0: general texts, 1: legal texts}}
  match_pc: {label: memory match rate, unit: percentage points, mean: 35, sd: 14}
  agency: {label: employment, levels: {0: freelancers, 1: agency staff}}
  sess: {label: session length, unit: hours, mean: 3.5, sd: 1.4}
  sent_len: {label: sentence length, unit: words, mean: 21, sd: 5}
  intr: {label: number of interruptions, mean: 5, sd: 2.5}
  screens: {label: monitor size, unit: inches, mean: 24, sd: 4}
estimates: {Intercept: 330, mt: 190, legal: -60, "mt:legal": -110, match_pc: 2.2, agency: -40, "match_pc:agency": 2.4, sess: 85, "sess^2": -11, sent_len: -6, intr: -3.5, screens: 0.3}
answers: |
  significance intr alternative=less | ok | H0: β8 = 0, H1: β8 < 0. t = {t:-1.94}, one-sided p = {p:0.027}. Reject H0: interruptions slow translators down.
  significance intr alternative=less | wrong_value wrong_decision | H0: β8 = 0, H1: β8 < 0. There's no star next to intr, the p-value is {p:0.053}, so we narrowly fail to reject.
  significance intr alternative=less | ok | This one is a bit of a trap. The printout says 0.0535, which wouldn't be significant, but we have a direction (null: the slope is zero or more; alternative: the slope is negative) and the estimate does go that way, so the p-value is {p:0.027}. That's under 0.05 and I reject the null. Being interrupted goes with fewer words per hour.
  significance intr alternative=less | missing_hypotheses | {t:-1.94} < -1.651 so reject, significantly negative
  significance intr alternative=less | wrong_hypotheses wrong_value wrong_decision | Null: interruptions have no effect. Alternative: they have some effect, positive or negative. p = {p:0.054} > 0.05, so not significant.
  significance intr alternative=less | ok | H0: beta >= 0; H1: beta < 0; pt(-1.94, 248) = {p:0.0268}; reject at 5%
  significance sent_len null_value=-3 alternative=less | ok | H0: β7 = −3, H1: β7 < −3. t = (−6.773 − (−3))/1.106 = {t:−3.41}, p < {p:0.001}. Reject; each extra word in a sentence costs more than 3 words per hour.
  significance sent_len null_value=-3 alternative=less | wrong_value | H0: β = -3 vs H1: β < -3. t = (-6.773 - 3)/1.106 = {t:-8.84}, far in the tail so reject H0.
  significance sent_len null_value=-3 alternative=less | wrong_hypotheses | H0: β7 = 3; H1: β7 < 3. t = {t:-3.41}, p = {p:0.0004}, reject the null hypothesis.
  significance sent_len null_value=-3 alternative=less | ok | The null hypothesis is that the coefficient is minus three or higher, the alternative that it is lower than minus three. The statistic is {t:-3,41} and the critical is -1,65, so we reject and the coefficient is significantly lower than -3.
  significance sent_len null_value=-3 alternative=less | missing_evidence | H0: slope = -3⏎H1: slope < -3⏎Conclusion: reject H0, the slope is steeper than -3.
  significance sent_len null_value=-3 alternative=less | wrong_value | Hypotheses: β = −3 (null) and β < −3 (alternative). Reading across the sent_len row, t = {t:−6.12} with a p-value of practically zero. We therefore reject the null and conclude long sentences are even more of a drag than the agency assumed.
  significance sent_len null_value=-5 | ok | H0: β=-5, H1: β≠-5, t={t:-1.60}, p={p:0.11}. Can't reject, -5 is a plausible value.
  significance sent_len null_value=-5 | ok | Null is that the true coefficient is −5, alternative is that it's anything else. The 95% interval goes from {b:−8.95} to {b:−4.59} and contains −5, so we fail to reject.
  significance sent_len null_value=-5 | accepts_null | H0: β7 = -5 against H1: β7 ≠ -5. p = {p:0.11} is over 0.05, so we accept H0; the coefficient is equal to -5.
  significance sent_len null_value=-5 | wrong_hypotheses wrong_value | H0: β7 = -5, H1: β7 < -5. t = {t:-1.60}, p = {p:0.055}. Fail to reject.
  significance sent_len null_value=-5 | missing_hypotheses | It is only {t:1.6} SEs away from -5, short of 1.97, so the difference isn't significant.
  significance sent_len null_value=-5 | wrong_value wrong_decision | H0 b=-5 H1 b≠-5. t= -6.773/1.106 = {t:-6.12} reject H0 it differs from -5
  significance screens alternative=greater | ok | H0: monitor size doesn't help (β ≤ 0). H1: bigger monitors increase speed (β > 0). t = {t:0.026}, p = {p:0.49}. No evidence for H1, so don't reject.
  significance screens alternative=greater | wrong_value | H0: β9=0, H1: β9>0, p={p:0.98}, nowhere near significant
  significance screens alternative=greater | wrong_decision | H0: β9 = 0 and H1: β9 > 0. I calculated t = 0.03563/1.377 = {t:0.026}. As 0.026 is less than 0.05 we reject H0, so a larger screen does make translators faster.
  significance screens alternative=greater | missing_hypotheses | No. The one-tailed p is {p:0.49}, so the coefficient isn't significantly above zero. There goes my excuse for a new monitor.
  significance screens alternative=greater | ok | zero slope (H0) vs positive slope (H1); t of {t:0.03} is way below 1.65; H0 not rejected
  significance screens alternative=greater | wrong_hypotheses | H0: bigger screens raise translation speed. H1: they don't. p = {p:0.49}, so fail to reject H0.
  joint intr screens | ok | H0: β8 = β9 = 0, Ha: β8 ≠ 0 or β9 ≠ 0. F = {t:1.88}, p = {p:0.15}. Do not reject H0.
  joint intr screens | ok | We compare the full model with one that has no interruptions or monitor size. The null is that both of these coefficients are zero and the alternative is that at least one isn't. F = (26 702 / 2) / (1 758 795 / 248) = {t:1.88}, under the critical value 3.03, so there is not enough evidence that the two together improve the model.
  joint intr screens | missing_hypotheses | not jointly significant, F={t:1.88} p={p:.15}
  joint intr screens | wrong_decision | H0: both are zero; H1: at least one is not. F = {t:1.88}, p = {p:0.15}. The RSS goes up by more than 26,000 without them, so we reject H0 and keep them.
  joint intr screens | wrong_hypotheses | H0: at least one of the two coefficients is zero. H1: neither is zero. F = {t:1.88}, p = {p:0.15}, fail to reject.
  joint intr screens | contradiction | H0: βintr = βscreens = 0, H1: at least one ≠ 0. p = {p:0.15} so we fail to reject H0. Interruptions and monitor size are jointly significant.
  joint sent_len intr | ok | Null: sentence length and interruptions both have no effect. Alt: one or both do. F(2,248) = {t:20.45}, p < {p:0.001}, reject the null, they're jointly significant.
  joint sent_len intr | all_significant | H0: β7=β8=0; H1: at least one is non-zero. With F = {t:20.4} and p < {p:0.001} we reject H0, which establishes that sentence length and interruptions are both individually significant.
  joint sent_len intr | ok | H0 b7=b8=0 / H1 not both 0 / F {t:20.45} > 3.03 / reject / at least one is related to wph
  joint sent_len intr | missing_hypotheses missing_evidence | Together they're highly significant and should stay in the model.
  joint sent_len intr | wrong_hypotheses | H0: every slope coefficient equals zero. H1: at least one of the eleven does not. F = {t:20.45}, so reject H0 and the regression is significant overall.
  joint sent_len intr | wrong_value | H0: β7 = β8 = 0 versus H1: at least one nonzero. F = (290049/2)/(2048844/248) = {t:17.55}. Reject H0.
  marginal_effect sess sess=6 | ok | Six hours in, each further hour lowers speed by about {v:71} words per hour (114.4 − 2·15.47·6).
  marginal_effect sess sess=6 | ok | Stretching a session from {s:6} to {s:7} hours is predicted to cost {v:86.7} wph.
  marginal_effect sess sess=6 | wrong_value wrong_direction | 114.4 - 15.47(6) = 21.6, so at six hours {s:one} more hour raises speed by {v:21.6} words per hour.
  marginal_effect sess sess=6 | missing_units | speed drops {v:71.3} for another hour, people get tired
  marginal_effect sess sess=6 | wrong_units | At a session length of 6 hours, an additional hour reduces translation speed by {v:71.3} words per minute.
  marginal_effect match_pc agency=1 | ok | For agency staff, {s:one} more point of memory match adds 2.551 + 2.324 = {v:4.875} words/hour.
  marginal_effect match_pc agency=1 | ok | In-house people at the agency translate about {v:49} more words an hour when the match rate is {s:ten} percentage points higher. That's nearly double the effect for freelancers, maybe because they have better software.
  marginal_effect match_pc agency=1 | wrong_value | Each percentage point of match rate increases agency staff's speed by {v:2.55} words per hour.
  marginal_effect match_pc agency=1 | missing_units | +{v:4.88} per percentage point
  marginal_effect mt legal=1 | ok | On legal texts post-editing is {v:86.8} words per hour faster than translating from scratch.
  marginal_effect mt legal=1 | wrong_value | 199.2 − 63.95 − 112.4 = 22.85. For legal documents, post-edited jobs run {v:22.9} words per hour faster than from-scratch jobs.
  marginal_effect mt legal=1 | ok | 199.2-112.4, so doing a legal job from scratch is about {v:87} wph slower than post editing it
  marginal_effect mt legal=1 | wrong_value wrong_direction | With legal texts, post-editing is {v:112.4} words per hour slower than working from scratch.
  marginal_effect agency match_pc=50 | ok | The dummy alone (−30.9) would suggest agency staff are slower, but that only applies at a match rate of zero. At 50 you add 2.324 × 50 = 116.2, so agency staff come out {v:85.3} words per hour ahead of freelancers.
  marginal_effect agency match_pc=50 | wrong_value | At a 50% match rate agency staff are {v:116.2} words per hour faster than freelancers.
  marginal_effect agency match_pc=50 | wrong_direction | freelancers do {v:85} more words an hour than agency staff when match is 50
  interaction mt:legal | ok | The speed gain from post-editing, compared with starting from scratch, is {v:112} words per hour smaller for legal texts than for general texts.
  interaction mt:legal | ok | It's a difference in differences. For general texts post-editing gains 199.2 and for legal texts only 86.8, so the benefit is {v:112.4} wph less with legal material. Presumably the machine gets the legal terms wrong and you end up redoing half of it.
  interaction mt:legal | interaction_misread | Post-edited legal jobs are {v:112.4} words per hour slower than general jobs translated from scratch.
  interaction mt:legal | ok | The legal-versus-general slowdown is {v:112} words/hr bigger in post-edited jobs than in from-scratch jobs.
  interaction mt:legal | interaction_misread | legal texts are translated {v:112} words per hour slower than general texts, other things equal
  interaction mt:legal | wrong_direction | Post-editing helps {v:112} words per hour more on legal texts than it does on general ones.
  interaction mt:legal | missing_units | The effect of post-editing is {v:112.4} lower for legal than general texts.
  interaction mt:legal | interaction_misread | When the text is legal, using post-editing rather than translating from scratch decreases speed by {v:112.4} words per hour.
  interaction match_pc:agency | ok | Each percentage point of match rate is worth {v:2.32} more words per hour to agency staff than to freelancers.
  interaction match_pc:agency | ok | The gap between agency staff and freelancers moves {v:23} wph in the agency's favour for every {s:10} points of match rate.
  interaction match_pc:agency | interaction_misread | Agency staff gain {v:2.324} words per hour for each extra point of memory match.
  interaction match_pc:agency | missing_units | agency slope is steeper than the freelancer slope by {v:2.324} (4.875 vs 2.551)
  interaction match_pc:agency | wrong_value | The effect of {s:one} more point of match rate on speed is {v:4.88} words per hour greater for agency staff than for freelancers.
  interaction match_pc:agency | ok | Freelancers also profit from the translation memory, but less: their speed rises {v:2,3} words per hour less per point of match than the one of agency employees.
  interaction match_pc:agency | interaction_misread | Holding the match rate and all other variables constant, agency staff translate {v:2.32} more words per hour than freelancers. It's a small difference, but over a whole year it would add up to quite a few pages.
  interaction match_pc:agency | wrong_direction | For freelancers the match rate slope is {v:2.32} words per hour per point higher than for agency staff.
  turning_point sess | ok | Speed peaks at {v:3.7} hours.
  turning_point sess | ok | 114.4/30.94 = {v:3.70} h. The sess^2 coefficient is negative so the curve is concave and this is the maximum. Translators warm up and then tire.
  turning_point sess | ok | They get faster up to about {v:222} minutes into a session and slower from then on
  turning_point sess | missing_shape | The effect changes sign at {v:3.7} hours.
  turning_point sess | wrong_value | maximum at {v:7.4} hours, so a normal working day is about right
  turning_point sess | wrong_direction | Translation speed reaches its lowest point at a session length of {v:3.70} hours.
  turning_point sess | wrong_value | The curve has a maximum, and it occurs at a session length of {v:114.4}, which is the coefficient on sess.
  turning_point sess | ok | $x^* = -\frac{114.4}{2(-15.47)} \approx {v:3.7}$, a maximum. There the session terms add about 211 words per hour.
  turning_point sess | missing_shape | {v:3,7} hours
  turning_point sess | wrong_direction | Setting 114.4 − 30.94x equal to zero gives x = {v:3.697}. To classify it I checked the second derivative, which is −30.94. Since that's below zero the graph is U-shaped and we have a minimum.
  omitted_bias screens omitted=typing~skill with_outcome=positive with_term=positive | ok | Good typists tend to own larger monitors and they translate faster anyway, so the monitor coefficient is inflated.
  omitted_bias screens omitted=typing~skill with_outcome=positive with_term=positive | wrong_direction | Monitor size isn't significant so it can't be biased in either direction.
  omitted_bias screens omitted=typing~skill with_outcome=positive with_term=positive | missing_evidence | Up. The real coefficient is lower than the one in the table.
  omitted_bias screens omitted=typing~skill with_outcome=positive with_term=positive | ok | skill↑ speed↑, skill↑ screen size↑, same sign so upward bias
  omitted_bias sent_len omitted=technical~difficulty with_outcome=negative with_term=positive | ok | Harder texts have longer sentences, and harder texts are slower to translate. Sentence length picks up that negative effect, so its coefficient is biased downward (too negative).
  omitted_bias sent_len omitted=technical~difficulty with_outcome=negative with_term=positive | wrong_direction | Difficulty is positively related to sentence length and negatively to speed, so the bias is upward and the true coefficient is even more negative.
  omitted_bias sent_len omitted=technical~difficulty with_outcome=negative with_term=positive | false_claim | It's biased downward. The reason is that the coefficient is negative, and the bias always has the same sign as the coefficient.
  omitted_bias sent_len omitted=technical~difficulty with_outcome=negative with_term=positive | ok | One relation is positive and the other is negative so the bias is negative.
  omitted_bias intr omitted=seniority with_outcome=positive with_term=positive | ok | Senior translators are interrupted more, since everybody asks them questions, yet they're also the fast ones. This hides some of the damage that interruptions do. The estimate is biased upward, meaning it is less negative than it would be with seniority in the model.
  omitted_bias intr omitted=seniority with_outcome=positive with_term=positive | wrong_direction missing_evidence | It will have a downward bias.
  omitted_bias intr omitted=seniority with_outcome=positive with_term=positive | missing_evidence | There is an upward bias because seniority is a confounder we did not measure.
  omitted_bias intr omitted=seniority with_outcome=positive with_term=positive | contradiction | Seniority is positively linked to both, so the coefficient is biased upward. Hence the estimate is below the true value, a downward bias.
  prediction_interval mt=1 legal=0 match_pc=40 agency=0 sess=3 sent_len=20 intr=4 screens=27 | ok | I'm 95% confident that a freelancer doing one such post-editing job will work at between {b:478} and {b:815} words per hour.
  prediction_interval mt=1 legal=0 match_pc=40 agency=0 sess=3 sent_len=20 intr=4 screens=27 | interval_misread | The true mean speed for jobs of this type is between {b:478} and {b:815} wph, with 95% confidence.
  prediction_interval mt=1 legal=0 match_pc=40 agency=0 sess=3 sent_len=20 intr=4 screens=27 | missing_evidence | 646.4 ± 1.970 × 85.37 → {b:478.2} to {b:814.6} words/hour
  prediction_interval mt=1 legal=0 match_pc=40 agency=0 sess=3 sent_len=20 intr=4 screens=27 | ok | Best guess 646, give or take 168. Out of 100 new jobs like this one, roughly 95 would have speeds from {b:480} to {b:810} words an hour.
  prediction_interval mt=1 legal=0 match_pc=40 agency=0 sess=3 sent_len=20 intr=4 screens=27 | wrong_value | With 95% confidence the speed on a single new job will be between {b:478} and {b:851} words per hour.
  prediction_interval mt=1 legal=0 match_pc=40 agency=0 sess=3 sent_len=20 intr=4 screens=27 | missing_units | theres a 95% chance the next job like this has a speed of {b:478}-{b:815}
  prediction_interval mt=1 legal=0 match_pc=40 agency=0 sess=3 sent_len=20 intr=4 screens=27 | ok | **95% prediction interval: [{b:478.2}, {b:814.6}] words per hour.**⏎⏎This means that for an individual future job with the stated characteristics, we can be 95% confident the observed translation speed will fall in this range. It accounts for both uncertainty in the estimated mean and job-to-job variation.
  prediction_interval mt=1 legal=0 match_pc=40 agency=0 sess=3 sent_len=20 intr=4 screens=27 | interval_misread | {b:478} to {b:815} words per hour. In repeated samples 95% of intervals built like this would capture the population average speed for such translators.
  prediction_interval mt=1 legal=0 match_pc=40 agency=0 sess=3 sent_len=20 intr=4 screens=27 | wrong_units | One new translator in this situation will produce {b:478} to {b:815} words per day, 95% of the time.
  prediction_interval mt=1 legal=0 match_pc=40 agency=0 sess=3 sent_len=20 intr=4 screens=27 | missing_evidence missing_units | Lower limit {b:478}, upper limit {b:815}.
