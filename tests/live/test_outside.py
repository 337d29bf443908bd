"""What differs when an address is not loopback.

scripts/slow-checks runs these in a network of their own, whose one interface has such an address.
"""

import os
import socket

import pytest
from harness import Server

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
    assert b"password" in b"".join(heard.readline() for _ in range(4))


def test_one_address_gets_only_so_many_connections(dial):
    for _ in range(2):
        assert b"Welcome" in dial()[1].readline()
    assert dial()[1].read().startswith(b"There are too many connections from your address.")
