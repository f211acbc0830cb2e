"""Keeps the picture of a board's pool up with its run, and lets the water fall still when nobody is there."""

import math
from collections.abc import Sequence

import numpy as np
from arcade.gl import Framebuffer

from components.core.arrays import Bools
from game.engine.run import Run
from game.flood_it.views.board_state import BoardState
from game.flood_it.views.flow import Flow
from game.flood_it.views.kept_pool import KeptPool, frames_in
from game.flood_it.views.palettes import TILE_COLOURS
from game.flood_it.views.pool import Pool
from game.flood_it.views.site import Site
from game.flood_it.views.waters import Water, WatersOf
from game.ui.pace import Pace
from game.ui.services import Ui

AWAKE_SECONDS, SETTLING_SECONDS = 20, 3
"""The water slows and falls still, this long after the board or the pointer last moved."""


class LivingPool:
    def __init__(self, ui: Ui, waters: WatersOf) -> None:
        self._ui, self._waters = ui, waters
        self._run: Run | None = None
        self._flow: Flow | None = None
        self._kept: KeptPool | None = None
        self._board: object = None
        self._pointed: tuple[int | None, int] = (None, 0)
        self._drawn_flow: Flow | None = None
        self._pointer = ui.pointer
        self._lit: Bools = np.zeros(0, np.bool_)
        self._drawn_at = self._stirred_at = ui.time
        self._shows_time = -math.inf

    @property
    def pace(self) -> Pace:
        if self._flow and self._kept and (self._kept.is_behind or self._shows_time <= self._flow.busy_until):
            return Pace.FULL
        return Pace.CALM if self.liveliness else Pace.STILL

    @property
    def liveliness(self) -> float:
        """From 0, when the water is still, to 1."""
        left = self._stirred_at + AWAKE_SECONDS - self._ui.time
        return 0 if self._ui.still else min(max(left / SETTLING_SECONDS, 0), 1)

    def follow(self, run: Run) -> Flow:
        """Another run, or a spring that has moved, is shown as it is, with no pouring."""
        world, flow, waters = run.world, self._flow, self._waters(run.world)
        if flow is None or run is not self._run or _springs(waters) != _springs(flow.state.waters):
            flow = self._flow = Flow(BoardState(world, waters, flow.state if flow else None))
            self._run = run
        state = flow.state if flow.state.is_still(world, waters) else BoardState(world, waters, flow.state)
        flow.follow(state, self._ui.time)
        if self._ui.still:
            flow.finish()
        return flow

    def picture(self, site: Site, flow: Flow, colour: int | None, turn: int, is_busy: bool) -> Framebuffer:
        """`colour` is pointed at for water `turn`. A frame that `is_busy` has other slow things to draw."""
        ui, state, pointed = self._ui, flow.state, (colour, turn)
        colours, seconds, kept = TILE_COLOURS[ui.palette], ui.time - self._drawn_at, self._kept
        if kept is None or (kept.pool.site, kept.pool.colours) != (site, colours):
            kept = self._kept = KeptPool(ui, Pool(ui.canvas, site, colours))
        board = (kept, state, ui.still)
        if board != self._board or pointed != self._pointed:
            self._lit, self._shows_time = state.taken_by(colour, state.waters[turn]), -math.inf
            self._stirred_at = ui.time
        elif ui.pointer != self._pointer:
            self._stirred_at = ui.time
        # A move's own frame is spent on the sidebar, so a slow machine begins to pour in the next.
        has_moved, self._drawn_flow = board != self._board and flow is self._drawn_flow, flow
        is_spent = has_moved and ui.is_sparing and frames_in(seconds) == 1 and not kept.is_blank
        if self._shows_time <= flow.busy_until and not kept.is_behind and not is_spent:
            kept.change(kept.pool.take_up(flow, self._lit, ui.time), seconds)
            self._shows_time = ui.time
        self._board, self._pointed, self._pointer, self._drawn_at = board, pointed, ui.pointer, ui.time
        would_jerk = seconds > 2 / Pace.CALM  # as under the pause menu
        kept.paint(seconds, 0 if would_jerk else self.liveliness, has_time=not (is_busy or is_spent))
        return kept.picture


def _springs(waters: Sequence[Water]) -> list[tuple[int, int | None]]:
    return [(water.spring, water.player) for water in waters]
