"""What a fight with each kind of monster would cost, from one `examine` of it."""

from dataclasses import dataclass

from bot import hearing
from bot.foes import Foe
from bot.hero import Hero

USUAL_SHARE_OF_WORST_BLOW = 0.5


@dataclass(frozen=True)
class Odds:
    worst_blow: float = 0
    blows_landed: float = 0
    """How many blows it would land before it fell."""

    @property
    def cost(self) -> float:
        """In health."""
        return self.blows_landed * self.worst_blow * USUAL_SHARE_OF_WORST_BLOW


def odds_in(examined: str, health: int) -> Odds:
    blows = 0 if "could kill you" in examined else hearing.number(r"can stand (\d+)", examined)
    if blows is None:
        return Odds()
    hits = hearing.number(r"need (?:about )?(\d+)", examined) or 1
    ours = hearing.number(r"You hit (?:[a-z]+ )?(\d+)", examined) or 1
    theirs = hearing.number(r"hits (?:you )?(\d+)", examined) or 0
    return Odds(health / (blows + 0.5), hits * theirs / ours)


class Bestiary:
    def __init__(self, hero: Hero) -> None:
        self._hero = hero
        self._odds: dict[str, Odds] = {}

    def risk(self, foes: list[Foe]) -> float:
        """The share of the hero's present health that a fight is expected to cost."""
        return sum(self.odds(foe.name).cost for foe in foes) / self._hero.body.health

    def odds(self, name: str) -> Odds:
        hero = self._hero
        if name not in self._odds:
            examined = hero.ask(f"examine {name}")
            if hearing.refused(examined):
                hero.foes.hear(examined)
            else:
                self._odds[name] = odds_in(examined, hero.body.health)
        return self._odds.get(name, Odds())
