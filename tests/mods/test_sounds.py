import io
import wave

import numpy as np
import pytest
import soundfile

from game.api import Island
from game.modding.sounds import read_sound
from systems.core.errors import ModError


@pytest.mark.parametrize("channels", [1, 2, 6])
@pytest.mark.parametrize(
    ("header", "samples"),
    [
        ("WAV", "PCM_U8"),
        ("WAV", "PCM_16"),
        ("WAV", "PCM_24"),
        ("WAVEX", "PCM_24"),
        ("WAVEX", "PCM_32"),
        ("WAV", "FLOAT"),
    ],
)
def test_every_kind_of_wav_becomes_the_same_sound_in_16_bit_stereo(tmp_path, header, samples, channels):
    tone = 0.8 * np.sin(np.arange(480) / 7)
    soundfile.write(tmp_path / "a.wav", np.tile(tone[:, None], channels), 48_000, samples, format=header)
    with wave.open(io.BytesIO(read_sound(tmp_path / "a.wav"))) as file:
        assert file.getparams()[:4] == (2, 2, 48_000, 480)
        heard = np.frombuffer(file.readframes(480), "<i2").reshape(-1, 2) / 32767
    assert np.abs(heard - tone[:, None] * (1 if channels == 2 else 0.5**0.5)).max() < 0.01


def test_a_file_that_is_no_sound_is_named_when_its_mod_loads(write_mod, tmp_path):
    (tmp_path / "beep.wav").write_text("beep")
    with pytest.raises(ModError, match=r"beep\.wav is not a WAV file"):
        Island(size=16, mods=[write_mod("beeper", "def setup(mod): mod.add_sound(Stepped, 'beep.wav')")])
