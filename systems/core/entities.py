"""A private esper world, with queries in a fixed order and entities that keep their numbers."""

import itertools
import weakref
from collections.abc import Iterable
from operator import itemgetter
from typing import Any, TypeVar, overload

import esper

A = TypeVar("A")
B = TypeVar("B")
C = TypeVar("C")

_names = (f"floodline-{number}" for number in itertools.count())
_finished: list[str] = []


class Entities:
    """esper keeps its worlds in module globals; this is the one class that switches between them.

    esper never gives a number out twice, but after a rewind the same numbers must come again. So a despawned
    entity is only emptied, and it is this class that says which exist.
    """

    def __init__(self) -> None:
        self._name = next(_names)
        self._queries: dict[tuple[type, ...], tuple[Any, ...]] = {}
        self._singles: dict[type, Any] = {}
        self._alive: set[int] = set()
        self.revision = 0
        """It changes whenever a component is attached or detached."""
        self.last_entity = self._last_permanent = self._last_created = 0
        self._enter()
        # A finaliser can fire in the middle of an esper call, so it only takes note.
        while _finished:
            esper.delete_world(_finished.pop())
        weakref.finalize(self, _finished.append, self._name)

    def spawn_permanent(self, components: Iterable[object]) -> None:
        """The first entities, one for each component. They outlive `reset`."""
        self._enter()
        for component in components:
            self._last_created = esper.create_entity(component)
        self.last_entity = self._last_permanent = self._last_created

    def reset(self, kinds: Iterable[type], alive: Iterable[int] = (), last_entity: int = 0) -> None:
        """Detach every component of these kinds. Then only the permanent entities exist, and `alive`."""
        for kind in kinds:
            for entity, _ in self.query(kind):
                self._detach(entity, kind)
        self.last_entity = max(last_entity, self._last_permanent)
        self._alive = set(alive)
        self._create_up_to(self.last_entity)

    def spawn(self, *components: object) -> int:
        self.last_entity = entity = self.last_entity + 1
        self._create_up_to(entity)
        self._alive.add(entity)
        for component in components:
            self.attach(entity, component)
        return entity

    def despawn(self, entity: int) -> None:
        for component in self.components(entity):
            self._detach(entity, type(component))
        self._alive.discard(entity)

    def exists(self, entity: int) -> bool:
        return entity in self._alive or 0 < entity <= self._last_permanent

    def attach(self, entity: int, component: object) -> None:
        """In place of any other of its kind."""
        self._require(entity)
        self._forget(type(component))
        esper.add_component(entity, component)

    def detach(self, entity: int, kind: type) -> None:
        if self.has(entity, kind):
            self._detach(entity, kind)

    def find(self, entity: int, kind: type[A]) -> A | None:
        if esper.current_world != self._name:  # `_enter`, written out, as this is called so often
            esper.switch_world(self._name)
        return esper.try_component(entity, kind)

    def get(self, entity: int, kind: type[A]) -> A:
        component = self.find(entity, kind)
        if component is None:
            raise LookupError(f"entity {entity} has no {kind.__name__}")
        return component

    def has(self, entity: int, kind: type) -> bool:
        return self.find(entity, kind) is not None

    def components(self, entity: int) -> tuple[object, ...]:
        self._require(entity)
        return esper.components_for_entity(entity)

    @overload
    def query(self, a: type[A], /) -> tuple[tuple[int, A], ...]: ...
    @overload
    def query(self, a: type[A], b: type[B], /) -> tuple[tuple[int, A, B], ...]: ...
    @overload
    def query(self, a: type[A], b: type[B], c: type[C], /) -> tuple[tuple[int, A, B, C], ...]: ...
    def query(self, *kinds: type) -> tuple[Any, ...]:
        """Every entity that has all these components, with them, oldest first."""
        try:
            return self._queries[kinds]
        except KeyError:
            self._enter()
        found: list[tuple[int, tuple[Any, ...]]] = esper.get_components(*kinds)
        self._queries[kinds] = tuple((entity, *parts) for entity, parts in sorted(found, key=itemgetter(0)))
        return self._queries[kinds]

    def single(self, kind: type[A]) -> A:
        """The one component of this kind in the world."""
        try:
            component: A = self._singles[kind]
        except KeyError:
            if len(rows := self.query(kind)) != 1:
                raise LookupError(f"expected one {kind.__name__} in the world, found {len(rows)}") from None
            component = self._singles[kind] = rows[0][1]
        return component

    def add_processors(self, processors: Iterable[esper.Processor]) -> None:
        self._enter()
        for place, processor in enumerate(processors):
            esper.add_processor(processor, priority=-place)

    def run_processors(self) -> None:
        self._enter()
        esper.process(self)

    def _enter(self) -> None:
        if esper.current_world != self._name:
            esper.switch_world(self._name)

    def _create_up_to(self, entity: int) -> None:
        self._enter()
        while self._last_created < entity:
            self._last_created = esper.create_entity()

    def _detach(self, entity: int, kind: type) -> None:
        self._enter()
        self._forget(kind)
        esper.remove_component(entity, kind)

    def _require(self, entity: int) -> None:
        if not self.exists(entity):
            raise LookupError(f"there is no entity {entity}")
        self._enter()

    def _forget(self, kind: type) -> None:
        self.revision += 1
        # Only the queries concerned, so that a mod's query over cells outlives a pickup.
        self._singles.pop(kind, None)
        for key in [key for key in self._queries if kind in key]:
            del self._queries[key]
