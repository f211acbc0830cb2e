"""What is remembered of a finished run, and the bests that follow from it."""

import contextlib
import datetime
from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, Literal

from components.core.teams import Status
from game.engine.billing import Billing
from game.engine.contest import Verdict
from game.engine.match import Match
from game.engine.mode import Medal, Mode
from game.engine.roster import Modes
from game.engine.scoring import TIME, Scoring
from game.storage import folders
from game.storage.envelope import unwrap, wrap
from game.storage.files import NewerFileError
from game.storage.run_files import read_run
from systems.core.errors import InputError

FORMAT, FORMAT_VERSION = "floodline-record", 4


@dataclass(frozen=True)
class Record:
    finished: datetime.datetime
    mode: str
    description: str
    seed: str
    status: Status | Literal["ended"]  # the last is of an endless mode, which is neither won nor lost
    score: int
    par: int | None
    medal: Medal | None
    assisted: bool
    is_timed: bool = False  # whether the score and par are tenths of a second
    verdict: Verdict | None = None
    billing: Billing | None = None

    @property
    def over_par(self) -> int:
        return self.score - (self.par or 0)

    @property
    def can_be_best(self) -> bool:
        """It has a medal; or, in a mod's mode that gives none, a score that counts."""
        is_unrated = self.billing and self.par is None and not self.verdict and self.status != "lost"
        return bool(self.medal or is_unrated) and not self.assisted

    @property
    def kind(self) -> tuple[str, str, bool, str]:
        """Only records of one kind are compared."""
        return self.mode, self.description, self.is_timed, repr(self.billing)

    def scoring(self, mode: Mode) -> Scoring:
        if self.billing and self.billing.score:
            return Scoring.of(self.billing.score)
        return TIME if self.is_timed else Scoring(mode.score_unit)


def record_of(match: Match) -> Record:
    mode, run = match.mode, match.run
    return Record(
        finished=datetime.datetime.now(datetime.UTC),
        mode=mode.base.id,
        description=mode.describe(run.start),
        seed=run.start.origin.seed,
        status="ended" if mode.is_endless else run.status,
        score=run.score,
        par=run.par,
        medal=match.medal,
        assisted=match.assisted,
        is_timed=mode.scoring(run.start) is TIME,
        verdict=mode.verdict(run, match.opponent),
        billing=mode.billing,
    )


def encode_record(record: Record) -> bytes:
    return wrap(FORMAT, FORMAT_VERSION, record)


def read_record(path: Path, modes: Modes) -> Record:
    from_version_1 = partial(_from_version_1, modes, folders.replays() / path.name)
    record = unwrap(path, FORMAT, [from_version_1, _from_version_2, _from_version_3], Record)
    if record.mode not in modes:
        raise NewerFileError.needing(path, f"mode {record.mode[:40]!r}")
    return record


def bests(records: Iterable[Record]) -> list[Record]:
    """For each kind, the unassisted one that did best, against par if it has one; of equals, the first."""
    best: dict[object, Record] = {}
    for record in sorted((it for it in records if it.can_be_best), key=_best_first):
        best.setdefault(record.kind, record)
    return sorted(best.values(), key=lambda record: record.kind)


def best_like(record: Record, records: Iterable[Record]) -> Record | None:
    return next(iter(bests(it for it in records if it.kind == record.kind)), None)


def _best_first(record: Record) -> tuple[int, datetime.datetime]:
    is_more_better = record.billing and record.billing.best == "highest"
    return -record.score if is_more_better else record.over_par, record.finished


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


def _from_version_3(old: Any) -> Any:
    return old | {"billing": None}
