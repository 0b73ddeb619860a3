formula: log(gross) ~ budget + rt + runtime + sequel
n: 95
r_squared: 0.468
variables:
  gross: {label: box office gross, unit: millions of dollars, mean: 85, sd: 90}
  budget: {label: production budget, unit: millions of dollars, mean: 60, sd: 45}
  rt: {label: critic score, unit: points, mean: 58, sd: 22}
  runtime: {label: running time, unit: minutes, mean: 112, sd: 16}
  sequel: {label: sequel status, levels: {0: original films, 1: sequels}, mean: 0.25, sd: 0.44}
estimates:
  Intercept: {estimate: 3.127, std_error: 0.56}
  budget: {estimate: 0.01148, std_error: 0.0018}
  rt: {estimate: 0.008634, std_error: 0.0033}
  runtime: {estimate: -0.003215, std_error: 0.0048}
  sequel: {estimate: 0.3716, std_error: 0.171}
answers: |
  slope budget | ok | Every extra ${s:1} million in the budget goes with about {v:1.15}% more at the box office, holding critic score, runtime and sequel status constant.
  slope budget | ok | So gross is logged which means I talk in percents (I have that on a sticky note). If the studio throws another {s:10} million dollars at a movie and the reviews, length and sequel thing don't change, it should gross about {v:12.2}% more. Whether that's actually worth it depends how big the movie was to begin with I guess.
  slope budget | ok | +{s:1} mil budget = +{v:1.1}% gross, all else equal
  slope budget | ok | A film that cost a million dollars less to make is expected to earn around {v:1.14} percent less than an otherwise similar film.
  slope budget | ok | log(gross) increases by {v:0.01148} for each additional million spent on production, other variables fixed. That's as far as I got.
  slope budget | ok | Gotta spend money to make money. Ticket sales get multiplied by {v:1.0115} for each added ${s:1}M of budget when you control for the other three.
  slope budget | log_misread | For each additional million dollars of budget, the gross goes up by {v:0.01148} million, holding everything else constant. So you spend a million and get back eleven thousand bucks?? No wonder Hollywood is going broke.
  slope budget | wrong_units | Each extra dollar in the budget raises the box office by {v:1.15}%, with the other variables held constant.
  slope budget | missing_hold_constant | another million of budget gets you roughly {v:1.2}% more in ticket sales
  slope budget | log_misread | A {s:1}% bigger budget gives a {v:0.0115}% bigger gross, all else the same. Its an elasticity, I'm positive.
  slope budget | swapped_variables | Holding the others constant, every extra million the movie grosses increases its budget by {v:1.15}%.
  slope budget | wrong_value missing_hold_constant | {s:1} million more budget, {v:11.5}% more gross. Thats why Marvel spends so much
  slope rt | ok | {s:One} more point from the critics means about {v:0.87}% higher gross for movies with the same budget, length and sequel status.
  slope rt | ok | I never listen to critics, they hated Venom and it was great. But according to this a movie scoring {s:10} points higher makes about {v:9.0}% more money, with the other predictors held constant, so I guess somebody does.
  slope rt | ok | tomato score up {s:1} pt, earnings up {v:.86} percent, rest constant
  slope rt | ok | Say the score went from {s:50} to {s:70}. 20(0.008634) = 0.1727 and e to that is 1.188, so the gross would be about {v:19}% higher, assuming nothing else changed about the movie.
  slope rt | ok | If critics give {s:1} point less, the movie is earning {v:0,86} % less money, keeping fix the budget, the duration and if is sequel.
  slope rt | wrong_variable | rt is run time so each additional minute increases the gross by {v:0.86}%, holding the other variables constant.
  slope rt | log_misread | Controlling for the others, each critic point increases gross by {v:0.0086}%, which is basically nothing, so reviews are pointless.
  slope rt | missing_hold_constant | Better reviews, more money. Its about {v:0.87}% per point on average, and p = {p:0.010} so its legit.
  slope rt | log_misread missing_hold_constant | each point is worth ${v:8,634} at the box office
  slope rt | wrong_direction | Critics only like boring movies nobody sees, so as you'd expect each additional point lowers the gross by {v:0.86}% when budget, runtime and sequel are held constant.
  slope runtime | ok | Each extra minute is associated with {v:0.32}% lower gross, other things equal, not that it's significant.
  slope runtime | ok | Movies are too long now, bring back intermissions. Anyway a movie that runs {s:10} minutes longer than another one with the same budget, same score and same sequel status is predicted to bring in about {v:3.2}% less. The p-value is {p:0.50} though so this could easily just be noise.
  slope runtime | ok | trim {s:1} min → gross about {v:0.32}% higher (others held)
  slope runtime | ok | Is it that the box office is {v:0.32} percent smaller per additional minute, keeping the other x's the same? I wasn't sure if I should even interpret it
  slope runtime | ok | * coefficient: -0.003215⏎* times 100 since y is logged⏎* so {v:-0.32}% gross per minute of movie⏎* holding budget, rt, sequel constant
  slope runtime | wrong_units | For every additional hour of running time the gross falls {v:0.32}%, holding all else constant.
  slope runtime | wrong_direction missing_hold_constant | people want their moneys worth so each minute adds {v:.32}% to the gross
  slope runtime | missing_hold_constant | longer movie makes a bit less, like {v:0.32}% a minute
  slope runtime | log_misread | With the other variables the same, one more minute costs the film {v:0.0032} million dollars in ticket sales.
  slope runtime | wrong_value | A minute longer means {v:3.2}% less gross, controlling for budget, score and sequel. This is why Oppenheimer should of been shorter.
  slope runtime | off_topic | see my answer to the last one
  slope sequel | ok | Sequels gross about {v:45}% more than originals with the same budget, critic score and running time.
  slope sequel | ok | And this is why we have ten Fast and Furious movies. exp(0.3716) = 1.45, so a sequel is predicted to make {v:1.45} times what an original movie makes, if they're equal on all the other variables. I'm part of the problem, I saw all of them.
  slope sequel | ok | originals make {v:31}% less than sequels, all else equal
  slope sequel | ok | Using the shortcut it's about {v:37}% more for a sequel compared to a non-sequel, holding the others constant, although I think you said the shortcut gets sloppy when the number's this big.
  slope sequel | ok | Compared with an original film, a sequel's log gross is {v:0.372} higher after adjusting for budget, reviews and length.
  slope sequel | ok | part 2s beat brand new movies by {v:45} percent at the box office (CI {b:3.2}% to {b:104}%), everything else held even
  slope sequel | reference_missing | Holding the rest constant, sequels earn {v:45}% more.
  slope sequel | log_misread | A sequel makes ${v:371,600} more than an original, other variables held constant.
  slope sequel | wrong_direction | The original is always better and the numbers prove it, originals gross {v:45}% more than sequels at the same budget, score and runtime.
  slope sequel | reference_missing missing_hold_constant | sequel = {v:45}% bump in gross
  slope sequel | log_misread missing_hold_constant | e^0.3716 is 1.45 so sequels make {v:1.45} million dollars more than original films do.
  slope sequel | false_claim | Sequels gross {v:45}% more than originals, holding the other variables constant. That also means 45% of the movies in the sample were sequels.
  significance budget | ok | H0: β1 = 0. Ha: β1 ≠ 0. t = {t:6.38}, p < {p:.001} < .05. Reject. Budget is a significant predictor of gross.
  significance budget | ok | The null would be that spending more has no connection to what the movie makes, and the alternative is that it does have one. The coefficient looks tiny but the standard error is even tinier so t is {t:6.4}, and that's way out past 1.99. Reject the null.
  significance budget | wrong_decision | H0: β1=0 vs Ha: β1≠0. The slope is only 0.011 which is practically zero, so fail to reject, budget isn't significant.
  significance budget | missing_hypotheses | three stars next to it and p < {p:0.001}, so yeah significant
  significance rt | ok | null: critic score slope = 0, alt: ≠ 0. p = {p:.010}, less than .05 so reject, reviews do seem to matter
  significance rt | ok | H₀: β₂ = 0⏎H₁: β₂ ≠ 0⏎0.008634 ÷ 0.0033 = {t:2.62}⏎p ≈ {p:0.01}, below 0.05⏎So it's significant, as much as it pains me to give critics any credit.
  significance rt | p_value_misread | H0: β2=0, H1: β2≠0. p={p:0.01} so reject. The p-value means critic score explains 1% of the box office.
  significance rt | wrong_hypotheses | My null hypothesis is that critics DO affect the gross and my alternative is they don't. p is {p:0.010}, under 0.05, so critic score is significant.
  significance runtime | ok | H0: β3 = 0, Ha: β3 ≠ 0. p = {p:0.50}, not even close to 0.05. Fail to reject, no evidence length matters.
  significance runtime | ok | Ok so the null is runtime doesn't affect gross and the alternative is it does. t is only {t:-0.67} and p is {p:.50}, so we can't reject. I'm not saying length definitely doesn't matter, just that these 95 movies don't show it.
  significance runtime | accepts_null | H0: β3=0 Ha: β3≠0. p={p:.50} > .05, accept H0. Runtime has been proven to have no effect, you could make a nine hour movie.
  significance runtime | p_value_misread | Null is slope = 0, alternative is slope ≠ 0. p = {p:0.50} so it's 50/50 whether the null is true, a coin flip. Fail to reject.
  significance runtime | missing_evidence | H0 no effect of runtime, Ha some effect. Can't reject H0.
  significance runtime | ok | zero slope vs nonzero slope, p={p:.5} bigger than alpha, dont reject, not sig.
  significance sequel | ok | Null: sequels and originals gross the same, other things equal. Alternative: they don't. Since p = {p:0.032} is below 0.05 I reject the null, being a sequel makes a difference.
  significance sequel alpha=0.01 | ok | H0: β4=0, H1: β4≠0, t={t:2.17}, p={p:.032}. That's more than .01 so not significant at this stricter level, which feels wrong but rules are rules.
  significance sequel alpha=0.01 | wrong_decision | Ho: β4 = 0, Ha: β4 ≠ 0. p = {p:0.032} < 0.05 so reject. Sequel is significant, easy points.
  significance sequel | wrong_value | H0: β4=0; Ha: β4≠0; t = {t:2.17}; p = {p:0.0032}; reject, significant
  joint | ok | H0: none of the four slopes differ from zero. Ha: at least one does. F = {t:19.8}, p < {p:.001}, so reject. The model beats just guessing the average.
  joint | ok | I always forget if the intercept goes in the null, I'm saying no. So H0 is β1=β2=β3=β4=0 and Ha is at least one of those isn't 0. The p-value for F is less than {p:0.001} which is under alpha, so reject, and at least one of the variables helps predict how a movie does.
  joint | ok | all slopes 0 vs at least one not, F(4,90)={t:19.8}, p<{p:.001}, reject
  joint | ok | **Hypotheses:** H₀: all slope coefficients equal zero; H₁: at least one is nonzero.⏎**Result:** F = {t:19.79}, p < {p:0.001}.⏎**Conclusion:** Reject H₀. The predictors are jointly significant.
  joint | all_significant | H0: all slopes are 0, Ha: at least one isn't. p<{p:.001} so we reject, and that means budget, critics, runtime and sequel all matter individually.
  joint | missing_hypotheses missing_evidence | the model is significant overall I'm pretty sure
  joint | wrong_decision | Null all slopes zero, alt at least one nonzero. R squared is only .468, less than half, so I fail to reject. The model is not significant.
  joint | contradiction | H0: all β = 0, Ha: at least one ≠ 0. F = {t:19.8}, p < {p:0.001}. Reject the null, at least one predictor is related to gross. So in conclusion none of the predictors are related to gross.
  interval budget | ok | We're 95% confident the true payoff from another million of budget is between {b:0.79}% and {b:1.5}% more gross.
  interval budget | log_misread | I'm 95% confident each extra million in budget truly adds between ${b:7,900} and ${b:15,100} to the gross.
  interval budget | ok | 95% CI for the population slope: {b:0.0079} to {b:0.0151}, that's in log gross per million dollars
  interval rt | ok | For movies in general, not only ours, I'm 95% sure a one point better score goes with somewhere between {b:0.21} and {b:1.53} percent higher box office. Zero isn't in it, so that matches the test.
  interval rt | interval_misread | 95% of movies go up between {b:0.21}% and {b:1.53}% when they get one more critic point
  interval runtime | ok | So this one goes from negative to positive which I think is allowed. With 95% confidence the real effect of one more minute is between a {b:1.27}% drop and a {b:0.63}% gain in gross.
  interval runtime | accepts_null | We are 95% confident the true effect per minute is between {b:-1.27}% and {b:0.63}% of gross. Since zero is inside, that proves the true effect is exactly zero.
  interval runtime | wrong_direction | 95% confident each minute really raises the gross by {b:0.63}% to {b:1.27}%
  interval sequel | ok | 95% confident sequels truly make from {b:3.2}% to {b:104}% more than comparable originals. So barely more, or double, thanks statistics.
  interval sequel | wrong_value | I'm 95% confident the true sequel boost over originals is between {b:22}% and {b:72}%.
  interval sequel | interval_misread | Any sequel you pick is 95% likely to make {b:3.2}% to {b:104}% more than its first movie did.
  r_squared | ok | The model explains {v:46.8}% of the variation in log gross.
  r_squared | ok | A little under half, {v:47}%, of the variability in logged box office is accounted for by budget, reviews, length and being a sequel. Honestly I thought it'd be more but nobody predicted Barbie either, there's marketing and who's in it and all that.
  r_squared | ok | {u:53.2}% of the variance in ln(gross) is unexplained so {v:46.8}% is explained
  r_squared | ok | how much of the up and down in log earnings our 4 variables can explain = {v:47} percent, I think
  r_squared | r_squared_misread | {v:46.8}% of movies were predicted correctly, so worse than flipping a coin.
  r_squared | r_squared_misread | When the predictors go up by one the gross goes up {v:46.8}%.
  r_squared | wrong_value | about {v:68}% of the variation in log gross is explained (I took the square root)
  r_squared | swapped_variables | {v:46.8}% of the variation in budget, score, runtime and sequel is explained by the log gross.
  intercept | ok | An original movie with no budget, a critic score of 0 and zero minutes long would gross e^3.127 = ${v:22.8} million. I would like to make that movie. Obviously it's extrapolating.
  intercept | ok | predicted log gross is {v:3.127} when every x is 0
  intercept | ok | If you set all four predictors to zero and undo the log you get about {v:23} million dollars, but I don't think it's supposed to mean anything.
  intercept | log_misread | When all the variables are zero the movie makes ${v:3.127} million.
  intercept | wrong_units | exp(3.127) = 22.8, so with everything at zero the film earns ${v:22.80}. Two tickets basically.
  intercept | missing_units | all predictors zero gives a gross of {v:22.8}
  predict budget=100 rt=70 runtime=120 sequel=1 | ok | 3.127 + 1.148 + 0.604 - 0.386 + 0.372 = 4.865 → e^4.865 ≈ ${v:130} million
  predict budget=100 rt=70 runtime=120 sequel=1 | ok | Around {v:129.7} million dollars. On a 100 million budget that's kind of a flop once you count the ads, so don't expect a part three.
  predict budget=100 rt=70 runtime=120 sequel=1 | log_misread | I get ${v:4.865} million, yikes, somebody's getting fired
  predict budget=100 rt=70 runtime=120 sequel=1 | wrong_value | 3.127+1.148+.604-.386 = 4.493 and e^4.493 = {v:89.4} million dollars
  predict budget=20 rt=50 runtime=100 sequel=0 | ok | ${v:32}M
  predict budget=20 rt=50 runtime=100 sequel=0 | ok | The log comes out 3.467, and after hunting for the e button for five minutes I got about ${v:32,000,000}.
  predict budget=20 rt=50 runtime=100 sequel=0 | missing_units | e^3.467 so {v:32.0}
  model | ok | log(gross) = β0 + β1·budget + β2·rt + β3·runtime + β4·sequel + error
  model | estimates_in_population_model missing_error_term | ln(gross) = 3.127 + 0.01148 budget + 0.008634 rt - 0.003215 runtime + 0.3716 sequel is the true model for the population
  equation | ok | $\widehat{\ln(gross)} = 3.127 + 0.01148\,budget + 0.008634\,rt - 0.003215\,runtime + 0.3716\,sequel$
  equation | ok | So many zeros. predicted log gross = 3.13 + .0115(budget) + .0086(critic score) - .0032(runtime) + .37(sequel)
  equation | log_misread | gross = 3.127 + 0.01148 budget + 0.008634 rt - 0.003215 runtime + 0.3716 sequel
