"""Data only: the state of a game, and the events that its rules emit."""
