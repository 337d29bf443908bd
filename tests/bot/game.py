"""One game, from its seed to its end."""

import time
from contextlib import closing
from dataclasses import dataclass

from bot.connection import Connection
from bot.hero import GameOver, Hero, Stuck, Tally
from bot.pack import Pack
from bot.plan import Plan
from bot.reckless import Reckless
from bot.sensible import Sensible

STYLES = ("sensible", "reckless")


@dataclass(frozen=True)
class Outcome:
    seed: int
    floor: int
    seconds: float
    tally: Tally
    won: bool = False
    killer: str = ""
    kinds_carried: int = 0
    stuck: str = ""
    """Why the game could not be finished."""


def count_kinds_carried(hero: Hero) -> int:
    pack = Pack()
    pack.hear_inventory(hero.ask("inventory all"))
    return len(pack.names())


def play(connection: Connection, seed: int, plan: Plan) -> Outcome:
    started = time.monotonic()
    with closing(connection):
        hero = Hero(connection)
        try:
            hero.begin(f"{plan.verbosity} {seed}", plan.calling, seed, plan.verbosity)
            player = Sensible(hero, plan, seed) if plan.style == "sensible" else Reckless(hero)
            while True:
                player.move()
        except GameOver as over:
            seconds = time.monotonic() - started
            won, killer = over.ending.won, over.ending.cause
            kinds = count_kinds_carried(hero) if won else 0
            return Outcome(seed, hero.floor.number, seconds, hero.tally, won, killer, kinds)
        except (Stuck, OSError) as trouble:
            reason = " ".join(str(trouble).split())
            seconds = time.monotonic() - started
            return Outcome(seed, hero.floor.number, seconds, hero.tally, stuck=reason)
