"""The telnet protocol, byte by byte. Most cases come from bug reports on other servers."""

import json
import socket
from collections import Counter, deque

import pytest
from harness import ROOT, TELNET_COMMAND, Server, text_of
from maps import FIRST_ROOM, HALL
from wire import (
    ASK_TYPE,
    CHARSET,
    DO,
    DONT,
    ECHO,
    EOR,
    GMCP,
    NAWS,
    OFFERS,
    SB,
    SGA,
    TTYPE,
    WILL,
    WONT,
    sub,
    terminal_type,
)

CLIENTS = json.loads((ROOT / "tests/data/telnet-handshakes.json").read_text())
GREETING = (
    DO + TTYPE + b"Welcome to Earshot.\r\nPara espanol, escribe es.\r\nWhat is your name?\r\n"
)
TURN_ONE = b"It is turn 1.\r\n"
SIGN = 'command { name = "sign", run = function(_, game) game:say("A “café” sign.") end }\n'
ECHOES = 'command { name = "echo", run = function(_, game) game:say(("Ho! "):rep(99)) end }\n'


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """One server for all. No test here takes a turn."""
    folder = tmp_path_factory.mktemp("telnet")
    (folder / "map.lua").write_text(HALL + SIGN + ECHOES, encoding="utf-8")
    with Server(folder, "--map", folder / "map.lua") as running:
        yield running


@pytest.fixture
def player(server, connect):
    return connect(server)


def test_connecting_sends_only_do_ttype_and_the_greeting(server, connect):
    player = connect(server, None)
    assert player.greeting == GREETING
    assert b"\xff" not in player.exchange(b"tester\r\nlook\r\n")


def test_input_sent_before_the_greeting_is_kept(server):
    with socket.create_connection(("127.0.0.1", server.port), timeout=60) as eager:
        eager.sendall(b"Eager\nturn\n")
        eager.shutdown(socket.SHUT_WR)
        heard = b"".join(iter(lambda: eager.recv(4096), b""))
    assert heard.startswith(GREETING)
    assert heard.endswith(TURN_ONE)


@pytest.mark.parametrize("answer", [WILL + TTYPE, WONT + TTYPE])
def test_extras_are_offered_once_the_client_speaks_telnet(player, answer):
    sent = TELNET_COMMAND.findall(player.exchange(answer))
    assert sorted(command for command in sent if command != ASK_TYPE) == sorted(OFFERS)
    assert player.exchange(answer) == b""


@pytest.mark.parametrize(
    ("answers", "asked"),
    [
        (["ONE", "TWO", "THREE", "FOUR", "FIVE"], 4),
        (["XTERM", "XTERM", "OTHER"], 2),
        (["TINTIN++", "xterm", "MTTS 271", "OTHER"], 3),
        (["ANSI", "VT100"], 1),
        (["TINYFUGUE", "ANSI", "UNKNOWN", "UNKNOWN"], 4),
    ],
)
def test_the_terminal_type_is_asked_no_more_than_is_useful(player, answers, asked):
    sent = player.exchange(WILL + TTYPE)
    for answer in answers:
        sent += player.exchange(terminal_type(answer))
    assert sent.count(ASK_TYPE) == asked


def test_the_server_stays_in_line_mode(player):
    player.exchange(WONT + TTYPE)
    assert player.exchange(DO + ECHO) == WONT + ECHO
    assert player.exchange(DO + SGA) == WONT + SGA


def test_a_refusal_of_what_is_off_gets_no_reply(player):
    assert player.exchange((DONT + ECHO) * 5) == b""


def test_an_option_changes_with_one_reply_each_time(player):
    player.exchange(WONT + TTYPE)
    assert player.exchange((DO + EOR) * 3) == b""
    assert player.exchange((DONT + EOR) * 3) == WONT + EOR
    assert player.exchange((DO + EOR) * 3) == WILL + EOR


