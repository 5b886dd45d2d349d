"""slide15's solver: the shortest 4x4 solutions beside slidy, and how close it comes above that."""

import json
import os
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from statistics import mean, median

from common import ONE_CORE, Run, ours, peer, report, run

# One run can be half as slow again as the next, so the comparison is the median of this many.
RUNS: int = 7

# `deep` takes seconds a board, so it gets only this many of each set.
DEEP_BOARDS: int = int(os.environ.get("DEEP_BOARDS", "3"))

# A board that is far harder to prove than its tiles' distances suggest.
TRANSPOSED: str = "1 5 9 13/2 6 10 14/3 7 11 15/4 8 12 0"


@dataclass
class Boards:
    """Boards of one size, with lengths to compare with if there are any."""

    name: str
    boards: list[str]
    lengths: list[int]
    # The column that the lengths came from: "optimal", "deepcubea" or "slides".
    source: str = ""

    def first(self, count: int) -> "Boards":
        return Boards(self.name, self.boards[:count], self.lengths[:count], self.source)

    def text(self) -> str:
        return "".join(board + "\n" for board in self.boards)

    def cells(self) -> int:
        return len(self.boards[0].replace("/", " ").replace(",", " ").split())


def seeded(size: str, count: int) -> Boards:
    flags = ["--size", size, "--count", str(count), "--seed", "1"]
    boards = run([ours("slide15"), "generate", *flags]).output.splitlines()
    return Boards(f"seeded {size}", boards, [])


def read(path: Path) -> Boards:
    """Reads a table with a `board` column and one of lengths, or a board on each line."""
    lines = [line.strip() for line in path.read_text(encoding="utf-8-sig").splitlines()]
    lines = [line for line in lines if line and not line.startswith("#")]
    if not lines:
        sys.exit(f"{path}: there are no boards")
    columns = lines[0].split("\t")
    if "board" not in columns:
        return Boards(path.name, lines, [])
    rows = [dict(zip(columns, line.split("\t"), strict=True)) for line in lines[1:]]
    source = next((name for name in ("optimal", "deepcubea", "slides") if rows[0].get(name)), "")
    lengths = [int(row[source]) for row in rows if source]
    return Boards(path.name, [row["board"] for row in rows], lengths, source)


def solve(boards: Boards, effort: str, metric: str = "moves") -> tuple[Run, list[int]]:
    flags = ["--json", "--effort", effort, "--metric", metric]
    result = run([ours("slide15"), "solve", *flags], boards.text(), ONE_CORE)
    field = "slides" if metric == "slides" else "length"
    return result, [json.loads(line)[field] for line in result.output.splitlines()]


def cost(runs: list[Run]) -> str:
    return f"{median(it.cpu for it in runs):.2f} s, {max(it.megabytes for it in runs):.0f} MB"


def shortest(boards: Boards) -> None:
    """Both programs start cold, so the building of tables is included."""
    slidy, our_runs, their_runs = peer("slidy"), [], []
    for _ in range(RUNS):
        result, lengths = solve(boards, "optimal")
        if boards.lengths and lengths != boards.lengths:
            sys.exit(f"{boards.name}: the lengths are not the listed ones")
        our_runs.append(result)
        if slidy:
            their_runs.append(run([slidy, "solve"], boards.text()))
    report("optimal", f"{cost(our_runs)}, mean {mean(lengths):.2f}")
    if their_runs:
        ratios = [our.cpu / their.cpu for our, their in zip(our_runs, their_runs, strict=True)]
        spread = f"from {min(ratios):.3f} to {max(ratios):.3f}"
        report("slidy solve", cost(their_runs))
        report("ours / slidy, CPU time", f"{median(ratios):.3f}, {spread}")


def fewest_slides(boards: Boards) -> None:
    """slidy keeps its table on disk, so it gets an empty home. It takes some minutes."""
    result, fewest = solve(boards, "optimal", "slides")
    if boards.lengths and fewest != boards.lengths:
        sys.exit(f"{boards.name}: the slides are not the listed ones")
    report("optimal, in slides", f"{cost([result])}, mean {mean(fewest):.2f}")
    close(Boards(boards.name, boards.boards, fewest, "the fewest"), "quick", "slides")
    if slidy := peer("slidy"):
        with tempfile.TemporaryDirectory() as home:
            cold = dict.fromkeys(("HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME"), home)
            theirs = run([slidy, "solve", "--metric", "mtm"], boards.text(), cold)
        report("slidy solve --metric mtm", cost([theirs]))
        report("ours / slidy, CPU time", f"{result.cpu / theirs.cpu:.3f}")


def close(boards: Boards, effort: str, metric: str = "moves") -> None:
    result, lengths = solve(boards, effort, metric)
    figure = f"mean {mean(lengths):.1f}, {result.cpu / len(lengths):.3f} s a board"
    if boards.lengths:
        ratio = mean(max(a, 1) / max(b, 1) for a, b in zip(lengths, boards.lengths, strict=True))
        figure += f", {ratio:.4f} x {boards.source}"
    report(f"{effort}, {len(lengths)} boards, in {metric}", figure)


def long_proof() -> None:
    print(f"slide15, {TRANSPOSED}: on every core")
    result = run([ours("slide15"), "solve", "--json", "--effort", "optimal", TRANSPOSED])
    length = json.loads(result.output)["length"]
    report("optimal", f"{length} moves, {result.wall:.0f} s; CPU time {cost([result])}")


def main(args: list[str]) -> None:
    """Measures the files of boards in `args`, or seeded boards and a long proof without any."""
    own = [("4x4", 100), ("5x5", 30), ("7x7", 10), ("10x10", 10)]
    for boards in [read(Path(arg)) for arg in args] or [seeded(*it) for it in own]:
        print(f"slide15, {boards.name}: {len(boards.boards)} boards, CPU time on one core")
        if boards.source == "slides":
            fewest_slides(boards)
        elif boards.cells() <= 16:
            shortest(boards)
        else:
            close(boards, "human")
            close(boards, "quick")
            close(boards.first(DEEP_BOARDS), "deep")
    if not args:
        long_proof()


if __name__ == "__main__":
    main(sys.argv[1:])
