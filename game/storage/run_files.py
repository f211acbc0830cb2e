"""Saves and replays, which are one format: a start, actions, snapshots and the result so far."""

import math
import re
import zlib
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from pathlib import Path
from typing import Annotated, Any

import msgspec

from components.core import Status
from components.start import BoardStart, IslandStart
from game.generation.options import checked_board, checked_island
from game.runs.run import Run, Stamped, thinned
from game.storage.envelope import unwrap, wrap
from game.storage.files import DamagedFileError
from systems.core.errors import InputError
from systems.core.packing import Arrays, pack, unpack
from systems.core.rulebook import Game
from systems.core.snapshot import Snapshot

FORMAT, FORMAT_VERSION = "floodline-run", 1
RULES_VERSION = 1
"""Raise this whenever the same start and actions could give another game."""

MAX_FRAMES = 10 * 60 * 60 * 60
MAX_ACTIONS = 250_000
MAX_ENTITIES = 2_000_000
MAX_ARRAY_BYTES = 128 << 20
SAVED_CHECKPOINTS = 12
_ARRAY_KEY = re.compile(r"(?:bool|(?:u?int|float)(8|16|32|64)):(\d{1,9}(?:x\d{1,9}){0,3}):[0-9a-f]+")

Frame = Annotated[int, msgspec.Meta(ge=0, le=MAX_FRAMES)]


@dataclass(frozen=True)
class Result:
    status: Status
    frame: Frame
    score: int
    digest: str


class _State(msgspec.Struct):
    frame: Frame
    last_entity: Annotated[int, msgspec.Meta(ge=0, le=MAX_ENTITIES)]
    entities: dict[int, dict[str, Any]]


class _Content(msgspec.Struct):
    game: Game
    rules: int
    start: dict[str, Any]
    result: Result
    assisted: bool
    faithful: bool
    actions: Annotated[list[tuple[Frame, int, str]], msgspec.Meta(max_length=MAX_ACTIONS)]
    pending: Annotated[int, msgspec.Meta(ge=0)]
    states: Annotated[list[_State], msgspec.Meta(min_length=1, max_length=64)]
    arrays: dict[str, bytes]


@dataclass(frozen=True, eq=False)
class SavedRun:
    """A run as plain data. It shares nothing that the run will change, and holds no code."""

    start: IslandStart | BoardStart
    actions: list[Stamped]
    pending: int
    checkpoints: list[Snapshot]  # the last is the present
    result: Result
    assisted: bool = False
    faithful: bool = True
    rules: int = RULES_VERSION

    @property
    def game(self) -> Game:
        return "island" if isinstance(self.start, IslandStart) else "flood_it"


def saved(run: Run[Any], most_checkpoints: int = SAVED_CHECKPOINTS) -> SavedRun:
    past = [checkpoint for checkpoint in run.checkpoints if checkpoint.frame < run.frame]
    checkpoints = thinned([*past, run.snapshot()], most_checkpoints)
    result = Result(run.status, run.frame, run.score, run.digest())
    return SavedRun(
        run.start, list(run.actions), len(run.pending), checkpoints, result, run.assisted, run.faithful
    )


def encode_run(run: SavedRun) -> bytes:
    if run.result.frame > MAX_FRAMES or len(run.actions) > MAX_ACTIONS:
        raise InputError(f"this run is too long to save: the limits are 10 hours and {MAX_ACTIONS:,} actions")
    arrays: Arrays = {key: data for state in run.checkpoints for key, data in state.arrays.items()}
    content = _Content(
        game=run.game,
        rules=run.rules,
        start=pack(run.start, arrays),
        result=run.result,
        assisted=run.assisted,
        faithful=run.faithful,
        actions=run.actions,
        pending=run.pending,
        states=[_State(state.frame, state.last_entity, state.entities) for state in run.checkpoints],
        arrays={key: _compressed(data) for key, data in arrays.items()},
    )
    return wrap(FORMAT, FORMAT_VERSION, content)


@lru_cache(maxsize=3 * SAVED_CHECKPOINTS)
def _compressed(data: bytes) -> bytes:
    """Each autosave has mostly the same arrays as the last."""
    return zlib.compress(data, 1)


def read_run(path: Path) -> SavedRun:
    content = unwrap(path, FORMAT, FORMAT_VERSION, _Content)
    try:
        arrays = _expanded(content.arrays)
        start = _checked_start(content, arrays)
        frames = [frame for frame, _, _ in content.actions]
        if any(a > b for a, b in pairwise(frames)) or any(
            a.frame >= b.frame for a, b in pairwise(content.states)
        ):
            raise ValueError("its actions or snapshots are out of order")
        if content.states[-1].frame != content.result.frame or content.pending > frames.count(
            content.result.frame
        ):
            raise ValueError("its last snapshot is not of the moment it was saved")
    except (ValueError, TypeError, KeyError, zlib.error, msgspec.ValidationError) as error:
        raise DamagedFileError(f"{path} is damaged: {error}") from None
    states = [Snapshot(state.frame, state.last_entity, state.entities, arrays) for state in content.states]
    return SavedRun(
        start,
        content.actions,
        content.pending,
        states,
        content.result,
        content.assisted,
        content.faithful,
        content.rules,
    )


def _expanded(packed: dict[str, bytes]) -> Arrays:
    sizes = {}
    for key in packed:
        if not (match := _ARRAY_KEY.fullmatch(key)):
            raise ValueError(f"{key[:40]!r} is not the name of an array")
        sizes[key] = int(match[1] or 8) // 8 * math.prod(map(int, match[2].split("x")))
    if sum(sizes.values()) > MAX_ARRAY_BYTES:
        raise ValueError(f"its arrays are over the limit of {MAX_ARRAY_BYTES >> 20} MB")
    arrays = {key: zlib.decompressobj().decompress(packed[key], size + 1) for key, size in sizes.items()}
    if any(len(arrays[key]) != size for key, size in sizes.items()):
        raise ValueError("an array has the wrong length")
    return arrays


def _checked_start(content: _Content, arrays: Arrays) -> IslandStart | BoardStart:
    if content.game == "flood_it":
        board = unpack(content.start, BoardStart, arrays)
        options = checked_board(board.options)
        colours = [*board.tiles.tolist(), *board.solution]
        if board.tiles.shape != (options.width * options.height,) or not set(colours) <= set(
            range(options.colours)
        ):
            raise ValueError("its tiles do not fit its board")
        return board
    island = unpack(content.start, IslandStart, arrays)
    cells = (checked_island(island.options).size + 1) ** 2
    places = (island.helicopter, *island.players, *island.pieces)
    fits = island.heights.shape == (cells,) and len(island.players) == island.options.players
    if not fits or not all(0 <= place < cells for place in places):
        raise ValueError("its island does not fit its size")
    return island
