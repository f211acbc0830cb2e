"""When one of two must not be as early as they can: on a cell that is not safe for long, or with a tool."""

from dataclasses import replace

from game.island.planner.stops import Arrival, Stop


def arrival_no_sooner(stop: Stop, cell: int, soonest: int, latest: int) -> Stop | None:
    """On foot, and on dry ground. The time to spare is spent wherever it is safe."""
    if stop.is_afloat:
        return None
    leg = replace(stop, gear=replace(stop.gear, suit=None)).leg()
    while leg.advance(max(soonest, stop.step + 1)):
        pass
    while not (layers := leg.layers_at(1 << cell & stop.outlook.at(leg.step).dry)):
        if not leg.advance(latest):
            return None
    return stop.onward(Arrival(leg, layers[0], leg.step), cell)


def held_back(use: Stop, partner: Stop) -> Stop | None:
    """A use of a tool; or, if it would spoil the way that the partner has been given, the wait for them."""
    assert use.previous and use.arrival and use.use
    before, after, clear = use.previous.outlook, use.outlook, partner.cell
    while partner.previous and partner.step > use.step:
        for step, cell, *_ in (it for it in reversed(partner.strides()) if it.step >= use.step):
            was, now = before.at(step), after.at(step)
            is_flooded = (was.dry & ~now.dry) >> cell & 1 and cell not in use.gear.rafts
            if is_flooded or (was.dry >> cell & 1 and now.spell.heights[cell] != was.spell.heights[cell]):
                ready = use.previous.onward(use.arrival, use.cell)
                return ready.waiting_until(step, use.use.item.sprite, clear)
            clear = cell
        partner = partner.previous
    return use


def first_unsafe(stop: Stop) -> int:
    """The step at which staying on its cell would first be fatal."""
    step = stop.step + 1
    while (footing := stop.outlook.at(step)).dry >> stop.cell & 1:
        step = footing.until + 1
    return step
