"""The board editor, in the real window."""

from pathlib import Path

from game.flood_it.editing.beginnings import from_nothing
from game.flood_it.levels.reading import read_level
from game.modes import MODES
from game.screens.requests import Edit, SetUp
from game.storage.charts import charts
from game.storage.level_formats import read_any_level
from game.storage.level_text import packed
from game.storage.opening import opened
from game.storage.own_levels import own_levels
from tests.window.pad import Pad

ISLAND = Path(__file__).parents[1] / "samples" / "levels-1" / "ford.level"
BOARD = "Floodline level 1\ngame: flood it\nname: Pond\n[tiles]\n1@ 2 3\n2 2 x\n"


def at(game, x, y):
    game.window.frame(0)
    return game.app.top.board.centre_of(game.app.top.workshop.level.geometry.cell(x, y))


def click_on(game, name):
    place = game.app.top.toolbox.places[name]
    game.click(place.centre_x, place.centre_y)


def verdict(game):
    workshop = game.app.top.workshop
    game.frames(20)
    game.wait(lambda: workshop.verdict and workshop.verdict.is_final)
    return workshop.verdict


def new_board(game):
    game.go(SetUp(MODES["level"]))
    game.choose("New level")
    game.press("RIGHT")


def test_a_board_is_painted_proven_and_played_by_clicks(game, read):
    def put(tool, *places):
        points = [at(game, *place) for place in places]
        click_on(game, tool)
        game.drag(*points)

    new_board(game)
    game.choose("Begin")
    verdict(game)
    assert "Ready to paint" in read() and not any("before any move" in words for words in read())
    put("colour 3", (3, 0), (3, 9))
    game.press("2")
    put("fill", (8, 8))
    put("rock", (6, 0), (6, 9))
    verdict(game)
    assert "The water can never reach 30 tiles" in read()
    put("gold_lock", (6, 5))
    verdict(game)
    assert "A gold lock has no key, so it holds nothing back" in read()
    put("gold_key", (4, 9))
    game.press("4")
    game.click(*at(game, 9, 9))
    assert verdict(game).line == (2, 1, 3) and "Par 3, proven" in read()
    game.control("z")
    assert verdict(game).line == (2, 1)
    game.press("Y", "H")
    assert verdict(game).line == (2, 1, 3) and "LINE" in read()

    click_on(game, "Play")
    for cell in (3, 4, 99):
        game.window.frame(0)
        game.click(*game.play.tiles.centre_of(game.run, cell))
    game.until(lambda: game.screen == "Ending")
    assert (game.run.status, game.run.par, game.match.medal) == ("won", 3, "gold")
    game.choose("Back to the editor")
    game.press("ENTER", "3", "R")
    assert (game.screen, game.run.score) == ("BoardTrial", 0)
    game.press("ESCAPE")
    assert game.screen == "BoardEditor"
    game.press("ESCAPE")
    assert not game.app.library.history() and not game.app.library.unfinished()
    assert read_level(*own_levels()).solution == (2, 1, 3)


def test_a_board_is_painted_by_controller_and_resized_with_nothing_lost(game):
    game.app.controllers.on_connect(pad := Pad())
    game.go(Edit(MODES["board_level"], level=from_nothing(3, 2)))
    workshop = game.app.top.workshop
    pad.flick(1, 0)
    pad.tap("a")
    pad.flick(1, 0)
    pad.tap("rightstick")
    pad.tap("a")
    assert list(workshop.level.tiles) == [0, 1, 2, 0, 0, 0]
    pad.tap("back")
    for label in ("Width", "Colours"):
        game.reach(label)
        game.press(*["LEFT"] * 4)
        assert 2 not in workshop.level.tiles
        game.press(*["RIGHT"] * 2)
    assert (list(workshop.level.tiles), workshop.level.colours) == ([0, 1, 2, 0, 0, 0], 4)
    pad.tap("b")
    pad.tap("start")
    assert game.screen == "BoardTrial"


def test_one_shelf_holds_both_games_and_each_level_goes_to_its_own(game, tmp_path):
    game.app.top.on_paste(packed(BOARD))
    game.settle()
    assert game.screen == "BoardLevelPlay"
    game.press("N")
    game.window.on_file_drop(0, 0, [str(ISLAND)])
    for text in (BOARD, "2x2:0112,9"):
        game.ui.clipboard.set_clipboard_text(text)
        game.control("v")
    shelved = {row.label: row.value.split()[0] for row in list(game.app.top.menu.rows)[2:-1]}
    assert shelved == {"The Ford": "Island", "Pond": "Board", "Untitled": "Board"}
    game.choose("Pond")
    game.choose("Edit")
    game.control("c")
    assert opened(game.ui.clipboard.get_clipboard_text(), MODES, []).imported.name == "Pond"
    game.press("ESCAPE")
    (plain := tmp_path / "plain.txt").write_text("r g\ng b\n")
    game.window.on_file_drop(0, 0, [str(plain)])
    game.settle()
    assert (game.screen, game.app.top.workshop.level.name) == ("BoardEditor", "plain")


def test_a_board_of_the_ladder_is_edited_as_a_copy(game):
    chart = charts()["ladder"]
    new_board(game)
    game.press("DOWN", "RIGHT", "RIGHT", "DOWN", "RIGHT")
    game.choose("Begin")
    original = read_level(chart.path_of(chart.levels[1]))
    assert game.app.top.workshop.level == original
    game.press("R", "ESCAPE")
    assert read_any_level(*own_levels(), MODES).level.tiles != original.tiles
