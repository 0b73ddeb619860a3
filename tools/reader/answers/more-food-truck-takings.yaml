formula: takings ~ footfall * pitch + tmax + tmax^2 + rivals + menu_n + ig_posts
simulate: 180
r_squared: 0.55
variables:
  takings: {label: daily takings, unit: dollars}
  footfall: {label: foot traffic, unit: hundreds of people, mean: 24, sd: 8}
  pitch: {label: location, levels: {0: street sites, 1: park sites}}
  tmax: {label: temperature, unit: degrees Celsius, mean: 21, sd: 7}
  rivals: {label: competing trucks, unit: trucks, mean: 4, sd: 1.8}
  menu_n: {label: menu size, unit: items, mean: 11, sd: 3}
  ig_posts: {label: Instagram posts, unit: posts, mean: 5, sd: 2}
estimates: {Intercept: 150, footfall: 12, pitch: -140, "footfall:pitch": 11, tmax: 52, "tmax^2": -1.05, rivals: -30, menu_n: 2, ig_posts: 9}
answers: |
  significance ig_posts alternative=greater | ok | H0: β7 = 0, H1: β7 > 0. t = {t:0.92}, one-sided p = {p:0.18}. Thats above 0.05 so we can't reject, there isn't enough evidence that posting more raises takings.
  significance ig_posts alternative=greater | ok | Null is that instagram does nothing or even hurts, alternative is that it helps. The table gives 0.358 but that is for two tails, so I halve it and get {p:0.179}. Still nowhere near 5%. We fail to reject. Honestly this surprised me since every truck I follow posts constantly, but maybe the followers would have come anyway.
  significance ig_posts alternative=greater | wrong_hypotheses wrong_value | H0: b=0 Ha: b≠0, p={p:0.358}>0.05, not significant
  significance ig_posts alternative=greater | accepts_null | H0: β_ig ≤ 0; HA: β_ig > 0⏎t = 5.734/6.220 = {t:0.922} < 1.654⏎We keep H0, which shows that Instagram posts do not increase a truck's daily takings.
  significance ig_posts alternative=greater | missing_hypotheses | one tailed p is {p:.18} so no, do not reject
  significance ig_posts alternative=greater | wrong_decision | The null says the slope is zero and the alternative says it is positive. With t = {t:0.92} and p = {p:0.18}, which exceeds the 0.05 threshold, we reject the null and conclude more posts bring in more money.
  significance ig_posts alternative=greater | missing_evidence | H0: β7=0 vs H1: β7>0. Fail to reject, we don't have support for a positive effect of posts.
  significance menu_n alternative=greater | ok | H0: β6 ≤ 0, H1: β6 > 0. The estimate is negative (-6.89) so it's on the wrong side to begin with, t = {t:-1.45}, p = {p:0.93}. Do not reject. No evidence a longer menu earns more.
  significance menu_n alternative=greater | wrong_value | H0: β6=0⏎H1: β6>0⏎p = 0.148/2 = {p:0.074} > 0.05⏎fail to reject, insufficient evidence that more menu items increase takings
  significance menu_n alternative=greater | wrong_hypotheses wrong_value | Since the coefficient came out negative I test H0: β = 0 against H1: β < 0. p = {p:0.074}, so it is not significant at 5%.
  significance menu_n alternative=greater | ok | null: menu slope = 0, alt: menu slope > 0. need t above +1.65, got {t:-1.454}. cant reject
  significance menu_n alternative=greater | missing_hypotheses missing_evidence | We cannot conclude that bigger menus increase the takings.
  significance menu_n alternative=greater | p_value_misread | Ho: β6 = 0, Ha: β6 > 0. The right-tail p-value is {p:0.93}, meaning there is a 93% chance that the null hypothesis is true. So we fail to reject it.
  significance rivals null_value=-20 alternative=less | ok | $H_0: \beta_5 = -20$, $H_1: \beta_5 < -20$. $t = \frac{-38.59 + 20}{7.23} = {t:-2.57}$, below $-1.654$, so reject. Each competitor costs more than 20 dollars a day.
  significance rivals null_value=-20 alternative=less | wrong_value | H0: β5 = -20, H1: β5 < -20. From the output t = {t:-5.34} and p < {p:0.001}, so reject H0. The coefficient is below -20.
  significance rivals null_value=-20 alternative=less | wrong_hypotheses wrong_value | H0: competing trucks have no effect. H1: they lower takings. t={t:-5.34}, reject the null.
  significance rivals null_value=-20 alternative=less | ok | The hypothesis nul is that the coefficient is -20 or more, the alternative that is inferior to -20. I obtain t = {t:-2,57} and p unilateral = {p:0,0055}, minor than 0,05, then we reject and there is evidence the loss for each rival truck is bigger than 20$.
  significance rivals null_value=-20 alternative=less | missing_hypotheses | (-38.59 - -20)/7.23 = {t:-2.571}, p = {p:0.005}, reject. significantly less than -20
  significance rivals null_value=-20 alternative=less | wrong_value | H0: β=-20 H1: β<-20⏎t = (-38.59-20)/7.23 = {t:-8.10}⏎way past the critical value of -1.65 so we reject H0
  significance rivals null_value=-20 alternative=less | wrong_decision | We test H0: β5 ≥ −20 against H1: β5 < −20. The statistic is {t:−2.57} and the critical value is −1.654. Because the statistic is smaller than the critical value we do not reject H0, so the data do not show that a rival costs more than $20.
  significance rivals alternative=less | ok | H0 β5=0, H1 β5<0, t {t:-5.34}, p<{p:.001} → reject. more trucks nearby = lower takings
  significance rivals alternative=less | wrong_hypotheses | H0: β5 < 0 and H1: β5 = 0. t = {t:-5.34} is very far out, so competing trucks has a significant negative effect.
  significance rivals alternative=less | missing_hypotheses | Yes. The t value of {t:-5.3} is far beyond the one-tailed cutoff, so competition significantly reduces what a truck takes in a day.
  significance rivals alternative=less | ok | **Hypotheses**⏎- H₀: β₅ ≥ 0⏎- H₁: β₅ < 0⏎⏎**Evidence:** t(171) = {t:−5.34}, one-sided p < {p:0.001}⏎⏎**Conclusion:** Reject H₀ at the 5% level. There is strong evidence that additional competing trucks are associated with lower daily takings, holding the other predictors fixed.
  joint menu_n ig_posts | ok | H0: β6 = β7 = 0, H1: at least one isn't 0. F = (70784/2)/(4526805/171) = {t:1.34}, under the critical 3.05. Fail to reject; menu and posts are not jointly significant.
  joint menu_n ig_posts | wrong_hypotheses | H0: all the slopes in the model are zero. H1: at least one slope is not. F = {t:1.34}, p = {p:0.27}, so we fail to reject.
  joint menu_n ig_posts | accepts_null | Null: neither menu size nor Instagram matters. Alternative: one or both do. p = {p:0.27} > 0.05 so we accept the null, both coefficients are zero.
  joint menu_n ig_posts | missing_hypotheses | F(2,171)={t:1.337} p={p:0.265} not jointly significant
  joint menu_n ig_posts | wrong_value | H0: βmenu = βig = 0; H1: not both zero. I did (4,597,589 − 4,526,805) / (4,526,805/171) and got F = {t:2.67}. This is less than 3.05, therefore we fail to reject and can't say the pair adds anything to the model.
  joint menu_n ig_posts | ok | The null is that both the menu and the social media coefficients equal zero, against the alternative that at least one of them differs from zero. Dropping them barely changes the RSS, and the partial F test gives p = {p:0.27}. At 5% I don't reject, so I'd be comfortable using the smaller model, although that doesn't prove they have no effect.
  joint tmax tmax^2 | ok | H0: β3=β4=0 H1: β3≠0 or β4≠0⏎F={t:27.56} > 3.05⏎reject, temperature matters for takings
  joint tmax tmax^2 | all_significant | H0: both temperature terms are 0, Ha: at least one is nonzero. F = {t:27.6}, p < {p:0.001}. Reject, which tells us that the linear term and the squared term are each significant on their own.
  joint tmax tmax^2 | missing_evidence | Null - temp and temp squared both have zero coefficients. Alt - at least one doesn't. I reject the null, they are jointly significant.
  joint tmax tmax^2 | ok | anova(m0, m1)⏎  Res.Df     RSS Df Sum of Sq      F⏎2    171 4526805  2   1458903 {t:27.555} ***⏎H0 is that tmax and tmax^2 both have coefficient 0, H1 that at least one doesn't. Far above the 5% critical value so reject, the weather terms belong in the model together.
  joint tmax tmax^2 | wrong_decision | H0: β3 = β4 = 0, H1: at least one ≠ 0. F is {t:27.56} which is much larger than 0.05, so fail to reject. Not jointly significant.
  joint tmax tmax^2 | off_topic | we didnt do the RSS version in my seminar group, is this on the exam?
  marginal_effect tmax tmax=15 | ok | 57.34 - 2(1.115)(15) = 23.89, so at 15°C {s:one} more degree adds about ${v:23.89} to the day's takings.
  marginal_effect tmax tmax=15 | wrong_value | At 15 degrees each extra degree raises takings by {v:40.62} dollars (57.34 − 1.115×15).
  marginal_effect tmax tmax=15 | ok | I worked out the prediction at both temperatures and subtracted, since everything else cancels. Going from {s:15} to {s:16} degrees the truck is predicted to take ${v:22.78} more. The derivative would be a little different because the curve is bending over.
  marginal_effect tmax tmax=15 | missing_units | takings go up {v:23.9} per degree
  marginal_effect tmax tmax=15 | wrong_value | Holding foot traffic, location, competition, menu and posts constant, a {s:1} °C increase in temperature is associated with a ${v:57.34} increase in daily takings.
  marginal_effect tmax tmax=32 | ok | When its already 32 out, another degree loses the truck about {v:14} bucks a day. Nobody wants tacos in that heat
  marginal_effect tmax tmax=32 | wrong_direction | dy/dx = 57.34 − 2.23×32 = −14.02, so takings rise by ${v:14.02} for every additional degree at 32°C.
  marginal_effect tmax tmax=32 | ok | From 32 C, cooling by {s:1} degree would bring in roughly ${v:14} extra.
  marginal_effect tmax tmax=32 | wrong_units | At that temperature, daily takings fall by {v:14.03}% for each degree warmer.
  marginal_effect footfall pitch=1 | ok | In parks every {s:100} extra passers-by are worth ${v:24.21} more in takings (13.11 + 11.10).
  marginal_effect footfall pitch=1 | wrong_value | For park sites, {s:100} more people raises daily takings by ${v:11.10}.
  marginal_effect footfall pitch=1 | ok | about {v:24} cents more per person walking by
  marginal_effect footfall pitch=1 | missing_units | The slope for park is the base slope plus the interaction, 13.11+11.10, so the takings increase of {v:24,21} for each {s:hundred} persons more.
  marginal_effect pitch footfall=30 | ok | -178.6 + 11.10*30 = 154.4. With 3,000 people going past, a park truck makes about ${v:154} more a day than a street truck.
  marginal_effect pitch footfall=30 | wrong_value wrong_direction | Park sites take ${v:178.60} less than street sites, according to the location coefficient.
  marginal_effect pitch footfall=30 | wrong_value | The difference depends on traffic because of the interaction. Plugging in, −178.6 + 11.10 × 3000 = 33,121.4, so park sites earn ${v:33,121} more per day than street sites. That seems like a lot for a food truck but it is what the equation gives.
  interaction footfall:pitch | ok | Each extra {s:100} people passing adds ${v:11.10} more to takings at a park than it does on the street.
  interaction footfall:pitch | interaction_misread | Park sites make ${v:11.10} more per day than street sites, all else equal.
  interaction footfall:pitch | interaction_misread | For trucks in parks, every {s:hundred} additional people increases daily takings by {v:11.10} dollars.
  interaction footfall:pitch | ok | It's the difference in slopes. On the street a {s:hundred} more pedestrians bring $13.11, in a park they bring $24.21, so the foot traffic effect is ${v:11.10} bigger in parks. My guess is that people in a park have time to stop and eat whereas on the street they're on their way somewhere.
  interaction footfall:pitch | missing_units | footfall slope is {v:11.1} steeper for park than street
  interaction footfall:pitch | ok | The park-minus-street gap in takings moves ${v:11.1} in the parks' favour with every {s:100} people of foot traffic.
  interaction footfall:pitch | wrong_direction | The return to {s:100} additional people is ${v:11.10} smaller at park sites than at street sites.
  interaction footfall:pitch | wrong_value | {s:One} more person walking past is worth ${v:11.10} more in a park than at a street site.
  interaction footfall:pitch | ok | street trucks get ${v:11} less out of each additional {s:100} passersby than park trucks do
  interaction footfall:pitch | interaction_misread | When foot traffic goes up by {s:100} people takings go up ${v:11.10} holding location and everything else constant
  interaction footfall:pitch | ok | Per {s:1,000} extra people, revenue climbs by ${v:111} more in parks compared with streets.
  interaction footfall:pitch | missing_units | The effect of {s:one hundred} more of people on the takings is higher by {v:11,10} when the truck is in park instead of in the street.
  interaction footfall:pitch | wrong_value | The coefficient tells us that location moderates the relationship between traffic and revenue. Specifically, the effect of an additional {s:100} people is ${v:24.21} greater at park sites than at street sites, which suggests that operators should prioritise parks on busy days.
  interaction footfall:pitch | off_topic | interaction term, dummy × continuous, moderation, slopes
  interaction footfall:pitch | ok | This is not the gap between parks and streets. It says takings rise faster with foot traffic in parks than on streets, by ${v:11.10} per {s:100} people.
  interaction footfall:pitch | wrong_variable | Each additional degree of temperature adds ${v:11.10} more to takings for park sites than for street sites.
  turning_point tmax | ok | 57.34/(2×1.115) = {v:25.7}°C, a maximum since the squared term is negative
  turning_point tmax | ok | Takings climb until about {v:26} degrees and drop off after that.
  turning_point tmax | missing_shape | -b/2a = {v:25.71} degrees
  turning_point tmax | wrong_value | Maximum at {v:51.4} °C (57.34 / 1.115).
  turning_point tmax | wrong_direction | Setting the derivative to zero gives T = {v:25.7}. The coefficient on the square is negative so this is a minimum.
  turning_point tmax | ok | The derivative is 57.34 − 2.23T, and this equals zero when T = {v:25.7}. The second derivative is −2.23, so the parabola opens downward and this is the peak. At that point the two temperature terms contribute about $737 to takings. It makes sense: warm enough to eat outside but not so hot that people stay indoors.
  turning_point tmax | ok | max, {v:25,7}
  turning_point tmax | wrong_value | x = b/2a = 57.34/(2*-1.115) so it peaks at {v:-25.7} degrees
  turning_point tmax | missing_shape | The effect of temperature changes sign at around {v:25.7} Celsius, which is inside the range of the data.
  turning_point tmax | contradiction | It turns at {v:25.7}°C. This is a maximum, so takings are at their lowest at that temperature.
  omitted_bias ig_posts omitted=food~quality with_outcome=positive with_term=positive | ok | Upward. Trucks with better food post more and also take more money, so the posts get credit for the cooking.
  omitted_bias ig_posts omitted=food~quality with_outcome=positive with_term=positive | missing_evidence | biased upwards
  omitted_bias ig_posts omitted=food~quality with_outcome=positive with_term=positive | ok | corr(quality, posts) > 0 and effect of quality on takings > 0, (+)(+) = positive bias
  omitted_bias ig_posts omitted=food~quality with_outcome=positive with_term=positive | wrong_direction | Food quality is positively related to both takings and posts. Leaving it out takes away some of the positive effect, so the Instagram coefficient is too low.
  omitted_bias ig_posts omitted=food~quality with_outcome=positive with_term=positive | false_claim | It is biased upward, because leaving out any variable always makes the remaining coefficients bigger.
  omitted_bias ig_posts omitted=food~quality with_outcome=positive with_term=positive | ok | The true effect of posting is probably smaller than our estimate. Quality ends up in the error term, it raises takings, and it goes together with posting a lot (good food is photogenic I suppose). So part of what looks like a social media payoff is really just that the food is good.
  omitted_bias rivals omitted=event~size with_outcome=positive with_term=positive | ok | Big events attract more trucks and also boost sales, so the bias is upward: the real coefficient is even more negative than the one we got.
  omitted_bias rivals omitted=event~size with_outcome=positive with_term=positive | wrong_direction | Downward, since the coefficient on competing trucks is negative.
  omitted_bias rivals omitted=event~size with_outcome=positive with_term=positive | ok | both relations positive so up
  omitted_bias rivals omitted=event~size with_outcome=positive with_term=positive | false_claim | Upward bias. Event size reduces takings and is negatively correlated with the number of trucks, and two negatives give a positive.
  omitted_bias rivals omitted=event~size with_outcome=positive with_term=positive | missing_evidence | I think the rivals coefficient has a positive bias if event size is not in the regression.
  omitted_bias rivals omitted=event~size with_outcome=positive with_term=positive | wrong_direction | There shouldn't be any bias here. Event size pushes up both variables so the two effects cancel each other out, we only lose some R squared.
  prediction_interval footfall=20 pitch=1 tmax=25 rivals=3 menu_n=10 ig_posts=4 | ok | 1095 ± 1.974×164.5. We're 95% confident that one truck on a day like this will take between ${b:771} and ${b:1,420}.
  prediction_interval footfall=20 pitch=1 tmax=25 rivals=3 menu_n=10 ig_posts=4 | interval_misread | We are 95% confident that the mean daily takings of all park trucks under these conditions lies between ${b:771} and ${b:1420}.
  prediction_interval footfall=20 pitch=1 tmax=25 rivals=3 menu_n=10 ig_posts=4 | missing_evidence | ${b:770} to ${b:1420}
  prediction_interval footfall=20 pitch=1 tmax=25 rivals=3 menu_n=10 ig_posts=4 | ok | The point prediction is about $1,095 and the margin is 324.7. So if I park up tomorrow with 2,000 people around, 25 degrees and three rivals, there's a 95% chance my takings for that day land somewhere from {b:771} to {b:1 420} dollars. Pretty wide, but individual days vary much more than the average does.
  prediction_interval footfall=20 pitch=1 tmax=25 rivals=3 menu_n=10 ig_posts=4 | wrong_value | 1095 ± 164.5, so a single new day has a 95% chance of takings between ${b:930.5} and ${b:1259.5}
  prediction_interval footfall=20 pitch=1 tmax=25 rivals=3 menu_n=10 ig_posts=4 | missing_units | 95% of days like this one would have takings between {b:771} and {b:1420}.
  prediction_interval footfall=20 pitch=1 tmax=25 rivals=3 menu_n=10 ig_posts=4 | missing_units missing_evidence | fit 1095.4 lwr {b:770.7} upr {b:1420.1}
  prediction_interval footfall=20 pitch=1 tmax=25 rivals=3 menu_n=10 ig_posts=4 | ok | [${b:771}, ${b:1420}] - 95% sure an individual day (not the average day) with these values falls in here
  prediction_interval footfall=20 pitch=1 tmax=25 rivals=3 menu_n=10 ig_posts=4 | interval_misread | With 95% confidence, moving to a park increases takings by between {b:771} and {b:1420} dollars.
  prediction_interval footfall=20 pitch=1 tmax=25 rivals=3 menu_n=10 ig_posts=4 | wrong_units | A new truck with these characteristics will serve between {b:771} and {b:1,420} customers that day, with 95% confidence.
