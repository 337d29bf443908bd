"""Speech is the same length on every machine, so these are tests and not timings."""

import subprocess
import sys

from harness import ROOT


def bench(*arguments):
    command = [sys.executable, "-B", "-m", "bench", *arguments]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)


def test_packed_rooms_are_short_and_no_two_names_sound_alike():
    result = bench("crowds", "names")
    assert result.stdout.endswith("Met 2 of 2 targets.\n"), result.stdout + result.stderr
    assert result.returncode == 0


def test_an_unknown_part_is_refused():
    result = bench("speed")
    assert result.returncode == 2
    assert "no part called speed" in result.stderr
