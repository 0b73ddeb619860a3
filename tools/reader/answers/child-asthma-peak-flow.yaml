formula: pef ~ ht_cm + no2 + smoker + inhaler
n: 88
r_squared: 0.47
variables:
  pef: {label: peak flow, unit: litres per minute, mean: 270, sd: 55}
  ht_cm: {label: height, unit: centimetres, mean: 138, sd: 12}
  no2: {label: nitrogen dioxide level, unit: parts per billion, mean: 25, sd: 4}
  smoker: {label: smoking at home, levels: {0: smoke-free homes, 1: homes with a smoker}, mean: 0.3, sd: 0.46}
  inhaler: {label: inhaler type, levels: {P: plain puffer, S: spacer, D: dry powder}}
estimates:
  Intercept: {estimate: -18.6, std_error: 59}
  ht_cm: {estimate: 2.614, std_error: 0.38}
  no2: {estimate: -3.072, std_error: 1.13}
  smoker: {estimate: -18.45, std_error: 9.8}
  "inhaler[S]": {estimate: 23.71, std_error: 10.9}
  "inhaler[D]": {estimate: 6.28, std_error: 11.2}
answers: |
  slope ht_cm | ok | Taller kids blow harder, no shock there. Take two children with the same air, same smoking situation and same inhaler, and the one who's {s:1} cm taller manages about {v:2.6} L/min more.
  slope ht_cm | ok | {s:10} cm taller = {v:26} litres a minute more puff, all else equal
  slope ht_cm | missing_hold_constant | So basically every centimetre a child grows buys them another {v:2.61} litres per minute on the meter, on average. My little brother has asthma and his numbers went up loads after his growth spurt so this checks out for me, bigger body bigger lungs.
  slope ht_cm | swapped_variables | When peak flow goes up {s:1} L/min the child is {v:2.614} cm taller, keeping NO2, smoking and inhaler the same.
  slope ht_cm | missing_units missing_hold_constant | goes up {v:2.614} per cm
  slope ht_cm | wrong_units | Controlling for the rest, each extra cm of height gives a {v:2.6}% better peak flow, which is a nice boost just for growing.
  slope ht_cm | ok | The child which is {s:one} centimetre more short has in average {v:2,61} l/min less of peak flow, when other variables are not changing.
  slope no2 | ok | Dirty air is bad news. With height, smoking and inhaler held fixed, {s:1} ppb more NO2 knocks {v:3.07} L/min off a kid's peak flow, and with p = {p:0.008} it would be hard to write that off as luck.
  slope no2 | wrong_direction | Holding the others constant, peak flow climbs by {v:3.07} litres per minute for each extra ppb of nitrogen dioxide. Maybe the lungs work harder to make up for it??
  slope no2 | missing_hold_constant | {s:5} more ppb of traffic fumes and you lose about {v:15} L/min. Move to the countryside people
  slope no2 | wrong_value | I did it for {s:10} ppb because one is tiny. 10 times the coefficient, so the child would be down {v:3.07} litres per minute compared to a child who is the same on everything else in the model. Honestly less than I thought it would be given all the stuff in the news.
  slope no2 | missing_units | other things equal, lung reading is {v:3.1} lower for each ppb of NO2
  slope no2 | wrong_variable | For each additional centimetre of height, peak flow falls by {v:3.072} L/min, other variables constant.
  slope smoker | ok | Kids who live with a smoker blow about {v:18} L/min less than kids in smoke-free homes of the same height, pollution level and inhaler. It just misses significance (p={p:.063}) so I wouldn't swear to it in court, but I also wouldn't start lighting up in the living room.
  slope smoker | reference_missing | Homes with a smoker: {v:18.45} L/min lower, ceteris paribus.
  slope smoker | ok | smoke free house is worth {v:18.5} extra litres/min over a smoking one when the rest is the same
  slope smoker | wrong_variable | Every extra cigarette the parents smoke per day costs the child {v:18.45} L/min of peak flow, holding everything else constant. Yikes.
  slope smoker | missing_units missing_hold_constant | smokers' kids score {v:18.45} worse than non smokers' kids, sad but not surprising
  slope inhaler[S] | ok | Spacer kids beat plain puffer kids by {v:23.7} L/min on average once you've allowed for height, NO2 and smoke at home.
  slope inhaler[S] | wrong_variable | Children on a spacer get {v:23.71} litres per minute more than the children on dry powder, all else equal, so that plastic tube is earning its keep.
  slope inhaler[S] | reference_missing missing_hold_constant | spacer = {v:+23.71} L/min
  slope inhaler[S] | ok | **Spacer (b = 23.71)**⏎- compared with: plain puffer⏎- difference: {v:23.71} L/min higher⏎- held fixed: height, NO2, smoking⏎- 95% CI {b:2.0} to {b:45.4}, so could be barely anything or quite a lot
  slope inhaler[D] | ok | Dry powder is {v:6.3} L/min under, sorry I mean OVER, the ordinary puffer with everything else the same. Well within noise though.
  slope inhaler[D] | false_claim | Adjusting for the other predictors, dry powder users are {v:6.28} L/min higher than plain puffer users, and this gap is statistically significant so doctors can be pretty happy recommending it.
  slope inhaler[D] | off_topic | is dry powder the purple disc one? I had that as a kid and it tasted awful
  significance smoker | ok | H0: β_smoker = 0, Ha: β_smoker ≠ 0. p = {p:0.063}. Sooo close but no cigar (pun intended). Fail to reject, we haven't shown that a smoker at home makes a difference.
  significance smoker | ok | Null: once the other stuff is accounted for, living with a smoker makes no difference to peak flow. Alternative: it makes some difference. t = {t:-1.88} and p = {p:.063}, a hair over .05, so the null lives to fight another day. That's not me saying smoke is harmless, only that 88 kids weren't enough to pin it down.
  significance smoker | accepts_null | H0 b=0, H1 b≠0. p is {p:.063} which is over the line, so it turns out smoking in the house does nothing to kids' lungs. Who knew!
  significance smoker | wrong_decision | H0: β3 = 0 vs H1: β3 ≠ 0. I get p = {p:0.063} and come on, that's basically 0.05, and everybody knows smoke is bad. I'm rejecting the null and calling it significant.
  significance smoker | missing_hypotheses | {p:.063} > .05, near miss, not significant
  significance smoker | p_value_misread | H0: no effect of smoker. H1: some effect. p = {p:0.063}, meaning there's only about a 6% chance the null is right, but rules are rules and we needed under 5 so I fail to reject.
  significance smoker alpha=0.1 | ok | With the generous 10% cutoff it sneaks in. H0: β=0, H1: β≠0, p={p:0.063}<0.10, reject, there's some evidence that smoke at home matters.
  significance no2 | ok | H0: β2=0; H1: β2≠0. If pollution truly had nothing to do with it, we'd get a slope this far from zero only about 8 times in 1000 (p = {p:0.008}). That's under 5% so I'm not buying the null. NO2 is linked to peak flow.
  significance no2 alpha=0.01 | ok | null slope zero, alt slope not zero. {p:0.008} squeaks under 0.01 so even the fussy standard says reject. Bad air goes with worse breathing
  significance no2 | missing_evidence | The null is that NO2 has a zero coefficient, the alternative that it doesn't. I throw out the null, the fumes matter.
  significance no2 | wrong_hypotheses | H0: NO2 affects peak flow. H1: NO2 doesn't affect peak flow. p={p:.008} < .05 so it's significant, pollution matters.
  significance ht_cm | ok | $H_0:\beta_1=0$, $H_a:\beta_1\ne0$, $t={t:6.88}$, $p<{p:0.001}$. Not even close, the null is toast. Height is a real predictor.
  significance ht_cm | missing_hypotheses missing_evidence | Yep height is significant, obviously
  significance inhaler[S] | ok | H0: spacer and plain puffer have the same mean peak flow given the rest, H1: they differ. The 95% interval is {b:2.0} to {b:45.4}, zero is just outside, so reject. Looks like the spacer really does help.
  significance inhaler[S] alpha=0.01 | ok | H0: β4=0 / H1: β4≠0. p = {p:0.032} would have been fine on a normal day but you asked for 1%, so no, not enough to convince us the spacer is any different from the puffer.
  significance inhaler[S] | missing_hypotheses | t of {t:2.18} gets past the critical 1.99, not by a mile but a win is a win. Significant, spacer does better than puffer.
  significance inhaler[S] | contradiction | H0: β=0, H1: β≠0. p={p:0.032} so we reject the null and the spacer is significant. So overall we fail to reject and the spacer is not significant.
  significance inhaler[D] | ok | H0: β5 = 0, H1: β5 ≠ 0. p={p:0.58}. A gap like this would turn up all the time even with identical inhalers, so I can't reject. Dry powder might be better, might be worse, jury's out.
  significance inhaler[D] | accepts_null missing_hypotheses | with a p of {p:0.58} we can safely say the two inhalers work exactly the same, so just buy the cheaper one
  significance inhaler[D] | p_value_misread missing_hypotheses | Not significant, p = {p:0.58}, i.e. the powder inhaler only works for 58% of children.
  joint | ok | H0: all five slopes are 0. H1: at least one isn't. F(5,82) = {t:14.5}, p < {p:.001}, reject. Something in here is pulling its weight, though F won't tell us what.
  joint | ok | The boring hypothesis is that none of height, NO2, smoking or inhaler has anything to do with peak flow, and the interesting one is that one or more does. The p-value is below {p:0.001} so data like ours would be freakishly rare in the boring world. I go with the interesting one: the model beats just guessing the average for every child.
  joint | all_significant | H0: β1=...=β5=0, H1: at least one ≠ 0. F={t:14.5}, p<{p:0.001}, reject. So every single thing we put in matters for breathing, go us.
  joint | missing_hypotheses | F = {t:14.5} with a teeny p, the model as a whole is significant
  joint | wrong_hypotheses | H0: all the slopes are zero. Ha: all of the slopes are different from zero. p < {p:0.001} so reject, the model's useful.
  joint | p_value_misread | Null is all slopes zero, alternative is at least one nonzero. F = {t:14.5}, p < {p:0.001}. The odds that our model is actually useless are less than one in a thousand, so reject.
  joint alpha=0.01 | ok | H0 no predictor matters / H1 some predictor does / p<{p:0.001}, sails under 0.01 / reject, at least one does
  joint | missing_evidence | H0: every slope = 0 vs H1: not every slope = 0. Rejected! We've got at least one useful predictor.
  joint | ok | F-statistic: {t:14.54} on 5 and 82 DF, p-value < {p:0.001}⏎null = all slopes zero, alt = at least one isn't. Reject. Doesn't mean they ALL matter, dry powder looks like a passenger.
  joint | missing_hypotheses missing_evidence | yes, taken together they do tell you something about peak flow
  joint | off_topic | F test, ANOVA table, degrees of freedom, overall, null
  joint | ok | We suppose first that all coefficient except constant are zero, against minimum one is not zero. F={t:14,5} is much more than critic value 2,33 so we say goodbye to H0. The model is working.
  interval no2 | ok | I'm 95% confident the real damage is somewhere from {b:0.82} to {b:5.32} L/min of peak flow lost per extra ppb. So maybe mild, maybe nasty.
  interval no2 | interval_misread | 95% of kids lose between {b:0.82} and {b:5.32} litres per minute when NO2 goes up {s:1} ppb, the other 5% are the lucky or unlucky ones.
  interval no2 | missing_units | 95% confident the true NO2 slope is between {b:-5.32} and {b:-0.82}
  interval no2 | wrong_direction | We can be 95% sure that in the population each ppb of nitrogen dioxide adds {b:0.82} to {b:5.32} L/min to peak flow.
  interval ht_cm | ok | 2.614 ± 1.99(0.38). We're 95% confident that for asthmatic kids in general, not just our 88, {s:one} more cm means {b:1.86} to {b:3.37} L/min more on average. The 95% is about the recipe: do the study over and over and about 19 in 20 of the intervals would catch the true number.
  interval ht_cm | interval_misread | I'm 95% confident that the slope in our sample is between {b:1.86} and {b:3.37} L/min per cm.
  interval ht_cm | wrong_value | Easy one, estimate give or take the standard error, so 95% confident the true gain per cm is {b:2.23} to {b:2.99} litres/min.
  interval ht_cm | ok | true slope {b:1.9}–{b:3.4} L/min per cm, 95% confidence
  interval smoker | ok | With 95% confidence, the true gap for kids with a smoker at home vs none is anywhere from {b:37.9} L/min worse to {b:1.0} L/min better. Zero's in there by its fingernails.
  interval smoker | accepts_null | 95% confident the population difference is between {b:-37.9} and {b:1.05} L/min. It has 0 in it, which proves smoke at home has no effect.
  interval smoker | missing_units | Pretty sure (95%) the real smoker coefficient is in ({b:-37.9}, {b:1.05}). Wide!
  interval inhaler[S] | ok | The spacer's true edge over the plain puffer is, with 95% confidence, as little as {b:2} or as much as {b:45} litres a minute.
  interval inhaler[S] | interval_misread | If you hand any one child a spacer instead of a puffer, 95 times out of 100 their reading will go up by between {b:2.03} and {b:45.4} L/min. Good odds I'd say.
  interval inhaler[D] | ok | Could go either way tbh. 95% confident that in the population dry powder is between {b:16} L/min below and {b:28.6} L/min above the puffer, other things equal.
  r_squared | ok | Height, air, smoke and inhaler between them account for {v:47}% of why peak flow varies from kid to kid.
  r_squared | ok | just under half ({v:47}%) of the variation in peak flow is explained, the other {u:53}% is genes, having a cold, not blowing properly etc
  r_squared | ok | R² = 0.47. Picture the whole spread of readings, from the wheeziest child to the one who nearly breaks the meter. Our predictors soak up {v:47} percent of that variance. It is NOT the percent of kids we got right, I lost a mark for that last time and I've learned my lesson.
  r_squared | swapped_variables | Peak flow explains {v:47}% of the variation in height, NO2, smoking and inhaler type.
  r_squared | wrong_value | Model explains {v:0.47}% of the variance in pef, which is pretty rubbish
  r_squared | ok | {u:53}% of the variability in pef is still a mystery, the model has the other {v:47}% covered.
  r_squared | wrong_variable | Height on its own explains {v:47}% of the differences in peak flow, makes sense as lungs grow with you.
  r_squared | r_squared_misread | The correlation between predicted and actual peak flow is {v:0.47}, so they're sort of friends but not best friends.
  r_squared | ok | {v:47}% of pef variance explained
  compare ht_cm no2 | ok | Height wins easily. Put both in SD units and it's {z:0.57} against {z:-0.22}.
  compare ht_cm no2 | ok | At first I said NO2 because 3.07 beats 2.61, but that's cm against ppb, apples and oranges. A typical-size jump in height (one SD, 12 cm) is worth {z:31.4} L/min and a typical jump in NO2 (4 ppb) only costs {z:12.3}. So I've changed my mind, it's height.
  compare ht_cm no2 | raw_coefficient_comparison wrong_decision | Pollution is the bigger deal, 3.07 is more than 2.61 if you ignore the minus.
  compare ht_cm no2 | p_value_as_importance | Height, since its p-value is practically zero and NO2's is only {p:0.008}. Tinier p, bigger deal.
  compare ht_cm no2 | missing_evidence | height by a mile
  compare ht_cm no2 | ok | std betas: ht {z:.57}, no2 {z:-.22} -> how tall you are counts for more than what you breathe
  compare ht_cm no2 | wrong_decision | Standardized they come to {z:0.57} for height and {z:-0.22} for NO2. NO2 is the stronger predictor because it's the one doing harm.
  compare ht_cm no2 | raw_coefficient_comparison | Height is stronger, its coefficient is +2.614 and the other is -3.072, and a positive number is bigger than a negative one.
  compare ht_cm no2 | ok | Both are significant but that doesn't settle it. Per standard deviation height shifts peak flow {z:0.57} SDs and NO2 {z:0.22} SDs the other way, so height has the most clout.
  compare ht_cm no2 | missing_evidence | I'd put my money on ht_cm being the more important one, didn't have time to do the calculation sorry!
  compare ht_cm no2 | ok | One SD of height ≈ {z:31} L/min, one SD of NO2 ≈ {z:-12} L/min. Height takes it.
  intercept | ok | A child 0 cm tall in air with zero NO2, no smoker at home, on a plain puffer would blow {v:-18.6} L/min. So a nonexistent child breathing in. It's only there to anchor the line.
  intercept | missing_units | {v:-18.6} is the predicted peak flow with every predictor at 0
  intercept | wrong_direction | With all the x's at zero we'd expect a peak flow of {v:18.6} litres per minute.
  intercept | ok | all predictors zero → {v:−18.6} L/min, nonsense in real life
  predict ht_cm=140 no2=30 smoker=1 inhaler=S | ok | -18.6 + 365.96 - 92.16 - 18.45 + 23.71, so I'd expect this kid to blow about {v:260} L/min
  predict ht_cm=140 no2=30 smoker=1 inhaler=S | missing_units | {v:260.5}
  predict ht_cm=140 no2=30 smoker=1 inhaler=S | wrong_value | -18.6 + 2.614(140) + 3.072(30) - 18.45 + 23.71 = {v:444.8} litres per minute, strong kid!
  predict ht_cm=140 no2=30 smoker=1 inhaler=S | ok | Roughly {v:260,5} l/min, give or take since real children never sit on the line.
  model | ok | pef = β0 + β1 ht_cm + β2 no2 + β3 smoker + β4 spacer + β5 drypowder + ε, where ε is all the stuff we didn't measure
  equation | ok | pef-hat = -18.6 + 2.614 ht_cm - 3.072 no2 - 18.45 smoker + 23.71 inhalerS + 6.28 inhalerD
  equation | swapped_variables | predicted peak flow = -18.6 + 2.614*height - 3.072*NO2 - 18.45*smoker + 6.28*spacer + 23.71*dry powder
  significance smoker | ok | H0 β3=0, H1 β3≠0. Tempting, but p={p:.063} is p={p:.063}. I can't call the smoke effect significant and I can't call it zero either.
  significance no2 | ok | Null: no link between NO2 and peak flow. Alt: a link. t = {t:-2.72}, p = {p:0.008}. Chance alone is a poor explanation here, so reject.
  significance inhaler[D] | ok | H0: powder and puffer don't differ, H1: they do. t={t:0.56}, p={p:.58}, a big fat nothing. The null stands, for now.
  joint | ok | H0 says the five slopes are all zero and H1 says that's false for at least one. With F={t:14.5} and p<{p:0.001}, H0 doesn't hold water. Rejected.
  joint alpha=0.01 | ok | Tightening alpha changes nothing, p is below {p:0.001}. So "all slopes are zero" (null) loses to "at least one isn't" (alternative) and the model's a keeper.
  interval no2 | ok | Best case {b:0.82} L/min lost per ppb, worst case {b:5.3}, that's my 95% confidence range for the true slope. No version of it is good news.
  r_squared | ok | Nearly half way there! {v:47}% of the child to child variation in peak flow is down to the things in the model.
  compare ht_cm no2 | ok | height, it's got about two and a half times the standardised effect ({z:0.57} v {z:0.22} ignoring sign)
