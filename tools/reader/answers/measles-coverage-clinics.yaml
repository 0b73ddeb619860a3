formula: mcv2 ~ travel + stockout + sms
n: 41
r_squared: 0.617
variables:
  mcv2: {label: measles vaccine coverage, unit: percent, mean: 74, sd: 11}
  travel: {label: travel time to clinic, unit: minutes, mean: 45, sd: 24}
  stockout: {label: vaccine stock-out days, unit: days, mean: 9, sd: 6}
  sms: {label: text reminders, levels: {0: clinics without reminders, 1: clinics with reminders}, mean: 0.46, sd: 0.5}
estimates:
  Intercept: {estimate: 89.73, std_error: 3.1}
  travel: {estimate: -0.2764, std_error: 0.047}
  stockout: {estimate: -0.5826, std_error: 0.19}
  sms: {estimate: 4.218, std_error: 2.25}
answers: |
  slope travel | ok | I was coordinating the outreach vaccination in my province during six years, so I know well this problem. The model says that for each additional minute the families must travel to reach the clinic, the measles coverage is lower by {v:0.28} percentage points, when we compare clinics with the same stock-out days and the same situation for reminders. The mothers cannot lose a full day of work.
  slope travel | ok | {s:10} min further = {v:2.8} pp lower coverage, stockouts and sms fixed
  slope travel | ok | An hour's extra journey is associated with coverage about {v:16.6} percentage points lower, other things being equal.
  slope travel | missing_hold_constant | As a health visitor I see this with families who depend on two buses. The regression shows that uptake of the measles vaccine falls by {v:0.276} of a percentage point for every extra minute of travelling. It does not sound a great deal until you remember how high coverage needs to be for herd immunity.
  slope travel | wrong_value | Holding the stock-outs and the reminders constant, one more minute of travel is reducing the coverage by {v:27.64} percentage points. I converted the coefficient to percentage by multiplying with 100. This is a very dramatic effect and shows the necessity of mobile teams.
  slope travel | wrong_units | Each extra kilometre to the clinic lowers coverage by {v:0.276} percentage points, controlling for the other two variables.
  slope travel | missing_units | with the other variables constant mcv2 drops by {v:0.2764} per minute of travel
  slope travel | ok | If we bring the service {s:20} minutes closer to the village, without to change the stock-outs or the SMS, we expect that the coverage goes up of {v:5,5} points of percentage.
  slope travel | wrong_direction missing_hold_constant | coverage rises {v:0.28} percentage points per minute travelled
  slope travel | swapped_variables | The slope is -0.2764. This means that whenever measles coverage goes up by {s:one} percentage point, the time it takes to get to the clinic comes down by {v:0.28} minutes, assuming that stock-outs and text reminders are held constant. It is a negative relationship, so as one goes up the other goes down.
  slope travel | missing_units missing_hold_constant | {v:-0.2764} for each minute
  slope travel | ok | It isn't a relative change, it's absolute: comparing catchments {s:30} and {s:60} minutes from the clinic, with equal stock-outs and reminder status, the further one is predicted {v:8.3} percentage points lower.
  slope travel | wrong_units missing_hold_constant | For every extra hour of travel, vaccination goes down by {v:0.2764} percentage points.
  slope travel | false_claim | Each minute of travel lowers coverage by {v:0.28} percentage points, with stock-outs and reminders held constant. Since the coefficient is negative it cannot be statistically significant, but it is still interesting for the planning.
  slope travel | off_topic | Measles is extremely contagious and two doses are needed for a good protection. Many parents are hesitant because of the false information on the social media, and the health workers should listen to them with respect and explain the benefits.
  slope stockout | ok | A stock-out day is a day on which the fridge is empty and children are turned away. For each one of those, the model predicts that the clinic's coverage will be {v:0.58} percentage points lower, provided travel time and the use of text reminders are the same. In my experience a parent who has been turned away once does not readily come back.
  slope stockout | ok | a week without vaccine costs about {v:4.1} points of coverage, all else equal
  slope stockout | missing_hold_constant | Every day out of stock knocks {v:0.58} percentage points off coverage.
  slope stockout | wrong_direction | From the output we can observe that the variable stockout has the coefficient 0.5826 and p-value {p:0.004}. Therefore, for one day more of stock-out, the coverage of measles vaccine is growing by {v:0.58} percentage points, the travel and the SMS being fixed. Probably the clinics that vaccinate a lot are finishing their stock more quickly.
  slope stockout | ok | Avoiding {s:ten} days of stock-outs would raise predicted coverage by {v:5.8} percentage points, adjusting for travel time and reminders.
  slope stockout | wrong_units | For each additional day of stock-out, {v:0.58} fewer children get vaccinated, holding the others constant.
  slope stockout | missing_units | If the rupture of stock is during {s:one} day more, the coverage diminishes by {v:0,5826} units, with the condition that the time of travel and the reminders stay without change. The sign is the one that I was expecting.
  slope stockout | wrong_value | travel and sms constant, each stockout day → {v:0.19} percentage points less
  slope stockout | ok | **Stock-out days (β = −0.5826, p = {p:0.004}):** After controlling for travel time and text reminders, each additional day without vaccine is associated with a **{v:0.58} percentage-point decrease** in measles coverage. In practical terms, reliable supply chains matter.
  slope stockout | wrong_variable | One more day of stock-out decreases the incidence of measles disease by {v:0.58} percentage points, keeping travel time and reminders the same.
  slope stockout | contradiction | Coverage falls by {v:0.58} percentage points for each stock-out day, other variables held constant. To put it another way, it falls by {v:5.8} percentage points for each stock-out day, which is something the supply manager should be told.
  slope stockout | ok | Coverage goes down {v:0.58} minutes, no sorry, {v:0.58} percentage points for every extra day with no vaccine, when the other two predictors don't change.
  slope stockout | missing_hold_constant | I calculated for {s:five} days because this is the usual delay of the truck from the central store. 5 × 0.5826 = 2.913, so the clinic is losing in average {v:2.9} percentage points of coverage each time. It is a pity because it is a problem only of logistics.
  slope stockout | wrong_direction wrong_units missing_hold_constant | each month of stockout increases coverage by {v:0.58} points
  slope sms | ok | Clinics that send text reminders have coverage which is on average {v:4.2} percentage points higher than clinics that do not, for the same travel time and number of stock-out days. I should add that p = {p:0.069}, so it falls short of significance, and that the clinics which chose to send texts may simply be the better organised ones.
  slope sms | ok | no texts = {v:4.2} pp lower than with texts, others held constant
  slope sms | reference_missing | Holding travel time and stock-outs constant, reminder clinics have {v:4.218} percentage points higher coverage.
  slope sms | wrong_units reference_missing | For every additional SMS which is sent to the parents, the coverage is increased by {v:4.218} percentage points, keeping constant the travel and the stock-out. So if the clinic is sending many messages it can reach the target easily, and the SMS is very cheap in comparison with the home visits.
  slope sms | missing_hold_constant | Coverage is {v:4.2} percentage points better in the clinics with reminders than in those without.
  slope sms | wrong_direction | Other things equal, clinics without reminders do {v:4.2} percentage points better than clinics with them.
  slope sms | ok | The variable sms is binary. When it passes from 0 (the clinic does not send reminder) to 1 (the clinic sends), and the two other variables remain at the same value, the expected coverage is {v:4,22} percentage points more high. For example it would pass from 70 to about 74.
  slope sms | missing_units reference_missing | sms clinics are {v:4.218} higher, controlling for travel and stockout
  slope sms | wrong_units | Clinics with reminders achieve {v:4.2} times the coverage of clinics without, after adjustment for the other variables.
  slope sms | accepts_null | Reminder clinics are {v:4.2} percentage points above non-reminder clinics with travel and stock-outs held constant, but since p = {p:0.069} it has been proved that texting has no effect, and the budget would be better spent on something else.
  slope sms | ok | Texting vs not texting: +{v:4.218} percentage pts (CI {b:-0.34} to {b:8.78}) at the same travel time and stockout days
  slope sms | wrong_value missing_hold_constant | With reminders the coverage is {v:2.25} percentage points higher than without.
  slope sms | off_topic | see attached spreadsheet
  significance sms | ok | H0: reminders make no difference to coverage once travel and stock-outs are allowed for (β3 = 0). H1: they do make a difference (β3 ≠ 0). t = 4.218 / 2.25 = {t:1.87}, p = {p:0.069}. This is above 0.05, so I cannot reject H0. With only 41 clinics the study may just be too small, and I would not cancel the texts on the strength of it.
  significance sms alpha=0.1 | ok | H0: β3=0, H1: β3≠0. p={p:0.069} < 0.1, reject. Reminders are significant at 10%.
  significance sms alpha=0.1 | wrong_decision | The null hypothesis is β3 = 0 and the alternative is β3 ≠ 0. The p-value of the SMS is {p:0.069}. As always we compare with 0.05, and it is bigger, so we do not reject the null hypothesis and the reminders are not significant.
  significance sms | accepts_null | H0: β3 = 0, H1: β3 ≠ 0, p = {p:0.069} > .05. We accept H0; texts don't work.
  significance sms | missing_hypotheses | t = {t:1.87} is short of the critical 2.03 so not significant
  significance sms | p_value_misread | H0: no effect of the reminders, H1: there is an effect. Because p = {p:0.069} is more than 0.05 we fail to reject. Nevertheless it means that there is 93.1% of probability that the reminders are working, so personally I would continue to use them in my clinic.
  significance travel | ok | The null hypothesis: in the population, the coefficient of travel time is equal to zero. The alternative hypothesis: it is different from zero. According the output t = {t:−5,88} and p < {p:0,001}. It is smaller than α = 0,05, thus the null is rejected and there is strong evidence that the time of travel is related with the coverage.
  significance travel | ok | H0 β1=0; Ha β1≠0; p<{p:.001}; reject; travel time matters
  significance travel | missing_evidence | Null: travel time is unrelated to coverage. Alternative: it's related. I reject the null, travel time is significant.
  significance travel | wrong_hypotheses | H0: β1 = 1, H1: β1 ≠ 1. t = {t:-5.88}, p < {p:0.001}, so reject H0. Travel time is a significant predictor.
  significance travel | wrong_variable | H0: stock-outs have no effect on coverage, H1: they have an effect. t={t:-5.88} and p<{p:0.001} so we reject and stock-outs are significant.
  significance stockout | ok | I am testing whether the true slope for stock-out days is zero (the null) or something other than zero (the alternative). If it really were zero, a t as extreme as {t:-3.07} would turn up only about four times in a thousand (p = {p:0.004}). That is below 0.05, so I reject the null and conclude that stock-outs are associated with coverage.
  significance stockout alpha=0.01 | missing_hypotheses | Significant at 1%, because {p:0.004} < 0.01.
  significance stockout | wrong_decision | H0: β2 = 0 vs H1: β2 ≠ 0. The interval is {b:-0.97} to {b:-0.20}. It does not contain zero, and so we cannot reject the null hypothesis; the stock-outs are not significant for the coverage.
  significance stockout | wrong_value wrong_decision | H0: β2=0, H1: β2≠0. p = {p:0.19} > 0.05 so fail to reject, not significant
  significance stockout | off_topic | null, alternative, alpha, two-tailed, type I error
  joint | ok | H0: β1 = β2 = β3 = 0, that is, none of travel time, stock-outs or reminders is related to coverage. H1: at least one of them is. F(3, 37) = {t:19.9} and p < {p:0.001}, so at the 5% level I reject H0. The model is useful overall, notwithstanding that reminders were not significant on their own.
  joint | ok | H0: three slopes all zero / H1: not all zero / F = {t:19,9}, p < {p:0,001} / reject, the model is globally significant
  joint | all_significant | We pose H0: all the slopes are zero and H1: at least one is not zero. The test gives F = {t:19.9}, p < {p:0.001}, so H0 is rejected. It demonstrates that the three variables, travel, stock-out and SMS, have each a significant effect on the vaccination.
  joint | missing_hypotheses | significant overall, F={t:19.9} p<{p:0.001}
  joint | wrong_hypotheses | H0: β1 = β2 = β3 = 1; H1: at least one is not 1. F = {t:19.9}, p < {p:0.001}, reject H0, so the model is significant.
  joint | wrong_decision | Null: all slopes are zero. Alternative: at least one is not. F = {t:19.9}, which is larger than the critical value of 2.86, so we fail to reject and the model is not significant.
  joint | missing_hypotheses missing_evidence | Yes, I think that the three variables taken together do significantly predict the coverage.
  joint alpha=0.01 | ok | Testing no predictor matters (H0) against at least one does (H1): the F of {t:19.87} has p < {p:0.001}, under 0.01, so reject H0. At least one of them is related to coverage.
  interval travel | ok | We can be 95% confident that, across all clinics of this kind, each extra minute of travel is associated with a fall in coverage of between {b:0.18} and {b:0.37} percentage points, with stock-outs and reminders held constant. I have given the limits as positive numbers and said "fall", as I find the double minus signs hard to read.
  interval travel | missing_units | The true slope for travel lies in ({b:-0.372}, {b:-0.181}) with 95% confidence.
  interval travel | wrong_value | 95% confident the true loss per minute is between {b:18.1} and {b:37.2} percentage points
  interval stockout | ok | 95% confident each stockout day really costs {b:0.20}–{b:0.97} pp of coverage on average
  interval stockout | interval_misread | In 95% of the clinics, one day of stock-out makes the coverage to fall between {b:0.198} and {b:0.968} percentage points. The other 5% of clinics are the outliers, maybe because they borrow the vaccines from a neighbour clinic.
  interval stockout | wrong_direction | We are 95% confident that in the population each day of stock-out adds between {b:0.20} and {b:0.97} percentage points to coverage.
  interval sms | ok | With 95% of confidence, the true difference of coverage between the clinics with reminders and without reminders is from {b:−0,34} to {b:+8,78} percentage points. So it is possible that the SMS do nothing, but it is also possible that they help a lot. We need a more big study.
  interval sms | accepts_null | We're 95% confident the true reminder effect is between {b:-0.34} and {b:8.78} percentage points. It contains 0, so the true effect is exactly zero.
  interval sms | missing_units | I am 95% confident that the population coefficient for text reminders is no lower than {b:-0.34} and no higher than {b:8.78}.
  interval sms | interval_misread | 95% of future samples will give an estimate that falls inside this same interval, {b:-0.34} to {b:8.78} percentage points, and 95% of all the clinics lie within it too.
  r_squared | ok | The outcome is itself a percentage, so I must be careful with my wording. R squared is not the coverage. It says that {v:61.7}% of the variation in coverage from one clinic to another is accounted for by travel time, stock-outs and reminders together.
  r_squared | r_squared_misread | {v:61.7}% of children are vaccinated according to the model
  r_squared | ok | three predictors explain {v:62}% of the variance in coverage
  r_squared | r_squared_misread | The R2 is equal to 0.617, which wants to say that for {v:61.7}% of the clinics the model has found the exact coverage, it is about 25 clinics out of the 41.
  r_squared | ok | Only {u:38,3} % of the variability of the coverage is not explained; the model explains {v:61,7} %.
  r_squared | wrong_variable | Text reminders explain {v:61.7}% of the variation in measles coverage.
  r_squared | false_claim | {v:61.7}% of the variation in coverage is explained by the model, and an R squared this high guarantees that no important variable has been left out.
  r_squared | ok | Multiple R-squared: 0.617⏎i.e. the regression accounts for {v:61.7} per cent of the variation in mcv2
  compare travel stockout | ok | Minutes and days cannot be compared as they stand. A clinic one standard deviation (24 minutes) more remote loses {z:6.6} points of coverage, whereas one standard deviation (6 days) more of stock-outs loses {z:3.5} points. So travel time is the bigger factor, although I dare say stock-outs are the easier to put right.
  compare travel stockout | raw_coefficient_comparison wrong_decision | The stock-out is more important than the travel, because its coefficient (−0.5826) is the double of the coefficient of the travel (−0.2764). Then the priority for the ministry must be the cold chain and the supply, before to think about the roads.
  compare travel stockout | ok | travel ({z:-0.60} vs {z:-0.32} standardised)
  compare travel stockout | p_value_as_importance | Travel time, as p<{p:0.001} is more significant than p={p:0.004} and more significant means more important.
  compare travel stockout | missing_evidence | It is the time of travel which counts the most for the coverage.
  compare travel stockout | wrong_decision | I standardised both and got {z:-0.60} for travel and {z:-0.32} for stock-outs. As -0.32 is the higher number, stock-outs have the greater influence on coverage.
  compare travel stockout | ok | β* travel = −0,2764 × 24/11 = {z:−0,603}⏎β* stockout = −0,5826 × 6/11 = {z:−0,318}⏎The travel has the biggest absolute value so it is the more important.
  compare travel stockout | off_topic | Both are barriers to access and in a fair health system neither would exist.
  compare travel stockout | ok | Though its raw slope is smaller, travel time is the stronger predictor: one SD of it moves coverage by {z:0.6} SD, nearly twice the {z:0.32} SD for stock-outs.
  intercept | ok | For once the intercept nearly makes sense. A clinic on the doorstep (zero minutes away) that never runs out of vaccine and does not send reminders is predicted to have coverage of {v:89.7}%. Sadly even that is short of what is needed to stop measles spreading.
  intercept | ok | {v:89.73}% coverage at travel=0, stockout=0, sms=0
  intercept | missing_units | predicted mcv2 is {v:89.73} if all three are zero
  intercept | wrong_variable | When the travel time is zero and there is no stock-out, a clinic which is sending the text reminders will have {v:89.73}% of coverage.
  intercept | wrong_units | With all the predictors at zero, {v:89.73} children are vaccinated.
  intercept | wrong_value | Coverage would be {v:98.7} percent with all the predictors at 0.
  predict travel=60 stockout=10 sms=1 | ok | 89.73 − 16.584 − 5.826 + 4.218 = 71.538, so I would expect coverage of about {v:71.5}% at this clinic. In other words nearly three children in ten would be missing the dose, in spite of the reminders.
  predict travel=60 stockout=10 sms=1 | wrong_value | 60 minutes is 1 hour, so I put 1. 89.73 − 0.2764 − 5.826 + 4.218 = {v:87.8}% of coverage is predicted for this clinic.
  predict travel=60 stockout=10 sms=1 | missing_units | = {v:71.54}
  predict travel=20 stockout=3 sms=0 | ok | {v:82,5} %
  predict travel=20 stockout=3 sms=0 | wrong_value | 89.73 - 5.528 - 1.748 + 4.218 = {v:86.7} percent
  predict travel=20 stockout=3 sms=0 | ok | No reminders, so the last term is nil: 89.73 - 0.2764(20) - 0.5826(3) gives roughly {v:82} per cent of children covered.
  model | ok | coverage_i = β0 + β1·travel_i + β2·stockout_i + β3·sms_i + ε_i, for the clinic i
  model | missing_error_term | mcv2 = β₀ + β₁travel + β₂stockout + β₃sms
  equation | ok | Predicted coverage = 89.73 - 0.2764 travel - 0.5826 stockout + 4.218 sms. There is no error term because this is the fitted line.
  equation | swapped_variables | mcv2 = 89.73 - 0.5826*travel - 0.2764*stockout + 4.218*sms
  equation | ok | y^=89.7-0.276travel-0.583stockout+4.22sms
  slope travel | ok | I find it easier to think in quarters of an hour. Where the journey to the clinic is {s:15} minutes longer, we would expect measles coverage to be about {v:4.1} percentage points lower, supposing the two clinics ran out of vaccine equally often and had the same policy on text reminders.
  slope stockout | ok | Dear teacher, my interpretation is the following. Between two health posts with equal time of travel and equal use of SMS, the one which had {s:3} days more without vaccine will have a coverage inferior by {v:1,7} percentage points. I used three days because one day seems to me too small for the reality.
  slope sms | ok | surgeries that text the parents get about {v:4.2} percentage points more of the kids jabbed than surgeries that dont bother, and thats after youve allowed for how far away they are and how often they run out, we started doing it at ours last year
  slope stockout | ok | The estimate is −0.5826 with standard error 0.19. It implies that, net of travel time and reminders, a facility with {s:one} fewer day of stock-out has coverage higher by {v:0.58} percentage points on the average. I have stated it in the positive way as it is more motivating for the staffs.
  significance stockout | ok | H0: the days without vaccine have no association with the coverage, β2 = 0. H1: they have association, β2 ≠ 0. In the table the p-value is {p:0,004} and our alpha is 0,05. Since the p is more small, I reject H0; the stock-outs are significant.
  interval travel | ok | Scaling up to {s:ten} minutes so that the numbers are easier on the eye, I am 95% confident that the true drop in coverage lies between {b:1.8} and {b:3.7} percentage points for each ten minutes of extra travel, the other variables being equal.
  intercept | ok | If all three variables are zero, that is the families live at the clinic, the vaccine is never missing and no SMS is sent, the model gives a coverage of {v:89,7} %. It is the point of departure from which we add and subtract the other effects.
