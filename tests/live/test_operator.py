"""The operator's commands, each beside a running server."""

import re
import shutil
import sqlite3
from contextlib import closing

import pexpect
import pytest
from harness import PROGRAM, ROOT, Server, query, refusal, run, saved, turn_of
from maps import HALL

WHEN = r"last played \d{4}-\d\d-\d\d \d\d:\d\d"
ENDED = "Its connection has ended.\n"


@pytest.fixture
def server(serve):
    return serve(HALL)


def test_players_tells_floors_last_play_and_who_is_on(server, connect, operate):
    ann = connect(server, "Ann")
    for line in ("go a", "ignore orc", "enter", "go stairs", "down"):
        ann.ask(line)
    connect(server, "Bob").ask("switch")
    operate("password", "cy", stdin="plum tiger\n")
    assert re.fullmatch(
        f"ann, floor 2, {WHEN}, no password, on now.\nbob, floor 1, {WHEN}, no password.\n"
        "cy, no game yet.\n3 players, 1 connected.\n",
        operate("players").stdout,
    )
    server.kill()
    assert operate("players").stdout.endswith("3 players, 0 connected.\n")


def test_disconnect_ends_one_connection_and_keeps_its_game(server, connect, operate):
    ann, bob = connect(server, "Ann"), connect(server, "Bob")
    ann.ask("wait")
    assert operate("disconnect", "ANN").stdout.endswith(ENDED)
    assert ann.last_words() == "Whoever runs this server has ended your connection. Goodbye."
    assert operate("disconnect", "ann").stdout == "The player ann is not on.\n"
    assert bob.ask("wait") == "Time passes."
    assert turn_of(connect(server, "Ann")) == 2
    assert "ann has logged out, from 127.0.0.1: the operator ended it" in server.log()


def test_a_game_in_a_terminal_is_listed_and_ends_at_its_next_line(data, operate):
    with pexpect.spawn(PROGRAM, ["play", "--data", str(data), "--name", "Ann"]) as terminal:
        terminal.expect("help")
        assert "on now" in operate("players").stdout
        assert "will end at the next line" in operate("remove", "ann").stdout
        terminal.sendline("wait")
        terminal.expect("removed or changed your name")
    assert operate("players").stdout == "0 players, 0 connected.\n"


def test_remove_frees_the_name_and_keeps_an_export_each_time(server, connect, operate, data):
    kept = []
    for waits in (1, 2):
        ann = connect(server, "Ann")
        assert ann.opening.startswith("Ann is a new name.")
        ann.ask(f"wait {waits}")
        told = operate("remove", "ann").stdout
        kept += re.findall(
            rf"^The player ann is removed. To undo that, import (.*)\.\n{ENDED}", told
        )
        assert "removed or changed your name" in ann.last_words()
        assert query(data, "SELECT name FROM players UNION SELECT player FROM parts") == []
    assert operate("import", kept[0]).returncode == 0
    assert operate("import", kept[1], "--as", "bob").returncode == 0
    assert (turn_of(connect(server, "Ann")), turn_of(connect(server, "Bob"))) == (2, 3)


def test_a_player_who_cannot_be_kept_is_not_removed(play, operate, write):
    play([], name="ann")
    write("data/kept", "This is no folder.")
    assert "cannot be written" in refusal(operate("remove", "ann"))
    assert operate("players").stdout.startswith("ann, floor 1")


def test_a_turn_that_races_a_removal_does_not_bring_the_name_back(server, connect, data):
    ann = connect(server, "Ann")
    with closing(sqlite3.connect(data / "earshot.db")) as remover, remover:
        remover.execute("DELETE FROM parts")
        remover.execute("DELETE FROM players")
        ann.socket.sendall(b"wait\r\n")
    assert ann.last_words() == "Whoever runs this server has removed or changed your name. Goodbye."
    assert query(data, "SELECT name FROM players UNION SELECT player FROM parts") == []


