"""The floodline command."""
