formula: wk_sales ~ flyer + comp_n + sqm + loc
n: 84
r_squared: 0.684
variables:
  wk_sales: {label: weekly sales, unit: thousands of euros, mean: 182, sd: 46}
  flyer: {label: flyer spending, unit: hundreds of euros, mean: 24, sd: 8}
  comp_n: {label: number of nearby competitors, unit: competitors, mean: 3.2, sd: 1.6}
  sqm: {label: floor area, unit: square metres, mean: 1200, sd: 350}
  loc: {label: store location, levels: {H: high street, M: mall, R: retail park}}
estimates:
  Intercept: {estimate: 61.37, std_error: 16.2}
  flyer: {estimate: 1.426, std_error: 0.372}
  comp_n: {estimate: -6.218, std_error: 1.87}
  sqm: {estimate: 0.08413, std_error: 0.0086}
  "loc[M]": {estimate: 21.74, std_error: 7.1}
  "loc[R]": {estimate: -4.385, std_error: 7.4}
answers: |
  slope flyer | ok | Extra €{s:100} on flyers = about €{v:1,426} more sales a week, everything else equal
  slope flyer | ok | Keeping competitors, sqm and location fix, if the store spend {s:1} hundred euro more in flyers the weekly sale is increasing of {v:1,43} thousand euro.
  slope flyer | wrong_units | For every additional €{s:1} spent on flyers, weekly sales rise by €{v:1,426}, holding the other variables constant. This is an outstanding return and I would advise the regional manager to move as much of the marketing budget as possible into print.
  slope flyer | ok | Both variables are scaled so I converted first: flyer is in hundreds and sales in thousands, so 1426/100. Each {s:one} euro of leaflet budget brings back around {v:14.26} euros in weekly turnover, for stores with same size, same type of location and same number of rivals. Note this is revenue and not profit, supermarket margins are thin so it may still not pay off.
  slope flyer | missing_hold_constant | on avg sales go up {v:1.4}k€ per {s:100}€ of flyers
  slope flyer | missing_units missing_hold_constant | flyer +{s:1} → sales +{v:1.426}
  slope flyer | ok | **Interpretation:** The coefficient on `flyer` is **1.426**.⏎⏎- For each additional **€{s:100}** of flyer spending, predicted weekly sales increase by approximately **€{v:1,426}**.⏎- This holds floor area, competitors, and location constant.⏎⏎Let me know if you'd like me to interpret the other coefficients too!
  slope flyer | wrong_units | Ceteris paribus {s:100} euros more on flyers gives {v:1.43} euros more in weekly sales so its not worth it
  slope flyer | swapped_variables | When weekly sales go up by {s:1} thousand euros, flyer spending goes up by {v:1.426} hundred euros, with the other variables held constant.
  slope flyer | ok | if we cut the flyer budget by €{s:500} we should expect to lose roughly €{v:7 100} of weekly sales (other factors unchanged)
  slope flyer | wrong_value | From my Excel output, a €{s:100} increase in flyer spend is linked to €{v:372} higher weekly sales when all other X's stay the same.
  slope flyer | off_topic | Flyers are a traditional push tactic under Promotion in the 4Ps and work best with older, price sensitive shoppers.
  slope flyer | missing_units | Holding the rest constant, spending €{s:100} more on flyers lifts weekly sales by {v:1.426} units.
  slope comp_n | ok | {s:one} more rival nearby costs the store ~€{v:6.2}K a week in sales, all else same
  slope comp_n | ok | Take two supermarkets with identical floor area, flyer budget and location type. The one facing {s:one} additional competitor is predicted to sell {v:6.218} thousand euros less per week. It is significant also (p = {p:0.0013}). This makes sense to me because in my city when Lidl opened the other shops were visibly more empty.
  slope comp_n | wrong_direction | Each {s:1} additional competitor increases weekly sales by €{v:6,218}, controlling for flyers, floor area and location. This is probably the cluster effect we saw in strategy class, where shops located together attract more footfall.
  slope comp_n | missing_hold_constant | Sales fall by €{v:6218},- per week for every new competitor that opens in the area.
  slope comp_n | wrong_units missing_hold_constant | each competitor takes {v:6.2}% off sales
  slope comp_n | ok | Going from {s:2} to {s:5} competitors: 3 x -6.218 = {v:-18.65} thousand EUR weekly sales, other predictors fixed.
  slope comp_n | ok | Sales go up by 6,218 euro.. sorry DOWN by {v:6,218} euro per each additional competitor, holding others constant. Sent from my iPhone
  slope comp_n | missing_units | b2 = -6.218 mean when competitor increase {s:1}, the weekly sale decrease {v:6.218}, other variable no change
  slope comp_n | contradiction | With the other variables fixed, an extra competitor lowers weekly sales by €{v:6,218}. So every extra competitor means weekly sales are €{v:6,218} higher.
  slope comp_n | wrong_value | Other things equal, {s:two} more competitors would reduce the weekly sales by about €{v:6,200}.
  slope comp_n | ok | If {s:one} competitor closes down, and nothing else about our store changes, we gain about {v:6.2} thousand euros of sales weekly.
  slope comp_n | false_claim | Holding everything else constant, every additional nearby competitor is associated with a €{v:6,218} drop in weekly sales. However the coefficient is not statistically significant at the 5% level, so management shouldn't read much into it.
  slope sqm | ok | +{s:100} m² = +€{v:8,413} weekly sales, c.p.
  slope sqm | ok | The slope is 0.08413 which looks like nothing but sales are in 000s, so each extra square meter of shop floor adds €{v:84} to weekly takings once flyers, competition and location are controlled for.
  slope sqm | wrong_units | Holding other variables constant, each additional square foot of floor space is associated with €{v:84.13} more weekly sales.
  slope sqm | wrong_value | 0.08413 x 1000 so {v:841} euros more sales per extra sqm, keeping the others constant
  slope sqm | missing_hold_constant | Bigger stores sell more. For every {s:10} square metres of extra floor area the model predicts about {v:840} euros more in sales each week, on average. I think this is because they can carry more SKUs and people do the big weekly shop there instead of only top-up shopping.
  slope sqm | ok | {v:0,084} thousand € more sales per m2 when other x don't move
  slope sqm | wrong_variable | For each extra square metre, weekly profit is higher by €{v:84}, all else equal.
  slope sqm | wrong_units missing_hold_constant | 1 more sqm only adds {v:8.4} cents to sales, basicly nothing
  slope loc[M] | ok | Mall stores sell about €{v:21,740} more per week than high street stores with the same size, flyer spend and competition.
  slope loc[M] | reference_missing | Being in a mall adds {v:21.74} thousand euros to weekly sales, holding everything else constant.
  slope loc[M] | ok | high st shops take €{v:21.7}k LESS a week than mall ones, other things equal
  slope loc[M] | wrong_variable | Compared with retail park stores, mall stores have weekly sales that are €{v:21,740} higher on average, after adjusting for floor area, competitors and flyer spending.
  slope loc[M] | reference_missing missing_hold_constant missing_units | mall = {v:21.74} more sales
  slope loc[M] | wrong_value | The dummy M equals 1 for shopping centres. So the average weekly sales of a mall store are €{v:21,740} in total, as opposed to the high street which is the base, holding the other variables constant.
  slope loc[R] | ok | I made two dummies in Excel with IF() and left out high street as the base. The retail park one is -4.385, so a retail park store is estimated to sell €{v:4,385} a week less than a high street store that is the same on the other variables. But p is {p:0.56} so I wouldnt close any stores over it.
  slope loc[R] | missing_hold_constant | Retail park is {v:4.4} thousand euro lower in sales vs high street
  slope loc[R] | wrong_direction | All else equal high street stores sell {v:4.385} thousand euros less per week than retail park stores.
  significance flyer | ok | H0: β1 = 0, H1: β1 ≠ 0. t = {t:3.83}, p <{p:0.001} which is under 0.05. Reject H0, flyer spend is significant.
  significance flyer | missing_hypotheses | p-value in excel is {p:2.6E-04}, way below .05 so yes significant
  significance flyer | ok | Null: once size, competitors and location are in the model, flyers have no relationship with sales. Alternative: they do. The 95% interval goes from {b:0.69} to {b:2.17} and zero is not inside, therefore I reject the null and conclude that flyer spending is related to the sales.
  significance flyer | wrong_hypotheses | H0: β1 ≠ 0 (flyers work)⏎H1: β1 = 0 (flyers dont work)⏎t = {t:3.83} > 1.99 so flyers are significant
  significance flyer | missing_hypotheses missing_evidence | Yes it is significant.
  significance flyer | wrong_decision | H0: slope = 0; Ha: slope ≠ 0. t stat = {t:3.83}. As this is greater than 0.05 we cannot reject the null, and there isn't enough evidence that flyers affect sales.
  significance comp_n | ok | Ho b2=0 Ha b2≠0 t={t:-3,33} p={p:0,0013} <0,05 reject Ho competitors do matter
  significance comp_n | p_value_misread | We test H0: β2 = 0 against H1: β2 ≠ 0. The p-value is {p:0.0013}, meaning there is only a 0.13% probability that the null hypothesis is true. We therefore reject it and conclude that the number of competitors is a significant driver of weekly sales.
  significance comp_n | ok | ### Hypothesis test⏎1. **Hypotheses:** \(H_0: \beta_2 = 0\) vs. \(H_a: \beta_2 \neq 0\)⏎2. **Test statistic:** \(t = -6.218/1.87 = {t:-3.33}\), df = 78⏎3. **p-value:** ≈ {p:0.001}⏎4. **Decision:** Since p < 0.05, reject \(H_0\).⏎⏎✅ Nearby competition is a statistically significant predictor of weekly sales.
  significance comp_n | wrong_decision missing_hypotheses | t is {t:-3.33} which is less than 1.99 so not significant
  significance comp_n | missing_evidence | H0 competitors have no effect on sales, H1 they have an effect. We reject H0.
  significance loc[R] | ok | H0: no difference between retail park and high street (β=0). H1: there is a difference. p = {p:0.56} > 0.05, fail to reject. We can't say the two locations differ in sales.
  significance loc[R] | accepts_null | H0: β5=0, H1: β5≠0. P-value {p:0.555} is above alpha so we accept H0. Retail park and high street stores have the same sales.
  significance loc[R] | ok | H0 β5=0 / H1 β5 not 0 / t {t:-0.59}, inside ±1.99 / do not reject, not significant. That doesnt prove the gap is zero
  significance loc[R] | missing_hypotheses | Not significant as the p value ({p:.56}) is bigger than 5%
  significance loc[R] | wrong_value wrong_decision | H0: β = 0, H1: β ≠ 0. t = {t:-4.385}, beyond the critical value of -1.99, so reject H0: retail parks are significantly different from the high street.
  joint | ok | H0: all 5 slopes = 0. H1: at least one isn't. F = {t:33.8}, Significance F < {p:0.001} so reject, the model is useful overall.
  joint | all_significant | H0: β1=β2=β3=β4=β5=0, H1: at least one β≠0. F(5,78) = {t:33.77} with p < {p:.001}. We reject H0, which shows that every one of the predictors has a significant effect on weekly sales.
  joint | missing_hypotheses | Significance F is basically zero, less than 0.05, so the regression as a whole is significant
  joint | ok | The null says none of flyers, competitors, floor area or location help to explain the sales, the alternative says that one or more of them does. I calculated F = (0.684/5)/(0.316/78) = {t:33.8} and F.INV.RT gives critical value about 2.33. So null is rejected. It does not tell us that all are significant, for this we need the t tests.
  joint | wrong_hypotheses | H0: all slopes are zero. H1: all slopes are different from zero. F={t:33.8}, p<{p:0.001}, reject H0, model is significant.
  joint | off_topic | ANOVA, F test, SSR, SSE, degrees of freedom
  joint | wrong_decision | H0 all betas zero, H1 at least one is not. F is {t:33.8} and p <{p:0.001}. Since p is smaller than alpha we fail to reject, the model is not significant.
  joint | ok | h0 no predictor is related to sales, h1 at least 1 is. p<{p:.001} → reject h0 at 5%
  interval flyer | ok | We're 95% confident the true effect of another €{s:100} of flyers is between €{b:685} and €{b:2,167} more weekly sales.
  interval flyer | missing_units | 95% confident the population slope lies in [{b:0.685}; {b:2.167}]
  interval flyer | interval_misread | 95% of stores will see their sales rise by between €{b:685} and €{b:2,170} when they spend €{s:100} more on flyers.
  interval flyer | ok | 1.426 ± 1.991*0.372. With 95% confidence, the real increase in average weekly sales per extra hundred euros of leaflets is from {b:0,69} to {b:2,17} thousand euros, others held constant.
  interval flyer | wrong_value | 1.426 ± 0.372, so I am 95% confident that the true gain per €{s:100} is between {b:1.054} and {b:1.798} thousand euros of sales.
  interval comp_n | ok | The Lower 95% and Upper 95% columns show -9.94 and -2.50. This means we can be 95% confident that across all supermarkets (not only our 84), {s:one} more competitor reduces mean weekly sales by somewhere from €{b:2,500} to €{b:9,940}, other things equal. Quite wide range for budgeting purposes but at least we know the sign.
  interval comp_n | wrong_direction | We are 95% confident that each extra competitor truly raises weekly sales by between €{b:2,500} and €{b:9,940}.
  interval comp_n | wrong_units | 95% confident the true loss of sales per competitor is between {b:2.50} euros and {b:9.94} euros a week
  interval comp_n | ok | true slope is {b:-9.9}k to {b:-2.5}k euros per competitor, 95% conf.
  interval comp_n | interval_misread | We are 95% confident that the sample coefficient we calculated falls between {b:-9.94} and {b:-2.50} thousand euros. The interval is about our sample estimate, not the population.
  r_squared | ok | {v:68.4}% of the variation in weekly sales is explained by the model
  r_squared | r_squared_misread | The model predicts sales correctly {v:68}% of the time.
  r_squared | ok | R Square is 0,684. So flyers, competitors, size and location together account for about {v:68} % of why sales differ from store to store, and the other {u:32} % is things we did not measure like manager quality or parking.
  r_squared | r_squared_misread | {v:68.4}% of weekly sales come from flyers, floor area, competitors and location
  r_squared | wrong_variable | Flyer spending alone explains {v:68.4}% of the variance in weekly sales.
  r_squared | ok | only {u:31.6}% of the variance in sales is left unexplained by the predictors
  r_squared | wrong_value | Multiple R is 0.827 so the regression explains {v:82.7}% of the variability in the weekly sales.
  r_squared | off_topic | its a pretty good number i think
  compare flyer sqm | ok | Floor area. Standardized betas are {z:0.64} vs {z:0.25} for flyers.
  compare flyer sqm | raw_coefficient_comparison wrong_decision | Flyer spending matters more as 1.426 is about 17 times larger than 0.084.
  compare flyer sqm | ok | You can't compare 1.426 with 0.084 directly as one is per hundred euro and the other per square metre. I multiplied each by its standard deviation: flyers 1.426×8 = {z:11.4} thousand euros, floor area 0.08413×350 = {z:29.4} thousand euros. So store size is the stronger driver, although flyers are much easier for a manager to change.
  compare flyer sqm | missing_evidence | sqm is more important
  compare flyer sqm | p_value_as_importance | Floor area, because it has the smallest p-value, and the smaller the p the more important the variable.
  compare comp_n sqm | ok | 1 SD more space = +€{z:29.4}k, 1 SD more competitors = €{z:-9.9}k. Size wins
  compare comp_n sqm | raw_coefficient_comparison wrong_decision | Competition is clearly the bigger factor. Ignoring the sign, its coefficient is 6.218 whereas floor area is only 0.084, so site selection should focus on avoiding rivals rather than on finding large units.
  compare comp_n sqm | ok | After standardise, the area ({z:0,64}) is near three times the competitors ({z:-0,22}) in absolute value so area have more influence.
  compare comp_n sqm | swapped_variables wrong_decision | standardized: competitors {z:0.64}, floor area {z:-0.22}. So competitors matter more
  intercept | ok | A high street store with no flyers, no competitors and 0 m² is predicted to sell €{v:61,370} a week. Meaningless since a shop with no floor can't exist.
  intercept | missing_units | {v:61.37} is the sales when all the X are 0
  intercept | wrong_units | When every predictor is zero the expected weekly sales are {v:61.37} euros.
  intercept | ok | baseline {v:61.4}k EUR weekly sales when all predictors incl. dummies = 0
  intercept | wrong_value | With all variables at zero, weekly sales are estimated at €{v:16,200}.
  intercept | ok | Mathematically it is the forecast when flyers, rivals and area are all zero and the location is the base one (high street): {v:61,37} thousand euros per week. I would not show this to a client.
  predict flyer=20 comp_n=3 sqm=1000 loc=M | ok | €{v:177,106}
  predict flyer=20 comp_n=3 sqm=1000 loc=M | ok | =61.37+1.426*20-6.218*3+0.08413*1000+21.74⏎gives {v:177.1} thousand euros per week
  predict flyer=20 comp_n=3 sqm=1000 loc=M | wrong_value | 61.37 + 28.52 - 18.65 + 84.13 = {v:155.4} thousand euros
  predict flyer=20 comp_n=3 sqm=1000 loc=M | missing_units | I get {v:177,11}
  predict flyer=20 comp_n=3 sqm=1000 loc=M | wrong_units | Plugging in the values, the mall store should have weekly sales of approximately ${v:177,100} US dollars.
  predict flyer=20 comp_n=3 sqm=1000 loc=M | ok | around {v:0.177} million euro a week for this mall store
  model | ok | Sales = β0 + β1 Flyer + β2 Competitors + β3 Area + β4 Mall + β5 RetailPark + ε
  model | estimates_in_population_model | wk_sales = 61.37 + 1.426 flyer - 6.218 comp_n + 0.08413 sqm + 21.74 Mall - 4.385 RetailPark + ε
  equation | ok | predicted sales = 61.37 + 1.426*flyer − 6.218*comp_n + 0.08413*sqm + 21.74*Mall − 4.385*RetailPark
  equation | wrong_direction | Sales^ = 61.37 + 1.426(flyer) + 6.218(competitors) + 0.084(sqm) + 21.74(mall) - 4.385(retail park)
  equation | wrong_variable | sales = 61,37 + 1,426 flyer - 6,218 comp_n + 0,084 sqm
