"""Shows the progress of a job that the player is waiting for. Esc gives it up."""

import math

from game.engine.worker import Worker
from game.ui import theme, widgets
from game.ui.canvas import CENTRE, Canvas
from game.ui.rect import Rect
from game.ui.requests import Wait
from game.ui.screen import Screen
from game.ui.services import Ui

GRACE_SECONDS = 0.15
"""Work that is done this soon shows nothing."""


class Loading(Screen):
    OVERLAY = True

    def __init__(self, ui: Ui, worker: Worker, wait: Wait) -> None:
        super().__init__(ui)
        self._wait = wait
        self._job = worker.submit(wait.task, self._finish, self._fail)

    def on_key(self, key: str) -> None:
        if key in ("ESCAPE", "BACKSPACE"):
            self._give_up()

    def on_paste(self, text: str) -> None:
        """One thing at a time."""

    def on_close(self) -> None:
        self._job.cancel()

    def draw(self, canvas: Canvas) -> None:
        if self.age < GRACE_SECONDS:
            return
        area, title = self.message_area(canvas), f"{self._wait.title}…"
        rect = Rect.around(area.centre_x, area.centre_y, 360, 196)
        widgets.sheet(canvas, rect)
        bob = 0 if self.ui.still else math.sin(self.age * 3)
        canvas.sprite("raft", rect.centre_x, rect.y + 50 + 3 * bob, 72, angle=5 * bob)
        canvas.text(title, rect.centre_x, rect.y + 108, theme.LARGE, bold=True, align=CENTRE)
        widgets.gauge(
            canvas, Rect(rect.x + 28, rect.y + 132, rect.width - 56, 14), max(self._job.progress, 0.03)
        )
        left, y = rect.centre_x - 42, rect.bottom - 26
        canvas.text(
            "Cancel", left + widgets.keycap(canvas, "Esc", left, y) + 7, y, paint=theme.MUTED, bold=True
        )
        canvas.hotspot(rect.split_top(152)[1], self._give_up)
        canvas.flush()

    def _give_up(self) -> None:
        self.leave()
        if self._wait.given_up:
            self._wait.given_up()

    def _finish(self, result: object) -> None:
        self.leave()
        self._wait.done(result)

    def _fail(self, error: Exception) -> None:
        self.leave()
        raise error
