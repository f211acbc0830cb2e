"""People's hold on the pilots: their keys, buttons and clicks, each sent to whoever they are playing."""

from collections.abc import Callable

from game.engine.match import Match
from game.engine.seating import Device
from game.island.controls import Controls, Walk
from game.island.views.company import Company
from game.screens.seats import Seats
from game.ui.services import Ui


class Pilots:
    def __init__(self, ui: Ui, match: Match, seats: Seats) -> None:
        self._ui, self._match, self._seats, players = ui, match, seats, match.run.start.players
        self._controls = Controls(players)
        self.walks = [Walk(player, self._cut_off) for player in range(players)]
        self.release: Callable[[str], None] = self._controls.release
        match.sources.extend((self._controls, *self.walks))

    @property
    def company(self) -> Company:
        seats, goals = self._seats, {it.player: it.goal for it in self.walks if it.goal is not None}
        holders = {it.player: "computer" for it in self._match.computers}
        if seats.stand_in:
            holders[seats.pointed] = "you"
        return Company(goals, self._match.computers, seats.in_hand, holders)

    def press(self, device: Device, key: str, action: str) -> None:
        match, player = self._match, self._seats.pressed(device)
        if player is None:
            return
        if match.waiting_for and action in match.run.rules.actions and not match.is_over:
            self._ui.toasts.add("The clock starts with a move")
        self.walks[player].cancel()
        if action not in match.run.rules.actions:
            self._narrow_the_gate(player)
        self._controls.press(match, player, key, action)

    def walk_to(self, cell: int) -> None:
        self._narrow_the_gate(self._seats.pointed)
        self.walks[self._seats.pointed].begin(self._match, cell)

    def switch(self) -> None:
        """A clicked walk goes on."""
        self._controls.release_all()
        self._seats.switch()
        self._ui.audio.play("ui_move")

    def let_go(self) -> None:
        self._controls.release_all()
        for walk in self.walks:
            walk.cancel()

    def _narrow_the_gate(self, player: int) -> None:
        if self._seats.in_hand is not None and not self._match.is_catching_up:
            self._match.wait_only_for(player)

    def _cut_off(self) -> None:
        self._ui.toasts.add("No way there just now, so you have stopped", urgent=True)
