"""Where the player's files are. FLOODLINE_HOME replaces the platform's folders."""

import os
from pathlib import Path

import platformdirs

_PLATFORM = platformdirs.PlatformDirs("Floodline", appauthor=False)


def _home(otherwise: Path) -> Path:
    chosen = os.environ.get("FLOODLINE_HOME")
    return Path(chosen).expanduser() if chosen else otherwise


def settings_file() -> Path:
    return _home(_PLATFORM.user_config_path) / "settings.toml"


def data() -> Path:
    return _home(_PLATFORM.user_data_path)


def mods() -> Path:
    return data() / "mods"


def saves() -> Path:
    return data() / "saves"


def replays() -> Path:
    return data() / "replays"


def records() -> Path:
    return data() / "records"


def progress() -> Path:
    return data() / "progress"


def levels() -> Path:
    return data() / "levels"


def helped() -> Path:
    return data() / "helped"


def log_file() -> Path:
    return data() / "floodline.log"
