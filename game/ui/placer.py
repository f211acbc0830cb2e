"""Finds room for labels and messages, so that none covers another, or anything that must stay in view."""

from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache

from game.ui.rect import Rect

GAP, EDGE = 2.0, 10.0
RING = 22.0
SIDES = ((0, -1), (0, 1), (1, 0), (-1, 0), (1, -1), (-1, -1), (1, 1), (-1, 1))
RINGS = 4
LANES = 5
"""How many places a message has along an edge."""
MOST_WEIGHED = 16
"""Free slots. To weigh every one for a new message would take longer than a frame has."""

Slot = Callable[[int], Rect]
Cost = Callable[[Rect], float]
"""How much of worth a rectangle would hide, from 0 to 1."""
Ranked = Sequence[tuple[float, int]]
"""Slots by number, the best first, each after what counts against it."""
BESIDE: Ranked = [
    (0.5 * ring + 0.03 * side, ring * len(SIDES) + side)
    for ring in range(RINGS)
    for side in range(len(SIDES))
]


class Placer:
    """Each thing has numbered slots. It keeps the one that it has for as long as that is free."""

    def __init__(self) -> None:
        self.reserved: list[Rect] = []
        self.placed: dict[Hashable, Rect] = {}
        self._slots: dict[Hashable, int] = {}
        self._layout: object = None

    def begin(self, layout: object) -> None:
        """A new frame. If `layout` has changed, everything looks for its best slot again."""
        kept = self.placed if layout == self._layout else ()
        self._slots = {key: self._slots[key] for key in kept}
        self.reserved, self.placed, self._layout = [], {}, layout

    def reserve(self, rect: Rect) -> None:
        self.reserved.append(rect)

    def is_free(self, rect: Rect) -> bool:
        # As `Rect.overlaps`, written out, since it is asked thousands of times when labels are crowded.
        left, top, right, bottom = rect.x, rect.y, rect.right, rect.bottom
        for x, y, width, height in (*self.reserved, *self.placed.values()):
            if x < right and y < bottom and left < x + width and top < y + height:
                return False
        return True

    def beside(
        self,
        key: Hashable,
        size: tuple[float, float],
        anchor: Rect,
        bounds: Rect,
        cost: Cost,
        below: bool = False,
    ) -> Rect | None:
        """Near to what it is about, and by choice above it, or else `below`."""
        (width, height), inside = size, bounds.inset(GAP)

        def slot(number: int) -> Rect:
            ring, side = divmod(number, len(SIDES))
            (across, down), away = SIDES[side], 2 * GAP + ring * RING
            x = anchor.centre_x + across * ((anchor.width + width) / 2 + (-8 if down else away))
            y = anchor.centre_y + (-down if below else down) * ((anchor.height + height) / 2 + away)
            return Rect.around(x, y, width, height).moved_inside(inside)

        return self._choose(key, slot, BESIDE, cost)

    def aside(self, key: Hashable, size: tuple[float, float], bounds: Rect, cost: Cost) -> Rect | None:
        """Out of the way: in a corner by choice, or else by an edge, or else anywhere."""
        (width, height), inside = size, bounds.inset(EDGE)
        rows = max(int((inside.height - height) // RING), 1)

        def slot(number: int) -> Rect:
            row, lane = divmod(number, LANES)
            x = inside.x + (inside.width - width) * lane / (LANES - 1)
            return Rect(x, inside.bottom - height - (inside.height - height) * row / rows, width, height)

        return self._choose(key, slot, _ranked_aside(rows), cost)

    def _choose(self, key: Hashable, slot: Slot, ranked: Ranked, cost: Cost) -> Rect | None:
        number = self._slots.get(key)
        if number is None or number >= len(ranked) or not self._has_room(rect := slot(number)):
            if (number := self._best(slot, ranked, cost)) is None:
                return None
            rect = slot(number)
        self._slots[key], self.placed[key] = number, rect
        return rect

    def _best(self, slot: Slot, ranked: Ranked, cost: Cost) -> int | None:
        best, least, weighed = None, float("inf"), 0
        for rank, number in ranked:
            if rank >= least or weighed == MOST_WEIGHED:
                break
            if self._has_room(rect := slot(number)):
                weighed += 1
                if (total := rank + cost(rect)) < least:
                    best, least = number, total
        return best

    def _has_room(self, rect: Rect) -> bool:
        return self.is_free(rect.inset(-GAP))


@lru_cache(maxsize=8)
def _ranked_aside(rows: int) -> Ranked:
    return sorted(
        (0.05 * min(row, rows - row + 0.5) + 0.02 * lane + 0.15 * (0 < lane < LANES - 1), row * LANES + lane)
        for row in range(rows + 1)
        for lane in range(LANES)
    )
