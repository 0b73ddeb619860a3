formula: tip ~ bill + party + wait_min + card
n: 84
r_squared: 0.623
variables:
  tip: {label: tip amount, unit: dollars, mean: 8.5, sd: 4}
  bill: {label: bill amount, unit: dollars, mean: 48, sd: 20}
  party: {label: party size, unit: people, mean: 3, sd: 1.4}
  wait_min: {label: wait for food, unit: minutes, mean: 18, sd: 8}
  card: {label: payment method, levels: {0: cash, 1: credit card}, mean: 0.7, sd: 0.46}
estimates:
  Intercept: {estimate: 1.534, std_error: 1.1}
  bill: {estimate: 0.1418, std_error: 0.017}
  party: {estimate: 0.2763, std_error: 0.24}
  wait_min: {estimate: -0.08527, std_error: 0.035}
  card: {estimate: 1.246, std_error: 0.61}
answers: |
  slope bill | ok | For every extra dollar on the check the tip goes up about {v:14} cents, if party size, wait and how they paid are the same.
  slope bill | ok | I've been a server for six years and this is depressingly accurate. A table that spends {s:10} bucks more leaves about ${v:1.42} more, comparing tables with the same number of people, same wait and same payment type. It should be two dollars people!! Anyway that's my interpretation.
  slope bill | ok | +${s:1} bill → +${v:0.14} tip, others constant
  slope bill | ok | Holding the rest of the variables steady, the predicted gratuity rises by {v:0.1418} dollars with each {s:one} dollar increase in the tab. I think. I keep wanting to say percent but the units are dollars.
  slope bill | ok | if they skip dessert and the bill is ${s:5} lower you'd expect around {v:71} cents less in tip, everything else being the same
  slope bill | ok | Going from a ${s:40} check to a ${s:60} check adds 20 × 0.1418 = ${v:2.84} to the expected tip, when nothing else about the table changes.
  slope bill | missing_hold_constant | Bigger bill bigger tip. About {v:fourteen} cents on every added dollar.
  slope bill | wrong_units | Each additional ${s:1} on the bill raises the tip by {v:0.1418} cents, keeping party size, wait time and payment constant. People are so cheap.
  slope bill | swapped_variables | So what this is saying is when the tip goes up by {s:one} dollar, the bill goes up by ${v:0.14}, holding the other things constant, which makes sense because they go together.
  slope bill | wrong_value | All else equal a dollar more on the bill means ${v:1.42} more tip. Nailed it
  slope bill | missing_units missing_hold_constant | as the bill goes up {s:1} unit the tip goes up {v:.1418} units
  slope bill | wrong_value missing_hold_constant | the tip goes up ${v:1.53} for each dollar they spend
  slope party | ok | {s:One} more person at the table means roughly {v:28} cents more tip for the same bill, wait and payment method.
  slope party | ok | This confused me because I figured more people = way more tip, but then my study group pointed out the bill is being held constant (and the wait and card thing too). So its just the extra body by itself, and that only adds ${v:0.28} per person. Its not even significant, p={p:.25}.
  slope party | ok | party of {s:6} vs party of {s:2}, otherwise identical: about ${v:1.11} more from the 6
  slope party | ok | For each customer more in the group, the tip is increase {v:0,28} dollars in average, maintaining constant the other variables.
  slope party | wrong_direction | Big groups are the worst, they all think someone else is tipping. The model agrees, each extra guest drops the tip by ${v:0.28} with the bill, wait and payment held constant.
  slope party | missing_hold_constant | each added diner = {v:27.6} cents more tip on average
  slope party | wrong_units | Controlling for the other variables, every additional person increases the tip by {v:27.63} percent.
  slope party | missing_units | With the other three fixed, tip is {v:0.276} higher for each extra person I believe
  slope party | off_topic | slope, rise over run, y=mx+b, party size, coefficient, constant
  slope wait_min | ok | Every extra minute they wait on their food costs the server about {v:8.5} cents, holding bill, party size and payment type constant.
  slope wait_min | ok | If the kitchen is {s:ten} minutes slower the tip is predicted to be {v:85} cents smaller, all other things equal. Which is so unfair because it's not the waitress's fault the cook is behind, but that's a different class I guess.
  slope wait_min | ok | food out {s:5} min sooner = ${v:0.43} more tip (same bill, same group size, same payment)
  slope wait_min | ok | wait_min  -0.08527  0.035  -2.44  0.017 *⏎⏎so from that row, tip changes by {v:-0.085} dollars per minute of waiting, adjusting for the other predictors
  slope wait_min | ok | The tip doesn't go up with waiting, it goes down, by about ${v:2.56} for an extra {s:30} minutes with the other factors held the same.
  slope wait_min | wrong_direction | The longer people wait the hungrier they get and the better the food tastes, so for each additional minute the tip increases by ${v:0.085}, holding all other variables constant.
  slope wait_min | wrong_units | for every hour of waiting the tip goes down {v:0.085} dollars, all else the same
  slope wait_min | wrong_variable | Each additional minute of waiting lowers the bill by about {v:8.5} cents when the others are held constant.
  slope wait_min | missing_hold_constant | Not sure how much detail you want. People hate waiting, and the slope is -0.08527, so they knock about {v:8.5} cents off the tip for each minute the food takes. I personally would not do that but I have seen my uncle do it with an actual timer on his phone.
  slope wait_min | wrong_value | Holding the other stuff constant, {s:10} more minutes of waiting reduces the tip by ${v:8.53}.
  slope wait_min | contradiction | Tips fall {v:8.5} cents per minute of waiting, all else equal. In other words the longer they wait the more they tip.
  slope card | ok | Card people tip ${v:1.25} more than cash people, given the same bill, party size and wait.
  slope card | ok | I bet this is because of those tablets they flip around at you. Anyway, if two tables are the same on everything else in the model, the one paying cash is expected to leave about ${v:1.25} less than the one paying with a credit card.
  slope card | ok | credit over cash by {v:1.246} dollars, controlling for the rest
  slope card | ok | Is this the one where you don't say "per unit"? I'll say customers who use plastic rather than cash leave an average of ${v:1.25} extra, with the other variables held constant (p = {p:0.044}).
  slope card | ok | Other things equal, swiping a card instead of paying cash adds {v:1.25} USD to the tip.
  slope card | reference_missing | Paying by credit card makes the tip ${v:1.25} higher, holding bill, party and wait constant.
  slope card | wrong_direction | Cash is king. Cash customers tip ${v:1.25} more than card customers when everything else is equal.
  slope card | wrong_units | card users tip {v:1.246} times as much as cash users, holding the others constant
  slope card | reference_missing missing_hold_constant missing_units | tip is {v:1.246} more w/ card
  slope card | wrong_value missing_hold_constant | People who pay with a card leave {v:61} cents more than people who pay cash. Not a ton but it adds up over a double shift.
  significance bill | ok | H0: β1 = 0, H1: β1 ≠ 0. t = {t:8.34}, p < {p:0.001}. Reject obviously. The size of the bill is related to the tip.
  significance bill | ok | Null, the bill has no relationship with the tip. Alternative, it has one. My calculator gave p as something E-12 which I now know means tiny, so its less than .05 and I reject the null and say the bill is significant.
  significance bill | wrong_value | Ho: β=0 Ha: β≠0. t = 0.017/0.1418 = {t:0.12}, and p < {p:.001}, so reject, bill is significant
  significance bill | missing_hypotheses | t of {t:8.34} is huge, way past 2, so bill is significant
  significance party | ok | H0: party size slope is 0. Ha: it isn't. p = {p:0.25} which is over 0.05 so I fail to reject. No convincing evidence group size matters once you know the bill and the rest.
  significance party | ok | I almost wrote "accept" but I remember you said you would haunt us. So: null β2 = 0, alternative β2 ≠ 0, t = {t:1.15}, p = {p:.25} > .05, we FAIL TO REJECT. Party size is not significant.
  significance party | accepts_null | H0: β2=0, Ha: β2≠0, p={p:.25}. Since it's above .05 the null is true and party size has zero effect on tips.
  significance party | wrong_decision | The null is no effect of party size and the alternative is there is an effect. p = {p:0.25} is greater than 0.05 so we reject the null, party size is significant. The auto gratuity on big tables probably explains it.
  significance party | missing_evidence | null: slope=0, alt: slope≠0. Fail to reject, its not significant
  significance wait_min | ok | H0: waiting has no effect on tip (β3=0)⏎Ha: it does (β3≠0)⏎t = -0.08527/0.035 = {t:-2.44}⏎p = {p:0.017} < 0.05⏎Reject. Wait time is a significant predictor.
  significance wait_min alpha=0.01 | ok | Testing slope = 0 against slope not 0. So close but {p:.017} is not under .01, so can't reject. At this level we don't have enough evidence about the wait.
  significance wait_min | p_value_misread | H0: β3 = 0, H1: β3 ≠ 0. p = {p:0.017} < 0.05 so reject. It's significant, and the p value tells us only 1.7% of customers care how long they wait.
  significance wait_min | wrong_hypotheses | H0: β3 ≠ 0, Ha: β3 = 0. p={p:.017} is less than alpha so wait time is significant
  significance card | ok | null is card and cash tip the same, alt is they don't. p {p:.044} < .05, barely!! reject, payment method is significant
  significance card | ok | H0: β4 = 0 versus Ha: β4 ≠ 0. The interval (${b:0.03} to ${b:2.46}) misses zero by three cents, but a miss is a miss so I reject H0 at 5%.
  significance card | contradiction | H0: β4=0, Ha: β4≠0, p = {p:0.044}. We reject the null so payment method is significant. However we also fail to reject it so it is not significant.
  joint | ok | Null: β1=β2=β3=β4=0. Alt: at least one is nonzero. F={t:32.6}, p<{p:.001}. Reject, the model helps predict tips.
  joint | ok | So the boring hypothesis is that none of the four things has anything to do with the tip, and the other hypothesis is that one or more of them does. With F = {t:32.6} on 4 and 79 df the p-value is basically nothing, way below 0.05, so the boring one gets rejected. At least one is useful.
  joint | ok | H0 no predictor matters / H1 at least 1 does / p < {p:0.001} / reject H0
  joint alpha=0.01 | ok | Even at .01 we reject "all slopes are zero" in favor of "not all slopes are zero," because p is below {p:.001}. I'm pretty confident about this one.
  joint | wrong_hypotheses | H0: all the slopes are 0. Ha: every one of the slopes is different from 0. F = {t:32.6}, p < {p:.001}, so reject, the model is significant overall.
  joint | all_significant missing_hypotheses | The F test p is under {p:0.001} so all four variables are significant, no need to check them one by one.
  joint | missing_evidence | H0 is that all the betas besides the intercept are zero and Ha is at least one is not. We reject so the model is useful. I couldnt find the F on the printout.
  joint | p_value_misread | H0 all slopes 0, Ha at least one not. F={t:32.6} and p<{p:.001} so reject. That p means there's a better than 99.9% probability the alternative is true.
  interval bill | ok | We can be 95% confident the true increase in tip is between {b:11} and {b:18} cents per extra dollar of bill.
  interval bill | interval_misread | 95% of customers tip between {b:11} and {b:18} cents for each dollar. The other 5% are either saints or my ex.
  interval party | ok | It runs from -${b:0.20} to ${b:0.75}. So I'm 95% confident that, for all tables in general, one more person does anything from lowering the tip twenty cents to raising it seventy five. Not very helpful is it.
  interval party | wrong_direction | 95% confident the population effect of one more person is an increase of between ${b:0.20} and ${b:0.75}
  interval wait_min | ok | 95% sure the real slope is {b:-0.155} to {b:-0.016} dollars per minute
  interval wait_min | ok | I scaled it up to make more sense. We're 95% confident that in the population {s:10} more minutes of waiting lowers the average tip by somewhere between {b:16} cents and ${b:1.55}, holding the other variables constant.
  interval wait_min | missing_units | I am 95% confident the true coefficient for wait is between {b:-0.155} and {b:-0.0156}, is that all you need?
  interval card | ok | With 95% confidence the true card-minus-cash difference in tips is ${b:0.03} to ${b:2.46}.
  interval card | interval_misread | If the next table pays with a card there is a 95% chance their tip will be between ${b:0.03} and ${b:2.46}.
  interval card | wrong_value | 1.246 ± 1.99, so I'm 95% confident the true difference between card and cash is from {b:-0.74} to {b:3.24} dollars.
  r_squared | ok | Bill, party size, wait and payment method explain {v:62.3}% of the variation in tips.
  r_squared | ok | about {v:62}% of why tips vary from table to table is captured by the model. the rest is probably whether the server was nice, or the customer had a bad day, or they drew a smiley on the receipt (that works btw)
  r_squared | ok | {v:62.3}% of tip variance explained, {u:37.7}% not
  r_squared | ok | It's NOT how often the model is right, I got that wrong on the quiz. It's the share of the variability in tip amount that the predictors account for, which is {v:0.623}.
  r_squared | r_squared_misread | There is a {v:62.3}% correlation between the tip and the other variables so its moderately strong.
  r_squared | r_squared_misread | It means {v:62}% of people leave the tip that the model predicts.
  r_squared | wrong_variable | The model explains {v:62.3} percent of the variation in the bill amounts.
  r_squared | off_topic | R squared is the one next to adjusted R squared. I ran out of time sorry
  compare bill party | ok | The bill. Party size looks bigger until you standardize, then it's {z:0.71} for bill and only {z:0.097} for party.
  compare bill party | ok | Ok so a typical swing in the bill (1 SD) is $20 and that's worth ${z:2.84} of tip. A 1 SD swing in party size is 1.4 people, however you get .4 of a person, and that's worth ${z:0.39}. So the bill matters a lot more. Give me the couple ordering steaks over six teenagers splitting fries.
  compare bill party | ok | bill, std betas {z:.71} > {z:.10}
  compare bill party | raw_coefficient_comparison wrong_decision | Party size no question, 0.2763 is about double 0.1418.
  compare bill party | p_value_as_importance | The bill matters more since its p-value is tiny and party's is 0.25, and p-values rank how important things are.
  compare party wait_min | ok | Wait time I think? Its standardized slope is {z:-0.17} and party is {z:0.097}, and you said ignore the sign.
  compare party wait_min | ok | Per standard deviation, waiting loses you {z:68} cents and a bigger party gains you {z:39} cents, so the wait has the stronger effect.
  compare party wait_min | missing_evidence | the wait matters more, trust me
  compare party wait_min | wrong_decision | I standardized and got {z:0.097} for party and {z:-0.17} for wait. Party is stronger because it's positive.
  intercept | ok | A cash table with zero people, a $0 bill and no wait would tip ${v:1.53}. So nobody comes in and leaves a dollar fifty. Makes no sense but that's the intercept.
  intercept | ok | {v:1.534} dollars, predicted tip with all predictors at 0
  intercept | ok | It's kind of the starting point before you add anything on, like if bill, party and wait_min are all 0 and card is 0 too you'd predict about ${v:1.53} for the tip.
  intercept | missing_units | when everything is zero tip = {v:1.53}
  intercept | wrong_units | If all the variables are zero the customer tips {v:1.534}%.
  intercept | wrong_variable | With all the predictors at zero, the expected bill is ${v:1.53}, so like a cup of coffee.
  predict bill=50 party=2 wait_min=10 card=1 | ok | ${v:9.57}
  predict bill=50 party=2 wait_min=10 card=1 | ok | 1.534 + 7.09 + 0.5526 - 0.8527 + 1.246, which comes to {v:9.57} dollars. On a fifty dollar check I'd be fine with that.
  predict bill=50 party=2 wait_min=10 card=1 | wrong_value | 1.534 + 7.09 + .55 + .85 + 1.25 = about ${v:11.27} tip
  predict bill=80 party=4 wait_min=30 card=0 | ok | They paid cash so the last part drops out, and I end up with a tip of around ${v:11.43}. Half an hour for food, they're lucky to get that.
  predict bill=80 party=4 wait_min=30 card=0 | missing_units | 1.534+11.344+1.105-2.558 = {v:11.43}
  predict bill=80 party=4 wait_min=30 card=0 | wrong_value | You don't need the formula, 20% of 80 is ${v:16}.
  model | ok | $tip_i = \beta_0 + \beta_1 bill_i + \beta_2 party_i + \beta_3 wait_i + \beta_4 card_i + \epsilon_i$
  model | missing_error_term | tip = B0 + B1*bill + B2*party + B3*wait_min + B4*card. I feel like I'm forgetting something
  equation | ok | predicted tip = 1.534 + 0.1418(bill) + 0.2763(party) - 0.08527(wait) + 1.246(card), where card is 1 for credit and 0 for cash
  equation | ok | tip^ = 1.53 + .142bill + .276party - .085wait_min + 1.25card
  equation | swapped_variables | tip = 1.534 + 0.2763 bill + 0.1418 party - 0.08527 wait_min + 1.246 card
