"""Times this checkout against an earlier commit, taking turns.

    xvfb-run -s "-screen 0 2600x900x24" uv run scripts/compare.py COMMIT

Both are driven alike, through `game.api`, the command line and the window's key events. After the commit,
`unwatched`, `64` or `512` measures only that part.
"""

import json
import os
import statistics
import subprocess
import sys
import tarfile
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
PARTS = ("unwatched", *["64", "512"] * 3)
"""Each is a new pair of processes."""
UNWATCHED_TURNS, FRAMES_A_TURN = 40, 20
REWOUND_FROM = 1019
"""Five seconds before that is the last frame ahead of a snapshot, so there is most to play again."""


def timed(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - began)


def report(times: dict[str, float]) -> None:
    """Then wait while the other side takes its turn."""
    print(json.dumps(times), flush=True)
    sys.stdin.readline()


def unwatched() -> None:
    from game.api import FloodIt, Island

    def walk(island: Island, plan: list[tuple[int, int, str]]) -> None:
        for frame, player, action in plan:
            island.advance(frame - island.frame)
            island.send(player, action)

    def flood(board: FloodIt) -> None:
        for move in range(2000):
            board.flood(move % 2)

    for _ in range(UNWATCHED_TURNS):
        pair, board = Island(seed=0, players=2), FloodIt(20, seed=0, difficulty="zen")
        report({"two players walk their route, unwatched": timed(partial(walk, pair, pair.plan() or []))})
        report({"3,000 frames of an island, unwatched": timed(partial(Island(seed=0).advance, 3000))})
        report({"2,000 moves of Flood It, unwatched": timed(partial(flood, board))})


def watched(size: int) -> None:
    import pyglet

    from game.api import Island
    from game.cli.main import main

    plan = {frame: [action.upper()] for frame, _, action in Island(size=size, seed="compare").plan() or []}

    def play(*_: object) -> None:
        window: Any = next(iter(pyglet.app.windows))
        # Side by side, since a window that is covered costs less to flip.
        window.set_location(0 if os.environ["PYTHONPATH"] == str(ROOT) else 1300, 0)
        window.set_size(1280, 720)
        window.dispatch_events()

        def frame(*keys: str) -> None:
            for key in keys:
                window.on_key_press(getattr(pyglet.window.key, key), 0)
                window.on_key_release(getattr(pyglet.window.key, key), 0)
            window.frame(1 / 60)
            window.ctx.finish()

        while type(window.app.top).__name__ != "IslandPlay":
            frame()
        for first in range(0, REWOUND_FROM, FRAMES_A_TURN):
            numbers = range(first, min(first + FRAMES_A_TURN, REWOUND_FROM))
            frames = [timed(partial(frame, *plan.get(number, ()))) for number in numbers]
            report({f"a frame at size {size}": statistics.median(frames)})
        frame("U", "DOWN")
        held = [timed(partial(frame, "ENTER")), *(timed(frame) for _ in range(30))]
        if window.app.top.run.frame != REWOUND_FROM - 300:
            raise RuntimeError("it did not rewind")
        report({f"the longest frame of a rewind at size {size}": max(held)})

    pyglet.app.run = play  # type: ignore[assignment]
    sys.argv = ["floodline", "island", "--size", str(size), "--seed", "compare"]
    main()


def turns_of(tree: Path, part: str) -> Iterator[dict[str, float]]:
    """The process works only while its next turn is being asked for."""
    with tempfile.TemporaryDirectory() as home:
        environment = os.environ | {"PYTHONPATH": str(tree), "FLOODLINE_HOME": home}
        command, pipe = [sys.executable, __file__, "--probe", part], subprocess.PIPE
        with subprocess.Popen(command, stdin=pipe, stdout=pipe, env=environment, bufsize=0) as process:
            assert process.stdin and process.stdout
            for line in process.stdout:
                yield json.loads(line)
                process.stdin.write(b"\n")
        if process.returncode:
            raise RuntimeError(f"the game in {tree} failed")


def compare(commit: str, only: str = "") -> None:
    """A machine's speed wanders, so the ratio is the median of those of neighbouring turns."""
    pairs: dict[str, list[tuple[float, float]]] = {}
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["git", "archive", "-o", f"{folder}/old.tar", commit], cwd=ROOT, check=True)
        with tarfile.open(f"{folder}/old.tar") as archive:
            archive.extractall(folder, filter="data")
        for part in (part for part in PARTS if only in ("", part)):
            for then, now in zip(turns_of(Path(folder), part), turns_of(ROOT, part), strict=True):
                for task in then:
                    pairs.setdefault(task, []).append((then[task], now[task]))
    print(f"{'median ms':48}{commit:>10}{'now':>10}{'ratio':>8}")
    for task, times in pairs.items():
        medians = "".join(f"{statistics.median(side):10.1f}" for side in zip(*times, strict=True))
        print(f"{task:48}{medians}{statistics.median(new / old for old, new in times):8.2f}")


if __name__ == "__main__":
    if sys.argv[1] != "--probe":
        compare(*sys.argv[1:])
    elif sys.argv[2] == "unwatched":
        unwatched()
    else:
        watched(int(sys.argv[2]))