def test_rename_moves_the_whole_save(server, connect, operate, data):
    connect(server, "Bob")
    ann = connect(server, "Ann")
    ann.ask("take ruby")
    before = saved(data, "ann")
    assert refusal(operate("rename", "ann", "BOB")) == "The name bob is taken, so nothing changed."
    assert refusal(operate("rename", "ann", "help")) == "The name help is a command in the game."
    assert "chooses a language" in refusal(operate("rename", "ann", "Español"))
    assert turn_of(ann) == 2
    assert operate("rename", "ann", "Zoë O'Hara").stdout.endswith(ENDED)
    assert saved(data, "zoë o'hara") == before
    assert "ruby" in connect(server, "ZOË O'HARA").ask("inventory")
    assert connect(server, "Ann").opening.startswith("Ann is a new name.")


def test_an_export_plays_on_elsewhere_with_its_password(server, connect, operate, tmp_path):
    connect(server, "Bob")
    operate("password", "ann", stdin="plum tiger\n")
    ann, file = connect(server, "Ann"), tmp_path / "ann's game.db"
    ann.ask("plum tiger")
    ann.ask("take ruby")
    assert operate("export", "ann", file).returncode == 0
    assert ann.ask("wait") == "Time passes."
    assert file.stat().st_mode & 0o077 == 0
    assert "exists already" in refusal(operate("export", "bob", file))
    with Server(tmp_path / "far", "--map", tmp_path / "map.lua", "--passwords", "on") as far:
        assert run("import", "--data", far.data, file).returncode == 0
        assert run("players", "--data", far.data).stdout.endswith("1 player, 0 connected.\n")
        player = connect(far, "Ann")
        assert player.ask("plum tiger").startswith("Welcome back")
        assert turn_of(player) == 2


def test_one_player_is_imported_from_a_backup_and_overwrites_no_one(
    server, connect, operate, tmp_path
):
    connect(server, "Bob")
    ann, copy = connect(server, "Ann"), tmp_path / "copy.db"
    operate("backup", copy)
    ann.ask("wait")
    assert "holds 2 players, so name one" in refusal(operate("import", copy))
    assert "holds no player called cy" in refusal(operate("import", copy, "cy"))
    assert "The name ann is taken." in refusal(operate("import", copy, "ann"))
    assert operate("import", copy, "ann", "--as", "Old Ann").returncode == 0
    assert (turn_of(ann), turn_of(connect(server, "old ann"))) == (2, 1)


@pytest.mark.parametrize("old", sorted(ROOT.glob("tests/data/format-?.db")), ids=lambda f: f.name)
def test_every_format_imports_and_its_file_is_unchanged(serve, connect, operate, tmp_path, old):
    copy = shutil.copy(old, tmp_path)
    assert operate("import", copy, "veteran").returncode == 0
    assert "Floor 2" in connect(serve(), "veteran").ask("open sesame")
    assert (tmp_path / old.name).read_bytes() == old.read_bytes()


@pytest.mark.parametrize(
    ("spoil", "told"),
    [
        (lambda _: b"", "it holds no saves"),
        (lambda _: b"Dear diary.\n" * 100, "file is not a database"),
        (lambda whole: whole[: len(whole) // 2], "malformed"),
        (lambda whole: whole.replace(b"ruby", b"rubx"), "is damaged"),
        (lambda whole: whole[:63] + b"\x7f" + whole[64:], "is from a newer Earshot"),
    ],
    ids=["empty", "text", "cut short", "one byte", "newer"],
)
def test_a_bad_file_is_named_and_imports_nothing(server, connect, operate, tmp_path, spoil, told):
    connect(server, "Ann")
    file = tmp_path / "ann.db"
    operate("export", "ann", file)
    file.write_bytes(spoil(file.read_bytes()))
    error = refusal(operate("import", file, "--as", "bob"))
    assert str(file) in error
    assert told in error
    assert "bob" not in operate("players").stdout


@pytest.mark.parametrize("words", ["remove", "disconnect", "rename bob", "export out.db"])
def test_a_slip_in_a_name_or_a_folder_is_told_and_makes_nothing(play, operate, data, words):
    command, *rest = words.split()
    assert refusal(operate(command, "anm", *rest)) == f"There are no saves in {data}."
    assert not data.exists()
    play([], name="ann")
    assert refusal(operate(command, "anm", *rest)).startswith("There is no player called anm")
