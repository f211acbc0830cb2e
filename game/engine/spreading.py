"""Spreads a command's tasks over the computer's cores, and gives their answers in order."""

import contextlib
import ctypes
import os
import signal
import sys
import time
from collections.abc import Generator, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from multiprocessing import resource_tracker
from queue import SimpleQueue
from threading import Event
from typing import TypeVar

from game.engine.helper_process import POLL_SECONDS, AbandonedError, HelperProcess, Task
from game.engine.progress import Progress, stage

T = TypeVar("T")

ALONE_SECONDS = 0.4
"""Work that ends sooner is done before other processes could have started."""
MOST_PROCESSES = 64


def usable_processes(bytes_each: int) -> int:
    """One for each core that this process may use, as far as the computer's memory goes."""
    cores = os.cpu_count() or 1
    if sys.platform == "linux":
        cores = len(os.sched_getaffinity(0))
    return max(1, min(cores, _memory_bytes() // bytes_each, MOST_PROCESSES))


def spread(tasks: Sequence[Task[T]], processes: int, progress: Progress) -> Generator[T, None, None]:
    """Each answer comes once it and those before it are known. Closing the generator ends the processes."""
    deadline, done = time.monotonic() + ALONE_SECONDS, 0

    def watch(share: float) -> None:
        if min(processes, len(tasks) - done) > 1 and time.monotonic() >= deadline:
            raise AbandonedError
        progress((done + share) / len(tasks))

    with contextlib.suppress(AbandonedError):
        for task in tasks:
            watch(0)
            yield task(watch)
            done += 1
    if left := tasks[done:]:
        rest = stage(progress, done / len(tasks), len(left) / len(tasks))
        yield from _in_processes(left, min(processes, len(left)), rest)


def _in_processes(tasks: Sequence[Task[T]], processes: int, progress: Progress) -> Iterator[T]:
    helpers = [HelperProcess(low_priority=False) for _ in range(processes)]
    idle: SimpleQueue[HelperProcess] = SimpleQueue()
    for helper in helpers:
        idle.put(helper)
    shares, is_over = [0.0] * len(tasks), Event()

    def perform(index: int) -> T:
        def note(share: float) -> None:
            shares[index] = share

        helper = idle.get()
        try:
            return helper.perform(tasks[index], note, lambda: not is_over.is_set())
        finally:
            note(1)
            idle.put(helper)

    threads = ThreadPoolExecutor(processes, "floodline-spread", _leave_interrupts_to_the_main_thread)
    try:
        for answer in [threads.submit(perform, index) for index in range(len(tasks))]:
            while wait([answer], POLL_SECONDS).not_done:
                progress(sum(shares) / len(tasks))
            progress(sum(shares) / len(tasks))
            yield answer.result()
    finally:
        is_over.set()
        for is_last in (False, True):  # twice, as a helper may just have been starting
            threads.shutdown(wait=is_last, cancel_futures=True)
            for helper in helpers:
                helper.kill()


def _leave_interrupts_to_the_main_thread() -> None:
    """A process inherits this from the thread that starts it, so Ctrl+C cannot catch one half started."""
    if sys.platform != "win32":
        resource_tracker.ensure_running()  # or starting that would lift the block
        signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})


def _memory_bytes() -> int:
    if sys.platform == "win32":
        kilobytes = ctypes.c_ulonglong()
        is_known = ctypes.WinDLL("kernel32").GetPhysicallyInstalledSystemMemory(ctypes.byref(kilobytes))
        return kilobytes.value * 1024 if is_known else sys.maxsize
    return os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")
