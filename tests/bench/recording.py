"""Every reply of a bot's game, with the new dangers in it."""

import json
import re
from dataclasses import dataclass

from bot import hearing
from bot.connection import ROOT, Connection, text_of

# WONT TTYPE shows that the client speaks telnet, and DO GMCP asks for the game's events.
ASK_FOR_EVENTS = b"\xff\xfc\x18\xff\xfd\xc9"
EVENT = re.compile(rb"\xff\xfa\xc9Earshot\.Event (.*?)\xff\xf0")


def peaceful_monsters() -> set[str]:
    content = "".join(file.read_text() for file in (ROOT / "content/base").rglob("*.lua"))
    monsters = re.findall(r'(?ms)^monster \{\s*name = "(.+?)"(.+?)^\}', content)
    return {name for name, fields in monsters if '"peaceful"' in fields}


PEACEFUL = peaceful_monsters()


@dataclass(frozen=True)
class Told:
    floor: int
    reply: str
    dangers: list[str]
    """Who appeared or readied an attack. It comes from GMCP, so no wording can hide one."""


class Recorder(Connection):
    """The events go to the record alone. The bot still gets nothing but the text."""

    def __init__(self, port: int) -> None:
        super().__init__(port)
        self.socket.sendall(ASK_FOR_EVENTS)
        self.told: list[Told] = []
        self._floor = 1

    def exchange(self, line: str) -> bytes:
        data = super().exchange(line)
        reply = text_of(data)
        self._floor, _ = hearing.floor_reached(reply) or (self._floor, "")
        events = [json.loads(event) for event in EVENT.findall(data)]
        named = [e["name"] for e in events if e["kind"] in ("monster", "warning") and "name" in e]
        dangers = [name for name in named if name not in PEACEFUL]
        self.told.append(Told(self._floor, reply, dangers))
        return data
