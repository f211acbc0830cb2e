"""A recorded run being watched, with pause, speed and seeking."""

import math

from game.engine.match import Match
from game.engine.saved_run import SavedRun
from systems.core.world import FRAMES_PER_SECOND

SPEEDS = (0.25, 0.5, 1.0, 2.0, 4.0, 8.0)
TURNS_A_SECOND = 1.6
SKIP_FRAMES = 3 * FRAMES_PER_SECOND
TAIL_FRAMES = 5 * FRAMES_PER_SECOND
"""How long the world goes on after the run's end: enough for a take-off."""


class Playback:
    def __init__(self, saved: SavedRun) -> None:
        self.saved, self.match = saved, Match.resume(saved)
        turn_based = saved.mode.game.foundation.turn_based
        self.skip = 1 if turn_based else SKIP_FRAMES
        self.last = saved.result.frame + (0 if turn_based else TAIL_FRAMES)
        self.speed, self.paused = 1.0, False
        self._rate = TURNS_A_SECOND if turn_based else FRAMES_PER_SECOND
        self._owed_frames = 0.0
        self.match.look_at(0)

    @property
    def is_at_end(self) -> bool:
        return self.match.run.frame >= self.last

    def seek(self, frame: int) -> None:
        self.match.look_at(min(max(frame, 0), self.last))

    def change_speed(self, way: int) -> None:
        self.speed = SPEEDS[min(max(SPEEDS.index(self.speed) + way, 0), len(SPEEDS) - 1)]

    def pass_time(self, seconds: float) -> None:
        if self.match.is_catching_up:
            self.match.pass_time(0)
            return
        self._owed_frames += 0 if self.paused else seconds * self.speed * self._rate
        due = math.floor(self._owed_frames + 1e-6)
        self._owed_frames -= due
        self.match.advance(min(due, self.last - self.match.run.frame))
