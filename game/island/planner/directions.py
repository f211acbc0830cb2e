"""A planned route: the actions to send, and what a hint shows of them."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from itertools import groupby, pairwise
from operator import itemgetter

from game.engine.run import Stamped
from game.island.planner.gear import Item
from game.island.planner.legs import Stride
from game.island.planner.stops import Stop
from game.island.planner.timeline import Timeline
from game.island.planner.waves import FAR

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
    until: int | None = None  # a wait is for the partner to be on this cell


@dataclass(frozen=True)
class Route:
    actions: list[Stamped]
    paths: list[list[int]]  # for each player, their cell at every step; a repeat is a wait
    end: int  # the frame in which the last player arrives
    cues: list[Cue] = field(default_factory=list)
    first: int = 0  # the frame of the first step
    pace: int = 1

    def step_at(self, frame: int) -> int:
        """The last that has been taken by then."""
        return (frame - self.first) // self.pace + 1

    @property
    def steps(self) -> int:
        return sum(map(self.steps_of, range(len(self.paths))))

    def steps_of(self, player: int) -> int:
        return sum(here != there for here, there in pairwise(self.paths[player]))


def route_on_foot(timeline: Timeline, paths: list[list[int]]) -> Route:
    actions, cues = list[Stamped](), list[Cue]()
    for player, path in enumerate(paths):
        for step, (here, there) in enumerate(pairwise(path), 1):
            if here != there:
                moves, safe = timeline.at(step)
                actions.append((timeline.frame_of(step) - 1, player, moves.direction(here, there, safe)))
        cues += waits(player, path, timeline.frame_of)
    return Route(
        sorted(actions),
        paths,
        timeline.frame_of(max(map(len, paths)) - 1),
        cues,
        timeline.first,
        timeline.pace,
    )


def route_to(*lasts: Stop) -> Route:
    """From each player's last stop."""
    parts = [_part_of(player, last) for player, last in enumerate(lasts)]
    return Route(
        sorted((it for part in parts for it in part.actions), key=itemgetter(0)),
        [part.paths[0] for part in parts],
        max(part.end for part in parts),
        sorted((it for part in parts for it in part.cues), key=lambda cue: cue.frame),
        lasts[0].outlook.walk.first,
        lasts[0].outlook.walk.pace,
    )


def with_part(route: Route, player: int, last: Stop) -> Route:
    """With one player's share done another way."""
    part, paths = _part_of(player, last), list(route.paths)
    paths[player] = part.paths[0]
    actions = sorted([*(it for it in route.actions if it[1] != player), *part.actions], key=itemgetter(0))
    cues = sorted([*(it for it in route.cues if it.player != player), *part.cues], key=lambda cue: cue.frame)
    end = route.first + (max(map(len, paths)) - 2) * route.pace
    return replace(route, actions=actions, paths=paths, cues=cues, end=end)


def _part_of(player: int, last: Stop) -> Route:
    stops = [last]
    while stops[0].previous:
        stops.insert(0, stops[0].previous)
    walk, path, actions, cues = last.outlook.walk, [stops[0].cell], list[Stamped](), list[Cue]()
    strides = [stop.strides() for stop in stops[1:]]
    openings = dict(_openings(stops, strides))
    for stop, leg in zip(stops[1:], strides, strict=True):
        if (wait := stop.wait) and wait.sprite and wait.until is not None:
            frame = walk.frame_of(stop.step + 1)
            cues.append(Cue(player, path[-1], frame, sprite=wait.sprite, until=wait.until))
        for step, cell, direction, _, _ in leg:
            frame = walk.frame_of(step)
            if suit := openings.get(step):
                actions.append((frame - 1, player, suit.action))
                cues.append(
                    Cue(player, path[-1], frame, suit.action, cell if direction else None, suit.sprite)
                )
            actions += [(frame - 1, player, direction)] if direction else []
            path.append(cell)
        if use := stop.use:
            frame, toward = walk.frame_of(stop.step), walk.geometry.step(stop.cell, use.direction)
            actions += [(frame - 1, player, use.direction)] if use.must_turn else []
            actions.append((frame, player, use.item.action))
            cues.append(Cue(player, stop.cell, frame, use.item.action, toward, use.item.sprite))
            path.append(stop.cell)
    explained = {cue.cell for cue in cues if cue.until is not None}
    cues += [cue for cue in waits(player, path, walk.frame_of) if cue.cell not in explained]
    return Route(actions, [path], walk.frame_of(len(path) - 1), cues)


def _openings(stops: list[Stop], strides: list[list[Stride]]) -> Iterator[tuple[int, Item]]:
    """The step at which each suit is opened. The search may do so sooner, but a person waits for the water.

    Its air must still be gone in time, since a swimmer can neither put on a suit nor bump into the sea.
    """
    for place, leg in enumerate(strides):
        swim, suit = next((it.layer for it in leg if it.layer.opens_suit), None), stops[place].gear.suit
        if not swim or not suit:
            continue
        onward = (it for later in strides[place:] for it in later)
        edge = next((it.step for it in onward if it.is_wet and swim.first <= it.step < swim.air_until), None)
        if edge is not None:
            gone_by = next((it.needs_no_air_at for it in stops[place + 1 :] if it.needs_no_air_at), FAR)
            yield min(edge, swim.first + max(gone_by - 1 - swim.air_until, 0)), suit


def waits(player: int, path: list[int], frame_of: Callable[[int], int]) -> Iterator[Cue]:
    step = 0
    for cell, stay in groupby(path):
        arrived, step = step, step + len(list(stay))
        if step < len(path) and frame_of(step) - frame_of(arrived + 1) >= WORTH_A_CUE:
            yield Cue(player, cell, frame_of(step))
