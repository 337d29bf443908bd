"""Real clients, and `earshot play`, each on a terminal of its own."""

import os
import re
import shutil

import pexpect
import pytest
from harness import PROGRAM
from maps import FIRST_ROOM, HALL

UP, DOWN, LEFT = "\x1b[A", "\x1b[B", "\x1b[D"

# The floors are generated. What lives on them is fixed here, so that balance cannot break the test.
DUNGEON = """\
monster { name = "test rat", health = 3, damage = 1, behavior = "alert" }
item { name = "test pebble", class = "gem" }
for _, name in ipairs({ "upper", "lower" }) do
  floor {
    name = name, monsters = 0, items = 0, traps = 0, named_rooms = 0, secret_doors = 0, dark = 0,
    contents = { "test rat", "test rat", "test pebble", "test pebble" }, hero = { health = 500 },
  }
end
game { name = "two floors", floors = { "upper", "lower" } }
"""

TINTIN_SCRIPT = r"""#action {^What is your name?} {Ann}
#action {^The room contains a ruby.} {take ruby}
#action {^You take a ruby.} {go a}
#action {^An orc appears} {quit}
#event {IAC WILL GMCP} {#send {\xFF\xFD\xC9\}}
#event {IAC SB GMCP Earshot.Event IAC SE} {
  #variable cue {%0};
  #showme Heard $cue[name] to the $cue[direction].
}
#session earshot 127.0.0.1 PORT
"""


@pytest.fixture
def terminal(tmp_path, cleanup):
    def start(program, *arguments):
        path = f"{os.environ['PATH']}:/usr/games"
        found = shutil.which(program, path=path)
        assert found, f"{program} is not installed"
        child = pexpect.spawn(
            found,
            [str(argument) for argument in arguments],
            env={"PATH": path, "HOME": str(tmp_path), "TERM": "xterm", "LANG": "C.UTF-8"},
            encoding="utf-8",
            codec_errors="replace",
            timeout=60,
            dimensions=(50, 200),
        )
        child.delaybeforesend = None
        cleanup.callback(child.close, force=True)
        return child

    return start


def answers(child, keys, reply):
    child.send(keys + "\r")
    child.expect_exact(reply)


def log_in(telnet):
    telnet.expect_exact("What is your name?")
    answers(telnet, "Ann", "Ann")
    return command(telnet, "look")


def command(telnet, line):
    """The reply to a line and the turn after it. Asking the turn shows where the reply ends."""
    telnet.send(f"{line}\rturn\r")
    telnet.expect(r"It is turn ([\d,]+)\.")
    return telnet.before, telnet.match[1]


def test_telnet_plays_a_generated_dungeon_drops_the_line_and_resumes(serve, write, terminal):
    server = serve(None, "--pack", write("pack/dungeon.lua", DUNGEON).parent)
    telnet = terminal("telnet", "127.0.0.1", server.port)
    story, _ = log_in(telnet)
    assert "You are in room 1." in story
    for _ in range(100):
        reply, _ = command(telnet, "explore")
        story += reply + command(telnet, "fight")[0] + command(telnet, "take all")[0]
        if "nothing left to explore" in reply:
            break
    assert "You enter room 2." in story
    assert re.search(r"You kill .*test rat", story)
    assert re.search(r"You take .*test pebble", story)
    assert any("You reach floor 2." in command(telnet, "down")[0] for _ in range(10))
    carried, turn = command(telnet, "inventory")
    assert "test pebble" in carried
    telnet.close(force=True)

    telnet = terminal("telnet", "127.0.0.1", server.port)
    welcome, resumed_turn = log_in(telnet)
    assert "Welcome back, Ann." in welcome
    assert "Floor 2," in welcome
    assert resumed_turn == turn
    assert "test pebble" in command(telnet, "inventory")[0]


