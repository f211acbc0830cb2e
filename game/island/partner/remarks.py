"""What the computer partner would say, if it could."""

from components.island.floundering import Floundering
from components.island.movement import Swimming
from components.island.winches import Winch
from game.island.crew import plea_of
from game.island.partner.following import Following, would_swamp
from systems.core.world import World
from systems.island.movement import player_cells, player_entity
from systems.island.pickup import pieces_left
from systems.island.rescue import helicopter_cell
from systems.island.ways import deck_at

WHILE_WAITING = {"winch": "Holding it. Go!", "engine": "Help me lift this", "raft": "Climb aboard"}
NEAR = 6
"""Steps from a raised bridge, at which it asks for it."""


def remark_on(world: World, player: int, part: Following | None, is_stuck: bool) -> str:
    own, cells = player_entity(world, player), player_cells(world)
    here, move = cells[player], part.upcoming if part else None
    if world.has(own, Floundering):
        return f"Help! {plea_of(world, own)}"
    if world.query(Floundering):
        return "I can't get to you!" if is_stuck else "Hold on, I'm coming!"
    if is_stuck:
        return "I can't see a way"
    if part and (cue := part.awaited_on(here)):
        return WHILE_WAITING.get(cue.sprite, "")
    spans = {cell for _, winch in world.query(Winch) for cell in winch.span}
    if here in spans and deck_at(world, here):
        return "Don't let go!"
    if part and any(cell in spans and not deck_at(world, cell) for cell in part.heading[:NEAR]):
        return "" if world.has(own, Swimming) else "Hold the winch for me"
    if move and move.origin == here and would_swamp(world, own, move, cells[1 - player]):
        return "Get on the raft, or out of the hollow!"
    return "Come on!" if here == helicopter_cell(world) and not pieces_left(world) else ""
