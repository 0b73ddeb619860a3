# R's answers for the figures in results.json. From the root of the repository:
#
#   apt-get install --no-install-recommends r-base-core r-cran-sandwich r-cran-lmtest r-cran-car \
#     r-cran-mass r-cran-jsonlite r-cran-tseries r-cran-quantreg r-cran-numderiv r-cran-proc \
#     r-cran-performance
#   Rscript tests/answers/answers.R
#
# It writes synthetic.csv and answers.json beside itself. Definitions follow docs/methods.md;
# every model has classical errors unless it names others.
# "Convention" marks a choice of reportgen's that the manual leaves open.
#
# To keep the file small, three things are stored as arrays:
#   an estimate     [value, std_error, low, high, statistic, p_value]
#   a test          [distribution, statistic, p_value, degrees of freedom...]
#   a coefficient   an estimate, then standardized and ratio

options(warn = 1)
invisible(Sys.setlocale("LC_COLLATE", "C"))
SYNTHETIC <- "tests/answers/synthetic.csv"
HOUSES <- "configs/data/houses.csv"
MONEY <- "configs/data/money.csv"
FIRMS <- "configs/data/firms.csv"
TIGHT <- glm.control(epsilon = 1e-14, maxit = 200)

`%or%` <- function(a, b) if (is.null(a)) b else a
each <- function(x, f) sapply(x, f, simplify = FALSE)
key <- function(topic, names) paste(c(topic, names), collapse = " ")

# Data --------------------------------------------------------------------------------------------

set.seed(1)
local({
  n <- 240
  firm <- sample(16, n, TRUE)
  a <- round(runif(n, 1, 9), 2)
  b <- round(5 + a + rgamma(n, 3, 0.4), 2)
  d <- rbinom(n, 1, plogis((a - 5) / 4))
  g <- sample(c("p", "q", "r"), n, TRUE)
  hours <- round(runif(n, 0.5, 4), 1)
  signal <- 0.75 * a - 0.055 * a^2 - 0.07 * b + 0.45 * d + 0.5 * (g == "q") - 1.1 +
    rnorm(16, 0, 0.2)[firm]
  write.csv(data.frame(
    t = 1:n, firm, a, b, d, g, hours,
    z = replace(round(rnorm(n, 5), 2), sample(n, 12), NA),
    w = round(runif(n, 0.5, 3), 2),
    times = sample(3, n, TRUE),
    y = round(10 + signal + arima.sim(list(ar = 0.25), n) * (0.8 + a / 12), 2),
    event = rbinom(n, 1, plogis(signal)),
    count = rpois(n, hours * exp(signal / 2) * rgamma(n, 3, 3))
  ), SYNTHETIC, row.names = FALSE, quote = FALSE, na = "")
})

# Fitting -----------------------------------------------------------------------------------------

r_formula <- function(text) as.formula(gsub("(\\w+)\\^2", "I(\\1^2)", text))

refit <- function(m, formula = m$formula, data = m$data) {
  environment(formula) <- environment()
  if (!is.null(m$exposure)) formula <- update(formula, . ~ . + offset(log(.exposure)))
  switch(m$family,
    linear = if (is.null(m$weights)) lm(formula, data) else lm(formula, data, weights = .w),
    negative_binomial = MASS::glm.nb(formula, data, weights = .w, control = glm.control(1e-12, 200)),
    poisson = glm(formula, poisson, data, weights = .w, control = TIGHT),
    # binomial() warns of fractional weights, which are meant.
    suppressWarnings(glm(formula, binomial(m$family), data, weights = .w, control = TIGHT))
  )
}

covariance <- function(m, errors) {
  switch(errors,
    classical = vcov(m$fit),
    cluster = sandwich::vcovCL(m$fit, m$data[[m$errors$cluster]], type = "HC1"),
    hac = sandwich::NeweyWest(m$fit, lag = m$errors$hac, prewhite = FALSE, adjust = TRUE),
    sandwich::vcovHC(m$fit, toupper(errors))
  )
}

fitted_model <- function(case, data, text = case$formula) {
  m <- modifyList(list(family = "linear", errors = "classical", alpha = 0.05), case$settings)
  m$case <- case
  m$formula <- r_formula(text)
  m$names <- all.vars(m$formula[[3]])
  data <- data[complete.cases(data[all.vars(m$formula)]), ]
  data$.w <- if (is.null(m$weights)) 1 else data[[m$weights]]
  # glm() would count fractional weights as cases. lm() takes them as relative, except in sigma and
  # the sums of squares, which grow with their scale.
  if (m$family != "linear") data$.w <- data$.w / mean(data$.w)
  if (isTRUE(case$repeated)) data <- transform(data[rep(seq_len(nrow(data)), data[[m$weights]]), ], .w = 1)
  if (!is.null(m$exposure)) data$.exposure <- data[[m$exposure]]
  m$data <- data
  m$linear <- m$family == "linear"
  m$binary <- m$family %in% c("logit", "probit")
  m$logged <- if (m$linear) is.call(m$formula[[2]]) else !m$binary
  m$has_ratio <- !m$family %in% c("linear", "probit")
  m$fit <- refit(m)
  m$b <- coef(m$fit)
  m$x <- model.matrix(m$fit)
  m$y <- model.response(model.frame(m$fit))
  m$inverse <- if (m$logged) exp else family(m$fit)$linkinv
  labels <- c("1", labels(terms(m$fit)))[attr(m$x, "assign") + 1]
  m$holds <- lapply(labels, function(label) all.vars(str2lang(label)))
  m$intercept <- labels[1] == "1"
  m$terms <- gsub("I\\((.*?)\\)", "\\1", sub("(Intercept)", "Intercept", names(m$b), fixed = TRUE))
  for (name in names(m$fit$xlevels)) {
    for (level in m$fit$xlevels[[name]]) {
      m$terms <- sub(paste0("\\b", name, level, "\\b"), sprintf("%s[%s]", name, level), m$terms)
    }
  }
  with_errors(m, if (is.list(m$errors)) names(m$errors) else m$errors)
}

