"""Where the computer sat in each contest, so that a save can be taken up in the same seats."""

from collections.abc import Collection

from components.core.start import Start
from game.engine.contest import Opponent
from game.engine.match import Match
from game.engine.mode import Mode
from game.engine.saved_run import SavedRun
from game.engine.seeds import seed_number
from game.storage.library import Library
from game.storage.progress_files import ProgressFile
from game.storage.session import Session

MOST_KEPT = 200

Opponents = dict[str, Opponent | None]
"""By grid and seed, oldest first. There is none where two people played."""


def remember_opponent(match: Match, library: Library) -> None:
    _file_of(match.mode).write(library, {_key(match.run.start): match.opponent})


def remember_unless_in_doubt(session: Session) -> None:
    """Saves with one seed share an entry. If their opponents differ, the computer gets a seat in none."""
    match, library = session.match, session.library
    file, key, opponent = _file_of(match.mode), _key(match.run.start), match.opponent
    if (file.read(library) or {}).get(key, opponent) != opponent:
        others = (library.open(path) for path in library.unfinished() if path != session.slot.path)
        if any(it and it.mode.id == match.mode.id and _key(it.start) == key for it in others):
            opponent = None
    file.write(library, {key: opponent})


def recorded_opponent(replay: SavedRun, library: Library) -> Opponent | None:
    """A replay does not say who played. Its record does, if it was played here."""
    sought = replay.mode.id, replay.start.origin.seed, replay.result.score
    for record, path in library.history():
        if record.verdict and (record.mode, record.seed, record.score) == sought:
            kept = library.open(path)
            if kept and (kept.result, kept.actions) == (replay.result, replay.actions):
                return record.verdict.computer
    return None


def recall_opponent(match: Match, library: Library, levels: Collection[str]) -> Opponent | None:
    return _checked((_file_of(match.mode).read(library) or {}).get(_key(match.run.start)), levels)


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


def _key(start: Start) -> str:
    return f"{start.grid} {seed_number(start.origin.seed)}"
