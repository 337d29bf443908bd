"""A pack is one file that a friend can be given, however it was zipped or copied."""

import io
import shutil
import zipfile

import pytest
from harness import ROOT, refusal, run

GAME = """game { name = "lunch", floors = "cafe", description = "Soup, soon.", goal = "%s" }
floor { name = "cafe", rooms = { { name = "cafe", contents = "stairs down" } } }"""
LUNCH = GAME % "Find the soup."


def manifest(name, version="1.0", more=""):
    return f'pack {{ name = "{name}", version = "{version}", author = "Ann", {more} }}\n'


def zipped(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def command(name, reply):
    return f'command {{ name = "{name}", run = function(_, game) game:say({reply}) end }}\n'


def installed(operate):
    return [line for line in operate("packs").stdout.splitlines() if "comes with" not in line]


SOUP = {"pack.lua": manifest("soup"), "game.lua": LUNCH}
ZIPS = {
    "flat": SOUP,
    "windows": {"Soup/": ""}
    | {f"Soup/{name}": "\ufeff" + text.replace("\n", "\r\n") for name, text in SOUP.items()}
    | {"Soup/Thumbs.db": b"\xd0\xcf", "Soup/desktop.ini": "[.ShellClassInfo]"},
    "powershell": {f"soup\\{name}": text for name, text in SOUP.items()},
    "macos": {f"soup/{name}": text for name, text in SOUP.items()}
    | {"__MACOSX/soup/._game.lua": b"\0\5\x16\7", "soup/.DS_Store": b"\0\0\0\1Bud1"},
    "zipped twice over": {f"soup (1)/soup/{name}": text for name, text in SOUP.items()}
    | {"README.txt": "Enjoy."},
    "accents": {f"soupe à l'été/{name}": text for name, text in SOUP.items()},
}


@pytest.mark.parametrize("kind", ZIPS)
def test_a_zip_plays_however_it_was_made(kind, write, play, operate):
    write("data/packs/From Ann.ZIP", zipped(ZIPS[kind]))
    result = play(["games"])
    assert result.stderr == ""
    assert "Find the soup." in result.stdout
    assert "Lunch, by Ann. Soup, soon. You are playing it." in result.stdout
    assert installed(operate) == ["soup 1.0, by Ann."]


def test_a_pack_unzipped_a_level_too_deep_plays(write, play):
    write("data/packs/soup/soup/pack.lua", manifest("soup"))
    write("data/packs/soup/soup/lib/words.lua", 'return "Deep soup."')
    write(
        "data/packs/soup/soup/game.lua",
        'local words = require "lib.words"\n' + LUNCH + command("taste", "words"),
    )
    assert "Deep soup." in play(["taste"]).stdout


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (zipped(SOUP | {"../out.lua": ""}), "the path ../out.lua leaves the pack"),
        (zipped(SOUP | {"a\\..\\..\\out.lua": ""}), "leaves the pack"),
        (zipped(SOUP | {"/out.lua": ""}), "leaves the pack"),
        (zipped(SOUP | {"C:\\out.lua": ""}), "leaves the pack"),
        (zipped(SOUP | {f"{number}.txt": "" for number in range(2000)}), "more than 2,000 files"),
        (zipped(SOUP | {"hum.wav": bytes(65 << 20)}), "more than 64 MB"),
        (zipped(SOUP)[:-30], "it is cut short, or is no zip"),
        (zipped({"notes.txt": "Soon."}), "holds no Lua files"),
    ],
    ids=["up", "backslashes", "root", "drive", "many", "large", "cut short", "no Lua"],
)
def test_a_bad_zip_is_refused_with_its_reason(content, reason, write, operate, play, tmp_path):
    assert reason in refusal(operate("packs", "add", write("soup.zip", content)))
    assert installed(operate) == []
    write("data/packs/soup.zip", content)
    result = play(["turn"])
    assert reason in result.stderr
    assert result.stdout.endswith("It is turn 1.\n")
    assert list(tmp_path.rglob("out.lua")) == []


def test_a_recording_is_read_from_the_zip_and_from_nowhere_else(write, operate, tmp_path):
    assert run("sounds", tmp_path / "sounds").returncode == 0
    recording = next((tmp_path / "sounds").rglob("*.wav")).read_bytes()
    write("hum.wav", recording)

    def with_sound(file):
        sound = f'sound {{ name = "hum", file = "{file}" }}'
        return write("soup.zip", zipped(SOUP | {"hum.lua": sound, "in/hum.wav": recording}))

    for elsewhere in ("hum.wav", "../hum.wav"):
        assert "hum.wav" in refusal(operate("packs", "add", with_sound(elsewhere)))
    assert operate("packs", "add", with_sound("in/hum.wav")).returncode == 0


