"""Synthesises every sound into resources/sounds. Run as `python scripts/make_sounds.py`."""

from audio import cues, foley, music
from audio.mastering import mastered, write

from resources import SOUNDS


def main() -> None:
    SOUNDS.mkdir(exist_ok=True)
    for name, sound in (cues.sounds() | foley.sounds() | music.sounds()).items():
        path = SOUNDS / f"{name}.wav"
        write(path, mastered(sound))
        print(path.name)


if __name__ == "__main__":
    main()
