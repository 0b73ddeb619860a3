formula: log(strm) ~ npl + dur + feat
n: 260
r_squared: 0.38
variables:
  strm: {label: first-month streams, unit: streams, mean: 52000, sd: 41000}
  npl: {label: playlist placements, unit: playlists, mean: 25, sd: 14}
  dur: {label: song length, unit: minutes, mean: 3.4, sd: 0.7}
  feat: {label: featured artist, levels: {0: solo, 1: collab}, mean: 0.3, sd: 0.46}
estimates:
  Intercept: {estimate: 10.04, std_error: 0.19}
  npl: {estimate: 0.029, std_error: 0.0025}
  dur: {estimate: -0.062, std_error: 0.049}
  feat: {estimate: 0.18, std_error: 0.075}
answers: |
  slope npl | ok | get on {s:one} more playlist and streams go up like {v:2.9}% w length and feature the same
  slope npl | log_misread | get on {s:one} more playlist and streams go up like {v:0.029} streams w length and feature the same
  slope npl | ok | exp(0.029) = 1.0294, so each additional placement is associated with {v:2.94}% more streams, other predictors fixed.
  slope npl | missing_hold_constant | every playlist add = {v:2.9} percent more plays
  slope npl | log_misread | a {s:1}% increase in playlists gives {v:0.029}% more streams all else equal
  slope npl | ok | log streams rises {v:.029} per extra playlist holding the other 2 constant
  slope npl | wrong_direction | for otherwise identical songs another playlist costs u {v:2.9}% of ur streams
  slope npl | ok | {s:10} more playlists is e^.29 so abt {v:34}% more listens for the same kinda track (same length, same feat status)
  slope npl | swapped_variables | {s:1} more stream gets u {v:2.9}% more playlists controlling for duration and collab
  slope npl | wrong_value | ceteris paribus streams jump {v:29}% with each playlist
  slope npl | false_claim | each placement boosts streams {v:2.9}% w others fixed, its guaranteed for any song u release
  slope npl | ok | getting dropped from a playlist loses ya roughly {v:2.9}% of streams if nothing else changes
  slope npl | log_misread missing_hold_constant | playlists barely do anything lol only {v:0.029}% more streams each
  slope npl | missing_hold_constant | On average, the natural log of streams increases by {v:0.029} for each placement.
  slope npl | off_topic | spotify pays like nothing anyway so who cares
  slope npl | ok | streams get multiplied by {v:1.029} for each added playlist, rest held fixed
  slope dur | ok | a minute longer = around {v:6.2}% fewer streams, same playlists same feature. ppl have no attention span
  slope dur | wrong_direction | a minute shorter = around {v:6.2}% fewer streams, same playlists same feature. ppl have no attention span
  slope dur | ok | Net of placements and featuring, a song running {s:one} minute longer draws {v:6.0}% fewer streams.
  slope dur | wrong_units | each extra second of song slashes streams {v:6.2}% keeping the others constant
  slope dur | missing_hold_constant | longer songs flop a bit, down {v:6}% a minute
  slope dur | log_misread | holding everything else steady u lose {v:62} streams for each additional min
  slope dur | ok | chop {s:30} secs off and u get {v:3.1}% more streams other things being equal
  slope dur | wrong_variable | with the rest fixed {s:one} more minute means {v:6.2}% less playlist placements
  slope dur | contradiction | streams fall {v:6.2}% per min, all else same, or they rise {v:6.2}% idk which way logs go
  slope dur | wrong_direction missing_hold_constant | streams move by {v:6.2}% per minute of lenght
  slope dur | ok | 0.062 streams less, wait its logged so {v:6.2}% less per added minute, for given playlists and feat
  slope dur | missing_hold_constant | If song is more long by {s:1} minute, the listenings are diminishing of {v:6,2} % in average.
  slope dur | wrong_value | adding {s:2} mins drops streams by {v:6.2}% when npl and feat dont change
  slope dur | swapped_variables missing_hold_constant | songs get {v:6.2}% shorter for each extra stream
  slope feat | ok | collabs pull {v:19.7}% more streams than solo tracks w the same length n playlists
  slope feat | ok | abt {v:18}% more with a feature than without, controlling for the others
  slope feat | reference_missing | collab songs get {v:18}% more streams all else held constant
  slope feat | wrong_direction | solo songs get {v:18}% more streams than collabs all else held constant
  slope feat | log_misread | A collaboration receives {v:0.18} more streams than a solo release, with the other variables fixed.
  slope feat | ok | going solo instead of collab = {v:16.5}% fewer plays, everything else matched
  slope feat | missing_hold_constant | feature vs no feature is +{v:20}% streams, get drake on it
  slope feat | reference_missing missing_hold_constant | collabs do {v:18}% better
  slope feat | wrong_value | compared to solo a collab has {v:119.7}% more streams, others equal
  slope feat | ok | ln(streams) is {v:0.18} higher for collab than solo at fixed npl and dur. not 0.18 actual streams
  slope feat | wrong_direction | a collab doesnt get {v:18}% more than a solo song when u hold the rest constant
  significance npl | ok | H0 playlists dont matter (b=0) H1 they do. t={t:11.6} p<{p:.001} null is cooked, reject
  significance npl | missing_hypotheses | t of {t:11.6} is huge so yes its significant
  significance npl | wrong_decision | h0: b1=0 h1: b1≠0, p<{p:0.001} which is below alpha so we retain h0, no evidence for playlists
  significance npl | wrong_hypotheses | Null: the sample estimate equals zero. Alternative: the sample estimate differs from zero. t = {t:11.6}, so reject.
  significance npl alpha=0.01 | ok | slope zero vs slope nonzero, p < {p:.001} clears even .01 so reject, placements are related to streams
  significance npl | missing_hypotheses missing_evidence | obviously playlists are significant have u used spotify
  significance dur | ok | h0 b2=0, ha b2≠0, p≈{p:.21}. fail to reject. cant say length matters but cant say it doesnt either
  significance dur | accepts_null | h0 b2=0, ha b2≠0, p≈{p:.21}. fail to reject. so length has zero effect on streams make ur song as long as u want
  significance dur | missing_hypotheses | Song length is not statistically significant (t = {t:-1.27}, p = {p:0.21}).
  significance dur | p_value_misread | null no effect alt some effect. theres a {p:21}% probability the null is right so dont reject
  significance dur | wrong_value | H0: β=0 H1: β≠0 p={p:0.062} thats more than .05 so not significant
  significance dur alpha=0.1 | ok | null: no link btwn duration and streams, alt: a link. |t|={t:1.27} < 1.65 so not enough evidence at 10%
  significance dur alpha=0.1 | wrong_decision missing_hypotheses | at 10% its significant since p={p:.21}
  significance dur | accepts_null missing_hypotheses missing_evidence | the null is true, length is unrelated
  significance dur | missing_evidence | null is the length coef is 0 alternative is it isnt, i fail to reject
  significance feat | ok | H0: β3 = 0; H1: β3 ≠ 0. Were H0 true, a result this extreme would occur with probability {p:0.017}. That is below 0.05, so reject.
  significance feat | p_value_misread | H0: β3 = 0; H1: β3 ≠ 0. Given a result this extreme, H0 is true with probability {p:0.017}. That is below 0.05, so reject.
  significance feat | missing_hypotheses | .18/.075={t:2.4} >1.97 reject, features matter
  significance feat alpha=0.01 | ok | ho b=0 ha b≠0 and {p:.017} is juuust over .01 so no rejection, not sig at 1%
  significance feat alpha=0.01 | contradiction | ho b=0 ha b≠0 p={p:.017}>.01 fail to reject, so there is significant evidence features change streams
  significance feat | off_topic | same as my last answer
  joint | ok | null: none of the 3 predict log streams. alt: at least 1 does. F={t:52.3}, p<{p:.001} → reject, not saying all 3 do tho
  joint | all_significant | null: none of the 3 predict log streams. alt: at least 1 does. F={t:52.3}, p<{p:.001} → reject, which says all 3 do
  joint | missing_hypotheses | the model as a whole is sig, F {t:52.3}
  joint | ok | H0: β1=β2=β3=0 against at least one βj≠0. With p < {p:0.001} we reject; the regression has explanatory power.
  joint | wrong_hypotheses | h0 is the intercept = 0 h1 it isnt, F={t:52.3} p<{p:.001} so reject
  joint | wrong_decision missing_hypotheses | F is {t:52.3} thats way more than 0.05 so the model isnt significant
  joint | missing_evidence | all slopes zero vs not all zero. reject it, model good
  joint | all_significant missing_hypotheses | Because the overall p-value is below {p:0.001}, every variable in the model is a significant predictor.
  joint | ok | ho all slopes=0 / ha some slope≠0 / f={t:52} p tiny way under .05 / reject ho
  interval npl | ok | 95% confident the true boost per playlist is {b:2.4}% to {b:3.4}% more streams
  interval npl | log_misread | 95% confident the true boost per playlist is {b:0.024} to {b:0.034} more streams
  interval npl | interval_misread | 95% of songs gain somewhere from {b:2.4} to {b:3.4}% when added to a playlist
  interval npl | ok | The population slope lies between {b:0.0241} and {b:0.0339} log streams per placement, with 95% confidence.
  interval npl | wrong_value | real effect of a playlist is {b:2.65}% to {b:3.15}% extra streams im 95% sure
  interval npl | wrong_direction | were 95% confident that {s:one} more playlist actually lowers streams between {b:2.4} and {b:3.4} percent
  interval npl | missing_units | true beta somewhere in {b:.024} to {b:.034}, 95% conf
  interval dur | ok | {s:1} more min could truly be anything from {b:14.7}% fewer to {b:3.5}% more streams (95% confident) so who knows
  interval dur | accepts_null | 95% confident the real effect is {b:-15.8}% to {b:3.4}% per minute, has 0 in it so that proves length has no effect
  interval dur | ok | 95% ci for the true change in log streams per minute: {b:-0.158} to {b:0.034}
  interval dur | interval_misread | There is a 95% chance that the next song's streams fall between {b:-15.8}% and {b:3.4}%.
  interval dur | off_topic | we didnt do intervals w logs in class??
  r_squared | ok | {v:38}% of the variation in log streams is explained by playlists length and feature
  r_squared | r_squared_misread | {v:38}% of ur streams come from playlists length and feature
  r_squared | ok | model covers {v:38}% of the variance in ln streams, the other {u:62}% is vibes and tiktok
  r_squared | r_squared_misread | predictions r off by {v:38}% on average
  r_squared | wrong_value | The predictors explain {v:3.8}% of the variation in logged streams.
  r_squared | ok | doesnt mean its right 38% of the time, it means {v:38}% of the spread in (log) streams is accounted for
  r_squared | swapped_variables | {v:38}% of variance in the predictors is explained by log streams
  r_squared | r_squared_misread | it explains {v:38}% of the songs
  r_squared | ok | A proportion {v:0,38} of variability of log-streams is explicated by model.
  r_squared | off_topic | r squared goodness of fit variance percent
  intercept | ok | solo song on 0 playlists thats 0 mins long gets e^10.04 = {v:22,925} streams lol
  intercept | log_misread | with everything at zero u get {v:10.04} streams
  intercept | ok | Expected log streams equal {v:10.04} when all three predictors are zero.
  intercept | missing_hold_constant | starting point is about {v:23}k streams
  intercept | wrong_value | log streams is {v:0.19} if all the x are 0
  intercept | missing_hold_constant | log of streams is {v:10.04} for a song thats on no playlists
  predict npl=20 dur=3 feat=0 | ok | 10.04+.58-.186=10.434 then exp it, {v:34}k streams
  predict npl=20 dur=3 feat=0 | log_misread | 10.04+.58-.186 = {v:10.434} streams
  predict npl=20 dur=3 feat=0 | missing_units | e^10.434 ≈ {v:33996}
  predict npl=20 dur=3 feat=0 | wrong_value | exp(10.614) so round {v:40,700} streams
  predict npl=20 dur=3 feat=0 | ok | We predict approximately {v:34 000} streams in the first month.
  model | ok | log(strm) = b0 + b1 npl + b2 dur + b3 feat + u
  model | log_misread | streams = b0 + b1 playlists + b2 length + b3 feat + e
  equation | ok | ln(streams) = 10.04 + 0.029 playlists - 0.062 length + 0.18 collab
  equation | wrong_variable | log(strm) = 10.04 + .029npl + .18feat
  slope npl | ok | take 2 equally long solo songs, the one on {s:1} more playlist gets {v:2.9}% extra plays
  slope npl | wrong_direction missing_hold_constant | {s:one} less playlist n ur streams climb {v:2.9}%
  slope dur | ok | its not like longer songs gain, they shed {v:6.2}% of streams per min when the rest is fixed
  slope feat | missing_hold_constant | A guest verse lifts streams {v:19.7}% above those of a solo track.
  slope feat | wrong_variable | collabs land on {v:18}% more playlists than solo songs of equal length, others fixed
  significance feat | ok | null feature changes nothing alt it changes smth, p {p:.017} < .05 so i reject the null
  significance feat | wrong_decision | null feature changes nothing alt it changes smth, p {p:.017} < .05 so i dont reject the null
  significance dur | wrong_hypotheses | h0 b2=1 h1 b2≠1, p={p:.21} so fail to reject
  joint | wrong_hypotheses | null is every predictor matters alt is none do, F {t:52.3} so reject
  joint | missing_hypotheses | p<{p:.001} so atleast one of them is doing something
  interval npl | interval_misread | rerun it w new songs and 95% of the time ur estimate is gonna be in {b:2.4}% to {b:3.4}%
  interval dur | wrong_units | 95% confident each extra second truly changes streams by {b:-14.7}% to {b:3.5}%
  r_squared | wrong_variable | song length explains {v:38}% of the variance in log streams
  r_squared | ok | unexplained variation in log streams is {u:62}% meaning the model gets {v:38}% of it
  intercept | log_misread | if all the predictors r 0 streams go up by {v:10.04}%
  intercept | ok | zero on every x gives roughly {v:22,900} streams after u unlog it
