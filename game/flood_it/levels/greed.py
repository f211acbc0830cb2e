"""How well a board goes for a player who always takes the biggest capture."""

from game.engine.progress import Progress, unwatched
from game.engine.run import Run
from game.flood_it.hints import board_of
from systems.flood_it.floods import GameFlood
from systems.flood_it.painting import colour_count

MOST_POSITIONS = 64
"""Ties are followed in this many ways at each move."""


def greedy_moves(run: Run, progress: Progress = unwatched) -> tuple[int, bool]:
    """Its fewest moves, and whether that is so however its ties are broken. The board must be floodable."""
    (tiles, terrain), geometry = board_of(run), run.world.geometry
    most = max(min(MOST_POSITIONS, MOST_POSITIONS * 400 // len(tiles)), 1)
    regions = [tuple(GameFlood(tiles, geometry, terrain).region())]
    moves, is_exact = 0, True
    while all(len(region) < terrain.tile_count for region in regions):
        progress(len(regions[0]) / terrain.tile_count)
        following: set[tuple[int, ...]] = set()
        for region in regions:
            poured, grown = tiles.copy(), []
            for colour in range(colour_count(run.start)):
                poured[list(region)] = colour
                grown.append(tuple(GameFlood(poured, geometry, terrain).region()))
            biggest = max(map(len, grown))
            following.update(it for it in grown if len(it) == biggest)
        regions = sorted(following, key=lambda it: (-len(it), it))[:most]
        moves, is_exact = moves + 1, is_exact and len(following) <= most
    return moves, is_exact
