formula: deng ~ tmean + piped + spray + dens + coast
n: 68
r_squared: 0.49
variables:
  deng: {label: dengue incidence, unit: "cases per 100,000", mean: 255, sd: 95}
  tmean: {label: mean temperature, unit: degrees Celsius, mean: 27, sd: 1.8}
  piped: {label: households with piped water, unit: percent, mean: 62, sd: 20}
  spray: {label: insecticide spraying, unit: rounds per year, mean: 4, sd: 2}
  dens: {label: population density, unit: thousands of people per square kilometre, mean: 3.5, sd: 2.5}
  coast: {label: district location, levels: {0: inland districts, 1: coastal districts}, mean: 0.4, sd: 0.49}
estimates:
  Intercept: {estimate: -112.7, std_error: 140}
  tmean: {estimate: 18.46, std_error: 4.9}
  piped: {estimate: -2.317, std_error: 0.44}
  spray: {estimate: -5.128, std_error: 4.4}
  dens: {estimate: 4.652, std_error: 3.5}
  coast: {estimate: 41.73, std_error: 18}
answers: |
  slope tmean | ok | 🌡️ +{s:1}°C → 🦟 dengue +{v:18.5} cases/100k, other vars same
  slope tmean | ok | To each degree the more in the temperature medium, the incidence of dengue rises {v:18,46} cases per 100 mil habitants, maintained the other variables constants.
  slope tmean | ok | Good day po. I am a nurse in Iloilo and we really see this every summer po. Based on the output, if a district is {s:2} degrees Celsius hotter than another but same in piped water, spraying, density and location, we expect around {v:37} more dengue cases per 100,000. Sorry for the late submission po, I was on night duty.
  slope tmean | ok | {s:HALF} A DEGREE WARMER MEANS {v:9.2} MORE CASES PER 100,000 WITH ALL ELSE HELD CONSTANT
  slope tmean | ok | {s:one} degree sell see us warmer goes with {v:18} more den gay cases per hundred thousand people controlling for the other predictors
  slope tmean | ok | Keeping others fixed, {s:1} °C rise gives {v:18.46} extra cases per lakh population.
  slope tmean | missing_hold_constant | {s:1} degre hoter = {v:18.5} mor cases per 100000 on avrage
  slope tmean | missing_units | temp ↑{s:1}°C ⇒ deng ↑{v:18.46}, rest const.
  slope tmean | wrong_units | each degree C raises dengue by {v:18.46}% holding the others constant 😷
  slope tmean | swapped_variables missing_hold_constant | {s:ONE} MORE CASE PER 100,000 MAKES THE DISTRICT {v:18.46} DEGREES HOTTER
  slope tmean | wrong_variable | The mosquito loves the heat, it is known. According to the regression, when the temperature is climbing {s:one} degree and the water, spraying, density and coast remain without change, there will be {v:18.5} more deaths from malaria per 100,000. The climate change will be a catastrophe for our countries.
  slope piped | ok | 🚰 +{s:1} pp of homes w piped water ⇒ {v:2.3} fewer cases per 100k (all else =)
  slope piped | ok | Going from {s:50}% to {s:60}% of houses with water of tap lowers the dengue in {v:23} cases for each 100.000, with the other factors fixed.
  slope piped | ok | Wen people dont have a tap they keep water in drums and the mosquitos breed their, so the minus sign is no suprise. The model says evry extra percentage point of housholds with piped water is linked to {v:2.32} less cases per 100,000, comparing districs with the same temprature, spraying, densty and coast status.
  slope piped | ok | {s:5} POINTS LESS PIPED COVERAGE = {v:11.6} MORE CASES PER 100K, OTHER THINGS EQUAL
  slope piped | ok | Under other factors unchanged premise, self-come water household rate each raise {s:1} percentage point, every hundred thousand people's dengue cases drop {v:2.317}.
  slope piped | missing_hold_constant | {s:ten} percentage points more pipe water comma {v:23} fewer cases per hundred thousand
  slope piped | missing_units missing_hold_constant | piped up {s:1} dengue down {v:2.3} 👇
  slope piped | wrong_direction | others fixed, {s:1} point more piped water → {v:2.32} more cases/100k (leaky pipes??)
  slope piped | wrong_units | With everything else constant, {s:one} percentage point more of piped households prevents {v:2.3} cases per 1,000 people.
  slope piped | wrong_value missing_hold_constant | +{s:10} pts piped = {v:2.317} less cases per 100k
  slope spray | ok | {s:1} more spray round a yr → {v:5.1} fewer cases per 100k, rest unchanged, but ns (p {p:.25})
  slope spray | ok | Each tour of pulverisation supplementary per year is associated to {v:5,13} cases of less for 100 000 inhabitants, all things equal otherwise.
  slope spray | ok | The fogging truck comes to our street and everybody closes the windows so I dont know what it kills 😅 Anyway, the estimate: {s:two} extra rounds in a year go with about {v:10} fewer dengue cases per 100,000 when the other four variables are held fixed. The standard error is nearly as big as the estimate though.
  slope spray | missing_hold_constant | EVERY ADDITIONAL SPRAYING PER YEAR TAKES OFF {v:5.13} CASES PER 100,000
  slope spray | wrong_value | each round of praying I mean spraying reduces cases by {v:4.4} per hundred thousand holding the others constant
  slope spray | contradiction | extra round ⇒ {v:5.1} fewer cases/100k others fixed. or {v:51} fewer. one of these 🤞
  slope dens | ok | +{s:1000} ppl/km² ➜ +{v:4.65} cases per 100k, ceteris paribus
  slope dens | ok | Densty is in thousends so one unit is a {s:thousand} more poeple per square km, and that goes with {v:4.7} more dengue cases per 100,000 if nothing else changes.
  slope dens | wrong_units | {s:1} MORE PERSON PER KM2 GIVES {v:4.65} MORE CASES PER 100,000, OTHERS CONSTANT
  slope dens | missing_units | {s:1000} more ppl per sq km, dengue goes up {v:4.65} units, holding the rest
  slope dens | off_topic | Dengue is a viral disease transmitted by the Aedes aegypti mosquito. Symptoms include high fever, headache, pain behind the eyes and rash. There is no specific treatment. Prevention depends on vector control. Please note that I am an AI and this is not medical advice.
  slope coast | ok | 🌊 coastal − inland = +{v:41.7} cases/100k, adj. for other 4 vars
  slope coast | ok | The districts of the interior have {v:41,7} cases per 100 000 less than the ones of the littoral, for same temperature, water, fumigation and density.
  slope coast | ok | COAST HAS ABOUT {v:42} MORE CASES PER 100K THAN INLAND, EVERYTHING ELSE BEING THE SAME
  slope coast | ok | at first I thought it's just because the coast is hotter but know, temperature is all ready in the model. so even with temperature piped water spraying and density held constant, costal districts have {v:41.73} more cases per hundred thousand then in land districts. may be humidity question mark
  slope coast | reference_missing | costal districs get {v:41.7} more cases per 100,000, othr things equal
  slope coast | reference_missing missing_hold_constant | by the sea +{v:42} cases per 100k 🏝️🦟
  slope coast | wrong_direction missing_hold_constant | Inland is having {v:41.73} cases per lakh more than coastal.
  slope coast | wrong_variable | for each km closer to the sea dengue rises {v:41.7} per 100k, others held fixed
  slope coast | wrong_units | coastal districts have {v:41.7} times the dengue of inland ones, all else equal 😨
  significance tmean | ok | H0: β1=0 ↔ H1: β1≠0; t={t:3.77}; p={p:0.0004} < .05 → reject. temp is linked 2 dengue 🔥
  significance tmean alpha=0.01 | ok | Hypothesis nil: temperature not have influence. Hypothesis alternative: have influence. Value t count {t:3,77} more big from t table 2,66, so hypothesis nil is rejected. Temperature is influential significant toward dengue.
  significance tmean | missing_hypotheses | SIGNIFICANT BECAUSE P<{p:0.001} IS UNDER 0.05
  significance tmean | p_value_misread | h0 b=0, h1 b≠0. p={p:0.0004} = probability that h0 is correct, so reject, temp significant
  significance piped | ok | the null hypothesis is that piped water has a slope of zero and the alternative is that it doesn't. the tea statistic is {t:-5.27} and the p value is less than {p:0.001}, so at the five percent level I reject the null. there is strong evidence that piped water is related to then gay rates after allowing for the other stuff
  significance piped | wrong_hypotheses | H0: sample slope b = 0, H1: sample slope b = -2.317. t={t:-5.27} p<{p:.001} reject, significant 🚰
  significance piped | missing_evidence | H0 no relation, H1 there is relation. We refuse H0. The water is significative.
  significance spray | ok | H0 β=0, H1 β≠0, p={p:0.25}>0.05 → dont reject 😕 not enuf evidence spraying is related 2 cases
  significance spray | ok | NULL: SPRAY COEFFICIENT ZERO. ALT: NOT ZERO. T={t:-1.17}, SMALLER THAN 2 IN SIZE. FAIL TO REJECT. THIS DOES NOT MEAN SPRAYING IS USELESS!!
  significance spray | accepts_null | The null hypothesis is β3 = 0 and the alternative is β3 ≠ 0. With p = {p:0.25} we cannot reject. Thus the study has established that fumigation has no effect whatsoever on dengue, and the municipality is only burning our taxes in smoke for the television cameras before the election.
  significance spray | wrong_decision missing_hypotheses | p {p:0.25} < 0.5 so significant ✅
  significance dens | ok | ho densty slope = 0, ha ≠ 0. t={t:1.33} p={p:0.19} biger then alpha, faild to reject, not signifcant
  significance dens | missing_hypotheses missing_evidence | density is not significative
  significance coast | ok | H0: coast = inland, H1: coast ≠ inland (other x fixed). CI {b:5.7}–{b:77.7} has no 0 → reject, there's a difference
  significance coast alpha=0.01 | ok | With 5% it would pass, but the exercise demands 1%. H0: β5 = 0 and H1: β5 ≠ 0. The p-value is {p:0,024}, superior to 0,01, therefore we stay without rejecting H0. There are not evidences sufficient of a difference between coast and interior at this level so exigent.
  significance coast alpha=0.01 | wrong_decision | H0 β=0 H1 β≠0 p={p:0.024} small → reject, coast significant 🌊
  joint | ok | H0: β1=…=β5=0, H1: ∃ βj≠0. F(5,62)={t:11.9}, p<{p:0.001} ∴ reject, ≥1 predictor related to dengue
  joint | ok | null says all 5 r useless (slopes 0), alt says at least 1 isnt. F {t:11.9}, p below .05, null is out 🚮 model has some predictive value
  joint | ok | Respected madam, null hypothesis is that all five slope coefficients are zero and alternate is that minimum one is non zero. Calculated F is coming {t:11.91} whereas tabulated F is 2.36 only. As calculated is exceeding tabulated, null stands rejected and the regression is overall significant. Thanking you.
  joint | ok | H0 ALL SLOPS ZERO H1 NOT ALL ZERO. P<{p:0.001} SO REJCT AT 5%. JOINTLY SIGNIFCANT
  joint | missing_evidence | null all the betas are zero alternative at least one is not we reject the null so the model is useful
  joint | all_significant | H0: all slopes 0. H1: at least one not 0. F={t:11.9}, p<{p:0.001}. Rejected, so temperature, water, spraying, density and coast are all of them significant causes of dengue.
  joint | wrong_decision missing_hypotheses | F={t:11.9} is more than 0.05 so the model is not signficant 👎
  joint | off_topic | is this one graded??
  interval tmean | ok | 95% confident: true rise per °C is {b:8.7} ~ {b:28.3} cases/100k
  interval piped | ok | We have a confidence of 95% that, in the population, {s:one} point of percentage more of piped water diminishes the dengue between {b:1,44} and {b:3,20} cases per 100 000.
  interval spray | ok | The intervall is -5.128 plus minus 2 times 4.4. We are 95% confidant the real effect of {s:one} more round is anywere from {b:13.9} fewer cases to {b:3.7} MORE cases per 100,000. So spraying could help alot or even hurt a little, this data cant tell us wich.
  interval coast | ok | 95% SURE THE POPULATION GAP COAST OVER INLAND IS {b:5.7} TO {b:78} CASES PER 100K
  interval dens | ok | real β (95% conf) 👉 {b:-2.3} to {b:+11.6} cases per 100k per {s:1000} ppl/km²
  interval coast | missing_units | im 95% confident the true coast coef is btw {b:5.75} n {b:77.7}
  interval tmean | interval_misread | 95% OF DISTRICTS HAVE BETWEEN {b:8.7} AND {b:28.3} CASES PER 100,000
  interval piped | wrong_direction | 95% confident each extra point of piped water truly adds {b:1.44} to {b:3.20} cases per 100k
  interval tmean | wrong_value | ninety five percent confident the true slope is from {b:13.6} to {b:23.4} cases per hundred thousand per degree
  interval coast | interval_misread | The interval is from {b:5.7} until {b:77.7} cases per 100,000. Its meaning: if we choose any one coastal district and any one inland district, in 95 times from 100 the coastal will exceed by an amount inside these two numbers. So living near sea is almost always more dangerous.
  r_squared | ok | {v:49}% of the variation in dengue rates btwn districts is explained by the 5 vars
  r_squared | ok | model explains ≈ half ({v:49}%) of variance in 🦟 incidence, {u:51}% left over
  r_squared | ok | THE PREDICTORS ACCOUNT FOR {v:49} PERCENT OF THE DIFFERENCES IN DENGUE INCIDENCE
  r_squared | ok | The R square equal to 0,49 indicates that the {v:49}% of the variability of the incidence comes explained from the five regressors. For data of public health my professor of the university said it is discreet, not bad, because many cases are never notified and it makes noise.
  r_squared | r_squared_misread | {v:49}% of dengue cases r caused by these 5 things
  r_squared | r_squared_misread | There is {v:49}% probability that the model is the true one.
  r_squared | wrong_value | {v:70}% of varation in dengue is explaind (√0.49)
  r_squared | swapped_variables | dengue explains {v:49} percent of the variation in temperature water spraying density and coast
  compare tmean piped | ok | 🚰 {z:-0.49} vs 🌡️ {z:0.35} standardized → piped water is stronger
  compare tmean piped | ok | One would believe the temperature, with its 18,46, but the districts differ only 1,8 degrees in SD while the water differs 20 points. Per one SD the temperature moves {z:33} cases and the water moves {z:-46} cases. So the piped water weighs more, and it is good news because pipes we can build.
  compare tmean spray | ok | TEMPERATURE, STD BETA {z:0.35}, SPRAY IS JUST {z:-0.11}
  compare tmean spray | ok | temprature matters mor: 1 SD of it = {z:33} cases, 1 SD of sprayin = {z:10} cases the other way
  compare tmean piped | ok | piped water be cause its standardized slope is bigger in absolute value {z:0.49} verses {z:0.35}
  compare tmean piped | wrong_decision raw_coefficient_comparison | temp!!! 18.46 is like 8x bigger than 2.317
  compare tmean spray | raw_coefficient_comparison | Temperature is more strong, because its coefficient 18.46 is superior to 5.128.
  compare tmean piped | p_value_as_importance | piped has the lowest p value so its the most important 🥇
  compare tmean spray | missing_evidence | HEAT MATTERS MORE THAN SPRAYING
  intercept | ok | 0°C, 0% piped, no spray, density 0, inland → {v:-112.7} cases/100k. impossible obv 🥶
  intercept | ok | When all the explicative variables are worth zero the model predicts {v:−113} cases per 100 000. Negative sick people do not exist, but neither exists a tropical district at zero degrees with nobody living in it, so I do not worry, it is just very far outside of the data.
  intercept | ok | predicted insidence is minus {v:112.7} per hundred thousand if evry predictor is 0
  intercept | missing_units | ALL X ZERO GIVES {v:-112.7}
  intercept | wrong_direction | with all predictors at 0 we expect {v:112.7} cases per 100k
  intercept | wrong_variable | {v:-112.7} cases per 100,000 is for coastal district where temp, water, spray, density are zero
  predict tmean=28 piped=50 spray=2 dens=3 coast=0 | ok | −112.7+516.9−115.9−10.3+14.0 → {v:292} per 100k
  predict tmean=26 piped=80 spray=4 dens=1 coast=1 | ok | AROUND {v:208} CASES PER 100,000 PEOPLE
  predict tmean=28 piped=50 spray=2 dens=3 coast=0 | ok | Substituting: 18,46 by 28 is 516,88; less 2,317 by 50 is 115,85; less 10,256 of the fumigation; more 13,956 of the density; nothing for the coast; and less the 112,7 of the beginning. It stays in {v:292,03} cases per each 100 000 inhabitants.
  predict tmean=28 piped=50 spray=2 dens=3 coast=0 | wrong_value | 516.88-115.85-10.26+13.96 = {v:404.7} cases per 100k 🦟🦟
  predict tmean=26 piped=80 spray=4 dens=1 coast=1 | missing_units | {v:207.8} is my anser
  predict tmean=26 piped=80 spray=4 dens=1 coast=1 | wrong_units | {v:208} percent of the district gets den gay
  model | ok | DENG = β0 + β1 TMEAN + β2 PIPED + β3 SPRAY + β4 DENS + β5 COAST + ε
  model | estimates_in_population_model missing_error_term | true model 👉 deng = -112.7 + 18.46tmean - 2.317piped - 5.128spray + 4.652dens + 41.73coast
  equation | ok | dengue estimada = −112,7 + 18,46·temp − 2,317·piped − 5,128·spray + 4,652·dens + 41,73·coast
  equation | wrong_direction | deng hat = 112.7 + 18.46 tmean - 2.317 piped - 5.128 spray + 4.652 dens + 41.73 coast
  equation | swapped_variables | ŷ = -112.7 + 18.46 tmean − 5.128 piped − 2.317 spray + 4.652 dens + 41.73 coast 😊
  slope dens | ok | {s:2000} MORE PEOPLE PER SQ KM → {v:9.3} MORE CASES PER 100K, REST HELD FIXED
