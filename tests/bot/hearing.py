"""Turns the game's sentences, in normal or in brief, into plain facts."""

import re
from dataclasses import dataclass

COMPASS = ("north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest")
COUNTED = re.compile(
    r"(?:(\d+) (?:more )?(?:(?:pairs|lumps) of )?|an? |another |some |the )?"
    r"(?:(?:plus|minus) \d+ )?(.+?)(?: with (\d+|no) charges?)?"
)
PLURALS = (
    ("mice$", "mouse"),
    ("(?<!nix)ies$", "y"),
    ("(ch|ss|x|ho)es$", r"\1"),
    ("s( of |$)", r"\1"),
)
NO_WAY_ON = re.compile("nothing left to explore|All explored|The way is barred by|open if you mean")
PERIL = re.compile(r"^(?:[^.]* could kill(?: you)?|Danger)\. Health [^.]*\.\s")
REFUSAL = re.compile(
    r"Not with |You cannot |You see no (?!monsters)|You have no|You know (?:of )?no |You need no "
    r"|You are (?:in no danger|on the stairs|there already|using|swallowed)|You wield nothing"
    r"|The way is |One round could|Could lose |You hold back|You are in [^.]*\. Type dodge"
    r"|You stop short of|There is (?:nowhere|nothing here|no )|Say w"
    r"|[^.]*(?:is not lined up|is out of range|will be ready in|from the ceiling, out of reach"
    r"|(?:is|are) in the way|holds the way down|blocks the way)|.* anyway\?$"
)


@dataclass(frozen=True)
class Ending:
    won: bool
    cause: str = ""


@dataclass(frozen=True)
class Counted:
    name: str
    count: int = 1
    charges: int | None = None


def warns_of_a_burst(reply: str) -> bool:
    return re.search(r"bursts? when \w+ dies?\. Go ahead anyway\?$", reply) is not None


def sentences(reply: str) -> list[str]:
    """In small letters, and without their full stops."""
    return re.split(r"[.?]\s+", reply.lower().rstrip(".?"))


def number(pattern: str, text: str) -> int | None:
    """The pattern's one group, where it last occurs."""
    found = re.findall(pattern, text)
    return int(found[-1]) if found else None


def listed(text: str) -> list[str]:
    return re.split(r", (?:and |or )?| and | or ", text)


def singular(name: str) -> str:
    for plural, one in PLURALS:
        if re.search(plural, name):
            return re.sub(plural, one, name, count=1)
    return name


def counted(text: str) -> list[Counted]:
    """The entries of a list such as "an orc and 2 bats", by their bare singular names."""
    entries = []
    for entry in listed(text):
        if parts := COUNTED.fullmatch(entry):
            count, name, charges = parts.groups()
            entries.append(
                Counted(
                    name=singular(name) if int(count or 1) > 1 else name,
                    count=int(count or 1),
                    charges=int(charges.replace("no", "0")) if charges else None,
                )
            )
    return entries


def refused(reply: str) -> bool:
    """Whether an act came to nothing. A warning that waits for a yes counts too."""
    rest = re.sub(
        r"\n(?:A stab|Stab|Your stab|You hold your stab|No stab).*", "", PERIL.sub("", reply)
    )
    alone = "\n" not in rest and "Health " not in rest
    return (alone and bool(REFUSAL.match(rest))) or rest.startswith("You hold your ground")


def ending(reply: str) -> Ending | None:
    if "You have won" in reply:
        return Ending(won=True)
    if death := re.search(r"You are dead, killed by (?:an? |the )?(.+) on floor", reply):
        return Ending(won=False, cause=death[1])
    return Ending(won=False, cause="losing") if "You have lost, on floor" in reply else None


def floor_reached(reply: str) -> tuple[int, str] | None:
    """Its number, and for a branch its name."""
    found = re.findall(r"(?m)^(?:You reach f|F)loor (\d+)(?:'s ([a-z ]+))?\.", reply)
    return (int(found[-1][0]), found[-1][1]) if found else None


def fork(reply: str) -> dict[str, str]:
    return dict(re.findall(r"(?m)^(?:Door )?([A-Z]), (.+)\.$", reply))


def lead(reply: str) -> int | None:
    """The turns by which the Hush is behind."""
    return 0 if "Hush is here" in reply else number(r"Hush(?: is|,) (\d+)", reply)


def safe_steps(reply: str) -> list[str]:
    found = re.findall(r"(?:To get clear, s|\. S)tep (.+?)\.", reply)
    if not found:
        return []
    named = re.findall(r"(?:north|south|east|west)+", found[-1])
    return [way for way in COMPASS if (way in named) != found[-1].startswith("any way")]


def sounds_ahead(reply: str) -> list[str]:
    found = re.search(r"Ahead, (?:you hear )?(.+?)\.", reply)
    return listed(found[1]) if found else []


def stab_odds(reply: str) -> int | None:
    if re.search("would be certain|, certain", reply):
        return 10
    return number(r"(?:A stab [^.]*has odds of|Stab[^.,]*,) (\d+)", reply)


def only_wounds(reply: str) -> bool:
    return re.search("may only wound|, to wound", reply) is not None


def odds_past(reply: str) -> int | None:
    return number(r"(?:To sneak past|Past), (\d+)", reply)


def eighths_apart(one: str, other: str) -> int:
    """The angle between two compass points, in eighths of a turn."""
    apart = abs(COMPASS.index(one) - COMPASS.index(other))
    return min(apart, len(COMPASS) - apart)


def choice(question: str, command: str) -> str:
    """The answer to "Which?": the longest option that the command named, or else the first."""
    options = re.findall(r"(?i)(\d+), (?:an? |the )?(.+?)[.,]", question)
    named = [option for option in options if option[1] in command]
    return str(max(named, key=lambda option: len(option[1]))[0]) if named else "1"
