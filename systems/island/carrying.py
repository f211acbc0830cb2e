"""A piece counts when it is carried to the helicopter, one at a time. Whoever drowns lets theirs go."""

from components.core.events import Burst, Notice, Refused
from components.core.teams import Absent
from components.core.world import Look, Player, Position
from components.island.carrying import Carrier, Delivered
from components.island.drowning import Drowned
from components.island.movement import Stepped
from components.island.pickup import Collected, Target
from components.island.rescue import Helicopter
from components.island.rivals import Racer
from components.island.sunken_pieces import Sunken
from components.island.ways import Vessel
from systems.core.declarations import Tip
from systems.core.feature import Feature
from systems.core.mod import Mod
from systems.core.system import System
from systems.core.world import World
from systems.island.rescue import helicopter_cell
from systems.island.ways import is_awash


class Carrying(System):
    def process(self, world: World) -> None:
        for player, hands, place in world.query(Carrier, Position):
            if hands.piece is None:
                if (piece := _piece_at(world, place.cell)) is not None:
                    _hand_out(world, piece, place.cell)
            elif place.cell == helicopter_cell(world) and not is_awash(world, place.cell):
                _deliver(world, player, hands, hands.piece)


def _piece_at(world: World, cell: int) -> int | None:
    for piece, target, place in world.query(Target, Position):
        if place.cell == cell and target.required:
            return piece
    return None


def _hand_out(world: World, piece: int, cell: int) -> None:
    here = [
        player
        for player, hands, place in world.query(Carrier, Position)
        if place.cell == cell and hands.piece is None and not world.has(player, Absent)
    ]
    has_raft = any(place.cell == cell for _, _, place in world.query(Vessel, Position))
    if not here or world.status != "playing" or (has_raft and world.has(piece, Sunken)):
        return
    player = world.in_turn(here)[0]
    world.get(player, Carrier).piece = piece
    world.remove(piece, Position)
    world.remove(piece, Sunken)
    world.emit(Collected(player, cell, world.get(piece, Target).kind))
    world.emit(Burst(cell, "sparkle"))
    if len(here) > 1:
        world.emit(Notice(f"Both at once! {_name(world, player)} wins the toss"))


def _deliver(world: World, player: int, hands: Carrier, piece: int) -> None:
    if world.status != "playing":
        return
    look = world.find(piece, Look)
    hands.piece = None
    hands.delivered.append(look.sprite if look else "piece0")
    for _, helicopter in world.query(Helicopter):
        helicopter.fitted.append(hands.delivered[-1])
    world.despawn(piece)
    world.emit(Delivered(player))
    world.emit(Burst(world.cell_of(player), "sparkle"))
    world.emit(Notice(f"{_name(world, player)} has delivered {len(hands.delivered)}"))


def _let_go(world: World, event: Drowned) -> None:
    hands = world.find(event.player, Carrier)
    if hands and hands.piece is not None:
        world.add(hands.piece, Position(world.cell_of(event.player)))
        hands.piece = None


def _explain(world: World, event: Stepped) -> None:
    hands = world.find(event.player, Carrier)
    if hands and hands.piece is not None and _piece_at(world, event.cell) is not None:
        world.emit(Refused(event.player, "One piece at a time"))


def _name(world: World, player: int) -> str:
    racer = world.find(player, Racer)
    return racer.name if racer else f"Player {world.get(player, Player).index + 1}"


def _give_hands(world: World) -> None:
    for player, _ in world.query(Player):
        world.add(player, Carrier())


def setup(mod: Mod) -> None:
    mod.add_component(Carrier)
    mod.add_system(Carrying, name="race:carrying", before="pickup")
    mod.on_start(_give_hands)
    mod.on(Drowned, _let_go)
    mod.on(Stepped, _explain)
    mod.add_sound(Delivered, "repaired")


FEATURE = Feature(
    "race:carrying",
    setup,
    order=186,
    on_request=True,
    tip=Tip("piece1", "Carry it home", "A piece counts when you bring it to the helicopter. One at a time."),
)
