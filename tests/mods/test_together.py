"""Features and mods that grant the same ability, dress the same cell, or want the same key."""

from pathlib import Path

import pytest

from components.island.scuba import Diver
from game.api import Aboard, FloodIt, Island, Look, Position, Suit, Swimming, Target, load
from game.engine.keys.bindings import bindings_of
from game.engine.keys.claims import action_on
from game.engine.progress import unwatched
from game.island.game import ISLAND
from game.island.jobs import forecast_for
from game.modding import display
from tests.support import follow, island, made_island, walk

STILTS = Path(__file__).parents[1] / "samples" / "mods-1" / "stilts.py"
"""As release 1's tutorial had them."""
PAINTER = """
def paint(world, event):
    for entity in (world.cell_entity(20), world.query(Target)[0][0]):
        if event.name == "{name}_on":
            world.add(entity, Look("{name}"))
        elif event.name == "{name}_off":
            world.remove(entity, Look)
    if event.name == "{name}_on":
        world.query(Target, Look)[1][2].sprite = "{name}"
        world.add(event.player, Aboard())
def setup(mod):
    mod.add_sprite("{name}", rows=["x"], palette={{"x": "red"}})
    mod.add_action("{name}_on")
    mod.add_action("{name}_off")
    mod.on(Action, paint)
"""


def diver_on_stilts(seconds):
    run = made_island(players=[(1, 8)], extras=["scuba"], mods=[STILTS], stilts={"seconds": seconds})
    run.world.query(Suit, Position)[0][2].cell = run.world.geometry.cell(1, 8)
    run.advance(1)
    return run


@pytest.mark.parametrize("order", [("swim", "wade"), ("wade", "swim")])
@pytest.mark.parametrize(("seconds", "lasts"), [(3, 8), (10, 10)])
def test_a_diver_on_stilts_is_safe_for_as_long_as_either_lasts_even_across_a_save(
    order, seconds, lasts, tmp_path
):
    run = diver_on_stilts(seconds)
    for action in (*order, "left"):
        run.send(0, action)
    run.advance(5)
    run.save(tmp_path / "run.json")
    run = load(tmp_path / "run.json", [STILTS])
    run.advance(lasts * 60 - 10)
    assert run.status == "playing"
    run.advance(10)
    assert run.status == "lost"


@pytest.mark.parametrize(("actions", "status"), [(["wade"], "lost"), (["swim", "wade"], "playing")])
def test_going_on_without_the_stilts_takes_their_swimming_and_leaves_the_suits(actions, status):
    run = diver_on_stilts(3)
    walk(run, *actions, "left")
    run._match.drop_mod("stilts")
    run.advance(60)
    assert run.status == status


def test_a_mod_that_granted_nothing_can_still_take_swimming_away(write_mod):
    body = "def setup(mod): mod.on(Dived, lambda world, event: world.remove(event.player, Swimming))"
    run = made_island(extras=["scuba"], mods=[write_mod("jellyfish", body)])
    run.world.query(Suit, Position)[0][2].cell = run.world.geometry.cell(4, 4)
    walk(run, "up", "down", "swim")
    assert run.world.query(Diver)[0][1].air and not run.world.query(Swimming)


@pytest.fixture
def painted(write_mod):
    mods = [write_mod(name, PAINTER.format(name=name)) for name in ("moss", "snow")]
    run = made_island(pieces=[(12, 12), (13, 13)], mods=mods)
    walk(run, "moss_on", "snow_on")
    return run


def sprites(run):
    """On the cell, and on the two pieces."""
    return [look.sprite for _, _, look in display.looks(run.world)]


@pytest.mark.parametrize(("gone", "left"), [("moss", "snow"), ("snow", "moss")])
def test_looks_stack_and_each_mod_takes_off_only_its_own(painted, gone, left):
    assert sprites(painted) == ["moss", "snow", "snow", "snow"]
    painted.advance(200)
    painted._match.go_back_to(130)
    walk(painted, f"{gone}_off")
    assert sprites(painted)[:2] == [left, left]
    walk(painted, f"{left}_off")
    assert sprites(painted)[0] == "piece0"


def test_a_mod_that_is_dropped_leaves_no_look_or_state_of_its_own_even_in_the_past(painted):
    painted.advance(200)
    painted._match.drop_mod("snow")
    assert sprites(painted) == ["moss", "moss", "orb"] and painted.world.query(Aboard)
    painted._match.drop_mod("moss")
    painted._match.go_back_to(130)
    assert sprites(painted) == ["piece0", "orb"] and not painted.world.query(Aboard)
    assert len(painted.world.query(Target, Look)) == 2


def keys_of(rules, action):
    keyed = ((scheme, bindings_of(scheme, rules.actions.values(), {})) for scheme in ISLAND.schemes)
    return {scheme.id: [it.key for it in its if it.action == action] for scheme, its in keyed}


def test_an_action_with_keys_only_for_two_players_gets_them(write_mod):
    mod = write_mod("tug", "def setup(mod): mod.add_action('tug', first='COMMA', second='G')")
    rules = island(mods=[mod]).loadout.rulebook()
    two, alone = ["COMMA", "G"], ["COMMA"]
    assert keys_of(rules, "tug") == {"alone": alone, "alone_hex": alone, "two": two, "two_hex": two}
    assert not rules.warnings


