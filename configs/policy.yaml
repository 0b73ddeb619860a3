# A policy that states took up in different years.
title: Did seat belt laws save lives?
subtitle: US states, 1983 to 1992

datasets:
  states:
    path: data/seat-belts.csv
    panel: state
    time: year
    # Two states repealed their laws, and after 1992 few were left without one to compare with.
    filter: state not in ("ND", "OR") and year <= 1992
    credit: Cohen and Einav (2003), from the R package AER

variables:
  deaths: {label: road death rate, unit: deaths per billion miles}
  law: {label: seat belt law, levels: {0: no law, 1: a law}}

models:
  main:
    formula: log(deaths) ~ law | state + year
    did: {treated: law, name: a seat belt law}
