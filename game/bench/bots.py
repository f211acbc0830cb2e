"""Players that need no person: one follows a route, the other always goes to the nearest piece."""

from components.island import Ground
from game.runs.island_run import IslandRun
from game.solvers.island.planner import Route
from systems.core.bitboard import to_bits
from systems.island.pickup import pieces_left
from systems.island.rescue import helicopter_cell


def follow(run: IslandRun, route: Route) -> bool:
    for frame, player, action in route.actions:
        run.advance(frame - run.frame)
        run.send(player, action)
    run.play_out(route.end + 1)
    return run.status == "won"


def go_to_nearest(run: IslandRun, pace: int) -> bool:
    """It walks round water, but knows nothing of the tide, and gives up when a piece is under it."""
    while run.status == "playing":
        flooded = run.world.single(Ground).flooded
        goals = pieces_left(run.world) or [helicopter_cell(run.world)]
        if flooded[goals].any():
            return False
        dry = to_bits(~flooded)
        for player, cell in enumerate(run.player_cells):
            if (direction := _toward(run, dry, cell, goals)) is not None:
                run.send(player, direction)
        run.advance(pace)
    return run.status == "won"


def _toward(run: IslandRun, dry: int, cell: int, goals: list[int]) -> str | None:
    geometry = run.world.geometry
    reach, beside = sum(1 << goal for goal in set(goals)), geometry.around(cell)
    while cell not in goals:
        if (onward := next((other for other in beside if reach >> other & 1), None)) is not None:
            return geometry.direction(cell, onward)
        if reach == (reach := geometry.spread(reach) & dry):
            break
    return None
