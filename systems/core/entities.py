"""A private esper world, with queries in a fixed order."""

import itertools
import weakref
from collections.abc import Iterable
from typing import Any, TypeVar, overload

import esper

A = TypeVar("A")
B = TypeVar("B")
C = TypeVar("C")

_names = (f"floodline-{number}" for number in itertools.count())
_finished: list[str] = []


class Entities:
    """esper keeps its worlds in module globals; this is the one class that switches between them."""

    def __init__(self) -> None:
        self._name = next(_names)
        self._queries: dict[tuple[type, ...], tuple[Any, ...]] = {}
        self.last_entity = 0
        self._enter()
        # A finaliser can fire in the middle of an esper call, so it only takes note.
        while _finished:
            esper.delete_world(_finished.pop())
        weakref.finalize(self, _finished.append, self._name)

    def spawn(self, *components: object) -> int:
        self._enter()
        self._forget(map(type, components))
        self.last_entity = esper.create_entity(*components)
        return self.last_entity

    def spawn_each(self, components: Iterable[object]) -> None:
        """One entity for each component: the quick way to make a whole board."""
        self._enter()
        self._queries.clear()
        for component in components:
            self.last_entity = esper.create_entity(component)

    def despawn(self, entity: int) -> None:
        self._forget(map(type, self.components(entity)))
        esper.delete_entity(entity, immediate=True)

    def exists(self, entity: int) -> bool:
        self._enter()
        return esper.entity_exists(entity)

    def add(self, entity: int, component: object) -> None:
        """Attach a component, in place of any other of its kind."""
        self._require(entity)
        self._forget([type(component)])
        esper.add_component(entity, component)

    def remove(self, entity: int, kind: type) -> None:
        """Detach a component, if the entity has one."""
        if self.has(entity, kind):
            self._forget([kind])
            esper.remove_component(entity, kind)

    def find(self, entity: int, kind: type[A]) -> A | None:
        self._enter()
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
        rows = self._queries.get(kinds)
        if rows is None:
            self._enter()
            found: list[tuple[int, tuple[Any, ...]]] = esper.get_components(*kinds)
            rows = tuple((entity, *parts) for entity, parts in sorted(found, key=lambda row: row[0]))
            self._queries[kinds] = rows
        return rows

    def single(self, kind: type[A]) -> A:
        """The one component of this kind in the world."""
        rows = self.query(kind)
        if len(rows) != 1:
            raise LookupError(f"expected one {kind.__name__} in the world, found {len(rows)}")
        return rows[0][1]

    def _enter(self) -> None:
        if esper.current_world != self._name:
            esper.switch_world(self._name)

    def _require(self, entity: int) -> None:
        if not self.exists(entity):
            raise LookupError(f"there is no entity {entity}")

    def _forget(self, kinds: Iterable[type]) -> None:
        # Only the queries concerned, so that a mod's query over cells outlives a pickup.
        changed = set(kinds)
        self._queries = {key: rows for key, rows in self._queries.items() if changed.isdisjoint(key)}
