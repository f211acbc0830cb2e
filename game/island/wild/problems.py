"""Each problem finds a place on a design's tour, and lays the gear that solves it somewhere earlier."""

from collections.abc import Callable, Iterable
from itertools import pairwise
from typing import TypeAlias, TypeVar

from game.island.wild.design import Design, DraftError, Edge, Flood, Form, Passage
from systems.core.random import Random, shuffled

T = TypeVar("T")
Problem: TypeAlias = Callable[[Design, Random], None]

PLAIN = (Passage.ROAD, Passage.BAR, Passage.INLAND)
UPWARD = (Passage.STEP, Passage.ROCKFALL, Passage.LIFT)


def bridge(design: Design, random: Random) -> None:
    edge = any_of(_plain_edges(design, earliest=3, spurs=True), random)
    design.passages[edge] = Passage.BRIDGE
    _lay(design, "kit", edge, random)


def swim(design: Design, random: Random) -> None:
    edge = any_of(_plain_edges(design, earliest=2), random)
    design.passages[edge] = Passage.SWIM
    _lay(design, "suit", edge, random)


def dive(design: Design, random: Random) -> None:
    """One breath must both fetch a piece and cross a strait."""
    swim(design, random)
    design.sunken += [edge for edge, passage in design.passages.items() if passage is Passage.SWIM]


def sail(design: Design, random: Random) -> None:
    """To a piece on an islet, and on from there."""
    plain = _plain_edges(design, earliest=3)
    hops = [
        (out, on)
        for out, on in pairwise(pairwise(design.backbone))
        if out in plain
        and on in plain
        and out[1] not in design.spurs.values()
        and not any(design.valley_of(it) for it in (*out, on[1]))
        and all(district != out[1] for _, district in design.gear)
    ]
    out, on = any_of(hops, random)
    design.passages[out] = design.passages[on] = Passage.SAIL
    design.forms[out[1]] = Form.ISLET
    design.pieces.append(out[1])


def step(design: Design, random: Random) -> None:
    """On a side trip, this may be a ledge that is easy to jump down to."""
    edge = any_of(_climbs(design, spurs=True), random)
    design.passages[edge] = Passage.STEP
    _lay(design, "kit", edge, random)


def rockfall(design: Design, random: Random) -> None:
    design.passages[any_of(_climbs(design, spurs=False), random)] = Passage.ROCKFALL


def lift(design: Design, random: Random) -> None:
    last = design.backbone[-2], design.backbone[-1]
    design.passages[any_of([it for it in _climbs(design, spurs=False) if it == last], random)] = Passage.LIFT


def dash(design: Design, random: Random) -> None:
    hills = [it for it in design.visits[1:-1] if _could_be_valley(design, [it]) and it != design.backbone[0]]
    design.pieces.append(_hollow(design, [any_of(hills, random)], Flood.DASH)[0])


def dam(design: Design, random: Random) -> None:
    """The valley fills while an urgent errand is being run, unless its gap is raised on the way."""
    hubs = set(design.spurs.values())
    groups = [[a, b] for a, b in pairwise(design.backbone[1:4]) if a in hubs and b not in hubs]
    group = _hollow(design, any_of([it for it in groups if _could_be_valley(design, it)], random), Flood.DAM)
    design.pieces += [
        random.choice([spur for spur, hub in design.spurs.items() if hub == group[0]]),
        group[1],
    ]
    design.gear.append(("kit", design.backbone[design.backbone.index(group[0]) - 1]))


def dig(design: Design, random: Random) -> None:
    """The way on is by a raft that lies in a valley."""
    group = _hollow(design, _stretch(design, random.integer(1, 2), range(2, 6), random), Flood.DIG)
    edge = group[-1], design.backbone[design.backbone.index(group[-1]) + 1]
    if design.valley_of(edge[1]):
        raise DraftError
    design.passages[edge] = Passage.SAIL
    design.pieces.append(group[0])
    _lay(design, "spade", edge, random)


def lowlands(design: Design) -> None:
    """Whatever else can be a valley is one, joined to a neighbour where that can be too."""
    spared = {design.backbone[0], design.backbone[-1], design.second_start, *design.perches[:1]}
    groups: list[list[int]] = [list(edge) for edge in design.passages]
    for group in [*groups, *([district] for _, district in design.passages)]:
        if spared.isdisjoint(group) and _could_be_valley(design, group):
            _hollow(design, group, Flood.DASH)
    del design.perches[1:]


def any_of(choices: list[T], random: Random) -> T:
    if not choices:
        raise DraftError
    return random.choice(choices)


def _plain_edges(design: Design, earliest: int, *, spurs: bool = False) -> list[Edge]:
    visits = design.visits
    return [
        (a, b)
        for (a, b), passage in design.passages.items()
        if passage in PLAIN
        and visits.index(b) >= earliest
        and (spurs or b not in design.spurs)
        and not design.valley_of(b)
    ]


def _climbs(design: Design, *, spurs: bool) -> list[Edge]:
    """Not next to another, or the terraces would grow too tall."""
    climbed = {it for edge, passage in design.passages.items() if passage in UPWARD for it in edge}
    return [edge for edge in _plain_edges(design, earliest=2, spurs=spurs) if climbed.isdisjoint(edge)]


def _could_be_valley(design: Design, group: Iterable[int]) -> bool:
    """A rim is reached by road: it is too high to swim or sail to."""
    return all(
        design.forms[district] is Form.HILL
        and all(passage is Passage.ROAD for edge, passage in design.passages.items() if district in edge)
        for district in group
    )


def _stretch(design: Design, length: int, firsts: range, random: Random) -> list[int]:
    stretches = (design.backbone[:-1][first : first + length] for first in firsts)
    return any_of([it for it in stretches if len(it) == length and _could_be_valley(design, it)], random)


def _hollow(design: Design, group: list[int], flood: Flood) -> list[int]:
    design.forms |= dict.fromkeys(group, Form.VALLEY)
    design.passages |= dict.fromkeys(pairwise(group), Passage.INLAND)
    design.valleys.append((group, flood))
    return group


def _lay(design: Design, thing: str, needed_for: Edge, random: Random) -> None:
    """A second hand tool lies beyond the place where the first is used, as only one can be held."""
    if design.is_gentle:
        design.gear.append((thing, needed_for[0]))
        return
    visits = design.visits
    last = visits.index(needed_for[1])
    holds_tool = thing != "suit" and any(other != "suit" for other, _ in design.gear)
    uses = [visits.index(b) for (_, b), it in design.passages.items() if it in (Passage.BRIDGE, Passage.STEP)]
    uses += [visits.index(group[0]) for group, flood in design.valleys if flood is Flood.DAM]
    first = max(uses) if holds_tool and uses else 0
    places = [it for it in dict.fromkeys(visits) if first <= visits.index(it) < last]
    places = shuffled([it for it in places if design.forms[it] is not Form.ISLET], random)
    if not places:
        raise DraftError
    design.gear.append((thing, min(places, key=lambda it: (it in design.pieces, it not in design.dead_ends))))
