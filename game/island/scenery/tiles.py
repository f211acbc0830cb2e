"""Which tiles of the land's picture to draw in each frame. They wrap round it, so scrolling needs few."""

import itertools
import math
from typing import NamedTuple

from game.ui.rect import Rect

FINE_SHARE, SKETCHED_SHARE = 1, 5
"""How many tiles a slow machine can draw finely in a frame, or can sketch."""
UPHEAVAL = 16
"""With more tiles than this out of date, as in a great landslide, it sketches them all first."""

Tile = tuple[int, int]


class Work(NamedTuple):
    """Runs of tiles that lie side by side, in the picture too."""

    fine: list[list[Tile]]
    sketched: list[list[Tile]]


class Tiles:
    def __init__(self, across: int, down: int, side: float) -> None:
        """`side` is a tile's, in cell widths."""
        self._across, self._down, self._side = across, down, side
        self._slots: dict[Tile, Tile] = {}
        self._stale: set[Tile] = set()
        self._sketched: set[Tile] = set()
        self._in_view: tuple[range, range] = (range(0), range(0))
        self._ahead: list[Tile] = []
        self._is_sweeping = False

    @property
    def is_behind(self) -> bool:
        return bool(self._seen_of(self._stale))

    def slot_of(self, tile: Tile) -> Tile:
        return tile[0] % self._across, tile[1] % self._down

    def area_of(self, run: list[Tile]) -> Rect:
        return Rect(run[0][0] * self._side, run[0][1] * self._side, len(run) * self._side, self._side)

    def spoil(self, area: Rect | None = None) -> None:
        """Those in an area, or all, are out of date."""
        self._stale.update(it for it in self._slots.values() if not area or area.overlaps(self.area_of([it])))

    def work_for(self, seen: Rect, *, is_sparing: bool, is_free: bool = True) -> Work:
        """After it every tile in view is there, though if `is_sparing` perhaps sketched or out of date."""
        missing, stale = self._look_at(seen), self._seen_of(self._stale)
        self._is_sweeping = bool(stale) and (self._is_sweeping or len(stale) > UPHEAVAL)
        if not is_sparing:
            return self._done(missing + stale + self._seen_of(self._sketched - self._stale), [])
        if missing:
            return (
                self._done(missing, []) if is_free and len(missing) <= FINE_SHARE else self._done([], missing)
            )
        if not is_free:
            return Work([], [])
        if self._is_sweeping:
            return self._done([], [tile for tile in stale if tile[1] == stale[0][1]][:SKETCHED_SHARE])
        waiting = (stale or self._seen_of(self._sketched))[:FINE_SHARE]
        return self._done(waiting or ([self._ahead.pop()] if self._ahead else []), [])

    def _look_at(self, seen: Rect) -> list[Tile]:
        """Returns the tiles in view that the picture lacks, and notes those that lie just beyond."""
        if (in_view := self._within(seen)) == self._in_view:
            return []
        columns, rows = self._in_view = in_view
        around = itertools.product(
            range(rows.start - 1, rows.stop + 1), range(columns.start - 1, columns.stop + 1)
        )
        lacking = [(x, y) for y, x in around if self._slots.get(self.slot_of((x, y))) != (x, y)]
        self._ahead = [(x, y) for x, y in lacking if x not in columns or y not in rows]
        return [(x, y) for x, y in lacking if x in columns and y in rows]

    def _within(self, area: Rect) -> tuple[range, range]:
        return (
            range(math.floor(area.x / self._side), math.ceil(area.right / self._side)),
            range(math.floor(area.y / self._side), math.ceil(area.bottom / self._side)),
        )

    def _seen_of(self, tiles: set[Tile]) -> list[Tile]:
        columns, rows = self._in_view
        return [(x, y) for y, x in sorted((y, x) for x, y in tiles if x in columns and y in rows)]

    def _done(self, fine: list[Tile], sketched: list[Tile]) -> Work:
        for tile in (*fine, *sketched):
            gone = {tile, self._slots.get(self.slot_of(tile), tile)}
            self._stale -= gone
            self._sketched -= gone
            self._slots[self.slot_of(tile)] = tile
        self._sketched.update(sketched)
        return Work(self._runs(fine), self._runs(sketched))

    def _runs(self, tiles: list[Tile]) -> list[list[Tile]]:
        def run_of(numbered: tuple[int, Tile]) -> object:
            number, (x, y) = numbered
            return x - number, y, x // self._across

        return [[tile for _, tile in run] for _, run in itertools.groupby(enumerate(tiles), run_of)]
