# Writes studies.json and the two files of made-up data that it is about. Run from the top of the
# project. A section whose package is missing keeps its answers, so two installations can share the work.
suppressMessages({library(jsonlite); library(sandwich)})
here <- function(name) file.path("tests/answers", name)
set.seed(11)

# A panel of firms: unbalanced, with gaps, singletons and firms that never count anything.
p <- expand.grid(year = 2001:2012, firm = 1:64)
p <- p[runif(nrow(p)) > 0.17 & (p$firm <= 60 | p$year == 1942 + p$firm), ]
n <- nrow(p)
own <- function(group, sd = 1) rnorm(max(group), 0, sd)[group]
a <- own(p$firm); t <- p$year - 2000; u <- rnorm(n)
p <- within(p, {
  region <- firm %% 8 + 1; auditor <- sample(15, n, TRUE); w <- runif(n, 0.3, 4)
  x <- rnorm(n) + a / 2 + own(t, 0.4); v <- rnorm(n)
  z1 <- rnorm(n) + own(firm, 0.4); z2 <- rnorm(n); z3 <- rnorm(n); faint <- rnorm(n)
  e1 <- 0.6 * z1 + 0.3 * z2 + 0.2 * faint + 0.3 * x + 0.6 * u + rnorm(n)
  e2 <- 0.3 * z1 - 0.5 * z3 + 0.4 * u + rnorm(n)
  start <- c(2005, 2007, 2009, 9999, 9999)[firm %% 5 + 1]
  start[firm == 7] <- 1990
  post <- 1 * (year >= start); treated <- firm %% 2; after <- 1 * (year >= 2007)
  y <- 5 + a + own(t, 0.6) + own(auditor, 0.5) + own(region) + (0.8 + own(firm, 0.5)) * x +
    0.4 * e1 - 0.3 * e2 + post * (1 + pmin(year - start, 6) / 4) + u * (1 + abs(v) / 2)
  count <- rpois(n, w * exp(0.3 * x + a / 2 + rnorm(n, 0, 0.3))) * (firm %% 29 != 0)
  flat <- v + rnorm(n); flat <- flat - 0.9 * ave(flat, region)
  sales <- exp(y / 5); high <- 1 * (y > 6)
})
write.csv(round(p[sample(n), names(p) != "start"], 3), here("studies_panel.csv"), row.names = FALSE)

# A survey of people: tied times, unequal weights, missing incomes, and clusters numbered by stratum.
n <- 420
s <- data.frame(stratum = sample(6, n, TRUE), psu = sample(5, n, TRUE, 5:1 + 2))
s$site <- (s$stratum - 1) * 5 + s$psu
s <- within(s, {
  w <- round(rgamma(n, 3) * 20 * sqrt(stratum) + 5, 1); age <- sample(20:80, n, TRUE)
  dose <- round(rnorm(n), 2); smoker <- rbinom(n, 1, plogis((age - 55) / 25))
  arm <- sample(c("a", "b", "c"), n, TRUE)
  signal <- 0.02 * (age - 50) + 0.5 * dose + 0.6 * smoker - 0.5 * (arm == "c") + own(site, 0.4)
  score <- round(10 + 2 * signal + rnorm(n, 0, 2), 2); ill <- rbinom(n, 1, plogis(signal - 0.4))
  visits <- rpois(n, exp(0.5 + signal / 2))
  due <- rweibull(n, 1.1 + smoker / 3, 14 * exp(-signal / 1.5)); leaves <- runif(n, 2, 45)
  months <- ceiling(pmin(due, leaves)); died <- 1 * (due <= leaves)
  rating <- findInterval(signal + rlogis(n), c(-1, 0.3, 1.6)) + 1
  choice <- c("bus", "car", "walk")[max.col(cbind(0, signal, -dose / 2) - log(rexp(3 * n)))]
  income <- ifelse(runif(n) < 0.12 | site == 9, NA, round(rnorm(n, 30 + 2 * signal, 8), 1))
  urban <- 1 * (runif(n) < 0.8 & !site %in% c(2, 3, 14, 21:24))
  rm(signal, due, leaves)
})
write.csv(s, here("studies_people.csv"), row.names = FALSE, quote = FALSE, na = "")

