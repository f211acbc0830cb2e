"""The recipes behind every sound, and the small synthesiser that they share."""
