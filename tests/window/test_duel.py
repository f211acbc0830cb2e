from dataclasses import replace

import numpy as np
import pytest

from components.flood_it.duel import Waters
from components.flood_it.painting import Tiles
from game.engine.contest import Opponent
from game.engine.mode import Recipe
from game.flood_it.duel.standing import allowed_colours, tiles_held
from game.modes import MODES
from game.screens.requests import Continue, Open, SetUp
from game.ui.requests import MainMenu
from systems.core.teams import winner_of
from systems.flood_it.duel import colour_of, taken_by, turn_of
from tests.window.pad import Pad

SMALL = Recipe(MODES["duel"], {"width": 6, "height": 6, "colours": 5, "grid": "hex"}, "brook")


def start(game, computer=""):
    game.new_game(replace(SMALL, computer=computer))
    game.settle()


def biggest(game):
    world = game.run.world
    return max(allowed_colours(world), key=lambda it: taken_by(world, turn_of(world), it).sum())


def click(game, colour):
    """On a dry tile of that colour, or else on its button."""
    world, button = game.run.world, game.play.buttons[colour]
    cells = np.flatnonzero((world.single(Tiles).colours == colour) & (world.single(Waters).owners < 0))
    game.click(
        *game.play.tiles.centre_of(game.run, cells[0]) if cells.size else (button.centre_x, button.centre_y)
    )


def await_answer(game):
    game.app.update(1)
    game.wait(lambda: not game.play.is_computers_turn)


def test_a_duel_with_the_computer_is_played_out_by_real_clicks_and_the_rematch_swaps_seats(game):
    start(game, "easy")
    while game.run.status == "playing":
        moves = game.run.score
        click(game, biggest(game))
        assert game.run.score == moves + 1
        await_answer(game)
    game.until(lambda: game.screen == "DuelResult")
    ((record, path),) = game.app.library.history()
    assert game.app.top.title == "You win!" and winner_of(game.run.world) == record.verdict.winner == 0
    assert record.verdict.words == "You beat the easy computer {}–{}".format(*tiles_held(game.run.world))
    begun = game.run.start
    game.choose("Watch the replay")
    assert game.app.top.opponent == Opponent(1, "easy")
    game.press("END")
    game.window.frame(0)
    assert game.app.top.run.digest() == game.run.digest()
    game.press("ESCAPE", "R")
    assert game.run.start is begun and game.match.opponent == Opponent(0, "easy")
    await_answer(game)
    assert game.run.score == 1
    game.press("TAB", "LEFT", "RIGHT")
    game.choose("Play")
    assert game.match.opponent == Opponent(0, "easy") and not game.match.assisted
    game.go(Open(game.app.library.open(path)))
    assert record.verdict.words in game.app.top.text
    game.press("ENTER")
    assert (game.screen, game.app.top.opponent) == ("DuelReplay", Opponent(1, "easy"))


def test_wins_follow_friends_from_seat_to_seat_and_the_dots_and_the_head_start_are_explained_once(game):
    game.new_game(replace(SMALL, options=SMALL.options | {"width": 10, "grid": "square"}))
    game.settle()
    told, winners = [], []
    for _ in range(2):
        while game.run.status == "playing":
            game.app.update(0)
            game.press(str(biggest(game) + 1))
            told += [text.split()[0] for text in game.ui.toasts.texts]
            game.ui.toasts.clear()
        winners.append(winner_of(game.run.world))
        game.press("R")
        assert game.play.wins[1 - winners[-1]] == 1
    assert winners[0] == winners[1] and game.play.wins == (1, 1)
    assert told == ["Whoever", "Dotted", "Swap"]
    game.go(MainMenu())
    start(game)
    assert game.play.wins == (0, 0)


@pytest.mark.parametrize("first", ["", "easy"])
def test_a_save_is_not_handed_to_the_computer_that_played_the_same_board_later(game, first):
    saves = []
    for computer in (first, "hard"):
        start(game, computer)
        game.press(str(biggest(game) + 1))
        await_answer(game)
        game.go(MainMenu())
        game.app.library.flush()
        saves.append(game.app.library.unfinished()[0])
    assert saves[0] != saves[1]
    game.go(Continue(saves[0]))
    assert game.run.actions and game.match.opponent is None


def test_a_refusal_says_why_and_undo_takes_back_both_turns_and_continue_recalls_the_computer(game):
    start(game, "normal")
    for seat, whose in enumerate(("your own", "the computer's")):
        game.press(str(colour_of(game.run.world, seat) + 1))
        assert [it for it in game.ui.toasts.texts if "colour" in it] == [f"That is {whose} colour"]
    assert not game.run.actions
    for _ in range(2):
        game.press(str(biggest(game) + 1))
        game.press(str(biggest(game) + 1))
        assert game.ui.toasts.texts[-1] == "It is the computer's turn"
        await_answer(game)
    assert game.run.score == 4 and not game.match.assisted
    game.press("U")
    assert game.run.score == 2 and game.match.assisted
    state = game.run.digest()
    game.go(MainMenu())
    game.app.library.flush()
    game.app.profile.seatings.clear()
    game.app.top.menu.refresh()
    game.choose("Continue")
    assert (game.run.digest(), game.match.opponent) == (state, Opponent(1, "normal"))
    game.press("R")
    game.app.library.flush()
    assert not game.run.actions and not game.app.library.unfinished()


def test_friends_share_the_keys_or_take_a_controller_each_and_may_hand_a_seat_to_the_computer(game):
    start(game)
    game.press(str(biggest(game) + 1))
    pads = [Pad(), Pad()]
    for pad in pads:
        game.app.controllers.on_connect(pad)
    game.play.pointed = biggest(game)
    pads[0].tap("a")
    assert game.run.score == 1 and game.ui.toasts.texts[-1] == "It is Player 2's turn"
    pads[1].tap("a")
    assert [player for _, player, _ in game.run.played] == [0, 1]
    game.press("TAB", "LEFT")
    game.choose("Play")
    assert game.match.opponent == Opponent(1, "hard") and game.match.assisted


def test_the_page_evens_a_hexagonal_board_and_leaves_out_the_mods_that_are_on(game):
    game.ui.preferences.enabled_mods.append("diagonals")
    game.ui.preferences.values |= {"duel.width": 5, "duel.height": 5}
    game.go(SetUp(MODES["duel"]))
    for row in ("First move", "Grid"):
        game.reach(row)
        game.press("RIGHT")
    game.choose("Start")
    start = game.run.start
    assert (start.grid, start.height, start.mods, game.match.opponent) == ("hex", 6, {}, Opponent(0, "easy"))