with_errors <- function(m, kind) {
  m$kind <- kind
  m$V <- covariance(m, kind)
  m$df <- if (m$linear) df.residual(m$fit) else Inf
  if (m$linear && kind == "cluster") m$df <- length(unique(m$data[[m$errors$cluster]])) - 1
  m
}

on_rows <- function(m, rows) fitted_model(m$case, m$data[rows, ])
columns_of <- function(m, names) which(sapply(m$holds, function(held) all(names %in% held)))
moderators <- function(m, name) setdiff(unlist(m$holds[columns_of(m, name)]), name)
is_log <- function(m, name) sprintf("log(%s)", name) %in% m$terms
is_curve <- function(m, name) paste0(name, "^2") %in% m$terms
is_plain <- function(m, name) !is_curve(m, name) && !length(moderators(m, name))
is_single <- function(m, name) is_plain(m, name) && length(columns_of(m, name)) == 1
average <- function(m, x) weighted.mean(x, m$data$.w)
sd_of <- function(m, x) sqrt(drop(cov.wt(cbind(x), m$data$.w)$cov))

levels_of <- function(m, name) {
  x <- m$data[[name]]
  if (is.factor(x)) levels(x) else if (all(x %in% 0:1)) 0:1
}

design <- function(m, set, data = m$data) {
  data[names(set)] <- set
  model.matrix(delete.response(terms(m$fit)), data, xlev = m$fit$xlevels)
}

# Inference ---------------------------------------------------------------------------------------

estimate <- function(m, value, se) {
  margin <- qt(1 - m$alpha / 2, m$df) * se
  unname(c(value, se, value - margin, value + margin, value / se, 2 * pt(-abs(value / se), m$df)))
}

combination <- function(m, row, shift = 0) {
  estimate(m, sum(row * m$b) + shift, sqrt(drop(row %*% m$V %*% row)))
}

delta_variance <- function(m, f) {
  se <- sqrt(diag(m$V))
  gradient <- numDeriv::grad(function(u) f(m$b + (u - 1) * se), rep(1, length(se)),
                             method.args = list(d = 0.01)) / se
  drop(gradient %*% m$V %*% gradient)
}

delta <- function(m, f) estimate(m, f(m$b), sqrt(delta_variance(m, f)))
through <- function(e, f) c(f(e[1]), NA, f(e[3:4]), e[5:6])
untested <- function(e) c(e[1], NA, e[3:4], NA, NA)
test <- function(distribution, ...) c(list(distribution), as.list(unname(c(...))))
chi_squared <- function(x, df) test("chi2", x, pchisq(x, df, lower.tail = FALSE), df)
from_htest <- function(distribution, h) test(distribution, h$statistic, h$p.value, h$parameter)

as_reported <- function(m, e) {
  if (m$logged) through(e, function(x) 100 * expm1(x))
  else if (m$binary) through(e, function(x) 100 * x)
  else e
}

wald <- function(m, rows, targets = rep(0, nrow(rows)), signed = TRUE) {
  if (signed && nrow(rows) == 1) {
    e <- combination(m, rows[1, ], -targets)
    return(if (m$linear) test("t", e[5:6], m$df) else test("z", e[5:6]))
  }
  h <- car::linearHypothesis(m$fit, rows, targets, vcov. = m$V, test = "Chisq")
  q <- nrow(rows)
  x <- h$Chisq[2]
  if (m$linear) test("F", x / q, pf(x / q, q, m$df, lower.tail = FALSE), q, m$df) else chi_squared(x, q)
}

zero_test <- function(m, columns, ...) wald(m, diag(length(m$b))[columns, , drop = FALSE], ...)
p_of <- function(m, name) zero_test(m, columns_of(m, name))[[3]]

against <- function(m, smaller, ...) {
  if (m$linear && m$kind == "classical") {
    h <- anova(smaller, m$fit)
    return(test("F", h$F[2], h$`Pr(>F)`[2], h$Df[2], h$Res.Df[2]))
  }
  if (m$kind != "classical") return(zero_test(m, which(!names(m$b) %in% names(coef(smaller))), ...))
  chi_squared(2 * (log_likelihood(m, m$fit) - log_likelihood(m, smaller)),
              length(m$b) - length(coef(smaller)))
}

# logLik() rounds a binomial's weights. With outcomes of 0 and 1 the deviance gives it exactly.
log_likelihood <- function(m, fit) if (m$binary) -deviance(fit) / 2 else c(logLik(fit))

# The uncentred variance of the column sums of `scores`, under the model's kind of dependence.
meat <- function(m, scores) {
  if (m$kind == "cluster") return(crossprod(rowsum(scores, m$data[[m$errors$cluster]])))
  if (m$kind != "hac") return(crossprod(scores))
  lags <- abs(outer(seq_len(nrow(scores)), seq_len(nrow(scores)), "-"))
  t(scores) %*% sandwich::kweights(lags / (m$errors$hac + 1), "Bartlett") %*% scores
}

# The errors' correlation from one period to the next, if they are one series and it is significant.
carry_of <- function(m) {
  series <- if (length(m$time)) !anyDuplicated(m$data[[m$time]]) && m$kind != "cluster" else m$kind == "hac"
  e <- residuals(m$fit, "pearson")
  if (series && Box.test(e, 1, "Ljung-Box")$p.value < 0.05) acf(e, 1, plot = FALSE)$acf[2] else 0
}

prais <- function(x, carry) {
  x <- cbind(x)
  if (!carry) x else rbind(x[1, ] * sqrt(1 - carry^2), x[-1, , drop = FALSE] - carry * x[-nrow(x), ])
}

