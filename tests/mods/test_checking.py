"""`mods check`: what fails a mod, and what it warns of."""

import re

import pytest

from game.api import ModError
from game.modding.checking import check_mod
from game.modding.checking.trials import Effort
from game.modding.discovery import resolve
from game.modes import MODES
from tests.support import GLANCE

BOARD = 'games = ["flood_it"]'
SCRIBBLE = """
@dataclass
class Note:
    value: float = 0.0
class Scribble(System):
    def process(self, world):
        {}
def setup(mod):
    mod.add_component(Note)
    mod.on_start(lambda world: world.spawn(Note()))
    mod.add_system(Scribble{})
"""


@pytest.fixture
def scribbler(write_mod):
    """The line given is line 9, or 12 with a manifest."""
    return lambda line, manifest="", order="": write_mod("bad", SCRIBBLE.format(line, order), manifest)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("world.single(Note).value = __import__('random').random()", "not deterministic.*bad.Note.value"),
        ("self.n = getattr(self, 'n', 0) + 1; world.single(Note).value = self.n", "not deterministic"),
        ("assert world.frame < 25", r"bad.py, line 12\): AssertionError"),
        ("world.single(Note).value = print", "cannot be saved"),
        ("world.single(Note).valeu = 1", "'valeu' is not one of its fields"),
        ("world.single(Tiles).moves += 0.5", "Tiles cannot be saved.*`moves`"),
        ("world.actions('jmup')", "no action 'jmup'"),
        ("world.spawn(Position(0), Look('unicorn'))", "no sprite named 'unicorn'"),
    ],
)
def test_an_exception_or_a_difference_fails_a_mod(glance, scribbler, line, words):
    with pytest.raises(ModError, match=words):
        glance(scribbler(line, BOARD))


def test_the_command_fails_what_differs_only_in_another_process(floodline, write_mod):
    body = "def setup(mod): mod.on_start(lambda world: world.spawn(Look('gem', hash('text') % 10**9)))"
    mod = write_mod("bad", body, BOARD)
    status, _, errors = floodline("mods", "check", mod)
    assert status == 1 and "not deterministic" in errors and "Traceback" not in errors


def test_the_command_counts_the_boards_with_a_walled_in_tile_and_does_not_say_fine(floodline, write_mod):
    body = """
    def wall(world):
        for cell in world.geometry.around(world.geometry.centre):
            world.add(world.cell_entity(cell), Rock())
    def setup(mod):
        mod.on_start(wall)
    """
    status, output, _ = floodline("mods", "check", write_mod("walls", body, BOARD))
    assert status == 0 and output.count("ok ") == 3 and output.endswith("walls runs, but with a warning.\n")
    assert "cost 9 of 9 boards the par" in output


def test_a_clash_with_a_mod_that_is_on_is_a_warning(write_mod):
    body = "def setup(mod): mod.replace_layer('gulls', lambda world, brush: None)"
    crows, terns = resolve([write_mod(name, body) for name in ("crows", "terns")])
    _, warning = check_mod(crows, [terns], MODES, GLANCE)
    assert "'crows' and 'terns' both replace the layer 'gulls'" in warning


def test_each_mistake_on_an_island_is_named_with_its_line(glance, write_mod):
    body = """
    KIND = "boom"
    class Late(System):
        def process(self, world):
            if world.frame == 90:
                reshape(world, 1, 0)
                world.single(Ground).heights[2] += 1
                world.single(Tide).frames_per_tick += 1
                world.emit(Burst(3, "dust"))
                world.emit(Burst(4, KIND))
                for cell in range(600):
                    world.add(world.cell_entity(cell), Look("disc"))
    def setup(mod):
        mod.add_system(Late)
        mod.on(Absorbed, lambda world, event: world.emit(Burst(0, kind="bang")))
    """
    found = {
        int(re.search(r"bad\.py, line (\d+)\)$", it)[1]) + 100 * ("bang" in it): it
        for it in glance(write_mod("bad", body))
    }
    expected = {
        4: "no burst 'boom'",
        8: "changes the ground too late",
        9: "writes to Ground.heights.*call reshape",
        10: "changes the tide too late",
        14: "a Look on 6.. of 1,681 cells.*add_layer",
        17: 'uses Absorbed, which only Flood It has.*"flood_it"',
        117: "no burst 'bang'",
    }
    assert found.keys() == expected.keys() and all(re.search(expected[it], found[it]) for it in found)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("world.single(Tiles).colours[30] = world.frame % 3", r"Tiles.colours.*recolour.*line 12"),
        ("world.events(Stepped)", r"Stepped, which only Forbidden Island has.*line 12"),
        ("recolour(world, -1, 0)", r"-1.*line 12"),
    ],
)
def test_a_mistake_on_a_board_is_named_with_its_line(glance, scribbler, line, words):
    assert re.search(words, glance(scribbler(line, BOARD))[0])


def test_what_is_done_properly_or_by_a_player_gets_no_warning(glance, write_mod):
    body = """
    class Rock: pass
    class Early(System):
        def process(self, world):
            if world.every(60):
                world.single(Ground).heights.copy().fill(Rock() and 0)
                reshape(world, 1, world.frame // 60)
    def ebb(world, event):
        world.single(Tide).frames_per_tick += 1
    def setup(mod):
        mod.add_system(Early, before="flooding")
        mod.add_system(type("Idle", (System,), {"process": lambda self, world: None}))
        mod.on(Collected, ebb)
    """
    assert glance(write_mod("good", body)) == []


@pytest.mark.parametrize(
    ("first", "words"), [("pass", ""), ("world.query(Player)[0]", "not foreseen.*line 9")]
)
def test_a_late_hazard_is_foreseen_unless_it_needs_a_player(glance, scribbler, first, words):
    line = f"{first}; world.frame == 90 and (world.add(1, Deadly('Ow')), reshape(world, 1, 0))"
    found = glance(scribbler(line))
    assert [bool(re.search(words, it)) for it in found] == ([True] if words else [])


def test_a_failure_on_a_wild_island_is_a_warning_as_release_1_played_none(write_mod):
    body = "def card(world): assert not world.option('kind')\ndef setup(mod): mod.add_card(card)"
    (mod,) = resolve([write_mod("bad", body)])
    *passed, warning = check_mod(mod, [], MODES, Effort(most_frames=10, samples=1, uses_a_process=False))
    assert len(passed) == 3 and re.match(r"warning: it fails in Wild island.*line 3\): Assert", warning)


def test_a_button_clash_is_a_warning(glance, write_mod):
    mod = write_mod("zap", "def setup(mod): mod.add_action('zap', key='G', button='X')", BOARD)
    assert "button clash: X is for 'undo'" in glance(mod)[0]


def test_a_mod_may_have_the_name_of_a_later_feature(floodline, write_mod):
    status, output, _ = floodline("mods", "check", write_mod("rocks", "def setup(mod): pass", BOARD))
    assert status == 0 and output.endswith("rocks is fine.\n")
