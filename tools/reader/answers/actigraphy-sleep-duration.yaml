formula: tst ~ caff + room_c + steps_k
n: 26
r_squared: 0.23
variables:
  tst: {label: sleep duration, unit: minutes, mean: 420, sd: 50}
  caff: {label: caffeine intake, unit: milligrams, mean: 150, sd: 100}
  room_c: {label: bedroom temperature, unit: degrees Celsius, mean: 20, sd: 2}
  steps_k: {label: daily steps, unit: thousands of steps, mean: 8, sd: 3}
estimates:
  Intercept: {estimate: 522, std_error: 98}
  caff: {estimate: -0.21, std_error: 0.094}
  room_c: {estimate: -4.5, std_error: 4.7}
  steps_k: {estimate: 2.4, std_error: 3.1}
answers: |
  slope caff | ok | {s:100} mg of caffeine curtails sleep by {v:21} minutes, temperature and steps being equal.
  slope caff | wrong_direction | {s:100} mg of caffeine prolongs sleep by {v:21} minutes, temperature and steps being equal.
  slope caff | ok | Cut out {s:50} mg and you win back {v:10.5} min of sleep, rest unchanged.
  slope caff | wrong_direction | Cut out {s:50} mg and you give up {v:10.5} min of sleep, rest unchanged.
  slope caff | ok | each mg steals {v:12.6} seconds of sleep if the others are held constant
  slope caff | wrong_units | each mg steals {v:0.21} hours of sleep if the others are held constant
  slope caff | missing_hold_constant | Caffeine blocks adenosine so nights get {v:0.21} min briefer per mg.
  slope caff | swapped_variables | Sleeping a minute longer lowers caffeine intake {v:0.21} mg, all else fixed.
  slope caff | missing_units | Sleep dwindles by {v:0.21} per milligram, controlling for the other two.
  slope caff | wrong_variable | A degree more in the bedroom shortens sleep {v:0.21} min, other things equal.
  slope room_c | ok | A room {s:one} degree cooler yields {v:4.5} more minutes asleep for the same caffeine and steps.
  slope room_c | wrong_direction | A room {s:one} degree warmer yields {v:4.5} more minutes asleep for the same caffeine and steps.
  slope room_c | ok | Warming by {s:2}°C brings a {v:9} minute contraction of sleep, c.p.
  slope room_c | wrong_direction | Warming by {s:2}°C brings a {v:9} minute extension of sleep, c.p.
  slope room_c | missing_hold_constant | hotter room, less kip: {v:4.5} mins a degree
  slope room_c | wrong_value | Sleep is clipped by {v:4.7} min per degree, adjusting for caffeine and activity.
  slope room_c | ok | An extra degree doesn't lengthen sleep; it shortens it {v:4.5} min, others fixed.
  slope room_c | wrong_direction | An extra degree doesn't shorten sleep; it lengthens it {v:4.5} min, others fixed.
  slope room_c | false_claim | Sleep drops {v:4.5} min per degree, others constant, and this effect is highly significant.
  slope steps_k | ok | Walking {s:1,000} more steps earns {v:2.4} extra minutes of sleep, holding the rest.
  slope steps_k | wrong_value | Walking {s:one} more step earns {v:2.4} extra minutes of sleep, holding the rest.
  slope steps_k | ok | {s:5000} steps fewer and people sleep {v:12} min less, at equal caffeine and temp
  slope steps_k | wrong_direction | {s:5000} steps fewer and people sleep {v:12} min longer, at equal caffeine and temp
  slope steps_k | missing_hold_constant | The night stretches {v:2.4} minutes per {s:1000} steps.
  slope steps_k | missing_units missing_hold_constant | sleep +{v:2.4} per {s:1000} steps
  slope steps_k | wrong_variable missing_hold_constant | a mg of caffeine tacks {v:2.4} minutes onto sleep
  slope steps_k | off_topic | my fitbit died that week
  significance caff | ok | H0: β1=0, H1: β1≠0. p={p:0.036} slips under 0.05, so caffeine is significant.
  significance caff alpha=0.01 | wrong_decision | H0: β1=0, H1: β1≠0. p={p:0.036} slips under 0.01, so caffeine is significant.
  significance caff alpha=0.01 | ok | Null no caffeine effect, alt an effect. p={p:.036} would pass at 5% but at 1% we can't reject.
  significance caff alpha=0.01 | accepts_null | Null no caffeine effect, alt an effect. p={p:.036}>.01, proving caffeine leaves sleep untouched.
  significance caff | p_value_misread | H0 β=0, Ha β≠0. p={p:0.036}, so it's 96.4% probable the alternative is true. Reject.
  significance caff | missing_hypotheses | t={t:-2.23} is beyond -2.07, reject
  significance room_c | ok | H0: slope is 0; H1: it's not. p={p:0.35}>0.05. Temperature has not been shown to be relevant.
  significance room_c | accepts_null | H0: slope is 0; H1: it's not. p={p:0.35}>0.05. Temperature has been shown not to be relevant.
  significance room_c | wrong_hypotheses | H0: β=1, H1: β≠1, p={p:0.35}, fail to reject.
  significance room_c | missing_evidence | Null is a flat slope, alternative a nonzero one. The null can't be rejected.
  significance steps_k | ok | β3=0 vs β3≠0. p={p:.45}>.05, not significant. Absence of evidence isn't evidence of absence with n=26.
  significance steps_k | wrong_decision | β3=0 vs β3≠0. p={p:.45}, a large p, so strong evidence that steps affect sleep.
  joint | ok | H0: all slopes zero. H1: at least one nonzero. F={t:2.19}, p={p:0.12}>0.05. Too little evidence that any of them predicts sleep.
  joint | accepts_null | H0: all slopes zero. H1: at least one nonzero. F={t:2.19}, p={p:0.12}>0.05. Clear evidence that none of them predicts sleep.
  joint | wrong_decision | Null β1=β2=β3=0, alt not all. p={p:0.12}, but caffeine is significant so I reject.
  joint | ok | Null β1=β2=β3=0, alt not all. p={p:0.12}>.05, so although caffeine alone is significant I don't reject.
  joint | missing_hypotheses | p={p:.12}, overall model falls short of significance
  joint | wrong_hypotheses | H0: the model is useful. H1: it's useless. p={p:.12}, fail to reject.
  joint | p_value_misread missing_hypotheses | Not significant; the probability that all slopes are zero is {p:0.12}.
  joint | wrong_decision all_significant missing_hypotheses | F={t:2.19} is above 2, so all three are significant.
  interval caff | ok | 95% confident {s:100} mg truly costs between {b:1.5} and {b:40.5} minutes of sleep.
  interval caff | wrong_direction | 95% confident {s:100} mg truly adds between {b:1.5} and {b:40.5} minutes of sleep.
  interval caff | interval_misread | On 95% of nights a mg costs {b:0.015} to {b:0.405} minutes.
  interval caff | missing_units | real coefficient {b:-0.405} to {b:-0.015} w/ 95% confidence
  interval room_c | ok | With 95% confidence the true effect of a degree runs from {b:14.2} minutes lost to {b:5.2} minutes gained.
  interval room_c | wrong_direction | With 95% confidence the true effect of a degree runs from {b:14.2} minutes gained to {b:5.2} minutes lost.
  interval room_c | accepts_null | 95% confident the true slope is {b:-14.2} to {b:5.25} min per °C; zero's inside so the effect is definitely zero.
  interval room_c | ok | 95% confident the true slope is {b:-14.2} to {b:5.25} min per °C; zero's inside so the sign is uncertain.
  r_squared | ok | Most variation in sleep, {u:77}%, lies outside the model; it explains {v:23}%.
  r_squared | wrong_value | Most variation in sleep, {v:77}%, is explained by the model.
  r_squared | ok | Caffeine, heat and steps tell only {v:23}% of the story of why sleep length varies.
  r_squared | r_squared_misread | Only {v:23}% of volunteers had their sleep explained.
  r_squared | r_squared_misread | Predictions are off by {u:77}% on average.
  r_squared | wrong_value | {v:0.23}% of the variance in sleep time is explained.
  r_squared | ok | The predictors fail to account for {u:77}% of sleep variance.
  compare caff room_c | ok | Don't be fooled by -4.5: temperature ({z:-0.18}) is dwarfed by caffeine ({z:-0.42}) on the standardized scale.
  compare caff room_c | wrong_decision raw_coefficient_comparison | Caffeine (-0.21) is dwarfed by temperature (-4.5).
  compare caff room_c | ok | Per SD, {z:9} min for the room and {z:21} for caffeine; the latter matters more.
  compare caff room_c | wrong_decision | Per SD, {z:9} min for the room and {z:21} for caffeine; the former matters more.
  compare caff room_c | p_value_as_importance | Caffeine is the bigger deal because only it is significant.
  compare caff steps_k | ok | Steps may boast the steeper raw slope, but caffeine prevails in standard deviations, {z:-0.42} to {z:0.14}.
  compare caff steps_k | wrong_decision raw_coefficient_comparison | Caffeine may be significant, but steps prevail, 2.4 to 0.21.
  compare caff steps_k | missing_evidence | Steps aren't as influential as caffeine.
  compare caff steps_k | wrong_decision missing_evidence | Caffeine isn't as influential as steps.
  intercept | ok | No caffeine, no steps and a 0°C room: {v:522} minutes ({v:8.7} h) of sleep.
  intercept | wrong_units | With everything at zero you'd sleep {v:522} hours.
  intercept | missing_hold_constant | default sleep is {v:522} min
  predict caff=100 room_c=20 steps_k=10 | ok | 522-21-90+24 = {v:435} min, i.e. {v:7.25} hours
  predict caff=100 room_c=20 steps_k=10 | wrong_value | They'd sleep {v:411} minutes.
  slope caff | ok | The one who drinks {s:200} mg less outsleeps an otherwise identical person by {v:42} minutes.
  slope caff | wrong_direction | The one who drinks {s:200} mg more outsleeps an otherwise identical person by {v:42} minutes.
  slope caff | ok | sleep debt of {v:2.1} min for every {s:10}mg, w/ temp + steps controlled
  slope caff | wrong_value | sleep debt of {v:21} min for every {s:10}mg, w/ temp + steps controlled
  slope caff | contradiction | All else equal a milligram lengthens sleep by {v:0.21} min and so you sleep {v:0.21} min less.
  slope caff | missing_hold_constant | It chips away {v:0.21} minutes of shut-eye per mg, in general.
  slope room_c | ok | Turning the thermostat down {s:3} degrees restores {v:13.5} minutes of sleep if nothing else changes.
  slope room_c | wrong_direction | Turning the thermostat down {s:3} degrees sacrifices {v:13.5} minutes of sleep if nothing else changes.
  slope room_c | swapped_variables | Every further minute asleep cools the room {v:4.5} degrees, others constant.
  slope room_c | wrong_units | Each degree C cuts sleep by {v:4.5} percent, the rest being fixed.
  slope room_c | missing_units | For given caffeine and steps, sleep slumps {v:4.5} per degree.
  slope steps_k | ok | The less active sleep less: {v:2.4} min per {s:1000} steps, net of caffeine and heat.
  slope steps_k | wrong_direction | The more active sleep less: {v:2.4} min per {s:1000} steps, net of caffeine and heat.
  slope steps_k | ok | a surplus of {v:4.8} minutes sleep for {s:2,000} additional steps, all other is same
  slope steps_k | wrong_direction | Sleep differs by {v:2.4} minutes per {s:1000} steps when the others are fixed.
  significance caff alpha=0.1 | ok | H0: caffeine is irrelevant to sleep; H1: it is relevant. {p:0.036} < 0.10, discard H0.
  significance caff alpha=0.1 | wrong_hypotheses | H1: caffeine is irrelevant to sleep; H0: it is relevant. {p:0.036} < 0.10, discard H0.
  significance caff | wrong_variable | H0 temperature has no effect, H1 it has one; p={p:.036} so temperature is significant.
  significance steps_k | accepts_null | H0 β=0, H1 β≠0. Since {p:0.45} > 0.05 I accept the null as true.
  significance steps_k | ok | H0 β=0, H1 β≠0. Since {p:0.45} > 0.05 I don't reject the null, nor do I accept it as true.
  significance steps_k | missing_hypotheses | t only {t:0.77}, could easily be noise, n.s.
  significance room_c | ok | Null no temperature effect, alt some. CI -14.2 to 5.2 covers 0, so indistinguishable from zero; don't reject.
  significance room_c | wrong_decision | Null no temperature effect, alt some. CI -14.2 to 5.2 covers 0, so we reject.
  joint | ok | H0: no slope differs from zero. Ha: some slope does. p={p:.12} is over .05; the model isn't demonstrably better than the mean.
  joint | accepts_null missing_hypotheses | p={p:.12} so we know all three true slopes are zero
  interval caff | ok | Population effect per mg: a loss of {b:0.015} to {b:0.40} min, 95% confidence, not a range for individuals.
  interval caff | wrong_value | Population effect per mg: a loss of {b:0.116} to {b:0.304} min, 95% confidence.
  interval caff | wrong_units | We are 95% confident a mg really removes {b:0.015}-{b:0.405} hours of sleep.
  interval room_c | interval_misread | 95% of sleepers change by {b:-14.2} to {b:5.2} min when it's a degree warmer.
  interval room_c | missing_units | 95% confidence that β2 is somewhere {b:-14.2} to {b:5.25}
  interval room_c | off_topic | its very wide lol
  r_squared | wrong_value | The predictors fail to account for {u:23}% of sleep variance.
  r_squared | ok | Under a quarter, {v:23}%, of between-person variability in sleep is modelled.
  r_squared | swapped_variables | Sleep accounts for {v:23}% of the variance in caffeine, temperature and steps.
  r_squared | r_squared_misread | R² of {v:0.23} is above 0.05, which is the chance the null holds.
  r_squared | false_claim | {v:23}% of sleep variation is explained, and adding a predictor would lower R².
  compare caff room_c | ok | Temperature only seems stronger because of units. Standardised it's {z:-0.18}, bested by caffeine's {z:-0.42}.
  compare caff room_c | wrong_decision | Caffeine only seems stronger. Standardised it's {z:-0.42}, bested by temperature's {z:-0.18}, the higher number.
  compare caff room_c | missing_evidence | coffee over heat
  compare caff steps_k | ok | A one-SD change in steps ({z:7.2} min) does a third of what caffeine does ({z:21} min), so caffeine.
  compare caff steps_k | wrong_decision wrong_value | Steps come out on top, {z:72} min per SD against caffeine's {z:21}.
  compare caff steps_k | wrong_decision | Steps deserve first place since they help sleep while caffeine harms it.
  intercept | missing_units | all three at zero -> sleep of {v:522}
  intercept | ok | Predicted sleep {v:522} min when each predictor is 0, though nobody slept in a freezer.
  predict caff=100 room_c=20 steps_k=10 | missing_units | comes to {v:435}
