"""Finds, loads and checks mods."""
