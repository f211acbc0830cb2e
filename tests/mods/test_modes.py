"""Modes that mods make, played through game.api."""

import pytest

from game.api import (
    FloodIt,
    InputError,
    Island,
    ModError,
    Player,
    Position,
    Target,
    Tide,
    Tiles,
    WildIsland,
    load,
)
from game.engine.progress import unwatched
from game.engine.reloading import reloaded
from game.modding.discovery import resolve
from game.modding.profile import Profile
from game.modding.scripting import recipe_for
from game.modes import MODES
from game.storage.library import Library
from game.storage.records import bests, encode_record, read_record, record_of

IDLE = "def setup(mod): pass"
ENDER = """
class End(System):
    def process(self, world):
        if world.frame == 5:
            first, second = (it for it, _ in world.query(Player))
            {ending}
def setup(mod):
    mod.add_system(End)
"""


def survival(**options):
    return Island(seed="dry", mods=["survival"], **options)


def played_out(run):
    while run.status == "playing":
        run.advance(30)
    return run


def test_survival_has_the_seeds_ground_but_no_helicopter_pieces_or_par():
    run, plain = survival(), Island(seed="dry", size=24, extras=())
    assert (run.heights == plain.heights).all() and run.players == plain.players
    assert (run.pieces, run.par, run.plan()) == ([], None, None)
    played_out(run)
    assert run.score == run.world.ended_at // 60 > 0 == run.steps


def test_a_pearl_turns_the_tide():
    run = survival()
    run.advance(500)
    level, pearl = run.water_level, run.world.query(Target, Position)[0][2].cell
    run.world.query(Player, Position)[0][2].cell = pearl
    run.advance(1)
    assert run.world.single(Tide).level == level - 2


def test_a_modes_save_and_code_come_back_as_that_mode_with_its_settings(tmp_path):
    run = survival(grid="hex", mod_settings={"survival": {"pearls": 5}})
    start = run.digest()
    run.advance(700)
    run.save(tmp_path / "run.json")
    continued, shared = load(tmp_path / "run.json"), load(run.code)
    assert (continued.digest(), continued.score, shared.digest()) == (run.digest(), 11, start)
    assert record_of(continued._match).description == "Survival · pearls 5 · Terrain 24 · Normal · Hex"


def test_an_endless_modes_record_is_a_score_which_outlives_its_mod(tmp_path):
    brief, longer = Island(seed="a", mods=["survival"]), Island(seed="b", mods=["survival"])
    records = sorted((record_of(played_out(it)._match) for it in (brief, longer)), key=lambda it: it.score)
    assert records[0].score < records[1].score and bests(records) == records[1:]
    (file := tmp_path / "record.json").write_bytes(encode_record(records[1]))
    read = read_record(file, MODES)
    assert (read.status, read.billing.title, read.scoring(MODES[read.mode]).amount(2)) == (
        "ended",
        "Survival",
        "2 seconds",
    )


@pytest.mark.parametrize("king", [0, 1])
def test_whoever_holds_the_hill_alone_wins_and_is_named(king):
    settings = {"king_of_the_hill": {"goal": 3}}
    run = Island(seed="hill", players=2, mods=["king_of_the_hill"], mod_settings=settings)
    flag = run.world.query(run.module("king_of_the_hill").Hill, Position)[0][2].cell
    run.world.query(Player, Position)[king][2].cell = flag
    assert run.winner is None
    run.advance(60)
    assert (run.status, run.winner, run.scores[king], run.scores[1 - king]) == ("won", king, 3, 0)
    record = record_of(run._match)
    assert (record.verdict.words, record.medal, bests([record])) == (f"Player {king + 1} won 3–0", None, [])


@pytest.mark.parametrize(
    ("ending", "status", "winner"),
    [
        ("world.win(second)", "won", 1),
        ("world.lose('Out.', first)", "won", 1),
        ("world.lose('Out.', second)", "won", 0),
        ("world.lose('Out.', first); world.lose('Out.', second)", "lost", None),
        ("world.lose('Time is up.')", "lost", None),
        ("world.despawn(first)", "won", 1),
    ],
)
def test_how_a_contest_ends(write_mod, ending, status, winner):
    mod = write_mod("bout", ENDER.format(ending=ending), "[mode]\ncontest = true")
    run = Island(seed="a", size=16, players=2, mods=[mod])
    run.advance(6)
    assert (run.status, run.winner) == (status, winner)


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: Island(mods=["king_of_the_hill"]), "King of the Hill.* is for two players, not 1"),
        (lambda: survival(size=40), "size is always 24"),
        (lambda: WildIsland(mods=["survival"]), "'survival' is a mode of its own.*Wild island"),
        (lambda: Island(players=2, mods=["survival", "king_of_the_hill"]), "'survival' and 'king_of"),
    ],
)
def test_what_a_mode_rules_out_is_refused_by_name(make, words):
    with pytest.raises(InputError, match=words):
        make()


