"""Everything that the built-in features and the mods of one game have registered."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias

from components import core
from components.arrays import Floats
from components.start import Settings
from systems.core.declarations import ActionKeys, Card, Cue, Picture, Setting
from systems.core.geometry import Geometry
from systems.core.random import Random
from systems.core.schedule import Slot
from systems.core.world import World

Game: TypeAlias = Literal["island", "flood_it"]
Shape: TypeAlias = Callable[[Geometry, int, Random], Floats]
"""Given the board, the peak's height and a stream, makes each cell's height in feet."""

_CORE = (core.Clock, core.Draws, core.Outcome, core.Player, core.Position, core.Look, core.SpawnedBy)


@dataclass
class Rulebook:
    """Callbacks are kept with the name of their mod, so that a failure can be laid at its door."""

    game: Game
    versions: dict[str, str] = field(default_factory=dict)  # the mods that are not built in
    folders: dict[str, str] = field(default_factory=dict)  # where each one's code and files are
    schedule: list[Slot] = field(default_factory=list)
    components: dict[type, str] = field(default_factory=lambda: {kind: kind.__name__ for kind in _CORE})
    starters: list[tuple[str, Callable[[World], None]]] = field(default_factory=list)
    handlers: dict[type, list[tuple[str, Callable[[World, Any], None]]]] = field(default_factory=dict)
    settings: dict[str, dict[str, Setting]] = field(default_factory=dict)
    actions: dict[str, ActionKeys] = field(default_factory=dict)
    shapes: dict[str, tuple[str, Shape]] = field(default_factory=dict)
    lifelines: list[tuple[str, Callable[[World], bool]]] = field(default_factory=list)
    cards: list[tuple[str, Callable[[World], Card | None]]] = field(default_factory=list)
    player_cards: list[tuple[str, Callable[[World, int], Card | None]]] = field(default_factory=list)
    sprites: dict[str, Picture] = field(default_factory=dict)
    sounds: dict[type, Cue] = field(default_factory=dict)
    grid: tuple[str, type[Geometry]] | None = None

    def setting(self, mod: str, name: str) -> Setting:
        try:
            return self.settings[mod][name]
        except KeyError:
            raise LookupError(f"'{mod}' has no setting '{name}'") from None

    def with_defaults(self, chosen: Settings) -> Settings:
        """Every setting of every mod in play: the chosen value, checked, or else the default."""
        return {
            mod: {
                name: setting.checked(f"{mod}.{name}", chosen.get(mod, {}).get(name, setting.default))
                for name, setting in declared.items()
            }
            for mod, declared in self.settings.items()
        }
