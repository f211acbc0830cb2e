"""The first island, and what the coach says on it."""

from components.island.rescue import Helicopter
from components.island.water_rise import Tide
from game.engine.lesson import Coaching, Lesson
from game.engine.run import Run
from game.island.game import ISLAND
from systems.island.pickup import pieces_left

STEPS = 5


def _coach(run: Run) -> Coaching:
    found, left = len(run.world.single(Helicopter).fitted), pieces_left(run.world)
    if run.score < 3:
        text = "Walk with {moves}. Hold a key to run. The tide waits for your first step."
        return Coaching(1, STEPS, "This is you", text)
    if not found:
        text = "Walk over a golden piece. Low ones flood first, so start near the shore."
        return Coaching(2, STEPS, "Collect the pieces", text)
    if found == 1 and left:
        feet = run.world.single(Tide).level
        text = f"The sea is up {feet} ft. A piece shows a timer when it is about to go under."
        return Coaching(3, STEPS, "Mind the tide", text)
    if left:
        return Coaching(4, STEPS, "Lost?", "Press {H} to see a route. Fewer steps earn a better medal.")
    return Coaching(5, STEPS, "Fly away", "The helicopter is mended. Walk to it, on the peak.")


ISLAND_LESSON = Lesson(
    {"size": 32, "difficulty": "relaxed", **dict.fromkeys(ISLAND.optional_features, False)}, _coach
)
