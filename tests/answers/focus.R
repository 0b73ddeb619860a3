# Writes focus.json: adjusted means, pairs, scenarios and the like. Run from the top of the project.
suppressMessages({library(emmeans); library(sandwich); library(jsonlite)})
houses <- read.csv("configs/data/houses.csv")
visits <- read.csv("configs/data/visits.csv")
visits$any <- as.integer(visits$visits > 0)
ends <- function(fit, gradient, v = vcov(fit)) {
  value <- sum(gradient * coef(fit))
  value + c(0, -1, 1) * qt(0.975, df.residual(fit)) * sqrt(drop(gradient %*% v %*% gradient))
}
term <- function(fit, name, v = vcov(fit)) ends(fit, as.numeric(names(coef(fit)) == name), v)
percent <- function(x) 100 * expm1(x)

fit <- lm(price ~ neighbourhood + area + fireplace, houses)
grid <- emmeans(fit, "neighbourhood", cov.keep = character(0), vcov. = vcovHC(fit, "HC3"))
means <- as.data.frame(grid)
pairs <- as.data.frame(summary(pairs(grid, adjust = "sidak"), infer = TRUE))

stages <- c("fireplace", "fireplace + area", "fireplace + area + age")
build_up <- lapply(stages, function(right) {
  own <- lm(as.formula(paste("log(price) ~", right)), houses)
  percent(term(own, "fireplace", vcovHC(own, "HC1")))
})

crossed <- lm(price ~ age * fireplace + area, houses)
logged <- lm(log(price) ~ log(area) + age + I(age^2), houses)
to_older <- c(0, 0, mean(30 - houses$age), mean(900 - houses$age^2))

logit <- glm(any ~ health + coinsurance, binomial, visits, control = list(epsilon = 1e-14))
average <- function(...) mean(predict(logit, modifyList(visits, list(...)), type = "response"))

write_json(list(
  means = means, pairs = pairs, raw = as.list(tapply(houses$price, houses$neighbourhood, mean)),
  build_up = build_up, moderation = term(crossed, "age:fireplace"),
  scenario = percent(ends(logged, c(0, log(1800 / 1500), -10, 400 - 900))),
  from_the_data = percent(ends(logged, to_older)),
  shares = sapply(sort(unique(visits$health)), function(h) average(health = rep(h, nrow(visits))),
                  simplify = FALSE),
  free_care = sapply(c(50, 0), function(x) average(coinsurance = rep(x, nrow(visits)))),
  partial_f = anova(lm(price ~ neighbourhood, houses), fit)$F[2]
), "tests/answers/focus.json", digits = 12, auto_unbox = TRUE, pretty = TRUE)
