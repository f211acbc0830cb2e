"""A feature is its two files, and a mode one registration: shown on a copy of the game with a toy of each."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
NEW_FILES = {
    "kite_data.py": "components/island/kite.py",
    "kite.py": "systems/island/kite.py",
    "sprint.py": "game/island/sprint.py",
}


def test_a_toy_feature_and_a_toy_mode_reach_the_menu_a_code_a_save_and_records(display, tmp_path):
    copy = tmp_path / "copy"
    for package in ("components", "systems", "game"):
        shutil.copytree(ROOT / package, copy / package)
    for toy, place in NEW_FILES.items():
        shutil.copyfile(ROOT / "tests" / "toys" / toy, copy / place)
    modes = (
        (copy / "game" / "modes.py").read_text("utf-8").replace("ClassicBoard()", "ClassicBoard(), Sprint()")
    )
    (copy / "game" / "modes.py").write_text(f"from game.island.sprint import Sprint\n{modes}", "utf-8")

    done = subprocess.run(
        [sys.executable, "-m", "tests.toys.play"],
        cwd=copy,
        env=os.environ | {"PYTHONPATH": str(ROOT)},
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert done.stdout == "The toys were found.\n", done.stderr
