formula: fpg ~ steps + waist + metf + diet
n: 64
r_squared: 0.21
variables:
  fpg: {label: fasting blood glucose, unit: mg/dL, mean: 142, sd: 28}
  steps: {label: daily walking, unit: thousands of steps, mean: 6, sd: 2.2}
  waist: {label: waist circumference, unit: centimetres, mean: 102, sd: 13}
  metf: {label: metformin use, levels: {0: patients not on metformin, 1: patients on metformin}, mean: 0.6, sd: 0.49}
  diet: {label: diet plan, levels: {U: usual diet, L: low-carb, M: Mediterranean}}
estimates:
  Intercept: {estimate: 100.8, std_error: 29}
  steps: {estimate: -2.146, std_error: 1.5}
  waist: {estimate: 0.6738, std_error: 0.255}
  metf: {estimate: -13.27, std_error: 6.7}
  "diet[L]": {estimate: -16.92, std_error: 8.0}
  "diet[M]": {estimate: -3.58, std_error: 8.1}
answers: |
  slope waist | ok | Each extra cm round the middle goes with morning sugar about {v:0.67} mg/dL higher, for the same steps, meds and diet.
  slope waist | ok | lose {s:10} cm off your waist, expect about {v:6.7} mg/dL lower glucose, all else equal
  slope waist | wrong_units | Every inch on the waistband adds {v:0.674} mg/dL, holding the other variables constant.
  slope waist | missing_hold_constant | Bigger belly, higher sugar, by {v:0.67} mg/dL per centimetre on average. My grandad's nurse is always on at him about this and now I can tell him it's got a p-value of {p:0.011}, which I'm sure will be the thing that finally gets him off the biscuits.
  slope waist | swapped_variables | {s:1} mg/dL more glucose makes the waist {v:0.67} cm bigger when the rest is fixed
  slope waist | missing_units | fpg rises {v:0.6738} per cm, controlling for steps, metformin and diet
  slope steps | ok | Another {s:thousand} steps a day goes with {v:2.1} mg/dL less fasting glucose, other things equal, though we can't rule out that it's really zero.
  slope steps | wrong_units | Each additional step lowers blood sugar by {v:2.146} mg/dL, holding all else constant. Just walk to the fridge and back a few times!
  slope steps | ok | Going from {s:5,000} to {s:10,000} steps: roughly {v:10.7} mg/dL lower, with waist, tablets and diet unchanged.
  slope steps | wrong_direction | keeping the others the same, {s:1000} more steps raises glucose {v:2.15} mg/dL
  slope steps | missing_units missing_hold_constant | {v:2.146} down per {s:1000} steps
  slope steps | wrong_value missing_hold_constant | {s:2 000} extra steps would take off {v:2.1} mg/dL.
  slope metf | ok | People on metformin run about {v:13} mg/dL lower than people not on it, once walking, waist and diet are accounted for.
  slope metf | reference_missing | Metformin users are {v:13.27} mg/dL lower, everything else held equal.
  slope metf | wrong_units | Compared with non-users, those on metformin have {v:13.27} mmol/L lower glucose, others constant.
  slope metf | ok | Our best guess is that not taking the tablets leaves you {v:13.3} mg/dL higher than a similar patient who takes them (same steps, waist and diet). The interval only just includes no difference, p = {p:0.052}, so technically it's not significant, but please nobody stop their medication because of my homework.
  slope metf | missing_hold_constant | on the pills vs off the pills = {v:13.3} mg/dL lower
  slope diet[L] | ok | Low-carbers come in {v:16.9} mg/dL under the usual diet crowd, adjusting for the other variables. RIP pasta.
  slope diet[L] | wrong_variable | Low carb gives {v:16.92} mg/dL lower glucose than Mediterranean, all else equal.
  slope diet[L] | reference_missing missing_hold_constant | cut the carbs and you're {v:17} mg/dL lower
  slope diet[L] | wrong_direction | The usual diet is {v:16.92} mg/dL lower than low-carb when steps, waist and metformin are the same, so eat the bread.
  slope diet[L] | missing_units | Low carb is {v:16.92} below usual diet, ceteris paribus.
  slope diet[M] | ok | Med diet vs usual: {v:3,58} mg/dL lower with the rest fixed. Underwhelming for all that olive oil
  slope diet[M] | accepts_null | Holding the others constant Mediterranean eaters are {v:3.58} mg/dL lower than usual diet, but p={p:0.66} which proves the diet has no effect at all.
  slope diet[M] | missing_hold_constant | Mediterranean folks average {v:3.6} mg/dL less than folks eating as usual.
  significance metf | ok | H0: β3=0; H1: β3≠0. p={p:0.052}. Agonising. But I promised not to move the goalposts, so fail to reject: this study on its own doesn't show metformin works.
  significance metf | wrong_decision | H0: β=0, H1: β≠0. t={t:-1.98}, p={p:0.052}. It's a licensed drug and 0.002 is nothing, so I reject the null. Significant.
  significance metf | accepts_null | H0: metformin has no effect. H1: it has an effect. p={p:0.052} > 0.05, so metformin is useless, it's literally no better than nothing. Big pharma strikes again.
  significance metf | ok | Null: no difference in glucose between users and non-users, given the rest. Alternative: a difference. We get p = {p:0.052}. Honestly there's no real difference in evidence between that and 0.048, and I'd put money on the drug working, but the question says 5% and by that rule it's not significant. Insufficient evidence, with a sad face.
  significance metf | missing_hypotheses | p={p:.052}. marginal, as they say. not significant at .05 though
  significance metf | p_value_misread | H0 β=0, H1 β≠0, p={p:0.052}. So the drug has a 94.8% probability of really working, a smidge under what we need. Fail to reject.
  significance metf | contradiction | H0: β3=0, H1: β3≠0. p={p:0.052} so it's not significant at 5% and we keep the null. We reject the null at 5% and conclude metformin is significant.
  significance metf alpha=0.1 | ok | H0: β=0, H1: β≠0. Now {p:0.052} is safely below 0.10, reject, the tablets seem to be doing something.
  significance waist | ok | H0: waist slope = 0, H1: ≠ 0. t = {t:2.64}, p = {p:0.011}. That'd be a pretty weird coincidence if waist didn't matter, so reject. It matters.
  significance waist alpha=0.01 | ok | H0 β2=0, Ha β2≠0. {p:0.011} vs 0.01, are you kidding me. Fail to reject, not quite enough evidence at this level.
  significance waist alpha=0.01 | wrong_decision | H0: β=0, H1: β≠0. p={p:0.011} which is 0.01 to two decimals, so reject, waist is significant at 1%.
  significance waist | missing_hypotheses | Yes, p = {p:0.011} < 0.05, the tape measure is telling us something.
  significance waist | missing_evidence | Null: waist is unrelated to glucose. Alternative: related. The null's got to go, waist is significant.
  significance diet[L] | ok | H0: low-carb = usual diet (β4=0), H1: not equal. p={p:0.039}, in by a nose. Reject. Decent but not bulletproof evidence that low carb is different.
  significance diet[L] | wrong_hypotheses | H0: low carb lowers glucose. Ha: low carb makes no difference. t={t:-2.12}, p={p:0.039}, significant, so low carb works.
  significance diet[L] | missing_hypotheses | CI is {b:-32.9} to {b:-0.91}, no zero, so it counts as significant
  significance diet[M] | ok | H0: β5=0, H1: β5≠0, p={p:0.66}. The data look just like you'd expect under the null, so no reason to ditch it. Can't claim a Mediterranean benefit.
  significance diet[M] | accepts_null missing_hypotheses missing_evidence | Null accepted. Mediterranean diet does nothing.
  significance steps | ok | h0 steps slope zero, h1 not zero, t={t:-1.43} p={p:.16}, dont reject. walking might help, we just didnt catch it
  significance steps | missing_hypotheses missing_evidence | Steps didn't make the cut, not significant.
  joint | ok | H0: all five slopes zero, H1: at least one not. F(5,58) = {t:3.08}, p = {p:0.016}. Reject. Not a slam dunk but something here is related to glucose.
  joint alpha=0.01 | ok | H0: β1=…=β5=0 vs at least one nonzero. p={p:0.016}, a touch above 0.01, so we can't reject. At this level of pickiness the model hasn't proved itself.
  joint alpha=0.01 | wrong_decision | H0 all slopes 0, H1 at least one isn't. F={t:3.08}, p={p:0.016}, small, reject. Model's significant.
  joint alpha=0.01 | accepts_null | Null: all slopes are zero. Alt: at least one isn't. p = {p:0.016} > 0.01, so the null holds and we now know walking, waist, drugs and diet have zero influence on blood sugar.
  joint | all_significant | H0: no slopes differ from 0; H1: at least one does. p={p:0.016}, reject, so steps, waist, metformin and both diets all have real effects.
  joint | missing_hypotheses | F={t:3.08}, p={p:0.016}, passes at 5%, the model's better than nothing
  joint | ok | The sceptic says all five slopes are zero (H0) and the optimist says at least one isn't (H1). If the sceptic were right, only about 16 samples in 1000 would give an F as big as our {t:3.08}, that's p = {p:0.016}. Under 0.05, so the optimist gets this round, although she can't say which predictor did it.
  joint | p_value_misread | H0 slopes all 0, H1 not all 0. F={t:3.08}, p={p:0.016}: the model has a 98.4% chance of being the correct one. Reject.
  joint alpha=0.01 | missing_hypotheses | Just short. p={p:.016} isn't under .01 so not jointly significant.
  joint | missing_evidence | H0: none of the predictors help. H1: at least one helps. Reject, at least one does.
  joint | wrong_decision missing_hypotheses | Only two of the five have stars, that's a minority, so overall not significant (F={t:3.08}).
  joint | ok | null all slopes 0 / alt ≥1 isn't / F {t:3.08} > crit 2.37 / reject / model's of some use
  interval waist | ok | We're 95% confident that in the wider diabetic population each cm of waist adds {b:0.16} to {b:1.18} mg/dL on average.
  interval waist | interval_misread | Put on {s:1} cm and, 95 times in 100, your own reading goes up by {b:0.16} to {b:1.18} mg/dL.
  interval waist | missing_units | 95% confident: true waist slope between {b:0.163} and {b:1.18}
  interval waist | swapped_variables | I'm 95% confident that each extra {s:1} mg/dL of glucose truly adds between {b:0.16} and {b:1.18} cm to the waist.
  interval metf | ok | With 95% confidence the real metformin difference is between {b:26.7} mg/dL lower and {b:0.14} mg/dL higher than no metformin. So it's technically got zero in it, but look how much of it is on the helpful side. I'd read that as "not sure yet" and not as "doesn't work".
  interval metf | wrong_direction | 95% confident metformin users in the population are from {b:0.14} mg/dL lower to {b:26.7} mg/dL higher than non-users
  interval metf | accepts_null | I'm 95% confident the true effect is between {b:-26.7} and {b:0.14} mg/dL. Zero sneaks in, so the drug is confirmed to do nothing.
  interval metf | missing_units | ({b:-26.7}; {b:0,14}) we are confident at 95% that real coefficient is inside
  interval diet[L] | ok | Low carb's true advantage over the usual diet could be a trivial {b:0.91} or a whopping {b:33} mg/dL lower, 95% confidence.
  interval diet[L] | interval_misread | 95% of low carb dieters have glucose {b:0.91} to {b:32.9} mg/dL lower than people on the usual diet.
  interval steps | ok | 95% sure the true change per {s:1,000} steps is somewhere between {b:-5.15} and {b:+0.86} mg/dL. Keep walking anyway.
  interval diet[M] | ok | Anyone's guess really: 95% confidence that the real gap vs usual diet lies from {b:19.8} mg/dL lower to {b:12.6} higher.
  r_squared | ok | Walking, waist, metformin and diet explain {v:21}% of the variation in fasting glucose. Bodies are weird.
  r_squared | r_squared_misread | Do all these things and your blood sugar drops {v:21}%.
  r_squared | ok | {v:21}% of the variance in fpg, so most of it ({u:79}%) is unexplained
  r_squared | r_squared_misread | The model works for {v:21}% of patients, about 13 of the 64.
  r_squared | ok | I wanted to write that the model's right a fifth of the time but that's not it, is it. It's about variation: of all the person-to-person variation in morning glucose, {v:21}% lines up with our predictors. Genetics and what they ate last night are probably hiding in the rest.
  r_squared | ok | roughly {v:21} percent of why blood sugar differs between patients is picked up by the regression
  r_squared | r_squared_misread | We're only {v:21}% sure that these variables affect glucose.
  r_squared | ok | Multiple R-squared: {v:0.21} ← the fraction of glucose variation the model explains. Low-ish.
  compare steps waist | ok | Waist. Standardized it's {z:0.31} and steps is {z:-0.17}, so the belt beats the Fitbit.
  compare steps waist | raw_coefficient_comparison wrong_decision | Walking is about three times as powerful, 2.146 vs 0.6738. Get moving!
  compare steps waist | p_value_as_importance | Waist is significant ({p:0.011}) and steps isn't ({p:0.16}), so waist is the one with the bigger effect.
  compare steps waist | ok | A centimetre and a thousand steps aren't the same size of change so the raw numbers are no use. One SD of waist (13 cm) comes to {z:8.8} mg/dL up, one SD of walking (2,200 steps) to {z:4.7} mg/dL down. Direction doesn't count for strength, so waist is the heavier hitter, no pun intended.
  compare steps waist | missing_evidence | waist size is the bigger factor
  compare steps waist | wrong_decision | steps {z:-0.17}, waist {z:0.31} standardized. Steps matters more because it's negative and lowering glucose is the goal.
  compare steps waist | ok | in SDs: {z:0,31} waist, {z:-0,17} walking. So the waist is more strong
  compare steps waist | ok | 0.6738×13/28={z:0.313} and 2.146×2.2/28={z:0.169}, waist has nearly double the standardised effect
  compare steps waist | missing_evidence | Sadly for those of us who like a stroll and a cake, it's the waistline that counts more.
  intercept | ok | {v:100.8} mg/dL for somebody with zero steps, a 0 cm waist, no metformin and the usual diet. So a very lazy stick figure.
  intercept | missing_units | everything zero gives glucose of {v:100.8}
  intercept | wrong_variable | With zero steps and zero waist, a patient on metformin and the low-carb diet is expected to be at {v:100.8} mg/dL.
  intercept | ok | Predicted fasting sugar when all predictors are 0 is about {v:101} mg/dL, pure extrapolation.
  predict steps=6 waist=100 metf=1 diet=U | ok | 100.8 - 12.88 + 67.38 - 13.27 = {v:142} mg/dL, bang on average as it happens
  predict steps=6 waist=100 metf=1 diet=U | wrong_units | {v:142} mmol/L
  predict steps=6 waist=100 metf=1 diet=U | wrong_value | Metformin wasn't significant so I left it out: {v:155.3} mg/dL.
  predict steps=6 waist=100 metf=1 diet=U | missing_units | comes out at {v:142.03}, doctor won't be thrilled
  model | missing_error_term | fpg = β0 + β1 steps + β2 waist + β3 metf + β4 lowcarb + β5 mediterranean
  model | ok | glucose = β0 + β1·steps + β2·waist + β3·metformin + β4·LowCarb + β5·Med + ε, usual diet being the baseline
  equation | ok | fpg-hat = 100.8 - 2.146 steps + 0.6738 waist - 13.27 metf - 16.92 dietL - 3.58 dietM
  significance metf | ok | H0 β3=0, H1 β3≠0. t={t:-1.98} and we needed 2.00. Hit the post. Not significant, which is a long way from saying the drug's a dud.
  significance waist | ok | null: waist has no link with glucose given the others. alt: it has. p={p:.011}, so I'm reasonably persuaded, reject
  significance diet[L] alpha=0.01 | ok | H0: β4=0; H1: β4≠0. p={p:0.039} doesn't survive the 1% test, so the keto people will have to wait for better evidence. Fail to reject.
  significance diet[M] | ok | Ho: Mediterranean is equal than usual diet. Ha: is different. p={p:0,66}, very big, so we stay with Ho by lack of evidence, not because is demonstrated.
  significance steps | ok | H0: β1=0, H1: β1≠0. p = {p:0.16}. Right direction, not enough oomph. We can't rule out chance so don't reject.
  joint | ok | H0: all slopes zero. H1: at least one isn't. p={p:0.016}, so I'm happy enough to reject, it's not all noise.
  joint alpha=0.01 | ok | Null every slope is 0, alternative at least one isn't. F={t:3.08}, p={p:0.016}. Same data that passed at 5% flunks at 1%, which feels like cheating but ok. Don't reject.
  interval waist | ok | somewhere between {b:1.6} and {b:11.8} mg/dL higher per {s:10} cm is the true effect, I say with 95% confidence
  interval diet[L] | ok | We're 95% confident low carb really averages {b:0.91} to {b:32.9} mg/dL below the usual diet. It's the average we're confident about, your mileage may vary.
  r_squared | ok | Not a lot. {v:21}% of the spread in fasting sugar is explained by the model.
  r_squared | ok | the four predictors together get us {v:21}% of the variance in glucose, the rest is anyone's guess
  compare steps waist | ok | Same yardstick for both, one standard deviation: waist {z:+8.76} mg/dL, walking {z:-4.72} mg/dL. Waist it is.
  compare steps waist | ok | I was rooting for walking but its standardized slope is just {z:-0.17} next to waist's {z:0.31}, so waist matters more.
