"""The game can be won from its prose alone, and never leaves a player stuck."""

import os
import re
import shutil
import subprocess
import sys

import pytest
from harness import PROGRAM, ROOT

from bot.connection import Connection
from bot.floor import Floor
from bot.hero import GameOver, Hero
from bot.plan import Plan
from bot.sensible import Sensible
from bot.talents import MOVES

# About a third of the games are won, so a change of rules is unlikely to lose all of these.
SEEDS_TO_TRY = range(1, 31)
QUESTIONS = {"examine", "find", "inventory", "learn", "listen", "recap", "seed", "threats"}
ACTS = {
    *("attack", "brace", "down", "enchant", "equip", "explore", "fight", "flee", "go"),
    *("interrupt", "open", "remove", "rest", "retreat", "search", "shoot", "sneak", "stab"),
    *(
        "step",
        "study",
        "take",
        "talk",
        "throw",
        "use",
        "wait",
        "rally",
        "lure",
        "peek",
        "drop",
        "up",
        *MOVES,
    ),
}
SETTING_UP = {"brief", "ignore", "new", "normal", "pickup", "set", "yes"}


def run_bot(*arguments):
    return subprocess.run(
        [sys.executable, ROOT / "scripts/bot", *map(str, arguments)],
        env={**os.environ, "EARSHOT": PROGRAM},
        capture_output=True,
        text=True,
        timeout=300,
        check=False,
    )


def report(*arguments):
    result = run_bot(*arguments)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def wins(*arguments):
    last_line = re.fullmatch(r"Won (\d+) of \d+ games\.", report(*arguments).splitlines()[-1])
    assert last_line
    return int(last_line[1])


@pytest.mark.parametrize("verbosity", ["normal", "brief"])
def test_a_sensible_player_can_win(verbosity):
    assert any(wins("--seeds", seed, "--verbosity", verbosity) for seed in SEEDS_TO_TRY)


def test_no_calling_gets_stuck():
    for calling in ("ringer", "poacher", "tuner"):
        wins("--seeds", "31-32", "--calling", calling)


def test_a_reckless_player_dies():
    assert wins("--seeds", "1-10", "--style", "reckless") == 0


@pytest.mark.parametrize("verbosity", ["normal", "brief"])
def test_the_replies_tell_enough_to_play_with_few_questions(tmp_path, verbosity):
    log = tmp_path / "transcript.txt"
    told = report("--seeds", "1-10", "--verbosity", verbosity, "--log", log)
    lines = re.findall(r"(?m)^> (\D.*)", log.read_text())
    verbs = [command.split()[0] for line in lines for command in line.split(";")]
    # Counted from the transcript, so that no command, such as map, goes unreported.
    assert set(verbs) <= QUESTIONS | ACTS | SETTING_UP
    acts = sum(verb in ACTS for verb in verbs)
    ratio = sum(verb in QUESTIONS for verb in verbs) / acts
    assert ratio <= 0.25
    assert f"{ratio:.2f} questions for each act." in told
    refused = re.search(rf"{acts} acts, of which (\d+) were refused", told)
    assert refused, told
    assert int(refused[1]) < acts / 8


HARDY = """
status { name = "hardy", armor = 200, regeneration = 100, might = 30 }
command { name = "harden", run = function(_, game) game:status(game:hero(), "hardy", 50000) end }
"""


@pytest.mark.parametrize("is_hardy", [False, True])
@pytest.mark.parametrize(
    ("file", "login", "floor"),
    [("format-1.db", ["veteran", "open sesame"], 2), ("format-2.db", ["learner"], 4)],
)
def test_a_game_of_each_release_plays_to_its_end(
    data, serve, cleanup, write, file, login, floor, is_hardy
):
    data.mkdir()
    shutil.copy(ROOT / "tests/data" / file, data / "earshot.db")
    hardy = write("hardy/hardy.lua", HARDY)
    connection = Connection(serve(None, "--pack", hardy.parent).port)
    cleanup.callback(connection.close)
    hero = Hero(connection)
    assert f"Floor {floor}" in [hero.arrange(line) for line in login][-1]
    hero.arrange("set units feet; harden" if is_hardy else "set units feet")
    hero.floor = Floor(floor)
    player = Sensible(hero, Plan(), 1)
    with pytest.raises(GameOver) as over:
        while True:
            player.move()
    assert over.value.ending.won or not is_hardy


def test_seeds_that_are_no_range_are_refused():
    result = run_bot("--seeds", "9-3")
    assert result.returncode == 2
    assert "1-200" in result.stderr
