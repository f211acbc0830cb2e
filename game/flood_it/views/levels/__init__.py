"""Playing a board that is a level, and the Ladder."""
