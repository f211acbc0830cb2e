"""The world as a rule sees it: entities, the frame, events, settings and randomness."""

from typing import TYPE_CHECKING, Any, TypeVar

from components.core import Clock, Draws, Outcome, Position, SpawnedBy, Status
from components.events import Action, Lost, Won
from components.start import Start
from systems.core.entities import Entities
from systems.core.geometry import Geometry
from systems.core.packing import as_loaded
from systems.core.random import Random

if TYPE_CHECKING:
    from systems.core.rulebook import Rulebook

E = TypeVar("E")

FRAMES_PER_SECOND = 60


class World(Entities):
    """The first entities are the cells, in order; the next holds the clock and the board's arrays."""

    def __init__(self, rules: "Rulebook", start: Start, geometry: Geometry) -> None:
        super().__init__()
        self.rules, self.start, self.geometry = rules, start, geometry
        self.clock = Clock()
        self.emitted: list[object] = []
        self.running_mod = ""
        self.running_stream = ""
        self.caches: dict[str, Any] = {}
        """Only for what can be worked out again from the components."""
        self._streams: dict[str, Random] = {}

    @property
    def frame(self) -> int:
        return self.clock.frame

    @property
    def status(self) -> Status:
        return self.single(Outcome).status

    @property
    def random(self) -> Random:
        """The running system's own stream, so that adding a mod disturbs no other rule."""
        name = self.running_stream
        if not name:
            raise RuntimeError("world.random is for systems and handlers: drawing must not change the game")
        if name not in self._streams:
            self._streams[name] = Random(self.start.seed, name, self.single(Draws).counts)
        return self._streams[name]

    def every(self, frames: int) -> bool:
        """True once in every `frames` frames."""
        return self.clock.frame % frames == 0

    def setting(self, name: str, mod: str = "") -> Any:
        """A setting of the running mod, or of the one named, as it was when the run began."""
        mod = mod or self.running_mod
        recorded = self.start.settings.get(mod, {})
        return recorded[name] if name in recorded else self.rules.setting(mod, name).default

    def emit(self, event: object) -> None:
        self.emitted.append(event)

    def events(self, kind: type[E]) -> list[E]:
        """The events of this kind so far in this frame, in order."""
        return [event for event in self.emitted if isinstance(event, kind)] if self.emitted else []

    def actions(self, name: str) -> list[int]:
        """The players who sent this action for this frame."""
        if name not in self.rules.actions and not self.geometry.heading(name, "left"):
            raise LookupError(f"there is no action '{name}': call mod.add_action first")
        return [action.player for action in self.events(Action) if action.name == name]

    def cell_entity(self, cell: int) -> int:
        if not 0 <= cell < self.geometry.cells:
            raise IndexError(f"there is no cell {cell} on a board of {self.geometry.cells}")
        return int(cell) + 1

    def cell_of(self, entity: int) -> int:
        """Where an entity is: its position, or the cell that it is."""
        return entity - 1 if entity <= self.geometry.cells else self.get(entity, Position).cell

    def win(self) -> None:
        self._end("won", "", Won())

    def lose(self, reason: str) -> None:
        self._end("lost", reason, Lost(reason))

    def spawn(self, *components: object) -> int:
        self._check(*components)
        made_by_a_mod = self.running_mod in self.rules.versions
        return super().spawn(*components, *([SpawnedBy(self.running_mod)] if made_by_a_mod else []))

    def despawn(self, entity: int) -> None:
        if entity <= self.geometry.cells:
            raise ValueError("a cell cannot be despawned")
        super().despawn(entity)

    def add(self, entity: int, component: object) -> None:
        self._check(component)
        super().add(entity, component)

    def _check(self, *components: object) -> None:
        for component in components:
            if isinstance(component, type):
                raise TypeError(f"pass a component, {component.__name__}(), not its class")
            if type(component) not in self.rules.components:
                name = type(component).__name__
                raise TypeError(f"{name} is not a registered component: call mod.add_component({name})")
            if self.running_mod in self.rules.versions:
                as_loaded(component)
            if isinstance(component, Position):
                self.cell_entity(component.cell)

    def _end(self, status: Status, reason: str, event: object) -> None:
        outcome = self.single(Outcome)
        if outcome.status == "playing":
            outcome.status, outcome.frame, outcome.reason = status, self.frame, reason
            self.emit(event)
