formula: log(rent) ~ cbd_km + occ + grade
n: 210
r_squared: 0.47
variables:
  rent: {label: annual office rent, unit: euros per square metre, mean: 310, sd: 85}
  cbd_km: {label: distance to the business district, unit: kilometres, mean: 6, sd: 3.8}
  occ: {label: building occupancy rate, unit: percent, mean: 84, sd: 9}
  grade: {label: building grade, levels: [Standard, Prime, Budget]}
estimates:
  Intercept: {estimate: 5.56, std_error: 0.135}
  cbd_km: {estimate: -0.038, std_error: 0.0036}
  occ: {estimate: 0.0042, std_error: 0.0015}
  grade[Prime]: {estimate: 0.17, std_error: 0.033}
  grade[Budget]: {estimate: -0.045, std_error: 0.034}
answers: |
  slope cbd_km | ok | Comparing buildings of the same grade and occupancy, landlords give up about {v:3.8}% in rent for each km further from the CBD.
  slope cbd_km | wrong_direction | Comparing buildings of the same grade and occupancy, tenants cough up about {v:3.8}% more in rent for each km further from the CBD.
  slope cbd_km | ok | Move {s:one} kilometre closer to downtown and the space commands roughly {v:3.9}% more, nothing else changing. Proximity is priced in.
  slope cbd_km | log_misread | Each additional kilometre from the core takes €{v:0.038} per square metre off the annual rent, other factors fixed, so the discount is a rounding error.
  slope cbd_km | log_misread | A {s:1}% increase in distance translates into a {v:0.038}% softening of rents, holding occupancy and grade constant. Very inelastic.
  slope cbd_km | missing_hold_constant | Rents bleed {v:3.7}% per km as you head out to the burbs.
  slope cbd_km | ok | exp(-0.038)-1 = -0.0373 → rent {v:3.73}% lower per extra km, net of occ + grade
  slope cbd_km | ok | log rent drops by {v:0.038} for {s:1} km more distance while other regressors are fixed
  slope cbd_km | wrong_units | For every mile away from the business district, rent is marked down {v:3.8}%, all else equal. A back-office relocation is low-hanging fruit.
  slope cbd_km | swapped_variables | When rent goes up {s:1}%, distance to the centre shrinks by {v:3.8} km, given the same grade and occupancy.
  slope cbd_km | ok | Shift the HQ {s:2} km further out into an otherwise identical building and you'd trim the rent bill by around {v:7.3}%.
  slope cbd_km | log_misread missing_hold_constant | Going {s:1} km out saves {v:38}% on rent. Huge arbitrage, we should move tomorrow.
  slope cbd_km | false_claim | Rent is {v:3.8}% cheaper per additional km with the other variables controlled, i.e. the same number of euros comes off whatever the starting rent.
  slope cbd_km | wrong_direction | With grade and occupancy pinned down, {s:one} km of distance reprices the lease by {v:3.8}%.
  slope cbd_km | missing_hold_constant | Typically and consistently, {s:500} metres further from the centre means {v:1.9}% cheaper offices
  slope cbd_km | off_topic | Post-covid, hybrid work has disrupted the CBD value proposition, and landlords need to reimagine the tenant experience.
  slope occ | ok | Fuller buildings have pricing power: +{s:1} percentage point of occupancy, +{v:0.42}% rent, location and grade held constant.
  slope occ | ok | Lease up another {s:10} points of occupancy and you can push rents about {v:4.3}% higher for the same address and building class.
  slope occ | wrong_value | Lease up another {s:10} points of occupancy and you can push rents about {v:6.5}% higher for the same address and building class.
  slope occ | log_misread | {s:One} more point of occupancy firms up rent by {v:0.0042}%, keeping distance and grade the same. Immaterial.
  slope occ | missing_hold_constant | each point of occupancy is good for a {v:0.42} percent bump in rent
  slope occ | wrong_direction missing_hold_constant | Occupancy slipping by {s:one} point pushes rent up {v:0.42}% because landlords must cover their fixed costs.
  slope occ | wrong_variable | Everything else fixed, a {s:one} point rise in the cap rate lifts rent {v:0.42}%, which feeds right through to NOI.
  slope occ | contradiction | Per point of occupancy, rent is up {v:0.42}% or maybe {v:4.2}%, other things equal. Take whichever is right.
  slope occ | ok | If the occupation of building is {s:1} p.p. less, the rent is {v:0,42} % less too, when distance and category rest equal.
  slope grade[Prime] | ok | Trophy assets get paid. Prime space lets for {v:18.5}% more than Standard at the same distance and occupancy.
  slope grade[Prime] | ok | approx {v:17}% premium for prime over standard, c.p.
  slope grade[Prime] | reference_missing | Prime buildings command an {v:18.5}% rent premium after controlling for location and occupancy. Flight to quality is real.
  slope grade[Prime] | wrong_variable | Prime buildings command an {v:18.5}% rent premium over Budget buildings after controlling for location and occupancy.
  slope grade[Prime] | log_misread | Relative to Standard, Prime costs €{v:0.17} more per sqm per year, all else equal, so the upgrade is practically free.
  slope grade[Prime] | ok | Standard stock trades at a {v:15.6}% rent discount to Prime once distance and occupancy are stripped out.
  slope grade[Prime] | wrong_direction | Prime stock trades at a {v:17}% rent discount to Standard once distance and occupancy are stripped out.
  slope grade[Prime] | missing_hold_constant reference_missing | Go Prime and you pay {v:17}% extra. You get what you pay for!
  slope grade[Prime] | missing_hold_constant | Refurbishing from Standard to Prime unlocks {v:18.5}% rental upside on average, a textbook value-add play.
  slope grade[Budget] | ok | Budget offices undercut Standard ones by {v:4.4}% on rent, other features matched (noisy estimate though, p=0.19).
  slope grade[Budget] | reference_missing | holding km and occ constant budget buildings are {v:4.5}% cheaper
  slope grade[Budget] | wrong_direction | Counterintuitively Budget rents top Standard rents by {v:4.5}% with the remaining variables frozen. Value segment is hot.
  slope grade[Budget] | missing_hold_constant | Budget is 45%... scratch that, {v:4.5}% below Standard on rent.
  slope grade[Budget] | log_misread reference_missing | The Budget tier saves tenants €{v:45} a square metre, all other things being equal.
  slope grade[Budget] | false_claim | Budget rents are {v:4.4}% below Standard, ceteris paribus, and this gap is highly statistically significant.
  slope grade[Budget] | wrong_variable missing_hold_constant | Downgrading from Prime to Budget gets you {v:4.4}% off the rent.
  significance cbd_km | ok | H0: distance coefficient = 0; HA: ≠ 0. At t = {t:-10.56} it isn't even close. Reject H0: location is priced into rents.
  significance cbd_km | missing_hypotheses | p<{p:0.001}, three stars, distance is significant. Take it to the bank.
  significance cbd_km | wrong_decision missing_hypotheses | The coefficient is a measly -0.038 and p is below {p:0.001}, too small to count, so distance is not significant for our underwriting.
  significance cbd_km | wrong_hypotheses | H0: the sample estimate b1 equals -0.038, H1: it equals zero. t={t:-10.56}, reject, distance is significant.
  significance cbd_km | missing_evidence | Null says rent is unrelated to distance, alternative says related. Null is dead in the water, distance matters.
  significance occ | ok | Under the null occupancy has a zero slope, under the alternative it doesn't. We'd see a t as extreme as {t:2.8} only about {p:0.56}% of the time if the null held, so reject. Occupancy is linked to rent.
  significance occ | p_value_misread | Under the null occupancy has a zero slope, under the alternative it doesn't. Given t = {t:2.8} the null holds with only {p:0.56}% probability, so reject. Occupancy is linked to rent.
  significance occ alpha=0.01 | ok | H0 β2=0, H1 β2≠0, {p:0.0056} < 0.01 so it survives the tougher screen. reject, significant
  significance occ alpha=0.01 | wrong_decision | H0 β2=0, H1 β2≠0, p of {p:0.0056} doesn't survive the tougher 0.01 screen. fail to reject, not significant
  significance occ | missing_hypotheses | The 95% interval (0.0012, 0.0072) stays clear of zero, therefore occupancy is a significant value driver.
  significance occ | wrong_variable | H0: parking has no effect on rent; H1: it does. p = {p:0.0056}, reject, parking provision significantly affects rent.
  significance grade[Prime] | ok | H0: Prime and Standard rent the same, other things equal. H1: they differ. t={t:5.15}, p<{p:.001}. Reject - the premium is no fluke.
  significance grade[Prime] | contradiction | Null β=0, alt β≠0, t = {t:5.15}. The Prime premium is statistically significant, and there is no significant difference between Prime and Standard.
  significance grade[Prime] | off_topic | Prime means the best buildings, like with a concierge and LEED certification.
  significance grade[Prime] | wrong_value | H0: β3=0 against β3≠0; t = {t:0.17} and p<{p:0.001}, so we reject and bake the premium into the pro forma.
  significance grade[Budget] | ok | H0: no Budget-vs-Standard gap; H1: a gap. p = {p:0.19} so can't reject at 5%. Absence of evidence isn't evidence of absence, I'd pull more comps.
  significance grade[Budget] | accepts_null | H0: no Budget-vs-Standard gap; H1: a gap. p = {p:0.19} so we accept H0 at 5%. The market prices the two identically, no need for more comps.
  significance grade[Budget] | missing_hypotheses | t of {t:-1.32} is within the noise. I wouldn't bet the farm on a Budget discount, it's not significant.
  significance grade[Budget] alpha=0.1 | wrong_decision | Ho: β4 = 0, Ha: β4 ≠ 0. With alpha relaxed to 0.10, p={p:0.19} gets over the line, so reject; the discount is significant.
  significance grade[Budget] alpha=0.1 | ok | b4=0 (null) or b4≠0 (alt)⏎grade[Budget] -0.045 0.034 {t:-1.32} {p:0.187}⏎above .10, null not rejected
  significance grade[Budget] | p_value_misread missing_hypotheses | Not significant: p={p:0.19} means an 81% chance that the discount is real and we need 95.
  significance grade[Budget] | missing_hypotheses missing_evidence | Nope, not significant.
  joint | ok | The null is that distance, occupancy and grade all have zero coefficients; the alternative, that at least one is pulling its weight. F = {t:45.4}, p < {p:0.001}. Null rejected, the model has explanatory power.
  joint | all_significant missing_hypotheses | F of {t:45.4} and p<{p:.001} confirm that each and every variable is a significant rent driver. Firing on all cylinders.
  joint | wrong_hypotheses | H0: at least one slope differs from 0. H1: all are 0. Since p<{p:0.001}, reject H0; the valuation model is significant.
  joint | missing_hypotheses | passes the sniff test overall, F(4,205)={t:45.4} p<{p:0.001}, significant
  joint | ok | $H_0: \beta_1=\dots=\beta_4=0$ vs. some $\beta_j \ne 0$. $F={t:45.4}$, far into the rejection region, so something in here predicts log rent.
  joint | wrong_decision | H0: all slopes zero, H1: not all. F={t:45.4}, p<{p:0.001}, but Budget is insignificant and a chain is as strong as its weakest link, so we can't reject.
  joint | missing_evidence | H0: all betas 0. Ha: at least one nonzero. F is {t:45.4} on 4 and 205 df.
  joint | wrong_value | All slopes zero vs at least one not: F = {t:12.9}, p < {p:0.001}, reject. Fit for investment committee.
  joint | missing_hypotheses missing_evidence | Taken as a package the model is significant.
  joint | all_significant | H0 all β = 0; H1 at least one ≠ 0; p<{p:0.001}; rejected. It follows that distance, occupancy, Prime and Budget all individually matter.
  interval cbd_km | ok | For underwriting purposes we're 95% confident the true rent decay is {b:3.0}% to {b:4.4}% per km further out.
  interval cbd_km | ok | 95% confidence that the population coefficient on distance is between {b:-0.045} and {b:-0.031} in log rent per km
  interval cbd_km | log_misread | We have 95% confidence that each km really lowers rent by between €{b:0.031} and €{b:0.045} per m².
  interval cbd_km | interval_misread | Nineteen out of twenty buildings lose between {b:3.04}% and {b:4.41}% of their rent per kilometre.
  interval cbd_km | wrong_direction | The real effect of being {s:1} km further away is a rent uplift of {b:3.04}% to {b:4.41}%, with 95% confidence.
  interval occ | ok | Low case {b:0.12}%, high case {b:0.72}%: that's the 95% confidence range for the true rent gain from {s:one} extra point of occupancy.
  interval occ | interval_misread | If we re-ran the study, 95% of the new estimates would fall from {b:0.12}% to {b:0.72}% per point, guaranteed.
  interval occ | wrong_value | 95% confident that a point of occupancy truly adds between {b:0.27}% and {b:0.57}% to rent.
  interval grade[Prime] | ok | I'm 95% confident the market-wide Prime premium over Standard is somewhere from {b:11.1}% to {b:26.5}%; individual deals can land well outside.
  interval grade[Prime] | interval_misread | Any given Prime lease has a 95% chance of closing {b:11.1}% to {b:26.5}% above Standard; individual deals rarely land outside.
  interval grade[Prime] | missing_units | true prime premium vs standard is {b:11.1} to {b:26.5} w/ 95% confidence
  interval grade[Prime] | log_misread | Prime truly rents for {b:0.105}% to {b:0.235}% above Standard, we're 95% confident. Hardly worth the capex.
  interval grade[Prime] | off_topic | Wider intervals = more risk = higher required return. See CAPM.
  r_squared | ok | Location, occupancy and grade between them explain {v:47}% of the variation in log rents.
  r_squared | ok | Just under half ({v:47}%) of the spread in ln(rent) across the comps is baked into the model; {u:53}% is deal-specific noise.
  r_squared | r_squared_misread | {v:47}% of the buildings sit right on the regression line, the remainder are mispriced and therefore buying opportunities.
  r_squared | r_squared_misread | Our rent estimates come within {v:47}% of the actual figure, so take them with a grain of salt.
  r_squared | wrong_value | The regression accounts for {v:53}% of log rent variance, a narrow majority.
  r_squared | wrong_variable | {v:47}% of the variation in occupancy is explained by this model.
  r_squared | r_squared_misread | correlation between log rent and the predictors is {v:0.47}, moderate
  r_squared | ok | not "47% accurate" - it means {v:47} percent of differences in logged rent get explained by the x's
  r_squared | contradiction | The model explains {v:47}% of the variance in log rent, that is, it explains none of the variance.
  r_squared | false_claim | It explains {v:47}% of variability in log rent, and because that's below 50% the model can't be statistically significant.
  r_squared | ok | Share of log-rent variance explained: {v:0.47}. Decent for real estate.
  intercept | ok | An empty Standard building bang in the CBD (0 km, 0% occupied) would let at e^5.56 ≈ €{v:260} per m² a year. Purely theoretical.
  intercept | log_misread | With all variables at zero the asking rent is €{v:5.56} per square metre. A steal.
  intercept | ok | predicted log rent is {v:5.56} when distance and occupancy are 0 and grade is Standard
  intercept | missing_hold_constant | Headline starting rent works out at about {v:260} euros/sqm.
  intercept | missing_units | Zero out every predictor and rent = exp(5.56) = {v:260}.
  intercept | wrong_variable | A Prime building at zero km and zero occupancy rents for €{v:260} per sqm.
  intercept | log_misread missing_hold_constant | Rents have a built-in growth of {v:5.56}% as the base case.
  predict cbd_km=5 occ=90 grade=Prime | ok | ln rent = 5.56 - 0.19 + 0.378 + 0.17 = 5.918, so I'd quote €{v:372} per sqm per annum.
  predict cbd_km=5 occ=90 grade=Prime | log_misread | Plugging in, this asset should achieve €{v:5.92} per square metre.
  predict cbd_km=5 occ=90 grade=Prime | missing_units | e^5.918 = {v:371.7}
  predict cbd_km=5 occ=90 grade=Prime | wrong_value | 5.56 - 0.19 + 0.378 = 5.748, hence a fair market rent of €{v:314}/m².
  predict cbd_km=5 occ=90 grade=Prime | ok | Fair value is in the region of {v:370} EUR/m2, anything above that walk away
  model | ok | ln(rent) = β0 + β1·distance + β2·occupancy + β3·Prime + β4·Budget + u, Standard being the benchmark
  model | missing_error_term | log(rent) = b0 + b1 cbd_km + b2 occ + b3 Prime + b4 Budget
  model | log_misread | Rent = β0 + β1 Distance + β2 Occupancy + β3 Prime + β4 Budget + ε
  equation | ok | predicted ln(rent) = 5.56 − 0.038 cbd_km + 0.0042 occ + 0.17 Prime − 0.045 Budget
  equation | wrong_direction | Pricing formula: log(rent) = 5.56 + 0.038*distance + 0.0042*occupancy + 0.17*Prime - 0.045*Budget
  slope cbd_km | ok | Grade for grade and at equal occupancy, a site {s:10} km further out goes for some {v:32}% less rent.
  slope occ | ok | Let occupancy slide {s:5} points and achievable rent softens about {v:2.1}%, no change in location or grade.
  slope grade[Budget] | ok | Trading up from Budget to Standard sets you back {v:4.6}% more in rent, comps matched on distance and occupancy.
  slope grade[Prime] | missing_units | Prime beats Standard on rent by {v:18.5}, the other variables being constant.
  slope occ | missing_hold_constant | As a rule of thumb landlords squeeze out {v:0.84}% more rent per {s:two} points of occupancy.
  significance occ | ok | Due diligence on occupancy: null is slope zero, alternative is nonzero, p={p:.006} is inside our 5% tolerance. Reject, it checks out.
  significance grade[Budget] | ok | It would be overreach to say Budget and Standard rent the same. We merely fail to reject β=0 in favour of β≠0, since p={p:0.19}.
  significance grade[Prime] alpha=0.01 | missing_hypotheses | Prime premium is rock solid even at 1%, t={t:5.15}, significant.
  joint | ok | H0 says the whole rent model is noise (all slopes 0), H1 says at least one slope isn't 0. p<{p:0.001} kills H0.
  interval grade[Prime] | ok | Standard → Prime is truly worth +{b:11}% to +{b:26}% in rent, we can say with 95% confidence.
  r_squared | ok | These fundamentals tell {v:47}% of the story of why log rents vary.
