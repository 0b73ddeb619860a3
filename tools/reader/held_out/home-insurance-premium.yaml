formula: prem ~ log(si) + xs + roof_yr + alrm
n: 240
r_squared: 0.58
variables:
  prem: {label: annual premium, unit: pounds, mean: 470, sd: 150}
  si: {label: sum insured, unit: thousands of pounds, mean: 320, sd: 140}
  xs: {label: voluntary excess, unit: pounds, mean: 300, sd: 200}
  roof_yr: {label: age of the roof, unit: years, mean: 25, sd: 12}
  alrm: {label: burglar alarm, levels: {0: no alarm, 1: alarm}, mean: 0.45, sd: 0.5}
estimates:
  Intercept: {estimate: -700, std_error: 88}
  log(si): {estimate: 210, std_error: 15}
  xs: {estimate: -0.26, std_error: 0.032}
  roof_yr: {estimate: 2.4, std_error: 0.53}
  alrm: {estimate: -22.5, std_error: 12.7}
answers: |
  slope log(si) | ok | A {s:1}% increase in the sum insured is associated with a premium about £{v:2.10} higher, holding excess, roof age and alarm constant.
  slope log(si) | ok | 210*ln(1.1)=20.0, so {s:10}% more cover puts £{v:20} on the yearly premium if nothing else on the policy changes
  slope log(si) | ok | Doubling the amount insured adds roughly {v:146} quid a year for otherwise identical homes.
  slope log(si) | ok | when log(si) goes up by {s:1}, premium is up {v:210} pounds, others fixed
  slope log(si) | missing_hold_constant | Insure for {s:one} percent more and you pay £{v:2.09} more a year.
  slope log(si) | missing_units | +{s:1}% sum insured gives +{v:2.1} premium, ceteris paribus
  slope log(si) | log_misread | Every additional £{s:1,000} of sum insured raises the annual premium by £{v:210}, with the other variables constant.
  slope log(si) | log_misread | For a given excess, roof and alarm, {s:1}% more cover makes the premium {v:2.1}% higher.
  slope log(si) | log_misread missing_hold_constant | premium climbs £{v:210} whenever sum insured climbs {s:1}%
  slope log(si) | wrong_direction | Cutting the sum insured by {s:1}% pushes the premium up by about £{v:2.10}, other things equal.
  slope log(si) | swapped_variables | A {s:1}% higher premium leads to a sum insured that's £{v:2.10} higher, all else held.
  slope xs | ok | Each extra £{s:1} of voluntary excess takes {v:26}p off the annual premium, other variables held constant.
  slope xs | ok | Agree to a £{s:100} bigger deductible and, same house same cover same alarm, you pay £{v:26} less per year.
  slope xs | ok | lowering ur excess by {s:50} pounds makes the premium {v:13} pounds dearer, controlling for everything else
  slope xs | ok | Partial effect: {v:-0,26} GBP of premium for {s:1} GBP of excess, the other regressors being kept unchanged.
  slope xs | missing_hold_constant | The insurer rewards you with a £{v:0.26} discount for each pound of excess you take on.
  slope xs | missing_units missing_hold_constant | as xs increases by {s:one}, prem decreases by {v:0.26}
  slope xs | wrong_units | Holding the rest equal, a pound more excess reduces the premium by {v:0.26} pence.
  slope xs | wrong_direction missing_hold_constant | People who choose £{s:100} more excess get charged an additional £{v:26}, as they're seen as riskier.
  slope xs | wrong_value | An increase of £{s:100} in the excess saves £{v:2.60} on the premium, keeping all other factors the same.
  slope xs | swapped_variables | The excess falls by £{v:0.26} for each £{s:1} rise in premium, net of cover, roof and alarm.
  slope xs | off_topic | The excess is the part of a claim that you have to pay yourself.
  slope roof_yr | ok | For every year older the roof is, the premium is predicted to be £{v:2.40} higher, given the same cover, excess and alarm.
  slope roof_yr | ok | a roof {s:10} yrs newer → £{v:24} cheaper policy, rest equal
  slope roof_yr | ok | £24 per year of roof age, hang on, decimal slip, £{v:2.40} more premium per year of roof age, after taking the other variables into account.
  slope roof_yr | missing_hold_constant | Premiums creep up by a constant {v:2.4} pounds with each year the roof ages.
  slope roof_yr | missing_units | With the other predictors fixed, {s:one} more year on the roof adds {v:2.4} to the premium.
  slope roof_yr | wrong_variable | Each additional year of the policyholder's age increases the premium by £{v:2.40}, all else being equal.
  slope roof_yr | wrong_units | premium is {v:2.4}% higher per year of roof age when the others dont change
  slope roof_yr | wrong_direction | Newer roofs cost more to insure, £{v:2.40} for each year younger, holding the other variables fixed.
  slope roof_yr | false_claim | All else constant, a year's extra roof age adds £{v:2.40} to the premium. Roof age is the only thing in the model that affects the premium.
  slope roof_yr | wrong_value missing_hold_constant | A roof that's {s:five} years older would mean paying £{v:7.40} more.
  slope alrm | ok | Homes with a burglar alarm pay £{v:22.50} less a year than homes without one, other things the same.
  slope alrm | ok | No alarm? That's {v:22.5} pounds extra over an alarmed house with matching cover, excess and roof.
  slope alrm | reference_missing | Alarmed properties have a premium £{v:22.50} lower, holding everything else constant.
  slope alrm | missing_hold_constant | with alarm vs without, on average {v:22.5} GBP cheaper
  slope alrm | reference_missing missing_hold_constant | the alarm group pays £{v:22.5} less
  slope alrm | wrong_direction | Households that lack an alarm enjoy a £{v:22.50} lower premium than those that have one, c.p.
  slope alrm | wrong_units | Compared with no alarm, having one lowers the annual premium by {v:22.5} thousand pounds, others fixed.
  slope alrm | contradiction | An alarm makes the premium £{v:22.50} lower than no alarm, all else equal, meaning homes with alarms pay more.
  significance log(si) | ok | H0: β1 = 0 vs H1: β1 ≠ 0. t = 210/15 = {t:14}, p < {p:0.001}. Strong evidence that the sum insured is related to premium; reject.
  significance log(si) | missing_hypotheses | hugely significant, t of {t:14.0}
  significance log(si) | wrong_hypotheses | H0: β1 = 1, H1: β1 ≠ 1. t = {t:14.0} and p < {p:0.001}, so we reject H0 and the variable is significant.
  significance xs | ok | The null is that excess has no bearing on premium once the rest is controlled, the alternative that it does. p<{p:0.001}, under 5%, so the null doesn't survive.
  significance xs | wrong_decision | H0: β2=0; H1: β2≠0; t={t:-8.12}. This lies outside ±1.97, so we fail to reject, excess isn't significant.
  significance xs | missing_evidence | h0 beta=0 h1 beta not 0, reject h0
  significance xs | p_value_misread missing_hypotheses | Significant as p < {p:0.001}, which tells us the estimate -0.26 has under a 0.1% chance of being wrong.
  significance roof_yr alpha=0.01 | ok | H0: β_roof=0, HA: β_roof≠0. t={t:4.53} exceeds the 1% cutoff 2.60 so roof age is significant.
  significance roof_yr | ok | slope is zero (null) or not (alt). CI 1.36 to 3.44 misses zero. So reject null
  significance roof_yr | wrong_value | Testing β3=0 against β3≠0 gives t = {t:12.7}, so reject at the 5% level.
  significance roof_yr | missing_hypotheses missing_evidence | Yes roof age is statistically significant, I did the test on paper, trust me
  significance alrm | ok | H0: β4 = 0, H1: β4 ≠ 0. t = {t:-1.77}, p = {p:0.078} > 0.05. Close, but we fail to reject; insufficient evidence of an alarm discount.
  significance alrm alpha=0.1 | ok | Null: alarm makes no difference. Alt: it makes one. p = {p:0.078} < 0.10, so at this level we reject.
  significance alrm alpha=0.1 | ok | β=0 / β≠0. |t|={t:1.77}>1.65, significant at 10% though it wouldn't be at 5
  significance alrm alpha=0.1 | wrong_decision | H0: β4=0, H1: β4≠0. p = {p:0.078} is greater than 0.05, so the alarm is not significant.
  significance alrm | wrong_decision | Null β=0, alternative β≠0. The p-value {p:0.078} is less than 0.05 so we reject: alarms reduce premiums.
  significance alrm | accepts_null | H0: β4=0 against H1: β4≠0. p={p:0.078}, so the null hypothesis is confirmed and insurers ignore alarms.
  significance alrm | p_value_misread | H0: no effect, H1: effect. p = {p:0.078} is the probability that alarms have no effect. It's above 5%, so do not reject.
  significance alrm | missing_hypotheses | Not quite significant at the 5% level (p = {p:.08}).
  significance alrm alpha=0.1 | missing_hypotheses | {p:0,078} < 0,1 so significative
  significance alrm | off_topic | ?
  joint | ok | H0: β1 = β2 = β3 = β4 = 0⏎H1: βj ≠ 0 for some j⏎F = {t:81.1}, p < {p:0.001}⏎Reject H0.
  joint | ok | The null that none of the rating factors is related to premium is rejected in favour of at least one being related, as F of {t:81} gives a p far below 0.05.
  joint | ok | all slopes 0 vs some slope nonzero. p<{p:0.001} reject. cant tell from this which ones tho
  joint | missing_hypotheses | Model's significant overall since p < {p:0.001}.
  joint | missing_evidence | We reject the null that all four slopes are zero and go with the alternative that at least one is not.
  joint | all_significant | H0: every slope is 0; H1: some slope is not. F={t:81.1}, reject, meaning that none of the four coefficients is zero.
  joint | wrong_hypotheses | Null: the model is useful. Alternative: all slopes are zero. F = {t:81.1} with p < {p:0.001}, so the model is significant.
  joint | wrong_decision accepts_null | H0: all slopes zero, H1: at least one isn't. p<{p:0.001} is tiny so we accept H0, the predictors have no effect on premiums.
  interval xs | ok | We are 95% confident that £{s:100} more excess reduces the true mean premium by between £{b:19.70} and £{b:32.30}.
  interval xs | ok | real saving per pound of excess is {b:20}p to {b:32}p, with 95% confidence
  interval xs | missing_units | Population coefficient on xs: 95% confident it's from {b:-0.323} to {b:-0.197}.
  interval xs | interval_misread | 95 out of 100 customers save between £{b:0.20} and £{b:0.32} for each pound of excess.
  interval xs | wrong_direction | At 95% confidence, the true premium goes up by £{b:0.197} to £{b:0.323} per extra pound of excess.
  interval roof_yr | ok | I can say with 95% confidence that the underlying effect of a year of roof age is £{b:1.36} to £{b:3.44} more premium, others constant.
  interval roof_yr | ok | 2.4±1.04 so [{b:1,36} ; {b:3,44}] pounds per year older, we have 95% confiance the true beta is inside
  interval roof_yr | interval_misread | 95% of future samples will give a slope between £{b:1.36} and £{b:3.44} per year, guaranteed.
  interval roof_yr | wrong_units | The true effect of an extra year is {b:1.36}% to {b:3.44}% on the premium, with 95% confidence.
  interval alrm | ok | With 95% confidence the true premium with an alarm is between £{b:47.50} lower and £{b:2.50} higher than without, so no discount at all can't be ruled out.
  interval alrm | wrong_value | We're 95% confident an alarm truly saves between £{b:9.80} and £{b:35.20} compared with none.
  interval alrm | missing_units | {b:-47.5} to {b:2.5} is where the true alarm coefficient is, 95% confidence
  r_squared | ok | Cover, excess, roof age and alarm jointly explain {v:58}% of the variance in annual premiums.
  r_squared | ok | premiums vary a lot and the model can account for {v:58}% of that
  r_squared | ok | {v:58}% of premium variability is captured; the remaining {u:42}% comes from things like postcode and claims history.
  r_squared | ok | R2={v:0,58} is the part of the variance of the premium explicated by the regression
  r_squared | r_squared_misread | {v:58}% of each customer's premium is made up of these four factors and the rest is profit.
  r_squared | r_squared_misread | Predictions are within {v:58}% of the true premium.
  r_squared | wrong_value | Squaring 0.58, the model explains {v:34}% of the variation in premium.
  r_squared | swapped_variables | The premium explains {v:58}% of the variability in the four predictors.
  r_squared | wrong_variable | {v:58}% of the variation in the sum insured is accounted for by the model.
  compare xs roof_yr | ok | Voluntary excess, with a standardised coefficient of {z:-0.35} versus {z:0.19} for roof age.
  compare xs roof_yr | ok | an SD of excess (200) is worth £{z:52}, an SD of roof age (12) £{z:28.80}. excess matters more
  compare xs roof_yr | ok | Not the roof, despite the larger raw slope. Once both are standardized the excess has the larger absolute effect.
  compare xs roof_yr | ok | |{z:-0.347}| > |{z:0.192}| in z-score terms, so xs
  compare xs roof_yr | missing_evidence | The excess is the bigger driver of premium.
  compare xs roof_yr | raw_coefficient_comparison | Roof age has the greater impact: £2.40 per unit dwarfs £0.26.
  compare xs roof_yr | raw_coefficient_comparison | 2.4 > -0.26 so the roof
  compare xs roof_yr | p_value_as_importance | Both are significant but excess has the lowest p value, hence it's the one that matters most.
  compare xs roof_yr | swapped_variables wrong_decision | Roof age wins, its standardized effect is {z:0.35} and the excess only has {z:0.19}.
  compare xs roof_yr | contradiction | Excess is more important, {z:-0.35} against {z:0.19} standardised. Overall, then, roof age is the more important one.
  compare xs roof_yr | wrong_value | Standardizing gives {z:-0.55} for excess and {z:0.09} for roof, so it's the excess.
  intercept | ok | With log(si) = 0 (£1,000 insured), no excess, a new roof and no alarm, the predicted premium is {v:-700} pounds, which is meaningless.
  intercept | ok | all terms at zero gives a premium of minus £{v:700}. nobody gets paid to be insured lol
  intercept | missing_units | {v:-700} is the fitted premium if all regressors are 0
  intercept | missing_hold_constant | The line starts at a premium of {v:-700} pounds.
  intercept | wrong_direction | A customer with zero on every regressor would be charged £{v:700} a year.
  intercept | log_misread | When the sum insured is £0, and excess, roof age and alarm are 0 too, the premium is {v:-700} pounds.
  predict si=300 xs=250 roof_yr=20 alrm=0 | ok | ln 300 = 5.704; -700 + 1197.8 - 65 + 48 = £{v:480.80}
  predict si=300 xs=250 roof_yr=20 alrm=0 | ok | Quote would be about {v:481} pounds a year.
  predict si=300 xs=250 roof_yr=20 alrm=0 | missing_units | {v:480.8}
  predict si=300 xs=250 roof_yr=20 alrm=0 | log_misread wrong_value | -700 + 210×300 - 65 + 48 = £{v:62,283}
  predict si=300 xs=250 roof_yr=20 alrm=0 | wrong_value | Adding it all up, -700+1197.8+65+48, the premium is £{v:610.80}.
  model | ok | premium = α + β1 log(sum insured) + β2 excess + β3 roof age + β4 alarm + ε
  model | missing_error_term | prem = b0 + b1 log(si) + b2 xs + b3 roof_yr + b4 alrm
  equation | ok | prem_hat = -700 + 210 ln(si) - 0.26 xs + 2.4 roof_yr - 22.5 alrm
  equation | wrong_value | prem = -700 + 210 log(si) - 0.032 xs + 2.4 roof_yr - 22.5 alrm
  slope log(si) | ok | Level-log, so divide by 100: {s:1}% less cover, £{v:2.10} less premium, other things fixed.
  slope xs | ok | Bumping the excess by £{s:250} while touching nothing else whittles £{v:65} off the annual price.
  slope roof_yr | ok | Two policies, identical except one roof is {s:20} years older. That one is £{v:48} a year dearer.
  slope alrm | ok | going from no alarm to alarm saves {v:22,50} £ yearly, the rest maintained constant
  significance xs alpha=0.01 | ok | H0: b_xs=0, H1: b_xs≠0. ignoring the sign, {t:8.1} is far above 2.6, reject
  significance alrm | ok | null no alarm effect, alt some effect. the 95% interval (-47.5, 2.5) straddles 0 so we can't reject
  interval roof_yr | ok | A {s:10} year older roof really adds £{b:13.60} to £{b:34.40} on average, at 95% confidence.
  joint | contradiction | H0 all slopes 0, H1 at least one not. F={t:81.1}, reject H0, so the model is not significant.
