"""Keeps a person's match: saves it as it goes, records it when it ends, and remembers any help."""

from game.engine.lesson import Lesson
from game.engine.match import Match
from game.engine.saved_run import SavedRun
from game.storage.help_marks import mark_of
from game.storage.library import Library
from game.storage.records import Record, best_like, record_of
from game.storage.save_slot import SaveSlot

BRIEF_SECONDS = 5.0


class Session:
    def __init__(self, match: Match, library: Library, slot: SaveSlot | None = None) -> None:
        """With a slot, the run is being continued, and is not saved again until it changes."""
        self.match, self.library = match, library
        self.slot = slot or SaveSlot()
        self.rival: SavedRun | None = None
        """An earlier run from the same start, to race."""
        self.lesson: Lesson | None = None
        self.is_kept = True
        """If not, as in the editor's trials, it leaves no save, replay or record."""
        self.record: Record | None = None
        self.replay: SavedRun | None = None
        """With `record`, of the last time that the match was finished."""
        self.seconds_played = 0.0
        self._continued = slot is not None
        self._saved_at = self._mark() if slot else None
        if match.mode.billing and not match.mode.has_par:
            best = best_like(record_of(match), (record for record, _ in library.history()))
            match.score_to_beat = best.score if best else None
        if match.mode.remembers_help:
            match.on_help = lambda: library.note_help(mark_of(match.mode, match.run.start))

    @property
    def saving(self) -> str:
        """What can truly be said about the run's save; empty if there is nothing to say."""
        if self.lesson:
            return "A lesson is not saved"
        if not self.is_kept:
            return ""
        if self.slot in self.library.writer.troubles:
            return "The run is not saved yet"
        if self.is_being_saved:
            return "Saving…"
        return "The run is saved" if self.library.is_written(self.slot) else ""

    @property
    def is_being_saved(self) -> bool:
        return self.slot in self.library.writer.owed

    def autosave(self) -> None:
        match = self.match
        is_wanted = self.is_kept and not (match.is_finished or self.lesson)
        if is_wanted and match.run.actions and self._saved_at != self._mark():
            self.library.save(self.slot, match.saved())
            self._saved_at = self._mark()

    def save_now(self) -> bool:
        """Whether the run can now be continued from a file."""
        self.autosave()
        self.library.flush()
        return self.library.is_written(self.slot)

    def abandon(self) -> None:
        """The player has left it for other runs. One that had barely begun is not worth a save."""
        if not self._continued and self.seconds_played < BRIEF_SECONDS:
            self.library.discard(self.slot)

    def give_up(self) -> None:
        """Its save goes. If it is played on after all, it is saved again."""
        self.library.discard(self.slot)
        self._saved_at = self._mark()

    def recall_help(self) -> bool:
        """Whether help in another run from this start has only now made this one assisted."""
        match = self.match
        if (
            match.assisted
            or match.is_finished
            or not match.mode.remembers_help
            or not self.library.had_help(mark_of(match.mode, match.run.start))
        ):
            return False
        was_saved = self._saved_at == self._mark()
        match.note_help()
        self._saved_at = self._mark() if was_saved else self._saved_at
        return True

    def finish(self) -> None:
        """If the match is taken back, this record stays, and its next ending makes another."""
        self.recall_help()
        self.record, self.replay = record_of(self.match), self.match.saved()
        if self.match.is_playing_on:  # past a loss, which has its record already
            self.library.discard(self.slot)
        elif self.is_kept:
            self.library.finish(self.slot, self.replay, self.record)
        self.match.finish()
        self.slot = SaveSlot()

    def _mark(self) -> tuple[object, ...]:
        match, run = self.match, self.match.run
        return run.frame, len(run.actions), run.par, match.assisted, match.reopenings
