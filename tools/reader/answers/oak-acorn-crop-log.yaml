formula: log(acorns) ~ log(dbh) + shade + soil
n: 140
r_squared: 0.47
variables:
  acorns: {label: acorn crop, unit: kilograms, mean: 12, sd: 8}
  dbh: {label: trunk diameter, unit: centimetres, mean: 55, sd: 18}
  shade: {label: shaded crown share, unit: percent, mean: 35, sd: 16}
  soil: {label: soil type, levels: [Clay, Loam, Sand]}
estimates:
  Intercept: {estimate: -2.4, std_error: 0.6}
  log(dbh): {estimate: 1.3, std_error: 0.14}
  shade: {estimate: -0.014, std_error: 0.003}
  soil[Loam]: {estimate: 0.08, std_error: 0.09}
  soil[Sand]: {estimate: -0.22, std_error: 0.1}
answers: |
  slope log(dbh) | ok | A trunk {s:1}% thicker bears {v:1.3}% more acorns, shade and soil alike.
  slope log(dbh) | wrong_direction | A trunk {s:1}% thinner bears {v:1.3}% more acorns, shade and soil alike.
  slope log(dbh) | ok | Oaks {s:1}% slimmer have a crop about {v:1.3}% smaller, all else equal.
  slope log(dbh) | log_misread | Oaks {s:1} cm wider have a crop {v:1.3} kg bigger, all else equal.
  slope log(dbh) | missing_hold_constant | elasticity: the mast swells {v:1.3}% per {s:1}% of DBH
  slope log(dbh) | log_misread | Crop surges {v:130}% when diameter grows {s:1}%, other things fixed.
  slope log(dbh) | swapped_variables | {s:1}% more acorns widens the trunk {v:1.3}%, holding shade and soil.
  slope log(dbh) | wrong_variable | {s:1}% more shade swells the crop {v:1.3}% on the same soil.
  slope shade | ok | Each added point of shade suppresses the crop by {v:1.4}% for trees of like size and soil.
  slope shade | wrong_direction | Each added point of shade stimulates the crop by {v:1.4}% for trees of like size and soil.
  slope shade | ok | {s:One} percentage point less shading, {v:1.4}% richer harvest, ceteris paribus.
  slope shade | wrong_direction | {s:One} percentage point less shading, {v:1.4}% poorer harvest, ceteris paribus.
  slope shade | log_misread | Yield is thinned by {v:0.014} kg per point of shade, others constant.
  slope shade | ok | log acorn crop sinks {v:0.014} per extra point of shade, with dbh and soil fixed
  slope shade | log_misread missing_hold_constant | a point of shade chokes off {v:0.014}% of the acorns
  slope shade | missing_hold_constant | less photosynthesis so a {v:1.39}% drop-off in crop for each point shaded
  slope soil[Sand] | ok | Compared with clay, sand yields {v:19.7}% less at the same diameter and shade.
  slope soil[Sand] | wrong_direction | Compared with sand, clay yields {v:19.7}% less at the same diameter and shade.
  slope soil[Sand] | ok | Clay oaks out-produce sand oaks by {v:24.6}%, rest equal.
  slope soil[Sand] | reference_missing | On sand the crop is roughly {v:22}% sparser, controlling for size and shade.
  slope soil[Sand] | log_misread | Sand trees trail clay trees by {v:0.22} kg, other things equal.
  slope soil[Loam] | ok | Loam surpasses clay by {v:8.3}% in acorn crop for otherwise identical trees.
  slope soil[Loam] | wrong_direction | Loam is surpassed by clay by {v:8.3}% in acorn crop for otherwise identical trees.
  slope soil[Loam] | reference_missing missing_hold_constant | loam gives an {v:8}% bonus in acorns
  slope soil[Loam] | missing_hold_constant | Moving from clay to loam, the crop gets {v:8}% heavier.
  significance shade | ok | H0: shade's coefficient is zero; H1: otherwise. t={t:-4.67}, p<{p:.001}. The data contradict H0, reject it.
  significance shade | wrong_decision | H0: shade's coefficient is zero; H1: otherwise. t={t:-4.67}, p<{p:.001}. The data contradict H1, reject it.
  significance shade | missing_hypotheses | three stars, p<{p:0.001}, significant
  significance soil[Sand] | ok | Null: sand and clay crop equally. Alt: they don't. p={p:0.03}<0.05, so a difference is supported.
  significance soil[Sand] | wrong_hypotheses | Null: sand and clay crop differently. Alt: they don't. p={p:0.03}<0.05, so a difference is supported.
  significance soil[Sand] alpha=0.01 | ok | β=0 v β≠0; p={p:.030} isn't below .01, so the null stands unrejected.
  significance soil[Sand] | p_value_misread | β=0 v β≠0; p={p:.03} says sand shifts the crop by 3%. Reject.
  significance soil[Loam] | accepts_null | H0 β=0, H1 β≠0, p={p:0.38}. Loam is therefore the same as clay.
  significance soil[Loam] | ok | H0 β=0, H1 β≠0, p={p:0.38}>0.05. Loam is therefore not significantly different from clay.
  significance soil[Loam] | missing_hypotheses missing_evidence | do not reject for loam
  joint | ok | H0: the four slopes are all 0, H1: one or more differs from 0. F={t:29.9}, p<{p:.001}, H0 rejected.
  joint | all_significant | H0: the four slopes are all 0, H1: one or more differs from 0. F={t:29.9}, rejected, so every term, loam included, matters.
  joint | wrong_hypotheses | H0: intercept = 0, H1: intercept ≠ 0. F={t:29.9}, p<{p:.001}, reject.
  joint | missing_hypotheses | Collectively significant, F(4,135)={t:29.9}, p<{p:0.001}.
  interval shade | ok | 95% confident a point of shade really diminishes the crop by {b:0.8}% to {b:2.0}%.
  interval shade | log_misread | 95% confident a point of shade really diminishes the crop by {b:0.008} to {b:0.020} kg.
  interval shade | wrong_direction | The true uplift in crop per extra point of shade is {b:0.8}% to {b:2.0}%, at 95% confidence.
  interval log(dbh) | ok | Across all oaks, {s:1}% more diameter means {b:1.02}% to {b:1.58}% more acorns on average, we're 95% confident.
  interval log(dbh) | interval_misread | For 95% of oaks, {s:1}% more diameter means {b:1.02}% to {b:1.58}% more acorns.
  r_squared | ok | {v:47}% of the variation in log crop is traced to size, shade and soil, leaving {u:53}%.
  r_squared | wrong_value | {v:53}% of the variation in log crop is traced to size, shade and soil, leaving {u:47}%.
  r_squared | r_squared_misread | {v:47}% of the acorns are produced by the predictors.
  r_squared | ok | Over half ({u:53}%) of the variance of log(acorns) goes unexplained.
  intercept | ok | Log crop is {v:-2.4} when log diameter and shade are 0, on clay.
  intercept | log_misread | With all predictors zero an oak drops {v:-2.4} kg of acorns.
  predict dbh=50 shade=30 soil=Clay | ok | exp(2.266) = {v:9.6} kg
  predict dbh=50 shade=30 soil=Clay | log_misread | -2.4+5.086-0.42 = {v:2.27} kg of acorns
  slope log(dbh) | ok | Fecundity scales up about {v:13}% with a {s:10}% stouter stem, shade and soil unchanged.
  slope log(dbh) | wrong_direction | Fecundity scales down about {v:13}% with a {s:10}% stouter stem, shade and soil unchanged.
  slope log(dbh) | log_misread | Every centimetre of diameter amplifies the crop {v:1.3}%, net of the rest.
  slope log(dbh) | ok | ln(crop) advances {v:1.3} when ln(dbh) advances {s:1}, others held
  slope log(dbh) | wrong_value | For given shade and soil, a {s:1}% broader oak is {v:0.14}% more fruitful.
  slope log(dbh) | missing_hold_constant | fatter trees r more fruitful, {v:1.3}% per {s:1}%
  slope shade | ok | Opening the canopy by {s:1} point revives acorn output {v:1.4}%, same trunk, same soil.
  slope shade | wrong_direction | Opening the canopy by {s:1} point dampens acorn output {v:1.4}%, same trunk, same soil.
  slope shade | wrong_variable | Each point of trunk diameter curbs the crop {v:1.4}%, soil constant.
  slope shade | contradiction | Rest fixed, acorns get {v:1.4}% scarcer per point of shade, so shadier trees make more.
  slope shade | off_topic | jays, squirrels, masting, log, shade
  slope soil[Sand] | ok | Clay is the better soil: comparable oaks (same size and shade) on sand manage {v:20}% less.
  slope soil[Sand] | wrong_direction | Clay is the worse soil: comparable oaks (same size and shade) on sand manage {v:20}% more.
  slope soil[Sand] | missing_hold_constant | sand undercuts clay's crop by {v:19.7}%
  slope soil[Sand] | wrong_variable | Sand crops are {v:19.7}% below loam crops, all else equal.
  slope soil[Loam] | reference_missing | With size and shade fixed, loam oaks are {v:8.3}% more productive.
  slope soil[Loam] | ok | Clay sits {v:7.7}% beneath loam in yield, other predictors equal.
  significance shade alpha=0.01 | ok | Null: shading is unconnected with crop. Alternative: connected. p<{p:.001}, under .01, the null is overturned.
  significance shade alpha=0.01 | wrong_decision | Null: shading is unconnected with crop. Alternative: connected. p<{p:.001}, under .01, the null is upheld.
  significance shade | wrong_hypotheses | H0: β<0, H1: β=0. t={t:-4.67}, reject, significant.
  significance shade | missing_evidence | H0 β2=0, HA β2≠0. shade is significant
  significance soil[Sand] | missing_hypotheses | t={t:-2.2}, p={p:.03}, scrapes in as significant
  significance soil[Sand] alpha=0.01 | accepts_null | H0 no sand-clay gap, H1 a gap. p={p:.03}>.01, demonstrating there is no gap.
  significance soil[Loam] | wrong_decision missing_hypotheses | p={p:.38} is less than .5 so loam is significant
  significance soil[Loam] | ok | Loam equals clay (H0) or differs (H1). p={p:.38}, too high to reject; a small effect may still exist.
  significance soil[Loam] | p_value_misread | Loam equals clay (H0) or differs (H1). p={p:.38}, so 62% odds that H1 is right. Not significant.
  joint | ok | Null: size, shade and soil all have zero slopes. Alt: not so. p<{p:.001}; reject, without knowing which ones matter.
  joint | wrong_decision accepts_null | Null: all slopes zero. Alt: not so. p<{p:.001}, so the null is confirmed.
  joint | wrong_hypotheses | H0: β1≠β2≠β3≠β4≠0; H1: all are 0. F={t:29.9}, reject H0.
  joint | missing_evidence | H0 no predictor is useful, H1 at least one is. We reject.
  joint | all_significant missing_hypotheses | p<{p:.001} overall, meaning no predictor is insignificant.
  interval shade | ok | {s:One} point less shade: true crop {b:0.8}% to {b:2.0}% larger, with 95% confidence.
  interval shade | interval_misread | In 95% of years the crop falls {b:0.8}% to {b:2.0}% per point of shade.
  interval shade | wrong_value | 95% sure the real decrement is {b:1.1}% to {b:1.7}% of crop per point.
  interval log(dbh) | ok | the true elasticity is {b:1.02} to {b:1.58}, 95% confident
  interval log(dbh) | log_misread | 95% confident a cm of trunk truly brings {b:1.02} to {b:1.58} kg more acorns.
  interval log(dbh) | swapped_variables | 95% confident {s:1}% more acorns truly means {b:1.02}% to {b:1.58}% more diameter.
  interval log(dbh) | wrong_direction | We have 95% confidence that the true crop contracts {b:1.02}% to {b:1.58}% as diameter grows {s:1}%.
  r_squared | wrong_value | Over half ({v:53}%) of the variance of log(acorns) gets explained.
  r_squared | ok | Nearly half, {v:47}%, of tree-to-tree variation in logged crop is mopped up by the model.
  r_squared | r_squared_misread | We predict {v:47} out of 100 oaks correctly.
  r_squared | wrong_variable | Shade by itself explains {v:47}% of log crop variation.
  r_squared | ok | explained share of log-acorn variance {v:0.47}, residual share {u:0.53}
  r_squared | r_squared_misread | The correlation between fitted and actual log crop is {v:0.47}.
  intercept | ok | An unshaded 1 cm sapling on clay is predicted e^-2.4 = {v:0.091} kg.
  intercept | missing_hold_constant | baseline log crop {v:-2.4}
  intercept | wrong_direction | If every term is zero, log acorn crop equals {v:2.4}.
  predict dbh=50 shade=30 soil=Clay | missing_units | back-transformed it's {v:9.64}
