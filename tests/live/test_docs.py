"""Runs every example in the README and the manual, and holds the manual to the program.

A fenced block's language says how it is run, and an HTML comment just before it says with what.

- `transcript` is played with seed 1, after `map: FILE` or `pack: FOLDER`.
- `console` holds `$ earshot` commands, each followed by all that it prints.
- `lua` must pass `earshot check`, or after `faulty: FILE` must fail it.
- A block after `guest: NAME` is run by tests/guest, and not here.
- Any block after `file: FILE` is that file, for the later blocks of its page.

Three dots stand for any text, and line breaks do not count.
"""

import json
import re
import runpy
import shlex
import shutil
from dataclasses import dataclass

import pytest
from harness import ROOT, Player, Server, run

PAGES = [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/*.md"))]
BLOCK = re.compile(r"^(?:<!-- (\w+): (\S+) -->\n+)?```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
TUTORIAL = ROOT / "content/tutorial/tutorial.lua"


@dataclass
class Block:
    title: str
    role: str | None
    path: str | None
    language: str
    text: str
    # The files that the page has shown up to and including this block.
    files: dict[str, str]


def blocks_of(page):
    text = page.read_text()
    files = {}
    for match in BLOCK.finditer(text):
        role, path, language, body = match.groups()
        if role in ("file", "faulty"):
            files = {**files, path: body}
        line = text.count("\n", 0, match.start()) + 1
        yield Block(f"{page.name}:{line}", role, path, language, body, files)


def examples(language):
    found = [block for page in PAGES for block in blocks_of(page) if block.language == language]
    assert found, f"the manual has no {language} block"
    return pytest.mark.parametrize("block", found, ids=lambda block: block.title)


def lay_out(block, folder):
    """Fills a folder with all that the block may name."""
    for shared in ("docs/examples", "content/example"):
        shutil.copytree(ROOT / shared, folder / shared)
    for name, text in block.files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def exchanges(text, sign):
    """Each command that opens with the sign, and the reply under it."""
    _, *parts = re.split(rf"^{re.escape(sign)} ", text, flags=re.MULTILINE)
    assert parts, "the example has no command"
    return [part.partition("\n")[::2] for part in parts]


def fits(expected, reply):
    pieces = [re.escape(" ".join(piece.split())) for piece in expected.split("...")]
    return re.fullmatch(".*".join(pieces), " ".join(reply.split())) is not None


def commands_in(path):
    transcript = path.read_text().partition("--[[ transcript")[2]
    return [command for command, _ in exchanges(transcript, ">")]


@pytest.fixture
def start(data, cleanup):
    """Starts a game with seed 1, and returns its player."""

    def start_game(*options):
        server = cleanup.enter_context(Server(data, "--seed", 1, *options))
        player = Player(server.port)
        cleanup.callback(player.close)
        return player

    return start_game


@examples("transcript")
def test_transcript_is_what_the_game_says(block, tmp_path, start):
    assert block.role in ("map", "pack"), "a comment must name the transcript's map or pack"
    lay_out(block, tmp_path)
    wizard = ["--wizard"] if block.role == "pack" else []
    player = start(f"--{block.role}", tmp_path / block.path, *wizard)
    for command, expected in exchanges(block.text, ">"):
        reply = player.ask(command)
        assert fits(expected, reply), f"{command} was answered:\n{reply}"


@examples("console")
def test_console_example_is_what_the_program_prints(block, tmp_path):
    lay_out(block, tmp_path)
    for command, expected in exchanges(block.text, "$"):
        program, *arguments = shlex.split(command)
        assert program in ("earshot", "build/earshot")
        result = run(*arguments, cwd=tmp_path)
        printed = result.stderr + result.stdout
        assert fits(expected, printed), f"{command} printed:\n{printed}"


@examples("lua")
def test_lua_example_passes_check(block, tmp_path):
    lay_out(block, tmp_path)
    file = tmp_path / (block.path or "example.lua")
    file.write_text(block.text)
    # A file in a folder is part of a pack, and may need the rest of it.
    result = run("check", *([file] if file.parent == tmp_path else ["--pack", file.parent]))
    if block.role == "faulty":
        assert result.returncode == 1
        return
    assert (result.returncode, result.stderr) == (0, "")
    if "--[[ transcript" in block.text:
        assert "1 transcript played" in result.stdout


@examples("json")
def test_json_example_parses(block):
    json.loads(block.text)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\(([^):#]*)(?:#([\w-]+))?\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text().lower(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", text).replace(" ", "-") for text in headings]


def test_every_command_and_short_form_is_in_the_reference(start):
    reference = (ROOT / "docs/commands.md").read_text()
    entries = dict(re.findall(r"^- `(\w+)(.*(?:\n  .*)*)", reference.split("## Typing")[0], re.M))
    player = start("--wizard")
    groups = re.findall(r": (.*)\.", player.ask("help commands"))
    commands = [command for group in groups for command in group.split(", ")]
    assert sorted(entries) == sorted(commands)
    for command in commands:
        for forms in re.findall(r"Also, (.*)\.$", player.ask(f"help {command}")):
            for form in forms.split(", "):
                assert f"`{form}`" in entries[command], f"{form}, for {command}"


def test_every_setting_is_in_the_reference_with_its_default_first(start):
    reference = (ROOT / "docs/commands.md").read_text().partition("## Settings")[2]
    documented = re.findall(r"^\| `(\w+)` \| `?(\w+)", reference.lower(), re.MULTILINE)
    assert documented == re.findall(r"(\w+), (\w+)\.", start().ask("set").lower())


@pytest.mark.parametrize("command", re.findall(r"^  (\w+)  ", run("--help").stdout, re.M))
def test_every_option_is_in_the_manual(command):
    manual = (ROOT / "docs/program.md").read_text()
    for option in re.findall(r"--[a-z-]+", run(command, "--help").stdout):
        assert f"`{option}" in manual


def test_annotations_cover_the_lua_reference():
    reference = (ROOT / "docs/lua-reference.md").read_text()
    annotations = (ROOT / "content/earshot.d.lua").read_text()
    assert runpy.run_path(ROOT / "scripts/annotate")["annotations"]() == annotations
    declared = re.findall(r'(?:@field |function Game:|^---\| ")(\w+)', annotations, re.MULTILINE)
    first_cells = " ".join(re.findall(r"^\| (`.*?) \|", reference, re.MULTILINE))
    assert set(re.findall(r"`(?:game:)?(\w+)", first_cells)) - set(declared) == set()


@pytest.mark.parametrize("finished", [True, False], ids=["finished", "left early"])
def test_tutorial_leaves_the_real_game_untouched(start, finished):
    player = start("--map", ROOT / "docs/examples/guard-room.lua")
    player.ask("take ruby; note keep this; go east")
    questions = ["look", "recap", "inventory", "history", "notes", "map", "seed", "scores"]
    before = [player.ask(question) for question in questions]
    assert "Type tutorial again to leave" in player.ask("tutorial").splitlines()[0]
    lesson = commands_in(TUTORIAL)
    replies = [player.ask(line) for line in (lesson if finished else [*lesson[:8], "tutorial"])]
    assert ("You have won" in replies[-1]) == finished
    assert [player.ask(question) for question in questions] == before


def test_tutorial_is_won_by_a_pupil_who_dawdles_and_ignores_it(start):
    player = start()
    player.ask("tutorial")
    for command in ["explore", *["wait"] * 30, "fight"] * 30:
        reply = player.ask(command)
        assert "You are dead" not in reply
        if "Type down" in reply:
            break
    player.ask("down")
    for command in ["explore", *["wait"] * 10, "fight", "open gate"] * 30:
        reply = player.ask(command)
        assert "You are dead" not in reply
        if "You have won" in reply:
            break
    assert "You have won" in reply


@pytest.mark.parametrize(
    "file", ["example/heist.lua", "spring/spring.lua", "lighthouse/lighthouse.lua"]
)
def test_adventure_is_won(start, file):
    path = ROOT / "content" / file
    result = run("check", "--pack", path.parent)
    assert (result.returncode, result.stderr) == (0, "")
    player = start("--pack", path.parent)
    replies = [player.ask(command) for command in commands_in(path)]
    assert "You have won" in replies[-1]
