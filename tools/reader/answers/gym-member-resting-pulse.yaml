formula: rhr ~ cardio_h + bf + caff + coach
n: 130
r_squared: 0.47
variables:
  rhr: {label: resting heart rate, unit: beats per minute, mean: 68, sd: 9}
  cardio_h: {label: weekly cardio, unit: hours, mean: 3, sd: 2.5}
  bf: {label: body fat, unit: percent, mean: 24, sd: 7}
  caff: {label: daily caffeine intake, unit: milligrams, mean: 200, sd: 100}
  coach: {label: personal trainer, levels: {0: no trainer, 1: trainer}, mean: 0.3, sd: 0.46}
estimates:
  Intercept: {estimate: 61.5, std_error: 2.7}
  cardio_h: {estimate: -1.8, std_error: 0.25}
  bf: {estimate: 0.42, std_error: 0.09}
  caff: {estimate: 0.012, std_error: 0.006}
  coach: {estimate: -2.1, std_error: 1.3}
answers: |
  slope cardio_h | ok | So another hour of cardio a week calms the resting pulse by {v:1.8} bpm, everything else equal
  slope cardio_h | ok | Skive off {s:one} hour a week and your heart ticks {v:1.8} bpm faster, other things the same, I think
  slope cardio_h | wrong_direction | Slack off by {s:one} hour and the pulse runs {v:1.8} bpm slower, other things the same, I guess
  slope cardio_h | ok | {s:30} minutes is half of 1.8 so it eases resting rate {v:0.9} bpm, holding the rest
  slope cardio_h | wrong_direction | Cardio gets the blood pumping so each hour quickens resting pulse {v:1.8} bpm, others fixed
  slope cardio_h | missing_hold_constant | no pain no gain, {s:3} more hours melts {v:5.4} bpm off
  slope cardio_h | missing_units | pulse comes down a notch, {v:1.8}, per extra hour, controlling for the others
  slope cardio_h | swapped_variables | Each extra bpm means {v:1.8} fewer hours of cardio, all else constant, or have I flipped it
  slope cardio_h | wrong_value | um {s:two} more hours suppresses heart rate by {v:1.8} bpm, ceteris paribus
  slope cardio_h | wrong_variable | each point of body fat brings the pulse down {v:1.8} bpm with the rest fixed, apparently
  slope cardio_h | ok | Of two otherwise identical members, the one doing {s:one} hour less has the higher pulse, by {v:1.8} bpm
  slope cardio_h | off_topic | I've paid for the gym since January and been twice
  slope bf | ok | {s:One} more percentage point of body fat pushes resting pulse up {v:0.42} bpm, others constant, I reckon
  slope bf | ok | Get {s:5} points leaner, 5×.42, and it's {v:2.1} bpm gentler on the ticker, all else unchanged
  slope bf | wrong_direction | Being {s:5} points leaner elevates pulse {v:2.1} bpm, all else unchanged, if I did that right
  slope bf | wrong_units | it's in percent so heart rate climbs {v:0.42}% per point of fat, rest held
  slope bf | missing_hold_constant | {s:ten} points more fat comes with a {v:4.2} bpm hike, in a nutshell
  slope bf | wrong_value | hmm {v:42} bpm higher for each point of body fat, other variables fixed. Seems steep
  slope bf | missing_units missing_hold_constant | fat up {s:1} point, pulse up {v:.42}, I think that's the gist
  slope bf | ok | Not lower, higher: {v:0.42} beats a minute per added fat point, given cardio, caffeine and trainer
  slope bf | contradiction | Pulse mounts {v:0.42} bpm per fat point, rest fixed, so fatter members have slower pulses
  slope bf | wrong_variable | I think each mg of caffeine raises it {v:0.42} bpm, keeping the others level
  slope caff | ok | 0.012 is tiddly so say {s:100} mg, about a coffee: revs the pulse up {v:1.2} bpm, other things equal
  slope caff | ok | cutting back {s:50} mg a day takes the edge off by {v:0.6} bpm, everything else as is
  slope caff | wrong_direction | Giving up {s:100} mg accelerates resting pulse {v:1.2} bpm, everything else as is, weirdly
  slope caff | wrong_value | {s:100} × 0.012 is {v:12} bpm extra, right? others held constant
  slope caff | missing_hold_constant | a whisker higher, {v:0.012} bpm, for every mg
  slope caff | wrong_units | each gram, I think it's grams, adds {v:0.012} bpm, controlling for the rest
  slope caff | wrong_direction | Another mg doesn't put {v:0.012} bpm on the pulse, with others fixed, not that I can see
  slope caff | missing_units | Per milligram there's a {v:0.012} uplift, net of the other predictors, I believe
  slope caff | false_claim | {s:1} mg more, {v:0.012} bpm more, others constant, true to the letter for every member
  slope coach | ok | People with a PT sit {v:2.1} bpm below those without, other things equal, I think
  slope coach | ok | Go-it-alone members run {v:2.1} bpm above those with a trainer, same cardio, fat and caffeine
  slope coach | wrong_direction | Those without a trainer come in {v:2.1} bpm under those with, same cardio, fat and caffeine, I'd say
  slope coach | reference_missing | trainer folks are {v:2.1} bpm lower, holding the rest steady, yeah
  slope coach | missing_hold_constant | versus no trainer, having one is good for a {v:2.1} bpm dip
  slope coach | wrong_direction | lower, wait no, higher, trainer members exceed the no-trainer lot by {v:2.1} bpm, c.p.
  slope coach | ok | The coached group's pulse is exceeded by the uncoached group's by {v:2.1} bpm, all else equal. Clunky sorry
  slope coach | reference_missing missing_units missing_hold_constant | coached people, {v:2.1} less, I guess
  slope coach | wrong_value | With a trainer rather than without it's {v:1.3} bpm slower, rest fixed, I hope
  slope coach | wrong_direction missing_hold_constant | trainer and no trainer are {v:2.1} bpm apart, more or less
  slope coach | missing_units | Against untrained members, the trainer crowd get a {v:2.1} discount on pulse, others matched
  significance cardio_h | ok | H0: cardio's slope is zilch. H1: it isn't. t={t:-7.2}, p<{p:.001}, so the null's dead in the water
  significance cardio_h | wrong_decision | H0 β=0, H1 β≠0. t={t:-7.2} is negative so it can't be significant, can it
  significance cardio_h | missing_hypotheses | significant with flying colours, p<{p:0.001}
  significance cardio_h | wrong_hypotheses | null: β = −1.8, alt: β = 0. p<{p:.001} so reject, I think
  significance bf | ok | No association is the null, some association the alternative. .42/.09={t:4.67}>1.98, so I'm not buying the null; reject
  significance bf | p_value_as_importance | H0 β=0, H1 β≠0, p<{p:.001}, reject, and the p shows fat has a massive practical impact
  significance bf | missing_evidence | H0 β=0 vs H1 β≠0, body fat's significant, take my word for it
  significance bf | wrong_variable | H0 caffeine has no effect, H1 it has; t={t:4.67}, p<{p:.001}, caffeine is significant then
  significance caff | ok | H0 β=0, H1 β≠0. Photo finish, {p:.048} vs .05, but a win's a win, reject
  significance caff | wrong_decision | H0 β=0, H1 β≠0. p={p:.048}, too close for comfort so I'll say not significant
  significance caff alpha=0.01 | ok | null zero, alternative nonzero; {p:.048} doesn't get under .01, so caffeine hasn't been shown to matter
  significance caff alpha=0.01 | accepts_null | null zero, alternative nonzero; {p:.048} is over .01, so caffeine has been shown not to matter
  significance caff | p_value_misread | H0 no effect, H1 effect. p={p:.048}, reject; caffeine affects just 4.8% of members I think
  significance caff | missing_hypotheses | t={t:2.0}, p={p:.048}<.05, scrapes in as significant
  significance coach | ok | H0: trainer makes no odds; H1: it does. p={p:.11}>.05, inconclusive, fail to reject
  significance coach | accepts_null | H0 β=0, H1 β≠0, p={p:.11}>.05, so trainers do nothing to pulse, money down the drain
  significance coach alpha=0.1 | wrong_decision | H0 β=0, H1 β≠0, {p:.11} rounds to .1 so we reject, cheeky but still
  significance coach alpha=0.1 | ok | β4=0 or β4≠0? t={t:-1.62}, p={p:.11}, a hair above .10, so I stop short of rejecting the null
  significance coach | wrong_hypotheses | H0: there's a difference, H1: there's none. p={p:.11}>.05, not significant, I believe
  significance coach | missing_evidence | H0 β=0, H1 β≠0, p={p:.11}, make of that what you will
  joint | ok | H0: the four slopes are zero across the board. H1: not so. F={t:27.7}, p<{p:.001}, reject, the model's got legs
  joint | all_significant | H0 all zero, H1 at least one isn't, F={t:27.7}, p<{p:.001}, reject, so even trainer is significant like all the rest
  joint | wrong_hypotheses | H0: at least one predictor works, H1: none do. p<{p:.001}, reject, um, model's significant
  joint | missing_hypotheses | F of {t:27.7}, p<{p:.001}, as a team they're significant
  joint | ok | null population R² = 0, alt above 0. p<{p:.001}<.05 so reject; doesn't tell us which ones, though
  joint | wrong_decision | All slopes zero vs not all. F={t:27.7}, p<{p:.001}, so we stick with the null I suppose
  joint | missing_evidence | H0 no slopes matter, H1 one or more does. Reject, off the top of my head
  joint | wrong_value | H0 all β=0, H1 some β≠0, F={t:2.77}, p<{p:.001}, reject, I think
  joint | all_significant missing_hypotheses | p<{p:.001} so each and every predictor matters, clean sweep
  joint | off_topic | is joint about knees? kidding, no clue
  interval cardio_h | ok | 95% confident an hour of cardio truly slows the pulse {b:1.31} to {b:2.29} bpm, I think
  interval cardio_h | wrong_direction | So 95% confident an extra hour truly speeds the pulse {b:1.31} to {b:2.29} bpm
  interval cardio_h | ok | other way round, {s:one} hour less means {b:1.3} to {b:2.3} bpm higher in the population, 95% confidence
  interval cardio_h | interval_misread | If I do an extra hour there's a 95% chance my own pulse drops {b:1.31} to {b:2.29} bpm
  interval cardio_h | missing_units | −1.8±0.49, {b:-2.29} to {b:-1.31}, 95% confident the real β is hiding there
  interval cardio_h | wrong_units | 95% confident the true slope is {b:-2.29} to {b:-1.31} hours, er, yes
  interval cardio_h | wrong_value | I make it {b:-2.05} to {b:-1.55} bpm per hour for the true effect, 95% confident
  interval cardio_h | contradiction | 95% confident true effect's {b:-2.29} to {b:-1.31} bpm, or it might be {b:1.31} to {b:2.29} up instead
  interval bf | ok | True slope's likely {b:0.24} to {b:0.60} bpm per fat point, at 95% confidence, if I've dotted my i's
  interval bf | interval_misread | 95% of gym-goers gain {b:0.24} to {b:0.60} bpm per point, roughly speaking
  interval bf | ok | scale it up: {s:10} points more fat, 95% confident the real average rise is {b:2.4} to {b:6.0} bpm
  interval bf | swapped_variables | 95% confident each bpm truly adds {b:0.24} to {b:0.60} points of body fat, I guess
  interval bf | missing_units | with 95% confidence the population coefficient's no less than {b:.242} and no more than {b:.598}, phew
  interval bf | wrong_variable | I'm 95% confident an hour of cardio really adds {b:0.24} to {b:0.60} bpm?
  interval bf | interval_misread | 95% of future samples will give a slope of {b:0.24} to {b:0.60} bpm, that's the idea isn't it
  r_squared | ok | Glass half full, nearly: {v:47}% of the variation in resting pulse is explained
  r_squared | ok | Glass half empty, {u:53}% of pulse variation escapes the model and {v:47}% doesn't
  r_squared | wrong_value | {u:47}% of pulse variation escapes the model, so it gets {v:53}%, I reckon
  r_squared | r_squared_misread | it explains the heart rate of {v:47}% of the members, I think
  r_squared | r_squared_misread | So {v:47}% of your heartbeat is down to lifestyle, sort of
  r_squared | ok | cardio, fat, caffeine and trainer between them tell {v:47}% of the story of why pulses differ
  r_squared | wrong_variable | {v:47}% of body fat's variability is captured by the regression, yes?
  r_squared | ok | Not that it's right 47% of the time; rather {v:47}% of the variance in rhr is accounted for
  r_squared | swapped_variables | I want to say pulse accounts for {v:47}% of variation in the four predictors
  r_squared | false_claim | {v:47}% of pulse variation is explained, and adding a variable would make R² drop
  r_squared | ok | residuals hold {u:53}% of the variance in heart rate, so the model bags the other {v:47}%, ish
  r_squared | r_squared_misread | we can be {v:47}% confident in the model, so meh
  r_squared | wrong_value | um, {v:74}% of variation in resting heart rate is explained
  compare cardio_h bf | ok | Cardio does the heavy lifting, standardized {z:-0.50} against body fat's {z:0.33}
  compare cardio_h bf | raw_coefficient_comparison | cardio, I mean 1.8 versus 0.42, speaks for itself
  compare cardio_h bf | ok | Fat is outmuscled by cardio: one SD gives {z:2.94} bpm versus {z:4.5}
  compare cardio_h bf | wrong_decision | Cardio is outmuscled by fat, standardised {z:-0.5} being below {z:0.33}, I think
  compare cardio_h bf | p_value_as_importance | cardio's p-value is more microscopic so it's the bigger influence
  compare cardio_h bf | missing_evidence | body fat doesn't matter as much as cardio, is my feeling
  compare cardio_h bf | ok | fat, no wait, ignore the signs. {z:0.50} for cardio, {z:0.33} for fat, in SDs, so cardio
  compare cardio_h bf | wrong_decision raw_coefficient_comparison | +0.42 is more than −1.8 so fat rules the roost?
  compare caff bf | ok | Caffeine's left in the dust by body fat, {z:0.13} to {z:0.33} after standardising
  compare caff bf | raw_coefficient_comparison | Caffeine's 0.012 is chicken feed beside 0.42 so body fat
  compare caff bf | ok | Raw slopes aren't fair to mg, but even per SD caffeine ({z:1.2} bpm) loses to fat ({z:2.9} bpm)
  compare caff bf | wrong_decision | 0.012×100={z:1.2}, .42×7={z:2.94} per SD, so caffeine has the upper hand I guess
  compare caff bf | wrong_decision missing_evidence | Admittedly fat has the bigger coefficient, but I'd still back caffeine
  compare caff bf | missing_evidence | fat over caffeine, any day of the week
  compare caff bf | p_value_as_importance | Caffeine barely scrapes significance while fat breezes it, so fat counts for more
  compare caff bf | ok | More of the swing comes from fat than from caffeine, beta weights {z:.33} and {z:.13}, if I'm not mistaken
  intercept | ok | No cardio, 0% fat (impossible lol), no caffeine, no trainer: {v:61.5} bpm
  intercept | missing_hold_constant | {v:61.5} bpm is the jumping-off point, I suppose
  intercept | missing_units | zero on all four and pulse would be {v:61.5}, hypothetically
  intercept | wrong_value | with everything zero it's {v:68} bpm, that's the one isn't it
  intercept | wrong_direction | I think pulse is {v:-61.5} bpm when all predictors are zero
  intercept | ok | It's not the average member, it's {v:61.5} beats a minute for someone with every predictor at 0
  predict cardio_h=5 bf=20 caff=100 coach=0 | ok | 61.5−9+8.4+1.2, bear with me, {v:62.1} bpm
  predict cardio_h=5 bf=20 caff=100 coach=0 | wrong_value | 61.5−9+8.4+1.2−2.1 = {v:60} bpm, nice round number so must be right
  predict cardio_h=5 bf=20 caff=100 coach=0 | missing_units | somewhere around {v:62}, I make it
