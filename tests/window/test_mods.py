import numpy as np
import pytest

from components.core.world import Look
from game.api import Island, Tide
from game.modding.discovery import resolve
from game.modes import MODES
from game.screens.requests import Open
from game.storage.opening import opened
from game.ui import theme
from systems.island.movement import player_cells
from systems.island.rescue import helicopter_cell
from tests.support import board, island
from tests.window.desktop import of_colour

BOMB = """
@dataclass
class Fuse:
    pass
class Bomb(System):
    def process(self, world):
        world.single(Tide).level += 0
        {process}
def card(world):
    {card}
def setup(mod):
    mod.add_component(Fuse)
    mod.on_start(lambda world: world.spawn(Fuse(), Position(0), Look("orb")))
    mod.add_system(Bomb)
    mod.add_card(card)
    {setup}
"""


def bomb(process="pass", card="pass", setup="pass"):
    return BOMB.format(process=process, card=card, setup=setup)


def start_with(game, write_mod, home, body):
    write_mod("bomb", body, folder=home / "mods")
    game.ui.preferences.enabled_mods = ["bomb"]
    game.new_game(island("mods", shape="mountain", size=24, difficulty="relaxed"))
    game.settle()


def test_a_found_mod_is_off_until_it_is_switched_on_and_has_a_form(game, write_mod, home, tmp_path):
    body = f'open({str(tmp_path / "ran")!r}, "w").close()\ndef setup(mod): pass'
    write_mod("zebra", body, "settings.stripes = { default = 3, low = 1, high = 4 }", home / "mods")
    game.choose("Mods")
    assert "Zebra" in game.labels and not (tmp_path / "ran").exists()
    game.choose("Zebra")
    game.press("RIGHT", "ENTER", "RIGHT", "RIGHT")
    game.restart()
    game.new_game(island(size=16))
    game.settle()
    assert game.run.start.settings["zebra"] == {"stripes": 4}


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("import nowhere", "bomb.py, line 3"),
        (bomb(setup="1 / 0"), "bomb.py, line 18"),
        (bomb(process="assert world.frame < 9"), "bomb.py, line 10"),
    ],
)
def test_a_mod_that_fails_before_play_is_named_and_can_be_left_out(game, write_mod, home, body, words):
    game.expected_failures = 1
    start_with(game, write_mod, home, body)
    assert game.screen == "Failure" and words in game.app.top.text
    assert "Traceback" in (home / "floodline.log").read_text()
    game.choose("Go on without bomb")
    assert game.screen == "IslandPlay" and game.run.start.mods == {} and game.run.par


@pytest.mark.parametrize(
    ("body", "words"),
    [
        (bomb(process="assert not world.events(Refused)"), "bomb.py, line 10"),
        (bomb(process="if world.events(Refused): raise SystemExit"), "bomb.py, line 10"),
        (bomb(card="assert world.frame < 150"), "bomb.py, line 12"),
        (
            bomb(setup="mod.replace_layer('rain', lambda world, _: 1 / (world.frame < 150))"),
            "bomb.py, line 18",
        ),
        (bomb(card="return 'text' if world.frame > 150 else None"), "must return a Card"),
        (
            bomb(
                process="if world.events(Refused): world.single(Fuse); world.spawn(Position(1), Look('unicorn'))"
            ),
            "unicorn",
        ),
        (
            bomb(process="if world.events(Refused): world.spawn(Position(1), Look('orb', tint='red'))"),
            "`tint`",
        ),
        (bomb(process="if world.events(Refused): world.query(Fuse, Look)[0][2].tint = (999, 0, 0)"), "999"),
        (bomb(process="if world.events(Refused): world.emit(Burst(None))"), "TypeError"),
    ],
)
def test_a_mod_that_fails_in_play_pauses_it_and_the_run_goes_on_without(game, write_mod, home, body, words):
    game.expected_failures = 1
    start_with(game, write_mod, home, body)
    game.press("LEFT", frames=140)
    game.press("S")
    game.until(lambda: game.window.frame(1 / 60) or game.screen == "Failure", 60)
    assert words in game.app.top.text and "bomb" in game.app.top.title
    frame, score = game.run.frame, game.run.score
    game.frames(20)
    game.choose("Go on without bomb")
    assert (game.screen, game.run.frame, game.run.score) == ("IslandPlay", frame, score) and frame >= 140
    game.press("RIGHT", frames=200)
    assert game.run.frame == frame + 200 and "bomb" not in [slot.mod for slot in game.run.rules.schedule]


