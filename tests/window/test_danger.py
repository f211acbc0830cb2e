"""Danger is always shown, and nothing that shows it hides anything else."""

from itertools import combinations

import numpy as np
import pytest

from components.island.scuba import Diver
from game.island.scenery.layout import centre_of
from game.screens.requests import Play
from game.ui.canvas import Canvas
from systems.island.movement import player_cells
from tests.cove import cove
from tests.support import island, made_match, plateau


def begin(game, match):
    game.go(Play(match))
    game.wait(lambda: game.play.adviser.almanac)
    game.window.frame(0)


def on_screen(game, x, y):
    geometry = game.run.world.geometry
    return game.play.stage.cameras[0].to_screen(centre_of(geometry, geometry.cell(x, y)))


def shore():
    heights = plateau()
    heights[1:-1, 1:4] = 0.5
    return heights


def assert_nothing_is_covered(game, least):
    game.window.frame(0)
    stage, placed = game.play.stage, game.play.stage.placer.placed.values()
    assert len(placed) >= least and not any(one.overlaps(other) for one, other in combinations(placed, 2))
    world = game.run.world
    for cell in (*player_cells(world), *game.run.start.cells_of("piece")):
        for camera in stage.cameras:
            x, y = camera.to_screen(centre_of(world.geometry, cell))
            if camera.rect.contains(x, y):
                assert not any(rect.contains(x, y - up) for rect in placed for up in (0, 8, 16))


@pytest.mark.pixels
def test_the_shore_shimmers_and_whoever_stands_on_it_is_warned_and_told_of_their_suit(
    game, read, monkeypatch
):
    game.ui.preferences.values["reduced_motion"], sounds = True, []
    monkeypatch.setattr(game.ui.audio, "play", lambda name, pitch=1: sounds.append(name))
    begin(game, made_match(shore(), extras=["scuba"]))
    game.run.world.single(Diver).has_suit = True
    for _ in range(7):
        pixels = np.asarray(game.screenshot(), int)
    low, high = (
        pixels[int(y) - 9 : int(y) + 9, int(x) - 9 : int(x) + 9, 2]
        for x, y in (on_screen(game, it, 13) for it in (2, 6))
    )
    assert np.ptp(low) > 50 > np.ptp(high)
    game.press("DOWN", frames=8)
    assert not any("Water in" in it for it in read()) and "danger" not in sounds
    game.press("LEFT", frames=8)
    assert "Water in 3 s: press S to swim" in read() and "danger" in sounds
    game.press("S", frames=2)
    assert not any("Water in" in it for it in read())


def test_a_loss_shows_both_routes_its_time_and_when_it_was_lost_and_stops_the_clock(game, read):
    game.new_game(island("result", size=16, shape="mountain", earthquakes=False))
    game.settle()
    game.press("LEFT")
    game.until(lambda: game.screen == "Ending")
    debrief, ended = game.play.debrief, game.run.outcome.frame
    game.wait(lambda: not debrief.is_working)
    words = read()
    assert {"Your route", "Par's route", f"0:{ended / 60:04.1f}"} <= set(words)
    assert 0 < debrief.last_chance < ended and f"lost at 0:{debrief.last_chance // 60:02}" in words
    assert len(debrief.par[0]) == game.run.par + 1
    assert all(spot.rect.x >= game.play.stage.cameras[0].rect.right for spot in game.ui.canvas.hotspots)
    game.frames(200)
    assert read() == words
    game.press("Y")
    assert game.run.frame == 0 and {"Retry", "Backspace", "Space"} <= set(read())


@pytest.mark.parametrize("grid", ["square", "hex"])
def test_a_wild_island_fills_the_view_and_no_label_covers_anything(game, read, grid):
    begin(game, cove(grid, piece=[(8, 7), (9, 7), (7, 8), (8, 21), (36, 24)]))
    game.wait(lambda: game.play.adviser.almanac.survey.valleys)
    (camera,), geometry = game.play.stage.cameras, game.run.world.geometry
    assert camera.zoom >= 20
    assert all(camera.seen.contains(*centre_of(geometry, cell)) for cell in (0, geometry.cells - 1))
    for text in ("One", "Two", "Three"):
        game.ui.toasts.add(f"{text} of several long messages, which must all find room")
    assert_nothing_is_covered(game, 14)
    assert {
        "opens in 16 s, gone in 23 s",
        "falls in 20 s",
        "valley fills in 38 s",
        "West bar",
        "North road",
    } <= set(read())


