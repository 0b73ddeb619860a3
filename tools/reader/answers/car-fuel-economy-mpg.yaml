formula: mpg ~ wt + hp + manual
n: 90
r_squared: 0.68
variables:
  mpg: {label: fuel economy, unit: miles per gallon, mean: 27, sd: 6}
  wt: {label: weight, unit: thousands of pounds, mean: 3.2, sd: 0.5}
  hp: {label: engine power, unit: horsepower, mean: 180, sd: 70}
  manual: {label: transmission, levels: {0: automatic, 1: manual}, mean: 0.3, sd: 0.46}
estimates:
  Intercept: {estimate: 48.1, std_error: 2.6}
  wt: {estimate: -3.9, std_error: 0.85}
  hp: {estimate: -0.05, std_error: 0.006}
  manual: {estimate: 1.2, std_error: 0.82}
answers: |
  slope wt | ok | Pile on {s:1,000} lb and you forfeit {v:3.9} mpg, same engine power and gearbox.
  slope wt | ok | a car {s:500} pounds lighter travels {v:1.95} miles further on a gallon, other things equal
  slope wt | wrong_direction | a car {s:500} pounds heavier travels {v:1.95} miles further on a gallon, other things equal
  slope wt | missing_hold_constant | {v:-3.9} mpg per {s:1000} lbs
  slope wt | missing_units missing_hold_constant | economy sags {v:3.9} for every {s:thousand} pounds
  slope wt | wrong_units | Each extra pound drags fuel economy down {v:3.9} mpg with hp and transmission fixed.
  slope wt | swapped_variables | When economy improves by {s:1} mpg the car sheds {v:3.9} thousand pounds, all else equal.
  slope wt | wrong_variable | Every {s:1} extra horsepower knocks {v:3.9} mpg off, controlling for the rest.
  slope wt | ok | There's a mileage penalty of {v:0.39} mpg per {s:100} lb added, net of power and transmission.
  slope wt | wrong_direction | Stripping {s:1000} lb out of the car worsens its economy by {v:3.9} mpg, c.p.
  slope wt | ok | Stripping {s:1000} lb out buys you {v:3.9} mpg if nothing else about the car changes
  slope wt | off_topic | weight, slope, negative, mpg, ceteris paribus
  slope wt | wrong_value | For given power and gearbox, mileage slips {v:0.85} mpg with each additional {s:1000} pounds.
  slope wt | ok | Weight doesn't help: {s:1000} lbs more means {v:3.9} fewer miles per gallon, other variables unchanged.
  slope wt | wrong_direction | Holding the others fixed, mpg moves by {v:3.9} miles per gallon when weight moves {s:1000} lb.
  slope wt | contradiction | {s:1000} lb more lowers economy {v:3.9} mpg, rest constant, so heavier cars get the better mileage.
  slope hp | ok | {s:20} more horses eat up {v:1} mpg in cars of equal weight and transmission
  slope hp | missing_hold_constant | On average each {s:10} hp erodes the mileage by {v:0.5} mpg.
  slope hp | wrong_direction | With weight and gearbox the same, an engine {s:10} hp weaker is {v:0.5} mpg thirstier.
  slope hp | ok | With weight and gearbox the same, an engine {s:10} hp stronger is {v:0.5} mpg thirstier.
  slope hp | wrong_value missing_hold_constant | {s:100} hp extra = {v:0.5} mpg worse
  slope hp | wrong_units | Economy deteriorates {v:0.05} percent for {s:one} more horsepower, keeping other predictors steady.
  slope hp | missing_units | {s:one} hp up, economy {v:.05} down, others fixed
  slope hp | wrong_direction | Adding {s:1} hp does not cost {v:0.05} mpg, it gains it, when the other variables are fixed.
  slope hp | ok | Detune the engine by {s:40} hp and you claw back {v:2} mpg (wt, manual held).
  slope hp | false_claim | Each horsepower trims {v:0.05} mpg, others constant, and this is exactly true for every single car.
  slope hp | off_topic | big engines are more fun anyway
  slope hp | wrong_variable missing_hold_constant | Fuel economy dips {v:0.05} mpg per {s:1000} pounds of weight.
  slope hp | missing_hold_constant | mileage falls at a constant rate of {v:0.05} mpg per horsepower
  slope hp | ok | $\Delta$hp = {s:1} gives a loss of {v:0.05} MPG, *all else equal*
  slope manual | ok | Automatics trail manuals by {v:1.2} mpg at the same weight and power.
  slope manual | wrong_direction | Manuals trail automatics by {v:1.2} mpg at the same weight and power.
  slope manual | ok | stick shift has a {v:1.2} mpg edge over an otherwise identical auto
  slope manual | reference_missing | Manual cars manage {v:1.2} mpg more, holding wt and hp constant.
  slope manual | reference_missing missing_hold_constant missing_units | manual +{v:1.2}
  slope manual | wrong_direction missing_hold_constant | Compared with a manual, the automatic is more frugal by {v:1.2} mpg.
  slope manual | missing_hold_constant | Next to an automatic, a manual squeezes out {v:1.2} extra miles a gallon.
  slope manual | ok | Swapping from manual to automatic sacrifices {v:1.2} mpg, adjusting for weight and hp.
  slope manual | wrong_value | Manual beats automatic by {v:12} mpg once weight and horsepower are accounted for.
  slope manual | wrong_direction | The automatic is not outdone by the manual; it leads by {v:1.2} mpg, other things equal.
  slope manual | missing_units | automatic falls short of manual by {v:1.2}, for given hp and weight
  slope manual | off_topic | ?
  significance wt | ok | H0: β1=0, H1: β1≠0. t={t:-4.59}, p<{p:.001}, null is thrown out. Weight matters for mpg.
  significance wt | missing_hypotheses | p<{p:0.001} so significant
  significance wt | wrong_hypotheses | Null: weight affects mileage. Alternative: it doesn't. p<{p:0.001}, reject, weight is significant.
  significance wt | wrong_decision | H0 slope zero, Ha slope nonzero. t = {t:-4.59} is below 1.99 so we can't reject.
  significance wt | p_value_misread | H0: b=0 vs b≠0. p<{p:0.001}, so under a 0.1% chance the null is true. Reject.
  significance wt | missing_evidence missing_hypotheses | yes it's significant
  significance hp | ok | Null says power is unrelated to economy given the rest; alternative says related. t={t:-8.33} is far beyond ±1.99, so the null doesn't survive.
  significance hp | wrong_hypotheses | H0: β = -0.05, H1: β ≠ -0.05; t {t:-8.33}; reject, power is significant
  significance hp | missing_evidence | H0: βhp = 0⏎H1: βhp ≠ 0⏎t = {t:-8.33}
  significance hp alpha=0.01 | ok | Testing zero slope against nonzero slope: p < {p:0.001} clears even the 1% bar, so horsepower earns its place as significant.
  significance hp | off_topic | null, alternative, t-stat, p-value, alpha
  significance manual | ok | H0 no gearbox difference, H1 some difference. p={p:.15}>.05, can't reject. Doesn't show they're equal though.
  significance manual | accepts_null | H0 no gearbox difference, H1 some difference. p={p:.15}>.05, can't reject. That shows they're equal.
  significance manual | wrong_decision | β3=0 versus β3≠0. Since p = {p:0.15} exceeds 0.05 the null is rejected and transmission matters.
  significance manual | missing_hypotheses | t is only {t:1.46}, too weak to call significant
  significance manual alpha=0.1 | ok | H0: β=0; Ha: β≠0; {p:0.147} misses even 0.10, so the null stands unrejected.
  significance manual | accepts_null missing_hypotheses | p {p:0.15}, so gearbox is irrelevant to mileage, it has zero effect
  significance manual | wrong_value | H0 β=0, H1 β≠0, p={p:0.82}, fail to reject
  significance manual | contradiction | H0: β=0, H1: β≠0. p={p:0.15} so I fail to reject; transmission is a significant predictor.
  significance manual | ok | The 95% CI (-0.43, 2.83) covers zero, so insufficient evidence to drop H0: β=0 for H1: β≠0.
  joint | ok | H0: all three slopes 0. H1: at least one isn't. F={t:60.9}, p<{p:.001}. Reject; something in there predicts mpg.
  joint | all_significant | H0: β1=β2=β3=0, H1: at least one nonzero. F={t:60.9}, reject, so weight, power and gearbox each matter.
  joint | wrong_hypotheses | Null: no slope differs from zero. Alternative: every slope differs from zero. p<{p:0.001}, reject.
  joint | missing_hypotheses | F {t:60.9}, way past critical, model useful
  joint | wrong_decision | H0 all slopes zero, H1 not all zero. p<{p:0.001} is under alpha so we keep H0, model not significant.
  joint | ok | None of the predictors matter (null) vs one or more does. p<{p:0.001}: reject, which needn't mean all three do.
  joint | missing_evidence | H0: every slope is 0, Ha: some slope is not. Reject.
  joint | off_topic | we didnt cover F yet in my section
  joint | p_value_misread | H0 slopes all 0; H1 at least one not. p<{p:.001} means the model is over 99.9% likely to be correct, reject.
  joint | wrong_value | H0: β1=β2=β3=0 vs not all zero; F={t:6.09}; reject, jointly significant
  interval wt | ok | 95% confident the true loss per {s:1000} lb lies between {b:2.21} and {b:5.59} mpg.
  interval wt | wrong_direction | 95% confident the true gain per {s:1000} lb lies between {b:2.21} and {b:5.59} mpg.
  interval wt | interval_misread | 95% of cars lose {b:2.2} to {b:5.6} mpg when {s:1000} lb is added.
  interval wt | missing_units | 95% sure population slope is in ({b:-5.59}, {b:-2.21})
  interval wt | ok | Shedding {s:1,000} pounds truly improves mean economy by {b:2.2}–{b:5.6} mpg, with 95% confidence.
  interval wt | wrong_value | With 95% confidence the real slope is {b:-4.75} to {b:-3.05} mpg per thousand pounds.
  interval hp | ok | I'm 95% confident {s:100} more hp really costs from {b:3.8} to {b:6.2} mpg on average; it's not a range for single cars.
  interval hp | interval_misread | We are 95% confident the sample slope falls between {b:-0.062} and {b:-0.038} mpg per hp.
  interval hp | wrong_variable | 95% confidence: true effect of {s:1000} lb of weight is {b:-0.062} to {b:-0.038} mpg
  interval hp | wrong_units | the true slope is {b:-0.062} to {b:-0.038} gallons per horsepower, 95% confident
  interval hp | off_topic | estimate plus or minus something
  interval manual | ok | At 95% confidence, manuals in the population are anywhere from {b:0.43} mpg behind to {b:2.83} mpg ahead of automatics.
  interval manual | wrong_direction | At 95% confidence, automatics in the population are anywhere from {b:0.43} mpg behind to {b:2.83} mpg ahead of manuals.
  interval manual | accepts_null | 95% confident the true manual-auto gap is {b:-0.43} to {b:2.83} mpg. Zero is inside, which proves no gap exists.
  interval manual | missing_units | true manual minus automatic difference {b:-0.43} to {b:2.83}, 95% conf
  r_squared | ok | Weight, power and gearbox capture {v:68}% of car-to-car variation in mpg.
  r_squared | ok | All but {u:32}% of the variance in fuel economy is accounted for by the model.
  r_squared | r_squared_misread | The model gets the mpg right for {v:68}% of cars.
  r_squared | r_squared_misread | {u:68}% of the variation in mileage escapes the model.
  r_squared | ok | {v:68}% of mpg variance explained
  r_squared | swapped_variables | Fuel economy explains {v:68}% of the variation in weight, power and transmission.
  r_squared | wrong_variable | Weight on its own accounts for {v:68}% of the variation in mpg.
  r_squared | wrong_value | The predictors soak up {v:82}% of the variability in economy.
  r_squared | ok | {u:32}% of the spread in mpg is left to other things, the model handles the other {v:68}%.
  r_squared | off_topic | goodness of fit variance percent
  r_squared | r_squared_misread | correlation of mpg with the predictors is {v:0.68}
  r_squared | ok | Not an accuracy rate: it's the fraction ({v:0.68}) of mpg variation the regression explains.
  r_squared | contradiction | It explains {v:68}% of variation in mpg, or else it explains {v:32}%, one of them.
  compare wt hp | ok | Weight has the bigger raw slope, but standardized it is outweighed by power, {z:-0.33} to {z:-0.58}.
  compare wt hp | wrong_decision raw_coefficient_comparison | Weight dwarfs horsepower: 3.9 against 0.05.
  compare wt hp | ok | hp. per SD it costs {z:3.5} mpg, weight just {z:1.95}
  compare wt hp | missing_evidence | horsepower
  compare wt hp | wrong_decision | Power is outweighed by weight once standardized ({z:-0.58} for power, {z:-0.33} for weight).
  compare wt hp | p_value_as_importance | Engine power wins as its p-value is the tinier one.
  compare wt hp | wrong_decision | -0.33 is greater than -0.58 so weight (beta {z:-0.33}) matters more than hp (beta {z:-0.58})
  compare wt hp | ok | Weight matters less than power does; betas are {z:0.33} and {z:0.58} in size.
  compare wt hp | missing_evidence | Weight takes second place to engine power.
  compare wt hp | wrong_decision missing_evidence | its weight not hp
  compare wt hp | ok | Don't be fooled by -3.9. In SD units power ({z:-.58}) tops weight ({z:-.33}).
  compare wt hp | wrong_decision raw_coefficient_comparison | Although hp has the larger standardized effect, weight is more important because its actual coefficient is bigger.
  compare wt hp | off_topic | standardize, beta, sd, importance
  compare wt hp | wrong_value | Power leads on standardized slopes, {z:-0.85} versus {z:-0.13} for weight.
  compare wt hp | contradiction | Horsepower matters most (std {z:-0.58} vs {z:-0.33}). So weight is the most important.
  compare wt hp | ok | Mileage is driven more by hp than by wt: standardised {z:-0,58} and {z:-0,33}.
  intercept | ok | A weightless, 0 hp automatic would get {v:48.1} mpg. Nonsense car.
  intercept | missing_hold_constant | baseline is {v:48.1} mpg
  intercept | missing_units | all x zero → {v:48.1}
  intercept | wrong_value | With every predictor at zero we predict {v:2.6} mpg.
  intercept | false_claim missing_hold_constant | {v:48.1} mpg is what the average car in the sample gets.
  intercept | off_topic | where the line starts i guess
  predict wt=3 hp=200 manual=0 | ok | 48.1-11.7-10 = {v:26.4} mpg
  predict wt=3 hp=200 manual=0 | missing_units | {v:26.4}
  predict wt=3 hp=200 manual=0 | wrong_value | 48.1-11.7-10+1.2 so {v:27.6} miles per gallon
