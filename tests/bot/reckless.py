"""The plainest way of playing, which finds the way down."""

import re

from bot import hearing
from bot.foes import Foe
from bot.hero import Hero

LONGEST_STANDOFF = 40


class Reckless:
    """Explores, fights, goes down, and takes the prize."""

    def __init__(self, hero: Hero) -> None:
        self.hero = hero
        recap = hero.ask("recap")
        hero.body.hear(recap)
        goal = re.search(r"Find the (.+) on floor (\d+)", recap)
        self.prize, self.last_floor = (goal[1], int(goal[2])) if goal else ("", 0)
        self._prize_seen = False
        self._standoff = 0

    def move(self) -> None:
        if not (self.confront() or self.press_on()):
            self.bide()

    def bide(self) -> None:
        """With no way on, a guardian is looked for, or a secret door, or a fire burns out."""
        hero = self.hero
        if hero.foes.heeded() and hero.fight():
            return
        heard = hero.ask("listen") if "holds the way down" in hero.refusal_of("down") else ""
        way = re.search(r"(?i)(?:to the |^)((?:north|south|east|west)+),", heard)
        if not (way and hero.act(f"step {way[1]}")):
            hero.act("search")

    def fight(self, foes: list[Foe]) -> bool:
        return self.hero.fight()

    def confront(self) -> bool:
        """Fights the enemies in view. Those that cannot be reached or beaten are ignored."""
        hero = self.hero
        foes = hero.foes.heeded()
        if not foes:
            return False
        if (foes[0].in_reach or self._standoff < LONGEST_STANDOFF) and self.fight(foes):
            self._standoff = 0 if hero.foes.killed else self._standoff + 1
            return True
        if hero.foes.heeded():
            hero.ignore_all()
            self._standoff = min(self._standoff, LONGEST_STANDOFF // 2)
        return False

    def press_on(self) -> bool:
        floor = self.hero.floor
        if self.take_prize() or (floor.explored and self.descend()):
            return True
        was_explored = floor.explored
        moved = self.insist("explore")
        if was_explored and re.search("There is nothing left|All explored", self.hero.heard):
            return False
        if not moved and hearing.NO_WAY_ON.search(self.hero.heard):
            floor.hear(self.hero.heard)
            return self.descend()
        return moved

    def insist(self, command: str) -> bool:
        """Gives a command that may be refused for an enemy of which no reply has told."""
        hero = self.hero
        moved = hero.act(command)
        is_needed = command != "explore" or not hero.floor.stairs_known
        if "Type open if you mean to" in hero.heard and is_needed:
            return hero.act("open") or moved
        if moved:
            return True
        if re.match("Not with|You cannot rest with", hero.heard):
            return self.confront() or hero.act(command)
        if "Wait for it to clear" in hero.heard:
            return hero.act("wait")
        blocker = re.search(r"(?:An? |The )?([^.\n]+) blocks the way", hero.heard)
        return blocker is not None and hero.act(f"attack {blocker[1].strip().lower()}")

    def descend(self) -> bool:
        floor = self.hero.floor
        return self.insist("up") if floor.branch else floor.stairs_known and self.insist("down")

    def take_prize(self) -> bool:
        hero = self.hero
        if hero.floor.number != self.last_floor:
            return False
        # With an enemy in view, a reply tells of no things, so the prize may go unmentioned.
        may_be_untold = hero.foes.killed or hero.floor.explored
        self._prize_seen = (
            self._prize_seen
            or self.prize in hero.story
            or (may_be_untold and "seen no" not in hero.ask(f"find {self.prize}"))
        )
        return self._prize_seen and self.insist(f"take {self.prize}")
