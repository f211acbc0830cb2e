"""What can be told of a folder of levels from its files alone."""

import os
import tomllib
from collections.abc import Iterable
from pathlib import Path

import resources
from game.storage.level_text import SUFFIX
from game.storage.text import read_text
from systems.core.errors import InputError

CHART, MANIFEST = "chart.toml", "mod.toml"
ENTRY_FILES = ("mod.py", "main.py", "__init__.py")
"""A folder's code begins in one of these. Without one, nothing in it can ever run."""
MAX_BYTES = 1 << 20


def is_pack(folder: Path) -> bool:
    if not os.path.exists(folder / CHART) or folder.resolve().parent == resources.LEVELS.resolve():
        return False
    try:
        return not has_code(folder) or has_levels(it.name for it in folder.iterdir())
    except OSError:
        return True  # that is reported when its chart is read


def has_levels(file_names: Iterable[str]) -> bool:
    """A mod with code and no level is no pack: a chart.toml in it is a file of its own."""
    return any(name.lower().endswith(SUFFIX) for name in file_names)


def has_code(folder: Path) -> bool:
    return any(os.path.exists(folder / name) for name in ENTRY_FILES)


def has_rules(folder: Path) -> bool:
    """Whether a pack has code, or depends on any. A manifest that cannot be read may hide that it does."""
    if has_code(folder) or not os.path.exists(folder / MANIFEST):
        return has_code(folder)
    try:
        table = tomllib.loads(read_text(folder / MANIFEST, MAX_BYTES).replace("\xa0", " "))
    except (InputError, ValueError, RecursionError):
        return True
    return any(key.lower() == "dependencies" and value for key, value in table.items())
