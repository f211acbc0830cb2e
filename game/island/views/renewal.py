"""What a slow machine renews of its kept picture in a frame: what is pressing, then a strip of the rest."""

import math

import numpy as np

from game.island.scenery.layout import centres_of
from game.island.views.kept_ground import KeptGround, Shade
from game.island.views.landscape import Landscape
from game.ui.leisure import Leisure
from game.ui.rect import Rect

AFTER_A_LEAP, CREEPING, CALM, LEAST = 1 / 4, 1 / 5, 1 / 7, 1 / 30
"""Shares of the picture in a frame. The middle two are for when there is time to spare."""
THINNEST, OVERDUE = 1 / 40, 1 / 14
"""Of the window. A strip has a cost of its own, so a narrow pane saves up for one. Busy frames put it off."""
AMPLE = 0.5
"""With this much to spare, an overdue strip shares a frame with another chore."""
RUSHING, BANDS, SLOWEST_TURNS = 1 / 9, 9, 3
"""Waves in hollows get this share, in bands of the view that take turns, or else wait for the strips."""


class Renewal:
    def __init__(self, kept: KeptGround, landscape: Landscape, window_share: float) -> None:
        self._kept, self._landscape = kept, landscape
        self._thinnest, self._overdue = THINNEST / window_share, OVERDUE / window_share
        self._owed = self._out_of_date = 0.0
        self._leaps, self._wave_turn = landscape.waterline.leaps, 0
        self._has_time = False

    def ask_for_time(self, leisure: Leisure) -> None:
        """Before the land's chores do, or a long landslide would leave none for the water."""
        self._has_time = self._owed >= self._overdue and (leisure.spare > AMPLE or leisure.take())

    def renew(self, shade: Shade, seen: Rect, redrawn: list[Rect], leisure: Leisure) -> None:
        """`redrawn` is where the land itself has changed."""
        waterline = self._landscape.waterline
        for area in (pressing := redrawn if leisure.is_taken else self._rushing_water(seen)):
            self._kept.renew_area(shade, area)
        if waterline.leaps != self._leaps:
            self._leaps, self._out_of_date = waterline.leaps, 1.0
        is_busy, most = pressing or leisure.is_taken, CREEPING if waterline.is_moving else CALM
        share = LEAST if is_busy else LEAST + (most - LEAST) * leisure.spare
        self._owed = min(self._owed + share, max(share, self._overdue))
        if self._out_of_date > 0:
            self._out_of_date -= self._kept.renew_next(shade, AFTER_A_LEAP)
            self._owed = 0
        elif self._has_time or (not is_busy and self._owed >= self._thinnest):
            self._kept.renew_next(shade, self._owed)
            self._owed = 0

    def _rushing_water(self, seen: Rect) -> list[Rect]:
        """The areas of waves in hollows, which are too quick for the strips."""
        landscape = self._landscape
        if not (cells := landscape.waterline.rushing).size:
            return []
        xs, ys = centres_of(landscape.terrain.geometry, cells)
        ys = ys - landscape.relief.lifts.take(cells)
        areas, tall = [], seen.height / BANDS
        for top in (seen.y + band * tall for band in range(BANDS)):
            within = xs[(ys > top - 1) & (ys < top + tall + 1) & (xs > seen.x) & (xs < seen.right)]
            if within.size:
                areas.append(Rect(float(within.min()) - 1, top, float(np.ptp(within)) + 2, tall))
        turns = math.ceil(sum(area.width for area in areas) / (RUSHING * BANDS * seen.width))
        self._wave_turn += 1
        return areas[self._wave_turn % turns :: turns] if 0 < turns <= SLOWEST_TURNS else []
