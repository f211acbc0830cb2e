"""Playing a level, and the Voyage."""
