"""How long a bystander waits, while another player gives the heaviest lines on the worst floors."""

import random
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from bench.drawn import playing_on
from bench.figures import Figures
from bench.latency import round_trip, turn_of
from bot.connection import Connection, serve

SIDE = 1024
CONTENT = """
monster { name = "stroller", behavior = "wanders", damage = 0 }
monster { name = "hound", behavior = { "relentless", "pack", "shouts" }, damage = 1, health = 50 }
monster { name = "archer", behavior = { "alert", "skirmish" }, health = 50,
  powers = { { shape = "bolt", range = 12, effects = { { "damage", amount = 1 } } } } }
monster { name = "thinker", on_turn = function() for _ = 1, 200000 do end end }
item { name = "pebble", class = "gem" }
item { name = "atlas", class = "tool", use = { effects = { { "map" } } }, cooldown = 1 }
item { name = "whistle", class = "tool", use = { effects = { { "teleport" } } }, cooldown = 1 }
"""
FIELDS = """legend = { s = "stroller", h = "hound", a = "archer", t = "thinker", p = "pebble",
  L = "lava" }, hero = { health = 1000000, carries = { "atlas", "whistle" } }"""
QUESTIONS = ["look", "threats", "floor", "doors", "find all", "find door", "listen", "map", "recap"]
ACTIONS = ["wait 100", "explore", "take all", "fight", "retreat", "flee", "rest", "use whistle"]
JOURNEYS = ["use atlas", "route stairs", "go stairs", "go pebble", "go pebble", "new game", "yes"]

Cells = list[list[str]]


def filled(side: int, cell: Callable[[int, int], str]) -> Cells:
    cells = [[cell(x, y) for x in range(side)] for y in range(side)]
    cells[0][0], cells[-2][-2] = "@", ">"
    return cells


def plain(side: int = SIDE) -> Cells:
    return filled(side, lambda _x, _y: ".")


def rubble() -> Cells:
    dice = random.Random(1)
    return filled(SIDE, lambda x, y: "#" if x + y > 8 and dice.random() < 0.25 else ".")


def winding_corridor() -> Cells:
    """One corridor of half a million steps."""
    ends = {1: SIDE - 1, 3: 0}
    return filled(SIDE, lambda x, y: "." if y % 2 == 0 or x == ends[y % 4] else "#")


def warren() -> Cells:
    """Ten thousand rooms."""

    def cell(x: int, y: int) -> str:
        if x % 10 != 9 and y % 10 != 9:
            return "."
        return "+" if 4 in (x % 10, y % 10) else "#"

    return filled(SIDE, cell)


def moated(cells: Cells) -> Cells:
    """Nothing can walk to the hero, so every search for a way is as long as it can be."""
    for x, y in ((1, 0), (0, 1), (1, 1)):
        cells[y][x] = "L"
    return cells


def strewn(cells: Cells, symbol: str, count: int, near: int = 0) -> Cells:
    """On open cells that are at least `near` steps from the hero."""
    dice = random.Random(count)
    while count > 0:
        x, y = dice.randrange(len(cells)), dice.randrange(len(cells))
        if cells[y][x] == "." and max(x, y) >= near:
            cells[y][x] = symbol
            count -= 1
    return cells


def centered(cells: Cells) -> Cells:
    middle = len(cells) // 2
    cells[0][0], cells[middle][middle] = ".", "@"
    return cells


@dataclass(frozen=True)
class Trial:
    name: str
    draw: Callable[[], Cells]


TRIALS = [
    Trial("a plain", plain),
    Trial("100 hunters at a moat", lambda: strewn(moated(plain(98)), "h", 100)),
    Trial("100 heavy scripts", lambda: strewn(plain(98), "t", 100, near=40)),
    Trial("rubble", rubble),
    Trial("a winding corridor", winding_corridor),
    Trial("a warren", warren),
    Trial("2,000 wanderers", lambda: strewn(rubble(), "s", 2000, near=40)),
    Trial("2,000 hunters at a moat", lambda: strewn(moated(plain(100)), "h", 2000)),
    Trial("2,000 hunters all round", lambda: strewn(centered(plain(50)), "h", 2000)),
    Trial("2,000 archers all round", lambda: strewn(centered(plain(50)), "a", 2000)),
    Trial("2,000 heavy scripts", lambda: strewn(plain(100), "t", 2000, near=40)),
    Trial("10,000 things on a plain", lambda: strewn(plain(), "p", 10_000)),
    Trial("10,000 things in a heap", lambda: strewn(centered(plain(102)), "p", 10_000)),
]


def heavy_lines() -> Iterator[str]:
    for command in QUESTIONS + ACTIONS + JOURNEYS[:-2] + QUESTIONS + ACTIONS:
        yield "; ".join([command] * 20)
    yield from JOURNEYS[-2:]


@contextmanager
def waits_of(bystander: Connection) -> Iterator[list[float]]:
    """Asks the turn every millisecond, and keeps each wait in milliseconds."""
    waits: list[float] = []
    done = threading.Event()

    def pester() -> None:
        while not done.is_set():
            waits.append(round_trip(bystander, "turn") / 1000)
            time.sleep(0.001)

    thread = threading.Thread(target=pester)
    thread.start()
    try:
        yield waits
    finally:
        done.set()
        thread.join()


def longest_wait(trial: Trial) -> tuple[float, str]:
    """The bystander's longest wait, and what the other player had typed."""
    drawing = "\n".join("".join(row) for row in trial.draw())
    with tempfile.TemporaryDirectory(prefix="earshot-bench-") as folder:
        file = Path(folder, "floor.lua")
        file.write_text(f'{CONTENT}floor {{ name = "bench", map = [[\n{drawing}]], {FIELDS} }}')
        with (
            serve("--map", file, "--seed", "1") as server,
            closing(Connection(server.port)) as bystander,
            closing(Connection(server.port)) as hero,
        ):
            bystander.ask("bystander")
            worst = (0.0, "")
            for line in ["bench", *heavy_lines(), "switch", "bench"]:
                with waits_of(bystander) as waits:
                    hero.ask(line)
                worst = max(worst, (max(waits, default=0), line.split(";")[0]))
            return worst


def turn_among_wanderers(count: int) -> float:
    """The microseconds of one turn of `wait 100`, with the wanderers walled off."""
    cells = strewn(plain(200), "s", count, near=4)
    for along in range(4):
        cells[3][along] = cells[along][3] = "#"
    fields = 'legend = { s = "stroller" }'
    with playing_on(["".join(row) for row in cells], fields, CONTENT) as hero:
        taken = sum(round_trip(hero, "wait 100") for _ in range(20))
        return taken / (turn_of(hero) - 1)


def measure(figures: Figures) -> None:
    for trial in TRIALS:
        wait, line = longest_wait(trial)
        what = f"a bystander's longest wait beside {trial.name}, at the line {line}"
        figures.at_most(what, wait, "milliseconds", 100)
    few, many = (min(turn_among_wanderers(count) for _ in range(3)) for count in (100, 1000))
    print(f"  A turn took {few:.0f} microseconds with 100 wanderers, and {many:.0f} with 1,000.")
    figures.at_most("a turn with ten times the wanderers", many / few, "times as long", 12)
