"""Fitting the telling to the ear, going on with a walk, and content that outlives its wording."""

import pytest
from harness import turn_of
from maps import FIRST_ROOM, HALL

OFFER = "Once you know the sentences, type brief to hear far fewer words."
KINDS = "misses, blows, sounds, steps, finds or descriptions"

STAIRWELL = """\
floor { name = "top", map = "@>\\n.." }
floor { name = "middle", map = "@<\\n.>" }
floor { name = "bottom", map = "@<\\n.>" }
"""

# The hero and the ogre all but always hit.
RING = """\
monster {
  name = "ogre", health = 900, damage = 9, accuracy = 100, evasion = -100, behavior = "alert",
}
item { name = "club", class = "weapon", damage = 4 }
floor {
  name = "ring", map = "@o.\\n...", legend = { o = "ogre" },
  hero = { health = 40, carries = "club" },
}
"""

# The gnat all but always misses.
GNAT = """\
monster { name = "gnat", health = 900, damage = 1, accuracy = -100, behavior = "alert" }
floor { name = "bog", map = "@g.\\n...", legend = { g = "gnat" }, hero = { health = 40 } }
"""

SLINGER = """\
monster {
  name = "ogre", damage = 0, behavior = { "alert", "stationary" },
  powers = {
    {
      name = "boulder", shape = "blast", radius = 0, range = 9, windup = true,
      effects = { { "damage", amount = 3 } },
    },
  },
}
floor {
  name = "quarry", legend = { o = "ogre" }, hero = { health = 500 },
  map = [[
#########
#..#....#
#.@+..o.#
#..#....#
#########]],
}
"""

# A thistle interrupts every walk between the two rooms, before the bend.
LANE = """\
terrain {
  name = "thistle", scenery = true,
  on_enter = function(self, game) game:harm(game:hero(), 1) end,
}
floor {
  name = "lane", legend = { t = "thistle" }, hero = { health = 50 },
  map = [[
###################
#@..###############
#...'...t...#######
#...#######.###...#
###########...+..>#
###############...#
###################]],
}
"""

NAMED = """\
monster {
  id = "orc", name = "%s", behavior = "still",
  on_talk = function(self, game) game:say("The hook calls it " .. self.name .. ".") end,
}
item { id = "ruby", name = "%s", class = "gem" }
floor {
  name = "cell", map = "@..o\\n....", legend = { o = "orc" },
  hero = { health = 20, carries = "ruby" },
}
"""


@pytest.fixture
def restart(connect):
    """Kills a server, starts it again, and returns its player."""

    def come_back(server):
        server.kill()
        server.start()
        return connect(server)

    return come_back


def test_brief_and_verbose_step_through_the_verbosities_and_take_no_time(serve, connect):
    player = connect(serve(HALL))
    assert player.ask("brief") == "Verbosity, brief."
    assert player.ask("look").startswith("Room 1, 30 by 30 feet. No monsters. Door A.")
    assert player.ask("verbose") == "Verbosity, normal."
    assert player.ask("look").startswith(FIRST_ROOM)
    assert [player.ask("verbose") for _ in range(2)] == ["Verbosity, full."] * 2
    assert turn_of(player) == 1


def test_brief_leaves_out_damage_but_not_health(serve, connect):
    player = connect(serve(RING))
    player.ask("wait")
    assert player.ask("attack") == "You hit the ogre for 4.\nIt hits you for 9. Health 31 of 40."
    player.ask("brief")
    assert player.ask("attack") == "You hit ogre. Health 22."


@pytest.mark.parametrize(
    ("verbosity", "tells_length"), [("brief", False), ("normal", False), ("full", True)]
)
def test_only_full_tells_the_length_of_a_walk(serve, connect, verbosity, tells_length):
    player = connect(serve(LANE))
    player.ask(f"set verbosity {verbosity}")
    assert ("You travel" in player.ask("explore")) == tells_length


def test_brief_is_offered_once_on_floor_2(serve, connect, restart):
    server = serve(STAIRWELL)
    player = connect(server)
    assert OFFER not in player.opening + player.ask("wait")
    assert player.ask("down").splitlines()[-1] == OFFER
    replies = [player.ask(line) for line in ("wait", "up", "down")]
    player = restart(server)
    replies += [player.opening, player.ask("wait"), player.ask("up"), player.ask("down")]
    replies += [player.ask(line) for line in ("new game", "yes", "down")]
    assert replies[-1].startswith("You reach floor 2.")
    assert not [reply for reply in replies if OFFER in reply]


@pytest.mark.parametrize("choice", ["brief", "verbose"])
def test_brief_is_not_offered_to_a_player_who_has_chosen(serve, connect, choice):
    player = connect(serve(STAIRWELL))
    player.ask(choice)
    reply = player.ask("down")
    assert "loor 2." in reply
    assert OFFER not in reply


