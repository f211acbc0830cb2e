"""Forbidden Island in the window."""
