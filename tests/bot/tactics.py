"""How a sensible hero fights. Each method tells whether it took a turn."""

import re

from bot import hearing
from bot.hearing import Threat
from bot.hero import Hero
from bot.pack import Pack

# A risk is the share of the hero's present health that a fight is expected to cost.
RISK_WORTH_A_CHARGE = 0.4
RISK_WORTH_A_POTION = 0.7
USUAL_SHARE_OF_WORST_BLOW = 0.5
NEAR_DEATH = 0.3
CAUTIOUS = 0.6
TURNS_BETWEEN_RETREATS = 15
SIDEWAYS = 2
# Backing down a corridor from every attack would never close the distance.
MOST_STEPS_BACK = 3
BOOSTS = {"stone": "shielded", "fury": "enraged", "speed": "hastened", "mending": "mending"}


class Tactician:
    def __init__(self, hero: Hero, pack: Pack) -> None:
        self._hero = hero
        self._pack = pack
        self._next_retreat = 0
        self._steps_back = 0

    @property
    def kept_at_bay(self) -> bool:
        return self._steps_back > MOST_STEPS_BACK

    def dodge(self) -> bool:
        """Steps clear of a cloud or an announced attack, giving up as little ground as it can."""
        hero = self._hero
        if re.search(r"You (hit|kill|catch)|(hits|kills) the", hero.heard):
            self._steps_back = 0
        readied = re.search(r"(?:The |An? |\d+ )([^.]+) read(?:y|ies) ", hero.heard)
        if not hero.safe_steps:
            return False
        if not readied:
            return hero.act(f"step {hero.safe_steps[0]}")
        toward = hearing.bearing(hero.ask(f"where {readied[1]}")) or hero.safe_steps[0]
        way = min(hero.safe_steps, key=lambda step: hearing.eighths_apart(step, toward))
        if hearing.eighths_apart(way, toward) > SIDEWAYS:
            self._steps_back += 1
            if self.kept_at_bay and hero.vigor > CAUTIOUS:
                return False
        return hero.act(f"step {way}")

    def survive(self, threats: list[Threat]) -> bool:
        """Heals or gets away, if the next turn or two could be the last."""
        hero, pack = self._hero, self._pack
        near = [threat for threat in threats if threat.in_reach or threat.shooting]
        share_lost = sum(t.count / (t.blows + 1) for t in near if t.blows is not None)
        ailing = hero.conditions & {"burning", "poisoned", "bleeding"}
        if hero.vigor > CAUTIOUS or not (near or ailing):
            return False
        if share_lost < 1 and hero.vigor > (NEAR_DEATH if near else NEAR_DEATH / 2):
            return False
        if pack.use(pack.named("healing")):
            return True
        if not near:
            return pack.use(pack.named("bandage", "mending"))
        return (
            pack.use(pack.named("teleportation", "terror", "lullaby", "truce", "heels"))
            or pack.use(pack.named("banishment", "sleep", "onyx", "bead"), near[0].name)
            or self._zap(near[0], pack.damaging())
            or pack.use(pack.named("bandage", "invisibility"))
            or pack.use(pack.unknown("potion") + pack.unknown("scroll"))
        )

    def engage(self, threats: list[Threat]) -> bool:
        hero, pack = self._hero, self._pack
        foe = min(threats, key=lambda threat: threat.turns or (2 if threat.shooting else 99))
        risk = sum(self._risk(threat) for threat in threats if threat.pressing or threat is foe)
        if self._retreat(threats):
            return True
        if risk > RISK_WORTH_A_POTION and foe.in_reach and self._boost():
            return True
        weapons = [
            name
            for name in pack.damaging()
            if risk > RISK_WORTH_A_CHARGE or (self._is_reusable(name) and not foe.in_reach)
        ]
        if not foe.asleep and self._zap(foe, weapons):
            return True
        if not foe.in_reach and (
            (foe.pressing and pack.use(pack.unknown("wand"), foe.name)) or self._shoot(foe)
        ):
            return True
        if foe.in_reach and (risk > RISK_WORTH_A_CHARGE or hero.vigor < CAUTIOUS):
            return hero.act("attack")
        return hero.act("attack" if self.kept_at_bay else "fight")

    def _risk(self, threat: Threat) -> float:
        if threat.blows is None:
            return 0
        blows = hearing.blows_to_expect(self._hero.ask(f"examine {threat.name}"))
        return threat.count * blows * USUAL_SHARE_OF_WORST_BLOW / (threat.blows + 0.5)

    def _retreat(self, threats: list[Threat]) -> bool:
        coming = [threat for threat in threats if threat.turns is not None]
        if sum(threat.count for threat in coming) < 2 or self._hero.turn < self._next_retreat:
            return False
        if any(threat.in_reach or threat.shooting for threat in coming):
            return False
        self._next_retreat = self._hero.turn + TURNS_BETWEEN_RETREATS
        return self._hero.act("retreat")

    def _boost(self) -> bool:
        if self._hero.conditions & set(BOOSTS.values()):
            return False
        return self._pack.use(self._pack.named(*BOOSTS))

    def _is_reusable(self, name: str) -> bool:
        return "between uses" in self._pack.describe(name)

    def _zap(self, foe: Threat, weapons: list[str]) -> bool:
        for name in weapons:
            if self._would_strike(f"{name} at {foe.name}") and self._pack.use([name], foe.name):
                return True
        return False

    def _shoot(self, foe: Threat) -> bool:
        if foe.asleep or not self._pack.named("bow", "crossbow", "sling", "blowpipe"):
            return False
        return self._would_strike(f"at {foe.name}") and self._hero.act(f"shoot {foe.name}")

    def _would_strike(self, aim: str) -> bool:
        forecast = self._hero.ask(f"aim {aim}")
        return "would strike" in forecast and not re.search("no one|strike you", forecast)
