"""Copies the bot's games at the door of an encounter, and plays each copy in every way."""

import copy
import math
from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import dataclass
from itertools import count, islice

from bench.figures import Figures
from bot import hearing, lore
from bot.connection import Connection, serve
from bot.hero import GameOver, Hero
from bot.plan import Plan, calling_for
from bot.sensible import CLOCK_FOR_A_FULL_REST, Sensible
from bot.stalking import APPROACHES

ENCOUNTERS = 300
# One in so many is copied, so that they come from many games.
EVERY = 3
MOST_MOVES = 150
# In turns of the clock. To make up for a prize and its experience takes a second way.
COST_OF_GOING_WITHOUT = 100
COST_OF_A_THING_USED = 30
COST_OF_A_PEBBLE = 10


class Replayer(Connection):
    """A seed and the lines typed are the whole of a game."""

    def __init__(self, port: int) -> None:
        super().__init__(port)
        self.lines: list[str] = []

    def ask(self, line: str) -> str:
        self.lines.append(line)
        return super().ask(line)


@dataclass(frozen=True)
class Moment:
    lines: list[str]
    """All but the player's name."""
    player: Sensible


def copy_of(player: Sensible, connection: Connection) -> Sensible:
    return copy.deepcopy(player, {id(player.hero.connection): connection})


def is_at_a_way(hero: Hero) -> bool:
    floor = hero.floor
    is_first_way = len(floor.forks) == 1 and floor.room == 1 and not floor.branch
    return bool(hero.heard_ahead) and is_first_way and not hero.foes.heeded()


def moments(port: int, first_seed: int) -> Iterator[Moment]:
    for seed in count(first_seed):
        plan = Plan(calling=calling_for(seed))
        with closing(Replayer(port)) as connection, suppress(GameOver):
            hero = Hero(connection)
            hero.begin(f"original {seed}", plan.calling, seed, plan.verbosity)
            player, copied_floor = Sensible(hero, plan, seed), 0
            while True:
                if is_at_a_way(hero) and hero.floor.number > copied_floor:
                    copied_floor = hero.floor.number
                    if (copied_floor + seed) % EVERY == 0:
                        yield Moment(connection.lines[1:], copy_of(player, connection))
                player.move()


def lead_at_full_health(hero: Hero) -> float:
    status = hero.ask("status")
    hero.body.hear(status)
    return (hearing.lead(status) or 0) - CLOCK_FOR_A_FULL_REST * (1 - hero.body.vigor)


def cost_of(port: int, name: str, moment: Moment, approach: str) -> float:
    """In turns of the clock, from the door to the landing. One that was not open has no price."""
    with closing(Connection(port)) as connection:
        for line in (name, *moment.lines):
            connection.ask(line)
        player = copy_of(moment.player, connection)
        hero, depth = player.hero, player.hero.floor.number
        player.stalker.approach = approach
        player.stalker.tried.clear()
        before, spent = lead_at_full_health(hero), hero.pack.spent.copy()
        experience = hero.ask("level")
        try:
            for _ in range(MOST_MOVES):
                if hero.floor.number != depth or (hero.floor.landing and not hero.foes.heeded()):
                    break
                player.move()
        except GameOver as over:
            return 0 if over.ending.won else math.inf
        used = hero.pack.spent - spent
        pebbles = used.pop("pebble", 0)
        if approach and not player.stalker.tried[approach]:
            return math.inf
        things = sum(used[name] for name in used if name not in lore.AMMUNITION.values())
        went_without = hero.ask("level") == experience
        return (
            before
            - lead_at_full_health(hero)
            + pebbles * COST_OF_A_PEBBLE
            + things * COST_OF_A_THING_USED
            + went_without * COST_OF_GOING_WITHOUT
        )


def measure(figures: Figures, first_seed: int) -> None:
    """Approaches that tie share the encounter."""
    best = dict.fromkeys(APPROACHES, 0.0)
    with serve() as server:
        for number, moment in enumerate(islice(moments(server.port, first_seed), ENCOUNTERS)):
            costs = {
                approach: cost_of(server.port, f"{approach} {number}", moment, approach)
                for approach in APPROACHES
            }
            cheapest = [name for name, cost in costs.items() if cost == min(costs.values())]
            for approach in cheapest:
                best[approach] += 1 / len(cheapest)
    for approach in APPROACHES:
        share = 100 * best[approach] / ENCOUNTERS
        figures.at_most(f"{approach} is best", share, "percent", 50)
        figures.at_least(f"{approach} is best", share, "percent", 10)
