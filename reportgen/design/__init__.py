"""A formula and a table to design columns: variables, terms, their coding and their roles."""
