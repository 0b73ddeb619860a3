"""Which predictor matters most once units are removed."""
