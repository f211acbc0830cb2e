"""Walks both players' parts in the mind, each waiting where they need the other."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from components.island.pickup import PIECE
from components.island.rescue import HELICOPTER
from game.island.wild.design import DraftError, Edge, Passage
from game.island.wild.districts import Districts
from game.island.wild.pairs.parts import BOTH, DIVER, ENGINEER, Parts, Post
from game.island.wild.timetable import (
    BAR_STEPS,
    BEACH_STEPS,
    DIVE_STEPS,
    LONGEST_EBB,
    PAUSES,
    SHORTEST_FLOOD,
    Spot,
    Timetable,
    room_in,
    spots_for,
)
from systems.core.random import Random
from systems.island.engines import ENGINE
from systems.island.winches import WINCH

TAKEN_TOGETHER = (Passage.BRIDGE, Passage.STEP, Passage.SAIL, Passage.LIFT)
WORD_SECONDS = 0.6
"""To say "now", and to be heard."""
WINCH_ROOM = 1.4
LONGEST_WAIT = 44
"""Steps."""
Meetings = Iterator[object]
"""One player's walk. It pauses at whatever both must have come to, or at None to let the other catch up."""


class TimetableForTwo:
    def __init__(self, parts: Parts, districts: Districts, seconds_a_step: float, random: Random) -> None:
        self._parts, self._design, self._districts, self._pace = (
            parts,
            parts.design,
            districts,
            seconds_a_step,
        )
        design, lines = parts.design, {it: districts.line_between(*it) for it in parts.design.passages}
        things = [*design.gear, *((PIECE, it) for it in design.pieces), (ENGINE, parts.engine)]
        self.table = Timetable(lines, spots_for(things, design, districts, lines, random))
        self._winches = [(post, self._winch_at(post)) for post in parts.posts]
        self.errands: tuple[list[Spot], list[Spot]] = ([], [])
        self._clocks, self._trails = [0.0, 0.0], [[districts.middles[parts.way_of(it)[0]]] for it in BOTH]
        self._play([self._walk(player) for player in BOTH])
        table = self.table
        table.end, table.waypoints = max(self._clocks), [*self._trails[0], *self._trails[1][::-1]]
        table.steps, table.left[design.backbone[-1]] = round(table.end / seconds_a_step), table.end
        for times in table.crossed.values():
            times.sort()

    def _play(self, walks: list[Meetings]) -> None:
        """Whoever is earlier goes on, so that the ebbs come in order."""
        clocks, awaited = self._clocks, list[object]((None, None))
        while awaited != ["over", "over"]:
            if free := [player for player in BOTH if awaited[player] is None]:
                player = min(free, key=clocks.__getitem__)
                awaited[player] = next(walks[player], "over")
            elif awaited[0] == awaited[1] and abs(clocks[0] - clocks[1]) <= LONGEST_WAIT * self._pace:
                clocks[:], awaited = [max(clocks) + WORD_SECONDS / 2] * 2, [None, None]
            else:
                raise DraftError  # one would be bored, or each waits for the other somewhere else

    def _walk(self, player: int) -> Meetings:
        visits, table = self._parts.visits_of(player), self.table
        for place, district in enumerate(visits):
            table.entered[district] = min(table.entered.get(district, np.inf), self._clocks[player])
            is_first, is_last = district not in visits[:place], district not in visits[place + 1 :]
            for post, winch in self._winches if is_first else ():
                if (post.district, post.holder) == (district, player):
                    yield from self._hold(post, winch)
            for spot in (it for it in table.spots if it.district == district and self._fetches(player, it)):
                if is_last if spot.thing in (PIECE, ENGINE) else is_first:
                    yield from self._take(player, spot)
            if onward := visits[place + 1 : place + 2]:
                yield from self._cross(player, district, onward[0])
        self._go(player, self._districts.middles[visits[-1]])
        yield HELICOPTER

    def _fetches(self, player: int, spot: Spot) -> bool:
        """Of a piece that both pass, the first to leave its district takes it."""
        if spot.thing == PIECE:
            return not spot.second
        return spot.thing == ENGINE or (spot.thing, player) in (
            ("suit", DIVER),
            ("kit", ENGINEER),
            ("spade", ENGINEER),
        )

    def _take(self, player: int, spot: Spot) -> Meetings:
        self._go(player, spot.cell)
        if spot.thing == ENGINE:
            yield ENGINE
        spot.second = self._clocks[player]
        self.errands[player].append(spot)

    def _hold(self, post: Post, winch: Spot) -> Meetings:
        self._go(post.holder, winch.cell)
        for _ in range(1 + (post.edge[1] in self._parts.goers)):
            yield post.edge, post.holder, "ready"
            yield post.edge, post.holder, "across"
        winch.second = self._clocks[post.holder]

    def _cross(self, player: int, district: int, onward: int) -> Meetings:
        design, table, clocks = self._design, self.table, self._clocks
        edge = design.edge(district, onward)
        line, passage = table.lines[edge][:: 1 if edge[0] == district else -1], design.passages[edge]
        is_held = any((post.edge, post.holder) == (edge, 1 - player) for post in self._parts.posts)
        self._go(player, line[0])
        if is_held:
            yield edge, 1 - player, "ready"
        elif passage in TAKEN_TOGETHER and edge in pairwise(self._parts.trunk):
            yield edge
        yield None
        if Passage.BAR in design.passages.values() and passage is not Passage.SAIL:
            clocks[player] = self._after_ebb(clocks[player])
        clocks[player] += PAUSES.get(passage, 0) + DIVE_STEPS * self._pace * (edge in design.sunken)
        table.left[district] = max(table.left.get(district, 0), clocks[player])
        self._go(player, line[-1])
        table.crossed.setdefault(edge, []).append(clocks[player])
        yield (edge, 1 - player, "across") if is_held else None

    def _go(self, player: int, cell: int) -> None:
        trail = self._trails[player]
        self._clocks[player] += self._districts.geometry.distance(trail[-1], cell) * self._pace
        trail.append(cell)

    def _after_ebb(self, now: float) -> float:
        """When a crossing can begin: in the latest ebb, which may be yet to come, or else in a new one."""
        ebbs, across, down = self.table.ebbs, BAR_STEPS * self._pace, BEACH_STEPS * self._pace
        if not ebbs or now + across > ebbs[-1][0] + LONGEST_EBB:
            ebbs.append((max(now - down, ebbs[-1][1] + SHORTEST_FLOOD if ebbs else 0), 0))
        start, end = ebbs[-1]
        now = max(now, start + down)
        ebbs[-1] = start, max(end, now + across)
        return now

    def _winch_at(self, post: Post) -> Spot:
        """As near to its bridge as it can be, without being in the way."""
        districts, table = self._districts, self.table
        room = room_in(post.district, self._design, districts)
        ends = (line[end] for line in table.lines.values() for end in (0, -1))
        starts = (districts.middles[self._parts.way_of(player)[0]] for player in BOTH)
        for cell in (
            *ends,
            *starts,
            districts.middles[self._design.backbone[-1]],
            *(it.cell for it in table.spots),
        ):
            room &= districts.away_from(cell) >= WINCH_ROOM
        if not room.any():
            raise DraftError
        away = np.where(room, districts.away_from(table.lines[post.edge][2]), np.inf)
        table.spots.append(Spot(WINCH, post.district, int(np.argmin(away))))
        if _nearest_bridge(table, districts, self._parts, table.spots[-1].cell) != post.edge:
            raise DraftError
        return table.spots[-1]


def _nearest_bridge(table: Timetable, districts: Districts, parts: Parts, cell: int) -> Edge | None:
    """Which is the one that a winch there works; None if two are as near."""
    distances = districts.geometry.distances(cell)
    away = {post.edge: int(distances[table.lines[post.edge][1:-1]].min()) for post in parts.posts}
    nearest = [edge for edge, its in away.items() if its == min(away.values())]
    return nearest[0] if len(nearest) == 1 else None
