"""The files in the data folder: their size, their locks, and their going missing."""

import os
import resource
import select
import shutil
import signal
import sqlite3
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from harness import PROGRAM, TIMING_MARK, query, run, text_of, turn_of
from maps import HALL

MIB = 2**20
GONE = "the file of saves was deleted or moved"


def log_size(data):
    return (data / "earshot.db-wal").stat().st_size


def play_turns(player, count):
    assert player.ask("\r\n".join(["wait"] * count)).count("Time passes.") == count


@pytest.fixture
def outsider(data):
    """Another program's connection to the saves."""
    return lambda: closing(sqlite3.connect(data / "earshot.db", isolation_level=None))


def test_the_log_stays_small_in_steady_play(serve, connect, data):
    player = connect(serve(HALL))
    for _ in range(30):
        play_turns(player, 100)
        assert log_size(data) < 6 * MIB


def test_the_log_shrinks_after_a_long_reader(serve, connect, data, outsider):
    player = connect(serve(HALL))
    with outsider() as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM parts").fetchall()
        while log_size(data) < 12 * MIB:
            play_turns(player, 200)
    for _ in range(4):
        play_turns(player, 200)
    assert log_size(data) < 6 * MIB


def test_a_server_lets_another_program_empty_the_log(serve, connect, data, outsider):
    player = connect(serve(HALL))
    play_turns(player, 10)
    with outsider() as tidier:
        assert tidier.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone() == (0, 0, 0)
    assert log_size(data) == 0
    play_turns(player, 10)


def test_no_turn_is_lost_with_other_programs_at_work_beside_the_server(
    serve, connect, play, data, tmp_path
):
    server = serve(HALL)
    drawn = ["--map", tmp_path / "map.lua"]

    def in_a_terminal(name):
        return 1 + play(["wait"] * 2500, *drawn, name=name).stdout.count("Time passes.")

    def over_telnet(name):
        player = connect(server, name)
        return 1 + sum(player.ask("wait") == "Time passes." for _ in range(2500))

    def as_the_operator():
        for number in range(8):
            assert run("password", "--data", data, "dee", stdin="plum tiger\n").returncode == 0
            assert run("backup", "--data", data, tmp_path / f"{number}.db").returncode == 0

    with ThreadPoolExecutor(4) as pool:
        chores = pool.submit(as_the_operator)
        games = {"ann": pool.submit(over_telnet, "ann"), "bob": pool.submit(in_a_terminal, "bob")}
        chores.result()
    server.process.terminate()
    assert server.process.wait(60) == 0
    for name, game in games.items():
        assert game.result() > 2000
        told = play(["turn"], *drawn, name=name).stdout.replace(",", "")
        assert told.endswith(f"It is turn {game.result()}.\n")
    assert query(data, "PRAGMA integrity_check") == [("ok",)]


def test_a_write_lock_holds_up_only_the_turns_that_need_it(serve, connect, outsider):
    server = serve(HALL)
    ann, bob = connect(server, "Ann"), connect(server, "Bob")
    newcomer = connect(server, None)
    with outsider() as holder:
        holder.execute("BEGIN IMMEDIATE")
        ann.socket.sendall(b"go a\r\nwait\r\n" + TIMING_MARK)
        newcomer.socket.sendall(b"Cy\r\n" + TIMING_MARK)
        assert [turn_of(bob) for _ in range(5)] == [1] * 5
        assert select.select([ann.socket, newcomer.socket], [], [], 0)[0] == []
    late = text_of(ann.until_mark())
    assert "An orc appears" in late
    assert late.endswith("Skipped.")
    assert text_of(newcomer.until_mark()).startswith("Cy is a new name.")


def test_a_lock_that_is_never_let_go_is_told(serve, connect, outsider):
    player = connect(serve(HALL))
    with outsider() as holder:
        holder.execute("BEGIN IMMEDIATE")
        assert player.ask("wait").endswith("did not happen. The cause is database is locked.")
    assert turn_of(player) == 1


@pytest.mark.parametrize("victim", ["", "earshot.db", "earshot.db-wal"])
def test_deleted_saves_are_never_called_saved(serve, connect, data, victim):
    server = serve(HALL)
    player, stayer = connect(server), connect(server, "Stayer")
    (os.remove if victim else shutil.rmtree)(data / victim)
    assert player.ask("wait").endswith(f"so it did not happen. The cause is that {GONE}.")
    assert turn_of(player) == 1
    assert GONE in player.ask("save").lower()
    assert GONE in connect(server, "Ann").opening
    player.socket.sendall(b"quit\r\n")
    assert player.last_words().lower() == f"{GONE}, so your game may be lost. goodbye."
    server.process.terminate()
    assert stayer.last_words() == "The server is stopping. Goodbye."
    assert server.process.wait(60) == 1
    assert "Every game is saved" not in server.log()


def test_a_folder_that_is_moved_back_plays_on(serve, connect, data, tmp_path):
    player = connect(serve(HALL))
    data.rename(tmp_path / "elsewhere")
    assert GONE in player.ask("wait")
    (tmp_path / "elsewhere").rename(data)
    assert player.ask("wait") == "Time passes."


def test_saves_that_are_replaced_under_a_server_stop_play(serve, connect, data, tmp_path):
    player = connect(serve(HALL))
    assert run("backup", "--data", data, tmp_path / "copy.db").returncode == 0
    assert player.ask("wait") == "Time passes."
    (tmp_path / "copy.db").rename(data / "earshot.db")
    for _ in range(2):
        assert GONE in player.ask("wait")


def test_a_link_to_the_saves_that_is_deleted_soon_stops_play(serve, connect, data, tmp_path):
    (tmp_path / "private").mkdir()
    data.symlink_to(tmp_path / "private")
    player = connect(serve(HALL))
    data.unlink()
    assert any(GONE in player.ask("wait") for _ in range(100_000))


def test_a_backup_that_is_killed_or_runs_out_of_room_leaves_no_file_of_its_name(
    play, data, tmp_path
):
    play(["wait"])
    query(data, "CREATE TABLE ballast AS SELECT zeroblob(100000000)")
    copy = tmp_path / "copies/copy.db"
    copy.parent.mkdir()

    def cramp():
        resource.setrlimit(resource.RLIMIT_FSIZE, (MIB, MIB))

    result = run("backup", "--data", data, copy, preexec_fn=cramp)
    assert result.returncode == 1
    assert result.stderr.startswith(f"{copy} cannot be written")
    assert list(copy.parent.iterdir()) == []
    with subprocess.Popen([PROGRAM, "backup", "--data", data, copy]) as backup:
        while not any(copy.parent.iterdir()):
            assert backup.poll() is None
        backup.kill()
    assert backup.returncode == -signal.SIGKILL
    assert not copy.exists()
    assert run("backup", "--data", data, copy).returncode == 0


@pytest.mark.parametrize("command", [["serve", "--port", 0], ["play"]])
def test_a_read_only_database_is_refused_at_the_start(play, data, unprivileged, command):
    play(["wait"])
    (data / "earshot.db").chmod(0o400)
    result = run(*command, "--data", data, preexec_fn=unprivileged)
    assert (result.returncode, result.stdout) == (1, "")
    assert "readonly database" in result.stderr
