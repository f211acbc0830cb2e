"""Shares out the drawing that can wait, so that no one frame gets too much of it."""

import time

AIM = 0.008
"""Seconds of work in a frame, which leaves room for showing it and for the odd hard one."""
LONGEST_COUNTED, STEERING = 0.014, 25


class Leisure:
    def __init__(self) -> None:
        self.spare = 1.0
        """How much of what can wait there has lately been time for, from 0 to 1."""
        self.is_taken = False
        """Whether this frame already has a chore, such as a kept picture to look over."""
        self._began: float | None = None

    def begin_frame(self) -> None:
        self._began = time.perf_counter()

    def take(self) -> bool:
        """Asks for this frame's one chore."""
        was_free, self.is_taken = not self.is_taken, True
        return was_free

    def end_frame(self) -> None:
        if self._began is not None:
            taken = min(time.perf_counter() - self._began, LONGEST_COUNTED)
            self.spare = min(max(self.spare + (AIM - taken) * STEERING, 0), 1)
        self._began = None
