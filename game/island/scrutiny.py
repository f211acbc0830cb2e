"""How `mods check` plays an island, and what it looks for there."""

from components.island.ground import Ground
from components.island.water_rise import Tide
from game.engine.mode import Made
from game.engine.run import Stamped
from game.engine.scrutiny import ReadOnly, Scrutiny
from game.island.planner.routes import advise
from game.island.planner.way_mods import late_way_mods
from systems.core.random import Random
from systems.core.schedule import FORESEEN_PHASES
from systems.core.world import World

TRIAL_FRAMES = 4500


def island_script(made: Made) -> tuple[list[Stamped], int]:
    """A planned win, if there is one, and then a random walk; throughout, the actions that mods add."""
    run, random = made.run, Random(0, "check")
    win = run.start.par.run if run.start.par else []
    if not win and (route := advise(run, made.foresight, rehearse=False).route):
        win = route.actions
    names = [name for name in run.rules.actions if name != "landslide"]
    walks_from = max(win)[0] if win else 0
    others = [
        (frame, random.integer(0, run.start.players - 1), random.choice(choices))
        for frame in range(20, TRIAL_FRAMES, 45)
        if (choices := [*names, *run.world.geometry.directions] if frame > walks_from else names)
    ]
    return sorted([*win, *others]), TRIAL_FRAMES


def _foreseen(world: World) -> dict[str, object]:
    tide = world.single(Tide)
    return {
        "the ground": world.single(Ground).revision,
        "the tide": (tide.level, tide.frames_per_tick),
    }


ISLAND_SCRUTINY = Scrutiny(
    read_only=(
        ReadOnly("heights", "call reshape(world, cells, heights), so that the water and the picture follow"),
        ReadOnly("flooded", "change the Tide, or call reshape, and the water follows", keeper="flooding"),
        ReadOnly("ocean", "call reshape, or give the island a shape", keeper="flooding"),
    ),
    par_advice=(
        "Leave the players a way and the time to win; and use Link, StepCost, Blocked and Deadly, which the "
        "planner knows, rather than move, slow or stop a player yourself"
    ),
    foreseen=_foreseen,
    foreseen_whole=lambda rules: late_way_mods(rules, FORESEEN_PHASES),
)
