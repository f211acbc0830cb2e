"""Saves and replays, which are one format: a start, actions, snapshots and the result so far."""

import math
import re
import zlib
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise
from pathlib import Path
from typing import Annotated, Any

import msgspec

from components.core.start import Start
from game.engine.match import SAVED_CHECKPOINTS
from game.engine.mode import Mode, Recipe
from game.engine.roster import Modes
from game.engine.saved_run import MAX_FRAMES, Frame, Result, SavedRun
from game.storage.envelope import unwrap, wrap
from game.storage.files import DamagedFileError, NewerFileError
from game.storage.run_migrations import run_migrations
from systems.core.errors import InputError, check_choice, check_range
from systems.core.geometry import GRIDS
from systems.core.packing import Arrays, pack, unpack
from systems.core.snapshot import PackedStack, Snapshot

FORMAT, FORMAT_VERSION = "floodline-run", 2

MAX_ACTIONS = 250_000
MAX_ENTITIES = 2_000_000
MAX_ARRAY_BYTES = 128 << 20
MAX_SIDE = 513
_ARRAY_KEY = re.compile(r"(?:bool|(?:u?int|float)(8|16|32|64)):(\d{1,9}(?:x\d{1,9}){0,3}):[0-9a-f]+")


class _State(msgspec.Struct):
    frame: Frame
    last_entity: Annotated[int, msgspec.Meta(ge=0, le=MAX_ENTITIES)]
    entities: dict[int, dict[str, Any]]
    stacks: dict[int, dict[str, PackedStack]] = msgspec.field(name="layers")


class _Content(msgspec.Struct):
    mode: str
    start: dict[str, Any]
    result: Result
    assisted: bool
    faithful: bool
    actions: Annotated[list[tuple[Frame, int, str]], msgspec.Meta(max_length=MAX_ACTIONS)]
    pending: Annotated[int, msgspec.Meta(ge=0)]
    states: Annotated[list[_State], msgspec.Meta(min_length=1, max_length=64)]
    arrays: dict[str, bytes]


def encode_run(run: SavedRun) -> bytes:
    if run.result.frame > MAX_FRAMES or len(run.actions) > MAX_ACTIONS:
        raise InputError(f"this run is too long to save: the limits are 10 hours and {MAX_ACTIONS:,} actions")
    arrays: Arrays = {key: data for state in run.checkpoints for key, data in state.arrays.items()}
    content = _Content(
        mode=run.mode.base.id,
        start=pack(run.start, arrays),
        result=run.result,
        assisted=run.assisted,
        faithful=run.faithful,
        actions=run.actions,
        pending=run.pending,
        states=[_State(it.frame, it.last_entity, it.entities, it.stacks) for it in run.checkpoints],
        arrays={key: _compressed(data) for key, data in arrays.items()},
    )
    return wrap(FORMAT, FORMAT_VERSION, content)


@lru_cache(maxsize=3 * SAVED_CHECKPOINTS)
def _compressed(data: bytes) -> bytes:
    """Each autosave has mostly the same arrays as the last."""
    return zlib.compress(data, 1)


def read_run(path: Path, modes: Modes) -> SavedRun:
    content = unwrap(path, FORMAT, run_migrations(modes), _Content)
    if not (mode := modes.get(content.mode)):
        raise NewerFileError.needing(path, f"mode {content.mode[:40]!r}")
    try:
        arrays = _expanded(content.arrays)
        start = unpack(content.start, Start, arrays)
        known = {*mode.options, *(it.id for it in mode.game.features if it.on_request or it.switch)}
        if unknown := {*start.features, *start.origin.options} - known:
            raise NewerFileError.needing(path, f"option {min(unknown)[:40]!r}")
        start = _checked_start(start, mode)
        frames = [frame for frame, _, _ in content.actions]
        if any(a > b for a, b in pairwise(frames)) or any(
            a.frame >= b.frame for a, b in pairwise(content.states)
        ):
            raise ValueError("its actions or snapshots are out of order")
        if content.states[-1].frame != content.result.frame or content.pending > frames.count(
            content.result.frame
        ):
            raise ValueError("its last snapshot is not of the moment it was saved")
    except NewerFileError:
        raise
    except (ValueError, TypeError, KeyError, zlib.error, msgspec.ValidationError) as error:
        raise DamagedFileError(f"{path} is damaged: {error}") from None
    states = [Snapshot(it.frame, it.last_entity, it.entities, it.stacks, arrays) for it in content.states]
    return SavedRun(
        mode,
        start,
        content.actions,
        content.pending,
        states,
        content.result,
        content.assisted,
        content.faithful,
        is_from_a_file=True,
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


def _checked_start(start: Start, mode: Mode) -> Start:
    cells = check_range("width", start.width, 1, MAX_SIDE) * check_range("height", start.height, 1, MAX_SIDE)
    check_choice("grid", start.grid, GRIDS)
    fits = start.ground.shape == (cells,) and start.ground.dtype.kind in "iu"
    if not (fits and start.players and all(0 <= thing.cell < cells for thing in start.things)):
        raise ValueError("its level does not fit its size")
    # A feature that came after the run was not in it.
    absent = {feature.id: False for feature in mode.features if feature.switch}
    return replace(
        start, origin=replace(start.origin, options=Recipe(mode, absent | start.origin.options).options)
    )
