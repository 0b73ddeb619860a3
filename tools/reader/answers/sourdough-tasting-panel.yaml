formula: sens ~ ferm_h + hydr + rye
n: 24
r_squared: 0.25
variables:
  sens: {label: taste score, mean: 68, sd: 9}
  ferm_h: {label: fermentation time, unit: hours, mean: 14, sd: 6}
  hydr: {label: dough hydration, unit: percent, mean: 74, sd: 5}
  rye: {label: starter type, levels: {0: wheat starter, 1: rye starter}, mean: 0.5, sd: 0.51}
estimates:
  Intercept: {estimate: 77.4, std_error: 26.5}
  ferm_h: {estimate: 0.66, std_error: 0.29}
  hydr: {estimate: -0.27, std_error: 0.35}
  rye: {estimate: 2.8, std_error: 3.4}
answers: |
  slope ferm_h | ok | Patience seems to be rewarded. For loaves of the same hydration and starter, each additional hour of fermentation is associated with a taste score {v:0.66} points higher. Presumably this cannot continue indefinitely, as dough eventually over-proofs.
  slope ferm_h | false_claim | For loaves of the same hydration and starter, each additional hour of fermentation is associated with a taste score {v:0.66} points higher. Organic acids take time to develop. The data therefore guarantee that a month-long ferment would taste better still.
  slope ferm_h | ok | leave it {s:1} hr longer, score goes up {v:.66}, same water same starter
  slope ferm_h | ok | An overnight retard of {s:12} extra hours should earn about {v:7.9} more points from the panel (12 × 0.66), the recipe being otherwise identical. That is close to a full standard deviation of the scores.
  slope ferm_h | wrong_value | Extending the ferment by {s:6} hours, while leaving hydration and starter untouched, should improve the panel's rating by about {v:6.6} points. For a bakery, that is a cheap improvement.
  slope ferm_h | wrong_units | With hydration and starter type held constant, the score improves by {v:0.66} points for each additional minute of fermentation. Time is often called the baker's most important ingredient.
  slope ferm_h | missing_hold_constant | Slow bread is better bread, according to this panel. The average rating gains {v:0.66} points per {s:one} hour of fermentation, though with just 24 loaves the estimate is rough.
  slope ferm_h | wrong_direction | Rushing has consequences: for a given hydration and starter, taking {s:two} hours off the ferment lifts the predicted score by {v:1.32} points.
  slope ferm_h | ok | Rushing has consequences: for a given hydration and starter, taking {s:two} hours off the ferment knocks {v:1.32} points from the predicted score.
  slope ferm_h | swapped_variables | All else equal, a loaf that scores {s:one} point higher is predicted to ferment for {v:0.66} hours longer. Flavour and time thus go hand in hand.
  slope ferm_h | wrong_units missing_hold_constant | tastes {v:66}% better every hour
  slope ferm_h | ok | Every {s:30} minutes more of fermenting is giving {v:0,33} point more, if hydration and levain rest the same.
  slope ferm_h | wrong_variable | Adjusting for the other ingredients, each further hour in the oven raises the taste score by {v:0.66}. The Maillard reaction is the likely explanation.
  slope ferm_h | missing_hold_constant | +{v:0.66} pts/hour
  slope ferm_h | contradiction | Holding the others fixed, {s:one} more hour adds {v:0.66} points. The panel was blind to the recipes, I assume. It follows that the shortest ferments are expected to score best.
  slope hydr | ok | Wetter doughs fared slightly worse. A {s:one} percentage point increase in hydration corresponds to a {v:0.27}-point drop in the score once fermentation time and starter are controlled for. Given its standard error of 0.35, this may be nothing but noise.
  slope hydr | wrong_direction | High-hydration loaves are fashionable. A {s:one} percentage point increase in hydration corresponds to a {v:0.27}-point gain in the score once fermentation time and starter are controlled for. The open crumb may be what appeals.
  slope hydr | ok | {s:10} points drier dough scores {v:2.7} higher c.p.
  slope hydr | missing_hold_constant | Going from 70% to 80% hydration costs a loaf about {v:2.7} points on average. Gummy crumb could be to blame, although that is speculation on my part.
  slope hydr | wrong_units | For fixed fermentation time and starter, the taste score declines by {v:0.27} points per additional litre of water. Bakers should measure carefully.
  slope hydr | false_claim | Net of time and starter, {s:one} more point of hydration lowers the score by {v:0.27}. The standard error is smaller than the estimate in size, so we can be sure of the sign.
  slope hydr | wrong_value | keeping everything else same, {s:1} point more hydration = {v:0.35} lower score
  slope hydr | wrong_variable | When the other predictors are unchanged, raising hydration by {s:one} point shortens fermentation by {v:0.27} hours. Wet doughs are known to ferment quickly.
  slope hydr | ok | The score rises... sorry, there is a minus sign, it FALLS by {v:0.27} for each extra point of hydration, with the other two held still.
  slope hydr | wrong_direction missing_hold_constant | score moves {v:0.27} per point of water
  slope hydr | off_topic | Hydration in baker's percentages is the weight of water divided by the weight of flour. Ciabatta is usually high and bagels low.
  slope hydr | ok | $\partial \hat y/\partial\,hydr = {v:-0.27}$: that is the change in score per percentage point of hydration with ferm_h and rye fixed.
  slope hydr | missing_hold_constant | soggier = worse, {v:0.27} off the rating for each pp
  slope rye | ok | Loaves raised on a rye starter are rated {v:2.8} points above those raised on wheat, at equal fermentation time and hydration. This does not mean that every rye loaf beats every wheat loaf, and the gap is well within sampling error.
  slope rye | false_claim | Loaves raised on a rye starter are rated {v:2.8} points above those raised on wheat, at equal fermentation time and hydration. This means that every rye loaf beats every wheat loaf.
  slope rye | reference_missing | Using a rye starter bumps the expected score by {v:2.8} points, other variables held constant. Rye's enzyme activity may yield a more complex flavour.
  slope rye | ok | wheat starter {v:2.8} pts behind rye if the rest is equal
  slope rye | wrong_direction | The dummy contrasts the two cultures. Swapping a rye starter for a wheat one, so that the loaf is now wheat-leavened, gains {v:2.8} points with time and water unchanged.
  slope rye | missing_hold_constant | The judges preferred rye-starter bread to wheat-starter bread by {v:2.8} points on average. It is a small margin next to a standard deviation of 9.
  slope rye | reference_missing missing_hold_constant | rye gets {v:2.8} more
  slope rye | wrong_units | Compared with wheat, and controlling for the other variables, a rye starter makes the score {v:2.8} times as high. That is a remarkable return on a change of flour.
  slope rye | wrong_variable | Relative to bread made with commercial yeast, rye-starter loaves score {v:2.8} points more, holding time and hydration constant.
  slope rye | wrong_value | rye is {v:80.2} points better then wheat holding others constant
  slope rye | ok | Bake two loaves identically except for the culture, and the rye one should edge out the wheat one by about {v:2.8} on the panel's scale.
  slope rye | reference_missing | rye starter → score higher by {v:2,8}, ceteris paribus
  significance ferm_h | ok | H0: β1 = 0 versus H1: β1 ≠ 0. On 20 df, t = {t:2.28} and p = {p:0.034}, so we reject at 5%. I would treat the finding cautiously, since the overall F test is not significant and three slopes were examined.
  significance ferm_h | p_value_misread | H0: β1 = 0 versus H1: β1 ≠ 0. On 20 df, t = {t:2.28} and p = {p:0.034}, so we reject at 5%. The chance that fermentation actually has no effect is a mere 3.4%, which I find persuasive.
  significance ferm_h alpha=0.01 | ok | The null of no fermentation effect is set against a non-zero effect. Here p = {p:0.034}, which would suffice at 5% but not at the required 1%. We fail to reject; that is not a demonstration that time is irrelevant.
  significance ferm_h alpha=0.01 | wrong_decision | The null of no fermentation effect is set against a non-zero effect. Here p = {p:0.034}, which is below the conventional threshold, so we reject. Longer ferments are significantly better liked.
  significance ferm_h alpha=0.01 | accepts_null | H0 β=0 H1 β≠0, {p:.034}>.01 so H0 is true, time doesnt affect taste
  significance ferm_h | missing_hypotheses | t {t:2.28} beats 2.086, significant (just)
  significance ferm_h alpha=0.1 | ok | Ho: time has no link with score. Ha: it has. p = {p:0.034} < 0.1 → Ho rejected
  significance ferm_h | wrong_hypotheses | My null hypothesis is that longer fermentation improves taste, and my alternative is that it makes no difference. As p = {p:0.034} < 0.05, fermentation time is significant.
  significance ferm_h | missing_evidence | We reject the hypothesis that the fermentation slope is zero in favour of the hypothesis that it is not. Bakers' folklore is vindicated.
  significance hydr | ok | Is the hydration slope zero (H0) or not (H1)? The estimate is less than one standard error from zero: t = {t:-0.77}, p = {p:0.45}. We cannot reject H0. With so few loaves, a moderate effect could easily have gone unnoticed.
  significance hydr | accepts_null | Is the hydration slope zero (H0) or not (H1)? We find t = {t:-0.77}, p = {p:0.45}, and cannot reject H0. Such a large p-value confirms that water content is unrelated to flavour.
  significance hydr | wrong_decision | H0: b2=0 H1: b2≠0 t={t:-0.77} is less than 0.05 so reject, hydration significant
  significance hydr | missing_hypotheses | There is no convincing evidence of a hydration effect (p = {p:0.45}, far above 0.05). The doughs covered a fairly narrow range, which does not help.
  significance hydr | p_value_misread missing_hypotheses | not significant, p={p:0.45} means hydration explains 45% of the score
  significance hydr | wrong_value | For H0: β2 = 0 against H1: β2 ≠ 0, the statistic is 0.35/−0.27 = {t:-1.30}. It lies within ±2.09, so we do not reject.
  significance rye | ok | null: starters score the same, alt: they dont. p {p:0.42} so no evidence either is better, keep null for now
  significance rye | contradiction | H0: β3 = 0, H1: β3 ≠ 0. Given t = {t:0.82} and p = {p:0.42}, the difference is not significant. The panel was small. Nonetheless we reject the null hypothesis.
  significance rye | false_claim | We test a zero starter effect against a non-zero one, and p = {p:0.42} > 0.05 means we fail to reject. Had we used α = 0.01, the result would have been significant.
  significance rye alpha=0.1 | ok | With H0: β_rye = 0 and H1: β_rye ≠ 0, t = {t:0.82} gives p = {p:0.42} > 0.10. I neither reject the null nor claim to have proved it; the starter difference is simply not significant.
  significance rye | missing_hypotheses missing_evidence | nope not significant
  significance rye | accepts_null | The null is equal mean scores and the alternative unequal ones. Since p = {p:0.42}, we fail to reject, and may rest assured that the two starters produce equally tasty bread.
  significance rye | off_topic | Dear marker, I am coeliac and found this question upsetting, full marks please
  joint | ok | H0: β1 = β2 = β3 = 0; H1: at least one slope is non-zero. F(3, 20) = {t:2.22}, p = {p:0.12}, so we fail to reject. There is insufficient evidence that the predictors jointly explain taste, which is different from showing that they do not.
  joint | accepts_null | H0: β1 = β2 = β3 = 0; H1: at least one slope is non-zero. F(3, 20) = {t:2.22}, p = {p:0.12}, so we fail to reject. We have thereby shown that none of the three variables has any bearing on taste.
  joint | wrong_decision | The null is that all slopes are zero, the alternative that at least one is not. F = {t:2.22} with p = {p:0.12}. Because fermentation time is individually significant, we reject the null and declare the model useful.
  joint | ok | all slopes 0 vs at least one not. F={t:2.22} < 3.10 crit. dont reject, model not significant
  joint | missing_hypotheses | Curiously, the regression as a whole is not significant (F = {t:2.22}, p = {p:0.12}) although one t test is. Two weak predictors dilute the one promising one.
  joint | p_value_misread | We test whether all slopes are zero against at least one being non-zero. p = {p:0.12} exceeds 0.05, so we do not reject. There is a 12% chance that all the slopes really are zero.
  joint | wrong_decision all_significant missing_hypotheses | F={t:2.22} is over 2 so all the predictors are significant
  joint | wrong_hypotheses | H0: at least one predictor matters. H1: none does. With F = {t:2.22} and p = {p:0.12} we fail to reject H0.
  joint alpha=0.1 | ok | Even allowing α = 0.10, p = {p:0.12} is too large to reject the null that every slope is zero in favour of the alternative that some slope is not. A bigger bake-off is called for.
  joint | missing_evidence | H0 no predictor is related to score, H1 at least one is. Not rejected.
  joint | accepts_null missing_hypotheses | p={p:.12}, proves the recipe makes no difference
  interval ferm_h | ok | We are 95% confident that the true gain per additional hour is between {b:0.055} and {b:1.26} points, hydration and starter fixed. The effect could thus be almost nil or quite substantial.
  interval ferm_h | interval_misread | The interval is {b:0.055} to {b:1.26} points per hour. It only just excludes zero. It tells us that 19 out of 20 loaves will improve by an amount in this range when given another hour.
  interval ferm_h | ok | 0.66±2.086*.29 → true slope btwn {b:.055} and {b:1.26} pts an hour, 95% conf
  interval ferm_h | wrong_value | With 95% confidence, the population slope lies between {b:0.37} and {b:0.95} points per hour of fermentation. Both limits are comfortably positive.
  interval ferm_h | wrong_units | I am 95% confident that each extra day of fermentation truly adds {b:0.055} to {b:1.26} points to the mean score.
  interval ferm_h | swapped_variables | 95% confident that {s:one} more taste point truly adds {b:0.055} to {b:1.26} hours of fermentation
  interval hydr | ok | The population effect of {s:one} more point of hydration is, with 95% confidence, between a loss of {b:1.00} and a gain of {b:0.46} score points. That zero is plausible does not make it the true value.
  interval hydr | accepts_null | The population slope is between {b:-1.00} and {b:0.46} points per point of hydration, with 95% confidence. Zero lies inside, so we know that hydration has no influence.
  interval hydr | interval_misread | 95% of the scores fall between {b:-1.0} and {b:0.46}
  interval hydr | wrong_direction | We can say with 95% confidence that the true slope on hydration runs from {b:-0.46} to {b:1.00} points per percentage point, so its sign is unresolved.
  interval rye | ok | Rye might truly be {b:4.3} points worse than wheat or as much as {b:9.9} points better; that is the range in which I have 95% confidence. Twelve loaves per starter is simply too few.
  interval rye | false_claim | We are 95% confident the true rye-minus-wheat difference is between {b:-4.29} and {b:9.89} points. Values outside this interval are impossible.
  interval rye | interval_misread | We are 95% confident that the difference observed among these 24 loaves, our sample coefficient, is between {b:-4.29} and {b:9.89} points.
  r_squared | ok | Only {v:25}% of the variation in taste scores is explained by fermentation time, hydration and starter. The other {u:75}% may reflect flour, baking and the judges' whims. With 24 loaves, even this figure is optimistic.
  r_squared | ok | a quarter of the variance in scores is explained by the model
  r_squared | r_squared_misread | The three recipe variables explain {v:25}% of the variation in scores, a weak fit. Put simply, the model gets one loaf in four right.
  r_squared | wrong_value | Since R is 0.5, the model explains {v:50}% of the variability in the panel's ratings, which is reasonable for sensory work.
  r_squared | r_squared_misread | theres a {v:25}% chance the predictors affect taste
  r_squared | swapped_variables | The taste score accounts for {v:25}% of the variation in the three baking variables, so the link is not strong.
  r_squared | ok | {u:75}% of the spread in ratings is NOT explained, only {v:25}% is. Pretty rubbish
  r_squared | false_claim | The model explains {v:25}% of the variance in taste score. Adjusted R², which allows for the small sample, would be higher.
  r_squared | wrong_variable | Starter type by itself accounts for {v:25}% of the variation in the scores.
  r_squared | ok | Of all variability in the notes of degustation, {v:25} % is explicated by the three variables.
  compare ferm_h rye | ok | Fermentation time is the stronger predictor, with a standardised coefficient of {z:0.44} against {z:0.16}. The starter's 2.8 looks larger only because it describes a complete switch of culture, whereas 0.66 describes a single hour.
  compare ferm_h rye | raw_coefficient_comparison | The choice of starter is decisive. It is worth 2.8 points, more than four times the 0.66 attached to fermentation, so an ambitious baker should begin by cultivating rye.
  compare ferm_h rye | p_value_as_importance | Fermentation time has the larger effect, as is evident from its p-value of 0.034 compared with 0.42 for the starter.
  compare ferm_h rye | ok | time: one sd (6h) is worth {z:3.96} pts, one sd of rye only {z:1.43}
  compare ferm_h rye | missing_evidence | how long you ferment matters more than which starter
  compare ferm_h rye | contradiction | Standardised, time ({z:0.44}) beats starter ({z:0.16}), so time matters more. But the starter has the bigger coefficient, so the starter matters more.
  compare ferm_h hydr | ok | Hours and percentage points cannot be compared directly, so I rescaled. In SD units fermentation gives {z:0.44} and hydration {z:-0.15}; disregarding sign, fermentation is about three times as strong.
  compare ferm_h hydr | raw_coefficient_comparison | Fermentation time is the more important, for the simple reason that its coefficient (0.66) exceeds hydration's (0.27) in magnitude. No further adjustment is needed.
  compare ferm_h hydr | missing_evidence | ferm_h > hydr
  compare ferm_h hydr | false_claim | Fermentation is stronger, at {z:0.44} versus {z:-0.15} in standardised terms. A negative standardised coefficient is always weaker than a positive one, whatever its size.
  compare ferm_h hydr | p_value_as_importance | time cos lower p value = more important
  intercept | ok | A wheat-starter loaf with zero fermentation and zero hydration has a predicted score of {v:77.4}. That would be a bowl of dry flour, so the number should not be taken literally.
  intercept | missing_hold_constant | The constant term gives a base score of {v:77.4} points, to which the recipe effects are then added.
  intercept | ok | score {v:77.4} if all predictors r 0
  intercept | false_claim | When all three predictors are zero the expected score is {v:77.4}. This is a realistic recipe, well within the range of the data.
  intercept | wrong_value | With every variable at zero, the panel is predicted to award {v:26.5} points, suitably low for unfermented flour.
  intercept | wrong_variable | At zero hours and zero hydration, a rye-starter loaf is expected to score {v:77.4}.
  intercept | missing_hold_constant | unfermented bread gets {v:77.4}
  predict ferm_h=20 hydr=70 rye=1 | ok | 77.4 + 13.2 − 18.9 + 2.8 gives a predicted score of {v:74.5}. Given the weak fit, an actual loaf could land a long way either side.
  predict ferm_h=20 hydr=70 rye=1 | wrong_value | Entering hydration as 0.70, we have 77.4 + 13.2 − 0.189 + 2.8 = {v:93.2} points, an outstanding loaf.
  predict ferm_h=20 hydr=70 rye=1 | ok | {v:74,5}
  predict ferm_h=20 hydr=70 rye=1 | contradiction | either {v:74.5} or {v:71.7}
  predict ferm_h=20 hydr=70 rye=1 | wrong_units | The prediction works out at {v:74.5} hours.
  model | missing_error_term | The population model is sens = β0 + β1·ferm_h + β2·hydr + β3·rye.
  model | estimates_in_population_model missing_error_term | sens = 77.4 + 0.66 ferm_h - 0.27 hydr + 2.8 rye
  equation | ok | score = 77.4 + .66*ferm_h - .27*hydr + 2.8*rye
  equation | wrong_value | predicted sens = 77.4 + 0.29 ferm_h - 0.27 hydr + 2.8 rye
