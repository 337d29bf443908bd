"""What a player does about the sounds ahead, and about monsters that have not noticed."""

import re

from bot import hearing, lore
from bot.foes import Foe
from bot.hero import Hero

MOST_SNEAKS = 3
ODDS_WORTH_A_STAB = 7
FIT_FOR_A_FIGHT = 0.85


class Stalker:
    def __init__(self, hero: Hero, *, heeds_sounds: bool) -> None:
        self._hero = hero
        self._heeds_sounds = heeds_sounds
        self._steps: list[str] = []

    def note_sounds(self) -> None:
        """Sleepers are crept up on, once wounds are mended. What is awake is lured to an ambush."""
        hero = self._hero
        heard, hero.heard_ahead = hero.heard_ahead, []
        if hero.foes.heeded():
            self._steps = ["sneak"] if self._steps else []
        if not heard or not self._heeds_sounds or hero.floor.bell_tolled:
            return
        self._steps = ["sneak"] * MOST_SNEAKS
        if any(sound.endswith("coming") for sound in heard):
            self._steps.insert(0, "hide")
        elif hero.pack.has("pebble") and not all(re.search("asleep|snoring", s) for s in heard):
            self._steps[:0] = ["throw pebble forward", "hide"]
        if hero.body.vigor < FIT_FOR_A_FIGHT and self._steps[0] != "hide":
            self._steps.insert(0, "rest")

    def close_in(self) -> bool:
        hero = self._hero
        while self._steps:
            step = self._steps.pop(0)
            if hero.act(step):
                if "pebble" in step:
                    hero.pack.spend("pebble")
                return True
        return False

    def stab(self, foes: list[Foe]) -> bool:
        hero = self._hero
        odds = hearing.stab_odds(hero.story)
        is_hunted = any(foe.hunting for foe in foes)
        if odds is not None and odds < ODDS_WORTH_A_STAB and not is_hunted:
            return self._draw_out(foes)
        prey = [foe for foe in foes if not foe.hunting and (foe.in_reach or not is_hunted)]
        prey = [foe for foe in prey if foe.name not in lore.BURSTERS]
        if not prey:
            return False
        if hero.act(f"stab {prey[0].name}"):
            return True
        for foe in foes:
            foe.hunting |= foe is prey[0] or not foe.asleep
        return False

    def _draw_out(self, foes: list[Foe]) -> bool:
        """One that is too wary to be crept up on may still come to a clatter."""
        hero = self._hero
        if foes[0].asleep or not hero.pack.has("pebble") or not hero.act("throw pebble below"):
            return False
        hero.pack.spend("pebble")
        if not any(foe.hunting for foe in foes):
            hero.act("hide")
        return True
