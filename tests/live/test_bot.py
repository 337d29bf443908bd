"""The game can be won from its prose alone, and never leaves a player stuck."""

import os
import re
import subprocess
import sys

from harness import PROGRAM, ROOT

# About a third of the games are won, so a change of rules is unlikely to lose all of these.
SEEDS_TO_TRY = range(1, 31)


def run_bot(*arguments):
    return subprocess.run(
        [sys.executable, ROOT / "scripts/bot", *map(str, arguments)],
        env={**os.environ, "EARSHOT": PROGRAM},
        capture_output=True,
        text=True,
        timeout=300,
        check=False,
    )


def wins(*arguments):
    result = run_bot(*arguments)
    assert result.returncode == 0, result.stdout + result.stderr
    last_line = re.fullmatch(r"Won (\d+) of \d+ games\.", result.stdout.splitlines()[-1])
    assert last_line, result.stdout
    return int(last_line[1])


def test_a_sensible_player_can_win():
    assert any(wins("--seeds", seed) for seed in SEEDS_TO_TRY)


def test_no_calling_gets_stuck():
    for calling in ("ringer", "poacher", "tuner"):
        wins("--seeds", "31-32", "--calling", calling)


def test_a_reckless_player_dies():
    assert wins("--seeds", "1-10", "--style", "reckless") == 0


def test_brief_leaves_out_nothing_that_the_bot_needs(tmp_path):
    def commands(verbosity):
        log = tmp_path / verbosity
        wins("--seeds", "1-3", "--verbosity", verbosity, "--log", log)
        lines = log.read_text().splitlines()
        return [line for line in lines if line.startswith("> ") and verbosity not in line]

    assert commands("brief") == commands("normal")


def test_the_bot_never_asks_for_the_map(tmp_path):
    log = tmp_path / "transcript.txt"
    wins("--seeds", 1, "--log", log)
    commands = {line.split()[1] for line in log.read_text().splitlines() if line.startswith("> ")}
    assert "explore" in commands
    assert "map" not in commands


def test_seeds_that_are_no_range_are_refused():
    result = run_bot("--seeds", "9-3")
    assert result.returncode == 2
    assert "1-200" in result.stderr
