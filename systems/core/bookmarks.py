"""States of one world, for a search that goes back to thousands of them.

A bookmark keeps what a snapshot would, but by kind of component, so that going back touches only the kinds
that differ.
"""

from collections.abc import Collection, Hashable
from typing import Any, NamedTuple

import msgspec

from components.core.world import Clock
from systems.core.frame import settle
from systems.core.packing import Arrays, pack, unpack
from systems.core.stacks import Entry
from systems.core.world import World


class _Kind(NamedTuple):
    """Every component of one kind: with its entity, and the sources and components of its stack."""

    rows: list[Any]
    arrays: Arrays
    key: bytes


class Bookmark(NamedTuple):
    last_entity: int
    kinds: dict[type, _Kind]

    @property
    def key(self) -> Hashable:
        """Equal for two states that no rule could tell apart."""
        return self.last_entity, *(kind.key for kind in self.kinds.values())


class Bookmarks:
    def __init__(self, world: World, lasting: Collection[str] = ()) -> None:
        """`lasting` names the caches that notice for themselves when they are out of date."""
        self._world, self._lasting = world, lasting
        self._known: dict[type, _Kind] = {}

    def take(self) -> Bookmark:
        world = self._world
        kinds = {kind: self._of(kind) for kind in world.rules.components if world.query(kind)}
        return Bookmark(world.last_entity, kinds)

    def go_to(self, mark: Bookmark, present: Bookmark | None) -> None:
        """`present` is the world as it is now, if that is known."""
        world = self._world
        stale = [
            kind
            for kind in world.rules.components
            if present is None or present.kinds.get(kind) is not mark.kinds.get(kind)
        ]
        caches = {name: it for name, it in world.caches.items() if name in self._lasting}
        world.clear({row[0] for kind in mark.kinds.values() for row in kind.rows}, mark.last_entity, stale)
        world.caches = caches
        for kind in stale:
            if kept := mark.kinds.get(kind):
                self._put_back(kind, kept)
        world.clock = world.get(world.board, Clock)
        world.rows.current = world.get(world.board, world.rules.foundation.rows)
        settle(world)

    def _of(self, kind: type) -> _Kind:
        """The very object that it was last time, if nothing has changed."""
        world, arrays = self._world, Arrays()
        found: tuple[tuple[Any, ...], ...] = world.query(kind)
        if kind in world.rules.stacking:
            found = tuple((entity, it, world.stacks.get(entity, {}).get(kind)) for entity, it in found)
        rows, known = pack(found, arrays), self._known.get(kind)
        if not known or known.rows != rows:
            # A set is packed in the order of its hashes, which is another in every process.
            key = msgspec.json.encode(pack(found, Arrays(), "sorted"))
            known = self._known[kind] = _Kind(rows, arrays, key)
        return known

    def _put_back(self, kind: type, kept: _Kind) -> None:
        self._known[kind] = kept
        for entity, data, *stack in kept.rows:
            if stack and stack[0]:
                entries = [Entry(source, unpack(it, kind, kept.arrays)) for source, it in stack[0]]
                self._world.set_stack(entity, kind, entries)
            else:
                self._world.attach(entity, unpack(data, kind, kept.arrays))
