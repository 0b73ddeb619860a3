# A forecast. The monthly changes are modelled, as the level itself wanders.
title: Carbon dioxide at Mauna Loa, two years ahead

datasets:
  air:
    path: data/carbon-dioxide.csv
    time: month
    credit: Keeling and Whorf (2004), Scripps Institution of Oceanography

variables:
  co2: {label: carbon dioxide, unit: ppm}

models:
  main:
    formula: diff(co2) ~ season()
    forecast: 24
