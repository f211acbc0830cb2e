"""Watching an island run again."""

from typing import TYPE_CHECKING

from game.mods.loadout import Loadout
from game.play.lookout import Lookout
from game.play.session import Session
from game.runs.island_run import IslandRun
from game.storage.run_files import SavedRun
from game.views.island.sidebar import Sidebar
from game.views.island.stage import Stage
from game.views.screens.replay import ReplayScreen
from game.views.ui import theme
from game.views.ui.canvas import Canvas
from game.views.ui.rect import Rect
from game.views.ui.widgets import Shortcut
from systems.core.world import FRAMES_PER_SECOND

if TYPE_CHECKING:
    from game.views.app import App


class IslandReplay(ReplayScreen[IslandRun]):
    FRAMES_A_SECOND = FRAMES_PER_SECOND
    SEEK_FRAMES = ENCORE_FRAMES = 3 * FRAMES_PER_SECOND

    def __init__(self, app: "App", run: IslandRun, saved: SavedRun, loadout: Loadout) -> None:
        super().__init__(app, run, saved, loadout)
        self._lookout = Lookout(Session(run, loadout, app.library), app.worker)
        self._stage, self._sidebar = Stage(app, run), Sidebar()

    def show_events(self, events: list[object]) -> None:
        self._stage.effects.react(self.run, events, aloud=self.speed <= 2)

    def jumped(self) -> None:
        self._lookout.start_over()

    def time_text(self, frame: int) -> str:
        return theme.clock(frame / FRAMES_PER_SECOND)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._stage.effects.update(seconds, self.speed)
        self._lookout.watch_ground()

    def on_close(self) -> None:
        self._lookout.stop()

    def draw_run(self, canvas: Canvas, area: Rect, side: Rect, shortcuts: list[Shortcut]) -> None:
        self._stage.draw(canvas, area, self.run, self._lookout)
        self._sidebar.draw(canvas, side, self.run, self._lookout.forecast, (), shortcuts)
