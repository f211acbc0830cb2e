"""Chooses by itself whether to spare the machine some effects."""

from collections import deque

WATCHED_FRAMES = 120
LATE, STALLED = 1 / 45, 0.25
"""Seconds between two frames. A stall on its own is the system's doing, and tells nothing."""


class QualityJudge:
    def __init__(self, is_software: bool) -> None:
        self.is_slow = is_software
        """It stays so until the game is closed, or the picture would keep changing."""
        self._late: deque[bool] = deque(maxlen=WATCHED_FRAMES)
        self._is_stalled = False

    def watch(self, seconds: float) -> None:
        """Told how long each drawn frame lasted."""
        was_stalled, self._is_stalled = self._is_stalled, seconds >= STALLED
        if was_stalled or not self._is_stalled:
            self._late.append(seconds > LATE)
            self.is_slow = self.is_slow or sum(self._late) > WATCHED_FRAMES / 2
