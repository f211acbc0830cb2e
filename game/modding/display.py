"""Asks mods what they want shown, and makes sure that a view can draw it."""

import math
from collections.abc import Callable, Iterable
from typing import NamedTuple

from components.core.world import Colour, Look, Position
from game.modding.assets import has_sprite, no_such_sound, no_such_sprite, sound_file
from systems.core.blame import call_in
from systems.core.brushes import Brush, DecorBrush, LightBrush, Planting, Pool, Sight, Sprites, Stroke
from systems.core.declarations import Card, Cue
from systems.core.errors import ModError
from systems.core.layers import Layer
from systems.core.random import Random
from systems.core.world import World

DARKEST, BRIGHTEST, MOST_CAST = 0.55, 1.2, 1.5
"""Bounds on the light's tint, and on its strongest part over its weakest, within which the map reads."""
GREYEST = 0.6
LOWEST_SUN, HIGHEST_SUN = 20, 80
SOFT_EDGE = 0.6
"""The share of a pool's reach over which its light fades."""


class Dark(NamedTuple):
    colour: Colour
    opacity: float
    pools: list[Pool]


class Light(NamedTuple):
    tint: tuple[float, float, float] = (1.0, 1.0, 1.0)  # multiplies the ground's colour
    sun_bearing: float = 305  # degrees clockwise from north, whence it shines
    sun_height: float = 40  # degrees
    grey: float = 0  # how much of the ground's colour is drained
    dark: Dark | None = None


def cards(world: World) -> list[Card]:
    made = (call_in(world, mod, "", _card_from, "add_card", maker) for mod, maker in world.rules.cards)
    return [card for card in made if card]


def player_cards(world: World, player: int) -> list[Card]:
    makers = world.rules.player_cards
    made = (call_in(world, mod, "", _card_from, "add_player_card", maker, player) for mod, maker in makers)
    return [card for card in made if card]


def ending_of(world: World) -> Card:
    """What the last mod to have a say would put on the end screen."""
    makers = reversed(world.rules.endings)
    made = (call_in(world, mod, "", _card_from, "set_ending", maker) for mod, maker in makers)
    return next(filter(None, made), Card(""))


def looks(world: World) -> list[tuple[int, int, Look]]:
    """Each entity that has a sprite and a place, with its cell. A cell shows all its looks."""
    shown = []
    for entity, look in world.query(Look):
        if entity > world.geometry.cells and not world.has(entity, Position):
            continue
        is_stacked = entity <= world.geometry.cells and entity in world.stacks
        for each in [it.component for it in world.stack_of(entity, Look)] if is_stacked else [look]:
            if not _is_sprite(world, each.sprite):
                raise no_such_sprite(world.rules, suspect(world, entity), each.sprite)
            if not 0 <= min(each.tint) <= max(each.tint) <= 255:
                raise ModError(suspect(world, entity), f"a tint's parts are from 0 to 255, not {each.tint!r}")
            shown.append((entity, world.cell_of(entity), each))
    return shown


def strokes_of(world: World, kind: str, sight: Sight) -> list[Stroke]:
    """What the overlays, or the weather's layers, would have drawn."""
    every: list[Stroke] = []
    for layer in _layers(world, kind):
        strokes: list[Stroke] = []
        _paint(world, layer, Brush(sight, world.geometry.cells, strokes, layer.mod))
        _check_sprites(world, layer, (it.name for it in strokes if isinstance(it, Sprites)))
        for cue in (it for it in strokes if isinstance(it, Cue)):
            if not sound_file(world.rules, cue).is_file():
                raise no_such_sound(world.rules, cue, f", for the layer '{layer.name}'")
        every += strokes
    return every


def light_of(world: World, time: float, still: bool) -> Light:
    brush = LightBrush(time, still, world.geometry.cells, world.cell_of)
    for layer in _layers(world, "light"):
        _paint(world, layer, brush)
    most = min(max(*brush._tint, DARKEST), BRIGHTEST)
    least = max(most / MOST_CAST, DARKEST)
    red, green, blue = (min(max(part, least), most) for part in brush._tint)
    bearing, height = brush._sun or (Light().sun_bearing, Light().sun_height)
    dark = Dark(*brush._dark, brush._pools) if brush._dark and brush._dark[1] else None
    height, grey = min(max(height, LOWEST_SUN), HIGHEST_SUN), min(max(brush._grey, 0), GREYEST)
    return Light((red, green, blue), bearing % 360, height, grey, dark)


def decoration_of(world: World) -> tuple[list[Planting], dict[str, Colour]]:
    """What the decoration layers would have planted, in order, and the materials that they chose."""
    plantings: list[Planting] = []
    materials: dict[str, Colour] = {}
    if water_at_start := world.rules.foundation.water_at_start:
        start, (flooded, level) = world.start, water_at_start(world)
        for layer in _layers(world, "decoration"):
            brush = DecorBrush(start.ground, flooded, level, Random(start.seed, f"layer {layer.name}"))
            _paint(world, layer, brush)
            _check_sprites(world, layer, (it.sprite for it in brush._plantings))
            plantings += brush._plantings
            materials |= brush._materials
    return plantings, materials


def suspect(world: World, entity: int = 0) -> str:
    """The mod that gave an entity its look, or else the last one loaded."""
    sources = (entry.source for entry in reversed(world.stack_of(entity, Look)))
    return next((it for it in (*sources, *reversed(world.rules.versions)) if it in world.rules.versions), "")


def _layers(world: World, kind: str) -> list[Layer]:
    return [layer for layer in world.rules.layers if layer.kind == kind]


def _paint(world: World, layer: Layer, brush: object) -> None:
    if layer.paint:
        call_in(world, layer.mod, "", layer.paint, brush)


def _check_sprites(world: World, layer: Layer, names: Iterable[str]) -> None:
    for name in names:
        if not _is_sprite(world, name):
            raise no_such_sprite(world.rules, layer.mod, name, f", for the layer '{layer.name}'")


def _is_sprite(world: World, name: object) -> bool:
    found: set[str] = world.caches.setdefault("sprites", set())
    if isinstance(name, str) and (name in found or has_sprite(world.rules, name)):
        found.add(name)
        return True
    return False


def _card_from(world: World, given_to: str, maker: Callable[..., object], *player: int) -> Card | None:
    card = maker(world, *player)
    if card is None:
        return None
    if not isinstance(card, Card):
        code = getattr(maker, "__code__", None)
        problem = f"the function given to {given_to} must return a Card(title, text) or None, not {card!r}"
        where = f"{code.co_filename}, line {code.co_firstlineno}" if code else ""
        raise ModError(world.running_mod, problem, where)
    gauge = None if card.gauge is None or math.isnan(card.gauge) else min(max(float(card.gauge), 0.0), 1.0)
    return Card(str(card.title), str(card.text), gauge, bool(card.urgent), str(card.action))
