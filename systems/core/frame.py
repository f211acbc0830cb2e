"""Has esper advance a world by one frame."""

from collections.abc import Collection, Iterable

import esper

from components.core.events import Action
from components.core.teams import Absent
from components.core.world import Player
from systems.core.blame import FAILURES, blamed, call_in
from systems.core.world import World

MAX_EVENTS_A_FRAME = 100_000


class _Handover(esper.Processor):
    """Runs between two systems: deals with the events of one, and gives the next its settings and stream."""

    def __init__(self, finished: str, mod: str = "", name: str = "") -> None:
        self._finished, self._next = finished, (mod, name)

    def process(self, world: World) -> None:
        if world.needs_handover:
            handle_events(world)
            if world.on_system_done:
                world.on_system_done(self._finished)
            world.needs_handover = world.on_system_done is not None
        world.running = self._next


def install_systems(world: World, phases: Collection[str], mods: Collection[str]) -> None:
    """Those of these phases, and all those of these mods."""
    processors: list[esper.Processor] = []
    previous = ""
    for slot in world.rules.schedule:
        if slot.system and (slot.phase in phases or slot.mod in mods):
            processors += [_Handover(previous, slot.mod, slot.name), slot.system]
            previous = slot.name
    world.add_processors([*processors, _Handover(previous)])


def step(world: World, actions: Iterable[tuple[int, int, str]] = ()) -> None:
    """Each action is a frame, a player's index and a name. The events are left in `world.emitted`."""
    world.clock.frame += 1
    world.emitted, world.handled = [], 0
    for _, index, name in actions:
        senders = (entity for entity, it in world.query(Player) if it.index == index)
        world.emitted += [Action(entity, name) for entity in senders if not world.has(entity, Absent)]
    world.needs_handover = bool(world.emitted or world.on_system_done)
    try:
        world.run_processors()
    except FAILURES as error:
        mod, world.running = world.running_mod, ("", "")
        if mod not in world.rules.versions:
            raise
        raise blamed(mod, world.rules.folders[mod], error) from error
    settle(world)


def settle(world: World) -> None:
    if foundations_own := world.rules.foundation.settle:
        foundations_own(world)
        handle_events(world)


def handle_events(world: World) -> None:
    """In the order emitted, unlike esper's own handlers."""
    while world.handled < len(world.emitted):
        event = world.emitted[world.handled]
        world.handled += 1
        for mod, handler in world.rules.handlers.get(type(event), ()):
            is_endless = world.handled >= MAX_EVENTS_A_FRAME and mod in world.rules.versions
            call_in(world, mod, f"{mod}:events", _runaway if is_endless else handler, event)


def _runaway(world: World, event: object) -> None:
    raise RuntimeError(f"handlers of {type(event).__name__} keep emitting events, with no end")
