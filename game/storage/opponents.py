"""Where the computer sat in each contest, so that a save can be taken up in the same seats."""

from collections.abc import Collection

from game.engine.match import Match
from game.engine.mode import Mode, Opponent
from game.engine.seeds import seed_number
from game.storage.library import Library
from game.storage.progress_files import ProgressFile

MOST_KEPT = 200

Opponents = dict[str, Opponent | None]
"""By grid and seed, oldest first. There is none where two people played."""


def remember_opponent(match: Match, library: Library) -> None:
    _file_of(match.mode).write(library, {_key(match): match.opponent})


def recall_opponent(match: Match, library: Library, levels: Collection[str]) -> Opponent | None:
    return _checked((_file_of(match.mode).read(library) or {}).get(_key(match)), levels)


def latest_opponent(
    mode: Mode, library: Library, levels: Collection[str], first: Opponent
) -> Opponent | None:
    """`first` is for a mode that has never been played."""
    known = _file_of(mode).read(library)
    return _checked(next(reversed(known.values())), levels) if known else first


def _checked(found: Opponent | None, levels: Collection[str]) -> Opponent | None:
    return found if found and found.player in (0, 1) and found.level in levels else None


def _file_of(mode: Mode) -> ProgressFile[Opponents]:
    return ProgressFile(f"{mode.id}-opponents", "floodline-opponents", Opponents, _joined)


def _joined(stored: Opponents, new: Opponents) -> Opponents:
    others = [it for it in stored.items() if it[0] not in new]
    return dict([*others, *new.items()][-MOST_KEPT:])


def _key(match: Match) -> str:
    start = match.run.start
    return f"{start.grid} {seed_number(start.origin.seed)}"
