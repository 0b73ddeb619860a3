"""Sending a message: email, and what webhooks share with it."""