def test_a_saved_run_goes_on_without_a_mod_whose_decoration_has_since_been_broken(game, write_mod, home):
    game.expected_failures = 1
    start_with(game, write_mod, home, bomb())
    game.press("LEFT", frames=30)
    write_mod(
        "bomb", bomb(setup="mod.replace_layer('plants', lambda world, brush: 1 / 0)"), folder=home / "mods"
    )
    game.restart()
    game.ui.preferences.enabled_mods = ["bomb"]
    game.choose("Continue")
    assert game.screen == "Failure" and "bomb.py, line 18" in game.app.top.text
    game.choose("Go on without bomb")
    assert (game.screen, game.run.score) == ("IslandPlay", 1)


@pytest.mark.pixels
def test_an_overlay_lies_under_the_marks_on_the_ground_and_the_figures(game, write_mod, home):
    cover = "brush.scatter('disc', *brush.places(world.query(Player, Position)[0][2].cell), 200, tint=(255, 0, 255))"
    start_with(
        game, write_mod, home, bomb(setup=f"mod.add_layer('a', lambda world, brush: {cover}, kind='overlay')")
    )
    game.press("LEFT", frames=60)
    camera = game.play.stage.cameras[0]
    x, y = camera.place(game.run.world.geometry, player_cells(game.run.world)[0])
    row = np.asarray(game.screenshot(), int)[round(y + camera.zoom / 2), round(x) - 40 : round(x) + 40]
    assert of_colour(row, (255, 0, 255)).sum() > 20 and of_colour(row, theme.PLAYERS[0]).sum() > 8


@pytest.mark.pixels
def test_a_mods_layers_are_drawn_and_f5_draws_them_anew(game, write_mod, home):
    def magenta_under(cell):
        game.frames(30)  # the screen fades in
        x, y = game.play.stage.cameras[0].places(game.run.world.geometry, np.array([cell]))
        red, green, blue = game.screenshot().getpixel((round(x[0]), round(y[0])))
        return min(red, blue) > 200 > 2 * green

    marks = "mod.add_layer('a', lambda _, brush: brush.mark(315, (255, 0, 255), opacity=1), kind='overlay')"
    start_with(game, write_mod, home, bomb(setup=marks))
    assert magenta_under(315) and not magenta_under(316) and len(game.play.stage.landscape.decor.cells)
    write_mod("bomb", bomb(setup="mod.remove_layer('plants')"), folder=home / "mods")
    game.press("F5")
    game.settle()
    assert not magenta_under(315) and not len(game.play.stage.landscape.decor.cells)


def test_f5_replays_the_run_under_the_edited_mod_or_stops_before_its_new_end(game, write_mod, home):
    start_with(game, write_mod, home, bomb())
    game.press("LEFT", "RIGHT", frames=200)
    cells = player_cells(game.run.world)
    write_mod(
        "bomb", bomb(process="if world.frame == 50: world.single(Tide).level += 1"), folder=home / "mods"
    )
    game.press("F5", frames=0)
    game.settle()
    assert (game.run.frame, player_cells(game.run.world), game.run.world.single(Tide).level) == (
        400,
        cells,
        2,
    )
    write_mod("bomb", bomb(process="if world.frame == 300: world.lose('boom')"), folder=home / "mods")
    game.press("F5", frames=30)
    game.settle()
    game.frames(30)
    assert (game.run.frame, game.run.status) == (180, "playing")


