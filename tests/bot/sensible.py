"""A careful way of playing: what to do next, most urgent first."""

from bot import hearing
from bot.hearing import Threat
from bot.hero import Hero
from bot.outfit import Outfitter
from bot.pack import Pack
from bot.reckless import Reckless
from bot.tactics import Tactician

WORTH_A_REST = 0.85
TOO_WEAK_TO_CHARGE = 0.4
TRIES_FOR_A_THING = 3
WOUNDS = {"poisoned", "burning", "bleeding"}
HANDICAPS = {"blind", "confused", "weakened", "slowed", "cracked"}


class Sensible(Reckless):
    """Also rests, gathers, equips, dodges, heals, zaps, retreats and heeds the bell."""

    def __init__(self, hero: Hero) -> None:
        super().__init__(hero)
        self._pack = Pack(hero)
        self._outfitter = Outfitter(hero, self._pack)
        self._tactician = Tactician(hero, self._pack)
        self._tries: dict[tuple[int, str, str], int] = {}
        self._errand = ""
        """The place last gathered from, which is finished before another is begun."""
        hero.ask("pickup all")
        hero.ask("set caution 60")

    def move(self) -> None:
        if self._tactician.dodge():
            return
        threats = self.threats()
        if self._tactician.survive(threats) or (self.hero.hunted and self._leave()):
            return
        if any(threat.in_reach for threat in threats) and self.fight(threats):
            return
        if not (self._outrun_hunter() or self._recover(threats) or self.press_on(threats)):
            self.bide()

    def fight(self, threats: list[Threat]) -> bool:
        return self._tactician.engage(threats)

    def press_on(self, threats: list[Threat]) -> bool:
        calm = not any(threat.pressing for threat in threats)
        if calm and (self._leave() if self.hero.bell_tolled else self._gather()):
            return True
        if not threats and self._potter():
            return True
        if (
            (self.explored or self.hero.floor == self.last_floor)
            and not calm
            and self.fight(threats)
        ):
            return True
        return super().press_on(threats)

    def _leave(self) -> bool:
        on_the_way = self.take_prize() if self.hero.floor == self.last_floor else self.descend()
        return on_the_way or self._pack.use(self._pack.named("reprieve", "mapping"))

    def _outrun_hunter(self) -> bool:
        if not self.hero.hunted:
            return False
        self.hero.ask("ignore all")
        return self.hero.act("explore")

    def _recover(self, threats: list[Threat]) -> bool:
        hero = self.hero
        fit = hero.vigor >= WORTH_A_REST and not hero.conditions & (WOUNDS | HANDICAPS)
        if fit or hero.hunted:
            return False
        if any(threat.shooting for threat in threats):
            return (hero.vigor < TOO_WEAK_TO_CHARGE and hero.act("retreat")) or self.fight(threats)
        if hero.hurt and not threats and self._hurt_by_the_place():
            return hero.act("flee") or hero.act("explore")
        if self._tactician.kept_at_bay:
            hero.ask("ignore all")
        return self.insist("rest", threats)

    def _hurt_by_the_place(self) -> bool:
        """By a cloud, or a shot from the dark. Resting cures neither."""
        return any(
            line.startswith("The ") and (" hits you" in line or " hurts you" in line)
            for line in self.hero.heard.splitlines()
        )

    def _potter(self) -> bool:
        if self.hero.draft:
            self.hero.draft = False
            return self.hero.act("search")
        return self._outfitter.improve()

    def _gather(self) -> bool:
        """Before leaving a floor, goes back for what was seen and left."""
        hero = self.hero
        if not self.explored:
            return False
        left = hearing.left_behind(hero.ask("find all"))
        for name, place in sorted(left, key=lambda thing: thing[1] != self._errand):
            key = (hero.floor, name, place)
            self._tries[key] = self._tries.get(key, 0) + 1
            if self._tries[key] > TRIES_FOR_A_THING:
                continue
            self._errand = place
            if hero.act(f"take {name}"):
                return True
            if "You see no" not in hero.heard:
                self._tries[key] = TRIES_FOR_A_THING
            elif hero.act(f"go {name}"):
                return True
        return False
