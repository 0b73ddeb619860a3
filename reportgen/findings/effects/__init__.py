"""What each variable does, and what the model predicts."""
