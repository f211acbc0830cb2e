"""A set-up page's preview, where a level is too slow to make between two frames."""

from collections.abc import Callable

from components.core.start import Start
from game.engine.mode import Recipe
from game.engine.run import Run
from game.engine.worker import Job, Worker
from game.storage.log import log_failure
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.rect import Rect


class Making:
    def __init__(self, worker: Worker) -> None:
        self._worker, self._words = worker, ""
        self._job: Job[tuple[Start, object]] | None = None

    @property
    def is_busy(self) -> bool:
        return bool(self._job and self._job.active)

    def begin(self, recipe: Recipe, show: Callable[[Run], None]) -> None:
        """In place of any that is still being made."""
        self.cancel()
        self._words = f"{recipe.mode.making}…"
        self._job = self._worker.submit(
            recipe.make_start, lambda made: show(Run(recipe.loadout.rulebook(), made[0])), log_failure
        )

    def cancel(self) -> None:
        if self._job:
            self._job.cancel()

    def draw(self, canvas: Canvas, view: Rect) -> None:
        """Until the new level is made, the old one must not pass for it."""
        if self.is_busy:
            widgets.banner(canvas, self._words, view, view.y + 54)
            canvas.flush()
