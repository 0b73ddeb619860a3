formula: gift ~ inc_k + mailers + volunt
n: 28
r_squared: 0.22
variables:
  gift: {label: annual donation, unit: dollars, mean: 420, sd: 200}
  inc_k: {label: household income, unit: thousands of dollars, mean: 70, sd: 25}
  mailers: {label: appeal letters received, unit: letters, mean: 6, sd: 3}
  volunt: {label: volunteer status, levels: {0: non-volunteer, 1: volunteer}, mean: 0.3, sd: 0.46}
estimates:
  Intercept: {estimate: 226, std_error: 135}
  inc_k: {estimate: 3.2, std_error: 1.4}
  mailers: {estimate: -8.5, std_error: 12}
  volunt: {estimate: 70, std_error: 78}
answers: |
  slope inc_k | ok | Households earning **${s:1,000} more** donate **${v:3.20} more** a year, holding letters and volunteering constant.
  slope inc_k | wrong_units | Households earning **${s:1} more** donate **${v:3.20} more** a year, holding letters and volunteering constant.
  slope inc_k | ok | A ${s:10}k pay cut pares annual giving by ${v:32}, assuming the other variables don't budge.
  slope inc_k | wrong_direction | A ${s:10}k pay cut pads annual giving by ${v:32}, assuming the other variables don't budge.
  slope inc_k | ok | Richer donors aren't stingier: gifts grow ${v:3.20} with each ${s:1,000} of income, other things equal.
  slope inc_k | missing_hold_constant | Generosity scales with means, at a steady ${v:3.20} extra per ${s:1,000} earned.
  slope inc_k | swapped_variables | Donating {s:one} more dollar is tied to ${v:3,200} higher income, with mailers and volunteering fixed.
  slope inc_k | false_claim | Giving rises ${v:3.20} per ${s:1,000} of income, ceteris paribus. **Note:** this is guaranteed to hold at any income, even far outside the data.
  slope inc_k | wrong_variable | Each further appeal letter coaxes out ${v:3.20} more, all other predictors unchanged.
  slope inc_k | missing_units | Controlling for the others, $\widehat{gift}$ advances by {v:3.2} per thousand dollars of income.
  slope inc_k | wrong_value | Otherwise alike donors ${s:20,000} apart in income differ by ${v:640}, the richer giving more.
  slope inc_k | ok | Among donors alike in mailings and volunteering, the one who is ${s:5,000} poorer chips in ${v:16} less.
  slope mailers | ok | **Donor fatigue:** each additional letter saps ${v:8.50} from annual giving, for a given income and volunteer status.
  slope mailers | wrong_direction | **Donor engagement:** each additional letter elicits ${v:8.50} more annual giving, for a given income and volunteer status.
  slope mailers | ok | Sending {s:two} fewer appeals would recoup ${v:17} per donor, everything else the same.
  slope mailers | wrong_direction | Sending {s:two} fewer appeals would sacrifice ${v:17} per donor, everything else the same.
  slope mailers | ok | Rather than boosting gifts, {s:one} more letter is associated with a ${v:8.50} reduction, net of income and volunteering.
  slope mailers | wrong_direction | Rather than reducing gifts, {s:one} more letter is associated with an ${v:8.50} boost, net of income and volunteering.
  slope mailers | missing_hold_constant | Mailings backfire, with donations dwindling ${v:8.50} per letter on average.
  slope mailers | wrong_units | Each letter diminishes giving by {v:8.5} percent, *other variables held constant*.
  slope mailers | ok | $\hat\beta_2={v:-8.5}$ dollars per letter, with the other predictors fixed. A negative slope doesn't imply that donations themselves are negative.
  slope mailers | false_claim | Gifts fall ${v:8.50} per letter, others fixed. With p = 0.49, this effect is highly significant.
  slope mailers | wrong_variable | Donations wane by ${v:8.50} per extra ${s:1,000} of income, the rest constant.
  slope mailers | missing_units missing_hold_constant | {s:One} more letter, **{v:8.5} less** giving.
  slope mailers | contradiction | At equal income and volunteering, a letter lowers gifts by ${v:8.50}; that is, each letter raises an extra ${v:8.50}.
  slope volunt | ok | Volunteers are **${v:70} more generous** per year than non-volunteers with the same income and mailings.
  slope volunt | ok | Non-volunteers fall ${v:70} short of volunteers in annual gifts, all else equal.
  slope volunt | wrong_direction | Non-volunteers out-give volunteers by ${v:70} annually, all else equal.
  slope volunt | reference_missing | Adjusted for income and letters, volunteers' gifts run ${v:70} higher.
  slope volunt | ok | Time doesn't substitute for money here: volunteers' donations exceed those of people who don't volunteer by ${v:70}, c.p.
  slope volunt | missing_hold_constant | Next to non-volunteers, volunteers contribute a surplus of ${v:70} each year.
  slope volunt | wrong_value | With the other factors fixed, volunteers hand over **${v:296}** more than non-volunteers.
  slope volunt | reference_missing missing_units | Other things equal, giving is {v:70} higher for volunteers.
  slope volunt | off_topic | Volunteering is a wonderful way to give back! Here are three tips for engaging supporters.
  significance inc_k | ok | $H_0:\beta_1=0$; $H_1:\beta_1\neq0$. $t={t:2.29}>2.064$, so income is significant at 5%. That's evidence, not proof.
  significance inc_k alpha=0.01 | ok | H0: income has no bearing on gifts; H1: it has some. p = {p:0.031} > 0.01, so the evidence isn't strong enough to reject.
  significance inc_k alpha=0.01 | accepts_null | H0: income has no bearing on gifts; H1: it has some. p = {p:0.031} > 0.01, so giving is independent of income.
  significance inc_k | wrong_decision | H0: β = 0, H1: β ≠ 0. p = {p:0.031} is above 0.05, so we keep H0.
  significance inc_k | p_value_misread | H0: β = 0, H1: β ≠ 0. Reject at p = {p:0.031}: the odds that this result is a mere fluke are 3.1%.
  significance inc_k | missing_hypotheses | Income passes the test (**p = {p:0.031}** < 0.05) and is significant.
  significance inc_k | wrong_hypotheses | H₀: p > 0.05; H₁: p < 0.05. Because p = {p:0.031}, reject H₀.
  significance mailers | ok | Null: letters have zero slope. Alternative: nonzero. p = {p:0.49} > 0.05; fail to reject. With only 28 donors, a real effect could easily be missed.
  significance mailers | accepts_null | Null: letters have zero slope. Alternative: nonzero. p = {p:0.49} > 0.05; fail to reject. The charity can be certain letters do nothing.
  significance mailers | ok | H₀: β₂ = 0, H₁: β₂ ≠ 0. Not significant (p = {p:0.49}). **Common mistake:** reading this as "letters don't matter". We simply can't tell.
  significance mailers | wrong_decision | H₀: β₂ = 0, H₁: β₂ ≠ 0. t = {t:-0.71} is negative, so we reject and conclude letters deter donors.
  significance mailers | missing_hypotheses | The interval (−33.3, 16.3) straddles zero, so letters aren't a significant predictor.
  significance volunt | ok | We compare H₀ (no volunteer gap) with H₁ (a gap). p = {p:0.38} exceeds α, leaving H₀ unrejected but unproven.
  significance volunt | accepts_null | We compare H₀ (no volunteer gap) with H₁ (a gap). p = {p:0.38} exceeds α, which verifies H₀.
  significance volunt | wrong_hypotheses | H₀: β = 70; H₁: β ≠ 70. t = {t:0.90}, p = {p:0.38}, so do not reject.
  significance volunt alpha=0.1 | missing_evidence | H₀: β₃ = 0 versus H₁: β₃ ≠ 0. Volunteering is **not significant**.
  joint | ok | $H_0:\beta_1=\beta_2=\beta_3=0$; $H_1$: at least one nonzero. $F={t:2.26}$, $p={p:0.11}>0.05$. Fail to reject; this doesn't show the predictors are useless.
  joint | accepts_null | $H_0:\beta_1=\beta_2=\beta_3=0$; $H_1$: at least one nonzero. $F={t:2.26}$, $p={p:0.11}>0.05$. Fail to reject; this shows all three slopes are zero.
  joint | wrong_decision | Null: all slopes zero. Alternative: some nonzero. F = {t:2.26} tops 1, so the model is significant overall.
  joint | ok | Null: all slopes zero. Alternative: some nonzero. Even though income is significant alone, the joint p of {p:0.11} doesn't permit rejection at 5%.
  joint | missing_hypotheses | **Overall test:** F(3, 24) = {t:2.26}, p = {p:0.11}. The predictors lack joint significance.
  joint | wrong_hypotheses | H₀: the model is useful; H₁: it is useless. p = {p:0.11} > 0.05, so we fail to reject.
  joint | p_value_misread | H0: every slope is zero; H1: not so. Don't reject, since there's an {p:11}% probability that H0 is correct.
  joint | wrong_decision all_significant missing_hypotheses | F = {t:2.26}, p = {p:0.11}, so income, letters and volunteering are each significant.
  joint | missing_hypotheses missing_evidence | Taken together, the three variables are not significant.
  interval inc_k | ok | We are 95% confident that, in the population, ${s:1,000} more income brings **${b:0.31} to ${b:6.09}** more in gifts.
  interval inc_k | interval_misread | Fully 95% of donors give **${b:0.31} to ${b:6.09}** more when income rises ${s:1,000}.
  interval inc_k | ok | The true slope could be as little as {b:31} cents or as much as ${b:6.09} per thousand earned, at 95% confidence.
  interval inc_k | missing_units | **95% CI for the true coefficient:** [{b:0.31}, {b:6.09}]
  interval inc_k | wrong_units | With 95% confidence the true rise in gifts is {b:0.31} to {b:6.09} thousand dollars per ${s:1,000} of income.
  interval inc_k | interval_misread | We are 95% confident the average donation is between ${b:0.31} and ${b:6.09}.
  interval mailers | ok | With 95% confidence, a letter's true effect ranges from a ${b:33.27} loss to a ${b:16.27} gain. Including zero doesn't make it zero.
  interval mailers | accepts_null | With 95% confidence, a letter's true effect is {b:-33.27} to {b:16.27} dollars. Including zero proves that it is zero.
  interval mailers | wrong_direction | With 95% confidence, the true effect of a letter lies between a ${b:16.27} loss and a ${b:33.27} gain.
  interval mailers | ok | $-8.5\pm2.064\times12$: we're 95% confident the population change in giving is {b:-33.3} to {b:16.3} dollars a letter.
  interval mailers | wrong_value | We're 95% confident the real change per letter is {b:-20.5} to {b:3.5} dollars.
  r_squared | ok | Most of the variation in giving (**{u:78}%**) goes unexplained; the model captures just {v:22}%.
  r_squared | wrong_value | Most of the variation in giving (**{v:78}%**) is explained; the model misses just {u:22}%.
  r_squared | ok | A modest {v:22}% of donation variability traces back to the three predictors. Low $R^2$ doesn't automatically mean biased slopes.
  r_squared | false_claim | The predictors explain {v:22}% of donation variability. Any $R^2$ below 0.5 means the slopes are biased.
  r_squared | r_squared_misread | Roughly {v:22}% of donors are influenced by income, letters or volunteering.
  r_squared | ok | {v:22}% of the *variance* in gifts, not 22% of the money raised, is accounted for by the model.
  r_squared | r_squared_misread | {v:22}% of the *money raised* is accounted for by the model.
  r_squared | wrong_value | The regression explains {v:0.22}% of the variance in annual gifts.
  r_squared | contradiction | The model explains {v:22}% of the variation in gifts. In other words, it explains {v:78}% of that variation.
  compare inc_k mailers | ok | Letters have the steeper raw slope, yet **income** comes out ahead once standardized: {z:0.40} versus {z:-0.13}.
  compare inc_k mailers | wrong_decision raw_coefficient_comparison | Letters have the steeper slope (8.5 vs 3.2), so **income** comes second.
  compare inc_k mailers | ok | One SD of letters shifts gifts by ${z:25.50}, which pales beside the ${z:80} from one SD of income.
  compare inc_k mailers | wrong_decision | Income ({z:0.40}) is trumped by mailers ({z:-0.13}) in standardized terms.
  compare inc_k mailers | ok | Mailers ({z:-0.13}) are trumped by income ({z:0.40}) in standardized terms.
  compare inc_k mailers | p_value_as_importance | Income is the bigger factor, since p = 0.031 beats p = 0.49.
  compare inc_k mailers | wrong_decision p_value_as_importance | Letters have the higher p-value (0.49), and hence the higher importance.
  compare inc_k mailers | missing_evidence | Appeals count for less than household income does.
  compare inc_k mailers | ok | It's tempting to pick letters, but that ignores units. Using $b\,s_x/s_y$, income's {z:0.40} beats their {z:-0.13}.
  compare inc_k mailers | raw_coefficient_comparison | Income ranks first: its coefficient is +3.2 whereas letters get −8.5.
  compare inc_k mailers | wrong_decision missing_evidence | Both matter equally; neither has the upper hand.
  intercept | ok | A non-volunteer with no income who gets no letters is predicted to give **${v:226}** a year.
  intercept | missing_hold_constant | **Baseline gift:** ${v:226} annually.
  intercept | false_claim | When all predictors equal zero, the expected gift is ${v:226}. No donor can give less than this.
  intercept | wrong_value | At zero on every predictor, giving is estimated at ${v:135}.
  predict inc_k=50 mailers=4 volunt=1 | ok | $226+160-34+70=422$⏎⏎**Predicted donation: ${v:422}**
  predict inc_k=50 mailers=4 volunt=1 | wrong_units | This donor should give {v:422} thousand dollars.
  predict inc_k=50 mailers=4 volunt=1 | wrong_value | Adding 226, 160, 34 and 70 gives **${v:490}**.
  slope inc_k | ok | Purse strings loosen by ${v:3.20} of giving per extra ${s:1,000} earned, for the same letters and volunteer status.
  slope mailers | ok | Donors spared {s:one} letter give ${v:8.50} more than otherwise identical donors.
  slope mailers | swapped_variables | For each extra dollar donated, the charity mails {v:8.5} fewer letters, others constant.
  slope volunt | wrong_direction | With income and letters held equal, volunteers are ${v:70} stingier than non-volunteers.
  slope volunt | ok | Non-volunteers are out-given by volunteers to the tune of ${v:70} a year, controlling for the rest.
  slope inc_k | wrong_direction missing_hold_constant | Giving and income move in **opposite** directions, at ${v:3.20} per ${s:1,000}.
  significance inc_k alpha=0.1 | ok | Against a null of zero slope, the nonzero alternative is supported: p = {p:0.031} < 0.10.
  significance volunt | p_value_misread | H0: β = 0, H1: β ≠ 0. Not significant; p = {p:0.38} says that 38% of volunteers give no more.
  significance volunt | ok | H0: β = 0, H1: β ≠ 0. t = {t:0.90} < 2.06. The gap could be sampling noise, so no rejection.
  significance mailers | contradiction | H0: β = 0, H1: β ≠ 0. p = {p:0.49}, so not significant. **Conclusion:** letters significantly reduce giving.
  joint | ok | H₀: none of the three matters; H₁: at least one does. F = {t:2.26} stays under 3.01, so H₀ can't be dismissed.
  interval inc_k | wrong_direction | We have 95% confidence that true giving shrinks ${b:0.31} to ${b:6.09} per ${s:1,000} gained.
  interval mailers | interval_misread | Of all letters sent, 95% change the gift by {b:-33.27} to {b:16.27} dollars.
  interval mailers | missing_units | The population slope is plausibly {b:-33.27} to {b:16.27} (95% confidence).
  r_squared | ok | What the model leaves unexplained is {u:78}% of gift variance, so it explains {v:22}%.
  r_squared | wrong_variable | Appeal letters on their own explain {v:22}% of the variance in gifts.
  r_squared | swapped_variables | Donations explain {v:22}% of the variability in income, letters and volunteering.
  compare inc_k mailers | wrong_decision raw_coefficient_comparison | Even conceding income's larger beta weight, $8.50 beats $3.20, so letters matter most.
  compare inc_k mailers | ok | On a common SD scale, income's effect ({z:0.40}) is triple that of letters ({z:0.13} in size).
  compare inc_k mailers | wrong_decision | Standardizing reveals letters as the dominant predictor, at {z:-0.13} to income's {z:0.40}.
  compare inc_k mailers | ok | Income, and not because of its p-value. Its standardized slope is {z:0.40}; the mailers' is only {z:-0.13}.
  intercept | missing_units | All predictors at zero ⇒ predicted gift of **{v:226}**.
  intercept | ok | The ${v:226} is expected giving when every $x$ is 0, not the typical donor's gift.
