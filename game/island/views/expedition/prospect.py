"""One of the two islands on offer, as a card: its map, and what it asks and gives."""

from functools import partial
from typing import Any

from components.core.start import Start
from components.core.world import Player
from components.island.pickup import PIECE, Target
from game.engine.loadout import Loadout
from game.engine.match import Match
from game.engine.run import Run
from game.engine.scoring import TIME
from game.engine.words import clock
from game.engine.worker import Job, Worker
from game.island.bridges import bridges_of
from game.island.crew import figure_of
from game.island.expedition.generation import bare_island
from game.island.expedition.legs import Leg
from game.island.expedition.mode import ExpeditionMode, recipe_of
from game.island.expedition.rungs import rung_of
from game.island.game import ISLAND, MAKING
from game.island.planner.forecast import Forecast
from game.island.scenery.layout import row_height
from game.island.scenery.terrain import Terrain
from game.island.views.camera import Camera
from game.island.views.expedition.parts import draw_counted
from game.island.views.ground import GroundView
from game.island.views.landscape import Landscape
from game.modding.display import looks
from game.screens.requests import Open, Play
from game.storage.log import log_failure
from game.ui import theme, widgets
from game.ui.buttons import slab
from game.ui.canvas import CENTRE, RIGHT, Canvas
from game.ui.rect import Rect
from game.ui.services import Ui
from systems.core.seconds import seconds_in
from systems.island.engines import ENGINE
from systems.island.rescue import helicopter_cell
from systems.island.surge import USUAL
from systems.island.winches import SPAN, WINCH

HEADING, FACTS = 42, 54
LISTED = (ENGINE, WINCH, "kit", "spade", "suit", "raft", "crack", "castaway")


