"""Layers are drawn from the world, and are no part of it."""

import re
import shutil
from pathlib import Path

import numpy as np
import pytest

import resources
from game.api import Look, ModError, Position
from game.island.scenery.chart import chart
from game.modding.checking.layers import LayerCheck
from game.modding.discovery import resolve
from game.modding.display import decoration_of, ending_of, light_of, looks, strokes_of
from systems.core.brushes import MOST_SPRITES, MOST_TEXTS, Sight
from tests.support import island, made_run

SIGHT = Sight(100, 50, 10, lambda cells: (cells % 17 * 10.0 + 5, cells // 17 * 10.0 + 5))


@pytest.fixture
def painted(write_mod):
    """A run with a mod whose one layer has this body."""

    def run(kind, body):
        source = f"""
        import numpy as np
        def paint(world, brush):
            {body}
        def setup(mod):
            mod.add_layer("own", paint, kind="{kind}")
        """
        return made_run(mods=[write_mod("painter", source)])

    return run


def test_layers_are_ordered_replaced_and_removed_and_no_name_clashes(write_mod):
    source = """
    def writes(word):
        return lambda world, brush: brush.text(word, 0)
    def setup(mod):
        mod.add_layer("rain", writes("own rain"), kind="weather")
        mod.add_layer("first", writes("first"), kind="weather", before="gulls")
        mod.add_layer("second", writes("second"), kind="weather", after="gulls")
        mod.add_layer("low", writes("low"), kind="overlay")
        mod.replace_layer("rain", writes("replaced"))
        mod.remove_layer("gulls")
        mod.add_sprite("plant_palm", rows=["x"], palette={"x": "red"})
    """
    world = made_run(mods=[write_mod("plants", source)]).world
    assert [it.text for it in strokes_of(world, "weather", SIGHT)] == [
        "first",
        "second",
        "replaced",
        "own rain",
    ]
    assert [it.text for it in strokes_of(world, "overlay", SIGHT)] == ["low"]


@pytest.mark.parametrize(
    ("call", "words"),
    [
        ("add_layer('a', print, kind='fog')", "kind must be one of decoration, light, overlay, weather"),
        ("add_layer('a', None, kind='light')", "a layer is a function"),
        ("add_layer('a', print, kind='light', before='daylight', after='dusk')", "cannot be both"),
        ("add_layer('a', print, kind='light'); mod.add_layer('a', print, kind='light')", "duplicate layer"),
        ("remove_layer('snow')", "no layer 'snow'; there are plants"),
    ],
)
def test_a_badly_registered_layer_is_refused(write_mod, call, words):
    with pytest.raises(ModError, match=words):
        made_run(mods=[write_mod("painter", f"def setup(mod): mod.{call}")])


@pytest.mark.parametrize(
    ("kind", "body", "words"),
    [
        ("overlay", "1 / 0", r"painter.py, line 6\): ZeroDivisionError"),
        ("overlay", "world.random.fraction()", "A layer has brush.random"),
        ("overlay", "brush.sprite('unicorn', [])", "no sprite named 'unicorn'"),
        ("overlay", "brush.mark([5, 289], (0, 0, 0))", "from 0 to 288"),
        ("overlay", "brush.mark(world.single(Ground).flooded, (0, 0, 0))", "np.flatnonzero"),
        ("overlay", "brush.mark(5, 'ornage')", "a colour is"),
        ("overlay", "brush.mark(5, '#ff000080')", "a colour is"),
        ("overlay", "brush.line([1, 2], [1, 2, 3])", "ys must be a number, or a list of 2"),
        ("overlay", "world.single(Tide).level += 1", "overlay layer changed the world"),
        ("weather", "brush.scatter('drop', [1, 2], [1, 2, 3], 9)", "ys must be a number, or a list of 2"),
        ("weather", "brush.scatter('drop', [1], [np.nan], 9)", "must be finite"),
        ("weather", "brush.still and world.emit(Notice('hello'))", "weather layer changed the world"),
        ("weather", "brush.shade((0, 0, 0), [1, 0])", "opacity must be a number, or a list of 289"),
        ("weather", "[brush.shade((0, 0, 0), 1) for _ in range(5)]", "can shade 4 times"),
        ("weather", "brush.sound('moo')", "no sound 'moo'"),
        ("light", "brush.lantern(world.board, 5)", "has no Position"),
        ("light", "brush.glow(3, np.nan)", "must be finite"),
        ("light", "brush.tint(1, np.inf, 1)", "green must be a finite number"),
        ("light", "world.single(Ground).heights[40] += 1", "light layer changed the world"),
        ("decoration", "brush.plant('plant_oak', 40, size=9)", "at most 3 cells"),
        ("decoration", "[brush.plant('plant_oak', it) for it in range(99)]", "many cells at once"),
        ("decoration", "brush.plant('plant_oak', world.frame)", "not that of the start"),
    ],
)
def test_a_faulty_layer_is_laid_at_its_mods_door(painted, kind, body, words):
    run = painted(kind, body)
    with pytest.raises(ModError) as caught:
        check = LayerCheck(run.world)
        for _ in range(2):
            run.step()
            check.paint(run.world)
    assert caught.value.mod == "painter" and re.search(words, str(caught.value))


def test_the_check_paints_layers(glance, write_mod):
    source = "def setup(mod): mod.add_layer('a', lambda world, brush: world.spawn(), kind='overlay')"
    with pytest.raises(ModError, match="changed the world"):
        glance(write_mod("painter", source, 'games = ["flood_it"]'))


def test_a_brush_keeps_only_what_is_in_sight_and_only_so_much(painted):
    body = """brush.sprite("star", [1, 16, 200], size=[2, 1, 1], opacity=7)
            brush.scatter("star", np.zeros(5000), 0, 9999)
            for _ in range(500): brush.text("long " * 9, 18)"""
    stars, flood, *texts = strokes_of(painted("overlay", body).world, "overlay", SIGHT)
    assert [it.tolist() for it in stars[1:5]] == [[15], [5], [20], [1]]
    assert len(flood.xs) == MOST_SPRITES - 1 and flood.widths.max() == 256
    assert len(texts) == MOST_TEXTS and texts[0][:3] == (("long " * 5)[:24], 15, 15)


def test_a_line_keeps_the_stretches_that_may_be_seen_and_colours_have_names(painted):
    body = """brush.line([-90, -50, 150, 190], 20, "Orange", width=99)
            brush.line([5], [5])
            brush.line(np.arange(5000) % 50, 9, "#0080ff")"""
    across, long = strokes_of(painted("overlay", body).world, "overlay", SIGHT)
    assert (across.drawn.tolist(), across.width, across.colour) == ([False, True, False], 32, (255, 165, 0))
    assert (long.drawn.sum(), long.colour) == (MOST_SPRITES - 1, (0, 128, 255))


@pytest.mark.parametrize(
    ("call", "words"),
    [
        ("on_start(lambda world: world.spawn(Position(0), Look('wiaf')))", "did you mean 'waif'"),
        ("add_tip('a', 'b', sprite='shrak')", "did you mean 'shark'"),
        ("add_sound(Won, 'thundre')", "did you mean 'thunder'"),
        ("add_sound(Won, 'zzz')", "the reference for mods lists"),
        ("add_layer('a', lambda world, brush: brush.sprite('strar', 0), kind='overlay')", "mean 'star'"),
        ("set_ending(lambda world: 'Well done')", "given to set_ending must return a Card"),
    ],
)
def test_a_misspelt_name_is_shown_where_it_was_written(write_mod, call, words):
    source = (
        f"def setup(mod):\n    mod.add_sprite('waif', rows=['x'], palette={{'x': 'red'}})\n    mod.{call}"
    )
    with pytest.raises(ModError, match=words) as caught:
        world = made_run(mods=[write_mod("painter", source)]).world
        looks(world), strokes_of(world, "overlay", SIGHT), ending_of(world)
    file, line = caught.value.where.split(", line ")
    assert call in Path(file).read_text().split("\n")[int(line) - 1]


@pytest.mark.parametrize(
    ("tint", "bounded"),
    [
        ((0.9, 1, 1), (0.81, 1, 1)),
        ((0, 0, 0), (0.55,) * 3),
        ((9, 0, 1), (1.2, 0.8, 1)),
        ((1e300,) * 3, (1.2,) * 3),
    ],
)
def test_tints_multiply_but_the_map_always_reads(painted, tint, bounded):
    world = painted("light", f"brush.tint{tint}; brush.tint{tint}; brush.sun(-90, 1)").world
    light = light_of(world, 0, still=False)
    assert light.tint == pytest.approx(bounded) and light[1:3] == (270, 20)


def test_decoration_cannot_spoil_the_start_or_another_layers_chances(painted):
    run = painted(
        "decoration", "brush.heights[:] = 0; brush.random.fractions(9); brush.materials(sand=(1, 2, 3))"
    )
    (plantings, materials), (usual, _) = decoration_of(run.world), decoration_of(made_run().world)
    assert run.start.ground.any() and materials["sand"] == (1, 2, 3)
    assert all(np.array_equal(one.cells, other.cells) for one, other in zip(plantings, usual, strict=True))


@pytest.mark.parametrize(
    ("call", "manifest", "is_a_rule"),
    [
        (
            "add_layer('a', print, kind='light'); mod.remove_layer('gulls'); mod.add_setting('a', 1)",
            "",
            False,
        ),
        ("add_card(print); mod.add_sound(Won, 'win'); mod.add_sprite('a', rows=['.'])", "", False),
        ("add_card(print)", 'dependencies = ["wild:cliffs"]', True),
        ("on(Won, print)", "", True),
        ("on_start(print)", "", True),
        ("remove_system('drowning')", "", True),
        ("add_component(Position, stacks=True)", "", True),
        ("add_lifeline(print)", "", True),
    ],
)
def test_a_mod_that_only_shows_things_is_told_from_a_rule(write_mod, call, manifest, is_a_rule):
    rules = island(mods=[write_mod("own", f"def setup(mod): mod.{call}", manifest)]).loadout.rulebook()
    assert list(rules.versions) == ["own"] and rules.rule_mods == ["own"] * is_a_rule


@pytest.mark.parametrize("kind", ["overlay", "weather", "light"])
def test_the_check_finds_a_layer_that_fails_for_a_moment_in_each_cycle(glance, write_mod, kind):
    source = f"""
    def setup(mod):
        mod.add_layer("own", lambda world, brush: 1 / (not 121 <= world.frame % 200 < 125), kind="{kind}")
    """
    with pytest.raises(ModError, match="ZeroDivisionError"):
        glance(write_mod("flash", source))


def test_letter_case_matters_in_no_name_of_a_picture_or_a_sound(glance, write_mod, tmp_path):
    shutil.copyfile(resources.SPRITES / "gem.png", tmp_path / "Jewel.PNG")
    shutil.copyfile(resources.SOUNDS / "step.wav", tmp_path / "TAP.wav")
    source = """
    def setup(mod):
        mod.add_sprite("jewel", "jewel.png")
        mod.add_sound(Won, "tap.wav")
        mod.add_sound(Lost, "Thunder")
        mod.add_layer("own", lambda world, brush: brush.plant("Plant_Fir", 100), kind="decoration")
        mod.on_start(lambda world: world.spawn(Position(0), Look("Shark")))
    """
    mod = write_mod("careless", source, 'picture = "jewel.png"')
    assert glance(mod) == [] and Path(resolve([mod])[0].picture).is_file()


def test_a_map_shows_a_sprite_that_is_named_in_another_letter_case():
    def drawn(sprite):
        run = island(seed="a").make().run
        run.world.spawn(Position(0), Look(sprite))
        return chart(run).tobytes()

    assert drawn("Shark") == drawn("shark") != drawn("gem")
