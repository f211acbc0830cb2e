"""Finds the icon or picture that is named after a setting, an option or a choice."""

from collections.abc import Iterable
from functools import lru_cache

from game.modding.assets import sprite_file
from systems.core.feature import Feature

UNKNOWN_PICTURE = "picture_unknown"


@lru_cache(maxsize=256)
def art_for(*words: str) -> str:
    """For "shape" and "mountain", `picture_shape_mountain` or `icon_shape_mountain`; or nothing."""
    stem = "_".join(words).lower().replace(" ", "_")
    names = (f"{kind}_{stem}" for kind in ("picture", "icon") if stem.isidentifier() and stem.isascii())
    return next((name for name in names if len(name) < 64 and sprite_file(name).is_file()), "")


def icon_of_option(name: str, features: Iterable[Feature]) -> str:
    """For one that switches a feature, that of its tip will do."""
    return art_for(name) or next((it.tip.sprite for it in features if it.id == name and it.tip), "")
