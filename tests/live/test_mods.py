"""Mods together, the second game, and edits under a saved game, on the real program."""

import json

from harness import ROOT, Player, Server, run

MODS = [ROOT / "content/mods/wine-press", ROOT / "content/mods/well-shaft"]
PACK_OPTIONS = [word for mod in MODS for word in ("--pack", mod)]
FARM = """game { name = "farm", floors = "yard" }
monster { name = "%s", behavior = "peaceful" %s }
floor { name = "yard", rooms = { { name = "pen", contents = "%s" } } }
"""


def write_farm(folder, bird, more=""):
    folder.mkdir(exist_ok=True)
    (folder / "farm.lua").write_text(FARM % (bird, more, bird))
    return folder


def play(data, lines, *options):
    with Server(data, "--seed", 1, "--wizard", *options) as server:
        player = Player(server.port)
        replies = [player.ask(line) for line in lines]
        player.close()
    return replies


def test_the_example_mods_work_together(data):
    result = run("check", *PACK_OPTIONS)
    assert (result.returncode, result.stderr) == (0, "")
    described = run("check", "--describe", *PACK_OPTIONS).stdout
    assert "Floor 2, wine press" in described
    assert "Floor 3, well shaft" in described
    goal, *arrivals = play(data, ["goal", "jump 2", "jump 3", "jump 14"], *PACK_OPTIONS)
    assert goal.endswith("floor 14.")
    assert all("You reach floor" in reply for reply in arrivals)


def test_both_endings_of_the_second_game_are_reached():
    walkthroughs = list((ROOT / "content/tidewater/walkthroughs").glob("*.lua"))
    assert len(walkthroughs) == 2
    assert all("You have won" in path.read_text() for path in walkthroughs)
    result = run("check", "--pack", ROOT / "content/tidewater")
    assert (result.returncode, result.stderr) == (0, "")
    assert "2 transcripts played" in result.stdout


def test_each_game_keeps_its_save_across_a_restart(data):
    first = play(data, ["wait 3", "new game", "tidewater", "wait"])
    assert "tidewater" in first[1]
    assert "turn 4." in play(data, ["new game earshot"])[0]
    assert "turn 2." in play(data, ["new game tidewater"])[0]


def test_check_names_the_saves_that_an_edit_would_shut_out(data, tmp_path):
    farm = write_farm(tmp_path / "farm", "goose")
    play(data, ["wait"], "--pack", farm)
    assert run("check", "--pack", farm, "--data", data).returncode == 0
    result = run("check", "--pack", write_farm(farm, "gander"), "--data", data)
    assert result.returncode == 1
    assert "would be shut out. It needs the definition of goose" in result.stderr
    write_farm(farm, "gander", ', was = "goose"')
    assert run("check", "--pack", farm, "--data", data).returncode == 0


def test_reload_has_a_way_forward(data, tmp_path):
    farm = write_farm(tmp_path / "farm", "goose")
    with Server(data, "--wizard", "--pack", farm) as server:
        player = Player(server.port)
        write_farm(farm, "gander")
        assert "type new game" in player.ask("reload")
        assert "goose" in player.ask("look")
        player.ask("new game")
        assert "gander" in player.ask("yes")
        assert "reloaded" in player.ask("reload")
        player.close()


def test_describe_tells_named_rooms_and_the_true_start(tmp_path):
    file = tmp_path / "mod.lua"
    file.write_text(
        'room { name = "bakery", depth = { 2, 3 }, size = { 4, 3 }, contents = "ruby" }\n'
        'floor { name = "top", map = "@>\\n.." }\n'
        'floor { name = "low", map = "<.###..\\n.@+..<." }\n'
    )
    described = run("check", "--describe", file).stdout
    assert "The room bakery may be on floors 2 to 3." in described
    assert "a ruby" in described
    low = described.partition(", low, ")[2]
    assert "stairs up" in low.partition("Room 1.")[2].partition("Room 2.")[0]
    arrival = play(tmp_path / "data", ["down"], "--map", file)[0]
    assert arrival.partition("It is ")[2][:13] == low.partition("It is ")[2][:13]


def test_a_board_of_floats_is_read(tmp_path):
    board = tmp_path / "board.json"
    board.write_text(json.dumps([[0.0, 1.0], [0.0, 0.0]]))
    assert run("route", board, "--from", "0,0", "--to", "1,1").stdout.startswith("Moves 2.")
    board.write_text("[[0.5, 0]]")
    assert run("route", board, "--from", "0,0", "--to", "0,1").returncode == 1
