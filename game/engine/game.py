"""A family of rules. Its features, its mods and its keys are shared by all its modes."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar

from components.core.start import Start
from game.engine.keys.bindings import Scheme
from systems.core.feature import Feature, features_of
from systems.core.foundation import Foundation
from systems.core.world import World


@dataclass(frozen=True)
class Game(ABC):
    title: ClassVar[str]
    foundation: ClassVar[Foundation]
    schemes: ClassVar[tuple[Scheme, ...]]

    @property
    def id(self) -> str:
        """As in a mod's manifest."""
        return self.foundation.id

    @property
    def features(self) -> tuple[Feature, ...]:
        return features_of(self.id)

    @property
    def optional_features(self) -> tuple[str, ...]:
        return tuple(feature.id for feature in self.features if feature.switch)

    def scheme_for(self, players: int, grid: str) -> Scheme:
        return self.schemes[0]

    def is_finished_with(self, world: World) -> bool:
        """Whether there is nothing left to play for, even past a loss."""
        return False

    @abstractmethod
    def takes(self, world: World, action: str) -> bool:
        """False for an action that would do nothing now. Raises InputError for one that there is not."""

    @abstractmethod
    def puzzle(self, start: Start) -> bytes:
        """What a player who has been shown the way through a level would know it by."""

    @abstractmethod
    def is_whole(self, world: World) -> bool:
        """Whether a world from a file has all that the rules rely on."""
