import re
import runpy
import shutil
from functools import partial
from pathlib import Path

import pytest

import resources
from game.api import InputError, Island, Level, load
from game.engine.match import Match
from game.engine.progress import unwatched
from game.engine.reloading import reloaded
from game.engine.scoring import TIME
from game.flood_it.editing.verdicts import glance_at
from game.flood_it.levels import ladder
from game.island.levels.playing import attempt, run_of
from game.island.levels.reading import read_level
from game.island.levels.voyage import earned_in
from game.island.levels.writing import text_of
from game.island.planner.forecast import forecast_of
from game.island.survey import survey_of
from game.modding.checking import check_mod
from game.modding.discovery import discover, resolve
from game.modding.kinds import kind_of_found
from game.modding.profile import Profile
from game.modes import MODES
from game.storage.library import Library
from game.storage.opening import opened
from game.storage.standings import Standing, Standings
from tests.packs import BOARDS, GAP, PLAIN, POND, RULED, SPIT, STONES, chart, lay_out
from tests.support import GLANCE, island
from tests.window.ferry import FERRY

SAMPLE = Path(__file__).parents[1] / "samples" / "pack-1"


def switched_on(home, files, name="stones", also=()):
    lay_out(home / "mods" / name, files)
    profile = Profile(Library(MODES))
    profile.preferences.enabled_mods = [name, *also]
    return profile, next(mode for mode in profile.added_modes() if mode.mod_name == name)


def won(mode, place):
    match = Match.begin(mode.recipe_at(place))
    for frame, player, action in match.run.start.par.run:
        match.advance(frame - match.run.frame)
        match.send(player, action)
    match.advance(60)
    assert match.run.status == "won"
    return match


def test_a_pack_is_a_mode_whose_rule_is_on_in_its_own_levels_and_nowhere_else(home):
    profile, mode = switched_on(home, RULED)
    assert (mode.title, mode.about, mode.chart.levels) == (
        "Stepping Stones",
        "Mind the gap.",
        ["gap", "spit"],
    )
    assert earned_in(won(mode, "gap")) == Standing(("escape", "par"), 4)
    assert earned_in(won(mode, "spit")) == Standing(("escape", "par"), 4)
    assert [len(mode.stars_at(place)) for place in mode.chart.levels] == [3, 2]
    assert profile.modded(island()).mods == () == opened(SPIT, MODES, profile.trusted_mods()).mods
    with pytest.raises(InputError, match="'stones' is a pack, and is on only in its levels"):
        Island(mods=["stones"])


def test_progress_outlives_switching_off_and_new_or_reordered_levels(home):
    profile, mode = switched_on(home, RULED)
    Standings(profile.library, mode.chart).add("gap", Standing(("escape",), 9))
    profile.library.flush()
    shutil.rmtree(home / "mods")
    assert profile.added_modes() == []
    profile, mode = switched_on(
        home, RULED | {"chart.toml": chart("Ødegård", "Gap", "spit"), "ødegård.LEVEL": SPIT}
    )
    standings = Standings(profile.library, mode.chart)
    assert (standings.of("gap"), standings.furthest) == (Standing(("escape",), 9), "spit")
    standings.add("ødegård", Standing(("escape",)))
    profile.library.flush()
    assert Standings(profile.library, mode.chart).stars == 2


def test_the_sample_pack_its_progress_and_its_save_still_open(home):
    shutil.copytree(SAMPLE, home, copy_function=shutil.copyfile)
    profile = Profile(Library(MODES))
    (mode,) = profile.added_modes()
    assert Standings(profile.library, mode.chart).of("gap") == Standing(("escape", "par"), 4)
    saved = opened(str(home / "halfway.json"), MODES, profile.trusted_mods())
    assert (saved.mode, saved.replayed(), saved.result.score) == (mode, saved.result, 2)
    with pytest.raises(InputError, match="needs the mod 'stones'"):
        opened(str(home / "halfway.json"), MODES, [])


def test_reloading_keeps_a_levels_own_rules_and_settings_and_finds_par_again(home):
    _, mode = switched_on(home, RULED | {"gap.level": GAP.replace("tide:", "stones.feet: 4\ntide:")})
    match = Match.begin(mode.recipe_at("gap"))
    again = reloaded(match.saved(1), match.mods, {"stones": {"feet": 0}}, unwatched)
    assert (again.start.settings, again.start.par) == (match.run.start.settings, match.run.start.par)
    assert again.revive().digest() == match.run.digest()
    (home / "mods" / "stones" / "mod.py").write_text(STONES.replace("* FOOT", "* 0"))
    assert reloaded(match.saved(1), match.mods, {}, unwatched).start.par is None


