formula: mpg ~ wt + hp + age + manual
n: 58
r_squared: 0.714
variables:
  mpg: {label: fuel economy, unit: miles per gallon, mean: 27, sd: 6}
  wt: {label: curb weight, unit: thousands of pounds, mean: 3.4, sd: 0.7}
  hp: {label: engine power, unit: horsepower, mean: 190, sd: 60}
  age: {label: age of the car, unit: years, mean: 7, sd: 4}
  manual: {label: transmission, levels: {0: automatic, 1: manual}, mean: 0.25, sd: 0.44}
estimates:
  Intercept: {estimate: 49.62, std_error: 2.7}
  wt: {estimate: -4.815, std_error: 0.76}
  hp: {estimate: -0.03142, std_error: 0.0089}
  age: {estimate: -0.1186, std_error: 0.112}
  manual: {estimate: 2.273, std_error: 1.03}
answers: |
  slope wt | ok | Ok so wt is in thousands, which tripped me up at first. Every extra {s:1,000} pounds the car weighs it gets about {v:4.8} fewer miles per gallon, as long as the horsepower, age and transmission are the same. Which tracks, my dad's Suburban basically drinks gas.
  slope wt | ok | {s:1000} lbs heavier = {v:4.82} mpg worse, all else equal
  slope wt | ok | I think it means if you had two cars with the same hp, same age, same kind of transmission but one is {s:500} pounds lighter, the lighter one should get like {v:2.4} more mpg? Not 100% on this.
  slope wt | ok | Easy. Add {s:2000} lbs (a ton) and you lose {v:9.63} miles to the gallon, other variables held constant.
  slope wt | ok | gas milage goes up, no sorry DOWN, by {v:4.815} mpg for each {s:thousand} pounds of curb weight when you controll for the other three
  slope wt | ok | The coefficient is -4.815 (p < {p:0.001}). This does not mean one pound costs you almost 5 mpg, lol. It means {s:one thousand} pounds more goes with {v:4.8} mpg less on average with everything else in the model staying put.
  slope wt | missing_hold_constant | Heavier cars are worse on gas, everybody knows that, and the printout backs it up. On average its {v:4.8} miles per gallon less for every {s:1000} pounds. This is why I took all the junk out of my trunk last summer although I can't say I noticed a difference.
  slope wt | wrong_units | For every additional pound the car weighs, the fuel economy drops by {v:4.815} miles per gallon, holding horsepower, age and transmission constant. Seems like a lot but thats what it says.
  slope wt | wrong_direction | I feel good about this one. Keeping the other variables fixed, a car that weighs {s:1,000} lbs less is predicted to get {v:4.8} fewer miles per gallon, because the slope is negative so they both go down.
  slope wt | swapped_variables | each {s:1} extra mpg makes the car {v:4.815} thousand pounds lighter, others held constant
  slope wt | missing_units missing_hold_constant | wt up {s:1}, fuel economy down {v:4.815}
  slope wt | wrong_units | With hp, age and trans the same, another {s:1000} pounds knocks {v:4.8}% off your gas mileage.
  slope wt | off_topic | I was out the day we did multiple regression (my kid had strep) can I come to office hours Thursday
  slope hp | ok | Holding weight, age, and transmission constant, {s:one} more horsepower lowers predicted mileage by {v:0.031} mpg.
  slope hp | ok | The number is so tiny that I multiplied by 100, hope that's allowed. So {s:100} more horses under the hood costs you around {v:3.1} miles per gallon, comparing cars that weigh the same and are the same age with the same transmission. Honestly worth it if you ask me.
  slope hp | ok | {v:-0.314} mpg per {s:10} hp (rest held fixed)
  slope hp | ok | When the engine have {s:1} horsepower more, the car make {v:0,0314} miles per gallon less, if the others variables is not changing.
  slope hp | ok | say you go from the {s:150} hp engine to the {s:200} hp one and nothing else about the car changes. 50 x .03142 = 1.571 so you'd give up about {v:1.6} mpg
  slope hp | wrong_value | For each extra {s:1} horsepower you lose {v:0.31} miles per gallon, with weight and age and transmission staying the same. So a muscle car is going to be terrible on gas no matter what you do.
  slope hp | missing_hold_constant | you lose {v:.03142} mpg for each horsepower
  slope hp | wrong_direction missing_hold_constant | More powerful engines dont have to work as hard so every {s:1} hp adds {v:0.031} miles per gallon. My cousin is a mechanic and he says the same.
  slope hp | wrong_variable | Holding everything else constant, each additional cylinder in the engine lowers the gas mileage by {v:0.031} mpg.
  slope hp | missing_units | If we keep the other predictors where they are and raise engine power by {s:one} horsepower then fuel economy would go down {v:0.0314}, which is hardly anything.
  slope hp | contradiction | With the others held constant one more hp either raises mileage by {v:0.031} mpg or lowers it by {v:0.031} mpg. I put both because I forget what the minus does.
  slope age | ok | Each year older the car gets about {v:0.12} mpg less, controlling for weight, power and transmission, though p = {p:0.29} so I wouldn't bet on it.
  slope age | ok | My Corolla is 14 years old so I took this one personally. According to the model a car that's {s:10} years older than an otherwise identical car gets roughly {v:1.2} miles per gallon less. That's actually not as bad as I thought it would be.
  slope age | ok | {s:one} year newer → {v:0.119} mpg better, same wt/hp/trans
  slope age | ok | - b3 = -0.1186⏎- car gets {s:1} yr older⏎- predicted MPG falls {v:0.1186}⏎- other x's dont move
  slope age | wrong_variable | For every year older the driver is, the car gets {v:0.12} fewer miles per gallon, all else equal. I would of guessed the opposite since my grandma never goes over 50.
  slope age | wrong_value | Controlling for the rest, mileage slips by {v:0.29} mpg every year the car ages.
  slope age | missing_hold_constant | um I believe its that the car loses about {v:.12} miles a gallon for every birthday it has, on average
  slope age | wrong_units | Every month that goes by the car loses {v:0.1186} mpg, assuming the weight, horsepower and transmission are unchanged.
  slope manual | ok | Stick shifts get about {v:2.3} more mpg than automatics with the same weight, horsepower and age.
  slope manual | ok | So this is the dummy variable one (still think that's a rude name). 1 is manual and 0 is automatic, so an automatic is predicted to get {v:2.27} miles per gallon LESS than a manual, if the other stuff is equal. I can't drive stick so I guess I'm stuck paying for it.
  slope manual | ok | manual vs auto: {v:+2.273} mpg, ceteris paribus
  slope manual | ok | **Interpretation:** Holding curb weight, engine power, and age constant, cars with a manual transmission are estimated to achieve **{v:2.27} miles per gallon** more than those with an automatic. Let me know if you'd like this in a more casual tone!
  slope manual | ok | being a manual instead of an automatic is worth {v:2.27} mpg after you adjust for the other things, could be anywhere from {b:0.21} to {b:4.34} tho
  slope manual | reference_missing | Manuals get {v:2.27} more miles per gallon, holding weight, hp and age constant.
  slope manual | wrong_direction | Automatics beat manuals by {v:2.27} mpg when weight, power and age are the same. The computer shifts better than a person can so no surprise there.
  slope manual | reference_missing missing_hold_constant | stick = {v:2.3} mpg more
  slope manual | wrong_value | Compared to an automatic a manual gets {v:51.9} more miles per gallon with the others held constant, I added the intercept on like we did in lab.
  slope manual | false_claim | All else equal manuals average {v:2.27} mpg more than automatics. So every single manual in the data gets better mileage than every automatic, no exceptions.
  significance wt | ok | H0: β1 = 0, Ha: β1 ≠ 0. t = {t:-6.34} and p is under {p:.001}, way below .05, so reject. Weight definitely matters for mileage.
  significance wt | missing_hypotheses | Yep its significant, p < {p:0.001} which is less than 0.05. Didn't really need a test to tell me heavy cars use more gas.
  significance wt | wrong_hypotheses | Null: weight does affect mpg. Alternative: weight has no effect. t = {t:-6.34}, p < {p:.001}, so weight is significant.
  significance hp | ok | The null is that horsepower has nothing to do with mpg once the other variables are in there, and the alternative is that it does. I divided -0.03142 by 0.0089 and got {t:-3.53}. The table in the back doesn't have 53 df so I used 50 which is 2.009, and we're past that, so I reject the null. Horsepower is significant.
  significance hp | wrong_decision | H0: β2=0 H1: β2≠0. t is {t:-3.53}, and since that is less than 2.01 we fail to reject. Horsepower isn't significant.
  significance hp | missing_evidence | Ho is the hp slope is 0, Ha is it's not 0. I reject Ho, hp is a significant predictor.
  significance age | ok | H0: slope for age = 0⏎H1: slope ≠ 0⏎p = {p:.29} > .05⏎fail to reject, not enough evidence age matters
  significance age | ok | I really wanted this to be significant because my old car is awful. But testing β3 = 0 against β3 ≠ 0 gives t = {t:-1.06}, p = {p:0.29}, bigger than alpha, so we can't reject. That doesn't prove age has no effect, we just can't tell from 58 cars.
  significance age | accepts_null | H0: β3 = 0, Ha: β3 ≠ 0. The p value is {p:0.29} so we accept the null. This proves old cars get the exact same mileage as new ones so don't let the dealer talk you into anything.
  significance age | p_value_misread | null is age slope is zero, alt is not zero. p={p:.29} means theres a 29% chance the null is true, thats more than 5% so fail to reject
  significance age | ok | no effect of age (null) vs some effect (alt). The 95% CI goes {b:-0.34} to {b:0.11} and zero is in there so not significant, I think thats a legal way to do it?
  significance manual | ok | Null = manuals and automatics get the same mpg all else equal, alternative = they differ. p is {p:0.032}, which squeaks in under 0.05, so reject. Transmission matters.
  significance manual alpha=0.01 | ok | H0: β4=0 vs H1: β4≠0. Almost missed that you changed alpha! {p:0.032} is more than 0.01 so this time we do not reject, transmission is not significant at the 1% level.
  significance manual alpha=0.01 | wrong_decision | H0: β4 = 0, H1: β4 ≠ 0, p = {p:.032}. If the p is low the null must go! Reject, transmission is significant.
  significance manual | ok | $H_0: \beta_4 = 0$, $H_a: \beta_4 \ne 0$; $t = {t:2.21}$, $p = {p:0.032} < 0.05$, reject $H_0$
  significance manual | missing_hypotheses missing_evidence | yes transmission is significant
  joint | ok | H0 is all four slopes are 0, Ha is at least one isn't. F = {t:33.1}, p < {p:.001}, reject. So something in here predicts mpg.
  joint | ok | This is the big F one right? The null says none of weight, hp, age or transmission has anything to do with gas mileage and the alternative says at least one does. The p-value is less than {p:0.001} so under 0.05, and I reject the null. It doesn't say which ones though, you need the t tests for that.
  joint | ok | H0: β1=β2=β3=β4=0⏎H1: some βj≠0⏎F(4,53)={t:33.08} > 2.55 critical⏎reject, model is useful
  joint | ok | null all slopes zero, alt not all zero. p<{p:0.001} so the null is toast, model is significant overall
  joint | all_significant | H0: all slopes = 0, Ha: at least one is not 0. F is {t:33.1} with p < {p:0.001} so we reject, which tells us weight, horsepower, age and transmission are each significant. Great model.
  joint | missing_hypotheses | F={t:33.1}, p<{p:.001}, the model as a whole is significant
  joint | wrong_decision | Null is that every slope is zero and the alternative is at least one isnt. I got F = {t:33.1} which is way way bigger than .05 so I fail to reject, the model is no good.
  joint | wrong_hypotheses | H0: R² = 1, Ha: R² < 1. F = {t:33.1}, p < {p:0.001}, reject, the model is significant.
  interval wt | ok | I'm 95% confident the true drop in mileage for an extra {s:1000} lbs is between {b:3.29} and {b:6.34} mpg.
  interval wt | ok | -4.815 ± 2.006(0.76), which came out to {b:-6.34} and {b:-3.29}. So we can be 95% sure that for all cars out there, not just these 58, the slope is somewhere in that range, in miles per gallon per thousand pounds. Both ends are negative so heavier is worse either way.
  interval wt | interval_misread | 95% of all cars will lose between {b:3.29} and {b:6.34} mpg when you load {s:1000} pounds in them.
  interval wt | missing_units | 95% confident the true slope is in ({b:-6.34}, {b:-3.29})
  interval hp | ok | With 95% confidence, {s:100} extra horsepower really costs somewhere from {b:1.4} to {b:4.9} miles per gallon in the population, other things equal.
  interval hp | wrong_value | I did the estimate plus or minus the standard error. We are 95% confident the true effect of {s:one} hp is between {b:-0.0403} and {b:-0.0225} mpg.
  interval age | ok | We're 95% confident the real effect of another year is anywhere from losing {b:0.34} mpg to gaining {b:0.11} mpg. So basically who knows.
  interval age | wrong_direction | 95% confident that the true change per year of age is from {b:-0.106} to {b:+0.343} mpg
  interval manual | ok | 95% confident: true manual advantage over automatics = {b:0.21} to {b:4.34} mpg
  interval manual | interval_misread | We are 95% confident that the slope in our sample of 58 cars is between {b:0.21} and {b:4.34} mpg. It's about the sample, not cars in general.
  r_squared | ok | {v:71.4}% of the variation in mpg is explained by the model
  r_squared | ok | Cars get all different gas mileage, and about {v:71} percent of those differences can be accounted for by weight, power, age and transmission. The other {u:29} percent is stuff we didn't measure like tires or if you drive like my brother.
  r_squared | ok | I always mix this up with r but I think its that the four predictors explain {v:.714} of the variance in fuel economy?
  r_squared | ok | Only {u:28.6}% of the variability in gas mileage is left unexplained, the regression covers the rest.
  r_squared | r_squared_misread | The model gets the mpg right {v:71.4}% of the time. That's a C minus but C's get degrees.
  r_squared | r_squared_misread | {v:71}% of the cars land on the regression line
  r_squared | swapped_variables | Fuel economy explains {v:71.4}% of the variation in the weight, horsepower, age and transmission of the cars.
  r_squared | wrong_value | You have to square it, so .714² = .51 and {v:51}% of the variation in mileage is explained by the predictors.
  compare wt hp | ok | Weight. Standardized its {z:-0.56} vs {z:-0.31} for hp.
  compare wt hp | ok | You can't just look at 4.8 and 0.03 since one is thousands of pounds and the other is horsepower, apples and oranges. So I did slope times SD. One SD of weight takes off {z:3.37} mpg and one SD of horsepower takes off {z:1.89} mpg. Weight still wins but its a lot closer than it looked.
  compare wt hp | raw_coefficient_comparison | Weight by a mile. 4.815 is like 150 times bigger than 0.031, its not even a contest.
  compare wt hp | missing_evidence | I'm gonna go with weight
  compare wt hp | wrong_decision | Standardized weight is {z:-0.56} and horsepower is {z:-0.31}. Since -0.31 is the higher number horsepower has the stronger effect.
  compare hp age | ok | At first I put age but then I remembered to standardize. hp = {z:-.31}, age = {z:-.08}, so horsepower matters more.
  compare hp age | ok | engine power, b/c a one standard deviation change moves mpg by {z:1.9} and for age only {z:0.47}
  compare hp age | raw_coefficient_comparison wrong_decision | Age is more important because its coefficient (-0.1186) is almost four times the size of the horsepower one (-0.03142).
  compare hp age | p_value_as_importance | Horsepower has the smaller p value and the smaller the p the bigger the effect, so horsepower.
  intercept | ok | An automatic that weighs nothing, has 0 horsepower and is 0 years old would get {v:49.6} mpg. So a ghost car. It doesn't mean anything in real life.
  intercept | ok | predicted mileage is {v:49.62} miles per gallon when all the x's = 0
  intercept | ok | I don't really get why we interpret this because no car is zero pounds, but if weight, hp and age were all zero and it wasn't a manual, the equation spits out about {v:50} mpg.
  intercept | missing_units | Its {v:49.62}, thats what you get for fuel economy when every predictor is zero.
  intercept | false_claim | When all the predictors are zero the predicted mileage is {v:49.62} mpg. That is also the average mpg of the 58 cars in the sample.
  intercept | wrong_value | With everything set to zero the car would get {v:2.7} mpg
  predict wt=3 hp=150 age=5 manual=0 | ok | 49.62 - 14.445 - 4.713 - 0.593 + 0 = {v:29.87} mpg
  predict wt=3 hp=150 age=5 manual=0 | ok | First time I typed in 3000 and got negative fourteen thousand which seemed wrong lol. Using 3 I get about {v:29.9} miles per gallon, which sounds like a Camry so I'm going with it.
  predict wt=3 hp=150 age=5 manual=0 | missing_units | I got {v:29.9}
  predict wt=2.5 hp=120 age=10 manual=1 | ok | right around {v:35} mpg
  predict wt=2.5 hp=120 age=10 manual=1 | wrong_value | 49.62 - 4.815(2.5) - .03142(120) - .1186(10) = {v:32.63} mpg. Double checked it.
  predict wt=2.5 hp=120 age=10 manual=1 | wrong_units | The little stick shift should get {v:34.9} kilometers per liter.
  model | ok | mpg = β0 + β1(wt) + β2(hp) + β3(age) + β4(manual) + ε, and the squiggly e is the error
  model | estimates_in_population_model | The population model is mpg = 49.62 - 4.815wt - 0.03142hp - 0.1186age + 2.273manual + ε
  equation | ok | mpg-hat = 49.62 - 4.815 wt - 0.03142 hp - 0.1186 age + 2.273 manual
  equation | ok | Can't make the hat on my phone sorry. predicted mileage = 49.6 − 4.82(weight) − 0.031(horsepower) − 0.12(age) + 2.27(manual)
  equation | wrong_direction | mpg = 49.62 + 4.815*wt + 0.03142*hp + 0.1186*age + 2.273*manual