# Convention: the two tests that decide whether a spread is uneven.
uneven <- function(x, added, e, free_scale) {
  h <- hat(resid(lm(added ~ x - 1)), intercept = FALSE)
  squares <- resid(lm(e ~ x + added - 1))^2 / (1 - h)
  centred <- squares - mean(squares)
  w <- sqrt(h) - if (free_scale) mean(sqrt(h)) else 0
  if (sum(w * if (free_scale) centred else squares - 1) > 1.28 * sqrt(sum(w^2) * mean(centred^2))) return(TRUE)
  free_scale && pchisq(sum(fitted(lm(centred ~ x - 1))^2) / mean(centred^2), ncol(x) - 1) > 0.9
}

hotelling <- function(scores, clusters) {
  h <- anova(lm(rowsum(scores, clusters) ~ 1), test = "Hotelling-Lawley")
  test("F", h$`approx F`[1], h$`Pr(>F)`[1], h$`num Df`[1], h$`den Df`[1])
}

# Whether further columns improve the model: F, Rao's score test, or Wooldridge's robust form of it.
added_test <- function(m, added) {
  root <- sqrt(if (m$linear) m$data$.w else weights(m$fit, "working"))
  e <- residuals(m$fit, "working") * root
  x <- m$x * root
  z <- added * root
  if (carried <- carry_of(m) != 0) {
    r <- acf(resid(lm(e ~ x + z - 1)), 1, plot = FALSE)$acf[2]
    r <- min(r + (3 + 5 * r) / length(e), 0.995)
    x <- prais(x, r)
    z <- prais(z, r)
    e <- resid(lm(prais(e, r) ~ x - 1))
  }
  scores <- resid(lm(z ~ x - 1)) * e
  if (m$kind == "cluster") return(hotelling(scores, m$data[[m$errors$cluster]]))
  if (startsWith(m$kind, "hc") || (!isTRUE(m$case$repeated) && uneven(x, z, e, m$linear || carried))) {
    return(chi_squared(drop(colSums(scores) %*% solve(crossprod(scores), colSums(scores))), ncol(z)))
  }
  if (m$linear || carried) {
    h <- anova(lm(e ~ x - 1), lm(e ~ x + z - 1))
    return(test("F", h$F[2], h$`Pr(>F)`[2], h$Df[2], h$Res.Df[2]))
  }
  on <- function(x) suppressWarnings(
    glm(m$y ~ x - 1, family(m$fit), weights = m$data$.w, offset = m$fit$offset, control = TIGHT)
  )
  h <- anova(on(m$x), on(cbind(m$x, added)), test = "Rao", dispersion = 1)
  chi_squared(h$Rao[2], h$Df[2])
}

# Coefficients, fit and tests ---------------------------------------------------------------------

coefficients_of <- function(m) {
  table <- lmtest::coeftest(m$fit, m$V, df = m$df)
  ends <- lmtest::coefci(m$fit, level = 1 - m$alpha, vcov. = m$V, df = m$df)
  setNames(lapply(seq_along(m$b), function(i) {
    plain <- m$linear && length(m$holds[[i]]) && all(sapply(m$holds[[i]], is_plain, m = m))
    unname(c(table[i, 1:2], ends[i, ], table[i, 3:4],
             if (plain) m$b[i] * sd_of(m, m$x[, i]) / sd_of(m, m$y) else NA,
             if (m$has_ratio) exp(m$b[i]) else NA))
  }), m$terms)
}

null_fit <- function(m) refit(m, update(m$formula, if (m$intercept) . ~ 1 else . ~ 0))

fit_measures <- function(m) {
  own <- log_likelihood(m, m$fit)
  if (m$linear) {
    s <- summary(m$fit)
    return(list(r_squared = s$r.squared, adj_r_squared = s$adj.r.squared, sigma = s$sigma,
                model_ss = deviance(null_fit(m)) - deviance(m$fit), residual_ss = deviance(m$fit),
                log_likelihood = own, aic = AIC(m$fit)))
  }
  null <- log_likelihood(m, null_fit(m))
  found <- list(log_likelihood = own, null_log_likelihood = null, pseudo_r_squared = 1 - own / null,
                aic = if (m$binary) deviance(m$fit) + 2 * length(m$b) else AIC(m$fit))
  p <- fitted(m$fit)
  w <- m$data$.w
  if (m$binary) {
    found$event_rate <- average(m, m$y)
    found$auc <- if (all(w == 1)) c(pROC::auc(m$y, p, direction = "<", levels = 0:1)) else {
      weighted.mean((sign(outer(p, p, "-")) + 1) / 2, outer(w * m$y, w * (1 - m$y)))
    }
  } else {
    # Convention: with an exposure, the correlation is of rates.
    found$correlation <- cov.wt(cbind(m$y, p) / (m$data$.exposure %or% 1), w, cor = TRUE)$cor[1, 2]
    if (m$family == "negative_binomial") found$overdispersion <- 1 / m$fit$theta
  }
  found
}

hypothesis_tests <- function(m) {
  found <- list(joint = list(test = against(m, null_fit(m), signed = FALSE)))
  for (name in m$names) found[[key("significance", name)]] <- list(test = zero_test(m, columns_of(m, name)))
  for (names in unique(Filter(function(held) length(held) > 1, m$holds))) {
    found[[key("interaction", sort(names))]] <- list(test = zero_test(m, columns_of(m, names)))
  }
  for (texts in m$tests) {
    parsed <- rbind(car::makeHypothesis(names(m$b), gsub("[][]", "", unlist(texts))))
    rows <- parsed[, seq_along(m$b), drop = FALSE]
    targets <- parsed[, ncol(parsed)]
    found[[key("restriction", sort(unique(unlist(m$holds[colSums(rows != 0) > 0]))))]] <- list(
      test = wald(m, rows, targets),
      gap = if (nrow(rows) == 1) combination(m, rows[1, ], -targets) else NA
    )
  }
  found
}

