"""The scenes on islands."""

import time
from collections.abc import Callable, Sequence
from functools import partial

import numpy as np

from components.core.start import Value
from components.island.flooding import Flooded
from components.island.ground import FOOT, Ground
from components.island.landslide import Slide
from components.island.winches import WinchHeld
from game.bench.views.scene import WARM_UP_FRAMES, Checks, Playing, Scene, check, show
from game.engine.match import Match
from game.engine.mode import Recipe
from game.engine.run import Run, Stamped
from game.engine.seating import Device, Seating
from game.island.classic import ClassicIsland
from game.island.planner.routes import advise, paces
from game.island.race.mode import RaceMode
from game.island.race.scripting import Race
from game.island.scenery.layout import centres_of
from game.island.survey import SMALLEST_VALLEY
from game.island.views.play import IslandPlay
from game.island.views.race.table import RACE
from game.island.views.tables import CREW
from game.island.views.tide_card import TENSE_SECONDS
from game.island.wild.mode import WildMode
from game.modding.discovery import resolve
from game.screens.ending import Ending
from game.ui.window import Window
from systems.core.seconds import seconds_in
from systems.core.world import FRAMES_PER_SECOND
from systems.island.movement import player_cells
from systems.island.rescue import helicopter_cell

FIRST_RISE = 180
HINT_SECONDS = 30
LEAD_IN, RUN_IN = 30, 150
"""Timed frames before what a scene is about, and before a take-off."""
RESULT_BY = 540


def _island(window: Window, mods: Sequence[str] = (), landslide: bool = False, **options: Value) -> Playing:
    """From the moment that the tide first rises."""
    match = Match.begin(Recipe(ClassicIsland(), options, "bench", tuple(resolve(mods))))
    if not landslide:
        return _walked(window, match, _route(match), FIRST_RISE, {})
    checks = {2: ("the island is sliding", lambda: match.run.world.query(Slide))}
    return _walked(window, match, [*_route(match), (FIRST_RISE, 0, "landslide")], FIRST_RISE, checks)


def _wild(window: Window, **options: Value) -> Playing:
    """From just before gear is first used, after which the forecast and the hint are made again."""
    match = Match.begin(Recipe(WildMode(), options, "bench"))
    route = _winning_route(match)
    use = next(it for it in route if it[2] in match.run.rules.actions)
    checks = {LEAD_IN + 1: ("gear has been used", lambda: use in match.run.played)}
    return _walked(window, match, route, use[0] - LEAD_IN, checks)


def _crew(window: Window) -> Playing:
    """From just before a winch is first held. The computer then takes the diver's seat."""
    match = Match.begin(Recipe(WildMode(), {"players": 2}, "bench"))
    rehearsal = Run(match.run.rules, match.run.start, route := _winning_route(match))
    while not any(isinstance(event, WinchHeld) for event in rehearsal.step()):
        pass
    first = max(rehearsal.frame - LEAD_IN, WARM_UP_FRAMES)
    window.app.profile.seatings[CREW.id] = Seating("partner", (None, Device(False, 0)))
    persons = [(frame, who, action) for frame, who, action in route if who or frame < first - WARM_UP_FRAMES]
    return _walked(window, match, persons, first, {RUN_IN: _computer_has_moved(match, first)})


def _race(window: Window) -> Playing:
    """From the start, with the hard computer in one seat, and a planned win in the other."""
    match = Match.begin(Recipe(RaceMode(), {}, "bench"))
    window.app.profile.seatings[RACE.id] = Seating("hard", (None, Device(False, 0)))
    route = Race._around(match).plan(1) or []
    return _walked(window, match, route, WARM_UP_FRAMES, {RUN_IN: _computer_has_moved(match, 0)})


def _computer_has_moved(match: Match, since: int) -> tuple[str, Callable[[], object]]:
    return "the computer has moved", lambda: any(not who and at >= since for at, who, _ in match.run.played)


def _valley(window: Window) -> Playing:
    """From just before the largest valley fills."""
    match = Match.begin(Recipe(WildMode(), {"kind": "polder"}, "bench"))
    route = _winning_route(match)
    rehearsal, gushes = Run(match.run.rules, match.run.start, route), []
    while rehearsal.status == "playing":
        ground = rehearsal.world.single(Ground)
        for cells in (event.cells for event in rehearsal.step() if isinstance(event, Flooded)):
            gushes.append((cells[ground.heights[cells] < (ground.water_mark - 1) * FOOT], rehearsal.frame))
    valley, fills = max(gushes, key=lambda gush: len(gush[0]))

    def cells_under() -> int:
        return int(match.run.world.single(Ground).flooded[valley].sum())

    checks = {
        0: ("the valley is dry", lambda: not cells_under()),
        LEAD_IN: ("a valley has filled", lambda: cells_under() == len(valley) >= SMALLEST_VALLEY),
    }
    return _walked(window, match, route, fills - LEAD_IN, checks)


