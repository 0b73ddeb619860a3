formula: yld ~ fert_n + weed_d + rain + variety
n: 84
r_squared: 0.57
variables:
  yld: {label: cassava yield, unit: tonnes per hectare, mean: 18.2, sd: 5}
  fert_n: {label: nitrogen fertilizer, unit: kilograms per hectare, mean: 60, sd: 30}
  weed_d: {label: delay before first weeding, unit: days, mean: 35, sd: 12}
  rain: {label: seasonal rainfall, unit: millimetres, mean: 1200, sd: 250}
  variety: {label: cassava variety, levels: {0: local variety, 1: improved variety}, mean: 0.45, sd: 0.5}
estimates:
  Intercept: {estimate: 16.42, std_error: 2.4}
  fert_n: {estimate: 0.06240, std_error: 0.0125}
  weed_d: {estimate: -0.1873, std_error: 0.031}
  rain: {estimate: 0.002315, std_error: 0.0015}
  variety: {estimate: 3.846, std_error: 0.75}
answers: |
  slope fert_n | ok | N ↑ {s:1} kg/ha ⇒ yld ↑ {v:0.062} t/ha (weeding, rain, variety 🔒 fixed)
  slope fert_n | ok | Good evening sir, greetings from Enugu. Pls my network was bad so I am submitting late. The coefficient is 0.0624 which is small to look at but nobody is buying one kilo. If farmer add {s:50} kg nitrogen on each hectare he will harvest like {v:3.1} tonnes more on that hectare, provided the rain, the weeding day and the variety did not change. Thank you sir 🙏
  slope fert_n | ok | for every {s:ten} kilograms per heck tar of nitrogen comma the cassava yield goes up {v:0.62} tons per heck tar comma holding the other variables constant full stop
  slope fert_n | ok | EACH EXTRA KG OF N PER HA = {v:62} KG MORE CASSAVA PER HA, ALL ELSE EQUAL!!!
  slope fert_n | ok | Maintaining the rest of variables quiet, to each kilo more of nitrogen by hectare the rendiment of the yuca ascends in {v:0,0624} toneladas by hectare.
  slope fert_n | missing_hold_constant | {s:1} mor kg/ha fertlizer givs {v:0.06240} tonn/ha mor casava on avrage
  slope fert_n | missing_units missing_hold_constant | fert +{s:1} → yld +{v:0.062} 🌱
  slope fert_n | wrong_units | When the nitrogen is augmented of {s:1} kg/ha, the harvest is augmented of {v:0,0624} kg/ha, all things equal by elsewhere.
  slope fert_n | wrong_value | ok so i took the 0.0624 n scaled it up bc 1 kg is nothing lol. {s:100} kg/ha more nitrogen gets u {v:62.4} t/ha more cassava when rain weeding n variety r the same. thats huge, tbh idk why evry farmer isnt doing this, mayb fertiliser is 2 expensive
  slope fert_n | swapped_variables | yield ⬆️ {s:1} t/ha ➡️ nitrogen ⬆️ {v:0.0624} kg/ha, others constant
  slope fert_n | wrong_units missing_hold_constant | {s:1} KG/HA MORE FERTILISER MAKE THE YIELD {v:6.24} PERCENT BIGGER
  slope weed_d | ok | evry day u wait b4 1st weeding u lose {v:0.19} t/ha, w/ fert rain n variety kept same
  slope weed_d | ok | Other conditions not change, first time pull grass late {s:one} day, cassava output every hectare reduce {v:0.187} ton.
  slope weed_d | ok | weed {s:1} week EARLIER = {v:1.31} tonnes/ha MORE 💪 (same nitrogen same rain same variety)
  slope weed_d | ok | so the wedding delay has a coefficient of minus 0.1873 which means if you put off the first wedding by {s:ten} days the yield goes up no sorry goes down by about {v:1.9} tons per hectare and that's comparing fields with the same fertilizer the same rain and the same variety sorry I'm dictating this on the bus
  slope weed_d | ok | Δweed_d = +{s:1} day ∧ Δ(all other x) = 0 ⟹ Δŷ = {v:−0.1873} t·ha⁻¹
  slope weed_d | ok | Contorlling for teh other predcitors, yeild drosp {v:187} kg per hecatre for eahc day of dealy (p {p:<0.001}).
  slope weed_d | missing_hold_constant | My grandmother always say the weed eats before the family eats and the regression is agree with her 😄 The number is −0.1873, so for each day that the farmer is late to do the first weeding, he will have {v:0.19} tonnes less of cassava in the hectare. In my village people weed late because they are busy with the maize.
  slope weed_d | missing_units | {s:1} day later, yield less by {v:0.1873} only, remaining variables being kept constant itself
  slope weed_d | wrong_direction | Keeping fertilizer, rain and variety fix, {s:one} more day of waiting before weeding is rising the yield with {v:0.187} t/ha.
  slope weed_d | wrong_units | each WEEK of delay = {v:0.187} t/ha less 📉 others held const
  slope weed_d | wrong_value missing_hold_constant | weeding late {s:1} day loose {v:0.031} ton per hectar
  slope weed_d | contradiction | With the others constant a day of delay lowers the yield {v:0.187} t/ha. Also a day of delay raises the yield {v:0.187} t/ha. Teacher please take the one which is correct 🙏
  slope weed_d | off_topic | VIDEO 4.2 HAS NO SUBTITLES HOW AM I SUPPOSED TO DO THIS
  slope rain | ok | 🌧️ +{s:100} mm → cassava +{v:0.23} t/ha, rest unchanged. not sig tho (p={p:.13})
  slope rain | ok | By equal fertilizer, equal weeding and equal sort, lies the yield per additional millimeter rain about {v:2,3} kg per hectare higher.
  slope rain | ok | Sure! Here's a simple interpretation:⏎⏎**Rainfall (b = 0.002315):** Holding nitrogen, weeding delay and variety constant, each additional **millimetre** of seasonal rain is associated with an estimated **{v:0.0023} tonnes per hectare** increase in cassava yield.⏎⏎Would you like me to translate this into Indonesian or make it sound more like a student?
  slope rain | ok | {s:1} cm mor rain in da season, {v:0.023} t/ha mor yeild, if nothin else changes
  slope rain | missing_hold_constant | {s:200}MM EXTRA RAIN, {v:0.46} TONS/HA EXTRA CASSAVA
  slope rain | wrong_value | {s:one} milli meter more rain gives {v:0.023} tons per hectare more when you hold everything else constant
  slope rain | false_claim | Every other thing being equal, {s:100} mm of additional rainfall adds {v:0.23} tonnes per hectare to the harvest. This effect is statistically significant at 5%, so the ministry should do the needful and invest in irrigation at the earliest, as our farmers are suffering too much from the failed monsoons.
  slope rain | wrong_variable | +{s:1} degree of temperature → +{v:0.0023} t/ha yield, ceteris paribus ☀️
  slope variety | ok | improved > local by {v:3.85} t/ha @ same N, weeding & rain
  slope variety | ok | The manioc of the country gives {v:3,8} tonnes the hectare of less than the ameliorated manioc, to fertilizer, weeding and rain identical.
  slope variety | ok | Imagine 2 farm. Same fertiliser, same rain, dem weed am the same day. One plant local stem and the other one plant the improved. The one wey plant improved go get about {v:3.85} tonnes per hectare pass the local one, on average o, no be every time.
  slope variety | ok | SWITCHING LOCAL → IMPROVED ADDS {v:3846} KG/HA WITH THE OTHER 3 HELD FIXED
  slope variety | ok | the knew variety yields {v:3.8} tons per hectare more then the local won after adjusting for the other predictors
  slope variety | reference_missing | improoved variety have {v:3.846} t/ha higher yeild, other variabels constant
  slope variety | reference_missing missing_hold_constant missing_units | improved = +{v:3.85} 👍👍
  slope variety | wrong_direction | Local cassava is giving {v:3.85} tonnes per hectare more as compared to improved, keeping all others same. This is expected only, because local plants are habituated to the soil since many generations and the laboratory ones are delicate. Kindly revert if any mistake.
  slope variety | wrong_units missing_hold_constant | improved gives {v:3.85} TIMES the harvest of local 🤯
  slope variety | wrong_value | same inputs same rain, improved beats local by {v:20.27} t/ha (16.42+3.846)
  significance fert_n | ok | H0 β=0 / H1 β≠0 / t={t:4.99} / p<{p:.001} <.05 / reject H0 ⇒ nitrogen is related 2 yield ✅
  significance fert_n | ok | The no hypothesis is that nitrogen has zero slope and the alternative is that it's not zero. I divided 0.0624 by 0.0125 and got a tea value of {t:4.99} which is way passed the critical value of 1.99 so I reject the no hypothesis. Fertilizer is a significant predictor of cassava yield.
  significance fert_n | missing_hypotheses | P<{p:0.001} SO YES SIGNIFICANT AT 5%
  significance fert_n | p_value_misread | H0: b1=0, Ha: b1≠0. p<{p:0.001}, reject. it mean there is less then 0.1% probabilty that the null is true
  significance weed_d | ok | Original hypothesis: weeding delay coefficient equal 0. Prepared hypothesis: not equal 0. t = {t:-6.04}, P far small than 0.05, therefore refuse original hypothesis, weeding delay has remarkable influence to output.
  significance weed_d alpha=0.01 | ok | h0 no effect of delay, h1 sum effect. t {t:-6.0}, p way under 0.01 → bye bye h0 👋 its significant
  significance weed_d | wrong_decision | H0: β2 = 0, H1: β2 ≠ 0. I calculated t = {t:-6.04}. The table says 1.99. Since minus six is more small than 1.99 we are not in the zone of rejection, so I cannot reject and the day of weeding is not significative for the harvest.
  significance weed_d | missing_evidence | null: slope zero. alt: slope not zero. we rejct null, weeding maters
  significance rain | ok | H₀: β₃=0 🆚 H₁: β₃≠0⏎p = {p:0.13} > 0.05⏎❌ can't reject → not enough evidence rain is linked to yld
  significance rain | ok | I AM A FARMER AND I KNOW RAIN MATTERS but ok. NULL: RAIN COEFFICIENT IS ZERO. ALTERNATIVE: IT IS NOT ZERO. THE T IS {t:1.54} AND P IS {p:0.127}, MORE THAN 0.05, SO WE FAIL TO REJECT. NOT SIGNIFICANT IN THESE 84 FIELDS. SORRY FOR CAPITALS MY KEYBOARD IS STUCK
  significance rain | ok | Hipotesis nula β=0, alterna β≠0. The interval goes of {b:-0,00067} until {b:0,0053} and contains the zero, so no is rejected. Rain no is significant.
  significance rain | accepts_null | H0 β3=0, H1 β3≠0, p={p:0.13}>0.05 ∴ H0 is true, rain has 0 effect on cassava
  significance rain | wrong_decision missing_hypotheses | p is {p:0.13} wich is biger than 0.05 so rain is signifcant 🌧️✅
  significance variety | ok | H0: the 2 varieties yield the same given the other x's, H1: they dont. t={t:5.13} > 1.99 so reject, they rly differ
  significance variety | wrong_hypotheses | H0: variety makes a difference (β≠0). H1: no difference (β=0). t={t:5.13}, p<{p:0.001}, so variety is significant
  significance variety | missing_hypotheses missing_evidence | yes sir it is significant
  joint | ok | H0: β1=β2=β3=β4=0 ; H1: ≥1 β ≠ 0 ; F={t:26.2}, p<{p:0.001} ⇒ reject ⇒ model is useful 🎉
  joint | ok | The zero hypothesis says that all four slopes are zero, the counter hypothesis that minimum one is it not. With F(4, 79) = {t:26,2} lies the p-worth clearly under 0,05. Therefore throw we the zero hypothesis away. Minimum one of the variables hangs with the yield together, which one says the test not.
  joint | ok | null = none of em predict yield, alt = at least 1 does. f is {t:26} n p is tiny (<.05) so reject, at least 1 does
  joint | ok | h not all slopes equal zero h one at least one is not zero the f statistic is {t:26.2} with pee value below {p:0.001} so reject h not the model is significant overall
  joint | all_significant | H0 ALL BETAS 0, H1 AT LEAST ONE NOT 0. F={t:26.2} P<{p:0.001} REJECT. SO EVERY ONE OF THE FOUR VARIABLES IS SIGNIFICANT
  joint | missing_hypotheses | F {t:26.2}, p<{p:0.001} → overal model signifcant
  joint | wrong_hypotheses | Ho: all slopes are zero. Ha: all of the slopes are different from zero. F={t:26.2}, p below 0.05, reject Ho, the regression is globally significative.
  joint | off_topic | f test anova p value degrees freedom null 🤷
  interval fert_n | ok | 95% sure the TRUE gain per kg/ha of N is btwn {b:0.0375} n {b:0.0873} t/ha
  interval weed_d | ok | With a trust of 95%, in the whole population each day of retard in the weeding makes fall the yield between {b:0,126} and {b:0,249} tonnes by hectare.
  interval variety | ok | 3.846 ± 1.99×0.75 → [{b:2.35} ; {b:5.34}] t/ha. 95% confident real improved−local gap ∈ this 👈
  interval rain | ok | I was confuse because one side is minus but the forum helped me. We are 95 percent confident that the true effect of {s:100} mm more rain is somewhere from {b:0.067} tonnes per hectare loss to {b:0.53} tonnes per hectare gain. Zero is inside so we can not even say the direction.
  interval weed_d | ok | WE ARE 95% CONFIDENT THE POPULATION SLOPE IS {b:-0.25} TO {b:-0.13} T/HA PER DAY
  interval variety | interval_misread | 95% of farmers who change from local to improved will get between {b:2.35} and {b:5.34} t/ha more 🥳
  interval fert_n | missing_units | 95% confidnet true slop is in ({b:0.038}, {b:0.087})
  interval weed_d | wrong_value | I did the estimate plus and minus the standard error like in the video, -0.1873 ± 0.031. So we have 95% of confidence that the real coefficient is between {b:-0.218} and {b:-0.156} tonnes per hectare for each day of delay. All is negative so late weeding is bad.
  interval fert_n | interval_misread | we r 95% sure the average cassava yield of a field is {b:0.0375} to {b:0.0873} t/ha
  interval variety | wrong_direction | ninety five percent confident that the true yield of improved is {b:2.35} to {b:5.34} tons per hectare below local
  r_squared | ok | {v:57}% of the ups n downs in yield r explained by the 4 predictors
  r_squared | ok | The model explicates the {v:57} for hundred of the variability of the cassava harvest, the other {u:43} for hundred rests without explication.
  r_squared | ok | var(yld): {v:57}% ← explained by model, {u:43}% ← 🤷 not
  r_squared | ok | are squared is 0.57 so fertilizer weeding rain and variety together account for {v:fifty seven} percent of the variance in yield. the rest I guess is soil and pests and goats getting in to the field, we had mosaic disease last year and that is not in the model at all
  r_squared | r_squared_misread | MODEL IS CORRECT {v:57}% OF THE TIME
  r_squared | r_squared_misread | {v:57}% of the feilds lie exacly on the regresion line 📈
  r_squared | wrong_value | 0.57² so {v:32}% of yield variation is explaned by the model
  r_squared | swapped_variables | The yield explains {v:57}% from the variation of fertilizer, weeding, rain and variety.
  compare fert_n weed_d | ok | std betas: N {z:0.37}, weeding {z:-0.45} → weeding wins 🏆 (ignore sign)
  compare fert_n weed_d | ok | Kilos and days can not be compared, it is like adding the yam with the goat. So I multiplied each by its SD. One SD of nitrogen (30 kg) gives {z:1.87} t/ha more and one SD of delay (12 days) gives {z:2.25} t/ha less. The delay of weeding is having the stronger effect.
  compare fert_n rain | ok | FERTILIZER. STANDARDISED IT IS {z:0.37} AND RAIN ONLY {z:0.12}
  compare fert_n rain | ok | nitrogin, bcoz 1 sd of it moves yeild {z:1.9} t/ha vs {z:0.58} for 1 sd of rain
  compare fert_n rain | raw_coefficient_comparison | 0.0624 >>> 0.0023 so fert is way more important than 🌧️
  compare fert_n rain | p_value_as_importance | The fertilizer is the more important because his p-value is the more little, and more little p wants to say more big effect.
  compare fert_n weed_d | wrong_decision | After standardising I am getting {z:0.37} for nitrogen and {z:-0.45} for weeding delay. Positive number is always greater than negative number, hence nitrogen is the stronger predictor of the yield. Hence proved. Please give full marks as I need the certificate for my job.
  compare fert_n weed_d | missing_evidence | weeding delay 💯
  compare fert_n weed_d | raw_coefficient_comparison | wedding delay because 0.187 is three times bigger then 0.062
  intercept | ok | N=0, delay=0, rain=0, local variety ⇒ predicted {v:16.42} t/ha
  intercept | ok | It is the harvest waited, {v:16,4} tonnes by hectare, for a field of the local variety with nothing of fertilizer, weeded at day zero and with zero millimetres of rain. Evidently it does not have sense because without rain nothing is growing, it only serves for to place the line.
  intercept | ok | wen all the x r zero model says {v:16.4} tonnes/ha
  intercept | missing_units | YIELD IS {v:16.42} IF ALL PREDICTORS ARE 0
  intercept | wrong_variable | {v:16.42} t/ha = yeild of the IMPROVED variety with 0 fert 0 delay 0 rain
  intercept | wrong_value | with everything at zero the field gives {v:2.4} tons per heck tar
  predict fert_n=50 weed_d=30 rain=1000 variety=1 | ok | 16.42+3.12−5.619+2.315+3.846 ➡️ {v:20.08} t/ha
  predict fert_n=50 weed_d=30 rain=1000 variety=1 | ok | abt {v:20} tonnes a hectare 🌾
  predict fert_n=0 weed_d=40 rain=1200 variety=0 | ok | No fertilizer so that part is disappear, and local variety so that part also disappear. Remain 16.42 − 0.1873×40 + 0.002315×1200 = 16.42 − 7.492 + 2.778. This field can expect harvest {v:11.7} ton each hectare. Teacher you worked hard, thank you.
  predict fert_n=50 weed_d=30 rain=1000 variety=1 | missing_units | ANS = {v:20.08}
  predict fert_n=50 weed_d=30 rain=1000 variety=1 | wrong_value | 16.42+3.12+5.619+2.315+3.846 = {v:31.3} t/ha ez
  predict fert_n=0 weed_d=40 rain=1200 variety=0 | wrong_units | the farmer will havest {v:11.7} kilos per hectar
  model | ok | yld = β0 + β1·fert_n + β2·weed_d + β3·rain + β4·variety + ε 👈 error
  model | estimates_in_population_model | POPULATION MODEL: YLD = 16.42 + 0.0624 FERT_N - 0.1873 WEED_D + 0.002315 RAIN + 3.846 VARIETY + E
  equation | ok | ŷield = 16,42 + 0,0624·nitrogen − 0,1873·delay + 0,002315·rain + 3,846·improved
  equation | ok | predicted yield equals 16.42 plus 0.0624 times fertilizer minus 0.1873 times weeding delay plus 0.002315 times rain plus 3.846 times variety
  equation | wrong_direction | yld^ = 16.42 + 0.0624fert_n + 0.1873weed_d + 0.002315rain + 3.846variety ✔️
  slope fert_n | ok | cut N by {s:20} kg/ha n u lose {v:1.25} t/ha 😬 (othr 3 vars same)
  compare fert_n weed_d | ok | the waiting before weeding is more heavy, in standardized {z:-0,45} opposite {z:0,37}
