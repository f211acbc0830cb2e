"""Choosing a level from a chart. A game says what its levels are called, and how they look."""

import math
from functools import partial
from typing import NamedTuple

from PIL import Image

from game.engine.mode import Mode, Recipe
from game.engine.scoring import Scoring
from game.engine.worker import Worker
from game.modding.profile import Profile
from game.screens import chart_map
from game.screens.chart_heading import draw_heading
from game.screens.chart_map import Mark
from game.screens.requests import Open
from game.storage.chart_mode import ChartMode
from game.storage.library import last_written
from game.storage.standings import Standing, Standings
from game.ui import theme, widgets
from game.ui.buttons import draw_button
from game.ui.canvas import CENTRE, RIGHT, Canvas
from game.ui.menu import Row, Style
from game.ui.pace import Pace
from game.ui.rect import Rect
from game.ui.screen import Screen
from game.ui.services import Ui
from systems.core.errors import InputError, ModError

HEADING = 84
BROKEN, LONGEST_MISTAKE = "icon_warning", 260
GLIDE = 9.0
LEAST_TRAVELLER_X = 52  # so that its tail stays on the sheet


class Entry(NamedTuple):
    name: str
    story: str
    goals: dict[str, str]  # each star, with what earns it
    recipe: Recipe | None  # none if its file has a mistake, which is then its story
    scoring: Scoring