p <- read.csv(here("studies_panel.csv"))
s <- read.csv(here("studies_people.csv"))
answers <- if (file.exists(here("studies.json"))) read_json(here("studies.json")) else list()
has <- function(package) suppressMessages(require(package, character.only = TRUE, quietly = TRUE))
wald <- function(b, se, df = Inf) {
  half <- qt(0.975, df) * se
  cbind(b, se, 2 * pt(-abs(b / se), df), b - half, b + half)
}
# Each coefficient's estimate, error, p-value and interval; then figures by their place in the results.
keep <- function(name, table, n, ...) {
  terms <- gsub("^fit_|[()](?=Intercept)|(?<=Intercept)[()]", "", rownames(table), perl = TRUE)
  terms <- sub("^arm(.)$", "arm[\\1]", terms)
  rows <- setNames(lapply(seq_along(terms), function(i) as.numeric(table[i, ])), terms)
  answers[[name]] <<- list(coefficients = rows, figures = lapply(c(n = n, list(...)), unname))
}
earlier <- function(x, k = 1) x[match(paste(p$firm, p$year - k), paste(p$firm, p$year))]

if (has("fixest")) {
  setFixest_notes(FALSE)
  table <- function(fit) cbind(coeftable(fit)[, c(1, 2, 4), drop = FALSE], as.matrix(confint(fit)))
  ols <- function(formula, vcov, data = p, ...) feols(formula, data, vcov, fixef.tol = 1e-10, ...)
  plain <- function(name, fit, ...) keep(name, table(fit), nobs(fit), ...)
  absorbed <- function(name, ...) {
    fit <- ols(...)
    plain(name, fit, "fit/r_squared" = r2(fit, "wr2"), "fit/adj_r_squared" = r2(fit, "war2"),
          "fit/overall_r_squared" = r2(fit, "r2"))
  }
  absorbed("one factor", y ~ x + v | firm, ~firm)
  absorbed("two factors", y ~ x + v | firm + year, ~firm)
  absorbed("three factors", y ~ x + v | firm + year + auditor, ~firm)
  absorbed("combined factors", y ~ x + v | firm + region^year, ~firm)
  absorbed("factors, weighted", y ~ x + v | firm + year, ~firm, weights = ~w)
  absorbed("factors, classical", y ~ x + v | firm + year, "iid")
  absorbed("factors, hc1", y ~ x + v | firm + year, "hetero")
  absorbed("factors, wider clusters", y ~ x + v | firm + year, ~region)
  absorbed("factors, other clusters", y ~ x + v | firm + year, ~auditor)
  absorbed("factors, two-way", y ~ x + v | firm + year, ~firm + year)
  plain("two-way", ols(y ~ x + v, ~firm + year))
  counts <- fepois(count ~ x + v | firm + year, p, ~firm, offset = ~log(w), glm.tol = 1e-12, fixef.tol = 1e-10)
  plain("poisson", counts)
  # From glm, as fixest scales even a Poisson model's classical variance by (n - 1) / (n - k).
  fit <- glm(count ~ x + v + factor(firm) + factor(year), poisson, p[obs(counts), ], offset = log(w),
             control = list(epsilon = 1e-14))
  keep("poisson, classical", wald(coef(fit), sqrt(diag(vcov(fit))))[c("x", "v"), ], nobs(fit))

  instrumented <- function(name, ...) {
    fit <- ols(...)
    plain(name, fit, "weak_instruments/first_stages/0/1" = fitstat(fit, "ivwald")[[1]]$stat)
    fit
  }
  also <- function(name, ...) answers[[name]]$figures <<- c(answers[[name]]$figures, lapply(list(...), unname))
  classical <- function(name, fit) {
    force(fit)
    also(name, "overidentification/test/statistic" = fitstat(fit, "sargan")[[1]]$stat,
         "overidentification/test/p_value" = fitstat(fit, "sargan")[[1]]$p,
         "uninstrumented/test/p_value" = fitstat(fit, "wh")[[1]]$p)
  }
  classical("instruments", instrumented("instruments", y ~ x | e1 ~ z1 + z2, "iid"))
  also("instruments", "uninstrumented/size/value" = coef(lm(y ~ x + e1, p))["e1"])
  classical("instruments, factors", instrumented("instruments, factors", y ~ x | firm + year | e1 ~ z1 + z2, "iid"))
  instrumented("instruments, clustered", y ~ x | firm + year | e1 ~ z1 + z2, ~firm)
  instrumented("instruments, weighted", y ~ x | e1 ~ z1 + z2, "hetero", weights = ~w)
  fit <- ols(y ~ x | e1 + e2 ~ z1 + z2 + z3, "iid")
  conditional <- function(formula) {  # Sanderson and Windmeijer's F
    left <- resid(ols(formula, "iid"))
    anova(lm(left ~ x, p), lm(left ~ x + z1 + z2 + z3, p))$F[2] * 3 / 2
  }
  plain("two instrumented", fit,
        "weak_instruments/first_stages/0/1" = conditional(e1 ~ x | e2 ~ z1 + z2 + z3),
        "weak_instruments/first_stages/1/1" = conditional(e2 ~ x | e1 ~ z1 + z2 + z3))
  classical("two instrumented", fit)
  for (name in c("weak", "weak, clustered")) {
    vcov <- if (name == "weak") "iid" else ~firm
    centre <- coef(instrumented(name, y ~ x | e1 ~ faint, vcov))[["fit_e1"]]
    gap <- function(b) pvalue(ols(left ~ x + faint, vcov, transform(p, left = y - b * e1)))[["faint"]] - 0.05
    end <- function(far) uniroot(gap, sort(centre + c(0, far)), tol = 1e-11)$root
    also(name, "weak_instruments/anderson_rubin/low" = end(-50), "weak_instruments/anderson_rubin/high" = end(50))
  }

  fit <- ols(y ~ after * treated + x, ~firm)
  trends <- ols(y ~ year * treated + x, ~firm, subset(p, after == 0))
  plain("before and after", fit, "policy/size" = table(fit)["after:treated", c(1, 4, 5)] |> unlist(),
        "parallel_trends/test/statistic" = tstat(trends)["year:treated"])
  fit <- ols(log(sales) ~ after * treated, "hetero")
  plain("before and after, logged", fit, "policy/size" = 100 * expm1(unlist(table(fit)["after:treated", c(1, 4, 5)])))

  # Gardner's two stages, with the variance of their joint moments.
  staggered <- function(name, covariates = NULL, weighted = FALSE) {
    d <- subset(p, firm %in% firm[post == 0])
    d$since <- d$year - ave(ifelse(d$post == 1, d$year, Inf), d$firm, FUN = min)
    w <- if (weighted) d$w else rep(1, nrow(d))
    X <- model.matrix(reformulate(c(covariates, "factor(firm)", "factor(year)")), d)
    w0 <- w * (d$post == 0)
    bread <- solve(crossprod(X, w0 * X))
    gap <- drop(d$y - X %*% bread %*% crossprod(X, w0 * d$y))
    second <- function(D) {
      inverse <- solve(crossprod(D, w * D))
      b <- drop(inverse %*% crossprod(D, w * gap))
      scores <- D * w * drop(gap - D %*% b) - (X * w0 * gap) %*% bread %*% crossprod(X, w * D)
      wald(b, sqrt(colSums((rowsum(scores, d$firm) %*% inverse)^2)), length(unique(d$firm)) - 1)
    }
    lags <- second(sapply(0:max(d$since), function(k) 1 * (d$since == k)))
    d$leads <- sapply(1:5, function(k) 1 * (d$since == -k))
    before <- ols(as.formula(paste("y ~", paste(c("leads", covariates), collapse = "+"), "| firm + year")),
                  ~firm, d[d$post == 0, ], weights = w[d$post == 0], fixef.rm = "none")
    units <- length(unique(d$firm))
    joint <- fixest::wald(before, "leads", print = FALSE)$stat * (units - 5) / (units - 1)  # Hotelling's form
    keep(name, `rownames<-`(second(cbind(d$post)), "post"), nrow(d),
         "event_study/moments/*/size/value" = c(rev(coef(before)[1:5]), lags[, 1]),
         "event_study/moments/*/size/std_error" = c(rev(se(before)[1:5]), lags[, 2]),
         "parallel_trends/test/statistic" = joint, "parallel_trends/test/p_value" = pf(joint, 5, units - 5, lower.tail = FALSE))
  }
  staggered("staggered")
  staggered("staggered, covariate", "x")
  staggered("staggered, weighted", "x", TRUE)

  lagged <- transform(p, x1 = earlier(x), x2 = earlier(x, 2), y1 = earlier(y), dv = v - earlier(v),
                      growth = log(sales) - earlier(log(sales), 2), trend = year - 2000, season = factor(year %% 3))
  named <- function(name, fit, terms) keep(name, `rownames<-`(table(fit), terms), nobs(fit))
  named("lags", ols(y ~ x1 + x2 + dv, ~firm, lagged), c("Intercept", "lag(x, 1)", "lag(x, 2)", "diff(v)"))
  named("lags, factors", ols(y ~ y1 + x | firm, ~firm, lagged), c("lag(y, 1)", "x"))
  named("differences", ols(growth ~ dv, ~firm, lagged), c("Intercept", "diff(v)"))
  named("trend and season", ols(y ~ x + trend + season, ~firm, lagged),
        c("Intercept", "x", "trend()", "season(3)[2]", "season(3)[3]"))
}

