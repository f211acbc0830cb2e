"""The island's editor: its map, its tide, and its trials."""

from collections.abc import Callable
from functools import partial

from components.core.start import PLAYER
from game.engine.worker import Worker
from game.island.editing.brushes import BRUSHES
from game.island.editing.edits import completed
from game.island.editing.hand import Hand
from game.island.editing.verdicts import trial_of
from game.island.editing.workshop import Workshop
from game.island.levels.blueprint import Blueprint
from game.island.views.editor import tide_strip
from game.island.views.editor.details import Details
from game.island.views.editor.map_view import MapView
from game.island.views.editor.toolbox import Toolbox
from game.island.views.editor.trial import Trial
from game.modding.profile import Profile
from game.screens.editor.editor import Commands, EditorScreen
from game.storage.own_levels import LevelFile
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.rect import Rect
from game.ui.requests import Push
from game.ui.services import Ui
from systems.core.errors import InputError
from systems.core.world import FRAMES_PER_SECOND

STRIP_EVERY, AT_LEISURE = 2, 6
"""Frames between two layings out of the strip: more while the author is on the map."""


class Editor(EditorScreen[Workshop, Hand]):
    REPEATED_KEYS = (*EditorScreen.REPEATED_KEYS, "PAGEUP", "PAGEDOWN")
    PROOF = "Route"

    def __init__(self, ui: Ui, profile: Profile, worker: Worker, level: Blueprint, file: LevelFile) -> None:
        workshop = Workshop(completed(level), file, worker)
        hand = Hand(workshop)
        ui.canvas.textures.use_sprites_of(workshop.run.rules)
        super().__init__(ui, workshop, hand, Toolbox(ui, workshop, hand))
        self._profile, self._worker = profile, worker
        self.map, self.tide = MapView(ui, workshop, hand), tide_strip.TideStrip(ui, workshop)

    @property
    def home_cell(self) -> int:
        return self.workshop.level.cells_of(PLAYER)[0]

    def cell_at(self, x: float, y: float) -> int | None:
        return self.map.cell_at(x, y)

    def message_area(self, canvas: Canvas) -> Rect:
        return self._split(canvas)[0]

    def on_pointer_up(self) -> None:
        self.tide.let_go()
        super().on_pointer_up()

    def on_scroll(self, notches: int) -> None:
        if self.cell is not None:
            self.hand.resize(notches)
        else:
            self.tide.scrub(-notches)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.map.stage.effects.update(seconds, 1)

    def draw_level(self, canvas: Canvas, area: Rect, cell: int | None) -> None:
        self.map.draw(canvas, area, self.tide.second * FRAMES_PER_SECOND, cell)
        strip, every = self._split(canvas)[1], STRIP_EVERY if self.cell is None else AT_LEISURE
        canvas.keep("tide strip", strip, partial(self.tide.draw, canvas, strip), every=every)

    def own_keys(self) -> Commands:
        return {
            **{str(number): partial(self.hand.take, it) for number, it in enumerate(BRUSHES, 1)},
            "COMMA": partial(self.tide.scrub, -1),
            "PERIOD": partial(self.tide.scrub, 1),
            "PAGEUP": partial(self.tide.nudge, 1),
            "PAGEDOWN": partial(self.tide.nudge, -1),
        }

    def own_command(self) -> tuple[str, str, Callable[[], object]]:
        return "From here", "P", self._play_from_here

    def details(self) -> Details:
        return Details(self.ui, self.workshop)

    def play(self) -> None:
        self._try(None, 0)

    def _split(self, canvas: Canvas) -> tuple[Rect, Rect]:
        room = super().message_area(canvas)
        height = tide_strip.SHORT_HEIGHT if room.height < theme.SHORT else tide_strip.HEIGHT
        return room.split_top(room.height - height)

    def _play_from_here(self) -> None:
        self._try(self.cell, self.tide.second * FRAMES_PER_SECOND)

    def _try(self, cell: int | None, frame: int) -> None:
        """Only a run from the level's own start can be its proof."""
        level = self.workshop.level
        if not level.pieces:
            raise InputError("Place a piece first")
        self.hand.lift()
        on_win = self.workshop.take_win if cell is None and not frame else None
        begin = partial(trial_of, level, cell, frame)
        self.ui.go(Push(Trial(self.ui, self._profile, self._worker, level.mods, begin, on_win)))