# Effects -----------------------------------------------------------------------------------------

step_of <- function(m, name) {
  if (is_log(m, name) || length(levels_of(m, name))) return(1)
  s <- sd_of(m, m$data[[name]])
  if (s < 0.5 || s > 100) 10^floor(log10(s)) else 1
}

# Convention: the outer quartiles are the nearest rows' values, and all three are rounded to the
# second digit of the distance between those two.
representative <- function(m, name) levels_of(m, name) %or% {
  x <- sort(m$data[[name]])
  nearest <- function(share) x[1 + round(share * (length(x) - 1))]
  q <- c(nearest(0.25), median(x), nearest(0.75))
  round(q, 1 - floor(log10(q[3] - q[1])))
}

# Each row's difference between two predictions, as a function of the coefficients.
differences <- function(m, name, from, to, given = list(), link = !m$binary) {
  x <- lapply(list(from, to), function(value) design(m, c(setNames(list(value), name), given)))
  f <- if (link) identity else m$inverse
  function(b) drop(f(x[[2]] %*% b) - f(x[[1]] %*% b))
}

change <- function(m, ...) {
  averaged <- function(f) delta(m, function(b) average(m, f(b)))
  index <- averaged(differences(m, ..., link = TRUE))
  list(size = as_reported(m, if (m$binary) averaged(differences(m, ...)) else index),
       index = index, ratio = if (m$has_ratio) through(index, exp) else NA)
}

changes <- function(m, name, step = step_of(m, name), start = NULL, given = list()) {
  levels <- levels_of(m, name)
  from <- start %or% m$data[[name]]
  found <- if (length(levels)) {
    setNames(lapply(levels[-1], function(level) change(m, name, levels[1], level, given)), levels[-1])
  } else {
    list(step = change(m, name, from, if (is_log(m, name)) from * (1 + step / 100) else from + step, given))
  }
  if (length(start)) names(found) <- paste(names(found), "from", start)
  if (length(given)) names(found) <- paste(names(found), "at", names(given), given[[1]])
  found
}

turning_point <- function(m, name) {
  at <- match(c(name, paste0(name, "^2")), m$terms)
  h <- car::deltaMethod(setNames(m$b[at], c("u", "v")), "-u / (2 * v)", vcov. = unname(m$V[at, at]))
  list(location = untested(estimate(m, h$Estimate, h$SE)), peak = unname(m$b[at[2]] < 0),
       bend_p_value = zero_test(m, at[2])[[3]], share_past = mean(m$data[[name]] > h$Estimate))
}

coefficient <- function(m, name, times = 1) combination(m, times * (seq_along(m$b) %in% columns_of(m, name)))

effect <- function(m, name) {
  found <- list(p_value = p_of(m, name), overall = changes(m, name))
  if (!length(levels_of(m, name))) found$step <- step_of(m, name)
  for (other in moderators(m, name)) for (value in representative(m, other)) {
    found$conditional <- c(found$conditional, changes(m, name, given = setNames(list(value), other)))
  }
  if (is_curve(m, name)) {
    for (value in representative(m, name)) found$conditional <- c(found$conditional, changes(m, name, start = value))
    found$turning_points <- list(turning_point(m, name))
  } else if (is_plain(m, name) && is_log(m, name)) {
    found$doubling <- changes(m, name, 100)$step
    if (m$logged) found$elasticity <- coefficient(m, name)
  } else if (is_plain(m, name) && step_of(m, name) != 1) {
    found$per_unit <- changes(m, name, 1)$step
  }
  found
}

prediction <- function(m) {
  at <- as.data.frame(m$predict)
  if (!is.null(m$exposure)) at$.exposure <- at[[m$exposure]]
  row <- design(m, list(), at)[1, ]
  linear <- unname(predict(m$fit, at))
  index <- estimate(m, linear, sqrt(drop(row %*% m$V %*% row)))
  individual <- NA
  if (m$linear) {
    # Convention: a case without a weight has the mean weight, and robust errors change only the
    # part of the variance that is due to the coefficients.
    w <- if (isTRUE(m$weights %in% names(at))) at[[m$weights]] else mean(m$data$.w)
    individual <- estimate(m, linear, sqrt(index[2]^2 + sigma(m$fit)^2 / w))
    if (m$kind == "classical") {
      ends <- function(kind) predict(m$fit, at, interval = kind, level = 1 - m$alpha, weights = w)[2:3]
      index[3:4] <- ends("confidence")
      individual[3:4] <- ends("prediction")
    }
    individual <- untested(through(individual, m$inverse))
  }
  list(row = as.list(setNames(row, m$terms)), linear = linear, exposure = at$.exposure %or% NA,
       expected = untested(through(index, m$inverse)), individual = individual,
       mean = if (m$linear && m$logged) exp(linear) * average(m, exp(residuals(m$fit))) else NA)
}

effects_of <- function(m) {
  found <- setNames(lapply(m$names, effect, m = m), paste("effect", m$names))
  own <- combination(m, +(seq_along(m$b) == 1))
  c(found, list(intercept = list(coefficient = own, prediction = untested(through(own, m$inverse)))))
}

# Which matters most ------------------------------------------------------------------------------

