"""The plainest way of playing, which finds the way down."""

import re

from bot import hearing
from bot.hearing import Threat
from bot.hero import Hero

LONGEST_STANDOFF = 40


class Reckless:
    """Explores, fights, goes down, and takes the prize."""

    def __init__(self, hero: Hero) -> None:
        self.hero = hero
        goal = re.search(r"Find the (.+) on floor (\d+)", hero.ask("recap"))
        self.prize, self.last_floor = (goal[1], int(goal[2])) if goal else ("", 0)
        self._explored_floor = 0
        self._standoff = 0

    def move(self) -> None:
        threats = self.threats()
        if any(threat.in_reach for threat in threats) and self.fight(threats):
            return
        if not self.press_on(threats):
            self.bide()

    def bide(self) -> None:
        """With no way on, a search finds a secret door or lets a fire burn out."""
        self.hero.act("search")

    @property
    def explored(self) -> bool:
        return self._explored_floor == self.hero.floor

    def threats(self) -> list[Threat]:
        return hearing.threats(self.hero.ask("threats"))

    def fight(self, threats: list[Threat]) -> bool:
        return self.hero.act("fight")

    def press_on(self, threats: list[Threat]) -> bool:
        hero = self.hero
        if self.take_prize() or (self.explored and self.descend()):
            return True
        was_explored = self.explored
        moved = self.insist("explore", threats)
        if "nothing left to explore" in hero.heard:
            self._explored_floor = hero.floor
            return moved or self.explored != was_explored
        return moved or self.clear_the_way()

    def insist(self, command: str, threats: list[Threat]) -> bool:
        """Gives a command that an enemy in view forbids. It is fought, or failing that ignored."""
        hero = self.hero
        if hero.act(command):
            return True
        if not re.match("Not with|You cannot rest with", hero.heard):
            return False
        if self._standoff < LONGEST_STANDOFF and threats and self.fight(threats):
            self._standoff = 0 if "You kill" in hero.heard else self._standoff + 1
            return True
        hero.ask("ignore all")
        moved = hero.act(command)
        if moved:
            self._standoff = LONGEST_STANDOFF // 2
        return moved

    def clear_the_way(self) -> bool:
        return "blocks the way" in self.hero.heard and self.hero.act("attack")

    def descend(self) -> bool:
        return self.hero.act("down") or self.clear_the_way()

    def take_prize(self) -> bool:
        hero = self.hero
        if hero.floor != self.last_floor or "seen no" in hero.ask(f"find {self.prize}"):
            return False
        return hero.act(f"take {self.prize}") or hero.act(f"go {self.prize}")
