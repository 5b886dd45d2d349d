"""The tips, the graded boards and the exercises of mines. Linux only.

Usage: learning.py [GAMES]
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import mean
from typing import IO, Any

from common import ours, report, run
from mines import Game, Tile
from terminal import Program

# What one number or a pair gives.
SIMPLE: set[str] = {"one-number", "1-1", "hole", "1-2", "1-2-1", "1-2-2-1"}

FIELDS: list[str] = ["9x9 10", "16x16 40", "30x16 99", "30x20 130"]
BOARDS: int = 40
EXERCISES: int = 100

Tip = dict[str, Any]


def cpu_time(pid: int) -> float:
    """The seconds for which a process's first thread has run."""
    return int(Path(f"/proc/{pid}/schedstat").read_text().split()[0]) / 1e9


def ask(pipes: tuple[IO[str], IO[str]], game: Game, flags: set[Tile]) -> Tip:
    """What analyze says of the game with these flags."""
    heading, *rows = [list(line) for line in game.position().splitlines()]
    for x, y in flags:
        rows[y][x] = "F"
    print("\n".join("".join(row) for row in [heading, *rows]), file=pipes[0], flush=True)
    answer: Tip = json.loads(pipes[1].readline())
    return answer


def follow_tips(games: int, uses_flags: bool) -> list[tuple[Tip, float]]:
    """Each tip of Expert games that are played by tips alone, with its CPU time."""
    flags = f"generate --level expert --seed 1 --count {games}"
    boards = run([ours("mines"), *flags.split()]).output.strip().split("\n\n")
    command = [ours("mines"), "analyze", "--json", "--explain", "--odds-only"]
    tips: list[tuple[Tip, float]] = []
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as it:
        assert it.stdin and it.stdout
        for game in map(Game, boards):
            mines: set[Tile] = set()
            while len(game.numbers) < 30 * 16 - 99:
                before = cpu_time(it.pid)
                answer = ask((it.stdin, it.stdout), game, mines)
                tips.append((answer["tip"], cpu_time(it.pid) - before))
                x, y = answer["tip"]["tile"]
                if uses_flags and not mines and answer["mines"]:
                    x, y = answer["mines"][0]
                elif not answer["tip"]["mine"]:
                    if game.rows[y][x] == "*":
                        break
                    game.open((x, y))
                    continue
                mines.add((x, y))
    return tips


def tips(games: int) -> None:
    """How long a tip takes, and how many of those that no pair gives have a short proof."""
    for uses_flags in (True, False):
        found = follow_tips(games, uses_flags)
        times = sorted(seconds * 1e3 for _, seconds in found)
        label = f"{len(found)} tips {'with' if uses_flags else 'without'} flags"
        report(
            label,
            f"99th percentile {times[len(times) * 99 // 100]:.2f} ms, most {times[-1]:.1f} ms",
        )
        hard = [tip for tip, _ in found if tip["pattern"] not in SIMPLE and "guess" not in tip]
        hard = [tip for tip in hard if len(tip["steps"]) != 1]
        short = sum(0 < len(tip["steps"]) <= 8 for tip in hard) / len(hard)
        cases = sum("cases" in tip for tip in hard) / len(hard)
        report(f"  {len(hard)} that no pair gives", f"{short:.1%} in 8 steps, {cases:.1%} by cases")


def graded_boards() -> None:
    """The mean CPU time of a board of each grade."""
    for size, mines in map(str.split, FIELDS):
        figures = []
        for grade in ("easy", "medium", "hard", "evil"):
            flags = (
                f"generate --size {size} --mines {mines} --logic {grade} --seed 1 --count {BOARDS}"
            )
            figures.append(f"{grade} {run([ours('mines'), *flags.split()]).cpu / BOARDS * 1e3:.1f}")
        report(f"a graded board, {size} with {mines}, ms", ", ".join(figures))


def wait_for(program: Program, keys: bytes, text: bytes) -> float:
    """Presses keys and Ctrl-L until a whole frame has this text, and returns how long that took."""
    start, output = time.perf_counter(), b""
    os.write(program.terminal, keys)
    while text not in output:
        os.write(program.terminal, b"\x0c")
        time.sleep(0.001)
        output = os.read(program.terminal, 1 << 16)
    return time.perf_counter() - start


def exercises() -> None:
    """The time from the key that asks for an exercise until it shows, to within 2 ms."""
    with tempfile.TemporaryDirectory() as home:
        lessons = run([ours("mines"), "learn", "--list", "--original"]).output.splitlines()
        for name in [line.split()[0] for line in lessons[:-2]]:
            program, times = Program([ours("mines"), "learn", name, "--no-save"], home), []
            wait_for(program, b"x" * 30, b"turn")
            for _ in range(EXERCISES):
                times.append(wait_for(program, b" ", b"show") * 1e3)
                wait_for(program, b"t" + b"x" * 30, b"next")
            program.close()
            report(f"an exercise, {name}", f"mean {mean(times):.0f} ms, most {max(times):.0f} ms")


def main(args: list[str]) -> None:
    """Prints the figures."""
    tips(int(args[0]) if args else 250)
    graded_boards()
    exercises()


if __name__ == "__main__":
    main(sys.argv[1:])
