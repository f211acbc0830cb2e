"""A wish for a new game, as plain data that can be sent to another process."""

import contextlib
import os
import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np

from components.arrays import Floats
from components.start import BoardOptions, BoardStart, IslandOptions, Settings
from game.generation.boards import deal
from game.generation.fitting import fit_heightmap
from game.generation.islands import IslandOrder, MadeIsland, make_island
from game.generation.options import checked_board, checked_island
from game.generation.seeds import seed_text
from game.mods.discovery import ModSource
from game.mods.loadout import Loadout
from game.progress import Progress, unwatched
from game.storage.boards import read_boards
from game.storage.codes import read_code
from game.storage.heightmaps import read_heightmap
from game.storage.reviving import pick_mods
from game.storage.run_files import SavedRun, read_run
from game.storage.text import read_text
from systems.core.errors import InputError
from systems.core.rulebook import Rulebook

_BOARD_ID = re.compile(r"\s*\d+\s*[x×]\s*\d+\s*:", re.IGNORECASE)
SMALL_TEXT_BYTES = 1 << 16
HEIGHTMAP_SUFFIXES = (".png", ".csv", ".tsv", ".asc", ".grd")
_FILE_NAME = re.compile(r"[/\\.]")


@dataclass(frozen=True, eq=False)
class IslandRequest:
    options: IslandOptions
    mods: tuple[ModSource, ...] = ()
    settings: Settings = field(default_factory=dict)
    heightmap: Path | Floats | None = None  # a file, or its heights once fitted
    attempt: int | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "options", checked_island(self.options))

    @property
    def loadout(self) -> Loadout:
        return Loadout("island", self.options.extras, self.mods)

    def fitted_heightmap(self) -> Floats | None:
        if not isinstance(self.heightmap, Path):
            return self.heightmap
        return fit_heightmap(read_heightmap(self.heightmap), self.options.size, self.options.grid == "hex")

    def make(self, progress: Progress = unwatched) -> MadeIsland:
        order = IslandOrder(self.options, self.settings, self.fitted_heightmap(), self.attempt)
        return make_island(self.loadout.rulebook(), order, progress)


@dataclass(frozen=True, eq=False)
class BoardRequest:
    options: BoardOptions
    mods: tuple[ModSource, ...] = ()
    settings: Settings = field(default_factory=dict)
    tiles: bytes | None = None  # a board from elsewhere

    def __post_init__(self) -> None:
        seed = seed_text(self.options.seed) if self.tiles is None else ""
        object.__setattr__(self, "options", checked_board(replace(self.options, seed=seed)))

    @property
    def loadout(self) -> Loadout:
        return Loadout("flood_it", (), self.mods)

    def with_board(self, source: str) -> "BoardRequest":
        """The first board of a file or game ID, in place of a random one."""
        board = read_boards(source)[0]
        options = replace(
            self.options, width=board.width, height=board.height, colours=max(max(board.tiles) + 1, 2)
        )
        return replace(self, options=options, tiles=board.tiles)

    def deal(self, rules: Rulebook) -> BoardStart:
        tiles = None if self.tiles is None else np.frombuffer(self.tiles, np.uint8)
        return deal(rules, self.options, self.settings, tiles)


def board_sides(size: int | str | tuple[int, int]) -> tuple[int, int]:
    """From 14, "14", "20x10" or (20, 10)."""
    if isinstance(size, tuple | list) and len(size) == 2:
        return size[0], size[1]
    if not isinstance(size, str):
        return size, size
    if not (match := re.fullmatch(r"\s*(-?\d{1,9})\s*(?:[xX×*]\s*(-?\d{1,9})\s*)?", size)):
        raise InputError(f"size must be N or WxH, each from 1 to 100; not {size!r}")
    return int(match[1]), int(match[2] or match[1])


def opened(source: str, trusted: Iterable[ModSource]) -> SavedRun | IslandRequest | BoardRequest:
    """What a file, a share code or a game ID stands for. It may use only the mods already trusted."""
    if _BOARD_ID.match(source):
        return BoardRequest(BoardOptions()).with_board(source)
    if os.path.exists(source) or (_FILE_NAME.search(source) and source.isprintable()):
        return read_run(Path(source))
    shared = read_code(source)
    mods = pick_mods(shared.mods, trusted)
    if isinstance(shared.options, BoardOptions):
        return BoardRequest(shared.options, mods, shared.mods)
    return IslandRequest(shared.options, mods, shared.mods, attempt=shared.attempt)


def dropped(path: Path) -> SavedRun | BoardRequest | str | Path:
    """What a dropped file holds: a run, a board, a share code, or else, as its path, a heightmap."""
    if path.suffix.lower() == ".json":
        return read_run(path)
    if path.suffix.lower() not in HEIGHTMAP_SUFFIXES:
        with contextlib.suppress(InputError):
            text = read_text(path, SMALL_TEXT_BYTES)
            read_code(text)
            return text
        with contextlib.suppress(InputError):
            return BoardRequest(BoardOptions()).with_board(str(path))
        with contextlib.suppress(InputError):
            return read_run(path)
    return path
