"""How a sensible hero fights. Each method tells whether it took a turn."""

import re

from bot import hearing, lore
from bot.body import WOUNDS
from bot.foes import Foe
from bot.hero import Hero
from bot.odds import Bestiary
from bot.talents import Talents

GOING_WELL = 0.65
CROWD = 4
USUAL_RISK = 0.3
RISK_WORTH_A_CHARGE = 0.4
RISK_WORTH_A_POTION = 0.7
NEAR_DEATH = 0.3
CAUTIOUS = 0.6
ACTS_BETWEEN_RETREATS = 10
ACTS_AFTER_A_REFUSAL = 6
LONGEST_SHOT = 10
LONGEST_TRIAL_OF_A_WAND = 4
SIDEWAYS = 2
# Backing down a corridor from every attack would never close the distance.
MOST_STEPS_BACK = 3


class Tactician:
    def __init__(self, hero: Hero, talents: Talents, bestiary: Bestiary, *, braces: bool) -> None:
        """One that `braces` does so at every warning."""
        self._hero = hero
        self._talents = talents
        self._bestiary = bestiary
        self._always_braces = braces
        self._ready_at: dict[str, int] = {}
        """For a command or a thing, the count of acts at which it is worth trying again."""
        self._steps_back = 0

    @property
    def _kept_at_bay(self) -> bool:
        return self._steps_back > MOST_STEPS_BACK

    def answer_a_warning(self) -> bool:
        """Stops the attack, stands it, or steps clear of it."""
        hero, story = self._hero, self._hero.story.lower()
        readied = re.search(r"([^.\n]+) read(?:y|ies) ([^.]+)", story)
        foe = next((f for f in hero.foes.heeded() if readied and f.noun in readied[1]), None)
        if readied and self._always_braces:
            return hero.act("brace")
        if not readied or not foe or re.search("clear of it here|clear here", story):
            return self._dodge()
        if re.search("for you to move|do not move", story):
            return not foe.in_reach and hero.act("brace")
        if self._talents.stop(foe):
            return True
        is_firm = "shielded" in hero.body.conditions
        if "nor a brace" in story and not is_firm:
            return hero.act("interrupt") or self._shoot(foe) or self._pelt(foe)
        is_crushing = any(name in readied[2] for name in lore.CRUSHING)
        is_worth_a_wound = foe.in_reach and hero.body.vigor > CAUTIOUS and not is_crushing
        if is_firm or is_worth_a_wound or not hearing.safe_steps(hero.story):
            return hero.act("brace")
        return self._dodge()

    def _pelt(self, foe: Foe) -> bool:
        thrown = self._hero.pack.has("pebble") > 0 and self._hero.act(f"throw pebble at {foe.name}")
        if thrown:
            self._hero.pack.spend("pebble")
        return thrown

    def _dodge(self) -> bool:
        """Steps clear of a cloud or an announced attack, giving up as little ground as it can."""
        hero = self._hero
        if hero.foes.killed or re.search(r"You (hit|catch)|hits (?!you)", hero.story):
            self._steps_back = 0
        steps = hearing.safe_steps(hero.story)
        if not steps:
            return False
        readied = re.search(r"([^.\n]+) read(?:y|ies) ", hero.story.lower())
        ways = [foe.way for foe in hero.foes.heeded() if readied and foe.noun in readied[1]]
        toward = next(filter(None, ways), steps[0])
        way = min(steps, key=lambda step: hearing.eighths_apart(step, toward))
        if hearing.eighths_apart(way, toward) > SIDEWAYS:
            self._steps_back += 1
            if self._kept_at_bay and hero.body.vigor > CAUTIOUS:
                return False
        return hero.act(f"step {way}")

    def survive(self) -> bool:
        """Heals or gets away, if the next turn or two could be the last."""
        hero, body, pack = self._hero, self._hero.body, self._hero.pack
        near = [foe for foe in hero.foes.heeded() if foe.in_reach or body.hurt or body.in_peril]
        if body.vigor > CAUTIOUS or not (near or body.in_peril or body.conditions & WOUNDS):
            return False
        if not body.in_peril and body.vigor > (NEAR_DEATH if near else NEAR_DEATH / 2):
            return False
        if self._talents.rally() or hero.use(pack.named("healing")):
            return True
        if not near:
            return hero.use(pack.named("bandage", "mending"))
        return (
            self._use_one(pack.named(*lore.ESCAPES))
            or (near[0].in_reach and self._use_one(pack.named(*lore.RIDDANCES), near[0].name))
            or self._zap(near[0], spend=True)
            or hero.use(pack.named("bandage", "invisibility"))
            or hero.use(pack.unknown("potion", "scroll"))
        )

    def engage(self, foes: list[Foe]) -> bool:
        hero, body = self._hero, self._hero.body
        foe = foes[0]
        awake = [other for other in foes if not other.asleep or other is foe]
        # Nothing dear is spent on a fight that is going well, so its odds do not matter yet.
        is_going_well = body.vigor > GOING_WELL and len(awake) < CROWD
        risk = USUAL_RISK if is_going_well else self._bestiary.risk(awake)
        if self._talents.strike(foe, risk) or self._retreat(awake):
            return True
        if risk > RISK_WORTH_A_POTION and foe.in_reach and self._boost():
            return True
        if risk > RISK_WORTH_A_CHARGE and foe.hunting and self._use_relic(foe):
            return True
        if foe.name in lore.BURSTERS and self._shoot(foe):
            return True
        is_worth_a_charge = risk > RISK_WORTH_A_CHARGE
        if self._zap(foe, spend=is_worth_a_charge) or self._try_a_wand(foe) or self._shoot(foe):
            return True
        if self._riposte(foe):
            return True
        # Unlike `fight`, `attack` strikes once, and leaves a choice after every blow.
        wary = foe.in_reach and (risk > RISK_WORTH_A_CHARGE or body.vigor < CAUTIOUS)
        return hero.act("attack") if wary or self._kept_at_bay else hero.fight()

    def _riposte(self, foe: Foe) -> bool:
        hero = self._hero
        is_coming = foe.in_reach and foe.hunting and not foe.reeling
        is_coming &= sum(other.in_reach for other in hero.foes.heeded()) > 1
        if not (self._talents.knows("riposte") and is_coming and self._is_ready("brace")):
            return False
        braced = hero.act("brace")
        if not re.search(r"You (hit|miss|kill)|dead\.|hurt\.|Health", hero.heard):
            self._put_off("brace", ACTS_AFTER_A_REFUSAL // 2)
        return braced

    def _is_ready(self, what: str) -> bool:
        return self._hero.tally.acts >= self._ready_at.get(what, 0)

    def _put_off(self, what: str, acts: int) -> None:
        self._ready_at[what] = self._hero.tally.acts + acts

    def _use_one(self, names: list[str], target: str = "") -> bool:
        for name in filter(self._is_ready, names):
            if self._hero.use([name], target):
                self._put_off(name, lore.SLOW_TO_RECOVER.get(name, 0))
                return True
            wait = hearing.number(r"ready in (\d+)", self._hero.heard)
            self._put_off(name, wait or ACTS_AFTER_A_REFUSAL)
        return False

    def _retreat(self, awake: list[Foe]) -> bool:
        if len(awake) < 2 or awake[0].in_reach or not self._is_ready("retreat"):
            return False
        self._put_off("retreat", ACTS_BETWEEN_RETREATS)
        if self._hero.act("retreat"):
            return True
        self._put_off("retreat", 3 * ACTS_BETWEEN_RETREATS)
        return False

    def _use_relic(self, foe: Foe) -> bool:
        in_range = [name for name, steps in lore.RELICS.items() if foe.steps <= steps]
        return self._use_one([name for name in in_range if self._hero.pack.has(name)], foe.name)

    def _boost(self) -> bool:
        hero = self._hero
        boosted = hero.body.conditions & set(lore.BOOSTS.values())
        return not boosted and hero.use(hero.pack.named(*lore.BOOSTS))

    def _zap(self, foe: Foe, spend: bool) -> bool:
        """What never runs out is used on any foe that is still on its way."""
        for name, attack in lore.ATTACKS.items():
            worth_it = spend or (attack.turns_between_uses and not foe.in_reach)
            in_range = attack.least_steps <= foe.steps <= attack.most_steps
            if not (worth_it and in_range and self._hero.pack.has(name)):
                continue
            if (foe.lined_up or not attack.straight) and self._use_one([name], foe.name):
                self._put_off(name, attack.turns_between_uses)
                return True
        return False

    def _try_a_wand(self, foe: Foe) -> bool:
        if foe.in_reach or not foe.due or foe.steps > LONGEST_TRIAL_OF_A_WAND:
            return False
        return self._use_one(self._hero.pack.unknown("wand"), foe.name)

    def _shoot(self, foe: Foe) -> bool:
        hero, pack = self._hero, self._hero.pack
        launcher = next((name for name in pack.in_use if name in lore.GEAR["launcher"]), "")
        ammunition = lore.AMMUNITION.get(launcher, launcher)
        least = 1 if self._talents.knows("encore") else 2
        in_range = least <= foe.steps <= LONGEST_SHOT
        if not (pack.has(ammunition) and in_range and self._is_ready("shoot")):
            return False
        shot = hero.act(f"shoot {foe.name}")
        if hero.heard.startswith("You have no"):
            pack.lose(ammunition)
        elif shot:
            pack.spend(ammunition)
        if not shot or "misses everything" in hero.heard:
            self._put_off("shoot", ACTS_AFTER_A_REFUSAL)
        return shot
