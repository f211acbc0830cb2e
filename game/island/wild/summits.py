"""How high each district must stand, for its timetable and its tide."""

from game.island.wild.design import Design, DraftError, Flood, Form, Passage
from game.island.wild.districts import COUNT
from game.island.wild.kinds import Demands
from game.island.wild.problems import UPWARD
from game.island.wild.tides import TidePlan
from game.island.wild.timetable import Timetable
from systems.core.random import Random
from systems.island.cliffs import HIGHEST_STEP

CLIFF, PERCH = 6, 9
"""In feet: a terrace's cliff, which one use of the kit can climb; and a perch's extra."""
DAM_SECONDS = 1
"""A dam is pointless unless the gap floods this long before the tour reaches the valley's far end."""


def summits_of(
    design: Design, table: Timetable, tide: TidePlan, demands: Demands, random: Random
) -> dict[int, float]:
    """In feet: a hill's top, a terrace's floor, or a valley's rim."""
    lasting = {district: tide.dry_until(second + demands.slack) for district, second in table.left.items()}
    tops = {
        it: lasting.get(it) or tide.dry_until(random.fraction() * table.end / 2) + 2 for it in range(COUNT)
    }
    if design.forms[design.backbone[0]] is Form.TERRACE:
        _terrace(design, tops, demands, random)
        return tops
    for district in lasting:
        tops[district] += design.forms[district] is Form.HILL and not table.ebbs
    tops[design.backbone[-1]] += 1
    for district in design.perches:
        tops[district] = min(tops[district] + PERCH, tops[design.backbone[-1]] - 1)
    for group, flood in design.valleys:
        entered, left = table.entered[group[0]], max(table.left[it] for it in group)
        rim = tide.dry_until(left + demands.slack) + HIGHEST_STEP + (flood is Flood.DIG)
        if flood is Flood.DAM:  # the gap, which is a step below the rim, lasts just until it can be dammed
            rim = max(tide.dry_until(left), tide.dry_until(entered + 1 + demands.slack / 2) + HIGHEST_STEP)
            if tide.level(table.entered[group[-1]] - DAM_SECONDS) < rim - HIGHEST_STEP:
                raise DraftError
        tops |= dict.fromkeys(group, rim)
    return tops


def _terrace(design: Design, tops: dict[int, float], demands: Demands, random: Random) -> None:
    """Each is as low as it can be, given the way onto it. A gentle tour only climbs."""
    tops[design.backbone[0]] += 0 if demands.is_gentle else CLIFF + random.integer(2, 5)
    for district in list(dict.fromkeys(design.visits))[1:]:
        (before, _), passage = next(it for it in design.passages.items() if it[0][1] == district)
        least, above = tops[district], tops[before]
        could_drop = above - CLIFF >= least and not demands.is_gentle
        if passage in UPWARD:
            is_ledge = could_drop and district in design.spurs
            tops[district] = (
                above - CLIFF if is_ledge else max(above + CLIFF + (passage is Passage.LIFT), least)
            )
        elif passage is Passage.DRAWBRIDGE:
            tops[district] = max(least, above - 2)
        elif passage is not Passage.INLAND or demands.is_gentle:
            tops[district] = max(least, above + 1) if passage is Passage.INLAND else least
        elif could_drop:
            tops[district] = above - CLIFF if district in design.spurs else least
        elif (district in design.spurs or least > above + 1) and random.chance(0.5):
            tops[district] = max(above + CLIFF - 1, least)
        else:
            tops[district] = max(least, above - 2)
