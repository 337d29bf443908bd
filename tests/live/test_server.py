"""Names, settings that shape the wire, and how the program starts and stops."""

import os
import socket

import pytest
from harness import query, run, text_of
from maps import DEN, FIRST_ROOM, HALL
from wire import DO, END_OF_RECORD, EOR, GO_AHEAD, NAWS, WILL, sub


def refusal(result, status=1):
    """The one line that a refused start prints."""
    assert (result.returncode, result.stdout) == (status, "")
    (line,) = result.stderr.splitlines()
    assert line.endswith((".", "?"))
    return line


def test_a_second_connection_takes_over_and_the_first_is_told(serve, connect):
    server = serve(HALL)
    first = connect(server, "Ann")
    first.ask("wait")
    second = connect(server, "ann")
    assert first.last_words() == "Another connection has taken over this game. Goodbye."
    first.close()
    assert second.ask("turn") == "It is turn 2."
    connect(server, "ANN")
    assert "taken over" in second.last_words()


@pytest.mark.parametrize(
    ("name", "again"),
    [("Ann", "aNN"), ("Mary Jo", "  mary   jo "), ("Zoë", "ZOË"), ("Иван", "иВАН")],
)
def test_a_name_is_the_same_in_any_case(serve, connect, name, again):
    server = serve(HALL)
    connect(server, name).ask("wait")
    player = connect(server, again)
    assert player.opening.startswith("Welcome back")
    assert player.ask("turn") == "It is turn 2."


def test_a_new_name_is_told_so_and_can_switch(serve, connect):
    server = serve(HALL)
    connect(server, "Ann").ask("wait")
    player = connect(server, "Anm")
    assert player.opening.startswith("Anm is a new name. If that was a slip, type switch.\n")
    assert player.ask("switch") == "What is your name?"
    assert player.ask("Ann").startswith("Welcome back, Ann.")
    assert player.ask("turn") == "It is turn 2."


@pytest.mark.parametrize("name", ["", "   ", "a" * 41, "../ann", "<ann>"])
def test_a_bad_name_is_asked_for_again(serve, connect, name):
    player = connect(serve(HALL), None)
    assert player.ask(name).endswith("What is your name?")
    assert FIRST_ROOM in player.ask("Ann")


@pytest.mark.parametrize(
    "line", ["explore", "Help.", "new game", "new game seed 4", "n", "go north", "take all", "yes"]
)
def test_a_command_is_never_taken_as_a_new_name(serve, connect, data, line):
    player = connect(serve(HALL), line)
    assert player.opening.endswith("is a command, and the game has not begun.\nWhat is your name?")
    assert query(data, "SELECT name FROM players") == []
    assert FIRST_ROOM in player.ask("Fight Club")


def test_a_name_that_is_a_command_still_opens_if_it_exists(serve, connect, data):
    server = serve(HALL)
    connect(server).ask("wait; switch")
    query(data, "UPDATE players SET name = 'new game'")
    query(data, "UPDATE parts SET player = 'new game'")
    assert connect(server, "new game").ask("turn") == "It is turn 2."


def test_quit_leaves_the_name_question(serve, connect):
    player = connect(serve(HALL), None)
    player.socket.sendall(b"quit\r\n")
    assert player.last_words() == "Goodbye."


def test_are_you_there_is_answered_and_spoils_no_line(serve, connect):
    player = connect(serve(HALL))
    assert text_of(player.exchange(b"tu\xff\xf6rn\r\n")) == "Earshot is here.\nIt is turn 1."


def test_each_name_has_its_own_dungeon_and_settings(serve, connect):
    server = serve(HALL)
    ann, bob = connect(server, "Ann"), connect(server, "Bob")
    ann.ask("take ruby")
    ann.ask("set units meters")
    assert "ruby" not in ann.ask("look")
    assert bob.ask("look").startswith(FIRST_ROOM)
    assert "The room contains a ruby." in bob.ask("look")
    assert (ann.ask("turn"), bob.ask("turn")) == ("It is turn 2.", "It is turn 1.")


def test_an_unknown_command_gets_one_line_and_takes_no_time(serve, connect):
    player = connect(serve(HALL))
    assert player.ask("xyzzy") == "There is no command xyzzy. Type help to hear some."
    assert player.ask("turn") == "It is turn 1."


def test_quit_says_goodbye_and_plays_nothing_after_it(serve, connect):
    server = serve(HALL)
    player = connect(server)
    player.socket.sendall(b"quit\r\nwait\r\n")
    assert player.last_words() == "Your game is saved. Goodbye."
    assert connect(server).ask("turn") == "It is turn 1."


def test_typeahead_skips_turns_that_waited_behind_a_new_danger(serve, connect):
    player = connect(serve(HALL))
    reply = player.ask("go a\r\nwait\r\nwait\r\nturn")
    assert "An orc appears" in reply
    assert reply.splitlines()[-3:] == ["Skipped.", "Skipped.", player.ask("turn")]
    assert player.ask("wait") == "Time passes."


def test_typeahead_is_played_while_all_is_quiet(serve, connect):
    reply = connect(serve(HALL)).ask("wait\r\nwait\r\nturn")
    assert reply == "Time passes.\nTime passes.\nIt is turn 3."


def test_typeahead_keep_plays_every_line(serve, connect):
    player = connect(serve(HALL))
    player.ask("set typeahead keep")
    reply = player.ask("go a\r\nwait\r\nwait")
    assert "An orc appears" in reply
    assert reply.splitlines()[-2:] == ["Time passes.", "Time passes."]


