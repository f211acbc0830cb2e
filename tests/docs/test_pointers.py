"""Whatever the manual points at is there: its links, and the files, commands and flags that it names."""

import re

import pytest

from tests.docs.manual import FLOODLINE, PAGES, ROOT, prose_of

every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)


def links_in(page):
    """Each a file, and an anchor or nothing."""
    targets = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", re.sub(r"`[^`\n]*`", "", prose_of(page)))
    return [((page.parent / name).resolve() if name else page, anchor) for name, anchor in targets]


def anchors_in(page):
    """As GitHub makes them."""
    headings = re.findall(r"(?m)^#+ (.*)", prose_of(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@every_page
def test_its_links_lead_somewhere(page):
    broken = [
        f"{file.name}#{anchor}"
        for file, anchor in links_in(page)
        if not file.exists() or (anchor and anchor not in anchors_in(file))
    ]
    assert broken == []


def test_the_readme_leads_to_every_page_and_no_picture_is_left_over():
    assert set(PAGES[1:]) <= {file for file, _ in links_in(PAGES[0])}
    assert set((ROOT / "docs" / "images").iterdir()) <= {file for it in PAGES for file, _ in links_in(it)}


@every_page
def test_the_files_that_it_names_exist(page):
    """Capitals stand for any name."""
    paths = re.findall(
        r"`((?:components|systems|game|resources|scripts|tests)/[a-z\d_/.-]*)[` ]", prose_of(page)
    )
    assert [path for path in paths if not (ROOT / path).exists()] == []


@every_page
def test_its_commands_and_their_flags_exist(page):
    lines = re.findall(r"(?m)(?:^|`)(?:floodline|scripts/play) ([^`#\n]*)", page.read_text("utf-8"))
    for line in lines:
        command, words = FLOODLINE, line.split()
        while hasattr(command, "commands") and words and re.fullmatch(r"[a-z][a-z-]*", words[0]):
            assert words[0] in command.commands, line
            command = command.commands[words.pop(0)]
        flags = {"--help", *(flag for it in command.params for flag in (*it.opts, *it.secondary_opts))}
        assert set(re.findall(r"--[a-z-]+", line)) <= flags, line
