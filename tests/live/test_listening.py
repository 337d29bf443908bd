"""Speech is the same length on every machine, so these are tests and not timings."""

import os
import subprocess
import sys

from harness import PROGRAM, ROOT


def python(*arguments):
    return subprocess.run(
        [sys.executable, "-B", *arguments],
        env={**os.environ, "EARSHOT": PROGRAM, "PYTHONPATH": str(ROOT / "tests")},
        capture_output=True,
        text=True,
        check=False,
    )


def bench(*arguments):
    return python("-m", "bench", *arguments)


def test_packed_rooms_are_short_and_no_two_names_sound_alike():
    result = bench("crowds", "names")
    assert result.stdout.endswith("Met 2 of 2 targets.\n"), result.stdout + result.stderr
    assert result.returncode == 0


def test_brief_takes_far_less_time_to_hear():
    result = python(
        "-c",
        "from bench.listening import record\n"
        "from bench.speech import seconds\n"
        "games = [record([1], way)[0][0][:60] for way in ('brief', 'normal')]\n"
        "print(*(seconds(' '.join(told.reply for told in game)) / len(game) for game in games))",
    )
    assert result.returncode == 0, result.stderr
    brief, normal = map(float, result.stdout.split())
    assert 0 < brief < 0.8 * normal


def test_an_unknown_part_is_refused():
    result = bench("speed")
    assert result.returncode == 2
    assert "no part called speed" in result.stderr
