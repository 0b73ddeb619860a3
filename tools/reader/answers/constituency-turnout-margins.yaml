formula: turnout ~ marg + pct65 + rain + seat
n: 180
r_squared: 0.463
variables:
  turnout: {label: voter turnout, unit: percent, mean: 65, sd: 6.5}
  marg: {label: previous winning margin, unit: percentage points, mean: 18, sd: 12}
  pct65: {label: share of residents aged over 65, unit: percent, mean: 19, sd: 5}
  rain: {label: polling day rainfall, unit: millimetres, mean: 4, sd: 3.5}
  seat: {label: type of constituency, levels: {U: urban, S: suburban, R: rural}}
estimates:
  Intercept: {estimate: 56.41, std_error: 1.8}
  marg: {estimate: -0.1462, std_error: 0.031}
  pct65: {estimate: 0.5237, std_error: 0.078}
  rain: {estimate: -0.1185, std_error: 0.104}
  "seat[S]": {estimate: 1.942, std_error: 0.87}
  "seat[R]": {estimate: 3.716, std_error: 0.96}
answers: |
  slope marg | ok | For each extra percentage point of winning margin last time, turnout is {v:0.146} percentage points lower, holding age profile, rain and seat type constant.
  slope marg | ok | Safe seats have lower turnout. If the previous majority was {s:10} points bigger we'd expect turnout about {v:1.5} percentage points down on a seat that is otherwise the same. This is what Downs would predict as your vote is less likely to be decisive, so why bother walking to the polling station.
  slope marg | missing_units | margin up {s:1}, turnout down {v:0.1462}, rest constant
  slope marg | wrong_direction | Closer contests put people off: with everything else fixed, a margin that is {s:1} point narrower means turnout {v:0.15} percentage points lower.
  slope marg | missing_hold_constant | Turnout falls {v:0.15}pp per {s:1}pp of margin.
  slope marg | swapped_variables | If voter turnout is increased by {s:1} percentage point then winning margin is decreased by {v:0.1462} percentage points, other variables remaining same.
  slope marg | wrong_value | Controlling for the other variables, a {s:one} point increase in the previous margin reduces turnout by {v:14.62} percentage points.
  slope marg | ok | a seat {s:20} pts more marginal gets {v:2.9} percentage points more turnout all else equal
  slope marg | wrong_units missing_hold_constant | {v:0.1462} fewer people vote for every point of margin
  slope marg | ok | Keeping pct65, rain and seat unchanged, polling percentage dips by {v:0.146} percentage point when the victory margin of last election is {s:one} point more.
  slope marg | missing_units missing_hold_constant | negative relationship. every 1 unit of margin is {v:0.146} units less turnout
  slope pct65 | ok | {s:1}pp more over 65s → {v:0.52}pp higher turnout, other vars fixed
  slope pct65 | ok | Comparing two constituencies of the same type with the same rainfall and the same previous margin, the one where {s:25}% of residents are over 65 should have turnout roughly {v:2.6} percentage points above the one where it is {s:20}%. We can't say it's the pensioners themselves doing the voting though (ecological fallacy).
  slope pct65 | missing_hold_constant | As the share of senior citizens goes up by {s:one} percentage point, turnout goes up by {v:0.5237} percentage points on an average.
  slope pct65 | wrong_variable | For each year older the average resident is, turnout rises {v:0.52} percentage points holding the rest constant.
  slope pct65 | wrong_value missing_hold_constant | old people vote more, {s:10} points more over-65s gives {v:0.52} percentage points more turnout
  slope pct65 | ok | The estimate is 0.5237 (SE 0.078). Net of the other predictors each additional point of over-65 share is worth {v:0.52} points of turnout.
  slope pct65 | false_claim | Each extra percentage point of over 65s raises turnout by {v:0.524} percentage points, other things equal. Because the p-value is so low, this proves there can't be any confounding variables behind the relationship, so parties are right to focus on pensions.
  slope pct65 | missing_units | When pct65 increases by {s:one}, and all the other explanatory variables stay where they are, turnout increases by {v:0.5237}.
  slope pct65 | off_topic | In Australia voting is compulsory so everyone has to go anyway or you get fined
  slope pct65 | ok | other things same, {s:2} percentage points fewer elderly means turnout lesser by {v:1.05} percentage points
  slope rain | ok | Every extra mm of rain on the day knocks {v:0.12} percentage points off turnout, holding the other variables constant.
  slope rain | ok | {s:1} cm of rain (10mm) = turnout {v:1.19} pp lower, ceteris paribus. Not significant though, p={p:0.26}
  slope rain | wrong_units | With margin, age and seat type held fixed, turnout is predicted to drop by {v:0.1185} percentage points for each additional centimetre of rainfall. People don't want to queue in the wet, which is supposedly why elections are held in May.
  slope rain | missing_hold_constant | British weather strikes again, {s:5}mm more rain and turnout is down {v:0.59} percentage points
  slope rain | wrong_direction missing_hold_constant | turnout rises {v:0.1185} percentage points per millimetre
  slope rain | missing_units | Rain has a coefficient of -0.1185, this is telling us that for {s:1} mm additional rainfall on polling day there is a fall of {v:0.1185} in the dependent variable turnout, while the other independent variables are not changed. It is a small fall only.
  slope rain | contradiction | Holding the rest constant {s:1} mm more rain lowers turnout by {v:0.12} percentage points, or it might be {v:12} percentage points, one of those
  slope rain | ok | Turnout doesn't go up with rain, it goes down, by {v:0.118} percentage points a millimetre when the other predictors are controlled.
  slope rain | wrong_value | all else equal each mm reduces turnout by {v:0.104} percentage pts
  slope seat[R] | ok | Rural seats have turnout {v:3.72} percentage points higher than urban seats with the same margin, over-65 share and rainfall.
  slope seat[R] | reference_missing | Turnout is {v:3.7} percentage points higher in rural constituencies, controlling for the other variables.
  slope seat[R] | wrong_variable | Holding everything else constant, rural seats poll {v:3.716} percentage points more than suburban seats.
  slope seat[R] | ok | Urban is the base category as it's missing from the table. So city seats are {v:3.7} pp BELOW country seats on turnout, after adjusting for margin, age and rain.
  slope seat[R] | missing_hold_constant | rural beats urban by {v:3.7} percentage points
  slope seat[R] | wrong_value missing_hold_constant reference_missing | Turnout in rural areas is {v:3.716}%.
  slope seat[R] | missing_units missing_hold_constant reference_missing | rural = {v:3.716} higher turnout
  slope seat[R] | ok | Here seat[R] is a dummy variable taking 1 for rural constituency. Its coefficient shows that voting in rural constituencies is more by {v:3.716} percentage points as compared to urban ones, the other factors being held constant. Same thing is seen in Lok Sabha elections also where metro cities are having poor turnout.
  slope seat[R] | wrong_direction | Urban electorates turn out {v:3.72} percentage points more than rural ones, all else equal, probably because the booths are closer.
  slope seat[S] | ok | suburbs vs urban: {v:+1.94} percentage points turnout, other predictors equal
  slope seat[S] | wrong_variable | The coefficient for suburban tells us that, once margin, pensioners and rainfall have been taken into account, suburban constituencies have a turnout {v:1.94} percentage points higher than the national average across all seats. This is significant at the 5% level.
  slope seat[S] | missing_units | Suburban seats are {v:1.942} above urban ones for turnout if the other variables are the same
  significance rain | ok | H0: β_rain = 0, H1: β_rain ≠ 0. t = {t:-1.14}, p = {p:0.26} > 0.05. Fail to reject, no significant evidence that rain affects turnout.
  significance rain | accepts_null | H0: β3=0 H1: β3≠0. The p value of {p:0.26} is well above 0.05, which shows that rain makes no difference whatsoever to turnout and the thing journalists say every election is a myth.
  significance rain | missing_hypotheses | not sig, p={p:0.26} over 0.05
  significance rain | ok | I tested whether the true rainfall slope is zero (null) or not zero (alternative). The confidence interval goes from {b:-0.32} to {b:0.087}, and since zero is inside it I can't reject the null at 5%. There could still be a small effect, it just didn't rain much in most seats.
  significance rain | wrong_decision | Null: no effect of rain. Alt: some effect. p = {p:0.26} < 0.5, reject null, rain is significant.
  significance rain | wrong_hypotheses | H0: β3 = -0.1185, H1: β3 ≠ -0.1185. t={t:-1.14}, p={p:0.26}, don't reject, not significant
  significance marg | ok | Step 1: H0: β1 = 0, H1: β1 ≠ 0⏎Step 2: α = 0.05⏎Step 3: t = -0.1462/0.031 = {t:-4.72}⏎Step 4: critical value ±1.97⏎Step 5: falls in rejection region so margin has significant effect on turnout.
  significance marg | missing_hypotheses | marg -0.1462 0.0310 -4.716 ***⏎p < {p:0.001} so yes margin is significant
  significance marg | p_value_misread | H0: β=0; HA: β≠0. p<{p:0.001}, so reject H0. This means there's more than a 99.9% probability that the alternative hypothesis is true.
  significance marg | ok | null is margin has no link to turnout, alt is it does. p below {p:0.001} so reject null, it does
  significance marg | missing_evidence | H0: β1 = 0. H1: β1 ≠ 0. Reject H0 - previous margin is related to turnout.
  significance seat[S] | ok | H0: suburban and urban seats have the same turnout other things equal; H1: they differ. t = {t:2.23}, p = {p:0.027} < 0.05 so reject. They differ significantly.
  significance seat[S] alpha=0.01 | ok | H0 β4=0, H1 β4≠0. {p:0.027} > 0.01 ∴ cannot reject at 1%
  significance seat[S] | wrong_decision | H0: β4 = 0 against H1: β4 ≠ 0. We obtain p = {p:0.027}. Since this is lesser than 0.05 we are unable to reject the null hypothesis and suburban dummy is insignificant.
  significance seat[S] | contradiction | H0: β=0, H1: β≠0, p={p:0.027} so we reject H0 and it's significant. Therefore there is no significant difference between suburban and urban.
  significance seat[S] alpha=0.01 | wrong_decision missing_hypotheses | has a star next to it (p = {p:0.027}) so significant
  joint | ok | H0: all five slopes equal zero. H1: at least one doesn't. F(5,174)={t:30.0}, p<{p:0.001} → reject. The predictors jointly help explain turnout.
  joint | all_significant missing_hypotheses | F is {t:30} with p < {p:0.001} so every variable in the model is significant, including rain
  joint | ok | We want to know if the model beats just guessing the mean turnout for every seat. Under the null all the slope coefficients are 0 and under the alternative one or more is not. The p-value for F is less than {p:0.001}, way below 0.05, so I reject the null and conclude at least one of them is linked to turnout.
  joint | missing_evidence | Null: no predictor matters. Alternative: at least one does. We reject the null so the model's significant overall.
  joint | wrong_hypotheses | H0: β1=β2=β3=β4=β5=0⏎H1: all of the βs are different from 0⏎F={t:30.0}, p<{p:0.001}, reject H0, model significant.
  joint | wrong_value | H0: slopes all zero, H1: not all zero. F = 0.463/0.537 × 5 = {t:4.31} > 2.27 so reject, overall significant
  joint | ok | Ho: β1=...=β5=0, Ha: some βj≠0. Fcal = {t:30} > Ftab = 2.27. Ho rejected, regression is significant.
  joint | missing_hypotheses missing_evidence | Yes the model as a whole is significant.
  interval marg | ok | 95% confident that the true effect of one more point of margin is a fall in turnout of between {b:0.085} and {b:0.207} percentage points.
  interval marg | missing_units | We are 95% confident the population coefficient is between {b:-0.207} and {b:-0.085}.
  interval marg | interval_misread | In 95% of constituencies, a point more margin lowers turnout by {b:0.085} to {b:0.207} percentage points.
  interval pct65 | ok | 0.5237 ± 1.974 × 0.078. So I'm 95% confident that across all constituencies each extra point of over-65s goes with {b:0.37} to {b:0.68} percentage points more turnout. By 95% confident I mean that the method catches the true slope in 95% of samples.
  interval pct65 | wrong_value | 95% confident true slope is {b:-1.44} to {b:2.48} percentage points per point (0.5237 ± 1.96)
  interval pct65 | ok | for {s:10} pp more elderly, true turnout gain is {b:3.7}–{b:6.8} pp (95% conf)
  interval seat[R] | ok | We can say with 95% confidence that the real rural-urban gap in turnout lies between {b:1.82} and {b:5.61} percentage points in favour of rural.
  interval seat[R] | interval_misread | We're 95% confident that turnout in rural seats is between {b:1.82}% and {b:5.61}%.
  interval seat[R] | missing_units | true rural minus urban difference is {b:1.8} to {b:5.6}, 95% sure
  interval seat[R] | wrong_units | With 95% confidence, rural seats in the population get between {b:1.82} and {b:5.61} thousand more votes than urban seats.
  r_squared | ok | The model accounts for {v:46.3}% of the variation in turnout between constituencies.
  r_squared | r_squared_misread | {v:46.3}% of people voted because of these factors
  r_squared | ok | a bit under half ({v:46}%) of turnout variance explained
  r_squared | wrong_value | R² is 0.463, squaring gives 0.214, so {v:21.4}% of the variation in turnout is explained by the predictors.
  r_squared | ok | R-squared tells the goodness of fit. Here {v:46.3}% variation in voter turnout is explained by margin, elderly share, rainfall and seat type taken together and balance {u:53.7}% is due to other factors like candidate, campaign spending, literacy etc. which are not included in the model.
  r_squared | wrong_variable | Rainfall by itself explains {v:46.3}% of the variation in turnout.
  r_squared | r_squared_misread | It means {v:46}% of the seats lie on the regression line so its an ok fit.
  r_squared | ok | SSR/SST = {v:0.463}, the proportion of variability in turnout that our x's explain
  compare marg pct65 | ok | Age profile. In SD units it's {z:0.40} against {z:-0.27} for the margin.
  compare marg pct65 | raw_coefficient_comparison | Over 65s, because 0.5237 is a bigger coefficient than 0.1462.
  compare marg pct65 | ok | Both are in percentage points but margins are much more spread out so I multiplied by the SDs. Margin: 12 × 0.1462 = {z:1.75} points of turnout lost. Over 65: 5 × 0.5237 = {z:2.62} points gained. The over-65 share still comes out on top but it's closer than the raw numbers suggest.
  compare marg pct65 | p_value_as_importance | pct65 is more significant (lower p) hence it is having the greater effect on turnout
  compare marg pct65 | missing_evidence | The share of pensioners matters more than how safe the seat is.
  compare marg rain | ok | margin, std coef {z:-0.27} vs only {z:-0.064} for rain
  compare marg rain | raw_coefficient_comparison | They're about the same but margin just edges it, -0.146 compared to -0.119.
  compare marg rain | wrong_value | Standardising gives {z:-0.079} for margin and {z:-0.22} for rain, so rain is the stronger one.
  compare marg rain | ok | A one-SD safer seat loses {z:1.75} pp, a one-SD wetter day loses {z:0.41} pp. Margin is more important.
  intercept | ok | An urban seat with a dead heat last time, no over-65s and no rain would have predicted turnout of {v:56.4}%.
  intercept | missing_units | turnout is {v:56.41} when all predictors are 0
  intercept | wrong_variable | {v:56.41}% is the expected turnout for a rural seat with zero margin, zero rain and no residents over 65.
  intercept | ok | Constant = {v:56.41} percent turnout, with all numeric variables at zero and seat at baseline (urban). Extrapolation as no seat has 0 old people.
  intercept | wrong_units | When everything is zero {v:56.41} thousand people vote.
  intercept | off_topic | the intercept is where it intercepts
  predict marg=10 pct65=20 rain=2 seat=R | ok | 56.41 − 1.462 + 10.474 − 0.237 + 3.716 = {v:68.9}% turnout
  predict marg=10 pct65=20 rain=2 seat=R | missing_units | {v:68.90}
  predict marg=10 pct65=20 rain=2 seat=R | wrong_value | 56.41 - 0.1462(10) + 0.5237(20) - 0.1185(2) + 1.942 + 3.716 = {v:70.84} per cent
  predict marg=10 pct65=20 rain=2 seat=R | ok | About {v:69} per cent of the electorate. (I first got 65.2 but had forgotten the rural dummy.)
  predict marg=10 pct65=20 rain=2 seat=R | wrong_value | Putting margin as 0.10 and over 65 as 0.20, turnout comes to {v:59.98}%
  predict marg=10 pct65=20 rain=2 seat=R | ok | Ans: polling of {v:68.9} %
  model | ok | turnout_i = β0 + β1 marg_i + β2 pct65_i + β3 rain_i + β4 Suburban_i + β5 Rural_i + u_i (urban is baseline)
  model | missing_error_term | Turnout = β0 + β1(margin) + β2(over 65) + β3(rain) + β4(suburban) + β5(rural)
  equation | ok | turnout hat = 56.41 - 0.1462 marg + 0.5237 pct65 - 0.1185 rain + 1.942 suburban + 3.716 rural
  equation | swapped_variables | Predicted turnout = 56.41 − 0.1462 margin + 0.5237 over65 − 0.1185 rain + 3.716 suburban + 1.942 rural
  equation | wrong_variable | turnout = 56.41 - 0.146marg + 0.524pct65 + 1.94seat[S] + 3.72seat[R]
