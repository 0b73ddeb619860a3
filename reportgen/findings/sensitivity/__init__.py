"""Whether a result survives other errors, fewer rows and the passing of time."""
