from game.api import load
from game.island.planner.routes import advise
from game.modes import MODES
from game.screens.requests import ShowHelp
from game.storage.records import bests


def test_a_wild_island_is_chosen_won_by_keys_recorded_raced_and_watched(game):
    game.choose("Wild island")
    assert game.labels == ["Kind", "Difficulty", "Players", "Grid", "Seed", "Back", "Start"]
    game.app.top.put("kind", "polder")
    game.app.top.put("difficulty", "relaxed")
    game.app.top._choose_seed("kept", "")
    game.choose("Start")
    assert game.screen == "IslandPlay" and game.play.stage.cameras[0].zoom >= 20

    game.control("c")
    assert load(game.window.get_clipboard_text()).digest() == game.run.digest()
    route = advise(game.run, game.match.foresight).route
    assert any(cue.action for cue in route.cues)
    game.match.start_clock()
    game.follow(route.actions)
    game.until(lambda: game.screen == "Ending")
    assert ("Retry against your ghost", "R") in [(it.label, it.cap) for it in game.app.top.menu.rows]
    (best,) = bests(record for record, _ in game.app.library.history())
    assert (best.mode, best.description, best.medal) == ("wild", "Polder · Relaxed", "gold")

    game.choose("Watch the replay")
    game.app.top.playback.seek(route.end + 1)
    game.wait(lambda: game.frames(1) or game.app.top.run.status == "won")
    game.press("ESCAPE", "R")
    game.wait(lambda: game.play.adviser.ghost)
    assert game.run.frame == 0 and game.play.adviser.ghost.end == route.end


def test_how_to_play_opens_at_the_wild_rules_from_a_wild_island(game):
    game.go(ShowHelp(MODES["wild"]))
    topics = {topic.title: [tip.title for tip in topic.tips] for topic in game.app.top._topics}
    assert game.labels[game.app.top.menu.focus] == "Wild island"
    assert "Cliffs" in topics["Wild island"] and "Cliffs" not in topics["Forbidden Island"]
