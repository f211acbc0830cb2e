"""The first round of a mode: a small, fixed one, and what the coach says as it goes."""

from collections.abc import Callable
from dataclasses import dataclass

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
