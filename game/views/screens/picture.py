"""The time trials, and the screen that shows their graph."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from PIL import Image

from game.play import board_jobs
from game.storage import folders
from game.views.ui import theme, widgets
from game.views.ui.canvas import Canvas
from game.views.ui.rect import Rect
from game.views.ui.screen import Screen

if TYPE_CHECKING:
    from game.views.app import App


def start_time_trials(app: "App") -> None:
    task = partial(board_jobs.time_trials, folders.data() / "results.png")
    app.flow.wait_for("Running the time trials", task, lambda path: app.push(Picture(app, path)))


class Picture(Screen):
    def __init__(self, app: "App", path: Path, leave: Callable[[], object] | None = None) -> None:
        super().__init__(app)
        self._path, self._leave = path, leave or partial(app.close, self)
        with Image.open(path) as image:
            self._texture = app.canvas.gpu.upload(np.asarray(image.convert("RGBA")))

    def on_key(self, key: str) -> None:
        if key in ("ESCAPE", "ENTER"):
            self._leave()

    def draw(self, canvas: Canvas) -> None:
        room, foot = canvas.rect.split_top(canvas.rect.height - 44)
        width, height = self._texture.size
        zoom = min(room.width / width, room.height / height)
        canvas.gpu.stretch(
            self._texture,
            canvas.box_of(Rect.around(room.centre_x, room.centre_y, width * zoom, height * zoom)),
        )
        canvas.text(f"Saved as {self._path}", 24, foot.centre_y, paint=theme.MUTED, room=foot.width - 200)
        widgets.legend(
            canvas, Rect(foot.right - 120, foot.y, 240, 32), [widgets.Shortcut("Esc", "Close", self._leave)]
        )
        canvas.flush("picture")