# A variable's change for one SD, as a function of the coefficients and of the rows' weights. The
# correction for degrees of freedom stays at the sample's when the weights move.
one_sd <- function(m, name) {
  correction <- 1 / (1 - sum(proportions(m$data$.w)^2))
  spread <- function(x, w) sqrt(correction * weighted.mean((x - weighted.mean(x, w))^2, w))
  x <- m$data[[name]]
  levels <- levels_of(m, name)
  if (length(levels)) {
    moves <- lapply(levels, function(level) differences(m, name, levels[1], level))
    return(function(b, w) {
      sizes <- sapply(moves, function(move) weighted.mean(move(b), w))
      spread(sizes[match(x, levels)], w) * if (length(levels) == 2) sign(sizes[2]) else 1
    })
  }
  function(b, w) {
    to <- if (is_log(m, name)) x * exp(spread(log(x), w)) else x + spread(x, w)
    weighted.mean(differences(m, name, x, to)(b), w)
  }
}

# Convention: the outcome's variance is the fitted values' plus the residuals', so it moves with
# the coefficients. A row's influence is the derivative in its weight (the infinitesimal jackknife).
standardized <- function(m) {
  w <- m$data$.w
  outcome <- function(b, w) if (!m$linear) 1 else {
    fitted <- drop(m$x %*% b)
    total <- weighted.mean((fitted - weighted.mean(fitted, w))^2 + residuals(m$fit)^2, w)
    sqrt(total / (1 - sum(proportions(m$data$.w)^2)))
  }
  steps <- each(m$names, function(name) one_sd(m, name))
  size <- function(name, b, w) steps[[name]](b, w) / outcome(b, w)
  sizes <- sapply(m$names, size, m$b, w)
  influences <- sapply(m$names, function(name) sapply(seq_along(w), function(i) {
    (size(name, m$b, replace(w, i, w[i] * 1.001)) - size(name, m$b, replace(w, i, w[i] * 0.999))) / 0.002
  }))
  combined <- function(signs) {
    f <- function(b) sum(signs * sapply(names(signs), size, b, w))
    from_rows <- meat(m, influences[, names(signs), drop = FALSE] %*% signs)
    estimate(m, f(m$b), sqrt(delta_variance(m, f) + drop(from_rows)))
  }
  ranked <- sizes[order(-abs(sizes))]
  found <- list(ranking = list(variables = names(ranked), sizes = unname(ranked)))
  for (name in m$names) {
    x <- m$data[[name]]
    found[[key("standardized", name)]] <- list(
      size = combined(setNames(1, name)),
      change = as_reported(m, delta(m, function(b) steps[[name]](b, w))),
      sd = if (length(levels_of(m, name))) NA else sd_of(m, if (is_log(m, name)) log(x) else x),
      raw = if (is_single(m, name)) coefficient(m, name)[1] else NA
    )
  }
  for (i in seq_along(ranked)[-1]) {
    pair <- ranked[i - 1:0]
    found[[key("neighbours", sort(names(pair)))]] <- list(sizes = unname(pair), gap = combined(sign(pair) * c(1, -1)))
  }
  if (length(pair <- m$case$raw_sizes)) {
    raw <- sapply(pair, function(name) coefficient(m, name)[1], USE.NAMES = FALSE)
    found$raw_sizes <- list(variables = pair, raw = raw, standardized = unname(sizes[pair]))
  }
  found
}

# LMG, by refitting in every order of entry.
importance <- function(m) {
  orders <- function(x) {
    if (length(x) < 2) list(x) else do.call(c, lapply(x, function(v) lapply(orders(setdiff(x, v)), c, v)))
  }
  explained <- function(names) {
    x <- m$x[, sapply(m$holds, function(held) all(held %in% names)), drop = FALSE]
    if (ncol(x) == 1) 0 else summary(lm(m$y ~ x[, -1], weights = m$data$.w))$r.squared
  }
  shares <- rowMeans(sapply(orders(m$names), function(order) {
    diff(c(0, sapply(seq_along(order), function(i) explained(order[1:i]))))[match(m$names, order)]
  }))
  setNames(lapply(shares, function(s) list(share = s, portion = s / sum(shares))), paste("importance", m$names))
}

# Gelbach's decomposition. Conventions: an interaction's part is shared equally by its variables,
# and in other families the parts are least-squares slopes of pieces of the linear predictor.
adjustment <- function(m, name) {
  column <- columns_of(m, name)
  alone <- fitted_model(m$case, m$data, paste(deparse(m$formula[[2]]), "~", m$terms[column]))
  parts <- sapply(setdiff(m$names, name), function(other) {
    own <- columns_of(m, other)
    piece <- m$x[, own, drop = FALSE] %*% (m$b[own] / lengths(m$holds[own]))
    coef(lm(piece ~ m$x[, column], weights = m$data$.w))[[2]]
  })
  most <- names(which.max(parts / sum(parts)))
  straight <- is_single(m, most) && !is_log(m, most) && !is_log(m, name)
  list(alone = changes(alone, name)[[1]]$size[1], adjusted = changes(m, name)[[1]]$size[1],
       through = most, portion = parts[[most]] / sum(parts),
       correlation = if (straight) cov.wt(m$data[c(name, most)], m$data$.w, cor = TRUE)$cor[1, 2] else NA)
}

comparisons <- function(m) {
  found <- c(standardized(m), if (m$linear) importance(m))
  singles <- Filter(function(name) is_single(m, name), m$names)
  for (name in singles) {
    found[[key("adjustment", name)]] <- adjustment(m, name)
    if (m$binary || length(levels_of(m, name))) next
    # Convention: the means are taken as known.
    times <- (if (is_log(m, name)) 1 else average(m, m$data[[name]])) / (if (m$logged) 1 else average(m, m$y))
    found[[key("elasticity", name)]] <- list(value = coefficient(m, name, times))
  }
  if (length(pair <- m$case$like_for_like)) {
    at <- sapply(pair, columns_of, m = m)
    at <- at[order(-abs(m$b[at]))]
    found$like_for_like <- list(variables = names(at), values = unname(m$b[at]),
                                gap = combination(m, replace(0 * m$b, at, sign(m$b[at]) * c(1, -1))))
  }
  found
}

# How far to trust it -----------------------------------------------------------------------------

