formula: occ ~ price + dist_km + nphoto + zone
n: 126
r_squared: 0.41
variables:
  occ: {label: bed occupancy, unit: percent, mean: 66, sd: 14}
  price: {label: nightly bed price, unit: euros, mean: 24, sd: 8}
  dist_km: {label: distance to the train station, unit: kilometres, mean: 2.2, sd: 1.2}
  nphoto: {label: number of listing photos, unit: photos, mean: 25, sd: 10}
  zone: {label: location type, levels: {C: city, B: beach, M: mountain}}
estimates:
  Intercept: {estimate: 86.35, std_error: 4.9}
  price: {estimate: -0.7418, std_error: 0.128}
  dist_km: {estimate: -2.634, std_error: 0.85}
  nphoto: {estimate: 0.1152, std_error: 0.1}
  "zone[B]": {estimate: 6.271, std_error: 2.7}
  "zone[M]": {estimate: -5.483, std_error: 2.5}
answers: |
  slope price | ok | 💶 +{s:1}€/night → occupancy ⬇️ {v:0.74} pp, everything else same
  slope price | ok | If the bed costs {s:five} euros more dear, the rate of filling lowers of {v:3,7} points of percentage, for a same distance, same number of photos and same type of place.
  slope price | ok | i work reception at a hostel in Cusco so this one is personal lol. coef is -0.7418. basically if the boss knocks {s:10} euro OFF the bed we'd expect occupancy abt {v:7.4} percentage pts HIGHER, assuming location, distance 2 the station n the pics stay how they r. gonna show him this 😂
  slope price | ok | EVERY EURO ON THE PRICE LOSES {v:0.74} PERCENTAGE POINTS OF OCCUPANCY CONTROLLING FOR THE REST
  slope price | ok | each you row added to the nightly price lowers occupancy buy {v:0.742} percentage points holding the other variables constant
  slope price | missing_hold_constant | prise goes from {s:20} to {s:30} euro, ocupancy fals {v:7.4} percentge points
  slope price | missing_units | price ↑{s:1}€ occ ↓{v:0.7418} cet. par.
  slope price | wrong_value | The coefficient is −0.7418 and for making it percent I multiply with 100. So when hostel is raising price by {s:1} euro, occupancy is falling {v:74} percentage points, other variables constant. Backpackers are very sensitive peoples about money, I myself once walked 4 km for saving one euro.
  slope price | swapped_variables missing_hold_constant | when ocupancy go up {s:1} point the bed get {v:0.74} euro cheaper
  slope price | wrong_direction | {s:1}€ cheaper ⇒ {v:0.74} points LESS occupancy (other x fixed)
  slope price | wrong_units | ALL ELSE EQUAL {s:1} EURO MORE MEANS {v:0.74} FEWER GUESTS PER NIGHT
  slope dist_km | ok | 🚉 each km further away = {v:2.6} %-points lower occupancy, price/photos/zone held fixed
  slope dist_km | ok | As for the distance from station, when it becomes {s:1} km far, as for the bed operating rate, it goes down {v:2.63} percentage points. Other conditions are made the same. Please treat me kindly.
  slope dist_km | ok | {s:500} m closer 2 the train → {v:1.3} pp fuller, all else =
  slope dist_km | ok | Compairing two hostles with the same price, same amout of photos and in the same kind of location, the one thats {s:2} kilomters furhter from the staton is predicted to have ocupancy {v:5.3} percentage poitns lower. Makes sence, nobody wants to drag a 20 kg bakcpack up a hill at midnight.
  slope dist_km | ok | `dist_km  -2.634  0.850  -3.10  0.0024 **`⏎so per km more from station the occupancy sinks {v:2,63} procent points, when the others are hold constant
  slope dist_km | missing_hold_constant | {s:ONE} MORE KM FROM STATION, {v:2.6} PERCENTAGE POINTS LESS BEDS FILLED ON AVERAGE
  slope dist_km | missing_units missing_hold_constant | far {s:1} km, occupancy minus {v:2.634} lah
  slope dist_km | wrong_units | for every mile from the train station occupancy drops {v:2.63} percentage points comma other things equal
  slope dist_km | wrong_variable | Holding the rest fixed, each km more from the airport ✈️ takes {v:2.63} points off the occupancy %.
  slope dist_km | wrong_direction missing_hold_constant | The hostels far of the station are more tranquil and the tourists like to sleep without noise of trains. The model confirms it: for each kilometre of distance, the occupation grows {v:2,63} percentage points. I recommend to the investors to construct in the outskirts.
  slope dist_km | off_topic | same as my answer b4 ☝️
  slope nphoto | ok | 📸 {s:10} more pics ➜ occ +{v:1.15} pp w/ other vars unchanged (p={p:0.25} so meh)
  slope nphoto | ok | {s:One} foto more in the announcement goes together with {v:0,115} percentage points more occupation, if price, distance and zone stay equal.
  slope nphoto | missing_hold_constant | evry xtra photo adds {v:0.12} percentage pts 2 occupancy
  slope nphoto | wrong_value | others constant, {s:20} more photos → {v:0.23} percentage points more occupancy
  slope nphoto | contradiction | Holding all else constant {s:one} more photo increases occupancy {v:0.115} percentage points, meaning the hostel gets emptier with each photo it adds.
  slope zone[B] | ok | 🏖️ beach vs 🏙️ city: +{v:6.27} pp occupancy at same price, distance & photos
  slope zone[B] | ok | City is the base because it is not appearing in the table (took me 1 hour to understand this!!). So hostels on the beach are {v:6.3} percentage points more full than hostels in the city, when they are having same price, same distance till station and same quantity of photos.
  slope zone[B] | ok | CITY HOSTELS RUN {v:6.27} PERCENTAGE POINTS BELOW BEACH ONES, OTHER THINGS EQUAL
  slope zone[B] | ok | beech hostiles have occupancy {v:6.3} percentage points higher than city hostiles after controlling for everything else
  slope zone[B] | reference_missing | on the beach ocupancy is {v:6.27} percentage points more hight, the other variables fixes
  slope zone[B] | wrong_variable | beach is {v:6.27} pp fuller than mountain ⛰️, holding price dist n photos
  slope zone[B] | wrong_value missing_hold_constant | Beach hostel get {v:2.7} percentage point more occupancy from city hostel.
  slope zone[M] | ok | mtn < city by {v:5.5} pct points occupancy, ceteris paribus
  slope zone[M] | ok | In condition that the price and the distance and the pictures are not changed, the mountain inn, its occupancy is less than the city inn by amount {v:5.48} percentage points, and God knows best.
  slope zone[M] | ok | mountain hostels r {v:5.48} pp higher *LOWER (sry autocorrect) in occupancy than city hostels w the other stuff held constant
  slope zone[M] | ok | $\hat\beta_M=-5.483$ → in the montains beds are ocupied {v:5.5} percentage points less then in the city, ajusted for price, km and fotos. The 95% interval is {b:0.53} to {b:10.4} points less so its not very precize, maybe becuase some are ski places and some are only for summer.
  slope zone[M] | reference_missing missing_hold_constant | ⛰️ = {v:5.5} percentage points less occupancy 😢
  slope zone[M] | wrong_direction | MOUNTAIN HOSTELS ARE {v:5.48} PERCENTAGE POINTS FULLER THAN CITY HOSTELS WITH PRICE DISTANCE AND PHOTOS CONSTANT
  slope zone[M] | wrong_variable | The variable M is for mountain and the sign is negative. It signifies that, leaving the other things constant, a bed in mountain costs {v:5.48} percent less than a bed in the city. It is logic since the terrain is cheaper there and there is less demand in the week days.
  slope zone[M] | false_claim | mountain is {v:5.48} pp under city, others fixed. so literally every single mountain hostel in the data is emptier than every city one
  significance price | ok | H0: β_price = 0, HA: ≠ 0. t = {t:-5.8} 😮 p < {p:0.001} → reject, price is linked w occupancy
  significance price | missing_hypotheses | t={t:-5.80}, way past ±1.98 so signifcant
  significance price | wrong_value | H0 β=0 H1 β≠0. t = 0.128/-0.7418... i get t={t:-8.5}, p<0.05 reject H0 price is significant
  significance dist_km | ok | We pose H0: the distance has no effect (β=0) against H1: she has one (β≠0). The p-value is worth {p:0,0024}, inferior to the threshold of 5%. One rejects therefore H0 and one concludes that the distance to the station is significantly tied to the rate of occupation.
  significance dist_km alpha=0.01 | ok | NULL SLOPE IS ZERO, ALT SLOPE NOT ZERO. P {p:0.002} < 0.01. REJECT. DISTANCE IS SIGNIFICANT EVEN AT 1%
  significance dist_km | wrong_decision | h0 b=0 h1 b≠0, p={p:0.0024} thats less than .05 so fail 2 reject, distance not significant
  significance nphoto | ok | knoll hypothesis photos have no effect alternative they have some effect. p is {p:0.25} witch is above point oh five so we fail to reject, not enough evidence that photos matter
  significance nphoto | ok | H0 β3=0⏎H1 β3≠0⏎t = 0.1152÷0.1 = {t:1.15} < 1.98⏎∴ not rejected, 📸 n.s.
  significance nphoto | accepts_null | H0: photos coefficient = 0, H1: not 0. The p-value came {p:0.25}, larger from 0.05. Therefore we accept the null and it is demonstrated that photos do not influence in nothing the occupancy. Hostel owners can save the money of the photographer and buy better mattresses.
  significance nphoto | p_value_misread missing_hypotheses | p={p:.25} = 25% chance photos do nothing, so not significant
  significance nphoto | missing_evidence | H0 beta is 0, H1 beta isnt 0. dont reject. not signifcant 😴
  significance zone[B] | ok | H0: beach = city (β=0), H1: beach ≠ city. p={p:0.022}<0.05 ⇒ reject ⇒ beach occupancy differs from city 🌊
  significance zone[B] alpha=0.01 | ok | Careful, here alfa is 0,01 not 0,05!! I almost fell in the trap. Null: no difference between beach and city, β=0. Alternative: β≠0. The t is {t:2,32} and p is {p:0,022}. This is more than 0,01, so I don't reject. At this level is not sufficient proof of a difference.
  significance zone[M] alpha=0.01 | wrong_decision | H0 β=0, H1 β≠0, P={p:0.03} SO REJECT, MOUNTAIN IS SIGNIFICANT
  significance zone[M] | ok | ho: mountain coef zero, ha: nonzero. CI {b:-10.4} to {b:-0.53} doesnt hav 0 in it so rejct ho, mountain is signif diffrent from city
  significance zone[M] | wrong_hypotheses | H0: β = -5.483, H1: β ≠ -5.483. p={p:0.030} < 0.05 so mountain is significant ✅
  joint | ok | H0: all 5 slopes = 0. H1: not all. F(5,120)={t:16.7}, p<{p:.001} 👉 reject, smth in there predicts occupancy
  joint | ok | NULL: NO PREDICTOR IS RELATED TO OCCUPANCY. ALT: AT LEAST ONE IS. F = {t:16.68} BEATS THE CRITICAL 2.29. REJECT THE NULL, MODEL IS SIGNIFICANT
  joint | ok | Zero hypothesis: all coefficients except free member are equal to zero. Alternative: at least one is not equal. Criterion of Fisher gives {t:16,7}, p less than {p:0,001}, that is less than level 0,05. Zero hypothesis is rejected, equation in whole is significant. About separate variables this criterion nothing says.
  joint | ok | h0 evry slope is 0, h1 atleast one aint. p<{p:0.001}<α so rejct, the predictors r jointly significant
  joint | missing_evidence | H0 β1=…=β5=0, H1 at least one ≠0. Reject H0, model has explanatory power 💪
  joint | wrong_decision | The null is that all slopes are zero and the alternate is at least one is not. F is {t:16.7} with p under {p:0.001}. However photos is having p of 0.25, and a chain is only as strong as its weakest link, so we cannot reject the null and the model is not significant overall.
  joint | all_significant missing_hypotheses | F={t:16.7} p≈0 → price ✅ distance ✅ photos ✅ zone ✅ each one is significant
  joint | wrong_hypotheses | null is at least one slope is non zero alternative is they are all zero f equals {t:16.7} p less than {p:0.001} so the model is significant
  interval price | ok | 95% conf: true effect of +{s:1}€ is somewhere {b:0.49} ↔ {b:1.0} percentage points LESS occupancy
  interval dist_km | ok | We have 95% of security that the real populational coefficient is between {b:-4,32} and {b:-0,95} percentage points of occupation per kilometre.
  interval nphoto | ok | were ninety five percent confident the true change per photo is between {b:-0.083} and {b:0.313} percentage points so it could be nothing
  interval zone[B] | ok | My calculation: 1.98 x 2.7 = 5.35, then minus and plus. I am 95% confidant that among ALL hostels (not just our 126) the beach ones average from {b:0.93} to {b:11.6} percentage points higher occupancy than comparable city ones. Super wide, so I wouldnt move my business to the sea just for this 😅
  interval zone[M] | ok | 95% CONFIDENT TRUE MOUNTAIN MINUS CITY GAP IS {b:-10.4} TO {b:-0.53} PERCENTAGE POINTS
  interval price | missing_units | true β ∈ [{b:-0.995}, {b:-0.488}] w/ 95% confidence
  interval dist_km | interval_misread | 95% of the hostels loose between {b:0.95} and {b:4.32} percentage points for each km
  interval zone[B] | interval_misread | We are 95% sure that the difference beach-city in OUR SAMPLE is between {b:0.93} and {b:11.6} percentage points, about the population the interval does not speak.
  interval nphoto | wrong_value | 95% confident the real slope is from {b:0.083} to {b:0.313} percentage points per foto 📷
  interval price | wrong_units | with 95% confidence the true drop in occupancy per euro is {b:0.49} to {b:0.99} beds
  r_squared | ok | price+distance+pics+zone explain {v:41}% of the variation in how full hostels r
  r_squared | ok | {v:41} PERCENT OF OCCUPANCY VARIANCE IS ACCOUNTED FOR BY THE MODEL
  r_squared | ok | The coefficient of determination is 0,41, that wants to say that the model takes account of {v:41}% of the dispersion of the occupation rate between hostels. It stays {u:59}% not explained, for example the cleanliness, the ambiance, the bed bugs 🐛 and if the breakfast is free or no.
  r_squared | ok | modle explians {v:41}% of varaition in ocupancy
  r_squared | r_squared_misread | hostels are on average {v:41}% full according 2 the model 🛏️
  r_squared | r_squared_misread | the correlation between price and occupancy is {v:0.41} so medium
  r_squared | wrong_variable | {v:41}% of the variation in bed PRICE is explained by the regression
  r_squared | wrong_value | are square tells us {v:59} percent of the variation in occupancy is explained by the predictors
  compare price dist_km | ok | price!! per SD it's {z:-5.9} pp vs {z:-3.2} pp for distance 💸>🚉
  compare price dist_km | ok | At first look the distance seems the boss because 2.634 is greater than 0.74, but this is a deceive of the units. Standardized: price is −0.7418×8/14 = {z:-0.42} and distance is −2.634×1.2/14 = {z:-0.23}. So in the truth the price has the more strong relation with occupancy.
  compare dist_km nphoto | ok | DISTANCE. BETA WEIGHTS {z:-0.23} VS {z:0.08}
  compare dist_km nphoto | ok | standerdised, distanse is {z:0.23} in size n fotos {z:0.082}, so distanse maters more
  compare price dist_km | ok | price matters more be cause once you standardize both its {z:-0.42} against {z:-0.23}
  compare price dist_km | wrong_decision raw_coefficient_comparison | distance obv, 2.63 > 0.74 🙄
  compare price dist_km | p_value_as_importance | price has *** and distance only ** so price is the more important one, smaller p = stronger
  compare dist_km nphoto | missing_evidence | I think so the distance to station is more mattering.
  compare dist_km nphoto | raw_coefficient_comparison | Distance wins with big advantage. Its coefficient is 2.634 in absolute and the one of photos is only 0.1152, so it is 23 times more important. When I travel I also look first the map and only after the pictures, the pictures are always lying anyway.
  intercept | ok | free bed (0€), 0 km from station, no pics, city → {v:86.35}% occupancy predicted. not realistic lol
  intercept | ok | WITH ALL PREDICTORS AT ZERO (SO A CITY HOSTEL) EXPECTED OCCUPANCY IS {v:86.4} PERCENT
  intercept | ok | A hostel of city that charges zero euros, is glued to the station at zero kilometres and has no photo would have {v:86}% of the beds taken. It is an extrapolation, no hostel gives the beds as gift, and if it did I think it would be totally full of students like me.
  intercept | missing_units | all x=0 → occ = {v:86.35}
  intercept | wrong_units | if every thing is zero the hostile has {v:86} guests
  intercept | wrong_variable | {v:86.35}% is occupancy 4 a beach hostel wen price, distance n photos r 0
  predict price=20 dist_km=1 nphoto=30 zone=B | ok | 86.35 − 14.84 − 2.63 + 3.46 + 6.27 ≈ {v:78.6}% full 🏖️
  predict price=30 dist_km=2 nphoto=10 zone=M | ok | The occupation previewed is of {v:54,5} %.
  predict price=20 dist_km=1 nphoto=30 zone=B | ok | {v:79} PERCENT OF BEDS
  predict price=20 dist_km=1 nphoto=30 zone=B | wrong_value | I put the numbers in the formula one after one: 86.35 then take away 0.7418 times 20, then take away 2.634, then add 0.1152 times 30. Beach is a word and not a number so I can not multiply it. Result is {v:72.3}% occupancy.
  predict price=30 dist_km=2 nphoto=10 zone=M | missing_units | i got {v:54.5} hope its rite 🤞
  predict price=30 dist_km=2 nphoto=10 zone=M | wrong_units | {v:54.5} euros per nite
  model | ok | occupancy equals beta zero plus beta one price plus beta two distance plus beta three photos plus beta four beach plus beta five mountain plus epsilon
  model | missing_error_term | occ = β0 + β1 price + β2 dist_km + β3 nphoto + β4 beach + β5 mountain
  equation | ok | OCC HAT = 86.35 - 0.7418 PRICE - 2.634 DIST + 0.1152 PHOTOS + 6.271 BEACH - 5.483 MOUNTAIN
  equation | swapped_variables | ôcc = 86.35 − 0.7418·price − 2.634·dist_km + 0.1152·nphoto + 6.271·mountain − 5.483·beach
  equation | wrong_variable | ocupancy = 86,35 - 0,7418*price - 2,634*km + 6,271*beach - 5,483*mountain
  slope nphoto | ok | delete {s:5} pics n ur occupancy dips {v:0.58} percentage pts, all else equal 🗑️
  equation | ok | predicted ocupation = 86,35 − 0,742 price − 2,63 km + 0,115 fotos + 6,27 🏖️beach − 5,48 ⛰️mountain
