"""Which findings lead, and which sentence says each. The words themselves are in templates."""
