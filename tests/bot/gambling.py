"""The gamble at each floor's landing."""

from bot import hearing, lore
from bot.hero import Hero

# For each, the lead on the Hush and the share of health that it is taken up with.
GAMBLES = {
    "bell chest": (0, 0), "reliquary": (40, 0.6), "altar": (0, 0), "font": (0, 0),
    "locked kennel": (80, 0), "locked cage": (80, 0), "pedlar": (160, 0), "sarcophagus": (80, 0.8),
}  # fmt: skip


class Gambler:
    def __init__(self, hero: Hero) -> None:
        self._hero = hero
        self._taken: set[int] = set()

    def take_up(self, seen: str, lead: int) -> bool:
        """`seen` is all that has been told of the floor."""
        hero = self._hero
        name = max((name for name in GAMBLES if name in seen), key=seen.rfind, default="")
        if not name or hero.floor.number in self._taken:
            return False
        least_lead, least_vigor = GAMBLES[name]
        if max(lead, 0) < least_lead or hero.body.vigor < least_vigor:
            return False
        self._taken.add(hero.floor.number)
        if not hero.act(f"talk {name}" if name == "pedlar" else f"use {name}"):
            return False
        if "1, " in hero.heard:
            hero.answer(hearing.choice(hero.heard, lore.FROM_A_VAULT))
        return True
