"""Tests of coefficients, and of one model against another."""
