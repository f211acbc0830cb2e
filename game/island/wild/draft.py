"""One try at a wild island: its ground, its things and its tide. Only the planner can say if it is sound."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

import numpy as np

from components.core.arrays import Ints
from components.core.start import PLAYER, Settings, Thing
from components.island.ground import FOOT
from components.island.pickup import PIECE
from components.island.rescue import HELICOPTER
from game.island.wild.design import Design, DraftError, Passage
from game.island.wild.districts import Districts
from game.island.wild.kinds import DEMANDS, KINDS, Demands, designed
from game.island.wild.passages import Passages
from game.island.wild.sculpting import Sculpture
from game.island.wild.summits import summits_of
from game.island.wild.tides import TidePlan, tide_for
from game.island.wild.timetable import Timetable, timetable_of
from game.island.wild.valleys import open_valleys
from systems.core.declarations import MAX_SETTING_TEXT
from systems.core.geometry import GRIDS, Geometry, shared_geometry
from systems.core.random import Random
from systems.core.world import FRAMES_PER_SECOND
from systems.island.cliffs import HIGHEST_STEP

SIZES = {"square": (46, 33), "hex": (46, 38)}
DRAFTS_A_LAYOUT, DRAFTS_A_SET = 12, 144
"""The set of problems is kept for many drafts, so that those easy to place are no likelier."""
HEX_SHORTCUT = 0.92
"""The same tour takes fewer steps on hexagons."""
MOST_FOR_ERRANDS = 1.2
"""Going for the pieces seldom lengthens a tour by more, so a shorter one is not worth timing."""
HIDEAWAYS, LEAST_DETOUR, FETCHING_SECONDS = 3, 3, 2


@dataclass(frozen=True, eq=False)
class Draft:
    geometry: Geometry
    heights: Ints
    things: list[Thing]
    settings: Settings
    order: list[int]  # the pieces, as the imagined route takes them
    steps: int  # of the imagined route
    seconds: float
    gear: int  # how many tools and suits lie on it
    hideaways: list[int]  # where a castaway might wait


def drafted(kind: str, difficulty: str, grid: str, pace: int, seed: int, number: int) -> Draft:
    """Raises DraftError if the districts have no room for the problems."""
    demands, geometry = DEMANDS[difficulty], shared_geometry(GRIDS[grid], *SIZES[grid])
    districts = districts_of(geometry, seed, f"{kind} districts {number // DRAFTS_A_LAYOUT}")
    sets = KINDS[kind].gentle if demands.is_gentle else KINDS[kind].harsh
    troubles = Random(seed, f"{kind} problems {number // DRAFTS_A_SET}").choice(sets)
    random = Random(seed, f"{kind} draft {number}")
    design = designed(KINDS[kind], demands, districts, troubles, random)
    least = demands.least_steps * KINDS[kind].sprawl * (HEX_SHORTCUT if grid == "hex" else 1)
    if districts.length_of(design.visits) * MOST_FOR_ERRANDS < least:
        raise DraftError
    table = timetable_of(design, districts, pace / FRAMES_PER_SECOND, random)
    if table.steps < least:
        raise DraftError
    return built(design, districts, table, demands, random)


def built(design: Design, districts: Districts, table: Timetable, demands: Demands, random: Random) -> Draft:
    tide = tide_for(table, demands.slack, random)
    tops = summits_of(design, table, tide, demands, random)
    land = Sculpture(design, districts, tops, tide.dry_until(0), random)
    passages = Passages(land, table, tide, demands.slack, random)
    for spot in table.spots:
        is_high = spot.thing == PIECE and (demands.is_gentle or spot.district in design.perches)
        height = tops[spot.district] if is_high else tide.dry_until(spot.second + demands.slack)
        land.trail(spot.district, spot.cell, height)
    passages.approach()
    land.smooth_hills()
    passages.cross()
    timed = [*((it.second, it.cell) for it in table.spots if it.thing == PIECE), *passages.sunken]
    order, pad = [cell for _, cell in sorted(timed)], districts.middles[design.backbone[-1]]
    things = [
        Thing(HELICOPTER, pad),
        Thing(PLAYER, districts.middles[design.backbone[0]]),
        *(Thing(PIECE, cell) for cell in sorted(order)),  # so that their sprites do not give the order away
        *(Thing(it.thing, it.cell) for it in table.spots if it.thing != PIECE),
        *open_valleys(land, table),
        *passages.finish(),
    ]
    land.drain_pockets()
    hideaways = _hideaways(land, table, tide, things, random)
    _end_tide(tide, design, table, demands, float(land.heights[pad]), float(land.heights.max()))
    if len({thing.cell for thing in things}) < len(things) or len(str(tide)) > MAX_SETTING_TEXT:
        raise DraftError
    settings: Settings = {
        "wild:tide_table": {"turns": str(tide)},
        "wild:suit": {"seconds": demands.air},
        "wild:rockfalls": {"second": passages.rockfall_second},
    }
    heights = (np.rint(land.heights * 4) * (FOOT // 4)).astype(np.int32)
    return Draft(
        districts.geometry,
        heights,
        things,
        settings,
        order,
        table.steps,
        table.end,
        len(design.gear),
        hideaways,
    )


@lru_cache(maxsize=1)
def districts_of(geometry: Geometry, seed: int, stream: str) -> Districts:
    return Districts(geometry, Random(seed, stream))


def _end_tide(
    tide: TidePlan, design: Design, table: Timetable, demands: Demands, pad: float, peak: float
) -> None:
    if Passage.LIFT in design.passages.values():
        tide.surge(
            table.left[design.backbone[-2]] - 2, (4, pad - HIGHEST_STEP), (4 + demands.slack, pad), (1, peak)
        )
    else:
        tide.surge(table.end, (1 + demands.slack, pad), (1, peak))


def _hideaways(
    land: Sculpture, table: Timetable, tide: TidePlan, things: list[Thing], random: Random
) -> list[int]:
    """Well off the imagined route, not near its start, and dry when it passes."""
    districts = land.districts
    legs = [districts.beside(start, end)[0] for start, end in pairwise(table.waypoints)]
    away = np.minimum.reduce([*legs, *(districts.away_from(thing.cell) for thing in things)])
    passed = [
        tide.dry_until(table.entered.get(district, 0) + FETCHING_SECONDS)
        for district in range(len(districts.middles))
    ]
    is_dry = (land.homes >= 0) & (land.heights >= np.array(passed)[districts.owners])
    is_toured = np.isin(
        districts.owners, [it for it, second in table.entered.items() if second > table.end / 5]
    )
    appeal = np.where(is_dry & is_toured, np.minimum(away, 2 * LEAST_DETOUR) + random.fractions(len(away)), 0)
    chosen = []
    for _ in range(HIDEAWAYS):
        chosen.append(int(np.argmax(appeal)))
        appeal[districts.owners == districts.owners[chosen[-1]]] = 0
    return chosen
