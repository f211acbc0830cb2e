"""Where the computer sat on each island, so that a save can be taken up in the same seats."""

from game.engine.match import Match
from game.engine.mode import Opponent
from game.engine.seeds import seed_number
from game.island.race.styles import STYLES
from game.storage.library import Library
from game.storage.progress_files import ProgressFile

MOST_KEPT = 200

Opponents = dict[str, Opponent | None]
"""By island, oldest first. There is none where two people raced."""


def _joined(stored: Opponents, new: Opponents) -> Opponents:
    others = [it for it in stored.items() if it[0] not in new]
    return dict([*others, *new.items()][-MOST_KEPT:])


FILE = ProgressFile("race-opponents", "floodline-opponents", Opponents, _joined)


def remember_opponent(match: Match, library: Library) -> None:
    FILE.write(library, {_island(match): match.opponent})


def recall_opponent(match: Match, library: Library) -> Opponent | None:
    found = (FILE.read(library) or {}).get(_island(match))
    return found if found and found.player in (0, 1) and found.level in STYLES else None


def _island(match: Match) -> str:
    start = match.run.start
    return f"{start.grid} {seed_number(start.origin.seed)}"
