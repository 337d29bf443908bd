"""The enemies in view, as the replies have placed them."""

import re
from dataclasses import dataclass, replace

from bot import hearing, lore

WAY = r"(?P<way>(?:north|south|east|west)+)"
# Brief leaves "feet" out for monsters alone, which tells them from water and traps.
PLACED = re.compile(
    r"(?:you sense )?(?P<who>.+?)"
    r"(?:(?: asleep| on watch| on patrol|,(?: sensed,| forewarned,)?)?"
    r" (?:from )?(?=\d+ (?!feet)|above|around)"
    r"| (?:appears?,?(?: the nearest)?|lies? asleep|spots? you,|ha(?:s|ve) heard you coming,|is"
    r"|keeps? watch|patrols?) )"
    rf"(?:(?P<feet>\d+) (?:to \d+ )?(?:feet )?(?P<due>due )?(?:to the )?{WAY}"
    r"|(?:above|around)(?: you)?)"
    r"(?:, and (?P<more>\d+) more)?"
)
IN_REACH = re.compile(
    rf"(?P<who>.+?)(?: is within| are within| in) reach(?:, (?:to the )?{WAY}|,.*)?"
)
BLOW = re.compile(
    r"(?P<who>.+?)(?<! can)(?<! and) (?!spot|notice|hurt|kill|follow|of )\w+ you"
    r"(?: \d+ times)?(?: for \d+)?"
    r"|you (?:hit|miss|catch) (?P<whom>.+?)(?: unaware,| \d+ times)?(?: for \d+)?"
)
GONE = re.compile(
    r"(?:.+ kills?|you lose sight of) (.+?)(?: with .+)?"
    r"|(?!nearly)(.+?)(?<! nearly) (?:dead|dies?|out of sight|changes shape"
    r"|(?:is|are) (?:gone|flung far away))"
)
IN_THE_WAY = re.compile(
    rf"(?:not|you cannot rest) with (?P<who>.+?) (?:(?P<feet>\d+) feet (?:to the )?{WAY}|\w+ you)"
)
THREAT = re.compile(
    r"(?P<who>.+?) (?:can hit you now|can reach you in (?P<turns>\d+) .*"
    r"|(?:can shoot you now, from|(?:is|are) (?:asleep|\w+ for now),) "
    rf"(?P<feet>\d+) feet (?:to the )?{WAY})"
)
NONE_LEFT = re.compile(r"all quiet|quiet$|quiet for now|you see no enemy|you are in no danger")
ELSEWHERE = re.compile(r"(?:you reach )?floor \d+$|you are flung far away")
UNTOLD = re.compile(
    r"more in history|worst,|there \w+ \d+ more|and \d+ more|"
    r".* (?:swallows|places with) you|you blink away|"
    r"(?:to the \w+, you see|(?:north|south|east|west)+,) "
)
PRONOUNS = ("it", "he", "she", "they", "him", "her", "them")


@dataclass(eq=False)
class Foe:
    name: str
    steps: int = 1
    way: str | None = None
    due: bool = False
    asleep: bool = False
    ignored: bool = False
    hunting: bool = False
    reeling: bool = False
    watchful: bool = False
    """It keeps watch, or patrols."""

    @property
    def noun(self) -> str:
        return self.name.split()[-1]

    @property
    def in_reach(self) -> bool:
        return self.steps <= 1

    @property
    def lined_up(self) -> bool:
        return self.due or self.in_reach