def test_telnet_still_speaks_after_control_c_twice(serve, terminal):
    telnet = terminal("telnet", "127.0.0.1", serve(HALL).port)
    log_in(telnet)
    for turn in (2, 3):
        telnet.sendintr()
        telnet.expect_exact("^C")
        assert command(telnet, "wait")[1] == str(turn)


@pytest.mark.parametrize(
    "command_line",
    [
        ["telnet", "127.0.0.1", "{port}"],
        ["tt++", "-G", "-s", "-e", "#session earshot 127.0.0.1 {port}"],
        ["tf5", "-v", "127.0.0.1", "{port}"],
        ["plink", "-telnet", "-P", "{port}", "127.0.0.1"],
        ["nc", "127.0.0.1", "{port}"],
    ],
    ids=lambda words: words[0],
)
def test_a_client_plays(serve, connect, terminal, command_line):
    server = serve(HALL)
    client = terminal(*(word.format(port=server.port) for word in command_line))
    client.expect_exact("What is your name?")
    answers(client, "Ann", FIRST_ROOM)
    answers(client, "take rx\x7fuby", "You take a ruby.")
    answers(client, "go a", "An orc appears 50 feet due east.")
    answers(client, "attack orc", "You hit the orc")
    answers(client, "quit", "Your game is saved. Goodbye.")
    assert "ruby" in connect(server, "Ann").ask("inventory")


def test_tintin_plays_by_triggers_and_gets_gmcp(serve, write, terminal):
    """With -H it reads no keys, so a script plays, as a player's triggers would."""
    script = write("earshot.tin", TINTIN_SCRIPT.replace("PORT", str(serve(HALL).port)))
    client = terminal("tt++", "-G", "-H", "-s", script)
    client.expect_exact("Your game is saved. Goodbye.")
    assert FIRST_ROOM in client.before
    assert "Heard orc to the east." in client.before


@pytest.fixture
def play_on_terminal(terminal, write, data):
    def start(lua):
        game = terminal(PROGRAM, "play", "--data", data, "--map", write("map.lua", lua))
        game.expect_exact("What is your name?")
        edit(game, "Ann", "You are in room 1.")
        return game

    return start


def edit(game, keys, reply):
    """Types once the line editor has the terminal. Before that, the terminal would edit."""
    assert game.waitnoecho()
    answers(game, keys, reply)


def test_play_edits_a_line(play_on_terminal):
    game = play_on_terminal(HALL)
    edit(game, f"trn{LEFT}{LEFT}u", "It is turn 1.")
    edit(game, "ait\x01w", "Time passes.")
    edit(game, "nonsense\x15turné\x7f", "It is turn 2.")


def test_play_recalls_earlier_lines(play_on_terminal):
    game = play_on_terminal(HALL)
    edit(game, "wait", "Time passes.")
    edit(game, "turn", "It is turn 2.")
    edit(game, UP + UP, "Time passes.")
    edit(game, UP * 3 + DOWN, "It is turn 3.")


def test_play_ends_at_control_d_with_the_game_saved(play_on_terminal, play, tmp_path):
    game = play_on_terminal(HALL)
    edit(game, "wait", "Time passes.")
    assert game.waitnoecho()
    game.sendeof()
    game.expect(pexpect.EOF)
    assert game.wait() == 0
    resumed = play(["turn"], "--map", tmp_path / "map.lua", name="Ann")
    assert resumed.stdout.endswith("It is turn 2.\n")


def test_play_skips_what_was_typed_ahead_of_a_danger(play_on_terminal):
    game = play_on_terminal(HALL)
    edit(game, "go a\rwait", "An orc appears")
    assert game.expect_exact(["Skipped.", "Time passes."]) == 0
    edit(game, "wait", "Time passes.")


def test_play_keeps_its_log_off_the_terminal(play_on_terminal, data):
    game = play_on_terminal(HALL + 'command { name = "pray", run = function() error("oops") end }')
    edit(game, "pray", "a fault in its script.")
    assert "oops" not in game.before
    assert "oops" in (data / "earshot.log").read_text()
