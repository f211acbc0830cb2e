"""Times whole frames of real play, beside a baseline that draws one static sprite for each cell in view."""

import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

import arcade
import numpy as np

from game.bench.views.scene import WARM_UP_FRAMES, Playing, Scene
from game.ui.window import FRAME, Window

BASELINE_EVERY = 40


@dataclass(frozen=True)
class Timing:
    scene: str
    median_ms: float
    p99_ms: float
    baseline_ms: float


def measure(window: Window, scenes: list[Scene], frames: int, paced: bool) -> Iterator[Timing]:
    """Frames follow each other at once, or if `paced` at 60 a second, with the processor idle in between."""
    window.app.ui.preferences.values["vsync"] = False  # a flip would otherwise time the wait for the screen
    for scene in scenes:
        playing = scene.begin(window)
        for frame in range(-WARM_UP_FRAMES, 0):
            _play(window, playing, frame)
        baseline, ours, theirs = _baseline(window, playing.cells_in_view()), [], []
        for frame in range(frames):
            ours.append(_timed(window, partial(_play, window, playing, frame), paced))
            # In among ours, so that a machine whose speed wanders slows both alike.
            if frame % BASELINE_EVERY == 0:
                theirs += [_timed(window, baseline, paced) for _ in range(3)][1:]
        if window.app.failures:
            raise RuntimeError("the game failed while it was being timed")
        yield Timing(
            scene.name,
            *(
                round(1000 * float(it), 2)
                for it in (np.median(ours), np.percentile(ours, 99), np.median(theirs))
            ),
        )


def _timed(window: Window, frame: Callable[[], object], paced: bool) -> float:
    """Until the picture has been flipped to the screen, and the renderer has nothing left to do."""
    began = time.perf_counter()
    frame()
    window.ctx.finish()
    taken = time.perf_counter() - began
    if paced:
        time.sleep(max(began + FRAME - time.perf_counter(), 0))
    return taken


def _play(window: Window, playing: Playing, frame: int) -> None:
    playing.before_frame(frame)
    window.frame(FRAME)


def _baseline(window: Window, cells: list[tuple[float, float, float]]) -> Callable[[], None]:
    canvas = window.app.ui.canvas
    sprites: arcade.SpriteList[arcade.Sprite] = arcade.SpriteList(capacity=len(cells))
    square = arcade.make_soft_square_texture(16, (90, 170, 90, 255), 255, 255)
    for x, y, width in cells:
        sprites.append(
            arcade.Sprite(
                square, width * canvas.scale / 16, x * canvas.scale, canvas.pixels[1] - y * canvas.scale
            )
        )

    def draw() -> None:
        window.clear()
        sprites.draw()
        window.flip()

    return draw
