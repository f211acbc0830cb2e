"""A line is a sequence of moves. These helpers fit one to a position."""

from collections import Counter
from collections.abc import Iterable
from typing import TypeAlias

from systems.flood_it.floods.regions import FloodState

Line: TypeAlias = tuple[int, ...]


def trimmed(position: FloodState, line: Iterable[int]) -> Line | None:
    """The moves of a line that absorb something from here; None if it does not flood the board."""
    replay = position.copy()
    useful = tuple(int(colour) for colour in line if replay.play(colour))
    return None if replay.unflooded else useful


def with_wipe_outs(position: FloodState, moves: Iterable[int]) -> Line:
    """The moves, with a colour wiped out wherever one can be."""
    replay, line = position.copy(), []
    left = Counter(position.graph.colours[region] for region in position.unflooded)
    colours, waiting = sorted(left), iter(moves)
    while replay.unflooded:
        wipe_outs = [colour for colour in colours if 0 < left[colour] == replay.gain(colour)]
        line.append(wipe_outs[0] if wipe_outs else next(waiting))
        left[line[-1]] -= len(replay.play(line[-1]))
    return tuple(line)
