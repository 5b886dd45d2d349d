"""slide15's solver: the shortest 4x4 solutions beside slidy, and how close it comes above that."""

import json
import sys
from dataclasses import dataclass
from pathlib import Path
from statistics import mean, median

from common import ONE_CORE, Run, ours, peer, report, run

# One run can be half as slow again as the next, so the comparison is the median of this many.
RUNS: int = 7


@dataclass
class Boards:
    """Boards of one size, with their optimal lengths if those are known."""

    name: str
    boards: list[str]
    optimal: list[int]

    def text(self) -> str:
        return "".join(board + "\n" for board in self.boards)

    def cells(self) -> int:
        return len(self.boards[0].replace("/", " ").replace(",", " ").split())


def seeded(size: str, count: int) -> Boards:
    flags = ["--size", size, "--count", str(count), "--seed", "1"]
    boards = run([ours("slide15"), "generate", *flags]).output.splitlines()
    return Boards(f"seeded {size}", boards, [])


def read(path: Path) -> Boards:
    """Reads a table with `board` and `optimal` columns, or a board on each line."""
    lines = [line.strip() for line in path.read_text(encoding="utf-8-sig").splitlines()]
    lines = [line for line in lines if line and not line.startswith("#")]
    if not lines:
        sys.exit(f"{path}: there are no boards")
    columns = lines[0].split("\t")
    if "board" not in columns:
        return Boards(path.name, lines, [])
    rows = [dict(zip(columns, line.split("\t"), strict=True)) for line in lines[1:]]
    optimal = [int(row["optimal"]) for row in rows if "optimal" in row]
    return Boards(path.name, [row["board"] for row in rows], optimal)


def solve(boards: Boards, effort: str) -> tuple[Run, list[int]]:
    result = run([ours("slide15"), "solve", "--json", "--effort", effort], boards.text(), ONE_CORE)
    return result, [json.loads(line)["length"] for line in result.output.splitlines()]


def cost(runs: list[Run]) -> str:
    return f"{median(it.cpu for it in runs):.2f} s, {max(it.megabytes for it in runs):.0f} MB"


def shortest(boards: Boards) -> None:
    """Both programs start cold, so the building of tables is included."""
    slidy, our_runs, their_runs = peer("slidy"), [], []
    for _ in range(RUNS):
        result, lengths = solve(boards, "optimal")
        if boards.optimal and lengths != boards.optimal:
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


def close(boards: Boards, efforts: list[str]) -> None:
    """Compares with the optimal lengths, or without them with the first effort."""
    reference, name = boards.optimal, "optimal"
    for effort in efforts:
        result, lengths = solve(boards, effort)
        if not reference:
            reference, name = lengths, effort
        ratio = mean(max(a, 1) / max(b, 1) for a, b in zip(lengths, reference, strict=True))
        each = result.cpu / len(lengths)
        report(effort, f"mean {mean(lengths):.1f}, {ratio:.4f} x {name}, {each:.3f} s a board")


def main(args: list[str]) -> None:
    """Measures the files of boards in `args`, or seeded boards without any."""
    sets = [read(Path(arg)) for arg in args] or [seeded("4x4", 100), seeded("5x5", 30)]
    if all(boards.cells() <= 25 for boards in sets):
        sets.append(seeded("10x10", 10))
    for boards in sets:
        print(f"slide15, {boards.name}: {len(boards.boards)} boards, CPU time on one core")
        if boards.cells() <= 16:
            shortest(boards)
        else:
            close(boards, ["rows", "quick", "deep"] if boards.cells() <= 25 else ["rows", "quick"])


if __name__ == "__main__":
    main(sys.argv[1:])
