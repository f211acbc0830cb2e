"""Makes a world from a start, and puts it back to that start or to a snapshot."""

from collections.abc import Collection

from components.core.start import Start
from components.core.teams import Outcome
from components.core.world import Clock, Draws
from systems.core.blame import call_in
from systems.core.frame import handle_events, install_systems, settle
from systems.core.geometry import GRIDS, shared_geometry
from systems.core.rulebook import Rulebook
from systems.core.schedule import PHASES
from systems.core.snapshot import Snapshot, fill
from systems.core.world import World


def new_world(
    rules: Rulebook,
    start: Start,
    state: Snapshot | None = None,
    phases: Collection[str] = PHASES,
    whole_mods: Collection[str] = (),
) -> World:
    grid = rules.grid[1] if rules.grid else GRIDS[start.grid]
    world = World(rules, start, shared_geometry(grid, start.width, start.height))
    handle, rows = rules.foundation.handle, world.rows
    world.spawn_permanent(handle(index, rows) for index in range(world.geometry.cells))
    install_systems(world, phases, whole_mods)
    restore(world, state)
    return world


def restore(world: World, state: Snapshot | None) -> None:
    """The cells stay, since on a large board it is making them that takes the time."""
    if state:
        fill(world, state)
        world.clock = world.get(world.board, Clock)
        world.rows.current = world.get(world.board, world.rules.foundation.rows)
    else:
        _lay_out(world)
    settle(world)


def _lay_out(world: World) -> None:
    world.clear()
    board = world.rules.foundation.board(world.start)
    world.rows.current = board[0]
    world.spawn(world.clock, Draws(), Outcome(), *board)
    for thing in world.start.things:
        mod, put = world.rules.things[thing.kind]
        call_in(world, mod, f"{mod}:start", put, thing.cell)
    for mod, starter in world.rules.starters:
        call_in(world, mod, f"{mod}:start", starter)
        handle_events(world)
