formula: pace ~ ht + runup + overs + grade
n: 68
r_squared: 0.587
variables:
  pace: {label: bowling speed, unit: kilometres per hour, mean: 126, sd: 9}
  ht: {label: height, unit: centimetres, mean: 185, sd: 7}
  runup: {label: run-up length, unit: metres, mean: 20, sd: 4}
  overs: {label: overs already bowled that day, unit: overs, mean: 9, sd: 5.5}
  grade: {label: playing level, levels: {C: club, S: state, I: international}}
estimates:
  Intercept: {estimate: 51.28, std_error: 20.6}
  ht: {estimate: 0.3642, std_error: 0.108}
  runup: {estimate: 0.2871, std_error: 0.19}
  overs: {estimate: -0.3158, std_error: 0.135}
  "grade[S]": {estimate: 5.724, std_error: 1.72}
  "grade[I]": {estimate: 12.46, std_error: 2.05}
answers: |
  slope ht | ok | Each extra centimetre of height adds {v:0.364} km/h to bowling speed on average, holding run-up, overs and level constant.
  slope ht | ok | A bloke who's {s:10} cm taller bowls about {v:3.6} k's an hour quicker than one at the same level with the same run up and the same overs in his legs.
  slope ht | wrong_units | For every {s:1} cm of height the ball is {v:0.36} mph faster, all else equal.
  slope ht | missing_hold_constant | taller = faster, {v:0.36} kmph per cm
  slope ht | swapped_variables | If speed increases by {s:1} kmph then height of the bowler increases by {v:0.3642} cm, keeping other variables constant.
  slope ht | ok | I think in feet and inches so: {s:one} inch is 2.54 cm, 2.54 × 0.3642 = {v:0.93} km/h more pace for every inch taller, with the other predictors kept the same. Longer levers I suppose. Mark Wood isn't that tall though so it's only an average.
  slope ht | missing_units | Speed rises {v:0.3642} for each cm when other variables are controlled.
  slope ht | wrong_units | Controlling for run-up length, workload and playing level, a bowler who is {s:one} metre taller is predicted to bowl {v:0.3642} km/h faster. The effect is statistically significant (p = {p:0.0013}) but in practical terms is very small, so selectors shouldn't worry about height.
  slope ht | ok | {s:5}cm shorter → {v:1.8} kph slower, cet par
  slope ht | wrong_value missing_hold_constant | A {s:190} cm bowler is {v:69.2} km/h faster than a {s:180} cm bowler.
  slope ht | ok | b1=0.3642 so {v:0.36} km/hr gain in pace per cm ht, other x's fixed, t={t:3.37}
  slope runup | ok | Lengthening the run-up by {s:a} metre goes with {v:0.29} km/h more speed, other things equal, although this isn't significant.
  slope runup | missing_hold_constant | The coefficient of run up is 0.2871 which is positive. So on an average for every {s:1} metre longer run up, the delivery is faster by {v:0.2871} kmph. But Bumrah is having very short run up and still he bowls 145, so it is not true for all the bowlers.
  slope runup | wrong_direction | holding the others fixed an extra metre of run up slows you down by {v:0.287} km/h
  slope runup | ok | {s:15} m to {s:25} m run-up: {v:2.87} km/h faster if height, overs and grade stay same
  slope runup | wrong_units | Each additional metre of approach increases ball speed by {v:0.29} metres per second with the rest held constant.
  slope runup | missing_units missing_hold_constant | {s:1} more runup gives {v:0.29} more pace
  slope runup | wrong_value | With everything else constant, pace goes up {v:0.3642} km/h per metre of run-up.
  slope runup | off_topic | I don't follow cricket, what is a run up??
  slope runup | false_claim | One more metre adds {v:0.29} km/h, holding other predictors constant, and this is highly significant at the 1% level.
  slope overs | ok | Bowlers tire. Every over already bowled takes {v:0.32} km/h off their speed, for a given height, run-up and playing level.
  slope overs | ok | after {s:10} more overs hes {v:3.16} kph slower, all else same
  slope overs | wrong_direction | The slope for overs is -0.3158, so for each further over that has been bowled in the day the speed picks up by {v:0.3158} km/h when height, run-up and grade are held constant. This is because bowlers take a while to loosen up and find their rhythm.
  slope overs | missing_hold_constant | Speed drops by {v:0.316} kilometres per hour each over on average.
  slope overs | wrong_value | A {s:5} over spell costs {v:0.32} km/h in total, other things being equal.
  slope overs | ok | It isn't that he loses 0.3158 per ball, it's per over: {s:one} more over done means {v:0.3158} km/h less pace, keeping the other variables unchanged.
  slope overs | missing_units | Holding ht, runup and grade constant, pace decreases by {v:0.3158} units per over.
  slope overs | wrong_units missing_hold_constant | loses {v:0.32}% of his speed every over
  slope overs | wrong_variable | For each year older the bowler is, speed falls by {v:0.32} km/h, other variables constant.
  slope overs | ok | Compared with a similar bowler (same height, same run-up, same level) who has sent down {s:one} over more, the fresher bowler is expected to be {v:0.32} km/h quicker. The p-value is {p:0.023}, so fatigue seems real. That's why captains use quicks in short spells.
  slope grade[I] | ok | International bowlers are {v:12.46} km/h faster than club bowlers of the same height, run-up and overs bowled.
  slope grade[I] | reference_missing | Internationals bowl {v:12.5} km/h quicker, controlling for the other stuff.
  slope grade[I] | wrong_variable | Moving up one level, from state to international, adds {v:12.46} kmph with other factors constant.
  slope grade[I] | ok | clubbies are {v:12.5} km/h slower than internationals all else equal
  slope grade[I] | missing_hold_constant | The gap between international and club level is {v:12.46} kph in favour of the internationals.
  slope grade[I] | wrong_value missing_hold_constant reference_missing | International players bowl at {v:12.46} km/h.
  slope grade[I] | ok | Club is the reference. Adjusted for the other predictors, international quicks are {v:12.46} km/h (about {v:7.7} mph) faster than that.
  slope grade[I] | contradiction | Other things equal internationals are {v:12.46} km/h faster than club bowlers, i.e. club bowlers are the faster group by {v:12.46} km/h.
  slope grade[S] | ok | State level bowler is faster than club level bowler by {v:5.724} kmph, when height, run-up and overs are same for both.
  slope grade[S] | missing_units reference_missing missing_hold_constant | state {v:5.7} faster
  slope grade[S] | wrong_direction | Holding the rest constant, state bowlers come in {v:5.72} km/h below club bowlers.
  slope grade[S] | missing_units | State players have a speed {v:5.72} higher than club players, other variables being equal.
  significance ht | ok | H0: β1=0 (height doesn't matter), H1: β1≠0. t={t:3.37}, df=62, p={p:0.0013}. Reject H0 at 5%, height is a significant predictor of pace.
  significance ht alpha=0.01 | ok | null no relation between height and speed, alt there is one. p {p:0.0013} < 0.01 so reject even at 1%
  significance ht | missing_hypotheses | 0.3642/0.108 = {t:3.37} which is over 2 so significant
  significance ht | wrong_decision | H0: β = 0, H1: β ≠ 0. The p-value is {p:0.0013}. This is a very low probability, so it is very unlikely that height affects speed and we do not reject the null.
  significance ht | wrong_hypotheses | H0: β1 = 1, H1: β1 ≠ 1. t = {t:3.37}, p = {p:0.0013}, reject. Height is significant.
  significance runup | ok | H0: β2 = 0 vs H1: β2 ≠ 0. t = {t:1.51} is inside ±2.00 so fail to reject. We can't say run-up length affects speed.
  significance runup | accepts_null | Null: run-up has no effect. Alternative: it has an effect. p = {p:0.14} > 0.05, so we have proved that run-up length has no effect, and bowlers may as well come in off three paces.
  significance runup | ok | I expected this one to be significant but it's not. Testing a true slope of zero against a non-zero slope gives p = {p:0.14}, above our alpha of 0.05, so the null isn't rejected. With only 68 bowlers the test might just be underpowered.
  significance runup | wrong_decision | H0: β2=0, H1: β2≠0, t={t:1.51} > 0.05 hence reject H0, run up is significant
  significance runup | missing_hypotheses missing_evidence | Run-up is not significant.
  significance runup | p_value_misread missing_hypotheses | p = {p:0.14}, so it's 86% likely that run-up has a real effect, but we need 95% so not significant.
  significance overs | ok | H0: β3=0⏎HA: β3≠0⏎p={p:0.023}<0.05⏎reject → evidence that speed is related to overs bowled
  significance overs alpha=0.01 | wrong_decision | Null is zero slope, alternative is non-zero slope. t = {t:-2.34}, p = {p:0.023}, therefore at the 1% level we reject the null and conclude bowlers slow down.
  significance overs alpha=0.01 | missing_hypotheses | Not at 1%, as {p:0.023} is more than 0.01.
  significance overs | wrong_value | H0 β=0, H1 β≠0. t = -0.3158/0.135 = {t:-4.34}, beyond -2, so reject. Significant.
  significance overs | ok | Under null hypothesis overs bowled has no effect on the speed and under alternative it has some effect. Modulus of t is {t:2.34}, which exceeds 1.999. So null hypothesis stands rejected and the effect is significant.
  joint | ok | H0: all 5 slopes are 0, H1: at least one is not. F(5,62) = {t:17.6}, p < {p:0.001}. Reject, the model explains a significant amount of the variation in speed.
  joint | missing_hypotheses | yep, F={t:17.6} p<{p:.001} so the models significant
  joint | all_significant | Null: no predictor has an effect. Alt: at least one does. p < {p:0.001} so reject. So height, run-up, overs and level all significantly affect pace.
  joint | ok | The F test checks everything in one go. H0 is β1=β2=β3=β4=β5=0 and H1 is that one or more isn't zero. We get {t:17.6} against a critical value of about 2.36, so H0 is out. Something in the model is related to bowling speed, and you'd look at the t tests to see what.
  joint | wrong_hypotheses | H0: the model is useful. H1: the model is not useful. F = {t:17.6}, p < {p:0.001}, so the model is significant.
  joint | wrong_value | H0: all slopes 0; H1: at least one not 0. F = {t:58.7}, p<{p:0.001}. Reject H0, useful model.
  joint | contradiction | H0 all slopes zero, H1 at least one nonzero. F={t:17.6}, p<{p:0.001}. We reject H0. We fail to reject H0 at 5%.
  joint | ok | H₀: none of the slopes differ from 0. H₁: some do. p < {p:0.001} < α ⇒ reject H₀, jointly significant.
  interval ht | ok | 95% confident the true slope is between {b:0.148} and {b:0.580} km/h per cm.
  interval ht | interval_misread | 95% of the bowlers in the sample gained between {b:0.15} and {b:0.58} km/h per centimetre.
  interval ht | ok | Scaling up to {s:10} cm, we can be 95% confident that in the population of fast bowlers the taller man averages {b:1.5} to {b:5.8} km/h more, other things equal.
  interval ht | missing_units | ({b:0.148}, {b:0.580}) - we're 95% confident this captures the real height coefficient
  interval overs | ok | Margin of error = 2 × 0.135 = 0.27. So with 95% confidence, the true loss of pace is anywhere from {b:0.046} kmph to {b:0.586} kmph for each over bowled. Zero is not lying in the interval.
  interval overs | wrong_value | We're 95% confident the true change per over is between {b:-0.586} and {b:0.046} km/h.
  interval overs | wrong_units | 95% confident that the population effect of an over is a drop of {b:0.046} to {b:0.586} mph
  interval grade[S] | ok | I'm 95% confident state bowlers in general are on average {b:2.3} to {b:9.2} km/h quicker than comparable club bowlers.
  interval grade[S] | interval_misread | If we repeated the study, 95% of the new estimates would always land between {b:2.29} and {b:9.16} km/h.
  interval grade[S] | wrong_variable | With 95% confidence the true difference between international and state bowlers is {b:2.29} to {b:9.16} km/h.
  r_squared | ok | {v:58.7}% of the variation in bowling speed is explained by the model
  r_squared | ok | Height, run-up, overs and grade between them account for nearly {v:59}% of the differences in pace. The remaining {u:41}% would be action, strength, wind etc.
  r_squared | r_squared_misread | The predictions are within {v:58.7}% of the real speed.
  r_squared | r_squared_misread | {v:58.7}% of a bowler's speed comes from these variables, so for a 140 km/h ball that's 82 km/h, and the rest is natural talent.
  r_squared | ok | Multiple R-squared: 0.587 → {v:58.7}% of variance in pace explained
  r_squared | wrong_value | √0.587 = 0.766 so {v:76.6}% of variation in speed is explained.
  r_squared | swapped_variables | speed explains {v:58.7}% of the variance in height, runup, overs and grade
  r_squared | ok | Out of total variability in the speeds, {v:58.7} percent is getting explained by our regressors. Fit is moderately good.
  compare ht overs | ok | Height: standardised {z:0.28} against {z:-0.19} for overs.
  compare ht overs | raw_coefficient_comparison | Height just wins, 0.3642 v 0.3158 ignoring the minus.
  compare ht overs | ok | 7 cm (1 SD) is worth {z:2.55} km/h while 5.5 overs (1 SD) costs {z:1.74} km/h, so being tall counts for more than being fresh.
  compare ht overs | p_value_as_importance | Height has two stars and overs only has one star, so height has the bigger influence on speed.
  compare ht overs | missing_evidence | height
  compare runup overs | ok | The raw slopes look nearly the same but are in metres and overs, so I converted both using b × sd(x)/sd(y). Run-up comes to {z:0.13} and overs comes to {z:-0.19}. The sign only gives the direction, so overs bowled is the slightly stronger predictor.
  compare runup overs | wrong_decision | Run-up, since its standardised coefficient {z:0.13} is higher than {z:-0.19}.
  compare runup overs | raw_coefficient_comparison | overs bcoz 0.3158 is more than 0.2871
  compare runup overs | wrong_value | Per SD, overs is {z:-0.057} km/h and run-up is {z:0.072} km/h (coefficient ÷ SD), so run-up matters more.
  intercept | ok | A club bowler 0 cm tall with no run-up who hasn't bowled yet would bowl at {v:51.28} km/h. Impressive for someone who doesn't exist. It's an extrapolation.
  intercept | missing_units | pace is {v:51.28} if everything's zero
  intercept | ok | Predicted speed with all predictors at 0 (club level) = {v:51.3} kmph
  intercept | wrong_units | When height, run-up and overs are zero and the level is club, expected speed is {v:51.28} mph.
  intercept | false_claim | {v:51.28} km/h is the speed when all variables are zero. It is the slowest ball recorded in the data.
  intercept | wrong_variable | {v:51.28} km/h is what an international with zero height, zero run up and zero overs is predicted to bowl
  predict ht=190 runup=20 overs=10 grade=S | ok | 51.28 + 69.198 + 5.742 - 3.158 + 5.724 = {v:128.8} km/h
  predict ht=190 runup=20 overs=10 grade=S | ok | about {v:129} kph, so {v:80} mph, medium-fast
  predict ht=190 runup=20 overs=10 grade=S | missing_units | Required speed = {v:128.79}
  predict ht=190 runup=20 overs=10 grade=S | wrong_value | 51.28 + 0.3642(1.9) + 0.2871(20) − 0.3158(10) + 5.724 = {v:60.3} km/h
  predict ht=190 runup=20 overs=10 grade=S | wrong_units | {v:128.8} miles an hour
  predict ht=190 runup=20 overs=10 grade=S | wrong_value | He should be bowling around {v:135.5} km/h by my working.
  model | missing_error_term | pace = β0 + β1·ht + β2·runup + β3·overs + β4·state + β5·international
  model | ok | Speed = α + β1 Height + β2 RunUp + β3 Overs + β4 State + β5 Intl + ε, errors assumed normal with mean 0
  equation | ok | predicted pace = 51.28 + 0.3642ht + 0.2871runup - 0.3158overs + 5.724state + 12.46international
  equation | swapped_variables | speed hat = 51.28 + 0.2871 height + 0.3642 run-up - 0.3158 overs + 5.724 state + 12.46 intl
  equation | wrong_direction | pace = 51.28 + 0.3642 ht + 0.2871 runup + 0.3158 overs + 5.724 grade[S] + 12.46 grade[I]
