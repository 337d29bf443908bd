"""Logging in with a password, changing it, and the operator's command that sets one."""

import resource
import subprocess
from pathlib import Path

import pytest
from harness import PROGRAM, TIMING_MARK, run, text_of
from maps import FIRST_ROOM, HALL

PASSWORD = "plum tiger 42"
WILL_ECHO, WONT_ECHO = b"\xff\xfb\x01", b"\xff\xfc\x01"
DO_ECHO, DONT_ECHO = b"\xff\xfd\x01", b"\xff\xfe\x01"
ASK_NAME, ASK = "What is your name?", "What is your password?"
CHOOSE = "Choose a password, of 8 characters or more."
WRONG = f"That password is wrong.\n{ASK}"


@pytest.fixture
def server(serve):
    return serve(HALL, "--passwords", "on")


@pytest.fixture
def set_password(data):
    return lambda name, password=PASSWORD: run(
        "password", "--data", data, name, stdin=f"{password}\n"
    )


def register(player):
    assert player.opening.endswith(CHOOSE)
    assert player.ask(PASSWORD) == "Type the password again."
    assert FIRST_ROOM in player.ask(PASSWORD)
    return player


def test_a_new_name_gives_a_password_twice_and_then_once(server, connect):
    register(connect(server, "Ann")).ask("wait")
    server.kill()
    server.start()
    player = connect(server, "ANN")
    assert player.opening == ASK
    assert player.ask(PASSWORD.upper()) == WRONG
    assert player.ask(PASSWORD).startswith("Welcome back")
    assert player.ask("turn") == "It is turn 2."


def test_a_short_or_mistyped_password_is_chosen_again(server, connect):
    player = connect(server)
    for short in ("1234567", "é" * 7):
        assert player.ask(short) == f"That is too short.\n{CHOOSE}"
    player.ask("12345678")
    assert player.ask("12345679") == f"Those two differ.\n{CHOOSE}"
    register(player)


@pytest.mark.parametrize("word", ["switch", "Cancel"])
def test_a_word_goes_back_to_the_name_and_makes_nothing(server, connect, word):
    player = connect(server, "Slip")
    player.ask(PASSWORD)
    assert player.ask(word) == ASK_NAME
    assert player.ask("Slip").endswith(CHOOSE)


def test_an_empty_line_asks_again_and_keeps_the_answer_hidden(server, connect):
    player = connect(server)
    for question in (CHOOSE, "Type the password again."):
        heard = player.exchange(b"\r\n")
        assert text_of(heard) == f"To give another name, type switch.\n{question}"
        assert WONT_ECHO not in heard
        opening = player.ask(PASSWORD)
    assert FIRST_ROOM in opening


@pytest.mark.parametrize("options", [[], ["--passwords", "off"]])
def test_a_name_that_has_a_password_is_always_asked_for_it(serve, connect, options):
    server = serve(HALL, *options)
    owner = connect(server)
    for line in ("password", PASSWORD):
        owner.ask(line)
    assert owner.ask(PASSWORD) == "Your new password is set."
    other = connect(server)
    assert (other.opening, other.ask("wait")) == (ASK, WRONG)
    assert owner.ask("wait") == "Time passes."


@pytest.mark.parametrize(
    "option", ["--public-url https://a.example.org", "--web-name a.example.org", "--proxy ::1"]
)
def test_a_public_name_or_a_proxy_turns_passwords_on(serve, connect, option):
    options = ["--web-port", 0, *option.split()]
    assert connect(serve(HALL, *options)).opening.endswith(CHOOSE)
    assert FIRST_ROOM in connect(serve(HALL, *options, "--passwords", "off")).opening


