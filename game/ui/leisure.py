"""Drawing that can wait for the end of a frame, and be cut to the time that is left."""

import time
from collections.abc import Callable

EASY, HARD = 0.005, 0.010
"""Seconds into a frame: until the first there is all the time that is wanted, and by the second none."""


class Leisure:
    def __init__(self) -> None:
        self._jobs: list[Callable[[float], object]] = []
        self._began: float | None = None

    def begin_frame(self) -> None:
        self._began, self._jobs = time.perf_counter(), []

    def add(self, job: Callable[[float], object]) -> None:
        """It is told how much time there is to spare, from 0 to 1."""
        self._jobs.append(job)

    def spend(self) -> None:
        taken = time.perf_counter() - self._began if self._began else 0
        jobs, self._jobs, self._began = self._jobs, [], None
        for job in jobs:
            job(min(max((HARD - taken) / (HARD - EASY), 0), 1))
