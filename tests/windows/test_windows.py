"""The Windows zip under Wine. scripts/check-windows unpacks it, and runs this."""

import os
import random
import re
import shutil
import signal
import socket
import subprocess
import sys
import urllib.request
import zipfile
from contextlib import ExitStack, closing
from pathlib import Path

import pexpect
import pytest

sys.path.insert(0, str(Path(__file__).parents[1] / "live"))
from harness import PROGRAM, ROOT, Player, eventually, run

LINUX = ROOT / "build/earshot"
HOME = Path(os.environ["EARSHOT_UNPACKED"])
DRIVE = Path(os.environ["WINEPREFIX"]) / "drive_c"
GUARD_ROOM = ROOT / "docs/examples/guard-room.lua"
STAND_IN_ID = "{5c1d6e0a-0000-4000-8000-00000000ea12}"


def register(key, value):
    subprocess.run(["wine", "reg", "add", rf"HKCR\{key}", "/ve", "/d", value, "/f"], check=True)


def played(program, data, commands, *options, **process_options):
    return subprocess.run(
        [program, "play", "--data", data, "--name", "Zoë", *map(str, options)],
        input="".join(f"{line}\n" for line in commands),
        capture_output=True,
        text=True,
        check=True,
        **{"env": {**os.environ, "LC_ALL": "C.UTF-8"}, **process_options},
    ).stdout


def commands_for(seed, count):
    usual = ["explore"] * 4 + ["fight"] * 4 + ["down", "rest", "take all", "learn 1", "listen"]
    rare = ["zap wand", "drink potion", "read scroll", "1", "sneak", "threats", "actions", "map"]
    return random.Random(seed).choices(usual + rare, k=count)


def test_the_zip_needs_no_library_but_windows_own_and_its_manual_is_linked():
    imports = subprocess.check_output(["x86_64-w64-mingw32-objdump", "-p", HOME / "earshot.exe"])
    system = {path.name.lower() for path in (DRIVE / "windows/system32").iterdir()}
    needed = set(re.findall(r"dll name: (\S+)", imports.decode().lower()))
    assert needed
    assert needed <= system
    for page in [HOME / "manual.html", *HOME.glob("manual/*.html")]:
        for path, anchor in re.findall(r'href="([^":#]*)(?:#([^"]+))?"', page.read_text()):
            target = page.parent / path if path else page
            assert target.exists(), f"{path} in {page.name}"
            assert not anchor or f'id="{anchor}"' in target.read_text(), f"{anchor} in {page.name}"
    assert (HOME / "licenses/earshot.txt").exists()
    assert list(HOME.glob("sounds/hit.east.*.wav"))


@pytest.mark.parametrize("seed", range(4001, 4021))
def test_a_game_is_told_as_on_linux_and_its_save_moves_both_ways(seed, tmp_path):
    start = ["set mode gentle", *commands_for(seed, 200)]
    ours, theirs = tmp_path / "Café one", tmp_path / "Café two"
    told = played(LINUX, ours, start, "--seed", seed)
    assert told.startswith("Zoë is a new name.")
    assert played(PROGRAM, theirs, start, "--seed", seed) == told
    more = commands_for(-seed, 60)
    assert played(PROGRAM, ours, more) == played(LINUX, theirs, more)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_pack_as_notepad_saves_it(tmp_path, encoding):
    pack = tmp_path / "Mes créations 🔔"
    pack.mkdir()
    lua = 'help { name = "cafe", text = "Un café, 2 €." }\r\n'
    (pack / "été.lua").write_bytes(lua.encode(encoding))
    assert "Un café, 2 €." in played(PROGRAM, tmp_path / "data", ["help cafe"], "--pack", pack)


