formula: mlk ~ conc + walk + parity
n: 27
r_squared: 0.21
variables:
  mlk: {label: daily milk output, unit: litres, mean: 6.1, sd: 1.9}
  conc: {label: concentrate feed, unit: kilograms, mean: 2, sd: 0.9}
  walk: {label: walking distance to water, unit: kilometres, mean: 11, sd: 6}
  parity: {label: calving history, levels: {0: first-time mothers, 1: experienced mothers}, mean: 0.63, sd: 0.49}
estimates:
  Intercept: {estimate: 6.083, std_error: 1.2}
  conc: {estimate: 0.5427, std_error: 0.39}
  walk: {estimate: -0.1264, std_error: 0.059}
  parity: {estimate: 0.4618, std_error: 0.72}
answers: |
  slope conc | ok | 🐪 +{s:1} kg feed → +{v:0.54} L 🥛/day, walk & parity same
  slope conc | ok | Peace be upon you doctor. The she-camel, if we increased her concentrated fodder by {s:one} kilogram, increases her milk by {v:0.54} litre in the day, and that is with the fixing of the walking distance and the history of births. But the sample is 27 heads only and the result is not significant. With my thanks and appreciation.
  slope conc | ok | {s:HALF} A KILO MORE CONCENTRATE = {v:270} ML MORE MILK, OTHER THINGS EQUAL
  slope conc | ok | each extra key low of concentrate gives {v:0.54} leaders more milk per day holding the other variables constant
  slope conc | ok | {s:2} kg xtra feed ≈ {v:1.1} litres xtra a day if nothing else changes
  slope conc | ok | Contoling for distanse and calving, milk is {v:0,543} liter higer per kilo of consentrate (CI {b:-0,26} to {b:1,35}).
  slope conc | ok | take away {s:1} kg concentrate ⇒ {v:0.54} L less milk, c.p.
  slope conc | missing_hold_constant | camel eat {s:1} kg more, camel give {v:0.54} litre more
  slope conc | missing_units | feed ⬆️ {s:1} kg milk ⬆️ {v:0.5427} with the other two fixed
  slope conc | missing_units missing_hold_constant | MILK GOES UP {v:0.54} FOR EACH UNIT OF CONC
  slope conc | swapped_variables | For every additional litre of milk the camel is eating {v:0.54} kg more concentrate, distance and parity constant.
  slope conc | wrong_units | {s:1} gram more feed → {v:0.54} litres more milk, all else equal 🤩
  slope conc | wrong_value missing_hold_constant | I added the intercept with the slope, 6.083 + 0.5427, because the line starts from the intercept. So each kilo of the concentrate is bringing {v:6.63} more litres of milk daily. At the price of camel milk in Nairobi this is very good business and I am thinking to start it.
  slope conc | false_claim | {s:1} kg more feed gives {v:0.54} L more milk, others constant. since 0.54 is also the correlation, feed explains 54% of the milk
  slope walk | ok | every km 2 the well costs {v:0.13} L of milk a day, same feed same parity
  slope walk | ok | {s:10} km further to 💧 ⇒ {v:1.26} litres ↓ (others held constant)
  slope walk | ok | At food equal and at experience of mother equal, a kilometre of march in more until the water makes lose {v:0,126} litre of milk by day.
  slope walk | ok | My family keeps camels near Garissa and in dry season they walk very far, so this one I know from my eyes. The table says -0.1264. If a borehole is dug {s:5} km nearer, each camel should give about {v:0.63} litres more per day, supposing her feed and her calving history are the same as before.
  slope walk | ok | HOLDING FEED AND CALVING FIXED, {v:126} MILLILITRES LESS PER EXTRA KM
  slope walk | ok | for each kill a meter the camel walks to water her milk false by {v:0.126} liters all else equal
  slope walk | ok | ∂mlk/∂walk = {v:−0.1264} L per km, conc & parity const.
  slope walk | ok | Its not an increse, its a decrese: {v:0.13} litre a day for evry km, wen the othr two varibles dont move. p={p:0.043}
  slope walk | missing_hold_constant | The road to the water becomes long by {s:1} km, the milk becomes little by {v:0.126} litre.
  slope walk | missing_hold_constant | Walking burns energy and the animal is sweating (do camels sweat? 🤔) so less is remaining for the milk. From the regression output the estimate is negative 0.1264, so on average a camel who walks {s:3} km more gives {v:0.38} litres less in a day. Poor camels.
  slope walk | wrong_direction | exercise is healthy 💪 +{s:1} km = +{v:0.126} L milk, holding the rest constant
  slope walk | wrong_value | OTHERS CONSTANT EACH KM REDUCES MILK BY {v:1.26} LITRES
  slope walk | wrong_units missing_hold_constant | milk drops {v:12.64}% per km
  slope walk | wrong_variable | Keeping feed and parity the same, the camel drinks {v:0.126} litres less water for each km she walks.
  slope walk | off_topic | i have never seen a camel. can we get examples about cows or football ⚽
  slope parity | ok | experienced moms > 1st timers by {v:0.46} L/day, same feed n distance
  slope parity | ok | The female who gives birth for first time produces {v:0,46} litres less than the one who already gave birth before, the other variables being blocked.
  slope parity | ok | parody is a dummy variable so it compares the two groups. experienced mothers give an estimated {v:0.46} liters a day more than first time mothers who get the same feed and walk the same distance. but the p value is {p:0.53} so I wouldn't bet my camel on it
  slope parity | ok | EXPERIENCED VS FIRST CALF: +{v:462} ML DAILY AFTER ADJUSTING FOR FEED AND WALKING
  slope parity | ok | 1st-time mum (0) → experienced (1): milk +{v:0.4618} L, rest unchanged 🐪🐪
  slope parity | ok | Expirienced mothres outmilk the frist timers by {v:0.46} liters, ceteris paribas.
  slope parity | reference_missing | experienced mothers give {v:0.46} litres more, other variables remaining the same only
  slope parity | reference_missing missing_units | +{v:0.46} milk 4 the experienced ones, all else equal
  slope parity | wrong_direction | first time mothers give {v:0.46} L more than experienced, holding feed and walk (young n strong)
  slope parity | wrong_variable | With each additional calf that she has borne, second, third, fourth and so on, the camel adds another {v:0.46} litres to her daily milk, if the feed and distance are constant. So a grandmother camel with ten calves would be the champion of the herd 🏆
  slope parity | wrong_value missing_hold_constant | EXPERIENCED GIVE {v:0.72} LITRES MORE THAN FIRST TIME
  slope parity | contradiction | Others fixed, experienced mothers give {v:0.46} L more than first-timers, so first-timers are the bigger producers.
  slope parity | wrong_units | same feed same walk, experienced mothers make {v:0.46} gallons more than new mothers
  significance walk | ok | H0 β2=0, H1 β2≠0. t={t:-2.14}, p={p:0.043} < 0.05 juuust 😅 reject, distance is significant
  significance walk | ok | The hypothesis of nothingness: the distance has no effect on the milk. The substitute hypothesis: it has an effect. And since the probability value {p:0.043} is smaller than 0.05, so we refuse the hypothesis of nothingness, and there is a relation with statistical meaning between the distance and the milk.
  significance walk alpha=0.01 | ok | H0 SLOPE=0, H1 SLOPE≠0. P={p:0.043} IS NOT BELOW 0.01. CANNOT REJECT. NOT SIGNIFICANT AT 1%
  significance walk alpha=0.01 | wrong_decision | null b=0 alt b≠0, p {p:0.043} <0.05 so reject, walking matters
  significance walk | missing_hypotheses | t = {t:-2.14} beyond ±2.07 ⇒ sig ✔️
  significance walk | p_value_misread | H0 zero slope H1 non zero. p={p:0.043} so their is a 95.7% chance walking realy affects milk, reject H0
  significance conc | ok | null feed has no effect alternative it has one. pee value {p:0.18} is over point zero five so we fail to reject. not enough evidence for feed
  significance conc | ok | H₀: β₁=0 / H₁: β₁≠0 / t(23)={t:1,39} < 2,069 / no rejection / feed not significative 🌾
  significance conc | ok | Any herder wil tell you feed gives milk, but we must folow the numbers. H0 is beta1 = 0, H1 is beta1 not 0. The 95% intervel goes from {b:-0.26} to {b:1.35} and zero is in side, so we can not reject H0. Its not signifcant, probly because 27 camels is to few.
  significance conc | accepts_null | H0 β=0, H1 β≠0, p={p:0.18} → H0 confirmed ✅ feed has no effect, stop buying it
  significance conc | wrong_decision | H0: NO EFFECT. H1: EFFECT. T={t:1.39} P={p:0.18}. P IS BIGGER THAN ALPHA SO REJECT H0 FEED IS SIGNIFICANT
  significance conc | missing_evidence | ho β1=0, ha β1≠0, we fail 2 reject so feed isnt significant
  significance parity | ok | h0: no diff btwn new n experienced mums, h1: a diff. p={p:.53} >> .05, cant reject, no evidence of a diff
  significance parity | ok | Nul hypotese: the coefficient for parity is 0. Alternativ: is not 0. t = {t:0,64} and p = {p:0,53} over 5 %, so we can not throw the nul. Not significant.
  significance parity | accepts_null missing_hypotheses | p {p:0.53}, this proves both kinds of mothers give exactly the same milk
  significance parity | wrong_hypotheses | H0: mothers differ. H1: mothers are same. p={p:0.53}>0.05, not significant 🐪=🐪?
  joint | ok | H0: β1=β2=β3=0, H1: at least 1 ≠0. F={t:2.04}, p={p:0.14} > .05 ⇒ fail to reject 😞 model not significant overall
  joint | ok | It is strange because the walking alone was significant, I checked three times. But the global test has null "all three slopes are zero" against "at least one is not", and F(3, 23) = {t:2,04} stays under the critical 3,03. So I can not reject; there is not sufficient evidence that the variables together explain the milk.
  joint | ok | NULL NO PREDICTOR HELPS, ALT AT LEAST ONE HELPS. P={p:0.137} ABOVE 0.05. DO NOT REJECT. NOT ENOUGH EVIDENCE
  joint | ok | h zero all slopes are zero h one sum slope isn't. f is {t:2.04} p is {p:0.14} so we can't reject at five percent, jointly not significant
  joint | wrong_decision | H0 all slopes 0, H1 at least one not. F={t:2.04} > 1.96 so reject, model is significant 🎉
  joint | accepts_null | H0: all β are zero, H1: one at least is not. p = {p:0.14}. We accept H0, it is now certain that feed, walking and calving have nothing to do with the milk.
  joint | missing_hypotheses | f {t:2.04} p {p:0.14} >0.05 modle not signifcant
  joint | missing_hypotheses missing_evidence | overall not significant sadly
  interval walk | ok | 95% confident each km truly costs btwn {b:0.0043} n {b:0.25} L a day
  interval conc | ok | With confidence 95%, the true coefficient of the fodder falls between {b:-0.26} and {b:1.35} litre for the {s:one} kilogram.
  interval parity | ok | Only 23 df so I used 2.069 and not 1.96 (thx to the person in the forum 🙏). 0.4618 ± 1.49. We're 95% confident that in the population experienced mothers give from {b:1.03} litres less to {b:1.95} litres more than first-time mothers. Basically we know nothing lol
  interval walk | ok | TRUE SLOPE BETWEEN {b:-248} AND {b:-4.3} ML PER KM, 95% CONFIDENCE
  interval conc | ok | pop. effect of +{s:1} kg 👉 [{b:−0.264} L, {b:+1.35} L] @ 95% conf
  interval parity | missing_units | 95% confidant the real diference is {b:-1.03} to {b:1.95}
  interval conc | interval_misread | ninety five percent of camels will change there milk by {b:-0.26} to {b:1.35} leaders when given a kilo more
  interval walk | wrong_value | 95% confident true slope is {b:-0.185} to {b:-0.067} litres/km
  interval parity | false_claim | We are 95% confident the true difference experienced minus first-time lies from {b:-1.03} to {b:1.95} litres. Because the bigger part of the interval is on the positive side, the difference is statistically significant and the herder should be keeping the older females and selling the young.
  interval walk | interval_misread | 95% sure the camels in the sample walked between {b:0.004} and {b:0.248} km 🚶
  r_squared | ok | just {v:21}% of milk variation explained by feed+walk+parity 😬
  r_squared | ok | The three variables interpret {v:21}% from the variance happening in the daily milk, and the remainder {u:79}% returns to other factors.
  r_squared | ok | {u:79}% OF THE VARIATION IN MILK IS NOT EXPLAINED, THE MODEL ONLY GETS {v:21}%
  r_squared | ok | about a fifth, {v:21} percent, of the camel to camel variation in milk is accounted for buy the model. I read that camels only let the milk down when the calf is near and they like the person milking so may be that's the rest of it
  r_squared | r_squared_misread | {v:21}% of the camels fit the model, so like 6 camels 🐪🐪🐪🐪🐪🐪
  r_squared | r_squared_misread | milk goes up {v:21}% when the predictors go up
  r_squared | wrong_value | MODEL EXPLAINS {v:2.1}% OF VARIANCE IN MILK
  r_squared | wrong_variable | {v:21}% of the varaition in walking distence is explaned by the model
  compare conc walk | ok | walk: {z:-0.40} SD, feed: {z:0.26} SD (standardized) ⇒ walk matters more
  compare conc walk | ok | The kilo and the kilometre are not of one kind, so we look at one standard deviation from each. For the fodder 0.9 × 0.5427 = {z:0.49} litre, and for the walking 6 × 0.1264 = {z:0.76} litre of loss. So the distance to water is the stronger in effect, despite the smallness of its coefficient.
  compare conc walk | ok | DISTANCE TO WATER. STANDARDISED SIZE {z:0.4} BEATS {z:0.26}
  compare conc walk | ok | walkin, coz after standerdizing its {z:-.399} n feed is only {z:.257} 💧
  compare conc walk | wrong_decision raw_coefficient_comparison | feed matters more be cause 0.54 is four times 0.13
  compare conc walk | p_value_as_importance | walk p=0.043, feed p=0.18, the smaller p is the bigger effect → walk
  compare conc walk | missing_evidence | The walking one, teacher.
  compare conc walk | wrong_decision | std coefs {z:0.26} (feed) & {z:-0.40} (walk), 0.26 > -0.40 ∴ feed is stronger
  compare conc walk | off_topic | both r important for a happy camel ❤️
  intercept | ok | no concentrate, 0 km walk, 1st-time mum → {v:6.08} L a day
  intercept | ok | A camel in her first birth, who eats no concentrate and has the water just beside her (zero kilometres), is expected to give {v:6,1} litres daily. For once the intercept is not absurd, such camel can exist, for example living in the oasis or next to the tank of the village.
  intercept | ok | {v:6.083} LITRES WHEN ALL 3 PREDICTORS ARE ZERO
  intercept | missing_units | milk = {v:6.083} if evrything is 0
  intercept | wrong_variable | an experienced mother with zero feed and zero walking gives {v:6.08} leaders
  intercept | wrong_units | all x = 0 ⇒ {v:6.08} litres per month 🥛
  predict conc=2 walk=10 parity=1 | ok | 6.083+1.085−1.264+0.462 = {v:6.37} L 🥛
  predict conc=1 walk=20 parity=0 | ok | she wil give arround {v:4.1} liters a day
  predict conc=2 walk=10 parity=1 | ok | SIX AND A BIT, EXACTLY {v:6,366} LITRES
  predict conc=1 walk=20 parity=0 | missing_units | 6.083+0.5427-2.528 → {v:4.098}
  predict conc=1 walk=20 parity=0 | wrong_value | We compensate the values in the equation: 6.083 and 0.5427 for the one kilo and 0.1264 times 20 which is 2.528, and the parity is zero so nothing. The total of all is {v:9.15} litres per day, and this is a generous camel, may God bless her.
  predict conc=2 walk=10 parity=1 | wrong_value missing_units | {v:5.9} i guess
  model | ok | milk = β0 + β1(feed) + β2(walk) + β3(experienced) + ε, ε = random eror
  model | missing_error_term | MLK = B0 + B1 CONC + B2 WALK + B3 PARITY
  equation | ok | mlk^ = 6.083 ➕ 0.5427·conc ➖ 0.1264·walk ➕ 0.4618·parity
  equation | ok | milk hat equals 6.08 plus 0.543 times feed minus 0.126 times distance plus 0.462 times experienced
  equation | wrong_value | mlk = 1.2 + 0.39conc - 0.059walk + 0.72parity
