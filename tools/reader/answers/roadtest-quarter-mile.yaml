formula: qsec ~ hp + wt + carb + am
n: 36
r_squared: 0.668
variables:
  qsec: {label: quarter-mile time, unit: seconds, mean: 17.8, sd: 1.8}
  hp: {label: engine power, unit: horsepower, mean: 147, sd: 68}
  wt: {label: car weight, unit: thousands of pounds, mean: 3.2, sd: 0.95}
  carb: {label: number of carburettors, unit: carburettors, mean: 2.8, sd: 1.6}
  am: {label: transmission, levels: {0: automatic, 1: manual}, mean: 0.42, sd: 0.5}
estimates:
  Intercept: {estimate: 19.18, std_error: 0.93}
  hp: {estimate: -0.02436, std_error: 0.00472}
  wt: {estimate: 0.9127, std_error: 0.341}
  carb: {estimate: -0.1358, std_error: 0.187}
  am: {estimate: -0.8243, std_error: 0.372}
answers: |
  slope hp | ok | Put two cars on the strip with the same weight, carbs and gearbox, one with {s:150} hp and one with {s:250}. The 250 finishes about {v:2.4} seconds sooner.
  slope hp | ok | {v:0.024} s quicker per horse, all else equal
  slope hp | wrong_direction | The coefficient is negative, so each extra horsepower makes the car {v:0.024} seconds slower over the quarter mile, holding wt, carb and am constant.
  slope hp | ok | Losing {s:10} hp adds {v:0.24} sec to qsec if nothing else about the car changes.
  slope hp | missing_hold_constant | At first I thought the minus sign was a mistake since more power should be better, but then I realised qsec is a time, so lower is faster. For every {s:1} extra horsepower the car does the quarter mile in {v:0.02436} fewer seconds on average.
  slope hp | wrong_units | With the other variables fixed, each additional hp reduces qsec by {v:0.024} mph.
  slope hp | missing_units | qsec decreases by {v:0.02436} when hp increases by {s:1}, wt carb am constant
  slope hp | wrong_value | A {s:100} hp car and a {s:200} hp car, otherwise identical: the weak one takes {v:0.24} seconds longer.
  slope hp | ok | each pony shaves {v:24} milliseconds off the run, for a given weight, carb count and transmission
  slope hp | swapped_variables | For every second added to its time the car has {v:0.024} less horsepower, other things equal.
  slope hp | ok | My dad's old Mustang had its engine tuned from {s:200} to {s:250} bhp. Assuming that didn't alter the weight, the number of carburettors or the transmission, this model says that it should have knocked 50 × 0.02436 = {v:1.22} seconds off its quarter mile. He claims it was more.
  slope hp | missing_units missing_hold_constant | more hp less time, {v:.024} each
  slope wt | ok | A {s:3000} lb car is predicted to be {v:0.91} s faster than a {s:4000} lb car with the same hp, carb and am.
  slope wt | wrong_units | For each extra pound, qsec goes up by {v:0.9127} seconds, holding everything else constant.
  slope wt | ok | strip {s:500} lbs out and keep the rest the same, you save {v:0.46} seconds
  slope wt | missing_hold_constant | Heavier ones are slower, by {v:0.91} seconds per {s:1000} lb.
  slope wt | wrong_direction | Say car A and car B have the same engine power, same carbs, and both are automatics, but B is {s:1,000} pounds lighter. Then going by the wt coefficient, which is 0.9127 and significant at 5%, we would expect B to cross the line {v:0.91} seconds after A does.
  slope wt | ok | wt is measured in 1000s of lbs so going from wt = {s:2} to wt = {s:3} is half a US ton. Among cars with equal hp, carb and am, that much extra weight lengthens the average quarter mile time by {v:0.913} seconds (95% CI {b:0.22} to {b:1.61}). It's basically F = ma.
  slope wt | wrong_units | {s:1000} kg more makes it {v:0.91} seconds slower, ceteris paribus
  slope wt | missing_units | Keeping the others fixed, a {s:one} unit rise in wt raises qsec by {v:0.91} units.
  slope wt | ok | The car more heavy of {s:1 000} pounds is needing {v:0,91} second more, when power, carburators and gear box are same.
  slope wt | contradiction | An extra {s:1000} lbs adds {v:0.91} s with the others constant, so the heavier car gets there first.
  slope wt | wrong_value missing_hold_constant | a passenger weighing {s:200} lb would cost you {v:1.8} seconds
  slope wt | ok | {s:100} lb ≈ {v:0.091} s extra, controlling for the rest
  slope carb | ok | Of two cars that are the same otherwise, the one with {s:4} carbs rather than {s:2} is {v:0.27} seconds quicker.
  slope carb | missing_hold_constant | {s:one} less carb, {v:0.14} s slower
  slope carb | wrong_variable | Each additional cylinder lowers the quarter-mile time by {v:0.136} seconds when hp, wt and am are held constant.
  slope carb | ok | I had to google what a carburettor is. Anyway, bolting on {s:one} more is associated with a time that's {v:0.1358} seconds shorter, given the same horsepower, weight and transmission. The standard error (0.187) is larger than the estimate so it may well be nothing.
  slope carb | wrong_direction | Removing a carburettor takes {v:0.136} seconds off qsec, other variables unchanged.
  slope carb | false_claim | Holding the rest constant, each carb cuts {v:0.136} seconds, and this is statistically significant at the 5% level.
  slope am | ok | Stick shifts are {v:0.82} seconds faster than autos of the same power, weight and carb count.
  slope am | ok | the automatic takes {v:0.82} s longer than the manual, everything else equal
  slope am | reference_missing | Manuals have a qsec {v:0.824} seconds lower, controlling for hp, wt and carb.
  slope am | wrong_direction | am stands for automatic/manual and it is a dummy variable. If we imagine the same model of car sold in both versions, with identical horsepower, weight and carburettors, then the automatic version would be expected to beat the manual one by {v:0.8243} seconds over a quarter of a mile.
  slope am | missing_hold_constant | On average autos lose to manuals by {v:0.82} of a second.
  slope am | ok | Imagine twins racing the same car except hers is a manual and his is an automatic. She should win by about {v:0.82} seconds. That's only the average prediction, and it assumes hp, wt and carb really are equal for the two cars.
  slope am | wrong_units | Manual cars are {v:82}% faster than automatics with other variables held fixed.
  slope am | reference_missing missing_units | with the rest constant manual is {v:0.82} lower
  slope am | ok | am 1→0 (manual to auto), same hp/wt/carb: {v:+0.824} sec
  slope am | wrong_value | Compared to an automatic with the same specs on the other variables, a manual is {v:0.372} seconds quicker.
  slope am | ok | It's not that manuals are slower. A negative coefficient means less time, {v:0.82} seconds less than an automatic, adjusting for the other three.
  slope carb | off_topic | carb is the number of carburettors
  significance hp | ok | H0: β_hp = 0; H1: β_hp ≠ 0. t = {t:-5.16}, p < {p:0.001}, so reject. Power matters.
  significance hp | missing_hypotheses | hp -0.02436 0.00472 {t:-5.161} {p:1.4e-05} *** so it's significant
  significance hp | wrong_variable | H0: the wt slope is 0, H1: it isn't. t = {t:2.68}, p = {p:0.012}, reject, weight is significant.
  significance hp alpha=0.01 | ok | The null hypothesis says a more powerful car is no different in time from a less powerful one with the same weight etc., and the alternative says it is different. Our t is {t:-5.16} against a critical value of ±2.74 with 31 df. So even with the stricter alpha we reject the null.
  significance wt | ok | H0 β2=0, Ha β2≠0, p={p:0.012}<0.05, reject → weight affects qsec
  significance wt alpha=0.01 | wrong_decision | We test H0: β2 = 0 against H1: β2 ≠ 0. The p-value is {p:0.012}, which rounds to 0.01, so it meets the 1% level and we reject the null hypothesis. There is very strong evidence that heavier cars take longer, as anybody who has driven a van knows.
  significance wt alpha=0.01 | ok | Null: no weight effect. Alt: there is one. So close! p = {p:0.012} > 0.01, can't reject.
  significance wt | missing_evidence | H0: β2 = 0, H1: β2 ≠ 0, and it turns out significant so H0 is rejected
  significance carb | ok | H0: βcarb = 0 vs H1: βcarb ≠ 0. t = {t:-0.73}, p = {p:0.47}. Not enough evidence that they do anything once hp is in.
  significance carb | accepts_null | null β3=0, alt β3≠0, p={p:.47}, so accept the null, carbs make zero difference
  significance carb | missing_hypotheses | It isn't, since {p:0.47} is nowhere near 0.05.
  significance carb | p_value_misread missing_hypotheses | Not significant. With p = {p:0.47} it's about a coin flip whether the true coefficient is zero, 47% that it is.
  significance am | ok | - H0: manuals and autos are equally quick, given the other variables⏎- H1: they aren't⏎- t = -0.8243/0.372 = {t:-2.22}⏎- p = {p:0.034}, which is less than 0.05⏎- reject H0, the gearbox makes a significant difference, although with only 36 cars I'd want more data
  significance am | wrong_value | H0: β4=0, H1: β4≠0, p = {p:0.0034} < 0.05, reject, transmission is significant
  significance am | missing_hypotheses missing_evidence | yes gearbox is significant
  significance am | ok | Zero (the null value, versus the alternative of anything non-zero) lies outside the 95% CI of {b:-1.58} to {b:-0.066}, so reject it at 5%.
  joint | ok | H0: β1=β2=β3=β4=0 vs at least one nonzero. F(4,31)={t:15.6}, p<{p:0.001}. Reject.
  joint | all_significant | The F test has the null that all slopes are zero and the alternative that at least one is not zero. Here F = {t:15.6} and p < {p:0.001}, so we reject. We can conclude that power, weight, carbs and gearbox are each useful for predicting the time and none of them should be dropped.
  joint | missing_hypotheses | They are, F = {t:15.6} beats the critical 2.68.
  joint | ok | null: none of the specs predict time. alt: at least one does. p way below .05 (F {t:15.6}) so at least one does
  joint | wrong_hypotheses | H0: at least one slope is non-zero. H1: all slopes are zero. F={t:15.6}, p<{p:0.001}, the model is significant.
  joint | missing_evidence | We reject "all slopes are 0" and go with "at least one is not 0".
  joint | accepts_null wrong_decision | H0: all slopes 0, H1: not all 0. F = {t:15.6} < 31 so accept H0, the variables have no effect.
  joint | ok | Sure! To test overall significance:⏎1. H₀: all slope coefficients are zero; H₁: at least one is non-zero.⏎2. F = (0.668/4) / (0.332/31) ≈ {t:15.6}.⏎3. The p-value is below {p:0.001}.⏎Therefore, we reject H₀ and conclude that the model has significant explanatory power for quarter-mile time.
  interval hp | ok | 95% confident that {s:100} more hp truly makes a car {b:1.5} to {b:3.4} seconds faster.
  interval hp | missing_units | We are 95% confident the population hp slope is between {b:-0.034} and {b:-0.0147}.
  interval hp | wrong_direction | I'm 95% confident each horsepower really slows the car by {b:0.0147} to {b:0.034} seconds.
  interval wt | ok | If one car is {s:1000} lb lighter than another and they match otherwise, we can be 95% confident its true average advantage is between {b:0.22} and {b:1.61} seconds. That's a wide range, from barely noticeable up to several car lengths, since the sample is small.
  interval wt | wrong_units | 95% confidence that the true slope is {b:0.217} to {b:1.61} seconds per pound
  interval wt | interval_misread | If we repeated the road tests, 95% of the new slope estimates would land between {b:0.217} and {b:1.608} seconds per {s:1000} lb.
  interval am | ok | With 95% confidence, automatics in general are {b:0.066} to {b:1.58} s slower than equivalent manuals.
  interval am | interval_misread | The interval for am goes from -1.58 to -0.066. So if you raced lots of manuals against automatics with the same specs, in 95 out of 100 races the manual would win by between {b:0.066} and {b:1.58} seconds, and in the other five it would be outside that.
  interval carb | ok | real effect of {s:one} more carb is somewhere from {b:0.52} s faster to {b:0.25} s slower (95% confident)
  interval carb | ok | -0.1358 ± 2.04×0.187, so I'm 95% sure β3 is in [{b:-0.517}, {b:0.246}] seconds per carburettor.
  r_squared | ok | About {v:two thirds} of the variation in qsec is explained by hp, wt, carb and am.
  r_squared | r_squared_misread | {v:66.8}% of the cars fit the model
  r_squared | ok | The cars all post different times, and {v:66.8}% of the variance in those times is accounted for by the four specs we used. The other {u:33.2}% would be tyres, gearing, aerodynamics, how good the test driver was on the day, and so on.
  r_squared | swapped_variables | qsec explains {v:66.8}% of the variability in the predictors
  r_squared | ok | model explains {v:67}% of variance in drag times
  r_squared | wrong_value | Only {v:33.2}% of the variation in times is explained by the regression.
  r_squared | r_squared_misread | The predictions are off by {v:0.668} seconds on average.
  r_squared | ok | R²={v:0,668}: it is the part of variation of the time which the regression is explaining.
  compare hp wt | ok | Power. {z:-0.92} vs {z:0.48} in standard deviations.
  compare hp wt | raw_coefficient_comparison wrong_decision | wt, its coefficient is 0.91 and hp's is a measly 0.024
  compare hp wt | ok | Comparing one horsepower with a thousand pounds is silly, so use an SD of each. A car with 68 more hp is {z:1.66} s faster, and a car 950 lb lighter is {z:0.87} s faster. If you could only have one of those upgrades you'd take the engine, so hp matters more.
  compare hp wt | p_value_as_importance | The engine is more important than the weight, three stars against one.
  compare hp wt | wrong_decision | Scaled slopes: hp {z:-0.92}, wt {z:0.48}. Weight has the greater influence as it's the higher value.
  compare wt carb | ok | carb counts for less than wt does, standardized {z:-0.12} and {z:0.48}
  compare wt carb | missing_evidence | Weight, definitely.
  compare wt carb | raw_coefficient_comparison | Looking down the Estimate column, wt is 0.9127 and carb is -0.1358. Ignoring the minus sign, the first is nearly seven times bigger than the second, so how heavy the car is has much more influence on its time than how many carburettors it has.
  compare wt carb | ok | 0.9127×0.95 = {z:0.87} s per SD, 0.1358×1.6 = {z:0.22} s per SD. The former, wt.
  intercept | ok | A weightless automatic with no horsepower and no carbs would do it in {v:19.18} seconds, lol
  intercept | missing_units | {v:19.18} = qsec at hp=wt=carb=am=0
  intercept | wrong_variable | It's the time for a manual with 0 hp, 0 weight and 0 carburettors, {v:19.18} seconds.
  intercept | ok | The intercept is the fitted time when every predictor equals zero, and here it is {v:19.2} s. Of course a car with no engine would never finish at all. The real cars average 147 hp so zero is a long way outside the data and it shouldn't be taken literally.
  intercept | wrong_units | With all x's at zero the run takes {v:19.18} minutes.
  intercept | ok | {v:19.18} sec when they're all 0
  predict hp=200 wt=3.5 carb=4 am=1 | ok | 19.18 - 4.872 + 3.194 - 0.543 - 0.824 = {v:16.13} s
  predict hp=200 wt=3.5 carb=4 am=1 | wrong_value | I used 19.18 − 0.02436(200) + 0.9127(3.5) − 0.1358(4), and left am out since it is only a category and not a real number. That gives a predicted quarter mile time of {v:16.96} seconds, which is a bit quicker than the average car in the sample.
  predict hp=200 wt=3.5 carb=4 am=1 | ok | It should run a {v:16.1} second quarter.
  predict hp=100 wt=2.5 carb=2 am=0 | missing_units | qsec = {v:18.75}
  predict hp=100 wt=2.5 carb=2 am=0 | ok | auto so the last term vanishes, {v:18.8} secs
  predict hp=100 wt=2.5 carb=2 am=0 | wrong_units | {v:18.75} miles per gallon
  model | ok | qsec_i = B0 + B1*hp_i + B2*wt_i + B3*carb_i + B4*am_i + e_i
  model | swapped_variables | hp = β0 + β1 qsec + β2 wt + β3 carb + β4 am + ε
  equation | ok | time-hat = 19.18 − 0.02436(hp) + 0.9127(wt) − 0.1358(carb) − 0.8243(manual)
  equation | wrong_direction | qsec = 19.18 + 0.02436hp + 0.9127wt + 0.1358carb + 0.8243am
  equation | wrong_value | predicted qsec = 0.93 - 0.00472 hp + 0.341 wt - 0.187 carb - 0.372 am