def test_the_operators_commands_work_beside_a_server(tmp_path):
    data = ["--data", tmp_path / "données"]
    with ExitStack() as stack:
        server = start(stack, "serve", "--port", "0", *data)
        player = stack.enter_context(
            closing(Player(int(server.stdout.readline().split()[-1]), "Zoë"))
        )
        assert "on now" in run("players", *data).stdout
        assert run("backup", *data, tmp_path / "copié.db").returncode == 0
        assert run("export", *data, "zoë", tmp_path / "zoë.db").returncode == 0
        assert run("import", *data, tmp_path / "zoë.db", "--as", "Léa").returncode == 0
        assert run("disconnect", *data, "zoë").returncode == 0
        assert player.last_words()
        assert run("rename", *data, "léa", "Noël").returncode == 0
        assert run("remove", *data, "zoë").returncode == 0
        assert run("players", *data).stdout.lower().startswith("noël")
        assert "are in use" in run("restore", *data, tmp_path / "copié.db").stderr
    eventually(lambda: run("restore", *data, tmp_path / "copié.db").returncode == 0)
    assert run("players", *data).stdout.startswith("zoë")


def test_the_console_reads_and_writes_unicode(tmp_path):
    arguments = ["play", "--data", str(tmp_path), "--name", "Zoë"]
    with pexpect.spawn(PROGRAM, arguments, encoding="utf-8", timeout=60) as console:
        console.expect("Zoë")
        console.expect("commands")
        console.send("note Ωμέγα\rnotes\r")
        console.expect("room 1, Ωμέγα")
        console.send("quit\r")
        console.expect("Goodbye")


def start(stack, *arguments):
    process = subprocess.Popen(
        [PROGRAM, *arguments], stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, text=True
    )
    stack.enter_context(process)
    stack.callback(process.kill)
    return process


@pytest.fixture
def opened():
    """The addresses that a stand-in for the browser has been given."""
    log = DRIVE / "opened.txt"
    log.write_text("")
    subprocess.run(["wine", "reg", "delete", r"HKCR\http\shell", "/f"], check=False)
    register(r"http\shell\open\command", r"cmd.exe /c echo %1 >>C:\opened.txt")
    return lambda: log.read_text().split()


@pytest.fixture
def saves():
    [local] = DRIVE.glob("users/*/AppData/Local")
    shutil.rmtree(local / "Earshot", ignore_errors=True)
    return local / "Earshot"


def greeting_of(process):
    text = "".join(process.stdout.readline() for _ in range(3))
    assert "close this window" in text
    return re.search(r"http\S+", text)[0], int(re.search(r"port (\d+)", text)[1])


def test_with_no_arguments_it_serves_once_and_opens_the_page(opened, saves):
    (saves / "packs/Café").mkdir(parents=True)
    (saves / "packs/Café/help.lua").write_text('help { name = "cafe", text = "It is loaded." }')
    with ExitStack() as stack:
        first = start(stack)
        url, port = greeting_of(first)
        assert (url, port) == ("http://localhost:4080/", 4000)
        eventually(lambda: opened() == [url])
        page = urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url).read()
        assert b"<title>Earshot" in page
        player = stack.enter_context(closing(Player(port)))
        assert player.ask("help cafe") == "It is loaded."
        assert run().stdout.startswith(f"Earshot is running already, at {url}")
        eventually(lambda: opened() == [url, url])
        player.ask("wait")
        turn = player.ask("turn")
        # Wine makes this the event of a console's Control C.
        first.send_signal(signal.SIGINT)
        first.wait(30)
        _, port = greeting_of(start(stack))
        assert stack.enter_context(closing(Player(port))).ask("turn") == turn
    assert (saves / "earshot.db").exists()


def test_closing_the_window_lets_the_server_finish(opened, saves):
    closer = DRIVE / "closer.exe"
    source = Path(__file__).with_name("closer.cpp")
    subprocess.run(
        ["x86_64-w64-mingw32-g++-posix", "-std=c++20", "-static", source, "-o", closer], check=True
    )
    with ExitStack() as stack:
        server = start(stack)
        player = stack.enter_context(closing(Player(greeting_of(server)[1])))
        subprocess.run(["wine", closer], check=True)
        assert player.last_words() == "The server is stopping. Your game is saved. Goodbye."
        server.wait(30)
    assert not (saves / "earshot.db-wal").exists()


