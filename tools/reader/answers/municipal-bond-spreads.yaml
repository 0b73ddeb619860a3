formula: spread ~ debt_pc + pfund + mat + insured
n: 124
r_squared: 0.47
variables:
  spread: {label: bond yield spread, unit: basis points, mean: 96, sd: 38}
  debt_pc: {label: city debt per resident, unit: thousands of dollars, mean: 3.8, sd: 1.5}
  pfund: {label: pension funding ratio, unit: percent, mean: 72, sd: 14}
  mat: {label: bond maturity, unit: years, mean: 14, sd: 6}
  insured: {label: bond insurance, levels: {0: uninsured bonds, 1: insured bonds}, mean: 0.35, sd: 0.48}
estimates:
  Intercept: {estimate: 168.3, std_error: 16.2}
  debt_pc: {estimate: 8.426, std_error: 1.71}
  pfund: {estimate: -1.524, std_error: 0.183}
  mat: {estimate: 0.6872, std_error: 0.425}
  insured: {estimate: -12.65, std_error: 5.36}
answers: |
  slope debt_pc | ok | I had to remind myself that debt_pc is in thousands, so "one unit" is not one dollar. Take two cities with equally funded pensions, issuing bonds of the same length with the same insurance status. If one of them owes {s:1,000} dollars more per resident, we'd expect its bond to trade at a spread about {v:8.4} basis points wider. That seems fair to me, I would want paying more to lend to them too.
  slope debt_pc | ok | Another ${s:1}k of debt a head adds {v:8.43} bps to the spread, other things equal.
  slope debt_pc | ok | Working: 8.426 x 0.5 = 4.213. I used half a unit because our town's new fire station came to about that. So borrowing an extra ${s:500} per resident goes with a spread that is {v:4.2} basis points higher, provided pension funding, maturity and insurance stay as they were.
  slope debt_pc | missing_hold_constant | The coefficient is 8.426 and it is positive, which is what I'd have guessed before looking. For every additional ${s:1,000} that the city owes per person living there, investors ask on average for {v:8.4} more basis points of spread. It doesn't sound a lot until you multiply it by a thirty million dollar issue.
  slope debt_pc | wrong_units | Keeping the pension ratio, the maturity and the insurance where they are, each extra {s:one} thousand dollars of debt per resident pushes the spread up by {v:8.43} percentage points. No wonder some of these places end up in receivership, that is worse than my first car loan.
  slope debt_pc | wrong_units | for each {s:1} dollar more of debt per resident the spread is {v:8.426} basis points more, the other three fixed
  slope debt_pc | ok | My first go was that the spread rises 8.4 percent, but no, scratch that, the column is in basis points. Corrected version: it rises {v:8.4} basis points for each extra ${s:1000} of debt per resident, controlling for the other variables.
  slope debt_pc | swapped_variables | The way I read it, when the spread widens by {s:one} basis point the city's debt goes up {v:8.426} thousand dollars per resident, with everything else held constant. Which makes sense, since dearer borrowing means more interest and the interest gets added on to what they owe.
  slope debt_pc | missing_units missing_hold_constant | debt up {s:1}, spread up {v:8.4}
  slope debt_pc | ok | A basis point is a hundredth of a percentage point (I looked it up), so 8.426 / 100 = 0.084. Net of the other predictors, ${s:1,000} more debt per capita means the yield spread is about {v:0.084} percentage points higher.
  slope debt_pc | wrong_value | Reading along the debt_pc row, with pension funding, term and insurance unchanged, a city carrying ${s:1,000} more per resident pays about {v:1.71} basis points more in spread. I did this on my phone on the bus so apologies for the formatting.
  slope debt_pc | false_claim | Each ${s:1,000} of debt per resident adds {v:8.4} basis points to the spread, all else equal. I should add that the effect is not statistically significant at the 5% level, so I would be careful about putting it in a report to the council.
  slope pfund | ok | This one is negative, and it took me a minute to see that's good news for the city. When the pension fund goes from say {s:70}% funded to {s:80}% funded, that is ten steps of 1.524, so the spread comes in by about {v:15.2} basis points. That's assuming debt, maturity and insurance don't move, though in real life they would probably borrow to fill the hole.
  slope pfund | ok | Ceteris paribus {s:1} point more pension funding = {v:1.52} bp tighter spread
  slope pfund | ok | I find it easier backwards. Let the funding ratio slip by {s:five} percentage points, leave the other three alone, and the city pays about {v:7.6} basis points more over the benchmark (5 × 1.524 = 7.62).
  slope pfund | wrong_direction | Holding the debt level, maturity and insurance constant, each additional {s:1} percentage point of pension funding is associated with a spread {v:1.52} basis points higher. I suppose money that goes into the pension pot is money not available to the bondholders, so they get nervous. My brother-in-law is a retired fireman and has views on this.
  slope pfund | missing_hold_constant | Better funded pensions, cheaper borrowing. {s:One} percentage point on the funding ratio takes {v:1.5} basis points off the spread.
  slope pfund | missing_units | So the estimate is -1.524. What this is saying is that if I raise the funding ratio by {s:one} percentage point and freeze everything else in the model, the predicted spread drops by {v:1.524}. I nearly wrote "causes" but we were told off for that last week, so let's say is associated with.
  slope pfund | ok | In my country we have not municipal bonds so I hope I understand well. When the pensions is {s:1} percentage point more funded and the rest of variables remain the same, the spread is lowering {v:1,52} basis points in average (p < {p:0,001}).
  slope pfund | wrong_value | I wanted a bigger step so took {s:10} percentage points of funding. 10 x 1.524 = 152.4, so the spread falls by {v:152} basis points when debt, maturity and insurance are held fixed. Pretty dramatic!
  slope pfund | wrong_variable | With the other predictors held steady, every extra {s:1} year of bond maturity lowers the spread by {v:1.524} basis points. You'd think longer would be dearer but there it is.
  slope pfund | contradiction | Controlling for the rest, {s:one} more percentage point of funding lowers the spread by {v:1.52} basis points. Put another way, for anyone not in finance, the better funded the pension is, the higher the spread the city has to pay, by {v:1.52} basis points for each point.
  slope pfund | off_topic | I sit on the trustee board for our pension at work and honestly the funding ratio depends on whatever discount rate the actuary picks that year. I would want to know who calculated it before saying anything.
  slope pfund | wrong_units missing_hold_constant | each {s:1} point of funding saves the city {v:1.52} dollars
  slope mat | ok | For bonds alike on debt, pensions and insurance, {s:one} more year to maturity goes with a spread around {v:0.69} basis points higher. I wouldn't lean on it though. The p-value is {p:0.11} and the 95% interval runs from {b:-0.15} to {b:1.53}, so we can't rule out that there's nothing there. I was surprised as I always thought long bonds cost noticeably more.
  slope mat | ok | A {s:30} year bond against a {s:10} year bond, everything else the same: 20 × 0.6872, so the longer one has about {v:13.7} bps more spread.
  slope mat | missing_hold_constant | {v:0.69} basis points more per extra year of term
  slope mat | wrong_units | Every additional month until the bond matures adds {v:0.687} basis points to the spread, holding the other variables constant. Small each time but it mounts up, a bit like my gym membership.
  slope mat | missing_units missing_hold_constant | I get 0.6872 from the table, so I think the spread goes up by about {v:0.69} each time the maturity gets {s:a} year longer. Not sure if you wanted more than that, I missed the first half hour on Tuesday because of a shift change.
  slope mat | ok | **Maturity:** $\hat\beta_3 = 0.6872$. Adjusting for the remaining predictors, an extra decade until repayment is associated with a spread {v:6.9} basis points wider.
  slope mat | wrong_direction missing_hold_constant | The longer you lock in the better the deal, same as a phone contract. Each extra year of maturity narrows the spread by {v:0.69} basis points.
  slope mat | wrong_value | Other variables fixed, {s:1} more year brings the spread to 168.3 + 0.6872, so it increases by {v:169} basis points per year of maturity.
  slope insured | ok | This is a yes/no variable so there's no "per unit" as such. An insured bond is expected to have a spread {v:12.65} basis points below an uninsured one from a city with the same debt and pension funding and with the same maturity. Whether that saving covers the premium is a separate question and the one I'd actually be asked at work.
  slope insured | ok | Go without the insurance and you pay about {v:13} bp more than an insured issuer does, all else being equal.
  slope insured | reference_missing | Insured bonds have a spread that is {v:12.65} basis points lower, holding debt, pension funding and maturity constant.
  slope insured | missing_hold_constant | I worked it as 1 × (-12.65) for insured and 0 × (-12.65) for uninsured and took one from the other. The insured ones come out {v:12.65} basis points cheaper than the uninsured ones on average. It is a bit like having a parent co-sign your lease.
  slope insured | wrong_direction | Compared with insured bonds, the uninsured ones have spreads {v:12.65} basis points lower when the other variables are the same. At first this looked odd to me, but I reckon only shaky cities bother to buy insurance so it acts as a warning sign.
  slope insured | reference_missing missing_hold_constant missing_units | insured = {v:12.65} lower
  slope insured | wrong_units | Like for like on the other three predictors, insured bonds have a spread {v:12.65}% smaller than uninsured bonds.
  slope insured | ok | - baseline: no insurance⏎- with insurance: spread {v:12.7} basis points less than baseline⏎- debt, pfund, mat all kept the same⏎- p = {p:0.02} so I believe it, more or less
  slope insured | ok | It doesn't mean insured bonds have a negative spread, which is what I thought for an embarrassingly long time. It means they sit {v:12.65} basis points under the uninsured bonds once you've accounted for the other predictors.
  slope insured | missing_units | versus uninsured, and with the other x's fixed, the insured bonds are {v:12.65} lower on spread
  significance debt_pc | ok | H0: the true debt coefficient is zero. H1: it isn't.⏎I divided 8.426 by 1.71 and got t = {t:4.93} on 119 df (124 bonds less 5 things estimated). The back of the book only goes to 120 but that gives 1.98, close enough, and we are miles past it. Reject H0. Debt per resident is related to the spread even after allowing for the rest.
  significance debt_pc | missing_hypotheses | Yes, very. t is {t:4.93}, p under {p:0.001}, well below 0.05, so debt is a significant predictor.
  significance debt_pc | wrong_hypotheses | My null is that debt does affect the spread (β1 ≠ 0), since that's what we expect, and the alternative is that it doesn't (β1 = 0). With t = {t:4.93} and p < {p:0.001} debt is significant.
  significance debt_pc | p_value_misread | H0: β1 = 0, Ha: β1 ≠ 0. p < {p:0.001} so reject, debt matters. In plain English, as I'd put it to my manager, there is less than a one in a thousand chance that the null hypothesis is true.
  significance debt_pc | ok | H0 β1=0 / H1 β1≠0 / p<{p:.001}<.05 / reject, debt is significant
  significance mat | ok | Null: maturity has no effect on spread given the others. Alternative: it has some effect. t = 0.6872/0.425 = {t:1.62}, p = {p:0.11}. That's over 0.05 so I can't reject. I was about to write that maturity doesn't matter, but that's going too far isn't it, we just haven't enough evidence that it does. With more than 124 bonds it might show up.
  significance mat | accepts_null | Testing β3 = 0 against β3 ≠ 0. The p-value is {p:0.11}, more than 0.05, so we accept the null and have shown that the length of the bond makes no difference to the spread. Treasurers may as well borrow long.
  significance mat | wrong_decision | H0: β3 = 0, H1: β3 ≠ 0. I get t = {t:1.62} and p = {p:0.11}. Since 0.11 is larger than 0.05 it clears the bar, so I reject the null and say maturity is significant. It agrees with the yield curve we saw in the economics module so I'm fairly comfortable.
  significance mat | missing_evidence | The hypotheses are that the maturity slope is 0 (null) or not 0 (alternative). I fail to reject, it is not significant. I did the sums on the back of a rota and have left it at work, sorry.
  significance mat | ok | H0: β_mat = 0 v H1: β_mat ≠ 0. The 95% interval is {b:-0.15} to {b:1.53} and zero is inside it, so do not reject. Not significant.
  significance mat | missing_hypotheses missing_evidence | maturity not significant
  significance insured alpha=0.01 | ok | Nearly got caught here. H0: β4 = 0, H1: β4 ≠ 0, t = {t:-2.36}, p = {p:0.020}. At the usual 5% I would reject, but the question says 1%, and 0.020 is bigger than 0.01, so I fail to reject. Not enough evidence at this stricter level that insurance shifts the spread.
  significance insured alpha=0.01 | wrong_decision | H0: no difference between insured and uninsured, H1: a difference. p = {p:0.02} which is below 0.05, so reject H0, insurance has a significant effect.
  significance insured | ok | We're asking whether the insured/uninsured gap is really zero (H0) or not (H1). -12.65 over 5.36 is {t:-2.36}; ignoring the minus it beats 1.98, so I reject and conclude insured bonds do price differently.
  significance insured | wrong_value | H0: β4 = 0; H1: β4 ≠ 0. t = -12.65 / 5.36 = {t:-4.36}, past the critical value of 1.98, therefore reject. Insurance is significant.
  significance insured | missing_hypotheses | The p-value for insured is {p:0.02}. Our cut-off is 0.05 and it comes in under, not by a mile but under is under, so I'm calling it significant and would keep it in the model.
  joint | ok | H0: all four slopes are zero, i.e. the model's no better than guessing the average spread every time. H1: at least one isn't zero.⏎F = (0.47/4) / (0.53/119) = 0.1175/0.004454 = {t:26.4}, p < {p:0.001}.⏎Reject H0. Something in there is useful, although this test won't tell you which, and maturity on its own looks doubtful.
  joint | all_significant | Null is β1=β2=β3=β4=0, alternative is at least one differs from 0. F = {t:26.4} with p < {p:0.001}, so I reject. This tells us debt, pensions, maturity and insurance are each of them significant, which saves doing four separate tests.
  joint | missing_hypotheses | F(4,119) = {t:26.4}, p < {p:0.001}, so taken as a whole the model is significant.
  joint | wrong_hypotheses | H0: every slope is zero. H1: every slope is non-zero. F is {t:26.4} and p < {p:0.001} so reject H0, the regression is useful overall.
  joint | ok | H0 none of the predictors is related to spread, H1 one or more is. F={t:26.38}, critical about 2.45, reject. The model has some explanatory power.
  joint | wrong_decision | I set H0: all slopes = 0 and H1: at least one ≠ 0. The F statistic is {t:26.4} and the p-value is below {p:0.001}. That's practically nothing, nowhere near reaching 0.05, so we fail to reject and can't say the model is useful. Disappointing after typing in all that data.
  joint | missing_evidence | Null, all four coefficients on the predictors are zero; alternative, at least one is not. I reject the null, so the predictors jointly help explain spreads.
  joint | ok | R gave me "F-statistic: {t:26.38} on 4 and 119 DF" and a p-value so small it had an e in it. That's testing H0: β1=β2=β3=β4=0 against not all zero. Way below 5%, so reject; at least one predictor matters.
  interval pfund | ok | Margin = 1.98 × 0.183 = 0.362, and I go that far either side of -1.524. So I'm 95% confident that, across all such bonds and not only our 124, one more percentage point of pension funding lowers the spread by somewhere from {b:1.16} to {b:1.89} basis points. Both ends are on the same side of zero, which is reassuring.
  interval pfund | interval_misread | It means 95% of cities will see their spread fall by between {b:1.16} and {b:1.89} basis points if they raise funding a point. The other 5% are presumably the likes of Detroit.
  interval pfund | missing_units | 95% confident the true pfund coefficient lies between {b:-1.89} and {b:-1.16}
  interval pfund | wrong_direction | We can be 95% confident that in the population a {s:one} point rise in the funding ratio widens the spread by {b:1.16} to {b:1.89} basis points, other things equal.
  interval debt_pc | ok | With 95% confidence the real effect of ${s:1,000} more debt per resident is {b:5.0} to {b:11.8} extra basis points of spread.
  interval debt_pc | wrong_value | I took the estimate plus and minus the standard error, 8.426 ± 1.71. So we are 95% confident the true increase in spread per ${s:1,000} of debt per head is between {b:6.72} and {b:10.14} basis points. Narrower than the person next to me got but I can't see why.
  interval debt_pc | interval_misread | We are 95% confident that the average spread on these bonds is between {b:5.04} and {b:11.81} basis points.
  interval insured | ok | Quite a wide one. I'm 95% confident the true saving for insured over uninsured bonds is at least {b:2.0} and at most {b:23.3} basis points. If I were the treasurer I'd find that about as helpful as a plumber saying he'll come between Monday and Friday.
  interval insured | ok | -12.65 ± 1.98(5.36). 95% CI for the population difference in spread, insured minus uninsured: {b:-23.3} bp to {b:-2.04} bp.
  interval insured | false_claim | I am 95% confident that the true insured minus uninsured difference is between {b:-23.3} and {b:-2.0} basis points. As this range includes zero, insurance may be doing nothing.
  r_squared | ok | Spreads differ a lot from one bond to the next, and our four variables between them account for {v:47}% of that variation. The other {u:53}% is down to things we haven't got, such as the state it's in or what mood the market was in that morning. I thought under half was poor but you said not to judge it like an exam mark.
  r_squared | ok | {v:47}% of variance in spread explained by the model
  r_squared | r_squared_misread | The model gets the spread right {v:47}% of the time, so slightly worse than tossing a coin. I wouldn't put my own savings on it.
  r_squared | r_squared_misread | R² of {v:0.47} is the correlation between the predictors and the spread, so a moderate positive one.
  r_squared | wrong_value | The output says 0.47 and since it's R squared I squared it, giving 0.2209. So {v:22}% of the variation in yield spreads is explained by the four predictors.
  r_squared | ok | Just under half ({v:47} percent) of the bond-to-bond differences in spread can be put down to debt, pension funding, maturity and insurance together.
  r_squared | swapped_variables | The spread explains {v:47}% of the variation in debt, pension funding, maturity and insurance.
  r_squared | ok | It isn't an accuracy rate, I've written that on my hand. It is the share of the variability in spreads that the regression accounts for, here {v:0.47}.
  compare debt_pc pfund | ok | At first glance debt wins, 8.4 against 1.5, but that's thousands of dollars against percentage points, apples and oranges. So I multiplied each by its SD. Debt: 8.426 × 1.5 = {z:12.6} bp. Pensions: -1.524 × 14 = {z:-21.3} bp. A typical-sized move in pension funding shifts the spread further, so pension funding is the more important, which I didn't expect.
  compare debt_pc pfund | wrong_decision raw_coefficient_comparison | Debt per resident, easily. Its coefficient is 8.426 and the pension one is only 1.524 ignoring the sign, so it's over five times as powerful. That matches what the papers always go on about.
  compare debt_pc pfund | ok | pfund, standardized {z:-0.56} vs {z:0.33} for debt
  compare debt_pc pfund | wrong_decision | I standardised both: debt is 8.426 × 1.5 / 38 = {z:0.33} and funding is -1.524 × 14 / 38 = {z:-0.56}. A positive number is bigger than a negative one so debt has the greater influence.
  compare debt_pc pfund | p_value_as_importance | Pension funding matters more because its p-value is the smaller of the two, and the smaller the p the more important the variable.
  compare mat debt_pc | raw_coefficient_comparison | I just put the two estimates side by side, 8.426 for debt and 0.6872 for maturity. Debt's is the larger so debt has more impact.
  compare mat debt_pc | missing_evidence | Debt per resident is the stronger of the two. I did go back and forth on it over the weekend but that's my final answer.
  compare mat debt_pc | ok | One SD of maturity (6 years) is worth about {z:4.1} basis points while one SD of debt ($1,500) is worth {z:12.6}, so debt counts for about three times as much.
  compare mat debt_pc | ok | Beta weights by hand: mat 0.6872*6/38 = {z:0.11}, debt_pc 8.426*1.5/38 = {z:0.33}. Maturity is the weaker, debt the stronger.
  intercept | ok | This is the predicted spread, {v:168.3} basis points, for an uninsured bond with zero years to maturity from a city with no debt and a pension that's 0% funded. Which is nonsense several times over, as a city with no debt wouldn't have a bond. I treat it as just where the line starts.
  intercept | missing_units | When all four predictors are 0 the expected spread is {v:168.3}.
  intercept | ok | all x's zero → predicted spread {v:168} bps
  intercept | wrong_units | Set debt, funding, maturity and insured all to nought and the model gives a spread of {v:168.3} percent. Loan shark territory, but then the pension fund is empty.
  intercept | wrong_value | With every predictor at zero, the spread is expected to be {v:16.2} basis points, sort of the standing charge before anything's added on.
  intercept | ok | Zero on everything (so uninsured) gives {v:1.68} percentage points of spread, converting 168.3 bp to something I can picture.
  predict debt_pc=4 pfund=70 mat=10 insured=1 | ok | Line by line like a bank statement:⏎opening 168.3⏎debt 4 × 8.426 = +33.704⏎pension 70 × 1.524 = -106.68⏎maturity 10 × 0.6872 = +6.872⏎insured -12.65⏎Closing balance, a predicted spread of {v:89.5} basis points. A little under the average of 96 so it passes the sniff test.
  predict debt_pc=4 pfund=70 mat=10 insured=1 | wrong_value | 168.3 + 33.7 - 106.68 + 6.87 = {v:102.2} basis points. I left insurance off because it's not a real number, only a label.
  predict debt_pc=4 pfund=70 mat=10 insured=1 | missing_units | I make it {v:89.55}
  predict debt_pc=4 pfund=70 mat=10 insured=1 | ok | Got 195 first time because I put 0.70 in for the funding. It should go in as 70. Redone, about {v:90} bps.
  predict debt_pc=4 pfund=70 mat=10 insured=1 | wrong_units | Plugging in, 168.3 + 8.426(4) - 1.524(70) + 0.6872(10) - 12.65 comes to {v:89.5} thousand dollars.
  predict debt_pc=4 pfund=70 mat=10 insured=1 | ok | {v:89.5} basis points
  model | ok | spread = β0 + β1 debt_pc + β2 pfund + β3 mat + β4 insured + ε. No numbers, as this is the population version and we never get to see the betas. The ε mops up whatever else moves the spread.
  model | estimates_in_population_model | For the population I have spread = 168.3 + 8.426 debt_pc - 1.524 pfund + 0.6872 mat - 12.65 insured + ε, remembering the error this time.
  equation | ok | predicted spread = 168.3 + 8.426(debt) - 1.524(pension funding) + 0.6872(maturity) - 12.65(insured). Can't do the hat on this keyboard.
  equation | wrong_direction | spread-hat = 168.3 + 8.426 debt_pc + 1.524 pfund + 0.6872 mat - 12.65 insured
  equation | wrong_variable | Fitted: spread = 168.3 + 8.426 debt_pc - 1.524 pfund - 12.65 insured. I dropped maturity as it wasn't pulling its weight.
  slope debt_pc | ok | Suppose the council pays down ${s:2,000} per resident and nothing else in the model changes. Two lots of 8.426 is 16.85, so the spread ought to narrow by about {v:17} basis points. I say ought to because these are different cities being compared, not one city over time.
  slope pfund | ok | I drew it on squared paper to convince myself and the line slopes downhill. At any given debt, maturity and insurance status, the spread is {v:1.5} basis points lower for each percentage point better funded the pensions are.
  slope mat | ok | shorten the bond by {s:five} yrs, save {v:3.4} bp, others unchanged
  slope insured | ok | Imagine the very same bond sold twice, same city, same debt and pensions, same term, once with insurance and once without. The model says the insured one has a spread about {v:13} basis points tighter than the other. Of course you never can sell it twice, which I suppose is why we need the regression.
  significance debt_pc alpha=0.01 | ok | The null is no debt effect and the alternative is some effect either way. Even with the tougher 1% cut-off (about 2.62) a t of {t:4.93} sails through, so I reject and call debt significant.
  interval pfund | ok | For a {s:10} point improvement in funding I just multiplied both ends by ten, I think that's legal. 95% confident the true spread falls by {b:11.6} to {b:18.9} basis points.
  compare debt_pc pfund | ok | My partner said debt and I said pensions, so we worked it out. In standard deviations of spread per standard deviation of the predictor, debt is {z:0.33} and pensions {z:-0.56}. Pension funding is the stronger and he's doing the washing up.
