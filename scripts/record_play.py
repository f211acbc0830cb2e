"""Records the README's animation and the manual's pictures.

xvfb-run uv run scripts/record_play.py [play] [voyage] [together] [voyage_for_two] [editor] [expedition]
    [ladder] [duel] [board_editor]
"""

import os
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from PIL import Image

from game.bench.crew_bots import HintFollower
from game.engine.contest import Opponent
from game.engine.inputs import Script
from game.engine.match import Match
from game.engine.mode import Recipe
from game.flood_it.classic import ClassicBoard
from game.flood_it.duel.computer import Duellist
from game.flood_it.duel.mode import DuelMode
from game.flood_it.duel.seats import seating_for
from game.flood_it.editing.beginnings import from_seed
from game.flood_it.game import FLOOD_IT
from game.flood_it.hints import pars_line
from game.flood_it.levels.ladder import Ladder
from game.flood_it.levels.mode import BoardLevel
from game.island.classic import ClassicIsland
from game.island.expedition.journey import Escape, Journey
from game.island.levels.mode import LevelMode
from game.island.levels.voyage import Voyage, VoyageForTwo
from game.island.planner.routes import advise, paces
from game.island.wild.mode import WildMode
from game.modes import MODES
from game.screens.launch import open_window
from game.screens.requests import Edit, Open, Play, SetUp
from game.storage.chart_mode import ChartMode
from game.storage.charts import level_path
from game.storage.standings import Standing, Standings
from game.ui.requests import Push, Request
from systems.island.movement import player_cells
from systems.island.ways import deck_at

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"
SIZE, MILLISECONDS = (800, 450), 100
AS_PLAYED = 6
"""Frames between two pictures, at which the animation is as fast as the game."""


class Studio:
    def __init__(self) -> None:
        self.window = open_window(MODES, size=(1280, 720))
        self.app = self.window.app
        self.app.ui.preferences.values["quality"] = "high"

    def picture_after(self, frames: int) -> Image.Image:
        import arcade  # which `open_window` has set up

        for frame in range(frames):
            self.app.update(1 / 60)
            if (frames - frame) % 3 == 1:
                self.window.paint()
        return arcade.get_image().convert("RGB")

    def film(self, count: int, speed: float = 1) -> list[Image.Image]:
        frames = round(AS_PLAYED * speed)
        return [self.picture_after(frames).resize(SIZE, Image.Resampling.LANCZOS) for _ in range(count)]

    def photograph(self, name: str) -> None:
        self.picture_after(AS_PLAYED).save(IMAGES / name, quality=88, subsampling=0)

    def visit(self, request: Request) -> None:
        self.app.go(request)
        for _ in range(10):  # for the worker
            time.sleep(1)
            self.picture_after(AS_PLAYED)
        self.app.ui.toasts.clear()

    def begin(self, recipe: Recipe) -> Match:
        self.app.go(Play(match := Match.begin(recipe)))
        self.app.ui.toasts.clear()
        time.sleep(2)  # for the worker's survey
        self.film(1, speed=5)
        time.sleep(2)
        self.film(5)
        return match


def wild_island(studio: Studio) -> Iterator[Image.Image]:
    match = studio.begin(Recipe(WildMode(), {"kind": "polder"}, "b"))
    studio.photograph("wild.jpg")
    route = advise(match.run, match.foresight, at=paces(match.run.start)[1:]).route
    assert route
    yield from studio.film(6)
    match.sources.append(Script(route.actions))
    match.start_clock()
    while match.run.status == "playing":
        yield from studio.film(1, speed=7)
    yield from studio.film(23, speed=2)


def flood_it(studio: Studio) -> Iterator[Image.Image]:
    line = pars_line(studio.begin(Recipe(ClassicBoard(), seed="Floodline")).run)
    for move, colour in enumerate(line):
        studio.app.press(str(colour + 1))
        yield from studio.film(2, speed=2)
        if move == len(line) // 2:
            studio.picture_after(60)
            studio.photograph("flood-it.jpg")
    yield from studio.film(10, speed=1.5)


