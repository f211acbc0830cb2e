"""Mods' cards are read whole, and keep off the map where they can."""

import pytest

from game.screens.requests import Play
from game.ui import mod_cards
from systems.core.declarations import Card
from tests.support import made_match

pytestmark = pytest.mark.pixels
CARDS = """
def setup(mod):
    for number in range(9):
        mod.add_card(lambda world: Card("Beacon", "0 safe, 0 lost, 3 to come", gauge=0))
"""


def test_a_long_text_is_wrapped_and_none_of_it_is_cut(game, monkeypatch):
    game.screenshot()
    canvas, written = game.ui.canvas, []
    monkeypatch.setattr(
        canvas, "text", lambda text, x, y, size=15, *_, **how: written.append((text, size)) or 0
    )
    words = "Twelve are safe, three are lost, and seven more are still to come"
    assert not mod_cards.draw_cards(canvas, canvas.rect._replace(width=272), [Card("Beacon", words)], {})[1]
    assert " ".join(text for text, _ in written) == f"BEACON {words}"
    assert all(canvas.measure(text, size, True) <= mod_cards.INSIDE for text, size in written)


def test_cards_take_the_lists_room_first_and_leave_the_map_to_the_result(game, write_mod):
    game.go(Play(made_match(players=[(4, 4), (5, 5)], mods=[write_mod("cards", CARDS)])))
    game.wait(lambda: game.screenshot() and game.play.sidebar.spilled)
    assert len(game.play.sidebar.spilled) <= 6
    game.play.run.world.lose("Over.")
    game.wait(lambda: game.screenshot() and not game.play.sidebar.spilled)
