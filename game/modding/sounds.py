"""Every sound as the one kind of WAV file that all drivers play alike: 16 bits, in stereo.

On Windows pyglet places a mono sound in space, and in doing so resets its pitch.
"""

import io
import wave
from pathlib import Path

import numpy as np

from components.core.arrays import Floats

SYNTH_RATE = 22_050
NOTE_SECONDS, NOTE_LEVEL = 0.11, 0.275
ONE_CHANNEL_IN_TWO = 0.5**0.5
"""The level at which it keeps its power."""


def read_sound(path: Path, most_frames: int = -1) -> bytes:
    """A WAV file with any kind of samples and any number of channels."""
    import soundfile  # slow to import, and most commands have no use for it

    try:
        with path.open("rb") as file:
            waves, rate = soundfile.read(file, most_frames, dtype="float32", always_2d=True)
    except soundfile.LibsndfileError as error:
        raise ValueError(f"{path.name} is not a WAV file, or is damaged: {error.error_string}") from None
    return _stereo(waves, rate)


def check_sound(path: Path) -> None:
    read_sound(path, most_frames=1)


def synthesised(notes: tuple[float, ...]) -> bytes:
    times = np.arange(int(SYNTH_RATE * NOTE_SECONDS)) / SYNTH_RATE
    envelope = NOTE_LEVEL * np.minimum(times * 200, 1) * (1 - times / NOTE_SECONDS) ** 1.5
    tune = np.concatenate([np.sin(2 * np.pi * note * times) * envelope for note in notes])
    return _stereo(tune[:, None], SYNTH_RATE)


def _stereo(waves: Floats, rate: int) -> bytes:
    if waves.shape[1] != 2:
        waves = np.repeat(waves.mean(axis=1, keepdims=True) * ONE_CHANNEL_IN_TWO, 2, axis=1)
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((2, 2, rate, 0, "NONE", ""))
        writer.writeframes((np.nan_to_num(waves).clip(-1, 1) * 32767).astype("<i2").tobytes())
    return file.getvalue()
