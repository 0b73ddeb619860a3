formula: resale ~ age_m + batt + gb + crack
n: 90
r_squared: 0.76
variables:
  resale: {label: resale price, unit: euros, mean: 280, sd: 110}
  age_m: {label: phone age, unit: months, mean: 24, sd: 11}
  batt: {label: battery health, unit: percent, mean: 86, sd: 6}
  gb: {label: storage, unit: gigabytes, mean: 150, sd: 100}
  crack: {label: screen condition, levels: {0: intact, 1: cracked}, mean: 0.2, sd: 0.4}
estimates:
  Intercept: {estimate: 245, std_error: 92}
  age_m: {estimate: -6.5, std_error: 0.6}
  batt: {estimate: 1.6, std_error: 1.05}
  gb: {estimate: 0.45, std_error: 0.06}
  crack: {estimate: -72, std_error: 15}
answers: |
  slope age_m | ok | phone sheds €{v:6.50} of value each month, battery storage and screen the same
  slope age_m | ok | a phone {s:12} months newer resells for {v:78} euros more, others constant
  slope age_m | wrong_direction | a phone {s:12} months older resells for {v:78} euros more, others constant
  slope age_m | missing_hold_constant | resale tumbles {v:6.5} euro per month of age
  slope age_m | wrong_units | It loses €{v:6.50} per year of age, all else fixed
  slope age_m | wrong_variable | each extra GB lowers resale €{v:6.50} keeping battery and screen equal
  slope age_m | missing_units | a month older = {v:-6.5} on price, holding the rest
  slope age_m | ok | they dont gain value, they lose €{v:6.50} monthly when other things are equal
  slope age_m | swapped_variables missing_hold_constant | phone age falls {v:6.5} months for every euro of price
  slope batt | ok | {s:1} point better battery health adds €{v:1.60}, controling for everything else
  slope batt | ok | battery {s:10} points worse, price €{v:16} lower, same age storage screen
  slope batt | wrong_direction | battery {s:10} points worse, price €{v:16} higher, same age storage screen
  slope batt | wrong_units missing_hold_constant | price improves {v:1.6}% per point of battery health
  slope batt | missing_hold_constant | every percent of battery lost wipes €{v:1.60} off the price
  slope gb | ok | {v:45} cents more per added gig for otherwise identical phones
  slope gb | wrong_value | {s:100} GB more storage commands €{v:4.50} more, rest held constant
  slope gb | missing_hold_constant | {s:100} gigs extra gives a €{v:45} markup
  slope gb | wrong_direction | Storage is inversely related to price, €{v:0.45} less per GB, others fixed
  slope gb | wrong_variable missing_hold_constant | resale inches up €{v:0.45} for each month of age
  slope crack | ok | intact phones are worth €{v:72} more than cracked ones, all else equal
  slope crack | wrong_direction | intact phones are worth €{v:72} less than cracked ones, all else equal
  slope crack | reference_missing | cracked phones sell €{v:72} lower, given age battery and storage
  slope crack | missing_hold_constant | cracked ones are marked down {v:72} euros from intact
  slope crack | ok | Against an intact screen, a crack slashes resale by €{v:72} with other variables held
  slope crack | wrong_direction | cracked is no cheaper than intact, its €{v:72} above, holding the rest fixed
  slope crack | off_topic | my phone is cracked too
  significance batt | ok | H0: βbatt=0, H1: βbatt≠0, t={t:1.52}, p={p:.13}. Too high to reject, battery may or may not matter
  significance batt | accepts_null | H0: βbatt=0, H1: βbatt≠0, t={t:1.52}, p={p:.13}. Battery is irrelevant to price
  significance batt alpha=0.1 | wrong_decision | null zero slope, alt nonzero. {p:.13} is above .1 so null is rejected
  significance batt | missing_hypotheses | doesnt reach significance (p={p:.13})
  significance batt | p_value_misread | H0 b=0 H1 b≠0, p={p:.13} means battery affects 13% of phones, not significant
  significance batt | wrong_hypotheses | H0: mean battery health = 0, H1: not 0. p={p:.13} dont reject
  significance crack | ok | H0 cracked and intact sell for the same, H1 they differ. t={t:-4.8}, p<{p:.001}, difference is significant
  significance crack | wrong_hypotheses | H0 cracked and intact differ, H1 they sell for the same. t={t:-4.8}, significant
  significance crack | wrong_decision | H0: β=0, Ha: β≠0, p<{p:.001} so we retain H0
  significance crack | missing_hypotheses missing_evidence | cracks are definately significant
  significance crack alpha=0.01 | ok | b4=0 vs b4≠0. p<{p:.001}, cant keep the null at 1%, screen matters
  joint | ok | Ho: none of the 4 have an effect, Ha: at least 1 does. F={t:67.3}, p<{p:.001}, reject Ho
  joint | all_significant | Ho all slopes 0, Ha at least 1 not. p<{p:.001} reject, none of the slopes are zero
  joint | wrong_hypotheses | H0: intercept=0, H1: intercept≠0. F={t:67.3} so significant
  joint | missing_hypotheses | F={t:67.3} way above critical, regression is significant
  joint | missing_evidence | null all slopes 0, alt at least one isnt, F={t:67.3}
  interval age_m | ok | We are 95% confident phones really lose €{b:5.31} to €{b:7.69} per month on average
  interval age_m | interval_misread | 19 out of 20 phones lose €{b:5.31} to €{b:7.69} per month
  interval age_m | wrong_direction | 95% confident a month newer truly means €{b:5.31} to €{b:7.69} less
  interval age_m | missing_units | population slope lies within [{b:-7.69}, {b:-5.31}], 95% conf
  interval gb | ok | 95% sure the true value of an extra GB is {b:33} to {b:57} cents
  interval gb | wrong_variable | 95% sure a point of battery health truly adds €{b:0.33} to €{b:0.57}
  interval gb | interval_misread | 95% confident our sample estimate is between €{b:0.33} and €{b:0.57} per GB
  r_squared | ok | model soaks up {v:76}% of the variance in resale price
  r_squared | ok | all but {u:24}% of price variation is explained by the predictors
  r_squared | wrong_value | all but {u:76}% of price variation is explained by the predictors
  r_squared | r_squared_misread | {v:76}% of phones were priced correctly by the model
  r_squared | r_squared_misread | predictions are off by {u:24}% on average
  r_squared | ok | {v:76}% of differences in resale prices trace back to age, battery, storage and cracks; {u:24}% is residual
  compare gb batt | ok | Despite the smaller raw coefficient storage outranks battery, std betas {z:.41} and {z:.087}
  compare gb batt | wrong_decision raw_coefficient_comparison | storage is outranked by battery as 1.6 is over triple 0.45
  compare gb batt | ok | battery only looks bigger cause of units. per SD its €{z:9.6} vs €{z:45} for storage, so storage
  compare gb batt | p_value_as_importance | Storage is more significant so it has the bigger impact
  compare gb batt | wrong_decision | battery is the stronger predictor after standardizing, {z:0.41} vs {z:0.087}
  compare age_m gb | ok | storage is surpassed by age, {z:0.41} vs {z:-0.65} standardized, sign doesnt matter
  compare age_m gb | raw_coefficient_comparison | age dominates, 6.5 euros compared to .45
  compare age_m gb | wrong_decision | storage matters more because its beta {z:.41} is positive and ages {z:-.65} is negative
  compare age_m gb | missing_evidence | more of the price is decided by age than storage
  intercept | ok | €{v:245} expected when age, battery, storage are 0 and screen is intact
  intercept | missing_hold_constant | a new phone is {v:245} euros
  intercept | wrong_direction | all predictors zero gives a price of {v:-245} euros
  predict age_m=10 batt=90 gb=100 crack=0 | ok | 245-65+144+45 = €{v:369}
  predict age_m=10 batt=90 gb=100 crack=1 | wrong_value | should sell for €{v:441}
  slope age_m | ok | selling {s:1} month earlier gets you €{v:6.50} more, assuming same battery, storage, screen
  slope age_m | wrong_direction | selling {s:1} month later gets you €{v:6.50} more, assuming same battery, storage, screen
  slope age_m | missing_hold_constant | depreciation is €{v:6.50} a month on average
  slope age_m | ok | each month chips away {v:6.5} euros from resale, other predictors not changing
  slope age_m | wrong_value | {s:6} months older is €{v:6.50} cheaper, others equal
  slope age_m | false_claim | value goes down €{v:6.50} a month holding others fixed, and no phone ever differs from this
  slope batt | ok | healthier battery by {s:5} points, €{v:8} steeper price, all else held
  slope batt | wrong_direction missing_hold_constant | a point of battery health subtracts €{v:1.60}
  slope batt | missing_units | price is up {v:1.6} per battery point, keeping the rest the same
  slope gb | ok | {s:64} GB less storage lowers what you get by €{v:28.80}, other things being equal
  slope gb | wrong_direction | {s:64} GB less storage raises what you get by €{v:28.80}, other things being equal
  slope gb | missing_hold_constant | buyers shell out €{v:0.45} more a gigabyte
  slope gb | wrong_units | each extra MB increases resale €{v:0.45}, rest constant
  slope crack | ok | cracked sells at a €{v:72} discount to intact, controlling for the other three
  slope crack | wrong_direction missing_hold_constant | intact sells at a €{v:72} discount to cracked
  slope crack | reference_missing missing_hold_constant | cracked phones are {v:72} euro cheaper
  significance batt | ok | H0 battery has no effect, H1 it has some. p={p:.13}. absence of evidence only, we fail to reject
  significance batt | accepts_null | null β=0 alt β≠0. since {p:.13}>.05 we can be confident the slope is 0
  significance batt | missing_evidence | H0: no battery effect. H1: battery effect. Not significant.
  significance batt | ok | H0 β2=0, two sided alt β2≠0. t={t:1.52}<1.99, data is consistent with the null so no rejection
  significance crack | missing_hypotheses | t = -72/15 = {t:-4.8}, significant
  significance crack | p_value_misread | H0 b=0 H1 b≠0. p<{p:.001}, so the odds that cracks dont matter are under 1 in 1000. reject
  significance crack | wrong_variable | H0 storage has no effect, H1 it does, t={t:-4.8}, storage is significant
  significance crack | ok | null: no price gap by screen. alt: a gap. p<{p:0.001} strong evidence against null, rejected
  significance crack | wrong_hypotheses | H0: β=0 and H1: β=-72. p<{p:.001} reject
  joint | ok | H0 β1=β2=β3=β4=0, H1 any of them ≠0. p<{p:.001} so as a group they are significant
  joint | wrong_hypotheses | H0 β1=β2=β3=β4=0, H1 β1≠0 and β2≠0 and β3≠0 and β4≠0. p<{p:.001} reject
  joint | wrong_decision | H0 all slopes zero, H1 not all. battery p is .13 so we fail to reject
  joint | all_significant missing_hypotheses | F {t:67.3} is big, each of the four matters
  joint | ok | testing whether all slopes are 0 against at least one not. F={t:67.3}, p<{p:.001}. they arent all zero
  interval age_m | ok | 95% confidence: real monthly depreciation is no less than €{b:5.31} and no more than €{b:7.69}
  interval age_m | wrong_value | 95% confident true slope is {b:-7.1} to {b:-5.9} euros a month
  interval age_m | wrong_units | 95% confident the real fall is €{b:5.31} to €{b:7.69} per year
  interval gb | ok | {s:100} GB more is truly worth €{b:33} to €{b:57} extra, 95% confident
  interval gb | interval_misread | 95% of phones cost €{b:0.33} to €{b:0.57} per GB
  interval gb | missing_units | im 95% confident beta for gb is {b:.33} to {b:.57}
  interval gb | wrong_direction | 95% confident another GB really takes €{b:0.33} to €{b:0.57} off
  interval gb | ok | not about individual phones, we're 95% confident the population slope is €{b:.33} to €{b:.57} per GB
  r_squared | ok | about three quarters ({v:76}%) of resale variation is explianed
  r_squared | wrong_value | the model leaves {u:76}% of resale variation unaccounted for
  r_squared | ok | the model leaves {u:24}% of resale variation unaccounted for and explains the rest
  r_squared | r_squared_misread | phones keep {v:76}% of their value
  r_squared | wrong_variable | {v:76}% of the variation in battery health is explained by the regression
  r_squared | false_claim | {v:76}% of price variation is explained so the residuals are all zero
  r_squared | ok | regression sum of squares is {v:76}% of total variation in price
  compare gb batt | ok | battery is nowhere near as influential as storage, standardised {z:0.09} and {z:0.41}
  compare gb batt | wrong_decision missing_evidence | storage is nowhere near as influential as battery
  compare gb batt | wrong_decision raw_coefficient_comparison | Granted storage has the higher beta, but battery wins as 1.6>0.45
  compare age_m gb | ok | the biggest effect is from age: an SD costs €{z:71.5} while an SD of storage adds €{z:45}
  compare age_m gb | wrong_decision | age is topped by storage in standardized terms ({z:-.65}, {z:.41})
  compare age_m gb | p_value_as_importance | age ranks first since it has the lowest p
  compare age_m gb | ok | Storage matters, but age matters more, std coefs {z:.41} and {z:-.65}
  intercept | missing_units | all x=0 gives {v:245}
  intercept | ok | an uncracked phone with 0 months, 0% battery, 0 GB would go for {v:245} euros
  intercept | wrong_value | if the predictors are all 0 resale is €{v:92}
  predict age_m=10 batt=90 gb=100 crack=1 | missing_units | 369-72 = {v:297}
