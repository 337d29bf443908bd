"""Turns the game's sentences into facts."""

import re
from dataclasses import dataclass
from os.path import commonprefix

COMPASS = ("north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest")
THREAT = re.compile(
    r"(?:The |An? |Another |(\d+) (?:more )?)?(.+?) (can hit you now|can shoot you now"
    r"|can reach you in (\d+)|cannot reach you|(?:is|are) asleep)"
)
COUNTED = re.compile(
    r"(?:(\d+) (?:(?:pairs|lumps) of )?|an? |some |the )?(.+?)(?: with (\d+|no) charges?)?"
)


@dataclass(frozen=True)
class Ending:
    won: bool
    cause: str = ""


@dataclass(frozen=True)
class Threat:
    """One line of `threats`. `turns` is None if the monsters are not on their way."""

    name: str
    count: int
    turns: int | None
    shooting: bool
    asleep: bool
    blows: int | None
    """How many of their worst blows the hero can stand. None if they do no damage."""

    @property
    def in_reach(self) -> bool:
        return self.turns == 1

    @property
    def pressing(self) -> bool:
        return self.shooting or self.turns is not None


@dataclass(frozen=True)
class Thing:
    name: str
    count: int = 1
    charges: int | None = None


def number(pattern: str, text: str) -> int | None:
    """The pattern's one group, where it last occurs."""
    found = re.findall(pattern, text)
    return int(found[-1]) if found else None


def listed(text: str) -> list[str]:
    return re.split(r", (?:and |or )?| and | or ", text)


def ending(reply: str) -> Ending | None:
    if "You have won" in reply:
        return Ending(won=True)
    if death := re.search(r"You are dead, killed by (?:an? |the )?(.+) on floor", reply):
        return Ending(won=False, cause=death[1])
    return Ending(won=False, cause="losing") if "You have lost, on floor" in reply else None


def floor_reached(reply: str) -> int | None:
    return number(r"(?m)^(?:You reach f|F)loor (\d+)\.", reply)


def health(reply: str) -> tuple[int, int] | None:
    found = re.findall(r"Health (\d+) of (\d+)\.", reply)
    return (int(found[-1][0]), int(found[-1][1])) if found else None


def conditions(status: str) -> set[str]:
    found = re.search(r"You are (.+?)\.", status)
    return {entry.split(" for ")[0] for entry in listed(found[1])} if found else set()


def safe_steps(reply: str) -> list[str]:
    found = re.findall(r"(?:To get clear, s|\. S)tep (.+?)\.", reply)
    return listed(found[-1]) if found else []


def threats(reply: str) -> list[Threat]:
    heard: list[Threat] = []
    for line in reply.splitlines():
        if found := THREAT.match(line):
            count, name, state, turns = found.groups()
            blows = 0 if "could kill you" in line else number(r"can stand (\d+)", line)
            if blows is None and re.match(r"Another |\d+ more ", line):
                # The blows of a kind are told once, and its plural may be irregular.
                blows = max(heard, key=lambda told: len(commonprefix([told.name, name]))).blows
            heard.append(
                Threat(
                    name=name,
                    count=int(count or 1),
                    turns=1 if state == "can hit you now" else int(turns) if turns else None,
                    shooting=state == "can shoot you now",
                    asleep=state.endswith("asleep"),
                    blows=blows,
                )
            )
    return heard


def blows_to_expect(examined: str) -> float:
    """How many blows a monster would land before it fell, from the odds that `examine` tells."""
    hits = number(r"need about (\d+)", examined) or 1
    ours = number(r"You hit \w+ (\d+) times", examined) or 1
    return hits * (number(r"hits you (\d+) times", examined) or 0) / ours


def eighths_apart(one: str, other: str) -> int:
    """The angle between two compass points, in eighths of a turn."""
    apart = abs(COMPASS.index(one) - COMPASS.index(other))
    return min(apart, len(COMPASS) - apart)


def bearing(reply: str) -> str | None:
    found = re.search(r"feet (?:to the )?(\w+)", reply)
    return found[1] if found else None


def left_behind(found: str) -> list[tuple[str, str]]:
    """The things that `find all` places on this floor, each with where it lies."""
    return [
        (thing.name, line[2])
        for line in re.finditer(r"^(.+?), (in (?!.* on floor ).+)\.$", found, re.MULTILINE)
        for thing in things(f"You carry {line[1].lower()}.")
    ]


def things(reply: str, verb: str = "carry") -> list[Thing]:
    """What follows "You carry", "You are wearing" or the like. Names are made singular."""
    found = re.search(rf"You {verb} (?!nothing)(.+)\.", reply)
    heard = []
    for entry in listed(found[1]) if found else []:
        if parts := COUNTED.fullmatch(entry):
            count, name, charges = parts.groups()
            heard.append(
                Thing(
                    name=re.sub(r"s( of |$)", r"\1", name, count=1) if count else name,
                    count=int(count or 1),
                    charges=int(charges.replace("no", "0")) if charges else None,
                )
            )
    return heard


def choice(question: str, command: str) -> str:
    """The answer to "Which?": the longest option that the command named, or else the first."""
    options = re.findall(r"(\d+), (?:an? |the )?(.+?)\.", question)
    named = [option for option in options if option[1] in command]
    return str(max(named, key=lambda option: len(option[1]))[0]) if named else "1"
