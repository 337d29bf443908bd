"""What a sensible hero does with its things while nothing threatens."""

from statistics import mean

from bot import hearing, lore
from bot.hero import Hero

RING_FINGERS = 2
FEW_CHARGES = 2


class Outfitter:
    def __init__(self, hero: Hero, build: str) -> None:
        self._hero = hero
        self._build = build
        self._pack = hero.pack

    def improve(self) -> bool:
        """Takes one turn to be better prepared, if there is a way."""
        return (
            self._change_gear() or self._change_rings() or self._use_up_gains() or self._enchant()
        )

    def worth_of_prize(self, heard: str) -> float:
        """Of a thing, or of a class of things, that is heard at a fork."""
        name = hearing.singular(hearing.counted(heard)[0].name) if heard else ""
        for place, kinds in lore.GEAR.items():
            in_use = self._worth_in_use(kinds)
            if name in kinds:
                return max(0, self._worth(name, kinds) - in_use)
            if place in name:
                return max(0, mean(kinds.values()) - in_use) + lore.WORTH_OF_A_CHANCE
        return next((worth for word, worth in lore.PRIZES.items() if word in name), 0)

    def take_relic(self, told: str) -> bool:
        wanted = (name for name in lore.RELICS if name in told and not self._pack.has(name))
        return any(self._hero.act(f"take {name}") for name in wanted)

    def _worth(self, name: str, kinds: dict[str, float]) -> float:
        lacks_ammunition = name in lore.AMMUNITION and not self._pack.has(lore.AMMUNITION[name])
        if name not in kinds or lacks_ammunition:
            return 0
        favored = lore.FOR_A_STABBER if self._build == "shadow" else {}
        return favored.get(name, kinds[name]) + self._pack.pluses[name]

    def _worth_in_use(self, kinds: dict[str, float]) -> float:
        return max((self._worth(name, kinds) for name in self._pack.in_use), default=0)

    def _change_gear(self) -> bool:
        for kinds in lore.GEAR.values():
            carried = {name: self._worth(name, kinds) for name in kinds if self._pack.has(name)}
            best = max(carried, key=carried.__getitem__, default="")
            if best and carried[best] > self._worth_in_use(kinds):
                return self._put_on(best)
            if outgrown := [name for name in carried if 0 < carried[name] < carried[best]]:
                self._pack.lose(outgrown[0])
                return self._hero.act(f"drop {outgrown[0]}")
        return False

    def _change_rings(self) -> bool:
        pack = self._pack
        rings = [name for name in pack.names() if "ring" in name.split()]
        worn = [name for name in pack.in_use if name in rings]
        spare = [name for name in rings if name not in worn]
        best = max(spare, key=self._ring_worth, default="")
        if not self._ring_worth(best):
            return False
        if len(worn) < RING_FINGERS:
            return self._put_on(best)
        worst = min(worn, key=self._ring_worth)
        if self._ring_worth(best) <= self._ring_worth(worst):
            return False
        if self._hero.act(f"remove {worst}"):
            return True
        pack.in_use.remove(worst)
        return False

    def _ring_worth(self, name: str) -> int:
        """Wearing an unknown ring makes it known, so it comes before all."""
        return len(lore.RINGS) if name.endswith(" ring") else lore.RINGS.get(name, 0)

    def _put_on(self, name: str) -> bool:
        if self._hero.act(f"equip {name}"):
            return True
        self._pack.lose(name)
        return False

    def _use_up_gains(self) -> bool:
        pack = self._pack
        wanted = pack.named(*lore.LASTING_GAINS)
        if pack.unknown("wand") or len(pack.unknown("potion", "scroll")) > 1:
            wanted += pack.named("identify")
        if any(pack.is_low(name, FEW_CHARGES) for name in lore.ATTACKS if "wand" in name):
            wanted += pack.named("recharging")
        return self._hero.use(wanted)

    def _enchant(self) -> bool:
        pack = self._pack
        if not pack.has("enchanting stone"):
            return False
        places = {"archery": ("launcher", "armor"), "resonance": ("armor",)}
        gear = [
            name
            for place in places.get(self._build, ("weapon", "armor"))
            for name in pack.in_use
            if name in lore.GEAR[place]
        ]
        name = min(gear, key=pack.pluses.__getitem__, default="")
        done = bool(name) and self._hero.act(f"enchant {name}")
        pack.spend("enchanting stone")
        return done

    def study(self) -> bool:
        """Spends time that can be spared."""
        unknown = self._pack.unknown("potion", "scroll")
        if not unknown:
            return False
        done = self._hero.act(f"study {unknown[0]}")
        if self._hero.heard.startswith(("You have no", "You know")):
            self._pack.lose(unknown[0])
        return done
