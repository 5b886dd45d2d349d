"""Loading a deck of 100,000 pairs, in each form that one comes in."""

import json
import random
import tempfile
from pathlib import Path
from statistics import median

from common import ours, report, run
from terminal import first_frames

PAIRS: int = 100_000
RUNS: int = 9


def words() -> list[tuple[str, str]]:
    """Seeded pairs of a Latin word and a Korean one, no two alike."""
    dice = random.Random(1)
    syllables = [bytes([lead, 0xB0]).decode("cp949") for lead in range(0xB0, 0xC9)]
    pairs: dict[str, str] = {}
    while len(pairs) < PAIRS:
        word = "".join(dice.choices("abcdefghijklmnopqrstuvwxyz", k=dice.randint(4, 12)))
        pairs[word] = "".join(dice.choices(syllables, k=dice.randint(2, 6)))
    return list(pairs.items())


def files(pairs: list[tuple[str, str]]) -> dict[str, bytes]:
    """The same deck as each program would save it."""
    quoted = "".join(f'{n},"{a}","{b}"\r\n' for n, (a, b) in enumerate(pairs, 1))
    notes = "".join(f"id{n}\t{a}\t<b>{b}</b>[sound:{a}.mp3]\n" for n, (a, b) in enumerate(pairs))
    return {
        "CSV": "".join(f"{a},{b}\n" for a, b in pairs).encode(),
        "quoted CSV in CP949": f"No,Word,Meaning\r\n{quoted}".encode("cp949"),
        "tabs in UTF-16": "".join(f"{a}\t{b}\r\n" for a, b in pairs).encode("utf-16"),
        "Anki with HTML": f"#separator:tab\n#html:true\n#guid column:1\n{notes}".encode(),
        "typed": "".join(f"{a} - {b}\n" for a, b in pairs).encode(),
    }


def main(_args: list[str]) -> None:
    program, pairs = ours("couple"), words()
    with tempfile.TemporaryDirectory() as home:
        path = Path(home, "deck.txt")
        for form, contents in files(pairs).items():
            path.write_bytes(contents)
            runs = [run([program, "deck", "--json", str(path)]) for _ in range(RUNS)]
            if [tuple(pair) for pair in json.loads(runs[0].output)["pairs"]] != pairs:
                raise RuntimeError(f"{form} was misread")
            race = [program, "--deck", str(path), "--face-up"]
            start = first_frames({form: (race, home)})[form]
            wall, cpu = median(it.wall for it in runs), median(it.cpu for it in runs)
            report(
                f"{PAIRS:,} pairs, {form}",
                f"first frame {start * 1000:.0f} ms,"
                f" deck --json {wall * 1000:.0f} ms ({cpu * 1000:.0f} ms of CPU)",
            )
