"""Finds the lines of a mod's code that change some facts about the world.

Tracing is slow, so a first play only notes which calls changed a fact, and a second traces a few of those.
"""

import sys
from collections import Counter
from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from functools import partial
from types import FrameType
from typing import Any, NamedTuple, TypeAlias

from systems.core.rulebook import Callback, Rulebook
from systems.core.schedule import PHASES
from systems.core.system import System
from systems.core.world import World

Facts: TypeAlias = Callable[[World], Mapping[str, object]]

MOST_TRACED = 20
"""Of the calls in which one function changed one fact."""


class Change(NamedTuple):
    fact: str
    where: str
    is_direct: bool  # and not made through one of the game's functions


class Watch:
    def __init__(self, rules: Rulebook, mod: str, facts: Facts, phases: Collection[str] = PHASES) -> None:
        """Watches the mod's systems in these phases, and its handlers from then until the frame's end."""
        self._mod, self._folder, self._facts, self._phases = mod, rules.folders[mod], facts, phases
        self._sees_all, self._watched_frame = len(phases) == len(PHASES), -1
        self._calls, self._is_tracing = 0, False
        self._suspects: set[int] = set()
        self._counts: Counter[tuple[int, str]] = Counter()
        self._changes: list[Change] = []
        self.rules = self._watching(rules)
        """To be played once, before `changes` is asked."""

    def changes(self, play_again: Callable[[Rulebook], object]) -> list[Change]:
        if self._suspects:
            self._calls, self._is_tracing, self._watched_frame = 0, True, -1
            play_again(self.rules)
        return list(dict.fromkeys(self._changes))

    def _watching(self, rules: Rulebook) -> Rulebook:
        def watched(mod: str, function: Callback) -> tuple[str, Callback]:
            return mod, partial(self._call, function) if mod == self._mod else function

        schedule = [
            replace(slot, system=_Relay(partial(self._process, slot.system.process)))
            if slot.system and slot.mod == self._mod and slot.phase in self._phases
            else slot
            for slot in rules.schedule
        ]
        return replace(
            rules,
            schedule=schedule,
            starters=[watched(*it) for it in rules.starters],
            things={kind: watched(*it) for kind, it in rules.things.items()},
            handlers={event: [watched(*it) for it in its] for event, its in rules.handlers.items()},
        )

    def _process(self, process: Callback, world: World) -> None:
        self._watched_frame = world.frame
        self._call(process, world)

    def _call(self, function: Callback, world: World, *arguments: object) -> None:
        self._calls += 1
        if self._is_tracing and self._calls in self._suspects:
            self._changes += _Tracer(self._folder, partial(self._facts, world)).run(
                function, world, *arguments
            )
        elif self._is_tracing or not (self._sees_all or self._watched_frame == world.frame):
            function(world, *arguments)
        else:
            before = self._facts(world)
            function(world, *arguments)
            if (after := self._facts(world)) != before:
                causes = [(id(function), fact) for fact in after if after[fact] != before[fact]]
                self._counts.update(causes)
                if any(self._counts[cause] <= MOST_TRACED for cause in causes):
                    self._suspects.add(self._calls)


class _Relay(System):
    def __init__(self, process: Callable[[World], None]) -> None:
        self._process = process

    def process(self, world: World) -> None:
        self._process(world)


class _Tracer:
    def __init__(self, folder: str, facts: Callable[[], Mapping[str, object]]) -> None:
        self._folder, self._facts, self._last = folder, facts, facts()
        self._where = folder
        self._changes: list[Change] = []

    def run(self, function: Callback, *arguments: object) -> list[Change]:
        other = sys.gettrace()
        sys.settrace(self._on_call)
        try:
            function(*arguments)
        finally:
            sys.settrace(other)
        return self._changes

    def _on_call(self, frame: FrameType, event: str, argument: object) -> Any:
        if self._is_mods(frame):
            self._compare(is_direct=True)
            return self._in_mod
        if self._is_mods(frame.f_back) and frame.f_globals.get("__name__", "").startswith("systems."):
            self._compare(is_direct=True)
            frame.f_trace_lines = False
            return self._in_game
        return None

    def _in_mod(self, frame: FrameType, event: str, argument: object) -> Any:
        self._compare(is_direct=True)
        next_to_run = frame.f_back if event == "return" and self._is_mods(frame.f_back) else frame
        assert next_to_run
        self._where = f"{next_to_run.f_code.co_filename}, line {next_to_run.f_lineno}"
        return self._in_mod

    def _in_game(self, frame: FrameType, event: str, argument: object) -> Any:
        self._compare(is_direct=False)
        return self._in_game

    def _is_mods(self, frame: FrameType | None) -> bool:
        return frame is not None and frame.f_code.co_filename.startswith(self._folder)

    def _compare(self, is_direct: bool) -> None:
        now, last = self._facts(), self._last
        self._changes += [Change(fact, self._where, is_direct) for fact in now if now[fact] != last[fact]]
        self._last = now
