"""`earshot play --speak`, against a private Speech Dispatcher with its sound turned off."""

import os
import re
import socket
import subprocess
import time

import pytest
from harness import PROGRAM
from maps import FIRST_ROOM, HALL

PRIORITIES = {"1": "important", "2": "message", "3": "text", "4": "notification", "5": "progress"}
CONFIGURATION = """\
AudioOutputMethod "libao"
AddModule "espeak-ng" "sd_espeak-ng" "espeak-ng.conf"
DefaultModule espeak-ng
"""


class Dispatcher:
    def __init__(self, folder):
        self.folder = folder
        (folder / "speechd.conf").write_text(CONFIGURATION)
        (folder / ".libao").write_text("default_driver=null\n")
        self.address = str(folder / "socket")
        home = {"PATH": os.environ["PATH"], "HOME": str(folder), "XDG_RUNTIME_DIR": str(folder)}
        self.environment = home | {"SPEECHD_ADDRESS": f"unix_socket:{self.address}"}
        options = ["-s", "-t", "0", "-l", "5", "-c", "unix_socket", "-S", self.address]
        self.process = subprocess.Popen(
            ["speech-dispatcher", *options, "-C", folder, "-L", folder, "-P", folder / "pid"],
            env=home,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )

    def wait_until_listening(self):
        """It gives no sign that it is ready, so this has to poll."""
        for _ in range(3000):
            assert self.process.poll() is None, "speech-dispatcher did not start"
            with socket.socket(socket.AF_UNIX) as probe:
                if probe.connect_ex(self.address) == 0:
                    return
            time.sleep(0.02)
        pytest.fail("speech-dispatcher never listened")

    def requests(self):
        """In order, "cancel" for each cancel, and the priority and text of each queued message."""
        log = (self.folder / "speech-dispatcher.log").read_text(errors="replace")
        pattern = r"DATA:\|CANCEL SELF|Queueing message \|([^|]*)\| with priority (\d)"
        return [
            (PRIORITIES[priority], text.replace("\r", "")) if priority else "cancel"
            for text, priority in re.findall(pattern, log, re.IGNORECASE)
        ]

    def stop(self):
        """Asked politely while it speaks, it now and then deadlocks."""
        self.process.kill()
        self.process.wait()


@pytest.fixture
def dispatcher(tmp_path_factory, cleanup):
    # A socket's path must be short.
    service = Dispatcher(tmp_path_factory.mktemp("sd"))
    cleanup.callback(service.stop)
    service.wait_until_listening()
    return service


@pytest.fixture
def speak(dispatcher, play, write):
    def commands(*lines):
        options = ["--speak", "--map", write("map.lua", HALL)]
        result = play(lines, *options, env=dispatcher.environment)
        assert (result.returncode, result.stderr) == (0, "")
        return result.stdout

    return commands


def test_all_that_is_printed_is_spoken(speak, dispatcher):
    printed = speak("look", "go a", "quit")
    spoken = [request[1] for request in dispatcher.requests() if request != "cancel"]
    assert FIRST_ROOM in printed
    assert "\n".join(spoken) + "\n" == printed


def test_each_new_command_cuts_off_old_speech(speak, dispatcher):
    speak("wait", "turn")
    assert dispatcher.requests()[1:] == [
        "cancel",
        ("message", "Time passes."),
        "cancel",
        ("message", "It is turn 2."),
    ]


def test_danger_and_nothing_else_is_important(speak, dispatcher):
    speak("look", "go a", "turn")
    spoken = [request for request in dispatcher.requests() if request != "cancel"]
    assert [priority for priority, _ in spoken] == ["message", "message", "important", "message"]
    assert "An orc appears" in spoken[2][1]


def test_the_voice_and_rate_are_left_to_the_user(speak, dispatcher):
    speak("look")
    log = (dispatcher.folder / "speech-dispatcher.log").read_text(errors="replace")
    assert set(re.findall(r"DATA:\|SET SELF (\w+)", log.upper())) == {"CLIENT_NAME", "PRIORITY"}


def test_nothing_is_spoken_without_the_flag(dispatcher, play):
    assert play(["turn"], env=dispatcher.environment).stdout.endswith("It is turn 1.\n")
    assert dispatcher.requests() == []


def test_the_game_goes_on_if_the_service_stops(dispatcher, write, data):
    options = ["--speak", "--name", "Ann", "--data", data, "--map", write("map.lua", HALL)]
    with subprocess.Popen(
        [PROGRAM, "play", *options],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        env=dispatcher.environment,
    ) as game:
        assert game.stdout.readline().startswith("Ann is a new name.")
        dispatcher.stop()
        printed, _ = game.communicate("wait\nwait\nturn\n", timeout=60)
    assert printed.endswith("It is turn 3.\n")
    assert game.returncode == 0


def test_without_the_service_it_says_so_and_goes_on_in_text(play, tmp_path):
    nobody = {"HOME": str(tmp_path), "SPEECHD_ADDRESS": f"unix_socket:{tmp_path}/none"}
    result = play(["turn"], "--speak", env=nobody)
    lines = result.stdout.splitlines()
    assert lines[0] == "Speech Dispatcher is not running, so the game goes on in text."
    assert (lines[-1], result.returncode) == ("It is turn 1.", 0)


def test_the_voice_follows_the_language(speak, dispatcher):
    speak("set language es", "turno")
    log = (dispatcher.folder / "speech-dispatcher.log").read_text(errors="replace")
    assert re.findall(r"DATA:\|SET SELF LANGUAGE ([\w-]+)", log, re.IGNORECASE)[-1] == "es"
    assert dispatcher.requests()[-1] == ("message", "Es el turno 1.")
