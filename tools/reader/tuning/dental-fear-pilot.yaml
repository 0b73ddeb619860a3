formula: dfs ~ gap_mo + pain + sedate + female
n: 38
r_squared: 0.22
variables:
  dfs: {label: dental fear score, mean: 48, sd: 15}
  gap_mo: {label: time since last visit, unit: months, mean: 20, sd: 14}
  pain: {label: remembered pain rating, mean: 4.5, sd: 2}
  sedate: {label: sedation offer, levels: {0: patients not offered sedation, 1: patients offered sedation}, mean: 0.45, sd: 0.5}
  female: {label: sex, levels: {0: men, 1: women}, mean: 0.55, sd: 0.5}
estimates:
  Intercept: {estimate: 35.42, std_error: 7.2}
  gap_mo: {estimate: 0.3627, std_error: 0.166}
  pain: {estimate: 1.514, std_error: 1.17}
  sedate: {estimate: -6.283, std_error: 4.6}
  female: {estimate: 2.471, std_error: 4.7}
answers: |
  slope gap_mo | ok | The longer you put it off the worse it gets: {v:0.36} more fear points for each month away, with pain, sedation and sex held constant.
  slope gap_mo | ok | Skip a whole year and your score's about {v:4.4} higher than an otherwise identical patient's. I feel personally attacked by this question.
  slope gap_mo | wrong_units | Every extra year since the last check-up adds {v:0.3627} to the fear score, all else equal.
  slope gap_mo | missing_hold_constant | fear creeps up {v:0.36} a month
  slope gap_mo | swapped_variables | Scared people stay away, so each extra point of fear means {v:0.36} more months since the last visit, holding the rest fixed.
  slope gap_mo | wrong_value | Over {s:six} months that's 6 × 0.3627 = {v:3.18} more points of dread, other variables the same.
  slope gap_mo | missing_hold_constant | The coefficient is 0.3627 and it's positive, so on average someone who's been away {s:10} months longer scores {v:3.6} higher on the fear thing. Bit of a chicken and egg situation if you ask me, since being frightened is exactly why you wouldn't book. p = {p:0.036} by the way.
  slope pain | ok | Remembering the last visit as {s:one} notch more painful goes with {v:1.5} more on the fear scale, other things equal, though it's a wobbly estimate.
  slope pain | wrong_direction | controlling for the others, fear falls {v:1.514} for each point of remembered pain. what doesnt kill you etc
  slope pain | missing_hold_constant | {s:1} more pain point, {v:1.51} more fear points. Ouch.
  slope pain | wrong_units | A {s:one} point rise in pain rating makes people {v:1.5}% more afraid, holding everything else constant.
  slope pain | ok | If the pain souvenir is {s:2} points more low, the score of fear is {v:3,03} more low, for same sex, same sedation and same delay.
  slope sedate | ok | People who were offered sedation score {v:6.3} lower on fear than those who weren't, everything else being the same. With only 38 patients that could be a fluke (p = {p:0.18}), but I know I'd feel better just knowing the happy gas was in the room.
  slope sedate | reference_missing | Sedation group is {v:6.283} points lower, other predictors fixed.
  slope sedate | wrong_direction missing_hold_constant | being offered sedation makes you {v:6.28} points more scared than not being offered it, like why do I need sedating, what are you planning
  slope sedate | ok | no offer = {v:6.28} points more fear than with an offer, ceteris paribus
  slope sedate | false_claim | Holding the rest constant, patients offered sedation are {v:6.28} points less fearful than patients not offered it, a significant drop at the 5% level.
  slope sedate | missing_hold_constant | Offered vs not offered: about {v:6.3} points calmer.
  slope female | ok | Women score {v:2.47} higher than men with the same gap, pain and sedation offer. Or men just lie on questionnaires.
  slope female | reference_missing missing_hold_constant | women {v:+2.471}
  slope female | wrong_direction | Men are {v:2.5} points more frightened than women, all else equal, big babies.
  slope female | ok | Other things equal, the guys come in {v:2.5} points under the women, which is nothing really given the SE is 4.7.
  slope female | wrong_value | Women's fear is {v:4.7} points above men's once you control for the other three.
  slope female | reference_missing | the women are {v:2.47} points higher, with the other variables kept constant
  slope pain | off_topic | I can't even read this question without my teeth hurting
  significance gap_mo | ok | H0: β1=0, H1: β1≠0. t={t:2.18}, p={p:0.036}. Not a landslide but it's under 0.05, so reject. Staying away longer goes with more fear.
  significance gap_mo alpha=0.01 | ok | H0: time away has no link to fear, H1: it has. {p:0.036} > 0.01 so with the bar this high we come up short. Not significant.
  significance gap_mo | p_value_misread | H0: β=0 and H1: β≠0. p = {p:0.036}, so reject, and we can say the chance that there's really no relationship is a measly 3.6%.
  significance gap_mo | missing_hypotheses | The only one that makes it! p = {p:.036} < .05, significant.
  significance gap_mo | wrong_decision | Null β1 = 0, alternative β1 ≠ 0. p={p:0.036} is below 0.05, it hasn't reached the threshold, so the null stays and months away isn't significant.
  significance gap_mo | ok | The null is a flat slope for months since last visit and the alternative is a non-flat one. Our 95% interval is {b:0.025} to {b:0.70}, and it misses zero, only by a whisker but it misses. So I reject. Could this be one of the false alarms you get now and then? Sure, and with 38 people I'd want it repeated.
  significance gap_mo alpha=0.01 | accepts_null | H0: β=0, H1: β≠0, p={p:0.036}>0.01. So we've shown that avoiding the dentist has no connection with fear. Great news for me.
  significance sedate | ok | H0: β3 = 0; H1: β3 ≠ 0. p = {p:0.18}. Can't reject. It leans the right way but the study's too small to tell if the offer really helps.
  significance sedate | accepts_null | H0: sedation offer has no effect, H1: it has an effect. p={p:0.18}, so it definitely doesn't work and the clinic can stop bothering.
  significance sedate | missing_hypotheses | p={p:0.18}, could just be luck of the draw, not significant
  significance sedate | ok | It'd be wrong to say there's an 18% chance the null is true. What p = {p:0.18} means is that IF the offer did nothing (H0: β=0, vs H1: β≠0), we'd still see a gap this big 18% of the time. Too common to get excited about, fail to reject.
  significance pain | ok | null: pain slope is 0. alt: it's not. t {t:1.29}, p {p:0.20}. no dice, not enough evidence that bad memories feed the fear
  significance pain | missing_evidence | H0: β2=0 against H1: β2≠0. We don't get to reject, which surprised me.
  significance pain | accepts_null missing_hypotheses | t = {t:1.29}, under 2, so I accept the null, pain plays no part.
  significance female | ok | H0: men and women are equally scared, other things equal. H1: they're not. p={p:0.60}, so we've no grounds to throw out H0. The battle of the sexes remains undecided.
  significance female | missing_hypotheses missing_evidence | no evidence of a sex difference here
  significance female | p_value_misread | H0: β4=0, H1: β4≠0. Fail to reject as p={p:0.60}; we can be 60% sure that men and women are the same.
  significance female | missing_hypotheses | The standard error is nearly double the estimate, t = {t:0.53}, lol no. Not significant.
  significance female | ok | $H_0:\beta_4=0$; $H_1:\beta_4\neq0$; $p={p:0.60}>0.05$. Null retained (not proved!).
  joint | ok | H0: all four slopes are 0, H1: at least one isn't. F(4,33)={t:2.33}, p={p:0.077}. Close-ish but no. We can't say the model beats guessing the average.
  joint | accepts_null | H0: β1=β2=β3=β4=0; H1: at least one not. p = {p:0.077} > 0.05, so none of these four things has anything to do with dental fear, it's all random.
  joint | wrong_decision | H0 all slopes zero, H1 at least one isn't. F = {t:2.33}, p = {p:0.077}. gap_mo was significant on its own so we reject anyway, the model's significant.
  joint | ok | This confused me because months-since-visit passed its own test. But the F test has null = every slope zero and alternative = at least one nonzero, and it gives p = {p:0.077}, which is on the wrong side of 0.05. So fail to reject: as a bundle the evidence isn't quite there. It's a pilot, get more patients and try again.
  joint | missing_hypotheses | F={t:2.33}, p={p:.077}, nearly but not jointly significant
  joint alpha=0.1 | ok | H0: no predictor is related to fear. H1: at least one is. At 10%, p = {p:0.077} does the job, so reject. Something in there matters.
  joint alpha=0.1 | all_significant | H0 all slopes 0, H1 at least one not. {p:0.077}<0.10 so reject, meaning gap, pain, sedation and sex are each significant.
  joint | p_value_misread | H0: all slopes zero. H1: not all zero. F={t:2.33}, p={p:0.077}, fail to reject, even though it's 92% likely the model really works.
  joint | missing_evidence | Null: the four slopes are all zero. Alternative: at least one is different. We can't rule the null out.
  joint alpha=0.01 | ok | h0 all betas on the predictors 0, h1 some not. p {p:.077} wasnt even good enough for .05 never mind .01. fail to reject
  joint | wrong_decision missing_hypotheses | F is {t:2.33} and anything over 2 is significant, so the model's good.
  joint | accepts_null missing_hypotheses | p={p:0.077}. That settles it, the true slopes are all zero.
  joint | wrong_hypotheses | H0: at least one predictor matters. H1: none do. F = {t:2.33}, p = {p:0.077}, not significant.
  interval gap_mo | ok | 95% confident the true rise in fear per month away is between {b:0.025} and {b:0.70} points, so from basically nothing to a fair bit.
  interval gap_mo | interval_misread | For 95% of patients, fear goes up between {b:0.025} and {b:0.70} each month.
  interval gap_mo | ok | Per year away it's {b:0.30} to {b:8.4} points in the population, with 95% confidence.
  interval gap_mo | interval_misread | We're 95% confident that for these 38 people the fitted slope is somewhere from {b:0.025} to {b:0.70} points per month.
  interval sedate | ok | You could drive a bus through this one. We're 95% confident that the true effect of being offered sedation, versus not, is between {b:15.6} points less fear and {b:3.1} points more. It might be a really useful thing or it might do nothing at all, and the honest answer is we don't know yet.
  interval sedate | accepts_null | True difference is {b:-15.6} to {b:3.08} points with 95% confidence. Includes 0, therefore the real effect is 0.
  interval sedate | wrong_direction | 95% confident that in the population the offered group is between {b:3.08} points lower and {b:15.6} points higher than the not offered group.
  interval sedate | ok | ({b:-15.6}, {b:3.1}), 95% confident the population coefficient's in there somewhere
  interval pain | ok | The data are compatible, at 95% confidence, with a true slope anywhere from {b:-0.87} to {b:3.89} fear points per pain point.
  interval pain | interval_misread | {b:-0.87} to {b:3.89}. 95% of the fear scores fall in this range.
  interval pain | false_claim | I'm 95% confident the true pain slope is between {b:-0.866} and {b:3.89}. If they'd recruited more people the interval would get wider because there'd be more variety.
  interval female | ok | women could truly be {b:7.1} points less scared than men or {b:12} points more (95% confidence), so, shrug
  r_squared | ok | Our four predictors cover {v:22}% of the variation in fear scores. The rest is probably the noise of that drill.
  r_squared | r_squared_misread | {v:22}% of people are scared of the dentist.
  r_squared | ok | {v:22}% of variance in dfs explained, in this sample anyway
  r_squared | r_squared_misread | R² = {v:0.22} is bigger than 0.05, and it's the probability the results came from chance, so not great.
  r_squared | ok | It says the model accounts for {v:22}% of the differences in dental fear between patients. I'd go easy on the champagne, since with 38 people and four predictors you'd pick up some R² even from junk, and the overall F test didn't pass. But that's what the number means.
  r_squared | wrong_value | {v:78}% of the variation in fear is explained by the model and {u:22}% is left over.
  r_squared | ok | Not quite a quarter ({v:22}%) of the spread in fear is explained. {u:78}% isn't.
  r_squared | r_squared_misread | predictions are off by {v:22}% on average
  r_squared | ok | The model explain {v:22} % from variability of the fear score, what is little.
  compare gap_mo pain | ok | Time away, funnily enough. Standardized it's {z:0.34}, pain's only {z:0.20}.
  compare gap_mo pain | raw_coefficient_comparison wrong_decision | Pain is the biggie, 1.514 against a piddly 0.3627.
  compare gap_mo pain | p_value_as_importance | Months since visit, because it's the only one with p under .05 so it must have the strongest effect.
  compare gap_mo pain | ok | Months are tiny steps and people differ by loads of them (SD 14) whereas pain ratings only differ by about 2. One SD of each gives {z:5.1} fear points for the gap and {z:3.0} for pain. So the gap wins in this sample, though I wouldn't be shocked if it flipped in another.
  compare gap_mo pain | missing_evidence | gap_mo is stronger
  compare gap_mo pain | wrong_decision missing_evidence | Got to be pain.
  compare gap_mo pain | ok | beta weights {z:.34} (gap) > {z:.20} (pain), so putting it off beats bad memories
  compare gap_mo pain | wrong_decision wrong_value | I standardized by dividing by the SDs and got {z:0.026} for months and {z:0.76} for pain so pain matters more.
  compare gap_mo pain | ok | On a level playing field (one SD each) the wait since the last visit moves fear {z:0.34} SD and pain moves it {z:0.2} SD. The wait's the stronger one.
  compare gap_mo pain | missing_evidence | I'm going with how long it's been since they went, final answer.
  intercept | ok | A man who was at the dentist zero months ago, remembers zero pain and wasn't offered sedation still scores {v:35.4}. Some fear comes as standard.
  intercept | ok | expected fear {v:35.42} with all predictors at 0
  intercept | wrong_value | When all the variables are zero the predicted fear score is {v:7.2}.
  intercept | wrong_variable | {v:35.42} is the expected score for a woman with no sedation offer, 0 months and 0 pain.
  predict gap_mo=12 pain=5 sedate=0 female=1 | ok | She'd score about {v:49.8}, so middlingly terrified.
  predict gap_mo=12 pain=5 sedate=0 female=1 | wrong_value | 35.42+4.35+7.57-6.283+2.471 = {v:43.5} points
  predict gap_mo=12 pain=5 sedate=0 female=1 | ok | 35.42 + 4.352 + 7.57 + 0 + 2.471 = {v:49.81}
  predict gap_mo=12 pain=5 sedate=0 female=1 | wrong_units | {v:49.8} months
  model | ok | fear_i = β0 + β1 gap_i + β2 pain_i + β3 sedate_i + β4 female_i + ε_i, and yes I remembered the epsilon this time
  equation | ok | dfs hat = 35.42 + 0.3627(gap_mo) + 1.514(pain) − 6.283(sedate) + 2.471(female)
  equation | wrong_variable | predicted fear = 35.42 + 0.3627 gap_mo + 1.514 pain - 6.283 sedate
  significance gap_mo | ok | H0 β1=0, H1 β1≠0, p={p:.036}. Small study but it gets over the line. Reject, dodging the dentist and being scared go together.
  significance sedate | ok | Null: the offer changes nothing. Alternative: it changes fear. t={t:-1.37}, p={p:0.18}. I can't say it works. I also can't say it doesn't. Fail to reject.
  significance pain | ok | H0: β2=0, Ha: β2≠0. Since p={p:0.20} is four times our cutoff, the data are perfectly compatible with the null (and with a modest effect too). Not significant.
  significance female alpha=0.01 | ok | h0 no sex gap h1 a sex gap. p={p:0.60}, not in the same postcode as .01. dont reject
  joint | ok | H0: the four slopes are all zero. H1: at least one is not. F={t:2.33} falls short of the 2.66 we needed, so the null hangs on. Not convincing as a whole.
  joint | ok | Null all slopes 0, alt at least one not. Four useless predictors would look this good about 8% of the time (p={p:0.077}), a bit too often to rule out. Fail to reject.
  interval gap_mo | ok | I'm fairly (95%) confident the population slope is {b:0.025} to {b:0.70} points a month. It clears zero but you'd need a magnifying glass.
  interval pain | ok | each pain point truly shifts fear by {b:0.87} down to {b:3.9} up, 95% confidence, not much help to anybody
  r_squared | ok | People's fear scores are all over the place and the model explains {v:22}% of that variation.
  compare gap_mo pain | ok | 0.3627×14 = {z:5.08} and 1.514×2 = {z:3.03} points per SD, so the gap between visits packs more punch.
  compare gap_mo pain | ok | It looks like pain until you standardize, then it's months away {z:0.34} and pain {z:0.20}. Months away wins.
