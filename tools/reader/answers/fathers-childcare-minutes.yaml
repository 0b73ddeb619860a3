formula: care ~ jobhrs + leave_wk + kids + wfh + ptnr
n: 132
r_squared: 0.31
variables:
  care: {label: daily childcare time, unit: minutes, mean: 105, sd: 48}
  jobhrs: {label: weekly paid work, unit: hours, mean: 42, sd: 10}
  leave_wk: {label: paternity leave taken, unit: weeks, mean: 4, sd: 3.5}
  kids: {label: number of children, unit: children, mean: 1.9, sd: 0.8}
  wfh: {label: place of work, levels: {0: on-site fathers, 1: home-working fathers}, mean: 0.3, sd: 0.46}
  ptnr: {label: partner's employment, levels: {N: not employed, P: part-time, F: full-time}}
estimates:
  Intercept: {estimate: 131.5, std_error: 20}
  jobhrs: {estimate: -1.683, std_error: 0.36}
  leave_wk: {estimate: 2.417, std_error: 1.03}
  kids: {estimate: 6.852, std_error: 4.5}
  wfh: {estimate: 16.24, std_error: 7.9}
  "ptnr[P]": {estimate: 9.13, std_error: 9.1}
  "ptnr[F]": {estimate: 31.56, std_error: 8.9}
answers: |
  slope jobhrs | ok | Each extra hour a week at work eats about {v:1.7} minutes of daily time with the kids, for dads who match on everything else.
  slope jobhrs | ok | Say a dad drops from {s:50} to {s:40} hours a week and nothing else about him changes. The model gives him about {v:17} more minutes of childcare a day. Which, hang on, he freed up ten hours, where's the rest of it going? Golf?
  slope jobhrs | wrong_units | one more hour of paid work means {v:1.683} fewer hours of childcare, all else constant
  slope jobhrs | missing_hold_constant | More office, less daddy time: {v:1.68} min a day less per weekly work hour.
  slope jobhrs | swapped_variables missing_hold_constant | Every extra minute with the kids means dad works {v:1.68} hours less.
  slope jobhrs | missing_units | care drops {v:1.683} per additional job hour with the other predictors held constant
  slope leave_wk | ok | Leave seems to stick. {s:One} more week of it goes with {v:2.4} extra minutes a day later on, controlling for work hours, kids, WFH and partner's job.
  slope leave_wk | wrong_units | Each additional month of paternity leave adds {v:2.417} minutes of daily care, other things equal.
  slope leave_wk | missing_hold_constant | Dads who took {s:four} weeks more leave do nearly {v:10} minutes more a day on average. Might just be that the keen dads are the ones who take the leave in the first place, so I wouldn't go writing to my MP yet, but it is significant (p = {p:0.021}).
  slope leave_wk | ok | {v:+2.42} min/day per week of leave, rest fixed
  slope leave_wk | wrong_direction | Keeping the others the same, a dad with {s:one} week less leave does {v:2.4} minutes more childcare daily.
  slope kids | ok | A whole extra child only gets {v:6.85} more minutes a day out of dad, other things being equal. Poor kid. Not significant either.
  slope kids | missing_units missing_hold_constant | {v:6.852} more for each kid
  slope kids | wrong_value | Holding all else constant, another child means {v:4.5} more minutes of care per day.
  slope wfh | ok | Dads working from home do {v:16} minutes a day more than dads who go in, with hours, leave, family size and partner's work the same. Probably the school run.
  slope wfh | reference_missing | WFH dads: {v:16.24} mins more a day, everything else equal
  slope wfh | wrong_direction | On-site fathers spend {v:16.24} minutes more on childcare than home-working ones, ceteris paribus, absence makes the heart grow fonder.
  slope wfh | missing_hold_constant | the commuters do {v:16.2} minutes less than the work from home lot
  slope wfh | false_claim | Home-working dads average {v:16.24} minutes more than on-site dads, holding the rest constant. So every single home-working dad in the study does more than every on-site dad.
  slope ptnr[F] | ok | When the other half works full time, dad steps up by about {v:32} minutes a day compared with when she isn't employed, all else equal.
  slope ptnr[F] | wrong_variable | Full-time partner means {v:31.56} more minutes than part-time partner, holding the other variables fixed.
  slope ptnr[F] | reference_missing missing_hold_constant | If the partner's full time he does {v:31.6} minutes extra, as he should.
  slope ptnr[F] | ok | Father whose wife is working full time is caring {v:31,56} minutes more by day than father whose wife has not job, the other variables staying same.
  slope ptnr[P] | ok | part time partner vs not employed: {v:9.1} min more, adjusting for the rest, but could easily be noise (p {p:.32})
  slope ptnr[P] | missing_units | Relative to a non-working partner, a part-time one goes with {v:9.13} more childcare, others held equal.
  significance wfh | ok | H0: β4=0, H1: β4≠0. p = {p:0.042}. By the skin of its teeth, but it's in. Reject, home-working dads do seem to do more.
  significance wfh | wrong_decision | H0: β=0, H1: β≠0. p = {p:0.042}. That's way too close to 0.05 for my liking so I fail to reject, not significant.
  significance wfh | p_value_misread | H0: no WFH difference, H1: a difference. p={p:0.042}, so reject. It's about a 1 in 24 shot that the null is true, and I'll take those odds.
  significance wfh alpha=0.01 | ok | Null is the coefficient equals zero and the alternative is it doesn't. At the stricter level p = {p:0.042} doesn't cut it. So we stick with the null, in the innocent-until-proven-guilty sense: it hasn't been shown to be true, we just don't have enough to convict. Working from home may well matter.
  significance wfh | missing_hypotheses | t={t:2.06}, p={p:.042}, just about significant, I'll take it
  significance wfh alpha=0.01 | accepts_null missing_hypotheses | {p:0.042} is above 0.01, which goes to show where dad works has no bearing at all on childcare.
  significance kids | ok | H0: β_kids = 0; Ha: β_kids ≠ 0. p = {p:0.13}. Weirdly, can't reject. We couldn't tell the effect of an extra kid apart from zero.
  significance kids | accepts_null | H0: β3=0, H1: β3≠0. p={p:0.13} so H0 is correct. One kid or five, dads do exactly the same amount.
  significance kids | missing_hypotheses | The interval goes {b:-2.05} to {b:15.8} and straddles zero, so not significant. Doesn't mean there's nothing there.
  significance kids | missing_evidence | H0: β=0 H1: β≠0. the null survives, not enough to go on for number of children
  significance leave_wk | ok | Null: leave has no relationship with later childcare, given the rest. Alternative: it has. p = {p:0.021}. In a world where leave did nothing we'd only get a slope this extreme about 2% of the time, so I doubt we live in that world. Reject.
  significance leave_wk | p_value_misread | H0: β2=0; H1: β2≠0. p = {p:0.021} → reject. The p-value tells us leave accounts for 2.1% of a dad's childcare.
  significance leave_wk | ok | H0 b2=0 / H1 b2≠0 / t {t:2.35} > 1.98 / reject / leave counts for something
  significance leave_wk alpha=0.01 | wrong_decision | H0: β = 0, H1: β ≠ 0, and p = {p:0.021} is nice and small so even at 1% we reject. Leave works!
  significance jobhrs | ok | H0: β1 = 0 vs H1: β1 ≠ 0. t = {t:-4.68}, p < {p:0.001}. The null never stood a chance. Long hours go with less time with the kids.
  significance jobhrs | missing_hypotheses missing_evidence | Very significant, work gets in the way.
  significance jobhrs | wrong_direction | H0: β1=0, H1: β1≠0, p<{p:0.001}, reject. So there's strong evidence that the more hours dads work the more childcare they do.
  significance ptnr[F] | ok | H0: no difference between full-time and not employed partners. H1: some difference. p<{p:0.001} so reject, that's not the kind of gap you get from a lucky sample.
  significance ptnr[F] | missing_hypotheses | yes. t = {t:3.55}, comfortably past 2
  significance ptnr[P] | ok | H0: β5=0, Ha: β5≠0. t={t:1.00}, p={p:0.32}. I was going to write "accept" but I know better, FAIL TO REJECT. No clear sign part-time differs from not working.
  significance ptnr[P] | p_value_misread missing_hypotheses | Not significant since p = {p:0.32}, there's roughly a one in three chance the real effect is zero.
  joint | ok | H0: all six slopes are zero. H1: at least one isn't. F(6,125) = {t:9.36}, p < {p:0.001}. Reject. Dads are at least a little bit predictable.
  joint | all_significant | H0: all slopes 0, H1: at least one nonzero. p<{p:0.001}, reject. Hours, leave, kids, WFH and partner's job therefore all make a difference individually.
  joint | ok | This one asks whether the whole lot together beats a model with only an intercept. Null says no (every slope is 0), alternative says yes (one or more isn't). I got F = {t:9.36} with a p-value that has more zeros than my bank account, well under 0.05, so the null's out. Which ones matter is a job for the t tests.
  joint | missing_hypotheses | The package deal is significant, F={t:9.36}, p<{p:.001}.
  joint | wrong_hypotheses | H0: the model is useful. H1: the model is not useful. F = {t:9.36}, p < {p:0.001}, so the model is significant.
  joint | wrong_decision | H0: β1=...=β6=0, H1: at least one ≠0. F={t:9.36}, p<{p:0.001}. But kids and part-time aren't significant, and one bad apple spoils it, so we fail to reject.
  joint alpha=0.01 | ok | null none of them matter, alt at least one does, p<{p:.001} beats .01, reject, at least one does
  joint | missing_evidence | H0: no predictor is linked to childcare time. H1: at least one is. We can toss H0, the model's doing something.
  joint | off_topic | Is this the one with the ANOVA table? I missed that week, sorry
  joint | ok | H0: β1=β2=…=β6=0⏎H1: some βj≠0⏎F = (0.31/6)/(0.69/125) = {t:9.36} > 2.17⏎Reject. Not just noise.
  joint | missing_hypotheses | I'm convinced, a p below {p:0.001} for the F means at least one of these is really connected to childcare time.
  interval wfh | ok | 95% confident the true home-working bonus over on-site dads is between {b:0.6} and {b:31.9} minutes a day. So either a nappy glance or a whole bath time.
  interval wfh | interval_misread | Nearly all (95%) WFH dads do between {b:0.6} and {b:31.9} minutes more than on-site dads.
  interval wfh | missing_units | we're 95% confident β4 is between {b:0.605} and {b:31.9}, only just clear of zero
  interval wfh | false_claim | We are 95% confident the population gap is {b:0.6} to {b:31.9} minutes in favour of home workers. A 99% interval would be narrower since it's more confident.
  interval jobhrs | ok | For dads in general, I'm 95% confident an extra weekly work hour costs {b:0.97} to {b:2.40} minutes of daily care on average.
  interval jobhrs | wrong_units | 95% confident that the real drop is {b:0.97} to {b:2.4} hours of childcare per extra hour worked
  interval jobhrs | ok | Scaled to {s:10} more hours a week because who works one more hour: somewhere between {b:9.7} and {b:24} minutes less a day. I'm 95% confident the true effect is in that range, by which I mean intervals made this way catch the truth 95% of the time, not that 95% of dads are in it.
  interval leave_wk | ok | {b:0.38} to {b:4.46} min per week of leave is where the true slope plausibly sits (95% confidence)
  interval leave_wk | interval_misread | The interval is {b:0.38} to {b:4.46} minutes per week, so every future study is guaranteed to get a slope in this range.
  interval leave_wk | missing_units | Fairly sure, 95% sure to be exact, that the population slope is {b:0.379} to {b:4.46}.
  interval kids | ok | With 95% confidence another child really means anything from {b:2.1} minutes less to {b:15.8} minutes more, so we can't even be sure of the sign.
  interval ptnr[F] | ok | we can be 95% confident that dads with full time partners truly average {b:14} to {b:49} mins more per day than dads with non working partners
  r_squared | ok | The model explains {v:31}% of the variation in dads' daily childcare minutes. Not amazing, not embarrassing.
  r_squared | r_squared_misread | Dads do {v:31}% of the childcare. Sounds about right in my house.
  r_squared | ok | {v:31}% of why some dads do more and some do less is captured by these predictors
  r_squared | r_squared_misread | It's {v:31}% accurate, so it gets about 3 dads in 10 right.
  r_squared | ok | So there's a load of variance in childcare time and we've managed to account for {v:31}% of it using job hours, leave, kids, where he works and what his partner does. The other {u:69}% is presumably down to whether he actually wants to, which nobody put in the survey.
  r_squared | wrong_variable | Paternity leave explains {v:31}% of the variation in childcare time, so governments take note.
  r_squared | ok | R2 {v:.31} = share of variance in care the model accounts for
  r_squared | false_claim | {v:31}% of variation in childcare minutes is explained, and if we threw in a junk variable like shoe size R² would go down.
  r_squared | ok | Most of it ({u:69}%) we can't explain. We can explain {v:31}% of the variability in daily care.
  compare jobhrs kids | ok | Work hours, about three times over: {z:-0.35} vs {z:0.11} once they're standardized.
  compare jobhrs kids | raw_coefficient_comparison wrong_decision | Kids! 6.852 is about four times 1.683, and anyone with siblings could tell you that.
  compare jobhrs kids | p_value_as_importance | Job hours matter more as p<{p:0.001} thrashes p={p:0.13}, and the p-value is how you rank importance.
  compare jobhrs kids | ok | The kids coefficient looks bigger but that's a trick of the units, one child is a big change and one hour is nothing. An SD of work (10 h) is {z:16.8} minutes less care, an SD of children (0.8 of a child, grim) is {z:5.5} minutes more. The job has the bigger pull.
  compare jobhrs kids | missing_evidence | It's the job, it's always the job.
  compare jobhrs kids | wrong_decision | Standardised: hours {z:-0.35}, kids {z:0.11}. Kids is positive and hours is negative so kids is the stronger predictor.
  compare leave_wk kids | ok | leave {z:0.18} SD, kids {z:0.11} SD per one SD change so leave, tho neither is exactly earth shattering
  compare leave_wk kids | p_value_as_importance | Leave is significant and kids isn't, case closed, leave has the larger effect.
  compare leave_wk kids | ok | 2.417×3.5 = {z:8.46} min and 6.852×0.8 = {z:5.48} min for a one standard deviation step in each. Paternity leave comes out on top.
  compare leave_wk kids | missing_evidence | Surprisingly, paternity leave is the stronger of the two.
  intercept | ok | {v:131.5} minutes a day for an on-site dad with zero work hours, no leave, a non-employed partner and zero children. Whose kids is he looking after??
  intercept | missing_units | if all the predictors are zero, care = {v:131.5}
  intercept | wrong_units | A dad with 0 on everything is predicted to do {v:131.5} hours of childcare.
  intercept | ok | about {v:2.2} hours of care when every x is zero, not meaningful as a dad has at least 1 kid
  predict jobhrs=40 leave_wk=4 kids=2 wfh=1 ptnr=F | ok | 131.5 - 67.32 + 9.668 + 13.704 + 16.24 + 31.56 = {v:135.4} minutes a day. Gold star for this dad.
  predict jobhrs=40 leave_wk=4 kids=2 wfh=1 ptnr=F | missing_units | I make it {v:135} ish
  predict jobhrs=40 leave_wk=4 kids=2 wfh=1 ptnr=F | wrong_value | Added both partner numbers to be safe and got {v:144.5} minutes.
  predict jobhrs=40 leave_wk=4 kids=2 wfh=1 ptnr=F | ok | {v:135} min
  model | wrong_variable | care = β0 + β1 jobhrs + β2 leave_wk + β3 kids + β4 wfh + ε
  equation | ok | care^ = 131.5 - 1.683jobhrs + 2.417leave_wk + 6.852kids + 16.24wfh + 9.13ptnrP + 31.56ptnrF, phew
  equation | wrong_direction | predicted care = 131.5 + 1.683 jobhrs + 2.417 leave_wk + 6.852 kids + 16.24 wfh + 9.13 part-time + 31.56 full-time
  significance wfh | ok | H0: home and on-site dads do the same, H1: they don't. p={p:0.042}. I wouldn't get it tattooed, but it's under .05 so I reject.
  significance kids | ok | Null β3=0, alternative β3≠0. With t={t:1.52} and p={p:0.13} the null gets the benefit of the doubt. Not significant.
  significance leave_wk alpha=0.01 | ok | H0: β=0, H1: β≠0. p = {p:0.021} is small, just not 1% small. So no, we can't claim leave matters at this level, even if I'd like to.
  significance ptnr[F] | ok | H0 β6=0 / H1 β6≠0. t={t:3.55}, p<{p:.001}. safe to bin the null, dads do more when she's full time than when she's not working
  joint | ok | Null: all six slopes are zip. Alternative: one or more isn't. F = {t:9.36}, p < {p:0.001}, so the null's not tenable and the model has some use.
  joint alpha=0.01 | ok | H0: no predictor has a nonzero slope; H1: at least one has. The F test's p<{p:0.001} laughs at 0.01. Reject. I'm not claiming each one is significant.
  interval leave_wk | ok | I'd stake 95% confidence on the true payoff of a week's leave being {b:0.38} to {b:4.46} extra minutes a day. Small either way, but above zero.
  interval ptnr[P] | ok | part-time vs not employed, true gap {b:-8.9} to {b:27.1} minutes with 95% confidence, i.e. who knows
  r_squared | ok | Just shy of a third, {v:31}%, of the variation between dads in childcare time is accounted for.
  compare jobhrs kids | ok | standardised, hours is {z:-.35} and kids {z:.11}. the minus just tells you which way, so hours is stronger
  compare leave_wk kids | ok | Didn't see that coming but leave beats family size when you use standardized coefficients, {z:0.18} to {z:0.11}.
