formula: ret ~ exp_bp + aum + esg
n: 28
r_squared: 0.16
variables:
  ret: {label: annual fund return, unit: percent, mean: 7.2, sd: 3.1}
  exp_bp: {label: expense ratio, unit: basis points, mean: 80, sd: 32}
  aum: {label: assets under management, unit: billions of dollars, mean: 3.5, sd: 2.1}
  esg: {label: fund mandate, levels: {0: conventional, 1: ESG}, mean: 0.36, sd: 0.49}
estimates:
  Intercept: {estimate: 9.85, std_error: 1.9}
  exp_bp: {estimate: -0.037, std_error: 0.0176}
  aum: {estimate: 0.14, std_error: 0.28}
  esg: {estimate: -0.52, std_error: 1.19}
answers: |
  slope exp_bp | ok | Fees are a drag. Each extra bp of expense ratio costs investors {v:0.037} percentage points of annual return, for funds of equal size and mandate.
  slope exp_bp | ok | Charge {s:10} bps more and performance slips by {v:37} bps a year, AUM and ESG status being equal. Bogle was right.
  slope exp_bp | wrong_direction | Charge {s:10} bps more and performance improves by {v:37} bps a year, AUM and ESG status being equal. You pay for talent.
  slope exp_bp | ok | A fund that's {s:25} basis points cheaper than its otherwise identical twin should return about {v:0.93} pp more.
  slope exp_bp | missing_hold_constant | {s:100} bps of fees wipes out {v:3.7} points of annual return. Go passive.
  slope exp_bp | wrong_units | A {s:one} percentage point hike in the expense ratio erodes returns by {v:0.037} percentage points, holding size and mandate constant, so fees are a non-issue.
  slope exp_bp | missing_units | other things equal ret falls {v:0.037} per unit of exp_bp
  slope exp_bp | swapped_variables | For every extra point of return the manager delivers, fees come down {v:0.037} basis points, controlling for AUM and ESG.
  slope exp_bp | wrong_value | Adjusting for scale and mandate, {s:1} basis point on the fee lops {v:0.0176} percentage points off the yearly return.
  slope exp_bp | wrong_direction missing_hold_constant | It's not true that a basis point of fees lowers return by {v:0.037} percentage points, expensive funds do not underperform.
  slope exp_bp | false_claim | Return dips {v:0.037} percentage points per extra bp of fees, all else equal, and therefore the cheapest fund always has the top return.
  slope exp_bp | ok | $\partial ret/\partial fee = {v:-0.037}$ percentage points per basis point, with aum and esg held fixed
  slope exp_bp | missing_hold_constant missing_units | higher TER by {s:1}, lower return by {v:.037}
  slope exp_bp | wrong_variable | Each basis point of fees raises outflows and cuts the fund's AUM by {v:0.037} percentage points, everything else the same.
  slope exp_bp | off_topic | Past performance is no guarantee of future results. Consult your financial advisor :)
  slope exp_bp | wrong_units missing_hold_constant | Investors are out of pocket ${v:0.037} for each additional basis point, it adds up over a career.
  slope aum | ok | Scale helps a touch: another ${s:1}bn under management goes with {v:0.14} percentage points more return, fees and mandate unchanged.
  slope aum | wrong_units | Scale helps a ton: another ${s:1}m under management goes with {v:0.14} percentage points more return, fees and mandate unchanged.
  slope aum | ok | At a given fee level and mandate, a book that is {s:5} billion dollars larger picks up {v:70} bps a year. Wouldn't trade on it, SE is double the estimate.
  slope aum | missing_hold_constant | In the long run, on average, funds earn {v:0.14} pp extra for each added billion dollars.
  slope aum | wrong_direction | Size is the enemy of alpha: each billion dollars of inflows dilutes return by {v:0.14} percentage points, net of fees and ESG.
  slope aum | swapped_variables missing_hold_constant | Money chases performance, so {s:one} more point of return attracts ${v:140} million in assets.
  slope aum | ok | ${s:1} billion of redemptions → return {v:14} basis points lower (rest held const.)
  slope aum | contradiction | Holding the others constant a ${s:1}B bigger fund returns {v:0.14} points more, which shows that bigger funds return less.
  slope aum | missing_units | With expense and ESG controlled, {s:one} unit more AUM gives {v:0.14} units more of return, please give full marks I need a B.
  slope aum | wrong_value missing_hold_constant | Bulk up by ${s:2} billion and you juice annual returns by {v:2.8} percentage points. Consolidation is the play.
  slope aum | false_claim | +${s:1} billion AUM adds {v:0.14} percentage points to return at the same fees and mandate. Because the coefficient is positive it's automatically significant.
  slope aum | missing_hold_constant | Fund which is bigger by {s:one} billion USD is having {v:0,14} percent points higher yearly rendement.
  slope esg | ok | ESG funds lag conventional peers with the same fees and AUM by {v:52} bps a year. The price of virtue, maybe.
  slope esg | wrong_direction | ESG funds lead conventional peers with the same fees and AUM by {v:52} bps a year. Doing well by doing good.
  slope esg | reference_missing | Going green costs {v:0.52} percentage points of annual return, ceteris paribus.
  slope esg | ok | Plain-vanilla funds edge out the ESG ones by {v:0.52} pts of return once you equalise cost and size
  slope esg | reference_missing missing_hold_constant | ESG label = {v:0.52} pp underperformance.
  slope esg | missing_hold_constant | Benchmarked against non-ESG funds, the sustainable ones give back {v:0.52} percentage points per year.
  slope esg | wrong_value | Compared with conventional funds and keeping the rest fixed, an ESG mandate torches {v:52} percentage points of return. Hard sell.
  slope esg | missing_units | esg is {v:0.52} under conventional on return, fees & size held equal
  slope esg | wrong_variable | Index funds return {v:0.52} percentage points less than actively managed funds, all else equal.
  slope esg | reference_missing missing_units missing_hold_constant | return is {v:0.52} worse if ESG
  slope esg | ok | I first read it as outperformance but the sign's negative, so: ESG returns {v:0.52} percentage points less than conventional, other variables held still.
  slope esg | wrong_direction reference_missing | An ESG mandate bolts {v:0.52} points onto annual returns with all else fixed, overweight it.
  significance exp_bp | ok | H0: fee coefficient is 0, H1: it's not. t={t:-2.10}, p={p:0.046}. Squeaks in under 5%, so reject: fees are related to returns.
  significance exp_bp | wrong_decision | H0: fee coefficient is 0, H1: it's not. t={t:-2.10}, p={p:0.046}. Just misses at 5%, so don't reject: no evidence fees are related to returns.
  significance exp_bp alpha=0.01 | ok | Null of no fee effect versus a two-sided alternative that there is one. Our hurdle is 1% and p is {p:0.046}, so no dice, we can't reject. It would have passed at 5%.
  significance exp_bp alpha=0.01 | wrong_decision | Null β1=0, alternative β1≠0. p = {p:0.046} is under 0.05, so the fee drag is significant, reject.
  significance exp_bp alpha=0.01 | accepts_null | H0: β=0; H1: β≠0. {p:0.046} > 0.01, so we've established fees don't touch returns. Charge what the market will bear.
  significance exp_bp alpha=0.1 | missing_hypotheses | Comfortably significant at the ten percent level (p = {p:.046}).
  significance exp_bp | p_value_misread | H0 no effect / H1 some effect. p={p:0.046} means it's 95.4% likely that fees hurt returns, so reject the null.
  significance exp_bp | missing_evidence | I test β_fee = 0 against β_fee ≠ 0 and come down on the side of rejecting. Costs count.
  significance exp_bp | wrong_hypotheses | H0: β1 ≠ 0 and H1: β1 = 0. p {p:0.046} < .05, we reject, expense ratio is significant.
  significance aum | ok | H0: β_AUM=0, H1: β_AUM≠0. A t of {t:0.5} is a nothingburger (p={p:0.62}). Fail to reject; no convincing sign that size matters.
  significance aum | accepts_null | H0: β_AUM=0, H1: β_AUM≠0. A t of {t:0.5} is a nothingburger (p={p:0.62}). The null is true; size doesn't matter.
  significance aum | missing_hypotheses | can't distinguish the AUM effect from zero, p {p:0.62}
  significance aum | wrong_decision missing_hypotheses | At {p:62}% the p-value is a strong majority, so AUM is a significant driver and we should back the mega-funds.
  significance aum | wrong_value | Null: slope zero. Alt: slope nonzero. p = {p:0.28}, over 0.05, we do not reject, so AUM isn't shown to matter.
  significance aum | ok | The 95% CI, -0.44 to 0.72, straddles zero, so H0 (no size effect) stands unrejected against H1 (some size effect). Not significant.
  significance aum | off_topic | AUM stands for assets under management and is how BlackRock makes its money.
  significance esg | ok | Null: ESG and conventional funds return the same. Alternative: they don't. p={p:0.67}, so we hold off on rejecting. With 28 funds I can't say there's no ESG penalty, only that we haven't found one.
  significance esg | accepts_null missing_hypotheses | p = {p:0.67} debunks the myth once and for all: ESG investing has no effect on returns. Put it in the pitch book.
  significance esg | p_value_misread | H0: β3=0, Ha: β3≠0. There is a {p:67}% probability that H0 is correct, so we fail to reject.
  significance esg | contradiction | H0 b=0 vs b≠0, t={t:-0.44}, p={p:0.67}. Fail to reject. So ESG significantly lowers returns.
  significance esg alpha=0.1 | missing_evidence | H0 is no ESG difference, H1 is a difference. Can't reject at 10%.
  significance esg | ok | h0 beta=0 h1 beta not 0, t {t:-.44} inside ±2.06, insignifcant so dont reject
  joint | ok | H0: β1=β2=β3=0; H1: at least one ≠ 0. F={t:1.52}, p={p:0.23}. We fail to reject, so there's insufficient evidence this screen predicts returns. I wouldn't put client money behind it.
  joint | accepts_null | H0: β1=β2=β3=0; H1: at least one ≠ 0. F={t:1.52}, p={p:0.23}. That proves none of these has any bearing on returns. Markets are efficient, QED.
  joint | wrong_decision | Null all slopes zero, alternative at least one nonzero. F = {t:1.52} exceeds 0.05, so reject; the model generates alpha.
  joint | missing_hypotheses | The model as a whole is a dud, statistically: p={p:0.23}, not significant.
  joint | ok | Null: fees, size and mandate jointly explain nothing. Alt: at least one helps. F(3,24) of {t:1.52} is shy of the 3.01 needed, so no rejection, even though fees look significant on their own.
  joint | wrong_decision | H0: no slope differs from zero; H1: some slope does. Overall p is {p:0.23}, but fees are significant, so we reject the joint null anyway.
  joint | wrong_hypotheses | H0: the model is useful. H1: it's useless. With p = {p:0.23} we fail to reject, the F test is not significant.
  joint | p_value_misread missing_hypotheses | Not significant overall; p = {p:0.23} tells us the model gets 23% of funds wrong.
  joint | missing_evidence | all betas zero vs not all zero. we don't reject, model isn't significant
  joint | all_significant wrong_decision missing_hypotheses | F={t:1.52} is above 1 so the model's significant and all three factors are significant too.
  joint | accepts_null missing_hypotheses | p {p:.23} → accept the null, all coefficients are zero.
  interval exp_bp | ok | With 95% confidence, the true drag per extra basis point of fees is {b:0.0007} to {b:0.073} percentage points of return.
  interval exp_bp | missing_units | We're 95% confident beta for fees is in ({b:-0.0733}; {b:-0.0007}).
  interval exp_bp | interval_misread | 95% of funds forfeit between {b:0.0007} and {b:0.073} points of return for each bp they charge.
  interval exp_bp | wrong_direction | I am 95% confident each bp of fees really buys between {b:0.0007} and {b:0.073} percentage points of additional return.
  interval aum | ok | The real effect of ${s:1}bn more AUM could be anything from {b:-44} bps to +{b:72} bps of return (95% confidence). You could drive a truck through that.
  interval aum | wrong_value | 95% confident: true return effect per billion dollars is {b:-0.14} to {b:0.42} percentage points.
  interval aum | interval_misread | This is basically VaR: in 95% of years, the fund's return will be between {b:-0.44}% and {b:0.72}%.
  interval aum | wrong_units | We can be 95% sure the population effect of another billion lies between {b:-0.44} and {b:0.72} million dollars of return.
  interval esg | ok | ESG could truly trail conventional by as much as {b:2.98} points or beat it by up to {b:1.94} points, at 95% confidence.
  interval esg | accepts_null | 95% confident the true ESG gap is {b:-2.98} to {b:1.94} percentage points; as it covers 0, the gap is exactly zero.
  interval esg | missing_units | -0.52 ± 2.064×1.19 so 95% confident the true ESG coefficient is between {b:-2.98} and {b:1.94}
  interval esg | ok | [{b:-3.0}, {b:1.9}] pp. Intervals built this way capture the true ESG-minus-conventional gap 95% of the time, so we're 95% confident this one does.
  interval esg | interval_misread | 95% of the data points fall from {b:-2.98} to {b:1.94} percentage points.
  r_squared | ok | Only {v:16}% of the dispersion in fund returns is explained by fees, size and mandate. The other {u:84}% is luck, skill, whatever.
  r_squared | r_squared_misread | Following the model gives you a {v:16}% return, handily beating the S&P.
  r_squared | wrong_value | Fees, size and mandate explain {v:84}% of the dispersion in fund returns, leaving {u:16}% to luck.
  r_squared | r_squared_misread | There's a {v:16}% chance that the model is valid. Pass.
  r_squared | ok | about {v:16} per cent of why returns differ between funds is accounted for, weak sauce
  r_squared | swapped_variables | {v:16}% of variance in fees, AUM and mandate is attributable to returns.
  r_squared | r_squared_misread | It picks the right return for {v:16}% of the funds in the universe.
  r_squared | ok | SSR/SST = {v:0.16}, the fraction of return variability the three predictors soak up.
  r_squared | off_topic | goodness of fit, variance, explained, R2, benchmark
  r_squared | wrong_variable | The ESG mandate alone drives {v:16}% of the variation in returns.
  compare exp_bp aum | ok | Fees dominate. Normalised by SD they're at {z:-0.38}, AUM only {z:0.095}. Screen on cost first.
  compare exp_bp aum | raw_coefficient_comparison | AUM dominates. It's at 0.14, fees only -0.037, nearly 4x. Screen on size first.
  compare exp_bp aum | ok | One sigma of fees (32 bps) costs {z:1.18} points whereas one sigma of AUM earns {z:0.29}, so expense ratio is the heavier hitter despite its smaller raw slope.
  compare exp_bp aum | p_value_as_importance | Expense ratio, because 0.046 beats 0.62 and lower p means bigger effect.
  compare exp_bp aum | missing_evidence | My money's on the expense ratio.
  compare exp_bp aum | wrong_decision | AUM is more important: standardized it's +{z:0.095} while fees are {z:-0.38}, and a positive beats a negative.
  compare exp_bp aum | wrong_value | Fees matter more, with a standardized coefficient of {z:-0.83} versus {z:0.45} for assets.
  compare exp_bp aum | ok | I'm not going by p-values here but by standardized betas: |{z:-0.38}| > |{z:0.09}|, so costs outrank size.
  compare exp_bp aum | p_value_as_importance | Only the fee variable has a star next to it, which makes it the stronger driver of the two.
  compare exp_bp aum | swapped_variables wrong_decision | Size takes it, standardized {z:0.38} for AUM and {z:0.095} for the expense ratio.
  compare exp_bp aum | raw_coefficient_comparison | just look at the estimates column, assets has the larger number so assets
  intercept | ok | A zero-fee conventional fund with no assets would be predicted to return {v:9.85}% a year. Unicorn, doesn't exist.
  intercept | missing_hold_constant | {v:9.85}% is the gross annual return we start from.
  intercept | wrong_direction | With every predictor at zero the fund loses {v:9.85}% annually.
  intercept | missing_units | fees 0, aum 0, esg 0 → {v:9.85}
  intercept | wrong_units | If all three variables are zero the fund earns ${v:9.85} billion.
  intercept | ok | All x's switched off (=0), expected return {v:985} bps.
  predict exp_bp=50 aum=2 esg=1 | ok | 9.85 − 1.85 + 0.28 − 0.52 → I'd guide clients to {v:7.76}% for the year.
  predict exp_bp=50 aum=2 esg=1 | wrong_value | Expected return {v:8.28}%, which clears our 8% hurdle rate. Buy.
  predict exp_bp=50 aum=2 esg=1 | missing_units | comes out at {v:7.76}
  predict exp_bp=50 aum=2 esg=1 | contradiction | The forecast is {v:7.76}%. Final answer {v:11.46}% also.
  predict exp_bp=50 aum=2 esg=1 | ok | call it {v:7,8} percent p.a.
  model | ok | R_i = α + β1·Fee_i + β2·AUM_i + β3·ESG_i + ε_i, where R is annual return
  model | wrong_variable | return = β0 + β1 expense ratio + β2 AUM + ε
  equation | ok | E[return] = 9.85 - 0.037(expense ratio) + 0.14(AUM) - 0.52(ESG)
  equation | wrong_value | ret^ = 9.85 - 0.37 exp_bp + 0.14 aum - 0.52 esg
