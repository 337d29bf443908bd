"""A thousand players at once."""

import os
import random
import re
import resource
import selectors
import tempfile
import time
from collections import deque
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from pathlib import Path

from bench.figures import Figures, median, percentile
from bench.snapshots import LAST_FLOOR, copy_game, long_games
from bot.connection import ASK_MARK, MARK, Connection, Server, serve

PLAYERS = 1000
SECONDS = 30
SECONDS_FOR_STRAGGLERS = 5
COMMANDS = ("explore", "fight", "look", "explore", "fight", "threats", "wait", "inventory")
FAULT = re.compile(rb"went wrong|script failed|not be saved|did not happen|Did you mean")


@dataclass
class Player:
    connection: Connection
    due: deque[float] = field(default_factory=deque)
    """When each unanswered command was due to be sent. A late sender hides no delay."""
    heard: bytes = b""


def resident_kib(server: Server) -> int:
    status = Path(f"/proc/{server.process_id}/status").read_text()
    return int(status.partition("VmRSS:")[2].split()[0])


def tell_sync_time() -> None:
    """Of the disk that the saves are on, for a turn's four pages written over a log."""
    pages, times = bytes(4 * 4096), []
    with tempfile.TemporaryFile() as log:
        os.write(log.fileno(), pages * 250)
        os.fsync(log.fileno())
        for turn in range(2000):
            os.pwrite(log.fileno(), pages, turn % 250 * len(pages))
            started = time.perf_counter()
            os.fdatasync(log.fileno())
            times.append(1000 * (time.perf_counter() - started))
    print(
        f"The disk's own sync takes {median(times):.2f} milliseconds, "
        f"and {percentile(times, 99):.2f} at the 99th percentile."
    )


def play_at_once(players: list[Player]) -> tuple[list[float], int]:
    """The milliseconds that each reply took, and how many were faults or never came."""
    dice = random.Random(1)
    start = time.perf_counter() + 1
    moments = [
        (start + second + phase, player, COMMANDS[(second + first) % len(COMMANDS)])
        for player in players
        for phase, first in [(dice.random(), dice.randrange(len(COMMANDS)))]
        for second in range(SECONDS)
    ]
    schedule = deque(sorted(moments, key=lambda moment: moment[0]))
    end = start + SECONDS + SECONDS_FOR_STRAGGLERS
    waits: list[float] = []
    faults = 0
    with selectors.DefaultSelector() as selector:
        for player in players:
            selector.register(player.connection.socket, selectors.EVENT_READ, player)
        while len(waits) < len(moments) and time.perf_counter() < end:
            while schedule and schedule[0][0] <= time.perf_counter():
                due, player, command = schedule.popleft()
                player.due.append(due)
                player.connection.socket.sendall(command.encode() + b"\r\n" + ASK_MARK)
            wake = schedule[0][0] if schedule else end
            for key, _ in selector.select(wake - time.perf_counter()):
                player = key.data
                *replies, player.heard = (
                    player.heard + player.connection.socket.recv(65536)
                ).split(MARK)
                waits += [1000 * (time.perf_counter() - player.due.popleft()) for _ in replies]
                faults += sum(not reply or bool(FAULT.search(reply)) for reply in replies)
    return waits, faults + len(moments) - len(waits)


def measure_crowd(figures: Figures, floors: list[int], who: str) -> None:
    with ExitStack() as stack:
        server = stack.enter_context(serve())
        (game,) = long_games(server, 1)
        names = [f"player {number}" for number in range(PLAYERS)]
        for index, floor in enumerate(floors):
            copy_game(server, game[floor], names[index :: len(floors)])
        before = resident_kib(server)
        players = [Player(stack.enter_context(closing(Connection(server.port)))) for _ in names]
        for name, player in zip(names, players, strict=True):
            if "Welcome back" not in player.connection.ask(name):
                raise RuntimeError(f"the game of {name} did not resume")
        waits, errors = play_at_once(players)
        grown = resident_kib(server) - before
    print(
        f"{PLAYERS} players {who} had {len(waits)} replies. "
        f"The median took {median(waits):.1f} milliseconds, and the slowest {max(waits):.1f}."
    )
    figures.at_most("99th percentile", percentile(waits, 99), "milliseconds", 50)
    figures.at_most("errors", errors, "in all", 0)
    figures.at_most("memory", grown / PLAYERS, "KiB a game", 512)


def measure(figures: Figures) -> None:
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    tell_sync_time()
    measure_crowd(figures, list(range(1, LAST_FLOOR + 1)), "spread over all the floors")
    measure_crowd(figures, [LAST_FLOOR], f"all on floor {LAST_FLOOR}")
