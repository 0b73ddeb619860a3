formula: PREM ~ R_AGE + ENG_CC + CLM5 + KM_K + V_AGE + GAR
n: 310
r_squared: 0.68
variables:
  PREM: {label: annual premium, unit: pounds, mean: 410, sd: 150}
  R_AGE: {label: rider age, unit: years, mean: 33, sd: 11}
  ENG_CC: {label: engine size, unit: cubic centimetres, mean: 150, sd: 80}
  CLM5: {label: past claims, unit: claims, mean: 0.5, sd: 0.7}
  KM_K: {label: annual distance, unit: thousands of kilometres, mean: 6, sd: 3}
  V_AGE: {label: scooter age, unit: years, mean: 5, sd: 3.5}
  GAR: {label: overnight parking, levels: {0: street parking, 1: garage parking}, mean: 0.4, sd: 0.49}
estimates:
  Intercept: {estimate: 438.6, std_error: 24}
  R_AGE: {estimate: -6.352, std_error: 0.45}
  ENG_CC: {estimate: 0.9147, std_error: 0.062}
  CLM5: {estimate: 72.38, std_error: 7}
  KM_K: {estimate: 5.619, std_error: 1.65}
  V_AGE: {estimate: -1.284, std_error: 1.4}
  GAR: {estimate: -47.25, std_error: 10}
