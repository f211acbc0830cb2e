"""Times whole frames of real play, beside a baseline that draws one static sprite for each cell."""

import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial

import arcade
import numpy as np

from components.island import Slide
from components.start import BoardOptions, IslandOptions
from game.generation.boards import with_par
from game.mods.discovery import resolve
from game.requests import BoardRequest, IslandRequest
from game.runs.board_run import BoardRun
from game.solvers.island.planner import advise, paces
from game.views.board.play import BoardPlay
from game.views.island.play import IslandPlay
from game.views.window import FRAME, Window

WARM_UP_FRAMES, BASELINE_EVERY = 45, 40
FRAMES_A_MOVE = 30
HINT_SECONDS = 30


@dataclass(frozen=True)
class Scene:
    name: str
    options: IslandOptions | BoardOptions
    mods: tuple[str, ...] = ()
    landslide: bool = False


@dataclass(frozen=True)
class Timing:
    scene: Scene
    median: float
    worst_hundredth: float
    baseline: float


_ISLAND = IslandOptions(seed="bench")
SCENES = (
    Scene("island 64", _ISLAND),
    Scene("hexagons 64", replace(_ISLAND, grid="hex")),
    Scene("two players, mods 64", replace(_ISLAND, players=2), ("sharks", "volcano")),
    Scene("landslide 64", replace(_ISLAND, shape="random"), landslide=True),
    Scene("island 256", replace(_ISLAND, size=256)),
    Scene("hexagons, two players 256", replace(_ISLAND, size=256, grid="hex", players=2)),
    Scene("landslide 256", replace(_ISLAND, size=256, shape="random"), landslide=True),
    Scene("island 512", replace(_ISLAND, size=512)),
    Scene("Flood It 14", BoardOptions(seed="bench")),
    Scene("Flood It 100", BoardOptions(100, 100, 10, "bench")),
)


def measure(window: Window, scenes: list[Scene], frames: int, paced: bool) -> Iterator[Timing]:
    """Frames follow each other at once, or if `paced` at 60 a second, with the processor idle in between."""
    for scene in scenes:
        options = scene.options
        if isinstance(options, IslandOptions):
            baseline, player = _baseline(window, options.size + 1), _island(window, scene, options)
        else:
            baseline, player = _baseline(window, options.width), _board(window, options)
        ours, theirs = [], []
        for frame in range(-WARM_UP_FRAMES, frames):
            ours.append(_timed(window, partial(_play, window, player, frame), paced))
            # In among ours, so that a machine whose speed wanders slows both alike.
            if frame % BASELINE_EVERY == 0:
                theirs += [_timed(window, baseline, paced) for _ in range(3)][1:]
        if window.app.faults:
            raise RuntimeError("the game failed while it was being timed")
        times = ours[WARM_UP_FRAMES:]
        yield Timing(
            scene, float(np.median(times)), float(np.percentile(times, 99)), float(np.median(theirs))
        )


def _timed(window: Window, frame: Callable[[], object], paced: bool) -> float:
    began = time.perf_counter()
    frame()
    window.ctx.finish()
    taken = time.perf_counter() - began
    window.flip()
    if paced:
        time.sleep(max(began + FRAME - time.perf_counter(), 0))
    return taken


def _play(window: Window, player: Callable[[int], object], frame: int) -> None:
    player(frame)
    window.app.update(FRAME)
    window.app.draw()


def _island(window: Window, scene: Scene, options: IslandOptions) -> Callable[[int], object]:
    """The planned route is walked with the hint showing, from the moment that the tide first rises."""
    request = IslandRequest(options, tuple(resolve(scene.mods)))
    made = request.make()
    run = made.run
    route = advise(run, made.forecast, at=paces(run.world, options.difficulty)[1:], rehearse=False).route
    run.actions = list(route.actions) if route else []
    if scene.landslide:
        run.actions = sorted([*run.actions, (180, 0, "landslide")])
    run.advance(180 - WARM_UP_FRAMES)
    window.app.flow.play(run, request.loadout, forecast=made.forecast)
    play = window.app.top
    assert isinstance(play, IslandPlay)
    play.controls.waiting_for.clear()
    play.toggle_hint()
    deadline = time.monotonic() + HINT_SECONDS
    while play.lookout.thinking and time.monotonic() < deadline:
        time.sleep(0.05)
        window.app.update(0)
    slid = []

    def player(frame: int) -> None:
        slid.append(bool(run.world.query(Slide)))
        if scene.landslide and frame == 30 and not any(slid):
            raise RuntimeError("the landslide scene did not slide")

    return player


def _board(window: Window, options: BoardOptions) -> Callable[[int], object]:
    """Par's line is played, two moves a second, pointing at each colour first."""
    request = BoardRequest(options)
    rules = request.loadout.rulebook()
    start = with_par(rules, request.deal(rules))
    window.app.flow.play(BoardRun(rules, start), request.loadout)
    play = window.app.top
    assert isinstance(play, BoardPlay)

    def player(frame: int) -> None:
        if frame % FRAMES_A_MOVE == 0 and play.run.frame + 1 < len(start.solution):
            play.pick(start.solution[play.run.frame])
            play.pointed = start.solution[play.run.frame]

    return player


def _baseline(window: Window, side: int) -> Callable[[], None]:
    cell = window.height / side
    sprites: arcade.SpriteList[arcade.Sprite] = arcade.SpriteList(capacity=side * side)
    square = arcade.make_soft_square_texture(16, (90, 170, 90, 255), 255, 255)
    for y, x in np.ndindex(side, side):
        sprites.append(arcade.Sprite(square, cell / 16, (x + 0.5) * cell, (y + 0.5) * cell))

    def draw() -> None:
        window.clear()
        sprites.draw()

    return draw
