"""Two players as a crew: a diver and an engineer, who leave together, and whose score is their time."""

from components.core.events import Notice
from components.core.world import Player, Position
from components.island.hand_tools import Tool
from components.island.movement import Stepped
from components.island.roles import Role
from components.island.suit import SwimGear
from systems.core.declarations import Tip
from systems.core.feature import Feature
from systems.core.mod import Mod
from systems.core.world import World
from systems.island.pickup import pieces_left
from systems.island.rescue import helicopter_cell

FOR_TWO = "duo:"
"""How the id of each feature begins that is only for a diver and an engineer."""
ROLES = (
    Role("diver", uses_tools=False, wears_suits=True),
    Role("engineer", uses_tools=True, wears_suits=False),
)
"""By the player's index."""


def _hand_out(world: World) -> None:
    players = world.query(Player)
    if len(players) <= 1:
        return
    for player, it in players:
        world.add(player, ROLES[it.index])


def _explain(world: World, event: Stepped) -> None:
    role = world.find(event.player, Role)
    if not role:
        return
    here = [it for it, place in world.query(Position) if place.cell == event.cell]
    lying = [it for it in here if not world.has(it, Player)]
    if not role.uses_tools and any(world.has(it, Tool) for it in lying):
        world.emit(Notice("Only the engineer can use a tool"))
    if not role.wears_suits and any(world.has(it, SwimGear) for it in lying):
        world.emit(Notice("The suit fits only the diver"))
    if event.cell == helicopter_cell(world) and not pieces_left(world) and len(here) - len(lying) == 1:
        world.emit(Notice("It leaves when you are both here"))


def setup(mod: Mod) -> None:
    mod.add_component(Role)
    mod.on_start(_hand_out)
    mod.on(Stepped, _explain)
    mod.add_score(lambda world, team: world.tenths, replaces="movement")


FEATURE = Feature(
    "duo:roles",
    setup,
    order=269,
    on_request=True,
    is_timed=True,
    tip=Tip(
        "diver_stand",
        "A diver and an engineer",
        "With two, only the diver wears a suit, and only the engineer uses a tool. Your score is your time.",
    ),
)
