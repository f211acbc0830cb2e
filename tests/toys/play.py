"""Finds the toys in the real window of a copy of the game that has them. test_extending.py runs it."""

from components.island.kite import Kite
from game.api import load
from game.island.scripting import Island
from game.modes import MODES
from game.screens.launch import open_window
from game.storage import folders
from game.storage.settings_file import SettingsFile
from tests import surface


def play_with_the_toys(game):
    game.choose("Help")
    game.choose("Forbidden Island, page 2")
    assert [tip.title for tip in game.app.top._topic.tips] == ["Fly a kite"]
    game.press("ESCAPE")
    game.choose("Forbidden Island")
    assert {"Kite", "Wind"} < set(game.labels)
    game.press("ESCAPE")

    game.choose("Sprint")
    for label in ("Length", "Kite", "Wind"):
        game.choose(label)
    assert game.app.top.menu.rows[game.labels.index("Kite")].help == "A kite climbs as you play."
    game.choose("Start")
    game.press("RIGHT", frames=10)
    game.control("c")
    shared, description = load(game.window.get_clipboard_text()), "Sprint · length 4 · kite · wind gale"
    assert shared.digest() == game.run.again().digest() and shared.par == 4

    game.app.show_only()
    game.app.library.flush()
    saved = load(*folders.saves().iterdir())
    assert saved.world.single(Kite).height == 2 * saved.frame > 0
    assert (game.labels[0], game.app.top.menu.focused.value) == ("Continue", description)
    game.choose("Continue")
    game.press("RIGHT", "RIGHT", "RIGHT", frames=10)
    game.until(lambda: game.screen == "Ending")

    game.choose("Main menu")
    game.choose("Records")
    game.press("RIGHT", "DOWN")
    assert (game.app.top.menu.focused.label, game.app.top.menu.focused.icon) == (description, "medal_gold")
    assert not game.app.failures


def main():
    window = open_window(MODES, size=(1280, 720))
    from tests.window.driver import Driver

    try:
        game = Driver(window)
        game.shade_pixels(False)
        window.frame(0)
        game.focus()
        play_with_the_toys(game)
    finally:
        window.close()
    assert SettingsFile(MODES).preferences.options_for(MODES["sprint"])["wind"] == "gale"
    assert {"--length", "--kite", "--no-kite", "--wind", "--no-scuba"} < surface.commands(["sprint"])[
        "floodline sprint"
    ].keys()
    assert "--kite" in surface.commands(["map"])["floodline map"]

    plain, with_kite = Island(size=16, seed="toy"), Island(size=16, seed="toy", extras=["kite"])
    assert len(plain.code) == 19 and not plain.world.query(Kite) and load(with_kite.code).world.query(Kite)
    print("The toys were found.")


if __name__ == "__main__":
    main()
