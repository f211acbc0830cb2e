"""Advances a world by one frame."""

from collections.abc import Callable, Iterable, Sequence

from components.core import Player
from components.events import Action
from systems.core.blame import FAILURES, blamed, call_in
from systems.core.schedule import Slot
from systems.core.world import World

MAX_EVENTS_A_FRAME = 100_000


def begin(world: World) -> None:
    """Let every feature add what it needs to a new world."""
    handled = 0
    for mod, starter in world.rules.starters:
        call_in(world, mod, f"{mod}:start", starter)
        handled = _handle_events(world, handled)


def step(
    world: World,
    actions: Iterable[tuple[int, str]] = (),
    slots: Sequence[Slot] | None = None,
    after_each: Callable[[str], None] | None = None,
) -> None:
    """Run the whole schedule, or only `slots`. The frame's events are left in `world.emitted`."""
    world.clock.frame += 1
    world.emitted = emitted = []
    for index, name in actions:
        emitted += [Action(entity, name) for entity, player in world.query(Player) if player.index == index]
    handled = _handle_events(world, 0) if emitted else 0
    for slot in world.rules.schedule if slots is None else slots:
        if slot.system is None:
            continue
        # This is call_in, written out: it runs for every system in every frame of every forecast.
        world.running_mod, world.running_stream = slot.mod, slot.name
        try:
            slot.system.process(world)
        except FAILURES as error:
            if slot.mod not in world.rules.versions:
                raise
            raise blamed(slot.mod, world.rules.folders[slot.mod], error) from error
        if len(emitted) > handled:
            handled = _handle_events(world, handled)
        if after_each:
            after_each(slot.name)
    world.running_mod = world.running_stream = ""


def _handle_events(world: World, handled: int) -> int:
    """In the order emitted, unlike esper's own handlers. Returns how many are now dealt with."""
    while handled < len(world.emitted):
        event = world.emitted[handled]
        handled += 1
        for mod, handler in world.rules.handlers.get(type(event), ()):
            call_in(world, mod, f"{mod}:events", handler if handled < MAX_EVENTS_A_FRAME else _runaway, event)
    return handled


def _runaway(world: World, event: object) -> None:
    raise RuntimeError(f"handlers of {type(event).__name__} keep emitting events, with no end")
