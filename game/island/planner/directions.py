"""A planned route: the actions to send, and what a hint shows of them."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import groupby, pairwise

from game.engine.run import Stamped
from game.island.planner.stops import Stop
from game.island.planner.timeline import Timeline

WORTH_A_CUE = 45
"""Frames of waiting."""


@dataclass(frozen=True)
class Cue:
    """Use an action on a cell, facing another; or, with no action, wait there until `frame`."""

    player: int
    cell: int
    frame: int
    action: str = ""
    toward: int | None = None
    sprite: str = "wait"


@dataclass(frozen=True)
class Route:
    actions: list[Stamped]
    paths: list[list[int]]  # for each player, their cell at every step; a repeat is a wait
    end: int  # the frame in which the last player arrives
    cues: list[Cue] = field(default_factory=list)

    @property
    def steps(self) -> int:
        return sum(here != there for path in self.paths for here, there in pairwise(path))


def route_on_foot(timeline: Timeline, paths: list[list[int]]) -> Route:
    actions = [
        (timeline.frame_of(step) - 1, player, timeline.at(step)[0].direction(here, there))
        for player, path in enumerate(paths)
        for step, (here, there) in enumerate(pairwise(path), 1)
        if here != there
    ]
    cues = [cue for player, path in enumerate(paths) for cue in waits(player, path, timeline.frame_of)]
    return Route(sorted(actions), paths, timeline.frame_of(max(map(len, paths)) - 1), cues)


def route_to(last: Stop) -> Route:
    """For one player with gear."""
    stops = [last]
    while stops[0].previous:
        stops.insert(0, stops[0].previous)
    walk, path, actions, cues = last.outlook.walk, [stops[0].cell], list[Stamped](), list[Cue]()
    unopened = None
    for before, stop in pairwise(stops):
        has_opened = False
        for cell, layer in stop.path():
            footing, frame, here = before.outlook.at(len(path)), walk.frame_of(len(path)), path[-1]
            if layer.opens_suit and not has_opened:
                unopened, has_opened = before.gear.suit, True
            # The search may have opened it sooner, but the water's edge is where a person would.
            if unopened and not footing.dry >> cell & 1:
                actions.append((frame - 1, 0, unopened.action))
                cues.append(
                    Cue(0, here, frame, unopened.action, cell if cell != here else None, unopened.sprite)
                )
                unopened = None
            if cell != here:
                actions.append((frame - 1, 0, footing.spell.moves.direction(here, cell)))
            path.append(cell)
        if use := stop.use:
            frame, toward = walk.frame_of(len(path)), walk.geometry.step(stop.cell, use.direction)
            actions += [(frame - 1, 0, use.direction)] if use.must_turn else []
            actions.append((frame, 0, use.item.action))
            cues.append(Cue(0, stop.cell, frame, use.item.action, toward, use.item.sprite))
            path.append(stop.cell)
    cues = sorted([*cues, *waits(0, path, walk.frame_of)], key=lambda cue: cue.frame)
    return Route(actions, [path], walk.frame_of(len(path) - 1), cues)


def waits(player: int, path: list[int], frame_of: Callable[[int], int]) -> Iterator[Cue]:
    step = 0
    for cell, stay in groupby(path):
        arrived, step = step, step + len(list(stay))
        if step < len(path) and frame_of(step) - frame_of(arrived + 1) >= WORTH_A_CUE:
            yield Cue(player, cell, frame_of(step))
