"""Heightmaps open as people save them, or are refused with the cause."""

import struct
import tracemalloc
import zlib
from collections.abc import Callable
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from components.core.arrays import Floats
from game.island.heightmaps import limits, open_heightmap
from systems.core.errors import InputError

Reader = Callable[[str | bytes], Floats]
GREY, RGB, PALETTE, GREY_ALPHA, RGBA = 0, 2, 3, 4, 6

HEIGHTS = [[0, 2.5, 0], [4, 1200, 6], [0, 7, 1]]
CSV = "0,2.5,0\n4,1200,6\n0,7,1\n"
HEADER = "ncols 3\nnrows 3\nxllcorner 10.5\nyllcorner -4\ncellsize 30\n"
ESRI = HEADER + "NODATA_value 9999\n9999 2.5 0\n4 1200 6\n9999.0 7 1\n"
SPELLINGS: dict[str, str | bytes] = {
    **{f"separated by {mark!r}": CSV.replace(",", mark) for mark in (",", ";", "\t", " ", "|", ", ", "   ")},
    "decimal commas": "0;2,5;0\n4;1.200;6\n0;7;1",
    "decimal commas and spaces": "0 2,5 0\n4 1200 6\n0 7 1",
    "quotes": '"0","2,5","0"\n"4","1200","6"\n"0","7","1"',
    "thousands": '0,2.5,0\n4,"1,200",6\n0,7,1',
    "titles and notes": f"Skye 2024,,\n# metres\n\n{CSV}\nSource: a survey",
    "header and index": "row,a,b,c\n,m,m,m\n1,0,2.5,0\n2,4,1200,6\n3,0,7,1",
    "dashes for units": "row,a,b,c\n-,-,-,-\n1,0,2.5,0\n2,4,1200,6\n3,0,7,1",
    "pandas": ",0,1,2\n0,0,2.5,0\n1,4,1200,6\n2,0,7,1",
    "no corner": "  0 1 2\n0 0 2.5 0\n1 4 1200 6\n2 0 7 1",
    "coordinates": "y\\x,10,20,30\n57.3,0,2.5,0\n57.2,4,1200,6\n57.1,0,7,1",
    "row labels and remarks": "A,0,2.5,0,ok\nB,4,1200,6,ok\nC,0,7,1,ok",
    "markdown": "|a|b|c|\n|---|---|---|\n|0|2.5|0|\n|4|1200|6|\n|0|7|1|",
    "blank rows": "0,2.5,0,\n\n4,1200,6,\n,,,\n0,7,1,\n",
    "missing and negative": "NA,2.5,\n4,1.2e3,6\n−3,7,1",
    "windows": CSV.replace("\n", "\r\n").encode("utf-8-sig"),
    "utf-16": CSV.encode("utf-16"),
    "esri": ESRI,
    "esri in capitals": ESRI.upper(),
    "esri wrapped": HEADER + "0 2.5\n0 4 1200 6 0\n7\n1",
    "esri with decimal commas": ESRI.replace(".", ","),
    "esri from a spreadsheet": ESRI.replace(" ", ";"),
    "esri with rounded no-data": HEADER + "nodata_value 3.402823e38\n3.4028235e38 2.5 0 4 1200 6 nan 7 1",
}


def png(rows: list[bytes], width: int, depth: int, kind: int, height: int = 0, **extras: bytes) -> bytes:
    header = struct.pack(">IIBBBBB", width, height or len(rows), depth, kind, 0, 0, 0)
    pixels = zlib.compress(b"".join(b"\0" + row for row in rows))
    chunks = [
        name.encode() + data for name, data in {"IHDR": header, **extras, "IDAT": pixels, "IEND": b""}.items()
    ]
    framed = (
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)


def words(*values: int) -> bytes:
    return struct.pack(f">{len(values)}H", *values)


IMAGES = {
    "1 bit": (png([b"\x40"], 2, 1, GREY), 255),
    "4 bits, keyed": (png([b"\x31"], 2, 4, GREY, tRNS=words(3)), 17),
    "grey": (png([b"\0\x09"], 2, 8, GREY), 9),
    "grey and alpha": (png([b"\x50\0\x09\xff"], 2, 8, GREY_ALPHA), 9),
    "colour": (png([bytes([0, 0, 0, 0, 0, 250])], 2, 8, RGB), 28.5),
    "palette": (png([b"\0\1"], 2, 8, PALETTE, PLTE=b"\xff\xff\xff\x09\x09\x09", tRNS=b"\0"), 9),
    "deep grey, keyed": (png([words(700, 701)], 2, 16, GREY, tRNS=words(700)), 701),
    "deep grey and alpha": (png([words(700, 0, 701, 65535)], 2, 16, GREY_ALPHA), 701),
    "deep colour, keyed": (png([words(1, 2, 3, 701, 701, 701)], 2, 16, RGB, tRNS=words(1, 2, 3)), 701),
    "deep colour and alpha": (png([words(9, 9, 9, 0, 701, 701, 701, 65535)], 2, 16, RGBA), 701),
}
SAMPLES = [image for image, _ in IMAGES.values()] + [
    text.encode() if isinstance(text, str) else text for text in SPELLINGS.values()
]


