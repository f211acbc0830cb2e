import ast
import pkgutil
import sys
from importlib import import_module
from pathlib import Path

import pytest

from game import api
from game.api import FloodIt, Island, Look, load
from game.modding import display
from systems import island
from systems.island import earthquake, engineer, plants, scuba, sky
from tests.docs.manual import ROOT, text_of
from tests.support import follow

DECLARATIONS = ("Feature", "Option", "Tip", "BY_DIFFICULTY")
"""What a built-in feature has in place of a manifest."""
TYPES = ("Bools", "Floats", "Ints", "Colour")
MODULES = [import_module(it.name) for it in pkgutil.iter_modules(island.__path__, "systems.island.")]
WILD = [it for it in MODULES if hasattr(it, "FEATURE") and it.FEATURE.on_request]


def order(run):
    return [slot.name for slot in run.world.rules.schedule if slot.system]


def test_systems_are_added_in_order_replaced_and_removed(write_mod):
    mod = write_mod(
        "rules",
        """
        class Idle(System):
            def process(self, world): pass
        class FastTide(System):
            def process(self, world): world.single(Tide).level = world.frame // 200
        def setup(mod):
            mod.add_system(Idle, name="later", after="early")
            mod.add_system(Idle, name="early", before="flooding")
            mod.add_system(Idle, name="next", after="movement")
            mod.add_system(Idle)
            mod.replace_system("water_rise", FastTide)
            mod.remove_system("drowning")
        """,
    )
    run = Island("mountain", 16, "a", extras=(), mods=[mod])
    assert " ".join(order(run)) == (
        "landslide water_rise early later flooding wild:floating movement next pickup peril:perishing rescue idle"
    )
    assert run.seconds_left == 30
    run.advance(1800)
    assert run.flooded.all() and run.status == "playing"


def test_state_on_cells_and_entities_survives_saving(write_mod, tmp_path):
    mod = write_mod(
        "moss",
        """
        import numpy as np
        from numpy.typing import NDArray
        @dataclass
        class Moss:
            spores: dict[int, str]
            seen: set[str]
            map: NDArray[np.float64]
            friend: int | None = None
        def grow(world, event):
            cell = world.cell_entity(world.random.integer(0, 99))
            world.despawn(world.spawn(Look("orb")))
            world.add(cell, Moss({2: "b", 1: "a"}, {"x", "y"}, world.random.fractions(3), world.spawn(Look("gem"))))
        def setup(mod):
            mod.add_component(Moss)
            mod.on(WaterRose, grow)
        """,
    )
    run = Island(size=16, seed="a", mods=[mod])
    run.advance(400)
    run.save(tmp_path / "run.json")
    twin = load(tmp_path / "run.json")
    for each in (run, twin):
        each.advance(400)
    mosses = twin.world.query(twin.module("moss").Moss)
    assert twin.digest() == run.digest() and len(mosses) == 4
    assert all(list(moss.spores) == [2, 1] and twin.world.has(moss.friend, Look) for _, moss in mosses)


def test_a_mods_random_stream_disturbs_nothing_else(write_mod):
    mod = write_mod("dice", "def setup(mod): mod.on_start(lambda world: world.random.fractions(99))")
    plain, modded = Island(size=24, seed="a"), Island(size=24, seed="a", mods=[mod])
    for run in (plain, modded):
        run.advance(1200)
    assert (plain.heights == modded.heights).all() and plain.pieces == modded.pieces


def test_a_required_target_is_planned_for_and_an_action_changes_the_ground(write_mod):
    mod = write_mod(
        "dig",
        """
        class Dig(System):
            def process(self, world):
                for player in world.actions("dig"):
                    reshape(world, world.cell_of(player), world.setting("feet") * FOOT)
        def place(world):
            world.spawn(Target("flag"), Position(helicopter_cell(world) + 1), Look("flag"))
        def setup(mod):
            mod.add_system(Dig, before="flooding")
            mod.add_action("dig", key="g")
            mod.add_setting("feet", 9, low=0)
            mod.on_start(place)
            mod.add_card(lambda world: Card("Depth", world.setting("feet"), gauge=7))
        """,
    )
    run = Island("mountain", 20, "a", mods=[mod], mod_settings={"dig": {"feet": 30}})
    assert len(run.pieces) == 6 and display.cards(run.world) == [api.Card("Depth", "30", 1.0)]
    run.send(0, "dig")
    run.advance(1)
    assert run.heights.max() > 20 and run.seconds_left > 33
    assert follow(run, run.plan()).status == "won"


def test_par_is_given_only_if_the_route_wins_with_the_mods_on(write_mod):
    body = "def setup(mod): mod.on(Action, lambda world, event: world.lose('no'))"
    mod = write_mod("doom", body, 'games = ["island", "flood_it"]')
    run, puzzle = Island(size=16, seed="a", mods=[mod]), FloodIt(6, seed="a", mods=[mod])
    assert (run.par, run.plan(), puzzle.par, puzzle.limit) == (None, None, None, None)


