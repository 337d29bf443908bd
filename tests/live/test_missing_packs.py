"""A save whose pack or map is missing locks no one out, and is never thrown away."""

import pytest
from harness import saved, turn_of
from maps import DEN, HALL
from wire import DO, GMCP, TTYPE, WONT, gmcp_in

LACKS = "Your game needs the missing pack map.lua."
OFFER = "Type new game to start another. This one will be kept, and resumed when it can be."


def game_parts(data, slot):
    parts = saved(data)[1].items()
    return {key.removeprefix(slot): part for key, part in parts if key.startswith(slot)}


@pytest.fixture
def stranded(serve, connect):
    """A player who has played on a map, and has come back to a server without it."""
    player = connect(serve(HALL))
    for line in ("set units meters", "wait", "new game", "yes", "take ruby", "note keep this"):
        player.ask(line)
    player.close()
    return connect(serve())


def test_the_player_is_logged_in_and_told_what_is_missing(stranded, data):
    assert stranded.opening.splitlines() == [
        "Welcome back, tester.",
        "The save of tester needs the missing pack map.lua, and has been left untouched.",
        OFFER,
    ]
    before = saved(data)
    for line in ("look", "", "n", "explore", "tutorial", "xyzzy", "again", "notes"):
        assert stranded.ask(line) == f"{LACKS}\n{OFFER}", line
    assert stranded.ask("resume") == "You have no other game that can be played."
    assert stranded.ask("help new").startswith("New game.")
    assert saved(data) == before


def test_a_new_game_sets_the_old_aside_whole_and_keeps_settings_and_scores(stranded, data):
    old, scores = game_parts(data, "game/"), stranded.ask("scores")
    assert scores.startswith("1 game")
    stranded.ask("set letters phonetic")
    assert stranded.ask("new game").startswith("Your old game is set aside.")
    assert game_parts(data, "aside/1/") == old
    assert stranded.ask("scores") == scores
    assert "Units, meters." in stranded.ask("set")
    assert "Letters, phonetic." in stranded.ask("set")
    assert turn_of(stranded) == 1


def test_the_old_game_resumes_when_its_pack_is_back_and_the_new_one_waits(stranded, serve, connect):
    for line in ("new game", "wait 5"):
        stranded.ask(line)
    server = serve(HALL)
    player = connect(server)
    assert "Your old game can be played again. Type resume for your other game." in player.opening
    assert "ruby" in player.ask("inventory")
    assert "keep this" in player.ask("notes")
    assert "Floor 1, turn 6." in player.ask("resume")
    assert turn_of(connect(server)) == 6
    assert "Floor 1, turn 2." in connect(server).ask("resume")
    without = connect(serve())
    assert without.opening.endswith("Or type resume for your other game.")
    assert "Floor 1, turn 6." in without.ask("resume")


def test_a_finished_game_locks_no_one_out_and_does_not_come_back(serve, connect):
    player = connect(serve(DEN))
    assert any("You are dead" in player.ask("wait") for _ in range(40))
    player = connect(serve())
    for line in ("new game", "wait"):
        player.ask(line)
    player = connect(serve(DEN))
    assert "old game" not in player.opening
    assert turn_of(player) == 2
    assert player.ask("scores").startswith("1 game")


def test_a_pack_can_come_and_go_in_a_terminal(play, write):
    lunch = 'game { name = "lunch", floors = "cafe" } floor { name = "cafe", map = "@.>" }'
    pack = ["--pack", write("lunch/lunch.lua", lunch).parent]
    play(["wait", "tutorial"], *pack)
    result = play(["new game", "turn"])
    assert result.returncode == 0
    assert "needs the missing pack lunch" in result.stdout
    assert result.stdout.endswith("It is turn 1.\n")
    assert play(["turn"], *pack).stdout.endswith("It is turn 2.\n")


def test_a_client_is_sent_no_room_until_there_is_one(stranded, serve, connect):
    player = connect(serve(), None)
    player.exchange(WONT + TTYPE + DO + GMCP)
    assert gmcp_in(player.exchange(b"tester\r\n")) == []
    assert "Room.Info" in dict(gmcp_in(player.exchange(b"new game\r\n")))


def test_an_alias_or_a_packs_command_wins_over_resume(serve, connect):
    command = 'command { name = "resume", run = function(_, game) game:say("Mine.") end }'
    player = connect(serve(HALL + command))
    assert player.ask("resume").startswith("Mine.")
    player.ask("alias resume turn")
    assert player.ask("resume").startswith("It is turn")
