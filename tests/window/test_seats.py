from functools import cache

import pytest

from game.engine.keys.neighbours import neighbours_of
from game.engine.match import Match
from game.engine.seating import Device
from game.island.planner.routes import advise
from game.island.views.editor.trial import Trial
from game.modes import MODES
from game.screens.requests import Play
from game.storage.opening import opened
from game.ui.requests import Push
from systems.island.movement import player_cells
from tests.support import made_match
from tests.window.ferry import FERRY
from tests.window.pad import Pad


@cache
def made(grid):
    return Match.begin(opened(FERRY.replace("square", grid), MODES, []))


def begin(game, grid="square"):
    game.go(Play(made(grid).again()))


def places(game):
    return [game.run.world.geometry.xy(cell) for cell in player_cells(game.run.world)]


def caps(game, player):
    return " ".join(it.key for it in game.play.shown_keys() if it.player == player)


def click_cell(game, x, y):
    geometry = game.run.world.geometry
    game.window.frame(0)
    game.click(*game.play.stage.cameras[0].place(geometry, geometry.cell(x, y)))


def test_two_friends_swap_roles_and_win_with_their_keys_down_at_once(game):
    begin(game)
    game.press("UP")
    game.xdotool("keydown", "a", events=1)
    assert (
        game.app.top.hand_of(Device(False, 1)).lit == {"left"}
        and not game.app.top.hand_of(Device(False, 0)).lit
    )
    game.xdotool("keyup", "a", events=1)
    game.press("A", "ENTER")
    assert (caps(game, 0), caps(game, 1)) == ("W A S D Q", "↑ ← ↓ → /")
    assert game.play.story.tip == "Swim with Q, build with the / key, retry with Y."

    actions = advise(game.run).route.actions
    assert [it[:2] for it in actions[:2]] == [(0, 0), (0, 1)]
    game.match.start_clock()
    game.follow_together(actions)
    game.until(lambda: game.screen == "Ending")
    assert (game.run.status, game.run.actions, game.match.assisted) == ("won", list(actions), False)

    game.press("Y")
    assert (game.screen, game.run.frame, caps(game, 0)) == ("LevelPlay", 0, "W A S D Q")


def test_a_controller_and_the_keyboard_mix_and_the_pause_menu_changes_seats(game):
    game.app.controllers.on_connect(pad := Pad())
    begin(game)
    pad.flick(1, 0)
    game.press("UP")
    pad.tap("start")
    assert (caps(game, 0), caps(game, 1)) == ("↑ ← ↓ → .", "Stick X")
    pad.flick(1, 0)
    game.press("RIGHT", frames=12)
    pad.flick(0, 1)
    game.frames(12)
    assert places(game) == [(2, 1), (1, 2)]

    game.press("ESCAPE")
    game.choose("Change seats")
    pad.tap("a")
    game.press("W", "ENTER")
    assert (caps(game, 0), caps(game, 1)) == ("Stick A", "W A S D E") and game.match.waiting_for == {0, 1}
    game.app.controllers.on_disconnect(pad)
    assert caps(game, 0) == "↑ ← ↓ → ."


def test_one_person_sits_down_by_mouse_and_switches_pilots_while_a_clicked_walk_goes_on(game):
    begin(game)
    for x, y in ((860, 200), (420, 520), (860, 600)):  # the engineer's seat, the last stand-in, and Start
        game.click(x, y)
    assert game.play.seats.in_hand == 1
    click_cell(game, 5, 3)
    game.press("TAB", "DOWN", frames=30)
    assert places(game) == [(1, 2), (5, 3)] and game.play.pilots.company.in_hand == 0
    click_cell(game, 3, 2)
    game.frames(30)
    assert places(game) == [(3, 2), (5, 3)] and not game.match.assisted


def test_the_computer_shows_its_way_and_helps_one_controller_to_an_assisted_win(game):
    game.app.controllers.on_connect(pad := Pad())
    begin(game)
    pad.tap("a")
    pad.tap("start")
    (partner,) = game.match.computers
    assert (game.match.waiting_for, caps(game, 0), caps(game, 1)) == ({0}, "Stick A", "")
    game.wait(lambda: partner.heading)
    partner.remark = "Hold the winch for me"
    game.window.paint()
    assert game.play.pilots.company.all_goals(game.run) == {1: partner.heading[-1]} and game.match.assisted
    assert any(key[0] == ("remark", 1) for key in game.play.stage.placer.placed if key)

    for way in [(1, 0)] * 5 + [(0, -1)]:
        pad.flick(*way)
        game.frames(15)
    game.wait(lambda: game.frames(1) or game.match.is_finished)
    assert game.run.status == "won" and game.app.library.history()[0][0].assisted


