formula: log(reach) ~ log(foll) + n_tags + video
n: 240
r_squared: 0.54
variables:
  reach: {label: post reach, unit: views, mean: 5200, sd: 4800}
  foll: {label: follower count, unit: followers, mean: 12000, sd: 11000}
  n_tags: {label: number of hashtags, unit: hashtags, mean: 8, sd: 4}
  video: {label: post format, levels: {0: photo, 1: video}, mean: 0.45, sd: 0.5}
estimates:
  Intercept: {estimate: 2.1, std_error: 0.42}
  log(foll): {estimate: 0.68, std_error: 0.045}
  n_tags: {estimate: -0.015, std_error: 0.01}
  video: {estimate: 0.24, std_error: 0.08}
answers: |
  slope log(foll) | ok | Both logged so it's an elasticity, right? {s:1}% more followers, {v:0.68}% more reach, other things equal.
  slope log(foll) | ok | Shed {s:1}% of your followers and views slip about {v:0.68}%, with hashtags and format unchanged, I think
  slope log(foll) | wrong_direction | Lose {s:1}% of the following and reach picks up {v:0.68}%, hashtags and format unchanged, funnily enough
  slope log(foll) | log_misread | so each {s:one} new follower nets you {v:0.68} more views, the rest fixed?
  slope log(foll) | log_misread | times by 100 I think, so {s:1}% more followers balloons reach by {v:68}%, all else equal
  slope log(foll) | missing_hold_constant | A {s:10}% bigger audience travels roughly {v:6.8}% further in reach, back of the envelope
  slope log(foll) | swapped_variables | When reach grows {s:1}%, follower count grows {v:0.68}%, others constant. Chicken and egg really
  slope log(foll) | ok | 0.68 views... ugh no, logs. A {v:0.68}% uptick in reach per {s:1}% uptick in followers, c.p.
  slope log(foll) | wrong_variable | Er, {s:1}% more hashtags stretches reach {v:0.68}%, controlling for the others
  slope log(foll) | ok | an account that's {s:1}% smaller gets a {v:0.68}% smaller reach on an otherwise identical post, more or less
  slope log(foll) | wrong_value | reach edges up {v:0.045}% for {s:1}% more followers with the rest held, hope that's the column
  slope log(foll) | missing_units | followers up {s:1}%, reach up {v:0.68}, keeping tags and format the same, or something
  slope log(foll) | wrong_direction missing_hold_constant | I'd guess reach tails off {v:0.68}% whenever followers grow {s:1}%
  slope log(foll) | off_topic | the algorithm works in mysterious ways lol
  slope n_tags | ok | Each extra hashtag backfires a bit, about {v:1.5}% less reach, followers and format being equal
  slope n_tags | ok | Less is more apparently: ditch {s:one} hashtag, gain about {v:1.5}% reach, all else the same
  slope n_tags | wrong_direction | So ditch {s:one} hashtag and you sacrifice about {v:1.5}% of reach, all else the same
  slope n_tags | log_misread | {s:one} more tag trims {v:0.015} views off, others held fixed. a drop in the ocean
  slope n_tags | log_misread | Hmm, reach dips {v:0.015}% per added hashtag, other variables constant
  slope n_tags | ok | exp(-0.015)=0.985, so reach is dampened {v:1.49}% by each further hashtag, net of the rest. Did I do that right?
  slope n_tags | missing_hold_constant | there's a {v:1.5}% penalty on views for every hashtag you pile on, typically
  slope n_tags | wrong_direction | Every hashtag you slap on amplifies reach {v:1.5}%, holding the others steady, makes sense to me
  slope n_tags | ok | Tags don't help, they hurt: {s:two} more, around {v:3}% fewer views, for a given following and format
  slope n_tags | wrong_value | 0.015 as a percent is 15, yeah? So each hashtag erodes reach {v:15}%, ceteris paribus
  slope n_tags | contradiction | Reach sinks {v:1.5}% per hashtag, others fixed, so more tags means more reach.
  slope n_tags | ok | Playing it safe: log reach is {v:0.015} lower per additional hashtag, other predictors held.
  slope n_tags | missing_hold_constant | posts with {s:one} tag fewer do {v:1.5}% better on reach, weirdly
  slope n_tags | wrong_variable | each extra follower whittles reach down {v:1.5}% with everything else fixed, I guess
  slope n_tags | false_claim | An added hashtag cuts reach {v:1.5}%, rest constant, and that's highly significant by the way
  slope video | ok | e^0.24 = 1.271 so videos pull in {v:27}% more views than photos, same followers and tags
  slope video | ok | Next to a photo, a video gets roughly {v:24}% wider reach, everything else matched, give or take
  slope video | wrong_direction | Next to a video, a photo enjoys roughly {v:24}% wider reach, everything else matched, I believe
  slope video | ok | Photos fall short of videos by about {v:21}% (1 − 1/1.271, I think), other things equal
  slope video | reference_missing | vids get a {v:27}% leg up in reach, holding the rest constant
  slope video | log_misread | Video beats photo by {v:0.24} views, others fixed. Hardly worth the bother?
  slope video | missing_hold_constant | Swap a pic for a clip and reach jumps {v:27.1}%, bob's your uncle
  slope video | reference_missing missing_hold_constant | um videos do like {v:24}% better
  slope video | wrong_direction | Videos don't get {v:27}% more reach than photos, controlling for the rest, or so I read it
  slope video | ok | Photos win, sorry other way round, videos top photos by {v:27}% in reach with the other variables equal
  slope video | wrong_direction missing_hold_constant | there's a {v:27}% gap between video and photo reach, couldn't tell you which way
  slope video | wrong_value | The video premium over photos is {v:8}% reach, I want to say, all else equal
  significance log(foll) | ok | H0: elasticity is nil. H1: it's not. t={t:15.1}, off the charts, p<{p:.001}, so followers are clearly related to reach
  significance log(foll) | wrong_hypotheses | H0: β≠0, H1: β=0, that way round? p<{p:.001} so reject, significant
  significance log(foll) | missing_hypotheses | 0.68/0.045 = {t:15.1}, way over 1.97, significant by a country mile
  significance log(foll) | p_value_misread | H0 β=0, H1 β≠0. p<{p:0.001}, reject; odds of the null being right are under one in a thousand
  significance log(foll) | wrong_variable | H0: hashtags have zero slope, H1: nonzero. t={t:15.1}, p<{p:.001}, so hashtags are significant I guess
  significance log(foll) | missing_hypotheses missing_evidence | well duh, followers are significant
  significance n_tags | ok | Null: hashtags make no difference. Alternative: they do. p={p:0.13} tops 0.05, so we can't rule out zero.
  significance n_tags | accepts_null | Null: tags make no difference. Alternative: they do. p={p:0.13} tops 0.05, so we've shown the slope's zero, a red herring.
  significance n_tags | accepts_null missing_hypotheses | p={p:.13}, too big, so I suppose I accept the null
  significance n_tags | ok | β2=0 vs β2≠0, t={t:-1.5}, p={p:.13}>.05. We accept, oops not allowed to say that, we fail to reject.
  significance n_tags alpha=0.1 | ok | H0 β=0, H1 β≠0. Even at a generous 10%, {p:0.13} misses the boat. Insufficient evidence.
  significance n_tags alpha=0.1 | wrong_decision | H0 β=0, H1 β≠0. {p:0.13} is near enough 0.1, so chuck out the null
  significance n_tags | wrong_hypotheses | H0: the sample estimate is zero, H1: sample estimate isn't. p={p:0.13}>0.05, don't reject, I think
  significance n_tags | wrong_value | H0 β=0 against β≠0; p={p:0.31}, over .05, so not significant, hmm
  significance video | ok | H0: format's irrelevant to reach; H1: it's relevant. .24/.08={t:3}, p={p:.003}<.05, so the null doesn't hold water
  significance video alpha=0.01 | ok | zero difference (null) vs some difference (alt). p={p:0.003} sneaks under 0.01, reject
  significance video | wrong_decision accepts_null | H0 β=0, H1 β≠0. p is only {p:0.003}, next to nothing, so video has no effect
  significance video | missing_evidence | The null's that videos and photos do the same, alt that they differ. I'm leaning reject.
  significance video | p_value_misread | H0 β=0, H1 β≠0, reject as p={p:.003}<.05, meaning only 0.3% of videos flop
  significance video | missing_hypotheses | yep significant, {p:0.003} < 0.05, unless I'm barking up the wrong tree
  joint | ok | H0: followers, tags and format all have zero slopes. H1: not all zero. F={t:92.3}, p<{p:.001}, so bin H0
  joint | all_significant | H0 all βs zero, H1 at least one isn't. p<{p:.001}, reject. So followers, tags and video all matter, every last one
  joint | wrong_hypotheses | Null is at least one slope's zero, alt is none are? F={t:92.3}, p<{p:.001}, reject
  joint | missing_hypotheses | whopping F of {t:92.3}, p<{p:0.001}, so at least one predictor's doing something
  joint | ok | Null: model's no better than just the mean. Alt: it's better. F(3,236)={t:92.3}, p<{p:0.001}. Reject, I'd say.
  joint | wrong_decision | H0 all slopes 0, H1 some not. p<{p:.001} but hashtags flopped, so overall we can't reject
  joint | missing_evidence | H0: β1=β2=β3=0, H1: at least one ≠0. F={t:92.3}. And then, um, yeah
  joint | contradiction | H0 all zero, H1 not all. F={t:92.3}, reject H0, so we fail to reject H0, model's jointly significant and also not
  joint | false_claim | H0 all slopes zero, H1 one or more not; p<{p:.001}, reject, so the model predicts every post perfectly I guess
  joint | off_topic | please be gentle, I ran out of time on this one
  interval log(foll) | ok | I'm 95% confident {s:1}% more followers really goes with {b:0.59}% to {b:0.77}% more reach. Pretty tight!
  interval log(foll) | log_misread | 95% confident each new follower truly brings {b:0.59} to {b:0.77} extra views, right?
  interval log(foll) | interval_misread | So 19 in 20 accounts see reach grow {b:0.59}% to {b:0.77}% with {s:1}% more followers
  interval log(foll) | ok | true elasticity is somewhere from {b:0.59} to {b:0.77}, 95% confidence, if I haven't botched it
  interval log(foll) | swapped_variables | 95% confident that {s:1}% more reach truly lifts followers {b:0.59}% to {b:0.77}%, I think
  interval n_tags | ok | With 95% confidence the real effect of a hashtag is anywhere from {b:3.4}% less reach to {b:0.47}% more. Clear as mud
  interval n_tags | wrong_direction | At 95% confidence a hashtag really does anything from {b:0.47}% less reach to {b:3.4}% more, hmm
  interval n_tags | accepts_null | 95% confident true effect is {b:-3.4}% to {b:0.47}% per tag. Zero's inside, which proves tags do zilch
  interval n_tags | missing_units | er, {b:-3.41} to {b:0.47}, 95% sure the true effect's in there
  interval n_tags | wrong_value | −1.5 plus or minus 1, so 95% confident the true effect is {b:-2.5}% to {b:-0.5}% a tag
  interval video | ok | Exponentiating (I hope), 95% confident videos truly outdo photos by {b:8.6}% to {b:48.8}% in reach
  interval video | wrong_direction | 95% confident photos truly outdo videos by {b:8.6}% to {b:48.8}% on reach, I'd say
  interval video | interval_misread | My next video has a 95% shot of getting {b:8.6}% to {b:49}% more views than a photo
  interval video | interval_misread | we're 95% confident the sample estimate is between {b:8.6}% and {b:48.8}%, sort of thing
  interval video | log_misread | 95% confident the real video advantage over photos is {b:0.083} to {b:0.40} views?
  r_squared | ok | A smidge over half, {v:54}%, of the variation in log reach is explained by the three predictors
  r_squared | ok | Model pins down {v:54}% of variance in logged reach; {u:46}% slips through the cracks
  r_squared | wrong_value | {u:54}% of variance in log reach slips through the cracks, the model pins down {v:46}%, I think
  r_squared | r_squared_misread | so {v:54}% of posts land bang on the line?
  r_squared | r_squared_misread | I guess there's a {v:54}% chance the model's right, coin flip basically
  r_squared | ok | It isn't accuracy, I checked. It's that {v:54}% of the differences in log reach between posts are down to the predictors
  r_squared | wrong_variable | Hashtags by themselves explain {v:54}% of variation in log reach, I reckon
  r_squared | wrong_value | square it, 0.54² = .29, so {v:29}% of log reach variation explained
  r_squared | ok | only {u:46}% of log reach's variability is left over after followers, tags and format have had their say
  r_squared | r_squared_misread | reach goes up {v:54}% when the predictors go up, or something along those lines
  r_squared | swapped_variables | Um, {v:54}% of the variation in the predictors is explained by log reach.
  r_squared | ok | explained over total is {v:0.54}, so that fraction of the scatter in ln(reach) is soaked up by the model
  r_squared | off_topic | fit, variance, goodness, squares, that stuff
  intercept | ok | With all terms zero (one follower, no tags, photo) log reach is {v:2.1}, about {v:8.2} views. Lonely
  intercept | log_misread | When all the predictors are zero a post gets {v:2.1} views, I suppose
  intercept | missing_hold_constant | e^2.1, so the starting point's {v:8.17} views?
  intercept | ok | predicted log of reach is {v:2.1} if every right hand side term is 0, I think that's all
  intercept | wrong_value | log reach is {v:0.42} with all predictors zeroed out, pretty sure
  intercept | missing_units | everything at zero, exp(2.1), reach is {v:8.17} ish
  predict foll=10000 n_tags=10 video=0 | ok | 2.1+6.263−0.15 = 8.213, oh and un-log it, about {v:3,690} views
  predict foll=10000 n_tags=10 video=0 | log_misread | 2.1+6.263−0.15 so {v:8.21} views. Bit of a flop
  predict foll=10000 n_tags=10 video=0 | missing_units | exp(8.213), roughly {v:3690} if my calculator's behaving
