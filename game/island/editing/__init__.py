"""The level editor with no window: brushes, edits, their history, and the planner's verdict."""
