"""Sending reports by email and webhook, each once."""
