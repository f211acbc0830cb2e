"""Whole games through `Match`, as the window plays them, with no window."""

import ast
from pathlib import Path

import esper
import pytest

from components.core.teams import Member, Outcome
from components.core.world import Player
from components.flood_it.painting import Tiles
from components.island.drowning import Drowned
from components.island.ground import Cell
from components.island.pickup import Target
from components.island.water_rise import Tide
from game.engine.inputs import Script
from game.engine.match import Match
from game.island.planner.routes import advise
from systems.core.teams import score_of
from systems.flood_it.judging import is_flooded
from systems.island.flooding import Flooding
from tests.support import board, island, made_match, plateau

FRAME = 1 / 60


def pass_time_until(match, is_done):
    for _ in range(20_000):
        if is_done():
            return
        match.pass_time(FRAME)
    raise AssertionError("it never happened")


def test_an_island_waits_at_the_gate_is_lost_is_rewound_and_is_won_assisted():
    match, events = Match.begin(island("match", size=20, players=2, difficulty="relaxed")), []
    match.on_events = events.extend
    assert not match.press(0, "build") and not match.press(0, "left")
    match.pass_time(5)
    assert (match.run.frame, match.run.actions, match.waiting_for) == (0, [], {1})

    assert match.press(1, "right")
    pass_time_until(match, lambda: match.is_over)
    assert (match.run.status, match.medal, match.assisted) == ("lost", None, False)
    assert any(isinstance(event, Drowned) for event in events) and not match.press(0, "left")
    match.finish()

    match.go_back_to(30)
    match.pass_time(5)
    assert (match.run.frame, match.waiting_for, match.is_finished) == (30, {0, 1}, False)
    match.sources.append(Script(advise(match.run).route.actions))
    match.start_clock()
    pass_time_until(match, lambda: match.is_over)
    assert (match.run.status, match.assisted) == ("won", True) and match.medal
    assert match.saved().replayed() == match.saved().result


def test_a_board_is_lost_played_past_its_limit_undone_redone_and_won_assisted():
    match = Match.begin(board(6, 6, 4, "match", "hard"))
    line, tiles = (
        [str(colour) for colour in match.run.start.par.solution],
        lambda: match.run.world.single(Tiles),
    )
    while not match.is_over:
        assert match.press(0, "0" if tiles().colours[0] else "1")
    assert (match.run.status, match.assisted) == ("lost", False) and not match.press(0, "2")
    match.play_on()
    assert match.press(0, "2") and match.run.score == len(line) + 1

    digest = match.run.digest()
    assert match.undo() and match.redo() and not match.redo() and match.run.digest() == digest
    match.go_back_to(0)
    assert not match.undo() and not match.press(0, str(tiles().colours[0]))
    match.sources.append(Script((turn, 0, colour) for turn, colour in enumerate(line)))
    pass_time_until(match, lambda: match.is_over)
    assert (match.medal, match.assisted) == ("gold", True)


def test_a_board_is_not_judged_until_its_par_has_come():
    recipe = board(6, 6, 4, "match", "hard")
    match = Match(recipe.mode, recipe.mode.make_at_once(recipe))
    match.expect_par()
    for turn in range(30):
        match.press(0, str(turn % 4))
    assert is_flooded(match.run.world) and not match.is_over
    match.take_par(recipe.make().run.start.par)
    assert match.is_over and match.run.status == "lost"


@pytest.mark.parametrize("is_finished", [False, True])
def test_help_is_passed_on_and_assists_only_a_run_that_is_not_finished(is_finished):
    match, told = made_match(), []
    match.on_help = lambda: told.append(True)
    if is_finished:
        match.finish()
    match.note_help()
    assert (match.assisted, told) == (not is_finished, [True])


