"""Hollows out the valleys, and gives each the gap that will let the sea in, or the raft that needs it to."""

import numpy as np

from components.core.arrays import Ints
from components.core.start import Thing
from game.island.wild.design import DraftError, Flood
from game.island.wild.sculpting import Sculpture
from game.island.wild.timetable import Timetable
from systems.island.cliffs import HIGHEST_STEP

GAP_FROM_ROAD = 3.5


def open_valleys(land: Sculpture, table: Timetable) -> list[Thing]:
    things = []
    for group, flood in land.design.valleys:
        depths = land.hollow(group)
        ways_in = [edge for edge in table.lines if edge[1] == group[0]]
        ways_on = [edge for edge in table.lines if edge[0] == group[-1] and edge[1] in land.design.backbone]
        if flood is Flood.DIG:
            things.append(Thing("raft", _berth(land, depths, table.lines[ways_on[0]][2])))
        elif (gap := _gap(land, table, depths, table.lines[ways_in[0]][2])) is not None:
            land.heights[gap] -= HIGHEST_STEP
            things += [Thing("gap", gap)] if flood is Flood.DAM else []
        elif flood is Flood.DAM:
            raise DraftError
    return things


def _gap(land: Sculpture, table: Timetable, depths: Ints, entrance: int) -> int | None:
    """A cell of the rim with the sea on one side and the bowl on the other, near the way in."""
    districts, neighbours = land.districts, land.districts.geometry.by_direction
    is_sea = (land.homes < 0) & (land.heights < land.sea + 3)
    fits = (depths == 0) & (depths[neighbours] == 1).any(axis=0) & is_sea[neighbours].any(axis=0)
    for line in table.lines.values():
        fits &= districts.away_from(line[2]) >= GAP_FROM_ROAD
    return int(np.argmin(np.where(fits, districts.away_from(entrance), np.inf))) if fits.any() else None


def _berth(land: Sculpture, depths: Ints, toward: int) -> int:
    """On the floor, from where one straight cut goes through the rim."""
    fits = np.zeros(len(depths), np.bool_)
    for ahead in land.districts.geometry.by_direction:
        fits |= (depths == 2) & (depths[ahead[ahead]] == 0) & (land.homes[ahead[ahead[ahead]]] < 0)
    if not fits.any():
        raise DraftError
    return int(np.argmin(np.where(fits, land.districts.away_from(toward), np.inf)))
