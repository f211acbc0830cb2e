"""On the map: which pilot is in hand, where each has been sent, and what the computer has in mind."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from components.core.world import Player, Position
from components.island.rescue import Aboard
from game.engine.computer import Computer
from game.engine.run import Run
from game.island.views.labels import Labels
from game.island.views.trails import OUTLINE, dots_along
from game.ui import theme
from game.ui.rect import Rect

POINTER = 24


@dataclass(frozen=True)
class Company:
    goals: Mapping[int, int] = field(default_factory=dict)  # by player, the cell that was clicked
    computers: Sequence[Computer] = ()
    in_hand: int | None = None
    holders: Mapping[int, str] = field(default_factory=dict)  # by player, a word on who has them

    def all_goals(self, run: Run) -> dict[int, int]:
        return {**self.goals, **{player: way[-1] for player, way in self._headings(run).items()}}

    def draw_headings(self, labels: Labels, run: Run) -> None:
        for player, way in self._headings(run).items():
            xs, ys = dots_along(labels, run.world.geometry, way[::-1])  # from the goal, so that they stay put
            for width, paint in ((8.5, OUTLINE), (5.5, theme.PLAYERS[player % 2])):
                labels.canvas.dots(xs, ys, width, paint)
            # Wide enough to show round whatever stands there.
            labels.canvas.sprite(
                "ring", *labels.at(way[-1]), labels.camera.zoom * 2.4, theme.PLAYERS[player % 2]
            )

    def mark_in_hand(self, labels: Labels, run: Run, sway: float) -> None:
        if self.in_hand is None or (cell := _cells(run).get(self.in_hand)) is None:
            return
        figure, paint = labels.figure_at(cell), theme.PLAYERS[self.in_hand % 2]
        spot = Rect.around(figure.centre_x, figure.y - POINTER * 0.7, POINTER + 8, POINTER + 4)
        y = spot.centre_y + 2 * math.sin(sway * 6)
        for grown, colour in ((12, theme.WELL), (7, theme.WHITE), (0, paint)):
            labels.canvas.sprite("icon_glyph_point", spot.centre_x, y + grown * 0.08, POINTER + grown, colour)
        labels.keep_clear(spot)

    def say_remarks(self, labels: Labels, run: Run) -> None:
        for it in self.computers:
            if it.remark and (cell := _cells(run).get(it.player)) is not None:
                labels.add(
                    ("remark", it.player), it.remark, labels.figure_at(cell), theme.WHITE, "icon_computer"
                )

    def _headings(self, run: Run) -> dict[int, list[int]]:
        """What is left of each, from where its pilot stands."""
        cells, ways = _cells(run), {}
        for it in (it for it in self.computers if it.heading and it.player in cells):
            here = cells[it.player]
            way = it.heading[it.heading.index(here) :] if here in it.heading else [here, *it.heading]
            if len(way) > 1:
                ways[it.player] = way
        return ways


def _cells(run: Run) -> dict[int, int]:
    world = run.world
    players = world.query(Player, Position) if run.status == "playing" else ()
    return {player.index: at.cell for entity, player, at in players if not world.has(entity, Aboard)}
