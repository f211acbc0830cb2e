"""Keeps the logbook while one island is played: whether it counts, how far it has got, and how it ends."""

from dataclasses import replace

from components.island.floundering import Floundering
from game.island.expedition.journey import Journey
from game.island.expedition.legs import Leg
from game.island.expedition.logbook import Logbook, log
from game.storage.session import Session

PRACTICE = "This island is not the one in hand of any expedition, so it is only practice"
KNOWN = "You have played this expedition before, so it will not count for your record"
AGAIN = "This island has been played further before, so the expedition now counts as assisted"


class Keeper:
    def __init__(self, session: Session) -> None:
        self._session, self._match, run = session, session.match, session.match.run
        self.leg = Leg.at(run.start)
        logbook = Logbook.of(session.library, self.leg.players)
        self._journey = None if session.match.is_finished else logbook.at(self.leg)
        self.outcome: Journey | None = None
        """While the run is over: the expedition as this island has left it."""
        self.news = ""
        self._was_floundering = False
        if self._journey and (run.frame < self._journey.frame or session.rival):
            self.news = "" if self._journey.helped_on else AGAIN
            self._log(self._journey.helped())
        elif not self._journey and self.leg.is_first and not (run.actions or session.rival):
            self._journey = logbook.beginning(self.leg)
            self.news = KNOWN if self._journey.helped_on else ""
        elif not self._journey:
            self.news = PRACTICE

    @property
    def counts(self) -> bool:
        return self._journey is not None

    @property
    def is_unaided(self) -> bool:
        """Whether there is a record to lose by taking help."""
        return self._journey is not None and not self._journey.helped_on

    @property
    def holds_record(self) -> bool:
        record = Logbook.of(self._session.library, self.leg.players).record
        return bool(record and self.outcome and record.id == self.outcome.id)

    def keep_up(self) -> None:
        """Once a frame."""
        match, journey = self._match, self._journey
        if not match.is_over:
            self.outcome = None  # it was rewound, which does not undo a drowning
        if not journey:
            return
        is_floundering = bool(match.run.world.query(Floundering))
        if match.is_over:
            self.outcome, self._journey = log(self._session.library, journey.after(match)), None
        elif match.assisted and not journey.helped_on:
            self._log(journey.helped())
        elif not journey.frame or (is_floundering and not self._was_floundering):
            self.leave()  # so that killing the game takes back neither the first step nor a fall
        self._was_floundering = is_floundering

    def leave(self) -> None:
        """The save is written first, so the logbook is never ahead of it."""
        match, journey = self._match, self._journey
        if journey and match.run.actions and match.run.frame:
            self._session.autosave()
            self._log(replace(journey.helped() if match.assisted else journey, frame=match.run.frame))

    def _log(self, journey: Journey) -> None:
        self._journey = log(self._session.library, journey)
