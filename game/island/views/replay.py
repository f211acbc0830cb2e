"""Watching an island run again."""

from game.engine.saved_run import SavedRun
from game.engine.words import clock
from game.engine.worker import Worker
from game.island.adviser import IslandAdviser
from game.island.views.sidebar import Sidebar
from game.island.views.stage import Showing, Stage
from game.island.views.tide_card import Scrubbing
from game.screens.replay import ReplayScreen
from game.ui.canvas import Canvas
from game.ui.rect import Rect
from game.ui.services import Ui
from game.ui.widgets import Shortcut
from systems.core.world import FRAMES_PER_SECOND


class IslandReplay(ReplayScreen):
    SIDEBAR = Sidebar

    def __init__(self, ui: Ui, worker: Worker, saved: SavedRun) -> None:
        super().__init__(ui, worker, saved)
        self._adviser = IslandAdviser(self.playback.match, worker)
        self._stage, self._sidebar = Stage(ui, self.run), self.SIDEBAR()

    def show_events(self, events: list[object]) -> None:
        self._stage.effects.react(self.run, events, aloud=self.playback.speed <= 2)

    def jumped(self) -> None:
        self._adviser.start_over()

    def time_text(self, frame: int) -> str:
        return clock(frame / FRAMES_PER_SECOND)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._stage.effects.update(seconds, self.playback.speed)
        self._adviser.watch_ground()

    def toast_spot(self, text: str, size: tuple[float, float]) -> Rect | None:
        return None if self.caveat else self._stage.room_for(text, size)

    def on_close(self) -> None:
        self._adviser.stop()

    def draw_run(self, canvas: Canvas, area: Rect, side: Rect, shortcuts: list[Shortcut]) -> None:
        self._stage.draw(canvas, area, self.run, self._adviser, Showing())
        match, almanac = self.playback.match, self._adviser.almanac
        self._sidebar.draw(canvas, side, match, almanac, lambda: ((), shortcuts), Scrubbing())
