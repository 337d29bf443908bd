"""The GMCP messages of docs/gmcp.md."""

import pytest
from maps import DEN, HALL
from wire import DO, DONT, GMCP, TTYPE, WONT, gmcp_in, sub


@pytest.fixture
def listener(serve, connect):
    """A player who has agreed to GMCP, and has yet to give a name."""

    def start(lua):
        player = connect(serve(lua), None)
        player.exchange(WONT + TTYPE + DO + GMCP)
        return player

    return start


def messages(player, line):
    return gmcp_in(player.exchange(line.encode() + b"\r\n"))


def events(player, line):
    return [body for name, body in messages(player, line) if name == "Earshot.Event"]


def test_nothing_is_sent_unless_the_client_agrees(serve, connect):
    player = connect(serve(HALL), None)
    player.exchange(WONT + TTYPE)
    assert messages(player, "Ann") == []
    assert dict(gmcp_in(player.exchange(DO + GMCP))).keys() == {"Char.Vitals", "Room.Info"}
    player.exchange(DONT + GMCP)
    assert messages(player, "go a") == []


def test_vitals_and_the_room_come_at_the_start_and_only_when_they_change(listener):
    player = listener(HALL)
    assert dict(messages(player, "Ann")) == {
        "Char.Vitals": {"hp": 500, "maxhp": 500, "level": 1, "danger": False},
        "Room.Info": {
            "num": 100001,
            "name": "Room 1",
            "area": "Floor 1",
            "floor": 1,
            "room": 1,
            "exits": {},
            "doors": [{"letter": "A", "wall": "east", "state": "closed", "to": []}],
        },
    }
    assert messages(player, "look") == []
    assert messages(player, "wait") == []


def test_a_monster_and_an_exit_are_told_once_the_hero_knows_them(listener):
    player = listener(HALL)
    player.ask("Ann")
    sent = dict(messages(player, "go a"))
    orc = {"kind": "monster", "name": "orc", "direction": "east", "distance": 50}
    assert sent["Earshot.Event"] == orc
    assert sent["Char.Vitals"]["danger"] is True
    sent = messages(player, "enter")
    assert ("Earshot.Event", {"kind": "room"}) in sent
    assert dict(sent)["Room.Info"]["num"] == 100002
    assert dict(sent)["Room.Info"]["exits"] == {"w": 100001}


def test_blows_kills_and_stairs_are_events(listener):
    player = listener(HALL.replace("health = 400", "health = 1"))
    player.ask("Ann")
    player.ask("go a")
    kill = {"kind": "kill", "name": "orc", "direction": "east", "distance": 10}
    assert kill in events(player, "attack orc")
    player.ask("go stairs")
    assert {"kind": "floor"} in events(player, "down")


def test_wounds_low_health_and_death_are_events(listener):
    player = listener(DEN)
    player.ask("Ann")
    bite = {"kind": "hurt", "name": "wolf", "direction": "east", "distance": 10}
    health = 100
    for _ in range(40):
        sent = messages(player, "wait")
        told = [body for name, body in sent if name == "Earshot.Event"]
        health = dict(sent).get("Char.Vitals", {"hp": health})["hp"]
        assert ({"kind": "low_health"} in told) == (bite in told and 0 < health <= 50)
        if {"kind": "death"} in told:
            break
    assert bite in told
    assert health == 0


def test_ping_and_goodbye(listener):
    player = listener(HALL)
    assert gmcp_in(player.exchange(sub(GMCP, b"Core.Ping 120"))) == [("Core.Ping", None)]
    player.ask("Ann")
    player.socket.sendall(b"quit\r\n")
    player.last_words()
    assert gmcp_in(player.unread) == [("Core.Goodbye", None)]


@pytest.mark.parametrize(
    ("requests", "modules"),
    [
        (['Set ["Char 1", "Char.Skills 1", "Room 1"]'], {"Char", "Room", "Earshot"}),
        (['Set ["Char 1"]'], {"Char", "Earshot"}),
        (['Set ["Char 1"]', 'Add ["Room 1"]'], {"Char", "Room", "Earshot"}),
        (['Remove ["Earshot", "Char"]'], {"Room"}),
        (["Set [", "Set", "Set 7", "Remove [7, null]"], {"Char", "Room", "Earshot"}),
    ],
)
def test_the_client_chooses_its_modules(listener, requests, modules):
    player = listener(HALL)
    for request in requests:
        player.exchange(sub(GMCP, f"Core.Supports.{request}".encode()))
    sent = messages(player, "Ann") + messages(player, "go a")
    assert {name.partition(".")[0] for name, _ in sent} == modules
