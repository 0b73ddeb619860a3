formula: takings ~ footfall + dist_km + seats + patio
n: 84
r_squared: 0.62
variables:
  takings: {label: daily takings, unit: pounds, mean: 900, sd: 250}
  footfall: {label: passing foot traffic, unit: thousands of people, mean: 6, sd: 2.5}
  dist_km: {label: distance to the station, unit: kilometres, mean: 1.2, sd: 0.6}
  seats: {label: number of seats, unit: seats, mean: 35, sd: 12}
  patio: {label: patio, levels: {0: no patio, 1: patio}, mean: 0.4, sd: 0.49}
estimates:
  Intercept: {estimate: 570, std_error: 88}
  footfall: {estimate: 58, std_error: 7.2}
  dist_km: {estimate: -110, std_error: 30}
  seats: {estimate: 2.2, std_error: 1.5}
  patio: {estimate: 92, std_error: 38}
answers: |
  slope footfall | ok | Okay so it's in thousands, right? Then {s:1,000} more passers-by put another £{v:58} in the till, everything else staying put.
  slope footfall | ok | 58/10 = 5.8, so I guess {s:100} fewer people walking past costs the café £{v:5.80} a day, other things equal
  slope footfall | wrong_direction | 58/2 = 29, so I guess {s:500} extra people walking past costs the café £{v:29} a day, other things equal
  slope footfall | wrong_value | Hmm, each {s:one} person who strolls by brings in £{v:58} extra, with seats, patio and distance fixed. Nice work if you can get it
  slope footfall | missing_hold_constant | takings swell by {v:58} quid per {s:thousand} pedestrians, on average, touch wood
  slope footfall | ok | The quieter street loses out: {s:2,000} fewer walkers, £{v:116} less taken, assuming otherwise identical cafés. I think.
  slope footfall | swapped_variables | So when takings go up £{s:1}, foot traffic climbs {v:58} thousand people, rest held still? Going with that.
  slope footfall | wrong_variable | If I'm reading the right row, {s:one} more seat fattens takings by £{v:58}, all else equal
  slope footfall | missing_units | footfall up {s:1} thousand, takings perk up by {v:58}, controlling for the other bits
  slope footfall | wrong_direction | Other stuff fixed, a drop of {s:1000} in passing trade comes with a £{v:58} gain in takings, unless I've lost the plot
  slope footfall | false_claim | Right, {s:1000} more passers-by lifts takings £{v:58} ceteris paribus, and that's exact for every single café, like clockwork.
  slope footfall | off_topic | honestly I only go to cafes for the wifi, can we go over this on Thursday
  slope dist_km | ok | Being {s:1} km further from the station takes a £{v:110} bite out of daily takings, all else the same. Ouch.
  slope dist_km | ok | closer is better I reckon: {s:one} km nearer the trains and you're £{v:110} a day better off, given the same footfall, seats and patio
  slope dist_km | wrong_direction | so {s:one} km nearer the trains and you're £{v:110} a day worse off, given the same footfall, seats and patio, since it's a minus
  slope dist_km | ok | goes up... no hang on, minus sign. Goes DOWN £{v:110} per extra km from the station, others constant
  slope dist_km | wrong_direction | Takings fall, wait no, scratch that, they rise £{v:110} for each km further out, keeping the rest fixed.
  slope dist_km | ok | 110 × 0.1 = 11, so every {s:100} metres of extra walk from the station nibbles away £{v:11}, net of the other predictors
  slope dist_km | wrong_units | Um, takings shrink {v:110} thousand pounds with each added kilometre, other variables frozen
  slope dist_km | missing_hold_constant | Out in the sticks hurts, a £{v:110} shortfall for each km from the station
  slope dist_km | missing_units missing_hold_constant | sort of a dent of {v:110} in takings per km further away?
  slope dist_km | contradiction | An extra km either adds £{v:110} or knocks off £{v:110}, others constant. Hedging my bets here.
  slope dist_km | wrong_direction | Moving {s:1} km further out doesn't actually lower takings by £{v:110}, holding the rest equal, as far as I can tell
  slope dist_km | ok | Take two twin cafés, alike except one's {s:2} km further from the station. That one trails by £{v:220} a day, ballpark.
  slope dist_km | wrong_direction missing_hold_constant | takings shift by £{v:110} per km, or thereabouts
  slope seats | ok | Squeeze in {s:one} more chair and takings creep up £{v:2.20}, other things unchanged. Peanuts really
  slope seats | ok | Rip out {s:ten} seats, leave everything else alone, and you'd forgo about £{v:22} daily (10 × 2.2, right?)
  slope seats | wrong_direction | Take away {s:five} seats with nothing else changing and takings end up £{v:11} healthier, 5 × 2.2
  slope seats | wrong_value | 10 × 2.2 is, er, 220. So {s:10} more seats earn £{v:220} more, all else fixed
  slope seats | missing_hold_constant | each seat chips in an extra £{v:2.20} at a constant rate, I want to say
  slope seats | wrong_variable | I believe each additional km from the station nudges takings up £{v:2.2}, the rest being equal
  slope seats | wrong_units | takings inch up {v:2.2}% per added seat?? with the others controlled
  slope seats | ok | It's not a loss, it's a gain, £{v:2.2} per extra seat, for given footfall, distance and patio
  slope patio | ok | Cafés with a patio out-earn those without by £{v:92} a day, like for like, I'm fairly sure
  slope patio | ok | Starting from the no-patio places, they lag £{v:92} behind the patio ones once the other variables are matched.
  slope patio | wrong_direction | Erm, no-patio cafés have a £{v:92} edge over patio cafés once the rest is matched
  slope patio | reference_missing | patio cafes rake in £{v:92} more, other things equal. I think that's all you want?
  slope patio | reference_missing missing_hold_constant | So the patio lot are {v:92} pounds up, happy days
  slope patio | missing_hold_constant | Compared to having no patio, having one is worth a £{v:92} bonus daily, give or take
  slope patio | wrong_value | Patio versus none is £92, no sorry, £{v:38} higher, keeping everything else level
  slope patio | wrong_direction | Well, patio cafés are out-earned by ones lacking a patio, by £{v:92}, c.p.
  slope patio | ok | Well, those lacking a patio are beaten by patio cafés to the tune of £{v:92}, c.p.
  significance footfall | ok | Null says slope's zero, alternative says it isn't. 58/7.2 = {t:8.06}, miles past 2, so out goes the null. Footfall matters.
  significance footfall | wrong_decision | H0 β=0, H1 β≠0. p<{p:0.001} which is under 0.05 so, um, we keep the null? Not significant.
  significance footfall | missing_hypotheses | t is {t:8.06}, p below {p:.001}, so significant, no two ways about it
  significance footfall | wrong_hypotheses | H0: footfall affects takings, H1: it doesn't (always mix these up). p<{p:0.001}, reject, significant
  significance footfall | p_value_as_importance | H0: β=0 vs β≠0, p<{p:.001}, reject. And such a teeny p means the effect must be enormous.
  significance dist_km | ok | We start by assuming distance has no link to takings, versus some link. t={t:-3.67}, p<{p:0.001}, under 5%, so that assumption bites the dust.
  significance dist_km | missing_evidence | H0: β2 = 0, Ha: β2 ≠ 0. Gut says reject, distance is significant
  significance dist_km | wrong_decision | null zero slope, alt nonzero. t = {t:-3.67} is less than 1.99 so I guess can't reject
  significance seats | ok | H0 β=0, H1 β≠0. p={p:0.15}>0.05, fail to reject. Doesn't mean seats do nothing, jury's just still out.
  significance seats | accepts_null | H0 β=0, H1 β≠0. p={p:0.15}>0.05, fail to reject. So seats do nothing, case closed.
  significance seats | p_value_misread | Null no effect, alt an effect. p={p:.15}, so there's a 15% chance the null's true, I think? Above .05, don't reject.
  significance seats | ok | Testing zero slope against non-zero. 2.2/1.5={t:1.47}. Reject... no wait, it's short of 1.99, so can't reject.
  significance seats | missing_hypotheses | p of {p:0.15} doesn't cut the mustard at 5%, not significant
  significance seats alpha=0.1 | wrong_decision | H0: β=0; H1: β≠0; p={p:0.15} clears 0.1 so seats make the grade, significant
  significance patio | ok | H0: patio or not, same mean takings. H1: they differ. p={p:0.018}<0.05 so I'd say there's evidence of a real gap
  significance patio alpha=0.01 | ok | β4=0 vs β4≠0. Close but no cigar, {p:0.018} is over 0.01, null isn't rejected.
  significance patio alpha=0.01 | wrong_decision | null β4=0, alternative β4≠0, p={p:0.018} looks small enough to me so reject at 1%
  significance patio | wrong_hypotheses | So H0: β=92 and H1: β≠92? t={t:2.42}, p={p:.018}<.05, reject
  significance patio | missing_evidence | H0 is β=0, H1 is β≠0, and I get t={t:2.42}, p={p:0.018}. Then my mind goes blank
  significance patio | contradiction | H0 β=0, H1 β≠0, p={p:.018}, so we reject the null, and patio isn't significant.
  joint | ok | Null: all four slopes are duds (zero). Alt: at least one isn't. F={t:32.2}, p<{p:.001}, reject, something in there pulls its weight
  joint | all_significant | H0 all slopes 0, H1 at least one not. F={t:32.2}, p<{p:.001}, reject, so the whole lot of them are each significant, yay
  joint | wrong_hypotheses | I think H0: every slope is zero, H1: every slope is nonzero. F {t:32.2}, p<{p:0.001}, reject.
  joint | missing_hypotheses | F={t:32.2} with p under {p:0.001}, so the model's not just hot air, jointly significant
  joint | ok | H0 β1=β2=β3=β4=0, H1 some β≠0. p<{p:0.001}<α so reject. Not necessarily all of them matter, mind you
  joint | wrong_decision | H0: no slope differs from 0; H1: one or more does. F={t:32.2} is way above 0.05 so fail to reject?
  joint | missing_evidence | null is none of them matter, alternative is at least one does, and pretty sure we reject
  joint | p_value_misread | H0 all zero, H1 not all zero, p<{p:.001}, reject, so over 99.9% chance the alternative's true, safe as houses
  joint | off_topic | F test, anova, p value, um, degrees of freedom
  joint | wrong_value | H0 all slopes zero vs at least one not. F is {t:62} I think, p<{p:0.001}, reject
  interval footfall | ok | 58 ± 14.3, so I'm 95% confident the true boost per {s:1000} passers-by is £{b:43.7} to £{b:72.3}
  interval footfall | interval_misread | I take it 95% of cafés gain between £{b:43.7} and £{b:72.3} from {s:1000} more walkers
  interval footfall | missing_units | 95% confident true slope lives somewhere from {b:43.7} to {b:72.3}, fingers crossed
  interval footfall | wrong_value | 58 ± 7.2, yeah? 95% confident the real effect is £{b:50.8} to £{b:65.2} more per {s:thousand} people
  interval footfall | interval_misread | We're 95% sure daily takings sit between £{b:43.7} and £{b:72.3}, which seems a bit grim
  interval dist_km | ok | 95% confident each extra km truly drains between £{b:50} and £{b:170} from average takings. Wide as a barn door
  interval dist_km | wrong_direction | 95% confident each extra km truly tops up average takings by £{b:50} to £{b:170}, I reckon
  interval dist_km | ok | Flipping it, {s:1} km closer means £{b:50.3} to £{b:170} more in the population, with 95% confidence
  interval dist_km | interval_misread | so if we redid it, 95% of the new estimates would land in {b:-170} to {b:-50.3} pounds per km
  interval dist_km | missing_units | Hmm ({b:-170}, {b:-50.3}), 95% confident that catches the population coefficient
  interval dist_km | wrong_variable | I'm 95% confident that each extra seat really lowers takings by £{b:50} to £{b:170}, oddly
  interval seats | ok | Could go either way! 95% confident the true per-seat effect is between a £{b:0.79} loss and a £{b:5.19} gain
  interval seats | false_claim | 95% confident true effect is {b:-0.79} to {b:5.19} pounds a seat, and zero's not in there so it's significant
  interval seats | ok | Not 95% of cafés, I nearly wrote that. It's 95% confidence the real slope is {b:-0.79} to {b:5.19} pounds per seat.
  interval seats | wrong_units | 95% confident the true slope is, er, {b:-0.79} to {b:5.19} percent per seat
  r_squared | ok | So about {v:62}% of the ups and downs in takings across cafés is accounted for by the model
  r_squared | ok | {u:38}% of the variation in takings is anyone's guess, the predictors mop up the other {v:62}%
  r_squared | wrong_value | The model mops up {v:38}% of takings variation, and {u:62}% is anyone's guess, I think
  r_squared | r_squared_misread | it hits the nail on the head {v:62}% of the time
  r_squared | r_squared_misread | Basically {v:62}% of the money cafés take comes from these four things?
  r_squared | ok | 62% of cafés... no, that's not it. {v:62}% of the variance in daily takings is explained.
  r_squared | swapped_variables | I'd say takings explain {v:62}% of the variation in footfall, distance, seats and patio
  r_squared | ok | All but {u:38}% of the spread in takings is captured by the regression. Not too shabby
  r_squared | wrong_variable | the model accounts for {v:62}% of how much footfall varies, if memory serves
  r_squared | r_squared_misread | correlation between takings and the predictors is {v:0.62}, middling-ish
  r_squared | false_claim | {v:62}% of takings variation is explained, which guarantees no variable's been left out, phew
  r_squared | off_topic | R squared is all Greek to me sorry
  r_squared | contradiction | It explains {v:62}% of variation in takings, or else {v:38}%, one of the two
  compare footfall dist_km | ok | Sure, 110 beats 58 on paper, but standardised it's {z:0.58} for footfall and {z:-0.26} for distance, so footfall takes the cake
  compare footfall dist_km | wrong_decision raw_coefficient_comparison | Distance wins hands down, 110 dwarfs 58, no?
  compare footfall dist_km | ok | Distance ({z:-0.26}) is outgunned by foot traffic ({z:0.58}) once both are in SDs
  compare footfall dist_km | wrong_decision | Foot traffic ({z:0.58}) is outgunned by distance ({z:-0.26}) once both are in SDs, I believe
  compare footfall dist_km | missing_evidence | my money's on footfall
  compare footfall dist_km | p_value_as_importance | Footfall I think, because its p-value is tinier
  compare footfall dist_km | ok | One SD: 58×2.5 = £{z:145}, 110×0.6 = £{z:66}. So distance plays second fiddle to footfall.
  compare footfall dist_km | ok | Distance. Oh wait, units differ. Standardized {z:0.26} vs footfall's {z:0.58} in size, so make that footfall.
  compare footfall dist_km | wrong_decision raw_coefficient_comparison | Granted footfall has the larger standardized beta, but the actual coefficient's what counts, so distance
  compare footfall dist_km | missing_evidence | Distance isn't the bigger deal here, passing trade is, I feel
  compare dist_km seats | ok | Seats can't hold a candle to distance: standardised {z:0.11} against {z:-0.26}, ignoring sign
  compare dist_km seats | raw_coefficient_comparison | distance, since £110 is loads more than £2.20, surely
  compare dist_km seats | wrong_decision | Standardised, seats {z:0.11}, distance {z:-0.26}. Positive beats negative so seats matter more?
  compare dist_km seats | ok | Station distance has more clout, an SD of it moves takings £{z:66} versus just £{z:26} for seats
  compare dist_km seats | p_value_as_importance | Seats isn't significant and distance is, so distance has to be the more important
  compare dist_km seats | contradiction | Distance matters more ({z:-0.26} vs {z:0.11} standardized), then again seats is the stronger one.
  intercept | ok | Zero footfall, zero km, no seats, no patio: £{v:570} a day. Bit daft but there you go
  intercept | missing_hold_constant | Takings kick off at £{v:570}, kind of a baseline
  intercept | missing_units | {v:570} is what's predicted when every x is zero, I think
  intercept | wrong_value | With all predictors at nought, takings are £{v:88}, was that the right column?
  intercept | ok | £57, oops dropped a zero, £{v:570} expected takings when everything's set to 0
  intercept | wrong_units | all variables zero gives {v:570} customers, I suppose
  predict footfall=5 dist_km=1 seats=30 patio=1 | ok | 570+290−110+66+92, carry the one, £{v:908}
  predict footfall=5 dist_km=1 seats=30 patio=1 | wrong_value | 570+290+110+66+92 so £{v:1,128} ish?
  predict footfall=5 dist_km=1 seats=30 patio=1 | missing_units | got 816, forgot the patio, so {v:908}
