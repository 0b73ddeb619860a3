formula: log(salary) ~ sales + roe + ceoten + ind
n: 209
r_squared: 0.284
variables:
  salary: {label: CEO salary, unit: thousands of dollars, mean: 1280, sd: 760}
  sales: {label: firm sales, unit: billions of dollars, mean: 6.9, sd: 8.5}
  roe: {label: return on equity, unit: percent, mean: 17, sd: 8}
  ceoten: {label: CEO tenure, unit: years, mean: 8, sd: 6}
  ind: {label: industry, levels: {M: manufacturing, F: finance, U: utilities}}
estimates:
  Intercept: {estimate: 6.613, std_error: 0.112}
  sales: {estimate: 0.02168, std_error: 0.0039}
  roe: {estimate: 0.006473, std_error: 0.0044}
  ceoten: {estimate: 0.01259, std_error: 0.0055}
  "ind[F]": {estimate: 0.1835, std_error: 0.083}
  "ind[U]": {estimate: -0.3472, std_error: 0.094}
answers: |
  slope sales | ok | An extra ${s:1} billion in sales raises CEO pay by about {v:2.2}%, holding ROE, tenure and industry fixed.
  slope sales | log_misread | The elasticity of salary with respect to sales is 0.02168, so {s:1}% higher sales gives {v:0.022}% higher salary, all else equal.
  slope sales | wrong_units | Holding other factors constant, for each additional million dollars of sales the CEO's salary goes up {v:2.17}%.
  slope sales | ok | Sales is measured in billions and salary is logged. So for two companies in the same industry with the same return on equity and CEOs who have been there equally long, the company with {s:5} billion dollars more revenue is predicted to pay its chief executive about {v:11}% more. Bigger firms are harder to run, or at least that's what the boards would say.
  slope sales | missing_hold_constant | +${s:1}B revenue, +{v:2.17}% comp
  slope sales | log_misread | When sales increase by {s:one} billion, salary increases by 0.02168 thousand, i.e. ${v:21.68}, with the other variables held constant.
  slope sales | ok | each ${s:100} million of sales is worth {v:0.22}% more salary to the CEO ceteris paribus
  slope sales | swapped_variables missing_hold_constant | Paying the CEO {s:1} thousand more increases the firms sales by {v:2.2}%.
  slope sales | ok | Under the other variables unchanged, company sales add {s:1} billion dollar, the boss salary will add {v:2.19} percent.
  slope sales | missing_units | Salary rises by {v:2.17} for every billion dollars in sales, holding the others constant
  slope roe | ok | If ROE goes up {s:one} percentage point, salary is predicted to rise {v:0.65}%, controlling for sales, tenure and industry.
  slope roe | ok | ROE from {s:10}% to {s:20}% → salary about {v:6.5}% higher (others fixed). Not significant though.
  slope roe | wrong_value | The coefficient on roe is 0.006473. Since salary is in logs this is a semi-elasticity, and it implies that a {s:one} point improvement in return on equity raises the CEO's compensation by {v:6.5}%, holding firm size, tenure and industry constant. This supports the principal-agent idea that shareholders tie pay to performance.
  slope roe | missing_hold_constant | a {s:1} pt higher return on equity goes with {v:0.65} percent more pay on average
  slope roe | log_misread | {s:1} more point of roe increases salary by {v:0.0065}% cet par
  slope roe | ok | log(salary) is {v:0.0065} higher per point of ROE, net of the other regressors
  slope roe | wrong_variable | All else constant, a {s:one} point increase in the company's profit margin raises the CEO salary by {v:0.65}%.
  slope ceoten | ok | {s:One} more year as CEO = {v:1.26}% higher salary, everything else held constant.
  slope ceoten | ok | I first wrote 12.6% but that's a decimal slip, 100 × 0.01259 is {v:1.26}%. That is how much more the CEO is expected to earn for each additional year in the top job, keeping the firm's sales, ROE and sector the same. The 95% CI runs from {b:0.17}% to {b:2.37}% so it's not very precise.
  slope ceoten | wrong_direction | Holding sales, roe and industry fixed, each year of tenure reduces CEO salary by {v:1.26}%.
  slope ceoten | missing_hold_constant | CEOs get about a {v:1.3}% raise for every year they stay. This might be entrenchment because the longer they are there the more friends they have on the board, or it could just be that the good ones are the ones that don't get fired, we can't really tell from this.
  slope ceoten | log_misread missing_hold_constant | ${v:12.59} more per year of tenure
  slope ceoten | wrong_variable | With the other variables fixed, a CEO who is {s:one} year older earns {v:1.26}% more.
  slope ceoten | ok | {s:10} yrs longer tenure: e^.1259 = 1.134 so {v:13.4}% more pay, same sales/roe/industry
  slope ceoten | off_topic | tenure means how long they have been the CEO
  slope ind[F] | ok | Finance CEOs earn about {v:18.4}% more than manufacturing CEOs with the same sales, ROE and tenure.
  slope ind[F] | reference_missing | CEOs in finance are paid {v:20.1}% more, holding sales, roe and tenure constant.
  slope ind[F] | wrong_variable | Holding everything else constant, a finance CEO makes {v:18.35}% more than a utilities CEO.
  slope ind[F] | ok | Sure! Here's how to interpret the `ind[F]` coefficient:⏎⏎1. **Base group:** manufacturing firms.⏎2. **Exact effect:** 100 × (e^0.1835 − 1).⏎3. **Meaning:** Holding sales, return on equity, and tenure constant, CEOs of financial firms earn approximately **{v:20.1}% more** than CEOs of manufacturing firms.
  slope ind[F] | log_misread | finance pays ${v:183,500} more than manufacturing, other things equal
  slope ind[F] | missing_hold_constant | finance vs mfg: {v:20}% higher salary
  slope ind[F] | ok | Manufacturing bosses make {v:16.8}% less than finance bosses once you control for the other variables.
  slope ind[F] | contradiction | Relative to manufacturing, finance CEOs earn {v:18}% more holding the rest fixed, so of the two it's the manufacturing CEOs who are better paid at comparable firms.
  slope ind[U] | ok | exp(-0.3472) - 1 = -0.293. Utility CEOs make {v:29.3}% less than manufacturing CEOs, ceteris paribus.
  slope ind[U] | ok | approx {v:35}% lower pay in utilities than in manufacturing, holding sales roe and ceoten fixed
  slope ind[U] | wrong_direction | The utilities dummy has a coefficient of -0.3472 and is highly significant. Manufacturing is the omitted category. This indicates that, for given sales, return on equity and tenure, manufacturing CEOs are paid about {v:34.7}% less than those in utilities, probably because utilities are monopolies and can pass the cost on to their customers.
  slope ind[U] | reference_missing missing_hold_constant | utility CEOs get {v:29}% less
  slope ind[U] | log_misread | e^-0.3472 = 0.707, so salaries in utilities are {v:70.7}% lower than in manufacturing with the other variables held constant.
  slope ind[U] | ok | A utility company's CEO earns only {v:0.71} times what a manufacturing CEO does, if sales, ROE and years in the job are equal. Regulation probably keeps it down.
  slope ind[U] | reference_missing | Controlling for firm size, performance and tenure, salary is {v:34.7}% lower for utilities.
  slope ind[U] | wrong_variable | Utilities CEOs earn {v:29.3}% less than CEOs in all other industries combined, all else equal.
  slope ind[U] | log_misread missing_hold_constant | being in utilities instead of manufacturing lowers salary {v:0.35}%
  significance sales | ok | H0: β_sales = 0, H1: β_sales ≠ 0. t = {t:5.56}, p < {p:.001}. Reject; sales is a significant determinant of CEO pay.
  significance sales | missing_hypotheses | significant bc {t:5.56} > 1.97
  significance sales | wrong_hypotheses | H0: sales affects salary. H1: sales does not affect salary. t = {t:5.56} and p<{p:0.001}, so sales is significant.
  significance roe | ok | We test the null that return on equity has no effect on salary after controlling for the other variables against the two-sided alternative that it has an effect. t = 0.006473/0.0044 = {t:1.47}. The 5% critical value with 203 df is 1.97, so we fail to reject. Kind of surprising, there isn't good evidence here that CEOs are paid for performance.
  significance roe | accepts_null | H0: β2=0, H1: β2≠0, p={p:0.14}. Accept H0. ROE has zero impact on pay.
  significance roe | wrong_decision | H0: β2 = 0; H1: β2 ≠ 0. The coefficient 0.006473 is less than 0.05, therefore reject the null, roe is significant.
  significance roe | missing_evidence | null: roe coefficient is zero. alternative: it's not. We fail to reject so roe is insignificant.
  significance roe alpha=0.1 | ok | H0: β2=0 H1: β2≠0. Even at 10% no: p = {p:0.143} > 0.10, fail to reject
  significance ceoten | ok | H0: β3=0⏎H1: β3≠0⏎t = {t:2.29} > 1.97⏎reject → tenure significant at 5%
  significance ceoten alpha=0.01 | ok | The hypotheses are β3 = 0 and β3 ≠ 0. p = {p:0.023}, which would be enough at 5% but is above 0.01, so at this level we do not reject the null.
  significance ceoten alpha=0.01 | wrong_decision | H0: tenure has no effect, HA: it has an effect. t = {t:2.29} is greater than 1.96 so reject H0. Tenure is significant at the 1% level.
  significance ceoten | p_value_misread | H0: β3 = 0 against β3 ≠ 0. The p-value is {p:0.023}, meaning only 2.3% of CEOs are not affected by tenure. Reject the null.
  significance ind[F] | ok | H0: finance and manufacturing CEOs are paid the same given the controls, H1: they're not. t={t:2.21}, p={p:.028}<.05, reject. There's a significant gap.
  significance ind[F] | wrong_value | Null β4 = 0, alternative β4 ≠ 0. t = {t:2.21}, p-value = {p:0.0028}, so reject, finance is significant.
  significance ind[U] | ok | Ho: β5 = 0 , Ha: β5 ≠ 0 . t = {t:-3,69} , in absolute is bigger than 1,97 so Ho is rejected. Utilities pay is significantly different from manufacturing.
  significance ind[U] | missing_hypotheses | The utilities dummy has a t ratio of {t:-3.69} and a p-value of about {p:0.0003}, which is below any of the usual significance levels, so the difference from manufacturing is statistically significant. It's also economically large in my opinion since we are talking about hundreds of thousands of dollars for a typical CEO.
  significance ind[U] | off_topic | t test, p value, alpha, two tailed, degrees of freedom
  significance sales alpha=0.01 | false_claim | H0: β1=0, H1: β1≠0. t = {t:5.56} > 2.60, reject at 1%, sales is significant. This also proves that the model has no omitted variables.
  joint | ok | H0: all five slopes are 0. H1: at least one is not. F(5,203) = {t:16.1}, p < {p:0.001}, so reject. The model has explanatory power.
  joint | all_significant | The overall F test has the null β1 = β2 = β3 = β4 = β5 = 0 and the alternative that at least one is nonzero. The statistic is {t:16.1}, comfortably higher than the critical value of 2.26, so the null is rejected. We can conclude that sales, ROE, tenure and both industry dummies are all significant predictors of what a CEO gets paid.
  joint | ok | F = (0.284/5)/(0.716/203) = {t:16.10} vs crit 2.26. Null (no regressor matters) is rejected in favor of the alternative (at least one does).
  joint | missing_hypotheses | Prob > F is below {p:0.0001} so the regression as a whole is significant
  joint | wrong_decision accepts_null | H0: all slopes = 0, H1: at least one ≠ 0. R squared is only .284 which is under .5 so we accept H0, none of the variables affect salary.
  joint | wrong_hypotheses | H0: β1 = β2 = β3 = β4 = β5 = 1, H1: at least one isn't 1. F = {t:16.1}, p<{p:.001}, reject. Jointly significant.
  joint | missing_hypotheses missing_evidence | Yes they are jointly significant.
  joint | ok | $H_0: \beta_1=\dots=\beta_5=0$; $H_1$: some $\beta_j\neq0$. F={t:16.1}, p<{p:0.001}. reject, at least one predictor is linked to pay
  joint | missing_evidence | Null: none of the variables are related to log salary. Alternative: one or more is. We reject the null and the model is useful.
  interval sales | ok | We are 95% confident that the true increase in CEO salary from ${s:1} billion more sales is between {b:1.4}% and {b:2.9}%.
  interval sales | log_misread | I'm 95% confident the true effect of a billion more in sales is a salary increase between {b:0.014}% and {b:0.029}%.
  interval sales | interval_misread | 95% of firms raise their CEO's pay by {b:1.4}–{b:3.0}% when sales go up a billion
  interval roe | ok | Lower = .006473 − 1.97(.0044), upper = .006473 + 1.97(.0044). In percent terms, we're 95% confident that a {s:one} point rise in ROE changes salary in the population by somewhere between {b:-0.22}% and {b:1.5}%. Since it goes from negative to positive we can't even be sure of the sign.
  interval roe | wrong_direction | 95% confident the true effect of a point of ROE on pay is between {b:-1.53}% and {b:+0.22}%
  interval ceoten | ok | true payoff to a year of tenure is {b:0.17}% to {b:2.4}% more salary, with 95% confidence
  interval ceoten | missing_units | We are 95% confident that the true rise in salary per year of tenure is between {b:0.17} and {b:2.37}.
  interval ind[F] | ok | With 95% confidence, the population pay gap of finance over manufacturing is between {b:2.0}% and {b:41.5}%, other things equal.
  interval ind[F] | interval_misread | If you pick any one finance CEO at random there is a 95% chance that he or she earns between {b:2}% and {b:41.5}% more than a manufacturing CEO does.
  interval ind[U] | ok | I'm 95% confident that utility CEOs in the population earn from {b:14.9} to {b:41.3} percent less than comparable manufacturing CEOs.
  interval ind[U] | wrong_value | -0.3472 ± 0.094, so we're 95% confident utilities truly pay between {b:25.3}% and {b:44.1}% less than manufacturing.
  interval ceoten | ok | > confint(m)["ceoten",]⏎{b:0.00175} {b:0.02343}⏎95% confident the true change in log salary for one more year as CEO is in this range
  r_squared | ok | The model explains {v:28.4}% of the variation in log CEO salary.
  r_squared | r_squared_misread | {v:28.4}% of a CEO's salary comes from sales, ROE, tenure and industry and the rest is bonus and stock options.
  r_squared | ok | Only about {v:28}% of the variance in log pay across the 209 firms is accounted for by sales, profitability, tenure and industry. So most of it ({u:72}%) is due to things we left out, like talent or negotiating. A low R² doesn't by itself mean the coefficients are biased.
  r_squared | wrong_value | {v:2.84}% of the variation in lsalary is explained by the regressors
  r_squared | r_squared_misread | There is a {v:28.4}% chance that the model is correct.
  r_squared | ok | share of variation in ln(salary) explained = {v:0.284}
  r_squared | wrong_variable | The regression accounts for {v:28.4} percent of the variation in firm sales.
  r_squared | off_topic | Its pretty low, I would use adjusted instead
  intercept | ok | A brand new CEO at a manufacturing firm with zero sales and zero ROE is predicted to earn e^6.613 = {v:745} thousand dollars.
  intercept | log_misread | When all the variables are 0 the salary is ${v:6,613}.
  intercept | ok | {v:6.613} = expected log salary with sales, roe, ceoten all 0 and both dummies off (manufacturing)
  intercept | wrong_units | exp(6.613) = 744.7, so with everything set to zero a manufacturing CEO gets {v:744.7} dollars a year.
  intercept | wrong_variable | It's the baseline pay, about ${v:745,000}, for a utilities CEO when sales, ROE and tenure are all zero.
  intercept | missing_units | all regressors zero → salary of about {v:745}
  intercept | ok | If every x is zero, which means manufacturing since thats the base group, predicted pay is around ${v:745}K. A firm with no sales obviously wouldn't be paying that, it's an extrapolation that's just there to position the line.
  predict sales=10 roe=15 ceoten=5 ind=F | ok | 6.613+.2168+.0971+.063+.1835 = 7.173, exp → about ${v:1.3} million
  predict sales=10 roe=15 ceoten=5 ind=F | log_misread | predicted salary = ${v:7,173}
  predict sales=10 roe=15 ceoten=5 ind=F | ok | The fitted log salary is 7.1733 so the salary is {v:1,304} thousand dollars.
  predict sales=10 roe=15 ceoten=5 ind=F | wrong_value | I plugged each value into the estimated equation: 6.613 + 0.02168(10) + 0.006473(0.15) + 0.01259(5) + 0.1835(1) = 7.077. Then because the dependent variable is a natural log I took e to that power. The predicted salary for this finance CEO is approximately ${v:1,185,000}.
  predict sales=4 roe=10 ceoten=12 ind=U | missing_units | log = 6.568, so salary = {v:712}
  predict sales=4 roe=10 ceoten=12 ind=U | ok | 6.613 + 0.0867 + 0.0647 + 0.1511 − 0.3472 = 6.5683⏎salary ≈ {v:712 000} $
  predict sales=4 roe=10 ceoten=12 ind=U | wrong_units | e^6.568 = {v:712} million dollars
  model | ok | log(salary) = β0 + β1·sales + β2·roe + β3·ceoten + δ1·finance + δ2·utilities + u, with manufacturing as the base
  model | missing_error_term | log(salary) = b0 + b1 sales + b2 roe + b3 ceoten + b4 finance + b5 utilities
  equation | ok | log(salary)-hat = 6.613 + 0.02168 sales + 0.006473 roe + 0.01259 ceoten + 0.1835 finance − 0.3472 utilities
  equation | wrong_variable | predicted log(salary) = 6.613 + .0217sales + .0065roe + .1835ind[F] - .3472ind[U]
  equation | swapped_variables | ln(salary) = 6.613 + 0.02168*sales + 0.006473*roe + 0.01259*ceoten - 0.3472*finance + 0.1835*utilities
