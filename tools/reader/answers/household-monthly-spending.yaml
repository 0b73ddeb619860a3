formula: spend ~ inc + hhsize + area
n: 220
r_squared: 0.62
variables:
  spend: {label: monthly household spending, unit: euros, mean: 2100, sd: 700}
  inc: {label: annual income, unit: thousands of euros, mean: 40, sd: 15}
  hhsize: {label: household size, unit: people, mean: 3, sd: 1.2}
  area: {label: area of residence, levels: [City, Suburb, Village]}
estimates:
  Intercept: {estimate: 480, std_error: 120}
  inc: {estimate: 32, std_error: 2}
  hhsize: {estimate: 150, std_error: 25}
  area[Suburb]: {estimate: -70, std_error: 68}
  area[Village]: {estimate: -260, std_error: 75}
answers: |
  slope inc | ok | Family who earn {s:1000} euro more per year is spending {v:32} euro more per month, for same size and area.
  slope inc | ok | income ↓ €{s:1}k ⇒ spending ↓ €{v:32} [rest fixed]
  slope inc | wrong_direction | income ↓ €{s:1}k ⇒ spending ↑ €{v:32} [rest fixed]
  slope inc | wrong_units | {s:One} euro more of income makes the expenses grow {v:32} euros, others constant.
  slope inc | missing_hold_constant | Expenditure swells by {v:320} € when the revenue augments {s:10 000} €.
  slope inc | ok | A household poorer by {s:5} thousand euros tightens its budget by {v:160} euros monthly, other things being equal.
  slope inc | wrong_direction | Being richer by {s:5} thousand euros, a household curbs its spending by {v:160} euros, other things being equal.
  slope inc | swapped_variables | Spending {s:1} euro more elevates income by {v:32} thousand euros, with others maintained.
  slope inc | wrong_variable | Each additional family member pushes spending up {v:32} euros, keeping the others fix.
  slope inc | missing_units | inc +{s:1} → spend +{v:32}, net of size & area
  slope inc | wrong_value missing_hold_constant | Salary go up {s:two} thousand euros then the spend go up {v:32} euros.
  slope inc | wrong_units | At fixed size and area, {s:1} thousand euros more income goes with {v:32} thousand euros more spending.
  slope inc | ok | An increment of €{v:32} in monthly outlay accompanies each €{s:1,000} of earnings, once size and location are accounted.
  slope inc | false_claim | €{s:1000} more income, €{v:32} more spending, others equal. So income is the only variable related to spending.
  slope hhsize | ok | {s:One} more mouth to feed inflates the spending by {v:150} euros, at equal income and place.
  slope hhsize | ok | When {s:one} person leaves the home, family saves {v:150} € of monthly spending, the rest unchanged.
  slope hhsize | wrong_direction | When {s:one} person joins the home, family saves {v:150} € of monthly spending, the rest unchanged.
  slope hhsize | missing_hold_constant | * +{s:2} people⏎* +€{v:300} / month
  slope hhsize | wrong_direction missing_hold_constant | Per extra member there is a diminution of {v:150} euros in expenses.
  slope hhsize | wrong_direction | Extra person doesn't raise the spending by {v:150} euros, if income and area are same.
  slope hhsize | ok | Spending is {v:150} euros heavier, not lighter, for each added person, controlling income and area.
  slope hhsize | wrong_value | Given income and area, every new member adds {v:25} euros to the spending.
  slope hhsize | wrong_variable missing_hold_constant | Each thousand euros of income means {v:150} euros bigger spending.
  slope hhsize | missing_units missing_hold_constant | size bigger by {s:one}, spending bigger by {v:150}
  slope hhsize | wrong_units | Ceteris paribus, {s:one} more person, {v:150} percent more spending.
  slope hhsize | off_topic | In my country the families are big and grandmother live with us.
  slope hhsize | contradiction | Others constant, spending goes up €{v:150} per person, or it goes down €{v:150}, one of these.
  slope area[Village] | ok | City families outspend village families by €{v:260} a month, income and size equal.
  slope area[Village] | wrong_direction | City families are outspent by village families by €{v:260} a month, income and size equal.
  slope area[Village] | ok | Village vs City: {v:-260} €/month (c.p.)
  slope area[Village] | reference_missing | Villagers spend {v:260} euros lesser, all the rest constant.
  slope area[Village] | wrong_variable | In village they spend {v:260} euros below the suburb, for same income and size.
  slope area[Village] | missing_hold_constant | Moving from village to city makes life {v:260} euros more costly per month.
  slope area[Village] | wrong_direction missing_hold_constant | move city → village = €{v:260} extra spending
  slope area[Village] | ok | Respect to the city, an otherwise similar village home is more thrifty by {v:260} euros.
  slope area[Village] | reference_missing missing_hold_constant | village → €{v:260} less
  slope area[Suburb] | ok | Suburb spending falls short of city spending by {v:70} euros when we fix income and size.
  slope area[Suburb] | wrong_direction | City spending falls short of suburb spending by {v:70} euros when we fix income and size.
  slope area[Suburb] | ok | Base = City. Suburb is €{v:70} under it. Other X same.
  slope area[Suburb] | missing_units | Suburban homes don't spend more than city ones but {v:70} less, others equal.
  slope area[Suburb] | wrong_value | Than city, suburb is {v:260} euros lower in spending, holding others.
  slope area[Suburb] | missing_hold_constant | The gap is {v:70} euros, with city on top and suburb below.
  significance inc | ok | Ho: income no influence spending. Ha: it influence. t={t:16}, p<{p:0.001}, so Ho is discarded.
  significance inc | wrong_hypotheses | Ho: the sample estimate is 0. Ha: the sample estimate is not 0. t={t:16}, p<{p:0.001}, reject.
  significance inc | missing_hypotheses | 32/2 = {t:16} ≫ 1.97 → significant
  significance inc | contradiction | H0 β=0, H1 β≠0, p<{p:0.001}. We reject H0, and income is not significant.
  significance hhsize | ok | 1) H0 β=0, H1 β≠0⏎2) t={t:6}⏎3) p<{p:.001}<α⏎4) H0 cannot be kept, size is related
  significance hhsize | wrong_decision | 1) H0 β=0, H1 β≠0⏎2) t={t:6}⏎3) p<{p:.001}<α⏎4) H0 cannot be rejected
  significance hhsize | missing_evidence | H0: β=0, H1: β≠0, t={t:6.0}, p<{p:0.001}
  significance hhsize | p_value_misread | Null zero slope, alternative nonzero. p<{p:0.001} tells under 0.1% of households are unaffected by size. Reject.
  significance area[Suburb] | ok | H0: suburb same as city; H1: different. p={p:0.30}>0.05. Difference is not demonstrated, we don't reject.
  significance area[Suburb] | accepts_null | H0: suburb same as city; H1: different. p={p:0.30}>0.05. Equality is demonstrated.
  significance area[Suburb] | accepts_null | β=0 (null) or β≠0 (alt). p={p:0,30} over 0,05 → we accept the null
  significance area[Suburb] | wrong_decision missing_hypotheses | With p {p:0.30} the suburb differs significantly from city.
  significance area[Suburb] | p_value_misread | H0: β=0, H1: β≠0. p={p:0.30}: null has 30% possibility to be true. Not reject.
  significance area[Suburb] alpha=0.1 | ok | H0: β3=0 versus β3≠0; {p:0.30} is superior to 0.10, so insufficient proof of a difference.
  significance area[Suburb] | missing_hypotheses | t only {t:-1.03}, p={p:0.3}, no significant. Maybe effect exists but we can't see.
  significance area[Village] | ok | Null: village and city spend equal. Alternative: not equal. t={t:-3.47}, p<{p:0.001}. Evidence supports the alternative.
  significance area[Village] | wrong_hypotheses | Null: village and city spend differently. Alternative: equally. t={t:-3.47}, p<{p:0.001}. Significant.
  significance area[Village] | wrong_decision | H0 β=0, H1 β≠0. t={t:-3.47} is smaller than 1.97, hence not significant.
  significance area[Village] alpha=0.01 | ok | H₀ β=0 | H₁ β≠0 | p<{p:0.001}<0.01 | significant also at 1%
  significance area[Village] | missing_hypotheses missing_evidence | village → significant ✓
  joint | ok | H0: none of variables is linked to spending. H1: some is. F={t:87.7}, p<{p:0.001}. H0 is refused.
  joint | all_significant missing_hypotheses | F={t:87.7}, p<{p:0.001} → income, size, suburb, village all matter individually
  joint | wrong_hypotheses | H0: at least one slope is zero. H1: none is zero. p<{p:0.001}, reject.
  joint | ok | • H0: β1=…=β4=0⏎• H1: ≥1 β≠0⏎• p<{p:.001}⏎• jointly significant
  joint | missing_hypotheses | Globally the regression is significative, F(4,215)={t:87,7}, p<{p:0,001}.
  joint | wrong_decision missing_hypotheses | F={t:87.7} but suburb is weak, so model as whole isn't significant.
  joint | wrong_hypotheses | H0: model is useful; H1: model is useless. F={t:87.7}, p<{p:.001}, the model is significant.
  joint | missing_hypotheses missing_evidence | Together they do have significance.
  joint | ok | All slopes zero against not all zero: F={t:87.7} passes critical 2.41, so at least one variable works.
  joint | all_significant | Null: all β zero, alternative: not all. p<{p:0.001}, reject. No coefficient is zero, therefore.
  interval inc | ok | For €{s:1000} more income, true spending rise is €{b:28.1} to €{b:35.9}; we have 95% confidence.
  interval inc | interval_misread | 95 of 100 families raise spending by {b:28} to {b:36} euros per thousand euros income.
  interval inc | missing_units | 95% confident → population slope {b:28.06} … {b:35.94}
  interval inc | wrong_units | We're 95% confident {s:one} euro more income truly adds {b:28} to {b:36} euros.
  interval inc | wrong_value | True effect per thousand euros: €{b:30} up to €{b:34}, confidence 95%.
  interval inc | ok | Earning {s:10} thousand euros less, the population mean spending contracts by {b:281} to {b:359} euros, 95% confident.
  interval inc | wrong_direction | With 95% confidence, real spending contracts {b:28} to {b:36} euros for each thousand euros more income.
  interval inc | swapped_variables | 95% confident that {s:one} euro more spending raises true income by {b:28} to {b:36} thousand euros.
  interval hhsize | ok | +{s:1} person → true effect +€{b:101} to +€{b:199} (95% conf.)
  interval hhsize | interval_misread | I am 95% confident a household spends between {b:101} and {b:199} euros in a month.
  interval hhsize | ok | Real cost of extra member is no less than {b:101} and no more than {b:199} euros, we say with 95% confidence.
  interval hhsize | interval_misread | It is 100% certain that true effect of a person is {b:101} to {b:199} euros.
  interval hhsize | missing_units | Real coefficient of size is among {b:101} and {b:199}, with confidence 95.
  interval hhsize | wrong_variable | At 95% confidence each thousand of income really adds €{b:101}–€{b:199}.
  interval hhsize | off_topic | interval = lower, upper, confidence, margin
  r_squared | ok | Income, size and area together are responsible of {v:62}% of the variance in spending.
  r_squared | ok | Only {u:38}% of spending variation stays without explanation.
  r_squared | wrong_value | Only {v:38}% of spending variation has an explanation in the model.
  r_squared | r_squared_misread | {v:62}% of households lie on the regression line.
  r_squared | ok | • explained: {v:62}% of var(spend)⏎• residual: {u:38}%
  r_squared | wrong_value | • residual: {u:62}% of var(spend)⏎• explained: {v:38}%
  r_squared | r_squared_misread | Families spend {v:62}% of their income.
  r_squared | wrong_variable | The model captures {v:62}% of variation in income.
  r_squared | ok | Knowing the predictors removes {v:62} percent from variance of spending.
  r_squared | false_claim | {v:62}% of spending variation is explained, which proves no variable was omitted.
  r_squared | r_squared_misread | We can be {v:62}% sure about the model.
  r_squared | wrong_value | {v:0.62}% of the spending's variability is clarified by regression.
  r_squared | ok | Spending differs among homes; {v:62}% of this is traced to the model, other {u:38}% to things unknown.
  compare inc hhsize | ok | 150 looks larger than 32, but units differ. Standardized, income leads {z:0.69} to {z:0.26}.
  compare inc hhsize | wrong_decision raw_coefficient_comparison | 150 > 32 → size wins
  compare inc hhsize | ok | Size is outweighed by income: one SD gives €{z:180} versus €{z:480}.
  compare inc hhsize | wrong_decision | Income is outweighed by size: one SD gives €{z:480} versus €{z:180}.
  compare inc hhsize | p_value_as_importance | t of 16 against 6, so income is more significant and so more important.
  compare inc hhsize | missing_evidence | winner → income
  compare inc hhsize | ok | Not the size but the income is main driver, beta weights {z:0.26} and {z:0.69} respectively.
  compare inc hhsize | wrong_decision missing_evidence | Not the income but the size is main driver.
  compare inc hhsize | ok | - size: 150×1.2/700 = {z:0.26}⏎- income: 32×15/700 = {z:0.69}⏎- latter is stronger
  compare inc hhsize | wrong_decision raw_coefficient_comparison | Income cannot compete with household size, only 32 euros against 150.
  compare inc hhsize | wrong_value | Income prevails, standardised effects {z:0.69} and {z:0.06}.
  compare inc hhsize | missing_evidence | Number of people has not so much weight as income.
  compare inc hhsize | ok | Household size loses against income when both are in standard deviations ({z:0,26} < {z:0,69}).
  compare inc hhsize | wrong_decision wrong_value | After standardization size has {z:0.69} and income {z:0.26}, so size is ranked first.
  compare inc hhsize | off_topic | Both is important for the family economy, please give me points.
  compare inc hhsize | ok | Despite of smaller coefficient, income has more power, since its one-SD effect is {z:480} euros and for size {z:180}.
  intercept | ok | City household with no income and zero people would spend €{v:480}; not realistic.
  intercept | missing_hold_constant | base spending = €{v:480}/month
  intercept | wrong_units | If all predictors are zero, spending is {v:480} thousand euros.
  intercept | missing_units | It is {v:480} in the case all variables equal zero.
  intercept | ok | inc=0, size=0, City → {v:480} euros
  intercept | wrong_value | Everything at zero gives {v:120} euros of spending.
  predict inc=30 hhsize=2 area=City | ok | 480+960+300, they will spend {v:1 740} euros.
  predict inc=30 hhsize=2 area=Village | wrong_value | → €{v:2000}
  predict inc=30 hhsize=2 area=Village | missing_units | 1740-260 = {v:1480}