def play(studio: Studio) -> None:
    studio.begin(Recipe(ClassicIsland(), {"size": 40, "players": 2}, "Floodline"))
    studio.photograph("classic.jpg")
    first, *rest = *wild_island(studio), *flood_it(studio)
    first.save(
        IMAGES / "play.webp", save_all=True, append_images=rest, duration=MILLISECONDS, quality=42, method=6
    )


def _chart(studio: Studio, mode: ChartMode, counts: Sequence[int]) -> None:
    """With so many stars on each of its first levels."""
    standings = Standings(studio.app.library, mode.chart)
    for level, stars in zip(mode.chart.levels, counts, strict=False):
        standings.add(level, Standing(mode.stars[:stars]))
    studio.visit(SetUp(mode, is_fresh=True))
    studio.photograph(f"{mode.id}.jpg")


def voyage(studio: Studio) -> None:
    _chart(studio, Voyage(), (3, 3, 2, 3, 1))


def ladder(studio: Studio) -> None:
    _chart(studio, Ladder(), (*[3] * 19, 2, 3, 2, 1))


def duel(studio: Studio) -> None:
    """The hard computer has played the person's moves too."""
    studio.app.profile.seatings[DuelMode.id] = seating_for(Opponent(1, "normal"))
    match = studio.begin(Recipe(DuelMode(), seed="picture"))
    person = Duellist(0, "hard")
    while match.run.frame < 20:
        for _, colour in person.actions(match.run):
            studio.app.press(str(int(colour) + 1))
        time.sleep(0.2)  # for the worker
        studio.picture_after(60)
    studio.app.ui.toasts.clear()
    studio.photograph("duel.jpg")


def together(studio: Studio) -> None:
    """The engineer follows the hints, until the computer is holding a bridge for them."""
    options = {"kind": "causeways", "difficulty": "relaxed", "players": 2}
    match = studio.begin(Recipe(WildMode(), options, "kept"))
    for key in ("D", "ENTER"):
        studio.app.press(key)
    studio.picture_after(AS_PLAYED)
    match.sources.append(HintFollower(match, 1, seed=0))
    match.start_clock()
    world = match.run.world
    while match.run.status == "playing" and not deck_at(world, player_cells(world)[1]):
        studio.picture_after(AS_PLAYED)
    studio.app.ui.toasts.clear()
    studio.photograph("together.jpg")


def voyage_for_two(studio: Studio) -> None:
    studio.visit(Open(VoyageForTwo().recipe_at("leapfrog")))
    for key in ("LEFT", "D", "ENTER"):
        studio.app.press(key)
    studio.picture_after(60)
    studio.photograph("voyage-for-two.jpg")


def editor(studio: Studio) -> None:
    studio.visit(Edit(LevelMode(), level_path("masons-folly")))
    studio.app.press("H")
    studio.picture_after(60)
    studio.photograph("editor.jpg")


def board_editor(studio: Studio) -> None:
    ideas = dict.fromkeys(FLOOD_IT.optional_features, True)
    level = from_seed({"width": 13, "height": 11, "colours": 5, "grid": "hex", **ideas}, "picture")
    studio.visit(Edit(BoardLevel(), level=replace(level, name="The Vault")))
    studio.app.press("H")
    studio.picture_after(60)
    studio.photograph("board-editor.jpg")


def expedition(studio: Studio) -> None:
    journey = Journey("picture", "KTB-RWM")
    for kind in ("mesa", "sandbars", "causeways"):
        if offered := journey.boons_on_offer:
            journey = journey.with_boon(offered[0])
        journey = replace(journey, escapes=(*journey.escapes, Escape(kind, False, "gold", True)), course="")
    from game.island.views.expedition.crossroads import Crossroads  # which needs the window

    studio.visit(Push(Crossroads(studio.app.ui, studio.app.library, studio.app.worker, journey)))
    studio.photograph("expedition.jpg")


SCENES = {
    scene.__name__: scene
    for scene in (play, voyage, ladder, duel, together, voyage_for_two, editor, board_editor, expedition)
}


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ["FLOODLINE_HOME"] = home
        studio = Studio()
        for name in sys.argv[1:] or SCENES:
            SCENES[name](studio)
        studio.window.close()


if __name__ == "__main__":
    main()
