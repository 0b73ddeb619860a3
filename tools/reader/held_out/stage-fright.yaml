formula: mpa ~ reh + aud + solo
n: 35
r_squared: 0.19
variables:
  mpa: {label: performance anxiety score, mean: 52, sd: 14}
  reh: {label: rehearsal time, unit: hours, mean: 18, sd: 7}
  aud: {label: audience size, unit: people, mean: 140, sd: 90}
  solo: {label: solo performance, levels: {0: ensemble players, 1: soloists}, mean: 0.4, sd: 0.5}
estimates:
  Intercept: {estimate: 59.83, std_error: 7.6}
  reh: {estimate: -0.7146, std_error: 0.325}
  aud: {estimate: 0.02158, std_error: 0.025}
  solo: {estimate: 5.072, std_error: 4.6}
answers: |
  slope reh | ok | Each extra hour of rehearsal lowers the anxiety score by {v:0.71}, for the same audience size and solo status.
  slope reh | ok | {s:10} more hrs practice = {v:7.1} pts less nervous, all else equal
  slope reh | missing_hold_constant | Musicians score {v:0.7146} lower on anxiety for every hour they rehearse.
  slope reh | wrong_direction | Holding audience size and solo performance constant, anxiety increases by {v:0.7146} points with each additional hour of rehearsal.
  slope reh | ok | As a clarinet major I feel personally attacked by this data set. The slope is -0.7146, so if two students play for the same size crowd and are both soloists (or both not), the one who put in {s:one} more hour is expected to be about {v:0.71} points lower on the anxiety scale. It might also be that anxious people avoid practicing.
  slope reh | wrong_units | Every additional minute spent rehearsing reduces the score by {v:0.71} points, keeping the other variables fixed.
  slope reh | swapped_variables | For a {s:one} point increase in anxiety, students rehearse {v:0.71} fewer hours, controlling for audience and solo.
  slope reh | log_misread missing_hold_constant | anxiety falls {v:71}% per hour of practice
  slope reh | ok | Skipping {s:two} hours of rehearsal would push the predicted score up by {v:1.43}, assuming the audience and the type of performance don't change.
  slope reh | wrong_value | The regression output gives the estimate, its standard error, and a p-value of {p:0.035}. From this we can conclude that practice really does help with nerves: with audience size and solo status held constant, each additional hour of rehearsal brings the expected anxiety score down by {v:0.325} points. Teachers should encourage students to begin preparing early.
  slope reh | ok | If student do {s:1} hour more repetition, his stress score is diminish {v:0,71}, with the public and solo constant.
  slope reh | missing_hold_constant | going from {s:15} to {s:20} hours takes about {v:3.6} points off on average
  slope reh | wrong_variable | Controlling for the other two variables, each hour of rehearsal lowers the number of mistakes by {v:0.71}.
  slope reh | ok | Δmpa = {v:-0.7146} for Δreh = {s:1} h, aud & solo fixed
  slope reh | false_claim | Other things equal, one more hour of rehearsal predicts a score {v:0.71} points lower. So rehearsal explains 71% of the variation in anxiety.
  slope reh | off_topic | practice makes perfect
  slope aud | ok | For every {s:100} more people watching, predicted anxiety goes up {v:2.2} points, holding rehearsal and solo constant.
  slope aud | ok | {v:0.0216} higher per additional audience member, other predictors the same
  slope aud | missing_hold_constant | Each person in the crowd adds about {v:0.022} to the performer's score, which is basically nothing unless it's a stadium.
  slope aud | wrong_value | With rehearsal and solo held constant, {s:one} more audience member raises anxiety by {v:0.2158} points.
  slope aud | wrong_direction | A bigger crowd is actually calming, maybe because you can't see individual faces under the stage lights. The model shows that for each {s:50} additional people the score drops by {v:1.08} points, when hours of rehearsal and whether it's a solo are kept the same. I've heard a lot of performers say the same thing.
  slope aud | ok | Moving from a {s:50} person recital to a {s:250} person concert is associated with a score {v:4.3} points higher, with equal rehearsal and the same role. It isn't significant (p={p:.39}) so this may just be noise.
  slope aud | wrong_units | anxiety goes up {v:0.02158} beats per minute for each extra listener, others held constant
  slope aud | swapped_variables missing_hold_constant | The audience grows by {v:0.02} people for each point of anxiety.
  slope aud | missing_hold_constant | +{s:10} people, +{v:0.22} anxiety
  slope aud | contradiction | Holding the others constant, each extra person raises the score by {v:0.022}. Each extra person raises it by {v:2.2}.
  slope aud | ok | After partialling out rehearsal time and solo status, an audience that is {s:one} person smaller predicts an MPA score {v:.022} lower.
  slope aud | wrong_value missing_hold_constant | A {s:thousand} more people would add {v:2.158} points to the score.
  slope solo | ok | Soloists score {v:5.07} points higher on anxiety than ensemble players who rehearsed as much and had the same size audience.
  slope solo | ok | playing in a group = {v:5.1} lower than playing alone, other vars constant
  slope solo | reference_missing | Soloists are {v:5.072} points more anxious, holding rehearsal and audience constant.
  slope solo | missing_hold_constant | On average the soloists come out {v:5.07} points above the ensemble people.
  slope solo | wrong_direction | Ensemble members have scores {v:5.07} higher than soloists once rehearsal and audience are controlled.
  slope solo | wrong_value | The average soloist has an anxiety score of {v:5.072}, compared to 0 for ensemble players, all else equal.
  slope solo | ok | solo is 0/1 so the coefficient shifts the entire line up. At any given amount of rehearsal and any given audience size, the line for soloists sits {v:5.072} points above the line for ensemble players. The lines are parallel because there's no interaction term. Makes sense, there's nobody to hide behind when you crack a note.
  slope solo | log_misread | Compared with ensemble players, soloists are {v:5.07} percent more anxious, given the same rehearsal and crowd.
  slope solo | reference_missing missing_hold_constant | solo → +{v:5.07} points
  slope solo | ok | • soloist vs. ensemble⏎• {v:5.1} points more anxiety (CI {b:-4.3} to {b:14.5})⏎• reh and aud held constant
  slope solo | wrong_value missing_hold_constant | soloists are {v:five} times as anxious as ensemble players
  slope solo | false_claim | Holding rehearsal and audience fixed, soloists average {v:5.07} points higher than ensemble players. Most of the sample were soloists so this is reliable.
  significance reh | ok | H0: β1=0; H1: β1≠0. t = {t:-2.20}, p = {p:0.035}. Less than 0.05, reject, rehearsal time is related to anxiety.
  significance reh | ok | If the p is low the null must go! Null: practice is unrelated to anxiety. Alt: it's related. p = {p:.035} < .05 so the null goes.
  significance reh alpha=0.01 | ok | H0: slope 0, Ha: slope not 0. t = {t:-2.2} doesn't reach ±2.74, so at 1% we fail to reject.
  significance reh alpha=0.01 | wrong_decision | We test H0: β1 = 0 against H1: β1 ≠ 0 with α = 0.01. The software reports t(31) = {t:-2.20} and p = {p:0.035}. As p < 0.05, the result is statistically significant and we reject the null hypothesis. Students who rehearse more are significantly less anxious on stage.
  significance reh | missing_hypotheses | sig., p={p:.035}<.05
  significance reh | p_value_misread | H0: no effect. H1: effect. p = {p:0.035} < 0.05, reject. The p-value shows rehearsal works for all but 3.5% of musicians.
  significance aud | ok | The null says audience size has a true slope of zero and the alternative says it's not zero. A p-value of {p:0.39} is nowhere near 0.05, so there's no convincing evidence of a relationship.
  significance aud | accepts_null | H0: β2=0 H1: β2≠0 p={p:0.39} so H0 is proven, crowd size doesnt affect nerves
  significance aud | wrong_decision wrong_value | H0: β2 = 0, Ha: β2 ≠ 0. p = {p:0.025}, below alpha, so audience size is significant.
  significance aud | missing_hypotheses | Not significant because the estimate is less than one standard error from zero (t = {t:0.86}).
  significance aud | wrong_hypotheses | H0: audience size is related to anxiety. Ha: it is not related. p = {p:0.39} > 0.05, so audience size is not significant.
  significance solo | ok | H0: soloists and ensemble players have equal mean scores, adjusting for the others. H1: not equal. t = 5.072/4.6 = {t:1.10}, p = {p:0.28} > 0.05. Fail to reject. Five points sounds like it could matter in real life, but with 35 students we can't tell it apart from chance. I'd want a bigger sample.
  significance solo | missing_evidence | β3=0 is the null and β3≠0 the alternative. Don't reject, solo isn't significant.
  significance solo | wrong_decision | H0: β3=0, H1: β3≠0. The p-value {p:0.28} is larger than 0.05, therefore we reject H0 and soloists are significantly more anxious.
  significance solo | ok | $H_0: \beta_{solo}=0$, $H_a: \beta_{solo}\neq 0$; CI $({b:-4.31}, {b:14.45})$ covers 0 $\Rightarrow$ not significant
  significance solo | off_topic | same as above
  joint | ok | H0: β1=β2=β3=0, H1: at least one ≠ 0. F(3,31) = {t:2.42}, p = {p:0.085} > 0.05. Fail to reject, not enough evidence that the model is useful.
  joint | wrong_decision | H0: all three slopes are zero. Ha: at least one isn't. F = {t:2.42}, p = {p:0.085}. Rehearsal was significant on its own, so we reject H0.
  joint | accepts_null | Null: none of the predictors is related to anxiety. Alternative: at least one is. p = {p:0.085} > 0.05, so we accept the null and conclude that all three slopes are zero.
  joint | ok | This confused me because rehearsal had p below .05 by itself. But the overall test (null: all slopes are zero, alternative: at least one is not) has F = {t:2.42} and p = {p:.085}, which is above .05, so I'm going with fail to reject. The three together aren't significant. Can we go over this in class?
  joint alpha=0.1 | ok | H0 all slopes 0 vs H1 not all 0. {p:.085}<.10 so reject, at least one predicts anxiety
  joint alpha=0.1 | all_significant | H0: β1=β2=β3=0, H1: at least one nonzero. p = {p:0.085} < 0.1, reject H0. Rehearsal, audience and solo are each significant at 10%.
  joint | missing_hypotheses | model not significant, F p-value {p:0.085} > 0.05
  joint | p_value_misread | H0: all slopes zero; H1: at least one not. F = {t:2.42}, p = {p:0.085}, meaning the null has an 8.5% chance of being true. That's above 5% so we fail to reject.
  interval reh | ok | We are 95% confident that each hour of rehearsal lowers the true mean anxiety score by between {b:0.052} and {b:1.38} points.
  interval reh | ok | true slope in ({b:-1.38}, {b:-0.052}) points/hr w/ 95% confidence
  interval reh | interval_misread | 95% of the musicians in the study dropped between {b:0.05} and {b:1.38} points for each hour that they practiced.
  interval reh | wrong_direction | With 95% confidence, the population score rises {b:0.052} to {b:1.38} points per hour rehearsed.
  interval reh | wrong_value | -0.7146 ± 2.04 so I'm 95% confident the real slope is between {b:-2.75} and {b:1.33} points per hour
  interval aud | ok | For {s:100} additional listeners, we can be 95% confident the population change in anxiety is between {b:2.9} points down and {b:7.3} points up.
  interval aud | interval_misread | I'm 95% confident the sample slope is between {b:-0.029} and {b:0.073} points per person.
  interval solo | ok | 5.072 plus or minus 2.04 times 4.6. I am 95% confident that among all music students, soloists are on average anywhere from {b:4.3} points calmer to {b:14.5} points more anxious than ensemble players with the same rehearsal and audience. So we really don't know which group has it worse.
  interval solo | false_claim | 95% confident the true soloist minus ensemble difference is {b:-4.31} to {b:14.5} points. Since the interval contains 5.072, the difference is significant.
  interval solo | off_topic | estimate ± t* × SE
  r_squared | ok | Only {v:19}% of the variation in anxiety scores is explained by rehearsal, audience and solo.
  r_squared | ok | model explains {v:19}% of the variance in mpa, {u:81}% is other stuff
  r_squared | r_squared_misread | {v:19}% of musicians have performance anxiety.
  r_squared | r_squared_misread | There is a {v:19}% probability that the model is the right one.
  r_squared | wrong_value | The three variables account for {v:81}% of the differences in anxiety between performers.
  r_squared | ok | R² = 0.19, so a little under a fifth of the variability in stage fright from one student to the next is captured by the regression, {v:19}% to be exact. In my psych methods class they said that's normal for anything involving feelings, since personality is most of it.
  r_squared | wrong_variable | The model explains {v:19}% of the variability in rehearsal time.
  r_squared | r_squared_misread | r = {v:.19}, weak positive correlation
  compare reh aud | ok | Rehearsal, standardized {z:-0.36} against {z:0.14}.
  compare reh aud | raw_coefficient_comparison | Rehearsal time has more effect because 0.7146 is a bigger number than 0.02158.
  compare reh aud | p_value_as_importance | Rehearsal has the bigger effect. You can tell because its p-value is {p:0.035} and the one for audience is {p:0.39}, and the lower the p-value the larger the effect.
  compare reh aud | ok | Hours and people are different units so I used one standard deviation of each. Seven more hours of practice takes off {z:5.0} points. Ninety more people adds {z:1.9} points. So how much you rehearse counts for more than how many show up, which is good news since that's the one you control.
  compare reh aud | missing_evidence | rehearsing, definitely
  compare reh aud | raw_coefficient_comparison | aud, its slope 0.02 is higher than -0.71
  compare reh aud | wrong_value | I standardized by dividing each slope by its SD, which gives {z:-0.102} for rehearsal and {z:0.00024} for audience, so rehearsal.
  compare reh aud | ok | β* reh = −0.7146(7/14) = {z:−0.357}; β* aud = 0.02158(90/14) = {z:0.139}. reh is further from zero so it's stronger.
  compare reh aud | missing_evidence | Between the two, I believe the amount of rehearsal matters more for anxiety than audience size does.
  intercept | ok | An ensemble player with zero rehearsal and nobody in the audience has a predicted score of {v:59.83}.
  intercept | ok | {v:59.8} = expected anxiety if reh=aud=solo=0
  intercept | wrong_variable | A soloist who hasn't rehearsed and has no audience would score {v:59.83}.
  intercept | wrong_units | When all the predictors are zero, anxiety lasts {v:59.83} hours.
  intercept | ok | This is the baseline, about {v:60} points, for someone in an ensemble who didn't practice at all and is playing to an empty room. I'm not sure that even counts as a performance so I wouldn't read much into it.
  intercept | wrong_value | with all x at 0 the predicted score is {v:7.6}
  predict reh=10 aud=200 solo=1 | ok | 59.83 − 7.146 + 4.316 + 5.072 = {v:62.07}
  predict reh=10 aud=200 solo=1 | ok | She'd be expected to score about {v:62} on the anxiety scale, ten above the average.
  predict reh=10 aud=200 solo=1 | wrong_value | 59.83 - 7.146 + 4.316 = {v:57.0} points
  predict reh=25 aud=50 solo=0 | ok | {v:43,04}
  predict reh=25 aud=50 solo=0 | wrong_value | I substituted the values into the equation: 59.83 + 0.7146(25) + 0.02158(50) + 5.072(0). That gives a predicted anxiety score of {v:78.77}.
  predict reh=25 aud=50 solo=0 | wrong_units | {v:43} people
  model | ok | $mpa_i = \beta_0 + \beta_1 reh_i + \beta_2 aud_i + \beta_3 solo_i + \varepsilon_i$
  model | swapped_variables | reh = β0 + β1 mpa + β2 aud + β3 solo + ε
  equation | ok | anxiety (predicted) = 59.83 − 0.7146 × hours rehearsed + 0.02158 × audience + 5.072 × soloist
  equation | wrong_direction | mpa hat = 59.83 - 0.7146reh - 0.02158aud + 5.072solo
  equation | ok | mpa = 59.83 - 0.715*reh + 0.0216*aud + 5.07*solo + e
