"""Stored cells to the rows that are data, and those to typed columns."""
