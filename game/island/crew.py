"""What each player is called, and which figure stands for them."""

from components.core.world import Player
from components.island.rivals import Racer
from components.island.roles import Role
from components.island.winches import Winch
from systems.core.world import World
from systems.island.roles import ROLES


def role_of(world: World, index: int) -> Role | None:
    return next((role for _, it, role in world.query(Player, Role) if it.index == index), None)


def title_of(world: World, index: int) -> str:
    if role := role_of(world, index):
        return role.name.capitalize()
    if racer := next((racer for _, it, racer in world.query(Player, Racer) if it.index == index), None):
        return racer.name
    return "You" if world.start.players == 1 else f"Player {index + 1}"


def figure_of(world: World, index: int, pose: str = "stand") -> str:
    """A sprite. A role that a mod has made up has none of its own."""
    role = role_of(world, index)
    is_drawn = role and any(role.name == it.name for it in ROLES)
    return f"{role.name}_{pose}" if role and is_drawn else f"pilot{index % 2}_{pose}"


def plea_of(world: World, player: int) -> str:
    """What a floundering player asks of their partner."""
    return (
        "Hold the winch!"
        if any(world.cell_of(player) in it.span for _, it in world.query(Winch))
        else "Pull me out!"
    )
