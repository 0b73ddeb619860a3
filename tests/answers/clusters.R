# CR2 errors and their degrees of freedom, by clubSandwich:  Rscript clusters.R > clusters.json
suppressMessages({library(clubSandwich); library(jsonlite)})
firms <- read.csv("studies_panel.csv")
firms <- firms[complete.cases(firms[c("y", "x", "v", "count")]), ]
firms <- firms[ave(firms$y, firms$firm, FUN = length) > 1, ]

figures <- function(fit, by, ...) {
  covariance <- vcovCR(fit, firms[[by]], "CR2", ...)
  each <- coef_test(fit, covariance, coefs = c("x", "v"))
  joint <- Wald_test(fit, constrain_zero(c("x", "v")), covariance, test = "HTZ")
  list(std_error = each$SE, df = each$df_Satt, joint = c(joint$Fstat, joint$df_denom))
}

cat(toJSON(digits = 10, pretty = TRUE, list(
  "within firms" = figures(lm(y ~ x + v + factor(firm), firms), "firm"),
  "firms and years" = figures(lm(y ~ x + v + factor(firm) + factor(year), firms), "firm"),
  "by region" = figures(lm(y ~ x + v + factor(firm) + factor(year), firms), "region"),
  "by year" = figures(lm(y ~ x + v, firms), "year"),
  "counts" = figures(glm(count ~ x + v, poisson, firms, control = list(epsilon = 1e-12)), "year")
)))