def test_such_an_action_whose_key_clashes_still_loads_as_it_did_but_with_a_warning(write_mod):
    mod = write_mod("tug", "def setup(mod): mod.add_action('tug', first='COMMA', second='E', second_hex='G')")
    rules = island(mods=[mod]).loadout.rulebook()
    assert (keys_of(rules, "tug")["two"], keys_of(rules, "tug")["two_hex"]) == (["COMMA", ""], ["COMMA", "G"])
    assert [mod for mod, text in rules.warnings if "E is for 'player 2's build'" in text] == ["tug"]


def test_one_whose_every_key_clashes_can_still_be_given_a_key(write_mod):
    rules = island(
        mods=[write_mod("tug", "def setup(mod): mod.add_action('tug', first='H')")]
    ).loadout.rulebook()
    assert keys_of(rules, "tug")["alone"] == [""] and keys_of(rules, "landslide")["alone"] == []


@pytest.mark.parametrize(
    ("play", "button", "words"),
    [
        (Island, "A", "button clash: A is for 'swim', not also 'zap', which gets B instead"),
        (Island, "Y", "Y is for 'hint'"),
        (Island, "TURBO", "no button named 'TURBO'"),
        (FloodIt, "X", "X is for 'undo'"),
    ],
)
def test_a_button_that_is_taken_is_named_and_a_free_one_given(write_mod, play, button, words):
    body = f"def setup(mod): mod.add_action('zap', key='G', button={button!r})"
    rules = play(size=16, mods=[write_mod("zap", body, 'games = ["island", "flood_it"]')]).world.rules
    ((mod, warning),) = rules.warnings
    assert (mod, action_on(rules, "B")) == ("zap", "zap") and words in warning


def test_the_helicopter_waits_for_a_mods_objective_and_its_score_counts(write_mod):
    body = """
    @dataclass
    class Beacon:
        SAVED_AS = "Fire"
    def setup(mod):
        mod.add_component(Beacon)
        mod.on_start(lambda world: world.spawn(Beacon()))
        mod.add_objective(Beacon, lambda world, beacon, team: world.frame > 100)
        mod.add_score(lambda world, team: 5)
    """
    run = made_island(players=[(7, 8)], pieces=[], mods=[write_mod("beacon", body)])
    walk(run, "right")
    assert run.status == "playing" and "beacon.Fire" in run.world.rules.components.values()
    run.advance(100)
    assert (run.status, run.steps) == ("won", 6)


def test_a_system_runs_in_its_phase_and_only_the_first_two_are_foreseen(write_mod):
    body = """
    class Surge(System):
        def process(self, world):
            world.single(Tide).level += 20 * (world.frame == 60)
    def setup(mod): mod.add_system(Surge, {})
    """
    places = ('phase="ground"', 'phase="moves"', 'after="water_rise"', 'after="flooding"')
    runs = [
        made_island(mods=[write_mod(f"surge{number}", body.format(it))]) for number, it in enumerate(places)
    ]
    assert [run.seconds_left for run in runs] == [1, 27, 1, 27]


def test_a_mod_that_lends_the_diver_air_leaves_it_to_scuba_to_end_the_swim(write_mod):
    body = """
    def grow_gills(world):
        player, diver = world.query(Diver)[0]
        diver.air += 120
        world.add(player, Swimming())
    def setup(mod): mod.on_start(grow_gills)
    """
    run = made_island(players=[(1, 8)], extras=["scuba"], mods=[write_mod("gills", body)])
    walk(run, "left")
    run.advance(120)
    assert run.status == "lost"


def test_an_honest_win_under_a_mods_own_rescue_earns_its_medal(write_mod):
    body = """
    @dataclass(frozen=True)
    class Ferry(System):
        def process(self, world):
            if not world.query(Target) and world.query(Player, Position)[0][2].cell == helicopter_cell(world):
                world.win()
    def setup(mod): mod.replace_system("rescue", Ferry)
    """
    run = Island(size=16, seed="a", mods=[write_mod("ferry", body)])
    assert follow(run, run.plan())._match.medal == "gold"


def test_a_flooded_board_stays_open_until_a_mods_objective_is_met(write_mod):
    body = """
    def setup(mod):
        mod.add_action("bow", key="B")
        mod.add_objective(Player, lambda world, player, team: bool(world.actions("bow")))
    """
    puzzle = FloodIt(board="2x1:01", mods=[write_mod("bow", body, 'games = ["flood_it"]')])
    puzzle.flood(1)
    assert puzzle.fully_flooded and not puzzle._match.is_over
    assert puzzle.send("bow") and puzzle.status == "won" and not puzzle.send("bow")


def test_the_code_of_a_run_that_went_on_without_a_tuned_mod_opens():
    run = Island(size=16, seed="a", mods=["sharks"], mod_settings={"sharks": {"count": 8}})
    run._match.drop_mod("sharks")
    assert (load(run.code).heights == run.heights).all()


def test_the_worker_can_look_ahead_in_a_world_with_a_walker_who_is_no_player(write_mod):
    mod = write_mod("goat", "def setup(mod): mod.on_start(lambda world: world.spawn(Walker()))")
    assert forecast_for(made_island(mods=[mod])._match.saved(1), unwatched).end == 27 * 60
