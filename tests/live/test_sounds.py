"""Sounds as a MUD client gets them: Client.Media, MSP, and the files over HTTP."""

import io
import json
import math
import os
import re
import subprocess
import urllib.error
import urllib.request
import wave
from array import array

import pexpect
import pytest
from harness import PROGRAM, eventually, run, text_of
from wire import DO, DONT, GMCP, TTYPE, WILL, WONT, gmcp_in, sub

MSP = b"\x5a"
# As Mudlet 4.18 sends it.
MUDLET = ["Char 1", "Char.Skills 1", "Char.Items 1", "Room 1", "Client.Media 1", "Char.Login 1"]
RANGE = """
monster { name = "post", health = 900, behavior = "still" }
floor {
  name = "range", ambience = "cisterns", legend = { p = "post" },
  hero = { health = 500, carries = { { "dart", count = 20 } } },
  map = [[
############
#p@.......p#
#..........#
############]],
}
"""
BYRE = """
sound {{ name = "moo", file = "{file}", description = "A cow." }}
"""


@pytest.fixture
def mudlet(serve, connect):
    def start(*options):
        player = connect(serve(RANGE, *options), None)
        supports = sub(GMCP, b"Core.Supports.Set " + json.dumps(MUDLET).encode())
        return player, media_in(player.exchange(WONT + TTYPE + DO + GMCP + supports))

    return start


def media_in(received):
    return [(name[13:], body) for name, body in gmcp_in(received) if "Client.Media" in name]


def media(player, line):
    return media_in(player.exchange(line.encode() + b"\r\n"))


def fetch(url):
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url) as answer:
        assert answer.headers["Content-Type"] == "audio/wav"
        return answer.read()


def ears(wav):
    """How loud the left and the right are."""
    with wave.open(io.BytesIO(wav)) as file:
        samples = array("h", file.readframes(file.getnframes()))
    return [math.hypot(*samples[side::2]) for side in (0, 1)]


def tone(path):
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, 22050, 0, "NONE", ""))
        file.writeframes(array("h", (int(9000 * math.sin(n / 9)) for n in range(5000))))


def test_mudlet_gets_sounds_with_no_set_up(mudlet):
    player, [(first, default)] = mudlet("--web-port", 0)
    assert first == "Default"
    [(_, bed)] = media(player, "Ann")
    assert (bed["type"], bed["loops"], bed["volume"]) == ("music", -1, 40)
    assert len(fetch(default["url"] + bed["name"])) > 100_000
    [(_, blow)] = media(player, "attack post")
    assert re.fullmatch(r"[a-z0-9.]+", blow["name"])
    left, right = ears(fetch(default["url"] + blow["name"]))
    assert left > 4 * right
    assert media(player, "look") == []
    with pytest.raises(urllib.error.HTTPError, match="404"):
        fetch(default["url"] + "hit.west.0.00000000.wav")


def test_sounds_that_start_at_once_are_heard_in_turn(mudlet):
    player, [(_, default)] = mudlet("--web-port", 0)
    player.ask("Ann")
    files = [fetch(default["url"] + body["name"]) for _, body in media(player, "k post; k post")]
    first, second = (next(at for at in range(44, len(wav)) if wav[at]) for wav in files)
    assert (second - first) / 4 / 32000 == pytest.approx(0.24, abs=0.01)


def test_volumes_and_facing_shape_what_is_played(mudlet):
    player, _ = mudlet("--web-port", 0)
    player.ask("Ann")
    assert [name for name, _ in media(player, "set ambience 10")] == ["Stop", "Play"]
    assert media(player, "set ambience 0") == [("Stop", {"key": "ambience"})]
    player.ask("set volume 100")
    [(_, near)] = media(player, "throw dart west")
    [(_, far)] = media(player, "throw dart east")
    assert (near["volume"], far["volume"]) == (100, 36)
    player.ask("set bearings relative; face south")
    assert ".east." in media(player, "attack post")[0][1]["name"]
    player.ask("set sounds off")
    assert media(player, "attack post") == []


def test_the_bed_stops_with_the_game(mudlet):
    player, _ = mudlet("--web-port", 0)
    player.ask("Ann")
    assert media(player, "switch") == [("Stop", {"key": "ambience"})]
    player.ask("Ann")
    removal = sub(GMCP, b'Core.Supports.Remove ["Client.Media"]')
    assert media_in(player.exchange(removal)) == [("Stop", {"key": "ambience"})]
    assert player.ask("set sounds replace").startswith("No sound can arrive")


def test_with_no_web_port_nothing_is_named_and_replace_is_refused(mudlet):
    player, greeting = mudlet()
    assert greeting + media(player, "Ann") + media(player, "attack post") == []
    assert player.ask("set sounds replace").startswith("No sound can arrive")


def test_the_public_address_is_told_and_answered_to(serve, connect):
    public = ["--public-url", "https://Games.example/earshot", "--passwords", "off"]
    server = serve(RANGE, "--web-port", 0, *public)
    player = connect(server)
    line = player.ask("set msp on").splitlines()[0]
    file = re.fullmatch(r"!!MUSIC\((\S+) V=40 L=-1 U=https://Games.example/earshot/sounds/\)", line)
    url = f"http://127.0.0.1:{server.web_port}/sounds/{file[1]}"
    assert fetch(urllib.request.Request(url, headers={"Host": "games.example"}))
    for wrong in ("games.example", "http://a b/", "http://x/(y)"):
        refusal = run("serve", "--web-port", 0, "--public-url", wrong)
        assert (refusal.returncode, "is not an address" in refusal.stderr) == (2, True)


