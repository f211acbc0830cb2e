"""The colours of things, worked out with no window."""
