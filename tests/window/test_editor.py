"""The editor, in the real window."""

import signal
from pathlib import Path

from game.island.editing.edits import turns_of
from game.island.levels.reading import read_level
from game.modes import MODES
from game.screens.requests import Edit
from game.storage.charts import level_path
from game.storage.level_formats import read_any_level
from game.storage.own_levels import own_levels
from tests.support import wait_for
from tests.window.desktop import Desktop

SAMPLE = Path(__file__).parents[1] / "samples" / "levels-1" / "ford.level"
HEIGHTMAP = next((Path(__file__).parents[1]).rglob("int16.tif"))
REOPEN = """
import sys
from game.api import load
from tests.support import follow
game = load(sys.argv[1])
tide = game.world.start.settings["wild:tide_table"]
print(game.name, follow(game, game.solution).status, game.steps == game.par, tide)
"""


def at(game, x, y):
    game.window.frame(0)
    editor = game.app.top
    return editor.map.stage.cameras[0].place(
        editor.workshop.level.geometry, y * editor.workshop.level.width + x
    )


def click_on(game, name):
    game.window.frame(0)
    place = game.app.top.toolbox.places[name]
    game.click(place.centre_x, place.centre_y)


def verdict(game):
    game.frames(20)
    game.wait(lambda: game.app.top.workshop.verdict)
    return game.app.top.workshop.verdict


def test_a_level_is_drawn_with_the_mouse_won_saved_and_opened_in_another_process(game, python):
    for label in ("Editor", "New level", "Begin"):
        game.choose(label)
    editor = game.app.top
    game.drag(at(game, 20, 6), frames=60)
    click_on(game, "piece")
    game.click(*at(game, 20, 6))
    assert verdict(game).proof is None, "three islands, and no way between them"

    click_on(game, "terrace")
    game.drag(*(at(game, *place) for place in ((11, 13), (20, 13), (20, 9), (20, 13), (27, 13))))
    assert verdict(game).by == "planner"
    game.control("z")
    assert verdict(game).proof is None
    game.control("y")
    game.drag(editor.tide.place_of((20, 6)), editor.tide.place_of((30, 2)))
    assert turns_of(editor.workshop.level) == [(0, 1), (30, 2), (60, 16)]
    game.drag(editor.tide.place_of((60, 16)), button=3)
    game.press("D", "D", "U", "N", "E", "ESCAPE")
    proof = verdict(game).proof

    click_on(game, "Play")
    game.follow(proof.actions)
    game.until(lambda: game.screen == "Ending")
    assert game.run.status == "won"
    game.choose("Back to the editor")
    game.press("ESCAPE")
    assert game.labels[2] == "dune" and not game.app.library.history() and not game.app.library.unfinished()
    assert python(REOPEN, *own_levels()) == "dune won True {'turns': '0:1 30:2'}\n"


def test_an_island_for_two_is_drawn_with_a_bridge_and_won_by_both(game):
    def put(tool, *places):
        click_on(game, tool)
        game.drag(*(at(game, *place) for place in places))

    for label in ("Editor", "New level", "Begin"):
        game.choose(label)
    put("engine", (28, 13))
    assert verdict(game).flaw.text.startswith("an engine takes two")
    put("partner", (10, 12))
    put("span", (12, 13), (26, 13))
    assert verdict(game).flaw.text.startswith("this bridge has no winch")
    put("winch", (9, 13))
    put("winch", (28, 12))
    proof = verdict(game).proof
    assert proof.is_timed and not verdict(game).flaw

    click_on(game, "Play")
    game.sit_down()
    game.match.start_clock()
    game.follow_together(proof.actions)
    game.until(lambda: game.screen == "Ending")
    assert game.run.status == "won"


def test_a_win_that_the_planner_misses_becomes_the_proof(game, tmp_path):
    rows = [". " * 14] * 2 + [". 5 5 . . . . . . . 5 5 . ."] + [". " * 14] * 2
    things = "[things]\nplayer 1 2\nkit 2 2\npiece 10 2\nhelicopter 11 2\n[ground]\n"
    (path := tmp_path / "far.level").write_text(f"Floodline level 1\nkit.uses: 2\n{things}" + "\n".join(rows))
    game.go(Edit(MODES["level"], path))
    assert verdict(game).proof is None
    game.press("ENTER")
    game.press("RIGHT", "B", *["RIGHT"] * 4, "B", *["RIGHT"] * 5, frames=12)
    game.until(lambda: game.screen == "Ending")
    game.press("T")
    assert verdict(game).by == "author"
    game.app.library.flush()
    assert len(read_level(path).solution) == 12


def test_play_from_here_begins_at_the_cursor_and_the_time_shown_and_proves_nothing(game):
    game.go(Edit(MODES["level"], level_path("first-footing")))
    workshop, pilot = game.app.top.workshop, game.app.top.workshop.level.cells_of("player")[0]
    game.press("PERIOD", "PERIOD", "RIGHT", "P")
    assert (game.screen, game.run.frame, game.run.start.cells_of("player")) == ("Trial", 120, [pilot + 1])
    game.press("ESCAPE")
    assert game.screen == "Editor" and not workshop.history.can_undo
    game.press("SPACE", "ESCAPE")
    assert [path.name for path in own_levels()] == ["first-footing.level"], "a bundled level is copied"


def test_a_level_travels_as_text_or_as_a_file_and_a_heightmap_begins_one(game):
    game.window.on_file_drop(0, 0, [str(SAMPLE)])
    game.settle()
    assert (game.screen, game.run.par) == ("LevelPlay", 9)
    game.control("c")
    game.press("T")
    game.control("v")
    assert game.app.top.menu.focused.label == "The Ford"
    game.press("ENTER")
    game.choose("Play")
    assert (game.run.par, game.run.start.origin.options["story"]) == (9, read_level(SAMPLE).story)

    game.press("T")
    game.window.on_file_drop(0, 0, [str(HEIGHTMAP)])
    game.settle()
    assert game.screen == "Editor" and game.app.top.workshop.level.ground.max() == 20 * 60


def test_a_kill_in_the_middle_of_a_stroke_loses_no_work(display, tmp_path):
    def raised():
        return path.exists() and read_any_level(path, MODES).level.ground[: 8 * 40].any()

    desktop, path = Desktop(managed=False), tmp_path / "new.level"
    try:
        game = desktop.floodline("edit", path)
        left, top, _, _ = game.area
        wait_for(
            lambda: (
                game.xdotool("mouseup", 1, "mousemove", left + 490, top + 90, "mousedown", 1, "sleep", 1)
                or raised()
            )
        )
        game.process.send_signal(signal.SIGKILL)
        game.process.wait()
    finally:
        desktop.close()
    assert raised()
