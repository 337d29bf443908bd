"""Telnet and the page over TLS, with real clients and a certificate made for the test."""

import http.client
import signal
import socket
import ssl
import subprocess
from contextlib import closing, suppress

import pytest
from harness import TIMING_MARK, eventually, run, text_of
from maps import FIRST_ROOM, HALL
from websocket import WebSocket


def make_certificate(folder):
    folder.mkdir()
    certificate, key = folder / "cert.pem", folder / "key.pem"
    request = (
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2"
        " -subj /CN=localhost -addext subjectAltName=DNS:localhost"
    )
    files = ["-out", certificate, "-keyout", key]
    subprocess.run([*request.split(), *files], check=True, capture_output=True)
    return certificate, key


def tls_options(certificate, key):
    return ["--tls-port", 0, "--tls-cert", certificate, "--tls-key", key]


@pytest.fixture
def files(tmp_path):
    return make_certificate(tmp_path / "tls")


@pytest.fixture
def tls(files):
    return ssl.create_default_context(cafile=files[0])


def test_openssl_logs_in_and_plays(serve, files):
    server = serve(HALL, "--passwords", "on", "--web-port", 0, *tls_options(*files))
    client = f"openssl s_client -quiet -verify_return_error -connect 127.0.0.1:{server.tls_port}"
    result = subprocess.run(
        [*client.split(), "-verify_hostname", "localhost", "-CAfile", files[0]],
        input=b"Ann\nplum tiger\nplum tiger\ntake ruby\nquit\n",
        capture_output=True,
        timeout=60,
        check=False,
    )
    assert result.returncode == 0, result.stderr
    assert "You take a ruby." in text_of(result.stdout)


@pytest.mark.parametrize("version", [ssl.TLSVersion.TLSv1_2, ssl.TLSVersion.TLSv1_3])
def test_tls_and_telnet_play_the_same_game(serve, connect, files, tls, version):
    server = serve(HALL, *tls_options(*files))
    tls.minimum_version = tls.maximum_version = version
    secure = connect(server, tls=tls)
    assert secure.ask("wait") == "Time passes."
    assert connect(server).ask("turn") == "It is turn 2."
    assert secure.last_words()


def test_a_certificate_alone_gives_the_page_tls_and_this_computer_may_do_without(serve, files, tls):
    port = serve(HALL, "--web-port", 0, "--tls-cert", files[0], "--tls-key", files[1]).web_port
    with socket.create_connection(("127.0.0.1", port)) as silent:
        silent.sendall(b"\x16")
        with closing(http.client.HTTPSConnection("localhost", port, context=tls)) as client:
            client.request("GET", "/")
            assert b"<title>Earshot" in client.getresponse().read()
        assert WebSocket(port, name="localhost", tls=tls).ask("Ann", "wait") == "Time passes.\n"
        assert WebSocket(port, name="localhost").ask("Ann", "turn") == "It is turn 2.\n"


def test_a_silent_or_plain_client_holds_up_no_one(serve, connect, files, tls):
    server = serve(HALL, *tls_options(*files))
    address = ("127.0.0.1", server.tls_port)
    with socket.create_connection(address), socket.create_connection(address, 60) as plain:
        plain.sendall(b"tester\r\nlook\r\n")
        with suppress(ConnectionResetError):
            assert b"name" not in plain.recv(4096)
        assert FIRST_ROOM in connect(server, tls=tls).opening
        assert "A TLS handshake from 127.0.0.1 failed" in server.log()


def test_a_full_server_says_so_over_tls(serve, connect, files, tls):
    server = serve(HALL, "--max-connections", 1, *tls_options(*files))
    connect(server)
    with (
        socket.create_connection(("127.0.0.1", server.tls_port), 60) as plain,
        tls.wrap_socket(plain, server_hostname="localhost") as secure,
    ):
        assert secure.recv(4096).startswith(b"This server is full.")


def test_a_wrong_file_is_named_before_anything_is_served(files, data, tmp_path):
    certificate, key = files
    _, other_key = make_certificate(tmp_path / "other")
    absent = tmp_path / "absent.pem"
    for pair, wrong in [((absent, key), absent), ((certificate, other_key), other_key)]:
        result = run("serve", "--port", 0, "--data", data, *tls_options(*pair))
        assert (result.returncode, result.stdout) == (1, "")
        assert str(wrong) in result.stderr


def test_a_tls_port_needs_a_certificate_and_a_certificate_a_port(data, files):
    for options in (tls_options(*files)[:2], tls_options(*files)[2:]):
        assert run("serve", "--port", 0, "--data", data, *options).returncode == 2


@pytest.mark.parametrize("records", [1, 3])
def test_typeahead_is_skipped_at_a_new_danger(serve, connect, files, tls, records):
    server = serve(HALL, *tls_options(*files))
    lines = [b"go a\r\n", b"wait\r\n", b"wait\r\n"]
    for number in range(10):
        player = connect(server, f"Ann {number}", tls)
        # Stopped, so that every line has arrived before the first is played.
        server.process.send_signal(signal.SIGSTOP)
        for record in lines if records == 3 else [b"".join(lines)]:
            player.socket.sendall(record)
        player.socket.sendall(TIMING_MARK)
        server.process.send_signal(signal.SIGCONT)
        assert text_of(player.until_mark()).endswith("Skipped.\nSkipped.")
        assert player.ask("wait") == "Time passes."


def test_a_hangup_reloads_the_certificate_unless_it_is_bad(serve, connect, files, tls, tmp_path):
    server = serve(HALL, *tls_options(*files))
    early = connect(server, "Ann", tls)
    renewed = make_certificate(tmp_path / "renewed")
    files[0].write_bytes(renewed[0].read_bytes())
    server.process.send_signal(signal.SIGHUP)
    eventually(lambda: "The old certificate is still in use" in server.log())
    assert FIRST_ROOM in connect(server, "Bob", tls).opening
    files[1].write_bytes(renewed[1].read_bytes())
    server.process.send_signal(signal.SIGHUP)
    eventually(lambda: "is reloaded" in server.log())
    assert (
        FIRST_ROOM in connect(server, "Cy", ssl.create_default_context(cafile=renewed[0])).opening
    )
    assert early.ask("wait") == "Time passes."


@pytest.mark.parametrize("which", [0, 1], ids=["certificate", "key"])
def test_an_unreadable_file_is_not_blamed_on_its_form(files, data, unprivileged, which):
    files[which].chmod(0)
    options = ["--port", 0, "--data", data, *tls_options(*files)]
    result = run("serve", *options, preexec_fn=unprivileged)
    assert result.stderr == f"{files[which]} cannot be read: Permission denied.\n"
