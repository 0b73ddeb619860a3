datasets:
  houses: {path: houses.csv, filter: "age < ${oldest}"}
params: {oldest: 200}
variables:
  price: {label: sale price, unit: thousands of dollars}
  area: {label: floor area, unit: square feet}
models:
  main: price ~ area + age
report: {style: brief, formats: html}
history: true
