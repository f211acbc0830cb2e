"""What is drawn, and what is not, when nothing is happening."""

import pytest

from game.engine.match import Match
from game.screens.requests import Play
from tests.support import board, made_match


@pytest.fixture
def flips_in(game, monkeypatch):
    flips = []
    monkeypatch.setattr(game.window, "flip", lambda: flips.append(True))

    def count(ticks):
        flips.clear()
        for _ in range(ticks):
            game.window.tick(1 / 60)
        return len(flips)

    return count


def test_a_menu_or_a_pause_is_drawn_seldom_until_a_key_is_pressed(game, flips_in):
    game.frames(130)
    assert 14 <= flips_in(60) <= 16
    game.go(Play(made_match()))
    game.frames(130)
    assert flips_in(20) == 20
    game.press("ESCAPE", frames=130)
    assert 1 <= flips_in(60) <= 3
    game.press("DOWN")
    assert flips_in(20) == 20


def test_a_boards_water_moves_gently_and_then_falls_still_until_the_pointer_moves(game, flips_in):
    game.go(Play(Match.begin(board(4, 4, 3))))
    game.frames(130)
    assert 3 <= flips_in(16) <= 5
    game.app.update(20)
    assert flips_in(60) <= 3
    game.app.point(5, 5)
    game.frames(130)
    assert 3 <= flips_in(16) <= 5


def test_a_minimised_window_does_nothing(game, flips_in):
    game.go(Play(made_match()))
    game.press("DOWN")
    game.window.on_hide()
    try:
        before = game.ui.time
        assert (flips_in(60), game.ui.time, game.screen) == (0, before, "PauseMenu")
    finally:
        game.window.on_show()
    assert flips_in(5) == 5


def test_dragging_the_window_on_windows_flips_no_undrawn_frame(game, monkeypatch):
    import pyglet

    monkeypatch.setattr(game.window, "flip", lambda: pytest.fail("an undrawn frame was shown"))
    assert game.window in pyglet.app.windows
    pyglet.app.event_loop._redraw_windows(0)  # what its timer calls during a drag
