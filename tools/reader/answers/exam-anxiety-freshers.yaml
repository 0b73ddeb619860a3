formula: anx ~ revis + slp + procr + firstgen
n: 124
r_squared: 0.372
variables:
  anx: {label: exam anxiety score, mean: 48, sd: 12}
  revis: {label: weekly revision time, unit: hours, mean: 14, sd: 6}
  slp: {label: nightly sleep, unit: hours, mean: 7, sd: 1.1}
  procr: {label: procrastination score, mean: 55, sd: 15}
  firstgen: {label: first-generation status, levels: {0: students with a graduate parent, 1: first-generation students}, mean: 0.35, sd: 0.48}
estimates:
  Intercept: {estimate: 50.62, std_error: 7.1}
  revis: {estimate: -0.1843, std_error: 0.149}
  slp: {estimate: -2.734, std_error: 0.81}
  procr: {estimate: 0.3218, std_error: 0.059}
  firstgen: {estimate: 4.127, std_error: 1.83}
answers: |
  slope slp | ok | For every extra {s:1} hour of sleep a night the anxiety score goes down by {v:2.73} on average, keeping revision, procrastination and first gen status the same.
  slope slp | missing_hold_constant | more sleep = less anxious, {v:2.7} points an hour
  slope slp | ok | The coefficient of slp is -2.734. It is having negative sign so the relation is inverse. It means that if a student is sleeping {s:one} hour more per night then his exam anxiety will get reduced by {v:2.734} points, provided that all the remaining variables are kept fixed. Hence proper sleep is advisable before the examination.
  slope slp | wrong_direction | Holding the others constant, losing {s:an} hour of sleep lowers predicted anxiety by {v:2.73} points.
  slope slp | ok | Pull a late one and get {s:2} hrs less kip each night and you'd be expected to score about {v:5.5} higher on the anxiety scale than an otherwise identical student
  slope slp | swapped_variables | When anxiety goes up by {s:1} point students sleep {v:2.734} hours less, all else equal. Can confirm, I got 4 hours last night
  slope slp | wrong_units | Controlling for revision time, procrastination and family background, each additional hour of nightly sleep is associated with a {v:2.73}% reduction in exam anxiety. This fits with the lecture on sleep and emotional regulation, although as the study is correlational we cannot rule out that the anxious students just lie awake more.
  slope slp | ok | {s:30} mins more sleep → anx {v:1.37} lower (rest held const.)
  slope slp | wrong_value missing_hold_constant | anxiety drops {v:0.81} for each hr slept
  slope slp | missing_hold_constant | On average a student who sleeps {s:8} hours rather than {s:7} has an exam anxiety score {v:2.73} points lower. This is significant as p is under 0.05.
  slope slp | off_topic | ran out of time sorry
  slope slp | contradiction | Other things equal one more hour of sleep reduces anxiety by {v:2.73}. So anxiety is {v:2.73} higher for every extra hour you sleep.
  slope procr | ok | A {s:one} point rise on the procrastination scale predicts a {v:.32} rise in exam anxiety when the other IVs are controlled for, p < {p:.001}.
  slope procr | ok | {s:10} more on procr, {v:3.2} more on anx, cet. par.
  slope procr | wrong_value | Take two freshers with the same sleep, the same revision hours and the same first-gen status. If one of them scores {s:10} points higher for procrastination we would expect their anxiety score to be {v:32.18} points higher, which is a really large effect and shows why leaving everything to the night before is a bad idea.
  slope procr | missing_hold_constant | People who put things off are more anxious, each procrastination point adds {v:0.3218} to there anxiety score
  slope procr | wrong_variable | With other variables constant, {s:1} extra hour of revision increases the anxiety score by {v:0.3218}.
  slope procr | ok | b3 = 0.3218⏎- procrastination up by {s:1}⏎- anxiety up by {v:0.32}⏎- sleep, revision, firstgen don't change
  slope procr | wrong_units missing_hold_constant | every extra point of procrastination gives {v:0.32} more hours of anxiety
  slope procr | ok | Anxiety decreases, sorry increases, by {v:0.322} per unit of procrastination score, holding everything else fixed.
  slope procr | r_squared_misread missing_hold_constant | 0.3218 means that procrastination explains {v:32}% of the variance in exam anxiety.
  slope procr | ok | Someone {s:15} points (1 SD) above average on procrastination is predicted to be 15 x 0.3218 = {v:4.83} points more anxious than someone at the mean, assuming they match on the other three predictors. Not sure if you wanted it per point but one point seemed too small to mean anything.
  slope procr | false_claim | Keeping other factors same, anxiety rises {v:0.32} for {s:1} point rise in procrastination. But this is not statistically significant at 5% level so it may be ignored.
  slope revis | ok | Each additional hour of revision per week goes with {v:0.18} lower anxiety holding the rest constant, though its not significant (p={p:0.22}) so I wouldnt read much into it.
  slope revis | wrong_direction | Students who revise {s:one} more hour a week score {v:0.184} higher on anxiety, with sleep, procrastination and first-gen held constant. Makes sense because the stressed ones are the ones who live in the library, and the more you revise the more you realise you don't know.
  slope revis | missing_hold_constant | {s:5} more hours study a week takes {v:0.92} off the score
  slope revis | ok | if nothing else changes, revising {s:10} hours more per week only lowers expected anxiety by {v:1.8} points
  slope revis | wrong_units | Ceteris paribus, for each extra minute of weekly revision the exam anxiety score falls by {v:0.1843}.
  slope revis | ok | $\partial \hat{anx}/\partial revis = -0.1843$, i.e. anxiety falls {v:0.1843} points per weekly hour of revision with the other regressors fixed
  slope revis | wrong_value | {s:1} hr more revision, anxiety is {v:1.84} less, others constant
  slope revis | off_topic | Revision is important for exams and students should make a timetable and take regular breaks so they don't get stressed.
  slope revis | wrong_direction missing_hold_constant | it goes down by -0.1843 and two minuses make a plus so anxiety rises {v:0.18} with every hour of revision
  slope firstgen | ok | First-generation students score {v:4.13} points higher on exam anxiety on average than students who have a graduate parent, given the same revision, sleep and procrastination.
  slope firstgen | reference_missing | Being first gen adds {v:4.127} to anxiety, other variables constant.
  slope firstgen | reference_missing missing_hold_constant | first in family students are {v:4.1} pts more anxious
  slope firstgen | ok | If your mum or dad has a degree you're predicted {v:4.1} points LESS anxiety than someone who's first in their family to go to uni, all else being equal.
  slope firstgen | wrong_direction | Since firstgen is a dummy variable it shifts the intercept. Students with a graduate parent have anxiety {v:4.127} points above first-generation students, when we compare at equal sleep, revision and procrastination. In our society educated parents are putting a lot of pressure for marks so this result is quite expected.
  slope firstgen | missing_hold_constant | Compared with kids of graduates, first-gens average {v:4.13} more on the anxiety questionnaire.
  slope firstgen | wrong_value | Holding other things fixed first generation students are {v:4.127} times as anxious as those with a graduate parent
  slope firstgen | ok | **Interpretation:** Adjusting for revision time, sleep and procrastination, first-generation students have a mean anxiety score **{v:4.13} points higher** than their peers with a graduate parent (95% CI: {b:0.50} to {b:7.75}). This may reflect less familiarity with university assessment. Let me know if you would like this in APA format!
  slope firstgen | ok | firstgen=1 vs firstgen=0: {v:+4.127} on anx, same values of other x's
  slope firstgen | wrong_value | Relative to students with a graduate parent, and controlling for the rest, first gens are {v:54.75} points higher in anxiety (50.62+4.127).
  significance slp | ok | H0: β2 = 0, H1: β2 ≠ 0⏎t = -2.734/0.81 = {t:-3.38}, p < {p:.001}⏎Reject H0, sleep is a significant predictor of exam anxiety.
  significance slp | missing_hypotheses | Yes, t(119) = {t:-3.38}, p < {p:.001}, sleep significantly predicted anxiety.
  significance slp | wrong_decision | H0: β=0 H1: β≠0. t = {t:-3.38} which is less than 1.98 so we fail to reject. Sleep not significant.
  significance slp | missing_hypotheses missing_evidence | yes its significant
  significance slp | wrong_hypotheses | Null hypothesis: sleep affects anxiety. Alternate hypothesis: sleep does not affect anxiety. p < {p:0.001} so null is rejected and the coefficient is significant.
  significance revis | ok | The null is that revision time has no relationship with anxiety once the other variables are in the model, the alternative is that it has one. t = {t:-1.24} and p = {p:0.22}, which is bigger than 0.05, so I can't reject the null. That doesn't prove revising is useless, we just haven't got enough evidence from these 124 students.
  significance revis | accepts_null | H0: β1 = 0; H1: β1 ≠ 0. Calculated t = {t:1.24} (mod value), table value = 1.98. As calculated value < table value, H0 is accepted. Hence revision has no effect on anxiety. Hence proved.
  significance revis | ok | H0 β1=0, Ha β1≠0, p={p:.22}>.05, retain H0, not sig.
  significance revis | p_value_misread | H0: slope is zero, H1: slope is not zero. p = {p:0.22} so there is a 22% chance the null is true, this is above 5% so we do not reject it.
  significance revis | wrong_decision missing_hypotheses | p is {p:0.22} which is greater than 0.05 therefore revision is significant
  significance revis | missing_evidence | H0: β1 = 0 vs H1: β1 ≠ 0. We fail to reject, revision isn't a significant predictor.
  significance firstgen | ok | H0: no difference in mean anxiety between first-gen and other students, adjusting for the rest. H1: there is a difference. The 95% CI ({b:0.50}, {b:7.75}) misses 0 so reject H0, the difference is significant.
  significance firstgen alpha=0.01 | ok | H0: β4=0; H1: β4≠0. p = {p:0.026}. It would pass at 5% but question says 1% and 0.026 > 0.01 so do not reject. Insufficient evidence of a first gen difference.
  significance firstgen alpha=0.01 | wrong_decision | H0: β4 = 0, H1: β4 ≠ 0, t={t:2.26}, p = {p:0.026} < 0.05 so reject the null. First generation students are significantly more anxious.
  significance firstgen | wrong_value | Ho: β=0 Ha: β≠0⏎t = 4.127 x 1.83 = {t:7.55} > 1.98⏎reject Ho, significant
  significance firstgen | ok | testing beta4 = 0 against beta4 not 0, t is {t:2.26} which beats the critical value 1.98 so reject, being first gen is related to anxiety
  joint | ok | H0: β1=β2=β3=β4=0. H1: at least one is non-zero. F(4,119) = {t:17.6}, p < {p:.001}. Reject H0, the model is useful overall.
  joint | all_significant | H0: all slopes are 0. H1: at least one isn't. F = {t:17.6} and p < {p:0.001} so we reject the null, which tells us that revision, sleep, procrastination and first-gen status each have a significant effect on anxiety.
  joint | missing_hypotheses | The overall regression was significant, F(4, 119) = {t:17.63}, p < {p:.001}.
  joint | ok | Null says none of the four predictors is related to anxiety, alternative says one or more is. F = (0.372/4)/(0.628/119) = {t:17.6}. From the tables the critical value is approx 2.45 and ours is far more than that, so null is rejected. At least one variable is related to anxiety, but F test will not tell which one.
  joint | wrong_hypotheses | H0: at least one β is not 0, H1: all β = 0. F={t:17.6}, p<{p:0.001}, reject, model is significant
  joint | wrong_decision | H0: every slope = 0, H1: not every slope = 0. p < {p:0.001}, that's too small to count as evidence so we don't reject H0.
  joint | off_topic | F test, ANOVA, degrees of freedom, mean square
  joint | ok | null - all 4 slopes zero / alt - not all zero / p<{p:0.001} so reject, something in there predicts anxiety
  interval slp | ok | We are 95% confident that in the population an extra hour of sleep lowers mean anxiety by between {b:1.13} and {b:4.34} points.
  interval slp | interval_misread | 95% of students will see their anxiety fall by {b:1.13} to {b:4.34} points if they sleep an hour more.
  interval slp | ok | -2.734 ± 1.98(0.81) = ({b:-4.34}, {b:-1.13}). 95% confident the true change in anxiety score per hr of sleep is in here
  interval slp | wrong_direction | I am 95% confident that the true effect of one more hour's sleep is an increase in anxiety of {b:1.13} to {b:4.34} points, other things equal.
  interval procr | ok | With 95% confidence the population slope is from {b:0.205} to {b:0.439} anxiety points per procrastination point.
  interval procr | wrong_value | 0.3218 ± 0.059, so 95% confident that the true slope lies between {b:0.263} and {b:0.381}
  interval procr | interval_misread | We can be 95% sure the sample coefficient is between {b:0.205} and {b:0.439}.
  interval firstgen | ok | The interval is pretty wide. We're 95% confident that among all students, first-gens average somewhere from {b:0.5} to {b:7.8} points more anxiety than comparable students with a graduate parent. So the gap could be tiny or it could be over half a standard deviation, we'd need a bigger sample to know.
  interval firstgen | false_claim | 95% confident the true gap between first gen and other students is {b:0.50} to {b:7.75} points. A 99% interval would be narrower as it is more accurate.
  interval procr | ok | true β3 between {b:.20} & {b:.44}, 95% confidence
  r_squared | ok | {v:37.2}% of the variance in exam anxiety is explained by the four predictors.
  r_squared | r_squared_misread | The model gets the anxiety score right for {v:37}% of students.
  r_squared | ok | Sleep, revision, procrastination and first-gen together account for about {v:37}% of why anxiety scores differ between students. The other {u:63}% is stuff we didn't measure like personality or how hard the course is. My tutor said that's actually decent for psych.
  r_squared | wrong_value | {v:3.72}% of variation in anxiety explained by model
  r_squared | r_squared_misread | R2 = {v:0.372} is the correlation between sleep and anxiety, weak positive
  r_squared | ok | model leaves {u:62.8}% of variation in anx unexplained, explains {v:37.2}%
  r_squared | swapped_variables | Exam anxiety explains {v:37.2}% of the variation in revision, sleep, procrastination and first-gen status.
  r_squared | ok | Coefficient of determination is 0.372 i.e. {v:37.2} percent of total variation in anxiety score is accounted by the regression.
  compare slp procr | ok | Procrastination. Standardised betas are {z:.40} for procrastination and {z:-.25} for sleep.
  compare slp procr | raw_coefficient_comparison | Sleep is much more important, its coefficient is 2.734 in size and procrastination is only 0.3218.
  compare slp procr | ok | At first sight sleep looks bigger but hours and questionnaire points aren't on the same scale. One SD of sleep (1.1 h) changes anxiety by {z:3.0} points whereas one SD of procrastination (15) changes it by {z:4.8} points. So procrastination has the stronger association.
  compare slp procr | missing_evidence | procrastination I reckon
  compare slp procr | p_value_as_importance | Procrastination matters more because it has the smaller p value.
  compare revis slp | ok | sleep: -2.734×1.1/12 = {z:-0.25}⏎revision: -0.1843×6/12 = {z:-0.092}⏎ignoring signs sleep wins
  compare revis slp | raw_coefficient_comparison | sleep as 2.734 > 0.1843
  compare revis slp | wrong_decision | Standardised, revision is {z:-0.09} and sleep is {z:-0.25}. As -0.09 is the greater number, revision is the more important predictor.
  compare revis slp | ok | Sleep has the larger effect per standard deviation, {z:3.01} points lower against {z:1.11} lower for revision.
  intercept | ok | A student with a graduate parent who does no revision, gets no sleep and scores 0 on procrastination is predicted an anxiety score of {v:50.62}. Obviously nobody sleeps zero hours (although this week...) so it's just there to anchor the line.
  intercept | ok | predicted anx = {v:50.6} when all X are 0
  intercept | wrong_value | When all four predictors are zero the anxiety score is expected to be {v:7.1}.
  intercept | false_claim | {v:50.62} is the anxiety score when every predictor is zero, which is also the mean anxiety of the sample.
  intercept | wrong_variable | {v:50.62} is the procrastination score expected when everything else is zero
  intercept | ok | If revis, slp, procr and firstgen all take value zero, then the expected exam anxiety is {v:50.62} points. It has no practical meaning.
  predict revis=10 slp=6 procr=60 firstgen=1 | ok | 50.62 - 1.843 - 16.404 + 19.308 + 4.127 = {v:55.81}
  predict revis=10 slp=6 procr=60 firstgen=1 | wrong_value | 50.62 − 0.1843(10) − 2.734(6) + 0.3218(60) = {v:51.68} on the anxiety scale
  predict revis=10 slp=6 procr=60 firstgen=1 | ok | She'd be expected to score about {v:56}, a bit above the average of 48.
  predict revis=10 slp=6 procr=60 firstgen=1 | wrong_units | Substituting the given values we get {v:55.8} hours.
  predict revis=10 slp=6 procr=60 firstgen=1 | ok | > predict(m1, new)⏎1⏎55.808⏎so anxiety score of {v:55.8}
  predict revis=10 slp=6 procr=60 firstgen=1 | wrong_value | anxiety = {v:92.3}
  model | ok | anx = β0 + β1 revis + β2 slp + β3 procr + β4 firstgen + ε
  model | estimates_in_population_model | Anxiety = 50.62 - 0.1843 revision - 2.734 sleep + 0.3218 procrastination + 4.127 firstgen + ε
  equation | ok | predicted anxiety = 50.62 - 0.1843(revision) - 2.734(sleep) + 0.3218(procrastination) + 4.127(first gen)
  equation | wrong_direction | anx^ = 50.62 - 0.1843revis + 2.734slp + 0.3218procr + 4.127firstgen
  equation | ok | $\widehat{anx} = 50.6 - 0.18\,revis - 2.73\,slp + 0.32\,procr + 4.13\,firstgen$
