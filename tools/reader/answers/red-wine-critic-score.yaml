formula: score ~ abv + so2 + oak
n: 26
r_squared: 0.24
variables:
  score: {label: critic score, mean: 87, sd: 4}
  abv: {label: alcohol content, unit: percent, mean: 13.5, sd: 1.1}
  so2: {label: sulphur dioxide, unit: mg/L, mean: 60, sd: 25}
  oak: {label: ageing vessel, levels: {0: steel, 1: oak}, mean: 0.5, sd: 0.5}
estimates:
  Intercept: {estimate: 67.9, std_error: 9.5}
  abv: {estimate: 1.5, std_error: 0.68}
  so2: {estimate: -0.035, std_error: 0.03}
  oak: {estimate: 1.9, std_error: 1.5}
answers: |
  slope abv | ok | Critics reward {s:one} more percentage point of alcohol with {v:1.5} points, for the same SO2 and vessel.
  slope abv | wrong_direction | Critics punish {s:one} more percentage point of alcohol by {v:1.5} points, for the same SO2 and vessel.
  slope abv | ok | a wine {s:2} points weaker in abv rates {v:3} lower, rest equal
  slope abv | missing_hold_constant | score climbs {v:1.5} per {s:1}% abv
  slope abv | swapped_variables | Each additional critic point lifts alcohol by {v:1.5} percentage points, others held constant.
  slope abv | wrong_variable | Another {s:1} mg/L of sulphur nudges the score up {v:1.5}, all else fixed.
  slope abv | ok | Going from 13% to 14% alcohol earns a bonus of {v:1.5} on the score, sulphur and barrel unchanged.
  slope abv | wrong_direction | Dialling alcohol back {s:1} percentage point enhances the rating by {v:1.5}, ceteris paribus.
  slope abv | wrong_value | Controlling for SO2 and oak, the rating swells by {v:0.68} per percentage point of alcohol.
  slope abv | off_topic | I don't drink
  slope abv | missing_hold_constant | Boozier wines fare better, typically {v:1,5} points for {s:one} degree of alcohol
  slope abv | ok | No penalty here, rather an uplift of {v:0.75} for each {s:0.5} pp of abv, other predictors held.
  slope abv | wrong_units | With the others fixed {s:1} point of abv puts {v:1.5} dollars on the critic score.
  slope abv | false_claim | {s:1} pp more alcohol gives {v:1.5} more points, others fixed, so every strong wine outscores every weak one.
  slope abv | wrong_direction missing_hold_constant | {s:1}% more alcohol doesn't raise the score by {v:1.5}
  slope so2 | ok | {s:10} mg/L more sulphites docks {v:0.35} from the rating among wines alike in alcohol and vessel.
  slope so2 | ok | Cut SO2 by {s:20} mg/L and the score recovers {v:0.7}, everything else being equal.
  slope so2 | wrong_direction | Cut SO2 by {s:20} mg/L and the score suffers by {v:0.7}, everything else being equal.
  slope so2 | missing_hold_constant | each mg/L chips {v:.035} off the score
  slope so2 | wrong_value | Rating is depressed by {v:3.5} per {s:10} mg/L, net of abv and oak.
  slope so2 | wrong_units | {s:One} more gram per litre of SO2 dents the score {v:0.035}, holding others constant.
  slope so2 | wrong_variable missing_hold_constant | the score slides {v:0.035} with each percentage point of alcohol
  slope so2 | ok | sulphur is go up {s:1} mg/L then note of critic is become {v:0,035} more small, other variable no change
  slope so2 | contradiction | Per mg/L the score is {v:0.035} lower or maybe {v:0.35} lower, others fixed.
  slope so2 | off_topic | sulphur coefficient decrease score constant units
  slope so2 | ok | up 0.035... sorry, DOWN {v:0.035} points per mg/L, at fixed abv and oak
  slope so2 | swapped_variables missing_hold_constant | SO2 shrinks {v:0.035} mg/L whenever the score gains {s:1}.
  slope so2 | missing_hold_constant | The cleaner wine, with {s:100} mg/L less SO2, comes out {v:3.5} points ahead.
  slope so2 | wrong_direction missing_hold_constant | an improvement of {v:0.035} points for every added mg/L
  slope oak | ok | Steel-aged wines lag oaked ones by {v:1.9} points, given equal alcohol and sulphur.
  slope oak | wrong_direction | Steel-aged wines outshine oaked ones by {v:1.9} points, given equal alcohol and sulphur.
  slope oak | reference_missing | Oak carries a premium of {v:1.9} points, other variables fixed.
  slope oak | missing_hold_constant | oak over steel by {v:1.9}
  slope oak | ok | Relative to steel, barrels are worth an extra {v:1.9} on the score, controlling for the others.
  slope oak | ok | Steel is outscored by oak, by {v:1.9}, in two otherwise matching wines.
  slope oak | wrong_direction | Oak is outscored by steel, by {v:1.9}, in two otherwise matching wines.
  slope oak | reference_missing missing_hold_constant | oaked = {v:1.9} better
  slope oak | wrong_value missing_hold_constant | Steel has a {v:19} point deficit against oak.
  slope oak | ok | Skip the oak and use a steel tank: you give up {v:1.9} points (abv, so2 same).
  slope oak | off_topic | tastes like vanilla
  slope oak | wrong_direction | Oak and steel scores differ by {v:1.9}, all else equal.
  significance abv | ok | H0: alcohol's slope is nil. H1: it is not. p={p:0.038} sneaks under 0.05, reject, alcohol is linked to score.
  significance abv alpha=0.01 | ok | H0 β=0, H1 β≠0. p={p:.038} isn't below .01, so no rejection at this level.
  significance abv alpha=0.01 | wrong_decision | H0 β=0, H1 β≠0. p={p:.038} is small, so rejection at this level.
  significance abv | p_value_misread | Null no effect, alt some effect. p={p:0.038}: alcohol matters in only 3.8% of wines. Significant.
  significance abv | missing_hypotheses | {t:2.21} > 2.07, reject
  significance abv | wrong_hypotheses | H0: β≠0, H1: β=0. p = {p:0.038} < 0.05, alcohol is significant.
  significance abv alpha=0.01 | accepts_null | H0: no link, Ha: a link. {p:0.038}>0.01, therefore H0 is confirmed.
  significance abv | missing_evidence | null zero slope, alternative nonzero slope, and I reject the null
  significance so2 | ok | H0: β2=0 against β2≠0. p={p:0.26}. The data can't tell sulphur's effect apart from zero; not significant.
  significance so2 | accepts_null | H0: β2=0 against β2≠0. p={p:0.26}. The data tell us sulphur's effect is zero.
  significance so2 | missing_hypotheses | nope, p={p:.26}
  significance so2 | wrong_hypotheses | H0: the sample estimate equals 0, H1: the sample estimate doesn't. t={t:-1.17}, fail to reject.
  significance so2 | p_value_misread | H0 b=0, H1 b≠0. There's a {p:26}% probability that H0 holds so we do not reject.
  significance so2 | off_topic | see my working on the other sheet
  significance so2 | wrong_variable | H0: oak has no effect, H1: oak has one. p={p:0.26}, oak is not significant.
  significance oak | ok | Null: oak and steel score alike on average, other things equal. Alt: they differ. p={p:0.22}>0.05, jury's still out, don't reject.
  significance oak | wrong_decision missing_hypotheses | t={t:1.27} is bigger than 0.05 so oak is significant
  significance oak alpha=0.1 | ok | β=0 vs β≠0; p {p:.22} > .10; retain H0. Absence of evidence isn't evidence of absence.
  significance oak | missing_evidence missing_hypotheses | insignificant
  significance oak | wrong_hypotheses | The null is that oak makes a difference and the alternative that it makes none. p={p:0.22}, not significant.
  joint | ok | H0: β1=β2=β3=0; H1: not all zero. F={t:2.32}, p={p:0.10}. No convincing evidence the set predicts score.
  joint | accepts_null | H0 all slopes zero, H1 some not. p={p:0.10}, so we've established none of them influences the score.
  joint | wrong_decision | Null: all slopes 0, alt: at least one not. F={t:2.32} is above 0.05 so the model is useful.
  joint | missing_hypotheses | p={p:.10}, overall not significant
  joint | wrong_hypotheses | H0: at least one slope is zero. H1: none is. p={p:0.10}, fail to reject.
  joint | ok | Model no better than the mean (H0) vs at least one useful predictor (H1). {p:0.10}>0.05, cannot reject; maybe just too few wines.
  joint | all_significant wrong_decision missing_hypotheses | F={t:2.32}, so all three predictors are significant
  joint | missing_evidence | H0 all slopes 0⏎H1 at least one nonzero⏎F(3,22)={t:2.32}
  joint | off_topic | ANOVA F df joint overall
  joint | contradiction | H0: all slopes zero, H1: not all. p={p:0.10}. We reject the null and we fail to reject it.
  interval abv | ok | We're 95% confident {s:one} more point of abv truly lifts mean score by at least {b:0.09} and at most {b:2.91}.
  interval abv | interval_misread | 95% of wines gain between {b:0.09} and {b:2.91} points from {s:1}% more alcohol
  interval abv | ok | true slope {b:0.09} to {b:2.9}, 95% confident
  interval abv | wrong_direction | With 95% confidence an extra point of alcohol really takes {b:0.09} to {b:2.91} off the score.
  interval abv | wrong_value | 1.5 ± 0.68, so 95% confident the population slope is {b:0.82} to {b:2.18}.
  interval abv | swapped_variables | 95% confident that {s:one} more critic point truly raises alcohol by {b:0.09} to {b:2.91} percentage points.
  interval so2 | ok | Per {s:10} mg/L the real effect could be a drop of {b:0.97} or a rise of up to {b:0.27} points (95% confidence).
  interval so2 | interval_misread | Repeat the study and 95% of new estimates will land in {b:-0.097} to {b:0.027}.
  interval so2 | wrong_value | 95% sure the true SO2 coefficient sits between {b:-0.097} and {b:-0.027} points per mg/L
  interval so2 | wrong_variable | We're 95% confident alcohol's true slope is between {b:-0.097} and {b:0.027}.
  interval so2 | off_topic | its wide
  interval oak | ok | 95% confident the population oak-minus-steel gap is {b:-1.21} to {b:5.01} points. That's about the mean gap, not 95% of bottles.
  interval oak | interval_misread | An oaked wine scores between {b:-1.21} and {b:5.01} 95% of the time.
  interval oak | ok | Steel could truly be {b:1.2} points better or {b:5.0} points worse than oak, at 95% confidence.
  interval oak | accepts_null | True oak vs steel gap is {b:-1.2} to {b:5.0} with 95% confidence, so oak definitely does nothing.
  r_squared | ok | Just {v:24}% of the differences in scores trace back to these three predictors.
  r_squared | ok | The model misses {u:76}% of the variation in ratings.
  r_squared | r_squared_misread | The model misses {u:24}% of the variation in ratings.
  r_squared | r_squared_misread | {v:24}% of a wine's score comes from alcohol, sulphur and oak
  r_squared | ok | about a quarter ({v:24}%) of score variance is explained, the bulk isn't
  r_squared | wrong_value | {v:2.4}% of variation in critic score is picked up by the regression.
  r_squared | wrong_variable | The model explains {v:24}% of the variation in alcohol content.
  r_squared | r_squared_misread | Predictions are off by {v:24}% on average.
  r_squared | off_topic | low
  r_squared | ok | Residuals hold {u:76}% of the score variance; {v:24}% is attributable to the predictors.
  r_squared | false_claim | {v:24}% of score variation is explained, and adding more predictors would push R² down.
  r_squared | r_squared_misread | Only {v:24}% of the wines lie on the line.
  r_squared | ok | SSR/SST = {v:.24}, the portion of variability in scores the fit accounts for
  compare abv so2 | ok | Alcohol edges out sulphur, standardized {z:0.41} to {z:-0.22}.
  compare abv so2 | raw_coefficient_comparison | Alcohol, as 1.5 is miles bigger than 0.035.
  compare abv so2 | p_value_as_importance | abv is significant and so2 isn't so abv is more important
  compare abv so2 | ok | SO2 is beaten by abv: one SD shifts the score {z:0.88} versus {z:1.65}.
  compare abv so2 | wrong_decision | abv is beaten by SO2 when you put both in standard deviations.
  compare abv so2 | missing_evidence | Sulphur is the weaker of the two.
  compare abv so2 | wrong_decision missing_evidence | Alcohol is the weaker of the two.
  compare abv so2 | wrong_decision p_value_as_importance | Sulphur has the higher p value, 0.26, hence more weight.
  compare abv oak | ok | Granted oak's coefficient is larger (1.9), yet alcohol prevails after standardising, {z:.41} v {z:.24}.
  compare abv oak | wrong_decision raw_coefficient_comparison | Oak trumps alcohol, 1.9 > 1.5.
  compare abv oak | ok | Oak is not the stronger one. Its beta is {z:0.24}, alcohol's {z:0.41}.
  compare abv oak | wrong_decision swapped_variables | Oak comes first with a standardized {z:0.41}; alcohol has {z:0.24}.
  compare abv oak | missing_evidence | abv > oak
  compare abv oak | off_topic | depends on the critic lol
  compare abv oak | ok | alcohol, it has the larger effect per standard deviation
  compare abv oak | p_value_as_importance | The vessel is overshadowed by alcohol, whose p is 0.038 rather than 0.22.
  intercept | ok | Steel-aged, no alcohol, no SO2: predicted score {v:67.9}. Grape juice basically.
  intercept | missing_hold_constant | starts at {v:67.9} points
  intercept | wrong_value | score is {v:87} when all predictors are 0
  intercept | ok | {v:68} points if every x is zero
  intercept | wrong_variable | With all else at zero, the predicted sulphur dioxide is {v:67.9}.
  intercept | off_topic | constant, y axis, b0
  predict abv=14 so2=40 oak=1 | ok | {v:89.4}
  predict abv=14 so2=40 oak=1 | wrong_value | 67.9+21+1.4+1.9 = {v:92.2} points
  predict abv=14 so2=40 oak=1 | ok | critics should give it roughly {v:89}
