"""What the bot knows of its hero, kept up from every reply."""

import re

from bot import hearing
from bot.connection import Connection

MOST_IDLE_COMMANDS = 300
MOST_TURNS_ON_A_FLOOR = 5000
PACK_CHANGED = re.compile(r"You (take|now have|throw|wield|put) | steals ")


class GameOver(Exception):
    def __init__(self, ending: hearing.Ending) -> None:
        self.ending = ending


class Stuck(Exception):
    """The game goes nowhere, or has admitted a fault."""


class Hero:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._idle_commands = 0
        self._arrived_on_turn = 1
        self.turn = 1
        self.floor = 1
        self.health = self.most_health = 1
        self.conditions: set[str] = set()
        self.heard = ""
        """The reply to the last act."""
        self.safe_steps: list[str] = []
        self.hurt = False
        """Whether the last act cost health."""
        self.bell_tolled = False
        self.hunted = False
        self.draft = False
        self.pack_changed = True

    @property
    def vigor(self) -> float:
        """Health, from 0 to 1."""
        return self.health / self.most_health

    def begin(self, name: str, calling: str, seed: int, verbosity: str) -> None:
        self.ask(name)
        self.ask(f"set verbosity {verbosity}")
        self.ask(f"new game {calling} seed {seed}")
        reply = self.ask("yes")
        if f"seed is {seed}." not in self.ask("seed"):
            raise Stuck(f"the game did not start: {reply}")
        self._take_stock()

    def ask(self, command: str) -> str:
        """Gives a command that takes no time."""
        self._idle_commands += 1
        if self._idle_commands > MOST_IDLE_COMMANDS:
            raise Stuck(f"no time passes, and the last reply was: {self.heard}")
        reply = self._connection.ask(command)
        if reply.startswith("Which?"):
            reply = self._connection.ask(hearing.choice(reply, command))
        if "Something went wrong" in reply or "script failed" in reply:
            raise Stuck(f"{command}: {reply}")
        return reply

    def act(self, command: str) -> bool:
        """Gives a command, and tells whether time passed. A warning is taken for a refusal."""
        self.heard = self.ask(command)
        self._note(self.heard)
        turn, health = self.turn, self.health
        self._take_stock()
        if self.turn == turn:
            return False
        self._idle_commands = 0
        self.hurt = self.health < health
        self.safe_steps = hearing.safe_steps(self.heard)
        if self.turn - self._arrived_on_turn > MOST_TURNS_ON_A_FLOOR:
            raise Stuck(f"the floor never ends, and the last reply was: {self.heard}")
        return True

    def _note(self, reply: str) -> None:
        if floor := hearing.floor_reached(reply):
            self.floor, self._arrived_on_turn = floor, self.turn
            self.bell_tolled = False
        if ending := hearing.ending(reply):
            raise GameOver(ending)
        self.bell_tolled |= "bell tolls" in reply
        self.draft |= "Try search" in reply
        self.pack_changed |= bool(PACK_CHANGED.search(reply))

    def _take_stock(self) -> None:
        reply = self.ask("status; turn")
        self.health, self.most_health = hearing.health(reply) or (self.health, self.most_health)
        self.conditions = hearing.conditions(reply)
        self.hunted = "You are hunted" in reply
        self.turn = hearing.number(r"It is turn (\d+)", reply) or self.turn