normality <- function(e) {
  z <- (e - mean(e)) / sqrt(mean((e - mean(e))^2))
  h <- if (length(e) > 5000) suppressMessages(tseries::jarque.bera.test(e)) else shapiro.test(e)
  # jarque.bera.test subtracts from 1, which loses the digits of a small p-value.
  list(method = if (length(e) > 5000) "Jarque\u2013Bera" else "Shapiro\u2013Wilk",
       p_value = if (length(e) > 5000) chi_squared(h$statistic, 2)[[3]] else h$p.value,
       skewness = mean(z^3), kurtosis = mean(z^4) - 3)
}

# GVIF^(1/df). Convention: it is the design's in every family. On a glm, car::vif would use the
# working weights.
inflation <- function(m) {
  main <- sapply(m$names, function(name) {
    sprintf(if (is_curve(m, name)) "poly(%s, 2)" else if (is_log(m, name)) "log(%s)" else "%s", name)
  })
  v <- car::vif(lm(reformulate(main, m$formula[[2]]), m$data, weights = .w))
  as.list(setNames(if (is.matrix(v)) v[, 1]^(1 / v[, 2]) else v, m$names))
}

# Convention: with weights the question is whether the weighted residuals have equal variance. Given
# the weighted fit itself, bptest would ask it of the raw residuals, and answer differently.
breusch_pagan <- function(m) {
  if (is.null(m$weights)) return(lmtest::bptest(m$fit))
  root <- sqrt(m$data$.w)
  lmtest::bptest(y ~ x - 1, ~z, data = list(y = root * m$y, x = root * m$x, z = m$x[, -1]))
}

calibration <- function(m) {
  p <- fitted(m$fit)
  group <- cut(p, quantile(p, 0:10 / 10), include.lowest = TRUE)
  h <- performance::performance_hosmer(m$fit)
  list(test = test("chi2", h$chisq, h$p.value, h$df),
       groups = unname(cbind(tapply(p, group, mean), tapply(m$y, group, mean))))
}

influence_of <- function(m) {
  distances <- cooks.distance(m$fit)
  name <- function(rows) sprintf("row %d", as.integer(rownames(m$data)[rows]))
  high <- order(-distances)[seq_len(sum(distances > 0.5))]
  found <- list(largest = max(distances), largest_row = name(which.max(distances)), rows = I(name(high)))
  if (!length(high)) return(found)
  after <- on_rows(m, -high)$b
  most <- 1 + which.max((abs(after - m$b) / sqrt(diag(vcov(m$fit))))[-1])
  c(found, list(moved = m$terms[most], before = m$b[[most]], after = after[[most]]))
}

checks <- function(m) {
  e <- residuals(m$fit, "pearson")
  index <- drop(m$x %*% m$b)
  reset <- added_test(m, cbind(index^2, index^3))
  plain <- m$linear && reset[[1]] == "F" && m$kind == "classical" && is.null(m$weights) && !carry_of(m)
  found <- list(linearity = list(test = if (plain) from_htest("F", lmtest::resettest(m$fit)) else reset))
  if (length(m$names) > 1) found$collinearity <- list(inflation = inflation(m))
  if (m$linear) {
    new <- drop(prais(e, carry_of(m)))
    if (m$kind == "cluster") {
      scores <- scale(m$x[, -1], scale = FALSE) * (e^2 - mean(e^2))
      found$equal_variance <- list(test = hotelling(scores, m$data[[m$errors$cluster]]))
    } else if (is.null(m$weights) || m$kind == "classical") {
      explained <- length(e) * summary(lm(new^2 ~ m$x))$r.squared
      found$equal_variance <- list(
        test = if (carry_of(m)) chi_squared(explained, ncol(m$x) - 1) else from_htest("chi2", breusch_pagan(m))
      )
      found$normality <- normality(new)
    }
  } else if (!m$binary) {
    df <- df.residual(m$fit)
    found$overdispersion <- list(ratio = sum(e^2) / df, test = chi_squared(sum(e^2), df))
  } else if (all(m$data$.w == 1) && m$kind != "cluster") {
    found$calibration <- calibration(m)
  }
  # These two treat a weighted row as one row, so repeated rows are no answer to them.
  if (isTRUE(m$case$repeated)) return(found)
  found$influence <- influence_of(m)
  classical <- with_errors(m, "classical")
  robust <- if (m$kind == "classical") with_errors(m, "hc3") else m
  for (name in m$names) {
    found[[key("robustness", name)]] <- list(classical_p = p_of(classical, name), robust_p = p_of(robust, name))
  }
  found
}

# The rows are the ones that reportgen's search names; R refits without them.
fragility <- function(m) {
  given <- m$case$fragile
  setNames(lapply(names(given), function(name) {
    list(rows = I(sprintf("row %d", given[[name]])), p_value = p_of(m, name),
         p_value_without = p_of(on_rows(m, !rownames(m$data) %in% given[[name]]), name))
  }), sprintf("fragility %s", names(given)))
}

