"""The tiles' colours, in each palette that the player can choose."""

from game.ui import theme

COLOURS = 10
"""A mod may give a tile any number, so they wrap round."""

TILE_COLOURS = {
    # The first seven are Okabe and Ito's, which stay apart under each kind of colour blindness.
    "standard": theme.colours(
        0xE69F00, 0x56B4E9, 0x009E73, 0xF0E442, 0xCC79A7, 0xD55E00, 0x0072B2, 0xF2F2F2, 0x5B3794, 0x6E6259
    ),
    "contrast": theme.colours(
        0xFFFFFF, 0x2447D6, 0xFFD500, 0xB3122E, 0x5FD0FF, 0x3B3B47, 0xFF8FB8, 0x00866B, 0xFF7A1A, 0x9B8CFF
    ),
    "soft": theme.colours(
        0xE8B070, 0x8EC5E8, 0x4F9E88, 0xF3EBA6, 0xC98BB0, 0xB85C4A, 0x4A6FA8, 0xE6E9EE, 0x6B5694, 0x7A6E62
    ),
}
