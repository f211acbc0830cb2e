"""Times this checkout against an earlier commit, taking turns: xvfb-run uv run scripts/compare.py COMMIT

Both are driven alike, through `game.api`, the command line and the window's key events. After the commit,
`unwatched`, `64` or `512` measures only that part.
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
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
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

    pair, board = Island(seed=0, players=2), FloodIt(20, seed=0, difficulty="zen")
    return {
        "two players walk their route, unwatched": timed(partial(walk, pair, pair.plan() or [])),
        "3,000 frames of an island, unwatched": timed(partial(Island(seed=0).advance, 3000)),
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
TURNS = [("unwatched", 40), *[("64", 1)] * 5, *[("512", 1)] * 3]
"""Each pair of processes, and how many turns it takes. A process can open the window only once."""


def in_turns(trees: list[Path], name: str, turns: int) -> Iterator[list[dict[str, float]]]:
    with contextlib.ExitStack() as stack:
        processes = []
        for tree in trees:
            home = stack.enter_context(tempfile.TemporaryDirectory())
            environment = os.environ | {"PYTHONPATH": str(tree), "FLOODLINE_HOME": home}
            command, pipe = [sys.executable, __file__, "--probe", name], subprocess.PIPE
            processes.append(
                stack.enter_context(subprocess.Popen(command, stdin=pipe, stdout=pipe, env=environment))
            )
        for _ in range(turns):
            yield [ask(process) for process in processes]


def ask(process: "subprocess.Popen[bytes]") -> dict[str, float]:
    assert process.stdin and process.stdout
    process.stdin.write(b"\n")
    process.stdin.flush()
    found: dict[str, float] = json.loads(process.stdout.readline())
    return found


def compare(commit: str, only: str = "") -> None:
    """A machine's speed wanders, so the ratio is the median of those of neighbouring turns."""
    pairs: dict[str, list[tuple[float, float]]] = {}
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["git", "archive", "-o", f"{folder}/old.tar", commit], cwd=ROOT, check=True)
        with tarfile.open(f"{folder}/old.tar") as archive:
            archive.extractall(folder, filter="data")
        for name, turns in (it for it in TURNS if only in ("", it[0])):
            for then, now in in_turns([Path(folder), ROOT], name, turns):
                for task in then:
                    pairs.setdefault(task, []).append((then[task], now[task]))
    print(f"{'median ms':48}{commit:>10}{'now':>10}{'ratio':>8}")
    for task, times in pairs.items():
        medians = "".join(f"{statistics.median(side):10.1f}" for side in zip(*times, strict=True))
        print(f"{task:48}{medians}{statistics.median(new / old for old, new in times):8.2f}")


if __name__ == "__main__" and sys.argv[1] == "--probe":
    for _ in sys.stdin:
        print(json.dumps(PROBES[sys.argv[2]]()), flush=True)
elif __name__ == "__main__":
    compare(*sys.argv[1:])
