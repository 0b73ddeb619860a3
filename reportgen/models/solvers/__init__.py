"""The numerical work behind the estimators. Nothing outside models sees it."""
