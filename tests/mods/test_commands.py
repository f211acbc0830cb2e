import re
import subprocess
import sys
from pathlib import Path

import pytest

from game import api
from game.modding.discovery import discover

DOCS = Path(__file__).parents[2] / "docs"


def examples(page):
    return re.findall(r"```python\n(.*?)```", (DOCS / page).read_text("utf-8"), re.DOTALL)


def test_a_new_mod_works_passes_its_own_test_and_is_never_overwritten(
    floodline, glance, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    status, output, _ = floodline("mods", "new", "my-gems")
    assert status == 0 and re.search(r'floodline island --mod ("?)my-gems\.py\1 ', output)
    assert glance("my-gems.py") == []
    subprocess.run([sys.executable, "-m", "pytest", "-q", "test_my_gems.py"], check=True, capture_output=True)
    assert floodline("mods", "new", "my-gems")[::2] == (2, "floodline: my-gems.py already exists\n")
    assert floodline("mods", "new", "../escape")[0] == 2


def test_the_scripting_examples_run_with_no_display_and_no_arcade(python, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    program = "\n".join(
        [*examples("scripting.md"), "import sys; print({'arcade', 'pyglet'} & set(sys.modules))"]
    )
    assert python(program, DISPLAY="") == "set()\n"


def test_everything_exported_is_documented():
    manual = "".join((DOCS / page).read_text("utf-8") for page in ("mod-reference.md", "scripting.md"))
    names = [
        *api.__all__,
        *(name for kind in (api.Mod, api.Island, api.FloodIt) for name in dir(kind) if name[0] != "_"),
    ]
    assert [name for name in names if not re.search(rf"`[^`\n]*\b{name}\b", manual)] == []


@pytest.mark.parametrize("mod", [it for it in discover() if it.origin == "bundled"], ids=lambda mod: mod.name)
def test_a_bundled_mod_passes_the_check_with_no_warning(glance, mod):
    assert glance(mod.path) == []
