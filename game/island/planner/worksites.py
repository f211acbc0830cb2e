"""The few places at which a hand tool is worth trying: a narrow crossing, a low cliff, a rim."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial, reduce
from operator import or_

from components.island.ground import FOOT
from components.island.hand_tools import TOOL_REACH, Change
from game.island.planner.moves import plain_moves
from game.island.planner.outlook import Outlook, Spell
from systems.core.bitboard import bits_of, cells_of, to_bits
from systems.island.worksite import cells_ahead

WORTH_REACHING = 12
"""Cells of land, if there is nothing to fetch on them."""
THICKEST_RIM = 6
NEAR_A_RAFT = 3


@dataclass(eq=False)
class Purpose:
    """One thing that a tool might do, and all the places from which it might."""

    gain: int  # the cells that it is about; a search tries each only once in a leg
    stands: list[int]  # for each direction, the cells on which to stand
    is_served_by: Callable[[int, int, Change], bool]  # given the cell, the direction and the change there

    def __post_init__(self) -> None:
        self.anywhere: int = reduce(or_, self.stands)


def crossings(spell: Spell, reach: int, wanted: int) -> list[Purpose]:
    """From where one can walk to each piece of land where one cannot, over water or up a cliff."""
    walkable = spell.moves.closure(reach & spell.dry, spell.dry & ~spell.moves.shut) & spell.dry
    if walkable not in spell.known:
        spell.known[walkable] = list(_crossings(spell, walkable))
    found: list[Purpose] = spell.known[walkable]
    return [it for it in found if it.gain & wanted or it.gain.bit_count() >= WORTH_REACHING]


def dam(outlook: Outlook, piece: int) -> tuple[int, Purpose] | None:
    """The frame in which the sea will pour into the piece's valley, and the one cell that lets it in."""
    if piece not in outlook.known:
        outlook.known[piece] = _dam(outlook, piece)
    found: tuple[int, Purpose] | None = outlook.known[piece]
    return found


def breaches(spell: Spell, raft: int) -> list[Purpose]:
    """For a raft that lies dry below the water: from on it, and from near it, toward the sea."""
    if spell.wet >> raft & 1 or spell.heights[raft] >= spell.level * FOOT:
        return []
    if ("breach", raft) not in spell.known:
        geometry, rays = spell.walk.geometry, []
        plain = plain_moves(geometry)
        for direction in range(len(geometry.directions)):
            ray, cells = spell.wet, 0
            for _ in range(TOOL_REACH + 1):
                ray = plain.along(opposite(spell, direction), ray) & spell.dry
                cells |= ray
            rays.append(cells)
        ashore = bits_of(
            it for it in geometry.within([raft], NEAR_A_RAFT) if spell.heights[it] >= spell.level * FOOT
        )
        floats = partial(_floats, spell, raft)
        spell.known["breach", raft] = [
            Purpose(stands, [ray & stands for ray in rays], floats) for stands in (1 << raft, ashore)
        ]
    found: list[Purpose] = spell.known["breach", raft]
    return found


def _crossings(spell: Spell, walkable: int) -> Iterator[Purpose]:
    plain, beyond = plain_moves(spell.walk.geometry), spell.dry & ~walkable
    directions = range(len(spell.walk.geometry.directions))
    landings: dict[tuple[int, int], int] = {}  # by direction and the width of the water
    for direction in directions:
        ray = walkable
        for width in range(TOOL_REACH + 1):
            ray = plain.along(direction, ray)
            landings[direction, width] = ray & beyond
            ray &= spell.wet
    unexplored = reduce(or_, landings.values())
    while unexplored:
        land = plain.closure(unexplored & -unexplored, beyond)
        unexplored &= ~land
        stands = []
        for direction in directions:
            cells = 0
            for width in reversed(range(TOOL_REACH + 1)):
                cells = plain.along(opposite(spell, direction), cells | landings[direction, width] & land)
            stands.append(cells)
        yield Purpose(land, stands, partial(_leads_across, spell))


def _leads_across(spell: Spell, cell: int, direction: int, change: Change) -> bool:
    geometry, changed = spell.walk.geometry, dict(zip(change.cells, change.heights, strict=True))
    line = [cell, *cells_ahead(geometry, cell, geometry.directions[direction])]
    line.append(geometry.step(line[-1], geometry.directions[direction]))
    height = changed.get(cell, spell.heights[cell])
    for onward in line[1:]:
        below, height = height, changed.get(onward, spell.heights[onward])
        if height - below > spell.walk.climb or height < spell.level * FOOT:
            return False
        if spell.dry >> onward & 1:
            return onward not in changed
    return False


def _dam(outlook: Outlook, piece: int) -> tuple[int, Purpose] | None:
    spells = (outlook.spell(place) for place in range(outlook.spell_count))
    before = next(spells)
    for spell in spells:
        if spell.wet >> piece & 1 and before.dry >> piece & 1:
            break
        before = spell
    else:
        return None
    if spell.heights[piece] >= before.level * FOOT:
        return None
    plain, taken = plain_moves(outlook.walk.geometry), spell.wet & before.dry
    shore = plain.onward(before.wet, taken)
    valley = plain.closure(1 << piece, taken)
    inflow = valley & shore
    for _ in range(THICKEST_RIM):
        for gap in cells_of(inflow) if inflow.bit_count() <= THICKEST_RIM**2 else ():
            if not plain.closure(1 << piece, valley & ~(1 << gap)) & shore:
                stands = [1 << gap] * len(outlook.walk.geometry.directions)
                return spell.frame, Purpose(1 << gap, stands, partial(_holds_back, spell))
        inflow = plain.onward(inflow, valley)
    return None


def _holds_back(flood: Spell, cell: int, direction: int, change: Change) -> bool:
    return dict(zip(change.cells, change.heights, strict=True)).get(cell, 0) >= flood.level * FOOT


def _floats(spell: Spell, raft: int, cell: int, direction: int, change: Change) -> bool:
    heights = spell.heights.copy()
    heights[change.cells] = change.heights
    below = to_bits(heights < spell.level * FOOT) | spell.wet
    return bool(plain_moves(spell.walk.geometry).closure(spell.wet, below) >> raft & 1)


def opposite(spell: Spell, direction: int) -> int:
    """Directions are listed round the compass."""
    count = len(spell.walk.geometry.directions)
    return (direction + count // 2) % count
