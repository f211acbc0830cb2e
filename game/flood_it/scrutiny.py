"""How `mods check` plays a board, and what it looks for there."""

from game.engine.mode import Made
from game.engine.run import Stamped
from game.engine.scrutiny import ReadOnly, Scrutiny, TrialGame
from systems.core.random import Random
from systems.flood_it.painting import COLOUR_ACTIONS, colour_count

TRIAL_MOVES = 30
BOARD_TRIALS = (
    TrialGame({"width": 9, "height": 4, "colours": 3}, "check"),
    TrialGame({"width": 14, "height": 14, "colours": 6}, "check"),
    TrialGame({"width": 8, "height": 8, "colours": 4, "grid": "hex"}, "check", is_required=False),
)
BOARD_SCRUTINY = Scrutiny(
    read_only=(
        ReadOnly("colours", "call recolour(world, cells, colour), so that the water follows", "painting"),
        ReadOnly("region", "call recolour, or attach a Spring, and the water follows", "painting"),
    ),
    par_advice="Leave every tile within the water's reach, and every board a way to win",
)


def board_script(made: Made) -> tuple[list[Stamped], int]:
    """The actions that mods add, all but the last move of a win, and then anything."""
    start, actions, random = made.run.start, made.run.rules.actions, Random(0, "check")
    names = [*COLOUR_ACTIONS[: colour_count(start)], *actions]
    line = map(str, start.par.solution[:-1] if start.par else ())
    moves = [*actions, *line, *(random.choice(names) for _ in range(TRIAL_MOVES))]
    return [(frame, 0, move) for frame, move in enumerate(moves)], TRIAL_MOVES