answers: |
  slope R_AGE | ok | 🎂 rider +{s:1} yr → premium −£{v:6.35}, all else same
  slope R_AGE | ok | For each year that the pilot has in more, the prize of the insurance goes down {v:6,35} sterlings, at parity of the other conditions.
  slope R_AGE | ok | im 19 n deliver pizza so this hurts 😭 the coef is -6.352 meaning sum1 {s:10} yrs older than me w the exact same bike, same claims, same km n same parking pays abt {v:64} quid less a year. how is that fair, my uncle rides way worse than me
  slope R_AGE | ok | A RIDER {s:5} YEARS YOUNGER PAYS £{v:31.76} MORE, OTHER VARIABLES HELD CONSTANT
  slope R_AGE | ok | each year of writer age takes {v:6.35} pounds off the annual premium holding every thing else constant
  slope R_AGE | missing_hold_constant | Driver old {s:one} year, insurance fee cheap {v:6.35} pound.
  slope R_AGE | missing_units | R_AGE +{s:1} yr ⇒ PREM {v:-6.352}, other 5 fixed
  slope R_AGE | wrong_variable | each year older the SCOOTER is, premium drops £{v:6.35}, others constant 🛵
  slope R_AGE | wrong_direction missing_hold_constant | older ppl pay £{v:6.35} more per year of age
  slope R_AGE | wrong_units | Keeping the other factors as it is, with every passing year of the rider's age the premium is reducing by {v:6.35} rupees. This is because elder persons are driving with more responsibility and are not doing stunts on the flyover like college boys. The same is observed in my family also.
  slope ENG_CC | ok | +{s:1}cc = +{v:91}p a yr, everything else equal
  slope ENG_CC | ok | Passing from a cylinder of {s:50} to one of {s:125} cc makes the annual prime {v:68,60} pounds more expensive, the rest being identical.
  slope ENG_CC | ok | {s:100} CC BIGGER ENGINE → £{v:91} HIGHER PREMIUM CONTROLLING FOR THE OTHERS
  slope ENG_CC | ok | ### Engine size⏎Coeficient = 0.9147 (se 0.062)⏎Meening: if two polices are the same in rider age, claims, distanse, scooter age and parking, but one engine is {s:50} cubic centimters larger, we expect that one to cost **£{v:45.7}** more per year. Biger engine, more speed, more crash.
  slope ENG_CC | missing_hold_constant | every see see of engine adds {v:0.91} pounds to the premium on average
  slope ENG_CC | wrong_value | {s:100}cc more → £{v:9.15} more, ceteris paribus 🏍️
  slope ENG_CC | swapped_variables | pay £{s:1} more and ur engine is {v:0.91} cc bigger, holding the rest fixed
  slope CLM5 | ok | 💥 each past claim ⇒ +£{v:72.38}/yr, other stuff unchanged
  slope CLM5 | ok | Per earlier damage case becomes the yearly contribution {v:72} pounds more expensive, when one the remaining variables constant holds.
  slope CLM5 | ok | Somone with {s:2} more clames pays £{v:145} more then an otherwise identicle rider.
  slope CLM5 | missing_units missing_hold_constant | {s:1} CLAIM = +{v:72} 😡😡
  slope CLM5 | wrong_units | {s:one} more claim puts the premium up {v:72.38} percent all else being equal
  slope CLM5 | false_claim | Every previous claim is raising the yearly premium by {v:72.38} pounds when the other variables are controlled. We can also see from the table that this effect is not statistically significant, so the companies have no scientific basis for punishing us like this and somebody should complain to the regulator.
  slope KM_K | ok | +{s:1000} km/yr ➡️ +£{v:5.62}, rest held const
  slope KM_K | ok | Attention, the K in the name is for thousands, it is not per kilometre! So who rides {s:5 000} km more in the year pays around {v:28} pounds more, in case the age, motor, claims, scooter age and garage are the same. It is less than I was waiting.
  slope KM_K | ok | EVERY EXTRA {s:THOUSAND} KM COSTS {v:5.6} GBP MORE A YEAR WITH THE OTHERS FIXED (P<{p:0.001})
  slope KM_K | wrong_units | each km u ride adds £{v:5.62} 2 the premium, others constant 😱 im walking
  slope KM_K | missing_hold_constant | a {s:thousand} kilo meters more per year and the premium is {v:5.62} pounds hire
  slope KM_K | wrong_value missing_hold_constant | {s:1000} km more, £{v:5619} more premium
  slope V_AGE | ok | scooter {s:1} yr older → £{v:1.28} cheaper, c.p. (not sig)
  slope V_AGE | ok | With the other things not moving, the motorbike that has {s:3} years more of life pays {v:3,85} pounds less of insurance.
  slope V_AGE | wrong_variable | ALL ELSE EQUAL A RIDER {s:ONE} YEAR OLDER PAYS £{v:1.28} LESS
  slope V_AGE | off_topic | what does V_AGE mean, the pdf doesnt open on my phone 📵
  slope GAR | ok | garage vs street: £{v:47.25} cheaper 🔐 same rider same bike same everything else
  slope GAR | ok | Who leaves the scooter sleeping in the street pays {v:47,25} pounds more per year than who keeps it in garage, maintaining the rest constant.
  slope GAR | ok | so gar is one for garage and zero for street, and the estimate is negative, which means parking in a garage over night is associated with a premium {v:47} pounds lower than parking on the street when the other five variables are held constant. hey Siri stop. stop dictation
  slope GAR | ok | STREET → GARAGE SAVES £{v:47} A YEAR, OTHER FACTORS CONTROLLED
  slope GAR | reference_missing | garage ppl pay £{v:47.25} less, all else equal
  slope GAR | reference_missing missing_hold_constant | with garaje is {v:47} pounds more cheap
  slope GAR | wrong_direction | street parking is £{v:47.25} cheaper than garage, holding others constant (garages cost money 💸)
  slope GAR | contradiction | Garage lowers the premium £{v:47.25} vs street, others fixed. Garage has no relation with the premium in this model.
  slope GAR | wrong_value missing_hold_constant | garage is {v:10} pounds les then street
  significance R_AGE | ok | H0 β=0 ✖️ H1 β≠0. t={t:-14.1}, p<{p:0.001}, reject H0, rider age def related 2 premium
  significance R_AGE | wrong_decision | H0: β1=0, H1: β1≠0. t={t:-14.12} < 1.97 → not rejected, age not significant
  significance ENG_CC | ok | NULL ENGINE SLOPE IS 0, ALTERNATIVE IT IS NOT. T={t:14.75} WAY OVER 1.97. REJECT. SIGNIFICANT
  significance ENG_CC | missing_hypotheses missing_evidence | super significant 💯💯
  significance CLM5 | ok | The ipothesis null is that the past sinisters don't change the prize (β = 0), the alternative is that they change it (β ≠ 0). Dividing 72,38 for 7 comes t = {t:10,34}, and the p is practically zero, well under the 0,05. So I refuse the null and the claims result significative.
  significance CLM5 | missing_hypotheses | t {t:10.3} p<{p:.001} so clames r signifcant
  significance CLM5 | wrong_hypotheses | h not is that claims do affect the premium h one is that they don't. t is {t:10.34} p under {p:0.001} so claims are significant
  significance KM_K alpha=0.01 | ok | h0: km has no effect, h1: it does. p={p:0.0007} < 0.01 ✅ reject, distance is significant
  significance KM_K | p_value_misread | H0 β=0 H1 β≠0 P={p:0.0007} REJECT. THE P MEANS ONLY 0.07% OF RIDERS ARE NOT AFFECTED BY DISTANCE
  significance V_AGE | ok | H0: β5=0, H1: β5≠0 → t={t:-0.92}, p={p:0.36} → p>α → fail to reject → scooter age n.s.
  significance V_AGE | ok | I thoght old scooters wuld be much cheeper to insure but the test dosnt back me up. Null: vehical age coeficient is zero. Alt: its not zero. The p valeu is {p:0.36}, bigger then 0.05, so we dont reject the null. Not enogh evidence that scooter age maters once the others are in.
  significance V_AGE | ok | Zero guess: slope is zero. Other guess: slope is not zero. Trust interval {b:-4,04} to {b:1,47} holds zero inside, so zero guess is not refused. Not significant.
  significance V_AGE | accepts_null | null β=0 alt β≠0, p={p:.36} so null is true n scooter age has literally no effect
  significance V_AGE | missing_evidence | H0 NO EFFECT H1 SOME EFFECT. FAIL TO REJECT. NOT SIGNIFICANT
  significance GAR | ok | null garage and street pay the same alternative they differ. tea is {t:-4.72} and p is below {p:0.001} which is under alpha so reject, parking is significant
  significance GAR | wrong_value | H0 β=0, H1 β≠0, t={t:-47.25}, p<0.05 → reject, garage significant 🔐
  joint | ok | H0: all 6 slopes = 0; H1: ≥1 isn't. F={t:107} 🤯 p<{p:0.001} → reject, model explains smth
  joint | ok | The test F confronts the null, in which the six coefficients angular are all zero, with the alternative, in which at least one differs. It gave F(6, 303) = {t:107,3} and p minor than {p:0,001}. As it is below of 5%, we reject the null and conclude that at least one variable helps to explain the premium.
  joint | ok | NULL NOTHING PREDICTS PREMIUM. ALT SOMETHING DOES. F {t:107} VS CRITICAL 2.13. REJECT. SOMETHING DOES
  joint | ok | h0 evry slope zero h1 atleest one nonzero, p<{p:.001} so rejct h0 at .05, regresion is signifcant overal
  joint | all_significant | null all slopes zero alternative at least one not. f is {t:107} p under {p:0.001} reject. there for all six predictors are individually significant
  joint | missing_hypotheses | F(6,303)={t:107}, p<{p:0.001} ⇒ jointly significant
  joint | wrong_hypotheses missing_evidence | H0: at least one β is 0. H1: no β is 0. Reject, the model is significant.
  joint | p_value_misread | H0 all β=0, H1 not all. F={t:107}, p<{p:0.001}, so chance that H0 is true is under 0.1% 👉 reject, model useful
  interval R_AGE | ok | 95% confident true discount per yr of rider age is £{b:5.47}–£{b:7.24}
  interval CLM5 | ok | We are confident at 95% that, in the population of all the assured, {s:one} claim more adds between {b:58,6} and {b:86,2} pounds to the premium.
  interval GAR | ok | REAL GARAGE SAVING VS STREET IS £{b:28} TO £{b:67}, 95% CONFIDENCE
  interval V_AGE | ok | the interval is minus 1.284 plus or minus about 2.75 so I'm ninety five percent confident that the true change in premium for each year of scooter age is between {b:-4.04} pounds and {b:1.47} pounds. it includes zero so older scooters might be cheaper or dearer we can't say
  interval KM_K | ok | true β ∈ £[{b:2.37}, {b:8.87}] per {s:1000} km, 95% conf 🛣️
  interval ENG_CC | missing_units | 95% sure the tru slope is {b:0.79} - {b:1.04}
  interval CLM5 | interval_misread | 95% of riders w a claim pay between £{b:58.6} n £{b:86.2} extra
  interval KM_K | wrong_units | With 95% confidence the real increase is {b:2.37} to {b:8.87} pounds for each single kilometre.
  interval GAR | wrong_direction | 95% CONFIDENT GARAGE TRULY COSTS £{b:27.6} TO £{b:66.9} MORE THAN STREET
  interval R_AGE | wrong_value | 95% confidant populaton slope is between {b:-6.80} and {b:-5.90} pounds per year
  r_squared | ok | the 6 vars explain {v:68}% of variation in what ppl pay 💷
  r_squared | ok | {v:68} for cent of the variance of the annual prize is explained from the model.
  r_squared | ok | R² = .68 ⇒ {v:68}% OF PREMIUM VARIABILITY EXPLAINED, {u:32}% NOT
  r_squared | ok | Diferent riders are quoted very diferent premiums, and {v:68}% of that spread can be accounted for by age, engine, claims, distance, scooter age and parking togeter. I expected even higher since the insurer litrally uses a formula, so they must use other things too like post code.
  r_squared | r_squared_misread | {v:68}% of riders pay exactly what the model says
  r_squared | r_squared_misread | our squared means the correlation of premium with the predictors is {v:0.68}
  r_squared | wrong_value | {v:32}% of premium variance explained by model 📉
  r_squared | off_topic | R2 D2 🤖 lol sorry no idea
  compare ENG_CC CLM5 | ok | engine! std β {z:0.49} vs {z:0.34} for claims. the 72 is a trap 🪤
  compare ENG_CC CLM5 | ok | One centimetre cubic is a tiny thing and one claim is a big thing, so the brute coefficients deceive. With one standard deviation: motor 80 × 0,9147 = {z:73} pounds, claims 0,7 × 72,38 = {z:51} pounds. It is therefore the size of the motor that counts the more for the premium.
  compare R_AGE CLM5 | ok | RIDER AGE. STANDARDIZED {z:-0.47} IS FURTHER FROM ZERO THAN {z:0.34}
  compare R_AGE CLM5 | ok | per 1 sd: age £{z:-70}, clames £{z:+51} → age has the biger efect
  compare ENG_CC CLM5 | wrong_decision raw_coefficient_comparison | CLAIMS BY A MILE 72.38 VS 0.91
  compare R_AGE CLM5 | wrong_decision raw_coefficient_comparison | In my humble opinion the past claims are dominating. One needs only to look at the coefficients, 72.38 against a mere 6.352, more than eleven times. It is also common sense, since a person who has crashed once will crash again, as we say the dog's tail never gets straight.
  compare ENG_CC CLM5 | p_value_as_importance | engine size be cause its p value is even tinier so it's more important
  compare R_AGE CLM5 | missing_evidence | age of rider > claims 👴
  compare ENG_CC CLM5 | wrong_value | standardized engine {z:0.91}, claims {z:0.34} so engine
  intercept | ok | all predictors 0 (newborn on a 0cc scooter parked on the street 👶🛵) → £{v:438.60}
  intercept | ok | It is the premium theoretical, {v:438,6} pounds by year, when the age of rider, the engine, the claims, the distance and the age of scooter are all zero and the parking is in the street. It has no real signification since a baby can not subscribe an insurance.
  intercept | ok | £{v:439} IS THE PREDICTED PREMIUM WHEN EVERY X IS ZERO
  intercept | missing_units | prem is {v:438.6} wen all the varibles r 0
  intercept | wrong_units | with everything at zero you pay {v:438.6} pounds a month
  intercept | wrong_value | x's all 0 ⇒ premium £{v:410}
  predict R_AGE=25 ENG_CC=125 CLM5=0 KM_K=4 V_AGE=2 GAR=1 | ok | 438.6−158.8+114.3+0+22.5−2.6−47.25 ➜ £{v:366.80}
  predict R_AGE=40 ENG_CC=50 CLM5=1 KM_K=2 V_AGE=6 GAR=0 | ok | bout {v:306} quid a yr
  predict R_AGE=25 ENG_CC=125 CLM5=0 KM_K=4 V_AGE=2 GAR=1 | ok | This boy will have to pay more or less {v:367} sterling pounds at the year.
  predict R_AGE=40 ENG_CC=50 CLM5=1 KM_K=2 V_AGE=6 GAR=0 | missing_units | PREM={v:306.2}
  predict R_AGE=25 ENG_CC=125 CLM5=0 KM_K=4 V_AGE=2 GAR=1 | wrong_value | i did 438.6 minus 158.8 plus 114.34 then 5.619 times 4000 km which is 22476 then minus 2.57 minus 47.25 and got £{v:22,820}. seems a bit high for a scooter but i heard london is expensive 🤷‍♀️ so im going with it
  predict R_AGE=40 ENG_CC=50 CLM5=1 KM_K=2 V_AGE=6 GAR=0 | wrong_units | {v:306} dollers
  model | ok | PREM = β0 + β1R_AGE + β2ENG_CC + β3CLM5 + β4KM_K + β5V_AGE + β6GAR + ε 😮‍💨 so many
  model | swapped_variables | rider age = β0 + β1 premium + β2 engine + β3 claims + β4 km + β5 scooter age + β6 garage + ε
  equation | ok | PREM^ = 438,6 − 6,352 R_AGE + 0,9147 ENG_CC + 72,38 CLM5 + 5,619 KM_K − 1,284 V_AGE − 47,25 GAR
  equation | wrong_variable | premium = 438.6 - 6.352 rider age + 0.9147 cc + 72.38 claims + 5.619 km - 47.25 garage
  equation | swapped_variables | prem hat = 438.6 − 1.284·R_AGE + 0.9147·ENG_CC + 72.38·CLM5 + 5.619·KM_K − 6.352·V_AGE − 47.25·GAR
  slope CLM5 | ok | {s:one} less accident claim on ur record = £{v:72} off, w the rest kept the same 🙌
  compare ENG_CC CLM5 | ok | the sighs of the engine, its standardized coefficient is {z:0.49} and claims only has {z:0.34}
