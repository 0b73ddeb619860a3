formula: log(payout) ~ log(sum_ins) + away_d + lock_age + alarm
n: 240
r_squared: 0.36
variables:
  payout: {label: claim payout, unit: dollars, mean: 4200, sd: 2900}
  sum_ins: {label: sum insured, unit: thousands of dollars, mean: 60, sd: 30}
  away_d: {label: time the home stood empty, unit: days, mean: 6, sd: 5}
  lock_age: {label: age of the door lock, unit: years, mean: 11, sd: 6}
  alarm: {label: burglar alarm, levels: {0: homes without an alarm, 1: homes with an alarm}, mean: 0.35, sd: 0.48}
estimates:
  Intercept: {estimate: 5.512, std_error: 0.3}
  log(sum_ins): {estimate: 0.6284, std_error: 0.071}
  away_d: {estimate: 0.02716, std_error: 0.0066}
  lock_age: {estimate: 0.004823, std_error: 0.0055}
  alarm: {estimate: -0.3127, std_error: 0.069}
answers: |
  slope log(sum_ins) | ok | sum insured ↑{s:1}% ⇒ payout ↑{v:0.63}% (rest held const)
  slope log(sum_ins) | ok | It is an elasticity, since the two sides carry logarithm. If the capital assured mounts of {s:10}%, the indemnity mounts of about {v:6,2}%, the days of absence, the lock and the alarm staying the same. So the indemnity grows less quick than the cover, the thieves can not carry the sofa I suppose.
  slope log(sum_ins) | ok | DOUBLE THE COVER AND THE PAYOUT IS {v:55}% BIGGER, ALL ELSE EQUAL
  slope log(sum_ins) | ok | a {s:one} percent increase in the some insured goes with a {v:0.628} percent increase in the pay out holding the others constant period
  slope log(sum_ins) | ok | {s:1}% less coverage → {v:0.63}% less 💰 paid, w/ same alarm, lock n days empty
  slope log(sum_ins) | ok | log payout rises {v:0.6284} wen log sum insurd rises by {s:1}, othr vars fixd
  slope log(sum_ins) | missing_hold_constant | Insurance amount every increase {s:1}%, compensation money along with it increase {v:0.63}%.
  slope log(sum_ins) | log_misread | each extra ${s:1000} insured adds ${v:0.63} to the claim, other things equal 🤑
  slope log(sum_ins) | log_misread | Since there is log we have to multiply with 100, sir has told in lecture 6. Hence for {s:1}% rise in sum assured the claim amount is rising by {v:62.84}%, keeping alarm, lock age and vacant days constant. I am working in claims department since 4 years and big policies are indeed giving big claims.
  slope log(sum_ins) | swapped_variables | payout +{s:1}% → sum insured +{v:0.63}%, ceteris paribus
  slope log(sum_ins) | log_misread missing_hold_constant | {s:1} THOUSAND DOLLARS MORE COVER = {v:0.63}% MORE PAYOUT
  slope log(sum_ins) | wrong_direction missing_hold_constant | elasticty under 1 so {s:1}% more cover makes payout go down {v:0.63}%
  slope away_d | ok | 🏠 empty {s:1} more day → claim ≈ {v:2.7}% bigger, other stuff unchanged
  slope away_d | ok | For each day that the house stays alone, the payment of the sinister is {v:2,75}% more high, maintaining constant the demás variables.
  slope away_d | ok | ok so outcome is logged so u cant just read it as dollars (learned that the hard way on quiz 3 😭). exp(0.02716*7)=1.209 so a home left empty {s:7} days longer has a payout abt {v:21}% higher, comparing homes w the same cover, lock age n alarm. burglars get more time 2 shop i guess
  slope away_d | ok | HOLDING THE OTHERS FIXED EACH EMPTY DAY MULTIPLIES THE PAYOUT BY {v:1.0275}
  slope away_d | ok | Evrey addtional day awya is assoicated wiht a {v:2.72} precent lagrer payuot, contorlling for the ohter three.
  slope away_d | ok | Δaway = +{s:1} d ⟹ Δln(payout) = +{v:0.027}, other x const
  slope away_d | missing_hold_constant | {s:one} day more on holiday and the burglary claim is {v:2.7} per cent hire
  slope away_d | missing_hold_constant | When the family is travelling, the thief is having time to search in every cupboard, this happened to my uncle in Eid. From the table 0.02716 times 100, so every day the house is empty makes the insurance pay {v:2.7}% more on average. Better to leave the key with the neighbour.
  slope away_d | log_misread | +{s:1} day empty = +{v:0.027} dollars payout, others same. basically nothing lol
  slope away_d | log_misread | By constant other variables climbs the payout per empty day by {v:0,027} percent.
  slope away_d | log_misread missing_hold_constant | {s:1}% more days away ➡️ {v:0.027}% more payout
  slope away_d | wrong_variable | EACH DAY EMPTY RAISES THE CHANCE OF BEING BURGLED BY {v:2.7}% HOLDING ALL ELSE CONSTANT
  slope away_d | wrong_units | for every hour the home is empty the pay out grows {v:2.7} percent with the other variables held constant
  slope lock_age | ok | lock {s:1} yr older → payout +{v:0.48}%, all else =, but p={p:.38} so cud b noise
  slope lock_age | ok | A door lock {s:ten} years more old is going with approximately {v:4.9}% greater payout, if sum insured, empty days and alarm do not differ. I want to underline that it is only the estimate and it is not significant, so please do not run to the locksmith because of my homework.
  slope lock_age | ok | KEEPING THE REST THE SAME, {v:0.48}% MORE PAID PER YEAR OF LOCK AGE
  slope lock_age | missing_hold_constant | 🔑 {s:1} year older, claim {v:0.48}% ⬆️
  slope lock_age | wrong_value | each yr of lock age puts {v:4.8}% on the payout, othrs constant
  slope lock_age | off_topic | what is log?? we did not have this in my school. can some one explain in whatsapp group
  slope alarm | ok | 🚨 alarm vs no alarm: payout {v:27}% lower, same cover/days/lock
  slope alarm | ok | The houses with signalization receive on {v:26,9}% smaller payment than houses without it, at other equal conditions.
  slope alarm | ok | First I wrote 31 but then I remembered the exact way, e^-0.3127 = 0.731. So homes with an alarm get payouts {v:26.9}% smaller than homes that dont have one, when the sum insured, the empty days and the lock are the same. The siren makes them run before they find the jewellry.
  slope alarm | ok | NO ALARM = {v:37}% BIGGER CLAIM THAN WITH ALARM, OTHER VARIABLES CONTROLLED
  slope alarm | ok | homes with an a alarm are paid roughly {v:31} percent less then homes with out one all else being equal
  slope alarm | reference_missing | payout {v:27}% lower 4 alarm homes, holding evrything else
  slope alarm | reference_missing missing_hold_constant | alarm → {v:-27}% payout 📉
  slope alarm | log_misread | Compared with the homes without alarm, the homes with alarm receive {v:0.31} dollars less, the rest being fixed. In my opinion it is not worth to install an alarm for saving 31 cents, the alarm costs at least 200 dollars in my country and it is also disturbing the neighbours.
  slope alarm | wrong_direction | alarm homes get {v:27}% MORE than non alarm homes, others constant (rich ppl have alarms 💎)
  slope alarm | log_misread | exp(-0.3127)=0.73 so with alarm the payout is {v:73}% lower than without, ceteris paribus
  slope alarm | contradiction | other things equal, alarm homes claim {v:27}% less than no-alarm homes, i.e. the no-alarm homes have the smaller claims
  significance log(sum_ins) | ok | H0: elasticity=0, H1: ≠0. t={t:8.85} 🚀 p<{p:0.001}. reject, cover is related 2 payout
  significance log(sum_ins) | missing_hypotheses | VERY SIGNIFICANT T IS {t:8.85} AND P UNDER {p:0.001}
  significance log(sum_ins) | wrong_hypotheses | H0: β=1, H1: β≠1. t = 0.6284/0.071 = {t:8.85}, p<0.05, reject so sum insured is significant
  significance away_d | ok | The hypothesis null affirms that the days of absence have coefficient zero, the alternative that it is different of zero. The statistic t gives {t:4,12}, with 235 grades of liberty, and the p is minor than {p:0,001}. Being minor than 0,05, I refuse the null: the days empty are significative for the payout.
  significance away_d alpha=0.01 | ok | h0 b2=0 h1 b2≠0, t {t:4.1} > crit 2.6 → rejct, days empty is signif at 1%
  significance away_d | p_value_misread | H0 no effect, H1 effect. p<{p:0.001} so reject, and this means we r over 99.9% sure that H1 is true, thats what p is 😎
  significance away_d | wrong_decision | Ho β=0, Ha β≠0. t={t:4.12}, p<{p:0.001}. but the coeficient 0.027 is less then 0.05 so we dont reject, not signifcant
  significance away_d | missing_evidence | Null is slope zero, alternate is slope non zero. Null is rejected. Vacant days is significant, sir.
  significance lock_age | ok | H0: β3 = 0 ⚖️ H1: β3 ≠ 0 … p = {p:0.38} > α … fail to reject … no good evidence lock age matters
  significance lock_age | ok | the null is that lock age has know effect on log payout and the alternative is that it has an effect new line tea equals {t:0.88} and pee equals {p:0.38} new line that's bigger than point zero five so I can't reject the null which doesn't prove locks are useless just that we didn't find evidence
  significance lock_age | ok | H0 BETA=0 H1 BETA NOT 0. T={t:0.88} IS INSIDE ±1.97. DO NOT REJECT. NOT SIGNIFICANT
  significance lock_age | accepts_null missing_hypotheses | p={p:0.38} so its proven, old lock new lock makes zero diffrence 🔓
  significance lock_age | wrong_decision | We test β=0 versus β≠0. The value shown for lock age is 0.0048, which is well beneath 0.05, so the null hypothesis is thrown out and I conclude with confidence that age of the lock is a significant factor. Insurers should oblige customers to change locks each five years.
  significance lock_age | missing_hypotheses missing_evidence | nope not sig
  significance alarm | ok | Assumption zero: with alarm and without alarm payout no difference. Assumption one: have difference. t={t:-4.53}, p<{p:0.001}, small than 0.05, so overthrow assumption zero, alarm is significant.
  significance alarm | ok | H0 β4=0, H1 β4≠0; 95% CI [{b:-0.449}, {b:-0.177}] ∌ 0 ⇒ reject ⇒ alarm significant
  significance alarm | ok | nul: alarm coeficient is zero, altrnative: it isnt. p<{p:.001} wich is <.05, so rejeted. alarms r asociated w smaller payouts
  significance alarm | wrong_value | H0 β=0 / H1 β≠0 / t={t:-0.31} / p<0.05 / reject, significant 🚨
  joint | ok | H0: β1=β2=β3=β4=0 🆚 H1: some βj≠0. F={t:33.0}, p<{p:0.001} → reject. at least 1 predictor matters
  joint | ok | We make the test global. Under the null, none of the four variables has a slope; under the alternative, at the least one has. I obtain F(4;235) = {t:33,05} and the probability critical is well below 5%. I reject the null, so the model in its ensemble brings information on the log of the payout.
  joint | ok | NULL ALL SLOPES ZERO ALT AT LEAST ONE NOT ZERO F {t:33} P LESS THAN {p:0.001} REJECT MODEL IS USEFUL
  joint | ok | nul = no predicter helps, alt = one or more dose. f={t:33} way over crit 2.41 so we rejekt, jointly signifcant
  joint | missing_hypotheses | the f test has p below {p:0.001} so as a hole the model is significant
  joint | all_significant | H0 all slopes 0, H1 at least one isn't. F = {t:33}, p < {p:0.001}, rejected. This shows cover, empty days, lock age and alarm each have a real effect on the claim, none of them can be dropped 🙌
  joint | wrong_decision | h0 all β=0, h1 not all. F={t:33} p<{p:0.001} → keep h0, model not useful
  joint | missing_hypotheses missing_evidence | overall significant 👍
  joint | p_value_misread | H0: every slope is zero; H1: at least one not. F={t:33.0}, p<{p:0.001}, reject, model significant. The p tells that the model will predict wrong for fewer than 1 claim in 1000.
  interval log(sum_ins) | ok | 95% confident true elasticity is {b:0.49}–{b:0.77}, ie {s:1}% more cover → that many % more payout
  interval away_d | ok | With 95 percent of confidence, in the population {s:one} day more of empty house elevates the payout between {b:1,4}% and {b:4,1}%.
  interval alarm | ok | On log scale I get -0.449 and -0.177, then I did exp and minus 1 for the both ends (is it allowed?? 😬). So we can be 95% confident that the true payout for homes with alarm is between {b:16}% and {b:36}% lower than for similar homes without alarm.
  interval lock_age | ok | 95% SURE THE REAL EFFECT PER YEAR IS BETWEEN {b:-0.60}% AND {b:+1.58}% OF PAYOUT
  interval away_d | ok | were 95% confidant the populaton slope is {b:0.014} to {b:0.040} in log payout per day
  interval alarm | ok | true alarm effect on ln(payout) ∈ [{b:−0.45}, {b:−0.18}], 95% conf ✌️
  interval away_d | log_misread | 95% confident each empty day truly adds between {b:0.014} and {b:0.040} dollars
  interval alarm | interval_misread | 95 out of 100 homes with alarm get a payout {b:16}% to {b:36}% lower, the other 5 are unlucky
  interval log(sum_ins) | log_misread | we r 95% confident that in the population {s:1}% more cover raises payout by {b:49}% to {b:77}%
  interval lock_age | accepts_null | The interval goes from {b:-0.6}% to {b:1.6}% per year, and we are 95% confident that the true effect on the payout is there inside. As the zero is included, this is the proof that the true effect of the lock is exactly zero, so this variable is only decoration.
  interval log(sum_ins) | wrong_value | 95% CONFIDENT THE TRUE RISE IN PAYOUT PER {s:1}% OF COVER IS {b:0.56}% TO {b:0.70}%
  r_squared | ok | {v:36}% of variation in log payout ← explained by the 4 x's
  r_squared | ok | The regression clears up {v:36} percent of the scatter of the logarithmized damage payments.
  r_squared | ok | MODEL EXPLAINS {v:36}% OF THE VARIANCE IN LN PAYOUT, {u:64}% UNEXPLAINED
  r_squared | ok | our squared is point three six so about {v:36} percent of the variability in the log of the claims is accounted for by some insured days empty lock age and alarm. that's not a lot but burglars are pretty random people so I wouldn't expect more honestly
  r_squared | ok | only {v:36}% of the diffrences in (log) claim size r explaned by these varibles 😕
  r_squared | r_squared_misread | the insurer pays {v:36}% of the claims
  r_squared | r_squared_misread | R2=0.36 → predictions are within {v:36}% of the real payout 🎯
  r_squared | wrong_value | I take the root of 0.36, therefore the model is explaining {v:60}% of the variation in log payout.
  r_squared | wrong_variable | ALARM ALONE EXPLAINS {v:36}% OF VARIATION IN LOG PAYOUT
  r_squared | off_topic | goodness of fit, SSR, SST, adjusted, variance 📊
  intercept | ok | all terms 0 (so cover = $1000 bc ln1=0, 0 days, new lock, no alarm) → log payout {v:5.512}
  intercept | ok | For a home without alarm, empty zero days, with a lock of zero years and assured for one thousand dollars (there the logarithm is nul), the payment typical is e^5,512, that is some {v:248} dollars. Nobody assures a house for so little, then it has not much practical sense.
  intercept | ok | PREDICTED LN(PAYOUT) IS {v:5.51} WHEN LOG SUM INSURED AND ALL OTHER PREDICTORS ARE ZERO
  intercept | log_misread | wen all predictors r 0 the payout is ${v:5.51} 😂
  intercept | missing_units | exp(5.512) so payout {v:248} if log cover and all the other x are zero
  intercept | wrong_value | log pay out is {v:0.3} when all of the terms are zero
  intercept | off_topic | ⏳ will come back to this one
  predict sum_ins=50 away_d=4 lock_age=10 alarm=0 | ok | ln ŷ = 5.512+2.458+0.109+0.048 = 8.127 → e^ → ≈ ${v:3,390} 💵
  predict sum_ins=50 away_d=4 lock_age=10 alarm=0 | ok | ABOUT {v:3400} DOLLARS
  predict sum_ins=100 away_d=0 lock_age=5 alarm=1 | ok | Firstly ln(100) = 4,605. Then 5,512 + 0,6284 × 4,605 + 0 + 0,0241 − 0,3127 = 8,117. This is still in logarithm so one must return it with the exponential, I forgot it in the first attempt. The company will pay around {v:3 350} dollars.
  predict sum_ins=50 away_d=4 lock_age=10 alarm=0 | log_misread | payout = ${v:8.13}
  predict sum_ins=100 away_d=0 lock_age=5 alarm=1 | missing_units | e^8.117 = {v:3352} i think
  predict sum_ins=100 away_d=0 lock_age=5 alarm=1 | wrong_value | 5.512+2.894+0.024+0.313=8.743 so {v:6266} dollers
  predict sum_ins=50 away_d=4 lock_age=10 alarm=0 | wrong_units | the claim will be of {v:3386} thousands of dollars
  model | ok | ln(payout) = β₀ + β₁ln(sum_ins) + β₂away_d + β₃lock_age + β₄alarm + u
  model | log_misread | PAYOUT = B0 + B1*SUM_INS + B2*AWAY_D + B3*LOCK_AGE + B4*ALARM + ERROR
  model | missing_error_term | log payout equals beta not plus beta one log sum insured plus beta two days empty plus beta three lock age plus beta four alarm
  equation | ok | log(payout)^ = 5.512 + 0.6284 log(sum_ins) + 0.02716 away_d + 0.004823 lock_age − 0.3127 alarm ✍️
  equation | ok | $\widehat{\ln payout} = 5,512 + 0,628 \ln(cover) + 0,0272 \cdot days + 0,0048 \cdot lock - 0,313 \cdot alarm$
  equation | wrong_value | ln payout = 5.512 + 0.6284 ln sum_ins + 0.2716 away_d + 0.004823 lock_age - 0.3127 alarm
  slope log(sum_ins) | ok | polcy {s:5}% biger, payot abt {v:3.1}% biger, evrything els the same
  slope away_d | ok | Come home {s:one} day early, the stolen-things payment few {v:2.7}%, premise is other variables all not change.
  slope alarm | ok | ln(payout): alarm − no alarm = {v:−0.313}, rest fixed 🔔
  significance lock_age alpha=0.1 | ok | h0 lock slope 0, h1 not 0. p {p:.38} > .10 so nah cant reject, not sig
