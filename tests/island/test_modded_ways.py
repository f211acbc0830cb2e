"""Mods that lay ways and hazards: the pieces stay put, and par, plans and computer players allow for them."""

import pytest

from game.api import Deadly, Island, Landmark, Race, Sailing, WildIsland, load
from game.engine.progress import unwatched
from game.island.almanac import Almanac
from game.island.dangers import dangers
from game.island.jobs import ghost_of
from game.island.partner import Partner
from game.island.planner.forecast import forecast_of
from game.island.planner.routes import advise, paces
from game.island.threats import threats
from tests.island.test_ways import DOOR, FAR_DOOR, SIDE, halves
from tests.shoals import drawn
from tests.support import follow, made_island, plateau

A_THIRD_IS_MUD = """
def lay(world):
    for cell in free_land(world):
        if world.random.chance(1 / 3): world.add(world.cell_entity(cell), StepCost(frames=21))
def setup(mod): mod.on_start(lay)
"""
BLINKING = """
class Blink(System):
    def process(self, world):
        door = world.cell_entity({cell})
        if world.frame % {period} == 1: world.add(door, Deadly("Zap"))
        if world.frame % {period} == {off}: world.remove(door, Deadly)
def setup(mod): mod.add_system(Blink, {where})
"""


def trodden_by(island, plan):
    cells = set()
    for frame, player, action in plan:
        island.advance(frame - island.frame)
        cells |= {y * SIDE + x for x, y in island.players}
        island.send(player, action)
    island.advance()
    assert island.status == "won"
    return cells


@pytest.mark.parametrize("mod", ["portals", "mud", "boat", "geysers", "sharks", "a stranger's"])
@pytest.mark.parametrize(("players", "grid"), [(1, "square"), (2, "hex")])
def test_the_pieces_stay_put_and_the_plan_makes_par(write_mod, mod, players, grid):
    mod = write_mod("third", A_THIRD_IS_MUD) if mod == "a stranger's" else mod
    plain, modded = (Island("terrain", 24, "w", players, grid, extras=(), mods=it) for it in ([], [mod]))
    assert modded.world.start.things == plain.world.start.things and (modded.heights == plain.heights).all()
    assert (follow(modded, modded.plan()).status, modded.score) == ("won", modded.par)
    assert mod != "portals" or modded.par < plain.par


def test_a_wild_island_keeps_its_things_and_its_code_keeps_its_par():
    plain, modded = (WildIsland("mesa", seed="w", difficulty="relaxed", mods=it) for it in ([], ["portals"]))
    assert modded.world.start.things == plain.world.start.things
    assert load(modded.code).par == modded.par <= plain.par


def test_par_wades_where_a_hint_goes_round(write_mod):
    body = f"def setup(mod): mod.on_start(lambda it: it.add(it.cell_entity({DOOR}), StepCost(220)))"
    run = halves(mods=[write_mod("bog", body)])._run
    for_par, hint = (advise(run, at=[pace]).route.paths[0] for pace in (7, 8))
    assert paces(run.start)[0] == 7 and DOOR in for_par and FAR_DOOR in hint


@pytest.mark.parametrize("players", [1, 2])
def test_a_bare_vessel_is_sailed_in_classic_where_that_is_shorter(write_mod, players):
    heights = plateau()
    heights[:13, 6:9] = 0
    body = f"def setup(mod): mod.on_start(lambda world: world.spawn(Vessel(), Position({DOOR})))"
    places = [(4, 4), (11, 4)][:players], [(10, 4)], (10, 5)
    island = made_island(heights, *places, mods=[write_mod("skiff", body)])
    plan = island.plan()
    assert len(plan) <= 9
    assert follow(island, [it for it in plan if it[0] < 14]).world.query(Sailing)
    assert follow(island, island.plan()).status == "won"


@pytest.mark.parametrize("where", ['before="flooding"', 'after="flooding"', 'after="movement"', ""])
@pytest.mark.parametrize("off", range(35, 38))
def test_a_hazard_on_a_timer_is_waited_for_wherever_its_system_runs(write_mod, where, off):
    island = halves(mods=[write_mod("zap", BLINKING.format(cell=DOOR, period=70, off=off, where=where))])
    assert DOOR in trodden_by(island, island.plan()) and island.frame < 80


@pytest.mark.parametrize(
    "laying", ["add(world.cell_entity({}), Deadly('Zap'))", "spawn(Deadly('Zap'), Position({}))"]
)
def test_a_deadly_cell_or_thing_kills_and_is_walked_round(write_mod, laying):
    mod = write_mod("zap", f"def setup(mod): mod.on_start(lambda world: world.{laying.format(DOOR)})")
    rash, wary = halves(mods=[mod]), halves(mods=[mod])
    assert follow(rash, [(0, 0, "right"), (7, 0, "right")]).world.outcome.reason == "Zap"
    assert trodden_by(wary, wary.plan()) & {DOOR, FAR_DOOR} == {FAR_DOOR}


def test_a_thing_that_moves_on_a_beat_is_foreseen(write_mod):
    body = f"""
    class Pace(System):
        def process(self, world):
            for _, _, place in world.query(Deadly, Position):
                place.cell = {DOOR} - 1 + {SIDE} * (world.frame // 60 % 2)
    def setup(mod):
        mod.on_start(lambda world: world.spawn(Deadly("Crab"), Position(0)))
        mod.add_system(Pace)
    """
    island = halves(mods=[write_mod("crab", body)])
    assert DOOR in trodden_by(island, island.plan()) and 60 < island.frame < 120


