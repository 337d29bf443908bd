"""What reaches earshot.db, and what becomes of it in a crash or in the wrong hands."""

import os
import random
import resource
import signal
import sqlite3
from contextlib import closing

import pytest
from harness import Server, run
from maps import HALL

KILLS = int(os.environ.get("EARSHOT_KILLS", "20"))


def query(data, sql, *values):
    with closing(sqlite3.connect(data / "earshot.db")) as database, database:
        return database.execute(sql, values).fetchall()


def saved(data, name="tester"):
    """A player's revision, and the parts of the save."""
    ((revision,),) = query(data, "SELECT revision FROM players WHERE name = ?", name)
    return revision, dict(query(data, "SELECT part, bytes FROM parts WHERE player = ?", name))


def sealed(body):
    """A part of a save ends in its FNV-1a checksum."""
    checksum = 2166136261
    for byte in body:
        checksum = (checksum ^ byte) * 16777619 % 2**32
    return body + checksum.to_bytes(4, "little")


def turn_of(player):
    return int(player.ask("turn").removeprefix("It is turn ").rstrip(".").replace(",", ""))


def test_a_kill_in_a_stream_of_turns_loses_none_that_was_answered(serve, connect, data):
    dice = random.Random(1)
    server = serve(HALL)
    player = connect(server)
    for _ in range(KILLS):
        start, sent, awaited = turn_of(player), 2000, dice.randint(1, 60)
        player.socket.sendall(b"wait\r\n" * sent)
        heard = b""
        while heard.count(b"Time passes.") < awaited:
            received = player.socket.recv(16)
            assert received
            heard += received
        server.kill()
        try:
            while received := player.socket.recv(65536):
                heard += received
        except ConnectionResetError:
            pass  # The server died with input unread.
        server.start()
        player = connect(server)
        assert start + heard.count(b"Time passes.") <= turn_of(player) <= start + sent
        assert query(data, "PRAGMA integrity_check") == [("ok",)]


def test_a_generated_game_killed_20_times_goes_on_like_one_never_killed(serve, connect, tmp_path):
    dice = random.Random(2)
    server = serve()
    with Server(tmp_path / "steady", "--seed", 1) as steady:
        twin, player = connect(steady), connect(server)
        for _ in range(20):
            for _ in range(dice.randint(1, 6)):
                command = dice.choice(["explore", "explore", "fight", "take all", "down", "wait"])
                assert player.ask(command) == twin.ask(command)
            server.kill()
            server.start()
            twin, player = connect(steady), connect(server)
            assert player.opening == twin.opening
        assert turn_of(player) > 20


def test_questions_write_nothing(serve, connect, data):
    player = connect(serve(HALL))
    player.ask("go a")
    log = data / "earshot.db-wal"
    before = saved(data), log.read_bytes()
    questions = "look; look east; doors; where orc; range 50; aim east; turn; health; inventory"
    for line in [*questions.split("; "), "help", "map", "examine orc", "xyzzy", "take moon", ""]:
        assert player.ask(line)
        assert (saved(data), log.read_bytes()) == before, line


def test_a_turn_is_one_commit_of_only_what_changed(serve, connect, data):
    server = serve(HALL)
    player = connect(server)
    connect(server, "Bob")
    query(data, "CREATE TABLE written (player, part)")
    for action in ("INSERT", "UPDATE"):
        query(
            data,
            f"CREATE TRIGGER on_{action} AFTER {action} ON parts"
            " BEGIN INSERT INTO written VALUES (new.player, new.part); END",
        )
    for command in ("wait", "take ruby", "set units meters", "go a"):
        revision, before = saved(data)
        player.ask(command)
        next_revision, after = saved(data)
        changed = sorted(("tester", part) for part in after if after[part] != before.get(part))
        assert next_revision == revision + 1
        assert sorted(query(data, "SELECT * FROM written")) == changed
        assert 0 < len(changed) < len(after)
        assert (("tester", "game/floor/1/map") in changed) == (command == "go a")
        query(data, "DELETE FROM written")


def test_a_turn_that_cannot_be_saved_did_not_happen(serve, connect, data):
    player = connect(serve(HALL))
    query(data, "CREATE TRIGGER fail BEFORE UPDATE ON parts BEGIN SELECT RAISE(FAIL, 'full'); END")
    assert player.ask("take ruby").startswith("That could not be saved, so it did not happen.")
    query(data, "DROP TRIGGER fail")
    assert turn_of(player) == 1
    assert player.ask("take ruby") == "You take a ruby."


