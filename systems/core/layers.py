"""Who attached what, so that no feature undoes another's work and a mod can be taken out whole."""

from typing import Any, NamedTuple

from components.core.world import SpawnedBy
from systems.core.entities import Entities

ANY_MOD = "?"
"""The source of what a mod attached in a run whose file does not say which."""


class Layer(NamedTuple):
    source: str
    component: Any


class LayeredEntities(Entities):
    """Of the layers of one kind on an entity, the last is the component that is attached."""

    def __init__(self) -> None:
        super().__init__()
        self.layers: dict[int, dict[type, list[Layer]]] = {}

    def despawn(self, entity: int) -> None:
        super().despawn(entity)
        self.layers.pop(entity, None)

    def layers_of(self, entity: int, kind: type) -> list[Layer]:
        """What an entity was spawned with counts as laid by its maker."""
        if recorded := self.layers.get(entity, {}).get(kind):
            return recorded
        component: object = self.find(entity, kind)
        maker = self.find(entity, SpawnedBy)
        return [] if component is None else [Layer(maker.mod if maker else "", component)]

    def set_layers(self, entity: int, kind: type, layers: list[Layer]) -> None:
        if layers:
            self.attach(entity, layers[-1].component)
            self.layers.setdefault(entity, {})[kind] = layers
        else:
            self.detach(entity, kind)
            self.forget_layers(entity, kind)

    def forget_layers(self, entity: int, kind: type) -> None:
        if self.layers.get(entity, {}).pop(kind, None) and not self.layers[entity]:
            del self.layers[entity]