def test_msp_is_a_setting_and_a_note_cannot_forge_it(serve, connect):
    player = connect(serve(RANGE, "--web-port", 0))
    assert "!!" not in player.ask("attack post")
    assert WILL + MSP in player.exchange(b"set msp on\r\n")
    assert WONT + MSP not in player.exchange(DO + MSP)
    sound, words = player.ask("attack post").splitlines()
    file, url = re.fullmatch(r"!!SOUND\(([a-z0-9.]+) V=70 P=50 U=(\S+)\)", sound).groups()
    assert "post" in words
    assert fetch(url + file)
    player.ask("note !!!SOUND(x.wav)")
    assert "!!" not in player.ask("notes")
    assert text_of(player.exchange(b"set msp off\r\n")).startswith("!!MUSIC(Off)")


def test_msp_does_not_follow_a_player_to_a_client_that_will_not_have_it(serve, connect):
    server = serve(RANGE, "--web-port", 0)
    first = connect(server)
    assert "!!SOUND" in first.ask("set msp on; attack post")
    first.exchange(DONT + MSP)
    assert "!!" not in first.ask("attack post")
    for answer, is_played in ((b"", False), (DONT + MSP, False), (DO + MSP, True)):
        player = connect(server)
        assert "!!" not in player.opening
        player.exchange(answer)
        assert ("!!SOUND" in player.ask("attack post")) == is_played


def test_gmcp_outranks_msp(mudlet):
    player, _ = mudlet("--web-port", 0)
    player.ask("Ann")
    received = player.exchange(b"set msp on; attack post\r\n")
    assert media_in(received)
    assert b"!!" not in received


def test_mushclient_gets_one_sound_and_no_music_and_every_word(serve, connect):
    player = connect(serve(RANGE, "--web-port", 0), None)
    player.exchange(WILL + TTYPE + sub(TTYPE, b"\0mushclient") * 2)
    heard = player.ask("Ann") + player.ask("set msp on; set sounds replace")
    player.exchange(DONT + MSP)
    reply = player.ask("attack post; attack post")
    assert "!!MUSIC" not in heard + reply
    assert reply.count("!!SOUND") == 1
    assert reply.count("post") == 2


def test_the_files_can_be_written_out_for_a_client_that_fetches_none(tmp_path, serve, connect):
    folder = tmp_path / "my sounds"
    assert re.fullmatch(r"Wrote \d+ sound files.\n", run("sounds", folder).stdout)
    player = connect(serve(RANGE))
    named = re.findall(r"!![A-Z]+\((\S+) V=\d+ \S+\)", player.ask("set msp on; attack post"))
    assert [(folder / name).exists() for name in named] == [True, True]
    assert "cannot be written to" in run("sounds", folder / named[0]).stderr


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("moo.wav", []),
        ("Low Moo.WAV", ["-b", "24", "-c", "2", "-r", "48000"]),
        ("moo.flac", []),
        ("moo.ogg", ["-r", "44100"]),
    ],
)
def test_a_pack_brings_a_file_as_an_editor_saves_it(tmp_path, write, mudlet, name, options):
    write("byre/sounds/byre.lua", BYRE.format(file=f"files\\\\{name}"))
    (tmp_path / "byre/sounds/files").mkdir()
    tone(tmp_path / "plain.wav")
    saved = tmp_path / "byre/sounds/files" / name
    subprocess.run(["sox", tmp_path / "plain.wav", *options, saved], check=True)
    player, [(_, default)] = mudlet("--web-port", 0, "--pack", tmp_path / "byre")
    player.ask("Ann")
    [(_, moo)] = media(player, "sounds moo east")
    left, right = ears(fetch(default["url"] + moo["name"]))
    assert right > 4 * left > 0


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        ("missing.wav", "is not there"),
        ("byre.lua", "is no sound in a known form"),
        ("../private.wav", "is outside its pack"),
        ("link.wav", "is outside its pack"),
    ],
)
def test_a_file_that_will_not_do_is_named(tmp_path, write, file, cause):
    write("byre/byre.lua", BYRE.format(file=file))
    tone(tmp_path / "private.wav")
    (tmp_path / "byre/link.wav").symlink_to(tmp_path / "private.wav")
    report = run("check", "--pack", tmp_path / "byre")
    assert report.returncode == 1
    assert f"byre.lua:2: Sound moo: its file {file} {cause}" in report.stderr


def test_play_has_the_sounds_on_this_computer(tmp_path, write, data):
    """OpenAL writes what it would play to a file."""
    heard = tmp_path / "heard.wav"
    settings = f"drivers = wave\nsample-type = int16\nchannels = stereo\n[wave]\nfile = {heard}\n"
    environment = {**os.environ, "ALSOFT_CONF": str(write("openal.conf", settings))}
    arguments = ["play", "--data", data, "--name", "Ann", "--map", write("map.lua", RANGE)]

    def loudest():
        recorded = heard.read_bytes()
        recorded = recorded[recorded.find(b"data") + 8 :]
        samples = array("h", recorded[: len(recorded) // 4 * 4])
        return [max(samples[side::2], default=0) for side in (0, 1)]

    with pexpect.spawn(PROGRAM, list(map(str, arguments)), env=environment, timeout=60) as terminal:
        terminal.sendline("set ambience 0; set sounds replace")
        terminal.expect("Sounds, replace")
        terminal.sendline("attack post")
        terminal.expect("Done")
        eventually(lambda: loudest()[0] > 4000)
    left, right = loudest()
    assert left > 2 * right
