"""Hand tools: a player holds one, uses it with the build key, and drops it on taking another."""

from components.core.events import Burst, Notice, Refused, Shake
from components.core.world import Look, Player, Position
from components.island.hand_tools import Aim, Tool, ToolTaken, ToolUsed
from components.island.movement import Bumped, Stepped
from components.island.rescue import Aboard
from components.island.roles import Role
from systems.core.declarations import Card
from systems.core.feature import Feature
from systems.core.mod import Mod
from systems.core.system import System
from systems.core.world import World
from systems.island.gear_keys import add_build_action
from systems.island.ground import reshape
from systems.island.worksite import tool_change


class ToolUse(System):
    def process(self, world: World) -> None:
        for player in world.actions("build"):
            if world.status == "playing" and not world.has(player, Aboard):
                _use(world, player)


def uses_tools(world: World, player: int) -> bool:
    role = world.find(player, Role)
    return not role or role.uses_tools


def _use(world: World, player: int) -> None:
    tool, change = world.find(player, Tool), tool_change(world, player)
    if not tool or not change:
        lack = "Find a tool first" if uses_tools(world, player) else "Only the engineer uses tools"
        world.emit(Refused(player, f"The {tool.kind} can do nothing here" if tool else lack))
        return
    tool.uses -= 1
    if tool.uses <= 0:
        world.remove(player, Tool)
    reshape(world, change.cells, change.heights)
    world.emit(ToolUsed(player, tool.kind, change.cells))
    world.emit(Shake(0.25, 0.3))
    for cell in change.cells:
        world.emit(Burst(cell, "dust"))


def _aim(world: World, event: Stepped | Bumped) -> None:
    if event.direction and (aim := world.find(event.player, Aim)):
        aim.direction = event.direction


def _take(world: World, event: Stepped) -> None:
    """Only on stepping there, or two tools would change places in every frame."""
    if not uses_tools(world, event.player):
        return
    for entity, tool, place in world.query(Tool, Position):
        if place.cell == event.cell and not world.has(entity, Player):
            world.despawn(entity)
            if held := world.find(event.player, Tool):
                world.spawn(held, Position(event.cell), Look(held.kind))
            world.add(event.player, tool)
            world.emit(ToolTaken(event.player, tool.kind))
            world.emit(Burst(event.cell, "sparkle"))
            world.emit(Notice(f"The {tool.kind} changes the cells that are outlined"))
            return


def _give_aim(world: World) -> None:
    for player, _ in world.query(Player):
        world.add(player, Aim())


def _card(world: World, player: int) -> Card | None:
    tool = world.find(player, Tool)
    if not tool:
        return Card("No tool", action="build") if uses_tools(world, player) else None
    return Card(tool.kind.capitalize(), f"{tool.uses} left", action="build")


def setup(mod: Mod) -> None:
    mod.add_component(Tool, Aim)
    mod.add_system(ToolUse, name="wild:tool_use", before="water_rise")
    mod.on_start(_give_aim)
    mod.on(Stepped, _aim)
    mod.on(Bumped, _aim)
    mod.on(Stepped, _take)
    add_build_action(mod)
    mod.add_player_card(_card)
    mod.add_sound(ToolTaken, "tool")


FEATURE = Feature("wild:hand_tools", setup, order=210, on_request=True, replaces=("engineer",))
