from game.island.expedition.legs import Leg
from game.island.expedition.logbook import Logbook
from game.island.expedition.mode import expedition_code


def test_an_expedition_is_pasted_won_continued_and_drowned(game):
    game.choose("Expedition")
    assert game.labels == ["New expedition", "Players", "Grid", "Back"]
    game.window.set_clipboard_text(code := expedition_code(Leg("KTB-RWM")))
    game.control("v")
    game.wait(lambda: game.play)
    game.press("H")
    assert game.labels == ["No help", "Show the route"]
    game.press("ENTER")
    game.match.start_clock()
    for frame, player, action in game.run.start.par.run:
        game.match.send(player, action, frame)
    game.until(lambda: game.screen == "Ending")
    game.choose("Fly on")

    offered = game.app.top.journey.boons_on_offer
    game.frames(30)
    game.restart()
    game.choose("Expedition")
    game.choose("Go on")
    crossroads = game.app.top
    assert crossroads.journey.boons_on_offer == offered
    game.frames(30)
    for button in ("RIGHT", "A", "A"):  # the second, at once, must not choose an island too
        game.app.press(button, pad=0)
        game.app.release(button, pad=0)
    assert game.app.top is crossroads and crossroads.journey.boons == (offered[1],)
    game.wait(lambda: all(prospect.is_ready for prospect in crossroads.prospects))
    game.frames(30)
    game.click(960, 300)
    leg = game.play.keeper.leg
    assert (leg.number, leg.is_rough, leg.boons) == (2, True, (offered[1],))
    game.control("c")
    assert game.window.get_clipboard_text() == code

    game.press("LEFT", frames=40)
    digest = game.run.digest()
    game.restart()
    game.choose("Expedition")
    game.choose("Go on")
    assert game.run.digest() == digest and game.play.keeper.is_unaided
    game.match.advance(game.play.run.frame + 6000)
    game.until(lambda: game.screen == "Ending")
    assert game.app.top.title == "Expedition over" and "your record" in game.app.top.text
    game.choose("Practise this island")
    assert not game.play.keeper.counts
    game.press("T")
    assert "Go on" not in game.labels and Logbook.of(game.app.library).record.score == (1, 0)


def test_help_is_taken_knowingly_and_an_expedition_can_be_given_up(game):
    game.window.set_clipboard_text(expedition_code(Leg("KTB-RWM")))
    game.control("v")
    game.wait(lambda: game.play)
    game.press("LEFT", frames=20)
    game.press("R")
    game.choose("Retry")
    assert game.run.frame == 0 and game.play.keeper.counts and not game.play.keeper.is_unaided
    game.press("T")
    game.choose("Give up")
    game.choose("Give up")
    (journey,) = Logbook.of(game.app.library).journeys
    assert (journey.ending, journey.helped_on, game.labels[0]) == ("abandoned", 1, "New expedition")


def test_two_begin_an_expedition_of_their_own_and_come_back_to_it(game, monkeypatch):
    monkeypatch.setattr("game.island.views.expedition.page.seed_text", lambda _: "KTB-RWM")
    game.choose("Expedition")
    game.reach("Players")
    game.press("RIGHT")
    game.choose("New expedition")
    game.sit_down()
    game.press("LEFT", "D", frames=20)
    assert game.play.keeper.counts and game.play.keeper.leg == Leg("KTB-RWM", players=2)
    game.restart()
    game.choose("Expedition")
    game.reach("Players")
    assert game.labels[0] == "Go on"
    game.press("LEFT")
    assert game.labels[0] == "New expedition" and game.app.top.menu.focused.label == "Players"
