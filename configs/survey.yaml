# A survey: districts were drawn, and then schools within them, with unequal chances.
title: Poverty and test scores in California's schools
subtitle: A sample of schools in 2000

datasets:
  schools:
    path: data/schools.csv
    survey: {weights: weight, cluster: district}
    credit: California Department of Education, from the R package survey

variables:
  score: {label: performance index, unit: points}
  meals: {label: share of pupils on subsidised meals, unit: percent, step: 10}
  qualified: {label: share of fully qualified teachers, unit: percent, step: 10}
  pupils: {label: number of pupils}
  level: {label: school level, levels: {E: elementary schools, M: middle schools, H: high schools}}

models:
  main:
    formula: score ~ meals + qualified + pupils + level
    focus: meals
    impute: true
