formula: log(pot) ~ yrs + match + hardship + adviser
n: 185
r_squared: 0.61
variables:
  pot: {label: pension pot, unit: thousands of pounds, mean: 52, sd: 41}
  yrs: {label: scheme membership, unit: years, mean: 13, sd: 7}
  match: {label: employer contribution rate, unit: percent, mean: 5, sd: 2}
  hardship: {label: number of contribution breaks, unit: breaks, mean: 0.9, sd: 1.1}
  adviser: {label: financial advice, levels: {0: members without an adviser, 1: members with an adviser}, mean: 0.25, sd: 0.43}
estimates:
  Intercept: {estimate: 2.614, std_error: 0.118}
  yrs: {estimate: 0.07236, std_error: 0.00478}
  match: {estimate: 0.04118, std_error: 0.0169}
  hardship: {estimate: -0.08853, std_error: 0.0304}
  adviser: {estimate: 0.1247, std_error: 0.0776}
answers: |
  slope yrs | ok | Because the pot has been logged, the coefficient turns into a percentage and not pounds. e^0.07236 = 1.075, so each further year in the scheme goes with a pot about {v:7.5}% bigger, for members with the same employer rate, the same number of breaks and the same adviser status. I didn't join mine until I was 41 and this has rather spoiled my evening.
  slope yrs | ok | roughly {v:7.2}% more pot per extra year of membership, others held constant
  slope yrs | ok | For {s:ten} more years I was going to say 72%, but it compounds, like interest does. exp(10 × 0.07236) = 2.06, so the pot is about {v:106}% larger, everything else being equal.
  slope yrs | log_misread | The pot is measured in thousands, so 0.07236 × 1000 = 72.36. Each additional year in the scheme adds £{v:72.36} to the pension pot, holding the other variables constant. That is pitiful really, you'd do better with a jam jar, but the charges on these things are notorious.
  slope yrs | log_misread | Holding the rest fixed, {s:one} more year raises the pot by {v:0.072}%.
  slope yrs | missing_hold_constant | I used the times-100 shortcut from the handout. Every year you stay in, your pension savings are around {v:7.2} percent higher. Part of that will be new contributions and part growth, I don't think we can separate them here.
  slope yrs | ok | Each added year multiplies the expected pot by {v:1.075}, with match, breaks and advice unchanged.
  slope yrs | log_misread | It's a log model so it's an elasticity: a {s:1}% increase in years of membership gives a {v:0.072}% increase in the pot, all else equal.
  slope yrs | ok | Staying on the log scale, as I don't trust myself to convert: log(pot) goes up by {v:0.0724} for {s:one} more year, the other predictors being held constant.
  slope yrs | swapped_variables missing_hold_constant | A pot that's {s:1}% bigger means the person has been a member {v:7.2} years longer.
  slope yrs | missing_hold_constant | pot grows {v:7.5}% a year
  slope yrs | wrong_value | exp(0.07236) = 1.075, so keeping the other things equal the pot's {v:75}% bigger for each year of membership. The miracle of compounding, as the man from the pension company kept saying.
  slope match | ok | Two kinds of percent here so I'll go slowly. If the employer pays in {s:one} percentage point more of salary, the pot is about {v:4.2} percent larger, comparing people with equal years, breaks and advice. The first is points and the second is a proportion of the pot. I'll be bringing this up at our next union meeting.
  slope match | ok | Employer going from {s:3}% to {s:5}%: exp(2 × 0.04118) − 1 = 0.0858, so a pot {v:8.6}% higher, other variables fixed.
  slope match | missing_hold_constant | An extra point from the employer is worth about {v:4.1}% on your pot. I'd have thought more, to be honest, but maybe people put in less themselves when the boss is generous.
  slope match | log_misread | With membership, breaks and adviser held constant, each additional percentage point of employer contribution increases the pot by {v:0.04118} thousand pounds.
  slope match | wrong_direction | Other things being equal a {s:1} point rise in the employer's rate goes with a pot that's {v:4.1}% smaller. Presumably they claw it back through lower wages.
  slope match | ok | ceteris paribus +{s:1}pp match = +{v:4,2}% pot (p = {p:0,016})
  slope match | wrong_variable | Holding the other predictors steady, when the employer rate goes up {s:one} point, the member's salary is {v:4.2}% higher. Good employers tend to be good all round.
  slope match | log_misread missing_hold_constant | I exponentiated like you showed us and got 1.042. So each point of employer contribution puts {v:1.042} thousand pounds on the pot.
  slope match | off_topic | Mine pays the legal minimum and acts like it's doing us a favour.
  slope hardship | ok | I took two breaks myself, one for each baby, so I have an interest. The coefficient is -0.08853, and exp of that is 0.915. So each contribution break leaves the pot about {v:8.5}% smaller than it would be for someone with the same years, employer rate and advice. The quick method gives 8.9, I believe either's allowed.
  slope hardship | ok | every pause in paying in costs about {v:8.9}% of the pot, all else equal
  slope hardship | ok | With {s:one} more break, and the rest the same, you end up with {v:91.5}% of the pot you would otherwise have had.
  slope hardship | wrong_direction | e^-0.08853 = 0.915 and 1 − 0.915 = 0.085. So controlling for the other variables, each additional break is associated with a pot {v:8.5}% higher. Perhaps people pay in extra afterwards to catch up, I know I meant to.
  slope hardship | log_misread | I got exp(-0.08853) = 0.915, therefore each break reduces the pension pot by {v:91.5}%, holding the others constant. Brutal. They really ought to warn you on the form.
  slope hardship | missing_hold_constant | The column is called hardship but the key says it's contribution breaks. Each one takes approximately {v:8.5}% off the value of the fund, and that's significant, p = {p:0.004}, so it's unlikely to be a fluke of these 185 people.
  slope hardship | ok | First I wrote £88.53 less per break. Then I remembered the log and crossed it out. It's {v:8.5} per cent less per break, with the other three held fixed.
  slope hardship | log_misread missing_hold_constant | £{v:88.53} less in the pot for every break
  slope hardship | wrong_units | Each additional month of contribution break lowers the pot by {v:8.5}%, other predictors constant.
  slope hardship | ok | {s:Three} breaks compared with none, same on everything else: 3 × -0.08853 = -0.2656, exp gives 0.767, so the pot's about {v:23}% lower.
  slope hardship | contradiction | All else equal a break shrinks the pot by {v:8.5}%. That is to say it shrinks it by a flat £{v:8,500}, whatever size it was.
  slope adviser | ok | Members who have an adviser have pots around {v:13.3}% larger than members who don't, at the same length of membership, employer rate and number of breaks. Two cautions. It's not significant (p = {p:0.11}). And I suspect it works the other way round, in that nobody bothers with an adviser until they've got something worth advising on.
  slope adviser | ok | advised vs unadvised: about {v:12.5}% more, other things equal
  slope adviser | reference_missing | Holding years, match and breaks constant, the advised group's pot is {v:13}% higher. Whether that's before or after his fee it doesn't say.
  slope adviser | missing_hold_constant | exp(0.1247) = 1.133, so people with a financial adviser have {v:1.13} times the pot of people without.
  slope adviser | log_misread | Those with an adviser have £{v:124.70} more in their pension than those without one, when the other variables are the same. Mine charged £500 for the first meeting so I'd be out of pocket.
  slope adviser | reference_missing missing_hold_constant | adviser = {v:13.3}% bigger pot
  slope adviser | wrong_direction | The do-it-yourself members with no adviser come out {v:13.3}% ahead of those with one, controlling for the rest.
  slope adviser | ok | Looking from the other side, exp(-0.1247) = 0.883, so someone without an adviser has a pot {v:11.7}% smaller than an otherwise identical member with one. It bothered me that it isn't the same percentage both ways but it's like VAT, adding on and taking off aren't equal.
  slope adviser | wrong_value | Compared to members with no adviser, and all else constant, those with one have {v:7.76}% larger pots.
  slope adviser | false_claim | Pots are {v:13.3}% higher with an adviser than without, other predictors held fixed, and since the confidence interval excludes zero we can be sure the benefit's real.
  significance match | ok | H0: β2 = 0, meaning the employer's rate is unrelated to log pot given the rest. H1: β2 ≠ 0. I was tempted by a one-sided test, as more money in can hardly mean less money, but stuck with two. t = 0.04118/0.0169 = {t:2.44}, p = {p:0.016} < 0.05. Reject. The employer rate is a significant predictor.
  significance match alpha=0.01 | ok | H0: β2=0, H1: β2≠0. p={p:0.016} is just over 0.01. Close but no cigar, fail to reject, not significant at 1%.
  significance match alpha=0.01 | wrong_decision | Null is no effect and the alternative is some effect. p = {p:0.016}, which is as near to 0.01 as makes no odds, so I reject the null. In accounts we'd call the difference immaterial.
  significance match | missing_hypotheses | With a t of {t:2.44} it's beyond the 1.97 we need, so yes, the employer contribution is significant.
  significance match | p_value_misread | H0: β2 = 0, Ha: β2 ≠ 0. p = {p:0.016} so reject. There's a 98.4% probability that the employer rate really affects the pot.
  significance adviser | ok | The null is that advised and unadvised members have the same pots, other things equal, and the alternative is that they don't. t = {t:1.61}, p = {p:0.11}. Not below 0.05, so I fail to reject. Much as I'd enjoy telling my brother-in-law (an IFA) that he's been proved useless, all we can say is that this sample doesn't show a clear difference.
  significance adviser | accepts_null | H0: β4 = 0; H1: β4 ≠ 0. t = {t:1.61}, p = {p:0.11}, do not reject. So it is confirmed that advisers make zero difference to your pension and you can save your money.
  significance adviser | wrong_decision missing_hypotheses | 13% more pension is a lot by anybody's standards, so although p = {p:0.11} I conclude it is statistically significant at 5%.
  significance adviser | missing_evidence | Null: adviser coefficient is zero. Alternative: non-zero. We don't reject; there's insufficient evidence.
  significance adviser | ok | H0 β=0, H1 β≠0; {t:1.61} < 1.97; don't reject; adviser not significant
  significance adviser | missing_hypotheses | No. I looked for the stars and there aren't any, and the p-value of {p:0.11} is more than double the 0.05 we're allowed, so it isn't significant.
  significance hardship | ok | $H_0:\beta_3=0$, $H_1:\beta_3\neq0$. $t=-0.08853/0.0304={t:-2.91}$, $p={p:0.004}$. Less than 0.05 so I reject: breaks are associated with pot size. (My son showed me how to do the maths font.)
  significance hardship | wrong_decision | H0: β3 = 0, H1: β3 ≠ 0. t = {t:-2.91}. To reject it has to be greater than 1.97 and being negative it obviously isn't, so I fail to reject. Breaks are not significant, which comes as a relief personally.
  significance hardship | wrong_hypotheses | H0: β3 ≠ 0, H1: β3 = 0. p = {p:0.004} < 0.05, breaks are significant.
  significance hardship alpha=0.01 | ok | Testing no effect of breaks (H0) against some effect (H1). The p-value, {p:0.004}, is under 0.01, so there's enough evidence to reject H0 and say breaks matter.
  significance hardship | missing_hypotheses missing_evidence | Breaks do have a significant effect, yes, and I wish someone had said so in 2009.
  joint | ok | H0: the slopes on years, match, breaks and adviser are all zero together. H1: at least one is not. From R², F = (0.61/4) ÷ (0.39/180) = {t:70.4}. I redid it because it seemed too large but it's right. p < {p:0.001}, reject H0. At least one predictor is related to pot size, and my money's on years.
  joint | ok | H0 all β's (bar the intercept) = 0, H1 at least one ≠ 0, F={t:70.4}, p<{p:0.001}, reject, model useful
  joint | all_significant | Null: all slopes zero. Alternative: at least one nonzero. With F = {t:70.4} and p < {p:0.001} we reject, and can conclude that each of the four variables has a real effect on the pension.
  joint | missing_hypotheses | The F statistic is {t:70.4} on 4 and 180 degrees of freedom, where anything over about 2.4 would do. So the predictors are jointly significant, with room to spare.
  joint | wrong_value | H0: β1=β2=β3=β4=0 vs at least one not. F = 0.61/0.39 × 4 = {t:6.26}, over the 2.42 cut-off, so reject; the model has explanatory power.
  joint | accepts_null wrong_decision | H0: no predictor matters. H1: at least one does. F = {t:70.4}, p < {p:0.001}. As p is lower than alpha we accept H0; none of these things affects the pot.
  joint | missing_evidence | H0 is every slope being zero and H1 is one or more not being. Reject H0, the model's significant.
  joint | wrong_hypotheses | I put H0: the four slopes are all equal to each other, and H1: they differ from each other, like in the ANOVA week. F = {t:70.4}, p < {p:0.001}, so reject and the model is significant.
  interval yrs | ok | On the log scale it's 0.07236 ± 1.973 × 0.00478, or 0.0629 to 0.0818, and then I exponentiated each end separately. I'm 95% confident that in the whole membership an extra year goes with a pot between {b:6.5}% and {b:8.5}% larger. Better than my ISA either way.
  interval yrs | log_misread | We are 95% confident that the true gain from one more year of membership is between £{b:62.90} and £{b:81.80}.
  interval yrs | interval_misread | 95% of members see their pot grow between {b:6.5}% and {b:8.5}% each year. Mine went down last year so I must be unlucky.
  interval yrs | ok | 95% confident the true rise in log(pot) per year is {b:0.063} to {b:0.082}
  interval match | ok | With 95% confidence, the real effect of {s:one} more point of employer contribution is somewhere between a {b:0.8}% and a {b:7.7}% bigger pot. So either barely noticeable or well worth changing jobs for.
  interval match | log_misread | I'm 95% confident that the population effect of an extra point is a pot between {b:0.0078}% and {b:0.075}% higher.
  interval match | wrong_value | 4.1 give or take the standard error of 1.7, so 95% confident the true increase in the pot is {b:2.4}% to {b:5.8}% per point.
  interval hardship | ok | I'm 95% confident that each break truly reduces the pot by between {b:2.8}% and {b:13.8}%, other things being equal. The ends swap over when you drop the minus signs, which threw me.
  interval hardship | wrong_direction | 95% confident that in the population each break adds {b:2.8} to {b:13.8} percent to the pot.
  interval hardship | ok | True multiplier on the pot per break is between {b:0.862} and {b:0.972}, 95% confidence.
  r_squared | ok | The four predictors explain {v:61}% of the variation in log pension pot. I'm saying log on purpose as that's what went into the regression, and I gather it wouldn't be the same number for the pot in pounds. Salary isn't in there, and I'd bet it's a big part of what's missing.
  r_squared | ok | {v:61}% of variance in ln(pot) explained
  r_squared | r_squared_misread | For {v:61}% of members the model predicts the pot correctly. For the rest it's off, so I wouldn't retire on the strength of it.
  r_squared | r_squared_misread | As it's a log model everything's a percentage change, so the pot goes up by {v:61}% when the predictors go up.
  r_squared | wrong_value | Square root of 0.61 is 0.78, so {v:78}% of the variation in log pot is accounted for by the model.
  r_squared | ok | Years, employer rate, breaks and advice between them capture {v:61} percent of how much members' logged pots differ, leaving {u:39} percent for everything else.
  r_squared | false_claim | {v:61}% of the variation in log pot is explained by the regression. Being over 50%, this proves there are no omitted variables.
  r_squared | off_topic | R squared, goodness of fit, variation, residuals
  intercept | ok | 2.614 is a log so it has to be undone: e^2.614 = 13.65, and that's in thousands. A member with zero years, no employer contribution, no breaks and no adviser is predicted a pot of about £{v:13,650}. Nice work if you can get it on day one! Transfers in from old jobs maybe, or just the line not fitting down there.
  intercept | log_misread | With all the predictors at zero the pot is 2.614 thousand, so £{v:2,614}. Sounds about right for someone just starting.
  intercept | ok | expected log pot is {v:2.614} when all four predictors are 0
  intercept | missing_units | If everything's zero, the typical pot is exp(2.614) = {v:13.65}.
  intercept | wrong_units | Antilog of 2.614 is 13.65, so someone with zero on every variable has £{v:13.65} in their pension. Enough for fish and chips.
  intercept | log_misread | All x's at zero: 10^2.614, a pot of {v:411} thousand pounds.
  predict yrs=12 match=4 hardship=0 adviser=1 | ok | 2.614 + 0.8683 + 0.1647 + 0 + 0.1247 = 3.7717. I nearly stopped there and thought, under four grand after twelve years, that can't be right. Then remembered to press e^x, giving 43.46. So about £{v:43,500}.
  predict yrs=12 match=4 hardship=0 adviser=1 | log_misread | Substituting, 2.614 + 0.07236(12) + 0.04118(4) + 0.1247 = 3.772. The units are thousands so the predicted pot is £{v:3,772}. They'll be working till they're ninety.
  predict yrs=12 match=4 hardship=0 adviser=1 | ok | £{v:43.5}k
  predict yrs=12 match=4 hardship=0 adviser=1 | missing_units | log comes to 3.772 and back-transformed the pot is {v:43.5}
  predict yrs=12 match=4 hardship=0 adviser=1 | wrong_value | 2.614 + 0.868 + 0.165 = 3.647, exp of that is 38.4, so {v:38.4} thousand pounds.
  predict yrs=12 match=4 hardship=0 adviser=1 | ok | I did it by multiplying, for a change. Start at 13.65, times 2.383 for the years, times 1.179 for the match, times 1.133 for the adviser. Comes to {v:43.5} thousand pounds, same as the long way.
  model | ok | ln(pot) = β0 + β1 yrs + β2 match + β3 hardship + β4 adviser + ε. Only the left-hand side is logged.
  model | log_misread | pot = β0 + β1 log(yrs) + β2 log(match) + β3 log(hardship) + β4 adviser + ε
  equation | ok | predicted log(pot) = 2.614 + 0.07236 years + 0.04118 employer rate − 0.08853 breaks + 0.1247 adviser
  equation | log_misread | Predicted pot in £000s = 2.614 + 0.07236 yrs + 0.04118 match - 0.08853 hardship + 0.1247 adviser, straight off the printout.
  equation | ok | I prefer it with the log undone, so pot-hat = exp(2.614 + 0.07236*yrs + 0.04118*match - 0.08853*hardship + 0.1247*adviser).
  slope yrs | ok | My colleague joined {s:five} years before me on the same employer rate, and we have the same breaks and neither has an adviser. exp(5 × 0.07236) = 1.436, so the model expects her pot to be {v:44}% bigger than mine. I shan't be asking her.
  slope yrs | ok | Leave it {s:one} year later to join and you have about {v:7.0}% less, all else equal (1 − 1/1.075).
  slope yrs | ok | It's not a fixed number of pounds, since that depends on how big the pot is already. It's a proportion, {v:7.5}% more for each year of membership, once the other three are controlled for.
  slope yrs | missing_hold_constant | So e to the 0.07236, take away one, times a hundred. I get {v:7.5}% more in the pot for each year of membership, which is about what the leaflet promises and I never believed.
  slope match | ok | I make it a factor of {v:1.042} on the pot for each extra percentage point the employer puts in, keeping years, breaks and advice as they are. Doesn't look much written like that.
  slope match | ok | If the firm trims its contribution by {s:one} point, as ours did in 2020, pots end up around {v:4.0}% smaller, other things being equal.
  slope hardship | ok | - outcome is logged, so think percent⏎- sign is minus, so smaller⏎- {s:1} more break = pot {v:8.5}% smaller⏎- same years, same match, same advice⏎I've started doing these as a checklist as I kept leaving bits off.
  slope hardship | missing_hold_constant | Stopping your payments {s:twice} leaves you about {v:16}% worse off in pot terms, from exp(-0.177) = 0.838.
  slope adviser | ok | For every £100 an unadvised member has, a similar advised one has about £113, so {v:13}% more, similar meaning the same on all the other predictors.
  significance yrs | ok | It hardly needs testing but here goes. H0: β1 = 0, H1: β1 ≠ 0. t = 0.07236/0.00478 = {t:15.1}, p < {p:0.001}. Reject, length of membership is significantly related to the pot.
  significance adviser | ok | Null of no adviser effect against an effect in either direction. The 95% interval, {b:-2.8}% to {b:32}%, has no change sitting inside it, so I can't reject the null.
  interval adviser | ok | I'm 95% confident that in the population advised members' pots are anywhere from {b:2.8}% smaller to {b:32}% larger than unadvised members'. You wouldn't put that on a brochure.
  joint | ok | The question is whether all four slopes could be zero (H0) or at least one isn't (H1). An F of {t:70.4} would almost never turn up if they were all zero, p < {p:0.001}, so I reject H0 and the model stands.
  r_squared | ok | I had written "61% accurate" and my study partner made me change it. The model explains {v:61}% of the variation in the log of pot size.