def test_a_client_that_agrees_with_everything_starts_no_loop(player):
    agreement = {DO: WILL, WILL: DO, DONT: WONT, WONT: DONT}
    sent = WILL + TTYPE + WILL + b"\x55" + DO + b"\x56"
    for _ in range(4):
        commands = TELNET_COMMAND.findall(player.exchange(sent))
        sent = b"".join(agreement[c[:2]] + c[2:] for c in commands if c[:2] in agreement)
    assert sent == b""


def test_control_c_twice_is_answered_twice(player):
    for _ in range(2):
        player.socket.sendall(b"half a li" + bytes.fromhex("ff f4 ff fd 06"))
        assert player.until_mark() == b""
    assert player.exchange(b"turn\r\n") == TURN_ONE


def test_a_timing_mark_comes_after_the_replies_before_it(player):
    player.socket.sendall((b"turn\r\n" + DO + b"\x06") * 3)
    assert [player.until_mark() for _ in range(3)] == [TURN_ONE] * 3


@pytest.mark.parametrize(
    "packets",
    [
        "6c 0a",
        "6c 0d 00",
        "6c 0d 0a",
        "6c 0d | 0a",
        "6c | 0d | 00",
        "3b 08 6c 0a",
        "3b 7f 6c 0a",
        "78 08 6c 0a",
        "78 7f 6c 0a",
        "08 7f 6c 0a",
        "c3 a9 08 6c 0a",
        "e2 82 ac 7f 6c 0a",
        "f0 9f | 94 94 7f 6c 0a",
        "6c c3 a9 ff f7 0a",
        "78 79 7a ff f8 6c 0a",
        "1b 5b 41 1b 5b 42 6c 1b 5b 43 1b 5b 44 0a",
        "1b 4f 41 6c 1b 5b 31 3b 35 43 1b 5b 33 7e 0a",
        "1b | 5b | 41 6c 0a",
        "6c ff f1 0a",
        "ff fa 55 41 f0 42 ff f0 6c 0a",
        "ff fa 55 ff ff f0 42 ff f0 6c 0a",
    ],
)
def test_each_of_these_is_one_l(player, packets):
    look = player.exchange(b"look\r\n")
    assert look.startswith(FIRST_ROOM.encode())
    assert b"".join(player.exchange(bytes.fromhex(p)) for p in packets.split("|")) == look


@pytest.mark.parametrize(
    "size", ["00 ff ff 00 28", "00 ff 00 28", "00 50 00 ff ff", "00 50 00 ff", "00 f0 00 f0"]
)
def test_a_window_size_may_hold_255_doubled_or_not(server, connect, size):
    player = connect(server, f"Window {size}")
    player.exchange(WILL + NAWS)
    assert player.exchange(sub(NAWS, bytes.fromhex(size)) + b"turn\r\n") == TURN_ONE
    player.ask("set wrap 500")
    width = bytes.fromhex(size)[1]
    assert width - 20 < len(player.ask("echo").splitlines()[0]) <= width


def test_a_subnegotiation_that_never_ends_is_cut_off(player):
    player.exchange(SB + GMCP + b"x" * 100_000 + b"\r\n")
    assert player.exchange(b"turn\r\n") == TURN_ONE


@pytest.mark.parametrize("verb", [WILL, WONT, DO, DONT, SB], ids=bytes.hex)
def test_all_256_options_are_survived(player, verb):
    for number in range(256):
        option = bytes([number])
        answer = player.exchange(sub(option, b"\x01x") if verb == SB else verb + option)
        if verb + option == DO + b"\x06":
            answer = player.until_mark()
        assert text_of(answer) == ""
    assert player.ask("turn") == "It is turn 1."


def test_a_doubled_255_is_plain_data(player):
    reply = player.exchange(bytes.fromhex("ff ff fa c9") + b"\r\nturn\r\n")
    assert reply.isascii()
    assert reply.count(b"\r\n") == 2
    assert reply.endswith(TURN_ONE)


