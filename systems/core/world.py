"""The world as a rule sees it: entities, the frame, events, settings and randomness."""

import hashlib
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from components.core.events import Action
from components.core.start import PLAYER, Start, Value
from components.core.teams import Absent, Lost, Member, Outcome, Status, Won
from components.core.world import Clock, Draws, Player, Position, SharedRows, SpawnedBy
from systems.core.geometry import Geometry
from systems.core.packing import as_loaded
from systems.core.random import Random
from systems.core.rulebook import Rulebook
from systems.core.stacks import Entry, StackedEntities

E = TypeVar("E")

FRAMES_PER_SECOND = 60


class World(StackedEntities):
    """The first entities are the cells, in order. The next is the board, which is also the first team."""

    def __init__(self, rules: Rulebook, start: Start, geometry: Geometry) -> None:
        super().__init__()
        self.rules, self.start, self.geometry = rules, start, geometry
        self.rows: SharedRows[Any] = SharedRows(None, geometry.neighbours, geometry.width)
        self.clock = Clock()
        self.emitted: list[object] = []
        self.handled = 0
        """How many of the events have been to their handlers."""
        self.needs_handover = False
        """Whether there is anything to do between two systems. Most of the time there is not."""
        self.running = ("", "")
        """The mod whose code is running, and the name of its random stream."""
        self.on_system_done: Callable[[str], None] | None = None
        """For timing. It is told an empty name just before the first system."""
        self.caches: dict[str, Any] = {}
        """Only for what can be worked out again from the components."""
        self._streams: dict[str, Random] = {}

    @property
    def board(self) -> int:
        return self.geometry.cells + 1

    @property
    def running_mod(self) -> str:
        return self.running[0]

    @property
    def frame(self) -> int:
        return self.clock.frame

    @property
    def status(self) -> Status:
        return self.outcome.status

    @property
    def ended_at(self) -> int | None:
        """The frame at which the run was won or lost."""
        outcome = self.outcome
        return None if outcome.status == "playing" else outcome.frame

    @property
    def tenths(self) -> int:
        """Of a second, played so far or until the run ended."""
        return (self.frame if self.ended_at is None else self.ended_at) * 10 // FRAMES_PER_SECOND

    @property
    def outcome(self) -> Outcome:
        """Of the whole game, which ends when a team has won, or when all have lost."""
        teams = self.query(Outcome)
        if len(teams) == 1:
            return teams[0][1]
        outcomes = (outcome for _, outcome in teams)
        return max(outcomes, key=lambda it: (it.status == "won", it.status == "playing", it.frame))

    @property
    def random(self) -> Random:
        """The running system's own stream, so that adding a mod disturbs no other rule."""
        name = self.running[1]
        if not name:
            raise RuntimeError(
                "world.random is for systems, handlers and on_start, as using it changes the game. "
                "A layer has brush.random, and a script can use Python's own random"
            )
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

    def option(self, name: str) -> Value | None:
        """What the player chose for this game, such as its "kind"; None if its mode has no such choice."""
        return self.start.origin.options.get(name)

    @property
    def is_drawn(self) -> bool:
        """Whether this is a level whose author has placed its things, so that a mod should scatter none."""
        return "place" in self.start.origin.options

    def emit(self, event: object) -> None:
        self.emitted.append(event)
        self.needs_handover = True

    def events(self, kind: type[E]) -> list[E]:
        """The events of this kind so far in this frame, in order."""
        return [event for event in self.emitted if isinstance(event, kind)] if self.emitted else []

    def actions(self, name: str) -> list[int]:
        """The players who sent this action for this frame, in turn."""
        is_declared = name in self.rules.actions or name in self.rules.foundation.moves
        if not is_declared and not self.geometry.heading(name, "left"):
            raise LookupError(f"there is no action '{name}': call mod.add_action first")
        sent = [it.player for it in self.events(Action) if it.name == name] if self.emitted else []
        return self.in_turn([it for it in sent if not self.has(it, Absent)]) if sent else sent

    def in_turn(self, players: list[int]) -> list[int]:
        """Their order in this frame: in one team, as given; between rivals, by a toss that knows no seat."""
        if len(players) < 2 or len(self.query(Outcome)) == 1:
            return players
        homes = self.start.cells_of(PLAYER)

        def toss(entity: int) -> bytes:
            index = player.index if (player := self.find(entity, Player)) else len(homes)
            who = f"{homes[index]}/{homes[:index].count(homes[index])}" if index < len(homes) else entity
            return hashlib.sha256(f"{self.start.seed}/{self.frame}/{who}".encode()).digest()

        return sorted(players, key=toss)

    def cell_entity(self, cell: int) -> int:
        if not 0 <= cell < self.geometry.cells:
            raise IndexError(f"there is no cell {cell} on a board of {self.geometry.cells}")
        return int(cell) + 1

    def cell_of(self, entity: int) -> int:
        """Where an entity is: its position, or the cell that it is."""
        return entity - 1 if entity <= self.geometry.cells else self.get(entity, Position).cell

    def team_of(self, player: int | None) -> int:
        member = None if player is None else self.find(player, Member)
        return member.team if member else self.board

    def win(self, player: int | None = None) -> None:
        """For a player's team, or else for the first."""
        self._end(self.team_of(player), "won", "", Won())

    def lose(self, reason: str, player: int | None = None) -> None:
        self._end(self.team_of(player), "lost", reason, Lost(reason))

    def spawn(self, *components: object) -> int:
        self._check(*components)
        made_by_a_mod = self.running_mod in self.rules.versions
        return super().spawn(*components, *([SpawnedBy(self.running_mod)] if made_by_a_mod else []))

    def despawn(self, entity: int) -> None:
        if entity <= self.geometry.cells:
            raise ValueError("a cell cannot be despawned")
        if entity == self.board:
            raise ValueError("the board cannot be despawned")
        super().despawn(entity)

    def add(self, entity: int, component: object) -> None:
        """In place of any other of its kind; or over another source's, if the kind stacks."""
        self._check(component)
        kind, own = type(component), Entry(self.running_mod, component)
        others = self._others_entries(entity, kind)
        if self._is_stacked(kind) or (kind in self.rules.stacking and not others):
            self.set_stack(entity, kind, [*others, own])
        else:
            self.attach(entity, component)
            self.forget_stack(entity, kind)

    def remove(self, entity: int, kind: type) -> None:
        """Of a kind that stacks, only the running mod's own; but one that added none removes everyone's."""
        others = self._others_entries(entity, kind) if self._is_stacked(kind) else []
        self.set_stack(entity, kind, others if len(others) < len(self.stack_of(entity, kind)) else [])

    def clear(self, alive: Iterable[int] = (), last_entity: int = 0, only: list[type] | None = None) -> None:
        """Back to bare cells, and these entities. They are emptied, or lose `only` some kinds."""
        kinds = self.rules.components if only is None else only
        self.reset(kinds, alive, last_entity)
        for entity, kind in [
            (entity, it) for entity, its in self.stacks.items() for it in its if it in kinds
        ]:
            self.forget_stack(entity, kind)
        self.caches, self._streams = {}, {}
        self.clock, self.emitted, self.handled = Clock(), [], 0

    def _is_stacked(self, kind: type) -> bool:
        return kind in self.rules.stacking and self.start.rules > 1

    def _others_entries(self, entity: int, kind: type) -> list[Entry]:
        return [entry for entry in self.stack_of(entity, kind) if entry.source != self.running_mod]

    def _check(self, *components: object) -> None:
        for component in components:
            if isinstance(component, type):
                raise TypeError(f"pass a component, {component.__name__}(), not its class")
            if type(component) not in self.rules.components:
                name = type(component).__name__
                raise TypeError(f"{name} is not a registered component: call mod.add_component({name})")
            if self.running_mod in self.rules.versions:
                as_loaded([component])
            if isinstance(component, Position):
                self.cell_entity(component.cell)

    def _end(self, team: int, status: Status, reason: str, event: object) -> None:
        outcome = self.get(team, Outcome)
        if outcome.status == self.status == "playing":
            outcome.status, outcome.frame, outcome.reason = status, self.frame, reason
            self.emit(event)
