"""Watching a Flood It game again."""

from game.engine.saved_run import SavedRun
from game.engine.worker import Worker
from game.flood_it.views import sidebar
from game.flood_it.views.tiles import TilesView
from game.screens.replay import ReplayScreen
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.rect import Rect
from game.ui.services import Ui
from game.ui.widgets import Shortcut


class BoardReplay(ReplayScreen):
    def __init__(self, ui: Ui, worker: Worker, saved: SavedRun) -> None:
        super().__init__(ui, worker, saved)
        self._tiles = TilesView(ui)

    def show_events(self, events: list[object]) -> None:
        self._tiles.react(self.run, events)

    def jumped(self) -> None:
        self.playback.paused = self.run.frame > 0

    def time_text(self, frame: int) -> str:
        return str(frame)

    def draw_run(self, canvas: Canvas, area: Rect, side: Rect, shortcuts: list[Shortcut]) -> None:
        self._tiles.draw(canvas, area, self.run)
        widgets.legend(canvas, sidebar.standing(canvas, side, self.playback.match), shortcuts)
        canvas.flush("sidebar")