if (has("lmerTest")) {
  mixed <- function(name, formula) {
    tight <- lmerControl("bobyqa", optCtrl = list(rhoend = 1e-10), check.conv.singular = "ignore")
    fit <- lmer(formula, p, control = tight)
    own <- coef(summary(fit))
    parts <- VarCorr(fit)
    parts <- parts[order(-sapply(ranef(fit), nrow))]
    X <- model.matrix(fit)
    between <- sapply(parts, function(v) mean(rowSums((X[, colnames(v), drop = FALSE] %*% v) * X[, colnames(v)])))
    fixed <- var(drop(X %*% fixef(fit)))
    total <- fixed + sum(between) + sigma(fit)^2
    keep(name, wald(own[, 1], own[, 2], own[, "df"]), nobs(fit),
         "fit/log_likelihood" = c(logLik(fit)), "fit/marginal_r_squared" = fixed / total,
         "fit/conditional_r_squared" = (fixed + sum(between)) / total, "variation/sigma" = sigma(fit))
    answers[[name]]$groups <<- unname(Map(function(v, share, count) list(
      count = count, sd = I(unname(attr(v, "stddev"))), share = share / (total - fixed),
      correlation = if (ncol(v) > 1) attr(v, "correlation")[1, 2] else NA
    ), parts, between, sort(sapply(ranef(fit), nrow), TRUE)))
  }
  mixed("random intercept", y ~ x + treated + (1 | firm))
  mixed("random slope", y ~ x + v + (1 + x | firm))
  mixed("nested", y ~ x + treated + (1 | region / firm))
  mixed("crossed", y ~ x + after + (1 | firm) + (1 | year))
  mixed("zero variance", flat ~ v + (1 | region))
}

