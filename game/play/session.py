"""A run that a person is playing: it saves itself, is recorded when it ends, and outlives a failing mod."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Generic, TypeVar

from game.mods.loadout import Loadout
from game.play.moment import Moment
from game.runs.run import Run
from game.storage.library import Library, new_name
from game.storage.records import Record
from game.storage.run_files import SavedRun, saved

R = TypeVar("R", bound=Run[Any])


class Session(Generic[R]):
    def __init__(self, run: R, loadout: Loadout, library: Library, name: str = "") -> None:
        self.run, self.loadout = run, loadout
        self.name = name or new_name()
        self.rival: Moment | None = None
        """An earlier run from the same start, to race."""
        self.lesson = False
        self.record: Record | None = None
        self.replay: SavedRun | None = None
        self._library = library
        self._saved_at = self._mark() if name else None

    def moment(self, *, history: bool = False) -> Moment:
        return Moment.of(self.run, self.loadout, history=history)

    def autosave(self) -> None:
        if self.record is None and self.run.actions and not self.lesson and self._saved_at != self._mark():
            self._saved_at = self._mark()
            self._library.save(self.name, saved(self.run))

    def save_now(self) -> bool:
        """Whether the run can now be continued from a file."""
        self.autosave()
        return self.name in (path.name for path in self._library.unfinished())

    def finish(self) -> Record:
        self.replay = saved(self.run)
        self.record = self._library.finish(self.name, self.replay)
        return self.record

    def reopen(self) -> None:
        """Go on playing a run that had ended. Its record stays, and its next ending makes another."""
        self.record = self.replay = self._saved_at = None

    def go_back_to(self, frame: int) -> None:
        self.run.seek(frame)
        self.run.forget_future()
        self.run.assisted = True
        self.reopen()

    def change_rules(self, run: R, loadout: Loadout) -> None:
        self.run, self.loadout = run, loadout
        self.run.assisted = True
        self.reopen()

    def drop_mod(self, name: str) -> None:
        loadout = self.loadout.without(name)
        self.change_rules(self.run.without_mods(loadout.rulebook()), loadout)

    @contextmanager
    def whole_frames(self) -> Iterator[None]:
        """If a frame fails half way, leave the run as it was before that frame."""
        run, before = self.run, self.run.frame
        try:
            yield
        except Exception:
            past = [checkpoint for checkpoint in run.checkpoints if checkpoint.frame <= before]
            try:
                whole = type(run)(run.rules, run.start, run.played, past)
                whole.seek(before)
            except Exception:
                run.faithful = False  # it fails in any frame, and half a frame is better than a lost run
            else:
                whole.forget_future()
                whole.assisted, whole.faithful, self.run = run.assisted, run.faithful, whole
            raise

    def _mark(self) -> tuple[int, int, bool, int]:
        return self.run.frame, len(self.run.actions), self.run.assisted, id(self.run.start)
