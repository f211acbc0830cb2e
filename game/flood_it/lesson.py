"""The first board, and what the coach says on it."""

from components.flood_it.painting import Tiles
from game.engine.lesson import Coaching, Lesson
from game.engine.run import Run
from game.flood_it.presets import MEASURES, PRESETS

TIPS = (
    (
        "Start in the corner",
        "Your region is the marked tile. Click a tile next to it, or press its colour's number.",
    ),
    ("It spreads", "Your region takes the colour, and the tiles of it that it touches. Point at one to see."),
    (
        "Think ahead",
        "Head for the far corner first. {H} hints and {U} undoes, at the cost of the medal.",
    ),
    (
        "Finish the flood",
        "Make the board one colour. Match par for a gold medal. Later boards limit your moves.",
    ),
)


def _coach(run: Run) -> Coaching:
    has_spread = len(set(run.start.ground[run.world.single(Tiles).region].tolist())) > 1
    step = 0 if not has_spread else min(run.score, 2) if run.score < 4 else 3
    return Coaching(step + 1, len(TIPS), *TIPS[step])


BOARD_LESSON = Lesson(
    {"width": 6, "height": 6, "colours": 4, "difficulty": "zen"},
    _coach,
    gentler=dict(zip(MEASURES, PRESETS["quick"], strict=True)),
)
