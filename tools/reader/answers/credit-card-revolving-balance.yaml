formula: rev_bal ~ lim_k + apr + deps + home
n: 260
r_squared: 0.36
variables:
  rev_bal: {label: revolving card balance, unit: dollars, mean: 3100, sd: 1650}
  lim_k: {label: card credit limit, unit: thousands of dollars, mean: 11, sd: 4.5}
  apr: {label: card interest rate, unit: percent, mean: 21, sd: 4}
  deps: {label: number of dependents, unit: dependents, mean: 1.3, sd: 1.2}
  home: {label: housing status, levels: {O: outright owners, M: mortgage holders, R: renters}}
estimates:
  Intercept: {estimate: 914.6, std_error: 531}
  lim_k: {estimate: 183.7, std_error: 18.9}
  apr: {estimate: -26.42, std_error: 21.1}
  deps: {estimate: 271.5, std_error: 69.8}
  "home[M]": {estimate: 318.2, std_error: 224}
  "home[R]": {estimate: 642.9, std_error: 231}
answers: |
  slope lim_k | ok | I used to work in a card call centre and we were forever offering people higher limits, and now I see why. Among customers on the same interest rate, with the same number of dependents and the same housing situation, each extra ${s:1,000} of limit goes with about ${v:184} more being carried over from month to month. Whether the limit tempts them or the bank gives more to spenders, I can't tell from this.
  slope lim_k | ok | 183.7 / 1000 = 0.1837, so roughly {v:18} cents of every extra {s:1} dollar of credit limit ends up as extra revolving balance, holding the rest constant.
  slope lim_k | ok | Limit raised from ${s:5,000} to ${s:8,000}, nothing else changed: 3 × 183.7, balance expected to be ${v:551} higher.
  slope lim_k | missing_hold_constant | The estimate is 183.7 with a tiny p-value. I take it to mean people owe on average ${v:183.70} more on the card for each additional {s:one} thousand dollars they're allowed to borrow. Give people rope, as my nan used to say.
  slope lim_k | wrong_units | Holding APR, dependents and housing constant, a ${s:1} increase in the credit limit is associated with a ${v:183.70} increase in the balance. I did wonder how you can owe that much more on so little extra limit but I suppose that's compound interest for you.
  slope lim_k | wrong_units | both in thousands I think, so {s:1} thousand more limit gives {v:183.7} thousand dollars more balance, others fixed
  slope lim_k | swapped_variables missing_hold_constant | Banks reward you for borrowing, we all know that. For every ${s:1,000} more balance a customer carries, their limit gets put up by ${v:183.70}.
  slope lim_k | missing_units | With everything else held equal, one more unit of lim_k raises rev_bal by {v:183.7} units.
  slope lim_k | ok | cutting the limit by {s:a} grand → about {v:184} bucks less card debt, all else equal
  slope lim_k | wrong_value | Going with a ${s:5,000} rise in the limit since that's what my bank did to me without asking. 183.7 + 5 = 188.7. So the balance goes up ${v:188.70} with the other variables held constant.
  slope lim_k | ok | Sure! Here's the interpretation:⏎**Credit limit (183.7):** holding the interest rate, dependents and housing status fixed, each additional ${s:1,000} of limit predicts a ${v:183.70} higher revolving balance.⏎(I checked this against my own notes before pasting, honest.)
  slope apr | ok | The sign is minus, so dearer cards have slightly smaller balances: ${v:26.42} less for each {s:one} percentage point on the APR, comparing people who match on limit, dependents and housing. But p is {p:0.21}, so it could easily be noise. Frankly I couldn't tell you my own APR without going to find the letter, and I doubt these people could either.
  slope apr | ok | From {s:18}% to {s:24}% APR is six points, 6 x -26.42 = -158.52, so around ${v:159} less owed, keeping the other predictors the same.
  slope apr | wrong_direction | Higher interest means the debt snowballs, and that's what we see here. With the limit, family size and housing type held fixed, every {s:1} point rise in the card rate adds ${v:26.42} to the balance. It's how my cousin got into trouble.
  slope apr | missing_hold_constant | rate up {s:1} point, balance down ${v:26}
  slope apr | wrong_units | Controlling for the other variables, balances fall by {v:26.42}% for each {s:one} point increase in the interest rate. People are more price sensitive than I gave them credit for (no pun intended).
  slope apr | missing_units missing_hold_constant | It's negative 26.42. I've stared at this for a while and the best I can do is that when the interest rate goes up by {s:one}, the balance goes down by {v:26.42}, on average anyway, obviously not for every single person.
  slope apr | ok | I wrote "goes up" and then noticed the minus sign, so please ignore that. Balance goes DOWN by ${v:26.42} per percentage point of interest, other things being equal.
  slope apr | false_claim | All else constant, {s:one} extra percentage point of APR lowers the predicted balance by ${v:26.42}, and this effect is highly statistically significant, so regulators should take note.
  slope apr | wrong_variable | If the limit, dependents and housing are kept the same, {s:1} more point of interest reduces the customer's monthly income by ${v:26.42}.
  slope deps | ok | As a mother of three I did not need a regression for this. Each additional dependent is associated with ${v:271.50} more sitting on the card, for people with the same limit, rate and housing status. If anything it seems low, that's about two pairs of school shoes and a dentist.
  slope deps | ok | {s:Two} more mouths to feed, 2 × 271.5 = ${v:543} more balance, with the other things in the model unchanged.
  slope deps | missing_hold_constant | Each extra child (or elderly parent, I assume they count) adds about ${v:272} to what's owed on the card. I checked it by working out the prediction for one dependent and then two and subtracting, and it came to the same, which was a nice moment.
  slope deps | wrong_value | Every further dependent raises the balance by ${v:69.80} when limit, APR and housing are held constant.
  slope deps | ok | per dependant +${v:271,5} on the balance, ceteris paribus
  slope deps | contradiction | Holding the others constant, one more dependent means ${v:271.50} more on the card. Or it could be ${v:271.50} less, since people with kids are more careful. I'm putting both down as I can argue it either way.
  slope deps | missing_units | Comparing two cardholders who are identical on the other predictors, the one with {s:one} more dependent is predicted to have a balance {v:271.5} higher. I'm saying predicted rather than will have, because my neighbour has five and pays hers off in full.
  slope deps | off_topic | dependents, slope, coefficient, holding constant, dollars. (Notes to self, will finish after the kids are in bed)
  slope deps | wrong_direction missing_hold_constant | One fewer dependent, say when the eldest finally moves out, and the balance rises by ${v:271.50}.
  slope deps | ok | The 271.5 isn't the total that a parent owes, it's the step. Add {s:one} dependent without touching the other variables and expected card debt climbs ${v:271.50} (95% CI ${b:134} to ${b:409}).
  slope home[R] | ok | There are three housing groups and only two rows, so I worked out that the missing one, outright owners, must be the yardstick. Renters carry about ${v:643} more on their cards than people who own their home outright, given the same limit, interest rate and number of dependents. With rents as they are round here I'm not shocked.
  slope home[R] | ok | Outright owners owe ${v:642.90} less than renters, other predictors equal.
  slope home[R] | reference_missing | Being a renter adds ${v:642.90} to the expected balance, holding limit, APR and dependents constant. I rent myself so I'm trying not to take it personally.
  slope home[R] | wrong_variable | Renters have balances ${v:642.90} higher than mortgage holders when the other variables are held fixed. I assume it's because the mortgage people can remortgage to clear their cards.
  slope home[R] | missing_hold_constant | tenants vs those who own outright: ${v:643} more on the card on average
  slope home[R] | reference_missing missing_hold_constant | The R stands for renters (not the software, which confused me for a bit). They owe around ${v:640} more.
  slope home[R] | wrong_value | To get the renter effect I added the two housing rows, 318.2 + 642.9, because renting is two steps along from owning. So renters owe ${v:961.10} more than outright owners, all else equal.
  slope home[R] | wrong_direction | After adjusting for limit, rate and dependents, people who own outright carry ${v:643} more than renters do. Bigger house, more to furnish.
  slope home[M] | ok | Someone still paying a mortgage is estimated to have ${v:318} more revolving debt than someone whose house is paid off, if they're alike on the other variables, although with p = {p:0.16} I wouldn't swear to it.
  slope home[M] | missing_units | mortgage holders {v:318.2} above outright owners, controlling for lim_k, apr, deps
  slope home[M] | ok | M = mortgage, base = O. So mortgage holders are ${v:318.20} above the outright owners on balance, rest held constant.
  significance apr | ok | H0: β_apr = 0, the rate has no bearing on the balance once the others are in. H1: β_apr ≠ 0. The t is -26.42/21.1 = {t:-1.25} and p = {p:0.21}. That's a long way above 0.05 so I don't reject. It's like a not guilty verdict (I did jury service last spring), we haven't shown it's innocent, only that the evidence isn't there.
  significance apr | accepts_null missing_hypotheses | p = {p:0.21} > 0.05. This proves that the interest rate has no effect whatever on how much people borrow, which is presumably why the banks get away with 29.9%.
  significance apr | p_value_misread | Null: coefficient is zero. Alternative: not zero. p = {p:0.21}, meaning there's a 21% probability that the null is correct. That's more than 5% so I fail to reject; APR isn't significant.
  significance apr | wrong_decision | H0: β2 = 0 and H1: β2 ≠ 0. My t comes to {t:-1.25}. This is less than the critical value 1.97, and less than means reject, so the interest rate is significant. I always have to think about which way round it goes.
  significance apr | missing_hypotheses | t={t:-1.25}, p={p:.21}, above .05, not significant
  significance apr | ok | Is the true slope zero (null) or something else (alternative)? The estimate gives t = {t:-1.25} and we need about two either way, so fail to reject, no convincing evidence for APR.
  significance deps | ok | Step 1, H0: β3 = 0; Ha: β3 ≠ 0.⏎Step 2, t = 271.5 ÷ 69.8 = {t:3.89}, df = 260 − 6 = 254.⏎Step 3, p is about {p:0.0001}, less than 0.05.⏎Step 4, reject H0. The number of dependents is related to the card balance over and above the other predictors. (Is it OK to lay it out in steps? It's how we write up incidents at work.)
  significance deps | missing_evidence | H0 is that dependents make no difference to the balance and H1 is that they do. I reject H0, dependents are significant, as any parent could have told you.
  significance deps | wrong_hypotheses | H0: β3 = 271.5, H1: β3 ≠ 271.5. t = {t:3.89}, p < {p:0.001}, reject. Dependents is significant.
  significance deps alpha=0.01 | ok | H0: β=0, H1: β≠0. p<{p:0.001} gets under even the 1% bar, so reject, deps is significant.
  significance deps | wrong_value wrong_decision | Testing whether the slope is zero against it not being zero. t = 69.8/271.5 = {t:0.26}, which is nowhere near 1.97, so I can't reject. Dependents aren't significant, to my surprise.
  significance deps | missing_hypotheses missing_evidence | Yes it's a significant one, I'd keep it in.
  significance home[M] | ok | The null says mortgage holders and outright owners have the same mean balance, other things equal, and the alternative says they differ. 318.2 looked a decent size to me until I saw the standard error of 224. t = {t:1.42}, p = {p:0.16} > 0.05, so fail to reject. We can't tell those two groups apart with this sample.
  significance home[M] | accepts_null | H0: β4 = 0 vs H1: β4 ≠ 0. p = {p:0.16}, so H0 is true and the two groups owe exactly the same.
  significance home[M] | contradiction | H0: β4 = 0, H1: β4 ≠ 0. As p = {p:0.16} exceeds 0.05 we fail to reject the null. So having a mortgage is a statistically significant predictor of the balance and the null is rejected.
  significance home[M] | missing_hypotheses | I went by the interval, which is about {b:-123} to {b:759} dollars. It straddles zero, so the mortgage dummy isn't significant at 5%.
  joint | ok | I counted four variables but it's five slopes, because housing takes two. H0: all five are zero. H1: at least one is not. F = (0.36/5)/(0.64/254) = {t:28.6}, and the p-value is below {p:0.001}, so I reject H0. The model does better than no model. That isn't the same as saying everything in it is earning its keep, see APR.
  joint | ok | H0: β1=…=β5=0, H1: some βj≠0. F(5,254)={t:28.6}, p<{p:.001}. Reject, jointly significant.
  joint | all_significant missing_hypotheses | F is {t:28.6} with p < {p:0.001}, so every one of the predictors has a significant effect on the balance. Full marks to whoever picked them.
  joint | wrong_value | H0: all slopes zero, H1: at least one nonzero. I did 0.36/0.64 × 254 and got F = {t:142.9}. Massive, well past the table value, so reject, at least one predictor is useful.
  joint | missing_hypotheses | This is the line right at the bottom of the printout, which I'd been ignoring until now. F = {t:28.6} and its p-value is far under 0.05, so the regression as a whole is significant.
  joint | wrong_hypotheses | The null is that at least one predictor matters and the alternative is that none do. F = {t:28.6}, p < {p:0.001}, so the model is significant.
  joint | p_value_misread | H0: no slope differs from zero; H1: at least one does. F = {t:28.6}, p < {p:0.001}, reject, model is useful. The p-value tells us that fewer than 0.1% of the model's predictions will be wrong.
  joint alpha=0.01 | ok | Either none of limit, rate, dependents and housing is linked with the balance (H0) or at least one is (H1). With p < {p:0.001}, under our 0.01, I reject H0 and go with the second.
  interval lim_k | ok | 183.7 ± 1.97 × 18.9, which is ± 37.2. I am 95% confident that for cardholders in general the average balance rises by between ${b:146} and ${b:221} for each extra ${s:1,000} of limit. As I understand it the 95% is about the method, in that nineteen samples in twenty would give a range that catches the real figure.
  interval lim_k | interval_misread | If we ran the study again and again, 95% of the new estimates would land between ${b:146} and ${b:221} per thousand of limit, in this exact range.
  interval lim_k | missing_units | I'm 95% sure the population slope is somewhere in ({b:146.5}, {b:220.9}). I used 1.97 and not 1.96, hope that's not being fussy.
  interval lim_k | wrong_units | 95% confident that the true effect of {s:one} more dollar of limit is between {b:146} and {b:221} dollars of balance.
  interval deps | ok | 95% confident: true extra balance per dependent is ${b:134} to ${b:409}
  interval deps | interval_misread | So 95 out of every 100 families with dependents owe between ${b:134} and ${b:409} on their card. We must be among the other five.
  interval deps | ok | I can't pin it to 271.50 exactly, since a different 260 people would have given a different number. What I can say with 95% confidence is that the real average increase for each dependent is no less than ${b:134} and no more than ${b:409}, other things equal.
  interval home[R] | ok | We're 95% confident renters in the population owe from ${b:188} up to ${b:1,098} more than comparable outright owners. Wide enough to drive a bus through but it does stay above zero.
  interval home[R] | wrong_value | 642.9 ± 1.97 gives it. 95% confident the true renter v outright owner gap is ${b:640.93} to ${b:644.87}, so very precise.
  interval home[R] | missing_units | true renter/owner difference is between {b:188} and {b:1098} with 95% confidence
  r_squared | ok | About {v:36}% of the variation in what people owe on their cards is accounted for by limit, rate, dependents and housing. That leaves {u:64}%, and having seen my sister and me, same upbringing, totally different with money, I'd guess a lot of it is personality.
  r_squared | r_squared_misread | It tells us {v:36}% of the customers fall on the regression line and the others are scattered about.
  r_squared | ok | model explains {v:36} percent of the variability in balances
  r_squared | r_squared_misread | I read it as {v:36}% of a person's card debt being caused by these four things. On the average balance of $3,100 that's about $1,116, and the remainder is just ordinary shopping.
  r_squared | wrong_value | The predictors explain {v:64}% of the variation in revolving balance (1 − 0.36), which is respectable.
  r_squared | wrong_variable | {v:36}% of the variation in credit limits is explained by the model.
  r_squared | ok | Put the other way about, {u:64}% of the variance in balance is left unexplained, so the regression explains the remaining {v:36}%. Glass a bit over a third full.
  r_squared | off_topic | Is this the adjusted one or the ordinary one? I've got two in my notes and I don't want to do the wrong one. Will ask on Thursday.
  compare lim_k deps | ok | Dependents has the bigger number in the table, but people hardly vary on dependents (SD 1.2) whereas limits are all over the shop (SD 4.5 thousand). One SD of limit is 183.7 × 4.5 = ${z:827} of balance, one SD of dependents is 271.5 × 1.2 = ${z:326}. So I've changed my mind and it's the credit limit.
  compare lim_k deps | wrong_decision raw_coefficient_comparison | Dependents, because 271.5 beats 183.7. Both are in dollars so I think it's a fair comparison. Kids cost more than credit, who knew.
  compare lim_k deps | ok | Standardised betas {z:0.50} (limit) and {z:0.20} (deps), so limit.
  compare lim_k deps | p_value_as_importance | They're both significant but the limit's p-value has a lot more zeros after the point, and that's how you rank importance, so the limit.
  compare lim_k deps | missing_evidence | credit limit matters more than dependents
  compare apr deps | ok | To put them on the same footing I did b × sd(x) / sd(y). APR: -26.42 × 4 / 1650 = {z:-0.064}. Dependents: 271.5 × 1.2 / 1650 = {z:0.20}. Forget the minus, that's only direction. Dependents has the greater pull.
  compare apr deps | raw_coefficient_comparison | Number of dependents. Its slope is 271.5, about ten times the size of the 26.42 on interest, so no contest really.
  compare apr deps | wrong_value | Dependents is stronger. Standardising by dividing each coefficient by its SD, I get {z:226} for dependents and {z:-6.6} for APR.
  compare apr deps | ok | a one-SD change in rate moves the balance ${z:106}, a one-SD change in dependents ${z:326}, so dependents wins
  intercept | ok | ${v:914.60} is the balance predicted for an outright owner with no dependents, a 0% rate and a credit limit of zero. How you'd run up nine hundred dollars on a card with no limit available I don't know, so I wouldn't read anything into it.
  intercept | missing_units | It's {v:914.6}, the expected balance with every predictor at zero, housing being at its base level.
  intercept | wrong_variable | For a renter with zero limit, zero APR and no dependents, the model predicts a balance of ${v:914.60}.
  intercept | ok | Everything zero incl. both housing dummies: balance of about ${v:915}.
  intercept | false_claim | With all the predictors at zero the predicted balance is ${v:914.60}. This is also the average balance of the 260 people in the sample.
  intercept | wrong_units | {v:914.6} thousand dollars of balance when all the x's are 0, which seems steep
  predict lim_k=10 apr=20 deps=2 home=R | ok | The limit goes in as 10, not 10,000 (learned that the hard way, first answer was nearly two million). 914.6 + 1837 − 528.4 + 543 + 642.9 = 3409.1. The mortgage term is times zero so drops out. I'd expect this renter to be carrying about ${v:3,409}.
  predict lim_k=10 apr=20 deps=2 home=R | wrong_value | 914.6 + 183.7×10 + 26.42×20 + 271.5×2 + 642.9 = ${v:4,465.90}, checked twice on the calculator.
  predict lim_k=10 apr=20 deps=2 home=R | ok | roughly {v:3 410} dollars
  predict lim_k=10 apr=20 deps=2 home=R | missing_units | I set it up in Excel with SUMPRODUCT, which is how I'd do it at the office, and the cell says {v:3409.1}.
  predict lim_k=10 apr=20 deps=2 home=R | wrong_value | Adding up all the rows: 914.6 + 1837 - 528.4 + 543 + 318.2 + 642.9, so they'd owe ${v:3,727}.
  predict lim_k=10 apr=20 deps=2 home=R | ok | Predicted balance ${v:3.4}k, a little over the $3,100 average, as you might expect for a renter with two kids.
  model | ok | rev_bal = β0 + β1·lim_k + β2·apr + β3·deps + β4·Mortgage + β5·Renter + ε, where Mortgage and Renter are 0/1 and outright owners are zero on both.
  model | missing_error_term | Balance = β0 + β1(limit) + β2(APR) + β3(dependents) + β4(mortgage) + β5(renter). I feel like I've forgotten something but it's late.
  equation | ok | $\widehat{rev\_bal} = 914.6 + 183.7\,lim\_k - 26.42\,apr + 271.5\,deps + 318.2\,homeM + 642.9\,homeR$
  equation | swapped_variables | predicted balance = 914.6 + 183.7 limit - 26.42 APR + 271.5 dependents + 642.9 mortgage + 318.2 renter
  equation | ok | In words, since symbols scare me: estimated balance = 914.6 plus 183.7 times the limit in thousands, minus 26.42 times the rate, plus 271.5 times dependents, plus 318.2 if they have a mortgage, plus 642.9 if they rent.
  slope lim_k | ok | I tried it with two made-up people, Ann on a ${s:10,000} limit and Bob on ${s:12,000}, the same in every other respect. Everything cancels except 2 × 183.7, so Bob is expected to owe ${v:367} more than Ann.
  slope apr | ok | A card that's {s:one} point cheaper carries ${v:26} more debt on average, for the same limit, dependents and housing. I've turned it round because that's how the adverts put it.
  slope deps | ok | Going from {s:1} dependent to {s:4} (twins and then a surprise, it happened to a colleague) is 3 × 271.5, so ${v:814.50} more on the card if the other predictors stay the same.
  slope home[R] | ok | Not compared with everybody else, which was my first thought, only with the outright owners. Renters owe ${v:643} more than that group, holding the other variables fixed.
  significance home[R] | ok | H0: renters and outright owners don't differ, other things equal. H1: they do. 642.9/231 = {t:2.78}, which is past 1.97, so reject H0. There's a significant difference between them.
  interval lim_k | ok | In cents, because it's easier to explain at home: I'm 95% confident that of each extra {s:1} dollar of limit, the true average amount that ends up as balance is {b:14.6} to {b:22.1} cents.
  compare lim_k deps | ok | You can't compare a child with a thousand dollars, in any sense. Per standard deviation the limit moves the balance by {z:0.50} SDs and dependents by {z:0.20}, so the limit is more important.
  r_squared | ok | If you lined up all 260 balances they'd be all over the place, and the regression can account for {v:36}% of that variation. Modest, but it's people we're dealing with.
