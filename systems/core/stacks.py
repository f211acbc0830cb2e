"""Who attached what, so that no feature undoes another's work and a mod can be taken out whole."""

from typing import Any, NamedTuple

from components.core.world import SpawnedBy
from systems.core.entities import Entities

ANY_MOD = "?"
"""The source of what a mod attached in a run whose file does not say which."""


class Entry(NamedTuple):
    source: str
    component: Any


class StackedEntities(Entities):
    """Of a stack of one kind on an entity, the last entry is the component that is attached."""

    def __init__(self) -> None:
        super().__init__()
        self.stacks: dict[int, dict[type, list[Entry]]] = {}

    def despawn(self, entity: int) -> None:
        super().despawn(entity)
        self.stacks.pop(entity, None)

    def stack_of(self, entity: int, kind: type) -> list[Entry]:
        """What an entity was spawned with counts as laid by its maker."""
        if recorded := self.stacks.get(entity, {}).get(kind):
            return recorded
        component: object = self.find(entity, kind)
        maker = self.find(entity, SpawnedBy)
        return [] if component is None else [Entry(maker.mod if maker else "", component)]

    def set_stack(self, entity: int, kind: type, stack: list[Entry]) -> None:
        if stack:
            self.attach(entity, stack[-1].component)
            self.stacks.setdefault(entity, {})[kind] = stack
        else:
            self.detach(entity, kind)
            self.forget_stack(entity, kind)

    def forget_stack(self, entity: int, kind: type) -> None:
        if self.stacks.get(entity, {}).pop(kind, None) and not self.stacks[entity]:
            del self.stacks[entity]
