"""Shows a board: its pool, what stands on and around it, and what its events look and sound like."""

import math

import numpy as np

from components.core.arrays import Floats, Ints
from components.core.events import Burst, Notice, Refused
from components.core.teams import Won
from components.flood_it.painting import Absorbed, Tiles
from components.flood_it.terrain import Unlocked
from game.engine.run import Run
from game.flood_it.views import confetti
from game.flood_it.views.flow import SINK_SECONDS, Flow
from game.flood_it.views.garden import draw_pilots
from game.flood_it.views.keys_and_locks import draw_keys_and_locks
from game.flood_it.views.lattice import Lattice
from game.flood_it.views.living_pool import LivingPool
from game.flood_it.views.placing import Placing
from game.flood_it.views.site import Site
from game.flood_it.views.spray import Spray
from game.flood_it.views.springs import draw_beacon, draw_spring
from game.flood_it.views.waters import WatersOf, one_water
from game.modding.display import light_of, looks
from game.ui.canvas import Canvas
from game.ui.layers import LayerView, draw_dark, draw_layers, write_texts
from game.ui.pace import Pace
from game.ui.rect import Rect
from game.ui.services import Ui
from systems.flood_it.terrain import terrain_of

PITCHES = (0.749, 0.841, 0.891, 1.0, 1.189, 1.335, 1.498, 1.682, 1.782, 2.0)
SPLASHES, SPARKLES, JUMPS = 6, 3, 7
SMALLEST_CURSOR = 18


