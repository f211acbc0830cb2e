"""Tasks spread over processes."""

import multiprocessing
import os
import time
from functools import partial

import pytest

from game.engine import spreading
from game.engine.progress import Progress, unwatched


def process_after(seconds: float, progress: Progress) -> int:
    time.sleep(seconds)
    return os.getpid()


@pytest.mark.parametrize(("alone_seconds", "tasks", "processes"), [(99, 3, 2), (0, 1, 2), (0, 3, 1)])
def test_a_small_job_starts_no_process(
    monkeypatch: pytest.MonkeyPatch, alone_seconds: int, tasks: int, processes: int
) -> None:
    monkeypatch.setattr(spreading, "ALONE_SECONDS", alone_seconds)
    answers = spreading.spread([partial(process_after, 0)] * tasks, processes, unwatched)
    assert list(answers) == [os.getpid()] * tasks


def test_answers_are_streamed_and_giving_up_ends_the_processes(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(spreading, "ALONE_SECONDS", 0)
    before = set(multiprocessing.active_children())
    answers = spreading.spread([partial(process_after, wait) for wait in (0, 600, 600, 600)], 2, unwatched)
    first = next(answers)
    assert first in {child.pid for child in set(multiprocessing.active_children()) - before}
    answers.close()
    assert set(multiprocessing.active_children()) <= before


def test_there_are_no_more_processes_than_the_memory_holds() -> None:
    assert spreading.usable_processes(1 << 62) == 1
