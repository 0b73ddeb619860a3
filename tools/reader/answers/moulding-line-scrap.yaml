formula: scrap ~ shots + op_exp + night
n: 24
r_squared: 0.25
variables:
  scrap: {label: scrap rate, unit: percent, mean: 4.5, sd: 1.6}
  shots: {label: mould usage, unit: thousands of cycles, mean: 120, sd: 60}
  op_exp: {label: operator experience, unit: years, mean: 7, sd: 4}
  night: {label: shift, levels: {0: day shift, 1: night shift}, mean: 0.5, sd: 0.51}
estimates:
  Intercept: {estimate: 3.46, std_error: 0.93}
  shots: {estimate: 0.012, std_error: 0.0052}
  op_exp: {estimate: -0.085, std_error: 0.078}
  night: {estimate: 0.38, std_error: 0.61}
answers: |
  slope shots | ok | After {s:1000} further shots of the tool lies the reject quote {v:0,012} percent points higher, by same worker experience and shift.
  slope shots | wrong_units | Each single cycle of the mould raises scrap by {v:0.012} percentage points, others being constant.
  slope shots | ok | {s:One} lakh more cycles on the die pushes rejection up by {v:1.2} percentage points, for same operator experience and same shift.
  slope shots | missing_hold_constant | Mold every use {s:10000} times more, waste rate rise {v:0.12} percentage point.
  slope shots | wrong_direction | At experience and shift fixed, {s:1 000} cycles of more make recede the rate of rebut of {v:0,012} point.
  slope shots | missing_units | shots up {s:1}, scrap up {v:.012}, the other two held
  slope shots | ok | A mould with {s:50}k fewer cycles on it scraps {v:0.6} pp less, comparing like with like on operator and shift.
  slope shots | wrong_value | For each {s:1000} cycles the scrap goes up {v:1,2} percentage points, maintaining the others fixed.
  slope shots | swapped_variables | If the scrap rate increases {s:one} point, the mould usage increases {v:0.012} thousand cycles, with no change in the others.
  slope shots | log_misread | All else equal a {s:1}% increase in mould usage brings a {v:0.012}% increase in scrap.
  slope shots | missing_hold_constant | Scrap creeps up consistently, {v:0.012} percentage points per thousand cycles.
  slope shots | false_claim | Per {s:1000} cycles the scrap is {v:0.012} points higher with the others controlled, and the standard error shows there is no uncertainty in this number.
  slope shots | wrong_units missing_hold_constant | {s:1000} more cycles gives {v:0,012} more defective pieces.
  slope shots | off_topic | mould wear cycles scrap slope holding constant percentage
  slope shots | ok | **+{v:0.012} pp** of scrap per **{s:1,000}** cycles, after partialling out op_exp and night.
  slope op_exp | ok | The worker who has {s:one} year more of experience, his scrap is less by {v:0.085} percentage points, and that is when the mould usage and the shift are the same.
  slope op_exp | ok | {s:Ten} years on the job trims {v:0.85} points off the scrap rate, given the same mould and shift. Not significant mind you.
  slope op_exp | wrong_direction | An operator with {s:1} year less of antiquity has {v:0,085} points less of scrap, ceteris paribus.
  slope op_exp | ok | An operator with {s:1} year less of antiquity has {v:0,085} points more of scrap, ceteris paribus.
  slope op_exp | missing_hold_constant | With every year of Berufserfahrung falls the scrap {v:0,085} %-points.
  slope op_exp | wrong_value | Keeping other two as constant, {s:one} year experience is bringing down scrap by {v:8.5} percentage points.
  slope op_exp | wrong_units | Each extra month of experience lowers the rate by {v:0.085} percentage points for a given mould age and shift.
  slope op_exp | wrong_variable missing_hold_constant | Worker's age more {s:one} year old, scrap rate less {v:0.085} percentage point.
  slope op_exp | missing_units missing_hold_constant | more experience less scrap, {v:0.085} a year
  slope op_exp | contradiction | Controlling for mould and shift the scrap decreases {v:0.085} points each year of experience, it means an increase of {v:0.085} points each year.
  slope op_exp | wrong_direction | {s:One} year of seniority modifies the rate of {v:0,085} percentage point, the other variables not moving.
  slope op_exp | swapped_variables missing_hold_constant | When scrap goes {s:1} point up, operators have {v:0.085} years less experience.
  slope op_exp | missing_units | Other things equal, the response changes by {v:-0.085} per year of experience.
  slope op_exp | wrong_direction missing_hold_constant | It isn't true that a year of experience cuts scrap by 0.085 points.
  slope night | ok | In the night shift is the scrap {v:0,38} percentage points higher as in the day shift, when mould and experience are identical.
  slope night | reference_missing | Night shift has {v:0.38} percentage points more scrap, holding usage and experience.
  slope night | wrong_direction | The day team wastes {v:0,38} points more than the night team, at equal wear and experience.
  slope night | ok | days run {v:0.38} pp cleaner than nights (lower scrap) for the same mould mileage and operator tenure
  slope night | missing_hold_constant | Compare to day shift, night shift's defect rate is high out {v:0.38} percentage points.
  slope night | reference_missing missing_hold_constant | At night it's {v:0.38} points worse, people are sleepy
  slope night | wrong_value | Night exceeds day by {v:3.84} percentage points once the other predictors are accounted for.
  slope night | wrong_units | Relative to days, nights produce {v:0.38} kg more scrap, everything else the same.
  slope night | ok | It's not that night scrap is 0.38%. It is {v:0.38} percentage points above day scrap, other variables unchanged.
  slope night | missing_units | Night minus day = +{v:0,38}, c.p.
  slope night | false_claim | With the other factors fixed night is {v:0.38} points above day, so there is never a night with lower scrap than a day.
  slope night | missing_units reference_missing missing_hold_constant | night: {v:0.38} more
  significance shots | ok | H0: β1=0; H1: β1≠0. t={t:2,31} > 2,086 and p={p:0,032}. Is rejected H0: the use of the mould is significant.
  significance shots alpha=0.01 | ok | Null says wear is unrelated to scrap, alternative says related. p = {p:0.032} isn't under 0.01, so the evidence falls short here.
  significance shots alpha=0.01 | wrong_decision | H0: β1=0, H1: β1≠0, p={p:0.032}, which is small, so at the 1% level we refuse H0.
  significance shots | missing_hypotheses | Significant, since p of {p:3.2}% is coming below 5%.
  significance shots | p_value_misread | H0 no effect, H1 effect. With p={p:0,032} is the null hypothesis to 96,8 % false. We reject it.
  significance shots | wrong_decision | β1=0 against β1≠0: p={p:0.032}<0.05, so we fail to reject and mould usage isn't significant.
  significance shots alpha=0.01 | accepts_null missing_hypotheses | {p:0.032} > 0.01 so moulds don't affect scrap, period.
  significance shots alpha=0.1 | missing_evidence | Null: zero slope. Alternative: non-zero slope. At 10% the null goes out.
  significance op_exp | ok | H0: experience has not effect; H1: it has effect. t = {t:-1.09}, p = {p:0.29} bigger from 0.05, so we can not reject the H0.
  significance op_exp | accepts_null | H0: β2=0, H1: β2≠0. p={p:0,29}, we accept H0: the experience is without any effect on the rebuts.
  significance op_exp | ok | β2=0 vs β2≠0; p={p:.29}; not significant. With only 24 runs it would be wrong to say experience has no effect.
  significance op_exp | wrong_hypotheses | H0: β2 < 0, H1: β2 = 0. P is {p:0.29}, not reject.
  significance op_exp | wrong_decision missing_hypotheses | t = {t:-1,09} is negative and so below 0,05, the experience is significant.
  significance op_exp alpha=0.1 | missing_hypotheses | p={p:0.29}, no good even at 10%, don't reject
  significance op_exp | wrong_value | Ho: β=0, Ha: β≠0. p = {p:0.078} > 0.05, therefore fail to reject Ho.
  significance night | ok | Null: both shifts have equal scrap. Alternate: unequal. As p = {p:0.54} > 0.05, there is no sufficient evidence of a shift difference.
  significance night | accepts_null | H0 shifts equal, H1 not equal. t={t:0.62}, p={p:0.54}. The data demonstrate night people work precisely as well as day people.
  significance night | p_value_misread | H0: β3=0, H1: β3≠0; p={p:0,54} signifies that 54 % of the nights are worse. Not significant.
  significance night | missing_hypotheses missing_evidence | The shift don't pass the test.
  significance night | contradiction | H0: β3=0 vs ≠0. p={p:0.54} so we keep H0 for lack of evidence; thus we have shown night is significantly worse.
  significance night | missing_evidence | H0: β_night = 0⏎H1: β_night ≠ 0⏎Decision: do not reject
  significance night | off_topic | I worked nights in my Praktikum and it was horrible.
  joint | ok | H0: β1=β2=β3=0, H1: at least one ≠ 0. F(3;20)={t:2,22}, p={p:0,12}>0,05. H0 cannot be thrown away; the model is not significant in total.
  joint | accepts_null | H0: all slopes 0; H1: some slope not 0. p={p:0.12}, so we have proved none of the three variables has anything to do with scrap.
  joint | wrong_decision | Null all zero, alternative at least one nonzero. F={t:2.22} is greater than 2, therefore reject, the model is useful.
  joint | missing_hypotheses | Globally not significative: p = {p:0,12}.
  joint | ok | Null: no predictor helps. Alt: at least one does. F = {t:2.22} < 3.10, fail to reject, odd since shots alone looked significant. That doesn't show they're all zero.
  joint | wrong_decision all_significant | H0 slopes all zero, H1 not all. p={p:0.12}>0.05 so reject, all the three factors are significant.
  joint | wrong_hypotheses | H0: at least one slope is non-zero; H1: all are zero. With p={p:0,12} we do not reject H0.
  joint | p_value_misread | H0: all β=0, H1: not all. There's a {p:12}% chance the null is right, which is over 5%, so don't reject.
  joint alpha=0.1 | ok | All slopes zero (H0) or at least one not (H1): P={p:0.117} still larger than 0.1, so can't refuse H0.
  joint | missing_evidence | We cannot reject that the three slopes are all zero in favour of some being nonzero.
  joint | accepts_null missing_hypotheses | F={t:2.22}, p={p:0.12}, hence null is accepted and the predictors have no effect.
  interval shots | ok | We are 95% confident that {s:1000} cycles more truly add between {b:0,0012} and {b:0,023} percentage points of scrap.
  interval shots | ok | over {s:100,000} cycles the real rise is {b:0.12} to {b:2.3} points, at 95% confidence
  interval shots | interval_misread | 95 % of the moulds get worse by {b:0,0012} to {b:0,0228} points each {s:1000} cycles.
  interval shots | missing_units | The true slope, with 95% confidence: {b:0.00115} ~ {b:0.0228}
  interval shots | wrong_units | With 95% confidence the true rise is {b:0.0012} to {b:0.0228} percentage points for every million cycles.
  interval op_exp | ok | The true effect of {s:one} year goes from {b:-0,25} to {b:0,078} percentage points with 95 % of confidence, so the sign stays open.
  interval op_exp | wrong_direction | 95% confident a year of experience really shifts scrap between {b:0.078} points down and {b:0.248} points up.
  interval op_exp | accepts_null | 95% CI for the true slope is {b:-0.248} to {b:0.078} pp per year; as zero is contained, experience is definitely having no effect.
  interval op_exp | interval_misread | Nineteen operators on twenty change their rate by {b:-0,25} to {b:0,078} points per year.
  interval night | ok | Nights could truly be {b:0.89} points lower or up to {b:1.65} points higher in scrap than days, 95% confidence. Not a range for single shifts.
  interval night | wrong_value | We are 95% confident the population night-day gap is {b:-0.23} to {b:0.99} percentage points.
  interval night | interval_misread | With 95 % lies the scrap rate of the night shift between {b:-0,89} % and {b:1,65} %.
  interval night | missing_units | Confident at 95% that the true night vs day difference is in ]{b:-0,89} ; {b:1,65}[
  r_squared | ok | Just {v:25}% of the variation in scrap rate is explained by the three variables, poor.
  r_squared | ok | {u:75} % of the dispersion of the scrap stays unexplained, the model catches {v:25} %.
  r_squared | r_squared_misread | {v:25}% of the parts are scrap according to the model.
  r_squared | r_squared_misread | Model's predict accuracy rate is {v:25}%, four times only right one time.
  r_squared | wrong_value | The predictors they explain {v:75}% of the variance of the scrap.
  r_squared | ok | a {v:quarter} of the run-to-run variability in scrap is accounted for by wear, experience and shift
  r_squared | r_squared_misread | Only {v:25} % of the variables are significant.
  r_squared | wrong_variable | Shift explains {v:25}% of scrap variation all by itself.
  r_squared | contradiction | It explains {v:25}% of the variance in scrap, so most of the variance is explained.
  r_squared | off_topic | see previous answer
  compare shots op_exp | ok | The mould usage, with a typified coefficient of {z:0,45} in front of {z:-0,21} for experience.
  compare shots op_exp | raw_coefficient_comparison | Experience counts seven times more, 0,085 versus 0,012.
  compare shots op_exp | p_value_as_importance | Mould usage is the only one with a star, so it has the greater impact.
  compare shots op_exp | ok | Don't be fooled by the tiny slope. 60 × 0.012 = {z:0.72} points per SD for usage, 4 × 0.085 = {z:0.34} for experience, so usage is bigger.
  compare shots op_exp | missing_evidence | Mould usage is the main culprit, sir.
  compare shots op_exp | swapped_variables | After standardize, experience is {z:0.45} and mold usage is {z:0.21}, so experience more important.
  compare shots op_exp | raw_coefficient_comparison | Usage matters more because its coefficient 0.012 is positive and so higher than -0.085.
  compare shots op_exp | ok | Experience ({z:-0.21} SD per SD) is outweighed by wear ({z:0.45}).
  compare shots op_exp | wrong_value | Beta values {z:0,72} and {z:-0,034}, as standardised coefficients; the form usage is stronger.
  compare shots op_exp | wrong_direction | The standardized are {z:0.45} for usage and {z:-0.21} for experience and for this the experience is the strongest.
  compare shots op_exp | p_value_as_importance | op_exp, it has the larger p-value (0.29 vs 0.032) so more weight
  compare shots op_exp | missing_evidence | The wear of the mould primes on the experience.
  intercept | ok | Brand new mould, rookie with zero years, day shift: expect {v:3.46}% scrap.
  intercept | missing_hold_constant | There is a ground scrap of {v:3,46} %.
  intercept | missing_units | If all three are 0 the scrap is {v:3,46}.
  intercept | wrong_variable | On night shift with an unused mould and no experience, the rate is {v:3.46}%.
  intercept | wrong_value | All predictors being zero, rejection rate will be {v:34.6}%.
  intercept | ok | When the whole of variables are null, one previews {v:3,46} % of rebut.
  intercept | wrong_units | At zero for each x, {v:3.46} parts per hour are scrapped.
  predict shots=100 op_exp=10 night=1 | ok | 3,46 + 1,2 − 0,85 + 0,38 = {v:4,19} %
  predict shots=100 op_exp=10 night=1 | wrong_value | The scrap will be {v:3.81} percent.
  predict shots=100 op_exp=10 night=1 | missing_units | bring in the numbers get {v:4.19}
  predict shots=100 op_exp=10 night=1 | ok | about {v:4.2} percent of parts binned
  predict shots=100 op_exp=10 night=1 | contradiction | Either {v:4.19}% or {v:5.89}%, depending on the sign.
  model | ok | scrap = b0 + b1·shots + b2·op_exp + b3·night + Störterm e
  model | swapped_variables | shots = β0 + β1 scrap + β2 op_exp + β3 night + ε
  equation | ok | \hat{scrap} = 3.46 + 0.012\,shots - 0.085\,op\_exp + 0.38\,night
  equation | wrong_value | scrap = 3,46 + 0,12 shots − 0,085 op_exp + 0,38 night
