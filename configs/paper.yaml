# A randomised trial, laid out for a medical journal.
title: Indomethacin to prevent pancreatitis after ERCP
causal: true

datasets:
  trial:
    path: data/trial.csv
    credit: Elmunzer and others (2012), from the R package medicaldata

variables:
  pancreatitis: {label: pancreatitis}
  treatment: {label: study arm, levels: {0: placebo, 1: indomethacin}}
  age: {label: age, unit: years, step: 10}
  sex: {label: sex, levels: {female: women, male: men}}
  risk: {label: risk score, unit: points}
  earlier: {label: earlier pancreatitis}

models:
  main:
    formula: pancreatitis ~ treatment + age + sex + risk + earlier
    family: logit
    focus: treatment

report:
  style: paper
