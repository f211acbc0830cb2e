"""Keys: their names, what a keyboard prints on them, and what each does."""
