"""What can be checked of the other desktops from this one. For a Mac, Cocoa itself is a stand-in."""

import importlib
import importlib.util
import sys
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import MagicMock

import pytest

from game.api import load
from game.engine.keys.names import US_CHARACTERS
from tests.support import board


@pytest.fixture
def mac(driver, monkeypatch):
    import pyglet.libs

    table = Path(pyglet.libs.__file__).parent / "darwin" / "quartzkey.py"
    spec = importlib.util.spec_from_file_location("quartzkey", table)
    darwin = MagicMock(quartzkey=importlib.util.module_from_spec(spec))
    spec.loader.exec_module(darwin.quartzkey)
    monkeypatch.setitem(sys.modules, "pyglet.libs.darwin", darwin)
    monkeypatch.setitem(sys.modules, "pyglet.libs.darwin.quartzkey", darwin.quartzkey)
    module = importlib.import_module("game.ui.desktop.mac")
    with monkeypatch.context() as patch:
        patch.setattr("ctypes.CDLL", MagicMock())
        desktop = module.Mac()
    yield desktop, darwin
    del sys.modules[module.__name__]


def test_on_a_mac_every_key_has_a_name_and_it_is_that_of_its_place(mac):
    from game.ui.key_names import key_name

    codes = mac[1].quartzkey
    names = [key_name(codes.keymap[code]) for code in range(128)]
    letters = {name: getattr(codes, f"QZ_{it}") for name, it in US_CHARACTERS.items() if it.isalnum()}
    others = {
        "SLASH": codes.QZ_SLASH,
        "PERIOD": codes.QZ_PERIOD,
        "GRAVE": codes.QZ_BACKQUOTE,
        "UP": codes.QZ_UP,
    }
    assert all(names[code] == name for name, code in (letters | others).items())
    assert set(US_CHARACTERS) < set(names)


def test_on_a_retina_mac_the_first_window_is_of_full_size(mac, monkeypatch):
    from game.ui.window import fitting_size

    retina = SimpleNamespace(width=1440, height=900, get_scale=lambda: 2.0)
    monkeypatch.setattr(
        "pyglet.display.get_display", lambda: SimpleNamespace(get_default_screen=lambda: retina)
    )
    assert fitting_size(*mac[0].screen_size()) == (1280, 720)


def test_on_a_mac_cmd_q_closes_the_window_and_any_other_end_saves_the_run(mac, game, home):
    desktop, cocoa, window = mac[0], mac[1].cocoapy, MagicMock()
    desktop.attach(window, game.app.shut_down)
    methods = [call.args[0] for call in cocoa.ObjCSubclass().method().call_args_list]
    by_selector = {method.__name__.replace("_", ":"): method for method in methods}
    on_notice, on_cmd_q = (by_selector[call.args[0]] for call in cocoa.get_selector.call_args_list)
    on_cmd_q(None, None)
    window.dispatch_event.assert_called_once_with("on_close")
    game.new_game(board(seed="quit"))
    game.press("1", "2")
    on_notice(None, None)
    assert load(*home.glob("saves/*.json")).moves == game.run.score > 0


@pytest.mark.parametrize(("x", "monitor"), [(100, 0), (1400, 1), (-900, 2), (9000, 0)])
def test_fullscreen_takes_the_monitor_that_has_most_of_the_window(driver, x, monitor):
    from game.ui.desktop.base import most_overlapped

    screens = [SimpleNamespace(x=left, y=0, width=1920, height=1080) for left in (0, 1920, -1920)]
    assert most_overlapped(screens, x, 100, 1280, 720) is screens[monitor]


@pytest.mark.parametrize(
    ("written", "dpi"), [("144", 144), ("115.2", 115), ("96.0", 96), ("0", 96), ("-1", 96), ("auto", 96)]
)
def test_any_xft_dpi_gives_a_usable_scale(driver, written, dpi):
    from game.ui.desktop.x11 import dpi_in

    assert dpi_in(f"Xft.antialias:\t1\nXft.dpi:\t{written}\n") == dpi
