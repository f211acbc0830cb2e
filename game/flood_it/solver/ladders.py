"""Ladders of ever wider searches, each left as soon as the best line is proven."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from game.engine.progress import Progress, stage
from game.flood_it.solver.beam import search
from game.flood_it.solver.bits import WORD_BITS
from game.flood_it.solver.bound import appraise
from game.flood_it.solver.layers import Findings
from game.flood_it.solver.layout import BitLayout
from game.flood_it.solver.lines import Line
from game.flood_it.solver.sweep import Sweeper
from systems.flood_it.floods.regions import FloodState

GIGA = 10**9
BEAM_LAYER_WORDS, SWEEP_LAYER_WORDS = 1 << 20, 1 << 22
"""These cap the children of one depth, and with them the memory and the pause between reports of progress."""
OVERHEAD_STEPS = 8
"""Making, sorting and ranking a state costs about as much as this many steps of the bound."""
WIDEST_GUESS = 4096
"""A wider rung seldom finds a shorter line, so it is swept only for as long as it may be a proof."""
GAP_A_SWEEP = 2
"""A sweep hardly ever brings the floor and the line closer than the last did by more moves than this."""


class Rung(NamedTuple):
    """One search: this wide, or on a large board as wide as this much work allows."""

    width: int
    work: int


@dataclass(frozen=True)
class Solution:
    moves: Line
    proven: bool
    """True when no shorter solution exists."""


class Climb:
    """The best line so far from a position that is not yet won, and a floor that no line is under."""

    def __init__(self, position: FloodState, line: Line | None, progress: Progress, floor: int = 0) -> None:
        progress(0.0)
        self._position, self._layout = position, BitLayout(position)
        self._bound = int(appraise(self._layout, self._layout.start, partial(progress, 0.0)).bounds[0])
        self.line, self._floor = line, max(floor, self._bound)

    @property
    def is_proven(self) -> bool:
        return self._ceiling <= self._floor

    @property
    def solution(self) -> Solution:
        assert self.line is not None
        return Solution(self.line, self.is_proven)

    def beam(self, rungs: Sequence[Rung], progress: Progress) -> None:
        # Children are appraised 64 at a time, so a narrower beam than this would be no faster.
        narrowest = WORD_BITS // len(self._layout.colours)
        widths = self._widths(rungs, narrowest, BEAM_LAYER_WORDS) or [narrowest]
        for width, watch in self._stages(widths, progress):
            self._take(search(self._layout, width, self._ceiling, watch))

    def can_sweep(self, rung: Rung) -> bool:
        """Whether its work allows its whole width."""
        return self._sweep_widths([rung]) == [rung.width]

    def sweep(self, rungs: Sequence[Rung], progress: Progress, *, only_to_prove: bool = False) -> None:
        """`only_to_prove` stops once the line in hand is beaten, or its proof is out of reach."""
        widths, line = self._sweep_widths(rungs), self.line
        guesses = self._sweep_widths([rung for rung in rungs if rung.width <= WIDEST_GUESS])
        sweeper = Sweeper(self._position, self._layout)
        for done, (width, watch) in enumerate(self._stages(widths, progress)):
            is_wide = width not in guesses
            is_hopeless = done > 0 and self._ceiling - self._floor > GAP_A_SWEEP * (len(widths) - done)
            if (is_hopeless and (is_wide or only_to_prove)) or (only_to_prove and self.line != line):
                return
            self._take(sweeper.sweep(width, self._ceiling, watch, all_or_nothing=is_wide))

    @property
    def _ceiling(self) -> int:
        """Every move absorbs a region, so without a line this excludes nothing."""
        return len(self._position.unflooded) + 1 if self.line is None else len(self.line)

    def _take(self, findings: Findings) -> None:
        self.line, self._floor = findings.moves or self.line, max(self._floor, findings.floor)

    def _stages(self, widths: Sequence[int], progress: Progress) -> Iterator[tuple[int, Progress]]:
        total = sum(widths)
        for index, width in enumerate(widths):
            if not self.is_proven:
                yield width, stage(progress, sum(widths[:index]) / total, width / total)

    def _sweep_widths(self, rungs: Sequence[Rung]) -> list[int]:
        # A sweep expands 64 parents at a time.
        return self._widths(rungs, WORD_BITS, SWEEP_LAYER_WORDS)

    def _widths(self, rungs: Sequence[Rung], narrowest: int, layer_words: int) -> list[int]:
        layout, bound = self._layout, self._bound
        colours = len(layout.colours)
        # Each depth appraises a child for each colour, and both depths and steps number about `bound`.
        work_per_state = layout.links * colours * bound * (bound + OVERHEAD_STEPS)
        widest = layer_words // (colours * layout.start.size)
        widths = {min(rung.width, rung.work // work_per_state, widest) for rung in rungs}
        return sorted(width for width in widths if width >= narrowest)