def test_a_player_changes_a_password_by_giving_the_old_one(server, connect):
    player = connect(server)
    player.exchange(DO_ECHO)
    register(player).exchange(DONT_ECHO)
    assert WILL_ECHO in player.exchange(b"password\r\n")
    assert player.ask("a newer password").endswith("wrong.\nWhat is your present password?")
    assert player.ask(PASSWORD).startswith("Choose a new password")
    player.ask("a newer password")
    assert player.ask("a newer password") == "Your new password is set."
    assert player.ask("wait") == "Time passes."
    server.kill()
    server.start()
    player = connect(server)
    assert player.ask(PASSWORD) == WRONG
    assert player.ask("a newer password").startswith("Welcome back")


@pytest.mark.parametrize(
    "start", ["password", "PASSWD", "pasword", "new password", "set password", "look. password"]
)
def test_a_password_on_the_commands_line_is_not_used_told_or_kept(serve, connect, data, start):
    server = serve(HALL, "--passwords", "on", "--wizard")
    player = register(connect(server))
    player.ask("record")
    lines = [f"{start} Newsecret99", "cancel", "again", "history", "record", "switch"]
    told = "".join(player.ask(line) for line in [*lines, "password Newsecret99"])
    stored = b"".join(file.read_bytes() for file in data.iterdir())
    assert b"newsecret" not in (stored + (told + server.log()).encode()).lower()
    assert connect(server).ask(PASSWORD).startswith("Welcome back")


def test_a_packs_own_password_command_is_still_its_own(serve, connect):
    lua = 'command { name = "password", run = function(_, game, text) game:say(text .. "!") end }'
    player = connect(serve(HALL + lua))
    assert [player.ask("password swordfish"), player.ask("again")] == ["swordfish!"] * 2


def test_echo_is_off_only_while_a_password_is_asked(server, connect):
    player = connect(server, None)
    assert WILL_ECHO in player.exchange(b"Ann\r\n")
    assert WONT_ECHO not in player.exchange(DO_ECHO + PASSWORD.encode() + b"\r\n")
    assert WONT_ECHO in player.exchange(PASSWORD.encode() + b"\r\n")


def test_a_password_is_never_told_logged_or_stored(server, connect, data):
    player = register(connect(server))
    told = [player.ask(line) for line in ("history", "again", "switch", "tester")]
    told += [player.ask(f"{PASSWORD}x"), player.ask(PASSWORD)]
    stored = b"".join(file.read_bytes() for file in data.iterdir())
    assert b"$argon2id$" in stored
    assert PASSWORD.encode() not in stored
    assert "plum" not in "".join(told) + server.log()


def test_three_wrong_guesses_end_the_connection_and_lock_no_one_out(server, connect):
    owner, guesser = register(connect(server)), connect(server)
    guesser.socket.sendall(b"wrong guess\r\n" * 3 + PASSWORD.encode() + b"\r\n")
    heard = guesser.last_words()
    assert heard.count("That password is wrong.") == 3
    assert heard.endswith("Goodbye.")
    assert owner.ask("wait") == "Time passes."
    assert connect(server).ask(PASSWORD).startswith("Welcome back")
    assert owner.last_words()


def test_lines_sent_behind_a_password_wait_for_it(server, connect, set_password):
    set_password("ann")
    heard = connect(server, None).exchange(f"ann\r\n{PASSWORD}\r\nwait\r\nturn\r\n".encode())
    assert text_of(heard).endswith("Time passes.\nIt is turn 2.")


def test_leaving_while_a_password_is_checked_harms_no_one(server, connect, set_password):
    set_password("tester")
    leaver = connect(server)
    leaver.socket.sendall(b"wrong guess\r\n" + TIMING_MARK)
    leaver.close()
    assert FIRST_ROOM in connect(server).ask(PASSWORD)


def test_the_first_of_two_to_choose_a_password_gets_the_name(server, connect):
    slow = connect(server)
    slow.ask("another password")
    quick = register(connect(server))
    assert slow.ask("another password") == f"Someone else has just taken that name.\n{ASK_NAME}"
    assert quick.ask("wait") == "Time passes."


