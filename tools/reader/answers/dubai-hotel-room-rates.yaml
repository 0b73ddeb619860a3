formula: adr ~ beach_km + rev_sc + age + chain + rooms
n: 63
r_squared: 0.618
variables:
  adr: {label: average daily room rate, unit: dirhams, mean: 640, sd: 210}
  beach_km: {label: distance to the beach, unit: kilometres, mean: 5.5, sd: 4.2}
  rev_sc: {label: guest review score, unit: points, mean: 8.2, sd: 0.6}
  age: {label: building age, unit: years, mean: 12, sd: 7}
  chain: {label: chain affiliation, levels: {0: independent hotels, 1: chain hotels}, mean: 0.6, sd: 0.49}
  rooms: {label: number of rooms, unit: rooms, mean: 260, sd: 120}
estimates:
  Intercept: {estimate: -189.6, std_error: 256}
  beach_km: {estimate: -26.47, std_error: 4.3}
  rev_sc: {estimate: 118.3, std_error: 29.8}
  age: {estimate: -5.724, std_error: 2.52}
  chain: {estimate: 87.52, std_error: 36.1}
  rooms: {estimate: 0.08146, std_error: 0.148}
answers: |
  slope beach_km | ok | Every km further from the beach knocks AED {v:26.47} off the nightly rate, comparing hotels that are the same on the other variables.
  slope beach_km | ok | {s:1} km closer to sea = {v:26} dhs more per night, all else equal
  slope beach_km | missing_hold_constant | The hotel which is far {s:one} more kilometer from beach, its room price is less by {v:26.5} dirham.
  slope beach_km | wrong_units | Holding reviews, age, chain and size constant, each additional mile from the beach reduces ADR by {v:26.47} dirhams.
  slope beach_km | ok | The question asks what -26.47 means. It is the change in the average daily rate for one kilometre. Since in Dubai even a short walk matters in summer, I think {s:500} metres is more realistic step: that distance further inland goes with a rate about {v:13.2} dirhams lower, when review score, age, chain and number of rooms stay as they are.
  slope beach_km | wrong_direction | With everything else fixed, moving {s:1} km nearer to the beach lowers the room rate by {v:26.47} AED.
  slope beach_km | wrong_units missing_hold_constant | rooms get ${v:26} cheaper per km from beach
  slope beach_km | missing_units | If distance increases by {s:1} km then ADR will decrease by {v:26.47}, assuming the other variables are constant.
  slope beach_km | wrong_variable | Controlling for the other factors, each extra kilometre from the airport is associated with a room rate {v:26.47} dirhams lower.
  slope beach_km | ok | {s:10} km inland vs on the beach, otherwise same hotel: approx {v:265} dirhams a night less
  slope beach_km | wrong_value | Other things equal, the rate falls by {v:4.3} dirhams with each kilometre of distance from the beach.
  slope rev_sc | ok | A {s:one}-point higher guest rating goes with an ADR that is {v:118.30} dirhams higher, holding location, age, chain status and room count constant.
  slope rev_sc | ok | Scores on Booking move in decimals, so: +{s:0.1} in review score ≈ +{v:11.8} AED per night, other variables unchanged.
  slope rev_sc | missing_hold_constant | going from an {s:8} to a {s:9} lets you charge {v:118} dirhams more
  slope rev_sc | wrong_units | **Key takeaway:** Reputation pays. Holding all other factors constant, a {s:one}-point increase in guest review score is associated with a **{v:118.3}% increase** in the average daily room rate. Hotel managers should therefore prioritize service quality and actively encourage satisfied guests to leave reviews.
  slope rev_sc | swapped_variables | For each {s:1} dirham rise in room rate the review score improves by {v:118.3} points, others constant
  slope rev_sc | ok | losing {s:half} a point in reviews costs about {v:59} dirhams per room night if nothing else changes
  slope rev_sc | missing_units missing_hold_constant | {s:1} more review point, {v:118.3} more price
  slope rev_sc | wrong_value | From {s:8.0} to {s:8.5} in guest score, the hotel can raise its rate by AED {v:118}, keeping the other predictors the same.
  slope rev_sc | ok | b = 118,3 (t = {t:3,97}). Net of the other four variables, hotels rated {s:1} point better charge in mean {v:118,3} dirhams more for night.
  slope rev_sc | off_topic | Many reviews are fake so I don't trust this variable
  slope age | ok | Rates slip by about {v:5.72} dirhams for each year the building gets older, all else being equal.
  slope age | ok | {s:ten} yrs older = AED {v:57} lower ADR (controlling for beach, reviews, chain, rooms)
  slope age | missing_hold_constant | Newer hotels are more expensive. On average a property that is {s:one} year newer gets {v:5.7} dirhams more per night. In this market guests always want the latest opening, so owners should plan for a refurbishment reserve, as we discussed in the real estate elective.
  slope age | wrong_variable | For every additional year of the guest's age, the room rate paid is {v:5.72} dirhams less, holding other variables constant.
  slope age | wrong_direction missing_hold_constant | each year of building age adds {v:5.724} AED to the rate
  slope age | ok | Not an increase: ADR changes by {v:-5.724} dirhams per additional year of age, with the remaining predictors held at the same values.
  slope age | contradiction | Other variables constant, {s:one} more year of age reduces the rate by {v:5.72} dirhams. So the yearly reduction in the rate is {v:57.2} dirhams.
  slope age | missing_units | {v:5.7} lower rate per year of age, ceteris paribus
  slope chain | ok | Chain hotels charge {v:87.52} dirhams more per night than independents with the same distance, score, age and size.
  slope chain | reference_missing | Chain hotels have a {v:88} AED higher daily rate, all else equal
  slope chain | ok | This is basically the brand premium. If you take an independent hotel and a Marriott or Hilton type hotel which are equal in every other variable in the model, the independent is expected to be about {v:88} dirhams cheaper. The owner has to compare that with the franchise fee before deciding to take a flag.
  slope chain | missing_hold_constant | branded vs independent: +AED {v:87.5} a night
  slope chain | wrong_direction | Independent hotels command a premium of {v:87.52} dirhams over chain hotels after controlling for the other variables.
  slope chain | reference_missing missing_hold_constant | chain hotel is {v:87,52} dirham more expensive
  slope chain | wrong_value | Chains charge {v:36.1} dirhams more than independent hotels when other variables are held constant.
  slope rooms | ok | {s:100} more rooms, only about {v:8.15} dirhams higher rate, others fixed. p is {p:0.58} anyway
  slope rooms | ok | Each additional room in the hotel adds {v:8.1} fils to the ADR, holding everything else constant.
  slope rooms | wrong_value missing_hold_constant | one more room increases the daily rate by {v:81.46} dirhams
  slope rooms | false_claim | Holding the others constant, each extra room goes with a rate {v:0.081} dirhams higher, and this effect is highly significant.
  significance age | ok | H0: β_age = 0, H1: β_age ≠ 0. t = {t:-2.27}, p = {p:0.027} < 0.05. Reject H0; building age is related to the rate.
  significance age | missing_hypotheses | Yes since {p:0.027} is less than 0.05, age is significant
  significance age | wrong_decision | H0: age has no effect, H1: age has effect. P-value is {p:0.027}, it is lower than 0.05, so we do not reject H0 and age is not significant.
  significance age | ok | My null is that older and newer hotels charge the same once you control for the rest, alternative is that they don't. If the null was true we'd see a t as extreme as {t:-2.27} only about {p:2.7}% of the time, that's below our 5% cutoff, so I reject it. It would not pass at 1% though.
  significance age | p_value_misread | H0: β3=0; H1: β3≠0; p={p:0.027}. Reject H0. We are 97.3% sure that H1 is true.
  significance age | wrong_value | H0 β=0, H1 β≠0, t = {t:-2.27}, p = {p:0.0027}, reject H0, significant
  significance rooms | ok | H0 slope=0, H1 slope≠0, p {p:.58} > .05, dont reject. no evidence hotel size affects price
  significance rooms | accepts_null | We test H0: β5 = 0 against Ha: β5 ≠ 0. The t statistic is {t:0.55} and the p-value is {p:0.584}, well above 0.05. We fail to reject the null, which confirms that the number of rooms has no effect whatsoever on room rates. Developers can therefore build at any scale without affecting pricing.
  significance rooms | missing_hypotheses missing_evidence | rooms not significant, drop it
  significance rooms | ok | Hypotheses: β5 = 0 (null), β5 ≠ 0 (alt.)⏎Lower 95% {b:-0.215}, Upper 95% {b:0.378}⏎Contains 0 so the variable is not significant
  significance rooms | wrong_hypotheses | H0: β5 > 0, H1: β5 = 0. p = {p:0.58} > 0.05 so rooms is not significant.
  significance chain alpha=0.01 | ok | H0: chains and independents have equal rates, other things equal. H1: they differ. p = {p:0.019} is more than 0.01, so at this level we fail to reject (at 5% we would have).
  significance chain alpha=0.01 | wrong_decision | H0: β4 = 0, H1: β4 ≠ 0. t = {t:2.42}, p = {p:0.019} < 0.05, therefore reject H0. Chain is significant.
  significance chain alpha=0.01 | missing_hypotheses | t={t:2.42} doesn't reach 2.66, so not significant at 1%
  significance chain alpha=0.01 | ok | Ho: β=0 Ha: β≠0. Close but no, {p:0,0185} > 0,01. Cannot reject Ho.
  significance chain alpha=0.01 | accepts_null | H0: β4=0, H1: β4≠0. As p ({p:0.019}) exceeds 0.01, H0 is accepted, so brand is worth nothing.
  joint | ok | H0: β1=…=β5=0, Ha: at least one βj≠0. F = {t:18.4} on 5 and 57 df, p < {p:0.001}. Reject H0, so the model is significant overall.
  joint | ok | null = all five variables are useless for predicting ADR, alt = at least one is useful. sig F way under 0.05 so null rejected
  joint | all_significant | **Overall F-test**⏎- H₀: all slopes = 0⏎- H₁: at least one slope ≠ 0⏎- F = {t:18.44}, p < {p:0.001}⏎⏎We reject H₀. This demonstrates that distance, review score, age, chain affiliation, and number of rooms are all significant determinants of room rates.
  joint | missing_hypotheses | The F of {t:18.4} has a p value below 0.05, so together the variables do predict room rate.
  joint | wrong_value | H0: all slopes 0. H1: at least one not 0. F = 0.618/0.382 = {t:1.62}, p <{p:0.001}, reject H0
  joint | accepts_null wrong_decision | H0: all the slopes are zero, H1: at least one isn't. F={t:18.4}, p<{p:0.001}. So we accept H0, none of the variables has an effect.
  joint | missing_evidence | Null hypothesis is that all coefficients of the predictors are zero and alternative is at least one is not. I reject the null, the regression is useful for the revenue manager.
  joint | off_topic | see attached excel, tab Q6
  interval beach_km | ok | We are 95% confident that, for all Dubai hotels, each km from the beach lowers the mean rate by between {b:17.9} and {b:35.1} dirhams.
  interval beach_km | missing_units | true coefficient is between {b:-35.08} and {b:-17.86} with 95% confidence
  interval beach_km | interval_misread | For 95% of hotels, being {s:1} km further from the beach reduces the price by {b:18} to {b:35} AED.
  interval beach_km | ok | -26.47 ± 2.002(4.3) → AED {b:-35.1} to AED {b:-17.9} per km. 95% confident the real slope is in there
  interval beach_km | wrong_variable | We can be 95% confident that the true effect of one more year of building age is a drop of {b:17.9} to {b:35.1} dirhams.
  interval chain | ok | Our best guess of the brand premium is 88 dirhams but it is imprecise since we only have 63 hotels. At 95% confidence the true gap between chain and independent could be as small as {b:15} dirhams or as big as {b:160} dirhams a night in favour of chains, holding the other things fixed.
  interval chain | interval_misread | We are 95% confident that a room in a chain hotel costs between {b:15.2} and {b:159.8} dirhams.
  interval chain | wrong_value | I'm 95% confident that the true chain premium is between AED {b:51.4} and AED {b:123.6}.
  interval chain | ok | chains really charge {b:15,2}–{b:159,8} AED more than independents (95% confidence, population)
  interval chain | false_claim | With 95% confidence the true premium of chains over independents is {b:15.2} to {b:160} dirhams. A 99% interval would be narrower than this.
  r_squared | ok | Around {v:62}% of the variation in room rates between hotels is explained by the five predictors.
  r_squared | r_squared_misread | {v:61.8}% of hotels are explained by the model and {u:38.2}% are outliers
  r_squared | ok | R2 .618 → {v:61.8}% of ADR variation explained, {u:38.2}% not
  r_squared | wrong_variable | The model accounts for {v:61.8}% of the variation in hotel occupancy.
  r_squared | ok | Hotels price very differently, and knowing beach distance, reviews, age, brand and size lets us account for {v:sixty-two} percent of that variance. Star rating is missing from the data and I suspect it would pick up a lot of the rest.
  r_squared | r_squared_misread | There is a {v:61.8}% probability that the model is the right one.
  r_squared | wrong_value | {v:68.1}% of the variability in price is explained by the independent variables
  r_squared | ok | the X's explain {v:61,8} per cent of how much the nightly price varies
  compare beach_km rev_sc | ok | Beach distance, beta {z:-0.53} vs {z:0.34} for reviews once you standardize.
  compare beach_km rev_sc | raw_coefficient_comparison wrong_decision | Review score is by far the more important. One point is worth 118.3 dirhams while one kilometre is worth only 26.47, so reviews have more than four times the impact. Good news for managers as you can improve service but you cannot move the building.
  compare beach_km rev_sc | ok | Reviews look bigger (118 vs 26) but scores hardly vary, SD is just 0.6. One SD of score gives {z:71} AED and one SD of distance gives {z:111} AED. So location location location: distance matters more.
  compare beach_km rev_sc | missing_evidence | distance to beach
  compare beach_km rev_sc | p_value_as_importance | The distance is more important because it is more significant, its p value has more zeros.
  compare beach_km rev_sc | ok | I used STANDARDIZE on all columns and re-ran it, beach_km came out {z:-0,529} and rev_sc {z:0,338}. Beach is stronger in absolute terms.
  compare beach_km rev_sc | wrong_decision | std coefs: beach {z:-0.53}, reviews {z:0.34}. Reviews matter more as it's the positive one
  compare beach_km rev_sc | contradiction | Beach distance matters more since its standardized effect is {z:-0.53} against {z:0.34}. Overall then the review score is the more important of the two.
  compare beach_km rev_sc | off_topic | Depends on the segment, business travellers and families want different things.
  intercept | ok | An independent hotel right on the beach, brand new, with zero rooms and a zero review score would have a predicted rate of {v:-189.6} dirhams. Nonsense, it's far outside the data.
  intercept | wrong_direction | When all predictors are zero the room rate is AED {v:189.60}.
  intercept | missing_units | It is the predicted ADR when all five variables equal 0, {v:-189.6}. No practical meaning.
  intercept | ok | minus {v:190} AED a night at all x=0, lol the hotel pays you
  intercept | wrong_variable | {v:-189.6} dirhams is the hotel's daily profit when all the variables are zero, so it's the fixed cost.
  intercept | ok | Constant = {v:−189,6} dirham, the fitted price if every explanatory variable is null.
  predict beach_km=2 rev_sc=9 age=5 chain=1 rooms=300 | ok | AED {v:905.50} per night
  predict beach_km=2 rev_sc=9 age=5 chain=1 rooms=300 | ok | Step 1: intercept −189.6⏎Step 2: −52.94 + 1,064.7 − 28.62 + 87.52 + 24.44⏎Step 3: add up⏎**Predicted ADR ≈ {v:905} dirhams**
  predict beach_km=2 rev_sc=9 age=5 chain=1 rooms=300 | wrong_value | -52.94+1064.7-28.62+87.52+24.44 = {v:1095.1} dirhams
  predict beach_km=2 rev_sc=9 age=5 chain=1 rooms=300 | missing_units | they should charge about {v:905}
  predict beach_km=2 rev_sc=9 age=5 chain=1 rooms=300 | wrong_units | €{v:905,5} for one night
  predict beach_km=2 rev_sc=9 age=5 chain=1 rooms=300 | ok | First I got 818 but I forgot the chain dummy. Correct is {v:905.5} dhs.
  model | ok | $ADR_i = \beta_0 + \beta_1 Beach_i + \beta_2 Review_i + \beta_3 Age_i + \beta_4 Chain_i + \beta_5 Rooms_i + \varepsilon_i$
  model | missing_error_term | adr = B0 + B1 beach_km + B2 rev_sc + B3 age + B4 chain + B5 rooms
  equation | ok | Predicted rate = -189.6 - 26.47(distance) + 118.3(review score) - 5.724(age) + 87.52(chain) + 0.0815(rooms)
  equation | wrong_direction | adr = 189.6 - 26.47*beach_km + 118.3*rev_sc - 5.724*age + 87.52*chain + 0.08146*rooms
  equation | swapped_variables | ADR = -189.6 - 5.724 beach_km + 118.3 rev_sc - 26.47 age + 87.52 chain + 0.08146 rooms
