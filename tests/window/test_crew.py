"""How the rules for two are shown."""

import pytest

from game.island.wild.mode import WildMode
from game.screens.requests import Play, SetUp
from tests.shoals import drawn

PICTURE = """
0 0   0  0  0  0  0  0  0
0 5 5PW 5P 0= 0= 5W 5E 5H
0 0   0  0  0  0  0  0  0
"""


@pytest.mark.pixels
@pytest.mark.parametrize("grid", ["square", "hex"])
def test_a_bridge_is_lowered_a_partner_is_pulled_out_and_the_result_says_who_did_what(game, read, grid):
    def deck_is_drawn():
        game.frames(20)
        game.window.frame(0)
        x, y = game.play.stage.cameras[0].place(game.run.world.geometry, 14)
        red, _, blue = game.screenshot().crop((x - 25, y - 8, x - 15, y + 8)).resize((1, 1)).getpixel((0, 0))
        return red > blue

    game.go(Play(drawn(PICTURE, grid, players=2)._match))
    game.sit_down()
    game.wait(lambda: game.play.adviser.almanac)
    assert not deck_is_drawn() and {"Diver", "Engineer", "0.0 s", "Engine"} <= set(read())
    game.match.start_clock()
    game.window.frame(0.02)
    assert deck_is_drawn()
    game.press("D", "LEFT", frames=12)
    assert any(it.startswith("Help!") for it in read()) and "5" in read()
    game.press("RIGHT", "RIGHT", frames=12)
    assert not any(it.startswith("Help!") for it in read())
    game.press("LEFT", *"DDD", *["RIGHT"] * 6, *"DD", frames=12)
    game.until(lambda: game.screen == "Ending")
    game.wait(lambda: game.play.debrief.track)
    assert game.play.debrief.track.deeds[0].pulls == 1
    assert {"PULLS", "WINCH", f"{game.run.score / 10:.1f} s"} <= set(read())


def test_the_preview_follows_a_change_from_one_player_to_two(game):
    game.app.profile.put("wild.difficulty", "relaxed")
    game.go(SetUp(WildMode()))
    page = game.app.top
    page.put("players", 2)
    game.wait(lambda: not page._making.is_busy)
    assert game.app.top is page and page._ground._run.start.players == 2
