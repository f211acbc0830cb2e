"""Finds routes on islands and solutions to boards."""
