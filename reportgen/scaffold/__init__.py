"""A first config for a data file, with its guesses written out for the user to correct."""
