"""The web page behind real nginx, set up as docs/hosting.md says."""

import base64
import os
import re
import shutil
import socket
import subprocess
from contextlib import suppress

import pytest
from harness import ROOT, eventually
from maps import FIRST_ROOM, HALL

NAME = "play.example.org"
TEXT, PING = 1, 9


class WebSocket:
    def __init__(self, port, origin):
        self.socket = socket.create_connection(("127.0.0.1", port), timeout=60)
        self.stream = self.socket.makefile("rb")
        self.socket.sendall(
            f"GET /play HTTP/1.1\r\nHost: {NAME}:{port}\r\nOrigin: {origin}\r\n"
            "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
            f"Sec-WebSocket-Key: {base64.b64encode(bytes(16)).decode()}\r\n\r\n".encode()
        )
        self.status = int(self.stream.readline().split()[1])
        while self.stream.readline().strip():
            pass

    def frame(self):
        kind, size = self.stream.read(2)
        if size == 126:
            size = int.from_bytes(self.stream.read(2), "big")
        return kind & 15, self.stream.read(size).decode()

    def ask(self, line):
        self.socket.sendall(bytes([0x80 | TEXT, 0x80 | len(line), 0, 0, 0, 0]) + line.encode())
        return self.frame()[1]


def is_listening(port):
    with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
        return True
    return False


@pytest.fixture
def proxy(serve, write, tmp_path, cleanup):
    """Starts nginx with the manual's lines, as `change` leaves them, and gives its port."""

    def start(change):
        server = serve(HALL, "--web-port", 0, "--web-name", NAME)
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        manual = (ROOT / "docs/hosting.md").read_text()
        location = re.search(r"```nginx\n(.*?)```", manual, re.DOTALL)[1]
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
    player = WebSocket(port, f"http://{NAME}:{port}")
    player.frame()
    assert FIRST_ROOM in player.ask("Ann")
    assert [player.frame(), player.frame()] == [(PING, "")] * 2
    assert player.ask("wait") == "Time passes.\n"


@pytest.mark.parametrize("host", ["$http_host", "$host"])
def test_only_the_games_own_page_gets_through_whether_or_not_the_port_is_lost(proxy, host):
    port = proxy(lambda location: location.replace("$http_host", host))
    assert WebSocket(port, f"https://{NAME}:{port}").status == 101
    for origin in (f"https://other.example.org:{port}", f"https://{NAME}:1@other.example.org"):
        assert WebSocket(port, origin).status == 403