class TilesView:
    def __init__(self, ui: Ui, waters: WatersOf = one_water) -> None:
        self._ui = ui
        self.won_at = -math.inf
        self.is_under_dialog = False
        self.cheering: int | None = 0
        """The player whose pilot cheers a win. With none, there is no confetti either."""
        self._placing = Placing(Rect(0, 0, 1, 1), Lattice(1, 1, False, 1), 1)
        self._pool, self._spray = LivingPool(ui, waters), Spray()
        self._has_layers = False
        self._opening: list[int] = []
        """Locks that are open by the rules, and are yet to be heard."""

    @property
    def rect(self) -> Rect:
        return self._placing.rect

    @property
    def pace(self) -> Pace:
        if self._is_celebrating or self._spray.is_busy:
            return Pace.FULL
        if self.is_under_dialog and self._ui.is_sparing:
            return Pace.STILL
        has_weather = self._has_layers and not self._ui.still  # a mod's never settles
        return max(self._pool.pace, Pace.CALM if has_weather else Pace.STILL)

    @property
    def _is_celebrating(self) -> bool:
        is_wanted = self.cheering is not None and not self._ui.still
        return is_wanted and self._ui.time < self.won_at + confetti.SECONDS

    def tile_width(self, run: Run) -> float:
        return self._placed(run).tile

    def centre_of(self, run: Run, cell: int) -> tuple[float, float]:
        return self._placed(run).centre(cell)

    def centres_of(self, run: Run, cells: Ints) -> tuple[Floats, Floats]:
        return self._placed(run).centres(cells)

    def cell_under(self, run: Run, x: float, y: float) -> int | None:
        """A gap and a rock are cells too."""
        cell = self._placed(run).cells_at(np.array([x]), np.array([y])).item()
        return None if cell < 0 else int(cell)

    def colour_under(self, run: Run, x: float, y: float) -> int | None:
        """The colour that a click here would pour. A rock, a gap and a wild tile have none."""
        cell, terrain = self.cell_under(run, x, y), terrain_of(run.world)
        if cell is None or cell in terrain.solid or cell in terrain.wild:
            return None
        return int(run.world.single(Tiles).colours[cell])

    def outline(self, canvas: Canvas, run: Run, cell: int) -> None:
        """Call it after `draw`."""
        placing = self._placed(run)
        sprite = "cursor_hex" if placing.lattice.is_hex else "cursor_square"
        canvas.sprite(sprite, *placing.centre(cell), max(placing.tile * 4 / 3, SMALLEST_CURSOR))
        canvas.flush()

    def react(self, run: Run, events: list[object]) -> None:
        ui, flow = self._ui, self._pool.follow(run)
        ui.audio.play_events(run.rules, events)
        for event in events:
            match event:
                case Absorbed(colour, cells):
                    ui.audio.play("flood", PITCHES[colour])
                    if flow.state.marks.keys[cells].any():
                        ui.audio.play("key")
                    for cell in cells[:: len(cells) // SPLASHES + 1]:
                        self._burst(run, "spray", cell, flow.due(cell) + SINK_SECONDS / 2)
                case Unlocked(_, cells):
                    self._opening += cells
                case Won():
                    self.won_at = ui.time
                    if self.cheering is not None:
                        flow.celebrate(self.cheering, ui.time)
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
        ui, scale, box, flow = self._ui, canvas.scale, canvas.box_of(area), self._pool.follow(run)
        site = Site.of((max(box[2], 1), max(box[3], 1)), scale, run.world.geometry, headroom)
        left, top, width, height = (length / scale for length in site.pool)
        placing = self._placing = Placing(
            Rect(area.x + left, area.y + top, width, height), site.lattice, scale
        )
        self._has_layers = bool(run.rules.layers)
        if run.status != "won":
            self.won_at = -math.inf
        is_busy = self._is_celebrating or self.is_under_dialog
        canvas.gpu.copy(self._pool.picture(site, flow, lit, turn, is_busy), box)
        layers = LayerView(area, placing.tile, placing.centres, placing.cells_at, ui.time)
        with canvas.gpu.clipped(box):
            texts = draw_layers("overlay", ui, run.world, layers)
            canvas.flush()
        for water in flow.state.waters:
            if not run.frame:
                liveliness = 0 if self.is_under_dialog else self._pool.liveliness
                draw_beacon(ui, placing, flow.state, water, liveliness)
            draw_spring(ui, placing, flow.state, water)
        if flow.state.marks.has_metal:
            draw_keys_and_locks(ui, placing, flow)
        for _, cell, look in looks(run.world):
            size = placing.tile * look.size * (1 if look.flat else 0.8)
            canvas.sprite(look.sprite, *placing.centre(cell), size, look.tint)
        with canvas.gpu.clipped(box):
            write_texts(canvas, texts)
            if dark := light_of(run.world, ui.time, ui.still).dark:
                draw_dark(canvas, dark, layers, lambda pool: placing.centre(pool.cell))
            cheering = self.cheering if run.status == "won" else None
            draw_pilots(canvas, site, area, len(flow.waves), cheering, self._jump())
            write_texts(canvas, draw_layers("weather", ui, run.world, layers))
        self._sound_locks(run, flow)
        self._spray.draw(canvas, ui.time)
        if self._is_celebrating:
            confetti.draw_confetti(canvas, area, self.rect, ui.time - self.won_at)
        with canvas.gpu.clipped(box):
            canvas.flush()

    def _placed(self, run: Run) -> Placing:
        """As last drawn. Events can come before a board's first drawing, and its cells still need places."""
        placing, geometry = self._placing, run.world.geometry
        if placing.lattice[:2] == (geometry.width, geometry.height):
            return placing
        return placing._replace(
            lattice=placing.lattice._replace(columns=geometry.width, rows=geometry.height)
        )

    def _sound_locks(self, run: Run, flow: Flow) -> None:
        """As the first is seen to open, unless an undo has shut it again."""
        cells = [cell for cell in self._opening if not flow.state.locks[cell]]
        if cells and flow.unlocking.opens_at[cells].min() <= self._ui.time:
            self._ui.audio.play("unlock")
            for cell in cells[:: len(cells) // SPARKLES + 1]:
                self._burst(run, "sparkle", cell, float(flow.unlocking.opens_at[cell]))
            cells = []
        self._opening = cells

    def _burst(self, run: Run, kind: str, cell: int, when: float) -> None:
        if not self._ui.still:
            self._spray.add(kind, self.centre_of(run, cell), when)

    def _jump(self) -> float:
        seconds = self._ui.time - self.won_at
        return 12 * abs(math.sin(seconds / confetti.SECONDS * JUMPS * math.pi)) if self._is_celebrating else 0
