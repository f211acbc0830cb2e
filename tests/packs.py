"""Small packs of levels, as files by name, and ways to lay them out as people do."""

import zipfile

CHART = 'title = "Stepping Stones"\n[[chapters]]\ntitle = "Across"\nabout = "Mind the gap."\nlevels = {}\n'
SPIT = """Floodline level 1
name: The Spit
tide: 0:1 4:1 6:12
[things]
player 1 1
piece 3 1
helicopter 5 1
[ground]
. . . . . . .
. 3 3 3 3 5 .
. 3 3 3 3 3 .
. . . . . . .
[solution]
0 right x4
"""
GAP = (
    SPIT.replace("The Spit", "The Gap")
    .replace(". 3 3 3 3", ". 3 . 3 3")
    .replace("[ground]", "stone 2 1\ncastaway 3 2\n[ground]")
)
STONES = """# Lifts the cell of each stone.
from game.api import *
def put(world, cell):
    reshape(world, cell, world.setting("feet") * FOOT)
    world.spawn(Position(cell), Look("orb"))
def setup(mod):
    mod.add_setting("feet", 3, low=0, high=9)
    mod.add_thing("stone", put)
"""
POND = "Floodline level 1\ngame: flood it\nname: Pond\n[tiles]\n1 2 3 4\n[things]\ndye 2 0\n[solution]\n2 4\n"
DYE = """from game.api import *
def setup(mod):
    mod.add_thing("dye", lambda world, cell: recolour(world, [cell], 1))
"""


def chart(*levels):
    return CHART.format(list(levels))


PLAIN = {"chart.toml": chart("spit"), "spit.level": SPIT}
RULED = {"chart.toml": chart("gap", "spit"), "gap.level": GAP, "spit.level": SPIT, "mod.py": STONES}
BOARDS = {"chart.toml": chart("joker"), "joker.level": POND, "mod.py": DYE}


def lay_out(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")
    return folder


def zip_of(path, files, top=""):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(top + name if top else name, text)
    return path


def tree(folder):
    return {it.relative_to(folder).as_posix(): it.read_bytes() for it in folder.rglob("*") if it.is_file()}
