"""Speaks to the game, counts what it says, and keeps the picture up from every reply."""

import re
from collections import Counter
from dataclasses import dataclass, field

from bot import hearing
from bot.body import Body
from bot.connection import Connection
from bot.floor import Floor
from bot.foes import Foes
from bot.pack import Pack

MOST_IDLE_TRIES = 300
MOST_ACTS_ON_A_FLOOR = 3000
ROUTINE = {"explore", "go", "fight", "attack", "rest", "down", "take"}
# Roughly, since no reply tells the turn.
TURNS_TAKEN = {
    "explore": 15,
    "go": 15,
    "sneak": 15,
    "rest": 30,
    "study": 40,
    "hide": 5,
    "lure": 8,
    "fight": 2,
}


class GameOver(Exception):
    def __init__(self, ending: hearing.Ending) -> None:
        self.ending = ending


class Stuck(Exception):
    """The game goes nowhere, or has admitted a fault."""


@dataclass
class Tally:
    acts: int = 0
    refused: int = 0
    """These are among the acts."""
    questions: int = 0
    verbs: Counter[str] = field(default_factory=Counter)
    """Of the acts that took time. But for the routine ones, a run of one verb counts once."""


class Hero:
    def __init__(self, connection: Connection) -> None:
        self.connection = connection
        self._idle_tries = 0
        self._refusals: dict[str, str] = {}
        """What was refused since time last passed, and would be again."""
        self.tally = Tally()
        self.body = Body()
        self.floor = Floor()
        self._floors = {(1, ""): self.floor}
        self.foes = Foes()
        self.pack = Pack()
        self.turns = 0
        self._hush_comes_on = 0
        self.may_learn = False
        self.heard_ahead: list[str] = []
        self._last_verb = ""
        self.heard = ""
        """The reply to the last act."""
        self.story = ""
        """The reply to the last act that took time."""

    def begin(self, name: str, calling: str, seed: int, verbosity: str) -> None:
        self.arrange(name)
        self.arrange(f"set verbosity {verbosity}")
        self.arrange(f"new game {calling} seed {seed}")
        reply = self.arrange("yes")
        if f"seed is {seed}." not in self.ask("seed"):
            raise Stuck(f"the game did not start: {reply}")

    def arrange(self, command: str) -> str:
        """Gives a command that is neither an act nor a question, such as a setting."""
        reply = self.connection.ask(command)
        if reply.startswith("Which?"):
            reply = self.connection.ask(hearing.choice(reply, command))
        if "Something went wrong" in reply or "script failed" in reply:
            raise Stuck(f"{command}: {reply}")
        return reply

    def ask(self, question: str) -> str:
        self.tally.questions += 1
        return self.arrange(question)

    @property
    def lead(self) -> int:
        """The turns by which the Hush is behind, as last told, less a guess at those since."""
        return self._hush_comes_on - self.turns

    def ignore_all(self) -> None:
        self.arrange("ignore all")
        self.foes.ignore_all()
        self._refusals.clear()

    def act(self, command: str) -> bool:
        """Gives a command, and tells whether time passed."""
        self._idle_tries += 1
        if self._idle_tries > MOST_IDLE_TRIES:
            raise Stuck(f"no time passes, and the last reply was: {self.heard}")
        if self.floor.acts > MOST_ACTS_ON_A_FLOOR:
            raise Stuck(f"the floor never ends, and the last reply was: {self.heard}")
        if command in self._refusals:
            self.heard = self._refusals[command]
            return False
        self.tally.acts += 1
        self.floor.acts += 1
        self.heard = self.arrange(command)
        # Whoever aims a single blow at one that bursts has weighed that already.
        if hearing.warns_of_a_burst(self.heard) and not command.startswith("fight"):
            self.heard = self.arrange("yes")
        self.foes.hear(self.heard)
        if hearing.refused(self.heard):
            self.tally.refused += 1
            self._refusals[command] = self.heard
            return False
        self._idle_tries = 0
        self._refusals.clear()
        verb = command.split(maxsplit=1)[0]
        self.tally.verbs[verb] += verb in ROUTINE or verb != self._last_verb
        self._last_verb = verb
        self.turns += TURNS_TAKEN.get(verb, 1)
        self._note(self.heard)
        return True

    def refusal_of(self, command: str) -> str:
        """Empty unless it has been refused since time last passed."""
        return self._refusals.get(command, "")

    def answer(self, option: str) -> None:
        self.heard = self.arrange(option)
        self.foes.hear(self.heard)
        self._note(self.heard)

    def fight(self) -> bool:
        """Goes ahead, if the game only warns of a risk."""
        if self.act("fight"):
            return True
        warned = re.search("One round could|Could lose |bursts when", self.heard)
        return warned is not None and self.act("attack")

    def use(self, names: list[str], target: str = "") -> bool:
        """Uses the first of them that can be used now."""
        for name in names:
            if "scroll" in name and self.body.conditions & {"blind", "mute"}:
                continue
            if self.act(f"use {name} at {target}" if target else f"use {name}"):
                self.pack.spend(name)
                return True
            if self.heard.startswith("You have no"):
                self.pack.lose(name)
        return False

    def _note(self, reply: str) -> None:
        self.story = reply
        if reached := hearing.floor_reached(reply):
            self.floor = self._floors.setdefault(reached, Floor(*reached))
        if ending := hearing.ending(reply):
            raise GameOver(ending)
        if (lead := hearing.lead(reply)) is not None:
            self._hush_comes_on = self.turns + lead
        self._hush_comes_on -= hearing.number(r"Hush draws (\d+)", reply) or 0
        self.may_learn |= "Type learn" in reply
        self.heard_ahead = hearing.sounds_ahead(reply)
        self.floor.hear(reply)
        self.body.hear(reply)
        self.pack.hear(reply)
