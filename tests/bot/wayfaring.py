"""The choices of a floor: which way, whether a second, and when to go down."""

import re

from bot import lore
from bot.gambling import Gambler
from bot.hero import Hero
from bot.outfit import Outfitter

# The lead on the Hush that each is begun with.
LEAD_FOR_A_SECOND_WAY = 270
LEAD_FOR_A_BRANCH = 240
LEAD_FOR_STUDY = 200
LEAD_FOR_A_GUARDIAN = 120
WORTH_A_SECOND_WAY = 0
FIT_FOR_MORE = 0.7
MOST_TRIES = 6


class Wayfarer:
    def __init__(self, hero: Hero, outfitter: Outfitter, always: str) -> None:
        self._hero = hero
        self._outfitter = outfitter
        self._gambler = Gambler(hero)
        self._always = always
        self._tries: dict[tuple[int, str, str], int] = {}

    def _may(self, what: str, times: int = 1) -> bool:
        """Counts one more try at it on this floor."""
        key = (self._hero.floor.number, self._hero.floor.branch, what)
        self._tries[key] = self._tries.get(key, 0) + 1
        return self._tries[key] <= times

    def _is_under_way(self, what: str) -> bool:
        return (self._hero.floor.number, self._hero.floor.branch, what) in self._tries

    def move(self) -> bool:
        """False if there is nothing to do but explore."""
        floor = self._hero.floor
        is_choosing = len(floor.forks) == 1 and (floor.room == 1 or not floor.turned_back)
        if is_choosing and self._may("other way" if floor.turned_back else "first way"):
            return self._take_first_way()
        if floor.branch or not floor.landing:
            return False
        if floor.room == floor.landing and self._spend_time_at_landing():
            return True
        return self._go_on()

    def _take_first_way(self) -> bool:
        floor = self._hero.floor
        if self._always == "nearest":
            # It has no other way to turn back for.
            floor.turned_back = True
            self._may("other way")
            return self._hero.act("explore")
        doors = floor.forks[0]
        letter, _ = self._best(doors)
        if floor.turned_back and len(doors) > 1:
            letter, _ = self._best({door: doors[door] for door in doors if door != letter})
        return self._hero.act(f"go 1{letter}")

    def _best(self, doors: dict[str, str]) -> tuple[str, float]:
        ways = {letter: heard for letter, heard in doors.items() if not lore.is_no_way(heard)}
        worth = {letter: self._worth(heard) for letter, heard in ways.items()}
        return max(worth.items(), key=lambda entry: entry[1])

    def _worth(self, heard: str) -> float:
        threat, _, prize = heard.rpartition(" and ")
        danger = lore.danger_of(threat or heard) / max(self._hero.body.vigor, FIT_FOR_MORE / 2)
        return self._outfitter.worth_of_prize(prize) - danger

    def _spend_time_at_landing(self) -> bool:
        hero, floor = self._hero, self._hero.floor
        if floor.hush_is_near and self._always != "clear":
            return self._gambler.take_up(floor.told, 0)
        lead = hero.lead - (LEAD_FOR_A_GUARDIAN if self._lair() else 0)
        if self._always == "clear":
            lead = LEAD_FOR_A_SECOND_WAY
        if self._gambler.take_up(floor.told, lead):
            return True
        is_fit = hero.body.vigor >= FIT_FOR_MORE or self._always == "clear"
        branch = next((name for name in lore.BRANCHES if f"to the {name}" in floor.told), "")
        if branch and is_fit and lead >= LEAD_FOR_A_BRANCH and self._may("branch"):
            return hero.act(f"go {branch}")
        letter, worth = self._best(floor.forks[1])
        is_wanted = worth >= WORTH_A_SECOND_WAY or self._always in ("clear", "nearest")
        if is_fit and is_wanted and lead >= LEAD_FOR_A_SECOND_WAY and self._may("second way"):
            self._hero.floor.explored = False
            return hero.act("explore" if self._always == "nearest" else f"go {letter}")
        return lead >= LEAD_FOR_STUDY and self._outfitter.study()

    def _lair(self) -> str:
        doors = self._hero.floor.forks[1].items()
        return next((letter for letter, heard in doors if lore.is_a_lair(heard)), "")

    def _go_on(self) -> bool:
        hero, floor = self._hero, self._hero.floor
        is_in_second_way = self._is_under_way("second way") and not self._is_under_way("back")
        if is_in_second_way and not floor.hush_is_near and not self._has_second_prize():
            return False
        self._may("back")
        if not self._lair():
            return hero.act("down")
        if floor.room != floor.landing and not self._is_under_way("lair"):
            return self._may("landing", MOST_TRIES) and hero.act(f"go room {floor.landing}")
        if self._may("lair"):
            return hero.act(f"go {self._lair()}")
        if not floor.stairs_known:
            return False
        if self._outfitter.take_relic(floor.told) or hero.act("down"):
            return True
        return self._may("return", MOST_TRIES) and hero.act("go stairs")

    def _has_second_prize(self) -> bool:
        floor = self._hero.floor
        has_taken = re.search("You take |Took ", self._hero.story) is not None
        return floor.explored or (floor.room > floor.landing and has_taken)