def test_a_silenced_kind_is_left_out_until_it_is_unsilenced(serve, connect, restart):
    server = serve(GNAT)
    player = connect(server)
    player.ask("wait")
    assert "The gnat misses." in [player.ask("wait") for _ in range(5)]
    assert player.ask("silence misses") == "Silenced, misses."
    player = restart(server)
    assert player.ask("silence") == "Silenced, misses."
    replies = [player.ask("wait") for _ in range(5)]
    assert all(reply and "miss" not in reply for reply in replies)
    assert player.ask("unsilence misses") == "Nothing is silenced."
    assert "The gnat misses." in [player.ask("wait") for _ in range(5)]


def test_danger_is_no_kind_to_silence(serve, connect):
    player = connect(serve(HALL))
    assert player.ask("silence danger") == f"You can silence {KINDS}. Danger is always told."
    assert player.ask("silence") == "Nothing is silenced."


def test_wounds_and_peril_are_told_with_everything_silenced(serve, connect):
    player = connect(serve(RING))
    player.ask("silence all; wait")
    assert player.ask("attack") == "The ogre hits you for 9. Health 31 of 40."
    player.ask("attack")
    player.ask("attack")
    assert player.ask("attack").startswith("The ogre could kill you. Health 4 of 40.")


def test_a_newcomer_and_its_announced_attack_are_told_with_everything_silenced(serve, connect):
    player = connect(serve(SLINGER))
    player.ask("silence all")
    assert "40 feet due east" in player.ask("open a")
    heard = " ".join(player.ask("wait") for _ in range(3))
    assert "The ogre readies its boulder. To get clear, step" in heard


@pytest.mark.parametrize("restarts", [False, True], ids=["at once", "after a restart"])
@pytest.mark.parametrize(
    ("before", "walk", "end"),
    [
        ([], "go east", "You follow the corridor. You stop 10 feet from a closed door."),
        ([], "explore", "You enter room 2."),
        (["explore", "explore"], "go room 1", "You enter room 1."),
    ],
    ids=["go east", "explore", "go room"],
)
def test_continue_ends_an_interrupted_walk(serve, connect, restart, before, walk, end, restarts):
    server = serve(LANE)
    player = connect(server)
    for line in before:
        player.ask(line)
    assert "You are hurt for 1." in player.ask(walk)
    assert player.ask("where am i").startswith("You are in a corridor")
    if restarts:
        player = restart(server)
    assert end in player.ask("continue")


def test_continue_needs_an_interrupted_walk(serve, connect):
    player = connect(serve(LANE))
    assert player.ask("continue") == "No walk was interrupted."
    assert turn_of(player) == 1
    player.ask("go east")
    player.ask("continue")
    assert player.ask("continue") == "No walk was interrupted."


def test_a_mark_is_found_by_where_and_go(serve, connect, restart):
    server = serve(HALL)
    player = connect(server)
    assert player.ask("mark camp") == "Marked. To come back, type go camp."
    assert turn_of(player) == 1
    player.ask("step east; step east")
    player = restart(server)
    assert player.ask("where camp") == "Your camp is 20 feet to the west."
    player.ask("go camp")
    assert turn_of(player) == 5
    assert player.ask("go camp") == "You are there already."


def test_a_mark_moves_when_it_is_made_again(serve, connect):
    player = connect(serve(HALL))
    player.ask("mark camp; step east; step east; mark camp; step west")
    assert player.ask("where camp") == "Your camp is 10 feet to the east."


def test_the_help_hint_comes_once_a_connection(serve, connect, restart):
    server = serve(HALL)
    hinted = "There is no command xyzzy. Type help to hear some."
    player = connect(server)
    assert [player.ask("xyzzy") for _ in range(2)] == [hinted, "There is no command xyzzy."]
    assert restart(server).ask("xyzzy") == hinted


def test_a_save_outlives_a_change_of_spoken_names(serve, connect, write, restart):
    server = serve(NAMED % ("goblin", "garnet"))
    player = connect(server)
    player.ask("wait")
    assert player.ask("look east") == "To the east, you see a goblin."
    assert player.ask("inventory") == "You carry a garnet."
    write("map.lua", NAMED % ("troll", "spinel"))
    player = restart(server)
    assert turn_of(player) == 2
    assert player.ask("look east") == "To the east, you see a troll."
    assert player.ask("inventory") == "You carry a spinel."
    assert player.ask("talk troll") == "The hook calls it orc."


def test_the_tutorial_teaches_in_brief(serve, connect):
    player = connect(serve())
    player.ask("brief")
    player.ask("tutorial")
    assert "Type take sword." in player.ask("go a")
