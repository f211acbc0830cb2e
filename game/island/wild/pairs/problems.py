"""The problems that the diver solves, and those that take both."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import pairwise
from typing import TypeAlias

from game.island.wild.design import DraftError, Edge, Form, Passage
from game.island.wild.districts import Districts
from game.island.wild.pairs.parts import BOTH, DIVER, ENGINEER, Parts, Post
from game.island.wild.problems import PLAIN, any_of
from systems.core.random import Random, shuffled

SharedProblem: TypeAlias = Callable[[Parts, Districts, Random], None]


def swim(parts: Parts, districts: Districts, random: Random) -> None:
    edge = any_of(_at_sea_level(parts, parts.own_edges(DIVER)), random)
    parts.design.passages[edge] = Passage.SWIM
    _lay_suit(parts, edge[0], random)


def dive(parts: Parts, districts: Districts, random: Random) -> None:
    swim(parts, districts, random)
    parts.design.sunken += [edge for edge, it in parts.design.passages.items() if it is Passage.SWIM]


def ferry(parts: Parts, districts: Districts, random: Random) -> None:
    """The only winch is on the far side, so the diver swims over to let the engineer across."""
    edge = _draw_up(parts, any_of(_at_sea_level(parts, pairwise(parts.trunk)), random))
    parts.posts.append(Post(edge[1], edge, DIVER))
    _lay_suit(parts, edge[1], random)


def leapfrog(parts: Parts, districts: Districts, random: Random) -> None:
    """A winch at each end: the first across must remember to hold it for the other."""
    edge, first = _draw_up(parts, any_of(_plain(parts, pairwise(parts.trunk)), random)), random.choice(BOTH)
    parts.posts += [Post(edge[0], edge, first), Post(edge[1], edge, 1 - first)]


def fetch(parts: Parts, districts: Districts, random: Random) -> None:
    """A side trip, which one must hold open until the other is back."""
    trips = [(hub, it) for it, hub in parts.design.spurs.items() if hub in parts.trunk]
    edge = any_of([it for it in _plain(parts, trips) if len(parts.goers.get(it[1], ())) == 1], random)
    parts.posts.append(Post(edge[0], _draw_up(parts, edge), 1 - parts.goers[edge[1]][0]))


def _from_afar(holder: int, parts: Parts, districts: Districts, random: Random) -> None:
    """Before they meet, one's way is over a bridge whose winch is on the other's."""
    edge = _draw_up(parts, any_of(_plain(parts, parts.own_edges(1 - holder)), random))
    visits, theirs = parts.visits_of(holder), parts.visits_of(1 - holder)
    bridge, due = (
        districts.line_between(*edge)[2],
        districts.length_of(theirs[: max(map(theirs.index, edge))]),
    )

    def awkwardness(district: int) -> int:
        wait = abs(districts.length_of(visits[: visits.index(district) + 1]) - due)
        return wait + districts.geometry.distance(districts.middles[district], bridge)

    places = [it for it in visits[: visits.index(parts.arm[-1])] if parts.design.forms[it] is not Form.ISLET]
    parts.posts.append(Post(min(places, key=awkwardness), edge, holder))


let_engineer_by, let_diver_by = partial(_from_afar, DIVER), partial(_from_afar, ENGINEER)


def _plain(parts: Parts, edges: Iterable[Edge]) -> list[Edge]:
    """Less those that lie within one valley."""
    design = parts.design
    return [it for it in edges if design.passages[it] in PLAIN and it[1] not in design.valley_of(it[0])]


def _at_sea_level(parts: Parts, edges: Iterable[Edge]) -> list[Edge]:
    """A rim is too high to swim to."""
    return [edge for edge in _plain(parts, edges) if not any(map(parts.design.valley_of, edge))]


def _draw_up(parts: Parts, edge: Edge) -> Edge:
    parts.design.passages[edge] = Passage.DRAWBRIDGE
    return edge


def _lay_suit(parts: Parts, needed_to_reach: int, random: Random) -> None:
    design, visits = parts.design, parts.visits_of(DIVER)
    places = [it for it in visits[: visits.index(needed_to_reach)] if design.forms[it] is not Form.ISLET]
    if not places:
        raise DraftError
    chosen = min(shuffled(places, random), key=lambda it: it not in design.dead_ends or it == visits[0])
    design.gear.append(("suit", places[-1] if design.is_gentle else chosen))
