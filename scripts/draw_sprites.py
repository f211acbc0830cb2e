"""Draws every sprite into resources/sprites, or its mod's folder. Run as `python scripts/draw_sprites.py`."""

from art import (
    board_tools,
    bombs,
    boons,
    emblems,
    helicopter,
    icons,
    icons_of_daily,
    icons_of_options,
    items,
    ladder,
    machines,
    perils,
    pictures,
    pictures_duel,
    pictures_logo,
    pictures_modes,
    pilots,
    plants,
    plants_small,
    seats,
    signs,
    survival,
    symbols,
    tiles,
    tintable,
    voyage,
    ways,
    weather,
    whales,
    wildlife,
)

from resources import MODS, SPRITES

SHEETS = (
    pilots,
    helicopter,
    items,
    tintable,
    symbols,
    emblems,
    wildlife,
    perils,
    survival,
    machines,
    seats,
    signs,
    plants,
    plants_small,
    ways,
    weather,
    icons,
    icons_of_options,
    icons_of_daily,
    pictures,
    pictures_duel,
    pictures_logo,
    pictures_modes,
    voyage,
    boons,
    tiles,
    board_tools,
    ladder,
    bombs,
)


def main() -> None:
    SPRITES.mkdir(exist_ok=True)
    for sheet in SHEETS:
        for name, canvas in sheet.sprites():
            path = SPRITES / f"{name}.png"
            canvas.image().save(path, optimize=True)
            print(path.name)
    for name, canvas in whales.pack_sprites():
        canvas.image().save(MODS / "skerries" / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()
