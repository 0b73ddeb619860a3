formula: log(Vol.dm3) ~ log(Girth.cm) + Ht.m + alt.hm + thinned
n: 58
r_squared: 0.874
variables:
  Vol.dm3: {label: stem volume, unit: cubic decimetres, mean: 1250, sd: 560}
  Girth.cm: {label: trunk girth, unit: centimetres, mean: 115, sd: 22}
  Ht.m: {label: tree height, unit: metres, mean: 24, sd: 4}
  alt.hm: {label: site altitude, unit: hundreds of metres, mean: 6.5, sd: 2.1}
  thinned: {label: stand thinning, levels: {0: unthinned stands, 1: thinned stands}, mean: 0.45, sd: 0.5}
estimates:
  Intercept: {estimate: -2.614, std_error: 0.58}
  log(Girth.cm): {estimate: 1.872, std_error: 0.121}
  Ht.m: {estimate: 0.03641, std_error: 0.0059}
  alt.hm: {estimate: -0.01423, std_error: 0.0104}
  thinned: {estimate: 0.1027, std_error: 0.0436}
answers: |
  slope log(Girth.cm) | ok | Both sides are in logs, so this is an elasticity: {s:1}% more girth goes with about {v:1.87}% more stem volume, for trees of equal height, altitude and thinning regime.
  slope log(Girth.cm) | ok | Since $1.1^{1.872} = 1.195$, a beech which is {s:10}\% bigger around the trunk contains {v:19.5}\% more wood, \emph{ceteris paribus}.
  slope log(Girth.cm) | log_misread | Keeping height, altitude and thinning fixed, each additional centimetre of girth adds {v:1.872} dm³ to the volume of the stem.
  slope log(Girth.cm) | missing_hold_constant | girth +{s:1}% -> volume +{v:1,9}%
  slope log(Girth.cm) | ok | I find percentages confusing so I did it with doubling. 2^1.872 = 3.66, so if we take two beeches of the same height, at the same altitude and in same kind of stand, the one with double circumference has {v:3.66} times the volume. For a perfect cylinder it would be 4 times, so the result seems physically reasonable to me.
  slope log(Girth.cm) | log_misread | The estimate for `log(Girth.cm)` is 1.872. Because the response has been log-transformed we multiply by 100, and conclude that a {s:1}% increase in girth is associated with a {v:187.2}% increase in stem volume when the remaining covariates are held fixed. Girth is clearly something that a forester should measure carefully.
  slope log(Girth.cm) | swapped_variables | When the volume of stem grows {s:1} %, the girth grows {v:1,87} %, other variables being constant.
  slope log(Girth.cm) | ok | log(Vol.dm3) rises by {v:1.872} when log(Girth.cm) rises by {s:1} and Ht.m, alt.hm, thinned stay same
  slope log(Girth.cm) | log_misread missing_hold_constant | {s:1} cm thicker = {v:1.87}% more timber
  slope log(Girth.cm) | ok | A tree with {s:one} percent smaller girth have approximately {v:1.9} percent smaller volume if the other three variable is not change.
  slope log(Girth.cm) | log_misread | With a logged predictor we divide by 100, so {s:1}% more girth gives {v:0.0187} cubic decimetres more volume (all else equal).
  slope log(Girth.cm) | missing_hold_constant | This is the allometric exponent. In our sample of 58 beeches a {s:1}% larger trunk girth corresponds on average to a {v:1.88}% larger stem volume. We saw something similar in the practical with the cherry trees, where the log-log plot was also nearly a straight line, so I was not surprised.
  slope log(Girth.cm) | off_topic | we take logs because the residual plot had a funnel shape
  slope Ht.m | ok | $e^{0.03641}=1.0371$, so each extra metre of height increases the volume by {v:3.7}\,\% with girth, altitude and thinning held fixed.
  slope Ht.m | ok | approx. {v:3.6}% more volume per metre height, c.p.
  slope Ht.m | log_misread | For trees with identical girth, altitude and treatment, being {s:1} m taller means {v:0.036} dm3 more wood.
  slope Ht.m | log_misread | Volume is on the log scale and so the effect is in percent: {s:one} metre in height gives {v:0.036}% higher volume, controlling for the other predictors.
  slope Ht.m | ok | One metre is hardly measurable with the clinometer we had, so I use {s:5} m. exp(5*0.03641) = 1.1997. A tree that is five metres taller is expected to have {v:20}% more stem volume than a shorter one with the same girth growing at the same altitude under the same management.
  slope Ht.m | missing_hold_constant | Taller trees have more wood, about {v:3.7} percent for each metre on average.
  slope Ht.m | ok | **Height:** volume gets multiplied by {v:1.037} for every additional metre (other covariates unchanged)
  slope Ht.m | wrong_units | Every additional centimetre of tree height raises stem volume by {v:3.7}%, other things equal.
  slope Ht.m | wrong_value | 100*b rule: {v:36.4}% larger volume per metre of height, holding girth, altitude, thinning constant
  slope Ht.m | log_misread | Sure! In a logarithmic model, coefficients are interpreted as **elasticities**. Here, a **{s:1}% increase in tree height** is associated with a **{v:0.036}% increase in stem volume**, holding trunk girth, altitude and thinning constant. Let me know if you would like the R code to visualise this relationship!
  slope Ht.m | ok | Volume goes up 0.036 dm3, no wait the response is logged. It goes up by about {v:3.6} % for {s:1} m more height when the rest is kept the same.
  slope Ht.m | wrong_variable | If girth of the tree increases by {s:1} m, volume increases {v:3.7}% (altitude and thinning fixed)
  slope alt.hm | ok | Going {s:100} m up the mountain, stem volume is estimated {v:1.4}% lower for trees of same girth, height and thinning status, although this is not significant (p = {p:0.18}).
  slope alt.hm | wrong_units | For each metre above sea level the trees lose {v:1.4}% of their volume, everything else constant.
  slope alt.hm | wrong_direction | exp(-0.01423) = 0.986, which is a positive number, therefore volume increases by {v:1.4}% per {s:100} m altitude with the other variables fixed.
  slope alt.hm | missing_hold_constant | {v:-1,41} % volume per {s:100} m of elevation
  slope alt.hm | ok | alt.hm is in hundreds of metres (I nearly missed this). Comparing a site at {s:400} m with one at {s:900} m is 5 units, and exp(-0.07115) = 0.931, so the stems at the higher site have {v:6.9}% less volume provided that all other predictors are equal. Perhaps they taper more because of wind and snow.
  slope alt.hm | log_misread | Back-transforming gives 0.986, so volume falls by {v:98.6}% for each {s:hundred} metres of altitude, adjusting for the others.
  slope alt.hm | ok | {s:100} m lower down, {v:1.4}% more volume, all else the same
  slope alt.hm | log_misread missing_hold_constant | {s:100} metres higher altitude takes away {v:0.014} litres of wood from the stem
  slope thinned | ok | Beeches in thinned stands have {v:10.8}% greater stem volume than beeches in unthinned stands with the same girth, height and altitude.
  slope thinned | reference_missing | Thinned stands: volume is {v:10.8}% higher, other variables held constant.
  slope thinned | ok | roughly {v:10}% more vs. unthinned, controlling for tree size and altitude
  slope thinned | wrong_direction | The dummy is coded 1 for thinned. After adjusting for girth, height and altitude, trees in the unthinned stands carry about {v:10.8}% more volume than those in thinned stands. This is logical since thinning removes wood from the forest, and it agrees with what the forester told us on the excursion.
  slope thinned | missing_hold_constant reference_missing | thinned ones are {v:11}% bigger in volume
  slope thinned | log_misread | - baseline: unthinned⏎- thinned stands have {v:0.1027} dm³ more volume than baseline⏎- other x fixed
  slope thinned | ok | Where no thinning was done the stems hold {v:9.8}% less wood than in thinned stands ($e^{-0.1027} = 0.902$), given equal values of the other regressors.
  slope thinned | missing_hold_constant | The volume in thinned forest is {v:1.108} times the volume in not thinned forest.
  slope thinned | contradiction | Compared with unthinned stands and all else equal, thinned stands have {v:10.8}% higher volume. So thinning lowers the stem volume by {v:10.8}%.
  slope thinned | false_claim | Trees of thinned stands have {v:10.8}% more volume than unthinned, holding the others constant, and this difference is significant even at the 0.1% level.
  significance thinned | ok | $H_0: \beta_4 = 0$, $H_1: \beta_4 \neq 0$. $t = 0.1027/0.0436 = {t:2.36}$ on 53 df, $p = {p:0.022} < 0.05$. Reject $H_0$; thinning is related to stem volume.
  significance thinned alpha=0.01 | ok | H0: no difference between thinned and unthinned stands given the other variables. H1: there is a difference. p = {p:0.022} is above 0.01, so at this level we cannot reject H0.
  significance thinned alpha=0.01 | wrong_decision | H0: β4 = 0, Ha: β4 ≠ 0. R prints a star next to thinned (p = {p:0.022}), therefore we reject the null, thinning is significant.
  significance thinned | missing_hypotheses | yes significant, p={p:0,022} < 0,05
  significance thinned | p_value_misread | We test β4 = 0 against β4 ≠ 0. The p-value is {p:0.022}, which tells us there is only a 2.2% probability that thinning has no effect on the volume. As this is below 5% we reject the null hypothesis and recommend that thinning is kept in the model.
  significance alt.hm | ok | Null: slope of altitude is zero. Alternative: it is not zero. t = {t:-1.37}, p = {p:0.18} > 0.05. We do not have enough evidence that altitude is related to volume once girth, height and thinning are in the model.
  significance alt.hm | accepts_null | H0: β3=0; H1: β3≠0; p={p:0.177}>0.05. H0 is accepted, altitude has no influence on volume of beech.
  significance alt.hm | missing_hypotheses missing_evidence | altitude is not significant
  significance alt.hm | wrong_decision | H0: beta_alt = 0 vs H1: beta_alt != 0⏎t = {t:-1.37} which is smaller than the critical value 2.006, so we reject H0 and altitude matters.
  significance alt.hm | ok | H0 β3=0 / H1 β3≠0. confint() gives {b:-0.0351} to {b:0.0066}, zero is inside, fail to reject at 5%. That doesn't prove there is no effect, we have only 58 trees.
  significance Ht.m | ok | H0: β2 = 0, H1: β2 ≠ 0, t(53) = {t:6.17}, p < {p:.001}, reject, height is significant
  significance Ht.m | wrong_hypotheses | H0: height affects the volume. H1: height does not affect the volume. With t = {t:6.17} and p < {p:0.001} the height is significant.
  significance Ht.m | missing_evidence | The null is that the height coefficient equals zero and the alternative is that it doesn't. I reject the null, height is a significant predictor.
  significance Ht.m | wrong_value | $H_0:\beta_2=0$ vs $H_A:\beta_2\ne0$. $t = 0.03641/0.0059 = {t:61.7}$, far above 2, so reject $H_0$.
  significance log(Girth.cm) | missing_hypotheses | From summary(fit):⏎log(Girth.cm)  1.872  0.121  {t:15.47}  <2e-16 ***⏎The p-value is far below 0.05, so girth is highly significant, as anybody who has seen a tree would expect.
  significance log(Girth.cm) | ok | The hypotheses are that the elasticity with respect to girth is zero (H0) or differs from zero (H1). Dividing the estimate by its standard error gives t = {t:15.5}, to be compared with qt(0.975, 53) = 2.006. It lies far in the rejection region, thus H0 is rejected and girth is associated with volume. Testing against 2 would be more interesting in my opinion.
  significance log(Girth.cm) | wrong_hypotheses | H0: β1 = 1.872, H1: β1 ≠ 1.872. t = {t:15.47}, p<{p:0.001} → reject, girth significant
  joint | ok | $H_0: \beta_1=\beta_2=\beta_3=\beta_4=0$ against $H_1$: at least one $\beta_j \neq 0$. $F_{4,53} = {t:91.9}$, $p < {p:0.001}$. We reject $H_0$, at least one predictor is related to log volume.
  joint | all_significant | H0: all slopes zero, H1: at least one isn't. F = {t:91.9}, p < {p:0.001}, reject. So girth, height, altitude and thinning each have a significant effect on the volume.
  joint | missing_hypotheses | F-statistic: {t:91.91} on 4 and 53 DF, p-value: < {p:2.2e-16}. Below 0.05 so the model as a whole is significant.
  joint | ok | I compared with the intercept-only model by anova(m0, m1). The null hypothesis says that none of the four predictors helps and the alternative that one or more does. F is {t:92} and the critical value is only about 2.55, so the null is rejected. The model is useful, but this test doesn't tell which of the variables is responsible.
  joint | wrong_hypotheses | H0: at least one slope is 0. H1: all slopes differ from 0. F={t:91.9}, p<{p:0.001}, we reject H0, the regression is significant.
  joint | missing_evidence | H0: all four slopes = 0; H1: not all 0. Rejected, the model is significant overall.
  joint | wrong_decision | H0: β1=...=β4=0, H1: some β≠0. F = {t:91.9} and its p-value is much smaller than 0,05 so we can not reject H0, the model is not significant.
  joint | ok | null all slopes zero, alt at least one nonzero, F={t:91.9} p<{p:0.001} so reject null, model explains something
  joint | off_topic | F-test, ANOVA, degrees of freedom, p-value
  interval Ht.m | ok | We are 95% confident that the true effect of {s:one} more metre of height is between {b:2.5}% and {b:4.9}% more stem volume.
  interval Ht.m | log_misread | With 95% confidence the population slope is between {b:0.0246} and {b:0.0482} dm³ of extra volume per metre of height.
  interval Ht.m | interval_misread | 95% of the beeches gain between {b:2.5}% and {b:4.9}% volume when they grow {s:1} m.
  interval Ht.m | ok | $0.03641 \pm 2.006 \times 0.0059$. With 95\% confidence, the true change in log volume per metre of height lies in $[{b:0.0246}, {b:0.0482}]$.
  interval log(Girth.cm) | ok | I am 95 % confident that in the population of beeches {s:1} % more girth brings from {b:1,63} % to {b:2,11} % more volume. The value 2 from the cylinder formula is inside, which is nice.
  interval log(Girth.cm) | wrong_value | 1.872 ± 0.121, so we're 95% confident the true volume increase for {s:1}% more girth is {b:1.75}% to {b:1.99}%
  interval log(Girth.cm) | interval_misread | If we measure a new sample of 58 trees, there is 95% chance that its estimate falls between {b:1.63} and {b:2.11} percent of volume per percent of girth.
  interval thinned | ok | exp(confint(fit)) gives 1.015 and 1.209 for this row. So we can say with 95% confidence that the true stem volume in thinned stands is between {b:1.5}% and {b:21}% above that in unthinned stands, for otherwise similar trees. The range is wide, and I would not promise the forest owner very much on this basis.
  interval thinned | log_misread | 95% confident that thinning truly raises volume by {b:0.015}% to {b:0.19}% relative to no thinning
  interval alt.hm | ok | 95% confidence: true effect of {s:100} m altitude on volume is somewhere from {b:3.4}% decrease to {b:0.67}% increase
  interval alt.hm | wrong_direction | We are 95% confident that the real effect of {s:100} m more altitude is between {b:0.67}% less and {b:3.5}% more stem volume.
  interval alt.hm | accepts_null | We are 95% confident the true change in volume per {s:100} m is between {b:-3.5}% and {b:0.66}%. The interval contains zero, which proves that altitude has no effect at all.
  r_squared | ok | {v:87.4}% of the variance in log stem volume is explained by the four predictors.
  r_squared | ok | $R^2 = 0.874$: the model accounts for about {v:87}\% of the variability of $\log(\text{Vol})$ among the trees, and {u:13}\% is left in the residuals.
  r_squared | r_squared_misread | The model predicts the right volume for {v:87.4}% of the trees.
  r_squared | r_squared_misread | correlation between girth and volume is {v:0.874}, very strong
  r_squared | wrong_variable | Girth alone explains {v:87.4} % of variation in log volume.
  r_squared | ok | only {u:12,6} % of variation of the log-volume stays unexplained by our model
  r_squared | swapped_variables | The R-squared is really high, which is typical in dendrometry. It shows that log stem volume explains {v:87.4}% of the variation in girth, height, altitude and thinning. The rest may be measurement error, as we used a tape on quite steep ground and it was raining.
  r_squared | ok | Girth, height, altitude and thinning together explain {v:0.874} of the total variation in (logged) volume. It's not the share of correct predictions.
  r_squared | wrong_value | 0.874² = 0.764 so {v:76}% of the variation in log volume is explained
  intercept | ok | It is the expected log volume, {v:-2.614}, when log girth, height and altitude are all 0 and the stand is unthinned. No such tree exists.
  intercept | ok | $e^{-2.614} = {v:0.073}$ dm$^3$ is the predicted volume of a tree with girth 1 cm (so that the log is zero), height 0 m, at sea level, in an unthinned stand. This is of course an extrapolation far from our data and only serves to position the regression plane.
  intercept | log_misread | When all predictors are zero the stem volume is {v:-2.614} dm³, which is impossible as volume can't be negative.
  intercept | missing_units | volume is exp(-2.614) = {v:0.073} when all the terms in the model are 0
  intercept | wrong_direction | With every term equal to zero, predicted log volume is {v:2.614}.
  intercept | false_claim | Log volume is {v:-2.614} when all regressors are zero. This is also the average log volume of the 58 trees in the sample.
  intercept | off_topic | Sorry, my Rmd would not knit after this chunk.
  predict Girth.cm=100 Ht.m=25 alt.hm=5 thinned=0 | ok | -2.614 + 1.872*log(100) + 0.03641*25 - 0.01423*5 = 6.846, exp(6.846) = {v:940} dm³
  predict Girth.cm=100 Ht.m=25 alt.hm=5 thinned=0 | log_misread | Inserting the values gives a predicted stem volume of {v:6.85} cubic decimetres.
  predict Girth.cm=100 Ht.m=25 alt.hm=5 thinned=0 | ok | about {v:0,94} m³ of wood
  predict Girth.cm=100 Ht.m=25 alt.hm=5 thinned=0 | log_misread | log(100) = 2, so -2.614 + 3.744 + 0.910 - 0.071 = 1.969 and the volume is 10^1.969 = {v:93} dm3
  predict Girth.cm=130 Ht.m=28 alt.hm=8 thinned=1 | missing_units | > exp(predict(fit, newtree))⏎{v:1819.6}
  predict Girth.cm=130 Ht.m=28 alt.hm=8 thinned=1 | ok | On the log scale I obtain $-2.614 + 9.112 + 1.019 - 0.114 + 0.103 = 7.506$. This has to be transformed back, which gives approximately {v:1 820} litres of stem wood. Strictly it is a median and not a mean, but we did not cover the correction in the lecture so I leave it.
  predict Girth.cm=130 Ht.m=28 alt.hm=8 thinned=1 | wrong_units | exp(7.506) ≈ {v:1820} cubic metres
  model | ok | $\log(\text{Vol}_i) = \beta_0 + \beta_1 \log(\text{Girth}_i) + \beta_2 \text{Ht}_i + \beta_3 \text{alt}_i + \beta_4 \text{thinned}_i + \varepsilon_i$
  model | log_misread | Vol.dm3 = β0 + β1 Girth.cm + β2 Ht.m + β3 alt.hm + β4 thinned + ε
  model | missing_error_term | ln(volume) = β0 + β1·ln(girth) + β2·height + β3·altitude + β4·thinned
  equation | ok | $\widehat{\log(Vol.dm3)} = -2.614 + 1.872\log(Girth.cm) + 0.03641\,Ht.m - 0.01423\,alt.hm + 0.1027\,thinned$
  equation | log_misread | predicted volume = -2.614 + 1.872*log(girth) + 0.03641*height - 0.01423*altitude + 0.1027*thinned
  equation | ok | ln(volume) = -2,61 + 1,87 ln(girth) + 0,036 height - 0,014 altitude + 0,10 thinned
