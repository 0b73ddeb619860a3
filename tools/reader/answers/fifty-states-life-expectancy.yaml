formula: lexp ~ murd + hsg + frost + inc + reg
n: 50
r_squared: 0.714
variables:
  lexp: {label: life expectancy, unit: years, mean: 70.9, sd: 1.35}
  murd: {label: murder rate, unit: "murders per 100,000", mean: 7.4, sd: 3.7}
  hsg: {label: high school graduation rate, unit: percent, mean: 53, sd: 8}
  frost: {label: days of frost per year, unit: days, mean: 104, sd: 52}
  inc: {label: income per capita, unit: thousands of dollars, mean: 4.4, sd: 0.6}
  reg: {label: region, levels: {N: North, S: South, W: West}}
estimates:
  Intercept: {estimate: 70.12, std_error: 1.31}
  murd: {estimate: -0.2583, std_error: 0.0441}
  hsg: {estimate: 0.05147, std_error: 0.0218}
  frost: {estimate: -0.006382, std_error: 0.00274}
  inc: {estimate: 0.1726, std_error: 0.236}
  "reg[S]": {estimate: -0.7415, std_error: 0.338}
  "reg[W]": {estimate: 0.3609, std_error: 0.317}
answers: |
  slope murd | ok | If state A has {s:one} more murder per 100,000 than state B and they're otherwise the same, people in A are expected to live {v:0.26} years less.
  slope murd | ok | {s:1} fewer killing per 100k buys about {v:3.1} months of life, other variables held constant
  slope murd | missing_hold_constant | lexp falls {v:0.258} yrs each time murd goes up by {s:1} per 100,000
  slope murd | wrong_units | With hsg, frost, inc and reg fixed, a {s:1}% increase in homicides shortens life expectancy by {v:0.2583} years.
  slope murd | ok | Think of a safe state with a rate of {s:2} per 100,000 and a violent one with {s:12}, in the same region and with the same graduation rate, frost and income. The safe one is predicted to have {v:2.58} more years of life expectancy. That's too much to be the murders themselves, so I guess it's standing in for poverty or bad healthcare.
  slope murd | wrong_direction | Other things equal, the state with {s:one} less murder per 100,000 has a lifespan {v:0.26} years shorter.
  slope murd | swapped_variables | Each added year of lexp brings murd down by {v:0.2583} per 100,000, controlling for the others.
  slope murd | missing_units | murd +{s:1}, lexp {v:−0.258}, everything else the same
  slope murd | wrong_units | The coefficient of murd is -0.2583 and it's highly significant. Comparing two states that are identical on all the other predictors, where one has {s:one} additional homicide per 100,000 residents, we expect the residents of that state to die {v:0.26} months sooner on average than those of the other.
  slope murd | ok | It takes off roughly {v:94} days of life expectancy per extra murder per 100 000, net of the other predictors.
  slope hsg | ok | A state where {s:60}% finished high school vs one where {s:50}% did: first one lives {v:0.51} years longer, all else equal.
  slope hsg | missing_hold_constant | each percentage point of grads adds {v:0.051} years
  slope hsg | wrong_value | Lower the graduation rate by {s:10} points, hold the rest, and lexp goes down {v:5.1} years.
  slope hsg | ok | When hsg is {s:one} percentage point lower, we predict lexp to be {v:0.0515} years lower too (for fixed murd, frost, inc, reg).
  slope hsg | wrong_units | Education is known to be good for health and we see that here as well. For each additional year of high school, life expectancy increases by {v:0.05147} years, assuming the murder rate, frost, income and region do not change. This is probably since educated people smoke less.
  slope hsg | missing_units missing_hold_constant | positive, it goes up {v:0.051} for every {s:one} of hsg
  slope hsg | ok | States with {s:5} pp more diplomas are living {v:0,26} year more long than the states similar in all other variables
  slope frost | ok | Two states match on everything but one has {s:100} more freezing days a year. The warmer one should have {v:0.64} years more life expectancy.
  slope frost | wrong_direction | Suppose one state gets {s:150} days of frost and another gets only {s:50}, and suppose they have the same murder rate, income, graduation rate and region. Multiplying the 100 day gap by the coefficient, the colder state is predicted to outlive the milder one by {v:0.64} years. Minnesota does do well so this seems right.
  slope frost | ok | {v:-0.0064} years per frost day, holding the others
  slope frost | wrong_units | {s:one} more day of frost = {v:0.0064} days less life, all else constant
  slope frost | missing_hold_constant | Both variables can be put in days, which is confusing but I think it's neater. 0.006382 years times 365 is 2.3, so for each additional frosty day in a state's year, the average person's life is predicted to be about {v:2.3} days shorter.
  slope frost | wrong_variable | For every degree colder a state is, lexp drops by {v:0.0064} years with the other predictors unchanged.
  slope frost | ok | Take away {s:30} frost days and leave the other variables as they are, and it rises by {v:0.19} years.
  slope inc | ok | A state that's ${s:1,000} a head richer than an otherwise identical one gets {v:0.17} extra years.
  slope inc | wrong_units | For every ${s:1} increase in inc, lexp increases by {v:0.1726} years, holding all else constant.
  slope inc | ok | inc is in thousands so one unit is a grand. The poorer of two states that are ${s:500} apart per person, but the same on murd, hsg, frost and reg, is predicted to have a life expectancy {v:0.086} years lower. The p-value is {p:0.47} so I would not read much into it.
  slope inc | missing_units | Controlling for the rest, {s:one} unit more inc gives {v:0.173} more lexp.
  slope inc | wrong_value missing_hold_constant | ${s:1000} more and they live {v:0.47} years longer
  slope reg[S] | ok | Northerners live {v:0.74} years longer than Southerners in states with the same murd, hsg, frost and inc.
  slope reg[S] | reference_missing | Being in the South costs {v:0.74} years, other things equal.
  slope reg[S] | ok | If you could pick up a Northern state and drop it in the South while keeping its crime, schooling, frost and income exactly as they were, the model would cut its life expectancy by {v:0.7415} years, or around nine months. Might be the diet.
  slope reg[S] | wrong_variable | Southern states have a life expectancy {v:0.74} years below the national average, holding other variables constant.
  slope reg[S] | wrong_direction | N is {v:0.74} yrs lower than S when the rest is equal
  slope reg[S] | missing_hold_constant | The North is ahead of the South by {v:0.74} of a year.
  slope reg[S] | ok | regS: {v:0.742} years less than regN, ceteris paribus
  slope reg[W] | ok | Up North it's {v:0.36} years shorter than out West, comparing states that are alike on the other predictors.
  slope reg[W] | wrong_variable | Given two states with equal murder rates, graduation rates, frost days and incomes, where one is in the West and the other is in the South, the Western one is expected to have a life expectancy {v:0.3609} years higher. This is the meaning of the regW coefficient in the table.
  slope reg[W] | reference_missing missing_hold_constant | west +{v:0.36} years
  slope reg[W] | ok | W beats the baseline N by {v:4.3} months, adjusting for everything else in the model
  slope reg[W] | contradiction | All else equal the West has {v:0.36} years more than the North, i.e. the North has {v:0.36} years more than the West.
  slope hsg | false_claim | Holding the others fixed, {s:1} percentage point more graduates goes with {v:0.051} more years. So the correlation between hsg and lexp is 0.051.
  significance murd | ok | H0: β_murd=0, HA: β_murd≠0. t={t:-5.86}, p<{p:0.001}. Reject, homicide rate is significant.
  significance murd | missing_hypotheses | Definitely, it's {t:5.9} standard errors away from 0 and you only need about 2.
  significance murd | wrong_hypotheses | H0: the sample slope b1 = 0, H1: the sample slope b1 ≠ 0. p < {p:0.001} so reject H0
  significance hsg | ok | Null - graduation rate has zero slope in the population. Alternative - it has a nonzero slope. With 50 − 7 = 43 df the cutoff is 2.017 and our t is 0.05147/0.0218 = {t:2.36}. It's over the line, so we reject the null and conclude schooling is related to how long people live.
  significance hsg alpha=0.01 | wrong_decision | H0: β2=0, H1: β2≠0. p = {p:0.023}, small, so reject at the 1% level.
  significance hsg | missing_evidence | H0 is that it has no effect and H1 that it has an effect. Result: reject H0.
  significance frost | ok | H0: β3 = 0, H1: β3 ≠ 0, p = {p:0.025} < 0.05 so cold winters are significant
  significance frost alpha=0.01 | ok | Null β=0, alt β≠0. {p:0.025} > 0.01. Don't reject; at this level we can't say frost matters.
  significance frost | p_value_misread | We test H0: β3 = 0 against H1: β3 ≠ 0 and get t = {t:-2.33} with p = {p:0.025}. This is less than 0.05 so we reject H0. In plain English, we can say there is a 97.5% probability that frost really does affect life expectancy and a 2.5% probability that it doesn't.
  significance inc | ok | H0: inc coefficient is zero. H1: not zero. p = {p:0.47}, fail to reject. Money may still matter but we can't detect it with hsg already in there.
  significance inc | accepts_null missing_hypotheses | p={p:0.47} so we've shown rich and poor states live equally long, income does nothing
  significance inc | missing_hypotheses | not sig, {p:.47} > .05
  significance reg[S] | ok | H0: S = N after controls, Ha: S ≠ N. t = {t:-2.19}, p = {p:0.034}, reject at 5%, the South is significantly lower.
  significance reg[S] | missing_hypotheses missing_evidence | The South is significantly different from the North.
  significance reg[W] | wrong_decision | H0: β6 = 0, H1: β6 ≠ 0. t = {t:1.14} is bigger than 0.05 so reject, West is significant
  significance reg[W] | ok | I'm testing no West vs North difference (H0) against some difference (H1). The 95% interval runs from {b:-0.28} to {b:1.00} and so it covers zero, which is the same as p being above 0.05. Therefore I fail to reject H0, there's insufficient evidence that Western states are any different.
  joint | ok | H0: all six slopes zero; H1: at least one nonzero; F(6,43) = {t:17.9}; p < {p:0.001}; reject
  joint | ok | This asks if the predictors as a team are any good. The null is that murd, hsg, frost, inc and the two region dummies all have coefficient 0, the alternative is that at least one doesn't. F = {t:17.9} is much larger than the critical 2.32 so we reject. At least one of them helps explain lexp.
  joint | wrong_hypotheses | H0: the mean life expectancy is equal in all regions. H1: it is not. F = {t:17.9}, p<{p:0.001}, reject.
  joint | all_significant | H0: slopes all 0 vs H1: at least one not. p < {p:0.001} so reject, meaning none of the six coefficients is zero.
  joint | missing_hypotheses | With F = {t:17.9} and p under {p:0.001} they're jointly significant.
  joint | wrong_decision missing_hypotheses | No, since inc (p={p:0.47}) and West (p={p:0.26}) fail, the model as a whole isn't significant.
  joint | missing_evidence | H0: β1=β2=β3=β4=β5=β6=0⏎H1: some βj≠0⏎reject H0, model is useful
  joint alpha=0.01 | ok | Ho: no variable explains lexp. Ha: minimum one explains. p-value of F < {p:0,001} < 0,01 so Ho is rejected.
  interval murd | ok | I'm 95% confident that truly each extra murder per 100,000 goes with {b:0.17} to {b:0.35} fewer years of life.
  interval murd | ok | Flip it round: with 95% confidence, the population benefit of {s:one} fewer homicide per 100k is between {b:2.0} and {b:4.2} months of lexp.
  interval murd | interval_misread | The interval is -0.347 to -0.169. What this says is that in 95% of the states, an additional murder per 100,000 reduces life expectancy by between {b:0.169} and {b:0.347} years, and the two or three states left over have an effect outside those limits.
  interval murd | missing_units | 95% confident β_murd ∈ [{b:-0.347}, {b:-0.169}]
  interval hsg | ok | true slope between {b:0.0075} and {b:0.095} years per percentage point, 95% conf.
  interval hsg | wrong_units | We are 95% confident that the true effect of a {s:1} point higher graduation rate is {b:0.0075}% to {b:0.095}% longer life.
  interval inc | ok | Comparing two similar states ${s:1000} apart in income, we're 95% confident that the true difference for the richer one is anywhere from {b:0.30} years shorter to {b:0.65} years longer. So the data can't even tell us the direction, which is not what I expected for income.
  interval inc | wrong_direction | 95% confident the real effect of ${s:1,000} more is an increase of between {b:0.303} and {b:0.649} years
  interval reg[S] | ok | We're 95% confident the North's true edge over the South is {b:0.06} to {b:1.42} years.
  interval frost | wrong_value | With 95% confidence each frost day changes population lexp by {b:-0.119} to {b:-0.0086} years.
  r_squared | ok | {v:71.4}% of the state-to-state variation in lexp is explained by the predictors.
  r_squared | r_squared_misread | the model predicts correctly for {v:71}% of states, so about 36 of the 50
  r_squared | ok | Some states live longer than others, and our variables can account for {v:71} percent of that variation. The last {u:29} percent must be things like smoking, obesity and doctors per head which weren't in the data frame. Adjusted R² would be a bit lower as we used six slopes on fifty rows.
  r_squared | wrong_variable | Murder accounts for {v:71.4}% of the variance in life expectancy.
  r_squared | ok | explains {v:.714} of the variance in y
  r_squared | r_squared_misread | It means {v:71.4}% of deaths are caused by murder, frost, income, education and region.
  r_squared | false_claim | The regression explains {v:71.4}% of the variation in lexp, and adding more predictors could make R² go down.
  r_squared | ok | {u:28.6}% unexplained, {v:71.4}% of lexp's variability explained
  compare hsg inc | ok | hsg: {z:0.31} vs inc: {z:0.077} standardised, so diplomas over dollars
  compare hsg inc | raw_coefficient_comparison wrong_decision | Income. 0.1726 is over three times 0.05147.
  compare hsg inc | ok | inc has the larger coefficient but one unit of it ($1000) is more than a whole SD, so that's not fair. A state one SD above another in graduation gains {z:0.41} years, and a state one SD above in income gains {z:0.10} years. Graduation is about four times as strong.
  compare hsg inc | p_value_as_importance | Graduation has the bigger impact because its p is {p:0.023} whereas income's is {p:0.47}.
  compare murd frost | ok | Murder, its standardized coefficient ({z:-0.71}) is nearly triple frost's ({z:-0.25}).
  compare murd frost | raw_coefficient_comparison | Both of them are negative so I'm only looking at the size. One murder takes off 0.2583 years and one frost day takes off 0.0064 years. The first number is about forty times the second, so crime is the more important factor for life expectancy by a long way.
  compare murd frost | missing_evidence | murd > frost
  compare frost inc | ok | the cold, surprisingly. b×sd is {z:-0.33} years for it and {z:0.10} for money
  compare frost inc | swapped_variables wrong_decision | Standardized, frost is {z:0.077} and inc is {z:-0.25}, so inc matters more.
  intercept | ok | A Northern state with no murders, no graduates, no frost and no income: {v:70.12} years.
  intercept | missing_units | lexp is {v:70.12} if everything's zero
  intercept | false_claim | {v:70.12} years is the prediction when all predictors are 0 (so in the North), and the intercept is always equal to the sample mean of the outcome.
  intercept | ok | When murd, hsg, frost and inc are all 0 and both region dummies are off, expected life span is {v:70.1} years. It looks believable but that's luck, as there is no state where nobody earns anything or finishes school, so I wouldn't interpret it.
  intercept | wrong_variable | Southern states with zero on all the numeric variables live {v:70.12} years.
  intercept | ok | {v:70} yrs, for all x = 0
  predict murd=10 hsg=45 frost=50 inc=4 reg=S | ok | 70.12−2.583+2.316−0.319+0.690−0.7415 = {v:69.48} years
  predict murd=10 hsg=45 frost=50 inc=4 reg=S | wrong_value | Substituting in the values, 70.12 - 0.2583(10) + 0.05147(45) - 0.006382(50) + 0.1726(4000) - 0.7415 = {v:759.2} years. This is clearly a very long time so the model may not be suitable for Southern states, or else there is an outlier somewhere.
  predict murd=10 hsg=45 frost=50 inc=4 reg=S | missing_units | I get {v:69.5}
  predict murd=3 hsg=60 frost=150 inc=5 reg=N | ok | North is baseline so no dummy. People there should live to about {v:72.3} years old.
  predict murd=3 hsg=60 frost=150 inc=5 reg=N | ok | {v:72,34} years
  predict murd=3 hsg=60 frost=150 inc=5 reg=N | wrong_value | 70.12+0.775+3.088+0.957+0.863 so {v:75.8} yrs
  model | ok | lexp = β0 + β1·murd + β2·hsg + β3·frost + β4·inc + β5·South + β6·West + u, North omitted
  model | estimates_in_population_model missing_error_term | lexp = 70.12 - 0.2583murd + 0.05147hsg - 0.006382frost + 0.1726inc - 0.7415S + 0.3609W
  equation | ok | lexp_hat = 70.12 - 0.258 murd + 0.0515 hsg - 0.00638 frost + 0.173 inc - 0.742 regS + 0.361 regW
  equation | wrong_value | life = 70.12 − 0.2583(murder) + 0.5147(grad) − 0.006382(frost) + 0.1726(income) − 0.7415(South) + 0.3609(West)
  equation | ok | ŷ = 70,12 − 0,26·murd + 0,051·hsg − 0,0064·frost + 0,17·inc − 0,74·S + 0,36·W
