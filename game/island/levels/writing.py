"""From a blueprint to a level's text."""

from components.island.ground import FOOT
from game.island.levels.blueprint import Blueprint, short_name
from game.island.levels.reading import SEA
from game.island.levels.runs import spelled
from game.storage.level_mods import MODS, mods_field
from game.storage.level_text import laid_out
from game.storage.level_things import settings_spelled, things_spelled


def text_of(level: Blueprint) -> str:
    fields = {
        "name": level.name,
        "story": level.story,
        "tip": level.tip,
        "grid": level.grid,
        "scenery": level.scenery,
        "difficulty": level.difficulty,
        "tide": level.tide,
        MODS: mods_field(level.mods),
        "features": ", ".join(map(short_name, level.features)),
        "needs": ", ".join(level.needs),
    }
    fields |= settings_spelled(level.settings)
    blocks = {"things": things_spelled(level.things, level.width), "ground": _rows(level)}
    runs = {"solution": level.solution, "rescue": level.rescue}
    blocks |= {name: spelled(run) for name, run in runs.items() if run}
    return laid_out(
        level.comments, {name: it for name, it in fields.items() if it or name == "features"}, blocks
    )


def _rows(level: Blueprint) -> list[str]:
    """In columns, so that the island can be seen. Two decimals tell every sixtieth of a foot apart."""
    cells = [f"{round(height / FOOT, 2):g}" if height > 0 else SEA for height in level.ground.tolist()]
    room = max(map(len, cells))
    rows = (cells[first : first + level.width] for first in range(0, len(cells), level.width))
    return [" ".join(cell.rjust(room) for cell in row) for row in rows]
