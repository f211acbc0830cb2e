"""Real play for the benchmarks to measure, with the computer at the keys."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

import numpy as np

from components.core.start import Value
from components.island.landslide import Slide
from game.engine.match import Match
from game.engine.mode import Recipe
from game.flood_it.classic import ClassicBoard
from game.flood_it.hints import pars_line
from game.flood_it.views.play import BoardPlay
from game.island.classic import ClassicIsland
from game.island.planner.routes import advise, paces
from game.island.scenery.layout import centres_of
from game.island.views.play import IslandPlay
from game.modding.discovery import resolve
from game.screens.requests import Play
from game.ui.window import Window

S = TypeVar("S")

WARM_UP_FRAMES = 45
FIRST_RISE = 180
FRAMES_A_MOVE = 30
HINT_SECONDS = 30


@dataclass(frozen=True)
class Playing:
    before_frame: Callable[[int], object]
    cells_in_view: Callable[[], list[tuple[float, float, float]]]
    """The centre and width of each, in interface units."""


@dataclass(frozen=True)
class Scene:
    name: str
    begin: Callable[[Window], Playing]


def show(window: Window, match: Match, kind: type[S]) -> S:
    window.app.go(Play(match))
    assert isinstance(window.app.top, kind)
    return window.app.top


def _island(window: Window, mods: Sequence[str] = (), landslide: bool = False, **options: Value) -> Playing:
    """The planned route is walked with the hint showing, from the moment that the tide first rises."""
    match = Match.begin(Recipe(ClassicIsland(), options, "bench", tuple(resolve(mods))))
    route = advise(match.run, match.foresight, at=paces(match.run.start)[1:], rehearse=False).route
    for frame, player, action in [
        *(route.actions if route else ()),
        *([(FIRST_RISE, 0, "landslide")] if landslide else ()),
    ]:
        match.send(player, action, frame)
    match.advance(FIRST_RISE - WARM_UP_FRAMES)
    play = show(window, match, IslandPlay)
    play.toggle_hint()
    deadline = time.monotonic() + HINT_SECONDS
    while play.adviser.thinking and time.monotonic() < deadline:
        time.sleep(0.05)
        window.app.update(0)
    match.start_clock()

    def check(frame: int) -> None:
        if landslide and frame == 2 and not match.run.world.query(Slide):
            raise RuntimeError("the landslide scene did not slide")

    def in_view() -> list[tuple[float, float, float]]:
        geometry, found = match.run.world.geometry, []
        xs, ys = centres_of(geometry, np.arange(geometry.cells))
        for camera in play.stage.cameras:
            seen = camera.seen
            inside = (xs >= seen.x) & (xs < seen.right) & (ys >= seen.y) & (ys < seen.bottom)
            centres = zip(xs[inside].tolist(), ys[inside].tolist(), strict=True)
            found += [(*camera.to_screen(centre), camera.zoom) for centre in centres]
        return found

    return Playing(check, in_view)


def _board(window: Window, **options: Value) -> Playing:
    """Par's line is played, two moves a second, pointing at each colour first."""
    match = Match.begin(Recipe(ClassicBoard(), options, "bench"))
    play, line = show(window, match, BoardPlay), pars_line(match.run)

    def move(frame: int) -> None:
        if frame % FRAMES_A_MOVE == 0 and match.run.frame + 1 < len(line):
            play.pick(line[match.run.frame])
            play.pointed = line[match.run.frame]

    def in_view() -> list[tuple[float, float, float]]:
        rect, start = play.tiles.rect, match.run.start
        side = rect.width / start.width
        return [
            (rect.x + (x + 0.5) * side, rect.y + (y + 0.5) * side, side)
            for y, x in np.ndindex(start.height, start.width)
        ]

    return Playing(move, in_view)


SCENES = (
    Scene("island 64", _island),
    Scene("hexagons 64", partial(_island, grid="hex")),
    Scene("two players, mods 64", partial(_island, mods=("sharks", "volcano"), players=2)),
    Scene("landslide 64", partial(_island, landslide=True, shape="random")),
    Scene("island 256", partial(_island, size=256)),
    Scene("hexagons, two players 256", partial(_island, size=256, grid="hex", players=2)),
    Scene("landslide 256", partial(_island, landslide=True, size=256, shape="random")),
    Scene("island 512", partial(_island, size=512)),
    Scene("Flood It 14", _board),
    Scene("Flood It 100", partial(_board, width=100, height=100, colours=10)),
)