def test_f3_times_every_system_and_shows_the_cell_under_the_mouse(game, write_mod, home):
    from game.island.scenery.layout import centre_of
    from game.screens.inspector import describe_cell

    start_with(game, write_mod, home, bomb())
    game.press("F3", "LEFT", frames=60)
    assert list(game.play.inspector.microseconds) == [slot.name for slot in game.run.rules.schedule]
    stage, pad = game.play.stage, helicopter_cell(game.run.world)
    game.click(*stage.cameras[0].to_screen(centre_of(game.run.world.geometry, pad)))
    lines = describe_cell(game.run.world, stage.cell_under(game.run, *game.ui.pointer))
    assert ("height", "12.00", False) in lines and "Helicopter" in [line[0] for line in lines]


def test_the_keys_page_shows_what_play_uses_when_a_chosen_key_gives_way_to_a_mods(game, write_mod, home):
    game.ui.preferences.keys["alone"] = {"p1_swim": "G"}
    start_with(game, write_mod, home, bomb(setup="mod.add_action('glide', key='G')"))
    played = {it.label: it.key for it in game.play.keymap.bindings if it.mod}
    game.press("ESCAPE")
    game.choose("Settings")
    game.choose("Keys")
    shown = {row.label: row.cap for row in game.app.top.menu.rows if row.label in played}
    assert shown == played == {"Swim": "S", "Build": "B", "Glide": "G"}


BOARD_MOD = """
def setup(mod):
    mod.add_action("resign", key="G", button="B")
    mod.on(Action, lambda world, event: event.name == "resign" and world.lose("You gave up."))
"""


def test_a_flood_it_mods_button_works_and_its_reason_for_the_loss_is_shown(game, write_mod, home):
    write_mod("resign", BOARD_MOD, 'games = ["flood_it"]', home / "mods")
    game.ui.preferences.enabled_mods = ["resign"]
    game.new_game(board(6, 6, 4, "resign"))
    game.wait(lambda: game.run.par)
    game.app.press("B", pad=0)
    game.until(lambda: game.screen == "Ending", 200)
    assert (game.app.top.title, game.app.top.text) == ("Game over", "You gave up.")


def test_a_sprite_that_a_failed_mod_put_on_a_cell_goes_with_it(game, write_mod, home):
    game.expected_failures = 1
    setup = (
        "mod.add_sprite('x', rows=['r'], palette={'r': 'red'}); mod.on_start(lambda w: w.add(9, Look('x')))"
    )
    start_with(game, write_mod, home, bomb("assert not world.events(Refused)", setup=setup))
    game.press("LEFT", "S")
    game.choose("Go on without bomb")
    game.window.frame(1 / 60)
    assert game.screen == "IslandPlay" and not game.run.world.has(9, Look)


def test_a_mod_with_the_name_of_a_later_feature_still_has_its_form(game, write_mod, home):
    manifest = 'games = ["flood_it"]'
    write_mod("rocks", "def setup(mod): mod.add_setting('count', 3)", manifest, home / "mods")
    game.choose("Mods")
    game.choose("Rocks")
    assert game.labels[game.labels.index("Rocks") + 1] == "Settings"


def test_a_code_of_an_edited_mod_and_a_clash_are_both_told(game, write_mod, home):
    setup = "mod.replace_system('water_rise', Bomb)"
    mods = [write_mod(name, bomb(setup=setup), folder=home / "mods") for name in "ab"]
    with pytest.warns(UserWarning, match="clash"):
        code = Island(size=16, seed="a", mods=mods).code
    mods[0].write_text(mods[0].read_text().replace("Position(0)", "Position(1)"))
    game.ui.preferences.enabled_mods, typed = ["a", "b"], []
    game.go(Open(opened(code, MODES, resolve(mods)), tell=typed.extend))
    game.settle()
    game.frames(2)
    edited, clash = game.ui.toasts.texts[-2:]
    assert typed == [edited] and "not the island" in edited and "'a' and 'b' both replace" in clash
