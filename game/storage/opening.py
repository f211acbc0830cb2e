"""Works out what a typed, pasted or dropped thing stands for."""

import contextlib
import os
import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from game.engine.loadout import ModCode, pick_mods
from game.engine.mode import Recipe
from game.engine.roster import Modes
from game.engine.saved_run import SavedRun
from game.storage.codes import read_code
from game.storage.drawn_mode import DrawnMode
from game.storage.level_formats import format_of
from game.storage.level_text import Sheet, is_level, is_level_file, read_sheet, sheet_of
from game.storage.run_files import read_run
from game.storage.text import read_text
from systems.core.errors import InputError

SMALL_TEXT_BYTES = 1 << 16
FIRST_VERSION = "1.0"
"""Of release 1's bundled mods, whose codes name no version."""
_FILE_NAME = re.compile(r"[/\\.]")


def opened(source: str, modes: Modes, trusted: Iterable[ModCode]) -> SavedRun | Recipe:
    """A file, a share code, or text that a mode knows. It may use only the mods already trusted."""
    trusted = list(trusted)
    if is_level(source):
        return _recipe_of(sheet_of(source, trusted), modes)
    if recipe := next(filter(None, (mode.from_text(source) for mode in modes.values())), None):
        return recipe
    if source.isprintable() and is_level_file(Path(source)):
        return read_sheet(Path(source), lambda sheet: _recipe_of(sheet, modes), trusted)
    if os.path.exists(source) or (_FILE_NAME.search(source) and source.isprintable()):
        return read_run(Path(source), modes).using(trusted)
    recipe, needed = read_code(source, modes)
    versions = dict(zip(needed, recipe.made_with[1:], strict=False))
    mods = (mod.as_of(versions.get(mod.name, FIRST_VERSION)) for mod in pick_mods(needed, trusted))
    return replace(recipe, mods=tuple(mods))


def dropped(path: Path, usual: Sequence[Recipe]) -> Recipe | str:
    """A level to import, as one of the `usual` recipes would; or else text for `opened`."""
    suffix, modes = path.suffix.lower(), {recipe.mode.id: recipe.mode for recipe in usual}
    importers = [replace(recipe, imported=path) for recipe in usual if recipe.mode.file_suffixes]
    if suffix == ".json" or is_level_file(path):
        return str(path)
    if owner := next((recipe for recipe in importers if suffix in recipe.mode.file_suffixes), None):
        return owner
    with contextlib.suppress(InputError):
        read_code(text := read_text(path, SMALL_TEXT_BYTES), modes)
        return text
    for recipe in usual:
        if known := recipe.mode.from_file(recipe, path):
            return known
    with contextlib.suppress(InputError):
        read_run(path, modes)
        return str(path)
    return importers[0] if importers else str(path)


def is_importable(path: Path, modes: Modes) -> bool:
    is_claimed = any(path.suffix.lower() in mode.file_suffixes for mode in modes.values())
    return is_claimed and os.path.exists(path) and not is_level_file(path)


def _recipe_of(sheet: Sheet, modes: Modes) -> Recipe:
    its = format_of(sheet, modes)
    mode = modes[its.mode]
    assert isinstance(mode, DrawnMode)
    return mode.recipe(its.level_from(sheet))
