"""Watching a Flood It game again."""

from game.engine.saved_run import SavedRun
from game.engine.worker import Worker
from game.flood_it.views import sidebar
from game.flood_it.views.tiles import TilesView
from game.screens.replay import ReplayScreen
from game.ui.canvas import Canvas
from game.ui.pace import Pace
from game.ui.rect import Rect
from game.ui.services import Ui
from game.ui.widgets import Shortcut


class BoardReplay(ReplayScreen):
    def __init__(self, ui: Ui, worker: Worker, saved: SavedRun) -> None:
        super().__init__(ui, worker, saved)
        self._tiles, self._sidebar = TilesView(ui), sidebar.KeptSidebar(ui, "board replay sidebar")

    @property
    def pace(self) -> Pace:
        return max(super().pace, self._tiles.pace)

    def show_events(self, events: list[object]) -> None:
        self._tiles.react(self.run, events)

    def jumped(self) -> None:
        self.playback.paused = self.run.frame > 0

    def time_text(self, frame: int) -> str:
        return str(frame)

    def draw_run(self, canvas: Canvas, area: Rect, side: Rect, shortcuts: list[Shortcut]) -> None:
        self._tiles.draw(canvas, area, self.run)
        match, palette = self.playback.match, self.ui.palette

        def draw() -> None:
            sidebar.draw_foot(
                canvas, sidebar.draw_standing(canvas, side, match, palette), self.run, palette, shortcuts
            )

        self._sidebar.show(side, match, shortcuts, draw)
