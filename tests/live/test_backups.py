"""Backups, restores, and the copy that is taken before an upgrade."""

import random
import re
import shutil
import sqlite3
from contextlib import closing

import pytest
from harness import ROOT, query, refusal, rewrite, run, saved, turn_of
from maps import HALL

OLD_FORMATS = pytest.mark.parametrize("old", [1, 2])


@pytest.fixture
def copy(play, operate, tmp_path):
    """A backup of one player, on turn 2."""
    play(["wait"])
    assert operate("backup", tmp_path / "copy.db").stdout.endswith("and checked: 1 player.\n")
    return tmp_path / "copy.db"


def turn_in(play):
    return int(re.search(r"It is turn (\d+)", play(["turn"]).stdout)[1])


def lay_old(data, old):
    data.mkdir()
    shutil.copy(ROOT / f"tests/data/format-{old}.db", data / "earshot.db")


def test_a_backup_made_while_serving_is_restored_after_a_kill(serve, connect, operate, tmp_path):
    server = serve(HALL)
    player = connect(server)
    player.ask("wait")
    assert operate("backup", tmp_path / "copy.db").returncode == 0
    player.ask("wait 5")
    assert "Stop the server first" in refusal(operate("restore", tmp_path / "copy.db"))
    assert player.ask("wait") == "Time passes."
    # The log that this leaves behind must not undo the restore.
    server.kill()
    kept = re.search(r"is kept in (.*)\.", operate("restore", tmp_path / "copy.db").stdout)[1]
    server.start()
    assert turn_of(connect(server)) == 2
    server.kill()
    assert operate("restore", kept).returncode == 0
    server.start()
    assert turn_of(connect(server)) == 8


def test_each_restore_keeps_what_it_replaces(copy, play, operate):
    kept = []
    for waits in (1, 2, 3):
        play(["wait"] * waits)
        kept += re.findall(r"is kept in (.*)\.", operate("restore", copy).stdout)
        assert turn_in(play) == 2
    assert [operate("restore", file).returncode or turn_in(play) for file in kept] == [3, 4, 5]


@pytest.mark.parametrize(
    "ruin",
    [lambda whole: b"Dear diary." + whole[11:], lambda whole: whole[:9000], lambda _: b""],
    ids=["its header", "cut short", "empty"],
)
def test_a_ruined_database_is_replaced_and_kept(copy, play, operate, data, ruin):
    ruined = ruin((data / "earshot.db").read_bytes())
    (data / "earshot.db").write_bytes(ruined)
    assert operate("backup", copy.with_name("again.db")).returncode == 1
    assert operate("restore", copy).returncode == 0
    assert turn_in(play) == 2
    (kept,) = (data / "kept").iterdir()
    assert kept.read_bytes().startswith(ruined)


def test_a_restore_makes_a_folder_that_is_gone(copy, play, operate, data):
    shutil.rmtree(data)
    assert operate("restore", copy).stdout == f"The saves in {data} are restored: 1 player.\n"
    assert turn_in(play) == 2
    assert (data / "earshot.db").stat().st_mode & 0o077 == 0


def test_a_restore_waits_for_any_program_that_has_the_saves(copy, serve, operate, data):
    with closing(sqlite3.connect(data / "earshot.db")) as other:
        other.execute("SELECT * FROM players").fetchall()
        assert "are in use" in refusal(operate("restore", copy))
    serve()
    (data / "earshot.db").unlink()
    assert "are in use" in refusal(operate("restore", copy))


