"""Shows a board: its pool, what stands on and around it, and what its events look and sound like."""

import math

import numpy as np
from arcade.gl import Framebuffer

from components.core.arrays import Bools, Floats, Ints
from components.core.events import Burst, Notice, Refused
from components.core.teams import Won
from components.flood_it.painting import Absorbed, Tiles
from game.engine.run import Run
from game.flood_it.views import confetti
from game.flood_it.views.flow import SINK_SECONDS, Flow, taken_by
from game.flood_it.views.garden import draw_pilot
from game.flood_it.views.kept_pool import KeptPool
from game.flood_it.views.palettes import TILE_COLOURS, water_colour
from game.flood_it.views.pool import Pool
from game.flood_it.views.site import Site
from game.flood_it.views.spray import Spray
from game.flood_it.views.tile_art import symbol_ink
from game.modding.display import looks
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.layers import LayerView, draw_layers
from game.ui.pace import Pace
from game.ui.rect import Rect
from game.ui.services import Ui

PITCHES = (0.749, 0.841, 0.891, 1.0, 1.189, 1.335, 1.498, 1.682, 1.782, 2.0)
SPLASHES = 6
AWAKE_SECONDS, SETTLING_SECONDS = 20, 3
"""The water slows and falls still, this long after the board or the pointer last moved."""


