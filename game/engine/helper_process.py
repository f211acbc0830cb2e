"""One other process that performs tasks. It is started when it is needed, and again if it dies."""

import contextlib
import ctypes
import multiprocessing
import os
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable, MutableSequence
from multiprocessing.process import BaseProcess
from typing import Any, TypeAlias, TypeVar, cast

from game.engine.progress import Progress
from systems.core.errors import InputError

T = TypeVar("T")
Task: TypeAlias = Callable[[Progress], T]
"""It must be picklable: a `functools.partial` of a module's function."""

TRIES = 3
STUCK_SECONDS = 3.0
"""A mod caught in a loop never notices that its task is no longer wanted."""
POLL_SECONDS = 0.02
PROGRESS, UNWANTED = 0, 1
WINDOWS_BELOW_NORMAL = 0x4000
KEEPS_DYING = "the game's helper process stopped each time that it tried. Is the computer short of memory?"

_CONTEXT = multiprocessing.get_context("spawn")


class AbandonedError(BaseException):
    """Not an Exception, so that nothing on the way out blames it on a mod."""


class HelperProcess:
    def __init__(self, *, low_priority: bool) -> None:
        self._low_priority = low_priority
        self._shared = cast(MutableSequence[float], _CONTEXT.RawArray("d", 2))
        self._process: BaseProcess | None = None
        self._pipe: Any = None

    def perform(self, task: Task[T], progress: Progress, is_wanted: Callable[[], bool]) -> T:
        """Waits for the answer, so call it from a thread, and from only one."""
        for _ in range(TRIES):
            if not is_wanted():
                raise AbandonedError
            try:
                succeeded, answer = self._ask(task, progress, is_wanted)
            except (EOFError, OSError):
                self.kill()
                self._process = None
                continue
            if succeeded:
                return cast(T, answer)
            raise answer
        raise InputError(KEEPS_DYING)

    def kill(self) -> None:
        if process := self._process:
            process.kill()
            process.join()

    def _ask(self, task: Task[T], progress: Progress, is_wanted: Callable[[], bool]) -> Any:
        if self._process is None:
            self._start()
        self._shared[PROGRESS] = self._shared[UNWANTED] = 0
        self._pipe.send(task)
        wanted_at = time.monotonic()
        while not self._pipe.poll(POLL_SECONDS):
            progress(self._shared[PROGRESS])
            if is_wanted():
                wanted_at = time.monotonic()
                continue
            self._shared[UNWANTED] = 1
            if time.monotonic() - wanted_at > STUCK_SECONDS:
                self.kill()
        return self._pipe.recv()

    def _start(self) -> None:
        self._pipe, far_end = _CONTEXT.Pipe()
        with far_end:  # once ours is closed, the process's death ends the pipe
            process = _CONTEXT.Process(
                target=_serve, args=(far_end, self._shared, self._low_priority), daemon=True
            )
            process.start()
        self._process = process
        if self._low_priority:
            _keep_to_idle_time(process)


def _serve(pipe: Any, shared: MutableSequence[float], low_priority: bool) -> None:
    def report(share: float) -> None:
        if shared[UNWANTED]:
            raise AbandonedError
        shared[PROGRESS] = share

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if low_priority:
        _lower_priority()
    threading.Thread(target=_end_with_parent, daemon=True).start()
    with contextlib.suppress(EOFError, OSError):  # the game has gone
        while pipe.poll(None):
            try:
                pipe.send((True, pipe.recv()(report)))
            except BaseException as error:
                error.add_note("".join(traceback.format_tb(error.__traceback__)))
                _send_failure(pipe, error)


def _send_failure(pipe: Any, error: BaseException) -> None:
    try:
        pipe.send((False, error))
    except Exception:  # it cannot be pickled
        pipe.send((False, RuntimeError(repr(error))))


def _lower_priority() -> None:
    if sys.platform == "win32":
        this_process = ctypes.c_void_p(-1)
        ctypes.WinDLL("kernel32").SetPriorityClass(this_process, WINDOWS_BELOW_NORMAL)
    else:
        os.nice(15)


def _keep_to_idle_time(process: BaseProcess) -> None:
    """On Linux, however nice it is, it would finish its turn on a core for which a frame is waiting."""
    if sys.platform == "linux" and process.pid:
        with contextlib.suppress(OSError):  # some sandboxes forbid it
            os.sched_setscheduler(process.pid, os.SCHED_IDLE, os.sched_param(0))


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
