"""The player's expeditions, in a file of progress: those under way, the latest, and the record."""

import secrets
import time
from dataclasses import dataclass, replace
from pathlib import Path

from game.island.expedition.journey import Journey
from game.island.expedition.legs import Leg
from game.island.expedition.mode import ExpeditionMode
from game.storage.library import Library
from game.storage.progress_files import ProgressFile

ENDED_KEPT = 200


@dataclass(frozen=True)
class Logbook:
    journeys: tuple[Journey, ...] = ()  # last played first

    @classmethod
    def of(cls, library: Library, players: int = 1) -> "Logbook":
        return FILES[players].read(library) or cls()

    @property
    def under_way(self) -> list[Journey]:
        return [it for it in self.journeys if not it.ending]

    @property
    def last_played(self) -> float:
        return max((it.played for it in self.journeys), default=0.0)

    @property
    def record(self) -> Journey | None:
        """The most islands escaped without help, and then the most castaways; of equals, the first."""
        counting = (it for it in reversed(self.journeys) if it.unaided)
        return max(counting, key=lambda it: it.score, default=None)

    def at(self, leg: Leg) -> Journey | None:
        return next((it for it in self.journeys if it.leg == leg), None)

    def beginning(self, leg: Leg) -> Journey:
        """Whoever has played this seed knows its islands, which counts as help."""
        journey = Journey(secrets.token_hex(8), leg.seed, leg.grid, players=leg.players)
        is_known = any((it.seed, it.grid) == (leg.seed, leg.grid) for it in self.journeys)
        return journey.helped() if is_known else journey

    def joined(self, other: "Logbook") -> "Logbook":
        """No expedition goes backwards, or comes back to life, or forgets that it had help."""
        by_id = {it.id: it for it in self.journeys}
        for new in other.journeys:
            by_id[new.id] = _further(by_id.get(new.id, new), new)
        whole = Logbook(tuple(sorted(by_id.values(), key=lambda it: it.played, reverse=True)))
        forgotten = {it.id for it in [it for it in whole.journeys if it.ending][ENDED_KEPT:]}
        record = whole.record
        return Logbook(tuple(it for it in whole.journeys if it.id not in forgotten or it is record))


FILES = {
    players: ProgressFile(name, "floodline-expeditions", Logbook, Logbook.joined)
    for players, name in ((1, "expedition"), (2, "expedition-for-two"))
}
"""By the number of players, so that their records are never compared."""


def log(library: Library, journey: Journey) -> Journey:
    journey = replace(journey, played=time.time())
    FILES[journey.players].write(library, Logbook((journey,)))
    return journey


def save_of(library: Library, leg: Leg) -> Path | None:
    for path in library.unfinished():
        saved = library.open(path)
        if saved and saved.mode.id == ExpeditionMode.id and Leg.at(saved.start) == leg:
            return path
    return None


def _further(old: Journey, new: Journey) -> Journey:
    ahead = max(
        new, old, key=lambda it: (bool(it.ending), it.number, len(it.boons), bool(it.course), it.frame)
    )
    helped_on = min((it.helped_on for it in (old, new) if it.helped_on), default=0)
    return replace(ahead, helped_on=helped_on, played=max(old.played, new.played))
