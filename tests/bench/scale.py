"""Exploring and looking, on a floor of the usual area and on one ten times as large."""

from collections.abc import Callable
from statistics import fmean

from bench.drawn import playing_on
from bench.figures import Figures
from bench.latency import round_trip, turn_of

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


def explore_all(rows: list[str]) -> tuple[list[float], list[float], int]:
    """The microseconds of each explore and of a look after each, and the turns taken."""
    explores, looks = [], []
    with playing_on(["@" + rows[0][1:], *rows[1:]]) as hero:
        while "nothing was left" not in hero.ask("why"):
            explores.append(round_trip(hero, "explore"))
            looks.append(round_trip(hero, "look"))
        return explores, looks, turn_of(hero) - 1


def compare(figures: Figures, draw: Callable[[int, int], list[str]]) -> None:
    costs = []
    for size in (USUAL, LARGE):
        runs = [explore_all(draw(*size)) for _ in range(REPEATS)]
        explores, looks, turns = min(runs, key=lambda run: sum(run[0]))
        costs.append((sum(explores) / turns, fmean(looks)))
        print(
            f"  Explore took {fmean(explores):.0f} microseconds, and look {fmean(looks):.0f}, "
            f"as the mean of {len(explores)}, over {turns} turns."
        )
    # A plain is explored by one command, whose walk grows faster than the area does.
    for command, usual, large in zip(("a turn of explore", "look"), *costs, strict=True):
        what = f"{command} on ten times the area of {draw.__name__}"
        figures.at_most(what, large / usual, "times as long", 10)


def measure(figures: Figures) -> None:
    compare(figures, rooms)
    compare(figures, plain)
