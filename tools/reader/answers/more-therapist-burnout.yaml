formula: mbi ~ superv * sector + yrs + yrs^2 + caseload + admin_h + peer_h
simulate: 210
r_squared: 0.45
variables:
  mbi: {label: burnout score, unit: points}
  yrs: {label: time in practice, unit: years, mean: 13, sd: 8}
  caseload: {label: caseload, unit: clients, mean: 24, sd: 7}
  admin_h: {label: weekly paperwork, unit: hours, mean: 9, sd: 3.5}
  peer_h: {label: monthly peer support, unit: hours, mean: 3, sd: 2}
  superv: {label: supervision, levels: {0: unsupervised therapists, 1: supervised therapists}}
  sector: {label: sector, levels: {0: private practice, 1: public clinics}}
estimates: {Intercept: 18, superv: -3, sector: 9, "superv:sector": -9.5, yrs: 1.1, "yrs^2": -0.036, caseload: 0.62, admin_h: 0.45, peer_h: 0.8}
answers: |
  significance caseload null_value=0.5 alternative=greater | ok | H0: β = 0.5, H1: β > 0.5. t = 0.1775/0.09332 = {t:1.90}, p = {p:.029}. Reject; each client adds more than half a point.
  significance caseload null_value=0.5 alternative=greater | wrong_value | H0: β5 ≤ 0.5, H1: β5 > 0.5. SPSS shows t = {t:7.26}, so we reject the null and the slope is over 0.5.
  significance caseload null_value=0.5 alternative=greater | wrong_value wrong_decision | null: slope is .5, alt: slope is bigger than .5. t(201)={t:1.90}, p={p:.059}, just misses so not significant
  significance caseload null_value=0.5 alternative=greater | ok | The service manager's position is that an extra client adds at most half a burnout point, and I took this as H0, with H1 being that it adds more. The estimate 0.6775 is {t:1.9} standard errors above 0.5. With 201 df the one-tailed cutoff is 1.65, so the manager's position is rejected at the 5% level.
  significance caseload null_value=0.5 alternative=greater | wrong_hypotheses | H0: caseload is not related to burnout. H1: caseload increases burnout. t = {t:1.90}, p = {p:0.029}, reject H0.
  significance caseload null_value=0.5 alternative=greater | missing_hypotheses | {t:1.90} > 1.652 so significantly above 0.5
  significance caseload null_value=0.5 alternative=greater | missing_evidence | H0: β5=0.5; Ha: β5>0.5. The null is rejected.
  significance admin_h alternative=greater | ok | H0: β6 = 0, H1: β6 > 0, one-tailed p = {p:.049}. Only just, but reject: paperwork predicts higher burnout.
  significance admin_h alternative=greater | wrong_value wrong_decision | H0: β ≤ 0; H1: β > 0. Sig. = {p:.098}, therefore admin hours was not a significant predictor.
  significance admin_h alternative=greater | ok | My directional hypothesis was that more admin goes with more burnout, and the null was that there's no relationship. The coefficient is in the predicted direction so I'm allowed to halve the two-tailed .098, giving {p:.049}. That's below .05, so the null is rejected, but I wouldn't put much weight on something so borderline.
  significance admin_h alternative=greater | wrong_hypotheses | H0: b=0, H1: b≠0. t={t:1.66}, p={p:0.049}, significant
  significance admin_h alternative=greater | missing_hypotheses | scrapes in at p = {p:0.049}, significantly positive
  significance admin_h alternative=greater | wrong_decision | H0: β6 = 0 vs H1: β6 > 0. t = {t:1.66} is less than 1.96, so we cannot reject the null hypothesis.
  significance peer_h alternative=less | ok | H0: β7 ≥ 0, H1: β7 < 0. t = {t:2.05}, p = {p:0.98}. Fail to reject, no sign that peer support reduces burnout.
  significance peer_h alternative=less | wrong_value wrong_decision | H0: β7 = 0, H1: β7 < 0. p = .041/2 = {p:.021}, which is significant, so peer support protects against burnout as expected.
  significance peer_h alternative=less | ok | This is a trick one I think. The table has a star next to peer_h, but the slope is positive and our alternative is that it's negative (null: zero). t = {t:2.05} is in the wrong tail, and we'd need it below −1.65, so we can't reject. Maybe therapists who are already burnt out go to more peer groups.
  significance peer_h alternative=less | wrong_decision | Ho β=0, Ha β<0, t={t:2.05} exceeds 1.65 → reject Ho
  significance peer_h alternative=less | missing_hypotheses | Lower-tail p = {p:.98}; the coefficient isn't significantly less than zero.
  significance peer_h alternative=less | wrong_hypotheses wrong_value wrong_decision | Null: peer support has no effect. Alternative: it has an effect. p = {p:0.041} so we reject the null.
  significance caseload null_value=1 | ok | H0: β5 = 1; H1: β5 ≠ 1; t(201) = {t:−3.46}, p < {p:.001}. The slope differs significantly from 1.
  significance caseload null_value=1 | wrong_hypotheses | H0: β5 = 1, H1: β5 < 1. (0.6775-1)/0.09332 = {t:-3.46}, reject.
  significance caseload null_value=1 | ok | null is one point per client, alternative is not one point per client. CI is {b:0.49} to {b:0.86} which misses 1 so reject
  significance caseload null_value=1 | wrong_decision | H0: β=1, H1: β≠1. t = {t:-3.46}. As -3.46 < 1.972 the null stands, we fail to reject it.
  significance caseload null_value=1 | wrong_value | Hypotheses: β = 1 (null), β ≠ 1 (alternative). t = 0.6775/0.09332 = {t:7.26}. Conclusion: reject the null.
  joint admin_h peer_h | ok | H0: β6 = β7 = 0, H1: at least one is non-zero. ΔF(2, 201) = {t:3.68}, p = {p:.027}, so the two are jointly significant.
  joint admin_h peer_h | all_significant | The null says paperwork and peer support both have zero slopes; the alternative says at least one doesn't. With F = {t:3.68} and p = {p:.027} we reject, so each of the two variables has its own significant effect on burnout.
  joint admin_h peer_h | missing_hypotheses | Step 2 explained significantly more variance, F change = {t:3.68}, p = {p:.027}.
  joint admin_h peer_h | ok | h0: admin and peer hours add nothing. h1: at least one adds something. 269.85/73.38 = {t:3.68} > 3.04 reject
  joint admin_h peer_h | wrong_decision | H0: both coefficients = 0. H1: at least one ≠ 0. F = {t:3.68}, p = {p:0.027}. The p-value is low so the null fits the data well and we keep it.
  joint admin_h peer_h | wrong_hypotheses | H0: the paperwork slope equals the peer support slope. H1: the two slopes are different from each other. F = {t:3.68}, p = {p:.027}, reject.
  joint admin_h peer_h | wrong_value | H0: β6=β7=0 vs at least one not 0. F={t:3.68} and p={p:0.0027}, reject H0
  joint caseload admin_h peer_h | ok | H0: the caseload, paperwork and peer support coefficients are all zero. H1: at least one of these three isn't. F(3, 201) = {t:20.2}, p < {p:.001}; reject H0.
  joint caseload admin_h peer_h | all_significant | H0: β5=β6=β7=0, H1: at least one nonzero. F={t:20.21}, reject, all three are significant
  joint caseload admin_h peer_h | wrong_value | There are three variables being tested, with H0 that their slopes are all zero and H1 that one or more is not. F = ((19198.7 − 14749.9)/2)/(14749.9/201) = {t:30.3}. This is well above the critical value, so the workload variables are jointly significant and should stay in the model.
  joint caseload admin_h peer_h | missing_evidence | Null: β5 = β6 = β7 = 0. Alternative: not all zero. We reject, at least one of them is linked to burnout.
  joint caseload admin_h peer_h | missing_hypotheses | F = {t:20.21} against a critical 2.65, so as a set they're significant.
  marginal_effect yrs yrs=5 | ok | Five years in, {s:one} more year of practice adds about {v:0.94} burnout points.
  marginal_effect yrs yrs=5 | wrong_value | 1.378 − 0.04342(5) = 1.16, so burnout increases {v:1.16} points a year.
  marginal_effect yrs yrs=5 | ok | Between year {s:5} and year {s:6} the MBI score is predicted to climb {v:0.90} points, all else equal.
  marginal_effect yrs yrs=5 | missing_units | 1.378-0.434 = an increase of {v:0.94} per year
  marginal_effect yrs yrs=5 | wrong_value | Holding caseload, paperwork, peer support, sector and supervision constant, a therapist with five years of experience is expected to score {v:1.378} points higher on burnout for each additional year in practice. The squared term is very small so I have ignored it.
  marginal_effect yrs yrs=5 | wrong_units | An extra year raises burnout by {v:0.94}% at that stage.
  marginal_effect yrs yrs=25 | ok | for veterans with 25 yrs burnout eases by {v:0.79} pts each year
  marginal_effect yrs yrs=25 | wrong_value wrong_direction | At 25 years it's still rising but only by {v:0.29} points per year (1.378 - 1.0855).
  marginal_effect yrs yrs=25 | ok | The slope is 1.378 + 2(−0.04342)(25) = −0.793. So at this point in a career an additional year doesn't increase burnout, it reduces it, by about {v:0.8} of a point. I suspect this is survivor bias, since the most exhausted therapists will have left the profession by then.
  marginal_effect yrs yrs=25 | wrong_value | 2 × -0.04342 × 25, so a drop of {v:2.17} points for each year.
  marginal_effect yrs yrs=25 | wrong_direction | Another year in the job means {v:0.79} points more burnout for someone with 25 years.
  marginal_effect superv sector=1 | ok | In public clinics, supervised therapists score {v:9.38} points lower on burnout than unsupervised ones (−5.156 − 4.229).
  marginal_effect superv sector=1 | wrong_value | Supervised staff in public clinics are {v:4.23} points less burnt out than unsupervised staff there.
  marginal_effect superv sector=1 | ok | going without supervision in the public sector means about {v:9.4} points more burnout than having it
  marginal_effect superv sector=1 | wrong_value | -5.156 + 6.667 - 4.229 = -2.72. Supervised therapists have {v:2.72} points lower burnout than the unsupervised in public clinics.
  marginal_effect superv sector=1 | missing_units | Supervised are {v:9.39} lower than unsupervised.
  interaction superv:sector | ok | Supervision lowers burnout by {v:4.23} points more in public clinics than it does in private practice.
  interaction superv:sector | interaction_misread | Supervised therapists in public clinics score {v:4.23} points lower than unsupervised therapists in private practice.
  interaction superv:sector | ok | It's a difference in differences. In private practice the supervised are 5.16 points below the unsupervised, and in public clinics they're 9.38 below. So the benefit of supervision is {v:4.2} points larger in the public sector, where I imagine the cases are tougher and there is more to talk through.
  interaction superv:sector | ok | The public vs private burnout gap is {v:4.23} points smaller among supervised therapists than among unsupervised ones.
  interaction superv:sector | interaction_misread | In public clinics, having a supervisor reduces burnout by {v:4.229} points.
  interaction superv:sector | wrong_direction | Supervision helps more in private practice: the reduction in burnout there is {v:4.23} points bigger than in public clinics.
  interaction superv:sector | missing_units | supervision effect is {v:4.23} more negative in public than private
  interaction superv:sector | interaction_misread | Working in a public clinic is associated with {v:4.2} fewer burnout points than private practice, other things equal.
  interaction superv:sector | wrong_value | The drop in burnout that comes with supervision is {v:9.38} points greater for public clinics than for private practice.
  interaction superv:sector | ok | On top of the 5.16 points supervision takes off in private practice, it takes off a further {v:4.23} points in public clinics.
  interaction superv:sector | interaction_misread missing_units | supervised people have {v:4.23} less burnout than unsupervised
  interaction superv:sector | ok | Private therapists get {v:4,2} points less relief from being supervised than their colleagues in public clinic get.
  interaction superv:sector | wrong_units | The effect of supervision on burnout is {v:4.23} hours lower in public clinics compared with private practice.
  interaction superv:sector | interaction_misread | The interaction term (B = −4.229) represents the combined influence of the two factors. It indicates that therapists who are both supervised and employed in a public clinic have burnout scores {v:4.23} points below those of all the other therapists in the sample, after adjusting for experience and workload.
  interaction superv:sector | ok | (supervised − unsupervised) in public minus (supervised − unsupervised) in private = {v:−4.23} points
  interaction superv:sector | off_topic | 2x2 design, see the bar chart on my other sheet
  turning_point yrs | ok | Burnout is worst at about {v:16} years in practice and then declines.
  turning_point yrs | ok | {v:15.9} yrs, max
  turning_point yrs | wrong_direction | 1.378/0.08684 = {v:15.87}. Because the quadratic term is below zero the curve is U-shaped and this is its minimum.
  turning_point yrs | missing_shape | Around {v:15.9} years into the career.
  turning_point yrs | wrong_value | Burnout peaks after {v:31.7} years.
  turning_point yrs | ok | There's a mid-career crisis pattern. Setting 1.378 − 0.08684x to zero gives x = {v:15.87}, and to check which kind it was I tried the slope at 5 years (positive) and at 25 years (negative). So it goes up and then down, and this is the highest point.
  turning_point yrs | wrong_value | The maximum burnout is at {v:10.9} years, from 1.378(15.87) − 0.04342(15.87²).
  turning_point yrs | missing_shape | x = {v:15.87}, not sure how you tell which sort it is
  turning_point yrs | ok | The parabola opens downward, with its top at {v:15,9} years.
  turning_point yrs | wrong_direction | scores fall for the first {v:16} years then rise
  omitted_bias caseload omitted=resilience with_outcome=negative with_term=positive | ok | Resilient therapists take on more clients but burn out less, so we underestimate the caseload effect.
  omitted_bias caseload omitted=resilience with_outcome=negative with_term=positive | wrong_direction | It's overestimated. Resilience goes with larger caseloads and lower burnout, and whatever is left out gets added on to the caseload coefficient, making it too big.
  omitted_bias caseload omitted=resilience with_outcome=negative with_term=positive | ok | pos x neg = neg, biased downwards
  omitted_bias caseload omitted=resilience with_outcome=negative with_term=positive | missing_evidence | The true effect of caseload is probably bigger than our estimate.
  omitted_bias caseload omitted=resilience with_outcome=negative with_term=positive | false_claim | Downward because resilience is unrelated to caseload and only affects burnout.
  omitted_bias caseload omitted=resilience with_outcome=negative with_term=positive | ok | Resilience acts like a suppressor here. The people with the heaviest lists are disproportionately the tough ones, and being tough keeps their burnout scores down. So heavy caseloads look less harmful in our data than they'd be for a randomly chosen therapist, i.e. the coefficient is too low.
  omitted_bias admin_h omitted=job~autonomy with_outcome=negative with_term=negative | ok | Upward, since autonomy is negatively related to both paperwork and burnout and two negatives multiply to a positive.
  omitted_bias admin_h omitted=job~autonomy with_outcome=negative with_term=negative | wrong_direction | Both correlations are negative so the bias is negative too.
  omitted_bias admin_h omitted=job~autonomy with_outcome=negative with_term=negative | ok | people buried in forms have less autonomy, and low autonomy burns you out, so paperwork gets too much of the blame. inflated
  omitted_bias admin_h omitted=job~autonomy with_outcome=negative with_term=negative | missing_evidence | It's biased upward, as we saw in week 9.
  omitted_bias admin_h omitted=job~autonomy with_outcome=negative with_term=negative | false_claim | Autonomy increases paperwork and increases burnout, so there's an upward bias.
  omitted_bias admin_h omitted=job~autonomy with_outcome=negative with_term=negative | wrong_direction | The two negatives cancel, leaving the paperwork coefficient unbiased.
  prediction_interval superv=1 sector=1 yrs=10 caseload=25 admin_h=8 peer_h=2 | ok | We can be 95% confident that an individual therapist with this profile would score {b:28.2} to {b:62.3} points.
  prediction_interval superv=1 sector=1 yrs=10 caseload=25 admin_h=8 peer_h=2 | interval_misread | 95% sure the true average burnout for such therapists is between {b:28.2} and {b:62.3} points
  prediction_interval superv=1 sector=1 yrs=10 caseload=25 admin_h=8 peer_h=2 | missing_evidence | Predicted 45.23, margin 17.07, so from {b:28.2} points up to {b:62.3} points.
  prediction_interval superv=1 sector=1 yrs=10 caseload=25 admin_h=8 peer_h=2 | ok | Suppose the clinic hires one more supervised therapist with 10 years behind her, 25 clients, 8 hours of forms and 2 of peer support. The model predicts 45.2, and there's a 95% chance that her own score is between {b:28} and {b:62} points. An interval for the mean of such therapists would be much narrower.
  prediction_interval superv=1 sector=1 yrs=10 caseload=25 admin_h=8 peer_h=2 | wrong_value | A new therapist like this scores between {b:36.6} and {b:53.9} points with 95% probability.
  prediction_interval superv=1 sector=1 yrs=10 caseload=25 admin_h=8 peer_h=2 | missing_units missing_evidence | LL = {b:28.16}, UL = {b:62.30}
  prediction_interval superv=1 sector=1 yrs=10 caseload=25 admin_h=8 peer_h=2 | ok | Only about 5% of therapists like this would fall outside {b:28.2}–{b:62.3} points.
  prediction_interval superv=1 sector=1 yrs=10 caseload=25 admin_h=8 peer_h=2 | interval_misread | If we repeated the study many times, 95% of the sample means would be between {b:28.2} and {b:62.3} points.
  prediction_interval superv=1 sector=1 yrs=10 caseload=25 admin_h=8 peer_h=2 | missing_units | For one new case we expect, with 95% confidence, something from {b:28.2} to {b:62.3}.
  prediction_interval superv=1 sector=1 yrs=10 caseload=25 admin_h=8 peer_h=2 | false_claim | A single therapist like this will score {b:28.2} to {b:62.3} points, with 95% confidence. This is narrower than the confidence interval for the mean because it only concerns one person.
