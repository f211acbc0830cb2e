"""Duels between computers, and against a player who takes the biggest capture."""

import time
from dataclasses import dataclass

from components.flood_it.duel import NOBODY, Waters
from components.flood_it.painting import Tiles
from game.engine.match import Match
from game.flood_it.duel.computer import Duellist
from game.flood_it.duel.standing import allowed_colours
from systems.core.random import Random
from systems.core.teams import winner_of
from systems.core.world import World
from systems.flood_it.duel import turn_of

GRABBER = "grabber"


@dataclass(frozen=True)
class Duelled:
    winner: int | None
    moves: int
    slowest: float  # processor seconds, for an answer and the move that it makes


def duelled(board: Match, players: tuple[str, ...]) -> Duelled:
    """Each player is a level of the computer, or `GRABBER`."""
    match, slowest = board.again(), 0.0
    run, ties = match.run, Random(board.run.start.seed, GRABBER)
    match.seat([Duellist(seat, level) for seat, level in enumerate(players) if level != GRABBER])
    while run.status == "playing":
        if players[seat := turn_of(run.world)] == GRABBER:
            gains = {colour: _gain(run.world, seat, colour) for colour in allowed_colours(run.world)}
            match.send(seat, str(ties.choice([it for it in gains if gains[it] == max(gains.values())])))
        else:
            computer, begun = next(it for it in match.computers if it.player == seat), time.process_time()
            match.send(*next(iter(computer.actions(run))))
            slowest = max(slowest, time.process_time() - begun)
    return Duelled(winner_of(run.world), run.score, slowest)


def _gain(world: World, seat: int, colour: int) -> int:
    """It shares no code with the computer."""
    owners, colours = world.single(Waters).owners.tolist(), world.single(Tiles).colours.tolist()
    water = [cell for cell, owner in enumerate(owners) if owner == seat]
    held = len(water)
    for cell in water:
        for other in world.geometry.around(cell):
            if owners[other] == NOBODY and colours[other] == colour:
                owners[other] = seat
                water.append(other)
    return len(water) - held
