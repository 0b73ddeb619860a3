formula: sent ~ priors + loss_k + age + plea + counsel
n: 305
r_squared: 0.58
variables:
  sent: {label: sentence length, unit: months, mean: 30, sd: 16}
  priors: {label: prior convictions, unit: convictions, mean: 1.6, sd: 1.5}
  loss_k: {label: victim losses, unit: thousands of dollars, mean: 140, sd: 110}
  age: {label: defendant age, unit: years, mean: 41, sd: 11}
  plea: {label: plea, levels: {0: defendants who went to trial, 1: defendants who pleaded guilty}, mean: 0.7, sd: 0.46}
  counsel: {label: type of lawyer, levels: {0: public defender, 1: private lawyer}, mean: 0.4, sd: 0.49}
estimates:
  Intercept: {estimate: 22.73, std_error: 2.8}
  priors: {estimate: 3.418, std_error: 0.41}
  loss_k: {estimate: 0.08652, std_error: 0.0055}
  age: {estimate: -0.0734, std_error: 0.055}
  plea: {estimate: -8.926, std_error: 1.3}
  counsel: {estimate: -2.714, std_error: 1.23}
answers: |
  slope priors | ok | Each old conviction on your record gets you about {v:3.4} more months, comparing people with the same losses, age, plea and lawyer.
  slope priors | wrong_units | {s:One} more prior = {v:3.418} more years behind bars, all else equal. Harsh.
  slope priors | missing_hold_constant | Judges don't like repeat customers, it's {v:3.42} extra months per prior.
  slope priors | ok | going from {s:0} to {s:3} priors adds roughly {v:10} months, other stuff held constant
  slope priors | swapped_variables | For every extra month of sentence the defendant has {v:3.4} more prior convictions, controlling for the rest.
  slope priors | missing_units | Holding the other variables fixed the sentence is {v:3.418} longer for each previous conviction.
  slope loss_k | ok | The coefficient looks like nothing (0.08652) but it's per thousand dollars and these people steal a lot of thousands. Nick another ${s:100,000} and you can expect about {v:8.7} more months, if your record, age, plea and lawyer stay the same. Honestly that's a better hourly rate than my job.
  slope loss_k | wrong_units | each extra dollar stolen adds {v:0.0865} months, everything else constant
  slope loss_k | ok | About {v:2.6} days more per ${s:1000} the victims lost, other things equal.
  slope loss_k | wrong_value | Ceteris paribus, ${s:10,000} more in losses gets you {v:8.65} more months.
  slope loss_k | missing_hold_constant | ${s:50}k bigger scam, {v:4.3} months longer inside
  slope plea | ok | Owning up pays: pleading guilty gets about {v:8.9} months less than going to trial for an otherwise identical case.
  slope plea | reference_missing | Guilty pleaders get {v:8.93} months less, holding everything else constant.
  slope plea | ok | This is the "trial penalty" from my criminology class! Roll the dice with a jury and you get nearly {v:9} months more than someone who pleaded, with priors, losses, age and lawyer controlled. 95% CI {b:6.4} to {b:11.5} months more, so it's not some rounding thing.
  slope plea | wrong_direction | People who plead guilty serve {v:8.926} months longer than people who go to trial, others fixed, since they admitted it.
  slope plea | missing_units missing_hold_constant | plea is {v:8.9} lower than trial
  slope plea | wrong_units | All else equal a guilty plea gets you an {v:8.9}% discount compared with trial.
  slope counsel | ok | Paying for a lawyer shaves {v:2.7} months off compared to the public defender, when the cases are alike in the other ways. Hope it was worth the fee.
  slope counsel | reference_missing missing_hold_constant | private lawyer → {v:2.71} months shorter
  slope counsel | contradiction | With the rest held constant private lawyers get {v:2.7} months less than public defenders, so public defenders' clients get the shorter sentences.
  slope counsel | missing_hold_constant | Clients of public defender receive {v:2,7} months more than clients of private advocate, is not very fair.
  slope age | ok | {s:Ten} years older, about {v:0.73} months less, all else the same. So not much of a senior discount.
  slope age | wrong_direction missing_hold_constant | sentence goes up {v:0.073} months with each birthday
  slope age | ok | Net of the other predictors each year of age takes {v:0.073} months off, not that we can tell it from zero (p={p:0.18}).
  slope age | wrong_variable | Each additional prior conviction lowers the sentence by {v:0.0734} months, other variables held constant.
  significance counsel | ok | H0: β5=0, H1: β5≠0. p={p:0.028}. The null is found guilty and rejected. Type of lawyer does seem to matter.
  significance counsel alpha=0.01 | ok | H0: private and public lawyers get the same sentences other things equal; H1: they don't. p = {p:0.028}. That's enough for balance of probabilities but not for beyond reasonable doubt, if you like, and at α = 0.01 we need the second. The null walks free, which as any lawyer will tell you isn't the same as being innocent.
  significance counsel alpha=0.01 | accepts_null | H0 β=0, H1 β≠0. p={p:0.028}>0.01, so public defenders are proven to be every bit as good. Save your money.
  significance counsel | p_value_misread | H0: β=0; H1: β≠0; t={t:-2.21}; p={p:0.028}. Reject. The probability that lawyers make no difference is just 2.8%.
  significance counsel | missing_hypotheses | {p:0.028} is under 0.05 so yes, you get what you pay for, significant
  significance counsel | missing_evidence | H0: lawyer type has no effect. Ha: it has an effect. I reject H0, who defends you counts.
  significance age | ok | H0: β3=0 vs H1: β3≠0. t={t:-1.33}, p={p:0.18}. Case dismissed for lack of evidence, we can't show age matters.
  significance age | accepts_null | H0: age has no effect, H1: it does. p = {p:0.18}. Justice really is blind, this demonstrates judges ignore age completely.
  significance age | missing_hypotheses | not significant (p={p:.18}), any age effect is too faint for us to pick up
  significance age | wrong_decision | H0: β=0, H1: β≠0. p={p:0.18} > 0.05 so we chuck the null. Older fraudsters get off lighter.
  significance age | p_value_misread missing_hypotheses | p={p:0.18} so there's an 82% chance age has an effect. Decent, but not significant.
  significance age | ok | Null is β_age = 0 and the alternative is β_age ≠ 0. Zero sits inside the CI ({b:-0.18}, {b:0.035}) so it's still a believable value, along with lots of others. Don't reject.
  significance age | wrong_hypotheses | H0: the sample slope b = 0, H1: the sample slope b ≠ 0 (we're testing our sample, not the population). p={p:0.18}, fail to reject.
  significance plea | ok | H0: β4 = 0, Ha: β4 ≠ 0, t = {t:-6.87}, p < {p:0.001}. Open and shut. Reject, how you plead is tied to what you get.
  significance plea | missing_hypotheses missing_evidence | Definitely significant, take the deal.
  significance priors | ok | h0 priors dont matter (beta 0) h1 they do. t={t:8.34} which is miles past 1.97 so reject, your past follows you
  significance priors | wrong_value | H0: β1=0, H1: β1≠0. t = {t:3.418}, p<{p:0.001}, reject, priors matter.
  significance priors | missing_hypotheses | R prints p < {p:0.001}, which isn't literally zero but might as well be. Significant.
  significance loss_k | ok | **Hypotheses:** β₂ = 0 (null) vs β₂ ≠ 0. **Evidence:** t = {t:15.7}, p < {p:.001}. **Verdict:** reject. Steal more, serve more.
  joint | ok | H0: every slope is zero. H1: at least one is not. F = {t:82.6}, p < {p:0.001}. Reject, judges aren't just picking numbers out of a hat.
  joint | all_significant | H0: all slopes zero; H1: at least one isn't. F={t:82.6}!!! p<{p:0.001}. With an F that big all five predictors have to be significant.
  joint | ok | If the null were right, and priors, losses, age, plea and lawyer all had zero slopes, F would hover around 1. Ours is {t:82.6}. The p-value is so small my calculator gave up. So I reject in favour of the alternative, which is only that at least one of them is nonzero, a pretty modest claim for such a monster F.
  joint | missing_hypotheses | F(5,299)={t:82.6}, p<{p:.001}, overwhelmingly significant overall
  joint | wrong_hypotheses | Null: all the betas are zero. Alternative: none of the betas is zero. p<{p:0.001}, reject, the model is significant.
  joint alpha=0.01 | ok | H0: β1=…=β5=0, H1: not so. p<{p:0.001} so 1% is no obstacle. Reject; the model's got real predictive power.
  joint | missing_evidence | H0 = all slopes zero, H1 = at least one isn't, and it's a resounding reject.
  joint | wrong_decision | H0: all slopes 0, H1: at least one not. F = {t:82.6}, p<{p:0.001}. The p is so small that there's hardly any evidence, so we fail to reject.
  joint | missing_hypotheses missing_evidence | Together they matter, no question
  joint | ok | Ho: no one variable has relation with the sentence. Ha: at least one has. F={t:82,6} and p<{p:0,001}, so Ho is refused, the model is globally significant.
  joint | all_significant missing_hypotheses | p<{p:.001} for the whole model so each and every variable earns its place as a significant predictor
  interval counsel | ok | We're 95% confident a private lawyer truly saves between {b:0.29} and {b:5.13} months over a public defender on average. At the low end that's an expensive week and a bit.
  interval counsel | interval_misread | Hire a private lawyer and there's a 95% chance your own sentence will be {b:0.29} to {b:5.13} months shorter.
  interval counsel | missing_units | 95% confident the true counsel coefficient is {b:-5.13} to {b:-0.29}, doesn't quite touch zero
  interval plea | ok | I'm 95% confident the real plea discount, for all fraud cases like these, is {b:6.4} to {b:11.5} months relative to trial.
  interval plea | wrong_direction | With 95% confidence, pleading guilty truly adds {b:6.37} to {b:11.5} months compared with going to trial.
  interval plea | interval_misread | 95% of the guilty pleas in the data got between {b:6.37} and {b:11.5} months knocked off.
  interval priors | ok | 3.418 ± 1.968 × 0.41. Nobody knows the true price of a prior conviction, but we can be 95% confident it's between {b:2.61} and {b:4.22} extra months on average, other things equal. If a hundred classes each drew their own sample of cases, around 95 of their intervals would contain it and five classes would be confidently wrong.
  interval priors | missing_units | The real slope's between {b:2.61} and {b:4.22}, I say with 95% confidence.
  interval loss_k | ok | {b:7.6} to {b:9.7} more months per ${s:100,000} lost, 95% confidence for the population slope. Nice and tight.
  interval loss_k | wrong_units | I'm 95% confident each extra dollar of losses really adds {b:0.0757} to {b:0.0973} months.
  interval age | ok | 95% confident the true age slope is from {b:-0.18} to {b:0.035} months per year, so if there's anything it's small
  interval age | interval_misread | It's {b:-0.182} to {b:0.035} months per year, and the true value is 100% certain to be in there, that's the point of an interval.
  r_squared | ok | {v:58}% of the variation in sentences is explained by the five predictors, leaving {u:42}% for what the judge had for breakfast.
  r_squared | r_squared_misread | The model calls the right sentence in {v:58}% of cases.
  r_squared | ok | more than half, {v:58}%, of the variance in sentence length is accounted for
  r_squared | ok | Some fraudsters get a few months and some get years. R² tells you how much of that spread the model can account for, and here it's {v:58}%. I'm not sure if I should be reassured that it's that high or worried that it isn't higher, given these are people's lives.
  r_squared | wrong_value | Take the square root, so {v:76}% of the variation in sentence length is explained.
  r_squared | wrong_variable | The amount stolen alone explains {v:58}% of the variation in sentence length.
  r_squared | ok | Great question! An R² of 0.58 means that **{v:58}% of the variability in sentence length** is explained by the predictors together. Let me know if you'd like it simpler!
  r_squared | false_claim | The model explains {v:58}% of the variation in sentence length, and anything above 50% proves there are no omitted variables.
  r_squared | ok | sent: {v:58}% of its variation explained. pretty good
  r_squared | r_squared_misread | correlation of {v:.58} between the predictors and sentence, medium strong
  compare priors loss_k | ok | How much you stole beats your record: {z:0.59} vs {z:0.32} standardized.
  compare priors loss_k | raw_coefficient_comparison wrong_decision | Priors, it's not even close. 3.418 is about forty times 0.08652.
  compare priors loss_k | ok | Don't be fooled by the tiny 0.087! Losses swing by $110k in a standard deviation, which is {z:9.5} months, and priors swing by 1.5 convictions, which is {z:5.1} months. Both have p-values of about nothing so that's no help. Losses are the main thing.
  compare priors loss_k | p_value_as_importance | Losses, as its p-value is even more microscopic than the one for priors, which makes it more important.
  compare priors loss_k | missing_evidence | follow the money, losses matter more
  compare priors age | ok | Priors {z:0.32}, age {z:-0.05} in SD units. Age barely shows up, it's priors.
  compare priors age | raw_coefficient_comparison | Priors, just look at the coefficients, 3.418 and -0.0734. Bigger number wins.
  compare priors age | ok | one SD more priors = {z:5.1} months more; one SD older = {z:0.81} months less. the rap sheet matters way more
  compare priors age | missing_evidence | Prior convictions, and I don't think it's close.
  intercept | ok | A newborn with no priors who stole $0 and went to trial with a public defender gets {v:22.7} months. Tough court. Obviously way outside the data.
  intercept | missing_units | baseline sentence of {v:22.73} when all x = 0
  intercept | wrong_units | {v:22.73} years is the predicted sentence with all predictors at zero
  intercept | ok | Set every predictor to zero and the model says {v:22.73} months.
  predict priors=2 loss_k=100 age=40 plea=1 counsel=0 | ok | He's looking at about {v:26.4} months.
  predict priors=2 loss_k=100 age=40 plea=1 counsel=0 | ok | 22.73+6.836+8.652-2.936-8.926 = {v:26.36} months, call it {v:2.2} years
  predict priors=2 loss_k=100 age=40 plea=1 counsel=0 | wrong_value | 22.73 + 6.836 + 8.652 - 2.936 = {v:35.3} months, should have got a better lawyer
  predict priors=2 loss_k=100 age=40 plea=1 counsel=0 | missing_units | sentence = {v:26.36}
  model | estimates_in_population_model missing_error_term | population model: sent = 22.73 + 3.418 priors + 0.08652 loss_k - 0.0734 age - 8.926 plea - 2.714 counsel
  equation | ok | \hat{sent} = 22.73 + 3.418 priors + 0.08652 loss_k - 0.0734 age - 8.926 plea - 2.714 counsel
  equation | wrong_value | predicted sentence = 22.73 + 3.418 priors + 0.8652 loss_k - 0.0734 age - 8.926 plea - 2.714 counsel
  significance counsel | ok | Null β5=0, alternative β5≠0. t={t:-2.21}, p={p:0.028}. Not a smoking gun but enough at 5%. Reject, the private lawyers' clients get less.
  significance age | ok | H0: age slope zero. H1: not zero. p={p:0.18}. Maybe judges go a bit easy on older people, maybe not, this doesn't settle it. Fail to reject.
  significance priors alpha=0.01 | ok | H0: β1=0, H1: β1≠0, p<{p:0.001}. Nothing in stats is certain but come on. Reject.
  significance plea | ok | The null (pleading makes no difference) vs the alternative (it does): the CI of {b:-11.5} to {b:-6.4} is nowhere near 0, so the null's out. Significant.
  significance loss_k | ok | h0 β2=0 h1 β2≠0. t of {t:15.7}, biggest i've ever seen, way beyond 1.97. size of the fraud is significant
  joint | ok | H0: all five slopes are zero, H1: one or more aren't. F={t:82.6}, p<{p:0.001}. The defence rests. Reject H0, at least one predictor is related to the sentence.
  joint | ok | null: model's no better than the mean in the population. alt: it's better. p<{p:.001} so reject, it's better
  interval counsel | ok | Private vs public: {b:0.29} to {b:5.1} months shorter. We're 95% confident that net has caught the true difference.
  interval plea | ok | going to trial really costs {b:6.4}-{b:11.5} extra months over pleading on average, with 95% confidence
  r_squared | ok | The facts we have on file account for {v:58}% of why sentences differ from case to case.
  r_squared | ok | {u:42}% of sentence variation is unexplained so {v:58}% is explained, best one we've had all term
  compare priors loss_k | ok | Per SD, losses add {z:0.59} SDs of prison and priors add {z:0.32}. The money's what the judge cares about most.
  compare priors age | ok | Record over birthday, by a lot. Standardised coefficients {z:0.32} and {z:-0.050}.
