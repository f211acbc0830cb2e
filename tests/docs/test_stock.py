"""The sprites and sounds that the reference promises."""

import re

import resources
from game.modding import stock
from tests.docs.manual import sections_of


def test_the_reference_lists_the_stock_and_the_game_has_it_all():
    tables = sections_of("mod-reference.md")["Sprites and sounds"].split("| sounds |")
    assert [set(re.findall(r"`(\w+)`", it)) for it in tables] == [stock.SPRITES, stock.SOUNDS]
    assert {file.stem for file in resources.SPRITES.glob("*.png")} >= stock.SPRITES
    assert {file.stem for file in resources.SOUNDS.glob("*.wav")} >= stock.SOUNDS


def test_the_examples_use_no_other_sprite_of_the_games():
    others = {file.stem for file in resources.SPRITES.glob("*.png")} - stock.SPRITES
    mods = [it for it in resources.MODS.rglob("*.py") if it.parent.name != "_earlier"]
    for file in (*mods, *resources.FOLDER.glob("templates/*/NAME.py.txt")):
        shown = re.findall(
            r'(?:Look|sprite|scatter|plant)\("(\w+)"|, "(\w+)"\s*\)\n', file.read_text("utf-8")
        )
        assert not others.intersection(map("".join, shown)), file
