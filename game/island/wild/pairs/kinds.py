"""What each kind of wild island asks of two players, and how its districts are shared out."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from game.island.wild import problems as solo
from game.island.wild.design import Design, DraftError, Form, toured
from game.island.wild.districts import COUNT, Districts
from game.island.wild.kinds import DEMANDS, Demands, Kind
from game.island.wild.pairs.parts import BOTH, DIVER, ENGINEER, Parts
from game.island.wild.pairs.problems import (
    SharedProblem,
    dive,
    ferry,
    fetch,
    leapfrog,
    let_diver_by,
    let_engineer_by,
    swim,
)
from game.island.wild.problems import PLAIN, Problem, any_of
from systems.core.random import Random, shuffled


class Troubles(NamedTuple):
    engineers: tuple[Problem, ...]
    shared: tuple[SharedProblem, ...]


def _sets(*sets: tuple[tuple[Problem, ...], tuple[SharedProblem, ...]]) -> tuple[Troubles, ...]:
    return tuple(Troubles(*it) for it in sets)


GENTLE = {
    "causeways": _sets(((solo.bridge,), (ferry,)), ((solo.bridge,), (let_engineer_by, swim))),
    "polder": _sets(((solo.bridge,), (swim, leapfrog)), ((solo.dig,), (let_engineer_by, swim))),
    "mesa": _sets(((solo.step,), (leapfrog, swim)), ((solo.step,), (ferry,))),
    "sandbars": _sets(((solo.bridge,), (ferry,)), ((solo.bridge,), (swim, leapfrog))),
}
HARSH = {
    "causeways": _sets(
        ((solo.bridge,), (let_engineer_by, ferry)),
        ((solo.bridge,), (let_diver_by, ferry)),
        ((solo.bridge,), (dive, let_engineer_by, fetch)),
        ((solo.dash, solo.bridge), (dive, leapfrog)),
        ((solo.sail, solo.bridge), (swim, let_engineer_by)),
    ),
    "polder": _sets(
        ((solo.dam,), (dive, leapfrog)),
        ((solo.dam,), (let_diver_by, ferry)),
        ((solo.dig,), (dive, let_engineer_by)),
        ((solo.bridge,), (swim, let_engineer_by, fetch)),
    ),
    "mesa": _sets(
        ((solo.step,), (let_engineer_by, ferry)),
        ((solo.step, solo.rockfall), (swim, leapfrog)),
        ((solo.lift, solo.step), (swim, let_engineer_by)),
        ((solo.step,), (dive, fetch)),
    ),
    "sandbars": _sets(
        ((solo.bridge,), (ferry,)),
        ((solo.bridge,), (dive, leapfrog)),
        ((solo.bridge,), (swim, let_engineer_by)),
        ((solo.bridge,), (dive, fetch)),
    ),
}
DEMANDS_OF_TWO = {
    "relaxed": replace(DEMANDS["relaxed"], pieces=5, spurs=2, least_steps=115),
    "normal": replace(DEMANDS["normal"], pieces=7, least_steps=160),
    "hard": replace(DEMANDS["hard"], pieces=7, slack=1.5, least_steps=160),
}
"""The engine comes on top of the pieces, and the steps count waits too."""
BACKBONE = 6
"""Districts. With the diver's two, that leaves two for side trips."""
EVEN_ENOUGH = 12
"""Steps between the lengths of their own ways."""
FIRST_MEETING = 2
"""The earliest place on the backbone for it."""


def shared_out(
    kind: Kind, demands: Demands, districts: Districts, troubles: Troubles, random: Random
) -> Parts:
    design = toured(districts, kind.form, kind.passage, BACKBONE, 0, random)
    design.radius, design.channel, design.is_gentle = kind.radius, kind.channel, demands.is_gentle
    arm = any_of(list(_arms(design, districts)), random)
    spurs = design.spurs = dict(pairwise(arm)) | _side_trips(design, arm, districts, demands.spurs, random)
    divers = {it: hub for it, hub in spurs.items() if arm[-2] in _way_in(design, it)}
    # The engineer's problems are set as for one player, who knows nothing of the diver's districts.
    design.spurs = {it: hub for it, hub in spurs.items() if it not in divers}
    design.passages |= {(hub, spur): kind.passage for spur, hub in design.spurs.items()}
    for problem in troubles.engineers:
        problem(design, random)
    if design.forms[arm[-1]] is Form.ISLET:
        raise DraftError
    design.spurs |= divers
    design.passages |= {(hub, spur): kind.passage for spur, hub in divers.items()}
    design.second_start = arm[0]
    parts = Parts(design, arm, {spur: (DIVER,) for spur in divers if spur not in arm})
    _share_side_trips(parts, [it for it in design.spurs if it not in divers], random)
    for shared in troubles.shared:
        shared(parts, districts, random)
    _scatter_pieces(parts, demands, random)
    if kind.is_low:
        solo.lowlands(design)
    return parts