def test_the_countdown_is_endless_if_a_mod_stops_the_tide(write_mod):
    run = Island(
        size=16, seed="a", mods=[write_mod("calm", "def setup(mod): mod.remove_system('water_rise')")]
    )
    assert run.seconds_left == float("inf") and follow(run, run.plan()).status == "won"


def private_names_in(module):
    """What it uses that a mod could not. It may lean on a file that a mod could have written too."""
    nodes = list(ast.walk(ast.parse(Path(module.__file__).read_text("utf-8"))))
    for node in (it for it in nodes if isinstance(it, ast.ImportFrom)):
        own = {it.name for it in node.names} - {*api.__all__, *DECLARATIONS, *TYPES}
        if own and node.module.partition(".")[0] not in sys.stdlib_module_names:
            is_a_helper = node.module.startswith("systems.")
            yield from private_names_in(import_module(node.module)) if is_a_helper else own
    members = (it for it in nodes if isinstance(it, ast.Attribute))
    used = {it.attr for it in members if getattr(it.value, "id", "") in ("mod", "world", "brush")}
    yield from (name for name in used if f"`{name}" not in text_of(ROOT / "docs" / "mod-reference.md"))


def test_the_engines_own_files_would_not_pass_for_a_mods():
    assert any(private_names_in(import_module("systems.core.teams")))
    assert any(private_names_in(import_module("systems.island.ground")))


@pytest.mark.parametrize(
    "extra", [scuba, engineer, earthquake, plants, sky, *WILD], ids=lambda it: it.FEATURE.id
)
def test_the_built_in_extras_use_only_the_public_interface(extra):
    assert set(private_names_in(extra)) == set()


def test_a_shark_warns_of_its_lunge_at_the_shore_and_then_bites():
    run = Island("mountain", 20, "shark", mods=["sharks"], extras=())
    while not (lunges := run.world.query(run.module("sharks").Lunge, api.Position)):
        run.advance()
    (_, lunge, shore), *_ = lunges
    run.world.query(api.Player, api.Position)[0][2].cell = shore.cell
    run.advance(60)
    assert run.world.ended_at == lunge.frame and "shark" in run.world.outcome.reason


def test_lava_glows_on_cells_and_cools_into_higher_ground():
    run = Island("mountain", 32, "lava", mods=["volcano"], extras=())
    before = run.heights
    run.advance(600)
    assert len(run.world.query(run.module("volcano").Lava, api.Cell)) > 3
    run.advance(400)
    assert (run.heights > before).sum() > 10


@pytest.mark.parametrize("grid", ["square", "hex"])
def test_the_atoll_has_a_lagoon_and_can_be_won(grid):
    run = Island("atoll", 48, "a", grid=grid, mods=["atoll"])
    assert run.ocean[14:35, 14:35].sum() > 60 and follow(run, run.plan()).status == "won"


def test_the_solver_follows_diagonal_neighbours():
    plain, diagonal = FloodIt(seed="a"), FloodIt(seed="a", mods=["diagonals"])
    while not diagonal.fully_flooded:
        diagonal.flood(diagonal.suggest())
    assert diagonal.proven and diagonal.moves == diagonal.par < plain.par


def test_a_whole_number_in_a_float_field_is_the_same_after_loading(write_mod, tmp_path):
    mod = write_mod(
        "big", "def setup(mod): mod.on_start(lambda w: w.spawn(Position(0), Look('gem', size=2)))"
    )
    run = Island(size=16, seed="a", mods=[mod])
    run.save(tmp_path / "run.json")
    assert load(tmp_path / "run.json").digest() == run.digest()


def test_two_mods_may_give_their_systems_the_same_class_name(write_mod):
    body = "class Tick(System):\n  def process(self, world): pass\ndef setup(mod): mod.add_system(Tick)"
    assert order(Island(size=16, seed="a", mods=[write_mod("a", body), write_mod("b", body)]))[-2:] == [
        "tick",
        "b.tick",
    ]


def test_a_refused_action_in_flood_it_is_nothing_to_undo(write_mod):
    body = """
    def setup(mod):
        mod.add_action("bomb", key="B")
        mod.on(Action, lambda world, event: event.name == "bomb" and world.emit(Refused(event.player, "no")))
    """
    puzzle = FloodIt(5, seed="a", mods=[write_mod("bomb", body, 'games = ["flood_it"]')])
    puzzle.send("bomb")
    assert not puzzle.undo()


def test_a_score_and_an_objective_can_read_their_mods_settings(write_mod):
    body = """
    def setup(mod):
        mod.add_score(lambda world, team: world.setting("toll"))
        mod.add_objective(Player, lambda world, entity, team: world.setting("toll") > 0)
    """
    run = Island(size=16, seed="a", mods=[write_mod("toll", body, "settings.toll = { default = 100 }")])
    assert follow(run, plan := run.plan()).status == "won" and run.score == len(plan) + 100
