"""Choosing whom to play, on the set-up page or over the board."""

from collections.abc import Callable, Sequence

from game.engine.contest import Opponent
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


class OpponentRows:
    """It keeps the computer's seat while the choice passes over a friend."""

    def __init__(self, choose: Callable[[Opponent | None], object]) -> None:
        self._choose, self._seat = choose, 1

    def showing(self, opponent: Opponent | None) -> list[Row]:
        self._seat = opponent.player if opponent else self._seat
        whom = choice_row(
            "Opponent",
            [FRIEND, *SKILLS],
            opponent.level if opponent else FRIEND,
            lambda level: self._choose(None if level == FRIEND else Opponent(self._seat, level)),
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
            OPENERS[1 - self._seat],
            lambda who: self._choose(Opponent(1 - OPENERS.index(who), opponent.level)),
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
        self._choice = OpponentRows(lambda it: setattr(self, "_opponent", it))

    def rows(self) -> Sequence[Row]:
        return [
            *self._choice.showing(self._opponent),
            self.back_row(),
            Row("Play", lambda: self._take(self._opponent), style=Style.MAIN, beside=True),
        ]
