import runpy
import sys
from pathlib import Path
from unittest.mock import MagicMock

import pytest

from systems.core.errors import InputError

BUILDER = Path(__file__).parents[1] / "scripts" / "build_standalone.py"


@pytest.mark.parametrize(
    ("platform", "consoles", "bundles"),
    [("win32", [False, True], []), ("darwin", [False], ["Floodline.app"]), ("linux", [False], [])],
)
def test_the_standalone_is_windowed_with_a_twin_for_the_terminal_on_windows(
    monkeypatch, platform, consoles, bundles
):
    describe = runpy.run_path(str(BUILDER))["describe"]
    spec = {name: MagicMock() for name in ("Analysis", "PYZ", "EXE", "COLLECT", "BUNDLE")}
    monkeypatch.setitem(sys.modules, "PyInstaller.utils.hooks", MagicMock())
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        describe(spec)
    assert [call.kwargs["console"] for call in spec["EXE"].call_args_list] == consoles
    assert [call.kwargs["name"] for call in spec["BUNDLE"].call_args_list] == bundles


@pytest.fixture
def boxes(monkeypatch):
    shown = []
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr("game.cli.unattended.show_error", shown.append)
    return shown


@pytest.mark.parametrize(
    ("error", "status", "words"),
    [(InputError("needs OpenGL"), 2, "needs OpenGL"), (KeyError("x"), 1, "floodline.log")],
)
def test_after_a_double_click_a_start_up_error_is_shown_in_a_box(
    floodline, boxes, monkeypatch, error, status, words
):
    monkeypatch.setattr("game.screens.launch.play", MagicMock(side_effect=error))
    assert floodline()[0] == status and len(boxes) == 1 and words in boxes[0]


def test_a_command_reports_to_its_terminal_and_shows_no_box(floodline, boxes):
    status, _, errors = floodline("verify", "missing.json")
    assert (status, boxes) == (2, []) and "no such file" in errors
