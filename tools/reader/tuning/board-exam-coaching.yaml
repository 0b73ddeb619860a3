formula: brd_pct ~ att + coach + cls_sz + sch
n: 240
r_squared: 0.318
variables:
  brd_pct: {label: board exam result, unit: percent, mean: 68, sd: 13}
  att: {label: attendance, unit: days, mean: 185, sd: 22}
  coach: {label: weekly coaching time, unit: hours, mean: 6, sd: 3.5}
  cls_sz: {label: class size, unit: pupils, mean: 44, sd: 10}
  sch: {label: school type, levels: {G: government, A: aided, P: private}}
estimates:
  Intercept: {estimate: 25.37, std_error: 7.2}
  att: {estimate: 0.2346, std_error: 0.033}
  coach: {estimate: 0.8714, std_error: 0.205}
  cls_sz: {estimate: -0.1792, std_error: 0.074}
  "sch[A]": {estimate: 1.436, std_error: 1.76}
  "sch[P]": {estimate: 4.853, std_error: 1.72}
answers: |
  slope att | ok | For {s:one} additional day of attendance, board result increases by {v:0.2346} percentage points, keeping coaching, class size and school type constant.
  slope att | ok | Wagging {s:10} days of school costs you about {v:2.3} percentage points in the final exam, all else being equal.
  slope att | missing_hold_constant | each day present adds {v:0.23} percentage points to the result
  slope att | wrong_units | When attendance goes up by {s:1} percent, the board result goes up by {v:0.2346} percentage points, other variables being constant. That is why 75% attendance is made compulsory by the board.
  slope att | missing_units | Sir, the slope is 0.2346 which means result will increase by {v:0.2346} for every extra day attended if we are not changing the other variables.
  slope att | wrong_value | A pupil who attends for {s:20} more days is predicted to get {v:46.9} percentage points more, holding the other things fixed.
  slope att | ok | Imagine two pupils at the same type of school, in the same size class, who get the same amount of tutoring. One turns up {s:180} days and the other turns up {s:200}. The model expects the second one to do better by 20 × 0.2346 = {v:4.69} percentage points, which could easily be a grade boundary.
  slope att | swapped_variables | Students scoring {s:1} percentage point higher attend {v:0.23} more days, controlling for the rest.
  slope att | wrong_direction missing_hold_constant | every day absent raises the result {v:0.23} percentage points
  slope att | ok | att {s:+1} day ⇒ brd_pct {v:+0.235} pp, others const
  slope coach | ok | An extra hour a week of coaching is associated with a result {v:0.87} percentage points higher when attendance, class size and school type are held constant.
  slope coach | missing_hold_constant | Nowadays every student is going for tuitions and the data also supports this. As per the output, {s:one} hour more of tuition in a week gives {v:0.8714} percentage points more in boards on an average. So a student taking {s:10} hours extra will gain {v:8.7} percentage points, which matters a lot for college cut-offs.
  slope coach | wrong_units | Each extra hour of coaching per day improves the result by {v:0.87} percentage points, ceteris paribus.
  slope coach | ok | {s:two} more hrs tutoring weekly, {v:1.74} percentage pts better, same everything else
  slope coach | wrong_value missing_hold_constant | {s:1} hour coaching increases result by {v:87} percentage points
  slope coach | missing_units missing_hold_constant | goes up {v:0.87} per hour
  slope coach | ok | Great question! The coefficient on `coach` is **0.8714**. Holding all other predictors fixed, each additional weekly hour of coaching predicts a **{v:0.87} percentage point** increase in board exam results. Note that this is an association: families who can afford coaching may differ in other ways.
  slope coach | false_claim | Other things equal, {s:1} more hour of coaching a week adds {v:0.87} percentage points. Every single student who takes an extra hour is guaranteed to gain exactly this much.
  slope coach | wrong_variable | Holding other variables constant, one more hour of weekly coaching raises attendance by {v:0.87} days.
  slope coach | ok | dropping {s:an} hour of weekly tuition lowers the expected result by {v:.87} of a percentage point with the other predictors unchanged
  slope coach | off_topic | positive coefficient, slope, independent variable, ceteris paribus, significant
  slope cls_sz | ok | Each extra pupil in the class lowers the predicted result by {v:0.18} percentage points, other variables held constant.
  slope cls_sz | ok | If class strength is reduced from {s:50} to {s:40}, result is expected to improve by {v:1.79} percentage points provided attendance, coaching and type of school remain same.
  slope cls_sz | wrong_direction | With the rest held fixed, cutting the class by {s:5} pupils reduces results by {v:0.90} percentage points.
  slope cls_sz | missing_hold_constant | Bigger classes do worse - {v:0.179} percentage points worse per kid.
  slope cls_sz | missing_units | one more student in class → {v:0.1792} lower result, everything else equal
  slope cls_sz | wrong_value | The coefficient for class size is negative and significant (p = {p:0.016}), which makes sense as the teacher has less time for each child and there is more disruption. Specifically, controlling for attendance, coaching and school type, each additional pupil is associated with a fall of {v:0.074} percentage points in the exam.
  slope cls_sz | ok | Result changes by {v:-0.1792} percentage points per additional pupil (95% CI {b:-0.325} to {b:-0.033}), adjusting for the other predictors.
  slope cls_sz | contradiction missing_hold_constant | result falls by {v:0.18} percentage points for each added pupil, so larger classes get higher results
  slope cls_sz | wrong_units | all else constant, {s:1} more pupil means {v:0.18} fewer students pass
  slope sch[P] | ok | Private school pupils score {v:4.85} percentage points more than government school pupils with the same attendance, coaching and class size.
  slope sch[P] | reference_missing | Going private is worth {v:4.9} percentage points, holding everything else constant.
  slope sch[P] | wrong_variable | Private schools get {v:4.853} percentage points higher than aided schools when other factors are same.
  slope sch[P] | missing_hold_constant | govt school students are {v:4.85} percentage points behind pvt school students
  slope sch[P] | ok | There are three school types so two dummies, and government is left out as the baseline. The 4.853 isn't a slope in the normal sense, it's a gap: private is {v:4.853} percentage points above government once you've controlled for the other three variables. Could just be richer parents though as income isn't in the model.
  slope sch[P] | wrong_direction | Relative to private schools, government schools score {v:4.85} percentage points higher, all else equal.
  slope sch[P] | missing_units reference_missing | private = {v:4.853} more, others constant
  slope sch[P] | wrong_value | Keeping other things fixed private students score {v:3.42} percentage points above government students (4.853 - 1.436).
  slope sch[A] | ok | Aided schools are {v:1.44} pp ahead of government ones, other things equal, but with p = {p:0.42} that could be chance.
  slope sch[A] | reference_missing missing_hold_constant | Aided school students get {v:1.436} percentage points extra.
  slope sch[A] | wrong_variable | Controlling for the other predictors, pupils in aided schools do {v:1.4} percentage points better than pupils in all other schools put together.
  slope sch[A] | ok | same attendance, same tuition, same class size: aided result exceeds govt result by {v:1,44} percentage points
  significance cls_sz | ok | H0: β3 = 0, H1: β3 ≠ 0. t = -0.1792/0.074 = {t:-2.42}, p = {p:0.016} < 0.05. Reject H0, class size is significantly related to results.
  significance cls_sz alpha=0.01 | ok | Null: class size has no effect. Alternate: it has an effect. At 1% l.o.s. the table value is 2.60 and our calculated value is {t:2.42} in magnitude, so we fail to reject the null. Evidence is not sufficient at this level, though at 5% it would have been.
  significance cls_sz alpha=0.01 | wrong_decision missing_hypotheses | p={p:0.016}, small, so significant
  significance cls_sz | missing_hypotheses | Since p = {p:0.016} is under 0.05, class size is a significant predictor.
  significance cls_sz | p_value_misread | H0: β=0, H1: β≠0. p={p:0.016} so reject H0. There is only a 1.6% chance that class size has no effect.
  significance cls_sz alpha=0.01 | accepts_null | H0: β3=0; H1: β3≠0. p = {p:0.016} > 0.01. We accept H0 and conclude that the class size coefficient is zero.
  significance coach | ok | H0 coaching slope = 0, H1 ≠ 0, t={t:4.25} > 1.97, reject, coaching matters
  significance coach | wrong_hypotheses | H0: mean coaching hours = 0. H1: mean coaching hours ≠ 0. t = {t:4.25}, p < {p:0.001}, reject H0, significant.
  significance coach | ok | $H_0:\beta_2=0$, $H_1:\beta_2\neq0$. The 95% interval $({b:0.47}, {b:1.28})$ excludes zero, so we reject $H_0$: coaching time is associated with the board result.
  significance coach | wrong_decision | H0: β2 = 0 and H1: β2 ≠ 0. The value for coaching is 0.8714 which is a lot more than 0.05, so we fail to reject the null. Coaching is not significant.
  significance coach | missing_evidence | Null is that tutoring is unrelated to marks and the alternative is it's related. I reject the null, it is related.
  significance sch[A] | ok | H0: aided and government schools have equal mean results given the other variables. H1: not equal. t = {t:0.82}, p = {p:0.42}. Can't reject H0, no significant difference.
  significance sch[A] | accepts_null | Let H0: β4 = 0 and H1: β4 ≠ 0. Test statistic t = 1.436/1.76 = {t:0.816}. Tabulated value at 5% level is 1.96. Since calculated t is less than tabulated t, the null hypothesis is true. Therefore aided and government schools are giving exactly the same results.
  significance sch[A] | missing_hypotheses | no. t only {t:0.82}, under 2
  significance sch[A] | wrong_value | H0: β=0 H1: β≠0, p = {p:0.82} which is more than 0.05, fail to reject, not significant
  significance sch[A] | ok | β4=0 (H0) or β4≠0 (H1)? p={p:.42}>.05 so not enough evidence against H0.
  joint | ok | H0: all slope coefficients are zero⏎H1: at least one is non zero⏎F = (0.318/5)/(0.682/234) = {t:21.8}⏎F crit = 2.25⏎∴ Reject H0. The model is overall significant.
  joint | all_significant | H0: all β = 0, H1: at least one β ≠ 0. F={t:21.8}, p<{p:0.001}. Rejected, so each and every variable is significant.
  joint | ok | The null is that attendance, coaching, class size and school type are all useless for predicting results and the alternative is that at least one helps. p < {p:0.001} so reject. It doesn't mean they all help (aided doesn't look significant).
  joint | missing_hypotheses | With F(5, 234) = {t:21.8} and p < {p:.001} the predictors are jointly significant.
  joint | wrong_hypotheses | H0: the intercept is 0, H1: the intercept is not 0. F = {t:21.8}, p < {p:0.001}, reject, so the model is significant
  joint | wrong_decision missing_hypotheses | R2 is just 0.318 which is below 0.5 so the model is not significant overall.
  joint | ok | h0 all five slopes 0, h1 not all 0, F {t:21.8} p<{p:0.001} reject h0
  joint | missing_evidence | H0: β1=β2=β3=β4=β5=0, H1: at least one differs from 0. Conclusion: reject H0, at least one predictor is useful.
  interval coach | ok | We are 95% confident that the true gain from an extra weekly hour of coaching is between {b:0.47} and {b:1.28} percentage points.
  interval coach | interval_misread | If a student takes one more hour of coaching, there is 95% chance that his own result will improve by {b:0.47} to {b:1.28} percentage points.
  interval coach | missing_units | 0.8714 ± 1.97×0.205 → 95% confident the population slope is {b:0.468} to {b:1.275}
  interval coach | wrong_units | 95% confident that the true coefficient lies between {b:0.47} hours and {b:1.28} hours.
  interval cls_sz | ok | At 95% confidence each extra child in the class really costs somewhere from {b:0.033} to {b:0.325} percentage points. It only just misses zero, so the effect might be too small to be worth hiring more teachers for, or it might be quite big.
  interval cls_sz | wrong_direction | 95% confident that in the population each additional pupil improves results by {b:0.033} to {b:0.325} percentage points
  interval cls_sz | ok | true slope ∈ ({b:-0.325}, {b:-0.033}) pp per pupil, 95% confidence
  interval sch[P] | ok | Lower limit {b:1.46}, upper limit {b:8.24}. We are 95% confident that the actual advantage of private over government schools in the population is within these many percentage points.
  interval sch[P] | interval_misread | 95% of private school kids beat government school kids by between {b:1.46} and {b:8.24} percentage points.
  interval sch[P] | wrong_value | I am 95% confident the true private/government gap is from {b:3.13} to {b:6.57} percentage points.
  r_squared | ok | {v:31.8}% of variation in board results is explained by attendance, coaching, class size and school type.
  r_squared | r_squared_misread | Students' results go up {v:31.8}% when all the predictors go up.
  r_squared | ok | Only about {v:32}% of the spread in exam results is captured by the model, so {u:68}% is down to other things. Honestly I'd expect that since it hasn't got prior attainment or how much they actually study in it.
  r_squared | r_squared_misread | accuracy of model is {v:31.8}%, i.e. it predicts wrongly for the remaining students
  r_squared | ok | {v:0.318} of the variance in brd_pct accounted for
  r_squared | wrong_value | The predictors explain {v:0.318}% of the variance in results.
  r_squared | wrong_variable | Coaching alone accounts for {v:31.8}% of variation in marks.
  r_squared | off_topic | R squared is R multiplied by R.
  compare att coach | ok | Attendance, standardised it's {z:0.40} and coaching is {z:0.23}.
  compare att coach | raw_coefficient_comparison | Coaching is more important than attendance because 0.8714 > 0.2346. One can bunk school and just attend coaching, as many JEE aspirants are doing.
  compare att coach | ok | Units are different (days and hours) so direct comparison is not valid. Multiplying each by its S.D., attendance gives 0.2346 × 22 = {z:5.16} and coaching gives 0.8714 × 3.5 = {z:3.05} percentage points. Hence attendance is the more influential variable even though its coefficient is smaller.
  compare att coach | p_value_as_importance | Attendance since its p-value is the closest to zero
  compare att coach | missing_evidence | turning up matters more than tutoring
  compare coach cls_sz | ok | coaching ({z:0.23} SD per SD) beats class size ({z:-0.14})
  compare coach cls_sz | raw_coefficient_comparison | The coaching coefficient is nearly five times the size of the class size one so coaching has more impact.
  compare coach cls_sz | false_claim | Coaching, because class size has a negative sign and a negative predictor can never be the more important one.
  compare coach cls_sz | ok | One SD more coaching is {z:+3.05} pp and one SD bigger class is {z:-1.79} pp, so coaching by a fair way.
  intercept | ok | A government school pupil with zero attendance, no coaching and a class size of zero would be predicted {v:25.37}%. Meaningless as you can't have a class of nobody.
  intercept | missing_units | When all the independent variables are zero the result is {v:25.37}.
  intercept | false_claim | With all predictors at zero the expected result is {v:25.4}%, and so the model can never predict less than this for anyone.
  intercept | ok | {v:25.4} percent in boards if att = coach = cls_sz = 0 and school is govt
  intercept | wrong_variable | It's the predicted result, {v:25.37}%, for a private school pupil with 0 days, 0 hours and 0 class size.
  intercept | wrong_value | all x zero → result is {v:68}%
  predict att=200 coach=5 cls_sz=40 sch=P | ok | = 25.37 + 46.92 + 4.357 − 7.168 + 4.853⏎= {v:74.33}%⏎The student will get first division.
  predict att=200 coach=5 cls_sz=40 sch=P | missing_units | 25.37+0.2346*200+0.8714*5-0.1792*40+4.853 = {v:74.33}
  predict att=200 coach=5 cls_sz=40 sch=P | wrong_value | 25.37 + 46.92 + 4.357 + 7.168 + 4.853 = {v:88.67} percent
  predict att=200 coach=5 cls_sz=40 sch=P | ok | {v:seventy-four} per cent or so
  predict att=200 coach=5 cls_sz=40 sch=P | wrong_value | Adding up the four effects gives an expected result of {v:48.96}%.
  predict att=200 coach=5 cls_sz=40 sch=P | ok | Aided dummy is 0 and private is 1, so predicted board result is {v:74.3}%.
  model | ok | Y = β0 + β1X1 + β2X2 + β3X3 + β4D1 + β5D2 + e, where Y = board result, X1 = attendance, X2 = coaching hours, X3 = class size, D1 = 1 if aided, D2 = 1 if private, e = error term
  model | wrong_variable missing_error_term | result = β0 + β1 attendance + β2 coaching + β3 class size
  equation | ok | Result^ = 25.37 + 0.2346 att + 0.8714 coach − 0.1792 cls_sz + 1.436 Aided + 4.853 Private
  equation | wrong_value | brd_pct = 7.2 + 0.033 att + 0.205 coach - 0.074 cls_sz + 1.76 sch[A] + 1.72 sch[P]
  equation | ok | board result = 25.37 + 0.235 x attendance + 0.871 x coaching - 0.179 x class size + 1.44 x aided + 4.85 x private + residual
