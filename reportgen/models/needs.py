"""What a fit may offer, and so what a finding may need of it."""

from enum import Flag, auto


class Need(Flag):
    NOTHING = 0
    # The rows that it was fitted on. A model given by its estimates has none.
    ROWS = auto()
    # Some error is left over, so that there are standard errors and something to check.
    ERROR = auto()
    # Residuals and leverages that tell what removing a row or adding a column would do.
    RESIDUALS = auto()
    # It minimises a sum of squares, which gives R², exact F tests and a residual standard error.
    SUMS_OF_SQUARES = auto()
    # It maximises a likelihood, by which nested models can be compared.
    LIKELIHOOD = auto()
    # One linear predictor says all that the predictors do.
    INDEX = auto()
    # It predicts the outcome itself, on average over its rows, and not only ratios.
    LEVEL = auto()
    # Its intercept means something, so that it predicts for a single case.
    INTERCEPT = auto()
    # The same estimator can be fitted to fewer rows or fewer variables.
    REFITS = auto()
    # With one variable left, it gives that variable's raw effect.
    POOLED = auto()
    # Each row has an error of its own, so that errors can be seen to carry over.
    ROW_ERRORS = auto()
    # What a plain regression has.
    REGRESSION = INDEX | LEVEL | INTERCEPT | REFITS | POOLED
