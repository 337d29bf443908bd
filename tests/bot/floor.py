"""What the replies have told of the floor that the hero is on."""

import re
from dataclasses import dataclass, field

from bot import hearing


@dataclass
class Floor:
    number: int = 1
    branch: str = ""
    acts: int = 0
    explored: bool = False
    stairs_known: bool = False
    hush_is_near: bool = False
    hunted: bool = False
    draft: bool = False
    """Whether a hint of a secret door is still to be followed."""
    forks: list[dict[str, str]] = field(default_factory=list)
    """What was heard behind each door of the first room, and then of the landing."""
    landing: int = 0
    """Its room number."""
    room: int = 1
    turned_back: bool = False
    """From the door of the first way that was chosen."""
    told: str = ""
    """All that has been said here."""

    def hear(self, reply: str) -> None:
        self.told += re.sub(r"(?m)^.* on floor .*$", "", reply.lower())
        self.explored |= bool(hearing.NO_WAY_ON.search(reply))
        self.stairs_known |= bool(re.search(r"(?i)(?<!no )stairs (?:lead )?down", reply))
        # Brief speaks of the stairs here only when none have been found.
        self.stairs_known |= "All explored" in reply and "no stairs" not in reply.lower()
        self.hush_is_near |= "echoes stop" in reply
        self.hunted |= "coming for you" in reply
        self.draft |= "Try search" in reply
        if "Hush falls back" in reply:
            self.hush_is_near = False
        self.room = hearing.number(r"(?:enter room|are in room|Room) (\d+)", reply) or self.room
        if doors := hearing.fork(reply):
            self.forks.append(doors)
            self.landing = self.room if len(self.forks) > 1 else 0
