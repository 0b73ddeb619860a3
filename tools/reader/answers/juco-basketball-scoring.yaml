formula: PPG ~ MIN + HT + FOULS + pos
n: 72
r_squared: 0.556
variables:
  PPG: {label: scoring average, unit: points per game, mean: 10, sd: 5}
  MIN: {label: playing time, unit: minutes, mean: 22, sd: 8}
  HT: {label: height, unit: inches, mean: 76, sd: 3.5}
  FOULS: {label: fouls committed, unit: fouls, mean: 2.2, sd: 0.8}
  pos: {label: position, levels: {G: guards, F: forwards, C: centers}}
estimates:
  Intercept: {estimate: -7.418, std_error: 11.6}
  MIN: {estimate: 0.4372, std_error: 0.054}
  HT: {estimate: 0.1493, std_error: 0.155}
  FOULS: {estimate: -1.164, std_error: 0.53}
  "pos[F]": {estimate: -0.8251, std_error: 1.05}
  "pos[C]": {estimate: -3.286, std_error: 1.38}
answers: |
  slope MIN | ok | Each extra minute on the floor is worth about {v:0.44} more points per game, holding height, fouls and position constant.
  slope MIN | ok | This is what I keep telling Coach. Give a guy {s:10} more minutes and he scores about {v:4.4} more points a game, same height, same fouls, same position. Can't score from the bench. I might print this out and leave it on his desk.
  slope MIN | ok | +{s:1} min = +{v:.437} ppg, all else equal
  slope MIN | ok | I don't watch basketball at all so bear with me. I think if a player plays {s:5} minutes less, and the other variables don't change, their scoring average would be about {v:2.2} points lower.
  slope MIN | ok | Going from {s:20} to {s:28} minutes a night bumps predicted scoring by {v:3.5} PPG when you control for the rest.
  slope MIN | ok | The slope for MIN is 0.4372 (t = {t:8.10}), meaning that among players of equal height, fouls and position, one additional minute of playing time predicts {v:0.4372} additional points per game.
  slope MIN | missing_hold_constant | more minutes more buckets, {v:.44} points a game for each minute
  slope MIN | swapped_variables | For every extra point per game a player scores he gets {v:0.44} more minutes of playing time, others held constant. Coaches play the guys who score, it's common sense.
  slope MIN | wrong_units | Scoring goes up {v:43.72}% for each additional minute played, with everything else fixed.
  slope MIN | wrong_value | Holding the others constant, {s:10} more minutes gets you {v:43.7} more points per game. Lock it in.
  slope MIN | missing_units missing_hold_constant | scoring rises {v:0.4372} per unit of playing time
  slope HT | ok | An inch taller means about {v:0.15} more points per game for the same minutes, fouls and position.
  slope HT | ok | As a 5'7" person I feel great about this one. Even a whole foot ({s:12} inches) only gets you around {v:1.8} extra points a game once everything else is held equal, and it isn't even significant (p = {p:.34}).
  slope HT | ok | {s:1} in shorter, {v:0.149} ppg less, other x's the same
  slope HT | ok | Player who is {s:one} inch more tall is scoring {v:0,15} points more in a game, if we keep constant the rest of variables.
  slope HT | wrong_units | For each additional foot of height a player averages {v:0.149} more points per game, controlling for minutes, fouls and position.
  slope HT | missing_hold_constant | You can't teach height! Every inch adds {v:0.15} points per game on average.
  slope HT | wrong_variable | All else equal, each extra inch of height gets a player {v:0.15} more rebounds per game.
  slope HT | wrong_direction missing_hold_constant | tall guys cant shoot so its {v:.15} ppg less for every inch
  slope FOULS | ok | Each additional foul goes with {v:1.16} fewer points per game, keeping minutes, height and position the same.
  slope FOULS | ok | At first I thought this was just because you get benched when you're in foul trouble, but minutes are held constant, along with height and position, so it's not that. Maybe they play scared? Either way {s:one} more foul = about {v:1.2} points a game less.
  slope FOULS | ok | commit {s:two} fewer fouls and you'd be predicted {v:2.33} ppg higher, nothing else changing
  slope FOULS | ok | {v:-1.164} pts/game per foul, others constant
  slope FOULS | ok | Fouling doesn't help your scoring. Other things equal it costs about {v:1.2} points per game for each one, somewhere between {b:0.11} and {b:2.22} if you want the interval.
  slope FOULS | wrong_direction | Fouls mean free throws, so each foul increases a player's scoring by {v:1.164} points per game when the other variables are held constant. I played varsity so I know this one.
  slope FOULS | missing_units | Holding the other things constant, the scoring average drops by {v:1.16} with each extra foul.
  slope FOULS | wrong_value | one more foul lowers scoring {v:0.53} points per game, ceteris paribus
  slope FOULS | missing_hold_constant | Ok so it's negative, which means as one goes up the other goes down. So a player who fouls {s:one} more time is going to score around {v:1.16} fewer points a game. The refs in our conference are terrible though so I'd take it with a grain of salt.
  slope FOULS | contradiction | With the rest held constant each foul takes away {v:1.16} points per game. So each foul takes away {v:2.2} points per game.
  slope pos[C] | ok | Centers average {v:3.29} fewer points per game than guards with the same minutes, height and fouls.
  slope pos[C] | ok | I kept looking for the guard row and then remembered the missing one is what you compare to. So a guard outscores a center by about {v:3.3} points a game if they're the same height (good luck finding that) and have the same minutes and fouls.
  slope pos[C] | ok | C vs G: {v:-3.286} ppg, controlling for the other stuff
  slope pos[C] | ok | Nobody feeds the post anymore. All else equal, playing center instead of guard is associated with scoring {v:3.3} points per game less.
  slope pos[C] | reference_missing | Centers score {v:3.29} points per game less, holding minutes, height and fouls constant.
  slope pos[C] | wrong_variable | Centers score {v:3.29} fewer points a game than forwards do, other variables held constant.
  slope pos[C] | wrong_direction | Centers are right by the hoop so they put up {v:3.3} more ppg than guards, with minutes, height and fouls equal.
  slope pos[C] | missing_hold_constant | guards get {v:3.3} more points a game than centers
  slope pos[F] | ok | Forwards are predicted to score {v:0.83} points per game less than guards, other things being equal, but with p = {p:0.43} who knows.
  slope pos[F] | ok | i think its that a guard gets about {v:.83} more points a game then a forward when minutes height and fouls match?
  slope pos[F] | reference_missing missing_hold_constant | forwards are {v:0.83} ppg lower
  slope pos[F] | wrong_value | Relative to guards, forwards score {v:8.25} fewer points per game after adjusting for the other predictors.
  slope pos[F] | off_topic | What does the F in brackets mean, is that the F test? The tutoring center was closed.
  significance MIN | ok | H0: β1=0, Ha: β1≠0. t = {t:8.10}, p < {p:.001}. Slam dunk reject. Minutes are significant.
  significance MIN | ok | null is playing time has no relationship to scoring, alternative is it does, and since p is under {p:0.001} (less than .05) the null gets rejected
  significance MIN | missing_hypotheses missing_evidence | Minutes is significant for sure
  significance MIN | wrong_hypotheses | H0: β1 > 0, Ha: β1 = 0. t={t:8.1}, p<{p:.001}, playing time is significant.
  significance HT | ok | Null: height slope = 0. Alt: it's not 0. p = {p:0.34} > 0.05 so fail to reject. Surprisingly there isn't evidence height matters after the other variables.
  significance HT | ok | I redid this twice because how is height not significant in BASKETBALL. But H0: β2 = 0 against Ha: β2 ≠ 0 gives t = 0.1493/0.155 = {t:0.96}, nowhere near 2, so I can't reject. Maybe position is already covering it.
  significance HT | accepts_null | H0: β2=0, Ha: β2≠0, p={p:.34}. Accept the null. Height has absolutely no effect on scoring, just ask Muggsy Bogues.
  significance HT | wrong_decision | H0: β2 = 0 and H1: β2 ≠ 0. The p is {p:0.34}, a nice high number, so we reject the null and height is significant like you'd expect.
  significance FOULS | ok | H0: fouls slope is zero⏎H1: not zero⏎t = {t:-2.20}, p = {p:.032}⏎under .05 → reject, fouls are significant
  significance FOULS alpha=0.01 | ok | With alpha at .01, p = {p:0.032} doesn't make the cut. So between β3 = 0 (null) and β3 ≠ 0 (alternative) I fail to reject the null.
  significance FOULS | p_value_misread | Null no effect, alt some effect. p = {p:.032} means 3.2% of the players were affected by fouls. Less than .05 so reject.
  significance FOULS | missing_hypotheses | p is {p:.032} which is under .05 so I'd call fouls significant
  significance pos[C] | ok | The null is centers and guards score the same with the other variables equal, the alternative is they don't. t = {t:-2.38} and p = {p:0.020} < 0.05, so reject, there's a real difference it looks like.
  significance pos[C] | missing_evidence | H0: β5 = 0, Ha: β5 ≠ 0. Reject. Centers are significantly different from guards.
  significance pos[F] | ok | H0 β4=0, Ha β4≠0, p={p:.43}, too big, fail to reject. can't tell forwards from guards
  significance pos[F] | wrong_decision missing_hypotheses | t is {t:-0.79} and negative is less than .05 so forwards is significant
  joint | ok | H0: all five slopes = 0. Ha: at least one isn't. F(5,66) = {t:16.5}, p < {p:.001}. Reject, the model is useful for predicting scoring.
  joint | ok | It's like a team, the F test only asks if ANYBODY can play. Null is none of the predictors are related to points per game, alternative is at least one is. F = {t:16.5} and the p-value's below 0.05 by a lot, so reject the null. Minutes is probably carrying.
  joint | ok | every slope 0 vs. at least one not 0. p<{p:0.001}. reject the first one
  joint | ok | Not totally sure if it's 4 or 5 betas because of the position thing, I went with 5. H0: β1=β2=β3=β4=β5=0, Ha: at least one is different from zero. p < {p:0.001} so reject, significant overall.
  joint | all_significant | Null: all slopes are zero, alt: at least one is not. F = {t:16.5}, p < {p:0.001}, reject. So minutes, height, fouls and both positions are all significant predictors.
  joint | missing_evidence | H0 says all the slopes are zero and Ha says at least one isn't, and I'm rejecting H0.
  joint | wrong_decision accepts_null | H0: all slopes are 0, Ha: at least one is not. Since p < {p:.001} is below alpha we accept the null, none of these stats predict scoring.
  joint | wrong_value | H0 all betas zero, H1 at least one nonzero. F={t:61.5}, p<{p:.001}, reject, model significant
  interval MIN | ok | We're 95% confident the true effect of one more minute is between {b:0.33} and {b:0.55} points per game.
  interval MIN | ok | I did it for {s:10} minutes since one minute is nothing. For all players like these, ten more minutes is worth {b:3.3} to {b:5.5} ppg on average, and I'm 95% confident about that.
  interval MIN | interval_misread | In 95% of games a player will score between {b:0.329} and {b:0.545} points each minute.
  interval HT | ok | 95% confident the population slope is from {b:-0.16} to {b:0.46} ppg per inch. so being tall might help or might hurt lol
  interval HT | missing_units | I am 95% confident that the real height coefficient lies between {b:-0.160} and {b:0.459}.
  interval FOULS | ok | Each foul truly costs somewhere between {b:0.11} and {b:2.22} points a game, at 95% confidence, other things equal.
  interval FOULS | wrong_direction | We are 95% confident that in the population each foul adds between {b:0.106} and {b:2.22} points per game.
  interval pos[C] | ok | -3.286 ± 2(1.38) more or less. I'm 95% confident that centers in the population average between {b:0.53} and {b:6.04} points per game less than similar guards. Big range, there probably weren't many centers.
  interval pos[C] | interval_misread | 95% of centers score {b:0.53} to {b:6.04} ppg less than guards
  interval pos[F] | wrong_value | 95% confident the true forward vs guard gap is {b:-1.88} to {b:0.22} points per game
  r_squared | ok | {v:55.6}% of the variation in points per game is explained by minutes, height, fouls and position.
  r_squared | ok | The model accounts for a bit over half ({v:56}%) of why some players score more than others. The rest is stuff like can you actually shoot, which seems like an important thing to leave out but ok.
  r_squared | ok | {v:.556} = share of ppg variance explained
  r_squared | ok | If I have this right, {u:44.4} percent of the variability in scoring is NOT explained by the regression and the remaining {v:55.6} percent is.
  r_squared | r_squared_misread | The model shoots {v:55.6}% from the field, meaning it predicts the right score for a little over half the players.
  r_squared | r_squared_misread | the correlation between the predictors and scoring is {v:0.556}
  r_squared | wrong_variable | {v:55.6}% of the variation in playing time can be explained by the model.
  r_squared | false_claim | It explains {v:55.6}% of the variation in scoring. If we added another variable like free throw percent the R² would go down, since R² always drops when you add variables.
  compare MIN FOULS | ok | Minutes. Standardized it's {z:0.70} against {z:-0.19} for fouls, blowout.
  compare MIN FOULS | ok | Trick question I think! Fouls has the bigger slope but everybody has about the same number of fouls (SD 0.8) and minutes are all over the place (SD 8). One SD of minutes is {z:3.5} points and one SD of fouls is only {z:0.93} points, so playing time is more important.
  compare MIN FOULS | ok | playing time, beta weights {z:.7} and {z:-.19}
  compare MIN FOULS | raw_coefficient_comparison wrong_decision | Fouls matter more since 1.164 is bigger than 0.4372 when you drop the negative. Simple.
  compare MIN FOULS | p_value_as_importance | Minutes has the bigger impact, you can tell because its p-value is closer to zero.
  compare HT FOULS | ok | Fouls, I guess? b × SDx / SDy gives {z:-0.19} for fouls and {z:0.10} for height and fouls is further from zero.
  compare HT FOULS | ok | A standard deviation more fouls loses {z:0.93} ppg and a standard deviation more height gains {z:0.52}, so fouls win by a little.
  compare HT FOULS | raw_coefficient_comparison | fouls, cause -1.164 is a way larger coefficient than .1493
  compare HT FOULS | missing_evidence | I would have said height but it's fouls.
  intercept | ok | A guard who's 0 inches tall, plays 0 minutes and has 0 fouls would average {v:-7.4} points per game. I guess he's scoring on his own basket. Not meaningful.
  intercept | ok | {v:-7.418} ppg with all predictors at zero (so a guard)
  intercept | ok | It's where the line starts, the predicted scoring for the baseline position, guards, when minutes, height and fouls are all zero, and it's {v:-7.42} points a game. You can't have negative points so I'm hoping that's ok.
  intercept | wrong_variable | A center with zero minutes, zero height and zero fouls is predicted to score {v:-7.418} points per game.
  intercept | wrong_direction | Everybody starts off with {v:7.418} points per game when all the variables are 0.
  intercept | missing_units | its {v:-7.418} when everything's zero
  predict MIN=30 HT=74 FOULS=2 pos=G | ok | -7.418 + 13.116 + 11.048 - 2.328 = {v:14.4} points per game
  predict MIN=30 HT=74 FOULS=2 pos=G | ok | He's a guard so both position things are 0. I get about {v:14.42} ppg, which would make him our leading scorer this year sadly.
  predict MIN=30 HT=74 FOULS=2 pos=G | wrong_value | {v:21.8} points a game, that dude is going D1
  predict MIN=20 HT=81 FOULS=3 pos=C | ok | roughly {v:6.6} pts a game
  predict MIN=20 HT=81 FOULS=3 pos=C | missing_units | -7.418+8.744+12.093-3.492-3.286 and that's {v:6.64} I hope
  predict MIN=20 HT=81 FOULS=3 pos=C | wrong_value | I subtracted both the position numbers to be safe and got {v:5.82} points per game.
  model | ok | PPG = β0 + β1 MIN + β2 HT + β3 FOULS + β4 Forward + β5 Center + ε (guards are the baseline)
  model | missing_error_term | points per game = β0 + β1(minutes) + β2(height) + β3(fouls) + β4(forward) + β5(center)
  equation | ok | predicted PPG = -7.418 + 0.4372 MIN + 0.1493 HT - 1.164 FOULS - 0.8251 pos[F] - 3.286 pos[C]
  equation | ok | its a long one. scoring = -7.42 + .44(minutes) + .15(height) - 1.16(fouls) - .83(forward) - 3.29(center)
  equation | swapped_variables | PPG = -7.418 + 0.4372 MIN + 0.1493 HT - 1.164 FOULS - 3.286 Forward - 0.8251 Center
