"""Exploring and looking, on a floor of the usual area and on one ten times as large."""

from collections.abc import Callable
from statistics import fmean

from bench.drawn import playing_on
from bench.figures import Figures
from bench.latency import round_trip

# In plots, each of which holds a room and the corridors to the next.
USUAL = (3, 3)
LARGE = (10, 9)
PLOT = (
    "#.........#########",
    "#.........#########",
    "#.........+.......'",
    "#.........#########",
    "#.........#########",
    "#####+#############",
    *["#####.#############"] * 5,
    "#####'#############",
)
REPEATS = 5


def rooms(across: int, down: int) -> list[str]:
    return [(row[1:] * across) for _ in range(down) for row in PLOT]


def plain(across: int, down: int) -> list[str]:
    return ["." * len(row) for row in rooms(across, down)]


def explore_all(rows: list[str]) -> tuple[list[float], list[float]]:
    """The microseconds of each explore, and of a look after each."""
    explores, looks = [], []
    with playing_on(["@" + rows[0][1:], *rows[1:]]) as hero:
        while "nothing was left" not in hero.ask("why"):
            explores.append(round_trip(hero, "explore"))
            looks.append(round_trip(hero, "look"))
    return explores, looks


def compare(figures: Figures, draw: Callable[[int, int], list[str]]) -> None:
    costs = []
    for size in (USUAL, LARGE):
        runs = [explore_all(draw(*size)) for _ in range(REPEATS)]
        explore, look = (min(fmean(run[part]) for run in runs) for part in (0, 1))
        costs.append((explore, look))
        print(
            f"  Mean of {len(runs[0][0])}, explore {explore:.0f} microseconds, and look {look:.0f}."
        )
    for command, usual, large in zip(("explore", "look"), *costs, strict=True):
        what = f"{command} on ten times the area of {draw.__name__}"
        figures.at_most(what, large / usual, "times as long", 10)


def measure(figures: Figures) -> None:
    compare(figures, rooms)
    compare(figures, plain)