def test_going_back_from_the_seats_leaves_the_game_and_classic_has_none(game):
    begin(game)
    game.press("W", "ESCAPE")
    assert game.screen == "SittingDown" and not game.app.top.seating.taken
    game.press("ESCAPE")
    assert game.screen == "Title"
    game.go(Play(made_match(players=[(2, 2), (14, 14)])))
    assert game.screen == "IslandPlay" and game.play.keymap.command_at("R") == "R"


@pytest.mark.parametrize("grid", ["square", "hex"])
def test_no_key_beside_a_players_ends_the_run(game, grid):
    game.ui.preferences.keys["two"] = {"p1_build": "place:G", "p1_swim": "place:EQUAL"}
    game.go(Play(made_match()))
    game.press("LEFT")  # so that there is a last run to bring back
    begin(game, grid)
    game.sit_down()
    game.press("LEFT", "A")
    match = game.match
    for key in sorted({near for it in game.play.keymap.bindings for near in neighbours_of(it.key)}):
        game.app.press(key)
        game.app.release(key)
        assert game.play and game.match is match and game.screen != "Loading", key
        if game.screen != "LevelPlay":
            game.app.top.leave()
            game.frames(1)


def test_esc_only_pauses_a_trial_for_two(game):
    game.go(Push(Trial(game.ui, game.app.profile, game.app.worker, (), made("square").run.again, None)))
    game.sit_down()
    game.press("ESCAPE")
    assert game.screen == "PauseMenu" and "Back to the editor" in game.labels


def test_mashing_as_the_run_ends_chooses_nothing_until_the_hands_have_rested(game):
    game.app.controllers.on_connect(pad := Pad())
    begin(game)
    pad.tap("a")
    game.press("D", "ENTER")
    game.match.start_clock()
    game.until(lambda: game.match.is_over)
    for _ in range(12):
        pad.tap("a")
        game.press("SPACE", "S", "ENTER", frames=6)
    assert game.screen == "Ending" and game.app.top.menu.focus == 0
    game.frames(45)
    pad.tap("a")
    assert (game.screen, game.run.frame) == ("LevelPlay", 0)


@pytest.mark.parametrize("grid", ["square", "hex"])
def test_the_seats_and_the_pause_menu_fit_the_smallest_window(game, grid):
    game.window.set_size(960, 600)
    game.wait(lambda: game.pump() or game.window.get_framebuffer_size() == (960, 600))
    begin(game, grid)
    for keys, screen in (([], "SittingDown"), (["UP"], "SittingDown"), (["ENTER", "ESCAPE"], "PauseMenu")):
        game.press(*keys, frames=15)
        game.window.frame(0)
        canvas = game.ui.canvas
        assert game.screen == screen and canvas.hotspots
        assert all(it.rect.moved_inside(canvas.rect) == it.rect for it in canvas.hotspots)


@pytest.mark.parametrize("grid", ["square", "hex"])
def test_one_person_is_offered_the_computer_and_told_which_of_their_own_keys_choose(game, read, grid):
    begin(game, grid)
    assert any("the computer" in it and "play both" in it for it in read())
    game.press("D")
    words = read()
    up, down = words[words.index("Or choose with your") + 1 :][:2]
    for key, chosen in ((down, "both"), (up, "partner")):
        game.press(key)
        assert game.app.top.seating.is_alone and game.app.top.seating.stand_in == chosen


def test_a_result_that_is_put_away_says_how_to_bring_it_back(game, read):
    begin(game)
    game.sit_down()
    game.match.start_clock()
    game.until(lambda: game.screen == "Ending")
    game.press("ESCAPE")
    words = read()
    assert "Press Esc to see the result again" in " ".join(words) and "Result" in words
    game.press("ESCAPE")
    assert game.screen == "Ending"


def test_a_double_click_on_the_invitation_seats_one_more_and_a_level_takes_no_mods(game):
    game.ui.preferences.enabled_mods = ["sharks"]
    game.new_game(opened(FERRY, MODES, []))
    game.wait(lambda: game.screen == "SittingDown")
    game.press("LEFT")
    game.window.frame(0)
    invitation = next(it for it in game.ui.canvas.hotspots if "_join_by_click" in repr(it.click))
    invitation.click()
    invitation.click()
    assert game.app.top.seating.taken == [0, 1]
    game.press("ENTER", "F5")
    assert game.screen == "LevelPlay" and not game.match.mods and not game.run.rules.versions
