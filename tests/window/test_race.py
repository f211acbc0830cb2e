from dataclasses import replace
from functools import cache

from game.api import Race
from game.engine.contest import Opponent
from game.engine.mode import Recipe
from game.island.race.rival import Rival
from game.island.race.standing import delivered
from game.island.race.styles import STYLES
from game.modes import MODES
from game.screens.requests import Open, Play
from game.ui.requests import MainMenu
from systems.core.teams import winner_of
from systems.island.movement import player_cells
from tests.support import made_match

RECIPE = Recipe(MODES["race"], seed="window", tuning={"race:rivals": {"pieces": 1}})


@cache
def known_race():
    race = Race("window", computers={0: "easy", 1: "hard"}, mod_settings=RECIPE.tuning)
    while race.status == "playing":
        race.advance(10)
    return race._match.run


def begin(game, recipe=RECIPE):
    game.go(Open(recipe))
    game.settle()


def stand_by_until_the_result(game):
    (rival,) = game.match.computers
    assert (rival.player, rival.style) == (1, STYLES["hard"])
    game.match.seat([Rival(game.match, 1, "hard")])  # with no worker to wait for
    while game.run.status == "playing":
        game.match.advance(30)
    game.frames(45)
    game.press("ESCAPE")
    assert game.screen == "RaceResult"


def test_two_friends_race_with_their_keys_down_at_once_and_the_replay_is_kept(game):
    begin(game)
    game.press("UP", "W", "ENTER", "LEFT", "D")
    known = known_race()
    winner = ("Orange", "Purple")[winner_of(known.world)]
    game.until(lambda: not game.match.is_held)
    game.press("H", "U", "R", "T", "Y", frames=0)
    assert (game.screen, game.run.frame, game.run.actions) == ("RacePlay", 0, [])
    frames = [frame for frame, _, _ in known.actions]
    assert len(set(frames)) < len(frames)
    game.follow_together(known.actions)
    game.until(lambda: game.screen == "RaceResult")
    assert (game.app.top.title, game.run.score) == (f"{winner} takes island 1", known.score)
    assert not game.match.assisted and game.labels[0] == "Next island"

    game.choose("Watch the replay")
    game.press("END")
    game.wait(lambda: game.frames(1) or game.app.top.run.status == "won")
    assert delivered(game.app.top.run.world) == delivered(known.world)
    game.go(MainMenu())
    game.choose("Records")
    assert game.app.top.menu.rows[1].value.startswith(f"{winner} won 1–0")
    game.press("DOWN", "ENTER")
    assert f"{winner} won 1–0 in" in game.app.top.text


def test_nobody_moves_before_go_and_keys_held_through_the_countdown_set_off_together(game):
    begin(game)
    game.press("UP", "W", "ENTER")
    homes = player_cells(game.run.world)
    game.xdotool("keydown", "Left", events=1)
    game.frames(200)
    game.xdotool("keydown", "d", events=1)
    game.frames(179)
    assert game.run.frame == 0 and player_cells(game.run.world) == homes
    game.until(lambda: game.run.frame)
    game.xdotool("keyup", "Left", "keyup", "d", events=2)
    assert game.run.actions == [(0, 0, "left"), (0, 1, "right")]
    game.press("ESCAPE", "ESCAPE", frames=80)
    assert game.run.frame == 1 and game.match.countdown > 1


def test_a_match_with_the_computer_goes_on_after_a_restart_and_its_rematch_is_one_key(game, read):
    begin(game)
    game.press("UP", "DOWN", "DOWN", "ENTER")
    stand_by_until_the_result(game)
    game.press("Y")
    game.settle()
    second = game.run.start.origin.seed
    game.match.start_clock()
    game.press("LEFT", frames=5)

    game.restart()
    game.choose("Continue")
    assert {"You were Orange, against the hard computer.", "1 island won", "0 islands won"} <= set(read())
    game.press("W", "ENTER")  # which would otherwise sit down as Purple, against the easy one
    assert (game.run.start.origin.seed, game.play.series.wins) == (second, (0, 1))
    stand_by_until_the_result(game)
    assert (game.app.top.title, game.labels[0]) == ("Purple wins the match!", "Rematch")
    assert game.play.evening.tally.wins == (0, 1) and not game.match.assisted
    assert game.play.session.record.verdict.words == "You (Orange) lost to the hard computer 1–0"

    game.press("Y")
    game.settle()
    assert game.screen == "RacePlay" and game.play.series.wins == (0, 0)
    assert game.run.start.origin.seed not in (second, "window")
    game.press("ESCAPE")
    game.choose("Change seats")
    game.press("LEFT", "DOWN", "DOWN", "ENTER")
    assert game.play.evening.tally.wins == (1, 0) and game.match.computers[0].player == 0


def test_asking_for_the_computer_goes_straight_into_play(game, read):
    game.new_game(replace(RECIPE, computer="normal"))
    game.settle()
    assert game.screen == "RacePlay" and game.match.waiting_for == {0}
    game.press("S")
    assert [it for it in read() if it in ("Orange", "Purple")][-2:] == ["Purple", "Orange"]
    assert [it.key for it in game.play.shown_keys()[:4]] == [*"WASD"] and not game.match.waiting_for


def test_a_race_is_neither_left_for_the_last_run_nor_brought_back_as_it(game):
    game.go(Play(earlier := made_match()))
    game.press("LEFT")
    game.new_game(replace(RECIPE, computer="easy"))
    game.settle()
    race = game.match
    race.start_clock()
    game.press("LEFT", "BACKSPACE")
    assert game.match is race and race.run.actions and not game.play.can_bring_back
    game.go(Play(made_match()))
    game.press("BACKSPACE")
    assert game.match is earlier


def test_a_win_that_changed_sides_with_the_computer_is_still_its_own_after_a_restart(game):
    game.new_game(replace(RECIPE, computer="hard"))
    game.settle()
    stand_by_until_the_result(game)
    game.press("Y")
    game.settle()
    game.press("ESCAPE")
    game.choose("Change seats")
    game.press("LEFT", "ENTER")
    game.match.start_clock()
    game.press("LEFT", frames=5)

    game.restart()
    game.new_game(replace(RECIPE, seed="other", computer="normal"))  # these seats do not fit that match
    game.settle()
    game.go(MainMenu())
    game.choose("Continue")
    game.press("UP", "ENTER")
    assert (game.match.opponent, game.play.series.wins) == (Opponent(0, "easy"), (1, 0))
