import gc
import os
import subprocess
import sys
from textwrap import dedent

import pytest
from hypothesis import HealthCheck, settings

from game.cli.main import main
from game.modding.checking import WARNING, check_mod
from game.modding.discovery import resolve
from game.modding.scripting import named_mods
from game.modes import MODES
from game.storage.writer import Writer
from tests.support import GLANCE

settings.register_profile(
    "quick",
    max_examples=40,
    deadline=None,
    derandomize=True,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("quick")
# Each new process would start numpy's threads, which spin for a while and are never used.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
# Now, since pyglet picks its sound driver as soon as any test file imports a screen.
os.environ["ALSOFT_DRIVERS"] = "null"


def pytest_collection_finish():
    gc.freeze()  # what has been imported need not be looked over again and again
    gc.set_threshold(50_000)  # the planners make objects by the million, and few of them are in circles


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test is a new player."""
    monkeypatch.setenv("FLOODLINE_HOME", str(tmp_path / "home"))
    named_mods.clear()
    writers, put = set(), Writer.put

    def noted_put(writer, key, write):
        writers.add(writer)
        put(writer, key, write)

    monkeypatch.setattr(Writer, "put", noted_put)
    yield tmp_path / "home"
    for writer in writers:
        writer.flush()  # a write that is still on its way would land in the next player's home


@pytest.fixture
def floodline(capsys, monkeypatch):
    """Runs the command in this process, and gives its exit status, output and errors."""

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["floodline", *map(str, arguments)])
        with pytest.raises(SystemExit) as stop:
            main()
        return stop.value.code or 0, *capsys.readouterr()

    return run


@pytest.fixture
def glance():
    """A short `mods check`, which gives the mod's warnings."""

    def check(mod):
        lines = list(check_mod(resolve([mod])[0], [], MODES, GLANCE))
        assert lines[0].startswith("ok ")
        return [line for line in lines if line.startswith(WARNING)]

    return check


@pytest.fixture
def python():
    """Runs a program in a new process, and gives its output."""

    def run(program, *arguments, **environment):
        command = [sys.executable, "-c", program, *map(str, arguments)]
        done = subprocess.run(
            command, capture_output=True, text=True, env=os.environ | environment, timeout=150
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    return run


@pytest.fixture
def write_mod(tmp_path):
    def write(name, body, manifest="", folder=None):
        header = (
            "".join(f"# {line}\n" for line in ["/// mod", *manifest.splitlines(), "///"]) if manifest else ""
        )
        path = (folder or tmp_path) / f"{name}.py"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f"{header}from dataclasses import dataclass\nfrom game.api import *\n{dedent(body)}")
        return path

    return write
