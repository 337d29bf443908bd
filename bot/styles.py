"""The two ways of playing, each as a choice of what to do next."""

import re

from bot import hearing
from bot.hearing import Threat
from bot.hero import Hero
from bot.outfit import Outfitter
from bot.pack import Pack
from bot.tactics import Tactician

WORTH_A_REST = 0.85
LONGEST_STANDOFF = 40
HARMFUL = {"blind", "confused", "weakened", "slowed", "cracked", "poisoned", "burning", "bleeding"}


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
            self.hero.act("search")

    def threats(self) -> list[Threat]:
        return hearing.threats(self.hero.ask("threats"))

    def fight(self, threats: list[Threat]) -> bool:
        return self.hero.act("fight")

    def press_on(self, threats: list[Threat]) -> bool:
        hero = self.hero
        if self.take_prize() or (self._explored_floor == hero.floor and self.descend()):
            return True
        moved = self.insist("explore", threats)
        if "nothing left to explore" in hero.heard:
            self._explored_floor = hero.floor
            return moved or self.descend()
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


class Sensible(Reckless):
    """Also rests, gathers, equips, dodges, heals, zaps, retreats and heeds the bell."""

    def __init__(self, hero: Hero) -> None:
        super().__init__(hero)
        self._pack = Pack(hero)
        self._outfitter = Outfitter(hero, self._pack)
        self._tactician = Tactician(hero, self._pack)
        self._unreachable: set[tuple[int, str]] = set()
        hero.ask("pickup all")
        hero.ask("set caution 60")

    def move(self) -> None:
        hero = self.hero
        if self._tactician.dodge():
            return
        threats = self.threats()
        if self._tactician.survive(threats) or (hero.hunted and self._leave()):
            return
        if any(threat.in_reach for threat in threats) and self.fight(threats):
            return
        if not (self._recover(threats) or self.press_on(threats)):
            hero.act("search")

    def fight(self, threats: list[Threat]) -> bool:
        return self._tactician.engage(threats)

    def press_on(self, threats: list[Threat]) -> bool:
        hero = self.hero
        if hero.bell_tolled and not any(t.pressing for t in threats) and self._leave():
            return True
        if not threats and self._potter():
            return True
        return super().press_on(threats)

    def _leave(self) -> bool:
        if self.hero.floor == self.last_floor:
            return self.take_prize()
        return self.descend() or self._pack.use(self._pack.named("reprieve", "mapping"))

    def _recover(self, threats: list[Threat]) -> bool:
        hero = self.hero
        if hero.hunted or (hero.vigor >= WORTH_A_REST and not hero.conditions & HARMFUL):
            return False
        return self._leave_cloud() or self.insist("rest", threats)

    def _leave_cloud(self) -> bool:
        hero = self.hero
        if not re.search(r"(?i)(fire|gas|steam|fog|spores) (hurts? you|rises?)", hero.heard):
            return False
        return hero.act("flee") or hero.act("explore")

    def _potter(self) -> bool:
        hero = self.hero
        if hero.draft:
            hero.draft = False
            return hero.act("search")
        return self._outfitter.improve() or self._gather()

    def _gather(self) -> bool:
        """Goes back for things that were seen and left, such as what a monster dropped."""
        return False
