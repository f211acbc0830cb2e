"""Puts systems in order."""

from dataclasses import dataclass

import esper

from systems.core.errors import ModError

PHASES = ("ground", "water", "moves", "results", "last")
"""The parts of a frame."""
FORESEEN_PHASES = PHASES[:2]
"""What happens in these needs no players, so it can be worked out ahead."""


@dataclass
class Slot:
    """A named place in the frame. A removed system leaves its slot, so others can still refer to it."""

    name: str
    mod: str
    system: esper.Processor | None
    phase: str
    before: str = ""
    after: str = ""


def in_order(slots: list[Slot]) -> list[Slot]:
    """Each slot beside the one that it names, in the phase of what follows; or else last in its phase."""
    known = {slot.name for slot in slots}
    for slot in slots:
        for other in (slot.before, slot.after):
            if other and other not in known:
                raise ModError(
                    slot.mod, f"there is no system '{other}'; there are {', '.join(sorted(known))}"
                )
    placed: list[Slot] = []
    waiting = list(slots)
    while waiting:
        names = {slot.name for slot in placed} | {""}
        ready = next((slot for slot in waiting if {slot.before, slot.after} <= names), None)
        if ready is None:
            cycle = ", ".join(slot.name for slot in waiting)
            raise ModError(waiting[0].mod, f"the order of these systems is a cycle: {cycle}")
        waiting.remove(ready)
        place = _place_for(ready, placed)
        if ready.before or ready.after:
            ready.phase = placed[place].phase if place < len(placed) else PHASES[-1]
        placed.insert(place, ready)
    return placed


def _place_for(slot: Slot, placed: list[Slot]) -> int:
    names = [other.name for other in placed]
    if slot.before:
        if slot.after and names.index(slot.after) >= names.index(slot.before):
            problem = f"'{slot.name}' cannot run after '{slot.after}' and before '{slot.before}': a cycle"
            raise ModError(slot.mod, problem)
        return names.index(slot.before)
    if not slot.after:
        return sum(PHASES.index(other.phase) <= PHASES.index(slot.phase) for other in placed)
    # Behind the systems that asked for the same place earlier.
    return 1 + max(place for place, other in enumerate(placed) if slot.after in (other.name, other.after))
