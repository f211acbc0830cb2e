import re
import subprocess
import sys
from pathlib import Path

import pytest

from game import api
from game.modding import checking

DOCS = Path(__file__).parents[2] / "docs"


def examples(page):
    return re.findall(r"```python\n(.*?)```", (DOCS / page).read_text("utf-8"), re.DOTALL)


@pytest.fixture
def short_checks(monkeypatch):
    """Only the first of each game's trials."""
    every = checking._trials
    monkeypatch.setattr(checking, "_trials", lambda *arguments: list(every(*arguments))[:1])


def test_a_new_mod_works_passes_its_own_test_and_is_never_overwritten(floodline, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    status, output, _ = floodline("mods", "new", "my-gems")
    assert status == 0 and re.search(r'floodline island --mod ("?)my-gems\.py\1 ', output)
    status, output, _ = floodline("mods", "check", "my-gems.py")
    assert status == 0 and output.count("ok ") == 3
    subprocess.run([sys.executable, "-m", "pytest", "-q", "test_my_gems.py"], check=True, capture_output=True)
    assert floodline("mods", "new", "my-gems")[::2] == (2, "floodline: my-gems.py already exists\n")
    assert floodline("mods", "new", "../escape")[0] == 2


@pytest.mark.parametrize(
    ("process", "words"),
    [
        ("world.single(Note).value = __import__('random').random()", "not deterministic.*bad.Note.value"),
        ("self.n = getattr(self, 'n', 0) + 1; world.single(Note).value = self.n", "not deterministic"),
        ("world.single(Note).value = hash('text') % 10**9", "not deterministic"),
        ("assert world.frame < 900", r"bad.py, line 9\): AssertionError"),
        ("world.single(Note).value = print", "cannot be saved"),
        ("world.single(Note).valeu = 1", "'valeu' is not one of its fields"),
        ("world.single(Tide).level += 0.5", "Tide cannot be saved.*`level`"),
        ("world.actions('jmup')", "no action 'jmup'"),
        ("world.spawn(Position(0), Look('unicorn'))", "no sprite named 'unicorn'"),
    ],
)
def test_check_catches_exceptions_and_non_determinism(floodline, write_mod, short_checks, process, words):
    body = f"""
    @dataclass
    class Note:
        value: float = 0.0
    class Scribble(System):
        def process(self, world):
            {process}
    def setup(mod):
        mod.add_component(Note)
        mod.on_start(lambda world: world.spawn(Note()))
        mod.add_system(Scribble)
    """
    status, _, errors = floodline("mods", "check", write_mod("bad", body))
    assert status == 1 and re.search(words, errors) and "Traceback" not in errors


@pytest.mark.parametrize("mod", ["sharks", "volcano", "atoll", "diagonals"])
def test_the_bundled_mods_pass_the_check(floodline, short_checks, mod):
    assert floodline("mods", "check", mod)[0] == 0


@pytest.mark.parametrize("number", range(len(examples("modding.md"))))
def test_the_modding_examples_pass_the_check(floodline, tmp_path, short_checks, number):
    (mod := tmp_path / "example.py").write_text(examples("modding.md")[number], "utf-8")
    assert floodline("mods", "check", mod)[::2] == (0, "")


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


def test_check_passes_a_mod_whose_button_clashes_but_warns_of_it(floodline, write_mod, short_checks):
    mod = write_mod(
        "zap", "def setup(mod): mod.add_action('zap', key='G', button='X')", 'games = ["flood_it"]'
    )
    status, output, _ = floodline("mods", "check", mod)
    assert status == 0 and "warning: button clash: X is for 'undo'" in output


def test_check_passes_a_mod_that_has_the_name_of_a_later_feature(floodline, write_mod, short_checks):
    mod = write_mod("rocks", "def setup(mod): pass", 'games = ["flood_it"]')
    status, output, _ = floodline("mods", "check", mod)
    assert status == 0 and "rocks is fine" in output
