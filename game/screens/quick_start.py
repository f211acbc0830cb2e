"""Work that a new process is spared on its way to the first frame."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager

UNUSED_DECODERS = (
    "pyglet.media.codecs.ffmpeg_lib",
    "pyglet.media.codecs.gstreamer",
    "pyglet.image.codecs.gdkpixbuf2",
)
"""Each loads large system libraries. pyglet is only ever given plain WAV files and bare pixels."""


@contextmanager
def uncollected() -> Iterator[None]:
    """What is made while starting lasts until the end, so searching it for garbage is time lost."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def skip_unused_decoders() -> None:
    """Importing one then fails, and pyglet carries on as on a machine that lacks it."""
    for name in UNUSED_DECODERS:
        sys.modules.setdefault(name, None)  # type: ignore[arg-type]
