"""Asks mods what they want shown, and makes sure that a view can draw it."""

import math
from collections.abc import Callable

from components.core.world import Look, Position
from game.modding.assets import has_sprite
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
    """Each entity that has a sprite and a place, with its cell. A cell shows all its looks."""
    sound: set[str] = world.caches.setdefault("sprites", set())
    shown = []
    for entity, look in world.query(Look):
        if entity > world.geometry.cells and not world.has(entity, Position):
            continue
        is_stacked = entity <= world.geometry.cells and entity in world.layers
        for each in [it.component for it in world.layers_of(entity, Look)] if is_stacked else [look]:
            if each.sprite not in sound:
                if not isinstance(each.sprite, str) or not has_sprite(world.rules, each.sprite):
                    raise ModError(suspect(world, entity), f"there is no sprite named {each.sprite!r}")
                sound.add(each.sprite)
            shown.append((entity, world.cell_of(entity), each))
    return shown


def suspect(world: World, entity: int = 0) -> str:
    """The mod that gave an entity its look, or else the last one loaded."""
    sources = (layer.source for layer in reversed(world.layers_of(entity, Look)))
    return next((it for it in (*sources, *reversed(world.rules.versions)) if it in world.rules.versions), "")


def _card_from(world: World, maker: Callable[..., object], *player: int) -> Card | None:
    card = maker(world, *player)
    if card is None:
        return None
    if not isinstance(card, Card):
        raise TypeError(f"a card's function must return a Card or None, not {card!r}")
    gauge = None if card.gauge is None or math.isnan(card.gauge) else min(max(float(card.gauge), 0.0), 1.0)
    return Card(str(card.title), str(card.text), gauge, bool(card.urgent), str(card.action))
