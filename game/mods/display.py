"""Asks mods what they want shown, and makes sure that a view can draw it."""

import math
from collections.abc import Callable

from components.core import Look, Position, SpawnedBy
from game.mods.assets import has_sprite
from systems.core.blame import call_in
from systems.core.declarations import Card
from systems.core.errors import ModError
from systems.core.world import World


def cards(world: World) -> list[Card]:
    made = (call_in(world, mod, "", _card_from, maker) for mod, maker in world.rules.cards)
    return [card for card in made if card]


def player_cards(world: World, player: int) -> list[Card]:
    made = (call_in(world, mod, "", _card_from, maker, player) for mod, maker in world.rules.player_cards)
    return [card for card in made if card]


def looks(world: World) -> list[tuple[int, int, Look]]:
    """Every entity that has a sprite and a place, with its cell."""
    sound: set[str] = world.caches.setdefault("sprites", set())
    shown = []
    for entity, look in world.query(Look):
        if entity > world.geometry.cells and not world.has(entity, Position):
            continue
        if look.sprite not in sound:
            if not isinstance(look.sprite, str) or not has_sprite(world.rules, look.sprite):
                raise ModError(suspect(world, entity), f"there is no sprite named {look.sprite!r}")
            sound.add(look.sprite)
        shown.append((entity, world.cell_of(entity), look))
    return shown


def suspect(world: World, entity: int = 0) -> str:
    """The mod that made an entity, or else the last one loaded."""
    maker = world.find(entity, SpawnedBy)
    return maker.mod if maker else next(reversed(world.rules.versions), "")


def _card_from(world: World, maker: Callable[..., object], *player: int) -> Card | None:
    card = maker(world, *player)
    if card is None:
        return None
    if not isinstance(card, Card):
        raise TypeError(f"a card's function must return a Card or None, not {card!r}")
    gauge = None if card.gauge is None or math.isnan(card.gauge) else min(max(float(card.gauge), 0.0), 1.0)
    return Card(str(card.title), str(card.text), gauge, bool(card.urgent), str(card.action))