@pytest.mark.parametrize(
    ("spoil", "told"),
    [
        (lambda _: b"", "it holds no saves"),
        (lambda _: b"Dear diary.\n" * 100, "file is not a database"),
        (lambda whole: whole[: len(whole) // 2], "malformed"),
        (lambda whole: whole.replace(b"game/hero", b"game/zero", 1), "The file is damaged"),
        (lambda whole: whole[:63] + b"\x7f" + whole[64:], "is from a newer Earshot"),
    ],
    ids=["empty", "text", "cut short", "its index", "newer"],
)
def test_a_bad_file_is_never_restored(copy, play, operate, spoil, told):
    play(["wait"])
    copy.write_bytes(spoil(copy.read_bytes()))
    assert told in refusal(operate("restore", copy, "--anyway"))
    assert turn_in(play) == 3


@pytest.mark.parametrize(
    ("change", "told"),
    [
        ("UPDATE parts SET bytes = x'00' WHERE part = 'game/notes' AND", "wrong in game/notes"),
        ("DELETE FROM parts WHERE part = 'game/floor/1/cells' AND", "a part is missing"),
        ("DELETE FROM parts WHERE part = 'profile' AND", "its settings are damaged"),
        ("DELETE FROM parts WHERE", "it has no parts"),
    ],
)
def test_a_damaged_player_is_named_and_restored_only_on_request(
    play, operate, data, tmp_path, change, told
):
    play(["wait"])
    play([], name="ann")
    query(data, f"{change} player = 'ann'")
    copy = tmp_path / "copy.db"
    named, outcome = refusal(operate("backup", copy)).splitlines()
    assert re.fullmatch(f"The save of ann is damaged: .*{told}.", named)
    assert str(copy) in outcome
    play(["wait"])
    assert refusal(operate("restore", copy)).startswith(named)
    assert turn_in(play) == 3
    assert operate("restore", copy, "--anyway").stdout.startswith(named)
    assert turn_in(play) == 2


def test_a_missing_pack_or_damage_that_is_set_aside_fails_no_backup(
    play, operate, data, write, tmp_path
):
    play([], "--map", write("map.lua", HALL), name="ann")
    play([])
    for part in ("profile", "game/hero"):
        rewrite(data, part, b"spoiled")
    play(["new game"])
    assert operate("backup", tmp_path / "copy.db").returncode == 0
    assert operate("import", tmp_path / "copy.db", "tester", "--as", "bob").returncode == 0


def test_a_backup_that_is_called_sound_has_every_part_as_it_was(play, data, tmp_path):
    names = ("ann", "bob")
    for name in names:
        play(["explore"] * 3, name=name)
    whole, sound = (data / "earshot.db").read_bytes(), [saved(data, name)[1] for name in names]
    dice, refused = random.Random(7), 0
    for trial in range(60):
        folder = tmp_path / str(trial)
        (folder / "copy").mkdir(parents=True)
        at, size = dice.randrange(len(whole) - 512), dice.choice([1, 8, 512])
        (folder / "earshot.db").write_bytes(whole[:at] + dice.randbytes(size) + whole[at + size :])
        result = run("backup", "--data", folder, folder / "copy/earshot.db")
        if result.returncode == 0:
            assert [saved(folder / "copy", name)[1] for name in names] == sound
        else:
            assert re.search("damaged|malformed", refusal(result))
            refused += 1
    assert refused > 10


def test_a_backup_needs_saves_and_overwrites_nothing(play, operate, write, data):
    precious = write("precious", "Keep me.")
    assert (
        refusal(operate("backup", precious.with_name("copy"))) == f"There are no saves in {data}."
    )
    play(["wait"])
    assert "exists already" in refusal(operate("backup", precious))
    assert precious.read_text() == "Keep me."


@OLD_FORMATS
def test_a_backup_and_a_restore_leave_the_format_as_it_is(operate, data, tmp_path, old):
    lay_old(data, old)
    assert operate("backup", tmp_path / "copy.db").returncode == 0
    assert operate("restore", tmp_path / "copy.db").returncode == 0
    assert query(data, "PRAGMA user_version") == [(old,)]


@OLD_FORMATS
def test_an_upgrade_first_keeps_the_saves_as_they_were(serve, operate, data, old):
    lay_old(data, old)
    before = query(data, "SELECT * FROM players"), query(data, "SELECT * FROM parts")
    server = serve()
    kept = re.search(r"The old ones are kept in (.*)", server.log())[1]
    server.kill()
    assert operate("restore", kept).returncode == 0
    assert (query(data, "SELECT * FROM players"), query(data, "SELECT * FROM parts")) == before


def test_saves_are_not_upgraded_under_an_older_server_or_with_no_copy(operate, data, write):
    lay_old(data, 2)
    with closing(sqlite3.connect(data / "earshot.db")) as older:
        older.execute("PRAGMA journal_mode = WAL")
        older.execute("SELECT * FROM players").fetchall()
        assert "an older Earshot has it open" in refusal(operate("players"))
    write("data/kept", "This is no folder.")
    assert "cannot be written" in refusal(operate("players"))
    assert query(data, "PRAGMA user_version") == [(2,)]


def test_a_bundle_of_format_2_that_is_cut_short_spoils_only_its_own_player(operate, play, data):
    lay_old(data, 2)
    query(data, "UPDATE players SET recent = substr(recent, 1, 40) WHERE name = 'learner'")
    assert "damaged" in play([], name="learner").stdout
    assert "Floor 2" in play([], name="veteran").stdout
