"""Writes files off the frame, in order, and keeps trying those that fail."""

import threading
from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor

Write = Callable[[], object]


class Precious:
    """A write of what the player has made or earned. They are warned before quitting without it."""


class Writer:
    """A write stays owed until it lands, or until a newer one with the same key takes its place."""

    def __init__(self, on_trouble: Callable[[str], object]) -> None:
        """`on_trouble` is told the cause when writes begin to fail."""
        self._on_trouble = on_trouble
        self._owed: dict[Hashable, Write] = {}
        self._causes: dict[Hashable, str] = {}
        self._lock = threading.Lock()
        self._thread = ThreadPoolExecutor(1, "floodline-files")
        self._last: Future[None] | None = None

    @property
    def owed(self) -> dict[Hashable, Write]:
        with self._lock:
            return dict(self._owed)

    @property
    def troubles(self) -> dict[Hashable, str]:
        """Why each write that is failing last failed."""
        with self._lock:
            return dict(self._causes)

    def put(self, key: Hashable, write: Write) -> None:
        with self._lock:
            self._owed[key] = write
        self._last = self._thread.submit(self._attempt, key)

    def retry(self) -> None:
        if self._last and self._last.done():
            for key in self.troubles:
                self._last = self._thread.submit(self._attempt, key)

    def flush(self) -> None:
        """Returns when everything has had one more try."""
        for key in self.owed:
            self._last = self._thread.submit(self._attempt, key)
        if self._last:
            self._last.result()

    def _attempt(self, key: Hashable) -> None:
        if (write := self.owed.get(key)) is None:
            return
        try:
            write()
        except Exception as error:  # besides the disk, a run may be too long to save
            cause = str(getattr(error, "strerror", None) or error)
            with self._lock:
                is_news, self._causes[key] = not self._causes, cause
            if is_news:
                self._on_trouble(cause)
        else:
            with self._lock:
                self._causes.pop(key, None)
                if self._owed[key] is write:
                    del self._owed[key]
