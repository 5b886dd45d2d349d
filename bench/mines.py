"""No-guess boards beside sgt-mines, odds and plans beside ms_toollib, and the player's cost.

Usage: mines.py [FILE...]. A file holds a position, or is a recording to review. Without positions,
it takes them from seeded Expert games.
"""

import importlib
import json
import sys
import tempfile
import time
from pathlib import Path
from statistics import mean
from types import ModuleType

from common import ONE_CORE, ours, peer, report, run

# Each figure is the best of this many runs, taken in turn with the peer's.
RUNS: int = 3

# How ms_toollib writes a covered tile.
COVERED: int = 10

RECORDINGS: tuple[str, ...] = (".avf", ".rmv", ".mvf", ".evf", ".rawvf")

Tile = tuple[int, int]


def no_guess(mines: int, boards: int, theirs: str | None) -> None:
    """The time to make one no-guess 30x16 board."""
    flags = f"generate --no-guess --size 30x16 --mines {mines} --seed 1 --count {4 * boards}"
    our_times, their_times = [], []
    for _ in range(RUNS):
        our_times.append(run([ours("mines"), *flags.split()]).cpu / (4 * boards))
        if theirs:
            their_times.append(
                run([theirs, "--generate", str(boards), f"30x16n{mines}"]).cpu / boards
            )
    figure = f"{min(our_times) * 1e3:.2f} ms"
    if their_times:
        ratio = min(their_times) / min(our_times)
        figure += f", sgt-mines {min(their_times) * 1e3:.1f} ms: {ratio:.1f}x faster"
    report(f"no-guess board, 30x16 with {mines}", figure)


class Game:
    """A seeded Expert board, and the tiles that are open on it."""

    def __init__(self, board: str) -> None:
        self.rows: list[str] = board.split()
        self.numbers: dict[Tile, int] = {}
        self.open((15, 8))

    def open(self, tile: Tile) -> None:
        pending = [tile]
        while pending:
            x, y = pending.pop()
            if (x, y) in self.numbers or self.rows[y][x] == "*":
                continue
            around = [(i, j) for i in range(x - 1, x + 2) for j in range(y - 1, y + 2)]
            around = [(i, j) for i, j in around if 0 <= i < 30 and 0 <= j < 16]
            self.numbers[x, y] = sum(self.rows[j][i] == "*" for i, j in around)
            if self.numbers[x, y] == 0:
                pending += around

    def position(self) -> str:
        rows = ["".join(str(self.numbers.get((x, y), ".")) for x in range(30)) for y in range(16)]
        return "\n".join(["30x16 99", *rows, ""])


def mid_game_positions() -> list[str]:
    """Every position of some games in which a fifth to four fifths of the safe tiles are open."""
    boards = run(
        [ours("mines"), "generate", "--level", "expert", "--seed", "1", "--count", "40"]
    ).output
    games = [Game(board) for board in boards.strip().split("\n\n")]
    positions: list[str] = []
    while games := [game for game in games if len(game.numbers) < 305]:
        positions += [game.position() for game in games if len(game.numbers) > 76]
        text = "".join(game.position() for game in games)
        answers = run([ours("mines"), "analyze", "--json"], text).output.splitlines()
        survivors = []
        for game, answer in zip(games, map(json.loads, answers), strict=True):
            tiles = answer["safe"] or [answer["best"]]
            if all(game.rows[y][x] != "*" for x, y in tiles):
                survivors.append(game)
                for x, y in tiles:
                    game.open((x, y))
        games = survivors
    return positions


def find_toollib() -> ModuleType | None:
    try:
        return importlib.import_module("ms_toollib")
    except ImportError:
        print("  (ms_toollib is not installed, so it is left out)")
        return None


def toollib_time(toollib: ModuleType, positions: list[str]) -> float:
    """The CPU time of ms_toollib's two calls for one position, on average."""
    total = 0.0
    for position in positions:
        _, mines, *rows = position.split()
        board = [[int(tile) if tile.isdigit() else COVERED for tile in row] for row in rows]
        start = time.process_time()
        toollib.cal_probability_onboard(toollib.mark_board(board), int(mines))
        total += time.process_time() - start
    return total / len(positions)


