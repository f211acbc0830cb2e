"""Every public name is documented, and where a reader would look for it."""

import dataclasses
import inspect
import re

import pytest

from game import api
from tests import surface
from tests.docs.manual import code_in, entries_in, sections_of

REFERENCE, SCRIPTING = sections_of("mod-reference.md"), sections_of("scripting.md")
ENTRIES = [entry for text in (*REFERENCE.values(), *SCRIPTING.values()) for entry in entries_in(text)]
ISLANDS = ("Forbidden Island", "Both games")
GAMES = {
    "Island": ISLANDS,
    "WildIsland": ("Wild islands", *ISLANDS),
    "Race": ("Races", *ISLANDS),
    "Level": ("Levels", *ISLANDS),
    "FloodIt": ("Flood It", "Both games"),
    "Duel": ("Duels", "Both games"),
}
"""The sections that tell of each."""


def homes_of(name):
    """Where its members could be told: its own sections, its own table, or an entry that names it."""
    if name in GAMES:
        return ["\n\n".join(SCRIPTING[heading] for heading in GAMES[name])]
    tables = [
        it for text in REFERENCE.values() for it in text.split("\n\n") if it.startswith(f"| `{name}` |")
    ]
    return [REFERENCE.get(name, ""), *tables, *(entry for entry in ENTRIES if mentions(entry, name))]


def mentions(text, name):
    return any(re.search(rf"\b{name}\b", span) for span in code_in(text))


def missing_parameters(text, name, function):
    """One that is given by position needs only its place. One that may be left out needs its name."""
    wanted = [it for it in inspect.signature(function).parameters.values() if it.name not in ("self", "cls")]
    calls = [call for span in code_in(text) for call in re.findall(rf"\b{name}\((.*)\)", span)]
    if not calls:
        return [f"{name}()"] if wanted else []
    required = [it for it in wanted if it.default is it.empty and it.kind is not it.KEYWORD_ONLY]
    given = max(len(call.split(",")) if call else 0 for call in calls)
    named = (it for it in wanted if it not in required and not re.search(rf"\b{it.name}\b", " ".join(calls)))
    return [f"{name}({it.name})" for it in (*required[given:], *named)]


def missing_members(text, name, kind):
    missing = missing_parameters(text, name, kind) if name in GAMES else []
    for member in surface.public_members(kind):
        if not mentions(text, member):
            missing.append(member)
        elif inspect.isfunction(function := getattr(kind, member, None)):
            missing += missing_parameters(text, member, function)
    return missing


def missing_of(name, thing):
    def missing_in(text):
        if inspect.isclass(thing):
            return missing_members(text, name, thing)
        return missing_parameters(text, name, thing) if callable(thing) else []

    return min(map(missing_in, filter(None, homes_of(name))), key=len, default=[name])


def test_every_export_is_documented_with_its_members_and_parameters():
    assert {name: its for name in api.__all__ if (its := missing_of(name, getattr(api, name)))} == {}


def test_what_is_set_aside_as_the_engines_exists_and_has_no_entry():
    for kind, names in surface.ENGINES_OWN.items():
        assert set(names.split()) <= surface.unprefixed_members(kind)
    entries = [
        span for row in entries_in(REFERENCE["World"]) if row[0] == "|" for span in code_in(row.split("|")[1])
    ]
    assert {span.partition("(")[0] for span in entries} == set(surface.public_members(api.World))


@pytest.mark.parametrize(
    ("name", "thing", "missing"),
    [
        ("Burst", dataclasses.make_dataclass("Burst", ["cell", "kind", "heights"]), ["heights"]),
        (
            "Geometry",
            type("Geometry", (), {"spawn": 1, "around": lambda self, cell, far=1: 0}),
            ["around(far)", "spawn"],
        ),
        ("reshape", lambda world, cells, heights, more: 0, ["reshape(more)"]),
        ("Unicorn", 1, ["Unicorn"]),
    ],
)
def test_a_name_that_is_told_only_elsewhere_is_missed(name, thing, missing):
    assert missing_of(name, thing) == missing
