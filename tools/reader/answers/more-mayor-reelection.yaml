formula: reelect ~ warchest + tax_chg + scandal + endorse
family: logit
n: 312
variables:
  reelect: {label: re-election}
  warchest: {label: campaign spending, unit: thousands of dollars}
  tax_chg: {label: property tax rise, unit: percentage points}
  scandal: {label: scandal, levels: {0: mayors without a scandal, 1: mayors with a scandal}}
  endorse: {label: newspaper endorsement, levels: {0: unendorsed mayors, 1: endorsed mayors}}
estimates: {Intercept: {estimate: -0.284, std_error: 0.39}, warchest: {estimate: 0.01462, std_error: 0.0066}, tax_chg: {estimate: -0.2281, std_error: 0.081}, scandal: {estimate: -1.347, std_error: 0.362}, endorse: {estimate: 0.9163, std_error: 0.274}}
answers: |
  odds_ratio warchest | ok | Each extra ${s:1,000} of campaign spending raises the odds of re-election by {v:1.5}%, holding the other variables constant.
  odds_ratio warchest | ok | With tax, scandal and endorsement unchanged, spending {s:ten thousand} dollars more multiplies a mayor's odds of winning again by {v:1.16}.
  odds_ratio warchest | missing_hold_constant | {v:1.47}% better odds of staying in office per ${s:1}k spent
  odds_ratio warchest | wrong_units | For every additional dollar the mayor spends, the odds of re-election go up {v:1.47}%, all else equal.
  odds_ratio warchest | odds_misread | Other things equal, another {s:thousand} dollars makes re-election {v:1.5}% more probable.
  odds_ratio warchest | wrong_value | OR = {v:1.015}, so the odds of being re-elected rise {v:15}% per thousand dollars, controlling for everything else.
  odds_ratio warchest | log_misread missing_hold_constant | odds go up by {v:0.0146}% for each {s:1000} dollars
  odds_ratio warchest | ok | Money talks, but quietly. Exponentiating 0.01462 gives an odds ratio of {v:1.0147} for each thousand dollars in the war chest, comparing mayors who are alike on the other three predictors. I wouldn't read this as causal because the incumbents who spend most are often the ones who know they're in trouble.
  odds_ratio warchest | wrong_value | One thousand gives 1.47%, so ${s:100,000} more gives {v:147}% higher odds of re-election when the rest stays fixed.
  odds_ratio warchest | missing_hold_constant | The re-election odds are multiplied by {v:1,015} when the campaign budget grows of {s:1 000} dollars.
  odds_ratio warchest | odds_misread missing_hold_constant | Every ${s:1000} buys the mayor {v:1.5}% more of the vote.
  odds_ratio warchest | ok | ${s:50,000} extra → odds of re-election x {v:2.08}, ceteris paribus
  odds_ratio warchest | swapped_variables missing_hold_constant | Getting re-elected increases the odds of campaign spending by {v:1.5}%.
  odds_ratio tax_chg | ok | Each percentage point added to property tax lowers the odds of re-election by {v:20.4}%, other things equal.
  odds_ratio tax_chg | wrong_value | Holding the others constant, a {s:1} point tax hike reduces the mayor's odds by {v:80}%.
  odds_ratio tax_chg | ok | Voters punish tax rises. If two mayors spent the same and had the same scandal and endorsement status, but one put property tax up by {s:one} percentage point more, that mayor's odds of being returned would be {v:0.80} times the other's. That's a drop of about {v:a fifth}, and it's significant (p = {p:0.005}).
  odds_ratio tax_chg | log_misread | The odds of re-election decrease by {v:22.8}% for each {s:1} percentage point of tax rise, all else held fixed.
  odds_ratio tax_chg | odds_misread missing_hold_constant | chance of winning drops {v:20}% for every point the tax goes up
  odds_ratio tax_chg | missing_hold_constant | exp(−0.2281) = {v:0.796}, i.e. re-election odds shrink by around {v:20}% per point of tax increase.
  odds_ratio tax_chg | ok | A tax rise that's {s:one} point smaller gives {v:26}% higher odds of a second term, with the remaining variables held where they are.
  odds_ratio tax_chg | wrong_direction | Adjusting for the other predictors, each additional point of property tax increases the odds of re-election by {v:20}%.
  odds_ratio tax_chg | ok | {s:2} points more tax = odds times {v:0.63} (0.796 squared), rest constant
  odds_ratio tax_chg | wrong_value missing_hold_constant | The odds of reelection fall by {v:0.80}% with each one point rise.
  odds_ratio tax_chg | odds_misread | Since the odds ratio is {v:0.80}, a mayor who raises the tax by {s:one} point has an {v:80}% probability of being re-elected, assuming that spending, scandal and endorsement are all held constant. That's still fairly good, so I'd say mayors shouldn't be too scared of raising taxes if the town needs it.
  odds_ratio tax_chg | missing_hold_constant | Per percentage point of tax hike, the odds that the incumbent survives are {v:twenty} percent lower on average.
  odds_ratio tax_chg | off_topic | logit, exp(b), odds, taxes, ceteris paribus
  odds_ratio tax_chg | ok | The probability, sorry I mean the odds, of re-election are {v:20}% lower per extra point of tax, controlling for spending, scandal and the newspaper.
  odds_ratio scandal | ok | Mayors with a scandal have {v:74}% lower odds of re-election than mayors without one, holding all else constant.
  odds_ratio scandal | ok | A clean mayor has {v:3.85} times the odds of winning of a scandal-hit mayor with the same spending, tax record and endorsement.
  odds_ratio scandal | wrong_value | The odds of re-election are {v:26}% lower with a scandal than without, other variables fixed.
  odds_ratio scandal | log_misread | Controlling for the other factors, a scandal cuts the odds of re-election by {v:134.7}% compared to no scandal.
  odds_ratio scandal | odds_misread | All else equal, mayors caught in a scandal are only {v:0.26} times as likely to be re-elected as those who aren't.
  odds_ratio scandal | missing_hold_constant | scandal vs no scandal, odds of reelection multiplied by {v:0.26}
  odds_ratio scandal | reference_missing | Mayors with a scandal have {v:74}% lower odds of re-election, keeping the other predictors the same.
  odds_ratio scandal | ok | The reference category is mayors who had no scandal. Relative to them, and net of campaign money, tax changes and the paper's backing, those who did have one have roughly {v:a quarter} of the odds of keeping their job (e^−1.347 = {v:0.26}). Honestly I'm surprised that it isn't lower, but some politicians seem to survive anything.
  odds_ratio scandal | wrong_direction missing_hold_constant | Mayors with scandals have {v:3.85} times the odds of re-election of mayors without.
  odds_ratio scandal | log_misread missing_hold_constant reference_missing | odds ratio for scandal mayors = {v:-1.347}, so lower odds
  odds_ratio scandal | odds_misread missing_hold_constant | Only {v:26}% of the mayors with a scandal got back in, compared with the ones without.
  odds_ratio scandal | ok | Odds to be reelected for mayor with affair are {v:0,26} of the odds for mayor without affair, when other variables are same.
  odds_ratio scandal | false_claim | With other things held constant, the odds of re-election are {v:74}% lower for mayors with a scandal than for those without. Because the odds ratio is below 1, the effect can't be statistically significant.
  odds_ratio scandal | missing_hold_constant reference_missing | Scandal-hit mayors' odds of winning are {v:74} per cent lower.
  odds_ratio endorse | ok | Endorsed mayors have {v:2.5} times the odds of re-election that unendorsed mayors have, all else equal.
  odds_ratio endorse | ok | Getting the newspaper's backing, as opposed to not getting it, raises the odds of winning by {v:150}% at the same spending, tax rise and scandal status.
  odds_ratio endorse | wrong_value | Holding everything else constant, the odds are {v:250}% higher for endorsed than unendorsed mayors.
  odds_ratio endorse | odds_misread | Mayors the paper supports are {v:two and a half} times more likely to win than mayors it doesn't, controlling for the other variables.
  odds_ratio endorse | log_misread | An endorsement increases the odds of re-election by {v:91.6}% over no endorsement, other things the same.
  odds_ratio endorse | log_misread wrong_direction missing_hold_constant | The odds ratio is {v:0.9163}, just under 1, so endorsed mayors have slightly lower odds than unendorsed ones.
  odds_ratio endorse | missing_hold_constant | > exp(coef(m))["endorse"]⏎{v:2.500}⏎so the odds of re-election with an endorsement are {v:2.5}x the odds without
  odds_ratio endorse | ok | Mayors who weren't endorsed have {v:60}% lower odds of being re-elected than comparable mayors who were, holding the other predictors fixed.
  odds_ratio endorse | reference_missing | ceteris paribus endorsed mayors have {v:150}% higher odds of reelection
  odds_ratio endorse | ok | Certainly! The odds ratio is exp(0.9163) ≈ **{v:2.50}**. Holding campaign spending, property tax changes and scandal constant, the odds of re-election for an endorsed mayor are about {v:2.5} times those of an unendorsed mayor. Note that this describes odds rather than probabilities. Let me know if you'd like help converting it!
  odds_ratio endorse | wrong_variable | Endorsed mayors have {v:2.5} times the odds of having a scandal compared with unendorsed mayors, all else constant.
  odds_ratio endorse | odds_misread missing_hold_constant reference_missing | endorsed mayors have a {v:150}% higher chance
  odds_ratio endorse | wrong_value | 10^0.9163 = {v:8.25}, so the odds for endorsed mayors are {v:8.25} times those for unendorsed, with the others held fixed.
  odds_ratio endorse | missing_hold_constant | If an unendorsed mayor is at evens, an endorsed one would be at 5 to 2 on, because the odds of re-election are {v:2.5} times as big.
  significance warchest alpha=0.01 | ok | H0: β1 = 0, H1: β1 ≠ 0. z = {t:2.22}, p = {p:0.027} > 0.01, so spending isn't significant at the 1% level.
  significance warchest alpha=0.01 | wrong_decision | H0: money has no effect on re-election; H1: it has one. p = {p:0.027} is less than 0.05 so reject H0.
  significance warchest alpha=0.01 | ok | Null is an odds ratio of one and the alternative is an odds ratio other than one. At 1% we need z beyond 2.576, and 0.01462/0.0066 is only {t:2.22}. So we can't reject, though at the usual 5% we would have. I wouldn't conclude from this that campaign money is useless.
  significance warchest alpha=0.01 | accepts_null | H0 β=0, H1 β≠0, p={p:0.027}>0.01. Hence it is proven that spending has zero effect on who wins.
  significance warchest alpha=0.01 | missing_hypotheses | no, {p:0.027} is over 0.01 so not significant
  significance tax_chg alternative=less | ok | H0: β2 = 0, H1: β2 < 0. z = {t:−2.82}, one-sided p = {p:0.0024}. Reject: tax rises hurt a mayor's prospects.
  significance tax_chg alternative=less | wrong_value | H0: β ≥ 0 and H1: β < 0. The p-value in the output is {p:0.0049}, so reject the null, the coefficient is negative.
  significance tax_chg alternative=less | wrong_hypotheses | H0: β2 = 1, H1: β2 < 1. z = {t:-2.82}, p = {p:0.0024}, reject.
  significance tax_chg alternative=less | missing_evidence | Null: raising tax doesn't harm re-election. Alternative: it does harm it. We reject the null in favour of the alternative.
  significance tax_chg alternative=less | ok | H0: tax coef zero or positive⏎H1: negative⏎{t:-2.82} < -1.645⏎reject H0
  significance scandal | ok | $H_0: \beta_3=0$; $H_1: \beta_3\neq0$. $z={t:-3.72}$, $p<{p:0.001}$. Scandal is a significant predictor of re-election.
  significance scandal | wrong_hypotheses | H0: scandals affect re-election. H1: scandals don't affect it. p = {p:0.0002}, so scandal is significant.
  significance scandal | missing_hypotheses missing_evidence | Scandal is highly significant.
  significance scandal | wrong_decision | H0: β=0, H1: β≠0. z = -1.347/0.362 = {t:-3.72}. It's negative and so below 1.96, meaning we can't reject H0.
  significance scandal | missing_hypotheses | The 95% CI for the odds ratio ({b:0.13}, {b:0.53}) leaves out 1, so it's significant.
