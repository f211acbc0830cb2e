"""The tool and the colour that the author holds, and what pressing them on the board does."""

from collections.abc import Iterable

from components.core.start import PLAYER
from components.flood_it.terrain import GAP, METALS, ROCK, WILD
from game.engine import hand
from game.engine.seeds import seed_number, seed_text
from game.flood_it.board_files import MAX_COLOURS
from game.flood_it.editing import edits
from game.flood_it.editing.workshop import BoardWorkshop
from game.flood_it.game import FLOOD_IT
from game.flood_it.levels.blueprint import COLOURLESS, Blueprint
from game.storage.level_mods import things_of
from systems.core.random import Random

PAINT, FILL, RANDOM, ERASE = BRUSHES = ("paint", "fill", "random", "erase")
KEYS, LOCKS = (tuple(f"{metal}_{part}" for metal in METALS) for part in ("key", "lock"))
THINGS = (PLAYER, WILD, *KEYS, ROCK, GAP, *LOCKS)
TOOLS = (*BRUSHES, *THINGS)
SIZED = (PAINT, RANDOM, ERASE, ROCK, GAP)
"""Any other tool works on one cell at a time."""
ONCE = (FILL, *KEYS)
"""For each press. Any other is dragged."""
PICK = "pick"
"""The opposite of a tool that lays the colour in hand: it takes up the colour that it is on."""
LARGEST = 8


class BoardHand(hand.Hand):
    def __init__(self, workshop: BoardWorkshop) -> None:
        super().__init__((*TOOLS, *things_of(workshop.level.mods, FLOOD_IT)), 1, LARGEST)
        self._workshop, self._pressed_on = workshop, workshop.level
        self.colour = 1
        self._random = Random(seed_number(seed_text(None)), "brush")
        self._cell, self._presses, self._covers = 0, 0, False
        self._dabbed: set[int] = set()

    def take_colour(self, colour: int) -> None:
        """With a tool that lays it."""
        self.colour = colour % MAX_COLOURS
        self.tool = FILL if self.tool == FILL else PAINT

    def cells_under(self, cell: int) -> list[int]:
        reach = self.size - 1 if (self.using or self.tool) in SIZED else 0
        return list(self._workshop.level.geometry.block(cell, reach).tolist())

    def press(self, cell: int, *, is_opposite: bool = False) -> None:
        """Colour flows round rocks, gaps and wild tiles, unless the stroke begins on one."""
        level = self._pressed_on = self._workshop.level
        self.using = (PICK if self.tool in (PAINT, FILL) else ERASE) if is_opposite else self.tool
        self._cell, self._presses, self._dabbed = cell, self._presses + 1, set()
        self._covers = edits.kind_at(level, cell) in COLOURLESS
        self._use([cell])

    def move_to(self, cell: int) -> None:
        here, self._cell = self._cell, cell
        if cell != here and self.using not in ONCE:
            self._use(list(hand.way_between(self._workshop.level.geometry, here, cell)))

    def lift(self) -> None:
        self.using = ""
        self._workshop.save()

    def shuffle(self) -> None:
        self.lift()
        level = self._workshop.level
        self._workshop.change(edits.shuffled(level, range(len(level.tiles)), self._random))

    def _use(self, way: list[int]) -> None:
        level = self._workshop.level
        if self.using != PICK:
            self._workshop.change(self._changed(level, way), ("press", self._presses))
        elif edits.kind_at(level, way[-1]) not in COLOURLESS:
            self.colour = level.tiles[way[-1]]

    def _changed(self, level: Blueprint, way: list[int]) -> Blueprint:
        # Only painting may add a colour to the board.
        spare = self.colour % level.colours
        if self.using == PLAYER:  # from where it was pressed, so that it harms nothing that it passes over
            return edits.with_spring(self._pressed_on, way[-1], spare)
        cells: Iterable[int] = sorted({cell for passed in way for cell in self.cells_under(passed)})
        if self.using == FILL:
            cells = edits.patch_at(level, way[-1])
        if self.using in (PAINT, FILL):
            return edits.painted(level, dict.fromkeys(cells, self.colour), covers=self._covers)
        if self.using == RANDOM:
            fresh = [cell for cell in cells if cell not in self._dabbed]
            self._dabbed.update(fresh)
            return edits.shuffled(level, fresh, self._random, covers=self._covers)
        if self.using == ERASE:
            cleared = edits.with_mod_things(level, cells, "")
            is_done = cleared is not level and list(cells) == [level.spring]
            return cleared if is_done else edits.marked(cleared, cells, "", spare)
        if self.using not in TOOLS:
            return edits.with_mod_things(level, cells, self.using)
        return edits.marked(level, cells, self.using, spare)
