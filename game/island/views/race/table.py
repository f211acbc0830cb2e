"""What a race offers to those who sit down to it."""

from functools import partial

from game.engine.match import Match
from game.engine.seating import Seat, StandIn, Table
from game.engine.worker import Worker
from game.island.race.mode import RaceMode
from game.island.race.rival import Rival
from game.island.race.styles import STYLES
from systems.island.rivals import COLOURS

ICONS = {
    "easy": "icon_difficulty_relaxed",
    "normal": "icon_difficulty_normal",
    "hard": "icon_difficulty_hard",
}


def _rival(level: str, match: Match, player: int, worker: Worker) -> Rival:
    return Rival(match, player, level, worker)


RACE = Table(
    RaceMode.id,
    "Who is racing?",
    "colour",
    (
        Seat(COLOURS[0], "The island is fair to both. A match is the best of three.", "pilot0_stand"),
        Seat(COLOURS[1], "The first to carry three pieces to the helicopter flies away.", "pilot1_stand"),
    ),
    tuple(
        StandIn(level, f"The computer: {level}", style.about, ICONS[level], partial(_rival, level))
        for level, style in STYLES.items()
    ),
    usual="easy",
    left_to_right=(1, 0),
)
