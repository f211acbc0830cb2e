"""Effects, the sea and the music. A sound that fails is skipped, and a device that fails is tried again."""

import contextlib
import io
import math
import time
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

import pyglet
from pyglet.media import Source

import resources
from game.modding.assets import sound_file
from game.modding.sounds import read_sound, synthesised
from game.storage.log import log_failure
from game.storage.preferences import Preferences
from systems.core.declarations import Cue
from systems.core.rulebook import Rulebook

VOICES = 12
FADE_PER_SECOND = 0.5
RETRY_SECONDS = 2.0
LOOPS = ("sea", "music_calm", "music_tense")

_stranded: list["Voice"] = []
"""When a device comes back, XAudio2's driver calls the voices that it lost, and raises if one is freed."""


class Voice(pyglet.media.Player):
    """pyglet also drives a player from its own loop, where an error would end the game."""

    def __init__(self, source: Source, guard: Callable[[], contextlib.AbstractContextManager[None]]) -> None:
        super().__init__()
        self._guard = guard
        self.queue(source)

    def dispatch_event(self, *event: Any) -> None:
        with self._guard():
            super().dispatch_event(*event)

    def delete(self) -> None:
        try:
            super().delete()
        except Exception:  # its device is gone
            self._audio_player = None
            _stranded.append(self)

    def end(self) -> None:
        """Paused first, or a driver that comes back would play it again."""
        with contextlib.suppress(Exception):
            self.pause()
        self.delete()


class Audio:
    def __init__(self, preferences: Preferences) -> None:
        self.tension = 0.0
        """From 0 to 1: how much of the music's tense layer is wanted."""
        self._preferences = preferences
        self._has_driver = False
        self._sources: dict[Path | Cue, Source | None] = {}
        self._voices: list[tuple[float, Voice]] = []
        self._loops: dict[str, Voice] | None = None
        self._tension = self._retry_in = 0.0
        self._logged: set[str] = set()
        self._unloaded: list[Path] = []
        self._last_asked: dict[Cue, float] = {}

    def start(self) -> None:
        """The next update loads the music, which takes a moment: call this once the first screen is up."""
        driver = pyglet.media.get_audio_driver()  # type: ignore[no-untyped-call]
        self._has_driver = driver is not None and "silent" not in type(driver).__name__.lower()
        self._unloaded = list(resources.SOUNDS.glob("*.wav"))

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

    def play_once(self, rules: Rulebook, cue: Cue) -> None:
        """For a layer, which asks in every frame and every pane for as long as its moment lasts."""
        now = time.monotonic()
        if now - self._last_asked.get(cue, -math.inf) > 1:
            self._sound(sound_file(rules, cue), 1.0)
        self._last_asked[cue] = now

    def update(self, seconds: float) -> None:
        self._retry_in -= seconds
        if not self._is_ready:
            return
        if self._unloaded:  # one a frame, and long before the busy frame in which it is first heard
            self._loaded(self._unloaded.pop())
        step = FADE_PER_SECOND * seconds
        self._tension += min(max(self.tension - self._tension, -step), step)
        music = self._level("music_volume")
        levels = (self._level("sea_volume"), music * (1 - 0.35 * self._tension), music * self._tension)
        with self._device_guarded():
            loops = self._start_loops() if self._loops is None else self._loops
            for name, level in zip(LOOPS, levels, strict=True):
                loop = loops.get(name)
                if loop and (abs(loop.volume - level) > 0.004 or (loop.volume and not level)):
                    loop.volume = level
        while self._voices and (len(self._voices) > VOICES or self._voices[0][0] < time.monotonic()):
            self._voices.pop(0)[1].end()

    def hush(self) -> None:
        """Until the next update."""
        playing = [*(self._loops or {}).values(), *(voice for _, voice in self._voices)]
        self._loops, self._voices = None, []
        for voice in playing:
            voice.end()

    def close(self) -> None:
        self._has_driver = False
        self.hush()

    @property
    def _is_ready(self) -> bool:
        return self._has_driver and self._retry_in <= 0

    def _start_loops(self) -> dict[str, Voice]:
        loaded = {name: self._loaded(resources.SOUNDS / f"{name}.wav") for name in LOOPS}
        self._loops = {name: Voice(it, self._device_guarded) for name, it in loaded.items() if it}
        for loop in self._loops.values():
            loop.loop, loop.volume = True, 0
            loop.play()
        return self._loops

    def _sound(self, sound: Path | Cue, pitch: float) -> None:
        volume = self._level("effects_volume")
        if not (self._is_ready and volume and (source := self._loaded(sound))):
            return
        with self._device_guarded():
            voice = Voice(source, self._device_guarded)
            self._voices.append((time.monotonic() + (source.duration or 0) / min(pitch, 1) + 0.3, voice))
            self._voices.sort(key=lambda entry: entry[0])
            voice.volume, voice.pitch = volume, pitch
            voice.play()

    def _loaded(self, sound: Path | Cue) -> Source | None:
        if sound not in self._sources:
            try:
                data = read_sound(sound) if isinstance(sound, Path) else synthesised(sound.notes)
                self._sources[sound] = pyglet.media.load("sound.wav", io.BytesIO(data), streaming=False)
            except Exception as error:  # a mod's file may be empty, or may have changed since it was checked
                self._sources[sound] = None
                self._log_once(error)
        return self._sources[sound]

    @contextlib.contextmanager
    def _device_guarded(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:  # each driver fails in its own way, as when headphones are pulled out
            self._retry_in = RETRY_SECONDS
            self._log_once(error)
            self.hush()

    def _level(self, setting: str) -> float:
        return self._preferences.number(setting) / 100

    def _log_once(self, error: Exception) -> None:
        if repr(error) not in self._logged:
            self._logged.add(repr(error))
            log_failure(error)