class ChartPage(Screen):
    COVERS_WINDOW = True

    def __init__(self, ui: Ui, profile: Profile, worker: Worker, mode: Mode) -> None:
        assert isinstance(mode, ChartMode)
        super().__init__(ui)
        self.mode, self.chart, self._library = mode, mode.chart, profile.library
        self.standings = Standings(self._library, self.chart)
        self._entries: dict[str, tuple[Entry, float]] = {}  # with when each file was written
        self.chosen = self.standings.furthest
        self._traveller: tuple[float, float] | None = None
        self._drawn_at = ui.time

    def entry_for(self, recipe: Recipe) -> Entry:
        """With a goal for each star that a level of its game can have."""
        raise NotImplementedError

    def picture(self, recipe: Recipe, is_charted: bool) -> Image.Image:
        raise NotImplementedError

    def draw_traveller(self, canvas: Canvas, x: float, y: float, tilt: float) -> None:
        """What hovers at the chosen level."""
        raise NotImplementedError

    def show_ending(self) -> None:
        raise NotImplementedError

    def entry(self, level: str) -> Entry:
        if level not in self._entries:
            self._entries[level] = self._read(level), last_written(self.chart.path_of(level))
        return self._entries[level][0]

    def sprite_of(self, level: str) -> str:
        """One is made in a frame, so for a moment there may be none."""
        textures, is_open = self.ui.canvas.textures, self.standings.is_open(level)
        if not (recipe := self.entry(level).recipe):
            return BROKEN
        name = f"{self.chart.id}/{level}/{self._entries[level][1]}/{is_open}/{self.ui.palette}"
        if not textures.has(name) and self.ui.canvas.leisure.take():
            textures.keep(name, self.picture(recipe, is_open))
        return name if textures.has(name) else ""

    @property
    def tally(self) -> str:
        offered = [(level, star) for level in self.chart.levels for star in self.mode.stars_at(level)]
        won = sum(star in self.standings.of(level).stars for level, star in offered)
        return f"{won} of {len(offered)} stars"

    @property
    def pace(self) -> Pace:
        return Pace.STILL if self.ui.still else Pace.CALM

    def message_area(self, canvas: Canvas) -> Rect:
        return widgets.beside_sidebar(canvas)[0]

    def on_show(self) -> None:
        self.standings = Standings(self._library, self.chart)

    def on_focused(self) -> None:
        """An author may have changed a level meanwhile."""
        self._entries.clear()
        self.on_show()

    def on_key(self, key: str) -> None:
        steps = {"LEFT": -1, "UP": -1, "RIGHT": 1, "DOWN": 1, "TAB": 1}
        levels, pages = self.chart.levels, {"PAGEUP": -1, "PAGEDOWN": 1}
        if key in steps:
            self._choose(levels[min(max(levels.index(self.chosen) + steps[key], 0), len(levels) - 1)])
        elif key in pages:
            self._turn_to(self.chart.chapter_of(self.chosen) + pages[key])
        elif key in ("HOME", "END"):
            self._choose(levels[0] if key == "HOME" else self.standings.furthest)
        elif key in ("ENTER", "SPACE"):
            self._play()
        elif key == self._second_key and (row := self._second_row()) and row.act:
            row.act()
        else:
            super().on_key(key)

    def on_button(self, pad: int, button: str) -> None:
        keys = {"X": self._second_key, "LEFTSHOULDER": "PAGEUP", "RIGHTSHOULDER": "PAGEDOWN"}
        self.on_key(keys[button]) if button in keys else super().on_button(pad, button)

    def on_scroll(self, notches: int) -> None:
        self.on_key("LEFT" if notches > 0 else "RIGHT")

    def draw(self, canvas: Canvas) -> None:
        area, side = widgets.beside_sidebar(canvas)
        page = self.chart.chapter_of(self.chosen)
        levels = self.chart.chapters[page].levels
        heading, room = area.inset(30, 18).split_top(HEADING)
        places, marks = chart_map.berths(room, len(levels)), [self._mark(level) for level in levels]
        chart_map.draw_sheet(canvas, area, page)
        self._draw_route(canvas, area, page, places)
        chart_map.draw_marks(canvas, marks, places, chosen := levels.index(self.chosen))
        draw_heading(canvas, heading, self.standings, page, self._turn_to)
        self._draw_traveller(canvas, chart_map.name_plate(canvas, marks[chosen], places[chosen]))
        canvas.flush()
        canvas.keep("chart sidebar", side, partial(self._draw_side, canvas, side.inset(theme.MARGIN, 12)))

    @property
    def _second_key(self) -> str:
        return self.ui.layout.place_of("G")

    def _read(self, level: str) -> Entry:
        try:
            entry = self.entry_for(self.mode.recipe_at(level))
        except ModError:
            raise
        except InputError as error:
            path = self.chart.path_of(level)
            mistake = f"This level cannot be played: {str(error).removeprefix(f'{path}: ')}"
            return Entry(path.name, mistake[:LONGEST_MISTAKE], {}, None, Scoring(self.mode.score_unit))
        return entry._replace(goals={star: entry.goals[star] for star in self.mode.stars_at(level)})

    def _second_row(self) -> Row | None:
        cap = "X" if self.ui.pads else self.ui.layout.cap(self._second_key)
        if self.standings.can_go_round(self.chosen):
            return Row("Go round it for now", self._go_round, cap=cap, icon="icon_go_round")
        if self.standings.is_finished and self.chosen == self.chart.levels[-1]:
            return Row("See the ending", self.show_ending, cap=cap, icon="icon_replay")
        return None

    def _mark(self, level: str) -> Mark:
        entry, sprite, won = self.entry(level), self.sprite_of(level), self.standings.of(level).stars
        width, height = self.ui.canvas.textures.image(sprite).size if sprite else (1, 1)
        label = f"{self.chart.levels.index(level) + 1}  {entry.name}"
        click = self._play if level == self.chosen else partial(self._choose, level)
        stars = [star in won for star in entry.goals]
        return Mark(label, sprite, height / width, stars, self.standings.is_open(level), click)

    def _choose(self, level: str) -> None:
        if level != self.chosen:
            self.chosen = level
            self.ui.audio.play("ui_move")

    def _turn_to(self, page: int) -> None:
        levels = self.chart.chapters[min(max(page, 0), len(self.chart.chapters) - 1)].levels
        self._choose(self.standings.furthest if self.standings.furthest in levels else levels[0])

    def _play(self) -> None:
        recipe = self.entry(self.chosen).recipe if self.standings.is_open(self.chosen) else None
        self.ui.audio.play("ui_select" if recipe else "refuse")
        if recipe:
            self.ui.go(Open(recipe))

    def _go_round(self) -> None:
        self.standings.add(self.chosen, Standing())
        self._choose(self.standings.furthest)

    def _draw_route(self, canvas: Canvas, area: Rect, page: int, places: list[Rect]) -> None:
        """It comes in from the page before, and goes on to the next."""
        levels, stops = (
            self.chart.chapters[page].levels,
            [(it.centre_x, it.centre_y - chart_map.PLATE_ROOM / 2) for it in places],
        )
        before = [(area.x + 20.0, stops[0][1] + 70)] if page else []
        after = [(area.right - 24.0, stops[-1][1] - 90)] if page + 1 < len(self.chart.chapters) else []
        reached = self.chart.levels.index(self.standings.furthest) - self.chart.levels.index(levels[0])
        chart_map.draw_route(canvas, [*before, *stops, *after], reached + len(before))

    def _draw_traveller(self, canvas: Canvas, plate: Rect) -> None:
        goal, now = (max(plate.x - 26, LEAST_TRAVELLER_X), plate.y - 6), self.ui.time
        share = 1 if self.ui.still else 1 - math.exp(-GLIDE * (now - self._drawn_at))
        x, y = self._traveller or goal
        self._traveller, self._drawn_at = (x + (goal[0] - x) * share, y + (goal[1] - y) * share), now
        (x, y), bob = self._traveller, 0 if self.ui.still else 3 * math.sin(now * 2.4)
        self.draw_traveller(canvas, x, y + bob, min(max((goal[0] - x) / 8, -18), 18))

    def _draw_side(self, canvas: Canvas, room: Rect) -> None:
        entry = self.entry(self.chosen)
        room = widgets.sidebar_heading(canvas, room, self.chart.title, self.tally)
        lines = len(canvas.wrap(entry.story, room.width - 2 * widgets.PAD))
        inside, room = widgets.card(canvas, room, 62 + lines * theme.BODY * widgets.LINE)
        size = widgets.heading_size(canvas, entry.name, inside.width)
        canvas.text(entry.name, inside.x, inside.y + 27, size, bold=True, room=inside.width)
        widgets.paragraph(canvas, entry.story, inside.split_top(48)[1])
        self._draw_buttons(canvas, self._draw_goals(canvas, room, entry) if entry.goals else room)

    def _draw_goals(self, canvas: Canvas, room: Rect, entry: Entry) -> Rect:
        standing = self.standings.of(self.chosen)
        inside, room = widgets.card(
            canvas, room, 16 + 36 * len(entry.goals) + 24 * (standing.best is not None)
        )
        for number, (star, goal) in enumerate(entry.goals.items()):
            y, is_won = inside.y + 26 + 36 * number, star in standing.stars
            canvas.sprite("star_won" if is_won else "star_missed", inside.x + 14, y, 32)
            canvas.text(goal, inside.x + 38, y, paint=theme.TEXT if is_won else theme.MUTED, bold=True)
        if standing.best is not None:
            best = f"Your best: {entry.scoring.amount(standing.best)}"
            canvas.text(
                best, inside.right, inside.bottom - 18, theme.NOTE, theme.GOLD, bold=True, align=RIGHT
            )
        note, room = room.split_top(26)
        canvas.text(
            "Stars add up, from any of your runs.",
            note.centre_x,
            note.y + 6,
            theme.NOTE,
            theme.MUTED,
            align=CENTRE,
        )
        return room

    def _draw_buttons(self, canvas: Canvas, room: Rect) -> None:
        rows = [Row("Back", self.leave, cap="Esc", icon="icon_back"), *filter(None, [self._second_row()])]
        if self.standings.is_open(self.chosen) and self.entry(self.chosen).recipe:
            rows.append(Row("Play", self._play, "A" if self.ui.pads else "Enter", style=Style.MAIN))
        elif not self.standings.is_open(self.chosen):
            barred = self.entry(self.standings.furthest).name
            widgets.paragraph(canvas, f"First win {barred}, or go round it.", room.inset(4), align=CENTRE)
        for row in rows:
            room, rect = room.split_top(
                room.height - (64 if row.style == Style.MAIN else 44) - theme.GAP, theme.GAP
            )
            draw_button(canvas, row, rect, is_focused=False)
            canvas.hotspot(rect, row.act)
