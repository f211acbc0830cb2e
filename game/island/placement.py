"""Where the players start and the pieces lie.

Each player is imagined walking a tour at the difficulty's pace. The first few pieces go where the sea
arrives soon after that walker does, so the order matters; the others go wherever there is time.
"""

from dataclasses import dataclass

import numpy as np

from components.core.arrays import Bools, Ints
from game.island.difficulty import Spread
from systems.core.geometry import Geometry
from systems.core.random import Random

DETOUR = 1.1
"""How much longer a walk is than the distance with nothing in the way."""


@dataclass(frozen=True, eq=False)
class Site:
    geometry: Geometry
    mainland: Bools  # what can be walked to from the helicopter
    floods: Ints  # the frame in which each cell first floods
    helicopter: int
    lifetime: int  # frames until the tide reaches the peak


def place(
    site: Site, spread: Spread, players: int, pace: int, random: Random, ease: float
) -> tuple[list[int], list[int]]:
    """Starts and pieces. `ease`, from 0 to 1, draws them closer and higher, for awkward ground."""
    geometry, count = site.geometry, spread.pieces
    gap = np.sqrt(site.mainland.sum() / (count + players)) * (1 - ease)
    home = geometry.distances(site.helicopter)
    clear = home.copy()  # the distance to the nearest thing placed
    # With more ways to go every detour is shorter, so less slack makes the same challenge.
    tightness = 4 / len(geometry.directions)
    least, most = (share * tightness + ease / 2 for share in spread.slack)

    def choose(*wishes: Bools) -> int:
        """A cell that meets as many of the wishes as can be met, the first being the strongest."""
        allowed = site.mainland & (clear > 0)
        for wish in wishes:
            allowed = narrowed if (narrowed := allowed & wish).any() else allowed
        cell = random.cell(np.flatnonzero(allowed))
        np.minimum(clear, geometry.distances(cell), out=clear)
        return cell

    starts = [choose(site.floods > site.lifetime // 4, clear >= gap / 2) for _ in range(players)]
    walkers = [(cell, 0.0) for cell in starts]
    pieces = []
    for number in range(count):
        turn, lap = number % players, number // players
        here, clock = walkers[turn]
        away = geometry.distances(here)
        arrival = clock + away * pace * DETOUR
        slack = (site.floods - arrival) / site.lifetime
        wishes = [slack > 0, clear >= gap / 2, slack >= least, clear >= gap]
        if lap < spread.urgent:
            if players > 1:
                # Far from the partner, so that one player cannot cover for both.
                wishes.append(geometry.distances(walkers[1 - turn][0]) >= away + gap)
            wishes += [slack <= 2 * most, slack <= most]
        else:
            wishes += [slack >= most, away <= 3 * gap]
        cell = choose(*wishes)
        pieces.append(cell)
        walkers[turn] = (cell, float(arrival[cell]))
    # In reading order, so that a piece's sprite does not give the tour away.
    return starts, sorted(pieces)
