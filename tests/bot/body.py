"""The hero's health and conditions, as the replies have told them."""

import re

from bot import hearing

WOUNDS = {"poisoned", "burning", "bleeding"}
AILMENTS = WOUNDS | {"blind", "confused", "weakened", "slowed", "cracked"}
# Brief leaves "You are" out. Other lines that this fits name no condition that matters.
CONDITION = re.compile(r"(?m)(?:you are |^)(no longer )?([a-z, ]+)\.")


class Body:
    def __init__(self) -> None:
        self.health = self.most_health = 1
        self.conditions: set[str] = set()
        self.hurt = False
        """Whether the last act cost health."""
        self.in_peril = False
        """Whether the next round could kill."""

    @property
    def vigor(self) -> float:
        """Health, from 0 to 1."""
        return self.health / self.most_health

    def hear(self, reply: str) -> None:
        before = self.health
        if reply.startswith(("Rested.", "You rest to full")):
            self.recover()
        self.health = hearing.number(r"Health (\d+)", reply) or self.health
        told_most = hearing.number(r"Health \d+ of (\d+)", reply)
        self.most_health = told_most or max(self.most_health, self.health)
        self.hurt = self.health < before
        self.in_peril = bool(re.search(r"could kill|^Danger\.", reply))
        for ended, names in CONDITION.findall(reply.lower()):
            for name in hearing.listed(names):
                (self.conditions.discard if ended else self.conditions.add)(name)

    def recover(self) -> None:
        """A rest is over, or not needed. Slow healing on a walk is never told."""
        self.health = self.most_health
        self.conditions -= AILMENTS
