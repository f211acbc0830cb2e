"""How a finished board is summed up: the medal that rises from it, and the report beside it."""

import math

from components.flood_it.painting import Tiles
from game.engine.run import Run
from game.engine.words import clock, counted
from game.flood_it.modded.rules import rule_changers
from game.flood_it.par_notes import why_no_proof
from game.screens.ending import Fact, Report
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.rect import Rect
from systems.flood_it.terrain import terrain_of

RISES, LEAVES, ARRIVES = 0.5, 1.45, 1.75
"""Seconds after the win."""
SIZE, SIZE_IN_REPORT = 190, 84


def draw_medal(canvas: Canvas, medal: str, board: Rect, sidebar: Rect, seconds: float) -> None:
    """It bobs up out of the water, and then flies to its place in the report."""
    if RISES < seconds < ARRIVES:
        age, flown = seconds - RISES, max((seconds - LEAVES) / (ARRIVES - LEAVES), 0) ** 2
        size = SIZE * (1 - math.exp(-7 * age) * math.cos(11 * age))
        size += (SIZE_IN_REPORT - size) * flown
        x = board.centre_x + (sidebar.x + 58 - board.centre_x) * flown
        y = board.centre_y + (sidebar.y + 52 - board.centre_y) * flown
        canvas.sprite(f"medal_{medal}", x, y, size, angle=14 * math.exp(-3 * age) * math.sin(9 * age))
        canvas.flush()


def report_of(run: Run, seconds_played: float) -> Report:
    region, par = run.world.single(Tiles).region, run.start.par
    left = terrain_of(run.world).tile_count - int(region.sum())
    facts = [
        Fact(f"{counted(left, 'tile')} still dry" if left else "Every tile flooded", "drop", theme.ACCENT)
    ]
    if par and par.limit is not None:
        spare = par.limit - run.world.single(Tiles).moves
        if spare > 0:
            facts.append(Fact(f"{counted(spare, 'move')} to spare", "tick", theme.GOOD))
        elif spare < 0:
            facts.append(Fact(f"{counted(-spare, 'move')} past the limit", "cross", theme.DANGER))
    if par:
        facts.append(Fact("Par is proven best" if par.proven else "Par is the best that was found", "star"))
        if not par.proven and rule_changers(run.rules):
            facts.append(Fact(f"No proof: {why_no_proof(run)}", "icon_mods"))
    return Report(clock(seconds_played), facts)