def odds(positions: list[str], toollib: ModuleType | None) -> None:
    """The time for exact odds. Ours includes reading the position and printing the JSON."""
    repeats = max(1, 10_000 // len(positions))
    command, text = (
        [ours("mines"), "analyze", "--json", "--odds-only"],
        "".join(positions) * repeats,
    )
    our_time = min(run(command, text).cpu for _ in range(RUNS)) / (repeats * len(positions))
    their_times = [toollib_time(toollib, positions) for _ in range(RUNS) if toollib]
    figure = f"{our_time * 1e6:.0f} us"
    if their_times:
        figure += f", ms_toollib {min(their_times) * 1e6:.0f} us: {min(their_times) / our_time:.1f}x faster"
    report(f"exact odds as JSON, {len(positions)} positions", figure)


def numbers(board: str) -> list[list[int]]:
    """A board as ms_toollib takes it: each tile's number, or -1 for a mine."""
    rows = board.split()

    def number(x: int, y: int) -> int:
        around = rows[max(y - 1, 0) : y + 2]
        return -1 if rows[y][x] == "*" else sum(r[max(x - 1, 0) : x + 2].count("*") for r in around)

    return [[number(x, y) for x in range(len(row))] for y, row in enumerate(rows)]


def plans(toollib: ModuleType | None, count: int = 100) -> None:
    """The fewest clicks for seeded Expert boards, beside the best of 1,000 randomised ZiNis."""
    flags = f"generate --level expert --seed 2026 --count {count}"
    boards = run([ours("mines"), *flags.split()]).output
    with tempfile.NamedTemporaryFile("w") as file:
        file.write(boards)
        file.flush()
        done = run([ours("mines"), "review", file.name, "--plan", "--json"], env=ONE_CORE)
    clicks = mean(json.loads(line)["fewest_clicks"] for line in done.output.splitlines())
    figure = f"{clicks:.2f} clicks in {done.cpu / count * 1e3:.0f} ms"
    if toollib:
        fields, start = [numbers(it) for it in boards.strip().split("\n\n")], time.process_time()
        theirs = mean(toollib.cal_rzini(field, 1000) for field in fields)
        seconds = time.process_time() - start
        figure += f", ms_toollib {theirs:.2f} in {seconds / count * 1e3:.0f} ms:"
        figure += f" {theirs - clicks:.2f} fewer, in {done.cpu / seconds:.2f} of the time"
    report(f"the fewest clicks, {count} Expert boards", figure)


def reviews(files: list[str]) -> None:
    """The time to start, read one recording and review it."""
    times = [min(run([ours("mines"), "review", it]).wall for _ in range(RUNS)) for it in files]
    figure = f"mean {mean(times) * 1e3:.1f} ms, slowest {max(times) * 1e3:.1f} ms"
    report(f"review, {len(files)} recordings", figure)


def player() -> None:
    """The cost of one Expert game."""
    games = 1000
    flags = f"autoplay --level expert --games {games} --seed 1 --json"
    cpu = run([ours("mines"), *flags.split()], env=ONE_CORE).cpu
    report("autoplay, one Expert game", f"{cpu / games * 1e3:.1f} ms")


def main(args: list[str]) -> None:
    theirs, toollib = peer("sgt-mines"), find_toollib()
    no_guess(99, 500, theirs)
    no_guess(170, 50, theirs)
    texts = [Path(name).read_text() for name in args if not name.endswith(RECORDINGS)]
    odds([text.strip() + "\n" for text in texts] or mid_game_positions(), toollib)
    plans(toollib)
    if recordings := [name for name in args if name.endswith(RECORDINGS)]:
        reviews(recordings)
    player()


if __name__ == "__main__":
    main(sys.argv[1:])
