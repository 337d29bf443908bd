"""How an encounter is opened: by a stab, a fight, a lure, or by going round it."""

from collections import Counter

from bot import hearing, lore
from bot.foes import Foe
from bot.hero import Hero
from bot.odds import Bestiary

APPROACHES = ("stab", "fight", "lure", "round")
GOOD_ODDS = 7
FAIR_ODDS = 3
RISK_WORTH_GOING_ROUND = 3
MOST_SNEAKS = 3


class Stalker:
    def __init__(self, hero: Hero, bestiary: Bestiary, always: str) -> None:
        self._hero = hero
        self._bestiary = bestiary
        self.approach = always if always in APPROACHES else ""
        """With none, it is chosen each time."""
        self.tried: Counter[str] = Counter()
        self._steps: list[str] = []
        self._has_lured = False

    def note_sounds(self) -> None:
        """A door is eased open, after a look at whatever makes no sound."""
        hero = self._hero
        heard, hero.heard_ahead = hero.heard_ahead, []
        if hero.foes.heeded() or hearing.fork(hero.story):
            self._steps = []
        if heard:
            self._has_lured = False
            self._steps = ["peek"] if "silence" in heard else []
            self._steps += ["sneak"] * MOST_SNEAKS

    def close_in(self) -> bool:
        while self._steps:
            if self._hero.act(self._steps.pop(0)):
                return True
        return False

    def open_with(self, foes: list[Foe]) -> bool:
        """False if it comes to a fight."""
        hero = self._hero
        is_hunted = self.approach != "stab" and any(foe.hunting for foe in foes)
        prey = [foe for foe in foes if not foe.hunting and (foe.in_reach or not is_hunted)]
        prey = [foe for foe in prey if foe.name not in lore.BURSTERS]
        if not prey or self.approach == "fight":
            self.tried["fight"] += 1
            return False
        # Whoever is awake would find the others' bodies.
        target = min(prey, key=lambda foe: (not foe.in_reach, foe.asleep))
        approach = "stab" if target.in_reach else self.approach or self._choose(target, foes)
        if approach == "fight":
            return False
        if (approach == "round" and self._go_round()) or (approach == "lure" and self._lure()):
            return True
        is_plain = hearing.stab_odds(hero.story) is not None and len(prey) == len(foes)
        if hero.act("stab" if is_plain else f"stab {target.name}"):
            self.tried["stab"] += 1
            return True
        for foe in foes:
            foe.hunting |= foe is target or not foe.asleep
        return False

    def _lure(self) -> bool:
        is_first, self._has_lured = not self._has_lured, True
        if not (is_first and self._hero.act("lure")):
            return False
        self._hero.pack.spend("pebble")
        self.tried["lure"] += 1
        return True

    def _may_turn_back(self) -> bool:
        floor = self._hero.floor
        return floor.room == 1 and len(floor.forks) == 1 and not floor.turned_back

    def _may_slip_past(self) -> bool:
        return (hearing.odds_past(self._hero.story) or 0) >= GOOD_ODDS

    def _go_round(self) -> bool:
        """Past them, or back to the fork for another way."""
        hero = self._hero
        turns_back = self._may_turn_back() and not self._may_slip_past()
        if not hero.act("sneak room 1" if turns_back else "sneak past"):
            return False
        hero.floor.turned_back |= turns_back
        self.approach = ""
        self.tried["round"] += 1
        if hero.foes.heeded() and not any(foe.hunting for foe in hero.foes.heeded()):
            hero.ignore_all()
        return True

    def _choose(self, target: Foe, foes: list[Foe]) -> str:
        hero = self._hero
        told = hero.story
        if hearing.stab_odds(told) is None:
            told = hero.ask(f"examine {target.name}")
        odds = hearing.stab_odds(told) or 0
        may_come = not target.asleep and target.name not in lore.UNLURED and not self._has_lured
        may_lure = may_come and hero.pack.has("pebble") > 0
        only_wounds = hearing.only_wounds(told)
        if may_lure and (odds < GOOD_ODDS or only_wounds):
            return "lure"
        has_way_round = self._may_slip_past() or (self._may_turn_back() and odds < FAIR_ODDS)
        if only_wounds and has_way_round and self._bestiary.risk(foes) > RISK_WORTH_GOING_ROUND:
            return "round"
        return "stab" if odds >= (GOOD_ODDS if only_wounds else FAIR_ODDS) else "fight"
