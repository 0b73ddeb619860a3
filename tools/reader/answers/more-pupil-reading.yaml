formula: read_sc ~ cls_size * fsm + hw + hw^2 + absent + books
simulate: 260
r_squared: 0.42
variables:
  read_sc: {label: reading score, unit: points}
  cls_size: {label: class size, unit: pupils, mean: 26, sd: 5}
  hw: {label: weekly homework, unit: hours, mean: 6, sd: 3}
  absent: {label: absence, unit: days, mean: 8, sd: 5}
  books: {label: books at home, unit: books, mean: 60, sd: 35}
  fsm: {label: meal status, levels: {0: paying pupils, 1: free-meal pupils}}
estimates: {Intercept: 72, cls_size: -0.4, fsm: 9, "cls_size:fsm": -0.65, hw: 3.4, "hw^2": -0.19, absent: -0.2, books: 0.015}
answers: |
  significance books alternative=greater | ok | H0: β_books = 0, H1: β_books > 0. t = {t:2.33}, one-sided p = {p:0.010} < 0.05 so reject. Children with more books at home score higher.
  significance books alternative=greater | ok | R gives 0.021 but that is for both tails and we only want the top one, so I halved it and got about {p:0.01}. My null was that books do nothing or even lower the reading score, and the alternative was that they raise it. The estimate is on the right side and the p is under 5%, so I reject the null. Not surprising really, my nan always said the same.
  significance books alternative=greater | wrong_hypotheses wrong_value | Ho: b6=0  Ha: b6≠0⏎p={p:0.021}⏎reject, books is significant
  significance books alternative=greater | missing_hypotheses | t of {t:2.33} beats the one tail cutoff 1.65 so yes its significantly positive
  significance books alternative=greater | p_value_misread | Null: the books slope is zero. Alternative: it is above zero. The one-tailed p-value is {p:0.010}, which tells us there is only a 1% chance that the null is true, so we reject it and conclude the slope is positive.
  significance books alternative=greater | missing_evidence | H0 β ≤ 0 vs H1 β > 0. We reject H0, home library size has a positive effect on reading.
  significance books alternative=greater | wrong_decision | H0: β6 = 0; H1: β6 > 0. p = {p:0.010}. As this is smaller than 0.05 we do not have enough evidence to reject, so books can't be said to help.
  significance books alternative=greater | wrong_value | Testing H0: β=0 against H1: β>0. From the table the p-value is {p:0.021}, less than 0.05, therefore reject and conclude that the coefficient is greater than zero.
  significance absent alternative=less | ok | $H_0: \beta_5 \ge 0$, $H_1: \beta_5 < 0$. $t = -0.1252/0.1081 = {t:-1.16}$, which is not below $-1.65$. Fail to reject.
  significance absent alternative=less | ok | null is days off dont matter, alt is they bring the score down. even with one tail p is {p:.12} so cant reject, not enough evidence that missing school lowers reading
  significance absent alternative=less | accepts_null | H0: β5 = 0, H1: β5 < 0. One-sided p = {p:0.12} > 0.05. We keep H0, which shows that absence has no effect whatsoever on how well a child reads.
  significance absent alternative=less | wrong_decision | H0: beta = 0, H1: beta < 0. t = {t:-1.16}, this is less than 1.65 so it falls in the rejection region. Absence significantly reduces reading scores.
  significance absent alternative=less | wrong_hypotheses | H0: β < 0⏎H1: β = 0⏎t = {t:-1.16}, p = {p:0.12}, do not reject. Not significant.
  significance absent alternative=less | missing_hypotheses missing_evidence | Not significantly below zero.
  significance absent alternative=less | wrong_value | My hypotheses are H0: β_absent = 0 and Ha: β_absent < 0. Because the test is one sided I doubled the p-value in the output, 0.25 x 2 = {p:0.50}. That's a long way over 0.05, so I fail to reject and there isn't evidence of a negative effect of absence.
  significance absent null_value=-0.5 | ok | H0: β5 = -0.5, H1: β5 ≠ -0.5. t = (-0.1252+0.5)/0.1081 = {t:3.47} > 1.97. Reject; the true slope is not -0.5.
  significance absent null_value=-0.5 | ok | The claim to test is that a day off costs half a point (null) against it costing some other amount (alternative). I can't use the printed t of -1.16 because that one compares with zero. Doing it by hand, the estimate sits {t:3.47} standard errors above -0.5, p = {p:0.0006}, so I reject the claim. The loss per day looks smaller than half a point.
  significance absent null_value=-0.5 | wrong_hypotheses wrong_value wrong_decision | H0 absence has no effect, H1 it has an effect. t={t:-1.16} p={p:0.25} so fail to reject
  significance absent null_value=-0.5 | wrong_value | H0: β=-0.5 H1: β≠-0.5⏎t = (-0.1252 - 0.5)/0.1081 = {t:-5.78}⏎way past ±1.97, reject H0, it differs from -0.5
  significance absent null_value=-0.5 | ok | H0: β = −0,5 ; H1: β ≠ −0,5. The 95% interval is from {b:−0,338} until {b:0,088} and −0,5 is not inside, so we are rejecting H0.
  significance absent null_value=-0.5 | wrong_value wrong_decision | We test H0: β5 = -0.5 vs. H1: β5 ≠ -0.5. The regression output reports p = {p:0.25} for absent, which exceeds 0.05, so there is insufficient evidence that the coefficient differs from -0.5.
  significance absent null_value=-0.5 alternative=greater | ok | H0: β ≤ -0.5, Ha: β > -0.5, t(252)={t:3.47}, p<{p:.001}, reject. Slope is above -0.5 (less harmful than claimed).
  significance absent null_value=-0.5 alternative=greater | wrong_hypotheses | H0: β5 = -0.5 and H1: β5 ≠ -0.5. Test stat {t:3.47}, so reject the null.
  significance absent null_value=-0.5 alternative=greater | missing_hypotheses | 0.3748/0.1081 = {t:3.47}, over 1.65, so there's evidence it is greater than -0.5
  joint absent books | ok | H0: β5 = β6 = 0. H1: at least one isn't 0. F(2,252) = {t:3.58}, p = {p:0.029}. Reject H0, jointly significant.
  joint absent books | ok | Dropping the two variables pushes RSS up by 420.6, which is 210.3 per restriction. Dividing by 14816.8/252 = 58.8 gives F = {t:3.58}, and the table value is about 3.03. So I reject the null that neither absence nor books matters in favour of the alternative that one or both do. The test does not tell us which, though I'd guess it's the books.
  joint absent books | all_significant | H0: both coefficients are zero; H1: at least one is not. F = {t:3.58}, p = {p:0.029} < 0.05, so reject. This means absence and books are each significant predictors of reading.
  joint absent books | wrong_hypotheses | H0: all the slopes in the model are zero, H1: at least one slope in the model is nonzero. F={t:3.58}, p={p:0.029}, reject.
  joint absent books | missing_hypotheses | F {t:3.58} > 3.03 → together they're significant
  joint absent books | wrong_value | H0: β_absent=β_books=0, H1: not both zero⏎F = (15237.4-14816.8)/(14816.8/252) = {t:7.15}⏎bigger than 3.03 so reject, jointly significant
  joint absent books | wrong_decision | Null: absent and books both have zero coefficients. Alt: at least one nonzero. F comes to {t:3.58} with p {p:0.029}. However absence is insignificant by itself so the pair can't be jointly significant, and I don't reject.
  joint absent books | ok | h0 neither days absent or books adds anything once the rest are in, h1 at least one does. p={p:0.03} under .05, reject h0
  joint absent books | missing_evidence | The null is that the absence and books coefficients are both zero and the alternative is that at least one is not. I reject the null at 5%.
  joint absent books | wrong_hypotheses | H0: β_hw = β_cls_size = 0 (homework and class size don't matter)⏎H1: at least one of them does⏎F = {t:3.58}, p = {p:0.029}, so reject H0.
  joint absent books | off_topic | we didnt get to partial F in my tutorial group
  joint absent books | ok | **Hypotheses:** H₀: β₅ = β₆ = 0 vs H₁: β₅ ≠ 0 and/or β₆ ≠ 0⏎**Statistic:** F ≈ {t:3.58} on 2 and 252 df⏎**Conclusion:** Since p ≈ {p:0.029} < 0.05, absence and books at home jointly improve the model.
  marginal_effect hw hw=4 | ok | 3.530 - 2(0.2014)(4) = 1.92, so at 4 hours {s:one} more hour of homework adds about {v:1.92} points.
  marginal_effect hw hw=4 | ok | Going from {s:4} to {s:5} hours a week raises the predicted reading score by {v:1.72} points.
  marginal_effect hw hw=4 | wrong_value | An extra hour of homework is worth {v:3.53} more points on the reading test, holding the other things fixed.
  marginal_effect hw hw=4 | wrong_value | Because homework enters as a quadratic, its effect depends on where you start. Differentiating gives 3.53 − 0.2014 × hw, and substituting 4 we get 2.72. So for a child who currently does four hours a week, an additional hour is associated with a reading score {v:2.72} points higher, which shows the diminishing returns that we talked about in the lecture.
  marginal_effect hw hw=4 | missing_units | goes up {v:1.9} per extra hour
  marginal_effect hw hw=12 | ok | By 12 hours its backfiring, another hour takes about {v:1.3} marks off.
  marginal_effect hw hw=12 | wrong_direction | 3.53 - 0.4028*12 = -1.30. So at 12 hours each further hour improves reading by {v:1.30} points.
  marginal_effect hw hw=12 | wrong_value wrong_direction | slope = 3.53 - 0.2014(12) = 1.11, reading rises {v:1.11} pts for {s:1} more hr
  marginal_effect hw hw=12 | ok | A child on 12 hours who did {s:one} hour LESS would be expected to gain roughly {v:1.3} points, since the derivative there is negative.
  marginal_effect cls_size fsm=1 | ok | For free-meal kids, each extra pupil in the class lowers the score by 0.3443 + 0.6177 = {v:0.962} points.
  marginal_effect cls_size fsm=1 | wrong_value | FSM pupils lose {v:0.618} points for every additional classmate.
  marginal_effect cls_size fsm=1 | ok | {s:Five} more children in the room means about {v:4.8} points less in reading for someone on free meals.
  marginal_effect cls_size fsm=1 | wrong_units | In the free meal group the reading score is dropping {v:0.96} percent when class have {s:1} pupil more.
  marginal_effect fsm cls_size=30 | ok | 8.485 − 0.6177×30 = −10.05. In a class of 30, free-meal pupils score about {v:10} points below paying pupils.
  marginal_effect fsm cls_size=30 | wrong_value wrong_direction | Free meal pupils score {v:8.49} points higher than the paying ones, as that's the coefficient on fsm.
  marginal_effect fsm cls_size=30 | missing_units | paying pupils are ahead of free-meal pupils by {v:10.05}
  interaction cls_size:fsm | ok | Each extra pupil in the class costs free-meal pupils {v:0.618} points more than it costs paying pupils.
  interaction cls_size:fsm | ok | The class size slope is -0.344 for children who pay and -0.962 for those on free meals. The interaction is the difference between these: the slope is {v:0.62} points per pupil more negative in the free-meal group. So big classes seem to hit poorer children hardest, maybe because they get less help at home, although I can't tell that from this data.
  interaction cls_size:fsm | interaction_misread | Free-meal pupils score {v:0.618} points lower than paying pupils, all else equal.
  interaction cls_size:fsm | interaction_misread | for kids on free meals, reading falls by {v:0.62} points each time the class gets {s:one} bigger
  interaction cls_size:fsm | ok | The gap (free-meal minus paying) goes down by {v:0.618} points with every pupil added to the class.
  interaction cls_size:fsm | missing_units | class size slope is {v:0.6177} lower for FSM than non-FSM
  interaction cls_size:fsm | wrong_direction | Bigger classes hurt paying pupils more: they lose an extra {v:0.618} points per additional pupil compared with free-meal pupils.
  interaction cls_size:fsm | interaction_misread | When class size increases by {s:1}, the reading score decreases by {v:0.6177} points, holding homework, absence and books constant.
  interaction cls_size:fsm | wrong_value | The effect of {s:one} more pupil on reading is {v:0.962} points lower for free-meal pupils than it is for paying pupils.
  interaction cls_size:fsm | ok | Add {s:10} children to a class and the free-meal pupils drop about {v:6.2} points further than the paying ones do.
  interaction cls_size:fsm | ok | It isn't the effect of class size itself. It's an additional penalty of {v:0.62} pts per classmate which free-meal pupils get on top of what paying pupils get.
  interaction cls_size:fsm | wrong_variable | An hour of homework is worth {v:0.618} points less to a free-meal pupil than to a paying pupil.
  interaction cls_size:fsm | off_topic | interaction term, moderator, dummy times continuous, different slopes
  interaction cls_size:fsm | ok | For paying pupils the slope of class size is {v:0,62} points higher (less negative) as for the pupils with free meal.
  interaction cls_size:fsm | interaction_misread missing_units | being on free meals = {v:0.62} lower reading than paying
  interaction cls_size:fsm | wrong_units | Compared to paying pupils, the effect of each added pupil on reading score is {v:0.618} percent lower for free-meal pupils.
  turning_point hw | ok | 3.53/(2×0.2014) = {v:8.76} hours, a maximum
  turning_point hw | ok | Scores climb with homework until about {v:8.8} hours a week and fall after that.
  turning_point hw | missing_shape | hw* = -b/2a = {v:8.76}
  turning_point hw | wrong_direction | The turning point is at {v:8.76} hours. As the squared coefficient is negative, this is a minimum.
  turning_point hw | wrong_value | peak at 3.530/0.2014 = {v:17.5} hrs
  turning_point hw | ok | I set the derivative 3.53 − 0.4028·hw equal to zero and solved, getting {v:8.76}. The second derivative is −0.4028, so the curve is concave and this is the top, not the bottom. At that point homework is adding about 15.5 points compared with doing none. Please tell my little brother's school.
  turning_point hw | wrong_value | Maximum, at {v:-8.76} hours (3.53 / (2 × -0.2014)).
  turning_point hw | ok | inverted U with the best score around {v:8.75} h
  turning_point hw | missing_shape | The slope is flat when a pupil does {v:8.8} hours of homework per week, so that's where it turns.
  turning_point hw | contradiction | It's a maximum at {v:8.76} hours, i.e. that's the amount of homework where reading scores are at their lowest.
  omitted_bias books omitted=parental~education with_outcome=positive with_term=positive | ok | Upward. Educated parents own more books and also have kids who read better, so books takes credit for some of the parents' effect.
  omitted_bias books omitted=parental~education with_outcome=positive with_term=positive | ok | (+)×(+) = + so upward bias
  omitted_bias books omitted=parental~education with_outcome=positive with_term=positive | missing_evidence | It will be overestimated.
  omitted_bias books omitted=parental~education with_outcome=positive with_term=positive | wrong_direction | Parental education is positively related to both books and reading, so by leaving it out we lose part of the positive effect and the books coefficient is biased downward.
  omitted_bias books omitted=parental~education with_outcome=positive with_term=positive | ok | The real effect of books is probably smaller than what we estimated. Homes with lots of books tend to be homes where the parents went to university, and those parents raise reading scores in other ways too, like helping with school work. Since that is sitting in the error term, the regression can't separate the two.
  omitted_bias books omitted=parental~education with_outcome=positive with_term=positive | false_claim | Biased upward, because leaving out any variable always inflates the coefficients that remain.
  omitted_bias absent omitted=chronic~illness with_outcome=negative with_term=positive | ok | Downward: illness means more absence (+) and worse reading (−), and the product is negative.
  omitted_bias absent omitted=chronic~illness with_outcome=negative with_term=positive | ok | sick kids miss more days AND score lower anyway, so the absence coef comes out more negative than it should be
  omitted_bias absent omitted=chronic~illness with_outcome=negative with_term=positive | wrong_direction | The bias is positive since chronic illness is positively correlated with absence.
  omitted_bias absent omitted=chronic~illness with_outcome=negative with_term=positive | missing_evidence | negative bias, because of the omitted variable
  omitted_bias absent omitted=chronic~illness with_outcome=negative with_term=positive | wrong_direction | One relation is positive and the other is negative so they cancel each other out and there's no bias.
  omitted_bias absent omitted=chronic~illness with_outcome=negative with_term=positive | false_claim | It is biased downward. Chronically ill children are absent less often and have higher reading scores, and opposite signs give a negative bias.
  prediction_interval cls_size=25 fsm=0 hw=5 absent=4 books=80 | ok | 74.35 ± 15.21. I'm 95% confident that one new pupil like this would score between {b:59.1} and {b:89.6} points.
  prediction_interval cls_size=25 fsm=0 hw=5 absent=4 books=80 | interval_misread | We are 95% confident that the mean reading score of all such pupils lies between {b:59.1} and {b:89.6} points.
  prediction_interval cls_size=25 fsm=0 hw=5 absent=4 books=80 | missing_evidence | {b:59.1} to {b:89.6} points
  prediction_interval cls_size=25 fsm=0 hw=5 absent=4 books=80 | ok | about 95% of children with this profile get {b:59}-{b:90} pts
  prediction_interval cls_size=25 fsm=0 hw=5 absent=4 books=80 | wrong_value | 74.35 ± 7.723, so there is a 95% chance an individual pupil scores from {b:66.6} to {b:82.1} points.
  prediction_interval cls_size=25 fsm=0 hw=5 absent=4 books=80 | missing_units missing_evidence | fit 74.35, lwr {b:59.14}, upr {b:89.56}
  prediction_interval cls_size=25 fsm=0 hw=5 absent=4 books=80 | ok | Plugging in gives 74.35, and the margin is 1.969 × 7.723 = 15.2. If we picked a single paying pupil in a class of 25 who does 5 hours of homework, missed 4 days and has 80 books, we could be 95% sure their score lands between {b:59.1} and {b:89.6} points. It's wide because it is for one child and not for the average.
  prediction_interval cls_size=25 fsm=0 hw=5 absent=4 books=80 | missing_units | A new pupil with these values has a 95% chance of being in ({b:59.1}, {b:89.6}).
  prediction_interval cls_size=25 fsm=0 hw=5 absent=4 books=80 | interval_misread | With 95% confidence the true coefficient is somewhere from {b:59.1} to {b:89.6} points, and zero isn't included.
  prediction_interval cls_size=25 fsm=0 hw=5 absent=4 books=80 | ok | For a individual student of this type the score will be minimum {b:59,1} and maximum {b:89,6} points, with probability 95 %.
