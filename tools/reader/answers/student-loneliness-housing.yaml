formula: UCLA ~ sm_hrs + socs + live
n: 152
r_squared: 0.226
variables:
  UCLA: {label: loneliness score, mean: 42, sd: 10}
  sm_hrs: {label: daily social media use, unit: hours, mean: 3.2, sd: 1.8}
  socs: {label: number of societies joined, unit: societies, mean: 1.6, sd: 1.1}
  live: {label: living arrangement, levels: {H: halls of residence, S: shared house, P: with parents, A: alone}}
estimates:
  Intercept: {estimate: 39.46, std_error: 2.2}
  sm_hrs: {estimate: 1.583, std_error: 0.41}
  socs: {estimate: -1.927, std_error: 0.67}
  "live[S]": {estimate: -1.248, std_error: 1.9}
  "live[P]": {estimate: 0.8635, std_error: 2.0}
  "live[A]": {estimate: 5.392, std_error: 2.35}
answers: |
  slope sm_hrs | ok | Each additional hour a day on social media predicts a loneliness score {v:1.58} points higher, controlling for societies and living arrangement.
  slope sm_hrs | missing_hold_constant | {s:an} hour more scrolling = {v:1.6} points lonelier
  slope sm_hrs | ok | Social media use was a positive predictor of loneliness, b = 1.58, t(146) = {t:3.86}, p < {p:.001}. That is, with the other predictors held constant, UCLA scores rose by {v:1.58} for every extra daily hour. However the design is cross-sectional so it might be that lonely people go on their phones more rather than the other way round.
  slope sm_hrs | swapped_variables | For each {s:1} point increase in loneliness students spend {v:1.583} more hours on social media, other variables constant.
  slope sm_hrs | ok | Cut your Insta/TikTok by {s:2} hours a day and, all else equal, predicted loneliness drops {v:3.17}.
  slope sm_hrs | wrong_units | Holding the rest constant, one more hour of daily social media makes you {v:1.58}% lonelier.
  slope sm_hrs | wrong_direction | Social media keeps students connected to their family and school friends. Accordingly the model shows that for {s:1} hour increase in daily usage, loneliness score is reduced by {v:1.583}, keeping number of societies and living arrangement same.
  slope sm_hrs | ok | {s:half} an hour extra per day, {v:0.79} higher UCLA, others fixed
  slope sm_hrs | wrong_value missing_hold_constant | Loneliness is multiplied by {v:1.583} for every hour online.
  slope sm_hrs | wrong_units | For every extra hour per week of social media, loneliness increases by {v:1.583} points, if societies and housing are unchanged.
  slope sm_hrs | missing_hold_constant | The slope is 1.583. This means as x (social media hours) goes up by {s:1}, y (loneliness) goes up by {v:1.583} on average.
  slope sm_hrs | ok | Between two students having same accommodation type and same number of clubs, the one using social media {s:60} minutes more daily is expected to score {v:1.583} more in loneliness.
  slope sm_hrs | off_topic | Loneliness is the subjective feeling that your relationships are not enough (Perlman & Peplau).
  slope socs | ok | Joining {s:one} more society is linked to a {v:1.93} point fall in loneliness, with social media and living situation held constant.
  slope socs | ok | {s:3} more clubs → 3 x 1.927 = {v:5.8} less lonely (everything else same)
  slope socs | missing_hold_constant | Every society you sign up to at freshers fair takes {v:1.9} off your loneliness score.
  slope socs | wrong_direction missing_hold_constant | loneliness up {v:1.927} per society
  slope socs | wrong_value | After adjusting for social media use and living arrangement, each society joined is associated with a reduction of {v:2.88} points on the loneliness scale. This supports the belongingness hypothesis and suggests the student union should make membership free for first years.
  slope socs | ok | A student in {s:no} societies is predicted to be {v:3.85} points lonelier than an otherwise identical student in {s:two}.
  slope socs | wrong_variable | With other factors controlled, each extra society lowers the depression score by {v:1.93}.
  slope socs | ok | its -1.927 so per society the score goes up no wait DOWN by {v:1.927}, holding sm_hrs and live constant
  slope socs | false_claim | Other things equal, loneliness is {v:1.93} lower per society joined. This means the correlation between societies and loneliness is -1.93.
  slope socs | ok | Ceteris paribus, unit increase in number of societies decreases the expected UCLA score by {v:1.927} units.
  slope socs | swapped_variables missing_hold_constant | lonelier people join less, {v:1.9} fewer societies for each point of loneliness
  slope live[A] | ok | Students living alone score {v:5.39} points higher on loneliness than students in halls, given the same social media use and number of societies.
  slope live[A] | reference_missing | Living alone increases loneliness by {v:5.392}, holding the other variables constant.
  slope live[A] | wrong_variable | Those who live alone are {v:5.4} points lonelier than those living with their parents, all else equal.
  slope live[A] | ok | There are four categories and three dummies, hostel (halls) being the base. So 5.392 is the difference from base. A student staying alone is having loneliness score {v:5.392} more than a hosteller, when social media hours and societies are equal. It is natural since in hostel there is always somebody in the mess or corridor.
  slope live[A] | missing_hold_constant | alone vs halls: {v:5.4} higher
  slope live[A] | reference_missing missing_hold_constant | People on their own are {v:5.39} points more lonely, no surprise there
  slope live[A] | wrong_value | Compared to halls and with the other predictors fixed, living alone raises the score by {v:44.85}.
  slope live[A] | ok | Being in halls rather than on your own goes with {v:5.4} fewer loneliness points once screen time and societies are accounted for.
  slope live[A] | wrong_variable | Controlling for the others, students who live alone are {v:5.39} points above everyone who doesn't live alone (the other three groups combined).
  slope live[S] | ok | Share house students are {v:1.25} points less lonely than those in halls, other things equal (n.s., p = {p:.51}).
  slope live[S] | wrong_direction | Students in halls score {v:1.248} lower than students in a shared house, holding social media and societies constant.
  slope live[S] | reference_missing | shared house lowers predicted score {v:1.25}, rest constant
  slope live[S] | wrong_variable | For each additional housemate, loneliness decreases by {v:1.248} points, keeping the other variables the same.
  slope live[S] | missing_hold_constant | On average people in a house share come out {v:1.2} below people in halls of residence. Depends on your housemates to be fair.
  slope live[P] | ok | Day scholars living with parents score {v:0.86} above those in halls of residence, at same social media time and societies.
  slope live[P] | wrong_units | Living at home makes students {v:86}% lonelier than halls, controlling for everything else
  slope live[P] | contradiction | With the others held constant, living with parents is {v:0.86} points higher than halls. Or {v:0.86} lower, I'm putting both as I can't remember which way round dummies go.
  slope live[P] | ok | parents − halls = {v:0.8635} loneliness points, adjusted for sm_hrs + socs
  significance socs | ok | H0: β2 = 0; H1: β2 ≠ 0. t(146) = {t:-2.88}, p = {p:.005}. As p < .05 the null is rejected; society membership significantly predicts loneliness.
  significance socs alpha=0.01 | ok | H0 no effect of societies, H1 some effect. {p:0.0046} < 0.01, reject H0, significant.
  significance socs | missing_hypotheses | The CI is {b:-3.25} to {b:-0.60}, no zero in it, so societies is significant.
  significance socs | wrong_decision | H0: β=0 H1: β≠0. p = {p:0.0046}. If p is low the null can stay, so we keep H0. Not significant.
  significance socs | p_value_misread | The null hypothesis is that societies have no effect and the alternative is that they do. We get p = {p:0.0046}, so we reject the null. This tells us that if we ran the study again there is a 99.5% chance we would get a significant result again, so the finding is very reliable.
  significance socs | wrong_hypotheses | H0: joining societies changes loneliness. H1: it doesn't. t={t:-2.88}, p={p:0.0046}, significant so reject H0.
  significance live[P] | ok | H0: β4=0, H1: β4≠0. t={t:0.43}, p={p:0.67}, nowhere near 0.05. Fail to reject: no evidence living with parents differs from halls.
  significance live[P] | accepts_null | H0: no difference from halls. H1: a difference. p={p:0.67} so H0 is accepted, loneliness is identical in both groups.
  significance live[P] | missing_hypotheses | ns (p = {p:.67} > .05)
  significance live[P] | wrong_decision missing_hypotheses | The p value is high at {p:0.67} so there is strong evidence that living with parents affects loneliness.
  significance live[P] | missing_evidence | Null: parents group = halls group. Alternative: they're different. We do not reject the null as it isn't significant.
  significance live[A] | ok | We are testing if the coefficient for living alone is zero (H0) or non-zero (H1) in the population. Dividing 5.392 by its standard error 2.35 gives t = {t:2.29} and the output shows p = {p:0.023}. This is less than 0.05, so reject H0. Students living alone differ significantly from those in halls.
  significance live[A] alpha=0.01 | ok | H0: β5=0, H1: β5≠0; p={p:0.023}>α=0.01; not significant at this level
  significance live[A] alpha=0.01 | wrong_decision | H0: β5 = 0, H1: β5 ≠ 0. t = {t:2.29} > 1.96 therefore reject H0. Significant.
  significance live[A] | wrong_value | H0 β=0, H1 β≠0. p = {p:0.0023} < 0.05 so reject, living alone is significant
  significance live[A] | off_topic | Q4b - come back to this
  joint | ok | H0: all five slopes = 0. H1: at least one ≠ 0. F(5, 146) = {t:8.53}, p < {p:.001}. Reject H0; the model predicts loneliness better than the mean alone.
  joint | missing_hypotheses | A multiple regression was run and the model was significant, F(5,146) = {t:8.53}, p < {p:.001}, R² = .23.
  joint | all_significant missing_hypotheses | p<{p:0.001} for the F test so all the predictors are significant
  joint | ok | Null - social media, societies and living arrangement have no relation at all with loneliness. Alternate - atleast one has. F = {t:8.53} is greater than critical 2.28 so null is rejected.
  joint | wrong_decision | H0: β1=…=β5=0, H1: at least one isn't. F = {t:8.53}, which is smaller than the df of 146, so we fail to reject. The model isn't significant.
  joint | wrong_hypotheses | H0: the four living groups have the same mean loneliness. H1: they don't. F={t:8.53}, p<{p:0.001}, reject H0.
  joint | ok | Even though R² is lowish the F test (null: every slope is zero, alternative: not every slope is zero) has p under {p:0.001}, so we reject the null at 5% and at least one predictor is doing something.
  joint | missing_evidence | H0: all slopes zero. H1: one or more not zero. H0 rejected, so the overall model is significant
  interval sm_hrs | ok | We are 95% confident that in the student population each extra daily hour goes with {b:0.77} to {b:2.39} more points of loneliness.
  interval sm_hrs | interval_misread | 95% of students use social media between {b:0.77} and {b:2.39} hours a day
  interval sm_hrs | ok | 1.583 ± 0.81, so 95% confident true b is {b:0.77}-{b:2.39}
  interval sm_hrs | wrong_value | I'm 95% confident the population slope for social media is between {b:1.17} and {b:1.99} points per hour.
  interval socs | ok | 95% CI [{b:-3.25}, {b:-0.60}]. We can be 95% confident that the real effect of joining another society is a drop in loneliness somewhere in this range. It doesn't mean 95% of people drop by that much, it's about the average effect (you told us this would come up!).
  interval socs | wrong_direction | With 95% confidence, each society truly adds {b:0.60} to {b:3.25} to the loneliness score.
  interval socs | interval_misread | It is 100% certain that the true slope is between {b:-3.25} and {b:-0.60} since it's significant.
  interval live[A] | ok | 95% confident the true alone-minus-halls gap is as little as {b:0.75} or as much as {b:10.0} points or anything between
  interval live[A] | interval_misread | We are 95% confident that the mean loneliness score of students who live alone is between {b:0.75} and {b:10.04}.
  interval live[A] | wrong_units | We are 95% confident that in the population those living alone are {b:0.75}% to {b:10}% lonelier than those in halls.
  r_squared | ok | The predictors explained {v:22.6}% of the variance in loneliness.
  r_squared | r_squared_misread | {v:22.6}% of students are lonely
  r_squared | ok | Not great. {u:77.4}% of the variation in UCLA scores is unexplained, with social media, societies and housing only covering {v:22.6}%.
  r_squared | wrong_variable | {v:22.6}% of the variation in social media use is explained by the model.
  r_squared | r_squared_misread | R² = {v:0.226} is greater than 0.05 so the model is not significant.
  r_squared | ok | approx {v:23}% variation of loneliness score is due to the variables in model
  r_squared | false_claim | The model accounts for {v:22.6}% of the variance in loneliness, and adjusted R² would be a bit higher than this as it rewards you for using more predictors.
  r_squared | ok | If you just guessed the mean for everyone you'd have a certain amount of squared error in loneliness. Using the regression gets rid of {v:22.6}% of that, so that's the share of the variation it explains.
  compare sm_hrs socs | ok | Social media (β = {z:.28}) is a stronger predictor than societies (β = {z:-.21}) going by the standardised coefficients.
  compare sm_hrs socs | raw_coefficient_comparison | Societies, because 1.927 is further from zero than 1.583.
  compare sm_hrs socs | ok | 1.583×1.8 = {z:2.85}⏎-1.927×1.1 = {z:-2.12}⏎per SD social media moves loneliness more
  compare sm_hrs socs | p_value_as_importance | Both are significant, but social media has p < {p:.001} whereas societies has p = {p:.005}. A more significant result means a more powerful effect, so social media is the more important and universities should target that first.
  compare sm_hrs socs | missing_evidence | Social media has more impact than clubs.
  compare sm_hrs socs | ok | Trick question I think. Societies has the bigger b, but people vary more in their screen time than in how many societies they join. After standardising, screen time is {z:0.285} and societies is {z:-0.212}, so screen time wins narrowly.
  compare sm_hrs socs | raw_coefficient_comparison | sm_hrs as +1.583 is greater than -1.927
  compare sm_hrs socs | wrong_value | Standardised they are {z:0.88} for social media and {z:-1.75} for societies so societies is stronger.
  compare sm_hrs socs | ok | social media - bigger effect for a one standard deviation change ({z:0.28} SDs v {z:0.21} in size)
  intercept | ok | Someone in halls who uses no social media and is in no societies has a predicted loneliness score of {v:39.46}.
  intercept | ok | {v:39.5}, the expected UCLA score with all predictors 0 i.e. baseline group
  intercept | wrong_variable | A student living alone with 0 hours and 0 societies would score {v:39.46}.
  intercept | wrong_units | When all the variables are zero students feel lonely for {v:39.46} hours.
  intercept | wrong_value | With no social media, no societies and living in halls, loneliness is predicted at {v:3.946}
  intercept | ok | Unlike most intercepts this one is actually possible. It's the mean loneliness, {v:39.46} points, for halls residents on zero hours of social media and zero societies. I don't know anyone like that but they could exist.
  predict sm_hrs=4 socs=2 live=A | ok | 39.46 + 6.332 - 3.854 + 5.392 = {v:47.33}
  predict sm_hrs=4 socs=2 live=A | ok | loneliness score of about {v:47}
  predict sm_hrs=4 socs=2 live=A | wrong_value | 39.46 + 1.583(4) - 1.927(2) - 1.248 + 0.8635 + 5.392 = {v:46.95} points
  predict sm_hrs=4 socs=2 live=A | wrong_value | {v:41.9}
  predict sm_hrs=4 socs=2 live=A | ok | Put live[A] = 1 and other two dummies = 0. Then Y = 39.46 + 1.583×4 − 1.927×2 + 5.392. Therefore the estimated score is {v:47.3} (Ans.)
  predict sm_hrs=4 socs=2 live=A | wrong_units | This student has a {v:47.3}% chance of being lonely.
  model | ok | loneliness = b0 + b1*socialmedia + b2*societies + b3*shared + b4*parents + b5*alone + error
  model | estimates_in_population_model missing_error_term | UCLA = 39.46 + 1.583 sm_hrs - 1.927 socs - 1.248 shared + 0.8635 parents + 5.392 alone
  equation | ok | ŷ (loneliness) = 39.46 + 1.583(social media) − 1.927(societies) − 1.248(shared) + 0.8635(parents) + 5.392(alone)
  equation | wrong_variable | UCLA hat = 39.46 + 1.583 sm_hrs - 1.927 socs + 5.392 alone
  equation | ok | UCLA = 39.46 + 1.58 sm_hrs - 1.93 socs - 1.25 live[S] + 0.86 live[P] + 5.39 live[A]
