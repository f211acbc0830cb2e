"""Races: fair islands, the best of three, and the computer as a rival."""
