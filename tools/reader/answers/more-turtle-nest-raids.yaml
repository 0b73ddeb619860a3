formula: raided ~ d_veg + nest_cm + caged + bins + eggs
family: logit
n: 345
variables:
  raided: {label: nest predation}
  d_veg: {label: distance to vegetation, unit: metres}
  nest_cm: {label: nest depth, unit: centimetres}
  bins: {label: number of rubbish bins nearby, unit: bins}
  eggs: {label: clutch size, unit: eggs}
  caged: {label: caging, levels: {0: uncaged nests, 1: caged nests}}
estimates:
  Intercept: {estimate: 0.873, std_error: 0.88}
  d_veg: {estimate: -0.0619, std_error: 0.018}
  nest_cm: {estimate: -0.0284, std_error: 0.013}
  caged: {estimate: -1.514, std_error: 0.34}
  bins: {estimate: 0.3716, std_error: 0.11}
  eggs: {estimate: 0.0093, std_error: 0.0052}
answers: |
  odds_ratio d_veg | ok | Every metre further from the vegetation lowers the odds of a nest being raided by {v:6}%, other things equal.
  odds_ratio d_veg | ok | OR = exp(-0.0619) = {v:0.94} per metre, holding depth, cage, bins and clutch size constant.
  odds_ratio d_veg | missing_hold_constant | the odds of predation get multiplied by {v:0.94} for each extra m from the plants
  odds_ratio d_veg | wrong_value | With the other variables fixed, the odds of predation decrease by {v:94}% for each additional metre.
  odds_ratio d_veg | odds_misread | A nest {s:one} metre further out on the sand has a {v:6}% smaller chance of being dug up, controlling for the other variables.
  odds_ratio d_veg | ok | Foxes and raccoons hide in the dune scrub so nests near it get found first. One metre is too small to mean much on a beach, so I scaled it: for {s:10} m of extra distance the odds ratio is exp(−0.619) = {v:0.54}, i.e. {v:46}% lower odds of predation, comparing nests that match on all the other predictors.
  odds_ratio d_veg | wrong_value | Odds drop 6% a metre, so {s:10} metres further away reduces the odds by exactly {v:60}%, all else constant.
  odds_ratio d_veg | ok | Moving a nest {s:1} m closer to the bushes increases its odds of being predated by {v:6.4}%, if nothing else changes.
  odds_ratio d_veg | wrong_direction | For each metre closer to the vegetation, odds of predation are {v:6}% lower, holding the others constant.
  odds_ratio d_veg | log_misread missing_hold_constant | odds fall {v:0.062}% per metre
  odds_ratio d_veg | missing_hold_constant | When distance grow by {s:1} meter the odds that predators eat the nest is {v:6,0} % smaller.
  odds_ratio d_veg | wrong_variable | Burying the eggs {s:one} centimetre deeper multiplies the odds of predation by {v:0.94}, ceteris paribus.
  odds_ratio d_veg | odds_misread missing_hold_constant | {v:6}% fewer nests are raided with each metre
  odds_ratio d_veg | ok | d_veg +{s:1} ⇒ odds(raided) × {v:0.940}, rest fixed
  odds_ratio d_veg | log_misread | The odds ratio for distance to vegetation is {v:−0.0619}. Holding the other predictors constant, this is the factor by which the odds of nest predation change with each additional metre, and its negative sign tells us distance is protective.
  odds_ratio d_veg | off_topic | I couldn't get glm to run, kept saying object not found
  odds_ratio d_veg | missing_hold_constant | It is a small but significant effect (z = {t:-3.44}): {v:6} percent lower predation odds per additional metre of open sand.
  odds_ratio caged | ok | Caged nests have {v:78}% lower odds of predation than uncaged nests, holding the other variables constant.
  odds_ratio caged | ok | For two nests at the same depth and distance, with the same number of bins and eggs, the one with a cage has {v:0.22} times the odds of being raided of the one without.
  odds_ratio caged | wrong_value | exp(-1.514) = {v:0.22} so cages lower the odds by {v:22}% compared to no cage, all else equal
  odds_ratio caged | odds_misread | After adjusting for the other factors, a protected nest is only {v:0.22} times as likely to be predated as an unprotected one.
  odds_ratio caged | ok | Leaving a nest uncaged gives it {v:4.5} times the odds of predation of a caged one, everything else the same.
  odds_ratio caged | reference_missing | Odds of predation for caged nests are {v:78}% lower when the other predictors are held fixed.
  odds_ratio caged | missing_hold_constant | caged vs uncaged, odds ratio {v:0.22}, so way lower odds of getting eaten
  odds_ratio caged | log_misread | Caging reduces the odds of predation by {v:151}% relative to uncaged nests, other things being equal.
  odds_ratio caged | wrong_direction | Since the coefficient is 1.514 in size, its exponential is {v:4.54}. Holding distance, depth, bins and clutch size constant, caged nests have {v:4.54} times the odds of predation of uncaged nests. This may seem odd but predators can learn to use the cages as markers for where the eggs are.
  odds_ratio caged | reference_missing missing_hold_constant | cage = {v:78}% drop in odds
  odds_ratio caged | ok | I volunteered on a turtle beach last summer and this matches what we saw. The coefficient −1.514 is in log odds, so it needs exponentiating, which gives {v:0.22}. With a mesh cage the odds of losing the nest to predators are {v:78} percent below those of an open nest, after controlling for the other four variables.
  odds_ratio caged | odds_misread missing_hold_constant | The probability of predation is {v:78}% lower in caged than in uncaged nests.
  odds_ratio caged | log_misread missing_hold_constant | uncaged nests have {v:1.5} times the odds of caged nests
  odds_ratio caged | ok | - OR: {v:0.220}⏎- comparison: cage relative to no cage⏎- meaning: predation odds are {v:78}% less⏎- other variables held constant
  odds_ratio caged | contradiction | Other things equal, caged nests have {v:78}% lower odds of predation than uncaged ones, so their odds of predation are higher than the uncaged nests'.
  odds_ratio caged | missing_hold_constant | On average the odds of a raid are about {v:4.5} times greater without a cage than with one.
  odds_ratio caged | ok | Les autres variables constantes, sorry, other variables constant, the odds of predation with cage is {v:0,22} times the odds without cage.
  odds_ratio caged | odds_misread reference_missing missing_hold_constant | A caged nest has a {v:22}% chance of predation.
  odds_ratio bins | ok | Each additional rubbish bin nearby raises the odds of nest predation by {v:45}%, holding the other predictors constant.
  odds_ratio bins | wrong_value | {s:One} more bin makes the odds of predation {v:145}% higher, all else equal.
  odds_ratio bins | missing_hold_constant | {v:1.45}x the odds per trash can
  odds_ratio bins | log_misread | Controlling for the other variables, the odds of predation increase by {v:37}% for every extra bin (coefficient 0.3716).
  odds_ratio bins | ok | With {s:two} more garbage cans in the area the odds of a raid are multiplied by 1.45² = {v:2.10}, keeping the rest of the model fixed.
  odds_ratio bins | odds_misread | Bins attract scavengers like dogs and gulls, which then go on to find the eggs. The odds ratio is {v:1.45}, meaning that for each additional bin a nest becomes {v:45}% more likely to be predated when distance, depth, caging and clutch size are held constant. The council should move them off the beach.
  odds_ratio bins | ok | Take away {s:one} bin and the odds of predation fall {v:31}%, other things unchanged.
  odds_ratio bins | wrong_value | Removing {s:one} bin reduces the odds of predation by {v:45}%, holding everything else constant.
  odds_ratio bins | missing_hold_constant | exp(coef(m))["bins"] gives {v:1.450}. So the odds of the nest being raided are {v:45}% greater for each bin close by.
  odds_ratio bins | ok | for otherwise identical nests, a extra bin means {v:forty-five} percent higher odds of predation (odds, not probability)
  odds_ratio bins | wrong_direction | Each extra bin is associated with {v:45}% lower odds of predation with the other variables constant, as the animals eat rubbish instead.
  odds_ratio bins | odds_misread missing_hold_constant | risk of predation ×{v:1.45} per bin
  odds_ratio bins | ok | Going from {s:2} bins to {s:3} multiplies the predation odds by {v:1.45}, at given values of the other covariates.
  odds_ratio bins | wrong_value missing_hold_constant | the odds go up by {v:1.45}% with each bin
  odds_ratio bins | ok | The log-odds rise by 0.3716 per bin, which isn't easy to picture, so we exponentiate to get an odds ratio of {v:1.45} (95% CI {b:1.17}–{b:1.80}). Assuming the other characteristics of the nest stay the same, every further litter bin is linked to {v:45}% higher odds that it's depredated.
  odds_ratio bins | missing_hold_constant | More bins more raids, the odds are {v:45} per cent bigger each time you add {s:1}.
  significance eggs alternative=greater | ok | H0: β5 = 0; H1: β5 > 0. z = {t:1.79}, one-sided p = {p:0.037}. Reject H0: bigger clutches are more prone to predation.
  significance eggs alternative=greater | wrong_value wrong_decision | H0: β=0, H1: β>0. p = {p:0.074} > 0.05 so clutch size is not significant, fail to reject.
  significance eggs alternative=greater | ok | My null is that the number of eggs doesn't raise the odds of a raid and my alternative is that it does (more eggs, more smell). The table's 0.074 is two-tailed; half of it is {p:0.037}, below 0.05, so I reject the null.
  significance eggs alternative=greater | missing_hypotheses | {t:1.79} > 1.645 reject, positive effect
  significance eggs alternative=greater | wrong_hypotheses wrong_value wrong_decision | Null: eggs coefficient is zero. Alt: it's not zero. z={t:1.79}, p={p:.074}. Can't reject.
  significance nest_cm alpha=0.01 | ok | H0: β2 = 0, H1: β2 ≠ 0. p = {p:0.029} would pass at 5% but is above 0.01, so we fail to reject. Depth isn't significant at this level.
  significance nest_cm alpha=0.01 | wrong_decision | H0: depth has no effect; H1: depth has an effect. z = {t:-2.18}, p = {p:0.029} < 0.05. Reject, deeper nests are safer.
  significance nest_cm alpha=0.01 | missing_hypotheses | |z| = {t:2.18} doesn't reach 2.576, so not significant at 1%
  significance nest_cm alpha=0.01 | accepts_null | H0 β=0, H1 β≠0, p={p:0.029}>0.01. So it is proven that nest depth is unrelated to predation.
  significance nest_cm alpha=0.01 | missing_evidence | Null: depth is unrelated to predation. Alternative: it is related. At the 1% level I do not reject the null.
  significance eggs | ok | Ho: β_eggs = 0, Ha: β_eggs ≠ 0, z = 0,0093/0,0052 = {t:1,79}, p = {p:0,074}. No sufficient evidence for reject Ho at 5%.
  significance eggs | wrong_hypotheses wrong_value wrong_decision | H0: β5 = 0, H1: β5 > 0. p = {p:0.037}, so clutch size is significant.
  significance eggs | ok | Testing OR = 1 against OR ≠ 1. The 95% interval for the odds ratio runs from {b:0.999} to {b:1.020}, which just includes 1, so clutch size is not significant.
  significance eggs | p_value_misread missing_hypotheses | p = {p:0.074}, so clutch size explains 7.4% of predation, not significant.
  significance eggs | missing_hypotheses missing_evidence | Clutch size just misses significance.
  odds_ratio d_veg | ok | Nests farther from the treeline are safer: with the other predictors unchanged, the odds of a raid shrink {v:six} percent a metre.
  odds_ratio d_veg | ok | {s:5} m further from vegetation gives {v:0.73} times the odds of predation, controlling for everything else
  odds_ratio d_veg | ok | 1 − 0.94 = 0.06, so predation odds are {v:6}% less for each meter of distance (others constant).
  odds_ratio caged | ok | cages work! {v:78}% lower odds of being dug up than with no cage, all other things equal
  odds_ratio caged | ok | Unprotected nests face odds of predation {v:354}% higher than caged nests do, once the other variables are accounted for.
  odds_ratio bins | ok | OR {v:1.45} for each additional bin, adjusted for distance, depth, cage and eggs
  odds_ratio bins | ok | If the council puts in {s:one} more dustbin and nothing else about the nest changes, we'd expect its odds of being raided to be {v:1.45} times what they were.
  significance nest_cm alpha=0.01 | ok | null no depth effect, alt there is one. p {p:.029} is bigger than .01, not enough evidence to reject
