formula: FRT_COST ~ DIST + WT + LEAD + CARR
n: 120
r_squared: 0.812
variables:
  FRT_COST: {label: freight cost, unit: pesos, mean: 18500, sd: 6800}
  DIST: {label: route distance, unit: kilometres, mean: 620, sd: 290}
  WT: {label: cargo weight, unit: tonnes, mean: 11, sd: 5}
  LEAD: {label: booking notice, unit: days, mean: 6, sd: 3.5}
  CARR: {label: carrier type, levels: {O: own fleet, C: contract carrier, S: spot market}}
estimates:
  Intercept: {estimate: 2874, std_error: 1120}
  DIST: {estimate: 18.36, std_error: 0.96}
  WT: {estimate: 412.7, std_error: 55.4}
  LEAD: {estimate: -186.5, std_error: 79.2}
  "CARR[C]": {estimate: -538.2, std_error: 655}
  "CARR[S]": {estimate: 3127, std_error: 702}
answers: |
  slope DIST | ok | Each additional km costs {v:18.36} pesos more, with weight, notice and carrier the same.
  slope DIST | ok | MXN {v:1,836} extra per {s:100} kms, all else equal
  slope DIST | missing_hold_constant | For each kilometer more of route the freight increments in {v:18.36} pesos in average.
  slope DIST | wrong_units | Holding the other variables constant, freight cost rises by {v:18.36} US dollars for every additional kilometre.
  slope DIST | ok | This is like the variable cost per km in managerial accounting. If we moved the distribution centre {s:50} km closer to the customer, each shipment would be cheaper by about {v:918} pesos, provided that we ship the same tonnage with the same carrier type and the same days of notice. Mostly diesel and tolls I suppose.
  slope DIST | wrong_value | A route that is {s:100} km longer costs {v:183.6} pesos more, other things being equal.
  slope DIST | missing_units missing_hold_constant | DIST up {s:1}, FRT_COST up {v:18.36}
  slope DIST | swapped_variables | for every {s:1} peso more of cost the truck goes {v:18.36} km further, holding the others constant
  slope DIST | ok | I'm American so in miles: about {v:29.5} pesos more per additional mile, holding load, notice and carrier fixed.
  slope WT | ok | {s:One} more tonne on the truck adds {v:412.70} pesos to the bill for the same distance, notice and carrier.
  slope WT | ok | {v:0.41} pesos per extra kilo, ceteris paribus
  slope WT | wrong_units | When cargo weight increases by {s:1} kg, the freight cost increases by {v:412.7} pesos, keeping the other variables constant.
  slope WT | missing_hold_constant | {s:5} tons heavier = {v:2 064} pesos more expensive
  slope WT | wrong_variable | Each additional pallet increases the cost of the shipment by {v:412.7} pesos, all else equal.
  slope WT | missing_units | Controlling for distance, lead time and carrier, the cost is {v:412.7} higher per tonne.
  slope WT | ok | Coefficients: WT 412.7, Standard Error 55.4, t Stat {t:7.45}⏎So heavier loads cost more, around {v:413} MXN for each added metric ton when the other columns don't change.
  slope WT | wrong_direction | Thanks to economies of scale, each additional tonne brings the freight cost down by {v:412.7} pesos, holding distance, booking notice and carrier type constant. This supports consolidating orders into full truckloads wherever the customer's delivery window allows it.
  slope WT | off_topic | #REF!
  slope LEAD | ok | Booking {s:one} day earlier saves {v:186.5} pesos, other things equal.
  slope LEAD | ok | {s:one} week more notice → approx {v:1,306} pesos cheaper, same route length, weight & carrier
  slope LEAD | ok | Last minute is expensive. For each day LESS of anticipation the freight rises {v:186,5} pesos, maintaining constant the other variables.
  slope LEAD | wrong_direction | Holding the rest constant, each day of delay in making the booking (one day less notice) saves {v:186.5} pesos.
  slope LEAD | missing_hold_constant | The coefficient on LEAD is negative, -186.5, with a p-value of {p:0.02}. So every additional day of advance notice lowers the cost of a shipment by about {v:187} pesos. My recommendation is that the sales team share their forecast with logistics earlier, it is a free saving.
  slope LEAD | wrong_units | Each additional hour of booking notice reduces the freight cost by {v:186.5} pesos, all else constant.
  slope LEAD | wrong_value missing_hold_constant | {s:3} days more notice saves {v:373} pesos
  slope LEAD | contradiction | Cost goes down by {v:186.5} pesos per extra day of notice with the others fixed, so the more notice you give the more you pay.
  slope LEAD | missing_units | cost falls {v:186.5} per day of notice, everything else held constant
  slope CARR[S] | ok | Spot market loads cost {v:3,127} pesos more than own fleet loads of the same distance, weight and notice.
  slope CARR[S] | reference_missing | Using the spot market raises the cost by {v:3127} pesos, holding other variables constant.
  slope CARR[S] | ok | our own trucks are ~{v:3.1}k pesos cheaper per shipment than spot, like for like on the other variables
  slope CARR[S] | wrong_variable | Spot shipments are {v:3,127} pesos more expensive than contract carrier shipments, controlling for distance, weight and notice.
  slope CARR[S] | missing_hold_constant | Spot vs own fleet: +{v:3.127} MXN (three thousand, we use the point for thousands in my country)
  slope CARR[S] | wrong_units | All else equal, the spot market costs {v:3,127} pesos more per kilometre than using the own fleet.
  slope CARR[S] | ok | Since "own fleet" is the omitted category, the coefficient is a comparison with it:⏎⏎* **Spot market premium:** {v:3,127} pesos per shipment over own fleet⏎* **Held constant:** distance, weight, booking notice⏎* **95% CI:** {b:1,736} to {b:4,518} pesos⏎⏎In short, relying on the spot market carries a meaningful cost penalty.
  slope CARR[S] | wrong_value | With other variables fixed a spot truck costs {v:6,001} pesos more than our own fleet (2874+3127).
  slope CARR[S] | reference_missing missing_units missing_hold_constant | spot is {v:3127} more expensive
  slope CARR[C] | ok | Contract carriers come out {v:538} pesos cheaper than the company's own fleet, other things equal, but the gap isn't significant.
  slope CARR[C] | wrong_direction | Own fleet is {v:538.2} pesos cheaper than contract for the same km, tonnes and notice
  slope CARR[C] | reference_missing missing_hold_constant | With contract carrier the cost is {v:538,2} pesos less.
  slope CARR[C] | ok | Switching a load from in-house trucks to a contracted 3PL changes the predicted cost by {v:-538} pesos, nothing else changing.
  slope CARR[C] | false_claim | Contract carriers cost {v:538} pesos less than own fleet, holding the rest constant. Of the three options, own fleet is therefore the most expensive.
  slope CARR[C] | wrong_variable missing_hold_constant | contract is {v:538} pesos below the average of all carriers
  significance LEAD | ok | H0: β3 = 0; H1: β3 ≠ 0. t = {t:-2.35}, p = {p:0.020}. Less than 0.05 so reject H0, notice is significantly related to cost.
  significance LEAD | ok | The nule hypothesis is that the days of anticipation don't affect the cost and the alternative is that they do affect. Like the p value is {p:0.02} and is minor than 0.05, it is rejected the nule. There is evidence that the anticipation influences the freight, taking in account the distance, weight and carrier.
  significance LEAD | missing_hypotheses | t stat {t:-2.35} is past -1.98 → significant
  significance LEAD | wrong_decision | H0: β=0, H1: β≠0. t = {t:-2.35}. Since it's negative it is below the critical value 1.98, we fail to reject H0.
  significance LEAD | p_value_misread | H0: no effect. H1: an effect. p = {p:0.02} < 0.05 so reject H0. This means booking early will fail to save money just 2% of the time.
  significance LEAD | wrong_hypotheses | H0: mean booking notice = 0, H1: mean booking notice ≠ 0. p = {p:0.02}, reject H0, significant.
  significance LEAD | missing_evidence | H0: LEAD coefficient is zero, H1: it's not zero. Rejected H0 so lead time is significant.
  significance LEAD | ok | H0 β=0, H1 β≠0. p is {p:2}%, alpha 5%, so don't reject. Wait no, low p means REJECT. It's significant.
  significance CARR[C] | ok | H0: contract and own fleet cost the same (β4=0), H1: they differ. t={t:-0.82}, p={p:0.41}. Do not reject; no significant difference.
  significance CARR[C] | accepts_null | Testing β4 = 0 against β4 ≠ 0 gives p = {p:0.413}. We accept the null hypothesis: the data demonstrate that outsourcing to contract carriers costs exactly the same as running our own fleet, so the make-or-buy decision should be based on service level only.
  significance CARR[C] | missing_hypotheses | No, the standard error (655) is bigger than the coefficient itself and p={p:0.41} > .05, not significant
  significance CARR[C] | wrong_decision | Ho: B4=0 Ha: B4≠0 p={p:0.41} > alpha reject Ho, contract carriers are significantly cheaper
  significance CARR[C] | ok | null β = 0, alternative β ≠ 0. The interval of {b:-1836} to {b:759} pesos covers zero → cannot reject the null
  significance CARR[C] | wrong_value | H0: β=0. H1: β≠0. t = 655/538.2 = {t:1.22}, smaller than 1.98, fail to reject.
  significance CARR[C] | missing_hypotheses missing_evidence | Not statistically significant
  significance CARR[C] | contradiction | H0: β4 = 0, H1: β4 ≠ 0, p = {p:0.41}. We fail to reject H0. The contract carrier effect is statistically significant at 5%.
  joint | ok | H0: β1=β2=β3=β4=β5=0. H1: at least one differs from zero. F(5,114) = {t:98.5}, p < {p:.001} → reject, model is significant.
  joint | missing_hypotheses | Valor crítico de F (my Excel is in Spanish, it's the p-value) is < {p:0.001}, so the model is significant in global.
  joint | all_significant | H0: all slopes are zero; H1: at least one is not. F = {t:98.5}, p < {p:0.001}. Reject H0, hence none of the slopes is zero.
  joint | ok | We are asking if the cost model is any better than just using the average cost for every shipment. Null: it's not, all slopes are zero. Alternative: at least one slope is not zero. F comes to {t:98.48} against a critical value near 2.29, so the null is comfortably rejected.
  joint | wrong_value | H0 all betas 0, H1 at least one not. F = {t:9.85}, p <{p:0.001}, reject H0.
  joint | wrong_hypotheses | Null: the model is significant. Alternative: the model is not significant. F = {t:98.5} with p < {p:0.001}, so the model is significant.
  joint | ok | H0 no x affects cost, H1 one or more do, F={t:98} p≈{p:0.000} reject
  joint | off_topic | The F test is named after Ronald Fisher and is found in the ANOVA table.
  interval WT | ok | We are 95% confident the true cost of an additional tonne is between {b:303} and {b:522} pesos.
  interval WT | ok | 412.7 +/- 109.7, so with 95% confidence the population slope is {b:303.0}–{b:522.4} MXN/tonne, other variables constant
  interval WT | interval_misread | The next time we add a tonne to a shipment there is a 95% chance that this particular invoice goes up by {b:303} to {b:522} pesos.
  interval WT | missing_units | At 95% confidence the real coefficient of weight is from {b:303} to {b:522}.
  interval WT | wrong_value | 95% confident that the true effect per tonne is between {b:357} and {b:468} pesos
  interval CARR[S] | ok | I would tell the CFO: we are 95% confident that going to the spot market really costs between {b:1.7} and {b:4.5} thousand pesos more per load, on average, than using our own trucks for an equivalent shipment. As even the low end is above zero, it's worth planning capacity better.
  interval CARR[S] | interval_misread | 95% of spot shipments cost between {b:1,740} and {b:4,520} pesos.
  interval CARR[S] | ok | true spot premium over own fleet: {b:1 736} to {b:4 518} pesos, 95% sure
  interval CARR[S] | wrong_direction | We are 95% confident that in the population the own fleet is {b:1,736} to {b:4,518} pesos more expensive than spot.
  interval CARR[S] | wrong_units | With 95% confidence the true spot surcharge relative to own fleet is between {b:1736} and {b:4518} thousand pesos.
  r_squared | ok | Distance, weight, notice and carrier explain {v:81.2}% of the variation in freight cost.
  r_squared | ok | {v:81}% of cost variability explained. pretty high
  r_squared | r_squared_misread | {v:81.2}% of the shipments had their cost predicted correctly.
  r_squared | swapped_variables | The freight cost explains the {v:81.2}% of the variance of the independent variables.
  r_squared | ok | The coefficient of determination is 0.812. It doesn't mean that we are right 81% of the time, it means {v:81.2}% of the variance in what we pay per shipment is accounted for by the model, and {u:18.8}% is left in the residuals (fuel price, season, waiting time at the dock).
  r_squared | r_squared_misread | By managing these variables the company can cut freight costs by {v:81}%.
  r_squared | wrong_value | the model explains {v:18.8}% of variation in cost
  r_squared | false_claim | The predictors explain {v:81.2}% of the variation in freight costs. Adding another predictor would make R Square go down.
  compare DIST WT | ok | Distance. In SD terms it's {z:0.78} versus {z:0.30} for weight.
  compare DIST WT | raw_coefficient_comparison wrong_decision | weight obviously, 412.7 vs 18.36
  compare DIST WT | ok | At first sight weight seems to win, but a km and a tonne aren't comparable. One standard deviation of distance (290 km) adds {z:5,324} pesos, while one standard deviation of weight (5 t) adds {z:2,064} pesos. Therefore the distance is the main cost driver between these two.
  compare DIST WT | p_value_as_importance | Distance has the smaller p-value, thus it has the bigger effect on cost.
  compare DIST WT | missing_evidence | DIST matters more than WT
  compare DIST WT | ok | Weight is the less important: coeficient standardized {z:0,30}, and for the distance {z:0,78}.
  compare DIST WT | raw_coefficient_comparison wrong_decision | **Cargo weight** is the more influential predictor. Its coefficient (412.7) is roughly 22 times that of route distance (18.36), indicating that freight costs are far more sensitive to load than to mileage. Management should prioritize lightweight packaging initiatives.
  compare DIST WT | wrong_value | distance, because standardised it is {z:0.96} and weight is {z:0.55}
  compare DIST WT | ok | 18.36×290/6800={z:.783} beats 412.7×5/6800={z:.303} so km
  intercept | ok | {v:2,874} pesos is the predicted cost of an own-fleet shipment with 0 km, 0 tonnes and 0 days notice, sort of a fixed charge.
  intercept | missing_units | When all the predictors are zero the cost is {v:2874}.
  intercept | wrong_variable | With distance, weight and notice at zero, a spot market shipment is predicted to cost {v:2,874} pesos.
  intercept | ok | all variables 0 (so own trucks): about {v:2.9} thousand MXN
  intercept | wrong_value | Freight costs {v:1,120} pesos when every X is zero.
  intercept | off_topic | it's where the line starts
  predict DIST=900 WT=10 LEAD=4 CARR=S | ok | {v:25,906} pesos
  predict DIST=900 WT=10 LEAD=4 CARR=S | ok | 2874 + 16524 + 4127 − 746 + 3127 = 25906, I would budget MX${v:25.9}k
  predict DIST=900 WT=10 LEAD=4 CARR=S | wrong_value | 2874 + 16524 + 4127 + 746 + 3127 = {v:27,398} pesos
  predict DIST=900 WT=10 LEAD=4 CARR=S | missing_units | The estimated freight is {v:25 906}.
  predict DIST=900 WT=10 LEAD=4 CARR=S | wrong_value | Using both dummies, the expected cost of this shipment is {v:22,241} pesos.
  predict DIST=900 WT=10 LEAD=4 CARR=S | ok | For 900 km with 10 tons booked 4 days before in spot, the model gives aprox {v:26} thousand pesos.
  model | ok | Cost = β0 + β1·DIST + β2·WT + β3·LEAD + β4·Contract + β5·Spot + ε (own fleet is the base)
  model | swapped_variables | DIST = β0 + β1 FRT_COST + β2 WT + β3 LEAD + β4 Contract + β5 Spot + ε
  equation | ok | FRT_COST = 2874 + 18.36 DIST + 412.7 WT - 186.5 LEAD - 538.2 CARR[C] + 3127 CARR[S]
  equation | swapped_variables | cost hat = 2874 + 18.36 distance + 412.7 weight - 186.5 notice + 3127 contract - 538.2 spot
  equation | ok | **Predicted cost** = 2,874 + 18.36 × Distance + 412.7 × Weight − 186.5 × Notice − 538.2 × Contract + 3,127 × Spot
