"""The tense moments: a piece about to go under, and the last ten seconds."""

import math

from game.engine.run import Run
from game.island.planner.forecast import Forecast
from game.island.views.goals import WARNING_SECONDS, seconds_until
from game.island.views.sidebar import TENSE_SECONDS
from game.ui import theme
from game.ui.canvas import CENTRE, Canvas
from game.ui.rect import Rect
from game.ui.services import Ui
from systems.core.world import FRAMES_PER_SECOND
from systems.island.pickup import pieces_left
from systems.island.rescue import helicopter_cell


class Alarms:
    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self._warned: set[int] = set()
        self._last_seconds: int | None = None
        self.level = 0.0
        """How pressing things are, from 0 to 1."""

    def update(self, run: Run, forecast: Forecast | None, running: bool) -> None:
        before, self._last_seconds, self.level = self._last_seconds, None, 0.0
        if not running or run.status != "playing":
            return
        for cell in pieces_left(run.world):
            if (seconds := seconds_until(run, forecast, cell)) and seconds <= WARNING_SECONDS:
                self.level = 0.7
                if cell not in self._warned:
                    self._warned.add(cell)
                    self._ui.audio.play("warning")
                    self._ui.toasts.add(
                        f"A piece goes under in {theme.counted(seconds, 'second')}", urgent=True
                    )
        if (seconds := seconds_until(run, forecast, helicopter_cell(run.world))) and seconds <= TENSE_SECONDS:
            self._last_seconds, self.level = seconds, 1.0
            if seconds != before:
                self._ui.audio.play("tick", 1 + (TENSE_SECONDS - seconds) / 25)

    def draw(self, canvas: Canvas, area: Rect, run: Run) -> None:
        if self._last_seconds is None or run.status != "playing":
            return
        beat = 0.5 if self._ui.still else math.exp(-3 * (run.frame % FRAMES_PER_SECOND) / FRAMES_PER_SECOND)
        paint, depth = theme.faded(theme.DANGER, 0.3 + 0.5 * beat), 5 + 7 * beat
        for edge in (
            Rect(area.x, area.y, area.width, depth),
            Rect(area.x, area.bottom - depth, area.width, depth),
            Rect(area.x, area.y + depth, depth, area.height - 2 * depth),
            Rect(area.right - depth, area.y + depth, depth, area.height - 2 * depth),
        ):
            canvas.panel(edge, paint, 0)
        dial = Rect.around(area.right - 80, area.y + 80, 88 + 10 * beat, 88 + 10 * beat)
        canvas.panel(dial, theme.faded(theme.WELL, 0.85), 60)
        canvas.panel(dial, theme.DANGER, 60, border=4)
        canvas.text(
            str(self._last_seconds), dial.centre_x, dial.centre_y, theme.HUGE, bold=True, align=CENTRE
        )