def test_actions_stamped_for_later_frames_are_played_then_in_any_order_of_arrival():
    early, late = made_match(), made_match()
    for frame, action in ((40, "down"), (10, "right"), (25, "right")):
        early.send(0, action, frame)
    early.send(0, "up")
    early.advance(60)
    for frame, action in ((0, "up"), (10, "right"), (25, "right"), (40, "down")):
        late.advance(frame - late.run.frame)
        late.send(0, action)
    late.advance(20)
    assert (early.run.actions, early.run.digest(), early.run.score) == (
        late.run.actions,
        late.run.digest(),
        4,
    )


def test_a_rewind_keeps_the_cell_entities_and_they_read_the_ground_as_it_was():
    match = made_match(plateau(2))
    entity = match.run.world.cell_entity(40)
    cell = match.run.world.get(entity, Cell)
    match.advance(600)
    assert cell.flooded
    for frame in (250, 0):
        match.go_back_to(frame)
        assert match.run.world.get(entity, Cell) is cell and not cell.flooded


def test_a_slow_rewind_is_spread_over_frames_for_a_watcher_and_ends_as_a_quick_one(monkeypatch):
    monkeypatch.setattr("game.engine.match.WATCHERS_PATIENCE", -1)
    watched, unwatched, seen = made_match(), made_match(), []
    watched.attach(seen.extend)
    for match in (watched, unwatched):
        for frame in range(0, 300, 20):
            match.send(0, ("left", "right")[frame // 20 % 2], frame)
        match.advance(300)
        seen.clear()
        match.go_back_to(200)
    assert watched.run.frame == 121 and not watched.press(0, "up")
    pass_time_until(watched, lambda: not watched.is_catching_up)
    assert (watched.run.digest(), watched.run.actions, seen) == (
        unwatched.run.digest(),
        unwatched.run.actions,
        [],
    )


def test_it_is_esper_that_runs_the_systems(monkeypatch):
    match = made_match()
    match.advance(180)
    assert isinstance(esper.get_processor(Flooding), Flooding) and match.run.world.single(Tide).level == 1
    monkeypatch.setattr(esper, "process", lambda world: None)
    match.advance(180)
    assert match.run.world.single(Tide).level == 1


def test_each_team_has_its_own_objectives_score_and_outcome():
    heights = plateau()
    heights[4, 1] = 1
    match = made_match(heights, players=[(1, 4), (5, 8)], pieces=[(12, 12), (6, 8)])
    world = match.run.world
    (first, _), (second, _) = world.query(Player)
    rivals = world.spawn(Outcome())
    world.add(second, Member(rivals))
    for (piece, _), team in zip(world.query(Target), (world.board, rivals), strict=True):
        world.add(piece, Member(team))
    match.advance(400)
    assert [it.status for _, it in world.query(Outcome)] == ["lost", "playing"] and world.status == "playing"
    for _ in range(3):
        match.send(1, "right")
    match.advance(30)
    assert (world.status, world.get(rivals, Outcome).reason) == ("won", "")
    assert (score_of(world, rivals), score_of(world, world.team_of(first))) == (3, 0)


def test_no_screen_changes_a_run_a_world_or_a_match_but_by_asking_the_match():
    root = Path(__file__).parents[2] / "game"
    files = [file for folder in ("ui", "screens", "*/views") for file in root.glob(f"{folder}/**/*.py")]
    changers = "send step advance play_out seek jump_toward set_par forget_future forget_from"
    changers += " spawn despawn add remove withdraw attach detach clear emit win lose"
    found = []
    for file in files:
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            if isinstance(node, ast.Attribute):
                owner = ast.unparse(node.value).rpartition(".")[2].lstrip("_")
                is_set = not isinstance(node.ctx, ast.Load) and not node.attr.startswith("on_")
                if (owner in ("run", "world", "match") and is_set) or (
                    owner in ("run", "world") and node.attr in changers.split()
                ):
                    found.append(f"{file.name}: {ast.unparse(node)}")
    assert len(files) > 60 and found == []
