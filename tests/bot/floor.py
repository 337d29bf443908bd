"""What the replies have told of the floor that the hero is on."""

import re
from dataclasses import dataclass

from bot import hearing


@dataclass
class Floor:
    number: int = 1
    acts: int = 0
    explored: bool = False
    stairs_known: bool = False
    bell_tolled: bool = False
    hunted: bool = False
    draft: bool = False
    """Whether a hint of a secret door is still to be followed."""
    told: str = ""
    """All that has been said here."""

    def hear(self, reply: str) -> None:
        self.told += re.sub(r"(?m)^.* on floor .*$", "", reply.lower())
        self.explored |= bool(hearing.NO_WAY_ON.search(reply))
        self.stairs_known |= bool(re.search(r"(?i)(?<!no )stairs (?:lead )?down", reply))
        # Brief speaks of the stairs here only when none have been found.
        self.stairs_known |= "All explored" in reply and "no stairs" not in reply.lower()
        self.bell_tolled |= "bell tolls" in reply
        self.hunted |= "coming for you" in reply
        self.draft |= "Try search" in reply
        if "tolling draws away" in reply:
            self.bell_tolled = False
