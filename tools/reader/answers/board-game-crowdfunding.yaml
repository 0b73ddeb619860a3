formula: pledged ~ log(subs) + ptime + minis
n: 96
r_squared: 0.54
variables:
  pledged: {label: money raised, unit: thousands of dollars, mean: 140, sd: 62}
  subs: {label: mailing list size, unit: subscribers, mean: 3200, sd: 2900}
  ptime: {label: playing time, unit: minutes, mean: 75, sd: 35}
  minis: {label: miniatures, levels: {0: no miniatures, 1: miniatures}, mean: 0.35, sd: 0.48}
estimates:
  Intercept: {estimate: -231.0, std_error: 43.0}
  log(subs): {estimate: 48.0, std_error: 5.4}
  ptime: {estimate: -0.17, std_error: 0.13}
  minis: {estimate: 31.5, std_error: 9.2}
answers: |
  slope log(subs) | ok | {s:1}% bigger mailing list gets u like ${v:480} more if playtime and minis r the same
  slope log(subs) | log_misread | {s:1} more person on the mailing list gets u like ${v:48,000} more if playtime and minis r the same
  slope log(subs) | ok | Doubling the list, other features unchanged, raises expected funding by 48 × ln 2 = {v:33.3} thousand dollars.
  slope log(subs) | missing_hold_constant | {s:10}% more subs is about {v:4.6}k dollars extra
  slope log(subs) | log_misread | when subscribers go up {s:1}% the money goes up {v:48}%, others fixed
  slope log(subs) | ok | {s:one} unit up in log subs = ${v:48}k more raised holding the rest constant
  slope log(subs) | wrong_direction | growing the email list {s:1} percent eats ${v:480} out of the total, all else equal
  slope log(subs) | missing_units | a {s:1}% rise in subs adds {v:0.48} to pledged, controlling for the others
  slope log(subs) | swapped_variables | raising {s:1}% more money gets u {v:0.48} more subscribers w everything else the same
  slope log(subs) | ok | list shrinks {s:1}% → campaign makes {v:0.48} thousand less (${v:480}), c.p.
  slope log(subs) | wrong_units | keeping the other stuff fixed {s:1}% more subscribers means {v:0.48} dollars more
  slope log(subs) | log_misread missing_hold_constant | Each {s:1}% of list growth brings in a further ${v:48,000}, on average.
  slope log(subs) | ok | 48k per sub? no way. its log so divide by 100, {v:480} bucks more per {s:1}% more subs for otherwise identical games
  slope log(subs) | missing_hold_constant | steady gain of ${v:478} every time the list grows {s:one} percent
  slope log(subs) | false_claim | {s:1}% more subs adds ${v:480} all else fixed, so each new subscriber is worth the same no matter how big the list is
  slope ptime | ok | each extra min of play loses u ${v:170} given the same list size and minis
  slope ptime | wrong_direction | each extra min of play earns u ${v:170} given the same list size and minis
  slope ptime | ok | a game thats an hour longer raises ${v:10,200} less, nothing else different. twilight imperium fans in shambles
  slope ptime | wrong_units | funding dips {v:17} cents per minute of game length holding others constant
  slope ptime | missing_hold_constant | {s:30} mins longer, {v:5.1} grand less
  slope ptime | missing_units missing_hold_constant | money goes down by {v:.17} per minute
  slope ptime | ok | For a given mailing list and miniatures status, trimming {s:ten} minutes is associated with ${v:1 700} more in pledges.
  slope ptime | log_misread | {s:one} more minute cuts the money by {v:17}% when the rest stays the same
  slope ptime | wrong_value | {s:10} more minutes = ${v:170} less raised ceteris paribus
  slope ptime | swapped_variables missing_hold_constant | for every {s:1}k raised the game gets {v:0.17} minutes shorter
  slope ptime | contradiction | down ${v:170} per minute with other things fixed, aka down ${v:17,000} per minute
  slope ptime | missing_units | All else equal, the amount pledged declines by {v:0.17} for each further minute.
  slope ptime | wrong_variable | each extra player the game supports drops funding ${v:170}, rest held constant
  slope ptime | off_topic | monopoly takes forever and it sold fine
  slope minis | ok | games w minis rake in ${v:31,500} more than ones without, same list same playtime
  slope minis | reference_missing | minis games make {v:31.5} thousand dollars more holding the others constant
  slope minis | ok | no minis = ${v:31.5}k less than if u had them, everything else equal
  slope minis | wrong_direction | no minis = ${v:31.5}k more than if u had them, everything else equal
  slope minis | missing_hold_constant | ppl love plastic lol, with figures beats without by ${v:31500}
  slope minis | wrong_units | Campaigns with miniatures raise {v:31.5} million dollars more than those without, after adjusting for the other predictors.
  slope minis | reference_missing missing_units missing_hold_constant | minis +{v:31.5}
  slope minis | wrong_value | having miniatures vs not is worth ${v:9,200} extra when subs and time are fixed
  slope minis | ok | Between two games same in all except miniatures, that one which has them collects {v:31,5} thousands of dollars more.
  slope minis | false_claim | with minis raises ${v:31.5}k more than without, others fixed, and thats the biggest amount any game in the sample raised
  slope minis | missing_units | {v:31.5} higher for minis than no minis after controlling for list and length
  significance log(subs) | ok | null b1=0 alt b1≠0 t=48/5.4={t:8.89} p<{p:.001} reject, list size matters big time
  significance log(subs) | missing_hypotheses | p under {p:.001} so mailing list is sig
  significance log(subs) | wrong_hypotheses | h0: b1≠0 h1: b1=0, t {t:8.89} so reject h0, subs is significant
  significance log(subs) | wrong_value | Testing a zero slope against a nonzero one, t = {t:48}, p < {p:0.001}; we reject the null.
  significance log(subs) | missing_evidence | ho no relationship ha relationship, t={t:8.89}
  significance ptime | ok | h0 playtime coef is zero h1 its not. p={p:.19} thats bigger then .05 so we dont have enough to reject
  significance ptime | accepts_null | h0 playtime coef is zero h1 its not. p={p:.19} thats bigger then .05 so we know the coef is zero
  significance ptime | wrong_decision | b2=0 vs b2≠0, t={t:-1.31} and p={p:0.19}, reject the null, long games really do raise less
  significance ptime | missing_hypotheses | ci goes -0.43 to 0.09 and thats got 0 in it so not significant
  significance ptime | ok | H0: β2 = 0. H1: β2 ≠ 0. p = {p:0.19}, so we fail to reject. Absence of evidence is not proof that playing time is irrelevant.
  significance ptime alpha=0.1 | missing_hypotheses | still no, {p:.19}>.10
  significance ptime alpha=0.1 | accepts_null missing_hypotheses | p {p:0.19} is above 0.1 so backers dont care about play time at all, no effect
  significance ptime | p_value_misread | null slope 0, alt slope not 0. p={p:.19} = 81% chance playtime matters, not enough so fail to reject
  significance ptime | ok | null zero effect alt nonzero. significant! wait i read the wrong row, p is {p:.19} so NOT significant
  significance minis | ok | null is minis make no diff, alt is they do. t={t:3.42} beats 1.99 so reject, they're significant
  significance minis | wrong_decision missing_hypotheses | p<{p:.001} is too small to count so minis arent significant
  significance minis alpha=0.01 | ok | **H0** β3=0 **H1** β3≠0⏎p = {p:0.0009} < 0.01⏎Reject: miniatures are associated with funding.
  significance minis alpha=0.01 | missing_hypotheses missing_evidence | yes even at 1%
  significance minis | contradiction | h0 b=0 h1 b≠0 t={t:3.42} reject h0. theres no evidence minis are related to money
  significance minis | false_claim | b3=0 vs b3≠0, t={t:3.42}, p<{p:.001} so reject. this means every game with minis gets funded
  joint | ok | h0: subs time and minis all have 0 slope. h1: one or more doesnt. F={t:36} p<{p:.001} so reject, useful model
  joint | missing_hypotheses | F={t:36.0} on 3 and 92, p<{p:.001}, jointly significant
  joint | all_significant | H0: all slopes are zero; H1: at least one is not. F = {t:36.0}, so we reject and conclude that each of the three slopes is nonzero.
  joint | wrong_hypotheses | null the three slopes equal each other, alt they differ. p<{p:.001} reject
  joint | wrong_decision accepts_null | all betas 0 vs at least one not. p<{p:.001} so accept the null, none of them predict money
  joint | ok | nothing matters (null) vs at least one thing matters (alt), p<{p:0.001} so null gets rejected, at least one predictor is related to $ raised
  joint | missing_hypotheses missing_evidence | model's significant fr
  joint | p_value_misread | h0 all slopes zero h1 some arent, F={t:36}, probability h0 is true is less than {p:.001} so reject
  joint | off_topic | which one is the F again
  interval minis | ok | 95% sure minis are truly worth between ${b:13.2}k and ${b:49.8}k extra over no minis
  interval minis | interval_misread | 95% of games with minis raise between ${b:13.2}k and ${b:49.8}k
  interval minis | missing_units | the true minis effect is {b:13.2} to {b:49.8} w 95% confidence
  interval minis | wrong_units | We are 95% confident that the true miniatures premium is between ${b:13.20} and ${b:49.80}.
  interval minis | ok | 31.5 ± 1.986*9.2 → {b:13.2} to {b:49.8} thousand dollars, 95% confident the population diff is in that range
  interval minis | wrong_value | im 95% confident the real bump is ${b:22,300} to ${b:40,700}
  interval ptime | ok | per extra minute the actual effect is from losing ${b:428} to gaining ${b:88}, 95% confidence
  interval ptime | wrong_direction | per extra minute the actual effect is from gaining ${b:428} to losing ${b:88}, 95% confidence
  interval ptime | ok | Intervals built this way capture the true slope 95% of the time; ours is {b:-0.43} to {b:0.088} thousand dollars per minute.
  interval ptime | interval_misread | 95% sure our estimated slope from this sample is inside {b:-0.428} and {b:0.088} thousand dollars
  interval ptime | missing_units | ({b:-.43},{b:.088}) has the true slope, 95% confident
  r_squared | ok | bit over half ({v:54}%) of the variation in money raised is explained by the model
  r_squared | r_squared_misread | bit over half ({v:54}%) of the campaigns are predicted correctly by the model
  r_squared | ok | list size + playtime + minis soak up {v:54}% of the variance in pledges leaving {u:46}%
  r_squared | wrong_variable | {v:54}% of variation in playing time is explained by the regression
  r_squared | r_squared_misread | Each predictor explains {v:54}% of the variation in funding.
  r_squared | wrong_value | {v:0.54}% of the variability in cash raised is accounted for
  r_squared | ok | how much games raise varies loads and our xs explain {v:54}% of that
  r_squared | false_claim | explains {v:54}% of variation in pledged, r2 over .5 means all the coefficients are unbiased
  r_squared | r_squared_misread | games hit {v:54}% of their funding goal on avg
  compare ptime minis | ok | minis, standardized its {z:.24} and playtime only {z:-.096}
  compare ptime minis | raw_coefficient_comparison | minis and its not even close, 31.5 vs 0.17 come on
  compare ptime minis | p_value_as_importance | minis cuz p<.001 while playtime is .19
  compare ptime minis | missing_evidence | the miniatures one
  compare ptime minis | ok | A one-SD change is worth ${z:15.1}k for miniatures but just ${z:5.95}k for playing time, so miniatures matter more.
  compare ptime minis | wrong_decision | playtime matters more, in sd units its {z:-0.096} compared to {z:0.24} for minis
  compare ptime minis | raw_coefficient_comparison | Miniatures dominate, since their estimate is about 185 times as large as that of playing time.
  compare ptime minis | ok | 31.5 v .17 isnt a fair fight bc units. after scaling by sd minis still win {z:0.24} to {z:0.096}
  compare ptime minis | swapped_variables wrong_decision | std betas r {z:0.24} for play time and {z:-0.096} for minis so play time
  compare ptime minis | missing_evidence | playtime matters less than minis imo
  compare ptime minis | p_value_as_importance | more stars next to minis in the output so its the more important
  intercept | ok | {v:-231} thousand dollars when log subs, playtime and minis are all 0, cant raise negative money so meaningless
  intercept | ok | With 1 subscriber, zero minutes of play and no miniatures, the model predicts {v:-231,000} dollars.
  intercept | wrong_direction | all predictors at zero u raise ${v:231}k
  intercept | missing_units missing_hold_constant | the constant is {v:-231}
  intercept | missing_units | pledged = {v:-231} if every x term is zero
  intercept | wrong_units | set everything to 0 and u get {v:-231} subscribers
  predict subs=2000 ptime=60 minis=1 | ok | ln2000=7.6 so -231+364.8-10.2+31.5 = ${v:155.1}k
  predict subs=2000 ptime=60 minis=1 | log_misread | -231+48*2000-10.2+31.5 = {v:95790.3} thousand dollars
  predict subs=2000 ptime=60 minis=1 | missing_units | {v:155.1} i think
  predict subs=2000 ptime=60 minis=1 | wrong_value | The campaign should raise about ${v:123,600}.
  predict subs=2000 ptime=60 minis=1 | ok | like {v:155} grand
  model | ok | pledged = B0 + B1 ln(subs) + B2 ptime + B3 minis + e
  model | wrong_variable missing_error_term | pledged = b0 + b1 log(subs) + b2 ptime
  equation | ok | money = -231 + 48log(subs) - .17ptime + 31.5minis
  equation | log_misread | pledged = -231 + 48 subs - 0.17 ptime + 31.5 minis
  slope ptime | ok | shorter is better?? {s:1} min less = ${v:170} more, w subs and minis locked
  slope minis | missing_hold_constant | skip the minis and ur down {v:31.5} thousand bucks vs having them
  significance minis | missing_hypotheses | t={t:3.42} so yeah its sig
  significance ptime | accepts_null | h0 no effect h1 effect, t={t:-1.31} is small so h0 is correct
  joint | all_significant | null all 0 alt not all 0, p<{p:.001} reject so even playtime is significant, they all are
  interval minis | interval_misread | any given game has a 95% chance of making ${b:13.2}k to ${b:49.8}k more if it adds minis
  interval ptime | ok | for {s:10} more mins im 95% confident the true change is {b:-4.28} to {b:0.88} thousand dollars
  r_squared | ok | The fitted model captures {v:54}% of the campaign-to-campaign variance in funding.
  compare ptime minis | missing_evidence | gotta be minis right
  intercept | missing_hold_constant | u start off at {v:-231} thousand dollars
