formula: mark ~ hrs + absent + phone + tutor
n: 140
r_squared: 0.46
variables:
  mark: {label: exam mark, unit: points, mean: 62, sd: 14}
  hrs: {label: weekly study time, unit: hours, mean: 12, sd: 6}
  absent: {label: absence from class, unit: days, mean: 4, sd: 2}
  phone: {label: daily phone use, unit: minutes, mean: 180, sd: 60}
  tutor: {label: private tutor, levels: {0: no tutor, 1: tutor}, mean: 0.3, sd: 0.46}
estimates:
  Intercept: {estimate: 55.1, std_error: 4.1}
  hrs: {estimate: 1.2, std_error: 0.15}
  absent: {estimate: -1.8, std_error: 0.45}
  phone: {estimate: -0.01, std_error: 0.015}
  tutor: {estimate: 5, std_error: 1.95}
answers: |
  slope hrs | ok | If student study {s:one} hour more in week, his mark go up {v:1.2} points, the other things is same.
  slope hrs | ok | hrs ↑ {s:1} h → mark ↑ {v:1.2} pts (others fixed)
  slope hrs | wrong_direction | hrs ↑ {s:1} h → mark ↓ {v:1.2} pts (others fixed)
  slope hrs | ok | Who studies {s:5} hours fewer must renounce to {v:6} points, at parity of other conditions.
  slope hrs | wrong_direction | Cutting revision by {s:two} hours is rewarded with {v:2.4} additional points, ceteris paribus.
  slope hrs | missing_hold_constant | In average the note ameliorates of {v:1,2} points for {s:one} supplementary hour of study.
  slope hrs | swapped_variables | When mark become {s:1} point better, study time become {v:1.2} hours longer, other variables no change.
  slope hrs | wrong_variable | {s:One} more day of absence brings {v:1.2} points more in exam, the rest being fixed.
  slope hrs | missing_units missing_hold_constant | • study +{s:1}⏎• mark +{v:1.2}
  slope hrs | wrong_value | {s:Ten} extra hours with the books lift the result {v:1.2} points, if nothing else moves.
  slope hrs | ok | Mark does not fall, it climbs: {v:1.2} points each study hour, with same absences, phone and tutor.
  slope hrs | wrong_direction | It is not true that {s:one} more study hour gives {v:1.2} points more when others are fixed.
  slope hrs | false_claim | Every hour of study earns {v:1.2} points more, others constant. This is guarantee for each single student without exception.
  slope hrs | wrong_units | Keeping rest equal, {s:1} minute more studying → gain of {v:1.2} points
  slope absent | ok | Each day you skip the class steals {v:1.8} points from your mark, if other variables stay same.
  slope absent | ok | {s:1} day less absent ⇒ {v:1.8} pts better mark, c.p.
  slope absent | wrong_direction | {s:1} day less absent ⇒ {v:1.8} pts worse mark, c.p.
  slope absent | ok | There is a penalty of {v:1.8} points by missed day, for pupils equal in the other aspects.
  slope absent | wrong_direction | We observe an improvement of {v:1.8} points by missed day, controlling the other aspects.
  slope absent | missing_hold_constant | Absent {s:three} days more, so exam result is deteriorate {v:5.4} points.
  slope absent | wrong_direction missing_hold_constant | The mark is modified by {v:1.8} points with each day of absence.
  slope absent | wrong_value | - absence: +{s:1} day⏎- mark: sinks {v:0.45} points⏎- rest: constant
  slope absent | contradiction | Other things equal, {s:one} more absent day lowers the mark {v:1.8} points, so mark is {v:1.8} points higher for that day.
  slope absent | wrong_variable | Holding the others, every minute on the phone takes away {v:1.8} points.
  slope absent | ok | Mark rises... sorry, I mean shrinks {v:1.8} points per day away from school, all else unchanged.
  slope absent | off_topic | absence / slope / negative / ceteris paribus / points
  slope absent | missing_units | absent up {s:1} => mark down {v:1.8}, others held
  slope phone | ok | {s:60} min more on mobile → {v:0.6} points lost, same study, absence, tutor
  slope phone | ok | Student who put away the phone {s:100} minutes more daily recovers {v:1} point, other variables fixed.
  slope phone | wrong_direction | Reduction of phone time by {s:100} minutes produce a reduction of {v:1} point, other variables fixed.
  slope phone | missing_hold_constant | Each minute of smartphone nibbles {v:0.01} point off the mark, at constant rate.
  slope phone | wrong_units | {s:One} hour more of phone, mark is {v:0.01} points inferior, rest the same.
  slope phone | wrong_value missing_hold_constant | Exam mark drop down {v:0.1} points for every minute using handphone.
  slope tutor | ok | Students without tutor stay {v:5} points behind those with tutor, when other things equal.
  slope tutor | wrong_direction | Students without tutor stay {v:5} points ahead of those with tutor, when other things equal.
  slope tutor | ok | no tutor → tutor: +{v:5} pts; hours, absence, phone identical
  slope tutor | reference_missing | Tutored pupils get {v:5} points higher, holding the rest constant.
  slope tutor | missing_hold_constant | The untutored are surpassed by the tutored by {v:5} points.
  slope tutor | wrong_direction missing_hold_constant | The tutored are outscored by the untutored by {v:5} points.
  slope tutor | reference_missing missing_hold_constant missing_units | tutor group: {v:5} higher
  slope tutor | ok | Compare to classmate with no private teacher but otherwise same, having one is advantage of {v:5} points.
  slope tutor | wrong_value | With tutor is {v:60.1} points superior than without tutor, all else equal.
  significance hrs | ok | H0: β=0, H1: β≠0 → t={t:8} → p<{p:0.001} → reject → study time matters
  significance hrs | wrong_hypotheses | H0: β≠0, H1: β=0. p<{p:0.001}, we refuse H0, study hours is significant.
  significance hrs | missing_hypotheses | Since t = {t:8.0} is very more than 1.98, study time is significative.
  significance hrs | wrong_decision | Null: no link of hours and mark. Alternative: link exists. p<{p:.001} is too small, so cannot reject null.
  significance absent | ok | Null say absence has no relation with mark, alternative say it has. t={t:-4}, beyond -1.98, so null is thrown away.
  significance absent | p_value_misread | H0: β=0; H1: β≠0. p<{p:0.001}, so the chance H0 is true is below 0.1%. Reject.
  significance absent | missing_evidence | • H0: β2 = 0⏎• H1: β2 ≠ 0⏎• reject H0, absence significant
  significance absent | wrong_hypotheses | H0: β = -1.8 against H1: β ≠ -1.8. t={t:-4.0}, p<{p:0.001}, reject, it is significant.
  significance phone | ok | H0 β=0, H1 β≠0. p={p:0.51}>0.05, not reject. It not prove that phone is harmless, only evidence is lacking.
  significance phone | accepts_null | H0 β=0, H1 β≠0. p={p:0.51}>0.05, not reject. It prove that phone is harmless for marks.
  significance phone | wrong_decision | H0: slope zero; H1: slope not zero. p={p:0.51} exceeds 0.05 therefore phone is significant.
  significance phone | missing_hypotheses | p {p:.51} > .05 ∴ n.s.
  significance phone | accepts_null missing_hypotheses | p-value {p:0.51} is big → phone and mark have nothing to do together
  significance phone | ok | We test zero coefficient versus nonzero. With t={t:-0.67}, p={p:0.51} above 5%, we cannot exclude that it is zero.
  significance tutor | ok | H0: tutor makes no difference. H1: makes difference. p={p:0.011}<0.05, data speak against H0, we reject it.
  significance tutor alpha=0.01 | ok | H0: β4=0 / Ha: β4≠0 / p={p:0.011} a little over 0.01 / fail to reject
  significance tutor alpha=0.01 | wrong_decision | H0: β4=0 / Ha: β4≠0 / p={p:0.011} is small / reject at 1%
  significance tutor | missing_hypotheses missing_evidence | Yes teacher, tutor is significant.
  significance tutor | wrong_value | H0: β=0 vs β≠0; t={t:5.0}, p={p:0.0001} under 0.05, rejecting H0.
  significance tutor | wrong_hypotheses | Null is that tutor does affect marks, alternative that it does not. p={p:0.011}<0.05, so tutor significant.
  joint | ok | H0: all slopes 0⏎H1: minimum one ≠ 0⏎F={t:28.8}, p<{p:.001} → reject, model useful
  joint | all_significant | H0: all slopes 0; H1: some not. F={t:28.8}, p<{p:.001}, reject, so each of four variables is significant.
  joint | wrong_hypotheses | H0: every β is zero. H1: every β is different of zero. F={t:28.8}, p<{p:0.001}, reject H0.
  joint | missing_hypotheses | F {t:28.8} with p under {p:0.001}, the variables together are significant.
  joint | ok | Null: no predictor helps. Alternative: one or more helps. p<{p:0.001}, reject; but not necessarily all of them help.
  joint | wrong_decision | H0: β1=β2=β3=β4=0, H1: not all zero. F={t:28.8}, p<{p:0.001}, so H0 stays, model not significant.
  joint | missing_evidence | Null all slopes zero, alternative at least one no zero. I reject the null.
  joint | p_value_misread | H0 slopes all 0, H1 at least one not; p<{p:0.001}, reject; there is 99.9% probability that the model is correct.
  joint | off_topic | Sorry I was not in class for F test.
  joint | wrong_value | H0: all four slopes null, H1: at least one not null. F={t:46}, p<{p:0.001}; rejected.
  interval hrs | ok | 95% confident: true gain for {s:1} study hour lies {b:0.90} ~ {b:1.50} points
  interval hrs | interval_misread | 95% of students win between {b:0.90} and {b:1.50} points from {s:one} more hour.
  interval hrs | missing_units | We trust 95% the real coefficient is in [{b:0,90} ; {b:1,50}].
  interval hrs | wrong_value | With 95% confidence the true slope is {b:1.05} to {b:1.35} points per hour.
  interval hrs | ok | I am 95% confident that in population {s:one} hour less of study costs from {b:0.9} until {b:1.5} points.
  interval hrs | wrong_direction | I am 95% confident that in population {s:one} hour more of study costs from {b:0.9} until {b:1.5} points.
  interval hrs | interval_misread | The sample slope is with 95% confidence between {b:0.9} and {b:1.5} points per hour.
  interval absent | ok | • 95% confidence⏎• true effect of {s:1} absent day⏎• loss of {b:0.91}–{b:2.69} points
  interval absent | wrong_direction | Confidence 95% that real effect of each missed day is bonus of {b:0.91} to {b:2.69} points.
  interval absent | ok | Population slope is {b:-2.69} to {b:-0.91} points per day, 95% confident. It's not about 95% of pupils.
  interval absent | interval_misread | In 95% of the exams, a missed day removes {b:0.91} to {b:2.69} points.
  interval absent | missing_units | true β ∈ ({b:-2.69}, {b:-0.91}), 95% confidence
  interval absent | wrong_variable | We are 95% sure each minute of phone truly lowers mark by {b:0.91} to {b:2.69} points.
  interval absent | wrong_units | 95% confident the true drop is {b:0.91} to {b:2.69} points for each week of absence.
  interval absent | ok | Attending {s:one} day more (one absence fewer) truly betters the mark by {b:0.91} to {b:2.7} points, at 95% confidence.
  r_squared | ok | {v:46}% of the differences in marks is explain by the four variables.
  r_squared | ok | mark variation → {v:46}% model, {u:54}% other stuff
  r_squared | wrong_value | mark variation → {v:54}% model, {u:46}% other stuff
  r_squared | r_squared_misread | Model guess the right mark for {v:46}% of students.
  r_squared | ok | {u:54}% of variance of the marks escapes to the model; it catches the remainder.
  r_squared | wrong_value | The model fails to account for {u:46}% of the variability in marks.
  r_squared | wrong_variable | Study hours alone explains {v:46}% of mark variation.
  r_squared | swapped_variables | Exam mark explains {v:46}% of variation in study, absence, phone and tutor.
  r_squared | r_squared_misread | Correlation between mark and predictors equals {v:0.46}.
  r_squared | ok | Not accuracy! It is the part of spread in marks that predictors account for, {v:0.46}.
  r_squared | r_squared_misread | {v:46}% of your mark comes from these factors.
  r_squared | off_topic | R square is goodness, fit, variance, percent
  r_squared | ok | Little less than half ({v:46}%) of why marks vary can be attributed to the regressors.
  compare hrs absent | ok | std β: hrs {z:0.51} > absent {z:0.26} in size → hrs wins
  compare hrs absent | ok | Although absence has bigger raw number, it is beaten by study time after standardizing ({z:-0.26} vs {z:0.51}).
  compare hrs absent | wrong_decision raw_coefficient_comparison | Absence is more important because 1.8 is more big than 1.2.
  compare hrs absent | wrong_decision | Study time is beaten by absence after standardizing ({z:0.51} vs {z:-0.26}).
  compare hrs absent | p_value_as_importance | Study hours, because its p-value is the more tiny.
  compare hrs absent | missing_evidence | Absence counts less than studying.
  compare hrs absent | ok | 1 SD study = {z:7.2} points, 1 SD absence = {z:-3.6} points. The first one dominates.
  compare hrs absent | wrong_decision missing_evidence | For me studying takes second place after absence.
  compare hrs absent | wrong_value | Hours is stronger, standardized {z:0.85} against {z:-0.26}.
  compare hrs absent | wrong_decision raw_coefficient_comparison | Even if study has larger standardized value, I choose absence, since its coefficient 1.8 is the greater.
  compare absent phone | ok | Phone ({z:-0.043}) is much weaker than absence ({z:-0.26}) on standardised scale.
  compare absent phone | raw_coefficient_comparison | absence: -1.8, phone: -0.01 → absence matters more
  compare absent phone | wrong_decision | Phone is stronger, because standardized {z:-0.043} is higher than {z:-0.26}.
  compare absent phone | p_value_as_importance | Absence is significant and phone not, thus absence has greater importance.
  compare absent phone | ok | Missing class hurts more: per standard deviation {z:3.6} points, mobile only {z:0.6}.
  compare absent phone | contradiction | Absence matters most, standardized {z:-0.26} vs {z:-0.04}. And phone matters most.
  intercept | ok | Zero study, zero absence, zero phone, no tutor → expected mark {v:55.1} points.
  intercept | missing_hold_constant | The starting mark is {v:55.1} points.
  intercept | missing_units | all x = 0 ⇒ ŷ = {v:55.1}
  intercept | wrong_value | When every variable is null, student obtain {v:62} points.
  intercept | ok | Student having all predictors at nought is predicted {v:55} points.
  intercept | false_claim | With all variables zero mark is {v:55.1} points, and no student can ever get lower than this.
  predict hrs=10 absent=2 phone=100 tutor=0 | ok | 55.1+12-3.6-1 → {v:62.5} points
  predict hrs=10 absent=2 phone=100 tutor=0 | wrong_value | 55.1+12+3.6+1, she will get {v:71.7} points
  predict hrs=10 absent=2 phone=100 tutor=1 | missing_units | My result is {v:67,5}
