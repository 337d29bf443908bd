"""What a player sets out to do."""

from dataclasses import dataclass

SCHOOLS = {
    "ringer": ("fury", "guard", "mischief"),
    "poacher": ("shadow", "archery", "mischief"),
    "tuner": ("resonance", "guard", "shadow"),
}
FIXED_ANSWERS = ("stab", "fight", "brace", "nearest", "clear")


def calling_for(seed: int) -> str:
    """Nine seeds in a row have every calling, in each of its schools."""
    return list(SCHOOLS)[seed // len(SCHOOLS) % len(SCHOOLS)]


@dataclass(frozen=True)
class Plan:
    style: str = "sensible"
    calling: str = "ringer"
    verbosity: str = "normal"
    build: str = ""
    """The school to master first. With none, seeds take the calling's schools in turn."""
    always: str = ""
    """An answer that is given without listening, to learn whether its question is a choice."""

    def schools(self, seed: int) -> list[str]:
        """In the order of preference."""
        own = list(SCHOOLS.get(self.calling, SCHOOLS["ringer"]))
        first = self.build or own[seed % len(own)]
        return [first, *(school for school in own if school != first)]
