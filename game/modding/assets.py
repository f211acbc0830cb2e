"""The pictures and sounds that mods bring, checked when the mod loads rather than in the middle of a game."""

from collections.abc import Collection
from contextlib import suppress
from difflib import get_close_matches
from functools import cache
from pathlib import Path

from PIL import Image, ImageColor

import resources
from game.modding import stock
from game.modding.importer import source_files
from game.modding.sounds import check_sound
from systems.core.declarations import Cue, Picture
from systems.core.errors import ModError
from systems.core.rulebook import Rulebook

MAX_SPRITE_SIDE = 1024
PIXEL_ART_SIDE = 128
MAX_NOTES = 64
CLEAR = " ."


def picture_of(rules: Rulebook, picture: Picture) -> Image.Image:
    if picture.file:
        return picture_at(_beside(rules, picture.mod, picture.file))
    width, height = max(map(len, picture.rows)), len(picture.rows)
    _check_side(max(width, height))
    palette = {letter: ImageColor.getcolor(colour, "RGBA") for letter, colour in picture.palette}
    art = Image.new("RGBA", (width, height))
    for y, row in enumerate(picture.rows):
        for x, letter in enumerate(row):
            if letter in palette:
                art.putpixel((x, y), palette[letter])
            elif letter not in CLEAR:
                raise ValueError(f"the letter '{letter}' is in a sprite's rows but not in its palette")
    zoom = max(PIXEL_ART_SIDE // max(width, height), 1)
    return art.resize((width * zoom, height * zoom), Image.Resampling.NEAREST)


def sound_file(rules: Rulebook, cue: Cue) -> Path:
    if _is_mods_own(cue):
        return _beside(rules, cue.mod, cue.sound)
    return resources.SOUNDS / f"{cue.sound.lower()}.wav"


def sprite_file(name: str) -> Path:
    """Of one of the game's."""
    return resources.SPRITES / f"{name.lower()}.png"


def check_assets(rules: Rulebook, mod: str) -> None:
    for picture in rules.sprites.values():
        if picture.mod == mod:
            picture_of(rules, picture)
    for tip in (tip for owner, tip in rules.tips if owner == mod):
        if not has_sprite(rules, tip.sprite):
            raise no_such_sprite(rules, mod, tip.sprite, f", for the tip '{tip.title}'")
    for cue in (cue for cue in rules.sounds.values() if cue.mod == mod):
        if cue.sound:
            if not sound_file(rules, cue).is_file():
                raise no_such_sound(rules, cue)
            if _is_mods_own(cue):
                check_sound(sound_file(rules, cue))
        elif len(cue.notes) > MAX_NOTES or not all(0 <= note <= 10_000 for note in cue.notes):
            raise ValueError(f"a sound has at most {MAX_NOTES} notes, each from 0 to 10,000 hertz")


def no_such_sprite(rules: Rulebook, mod: str, name: object, use: str = "") -> ModError:
    problem = f"there is no sprite named {name!r}{use}"
    return _misspelt(rules, mod, str(name), problem, {*stock.SPRITES, *rules.sprites})


def no_such_sound(rules: Rulebook, cue: Cue, use: str = "") -> ModError:
    known = {*stock.SOUNDS, *(file.name for file in _beside(rules, cue.mod, "").glob("*.wav"))}
    return _misspelt(rules, cue.mod, cue.sound, f"there is no sound {cue.sound!r}{use}", known)


def has_sprite(rules: Rulebook, name: str) -> bool:
    return name in rules.sprites or is_the_games_sprite(name)


def is_the_games_sprite(name: str) -> bool:
    return name.isidentifier() and sprite_file(name).is_file()


def picture_named(mod: str, name: str, path: Path) -> str:
    """A manifest's `picture`: one of the game's sprites, or the path of a PNG beside the mod."""
    if not name or is_the_games_sprite(name):
        return name
    file = _file_at(path, name)
    try:
        if Path(name).name != name or file.suffix.lower() != ".png":
            guess = f'; for a file, write "{name}.png"' if name.isidentifier() else ""
            raise ValueError(f"it must be one of the game's sprites, or a PNG beside the mod{guess}")
        if not file.is_file():
            raise ValueError("there is no such file beside the mod")
        picture_at(file)
    except (OSError, ValueError) as error:
        raise ModError(mod, f"its picture {name!r} cannot be used: {error}") from None
    return str(file)


def picture_at(file: Path) -> Image.Image:
    try:
        with Image.open(file) as image:
            _check_side(max(image.size))
            loaded: Image.Image = image.convert("RGBA")
            return loaded
    except Image.DecompressionBombError:
        raise ValueError(f"a sprite is at most {MAX_SPRITE_SIDE} pixels a side") from None


def tallness_of(rules: Rulebook, name: str) -> float:
    """A sprite's height over its width."""
    if name not in rules.sprites:
        return _own_tallness(name)
    picture = picture_of(rules, rules.sprites[name])
    return picture.height / picture.width


@cache
def _own_tallness(name: str) -> float:
    with Image.open(sprite_file(name)) as image:
        return float(image.height / image.width)


def _misspelt(rules: Rulebook, mod: str, name: str, problem: str, known: Collection[str]) -> ModError:
    near = " or ".join(map(repr, get_close_matches(name.lower()[:60], known)))
    advice = f"did you mean {near}?" if near else "the reference for mods lists the game's own"
    return ModError(mod, f"{problem}; {advice}", _where_written(rules.folders.get(mod, ""), name))


def _where_written(folder: str, name: str) -> str:
    """A name is found wanting long after the line that gave it has run, so it is looked for in the source."""
    for file in source_files(Path(folder)) if folder else ():
        with suppress(OSError):
            for number, line in enumerate(file.read_text("utf-8", "replace").split("\n"), 1):
                if f'"{name}"' in line or f"'{name}'" in line:
                    return f"{file}, line {number}"
    return folder


def _is_mods_own(cue: Cue) -> bool:
    return cue.sound.lower().endswith(".wav")


def _check_side(side: int) -> None:
    if not 0 < side <= MAX_SPRITE_SIDE:
        raise ValueError(f"a sprite is from 1 to {MAX_SPRITE_SIDE} pixels a side, not {side}")


def _beside(rules: Rulebook, mod: str, file: str) -> Path:
    return _file_at(Path(rules.folders[mod]), file)


def _file_at(mod: Path, name: str) -> Path:
    """In any letter case, so that a mod that was written on Windows or a Mac runs on Linux too."""
    file = (mod if mod.is_dir() else mod.parent) / name
    with suppress(OSError, ValueError):
        if not file.exists():
            alike = (it for it in file.parent.iterdir() if it.name.lower() == file.name.lower())
            return min(alike, default=file)
    return file
