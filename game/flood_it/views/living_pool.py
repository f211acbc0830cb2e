"""Keeps the picture of a board's pool up with its run, and lets the water fall still when nobody is there."""

import math

import numpy as np
from arcade.gl import Framebuffer

from components.core.arrays import Bools
from components.flood_it.painting import Tiles
from game.engine.run import Run
from game.flood_it.views.flow import Flow, taken_by
from game.flood_it.views.kept_pool import KeptPool, frames_in
from game.flood_it.views.palettes import TILE_COLOURS
from game.flood_it.views.pool import Pool
from game.flood_it.views.site import Site
from game.ui.pace import Pace
from game.ui.services import Ui

AWAKE_SECONDS, SETTLING_SECONDS = 20, 3
"""The water slows and falls still, this long after the board or the pointer last moved."""


class LivingPool:
    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self._run: Run | None = None
        self._flow: Flow | None = None
        self._kept: KeptPool | None = None
        self._board: object = None
        self._pointed: int | None = None
        self._pointer = ui.pointer
        self._lit: Bools = np.zeros(0, np.bool_)
        self._drawn_at = self._stirred_at = ui.time
        self._shows_time = -math.inf

    @property
    def pace(self) -> Pace:
        if self._flow and self._kept and (self._kept.is_behind or self._shows_time <= self._flow.busy_until):
            return Pace.FULL
        return Pace.CALM if self._liveliness else Pace.STILL

    @property
    def _liveliness(self) -> float:
        left = self._stirred_at + AWAKE_SECONDS - self._ui.time
        return 0 if self._ui.still else min(max(left / SETTLING_SECONDS, 0), 1)

    def follow(self, run: Run) -> Flow:
        tiles = run.world.single(Tiles)
        if self._flow is None or run is not self._run:
            self._flow, self._run = Flow(run.world.geometry, tiles), run
        self._flow.follow(tiles, self._ui.time)
        if self._ui.still:
            self._flow.finish()
        return self._flow

    def picture(self, site: Site, run: Run, pointed: int | None, is_busy: bool) -> Framebuffer:
        """`is_busy` says that the frame has other slow things to draw."""
        ui, flow, tiles = self._ui, self.follow(run), run.world.single(Tiles)
        colours, seconds, kept = TILE_COLOURS[ui.palette], ui.time - self._drawn_at, self._kept
        if kept is None or (kept.pool.site, kept.pool.colours) != (site, colours):
            kept = self._kept = KeptPool(ui, Pool(ui.canvas, site, colours))
        board = (kept, flow, tiles.colours.tobytes(), ui.still)
        if board != self._board or pointed != self._pointed:
            self._lit, self._shows_time = taken_by(pointed, run.world.geometry, tiles), -math.inf
            self._stirred_at = ui.time
        elif ui.pointer != self._pointer:
            self._stirred_at = ui.time
        # A move's own frame is spent on the sidebar, so a slow machine begins to pour in the next.
        is_spent = board != self._board and ui.is_sparing and frames_in(seconds) == 1 and not kept.is_blank
        if self._shows_time <= flow.busy_until and not kept.is_behind and not is_spent:
            kept.change(kept.pool.take_up(flow, self._lit, ui.time), seconds)
            self._shows_time = ui.time
        self._board, self._pointed, self._pointer, self._drawn_at = board, pointed, ui.pointer, ui.time
        would_jerk = seconds > 2 / Pace.CALM  # as under the pause menu
        kept.paint(seconds, 0 if would_jerk else self._liveliness, has_time=not (is_busy or is_spent))
        return kept.picture
