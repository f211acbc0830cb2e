"""Sends each player's keys and buttons to the run, and holds the clock until everyone has moved."""

from dataclasses import replace
from typing import TYPE_CHECKING

from game.keys import Binding, mode_of
from game.play.steering import Steering
from game.runs.island_run import IslandRun

if TYPE_CHECKING:
    from game.views.app import App


class Controls:
    def __init__(self, app: "App", run: IslandRun) -> None:
        self._app, self._rules = app, run.rules
        self.bindings = app.profile.bindings(mode_of(run.start.options), run.rules)
        self._steering = [Steering(player) for player in range(run.start.options.players)]
        self.waiting_for = set(range(len(self._steering)))

    @property
    def shown(self) -> list[Binding]:
        """The bindings to show: buttons in place of keys, for a player who has a controller."""
        shown = [binding for binding in self.bindings if binding.player not in self._app.controllers]
        for player in (player for player in range(len(self._steering)) if player in self._app.controllers):
            shown.append(Binding("", player, "", "", "Stick"))
            actions = (it for it in self.bindings if it.player == player and it.mod)
            shown += [replace(it, key=self._rules.actions[it.action].button or it.key) for it in actions]
        return shown

    def press_key(self, run: IslandRun, key: str) -> bool:
        binding = next((binding for binding in self.bindings if binding.key == key), None)
        if binding:
            self._press(run, binding.player, key, binding.action)
        return binding is not None

    def press_button(self, run: IslandRun, pad: int, button: str) -> bool:
        named = (action.name for action in self._rules.actions.values() if action.button == button)
        action = button.lower() if run.world.geometry.heading(button.lower(), "left") else next(named, None)
        if action:
            self._press(run, min(pad, len(self._steering) - 1), f"{pad} {button}", action)
        return action is not None

    def release(self, key: str) -> None:
        for steering in self._steering:
            steering.release(key)

    def release_all(self) -> None:
        for steering in self._steering:
            steering.release_all()

    def repeat(self, run: IslandRun) -> None:
        for steering in self._steering if run.status == "playing" else ():
            steering.repeat(run)

    def _press(self, run: IslandRun, player: int, key: str, action: str) -> None:
        if run.status != "playing":
            return
        if action not in self._rules.actions:
            self.waiting_for.discard(player)
            self._steering[player].press(run, key, action, step=not self.waiting_for)
        elif not self.waiting_for:
            run.send(player, action)
        else:
            self._app.toasts.add("The clock starts with a move")
