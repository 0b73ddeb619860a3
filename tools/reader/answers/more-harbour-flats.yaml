formula: price_k ~ sqm + bld_age + bld_age^2 + storey * lift + balc * seaview + tram_min + noise_db
simulate: 240
r_squared: 0.72
variables:
  price_k: {label: sale price, unit: thousands of euros}
  sqm: {label: living area, unit: square metres, mean: 72, sd: 20}
  bld_age: {label: building age, unit: years, mean: 48, sd: 28}
  storey: {label: floor number, unit: floors, mean: 4, sd: 2}
  tram_min: {label: walk to the tram, unit: minutes, mean: 9, sd: 4}
  noise_db: {label: street noise, unit: decibels, mean: 55, sd: 7}
  lift: {label: lift, levels: {0: buildings without a lift, 1: buildings with a lift}}
  balc: {label: balcony, levels: {0: flats without a balcony, 1: flats with a balcony}}
  seaview: {label: sea view, levels: {0: flats without a sea view, 1: flats with a sea view}}
estimates: {Intercept: 150, sqm: 2.2, bld_age: -2.1, "bld_age^2": 0.015, storey: -4, lift: 3, "storey:lift": 9, balc: 9, seaview: 22, "balc:seaview": 28, tram_min: -1.1, noise_db: -0.2}
answers: |
  significance sqm null_value=2 alternative=greater | ok | H0: β1 = 2, H1: β1 > 2. t = 0.297/0.1177 = {t:2.52}, p = {p:0.006}. We reject H0: a square metre is worth more than 2000 euros.
  significance sqm null_value=2 alternative=greater | wrong_hypotheses wrong_value | H0: the surface has no influence in the price. H1: it has a positive influence. t = {t:19.5}, so we reject.
  significance sqm null_value=2 alternative=greater | ok | Null hypothesis, price per extra m² is 2 thousand or less; alternative, it is more than 2 thousand. With 228 degrees of liberty the critical point is 1.652 and my statistic is {t:2,52}, it falls in the zone of rejection. So I have evidence the coefficient overpasses 2.
  significance sqm null_value=2 alternative=greater | missing_hypotheses | reject, p={p:0.0062}, greater than 2
  significance sqm null_value=2 alternative=greater | wrong_hypotheses wrong_value | H0: β=2⏎H1: β≠2⏎t={t:2.52}⏎p={p:0.012}⏎H0 is rejected, the coefficient is not 2
  significance sqm null_value=2 alternative=greater | missing_evidence | H0: β1≤2, H1: β1>2. Null is rejected so area coefficient is bigger than two.
  significance sqm null_value=2.5 | ok | H0: β1 = 2.5 vs H1: β1 ≠ 2.5. t = {t:-1.73}, p = {p:0.085} > 0.05. Can not reject; 2.5 remains a plausible value.
  significance sqm null_value=2.5 | wrong_value wrong_decision | H0: β1=2.5, H1: β1≠2.5. t={t:-1.73}, and p = 0.085/2 = {p:0.043}, under 0.05. Reject, it differs from 2.5.
  significance sqm null_value=2.5 | ok | Hypotheses: β equal to 2.5 (null) or not equal (alternative). I prefer the interval method: 2.297 ± 1.97×0.1177 gives {b:2.07} to {b:2.53}. The value 2.5 is inside, just barely, so we don't reject and can't say it is different.
  significance sqm null_value=2.5 | accepts_null | H0: β=2.5, H1: β≠2.5, p={p:0.085}. Therefore it's proved that a square metre costs 2500 €.
  significance sqm null_value=2.5 | wrong_value wrong_decision | H0: β1 = 2.5; H1: β1 ≠ 2.5. The summary shows t = {t:19.52} and p < {p:0.001} for sqm so the null is strongly rejected.
  significance sqm null_value=2.5 | missing_hypotheses | |t| = {t:1.73} < 1.97 no significant difference with 2.5
  significance tram_min alternative=less | ok | H0: β8=0, H1: β8<0, t={t:-2.09}, one-sided p={p:0.019}<0.05 ⇒ reject. Apartments farther from tram stop are cheaper.
  significance tram_min alternative=less | wrong_value | We have H0: β8 ≥ 0 and H1: β8 < 0. The p-value is {p:0.038}, less than 5%, so H0 is rejected and longer walking lowers the price.
  significance tram_min alternative=less | wrong_hypotheses | H0: β8 < 0. H1: β8 ≥ 0. p = {p:0.019}. The result is significant, the coefficient is negative.
  significance tram_min alternative=less | ok | Dear teacher, I am not sure of the notation so I write in words. The null is that minutes to the tram don't change the price. The alternative is that more minutes make the price lower. Output shows 0.038 but it's bilateral; unilateral is {p:0.019}. It is inferior to alpha, so I reject the null and conclude that there is a negative relation.
  significance tram_min alternative=less | missing_hypotheses | The walk has significant negative coefficient because t ({t:-2.09}) is beyond -1.65.
  significance tram_min alternative=less | wrong_decision | H0: β=0; H1: β<0; p={p:0.019}. As 0.019 is larger than 0.05 we fail to reject, no evidence of negative effect.
  significance noise_db alternative=less | ok | H0: noise coefficient = 0, H1: < 0. p = {p:0.35}, too large. We fail to reject, it is not established that noisy streets lower the price.
  significance noise_db alternative=less | accepts_null | H0: β9=0, H1: β9<0. t={t:-0.39}, p={p:0.35}. Accept H0. Buyers don't care at all about noise.
  significance noise_db alternative=less | wrong_value | H0: β9 = 0 / H1: β9 < 0 / one tail so p = 0.70 × 2 = {p:1.40} / not reject, no evidence
  significance noise_db alternative=less | missing_hypotheses missing_evidence | Fail to reject.
  significance noise_db alternative=less | ok | Even the sign is minus as in H1 (β9<0), t = {t:−0,39} is far from −1,65, so H0 (β9≥0) survives. Not significant.
  significance noise_db alternative=less | off_topic | Noise is measured in decibels, which is a logarithmic scale.
  joint tram_min noise_db | ok | H0: β8=β9=0 against H1: at least one is not null. F={t:2.29}, p={p:0.10}. At 5% we don't reject, the two location variables are not jointly significant.
  joint tram_min noise_db | wrong_decision | H0: β8=β9=0; H1: at least one ≠ 0. F = {t:2.29}, p = {p:0.10}. But tram was significant in its t test, so at least one is not zero and we reject H0.
  joint tram_min noise_db | ok | **Step 1.** H₀: β_tram = β_noise = 0; H₁: at least one is non-zero.⏎**Step 2.** F = (5,568 / 2) / (277,531 / 228) ≈ {t:2.29}.⏎**Step 3.** The critical value F(2, 228) is about 3.04.⏎**Conclusion:** Since 2.29 < 3.04, we fail to reject H₀. There is insufficient evidence that the two variables jointly affect sale price.
  joint tram_min noise_db | missing_hypotheses | p {p:0.10} > 0.05 no joint significance
  joint tram_min noise_db | accepts_null | Null: both have coefficient 0. Alternative: at least one doesn't. F is {t:2.29}, under the critical. Hence tram and noise have surely zero effect on the price of flats.
  joint tram_min noise_db | wrong_hypotheses | H0: no variable of the regression explains the price, H1: at least one explains. F={t:2,29}, p={p:0,10}, not rejected.
  joint tram_min noise_db | wrong_value | H0: β8=β9=0, H1: not both 0. F = 283099/277531 = {t:1.02}. It's small so we do not reject, not jointly significant.
  joint tram_min noise_db | missing_evidence | The null that tram walk and noise are both zero can't be rejected against the alternative that some of them isn't.
  joint tram_min noise_db | ok | h0 tram and noise both zero, h1 one or more not zero. p={p:.104} would almost pass at 10% but we use 5% so not reject, no evidence they matter together
  joint tram_min noise_db | p_value_misread | H0: β8=β9=0. H1: at least one non zero. p={p:0.10} means H0 is true with probability 10%; this is more than 5% so we do not reject.
  joint tram_min noise_db | missing_hypotheses missing_evidence | Taken together they aren't significant.
  joint tram_min noise_db | wrong_hypotheses | H0: at least one of β8, β9 is zero. H1: both are different from zero. F = {t:2.29} < 3.04, we keep H0, not jointly significant.
  marginal_effect bld_age bld_age=20 | ok | For a building of 20 years, {s:one} year more of antiquity reduces the price in {v:1.490} euros (−2,076 + 2·0,01466·20 = −1,49 thousand).
  marginal_effect bld_age bld_age=20 | wrong_units | The flat loses {v:1.49} euros for each year when the building is 20 years old.
  marginal_effect bld_age bld_age=20 | ok | about {v:1.5}k € cheaper per additional year
  marginal_effect bld_age bld_age=20 | wrong_value | -2.076 + 0.01466 × 20 = -1.783, thus the price drop by {v:1783} euros per year of age.
  marginal_effect bld_age bld_age=20 | missing_units | At age 20 the price is decreasing by {v:1.49} with each year.
  marginal_effect bld_age bld_age=20 | wrong_direction | When the house has 20 years, the marginal effect is that {s:1} more year increases its price by {v:1.49} thousand euros, since old buildings have charm.
  marginal_effect storey lift=1 | ok | If there is elevator, each floor higher makes the apartment {v:4 450} € more expensive.
  marginal_effect storey lift=1 | wrong_value | With a lift, going up {s:one} floor adds {v:11.76} thousand euros.
  marginal_effect storey lift=1 | ok | We must sum the two coefficients, -7.31 of floor and 11.76 of the interaction, because lift = 1. Result: the price goes up {v:4.45} thousands of euros per storey. Without lift it would go down, nobody wants to carry the shopping by stairs, but with lift people pay for the light and the view.
  marginal_effect storey lift=1 | wrong_value wrong_direction | Each floor lowers the selling price by €{v:7,310}.
  marginal_effect storey lift=1 | missing_units | {v:+4.45} per floor
  marginal_effect lift storey=5 | ok | On the fifth floor, a flat with lift sells for {v:58.2} thousand euros more than a flat without.
  marginal_effect lift storey=5 | wrong_value | -0.6045 + 11.76 = 11.16 so having lift is worth {v:11,160} euros more than no lift at floor 5.
  marginal_effect lift storey=5 | ok | No elevator on 5th floor = approximately €{v:58,000} less than same flat with elevator.
  marginal_effect lift storey=5 | missing_units | −0.6045+11.76×5 = {v:58.2} higher with lift than without lift
  marginal_effect lift storey=5 | wrong_units | At floor 5, buildings with lift are {v:58.2}% more expensive than those without.
  interaction storey:lift | ok | The price change for going one floor up is {v:11,760} euros higher in buildings with lift than in buildings without.
  interaction storey:lift | interaction_misread | Flats in a building with elevator cost {v:11.76} thousand euros more than flats without elevator.
  interaction storey:lift | ok | The more high you live, the more the lift is valuable: its premium grows {v:11.8} thousand € per floor.
  interaction storey:lift | interaction_misread | In buildings having lift, price increases by €{v:11,760} for every floor, other things same.
  interaction storey:lift | missing_units | The floor slope is -7.31 without lift and 4.45 with lift, so it is {v:11.76} higher with the lift.
  interaction storey:lift | wrong_units | One floor higher is worth {v:11.76} euros more when there is a lift than when there is not.
  interaction storey:lift | wrong_direction | Having a lift reduces the effect of each floor on the price by {v:11.76} thousand euros in comparison with no lift.
  interaction storey:lift | ok | without ascensor the effect per floor is {v:11,76} thousand euros lower than with ascensor
  interaction balc:seaview | ok | A balcony adds {v:46.6} thousand euros more to the price when the flat has sea view than when it has not.
  interaction balc:seaview | interaction_misread | Flats with both balcony and sea view are {v:46,610} euros more expensive than flats with none of them.
  interaction balc:seaview | ok | This is a difference in differences. For flats with no view, the balcony is worth only 2.2 thousand. For flats that look to the sea, it's worth 48.8 thousand. So the balcony premium is €{v:46,600} larger with the sea view. I would also not pay for a balcony in front of a parking.
  interaction balc:seaview | interaction_misread | Sea view raises the price by {v:46.61} thousand euros, holding balcony constant.
  interaction balc:seaview | ok | The value of seeing the sea is about {v:47}k euros greater for apartments with balcony than for the ones without balcony.
  interaction balc:seaview | missing_units | balcony effect is {v:46.61} bigger for sea view flats vs no sea view
  interaction balc:seaview | wrong_value | The gap between balcony and no balcony is {v:4,661} euros wider among sea view flats than among the other flats.
  interaction balc:seaview | interaction_misread | Among the flats with sea view, those with balcony sell {v:46.6} thousand euros higher than those without balcony.
  turning_point bld_age | ok | Price touches the bottom at {v:70.8} years and then recovers.
  turning_point bld_age | ok | age = 2.076/(2×0.01466) ≈ {v:71}; a>0 so minimum
  turning_point bld_age | wrong_direction | The flats are most expensive when the building has {v:70.8} years, it's a maximum.
  turning_point bld_age | missing_shape | {v:70,8} years
  turning_point bld_age | wrong_value | It's a minimum and it is located at {v:141.6} years of age.
  turning_point bld_age | ok | New buildings are expensive and they lose value each year, but slower and slower. Near {v:71} years the loss stops. After that the building is considered historic and price is rising again, like in the old town of my city. So it is a valley, not a peak.
  turning_point bld_age | wrong_value | -2.076/(2*0.01466) = {v:-70.8} years, minimum, so it is outside of the data
  turning_point bld_age | missing_shape | The sale price turns when the building is around {v:seventy-one} years old, by the formula -b/2a.
  turning_point bld_age | wrong_direction | concave parabola with top in {v:70.8}
  turning_point bld_age | ok | cheapest at {v:70.8} yrs
  omitted_bias sqm omitted=number~of~bathrooms with_outcome=positive with_term=positive | ok | Biased upward: large flats have more bathrooms and bathrooms rise the price, so the m² coefficient includes also the value of bathrooms.
  omitted_bias sqm omitted=number~of~bathrooms with_outcome=positive with_term=positive | missing_evidence | overestimated
  omitted_bias sqm omitted=number~of~bathrooms with_outcome=positive with_term=positive | ok | If we would add the bathrooms, the area coefficient would get smaller, because bathrooms correlate positively with area as well as with price. So now it is too high.
  omitted_bias sqm omitted=number~of~bathrooms with_outcome=positive with_term=positive | wrong_direction | Both correlations are positive, so the true coefficient is higher than the estimated one.
  omitted_bias sqm omitted=number~of~bathrooms with_outcome=positive with_term=positive | false_claim | It's upward since bathrooms are positively related to area and to price. With a bigger sample this bias will disappear.
  omitted_bias sqm omitted=number~of~bathrooms with_outcome=positive with_term=positive | off_topic | The number of bathrooms should be collected from the real estate agency.
  omitted_bias noise_db omitted=closeness~to~shops with_outcome=positive with_term=positive | ok | Noisy streets are near the shops, and people pay more to be near the shops. This good thing is mixed in the noise coefficient and pulls it up, towards zero. The bias is upward; in reality noise is more bad for the price than our model says.
  omitted_bias noise_db omitted=closeness~to~shops with_outcome=positive with_term=positive | wrong_direction | Downward, as noise is a negative thing for the price.
  omitted_bias noise_db omitted=closeness~to~shops with_outcome=positive with_term=positive | ok | shops↑ noise↑, shops↑ price↑, therefore positive bias
  omitted_bias noise_db omitted=closeness~to~shops with_outcome=positive with_term=positive | missing_evidence | The estimate is less negative than it should, so upward.
  omitted_bias noise_db omitted=closeness~to~shops with_outcome=positive with_term=positive | false_claim | Upward. Closeness to shops is negatively related with noise and negatively with price, and two minus give plus.
  omitted_bias noise_db omitted=closeness~to~shops with_outcome=positive with_term=positive | wrong_direction | Shops are positive with both variables, so the noise coefficient is too negative (biased down).
  prediction_interval sqm=70 bld_age=30 storey=3 lift=1 balc=1 seaview=0 tram_min=5 noise_db=50 | ok | With 95% confidence, one flat with this description will be sold for between €{b:205,000} and €{b:345,000}.
  prediction_interval sqm=70 bld_age=30 storey=3 lift=1 balc=1 seaview=0 tram_min=5 noise_db=50 | wrong_units | We are 95% confident that a single new flat like this costs between {b:205.1} and {b:344.9} euros.
  prediction_interval sqm=70 bld_age=30 storey=3 lift=1 balc=1 seaview=0 tram_min=5 noise_db=50 | ok | 275 ± 69.9, i.e. {b:205,1} to {b:344,9} thousand euros. If such an apartment comes on the market, its price has 95% probability to land in this range.
  prediction_interval sqm=70 bld_age=30 storey=3 lift=1 balc=1 seaview=0 tram_min=5 noise_db=50 | interval_misread | We're 95% confident that flats of this type sell on average for {b:205} to {b:345} thousand euros.
  prediction_interval sqm=70 bld_age=30 storey=3 lift=1 balc=1 seaview=0 tram_min=5 noise_db=50 | missing_evidence | The interval is {b:205}k€ – {b:345}k€.
  prediction_interval sqm=70 bld_age=30 storey=3 lift=1 balc=1 seaview=0 tram_min=5 noise_db=50 | missing_units | Out of 100 flats like this, around 95 would have price between {b:205} and {b:345}.
  prediction_interval sqm=70 bld_age=30 storey=3 lift=1 balc=1 seaview=0 tram_min=5 noise_db=50 | wrong_value | The margin is 1.97 × 35.46/√240 = 4.5. Thus for one new flat the price will be from {b:270.5} to {b:279.5} thousand euros with confidence 95%, which is quite precise and useful for the seller.
  prediction_interval sqm=70 bld_age=30 storey=3 lift=1 balc=1 seaview=0 tram_min=5 noise_db=50 | ok | An owner who sells this 70 m² flat can be 95 percent sure of receiving minimum {b:205 100} € and maximum {b:344 900} €.
  prediction_interval sqm=70 bld_age=30 storey=3 lift=1 balc=1 seaview=0 tram_min=5 noise_db=50 | missing_units missing_evidence | ({b:205.14}, {b:344.86})
  prediction_interval sqm=70 bld_age=30 storey=3 lift=1 balc=1 seaview=0 tram_min=5 noise_db=50 | interval_misread | The real coefficient is between {b:205} and {b:345} thousand euros in 95% of the cases.
  significance sqm null_value=2.5 | ok | H0: one m² adds 2500 €. H1: it adds another amount. t = (2.297-2.5)/0.1177 = {t:-1.72}, between -1.97 and 1.97, so the H0 cannot be refuted.
  significance tram_min alternative=less | ok | null β≥0, alt β<0. {t:-2.09}<-1.652. rejected, longer walk = lower price
  joint tram_min noise_db | ok | We suppose in H0 that neither tram nor noise is related to the price, and in H1 that at least one is. The F of {t:2,29} remains below of 3,04, so we have not the evidence to reject H0.
  marginal_effect bld_age bld_age=20 | ok | From {s:20} to {s:21} years the flat depreciates {v:1475} euros.
  marginal_effect lift storey=5 | ok | The lift dummy alone is -0.6 but that is for the ground floor. For the fifth we add 5 × 11.76, and so the flat with lift is dearer by {v:58 200} euros than the one with only stairs.
  interaction storey:lift | ok | Each storey up is rewarded {v:11.8}k€ better if the building has elevator than if it hasn't.
  interaction balc:seaview | ok | Balcony and view are complements: with the sea in front, the surplus paid for a balcony is {v:46,6} thousand euros higher than without the sea.
  turning_point bld_age | ok | It falls and then rises, changing at {v:70.8} years old.
  omitted_bias sqm omitted=number~of~bathrooms with_outcome=positive with_term=positive | ok | more area → more toilets → higher price, so b1 is too large
