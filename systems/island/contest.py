"""A contest: each player is a team. When one of them is out, the other has won."""

from components.core.teams import Member, Outcome
from components.core.world import Player
from systems.core.feature import Feature
from systems.core.mod import Mod
from systems.core.system import System
from systems.core.world import World


class Refereeing(System):
    """It looks at the players together, so that two who are out in one frame have drawn."""

    def process(self, world: World) -> None:
        if world.status != "playing":
            return
        outcomes = {player: world.get(world.team_of(player), Outcome) for player, _ in world.query(Player)}
        left = [player for player, outcome in outcomes.items() if outcome.status == "playing"]
        ended = [outcome for _, outcome in world.query(Outcome) if outcome.status == "lost"]
        if not ended and len(left) > 1:
            return
        if len(left) == 1 and world.get(world.board, Outcome).status == "playing":
            world.win(left[0])
        else:
            reason = ended[0].reason if len(ended) == 1 or left else "You are both out."
            for player in (*left, None):
                world.lose(reason, player)


def pick_sides(world: World) -> None:
    """The first team is left with no player, so that what a mod does to it favours neither."""
    for player, _ in world.query(Player):
        world.add(player, Member(world.spawn(Outcome())))


def setup(mod: Mod) -> None:
    mod.on_start(pick_sides)
    mod.add_system(Refereeing, name="mode:refereeing")


FEATURE = Feature("mode:contest", setup, order=186, on_request=True)
