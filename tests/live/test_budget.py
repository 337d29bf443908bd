"""No line can freeze the server, and where one pauses depends on nothing but the game."""

import random

import pytest
from harness import Server, turn_of
from maps import HALL

PAUSE = "You pause, after a long while."
SKIPPED = "That is a lot for one line, so the rest is skipped."


def plain(side, fields="", strewn=""):
    """Open ground, with the hero in a corner and the symbols of `strewn` out of sight."""
    cells = [["."] * side for _ in range(side)]
    far = [(x, y) for x in range(30, side, 2) for y in range(30, side, 2)] if strewn else []
    for symbol, (x, y) in zip(strewn, random.Random(1).sample(far, len(strewn)), strict=True):
        cells[y][x] = symbol
    cells[0][0] = "@"
    drawing = "\n".join(map("".join, cells))
    return f'floor {{ name = "plain", map = [[\n{drawing}]], {fields} }}\n'


def crowded(count, monster='behavior = { "wanders", "peaceful" }'):
    legend = 'legend = { m = "walker" }, hero = { health = 9000 }'
    return f'monster {{ name = "walker", {monster} }}' + plain(150, legend, "m" * count)


def test_nested_aliases_for_nothing_are_refused(serve, connect):
    player = connect(serve(HALL))
    player.ask("alias k0 ;")
    for depth in range(1, 5):
        player.ask(f"alias k{depth} " + ";".join([f"k{depth - 1}"] * 20))
    assert player.ask("k4") == "A line may grow to 50 commands at most."
    assert player.ask("k0; turn") == "It is turn 1."


def test_a_stack_taken_in_parts_out_of_sight_leaves_nothing_to_fetch(serve, connect):
    floor = 'floor { name = "hall", dark = true, legend = { a = { "arrow", count = 5 } }, map = '
    player = connect(serve(floor + '"@a.......\\n........." }'))
    for line in ("step east;" * 5, "take 2 arrows", "take arrows", "pickup all"):
        player.ask(line)
    assert PAUSE not in player.ask("explore")
    assert "5 arrows" in player.ask("inventory")
    assert player.ask("take arrows") == "You see no arrows."


def test_a_wait_among_many_pauses_at_the_same_turn_in_every_game(serve, connect):
    server = serve(crowded(1000))
    ann, bob = connect(server, "Ann"), connect(server, "Bob")
    assert ann.ask("wait 100; wait").endswith(f"{PAUSE}\n{SKIPPED}")
    assert "long while" in ann.ask("why")
    bob.ask("wait 100")
    assert 5 < turn_of(ann) == turn_of(bob) < 100


def test_a_plain_is_explored_in_sweeps(serve, connect):
    side = 300
    player = connect(serve(plain(side)))
    assert player.ask("explore; explore").endswith(f"{PAUSE}\n{SKIPPED}")
    assert any("nothing left to explore" in player.ask("explore") for _ in range(200))
    # Each step can show a lane of 25 cells at most.
    assert turn_of(player) < 1.25 * side * side / 25


def test_a_reply_has_a_size_and_every_note_can_still_be_heard(serve, connect):
    player = connect(serve(HALL))
    for number in range(200):
        player.ask(f"note {number} " + "long " * 200)
    player.ask("alias ten " + ";".join(["notes"] * 10))
    reply = player.ask(";".join(["ten"] * 5))
    assert reply.count("You wrote") == 200
    assert reply.endswith(SKIPPED)


def test_a_script_cannot_make_a_reply_without_end(serve, connect):
    talk = 'for n = 1, 400 do game:say(n .. (" word"):rep(200) .. ".") end'
    player = connect(
        serve(HALL + f'command {{ name = "rant", run = function(_, game) {talk} end }}')
    )
    reply = player.ask("rant")
    assert reply.startswith("That is too long to tell")
    assert len(reply) < 270_000
    assert len(player.ask("history")) < 5000


def test_hooks_too_heavy_for_one_turn_are_a_fault_and_time_still_passes(serve, connect):
    server = serve(crowded(500, "on_turn = function() for _ = 1, 200000 do end end"))
    player = connect(server)
    assert player.ask("wait").endswith("A script failed, so something did not happen.")
    assert turn_of(player) == 2
    assert "the hooks of walker ran too long for one turn" in server.log()


def test_a_pause_does_not_let_a_helpless_hero_act(serve, connect):
    nap = """
    status { name = "napping", traits = "helpless" }
    item { name = "pillow", use = { effects = { { "status", name = "napping", amount = 60 } } } }
    """
    player = connect(serve(nap + crowded(1000).replace("health = 9000", 'carries = "pillow"')))
    replies = [player.ask("use pillow")]
    while "You still cannot act." in replies[-1]:
        replies.append(player.ask("step east"))
    assert len(replies) > 1
    assert "You step" not in "".join(replies)
    assert turn_of(player) == 61


LINES = [
    *["explore", "explore; explore", "fight", "wait 100", "rest", "take all", "down", "retreat"],
    *["flee", "look; doors; floor", "go north", "go east", "step south", "pickup all", "drop all"],
    *["search", "threats", "note here", "find all", "back", "ignore all", "go room 1", "history"],
]


@pytest.mark.parametrize(
    "lua", [None, crowded(600, 'behavior = "wanders", damage = 1')], ids=["dungeon", "horde"]
)
def test_a_random_player_hears_the_same_as_a_twin_who_reconnects(serve, connect, tmp_path, lua):
    dice = random.Random(11)
    server = serve(lua)
    with Server(tmp_path / "twin", *server.options) as restless:
        player, twin = connect(server), connect(restless)
        heard = ""
        for _ in range(250):
            line = dice.choice(LINES)
            reply = player.ask(line)
            assert twin.ask(line) == reply, line
            heard += reply
            if "new game" in reply:
                assert twin.ask("new game delver") == player.ask("new game delver")
            # An open question belongs to the connection.
            elif "?" not in reply and dice.random() < 0.4:
                twin.close()
                twin = connect(restless)
        assert (PAUSE in heard) == (lua is not None)
