"""The GMCP messages of docs/gmcp.md."""

import json

import pytest
from harness import run, text_of
from maps import DEN, FIRST_ROOM, HALL
from wire import DO, DONT, GMCP, TTYPE, WONT, gmcp_in, sub


@pytest.fixture
def listener(serve, connect):
    """A player who has agreed to GMCP, and has yet to give a name."""

    def start(lua, *options):
        player = connect(serve(lua, *options), None)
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
        (['Remove ["Char.Items", "Room.Players"]'], {"Char", "Room", "Earshot"}),
        (['Remove ["Char.Vitals"]'], {"Room", "Earshot"}),
        (["Set [", "Set", "Set 7", "Remove [7, null]"], {"Char", "Room", "Earshot"}),
    ],
)
def test_the_client_chooses_its_modules(listener, requests, modules):
    player = listener(HALL)
    for request in requests:
        player.exchange(sub(GMCP, f"Core.Supports.{request}".encode()))
    sent = messages(player, "Ann") + messages(player, "go a")
    assert {name.partition(".")[0] for name, _ in sent} == modules


def offer_credentials(player, **credentials):
    """The result that the server gives, if any, and its words."""
    sent = player.exchange(sub(GMCP, f"Char.Login.Credentials {json.dumps(credentials)}".encode()))
    return dict(gmcp_in(sent)).get("Char.Login.Result"), text_of(sent)


def test_with_passwords_off_mudlet_is_left_to_send_its_saved_name(listener):
    player = listener(HALL)
    assert gmcp_in(player.exchange(sub(GMCP, b'Core.Supports.Set ["Char.Login 1"]'))) == []
    # It sends a saved password a second later, unasked.
    heard = player.ask("Ann\r\nplum tiger")
    assert FIRST_ROOM in heard
    assert "plum" not in heard + player.ask("transcript")
    assert "no command plum" in player.ask("plum tiger")


def test_a_client_that_lists_char_login_is_asked_once(listener):
    player = listener(HALL, "--passwords", "on")
    listing = sub(GMCP, b'Core.Supports.Set ["Char 1", "Char.Login 1"]')
    asking = ("Char.Login.Default", {"type": ["password-credentials"]})
    assert gmcp_in(player.exchange(listing + listing)) == [asking]
    assert offer_credentials(player) == (None, "")
    assert "Ann is a new name" in player.ask("Ann")


def test_a_saved_password_that_is_not_needed_is_never_spoken(listener):
    player = listener(HALL)
    result, words = offer_credentials(player, account="Ann", password="plum tiger")
    assert result == {"success": True}
    assert FIRST_ROOM in words
    assert "plum" not in words
    assert offer_credentials(player, account="Bob", password="wait") == (None, "")
    assert player.ask("turn") == "It is turn 1."


def test_saved_credentials_are_checked_like_typed_ones(listener, data):
    run("password", "--data", data, "ann", stdin="plum tiger\n")
    player = listener(HALL, "--passwords", "on")
    wrong = {"success": False, "message": "That password is wrong."}
    assert offer_credentials(player, account="Ann", password="plum lion")[0] == wrong
    assert offer_credentials(player, account="Ann", password=7)[0]["success"] is False
    assert offer_credentials(player, account="Ann", password="plum tiger")[0] == {"success": True}
    assert player.ask("wait") == "Time passes."


def test_saved_credentials_for_a_new_name_are_confirmed_by_typing(listener):
    player = listener(HALL, "--passwords", "on")
    result, words = offer_credentials(player, account="Ann", password="plum tiger")
    assert result is None
    assert words.startswith("Ann is a new name.")
    assert words.endswith("Type the password again.")
    assert ("Char.Login.Result", {"success": True}) in messages(player, "plum tiger")


@pytest.mark.parametrize("blank", ["\u200b", "\u3000", "\u0301", "¿"])
def test_a_line_that_folds_to_nothing_is_safe_at_each_question(serve, connect, blank, monkeypatch):
    # Fresh memory is spoiled, so that to read it is a crash.
    monkeypatch.setenv("GLIBC_TUNABLES", "glibc.malloc.tcache_count=0:glibc.malloc.perturb=165")
    server = serve(HALL)
    assert connect(server, None).ask(blank)
    player = connect(server, None)
    player.exchange(DO + GMCP + sub(GMCP, b'Core.Supports.Set ["Char.Login 1"]'))
    player.ask(f"Ann\r\n{blank}")
    assert player.ask(blank)
    assert player.ask("turn") == "It is turn 1."
