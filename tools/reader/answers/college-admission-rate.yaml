formula: admit ~ sat + fee + setting
n: 150
r_squared: 0.57
variables:
  admit: {label: admission rate, unit: percent, mean: 62, sd: 18}
  sat: {label: median SAT score, unit: points, mean: 1150, sd: 140}
  fee: {label: tuition, unit: thousands of dollars, mean: 28, sd: 12}
  setting: {label: campus setting, levels: [Rural, Suburban, Urban]}
estimates:
  Intercept: {estimate: 164.2, std_error: 8.7}
  sat: {estimate: -0.08, std_error: 0.008}
  fee: {estimate: -0.25, std_error: 0.11}
  setting[Suburban]: {estimate: -2.1, std_error: 2.5}
  setting[Urban]: {estimate: -7.4, std_error: 2.4}
answers: |
  slope sat | ok | Admit rates tighten by {v:8} percentage points per {s:100} SAT points, for the same tuition and setting.
  slope sat | ok | A college whose median SAT is {s:50} lower lets in {v:4} percentage points more of its applicants, all else equal.
  slope sat | wrong_direction | A college whose median SAT is {s:50} higher lets in {v:4} percentage points more of its applicants, all else equal.
  slope sat | missing_hold_constant | acceptance dwindles {v:0.08} pp per SAT point
  slope sat | missing_units | Rate contracts by {v:0.08} for each SAT point, fee and setting held.
  slope sat | swapped_variables | Median SAT tumbles {v:0.08} points for {s:one} more point of admission rate, others constant.
  slope sat | wrong_variable | Each ${s:1000} of tuition narrows the admit rate by {v:0.08} percentage points, controlling for the rest.
  slope sat | wrong_value | {s:100} more SAT points, {v:0.8} percentage points fewer admitted, other things equal
  slope sat | ok | {s:10} SAT points up goes with a reduction, not a rise, of {v:0.8} pp in admissions (rest fixed).
  slope sat | off_topic | SATs are unfair and should be abolished
  slope sat | wrong_units | With the others fixed, {s:100} SAT points means {v:8} fewer students admitted.
  slope sat | wrong_direction missing_hold_constant | Lowering SAT by {s:100} curbs the admit rate by {v:8} percentage points.
  slope sat | missing_units missing_hold_constant | down {v:.08} per sat point
  slope fee | ok | Charging ${s:4,000} more goes with a {v:1} percentage point slimmer admit rate, SAT and campus type equal.
  slope fee | ok | ${s:1}k cheaper → acceptance {v:0.25} pp higher, c.p.
  slope fee | wrong_direction | ${s:1}k cheaper → acceptance {v:0.25} pp lower, c.p.
  slope fee | wrong_units | Every dollar of tuition lops {v:0.25} percentage points from the rate, holding others constant.
  slope fee | missing_hold_constant | Pricier schools are choosier, admitting {v:2.5} percentage points less per ${s:10,000}.
  slope fee | wrong_direction | Net of SAT and setting, a ${s:1,000} hike widens the admission rate by {v:0.25} percentage points.
  slope fee | false_claim missing_hold_constant | Rate drops {v:0.25} pp per ${s:1000}, and SAT is not being held constant in this number.
  slope fee | wrong_value | A decline of {v:25} percentage points accompanies each ${s:1000} in fees, all else the same.
  slope fee | ok | Among comparable colleges (same SAT, same setting) admissions diminish {v:0,25} percentage points per {s:thousand} dollars.
  slope fee | off_topic | tuition; admit; negative; per unit; holding
  slope fee | wrong_variable missing_hold_constant | {s:one} more SAT point, admit rate sinks {v:.25} pp
  slope fee | swapped_variables missing_hold_constant | tuition gets ${v:250} cheaper as admit rate goes up {s:1} point
  slope setting[Urban] | ok | Rural colleges surpass urban ones by {v:7.4} percentage points in admit rate, at equal SAT and tuition.
  slope setting[Urban] | wrong_direction | Urban colleges surpass rural ones by {v:7.4} percentage points in admit rate, at equal SAT and tuition.
  slope setting[Urban] | reference_missing | City campuses accept {v:7.4} percentage points less, other variables fixed.
  slope setting[Urban] | wrong_variable | Urban admit rates sit {v:7.4} pp beneath suburban ones, controlling for SAT and fee.
  slope setting[Urban] | ok | Taking rural as the base, urban shows a shortfall of {v:7.4} pp, ceteris paribus.
  slope setting[Urban] | missing_hold_constant | It's easier to get into rural than urban, by {v:7.4} percentage points.
  slope setting[Urban] | wrong_direction missing_hold_constant | It's harder to get into rural than urban, by {v:7.4} percentage points.
  slope setting[Urban] | reference_missing missing_hold_constant missing_units | urban {v:7.4} lower
  slope setting[Urban] | contradiction | Urban is {v:7.4} pp under rural, others fixed; that is, rural has the lower rate.
  slope setting[Suburban] | ok | Suburban schools come in {v:2.1} percentage points shy of rural ones with matching SAT and fees.
  slope setting[Suburban] | wrong_direction | Rural schools come in {v:2.1} percentage points shy of suburban ones with matching SAT and fees.
  slope setting[Suburban] | missing_units | rural is {v:2.1} above suburban, rest constant
  slope setting[Suburban] | reference_missing missing_hold_constant | suburbs admit {v:2.1} percentage points less
  slope setting[Suburban] | ok | Move an otherwise identical college from the suburbs to a rural site and its rate picks up {v:2.1} pp.
  slope setting[Suburban] | wrong_value | Rural outstrips suburban by {v:7.4} percentage points for given SAT and tuition.
  slope setting[Suburban] | off_topic | dummy variable
  slope setting[Suburban] | missing_hold_constant | Compared to rural, suburban acceptance is typically {v:2.1} pp stingier.
  significance sat | ok | H0: SAT has no bearing on admit rate, given the rest. H1: it has. t={t:-10}, p<{p:.001}; H0 is untenable.
  significance sat | wrong_hypotheses | H0: β<0, H1: β=0. t={t:-10}, so SAT is significant.
  significance sat | missing_hypotheses | sat -0.080 0.008 {t:-10.00} <{p:0.001} *** significant
  significance sat | wrong_decision missing_hypotheses | t is negative ({t:-10}) so it can't be significant
  significance sat | missing_evidence | H0 β=0, HA β≠0. SAT is clearly significant.
  significance fee | ok | Ho: tuition slope = 0, Ha: not 0. p={p:0.025}, under 5%, so the link is unlikely to be just noise; reject.
  significance fee alpha=0.01 | ok | Null of no effect vs some effect: p={p:.025} would pass at 5% but not at 1%, so fail to reject.
  significance fee alpha=0.01 | accepts_null | Null of no effect vs some effect: p={p:.025} fails at 1%, so tuition plays no role whatsoever.
  significance fee alpha=0.01 | wrong_decision | H0: β=0, H1: β≠0, p={p:0.025}<0.05, significant
  significance fee | p_value_misread | H0 zero, H1 nonzero. The chance tuition has no effect is {p:2.5}%, so reject.
  significance fee | contradiction | H0 β=0 vs β≠0, p={p:0.025}, reject H0, tuition is not significant.
  significance fee | off_topic | college costs too much
  significance setting[Urban] | ok | H0: urban = rural, H1: urban ≠ rural (adjusted means). p={p:0.0025}. They differ significantly.
  significance setting[Urban] | wrong_hypotheses | H0: urban ≠ rural, H1: urban = rural. p={p:0.0025}. Reject H0.
  significance setting[Urban] | missing_hypotheses | abs t = {t:3.08} beats 1.98, urban differs from rural
  significance setting[Suburban] | ok | H0 β3=0, H1 β3≠0. With p={p:0.40} we lack grounds to say suburban differs from rural.
  significance setting[Suburban] | accepts_null | H0 β3=0, H1 β3≠0. With p={p:0.40} we have good grounds to say suburban is identical to rural.
  significance setting[Suburban] | missing_hypotheses | n.s. (p={p:.40})
  significance setting[Suburban] | wrong_decision | No gap (null) against a gap (alt). p={p:0.40} is large, strong support for a gap, reject.
  significance setting[Suburban] alpha=0.1 | ok | null: coefficient is 0, alternative: isn't. {p:.4}>.1. Don't reject; I'm not accepting it either.
  joint | ok | H0: the four slopes are simultaneously zero. H1: at least one departs from zero. F={t:48.1}, p<{p:.001}, reject.
  joint | wrong_hypotheses | H0: intercept is zero, H1: it isn't. F={t:48.1}, reject, model significant.
  joint | all_significant | H0 all slopes zero, H1 at least one not. p<{p:0.001}; rejecting shows each of the four is nonzero.
  joint | missing_hypotheses | Taken together they do predict admit rate, p<{p:0.001}.
  joint | ok | null = nothing predicts admissions, alt = something does. F {t:48} ≫ 2.4 so go with alt
  joint | wrong_decision accepts_null | H0: all slopes 0, H1: not all. p<{p:0.001}, so H0 is true and nothing predicts admissions.
  joint | missing_evidence | H0: β1=…=β4=0; H1: at least one ≠0; p<{p:0.001}
  joint | off_topic | ran out of time
  joint | wrong_hypotheses | H0: β1=β2=β3=β4=0; H1: all four are nonzero. p<{p:.001}, reject H0.
  joint | p_value_misread missing_hypotheses | Significant, p<{p:0.001}: fewer than 1 in 1000 predictions will be wrong.
  interval sat | ok | 95% confident {s:100} more SAT points truly depress the admit rate {b:6.4} to {b:9.6} percentage points.
  interval sat | missing_units | 95% confident β is from {b:-0.096} to {b:-0.064}
  interval sat | interval_misread | Nineteen colleges out of twenty have a slope between {b:-0.096} and {b:-0.064} pp per SAT point.
  interval sat | wrong_value | 95% confident the true drop for {s:100} SAT points is {b:0.64} to {b:0.96} pp
  interval fee | ok | The population slope is, with 95% confidence, {b:-0.467} to {b:-0.033} percentage points per ${s:1,000}.
  interval fee | wrong_direction | We're 95% confident ${s:1000} more tuition really expands admissions by {b:0.033} to {b:0.467} pp.
  interval fee | wrong_units | 95% confident true effect is {b:-0.467} to {b:-0.033} percentage points per dollar
  interval fee | ok | A ${s:10}k tuition cut truly goes with {b:0.33} to {b:4.7} pp more admitted, 95% confidence.
  interval fee | off_topic | margin of error, t star, SE
  interval setting[Urban] | ok | 95% sure rural's true rate exceeds urban's by between {b:2.7} and {b:12.1} percentage points.
  interval setting[Urban] | wrong_direction | 95% sure urban's true rate exceeds rural's by between {b:2.7} and {b:12.1} percentage points.
  interval setting[Urban] | interval_misread | Any given urban college has a 95% chance of being {b:2.7} to {b:12.1} pp below a rural one.
  interval setting[Urban] | missing_units | real urban vs rural gap: {b:-12.1} to {b:-2.7}, at 95% confidence
  interval setting[Suburban] | ok | We are 95% confident suburban is really between {b:7.0} pp under and {b:2.8} pp over rural.
  interval setting[Suburban] | interval_misread | 95% of the data falls from {b:-7.04} to {b:2.84} percentage points.
  r_squared | ok | SAT, tuition and setting jointly account for {v:57}% of why admit rates vary.
  r_squared | ok | {u:43}% of the variance in acceptance rates lies outside the model, {v:57}% inside.
  r_squared | r_squared_misread | {u:57}% of the variance in acceptance rates lies outside the model, {v:43}% inside.
  r_squared | r_squared_misread | {v:57}% of applicants get admitted
  r_squared | r_squared_misread | It predicts admission correctly {v:57}% of the time.
  r_squared | ok | a bit over half, {v:57}%, of variation in admit is explained
  r_squared | wrong_variable | {v:57}% of the variance in tuition is captured by the model.
  r_squared | wrong_value | Variation in admission rate: {v:75}% explained, {u:25}% not.
  r_squared | off_topic | decent fit I'd say
  r_squared | ok | The regression fails to explain {u:43}% of the variability in admission rates and explains the remainder.
  r_squared | swapped_variables | admit rate accounts for {v:57}% of variance in SAT, fees and setting
  r_squared | ok | It isn't 57% of colleges; it's {v:57}% of the variation in their admit rates that is explained.
  r_squared | wrong_variable | SAT by itself is responsible for {v:57}% of the variation in admit rates.
  compare sat fee | ok | Tuition's slope looks larger, but per SD it is eclipsed by SAT ({z:-0.17} vs {z:-0.62}).
  compare sat fee | wrong_decision raw_coefficient_comparison | SAT is eclipsed by tuition, whose slope is three times as steep.
  compare sat fee | ok | SAT: 0.08×140 = {z:11.2} points per SD. Fee: 0.25×12 = {z:3}. SAT dominates.
  compare sat fee | missing_evidence | SAT by a mile
  compare sat fee | wrong_decision missing_evidence | Fees count for more than test scores.
  compare sat fee | p_value_as_importance | Tuition loses to SAT because SAT is more significant.
  compare sat fee | ok | Fees count for less than test scores, standardized {z:-.17} against {z:-.62}.
  compare sat fee | wrong_decision | Standardized, SAT is {z:-0.62} and tuition {z:-0.17}; tuition is the higher number so it has more pull.
  compare sat fee | ok | It's SAT rather than tuition, despite 0.25 > 0.08, since a one-SD change in SAT moves admissions further.
  compare sat fee | wrong_decision raw_coefficient_comparison | It's tuition rather than SAT, despite the p-values, since 0.25 > 0.08.
  compare sat fee | off_topic | both are important for getting into college
  compare sat fee | wrong_value | SAT carries more weight: betas {z:-0.92} and {z:-0.37}.
  compare sat fee | missing_evidence | Tuition can't match SAT for importance.
  compare sat fee | wrong_decision | The two are equally important once standardized.
  compare sat fee | ok | The larger standardized effect belongs to SAT ({z:0.62}), with tuition a distant second ({z:0.17}).
  compare sat fee | raw_coefficient_comparison | SAT, because its coefficient -0.08 is greater than -0.25.
  intercept | ok | A free rural college with SAT 0 would admit {v:164.2}%, impossible, it's extrapolation.
  intercept | missing_hold_constant | rural colleges start from {v:164}%
  intercept | missing_units | {v:164.2} at zero for all the predictors
  intercept | wrong_units | When all predictors are zero {v:164} students are admitted.
  intercept | wrong_value | Everything at 0 gives {v:16.4}% admitted.
  intercept | off_topic | must be a typo in the table
  predict sat=1200 fee=40 setting=Urban | ok | 164.2−96−10−7.4 = {v:50.8}%
  predict sat=1200 fee=40 setting=Urban | wrong_value | {v:58.2} percent get in
  predict sat=1200 fee=40 setting=Urban | missing_units | i get {v:50.8}
