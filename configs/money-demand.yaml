# A time series whose predictors are in very different units, written for a client.
# It models quarterly changes: the levels all trend, and would look related even if they were not.
title: The demand for money in the United States
subtitle: Quarterly changes, 1959 to 2009

datasets:
  money:
    path: data/money.csv
    id: quarter
    time: quarter
    credit: Federal Reserve Bank of St. Louis and the Bureau of Labor Statistics

variables:
  money_change: {label: real money growth, unit: billions of dollars}
  gdp_change: {label: real GDP growth, unit: billions of dollars, step: 10}
  rate_change: {label: the change in the Treasury bill rate, unit: percentage points}
  unemployment_change: {label: the change in unemployment, unit: percentage points}

models:
  demand:
    formula: money_change ~ gdp_change + rate_change + unemployment_change
    predict:
      - {gdp_change: 60, rate_change: 0.25, unemployment_change: 0}
