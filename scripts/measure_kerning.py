"""Writes resources/kerning.json. Run as `python scripts/measure_kerning.py` after changing a typeface.

Pillow kerns these fonts only with a library that most players lack, so the pairs are measured here, once.
"""

import itertools
import json
import string
import sys

from PIL import ImageFont, features

from game.ui.typefaces import DISPLAY, KERNING, MEASURING_PIXELS, PLAIN, Face

LETTERS = string.ascii_letters + ".,'’"
SMALLEST = 15
"""In thousandths of an em. Less than this cannot be seen."""


def pairs_of(face: Face) -> dict[str, int]:
    font = ImageFont.FreeTypeFont(face.file, MEASURING_PIXELS, layout_engine=ImageFont.Layout.RAQM)
    if face.weight:
        font.set_variation_by_axes([face.weight])
    changes = {
        pair: round(font.getlength(pair, features=["-liga"]) - sum(map(font.getlength, pair)))
        for pair in map("".join, itertools.product(LETTERS, repeat=2))
    }
    return {pair: change for pair, change in changes.items() if abs(change) >= SMALLEST}


if __name__ == "__main__":
    if not features.check("raqm"):
        sys.exit("This needs Pillow's Raqm layout: install FriBiDi.")
    KERNING.write_text(
        json.dumps({"plain": pairs_of(PLAIN[0]), "display": pairs_of(DISPLAY[0])}) + "\n", "utf-8"
    )
