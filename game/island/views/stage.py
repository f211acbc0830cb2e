"""The island itself, in play and in replays: cameras, ground, figures, labels and effects."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Protocol

from components.core.world import Player, Position
from components.island.roles import Role
from components.island.ways import Climber
from game.engine.run import Run
from game.island.almanac import Almanac
from game.island.dangers import dangers
from game.island.debrief import Debrief
from game.island.jobs import Ghost
from game.island.planner.directions import Cue
from game.island.scenery.layout import Point, centre_of
from game.island.scenery.surge import Surge
from game.island.scenery.terrain import Terrain
from game.island.threats import threats
from game.island.views import deeds_table
from game.island.views.bridges import Bridges
from game.island.views.camera import READABLE, SNUG, Camera, fitted, framing, land_bounds, whole_board
from game.island.views.company import Company
from game.island.views.effects import Effects
from game.island.views.farewell import draw_bars, has_flown, seconds_since_end
from game.island.views.figures import Figures
from game.island.views.goals import Goals
from game.island.views.ground import GroundView
from game.island.views.hazards import draw_hazards
from game.island.views.labels import Labels, ground_under
from game.island.views.landscape import Landscape
from game.island.views.look_ahead import FutureGround
from game.island.views.markers import Markers
from game.island.views.minimap import Minimap, minimap_place
from game.island.views.notes import Caps, Notes
from game.island.views.trails import draw_trails, label_trails, trail_bounds
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.layers import LayerView, draw_dark, draw_layers, write_texts
from game.ui.placer import Placer
from game.ui.rect import Rect
from game.ui.services import Ui
from systems.core.brushes import Pool
from systems.core.world import FRAMES_PER_SECOND
from systems.island.movement import player_cells

LONGEST_STRIDE = FRAMES_PER_SECOND // 4
"""Of the run between two pictures. Anything more is a seek."""
ELBOW_ROOM = 44
"""How far a message keeps from a player, who must see where to step."""


@dataclass(frozen=True)
class Showing:
    """What is wanted of the stage, beyond the run as it is."""

    studying: bool = False
    ahead: int = 0  # frames
    company: Company = field(default_factory=Company)
    debrief: Debrief | None = None
    caps: Caps = lambda player, action: ""
    covered: Sequence[Rect] = ()  # by what the screen will draw over it
    terrain: Terrain | None = None  # in place of the run's own
    is_whole_board: bool = False  # however small that makes its cells


class Counsel(Protocol):
    """What is known of a run beyond its world."""

    @property
    def almanac(self) -> Almanac | None: ...
    @property
    def paths(self) -> list[list[int]]: ...
    @property
    def cues(self) -> Sequence[Cue]: ...
    @property
    def ghost(self) -> Ghost | None: ...


class Stage:
    def __init__(self, ui: Ui, run: Run) -> None:
        self._ui, world = ui, run.world
        self.effects = Effects(ui, world.setting("frames_per_step", "movement"))
        self.cameras: list[Camera] = []
        self.placer = Placer()
        self.terrain = Terrain.of(run)
        """As it was last drawn."""
        self._land, self.landscape = land_bounds(self.terrain), Landscape(ui, run, self.terrain)
        self._ground, self._minimap, self._future = GroundView(), Minimap(), FutureGround()
        self._bridges = Bridges(ui)
        self._at_the_result: Terrain | None = None
        self._surge: Surge | None = None
        self._clickable: list[tuple[Rect, int]] = []
        self._rect, self._drawn_at, self._frame_shown = Rect(0, 0, 1, 1), 0.0, run.frame

    def cell_under(self, run: Run, x: float, y: float) -> int | None:
        geometry = run.world.geometry
        column, row = self._column_and_row(x, y) or (-1, -1)
        return (
            geometry.cell(column, row)
            if 0 <= column < geometry.width and 0 <= row < geometry.height
            else None
        )

    def cell_meant(self, run: Run, x: float, y: float) -> int | None:
        """By a click: the cell of a figure that is far larger than its cell, or the nearest on the board."""
        figure = next((cell for rect, cell in reversed(self._clickable) if rect.contains(x, y)), None)
        if figure is not None or not (found := self._column_and_row(x, y)):
            return figure
        geometry, (column, row) = run.world.geometry, found
        return geometry.cell(min(max(column, 0), geometry.width - 1), min(max(row, 0), geometry.height - 1))

    def room_for(self, key: Hashable, size: tuple[float, float]) -> Rect | None:
        """For a message, once the stage has been drawn: over water if it can be, and clear of all else."""

        def cost(rect: Rect) -> float:
            panes = (it for it in self.cameras if it.rect.contains(rect.centre_x, rect.centre_y))
            return sum(4 * ground_under(self.terrain, camera, rect) for camera in panes)

        return self.placer.aside(key, size, self._rect, cost)

    def draw(self, canvas: Canvas, rect: Rect, run: Run, adviser: Counsel, showing: Showing) -> None:
        effects = self.effects
        if showing.debrief and run.world.query(Role):
            rect = _above_the_deeds(canvas, rect, run, showing.debrief)
        terrain, self._rect, self._clickable = self._terrain_for(run, adviser, showing), rect, []
        self._show_ground(run, terrain, showing)
        self._bridges.follow(run, self.landscape.relief, effects.time, are_all_down=bool(showing.debrief))
        self._aim(rect, run, showing)
        self.placer.begin((rect, len(self.cameras), bool(showing.debrief), round(self.cameras[0].zoom)))
        has_inset = fitted(rect, self._land).zoom < READABLE and not (
            showing.debrief or showing.is_whole_board
        )
        inset = minimap_place(rect, run, self.cameras) if has_inset else None
        for covered in (*showing.covered, *([inset.inset(-4)] if inset else ())):
            self.placer.reserve(covered)
        lighting = self.landscape.lighting
        panes = [Labels(canvas, camera, self.terrain, self.placer, lighting) for camera in self.cameras]
        if inset:
            self._minimap.renew(canvas, inset, run, self.cameras, self.landscape)
        self._ground.draw(canvas, self.cameras, self.landscape)
        for number, labels in enumerate(panes):
            with canvas.gpu.clipped(canvas.box_of(labels.camera.rect)):
                view = self._layer_view(labels.camera, run, number)
                # A debrief shows the ground as it began.
                texts = [] if showing.debrief else draw_layers("overlay", self._ui, run.world, view)
                canvas.flush()
                self._bridges.draw(labels, run, self.terrain, None if showing.ahead else adviser.almanac)
                self._darken(labels.camera, run, view)
                self._draw_figures(labels, run, adviser, showing)
                write_texts(canvas, texts, partial(self._opacity_on, run))
                if not (showing.debrief or self.landscape.relief.is_flat):
                    write_texts(canvas, draw_layers("weather", self._ui, run.world, view))
                canvas.flush()
                canvas.gpu.hurry()
                if showing.debrief:
                    label_trails(labels, showing.debrief)
                else:
                    effects.particles.draw(canvas, effects.time, labels.camera.to_screen)
                if run.status == "playing":
                    self._draw_labels(labels, run, adviser, showing, inset)
                elif self._surge and not showing.debrief:
                    draw_bars(canvas, rect, seconds_since_end(run))
                canvas.flush()
        for labels in panes:
            for cell in player_cells(run.world):
                labels.keep_clear(labels.figure_at(cell).inset(-ELBOW_ROOM))
        if len(self.cameras) > 1:
            canvas.panel(Rect.around(rect.centre_x, rect.centre_y, 6, rect.height), theme.WELL, 0)
            canvas.flush()
        if inset:
            self._minimap.show(canvas)

    def _show_ground(self, run: Run, terrain: Terrain, showing: Showing) -> None:
        """The water creeps while time passes, and leaps when the view goes to another time."""
        is_other_ground = terrain.ground is not self.terrain.ground and not self._surge
        has_jumped = not 0 <= run.frame - self._frame_shown <= LONGEST_STRIDE
        at_once = bool(showing.ahead or showing.debrief or is_other_ground or has_jumped)
        if terrain is self._at_the_result and terrain is not self.terrain:
            self.landscape.show_whole()
        is_plain, may_be_dark = bool(showing.debrief), not (showing.debrief or showing.is_whole_board)
        self.landscape.show(
            run, terrain, self.effects.time, at_once=at_once, is_plain=is_plain, may_be_dark=may_be_dark
        )
        self.terrain, self._frame_shown = terrain, run.frame
        self.effects.is_lit = self.landscape.lighting.is_lit

    def _layer_view(self, camera: Camera, run: Run, pane: int) -> LayerView:
        geometry = run.world.geometry
        places, cells_at = partial(camera.places, geometry), partial(camera.cells_at, geometry)
        return LayerView(camera.rect, camera.zoom, places, cells_at, self.landscape.time, pane)

    def _opacity_on(self, run: Run, cell: int) -> float:
        """A player shows in any dark, and so does what is written on them."""
        return 1 if cell in player_cells(run.world) else self.landscape.lighting.opacity_on(cell)

    def _darken(self, camera: Camera, run: Run, view: LayerView) -> None:
        def place_of(pool: Pool) -> Point:
            goal = centre_of(run.world.geometry, pool.cell)
            return camera.to_screen(goal if pool.entity is None else self.effects.place_of(pool.entity, goal))

        if dark := self.landscape.lighting.dark:
            draw_dark(self._ui.canvas, dark, view, place_of)

    def _draw_figures(self, labels: Labels, run: Run, adviser: Counsel, showing: Showing) -> None:
        markers = Markers(labels, run)
        if showing.debrief:
            draw_trails(labels, run, showing.debrief)
        elif not showing.ahead:
            draw_hazards(labels, run.world, adviser.almanac)
        showing.company.draw_headings(labels, run)
        paths = adviser.paths if run.status == "playing" else []
        markers.on_the_ground(paths, self.effects, showing.company.all_goals(run))
        for outlined in markers.tool_outlines():
            labels.keep_clear(outlined)
        figures = Figures(labels, run, self.terrain, self.effects, self._ui.still, self._bridges.lowered)
        figures.draw(adviser.ghost, showing.debrief.track if showing.debrief else None)
        self._clickable += figures.clickable

    def _draw_labels(
        self, labels: Labels, run: Run, adviser: Counsel, showing: Showing, inset: Rect | None
    ) -> None:
        sway = 0.0 if self._ui.still else self.effects.time
        notes = Notes(labels, run, showing.caps, sway)
        notes.gauges()
        showing.company.mark_in_hand(labels, run, sway)
        coming = dangers(run.world, adviser.almanac, run.frame + showing.ahead)
        coming = [it for it in coming if labels.lighting.is_lit(it.cell)]
        is_busy = len(adviser.paths) > 1 and bool(adviser.cues)  # two routes, and all that they call for
        everything = (showing.studying and not is_busy) or showing.ahead > 0
        goals = Goals(labels, coming, inset, sway, everything)
        notes.mark_cues(cues := adviser.cues)
        for threat in threats(run.world, adviser.almanac):
            notes.warn(threat)
        showing.company.say_remarks(labels, run)
        notes.label_cues(cues)
        goals.label()
        if showing.studying:
            notes.names(showing.company.holders)

    def _terrain_for(self, run: Run, adviser: Counsel, showing: Showing) -> Terrain:
        if showing.terrain:
            return showing.terrain
        almanac = adviser.almanac
        terrain = Terrain.of(run, almanac.doomed(run.frame) if almanac and run.status == "playing" else None)
        if almanac and terrain.climb:  # among cliffs and terraces, shading alone does not show a valley
            terrain = replace(terrain, basins=almanac.survey.basins)
        if showing.debrief:  # by now the sea has left little to read the routes by
            self._at_the_result = self._at_the_result or Terrain.at_start(run)
            return self._at_the_result
        if has_flown(run) and self.cameras and not self._ui.still:
            self._surge = self._surge or Surge(terrain, self.cameras[0].seen)
            return self._surge.terrain_at(seconds_since_end(run))
        self._surge = None  # a replay may have gone back
        if showing.ahead and almanac:
            return self._future.terrain_at(terrain, almanac, run.frame + showing.ahead)
        return terrain

    def _column_and_row(self, x: float, y: float) -> tuple[int, int] | None:
        for camera in (camera for camera in self.cameras if camera.rect.contains(x, y)):
            return self.landscape.relief.cell_shown_at(camera.to_plane(x, y))
        return None

    def _aim(self, rect: Rect, run: Run, showing: Showing) -> None:
        debrief = showing.debrief
        geometry, players = run.world.geometry, run.world.query(Player, Position)
        places = [self.effects.place_of(entity, centre_of(geometry, at.cell)) for entity, _, at in players]
        board = whole_board(rect, geometry)
        is_made_to_fit = run.world.query(Climber) or geometry.width != geometry.height
        if showing.is_whole_board or (is_made_to_fit and board.zoom >= SNUG):
            goals = [board]
        elif debrief and fitted(rect, self._land).zoom < READABLE:
            goals = [fitted(rect, trail_bounds(run, debrief))]
        else:
            goals = framing(rect, self._land, places[:2], len(self.cameras) > 1)
        if [(it.rect, it.snug) for it in self.cameras] != [(it.rect, it.snug) for it in goals]:
            self.cameras = goals
        for camera, goal in zip(self.cameras, goals, strict=True):
            camera.approach(goal, self._ui.time - self._drawn_at)
            camera.jolt, camera.relief = self.effects.jolt, self.landscape.relief
        self._drawn_at = self._ui.time


def _above_the_deeds(canvas: Canvas, rect: Rect, run: Run, debrief: Debrief) -> Rect:
    """Draws them, and returns what is left for the map."""
    rect, strip = rect.split_top(rect.height - deeds_table.HEIGHT)
    canvas.fill(strip, theme.BACKGROUND)
    deeds_table.draw_deeds(canvas, strip, run.world, debrief.track.deeds if debrief.track else ())
    canvas.flush()
    return rect
