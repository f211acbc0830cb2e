"""How large a heightmap may be."""

from systems.core.errors import InputError

FILE_BYTES = 256_000_000  # and what an archive unpacks to
TEXT_BYTES = 128_000_000
PIXELS = 70_000_000
TIFF_SAMPLE_BYTES = 320_000_000
TEXT_CELLS = 25_000_000
SIDE = 20_000
TABLE_LINES = 100_000
POINT_LINES = 5_000_000
NOTE_LINES = 500  # above a table, and again below it
LINE_CHARACTERS = 1_000_000
ARCHIVE_FILES = 1_000
NESTED_ARCHIVES = 3


def check_extent(width: int, height: int, most_cells: int) -> None:
    if max(width, height) > SIDE or width * height > most_cells:
        raise InputError(
            f"{width:,} × {height:,} is too large: the limit is {SIDE:,} a side and {most_cells:,} in all"
        )
