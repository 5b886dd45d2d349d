"""What a game costs in a terminal, beside nbmines and freesweep. Linux only."""

import fcntl
import os
import pty
import select
import signal
import struct
import tempfile
import termios
import time
from collections.abc import Callable
from pathlib import Path
from statistics import mean, median

from common import ours, peer, report

GAMES: tuple[str, ...] = ("slide15", "couple", "mines")
STARTS: int = 60
KEYS: int = 400

# Up, left, down and right, as an xterm in application mode sends them.
ROUND: tuple[bytes, ...] = (b"\x1bOA", b"\x1bOD", b"\x1bOB", b"\x1bOC")


class Program:
    """A program in an 80x24 pseudo-terminal, timed from just before its exec."""

    def __init__(self, command: list[str], home: str) -> None:
        env = {"HOME": home, "TERM": "xterm-256color", "LANG": "C.UTF-8"}
        reader, writer = os.pipe()
        self.pid, self.terminal = pty.fork()
        if self.pid == 0:
            fcntl.ioctl(0, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 0, 0))
            os.write(writer, struct.pack("d", time.perf_counter()))
            os.execve(command[0], command, env)
        (start,) = struct.unpack("d", os.read(reader, 8))
        self.first_frame: float = self.read(0.03)[0] - start
        os.close(reader)
        os.close(writer)

    def read(self, quiet: float) -> tuple[float, int]:
        """Reads until the output pauses. Returns the time of its last byte, and its length."""
        last, length = 0.0, 0
        while select.select([self.terminal], [], [], quiet if length else 2)[0]:
            length += len(os.read(self.terminal, 1 << 16))
            last = time.perf_counter()
        if length == 0:
            raise TimeoutError("the program drew nothing")
        return last, length

    def press(self, key: bytes) -> tuple[float, int]:
        """Returns the time from a key to the end of its frame, and the frame's length."""
        start = time.perf_counter()
        os.write(self.terminal, key)
        last, length = self.read(0.003)
        return last - start, length

    def counter(self, pattern: str, name: str) -> int:
        """The sum of a counter over the matching files in /proc."""
        files = Path(f"/proc/{self.pid}").glob(pattern)
        lines = (line.split() for file in files for line in file.read_text().splitlines())
        return sum(int(words[1]) for words in lines if words[:1] == [name + ":"])

    def wakeups(self, seconds: float) -> float:
        """How often a second any of its threads wakes, with no input."""
        before = self.counter("task/*/status", "voluntary_ctxt_switches")
        time.sleep(seconds)
        return (self.counter("task/*/status", "voluntary_ctxt_switches") - before) / seconds

    def close(self) -> None:
        os.kill(self.pid, signal.SIGKILL)
        os.waitpid(self.pid, 0)
        os.close(self.terminal)


def first_frames(starts: dict[str, tuple[list[str], str]]) -> dict[str, float]:
    """The median time to the first frame of each command in its home. They take turns."""
    times: dict[str, list[float]] = {name: [] for name in starts}
    for _ in range(STARTS):
        for name, (command, home) in starts.items():
            program = Program(command, home)
            times[name].append(program.first_frame)
            program.close()
    return {name: median(samples) for name, samples in times.items()}


def ready(name: str, command: list[str], home: str) -> Program:
    """A program with room to go round in: away from the corner, and past any preview."""
    program = Program(command + (["--preview", "0"] if name == "couple" else []), home)
    if name != "slide15":
        for key in ROUND[2:]:
            program.press(key)
    return program


def compare(title: str, times: dict[str, float]) -> None:
    fastest = min((time for name, time in times.items() if name not in GAMES), default=None)
    for name, seconds in times.items():
        ratio = f"  {seconds / fastest:.2f}x the faster peer" if fastest and name in GAMES else ""
        report(f"{title}, {name}", f"{seconds * 1000:.3f} ms{ratio}")


def each(title: str, programs: dict[str, Program], figure: Callable[[str, Program], float]) -> None:
    report(title, ", ".join(f"{name} {figure(name, it):.1f}" for name, it in programs.items()))


def writes_per_frame(name: str, home: str) -> float:
    """Counted without saving, which is a write of its own."""
    program = ready(name, [ours(name), "--no-save"], home)
    before = program.counter("io", "syscw")
    for step in range(40):
        program.press(ROUND[step % 4])
    writes = program.counter("io", "syscw") - before
    program.close()
    return writes / 40


def peers() -> dict[str, list[str]]:
    """The command of each peer that is installed."""
    flags = {"nbmines": [], "freesweep": ["-f", "-h", "9", "-w", "9", "-m", "10"]}
    return {name: [path, *flags[name]] for name in flags if (path := peer(name))}


def main(_args: list[str]) -> None:
    commands = {name: [ours(name)] for name in GAMES} | peers()
    with tempfile.TemporaryDirectory() as home:
        compare("first frame", first_frames({name: (it, home) for name, it in commands.items()}))
        programs = {name: ready(name, command, home) for name, command in commands.items()}
        games = {name: programs[name] for name in GAMES}
        each("wake-ups a second, idle", games, lambda _, program: program.wakeups(2))
        steps: dict[str, list[tuple[float, int]]] = {name: [] for name in programs}
        for step in range(KEYS):
            for name, program in programs.items():
                # A tick of the clock is not part of the next key's frame.
                while select.select([program.terminal], [], [], 0)[0]:
                    os.read(program.terminal, 1 << 16)
                steps[name].append(program.press(ROUND[step % 4]))
        compare("key to output", {name: median(t for t, _ in steps[name]) for name in steps})
        each("bytes a step", programs, lambda name, _: mean(size for _, size in steps[name]))
        each("writes a frame", games, lambda name, _: writes_per_frame(name, home))
        for name in ("couple", "mines"):
            programs[name].press(b" ")
        time.sleep(0.2)
        each("wake-ups a second, clock running", games, lambda _, program: program.wakeups(5))
        each("MB resident", programs, lambda _, it: it.counter("status", "VmHWM") / 1024)
        for program in programs.values():
            program.close()
