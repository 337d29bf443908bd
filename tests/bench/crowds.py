"""Speaks turns in rooms packed with 100 monsters of 5 kinds."""

import random
import re

from bench.drawn import playing_on
from bench.figures import Figures, median
from bench.speech import seconds_of
from bot import hearing
from bot.connection import ROOT

ROOMS = 20
SIDE = 10
MOST_SECONDS = 12
SYMBOLS = "abcde"
HERO = 'hero = { health = 5000, carries = { "wand of lightning" } }'
COMMANDS = ["open east", *["wait", "attack", "zap wand east", "step east"] * 4]


def fight_in_a_crowd(kinds: list[str], dice: random.Random) -> list[str]:
    """The replies to the commands that took time, from opening the door on."""
    rows = ["###" + "".join(dice.choices(SYMBOLS, k=SIDE)) for _ in range(SIDE)]
    rows[SIDE // 2] = "#@+" + rows[SIDE // 2][3:]
    legend = ", ".join(f'{symbol} = "{kind}"' for symbol, kind in zip(SYMBOLS, kinds, strict=True))
    replies = []
    with playing_on(rows, f"legend = {{ {legend} }}, {HERO}") as hero:
        for command in COMMANDS:
            turn = hero.ask("turn")
            reply = hero.ask(command)
            if hearing.ending(reply):
                break
            if hero.ask("turn") != turn:
                replies.append(reply)
    return replies


def crowded_turns() -> list[str]:
    files = sorted((ROOT / "content/base/monsters").glob("*.lua"))
    kinds = re.findall(r'monster \{\s*name = "(.+?)"', "".join(file.read_text() for file in files))
    dice = random.Random(1)
    rooms = [fight_in_a_crowd(dice.sample(kinds, len(SYMBOLS)), dice) for _ in range(ROOMS)]
    return [reply for room in rooms for reply in room]


def measure(figures: Figures) -> None:
    # The hero is given thousands of health to last here, which no real one has to hear.
    replies = [re.sub(r"Health \d(\d{3})", r"Health \1", reply) for reply in crowded_turns()]
    seconds = seconds_of(replies)
    lengths = [seconds[reply] for reply in replies]
    too_long = sum(length > MOST_SECONDS for length in lengths)
    print(
        f"In {ROOMS} packed rooms, the median of {len(replies)} turns took "
        f"{median(lengths):.1f} seconds, and {too_long} took over {MOST_SECONDS}."
    )
    figures.at_most("packed room, longest turn", max(lengths), "seconds", MOST_SECONDS)
