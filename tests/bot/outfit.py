"""What a sensible hero does with its things while nothing threatens."""

import re

from bot import hearing
from bot.hero import Hero
from bot.pack import Pack

GEAR_CLASSES = ("weapon", "launcher", "armor", "shield", "helm", "boots", "amulet")
LASTING_GAINS = ("vigor", "strength", "memory", "sharpening", "hardening", "fletching")
DRAWBACK = re.compile(r"You are blind|lack footing")
RING_WORTH = {"might": 10, "armor": 10, "healing": 6, "speed": 1, "accuracy": 1, "evasion": 1}
RING_FINGERS = 2
SAFE_TO_EXPERIMENT = 0.8


class Outfitter:
    def __init__(self, hero: Hero, pack: Pack) -> None:
        self._hero = hero
        self._pack = pack
        self._judged: set[str] = set()

    def improve(self) -> bool:
        """Takes one turn to be better prepared, if there is a way."""
        return self._change_gear() or self._use_up_gains() or self._experiment()

    def _change_gear(self) -> bool:
        names = {thing.name for thing in self._pack.things()}
        if names <= self._judged:
            return False
        in_use = self._pack.in_use()
        for class_name in GEAR_CLASSES:
            for thing in self._pack.of_class(class_name):
                if thing.name in self._judged or thing.name in in_use:
                    continue
                self._judged.add(thing.name)
                if self._is_better(thing.name) and self._hero.act(f"equip {thing.name}"):
                    return True
        if self._change_rings(in_use):
            return True
        self._judged |= names
        return False

    def _is_better(self, name: str) -> bool:
        description = self._pack.describe(name)
        ammunition = re.search(r"It shoots (\w+)s\b", description)
        if DRAWBACK.search(description) or (ammunition and not self._pack.named(ammunition[1])):
            return False
        verdict = self._hero.ask(f"compare {name}").splitlines()[0]
        if better := re.search(r"(?:[Tt]he )(.+) (?:is|are) better than", verdict):
            return better[1] == name
        return "about even" not in verdict and not self._wears_its_like(name)

    def _wears_its_like(self, name: str) -> bool:
        return any(worn.endswith(name) or name.endswith(worn) for worn in self._pack.in_use())

    def _change_rings(self, in_use: list[str]) -> bool:
        rings = [ring.name for ring in self._pack.of_class("ring")]
        worn = [name for name in in_use if name in rings]
        unknown = [name for name in self._pack.unknown("ring") if name not in worn]
        ranked = sorted(rings, key=lambda name: (-self._ring_worth(name), name not in worn))
        wanted = unknown or [name for name in ranked[:RING_FINGERS] if name not in worn]
        if not wanted:
            return False
        if len(worn) == RING_FINGERS:
            return self._hero.act(f"remove {min(worn, key=self._ring_worth)}")
        return self._hero.act(f"wear {wanted[0]}")

    def _ring_worth(self, name: str) -> int:
        return sum(
            int(amount) * RING_WORTH.get(stat, 0) * (1 if sign == "more" else -1)
            for amount, sign, stat in re.findall(
                r"(\d+) (more|less) (\w+)", self._pack.describe(name)
            )
        )

    def _use_up_gains(self) -> bool:
        pack = self._pack
        wanted = pack.named(*LASTING_GAINS)
        if pack.unknown("wand") or len(pack.unknown("potion") + pack.unknown("scroll")) > 1:
            wanted += pack.named("identify")
        if pack.named("recharging") and self._wands_are_low():
            wanted += pack.named("recharging")
        return pack.use(wanted)

    def _wands_are_low(self) -> bool:
        return any(
            wand.charges is not None
            and wand.charges <= 1
            and hearing.number(r"up to (\d+) damage", self._pack.describe(wand.name))
            for wand in self._pack.of_class("wand")
        )

    def _experiment(self) -> bool:
        if self._hero.vigor < SAFE_TO_EXPERIMENT:
            return False
        return self._pack.use(self._pack.unknown("scroll") + self._pack.unknown("potion"))
