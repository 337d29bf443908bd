"""The gamble on each floor, which is taken up once the floor has been explored."""

from bot.hero import Hero

# For each, the answer to give.
GAMBLES = {
    "reliquary": "1", "altar": "1", "locked kennel": "1", "locked cage": "1", "pedlar": "1",
    "font": "1", "sarcophagus": "1",
}  # fmt: skip
MOST_TRIES = 4
FIT_TO_GAMBLE = 0.7


class Gambler:
    def __init__(self, hero: Hero) -> None:
        self._hero = hero
        self._tries: dict[int, int] = {}

    def take_up(self, seen: str) -> bool:
        """`seen` is all that has been told of the floor."""
        hero = self._hero
        name = max((name for name in GAMBLES if name in seen), key=seen.rfind, default="")
        floor = hero.floor.number
        self._tries[floor] = self._tries.get(floor, 0) + 1
        if not name or self._tries[floor] > MOST_TRIES or hero.body.vigor < FIT_TO_GAMBLE:
            return False
        moved = hero.act(f"go {name}")
        if hero.foes.heeded() or not hero.act(
            f"talk {name}" if name == "pedlar" else f"use {name}"
        ):
            return moved
        if "1, " in hero.heard:
            self._tries[floor] = MOST_TRIES
            hero.answer(GAMBLES[name])
        return True
