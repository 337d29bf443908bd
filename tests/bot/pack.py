"""What the hero carries, and what `examine` has said of it."""

from bot import hearing
from bot.hearing import Thing
from bot.hero import Hero


class Pack:
    def __init__(self, hero: Hero) -> None:
        self._hero = hero
        self._things: list[Thing] = []
        self._descriptions: dict[str, str] = {}

    def things(self) -> list[Thing]:
        """All but spent wands."""
        if self._hero.pack_changed:
            self._hero.pack_changed = False
            self._things = hearing.things(self._hero.ask("inventory all"))
        return [thing for thing in self._things if thing.charges != 0]

    def of_class(self, name: str) -> list[Thing]:
        return hearing.things(self._hero.ask(f"inventory {name}"))

    def in_use(self) -> list[str]:
        reply = self._hero.ask("inventory")
        used = hearing.things(reply, "are wielding") + hearing.things(reply, "are wearing")
        return [thing.name for thing in used for _ in range(thing.count)]

    def describe(self, name: str) -> str:
        if name not in self._descriptions:
            self._descriptions[name] = self._hero.ask(f"examine {name}")
        return self._descriptions[name]

    def unknown(self, class_name: str) -> list[str]:
        return [
            thing.name
            for thing in self.things()
            if thing.name.endswith(f" {class_name}")
            and "You will learn" in self.describe(thing.name)
        ]

    def named(self, *words: str) -> list[str]:
        """The things whose names end in these words, in the order of the words."""
        names = [thing.name for thing in self.things()]
        return [name for word in words for name in names if name.split()[-1] == word]

    def use(self, names: list[str], target: str = "") -> bool:
        """Uses the first of them that can be used now."""
        aim = f" at {target}" if target else ""
        used = any(self._hero.act(f"use {name}{aim}") for name in names)
        self._hero.pack_changed |= used
        return used

    def damaging(self) -> list[str]:
        """What does damage when used, strongest first."""
        power = {
            thing.name: hearing.number(r"up to (\d+) damage when used", self.describe(thing.name))
            for thing in self.things()
        }
        return sorted((name for name in power if power[name]), key=lambda name: -(power[name] or 0))