class Foes:
    def __init__(self) -> None:
        self._foes: list[Foe] = []
        self._placed: list[Foe] = []
        """Those that the present reply has placed already."""
        self._names_met: dict[str, None] = {}
        self._stab_offered = False
        self.killed = False
        """Whether the last act killed one, or drove it from view."""
        self.doubtful = False
        """Whether a reply left out something that only `threats` would tell."""

    def heeded(self) -> list[Foe]:
        """Nearest first."""
        foes = [foe for foe in self._foes if foe.in_reach or not foe.ignored]
        return sorted(foes, key=lambda foe: (foe.steps, foe.asleep))

    def ignore_all(self) -> None:
        for foe in self._foes:
            foe.ignored = True

    def hear(self, reply: str) -> None:
        """Losses come first, whatever the order of telling: a place is where the foe is now."""
        said = self._with_names(hearing.sentences(reply))
        self._placed = []
        self._stab_offered = any(re.match("(?:a )?stab", sentence) for sentence in said)
        for foe in self._foes:
            foe.reeling = False
        lost = [name for sentence in said for name in self._hear_losses(sentence)]
        self.killed = any(re.search(r" kills? |(?<!nearly) dead$| dies?$", line) for line in said)
        if self.killed:
            # After a kill, the reply names everyone who is still within reach.
            for foe in self._foes:
                foe.steps = max(foe.steps, 2)
        for sentence in said:
            self._hear_places(sentence, lost)
        for sentence in said:
            self._hear_blows(sentence, lost)
            self._hear_stirring(sentence)
            self.doubtful |= bool(UNTOLD.match(sentence))
        # After a stab, odds are told only while no one has noticed.
        if self._stab_offered and not re.search(r"notice|spot|alarm|heard you|forewarned", reply):
            for foe in self._foes:
                foe.hunting = False

    def hear_threats(self, reply: str) -> None:
        """Replaces the picture, but keeps the bearings, which `threats` seldom gives."""
        before = {foe.name: foe for foe in reversed(self.heeded())}
        self._foes, self.doubtful = [], False
        for sentence in hearing.sentences(reply):
            if found := THREAT.fullmatch(sentence):
                kind = hearing.counted(found["who"])[0]
                steps = int(found["turns"] or int(found["feet"] or 10) // 10)
                was = before.get(kind.name, Foe(kind.name))
                asleep = "asleep" in sentence
                self._names_met[kind.name] = None
                self._foes += [
                    Foe(
                        kind.name,
                        steps,
                        found["way"] or was.way,
                        was.due,
                        asleep,
                        hunting=not asleep,
                    )
                    for _ in range(kind.count)
                ]

    def _with_names(self, said: list[str]) -> list[str]:
        """Puts the name of the foe last spoken of in place of a pronoun."""
        last = ""
        named = []
        for sentence in said:
            words = sentence.split(" ")
            named.append(" ".join(last if last and word in PRONOUNS else word for word in words))
            last = max(
                (foe.noun for foe in self._foes if foe.noun in sentence),
                key=sentence.rfind,
                default=last,
            )
        return named

    def _hear_losses(self, sentence: str) -> list[str]:
        if NONE_LEFT.match(sentence) or ELSEWHERE.match(sentence):
            self._foes, self.doubtful = [], False
        if unseen := re.match(r"you see no (.+)", sentence):
            self._foes = [foe for foe in self._foes if foe.name != unseen[1]]
        found = GONE.fullmatch(sentence)
        kinds = self._kinds(found[1] or found[2]) if found else []
        for kind in kinds:
            # The nearest is the likeliest to fall, and the farthest to slip out of sight.
            known = self._called(kind.name)[:: -1 if "sight" in sentence else 1]
            for foe in known[: kind.count]:
                self._foes.remove(foe)
        return [kind.name for kind in kinds]

    def _hear_places(self, sentence: str, lost: list[str]) -> None:
        found = (
            IN_THE_WAY.fullmatch(sentence)
            or IN_REACH.fullmatch(sentence)
            or PLACED.fullmatch(sentence)
        )
        if not found or re.match("there|worst,|.* wakes?\\b", found["who"]):
            return
        parts = found.groupdict()
        steps = int(parts.get("feet") or 10) // 10
        if steps > 1 and re.search("sensed?|glimpsed|peaceful", sentence):
            return
        further = found.re is PLACED and re.match(r"another |\d+ more ", sentence)
        for kind in self._kinds(found["who"]):
            if kind.name in lore.FRIENDS:
                continue
            known = [] if further and kind.name not in lost else self._called(kind.name)
            known = [foe for foe in known if foe not in self._placed]
            for _ in range(kind.count + int(parts.get("more") or 0)):
                foe = known.pop(0) if known else self._add(kind.name)
                foe.steps, foe.way, foe.due = steps, parts["way"], bool(parts.get("due"))
                foe.asleep = "asleep" in sentence or (foe.asleep and found.re is not PLACED)
                foe.watchful |= bool(re.search("watch |patrol", sentence))
                foe.hunting |= bool(re.search("spot|heard you|forewarned", sentence))
                # Brief does not say who has noticed, except by offering no stab.
                foe.hunting |= not (
                    "feet" in sentence or foe.asleep or foe.watchful or self._stab_offered
                )
                foe.ignored &= found.re is not IN_THE_WAY
                self._placed.append(foe)
            # Of those that moved, only the nearest is told.
            for foe in known if steps > 1 else []:
                foe.steps = max(foe.steps, steps)

    def _hear_blows(self, sentence: str, lost: list[str]) -> None:
        """A blow shows who is within reach, unless the reply has placed that kind since."""
        found = BLOW.fullmatch(sentence)
        for kind in self._kinds(found["who"] or found["whom"]) if found else []:
            if kind.name in lost or any(foe.name == kind.name for foe in self._placed):
                continue
            known = self._called(kind.name)
            self.doubtful |= not known
            for foe in known[: kind.count]:
                foe.steps = 1

    def _hear_stirring(self, sentence: str) -> None:
        if re.search(
            r" you\b| wakes?\b| alarm| read(?:y|ies) |you (?:hit|catch) |miss| hurt| kill", sentence
        ):
            for foe in self._foes:
                if foe.noun in sentence:
                    foe.asleep = foe.ignored = False
                    foe.hunting = True
        for foe in self._foes:
            if foe.noun in sentence:
                foe.reeling |= "reeling" in sentence
                foe.hunting &= not re.search("track of you|falls? asleep|turns? on ", sentence)

    def _kinds(self, text: str) -> list[hearing.Counted]:
        """Once brief has told of a powder monkey, it says only "monkey"."""
        names = [*(foe.name for foe in self._foes), *reversed(self._names_met)]
        return [
            replace(kind, name=next((n for n in names if n.endswith(f" {kind.name}")), kind.name))
            for kind in hearing.counted(text)
        ]

    def _called(self, name: str) -> list[Foe]:
        return sorted((foe for foe in self._foes if foe.name == name), key=lambda foe: foe.steps)

    def _add(self, name: str) -> Foe:
        self._names_met[name] = None
        self._foes.append(Foe(name))
        return self._foes[-1]
