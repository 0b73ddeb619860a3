formula: t2k ~ vo2 + ht + squad
n: 84
r_squared: 0.63
variables:
  t2k: {label: 2k erg time, unit: seconds, mean: 420, sd: 24}
  vo2: {label: VO2 max, unit: mL/kg/min, mean: 55, sd: 6}
  ht: {label: height, unit: centimetres, mean: 183, sd: 9}
  squad: {label: squad, levels: [Club, Novice, Varsity]}
estimates:
  Intercept: {estimate: 690.5, std_error: 37.0}
  vo2: {estimate: -2.1, std_error: 0.29}
  ht: {estimate: -0.85, std_error: 0.19}
  squad[Novice]: {estimate: 9.6, std_error: 4.0}
  squad[Varsity]: {estimate: -5.4, std_error: 4.2}
answers: |
  slope vo2 | ok | {s:1} more ml/kg/min shaves {v:2.1} secs off ur 2k if height and squad stay put
  slope vo2 | wrong_direction | {s:1} more ml/kg/min tacks {v:2.1} secs onto ur 2k if height and squad stay put
  slope vo2 | ok | two rowers same height same squad, the one w vo2 {s:5} higher finishes {v:10.5}s quicker
  slope vo2 | missing_hold_constant | fitter = faster, like {v:2.1} seconds faster per point of vo2max
  slope vo2 | missing_units | time drops {v:2.1} when vo2 goes up {s:one}, others constant
  slope vo2 | wrong_units | Holding height and squad constant, a rise of {s:1} mL/kg/min in VO2 max cuts the erg time by {v:2.1} minutes.
  slope vo2 | swapped_variables | each extra second on the erg lowers vo2 max by {v:2.1} ml/kg/min controlling for height n squad
  slope vo2 | ok | lose {s:3} ml/kg/min over xmas and ur {v:6.3} sec slower, all else equal (been there)
  slope vo2 | wrong_value | all else being equal an extra {s:1} of vo2 takes {v:0.29} seconds off the time
  slope vo2 | missing_units missing_hold_constant | vo2 +{s:1}, time {v:-2.1}
  slope vo2 | contradiction | its {v:2.1} seconds less time per unit of vo2 w the rest fixed, meaning higher vo2 ppl are slower
  slope vo2 | ok | vo2 -2.100 0.290 -7.24⏎so thats {v:2.1} s lower time for each mL/kg/min after accounting for ht and squad
  slope vo2 | false_claim | Each added mL/kg/min trims {v:2.1} seconds, other predictors fixed. The effect is twice as large for novices according to this model.
  slope ht | ok | being {s:10}cm taller saves u {v:8.5} seconds vs someone equally fit in the same squad
  slope ht | wrong_direction | being {s:10}cm shorter saves u {v:8.5} seconds vs someone equally fit in the same squad
  slope ht | missing_hold_constant | tall ppl have it easy, {v:.85} sec off for every cm on average
  slope ht | wrong_units | for each inch of height the 2k is {v:0.85} seconds faster, vo2 and squad unchanged
  slope ht | ok | A rower who is {s:one} centimetre shorter needs {v:0,85} second more, when other variables they are same.
  slope ht | wrong_variable | {s:1} kg heavier means {v:0.85}s less on the erg keeping the others the same
  slope ht | missing_units | Adjusting for VO2 max and squad, erg time falls by {v:0.85} units per centimetre.
  slope ht | ok | {v:850} milliseconds faster per cm, c.p.
  slope ht | wrong_direction missing_hold_constant | each cm makes a difference of {v:0.85} seconds to the time
  slope ht | wrong_value | {s:20} cm taller so .85x20 = {v:1.7} seconds quicker w everything else held
  slope ht | off_topic | im a cox i dont even erg
  slope ht | ok | slower by .85... no lower time is faster duh. {v:.85} s faster per cm holding vo2 + squad
  slope squad[Novice] | ok | novices take {v:9.6} sec longer than club rowers of the same height and vo2
  slope squad[Novice] | wrong_variable | novices take {v:9.6} sec longer than varsity rowers of the same height and vo2
  slope squad[Novice] | reference_missing | being a novice adds {v:9.6} seconds, other stuff constant
  slope squad[Novice] | ok | Club members are predicted to be {v:9.6} seconds faster than otherwise comparable novices.
  slope squad[Novice] | wrong_direction | its positive so the newbies are {v:9.6}s faster than club, height n fitness fixed
  slope squad[Novice] | missing_hold_constant | novice {v:9.6} secs slower then club
  slope squad[Novice] | reference_missing missing_units missing_hold_constant | novices time is {v:9.6} higher
  slope squad[Novice] | wrong_value missing_hold_constant | compared to the club squad a novice is {v:15} seconds slower
  slope squad[Varsity] | ok | varsity beats club by {v:5.4} seconds even after u match on vo2 and height
  slope squad[Varsity] | wrong_direction | club beats varsity by {v:5.4} seconds even after u match on vo2 and height
  slope squad[Varsity] | reference_missing | Varsity athletes record times {v:5.4} seconds lower, ceteris paribus.
  slope squad[Varsity] | ok | vs the baseline (club) varsity is {v:-5.4} s, rest held equal, tho its not significant
  slope squad[Varsity] | missing_units | varsity time is {v:5.4} under club for a given vo2 and height
  slope squad[Varsity] | false_claim | varsity pull {v:5.4}s faster than club w the others fixed so no club rower ever beats a varsity one
  slope squad[Varsity] | reference_missing missing_hold_constant | make varsity and ur {v:5.4} seconds quicker
  significance vo2 | ok | ho: vo2 slope is 0, ha: its not. -2.1/.29={t:-7.24} thats beyond ±1.99 so bin the null, vo2 matters
  significance vo2 | wrong_hypotheses | H0: b1 = -2.1, H1: b1 ≠ -2.1. t={t:-7.24}, p<{p:.001}, reject so vo2 is significant
  significance vo2 | missing_hypotheses | super significant p<{p:0.001}
  significance vo2 alpha=0.01 | ok | $H_0:\beta_1=0$, $H_1:\beta_1\neq0$. Since $p<{p:0.001}<0.01$, reject $H_0$; VO2 max is associated with time.
  significance ht | ok | null height has no effect, alt it does. CI is -1.23 to -0.47 and zero isnt in it so reject
  significance ht | wrong_decision | null height has no effect, alt it does. CI is -1.23 to -0.47 and zero isnt in it so cant reject
  significance ht | missing_evidence | h0 beta=0 h1 beta≠0 and we reject, height is sig
  significance ht | wrong_variable | H0: the VO2 max slope is zero; H1: it is not. t = {t:-4.47}, p < {p:0.001}, so VO2 max is significant.
  significance squad[Novice] | ok | h0 no gap btwn novice and club h1 there is one, t {t:2.4} p {p:.019} under 5% so reject theres evidence of a gap
  significance squad[Novice] | p_value_misread | b=0 vs b≠0. p={p:.019} so only 1.9% chance that novices are really the same as club. reject
  significance squad[Novice] | missing_hypotheses | {p:.019}<.05 so ya novices differ from club
  significance squad[Novice] alpha=0.01 | ok | H0: β3=0, Ha: β3≠0. p = {p:0.019} is not below 0.01, so the evidence is insufficient at this level.
  significance squad[Novice] alpha=0.01 | accepts_null | H0: β3=0, Ha: β3≠0. p = {p:0.019} is not below 0.01, so novices and club rowers are equally fast.
  significance squad[Novice] alpha=0.01 | wrong_decision missing_hypotheses | p is {p:0.019} wich is less than 0.01 so significant
  significance squad[Varsity] | ok | null b4=0 alt b4≠0, p={p:.2} so we keep the null for now as in fail to reject, no real evidence varsity differs from club
  significance squad[Varsity] | accepts_null | null b4=0 alt b4≠0 p={p:.2} this proves varsity are no faster than club lmaooo
  significance squad[Varsity] | missing_hypotheses | t={t:-1.29} too small, not significant
  significance squad[Varsity] | wrong_hypotheses | null is that theres a difference and alt is theres none. p={p:0.20}>0.05 fail to reject, not significant
  significance squad[Varsity] alpha=0.1 | wrong_decision | H0 coefficient = 0, H1 coefficient ≠ 0; {p:0.20} > 0.10 therefore varsity is significantly different from club
  significance squad[Varsity] | missing_hypotheses missing_evidence | nope not significant
  significance squad[Varsity] | p_value_misread missing_hypotheses | not sig, p={p:.20} means 20% of varsity rowers are no faster than club
  joint | ok | H0 b1=b2=b3=b4=0⏎H1 not all zero⏎F {t:33.6}, p<{p:.001}⏎reject, model does better than just guessing the mean
  joint | all_significant missing_hypotheses | F={t:33.6} w a tiny p so vo2 height and both squads are each significant
  joint | missing_hypotheses | overall p<{p:.001} so reject, at least one of em is linked to erg time
  joint | wrong_hypotheses | h0: at least one slope isnt zero, h1: theyre all zero. F={t:33.6} p<{p:0.001} reject, the model is significant
  joint | ok | The null says no predictor is related to time; the alternative, that one or more is. F(4, 79) = {t:33.6} far exceeds the critical 2.49, so the null is rejected.
  joint | wrong_value | all slopes 0 vs at least one not, F = {t:0.63}, p<{p:.001} reject null model works
  joint | missing_evidence | H0: every slope is 0. H1: at least one isnt. F={t:33.6} on 4 and 79 df
  joint | contradiction | null all betas zero alt one or more nonzero, p<{p:.001} so reject the null, and so we fail to reject the null
  joint | off_topic | f test anova joint null alternative pvalue
  interval vo2 | ok | im 95% confident each ml/kg/min really takes between {b:1.52} and {b:2.68} secs off
  interval vo2 | missing_units | 95% confident the true coef is in ({b:-2.68}, {b:-1.52})
  interval vo2 | interval_misread | 19 out of 20 rowers will drop {b:1.5} to {b:2.7} seconds if they gain {s:1} vo2
  interval vo2 | wrong_direction | We can be 95% confident that the true effect of {s:one} mL/kg/min is to lengthen the time by {b:1.52} to {b:2.68} seconds.
  interval vo2 | wrong_units | 95% sure the population slope is {b:-2.68} to {b:-1.52} minutes per unit vo2
  interval ht | ok | for {s:10} cm more height the true avg saving is {b:4.7}-{b:12.3} s, 95% confidence
  interval ht | ok | {b:-1.23} to {b:-0.47} sec per cm. were 95% confident the actual slope is in there, NOT that 95% of rowers are
  interval ht | interval_misread | 95% of the data falls between {b:-1.23} and {b:-0.47} seconds
  interval ht | wrong_value | true slope is between {b:-1.04} and {b:-0.66} s per cm w 95% confidence
  interval squad[Novice] | ok | At 95% confidence, the population mean for novices is {b:1.6} to {b:17.6} seconds slower than for similar club rowers.
  interval squad[Novice] | missing_units | pretty confident (95%) the real novice vs club gap is {b:1.64} to {b:17.6}
  interval squad[Novice] | false_claim | 95% confident novices are truly {b:1.64} to {b:17.6} sec slower than club, and this interval contains zero
  r_squared | ok | vo2 height and squad between them account for {v:63}% of the differences in 2k times
  r_squared | r_squared_misread | {v:63}% of the rowers sit right on the regression line
  r_squared | wrong_value | model explains {v:37}% of the variance in erg time
  r_squared | ok | only {u:37}% of the variation in times isnt explained so {v:63}% is, decent
  r_squared | r_squared_misread | when the predictors go up, time goes up {v:63}%
  r_squared | wrong_variable | The regression accounts for {v:63}% of the variability in VO2 max.
  r_squared | ok | **{v:0.63}** = share of variance in t2k that the fit explains
  r_squared | r_squared_misread | theres a {v:63}% chance the model is legit
  r_squared | contradiction | {v:63}% of variation in time is explained and {u:63}% of it is unexplained
  r_squared | ok | 79.. no thats r. {v:63} percent of how much erg scores vary is down to the predictors
  compare vo2 ht | ok | vo2. per sd its {z:12.6} secs and height is only {z:7.65}
  compare vo2 ht | raw_coefficient_comparison | vo2. its 2.1 secs and height is only 0.85
  compare vo2 ht | p_value_as_importance | VO2 max is more important, as it is the more highly significant of the two.
  compare vo2 ht | missing_evidence | fitness > height
  compare vo2 ht | ok | cant compare cm to ml/kg/min so standardise, {z:-.53} for vo2 {z:-.32} for height, ignoring the minus vo2 wins
  compare vo2 ht | wrong_decision | height bc standardized {z:-0.32} is greater than vo2s {z:-0.53}
  compare vo2 ht | wrong_value | vo2 has the bigger standardised beta, {z:-0.35} vs {z:-0.094} for height
  compare vo2 ht | ok | Height is the weaker one: its standardized slope is {z:-0.32}, against {z:-0.53} for VO2 max.
  compare vo2 ht | raw_coefficient_comparison | no need to standardize u can see the vo2 slope is steeper so thats the main one
  compare vo2 ht | off_topic | tbh technique matters most and nobody measured it
  compare vo2 ht | p_value_as_importance | smaller p = bigger effect so vo2 takes it
  compare vo2 ht | missing_evidence | I believe VO2 max has the greater influence. Please give credit, I ran out of time.
  intercept | ok | a club rower whos 0cm tall with 0 vo2 (so a ghost) would pull {v:690.5} seconds
  intercept | missing_units | {v:690.5} is the time when all predictors r zero
  intercept | missing_hold_constant | line starts at {v:690.5} secs
  intercept | ok | About {v:11.5} minutes, for the Club squad with VO2 max and height both zero; an extrapolation.
  intercept | wrong_variable | novice with zero height and zero vo2 gets {v:690.5} s
  intercept | false_claim missing_hold_constant | the average rower in the sample takes {v:690.5} seconds
  predict vo2=60 ht=190 squad=Varsity | ok | 690.5-126-161.5-5.4={v:397.6} secs not bad
  predict vo2=60 ht=190 squad=Varsity | missing_units | i get {v:397.6}
  predict vo2=60 ht=190 squad=Varsity | wrong_value | 690.5 - 126 - 161.5 + 9.6 = {v:412.6} seconds
  predict vo2=60 ht=190 squad=Varsity | ok | Roughly {v:398} s, or {v:6.63} minutes.
  predict vo2=60 ht=190 squad=Varsity | wrong_units | {v:397.6} metres
  model | ok | t2k = β0 + β1 vo2 + β2 ht + β3 Novice + β4 Varsity + ε
  model | estimates_in_population_model | t2k = 690.5 - 2.1 vo2 - 0.85 ht + 9.6 novice - 5.4 varsity + e
  equation | ok | predicted time = 690.5 - 2.1(vo2) - 0.85(height) + 9.6(novice) - 5.4(varsity)
  equation | swapped_variables | t2k = 690.5 - 0.85vo2 - 2.1ht + 9.6novice - 5.4varsity
  slope ht | ok | same squad same lungs, {s:2} cm shorter costs u {v:1.7} secs
  significance ht | ok | height slope 0 vs not 0, t={t:-4.47} n p<{p:.001}, null rejected
  joint | all_significant | h0 no slopes matter h1 some do, p<{p:.001} reject so theres not a single insignificant predictor
  interval ht | missing_units | 95% sure true height coef is btwn {b:-1.23} n {b:-.47}
  r_squared | r_squared_misread | it nails ur erg time {v:63}% of the time
  intercept | wrong_units | {v:690.5} minutes when every predictor is zero