class Prospect:
    def __init__(self, ui: Ui, worker: Worker, leg: Leg) -> None:
        self._ui, self._worker, self._view = ui, worker, GroundView()
        self.leg = leg
        self._jobs: list[Job[Any]] = [worker.submit(partial(bare_island, leg), self._take_island, self._fail)]
        self._shown: tuple[Run, Terrain, Landscape] | None = None
        self._forecast: Forecast | None = None
        """Once the island is as it will be played."""
        self._has_failed = False

    @property
    def is_ready(self) -> bool:
        return self._forecast is not None

    def settle(self, leg: Leg) -> None:
        """With the boon that has been taken, the island can be made as it will be played."""
        self.leg = leg
        self._jobs.append(self._worker.submit(recipe_of(leg).make_start, self._take_leg, self._fail))

    def stop(self) -> None:
        for job in self._jobs:
            job.cancel()

    def set_out(self) -> None:
        recipe = recipe_of(self.leg)
        if self._shown and self.is_ready:
            self._ui.go(Play(Match(recipe.mode, self._shown[0].again(), foresight=self._forecast)))
        else:
            self._ui.go(Open(recipe))

    def draw(self, canvas: Canvas, rect: Rect, is_focused: bool) -> None:
        slab(canvas, rect, theme.RAISED if is_focused else theme.CARD)
        heading, rest = rect.inset(8, 0).split_top(HEADING)
        chart, facts = rest.split_top(rest.height - FACTS - 3)
        self._draw_heading(canvas, heading.inset(6, 0))
        if self._shown:
            canvas.flush()
            self._draw_map(canvas, chart, *self._shown)
            self._draw_facts(canvas, facts.inset(6, 0), self._shown[0])
        else:
            self._draw_wait(canvas, chart)

    def _take_leg(self, made: tuple[Start, Forecast]) -> None:
        self._take_island(made[0])
        self._forecast = made[1]

    def _take_island(self, start: Start) -> None:
        run = Run(Loadout(ISLAND, start.features).rulebook(), start)
        terrain = Terrain.of(run)
        self._shown = run, terrain, Landscape(self._ui, run, terrain)

    def _fail(self, error: Exception) -> None:
        """Choosing it tries again, and then says what went wrong."""
        self._has_failed = True
        log_failure(error)

    def _draw_heading(self, canvas: Canvas, rect: Rect) -> None:
        leg, y = self.leg, rect.centre_y + 1
        name, paint = ("Rough", theme.DANGER) if leg.is_rough else ("Calm", theme.ACCENT)
        widgets.pill(canvas, name, Rect(rect.x, y - 12, 62, 24), paint, size=theme.LABEL)
        x = rect.x + 72 + canvas.text(leg.kind.title(), rect.x + 72, y, theme.HEADING, bold=True)
        difficulty = rung_of(leg.number, leg.is_rough).difficulty.title()
        canvas.text(difficulty, x + 9, y + 3, paint=theme.MUTED, bold=True)
        if leg.prize:
            prize = Rect(rect.right - 112, y - 14, 112, 28)
            widgets.pill(canvas, f"Win a {leg.prize}", prize, theme.WELL, leg.prize, theme.GOLD, theme.LABEL)

    def _draw_wait(self, canvas: Canvas, rect: Rect) -> None:
        canvas.panel(rect, theme.DEEP, 0)
        x, y = rect.centre_x, rect.centre_y
        canvas.sprite(f"picture_kind_{self.leg.kind}", x, y - 22, 110, theme.DIMMED)
        words = "This island could not be charted" if self._has_failed else f"{MAKING}…"
        canvas.text(words, x, y + 56, paint=theme.MUTED, bold=True, align=CENTRE)

    def _draw_map(self, canvas: Canvas, rect: Rect, run: Run, terrain: Terrain, landscape: Landscape) -> None:
        world, geometry = run.world, run.world.geometry
        width, height = geometry.width + 0.5, geometry.height * row_height(geometry) + 1
        landscape.show(run, terrain, self._ui.time)
        zoom = min(rect.width / width, rect.height / height)
        camera = Camera(rect, width / 2, height / 2 - 1, zoom, relief=landscape.relief)
        self._view.draw(canvas, [camera], landscape)
        size = max(zoom * 2.7, 22)
        figures = [
            *((SPAN, bridge.middle, 1.0, False) for bridge in bridges_of(world)),
            *(
                (it.sprite, cell, 1.0, world.has(entity, Target))
                for entity, cell, it in looks(world)
                if not it.flat
            ),
            ("helicopter_wreck", helicopter_cell(world), 1.9, False),
            *(
                (figure_of(world, it.index), world.cell_of(who), 1.3, False)
                for who, it in world.query(Player)
            ),
        ]
        with canvas.gpu.clipped(canvas.box_of(rect)):
            for sprite, cell, share, glows in figures:
                x, y = camera.place(geometry, cell)
                if glows:
                    canvas.sprite("glow", x, y - size * 0.15, size * 2, theme.faded(theme.GOLD, 0.6))
                canvas.sprite(sprite, x, y - size * share * 0.15, size * share)
            canvas.flush()

    def _draw_facts(self, canvas: Canvas, rect: Rect, run: Run) -> None:
        world, figures, scoring = run.world, [], ExpeditionMode().scoring(run.start)
        if self._forecast:
            tide = run.start.origin.options["tide"] - USUAL
            lasts = seconds_in(int(self._forecast.sinks[helicopter_cell(world)]))
            figures = [
                ("Par", scoring.figure(run.par or 0), theme.GOLD),
                ("Time" if scoring is not TIME else "Lasts", clock(lasts), theme.TEXT),
                ("Tide", f"+{tide}%", theme.DANGER if tide else theme.TEXT),
            ]
        right = rect.right
        for name, value, paint in figures:
            widgets.caption(canvas, name, right, rect.y + 16, RIGHT)
            used = canvas.text(value, right, rect.y + 37, theme.LARGE, paint, bold=True, align=RIGHT)
            right -= max(used + 18, 60)
        if not figures and any(job.active for job in self._jobs):
            words = "Timing the tide…"
            canvas.text(words, rect.right, rect.centre_y, paint=theme.MUTED, bold=True, align=RIGHT)
        pieces = ["piece0" for _, target in world.query(Target) if target.kind == PIECE]
        things = sorted((it.sprite for _, _, it in looks(world) if it.sprite in LISTED), key=LISTED.index)
        draw_counted(
            canvas, Rect(rect.x, rect.y + 10, min(rect.width - 190, right - rect.x), 34), [*pieces, *things]
        )