def _take_off(window: Window) -> Playing:
    """The last step waits until a second before the sea would forbid it."""
    match = Match.begin(Recipe(ClassicIsland(), {}, "bench"))
    *route, (ready, player, step) = _winning_route(match)
    rehearsal = Run(match.run.rules, match.run.start, route)
    rehearsal.advance(ready)
    pad, beside = match.foresight.sinks[[helicopter_cell(rehearsal.world), *player_cells(rehearsal.world)]]
    boards = int(min(pad, beside)) - FRAMES_PER_SECOND
    checks = {
        0: ("the clock is in its last seconds", lambda: seconds_in(pad - match.run.frame) <= TENSE_SECONDS),
        RUN_IN + 1: ("the helicopter has left", lambda: match.run.status == "won"),
        RESULT_BY: ("the result is showing", lambda: isinstance(window.app.top, Ending)),
    }
    return _walked(window, match, [*route, (boards, player, step)], boards - RUN_IN, checks)


def _route(match: Match) -> list[Stamped]:
    """As planned at the difficulty's pace."""
    route = advise(match.run, match.foresight, at=paces(match.run.start)[1:], rehearse=False).route
    return route.actions if route else []


def _winning_route(match: Match) -> list[Stamped]:
    rehearsal = Run(match.run.rules, match.run.start, route := _route(match))
    rehearsal.play_out(route[-1][0] + FRAMES_PER_SECOND if route else 0)
    if rehearsal.status != "won":
        raise RuntimeError("a scene's route does not win")
    return route


def _walked(window: Window, match: Match, route: Sequence[Stamped], first: int, checks: Checks) -> Playing:
    """The route is walked with the hint showing, and timed from the run's frame `first`."""
    for frame, player, action in route:
        match.send(player, action, frame)
    match.advance(first - WARM_UP_FRAMES)
    play = show(window, match, IslandPlay)
    play.toggle_hint()
    deadline = time.monotonic() + HINT_SECONDS
    while play.adviser.thinking and time.monotonic() < deadline:
        time.sleep(0.05)
        window.app.update(0)
    match.start_clock()

    def in_view() -> list[tuple[float, float, float]]:
        geometry, found = match.run.world.geometry, []
        xs, ys = centres_of(geometry, np.arange(geometry.cells))
        for camera in play.stage.cameras:
            seen = camera.seen
            inside = (xs >= seen.x) & (xs < seen.right) & (ys >= seen.y) & (ys < seen.bottom)
            centres = zip(xs[inside].tolist(), ys[inside].tolist(), strict=True)
            places = map(camera.to_screen, centres)  # height lifts a few out of the pane
            found += [(x, y, camera.zoom) for x, y in places if camera.rect.contains(x, y)]
        return found

    return Playing(partial(check, checks), in_view)


ISLAND_SCENES = (
    Scene("island 64", _island),
    Scene("hexagons 64", partial(_island, grid="hex")),
    Scene("two players, mods 64", partial(_island, mods=("sharks", "volcano"), players=2)),
    Scene("island 64, night and rain", partial(_island, mods=("night", "rain"))),
    Scene("landslide 64", partial(_island, landslide=True, shape="random")),
    Scene("island 256", partial(_island, size=256)),
    Scene("hexagons, two players 256", partial(_island, size=256, grid="hex", players=2)),
    Scene("landslide 256", partial(_island, landslide=True, size=256, shape="random")),
    Scene("island 512", partial(_island, size=512)),
    Scene("causeways", partial(_wild, kind="causeways")),
    Scene("polder", partial(_wild, kind="polder")),
    Scene("mesa", partial(_wild, kind="mesa")),
    Scene("sandbars on hexagons", partial(_wild, kind="sandbars", grid="hex")),
    Scene("a crew, with the computer", _crew),
    Scene("a race against the computer", _race),
    Scene("a valley filling", _valley),
    Scene("last seconds and take-off", _take_off),
)
