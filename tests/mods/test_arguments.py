"""A bad argument to a public function is reported at the mod's own line."""

import pytest

from game.api import FloodIt, Island, ModError, Rock, Wild, load

BOARDS = 'games = ["flood_it"]'
AT_THE_START = "def act(world):\n    {}\ndef setup(mod):\n    mod.on_start(act)\n"
COLOURS, CELLS = "colours are the whole numbers from 0 to 5", "a cell is a whole number from 0 to"


def begun(write_mod, call):
    if "recolour" in call:
        return FloodIt(5, seed="a", mods=[write_mod("slip", AT_THE_START.format(call), BOARDS)])
    needs = 'dependencies = ["peril:hazards"]' if "Deadly(" in call or "'fire'" in call else 'version = "1"'
    return Island("mountain", 16, "a", extras=(), mods=[write_mod("slip", AT_THE_START.format(call), needs)])


@pytest.mark.parametrize(
    ("call", "words"),
    [
        ("recolour(world, [20], 9)", f"{COLOURS}, not 9"),
        ("recolour(world, [20], -1)", f"{COLOURS}, not -1"),
        ("recolour(world, [20], 'red')", f"{COLOURS}, not 'red'"),
        ("recolour(world, [20], None)", f"{COLOURS}, not None"),
        ("recolour(world, [20], float('nan'))", f"{COLOURS}, not nan"),
        ("recolour(world, [1, 2, 3], [1, 2])", "one colour, or one for each cell"),
        ("recolour(world, [3, 25], 1)", f"{CELLS} 24, not 25"),
        ("recolour(world, [-26], 1)", f"{CELLS} 24, not -26"),
        ("reshape(world, 289, 60)", f"{CELLS} 288, not 289"),
        ("reshape(world, [1, 2, 3], [60, 60])", "one height, or one for each cell"),
        ("reshape(world, [1], 'high')", "a height is a number"),
        ("start_slide(world, [1, 400])", f"{CELLS} 288, not 400"),
        ("free_land(world, [3, 4])", "a boolean for each of the 289 cells"),
        ("move_hazard(world, Deadly('x'), [], [400])", "no cell 400 on a board of 289"),
        ("move_hazard(world, 'fire', set(), {4})", "such as Deadly"),
    ],
)
def test_a_bad_argument_fails_at_once_with_the_file_the_line_and_what_would_do(write_mod, call, words):
    with pytest.raises(ModError, match=r"slip\.py, line 7\)") as caught:
        begun(write_mod, call)
    assert words in caught.value.problem


@pytest.mark.parametrize(
    ("slip", "meant", "words"),
    [
        ("recolour(world, [-1], 2)", "recolour(world, {24}, 2)", "not -1"),
        ("recolour(world, 7.5, 2)", "recolour(world, 7.0, 2)", "not 7.5"),
        ("recolour(world, 7, 2.5)", "recolour(world, [7], '2')", "not 2.5"),
        ("recolour(world, [True, False], 2)", "recolour(world, range(2), [2, 2])", "booleans"),
        ("reshape(world, 7.5, 90)", "reshape(world, [[7]], 90.5)", "not 7.5"),
    ],
)
def test_what_release_1_let_pass_does_what_it_did_with_one_warning(write_mod, slip, meant, words):
    slipped = begun(write_mod, slip)
    ((mod, warning),) = slipped.world.rules.warnings
    assert mod == "slip" and words in warning and warning.endswith("slip.py, line 7)")
    right = begun(write_mod, meant)
    assert right.digest() == slipped.digest() and not right.world.rules.warnings


def test_a_colour_past_the_boards_is_only_a_warning_in_play(write_mod):
    body = "def setup(mod):\n    mod.on(Absorbed, lambda world, event: recolour(world, [3], 9))\n"
    puzzle = FloodIt(board="4x1:0101", mods=[write_mod("stone", body, BOARDS)])
    assert puzzle.flood(1) and puzzle.tiles[0, 3] == 9 and puzzle.par is None
    assert "from 0 to 1, not 9" in puzzle.world.rules.warnings[0][1]


def test_a_colour_is_an_action_and_a_board_that_a_late_system_floods_is_won(write_mod):
    body = """
        class Sweep(System):
            def process(self, world):
                if world.actions("0"):
                    recolour(world, range(4), 0)
        def setup(mod):
            mod.add_system(Sweep)
        """
    puzzle = FloodIt(board="4x1:1212", difficulty="zen", mods=[write_mod("sweep", body, BOARDS)])
    assert puzzle.flood(2) and puzzle.status == "playing"
    assert puzzle.flood(0) and puzzle.status == "won"


def test_a_mod_with_the_name_of_an_idea_plays_beside_it(write_mod, tmp_path):
    marking = AT_THE_START.format("world.add(world.cell_entity(world.setting('cell')), Wild())")
    mod = write_mod("rocks", marking, f"{BOARDS}\n[settings]\ncell = {{ default = 1 }}")
    puzzle = FloodIt(8, seed="a", ideas="rocks", mods=[mod], mod_settings={"rocks": {"cell": 8}})
    assert puzzle.world.query(Rock) and puzzle.world.has(puzzle.world.cell_entity(8), Wild)
    puzzle.save(tmp_path / "save.json")
    assert load(puzzle.code).digest() == load(tmp_path / "save.json").digest() == puzzle.digest()