def test_a_full_disk_is_told_and_play_goes_on_when_there_is_room(serve, connect, data):
    # Python ignores SIGXFSZ, and the server inherits that, so a write past the limit just fails.
    assert signal.getsignal(signal.SIGXFSZ) == signal.SIG_IGN
    server = serve(HALL, restore_signals=False)
    player = connect(server)
    room = (data / "earshot.db-wal").stat().st_size + 30_000
    roomy = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (room, roomy[1]))
    replies = [player.ask("wait") for _ in range(30)]
    turn, before = 1 + replies.count("Time passes."), saved(data)
    for reply in (replies[-1], player.ask("take ruby")):
        assert reply.startswith("That could not be saved, so it did not happen.")
    assert turn_of(player) == turn
    assert "ruby" not in player.ask("inventory")
    assert saved(data) == before

    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, roomy)
    assert player.ask("take ruby") == "You take a ruby."
    turn = turn_of(player)
    server.kill()
    server.start()
    player = connect(server)
    assert turn_of(player) == turn
    assert "ruby" in player.ask("inventory")
    assert query(data, "PRAGMA integrity_check") == [("ok",)]


def test_a_missing_pack_is_named_and_the_save_is_untouched(play, write, data):
    pack = write("gems/gems.lua", 'item { name = "moon opal", class = "gem" }').parent
    floor = 'floor { name = "cell", map = "@.\\n..", hero = { carries = "moon opal" } }'
    drawn = ["--map", write("map.lua", floor)]
    play(["wait"], "--pack", pack, *drawn)
    before = saved(data)
    write("map.lua", floor.replace('carries = "moon opal"', ""))
    result = play(["wait"], *drawn)
    assert result.returncode == 1
    assert "needs the missing pack gems, and has been left untouched." in result.stderr
    assert saved(data) == before
    assert play(["turn"], "--pack", pack, *drawn).stdout.endswith("It is turn 2.\n")


@pytest.mark.parametrize(
    ("spoil", "told"),
    [
        (lambda part: part[:9] + bytes([part[9] ^ 1]) + part[10:], "is damaged"),
        (lambda part: part[: len(part) // 2], "is damaged"),
        (lambda part: sealed(part[: len(part) // 2]), "is damaged"),
        (lambda part: sealed(b"\x7e" + part[1:-4]), "is from a newer Earshot"),
    ],
    ids=["one bit", "cut short", "cut short and sealed", "newer"],
)
def test_a_save_that_cannot_be_read_is_untouched(serve, connect, data, spoil, told):
    server = serve(HALL)
    connect(server).ask("wait")
    spoiled = spoil(saved(data)[1]["game/hero"])
    query(data, "UPDATE parts SET bytes = ? WHERE part = 'game/hero'", spoiled)
    before = saved(data)
    player = connect(server)
    assert player.opening == (
        f"The save of tester {told}, and has been left untouched.\nWhat is your name?"
    )
    assert player.ask("Bob").startswith("Bob is a new name.")
    assert saved(data) == before


def test_a_newer_database_is_refused_and_untouched(play, data):
    play(["wait"])
    query(data, "PRAGMA user_version = 1000")
    before = (data / "earshot.db").read_bytes()
    result = play(["wait"])
    assert result.returncode == 1
    assert "is from a newer Earshot" in result.stderr
    assert (data / "earshot.db").read_bytes() == before


def test_a_file_that_is_no_database_is_refused_and_untouched(play, write, data):
    file = write("data/earshot.db", "Dear diary.\n" * 100)
    result = play(["wait"])
    assert result.returncode == 1
    assert str(data) in result.stderr
    assert file.read_text() == "Dear diary.\n" * 100


def test_two_programs_on_one_folder_never_overwrite_each_other(serve, connect, play, tmp_path):
    player = connect(serve(HALL))
    assert "You take a ruby." in play(["take ruby"], "--map", tmp_path / "map.lua").stdout
    assert player.ask("wait") == "This game was played from somewhere else, so that did not happen."
    assert "ruby" in player.ask("inventory")
    assert player.ask("wait") == "Time passes."
    assert turn_of(player) == 3


def test_a_backup_made_while_serving_can_be_played(serve, connect, data, tmp_path):
    player = connect(serve(HALL))
    player.ask("wait")
    copy = tmp_path / "restored/earshot.db"
    copy.parent.mkdir()
    assert run("backup", "--data", data, copy).returncode == 0
    assert player.ask("wait") == "Time passes."
    assert query(copy.parent, "PRAGMA integrity_check") == [("ok",)]
    with Server(copy.parent, "--map", tmp_path / "map.lua") as restored:
        assert turn_of(connect(restored)) == 2


def test_a_backup_needs_saves_and_overwrites_nothing(play, write, data):
    precious = write("precious", "Keep me.")
    result = run("backup", "--data", data, precious.with_name("copy"))
    assert (result.returncode, result.stderr) == (1, f"There are no saves in {data}.\n")
    play(["wait"])
    assert run("backup", "--data", data, precious).returncode == 1
    assert precious.read_text() == "Keep me."
