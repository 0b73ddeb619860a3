formula: rdg ~ frl + ppx + csize + chart
n: 180
r_squared: 0.46
variables:
  rdg: {label: reading score, mean: 240, sd: 16}
  frl: {label: free lunch rate, unit: percent, mean: 45, sd: 22}
  ppx: {label: spending per pupil, unit: thousands of dollars, mean: 12, sd: 2.5}
  csize: {label: class size, unit: students, mean: 24, sd: 4}
  chart: {label: charter school, levels: {0: traditional, 1: charter}, mean: 0.2, sd: 0.4}
estimates:
  Intercept: {estimate: 245.9, std_error: 7.4}
  frl: {estimate: -0.44, std_error: 0.041}
  ppx: {estimate: 1.6, std_error: 0.36}
  csize: {estimate: -0.26, std_error: 0.22}
  chart: {estimate: 4.7, std_error: 2.2}
answers: |
  slope frl | ok | so like if {s:1} more percentage point of the kids get free lunch reading goes down {v:0.44} as long as u dont touch the other stuff
  slope frl | wrong_direction | so like if {s:1} more percentage point of the kids get free lunch reading goes up {v:0.44} as long as u dont touch the other stuff
  slope frl | ok | Comparing two schools alike in spending, class size and charter status, the one whose free lunch rate is {s:ten} points higher is expected to score {v:4.4} points lower.
  slope frl | missing_hold_constant | every extra pct point on free lunch knocks {v:.44} off the score on avg
  slope frl | wrong_units | frl up {s:one} point = reading drops by {v:0.44} percent, others fixed
  slope frl | swapped_variables | when the reading score goes up by {s:1} the free lunch rate falls {v:0.44} points keeping spending n class size n charter the same
  slope frl | ok | {s:5} pts FEWER kids on free lunch → {v:2.2} higher reading, ceteris parabus
  slope frl | wrong_value missing_hold_constant | ok so poverty rly hurts, scores tank by {v:44} for each {s:1} percentage point more free lunch
  slope frl | false_claim | A {s:one} point rise in the lunch rate lowers reading by {v:0.44}, all else equal, and this is exactly true for every single school in the data.
  slope frl | ok | goes up 0.44 wait no theres a minus lol. DOWN {v:0.44} per percentage point of free lunch, controling for the rest
  slope frl | wrong_direction | reading changes by {v:0.44} for each {s:1} point of frl with the other three held fixed
  slope frl | off_topic | free lunch slope negative coefficient constant average points
  slope ppx | ok | spend another grand per kid and u get {v:1.6} more reading points, same class size same lunch rate same type of school
  slope ppx | wrong_units | spend {s:one} more dollar per kid and u get {v:1.6} more reading points, same class size same lunch rate same type of school
  slope ppx | ok | Net of the other predictors, an additional ${s:500} per pupil is associated with a {v:0.8}-point gain.
  slope ppx | missing_hold_constant | ${s:1,000} more funding a student bumps the score {v:1.6} at a constant rate
  slope ppx | wrong_variable | if classes get {s:one} student bigger reading rises {v:1.6} points holding everything else constent
  slope ppx | wrong_direction | an extra {s:1}k per pupil does not raise reading by {v:1.6} pts when the rest is fixed
  slope ppx | ok | cut the budget {s:2}k a head, leave evrything else alone, score slips {v:3.2}
  slope ppx | contradiction | with other things equal {s:1} thousand more per pupil adds {v:1.6} to reading. so the more they spend the lower the score gets
  slope ppx | wrong_value | Keeping remaining variables not changed, when school is spending {s:1000} dollar more for pupil, the note of reading is growing by {v:0,36}.
  slope ppx | ok | $\hat\beta_2=1.6$: reading is {v:1.6} higher per \${s:1000} of per-pupil spending, *other regressors fixed*
  slope ppx | missing_hold_constant | money helps!! +{v:1.6} reading for +${s:1}k each student
  slope ppx | swapped_variables missing_hold_constant | schools get ${v:1600} more per pupil for evry {s:1} point they add on the reading test
  slope csize | ok | cram {s:one} more kid in the room and the score dips {v:0.26} if nothing else abt the school changes
  slope csize | ok | classes w {s:4} less students do about {v:1.04} better on reading for a given budget, lunch rate and school type
  slope csize | wrong_direction | classes w {s:4} less students do about {v:1.04} worse on reading for a given budget, lunch rate and school type
  slope csize | missing_hold_constant | Each additional pupil in a class is associated, on average, with a decline of {v:0.26} in the reading score.
  slope csize | wrong_value | {s:10} more students per class = {v:0.26} lower reading, all else the same obvs
  slope csize | wrong_variable missing_hold_constant | each extra student in the class eats {v:0.26} out of the spending per pupil
  slope csize | false_claim missing_hold_constant | score falls {v:.26} per extra student and the other variables are NOT being held constant here
  slope chart | ok | charters score {v:4.7} above regular schools that are otherwise identical
  slope chart | reference_missing | charter schools get {v:4.7} more points holding the others fixed
  slope chart | ok | trad schools r {v:4.7} behind the charter ones once u adjust for lunch, money and class size
  slope chart | wrong_direction | trad schools r {v:4.7} ahead of the charter ones once u adjust for lunch, money and class size
  slope chart | reference_missing missing_hold_constant | charter = {v:4.7} higher reading
  slope chart | missing_hold_constant | i went to a charter and it sucked but apparently they beat traditional by {v:4.7} points
  slope chart | wrong_value | Relative to traditional schools, charters score {v:250.6} points higher, with the other predictors held constant.
  slope chart | contradiction | charter is {v:4.7} higher than traditional or maybe its {v:2.2} higher, one of those, rest held equal
  slope chart | ok | its not that every charter is better, just on avg theyre {v:4.7} over a traditional school w the same values of the other xs
  significance frl | ok | h0 b1=0 ha b1 not 0, t is {t:-10.7} which is massive, p<{p:.001} so reject, free lunch is def related to reading
  significance frl | missing_hypotheses | yep significant, p basically zero and t={t:-10.73}
  significance frl | wrong_decision | null: slope zero. alt: slope not zero. t = {t:-10.73} is less than 1.97 so we cant reject, lunch rate isnt significant
  significance ppx | ok | H0: spending has no relationship with reading given the other variables. H1: it has one. With t = {t:4.44} and p < {p:0.001}, I reject H0.
  significance ppx | wrong_hypotheses | H0: spending affects reading, H1: it doesnt. t={t:4.44} p<{p:0.001} so reject, spending is significant
  significance ppx | missing_hypotheses missing_evidence | ya spending is signifcant
  significance ppx | p_value_misread | h0 b=0 h1 b≠0. p<{p:.001} meaning theres under a 0.1% chance the null is true, reject it
  significance csize | ok | null b3=0 vs b3=/=0, p={p:.24} over .05 so fail to reject. doesnt mean class size does nothing we just cant tell
  significance csize | accepts_null | null b3=0 vs b3=/=0, p={p:.24} over .05 so fail to reject. means class size does nothing we can tell for sure
  significance csize | missing_hypotheses | nah not sig, {p:0.24} > 0.05
  significance csize | wrong_decision | Testing β3 = 0 against β3 ≠ 0, the p-value of {p:0.24} exceeds 0.05, so we reject the null and conclude that class size matters.
  significance csize | accepts_null missing_hypotheses | t only {t:-1.18} so we accept the null i guess
  significance csize | missing_evidence | H0: β=0⏎HA: β≠0⏎t={t:-1.18}, p={p:0.24}
  significance csize alpha=0.1 | ok | even at 10% no luck. ho slope=0 ha slope≠0 p {p:0.24}>0.1 cant reject, not enough evidence for class size
  significance chart | ok | null is charter and trad score the same, alt is they differ. p={p:0.034} squeaks under .05 so reject, theres a diff
  significance chart | wrong_value | h0: b4=0, h1: b4≠0, t = 2.2/4.7 = {t:0.47} and p = {p:0.034} so reject null charter is significant
  significance chart alpha=0.01 | ok | H0 b4=0, H1 b4≠0. reject bc .034 is small... oh wait alpha is .01. {p:.034}>.01 so dont reject, not significant
  significance chart alpha=0.01 | wrong_decision | H0 b4=0, H1 b4≠0. p={p:.034} thats tiny so reject and charter is significant at the 1% level
  significance chart alpha=0.01 | missing_hypotheses | Not at the 1% level (p = {p:0.034}), though it would have been at 5%.
  significance chart | contradiction | b=0 vs b≠0, p {p:.034}<.05 reject null so charter is significant. charter is not significant tho
  significance chart | off_topic | sir my calculator died can i get half marks
  joint | ok | h0 all 4 slopes are 0, h1 at least one aint. F={t:37.3} p<{p:.001} reject so something in there predicts reading
  joint | all_significant | h0 all 4 slopes are 0, h1 at least one aint. F={t:37.3} p<{p:.001} reject so everything in there predicts reading
  joint | missing_hypotheses | F(4,175)={t:37.3} way past the cutoff, model is significant overall
  joint | wrong_hypotheses | H0: all slopes are zero. H1: all of the slopes are nonzero. Since p < {p:0.001}, reject H0; the model is useful.
  joint | ok | Null: β1=β2=β3=β4=0. Alternative: some β is nonzero. p < {p:0.001}, so reject. That is not to say that each predictor is significant.
  joint | wrong_decision | null none of them matter alt atleast one does, p is under {p:0.001} so we fail to reject, model isnt useful
  joint | missing_evidence | null = no predictor is related, alt = at least 1 is. we reject
  joint | missing_hypotheses missing_evidence | yeah together they're significant
  joint | p_value_misread missing_hypotheses | p<{p:0.001} so its 99.9% likely that the model is correct, reject null
  interval ppx | ok | 95% sure the real gain from ${s:1000} more per kid is somewhere btwn {b:0.89} and {b:2.31} points
  interval ppx | interval_misread | 95% of schools gain btwn {b:0.89} and {b:2.31} points from ${s:1000} more per kid
  interval ppx | wrong_value | 1.6±0.36 so im 95% confident the true slope is {b:1.24} to {b:1.96} points per thousand dollars
  interval ppx | ok | We are 95% confident that the population coefficient lies in [{b:0.889}, {b:2.31}] reading points per thousand dollars; this describes the slope, not individual schools.
  interval ppx | interval_misread | were 95% confident the sample estimate is between {b:.89} and {b:2.31} pts per thousand
  interval frl | ok | with 95% confidence {s:one} more pt of free lunch truly drags reading down by {b:.36} to {b:.52}
  interval frl | wrong_direction | with 95% confidence {s:one} more pt of free lunch truly pushes reading up by {b:.36} to {b:.52}
  interval frl | ok | true slope for frl is from {b:-0,52} till {b:-0,36} points per percentage point, we are confident 95%
  interval frl | interval_misread | if u redo the study 95% of the new slopes will land in {b:-0.521} to {b:-0.359} points
  interval chart | ok | 95% confident charters actually average {b:0.36} to {b:9.04} points more than traditional in the population, kinda wide ngl
  interval chart | interval_misread | A charter school's reading score will be between {b:0.36} and {b:9.04} with 95% confidence.
  interval chart | off_topic | its the plus or minus thing from week 6
  r_squared | ok | the 4 predictors explain {v:46}% of why reading scores vary between schools
  r_squared | r_squared_misread | the model gets the score right for {v:46}% of schools
  r_squared | ok | {u:54}% of the variance in reading is left over, other {v:46}% the model accounts for
  r_squared | wrong_value | about {v:21}% of variation in reading is explained by the regression (.46 squared)
  r_squared | swapped_variables | reading scores explain {v:46}% of the variation in lunch rate spending class size and charter
  r_squared | r_squared_misread | The correlation between the predictors and the reading score is {v:0.46}, which is moderate.
  r_squared | ok | R2={v:.46} ie a bit under half the spread in scores is captured by the model. its not accuracy
  r_squared | wrong_variable | free lunch on its own explains {v:46}% of the variation in reading
  r_squared | ok | {v:forty six} percent of score variability accounted for
  r_squared | false_claim | {v:46}% of the variation in reading is explained and adding more variables would make r2 go down
  compare frl ppx | ok | free lunch. 1.6 looks bigger but diff units, standardized its {z:-0.61} vs {z:0.25}
  compare frl ppx | raw_coefficient_comparison | spending easily, 1.6 is like 4x bigger than 0.44
  compare frl ppx | p_value_as_importance | free lunch matters more cos its p value is way smaller
  compare frl ppx | missing_evidence | lunch rate for sure
  compare frl ppx | ok | One SD of free lunch rate moves reading by {z:9.7} points, while one SD of spending moves it by only {z:4.0}; free lunch rate is the stronger predictor.
  compare frl ppx | wrong_decision | standardised theyre {z:-0.60} for lunch and {z:0.25} for spending so spending wins bc its positive
  compare frl ppx | ok | not going by p values here, going by std betas: frl {z:-.60} ppx {z:.25} so frl
  compare ppx csize | raw_coefficient_comparison | money matters more since its coefficent 1.6 beats -0.26
  compare ppx csize | ok | spending, 1.6*2.5={z:4} pts per sd and class size is just .26*4={z:1.04}
  compare ppx csize | p_value_as_importance | Spending is the more important predictor because it is significant whereas class size is not.
  compare ppx csize | missing_evidence | id say $$ per pupil over class size
  compare ppx csize | ok | beta weights {z:0.25} (spend) and {z:-0.065} (class) → spend has more pull
  compare ppx csize | contradiction | spending matters more, std effect {z:.25} against {z:-.065}. so class size is the more important one
  intercept | ok | a traditional school w 0% free lunch, $0 spent and 0 kids per class would score {v:245.9} which is dumb bc thats not a school
  intercept | missing_hold_constant | the baseline reading score is {v:245.9}
  intercept | ok | Predicted reading is about {v:246} when every predictor equals zero.
  intercept | wrong_value | all xs at zero gives a score of {v:7.4}
  intercept | false_claim missing_hold_constant | {v:245.9} is the lowest reading score any school can get
  intercept | wrong_units | when evrything is 0 the model predicts {v:245.9} dollars
  predict frl=50 ppx=10 csize=20 chart=1 | ok | 245.9-22+16-5.2+4.7 so {v:239.4}
  predict frl=50 ppx=10 csize=20 chart=1 | wrong_value | 245.9-22+16-5.2 = {v:234.7} points
  predict frl=50 ppx=10 csize=20 chart=1 | ok | got 283 first but i flipped a sign, its a score of {v:239}ish
  predict frl=50 ppx=10 csize=20 chart=1 | wrong_units | theyd get {v:239.4} percent
  predict frl=50 ppx=10 csize=20 chart=1 | contradiction | either {v:239.4} or {v:261.2} points depending
  model | ok | rdg = b0 + b1*frl + b2*ppx + b3*csize + b4*chart + error
  model | missing_error_term | reading = β0 + β1 lunch + β2 spending + β3 class size + β4 charter
  equation | ok | rdg hat = 245.9 - .44frl + 1.6ppx - .26csize + 4.7chart
  equation | wrong_direction | rdg = 245.9 + 0.44 frl + 1.6 ppx - 0.26 csize + 4.7 chart
  slope chart | reference_missing | other things equal its +{v:4.7} reading for charters
  significance ppx | ok | ho money has no effect ha it has one, t {t:4.44} > 1.97, rejecting ho
  joint | ok | all 4 betas zero vs atleast one nonzero. F is {t:37.3} and p<{p:.001} so bye bye null, rejected
  interval frl | wrong_value | 95% confident the real slope is {b:-0.48} to {b:-0.40} points
  r_squared | r_squared_misread | {v:46}% of kids can read at grade level according to the model
