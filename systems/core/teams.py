"""A team's players, its score, and what it has still to do."""

from collections.abc import Iterator

from components.core.teams import Absent, Member, Outcome, Won
from components.core.world import Player
from systems.core.blame import call_in
from systems.core.rulebook import Rulebook
from systems.core.world import World


def players_of(world: World, team: int) -> list[int]:
    return [entity for entity, _ in world.query(Player) if world.team_of(entity) == team]


def is_anyone_missing(world: World) -> bool:
    """A mod may despawn a player. The game goes on without them, but nothing plans for it."""
    return len(world.query(Player)) < world.start.players


def is_playing(world: World, player: int) -> bool:
    teams = world.query(Outcome)
    own = teams[0][1] if len(teams) == 1 else world.get(world.team_of(player), Outcome)
    is_on = own.status == "playing" and (len(teams) == 1 or world.status == "playing")
    return is_on and not world.has(player, Absent)


def score_of(world: World, team: int) -> int:
    """Lower is better."""
    return sum(call_in(world, mod, "", scorer, team) for mod, scorer in world.rules.scorers)


def scores_of(world: World) -> dict[int, int]:
    """By the players' indices."""
    return {it.index: score_of(world, world.team_of(player)) for player, it in world.query(Player)}


def winner_of(world: World) -> int | None:
    """The index of the first player whose team has won."""
    outcomes = ((it.index, world.get(world.team_of(player), Outcome)) for player, it in world.query(Player))
    return next((index for index, outcome in outcomes if outcome.status == "won"), None)


def objectives_left(world: World, team: int) -> Iterator[int]:
    for mod, kind, is_met in world.rules.objectives:
        rows: tuple[tuple[int, object], ...] = world.query(kind)
        for entity, _ in rows:
            member = world.find(entity, Member)
            is_ours = not member or member.team == team
            if is_ours and not call_in(world, mod, "", is_met, entity, team):
                yield entity


def judge_wins(rules: Rulebook) -> None:
    rules.handlers.setdefault(Won, []).append(("", _note_what_was_left))


def _note_what_was_left(world: World, event: Won) -> None:
    for team, outcome in world.query(Outcome):
        if outcome.status == "won" and world.start.rules > 1 and any(objectives_left(world, team)):
            outcome.reason = "A mod ended it early."
