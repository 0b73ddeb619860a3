formula: aht ~ tenure + coach + noise
n: 28
r_squared: 0.21
variables:
  aht: {label: average handle time, unit: seconds, mean: 360, sd: 60}
  tenure: {label: agent tenure, unit: months, mean: 20, sd: 15}
  coach: {label: coaching received, unit: hours, mean: 6, sd: 2}
  noise: {label: floor noise, unit: decibels, mean: 62, sd: 5}
estimates:
  Intercept: {estimate: 361, std_error: 140}
  tenure: {estimate: -1.6, std_error: 0.73}
  coach: {estimate: -4.2, std_error: 5.5}
  noise: {estimate: 0.9, std_error: 2.2}
answers: |
  significance coach | ok | H0 β2=0, H1 β2≠0. p={p:0.45}>0.05. We can't conclude coaching changes handle time.
  significance coach | accepts_null | H0 β2=0, H1 β2≠0. p={p:0.45}>0.05. We can conclude coaching doesn't change handle time.
  significance coach | ok | Null no effect, alt an effect. t={t:-0.76}, p={p:.45}, not rejected. With 28 agents we could easily miss a real effect.
  significance coach | accepts_null | Null no effect, alt an effect. t={t:-0.76}, p={p:.45}, not rejected. Coaching is useless, scrap it.
  significance coach | p_value_misread | H0: slope 0, H1: slope not 0. Fail to reject; p={p:0.45} makes it nearly a coin flip whether H0 is true.
  significance coach | p_value_misread missing_hypotheses | p={p:0.45}, coaching helps on 45% of calls, not significant
  significance coach | missing_hypotheses | Can't be distinguished from zero, p={p:0.45}>.05.
  significance coach | wrong_decision | H0: β=0, H1: β≠0. t={t:-0.76} is less than 2.06, so reject H0.
  significance coach | wrong_hypotheses | Null: coaching shortens calls. Alternative: it does nothing. p={p:0.45}, not significant.
  significance coach | missing_evidence | H0 zero coefficient; H1 nonzero coefficient; H0 survives.
  significance coach alpha=0.1 | ok | β=0 vs β≠0, p={p:0.45}>0.1. I don't accept H0, I merely fail to reject it.
  significance coach alpha=0.1 | accepts_null | β=0 vs β≠0, p={p:0.45}>0.1. I don't merely fail to reject H0, I accept it.
  significance noise | ok | H0: noise has no effect on AHT. H1: it has. p={p:0.69}>0.05; the data are compatible with H0, so not significant.
  significance noise | accepts_null | H0: noise has no effect on AHT. H1: it has. p={p:0.69}>0.05; the data verify H0.
  significance noise | p_value_misread | H0 β3=0, H1 β3≠0, don't reject as p={p:0.69}: 69% likely the slope arose by luck alone.
  significance noise | ok | H0 β3=0, H1 β3≠0, don't reject as p={p:0.69}: if the true slope were 0, 69% of samples would give one at least this far out.
  significance noise | accepts_null missing_hypotheses | Such a large p ({p:0.69}) demonstrates the true coefficient is zero.
  significance noise | wrong_decision p_value_misread missing_hypotheses | p={p:0.69} so 69% sure noise matters, significant
  significance noise | missing_hypotheses missing_evidence | no, noise isnt significant
  significance noise | wrong_hypotheses | H0: b=0.9, H1: b=0. t={t:0.41}, p={p:.69}, fail to reject
  significance noise | ok | $H_0: \beta_3=0$ vs $H_a: \beta_3\neq 0$. |t|={t:0.41}<2.06. No effect of noise was detected.
  significance noise | off_topic | Headsets would help with the noise.
  significance noise | missing_hypotheses | p={p:0.69} over alpha so the jury is still out on noise; don't reject
  significance tenure | ok | H0: β1=0. H1: β1≠0. t={t:-2.19}, p={p:0.038}<0.05; tenure is significantly related to handle time.
  significance tenure | wrong_decision | H0: β1=0. H1: β1≠0. t={t:-2.19} is below +2.06; tenure isn't significantly related to handle time.
  significance tenure | p_value_misread | No effect vs some effect: p={p:0.038}, reject. Only 3.8% of the effect is due to chance.
  significance tenure | ok | Null: experience doesn't matter. Alt: it does. p={p:0.038}<0.05 so reject, which is not the same as being 96.2% sure of the alt.
  significance tenure | p_value_misread | Null: experience doesn't matter. Alt: it does. p={p:0.038}<0.05 so reject, which is the same as being 96.2% sure of the alt.
  significance tenure | missing_hypotheses | yes, {p:0.038} sneaks under 0.05
  significance tenure alpha=0.01 | ok | H0 slope=0, H1 slope≠0; p={p:0.038}>0.01, evidence too weak at this level.
  significance tenure alpha=0.01 | wrong_decision | H0 slope=0, H1 slope≠0; p={p:0.038}<0.05, so reject.
  significance tenure alpha=0.01 | accepts_null | H0 slope=0, H1 slope≠0; p={p:0.038}>0.01, so experience plays no role at all.
  significance tenure alpha=0.1 | ok | zero vs nonzero population slope. p={p:,038} < ,10 thus null is refused, tenure significative
  significance tenure | wrong_hypotheses | The alternative is a zero slope and the null a nonzero one. p={p:0.038}<0.05, significant.
  significance tenure | missing_evidence | Hypotheses are β1=0 and β1≠0. p={p:0.038}.
  significance tenure | contradiction | H0 β=0, H1 β≠0, p={p:0.038}. Either significant or not significant, both apply.
  joint | ok | H0: all slopes zero; H1: at least one not. F={t:2.13}, p={p:0.12}>0.05. Not enough evidence that any predictor matters.
  joint | accepts_null | H0: all slopes zero; H1: at least one not. F={t:2.13}, p={p:0.12}>0.05. Enough evidence that no predictor matters.
  joint | accepts_null | β1=β2=β3=0 vs not all zero. p={p:0.12}, don't reject, hence all three slopes are zero.
  joint | ok | β1=β2=β3=0 vs not all zero. p={p:0.12}>.05, don't reject, but it doesn't follow that all three slopes are zero.
  joint | wrong_decision | H0 all slopes 0, H1 some not. p={p:0.12}, but tenure is significant so we reject overall.
  joint | ok | H0 all slopes 0, H1 some not. Though tenure passes alone, F's p={p:0.12} exceeds 0.05, so we don't reject overall.
  joint | p_value_misread | Null: none of them predict. Alt: one or more do. p={p:0.12}, fail to reject; 12% chance the null holds.
  joint | missing_hypotheses | F={t:2.13} falls short of 3.01, model not significant
  joint | wrong_decision all_significant missing_hypotheses | F={t:2.13} is over 2, so all three variables are significant.
  joint | wrong_hypotheses | H0: at least one slope is nonzero, H1: all are zero. p={p:0.12}, fail to reject.
  joint | missing_evidence | H0 every slope 0, H1 at least one nonzero. The null stands unrejected.
  joint | accepts_null missing_hypotheses | p={p:0.12}>0.05 proves handle time is independent of tenure, coaching and noise
  joint alpha=0.1 | ok | H0: no slopes differ from 0. H1: some do. {p:0.12}>0.10, so even at 10% we cannot reject.
  joint alpha=0.1 | wrong_decision | H0: no slopes differ from 0. H1: some do. {p:0.12}>0.10, so at 10% we can reject.
  joint | wrong_hypotheses | H0: all slopes 0; H1: none of the slopes is 0. p={p:0.12}>0.05, not rejected.
  joint | ok | Null: slopes all 0. Alternative: at least one isn't. p={p:.12}>.05. The model hasn't been shown to beat the plain mean.
  joint | accepts_null | Null: slopes all 0. Alternative: at least one isn't. p={p:.12}>.05. The model has been shown to be worthless.
  joint | p_value_misread missing_hypotheses | Not significant: p={p:0.12}, the model is right just 12% of the time.
  joint | missing_hypotheses missing_evidence | jointly insignificant
  joint | wrong_value | H0 all slopes 0, H1 not all 0; p={p:0.21}>0.05, fail to reject
  joint | ok | H0 all slopes 0, H1 not all 0; a true H0 yields an F this big with probability {p:0.12}, not rare enough. Fail to reject.
  joint | off_topic | F statistic joint overall df significance
  interval tenure | ok | I'm 95% confident each month of tenure truly cuts mean handle time by {b:0.093} to {b:3.11} seconds.
  interval tenure | interval_misread | Each month of tenure cuts handle time by {b:0.093} to {b:3.11} seconds for 95% of agents.
  interval tenure | interval_misread | 95% of calls last between {b:0.093} and {b:3.11} seconds less.
  interval tenure | ok | [{b:-3.11}, {b:-0.093}] s per month. The method catches the true slope in 95% of samples.
  interval tenure | interval_misread | [{b:-3.11}, {b:-0.093}] s per month. This range catches the sample slope in 95% of samples.
  interval tenure | wrong_units | 95% confident the real effect is {b:-3.11} to {b:-0.093} minutes per month.
  interval tenure | missing_units | We have 95% confidence the actual slope is {b:-3.11} to {b:-0.093}.
  interval tenure | ok | An agent with {s:one} month less tenure is truly {b:0.093} to {b:3.1} sec slower on average, at 95% confidence.
  interval tenure | wrong_direction | At 95% confidence, {s:one} month more tenure truly lengthens calls {b:0.093} to {b:3.1} sec.
  interval tenure | interval_misread | The next hire will, with 95% probability, speed up {b:0.093} to {b:3.11} seconds a month.
  interval tenure | ok | It's about the population slope, not any one agent: 95% confident it's {b:-3.11} to {b:-0.093} seconds a month.
  interval tenure | wrong_variable | 95% confident an extra coaching hour really saves {b:0.093} to {b:3.11} seconds.
  interval coach | ok | 95% confident the true effect of an hour's coaching is between {b:15.6} s faster and {b:7.15} s slower.
  interval coach | accepts_null | True effect {b:-15.6} to {b:7.15} s per hour at 95% confidence; includes 0, so coaching does nothing.
  interval coach | ok | True effect {b:-15.6} to {b:7.15} s per hour at 95% confidence; includes 0, so we can't tell whether coaching does anything.
  interval coach | interval_misread | Handle times range from {b:-15.6} to {b:7.15} seconds for nearly everybody.
  interval coach | missing_units | beta for coaching: {b:-15.6} to {b:7.15}, 95% confident it's in there
  interval coach | wrong_value | I'm 95% confident the population slope is {b:-9.7} to {b:1.3} seconds per hour
  interval coach | interval_misread | 95% of the residuals lie from {b:-15.6} to {b:7.15} seconds.
  interval coach | ok | Slopes from {b:-15.6} to {b:7.2} sec/hour are the true values we couldn't reject at 5%, so 95% confident β is among them.
  interval coach | interval_misread | It's 100% certain the true effect is within {b:-15.6} to {b:7.15} seconds per hour.
  interval coach | wrong_decision | 95% confident the true slope is {b:-15.6} to {b:7.15} s/hour, mostly negative so coaching is significant.
  interval coach | interval_misread | We're 95% sure the coefficient we estimated from these 28 agents is {b:-15.6} to {b:7.15} s/hour.
  interval coach | off_topic | lower bound upper bound margin 95
  r_squared | ok | Only {v:21}% of the variation in handle time is explained by the model.
  r_squared | r_squared_misread | Only {v:21}% of the calls are explained by the model.
  r_squared | ok | The model misses {u:79}% of the variance in AHT and catches {v:21}%.
  r_squared | wrong_value | The model misses {u:21}% of the variance in AHT and catches {v:79}%.
  r_squared | r_squared_misread | it's wrong {u:79}% of the time
  r_squared | r_squared_misread | {v:21}% of each call's length is spent on these factors.
  r_squared | ok | {v:21}% of handle-time variance is accounted for. Low, but low doesn't mean the predictors have no effect.
  r_squared | r_squared_misread | R² is {v:0.21}, greater than 0.05, so we fail to reject.
  r_squared | r_squared_misread | The model has {v:21}% accuracy.
  r_squared | ok | This isn't accuracy, it's the share of variability in call length explained: {v:21}%.
  r_squared | wrong_variable | Noise explains {v:21}% of the variance in handle time.
  r_squared | swapped_variables | Handle time accounts for {v:21}% of variation in tenure, coaching and noise.
  r_squared | ok | tenure coaching + noise together explain {v:21} percent of how much AHT varies between agents
  r_squared | r_squared_misread | r = {v:0.21}, weak positive correlation
  r_squared | ok | Residual variation is {u:79}% of total variation in handle time, so {v:21}% is explained.
  r_squared | r_squared_misread | {v:21}% of the mean handle time is explained.
  r_squared | r_squared_misread | Predictions come within {v:21}% of the real handle time.
  r_squared | wrong_value | {v:2.1}% of AHT variation explained by the predictors
  r_squared | ok | Roughly a fifth, {v:0.21}, of the scatter in handle times around their mean is explained.
  r_squared | r_squared_misread | There's a {v:21}% chance that a relationship exists.
  compare tenure coach | ok | Tenure outranks coaching, {z:-0.40} to {z:-0.14} standardized.
  compare tenure coach | wrong_decision raw_coefficient_comparison | Coaching outranks tenure, 4.2 seconds to 1.6.
  compare tenure coach | wrong_decision | Coaching, because standardized {z:-0.14} is greater than {z:-0.40}.
  compare tenure coach | ok | Sure, coaching's coefficient is larger, but an SD of it saves {z:8.4} s against {z:24} s for tenure. Tenure.
  compare tenure coach | p_value_as_importance | Tenure, being the only one with a star.
  compare tenure coach | missing_evidence | Experience counts for more than coaching.
  compare tenure coach | ok | coaching is the lesser driver in sd units ({z:.14} vs tenure {z:.40})
  compare coach noise | ok | Coaching, with a standardized effect of {z:-0.14} to noise's {z:0.075}.
  compare coach noise | raw_coefficient_comparison | Coaching since 4.2 dwarfs 0.9.
  compare coach noise | wrong_decision | Noise is stronger per SD: {z:0.075}, whereas coaching is {z:-0.14}.
  compare coach noise | p_value_as_importance | Coaching's p (0.45) is smaller than noise's (0.69) so its effect is larger.
  compare coach noise | ok | Noise ({z:4.5} s per SD) is topped by coaching ({z:8.4} s per SD), though neither is significant.
  compare tenure noise | ok | 1.6×15={z:24} s, 0.9×5={z:4.5} s per standard deviation, so tenure over noise
  compare tenure noise | wrong_decision raw_coefficient_comparison | Noise, its slope 0.9 is above -1.6.
  compare tenure noise | missing_evidence | Not noise. Tenure.
  compare tenure noise | wrong_decision missing_evidence | Noise is clearly the bigger factor.
  slope tenure | ok | Another month on the job shaves {v:1.6} s off calls, coaching and noise fixed.
  slope tenure | wrong_direction | Other things equal, handle time changes by {v:1.6} seconds per month.
  slope coach | missing_hold_constant | {s:2} more coaching hours → {v:8.4} seconds quicker
  slope coach | wrong_units | Each coaching hour saves {v:4.2} minutes, all else equal.
  slope noise | ok | {s:10} dB quieter means calls {v:9} seconds shorter for otherwise alike agents.
  slope noise | wrong_variable | Keeping the rest constant, an extra month of tenure adds {v:0.9} s.
  slope noise | missing_units | AHT rises {v:0.9} per decibel, ceteris paribus
