"""The searches for one player who has gear, and how hard each tries."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from game.engine.progress import Progress, unwatched
from game.island.planner.directions import Route, route_to
from game.island.planner.forecast import Forecast
from game.island.planner.gear import Gear
from game.island.planner.outset import first_stops
from game.island.planner.venture import Venture
from game.island.planner.waves import FAR
from systems.core.world import World
from systems.island.pickup import pieces_left
from systems.island.rescue import helicopter_cell

EFFORT_IN_ORDER, EFFORT_TO_IMPROVE, EFFORT_TO_FIND = 40_000, 15_000, 200_000
EFFORT_TO_SAVE_STEPS, WORTH_SAVING = 10_000, 4


def venture_from(
    world: World,
    forecast: Forecast,
    pace: int,
    pieces: Sequence[int],
    *,
    boards: bool = True,
    with_gear: bool = True,
) -> Venture:
    """The search for the only player, who has no step queued."""
    first = first_stops(world, forecast, pace)[0]
    root = replace(first, left=(1 << len(pieces)) - 1, gear=first.gear if with_gear else Gear())
    return Venture(world.rules, root, pieces, helicopter_cell(world) if boards else None)


def quickest(
    world: World,
    forecast: Forecast,
    pace: int,
    order: Sequence[int],
    progress: Progress = unwatched,
    *,
    any_will_do: bool = False,
    is_wary: bool = False,
) -> Venture:
    """A finished search with gear. The level's own order of pieces is tried first, as it is usually good."""
    venture = venture_from(world, forecast, pace, in_order_of(order, set(pieces_left(world))))
    venture.is_wary = is_wary
    if order:
        venture.run(EFFORT_IN_ORDER, in_order=True, any_will_do=any_will_do)
        # Not under a mod or a setting, whose seeds would then make other islands.
        if not (world.rules.rule_mods or world.start.origin.tuning):
            venture.run_laden(EFFORT_IN_ORDER)
    venture.run(
        EFFORT_TO_IMPROVE if venture.best else EFFORT_TO_FIND, any_will_do=any_will_do, progress=progress
    )
    return venture


def in_order_of(order: Sequence[int], pieces: Iterable[int]) -> list[int]:
    """Any that the order lacks come first."""
    return sorted(pieces, key=lambda cell: (order.index(cell) if cell in order else -1, cell))


def thriftiest(venture: Venture, *, may_be_slower: bool) -> Route | None:
    """Where the tide makes one wait, many routes are as quick, and most of them wander."""
    best = venture.best
    if best and (may_be_slower or best.step - best.walked > WORTH_SAVING):
        best = venture.run(EFFORT_TO_SAVE_STEPS, saves_steps_by=FAR if may_be_slower else best.step)
    return route_to(best) if best else None
