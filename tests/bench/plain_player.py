"""A player of the first two floors who only fights, rests, explores and goes down."""

import re
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, field

from bot import hearing
from bot.connection import Connection, serve

LAST_FLOOR = 2
MOST_ACTS = 300
WORTH_A_REST = 0.7
WITH_SOUNDS = "brief; set msp on; set sounds replace"
MSP_LINE = re.compile(r"^!!.*\n", re.MULTILINE)


@dataclass
class Visit:
    replies: list[str] = field(default_factory=list)
    """Those that took game time."""
    rooms: set[tuple[int, str]] = field(default_factory=set)


def choices(player: Connection) -> Iterator[str]:
    """What to try, until one of them takes time."""
    yield "fight"
    health, most = map(int, re.findall(r"\d+", player.ask("health"))[:2])
    if health < WORTH_A_REST * most:
        yield "rest"
    yield from ("explore", "ignore all; explore", "down", "search")


def take_a_turn(player: Connection) -> str | None:
    turn = player.ask("turn")
    for line in choices(player):
        reply = player.ask(line)
        if player.ask("turn") != turn:
            return MSP_LINE.sub("", reply)
    return None


def visit(seed: int, verbosity: str) -> Visit:
    """The verbosity may be "replace", which is brief with sounds in place of routine facts."""
    made, floor = Visit(), 1
    with serve("--seed", str(seed)) as server, closing(Connection(server.port)) as player:
        player.ask("bench")
        settings = WITH_SOUNDS if verbosity == "replace" else f"set verbosity {verbosity}"
        player.ask(f"{settings}; pickup all")
        for _ in range(MOST_ACTS):
            if room := re.match(r"(?:You are in room|Room) (\d+)", player.ask("look")):
                made.rooms.add((floor, room[1]))
            reply = take_a_turn(player)
            if reply is None or (floor := hearing.floor_reached(reply) or floor) > LAST_FLOOR:
                break
            made.replies.append(reply)
            if hearing.ending(reply):
                break
    return made
