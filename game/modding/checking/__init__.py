"""`floodline mods check`: plays a mod with no window, and says what would go wrong for its players."""

from game.modding.checking.check import WARNING, check_mod

__all__ = ["WARNING", "check_mod"]