def test_a_system_that_needs_players_is_warned_of_and_its_present_hazards_are_avoided(write_mod):
    body = f"""
    class Needy(System):
        def process(self, world):
            world.query(Player)[0]
            world.add(world.cell_entity({DOOR}), Deadly("Zap"))
    def setup(mod): mod.add_system(Needy)
    """
    island = halves(mods=[write_mod("needy", body)])
    island.advance()
    assert FAR_DOOR in trodden_by(island, island.plan())
    ((mod, warning),) = island.world.rules.warnings
    assert mod == "needy" and "no players" in warning and "needy.py, line" in warning


GATE = """
class Gate(System):
    def process(self, world):
        if world.frame >= {opens} and all(player.steps > 500 for _, player in world.query(Player)):
            world.remove(world.cell_entity({cell}), Blocked)
def setup(mod):
    mod.on_start(lambda world: world.add(world.cell_entity({cell}), Blocked()))
    mod.add_system(Gate)
"""


def test_only_the_late_system_that_goes_another_way_with_no_players_is_left_out(write_mod):
    blink = write_mod("blink", BLINKING.format(cell=0, period=50, off=9, where=""))
    island = halves(mods=[blink, write_mod("gate", GATE.format(cell=DOOR, opens=0))])
    forecast = forecast_of(island._run)
    island.advance(70)
    assert forecast.whole_mods == {"blink"} and forecast.holds_for(island.world)
    assert FAR_DOOR in trodden_by(island, island.plan())
    assert [mod for mod, _ in island.world.rules.warnings] == ["gate"]


def test_a_route_that_fails_its_rehearsal_is_planned_again_without_late_systems(write_mod, monkeypatch):
    monkeypatch.setattr("game.island.planner.forecast.COMPARED_FRAMES", 1)
    island = halves(mods=[write_mod("gate", GATE.format(cell=DOOR, opens=3))])
    assert forecast_of(island._run).whole_mods == {"gate"}
    assert FAR_DOOR in trodden_by(island, island.plan())


def test_a_mods_hidden_folders_are_not_read_for_ways(tmp_path):
    (tmp_path / "slow" / ".venv").mkdir(parents=True)
    (tmp_path / "slow" / ".venv" / "other.py").write_text("Link")
    code = "from game.api import System\nclass Late(System):\n    def process(self, world): pass\n"
    (tmp_path / "slow" / "__init__.py").write_text(code + "def setup(mod): mod.add_system(Late)")
    assert not forecast_of(halves(mods=[tmp_path / "slow"])._run).whole_mods


def test_a_landmark_is_counted_down_and_is_not_picked_up(write_mod):
    put = f"world.spawn(Landmark('old well'), Position({DOOR}), Look('gem'))"
    island = halves(mods=[write_mod("well", f"def setup(mod): mod.on_start(lambda world: {put})")])
    forecast = forecast_of(island._run)
    (well,) = (it for it in dangers(island.world, Almanac(forecast), 0) if it.title == "Old well")
    assert (well.cell, well.sprite, well.seconds) == (DOOR, "gem", -(-forecast.sinks[DOOR] // 60))
    assert DOOR in trodden_by(island, island.plan()) and len(island.world.query(Landmark)) == 1


def test_the_result_map_has_the_scenery_that_the_island_began_with(write_mod):
    body = """
    class Fall(System):
        def process(self, world):
            if world.frame == 3:
                world.add(world.cell_entity(1), Look("lava"))
                world.remove(world.cell_entity(0), Look)
    def setup(mod):
        mod.on_start(lambda world: world.add(world.cell_entity(0), Look("gem")))
        mod.add_system(Fall)
    """
    island = halves(mods=[write_mod("fall", body)])
    track = ghost_of(follow(island, island.plan())._match.saved(1), unwatched)
    assert [(cell, look.sprite) for _, cell, look in track.scenery] == [(0, "gem")]


def test_a_late_system_of_a_mod_with_a_class_of_the_same_name_is_not_run_ahead(write_mod):
    body = """
    class Link: pass
    class Surge(System):
        def process(self, world):
            if not world.query(Player): world.single(Tide).level = 99
    def setup(mod): mod.add_system(Surge)
    """
    assert halves(mods=[write_mod("older", body)]).plan()


def test_a_player_is_warned_of_a_hazard_that_is_coming_to_their_cell(write_mod):
    body = BLINKING.format(cell=DOOR - 2, period=200, off=9, where="").replace("== 1:", "== 100:")
    island = halves(mods=[write_mod("zap", body)])
    almanac = Almanac(forecast_of(island._run))
    assert not list(threats(island.world, almanac))
    island.advance(70)
    assert [(it.is_hazard, it.frames) for it in threats(island.world, almanac)] == [(True, 30)]


def test_a_partner_who_is_kept_waiting_steps_away_from_a_hazard(write_mod):
    body = """
    class Sweep(System):
        def process(self, world):
            if world.every(50):
                for entity, _ in world.query(Deadly): world.despawn(entity)
                if world.frame > 100: world.spawn(Deadly("Zap"), Position(3 + world.frame // 50 % 4))
    def setup(mod): mod.add_system(Sweep)
    """
    island = drawn("3P 3 3 3 3P 3 3 0 3* 3H", tide="0:2 60:2", players=2, mods=[write_mod("zap", body)])
    island._match.seat([Partner(island._match, 1)])
    island.advance(330)
    assert island.status == "playing" and island.steps > 0 and island.world.query(Deadly)


@pytest.mark.parametrize("mod", ["geysers", "still"])
def test_the_rival_wins_among_geysers_and_when_the_sea_is_held_back(write_mod, mod):
    still = write_mod("still", "def setup(mod): mod.remove_system('water_rise')")
    race = Race("a", mods=[still if mod == "still" else mod])
    race.advance(9000 if mod == "still" else 0)

    assert follow(race, race.plan()).winner == 0
