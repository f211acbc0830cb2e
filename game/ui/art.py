"""Finds the icon or picture that is named after a setting, an option or a choice."""

from functools import lru_cache

import resources

UNKNOWN_PICTURE = "picture_unknown"


@lru_cache(maxsize=256)
def art_for(*words: str) -> str:
    """For "shape" and "mountain", `picture_shape_mountain` or `icon_shape_mountain`; or nothing."""
    stem = "_".join(words).lower().replace(" ", "_")
    names = (f"{kind}_{stem}" for kind in ("picture", "icon") if stem.isidentifier() and stem.isascii())
    return next(
        (name for name in names if len(name) < 64 and (resources.SPRITES / f"{name}.png").is_file()), ""
    )