def test_a_command_and_a_negotiation_in_one_packet_both_work(player):
    player.exchange(WONT + TTYPE)
    reply = player.exchange(b"tu" + DO + b"\x55" + b"rn\r\n" + WILL + b"\x56")
    assert reply == WONT + b"\x55" + TURN_ONE + DONT + b"\x56"


@pytest.mark.parametrize(
    ("negotiation", "utf8"),
    [
        (b"", False),
        (DO + CHARSET, False),
        (DO + CHARSET + sub(CHARSET, b"\x03"), False),
        (DO + CHARSET + sub(CHARSET, b"\x02US-ASCII"), False),
        (DO + CHARSET + sub(CHARSET, b"\x02UTF-8"), True),
        (WILL + CHARSET + sub(CHARSET, b"\x01;ISO-8859-1;utf-8"), True),
        (WILL + TTYPE + terminal_type("MTTS 9"), False),
        (WILL + TTYPE + terminal_type("MTTS 13"), True),
    ],
)
def test_text_is_ascii_unless_utf8_is_confirmed(player, negotiation, utf8):
    player.exchange(negotiation)
    assert player.ask("sign") == ("A “café” sign." if utf8 else 'A "cafe" sign.')


def test_input_is_utf8_and_what_is_not_never_comes_back(server, connect):
    player = connect(server, "Scribe")
    player.exchange(DO + CHARSET + sub(CHARSET, b"\x02UTF-8"))
    player.ask("note Zoë paid 5 €.")
    player.exchange(b"note caf\xe9 \xc3\r\n")
    assert "Zoë paid 5 €." in player.ask("note")


@pytest.mark.parametrize(
    "request_line", ["GET / HTTP/1.1", "POST /play HTTP/1.0", f"POST /{'a' * 2000} HTTP/1.1"]
)
def test_an_http_request_is_hung_up_on(server, connect, request_line):
    browser = connect(server, None)
    browser.socket.sendall(f"{request_line}\r\nHost: localhost\r\n\r\nIntruder\r\n".encode())
    assert browser.last_words() == ""
    assert "intruder" not in server.log()


@pytest.mark.parametrize("client", CLIENTS, ids=lambda client: client["client"])
def test_a_recorded_client_settles_and_plays(server, connect, client):
    player = connect(server, None)
    heard = player.greeting + player.exchange(bytes.fromhex(client["sends_on_connect_hex"]))
    waiting, asked = deque(TELNET_COMMAND.findall(heard)), Counter()
    while waiting:
        command = waiting.popleft()
        reply = client["replies"].get(command.hex(), "")
        if isinstance(reply, list):
            reply = reply[asked[command]]
        asked[command] += 1
        assert asked[command] <= (4 if command == ASK_TYPE else 1), command.hex()
        waiting += TELNET_COMMAND.findall(player.exchange(bytes.fromhex(reply)))
    assert all(offer in asked for offer in OFFERS[1:]) == (client["client"] != "netcat")
    assert WILL + ECHO not in asked

    def types(data):
        return text_of(player.exchange(data))

    enter = bytes.fromhex(client["enter_hex"])
    assert "room 1" in types(b"tester" + enter)
    assert types(bytes.fromhex(client["resize_to_255x40_hex"]) + b"turn" + enter) == "It is turn 1."
    assert ("café" in types(b"sign" + enter)) == client["client"].startswith("tintin")
    for key, meant in {"enter": "", "arrows": "", "backspace": "ac", "ctrl_h": "ac"}.items():
        for recorded in {key, f"char_mode_{key}"} & client["keys"].keys():
            reply = types(b"qqq" + bytes.fromhex(client["keys"][recorded]))
            assert reply.startswith(f"There is no command qqq{meant}.")
    interrupt = bytes.fromhex(client["keys"]["ctrl_c"])
    player.socket.sendall(interrupt)
    if interrupt:
        assert player.until_mark() == b""
    assert types(b"turn" + enter) == "It is turn 1."
