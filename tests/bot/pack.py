"""What the hero carries and wears, as the replies have told it."""

import re
from collections import Counter

from bot import hearing, lore

CLASSES_WITH_LOOKS = ("potion", "scroll", "wand", "ring")
TOOK = re.compile(r"(?:you take|took) (.+)")
LEARNED = re.compile(r"(?:the )?(\w+ (potion|scroll|wand|ring))s? (?:is|are) (?:an? )?(\2s? of .+)")
PUT_ON = re.compile(r"(?:you )?(?:put on|wield|wielded) (?!nothing)(.+)")


class Pack:
    def __init__(self) -> None:
        self._uses: Counter[str] = Counter()
        """For each name, how many there are, or for a known wand how many charges."""
        self._learned: dict[str, str] = {}
        self.in_use: list[str] = []
        self.pluses: Counter[str] = Counter()
        self.spent: Counter[str] = Counter()
        self.looks_untold: set[str] = set()
        """The classes of which brief has said only "Took potion", with no look to call it by."""
        self.charges_untold = False
        """Only `inventory` tells the charges of a wand."""

    def has(self, name: str) -> int:
        return self._uses[name]

    def is_low(self, wand: str, charges: int) -> bool:
        return wand in self._uses and self._uses[wand] < charges

    def names(self) -> list[str]:
        return list(+self._uses)

    def named(self, *words: str) -> list[str]:
        """The things whose names end in these words, in the order of the words."""
        names = self.names()
        return [name for word in words for name in names if f" {name}".endswith(f" {word}")]

    def unknown(self, *classes: str) -> list[str]:
        """A known one is "potion of gin", and an unknown one "green potion"."""
        return self.named(*classes)

    def spend(self, name: str) -> None:
        """`name` may be the look of a thing that using it has just made known."""
        name = self._learned.get(name, name)
        if set(name.split()) & lore.USED_UP and self._uses[name]:
            self._uses[name] -= 1
            self.spent[name] += 1

    def lose(self, name: str) -> None:
        del self._uses[name]

    def hear(self, reply: str) -> None:
        for sentence in hearing.sentences(reply):
            self._hear_gains(sentence)
            self._hear_gear(sentence)
            if learned := LEARNED.fullmatch(sentence):
                self._rename(learned[1], re.sub("s of ", " of ", learned[3]))
            elif stolen := re.search(r" steals (.+)", sentence):
                self._hear_theft(hearing.counted(stolen[1])[0])
            self.charges_untold |= bool(re.search("^power flows| is spent$", sentence))

    def hear_inventory(self, reply: str) -> None:
        """Sets right whatever an answer to `inventory` lists."""
        listed: Counter[str] = Counter()
        for entries in re.findall(r"You carry (?!nothing)(.+)\.", reply):
            for thing in hearing.counted(entries):
                listed[thing.name] += thing.count * (1 if thing.charges is None else thing.charges)
        for name, uses in listed.items():
            self._uses[name] = uses

    def hear_in_use(self, reply: str) -> None:
        lists = re.findall(r"You are (?:wielding|wearing) (.+?)\.", reply)
        self.in_use = [thing.name for entries in lists for thing in hearing.counted(entries)]

    def _hear_gains(self, sentence: str) -> None:
        if took := TOOK.fullmatch(sentence):
            for thing in hearing.counted(took[1]):
                if thing.name in CLASSES_WITH_LOOKS:
                    self.looks_untold.add(thing.name)
                    continue
                self._uses[thing.name] += thing.count
                self.charges_untold |= thing.name in lore.ATTACKS and "wand" in thing.name
        elif total := re.fullmatch(r"you now have (.+)", sentence):
            for thing in hearing.counted(total[1]):
                self._uses[thing.name] = thing.count

    def _hear_gear(self, sentence: str) -> None:
        if worn := PUT_ON.fullmatch(sentence):
            name = hearing.counted(worn[1])[0].name
            rivals = [rival for kinds in lore.GEAR.values() if name in kinds for rival in kinds]
            self.in_use = [*(other for other in self.in_use if other not in rivals), name]
        elif removed := re.fullmatch(r"(?:you )?put away (.+)", sentence):
            if (name := hearing.counted(removed[1])[0].name) in self.in_use:
                self.in_use.remove(name)
        elif changed := re.fullmatch(r"(.+) (grows? stronger|(?:is|are) corroded)", sentence):
            name = hearing.counted(changed[1])[0].name
            self.pluses[name] += 1 if "stronger" in changed[2] else -1

    def _hear_theft(self, thing: hearing.Counted) -> None:
        self._uses[thing.name] = max(self._uses[thing.name] - thing.count, 0)
        self.charges_untold |= thing.name.startswith("wand")

    def _rename(self, look: str, name: str) -> None:
        self._learned[look] = name
        self._uses[name] += self._uses.pop(look, 0)
        self.in_use = [name if worn == look else worn for worn in self.in_use]
        self.charges_untold |= name.startswith("wand")
