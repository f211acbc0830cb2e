"""What is remembered of a finished run, and the bests that follow from it."""

import contextlib
import datetime
from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from components.core.teams import Status
from game.engine.contest import Verdict
from game.engine.match import Match
from game.engine.mode import Medal, Mode, Modes
from game.engine.scoring import TIME, Scoring
from game.storage import folders
from game.storage.envelope import unwrap, wrap
from game.storage.files import NewerFileError
from game.storage.run_files import read_run
from systems.core.errors import InputError

FORMAT, FORMAT_VERSION = "floodline-record", 3


@dataclass(frozen=True)
class Record:
    finished: datetime.datetime
    mode: str
    description: str
    seed: str
    status: Status
    score: int
    par: int | None
    medal: Medal | None
    assisted: bool
    is_timed: bool = False  # whether the score and par are tenths of a second
    verdict: Verdict | None = None

    @property
    def over_par(self) -> int:
        return self.score - (self.par or 0)

    def scoring(self, mode: Mode) -> Scoring:
        return TIME if self.is_timed else Scoring(mode.score_unit)


def record_of(match: Match) -> Record:
    mode, run, now = match.mode, match.run, datetime.datetime.now(datetime.UTC)
    description, seed = mode.describe(run.start), run.start.origin.seed
    result = run.status, run.score, run.par, match.medal, match.assisted
    verdict = mode.verdict(run, match.opponent)
    return Record(now, mode.id, description, seed, *result, mode.scoring(run.start) is TIME, verdict)


def encode_record(record: Record) -> bytes:
    return wrap(FORMAT, FORMAT_VERSION, record)


def read_record(path: Path, modes: Modes) -> Record:
    from_version_1 = partial(_from_version_1, modes, folders.replays() / path.name)
    record = unwrap(path, FORMAT, [from_version_1, _from_version_2], Record)
    if record.mode not in modes:
        raise NewerFileError.needing(path, f"mode {record.mode[:40]!r}")
    return record


def bests(records: Iterable[Record]) -> list[Record]:
    """For each description, the unassisted medal that did best against par; of equals, the first."""
    best: dict[tuple[str, str, bool], Record] = {}
    wins = (record for record in records if record.medal and not record.assisted)
    for record in sorted(wins, key=lambda record: (record.over_par, record.finished)):
        best.setdefault((record.mode, record.description, record.is_timed), record)
    return [best[kind] for kind in sorted(best)]


def _from_version_1(modes: Modes, replay: Path, old: Any) -> Any:
    """It had no medal, and its description left out the features, which only its replay can tell."""
    mode, description = modes[old["game"]], old["mode"]
    has_medal = old["status"] == "won" and old["par"]
    medal = mode.medal(old["score"], old["par"], generator=1) if has_medal else None
    with contextlib.suppress(InputError):
        description = mode.describe(read_run(replay, modes).start) if medal else description
    return old | {"mode": mode.id, "description": description, "medal": medal}


def _from_version_2(old: Any) -> Any:
    return old | {"is_timed": False}
