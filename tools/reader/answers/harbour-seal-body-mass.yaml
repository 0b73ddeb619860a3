formula: mass ~ len_cm + worms + male
n: 94
r_squared: 0.62
variables:
  mass: {label: body mass, unit: kilograms, mean: 80, sd: 15}
  len_cm: {label: body length, unit: centimetres, mean: 145, sd: 12}
  worms: {label: lungworm count, unit: worms, mean: 40, sd: 25}
  male: {label: sex, levels: {0: female, 1: male}, mean: 0.5, sd: 0.5}
estimates:
  Intercept: {estimate: -31.1, std_error: 12.5}
  len_cm: {estimate: 0.8, std_error: 0.085}
  worms: {estimate: -0.16, std_error: 0.04}
  male: {estimate: 3.0, std_error: 2.0}
answers: |
  slope len_cm | ok | A seal {s:1} cm longer outweighs another of the same sex and worm burden by {v:0.8} kg.
  slope len_cm | wrong_direction | A seal {s:1} cm shorter outweighs another of the same sex and worm burden by {v:0.8} kg.
  slope len_cm | ok | take {s:10} cm off the length and you take {v:8} kilos off the animal, other things equal
  slope len_cm | wrong_value | take {s:10} cm off the length and you take {v:80} kilos off the animal, other things equal
  slope len_cm | ok | They pack on {v:800} g per cm of length once sex and parasites are accounted for.
  slope len_cm | wrong_direction | They shed {v:800} g per extra cm of length once sex and parasites are accounted for.
  slope len_cm | swapped_variables | Each extra kg of mass makes the seal {v:0.8} cm longer, sex and worms fixed.
  slope len_cm | missing_hold_constant | longer = heavier, {v:0.8}kg a centimetre on average
  slope len_cm | missing_units | Mass climbs {v:0.8} with each cm, controlling for the rest.
  slope len_cm | wrong_units | Our specimens bulk up by {v:0.8} pounds per centimetre, all else equal.
  slope len_cm | ok | Of two otherwise identical seals {s:5} cm apart, the shorter is the lighter, by {v:4} kg.
  slope len_cm | wrong_direction | Of two otherwise identical seals {s:5} cm apart, the longer is the lighter, by {v:4} kg.
  slope len_cm | false_claim | Holding the others constant, {s:1} cm adds {v:0.8} kg, and every single seal obeys this exactly.
  slope len_cm | wrong_variable | One more lungworm gives {v:0.8} kg more body mass with sex kept the same.
  slope len_cm | off_topic | allometry, blubber, slope, ceteris paribus, kg
  slope worms | ok | Each lungworm robs its host of {v:0.16} kg, for a given length and sex.
  slope worms | wrong_direction | Each lungworm fattens its host by {v:0.16} kg, for a given length and sex.
  slope worms | ok | Seals carrying {s:25} fewer worms are {v:4} kg heavier, c.p.
  slope worms | wrong_direction | Seals carrying {s:25} fewer worms are {v:4} kg lighter, c.p.
  slope worms | ok | Far from adding weight, another worm means a {v:160} gram deficit at equal length and sex.
  slope worms | wrong_direction | Another worm does not lower mass by 0.16 kg, it raises it by {v:0.16} kg, rest unchanged.
  slope worms | missing_hold_constant | the poor things waste away at a constant {v:0.16} kg per worm
  slope worms | missing_units missing_hold_constant | {s:one} more parasite, {v:0.16} less mass
  slope worms | wrong_direction | Net of length and sex, body mass shifts by {v:0.16} kg per worm.
  slope worms | wrong_value | There is a weight loss of {v:0.04} kg per additional worm, other predictors fixed.
  slope worms | swapped_variables missing_hold_constant | a seal thats {s:1} kg heavier has {v:0.16} fewer worms in its lungs
  slope worms | contradiction | All else equal a worm takes off {v:0.16} kg, so each worm leaves the seal {v:0.16} kg heavier.
  slope worms | ok | gains... sorry, LOSES {v:1,6} kg for {s:ten} worms more when length and sex is same
  slope worms | wrong_units | Every worm erodes body mass by {v:0.16}%, adjusting for length and sex.
  slope worms | wrong_variable | Keeping worms and sex steady, an added cm of length trims {v:0.16} kg from the mass.
  slope male | ok | Relative to females, males of equal length and worm load carry an extra {v:3} kg.
  slope male | wrong_direction | Relative to males, females of equal length and worm load carry an extra {v:3} kg.
  slope male | ok | Females fall short of males by {v:3} kg, everything else being equal.
  slope male | wrong_direction | Males fall short of females by {v:3} kg, everything else being equal.
  slope male | ok | A female is outweighed by a matching male (same length, same worms) by {v:3.0} kg.
  slope male | wrong_direction | A male is outweighed by a matching female (same length, same worms) by {v:3.0} kg.
  slope male | reference_missing | Males come in {v:3} kg heavier with length and worms controlled.
  slope male | reference_missing missing_hold_constant | boys weigh {v:3} kilos more
  slope male | missing_hold_constant | Sexual dimorphism: a {v:3} kg male advantage over females.
  slope male | wrong_value missing_hold_constant | males top females by {v:1.5} kg
  significance worms | ok | H0: β2=0, H1: β2≠0. t={t:-4.0}, p<{p:0.001}. The null is rejected; parasite load is linked to mass.
  significance worms | wrong_hypotheses | H0: β2≠0, H1: β2=0. t={t:-4.0}, p<{p:0.001}. The null is rejected; parasite load is linked to mass.
  significance worms | wrong_decision | Null: no worm effect. Alt: some effect. t={t:-4} is less than 1.99 so the null survives, not significant.
  significance worms | missing_hypotheses | With p below {p:.001} chance is a poor explanation. Worms are significant.
  significance worms | missing_evidence | Null says the worm slope is zero, alternative says it isn't. I reject the null.
  significance worms | p_value_misread | H0 β=0 vs β≠0. p<{p:0.001}, so there's under a 0.1% chance that H0 is true. Reject.
  significance worms alpha=0.01 | ok | Is the true slope zero (H0) or not (Ha)? p<{p:0.001} clears even the 1% bar, so I conclude it's not zero.
  significance worms | wrong_hypotheses | H0: the sample estimate equals zero, H1: the sample estimate doesn't. p<{p:0.001}, reject.
  significance male | ok | H0: sexes weigh the same given the rest; H1: they differ. p={p:0.14}>0.05. We have no evidence of a difference.
  significance male | accepts_null | H0: sexes weigh the same given the rest; H1: they differ. p={p:0.14}>0.05. We have evidence of no difference.
  significance male | ok | β3=0 against β3≠0, t={t:1.5}, under 1.99. Can't reject, which isn't to say dimorphism is absent.
  significance male | accepts_null | β3=0 against β3≠0, t={t:1.5}, under 1.99. Can't reject, which is to say dimorphism is absent.
  significance male | wrong_decision | H0 β=0; Ha β≠0. p={p:0.14} beats 0.05, so sex is a significant predictor.
  significance male alpha=0.1 | missing_hypotheses | p = {p:.14}, misses even 10%, not signif
  significance male | missing_hypotheses missing_evidence | Sex doesn't reach significance.
  significance male | contradiction | H0: β=0, H1: β≠0, p={p:0.14}. We fail to reject H0, and sex is statistically significant.
  significance male | wrong_value | H0: β=0, H1: β≠0. t={t:0.67}, p={p:0.51}, do not reject.
  joint | ok | H0: all three slopes are 0. H1: at least one isn't. F={t:48.9}, p<{p:.001}; reject, something here predicts mass.
  joint | all_significant | H0: all three slopes are 0. H1: at least one isn't. F={t:48.9}, p<{p:.001}; reject, everything here predicts mass.
  joint | wrong_hypotheses | Null: at least one slope is zero. Alternative: none are zero. p<{p:0.001} so reject.
  joint | missing_hypotheses | F(3,90)={t:48.9}, far beyond the critical value, the model beats the plain mean.
  joint | ok | Null: none of length, worms, sex relates to mass. Alt: one or more does. p<{p:0.001}, null rejected, though not each need matter.
  joint | wrong_decision | H0: β1=β2=β3=0, H1: not all zero. p<{p:0.001} is too small to reject, the model isn't useful.
  joint | missing_evidence | H0 all slopes zero, H1 some slope nonzero. Jointly significant.
  joint | off_topic | we didnt get to F tests in the seal lab
  interval len_cm | ok | I'm 95% confident the population gain per cm is {b:0.63} to {b:0.97} kg.
  interval len_cm | interval_misread | 95% of the seals gain {b:0.63} to {b:0.97} kg per cm.
  interval len_cm | wrong_direction | I'm 95% confident the population loss per extra cm is {b:0.63} to {b:0.97} kg.
  interval len_cm | ok | With 95% confidence, being {s:10} cm shorter truly means being {b:6.3}-{b:9.7} kg lighter on average.
  interval len_cm | missing_units | true slope in [{b:0.631}, {b:0.969}], 95% confidence
  interval len_cm | wrong_value | 95% sure that the real effect of a cm is between {b:0.715} and {b:0.885} kg more.
  interval worms | ok | The true cost of a worm is {b:81} to {b:239} grams of body mass, at 95% confidence.
  interval worms | wrong_direction | The true benefit of a worm is {b:81} to {b:239} grams of added body mass, at 95% confidence.
  interval worms | ok | 95% confident the real slope is {b:-0.24} to {b:-0.08} kg/worm. It's about the mean effect, not 95% of animals.
  interval worms | interval_misread | 95% of future samples will give a slope from {b:-0.24} to {b:-0.08} kg/worm.
  interval worms | wrong_units | We're 95% confident each worm really lowers mass by {b:0.08} to {b:0.24} grams.
  r_squared | ok | Length, worms and sex capture {v:62}% of the seal-to-seal variation in mass.
  r_squared | r_squared_misread | Length, worms and sex capture {v:62}% of a seal's mass.
  r_squared | ok | All but {u:38}% of the variance in weight is accounted for.
  r_squared | wrong_value | All but {u:62}% of the variance in weight is accounted for.
  r_squared | r_squared_misread | The model gets the weight right for {v:62}% of the seals.
  r_squared | swapped_variables | Mass explains {v:62}% of the variation in length, worms and sex.
  r_squared | ok | {u:38}% of mass variability escapes the model (diet? season?), the other {v:62}% it explains
  r_squared | r_squared_misread | mass and the predictors have a correlation of {v:0.62}
  r_squared | wrong_variable | {v:62}% of the variance in lungworm count is explained by the regression.
  compare len_cm worms | ok | Worms are outweighed by length: standardized {z:-0.27} against {z:0.64}.
  compare len_cm worms | wrong_decision | Length is outweighed by worms: standardized {z:0.64} against {z:-0.27}.
  compare len_cm worms | raw_coefficient_comparison | Length, because 0.8 is five times 0.16.
  compare len_cm worms | p_value_as_importance | Length matters most as its p-value is the tinier.
  compare len_cm worms | ok | One SD of length moves mass {z:9.6} kg, one SD of worms only {z:4} kg. Length wins.
  compare len_cm worms | missing_evidence | Parasites take second place to length.
  compare len_cm male | ok | Sex has the larger raw slope, granted, but per SD length dominates ({z:0.64} vs {z:0.10}).
  compare len_cm male | wrong_decision raw_coefficient_comparison | Length has the larger standardized slope, granted, but sex dominates as 3 kg is more than 0.8 kg.
  compare len_cm male | ok | Sex ({z:0.10}) is no match for length ({z:0.64}) in SD units.
  compare len_cm male | wrong_decision raw_coefficient_comparison | Length (0.8) is no match for sex (3.0).
  compare len_cm male | wrong_decision missing_evidence | Mass is governed more by sex than by length.
  compare len_cm male | missing_evidence | Mass is governed less by sex than by length.
  intercept | ok | A worm-free female of zero length would weigh {v:-31.1} kg, biologically absurd.
  intercept | wrong_direction | A worm-free female of zero length would weigh {v:31.1} kg.
  intercept | missing_hold_constant | baseline mass is {v:-31.1} kg
  intercept | missing_units | predicted mass {v:-31.1} with every predictor at 0
  predict len_cm=150 worms=50 male=1 | ok | -31.1+120-8+3 = {v:83.9} kg
  predict len_cm=150 worms=50 male=1 | wrong_value | -31.1+120+8+3 so he weighs {v:99.9} kg
  predict len_cm=150 worms=50 male=1 | missing_units | about {v:84}
  slope worms | ok | Deworm a seal by {s:10} worms and it recovers {v:1.6} kg, length and sex staying put.
  slope worms | wrong_direction | Infect a seal with {s:10} more worms and it puts on {v:1.6} kg, length and sex staying put.
  significance len_cm | ok | H0 says length carries no information on mass beyond the others, H1 says it does. t={t:9.41}, p<{p:.001}. H1 is favoured.
  significance len_cm | wrong_decision | H0 says length carries no information on mass beyond the others, H1 says it does. t={t:9.41}, p<{p:.001}. H0 is favoured.
  significance len_cm | missing_hypotheses | the estimate sits {t:9.4} standard errors from zero so yes significant
  joint | wrong_hypotheses | H0: the mean length, worm count and mass are all equal. H1: one differs. p<{p:.001}, reject.
  joint | ok | H0: population R² is 0; H1: above 0. F={t:48.9} with p<{p:.001}, so the regression is significant.
  interval worms | ok | Plausible values for the population slope (95% confidence): {b:0.8} to {b:2.4} kg lighter per {s:ten} worms.
  interval worms | interval_misread | 95% of the data points lie between {b:-0.239} and {b:-0.081} kg.
  interval len_cm | missing_units | were 95% confident each cm truly adds {b:.63} to {b:.97} to mass
  r_squared | ok | Scatter in mass shrinks by {v:62}% in variance terms once the predictors are used.
  r_squared | r_squared_misread | {v:62}% of the predictors are significant.
  r_squared | wrong_value | Roughly {v:79}% of mass variation is put down to the model.
  compare worms male | ok | Sex gives way to worms once both are in SDs: {z:0.10} and {z:-0.27}.
  compare worms male | wrong_decision raw_coefficient_comparison | Worms give way to sex: a mere 0.16 kg beside 3 kg.
  compare worms male | missing_evidence | The infection is the main driver, rather than sex.
  compare worms male | wrong_decision missing_evidence | Sex is the main driver, rather than the infection.
  intercept | wrong_variable | When mass is zero the predicted length is {v:-31.1} cm, other predictors zero.
  intercept | ok | its just where the plane cuts the axis, {v:-31.1} kg with all x = 0
