"""Choosing abilities, and using them."""

import re
from dataclasses import dataclass

from bot import hearing
from bot.foes import Foe
from bot.hero import Hero

LEAST_WAIT = 5
MOST_WAIT = 150
WORTH_A_RALLY = 0.5
RISK_WORTH_A_RARE_TRICK = 0.25


@dataclass(frozen=True)
class Move:
    most_steps: int = 1
    least_steps: int = 1
    aimed: bool = True
    straight: bool = False
    rare: bool = False
    """It is kept for a fight that would be costly."""


# Strongest first.
MOVES = {
    "havoc": Move(aimed=False),
    "shatter": Move(most_steps=8, straight=True),
    "skewer": Move(most_steps=10, straight=True),
    "smother": Move(rare=True),
    "fade": Move(aimed=False, rare=True),
    "decoy": Move(rare=True),
    "bedlam": Move(most_steps=2, aimed=False, rare=True),
    "trip": Move(),
    "bash": Move(),
    "charge": Move(most_steps=5),
    "recoil": Move(),
    "nail": Move(most_steps=10),
    "volley": Move(most_steps=5),
    "whirl": Move(aimed=False),
    "drone": Move(most_steps=3),
    "clang": Move(most_steps=2, aimed=False),
    "chime": Move(most_steps=6),
    "hurl": Move(),
    "pepper": Move(most_steps=2, rare=True),
    "slander": Move(most_steps=6, rare=True),
    "haul": Move(most_steps=6, least_steps=2, rare=True),
}
STOPPERS = ("havoc", "trip", "bash", "smother", "bedlam")
"""These end an announced attack for certain."""
OPTION = re.compile(r"(\d), (\w+), of (\w+)\.")


class Talents:
    def __init__(self, hero: Hero, schools: list[str]) -> None:
        self._hero = hero
        self._schools = schools
        self._ready_at: dict[str, int] = {}
        self._used_at: dict[str, int] = {}
        self._waits: dict[str, int] = {}

    def knows(self, name: str) -> bool:
        return name in self._ready_at

    def learn(self) -> None:
        hero = self._hero
        while hero.may_learn:
            offer = OPTION.findall(hero.ask("learn"))
            if not offer:
                hero.may_learn = False
                return
            number, name, _ = min(offer, key=self._rank)
            hero.may_learn = "Type learn" in hero.arrange(number)
            self._ready_at[name] = 0
            self._waits.clear()

    def strike(self, foe: Foe, risk: float) -> bool:
        worth_it = risk > RISK_WORTH_A_RARE_TRICK and not foe.reeling
        return any(
            self._use(name, foe)
            for name, move in MOVES.items()
            if worth_it or not move.rare
            if not (foe.reeling and name in ("trip", "bash"))
        )

    def stop(self, foe: Foe) -> bool:
        return any(self._use(name, foe) for name in STOPPERS)

    def rally(self) -> bool:
        return self._hero.body.vigor < WORTH_A_RALLY and self._try("rally", "rally")

    def note_a_kill(self) -> None:
        if self.knows("rampage") or self.knows("reaper"):
            self._ready_at = {name: at - LEAST_WAIT for name, at in self._ready_at.items()}

    def _rank(self, option: tuple[str, str, str]) -> int:
        school = option[2]
        return self._schools.index(school) if school in self._schools else len(self._schools)

    def _use(self, name: str, foe: Foe) -> bool:
        move = MOVES[name]
        fits = move.least_steps <= foe.steps <= move.most_steps
        if not fits or (move.straight and not foe.lined_up):
            return False
        return self._try(name, f"{name} {foe.name}" if move.aimed else name)

    def _try(self, name: str, command: str) -> bool:
        hero = self._hero
        if not self.knows(name) or hero.turns < self._ready_at[name]:
            return False
        done = hero.act(command)
        # How long each takes to come back is learned from being told that it has not.
        told = hearing.number(r"ready in (\d+)", hero.heard)
        if told:
            self._waits[name] = min(MOST_WAIT, hero.turns - self._used_at.get(name, 0) + told)
        if done:
            self._used_at[name] = hero.turns
        wait = self._waits.get(name, LEAST_WAIT) if done else told or 1
        self._ready_at[name] = hero.turns + wait
        return done