if (has("survey")) {
  cox <- function(name, fit, df = Inf, ...) keep(name, wald(coef(fit), sqrt(diag(vcov(fit))), df), fit$n, ...)
  checked <- function(name, fit, curves) {
    zph <- cox.zph(fit)$table
    medians <- summary(curves)$table
    cox(name, fit, "fit/concordance" = fit$concordance["concordance"], "fit/log_likelihood" = fit$loglik[2],
        "proportional_hazards/test/statistic" = zph["GLOBAL", "chisq"],
        "proportional_hazards/by_variable/arm" = zph["arm", "p"],
        "proportional_hazards/by_variable/age" = zph["age", "p"],
        "events/by_level/*/median" = medians[, "median"], "events/by_level/*/low" = medians[, "0.95LCL"],
        "events/by_level/*/high" = medians[, "0.95UCL"])
  }
  curves <- survfit(Surv(months, died) ~ arm, s)
  checked("cox", coxph(Surv(months, died) ~ arm + age + dose, s), curves)
  checked("cox, strata", coxph(Surv(months, died) ~ arm + age + strata(stratum), s), curves)
  cox("cox, clustered", coxph(Surv(months, died) ~ arm + age, s, cluster = site))
  fit <- coxph(Surv(months, died) ~ arm + age, s, weights = w, robust = TRUE)
  cox("cox, weighted", fit,
      "events/by_level/*/median" = summary(survfit(Surv(months, died) ~ arm, s, weights = w))$table[, "median"])

  design <- svydesign(~psu, strata = ~stratum, weights = ~w, data = s, nest = TRUE)
  surveyed <- function(name, formula, family = gaussian, on = design) {
    fit <- svyglm(formula, on, family = family, control = list(epsilon = 1e-14))
    keep(name, wald(coef(fit), SE(fit), fit$df.residual), nobs(fit))
  }
  surveyed("survey", score ~ dose + arm)
  surveyed("survey, logit", ill ~ dose + smoker, quasibinomial)
  surveyed("survey, poisson", visits ~ dose + smoker, quasipoisson)
  surveyed("survey, subpopulation", score ~ dose + smoker, on = subset(design, urban == 1))
  surveyed("survey, missing", score ~ dose + income)
  surveyed("survey, no clusters", score ~ dose, on = svydesign(~1, strata = ~stratum, weights = ~w, data = s))
  fit <- svycoxph(Surv(months, died) ~ dose + smoker, design)
  cox("survey, cox", fit, fit$degf.resid)
}

