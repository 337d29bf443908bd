"""The web page behind real nginx, set up as docs/hosting.md says."""

import os
import re
import shutil
import socket
import subprocess
from contextlib import suppress

import pytest
from harness import ROOT, eventually
from maps import FIRST_ROOM, HALL
from websocket import NAME, PING, WebSocket

MANUAL = (ROOT / "docs/hosting.md").read_text()
PASSWORD = "plum tiger"


def is_listening(port):
    with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
        return True
    return False


@pytest.fixture
def server(serve):
    options = re.search(r"earshot serve --web-port 4080 (.*--proxy.*)", MANUAL)[1]
    return serve(HALL, "--web-port", 0, "--max-per-address", 2, *options.split())


@pytest.fixture
def proxy(server, write, tmp_path, cleanup):
    """Starts nginx with the manual's lines, as `change` leaves them, and gives its port."""

    def start(change=str):
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        location = re.search(r"```nginx\n(.*?)```", MANUAL, re.DOTALL)[1]
        location = change(location.replace("4080", str(server.web_port)))
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        folders = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
        settings = write(
            "nginx.conf",
            "daemon off; master_process off; pid nginx.pid; events {} http { access_log off;"
            f"{folders} server {{ listen 127.0.0.1:{port}; {location} }} }}",
        )
        program = shutil.which("nginx", path=f"{os.environ['PATH']}:/usr/sbin")
        command = [program, "-p", tmp_path, "-c", settings, "-e", "stderr"]
        cleanup.callback(cleanup.enter_context(subprocess.Popen(command)).kill)
        eventually(lambda: is_listening(port))
        return port

    return start


def test_a_silent_player_outlasts_the_proxys_patience(proxy):
    # Half of nginx's own 60 seconds, so that the test is half as long.
    port = proxy(lambda location: location.replace("}", "proxy_read_timeout 30s; }"))
    player = WebSocket(port)
    assert FIRST_ROOM in player.ask("Ann", PASSWORD, PASSWORD)
    assert [player.frame(), player.frame()] == [(PING, "")] * 2
    assert player.ask("wait") == "Time passes.\n"


@pytest.mark.parametrize("host", ["$http_host", "$host"])
def test_only_the_games_own_page_gets_through_whether_or_not_the_port_is_lost(proxy, host):
    port = proxy(lambda location: location.replace("$http_host", host))
    assert WebSocket(port, f"Origin: https://{NAME}:{port}").status == 101
    for origin in (f"https://other.example.org:{port}", f"https://{NAME}:1@other.example.org"):
        assert WebSocket(port, f"Origin: {origin}").status == 403


def test_a_name_is_not_enough_and_the_log_has_the_players_own_address(proxy, server):
    port = proxy()
    owner = WebSocket(port, source="127.0.0.5")
    owner.ask("Ann", PASSWORD, PASSWORD)
    other = WebSocket(port, "X-Forwarded-For: 192.0.2.9", source="127.0.0.6")
    assert other.ask("ann", "wait").startswith("That password is wrong.")
    assert owner.ask("wait") == "Time passes.\n"
    assert "ann is a new player, from 127.0.0.5" in server.log()
    assert "A wrong password for ann came from 127.0.0.6" in server.log()


def test_each_proxied_address_has_a_limit_of_its_own(server):
    def through_proxy(hops):
        return WebSocket(server.web_port, f"X-Forwarded-For: {hops}")

    hops = ["192.0.2.1", "made up, 192.0.2.1", "192.0.2.2, 192.0.2.1, 127.0.0.1", "2001:db8::1"]
    players = [through_proxy(one) for one in hops]
    assert [player.status for player in players] == [101, 101, 503, 101]


@pytest.mark.parametrize(("source", "claim"), [("127.0.0.7", "192.0.2.1"), ("127.0.0.1", "<b>")])
def test_only_an_address_from_a_named_proxy_is_believed(server, source, claim):
    player = WebSocket(server.web_port, f"X-Forwarded-For: {claim}", source=source)
    player.ask("Ann", PASSWORD, PASSWORD)
    assert f"ann is a new player, from {source}" in server.log()


def test_a_proxy_that_was_never_named_does_not_open_a_server_with_no_passwords(serve):
    private, chosen = (
        serve(HALL, "--web-port", 0),
        serve(HALL, "--web-port", 0, "--passwords", "on"),
    )
    for name in ("192.0.2.1", "[2001:db8::1]"):
        assert WebSocket(private.web_port, name=name).status == 403
        assert WebSocket(chosen.web_port, name=name).status == 101
    assert WebSocket(private.web_port, name="[::1]").status == 101
