# A panel: each firm is compared with itself, and each year's common shock is taken out.
title: Does a firm invest more when its value rises?
subtitle: Eleven US firms, 1935 to 1954

datasets:
  firms:
    path: data/firms.csv
    panel: firm
    time: year
    credit: Grunfeld (1950), as recreated by Kleiber and Zeileis (2008)

variables:
  invest: {label: investment, unit: millions of dollars}
  value: {label: market value, unit: millions of dollars}
  capital: {label: capital stock, unit: millions of dollars}

models:
  main:
    formula: log(invest) ~ log(value) + log(capital) | firm + year
    focus: value
