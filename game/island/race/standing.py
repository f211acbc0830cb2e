"""How a race stands, by the players' indices."""

from components.core.teams import Outcome
from components.core.world import Player
from components.island.carrying import Carrier
from systems.core.world import World


def winner_of(world: World) -> int | None:
    """None until the race is over, and for a draw."""
    outcomes = ((it.index, world.get(world.team_of(player), Outcome)) for player, it in world.query(Player))
    return next((index for index, outcome in outcomes if outcome.status == "won"), None)


def delivered(world: World) -> list[int]:
    return [len(hands.delivered) for _, _, hands in world.query(Player, Carrier)]
