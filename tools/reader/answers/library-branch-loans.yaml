formula: loans ~ open_h + dist_km + site
n: 75
r_squared: 0.47
variables:
  loans: {label: annual loans, unit: thousands of loans, mean: 80, sd: 24}
  open_h: {label: weekly opening hours, unit: hours, mean: 42, sd: 12}
  dist_km: {label: distance to the nearest station, unit: kilometres, mean: 2.5, sd: 1.5}
  site: {label: branch location, levels: [Urban, Suburban, Rural]}
estimates:
  Intercept: {estimate: 43, std_error: 9.5}
  open_h: {estimate: 1.1, std_error: 0.18}
  dist_km: {estimate: -2.4, std_error: 1.4}
  site[Suburban]: {estimate: 3.0, std_error: 5.0}
  site[Rural]: {estimate: -15, std_error: 5.2}
answers: |
  significance dist_km | ok | H0: β=0, H1: β≠0. p={p:0.091}>0.05, fail to reject. Distance may matter but this sample doesn't establish it.
  significance dist_km | accepts_null | H0: β=0, H1: β≠0. p={p:0.091}>0.05, fail to reject. This sample establishes that distance doesn't matter.
  significance dist_km | wrong_decision | Null zero slope, alt nonzero. p={p:0.091} is trending, so we reject at 5%.
  significance dist_km | p_value_misread | Null zero slope, alt nonzero. p={p:0.091}, not rejected, the null being 9.1% probable.
  significance dist_km | missing_hypotheses | t={t:-1.71} doesn't reach -1.99; insignificant
  significance dist_km | ok | H0 no link with loans, H1 a link. CI -5.19 to 0.39 includes 0, so don't reject. Saying "no effect" would go too far.
  significance dist_km | accepts_null | H0 no link with loans, H1 a link. CI -5.19 to 0.39 includes 0, so it's safe to say "no effect".
  significance dist_km alpha=0.1 | ok | H0: β2=0; Ha: β2≠0. {p:0.091}<0.10, so reject: some evidence that distance is linked to loans.
  significance dist_km alpha=0.1 | wrong_decision | H0: β2=0; Ha: β2≠0. {p:0.091}>0.05, so not significant.
  significance dist_km alpha=0.1 | p_value_misread | H0: β2=0; Ha: β2≠0. Reject, p={p:0.091}; 91% of the time distance has a real effect.
  significance dist_km alpha=0.1 | missing_hypotheses | significant at ten percent as p is {p:.091}
  significance dist_km | wrong_hypotheses | H0: distance lowers loans, H1: it raises them. p={p:0.091}>0.05, fail to reject.
  significance dist_km | missing_evidence | My null is β=0, my alternative β≠0, and I fail to reject.
  significance site[Suburban] | ok | H0: suburban and urban branches lend equally, c.p.; H1: they differ. p={p:0.55}>0.05, no significant difference.
  significance site[Suburban] | accepts_null | H0: suburban and urban branches lend equally, c.p.; H1: they differ. p={p:0.55}>0.05, so they truly lend the same.
  significance site[Suburban] | p_value_misread | β3=0 v β3≠0. Keep H0, since p={p:0.55} means it's more likely true than false.
  significance site[Suburban] | ok | β3=0 v β3≠0. Can't reject as p={p:0.55}>.05. People read that as a 55% chance H0 is true, but it isn't.
  significance site[Suburban] | accepts_null missing_hypotheses | t={t:0.6}, so the possibility of a suburban gap is excluded.
  significance site[Suburban] | wrong_hypotheses | H0: there is a gap to urban. H1: there's none. p={p:0.55}, not significant.
  significance site[Suburban] | missing_hypotheses | p={p:0.55}>0.05: a gap like this could easily be sampling noise, so don't reject.
  significance site[Suburban] | wrong_decision | H0 β=0, H1 β≠0, p={p:0.55} is high, so strong evidence against H0.
  significance site[Suburban] | off_topic | no idea sorry
  significance site[Rural] | ok | H0: no rural–urban gap. H1: a gap. t={t:-2.88}, p={p:0.0052}<0.05. Reject; rural branches differ from urban.
  significance site[Rural] | p_value_misread | H0: no rural–urban gap. H1: a gap. Reject, p={p:0.0052}; the risk that there's really no gap is half a percent.
  significance site[Rural] | ok | H0 β4=0, H1 β4≠0. With no real gap you'd see one this big only {p:0.52}% of the time, under 5%, so reject.
  significance site[Rural] | wrong_decision | H0 β4=0, H1 β4≠0. p={p:0.0052} is too small to count as evidence, don't reject.
  significance site[Rural] alpha=0.01 | ok | Coefficient 0 under the null, not 0 under the alternative. {p:0.0052}<0.01, significant even at 1%.
  significance site[Rural] | missing_hypotheses missing_evidence | reject the null for rural
  significance site[Rural] | wrong_hypotheses | H0: β̂=-15, H1: β̂≠-15; p={p:0.0052}; reject
  significance site[Rural] | p_value_misread missing_hypotheses | Significant. p={p:0.0052} is the share of rural branches that don't differ.
  significance open_h | ok | H0 hours slope = 0, H1 ≠ 0. t={t:6.11}, p<{p:0.001}. We reject that hours have no effect.
  significance open_h | wrong_decision | H0 hours slope = 0, H1 ≠ 0. t={t:6.11}, p<{p:0.001}. We reject that hours have an effect.
  significance open_h | p_value_misread | H0 β=0, H1 β≠0; p<{p:0.001}, reject, so the estimate 1.1 is 99.9% likely to be exactly right.
  significance open_h | missing_hypotheses | Six SEs from zero (t={t:6.1}), clearly significant.
  significance open_h | missing_evidence | Null: hours unrelated to loans. Alternative: related. They're significantly related.
  significance open_h | contradiction | H0 β=0, H1 β≠0. p<{p:0.001}, hours are significant, and they're insignificant.
  joint | ok | H0: the four slopes are all 0; H1: at least one differs from 0. F={t:15.5}, p<{p:0.001}. Reject. Not necessarily all of them matter.
  joint | all_significant | H0: the four slopes are all 0; H1: at least one differs from 0. F={t:15.5}, p<{p:0.001}. Reject. Necessarily all of them matter.
  joint | all_significant missing_hypotheses | p<{p:0.001} for F, so there's not one insignificant variable in the model
  joint | ok | null: nothing predicts loans, alt: something does. p<{p:.001} so reject, as a group they're useful
  joint | wrong_hypotheses | null: something predicts loans, alt: nothing does. p<{p:.001}, as a group they're useful
  joint | missing_hypotheses | The set is significant as a whole (F={t:15.5}, p<{p:0.001}).
  joint | wrong_decision | H0 all slopes zero, H1 some nonzero. F={t:15.5} exceeds 2.50, so H0 is retained.
  joint | ok | H0 all slopes zero, H1 some nonzero. F={t:15.5} exceeds 2.50, so H0 is untenable; reject.
  joint | all_significant | H0 slopes all 0, H1 one or more not. Reject (p<{p:0.001}); no need for t tests, F shows each coefficient is nonzero.
  joint | ok | H0 slopes all 0, H1 one or more not. Reject (p<{p:0.001}); we need t tests to see which coefficient is nonzero.
  joint | p_value_misread | H0: no slope differs from 0; H1: some does. p<{p:0.001}, reject, 99.9% probability the model is correct.
  joint | wrong_hypotheses | H0: β_hours=0, H1: β_hours≠0. F={t:15.5}, p<{p:0.001}, reject.
  joint | missing_evidence | H0: all slopes are 0. H1: not so. Conclusion: at least one predictor is related to loans.
  joint | wrong_hypotheses | H0: R²=1, H1: R²<1. p<{p:0.001}, so reject.
  joint | all_significant | Null all slopes zero, alt not all. p<{p:0.001}, rejected. Hours, distance and location each contribute significantly.
  joint alpha=0.01 | ok | $H_0:\beta_1=\dots=\beta_4=0$, $H_1:\exists j,\beta_j\ne0$. p<{p:0.001}<0.01. Reject.
  joint | wrong_hypotheses | $H_0:\beta_1=\dots=\beta_4=0$, $H_1:\forall j,\beta_j\ne0$. p<{p:0.001}. Reject.
  joint | missing_hypotheses missing_evidence | the model passes the F test
  joint | false_claim | H0 all slopes 0, H1 at least one not; p<{p:0.001}, reject. So the model explains all variation in loans.
  joint | wrong_decision missing_hypotheses | F={t:15.5}, but R² is under a half so the model isn't significant.
  joint | ok | H0 all slopes 0, H1 at least one not; p<{p:0.001}, reject. A significant F doesn't mean the fit is good.
  joint | off_topic | Libraries matter to their communities.
  interval open_h | ok | With 95% confidence an extra weekly hour truly adds {b:741} to {b:1,460} loans a year.
  interval open_h | interval_misread | At 95% of libraries an extra weekly hour adds {b:741} to {b:1,460} loans a year.
  interval open_h | ok | The population slope is {b:0.74} to {b:1.46} thousand loans per hour, 95% confident. The 95% describes the procedure, not the branches.
  interval open_h | wrong_units | 95% confident the true slope is {b:0.74} to {b:1.46} loans per hour.
  interval open_h | missing_units | 95% sure true β is {b:0.74}-{b:1.46}
  interval open_h | interval_misread | A branch's annual loans will be {b:741} to {b:1,460}, with 95% confidence.
  interval open_h | interval_misread | Out of 100 new studies, 95 would estimate between {b:0.74} and {b:1.46} thousand loans per hour.
  interval open_h | ok | {b:0.74} to {b:1.46} thousand loans per hour; out of 100 such intervals about 95 would contain the true coefficient.
  interval open_h | wrong_value | 95% confident the real gain is {b:920} to {b:1,280} loans per extra hour
  interval open_h | ok | Closing {s:one} hour more a week really costs {b:741} to {b:1,459} loans on average (95% confidence).
  interval dist_km | ok | 95% confident the true change per km is {b:-5.19} to {b:0.39} thousand loans, so the sign is unsettled.
  interval dist_km | accepts_null | 95% confident the true change per km is {b:-5.19} to {b:0.39} thousand loans, so the real effect is zero.
  interval dist_km | interval_misread missing_units | 95% of distances are between {b:-5.19} and {b:0.39}
  interval dist_km | wrong_direction | 95% confident each km further truly means from {b:392} fewer to {b:5,190} more loans.
  interval dist_km | ok | Each km further truly means from {b:5,190} fewer to {b:392} more loans, we're 95% confident.
  interval dist_km | missing_units | With 95% confidence the underlying coefficient lies in [{b:-5,19}; {b:0,39}].
  interval dist_km | interval_misread | The model is 95% accurate when the slope is {b:-5.19} to {b:0.39} thousand loans per km.
  interval site[Rural] | ok | 95% confident rural branches truly average {b:4,630} to {b:25,400} fewer loans than comparable urban ones.
  interval site[Rural] | interval_misread | Almost every rural branch (95%) lends {b:4,630} to {b:25,400} fewer loans than an urban one.
  interval site[Rural] | wrong_direction | 95% confident urban trails rural by a true {b:4.6} to {b:25.4} thousand loans.
  interval site[Rural] | ok | Urban leads rural by {b:4.6} to {b:25.4} thousand loans in the population, at 95% confidence.
  interval site[Rural] | interval_misread | In our sample the rural-urban gap is, with 95% probability, {b:-25.4} to {b:-4.6} thousand loans.
  interval site[Rural] | missing_units | true rural minus urban gap {b:-25.4} to {b:-4.6} w/ 95% confidence
  interval site[Rural] | false_claim | 95% confident the true rural-urban gap is {b:-25.4} to {b:-4.6} thousand loans. More data would make the interval wider.
  r_squared | ok | The predictors explain {v:47}% of the branch-to-branch variation in loans.
  r_squared | r_squared_misread | The predictors generate {v:47}% of the branches' loans.
  r_squared | r_squared_misread | {v:47}% of libraries fit the model, {u:53}% are outliers.
  r_squared | ok | {v:47}% of variance in lending is modelled, {u:53}% is down to other things.
  r_squared | wrong_value | More than half, {v:53}%, of variance in loans is explained.
  r_squared | ok | More than half, {u:53}%, of variance in loans is unexplained, leaving {v:47}% explained.
  r_squared | wrong_variable | {v:47}% of the variation in opening hours is explained by the model
  r_squared | r_squared_misread | The slope of the regression line is {v:0.47}.
  r_squared | ok | {v:47}% of the variation in loans is explained; it's not the correlation, that would be about 0.69.
  r_squared | r_squared_misread | You'd guess a branch's loans correctly {v:47} times in 100.
  r_squared | swapped_variables | Variation in hours, distance and location is {v:47}% explained by loans.
  r_squared | ok | Variation in loans is {v:47}% explained by hours, distance and location.
  r_squared | r_squared_misread | Longer hours and a good site raise loans by {v:47}%
  r_squared | r_squared_misread | {v:47}% of the data is statistically significant.
  r_squared | ok | {v:47}% of the total sum of squares in loans is taken up by the regression
  r_squared | r_squared_misread | {v:47}% of the variation in the residuals is explained.
  r_squared | false_claim | Explains {v:47}% of loan variation; below 50% means no coefficient can be significant.
  r_squared | ok | Explains {v:47}% of loan variation; says nothing about causation.
  r_squared | wrong_value | The model accounts for {v:69}% of variability in loans.
  r_squared | off_topic | coefficient of determination
  compare open_h dist_km | ok | Opening hours: {z:0.55} vs {z:-0.15} in standard deviations.
  compare open_h dist_km | wrong_decision raw_coefficient_comparison | Distance packs more punch, 2.4 thousand loans against 1.1.
  compare open_h dist_km | ok | Despite its bigger raw slope, distance ({z:-0.15}) is eclipsed by hours ({z:0.55}) after standardizing.
  compare open_h dist_km | wrong_decision raw_coefficient_comparison | Despite their bigger standardized slope, hours are eclipsed by distance, as 2.4 > 1.1.
  compare open_h dist_km | p_value_as_importance | Hours, since p<0.001 beats 0.091.
  compare open_h dist_km | missing_evidence | hours, by a long way
  compare open_h dist_km | ok | An SD of hours is worth {z:13,200} loans; an SD of distance only {z:3,600}. Hours win.
  compare open_h dist_km | raw_coefficient_comparison | Hours, because +1.1 is higher than -2.4.
  compare open_h dist_km | wrong_decision swapped_variables | Distance: standardized {z:0.55}, with hours at {z:-0.15}.
  compare open_h dist_km | ok | Distance matters less than hours, its beta weight being {z:0.15} in size to their {z:0.55}.
  compare open_h dist_km | wrong_decision missing_evidence | Hours matter less than distance.
  compare open_h dist_km | p_value_as_importance | The lower the p-value the stronger the effect, so opening hours.
  compare open_h dist_km | ok | distance... no wait, units differ. Standardised it's hours, {z:.55} against {z:.15}
  compare open_h dist_km | wrong_value | Hours come first with standardized {z:0.85}, distance {z:-0.15}.
  compare open_h dist_km | contradiction | Hours matter most ({z:0.55} vs {z:-0.15} standardized) and distance matters most.
  compare open_h dist_km | wrong_decision p_value_as_importance | Distance, it has the larger p-value and so more influence.
  slope open_h | ok | {s:One} more weekly hour draws {v:1,100} more loans a year, given distance and location.
  slope open_h | missing_hold_constant | loans swell by {v:1.1} thousand per extra hour
  slope dist_km | ok | {s:1} km nearer the station, {v:2,400} more loans, all else the same
  slope dist_km | wrong_direction | Holding the rest fixed, being {s:1} km closer loses {v:2,400} loans.
  slope site[Rural] | reference_missing | Rural branches make {v:15,000} fewer loans, other things equal.
  slope site[Rural] | ok | Urban branches out-lend otherwise similar rural ones by {v:15} thousand loans.
  slope site[Suburban] | wrong_direction missing_hold_constant | suburban lags urban by {v:3,000} loans
