"""What all of Flood It's modes share: its features, actions and keys."""

import string

from components.core.start import PLAYER, Start, Thing
from components.flood_it.painting import Tiles
from game.engine.game import Game
from game.engine.keys.bindings import WINDOW_KEYS, Scheme
from game.engine.run import Run
from systems.core.errors import check_choice
from systems.core.teams import objectives_left
from systems.core.world import World
from systems.flood_it.foundation import FLOOD_IT_FOUNDATION
from systems.flood_it.judging import is_flooded
from systems.flood_it.painting import COLOUR_ACTIONS, colour_count, water_colour

COMMAND_KEYS = {
    "H": "hint",
    "U": "undo",
    "Y": "redo",
    "S": "show me",
    "R": "restart",
    "N": "new board",
    **dict.fromkeys(("LEFT", "RIGHT", "UP", "DOWN", "ENTER", "SPACE"), "palette"),
    **dict.fromkeys(string.digits, "colour"),
    **WINDOW_KEYS,
}
COMMAND_BUTTONS = {
    "A": "palette",
    "X": "undo",
    "Y": "hint",
    "RIGHTSHOULDER": "redo",
    "BACK": "show me",
    "START": "pause",
}


class FloodItGame(Game):
    title = "Flood It"
    foundation = FLOOD_IT_FOUNDATION
    schemes = (Scheme("flood_it", title, COMMAND_KEYS, COMMAND_BUTTONS),)

    def is_finished_with(self, world: World) -> bool:
        """A mod's objective may outlast the flood."""
        return is_flooded(world) and (world.status == "won" or not any(objectives_left(world, world.board)))

    def takes(self, world: World, action: str) -> bool:
        if action not in (colours := COLOUR_ACTIONS[: colour_count(world.start)]):
            check_choice("action", action, [*colours, *world.rules.actions])
        return not self.is_finished_with(world) and action != str(water_colour(world))

    def puzzle(self, start: Start) -> bytes:
        """A plain board is known by its width and tiles, as release 1 stored it."""
        things = sorted((thing.kind, thing.cell) for thing in start.things)
        ideas = "" if is_plain(start) else f"{start.grid} {things} "
        return f"{ideas}{start.width}:".encode() + start.ground.astype("u1").tobytes()

    def is_whole(self, world: World) -> bool:
        tiles, start = world.single(Tiles), world.start
        colours = {*start.ground.tolist(), *(start.par.solution if start.par else ())}
        fits = tiles.colours.shape == tiles.region.shape == (world.geometry.cells,)
        return fits and colours <= set(range(colour_count(start)))


FLOOD_IT = FloodItGame()


def is_plain(start: Start) -> bool:
    """Whether it is only colours, on squares, flooded from the top-left corner."""
    return start.grid == "square" and start.things == (Thing(PLAYER, 0),)


def colours_played(run: Run) -> list[int]:
    return [int(action) for _, _, action in run.played if action.isdecimal()]
