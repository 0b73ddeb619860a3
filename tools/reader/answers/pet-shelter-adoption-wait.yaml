formula: wait ~ age_y + n_pics + species
n: 160
r_squared: 0.38
variables:
  wait: {label: time until adoption, unit: days, mean: 36, sd: 16}
  age_y: {label: age of the pet, unit: years, mean: 5, sd: 4}
  n_pics: {label: photos in the listing, unit: photos, mean: 4, sd: 1.5}
  species: {label: species, levels: [Cat, Dog, Rabbit]}
estimates:
  Intercept: {estimate: 39.5, std_error: 3.6}
  age_y: {estimate: 1.8, std_error: 0.26}
  n_pics: {estimate: -2.6, std_error: 0.7}
  species[Dog]: {estimate: -7.4, std_error: 2.3}
  species[Rabbit]: {estimate: 4.1, std_error: 3.1}
answers: |
  slope age_y | ok | Aw, each extra year of age drags the wait out by {v:1.8} days, same species and photos
  slope age_y | ok | A pet {s:one} year younger gets snapped up {v:1.8} days sooner, all else equal, I think
  slope age_y | wrong_direction | So a pet {s:one} year older finds a home {v:1.8} days sooner, all else equal, if I've got it
  slope age_y | ok | 5×1.8=9, so {s:five} more years prolongs the stay {v:9} days, others held fixed
  slope age_y | wrong_units | Every birthday adds 1.8 days, no, {v:1.8} weeks I think. Others constant.
  slope age_y | missing_hold_constant | the oldies languish {v:1.8} days longer per year of age, poor things
  slope age_y | swapped_variables | each extra day of waiting makes the pet {v:1.8} years older, rest fixed? sounds off but okay
  slope age_y | wrong_direction | Knock {s:two} years off the age and adoption's delayed {v:3.6} days, other things the same
  slope age_y | wrong_variable | I reckon {s:one} more photo lengthens the wait {v:1.8} days, keeping the rest as is
  slope age_y | missing_units | wait stretches by {v:1.8} for each year older, controlling for pics and species, I believe
  slope age_y | wrong_value | {s:10} years older is, hmm, {v:11.8} days longer, holding the others
  slope age_y | false_claim | A year older, {v:1.8} more days, rest constant, and no pet ever bucks that, set in stone
  slope n_pics | ok | Each added photo speeds up adoption by {v:2.6} days, for the same age and species. Say cheese
  slope n_pics | wrong_direction | each added photo slows adoption down by {v:2.6} days for a given age and species, go figure
  slope n_pics | ok | Skimp by {s:one} picture and the pet's stuck there {v:2.6} days longer, everything else equal
  slope n_pics | wrong_direction | With {s:one} picture fewer the wait's {v:2.6} days briefer, everything else equal, cos negative
  slope n_pics | ok | longer, no, SHORTER. {s:3} more pics lop {v:7.8} days off the wait, c.p.
  slope n_pics | missing_hold_constant | every snap spares the animal {v:2.6} days of waiting, on the whole
  slope n_pics | missing_units missing_hold_constant | like a {v:2.6} reduction per photo?
  slope n_pics | wrong_variable | Waiting time contracts {v:2.6} days for each year of age, other predictors fixed, I'd guess
  slope n_pics | contradiction | Per photo it's {v:2.6} days quicker or maybe {v:2.6} days slower, rest constant, take your pick
  slope n_pics | wrong_value | Hmm, another photo hastens adoption by {v:0.7} days, other things held
  slope n_pics | wrong_direction | One more photo fails to cut the wait by {v:2.6} days, with the others controlled, seems to me
  slope n_pics | off_topic | my nan adopted a greyhound and he's a total couch potato
  slope species[Dog] | ok | Dogs are out the door {v:7.4} days earlier than cats, same age and photo count, I think
  slope species[Dog] | ok | Cats are the baseline, right? They hang about {v:7.4} days longer than comparable dogs with the same age and pics.
  slope species[Dog] | wrong_direction | Cats beat dogs to a home by {v:7.4} days, age and photos being equal, I reckon
  slope species[Dog] | ok | Dogs beat cats to a home by {v:7.4} days once you adjust for age and photos, lucky pups
  slope species[Dog] | reference_missing | dogs wait {v:7.4} days less, all else constant, I guess
  slope species[Dog] | wrong_variable | Dogs go {v:7.4} days faster than rabbits, others fixed. Rabbits are the base aren't they
  slope species[Dog] | missing_hold_constant | relative to moggies, doggos have a {v:7.4} day shorter stay
  slope species[Dog] | wrong_direction missing_hold_constant | It's a dog's life, {v:7.4} more days in the shelter than cats
  slope species[Dog] | missing_units | dog's wait undercuts a cat's by {v:7.4}, holding age and pics, or so
  slope species[Rabbit] | ok | Bunnies draw the short straw, waiting {v:4.1} days more than cats, other things equal
  slope species[Rabbit] | ok | a cat would be rehomed {v:4.1} days ahead of an otherwise identical rabbit, roughly speaking
  slope species[Rabbit] | wrong_direction | So a cat lingers {v:4.1} days beyond an otherwise identical rabbit, roughly
  slope species[Rabbit] | reference_missing missing_hold_constant | rabbits = {v:4.1} day extra delay, I think?
  slope species[Rabbit] | wrong_value | Rabbits outstay cats by 39.5+4.1 = {v:43.6} days, rest held the same
  slope species[Rabbit] | ok | Rabbits aren't quicker than cats, they're {v:4.1} days slower to be adopted, net of age and photos
  slope species[Rabbit] | reference_missing | Holding age and photos, being a rabbit tacks on {v:4.1} days, as far as I can see
  slope species[Rabbit] | wrong_units | um rabbits take {v:4.1}% longer than cats, ceteris paribus
  significance age_y | ok | H0: age has no bearing on wait, H1: it has some. t={t:6.92}, p<{p:.001}, well below .05, so age does count
  significance age_y | wrong_hypotheses | My null is that older pets wait longer, alternative no link. p<{p:.001}, reject, significant
  significance age_y | missing_hypotheses | 1.8/.26 = {t:6.92}, comfortably past 2, significant, easy peasy
  significance age_y | wrong_decision | H0 β=0, H1 β≠0. Reject, no wait, p<{p:.001} is below alpha so we DON'T reject
  significance n_pics | ok | Slope zero under the null, nonzero otherwise. |t|={t:3.71}>1.98, so it's hard to put down to luck; reject.
  significance n_pics | p_value_as_importance | H0 β=0, H1 β≠0, p<{p:.001}, reject, and that p tells us photos are the be-all and end-all in size
  significance n_pics | missing_evidence | null: photos unrelated to wait. alt: related. I'd wager they're significant
  significance n_pics | wrong_variable | H0 age slope=0, H1 not 0. t={t:-3.71}, p<{p:.001} so age is significant, right row I hope
  significance species[Dog] | ok | H0: dogs and cats wait equally long; H1: they don't. p={p:.0016}<.05, so the null gets the boot
  significance species[Dog] alpha=0.01 | missing_hypotheses | {p:0.0016} is under even 0.01 so dogs differ significantly from cats, methinks
  significance species[Dog] | p_value_misread | H0 β=0 vs β≠0. p={p:.0016}, reject, so it's 99.84% likely dogs really differ
  significance species[Dog] | wrong_hypotheses | H0: β=1, H1: β≠1 since it's a dummy? p={p:0.0016}, reject
  significance species[Dog] alpha=0.01 | wrong_decision | H0 no gap, H1 a gap. p={p:0.0016}, 16 is more than 1 so not significant at 1%
  significance species[Rabbit] | ok | H0 rabbit=cat, H1 not. p={p:.19}>.05 so no convincing sign of a gap, which isn't the same as no gap
  significance species[Rabbit] | accepts_null | H0 rabbit=cat, H1 not. p={p:.19}>.05, so they wait exactly the same, two peas in a pod
  significance species[Rabbit] | ok | null β=0, alt β≠0. If the null were true we'd see a t beyond {t:1.32} pretty often (p={p:.19}>.05), so I can't reject
  significance species[Rabbit] | wrong_decision | H0 β=0, H1 β≠0; {p:0.19} beats 0.05 so rabbits are significantly different, I think
  significance species[Rabbit] alpha=0.1 | missing_hypotheses | no dice, p={p:.19} > .10, not significant
  significance species[Rabbit] | accepts_null | β=0 versus β≠0, t={t:1.32}, under 1.98, so the null turns out to be true after all
  significance species[Rabbit] | off_topic | went down a rabbit hole here and never came out
  joint | ok | H0: none of the predictors help. H1: at least one does. F={t:23.8}, p<{p:.001}, so at least one earns its keep
  joint | all_significant | null all slopes zero, alt one or more not. F={t:23.8}, p<{p:.001}, reject, so there's not a dud among them, each is significant
  joint | wrong_hypotheses | H0: the slopes all equal each other, H1: they differ? F={t:23.8}, p<{p:.001}, reject
  joint | ok | H1 is all nonzero, no sorry, at least one nonzero; H0 all zero. p<{p:.001}<.05, reject
  joint | missing_hypotheses | taken together they're significant, F(4,155)={t:23.8}, p<{p:.001}, so far so good
  joint | wrong_decision accepts_null | H0 all slopes 0, H1 not all. p<{p:.001}, basically zero, so the slopes are all zero
  joint | missing_hypotheses missing_evidence | I'm fairly sure the model's significant overall
  joint | ok | Everything-is-zero null vs something-isn't. F {t:23.8} sails over the 2.43 cutoff so reject, though rabbit alone may not matter
  joint | wrong_hypotheses | H0: intercept is zero; H1: it's not. F={t:23.8}, p<{p:0.001}, reject I guess
  joint | p_value_misread | H0 all 0, H1 at least one not, reject since p<{p:.001}, i.e. the model's wrong for under 0.1% of pets
  interval age_y | ok | 1.8 ± 0.51ish, so 95% confident a year of age truly adds {b:1.29} to {b:2.31} days
  interval age_y | interval_misread | Nearly all pets, 95% of them, wait {b:1.29} to {b:2.31} days more per year, I think
  interval age_y | missing_units | the true age slope's between {b:1.3} and {b:2.3}, I'm 95% confident (about that, not about me)
  interval age_y | wrong_direction | 95% confident being {s:one} year younger really means {b:1.29} to {b:2.31} days more waiting
  interval age_y | wrong_units | so 95% confident the real effect is {b:1.29} to {b:2.31} months longer a year
  interval n_pics | ok | We can be 95% confident that a photo saves {b:1.22} to {b:3.98} days on average in the population, I believe
  interval n_pics | wrong_direction | 95% confident another photo really postpones adoption {b:1.22} to {b:3.98} days, hmm
  interval n_pics | wrong_value | −2.6±0.7 gives {b:-3.3} to {b:-1.9} days per photo, 95% confident about the true slope
  interval n_pics | ok | {b:-3.98} to {b:-1.22} days per photo. The method nets the true slope 95 times in 100, so that's my confidence
  interval n_pics | interval_misread | true slope is {b:-3.98} to {b:-1.22} days a photo, guaranteed, take it to the bank
  interval species[Dog] | ok | 95% confident cats really wait {b:2.9} to {b:11.9} days longer than dogs on average, sorry cats
  interval species[Dog] | wrong_direction | Er, 95% confident cats really get homed {b:2.9} to {b:11.9} days before dogs
  interval species[Dog] | interval_misread | I read it as 95% of dogs being adopted within {b:2.9} to {b:11.9} days
  interval species[Dog] | missing_units | dog minus cat, true gap, 95% confidence: {b:-11.9} up to {b:-2.86}, ta-da
  interval species[Dog] | ok | Not about any one dog, mind. 95% confident the population gap is {b:2.86} to {b:11.9} fewer days than cats
  r_squared | ok | Age, pics and species get us {v:38}% of the way to explaining the variation in wait
  r_squared | ok | The lion's share of variation in waiting, {u:62}%, goes unexplained; just {v:38}% is explained
  r_squared | wrong_value | The lion's share of variation in waiting, {v:62}%, gets explained; just {u:38}% doesn't
  r_squared | r_squared_misread | so we can call the wait correctly for {v:38}% of the animals?
  r_squared | r_squared_misread | Predictions are off by {v:38}% on average, I think, not great
  r_squared | ok | {v:38} percent of why adoption times differ from pet to pet is covered by the model, rest's a mystery
  r_squared | wrong_variable | hmm {v:38}% of the variance in pets' age is explained by the model
  r_squared | wrong_value | 0.38 so {v:0.38}% of the variation in wait is accounted for, slim pickings
  r_squared | ok | The model can't account for {u:62}% of wait variability, 1−0.38, so it does handle {v:38}%
  r_squared | false_claim | {v:38}% of wait variation explained, and being under half that means no predictor's significant
  r_squared | r_squared_misread | {v:38}% of the days a pet waits are caused by age, photos and species, kind of
  r_squared | ok | 3.8%, no, {v:38}% of the variance in time to adoption is attributable to the predictors
  r_squared | swapped_variables | wait time sheds light on {v:38}% of the variation in age, photos and species I think
  compare age_y n_pics | ok | Photos look bigger raw, I'll give you that, but age comes out on top standardized: {z:0.45} vs {z:-0.24}
  compare age_y n_pics | wrong_decision raw_coefficient_comparison | A picture's worth a thousand words, 2.6 > 1.8, so photos matter more
  compare age_y n_pics | ok | 1.8×4={z:7.2} days per SD, 2.6×1.5={z:3.9}. So photos are eclipsed by age.
  compare age_y n_pics | wrong_decision | per SD age gives {z:7.2} days, photos {z:3.9}, so age is eclipsed by photos, smaller wait and all
  compare age_y n_pics | p_value_as_importance | Age has the lower p-value so age wears the trousers here
  compare age_y n_pics | missing_evidence | Photos take a back seat to age I think
  compare age_y n_pics | ok | Photos matter less than age does, their standardised effect's only {z:-0.24} to age's {z:0.45}
  compare age_y n_pics | wrong_decision missing_evidence | age? no, photos. Final answer photos
  compare age_y n_pics | wrong_value | Age, standardized it's {z:0.11} against {z:-0.02} for photos if my sums hold up
  compare age_y n_pics | ok | You'd think photos, but no. On a level playing field (SD units) age is nearly double, {z:.45} to {z:.24}
  compare age_y n_pics | raw_coefficient_comparison | Age, because its coefficient 1.8 is higher than −2.6, yeah?
  compare age_y n_pics | wrong_decision raw_coefficient_comparison | Age is outweighed by photos, seeing as a year is 1.8 days and a photo's 2.6
  compare age_y n_pics | contradiction | age is stronger, {z:0.45} v {z:-0.24} in SDs, but photos are the stronger one too really
  compare age_y n_pics | ok | It isn't photos. A one-SD change in age shifts the wait more than one SD of photos, {z:7.2} days vs {z:3.9}
  compare age_y n_pics | wrong_decision p_value_as_importance | photos, I feel, as they've the larger p-value so more weight
  compare age_y n_pics | off_topic | apples and oranges, cats and dogs, who knows
  intercept | ok | A newborn cat (age 0) with zero photos would wait {v:39.5} days, in theory anyway
  intercept | missing_hold_constant | cats wait {v:39.5} days, I think that's what it's saying
  intercept | wrong_variable | So a dog aged 0 with no photos waits {v:39.5} days?
  intercept | missing_units | all x's zero, wait = {v:39.5}, for what it's worth
  intercept | wrong_units | {v:39.5} weeks when all predictors are zero, blimey
  intercept | ok | Set the whole shebang to zero and predicted wait is about {v:40} days
  predict age_y=5 n_pics=3 species=Dog | ok | 39.5+9−7.8 = 40.7, oh it's a dog, −7.4, {v:33.3} days
  predict age_y=5 n_pics=3 species=Dog | wrong_value | 39.5+9−7.8 comes to {v:40.7} days, hope that's it
  predict age_y=5 n_pics=3 species=Dog | missing_units | in the region of {v:33}?
