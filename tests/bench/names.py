"""Finds the names in a content pack that a speech synthesizer says alike."""

import re
import subprocess
from itertools import combinations
from pathlib import Path

from bench.figures import Figures
from bot.connection import ROOT

# Traps and clouds are kinds of terrain, and are told in the same lists.
_DEFINITION = re.compile(
    r'^(?:monster|item|terrain|trap|cloud|status|room)\s*\{[^{}]*?\bname\s*=\s*"([^"]+)"', re.M
)
_LOOKS = re.compile(r"\blooks\s*=\s*\{([^{}]*)\}")
_PLURAL = re.compile(r'\bname\s*=\s*"([^"]+)"[^{}]*?\bplural\s*=\s*"([^"]+)"')
_STRESS_AND_PAUSES = re.compile(r"[',%=;]|_[:!|]*")
# espeak-ng writes a vowel and its r as one phoneme, which would put "orc" one away from "ache".
_VOWEL_WITH_R = re.compile(r"\b([AOoeiU])@(?:3|(?!\S))")
# It also has several spellings for what the ear takes as one sound.
_SAME = {"o": "O", "O:": "O", "O2": "O", "aa": "a", "I2": "I", "I#": "I", "t#": "t", "t2": "t"}


def sound_alikes(content: Path) -> tuple[int, list[tuple[str, str]]]:
    """Returns the count of names, and the pairs that are at most one phoneme apart."""
    source = "\n".join(path.read_text("utf-8") for path in sorted(content.rglob("*.lua")))
    looks = re.findall(r'"([^"]+)"', " ".join(_LOOKS.findall(source)))
    names = sorted({*_DEFINITION.findall(source), *looks})
    plurals = dict(_PLURAL.findall(source))
    sounds = dict(zip(names, _phonemes(names), strict=True))
    return len(names), [
        (one, other)
        for one, other in combinations(names, 2)
        if _within_one(sounds[one], sounds[other])
        and other != plurals.get(one, one + "s")
        and one != plurals.get(other)
    ]


def _phonemes(names: list[str]) -> list[list[str]]:
    # The full stop makes each name a clause, and so one line of the answer.
    spoken = subprocess.run(
        ["espeak-ng", "-v", "en-us", "-q", "-x", "--sep= "],
        input="".join(f"{name}.\n" for name in names),
        capture_output=True,
        encoding="utf-8",
        check=True,
    ).stdout
    plain = _VOWEL_WITH_R.sub(r"\1 r", _STRESS_AND_PAUSES.sub("", spoken))
    lines = [line.split() for line in plain.splitlines()]
    return [[_SAME.get(phoneme, phoneme) for phoneme in line] for line in lines if line]


def _within_one(one: list[str], other: list[str]) -> bool:
    short, long = sorted((one, other), key=len)
    at = next((i for i, phoneme in enumerate(short) if phoneme != long[i]), len(short))
    return long[at + 1 :] in (short[at:], short[at + 1 :])


def measure(figures: Figures) -> None:
    count, pairs = sound_alikes(ROOT / "content")
    for one, other in pairs:
        print(f"  {one.capitalize()} sounds like {other}.")
    figures.at_most(f"of {count} names, those a phoneme apart", len(pairs), "pairs", 0)
