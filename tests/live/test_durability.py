"""What waits for the disk and what does not, on a disk whose syncs can be held up."""

import os
import select
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from harness import TIMING_MARK, eventually, text_of, turn_of
from maps import HALL


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    built = tmp_path_factory.mktemp("disk") / "slow_disk.so"
    source = Path(__file__).with_name("slow_disk.cpp")
    subprocess.run(["g++", "-shared", "-fPIC", source, "-o", built], check=True)
    return built


class Disk:
    def __init__(self, folder):
        self.count_file, self.hold_file = folder / "syncs", folder / "hold"

    def syncs(self):
        return self.count_file.stat().st_size

    @contextmanager
    def held_by(self, player):
        """Until the block ends, the sync of a turn of this player's does not return."""
        before = self.syncs()
        self.hold_file.touch()
        player.socket.sendall(b"wait\r\n" + TIMING_MARK)
        eventually(lambda: self.syncs() > before)
        yield
        self.hold_file.unlink()


@pytest.fixture
def disk(tmp_path):
    return Disk(tmp_path)


@pytest.fixture
def server(serve, disk, library):
    names = {"LD_PRELOAD": library, "SYNCS": disk.count_file, "HOLD": disk.hold_file}
    return serve(HALL, env=os.environ | names)


def test_a_turn_waits_for_its_sync_and_a_question_for_nobodys(server, connect, disk):
    ann, bob = connect(server, "Ann"), connect(server, "Bob")
    with disk.held_by(ann):
        assert [turn_of(bob) for _ in range(20)] == [1] * 20
        assert connect(server, None).greeting
        assert select.select([ann.socket], [], [], 0)[0] == []
    assert text_of(ann.until_mark()) == "Time passes."


def test_turns_that_wait_together_share_one_sync(server, connect, disk):
    first, asker, *others = [connect(server, f"Ann {number}") for number in range(12)]
    before = disk.syncs()
    with disk.held_by(first):
        for player in others:
            player.socket.sendall(b"wait\r\n" + TIMING_MARK)
        # By these answers, the server has been round to every line that came before them.
        assert [turn_of(asker) for _ in range(20)] == [1] * 20
    assert {text_of(player.until_mark()) for player in [first, *others]} == {"Time passes."}
    assert disk.syncs() - before == 2


def test_a_takeover_gets_the_turn_that_was_on_its_way_to_the_disk(server, connect, disk):
    first, second = connect(server), connect(server, None)
    with disk.held_by(first):
        second.socket.sendall(b"tester\r\n" + TIMING_MARK)
        assert "taken over" in first.last_words()
    second.until_mark()
    assert second.ask("wait") == "Time passes."
    assert turn_of(second) == 3
