"""What reaches earshot.db, and what becomes of it in a crash or in the wrong hands."""

import os
import random
import resource

import pytest
from harness import Server, query, rewrite, saved, turn_of
from maps import HALL

KILLS = int(os.environ.get("EARSHOT_KILLS", "20"))


def sealed(body):
    """A part of a save ends in its FNV-1a checksum."""
    checksum = 2166136261
    for byte in body:
        checksum = (checksum ^ byte) * 16777619 % 2**32
    return body + checksum.to_bytes(4, "little")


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
        player.socket.settimeout(2)
        try:
            while received := player.socket.recv(65536):
                heard += received
        except (ConnectionResetError, TimeoutError):
            pass  # The server died with input unread, and Wine may then keep its socket open.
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


def test_a_turn_is_one_commit_of_the_parts_that_changed(serve, connect, data):
    player = connect(serve(HALL))
    for command in ("take ruby", "set units meters", "go a", "wait"):
        revision, before = saved(data)
        player.ask(command)
        next_revision, after = saved(data)
        changed = [part for part in after if after[part] != before.get(part)]
        assert next_revision == revision + 1
        assert 0 < len(changed) < len(after)
        assert ("game/floor/1/map" in changed) == (command == "go a")


def test_a_turn_that_cannot_be_saved_did_not_happen(serve, connect, data):
    player = connect(serve(HALL))
    query(
        data, "CREATE TRIGGER fail BEFORE UPDATE ON players BEGIN SELECT RAISE(FAIL, 'full'); END"
    )
    assert player.ask("take ruby").startswith("That could not be saved, so it did not happen.")
    query(data, "DROP TRIGGER fail")
    assert turn_of(player) == 1
    assert player.ask("take ruby") == "You take a ruby."


def test_a_file_size_limit_is_told_and_play_goes_on_when_there_is_room(serve, connect, data):
    server = serve(HALL)
    player = connect(server)
    room = 1000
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


def test_a_log_with_no_room_to_grow_starts_over(serve, connect):
    server = serve(HALL)
    player = connect(server)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (200_000, 200_000))
    assert {player.ask("wait") for _ in range(200)} == {"Time passes."}


@pytest.mark.parametrize(
    "spoil",
    [
        lambda part: part[:9] + bytes([part[9] ^ 1]) + part[10:],
        lambda part: part[: len(part) // 2],
        lambda part: sealed(part[: len(part) // 2]),
    ],
    ids=["one bit", "cut short", "cut short and sealed"],
)
def test_a_damaged_game_is_untouched_and_locks_no_one_out(serve, connect, data, spoil):
    server = serve(HALL)
    connect(server).ask("wait")
    spoiled = spoil(saved(data)[1]["game/hero"])
    rewrite(data, "game/hero", spoiled)
    before = saved(data)
    player = connect(server)
    assert "The save of tester is damaged, and has been left untouched." in player.opening
    assert player.ask("wait").startswith("Your game's save is damaged.\nType new game")
    assert saved(data) == before
    player.ask("new game")
    assert player.ask("wait") == "Time passes."
    assert spoiled in saved(data)[1].values()


@pytest.mark.parametrize(
    "spoil", [lambda part: part[:-1], lambda part: sealed(part[:2])], ids=["unsealed", "sealed"]
)
@pytest.mark.parametrize(("part", "told"), [("profile", "Your settings"), ("lore", "of monsters")])
def test_damaged_settings_are_set_aside_and_the_game_goes_on(
    serve, connect, data, spoil, part, told
):
    server = serve(HALL)
    connect(server).ask("set units meters; go a")
    spoiled = spoil(saved(data)[1][part])
    rewrite(data, part, spoiled)
    player = connect(server)
    assert told in player.opening
    assert turn_of(player) > 1
    assert ("meters" in player.ask("set")) == (part == "lore")
    assert saved(data)[1][f"damaged/1/{part}"] == spoiled
    assert "set aside" not in connect(server).opening


@pytest.mark.parametrize("part", ["profile", "game/hero"])
def test_a_newer_save_is_untouched(serve, connect, data, part):
    server = serve(HALL)
    connect(server).ask("wait")
    rewrite(data, part, sealed(b"\x7e" + saved(data)[1][part][1:-4]))
    before = saved(data)
    player = connect(server)
    assert player.opening == (
        "The save of tester is from a newer Earshot, and has been left untouched.\n"
        "What is your name?"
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


def test_every_game_is_counted_though_only_the_best_are_kept(play):
    play(["wait", "new game", "yes"] * 105)
    assert "105 games, with 0 victories." in play(["scores"]).stdout
