"""A careful way of playing: what to do next, most urgent first."""

import re

from bot.body import AILMENTS
from bot.foes import Foe
from bot.hero import Hero
from bot.odds import Bestiary
from bot.outfit import Outfitter
from bot.plan import Plan
from bot.reckless import Reckless
from bot.stalking import Stalker
from bot.tactics import Tactician
from bot.talents import Talents
from bot.wayfaring import Wayfarer

WORTH_A_REST = 0.8
MUST_REST = 0.45
CLOCK_FOR_A_FULL_REST = 200
LEAD_KEPT = 70
LEAD_KEPT_IN_A_BRANCH = 170
LONGEST_STAND = 500


class Sensible(Reckless):
    """Also chooses its ways and its openings, learns, gambles, rests, and heeds the Hush."""

    def __init__(self, hero: Hero, plan: Plan, seed: int) -> None:
        super().__init__(hero)
        schools = plan.schools(seed)
        bestiary = Bestiary(hero)
        self._always = plan.always
        self._talents = Talents(hero, schools)
        self._outfitter = Outfitter(hero, schools[0])
        self._tactician = Tactician(hero, self._talents, bestiary, braces=plan.always == "brace")
        self.stalker = Stalker(hero, bestiary, plan.always)
        self._wayfarer = Wayfarer(hero, self._outfitter, plan.always)
        self._weighed_rest_at = (0, 0)
        hero.arrange("pickup all")
        hero.arrange("set caution 60")
        hero.pack.hear_inventory(hero.ask("inventory all"))
        hero.pack.hear_in_use(hero.ask("inventory"))

    def move(self) -> None:
        hero = self.hero
        self._talents.learn()
        self.stalker.note_sounds()
        if hero.foes.killed:
            self._talents.note_a_kill()
        # A hunt is never won by bracing, however well that holds it off.
        if hero.floor.acts < LONGEST_STAND and self._tactician.answer_a_warning():
            return
        self._clear_up_doubts()
        if self._tactician.survive() or self._run_from_hunter():
            return
        if self.confront() or self._recover() or self.stalker.close_in():
            return
        if not (self._potter() or self.press_on()):
            self.bide()

    def fight(self, foes: list[Foe]) -> bool:
        pressing = sorted(foes, key=lambda foe: not (foe.hunting and foe.in_reach))
        return self.stalker.open_with(pressing) or self._tactician.engage(pressing)

    def press_on(self) -> bool:
        return self.take_prize() or self._wayfarer.move() or super().press_on()

    def _clear_up_doubts(self) -> None:
        hero = self.hero
        unexplained = hero.body.in_peril and not hero.foes.heeded()
        if hero.foes.doubtful or unexplained:
            hero.foes.hear_threats(hero.ask("threats"))
        if hero.pack.charges_untold:
            hero.pack.charges_untold = False
            hero.pack.hear_inventory(hero.ask("inventory wands"))
        if hero.pack.looks_untold and not hero.foes.heeded():
            class_name = min(hero.pack.looks_untold)
            hero.pack.looks_untold.remove(class_name)
            hero.pack.hear_inventory(hero.ask(f"inventory {class_name}s"))

    def _run_from_hunter(self) -> bool:
        hero, floor = self.hero, self.hero.floor
        # A hunter comes by the only way out of a branch.
        if not (floor.hunted or (floor.hush_is_near and floor.branch)):
            return False
        if hero.use(hero.pack.named("reprieve")):
            return True
        return floor.number < self.last_floor and self.descend()

    def _recover(self) -> bool:
        hero, body = self.hero, self.hero.body
        if body.vigor >= WORTH_A_REST and not body.conditions & AILMENTS:
            return False
        if self._talents.rally():
            return True
        if body.hurt and not hero.foes.killed and self._hurt_by_the_place():
            return hero.act("flee") or hero.act("explore")
        if not self._has_time_to_rest():
            return body.vigor < MUST_REST and hero.use(hero.pack.named("bandage", "mending"))
        if self.insist("rest"):
            return True
        if "need no rest" in hero.heard:
            body.recover()
        return False

    def _has_time_to_rest(self) -> bool:
        """It is weighed once for each wound and each floor."""
        hero = self.hero
        state = (hero.floor.number, hero.body.health)
        if hero.floor.hunted or state == self._weighed_rest_at:
            return False
        self._weighed_rest_at = state
        if self._always == "clear":
            return True
        lead = hero.lead
        cost = CLOCK_FOR_A_FULL_REST * (1 - hero.body.vigor)
        # The warning cuts a rest short, with time left to leave.
        kept = LEAD_KEPT_IN_A_BRANCH if hero.floor.branch else LEAD_KEPT
        return lead > kept + (0 if hero.body.vigor < MUST_REST else cost / 2)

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
