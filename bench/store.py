"""Starting a game and `stats`, with thousands of games stored."""

import json
import tempfile
from pathlib import Path
from statistics import median

from common import ours, report, run
from terminal import Program, first_frames, peers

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


def menu(home: str) -> tuple[float, float]:
    """The median times for the menu to open, and for a key in it while the records are read."""
    opens, keys = [], []
    for _ in range(15):
        program = Program([ours("slide15")], home)
        opens.append(program.press(b"m")[0])
        keys.append(program.press(b"s")[0])
        program.close()
    return median(opens), median(keys)


def main(_args: list[str]) -> None:
    program = ours("slide15")
    with tempfile.TemporaryDirectory() as root:
        envs = {count: fill(Path(root, str(count)), count) for count in (0, 1_000, 10_000)}
        theirs = {name: (command, f"{root}/0") for name, command in peers().items()}
        starts = first_frames({str(n): ([program], f"{root}/{n}") for n in envs} | theirs)
        fastest = min((starts[name] for name in theirs), default=None)
        for count, env in envs.items():
            cold = run([program, "stats"], env=env).wall
            warm = median(run([program, "stats"], env=env).wall for _ in range(9))
            listed = json.loads(run([program, "stats", "--json"], env=env).output)["games"]
            if len(listed) != count:
                raise RuntimeError(f"stats read {len(listed)} of {count} games")
            frame, (opens, key) = starts[str(count)], menu(f"{root}/{count}")
            ratio = f" ({frame / fastest:.2f}x the faster peer)" if fastest else ""
            report(
                f"{count:,} games",
                f"first frame {frame * 1000:.2f} ms{ratio}, menu {opens * 1000:.2f} ms, a key in it"
                f" {key * 1000:.2f} ms, stats {warm * 1000:.0f} ms ({cold * 1000:.0f} ms with no index)",
            )
