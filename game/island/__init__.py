"""Forbidden Island: its modes, generator, planner, heightmap readers and views."""
