formula: log(price) ~ log(carat) + depth + cert
n: 200
r_squared: 0.88
variables:
  price: {label: price, unit: dollars, mean: 4200, sd: 3500}
  carat: {label: weight, unit: carats, mean: 0.85, sd: 0.4}
  depth: {label: depth, unit: millimetres, mean: 3.6, sd: 0.6}
  cert: {label: certification, levels: {0: uncertified, 1: certified}, mean: 0.6, sd: 0.49}
estimates:
  Intercept: {estimate: 8.5, std_error: 0.12}
  log(carat): {estimate: 1.7, std_error: 0.08}
  depth: {estimate: -0.03, std_error: 0.04}
  cert: {estimate: 0.12, std_error: 0.045}
answers: |
  slope log(carat) | ok | A stone {s:1}% heavier commands {v:1.7}% more, at the same depth and certification.
  slope log(carat) | ok | {s:1}% lighter, {v:1.7}% cheaper, all else equal
  slope log(carat) | wrong_direction | {s:1}% lighter, {v:1.7}% pricier, all else equal
  slope log(carat) | log_misread | Each extra carat inflates the price by {v:1.7}%, others fixed.
  slope log(carat) | log_misread missing_hold_constant | {s:1}% more weight tacks on ${v:1.70}
  slope log(carat) | missing_hold_constant | Price appreciates {v:1.7}% with every {s:1}% of weight.
  slope log(carat) | swapped_variables | A {s:1}% jump in price brings a {v:1.7}% jump in carats, depth and cert constant.
  slope log(carat) | ok | {s:10}% more carat weight sends the price up about {v:17.6}% for otherwise identical gems.
  slope log(carat) | wrong_variable | Making the diamond {s:1}% deeper marks it up {v:1.7}%, holding the rest.
  slope log(carat) | log_misread | Controlling for the others, price soars {v:170}% when weight grows {s:1}%.
  slope log(carat) | ok | log price advances {v:1.7} when log carat advances by {s:1}, other regressors fixed
  slope log(carat) | off_topic | elasticity log log percent carat
  slope log(carat) | wrong_value | For given depth and paperwork {s:1}% extra weight fetches {v:0.08}% extra.
  slope log(carat) | missing_hold_constant | Shave {s:1}% off the stone and on average {v:1.7}% of its value goes with it.
  slope log(carat) | wrong_direction missing_hold_constant | Price fails to rise with size, it retreats {v:1.7}% per {s:1}% of weight.
  slope depth | ok | Each mm of depth brings a {v:3}% markdown, carat and certificate unchanged.
  slope depth | wrong_direction | Each mm of depth brings a {v:3}% markup, carat and certificate unchanged.
  slope depth | ok | A diamond {s:1} mm shallower is about {v:3}% dearer, net of weight and cert.
  slope depth | log_misread | {s:1} mm deeper devalues it by {v:0.03}%, c.p.
  slope depth | missing_hold_constant | {v:-2.96}% per mm
  slope depth | log_misread missing_hold_constant | price softens by ${v:0.03} a millimetre
  slope depth | wrong_direction | Keeping the rest equal, the shallower stone by {s:one} millimetre sells at a {v:3}% discount.
  slope depth | wrong_units | Other things equal, {s:one} more inch of depth wipes {v:3}% off the price.
  slope depth | wrong_variable | One more carat pulls the price down {v:3}% with the other variables held.
  slope depth | ok | Deeper isn't dearer: price eases {v:1.5}% per {s:0.5} mm, adjusting for everything else.
  slope depth | off_topic | pass
  slope depth | contradiction | {s:1} mm more depth makes it {v:3}% cheaper, meaning the price goes up, others constant.
  slope depth | missing_hold_constant | log(price) loses {v:0.03} for {s:1} mm more
  slope cert | ok | Certified stones carry a {v:12.7}% premium over uncertified ones of equal weight and depth.
  slope cert | ok | Without a certificate it goes for {v:11.3}% less than with one, other things the same.
  slope cert | wrong_direction | Without a certificate it goes for {v:12}% more than with one, other things the same.
  slope cert | reference_missing | certified ones are {v:12}% costlier, holding carat and depth
  slope cert | missing_hold_constant | Uncertified diamonds undercut certified by around {v:11}%.
  slope cert | wrong_direction missing_hold_constant | Certified diamonds undercut uncertified by around {v:12}%.
  slope cert | log_misread | Versus uncertified, a certified gem is ${v:0.12} more expensive, all else fixed.
  slope cert | reference_missing missing_hold_constant | cert: {v:12}% higher
  slope cert | ok | Against an uncertified twin (same carat, same depth) the certified one is priced {v:13}% above.
  slope cert | wrong_value | Certified exceeds uncertified in price by {v:4.5}%, controlling for weight and depth.
  slope cert | false_claim | Certified sells {v:12.7}% above uncertified, others fixed, and that's the same number of dollars for any stone.
  slope cert | off_topic | Please be generous, I need this module to graduate
  slope cert | missing_units | certified price is {v:0.12} higher than uncertified, others held constant
  slope cert | ok | Getting an uncertified stone certified bolsters its price by ~{v:12}%, nothing else changing.
  significance log(carat) | ok | H0: elasticity = 0; H1: ≠ 0. t={t:21.25}, overwhelming evidence against H0, weight is related to price.
  significance log(carat) | missing_hypotheses | t of {t:21}, hugely significant
  significance log(carat) | wrong_hypotheses | H0: β=1, H1: β≠1. p<{p:0.001} so reject, carat is significant.
  significance log(carat) | wrong_decision | H0 no relation, H1 relation. p<{p:.001}, which is too little evidence, so fail to reject.
  significance log(carat) | off_topic | bigger rock bigger bill
  significance depth | ok | I test whether depth's coefficient is zero (null) or not (alternative). p={p:0.45}; can't rule out zero.
  significance depth | accepts_null | I test whether depth's coefficient is zero (null) or not (alternative). p={p:0.45}; can rule out any effect.
  significance depth | missing_hypotheses | p = {p:0.45} > 0.05, depth doesn't reach significance
  significance depth | wrong_decision | H0: β2=0, Ha: β2≠0. -0.03 is less than 0.05, reject H0.
  significance depth | p_value_misread | H0 β=0, H1 β≠0; p={p:.45} says depth explains 45% of price; not significant.
  significance depth | ok | $H_0:\beta_2=0$, $H_a:\beta_2\ne0$, t={t:-0.75}, inside ±1.97. Not rejected, which is not the same as proven.
  significance depth | accepts_null missing_hypotheses missing_evidence | accept the null
  significance depth | missing_evidence | H0 depth has no effect, H1 it has an effect. Not significant.
  significance cert | ok | Null: certification adds nothing. Alternative: it changes price. p={p:0.008}<0.05, so we side with the alternative.
  significance cert alpha=0.01 | ok | H0 β3=0 / H1 β3≠0 / {p:0.0083} just under 0.01 / reject
  significance cert alpha=0.01 | wrong_decision | H0 β3=0 / H1 β3≠0 / {p:0.0083} just over 0.01 / don't reject
  significance cert | wrong_hypotheses | H0: certification is related to price; H1: unrelated. t={t:2.67}, significant.
  significance cert | p_value_misread | H0: β=0, H1: β≠0. Reject since p={p:0.008}, i.e. 99.2% probability the alternative is true.
  significance cert | ok | Were the null (β=0, vs β≠0) true, a t as extreme as {t:2.67} would occur only {p:0.8}% of the time. Reject.
  significance cert | wrong_value missing_hypotheses | t = {t:0.375}, p={p:0.008}, significant
  joint | ok | Null: carat, depth and cert all have zero slopes. Alt: one or more doesn't. F={t:479}, p≈0, discard the null.
  joint | all_significant missing_hypotheses | p<{p:0.001}, hence no predictor in the model is insignificant.
  joint | missing_hypotheses | jointly significant, F={t:479}
  joint | wrong_hypotheses | H0: the slopes equal one another. H1: they differ. F={t:479}, reject.
  joint | ok | H0: population R²=0, H1: >0. p<{p:.001} so the model has real explanatory power.
  joint | wrong_decision | H0 all slopes zero vs at least one not; F={t:479} is too large to reject, the model's useless.
  joint | missing_evidence missing_hypotheses | The model is significant overall.
  joint | all_significant | H0: all βs 0; H1: some β isn't. p<{p:0.001}, reject. Every variable, depth included, affects price.
  joint | off_topic | F
  joint | ok | all slopes zero vs. not all zero: p<{p:0.001}, reject. At least one counts, can't say which from this.
  interval log(carat) | ok | 95% confident a {s:1}% heavier stone is truly {b:1.54}% to {b:1.86}% dearer.
  interval log(carat) | log_misread | 95% confident one more carat truly adds ${b:1.54} to ${b:1.86}.
  interval log(carat) | ok | The population elasticity is within [{b:1.54}, {b:1.86}] at 95% confidence.
  interval log(carat) | interval_misread | For 95 in 100 diamonds, {s:1}% more weight raises price {b:1.54}–{b:1.86}%.
  interval log(carat) | wrong_value | true elasticity between {b:1.62} and {b:1.78}, 95% sure
  interval log(carat) | wrong_direction | I'm 95% confident that {s:1}% less weight really boosts price by {b:1.5}% to {b:1.9}%.
  interval depth | ok | With 95% confidence the true effect of {s:1} mm runs from a {b:10.3}% fall to a {b:5.0}% rise in price.
  interval depth | wrong_direction | With 95% confidence the true effect of {s:1} mm runs from a {b:10.3}% rise to a {b:5.0}% fall in price.
  interval depth | log_misread | 95% confident each mm really changes price by {b:-0.109}% to {b:0.049}%
  interval depth | off_topic | lower bound upper bound confidence 95
  interval cert | ok | The real premium of certified over uncertified is {b:3.2}% to {b:23.2}%, we're 95% confident.
  interval cert | interval_misread | 95% of certified stones cost {b:3}% to {b:23}% more than uncertified ones.
  interval cert | ok | 95% confident that certification's true effect on log price is {b:0.031} to {b:0.209}
  interval cert | wrong_variable | We're 95% confident an extra mm of depth truly raises price {b:3.2}% to {b:23.2}%.
  interval cert | interval_misread | It's certain the true premium is between {b:3.2}% and {b:23.2}%, it cannot be outside.
  r_squared | ok | {v:88}% of the variance in log price is down to carat, depth and certification.
  r_squared | ok | A mere {u:12}% of variation in log(price) goes unaccounted for.
  r_squared | r_squared_misread | A mere {v:12}% of variation in log(price) is accounted for, {u:88}% is noise.
  r_squared | r_squared_misread | we can be {v:88}% sure the model is right
  r_squared | r_squared_misread | Price rises {v:88}% when the predictors rise.
  r_squared | ok | model covers {v:.88} of the variability of logged prices, leaving {u:.12}
  r_squared | wrong_variable | Depth alone explains {v:88}% of log price variation.
  r_squared | wrong_value | 0.88² so {v:77}% of the variation in log price is explained
  r_squared | swapped_variables | {v:88}% of the variation in the predictors is accounted for by log price.
  r_squared | off_topic | r squared is R times R
  r_squared | ok | Using the predictors removes {v:88}% of the squared error in log price compared with guessing the mean.
  r_squared | false_claim | Explains {v:88}% of log price variation, which guarantees every predictor is significant.
  r_squared | r_squared_misread | {v:88}% of the diamonds are explained, {u:12}% are outliers.
  intercept | ok | For a 1 carat uncertified stone with depth 0, log price is {v:8.5}, about ${v:4,910}.
  intercept | log_misread | all predictors zero gives a price of ${v:8.50}
  intercept | ok | Predicted log price is {v:8.5} when log carat, depth and cert are all 0.
  intercept | missing_hold_constant | base price e^8.5 = ${v:4915}
  intercept | missing_units | exp(8.5) = {v:4915} with all terms at zero
  intercept | off_topic | no clue sorry
  predict carat=1 depth=4 cert=1 | ok | log = 8.5, so around ${v:4,915}
  predict carat=1 depth=4 cert=1 | log_misread | 8.5-0.12+0.12 = ${v:8.5}
  predict carat=1 depth=4 cert=1 | missing_units | about {v:4910}
