"""The manual, taken apart: its examples, its sections and the code in its text."""

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

import typer.main

from game.cli.commands import all_commands

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
FLOODLINE = typer.main.get_command(all_commands())
_FENCED = re.compile(r"^```(\w*)\n(.*?)^```$", re.DOTALL | re.MULTILINE)


class Example(NamedTuple):
    place: str
    language: str
    text: str


@cache
def text_of(page):
    return page.read_text("utf-8")


def examples():
    for page in PAGES:
        for block in _FENCED.finditer(text_of(page)):
            line = text_of(page).count("\n", 0, block.start()) + 1
            yield Example(f"{page.name}:{line}", block[1], block[2])


def prose_of(page):
    return _FENCED.sub("", text_of(page))


def sections_of(name):
    """By heading, without its backquotes."""
    _, *parts = re.split(r"(?m)^#+ (.*)$", prose_of(ROOT / "docs" / name))
    return {heading.replace("`", ""): body for heading, body in zip(parts[::2], parts[1::2], strict=True)}


def entries_in(text):
    """Each row of a table, and each paragraph."""
    for paragraph in text.strip().split("\n\n"):
        yield from paragraph.splitlines() if paragraph.startswith("|") else [paragraph]


def code_in(text):
    return [" ".join(span.split()).replace("\\|", "|") for span in re.findall(r"`([^`]+)`", text)]
