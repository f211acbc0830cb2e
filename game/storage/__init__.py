"""Reads and writes the player's files."""
