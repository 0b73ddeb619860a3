formula: ht ~ age_mo + mom_ht + diarr + formula_fed
n: 210
r_squared: 0.78
variables:
  ht: {label: child's height, unit: centimetres, mean: 88, sd: 7}
  age_mo: {label: age, unit: months, mean: 27, sd: 8}
  mom_ht: {label: mother's height, unit: inches, mean: 64, sd: 2.5}
  diarr: {label: diarrhoea episodes, unit: episodes, mean: 3, sd: 2}
  formula_fed: {label: infant feeding, levels: {0: breastfed, 1: formula-fed}, mean: 0.4, sd: 0.49}
estimates:
  Intercept: {estimate: 12.9, std_error: 6.0}
  age_mo: {estimate: 0.7, std_error: 0.029}
  mom_ht: {estimate: 0.9, std_error: 0.092}
  diarr: {estimate: -0.42, std_error: 0.12}
  formula_fed: {estimate: -0.35, std_error: 0.47}
answers: |
  slope age_mo | ok | Toddlers shoot up {v:0.7} cm a month, other variables held fixed.
  slope age_mo | wrong_direction | Toddlers shrink {v:0.7} cm a month, other variables held fixed.
  slope age_mo | ok | A child {s:six} months younger stands {v:4.2} cm shorter, all else the same.
  slope age_mo | wrong_direction | A child {s:six} months younger stands {v:4.2} cm taller, all else the same.
  slope age_mo | ok | growth of {v:7} mm per month after adjusting for mum's height, illness and feeding
  slope age_mo | wrong_units | growth of {v:0.7} mm per month after adjusting for mum's height, illness and feeding
  slope age_mo | missing_hold_constant | kids sprout roughly {v:8.4} cm every {s:12} months
  slope age_mo | swapped_variables | For each added cm of stature the child is {v:0.7} months older, ceteris paribus.
  slope age_mo | missing_units | $\Delta$age = {s:1} month gives $\Delta$height = +{v:0.7}, others constant
  slope age_mo | wrong_variable | An inch more of maternal height lifts the child's by {v:0.7} cm, with the rest unchanged.
  slope mom_ht | ok | Mothers {s:one} inch taller have offspring {v:0.9} cm taller at the same age, feeding and illness history.
  slope mom_ht | swapped_variables | Offspring {s:one} cm taller have mothers {v:0.9} inches taller at the same age, feeding and illness history.
  slope mom_ht | ok | The shorter the mum, the shorter the kid: {v:0.9} cm per inch, other things being equal.
  slope mom_ht | wrong_direction | The shorter the mum, the taller the kid: {v:0.9} cm per inch, other things being equal.
  slope mom_ht | wrong_units | Child gains {v:0.9} inches for each inch of the mother, controlling for everything else.
  slope mom_ht | missing_hold_constant | Genetics! Each maternal inch confers a {v:0.9} cm head start.
  slope mom_ht | wrong_direction | An extra inch on the mother doesn't make the child 0.9 cm taller, holding the rest constant.
  slope mom_ht | false_claim | An inch more in the mother adds {v:0.9} cm with others fixed, meaning 90% of the children are taller than their mothers.
  slope diarr | ok | Each bout stunts height by {v:0.42} cm among otherwise similar children.
  slope diarr | wrong_direction | Each bout boosts height by {v:0.42} cm among otherwise similar children.
  slope diarr | ok | Sparing a child {s:one} episode is worth {v:0.42} cm of extra height, all else equal.
  slope diarr | wrong_direction | Sparing a child {s:one} episode costs it {v:0.42} cm of height, all else equal.
  slope diarr | ok | A shortfall in stature of {v:2.1} cm accompanies {s:five} more episodes, net of the other predictors.
  slope diarr | missing_hold_constant | every time they get diarrhea it sets their growth back {v:0.42}cm
  slope diarr | wrong_value | Height is depressed by {v:4.2} cm per episode when the others don't change.
  slope diarr | missing_units missing_hold_constant | height falters by {v:.42} per episode
  slope diarr | contradiction | Per episode height dips {v:0.42} cm or else {v:0.12} cm, others constant.
  slope diarr | wrong_variable missing_hold_constant | each month of age knocks {v:0.42} cm off height
  slope diarr | off_topic | Clean water is really important for child health.
  slope formula_fed | ok | Breastfed children have a {v:0.35} cm edge over formula-fed ones, covariates equal.
  slope formula_fed | wrong_direction | Formula-fed children have a {v:0.35} cm edge over breastfed ones, covariates equal.
  slope formula_fed | ok | formula babies lag the breastfed by {v:3.5} mm, for given age, mother height and episodes
  slope formula_fed | wrong_direction | breastfed babies lag the formula ones by {v:3.5} mm, for given age, mother height and episodes
  slope formula_fed | reference_missing | Formula-fed toddlers measure {v:0.35} cm less, holding other things steady.
  slope formula_fed | missing_hold_constant | Not taller but shorter: formula kids are {v:0.35} cm under breastfed kids.
  slope formula_fed | wrong_direction missing_hold_constant | Not shorter but taller: formula kids are {v:0.35} cm over breastfed kids.
  slope formula_fed | reference_missing missing_units | formula = {v:0.35} lower height, rest fixed
  significance diarr | ok | Null: in the population episodes are unrelated to height. Alternative: related. p<{p:0.001}, so the null has to go.
  significance diarr | wrong_hypotheses | Null: in the population episodes are related to height. Alternative: unrelated. p<{p:0.001}, so the null has to go.
  significance diarr | ok | H0: β=0, Ha: β≠0. The CI (-0.66, -0.18) excludes zero, hence significant.
  significance diarr | wrong_decision | H0: β=0, Ha: β≠0. The CI (-0.66, -0.18) excludes zero, hence insignificant.
  significance diarr | missing_hypotheses | t = {t:-3.5}, past the cutoff, diarrhoea does predict height
  significance diarr alpha=0.01 | wrong_hypotheses | H0: β=-0.42, H1: β≠-0.42; p<{p:.001}<.01; reject, significant.
  significance diarr | missing_evidence | H0: β3=0⏎H1: β3≠0⏎t={t:-3.50}
  significance diarr | p_value_misread | Testing zero slope against nonzero. p<{p:.001} means fewer than 0.1% of children are unaffected, so reject.
  significance formula_fed | ok | H0 no feeding difference, H1 a difference. p={p:0.46}>0.05. The data fail to show that feeding matters.
  significance formula_fed | accepts_null | H0 no feeding difference, H1 a difference. p={p:0.46}>0.05. The data show that feeding fails to matter.
  significance formula_fed | ok | H0: β=0 vs H1: β≠0. Were H0 true, a gap this big or bigger would appear with probability {p:0.46}. Don't reject.
  significance formula_fed | p_value_misread | H0: β=0 vs H1: β≠0. Given a gap this big, H0 is true with probability {p:0.46}. Don't reject.
  significance formula_fed | accepts_null missing_hypotheses | p={p:.46} confirms formula and breast give identical heights
  significance formula_fed alpha=0.1 | wrong_decision missing_hypotheses | {p:0.46} is over 0.10 so we throw out the null
  significance formula_fed | ok | Zero coefficient (null) versus nonzero (alt). t={t:-0.74}, p={p:.46}, above alpha. Inconclusive; null neither rejected nor proven.
  significance formula_fed | missing_hypotheses | nope, p of {p:0,46} is much more that 0,05, is not significative
  joint | ok | H0: β1=β2=β3=β4=0; H1: not all zero. F={t:182}, p<{p:0.001}. As a set they predict height.
  joint | wrong_hypotheses | H0: β1=β2=β3=β4=0; H1: all nonzero. F={t:182}, p<{p:0.001}. As a set they predict height.
  joint | all_significant missing_hypotheses | F={t:182} and p<{p:.001}, so each of the four is a significant predictor.
  joint | missing_hypotheses | F={t:182} and p<{p:.001}, so one or more of the four is a real predictor.
  joint | wrong_hypotheses | Null is that the four slopes equal one another, alternative that they differ. p<{p:.001}, reject.
  joint | ok | Under the null the predictors explain nothing; under the alternative, something. p<{p:.001}, so I side with the alternative.
  joint | p_value_misread | H0 all slopes 0, H1 at least one not. p<{p:0.001}: the model is 99.9% likely to be true. Reject.
  joint | missing_hypotheses missing_evidence | overall regression is significant, full marks please
  interval age_mo | ok | True mean growth is no less than {b:0.64} and no more than {b:0.76} cm a month, with 95% confidence.
  interval age_mo | interval_misread | Any given child grows no less than {b:0.64} and no more than {b:0.76} cm a month, with 95% confidence.
  interval age_mo | missing_units | We are 95% confident β for age lies between {b:.643} and {b:.757}.
  interval age_mo | ok | 95% CI for the population slope: {b:6.4}–{b:7.6} mm taller per month older
  interval age_mo | interval_misread | We're 95% confident our sample slope is between {b:0.64} and {b:0.76} cm per month.
  interval age_mo | swapped_variables | 95% confident that one more cm of height truly adds {b:0.64} to {b:0.76} months of age.
  interval diarr | ok | We can be 95% confident {s:one} episode fewer means {b:0.18} to {b:0.66} cm more height in the population.
  interval diarr | wrong_direction | We can be 95% confident {s:one} episode fewer means {b:0.18} to {b:0.66} cm less height in the population.
  interval diarr | wrong_value | The real stunting per episode is {b:0.30} to {b:0.54} cm (95% confidence).
  interval diarr | ok | The real stunting per episode is {b:0.183} to {b:0.657} cm (95% confidence).
  interval diarr | wrong_variable | 95% confident each inch of mother's height truly lowers child height {b:0.18} to {b:0.66} cm.
  r_squared | ok | Just {u:22}% of the variation in height is left over after the four predictors.
  r_squared | wrong_value | Just {v:22}% of the variation in height is explained by the four predictors.
  r_squared | ok | Differences in age, mum, illness and feeding account for {v:78}% of the differences in stature.
  r_squared | r_squared_misread | {v:78}% of children lie on the growth line and {u:22}% off it.
  r_squared | ok | It isn't 78% accuracy. It's that {v:78}% of height variance is explained.
  r_squared | r_squared_misread | It isn't about variance. It's that predictions are {v:78}% accurate.
  r_squared | wrong_variable | Mother's height alone explains {v:78}% of the variation in child height.
  r_squared | contradiction | The model explains {v:78}% of height variation and fails to explain {u:78}% of it.
  r_squared | ok | SSreg/SStot = {v:0.78}, the explained fraction of the spread in heights
  compare age_mo mom_ht | ok | Although 0.9 exceeds 0.7, mother's height is eclipsed by age once standardised ({z:0.32} to {z:0.80}).
  compare age_mo mom_ht | wrong_decision raw_coefficient_comparison | Because 0.9 exceeds 0.7, age is eclipsed by mother's height.
  compare age_mo mom_ht | ok | An SD of age buys {z:5.6} cm, an SD of mum {z:2.25} cm, so age has more pull.
  compare age_mo mom_ht | wrong_decision | An SD of age buys {z:5.6} cm, an SD of mum {z:2.25} cm, so mum has more pull.
  compare age_mo mom_ht | p_value_as_importance | Age, it is the more significant of the two.
  compare age_mo mom_ht | missing_evidence | I'd rank maternal height behind age.
  compare age_mo mom_ht | wrong_decision wrong_value | Standardized, mother is {z:0.80} and age {z:0.32}; mother leads.
  compare diarr mom_ht | ok | Diarrhoea is the weaker influence: beta weight {z:-0.12}, versus {z:0.32} for the mother.
  compare diarr mom_ht | wrong_decision | Diarrhoea is the stronger influence: beta weight {z:-0.12}, versus {z:0.32} for the mother.
  compare diarr mom_ht | raw_coefficient_comparison | Illness is beaten by maternal height, 0.42 being under half of 0.9.
  compare diarr mom_ht | ok | not illness but mums height, going by standardized slopes {z:.32} and {z:-.12}
  compare diarr mom_ht | wrong_decision p_value_as_importance | Diarrhoea counts for more since its p-value is larger.
  intercept | ok | {v:12.9} cm is the fitted height at age 0, breastfed, no episodes, mother 0 inches tall. Pure extrapolation.
  intercept | missing_hold_constant | The line starts at a height of {v:12.9} cm.
  intercept | wrong_units | With all predictors zero a child measures {v:12.9} inches.
  intercept | wrong_value | Set every x to zero and expected height is {v:6.0} cm.
  predict age_mo=20 mom_ht=60 diarr=0 formula_fed=0 | ok | 12.9 + 14 + 54, she should be {v:80.9} cm
  predict age_mo=20 mom_ht=60 diarr=0 formula_fed=0 | wrong_value | 14 + 54 = {v:68} cm tall
  slope age_mo | ok | Older ones tower over younger ones by {v:0.7} cm for each month between them, the other things matched.
  slope age_mo | wrong_direction | Younger ones tower over older ones by {v:0.7} cm for each month between them, the other things matched.
  slope diarr | ok | Height and episodes are inversely related, {v:0.42} cm per episode, keeping the rest level.
  slope diarr | wrong_direction | Height and episodes are positively related, {v:0.42} cm per episode, keeping the rest level.
  slope mom_ht | missing_units | mom up an inch -> kid up {v:0.9}, cet par
  significance mom_ht | ok | H0: no link with mother's height, H1: a link. t={t:9.78}, p<{p:.001}. I cannot retain H0.
  significance mom_ht | wrong_decision | H0: no link with mother's height, H1: a link. t={t:9.78}, p<{p:.001}. I cannot reject H0.
  significance mom_ht | wrong_hypotheses | H0: p>0.05, H1: p<0.05. We got p<{p:.001}, significant.
  significance mom_ht | missing_evidence | β=0 under the null, β≠0 under the alternative; maternal height is significant.
  joint | wrong_decision | H0 no predictor helps, H1 at least one does. p<{p:.001}, but feeding has p=0.46 so we fail to reject.
  joint | ok | H0 no predictor helps, H1 at least one does. p<{p:.001}, so reject even though feeding has p=0.46.
  interval age_mo | wrong_direction | 95% confident that a month younger really means {b:0.64} to {b:0.76} cm taller.
  interval diarr | ok | True slope {b:-0.66} to {b:-0.18} cm per episode, 95% confidence: 95% of intervals built like this catch it.
  interval diarr | wrong_units | im 95% sure an episode truly takes {b:0.18} to {b:0.66} inches off height
  r_squared | ok | Explained variation in height outweighs unexplained, {v:78}% to {u:22}%.
  r_squared | wrong_value | Unexplained variation in height outweighs explained, {u:78}% to {v:22}%.
  r_squared | r_squared_misread | {v:78}% of a toddler's height comes from these factors.
  compare age_mo diarr | ok | Illness pales beside age; scaled by SD they're {z:-0.12} and {z:0.80}.
  compare age_mo diarr | wrong_decision | Age pales beside illness; scaled by SD they're {z:0.80} and {z:-0.12}.
  compare age_mo diarr | raw_coefficient_comparison | age tops it since 0.7 cm > 0.42 cm
  intercept | missing_units | expected height {v:12.9} when all four are 0
  predict age_mo=20 mom_ht=60 diarr=0 formula_fed=0 | missing_units | ht-hat = {v:80.9}
