formula: wb ~ scrn + medit + grp
n: 28
r_squared: 0.21
variables:
  wb: {label: well-being score, mean: 52, sd: 10}
  scrn: {label: daily screen time, unit: hours, mean: 5, sd: 1.9}
  medit: {label: weekly meditation, unit: minutes, mean: 45, sd: 35}
  grp: {label: therapy format, levels: {0: individual therapy, 1: group therapy}, mean: 0.5, sd: 0.51}
estimates:
  Intercept: {estimate: 59.4, std_error: 6.1}
  scrn: {estimate: -2.1, std_error: 0.97}
  medit: {estimate: 0.038, std_error: 0.053}
  grp: {estimate: 2.8, std_error: 3.6}
answers: |
  slope scrn | ok | Holding meditation and therapy format constant, each extra hour of daily screen time predicts a {v:2.1} point drop in well-being score.
  slope scrn | wrong_direction | Holding meditation and therapy format constant, each extra hour of daily screen time predicts a {v:2.1} point gain in well-being score.
  slope scrn | missing_hold_constant | For every {s:1} hour more of screen time, well-being goes down {v:2.1} on average.
  slope scrn | ok | For every {s:1} hour more of screen time, well-being goes down {v:2.1} on average, if the other variables stay the same.
  slope scrn | swapped_variables | For a {s:one} point increase in well-being, screen time is expected to decrease by {v:2.1} hours, with all other variables controlled.
  slope scrn | ok | For a {s:one} hour increase in screen time, well-being is expected to decrease by {v:2.1} points, with all other variables controlled.
  slope scrn | wrong_units | Clients score {v:2.1}% lower on well-being per hour on screens, all else equal.
  slope scrn | ok | put the phone down for {s:2} hrs a day and ur score goes up {v:4.2}, same meditation same therapy
  slope scrn | wrong_value | put the phone down for {s:3} hrs a day and ur score goes up {v:2.1}, same meditation same therapy
  slope scrn | wrong_units missing_hold_constant | Every minute of screen time takes {v:2.1} points off a person's well-being.
  slope scrn | ok | {s:30} more minutes of screens a day costs about {v:1.05} wellbeing points, independent of meditation and format (both held fixed).
  slope scrn | wrong_direction | The coefficient represents a change of {v:2.1} in well-being for each hour of screen time, others constant.
  slope scrn | ok | The coefficient represents a change of {v:-2.1} in well-being for each hour of screen time, others constant.
  slope scrn | false_claim | Each hour of screens lowers the score {v:2.1} points with the rest fixed, and the model predicts every client's score perfectly.
  slope scrn | missing_hold_constant | There's a negative relationship. Regardless of what people say about social media being fine, the line goes down {v:2.1} points of well-being for each hour, which honestly matches how I feel after scrolling all evening.
  slope scrn | off_topic | Correlation does not imply causation.
  slope scrn | wrong_variable | Well-being is {v:2.1} lower for each added hour of meditation, controlling for the other predictors.
  slope medit | ok | {s:One} additional minute of meditation per week corresponds to a {v:0.038} higher predicted score, keeping screen time and format fixed.
  slope medit | wrong_value | {s:One} additional minute of meditation per week corresponds to a {v:0.38} higher predicted score, keeping screen time and format fixed.
  slope medit | ok | 0.038 x 60 = 2.28, so an hour more meditating a week is worth {v:2.28} pts, ceteris paribus
  slope medit | wrong_units | An hour more meditating a week is worth {v:0.038} pts, ceteris paribus
  slope medit | missing_hold_constant | Well-being improves by {v:.038} with each minute meditated.
  slope medit | wrong_direction missing_hold_constant | Well-being worsens by {v:.038} with each minute meditated.
  slope medit | swapped_variables missing_hold_constant | People meditate {v:0.038} minutes more for each point of well-being they have.
  slope medit | ok | Among clients with equal screen use and the same kind of therapy, those meditating {s:10} min less score {v:0,38} lower.
  slope medit | contradiction | Other things equal a minute of meditation adds {v:0.038} to the score, which is {v:3.8} points per minute.
  slope medit | missing_hold_constant | +{s:100} min meditation, +{v:3.8} wb (not significant tho)
  slope medit | wrong_direction | With the others held constant, a minute of meditation doesn't raise the predicted score by {v:0.038}.
  slope medit | wrong_variable missing_hold_constant | Each minute of meditation increases screen time by {v:0.038} hours.
  slope grp | ok | Clients in group therapy score {v:2.8} points higher than clients in individual therapy, on average, when screen time and meditation are the same.
  slope grp | wrong_direction | Clients in individual therapy score {v:2.8} points higher than clients in group therapy, on average, when screen time and meditation are the same.
  slope grp | reference_missing | The predicted well-being is {v:2.8} higher for those in group therapy, holding the other variables constant.
  slope grp | missing_hold_constant | The predicted well-being is {v:2.8} higher for those in group therapy than for those seen one-on-one.
  slope grp | ok | solo therapy comes out {v:2.8} below group once you account for screens + meditation
  slope grp | reference_missing missing_hold_constant | Group clients are {v:2.8} points happier.
  slope grp | wrong_value | The difference in mean score, group minus individual, is {v:3.6} after controlling for the covariates.
  slope grp | ok | The difference in mean score, group minus individual, is {v:2.8} after controlling for the covariates.
  slope grp | wrong_units reference_missing | Each additional group session increases well-being by {v:2.8} points, all else constant.
  slope grp | reference_missing | when grp is group therapy the score is {v:2.8} more, everything else fixed
  slope grp | ok | 2.8 lower, oops I mean {v:2.8} higher, for group relative to individual, other x's equal.
  slope grp | false_claim | Group therapy is {v:2.8} points above individual with the others held constant, and this difference is highly significant.
  slope grp | missing_hold_constant | Moving from individual to group format bumps well-being up by {v:2.8}.
  significance scrn | ok | H0: β1 = 0; Ha: β1 ≠ 0. t(24) = {t:-2.16}, p = {p:.041}. Since p < .05, reject H0. Screen time significantly predicts well-being.
  significance scrn | wrong_decision | H0: β1 = 0; Ha: β1 ≠ 0. t(24) = {t:-2.16}, p = {p:.041}. Since p > .05, retain H0. Screen time does not significantly predict well-being.
  significance scrn | missing_hypotheses | Just barely significant, p = {p:0.041} is under 0.05.
  significance scrn | p_value_misread | Null: zero slope. Alt: nonzero slope. Reject, as p = {p:.041} tells us the null has only a 4.1% probability of being correct.
  significance scrn | ok | Null: zero slope. Alt: nonzero slope. Reject, as p = {p:.041} tells us results this extreme would be rare if the null were correct.
  significance scrn | false_claim | H0: β=0, H1: β≠0, p={p:0.041}<0.05, reject H0. Screen time is significant, and a Type I error is impossible here.
  significance scrn alpha=0.01 | ok | H0 screens have no effect, H1 they have an effect. {p:0.041} > 0.01 → insufficient evidence at this level.
  significance scrn alpha=0.01 | wrong_decision missing_hypotheses | With a p-value of {p:0.041} we reject the null at the 1% level.
  significance scrn alpha=0.1 | ok | β1 = 0 versus β1 ≠ 0; |t| = {t:2.16} beats 1.711, so it's significant at 10%.
  significance scrn alpha=0.1 | missing_evidence | β1 = 0 versus β1 ≠ 0; it's significant at 10%.
  significance medit | ok | H0: meditation is not related to well-being. Ha: it is related. The p-value is {p:0.48}, so we fail to reject the null hypothesis.
  significance medit | accepts_null | H0: meditation is not related to well-being. Ha: it is related. The p-value is {p:0.48}, so we accept the null hypothesis.
  significance medit | wrong_hypotheses | H0: meditation is related to well-being. Ha: it is not related. The p-value is {p:0.48}, so meditation is not significant.
  significance medit | wrong_decision missing_hypotheses | 0.038 is less than 0.05 so meditation is statistically significant
  significance medit | missing_hypotheses | t is only {t:0.72}. We can't say meditation helps, but we can't say it's useless either with n = 28.
  significance medit | accepts_null missing_hypotheses missing_evidence | The test shows that meditation does nothing for well-being.
  significance grp | ok | Null: both formats give equal mean scores; alternative: unequal. t = {t:0.78}, p = {p:0.44}. The data don't show a difference. Absence of evidence isn't evidence of absence.
  significance grp | accepts_null | Null: both formats give equal mean scores; alternative: unequal. t = {t:0.78}, p = {p:0.44}. The data show there is no difference.
  significance grp | wrong_decision | H0: β3=0, Ha: β3≠0. p={p:.44}, greater than alpha, so we reject the null; therapy format isn't zero.
  significance grp | missing_evidence | H0: β3=0, Ha: β3≠0. p={p:.44}, alpha = .05
  significance grp | wrong_value missing_hypotheses | Therapy format is nonsignificant, t = {t:1.29}, p = {p:.21}.
  significance grp | ok | i tested beta=0 against beta not 0 and the interval -4.6 to 10.2 has 0 in it so dont reject
  joint | ok | H0: β1 = β2 = β3 = 0. Ha: at least one is nonzero. F(3, 24) = {t:2.13}, p = {p:0.12} > 0.05. Fail to reject; there's not enough evidence that the model is useful.
  joint | accepts_null | H0: β1 = β2 = β3 = 0. Ha: at least one is nonzero. F(3, 24) = {t:2.13}, p = {p:0.12} > 0.05. Fail to reject; this proves that all three slopes are zero.
  joint | wrong_decision | Null: no predictor matters. Alternative: at least one does. F = {t:2.13}, p = {p:.12}, so we reject and conclude at least one does.
  joint | ok | Null: no predictor matters. Alternative: at least one does. F = {t:2.13}, p = {p:.12}, so we can't conclude at least one does.
  joint | missing_hypotheses | The overall regression was not significant, F(3, 24) = {t:2.13}, p = {p:.12}.
  joint | wrong_decision all_significant missing_hypotheses | F = {t:2.13} is over 2, so screen time, meditation and format are all significant.
  joint | p_value_misread | H0 all slopes are 0, H1 not all. There's a {p:12}% chance the null is true, too high to reject.
  joint | wrong_hypotheses | H0: the model is useful. H1: the model is useless. p = {p:0.12}, so the model's not significant.
  joint | ok | all betas zero vs some beta not zero. {t:2.13} < F crit 3.01 so we keep H0 for now, which isn't the same as showing the predictors don't matter
  joint | accepts_null missing_hypotheses | p={p:.12}, none of these variables has any effect on well-being
  joint | missing_evidence | H0: the three slopes are all 0, HA: one or more is not. We do not reject H0.
  interval scrn | ok | We are 95% confident that for each additional hour of screen time, the population mean well-being score falls by between {b:0.098} and {b:4.10} points.
  interval scrn | interval_misread | We are 95% confident that for each additional hour of screen time, the sample mean well-being score falls by between {b:0.098} and {b:4.10} points.
  interval scrn | ok | true slope: {b:-4.1} to {b:-0.098} pts per hour, 95% confidence
  interval scrn | wrong_direction | I'm 95% sure an hour of screens really improves the score by {b:0.098} to {b:4.1}.
  interval scrn | interval_misread | 95 out of 100 clients lose between {b:0.098} and {b:4.1} points for each hour on screens.
  interval scrn | wrong_value | With 95% confidence, the true coefficient is in the range {b:-3.07} to {b:-1.13} points per hour.
  interval scrn | swapped_variables | We have 95% confidence that {s:one} more well-being point truly reduces screen time by {b:0.098} to {b:4.1} hours.
  interval grp | ok | We're 95% confident group therapy's true mean score is between {b:4.63} points lower and {b:10.2} points higher than individual therapy's.
  interval grp | wrong_direction | We're 95% confident group therapy's true mean score is between {b:4.63} points higher and {b:10.2} points higher than individual therapy's.
  interval grp | accepts_null | The 95% interval for the true difference is {b:-4.63} to {b:10.23} points. It includes 0, so the two formats are equally effective.
  interval grp | ok | The 95% interval for the true difference is {b:-4.63} to {b:10.23} points. It includes 0, so the two formats might be equally effective.
  interval grp | interval_misread | Group clients' scores range from {b:-4.6} to {b:10.2} with 95% probability.
  interval grp | off_topic | estimate plus or minus margin of error
  r_squared | ok | {v:21}% of the differences in well-being scores are accounted for by screen time, meditation and therapy format.
  r_squared | r_squared_misread | {v:21}% of the clients are accounted for by screen time, meditation and therapy format.
  r_squared | ok | Pretty weak fit, the model explains only {v:21}% of the variance in the score and leaves {u:79}% unexplained.
  r_squared | wrong_value | Pretty good fit, the model explains {v:79}% of the variance in the score and leaves {u:21}% unexplained.
  r_squared | r_squared_misread | R² of {v:0.21} is above 0.05, meaning there's a 21% chance the results are a fluke.
  r_squared | ok | about a fifth ({v:.21}) of the variation in y, wellbeing, is explained by the x's
  r_squared | r_squared_misread | Predictions are off by {v:21}% on average.
  r_squared | wrong_variable | The regression explains {v:21}% of the variation in screen time.
  r_squared | ok | The regression explains {v:21}% of the variation in well-being.
  r_squared | wrong_value | The three predictors explain {v:2.1}% of the total variation in well-being.
  r_squared | off_topic | its low
  compare scrn medit | ok | Screen time is the better predictor, because its standardized beta is {z:-0.40} and meditation's is only {z:0.13}; the sign doesn't matter.
  compare scrn medit | raw_coefficient_comparison | Screen time is the better predictor, because its slope is -2.1 and meditation's is only 0.038; the sign doesn't matter.
  compare scrn medit | wrong_decision | Meditation, as its standardized effect is positive ({z:0.13}) while screen time's is negative ({z:-0.40}).
  compare scrn medit | p_value_as_importance | Screens have more influence given that p = .041 is smaller than p = .48.
  compare scrn medit | ok | per SD: screens {z:-3.99} points, meditation +{z:1.33} points. screens matter more
  compare scrn medit | missing_evidence | Screen time has the larger effect on well-being.
  compare scrn grp | raw_coefficient_comparison wrong_decision | Therapy format matters more since 2.8 > 2.1.
  compare scrn grp | ok | Even though 2.8 > 2.1, screen time matters more since on a standardized scale it's {z:0.40} > {z:0.14}.
  compare scrn grp | p_value_as_importance | Only screen time is significant, which makes it the more important variable.
  compare scrn grp | wrong_value | Screen time wins on standardized coefficients, {z:-0.21} to {z:0.14}.
  compare scrn grp | ok | Format is the weaker one: one SD of it is {z:1.43} points, against {z:4.0} for one SD of screen use.
  intercept | ok | A client in individual therapy with zero screen time who never meditates is predicted to score {v:59.4}.
  intercept | missing_hold_constant | A client in individual therapy is predicted to score {v:59.4}.
  intercept | ok | wb = {v:59.4} when all the independent variables = 0
  intercept | wrong_units | If all three predictors are 0, well-being is {v:59.4} hours.
  intercept | swapped_variables missing_hold_constant | When well-being is zero, screen time is {v:59.4}.
  intercept | missing_hold_constant | {v:59.4} is the base well-being score.
  intercept | wrong_value | The expected score is {v:6.1} when every predictor is set to zero.
  predict scrn=4 medit=50 grp=1 | ok | 59.4 − 8.4 + 1.9 + 2.8 = {v:55.7}
  predict scrn=4 medit=50 grp=1 | wrong_value | 59.4 + 8.4 + 1.9 + 2.8 = {v:72.5}
  predict scrn=4 medit=50 grp=1 | ok | With 4 hours of screens and 50 minutes of meditation in a group, I'd expect a score near {v:56}.
  predict scrn=4 medit=50 grp=1 | wrong_units | Their predicted well-being is {v:55.7} minutes.
  predict scrn=4 medit=50 grp=1 | wrong_value | score of {v:52.9} points
  model | missing_error_term | Well-being = B0 + B1*Screen + B2*Meditation + B3*Group
  model | estimates_in_population_model missing_error_term | Well-being = 59.4 - 2.1*Screen + 0.038*Meditation + 2.8*Group
  equation | ok | ŷ = 59.4 - 2.1 scrn + .038 medit + 2.8 grp
  equation | swapped_variables | scrn = 59.4 - 2.1 wb + .038 medit + 2.8 grp
