formula: ulcer ~ los + alb + airmat + incont + bmi
family: logit
n: 620
variables:
  ulcer: {label: pressure ulcer}
  los: {label: length of stay, unit: days}
  alb: {label: serum albumin, unit: grams per litre}
  bmi: {label: body mass index, unit: points}
  airmat: {label: mattress type, levels: {0: foam mattress, 1: air mattress}}
  incont: {label: incontinence, levels: {0: continent patients, 1: incontinent patients}}
estimates:
  Intercept: {estimate: 1.214, std_error: 0.93}
  los: {estimate: 0.0862, std_error: 0.019}
  alb: {estimate: -0.1278, std_error: 0.031}
  airmat: {estimate: -0.7133, std_error: 0.26}
  incont: {estimate: 1.044, std_error: 0.28}
  bmi: {estimate: -0.0243, std_error: 0.021}
answers: |
  odds_ratio los | ok | Each extra day in hospital multiplies the odds of a pressure ulcer by {v:1.09}, other variables held constant.
  odds_ratio los | ok | exp(0.0862) = {v:1.090}, so for patients with the same albumin, mattress, continence and BMI, staying {s:one} day longer means {v:9}% higher odds of a bedsore.
  odds_ratio los | missing_hold_constant | odds up {v:9}% per day
  odds_ratio los | odds_misread | Controlling for the other predictors, the probability of developing an ulcer rises by {v:9}% with each additional day of stay.
  odds_ratio los | wrong_value | All else equal, {s:1} more day increases the odds of an ulcer by {v:109}%.
  odds_ratio los | log_misread missing_hold_constant | The odds ratio is {v:0.0862}, so each day multiplies the odds by that much.
  odds_ratio los | ok | A single day doesn't sound like much but it compounds. Over {s:7} more days on the ward the odds of getting a pressure sore are multiplied by exp(7 × 0.0862) = {v:1.83}, keeping the other four variables fixed. Of course it could run the other way as well, since people with sores get kept in longer.
  odds_ratio los | wrong_direction | Holding everything else fixed the odds of a pressure ulcer fall by {v:9.0}% for each day of stay.
  odds_ratio los | missing_hold_constant | On average, every additional night is associated with odds of ulceration that are {v:1.09} times as large.
  odds_ratio los | ok | Discharging someone a day earlier lowers their odds of an ulcer by about {v:8.3}%, ceteris paribus.
  odds_ratio los | odds_misread missing_hold_constant | patients are {v:1.09} times as likely to get an ulcer for every extra day
  odds_ratio los | swapped_variables | Having a pressure ulcer increases length of stay by {v:9}%, with the other factors controlled.
  odds_ratio los | ok | adjusted for all other covariates, OR = {v:1,09} for each day more of hospitalisation
  odds_ratio alb | ok | For each {s:1} g/L increase in serum albumin the odds of a pressure ulcer are {v:12}% lower, holding the other variables constant.
  odds_ratio alb | wrong_value | OR = {v:0.88}, which means that an extra gram per litre of albumin cuts the odds by {v:88}% when the other variables stay the same.
  odds_ratio alb | missing_hold_constant | e^-0.1278 = {v:0.88}. Each g/L of albumin multiplies the odds of an ulcer by {v:0.88}.
  odds_ratio alb | ok | Low albumin is a marker of poor nutrition, so I find it more natural to flip it. Comparing two patients who are alike on stay, mattress, incontinence and BMI, the one whose albumin is {s:1} g/L lower has {v:1.14} times the odds of skin breakdown. This supports getting the dietitian involved early.
  odds_ratio alb | odds_misread | Risk of pressure injury decreases {v:12}% per g/L albumin, all else equal.
  odds_ratio alb | log_misread | Other things equal, the odds of an ulcer go down by {v:0.1278} for each additional gram per litre.
  odds_ratio alb | wrong_direction missing_hold_constant | higher albumin → {v:12}% higher odds of ulcer per g/L
  odds_ratio alb | ok | {s:5} g/L more albumin, same everything else: odds × {v:0.53}
  odds_ratio alb | wrong_variable | A {s:one} point increase in BMI lowers the odds of a pressure ulcer by {v:12}%, holding the others constant.
  odds_ratio alb | ok | If the albumine augment of {s:one} gram per liter and other variables not change, the odds to have the ulcer diminish of {v:12} percent.
  odds_ratio alb | missing_hold_constant | The coefficient is −0.1278 and it is significant (p < {p:0.001}). After exponentiating we find the odds of a sore shrink by about {v:twelve} percent for every unit of albumin, so well-nourished patients are better protected.
  odds_ratio alb | log_misread missing_hold_constant | odds ratio of {v:-0.13} for each g/L of alb
  odds_ratio alb | odds_misread | Keeping the other predictors fixed, each g/L takes {v:12} percentage points off a patient's chance of an ulcer.
  odds_ratio airmat | ok | Patients on an air mattress have {v:51}% lower odds of a pressure ulcer than those on foam, all else being equal.
  odds_ratio airmat | ok | air vs foam OR {v:0.49}, so about half the odds, controlling for LOS, albumin, incontinence and BMI
  odds_ratio airmat | reference_missing | An air mattress reduces the odds of an ulcer by {v:51}%, holding the other variables constant.
  odds_ratio airmat | missing_hold_constant | The odds of a bedsore on air are {v:0.49} times the odds on foam.
  odds_ratio airmat | odds_misread | Compared with foam, and adjusting for the other variables, people nursed on air mattresses are {v:51}% less likely to develop a pressure ulcer. Given what one ulcer costs to treat, the trust should probably buy more of them.
  odds_ratio airmat | ok | Foam patients have {v:2.04} times the odds of an ulcer that otherwise identical air mattress patients have.
  odds_ratio airmat | log_misread | The odds are {v:71}% lower with an air mattress than a foam one, other things constant.
  odds_ratio airmat | wrong_direction | Holding the rest fixed, a foam mattress has {v:0.49} times the odds of pressure ulcer of an air mattress.
  odds_ratio airmat | reference_missing missing_hold_constant | airmat: {v:51}% lower odds
  odds_ratio airmat | ok | **Odds ratio = e^(−0.7133) ≈ {v:0.49}**⏎⏎Holding length of stay, serum albumin, incontinence and body mass index constant, the odds of developing a pressure ulcer are approximately **{v:51}% lower** on an air mattress than on a foam mattress. Note that this describes odds, not probability.
  odds_ratio airmat | odds_misread reference_missing missing_hold_constant | {v:49}% of patients on air mattresses get an ulcer.
  odds_ratio airmat | false_claim | Air mattresses have {v:0.49} times the odds of foam, other variables fixed. Because the ratio is below 1 it is not statistically significant.
  odds_ratio incont | ok | Incontinent patients have {v:2.84} times the odds of a pressure ulcer compared to continent patients, holding the other factors constant.
  odds_ratio incont | wrong_value | The odds of an ulcer are {v:284}% higher for incontinent than for continent patients, all else equal.
  odds_ratio incont | ok | {v:184}% greater odds with incontinence than without it, net of the other predictors
  odds_ratio incont | odds_misread | An incontinent patient is {v:2.84} times more likely to get a pressure sore than a continent one with the same stay, albumin, mattress and BMI.
  odds_ratio incont | log_misread | OR = {v:1.044}, so incontinence raises the odds by only {v:4.4}% relative to continent patients when the other variables are held fixed.
  odds_ratio incont | missing_hold_constant | Moisture damages skin, so no surprise here. Taking exp of 1.044 gives {v:2.84}: the odds of an ulcer among incontinent patients are that many times those among patients who are continent. It's the reason we do skin checks at every pad change.
  odds_ratio incont | reference_missing | Keeping everything else the same, odds for incontinent patients are {v:2.8} times as high.
  odds_ratio incont | ok | Continent patients' odds are {v:65}% lower than incontinent patients' odds (1/2.84 = {v:0.35}), other things equal.
  odds_ratio incont | wrong_direction missing_hold_constant | continent patients have {v:2.84}x the odds of ulcers vs incontinent
  odds_ratio incont | ok | They're 2.84 times as likely... no, scratch that, it's odds. The odds of an ulcer for someone incontinent are {v:2.84} times those for someone continent, if the other variables are equal.
  odds_ratio incont | odds_misread missing_hold_constant | The relative risk for incontinent versus continent patients is {v:2.84}.
  odds_ratio incont | reference_missing missing_hold_constant | incontinence multiplies the odds of an ulcer by {v:2.84}
  odds_ratio incont | ok | $e^{1.044}={v:2.84}$, the factor by which the ulcer odds of incontinent patients exceed those of continent ones at fixed values of the remaining regressors. 95% CI {b:1.64} to {b:4.92}.
  significance bmi | ok | H0: β5 = 0, H1: β5 ≠ 0. z = {t:-1.16}, p = {p:0.25}. Fail to reject, BMI isn't a significant predictor of ulcers here.
  significance bmi | ok | The null is that the odds ratio for BMI is 1 and the alternative is that it isn't. p = {p:0.247} is above 0.05, so there is not enough evidence of an association. Maybe very thin and very heavy patients are both at risk and a straight line misses it.
  significance bmi | accepts_null | H0: b=0, Ha: b≠0, p={p:0.25}, so we accept that body mass has no effect on pressure ulcers
  significance bmi | missing_hypotheses | z of {t:-1.16} is inside ±1.96, not significant
  significance bmi | wrong_hypotheses | H0: odds ratio = 0; H1: odds ratio ≠ 0. p = {p:0.25}, do not reject.
  significance airmat | ok | Null: mattress type makes no difference to the odds. Alternative: it does. Wald z = {t:−2.74}, p = {p:0.006}, so reject the null.
  significance airmat | missing_evidence | H0: β3 = 0 vs H1: β3 ≠ 0. Reject. Mattress matters.
  significance airmat | wrong_decision | H0: β=0, H1: β≠0. z = {t:-2.74} which is less than 1.96, so mattress type is not significant.
  significance airmat | p_value_misread | H0: no mattress effect, H1: some effect. The p-value of {p:0.0061} says there's a 99.4% probability air mattresses work, so reject H0.
  significance airmat | missing_hypotheses | significant at 5%, p = {p:0,006}
  significance los alternative=greater | ok | H0: β1 ≤ 0, H1: β1 > 0. z = 0.0862/0.019 = {t:4.54} > 1.645. Reject; longer stays go with higher odds of an ulcer.
  significance los alternative=greater | wrong_hypotheses | H0: β1 = 0 and H1: β1 ≠ 0. z = {t:4.54}, so reject H0, length of stay is significant.
  significance los alternative=greater | ok | null OR = 1, alt OR > 1, one sided p < {p:.001}, reject null
  significance los alternative=greater | missing_hypotheses missing_evidence | Yes, the coefficient on stay is significantly greater than zero.
  significance los alternative=greater | wrong_value wrong_decision | H0: β = 0, H1: β > 0. The p-value is {p:0.0862}, more than 0.05, so we fail to reject.
  odds_ratio los | ok | {v:9}% higher ulcer odds per bed day, all else fixed
  odds_ratio los | ok | Take two patients who are the same in every other respect in the model. If one stays {s:10} days and the other {s:11}, the second has {v:1.09} times the odds of a pressure injury.
  odds_ratio alb | ok | aOR {v:0.88} per g/L, i.e. after adjusting for the other variables each unit of albumin trims the odds of a sore by {v:12}%.
  odds_ratio alb | ok | Independently of stay, mattress, continence and BMI, the odds of an ulcer are multiplied by {v:0.88} whenever albumin is {s:1} g/l higher.
  odds_ratio airmat | ok | Swapping foam for air cuts the odds of bedsores by {v:51} percent if everything else about the patient stays the same
  odds_ratio airmat | ok | The reference is foam. Relative to that, air mattress users have odds of ulcer {v:0.49} times as big, with the other predictors controlled.
  odds_ratio incont | ok | nearly triple the odds (OR {v:2.84}) for incontinent vs continent pts, other covariates held constant
  significance airmat | ok | H0: OR = 1, H1: OR ≠ 1. The interval {b:0.29} to {b:0.82} leaves out 1, so reject, the mattress is significant.
