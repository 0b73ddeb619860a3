formula: missed ~ buffer + bags + stn + app
family: logit
n: 860
variables:
  missed: {label: missing the connecting train}
  buffer: {label: planned transfer time, unit: minutes}
  bags: {label: number of suitcases}
  stn: {label: station, levels: {C: Central, H: Harbour, A: Airport}}
  app: {label: journey app, levels: {0: passengers without the app, 1: app users}}
estimates: {Intercept: {estimate: 0.274, std_error: 0.31}, buffer: {estimate: -0.1381, std_error: 0.0224}, bags: {estimate: 0.3716, std_error: 0.109}, "stn[H]": {estimate: 0.5714, std_error: 0.236}, "stn[A]": {estimate: 0.1893, std_error: 0.251}, app: {estimate: -0.7765, std_error: 0.198}}
answers: |
  odds_ratio buffer | ok | Each minute more for the transfer lowers the odds of missing the train by {v:12.9}%, holding luggage, station and app constant.
  odds_ratio buffer | ok | exp(-0.1381) = {v:0,871}: the odds to lose the connection are multiplied by {v:0,87} per additional minute, all the rest equal.
  odds_ratio buffer | odds_misread | With {s:one} minute extra the risk of missing the connection is {v:13}% lower, other variables fixed.
  odds_ratio buffer | missing_hold_constant | {v:13}% lower odds per minute
  odds_ratio buffer | log_misread | For every minute of planned transfer time, odds of missing decrease by {v:0.138} times, ceteris paribus.
  odds_ratio buffer | ok | I prefer to think in five minutes because the timetable is like that. exp(5 × −0.1381) = {v:0.50}. So a passenger who has {s:5} minutes more for changing trains has half of the odds of missing it, comparing with a passenger at the same station, with the same suitcases and same app use. I will remember this for my next trip.
  odds_ratio buffer | wrong_value | The odds of missing the train become {v:87}% smaller for each additional minute when others are held constant.
  odds_ratio buffer | wrong_direction | All else equal, {s:1} more minute of transfer time reduces the odds of catching the train by {v:12.9}%.
  odds_ratio buffer | ok | {s:One} minute less to change → odds of missing {v:14.8}% higher, other predictors unchanged
  odds_ratio buffer | wrong_units | Per each hour of transfer time, the odds of missing the connection are {v:12.9}% lower, controlling for other variables.
  odds_ratio buffer | missing_hold_constant | If the correspondence is planned {s:1} minute longer, the odds of missing it are {v:0.87} times of before.
  odds_ratio buffer | odds_misread missing_hold_constant | for each minute, {v:13} passengers less out of 100 miss their train
  odds_ratio buffer | wrong_value | {s:10} minutes more reduces the odds by {v:129}% (12.9 × 10), keeping the other things constant.
  odds_ratio buffer | off_topic | In my country the trains are always late so this model would not function.
  odds_ratio bags | ok | Other things equal, every additional suitcase raises the odds of a missed connection by {v:45}%.
  odds_ratio bags | ok | OR={v:1.45} for {s:one} more piece of baggage, controlling transfer time, station, app.
  odds_ratio bags | odds_misread | A traveller with {s:one} more luggage is {v:45}% more probable to miss the train, holding the others constant.
  odds_ratio bags | log_misread missing_hold_constant | Each bag increases the odds with {v:37}%.
  odds_ratio bags | wrong_value | Keeping the other variables constant, {s:1} suitcase more increases the odds of missing by {v:1.45}%.
  odds_ratio bags | missing_hold_constant | The odds ratio is e^0.3716 = {v:1.45}. This signifies that for each valise that the passenger carries in addition, the odds of not catching the second train are {v:45}% bigger. It is logical because with heavy things you must wait the elevator and you can't run in the stairs.
  odds_ratio bags | ok | Going from {s:1} to {s:3} suitcases multiplies the odds of missing by {v:2.1}, if the other variables remain the same.
  odds_ratio bags | wrong_direction | The odds of missing the train are {v:45}% lower per suitcase, all else being equal.
  odds_ratio bags | wrong_value missing_hold_constant | odds {v:145}% higher with each suitcase
  odds_ratio bags | ok | Sure! Here is the interpretation: the odds ratio is **{v:1.45}**, which means that, holding planned transfer time, station and app use constant, each additional suitcase is associated with a **{v:45}% increase in the odds** of missing the connecting train.
  odds_ratio bags | wrong_variable | For each kilogram of luggage weight the odds of missing are {v:1.45} times higher, others fixed.
  odds_ratio bags | missing_hold_constant | {s:1} bag more, odds times {v:1,45}
  odds_ratio bags | odds_misread | The odds ratio is {v:1.45}. In other words, when the other variables don't change, the probability to miss the train gets multiplied by {v:1.45} with every suitcase, for example from 40% to 58%.
  odds_ratio stn[H] | ok | At Harbour the odds of missing the connection are {v:77}% higher than at Central, for same transfer time, bags and app use.
  odds_ratio stn[H] | reference_missing | Changing at Harbour station multiplies the odds of missing the train by {v:1.77}, other variables held constant.
  odds_ratio stn[H] | wrong_variable | Passengers at Harbour have {v:1.77} times the odds of missing compared to the passengers at Airport, all else equal.
  odds_ratio stn[H] | ok | Central is the base category. Relative to it, Harbor has odds {v:1.77} times as large of a missed train, after adjusting for the other variables.
  odds_ratio stn[H] | odds_misread | People miss their train {v:1.77} times more often in Harbour than in Central, ceteris paribus.
  odds_ratio stn[H] | missing_hold_constant | Harbour vs Central: odds of missing {v:+77.1}%
  odds_ratio stn[H] | log_misread | The odds in Harbour station are {v:57}% greater than in Central station when the other things are equal.
  odds_ratio stn[H] | ok | If you can choose, better change in Central. There the odds of losing the train are {v:44}% lower than in Harbour (1/1.771 = {v:0.565}), supposing that the minutes, the suitcases and the app are identical. Perhaps the platforms in Harbour are far one from another.
  odds_ratio stn[H] | missing_hold_constant reference_missing | The odds are {v:77} percent higher in the Harbour.
  odds_ratio stn[H] | wrong_direction | Holding the rest fixed, Central has {v:77}% higher odds of missed connection than Harbour.
  odds_ratio stn[H] | wrong_value | Compared with Central, the odds at Harbour are increased by {v:177}%, with the other variables controlled.
  odds_ratio stn[H] | ok | {v:1,77} = odds of missing at Harbour divided by odds of missing at Central, everything else constant
  odds_ratio stn[H] | missing_hold_constant | Who changes at the port station has {v:1.8} times the odds to miss the train than who changes at Central.
  odds_ratio app | ok | App users have {v:54}% lower odds of missing the connection than the passengers without app, other things being the same.
  odds_ratio app | odds_misread | Those who use the application are {v:54}% less likely to miss the train than who don't use, holding other variables constant.
  odds_ratio app | wrong_value | With the app the odds are {v:46}% lower than without the app, all else equal.
  odds_ratio app | ok | Not having the app more than doubles the odds of missing the train (×{v:2.17}) compared to having it, when station, bags and minutes are fixed.
  odds_ratio app | reference_missing | The odds ratio is {v:0.46}, so controlling the other variables, app users' odds of missing are {v:54}% less.
  odds_ratio app | log_misread | Users of the app have {v:77.65}% lower odds than non users, keeping everything else constant.
  odds_ratio app | missing_hold_constant | odds for users are {v:0,46} of the odds for non-users
  odds_ratio app | ok | First I thought it is 46% lower, but no, 46% is what remains. So the correct is: the odds of missing the connecting train are {v:54}% lower for people with the app than people without it, given equal transfer time, suitcases and station. The app shows the platform number in advance, that can be the reason.
  odds_ratio app | wrong_direction | Passengers without the app have {v:0.46} times the odds of missing the train relative to app users, ceteris paribus.
  odds_ratio app | missing_hold_constant reference_missing | App users got {v:54}% smaller odds.
  odds_ratio app | swapped_variables | Passengers who missed the train afterwards use the app {v:54}% less than those who didn't miss, other things constant.
  odds_ratio app | ok | adjusted OR {v:0.46} (95% CI {b:0.31}–{b:0.68}), users vs non-users, so lower odds of missing with the app when other covariates are fixed
  odds_ratio app | off_topic | logit, exponent, odds ratio, dummy variable
  significance stn[A] | ok | H0: β4 = 0 (Airport same as Central), H1: β4 ≠ 0. z = {t:0.75}, p = {p:0.45}. Don't reject; no evidence of a difference between the two stations.
  significance stn[A] | accepts_null | H0: β4=0, H1: β4≠0. p={p:0.45}, so it is confirmed that Airport and Central have exactly equal odds of missing.
  significance stn[A] | missing_hypotheses | Airport is not significant, its p ({p:0,45}) surpasses 0,05.
  significance stn[A] | false_claim | H0: β_Airport = 0; H1: β_Airport ≠ 0. z={t:0.75}, p={p:0.45}, fail to reject. This also shows that no station differs significantly from Central, including Harbour.
  significance stn[A] | wrong_decision | Null: coefficient is zero. Alternative: not zero. z = {t:0.75} which is bigger than 0.05 so we reject the null, Airport is significant.
  significance app alternative=less | ok | H0: β5 ≥ 0; H1: β5 < 0. z = {t:-3.92} < -1.645, so reject H0. The app users miss significantly less connections.
  significance app alternative=less | wrong_hypotheses | H0: β5=0 and H1: β5>0, because the app is helping. z={t:-3.92}, p<{p:0.001}, reject H0.
  significance app alternative=less | missing_hypotheses | z = -0.7765/0.198 = {t:-3.92}, p<{p:.001}, significantly below zero
  significance app alternative=less | ok | The null hypothesis is that the application makes no difference in missing the train, and the alternative one is that it makes the odds lower. The one-sided p-value is about {p:0.00004}, it's much smaller than the 5 percent. For this reason I reject the null and I conclude the coefficient is negative.
  significance app alternative=less | missing_evidence | H0: β=0, H1: β<0. We reject H0, so the app has a negative coefficient in the population.
  significance bags | ok | Ho: suitcases are unrelated to missing the train. Ha: they are related. z={t:3.41}, p={p:0.0007}<0.05, Ho rejected, number of suitcases is significant.
  significance bags | p_value_as_importance | H0: β2=0, H1: β2≠0. p<{p:0.001} so we reject. Because the p is so little, the suitcases have a huge impact, they are the main cause of missing trains.
  significance bags | wrong_value | H0: β2 = 0; H1: β2 ≠ 0. z = 1.45/0.109 = {t:13.3} > 1.96. Reject, bags is significant.
  significance bags | missing_hypotheses missing_evidence | yes the luggages are significant
  significance bags | ok | β2=0 (null) vs β2≠0. 95% interval for the coefficient is {b:0.158} to {b:0.585}, zero stays outside, so we reject null: significant.
  odds_ratio buffer | ok | for same bags, station and app, odds of missing go down {v:13}% by each minute of margin
  odds_ratio buffer | ok | Giving {s:10} minutes more for the change cuts the odds of missing it by {v:75}%, the other predictors kept as they are.
  odds_ratio bags | ok | If you leave {s:one} suitcase at home, your odds of missing the connection are {v:31}% lower, assuming nothing else changes.
  odds_ratio bags | ok | With other conditions unchanged, for every {s:1} increase in the number of suitcases, the odds of missing the train is {v:1.45} times the original.
  odds_ratio stn[H] | ok | The odds of a failed transfer in Harbour exceed those in Central by {v:77} per cent, other characteristics being identic.
  odds_ratio stn[H] | ok | e^.5714 → Harbour odds {v:1.77}x Central's, ceteris paribus
  odds_ratio app | ok | Using the app, compared to not using, multiplies by {v:0,46} the odds of staying on the platform and missing the train, with the remaining variables constant.
  odds_ratio app | ok | Who travels without app has {v:117}% higher odds to miss the connection than who has it, all else same.
  significance stn[A] | ok | H0 no difference of Airport with Central, H1 there is difference. {t:0.75} < 1.96 so H0 is maintained, not significant.
