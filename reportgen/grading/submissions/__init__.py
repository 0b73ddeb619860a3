"""Students' answers: read from tables, folders and documents, and kept on record."""
