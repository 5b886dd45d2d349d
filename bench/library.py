"""A library of recordings: reading beside ms_toollib, the second look, and memory.

Usage: library.py FOLDER. The AVF files in the folder are copied until there are 10,000.
"""

import os
import shutil
import sys
import tempfile
import time
from pathlib import Path
from types import ModuleType

from common import ONE_CORE, Run, ours, report, run
from mines import find_toollib

RECORDINGS: int = 10_000

# Each figure is the best of this many runs.
RUNS: int = 5


def fill(folder: Path, originals: list[Path]) -> None:
    """Puts RECORDINGS files in `folder`, 100 to a subfolder. Most are hard links, to save room."""
    paths: list[Path] = []
    for index in range(RECORDINGS):
        path = folder / f"{index // 100}" / f"{index}.avf"
        path.parent.mkdir(parents=True, exist_ok=True)
        if index < len(originals):
            shutil.copyfile(originals[index], path)
        else:
            os.link(paths[index % len(originals)], path)
        paths.append(path)


def look(command: list[str], home: Path, env: dict[str, str] | None = None) -> Run:
    """Runs mines with `home` for its data, and so for its index."""
    return run([ours("mines"), *command], env={"XDG_DATA_HOME": str(home)} | (env or {}))


def toollib_time(toollib: ModuleType, files: list[Path]) -> float:
    """The CPU time in which ms_toollib reads and analyses one of `files`, on average."""
    start = time.process_time()
    for file in files:
        video = toollib.AvfVideo(str(file))
        video.parse()
        video.analyse()
    return (time.process_time() - start) / len(files)


def reading(folder: Path, home: Path, originals: list[Path]) -> None:
    """Our time includes starting, listing the folder and printing the JSON."""
    toollib = find_toollib()
    command = ["stats", str(folder), "--json", "--no-save"]
    our_times, their_times = [], []
    for _ in range(RUNS):
        our_times.append(look(command, home, ONE_CORE).cpu / RECORDINGS)
        if toollib:
            their_times.append(toollib_time(toollib, originals * 10))
    figure = f"{min(our_times) * 1e6:.0f} us"
    if their_times:
        ratio = min(their_times) / min(our_times)
        figure += f", ms_toollib {min(their_times) * 1e6:.0f} us: {ratio:.1f}x faster"
    report("reading and analysing an AVF", figure)


def two_looks(subcommand: list[str], folder: Path, home: Path) -> None:
    """The time and the memory of a subcommand with no index, and then with one."""
    firsts, seconds = [], []
    for _ in range(RUNS):
        shutil.rmtree(home, ignore_errors=True)
        firsts.append(look([*subcommand, str(folder)], home))
        seconds.append(look([*subcommand, str(folder)], home))
    first, second = min(it.wall for it in firsts), min(it.wall for it in seconds)
    megabytes = max(it.megabytes for it in firsts + seconds)
    figure = f"{first * 1e3:.0f} ms, then {second * 1e3:.0f} ms ({second / first:.2f}),"
    report(f"{' '.join(subcommand)}, {RECORDINGS} recordings", f"{figure} {megabytes:.0f} MB")


def main(args: list[str]) -> None:
    originals = sorted(file for name in args for file in Path(name).rglob("*.avf"))
    if not originals:
        print("  (no folder of AVF recordings was named, so this part is left out)")
        return
    with tempfile.TemporaryDirectory() as scratch:
        folder, home = Path(scratch, "recordings"), Path(scratch, "home")
        fill(folder, originals)
        reading(folder, home, originals)
        for subcommand in (["stats"], ["stats", "--json"], ["insights", "--json"]):
            two_looks(subcommand, folder, home)


if __name__ == "__main__":
    main(sys.argv[1:])
