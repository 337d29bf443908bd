"""What differs when an address is not loopback.

scripts/slow-checks runs these in a network of their own, whose one interface has such an address.
"""

import http.client
import os
import socket
import ssl
from contextlib import closing

import pytest
from harness import Server
from test_tls import make_certificate

ADDRESS = os.environ.get("EARSHOT_OUTSIDE_ADDRESS")
pytestmark = pytest.mark.skipif(not ADDRESS, reason="they need the network of scripts/slow-checks")


@pytest.fixture
def dial(data, cleanup):
    server = cleanup.enter_context(Server(data, "--host", ADDRESS, "--max-per-address", 2))

    def connect():
        line = cleanup.enter_context(socket.create_connection((ADDRESS, server.port), 60))
        return line, cleanup.enter_context(line.makefile("rb"))

    return connect


def test_passwords_are_on_by_default(dial):
    line, heard = dial()
    line.sendall(b"Ann\r\n")
    assert any(b"Choose a password" in said for said in heard)


def test_one_address_gets_only_so_many_connections(dial):
    for _ in range(2):
        assert b"Welcome" in dial()[1].readline()
    assert dial()[1].read().startswith(b"There are too many connections from your address.")


def test_with_a_certificate_no_password_can_come_to_the_page_in_clear(data, tmp_path):
    certificate, key = make_certificate(tmp_path / "tls")
    options = ["--host", ADDRESS, "--web-port", 0, "--tls-cert", certificate, "--tls-key", key]
    trust = ssl.create_default_context(cafile=certificate)
    trust.check_hostname = False
    with Server(data, *options) as server:
        for path in ("/", "/play"):
            with closing(http.client.HTTPConnection(ADDRESS, server.web_port)) as client:
                client.request("GET", path)
                moved = client.getresponse().headers["Location"]
                assert moved == f"https://{ADDRESS}:{server.web_port}/"
        with closing(
            http.client.HTTPSConnection(ADDRESS, server.web_port, context=trust)
        ) as client:
            client.request("GET", "/")
            assert client.getresponse().status == 200


def test_one_visits_files_do_not_use_up_its_address(data, cleanup):
    server = cleanup.enter_context(Server(data, "--host", ADDRESS, "--web-port", 0))
    clients = [http.client.HTTPConnection(ADDRESS, server.web_port) for _ in range(40)]
    for client in clients:
        cleanup.enter_context(closing(client)).connect()
    for client in clients:
        client.request("GET", "/main.js")
        assert client.getresponse().status == 200