class TilesView:
    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self.rect = Rect(0, 0, 1, 1)
        self._spray = Spray()
        self.won_at = -math.inf
        self._flow: Flow | None = None
        self._kept: KeptPool | None = None
        self._run: Run | None = None
        self._board: object = None
        self._pointed: int | None = None
        self._pointer = ui.pointer
        self._drawn_at = self._stirred_at = ui.time
        self._taken_up_at = -math.inf
        self._lit: Bools = np.zeros(0, np.bool_)

    @property
    def pace(self) -> Pace:
        if self._ui.still or self._flow is None or self._kept is None:
            return Pace.STILL
        is_pouring = self._kept.is_behind or self._taken_up_at <= self._flow.busy_until
        if is_pouring or self._drawn_at <= max(self._spray.busy_until, self.won_at + confetti.SECONDS):
            return Pace.FULL
        has_layers = self._run and self._run.rules.layers  # a mod's weather never settles
        return Pace.CALM if has_layers or self._ui.time < self._stirred_at + AWAKE_SECONDS else Pace.STILL

    def cell_under(self, run: Run, x: float, y: float) -> int | None:
        geometry, rect = run.world.geometry, self.rect
        if not rect.contains(x, y):
            return None
        column, row = (x - rect.x) / rect.width * geometry.width, (y - rect.y) / rect.height * geometry.height
        return geometry.cell(min(int(column), geometry.width - 1), min(int(row), geometry.height - 1))

    def react(self, run: Run, events: list[object]) -> None:
        ui, flow = self._ui, self._followed(run)
        ui.audio.play_events(run.rules, events)
        for event in events:
            match event:
                case Absorbed(colour, cells):
                    ui.audio.play("flood", PITCHES[colour])
                    for cell in cells[:: len(cells) // SPLASHES + 1]:
                        self._burst(run, "spray", cell, flow.due(cell) + SINK_SECONDS / 2)
                case Won():
                    self.won_at = ui.time
                    flow.celebrate(ui.time)
                case Burst(cell, kind):
                    self._burst(run, kind, cell, ui.time)
                case Notice(text, urgent):
                    ui.toasts.add(str(text), urgent)
                case Refused(_, reason):
                    ui.toasts.add(str(reason))

    def draw(self, canvas: Canvas, area: Rect, run: Run, lit: int | None = None, headroom: float = 0) -> None:
        """`lit` is the colour pointed at, and `headroom` is kept clear above the board."""
        geometry, scale, box = run.world.geometry, canvas.scale, canvas.box_of(area)
        site = Site.of((max(box[2], 1), max(box[3], 1)), scale, geometry.width, geometry.height, headroom)
        left, top, width, height = (length / scale for length in site.pool)
        self.rect = Rect(area.x + left, area.y + top, width, height)
        canvas.gpu.copy(self._painted(canvas, site, run, lit), box)
        tile = site.tile / scale
        self._draw_spring(canvas, run, tile)
        draw_pilot(canvas, site, area, self._jump() if run.status == "won" else None)
        for _, cell, look in looks(run.world):
            size = tile * look.size * (1 if look.flat else 0.8)
            canvas.sprite(look.sprite, *self._centre_of(run, cell), size, look.tint)
        self._draw_layers(canvas, area, run, tile)
        self._spray.draw(canvas, self._ui.time)
        if not self._ui.still:
            confetti.draw_confetti(canvas, area, self.rect, self._ui.time - self.won_at)
        with canvas.gpu.clipped(box):
            canvas.flush("tiles")

    def _burst(self, run: Run, kind: str, cell: int, when: float) -> None:
        if not self._ui.still:
            self._spray.add(kind, self._centre_of(run, cell), when)

    def _jump(self) -> float:
        seconds = self._ui.time - self.won_at
        return 12 * abs(math.sin(seconds * math.tau)) if seconds < 3 and not self._ui.still else 0

    def _centre_of(self, run: Run, cell: int) -> tuple[float, float]:
        (x, y), tile = run.world.geometry.xy(cell), self.rect.width / run.world.geometry.width
        return self.rect.x + (x + 0.5) * tile, self.rect.y + (y + 0.5) * tile

    def _draw_layers(self, canvas: Canvas, area: Rect, run: Run, tile: float) -> None:
        ui, geometry, (left, top, _, _) = self._ui, run.world.geometry, self.rect

        def places(cells: Ints) -> tuple[Floats, Floats]:
            return left + (geometry.xs[cells] + 0.5) * tile, top + (geometry.ys[cells] + 0.5) * tile

        for kind in ("overlay", "weather"):
            draw_layers(
                kind, canvas, run.world, LayerView(area, tile, places, ui.time, ui.still, ui.is_sparing)
            )

    def _draw_spring(self, canvas: Canvas, run: Run, tile: float) -> None:
        """It marks the corner, and bears the water's symbol. On small tiles it moves out onto the wall."""
        colour, size = water_colour(run.world.single(Tiles)), min(max(tile * 0.66, 24), 44)
        x, y = (corner + min(tile / 2, tile - size / 2) for corner in self.rect[:2])
        paint, rect = TILE_COLOURS[self._ui.palette][colour], Rect.around(x, y, size, size)
        canvas.panel(rect._replace(y=rect.y + size * 0.08), theme.faded(theme.WELL, 0.4), size)
        canvas.panel(rect, theme.WHITE, size)
        canvas.panel(rect.inset(size * 0.11), paint, size)
        canvas.sprite(f"symbol{colour}", x, y, size * 0.5, symbol_ink(paint))

    def _followed(self, run: Run) -> Flow:
        tiles = run.world.single(Tiles)
        if self._flow is None or run is not self._run:
            self._flow, self._run = Flow(run.world.geometry, tiles), run
        self._flow.follow(tiles, self._ui.time)
        if self._ui.still:
            self._flow.finish()
        if run.status != "won":
            self.won_at = -math.inf
        return self._flow

    def _painted(self, canvas: Canvas, site: Site, run: Run, lit: int | None) -> Framebuffer:
        ui, flow, tiles = self._ui, self._followed(run), run.world.single(Tiles)
        colours, seconds, kept = TILE_COLOURS[ui.palette], ui.time - self._drawn_at, self._kept
        if kept is None or (kept.pool.site, kept.pool.colours) != (site, colours):
            kept = self._kept = KeptPool(canvas.gpu, Pool(canvas, site, colours))
        board = (kept, flow, tiles.colours.tobytes(), ui.still)
        has_moved = board != self._board
        if has_moved or lit != self._pointed:
            self._lit, self._taken_up_at = taken_by(lit, run.world.geometry, tiles), -math.inf
        if has_moved or (lit, ui.pointer) != (self._pointed, self._pointer):
            self._stirred_at = ui.time
        if self._taken_up_at <= flow.busy_until and not kept.is_behind:
            kept.change(kept.pool.take_up(flow, self._lit, ui.time), seconds, ui.is_sparing)
            self._taken_up_at = ui.time
        self._board, self._pointed, self._pointer, self._drawn_at = board, lit, ui.pointer, ui.time
        liveliness = min(max((self._stirred_at + AWAKE_SECONDS - ui.time) / SETTLING_SECONDS, 0), 1)
        is_jerky = seconds > 2 / Pace.CALM  # as under the pause menu
        # A move's frame is spent on the sidebar, and a victory's on confetti.
        has_time = not has_moved and (ui.still or ui.time > self.won_at + confetti.SECONDS)
        kept.paint(seconds, 0 if ui.still or is_jerky else liveliness, ui.is_sparing, has_time)
        return kept.picture
