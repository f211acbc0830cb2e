"""Modes that mods make, and islands that mods have taken things from, in the real window."""

import math

import pytest

from components.core.world import Player, Position
from game.api import Target
from game.screens.requests import SetUp
from systems.island.movement import cells_by_player
from tests.support import board, island


def switch_on(game, *mods):
    game.ui.preferences.enabled_mods = list(mods)
    game.app.top.menu.refresh()


def until_the_end(game):
    game.until(lambda: game.screen == "Ending")
    game.frames(60)


def test_survival_is_a_mode_with_its_own_options_sidebar_ending_and_record(game, read):
    assert "Survival" not in game.labels
    switch_on(game, "bundled:survival")
    game.choose("Survival")
    assert game.labels[0] == "Pearls at a time" and not {"Size", "Quake reach"} & {*game.labels}
    game.reach("Pearls")
    game.press("RIGHT")
    game.choose("Start")
    game.press("LEFT", "H")
    assert game.ui.toasts.texts == ["There are no hints in this game"]
    game.frames(250)
    shown = " ".join(read()).lower()
    assert len(game.run.world.query(Target)) in (3, 4) and game.run.start.settings["survival"] == {
        "pearls": 4
    }
    assert "seconds" in shown and "pearls" in shown and "your spot" in shown
    assert not any(word in shown for word in ("pieces", "helicopter", "par "))
    until_the_end(game)
    score = game.run.score
    assert (game.app.top.title, game.app.top.text) == (
        "Swept away",
        f"You held out for {score} seconds. Your best yet!",
    )
    game.choose("Retry")
    assert f"best {score}" in read()
    game.press("ESCAPE")
    game.choose("Main menu")
    switch_on(game)
    game.choose("Records")
    row = game.app.top.menu.rows[1]
    assert row.label.startswith("Survival · pearls 4") and row.value.startswith(f"{score} seconds")


def test_a_contest_counts_down_and_names_its_winner(game, read):
    switch_on(game, "bundled:king_of_the_hill")
    game.ui.preferences.mod_settings["king_of_the_hill"] = {"goal": 3}
    game.choose("King of the Hill")
    assert "Players" not in game.labels
    game.choose("Start")
    game.press("LEFT", "A", "U")
    assert game.match.countdown > 2 and game.screen == "OwnModePlay"
    game.until(lambda: game.run.frame)
    places = [place for _, place in game.run.world.query(Position)]
    game.run.world.query(Player, Position)[1][2].cell = places[-1].cell
    until_the_end(game)
    assert game.app.top.title == "Player 2 wins!" and game.match.medal is None


def test_a_board_can_be_a_mode_with_its_own_score(game, read, write_mod, home):
    body = """
    def stop(world, event):
        world.win()
        world.emit(Notice("That was your one move"))
    def setup(mod):
        mod.on(Absorbed, stop)
        mod.add_score(lambda world, team: int(world.single(Tiles).region.sum()))
    """
    write_mod(
        "one_shot", body, "games = ['flood_it']\n[mode]\nscore = 'tiles'\nbest = 'highest'", home / "mods"
    )
    switch_on(game, "one_shot")
    game.choose("One shot")
    game.choose("Start")
    assert "tiles" in " ".join(read()).lower() and not game.match.awaits_par
    game.press(str((game.run.start.ground[0] + 1) % 6 + 1))
    until_the_end(game)
    assert (game.app.top.title, game.app.top.text) == ("You won!", "Your best yet!")
    assert game.ui.toasts.texts == ["That was your one move"]


def test_a_mode_that_fails_cannot_be_gone_on_without(game, write_mod, home):
    game.expected_failures = 1
    write_mod("broken", "def setup(mod): 1 / 0", "[mode]", home / "mods")
    switch_on(game, "broken")
    game.go(SetUp(*game.app.profile.added_modes()))
    assert game.labels == ["Reload it, now that I have mended it", "Main menu"]


@pytest.mark.parametrize(
    ("recipe", "taken"),
    [
        (island("a", size=16), "Player"),
        (island("a", size=16, players=2), "Player"),
        (island("a", size=16), "Helicopter"),
        (board(), "Player"),
    ],
)
def test_the_window_goes_on_when_a_mod_despawns_something(game, read, write_mod, home, recipe, taken):
    body = f"""
    class Take(System):
        def process(self, world):
            if world.frame == 1:
                world.despawn(world.query({taken})[0][0])
            if world.frame == 90:
                world.win()
                world.emit(Notice("Well done"))
    def setup(mod): mod.add_system(Take)
    """
    write_mod("take", body, "games = ['island', 'flood_it']", home / "mods")
    switch_on(game, "take")
    game.app.profile.mark_taught(recipe.mode)
    game.new_game(recipe)
    game.settle()
    game.press("LEFT", "A", "1", "2", "H")
    game.frames(5)
    before = cells_by_player(game.run.world)
    game.press("W", "A", "A", "S", "LEFT", "3", frames=8)
    game.click(300, 300)
    assert read() and game.run.frame
    if recipe.options.get("players") == 2:
        assert list(before) == [1] and game.run.score > 0
    if recipe.mode.id == "island":
        game.until(lambda: game.match.is_finished)
        assert game.ui.toasts.texts == ["Well done"]
        until_the_end(game)


def test_the_countdown_covers_no_player(game, monkeypatch):
    switch_on(game, "bundled:king_of_the_hill")
    game.choose("King of the Hill")
    game.choose("Start")
    world, digits = game.run.world, []
    world.query(Player, Position)[0][2].cell = world.geometry.centre
    game.press("LEFT", "A")
    monkeypatch.setattr(game.ui.canvas, "text", lambda text, x, y, *_, **__: digits.append((text, x, y)) or 0)
    game.window.paint()
    (dial,) = {(x, y) for text, x, y in digits if text == "3"}
    players = [game.play.stage.cameras[0].place(world.geometry, it) for it in cells_by_player(world).values()]
    assert min(math.dist(dial, it) for it in players) > 100


def test_a_mod_may_say_that_something_was_built_with_no_change_of_ground(game, write_mod):
    source = "def setup(mod): mod.on(Stepped, lambda world, it: world.emit(Built(it.player, it.cell)))"
    game.new_game(island(mods=[write_mod("mason", source)]))
    game.settle()
    game.press("LEFT", "RIGHT", frames=10)
    assert game.run.score and game.screen == "IslandPlay" and not game.app.failures
