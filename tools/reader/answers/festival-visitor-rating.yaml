formula: rating ~ q_min + stages + local_pct
n: 26
r_squared: 0.23
variables:
  rating: {label: visitor satisfaction score, mean: 70, sd: 10}
  q_min: {label: entry queue time, unit: minutes, mean: 30, sd: 14}
  stages: {label: number of stages, unit: stages, mean: 4, sd: 1.5}
  local_pct: {label: share of local acts, unit: percent, mean: 35, sd: 15}
estimates:
  Intercept: {estimate: 71.4, std_error: 8.5}
  q_min: {estimate: -0.3, std_error: 0.135}
  stages: {estimate: 1.2, std_error: 1.26}
  local_pct: {estimate: 0.08, std_error: 0.125}
answers: |
  slope q_min | ok | Each extra minute queuing sours the score by {v:0.3}, stages and local acts held equal, I think
  slope q_min | ok | Get people in {s:10} minutes faster and ratings improve {v:3} points, all else the same. 10×0.3, yeah
  slope q_min | wrong_direction | Cut the queue by {s:10} mins and satisfaction worsens {v:3} points, rest the same, since it's negative?
  slope q_min | ok | {s:60} minutes more in line, 60×.3, wipes out {v:18} points, other things fixed. Yikes
  slope q_min | missing_hold_constant | the score takes a {v:0.3} hit per minute of queue, on average anyway
  slope q_min | wrong_direction | Good things come to those who wait: {v:0.3} points higher per queue minute, others constant
  slope q_min | swapped_variables | hmm, {s:one} more satisfaction point shortens the queue {v:0.3} minutes, ceteris paribus
  slope q_min | wrong_value | {s:20} more minutes depresses the score by, what, {v:0.6}, holding the rest
  slope q_min | wrong_variable | I think every added stage drags satisfaction down {v:0.3}, other variables fixed
  slope q_min | ok | Shorter queue, happier punters: {v:0.3} points more per minute saved, with the other two unchanged
  slope q_min | wrong_units | rating deteriorates {v:0.3} minutes for each extra minute queued, all else equal, er
  slope q_min | missing_hold_constant | {s:five} minutes less standing about is rewarded with {v:1.5} extra points I guess
  slope q_min | false_claim | A minute more lowers it {v:0.3}, others held, so queues are the only thing that affects satisfaction
  slope q_min | ok | I wouldn't say it rises. It sags, by {v:0,3} per extra minute, given the same stages and local share
  slope q_min | wrong_direction missing_hold_constant | each minute moves the needle by {v:0.3}, kinda
  slope q_min | off_topic | I once queued three hours in the mud, never again
  slope stages | ok | The more the merrier, {s:one} extra stage buoys the score {v:1.2} points, other things equal
  slope stages | ok | Axe a stage and ratings suffer by {v:1.2}, queue and local share staying put, I reckon
  slope stages | wrong_direction | Axe a stage and ratings benefit by {v:1.2}, keeping queue and local share as they were, I suppose
  slope stages | missing_hold_constant | {s:two} more stages, 2×1.2, {v:2.4} points rosier
  slope stages | wrong_value | So it's 1.2, or no, the other number, {v:12.6} points up per stage, rest fixed
  slope stages | ok | A 3-stage festival scores {v:1.2} below an otherwise identical 4-stage one, if I follow
  slope stages | wrong_direction | A 3-stage festival outscores an otherwise identical 4-stage one by {v:1.2}, I think
  slope stages | wrong_variable | satisfaction gets a {v:1.2} point lift from each added queue minute, controlling for the rest?
  slope stages | contradiction | an added stage gives {v:1.2} more points, or perhaps {v:12}, others constant, not sure
  slope stages | ok | Down 1.2, I mean UP {v:1.2}, per additional stage with the others pinned
  slope stages | swapped_variables missing_hold_constant | one more rating point and you get {v:1.2} more stages, sort of
  slope stages | missing_hold_constant | there's a steady {v:1.2} point payoff to every new stage, seems like
  slope stages | wrong_direction | Another stage is no gain of {v:1.2}, it's a loss, all else equal, I'd say
  slope local_pct | ok | {s:One} percentage point more local acts sweetens the score by {v:0.08}, others held. Small potatoes
  slope local_pct | ok | 0.08×25=2, so {s:25} points less local talent leaves ratings {v:2} poorer, everything else equal
  slope local_pct | wrong_direction | ratings are watered down {v:0.08} by each extra percentage point of locals, rest constant, I believe
  slope local_pct | wrong_value | Percent so times 100? {v:8} points higher per {s:1} point of local share, other things fixed
  slope local_pct | missing_hold_constant | {s:ten} percentage points more homegrown bands, score ticks up {v:0.8}, ish
  slope local_pct | wrong_units | score firms up by {v:0.08} percent per extra percentage point of local acts, c.p., I think
  slope local_pct | ok | Net of queues and stages, it's a teeny {v:0.08} improvement for each added point of local share
  slope local_pct | wrong_direction | Trim local share {s:10} points and the score gains {v:0.8}, other predictors unchanged, right?
  slope local_pct | wrong_variable missing_hold_constant | each stage bolsters it by {v:0.08} maybe
  slope local_pct | missing_hold_constant | Fewer locals, lower marks, {v:0.08} for each percentage point dropped
  slope local_pct | false_claim | up {v:0.08} per extra point of local share with the rest fixed, and it's significant too I'm pretty sure
  slope local_pct | off_topic | slope, percent, holding constant, bands, erm
  slope local_pct | ok | Going from 30% to 50% local, so {s:20} points, should enhance the rating {v:1.6}, nothing else changing
  significance q_min | ok | H0 β=0, H1 β≠0. p={p:.037}, under .05 by the skin of its teeth, reject
  significance q_min alpha=0.01 | ok | Null: queues unrelated to score; alt: related. {p:0.037}>0.01 so the null lives to fight another day, not rejected
  significance q_min alpha=0.01 | accepts_null | H0 β=0, H1 β≠0, {p:.037}>.01, so queues genuinely don't bother anyone, no effect
  significance q_min alpha=0.01 | wrong_decision | zero slope vs not zero. p={p:.037}<.05 so significant, same as always?
  significance q_min | missing_hypotheses | t={t:-2.22} just pips the 2.07 cutoff in size, so significant
  significance q_min | p_value_misread | H0 β=0, H1 β≠0; p={p:.037}, so 3.7% probability queues don't matter; reject
  significance q_min alpha=0.1 | ok | I'm pitting no effect (H0) against some effect (H1). p={p:0.037}<0.1, evidence queue time matters
  significance q_min | wrong_hypotheses | H0: β<0 and H1: β=0, I think? p={p:.037}<.05, reject
  significance stages | ok | H0: β2=0, Ha: β2≠0. t={t:0.95}, p={p:.35}>.05. Could easily be noise, we can't say stages matter.
  significance stages | accepts_null | H0: β2=0, Ha: β2≠0. p={p:.35}>.05. We can say stages don't matter, full stop
  significance stages | wrong_decision | null no link, alt a link. p={p:.35}, nice and big, so I'd reject
  significance stages | missing_evidence | H0 slope zero, H1 slope not zero, and we don't reject, I have a hunch
  significance stages | missing_hypotheses | p={p:0.35}, nowhere near 0.05, nothing significant to write home about
  significance stages | contradiction | H0 β=0, H1 β≠0, p={p:.35} so not significant, meaning stages significantly raise scores
  significance local_pct | ok | null says local share's slope is 0, alt says otherwise. p={p:.53}>.05, retain null, though absence of evidence isn't evidence of absence
  significance local_pct | p_value_misread | H0 β=0, H1 β≠0. p={p:.53}, so about 50-50 that H0 is true; fail to reject
  significance local_pct | wrong_hypotheses | Null: locals matter. Alternative: they don't. p={p:.53}>.05, not significant I guess
  significance local_pct | accepts_null missing_hypotheses | {p:.53} is huge which confirms there's zero relationship
  significance local_pct | wrong_value | H0 β=0, H1 β≠0, t=.125/.08={t:1.56}, below 2.07, can't reject
  significance local_pct | missing_hypotheses missing_evidence | not significant, at a guess
  joint | ok | H0 all three slopes zero, H1 at least one isn't. F={t:2.19}, p={p:.12}>.05, so can't reject. Damp squib
  joint | accepts_null | H0 all slopes zero, H1 at least one not. p={p:.12}>.05, so none of them has any effect whatsoever
  joint | wrong_decision | Null all 0, alt some not. F={t:2.19} is above 2, so reject, that's the rule of thumb no?
  joint | ok | null: no predictor matters; alt: some do. p={p:0.12} exceeds 0.05. Not enough evidence, though with 26 festivals they still might
  joint | missing_hypotheses | F={t:2.19}, p={p:.12}, falls at the 5% hurdle, not jointly significant
  joint | wrong_hypotheses | H0: all βs = 0, H1: none of them is 0. p={p:.12}>.05 so fail to reject, I think
  joint | wrong_decision all_significant | H0 all zero vs not all, p={p:.12}, reject, so all three are significant, hooray
  joint alpha=0.1 | ok | β1=β2=β3=0 against at least one nonzero. Reject, oh no, {p:.12} is still above .1. Don't reject.
  joint | missing_evidence | H0 is every slope zero, H1 is one or more nonzero, pretty sure we fail to reject
  joint | p_value_misread | H0 all zero, H1 not all; p={p:.12} means 12% chance the model's useless; over 5% so don't reject
  interval q_min | ok | 95% confident every queue minute truly costs between {b:0.02} and {b:0.58} points, so a little or a lot
  interval q_min | ok | ×10, so I'm 95% confident {s:10} minutes less queuing really buys {b:0.2} to {b:5.8} extra points
  interval q_min | wrong_direction | I'm 95% confident the true effect of a longer queue is a {b:0.02} to {b:0.58} point rise per minute, hmm
  interval q_min | interval_misread | at 95% of festivals a minute knocks off {b:0.02} to {b:0.58}, I take it
  interval q_min | wrong_value | 95% confident true slope's {b:-0.435} to {b:-0.165}, did I need the t thing?
  interval q_min | false_claim | 95% confident the real slope is {b:-0.58} to {b:-0.02} points, which includes zero I think
  interval q_min | wrong_variable | 95% sure each stage truly lowers the score {b:0.02} to {b:0.58} points, ish
  interval q_min | ok | plausible values for the population slope run {b:-0.58} to {b:-0.02} points a minute at 95% confidence, just shy of zero
  interval stages | ok | 1.2±2.61, so 95% confident a stage really does anything from {b:1.41} down to {b:3.81} up. On the fence
  interval stages | accepts_null | True slope {b:-1.41} to {b:3.81} with 95% confidence, straddles 0 so the effect is definitely zero
  interval stages | interval_misread | um 95% of the ratings fall between {b:-1.41} and {b:3.81}
  interval stages | wrong_value | 95% confident the true gain per stage is {b:1.41} to {b:3.81} points, ignoring that pesky minus
  interval stages | ok | I'd bet with 95% confidence the real coefficient's within [{b:-1.4}, {b:3.8}] points per stage
  interval stages | interval_misread | 95% chance our 1.2 estimate is inside {b:-1.41} to {b:3.81}, I guess
  interval stages | off_topic | my confidence interval is zero to zero today
  r_squared | ok | A measly {v:23}% of the variation in satisfaction is explained by these three
  r_squared | ok | Barely scratches the surface, {u:77}% of score variance is still up in the air and {v:23}% accounted for
  r_squared | wrong_value | I think {u:23}% of score variance is left dangling and {v:77}% accounted for
  r_squared | r_squared_misread | so {v:23}% of festivalgoers were satisfied? rough
  r_squared | r_squared_misread | R² is {v:0.23}, over 0.05, so that's the chance it's all a fluke
  r_squared | ok | Knowing queue, stages and local share shrinks the unexplained variance in ratings by {v:23}%, I believe
  r_squared | wrong_variable | the model tells us {v:23}% of the variation in queue times, right
  r_squared | ok | just under a quarter ({v:23}%) of how ratings vary can be chalked up to the predictors
  r_squared | r_squared_misread | The model fits {v:23}% of the festivals and misses the other {u:77}%, give or take
  r_squared | wrong_value | root of .23, so {v:48}% of rating variation explained?
  r_squared | ok | Things outside the model, weather maybe, make up {u:77}% of the variation in scores; ours explain the remainder
  r_squared | contradiction | {v:23}% of score variation is explained, so most of it's explained
  r_squared | wrong_variable | stages alone account for {v:23}% of the variance in satisfaction, I'd say
  compare q_min stages | ok | Stages has the flashier coefficient, yet queue time packs more punch per SD, {z:-0.42} vs {z:0.18}
  compare q_min stages | wrong_decision raw_coefficient_comparison | 1.2 is four times 0.3, so stages steal the show
  compare q_min stages | ok | stages gets upstaged by queueing, ha. {z:1.8} points per SD against {z:4.2}
  compare q_min stages | wrong_decision | Queueing ({z:-0.42}) is trumped by stages ({z:0.18}) in standardized terms, as minus is smaller
  compare q_min stages | p_value_as_importance | queue's the only one with a star so it's the most important I guess
  compare q_min stages | missing_evidence | it's the queue, surely, more than stages
  compare q_min stages | ok | Despite 1.2 being larger than 0.3, stages is the weaker one: standardised {z:.18}, queue {z:-.42}
  compare q_min stages | wrong_decision missing_evidence | I lean towards queue being the lesser of the two
  compare q_min stages | wrong_decision raw_coefficient_comparison | Even though queue is the significant one, stages has the heftier slope, 1.2, so stages
  compare stages local_pct | ok | Neck and neck, but stages edges it, {z:0.18} to {z:0.12} standardised
  compare stages local_pct | raw_coefficient_comparison | Local share is dwarfed by stages, 0.08 vs 1.2, no contest
  compare stages local_pct | ok | local acts: .08×15={z:1.2}. stages: 1.2×1.5={z:1.8}. So per SD locals come second
  compare stages local_pct | wrong_decision | Standardized, stages {z:0.18} and locals {z:0.12}, so locals nose ahead I think
  compare stages local_pct | p_value_as_importance | stages, .35 being a smaller p than .53, for what that's worth
  compare stages local_pct | missing_evidence | Locals are pipped by stages, I'd imagine
  compare stages local_pct | wrong_decision wrong_value | Local share, its standardized effect is {z:1.2} next to {z:0.18} for stages, unless I slipped
  intercept | ok | No queue, no stages, no local acts, so an empty field, scores {v:71.4} apparently
  intercept | missing_hold_constant | with no queue the score's {v:71.4}, I think
  intercept | wrong_value | All predictors zero gives a rating of {v:8.5}? harsh
  intercept | ok | {v:71.4} is the fitted score at zero everything, take it with a pinch of salt
  intercept | wrong_units | When every variable's 0 you get {v:71.4} minutes, I guess
  intercept | false_claim | it's {v:71.4} with all x at zero, and no festival can ever score lower
  predict q_min=20 stages=5 local_pct=50 | ok | 71.4−6+6+4, the sixes cancel, handy, {v:75.4}
  predict q_min=20 stages=5 local_pct=50 | wrong_value | 71.4−6+6+0.04 so about {v:71.44} points?
  predict q_min=20 stages=5 local_pct=50 | ok | 87.4, hang on queue's negative, score of {v:75.4}
