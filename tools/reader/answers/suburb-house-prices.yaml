formula: price ~ lot + baths + age + zone
n: 200
r_squared: 0.58
variables:
  price: {label: house price, unit: thousands of dollars, mean: 340, sd: 90}
  lot: {label: lot size, unit: acres, mean: 0.5, sd: 0.2}
  baths: {label: number of bathrooms, unit: bathrooms, mean: 2, sd: 0.8}
  age: {label: house age, unit: years, mean: 35, sd: 22}
  zone: {label: location, levels: [City, Suburb, Rural]}
estimates:
  Intercept: {estimate: 312, std_error: 21}
  lot: {estimate: 36, std_error: 24}
  baths: {estimate: 45, std_error: 6}
  age: {estimate: -2.1, std_error: 0.2}
  zone[Suburb]: {estimate: 14, std_error: 10}
  zone[Rural]: {estimate: -33, std_error: 11}
answers: |
  slope baths | ok | another bathroom boosts the price ${v:45,000} when lot, age and location stay the same
  slope baths | wrong_units | another bathroom boosts the price ${v:45} when lot, age and location stay the same
  slope baths | ok | Houses with {s:one} fewer bath fetch ${v:45}k less, other things equal
  slope baths | wrong_direction | Houses with {s:one} fewer bath fetch ${v:45}k more, other things equal
  slope baths | missing_hold_constant | each bathroom is worth an extra {v:45} thousand dollars
  slope baths | missing_units | price gains {v:45} units per bathroom holding all else constant
  slope baths | swapped_variables missing_hold_constant | for each ${s:1000} more in price you get {v:45} more bathrooms
  slope baths | wrong_variable | an additional acre pushes price up ${v:45,000} with age and zone fixed
  slope baths | wrong_value | {s:Two} more baths gives a ${v:45}k jump in price, rest held equal
  slope baths | ok | losing a bathroom would cost a house ${v:45,000} of its value, keeping the others fixed
  slope age | ok | A house loses ${v:2,100} in value per year of age, controlling for the rest
  slope age | ok | {s:10} years newer sells ${v:21}k higher if its the same otherwise
  slope age | wrong_direction | {s:10} years newer sells ${v:21}k lower if its the same otherwise
  slope age | missing_hold_constant | houses depreciate at a constant rate of ${v:2100} a year
  slope age | wrong_direction | homes appreciate ${v:2100} for each year older, other variables constant
  slope age | ok | each yr of age shaves {v:2.1} thousand (${v:2100}) off, same lot baths and zone
  slope age | missing_units missing_hold_constant | older by a year, cheaper by {v:2.1}
  slope age | wrong_direction | Its not true that a year of age reduces price $2,100, holding the others fixed
  slope age | wrong_units | price erodes {v:2.1} percent a year all else being equal
  slope age | wrong_variable | Price slides ${v:2,100} with every added bathroom, lot and location constant
  slope age | ok | age penalty is ${v:2.1}k per year after accounting for the other predictors
  slope age | false_claim | Every year older takes ${v:2100} off, others fixed, so age is the only thing that affects price
  slope lot | ok | {s:half} an acre more land brings in ${v:18,000} more, everything else held
  slope lot | missing_hold_constant | price grows ${v:36}k per acre of lot
  slope lot | wrong_direction | {s:1} more acre drags price down ${v:36,000} for comparable houses on all other variables
  slope lot | ok | shrink the lot {s:1} acre and price shrinks ${v:36}k, c.p.
  slope lot | wrong_value missing_hold_constant | an extra acre increses price by ${v:3,600}
  slope zone[Rural] | ok | rural homes go for ${v:33,000} less than city homes with the same lot, baths, age
  slope zone[Rural] | ok | City houses top rural ones by ${v:33}k holding the rest constant
  slope zone[Rural] | wrong_direction | City houses trail rural ones by ${v:33}k holding the rest constant
  slope zone[Rural] | reference_missing | being rural lowers price ${v:33}k, other factors fixed
  slope zone[Rural] | wrong_variable | Rural is ${v:33,000} below suburb, all else the same
  slope zone[Rural] | missing_hold_constant | relative to the city, rural is ${v:33}k more affordable
  slope zone[Rural] | wrong_direction missing_hold_constant | you pay a ${v:33}k premium for rural over city
  slope zone[Suburb] | ok | vs city, suburb houses are ${v:14,000} dearer for given lot, baths and age
  slope zone[Suburb] | wrong_direction | vs suburb, city houses are ${v:14,000} dearer for given lot, baths and age
  slope zone[Suburb] | reference_missing missing_hold_constant | suburbs cost ${v:14}k more
  slope zone[Suburb] | ok | a city house falls ${v:14}k short of an otherwise identical suburban one
  significance lot | ok | H0: lot coef is zero. H1: it isnt. p={p:.14} > .05, insufficent evidence that lot size affects price
  significance lot | accepts_null | H0: lot coef is zero. H1: it isnt. p={p:.14} > .05, sufficent evidence that lot size doesnt affect price
  significance lot | p_value_misread | b=0 vs b≠0. theres a {p:14}% chance lot has no effect so fail to reject
  significance lot | missing_hypotheses | t={t:1.5} is under 1.97, cant say lot matters
  significance lot | wrong_decision missing_hypotheses | p={p:0.14} so lot is a significant predictor
  significance lot | ok | Ho β=0, Ha β≠0, t={t:1.50}, p={p:.14}. We cant rule out a zero slope, so dont reject
  significance lot | contradiction | H0: β=0, H1: β≠0. p={p:.14}, fail to reject, so lot size is significant
  significance lot alpha=0.1 | accepts_null | null no effect, alt an effect. {p:.14}>.1 so the null is true
  significance baths | ok | H0: bathrooms dont affect price. Ha: they do. t={t:7.5} p<{p:.001}, evidence favors Ha
  significance baths | wrong_hypotheses | H0: bathrooms do affect price. Ha: they dont. t={t:7.5} p<{p:.001}, baths significant
  significance baths | missing_hypotheses | reject, p<{p:.001}
  significance baths | wrong_value | H0 β=0 H1 β≠0, t=6/45... t={t:0.13}, p<{p:.001} so reject
  significance age | ok | slope zero (null) vs nonzero (alt). CI -2.49 to -1.71 leaves out 0, so age is significant
  significance age | wrong_decision | null β=0, alt β≠0. t={t:-10.5} is below 1.96 so age isnt significant
  significance age alpha=0.01 | wrong_hypotheses | H0: β=1 H1: β≠1. p<{p:.001} <.01 reject
  significance age | missing_evidence | H0 age slope = 0, HA age slope != 0, age is significant
  joint | ok | H0: all five betas equal 0. Ha: some beta is nonzero. F={t:53.6} p<{p:.001}, the model has explanatory power
  joint | wrong_hypotheses | H0: at least one beta is 0. Ha: all are nonzero. F={t:53.6}, reject H0
  joint | all_significant missing_hypotheses | p<{p:.001} so every variable is significant
  joint | missing_hypotheses | jointly significant since p<{p:0.001}
  joint | p_value_misread | H0 all slopes zero, H1 not all. p<{p:.001}, so 99.9% probability H1 is correct. reject
  joint | ok | Null: model is no better than just the mean. Alt: it is better. F={t:53.6}, p about 0, reject null
  joint | missing_hypotheses missing_evidence | yes model is significant
  interval baths | ok | We're 95% confident a bathroom adds ${b:33,200} to ${b:56,800} to mean price in the population
  interval baths | wrong_units | 95% confident the real effect of a bathroom is ${b:33.2} to ${b:56.8}
  interval baths | interval_misread | 95% of houses sell for between ${b:33}k and ${b:57}k
  interval baths | missing_units | {b:33.2} to {b:56.8}, 95% confident true beta is in there
  interval baths | ok | ${b:33}k-${b:57}k per bath. 95% confidence is about the true slope, not 95% of houses
  interval baths | wrong_direction | at 95% confidence the true effect of one more bath is a loss of ${b:33}k to ${b:57}k
  interval age | ok | true yearly drop in price is ${b:1,710} to ${b:2,490}, with 95% confidence
  interval age | interval_misread | any given house is guaranteed to lose ${b:1710} to ${b:2490} a year
  interval age | wrong_value | 95% confident the population slope is {b:-2.3} to {b:-1.9} thousand dollars per year
  interval age | ok | 95% sure that a year younger really means ${b:1.7}k to ${b:2.5}k higher average price
  interval age | interval_misread | if we resample, 95% of new estimates will land in {b:-2.49} to {b:-1.71} thousand dollars
  r_squared | ok | predictors explain {v:58}% of price variation, the remaining {u:42}% is other stuff
  r_squared | wrong_value | {u:58}% of the variation in price cant be explained by the model
  r_squared | ok | {u:42}% of the variation in price cant be explained by the model, {v:58}% can
  r_squared | r_squared_misread | {v:58}% of a houses price comes from these variables
  r_squared | r_squared_misread | Predictions are {v:58}% accurate
  r_squared | ok | a bit over half ({v:58}%) of the spread in prices is acounted for by the regression
  r_squared | wrong_variable | {v:58}% of variance in house age is explained by the model
  r_squared | ok | It's not 58% accuracy, its that {v:58}% of price variability is picked up by the x's
  r_squared | off_topic | r squared is pretty good i think
  compare lot age | ok | Although lot's 36 looks bigger, age matters more: standardised {z:-0.51} against {z:0.08}
  compare lot age | wrong_decision raw_coefficient_comparison | age is dwarfed by lot, 2.1 against 36
  compare lot age | ok | lot is dwarfed by age per SD, {z:7.2}k against {z:46.2}k
  compare lot age | p_value_as_importance | age is more important b/c its significant and lot isnt
  compare lot age | wrong_decision | lot, since standardized {z:0.08} is higher than {z:-0.51}
  compare lot age | missing_evidence | Age has more pull than lot size
  compare baths age | ok | bathrooms get edged out by age, betas {z:.40} and {z:-.51}
  compare baths age | wrong_decision | age gets edged out by bathrooms, betas {z:-.51} and {z:.40}
  compare baths age | wrong_decision raw_coefficient_comparison | Price is affected more by baths (45k vs 2.1k)
  compare baths age | ok | baths dont matter as much as age. In SDs its {z:0.4} vs {z:0.51}
  compare lot baths | raw_coefficient_comparison | bathrooms, 45 > 36
  compare lot baths | ok | Bathrooms beat lot size, a 1 sd increase gives ${z:36}k vs ${z:7.2}k
  compare lot baths | wrong_decision p_value_as_importance | lot has the higher p value so its more important than baths
  intercept | ok | a brand new city house with no lot and no baths is predicted at ${v:312,000}
  intercept | wrong_units | price is ${v:312} when everything is zero
  intercept | missing_hold_constant | prices start at ${v:312}k
  intercept | ok | ${v:312}k = expected price at all predictors 0, not realistic
  predict lot=0.5 baths=2 age=10 zone=City | ok | 312+18+90-21=399 so ${v:399,000}
  predict lot=0.5 baths=2 age=10 zone=Rural | wrong_value | about ${v:399}k
  slope age | ok | the older house is the cheaper one: ${v:2100} lower per year, all other variables fixed
  slope baths | ok | {s:1} bath less, ${v:45000} less. rest the same
  slope lot | missing_units | an acre translates to a {v:36} increase in price holding others
  slope zone[Rural] | wrong_direction | moving the same house from rural to city drops its price ${v:33}k, everything else equal
  significance baths | ok | H0 β2=0, H1 β2≠0. {t:7.5} is beyond the cutoff 1.97, so its not plausible that baths have no effect. reject
  significance age | accepts_null wrong_decision | H0: age has no effect, H1: it has. p<{p:.001} supports H0 so accept it
  significance lot | missing_hypotheses | zero is inside the confidence interval so not significant
  significance age | ok | null: age doesnt predict price. alternate: it does. p<{p:.001}, we side with the alternate
  joint | wrong_decision | H0 all coefs on x's are 0, H1 not all. F={t:53.6}, p<{p:.001}, cannot reject
  joint | ok | nothing predicts price (H0) vs something does (H1). p<{p:.001}, reject. doesnt tell us which one
  joint | all_significant | H0: slopes all zero, H1: one or more nonzero. F={t:53.6} means lot, baths, age and zone are each significant
  interval age | missing_units | we are 95% confident the actual age coefficient is {b:-2.49} to {b:-1.71}
  interval baths | ok | plausible true values for a bathrooms effect run from +${b:33,200} to +${b:56,800} at 95% confidence
  interval age | wrong_direction | 95% confident each year older truly puts ${b:1710} to ${b:2490} on the price
  interval baths | swapped_variables | 95% confident $1000 more price truly adds {b:33} to {b:57} bathrooms
  r_squared | ok | explained variation in price: {v:58}%. leftover: {u:42}%
  r_squared | wrong_value | explained variation in price: {v:76}%. leftover: {u:24}%
  r_squared | r_squared_misread | {u:42}% of the houses are outliers
  r_squared | swapped_variables | {v:58}% of variation in lot, baths, age and zone is explained by price
  compare lot baths | wrong_decision | baths lose out to lot size when standardized, {z:.40} vs {z:.08}
  compare lot baths | ok | lot size loses out to baths when standardized, {z:.08} vs {z:.40}
  compare baths age | ok | I'd have guessed baths from the 45 but its age, {z:46.2}k per SD against {z:36}k
  intercept | missing_units | {v:312} for city with the other predictors all zero
  intercept | wrong_value | with all variables at zero a house costs ${v:340,000}
  predict lot=1 baths=1 age=0 zone=City | missing_units | 312+36+45={v:393}
