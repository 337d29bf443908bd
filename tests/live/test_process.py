"""The server as a process: its log, its signals and the system's limits."""

import os
import resource
import signal
import socket

import pytest
from harness import Player, eventually, turn_of
from maps import HALL


def churn(server, count):
    """Writes two lines to the log for each of `count`."""
    player = Player(server.port)
    assert player.ask("\r\n".join(["switch", "tester"] * count)).count("Welcome back") == count
    return player


def test_the_log_has_logins_logouts_and_addresses(serve, connect):
    server = serve(HALL)
    connect(server, "Ann")
    ann = connect(server, "Ann")
    ann.ask("switch")
    ann.ask("Bob")
    ann.close()
    eventually(lambda: "bob has logged out" in server.log())
    assert [line.partition("info: ")[2] for line in server.log().splitlines()[2:]] == [
        "ann is a new player, from 127.0.0.1",
        "ann has logged out, from 127.0.0.1: another connection took over",
        "ann is back, from 127.0.0.1",
        "ann has logged out, from 127.0.0.1: switch",
        "bob is a new player, from 127.0.0.1",
        "bob has logged out, from 127.0.0.1: the connection closed",
    ]


def test_a_log_pipe_that_closes_kills_nothing(serve):
    reading, writing = os.pipe()
    server = serve(HALL, stderr=writing)
    os.close(reading)
    os.close(writing)
    assert churn(server, 3).ask("wait") == "Time passes."


def test_a_log_pipe_that_stalls_freezes_nothing_and_the_loss_is_told(serve):
    reading, writing = os.pipe()
    server = serve(HALL, stderr=writing)
    os.close(writing)
    assert churn(server, 1000).ask("wait") == "Time passes."
    os.read(reading, 2**20)
    churn(server, 1000)
    server.process.terminate()
    assert server.process.wait(60) == 0
    with open(reading) as log:
        assert "The log had no room for" in log.readline()


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
def test_a_signal_tells_the_players_and_stops_cleanly(serve, connect, stop):
    server = serve(HALL)
    player, nameless, deaf = connect(server), connect(server, None), connect(server, "Deaf")
    deaf.socket.sendall(b"help commands\r\n" * 10_000)
    player.ask("wait")
    server.process.send_signal(stop)
    assert player.last_words() == "The server is stopping. Your game is saved. Goodbye."
    assert nameless.last_words() == "The server is stopping. Goodbye."
    assert server.process.wait(timeout=60) == 0
    assert "Every game is saved." in server.log()
    server.kill()
    server.start()
    assert turn_of(connect(server)) == 2


def test_a_hangup_with_no_certificate_stops_nothing(serve, connect):
    server = serve(HALL)
    player = connect(server)
    server.process.send_signal(signal.SIGHUP)
    eventually(lambda: "no TLS certificate" in server.log())
    assert player.ask("wait") == "Time passes."


@pytest.mark.parametrize(("connections", "warned"), [(2000, True), (100, False)])
def test_too_few_descriptors_are_told_at_the_start(serve, connections, warned):
    def few_files():
        resource.setrlimit(resource.RLIMIT_NOFILE, (64, 256))

    server = serve(HALL, "--max-connections", connections, preexec_fn=few_files)
    assert ("limit of 256 open file descriptors" in server.log()) == warned


def test_localhost_answers_on_both_of_its_addresses(serve):
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        pytest.skip("this machine has no IPv6 loopback")
    server = serve(HALL, "--web-port", 0)
    assert Player(server.port, host="::1").ask("wait") == "Time passes."
    assert "from ::1" in server.log()
    with socket.create_connection(("::1", server.web_port), 60) as web:
        web.sendall(b"GET / HTTP/1.1\r\nHost: localhost\r\n\r\n")
        assert web.recv(64).startswith(b"HTTP/1.1 200")
