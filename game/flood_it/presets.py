"""The sizes that the menu offers, at which the limits are tuned."""

MEASURES = ("width", "height", "colours")
PRESETS = {
    "quick": (8, 8, 5),
    "classic": (14, 14, 6),
    "wide": (24, 16, 6),
    "large": (30, 30, 6),
    "huge": (50, 50, 8),
}
