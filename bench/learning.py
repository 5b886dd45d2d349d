"""The tips, the graded boards and the exercises of mines. Linux only.

Usage: learning.py [GAMES]
"""

import json
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import mean
from subprocess import PIPE
from typing import IO, Any

from common import ours, report, run
from mines import Game, Tile
from terminal import Program

# What one number or a pair gives.
SIMPLE: set[str] = {"one-number", "1-1", "hole", "1-2", "1-2-1", "1-2-2-1"}

FIELDS: list[str] = ["9x9 10", "16x16 40", "30x16 99", "30x20 130"]
BOARDS: int = 40
EXERCISES: int = 20
# A pause in the output of this many seconds means that the exercise has been drawn.
SLOWEST_EXERCISE: float = 0.4
STEPS: list[int] = [-1, 0, 1]

Tip = dict[str, Any]


def cpu_time(pid: int) -> float:
    """The seconds for which a process's first thread has run."""
    return int(Path(f"/proc/{pid}/schedstat").read_text().split()[0]) / 1e9


def explain_command() -> list[str]:
    """The command that gives a tip for each position on its standard input."""
    return [ours("mines"), "analyze", "--json", "--explain", "--odds-only"]


def ask(pipes: tuple[IO[str], IO[str]], game: Game, flags: set[Tile]) -> Tip:
    """What analyze says of the game with these flags."""
    heading, *rows = [list(line) for line in game.position().splitlines()]
    for x, y in flags:
        rows[y][x] = "F"
    print("\n".join("".join(row) for row in [heading, *rows]), file=pipes[0], flush=True)
    answer: Tip = json.loads(pipes[1].readline())
    return answer


def expert_games(count: int) -> list[Game]:
    """The Expert games of the seeds from 1 on."""
    flags = f"generate --level expert --seed 1 --count {count}"
    boards = run([ours("mines"), *flags.split()]).output.strip().split("\n\n")
    return [Game(board) for board in boards]


def follow_tips(games: int, uses_flags: bool) -> list[tuple[Tip, float]]:
    """Each tip of Expert games that are played by tips alone, with its CPU time."""
    tips: list[tuple[Tip, float]] = []
    with subprocess.Popen(explain_command(), stdin=PIPE, stdout=PIPE, text=True) as it:
        assert it.stdin and it.stdout
        for game in expert_games(games):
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


def questions_about_tiles(games: int) -> None:
    """How long "why this tile?" takes, of a covered tile beside a number in Expert positions.

    The tile is a flag of the program, so each position is asked about in a process of its own. It
    is asked twice there, and the second answer is timed.
    """
    dice, times = random.Random(1), []
    for game in expert_games(games):
        safe = [(x, y) for y, row in enumerate(game.rows) for x, it in enumerate(row) if it != "*"]
        while len(game.numbers) < len(safe):
            around = {(x + i, y + j) for x, y in game.numbers for i in STEPS for j in STEPS}
            covered = sorted(around - set(game.numbers))
            near = [(x, y) for x, y in covered if 0 <= x < 30 and 0 <= y < 16]
            tile = "{},{}".format(*dice.choice(near))
            command = [*explain_command(), "--tile", tile]
            with subprocess.Popen(command, stdin=PIPE, stdout=PIPE, text=True) as it:
                assert it.stdin and it.stdout
                ask((it.stdin, it.stdout), game, set())
                before = cpu_time(it.pid)
                answer = ask((it.stdin, it.stdout), game, set())
                times.append((cpu_time(it.pid) - before) * 1e3)
            # The game goes on by a few safe tiles, or by a lucky guess if there is none.
            guess = [dice.choice([tile for tile in safe if tile not in game.numbers])]
            for x, y in dice.sample(answer["safe"], min(4, len(answer["safe"]))) or guess:
                game.open((x, y))
    times.sort()
    report(
        f"{len(times)} questions about a tile",
        f"99th percentile {times[len(times) * 99 // 100]:.2f} ms, most {times[-1]:.1f} ms",
    )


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


def time_to_first_exercise(program: Program) -> float:
    """Skips a lesson's examples, and returns the time from the last of those keys to its frame."""
    while True:
        start = time.perf_counter()
        os.write(program.terminal, b"t")
        seconds = program.read(SLOWEST_EXERCISE)[0] - start
        # Ctrl-L draws the whole frame again, and only an exercise shows its seed.
        os.write(program.terminal, b"\x0c")
        time.sleep(0.02)
        if b"seed" in os.read(program.terminal, 1 << 16):
            return seconds


def exercises() -> None:
    """The time from the key that asks for an exercise until it shows."""
    with tempfile.TemporaryDirectory() as home:
        lessons = run([ours("mines"), "learn", "--list", "--original"]).output.splitlines()
        for name in [line.split()[0] for line in lessons[:-2]]:
            times = []
            for seed in range(EXERCISES):
                flags = f"learn {name} --seed {seed} --no-save --lang en"
                program = Program([ours("mines"), *flags.split()], home)
                times.append(time_to_first_exercise(program) * 1e3)
                program.close()
            report(f"an exercise, {name}", f"mean {mean(times):.0f} ms, most {max(times):.0f} ms")


def main(args: list[str]) -> None:
    """Prints the figures."""
    tips(int(args[0]) if args else 250)
    questions_about_tiles(int(args[0]) if args else 250)
    graded_boards()
    exercises()


if __name__ == "__main__":
    main(sys.argv[1:])
