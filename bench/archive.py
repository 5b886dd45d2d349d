"""The solvers of the static games in an archive, beside those of the usual release build."""

from pathlib import Path
from statistics import median

from common import ONE_CORE, ROOT, ours, report, run

# Each figure is the median of this many runs, in which the two builds take turns.
RUNS: int = 5

# Each job is a command, and the command that prints its input if it has any.
JOBS: list[tuple[str, str]] = [
    ("mines autoplay --level expert --games 400 --seed 1", ""),
    ("mines generate --no-guess --level expert --count 5000 --seed 1", ""),
    ("slide15 solve --effort optimal", "generate --size 4 --count 30 --seed 1"),
    ("slide15 solve --effort quick", "generate --size 5 --count 20 --seed 1"),
]


def main(_args: list[str]) -> None:
    archive = run([str(ROOT / "release" / "build")]).output.strip()
    folder: Path = ROOT / archive.removesuffix(".tar.gz")
    for command, source in JOBS:
        game, *flags = command.split()
        text = run([ours(game), *source.split()]).output if source else ""
        ratios: list[float] = []
        for _ in range(RUNS):
            usual = run([ours(game), *flags], text, ONE_CORE)
            static = run([str(folder / game), *flags], text, ONE_CORE)
            ratios.append(static.cpu / usual.cpu)
        spread = f"from {min(ratios):.2f} to {max(ratios):.2f}"
        report(command, f"{median(ratios):.2f} of the usual CPU time, {spread}")
