"""The Expedition's screens."""
