formula: gasbill ~ sqft + out_t + therm_t + occ + insul
n: 64
r_squared: 0.671
variables:
  gasbill: {label: monthly heating bill, unit: dollars, mean: 165, sd: 60}
  sqft: {label: house size, unit: square feet, mean: 1800, sd: 550}
  out_t: {label: outside temperature, unit: degrees Fahrenheit, mean: 35, sd: 9}
  therm_t: {label: thermostat temperature, unit: degrees Fahrenheit, mean: 68, sd: 3}
  occ: {label: number of occupants, unit: people, mean: 3, sd: 1.3}
  insul: {label: attic insulation, levels: {0: uninsulated homes, 1: insulated homes}, mean: 0.6, sd: 0.49}
estimates:
  Intercept: {estimate: -112.7, std_error: 109}
  sqft: {estimate: 0.05826, std_error: 0.0088}
  out_t: {estimate: -2.937, std_error: 0.52}
  therm_t: {estimate: 4.162, std_error: 1.55}
  occ: {estimate: 3.408, std_error: 3.7}
  insul: {estimate: -28.54, std_error: 9.4}
answers: |
  slope sqft | ok | Every extra {s:100} square feet adds about ${v:5.83} to the monthly heating bill, all else being equal.
  slope sqft | ok | It's only like {v:5.8} cents a month for each square foot, holding the temperatures, people and insulation constant, which sounds like nothing until you remember houses have thousands of them. For once I'm glad my apartment is a shoebox.
  slope sqft | ok | +{s:1} sq ft → +${v:0.058}/mo, other variables fixed
  slope sqft | ok | If we downsized from {s:2,000} to {s:1,500} square feet like my wife wants and kept everything else the same we'd save around ${v:29} a month on heat. Please don't show her this.
  slope sqft | ok | House with {s:1 000} square feet more pays {v:58,26} dollars more of heating each month, when all other variables are equal.
  slope sqft | missing_hold_constant | bigger house costs more to heat, about {v:5.8} cents per sq ft
  slope sqft | wrong_value | Each additional square foot raises the bill by ${v:5.83}, holding the other variables constant. That's why I rent.
  slope sqft | wrong_units | For every square meter bigger the house is, the bill goes up ${v:0.058}, controlling for the rest.
  slope sqft | swapped_variables missing_hold_constant | when the bill goes up a dollar the house gets {v:0.058} square feet bigger
  slope out_t | ok | For each degree warmer it is outside, the bill drops by about ${v:2.94}, with house size, thermostat, occupants and insulation held constant.
  slope out_t | ok | I flipped it around because nobody complains about it getting warmer. If it's {s:10} degrees colder out, the same house with the same thermostat setting and same people in it pays about ${v:29.37} more that month. January about killed me last year so I believe it.
  slope out_t | ok | {v:-2.937} dollars per °F outdoors, others constant
  slope out_t | ok | There's two temperatures so I hope I have the right one. Outside temp up {s:one} degree Fahrenheit, heating bill down {v:2.94} dollars, not changing any of the other variables.
  slope out_t | ok | A month that averages {s:40}° outside instead of {s:35}° should be about ${v:14.69} cheaper, everything else equal.
  slope out_t | wrong_direction | When the temperature outside drops by {s:1} degree the bill drops by ${v:2.94}, holding all else constant. Negative slope, both go down, done.
  slope out_t | wrong_variable | Turning the thermostat up {s:one} degree lowers your bill by ${v:2.94} when the other variables are held constant. Weird but ok
  slope out_t | wrong_units | Keeping the others fixed, each {s:1} degree Celsius warmer outside saves ${v:2.94} a month.
  slope out_t | missing_hold_constant | Warmer weather means the furnace doesn't kick on as much so you save money, on average ${v:2.94} for every degree it goes up outside. Of course then summer comes and the AC gets you instead, you really can't win.
  slope out_t | missing_units | bill goes down {v:2.937} for each degree warmer outside, holding the rest constant
  slope therm_t | ok | Each degree you turn up the thermostat costs about ${v:4.16} more a month, other things equal.
  slope therm_t | ok | So my dad was right this whole time, I hate that. Turning it down from {s:72} to {s:68} saves 4 × 4.162 = ${v:16.65} a month for the same house, same weather, same number of people and same insulation. "Put on a sweater" is statistically valid.
  slope therm_t | ok | thermostat {s:1}°F lower = ${v:4.16} less, rest the same
  slope therm_t | ok | Sure! Here's a simple interpretation:⏎⏎> Holding all other predictors constant, a {s:one}-degree increase in the thermostat setting is associated with a **${v:4.16} increase** in the monthly heating bill.
  slope therm_t | wrong_units | Every degree higher on the thermostat makes the bill {v:4.162}% higher, all else equal. The gas company's flyer says about the same.
  slope therm_t | missing_hold_constant | {v:4.16} bucks more per degree on the thermostat
  slope therm_t | wrong_value | I'm certain it's ${v:1.55} more per month for each degree on the thermostat, controlling for the other four.
  slope therm_t | contradiction | Raising the thermostat a degree raises the bill ${v:4.16} holding everything else constant, and lowering it a degree also raises the bill ${v:4.16}.
  slope occ | ok | {s:One} more person living there adds about ${v:3.41} to the bill when the other variables stay the same, though it's not significant.
  slope occ | ok | My roommate says her boyfriend staying over doesn't cost anything. Well according to this an extra occupant is an estimated ${v:3.41} a month in heat, with size, both temps and insulation held constant. Ok that's not much. And p = {p:.36}. She might win this one.
  slope occ | ok | {s:two} kids move out → bill about ${v:6.82} lower, nothing else changing
  slope occ | wrong_direction | People give off body heat so each additional person lowers the bill by ${v:3.41}, holding other variables constant.
  slope occ | missing_units missing_hold_constant | goes up {v:3.408} for each person i think
  slope occ | wrong_variable | Each additional bedroom increases the heating bill by ${v:3.41}, all else equal.
  slope occ | off_topic | my laptop died and StatCrunch didn't save anything, I emailed you
  slope insul | ok | Insulated homes pay ${v:28.54} less per month than uninsulated ones of the same size, temperatures and number of people.
  slope insul | ok | I'm in the HVAC program and we tell customers this all day long. A house with nothing in the attic runs about {v:29} dollars a month higher than one that's insulated, all the other factors being equal. It pays for itself eventually.
  slope insul | ok | insulation vs none: saves ${v:28.54}/month, controlling for everything else
  slope insul | ok | Since insul is only 0 or 1 I don't think you say "for each." It's just that with insulation the bill is predicted to be ${v:28.54} lower than without, holding the others constant?
  slope insul | reference_missing | With the other variables held constant, insulated homes have bills ${v:28.54} lower.
  slope insul | wrong_units | Insulated houses save ${v:28.54} per year compared to uninsulated houses, other things equal, so honestly not worth crawling around up there.
  slope insul | wrong_direction missing_hold_constant | uninsulated homes are ${v:28.54} cheaper to heat than insulated
  slope insul | reference_missing missing_hold_constant | The pink stuff knocks ${v:28.54} off your bill.
  significance sqft | ok | H0: β1 = 0, Ha: β1 ≠ 0. t = {t:6.62}, p < {p:0.001}, reject. House size is significant.
  significance sqft | wrong_decision | Null: the slope is 0. Alternative: it's not. I got 0.058, which is just over 0.05, so we fail to reject. Square footage isn't significant, so close though.
  significance out_t | ok | The null is that outside temperature has nothing to do with the bill, which come on, and the alternative is that it does. t = {t:-5.65} and p is less than {p:.001}, well under .05. Null rejected.
  significance out_t | missing_hypotheses | t={t:-5.65}, p<{p:.001}, weather is significant
  significance out_t | wrong_hypotheses | H0: β2 = -2.937 and Ha: β2 = 0. p < {p:0.001} so outside temp is significant.
  significance therm_t | ok | H0: thermostat slope = 0, H1: ≠ 0. p = {p:.0094} < .05 so reject, the setting matters.
  significance therm_t alpha=0.01 | ok | This one's a nail biter. Null β3 = 0, alternative β3 ≠ 0, t = 4.162/1.55 = {t:2.69}, and p = {p:0.0094}. If I rounded it'd be .01 but unrounded it's just under, so I reject the null. Significant at 1%.
  significance therm_t | p_value_misread | H0: β3=0, Ha: β3≠0. p={p:.0094}, so there's less than a 1% probability that the null is true. Reject.
  significance therm_t | missing_evidence | Null is the thermostat makes no difference, alternative is it does, and we reject the null. Dads everywhere rejoice.
  significance occ | ok | H0: β4=0⏎Ha: β4≠0⏎p = {p:0.36}, more than 0.05⏎Don't reject. Number of people is not significant.
  significance occ | ok | I guess you heat the house the same whether there's two people or five? Anyway null is no effect of occupants, alternative is there's an effect, t = {t:0.92}, p = {p:.36} which is above alpha so there's not enough evidence of an effect.
  significance occ | accepts_null | H0: β4 = 0, H1: β4 ≠ 0. p = {p:0.36} > 0.05, which confirms the null is correct, occupants don't affect the bill at all.
  significance occ | contradiction | Ho: β4=0, Ha: β4≠0. p={p:.36} so I fail to reject the null. Therefore occupants is a significant predictor and we reject.
  significance insul | ok | null insulated = uninsulated, alt they differ, p={p:.0036}<.05, reject, insulation makes a difference
  significance insul | ok | I used the interval since I trust it more. H0: β5 = 0 vs H1: β5 ≠ 0, and the 95% CI is {b:-47.36} to {b:-9.72}, no zero in it, so reject H0.
  significance insul | wrong_value | H0: β5=0, Ha: β5≠0. t = {t:-3.04}, p = {p:0.036} which is < .05, so insulation is significant.
  joint | ok | H0: all five slopes are 0. Ha: at least one is not. F = {t:23.7}, p < {p:.001}, reject H0. The model explains something about heating bills.
  joint | ok | Ok last test. The null is that size, outside temp, thermostat, people and insulation ALL have no relationship with the bill. The alternative is just that at least one of them does, which seems like a low bar. p is under {p:0.001} so we clear it easy and reject the null.
  joint | ok | β1=…=β5=0 vs at least one ≠0, F(5,58)={t:23.7}, p<{p:.001} → reject
  joint alpha=0.01 | ok | Null no predictors are useful, alternative one or more is. F is {t:23.66} and p is below .01, so I think that's a reject and the overall model is significant.
  joint | all_significant | H0: all slopes zero, Ha: at least one isn't. p < {p:.001}, so we reject and can conclude that every variable, occupants included, significantly affects the bill.
  joint | missing_hypotheses | Overall it's significant since F = {t:23.7} and the p value is less than .05.
  joint | wrong_hypotheses | H0: the five variables all have the same mean. Ha: at least one mean is different. F={t:23.7}, p<{p:.001}, reject. Same as the ANOVA chapter.
  joint | wrong_decision missing_hypotheses | p<{p:0.001} is too small to count so the model isnt significant
  interval sqft | ok | I'm 95% confident that the true cost of {s:100} more square feet is between ${b:4.06} and ${b:7.59} a month.
  interval sqft | wrong_units | 95% confident the population slope is between {b:0.0406} and {b:0.0759} cents per square foot
  interval out_t | ok | We can say with 95% confidence that for all homes, each degree warmer outside lowers the average bill by ${b:1.90} to ${b:3.98}. I wrote them as positives since I said lowers, hope that's ok.
  interval out_t | missing_units | {b:-3.98} to {b:-1.90}, 95% sure the true slope's in there
  interval therm_t | ok | 95% confident real effect = ${b:1.06} to ${b:7.26} more per thermostat degree
  interval therm_t | interval_misread | If I turn my own thermostat up a degree there's a 95% chance my next bill goes up between ${b:1.06} and ${b:7.26}.
  interval occ | ok | So it's 3.408 plus or minus about 7.41. We're 95% confident the true change in the bill from one more person is between ${b:4.00} less and ${b:10.81} more. It crosses zero so we can't even say which way it goes.
  interval occ | wrong_direction | We're 95% confident an extra person truly adds between ${b:4.00} and ${b:10.81} to the bill.
  interval insul | ok | With 95% confidence, insulated homes in the population average between {b:9.72} and {b:47.36} dollars less a month than uninsulated ones.
  interval insul | interval_misread | 95% of the insulated houses in the study saved from ${b:9.72} to ${b:47.36}.
  r_squared | ok | The five predictors explain {v:67.1}% of the variation in monthly heating bills.
  r_squared | ok | About {v:67}% of the differences between people's bills is accounted for by the model, and the other {u:33}% is who knows, old windows, teenagers leaving the door open, whatever that "delivery fee" is.
  r_squared | ok | {v:67} percent of bill variability explained. pretty good?
  r_squared | ok | R² = 1 - SSE/SST = {v:0.671}, the proportion of the total variation in gasbill that the regression accounts for.
  r_squared | r_squared_misread | {v:67.1}% of your heating bill is caused by these five things and the rest is taxes and fees.
  r_squared | r_squared_misread | It's {v:67}% accurate, so it gets two out of three bills right.
  r_squared | wrong_value | {v:32.9}% of the variation in the bills is explained by the predictors.
  r_squared | swapped_variables | the heating bill explains {v:67.1}% of the variation in the five predictors
  compare sqft occ | ok | House size, even though its slope looks puny. Standardized: {z:0.53} for size, {z:0.074} for occupants.
  compare sqft occ | ok | One square foot vs one whole person isn't a fair fight, so I multiplied by the SDs. 550 sq ft is ${z:32.04} and 1.3 people is ${z:4.43}. Size of the house matters way more. I actually kind of get this now.
  compare sqft occ | raw_coefficient_comparison wrong_decision | Occupants, hands down. $3.41 versus six cents.
  compare sqft occ | p_value_as_importance | sqft is more important because it has the lower p value
  compare sqft occ | missing_evidence | Pretty sure it's the square footage.
  compare out_t therm_t | ok | outside temp, {z:-.44} vs {z:.21} once standardized
  compare out_t therm_t | ok | They're both in degrees so I almost just compared them, but the weather swings a lot more than anybody's thermostat does. Per standard deviation it's ${z:26.43} for outside and ${z:12.49} for the thermostat, so outside temperature has more pull.
  compare out_t therm_t | ok | I think the weather wins? Its standardized coefficient is {z:0.44} in absolute value and the thermostat is only {z:0.21}.
  compare out_t therm_t | wrong_decision | Standardized, outside is {z:-0.44} and thermostat is {z:0.21}. The thermostat matters more because a negative effect is weaker than a positive one.
  intercept | ok | An uninsulated house with 0 square feet and nobody in it, 0 degrees outside and the thermostat on 0, would have a bill of {v:-112.70} dollars. So the gas company pays you. I wish. It's way outside the data.
  intercept | ok | predicted bill = {v:-113} dollars if all five predictors are 0
  intercept | ok | I don't think it has a real meaning, it's just the negative ${v:112.70} you get for the bill when you plug zero in for everything.
  intercept | wrong_direction | It's the base charge. Even with all the variables at zero you still owe ${v:112.70} a month, typical.
  intercept | missing_units | {v:-112.7} is the bill with every x at zero
  intercept | wrong_value | When all the predictors equal zero the expected bill is ${v:109}.
  predict sqft=2000 out_t=30 therm_t=70 occ=4 insul=1 | ok | -112.7 + 116.52 - 88.11 + 291.34 + 13.63 - 28.54 = ${v:192.14}
  predict sqft=2000 out_t=30 therm_t=70 occ=4 insul=1 | ok | About {v:192} dollars for the month, which is honestly less than mine and my place is half that size, I need to call my landlord.
  predict sqft=2000 out_t=30 therm_t=70 occ=4 insul=1 | wrong_value | Their bill would be ${v:220.68}. I didn't know what to do with insul so I skipped it.
  predict sqft=1200 out_t=40 therm_t=65 occ=2 insul=0 | ok | {v:117} bucks or so
  predict sqft=1200 out_t=40 therm_t=65 occ=2 insul=0 | missing_units | after typing it in three times I keep getting {v:117.08}
  predict sqft=1200 out_t=40 therm_t=65 occ=2 insul=0 | wrong_units | They'll use {v:117.1} therms.
  model | ok | bill = β0 + β1(sqft) + β2(outside temp) + β3(thermostat) + β4(occupants) + β5(insulated) + ε
  model | estimates_in_population_model | For the population, gasbill = -112.7 + 0.05826 sqft - 2.937 out_t + 4.162 therm_t + 3.408 occ - 28.54 insul + ε. I remembered the epsilon!
  equation | ok | gasbill-hat = -112.7 + 0.05826 sqft - 2.937 out_t + 4.162 therm_t + 3.408 occ - 28.54 insul
  equation | ok | Estimated bill = -112.7⏎+ 0.058 × house size⏎- 2.94 × outside temp⏎+ 4.16 × thermostat temp⏎+ 3.41 × occupants⏎- 28.54 × insulated
  equation | wrong_direction | bill = -112.7 + 0.05826 sqft - 2.937 out_t + 4.162 therm_t + 3.408 occ + 28.54 insul
