"""Shows a board: its pool, what stands on and around it, and what its events look and sound like."""

import math

from components.core.arrays import Floats, Ints
from components.core.events import Burst, Notice, Refused
from components.core.teams import Won
from components.flood_it.painting import Absorbed, Tiles
from game.engine.run import Run
from game.flood_it.views import confetti
from game.flood_it.views.flow import SINK_SECONDS
from game.flood_it.views.garden import draw_pilot
from game.flood_it.views.living_pool import LivingPool
from game.flood_it.views.palettes import TILE_COLOURS, water_colour
from game.flood_it.views.site import Site
from game.flood_it.views.spray import Spray
from game.flood_it.views.tile_art import symbol_ink
from game.flood_it.views.waters import Waters, one_water
from game.modding.display import looks
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.layers import LayerView, draw_layers
from game.ui.pace import Pace
from game.ui.rect import Rect
from game.ui.services import Ui
from systems.flood_it.terrain import terrain_of

PITCHES = (0.749, 0.841, 0.891, 1.0, 1.189, 1.335, 1.498, 1.682, 1.782, 2.0)
SPLASHES, JUMPS = 6, 7


class TilesView:
    def __init__(self, ui: Ui, waters: Waters = one_water) -> None:
        self._ui, self.waters = ui, waters
        self.rect = Rect(0, 0, 1, 1)
        self.won_at = -math.inf
        self.is_under_dialog = False
        self.cheering: int | None = 0
        """The player whose pilot cheers a win. With none, there is no confetti either."""
        self._water, self._spray = LivingPool(ui), Spray()
        self._has_layers = False

    @property
    def pace(self) -> Pace:
        if self._is_celebrating or self._spray.is_busy:
            return Pace.FULL
        if self.is_under_dialog and self._ui.is_sparing:
            return Pace.STILL
        has_weather = self._has_layers and not self._ui.still  # a mod's never settles
        return max(self._water.pace, Pace.CALM if has_weather else Pace.STILL)

    @property
    def _is_celebrating(self) -> bool:
        return (
            self._ui.time < self.won_at + confetti.SECONDS
            and self.cheering is not None
            and not self._ui.still
        )

    def tile_width(self, run: Run) -> float:
        return self.rect.width / run.world.geometry.width

    def cell_under(self, run: Run, x: float, y: float) -> int | None:
        geometry, rect = run.world.geometry, self.rect
        if not rect.contains(x, y):
            return None
        column, row = (x - rect.x) / rect.width * geometry.width, (y - rect.y) / rect.height * geometry.height
        return geometry.cell(min(int(column), geometry.width - 1), min(int(row), geometry.height - 1))

    def colour_under(self, run: Run, x: float, y: float) -> int | None:
        """The colour that a click here would pour. A rock, a gap and a wild tile have none."""
        cell, terrain = self.cell_under(run, x, y), terrain_of(run.world)
        if cell is None or cell in terrain.solid or cell in terrain.wild:
            return None
        return int(run.world.single(Tiles).colours[cell])

    def outline(self, canvas: Canvas, run: Run, cell: int, paint: theme.Paint = theme.WHITE) -> None:
        """Call it after `draw`."""
        tile = self.rect.width / run.world.geometry.width
        canvas.panel(Rect.around(*self.centre_of(run, cell), tile, tile), paint, tile / 5, border=2)
        canvas.flush("cursor")

    def react(self, run: Run, events: list[object]) -> None:
        ui, flow = self._ui, self._water.follow(run)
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
                    ui.toasts.report(str(text), urgent)
                case Refused(_, reason):
                    ui.toasts.report(str(reason))

    def draw(
        self, canvas: Canvas, area: Rect, run: Run, lit: int | None = None, headroom: float = 0, turn: int = 0
    ) -> None:
        """`lit` is the colour pointed at, for the water numbered `turn`. `headroom` is kept clear above."""
        geometry, scale, box = run.world.geometry, canvas.scale, canvas.box_of(area)
        site = Site.of((max(box[2], 1), max(box[3], 1)), scale, geometry.width, geometry.height, headroom)
        left, top, width, height = (length / scale for length in site.pool)
        self.rect = Rect(area.x + left, area.y + top, width, height)
        self._has_layers = bool(run.rules.layers)
        if run.status != "won":
            self.won_at = -math.inf
        is_busy = self._is_celebrating or self.is_under_dialog
        canvas.gpu.copy(self._water.picture(site, run, lit, is_busy), box)
        tile = site.tile / scale
        self._draw_layers("overlay", canvas, area, run, tile)
        with canvas.gpu.clipped(box):
            canvas.flush("overlays")
        self._draw_spring(canvas, run, tile)
        draw_pilot(canvas, site, area, self._jump() if run.status == "won" else None)
        for _, cell, look in looks(run.world):
            size = tile * look.size * (1 if look.flat else 0.8)
            canvas.sprite(look.sprite, *self.centre_of(run, cell), size, look.tint)
        self._draw_layers("weather", canvas, area, run, tile)
        self._spray.draw(canvas, self._ui.time)
        if self._is_celebrating:
            confetti.draw_confetti(canvas, area, self.rect, self._ui.time - self.won_at)
        with canvas.gpu.clipped(box):
            canvas.flush("tiles")

    def _burst(self, run: Run, kind: str, cell: int, when: float) -> None:
        if not self._ui.still:
            self._spray.add(kind, self.centre_of(run, cell), when)

    def _jump(self) -> float:
        seconds = self._ui.time - self.won_at
        return 12 * abs(math.sin(seconds / confetti.SECONDS * JUMPS * math.pi)) if self._is_celebrating else 0

    def centre_of(self, run: Run, cell: int) -> tuple[float, float]:
        (x, y), tile = run.world.geometry.xy(cell), self.rect.width / run.world.geometry.width
        return self.rect.x + (x + 0.5) * tile, self.rect.y + (y + 0.5) * tile

    def _draw_layers(self, kind: str, canvas: Canvas, area: Rect, run: Run, tile: float) -> None:
        ui, geometry, (left, top, _, _) = self._ui, run.world.geometry, self.rect

        def places(cells: Ints) -> tuple[Floats, Floats]:
            return left + (geometry.xs[cells] + 0.5) * tile, top + (geometry.ys[cells] + 0.5) * tile

        view = LayerView(area, tile, places, ui.time, ui.still, ui.is_sparing)
        draw_layers(kind, canvas, run.world, view)

    def _draw_spring(self, canvas: Canvas, run: Run, tile: float) -> None:
        """It marks the corner, and bears the water's symbol. On small tiles it moves out onto the wall."""
        colour, size = water_colour(run.world.single(Tiles)), min(max(tile * 0.66, 24), 44)
        x, y = (corner + min(tile / 2, tile - size / 2) for corner in self.rect[:2])
        paint, rect = TILE_COLOURS[self._ui.palette][colour], Rect.around(x, y, size, size)
        canvas.panel(rect._replace(y=rect.y + size * 0.08), theme.faded(theme.WELL, 0.4), size)
        canvas.panel(rect, theme.WHITE, size)
        canvas.panel(rect.inset(size * 0.11), paint, size)
        canvas.sprite(f"symbol{colour}", x, y, size * 0.5, symbol_ink(paint))
