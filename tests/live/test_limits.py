"""Each limit of a server, at the limit and just past it."""

import re
import socket
from contextlib import suppress
from pathlib import Path

import pytest
from maps import HALL


@pytest.fixture
def player(serve, connect):
    return connect(serve(HALL))


def resident_kilobytes(server):
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return int(re.search(r"VmRSS:\s*(\d+)", status)[1])


def test_a_full_server_says_so_until_someone_leaves(serve, connect):
    server = serve(HALL, "--max-connections", 2)
    ann, bob = connect(server, "Ann"), connect(server, "Bob")
    with socket.create_connection(("127.0.0.1", server.port), 60) as late, late.makefile() as heard:
        assert heard.read() == "This server is full. Try again later.\n"
    bob.socket.sendall(b"quit\r\n")
    bob.last_words()
    assert ann.ask("wait") == "Time passes."
    assert connect(server, "Cy").ask("wait") == "Time passes."


def test_loopback_is_exempt_from_the_limit_for_one_address(serve, connect):
    server = serve(HALL, "--max-per-address", 1)
    for name in ("Ann", "Bob", "Cy"):
        assert connect(server, name).ask("wait") == "Time passes."


def test_only_those_who_have_not_logged_in_are_timed_out(serve, connect):
    server = serve(HALL, "--login-seconds", 2)
    player, idler = connect(server), connect(server, None)
    assert idler.last_words() == "You took too long to log in. Goodbye."
    assert player.ask("wait") == "Time passes."


def test_the_time_to_log_in_runs_again_after_switch(serve, connect):
    player = connect(serve(HALL, "--login-seconds", 2))
    assert player.ask("switch") == "What is your name?"
    assert player.last_words() == "You took too long to log in. Goodbye."


def test_new_names_are_limited_and_old_ones_are_not(serve, connect):
    server = serve(HALL, "--max-new-names", 2)
    player = connect(server, "Ann")
    connect(server, "Bob")
    player.ask("switch")
    assert player.ask("Cy").startswith("Too many new names have come from your address.")
    assert player.ask("Bob").startswith("Welcome back")


def test_new_names_are_limited_by_default_once_there_are_passwords(serve, connect):
    server = serve(HALL, "--passwords", "on")
    players = [connect(server, f"Ann {number}") for number in range(32)]
    replies = [player.ask("plum tiger\r\nplum tiger") for player in players]
    assert ["Too many new names" in reply for reply in replies] == [False] * 30 + [True] * 2


def test_the_password_question_is_timed_out_too(serve, connect):
    idler = connect(serve(HALL, "--login-seconds", 2, "--passwords", "on"))
    assert idler.last_words() == "You took too long to log in. Goodbye."


def test_the_length_of_a_line(player):
    assert player.ask("turn".ljust(1024)) == "It is turn 1."
    assert player.ask("turn".ljust(1025)) == "That line is over 1024 bytes long, and was ignored."


def test_the_length_of_a_chain(player):
    assert player.ask(";".join(["wait"] * 21)) == "A line may hold 20 commands at most."
    player.ask(";".join(["wait"] * 20))
    assert player.ask("turn") == "It is turn 21."


def test_the_depth_of_aliases(player):
    player.ask("alias deep1 turn")
    for depth in range(2, 7):
        player.ask(f"alias deep{depth} deep{depth - 1}")
    assert player.ask("deep5") == "It is turn 1."
    assert player.ask("deep6") == "Aliases may call each other 5 deep at most."


def test_the_expansion_of_aliases(player):
    player.ask("alias dawdle " + ";".join(["wait"] * 10))
    fifty = ";".join(["dawdle"] * 5)
    assert player.ask(f"{fifty};wait") == "A line may grow to 50 commands at most."
    player.ask(fifty)
    assert player.ask("turn") == "It is turn 51."


def test_the_number_of_aliases(player):
    for number in range(100):
        assert "the most" not in player.ask(f"alias mine{number} turn")
    assert player.ask("alias extra turn").startswith("You have 100 aliases, which is the most.")
    player.ask("unalias mine0")
    player.ask("alias extra turn")
    assert player.ask("extra") == "It is turn 1."


def test_the_number_of_notes(player):
    for number in range(200):
        assert "the most" not in player.ask(f"note number {number}")
    assert player.ask("note extra") == "You have 200 notes, which is the most for one game."


@pytest.mark.parametrize(
    "unit",
    [b"help\r\n", b"x", b"\xff\xfd\x06"],
    ids=["commands", "one endless line", "negotiation"],
)
def test_a_flood_that_never_reads_neither_grows_the_server_nor_stops_others(serve, connect, unit):
    server = serve(HALL)
    flooder, other = connect(server, "Flood"), connect(server)
    before = resident_kilobytes(server)
    flooder.socket.settimeout(0.5)
    megabyte = unit * (2**20 // len(unit))
    with suppress(TimeoutError):  # The server has stopped reading.
        for _ in range(48):
            flooder.socket.sendall(megabyte)
            assert other.ask("wait") == "Time passes."
    assert other.ask("wait") == "Time passes."
    assert resident_kilobytes(server) - before < 16 * 1024