@pytest.fixture(scope="module")
def read(tmp_path_factory: pytest.TempPathFactory) -> Reader:
    path = tmp_path_factory.mktemp("heightmaps") / "no-suffix"

    def save_and_read(content: str | bytes) -> Floats:
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return open_heightmap(path).above_sea()

    return save_and_read


@pytest.mark.parametrize("name", SPELLINGS)
def test_every_spelling_gives_the_same_heights(read: Reader, name: str) -> None:
    assert read(SPELLINGS[name]).tolist() == HEIGHTS


@pytest.mark.parametrize("name", IMAGES)
def test_every_kind_of_png_keeps_its_precision_and_its_sea(read: Reader, name: str) -> None:
    image, height = IMAGES[name]
    assert read(image).tolist() == [[0, height]]


@pytest.mark.parametrize(
    ("text", "heights"),
    [
        ("My map\n1 2 3\n4 5 6\n7 8 9", [[1, 2, 3], [4, 5, 6], [7, 8, 9]]),
        ("1,2,3,4,5\n2,3,4,5,6", [[1, 2, 3, 4, 5], [2, 3, 4, 5, 6]]),
        ("0,1,2,3,4\n0,9,9,9,0\n0,9,0,9,0", [[0, 9, 9, 9, 0], [0, 9, 0, 9, 0]]),
        ("5,,5\n,,\n,5,", [[5, 0, 5], [0, 0, 0], [0, 5, 0]]),
    ],
    ids=["small count", "slope", "numbered columns", "strait of empty cells"],
)
def test_labels_and_spacing_are_told_from_heights(read: Reader, text: str, heights: list[list[int]]) -> None:
    assert read(text).tolist() == heights


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "no table of numbers"),
        ("1\n2\n3", "two rows and two columns"),
        ("0,-1\nNA,0", "no land"),
        ("1,2,3\n4,5\n6,7,8", "line 2 has 2 cells, but other rows have 3"),
        ("1,2,x\n4,5,6\n6,7,8", "line 1: 'x' is not a number"),
        ("1,2,3\n#REF!,5,6\n6,7,8", "line 2: '#REF!' is not a number"),
        ("1,2\n3,inf", "line 2: 'inf' is not a number"),
        ("850;1,200\n3;4", "line 1: '1,200' may have decimals or thousands"),
        ("1,5;2\n3.5;4", "line 1 has a decimal comma"),
        ("x,y,z\n0,0,5\n0,1,7", "list of x, y, z points"),
        (HEADER + "1 2 3", "promises 3 × 3 heights, but there are only 3"),
        (ESRI + "5", "line 10: more heights"),
        (ESRI.replace("nrows 3\n", ""), "no nrows"),
        (ESRI.replace("ncols 3", "ncols -3"), "ncols must be a whole number"),
        (b"\xff\xd8\xff\xe0", "JPEG is damaged"),
        (IMAGES["grey"][0][:-20], "damaged or cut short"),
    ],
)
def test_a_refusal_names_the_cause(read: Reader, content: str | bytes, cause: str) -> None:
    with pytest.raises(InputError, match=cause):
        read(content)


def test_a_missing_file_is_named(tmp_path: Path) -> None:
    with pytest.raises(InputError, match="nowhere: no such file"):
        open_heightmap(tmp_path / "nowhere")


@pytest.mark.parametrize(
    "content",
    [
        png([b""], 15_000, 8, GREY, height=15_000),
        "ncols 9000\nnrows 9000\n1",
        "1,1\n" * (limits.TABLE_LINES + 1),
        "1," * limits.LINE_CHARACTERS,
    ],
    ids=["image", "grid", "lines", "line"],
)
def test_an_oversized_map_is_refused_before_it_is_decoded(read: Reader, content: str | bytes) -> None:
    tracemalloc.start()
    try:
        with pytest.raises(InputError, match="the limit is"):
            read(content)
        assert tracemalloc.get_traced_memory()[1] < 20_000_000
    finally:
        tracemalloc.stop()


def test_an_oversized_file_is_refused(read: Reader, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(limits, "FILE_BYTES", 20)
    with pytest.raises(InputError, match="the limit is 20 bytes"):
        read(IMAGES["grey"][0])


@settings(derandomize=True, max_examples=400, deadline=None, database=None)
@given(data=st.data(), sample=st.sampled_from(SAMPLES))
def test_a_truncated_or_altered_file_opens_or_is_refused(
    read: Reader, data: st.DataObject, sample: bytes
) -> None:
    start = data.draw(st.integers(0, len(sample)))
    removed = data.draw(st.sampled_from([0, 1, 4, len(sample)]))
    inserted = data.draw(st.binary(max_size=2) | st.text('019,;.\t\n" -e', max_size=4).map(str.encode))
    try:
        heights = read(sample[:start] + inserted + sample[start + removed :])
    except InputError as error:
        assert "\n" not in str(error)
    else:
        assert heights.ndim == 2 and np.isfinite(heights).all()
        assert heights.min() >= 0 and heights.max() > 0
