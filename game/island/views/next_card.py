"""What the sea takes next: a list beside a gauge, with the soonest nearest to the water."""

from collections.abc import Iterator
from dataclasses import replace

from components.core.world import Player, Position
from components.island.ground import FOOT
from components.island.water_rise import Tide
from game.engine.run import Run
from game.island.almanac import Almanac
from game.island.crew import figure_of, title_of
from game.island.dangers import NEAR_SECONDS, Danger, dangers, time_text
from game.island.planner.forecast import NEVER
from game.island.scenery.terrain import peak_of
from game.island.views.goals import GOALS, WELCOME, is_urgent
from game.island.views.tide_card import seconds_left, shown_frame
from game.ui import theme, widgets
from game.ui.canvas import RIGHT, Canvas
from game.ui.rect import Rect
from systems.core.seconds import seconds_in
from systems.island.rescue import has_helicopter
from systems.island.winches import SPAN, WINCH

HEADING, WATER = 28, 28
TIGHT_ROW, ROW, WIDEST_ROW = 20, 26, 38
ROOMY_ROWS = 5
"""Rows are set close if fewer than this would fit otherwise."""
TUBE = 14
SEA = (62, 196, 226)


def height_for(rows: int) -> float:
    return HEADING + WATER + rows * TIGHT_ROW


def draw_next_card(canvas: Canvas, rect: Rect, run: Run, almanac: Almanac | None) -> None:
    inside, _ = widgets.card(canvas, rect, rect.height)
    widgets.caption(canvas, "What the sea takes next", inside.x, inside.y + 17)
    rows, water = inside.split_top(HEADING)[1].split_top(rect.height - HEADING - WATER)
    listed = _listed(
        run, almanac, int(rows.height // (ROW if rows.height >= ROOMY_ROWS * ROW else TIGHT_ROW))
    )
    pitch = min(rows.height / max(len(listed), 1), WIDEST_ROW)
    tube = Rect(inside.x, rows.y + 2, TUBE, rect.bottom - rows.y - 11)
    canvas.panel(tube, theme.WELL)
    # The water creeps up to the mark of whatever is next.
    nearness = max(1 - (listed[0].seconds or 0) / NEAR_SECONDS, 0) if listed else 0
    surface = round(water.y - nearness * pitch / 2)
    canvas.panel(tube._replace(y=surface, height=tube.bottom - surface), SEA)
    canvas.text(_water_text(run, almanac), tube.right + 12, water.y + 11, theme.LABEL, SEA, bold=True)
    for number, danger in enumerate(listed):
        _draw_row(
            canvas, danger, rows._replace(y=round(rows.bottom - (number + 1) * pitch), height=int(pitch))
        )


def _draw_row(canvas: Canvas, danger: Danger, rect: Rect) -> None:
    paint = theme.ACCENT if danger.is_under else theme.DANGER if is_urgent(danger) else theme.TEXT
    verb = ("opens in " if danger.kind == "crossing" else "dries in ") if danger.is_under else ""
    time, y = verb + time_text(danger.seconds or 0), rect.centre_y
    size = theme.BODY if rect.height >= ROW else theme.LABEL
    used = canvas.text(time, rect.right, y, theme.SMALL if verb else size, paint, bold=True, align=RIGHT)
    if paint == theme.DANGER:
        used += 20
        canvas.sprite("warning", rect.right - used + 7, y, 15, paint)
    canvas.panel(Rect(rect.x - 2, y - 1, TUBE + 6, 2), paint, 1)
    icon = min(rect.height - 1, 26) * (1.2 if danger.kind == "helicopter" else 1)
    canvas.sprite(danger.sprite, rect.x + 35, y, icon)
    room = rect.width - 58 - used
    size = size if canvas.measure(danger.title, size, True) <= room else theme.SMALL
    canvas.text(danger.title, rect.x + 54, y, size, paint, bold=True, room=room)


def _water_text(run: Run, almanac: Almanac | None) -> str:
    is_over = run.status != "playing"
    level = almanac.level_at(shown_frame(run)) if almanac and is_over else run.world.single(Tide).level
    return f"Water {level} ft, peak {max(round(peak_of(run.start) / FOOT), 1)}"


def _listed(run: Run, almanac: Almanac | None, rows: int) -> list[Danger]:
    coming = dangers(run.world, almanac, shown_frame(run))
    if almanac and not has_helicopter(run.world):
        coming = [*coming, *_ground_underfoot(run, almanac)]
    # A bar closes at every tide, and its label says so. The list tells when it is gone for good.
    coming = [replace(it, seconds=it.gone, is_under=False) if it.gone else it for it in coming]
    coming = [it for it in coming if it.seconds is not None and it.kind not in WELCOME]
    bridges = {it.seconds for it in coming if it.sprite == SPAN}  # a row is enough for one and its winch
    coming = [it for it in coming if it.kind != WINCH or it.seconds not in bridges]
    coming.sort(key=lambda it: it.seconds or 0)
    # An island may have a dozen roads, which must not crowd out the pieces.
    places = [it for it in coming if it.kind not in GOALS]
    left_out = places[max(rows - len(coming) + len(places), rows // 2) :]
    coming = [it for it in coming if it not in left_out]
    # The clock does not tell of a helicopter that goes before the island does, so the list must.
    clock = seconds_left(run, almanac)
    early = [it for it in coming[rows:] if it.kind == "helicopter" and it.seconds != clock]
    return coming[: max(rows - len(early), 0)] + early


def _ground_underfoot(run: Run, almanac: Almanac) -> Iterator[Danger]:
    """With nowhere to escape to, what matters is how long each player can stay where they are."""
    world, now = run.world, shown_frame(run)
    if run.status != "playing":
        return
    for _, player, place in world.query(Player, Position):
        floods = almanac.forecast.next_frame(place.cell, now, wet=True)
        whose = "Your" if run.start.players == 1 else f"{title_of(world, player.index)}'s"
        if now < floods != NEVER:
            yield Danger(
                "extra", f"{whose} spot", figure_of(world, player.index), place.cell, seconds_in(floods - now)
            )
