"""Whatever a release offered to scripts, mods and command lines is still offered, in the same form."""

import json
from pathlib import Path

import pytest

from tests import surface

RELEASES = [json.loads(it.read_text("utf-8")) for it in Path(__file__).parent.glob("samples/surface-*.json")]


def still_takes(old, new):
    """Parameters may be added at the end, if they have defaults."""
    if not isinstance(old, list):
        return old == new
    return new is not None and new[: len(old)] == old and all(default for _, _, default in new[len(old) :])


@pytest.mark.parametrize("release", RELEASES)
def test_everything_exported_still_is(release):
    now = surface.exported()
    assert [name for name, old in release["api"].items() if not still_takes(old, now.get(name))] == []


@pytest.mark.parametrize("release", RELEASES)
def test_every_command_keeps_its_flags_and_their_defaults(release):
    now = surface.commands()
    for command, flags in release["commands"].items():
        assert flags.items() <= now[command].items(), command
