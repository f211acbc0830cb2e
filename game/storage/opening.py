"""Works out what a typed, pasted or dropped thing stands for."""

import contextlib
import os
import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from game.engine.loadout import ModCode, pick_mods
from game.engine.mode import Modes, Recipe
from game.engine.saved_run import SavedRun
from game.storage.codes import read_code
from game.storage.level_formats import format_of
from game.storage.level_text import FIRST_LINE, MAX_BYTES, is_level, is_level_file, sheet_of
from game.storage.run_files import read_run
from game.storage.text import read_text
from systems.core.errors import InputError

SMALL_TEXT_BYTES = 1 << 16
_FILE_NAME = re.compile(r"[/\\.]")


def opened(source: str, modes: Modes, trusted: Iterable[ModCode]) -> SavedRun | Recipe:
    """A file, a share code, or text that a mode knows. It may use only the mods already trusted."""
    if recipe := _known_text(source, modes):
        return recipe
    if source.isprintable() and is_level_file(Path(source)):
        return _level_in(Path(source), modes)
    if os.path.exists(source) or (_FILE_NAME.search(source) and source.isprintable()):
        return read_run(Path(source), modes).using(trusted)
    recipe, needed = read_code(source, modes)
    return replace(recipe, mods=pick_mods(needed, trusted))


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


def _known_text(text: str, modes: Modes) -> Recipe | None:
    if is_level(text):
        return modes[format_of(sheet_of(text), modes).mode].from_text(text)
    return next(filter(None, (mode.from_text(text) for mode in modes.values())), None)


def _level_in(path: Path, modes: Modes) -> Recipe:
    text = read_text(path, MAX_BYTES)
    try:
        recipe = _known_text(text, modes)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    if not recipe:
        raise InputError(f'{path} is not a level: a level begins with the line "{FIRST_LINE}"')
    return recipe
