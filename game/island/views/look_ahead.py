"""How far ahead the player is looking: by holding a key, or by scrubbing the tide before the clock starts."""

from dataclasses import replace

from components.island.ground import Ground
from game.island.almanac import Almanac
from game.island.scenery.terrain import Terrain
from systems.core.world import FRAMES_PER_SECOND

AT_ONCE, SPEED, QUICKENING = 2.0, 5.0, 1.5
"""Seconds ahead: on pressing, for each second held, and for its square, so that a long tide is seen out."""


class LookAhead:
    def __init__(self) -> None:
        self._holding: set[str] = set()
        self._held_for = 0.0
        self._scrubbed = 0

    def frames(self, room: int) -> int:
        """`room` is how much of the tide is left."""
        held = AT_ONCE + (SPEED + QUICKENING * self._held_for) * self._held_for if self._holding else 0
        return max(min(self._scrubbed + round(held * FRAMES_PER_SECOND), room), 0)

    def hold(self, key: str) -> None:
        self._holding.add(key)

    def release(self, key: str) -> None:
        if self._holding == {key}:
            self.stop()
        self._holding.discard(key)

    def scrub_to(self, frames: int) -> None:
        self._scrubbed = max(frames, 0)

    def stop(self) -> None:
        self._holding, self._held_for, self._scrubbed = set(), 0.0, 0

    def update(self, seconds: float, may_scrub: bool) -> None:
        self._held_for += seconds if self._holding else 0
        self._scrubbed *= may_scrub


class FutureGround:
    """One `Ground` stands for every time, so that the view need only look at what has changed."""

    def __init__(self) -> None:
        self._ground: Ground | None = None

    def terrain_at(self, present: Terrain, almanac: Almanac, frame: int) -> Terrain:
        heights = almanac.survey.heights_at(frame, present.ground.heights)
        flooded = almanac.flooded_at(frame)
        ground = self._ground = self._ground or Ground(heights, flooded, present.ground.ocean)
        if (revision := hash((id(heights), id(almanac), almanac.changes_by(frame)))) != ground.revision:
            ground.heights, ground.flooded, ground.revision = heights, flooded, revision
            ground.ocean = present.ground.ocean & (heights == 0)
        return replace(present, ground=ground, level=almanac.level_at(frame), doomed=None)
