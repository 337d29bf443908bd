"""The token that the page keeps in place of a password."""

import json

import pytest
from harness import query
from maps import HALL
from websocket import WebSocket

PASSWORD = "plum tiger"


@pytest.fixture
def server(serve):
    return serve(HALL, "--web-port", 0, "--passwords", "on")


def frame_after(server, *lines):
    page = WebSocket(server.web_port, name="localhost", path="/play?json")
    return json.loads(page.ask("Ann", *lines))


def test_a_token_outlasts_a_restart_and_nothing_stored_will_do_for_it(server, data):
    token = frame_after(server, PASSWORD, PASSWORD)["token"]
    server.kill()
    assert not any(token.encode() in file.read_bytes() for file in data.iterdir())
    server.start()
    for stored in query(data, "SELECT token, password FROM players")[0]:
        assert frame_after(server, stored)["name"] is None
    assert frame_after(server, token)["token"] == token


def test_a_token_cannot_change_the_password_and_a_change_revokes_it(server):
    token = frame_after(server, PASSWORD, PASSWORD)["token"]
    assert frame_after(server, token, "password", token)["lines"][0] == "That password is wrong."
    fresh = frame_after(server, token, "password", PASSWORD, *["a newer one"] * 2)["token"]
    assert frame_after(server, token)["name"] is None
    assert frame_after(server, fresh)["name"] == "Ann"