def test_packs_are_added_replaced_and_removed_and_nothing_is_lost(write, operate, play, data):
    def add(version):
        files = {"pack.lua": manifest("soup", version), "game.lua": GAME % f"Soup {version}."}
        return operate("packs", "add", write("download.zip", zipped(files)))

    assert add("1.9").stdout == "Added soup 1.9.\nTo play it, type play lunch.\n"
    play(["wait 3"])
    assert "soup 1.9 is kept in" in add("1.10").stdout
    assert "1.10" in refusal(add("1.2"))
    assert installed(operate) == ["soup 1.10, by Ann."]
    assert "Soup 1.10." in play(["goal"]).stdout

    assert "soup 1.10 is kept in" in operate("packs", "remove", "Soup").stdout
    assert len(list((data / "kept").rglob("*.zip"))) == 2
    assert "needs the missing pack soup" in play(["turn"]).stdout
    assert "soup" in refusal(operate("packs", "remove", "soup"))
    assert "has been added" in refusal(operate("packs", "remove", "tidewater"))
    add("2")
    assert play(["turn"]).stdout.endswith("It is turn 4.\n")


def test_a_broken_pack_is_set_aside_with_those_that_need_it_and_its_saves_wait(
    write, play, operate
):
    write("data/packs/soup.lua", manifest("soup") + LUNCH)
    write("data/packs/salt.lua", manifest("salt", more='requires = "soup"'))
    write("data/packs/hum.lua", command("hum", '"Hm."'))
    play(["wait 3"])
    write("data/packs/soup.lua", manifest("soup") + LUNCH + "\nitem {")
    listed = "\n".join(installed(operate))
    assert "soup.lua. It is set aside." in listed
    assert "soup.lua:4:" in listed
    assert "It needs the pack soup, which is set aside." in listed
    assert "Hm." in play(["1", "hum"], name="bob").stdout
    assert "needs the missing packs soup and salt" in play(["turn"]).stdout
    write("data/packs/soup.lua", manifest("soup") + LUNCH)
    assert play(["turn"]).stdout.endswith("It is turn 4.\n")


@pytest.mark.parametrize("copy", ["pk.bak", "pk - Copy", "pk copy 2", "pk (1)", "pk.old"])
def test_a_copy_with_no_manifest_never_overrides_the_live_one(copy, write, play):
    write("data/packs/pk/game.lua", LUNCH)
    write(f"data/packs/{copy}/game.lua", GAME % "Stale." + command("stale", '"Yes."'))
    result = play(["stale"])
    assert "Find the soup." in result.stdout
    assert "There is no command stale" in result.stdout
    assert f"{copy}" in result.stderr
    assert "which is used instead" in result.stderr


def test_of_two_copies_the_higher_version_is_used(write, play):
    write("data/packs/a.lua", manifest("soup", "1.10") + LUNCH)
    write("data/packs/z.lua", manifest("soup", "1.9") + GAME % "Stale.")
    result = play([])
    assert "Find the soup." in result.stdout
    assert "It is a copy of soup 1.10" in result.stderr


def test_needs_decide_the_order_and_require_reaches_a_needed_pack(write, play):
    write("data/packs/zest/pack.lua", manifest("zest"))
    write("data/packs/zest/flavor.lua", 'item { name = "lemon" } return "Sharp."')
    write(
        "data/packs/apple.lua",
        manifest("apple", more='requires = { "base", "zest" }')
        + 'amend.item { name = "lemon", description = require "flavor" }\n'
        + LUNCH.replace('"stairs down"', '"lemon"'),
    )
    assert "Sharp." in play(["examine lemon"]).stdout


@pytest.mark.parametrize(
    ("more", "reason"),
    [
        ('requires = "tidewatr"', "which is not installed. Did you mean tidewater?"),
        ('requires = "salt"', "It needs the pack"),
        ('engine = "99", flavor = "new"', "it needs Earshot 99, and this is"),
        ('autor = "Ann"', "Did you mean author?"),
    ],
)
def test_a_manifest_that_cannot_be_met_says_why(more, reason, write, operate):
    write("data/packs/salt.lua", manifest("salt", more='requires = "soup"'))
    write("data/packs/soup.lua", manifest("soup", more=more) + LUNCH)
    (line,) = [line for line in installed(operate) if line.startswith("soup")]
    assert "It is set aside." in line
    assert reason in line


def test_names_commands_and_transcripts_belong_to_their_game(write, play, data):
    def game_with_a_letter(name):
        return (
            f'game {{ name = "{name}", floors = "hall" }}\n'
            f'item {{ name = "letter", text = "From {name}." }}\n'
            'floor { name = "hall", rooms = { { name = "hall", contents = "letter" } } }\n'
            + command("put", f'"Put, in {name}."')
        )

    for name in ("alpha", "omega"):
        write(f"data/packs/{name}/game.lua", game_with_a_letter(name))
        write(
            f"data/packs/{name}/test.lua", f"--[[ transcript\n> read letter\n... From {name}.\n]]"
        )
    lines = ["read letter", "put", "play alpha", "read letter", "put", "play earshot", "1"]
    heard = play([*lines, "spawn ring of stealth", "take ring", "put on ring"], "--wizard").stdout
    for reply in ("From omega.", "Put, in omega.", "From alpha.", "Put, in alpha.", "You put on"):
        assert heard.count(reply) == 1, reply
    result = run("check", "--pack", data / "packs/alpha", "--pack", data / "packs/omega")
    assert (result.returncode, result.stdout[-22:]) == (0, "2 transcripts played.\n")


