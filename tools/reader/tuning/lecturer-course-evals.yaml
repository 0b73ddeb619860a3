formula: eval ~ bty + age + cls + fem + tt
n: 320
r_squared: 0.142
variables:
  eval: {label: course evaluation score, mean: 4.0, sd: 0.55}
  bty: {label: instructor beauty rating, mean: 4.4, sd: 1.5}
  age: {label: instructor age, unit: years, mean: 48, sd: 10}
  cls: {label: class size, unit: students, mean: 55, sd: 70}
  fem: {label: instructor gender, levels: {0: male instructors, 1: female instructors}, mean: 0.42, sd: 0.49}
  tt: {label: tenure track status, levels: {0: adjunct staff, 1: tenure-track faculty}, mean: 0.78, sd: 0.41}
estimates:
  Intercept: {estimate: 4.086, std_error: 0.214}
  bty: {estimate: 0.08362, std_error: 0.0203}
  age: {estimate: -0.003471, std_error: 0.00315}
  cls: {estimate: -0.002164, std_error: 0.00043}
  fem: {estimate: -0.1937, std_error: 0.0618}
  tt: {estimate: -0.1128, std_error: 0.0724}
answers: |
  slope bty | ok | Two profs, same age, gender, class size and tenure status. One is rated a {s:6} for looks and the other a {s:5}. The 6 is expected to get evals {v:0.084} higher.
  slope bty | ok | being {s:1} point less attractive costs you {v:0.084} on eval, all else equal
  slope bty | missing_hold_constant | Hotter teachers do better, {v:0.084} of a point better per bty point.
  slope bty | wrong_value | Picture the plainest lecturer in the department, who gets a {s:2} from the beauty panel, and the best looking, who gets an {s:8}. If they are the same in all the other ways the model measures, the good looking one ends up with an evaluation that's {v:0.084} higher. So it's unfair but honestly not a big deal.
  slope bty | swapped_variables | When eval is {s:one} point higher the instructor is rated {v:0.0836} better looking, controlling for age, cls, fem and tt.
  slope bty | ok | b = 0.08362, t = {t:4.12}. This means that among instructors who share the same values of age, cls, fem and tt, those who are {s:one} point higher on bty average about {v:0.08362} higher on eval. I'd like to think we aren't that shallow but apparently we are (not in this module obviously).
  slope bty | wrong_units | Each extra beauty point increases the rating they get from students by {v:0.0836} percent, other variables held constant.
  slope bty | ok | Give the same person a makeover worth {s:3} bty points, change nothing else, and the model bumps their score by {v:0.25}.
  slope bty | wrong_direction | of two otherwise identical teachers the one who is {s:1} point uglier scores {v:0.084} more
  slope bty | missing_hold_constant | bty ↓{s:1}, eval ↓{v:0.084}
  slope cls | ok | The same lecturer teaching {s:30} students rather than {s:130} would be predicted to score {v:0.22} higher, with all the other variables unchanged.
  slope cls | ok | {v:-0.0022} per extra student, others fixed
  slope cls | wrong_value | Every {s:10} more people in the room knocks {v:0.22} off the rating, holding the rest constant.
  slope cls | missing_hold_constant | Small classes are liked more. If you go from a lecture of {s:200} down to one of {s:100} the predicted eval improves by {v:0.216}. In my experience this is true because in a big hall you can't ask questions and the lecturer never learns anyone's name, so people are harsher on the form.
  slope cls | wrong_direction | Take two courses whose instructors match on looks, age, sex and contract. Course A has {s:50} enrolled and course B has {s:100}. The difference is 50 × 0.002164, so we predict that A is rated {v:0.108} lower than B. The effect is small per student but it adds up.
  slope cls | ok | For each student who drops the class, eval goes up by {v:0.00216} on average (bty, age, fem, tt constant).
  slope cls | swapped_variables missing_hold_constant | a {s:1} point better eval means {v:0.002} fewer students
  slope cls | ok | With {s:100} students more, the note of the course is more low by {v:0,216}, when we keep equal the others variables.
  slope cls | false_claim | Adding {s:one} student lowers eval by {v:0.0022} with the other predictors held constant, and this exact drop will happen in every single class without exception.
  slope age | ok | A {s:60} year old is predicted to score {v:0.10} below a {s:30} year old who's the same on everything else.
  slope age | ok | younger by a decade = {v:0.035} better evals, ceteris paribus
  slope age | wrong_value | For each year older they get, their score falls by {v:0.035}, keeping looks, class size, gender and track the same.
  slope age | missing_hold_constant | It drops {v:0.0035} a year on average.
  slope age | wrong_variable | Holding everything else constant, when the students are {s:one} year older they give ratings {v:0.0035} lower.
  slope age | ok | The sign is negative but it's tiny. Comparing two instructors born {s:one} year apart, with the same bty, cls, fem and tt, the younger has an expected eval {v:0.0035} above the older. The interval goes from {b:-0.0097} to {b:0.0027} so we can't even be sure about which way round it is.
  slope age | wrong_direction missing_hold_constant | experience pays, +{v:0.0035} for every birthday
  slope fem | ok | Men get {v:0.19} more than women with the same looks, age, class size and tenure status.
  slope fem | ok | Imagine Dr Jane and Dr John. They are the same age, equally good looking, both tenure track and teach classes of the same size. The model predicts she will be rated {v:0.194} lower than he is. That may be bias from the students although the regression can't tell us the reason.
  slope fem | reference_missing | Female instructors score {v:0.1937} lower, controlling for the other variables.
  slope fem | wrong_direction | all else equal he gets {v:0.19} less than she does
  slope fem | missing_hold_constant | guys are rated {v:.19} above the women on average
  slope fem | wrong_units | Women's evaluations are {v:19.4}% lower than men's, holding bty, age, cls and tt fixed.
  slope fem | ok | fem=1 vs fem=0: {v:-0.194} in eval, same values of the rest
  slope fem | wrong_value | Since fem is coded 1 for women, we add its coefficient on to the intercept, 4.086 − 0.1937. This tells us that a woman is rated {v:3.89} points lower than a man who has the same age, beauty score, class size and type of contract, which is strong evidence of discrimination.
  slope fem | ok | Males score lower, no wait, it's the females that are coded 1. Males score {v:0.194} HIGHER than females when the other predictors are the same.
  slope tt | ok | Adjuncts outscore tenure-track people by {v:0.11}, other things being equal.
  slope tt | reference_missing missing_hold_constant | tt staff get {v:0.113} less
  slope tt | wrong_direction | Compared to a tenure-track professor, an adjunct of the same age, gender and attractiveness with the same size class is expected to be {v:0.113} behind.
  slope tt | ok | If you took an adjunct and put them on the tenure track without changing any of the other variables, their predicted rating would slip by {v:0.1128}. Maybe it's because they have research to worry about, whereas adjuncts need good evals to be rehired. It's not significant (p = {p:0.12}).
  slope tt | wrong_units | For every additional year on the tenure track, eval decreases by {v:0.1128}, holding all else constant.
  slope tt | off_topic | I don't think student evaluations should be used for promotion anyway.
  slope tt | reference_missing | with the others held fixed, being tenure track means {v:0.11} lower eval
  significance bty | ok | H0: looks don't matter (β1=0). Ha: they do (β1≠0). t={t:4.12}, p<{p:0.001} → reject H0, they do.
  significance bty | missing_hypotheses | Significant, p = {p:4.9e-05} < 0.05
  significance bty | wrong_decision | H0: β1 = 0 and H1: β1 ≠ 0. The p-value in the bty row is {p:4.9e-05}. As 4.9 is a lot more than 0.05 we fail to reject the null hypothesis, so there's no evidence that students mark good looking instructors any differently, which is reassuring.
  significance cls | ok | null: true cls slope is zero, alternative: nonzero. t is {t:-5.03}, past -1.97, so rejected. class size is a significant predictor
  significance cls | wrong_decision missing_hypotheses missing_evidence | Not significant, the coefficient is practically 0.
  significance cls | missing_evidence | H0: β3 = 0, H1: β3 ≠ 0. We reject, so size is linked to ratings.
  significance age | ok | H0: β_age = 0 / H1: β_age ≠ 0 / p = {p:0.27} / fail to reject / no evidence it matters
  significance age | accepts_null | Testing β2 = 0 against β2 ≠ 0 gives t = {t:-1.10}, p = {p:0.27}. So the null is true, old and young instructors get identical ratings.
  significance age | ok | My null is that age has no association with eval after adjusting for the other four, and my alternative is that it has some. If the null were true we'd see a slope at least this far from zero about 27% of the time (p = {p:0.27}), which isn't unusual at all, so I don't reject it.
  significance fem | ok | H0: men and women have the same mean eval, other things equal. H1: they don't. p = {p:0.0019} < 0.05, so there's a significant gender gap.
  significance fem alpha=0.01 | ok | β4=0 vs β4≠0. t = -0.1937/0.0618 = {t:-3.13}, p = {p:.002} < .01, reject the first in favour of the second
  significance fem | wrong_hypotheses | H0: β_fem ≠ 0, H1: β_fem = 0. p={p:0.0019}, so gender is significant.
  significance fem | missing_hypotheses | It has two stars and the p-value is {p:0.0019}, lower than our alpha of 0.05, so yes I would say that there is a statistically significant difference between how the women and the men are rated, even when you allow for looks and class size and the rest of it.
  significance tt | contradiction | H0: β5=0; H1: β5≠0. p = {p:0.12} > 0.05 so we fail to reject. Therefore tt is a significant predictor of eval.
  significance tt | missing_hypotheses | nope. t only {t:-1.56}, p {p:.12}
  significance tt alpha=0.10 | ok | H0: the tt coefficient is 0, Ha: it's not. Close, but {p:0.12} is still above 0.10, so not significant.
  joint | ok | H0: β1=…=β5=0. H1: at least one isn't. F = {t:10.4}, p < {p:.001}, reject H0.
  joint | wrong_decision | The null is that all five slopes are zero, and the alternative is that at least one of them is not. F comes out at {t:10.4} with p < {p:0.001}. However R² is only 0.142, so we cannot reject the null and the predictors are not jointly significant. Most of a rating is presumably about actual teaching.
  joint | ok | Even though the fit is poor the F test passes. Null = none of the five is related to eval, alt = one or more is. F(5, 314) = {t:10.4} and p is below {p:0.001}, so I reject and say at least one is.
  joint | missing_hypotheses | model's significant (F={t:10.4}, p<{p:0.001})
  joint | all_significant | H0: all slopes 0, Ha: at least one not 0. p<{p:0.001}, reject. Looks, age, size, gender and tenure therefore all matter individually.
  joint | missing_evidence | The null that every slope is zero is rejected in favour of the alternative that some slope is not.
  joint | wrong_value | H0: all β slopes = 0; H1: not all. F = {t:14.2}, p < {p:0.001}, reject so the model has some use
  joint | ok | **Hypotheses.** H₀: all slope coefficients equal zero. H₁: at least one differs from zero.⏎**Test.** F(5, 314) = {t:10.39}, p < {p:0.001}.⏎**Conclusion.** We reject H₀ at the 5% level; collectively, the predictors explain a statistically significant portion of the variation in evaluation scores.
  interval bty | ok | 95% confident the true effect of {s:one} more beauty point is {b:0.044} to {b:0.124} on eval
  interval bty | interval_misread | 95% of instructors would gain between {b:0.044} and {b:0.124} if they were a point better looking.
  interval bty | wrong_value | We are 95% confident the population slope for bty is between {b:0.063} and {b:0.104} eval points per beauty point.
  interval fem | ok | We can be 95% confident that in the population men are rated between {b:0.072} and {b:0.315} higher than comparable women.
  interval fem | wrong_direction | confint gave me -0.315 and -0.072 for fem. Neither end is zero and they have the same sign, so there is a real gap. We are 95% confident that, in the population, a male instructor scores between {b:0.072} and {b:0.315} lower than a female instructor with the same characteristics.
  interval cls | ok | For two courses {s:100} students apart, I'm 95% confident the smaller one's true advantage is between {b:0.13} and {b:0.30} points on average.
  interval cls | ok | ({b:-0.0030}, {b:-0.0013}) is where the real change in eval per added student lies, with 95% confidence
  interval age | ok | At 95% confidence the true change in rating for being a year older is between {b:-0.0097} and {b:0.0027}. By 95% I mean that if we kept on sampling 320 courses and making intervals like this, about 19 in 20 of them would catch the true slope.
  interval tt | interval_misread | We're 95% sure that tenure-track staff have an average eval between {b:-0.255} and {b:0.030}.
  interval tt | ok | True tt minus adjunct difference: {b:-0.26} to {b:+0.030} rating points, 95% confidence. Includes 0.
  r_squared | ok | just {v:14.2}% of the variation in evals is explained by these five
  r_squared | ok | Looks, age, class size, gender and tenure together explain {v:14}% of the variance in ratings. That leaves {u:86}% for other things, hopefully including whether the person can actually teach. A low value like this doesn't mean that the coefficients are wrong, only that single predictions will be rough.
  r_squared | r_squared_misread | There's a {v:14.2}% chance the model is right.
  r_squared | wrong_value | The model accounts for {v:85.8}% of the variation in eval.
  r_squared | wrong_variable | {v:14.2}% of the variation in bty is explained by the regression
  r_squared | ok | about {v:one seventh} of the spread in scores is accounted for by the predictors
  r_squared | r_squared_misread | When all the predictors go up by one, eval goes up by {v:14.2}%.
  r_squared | ok | SSR/SST = {v:0.142}, the proportion of eval's variability the model explains. Weak.
  compare bty cls | ok | Size, narrowly. Standardized slopes are {z:-0.28} for cls and {z:0.23} for bty.
  compare bty cls | raw_coefficient_comparison wrong_decision | A point of beauty gives you 0.084 but a student only takes away 0.002, so looks are nearly 40 times as important as class size. If a lecturer wants better evals they should get a haircut instead of asking for a smaller room.
  compare bty cls | ok | One student is a tiny step compared to one beauty point so the raw numbers mislead. An instructor one SD better looking gains 1.5 × 0.08362 = {z:0.125}. An instructor with a class one SD bigger loses 70 × 0.002164 = {z:0.151}. The loss is larger than the gain, so cls has the bigger effect.
  compare bty cls | p_value_as_importance | cls, it's got the lower p
  compare bty cls | wrong_decision | bty = {z:0.23} and cls = {z:-0.28} after standardizing so bty is stronger
  compare age cls | ok | age ({z:-0.063}) is much weaker than cls ({z:-0.275}) once both are z-scored
  compare age cls | missing_evidence | How many students there are matters more than how old the teacher is.
  compare bty age | raw_coefficient_comparison | Looks, because 0.0836 > 0.0035.
  compare bty age | ok | Looks beat age. Per standard deviation the former shifts eval by {z:0.23} SDs, the latter by {z:0.063}.
  intercept | ok | A male adjunct aged 0 with a beauty rating of 0 and no students would get {v:4.086}. So a baby teaching an empty room.
  intercept | ok | predicted eval is {v:4.09} when every predictor = 0
  intercept | wrong_variable | For a woman on the tenure track with bty, age and cls all at zero, the expected score is {v:4.086}.
  intercept | wrong_value | Setting them all to zero leaves an eval of {v:0.214}
  intercept | ok | It's the starting point before any of the adjustments. If bty, age and cls were zero and the person was in both baseline groups (male, adjunct), we'd predict a course rating of {v:4.09}. It happens to look like a sensible score but nobody in the data is like that.
  intercept | off_topic | see my R script
  predict bty=6 age=40 cls=100 fem=1 tt=1 | ok | she'd get about {v:3.93}
  predict bty=6 age=40 cls=100 fem=1 tt=1 | ok | Start from 4.086, add 0.502 for her looks, take off 0.139 for being 40, 0.216 for the hundred students, 0.194 for being a woman and 0.113 for tenure track. That leaves a predicted eval of {v:3.926}, a little under the overall mean.
  predict bty=6 age=40 cls=100 fem=1 tt=1 | wrong_value | 4.086+0.502-0.139-0.216 = {v:4.23}
  predict bty=3 age=60 cls=20 fem=0 tt=0 | ok | 4.086 + .2509 - .2083 - .0433 = {v:4.085} for him
  predict bty=3 age=60 cls=20 fem=0 tt=0 | wrong_value | His score should be 4.086 + 0.251 + 0.208 + 0.043 = {v:4.59} points.
  predict bty=3 age=60 cls=20 fem=0 tt=0 | ok | {v:4.1} out of 5
  model | missing_error_term | eval = β0 + β1(bty) + β2(age) + β3(cls) + β4(fem) + β5(tt)
  model | wrong_variable | eval = β0 + β1 bty + β2 cls + β3 fem + e
  equation | ok | predicted eval = 4.086 + 0.0836bty − 0.00347age − 0.00216cls − 0.194fem − 0.113tt
  equation | wrong_direction | eval-hat = 4.086 + 0.08362 bty - 0.003471 age - 0.002164 cls + 0.1937 fem - 0.1128 tt
  equation | ok | score = 4.09 + .084*looks - .0035*age - .0022*size - .19*female - .11*tenure + residual
