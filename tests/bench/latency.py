"""Round trips on loopback, beside a bare echo server's."""

import itertools
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, closing

from bench.figures import Figures, median
from bench.snapshots import LAST_FLOOR, copy_game, long_games
from bot import hearing
from bot.connection import PROGRAM, Connection, Server, listening, serve

GAMES = 6
ROUNDS = 10
TRIPS_IN_A_ROUND = 50
# An echo server cannot answer a timing mark, so every round trip here ends at the line's end.
LINE_END = b"\r\n"


def round_trip(connection: Connection, line: str) -> float:
    """In microseconds. A reply is one write, and so on loopback one read."""
    request = line.encode() + LINE_END
    started = time.perf_counter_ns()
    connection.socket.send(request)
    reply = connection.socket.recv(65536)
    taken = time.perf_counter_ns() - started
    if not reply.endswith(LINE_END):
        raise RuntimeError(f"the reply to {line} was cut short")
    return taken / 1000


def turn_of(hero: Connection) -> int:
    return hearing.number(r"It is turn (\d+)", hero.ask("turn")) or 0


def pacing(hero: Connection) -> Iterator[str]:
    """Steps to and fro, which unlike waiting makes the hero look around afresh."""
    for there, back in (("north", "south"), ("east", "west"), ("south", "north"), ("west", "east")):
        if hero.ask(f"step {there}").startswith("You step"):
            return itertools.cycle([f"step {back}", f"step {there}"])
    raise RuntimeError("the hero has no room to pace")


def time_a_copy(server: Server, source: str, name: str) -> tuple[list[float], list[float]]:
    """Looks and saved turns. If a monster got in the way, the turns do not count."""
    copy_game(server, source, [name])
    with closing(Connection(server.port)) as hero:
        hero.ask(name)
        looks = [round_trip(hero, "look") for _ in range(TRIPS_IN_A_ROUND)]
        steps = pacing(hero)
        first = turn_of(hero)
        turns = [round_trip(hero, next(steps)) for _ in range(TRIPS_IN_A_ROUND)]
        return looks, turns if turn_of(hero) - first >= TRIPS_IN_A_ROUND else []


def measure(figures: Figures) -> None:
    trips: dict[str, list[float]] = defaultdict(list)
    with ExitStack() as stack:
        server = stack.enter_context(serve())
        games = long_games(server, GAMES)
        echo = stack.enter_context(listening(PROGRAM.parent / "bench/bench_echo"))
        echoing = stack.enter_context(closing(Connection(echo.port)))
        # The contestants take turns, so that a change in the machine's mood falls on them all.
        for number, game in enumerate(games * ROUNDS):
            trips["echo"] += [round_trip(echoing, "look") for _ in range(TRIPS_IN_A_ROUND)]
            for floor in (1, LAST_FLOOR):
                looks, turns = time_a_copy(server, game[floor], f"timed {number} on {floor}")
                trips["look"] += looks
                trips[f"turn on floor {floor}"] += turns
    for kind, times in trips.items():
        if not times:
            raise RuntimeError(f"no {kind} went undisturbed")
        print(f"  Median of {len(times)} round trips, {kind}, {median(times):.1f} microseconds.")
    echoed, look, first, last = (median(times) for times in trips.values())
    figures.at_most("look", look / echoed, "times an echo", 2)
    figures.at_most(f"a saved turn on floor {LAST_FLOOR}", last / first, "times floor 1's", 1.5)