def test_a_file_never_switches_its_pack_or_a_mod_on(tmp_path, floodline):
    spy = f"open({str(tmp_path / 'ran')!r}, 'w').close()\n"
    pack = lay_out(tmp_path / "stones", RULED | {"mod.py": spy + STONES})
    (lone := tmp_path / "lone.level").write_text(GAP.replace("tide:", "mods: stones\ntide:"))
    for file, words in ((pack / "spit.level", "its pack, which is off"), (lone, "line 3: .* mod 'stones'")):
        for opening in (Level, load):
            with pytest.raises(InputError, match=words):
                opening(file)
        assert [floodline(*it, file)[0] for it in (["level", "check"], ["edit"], ["open"])] == [2, 2, 2]
    assert not (tmp_path / "ran").exists()
    assert Level(pack / "gap.level", mods=[pack]).par == Level(lone).par == 4
    assert "Par is 4" in floodline("level", "check", pack / "gap.level", "--mod", pack)[1]
    assert Level(lay_out(tmp_path / "plain", PLAIN) / "spit.level").par == 4


def test_a_level_is_written_back_with_its_mods_things_and_settings(tmp_path):
    pack = lay_out(tmp_path / "stones", RULED | {"gap.level": GAP.replace("tide:", "Stones.Feet = 4\ntide:")})
    text = text_of(read_level(pack / "gap.level", mods := resolve([pack])))
    assert {"mods: stones", "stones.feet: 4", "stone 2 1"} <= set(text.splitlines())
    assert text_of(opened(text, MODES, mods).imported) == text


def test_a_pack_brings_the_bundled_mods_that_it_uses_but_no_others(home, write_mod, tmp_path):
    level = GAP.replace("stone 2 1", "portal 1 2\nportal 4 2").replace(". 3 3 3 3 3", ". 3 . 3 3 3")
    files = {"chart.toml": chart("gap"), "gap.level": level, "mod.toml": 'dependencies = ["portals"]'}
    profile, mode = switched_on(home, files)
    match = won(mode, "gap")
    assert list(match.run.start.mods) == ["portals", "stones"] and profile.modded(island()).mods == ()
    assert match.saved().using(profile.trusted_mods()).replayed() == match.saved().result

    write_mod(
        "spy", f"open({str(tmp_path / 'ran')!r}, 'w').close()\ndef setup(mod): pass", folder=home / "mods"
    )
    files = PLAIN | {"mod.toml": 'dependencies = ["spy"]'}
    with pytest.raises(InputError, match="needs the mod 'spy'"):
        switched_on(home, files)[1].recipe_at("spit")
    assert not (tmp_path / "ran").exists()
    assert list(won(switched_on(home, files, also=["spy"])[1], "spit").run.start.mods) == ["spy", "stones"]


def test_a_pack_of_boards_has_its_rules_things_and_none_of_the_ladders_pearls(home, floodline):
    profile, mode = switched_on(home, BOARDS)
    match = Match.begin(recipe := mode.recipe_at("joker"))
    assert match.send(0, "1") and match.send(0, "3")
    assert (mode.stars_at("joker"), ladder.earned_in(match)) == (
        ("flood", "par"),
        Standing(("flood", "par"), 2),
    )
    text = mode.level_format.text_of(recipe.imported)
    assert opened(text, MODES, profile.trusted_mods()).imported == recipe.imported
    assert "Par is 2" in floodline("level", "check", mode.chart.files[0], "--mod", "stones")[1]
    with pytest.raises(InputError, match=r"line 6: a board's \[things\] are those of its mods"):
        opened(POND, MODES, [])


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"chart.toml": chart("spit", "lost")}, "there is no lost.level"),
        ({"chart.toml": chart("spit", "Spit.level")}, "lists 'Spit.level' twice"),
        ({"chart.toml": chart("../spit")}, "is a path"),
        ({"chart.toml": chart("c:\\\\spit")}, "is a path"),
        ({"chart.toml": chart("?!")}, "1 to 60 letters"),
        ({"chart.toml": chart()}, "lists 0 levels"),
        ({"chart.toml": chart(*map(str, range(501)))}, "1 to 500"),
        (
            {"chart.toml": chart("spit").replace("Across", "x" * 41)},
            r"`chapters\[1\].title` must be text of up to 40 letters",
        ),
        ({"chart.toml": chart("spit").replace("about", "abuot")}, "abuot"),
        ({"chart.toml": "title = Stones"}, "line 1"),
        ({"chart.toml": "a = " + "[" * 5000}, "chart.toml"),
        ({"spit!.level": SPIT}, "could be spit!.level or spit.level"),
        ({"mod.toml": "[mode]"}, r"cannot have a \[mode\]"),
        ({"mod.toml": 'games = ["island", "flood_it"]'}, "one game"),
    ],
)
def test_a_bad_chart_is_the_packs_problem_and_names_its_cause(home, files, words):
    lay_out(home / "mods" / "stones", PLAIN | files)
    with pytest.raises(InputError, match=words):
        resolve(["stones"])


