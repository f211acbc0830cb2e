"""Flood It in the window."""