@pytest.mark.parametrize(
    "naming",
    [manifest("whistle", more='requires = "tidewater"'), 'amend.monster { name = "Odile" }\n'],
    ids=["by its manifest", "by what it amends"],
)
def test_a_mod_adds_to_the_game_that_it_names_and_no_other(naming, write, play):
    write("data/packs/whistle.lua", naming + command("whistle", '"Peep."'))
    assert "Peep." not in play(["1", "whistle"]).stdout
    assert "Peep." in play(["play tidewater", "whistle"]).stdout


def test_games_saved_when_all_packs_were_one_play_on(data, write, play):
    """Version 0.2.0 made these. Its example was the lighthouse, and its chests held nothing."""
    write(
        "data/packs/lunch/lunch.lua",
        'game { name = "lunch", floors = "cafe" } item { name = "ladle", description = "Drips." }'
        'floor { name = "cafe", rooms = { { name = "cafe", contents = "ladle" } } }',
    )
    shutil.copy(ROOT / "tests/data/format-2-packs.db", data / "earshot.db")
    assert "Light the great lamp." in play([], name="keeper").stdout
    assert (
        "Inside are a bramble cordial and 6 coins" in play(["open locker"], name="drifter").stdout
    )
    opened = play(["take all", "close locker", "open locker", "inventory"], name="rower").stdout
    assert opened.endswith("You carry 21 coins and a bramble cordial.\n")
    lines = ["x ladle", "play earshot", "x ladle", "play lunch", "x ladle"]
    assert play(lines, name="cook").stdout.count("Drips.") == 3


def test_a_file_that_would_not_load_once_added_is_refused(write, operate, tmp_path):
    assert "ends in zip" in refusal(operate("packs", "add", write("ogre.lua.txt", "-- Ogre.")))
    run("sounds", tmp_path / "sounds")
    write("hum.wav", next((tmp_path / "sounds").rglob("*.wav")).read_bytes())
    lone = write("hum.lua", 'sound { name = "hum", file = "hum.wav" }')
    assert "It has sound files" in refusal(operate("packs", "add", lone))


def test_a_manifest_may_follow_a_require(write, operate):
    write("soup/util.lua", 'return { engine = "9.0" }')
    manifest = write("soup/pack.lua", 'pack { name = "soup", engine = require("util").engine }')
    assert "Earshot 9.0" in refusal(operate("packs", "add", manifest.parent))


def test_an_added_game_never_hides_another_of_its_name(write, operate):
    assert operate("packs", "add", write("soup.lua", manifest("soup") + LUNCH)).returncode == 0
    assert refusal(operate("packs", "add", write("stew.lua", manifest("stew") + LUNCH))).endswith(
        "The pack soup 1.0 also has a game called lunch. Only one may.\nThe pack is not added."
    )
    sequel = manifest("stew", more='requires = "soup"') + 'game { name = "lunch", floors = "cafe" }'
    assert operate("packs", "add", write("stew.lua", sequel)).returncode == 0
    assert operate("packs", "add", write("soup.lua", manifest("soup", "2") + LUNCH)).returncode == 0


@pytest.mark.parametrize("name", ["broth", "stew"])
@pytest.mark.parametrize("has_manifest", [True, False])
def test_a_game_copied_in_never_opens_the_saves_of_its_namesake(
    name, has_manifest, write, play, operate
):
    write("data/packs/soup.lua", manifest("soup") + LUNCH)
    play(["wait 3"])
    rival = write(f"data/packs/{name}.lua", manifest(name) * has_manifest + GAME % "Find a spoon.")
    assert ["also has a game called lunch" in line for line in installed(operate)] == [True, True]
    assert "needs the missing pack soup" in play(["wait"]).stdout
    rival.unlink()
    assert play(["turn"]).stdout.endswith("It is turn 4.\n")


def test_a_namesake_that_is_broken_or_named_sets_nothing_aside(write, play, operate):
    write("data/packs/soup.lua", manifest("soup") + LUNCH)
    write("data/packs/stew.lua", manifest("stew") + 'game { name = "lunch", floors = "nowhere" }')
    assert installed(operate)[0] == "soup 1.0, by Ann."
    draft = write("draft.lua", GAME % "Find a spoon.")
    assert "Find a spoon." in play([], "--pack", draft).stdout


def test_only_a_pack_with_no_manifest_replaces_a_bundled_game_unasked(write, play, operate):
    game = (GAME % "Find a boat.").replace('"lunch"', '"tidewater"')
    write("data/packs/boats.lua", manifest("boats") + game)
    assert "also has a game called tidewater" in installed(operate)[0]
    write("data/packs/boats.lua", game)
    assert "Find a boat." in play([]).stdout
