"""What is shown about each player: who they are, their air, the coming water, and the hint's cues."""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import TypeAlias

from components.core.world import Player, Position
from game.engine.run import Run
from game.island.crew import plea_of, role_of, title_of
from game.island.dangers import time_text
from game.island.planner.directions import Cue
from game.island.threats import Threat
from game.island.views.labels import Labels
from game.modding.display import player_cards
from game.ui import theme, widgets
from game.ui.key_names import key_in_words
from game.ui.rect import Rect
from game.ui.theme import Paint
from systems.core.seconds import seconds_in
from systems.core.world import FRAMES_PER_SECOND

MOST_WAITS = 2
TOGETHER = {"winch": "Hold for the {}", "engine": "Lift together", "raft": "Wait for the {} to board"}
"""By the sprite of a cue to wait for a partner."""

Caps: TypeAlias = Callable[[int, str], str]
"""The key or button of a player's action; empty if it has none."""


class Notes:
    def __init__(self, labels: Labels, run: Run, caps: Caps, sway: float) -> None:
        self._labels, self._canvas, self._run, self._caps, self._sway = labels, labels.canvas, run, caps, sway

    def gauges(self) -> None:
        for entity, _, position in self._run.world.query(Player, Position):
            figure = self._labels.figure_at(position.cell)
            for card in player_cards(self._run.world, entity):
                if card.gauge is not None:
                    bar = Rect.around(figure.centre_x, figure.y - 5, 40, 6)
                    self._canvas.panel(bar.inset(-2), theme.WELL)
                    widgets.gauge(
                        self._canvas, bar, card.gauge, theme.DANGER if card.urgent else theme.ACCENT
                    )
                    self._labels.keep_clear(bar.inset(-2))

    def warn(self, threat: Threat) -> None:
        world = self._run.world
        figure, index = (
            self._labels.figure_at(world.cell_of(threat.player)),
            world.get(threat.player, Player).index,
        )
        side = figure.height * (1.3 + 0.08 * math.sin(self._sway * 12))
        ring = Rect.around(figure.centre_x, figure.centre_y, side, side)
        self._canvas.panel(ring.inset(-1.5), theme.WELL, side, border=6.5)
        self._canvas.panel(ring, theme.DANGER, side, border=3.5)
        if threat.can_be_pulled:
            text = f"Help! {plea_of(world, threat.player)} {threat.frames / FRAMES_PER_SECOND:.1f} s"
            self._call(ring)
        elif threat.is_hazard:
            text = "Move!"
        elif threat.is_caught:
            text = f"Get to land! {threat.frames / FRAMES_PER_SECOND:.1f} s"
        else:
            text = f"Water in {time_text(seconds_in(threat.frames))}"
            if cap := threat.suit_action and self._caps(index, threat.suit_action):
                text += f": press {key_in_words(cap)} to swim"
        anchor = Rect.around(figure.centre_x, figure.centre_y, figure.height * 1.3, figure.height * 1.3)
        self._labels.add(("threat", index), text, anchor, theme.DANGER)

    def _call(self, ring: Rect) -> None:
        """Ripples spread far enough to catch the eye of a partner who is looking elsewhere."""
        for lag in (0, 0.5):
            share = (self._sway + lag) % 1
            ripple, paint = ring.inset(-share * ring.width * 1.3), theme.faded(theme.DANGER, 1 - share)
            self._canvas.panel(ripple, paint, ripple.width, border=3)

    def names(self, holders: Mapping[int, str]) -> None:
        for _, player, position in self._run.world.query(Player, Position):
            figure, paint = self._labels.figure_at(position.cell), theme.PLAYERS[player.index % 2]
            pulse = self._sway % 1.2 / 1.2
            width, fading = figure.width * (1.5 + pulse), theme.faded(paint, 1 - pulse)
            self._canvas.sprite("ring", figure.centre_x, figure.centre_y, width, fading)
            name = title_of(self._run.world, player.index)
            name += f": {holders[player.index]}" if player.index in holders else ""
            self._labels.add(("name", player.index), name, figure, paint, below=True)

    def mark_cues(self, cues: Sequence[Cue]) -> None:
        for cue in _worth_showing(cues):
            (x, y), side = self._labels.at(cue.cell), max(self._labels.camera.zoom, 16)
            spot = Rect.around(x, y, side, side)
            self._canvas.panel(spot.inset(-1.5), theme.WELL, side, border=6)
            self._canvas.panel(spot, self._paint_of(cue), side, border=3)
            self._labels.keep_clear(spot)
            if cue.toward is not None:
                self._facing(cue.cell, cue.toward, side, self._paint_of(cue))

    def label_cues(self, cues: Sequence[Cue]) -> None:
        """Of several on one cell, such as a wait and then a use, only the next is shown."""
        firsts = {cue.cell: cue for cue in reversed(_worth_showing(cues))}
        for place, cue in reversed(firsts.items()):
            anchor = self._labels.figure_at(cue.cell)
            self._labels.add(("cue", place), self._words_for(cue), anchor, self._paint_of(cue), cue.sprite)

    def _paint_of(self, cue: Cue) -> Paint:
        return theme.PLAYERS[cue.player] if role_of(self._run.world, cue.player) else theme.GOOD

    def _facing(self, cell: int, toward: int, side: float, paint: Paint) -> None:
        (x, y), (to_x, to_y) = self._labels.at(cell), self._labels.at(toward)
        turn = math.atan2(to_y - y, to_x - x)
        spot = Rect.around(x + math.cos(turn) * side, y + math.sin(turn) * side, side * 0.9, side * 0.9)
        self._canvas.panel(spot, paint, side)
        self._canvas.sprite("arrow", spot.centre_x, spot.centre_y, side * 0.7, theme.WELL, math.degrees(turn))
        self._labels.keep_clear(spot)

    def _words_for(self, cue: Cue) -> str:
        if cue.until is not None:
            partner = title_of(self._run.world, 1 - cue.player).lower()
            return TOGETHER.get(cue.sprite, "Wait for the {}").format(partner)
        if not cue.action:
            return f"wait, and go in {time_text(seconds_in(cue.frame - self._run.frame))}"
        cap = self._caps(cue.player, cue.action)
        words = f"press {key_in_words(cap)}" if cap else cue.action
        if (
            cue.action != "swim"
            and cue.toward is not None
            and cue.toward in self._run.world.geometry.around(cue.cell)
        ):
            return (
                f"face {self._run.world.geometry.direction(cue.cell, cue.toward).replace('_', '-')}, {words}"
            )
        return words


def _worth_showing(cues: Sequence[Cue]) -> list[Cue]:
    """Every use of gear and every wait for a partner, but only the next other waits."""
    waits = [cue for cue in cues if not cue.action][:MOST_WAITS]
    return [cue for cue in cues if cue.action or cue.until is not None or cue in waits]