@pytest.mark.parametrize(
    ("table", "words"),
    [
        ("options = { sise = 20 }", "mode.options.*sise"),
        ("options = { size = 2 }", "size must be"),
        ("best = 'most'", "most"),
        ("par = true\nscore = 'gems'", "`par`.*`score`"),
        ("contest = true\nendless = true", "cannot be `endless`"),
        ("contest = true\noptions = { players = 1 }", "two players"),
    ],
)
def test_a_mistake_in_the_mode_table_is_named(write_mod, table, words):
    with pytest.raises(ModError, match=f"muddle.*{words}"):
        Island(mods=[write_mod("muddle", IDLE, f"[mode]\n{table}")])


def test_a_mode_that_keeps_par_can_be_planned_and_won(write_mod):
    run = Island(seed="a", mods=[write_mod("small", IDLE, "[mode]\npar = true\noptions = { size = 16 }")])
    for frame, player, action in run.plan():
        run.advance(frame - run.frame)
        run.send(player, action)
    assert record_of(played_out(run)._match).medal == "gold" and run.heights.shape == (17, 17)


def test_a_mode_can_be_made_from_a_wild_island_or_a_board(write_mod):
    roam = write_mod("roam", "def setup(mod): mod.remove_thing('helicopter')", "[mode]\nbase = 'wild'")
    run, plain = WildIsland(seed="a", mods=[roam]), WildIsland(seed="a")
    run.advance(900), plain.advance(900)
    assert (run.flooded == plain.flooded).all() and run.par is None
    body = "def setup(mod): mod.add_score(lambda world, team: int(world.single(Tiles).region.sum()))"
    board = FloodIt(6, 3, "a", mods=[write_mod("grab", body, "[mode]\nbase = 'flood_it'\nscore = 'tiles'")])
    assert board.flood(board.tiles[0, 1])
    assert (board.moves, board.par, board.limit) == (1, None, None)
    assert board.score == board.world.single(Tiles).region.sum() > 1


def test_a_mode_has_the_same_start_as_its_base_on_another_mods_shape():
    run = Island("atoll", seed="a", mods=["survival", "atoll"])
    assert run.players == Island("atoll", 24, "a", extras=(), mods=["atoll"]).players


def test_a_boards_mode_is_dealt_alike_in_the_window_and_in_a_script(write_mod):
    mods = [write_mod("idle", IDLE, "[mode]\nbase = 'flood_it'"), "diagonals"]
    recipe = recipe_for(MODES["flood_it"], {"grid": "hex", "rocks": True, "locks": True}, "a", mods, None)
    assert recipe.mode.make_at_once(recipe).digest() == recipe.make().run.digest()


def test_when_its_fixed_options_change_an_old_code_warns_and_a_reload_says_why_it_cannot(write_mod):
    run = Island(seed="a", mods=[write_mod("grown", IDLE, "[mode]\noptions = { size = 16 }")])
    mod = write_mod("grown", IDLE, "[mode]\noptions = { size = 20 }")
    with pytest.warns(UserWarning, match="not the island"):
        assert load(run.code, [mod]).heights.shape == (21, 21)
    with pytest.raises(InputError, match="another size"):
        reloaded(run._match.saved(1), tuple(resolve([mod])), {}, unwatched)


def test_check_warns_of_a_score_that_nothing_counts(floodline, write_mod):
    mod = write_mod("blank", IDLE, "[mode]\nbase = 'flood_it'\nscore = 'coins'")
    status, output, _ = floodline("mods", "check", mod)
    assert status == 0 and "call mod.add_score" in output and "with 0 coins" in output


def test_a_mode_is_in_the_menu_without_running_and_is_on_in_no_other_game(write_mod, home):
    mods = resolve([write_mod("lazy_day", "raise SystemExit", "[mode]")])
    mods += resolve([write_mod("odd", IDLE, "[mode]\nbase = 'race'"), "atoll"])
    profile = Profile(Library(MODES), mods)
    assert [mode.title for mode in profile.added_modes()] == ["Lazy day"]
    assert "odd" in profile.library.warnings[0]
    assert [mod.name for mod in profile.modded(profile.usual(MODES["island"])).mods] == ["atoll"]


@pytest.mark.parametrize("players", [1, 2])
@pytest.mark.parametrize("kind", ["Player", "Helicopter"])
def test_a_game_goes_on_and_is_saved_when_a_mod_despawns_what_it_began_with(
    write_mod, tmp_path, kind, players
):
    body = f"""
    class Take(System):
        def process(self, world):
            if world.frame == 5:
                world.despawn(world.query({kind})[0][0])
    def setup(mod): mod.add_system(Take)
    """
    run = Island(seed="a", size=16, players=players, mods=[write_mod("take", body)])
    run.advance(10)
    run.save(tmp_path / "run.json")
    run = load(tmp_path / "run.json")
    assert run.plan() is None and played_out(run).status == "lost"
