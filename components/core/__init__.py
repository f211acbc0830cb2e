"""The data that every game has."""