stability <- function(m) {
  time <- m$data[[m$time]]
  n <- length(time)
  ends <- cumsum(rle(as.character(time))$lengths)
  end_at <- function(rows) ends[ends >= rows][1]
  # Convention: the seven dates.
  cuts <- unique(sapply(c(0.15, 0.25, 0.35, 0.5, 0.65, 0.75, 0.85) * n, end_at))
  chow <- lapply(cuts, function(cut) added_test(m, m$x * (seq_len(n) <= cut)))
  p <- sapply(chow, `[[`, 3)
  after <- sub("Q", " Q", time[cuts[which.min(p)]])
  found <- list(`break` = list(after = after, test = chow[[which.min(p)]],
                               tried = length(p), p_value = min(p.adjust(p, "bonferroni"))))
  # Convention: where rows share a period, the series is of their mean Pearson residual.
  e <- c(tapply(residuals(m$fit, "pearson"), rep(seq_along(ends), diff(c(0, ends))), mean))
  found$serial_correlation <- list(
    correlation = acf(e, 1, plot = FALSE)$acf[2], durbin_watson = car::durbinWatsonTest(unname(e)),
    test = chi_squared(Box.test(e, 1, "Ljung-Box")$statistic, 1)
  )
  stages <- each(as.character(c(end_at(n %/% 4), tail(ends, 2))), function(rows) on_rows(m, seq_len(rows)))
  for (name in m$names) {
    found[[key("growth", name)]] <- list(stages = lapply(stages, function(stage) {
      sized <- is_single(m, name) && !m$binary
      list(p_value = p_of(stage, name), size = if (sized) changes(stage, name, step_of(m, name))[[1]]$size else NA)
    }))
  }
  found
}

rivals <- function(m, data) {
  small <- fitted_model(m$case, data, m$case$smaller)
  found <- list(nested = list(test = against(m, refit(m, small$formula)), rows = nrow(m$data),
                              rows_lost = nrow(small$data) - nrow(m$data)))
  for (name in small$names) {
    size <- function(model) changes(model, name, step_of(m, name))[[1]]$size
    found[[key("movement", name)]] <- list(before = size(small), after = size(m))
  }
  found
}

# Cases -------------------------------------------------------------------------------------------

# `...` are reportgen's settings, and `parts` what to answer besides the coefficients, the fit and
# the tests. `repeated` has R repeat each row as often as its weight says.
case <- function(formula, ..., data = SYNTHETIC, parts = "checks", smaller = NULL, fragile = NULL,
                 raw_sizes = NULL, like_for_like = NULL, repeated = FALSE, copies = 1) {
  c(as.list(environment()), list(settings = list(...)))
}

ALL <- c("effects_of", "comparisons", "checks")
AT <- list(a = 4, b = 15, d = 1, g = "q")
HOUSE <- list(area = 1500, lot = 9000, age = 40, fireplace = 1, neighbourhood = "Edwards")
TESTS <- list("g[q] = g[r]", list("a = 0.1", "d = 0"))
FEET <- list(unit = "square feet")
BY_FIRM <- list(cluster = "firm")

cases <- list(
  linear = case("price ~ area + lot + age + fireplace + neighbourhood", data = HOUSES, parts = ALL,
    predict = HOUSE, variables = list(area = FEET, lot = FEET), like_for_like = c("area", "lot"),
    tests = list("area = 2 * lot", "neighbourhood[Edwards] = neighbourhood[Old Town]",
                 list("age = -1", "fireplace = 10")),
    smaller = "price ~ area + age", raw_sizes = c("fireplace", "age")),
  logged = case("log(price) ~ log(area) + log(lot) + age + fireplace", data = HOUSES, parts = ALL,
    predict = HOUSE[1:4], like_for_like = c("area", "lot"), raw_sizes = c("area", "age"),
    fragile = list(lot = c(111, 112), fireplace = 118)),
  curved = case("y ~ a + a^2 + b * d + g", parts = ALL, predict = AT, fragile = list(b = 219, g = 113)),
  logged_curved_hc3 = case("log(y) ~ a + a^2 + b * g", errors = "hc3", parts = c("effects_of", "checks"),
    predict = AT[-3], fragile = list(g = c(115, 219))),
  weighted = case("y ~ a + log(b) + g", weights = "w", time = "t", parts = ALL,
    predict = c(AT[-3], w = 2.5), tests = TESTS[1], fragile = list(g = c(6, 115, 128))),
  weighted_logged_hc1 = case("log(y) ~ a + d", weights = "w", errors = "hc1", predict = AT[c(1, 3)]),
  ninety_percent = case("y ~ a", alpha = 0.1, parts = "effects_of", predict = AT[1]),
  no_intercept = case("y ~ a + b - 1", parts = NULL),
  missing_rows = case("y ~ a + z + d", smaller = "y ~ a", parts = NULL),
  many_rows = case("y ~ a + b", copies = 21),
  influential = case("invest ~ value + capital", data = FIRMS, filter = "year >= 1950"),
  over_time = case("y ~ a + b", time = "t"),
  panel = case("invest ~ value + capital", data = FIRMS, time = "year", parts = NULL),
  clustered = case("y ~ a + b + d", errors = BY_FIRM, time = "t", parts = ALL, predict = AT[1:3],
    tests = TESTS[2], smaller = "y ~ a", fragile = list(d = c(28, 91))),
  newey_west = case("m1 ~ gdp + rate + unemployment", data = MONEY, errors = list(hac = 4),
    time = "quarter", parts = ALL, predict = list(gdp = 12000, rate = 3, unemployment = 5)),
  logit = case("event ~ a + log(b) + d + g", family = "logit", parts = ALL, predict = AT,
    tests = TESTS, smaller = "event ~ a"),
  logit_curved_clustered = case("event ~ a + a^2 + b * d", family = "logit", errors = BY_FIRM,
    parts = c("effects_of", "checks"), predict = AT[1:3]),
  logit_weighted = case("event ~ a + d", family = "logit", weights = "w", parts = c("effects_of", "checks")),
  logit_repeated = case("event ~ a + b", family = "logit", weights = "times", repeated = TRUE),
  probit = case("event ~ a + b + d", family = "probit", parts = ALL, predict = AT[1:3],
    smaller = "event ~ a", fragile = list(b = 101)),
  poisson = case("count ~ a + log(b) + g", family = "poisson", exposure = "hours", time = "t",
    parts = ALL, predict = c(AT[-3], hours = 3), smaller = "count ~ a", fragile = list(g = 135)),
  poisson_repeated = case("count ~ a + d", family = "poisson", weights = "times", repeated = TRUE),
  negative_binomial = case("count ~ a + b + d", family = "negative_binomial", exposure = "hours",
    parts = ALL, predict = c(AT[1:3], hours = 3), tests = TESTS[2], smaller = "count ~ a")
)

