"""A level's second player, and the rules for two that come and go with them."""

from dataclasses import replace

from components.core.start import PLAYER
from game.island.levels.blueprint import Blueprint
from systems.island.pulling_out import FEATURE as PULLING_OUT
from systems.island.roles import FEATURE as ROLES_FEATURE
from systems.island.roles import FOR_TWO, ROLES

PARTNER = "partner"
"""The tool that places the second player."""


def pilot_names(level: Blueprint) -> list[str]:
    if level.has_roles:
        return [role.name for role in ROLES]
    return ["first pilot", "second pilot"] if len(level.cells_of(PLAYER)) > 1 else ["pilot"]


def pilot_places(level: Blueprint) -> list[int]:
    """Among its things."""
    return [place for place, thing in enumerate(level.things) if thing.kind == PLAYER]


def with_roles(level: Blueprint, are_on: object) -> Blueprint:
    others = tuple(it for it in level.features if not it.startswith(FOR_TWO))
    return replace(level, features=(*others, ROLES_FEATURE.id, PULLING_OUT.id) if are_on else others)


def without_partner(level: Blueprint) -> Blueprint:
    """The runs go too, as a file with actions for a missing player could not be read."""
    gone = pilot_places(level)[1]
    things = (*level.things[:gone], *level.things[gone + 1 :])
    return with_roles(replace(level, things=things, solution=(), rescue=()), False)
