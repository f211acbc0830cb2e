from game.modes import MODES
from game.screens.requests import Edit
from tests.packs import BOARDS, PLAIN, RULED, SPIT, STONES, chart, lay_out, zip_of


def drop(game, path):
    game.window.on_file_drop(0, 0, [str(path)])
    game.settle()


def test_a_dropped_pack_is_shown_installed_off_and_played_to_its_ending(game, home, tmp_path, read):
    drop(game, zip_of(tmp_path / "stones.zip", RULED))
    assert "Stepping Stones" in read() and "Python" in game.app.top.warning and not (home / "mods").exists()
    game.press("ENTER")
    assert (game.screen, game.app.top.menu.focused.label, game.app.top.menu.focused.on) == (
        "ModsPage",
        "Stepping Stones",
        False,
    )
    game.press("RIGHT", "ENTER")
    assert "0 of 5 stars" in read()
    game.press("ENTER")
    for _ in range(2):
        game.settle()
        game.follow(game.run.start.par.run)
        game.until(lambda: game.screen == "Ending")
        game.frames(60)
        game.press("ENTER")
    assert game.screen == "Homecoming" and "4 of 5 stars, and 0 castaways aboard" in read()
    game.restart()
    assert "Stepping Stones" in game.labels


def test_a_pack_with_no_code_has_no_warning_and_its_broken_level_can_be_gone_round(
    game, home, tmp_path, read
):
    files = PLAIN | {"chart.toml": chart("bad", "spit"), "bad.level": SPIT.replace("3 3 5", "3 5")}
    drop(game, lay_out(tmp_path / "stones", files))
    assert not game.app.top.warning
    game.press("ENTER")
    assert not game.app.top.card.warning
    game.press("RIGHT", "ENTER", "ENTER")
    assert game.screen == "VoyageChart" and "line 10: this row has 6 cells" in " ".join(read())
    game.press("G", "ENTER")
    game.settle()
    assert game.run.start.origin.options["name"] == "The Spit"


def test_the_editors_keep_and_place_the_things_of_a_levels_pack(game, home):
    for name, files, kind, file in (("a", RULED, "stone", "gap"), ("b", BOARDS, "dye", "joker")):
        path = lay_out(home / "mods" / name, files) / f"{file}.level"
        game.ui.preferences.enabled_mods = [name]
        game.go(Edit(MODES["level"], path))
        editor = game.app.top
        game.window.frame(0)
        game.click(editor.toolbox.places[kind].centre_x, editor.toolbox.places[kind].centre_y)
        editor.hand.press(3)
        game.press("ENTER")
        game.settle()
        assert [mod.name for mod in game.match.mods] == [name]
        game.app.library.flush()
        assert f"{kind} 3 0" in path.read_text() and path.read_text().count(f"{kind} 2 ") == 1
        game.app.show_only()


def test_a_pack_offers_to_switch_on_what_it_needs_and_the_focus_stays_with_its_row(game, home, read):
    lay_out(home / "mods" / "a", PLAIN | {"mod.toml": 'dependencies = ["zebra"]\npicture = "gem"'})
    lay_out(home / "mods", {"zebra.py": '# /// mod\n# picture = "flag"\n# ///\ndef setup(mod): pass'})

    def focus_on(label):
        game.app.top.menu.focus = game.labels.index(label)

    focus_on("Mods")
    game.press("ENTER")
    menu, title = game.app.top.menu, "Stepping Stones"
    focus_on(title)
    game.press("ENTER")
    assert game.screen == "NeedsOffer" and "needs Zebra" in game.app.top.text
    game.press("ESCAPE")
    assert game.ui.preferences.enabled_mods == []
    game.press("ENTER", "ENTER")
    assert game.ui.preferences.enabled_mods == ["a", "zebra"] and menu.focused.icon == "gem"
    focus_on("Zebra")
    game.press("ENTER")
    assert (menu.focused.label, menu.focused.on, menu.focused.icon) == ("Zebra", False, "flag")
    focus_on(title)
    assert game.app.top.card.text == "It needs 'zebra', which is switched off."
    game.press("ESCAPE")
    assert title in game.labels and game.app.top.menu.focused.label == "Mods"


def test_no_card_is_left_alone_on_its_line(game):
    from game.ui.menu import Row, in_lines

    rows = in_lines([Row(str(it)) for it in range(17)], 4)
    assert [place for place, row in enumerate(rows) if not row.beside] == [0, 4, 8, 11, 14]


def test_a_drag_of_few_types_is_taken_if_it_is_of_files(game):
    """As a small file manager sends it. pyglet's own handler raises."""
    from pyglet.libs.x11 import xlib

    window, atoms = game.window, game.window._xdnd_atoms
    for offered, taken in ((atoms["text/uri-list"],) * 2, (atoms["XdndAware"], None)):
        event = xlib.XEvent()
        event.xclient.display = window._x_display
        event.xclient.message_type, event.xclient.data.l[:] = atoms["XdndEnter"], [1, 5 << 24, 0, offered, 0]
        window._event_clientmessage(event)
        assert window._xdnd_format == taken
    event.xclient.message_type = atoms["XdndDrop"]
    window._event_clientmessage(event)


def test_a_level_whose_rule_fails_can_be_reloaded_but_not_played_without_it(game, home):
    game.expected_failures = 1
    failing = STONES + "    mod.on(Stepped, lambda world, event: 1 / 0)\n"
    pack = lay_out(home / "mods" / "stones", RULED)
    game.ui.preferences.enabled_mods = ["stones"]
    drop(game, pack / "gap.level")
    (pack / "mod.py").write_text(failing)
    game.press("RIGHT", "F5")
    game.wait(lambda: game.screen == "Failure")
    assert game.labels == ["Reload it, now that I have mended it", "Main menu"]
    (pack / "mod.py").write_text(STONES)
    game.press("F5")
    game.settle()
    assert (game.screen, game.run.score, game.run.par) == ("LevelPlay", 1, 4)
