"""Effects, the sea and the music. With no sound device, or one that fails, the game is simply silent."""

import io
import time
import wave
from collections.abc import Iterable
from pathlib import Path

import numpy as np
import pyglet

import resources
from game.mods.assets import sound_file
from game.play.log import log_failure
from game.storage.preferences import Preferences
from systems.core.declarations import Cue
from systems.core.rulebook import Rulebook

RATE = 22_050
NOTE_SECONDS = 0.11
VOICES = 12
FADE_PER_SECOND = 0.5
LOOPS = ("sea", "music_calm", "music_tense")


class Audio:
    def __init__(self, preferences: Preferences) -> None:
        self.tension = 0.0
        """From 0 to 1: how much of the music's tense layer is wanted."""
        self._preferences = preferences
        self._working = False
        self._sources: dict[Path | Cue, pyglet.media.Source] = {}
        self._voices: list[tuple[float, pyglet.media.Player]] = []
        self._loops: list[pyglet.media.Player] = []
        self._tension = 0.0

    def start(self) -> None:
        """Loading the music takes a moment, so this waits until the first screen is up."""
        try:
            driver = pyglet.media.get_audio_driver()  # type: ignore[no-untyped-call]
            self._working = driver is not None and "silent" not in type(driver).__name__.lower()
            for name in LOOPS if self._working else ():
                player = pyglet.media.Player()
                player.queue(self._source(resources.SOUNDS / f"{name}.wav"))
                player.loop, player.volume = True, 0
                self._loops.append(player)
            for player in self._loops:
                player.play()
        except Exception as error:
            self._fall_silent(error)

    def forget_mods_sounds(self) -> None:
        self._sources = {
            key: it
            for key, it in self._sources.items()
            if isinstance(key, Path) and key.parent == resources.SOUNDS
        }

    def play(self, name: str, pitch: float = 1.0) -> None:
        self._sound(resources.SOUNDS / f"{name}.wav", pitch)

    def play_events(self, rules: Rulebook, events: Iterable[object]) -> None:
        for cue in dict.fromkeys(
            rules.sounds[type(event)] for event in events if type(event) in rules.sounds
        ):
            self._sound(sound_file(rules, cue) if cue.sound else cue, 1.0)

    def update(self, seconds: float) -> None:
        if not self._working:
            return
        step = FADE_PER_SECOND * seconds
        self._tension += min(max(self.tension - self._tension, -step), step)
        music = self._level("music_volume")
        levels = (self._level("sea_volume"), music * (1 - 0.35 * self._tension), music * self._tension)
        try:
            for player, level in zip(self._loops, levels, strict=True):
                if abs(player.volume - level) > 0.004 or (player.volume and not level):
                    player.volume = level
            while self._voices and (len(self._voices) > VOICES or self._voices[0][0] < time.monotonic()):
                self._voices.pop(0)[1].delete()
        except Exception as error:
            self._fall_silent(error)

    def close(self) -> None:
        working, self._working = self._working, False
        for player in (*self._loops, *(player for _, player in self._voices)) if working else ():
            player.delete()

    def _sound(self, sound: Path | Cue, pitch: float) -> None:
        if not self._working or not (volume := self._level("effects_volume")):
            return
        try:
            source, player = self._source(sound), pyglet.media.Player()
            player.queue(source)
            player.volume, player.pitch = volume, pitch
            player.play()
        except Exception as error:
            self._fall_silent(error)
        else:
            self._voices.append((time.monotonic() + (source.duration or 0) / min(pitch, 1) + 0.3, player))
            self._voices.sort(key=lambda voice: voice[0])

    def _source(self, sound: Path | Cue) -> pyglet.media.Source:
        if sound not in self._sources:
            data = sound.read_bytes() if isinstance(sound, Path) else _synthesised(sound.notes)
            self._sources[sound] = pyglet.media.load("sound.wav", io.BytesIO(data), streaming=False)
        return self._sources[sound]

    def _level(self, setting: str) -> float:
        return self._preferences.number(setting) / 100

    def _fall_silent(self, error: Exception) -> None:
        self._working = False
        log_failure(error)


def _synthesised(notes: tuple[float, ...]) -> bytes:
    times = np.arange(int(RATE * NOTE_SECONDS)) / RATE
    envelope = np.minimum(times * 200, 1) * (1 - times / NOTE_SECONDS) ** 1.5
    samples = np.concatenate([np.sin(2 * np.pi * note * times) * envelope for note in notes])
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, RATE, 0, "NONE", ""))
        writer.writeframes((samples * 9000).astype("<i2").tobytes())
    return file.getvalue()
