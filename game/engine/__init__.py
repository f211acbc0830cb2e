"""Plays any game with no window, and names none: modes, matches, runs, input sources and background jobs."""
