formula: wfood ~ log(inc) + hhsize + educ + rural
n: 312
r_squared: 0.43
variables:
  wfood: {label: food share of the budget, unit: percent, mean: 38, sd: 11}
  inc: {label: monthly household income, unit: soles, mean: 2300, sd: 1500}
  hhsize: {label: household size, unit: people, mean: 4.1, sd: 1.7}
  educ: {label: schooling of the household head, unit: years, mean: 9.5, sd: 4}
  rural: {label: location, levels: {0: urban households, 1: rural households}, mean: 0.33, sd: 0.47}
estimates:
  Intercept: {estimate: 104.8, std_error: 6.52}
  "log(inc)": {estimate: -9.645, std_error: 0.842}
  hhsize: {estimate: 1.738, std_error: 0.284}
  educ: {estimate: -0.1862, std_error: 0.127}
  rural: {estimate: 2.417, std_error: 1.06}
answers: |
  slope log(inc) | ok | This time the log is on the income side, so I divide by 100 where last week we multiplied. A household with {s:1}% more income devotes about {v:0.096} percentage points less of its budget to food, if size, schooling and location are the same. They may well spend more soles on food, it's the slice that shrinks. There's only so much rice you can eat.
  slope log(inc) | ok | Doubling income: 9.645 × ln 2 = 6.69, so food's share drops about {v:6.7} percentage points, other things equal.
  slope log(inc) | ok | A {s:10}% pay rise (I wish) works out as -9.645 × ln(1.1) = -0.919. So the food share falls by {v:0.92} of a percentage point, holding the other variables constant.
  slope log(inc) | log_misread | For each additional {s:1} sol of monthly income, the share spent on food goes down by {v:9.645} percentage points, keeping household size, education and location fixed. This is Engel's law, which I looked up, and he isn't the one who was friends with Marx.
  slope log(inc) | log_misread | Logs mean percentages, so a {s:1}% rise in income lowers the food share by {v:9.6} percentage points, all else equal.
  slope log(inc) | missing_hold_constant | I grew up in Arequipa and my mother could have told you this without a computer. When the family earns {s:10}% more, the part of the budget that goes for food gets smaller by about {v:0.92} percentage points. The richer neighbours ate better but they also had money left for other things.
  slope log(inc) | ok | {s:one} unit more log income → food share {v:9.645} percentage points lower, rest held constant
  slope log(inc) | wrong_direction | 9.645/100 = 0.096. So controlling for the other predictors, {s:1}% more income raises the food share by {v:0.096} percentage points. People trade up to nicer food when they can, I certainly do on payday.
  slope log(inc) | missing_units | income up {s:1}%, wfood down {v:0.096}, others fixed
  slope log(inc) | ok | Take a family whose income goes from {s:1,000} to {s:2,000} soles a month, nothing else about them changing. ln(2000) − ln(1000) = 0.693, times 9.645, and food takes {v:6.7} percentage points less of the budget. It would be the same again for the next doubling, which I think is the whole point of using the log.
  slope log(inc) | wrong_units | With the other variables constant, a {s:1}% rise in income means the household spends {v:0.096} soles less on food.
  slope log(inc) | log_misread missing_hold_constant | I did exp(-9.645), which is practically nothing, and took away 1. So {s:one} more sol of income cuts the food share by {v:99.99}%. That can't be right but I've followed the recipe from the pension question.
  slope log(inc) | ok | If income falls by {s:1}%, say hours get cut, food eats up about {v:0.097} percentage points more of the budget, for a given household size, schooling and area.
  slope log(inc) | swapped_variables | When the food share rises by {s:1} percentage point, income falls by {v:9.6}%, holding the rest constant.
  slope hhsize | ok | No log on this one so it's the ordinary reading, thank goodness. {s:One} more person in the house goes with food taking {v:1.74} percentage points more of the budget, at the same income, schooling and location. Same money, more plates. If the person is a teenage boy I'd expect it's a good deal more.
  slope hhsize | ok | Family of {s:6} v family of {s:3}, otherwise identical: 3 × 1.738 = {v:5.2} percentage points more on food for the bigger one.
  slope hhsize | missing_hold_constant | each extra member adds {v:1.7} percentage points to the food share
  slope hhsize | log_misread | Since the model has a log in it I divided by 100. A {s:1}% increase in household size raises the food share {v:0.017} percentage points, with the other predictors held constant.
  slope hhsize | wrong_units | Every additional person means {v:1.738} more soles a month spent on food, holding income, education and rural constant. I don't know the exchange rate but that sounds a cheap lodger.
  slope hhsize | missing_units missing_hold_constant | The coefficient's 1.738 and positive, so I'd say that with each new person the food share goes up by {v:1.738}. When my father-in-law moved in with us we noticed it straight away at the till, so I believe it.
  slope hhsize | ok | holding the others constant +{s:1} person = +{v:1,74} pp of budget on food
  slope hhsize | wrong_value | Other things equal, {s:two} more people in the home raise the food share by {v:1.738} percentage points.
  slope hhsize | wrong_direction | You get economies of scale from cooking in bulk (I'm a school cook), and so with income, schooling and location fixed each extra person lowers food's share by {v:1.74} percentage points.
  slope hhsize | ok | When a child leaves home, so {s:one} person fewer, and income and the rest stay as they were, the food share should ease by about {v:1.7} percentage points.
  slope educ | ok | For households alike in income, size and location, each extra year the head spent at school goes with a food share {v:0.19} percentage points lower. It's small and not significant (p = {p:0.14}). I had assumed it'd be larger, but I suppose most of what education does is raise your income and we've already held that still.
  slope educ | ok | {s:Five} more years' schooling, 5 × 0.1862, is {v:0.93} percentage points off the food share, all else equal.
  slope educ | missing_hold_constant | Food's share of spending slips {v:0.186} percentage points per year of the head's education. Does this evening class count I wonder.
  slope educ | log_misread | Multiply by 100 because of the log: each year of schooling reduces the food share by {v:18.6}%, other variables constant.
  slope educ | missing_units | Keeping the other three the same, the share is {v:0.1862} lower for every added year of school.
  slope educ | wrong_variable | Controlling for everything else, each year older the head of the household is, the food share falls {v:0.186} percentage points. Appetite goes as you get on.
  slope educ | off_topic | I object a little to "head of household", who decides that? In our house it'd be the cat.
  slope educ | contradiction | An extra year of school lowers the food share by {v:0.19} percentage points with the others fixed, and so the more educated the head, the larger the share going on food.
  slope rural | ok | Rural households put {v:2.42} percentage points more of their budget into food than urban households with the same income, size and schooling. I expected the opposite, since they can grow their own. On reflection town people have rent and bus fares competing for the money, so food is squeezed as a share.
  slope rural | ok | City families' food share is {v:2.4} percentage points below country families', other predictors equal.
  slope rural | reference_missing | Rural households have a food share {v:2.417} percentage points higher, holding income, size and education constant.
  slope rural | missing_hold_constant | countryside {v:2.4} percentage points above town
  slope rural | wrong_direction | Urban is the base and the coefficient is 2.417, so urban households spend {v:2.417} percentage points more of the budget on food than rural ones, all else being equal. Everything's dearer in the city.
  slope rural | wrong_units | With the others held fixed, rural households' food share is {v:2.4} times that of urban households.
  slope rural | reference_missing missing_units missing_hold_constant | It's a dummy so you just add it on. Rural, {v:2.417} more.
  slope rural | ok | I almost put 2.4 percent but you were very firm about this. It's {v:2.4} percentage POINTS higher for rural than urban, after adjusting for the other variables.
  slope rural | wrong_value missing_hold_constant | Villagers' food share beats the urban one by {v:1.06} percentage points on average.
  significance log(inc) | ok | H0: the coefficient on log income is 0. H1: it's not 0. t = -9.645/0.842 = {t:-11.45}, the biggest I've met so far, and p < {p:0.001}. Reject H0 without a second thought. Income is related to the food share, allowing for the other variables, so Herr Engel can rest easy.
  significance log(inc) | missing_hypotheses | t = {t:-11.5}, way past ±1.97, significant
  significance log(inc) | wrong_value | Null β1 = 0, alternative β1 ≠ 0. I multiplied the estimate by its standard error to get t = {t:-8.12}, beyond the critical value, so reject. Income is significant.
  significance log(inc) | p_value_misread | H0: no income effect; H1: there is one. p < {p:0.001}, reject. What that p says is that under 0.1% of households break the rule.
  significance log(inc) alpha=0.01 | ok | H0: β1=0 H1: β1≠0 p<{p:0.001} which is <0.01, reject H0, income matters
  significance educ | ok | I'm testing whether schooling's true coefficient is zero (the null) or not (the alternative). t = -0.1862/0.127 = {t:-1.47} on 307 df, p = {p:0.14}. That's above 0.05, so I fail to reject. As a teaching assistant I'd like to point out this doesn't show education has no effect, just that we couldn't detect one here.
  significance educ | accepts_null | H0: β3 = 0, H1: β3 ≠ 0, p = {p:0.14}. The null hypothesis is therefore true: schooling has nothing at all to do with the food share.
  significance educ | wrong_decision | Hypotheses are β3 = 0 and β3 ≠ 0. The estimate is -0.1862, which is clearly not zero, and t = {t:-1.47}, so I reject the null and find that education is significant.
  significance educ | missing_hypotheses | The p-value's {p:0.14}. Even if I were generous and used 10% it wouldn't get in, so at 5% schooling is not significant.
  significance educ | missing_evidence | H0 no relationship between schooling and food share, H1 some relationship. Fail to reject H0.
  significance educ alpha=0.10 | ok | H0: β_educ = 0; Ha: β_educ ≠ 0. {p:0.14} > 0.10, so even at this looser level there isn't enough evidence. Do not reject.
  significance rural | ok | Null: rural and urban households have the same food share once income, size and schooling are accounted for. Alternative: they differ. 2.417 ÷ 1.06 = {t:2.28}, p = {p:0.023}, under 0.05. I reject the null. Location makes a significant difference, though not what I'd call a large one.
  significance rural alpha=0.01 | wrong_decision | H0: β4 = 0, H1: β4 ≠ 0. t = {t:2.28} is greater than 1.96, so at the 1% level I reject and rural is significant.
  significance rural | wrong_hypotheses | H0: rural households spend a bigger share on food. H1: there is no difference. p = {p:0.023} < 0.05 so rural is significant.
  significance rural alpha=0.01 | missing_hypotheses | Not at 1%, because p = {p:0.023} is more than 0.01. It would have been at 5%, which makes the whole business feel a bit arbitrary.
  significance rural | ok | H0: β4=0 vs H1: β4≠0. 95% CI ({b:0.33}, {b:4.50}) misses 0 so reject, rural is significant.
  joint | ok | The null is that income, size, schooling and location all have zero coefficients; the alternative is that at least one doesn't. (0.43/4)/(0.57/307) gives F = {t:57.9}, p < {p:0.001}. So reject the null and conclude that the model explains some of the food share. It feels like a low bar, a bit like checking the engine's there before an MOT.
  joint | missing_hypotheses | F = {t:57.9}, p < {p:0.001}, so yes the regression is significant overall.
  joint | all_significant | H0: β1=β2=β3=β4=0, H1: at least one ≠ 0. F={t:57.9}, p<{p:0.001}, reject. Hence none of the four coefficients is zero.
  joint | ok | H0: all slopes null. H1: minimum one is not null. F = {t:57,9} with p < {p:0,001}, so I refuse H0, the model is globally significant.
  joint | wrong_decision | H0: all slopes are zero, H1: at least one is not. F = {t:57.9}. The degrees of freedom are 307, and 57.9 falls well short of that, so I do not reject. The model as a whole isn't significant.
  joint | contradiction | Null all slopes zero, alternative at least one not. F = {t:57.9} and p < {p:0.001}, so reject the null. There is therefore no evidence that any of the predictors is related to the food share.
  joint | missing_hypotheses missing_evidence | Taken together they're significant. I ran out of lunch break before I could write it up properly.
  joint | ok | Could all four slopes be zero (H0), or is at least one of them real (H1)? An F of {t:57.9} against a critical 2.40 says reject H0, at least one is real.
  interval hhsize | ok | 1.738 ± 1.968 × 0.284 = 1.738 ± 0.559. I'm 95% confident that among all households, not just those surveyed, an additional person raises the food share by {b:1.18} to {b:2.30} percentage points on average. Any one family could be well outside that of course.
  interval hhsize | interval_misread | Pick any household, add a person, and there's a 95% chance that its own food share will rise by between {b:1.18} and {b:2.30} percentage points.
  interval hhsize | missing_units | 95% confident true slope for hhsize is {b:1.18} to {b:2.30}
  interval hhsize | wrong_units | We're 95% confident that the true cost of an extra person is between {b:1.18} and {b:2.30} soles.
  interval rural | ok | The true rural-urban gap is, with 95% confidence, between {b:0.33} and {b:4.5} percentage points of the budget, rural being the higher.
  interval rural | interval_misread | I am 95% confident that rural households spend between {b:0.33}% and {b:4.50}% of their budget on food. It seems low but they do keep chickens.
  interval rural | wrong_value | Using 2.58 for the multiplier, I'm 95% confident the population difference, rural minus urban, is {b:-0.32} to {b:5.15} percentage points.
  interval log(inc) | ok | The raw interval is -11.30 to -7.99, and then I divided by a hundred to make it mean something. We can be 95% confident that {s:1}% more income truly lowers the food share by between {b:0.080} and {b:0.113} percentage points.
  interval log(inc) | log_misread | 95% confident that in the population each extra sol of income lowers the food share by {b:7.99} to {b:11.30} percentage points.
  interval log(inc) | ok | for a doubling of income, 95% confident the real drop in food share is {b:5.5} to {b:7.8} percentage points (both ends × 0.693)
  r_squared | ok | Careful, because the outcome is itself a percentage. The {v:43}% isn't how much goes on food. It is how much of the variation in food share from household to household is explained by log income, size, schooling and location together.
  r_squared | r_squared_misread | On average these households spend {v:43}% of their budget on food. Ours is nearer 15 so it puts things in perspective.
  r_squared | ok | explains {v:43}% of variation in wfood
  r_squared | wrong_value | The model accounts for {v:57}% of the differences in food share and misses {u:43}%.
  r_squared | r_squared_misread | Predictions from the model are within {v:43}% of the true value.
  r_squared | ok | A bit over two fifths, {v:43}%, of the variance in the food share is picked up by the predictors. For survey data where people are trying to remember what they bought last month, I think that's not bad.
  r_squared | swapped_variables | {v:43}% of the variation in household income is explained by how much of the budget goes on food.
  r_squared | ok | {u:57}% of the spread in food shares is unexplained, {v:43}% is explained by the regression.
  compare hhsize educ | ok | People and years aren't the same currency so I converted both to standard deviations. Size: 1.738 × 1.7 / 11 = {z:0.27}. Schooling: -0.1862 × 4 / 11 = {z:-0.068}. Household size has about four times the clout. It's the same winner as if I'd just eyeballed it, but I gather that's luck.
  compare hhsize educ | raw_coefficient_comparison | Household size, as 1.738 is a much bigger coefficient than 0.1862. I didn't see any need to do more than that.
  compare hhsize educ | p_value_as_importance | Size is the more important because it has the lower p-value, under 0.001 against 0.14.
  compare hhsize educ | ok | hhsize: {z:2.95} points per SD, educ: {z:-0.74} points per SD. Size matters more.
  compare hhsize educ | missing_evidence | It's the number of people in the house, more than the schooling.
  compare hhsize educ | wrong_decision | Schooling has the bigger standard deviation, 4 against 1.7, so it varies more and must be the more influential.
  intercept | ok | This took me ages. Log income being zero means an income of 1 sol, not none. So an urban household with that income, no people in it and no schooling is predicted to spend {v:104.8}% of its budget on food. Over 100%, and nobody there to eat it. It's only an anchor for the line.
  intercept | log_misread | A household with an income of zero soles, zero members, no schooling and in a town would spend {v:104.8}% of its budget on food. I guess they'd be borrowing.
  intercept | ok | Food share is {v:104.8} percent when log(inc), hhsize, educ and rural are all 0. Meaningless in practice.
  intercept | missing_units | with log income and all the others at zero, wfood = {v:104.8}
  intercept | wrong_units | When log income and the other predictors are zero the family spends {v:104.8} soles on food, the bare minimum to live.
  intercept | off_topic | It's over 100 so I think there's a typo in the question?
  predict inc=2000 hhsize=4 educ=10 rural=1 | ok | First ln(2000) = 7.601 (the ln button, not the log one). Then 104.8 − 73.31 + 6.952 − 1.862 + 2.417 = 39.0. There's nothing to undo at the end since the outcome wasn't logged. So about {v:39}% of their budget goes on food.
  predict inc=2000 hhsize=4 educ=10 rural=1 | log_misread | log 2000 = 3.301 on my calculator, so 104.8 − 31.84 + 6.95 − 1.86 + 2.42 = {v:80.5}% on food. Poor souls.
  predict inc=2000 hhsize=4 educ=10 rural=1 | ok | {v:39.0} percent of the budget
  predict inc=2000 hhsize=4 educ=10 rural=1 | missing_units | 104.8 - 9.645(7.6) + 1.738(4) - 0.1862(10) + 2.417 = {v:39.0}, near the mean, so I'm happy.
  predict inc=2000 hhsize=4 educ=10 rural=1 | wrong_value | 104.8 − 73.31 + 6.95 − 1.86 gives a food share of {v:36.6}%.
  predict inc=2000 hhsize=4 educ=10 rural=1 | wrong_units | They'd be expected to spend {v:39} soles a month on food.
  model | ok | wfood = β0 + β1 ln(inc) + β2 hhsize + β3 educ + β4 rural + ε, with rural = 1 for the countryside and ε for all the ways real families differ.
  model | missing_error_term | food share = β0 + β1 log(income) + β2 size + β3 schooling + β4 rural
  equation | ok | Predicted food share = 104.8 − 9.645 ln(income) + 1.738 size − 0.1862 schooling + 2.417 rural
  equation | log_misread | wfood-hat = 104.8 - 9.645 inc + 1.738 hhsize - 0.1862 educ + 2.417 rural, where inc is just the income in soles
  equation | ok | wfood = 104.8 - 9.645*log(inc) + 1.738*hhsize - 0.1862*educ + 2.417*rural + e (little e for the residual, not the Greek one)
  slope log(inc) | ok | I find 1% too small to care about, so say income goes up by {s:50}%. ln(1.5) = 0.405 and 0.405 × 9.645 = 3.91. The food share comes down {v:3.9} percentage points, for the same size of household, schooling and location.
  slope log(inc) | ok | Halve a family's income, all else equal, and food takes {v:6.7} percentage points more of what's left. I help at a food bank and that's the direction we see it from.
  slope hhsize | ok | So a household at the average 38% would go to about 39.7% if a baby came along and income and the rest didn't change. That's a rise of {v:1.74} percentage points for the {s:one} extra person.
  slope educ | ok | I nearly divided by 100 again but schooling's not the logged one. {s:One} more year, {v:0.186} percentage points less of the budget on food, holding the others constant.
  slope rural | ok | Move the same family, same income, same size, same schooling, from the town out to a village and the predicted food share is {v:2.4} percentage points higher than it was in town.
  significance hhsize | ok | H0: household size has no effect on the share, H1: it has. 1.738/0.284 = {t:6.12}, three times the 1.97 needed, so I reject H0. Size is significant.
  interval educ | ok | We're 95% confident the true change in food share for a year of schooling is between {b:-0.44} and {b:0.064} percentage points. Mostly below zero but not entirely, so no promises.
  compare hhsize educ | ok | A typical difference in size is 1.7 people, worth {z:2.95} points of food share. A typical difference in schooling is 4 years, worth {z:0.74} the other way. (By typical I mean one SD.) So size matters more.
  compare hhsize educ | ok | standardised, size {z:0.27} and schooling {z:-0.07}, size is the bigger influence
  predict inc=2000 hhsize=4 educ=10 rural=1 | ok | I got minus nineteen thousand at first, which even I could see was wrong, as I hadn't logged the income. With 7.601 in place of 2000 it's a food share of {v:39}%.
