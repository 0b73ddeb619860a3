formula: bld ~ kloc + ndep + cch
n: 24
r_squared: 0.26
variables:
  bld: {label: build time, unit: minutes, mean: 14.4, sd: 6}
  kloc: {label: code size, unit: thousands of lines, mean: 120, sd: 70}
  ndep: {label: number of dependencies, unit: packages, mean: 35, sd: 12}
  cch: {label: build cache, levels: {0: cache off, 1: cache on}, mean: 0.5, sd: 0.51}
estimates:
  Intercept: {estimate: 8.2, std_error: 4.3}
  kloc: {estimate: 0.038, std_error: 0.017}
  ndep: {estimate: 0.085, std_error: 0.097}
  cch: {estimate: -2.6, std_error: 2.3}
answers: |
  slope kloc | ok | Each additional {s:1,000} lines of code adds {v:0.038} minutes to the build, holding dependencies and caching constant.
  slope kloc | ok | 0.038 min is about {v:2.3} seconds, thats how much slower it gets per {s:1} KLOC w/ same deps and cache setting
  slope kloc | ok | A repo that is {s:100}k lines larger takes {v:3.8} min longer to build than an otherwise identical repo.
  slope kloc | ok | Delete {s:ten} thousand lines and, all else equal, CI finishes {v:0.38} minutes sooner.
  slope kloc | ok | `kloc += {s:1}` => build time +{v:0.038} min (other inputs frozen)
  slope kloc | missing_hold_constant | Builds get {v:0.038} minutes slower for every {s:1000} lines in the codebase, on average.
  slope kloc | missing_units | build time rises by {v:0.038} per thousand lines, controlling for ndep and cch
  slope kloc | wrong_units | Every single line of code written lengthens the build by {v:0.038} minutes, with everything else fixed.
  slope kloc | wrong_units missing_hold_constant | {s:1000} more lines, {v:0.038} more seconds of waiting for the build
  slope kloc | wrong_direction | For given dependencies and cache, a codebase {s:one} thousand lines bigger builds {v:0.038} minutes faster.
  slope kloc | swapped_variables | {s:One} extra minute of build time is associated with {v:0.038} thousand more lines of code, others constant.
  slope kloc | wrong_value | Keeping the other predictors the same, {s:50} thousand more lines would add {v:19} minutes to the build.
  slope kloc | false_claim | Another {s:1000} lines means {v:0.038} min longer, the rest held fixed. Every one of the 24 projects falls exactly on this line.
  slope kloc | off_topic | works on my machine
  slope ndep | ok | {s:One} more dependency is associated with a build {v:0.085} minutes longer, at the same code size and cache status.
  slope ndep | ok | every package u pull in tacks on ~{v:5.1} sec, other things being equal (not significant but thats the estimate)
  slope ndep | ok | If we remove {s:10} libraries, the compilation is more quick of {v:0,85} minutes, the size and the cache staying the same.
  slope ndep | ok | I don't claim that it holds for each project, but net of size and caching the mean build is {v:0.085} min longer per additional package.
  slope ndep | missing_hold_constant | Adding {s:20} packages slows the pipeline down by {v:1.7} minutes.
  slope ndep | missing_units missing_hold_constant | goes up {v:0.085} for each dependency
  slope ndep | missing_units | A {s:one} unit increase in ndep gives a {v:0.085} unit increase in bld, ceteris paribus.
  slope ndep | wrong_units | Holding size and cache constant, each dependency makes the build {v:8.5}% longer.
  slope ndep | wrong_direction missing_hold_constant | Libraries do the work for you, so each one speeds the build up by {v:0.085} minutes.
  slope ndep | wrong_variable | With the other variables fixed, {s:one} more developer on the team raises build time by {v:0.085} minutes.
  slope ndep | wrong_value | The build takes {v:0.097} minutes more for an extra package, when code size and cache are unchanged.
  slope ndep | wrong_direction | An extra package alters the build time by {v:0.085} minutes, all else held equal.
  slope ndep | contradiction | Per added dependency, others fixed, builds are {v:0.085} minutes longer, or in other words {v:0.085} hours longer.
  slope cch | ok | With the cache on, builds are {v:2.6} minutes shorter than with it off, for projects of equal size and dependency count.
  slope cch | ok | switching caching off costs you {v:156} seconds per build, everything else the same
  slope cch | ok | Cached is slower than uncached by, no, other way round: cached is FASTER than uncached by {v:2.6} min, controlling for kloc and ndep.
  slope cch | ok | **Cache on vs. off:** {v:-2.6} min of build time, c.p.
  slope cch | reference_missing | Cached builds take {v:2.6} fewer minutes, keeping the other variables fixed.
  slope cch | missing_hold_constant | Projects that cache finish {v:2.6} minutes ahead of projects that don't.
  slope cch | missing_units | same size, same deps: cache on is {v:2.6} lower than cache off
  slope cch | reference_missing missing_hold_constant | cached ones are {v:2.6} mins quicker
  slope cch | wrong_direction | Enabling the cache drags the build out by {v:2.6} minutes relative to leaving it disabled, other factors constant.
  slope cch | wrong_value | Builds with caching are {v:5.6} minutes faster than those without when we hold the rest constant.
  slope cch | wrong_units missing_hold_constant | Compared to no cache, the cache trims {v:2.6} hours from a build.
  slope cch | off_topic | cache dummy variable minutes negative baseline holding constant
  significance kloc | ok | H0: β1 = 0; H1: β1 ≠ 0. t(20) = {t:2.24}, p = {p:0.037} < 0.05. Reject: code size is related to build time.
  significance kloc | ok | null size doesnt matter, alt it does. {t:2.24} just clears the critical 2.086 so significant
  significance kloc alpha=0.01 | ok | Zero slope against nonzero slope. p = {p:0.037} is not below 0.01, so I don't reject; evidence isn't strong enough for this level.
  significance kloc alpha=0.01 | wrong_decision | H0: β=0, Ha: β≠0. p = {p:0.037} is small, so reject H0 at the 1% level. Bigger repos take longer.
  significance kloc | missing_hypotheses | kloc is significant, p {p:0.037} under .05
  significance kloc | p_value_misread | H0: β1=0, H1: β1≠0. We reject since p = {p:0.037}, so code size is irrelevant in only 3.7% of builds.
  significance kloc | wrong_hypotheses | H0: β1 > 0, H1: β1 = 0. With p = {p:0.037} < 0.05 the coefficient is significant.
  significance kloc | wrong_decision missing_hypotheses | Since {p:0.037} falls short of 0.05, there is no significant relationship between size and build time.
  significance ndep | ok | H0: β2=0 vs H1: β2≠0, p={p:0.39}. Fail to reject. With only 24 projects an effect could easily be missed, so this doesn't show there's none.
  significance ndep | ok | The hypotheses are "dependencies have no effect" and "they have some". t = {t:0.88} is well within ±2.09, so the data don't let us reject the first.
  significance ndep | missing_evidence | null β2 = 0, alternative β2 ≠ 0; we do not reject the null
  significance ndep | accepts_null | H0: β2=0, H1: β2≠0. Given p = {p:0.39}, we conclude that the true coefficient is zero.
  significance ndep | wrong_value | β=0 versus β≠0: p = {p:0.085} > 0.05, so dependencies aren't significant.
  significance ndep | missing_hypotheses | insignificant, the SE is bigger than the estimate (t={t:0.88})
  significance ndep | accepts_null p_value_misread missing_hypotheses | p={p:0.39} means there's a 39% chance the null is true, so we accept it.
  significance cch | ok | H0: cache on and off have the same mean build time given the others; H1: they don't. t = {t:-1.13}, p = {p:0.27} > 0.05, no significant difference.
  significance cch alpha=0.1 | ok | h0: b3=0 h1: b3!=0 p={p:.27}>.1 keep h0 for now, not enough evidence
  significance cch | wrong_decision | H0: β3 = 0, H1: β3 ≠ 0. p = {p:0.27}. A saving of 2.6 minutes is large, so we reject H0 and call it significant.
  significance cch | accepts_null | Null: no cache effect. Alternative: a cache effect. t={t:-1.13}, p={p:0.27}. The test demonstrates caching does nothing at all.
  significance cch | missing_hypotheses missing_evidence | We fail to reject.
  significance cch | contradiction | β3=0 vs β3≠0, p={p:0.27}. It's not significant so we reject the null hypothesis.
  joint | ok | H0: β1=β2=β3=0. H1: at least one is nonzero. F(3,20) = {t:2.34}, p = {p:0.10} > 0.05, so we fail to reject; the model isn't significant overall.
  joint | ok | null all three slopes zero, alt not all. F {t:2.34} < crit 3.10. cant reject, even tho kloc alone has a star
  joint | ok | We compare "no predictor is related to build time" with "at least one is". At p = {p:0.104} the evidence is insufficient, which isn't to say that they're truly useless.
  joint | missing_hypotheses | Not jointly significant: p = {p:0.10} is above 5%.
  joint | missing_evidence | H0: slopes all 0; H1: one or more not 0. The null can't be rejected.
  joint | accepts_null | H0: all slopes are zero, H1: at least one is not. F = {t:2.34}, p = {p:0.10}, therefore none of the predictors has any effect on build time.
  joint | wrong_decision | All betas zero vs at least one not. F = {t:2.34} is greater than 2, so reject and the model is useful.
  joint | wrong_decision all_significant missing_hypotheses | With p = {p:0.10} the F test passes, so size, dependencies and cache are all significant.
  joint | wrong_hypotheses | H0: at least one slope is nonzero; H1: all slopes are zero. p = {p:0.10} > 0.05, fail to reject.
  joint | p_value_misread | H0: β1=β2=β3=0, H1: not all 0. p = {p:0.10}, so the model explains only 10% of the data and we don't reject.
  interval kloc | ok | We are 95% confident the true effect of {s:1,000} more lines is between {b:0.0025} and {b:0.073} extra minutes of build time.
  interval kloc | ok | per {s:100}k lines the population slowdown could be as little as {b:0.25} min or as much as {b:7.3} min (95% CI), super wide
  interval kloc | missing_units | 95% confidence that β1 ∈ ({b:0.0025}, {b:0.0735})
  interval kloc | interval_misread | For 95% of the projects, a thousand more lines adds {b:0.0025} to {b:0.0735} minutes.
  interval kloc | wrong_units | I'm 95% confident that the real cost of each individual line is {b:0.0025} to {b:0.0735} minutes.
  interval ndep | ok | At 95% confidence, {s:one} more package truly changes mean build time by anything from {b:0.117} minutes less to {b:0.287} minutes more.
  interval ndep | wrong_value | 0.085 plus or minus 0.097: 95% confident the true slope is {b:-0.012} to {b:0.182} minutes per package.
  interval ndep | false_claim | The true per-package effect is between {b:-0.117} and {b:0.287} minutes, with 95% confidence. A 99% interval would be narrower.
  interval cch | ok | Cache on versus off: we're 95% confident the real difference is from {b:7.4} min faster to {b:2.2} min slower.
  interval cch | ok | true cache effect is in [{b:-7.40}, {b:2.20}] minutes with 95% confidence, not a range for single builds
  interval cch | wrong_direction | We have 95% confidence that in truth caching makes builds between {b:2.2} minutes faster and {b:7.4} minutes slower.
  interval cch | interval_misread | 95% of cached builds take between {b:-7.4} and {b:2.2} minutes.
  r_squared | ok | Only {v:26}% of the variation in build times is explained by size, dependencies and caching.
  r_squared | ok | weak fit, {u:74}% of the variance in how long builds take is unexplained and {v:26}% explained
  r_squared | ok | About a quarter ({v:0.26}) of the differences in build duration can be attributed to the three predictors.
  r_squared | ok | Not that 26% of builds are predicted right; rather the model accounts for {v:26}% of the spread in build time.
  r_squared | r_squared_misread | The model is accurate {v:26}% of the time.
  r_squared | r_squared_misread | As R² = {v:0.26} is above 0.05, it's the p-value showing the model isn't significant.
  r_squared | r_squared_misread | these variables could cut build time by {v:26}%
  r_squared | wrong_value | The predictors explain {v:74}% of build time variation, leaving {u:26}%.
  r_squared | wrong_variable | Caching explains {v:26}% of the variation in build time.
  compare kloc ndep | ok | Code size. In standard deviations its effect is {z:0.44}, while dependencies have {z:0.17}.
  compare kloc ndep | ok | 0.038*70={z:2.66} min per SD vs 0.085*12={z:1.02} min per SD, so lines of code even though its raw coef is smaller
  compare kloc ndep | ok | I would choose the size of code, because his standardized coefficient is the more big of the two.
  compare kloc ndep | missing_evidence | Size matters more than deps.
  compare kloc ndep | missing_evidence | kloc, pretty obvious from the output
  compare kloc ndep | raw_coefficient_comparison | Dependencies are more important, as their coefficient of 0.085 is over double the 0.038 for code size.
  compare kloc ndep | p_value_as_importance | Code size has p = 0.037 and dependencies p = 0.39, so code size has the stronger effect.
  compare kloc ndep | wrong_decision | The standardised values are {z:0.44} for kloc and {z:0.17} for ndep. Smaller is stronger, so ndep.
  compare kloc ndep | wrong_value | size wins on standardized betas, {z:0.74} to {z:0.17}
  compare kloc ndep | off_topic | We didn't cover this in the lecture so it shouldn't be on the quiz.
  intercept | ok | A project with no code, no dependencies and the cache off is predicted to take {v:8.2} minutes, basically runner overhead.
  intercept | ok | kloc=ndep=cch=0 → {v:8.2} min expected build
  intercept | missing_hold_constant | There is a fixed overhead of {v:8.2} minutes per build.
  intercept | missing_units | Build time equals {v:8.2} if all three predictors are zero.
  intercept | wrong_units | When everything is zero the build takes {v:8.2} seconds.
  intercept | false_claim missing_hold_constant | The intercept, {v:8.2} minutes, is the build time of a project with average values on all the predictors.
  predict kloc=100 ndep=40 cch=1 | ok | 8.2 + 3.8 + 3.4 - 2.6 = {v:12.8} minutes
  predict kloc=100 ndep=40 cch=1 | ok | I'd expect {v:12.8} min, i.e. {v:768} seconds
  predict kloc=100 ndep=40 cch=1 | missing_units | bld = {v:12.8}
  predict kloc=100 ndep=40 cch=1 | wrong_value | With the cache term, 8.2+3.8+3.4+2.6, it comes to {v:18.0} minutes.
  predict kloc=100 ndep=40 cch=1 | contradiction | Either {v:12.8} minutes or {v:15.4} minutes, mark whichever is right
  model | ok | build time = β0 + β1(code size) + β2(dependencies) + β3(cache) + error
  model | swapped_variables | kloc = b0 + b1 bld + b2 ndep + b3 cch + e
  equation | ok | bld = 8.2 + 0.038kloc + 0.085ndep − 2.6cch + residual
  equation | wrong_variable | predicted build time = 8.2 + 0.038 kloc + 0.085 ndep
  slope kloc | ok | After partialling out packages and cache, {s:20,000} extra lines is {v:0.76} min more waiting.
  slope ndep | ok | dropping {s:one} dep buys back {v:0.085} min a build if u change nothing else
  slope cch | ok | The uncached build lags the cached one by {v:2.6} minutes, comparing repos of the same size with the same packages.
  significance kloc alpha=0.1 | ok | With H0: β=0 and H1: β≠0, p={p:.037} is comfortably under .10, so reject.
  significance cch | ok | CI is -7.4 to 2.2, includes 0, so the null (β3=0) stands unrejected against β3≠0. Cache might still help.
  joint | ok | H0 no slope differs from 0 / H1 some does / F={t:2,34} p={p:0,10} / not significant at 5%
  interval ndep | ok | 95% confident the actual slope is {b:-0.12} to {b:0.29} min per dependency, so could go either way
  compare kloc ndep | ok | Per one-SD increase, kloc shifts build time by {z:0.44} SD and ndep by just {z:0.17} SD, so kloc.
