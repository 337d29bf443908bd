"""Routes and sight beside libtcod's, which grids.cpp times."""

import subprocess
from pathlib import Path

from bench.figures import Figures
from bot.connection import PROGRAM


def measure(figures: Figures, folder: Path) -> None:
    maps = sorted(folder.glob("*.map"))
    if not maps:
        print(f"Routes are not measured, since {folder} has no maps. Give --maps.")
    race = subprocess.run(
        [PROGRAM.parent / "bench/bench_grids", *maps], stdout=subprocess.PIPE, text=True, check=True
    )
    for line in race.stdout.splitlines():
        name, count, *times = line.rsplit(maxsplit=3)
        ours, theirs = map(float, times)
        what, target = ("sight", 1) if name == "sight" else (f"routes on {name}", 3)
        print(f"  Mean of {count}, {ours:.2f} microseconds, and libtcod's {theirs:.2f}.")
        figures.at_least(what, theirs / ours, "times as fast as libtcod", target)
