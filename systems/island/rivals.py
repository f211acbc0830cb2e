"""A race: each player is a team, and the first to deliver three pieces flies away."""

from components.core.teams import Member, Outcome
from components.core.world import Player
from components.island.carrying import Carrier
from components.island.hand_tools import Bedrock
from components.island.pickup import Target
from components.island.rescue import Aboard, Boarded, Helicopter
from components.island.rivals import Racer
from systems.core.declarations import Tip
from systems.core.feature import Feature
from systems.core.mod import Mod
from systems.core.system import System
from systems.core.world import World
from systems.island.contest import pick_sides
from systems.island.rescue import helicopter_cell
from systems.island.ways import is_awash

COLOURS = ("Orange", "Purple")
"""What each racer is called, by the player's index."""


class Judging(System):
    """It runs last, and looks at all the racers together, so that a dead heat is a draw."""

    def process(self, world: World) -> None:
        if world.status != "playing":
            return
        racers = world.query(Racer, Carrier)
        running = [player for player, _, _ in racers if _is_running(world, world.team_of(player))]
        home = [player for player, racer, hands in racers if len(hands.delivered) >= racer.needs]
        if home:
            if len(home) == 1:
                world.add(home[0], Aboard())
                world.emit(Boarded(home[0]))
            _finish(world, home, "A dead heat." if home[1:] else "The helicopter has left.")
        elif len(running) < len(racers):
            _finish(world, running, "Nobody is left.")
        elif is_awash(world, helicopter_cell(world)):
            _finish(world, _leaders(world), "The sea took the helicopter.")
        elif not _is_running(world, world.board):  # a mod has ended the game, and named no player
            _finish(world, _leaders(world), world.get(world.board, Outcome).reason)


def _is_running(world: World, team: int) -> bool:
    return world.get(team, Outcome).status == "playing"


def _leaders(world: World) -> list[int]:
    counts = {player: len(hands.delivered) for player, _, hands in world.query(Racer, Carrier)}
    return [player for player, count in counts.items() if count == max(counts.values()) > 0]


def _finish(world: World, best: list[int], reason: str) -> None:
    for player, _ in world.query(Racer):
        if best != [player]:
            world.lose(reason, player)
    if len(best) == 1:
        world.win(best[0])
    else:
        world.lose(reason)


def _line_up(world: World) -> None:
    pick_sides(world)
    for player, it in world.query(Player):
        world.add(player, Racer(world.setting("pieces"), COLOURS[it.index]))
    for objective, _ in (*world.query(Target), *world.query(Helicopter)):
        world.add(objective, Member(world.board))
    # Or whoever led could dig the helicopter into the sea, or wall it in.
    for cell in world.geometry.block(helicopter_cell(world), 1).tolist():
        world.add(world.cell_entity(cell), Bedrock())


def setup(mod: Mod) -> None:
    mod.add_component(Racer, Bedrock)
    mod.remove_system("rescue")
    mod.add_system(Judging, name="race:judging")
    mod.on_start(_line_up)
    mod.add_setting("pieces", 3, low=1, high=9)
    mod.add_score(lambda world, team: world.tenths, replaces="movement")


FEATURE = Feature(
    "race:rivals",
    setup,
    order=185,
    on_request=True,
    is_timed=True,
    needs=("race:carrying",),
    replaces=("duo:roles",),
    tip=Tip(
        "helicopter",
        "First to three",
        "Deliver three pieces, and you fly. If the sea takes the helicopter first, more pieces wins.",
    ),
)