def test_sunk_is_not_written_over_the_player_nor_a_message_over_a_piece(game, read):
    begin(game, made_match(shore(), players=[(4, 5), (5, 15)], pieces=[(3, 6), (1, 15), (2, 14)]))
    game.press("RIGHT", "W", frames=200)
    game.ui.toasts.add("A piece goes under in 12 seconds", urgent=True)
    assert read().count("sunk") == 3
    assert_nothing_is_covered(game, 4)


def test_a_warning_does_not_outlast_its_run(game):
    begin(game, made_match(shore(), players=[(8, 8)], pieces=[(3, 6)]))
    game.press("RIGHT")
    game.until(lambda: any("goes under" in text for text in game.ui.toasts.texts), 600)
    game.press("Y")
    assert game.run.frame == 0 and game.ui.toasts.texts == ["Backspace brings your last run back"]


def test_a_new_game_never_shows_the_last_ones_sidebar(game, monkeypatch):
    begin(game, made_match())
    words = []
    monkeypatch.setattr(Canvas, "text", lambda _, text, *place, **style: words.append(text) or 0)
    game.go(Play(made_match(pieces=[(2, 2), (3, 3)])))
    game.window.frame(0)
    assert "PIECES 0 / 2" in words


def test_the_smallest_window_has_room_for_two_players_the_list_and_every_key(game, read):
    begin(game, made_match())
    game.press("LEFT")
    begin(game, made_match(players=[(4, 4), (5, 5)], pieces=[(2, 2), (3, 3)], extras=["scuba", "engineer"]))
    game.window.set_size(960, 600)
    game.wait(lambda: game.window.dispatch_events() or game.window.get_size() == (960, 600))
    wanted = {
        "Gear",
        "Propeller",
        "Helicopter",
        "Player 2",
        "Retry",
        "Hold to look ahead",
        "Terrain",
        "Last run",
    }
    assert wanted <= set(read())


def test_space_looks_ahead_while_the_clock_runs_and_the_tide_is_scrubbed_before_it_does(game, read):
    begin(game, cove())
    play, digest = game.play, game.run.digest()
    chart = next(spot.rect for spot in game.ui.canvas.hotspots if spot.drags)
    game.app.point(chart.x + 20, chart.centre_y, click=True)
    game.app.drag(chart.right + 50, chart.centre_y)
    game.window.frame(0)
    assert play.stage.terrain.ground.flooded.all()
    play.on_scroll(play.ahead // 60 - 17)
    assert "The island in 17 s: water at 3 ft" in read() and game.run.digest() == digest
    assert not play.stage.terrain.ground.flooded[game.run.start.cells_of("bar")[0]]

    game.press("LEFT")
    assert not play.ahead
    game.xdotool("keydown", "space", events=1)
    near = play.ahead
    game.frames(60)
    assert 0 < near < play.ahead and game.run.frame > 60 and not game.match.assisted
    game.xdotool("keyup", "space", events=1)
    game.window.frame(0)
    assert not play.ahead and play.stage.terrain.level == 4


def test_a_mods_key_wins_over_retry_and_look_ahead_which_are_then_not_listed(game, read, write_mod):
    source = "def setup(mod):\n    mod.add_action('jump', key='SPACE')\n    mod.add_action('yell', key='Y')\n"
    begin(game, made_match(mods=[write_mod("keys", source)]))
    game.press("LEFT", "SPACE", "Y")
    assert [action for _, _, action in game.run.actions] == ["left", "jump", "yell"]
    assert not {"Retry", "Hold to look ahead"} & set(read())


def test_a_click_starts_the_clock_and_walks_until_a_key_is_pressed(game):
    begin(game, cove())
    geometry = game.run.world.geometry
    game.click(*on_screen(game, 5, 11))
    game.frames(60)
    assert player_cells(game.run.world) == [geometry.cell(5, 11)] and game.run.score == 6
    game.click(*on_screen(game, 30, 7))
    game.frames(15)
    game.press("UP", frames=60)
    assert game.play.pilots.walks[0].goal is None and game.run.score <= 9


def test_the_hint_says_where_to_use_gear_and_a_player_who_is_caught_gets_a_count(game, read):
    beyond_the_bar = {"player": [(8, 11)], "piece": [(8, 25)], "helicopter": [(9, 25)], "kit": [], "raft": []}
    begin(game, cove(**beyond_the_bar, suit=[]))
    game.press("H")
    game.wait(lambda: game.play.adviser.paths)
    assert any(text.startswith("wait, and go in") for text in read())
    begin(game, cove(**beyond_the_bar, suit=[(8, 12)]))
    game.press("H")
    game.wait(lambda: game.play.adviser.paths)
    assert "press S" in read()
    begin(game, cove(player=[(8, 11)]))
    game.press("DOWN", frames=8 * 60 + 29)
    assert "Get to land! 1.0 s" in read()
