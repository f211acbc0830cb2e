"""Data only: the state of a game, and the events that its rules emit. Files are named as in `systems`.

A component's `SAVED_AS` is its name in saved runs, and never changes, whatever its class is called.
"""
