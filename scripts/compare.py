"""Times this checkout against an earlier commit, taking turns: xvfb-run uv run scripts/compare.py COMMIT

Both are driven alike, through `game.api`, the command line and the window's key events.
"""

import contextlib
import json
import os
import statistics
import subprocess
import sys
import tarfile
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
ROUNDS = {"unwatched": 10, "64": 4, "512": 3}
"""Each figure is the least of its rounds, which sheds the noise of other programs."""
FRAMES, REWOUND_FROM = 400, 1019
"""Five seconds before that is the last frame ahead of a snapshot, so there is most to play again."""


def timed(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - began)


def unwatched() -> dict[str, float]:
    from game.api import FloodIt, Island

    def walk(island: Island, plan: list[tuple[int, int, str]]) -> None:
        for frame, player, action in plan:
            island.advance(frame - island.frame)
            island.send(player, action)
        island.advance(1)

    walked, idled = [], []
    for seed in range(8):
        island = Island(seed=seed, players=1 + seed % 2)
        walked.append(timed(partial(walk, island, island.plan() or [])))
        idled.append(timed(partial(Island(seed=seed).advance, 3000)))
    board = FloodIt(30, seed=0, difficulty="zen")
    return {
        "walk eight islands' routes, unwatched": sum(walked),
        "3,000 frames of eight islands, unwatched": sum(idled),
        "2,000 moves of Flood It, unwatched": timed(lambda: [board.flood(move % 2) for move in range(2000)]),
    }


def watched(size: int) -> dict[str, float]:
    import pyglet

    from game.api import Island
    from game.cli.main import main

    plan = {frame: action.upper() for frame, _, action in Island(size=size, seed="compare").plan() or []}
    times: dict[str, float] = {}

    def play(*_: object) -> None:
        window: Any = next(iter(pyglet.app.windows))

        def frame(*keys: str) -> None:
            for key in keys:
                window.on_key_press(getattr(pyglet.window.key, key), 0)
                window.on_key_release(getattr(pyglet.window.key, key), 0)
            window.frame(1 / 60)
            window.ctx.finish()

        while type(window.app.top).__name__ != "IslandPlay":
            frame()
        frames = [timed(partial(frame, *([plan[it]] if it in plan else []))) for it in range(REWOUND_FROM)]
        times[f"a frame at size {size}"] = statistics.median(frames[-FRAMES:])
        frame("U", "DOWN")
        held = [timed(partial(frame, "ENTER")), *(timed(frame) for _ in range(30))]
        if window.app.top.run.frame != REWOUND_FROM - 300:
            raise RuntimeError("it did not rewind")
        times[f"the longest frame of a rewind at size {size}"] = max(held)

    pyglet.app.run = play  # type: ignore[assignment]
    sys.argv = ["floodline", "island", "--size", str(size), "--seed", "compare"]
    with contextlib.suppress(SystemExit):
        main()
    return times


PROBES: dict[str, Callable[[], dict[str, float]]] = {
    "unwatched": unwatched,
    "64": partial(watched, 64),
    "512": partial(watched, 512),
}


def probe(tree: Path, name: str) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as home:
        environment = os.environ | {"PYTHONPATH": str(tree), "FLOODLINE_HOME": home}
        output = subprocess.check_output([sys.executable, __file__, "--probe", name], env=environment)
    found: dict[str, float] = json.loads(output)
    return found


def compare(commit: str) -> None:
    times: dict[str, tuple[list[float], list[float]]] = {}
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["git", "archive", "-o", f"{folder}/old.tar", commit], cwd=ROOT, check=True)
        with tarfile.open(f"{folder}/old.tar") as archive:
            archive.extractall(folder, filter="data")
        for name in (name for name, rounds in ROUNDS.items() for _ in range(rounds)):
            for side, tree in enumerate((Path(folder), ROOT)):
                for task, taken in probe(tree, name).items():
                    times.setdefault(task, ([], []))[side].append(taken)
    print(f"{'ms':48}{commit:>10}{'now':>10}{'ratio':>8}")
    for task, both in times.items():
        then, now = map(min, both)
        print(f"{task:48}{then:10.1f}{now:10.1f}{now / then:8.2f}")


if __name__ == "__main__":
    print(json.dumps(PROBES[sys.argv[2]]())) if sys.argv[1] == "--probe" else compare(sys.argv[1])
