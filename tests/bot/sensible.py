"""A careful way of playing: what to do next, most urgent first."""

import re

from bot import hearing
from bot.body import AILMENTS
from bot.foes import Foe
from bot.hero import Hero
from bot.outfit import Outfitter
from bot.reckless import Reckless
from bot.tactics import Tactician

WORTH_A_REST = 0.85
TRIES_FOR_A_THING = 3


class Sensible(Reckless):
    """Also rests, gathers, equips, dodges, heals, zaps, retreats and heeds the bell."""

    def __init__(self, hero: Hero) -> None:
        super().__init__(hero)
        self._outfitter = Outfitter(hero)
        self._tactician = Tactician(hero)
        self._errands: dict[int, list[str]] = {}
        """For each explored floor, a name for each try left at fetching a thing."""
        hero.arrange("pickup all")
        hero.arrange("set caution 60")
        hero.pack.hear_inventory(hero.ask("inventory all"))
        hero.pack.hear_in_use(hero.ask("inventory"))

    def move(self) -> None:
        hero = self.hero
        if self._tactician.dodge():
            return
        self._clear_up_doubts()
        if self._tactician.survive() or (hero.floor.hunted and self._run_from_hunter()):
            return
        if not (self.confront() or self._recover() or self._potter() or self.press_on()):
            self.bide()

    def fight(self, foes: list[Foe]) -> bool:
        return self._tactician.engage(foes)

    def press_on(self) -> bool:
        if self._leave() if self.hero.floor.bell_tolled else self._gather():
            return True
        return super().press_on()

    def _clear_up_doubts(self) -> None:
        hero = self.hero
        unexplained = hero.body.in_peril and not hero.foes.heeded()
        if (hero.foes.doubtful or unexplained) and hero.can_spare_a_question:
            hero.foes.hear_threats(hero.ask("threats"))
        if hero.pack.charges_untold and hero.can_spare_a_question:
            hero.pack.charges_untold = False
            hero.pack.hear_inventory(hero.ask("inventory wands"))
        if hero.pack.looks_untold and not hero.foes.heeded() and hero.can_spare_a_question:
            class_name = min(hero.pack.looks_untold)
            hero.pack.looks_untold.remove(class_name)
            hero.pack.hear_inventory(hero.ask(f"inventory {class_name}s"))

    def _leave(self) -> bool:
        hero = self.hero
        on_the_way = self.take_prize() if hero.floor.number == self.last_floor else self.descend()
        return on_the_way or hero.use(hero.pack.named("reprieve", "mapping"))

    def _run_from_hunter(self) -> bool:
        hero = self.hero
        if self._leave():
            return True
        foes = hero.foes.heeded()
        if foes and foes[0].in_reach:
            return False
        if foes:
            hero.ignore_all()
        return self.press_on()

    def _recover(self) -> bool:
        hero, body = self.hero, self.hero.body
        if hero.floor.hunted or (body.vigor >= WORTH_A_REST and not body.conditions & AILMENTS):
            return False
        if body.hurt and not hero.foes.killed and self._hurt_by_the_place():
            return hero.act("flee") or hero.act("explore")
        if self.insist("rest"):
            return True
        if "need no rest" in hero.heard:
            body.recover()
        return False

    def _hurt_by_the_place(self) -> bool:
        """By a cloud, or a shot from the dark. Resting cures neither."""
        return bool(
            re.search(r"(?m)^(?!Being|Burning|Bleeding).* (?:hits|hurts) you", self.hero.story)
        )

    def _potter(self) -> bool:
        if self.hero.floor.draft:
            self.hero.floor.draft = False
            return self.hero.act("search")
        return self._outfitter.improve()

    def _gather(self) -> bool:
        """Before leaving a floor, goes back for what was seen and left."""
        hero = self.hero
        if not hero.floor.explored:
            return False
        if hero.floor.number not in self._errands:
            left = filter(self._outfitter.wants, hearing.left_behind(hero.ask("find all")))
            self._errands[hero.floor.number] = [
                name for name in left for _ in range(TRIES_FOR_A_THING)
            ]
        errands = self._errands[hero.floor.number]
        while errands:
            name = errands.pop(0)
            had = hero.pack.has(name)
            moved = hero.act(f"take {name}")
            if not moved or hero.pack.has(name) > had:
                errands[:] = [other for other in errands if other != name]
            if moved:
                return True
        return False
