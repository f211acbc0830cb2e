"""Boards as levels: their files, and the Ladder."""
