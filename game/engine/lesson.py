"""The first round of a mode: a small, fixed one, and what the coach says as it goes."""

from collections.abc import Callable
from dataclasses import dataclass, field

from components.core.start import Options
from game.engine.run import Run

LESSON_SEED = "First steps"


@dataclass(frozen=True)
class Coaching:
    step: int
    of: int
    title: str
    text: str  # with keys in braces, for the screen to fill in


@dataclass(frozen=True)
class Lesson:
    options: Options
    coach: Callable[[Run], Coaching]
    gentler: Options = field(default_factory=dict)
    """For the first game after it, unless the player has chosen one of these options for themselves."""
