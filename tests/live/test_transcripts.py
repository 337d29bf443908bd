"""Every case in tests/transcripts, over a real connection, with a real kill at each @crash."""

import re

import pytest
from harness import ROOT

FOLDER = ROOT / "tests/transcripts"
CASES = sorted(FOLDER.rglob("*.lua"))
BADLY_SPOKEN = {
    "blank": r"^\s*$",
    "no closing punctuation": r"[^.?!\"'\s]\s*$",
    "a symbol": r"[*#/+=<>\[\](){}|_~^@\\]|(^| )- ",
    "not printable ASCII": r"[^ -~]",
    "x between numbers": r"\dx\d",
    "a lone A": r"\b[Dd]oors? A \w",
    "no distance": r"\b0 (feet|meters|steps)",
    "one with a plural": r"(?<![\d,])\b1 (feet|meters|steps|turns)\b",
}


def speech_faults(reply):
    lines = reply.split("\n")
    return [name for name, rule in BADLY_SPOKEN.items() if any(re.search(rule, x) for x in lines)]


def steps_of(text):
    """Each command or @crash, with the reply that is wanted and the texts that are banned."""
    body = text.partition("--[[ transcript\n")[2].rpartition("]]")[0]
    for block in re.findall(r"(?m)^[>@].*\n(?:(?![>@]).*\n)*", body):
        head, *lines = block.splitlines()
        wanted = " ".join(line for line in lines if not line.startswith("! "))
        yield head, wanted, [line[2:] for line in lines if line.startswith("! ")]


def fits(wanted, heard):
    parts = (re.escape(" ".join(part.split())) for part in wanted.split("..."))
    return not wanted.strip() or re.fullmatch(".*".join(parts), heard) is not None


@pytest.mark.parametrize("case", CASES, ids=lambda case: str(case.relative_to(FOLDER)))
def test_transcript(case, serve, connect):
    steps = list(steps_of(case.read_text()))
    assert steps
    server = serve(None, "--map", case)
    player = connect(server)
    assert not speech_faults(player.opening), player.opening
    in_sentences = True
    for head, wanted, banned in steps:
        if head == "@crash":
            server.kill()
            server.start()
            player = connect(server)
            continue
        command = head[2:]
        if command.startswith("set layout "):
            in_sentences = command != "set layout list"
        reply = player.ask(command)
        heard = " ".join(reply.split())
        assert fits(wanted, heard), f"{head}\nwanted: {wanted}\nheard: {heard}"
        assert not [text for text in banned if text in heard], f"{head}\n{heard}"
        assert reply, head
        if in_sentences and command != "map":
            assert not speech_faults(reply), f"{head}\n{reply}"


def test_there_are_cases_and_some_crash():
    assert any(head == "@crash" for case in CASES for head, *_ in steps_of(case.read_text()))


def test_the_runner_tells_a_wrong_reply_from_a_right_one():
    assert fits("You see ... orc.", "You see a bat and an orc.")
    assert not fits("You see ... orc.", "You see an orc. It bites.")
    assert not fits("It is turn 3.", "It is turn 30")


@pytest.mark.parametrize(
    ("reply", "fault"),
    [
        ("One.\n\nTwo.", "blank"),
        ("An orc", "no closing punctuation"),
        ("Health 12/20.", "a symbol"),
        ("A caf\u00e9.", "not printable ASCII"),
        ("It is 30x60.", "x between numbers"),
        ("Door A is north.", "a lone A"),
        ("It is 0 feet away.", "no distance"),
        ("You wait 1 turns.", "one with a plural"),
    ],
)
def test_each_speech_rule_catches_its_fault(reply, fault):
    assert speech_faults(reply) == [fault]
