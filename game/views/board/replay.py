"""Watching a Flood It game again."""

from typing import TYPE_CHECKING

from game.mods.loadout import Loadout
from game.runs.board_run import BoardRun
from game.storage.run_files import SavedRun
from game.views.board import sidebar
from game.views.board.tiles import TilesView
from game.views.screens.replay import ReplayScreen
from game.views.ui import widgets
from game.views.ui.canvas import Canvas
from game.views.ui.rect import Rect
from game.views.ui.widgets import Shortcut

if TYPE_CHECKING:
    from game.views.app import App


class BoardReplay(ReplayScreen[BoardRun]):
    FRAMES_A_SECOND = 1.6
    SEEK_FRAMES = 1

    def __init__(self, app: "App", run: BoardRun, saved: SavedRun, loadout: Loadout) -> None:
        super().__init__(app, run, saved, loadout)
        self._tiles = TilesView(app)

    def show_events(self, events: list[object]) -> None:
        self._tiles.react(self.run, events)

    def jumped(self) -> None:
        self.paused = self.run.frame > 0

    def time_text(self, frame: int) -> str:
        return str(frame)

    def draw_run(self, canvas: Canvas, area: Rect, side: Rect, shortcuts: list[Shortcut]) -> None:
        self._tiles.draw(canvas, area, self.run)
        widgets.legend(
            canvas, sidebar.standing(canvas, sidebar.heading(canvas, side, self.run), self.run), shortcuts
        )
        canvas.flush("sidebar")
