"""Missing predictors, drawn afresh several times in a way that agrees with the model."""
