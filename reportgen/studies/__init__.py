"""Designs that compose fits or go beyond one, and the running of a config's models."""
