"""The manifest of a pack of levels. Its chart and its levels say whatever its mod.toml leaves out."""

import contextlib
import os
from collections.abc import Callable
from pathlib import Path

from game.modding.manifest import Manifest, parse_manifest
from game.storage.charts import Chart, pack_chart
from game.storage.level_formats import is_for
from game.storage.level_text import sheet_of
from game.storage.pack_folders import MANIFEST, MAX_BYTES
from game.storage.text import read_text
from systems.core.errors import InputError
from systems.core.feature import game_ids

LOOKED_AT = 5
"""The first of so many levels that can be read tells which game a pack is for."""


def read_pack(folder: Path, name: str) -> Manifest:
    toml = read_text(folder / MANIFEST, MAX_BYTES) if os.path.exists(folder / MANIFEST) else ""
    return pack_manifest(toml, folder, name, pack_chart(folder, name), lambda it: read_text(it, MAX_BYTES))


def pack_manifest(toml: str, folder: Path, name: str, chart: Chart, read: Callable[[Path], str]) -> Manifest:
    fallbacks = {"name": name, "description": chart.chapters[0].about, **_game_of(chart, read)}
    manifest = parse_manifest(toml, folder / MANIFEST, fallbacks)
    if manifest.mode:
        raise InputError(f"{folder / MANIFEST}: a pack's chart makes it a mode, so it cannot have a [mode]")
    if len(manifest.games) != 1:
        raise InputError(f"{folder / MANIFEST}: a pack is for one game, so `games` must name just one")
    return manifest


def _game_of(chart: Chart, read: Callable[[Path], str]) -> dict[str, list[str]]:
    for path in chart.files[:LOOKED_AT]:
        with contextlib.suppress(InputError):
            sheet = sheet_of(read(path))
            games = [game for game in game_ids() if is_for(sheet, [game])]
            return {"games": games} if games else {}
    return {}
