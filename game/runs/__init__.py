"""A run: its start, its actions and its snapshots."""
