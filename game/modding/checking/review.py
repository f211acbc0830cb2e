"""Plays a trial while looking for mistakes that raise no exception."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from functools import partial

from components.core.events import Burst
from components.core.start import Start
from components.core.world import Player
from game.engine.mode import Mode
from game.engine.run import Run
from game.modding import display
from game.modding.checking.layers import LayerCheck
from game.modding.checking.playing import Play, States
from game.modding.checking.reading import ModText, burst_mistake
from game.modding.checking.watching import Facts, Watch
from systems.core.building import new_world
from systems.core.errors import InputError, ModError
from systems.core.frame import step
from systems.core.rulebook import Rulebook
from systems.core.schedule import FORESEEN_PHASES, PHASES
from systems.core.snapshot import Snapshot, take
from systems.core.world import World

LATE_PHASES = [phase for phase in PHASES if phase not in FORESEEN_PHASES]
FEW_LOOKS, MOST_SHARE_WITH_LOOKS = 150, 1 / 3
GLANCE_FRAMES = 11
"""A prime, so that it falls on every part of a layer's cycle."""


class Review:
    def __init__(self, mod: str, text: ModText) -> None:
        self.mod, self._text = mod, text
        self.warnings: list[str] = []
        self.outcome = ""
        """Of the last trial, so that the author knows how much of a mode was tried."""
        self._has_many_looks = False

    def warn(self, problem: str, where: str = "") -> None:
        self.warnings.append(f"{problem} ({where})" if where else problem)

    def play(self, play: Play) -> States:
        states, rules, scrutiny = States(), play.made.run.rules, play.recipe.mode.base.scrutiny
        taken_over = {it.name for it in rules.takeovers if it.mod == self.mod and it.part == "system"}
        arrays = {it.field: it for it in scrutiny.read_only if it.keeper not in taken_over}
        watch = Watch(rules, self.mod, partial(_contents, tuple(arrays)))
        run = play.begin(watch.rules)
        layers = LayerCheck(run.world)
        for frame in play.stops(states):
            while run.frame < frame:
                self._note_bursts(run.world)
                run.step()
                if run.frame % GLANCE_FRAMES == 0 or rules.foundation.turn_based:
                    layers.glance(run.world)
            states[frame] = take(run.world, order="sorted")
            self._draw(run.world, states[frame])
            layers.paint(run.world)
        for field, where, is_direct in watch.changes(lambda rules: play.begin(rules).advance(play.frames)):
            if is_direct:
                name = f"{rules.foundation.rows.__name__}.{field}"
                self.warn(f"it writes to {name}, which is only to be read: {arrays[field].advice}", where)
        if scrutiny.foreseen and self.mod not in scrutiny.foreseen_whole(rules):
            self._note_late_changes(scrutiny.foreseen, rules, run.start, play.frames)
        self._note_outcome(play.recipe.mode, run)
        self.warnings += [text for mod, text in rules.warnings if mod == self.mod]
        return states

    def _note_outcome(self, mode: Mode, run: Run) -> None:
        if mode.billing and mode.billing.score and not run.rules.scorers:
            self.warn(f"its mode counts {mode.billing.score}, but its score is always 0: call mod.add_score")
        ending = "was not over" if run.status == "playing" else f"was {run.status}"
        score = mode.scoring(run.start).amount(run.score)
        self.outcome = f"Played at random, it {ending}, with {score}. What that did not reach is not checked."

    def _note_bursts(self, world: World) -> None:
        for burst in world.events(Burst):
            if problem := burst_mistake(burst.kind):
                self.warn(problem, self._text.place_of(burst.kind))

    def _draw(self, world: World, before: Snapshot) -> None:
        display.cards(world)
        for entity, _ in world.query(Player):
            display.player_cards(world, entity)
        if world.status != "playing":
            display.ending_of(world)
        rules = world.rules
        has_cards = any(
            mod in rules.versions for mod, _ in (*rules.cards, *rules.player_cards, *rules.endings)
        )
        if has_cards and take(world, order="sorted").entities != before.entities:
            raise InputError("a card's function changed the world; it may only read it")
        looks, cells = display.looks(world), world.geometry.cells
        covered = len({cell for _, cell, _ in looks})
        if covered > max(FEW_LOOKS, cells * MOST_SHARE_WITH_LOOKS) and not self._has_many_looks:
            self._has_many_looks = True
            ((sprite, _),) = Counter(look.sprite for _, _, look in looks).most_common(1)
            self.warn(
                f"it puts a Look on {covered:,} of {cells:,} cells, and each slows every save, hint and new "
                "game: draw them with mod.add_layer, which costs the rules nothing",
                self._text.place_of(sprite, "Look"),
            )

    def _note_late_changes(self, foreseen: Facts, rules: Rulebook, start: Start, frames: int) -> None:
        """What the mod changes with no players needs none, so it could have been foreseen."""
        schedule = [it for it in rules.schedule if it.phase in FORESEEN_PHASES or it.mod == self.mod]
        if all(slot.phase in FORESEEN_PHASES for slot in schedule):
            return
        watch = Watch(replace(rules, schedule=schedule, warnings=[]), self.mod, foreseen, LATE_PHASES)
        play = partial(_play_with_no_players, start=start, frames=frames)
        play(watch.rules)
        for fact, where, _ in watch.changes(play):
            self.warn(
                f"it changes {fact} too late in the frame for the countdown, hints and par to foresee: "
                'add that system with before="flooding"',
                where,
            )


def _contents(fields: tuple[str, ...], world: World) -> dict[str, bytes]:
    rows = world.rows.current
    return {field: bytes(getattr(rows, field)) for field in fields}


def _play_with_no_players(rules: Rulebook, start: Start, frames: int) -> None:
    world = new_world(rules, start)
    for entity, _ in world.query(Player):
        world.despawn(entity)
    with suppress(ModError):  # a late system may count on there being players
        for _ in range(frames):
            step(world)
