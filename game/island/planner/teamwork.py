"""What two players can do next: an errand of one's own, a crossing that the other holds, or a lift."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product, takewhile

from game.island.planner import worksites
from game.island.planner.chores import Chores, Plight, Winched
from game.island.planner.outings import Outing, arrived
from game.island.planner.patience import arrival_no_sooner, first_unsafe, held_back
from game.island.planner.shared_outlooks import Awaited, decked
from game.island.planner.stops import Arrival, Stop, Wait
from systems.core.bitboard import bits_of, cells_of
from systems.core.rulebook import Rulebook

PLAYERS = (0, 1)
SECOND_TRIES = 3
"""To be on a cell at the right time, when the first to come cannot wait there."""


@dataclass(frozen=True, eq=False)
class Pair:
    """Each has their own clock. One who is relied on has already been made to wait."""

    stops: tuple[Stop, Stop]
    left: int  # a bit for the cell of each piece
    works: object = None  # stands for all that tools have changed

    @property
    def end(self) -> int:
        return max(self.stops[0].step, self.stops[1].step)

    def having(self, player: int, own: Stop, other: Stop | None = None) -> "Pair":
        other = other or self.stops[1 - player]
        return Pair((other, own) if player else (own, other), self.left, self.works)


class Teamwork:
    def __init__(self, rules: Rulebook, chores: Chores, latest: int) -> None:
        self._rules, self._chores, self._latest = rules, chores, latest
        self._winches = bits_of(bridge.winch for bridge in chores.bridges)
        self._outings: dict[object, list[Stop]] = {}
        self._crossings: dict[object, list[Stop]] = {}
        self.effort = 0

    def onward(self, pair: Pair, wanted: tuple[int, int], *, is_thrifty: bool) -> Iterator[Pair]:
        """`wanted` is, for each, the cells of the pieces and the gear that they may go for.

        If it `is_thrifty`, nothing is spent and no bridge is held for one who can walk to what they want.
        """
        chores, pad = self._chores, 1 << self._chores.helicopter
        shared = wanted[0] & wanted[1] & pair.left & chores.heavy if pair.left else pad
        own = [wanted[player] & ~chores.heavy for player in PLAYERS]
        walks = [self._walks(pair.stops[it], wanted[it] or pad) if is_thrifty else None for it in PLAYERS]
        ahead = [self._ahead_of(pair, it, own[it], shared, walks) for it in PLAYERS]
        for player in PLAYERS:
            for stop in ahead[player]:
                if stop.use:
                    ready = held_back(stop, pair.stops[1 - player])
                    yield from self._moved(pair, player, ready) if ready else ()
                elif own[player] >> stop.cell & 1 or stop.is_afloat:
                    yield from self._after_errand(pair, player, stop)
            yield from self._on_dry_rafts(pair, player)
            for bridge in (it for it in chores.bridges if player in it.holders and walks[1 - player] is None):
                for holder in _at(bridge.winch, pair.stops[player], ahead[player]):
                    yield from self._after_crossing(pair, player, holder, bridge)
        for cell in cells_of(shared):
            yield from self._after_meeting(pair, cell, ahead)

    def rescues(self, pair: Pair, plight: Plight) -> Iterator[Pair]:
        """By a hand from the next cell, or by lowering a bridge under them."""
        victim, helper = pair.stops[plight.player], pair.stops[1 - plight.player]
        walk = helper.outlook.walk
        outing = Outing(self._rules, helper, walk.last_step_by(plight.last_frame))
        beside = bits_of(walk.geometry.around(victim.cell))
        winches = bits_of(it.winch for it in self._chores.bridges if victim.cell in it.span)
        for stop in outing.stops(0, beside | winches, [], may_use_tool=False, is_wary=False):
            if (beside | winches) >> stop.cell & 1:
                saved_on = stop.cell if beside >> stop.cell & 1 else victim.cell
                saved = victim.after(Wait((*[victim.cell] * (stop.step - 1), saved_on), "wait", stop.cell))
                yield pair.having(plight.player, saved, stop)

    def _walks(self, stop: Stop, goals: int) -> list[Stop] | None:
        """To those of the goals that need no gear; None if there is none."""
        key = (*_likeness(stop), goals)
        if key not in self._outings:
            on_foot = replace(stop, gear=replace(stop.gear, suit=None, rafts=frozenset()))
            outing = Outing(self._rules, on_foot, self._latest)
            found = (
                []
                if stop.is_afloat
                else outing.stops(goals & ~(1 << stop.cell), 0, [], may_use_tool=False, is_wary=False)
            )
            self._outings[key] = [arrived(stop, it.arrival, it.cell) for it in found if it.arrival]
            self.effort += outing.effort
        return _following(stop, self._outings[key]) or ([] if goals >> stop.cell & 1 else None)

    def _ahead_of(
        self, pair: Pair, player: int, own: int, shared: int, walks: list[list[Stop] | None]
    ) -> list[Stop]:
        stop, other, pieces = pair.stops[player], pair.stops[1 - player], list(cells_of(pair.left))
        if any(it.winch == stop.cell and other.cell in it.span for it in self._chores.bridges):
            return []
        could_dam = stop.gear.tool and any(worksites.dam(stop.outlook, piece) for piece in pieces)
        if None not in walks and not could_dam:
            return walks[player] or []
        key = (*_likeness(stop), own, shared, pair.left if stop.gear.tool else 0)
        if key not in self._outings:
            outing = Outing(self._rules, stop, self._latest)
            goals, meetings = own & (pair.left | outing.items), (shared | self._winches) & ~(1 << stop.cell)
            found = list(outing.stops(goals, meetings, pieces, may_use_tool=True, is_wary=False))
            self._outings[key] = [*found, *(outing.after_waiting_afloat() if outing.is_sailing else ())]
            self.effort += outing.effort
        stops, walked = _following(stop, self._outings[key]), walks[player]
        return (
            stops if walked is None else [*walked, *(it for it in stops if not own >> it.cell & 1 or it.use)]
        )

    def _moved(self, pair: Pair, player: int, stop: Stop) -> Iterator[Pair]:
        """For the other, a raft then carries them or is gone, and a tool changes the ground."""
        before, other = pair.stops[player], pair.stops[1 - player]
        if stop is before:
            yield pair
            return
        stop = stop.retraced()
        if before.is_afloat and before.cell == other.cell:
            afloat = [it.cell for it in takewhile(lambda it: it.layer.is_sailing, stop.strides())]
            ashore = (afloat or [other.cell])[-1:] * (len(afloat) < stop.step - before.step)
            other = other.after(Wait((*afloat, *ashore), "raft"))
            other = replace(other, gear=replace(other.gear, rafts=stop.gear.rafts))
        else:
            other = _less_raft(other, before, stop)
        if stop.use:
            other = replace(other, outlook=Awaited(other.outlook, stop.outlook, stop.step + 1))
        moved = replace(pair.having(player, stop, other), works=stop.outlook if stop.use else pair.works)
        yield from _together(moved, "raft") if stop.cell == other.cell and stop.is_afloat else [moved]

    def _after_errand(self, pair: Pair, player: int, stop: Stop) -> Iterator[Pair]:
        taken = 0 if stop.is_afloat else 1 << stop.cell & ~self._chores.heavy
        return (replace(it, left=it.left & ~taken) for it in self._moved(pair, player, stop))

    def _on_dry_rafts(self, pair: Pair, player: int) -> Iterator[Pair]:
        """It is a safe place to be while the partner lets the sea in."""
        stop = pair.stops[player]
        for raft in sorted(stop.gear.rafts - {stop.cell}) if pair.stops[1 - player].gear.tool else ():
            is_dry = stop.outlook.at(stop.step + 1).dry >> raft & 1
            if is_dry and (aboard := self._no_sooner(stop, raft, 0)):
                yield pair.having(player, aboard)

    def _no_sooner(self, stop: Stop, cell: int, step: int) -> Stop | None:
        there = arrival_no_sooner(stop, cell, step, self._latest)
        self.effort += there.arrival.leg.effort if there and there.arrival else 0
        return there

    def _after_meeting(self, pair: Pair, cell: int, ahead: list[list[Stop]]) -> Iterator[Pair]:
        """From one raft they land in turn, as the first to sail decides where the other can start from."""
        if pair.stops[0].is_afloat and pair.stops[0].cell == pair.stops[1].cell:
            for player in PLAYERS:
                for stop in _at(cell, pair.stops[player], ahead[player]):
                    yield from self._moved(pair, player, stop)
            return
        for stops in product(*(_at(cell, pair.stops[player], ahead[player]) for player in PLAYERS)):
            first, second = (it.retraced() for it in stops)
            there = _less_raft(first, pair.stops[1], second), _less_raft(second, pair.stops[0], first)
            met = Pair(there, pair.left & ~(1 << cell), pair.works)
            for _ in range(SECOND_TRIES):
                if together := list(_together(met, "engine" if pair.left else "")):
                    yield from together
                    break
                early = int(met.stops[1].step < met.stops[0].step)
                if not (later := self._no_sooner(pair.stops[early], cell, met.end)):
                    break
                met = met.having(early, later)

    def _after_crossing(
        self, pair: Pair, player: int, holder: Stop, bridge: Winched, tries: int = SECOND_TRIES
    ) -> Iterator[Pair]:
        """`player` holds. If they could not stay for long enough, they come to the winch later."""
        too_long = []
        for there in self._moved(pair, player, holder):
            crosser, holder = there.stops[1 - player], there.stops[player]
            key = (*_likeness(crosser), bridge, max(holder.step, crosser.step))
            if key not in self._crossings:
                self._crossings[key] = list(self._crossed(crosser, bridge, holder.step + 1))
            for across in self._crossings[key]:
                if held := holder.waiting_until(across.step, "winch", across.cell):
                    over = replace(across, previous=crosser)
                    yield from self._moved(there.having(player, held), 1 - player, over)
                else:
                    too_long.append(across.step)
        if too_long and tries:
            soonest = max(min(too_long) - len(bridge.span) - 1, first_unsafe(holder))
            if later := self._no_sooner(pair.stops[player], bridge.winch, soonest):
                yield from self._after_crossing(pair, player, later, bridge, tries - 1)

    def _crossed(self, stop: Stop, bridge: Winched, since: int) -> Iterator[Stop]:
        lowered = Awaited(stop.outlook, decked(stop.outlook, bridge.span, bridge.height), since)
        leg = replace(stop, outlook=lowered, gear=replace(stop.gear, suit=None)).leg()
        unfound, span = bridge.landings, bits_of(bridge.span)
        has_reached_it = stop.cell in bridge.span
        while unfound and (footing := leg.advance(self._latest)):
            for layer in leg.layers_at(unfound & footing.dry):
                for cell in cells_of(layer.reaches[-1] & unfound & footing.dry):
                    unfound ^= 1 << cell
                    across = stop.onward(Arrival(leg, layer, leg.step), cell)
                    path = (stop.cell, *(it.cell for it in across.strides())) if has_reached_it else ()
                    if bits_of(path) & span and leg.step >= since:
                        yield across
            has_reached_it |= bool(leg.layers_at(span))
        self.effort += leg.effort


def _likeness(stop: Stop) -> tuple[object, ...]:
    return stop.cell, stop.step, stop.gear, stop.outlook, stop.air_until


def _following(stop: Stop, kept: list[Stop]) -> list[Stop]:
    """The same stop comes up beside many of the partner's, and by many ways, so its outings are kept."""
    return [it if it.previous is stop else replace(it, previous=stop) for it in kept]


def _less_raft(stop: Stop, before: Stop, after: Stop) -> Stop:
    """Without the raft that the partner has taken from its place between their two stops, if they have."""
    if not before.is_afloat or before.cell in after.gear.rafts:
        return stop
    return replace(stop, gear=replace(stop.gear, rafts=stop.gear.rafts - {before.cell}))


def _at(cell: int, stop: Stop, ahead: list[Stop]) -> list[Stop]:
    """The ways to be on a cell."""
    return [stop] if stop.cell == cell else [it for it in ahead if it.cell == cell and not it.use]


def _together(pair: Pair, sprite: str) -> Iterator[Pair]:
    """The first to come to their common cell waits there, if it stays dry. Both are told what it is for."""
    first, second = (stop.waiting_until(pair.end, sprite, stop.cell) for stop in pair.stops)
    if first and second:
        yield replace(pair, stops=(first, second))
