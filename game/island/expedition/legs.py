"""One island of an expedition, with all that the player brings to it; and what the seed offers there."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import Literal

from components.core.start import Options, Start
from components.core.world import Player
from components.island.hand_tools import Tool
from components.island.suit import SwimGear
from game.engine.seeds import seed_name, seed_number
from game.island.game import ISLAND
from game.island.wild.kinds import KINDS
from systems.core.random import Random, shuffled
from systems.core.world import World
from systems.island.baggage import MOST_USES
from systems.island.kit import KIT

BOONS = {it.id.removeprefix("boon:"): it for it in ISLAND.features if it.id.startswith("boon:")}
"""Each does nothing until the option of its name gives it a rank."""
OFFERED = 3


def most_ranks(boon: str) -> int:
    return int(BOONS[boon].options[boon].high or 0)


@dataclass(frozen=True)
class Baggage:
    """Its fields are the options of `expedition:baggage`."""

    tool: str = KIT
    uses: int = 0
    suit: bool = False

    @classmethod
    def left_in(cls, world: World) -> "Baggage":
        """A suit that has been opened is spent. Of two players, only one can have each."""
        tool = next((it for _, _, it in world.query(Player, Tool)), None)
        suit = next((it for _, _, it in world.query(Player, SwimGear)), None)
        held = cls(tool.kind, min(tool.uses, MOST_USES)) if tool else cls()
        return replace(held, suit=bool(suit and not suit.is_open))

    def with_prize(self, prize: str) -> "Baggage":
        """Only one tool can be held, so a kit takes a spade's place."""
        if prize == KIT:
            return replace(self, tool=KIT, uses=min(self.uses * (self.tool == KIT) + 1, MOST_USES))
        return replace(self, suit=self.suit or prize == "suit")


@dataclass(frozen=True)
class Leg:
    seed: str  # by its name, which is all that a share code keeps
    grid: str = "square"
    number: int = 1
    is_rough: bool = False
    boons: tuple[str, ...] = ()  # in alphabetical order, once for each rank
    baggage: Baggage = Baggage()
    players: int = 1

    @classmethod
    def of(cls, seed: str, options: Options) -> "Leg":
        return cls(
            seed_name(seed_number(seed)),
            options["grid"],
            options["number"],
            options["rough"],
            tuple(name for name in sorted(BOONS) for _ in range(options[name])),
            Baggage(options["tool"], options["uses"], options["suit"]),
            options["players"],
        )

    @classmethod
    def at(cls, start: Start) -> "Leg":
        return cls.of(start.origin.seed, start.origin.options)

    @property
    def options(self) -> Options:
        own = {"grid": self.grid, "number": self.number, "rough": self.is_rough, "players": self.players}
        return own | Counter(self.boons) | vars(self.baggage)

    @property
    def first(self) -> "Leg":
        """Of its expedition."""
        return Leg(self.seed, self.grid, players=self.players)

    @property
    def is_first(self) -> bool:
        return self == self.first

    @property
    def kind(self) -> str:
        """The two islands on offer are never of one kind."""
        return shuffled(list(KINDS), self._random("kinds"))[self.is_rough]

    @property
    def prize(self) -> Literal["", "kit", "suit"]:
        """What a rough island's helicopter has aboard, for the next."""
        if not self.is_rough:
            return ""
        has_suit = self.baggage.suit or "wetsuit" in self.boons
        return "suit" if self._random("prize").chance(0.5) and not has_suit else "kit"

    @property
    def boons_on_offer(self) -> list[str]:
        """Before this island."""
        names = shuffled(sorted(BOONS), self._random("boons"))
        return [name for name in names if self.boons.count(name) < most_ranks(name)][:OFFERED]

    def _random(self, what: str) -> Random:
        return Random(seed_number(self.seed), f"expedition {self.number} {what}")
