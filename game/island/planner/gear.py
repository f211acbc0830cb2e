"""What a player carries and what lies about, as the planner learns it from components."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from components.core.world import Look, Player, Position
from components.island.hand_tools import Tool
from components.island.roles import Role
from components.island.suit import SwimGear
from components.island.ways import Climber, Vessel
from systems.core.bitboard import bits_of
from systems.core.world import World
from systems.island.hand_tools import uses_tools
from systems.island.suit import wears_suits


class Item(NamedTuple):
    """A hand tool, which has a kind and uses; or a suit, which has frames of air."""

    kind: str
    amount: int
    action: str
    sprite: str


@dataclass(frozen=True)
class Gear:
    tool: Item | None = None
    suit: Item | None = None  # worn, and still closed
    lying: frozenset[tuple[int, Item]] = frozenset()
    rafts: frozenset[int] = frozenset()

    @property
    def swims(self) -> int:
        return bool(self.suit) + sum(not item.kind for _, item in self.lying)

    @property
    def has_tools(self) -> bool:
        return bool(self.tool or self.tool_cells)

    @property
    def tool_cells(self) -> int:
        return bits_of(cell for cell, item in self.lying if item.kind)

    @property
    def suit_cells(self) -> int:
        return bits_of(cell for cell, item in self.lying if not item.kind)

    def with_air(self, percent: int) -> "Gear":
        """As if each closed suit held only so much."""

        def less(item: Item) -> Item:
            return item if item.kind else item._replace(amount=item.amount * percent // 100)

        lying = frozenset((cell, less(item)) for cell, item in self.lying)
        return replace(self, suit=self.suit and less(self.suit), lying=lying)

    def after_taking(self, cell: int, *, can_dress: bool) -> "Gear":
        """What lies on a cell. A tool is swapped for the one in hand."""
        gear, there = self, sorted(item for place, item in self.lying if place == cell)
        if tool := next((item for item in there if item.kind), None):
            dropped = {(cell, gear.tool)} if gear.tool else set()
            gear = replace(gear, tool=tool, lying=gear.lying - {(cell, tool)} | dropped)
        if can_dress and (suit := next((item for item in there if not item.kind), None)):
            gear = replace(gear, suit=suit, lying=gear.lying - {(cell, suit)})
        return gear


def gear_of(world: World, player: int) -> Gear:
    def as_item(entity: int, it: Tool | SwimGear) -> Item:
        if isinstance(it, Tool):
            return Item(it.kind, it.uses, it.action, it.kind)
        look = None if entity == player else world.find(entity, Look)
        return Item("", it.frames, it.action, look.sprite if look else "suit")

    tool, suit = world.find(player, Tool), world.find(player, SwimGear)
    rows: list[tuple[int, Tool | SwimGear, Position]] = [
        *world.query(Tool, Position),
        *world.query(SwimGear, Position),
    ]
    rows = [row for row in rows if (uses_tools if isinstance(row[1], Tool) else wears_suits)(world, player)]
    return Gear(
        as_item(player, tool) if tool else None,
        as_item(player, suit) if suit and not suit.is_open else None,
        frozenset(
            (place.cell, as_item(entity, it)) for entity, it, place in rows if not world.has(entity, Player)
        ),
        frozenset(place.cell for _, _, place in world.query(Vessel, Position)),
    )


def has_gear(world: World) -> bool:
    return bool(world.query(Tool) or world.query(SwimGear) or world.query(Vessel))


def needs_heights(world: World) -> bool:
    """Whether a route depends on how high the ground is, and not only on whether it is dry."""
    return any(map(world.query, (Tool, SwimGear, Climber, Role)))