def test_piped_input_is_always_kept(play, write):
    result = play(["go a", "wait", "wait"], "--map", write("map.lua", HALL))
    assert (result.returncode, result.stderr) == (0, "")
    assert "An orc appears" in result.stdout
    assert result.stdout.splitlines()[-2:] == ["Time passes.", "Time passes."]


@pytest.mark.parametrize(("agrees", "mark"), [(False, GO_AHEAD), (True, END_OF_RECORD)])
def test_a_prompt_and_nothing_else_is_marked(serve, connect, agrees, mark):
    player = connect(serve(HALL), None)
    if agrees:
        player.exchange(DO + EOR)
    assert b"\xff" not in player.exchange(b"Ann\r\nlook\r\n")
    player.ask("set prompt on")
    assert player.exchange(b"turn\r\n") == b"It is turn 1.\r\nReady. " + mark
    assert player.exchange(b"set prompt off\r\n") == b"Prompt, off.\r\n"


def test_wrapping_is_opt_in_even_in_a_narrow_window(serve, connect):
    player = connect(serve(HALL))
    player.exchange(WILL + NAWS + sub(NAWS, bytes([0, 30, 0, 24])))
    whole = player.ask("look")
    assert whole.splitlines()[0] == FIRST_ROOM
    for setting, width in [(20, 20), (200, 30)]:
        player.ask(f"set wrap {setting}")
        wrapped = player.ask("look")
        assert wrapped.split() == whole.split()
        assert width - 8 < max(map(len, wrapped.splitlines())) <= width


def test_color_is_opt_in_and_changes_no_word(serve, connect):
    server = serve(HALL)
    plain, colored = connect(server, "Ann"), connect(server, "Bob")
    colored.ask("set color on")
    words, painted = plain.ask("go a"), colored.ask("go a")
    assert "\x1b" not in words
    assert painted.endswith("\x1b[0m")
    assert painted.replace("\x1b[1;31m", "").replace("\x1b[0m", "") == words


@pytest.mark.parametrize("size", [1025, 1_000_000])
def test_a_line_too_long_is_refused_whole(serve, connect, size):
    player = connect(serve(HALL))
    too_long = "That line is over 1024 bytes long, and was ignored."
    assert player.ask("wait".ljust(size)).replace("1,024", "1024") == too_long
    assert player.ask("turn".ljust(1024)) == "It is turn 1."


def test_death_ends_the_game_until_a_new_one(serve, connect):
    server = serve(DEN)
    player = connect(server)
    assert any("You are dead" in player.ask("wait") for _ in range(40))
    player = connect(server)
    assert player.ask("wait") == "This game is over. Type new game to play again."
    player.ask("new game")
    assert player.ask("turn") == "It is turn 1."


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        (["serve", "--colour", "on"], "There is no option --colour; see earshot serve --help."),
        (["serve", "--prot", "1"], "There is no option --prot, though there is --port;"),
        (["sevre"], "There is no command sevre, though there is serve; see earshot --help."),
        (["players", "ann", "bob"], "ann is one word too many"),
        (["serve", "--passwords"], "--passwords needs a value"),
        (["serve", "--web-name", "example.org:80"], "example.org:80 is not a bare host name"),
        (["serve", "--web-port", "4000"], "a port of their own"),
        (["serve", "--port", "70000"], "70000"),
        (["serve", "--port", "many"], "many"),
        (["play", "--seed", "-1"], "-1"),
        (["backup"], "file"),
        (["dance"], "dance"),
        ([], "command"),
    ],
)
def test_wrong_usage_is_one_sentence_and_status_2(arguments, named):
    assert named in refusal(run(*arguments), status=2)


def test_help_is_a_command_too():
    assert run("help").stdout == run("--help").stdout
    assert "--web-port" in run("help", "serve").stdout


def test_a_busy_port_is_one_sentence(data):
    with socket.create_server(("127.0.0.1", 0)) as holder:
        port = holder.getsockname()[1]
        line = refusal(run("serve", "--port", port, "--data", data))
    assert line.startswith(f"Port {port} is already in use")


@pytest.mark.parametrize("command", [["serve", "--port", 0], ["play"]])
def test_an_unwritable_data_folder_is_one_sentence(write, command):
    folder = write("a file", "") / "saves"
    assert f"The data folder {folder} cannot be written" in refusal(run(*command, "--data", folder))


@pytest.mark.parametrize("command", [["serve", "--port", 0], ["play"]])
def test_a_broken_or_absent_map_is_one_sentence(write, data, command):
    broken = write("broken.lua", HALL.replace("#r..#", "#q..#"))
    line = refusal(run(*command, "--data", data, "--map", broken))
    assert line.startswith(f"{broken}:9: Floor hall: the letter q")
    absent = broken.with_name("absent.lua")
    assert refusal(run(*command, "--data", data, "--map", absent)).startswith(f"{absent}:")


def test_saves_go_to_the_xdg_folder_from_any_working_folder(tmp_path):
    environment = os.environ | {"XDG_DATA_HOME": str(tmp_path / "xdg")}
    result = run("play", "--name", "Ann", stdin="turn\n", env=environment, cwd=tmp_path)
    assert result.stdout.endswith("It is turn 1.\n")
    assert (tmp_path / "xdg/earshot/earshot.db").exists()


def test_a_client_that_never_reads_holds_up_no_one(serve, connect):
    server = serve(HALL)
    deaf = connect(server, "Deaf")
    deaf.socket.sendall(b"help\r\n" * 5000)
    assert connect(server, "Ann").ask("turn") == "It is turn 1."
    deaf.close()
    assert text_of(connect(server, "Deaf").exchange(b"turn\n")) == "It is turn 1."
