"""Choosing whom to play, on the set-up page or over the board."""

from collections.abc import Callable, Sequence

from game.engine.mode import Opponent
from game.flood_it.duel.computer import SKILLS
from game.ui.menu import Row, Style
from game.ui.menus import Dialog
from game.ui.rows import choice_row
from game.ui.services import Ui

FRIEND = "a friend"
ICONS = {
    FRIEND: "icon_players_two",
    "easy": "icon_difficulty_relaxed",
    "normal": "icon_difficulty_normal",
    "hard": "icon_difficulty_hard",
}
OPENERS = ("you", "computer")


def opponent_rows(opponent: Opponent | None, choose: Callable[[Opponent | None], object]) -> list[Row]:
    seat = opponent.player if opponent else 1
    whom = choice_row(
        "Opponent",
        [FRIEND, *SKILLS],
        opponent.level if opponent else FRIEND,
        lambda level: choose(None if level == FRIEND else Opponent(seat, level)),
        SKILLS[opponent.level].about
        if opponent
        else "Share the mouse or the keys, or take a controller each.",
    )
    whom.choices = [it._replace(icon=ICONS[it.word.lower()]) for it in whom.choices]
    if not opponent:
        return [whom]
    first = choice_row(
        "First move",
        OPENERS,
        OPENERS[1 - seat],
        lambda who: choose(Opponent(1 - OPENERS.index(who), opponent.level)),
        "Whoever moves second has a head start.",
    )
    return [whom, first]


class OpponentDialog(Dialog):
    WIDTH = 480

    def __init__(
        self, ui: Ui, opponent: Opponent | None, note: str, take: Callable[[Opponent | None], object]
    ) -> None:
        super().__init__(ui, "Who is playing?", note, icon="icon_switch")
        self._opponent, self._take = opponent, take

    def rows(self) -> Sequence[Row]:
        return [
            *opponent_rows(self._opponent, lambda it: setattr(self, "_opponent", it)),
            self.back_row(),
            Row("Play", lambda: self._take(self._opponent), style=Style.MAIN, beside=True),
        ]