def test_a_busy_port_is_no_dead_end(opened, saves):
    with ExitStack() as stack:
        for port in (4000, 4080):
            stack.enter_context(socket.create_server(("127.0.0.1", port)))
        assert greeting_of(start(stack)) == ("http://localhost:4081/", 4001)
        eventually(lambda: "http://localhost:4081/" in opened())
        assert "already in use" in run("serve", "--data", saves / "other").stderr


def test_a_faulty_pack_is_named_and_a_zip_plays(saves):
    (saves / "packs").mkdir(parents=True)
    (saves / "packs/oops.lua").write_text("monster { name = 'x', helth = 3 }")
    with zipfile.ZipFile(saves / "packs/Café.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("café/help.lua", 'help { name = "cafe", text = "It is loaded." }')
    result = run("play", "--name", "ann", stdin="help cafe\n")
    assert "oops.lua:1" in result.stderr
    assert result.stdout.endswith("It is loaded.\n")


@pytest.fixture(scope="module")
def stand_ins():
    library = DRIVE / "stand_in.dll"
    compiler = ["x86_64-w64-mingw32-g++-posix", "-std=c++20", "-shared", "-static", f"-I{ROOT}"]
    source = Path(__file__).with_name("stand_in.cpp")
    subprocess.run([*compiler, "-Wall", "-Werror", source, "-luuid", "-o", library], check=True)
    register(rf"CLSID\{STAND_IN_ID}\InprocServer32", r"C:\stand_in.dll")
    for program in ("FreedomSci.JawsApi", "SAPI.SpVoice"):
        register(rf"{program}\CLSID", STAND_IN_ID)
    shutil.copy(library, HOME / "nvdaControllerClient.dll")
    yield
    (HOME / "nvdaControllerClient.dll").unlink()


@pytest.fixture
def spoken(stand_ins, tmp_path):
    def play(running, *commands):
        log = tmp_path / "calls.txt"
        log.touch()
        names = {"STAND_IN_RUNNING": running, "STAND_IN_LOG": f"Z:{log}"}
        options = ["--speak", "--map", GUARD_ROOM]
        text = played(PROGRAM, tmp_path, commands, *options, env={**os.environ, **names})
        return text, log.read_text().split("\f")[:-1]

    return play


def test_nvda_gets_speech_and_braille_and_a_command_cuts_it_off(spoken):
    _, calls = spoken("nvda jaws sapi", "turn")
    assert calls[0].startswith("speakText|Zoë is a new name.")
    assert calls[2:] == ["cancelSpeech", "speakText|It is turn 1.", "brailleMessage|It is turn 1."]


def test_nvda_with_no_controller_is_told_of_and_not_talked_over(spoken):
    text, calls = spoken("window sapi", "turn")
    assert "needs its controller client" in text
    assert calls == []


def test_jaws_is_next_and_a_note_cannot_leave_its_braille_line(spoken):
    _, calls = spoken("jaws sapi", 'note a") Run("b', "notes", "turn")
    assert calls[-3:] == [
        "StopSpeech",
        "SayString|It is turn 1.|0",
        'RunFunction|BrailleString("It is turn 1.")',
    ]
    assert "Run(" in calls[-4]
    assert {call.count('"') for call in calls if call.startswith("RunFunction")} == {2}


def test_sapi_is_last_takes_no_markup_and_a_danger_interrupts(spoken):
    _, calls = spoken("sapi", "go east", "enter", "turn")
    assert [call.split("|")[-1] for call in calls[-6:]] == ["3", "17", "3", "19", "3", "17"]


def test_with_no_voice_the_game_goes_on_in_text(spoken):
    text, calls = spoken("none", "turn")
    assert calls == []
    assert text.startswith("No screen reader or voice answers")
    assert text.endswith("It is turn 1.\n")
