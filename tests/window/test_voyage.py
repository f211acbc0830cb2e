"""The Voyage, in the real window."""

from game.api import Level
from game.modes import MODES
from game.screens.requests import Open
from game.storage.standings import Standing, Standings

VOYAGE = MODES["voyage"]
NAMES = VOYAGE.chart.levels


def standings(game):
    return Standings(game.app.library, VOYAGE.chart)


def finish(game, actions):
    """With no keys, where those are not what is being tested."""
    for frame, player, action in actions:
        game.match.send(player, action, frame)
    game.match.start_clock()
    game.match.advance(actions[-1][0] + 1)
    game.until(lambda: game.screen == "Ending")


def test_a_newcomer_presses_enter_wins_by_keys_and_sails_on(game):
    game.press("ENTER")
    assert game.screen == "VoyageChart"
    game.press("RIGHT", "ENTER")
    assert game.screen == "VoyageChart", "the second island is not open yet"
    game.press("LEFT", "ENTER")
    game.settle()
    game.frames(120)
    assert game.run.frame == 0
    game.follow(Level(NAMES[0]).solution)
    game.until(lambda: game.screen == "Ending")
    assert [star.is_earned for star in game.app.top.reporter().stars] == [True, True, False]
    game.choose("Next island")
    assert game.run.start.origin.options["place"] == NAMES[1]

    game.restart()
    game.press("ENTER")
    assert (game.app.top.chosen, standings(game).of(NAMES[0]).stars) == (NAMES[1], ("escape", "par"))


def test_help_costs_the_par_star_in_that_run_only_and_stars_add_up(game):
    recipe = VOYAGE.recipe_at(NAMES[0])
    game.go(Open(recipe))
    game.settle()
    game.press("H")
    finish(game, recipe.imported.solution)
    assert standings(game).of(NAMES[0]) == Standing(("escape",), None)
    for run in (recipe.imported.rescue, recipe.imported.solution):
        game.press("R")
        assert (game.screen, game.run.frame) == ("VoyagePlay", 0) and game.play.adviser.almanac
        finish(game, run)
    assert standings(game).of(NAMES[0]) == Standing(("castaway", "escape", "par"), game.run.par)


def test_retrying_leaves_no_saves_and_a_run_that_is_left_still_earns_its_stars(game):
    recipe = VOYAGE.recipe_at(NAMES[0])
    game.go(Open(recipe))
    game.settle()
    for _ in range(2):
        game.press("UP", frames=400)
        game.press("R")
    assert not game.app.library.unfinished()
    game.follow(recipe.imported.solution[:3])
    game.restart()
    game.choose("Continue")
    finish(game, recipe.imported.solution[3:])
    assert "par" in standings(game).of(NAMES[0]).stars


def test_an_island_can_be_gone_round_and_the_last_leads_home(game):
    game.press("ENTER", "G", "ENTER")
    game.settle()
    game.press("ESCAPE")
    game.choose("Go round")
    assert (game.run.start.origin.options["place"], standings(game).stars) == (NAMES[2], 0)

    standings(game).add(NAMES[-2], Standing())
    game.press("T", "END", "G")
    assert (game.screen, game.app.top.chosen) == ("VoyageChart", NAMES[-1])
    game.press("ENTER")
    game.settle()
    finish(game, VOYAGE.recipe_at(NAMES[-1]).imported.solution)
    game.choose("Fly home")
    assert game.screen == "Homecoming" and standings(game).is_finished
    game.press("ENTER", "G")
    assert game.screen == "Homecoming"


def test_two_friends_find_their_own_voyage_on_the_title_win_by_keys_and_fly_home(game):
    voyage = MODES["voyage_for_two"]
    first, second, *_, before_last, last = voyage.chart.levels
    game.choose("Voyage for Two")
    game.press("ENTER")
    game.wait(lambda: game.screen == "SittingDown")
    game.sit_down()
    game.match.start_clock()
    game.follow_together(Level(first).solution)
    game.until(lambda: game.screen == "Ending")
    game.choose("Next island")
    assert (game.screen, game.run.start.origin.options["place"]) == ("VoyagePlay", second)
    theirs = Standings(game.app.library, voyage.chart)
    assert theirs.of(first) == Standing(("escape", "par"), Level(first).par) and not standings(game).stars

    theirs.add(before_last, Standing())
    game.go(Open(voyage.recipe_at(last)))
    game.settle()
    finish(game, voyage.recipe_at(last).imported.rescue)
    game.choose("Fly home")
    assert game.screen == "Homecoming" and not standings(game).is_finished
