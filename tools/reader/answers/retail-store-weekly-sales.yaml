formula: wk_rev ~ adsp + comp_n + mall + tenure
n: 146
r_squared: 0.58
variables:
  wk_rev: {label: weekly store revenue, unit: thousands of dollars, mean: 84, sd: 22}
  adsp: {label: local advertising spend, unit: hundreds of dollars, mean: 26, sd: 9}
  comp_n: {label: number of nearby competitors, unit: competitors, mean: 4, sd: 1.8}
  mall: {label: store location, levels: {0: standalone, 1: mall}, mean: 0.4, sd: 0.49}
  tenure: {label: manager tenure, unit: years, mean: 6, sd: 4}
estimates:
  Intercept: {estimate: 54.3, std_error: 5.3}
  adsp: {estimate: 1.45, std_error: 0.135}
  comp_n: {estimate: -3.4, std_error: 0.67}
  mall: {estimate: 9.6, std_error: 2.45}
  tenure: {estimate: 0.29, std_error: 0.3}
answers: |
  slope adsp | ok | Bottom line: every extra ${s:100} we put into local ads drives ${v:1,450} of incremental weekly top line, all else equal. I'd double down.
  slope adsp | wrong_units | Bottom line: every extra ${s:100} we put into local ads drives ${v:1.45} of incremental weekly top line, all else equal. I'd pull the plug.
  slope adsp | ok | Take two stores with the same competitive set, format and manager experience. The one spending ${s:1,000} more on advertising should book about ${v:14.5}K more a week.
  slope adsp | missing_hold_constant | Ads really move the needle, on average +${v:1.45}k in weekly sales per ${s:100} of spend
  slope adsp | swapped_variables | As revenue scales by ${s:1,000} the local ad budget climbs ${v:145}, controlling for rivals, location and tenure, so marketing is a variable cost.
  slope adsp | wrong_direction | Net of the other drivers, trimming the ad budget by ${s:100} frees up growth: weekly revenue rises ${v:1,450}. Easy win for the CFO.
  slope adsp | ok | cut ${s:200} from the ad budget, touch nothing else, and you leave ${v:2,900} of weekly revenue on the table
  slope adsp | missing_units | Ceteris paribus adsp up {s:1} means wk_rev up {v:1.45}
  slope adsp | ok | That's a killer ROAS. {s:One} more ad dollar brings back ${v:14.50} in weekly revenue (revenue, not margin!) with the other three levers locked.
  slope adsp | wrong_value | With the other levers locked, a ${s:500} ad push delivers a ${v:5,800} uplift in weekly takings. No-brainer, roll it out chain-wide.
  slope adsp | false_claim | Another ${s:100} of advertising lifts weekly revenue ${v:1,450} holding the rest fixed, and that exact payoff is guaranteed in every single store.
  slope adsp | wrong_variable | Each ${s:100} of local advertising adds ${v:1,450} to weekly net profit, other variables held constant, straight to the bottom line.
  slope adsp | off_topic | Half the money I spend on advertising is wasted, the trouble is I don't know which half. We should pivot to digital and build the brand.
  slope adsp | missing_hold_constant missing_units | revenue grows at a constant rate of {v:1.45} for each unit of ad spend
  slope comp_n | ok | Each new rival that opens nearby eats ${v:3,400} out of our weekly revenue, for a given ad budget, site type and manager tenure.
  slope comp_n | wrong_direction | Each new rival that opens nearby tacks ${v:3,400} onto our weekly revenue, for a given ad budget, site type and manager tenure. Classic cluster effect.
  slope comp_n | ok | If {s:one} competitor goes bust and nothing else changes we pick up roughly {v:3.4} grand a week.
  slope comp_n | missing_hold_constant | {s:Two} more players in the catchment = ${v:6,800} haircut on weekly sales. Avoid red oceans.
  slope comp_n | wrong_units | Holding everything else steady, {s:one} additional competitor shaves {v:3.4}% off weekly revenue, which is material in a thin margin business.
  slope comp_n | wrong_direction missing_hold_constant | The weekly revenue delta: it changes by ${v:3,400} whenever there is {s:one} more competitor in the trade area.
  slope comp_n | contradiction | Other things equal {s:one} more competitor costs the store ${v:3,400} a week, so weekly revenue ends up ${v:3,400} higher with each entrant.
  slope comp_n | ok | When is {s:1} more concurrent shop near, the turnover of week goes down of {v:3 400} dollars, the others variables staying same.
  slope comp_n | wrong_variable | Every additional employee on the floor drags weekly revenue down by ${v:3,400}, adjusting for the other factors. Time to right-size.
  slope comp_n | wrong_value missing_hold_constant | Competition bites. We bleed ${v:670} of weekly revenue per extra competitor, so build a moat.
  slope comp_n | missing_units | keeping ads, mall and tenure where they are, {s:one} more competitor knocks {v:3.4} off sales
  slope comp_n | swapped_variables missing_hold_constant | Grow weekly revenue by ${s:1,000} and you squeeze {v:3.4} competitors out of the neighbourhood. Winner takes all.
  slope mall | ok | Mall stores out-earn standalones by ${v:9,600} a week on a like-for-like basis (same ads, same rivals, same manager tenure).
  slope mall | wrong_direction | Standalones out-earn mall stores by ${v:9,600} a week on a like-for-like basis (same ads, same rivals, same manager tenure).
  slope mall | reference_missing | Being in a mall is worth an extra ${v:9.6}k in weekly revenue with everything else held constant. Location location location.
  slope mall | ok | free-standing sites trail otherwise identical mall units by {v:9,6} thousand dollars of weekly revenue
  slope mall | reference_missing missing_hold_constant | The mall premium is +${v:9,600} of sales a week, so my rec is sign the lease.
  slope mall | missing_hold_constant | Versus a standalone box, a mall location rings up ${v:9,600} more each week on average.
  slope mall | wrong_value | Controlling for the rest, mall outlets pull in ${v:63,900} more per week than standalone outlets. That should anchor our footprint strategy.
  slope mall | reference_missing missing_units | mall = {v:9.6} more revenue, c.p.
  slope mall | false_claim | A mall store makes ${v:9,600} more weekly than a standalone, others held equal, which means no standalone store ever beats a mall store.
  slope tenure | ok | {s:One} more year in the seat for the manager goes with $2,900, sorry ${v:290}, more weekly revenue, other inputs unchanged. Peanuts, and not significant.
  slope tenure | ok | **Takeaway:** a manager with a {s:ten}-year edge in tenure ⇒ about **${v:2,900}** higher weekly revenue, *holding ads, competitors and location fixed*.
  slope tenure | wrong_direction | An extra year of manager tenure does not add ${v:290} to weekly revenue when the other variables are fixed, it takes that much away. Fresh blood wins.
  slope tenure | missing_hold_constant | Retention pays a little: each year the GM stays nudges weekly sales up {v:0.29} thousand, i.e. ${v:290}.
  slope tenure | wrong_units | All else the same, each additional month of manager tenure yields ${v:290} more revenue per week, so invest in talent.
  slope tenure | off_topic | tenure, coefficient, revenue, ceteris paribus, human capital, KPI
  slope tenure | swapped_variables | For each extra year of manager tenure, weekly revenue is ${v:1,450} higher with the others fixed, while the 0.29 belongs to advertising.
  significance adsp | ok | H0: β_ads = 0, Ha: β_ads ≠ 0. t = {t:10.74}, p < {p:0.001}. Slam dunk, reject. Advertising is a real revenue driver.
  significance adsp | missing_hypotheses | With a t-stat of {t:10.7} this clears the bar by a mile. Ad spend is significant, keep funding it.
  significance adsp | wrong_decision | Null: ad spend has no link to revenue. Alternative: it has. p < {p:0.001} falls short of the 0.05 hurdle so we can't reject; the business case isn't there.
  significance adsp | p_value_misread | H0 b=0, H1 b≠0. p<{p:.001}, so there's under a 0.1% chance that the null is true. Reject and scale the campaign.
  significance adsp alpha=0.01 | missing_evidence | We pit "ads have zero slope" against "ads have a nonzero slope" and reject the first at the 1% level. Ads work.
  significance comp_n | ok | The skeptic says competitor count has no bearing on revenue (null), I say it has some (alternative). t={t:-5.07} is way past ±1.98, so the skeptic's view gets rejected. Rivals matter.
  significance comp_n | wrong_hypotheses | H0: competitors affect revenue⏎H1: competitors don't affect revenue⏎p < {p:0.001}, reject H0, competition is a significant headwind.
  significance comp_n | wrong_decision | H0: β2=0 vs β2≠0. t is {t:-5.07}, which is less than 1.96, hence fail to reject. Competition isn't a significant threat and we can stay the course.
  significance comp_n | missing_hypotheses missing_evidence | Yes, hugely significant. Put it on the board's radar.
  significance comp_n | wrong_value | H0: slope is zero, H1: it isn't. t = {t:-2.28}, beyond the critical value, reject; nearby rivals are significantly tied to sales.
  significance mall | ok | $H_0:\beta_3=0$, $H_1:\beta_3\neq0$; $t=9.6/2.45={t:3.92}$, $p<{p:0.001}$ → reject, mall and standalone revenue differ.
  significance mall alpha=0.01 | ok | null no gap between mall and standalone, alt there's a gap. p about {p:0.0001} beats even the strict 1% cutoff so null is out, format matters
  significance mall | contradiction | H0: β=0, Ha: β≠0. p<{p:0.001} so we reject the null and location is significant. Net-net, we fail to reject and location is not significant.
  significance mall | missing_evidence | H0: βmall = 0; H1: βmall ≠ 0; t = {t:3.92}; p < {p:0.001}
  significance tenure | ok | H0: β4 = 0 vs H1: β4 ≠ 0. p = {p:0.34} > 0.05, fail to reject. The jury is still out on tenure; it doesn't prove experience is worthless, so don't fire anybody yet.
  significance tenure | accepts_null | H0: β4 = 0 vs H1: β4 ≠ 0. p = {p:0.34} > 0.05, fail to reject. The verdict is in on tenure; it proves experience is worthless, so hire cheap.
  significance tenure | missing_hypotheses | Tenure doesn't make the cut (t {t:0.97}, p {p:.34}). Not significant.
  significance tenure | wrong_decision | Testing zero slope against nonzero slope, p comes in at a healthy {p:0.34}, comfortably beating 0.05, so reject the null. Seasoned managers deliver.
  significance tenure alpha=0.1 | ok | Even with a generous 10% alpha, p={p:0.34} won't let us throw out the null of no tenure effect in favour of some effect. Insufficient evidence.
  significance tenure | accepts_null missing_hypotheses | p={p:0.34}. Manager tenure has zero impact on sales, full stop. Scrap the loyalty bonus.
  significance tenure | p_value_misread | Ho: no relation, Ha: relation. The p of {p:0.34} says tenure only matters in 34% of stores, so not significant, do not reject.
  significance tenure | wrong_hypotheses | H0: β = 0.29, H1: β ≠ 0.29. As p = {p:0.34} exceeds alpha we do not reject and tenure isn't significant.
  joint | ok | H0: all four slopes are zero. H1: at least one isn't. F(4,141) = {t:48.7}, p < {p:.001}, reject. The model earns its keep, though not every driver has to.
  joint | all_significant | H0: all four slopes are zero. H1: at least one isn't. F(4,141) = {t:48.7}, p < {p:.001}, reject. The model earns its keep, and so every driver is significant.
  joint | missing_hypotheses | Significance F is basically nil (F={t:48.7}) so from 30,000 feet the regression is significant overall.
  joint | wrong_hypotheses | Null is β1=β2=β3=β4=0, alternative is that all of them are nonzero. F {t:48.7} with p<{p:0.001}: reject, the model is useful.
  joint | wrong_decision | H0 none of the levers matter, H1 one or more do. p<{p:0.001} is under 5% so we keep H0, back to the drawing board.
  joint | missing_evidence | Null: no predictor is related to revenue. Alt: some predictor is. We reject, so the model is good to go.
  joint | ok | either none of these KPIs tracks revenue (H0) or at least one does (H1). F≈{t:49} dwarfs the 2.44 cutoff so I go with H1
  joint | off_topic | Our team ran out of time on this one, please see the slide deck for our strategic recommendations.
  joint | p_value_misread | H0: every β=0, H1: some β≠0. Reject as p<{p:0.001}, meaning our forecasts will be right over 99.9% of the time.
  joint | ok | H0 b1=b2=b3=b4=0 / Ha not all 0 / Prob > F = {p:0.0000} / reject, jointly significant
  interval adsp | ok | We can be 95% confident the true payoff from another ${s:100} of ads is between ${b:1,180} and ${b:1,720} in added weekly revenue. Even the bear case is great.
  interval adsp | interval_misread | 95% of our stores will see a payoff of between ${b:1,180} and ${b:1,720} in weekly revenue from another ${s:100} of ads. Even the laggards do great.
  interval adsp | missing_units | 95% confident that the population ad slope sits in [{b:1.18}, {b:1.72}]
  interval adsp | wrong_value | I'd tell the CMO, with 95% confidence, that the real lift per ${s:100} is ${b:1,315} to ${b:1,585} a week.
  interval comp_n | ok | At 95% confidence the real hit from {s:one} more rival is anywhere from ${b:2,080} to ${b:4,720} of lost weekly sales. That's the average effect, not a range for 95% of stores.
  interval comp_n | wrong_direction | At 95% confidence, {s:one} more rival truly boosts weekly sales by anywhere from ${b:2,080} to ${b:4,720}.
  interval comp_n | interval_misread | We're 95% sure that the sample coefficient lies between {b:-4.72} and {b:-2.08} thousand dollars per competitor.
  interval mall | ok | true mall-over-standalone edge: ${b:4.8}k to ${b:14.4}k a week, 95% confidence
  interval mall | interval_misread | We are 95% confident a mall store's total weekly revenue lands between ${b:4,760} and ${b:14,400}, so budget accordingly.
  interval mall | wrong_units | With 95% confidence malls truly beat standalones by {b:4.76}% to {b:14.4}% in weekly revenue.
  interval tenure | ok | 95% confident the underlying effect of a year of tenure is between a ${b:303} loss and an ${b:883} gain in weekly revenue. Could go either way.
  interval tenure | accepts_null | The 95% CI for the true slope is {b:-0.30} to {b:0.88} thousand dollars per year. Zero is inside, which proves tenure has no effect.
  interval tenure | missing_units | Ballpark, the true tenure coefficient is from {b:-0.30} up to {b:0.88}, at 95% confidence.
  r_squared | ok | Our four drivers account for {v:58}% of the store-to-store swing in weekly revenue. The other {u:42}% is stuff off our dashboard.
  r_squared | r_squared_misread | Our four drivers generate {v:58}% of weekly revenue. The other {u:42}% is organic.
  r_squared | r_squared_misread | The model calls it right {v:58}% of the time, better than a coin flip but not investor grade.
  r_squared | ok | {v:0.58} of the variance in sales is captured. It is NOT a hit rate.
  r_squared | wrong_value | A solid {v:76}% of the variability in weekly revenue is explained by the regression, good enough for government work.
  r_squared | swapped_variables | Weekly revenue explains {v:58}% of the variation in ads, competitors, location and tenure.
  r_squared | wrong_variable | Ad spend by itself explains {v:58}% of the variation in weekly revenue, so marketing deserves the credit.
  r_squared | ok | model leaves {u:42}% of revenue variation unexplained and explains the rest
  r_squared | false_claim | {v:58}% of the variation in weekly revenue is explained by the predictors, and adding more predictors would push R² down.
  r_squared | off_topic | R-squared is a key metric that every data-driven leader should leverage going forward.
  compare adsp comp_n | ok | Advertising is the bigger lever. Apples to apples, its standardized beta is {z:0.59} against {z:-0.28} for competitors.
  compare adsp comp_n | raw_coefficient_comparison | Competitors are the bigger lever: 3.4 is more than double the 1.45 on ads. Site selection trumps marketing.
  compare adsp comp_n | ok | Don't be fooled by 3.4 > 1.45. A one-SD move in ads is worth ${z:13.05}k, a one-SD move in rivals just ${z:6.12}k. Ads win.
  compare adsp comp_n | p_value_as_importance | Ad spend matters more because its p-value is far smaller, and the most significant driver is the most important one.
  compare adsp comp_n | missing_evidence | Advertising, hands down. That's where I'd put the next dollar.
  compare adsp comp_n | wrong_decision | Standardized, ads come to {z:0.59} and competitors {z:-0.28}, so competition is the stronger driver and should top the agenda.
  compare adsp comp_n | contradiction | Ads matter most (standardized {z:0.59} vs {z:-0.28}). That said, competitors matter more than ads.
  compare comp_n tenure | raw_coefficient_comparison | Competition wins since its coefficient, -3.4, is about twelve times the size of tenure's 0.29.
  compare comp_n tenure | ok | rivals. in SD units {z:-0.28} vs {z:0.05}, sign is irrelevant
  compare comp_n tenure | p_value_as_importance | Competitors has p<0.001 and tenure only 0.34, ergo competitors has the larger business impact.
  compare comp_n tenure | ok | Once you put both on a per-standard-deviation footing, competitor count moves revenue about five times as much as tenure, so it's the one to watch.
  intercept | ok | A standalone with zero ad spend, no rivals and a day-one manager is forecast to do ${v:54,300} a week. Call it the base case.
  intercept | missing_hold_constant | ${v:54,300} per week is our baseline run rate.
  intercept | missing_units | set all the drivers to 0 and revenue is {v:54.3}
  intercept | wrong_units | With all predictors at zero a store turns over ${v:54.3} million weekly, pure brand equity.
  intercept | wrong_value | When every input is zeroed out, we still expect ${v:84,000} in weekly revenue.
  intercept | ok | Predicted weekly revenue is {v:54.3} thousand dollars if every X = 0 (bit of an extrapolation tbh)
  intercept | false_claim | At zero on all predictors expected revenue is ${v:54,300} a week, and no store can ever fall below this floor.
  predict adsp=20 comp_n=3 mall=1 tenure=5 | ok | 54.3 + 29 − 10.2 + 9.6 + 1.45 = {v:84.15}, so pencil in ${v:84,150} a week.
  predict adsp=20 comp_n=3 mall=1 tenure=5 | missing_units | Back of the envelope I get {v:84.15}
  predict adsp=20 comp_n=3 mall=1 tenure=5 | wrong_value | 54.3+29+10.2+9.6+1.45 gives a weekly forecast of ${v:104,550}. Green light.
  predict adsp=20 comp_n=3 mall=1 tenure=5 | ok | Guidance for this 3-competitor mall unit: circa ${v:84}K/wk
  predict adsp=20 comp_n=3 mall=1 tenure=5 | wrong_units | The store should bring in ${v:84.15} for the week.
  model | ok | Revenue = β0 + β1(AdSpend) + β2(Competitors) + β3(Mall) + β4(Tenure) + ε
  model | estimates_in_population_model | Population model: Revenue = 54.3 + 1.45 Ads − 3.4 Competitors + 9.6 Mall + 0.29 Tenure + ε
  equation | ok | Forecast revenue ($000s) = 54.3 + 1.45*adsp - 3.4*comp_n + 9.6*mall + 0.29*tenure
  equation | swapped_variables | wk_rev hat = 54.3 + 0.29 adsp - 3.4 comp_n + 9.6 mall + 1.45 tenure