def _arms(design: Design, districts: Districts) -> Iterator[list[int]]:
    """Each way onto the backbone through two districts that are not on it."""
    for meeting in design.backbone[FIRST_MEETING:-1]:
        for middle in (it for it in districts.neighbours[meeting] if it not in design.backbone):
            yield from (
                [it, middle, meeting] for it in districts.neighbours[middle] if it not in design.backbone
            )


def _side_trips(
    design: Design, arm: list[int], districts: Districts, most: int, random: Random
) -> dict[int, int]:
    """For whoever would come to the meeting first; or else from the way that they then share."""
    meeting, spurs = design.backbone.index(arm[-1]), dict[int, int]()
    ways, trunk = (arm, design.backbone[: meeting + 1]), design.backbone[meeting:-1]
    lengths = [districts.length_of(way) for way in ways]
    for spur in shuffled([it for it in range(COUNT) if it not in (*arm, *design.backbone)], random)[:most]:
        sooner = lengths.index(min(lengths))
        own, shared = (
            [it for it in way if it in districts.neighbours[spur]] for way in (ways[sooner][:-1], trunk)
        )
        is_due = max(lengths) - min(lengths) > EVEN_ENOUGH or any(hub in trunk for hub in spurs.values())
        if hubs := (own or shared) if is_due else (shared or own):
            spurs[spur] = max(hubs, key=districts.apart[spur].__getitem__)
            lengths[sooner] += 2 * districts.apart[spur][spurs[spur]] * (hubs is own)
    return spurs


def _way_in(design: Design, spur: int) -> list[int]:
    """As far as the backbone."""
    return [spur, *_way_in(design, design.spurs[spur])] if spur in design.spurs else [spur]


def _share_side_trips(parts: Parts, spurs: list[int], random: Random) -> None:
    """Of those that both pass, and that hold no work for the engineer, one may have the engine."""
    design, trunk = parts.design, parts.trunk
    worked = {*(it for _, it in design.gear), *design.pieces}
    worked |= {edge[1] for edge, passage in design.passages.items() if passage not in PLAIN}
    trips: dict[int, list[int]] = {}
    for spur in spurs:
        trips.setdefault(_way_in(design, spur)[-2], []).append(spur)
    parts.engine = any_of([it for it in trunk[:-1] if design.forms[it] is not Form.ISLET], random)
    for first, trip in trips.items():
        goers: tuple[int, ...] = (ENGINEER,)
        if design.spurs[first] in trunk and worked.isdisjoint(trip):
            goers = BOTH if trip == [first] and parts.engine in trunk and random.chance(0.5) else (DIVER,)
            parts.engine = first if goers == BOTH else parts.engine
        parts.goers |= dict.fromkeys(trip, goers)


def _scatter_pieces(parts: Parts, demands: Demands, random: Random) -> None:
    """Every side trip has a reason."""
    design, starts = parts.design, (parts.arm[0], parts.design.backbone[0])
    holding = {parts.engine, *(it for _, it in design.gear), *(post.district for post in parts.posts)}
    ends, wanted = [it for it in design.dead_ends if it not in starts], demands.pieces - len(design.sunken)
    free = shuffled(list(dict.fromkeys(design.visits[:-1])), random)
    free.sort(key=lambda it: (it in holding, it not in ends))
    design.pieces = list(dict.fromkeys([*design.pieces, *free]))[:wanted]
    if len(design.pieces) < wanted or not {*design.pieces, *holding}.issuperset(ends):
        raise DraftError
    hills = [it for it in design.pieces if design.forms[it] is Form.HILL and it not in parts.trunk]
    design.perches = [] if demands.is_gentle else hills[:1]
