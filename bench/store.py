"""Starting a game and `stats`, with thousands of games stored."""

import json
import tempfile
from pathlib import Path
from statistics import median

from common import ours, report, run
from terminal import first_frames

# The blank goes out to the middle of the board and back.
OUT_AND_BACK: str = "DRDRLULU"


def saved_game() -> str:
    """An unfinished 5x5 slide15 game of 400 moves, which is what a casual player takes."""
    board = run([ours("slide15"), "generate", "--seed", "1"]).output.strip()
    moves = "".join(f"{step / 4:.3f} {OUT_AND_BACK[step % 8]};\n" for step in range(400))
    heading = "slide15 saved game, format 1\nstarted 2026-01-01T00:00:00Z\ndeal random 1"
    return f"{heading}\nboard {board}\n{moves}"


def fill(home: Path, count: int) -> dict[str, str]:
    """Stores that many games, and returns the environment that finds them."""
    folder, game = home / ".local/share/slide15", saved_game()
    folder.mkdir(parents=True)
    for number in range(count):
        (folder / f"{number}.txt").write_text(game)
    return {"XDG_DATA_HOME": str(folder.parent)}


def main(_args: list[str]) -> None:
    program = ours("slide15")
    with tempfile.TemporaryDirectory() as root:
        envs = {count: fill(Path(root, str(count)), count) for count in (0, 1_000, 10_000)}
        starts = first_frames({str(count): ([program], f"{root}/{count}") for count in envs})
        for count, env in envs.items():
            cold = run([program, "stats"], env=env).wall
            warm = median(run([program, "stats"], env=env).wall for _ in range(9))
            listed = json.loads(run([program, "stats", "--json"], env=env).output)["games"]
            if len(listed) != count:
                raise RuntimeError(f"stats read {len(listed)} of {count} games")
            report(
                f"{count:,} games",
                f"first frame {starts[str(count)] * 1000:.2f} ms, stats {warm * 1000:.0f} ms"
                f" ({cold * 1000:.0f} ms with no index)",
            )