if (has("MASS") && has("nnet")) {
  shift <- function(fit, from, to) 100 * colMeans(predict(fit, to, "probs") - predict(fit, from, "probs"))
  levelled <- function(name, fit, b) {
    keep(name, wald(b, sqrt(diag(vcov(fit)))), nrow(s), "fit/log_likelihood" = c(logLik(fit)),
         "effect:dose/overall/0/shifts/*/value" = shift(fit, s, transform(s, dose = dose + 1)),
         "effect:smoker/overall/0/shifts/*/value" = shift(fit, transform(s, smoker = 0), transform(s, smoker = 1)))
  }
  fit <- polr(factor(rating) ~ dose + smoker + arm, s, Hess = TRUE, control = list(reltol = 1e-15))
  levelled("ordinal", fit, c(coef(fit), fit$zeta))
  for (cut in names(fit$zeta)) answers$ordinal$coefficients[[cut]][3] <- NA  # A cut point has no test.
  fit <- multinom(choice ~ dose + smoker, s, reltol = 1e-15, trace = FALSE)
  levelled("multinomial", fit, setNames(c(t(coef(fit))), sub(":", ": ", colnames(vcov(fit)))))
}

complete <- subset(s, !is.na(income))
odds <- function(formula) {
  fit <- glm(formula, binomial, complete, control = list(epsilon = 1e-14))
  wald(coef(fit), sqrt(diag(vcov(fit))))
}
crude <- function(variable, row = 2) exp(odds(reformulate(variable, "ill"))[row, c(1, 4, 5)])
quartiles <- function(x) unname(lapply(c(list(x), split(x, complete$smoker)), quantile, 1:3 / 4, names = FALSE, type = 2))
keep("paper", odds(ill ~ smoker + age + arm + income), nrow(complete),
     "crude:smoker/changes/0/ratio" = crude("smoker"), "crude:age/changes/0/ratio" = crude("age"),
     "crude:arm/changes/1/ratio" = crude("arm", 3),
     "descriptives/characteristics/2/figures/*/quartiles" = quartiles(complete$age),
     "descriptives/characteristics/6/figures/*/quartiles" = quartiles(complete$income))

lines <- sapply(answers[order(names(answers), method = "radix")], toJSON, digits = I(10), auto_unbox = TRUE, null = "null", na = "null")
writeLines(c("{", paste0('"', names(lines), '": ', lines, collapse = ",\n"), "}"), here("studies.json"))
