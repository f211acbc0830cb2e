"""The times of pieces, crossings and valleys on the map, and the pointers to goals that are out of view."""

import math
from collections.abc import Sequence

from game.island.dangers import NEAR_SECONDS, Danger
from game.island.scenery.layout import Point
from game.island.views.labels import Labels
from game.ui import theme
from game.ui.rect import Rect
from game.ui.theme import Paint
from systems.island.winches import SPAN

WARNING_SECONDS, CLOSING_SECONDS = 12, 5
MOST_POINTERS, POINTER_ROOM, POINTER = 4, 62, 34
MOST_LABELS = 24
PIECE_INK = (255, 224, 140)
GOALS = ("piece", "castaway", "extra", "helicopter")
WELCOME = ("rockfall", "raft", "uplift")
"""What opens a way, rather than being lost."""


def is_urgent(danger: Danger) -> bool:
    """A crossing gives less notice, as there are many and most do not matter."""
    return danger.kind not in WELCOME and danger.is_within(
        WARNING_SECONDS if danger.kind in GOALS else CLOSING_SECONDS
    )


class Goals:
    def __init__(
        self, labels: Labels, dangers: Sequence[Danger], covered: Rect | None, sway: float, everything: bool
    ) -> None:
        """Draws what is not a label, and keeps it clear. `covered` is the minimap.

        Unless `everything` is wanted, only crossings, what has sunk and what is near its time are labelled.
        """
        self._labels, self._canvas, self._camera = labels, labels.canvas, labels.camera
        self._covered, self._sway = covered, sway
        self._anchored: list[tuple[Danger, Rect]] = []
        pointed_at = "piece" if any(it.kind == "piece" for it in dangers) else "helicopter"
        pointers: list[Point] = []
        in_view = self._camera.rect if self._camera.snug else self._camera.rect.inset(14, 18)
        for danger in dangers:
            if danger.kind == "valley" and not _is_shown(danger, everything):
                continue
            x, y = labels.at(danger.cell)
            if in_view.contains(x, y) and not (covered and covered.contains(x, y)):
                self._anchored.append((danger, self._mark(danger)))
            elif danger.kind == pointed_at and len(pointers) < MOST_POINTERS:
                place = self._at_the_edge(x, y)
                # The most urgent come first, and one that would overlap them waits its turn.
                if all(math.dist(place, other) > POINTER_ROOM for other in pointers):
                    pointers.append(place)
                    self._anchored.append((danger, self._pointer(danger.sprite, place, (x, y))))
        self._anchored = [entry for entry in self._anchored if _is_shown(entry[0], everything)]

    def label(self) -> None:
        for danger, anchor in self._anchored[:MOST_LABELS]:
            paint = _paint_of(danger)
            ink = PIECE_INK if danger.kind == "piece" and paint == theme.CARD else None
            self._labels.add((danger.kind, danger.cell), danger.label, anchor, paint, ink=ink)

    def _mark(self, danger: Danger) -> Rect:
        figure = self._labels.figure_at(danger.cell)
        x, y = figure.centre_x, figure.centre_y
        if danger.kind in GOALS and is_urgent(danger):
            pulse = 1.25 + 0.1 * math.sin(self._sway * 8)
            self._canvas.sprite("ring", x, y, max(figure.width, figure.height) * pulse, theme.DANGER)
        elif (
            danger.kind in ("crossing", "valley", "gap")
            and danger.sprite != SPAN
            and self._labels.is_clear(spot := Rect.around(x, y, 9, 9))
        ):
            self._canvas.panel(spot.inset(-2), theme.WHITE)
            self._canvas.panel(spot, _paint_of(danger))
            self._labels.keep_clear(spot)
        return figure

    def _at_the_edge(self, x: float, y: float) -> Point:
        frame, covered = self._camera.rect.inset(34, 40), self._covered
        dx, dy = x - frame.centre_x, y - frame.centre_y
        reach = max(max(abs(dx) / frame.width, abs(dy) / frame.height) * 2, 1)
        x, y = frame.centre_x + dx / reach, frame.centre_y + dy / reach
        return (x, covered.bottom + 34) if covered and covered.inset(-26).contains(x, y) else (x, y)

    def _pointer(self, sprite: str, place: Point, goal: Point) -> Rect:
        (x, y), turn = place, math.atan2(goal[1] - place[1], goal[0] - place[0])
        disc = Rect.around(x, y, POINTER, POINTER)
        self._canvas.panel(disc, theme.faded(theme.WELL, 0.85), POINTER / 2)
        self._canvas.sprite(sprite, x, y, 24)
        tip = (x + math.cos(turn) * 23, y + math.sin(turn) * 23)
        self._canvas.sprite("arrow", *tip, 13, angle=math.degrees(turn))
        self._labels.keep_clear(disc)
        self._labels.keep_clear(Rect.around(*tip, 12, 12))
        return disc


def _is_shown(danger: Danger, everything: bool) -> bool:
    if not danger.label:
        return False
    if danger.kind in ("helicopter", "winch"):  # a winch's bridge has a label too
        return danger.is_within(WARNING_SECONDS) or danger.is_under
    near = NEAR_SECONDS if danger.kind == "valley" or danger.in_valley else WARNING_SECONDS
    return (
        everything
        or danger.kind in ("crossing", "gap", "subsidence", *WELCOME)
        or danger.is_under
        or danger.is_within(near)
    )


def _paint_of(danger: Danger) -> Paint:
    return theme.ACCENT if danger.is_under else theme.DANGER if is_urgent(danger) else theme.CARD
