"""Finds, loads and checks mods, and holds what the games' scripting classes share."""
