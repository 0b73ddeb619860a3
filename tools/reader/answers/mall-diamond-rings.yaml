formula: log(price) ~ log(carat) + depth + incl + gia
n: 120
r_squared: 0.882
variables:
  price: {label: diamond price, unit: dollars, mean: 4200, sd: 3100}
  carat: {label: diamond weight, unit: carats, mean: 0.9, sd: 0.35}
  depth: {label: cut depth, unit: percent, mean: 62, sd: 1.5}
  incl: {label: number of inclusions, unit: inclusions, mean: 4, sd: 2.5}
  gia: {label: certification, levels: {0: uncertified, 1: GIA certified}, mean: 0.55, sd: 0.5}
estimates:
  Intercept: {estimate: 9.612, std_error: 1.02}
  log(carat): {estimate: 1.684, std_error: 0.062}
  depth: {estimate: -0.01837, std_error: 0.0164}
  incl: {estimate: -0.04326, std_error: 0.0098}
  gia: {estimate: 0.1172, std_error: 0.049}
answers: |
  slope log(carat) | ok | Both sides have logs so its percent and percent. A {s:1}% heavier diamond costs about {v:1.68}% more, holding depth, inclusions and certification constant.
  slope log(carat) | ok | I just went ring shopping with my fiance so this one hurt. If you go up {s:10}% in carats and keep everything else about the stone the same, the price goes up around {v:17} percent. So the price climbs faster than the size does. We went with moissanite.
  slope log(carat) | ok | {s:1}% more carats → {v:1.69}% more $, others fixed
  slope log(carat) | ok | We did elasticity in my econ class and I think this is the same thing?? For each {s:one} percent increase in weight, price rises {v:1.684} percent, ceteris paribus.
  slope log(carat) | ok | Doubling the carat weight multiplies the price by 2^1.684 = {v:3.21}, for stones that match on the other variables.
  slope log(carat) | ok | Playing it safe: when ln(carat) goes up by {s:1}, ln(price) goes up by {v:1.684}, other predictors held constant.
  slope log(carat) | ok | a rock that's {s:1}% lighter is about {v:1.7}% cheaper if the depth, flaws and certificate are the same
  slope log(carat) | log_misread | For every additional carat the price goes up by ${v:1.68}, holding the others constant. That seems really cheap for a diamond but I checked the table twice.
  slope log(carat) | log_misread | You move the decimal two places when there's a log. So {s:one} more carat makes it {v:168.4}% more expensive, all else equal.
  slope log(carat) | missing_hold_constant | Price goes up about {v:1.7}% for every {s:1}% in size. Size matters lol
  slope log(carat) | log_misread missing_hold_constant | {s:1}% more weight adds {v:0.0168} dollars to the price
  slope log(carat) | swapped_variables | When the price goes up {s:1}%, the diamond's weight goes up {v:1.68}%, keeping the other variables the same. You get what you pay for.
  slope log(carat) | wrong_value | Controlling for everything else a {s:1}% bigger stone is {v:0.062}% pricier.
  slope incl | ok | Each extra inclusion takes about {v:4.3}% off the price, for diamonds of the same weight, depth and certification.
  slope incl | ok | I had to google what an inclusion is, its like a little speck inside. So e^-0.04326 = 0.9577, and that means {s:one} more speck makes the diamond {v:4.23}% cheaper when the other variables stay the same. You can't even see them without the little eye thing so that's a good deal.
  slope incl | ok | price × {v:0.958} per added flaw, all else equal
  slope incl | ok | {s:One} fewer inclusion and the stone should sell for roughly {v:4.4} percent more, assuming nothing else is different.
  slope incl | ok | It goes down 0.04 dollars, wait no, price is logged. Scratch that. It goes down about {v:4.3}% per inclusion with the rest held constant.
  slope incl | ok | Holding the other variables constant the log of price drops {v:0.043} for each additional inclusion. I don't know how to un-log it.
  slope incl | log_misread | Every inclusion lowers the price by about {v:4.3} cents, holding carat, depth and GIA constant, so really flaws barely matter and the jewelers are scamming you.
  slope incl | log_misread | each additional inclusion = {v:0.043}% lower price, other things constant
  slope incl | wrong_direction | Inclusions are the extras that come included so each one raises the price {v:4.3}%, with the other variables held fixed.
  slope incl | missing_hold_constant | The more flaws the cheaper it is, which is kind of obvious. On average about {v:4.2}% cheaper for each one. My grandma's ring has a black dot right in the middle and she always said that's how she knows it's hers.
  slope incl | log_misread | A {s:1}% increase in the number of inclusions lowers price by {v:0.043}%, all else equal. Same idea as the carat one.
  slope incl | missing_hold_constant | {v:-4.3}% in price per inclusion
  slope depth | ok | {s:One} percentage point more depth goes with a price about {v:1.8}% lower, holding the rest constant, but it's not significant.
  slope depth | ok | This is confusing because depth is already a percent. I'll use an example. If depth goes from {s:61} to {s:62} and the carats, inclusions and certificate don't change, we'd predict the price to fall by around {v:1.8} percent. Hope that's what you meant.
  slope depth | ok | cut {s:1} point shallower = {v:1.85}% pricier, same everything else
  slope depth | wrong_units | For each millimeter deeper the diamond is cut, the price drops by {v:1.8}% with the other variables held constant.
  slope depth | log_misread missing_hold_constant | when depth goes up a point the price goes down ${v:18.37}
  slope depth | wrong_direction | A deeper cut means more diamond so naturally each extra percentage point of depth raises the price {v:1.8}%, controlling for weight, inclusions and certification.
  slope depth | off_topic | Honestly logs have never made sense to me, not in high school and not now. Diamonds are only expensive because of De Beers, there's a whole documentary.
  slope gia | ok | GIA certified diamonds go for about {v:12.4}% more than uncertified ones with the same weight, depth and inclusions.
  slope gia | ok | So you're paying for a piece of paper basically. Take two identical stones, one has the GIA certificate and one doesn't, and the one with the paper is predicted to cost roughly {v:11.7}% more. I used the times 100 shortcut, I know the e way comes out a little different.
  slope gia | ok | certified = {v:1.124} times the price of uncertified, other x's equal
  slope gia | ok | The diamond without certificate is costing {v:11}% less than the diamond with GIA, when the others characteristics are same.
  slope gia | ok | Great question! Because the outcome is log-transformed, we compute $e^{0.1172} - 1 \approx 0.124$. Certified stones are therefore about **{v:12}% more expensive** than uncertified stones, holding the other predictors constant.
  slope gia | reference_missing | Price is {v:12.4}% higher for GIA stones, all else held constant.
  slope gia | log_misread | A certified diamond costs ${v:0.12} more than a non certified one when the other variables are the same.
  slope gia | log_misread | e^.1172 = 1.124 so certified stones cost {v:112.4}% more than uncertified, holding everything else constant. More than double!
  slope gia | reference_missing missing_hold_constant | GIA adds like {v:12}% to the price
  slope gia | wrong_direction missing_hold_constant | uncertified ones are {v:12.4}% more expensive than the certified
  slope gia | contradiction | Other things equal, certified diamonds are {v:12.4}% more than uncertified, or else they're {v:12} cents more. One of those. Partial credit?
  slope gia | missing_hold_constant | I'd say certified diamonds run about {v:12} percent above the uncertified ones on average.
  significance log(carat) | ok | H0: β1=0, Ha: β1≠0. t = {t:27.2}, which is the biggest t I've seen all semester. p < {p:.001}, reject. Weight is related to price, shocker.
  significance log(carat) | ok | null no link between carats and price, alt there is one, p<{p:0.001} so reject the null at .05
  significance log(carat) | missing_hypotheses missing_evidence | Of course carat is significant, have you ever been to a Kay Jewelers
  significance log(carat) | wrong_hypotheses | H0: β1 = 1.684, Ha: β1 ≠ 1.684. t = {t:27.16}, p < {p:0.001}, reject so carat is significant.
  significance depth | ok | The null hypothesis is depth's coefficient is zero and the alternative is that it's not. p = {p:0.26} is more than 0.05, so I don't reject. We can't say depth affects price.
  significance depth | ok | H0: β2 = 0⏎H1: β2 ≠ 0⏎t = {t:-1.12}, cutoffs are ±1.98⏎I drew the bell curve on scratch paper and it lands in the middle part, not the tails, so fail to reject. Not significant. The lady at the store made a big deal about depth but our data can't back her up.
  significance depth | accepts_null | Null β2=0, alternative β2≠0. With p = {p:.26} we have shown depth makes no difference whatsoever to the price, so H0 is accepted.
  significance depth | wrong_decision | H0: β2 = 0, Ha: β2 ≠ 0. -0.018 is less than 0.05 so reject, depth is significant
  significance depth | missing_hypotheses | p={p:.26} > .05, not significant
  significance incl | ok | Ho: inclusions don't affect price. Ha: they do. t={t:-4.41} and p is less than {p:.001} so Ho is rejected, there's strong evidence they do.
  significance incl | ok | I think it's β3 = 0 for the null and β3 ≠ 0 for the other one. Then -0.04326 / 0.0098 = {t:-4.41}, and ignoring the minus that beats 1.98, so reject? Yes. Reject. Significant.
  significance incl | wrong_decision | H0: β3=0 Ha: β3≠0. The p-value is < {p:0.001}, which is so small there's hardly any evidence, so we fail to reject. Inclusions aren't significant.
  significance incl | missing_evidence | We test if the inclusions slope is zero (null) or not zero (alternative) and we reject the null. Flaws matter.
  significance gia | ok | H0 certified and uncertified are priced the same other things equal, H1 they're not. p = {p:0.018} < 0.05. Reject H0, certification is significant.
  significance gia alpha=0.01 | ok | β4 = 0 vs. β4 ≠ 0. It would pass at 5% but you said 1%, and {p:0.018} > 0.01, so I fail to reject. Not enough evidence.
  significance gia | p_value_misread | H0: β4=0, Ha: β4≠0. p = {p:.018}, so the probability that the null hypothesis is correct is 1.8%. Reject it, GIA is significant.
  significance gia alpha=0.01 | wrong_decision missing_hypotheses | {p:.018} is basically .01 so yes significant
  significance gia | ok | null: slope 0, alt: slope not 0, t {t:2.39}, p {p:.018}, under alpha, reject
  joint | ok | H0: all 4 slopes are zero. Ha: at least one is not. F = {t:215}, p < {p:0.001}. Reject, the model is significant.
  joint | ok | I thought I messed up because F came out {t:215} and the ones in the book are like 6. But if that's right then p is way under .05 and we throw out the null that none of the predictors are related to log price, and go with the alternative that at least one is. Probably carat doing the heavy lifting.
  joint | ok | β1=β2=β3=β4=0 vs not all 0; p<{p:.001}; reject
  joint | ok | The null says the model is useless (every slope 0), the alternative says some slope isn't 0. F(4,115) = {t:214.9}, p < {p:.001}, so reject. That doesn't mean they're all significant, depth isn't.
  joint | all_significant | Null is all slopes zero, alternative at least one isn't. F={t:215}, p<{p:.001}, reject. Therefore carat, depth, inclusions and GIA every one of them has a significant effect on price.
  joint | wrong_value | H0: all slopes 0, Ha: at least one not. F = {t:0.882}, p < {p:0.001}, reject H0 the model works.
  joint | missing_hypotheses | With an F of {t:215} and p below {p:.001} the overall regression is very significant, no doubt about it.
  joint | wrong_decision | H0: every slope is 0, H1: at least one is not. Depth has p = 0.26, and it only takes one bad one to ruin it, so we fail to reject and the model as a whole is not significant.
  interval log(carat) | ok | 95% confident that in the population a {s:1}% heavier diamond costs between {b:1.56}% and {b:1.81}% more.
  interval log(carat) | log_misread | We are 95% confident that the true price increase for each extra carat is between ${b:1.56} and ${b:1.81}.
  interval log(carat) | ok | I got 1.684 ± 0.123. So the true elasticity, the percent change in price for a one percent change in weight, is between {b:1.56} and {b:1.81}, with 95% confidence. Did I use that word right
  interval incl | ok | I'm 95% confident each additional inclusion truly lowers the price by somewhere from {b:2.4} to {b:6.1} percent, other things equal.
  interval incl | interval_misread | 95 out of 100 diamonds lose between {b:2.4}% and {b:6.1}% of their value per inclusion.
  interval incl | log_misread | 95% confident the true effect of one inclusion on price is {b:-0.063}% to {b:-0.024}%
  interval depth | ok | The real effect of one more point of depth could be a {b:5.0}% lower price or a {b:1.4}% higher one or anything between (95% confidence). Zero's in there so meh.
  interval depth | wrong_value | We're 95% confident the population change in price per point of depth is between {b:-3.5}% and {b:-0.2}%.
  interval gia | ok | So I did e to both ends. We can be 95% confident the true markup for a certified stone over an uncertified one is between {b:2.0}% and {b:23.9}%. That's a huge range if you're the one paying.
  interval gia | ok | true diff in ln(price), GIA minus uncertified: {b:0.020} to {b:0.214}, 95% conf.
  interval gia | interval_misread | If we took another sample, there's a 95% chance its estimate would land between {b:2.0}% and {b:23.9}%, that's the definition of a confidence interval.
  r_squared | ok | {v:88.2}% of the variation in log price is explained by the four predictors.
  r_squared | ok | That's the best R² we've had! About {v:88} percent of the differences in (logged) diamond prices are accounted for by carats, depth, flaws and the certificate. The leftover {u:12} percent is probably color or whether it comes in a blue box.
  r_squared | ok | model explains {v:.882} of the variance in ln(price)
  r_squared | ok | I think it's how much of the spread in the log of the prices the regression can account for, so {v:88}%, which seems high to me but ok.
  r_squared | r_squared_misread | The predicted price will be within {v:88.2}% of the real price.
  r_squared | r_squared_misread | We can be {v:88}% confident that the model is correct. I'd take those odds.
  r_squared | wrong_value | {v:11.8}% of the variation in log price is explained by the model
  r_squared | wrong_variable | Cut depth by itself explains {v:88.2}% of the variation in log price.
  r_squared | false_claim | The predictors explain {v:88.2}% of the variation in log price, and since it's over 80% that guarantees the residuals are normal and there are no outliers.
  intercept | ok | Log of 1 is 0, so this is a 1 carat uncertified diamond with 0 depth and 0 inclusions. e^9.612 is about ${v:14,900}. A diamond with zero depth would be flat so it's not realistic.
  intercept | ok | When all the predictors are zero (log carat included) the predicted log price is {v:9.612}.
  intercept | ok | roughly {v:15 000} dollars if ln(carat), depth, incl and gia are all 0, I think you have to do the e thing
  intercept | log_misread | A diamond with all the predictors at zero costs ${v:9.61}. So like a Claire's ring.
  intercept | log_misread | With every predictor 0 the price is 10^9.612, which is about ${v:4,090,000,000}. Must be the Hope diamond
  intercept | missing_units | e^9.612 = {v:14943}, thats the price when all the terms are zero
  predict carat=1 depth=60 incl=2 gia=1 | ok | 9.612 + 0 - 1.1022 - 0.0865 + 0.1172 = 8.54, then e^8.54 is about ${v:5,120}.
  predict carat=1 depth=60 incl=2 gia=1 | ok | I got 8.54 and was like sweet, eight dollar diamond, then remembered the log. Around {v:5100} dollars. There goes my tax refund.
  predict carat=1 depth=60 incl=2 gia=1 | log_misread | Plugging it all in, the diamond should cost ${v:8.54}.
  predict carat=1 depth=60 incl=2 gia=1 | missing_units | exp(8.5405) = {v:5118}
  predict carat=0.5 depth=62 incl=4 gia=0 | ok | about ${v:1,250}
  predict carat=0.5 depth=62 incl=4 gia=0 | ok | ln(.5) = -.693 so the first part is negative which scared me. Total is 7.133, and undoing the log gives a price of ${v:1252} or so.
  predict carat=0.5 depth=62 incl=4 gia=0 | wrong_value | My answer is ${v:2,150} for the half carat one, I did it on my phone so no work to show
  model | ok | ln(price) = β0 + β1 ln(carat) + β2 depth + β3 incl + β4 gia + ε
  model | log_misread | price = β0 + β1(carat) + β2(depth) + β3(inclusions) + β4(gia) + ε
  model | missing_error_term | I think its log(price) = β₀ + β₁log(carat) + β₂depth + β₃incl + β₄gia
  equation | ok | predicted log(price) = 9.612 + 1.684 log(carat) - 0.01837 depth - 0.04326 incl + 0.1172 gia
  equation | ok | Rounded a little, hope that's fine: ln(price) hat = 9.61 + 1.68*ln(carat) − 0.018*depth − 0.043*inclusions + 0.117*certified
  equation | wrong_variable | log(price) = 9.612 + 1.684 log(carat) - 0.04326 incl + 0.1172 gia. I left out depth since it wasn't significant anyway
