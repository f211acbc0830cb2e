import multiprocessing

import numpy as np
import pytest

from components.flood_it.painting import Tiles
from game.api import FloodIt, Island
from systems.island.movement import player_cells
from tests.support import board, follow, island
from tests.window.pad import Pad
from tests.window.short_trials import graph_short_trials

PAGES = [
    "Forbidden Island",
    "Wild island",
    "Expedition",
    "Race",
    "Flood It",
    "Daily",
    "Editor",
    "Code",
    "Records",
    "Mods",
    "Help",
    "Settings",
]


def start(game, **options):
    game.new_game(island(**{"shape": "mountain", "size": 24, "seed": "screens", **options}))
    game.settle()


@pytest.mark.parametrize(("size", "scale"), [((960, 600), 120), ((3840, 2160), 100)])
def test_every_page_opens_by_keyboard_and_keeps_its_controls_inside_the_window(game, size, scale):
    game.ui.preferences.values["interface_scale"] = scale
    game.window.set_size(*size)
    game.wait(lambda: game.window.dispatch_events() or game.window.get_size() == size)
    for page in PAGES:
        game.choose(page)
        canvas = game.ui.canvas
        assert canvas.pixels == size and game.screen != "Title"
        in_view = 12 if page == "Mods" else len(game.labels)  # its list scrolls
        assert len(canvas.hotspots) >= in_view and all(
            canvas.rect.contains(*spot.rect[:2]) and canvas.rect.contains(spot.rect.right, spot.rect.bottom)
            for spot in canvas.hotspots
        )
        game.press("ESCAPE")
        assert game.screen == "Title"


def spots_in(game, label):
    """Where a row is, and then its parts."""
    game.reach(label)
    game.window.frame(0)
    row = game.app.top.view.focus
    return [it.rect for it in game.ui.canvas.hotspots if row.contains(it.rect.centre_x, it.rect.centre_y)]


def test_menus_work_by_mouse(game):
    def click(rect, across=0.5):
        game.click(rect.x + rect.width * across, rect.centre_y)

    click(*spots_in(game, "Settings"))
    _, slider = spots_in(game, "Effects")
    click(slider, 0.3)
    assert game.ui.preferences.number("effects_volume") == 30
    game.drag((slider.centre_x, slider.centre_y), (slider.right + 300, 10))
    assert game.ui.preferences.number("effects_volume") == 100
    row, *swatches = spots_in(game, "Palette")
    click(swatches[2])
    click(row, 0.1)  # on its name, which changes nothing
    click(*spots_in(game, "Flat map"))
    assert (game.ui.palette, game.ui.preferences.flag("flat_map")) == ("soft", True)


def test_the_arrows_cross_the_title_in_two_dimensions_and_tab_visits_everything(game):
    def after(*keys):
        game.press(*keys)
        return game.app.top.menu.focused.label

    assert after("DOWN", "LEFT") == "Voyage for Two" and after("DOWN") == "Duel"
    assert after("DOWN", "DOWN") == "The Voyage" and after("DOWN") == "Voyage for Two"
    assert after("ESCAPE") == "Quit" and [after("TAB") for _ in game.labels] == game.labels


def test_a_mods_shapes_and_sprites_keep_their_names_beside_the_menus_own(game, write_mod, home):
    body = """
        def setup(mod):
            mod.add_sprite("icon_daily", rows=["rr"], palette={"r": "red"})
            for number in range(6):
                mod.add_shape(f"flat{number}", lambda geometry, peak, random: geometry.xs * 0 + peak)
    """
    write_mod("flats", body, folder=home / "mods")
    game.ui.preferences.enabled_mods = ["flats"]
    game.choose("Forbidden Island")
    for _ in range(4):  # the last picture in sight leads on to the others
        last = spots_in(game, "Shape")[-1]
        game.click(last.centre_x, last.centre_y)
    assert game.app.top.value("shape") == "flat5"
    start(game)
    assert game.ui.canvas.textures.image("icon_daily").getpixel((0, 0)) == (255, 0, 0, 255)


def test_keys_are_rebound_with_clashes_caught_and_last_after_a_restart(game):
    game.choose("Settings")
    game.choose("Keys")
    game.choose("Move left")
    game.press("R")
    assert "R is for 'random', not also 'move left'" in game.app.top.text
    game.press("S")
    game.restart()
    start(game)
    bound = {binding.action: binding.key for binding in game.play.keymap.bindings}
    assert (bound["left"], bound["swim"]) == ("S", "LEFT")
    before = player_cells(game.run.world)[0]
    game.press("S")
    assert player_cells(game.run.world)[0] == before - 1


def test_half_speed_halves_the_frames(game):
    game.ui.preferences.values["game_speed"] = 50
    start(game)
    game.press("LEFT", frames=100)
    assert game.run.frame == 50


