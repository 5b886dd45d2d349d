"""What the benchmarks share: finding programs, timing them, and printing figures."""

import os
import shutil
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

ROOT: Path = Path(__file__).resolve().parent.parent
TARGET: Path = Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target"))
ONE_CORE: dict[str, str] = {"RAYON_NUM_THREADS": "1"}


def ours(name: str) -> str:
    """The release build of one of the games."""
    return str(TARGET / "release" / name)


def peer(name: str) -> str | None:
    """Another program's path, or None with a remark that it is left out."""
    path = shutil.which(name, path=os.environ["PATH"] + ":/usr/games")
    if path is None:
        print(f"  ({name} is not installed, so it is left out)")
    return path


@dataclass
class Run:
    """What a finished command printed and cost."""

    output: str
    cpu: float
    wall: float
    megabytes: float


def run(command: list[str], text: str = "", env: dict[str, str] | None = None) -> Run:
    """Runs a command with `text` as its input. `env` adds to the environment."""
    with tempfile.TemporaryFile("w+") as stdin, tempfile.TemporaryFile("w+") as stdout:
        stdin.write(text)
        stdin.seek(0)
        start = time.perf_counter()
        child = subprocess.Popen(command, stdin=stdin, stdout=stdout, env=os.environ | (env or {}))
        _, status, usage = os.wait4(child.pid, 0)
        wall = time.perf_counter() - start
        child.returncode = os.waitstatus_to_exitcode(status)
        if child.returncode != 0:
            raise subprocess.CalledProcessError(child.returncode, command)
        stdout.seek(0)
        # A child starts with this process's peak, so a smaller peak of its own does not show.
        return Run(stdout.read(), usage.ru_utime + usage.ru_stime, wall, usage.ru_maxrss / 1024)


def report(label: str, figure: str) -> None:
    """Prints one figure."""
    print(f"  {label:<46} {figure}", flush=True)