def test_a_long_chapter_is_cut_into_pages(home):
    files = {f"{number}.level": SPIT for number in range(200)} | {"chart.toml": chart(*range(200))}
    pages = switched_on(home, files)[1].chart.chapters
    assert [level for page in pages for level in page.levels] == list(map(str, range(200)))
    assert {len(page.levels) for page in pages} == {5, 6} and pages[-1].title == "Across, part 34"


def test_checking_a_pack_names_each_level_that_has_a_mistake(tmp_path, floodline):
    files = {"chart.toml": chart("a", "b"), "a.level": SPIT.replace("piece", "peice"), "b.level": SPIT[:-4]}
    status, output, _ = floodline("mods", "check", lay_out(tmp_path / "stones", files))
    assert status == 1 and "a.level: line 6: a thing must be" in output and "b.level: line 14" in output


@pytest.mark.parametrize(
    "file", sorted((resources.MODS / "skerries").glob("*.level")), ids=lambda it: it.stem
)
def test_a_skerry_is_lost_untouched_and_won_by_its_stored_runs(file):
    level = read_level(file, resolve(["skerries"]))
    run = run_of(level)
    assert attempt(run, level.solution).wins
    assert (rescue := attempt(run, level.rescue)).wins and rescue.has_everyone
    run.play_out(60 * 60)
    assert run.status == "lost"


@pytest.mark.parametrize("kind", ["mode", "layer", "pack", "flood_it"])
def test_each_template_is_of_its_kind_and_passes_its_own_test(kind, floodline, tmp_path, glance):
    status, output, _ = floodline("mods", "new", "my-own", "--kind", kind, "--dir", tmp_path / "new")
    path = tmp_path / "new" / ("my-own" if kind == "pack" else "my-own.py")
    assert status == 0 and "Play it:     floodline " in output
    assert floodline("mods", "check", path)[0] == 0 if kind == "pack" else glance(path) == []
    (test,) = (
        it for name, it in runpy.run_path(tmp_path / "new" / "test_my_own.py").items() if "test_" in name
    )
    for arguments in [[file] for file in path.glob("*.level")] or [[]]:
        test(*arguments)
    assert floodline("mods", "install", path)[0] == 0
    assert [kind_of_found(it).name.lower() for it in discover() if it.name == "my-own"] == [
        kind.replace("flood_it", "rule")
    ]


def test_a_boards_check_and_verdict_follow_a_rule_that_acts_in_play(tmp_path, floodline):
    text = (
        POND.replace("[tiles]", "mods: bombs\n[tiles]")
        .replace("dye 2 0", "bomb 1 0")
        .replace("2 4\n", "2 3 4\n")
    )
    (file := tmp_path / "pond.level").write_text(text.partition("[solution]")[0])
    assert "Par is 1" in floodline("level", "check", file, "--mod", "bombs", "--solve")[1]
    verdict = glance_at(opened(text, MODES, resolve(["bombs"])).imported, unwatched)
    assert (verdict.line, verdict.captures, verdict.is_final) == ((1,), [[1, 2, 3]], True)


def test_the_recipes_pack_passes_its_check(tmp_path, floodline, monkeypatch):
    monkeypatch.setattr("game.cli.mods.check_mod", partial(check_mod, effort=GLANCE))
    page = (resources.FOLDER.parent / "docs" / "recipes.md").read_text("utf-8")
    section = page.partition("## A pack of levels")[2].partition("\n## ")[0]
    files = dict(re.findall(r"(?ms)^`([\w.-]+)`.*?^```\w+\n(.*?)^```", section))
    status, output, _ = floodline("mods", "check", lay_out(tmp_path / "stones", files))
    assert (status, len(files)) == (0, 3) and "The planner wins" in output and output.endswith("is fine.\n")


def test_the_water_that_closes_behind_a_whale_is_not_called_a_valley():
    run = run_of(read_level(resources.MODS / "skerries" / "the-ferry.level", resolve(["skerries"])))
    assert survey_of(run, forecast_of(run)).valleys == []


def test_a_packs_island_for_two_earns_its_stars_by_time(home):
    _, mode = switched_on(home, PLAIN | {"chart.toml": chart("spit", "ferry"), "ferry.level": FERRY})
    match = won(mode, "ferry")
    assert earned_in(match).stars == ("escape", "par") and mode.scoring(match.run.start) is TIME
