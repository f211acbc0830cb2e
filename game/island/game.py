"""What all of the island's modes share: its features, actions and keys."""

from collections.abc import Iterator, Mapping
from functools import cache
from itertools import pairwise

from components.core.start import Start
from components.core.teams import Member, Outcome
from components.island.carrying import Carrier
from components.island.ground import Ground
from components.island.movement import Walker
from components.island.pickup import Target
from components.island.rescue import HELICOPTER, Helicopter
from components.island.rivals import Racer
from components.island.tide_table import TideTable
from components.island.washing_ashore import Buoyant
from components.island.water_rise import Tide
from components.island.winches import Winch
from game.engine.game import Game
from game.engine.keys.bindings import WINDOW_KEYS, Binding, Scheme
from game.engine.loadout import Loadout
from systems.core.errors import check_choice
from systems.core.world import World
from systems.island.foundation import ISLAND_FOUNDATION
from systems.island.movement import player_cells
from systems.island.tide_table import FEATURE as TIDE_TABLE
from systems.island.tide_table import read_turns

COMMAND_KEYS = {"H": "hint", "U": "rewind", "M": "mountain", "R": "random", "T": "terrain", **WINDOW_KEYS}
COMMAND_BUTTONS = {"Y": "hint", "BACK": "rewind", "START": "pause"}

_ARROWS = {"up": "UP", "left": "LEFT", "down": "DOWN", "right": "RIGHT"}
_WASD = {"up": "W", "left": "A", "down": "S", "right": "D"}
_HEX = {"left": "A", "up_left": "W", "up_right": "E", "right": "D", "down_right": "X", "down_left": "Z"}
_SLANTS = {"up_left": "HOME", "up_right": "PAGEUP", "down_right": "PAGEDOWN", "down_left": "END"}
"""Arrows alone cannot slant the other way without a step aside, and every route must be open to everyone."""


def _moves(player: int, keys: Mapping[str, str], prefix: str = "") -> Iterator[Binding]:
    for way, key in keys.items():
        label = f"{prefix or 'move_'}{way}".replace("_", " ").capitalize()
        yield Binding(f"p{player + 1}_{prefix}{way}", player, way, label, key)


def _scheme(name: str, title: str, seats: tuple[str, ...], *more_moves: Binding) -> Scheme:
    return Scheme(name, title, COMMAND_KEYS, COMMAND_BUTTONS, (*_moves(0, _ARROWS), *more_moves), seats)


SCHEMES = {
    (1, "square"): _scheme("alone", "One player, squares", ("alone",)),
    (1, "hex"): _scheme("alone_hex", "One player, hexagons", ("alone",), *_moves(0, _HEX, "hex_")),
    (2, "square"): _scheme("two", "Two players, squares", ("first", "second"), *_moves(1, _WASD)),
    (2, "hex"): _scheme(
        "two_hex",
        "Two players, hexagons",
        ("first", "second_hex"),
        *_moves(0, _SLANTS, "hex_"),
        *_moves(1, _HEX, "hex_"),
    ),
}


class IslandGame(Game):
    title = "Forbidden Island"
    foundation = ISLAND_FOUNDATION
    schemes = tuple(SCHEMES.values())

    def scheme_for(self, players: int, grid: str) -> Scheme:
        return SCHEMES[players, grid]

    def takes(self, world: World, action: str) -> bool:
        """The action of a feature that is switched off is taken, and does nothing."""
        if action not in (moves := world.geometry.directions):
            known = (*moves, "up", "down", *_built_in_actions(), *world.rules.actions)
            check_choice("action", action, dict.fromkeys(known))
        return True

    def puzzle(self, start: Start) -> bytes:
        places = [int(thing.cell) for thing in start.things]
        return f"{start.grid} {places}".encode() + start.ground.astype("<i4").tobytes()

    def is_whole(self, world: World) -> bool:
        ground, start = world.single(Ground), world.start
        return (
            all(it.shape == (world.geometry.cells,) for it in (ground.heights, ground.flooded, ground.ocean))
            and world.single(Tide).frames_per_tick > 0
            and len(start.cells_of(HELICOPTER)) == 1
            and (bool(start.mods) or _has_all_that_it_began_with(world))
            and len(world.query(Walker)) == len(player_cells(world))
            and _has_a_sound_tide(world)
            and _has_sound_winches(world)
            and _has_sound_racers(world)
            and (start.players, start.grid) in SCHEMES
        )


ISLAND = IslandGame()
MAKING = "Raising the island"


def _has_all_that_it_began_with(world: World) -> bool:
    """Only a mod can take the helicopter or a player away."""
    return len(world.query(Helicopter)) == 1 and len(world.query(Walker)) == world.start.players


def _has_a_sound_tide(world: World) -> bool:
    if TideTable not in world.rules.components:
        return True
    read_turns(world.setting("turns", TIDE_TABLE.id))  # for a retry; it raises if it is damaged
    frames = [frame for frame, _ in world.single(TideTable).turns]
    return bool(frames) and all(earlier < later for earlier, later in pairwise(frames))


def _has_sound_winches(world: World) -> bool:
    winches, cells = [it for _, it in world.query(Winch)], range(world.geometry.cells)
    return all(abs(it.height) < 1 << 31 and all(cell in cells for cell in it.span) for it in winches)


def _has_sound_racers(world: World) -> bool:
    carried = [hands.piece for _, hands in world.query(Carrier) if hands.piece is not None]
    return (
        all(world.has(piece, Target) for piece in carried)
        and all(world.has(it.team, Outcome) for _, it in world.query(Member))
        and (not world.query(Racer) or len(world.query(Racer, Carrier, Buoyant)) == len(world.query(Walker)))
    )


@cache
def _built_in_actions() -> tuple[str, ...]:
    return tuple(Loadout(ISLAND, ISLAND.optional_features).rulebook().actions)