OUTCOMES <- c(linear = "y", logit = "event", probit = "event", poisson = "count", negative_binomial = "count")
ERRORS <- list(hc0 = "hc0", hc1 = "hc1", hc2 = "hc2", hc3 = "hc3", cluster = BY_FIRM, hac = list(hac = 3))
for (family in names(OUTCOMES)) for (kind in names(ERRORS)) {
  cases[[paste(family, kind, sep = "_")]] <-
    case(paste(OUTCOMES[[family]], "~ a + d"), family = family, errors = ERRORS[[kind]], parts = "errors")
}
for (kind in names(ERRORS)) {
  cases[[paste0("weighted_", kind)]] <- case("y ~ a + d", weights = "w", errors = ERRORS[[kind]], parts = "errors")
}

# The figures that depend on the kind of errors, for cases that differ in nothing else.
errors <- function(m) checks(m)[c("linearity", "robustness a")]

answer <- function(case) {
  data <- read.csv(case$data, stringsAsFactors = TRUE)
  if (case$copies > 1) data <- data.frame(data[rep(seq_len(nrow(data)), case$copies), ], row.names = NULL)
  if (length(case$settings$filter)) data <- data[eval(str2lang(case$settings$filter), data), ]
  if (length(case$settings$time)) data <- data[order(data[[case$settings$time]]), ]
  m <- fitted_model(case, data)
  found <- c(
    if (identical(case$parts, "errors")) hypothesis_tests(m)["joint"]
    else c(list(fit = fit_measures(m)), hypothesis_tests(m)),
    do.call(c, lapply(case$parts, function(part) get(part)(m))),
    if (length(m$predict)) list(prediction = prediction(m)),
    if (length(case$fragile)) fragility(m),
    if (length(m$time)) stability(m),
    if (length(case$smaller)) rivals(m, data)
  )
  # Among identical rows, none is the most influential.
  if (case$copies > 1) found$influence$largest_row <- NULL
  Filter(length, list(
    data = case$data, copies = if (case$copies > 1) case$copies, formula = case$formula,
    smaller = case$smaller, settings = case$settings, n = if (case$repeated) nrow(data) else nobs(m$fit),
    answers = c(list(coefficients = coefficients_of(m)), found)
  ))
}

houses <- read.csv(HOUSES, stringsAsFactors = TRUE)

# The band along area, with age at its mean.
band <- local({
  area <- seq(min(houses$area), max(houses$area), length.out = 60)
  ends <- predict(lm(price ~ area + age, houses), data.frame(area, age = mean(houses$age)), interval = "confidence")
  list(formula = "price ~ area + age", area = area, low = unname(ends[, "lwr"]), high = unname(ends[, "upr"]))
})

quantile_fit <- function(tau, weighted) {
  notes <- character()
  withCallingHandlers({
    on <- function(formula) {
      if (weighted) quantreg::rq(formula, tau, houses, weights = bedrooms) else quantreg::rq(formula, tau, houses)
    }
    fit <- on(price ~ area + age + neighbourhood)
    null <- on(price ~ 1)
    terms <- sub("^neighbourhood(.*)", "neighbourhood[\\1]", sub("\\(Intercept\\)", "Intercept", names(coef(fit))))
    by_term <- function(values) as.list(setNames(values, terms))
    summaries <- each(c("nid", "ker"), function(se) summary(fit, se = se))
    found <- list(
      tau = tau, weights = if (weighted) "bedrooms" else NA, coefficients = by_term(coef(fit)),
      std_errors = lapply(summaries, function(s) by_term(coef(s)[, 2])),
      rho = fit$rho, null_rho = null$rho, residual_df = summaries$nid$rdf
    )
    if (weighted) {
      # rq's rho leaves the weights out, so it is not the sum that a weighted fit minimises. This is.
      loss <- function(fit) sum(houses$bedrooms * residuals(fit) * (tau - (residuals(fit) < 0)))
      found <- c(found, list(weighted_rho = loss(fit), weighted_null_rho = loss(null)))
    }
  }, warning = function(w) {
    notes <<- c(notes, paste0(deparse(conditionCall(w)[[1]]), ": ", conditionMessage(w)))
    invokeRestart("muffleWarning")
  })
  c(found, list(warnings = I(unique(notes))))
}

# Output: a line for each finding, so that a change shows in a diff --------------------------------

json <- function(x, depth, indent = "") {
  if (!depth || !is.list(x) || is.null(names(x))) {
    return(jsonlite::toJSON(x, auto_unbox = TRUE, digits = I(9), na = "null"))
  }
  inner <- paste0(indent, " ")
  lines <- sapply(names(x), function(name) {
    sprintf('%s"%s": %s', inner, name, json(x[[name]], if (name == "settings") 0 else depth - 1, inner))
  })
  paste0("{\n", paste(lines, collapse = ",\n"), "\n", indent, "}")
}

packages <- c("base", "sandwich", "lmtest", "car", "MASS", "tseries", "quantreg", "numDeriv", "pROC", "performance")
grid <- expand.grid(tau = c(0.25, 0.5, 0.9), weighted = c(FALSE, TRUE))
writeLines(json(list(
  versions = each(packages, function(name) as.character(packageVersion(name))),
  cases = lapply(cases, answer),
  band = band,
  quantile = list(
    data = HOUSES, formula = "price ~ area + age + neighbourhood",
    fits = setNames(Map(quantile_fit, grid$tau, grid$weighted), paste0(grid$tau, ifelse(grid$weighted, " weighted", "")))
  )
), 4), "tests/answers/answers.json", useBytes = TRUE)
