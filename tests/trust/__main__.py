"""The command line of `python -m tests.trust`."""

import argparse
import os
from pathlib import Path

from ..conftest import BINARY
from . import jobs, slurp, trials


def options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="python -m tests.trust",
        description="Types questions to a default install, and judges the replies.",
        epilog="ANTIPHON_BIN names a binary other than target/release/antiphon.",
    )
    add = parser.add_argument
    held_out = Path(__file__).with_name("questions")
    add("--model", metavar="NAME", help="the embedded model, if not the one that Antiphon chooses")
    add("--questions", metavar="FOLDER", type=Path, default=held_out, help="other question files")
    add("--only", action="append", choices=list(trials.COLUMNS), help="this set; may be repeated")
    add("--every", metavar="N", type=int, default=1, help="every Nth row, for a quick look")
    add("--out", metavar="FILE", default=os.devnull, help="a TSV of each question and its reply")
    add("--slurp", metavar="FILE", type=Path, help="instead, a TSV of `intent` and `sentence`")
    add("--half", choices=["even", "odd"], help="those rows of --slurp; the first is row 0")
    add("--jobs", metavar="INTENTS", nargs="?", const=".", help="which of --slurp reach a tool")
    chosen = parser.parse_args()
    if chosen.every < 1:
        parser.error("--every must be at least 1")
    if (chosen.half or chosen.jobs) and not chosen.slurp:
        parser.error("--half and --jobs need --slurp")
    if chosen.slurp and (chosen.model or chosen.only or chosen.questions != held_out):
        parser.error("--slurp has its own questions and model: drop --model, --only, --questions")
    if not BINARY.is_file():
        parser.error(f"{BINARY} does not exist: run `make build`, or set ANTIPHON_BIN")
    return chosen


def main() -> None:
    chosen = options()
    with open(chosen.out, "w", encoding="utf-8") as out:

        def record(*cells: object) -> None:
            print(*cells, sep="\t", file=out, flush=True)

        if chosen.jobs:
            jobs.run(chosen.slurp, chosen.half, chosen.every, chosen.jobs, record)
        elif chosen.slurp:
            slurp.run(chosen.slurp, chosen.half, chosen.every, record)
        else:
            sets = chosen.only or list(trials.COLUMNS)
            trials.run(chosen.questions, sets, chosen.model, chosen.every, record)


if __name__ == "__main__":
    main()
