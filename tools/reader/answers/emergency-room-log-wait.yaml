formula: log(wait) ~ census + nurses + age + ambul + wknd
n: 160
r_squared: 0.36
variables:
  wait: {label: waiting time, unit: minutes, mean: 62, sd: 45}
  census: {label: patients already in the department, unit: patients, mean: 32, sd: 11}
  nurses: {label: nurses on duty, unit: nurses, mean: 9, sd: 2}
  age: {label: patient age, unit: years, mean: 47, sd: 19}
  ambul: {label: arrival mode, levels: {0: walk-ins, 1: ambulance arrivals}, mean: 0.25, sd: 0.43}
  wknd: {label: day of visit, levels: {0: weekday visits, 1: weekend visits}, mean: 0.29, sd: 0.45}
estimates:
  Intercept: {estimate: 3.874, std_error: 0.27}
  census: {estimate: 0.02316, std_error: 0.0039}
  nurses: {estimate: -0.05142, std_error: 0.022}
  age: {estimate: -0.001236, std_error: 0.0023}
  ambul: {estimate: -0.4473, std_error: 0.1}
  wknd: {estimate: 0.1782, std_error: 0.095}
answers: |
  slope census | ok | Every extra body already in the department stretches your wait by about {v:2.3}%, with nurses, age, arrival mode and day held the same.
  slope census | log_misread | {s:One} more patient in the ER adds {v:0.023} minutes to the wait, all else equal. That's like a second, who cares.
  slope census | ok | Walk in and find {s:10} more people ahead of you and you're looking at a wait about {v:26}% longer (exp(0.2316) = 1.26), other things equal. It compounds, which is why it's a bit more than ten lots of the single patient figure. Matches my experience of breaking my wrist on a Friday night.
  slope census | missing_hold_constant | {v:2.34}% longer per extra patient
  slope census | log_misread | A {s:1}% busier department means a {v:0.023}% longer wait, holding everything else constant.
  slope census | ok | log wait goes up {v:0.0232} for each additional patient, others fixed
  slope nurses | ok | Hire the nurses! Each extra one on shift trims roughly {v:5}% off the wait for the same crowd, age, arrival and day.
  slope nurses | missing_hold_constant | Put {s:one} more nurse on and people get seen about {v:5.1}% sooner, in the sense that the wait's that much shorter. The p-value is {p:0.021} so I believe it, more or less. My mum's a nurse and says she could have told you this for free.
  slope nurses | wrong_direction | Controlling for the other variables, waits get {v:5.1}% longer with each additional nurse, too many cooks I guess.
  slope nurses | log_misread | other things equal an extra nurse cuts waiting by {v:0.051}%
  slope nurses | ok | Each added nurse multiplies the typical wait by {v:0.95}, ceteris paribus.
  slope nurses | log_misread missing_hold_constant | {v:5.14} minutes quicker per nurse
  slope nurses | swapped_variables | If the wait goes up by {s:one} minute there are {v:5}% fewer nurses on duty, keeping the rest constant.
  slope ambul | ok | Come by ambulance and you wait about {v:36}% less than a walk-in of the same age on the same sort of day with the same crowd and staffing. (Not a tip.)
  slope ambul | reference_missing | ambulance patients wait {v:36.1}% less, all else constant
  slope ambul | ok | Turning it around, walk-ins wait {v:56}% longer than ambulance arrivals, holding the other predictors fixed, since e^0.4473 = 1.56.
  slope ambul | log_misread | e^-0.4473 = 0.64, so ambulance arrivals wait {v:64}% less than walk-ins with everything else equal.
  slope ambul | missing_hold_constant | Blue lights get you a {v:36}% shorter wait than turning up on foot.
  slope wknd | ok | Weekend waits run about {v:19.5}% longer than weekday ones after adjusting for the rest, although at p = {p:0.063} it's more of a hint than a finding.
  slope wknd | reference_missing missing_hold_constant | weekends {v:19.5}% longer, dont get hurt on a saturday
  slope wknd | wrong_direction | Weekday visits take {v:19.5}% longer to be seen than weekend visits when the other variables are the same.
  slope wknd | log_misread | Compared to weekdays you sit there an extra {v:1.195} minutes at the weekend (I exponentiated!), holding all else constant.
  slope age | ok | Next to nothing: {v:0.12}% shorter wait per year older, other variables unchanged.
  slope age | wrong_value | Being {s:ten} years older shortens the wait by {v:12}%, all else equal, so they do look after the elderly.
  slope age | missing_hold_constant | patient older by {s:1} year is waiting {v:0,12} % less time
  significance wknd | ok | H0: β5=0, H1: β5≠0, t={t:1.88}, p={p:0.063}. Suggestive, but suggestive doesn't pay the bills. Fail to reject; we haven't nailed down a weekend effect.
  significance wknd | accepts_null | H0: weekends are the same as weekdays. H1: they're different. p={p:0.063}>0.05. So the famous weekend effect is a myth, the data show waits are identical whichever day you go.
  significance wknd | wrong_decision missing_hypotheses | {p:0.063} is close enough for me, weekend is significant
  significance wknd | ok | We're testing whether the weekend coefficient is zero (null) or not (alternative). If it really were zero, about 6 samples in 100 would show a gap at least this big, p = {p:0.063}. That's unusual-ish but not unusual enough for our 5% rule, so I'm not rejecting. My gut says there's something there and a bigger sample might find it, but my gut isn't a test.
  significance wknd | p_value_misread | H0 β=0, H1 β≠0. p = {p:0.063}, so it's 93.7% certain that weekends are really slower, and we need 95. Not significant.
  significance wknd | missing_hypotheses | Just misses, p = {p:.063}. Not significant at 5%, would be at 10%.
  significance wknd alpha=0.1 | wrong_decision | H0: β=0; H1: β≠0. p={p:0.063} is more than 0.05, so we hang on to the null, no evidence on weekends.
  significance nurses | ok | H0: β_nurses = 0. Ha: β_nurses ≠ 0. p = {p:.021}, so the null gets shown the door. Staffing does seem to make a difference to how long you sit there.
  significance nurses alpha=0.01 | ok | null: nurses have no effect on log wait, alt: they have one. p={p:0.021} which isn't below 0.01. can't reject, although I'm not about to tell the nurses they're useless because the test doesn't say that
  significance nurses alpha=0.01 | accepts_null | H0: β2 = 0, H1: β2 ≠ 0. Since {p:0.021} > 0.01 we've confirmed that the number of nurses has zero effect, so the hospital could cut shifts with no harm.
  significance nurses | missing_evidence | H0 says the slope's zero, H1 says it's not, and I side with H1. Reject, nurses matter.
  significance nurses | wrong_decision | H0: β2=0 vs H1: β2≠0. t = {t:-2.34}, and that's less than 1.98, so we fail to reject. Not enough to say staffing helps.
  significance nurses | missing_hypotheses | nurses -0.05142 0.02200 {t:-2.337} {p:0.0207} *⏎got its star, so significant at .05
  significance age | ok | H0: β3=0, H1: β3≠0. p = {p:0.59}. Nothing to see here, or at least nothing we can see. Don't reject.
  significance age | accepts_null missing_hypotheses | p={p:.59} so the null is true, triage is totally age blind
  significance age | p_value_misread | Null β=0, alternative β≠0. The p-value of {p:0.59} says the null is more likely true than not, 59 to 41, so we fail to reject.
  significance age | missing_hypotheses missing_evidence | Age doesn't come out as significant.
  significance age | ok | Ho: age coefficient is zero. Ha: is not zero. t={t:-0,54}, very inside of ±1,98, so we have not proofs enough against Ho. Not significative.
  significance census | ok | H0: crowding has no effect on waits given the rest; H1: it has an effect. t = {t:5.94}, p < {p:0.001}. You'd need a miracle to get that by luck alone. Reject: busy ER, longer wait.
  significance ambul | ok | H0 β4=0, Ha β4≠0, p<{p:.001} → bye bye null. ambulance people really do get seen faster
  significance ambul | missing_hypotheses | With t = {t:-4.47} it's about four and a half standard errors from nothing, so clearly significant.
  significance ambul | off_topic | Ambulances cost like $2000 in the US so I would take an Uber.
  joint | ok | H0: all 5 slopes = 0; H1: at least one ≠ 0. F = {t:17.3}, p < {p:0.001}. Reject, so waiting times aren't a total lottery, at least one predictor tracks them.
  joint | all_significant missing_hypotheses | F={t:17.3}, p<{p:0.001}, so all five variables are significant, even age.
  joint | ok | Think of it as a group project. The null is that nobody did any work (all slopes zero) and the alternative is that at least one person did. F(5,154) = {t:17.3}, p under {p:0.001}, so we reject: somebody did some work. As with real group projects that doesn't mean everybody did, looking at you, age.
  joint | missing_hypotheses | Overall it's a clear yes, F = {t:17.3} and p is way below .05.
  joint | wrong_hypotheses | H0: β1 = 0, H1: β1 ≠ 0. F = {t:17.3}, p < {p:0.001}. Reject, so the model overall is useful.
  joint | p_value_misread | H0: none of the predictors matter, H1: at least one does. p<{p:0.001} is the probability H0 is correct, so reject it.
  joint alpha=0.01 | ok | $H_0: \beta_1=\dots=\beta_5=0$ vs at least one nonzero. $F={t:17.3}$, $p<{p:0.001}<0.01$. Reject, the model has something to say.
  joint | missing_evidence | null: all the slopes are zero. alternative: one or more isn't. I reject the null, the model's worth having
  joint | ok | Null = the predictors together explain nothing in the population, alt = they explain something. F of {t:17.3} flattens the critical value of 2.27. They explain something.
  joint | contradiction | H0: all slopes 0. H1: at least one not 0. F={t:17.3}, p<{p:.001}. The model is jointly significant. We therefore fail to reject the null, the predictors aren't jointly significant.
  joint | missing_hypotheses missing_evidence | The regression as a whole passes, it's significant.
  joint | ok | H0: slopes all nil. H1: not all nil. p<{p:0.001}. Reject; I can't prove it but the evidence that something here predicts waits is about as strong as it gets.
  joint | all_significant | H0: β1=…=β5=0 against at least one nonzero. F = {t:17.3}, p tiny, reject. In other words there isn't a dud in the bunch, each predictor affects the wait.
  joint | missing_hypotheses | F {t:17.3}, p<{p:.001}, reject, at least one thing matters
  interval nurses | ok | We're 95% confident that one more nurse truly shortens waits by somewhere between {b:0.79}% and {b:9.05}%. So anything from barely noticeable to quite nice.
  interval nurses | log_misread | 95% confident the true effect of an extra nurse is {b:0.008} to {b:0.095} minutes less waiting.
  interval nurses | ok | true coefficient between {b:-0.095} and {b:-0.008} log minutes per nurse, 95% confidence
  interval nurses | interval_misread | On 95% of shifts, adding a nurse will bring the wait down by {b:0.79}% to {b:9.05}%.
  interval census | ok | I'd say with 95% confidence that in the population each extra patient makes the wait {b:1.6} to {b:3.1} percent longer, other things equal. The true value either is in there or it isn't, I don't get to know which, but the method works 95% of the time and that's good enough for me.
  interval census | interval_misread | {b:1.56}% to {b:3.13}% per patient. That range holds 95% of our data points.
  interval census | log_misread | We're 95% sure the real increase per patient is between {b:0.0155}% and {b:0.0309}%, tiny.
  interval ambul | ok | Ambulance arrivals really do wait less than walk-ins, by between {b:22}% and {b:47.5}% with 95% confidence.
  interval ambul | ok | exp of both ends gives {b:0.525} and {b:0.779}, so I'm 95% confident the true typical ambulance wait is that many times the walk-in wait
  interval ambul | interval_misread | Good news if you're in an ambulance: you personally have a 95% chance of waiting {b:22.1}% to {b:47.5}% less than the walk-in next to you.
  interval wknd | ok | 95% confident the real weekend difference is from {b:0.94}% shorter to {b:44}% longer than weekdays. Mostly bad news but zero's not ruled out.
  interval wknd | accepts_null | The true weekend effect is between {b:-0.94}% and {b:44.2}% with 95% confidence. Zero is inside so we know weekends make no difference whatsoever.
  interval wknd | log_misread | I am 95% confident weekend patients in the population wait between {b:-0.009} and {b:0.366} minutes more than weekday patients.
  interval age | ok | Hugs zero: with 95% confidence the true change is {b:-0.58}% to {b:+0.33}% in waiting time per year of age.
  interval age | interval_misread | 95% confident our sample estimate lies between {b:-0.58}% and {b:0.33}% per year, and phew, it does.
  r_squared | ok | {v:36}% of the variation in log waiting time is explained by the five predictors. The rest is hospital chaos.
  r_squared | ok | A bit over a third, {v:36}%, of the ups and downs in log(wait) are accounted for by the model
  r_squared | r_squared_misread | The model's guess is usually within {v:36}% of your real wait.
  r_squared | r_squared_misread | {v:36}% of the time you spend waiting is due to crowding, nurses and so on, so in an hour's wait that's about 22 minutes.
  r_squared | ok | Careful here because we logged it (see, I do listen). The model explains {v:36}% of the variance of LOG wait, not of the minutes themselves, and leaves {u:64}% unexplained. I'd bet a lot of the leftover is how ill the person actually is, which weirdly isn't in the data.
  r_squared | wrong_value | R is 0.36 so square it, {v:13}% of the variation in log wait is explained.
  r_squared | ok | log-wait variance: {v:36}% explained, {u:64}% shrug
  r_squared | false_claim | It explains {v:36}% of the variation in log wait. Adjusted R² would be higher than that as it gives credit for having five predictors.
  r_squared | ok | The regression is capturing {v:0,36} of total variance of the logarithm of waiting time, is so-so.
  r_squared | ok | Knowing how busy it is, staffing, age, how you got there and the day clears up {v:36} percent of the patient-to-patient variation in logged waits.
  intercept | ok | exp(3.874) = about {v:48} minutes for a newborn walk-in on a weekday with zero patients and zero nurses. With no nurses I'd have guessed forever.
  intercept | log_misread | When everything's zero you wait {v:3.874} minutes. I wish!
  intercept | ok | predicted log wait is {v:3.874} when all predictors are 0
  intercept | missing_units | All x's at zero gives a typical wait of e^3.874 = {v:48.1}
  predict census=30 nurses=8 age=50 ambul=0 wknd=1 | ok | The log comes to 4.274, undo it and you get about {v:72} minutes. Bring a book.
  predict census=30 nurses=8 age=50 ambul=0 wknd=1 | log_misread | 3.874+0.695-0.411-0.062+0.178 = {v:4.27} minutes, speedy
  predict census=30 nurses=8 age=50 ambul=0 wknd=1 | missing_units | e^4.274 = {v:71.8}
  predict census=30 nurses=8 age=50 ambul=0 wknd=1 | ok | roughly {v:1.2} hours
  predict census=30 nurses=8 age=50 ambul=0 wknd=1 | wrong_value | 3.874 + 0.6948 - 0.4114 - 0.0618 = 4.096, exp gives {v:60.1} minutes, a nice round hour.
  model | ok | log(wait) = β0 + β1·census + β2·nurses + β3·age + β4·ambul + β5·wknd + ε (Greek because we don't know them)
  model | missing_error_term | ln(wait) = β0 + β1 census + β2 nurses + β3 age + β4 ambul + β5 wknd, I think that's everything
  equation | ok | predicted log(wait) = 3.874 + 0.02316 census - 0.05142 nurses - 0.001236 age - 0.4473 ambul + 0.1782 wknd
  equation | log_misread | predicted wait in minutes = 3.874 + 0.02316 census - 0.05142 nurses - 0.001236 age - 0.4473 ambul + 0.1782 wknd
  significance wknd | ok | H0: weekend and weekday waits are alike, all else equal. H1: they aren't. p={p:0.063}. It raises an eyebrow but not both eyebrows. Not significant.
  significance wknd alpha=0.1 | ok | β5=0 (null) vs β5≠0. If we're allowed 10% then {p:0.063} is in, reject, weekends look slower.
  significance nurses | ok | H0: β=0, H1: β≠0. p={p:0.021}, which is how often you'd get a slope this extreme if staffing were irrelevant, not the chance that it is irrelevant. Rare enough, reject.
  significance age | ok | null no age effect, alt some age effect, p={p:0.59}. can't reject. if granny gets any special treatment it doesn't show up here
  significance census alpha=0.01 | ok | H0: β1=0; H1: β1≠0; t={t:5.94}; p<{p:0.001}. Pick any sensible alpha you like, the null's a goner. Crowds are linked to longer waits.
  joint | ok | Could all five slopes really be zero (H0), or is at least one not (H1)? F={t:17.3} with p<{p:0.001} says it's very hard to believe the first. Reject H0.
  joint | ok | H0 every slope 0, H1 some slope isn't. p<{p:.001}. Null's dead on arrival, the predictors are jointly significant.
  interval nurses | ok | One extra nurse, {b:0.8} to {b:9} percent off the wait. I'm 95% confident about that as a statement on the true effect, not on any one patient's night.
  interval census | ok | pretty tight, 95% confident the population effect is {b:+1.56}% to {b:+3.13}% wait per extra patient
  interval wknd | ok | At 95% confidence I can't do better than saying true weekend waits are between {b:0.99} and {b:1.44} times weekday ones.
  r_squared | ok | Of all the variation in log waits the model mops up {v:36}%, which for A&E seems respectable.