def test_a_name_made_without_a_password_waits_for_the_operator(serve, connect, set_password):
    connect(serve(HALL)).ask("wait")
    server = serve(HALL, "--passwords", "on")
    player = connect(server, None)
    player.socket.sendall(f"tester\r\n{PASSWORD}\r\n".encode())
    assert player.last_words() == (
        "Tester has no password yet. Ask whoever runs this server to set one.\nGoodbye."
    )
    assert set_password("Tester").returncode == 0
    player = connect(server)
    player.ask(PASSWORD)
    assert player.ask("turn") == "It is turn 2."


def test_a_reset_ends_the_connection_and_leaves_the_game(server, connect, set_password):
    owner = register(connect(server))
    owner.ask("wait")
    player = connect(server)
    assert set_password("tester", "a newer password").returncode == 0
    assert owner.last_words() == "Your password has been reset, so this connection ends. Goodbye."
    assert player.ask(PASSWORD) == WRONG
    assert player.ask("a newer password").startswith("Welcome back")
    assert player.ask("turn") == "It is turn 2."


def test_short_of_memory_a_right_password_is_not_called_wrong(server, connect):
    register(connect(server))
    player, process = connect(server), server.process.pid
    used = int(Path(f"/proc/{process}/statm").read_text().split()[0]) * resource.getpagesize()
    roomy = resource.prlimit(process, resource.RLIMIT_AS)
    resource.prlimit(process, resource.RLIMIT_AS, (used + 16 * 2**20, roomy[1]))
    for _ in range(4):
        assert player.ask(PASSWORD) == f"The password could not be checked just now.\n{ASK}"
    resource.prlimit(process, resource.RLIMIT_AS, roomy)
    assert player.ask(PASSWORD).startswith("Welcome back")


def test_the_operator_is_told_when_a_name_is_new(set_password, data):
    done = "The password of ann is set.\n"
    first = f"The name ann is new in {data}, which had no players.\n"
    assert set_password("ann").stdout == first + done
    assert set_password("ann").stdout == done
    assert set_password("bob").stdout.startswith(f"The name bob is new in {data}.\n")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_password_file_as_an_editor_saves_it(server, connect, data, encoding):
    typed = "crème brûlée\r\n".encode(encoding)
    subprocess.run([PROGRAM, "password", "--data", data, "tester"], input=typed, check=True)
    assert FIRST_ROOM in connect(server).ask("crème brûlée")


def test_only_their_owner_can_read_the_hashes(serve, connect, data, tmp_path):
    register(connect(serve(HALL, "--passwords", "on")))
    assert run("backup", "--data", data, tmp_path / "copy.db").returncode == 0
    for file in (data / "earshot.db", data / "earshot.db-wal", tmp_path / "copy.db"):
        assert file.stat().st_mode & 0o077 == 0


@pytest.mark.parametrize(
    ("name", "password"), [("ann", "short"), ("ann", ""), ("ann", "x" * 1025), ("<>", PASSWORD)]
)
def test_the_operator_is_refused_a_bad_name_or_password(set_password, name, password):
    result = set_password(name, password)
    assert (result.returncode, result.stdout) == (1, "")
    assert result.stderr


def test_a_closed_server_takes_only_names_that_the_operator_makes(serve, connect, set_password):
    player = connect(serve(HALL, "--passwords", "on", "--new-names", "off"))
    assert player.opening == f"This server takes no new names.\n{ASK_NAME}"
    set_password("tester")
    assert player.ask("tester") == ASK
    assert FIRST_ROOM in player.ask(PASSWORD)


def test_a_right_password_clears_the_count_of_wrong_ones(server, connect):
    register(connect(server))
    player = connect(server)
    for line in ("wrong guess", "wrong guess", PASSWORD, "password"):
        player.ask(line)
    assert player.ask("wrong guess").endswith("What is your present password?")
