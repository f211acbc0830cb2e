"""What each player did in a run."""

from collections.abc import Sequence
from dataclasses import dataclass

from components.core.world import Player, Position
from components.island.engines import Lifted
from components.island.floundering import Floundering
from components.island.hand_tools import ToolUsed
from components.island.movement import Stepped
from components.island.pickup import PIECE, Collected
from components.island.pulling_out import PulledOut
from components.island.scuba import Dived
from components.island.winches import Winch
from systems.core.world import World


@dataclass
class Deeds:
    pieces: int = 0  # an engine counts for both
    steps: int = 0
    swims: int = 0
    builds: int = 0
    winch_frames: int = 0
    pulls: int = 0


def count_frame(world: World, events: Sequence[object], deeds: Sequence[Deeds]) -> None:
    """Adds the frame that has just been played to each player's deeds."""
    own = {entity: deeds[player.index] for entity, player in world.query(Player)}
    for event in events:
        match event:
            case Stepped(player) if player in own:
                own[player].steps += 1
            case Collected(player, _, kind) if kind == PIECE:
                own[player].pieces += 1
            case Lifted():
                for it in deeds:
                    it.pieces += 1
            case Dived(player):
                own[player].swims += 1
            case ToolUsed(player):
                own[player].builds += 1
            case PulledOut(player, helper) if not _is_in_tow(world, player):
                own[helper].pulls += 1
    held = [place.cell for _, winch, place in world.query(Winch, Position) if winch.is_held]
    if not held:
        return
    for player, it in own.items():
        it.winch_frames += world.cell_of(player) in held


def _is_in_tow(world: World, player: int) -> bool:
    return world.has(player, Floundering)
