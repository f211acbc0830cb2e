"""Choosing a Flood It board, beside a preview of it."""

from functools import partial

from game.engine.keys.names import SHORTCUT_KEY
from game.engine.mode import Mode
from game.engine.run import Run
from game.engine.worker import Worker
from game.flood_it.jobs import graph_time_trials
from game.flood_it.presets import MEASURES, PRESETS
from game.flood_it.views.picture import PictureScreen
from game.flood_it.views.tiles import TilesView
from game.modding.profile import Profile
from game.screens.setup import SetupPage
from game.storage import folders
from game.ui.canvas import Canvas
from game.ui.menu import Row
from game.ui.rect import Rect
from game.ui.requests import Push, Wait
from game.ui.rows import choice_row
from game.ui.services import Ui


class BoardSetup(SetupPage):
    START_HELP = f"Paste a game ID from Tatham's Flood with {SHORTCUT_KEY}+V to play that board."

    def __init__(self, ui: Ui, profile: Profile, worker: Worker, mode: Mode) -> None:
        super().__init__(ui, profile, worker, mode)
        self._tiles = TilesView(ui)
        self._board: Run | None = None

    def preview(self) -> None:
        self._board = None

    def option_rows(self) -> list[Row]:
        limit = self.mode.options["difficulty"].label if self.mode.billing and not self.mode.has_par else None
        rows = [row for row in super().option_rows() if row.label != limit]  # with no par there is no limit
        if not self.mode.open_options.keys() >= set(MEASURES):
            return rows
        measures = tuple(map(self.value, MEASURES))
        preset = next((preset for preset, those in PRESETS.items() if those == measures), "custom")
        return [choice_row("Preset", list(PRESETS), preset, self._use_preset), *rows]

    def further_rows(self) -> list[Row]:
        trials = Row("Time trials", self._run_time_trials, help="Race four flood algorithms, and graph them.")
        return [] if self.mode.mod_name else [trials]

    def draw_view(self, canvas: Canvas, view: Rect) -> None:
        if not self._board:
            recipe = self._profile.modded(self.recipe) if self.mode.mod_name else self.recipe
            self._board = self.mode.make_at_once(recipe)
        if self._board:
            self._tiles.draw(canvas, view, self._board)

    def _use_preset(self, preset: str) -> None:
        for name, value in zip(MEASURES, PRESETS[preset], strict=True):
            self.put(name, value)

    def _run_time_trials(self) -> None:
        ui, task = self.ui, partial(graph_time_trials, folders.data() / "results.png")
        ui.go(Wait("Running the time trials", task, lambda path: ui.go(Push(PictureScreen(ui, path)))))
