formula: bwt ~ ga_wk + fpg + hhinc + primip
n: 410
r_squared: 0.43
variables:
  bwt: {label: birth weight, unit: grams, mean: 3320, sd: 480}
  ga_wk: {label: gestational age, unit: weeks, mean: 39, sd: 1.8}
  fpg: {label: maternal fasting glucose, unit: mg/dL, mean: 85, sd: 12}
  hhinc: {label: household income, unit: thousands of dollars, mean: 54, sd: 25}
  primip: {label: parity, levels: {0: multiparous, 1: primiparous}, mean: 0.42, sd: 0.49}
estimates:
  Intercept: {estimate: -3260, std_error: 415}
  ga_wk: {estimate: 152, std_error: 10}
  fpg: {estimate: 7.6, std_error: 1.5}
  hhinc: {estimate: 0.85, std_error: 0.72}
  primip: {estimate: -94, std_error: 37}
answers: |
  slope ga_wk | ok | Every extra week in utero puts about {v:152} g on the baby, for mums with the same FPG, income and parity.
  slope ga_wk | ok | Inducing {s:two} weeks earlier would mean a neonate roughly {v:304} grams lighter, assuming the other maternal factors are no different.
  slope ga_wk | ok | +{s:1} wk GA = +{v:0.152} kg BW, adj. for glucose/income/parity
  slope ga_wk | wrong_units | +{s:1} wk GA = +{v:152} kg BW, adj. for glucose/income/parity
  slope ga_wk | missing_hold_constant | Babies gain on average {v:152} grams for each completed week of gestation, which is why we try to keep them in as long as it is safe.
  slope ga_wk | wrong_variable | For each additional year of maternal age birth weight rises {v:152} g, holding the other variables constant.
  slope ga_wk | swapped_variables | With the covariates fixed, each gram of birth weight prolongs the pregnancy by {v:152} weeks.
  slope ga_wk | wrong_direction | An infant delivered {s:one} week sooner is {v:152} g heavier than an otherwise identical infant.
  slope ga_wk | missing_units | bwt climbs {v:152} per week gestation when the rest are controlled
  slope ga_wk | ok | 152/7, so around {v:21.7} g heavier per extra day of gestation, other things equal
  slope ga_wk | false_claim | Each week adds {v:152} g with glucose, income and parity held fixed, and every baby grows by precisely this amount with no exceptions.
  slope fpg | ok | Independent of gestation, parity and income, a {s:10} mg/dL higher maternal fasting sugar predicts a baby {v:76} g heavier.
  slope fpg | missing_hold_constant | mom's FBG up {s:1} mg/dL → baby up {v:7.6} g (think macrosomia in GDM)
  slope fpg | wrong_units | Per {s:1} mmol/L of fasting glucose, birthweight increases {v:7.6} g after adjusting for the remaining predictors.
  slope fpg | wrong_direction | Maternal hyperglycaemia eats into fetal growth, costing {v:7.6} g per mg/dL at the same GA, income and parity.
  slope fpg | ok | Bringing fasting glucose down by {s:5} mg/dL with diet would take {v:38} g off expected birth weight if nothing else changed.
  slope fpg | wrong_variable | The mother's weight goes up {v:7.6} g for each mg/dL of fasting glucose, all else constant.
  slope fpg | wrong_value missing_hold_constant | A {s:20} mg/dL higher fasting BG gives a baby that is {v:15.2} grams bigger.
  slope fpg | missing_units missing_hold_constant | {s:one} unit glucose, {v:7,6} more weight
  slope fpg | off_topic | All women should be offered an OGTT between 24 and 28 weeks.
  slope fpg | contradiction | Adjusted for the rest, each mg/dL adds {v:7.6} g, or put differently {v:7.6}% of the baby's weight.
  slope hhinc | ok | Another ${s:1,000} of household income is linked to a birth weight just {v:0.85} g higher, holding GA, glucose and parity constant. Clinically nothing.
  slope hhinc | wrong_units | Every additional dollar the family earns adds {v:0.85} grams to the newborn, controlling for the clinical variables.
  slope hhinc | ok | families ${s:20}k better off have babies {v:17} g heavier, like for like on gestation, sugar and parity
  slope hhinc | missing_hold_constant | There is a social gradient whereby BW increases {v:8.5} g per ${s:10,000} of income.
  slope hhinc | wrong_value | Net of the other predictors, ${s:1000} more income raises birth weight by {v:850} g.
  slope hhinc | wrong_direction | Babies of households earning ${s:1000} less weigh {v:0.85} g more, other factors being the same.
  slope hhinc | swapped_variables missing_hold_constant | For {s:one} gram more of baby, the household income increase of ${v:850}.
  slope hhinc | missing_units | Keeping the others fixed, {s:one} thousand dollars more income gives {v:0.85} higher birthweight.
  slope hhinc | ok | A household ${s:10 000} poorer: {v:8,5} g lighter baby, all the other variables identical.
  slope primip | ok | Primips deliver babies {v:94} g lighter than multips at the same gestation, glucose and income.
  slope primip | wrong_direction | Multips deliver babies {v:94} g lighter than primips at the same gestation, glucose and income.
  slope primip | ok | Women who have given birth before can expect an infant {v:94} grams heavier than first-time mothers can, all else equal.
  slope primip | reference_missing | Being a primip lowers BW by {v:94} g, controlling for everything else in the model.
  slope primip | reference_missing missing_hold_constant | first babies are {v:94}g smaller
  slope primip | missing_hold_constant | Firstborns weigh in at {v:94} g below later-born babies on average.
  slope primip | wrong_variable reference_missing | With each additional pregnancy, birth weight falls by {v:94} g when the other variables are held constant.
  slope primip | missing_units | primiparous vs multiparous {v:-94}, adjusted for ga, fpg, hhinc
  slope primip | wrong_units | Compared to multiparous women, primiparous women have infants {v:94} ounces lighter, others fixed.
  slope primip | wrong_value | After adjusting for the other three, primips' newborns are {v:37} g behind those of multips.
  slope primip | reference_missing missing_units | primip takes off {v:94}, c.p.
  slope primip | ok | not 94 g per child, its a one off gap: primip babies {v:94} g less than multip babies given same GA etc
  significance fpg | ok | H0: β_FPG = 0. H1: β_FPG ≠ 0. t = 7.6/1.5 = {t:5.07}, p < {p:0.001}. We reject H0 and conclude that maternal fasting glucose is associated with birthweight after adjustment.
  significance fpg | missing_hypotheses | Glucose is significant because p<{p:.001}, same as the HAPO study found.
  significance fpg | p_value_misread | Null no association, alt association. p<{p:.001}, i.e. under 1 in 1000 mothers are unaffected by glucose. Reject.
  significance fpg alpha=0.01 | wrong_variable | H0: income has no effect on BW, H1: it does. t={t:5.07}, p<{p:.001}, reject, income is significant.
  significance ga_wk | ok | null GA slope zero, alt not zero, t={t:15.2} is massive, reject obviously
  significance ga_wk | missing_evidence | The null hypothesis (gestation is unrelated to weight) is rejected and the alternative (it is related) supported.
  significance ga_wk | wrong_hypotheses | H0: mean gestational age = 0; H1: mean gestational age ≠ 0. t={t:15.2}, p<{p:0.001}, reject.
  significance ga_wk | wrong_decision | H0 β=0, H1 β≠0. t = {t:15.2} lies outside ±1.97, so we fail to reject; GA is not significant.
  significance hhinc | ok | H0: no income effect once the clinical variables are in. H1: there is one. p={p:0.24}, greater than .05, so we fail to reject. Poverty may still matter, e.g. through preterm birth, we just have no evidence here.
  significance hhinc | accepts_null | H0: no income effect. H1: there is one. p={p:0.24}, greater than .05, so we can rule out any effect of income on birth weight.
  significance hhinc | ok | H0: β=0, H1: β≠0, t={t:1.18}. We can't rule out a zero effect of income, so not significant at 5%.
  significance hhinc alpha=0.1 | wrong_decision | Null β3=0; alt β3≠0. With p = {p:0.24} we reject at 10% and identify income as a social determinant of BW.
  significance hhinc alpha=0.1 | missing_hypotheses | income n.s. (t={t:1.18}, p={p:.24})
  significance hhinc | wrong_value | H0: b=0, Ha: b≠0. p = {p:0.72} > 0.05, do not reject, income isn't significant.
  significance hhinc | p_value_misread accepts_null | H0 zero slope, H1 nonzero. p={p:.24} is the probability that H0 is true, and we accept it.
  significance hhinc | off_topic | Income was self reported so might be biased.
  significance primip | ok | H0: primips and multips have equal adjusted mean BW; H1: unequal. t={t:-2.54}, p={p:0.011}. Reject at .05, parity makes a significant difference.
  significance primip alpha=0.01 | ok | β4=0 against β4≠0. So close! p={p:.011} is a hair over .01, therefore not significant, fail to reject.
  significance primip alpha=0.01 | wrong_decision | β4=0 against β4≠0. p={p:.011} is basically .01, therefore significant, reject.
  significance primip alpha=0.01 | accepts_null missing_hypotheses | {p:0.011} > 0.01 meaning first and later babies weigh exactly the same.
  significance primip | contradiction | H0: β=0; H1: β≠0; p={p:0.011}<0.05 so reject. The null can't be rejected, parity is significant.
  significance primip | missing_hypotheses | CI is -167 to -21 g, no zero in it, so parity is significant
  joint | ok | H0: none of GA, FPG, income or parity is associated with BW. H1: at least one is. F(4,405)={t:76.4}, p<{p:.001}. Reject H0, the model as a whole is significant.
  joint | all_significant | Null: all 4 slopes are 0; alternative: at least one isn't. F={t:76.4}, p<{p:.001}, reject. Hence each of the four, income too, has a real effect.
  joint | ok | all slopes 0 (H0) vs some slope not 0 (H1). F={t:76}, p<{p:.001}, rejected. NB doesn't make every predictor significant, income isn't
  joint | missing_hypotheses | The ANOVA table gives F={t:76.4}, Sig. <{p:.001}, so the regression predicts birthweight better than chance.
  joint | wrong_hypotheses | H0: β1=β2=β3=β4=0. H1: every β differs from 0. F={t:76.4}, p<{p:0.001}. Reject, significant model.
  joint | wrong_decision accepts_null | H0 all slopes zero, H1 at least one not. p<{p:.001} so H0 is accepted and the predictors are unrelated to BW.
  joint | wrong_value | Null no slopes, alt at least one nonzero; F = {t:15.2}, p<{p:.001}; reject, the model works.
  joint | missing_hypotheses missing_evidence | Yes they're jointly significant.
  joint | off_topic | F test, ANOVA, overall, degrees of freedom, p value
  joint | false_claim | H0: all slopes 0. H1: at least one not. F={t:76.4}, p<{p:.001}, reject, model is significant. This also proves the residuals are normal.
  interval ga_wk | ok | We are 95% confident that the true mean gain per week of gestation is {b:132} to {b:172} g.
  interval ga_wk | interval_misread | A normal fetus gains {b:132} to {b:172} g a week; this is the reference range covering 95% of babies.
  interval ga_wk | ok | population slope between {b:0.132} and {b:0.172} kg/wk, at 95% confidence
  interval ga_wk | missing_units | 95% confident the real GA effect is from {b:132.3} to {b:171.7}
  interval ga_wk | wrong_value | I am 95% confident the true weekly gain lies between {b:142} and {b:162} grams.
  interval fpg | ok | Intervals built like this catch the true slope 95% of the time, so I'm 95% confident each mg/dL adds {b:4.65}–{b:10.55} g.
  interval fpg | interval_misread | We're 95% confident that mothers' fasting glucose is between {b:4.65} and {b:10.55} mg/dL.
  interval fpg | wrong_variable | With 95% confidence, each extra week of gestation truly adds {b:4.7} to {b:10.5} g.
  interval fpg | wrong_units | True effect is {b:4.7} to {b:10.5} kg per mg/dL, 95% confident.
  interval primip | ok | 95% confident that in the population primips' babies average {b:21} to {b:167} g lighter than multips'.
  interval primip | wrong_direction | 95% confident that in the population primips' babies average {b:21} to {b:167} g heavier than multips'.
  interval primip | interval_misread | If a woman is having her first, there's a 95% chance her baby will be {b:21} to {b:167} g smaller than a multip's.
  interval primip | missing_units | The true primip vs multip difference is within {b:-167} and {b:-21}, we are 95% sure.
  r_squared | ok | Gestation, glucose, income and parity between them explain {v:43}% of the variation in birthweight.
  r_squared | r_squared_misread | {v:43}% of a baby's weight comes from gestation, glucose, income and parity.
  r_squared | ok | {v:43}% of BW variance explained, {u:57}% residual (smoking, sex, parental size...)
  r_squared | r_squared_misread | The model has {v:43}% sensitivity for picking up low birth weight babies.
  r_squared | wrong_value | The model can account for {v:57}% of how much newborn weights vary.
  r_squared | wrong_variable | {v:43}% of the variability in gestational age is explained by the regression.
  r_squared | ok | It isn't that 43% of babies are predicted right, it's that the predictors capture {v:43}% of the differences in their weights.
  r_squared | r_squared_misread | Each of the four predictors explains {v:43}% of the variance in BW.
  r_squared | contradiction | {v:43}% of variation in weight is explained and {u:43}% is unexplained
  r_squared | ok | Babies come in different sizes and the equation accounts for a little under half of that variation, {v:43}%.
  r_squared | off_topic | idk
  compare ga_wk fpg | ok | GA, with a standardized beta of {z:0.57}, three times the {z:0.19} for glucose.
  compare ga_wk fpg | raw_coefficient_comparison | Gestational age is far more important since 152 g dwarfs 7.6 g.
  compare ga_wk fpg | ok | Can't compare weeks with mg/dL directly. 1 SD gestation = {z:274} g, 1 SD glucose = {z:91} g. Gestation is the bigger influence.
  compare ga_wk fpg | p_value_as_importance | Gestation, as it is the most statistically significant (t=15.2 against 5.07).
  compare ga_wk fpg | missing_evidence | Weeks of gestation matter more than mum's sugars.
  compare ga_wk fpg | wrong_decision | Glucose is the stronger predictor on standardized effects, {z:0.19} compared with {z:0.57} for GA.
  compare fpg primip | ok | Glucose. Parity's -94 looks larger but standardised it's {z:-0.096} while FPG is {z:0.19}.
  compare fpg primip | raw_coefficient_comparison | Parity has much more effect, 94 grams against only 7.6 grams for glucose.
  compare fpg primip | p_value_as_importance | FPG wins, p<.001 is stronger than p=.011 so its effect is larger.
  compare fpg primip | ok | 7.6×12 = {z:91} g per SD; 94×0.49 = {z:46} g per SD. so fasting glucose, about double
  compare fpg primip | missing_evidence | I believe fasting glucose is the more influential.
  compare fpg primip | raw_coefficient_comparison | biggest absolute B is the most important predictor and thats primip
  compare fpg primip | wrong_value | Glucose, whose standardized coefficient of {z:0.91} exceeds parity's {z:-0.46}.
  intercept | ok | {v:-3260} g is the predicted weight for a multip at 0 weeks with zero glucose and zero income. Impossible of course, it only positions the line.
  intercept | wrong_direction | When all predictors are zero the baby is expected to weigh {v:3260} g, a healthy term weight.
  intercept | missing_units | at all x=0, bwt is {v:-3,260}, nonsense clinically
  intercept | missing_hold_constant | The line starts from a birth weight of {v:-3260} grams.
  intercept | ok | Everything set to zero gives {v:-3.26} kg
  intercept | false_claim | Predicted BW is {v:-3260} g with all predictors at zero; the negative sign means the regression was calculated wrongly.
  intercept | wrong_units | For zero on every variable we predict {v:-3260} pounds.
  predict ga_wk=40 fpg=90 hhinc=60 primip=1 | ok | -3260 + 6080 + 684 + 51 - 94 = {v:3461} g
  predict ga_wk=40 fpg=90 hhinc=60 primip=1 | ok | about {v:3.46} kg, AGA
  predict ga_wk=40 fpg=90 hhinc=60 primip=1 | wrong_value | Expected birthweight for this primip is {v:3555} grams.
  predict ga_wk=40 fpg=90 hhinc=60 primip=1 | missing_units | {v:3 461}
  predict ga_wk=40 fpg=90 hhinc=60 primip=1 | wrong_units | The baby should weigh {v:3461} mg.
  model | ok | BW_i = α + β1 GA_i + β2 FPG_i + β3 Income_i + β4 Primip_i + u_i
  model | estimates_in_population_model missing_error_term | bwt = -3260 + 152 ga_wk + 7.6 fpg + 0.85 hhinc - 94 primip
  equation | ok | Estimated birth weight = -3260 + 152 x GA + 7.6 x glucose + 0.85 x income - 94 x primip
  equation | wrong_value | bwt = -3260 + 152 ga_wk + 7.6 fpg + 8.5 hhinc - 94 primip
