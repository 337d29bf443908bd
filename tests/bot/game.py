"""One game, from its seed to its end."""

import time
from contextlib import closing
from dataclasses import dataclass

from bot.connection import Connection
from bot.hero import GameOver, Hero, Stuck, Tally
from bot.reckless import Reckless
from bot.sensible import Sensible

STYLES: dict[str, type[Reckless]] = {"sensible": Sensible, "reckless": Reckless}


@dataclass(frozen=True)
class Outcome:
    seed: int
    floor: int
    seconds: float
    tally: Tally
    won: bool = False
    killer: str = ""
    stuck: str = ""
    """Why the game could not be finished."""


def play(
    connection: Connection,
    seed: int,
    style: str = "sensible",
    calling: str = "ringer",
    verbosity: str = "normal",
) -> Outcome:
    started = time.monotonic()
    with closing(connection):
        hero = Hero(connection)
        try:
            hero.begin(f"{verbosity} {seed}", calling, seed, verbosity)
            player = STYLES[style](hero)
            while True:
                player.move()
        except GameOver as over:
            seconds = time.monotonic() - started
            return Outcome(
                seed, hero.floor.number, seconds, hero.tally, over.ending.won, over.ending.cause
            )
        except (Stuck, OSError) as trouble:
            reason = " ".join(str(trouble).split())
            seconds = time.monotonic() - started
            return Outcome(seed, hero.floor.number, seconds, hero.tally, stuck=reason)
