"""The Ladder, in the real window."""

from unittest.mock import Mock

import numpy as np

from components.flood_it.painting import Tiles
from game.api import FloodIt, boards
from game.flood_it.levels.pearls import pearls
from game.modes import MODES
from game.screens.requests import Open, ShowHelp
from game.storage.standings import Standing, Standings
from systems.flood_it.terrain import terrain_of

LADDER = MODES["ladder"]
NAMES = boards()


def standings(game):
    return Standings(game.app.library, LADDER.chart)


def click_spot(game, is_wanted):
    game.window.frame(0)
    rect = next(spot.rect for spot in game.ui.canvas.hotspots if spot.click and is_wanted(spot.click))
    game.click(rect.centre_x, rect.centre_y)
    game.settle()


def click_row(game, label):
    place = game.labels.index(label)
    click_spot(game, lambda click: getattr(click, "args", ())[:1] == (place,))


def win_by_clicks(game, name):
    for colour in FloodIt(board=name).solution:
        tiles, terrain = game.run.world.single(Tiles), terrain_of(game.run.world)
        cells = np.flatnonzero((tiles.colours == colour) & terrain.is_tile).tolist()
        game.click(*game.play.tiles.centre_of(game.run, max(set(cells) - terrain.wild)))
    game.until(lambda: game.screen == "Ending")


def test_a_newcomer_clicks_from_the_title_through_the_chart_to_three_stars_and_the_next_board(game, read):
    click_row(game, "The Ladder")
    click_spot(game, lambda click: getattr(click, "args", ()) == (NAMES[1],))
    game.press("ENTER")
    assert game.screen == "LadderChart" and "First win First Drop, or go round it." in " ".join(read())
    click_spot(game, lambda click: getattr(click, "args", ()) == (NAMES[0],))
    click_spot(game, lambda click: click == game.app.top._play)
    assert {"First Drop", "First Drops · 1 of 48", "proven best", "in 4 moves"} <= set(read())
    win_by_clicks(game, NAMES[0])
    assert [star.is_earned for star in game.app.top.reporter().stars] == [True] * 3
    click_row(game, "Next board")
    assert (game.screen, game.run.start.origin.options["place"]) == ("LadderPlay", NAMES[1])

    game.restart()
    game.choose("The Ladder")
    assert (game.app.top.chosen, standings(game).of(NAMES[0])) == (NAMES[1], Standing(LADDER.stars, 4))


def test_a_lost_board_can_be_gone_round_and_the_last_leads_to_the_source(game, read):
    standings(game).add(NAMES[-3], Standing())
    game.go(Open(LADDER.recipe_at(NAMES[-2])))
    game.settle()
    while game.run.status == "playing":
        game.play.pick(game.run.score % 2)
        game.play.pick(1 - game.run.score % 2)
    assert "Missed" in read()
    game.until(lambda: game.screen == "Ending")
    click_row(game, "Go round this board")
    assert standings(game).stars == 0 and not any("Go round" in row.label for row in game.play.next_rows())
    win_by_clicks(game, NAMES[-1])
    click_row(game, "Swim home")
    assert "2 of 144 stars, and 0 pearls" in read() and standings(game).is_finished
    game.press("ENTER")
    assert (game.screen, game.app.top.chosen) == ("LadderChart", NAMES[-1])


def begin(game, name):
    game.go(Open(LADDER.recipe_at(name)))
    game.settle()


def test_how_to_play_has_a_page_for_the_ladder(game, read):
    game.go(ShowHelp(LADDER))
    assert {"The Par star", "The Pearl star", "Stuck? Go round"} <= set(read())


def test_an_earlier_star_is_labelled_and_the_review_shows_the_pearl(game, read, monkeypatch):
    standings(game).add(NAMES[0], Standing(("par",), 4))
    begin(game, NAMES[0])
    game.press("3")  # it takes nothing
    win_by_clicks(game, NAMES[0])
    assert read().count("won earlier") == 1
    game.choose("Review")
    game.wait(lambda: game.screen == "Review")
    monkeypatch.setattr(game.ui.canvas, "sprite", sprite := Mock())
    read()
    assert "pearl" in [call.args[0] for call in sprite.call_args_list]


def test_a_pearl_waits_for_the_win_and_the_moves_fit_the_smallest_window(game, read):
    standings(game).add(NAMES[-1], Standing())
    game.window.set_size(960, 600)
    begin(game, "kraken")
    pearl = pearls()["kraken"]
    for colour in pearl.line.split()[: pearl.by]:
        game.play.pick(int(colour) - 1)
    assert {"Yours if you win", "MOVES PLAYED"} <= set(read())
