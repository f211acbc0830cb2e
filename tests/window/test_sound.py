import gc
import re
import weakref

import numpy as np
import pytest
import soundfile

from tests.support import island

CHIME = """
def setup(mod):
    mod.add_sound(Stepped, "chime.wav")
"""


@pytest.fixture
def played(game, monkeypatch):
    """The voices that the real driver has been given."""
    from game.ui.audio import Voice

    voices, play = [], Voice.play
    monkeypatch.setattr(Voice, "play", lambda voice: play(voice) or voices.append(voice))
    game.ui.audio.start()
    game.frames(1)
    assert len(voices) == 3 and all(voice._audio_player for voice in voices)
    voices.clear()
    return voices


def seconds_of(voices):
    return {round(voice.source.duration, 2) for voice in voices if voice.source}


def test_a_mods_24_bit_sound_plays_and_a_broken_one_silences_only_itself(game, played, write_mod, home):
    write_mod("chime", CHIME, folder=home / "mods")
    soundfile.write(
        chime := home / "mods" / "chime.wav", np.zeros(96_000 * 3), 96_000, "PCM_24", format="WAVEX"
    )
    game.ui.preferences.enabled_mods = ["chime"]
    game.new_game(island("sound", shape="mountain", size=24))
    game.settle()
    game.press("LEFT", frames=8)
    assert game.run.score == 1 and 3.0 in seconds_of(played)

    chime.write_bytes(b"RIFF")
    game.ui.audio.forget_mods_sounds()
    played.clear()
    game.press("RIGHT", "LEFT", frames=8)
    assert len(played) == 2 and 3.0 not in seconds_of(played)  # the footsteps
    # The worker may load the mod meanwhile, and then logs its own failure under the mod's name.
    log = (home / "floodline.log").read_text()
    assert len(re.findall(r"^[\d :-]+chime.wav is not a WAV file", log, re.MULTILINE)) == 1


def test_every_sound_is_stereo_so_that_windows_keeps_its_pitch(game, played):
    game.ui.audio.play("flood", 1.5)
    assert [(voice.source.audio_format.channels, voice.pitch) for voice in played] == [(2, 1.5)]


@pytest.mark.parametrize("noticed_by", ["an effect", "a loop's end"])
def test_sound_comes_back_after_the_device_has_been_gone(game, played, monkeypatch, noticed_by):
    import pyglet

    def gone(*_):
        raise AttributeError("the device is gone")  # as pyglet's XAudio2 driver does

    audio, loop = game.ui.audio, game.ui.audio._loops["sea"]
    with monkeypatch.context() as patch:
        patch.setattr(pyglet.media.get_audio_driver(), "create_audio_player", gone)
        for method in ("clear", "delete"):
            patch.setattr(type(loop._audio_player), method, gone)
        audio.play("tick") if noticed_by == "an effect" else loop.dispatch_event("on_eos")
        game.frames(300)
        assert not played and not loop.playing
    loop = weakref.proxy(loop)
    gc.unfreeze()
    gc.collect()
    loop.dispatch_event("on_driver_reset")  # as that driver does, to each voice that it lost
    game.frames(130)
    audio.play("tick")
    assert [voice.loop for voice in played] == [True, True, True, False]
