formula: occ ~ adr + rvw + d_ctr + spa
n: 88
r_squared: 0.52
variables:
  occ: {label: occupancy rate, unit: percent, mean: 69.5, sd: 12}
  adr: {label: room price, unit: dollars, mean: 140, sd: 45}
  rvw: {label: guest review score, mean: 8.1, sd: 0.6}
  d_ctr: {label: distance from the city centre, unit: kilometres, mean: 3.5, sd: 2.5}
  spa: {label: spa, levels: {0: no spa, 1: spa}, mean: 0.3, sd: 0.46}
estimates:
  Intercept: {estimate: 48.6, std_error: 13.1}
  adr: {estimate: -0.15, std_error: 0.022}
  rvw: {estimate: 5.5, std_error: 1.6}
  d_ctr: {estimate: -0.95, std_error: 0.39}
  spa: {estimate: 2.3, std_error: 2.1}
answers: |
  slope adr | ok | A ${s:1} higher room price goes with occupancy {v:0.15} percentage points lower, holding reviews, distance and spa constant.
  slope adr | ok | knock {s:20} bucks off the rate and you fill {v:3} pp more of your rooms, assuming nothing else about the hotel changes
  slope adr | ok | Among hotels alike in rating, location and spa, those charging ${s:10} more run {v:1.5} points emptier.
  slope adr | ok | Δocc = {v:-0.15} %-points per +{s:1} USD, other regressors fixed
  slope adr | missing_hold_constant | Each dollar added to the nightly rate costs the hotel {v:0.15} percentage points of occupancy.
  slope adr | missing_units | occupancy drops {v:0.15} for every extra dollar, all else the same
  slope adr | wrong_value | With the other variables controlled, raising the price by {s:one} dollar slashes occupancy by {v:15} percentage points.
  slope adr | wrong_direction | Cheaper hotels are emptier: for ${s:10} off the price, occupancy is {v:1.5} percentage points lower, other things equal.
  slope adr | swapped_variables | For every {s:1} point rise in occupancy the room price falls ${v:0.15}, keeping review score, distance and spa fixed.
  slope adr | wrong_units missing_hold_constant | the hotel loses {v:0.15} guests each time price goes up a dollar
  slope adr | false_claim missing_hold_constant | ${s:1} more on the price lowers occupancy {v:0.15} percentage points. The other variables are not being held constant in this figure.
  slope rvw | ok | {s:One} more point on the review score predicts occupancy {v:5.5} percentage points higher at a given price, distance and spa status.
  slope rvw | ok | Going from an 8 to a 9 on reviews is worth {v:5.5} extra pts of occupancy if the rest stays as is
  slope rvw | ok | A whole point is huge on Booking, so more realistically: a {s:0.1} better rating lifts occupancy by {v:0.55} percentage points, after controlling for price, location and spa.
  slope rvw | ok | hotel with note {s:1} point more bad have {v:5,5} percentage points less of occupation, all other equal
  slope rvw | missing_hold_constant | Better reviewed places are fuller, by {v:5.5} percentage points per review point on average.
  slope rvw | missing_units missing_hold_constant | rvw up {s:1} occ up {v:5.5}
  slope rvw | wrong_units | Holding the other things constant an extra review point brings in ${v:5.50} more occupancy.
  slope rvw | wrong_direction | A {s:one} point better score does not raise occupancy by 5.5 percentage points, even with everything else held fixed.
  slope rvw | wrong_variable | All else equal, hotels scoring {s:one} point higher have a room price that is {v:5.5} dollars higher.
  slope rvw | wrong_value missing_hold_constant | {s:Two} extra points from reviewers boost the occupancy rate by {v:5.5} percentage points.
  slope rvw | off_topic | I don't get what rvw is supposed to be
  slope d_ctr | ok | For each km further out, occupancy is {v:0.95} percentage points lower, with price, score and spa unchanged.
  slope d_ctr | ok | being {s:2} km closer to downtown = {v:1.9} pp higher occupancy (ceteris paribus)
  slope d_ctr | ok | Move the very same hotel, same price, same rating, same facilities, {s:500} m away from the centre and the model takes {v:0.475} percentage points off its occupancy.
  slope d_ctr | missing_hold_constant | Occupancy steadily declines {v:0.95} percentage points with every kilometre from the centre.
  slope d_ctr | missing_units | {s:1} km more distance, {v:0.95} less occupancy, others held
  slope d_ctr | wrong_direction | The closer to the centre, the lower the occupancy, by {v:0.95} percentage points per km, adjusting for the other predictors.
  slope d_ctr | wrong_units | Every additional mile from the centre reduces occupancy by {v:0.95} percentage points when the rest are constant.
  slope d_ctr | wrong_value | Net of the other factors, {s:one} km further means {v:0.39} percentage points less occupancy.
  slope d_ctr | contradiction | Per extra km, others fixed, occupancy falls by {v:0.95} percentage points, that is, it falls by {v:9.5} percentage points.
  slope spa | ok | Hotels with a spa have occupancy {v:2.3} percentage points above those without, for equal price, reviews and distance.
  slope spa | ok | not having a spa → {v:2.3} pp lower than having one, c.p. (not signif. tho)
  slope spa | reference_missing | Spa hotels are {v:2.3} percentage points fuller, everything else being equal.
  slope spa | missing_hold_constant | The gap between spa and non-spa hotels is {v:2.3} percentage points of occupancy in favour of spa.
  slope spa | reference_missing missing_units | controlling for the others, occupancy for spa hotels is higher by {v:2.3}
  slope spa | wrong_direction | Spa hotels trail those lacking one by {v:2.3} percentage points in occupancy, with the remaining variables fixed.
  slope spa | wrong_value | Hotels with a spa have {v:2.3} times the occupancy of hotels without one, holding all else constant.
  significance adr | ok | H0: price has no effect on occupancy (β=0). H1: it has (β≠0). t = {t:-6.82}, p < {p:0.001}, so reject H0 at 5%.
  significance adr | missing_hypotheses | |t| = {t:6.8} which beats 1.99, so price is significant
  significance adr | wrong_decision | H0: β1=0, H1: β1≠0. Since p < {p:0.001} is below alpha we retain the null; price isn't a significant predictor.
  significance adr | wrong_variable | H0: review score has no effect; H1: it has an effect. t = {t:3.44}, p < {p:0.001}, reject. Review score is significant.
  significance rvw | ok | b=0 v b≠0, 5.5/1.6={t:3.44}, p={p:0.0009}<0.05, reject. reviews count
  significance rvw | ok | If the true slope were zero (H0, against a nonzero slope) a t as extreme as {t:3.44} would turn up less than once in a thousand samples. So I reject H0.
  significance rvw | missing_evidence | H0: β2 = 0. HA: β2 ≠ 0. Conclusion: review scores are significantly related to occupancy.
  significance rvw | wrong_hypotheses | The null is that reviews do matter and the alternative is that they don't. p = {p:0.001} < 0.05, so they are significant.
  significance d_ctr | ok | H0: β3 = 0, H1: β3 ≠ 0. p = {p:0.017} is under 0.05, so distance has a statistically significant association with occupancy.
  significance d_ctr alpha=0.01 | ok | Null slope 0, alternative slope not 0. p={p:0.017} would pass at 5% but we're asked for 1%, so fail to reject.
  significance d_ctr alpha=0.01 | wrong_decision | H0: β3=0 vs H1: β3≠0; t = {t:-2.44}, p = {p:0.017} < 0.05, therefore we reject and distance is significant.
  significance d_ctr alpha=0.01 | accepts_null | Null: β=0, alt: β≠0. {p:0.017} > 0.01, so we have established that location is unrelated to occupancy.
  significance d_ctr alpha=0.01 | missing_hypotheses | just misses, {p:.017}>.01, not significant
  significance d_ctr | p_value_misread | H0: no distance effect, H1: some effect. Reject as p = {p:0.017}; it means a 98.3% chance that the alternative is true.
  significance d_ctr | wrong_value | H0 β=0, H1 β≠0. t = {t:-0.95}, p = {p:0.017}, less than 5% so we reject the null hypothesis.
  significance spa | ok | H0: β_spa = 0; H1: β_spa ≠ 0. t = {t:1.10}, p = {p:0.28}. We can't reject H0, which is not the same as accepting it.
  significance spa | ok | null no spa difference, alternative there is a difference. interval -1.9 to 6.5 has zero in it so no significant evidence
  significance spa | accepts_null | H0: β4=0, H1: β4≠0, p={p:0.28}>0.05. Spas make no difference to occupancy, so owners shouldn't bother.
  significance spa | wrong_decision missing_hypotheses | The p-value is a healthy {p:0.28}, well above 0.05, so the spa effect is significant.
  significance spa | contradiction | H0: β=0, Ha: β≠0. With p = {p:0.28} we fail to reject H0. Thus the spa has a significant positive effect.
  significance spa | missing_hypotheses | No. p = {p:0.28} > α.
  joint | ok | H0: all four slope coefficients equal 0. H1: one or more differ from 0. F = {t:22.5}, p < {p:0.001}. At least one predictor is related to occupancy, so reject.
  joint | ok | F=(0.52/4)/(0.48/83)={t:22.48} > 2.48 so reject "all slopes are zero" in favour of "at least one isnt"
  joint | ok | - null: population R² = 0⏎- alt: population R² > 0⏎- p < {p:.001}⏎- reject, model has explanatory power
  joint | missing_hypotheses | Taken together the predictors are significant (F {t:22.5}, p tiny).
  joint | missing_evidence | H0: β1=β2=β3=β4=0, H1: at least one differs. F(4,83) = {t:22.5}.
  joint | all_significant | Null: no slope differs from zero; alternative: at least one does. p < {p:0.001}, reject. This confirms price, reviews, distance and spa each matter.
  joint | wrong_hypotheses all_significant | H0: all betas = 0, H1: all betas ≠ 0. F = {t:22.5}, p<{p:0.001}, so every coefficient is nonzero.
  joint | wrong_decision | H0: slopes all zero, H1: not all zero. F={t:22.5}, but since spa is insignificant we can't reject the joint null.
  interval adr | ok | We're 95% confident that each extra dollar lowers true mean occupancy by {b:0.106} to {b:0.194} percentage points.
  interval adr | ok | a ${s:10} hike: real effect somewhere between {b:1.1} and {b:1.9} pp fewer rooms filled, 95% confident
  interval adr | missing_units | The true price coefficient is between {b:-0.194} and {b:-0.106} with 95% confidence.
  interval adr | interval_misread | On 95% of nights, a dollar increase will reduce occupancy by {b:0.11} to {b:0.19} percentage points.
  interval rvw | ok | Plausible values for the population effect of {s:one} review point run from +{b:2.3} to +{b:8.7} percentage points of occupancy (95% level).
  interval rvw | interval_misread | We are 95% confident that average hotel occupancy is between {b:2.32}% and {b:8.68}%.
  interval rvw | wrong_value | 95% confident the real slope is {b:3.9} to {b:7.1} percentage points per review point
  interval d_ctr | ok | ({b:-1.73}, {b:-0.17}) percentage points per km. Intervals made this way catch the true slope 95% of the time, so we're 95% confident this one does.
  interval d_ctr | wrong_direction | With 95% confidence, in the population each km nearer the centre lowers occupancy by {b:0.17} to {b:1.73} percentage points.
  interval spa | ok | 95% confident that spa hotels are truly anywhere from {b:1.9} points less full to {b:6.5} points more full than no-spa ones.
  interval spa | accepts_null | The true spa difference is between {b:-1.88} and {b:6.48} percentage points with 95% confidence. Zero is inside, which proves a spa has no effect.
  interval spa | missing_units | im 95% sure the actual spa effect is {b:-1.88} to {b:6.48}
  r_squared | ok | The model accounts for {v:52}% of the differences in occupancy across hotels.
  r_squared | ok | just over half ({v:.52}) of the variance in occ explained by price+reviews+distance+spa
  r_squared | ok | Using these predictors cuts the squared error in occupancy by {v:52}% versus just guessing the mean, i.e. that much of its variation is explained.
  r_squared | ok | Explained variation in occupancy rate: {v:52} %. Unexplained: {u:48} %.
  r_squared | r_squared_misread | It shows that the hotels are {v:52}% occupied on average under the model.
  r_squared | r_squared_misread | There is a {v:52}% chance that the model is right.
  r_squared | wrong_value | Just {v:0.52}% of the variance in occupancy is explained by the regressors.
  r_squared | false_claim | {v:52}% of occupancy's variation is explained by the model. R² would go down if we added another predictor.
  r_squared | off_topic | R squared, goodness of fit, variance, SSE, SST
  compare adr rvw | ok | Room price: its standardized coefficient is {z:-0.56}, about twice the size of the {z:0.27} for reviews.
  compare adr rvw | ok | You can't compare 5.5 with 0.15 as units differ. A 1 SD change in price shifts occupancy {z:6.75} points and in reviews {z:3.3}. Price it is.
  compare adr rvw | ok | price, bigger effect per standard deviation
  compare adr rvw | missing_evidence | What you charge matters more than what guests say.
  compare adr rvw | raw_coefficient_comparison | Reviews by a mile. One point gives 5.5 while a dollar only gives 0.15.
  compare adr rvw | p_value_as_importance | Price is more significant (t = -6.8 vs 3.4, so lower p), which makes it the more important.
  compare adr rvw | wrong_decision | In SD units reviews are {z:0.28} and price {z:-0.56}; a positive effect outranks a negative one, so reviews matter more.
  compare adr rvw | wrong_value | Price is stronger, with a standardised effect of {z:-0.86} compared with {z:0.27}.
  compare rvw d_ctr | ok | Review score edges it, beta weights {z:0.275} and {z:-0.198}.
  compare rvw d_ctr | ok | 5.5*0.6={z:3.3} vs 0.95*2.5={z:2.4} per SD so ratings > location
  compare rvw d_ctr | raw_coefficient_comparison | The review score is nearly six times as influential as distance, as the slopes are 5.5 and -0.95.
  compare rvw d_ctr | p_value_as_importance | reviews, cos p=0.001 is smaller than p=0.017
  compare rvw d_ctr | missing_evidence | rvw
  compare rvw d_ctr | off_topic | Both are variables in the regression and both have standard errors.
  intercept | ok | A free hotel right in the centre with no spa and a score of zero would be {v:48.6}% full, obviously an extrapolation.
  intercept | ok | Predicted occupancy is {v:48.6} percent when every explanatory variable equals 0.
  intercept | missing_hold_constant | When the room price is zero the occupancy is {v:48.6}%.
  intercept | missing_units missing_hold_constant | the constant is {v:48.6}
  intercept | wrong_units | If all the predictors are zero, {v:48.6} rooms are occupied.
  intercept | wrong_direction | With all x at zero the model predicts an occupancy of {v:-48.6}%.
  predict adr=120 rvw=8 d_ctr=2 spa=0 | ok | 48.6 - 18 + 44 - 1.9 = {v:72.7}% occupancy
  predict adr=120 rvw=8 d_ctr=2 spa=0 | ok | about {v:73} percent full
  predict adr=120 rvw=8 d_ctr=2 spa=0 | missing_units | I get {v:72,7}
  predict adr=120 rvw=8 d_ctr=2 spa=0 | wrong_value | 48.6 − 0.15(120) + 5.5(8) − 0.95(2) + 2.3, so the hotel should be at {v:75.0}%.
  model | ok | $occ = \beta_0 + \beta_1 adr + \beta_2 rvw + \beta_3 d\_ctr + \beta_4 spa + \varepsilon$
  model | wrong_variable | occupancy = b0 + b1 price + b2 review + b3 distance + error
  equation | ok | Occupancy (est.) = 48.6 – 0.15(price) + 5.5(review score) – 0.95(distance) + 2.3(spa)
  equation | swapped_variables | occ = 48.6 + 5.5 adr - 0.15 rvw - 0.95 d_ctr + 2.3 spa
  slope adr | ok | Undercut an otherwise identical rival by ${s:40} and you'd expect to be {v:6} percentage points fuller than them.
  slope rvw | ok | losing {s:0.5} of a review point dents occupancy by {v:2.75}pp w/ price, km and spa fixed
  slope d_ctr | ok | Independently of price, score and spa, {s:3} km further from town costs {v:2.85} percentage points of occupancy.
  slope spa | ok | Versus a hotel with no spa but matching on the rest, expect {v:2.3} percentage points more rooms sold.
  significance spa alpha=0.1 | ok | H0 b4=0 H1 b4≠0; {p:0.28} is over even 0.10; cannot reject
  significance adr alpha=0.01 | ok | Against the alternative that price matters, the null that it doesn't is rejected, with p below {p:0.001} and so below 1%.
  interval d_ctr | ok | each km out truly loses between {b:0.17} and {b:1.7} pp occupancy, I'm 95% sure
  joint | p_value_misread | All slopes zero vs at least one not. Rejected, as p<{p:0.001} is the probability that the slopes are all zero.
