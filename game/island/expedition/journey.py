"""One expedition so far, and the steps by which it goes on. It knows no files and no window."""

from dataclasses import dataclass, field, replace
from typing import Literal

from components.island.castaways import Rescued
from game.engine.match import Match
from game.engine.mode import Medal
from game.island.expedition.legs import BOONS, Baggage, Leg
from systems.core.errors import check_choice, check_range


@dataclass(frozen=True)
class Escape:
    """From one island."""

    kind: str
    is_rough: bool
    medal: Medal | None
    has_castaway: bool


@dataclass(frozen=True)
class Journey:
    id: str
    seed: str
    grid: str = "square"
    escapes: tuple[Escape, ...] = ()
    boons: tuple[str, ...] = ()  # as they were taken
    baggage: Baggage = field(default_factory=Baggage)
    course: Literal["", "calm", "rough"] = "calm"  # empty until the next island is chosen
    frame: int = 0  # the island in hand is known to have been played so far
    helped_on: int = 0  # the first island on which it had help, if any
    ending: Literal["", "drowned", "abandoned"] = ""
    played: float = 0.0  # when it was last, in seconds since 1970
    players: int = 1

    def __post_init__(self) -> None:
        check_range("players", self.players, 1, 2)
        for name in self.boons:
            check_choice("a boon", name, BOONS)

    @property
    def number(self) -> int:
        """Of the island in hand, or ahead."""
        return len(self.escapes) + 1

    @property
    def unaided(self) -> tuple[Escape, ...]:
        """Those that count for the record."""
        return self.escapes[: self.helped_on - 1] if self.helped_on else self.escapes

    @property
    def score(self) -> tuple[int, int]:
        """Islands, and castaways."""
        return len(self.unaided), sum(escape.has_castaway for escape in self.unaided)

    @property
    def boons_on_offer(self) -> list[str]:
        is_due = len(self.boons) < len(self.escapes) and not self.ending
        return self.leg_by(is_rough=False).boons_on_offer if is_due else []

    @property
    def leg(self) -> Leg | None:
        """The island in hand."""
        return self.leg_by(self.course == "rough") if self.course and not self.ending else None

    def leg_by(self, is_rough: bool) -> Leg:
        boons = tuple(sorted(self.boons))
        return Leg(self.seed, self.grid, self.number, is_rough, boons, self.baggage, self.players)

    def helped(self) -> "Journey":
        return replace(self, helped_on=self.helped_on or self.number)

    def with_boon(self, name: str) -> "Journey":
        return replace(self, boons=(*self.boons, check_choice("a boon", name, self.boons_on_offer)))

    def bound_for(self, is_rough: bool) -> "Journey":
        """Once it is chosen, an island cannot be swapped for the other."""
        if self.course or self.boons_on_offer:
            return self
        return replace(self, course="rough" if is_rough else "calm")

    def after(self, match: Match) -> "Journey":
        """A match of any island but the one in hand changes nothing, and nor does one that is not over."""
        run, leg = match.run, self.leg
        if leg != Leg.at(run.start) or not leg or run.status == "playing":
            return self
        judged = self.helped() if match.assisted else self
        if run.status == "lost":
            return replace(judged, ending="drowned")
        escape = Escape(leg.kind, leg.is_rough, match.medal, bool(run.world.query(Rescued)))
        baggage = Baggage.left_in(run.world).with_prize(leg.prize)
        return replace(judged, escapes=(*self.escapes, escape), baggage=baggage, course="", frame=0)
