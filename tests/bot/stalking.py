"""How an encounter is opened: by a stab, a fight, a lure, or by going round it."""

from bot import hearing, lore
from bot.foes import Foe
from bot.hero import Hero
from bot.odds import Bestiary

APPROACHES = ("stab", "fight", "lure", "round")
ODDS_WORTH_A_STAB = 6
ODDS_WORTH_SNEAKING_PAST = 6
RISK_WORTH_GOING_ROUND = 2.5
MOST_SNEAKS = 3


class Stalker:
    def __init__(self, hero: Hero, bestiary: Bestiary, always: str) -> None:
        self._hero = hero
        self._bestiary = bestiary
        self.approach = always if always in APPROACHES else ""
        """With none, it is chosen each time."""
        self._steps: list[str] = []
        self._has_lured = False

    def note_sounds(self) -> None:
        """A door is eased open, after a look at whatever makes no sound."""
        hero = self._hero
        heard, hero.heard_ahead = hero.heard_ahead, []
        if hero.foes.heeded():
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
        is_hunted = any(foe.hunting for foe in foes)
        prey = [foe for foe in foes if not foe.hunting and (foe.in_reach or not is_hunted)]
        prey = [foe for foe in prey if foe.name not in lore.BURSTERS]
        if not prey or self.approach == "fight":
            return False
        # Whoever is awake would find the others' bodies.
        target = min(prey, key=lambda foe: (not foe.in_reach, foe.asleep))
        approach = "stab" if target.in_reach and self.approach != "round" else self.approach
        approach = approach or self._choose(target, foes)
        if approach == "round":
            return hero.act("sneak past") and self._forget_foes()
        if approach == "lure" and not self._has_lured:
            self._has_lured = True
            if hero.act("lure"):
                hero.pack.spend("pebble")
                return True
        if approach == "fight":
            return False
        is_plain = hearing.stab_odds(hero.story) is not None and len(prey) == len(foes)
        if hero.act("stab" if is_plain else f"stab {target.name}"):
            return True
        for foe in foes:
            foe.hunting |= foe is target or not foe.asleep
        return False

    def _forget_foes(self) -> bool:
        if not any(foe.hunting for foe in self._hero.foes.heeded()):
            self._hero.ignore_all()
        return True

    def _choose(self, target: Foe, foes: list[Foe]) -> str:
        hero = self._hero
        odds = hearing.stab_odds(hero.story)
        if odds is None:
            odds = hearing.stab_odds(hero.ask(f"examine {target.name}"))
        is_open = (hearing.odds_past(hero.story) or 0) >= ODDS_WORTH_SNEAKING_PAST
        if is_open and self._bestiary.risk(foes) > RISK_WORTH_GOING_ROUND:
            return "round"
        may_come = not target.asleep and target.name not in lore.UNLURED and not self._has_lured
        is_sure = (odds or 0) >= ODDS_WORTH_A_STAB + (2 if may_come else 0)
        if may_come and not is_sure and hero.pack.has("pebble"):
            return "lure"
        return "stab" if (odds or 0) >= ODDS_WORTH_A_STAB else "fight"
