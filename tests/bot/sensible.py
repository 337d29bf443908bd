"""A careful way of playing: what to do next, most urgent first."""

import random
import re

from bot import hearing
from bot.body import AILMENTS
from bot.foes import Foe
from bot.gambling import Gambler
from bot.hero import Hero
from bot.outfit import Outfitter
from bot.plan import Plan
from bot.reckless import Reckless
from bot.stalking import Stalker
from bot.tactics import Tactician
from bot.talents import Talents

WORTH_A_REST = 0.7
WORTH_SPARE_TIME = 0.9
TRIES_FOR_A_THING = 3
LONGEST_STAND = 500


class Sensible(Reckless):
    """Also listens, stalks, learns, gambles, rests, equips, answers warnings and heeds the bell."""

    def __init__(self, hero: Hero, plan: Plan, seed: int) -> None:
        super().__init__(hero)
        schools = plan.schools(seed)
        dice = random.Random(seed) if plan.neglect == "abilities" else None
        self._talents = Talents(hero, schools, dice)
        self._outfitter = Outfitter(hero, schools[0])
        self._tactician = Tactician(hero, self._talents)
        self._stalker = Stalker(hero, heeds_sounds=plan.neglect != "sounds")
        self._gambler = Gambler(hero) if plan.neglect != "gambles" else None
        self._errands: dict[int, list[str]] = {}
        """For each explored floor, a name for each try left at fetching a thing."""
        hero.arrange("pickup all")
        hero.arrange("set caution 60")
        hero.pack.hear_inventory(hero.ask("inventory all"))
        hero.pack.hear_in_use(hero.ask("inventory"))

    def move(self) -> None:
        hero = self.hero
        self._talents.learn()
        self._stalker.note_sounds()
        if hero.foes.killed:
            self._talents.note_a_kill()
        # A hunt is never won by bracing, however well that holds it off.
        if hero.floor.acts < LONGEST_STAND and self._tactician.answer_a_warning():
            return
        self._clear_up_doubts()
        if self._tactician.survive() or (hero.floor.hunted and self._run_from_hunter()):
            return
        if self.confront() or self._recover() or self._stalker.close_in():
            return
        if not (self._potter() or self.press_on()):
            self.bide()

    def fight(self, foes: list[Foe]) -> bool:
        pressing = sorted(foes, key=lambda foe: not (foe.hunting and foe.in_reach))
        return self._stalker.stab(pressing) or self._tactician.engage(pressing)

    def press_on(self) -> bool:
        if self._leave() if self.hero.floor.bell_tolled else self._gather() or self._linger():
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
        enough = WORTH_SPARE_TIME if hero.floor.explored else WORTH_A_REST
        if hero.floor.bell_tolled or (body.vigor >= enough and not body.conditions & AILMENTS):
            return False
        if self._talents.rally():
            return True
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

    def _linger(self) -> bool:
        """What is left of an explored floor's time goes on its gamble, and on study."""
        floor = self.hero.floor
        if not floor.explored or floor.number == self.last_floor:
            return False
        return bool(self._gambler and self._gambler.take_up(floor.told)) or self._outfitter.study()

    def _gather(self) -> bool:
        """Before leaving a floor, goes back for what was seen and left."""
        hero = self.hero
        if not hero.floor.explored:
            return False
        if hero.floor.number not in self._errands:
            found = hero.ask("find all")
            hero.floor.told += " ".join(hearing.left_behind(found))
            left = filter(self._outfitter.wants, hearing.left_behind(found))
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
