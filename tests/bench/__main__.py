"""The command line."""

import argparse
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from bench import approaches, crowds, grids, latency, listening, load, names, scale, stalls
from bench.figures import Figures
from bot.cli import parse_seeds
from bot.connection import ROOT


def main() -> int:
    figures = Figures()
    parts: dict[str, Callable[[], None]] = {
        "listening": lambda: listening.measure(figures, options.seeds),
        "approaches": lambda: approaches.measure(figures, options.seeds[0]),
        "crowds": lambda: crowds.measure(figures),
        "names": lambda: names.measure(figures),
        "latency": lambda: latency.measure(figures),
        "load": lambda: load.measure(figures),
        "grids": lambda: grids.measure(figures, options.maps),
        "scale": lambda: scale.measure(figures),
        "stalls": lambda: stalls.measure(figures),
    }
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(parts))
    parser.add_argument("--seeds", type=parse_seeds, default="1-36", help="the games to play")
    parser.add_argument(
        "--maps",
        type=Path,
        default=ROOT.parent / "shared/data/movingai",
        help="a folder of Moving AI maps and their scenarios",
    )
    options = parser.parse_args()
    if unknown := [part for part in options.parts if part not in parts]:
        parser.error(f"there is no part called {unknown[0]}, only {', '.join(parts)}")
    try:
        for part in options.parts or parts:
            parts[part]()
    except (OSError, RuntimeError, subprocess.CalledProcessError) as error:
        print(f"bench: {error}", file=sys.stderr)
        return 2
    print(f"Met {figures.met} of {figures.met + figures.missed} targets.")
    return 1 if figures.missed else 0


if __name__ == "__main__":
    sys.exit(main())
