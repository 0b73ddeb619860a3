formula: t_start ~ log(bw) + rtt + n_tabs + cdn
n: 150
r_squared: 0.62
variables:
  t_start: {label: video startup time, unit: milliseconds, mean: 1700, sd: 600}
  bw: {label: bandwidth, unit: megabits per second, mean: 40, sd: 30}
  rtt: {label: network ping, unit: milliseconds, mean: 80, sd: 45}
  n_tabs: {label: open browser tabs, unit: tabs, mean: 9, sd: 6}
  cdn: {label: cache status, levels: {0: uncached videos, 1: cached videos}, mean: 0.6, sd: 0.49}
estimates:
  Intercept: {estimate: 2815, std_error: 175}
  log(bw): {estimate: -412.6, std_error: 42}
  rtt: {estimate: 5.738, std_error: 0.69}
  n_tabs: {estimate: 7.214, std_error: 5.1}
  cdn: {estimate: -356.9, std_error: 63}
answers: |
  slope log(bw) | ok | bw +{s:1}% ⇒ startup −{v:4.1} ms (ping, tabs, cache unchanged)
  slope log(bw) | ok | 2x ur internet speed n the vid starts {v:286} ms sooner ⚡ all else equal
  slope log(bw) | ok | The predictor is in log and the response no, so I can not say "per megabit". I do −412,6 × ln(1,1). With {s:10}% more of width of band, the video delays {v:39} milliseconds less in to start, being equal the ping, the tabs and the cache. In my house I would need 1000% more jajaja
  slope log(bw) | ok | {s:ONE} PERCENT MORE BANDWIDTH CUTS START TIME BY {v:4.13} MILLISECONDS HOLDING THE OTHERS CONSTANT
  slope log(bw) | ok | when the natural log of band with goes up by {s:one} the start up time falls {v:413} milliseconds keeping everything else the same
  slope log(bw) | missing_hold_constant | net speed fast {s:1}%, video open time less {v:4.1} millisecond
  slope log(bw) | missing_units | {s:1}% more bandwith → startup lower by {v:4.126}, othrs fixed
  slope log(bw) | log_misread | every extra Mbps = {v:412.6} ms faster start 🚀 other vars constant
  slope log(bw) | log_misread | As a network engineer with 12 years of experience this is straightforward. The bandwidth term is logarithmic, so it has a percentage reading: a {s:1}% upgrade in bandwidth reduces startup time by {v:4.13}%, given identical latency, tab count and cache state. Kindly note the quiz timer is too short.
  slope log(bw) | log_misread missing_hold_constant | {s:1}% MORE SPEED {v:412} MS LESS WAITING
  slope log(bw) | wrong_direction | rest held equal, {s:1}% less bandwidth → video starts {v:4.1} ms quicker
  slope rtt | ok | ping +{s:1}ms → start +{v:5.7}ms, everything else frozen 🧊
  slope rtt | ok | {s:100} ms more lag = {v:0.57} sec longer staring at the spinner, same bw tabs n cache
  slope rtt | ok | If the ping itself by {s:10} milliseconds raises, needs the video {v:57} milliseconds longer to start, under the condition that all other sizes stay same.
  slope rtt | ok | I was suprised that 1 ms of ping costs more than 1 ms but the player does sevral round trips (DNS, TLS, manifest etc) so it makes sence. Anwser: for each aditional milisecond of ping the startup time is {v:5.74} miliseconds longer on avrage, with bandwith, tabs and cacheing held constnat.
  slope rtt | ok | LOWER THE PING BY {s:20} MS AND STARTUP DROPS {v:115} MS, CETERIS PARIBUS
  slope rtt | ok | - b = 5.738⏎- +{s:1} ms rtt ➜ +{v:5.738} ms t_start⏎- other x's = const⏎- CI {b:4.37}…{b:7.10}
  slope rtt | missing_hold_constant | each milli second of paying I mean ping adds {v:5.7} milli seconds to the start up time
  slope rtt | missing_units missing_hold_constant | rtt↑{s:1} t_start↑{v:5.738}
  slope rtt | wrong_units | {s:1} ms more ping makes the video start {v:5.7} seconds later with others constant 😱
  slope rtt | swapped_variables | Both are in milliseconds so it is easy. When the video takes {s:one} millisecond more for starting, the ping of the network is increased by {v:5.738} milliseconds, while we are keeping the bandwidth, tabs and cache on the same level. It is showing that slow videos are congesting the network.
  slope rtt | wrong_value | +{s:10} ms ping → +{v:574} ms startup, all else same
  slope rtt | log_misread missing_hold_constant | {s:1}% higher ping gives {v:0.057} ms longer startup
  slope n_tabs | ok | {s:1} more tab open = {v:7.2} ms slower start, others held const. me w 87 tabs: 💀
  slope n_tabs | ok | To close {s:five} eyelashes of the navigator reduces the time of start in {v:36} ms, if the other variables do not change. (Tabs, sorry, the translator put eyelashes.)
  slope n_tabs | ok | CONTROLLING FOR BANDWIDTH PING AND CACHE, EACH TAB ADDS {v:7.21} MS TO STARTUP, NOT SIGNIFICANT THOUGH (P={p:0.16})
  slope n_tabs | ok | for each extra tab in the brows her the video is estimated to take {v:seven point two} milliseconds longer to start other things being equal
  slope n_tabs | missing_hold_constant | Everybody in forum is saying close your tabs close your tabs, but see the number, it is only 7.214. {s:One} more tab is making the video start {v:7.2} ms late on average. Human eye cannot even notice this much. So I will continue to keep my tabs, thank you very much.
  slope n_tabs | wrong_value missing_hold_constant | per tab {v:5.1} ms more wait
  slope n_tabs | false_claim | each tab adds {v:7.2} ms to startup, others fixed, and this is highly significant so close them!! ❌
  slope n_tabs | off_topic | my video does not start at all. error 403. pls fix
  slope cdn | ok | cached starts {v:357} ms b4 uncached, same bw/ping/tabs
  slope cdn | ok | The videos not in the cache put {v:0,36} second of more to start than the videos in the cache, at debit, ping and tabs equal.
  slope cdn | ok | cashed videos start about {v:357} milliseconds faster than un cashed ones when you hold the other three constant
  slope cdn | ok | cdn is dummy (0/1) so no "per unit" here. Take two plays with identical bandwith, identical ping and identical number of tabs. One video is sitting in the cache, the other is not. Model expects the cached one to begin {v:356.9} ms earlier. That's why Netflix puts boxes inside the ISPs 📦
  slope cdn | ok | cache miss → cache hit: Δt_start = {v:−356.9} ms, c.p.
  slope cdn | reference_missing | CACHED VIDEOS ARE {v:357} MS QUICKER TO START, OTHER VARIABLES CONSTANT
  slope cdn | missing_units missing_hold_constant | cached is {v:357} less then uncached
  slope cdn | wrong_direction | holding the rest, cached vids take {v:357} ms longer 2 start than uncached 🐢
  slope cdn | wrong_units missing_hold_constant | Cached video start is faster than not cached video by {v:357} microseconds.
  slope cdn | wrong_value | cached vs uncached, all else equal: {v:2458} ms faster (2815−357)
  significance log(bw) | ok | H0 β1==0; H1 β1!=0; t={t:-9.82}; p<{p:0.001}; if (p<0.05) reject → rejected, bandwidth is significant
  significance log(bw) | ok | NULL: LOG BANDWIDTH HAS NO EFFECT. ALT: IT HAS. T OF {t:-9.8} IS FAR BEYOND 1.98. REJECT!!! IT MATTERS
  significance log(bw) | missing_hypotheses | p < {p:2e-16} *** so ya signifcant at .05
  significance log(bw) | contradiction | H0 β=0, H1 β≠0. t={t:-9.82}, p<{p:0.001}. We reject H0. Bandwidth is significant and bandwidth is not significant.
  significance rtt | ok | Return-to-nothing hypothesis: the ping coefficient is 0. Opposing hypothesis: it is not 0. Since the t value is {t:8.32} and the p value is under {p:0.001}, which is below the significance level 5%, the first hypothesis is dismissed. It can be said that there is a relation between ping and starting time.
  significance rtt | wrong_hypotheses | H0: β2 ≠ 0 , H1: β2 = 0 , t={t:8.32} p<{p:.001} → ping significant 🏓
  significance rtt | missing_evidence | h0 ping slope is zero h1 its not. rejected obvs, any gamer knows ping is significant 🎮
  significance n_tabs | ok | H0: β3=0 H1: β3≠0. p={p:0.16} > 0.05 🤷 cant reject, no evidence tabs slow it down
  significance n_tabs alpha=0.1 | ok | Even with the generous alfa of 10% it does not arrive. Null is that tabs have coefficient zero, alternative is different than zero. t = 7,214/5,1 = {t:1,41}, p = {p:0,16} and this is over 0,10. We do not reject the null, the tabs are not significant. Maybe with more data.
  significance n_tabs | ok | null no tab effect alternative some tab effect the interval runs from {b:-2.9} to {b:17.3} and covers zero so fail to reject not significant
  significance n_tabs | accepts_null | H0 B=0, H1 B≠0, P={p:0.16}. ACCEPT H0. TABS DO NOTHING TO STARTUP TIME
  significance n_tabs | wrong_decision | h0 β=0 h1 β≠0. t={t:1.41} > 0.05 so reject, tabs r significant
  significance n_tabs | p_value_misread | Null β=0, alternative β≠0. The p-value is {p:0.16}, which is to say tabs are slowing the video in 16% of the sessions. As this is above the 5% cut-off we fail to reject the null and the variable is not significant, though for those 16% of users it is surely annoying.
  significance cdn | ok | H0 cached = uncached, H1 cached ≠ uncached ➜ t {t:-5.67}, p<{p:0.001}<α ➜ reject ➜ cache makes a diff
  significance cdn alpha=0.01 | ok | nul hypotesis beta4 is 0, alternitive is not 0. p les than {p:0.001} so under 0.01, rejct. cahce is signficant
  significance cdn | wrong_decision missing_hypotheses | t is negative ({t:-5.67}) so not significant ❌
  joint | ok | H0: all β (not intercept) = 0, H1: any β ≠ 0. F(4,145)={t:59.1} p<{p:0.001} reject → model > no model 🔥
  joint | ok | `F-statistic: 59.14 on 4 and 145 DF`⏎The null say the four slopes are all together zero and the alternative say at least one is no zero. Our F of {t:59.14} has p very much smaller than 0.05, so we reject. At least one between bandwidth, ping, tabs and cache serves to predict the startup.
  joint | ok | H0 NONE OF THE 4 MATTER, H1 ONE OR MORE DO. P<{p:0.001}, BELOW 5%. REJECTED. ONE OR MORE DO.
  joint | ok | the null is all slopes are zero verses at least one isn't, eff is {t:59} and p is under {p:0.001} so we reject and the regression is significant
  joint | missing_hypotheses | F={t:59} p<{p:.001} model is legit significant fr
  joint | all_significant | Null: all slopes zero. Alt: at least one nonzero. F={t:59.1}, p<{p:0.001}, reject ⇒ ∀ predictors are significant
  joint | wrong_value | H0 all slopes 0, H1 atleast one not. F = {t:0.62}, p<0.05 so rejct, model is signifcant
  joint | wrong_hypotheses | H0: the intercept is zero. H1: the intercept is not zero. F is {t:59,1} and p<{p:0,001}, so the model is globally significant.
  interval rtt | ok | 95% conf the true cost of {s:1} ms ping is {b:4.4} → {b:7.1} ms of startup
  interval cdn | ok | We are at 95% sure that in the population the cached videos start between {b:232} and {b:481} milliseconds more early than the not cached.
  interval log(bw) | ok | For the raw coefficient I got about -496 to -330 but thats per log unit which nobody understands. Converting: we are 95% confident that the true drop in startup time for {s:1}% more bandwidth is between {b:3.3} and {b:4.9} ms, other things equal. Pls tell me if I shud have left it raw 🙏
  interval n_tabs | ok | 95% CONFIDENT REAL SLOPE IS BETWEEN {b:-2.87} AND {b:17.3} MS PER TAB
  interval cdn | ok | true cached − uncached gap: {b:-0.48} s to {b:-0.23} s, 95% confidance
  interval rtt | missing_units | ninety five percent confident the true beta is between {b:4.37} and {b:7.10}
  interval cdn | interval_misread | 95% of cached vids load {b:232}-{b:481} ms faster 📺
  interval log(bw) | log_misread | We are 95% confident that each additional megabit per second truly takes between {b:330} and {b:496} ms off the startup time.
  interval rtt | interval_misread | It means that if I measure my own ping tomorrow, there is 95% chance that it will fall between {b:4.37} and {b:7.10} milliseconds. This is a very good connection, probably fibre in Korea or Singapore, in my place we are getting 200 on a good day.
  interval n_tabs | wrong_value | 95% sure tru effect per tab is {b:2.1} to {b:12.3} ms
  r_squared | ok | {v:62}% of startup time variance = explained by model ✔️
  r_squared | ok | Of the total changing of video start time, {v:62}% can by bandwidth, ping, tabs and cache be explained.
  r_squared | ok | THE 4 VARIABLES ACCOUNT FOR {v:62}% OF WHY STARTUP TIME VARIES
  r_squared | ok | Some videos start fast and some start slow, and R2 asks how much of this variation our predictors can explain. Here its {v:62}%. The other {u:38}% is stuff we didnt measure like old phones, wifi thru 3 walls, or my brother downloading games 😤
  r_squared | r_squared_misread | model has {v:62}% accuracy, gets 62 of 100 vids right
  r_squared | r_squared_misread | THE PREDICTORS MAKE VIDEOS START {v:62}% FASTER
  r_squared | wrong_value | {v:0.62} percent of the variation in start up time is explained by the model
  r_squared | false_claim | {v:62}% of the variation in startup time is explained. R² can only go down when we add more variables, so this is the max we can ever get.
  compare rtt n_tabs | ok | ping. z-scored: {z:0.43} vs {z:0.07} 🏓>🗂️
  compare rtt n_tabs | ok | The tabs have the bigger raw number but one tab and one millisecond are not the same animal. One deviation standard of ping (45 ms) adds {z:258} ms, and one deviation standard of tabs (6) adds only {z:43} ms. So the ping is much more influent on the start of the video.
  compare rtt n_tabs | ok | RTT MATTERS MORE, STANDARDIZED COEF {z:0.43} AGAINST {z:0.072} FOR TABS
  compare rtt n_tabs | ok | 5.738*45/600={z:0.43} , 7.214*6/600={z:0.072} , standardised ping biger so ping
  compare rtt n_tabs | wrong_decision raw_coefficient_comparison | tabs bc 7.2 > 5.7 duh
  compare rtt n_tabs | p_value_as_importance | Ping is more important for the reason that its p value is far smaller than the tabs p value, and the p value is the measure of importance.
  compare rtt n_tabs | missing_evidence | its ping, trust me bro
  compare rtt n_tabs | wrong_value | ping wins standardized its {z:0.86} and tabs is {z:0.072}
  compare rtt n_tabs | wrong_decision | To be fair with the units I divided each coefficient by its standard deviation for standardize. Ping: 5.738/45 = {z:0.13}. Tabs: 7.214/6 = {z:1.2}. So the open tabs are almost ten times stronger, which coincides with my experience of Chrome eating all the memory.
  intercept | ok | bw=1 Mbps (ln=0), ping 0, 0 tabs, uncached ⇒ {v:2815} ms
  intercept | ok | about {v:2.8} SECONDS to start when log bandwidth and all the other predictors are zero
  intercept | ok | The constant is the starting time foreseen, {v:2 815} ms, for a video not cached on a line of 1 megabit per second, with ping nul and no tab open. It is a bit philosophical, because if no tab is open where are you watching the video? 🤔
  intercept | missing_units | startup = {v:2815} wen all terms r zero
  intercept | wrong_units | WITH ALL TERMS ZERO THE VIDEO TAKES {v:2815} SECONDS
  intercept | log_misread | at 0 Mbps, 0 ping, 0 tabs and no cache the video starts in {v:2815} ms
  predict bw=20 rtt=50 n_tabs=5 cdn=1 | ok | 2815 − 412.6·ln20 + 286.9 + 36.1 − 356.9 ⇒ {v:1545} ms
  predict bw=20 rtt=50 n_tabs=5 cdn=1 | ok | like {v:1.5} secs ⏱️
  predict bw=10 rtt=100 n_tabs=2 cdn=0 | ok | so the natural log of ten is 2.303 times 412.6 is 950 take that away from 2815 then add 573.8 for the ping and 14.4 for the tabs and nothing for the cash because it's zero which gives {v:2453} milliseconds send message
  predict bw=20 rtt=50 n_tabs=5 cdn=1 | log_misread | 2815 - 412.6*20 + 286.9 + 36.07 - 356.9 = {v:-5471} ms, video starts before u click 😂
  predict bw=10 rtt=100 n_tabs=2 cdn=0 | missing_units | T_START = {v:2453}
  predict bw=10 rtt=100 n_tabs=2 cdn=0 | wrong_value | The time of start will be {v:2096} milisecondes.
  model | ok | t_start = b0 + b1*ln(bw) + b2*rtt + b3*n_tabs + b4*cdn + err // b's unknown
  model | wrong_variable | startup = β0 + β1·log(bw) + β2·ping + β3·tabs + ε 🙂
  equation | ok | t̂ = 2815 − 412.6 ln(bw) + 5.738 rtt + 7.214 n_tabs − 356.9 cdn
  equation | ok | PREDICTED STARTUP = 2815 - 413 LOG(BANDWIDTH) + 5.74 PING + 7.21 TABS - 357 CACHED
  equation | log_misread | t_start hat = 2815 - 412.6*bw + 5.738*rtt + 7.214*n_tabs - 356.9*cdn
  slope log(bw) | ok | if ur bandwith gets cut by {s:50}% u wait {v:286} ms longer 😩 ping tabs n cache being equal
