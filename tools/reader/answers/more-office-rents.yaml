formula: log(rent) ~ bldg_age + bldg_age^2 + metro_min * zone + log(nla) + vac + ceil_h
simulate: 320
r_squared: 0.55
variables:
  rent: {label: monthly office rent, unit: euros}
  bldg_age: {label: building age, unit: years, mean: 42, sd: 24}
  metro_min: {label: walk to the metro, unit: minutes, mean: 9, sd: 4}
  zone: {label: district, levels: {0: suburban offices, 1: downtown offices}}
  nla: {label: floor area, unit: square metres, mean: 300, sd: 70}
  vac: {label: local vacancy rate, unit: percentage points, mean: 10, sd: 3.5}
  ceil_h: {label: ceiling height, unit: metres, mean: 3, sd: 0.35}
estimates: {Intercept: 4.7, bldg_age: -0.016, "bldg_age^2": 0.00014, metro_min: -0.012, zone: 0.45, "metro_min:zone": -0.024, "log(nla)": 0.74, vac: -0.0066, ceil_h: 0.03}
answers: |
  significance log(nla) null_value=1 alternative=less | ok | H0: β5 = 1, H1: β5 < 1. t = (0.8197 − 1)/0.06037 = {t:−2.99}, p = {p:0.0015}. Reject: rent rises less than proportionally with floor area.
  significance log(nla) null_value=1 alternative=less | wrong_value wrong_decision | H0: β5 = 1, H1: β5 < 1. The t stat is {t:13.58}, which is positive and not below -1.65, so we fail to reject.
  significance log(nla) null_value=1 alternative=less | ok | The question is really whether big tenants get a bulk discount. Null: the size elasticity is at least one. Alternative: it is under one. Our estimate of 0.82 gives t = {t:-2.99} when measured from 1, past the critical value of -1.65, so I reject the null. Larger offices are cheaper per square metre.
  significance log(nla) null_value=1 alternative=less | wrong_hypotheses wrong_value | H0: β=0 H1: β≠0 p<{p:0.001} floor area is significant
  significance log(nla) null_value=1 alternative=less | missing_hypotheses | t = {t:-2.99}, one-tail p {p:0.002}, so the elasticity is significantly under 1.
  significance log(nla) null_value=1 alternative=less | wrong_hypotheses | Null hypothesis: elasticity < 1. Alternative hypothesis: elasticity ≥ 1. t = {t:-2.99}, p = {p:0.0015}, so we reject the null.
  significance log(nla) null_value=1 alternative=less | missing_evidence | H0 elasticity=1, H1 elasticity<1. reject H0
  significance log(nla) null_value=1 | ok | H0: rent is proportional to area (β = 1). H1: β ≠ 1. |t| = {t:2.99} > 1.968, p = {p:0.003}, so proportionality is rejected.
  significance log(nla) null_value=1 | wrong_value | H0: β5=1, H1: β5≠1. t = 0.8197/0.06037 = {t:13.58} > 1.968. Reject the null, the elasticity is different from one.
  significance log(nla) null_value=1 | missing_hypotheses | The 95% interval ({b:0.70}, {b:0.94}) leaves out 1, so the coefficient differs significantly from 1.
  significance log(nla) null_value=1 | wrong_decision | H0: β=1 and Ha: β≠1. The confidence interval is {b:0.701} to {b:0.939}. As 1 isn't in the interval we cannot reject the null.
  significance log(nla) null_value=1 | ok | linearHypothesis(m, "log(nla) = 1") gives p = {p:0.003}. H0 is coefficient = 1, H1 is not equal to 1. Below 5% so reject.
  significance vac alternative=less | ok | H0: β6 ≥ 0⏎H1: β6 < 0⏎t = {t:-1.93} < -1.650⏎Reject H0. Rents are lower where more offices stand empty.
  significance vac alternative=less | wrong_value wrong_decision | H0: β6 = 0, H1: β6 < 0. p = {p:0.055}, just misses the 5% cutoff, so fail to reject.
  significance vac alternative=less | ok | Theory says slack markets have lower rents so the alternative is a negative slope and the null is a zero slope. The software's 0.0545 is two-tailed; dividing by two, p = {p:0.027}. Significant at 5%, we reject the null.
  significance vac alternative=less | wrong_hypotheses wrong_value wrong_decision | H0: β6 = 0, H1: β6 > 0, p = {p:0.97}, do not reject
  significance vac alternative=less | missing_hypotheses | significant one-sided (p={p:.027}) though not two sided, so reject
  significance vac alternative=less | false_claim | H0: β6=0, H1: β6<0. One-sided p = {p:0.027} < 0.05, so we reject and vacancy lowers rent. It would also be significant at the 1% level.
  significance vac alternative=less | wrong_value wrong_decision accepts_null | The hypotheses are H0: β = 0 and H1: β < 0. According to the regression table, the p-value for the vacancy rate is {p:0.0545}. As this is greater than our significance level, we accept the null hypothesis. Landlords evidently pay no attention to local vacancy when they set rents, possibly because of long leases.
  significance ceil_h alternative=greater | ok | H0: β7=0 / H1: β7>0 / t={t:0,37} / p={p:0,36} / no rejection, we have no proof that high ceilings make more rent
  significance ceil_h alternative=greater | wrong_value | Null is no ceiling premium, alternative is a positive premium. p={p:0.71} so we can't reject.
  significance ceil_h alternative=greater | missing_hypotheses missing_evidence | No, we fail to reject for ceiling height.
  significance ceil_h alternative=greater | ok | I test H0: β ≤ 0 against H1: β > 0. The coefficient is positive but smaller than its own standard error (t = {t:0.37}), so there isn't sufficient evidence that tenants pay extra for height.
  significance ceil_h alternative=greater | p_value_misread | H0: β7 = 0; H1: β7 > 0; p = {p:0.36}, fail to reject. In other words there's a 36% chance ceilings have no effect.
  joint vac ceil_h | ok | H0: β6 = β7 = 0; H1: at least one differs from zero. F = {t:1.91} < 3.02 (p = {p:0.15}). We don't reject H0.
  joint vac ceil_h | accepts_null | H0: vacancy and ceiling both 0, H1: not both 0. p={p:0.15} so H0 is confirmed, they are irrelevant to rent
  joint vac ceil_h | missing_hypotheses | ((18.9729-18.7426)/2)/(18.7426/311) = {t:1.91}. Too small, not jointly significant.
  joint vac ceil_h | wrong_value wrong_decision | H0: β6=β7=0, H1: at least one is nonzero. F = 0.2303/(18.7426/311) = {t:3.82}, which exceeds 3.02, so we reject and the two are jointly significant.
  joint vac ceil_h | ok | We ask if vacancy rate and ceiling height can be dropped together. The null hypothesis is that neither is related to log rent given the other variables, the alternative is that at least one is. The p-value for the partial F is {p:0.15}, so an increase in RSS this size could easily be chance. No evidence of joint significance.
  joint vac ceil_h | wrong_hypotheses | H0: β_age = β_ceiling = 0, H1: at least one not zero, F={t:1.91}, fail to reject
  joint zone metro_min:zone | ok | H0: downtown and suburban offices share the same intercept and metro slope (β4 = β8 = 0). H1: at least one differs. F(2, 311) = {t:47.49}, p < {p:0.001}. Reject, district matters.
  joint zone metro_min:zone | all_significant | H0: β4=β8=0, H1: at least one ≠ 0. F = {t:47.5} so reject. This shows that both the intercept and the slope are different downtown.
  joint zone metro_min:zone | missing_hypotheses | F={t:47.49}, p≈{p:0.000}, jointly significant
  joint zone metro_min:zone | wrong_hypotheses | H0: β4 ≠ 0 and β8 ≠ 0. H1: β4 = β8 = 0. The F statistic of {t:47.49} is far above 3.02, so the terms are jointly significant.
  joint zone metro_min:zone | ok | null: dummy and interaction are both zero, alt: one or both aren't. {t:47.5} >> 3.02 so reject the null
  joint zone metro_min:zone | missing_evidence | H0: the two district terms are zero. HA: at least one is not. Reject H0; location makes a difference to rent.
  marginal_effect bldg_age bldg_age=20 | ok | At 20 years old, {s:one} more year takes about {v:1.06}% off the rent.
  marginal_effect bldg_age bldg_age=20 | wrong_value | Rent falls by {v:1.68}% for each additional year of building age.
  marginal_effect bldg_age bldg_age=20 | log_misread | -0.01676 + 2*0.0001543*20 = -0.0106, so the monthly rent drops by €{v:0.0106} per year of age.
  marginal_effect bldg_age bldg_age=20 | ok | Comparing two otherwise identical offices, one in a {s:20} year old building and one in a {s:21} year old building, the older one is predicted to rent for around {v:1.04} percent less. I got this from −0.01676 + 0.0001543 × 41 and multiplied by 100 as the rent is in logs.
  marginal_effect bldg_age bldg_age=20 | wrong_value | {v:1.37}% lower per year (−0.01676 + 0.0001543 × 20)
  marginal_effect bldg_age bldg_age=20 | missing_units | each year older, rent is {v:0.0106} less
  marginal_effect bldg_age bldg_age=90 | ok | For a 90-year-old building an extra year actually raises rent, by about {v:1.1}%. Heritage premium?
  marginal_effect bldg_age bldg_age=90 | wrong_direction | The slope there is 0.011, so each further year of age reduces the rent by {v:1.1}%, as old buildings depreciate.
  marginal_effect bldg_age bldg_age=90 | ok | log rent +{v:0.011} per year
  marginal_effect bldg_age bldg_age=90 | log_misread | When the building has 90 years, {s:one} year more increase the rent in {v:0,011} %.
  marginal_effect bldg_age bldg_age=90 | wrong_value wrong_direction | -0.01676+0.0001543(90) = -0.00287 so rent is {v:0.29}% lower for each year
  marginal_effect metro_min zone=1 | ok | Downtown, each extra minute's walk from the metro lowers rent by roughly {v:3.8}% (−0.01383 − 0.02438).
  marginal_effect metro_min zone=1 | wrong_value | For downtown offices rent decreases {v:2.44}% per minute of walking.
  marginal_effect metro_min zone=1 | ok | Being {s:one} minute closer to the station is worth about {v:3.9}% more rent in the city centre.
  marginal_effect metro_min zone=1 | log_misread | The two coefficients add to −0.03821. Since the model is logarithmic this is an elasticity, so a {s:1}% longer walk to the metro is associated with a {v:0.038}% lower monthly rent for downtown offices, with age, size, vacancy and ceilings held fixed.
  marginal_effect metro_min zone=1 | ok | exp(-0.03821)-1 = {v:-3.75}% in rent per added minute
  interaction metro_min:zone | ok | Each minute of walking to the metro cuts rent by about {v:2.4} percentage points more downtown than in the suburbs.
  interaction metro_min:zone | interaction_misread | Downtown offices rent for {v:2.4}% less than suburban offices, other things equal.
  interaction metro_min:zone | ok | The downtown premium over the suburbs shrinks by roughly {v:2.44} percentage points for every extra minute from the station.
  interaction metro_min:zone | interaction_misread | for downtown offices, {s:1} more minute to the metro = {v:2.44}% lower rent
  interaction metro_min:zone | ok | Distance hurts in both places but not equally. In the suburbs a minute costs about 1.4% of the rent and downtown it costs about 3.8%. The coefficient is the gap between those, so the per-minute penalty is {v:2.4} percentage points heavier downtown. Suburban workers mostly drive, I assume, so they care less.
  interaction metro_min:zone | log_misread | An extra minute's walk reduces rent by €{v:0.024} more for downtown offices than for suburban ones.
  interaction metro_min:zone | wrong_direction | Because the sign is negative, distance matters less downtown: a minute's walk takes {v:2.4} percentage points less off the rent there than in the suburbs.
  interaction metro_min:zone | missing_units | The metro slope is {v:0.0244} more negative downtown than suburban.
  interaction metro_min:zone | ok | Slope of ln(rent) on walking minutes is {v:0.02438} lower for zone=1 (downtown) than zone=0.
  interaction metro_min:zone | wrong_value | The rent lost per minute of walk is {v:3.8} percentage points greater downtown than it is in the suburbs.
  interaction metro_min:zone | interaction_misread | Holding district and all other variables constant, a {s:one}-minute increase in the walk to the metro is associated with a {v:2.44}% decrease in monthly office rent. This highlights the importance of public transport access in commercial real estate.
  interaction metro_min:zone | ok | suburban rents are less sensitive to the metro, they drop about {v:2.4} pp less per minute than downtown rents do
  interaction metro_min:zone | log_misread | The effect of each minute on rent is {v:0.024} percent lower in downtown than in suburb.
  interaction metro_min:zone | off_topic | -0.02438 is the coefficient on the interaction, it is in the last row.
  interaction metro_min:zone | ok | A {s:5} minute longer walk costs a downtown landlord an additional {v:12}% or so of rent beyond what it would cost a suburban one.
  interaction metro_min:zone | interaction_misread | Downtown offices are {v:0.024} minutes closer to the metro than suburban offices.
  turning_point bldg_age | ok | Rents hit bottom at about {v:54} years.
  turning_point bldg_age | ok | 0.01676/(2*0.0001543) = {v:54.3} yrs; positive square term so minimum
  turning_point bldg_age | wrong_direction | Rent peaks when the building is {v:54.3} years old.
  turning_point bldg_age | missing_shape | age = {v:54.31}
  turning_point bldg_age | wrong_value | The minimum comes at {v:108.6} years, from dividing 0.01676 by 0.0001543.
  turning_point bldg_age | ok | New buildings get high rents and so do really old ones with character. In between, rent declines with age until the building is {v:54} years old and then goes back up. So the cheapest offices would be the 1970s concrete blocks, which sounds about right for my city.
  turning_point bldg_age | wrong_value | 0.01676 / 0.003086 = {v:5.4} years, minimum
  turning_point bldg_age | missing_shape | Differentiating ln(rent) with respect to age and setting it equal to zero, the vertex is at {v:54,3} years.
  turning_point bldg_age | ok | Convex parabola, trough at {v:54.3}.
  turning_point bldg_age | false_claim | It is a minimum at {v:54.3} years, and after that age the rent stays constant.
  omitted_bias vac omitted=crime with_outcome=negative with_term=positive | ok | Downward. High-vacancy areas have more crime, and crime depresses rents, so the vacancy coefficient is more negative than it should be.
  omitted_bias vac omitted=crime with_outcome=negative with_term=positive | wrong_direction | The coefficient is negative and crime's effect on rent is negative, and two negatives make a positive, so it's biased upward.
  omitted_bias vac omitted=crime with_outcome=negative with_term=positive | missing_evidence | down (too negative)
  omitted_bias vac omitted=crime with_outcome=negative with_term=positive | ok | Vacancy is getting blamed for some of the damage done by crime, since the two go together and crime lowers what tenants will pay. If we controlled for crime the coefficient would move up, closer to zero. So as it stands the bias is negative.
  omitted_bias vac omitted=crime with_outcome=negative with_term=positive | false_claim | Biased downward, as crime is negatively correlated with vacancy and has a positive effect on rent.
  omitted_bias vac omitted=crime with_outcome=negative with_term=positive | ok | cov(crime,vac)>0, β_crime<0, so bias<0
  omitted_bias ceil_h omitted=fit-out~quality with_outcome=positive with_term=positive | ok | Offices with high ceilings tend to have nicer fit-outs, and nicer fit-outs command more rent, so we overstate the value of height.
  omitted_bias ceil_h omitted=fit-out~quality with_outcome=positive with_term=positive | wrong_direction | No bias, because ceiling height isn't significant anyway.
  omitted_bias ceil_h omitted=fit-out~quality with_outcome=positive with_term=positive | missing_evidence | It will be upward biased, the real coefficient is smaller.
  omitted_bias ceil_h omitted=fit-out~quality with_outcome=positive with_term=positive | ok | upwards bc quality moves the same way as both ceilings and rent
  omitted_bias ceil_h omitted=fit-out~quality with_outcome=positive with_term=positive | wrong_direction | As fit-out quality has a positive relationship with both ceiling height and rent, adding it to the model would make the ceiling coefficient larger. So at the moment it is underestimated.
  omitted_bias ceil_h omitted=fit-out~quality with_outcome=positive with_term=positive | contradiction | Both correlations are positive so upward bias. Or downward, since we are missing a positive effect. One of the two.
  prediction_interval bldg_age=30 metro_min=5 zone=1 nla=250 vac=8 ceil_h=3 | ok | exp(8.710 ± 0.487). With 95% confidence, one such office would rent for between €{b:3,730} and €{b:9,870} a month.
  prediction_interval bldg_age=30 metro_min=5 zone=1 nla=250 vac=8 ceil_h=3 | log_misread | We are 95% confident that the rent of a new office like this is between {b:8.22} and {b:9.20} euros.
  prediction_interval bldg_age=30 metro_min=5 zone=1 nla=250 vac=8 ceil_h=3 | interval_misread | {b:3730} to {b:9870} euros is where the typical (mean) rent for this kind of office lies, 95% confident
  prediction_interval bldg_age=30 metro_min=5 zone=1 nla=250 vac=8 ceil_h=3 | ok | First in logarithms: from 8,223 to 9,197. Then I do the exponential. For a concrete office of 250 m² in the centre with these characteristics, there is 95% of probability that the monthly rent is between {b:3 726} € and {b:9 866} €. The interval is large because it includes also the error of the individual office.
  prediction_interval bldg_age=30 metro_min=5 zone=1 nla=250 vac=8 ceil_h=3 | missing_evidence | Predicted rent €6,063, interval €{b:3,726} – €{b:9,866}.
  prediction_interval bldg_age=30 metro_min=5 zone=1 nla=250 vac=8 ceil_h=3 | wrong_value | e^(8.71-0.2474) and e^(8.71+0.2474), so a single office has a 95% chance of a rent between €{b:4,734} and €{b:7,765}.
  prediction_interval bldg_age=30 metro_min=5 zone=1 nla=250 vac=8 ceil_h=3 | ok | 95% of offices fitting this description go for roughly {b:3.7} to {b:9.9} thousand euros per month
  prediction_interval bldg_age=30 metro_min=5 zone=1 nla=250 vac=8 ceil_h=3 | missing_units | The next office we see with these features should have a rent between {b:3730} and {b:9870}, and we're 95% sure of that.
  prediction_interval bldg_age=30 metro_min=5 zone=1 nla=250 vac=8 ceil_h=3 | wrong_units | An individual office like this will cost from {b:3,730} to {b:9,870} euros per square metre, at 95% confidence.
  prediction_interval bldg_age=30 metro_min=5 zone=1 nla=250 vac=8 ceil_h=3 | interval_misread missing_units | ({b:3726}, {b:9866}). We are 95% confident the regression line passes through this range at these x values.
