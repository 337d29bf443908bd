"""The authoring loop that --wizard opens."""

import pytest
from harness import run
from maps import HALL


def with_ruby(description):
    return HALL.replace('class = "gem"', f'class = "gem", description = "{description}"')


@pytest.fixture
def wizard(serve, connect):
    return connect(serve(with_ruby("It is dull."), "--wizard"))


def test_without_the_flag_there_are_no_such_commands(serve, connect):
    player = connect(serve(HALL))
    for line in ("reload", "check", "record", "spawn orc", "reveal", "jump 2"):
        assert player.ask(line).startswith(f"There is no command {line.split()[0]}.")


def test_reload_takes_in_an_edit_and_keeps_the_game(wizard, write):
    wizard.ask("take ruby")
    write("map.lua", with_ruby("It glows."))
    assert "It is dull." in wizard.ask("examine ruby")
    assert wizard.ask("reload") == "The content is reloaded."
    assert "It glows." in wizard.ask("examine ruby")
    assert "ruby" in wizard.ask("inventory")
    assert wizard.ask("turn") == "It is turn 2."


@pytest.mark.parametrize(
    ("edit", "told"),
    [
        (HALL.replace("plural", "plurl"), "map.lua:2: Item ruby: unknown field plurl."),
        (HALL.replace('"orc"', '"test ogre"').replace('"hall"', '"cave"'), "Your game needs"),
    ],
    ids=["a fault", "a definition in use is gone"],
)
def test_a_bad_edit_keeps_the_old_content(wizard, write, edit, told):
    write("map.lua", edit)
    reply = wizard.ask("reload")
    assert reply.startswith(told)
    assert reply.endswith("The old content is kept.")
    assert "It is dull." in wizard.ask("examine ruby")
    assert wizard.ask("wait") == "Time passes."


def test_check_reads_the_files_and_plays_their_transcripts(wizard, write):
    assert wizard.ask("check") == "No errors, no warnings, no transcripts played."
    write("map.lua", HALL + "--[[ transcript\n> turn\nIt is turn 9.\n]]")
    fault, summary = wizard.ask("check").splitlines()
    assert fault.startswith(f"map.lua:{HALL.count(chr(10)) + 2}: Transcript")
    assert summary == "1 error, no warnings, 1 transcript played."


def test_a_recording_is_a_transcript_that_check_passes(wizard, write, data):
    assert "first-walk.lua" in wizard.ask("record first walk")
    lines = ["take ruby", "go a", "note odd ]] brackets", "attack orc"]
    replies = [wizard.ask(line) for line in lines]
    wizard.ask("record")
    wizard.ask("wait")
    recording = (data / "first-walk.lua").read_text()
    assert f"> go a\n{replies[1]}\n" in recording
    assert recording.endswith(f"> attack orc\n{replies[3]}\n]]\n")
    result = run("check", write("replay.lua", HALL + recording))
    assert result.stdout == "No errors, no warnings, 1 transcript played.\n", result.stderr
    assert "first-walk-2.lua" in wizard.ask("record first walk")


def test_an_empty_recording_claims_no_file(wizard):
    wizard.ask("record")
    assert wizard.ask("record") == "Recording stopped. Nothing was played, so there is no file."


def test_a_recording_stays_in_the_data_folder(wizard, data, tmp_path):
    wizard.ask("record ../outside")
    wizard.ask("wait")
    recordings = set(tmp_path.rglob("*.lua")) - {tmp_path / "map.lua"}
    assert [file.parent for file in recordings] == [data]


def test_spawn_makes_monsters_and_things(wizard):
    wizard.ask("spawn 2 rubies")
    assert "3 rubies" in wizard.ask("look")
    wizard.ask("spawn orc")
    assert "You are within reach of an orc." in wizard.ask("look")
    assert wizard.ask("spawn xyzzy").startswith("No monster, item or terrain is called xyzzy.")


def test_reveal_maps_the_floor(wizard):
    assert wizard.ask("doors") == "Door A, east, closed, unexplored."
    assert "The stairs down are in room 2." in wizard.ask("reveal")
    assert wizard.ask("doors") == "Door A, east, closed, to room 2."


def test_jump_goes_to_a_floor_and_the_old_one_stays_as_it_was_left(wizard):
    wizard.ask("take ruby")
    assert "You reach floor 3." in wizard.ask("jump 3")
    assert wizard.ask("jump 999").startswith("Say a floor from 1 to")
    assert "floor 1" in wizard.ask("jump 1")
    assert "ruby" not in wizard.ask("look")
