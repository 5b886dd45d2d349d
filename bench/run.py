"""Builds the games, and benchmarks them beside whichever peers are installed.

python3 bench/run.py                    everything
python3 bench/run.py PART               terminal, store, couple, learning or archive
python3 bench/run.py mines [FILE...]    its solver, on these positions or on seeded ones
python3 bench/run.py library FOLDER     many recordings, made from the AVF files there
python3 bench/run.py slide15 [FILE...]  its solver, on these boards or on seeded ones
"""

import subprocess
import sys
from collections.abc import Callable

import archive
import couple
import learning
import library
import mines
import slide15
import store
import terminal
from common import ROOT

PARTS: dict[str, Callable[[list[str]], None]] = {
    "terminal": terminal.main,
    "store": store.main,
    "couple": couple.main,
    "mines": mines.main,
    "library": library.main,
    "learning": learning.main,
    "slide15": slide15.main,
    "archive": archive.main,
}


def main(args: list[str]) -> None:
    if args and args[0] not in PARTS:
        sys.exit(__doc__)
    if not args:
        # Each part gets a process, or its programs would inherit an earlier part's peak of memory.
        for name in PARTS:
            subprocess.run([sys.executable, __file__, name], check=True)
        return
    subprocess.run(["cargo", "build", "--release", "--locked", "--quiet"], cwd=ROOT, check=True)
    print(args[0], flush=True)
    PARTS[args[0]](args[1:])


if __name__ == "__main__":
    main(sys.argv[1:])
