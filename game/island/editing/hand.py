"""The tool that the author holds, and what pressing it on the map does."""

from dataclasses import replace

from game.engine import hand
from game.island.editing import edits
from game.island.editing.brushes import BRUSHES, LARGEST, Stroke
from game.island.editing.workshop import Workshop
from game.island.game import ISLAND
from game.island.levels.blueprint import thing_owners
from game.storage.level_mods import things_of

ERASE = "erase"
FOREMOST = (
    *edits.ONLY_MOVED,
    "piece",
    "castaway",
    "kit",
    "spade",
    "suit",
    "raft",
    "winch",
    "span",
    "engine",
    "rockfall",
    "fault",
    "shark",
    "vent",
)
TOOLS = (*BRUSHES, *dict.fromkeys([*FOREMOST, *thing_owners()]), ERASE)
OPPOSITES = {"raise": "lower", "lower": "raise", "smooth": "smooth", "terrace": "terrace"}
"""Of any thing, it is the eraser."""
PAINTED = ("fault", "span")
"""On every cell of the way, however fast the pointer moved, since a bridge with a gap is two."""
DRAGGED = (*edits.ONLY_MOVED, *PAINTED, ERASE)
"""Any other thing is put down once for each press."""
FIRST_REPEAT, REPEAT = 0.3, 0.12  # seconds between the dabs of a brush that is held still


class Hand(hand.Hand):
    def __init__(self, workshop: Workshop) -> None:
        super().__init__((*TOOLS[:-1], *things_of(workshop.level.mods, ISLAND), ERASE), 3, LARGEST)
        self._workshop = workshop
        self._stroke: Stroke | None = None
        self._cell, self._next_dab, self._presses = 0, 0.0, 0

    def press(self, cell: int, *, is_opposite: bool = False) -> None:
        level, self._presses = self._workshop.level, self._presses + 1
        self.using = OPPOSITES.get(self.tool, ERASE) if is_opposite else self.tool
        self._stroke = (
            Stroke(level.geometry, level.ground, self.using, self.size) if self.using in BRUSHES else None
        )
        self._use(cell)
        self._next_dab = FIRST_REPEAT

    def move_to(self, cell: int) -> None:
        if self.using in PAINTED:
            for passed in hand.way_between(self._workshop.level.geometry, self._cell, cell):
                self._use(passed)
        elif cell != self._cell and (self._stroke or self.using in DRAGGED):
            self._use(cell)

    def update(self, seconds: float) -> None:
        self._next_dab -= seconds
        if self._stroke and self._next_dab <= 0:
            self._use(self._cell)

    def lift(self) -> None:
        self.using, self._stroke = "", None
        self._workshop.save()

    def _use(self, cell: int) -> None:
        self._cell, self._next_dab, level = cell, REPEAT, self._workshop.level
        if self._stroke:
            self._stroke.go_to(cell)
            heights = self._stroke.heights
            level = level if (heights == level.ground).all() else replace(level, ground=heights)
        else:
            level = (
                edits.erased(level, cell) if self.using == ERASE else edits.placed(level, self.using, cell)
            )
        self._workshop.change(level, ("press", self._presses))
