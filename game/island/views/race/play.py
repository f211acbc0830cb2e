"""Racing on one island of a match."""

from collections.abc import Callable
from dataclasses import replace

from components.core.start import Value
from game.engine.seating import Resumed, Table
from game.engine.words import counted
from game.engine.worker import Worker
from game.island.race.evening import Evening, recipe_of
from game.island.race.standing import delivered
from game.island.race.styles import STYLES
from game.island.views.countdown import CountedPlay
from game.island.views.farewell import has_flown
from game.island.views.keys import SpareKeys
from game.island.views.race.result import RaceResult, headline
from game.island.views.race.sidebar import RaceSidebar
from game.island.views.race.table import RACE
from game.modding.profile import Profile
from game.screens.requests import Open, Watch
from game.storage.opponents import recall_opponent, remember_opponent
from game.storage.session import Session
from game.ui.menu import Row
from game.ui.requests import MainMenu, Push
from game.ui.services import Ui
from game.ui.widgets import Shortcut
from systems.core.teams import winner_of

BETWEEN_ISLANDS = 2.4
"""Seconds. The whole look back is kept for the end of a match."""
ONWARD = "R"
"""The command that retries other islands."""
SECOND_CHANCES = ("R", "T", "U", "BACKSPACE")


class RacePlay(CountedPlay):
    """It has no hint, rewind, retry or last run."""

    def __init__(self, ui: Ui, profile: Profile, worker: Worker, session: Session) -> None:
        super().__init__(ui, profile, worker, session)
        self.evening: Evening = profile.tallies.setdefault(RACE.id, Evening())
        self.series = self.evening.series_of(self.match, session.library)
        self.sidebar = RaceSidebar()
        self.sidebar.series, self.sidebar.number = self.series, self.series.number - self.match.is_finished
        self._was_seated = False

    @property
    def can_look_ahead(self) -> bool:
        """Once two people are off, it would take the present from under the other's feet."""
        return self.is_studying or self.seats.stand_in is not None

    def table(self) -> Table:
        return RACE

    def resumed(self) -> Resumed | None:
        if not self.run.actions:
            return None
        standings = (
            f"{counted(islands, 'island')} won\n{counted(pieces, 'piece')} delivered"
            for islands, pieces in zip(self.series.wins, delivered(self.run.world), strict=True)
        )
        return Resumed(tuple(standings), recall_opponent(self.match, self.session.library, STYLES))

    def commands(self) -> dict[str, Callable[[], object]]:
        usual = {key: it for key, it in super().commands().items() if key not in SECOND_CHANCES}
        return usual | ({ONWARD: self._go_on} if self.match.is_finished else {})

    def shortcuts(self, spare: SpareKeys) -> list[Shortcut]:
        look = spare.look_shortcut(self) if self.can_look_ahead else Shortcut("", "")
        return [it for it in (look, *spare.plain_shortcuts(self)) if it.cap]

    def standing_message(self, ahead: int) -> str:
        if self.match.is_finished:
            return super().standing_message(ahead) or headline(self.run, self.series)
        if len(self.match.waiting_for) == self.run.start.players - len(self.match.computers) and not ahead:
            who = "Press" if self.seats.stand_in else "Each of you: press"
            return f"{who} a movement key when you are ready"
        return super().standing_message(ahead)

    def toggle_hint(self) -> None:
        self.ui.toasts.add("A race has no hints")

    def offer_rewind(self) -> None:
        self.ui.toasts.add("A race cannot be rewound")

    def another(self, **changes: Value) -> None:
        self.session.give_up()
        self.evening.leave_match()
        super().another()

    def next_rows(self) -> list[Row]:
        if not self.match.is_finished:
            return [Row("New match", self.another, "Gives this one up", icon="icon_new")]
        label, icon = ("Rematch", "icon_retry") if self.series.is_over else ("Next island", "icon_play")
        cap = "A" if self.seats.are_on_pads else self.keymap.command_cap(ONWARD)
        return [Row(label, self._go_on, cap=cap, icon=icon)]

    def on_seated(self) -> None:
        assert self.seats.seating
        self.evening.seat(self.seats.seating, is_change=self._was_seated)
        self._was_seated = True
        remember_opponent(self.match, self.session.library)

    def on_finished(self) -> None:
        self.evening.record(self.series, recipe_of(self.match), winner_of(self.run.world))

    def ending_delay(self) -> float:
        is_grand = self.series.is_over and has_flown(self.run)
        return super().ending_delay() if is_grand else min(super().ending_delay(), BETWEEN_ISLANDS)

    def show_ending(self) -> None:
        ui, session = self.ui, self.session
        assert session.replay
        rows = [
            *self.next_rows(),
            Row("Watch the replay", ui.going(Watch(session.replay)), icon="icon_replay"),
            replace(self.share_row(), value=""),
            Row("Main menu", ui.going(MainMenu()), icon="icon_home"),
        ]
        self.shows_routes = True
        ui.go(Push(RaceResult(ui, self, self.run, self.series, self.evening.tally, rows)))
        winner = winner_of(self.run.world)
        ui.audio.play("lose" if winner is None or self.seats.is_computer(winner) else "medal")

    def _go_on(self) -> None:
        self.ui.go(Open((self.series.rematch() if self.series.is_over else self.series).next_recipe))
