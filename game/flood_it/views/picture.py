"""Shows the graph of the time trials."""

from pathlib import Path

import numpy as np
from PIL import Image

from game.ui import theme, widgets
from game.ui.canvas import Canvas
from game.ui.rect import Rect
from game.ui.requests import Close, Request
from game.ui.screen import Screen
from game.ui.services import Ui


class PictureScreen(Screen):
    def __init__(self, ui: Ui, path: Path, then: Request | None = None) -> None:
        super().__init__(ui)
        self._path, self._leave = path, ui.going(then or Close(self))
        with Image.open(path) as image:
            self._texture = ui.canvas.gpu.upload(np.asarray(image.convert("RGBA")))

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
        canvas.flush()