def test_two_controllers_work_the_menus_and_the_game_and_pulling_one_out_pauses(game):
    first, second = Pad(), Pad()
    game.app.controllers.on_connect(first)
    first.flick(0, -1)
    first.tap("a")
    assert game.screen == "IslandSetup"
    first.tap("b")
    start(game, players=2, grid="hex")
    game.app.controllers.on_connect(second)
    before, board = player_cells(game.run.world), game.run.world.geometry
    first.flick(1, 0)
    second.lean(-0.6, 0.8)
    game.frames(1)
    second.lean(0, 0)
    first.flick(-1, 0)
    game.frames(20)
    assert player_cells(game.run.world) == [board.step(before[0], "left"), board.step(before[1], "up_left")]
    game.app.controllers.on_disconnect(second)
    assert game.app.top.title == "Paused"
    first.tap("start")
    assert game.screen == "IslandPlay"


def test_dropped_files_open(game, tmp_path):
    def drop(name):
        game.window.on_file_drop(0, 0, [str(tmp_path / name)])
        game.settle()

    y, x = np.indices((20, 20))
    np.savetxt(tmp_path / "hill.txt", 200 - (x - 10) ** 2 - (y - 10) ** 2, "%d")
    drop("hill.txt")
    assert game.run.start.origin.options["shape"] == "heightmap"
    (tmp_path / "board.txt").write_text("ab\nba\n")
    drop("board.txt")
    assert game.run.world.single(Tiles).colours.tolist() == [0, 1, 1, 0]
    (tmp_path / "code.txt").write_text(FloodIt(5, seed="a").code)
    drop("code.txt")
    assert game.run.start.origin.options["width"] == 5
    friend = Island(size=16, seed="friend")
    follow(friend, friend.plan()).save(tmp_path / "friend.json")
    drop("friend.json")
    game.choose("Race it")
    game.wait(lambda: game.play.adviser.ghost)
    (tmp_path / "junk.png").write_bytes(b"\x89PNG\r\n\x1a\njunk")
    game.expected_failures = 1
    drop("junk.png")
    assert "junk.png" in game.app.top.text


@pytest.mark.parametrize("from_frame", [0, 31])
def test_an_unexpected_error_saves_the_run_and_says_where_the_log_is(game, home, monkeypatch, from_frame):
    start(game)
    game.press("LEFT", frames=30)
    digest, game.expected_failures = game.run.digest(), 1
    with monkeypatch.context() as patch:
        patch.setattr("systems.island.rescue.Rescue.process", lambda _, world: 1 / (world.frame < from_frame))
        game.frames(3)
    assert str(home / "floodline.log") in game.app.top.text and "Your run is saved" in game.app.top.text
    assert "ZeroDivisionError" in (home / "floodline.log").read_text()
    game.choose("OK")
    game.choose("Continue")
    assert game.run.score == 1 and (game.run.digest() == digest if from_frame else not game.match.faithful)


def test_sounds_are_played_from_events(game, monkeypatch):
    heard = []
    monkeypatch.setattr(game.ui.audio, "_sound", lambda path, pitch: heard.append(path))
    start(game)
    game.press("LEFT", "S", frames=100)
    assert {"step", "refuse", "rise"} <= {path.stem for path in heard} and all(
        path.exists() for path in heard
    )


def test_the_time_trials_open_from_the_menu(game, home, monkeypatch):
    monkeypatch.setattr("game.flood_it.views.setup.graph_time_trials", graph_short_trials)
    game.choose("Flood It")
    game.choose("Time trials")
    assert game.screen == "PictureScreen" and (home / "results.png").exists()


def test_a_stick_moved_between_two_frames_takes_one_step(game):
    start(game)
    game.app.controllers.on_connect(pad := Pad())
    pad.lean(0.6, 0.8)  # on the way it points right
    game.frames(2)
    pad.lean(0, 0)  # and on the way back, up
    game.frames(20)
    assert [action for _, _, action in game.run.actions] == ["up"]


def test_a_touchpads_small_scrolls_add_up(game):
    for turn, line in ((-0.25, 2), (0.125, 1)):
        for _ in range(8):
            game.window.on_mouse_scroll(0, 0, 0, turn)
        assert game.app.top.menu.focused_line == line


def test_a_hard_board_gets_its_limit_though_the_worker_dies_finding_par(game):
    game.new_game(board(30, 30, 6, "dies", "hard"))
    game.wait(lambda: game.play.adviser.par_progress)
    for process in multiprocessing.active_children():
        process.kill()
    game.wait(lambda: game.run.par)
    assert game.run.start.par.limit == game.run.par


def test_a_par_that_cannot_be_found_is_not_passed_over_in_silence(game, monkeypatch):
    def die(*_):
        raise EOFError

    monkeypatch.setattr("game.engine.helper_process.HelperProcess._ask", die)
    game.new_game(board(difficulty="hard"))
    game.wait(lambda: game.ui.toasts.texts)
    assert "no par, limit or medal, because the game's helper process stopped" in game.ui.toasts.texts[0]
