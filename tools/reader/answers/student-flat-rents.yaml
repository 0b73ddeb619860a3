formula: rent ~ sqm + dist + furn
n: 140
r_squared: 0.62
variables:
  rent: {label: monthly rent, unit: dollars, mean: 950, sd: 250}
  sqm: {label: apartment size, unit: square meters, mean: 55, sd: 20}
  dist: {label: distance to campus, unit: kilometers, mean: 4, sd: 2.5}
  furn: {label: furnishing, levels: {0: unfurnished, 1: furnished}, mean: 0.4, sd: 0.49}
estimates:
  Intercept: {estimate: 628, std_error: 48}
  sqm: {estimate: 8.4, std_error: 0.7}
  dist: {estimate: -39, std_error: 5.5}
  furn: {estimate: 40, std_error: 28}
answers: |
  slope sqm | ok | for every {s:1} extra square meter rent goes up ${v:8.40} holding distance and furnishing constant
  slope sqm | ok | An apartment {s:10} m2 smaller is ${v:84} a month cheaper, all else equal
  slope sqm | wrong_direction | An apartment {s:10} m2 smaller is ${v:84} a month pricier, all else equal
  slope sqm | missing_hold_constant | landlords tack on ${v:8.40} per sq meter on average
  slope sqm | missing_units | rent climbs {v:8.4} with each sqm, other varibles fixed
  slope sqm | swapped_variables | when rent goes up ${s:1} the apartment gets {v:8.4} square meters bigger, rest constant
  slope sqm | wrong_variable | each extra km from campus adds ${v:8.40} to rent keeping furnishing the same
  slope sqm | ok | give up {s:one} square meter and you save ${v:8.40} in rent, same distance same furnishing
  slope sqm | wrong_units | Rent rises {v:8.4}% per additional square meter ceteris paribus
  slope sqm | wrong_value | {s:5} more sq m means a rent hike of ${v:8.40} if nothing else changes
  slope sqm | wrong_direction | more space does not raise rent by $8.40 a square meter when the others are held fixed
  slope sqm | ok | theres a ${v:8.40} premium on each added sq meter, controling for dist and furn
  slope sqm | missing_units missing_hold_constant | size up {s:1}, rent up {v:8.4}
  slope sqm | false_claim | Each square meter adds ${v:8.40} to rent, others constant, and this is exactly true for every single apartment
  slope sqm | off_topic | slope size rent constant increase
  slope dist | ok | Rent falls ${v:39} for each km further from campus, size and furnishing unchanged.
  slope dist | ok | moving {s:1} km closer to campus costs you ${v:39} more a month for an otherwise identical place
  slope dist | wrong_direction | moving {s:1} km closer to campus saves you ${v:39} a month for an otherwise identical place
  slope dist | missing_hold_constant | every kilometer out knocks ${v:39} off the rent
  slope dist | wrong_direction missing_hold_constant | the further away the higher the rent, ${v:39} per km
  slope dist | ok | rent doesnt go up with distance, it drops ${v:39} per km with the other stuff fixed
  slope dist | wrong_direction | rent doesnt drop with distance, it goes up ${v:39} per km with the other stuff fixed
  slope dist | wrong_direction | {s:One} more km changes rent by ${v:39} holding everything else constant
  slope dist | ok | {s:2} km further out = ${v:78} discount on rent (others constant)
  slope dist | wrong_units | each mile from campus lowers rent ${v:39}, keeping size and furniture equal
  slope dist | wrong_variable missing_hold_constant | rent goes down ${v:39} for every extra square meter of size
  slope dist | contradiction | Per extra km rent decreases ${v:39}, all else same, so places further away are ${v:39} more expensive
  slope dist | missing_units | a decline of {v:39} in rent per kilometre, given size and furn
  slope dist | wrong_value | rent dips ${v:5.50} with each km when the rest is controlled for
  slope dist | ok | rises.. sorry i mean sinks by ${v:39} per km of distance, other x's held
  slope furn | ok | Furnished places rent for ${v:40} more than unfurnished ones of the same size and distance
  slope furn | ok | unfurnished is ${v:40} cheaper then furnished, all else equal
  slope furn | wrong_direction | furnished is ${v:40} cheaper then unfurnished, all else equal
  slope furn | reference_missing | furnished apts are ${v:40} higher in rent holding size and dist constant
  slope furn | missing_hold_constant | Compared to unfurnished, a furnished one runs ${v:40} extra a month
  slope furn | wrong_direction missing_hold_constant | Compared to furnished, an unfurnished one runs ${v:40} extra a month
  slope furn | reference_missing missing_hold_constant | furnished = ${v:40} more rent
  slope furn | ok | Rent on a furnished flat exceeds an unfurnished one by ${v:40}, net of size and distance
  slope furn | wrong_value | furnished beats unfurnished by ${v:668} in rent with other things fixed
  slope furn | wrong_direction | Going from furnished to unfurnished bumps rent ${v:40}, the rest staying put
  significance sqm | ok | H0: b1=0 Ha: b1≠0. t={t:12}, p<{p:.001} reject, size is significant
  significance sqm | missing_hypotheses | p<{p:0.001} which is under .05 so size matters for rent
  significance sqm | wrong_hypotheses | null: size affects rent. alt: it doesnt. p<{p:.001} so size is significant
  significance sqm | wrong_decision | H0 slope=0, H1 slope not 0. p<{p:.001} is less than .05 so we fail to reject
  significance sqm | missing_evidence | Null is no effect of size, alternative is some effect. We reject the null.
  significance dist | ok | null says distance has no relationship with rent, alt says it has one. t={t:-7.09} is way past -2 so the null gets thrown out
  significance dist | wrong_hypotheses | H0: β=-39, H1: β≠-39, t={t:-7.09}, reject, distance is significant
  significance dist | p_value_misread | H0 β=0 vs β≠0. p<{p:.001} means under 0.1% chance the null is true, reject
  significance dist alpha=0.01 | ok | Ho: B2=0, Ha: B2≠0; p<{p:.001} beats .01, there is evidence distance is linked to rent
  significance dist | wrong_variable | H0: furnishing slope=0, H1: not 0. t={t:-7.09} reject, furnishing is significant
  significance furn | ok | H0: β3=0, H1: β3≠0. p={p:.16}>.05 cant reject. doesnt mean furnishing has no effect, just not enough evidence
  significance furn | accepts_null | H0: β3=0, H1: β3≠0. p={p:.16}>.05 cant reject. this means furnishing has no effect
  significance furn | accepts_null missing_hypotheses | p is {p:0.16} so we accept the null
  significance furn | wrong_decision | null b=0 alt b≠0, p={p:.16} is bigger than alpha so reject, furnishing is signficant
  significance furn | missing_hypotheses | not sig, t only {t:1.43}
  significance furn alpha=0.1 | ok | Testing no difference vs a difference between furnished and unfurnished. {p:0.16} is above 0.10 so the null stands unrejected
  significance furn | missing_evidence | H0: β=0 H1: β≠0 t={t:1.43} p={p:0.16}
  significance furn | wrong_hypotheses | H0: β≠0 H1: β=0, p={p:.16}, not significant
  significance furn | missing_hypotheses missing_evidence | no its not significant
  joint | ok | H0 all slopes are 0, H1 at least one isnt. F={t:74}, p<{p:.001}, reject so at least one predicts rent
  joint | all_significant | H0 all slopes are 0, H1 at least one isnt. F={t:74}, p<{p:.001}, reject so all three predict rent
  joint | wrong_hypotheses | Null: b1=b2=b3=0. Alt: none of them are zero. p<{p:.001} so model is significant
  joint | missing_hypotheses | F {t:74.0} with tiny p value, model is usefull overall
  joint | wrong_decision | H0: no predictor matters, Ha: some do. F={t:74} is bigger than .05 so dont reject
  joint | ok | null = none of the x's relate to rent, alt = one or more do. p<{p:0.001} reject. not necessarily all of them tho
  joint | missing_evidence | H0: β1=β2=β3=0, Ha: not all zero. Reject H0
  joint | off_topic | we didnt cover F tests
  interval sqm | ok | 95% confident the true slope is between ${b:7.02} and ${b:9.78} per square meter
  interval sqm | interval_misread | 95% of apartments go up ${b:7.02} to ${b:9.78} per square meter
  interval sqm | missing_units | were 95% sure the real coefficent is in ({b:7.02}, {b:9.78})
  interval sqm | wrong_value | 95% confident each sq m truly adds ${b:7.70} to ${b:9.10} of rent
  interval sqm | ok | With 95% confidence, {s:10} more m2 raises population mean rent ${b:70} to ${b:98}
  interval sqm | interval_misread | I am 95% confident that average rent is between ${b:7.02} and ${b:9.78}
  interval dist | ok | im 95% confident each km really cuts rent by somewhere from ${b:28.12} to ${b:49.88}
  interval dist | wrong_direction | im 95% confident each km really lifts rent by somewhere from ${b:28.12} to ${b:49.88}
  interval dist | ok | {s:1} km nearer campus means ${b:28} to ${b:50} higher rent in the population, 95% confidence
  interval dist | interval_misread | the sample slope is between {b:-49.88} and {b:-28.12} dollars per km 95% of the time
  interval dist | wrong_variable | 95% confident an extra square meter of size lowers true mean rent ${b:28} to ${b:50}
  interval dist | missing_units | true distance effect is {b:-49.9} to {b:-28.1} at 95% confidence
  r_squared | ok | {v:62}% of the variation in rent is explained by the model
  r_squared | ok | the model misses {u:38}% of rent variance and captures the other {v:62}%
  r_squared | wrong_value | the model misses {u:62}% of rent variance and captures the other {v:38}%
  r_squared | r_squared_misread | it gets the rent right {v:62}% of the time
  r_squared | r_squared_misread | {v:62}% of apartments fall on the line
  r_squared | swapped_variables | rent explains {v:62}% of the variation in size, distance and furnishing
  r_squared | ok | size, distance and furnishing account for {v:62} percent of why rents differ
  r_squared | wrong_variable | Size alone explains {v:62}% of the variability in rent
  r_squared | ok | only {u:38}% of the variation in rents is left unexplained by the 3 predictors
  r_squared | r_squared_misread | correlation between rent and predictors is {v:.62}
  compare sqm dist | ok | size wins, standardized {z:0.67} vs {z:-0.39}
  compare sqm dist | ok | Distance has the bigger raw coef but is outweighed by size once standardized ({z:.39} vs {z:.67})
  compare sqm dist | wrong_decision raw_coefficient_comparison | distance matters more since 39 is alot bigger than 8.4
  compare sqm dist | wrong_decision | Size is outweighed by distance once standardized ({z:.67} vs {z:-.39})
  compare sqm dist | missing_evidence | distance is less important than size
  compare sqm dist | p_value_as_importance | size because its p value is smaller
  compare sqm dist | ok | one SD of size moves rent ${z:168}, one SD of distance only ${z:97.5}, so rent is driven more by size
  compare sqm dist | raw_coefficient_comparison | Size, since its coefficient 8.4 is greater than -39
  compare sqm dist | wrong_decision missing_evidence | size takes a back seat to distance
  compare sqm dist | ok | dist ({z:-0.39}) is weaker than sqm ({z:0.67}) in SD units
  compare sqm dist | wrong_decision raw_coefficient_comparison | Even though size has the larger standardized beta, distance is more important as its actual slope is $39
  compare sqm dist | contradiction | Size is the stronger one, beta {z:.67} vs {z:-.39}. So distance matters most.
  intercept | ok | predicted rent is ${v:628} for an unfurnished place with 0 sqm, 0 km from campus
  intercept | missing_hold_constant | base rent is ${v:628}
  intercept | missing_units | rent {v:628} if all x are zero
  intercept | wrong_value | with every predictor at 0 rent would be ${v:950}
  predict sqm=50 dist=2 furn=0 | ok | 628+420-78 = ${v:970}
  predict sqm=50 dist=2 furn=0 | wrong_value | 628+420+78 = ${v:1126} a month
  predict sqm=50 dist=2 furn=1 | missing_units | {v:1010}
  slope sqm | ok | the smaller of two otherwise equal flats {s:1} m2 apart rents for ${v:8.40} less
  slope dist | wrong_direction | the nearer of two otherwise equal flats {s:1} km apart rents for ${v:39} less
  significance dist | ok | H0 distance slope is 0, HA it differs from 0. p<{p:.001}, unlikely to see this if H0 held, so reject
  joint | p_value_misread missing_hypotheses | p<{p:.001} so the model is wrong less than 0.1% of the time, significant
  joint | ok | H0: R2 in the population is 0, H1: its above 0. F={t:74}, p<{p:.001}, null rejected
  interval sqm | ok | 95% CI for the true rent increase per sqm: ${b:7} up to ${b:9.8}
  interval dist | wrong_units | 95% confident real rent drop is {b:28}% to {b:50}% per km
  interval sqm | interval_misread | rent always goes up ${b:7.02}-${b:9.78} with a square meter, 100% certain
  r_squared | ok | Knowing the three x's removes {v:62}% of the variance in rent
  r_squared | contradiction | {v:62}% of rent variation is explained and {u:62}% is unexplained
  r_squared | wrong_value | {v:0.62}% of the variation in rent is explained
  compare sqm dist | ok | Dont be fooled by the 39. size carries more weight, beta {z:.67} to {z:-.39}
  compare sqm dist | wrong_decision | Distance carries more weight than size going by standardized betas, {z:.67} to {z:.39}
  compare sqm dist | missing_evidence | id go with apartment size
  compare sqm dist | wrong_decision p_value_as_importance | distance is the main one because its really significant
  intercept | ok | set size, dist and furn to zero and you get {v:628} dollars a month
  intercept | wrong_direction | at all zeros rent is predicted to be {v:-628} dollars
