"""`earshot check`, and content as authors write and save it."""

import json
import re
import textwrap

import pytest
from harness import run
from maps import FIRST_ROOM, HALL

# Each line that ends in a comment has one fault, and the comment holds what must be said of it.
FAULTY = """\
monster {
  name = "olm",
  helth = 3, -- Monster olm: unknown field helth. Did you mean health?
}
item { name = "onyx", class = "gem" }
item { name = "onyx" } -- Item onyx: this is a duplicate of the one at line 5
monster { name = "toad" health = 2 } -- Monster toad: missing closing brace
monstr { name = "eft" } -- Did you mean monster?
monster { name = "rook", behavior = guard } -- Warning. Nothing is called guard. Did you mean it in
monster { name = "moth", verb = "bites" } -- Warning. Monster moth: its verb should be the plain
monster { name = "wasp", traits = "fly" } -- Did you mean flying?
monster { name = "gnat", depth = "1-3" } -- depth takes one number, or two in braces
room { name = "loft", contents = { { "moth", 2 } } } -- needs a field name, such as count
monster {
  name = "frog",
  health = "lots", -- Monster frog: health must be
  behavior = "wandrs", -- Did you mean wanders?
  description = "It has 3/4 of a tail.", -- Warning. Monster frog: its description holds a symbol
}
floor { -- Warning. Floor pond: a place cannot be reached.
  name = "pond",
  map = "@.n#.",
  legend = { n = "nwet" }, -- called nwet. Did you mean newt?
}
phrases {
  ["name.back"] = "Hello again.", -- Phrase name.back: it is missing the slot name.
}
command { name = "quit", run = function() end } -- that word belongs to a built-in command.
"""

HOUSE = """\
monster { name = "cook", behavior = "still" }
item { name = "ladle" }
floor {
  name = "house",
  rooms = {
    { name = "porch", size = { 3, 3 }, doors = { east = "kitchen", north = "attic" } },
    {
      name = "kitchen", size = { 5, 3 }, description = "It smells of soup.",
      contents = { { "cook", direction = "east", distance = 2 }, { "ladle", direction = "north" } },
    },
    { name = "attic", size = { 3, 5 }, contents = "stairs down" },
  },
}
"""

CAFE = """\
item { name = "éclair", description = "The baker\u2019s “best”." }
floor {
  name = "café",
  map = [[
#######
#@.e###
#...+.#
#...###
#######]],
  legend = { e = "éclair" },
}
--[[ transcript
> look
You are in room 1. It is 30 by 30 feet. There is one door here, A. ... an éclair. ...
> examine eclair
... The baker\u2019s “best”. ...
]]
"""


def redrawn(redraw):
    rows = re.search(r"(?s)\[\[\n(#.*?#)\]\]", CAFE)[1]
    return CAFE.replace(rows, "\n".join(redraw(rows.split("\n"))))


AS_SAVED = {
    "CRLF": CAFE.replace("\n", "\r\n").encode(),
    "CR": CAFE.replace("\n", "\r").encode(),
    "byte order mark": CAFE.encode("utf-8-sig"),
    "UTF-16 from Notepad": ("\ufeff" + CAFE.replace("\n", "\r\n")).encode("utf-16-le"),
    "UTF-16 big endian": ("\ufeff" + CAFE).encode("utf-16-be"),
    "Windows 1252": CAFE.encode("cp1252"),
    "no last line end": CAFE.rstrip(),
    "all indented": textwrap.indent(CAFE, "    "),
    "map indented with tabs": redrawn(lambda rows: ["\t\t" + row for row in rows]),
    "padded rows": redrawn(lambda rows: [row + " " * n for n, row in enumerate(rows)]),
    "ragged rows": redrawn(lambda rows: [row.rstrip("#") or "#" for row in rows]),
    "no outer wall": redrawn(lambda rows: [row[1:-1] for row in rows[1:-1]]),
    "blank rows around": redrawn(lambda rows: ["", *rows, "", "  "]),
}


def faults_of(result):
    """Each fault as its file, its line and its message."""
    matches = [re.fullmatch(r"(.+?):(\d+): (.+)", line) for line in result.stderr.splitlines()]
    assert all(matches), result.stderr
    return [(match[1], int(match[2]), match[3]) for match in matches]


def test_the_bundled_content_is_clean():
    result = run("check")
    assert (result.returncode, result.stderr) == (0, "")
    assert result.stdout.startswith("No errors, no warnings")


def test_every_fault_is_reported_at_once_on_its_own_line(write):
    file = write("faulty.lua", FAULTY)
    numbered = enumerate(FAULTY.splitlines(), 1)
    wanted = {number: line.split(" -- ")[1] for number, line in numbered if " -- " in line}
    result = run("check", file)
    faults = faults_of(result)
    assert [fault[:2] for fault in faults] == [(str(file), line) for line in wanted], result.stderr
    for _, line, message in faults:
        assert wanted[line] in message
    assert result.returncode == 1
    assert result.stdout == "12 errors, 4 warnings, no transcripts played.\n"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('item { name = "a"\n', "missing closing brace"),
        ('item { name = "a }\n', "missing closing quote"),
        ('item { name = "a” }\n', "A curly quote does not close a text"),
        ("// my item\n", "two hyphens"),
        ('item { name = "a", count = (1 }\n', "missing closing parenthesis"),
        ('floor { name = "a", map = [[\n@. }\n', "missing two closing brackets"),
        ('item { name == "a" }\n', "equals sign"),
        ("item { name = “a” }\n", "curly quote"),
        ('item { name = "a", é = 1 }\n', "outside a text"),
        ('item { name = "a" }}\n', "closing brace"),
        ('item { name = "a", damage = 1d6 }\n', "dice go in quotes"),
        ('item { name: "a" }\n', "take an equals sign"),
        ("local odd = 1 != 2\n", "a tilde and an equals sign"),
        ('item { name = "a", cooldown = 2.5 }\n', "cooldown must be a whole number"),
    ],
)
def test_a_syntax_error_spells_its_symbols(write, text, words):
    result = run("check", write("typo.lua", text))
    messages = " ".join(message for *_, message in faults_of(result))
    assert result.returncode == 1
    assert words in messages
    assert not re.search(r"[\[\](){}<>=]", messages)


def test_faults_in_several_files_of_a_pack_are_all_reported(write):
    first = write("pack/a.lua", 'item { name = "olivine" }\nitem { name = "lapis", clas = "gem" }')
    second = write("pack/more/b.lua", '\n\nitem { name = "olivine" }')
    write("pack/.a.lua", "An editor's hidden copy.")
    faults = faults_of(run("check", "--pack", first.parent))
    assert [fault[:2] for fault in faults] == [(str(first), 2), (str(second), 3)]


def test_a_later_pack_replaces_a_definition(write, play):
    options = [
        "--map",
        write("map.lua", 'floor { name = "a", map = "@o", legend = { o = "opal" } }'),
    ]
    for age in ("old", "new"):
        opal = f'item {{ name = "opal", description = "It is {age}." }}'
        options += ["--pack", write(f"{age}/opal.lua", opal).parent]
    assert "It is new." in play(["examine opal"], *options).stdout


@pytest.mark.parametrize("command", [["serve", "--port", 0], ["play"]])
def test_serve_and_play_refuse_errors_in_the_words_of_check(write, data, command):
    pack = write("pack/faulty.lua", FAULTY).parent
    errors = [x for x in run("check", "--pack", pack).stderr.splitlines() if "Warning." not in x]
    result = run(*command, "--data", data, "--pack", pack)
    assert (result.returncode, result.stdout) == (1, "")
    assert len(errors) == 12
    assert result.stderr.splitlines() == errors


def test_warnings_stop_nothing(serve, connect, play, write):
    lua = HALL.replace('class = "gem"', 'class = "gem", description = "Worth 3/4 of a crown."')
    result = run("check", write("map.lua", lua))
    assert (result.returncode, result.stdout) == (
        0,
        "No errors, 1 warning, no transcripts played.\n",
    )
    assert FIRST_ROOM in play(["look"], "--map", write("map.lua", lua)).stdout
    server = serve(lua)
    assert connect(server).ask("look").startswith(FIRST_ROOM)
    assert result.stderr in server.log()


def test_a_transcript_that_holds_passes(write):
    steps = "> wait\n@crash\n> turn\nIt is\nturn 2.\n> look\n... a ruby. ...\n! orc\n"
    result = run("check", write("map.lua", f"{HALL}--[[ transcript\n{steps}]]"))
    assert (result.returncode, result.stdout) == (
        0,
        "No errors, no warnings, 1 transcript played.\n",
    )


@pytest.mark.parametrize("wanted", ["It is turn 9.", "It is", "... ruby ...", "! turn 2"])
def test_a_transcript_that_fails_gives_its_line_and_what_was_heard(write, wanted):
    hall = HALL.replace('name = "orc",', 'name = "orc", replace = true,')
    hall = hall.replace('name = "ruby",', 'name = "ruby", replace = true,')
    file = write("pack/map.lua", f"{hall}--[[ transcript\n> wait\n> turn\n{wanted}\n]]")
    result = run("check", "--pack", file.parent)
    ((path, line, message),) = faults_of(result)
    assert (result.returncode, path, line) == (1, str(file), HALL.count("\n") + 3)
    assert wanted.removeprefix("! ") in message
    assert message.endswith("It is turn 2.")


def test_describe_tells_a_drawn_floor(write):
    assert run("check", "--describe", write("map.lua", HALL)).stdout.splitlines()[:-1] == [
        "Floor 1, hall, has 2 rooms. The hero starts in room 1.",
        "Room 1. It is 30 by 30 feet.",
        "Door A, east, closed, to room 2.",
        "From its middle, a ruby 10 feet southwest.",
        "Room 2. It is 50 by 30 feet.",
        "Door A, west, closed, to room 1.",
        "From its middle, an orc 10 feet east and stairs down 20 feet southeast.",
    ]


def test_describe_tells_a_generated_floor_by_its_seed(write):
    file = write("map.lua", 'floor { name = "wilds" }')
    one, same, other = (run("check", "--describe", "--seed", n, file).stdout for n in (1, 1, 2))
    assert 6 <= len(re.findall(r"(?m)^Room \d+", one)) <= 12
    assert one == same
    assert one.splitlines()[1:] != other.splitlines()[1:]


def test_a_described_floor_is_laid_out_as_told_whatever_the_seed(write, data):
    file = write("house.lua", HOUSE)
    told = {run("check", "--describe", "--seed", seed, file).stdout for seed in range(5)}
    (prose,) = told
    assert re.search(r"the kitchen. It is 50 by 30 feet. It smells of soup.\nDoor A, west", prose)
    assert "a ladle 10 feet north and a cook 20 feet east" in prose
    assert re.search(r"the attic. It is 30 by 50 feet.\nDoor A, south", prose)
    charts = set()
    for seed in range(5):
        options = ["--data", data / str(seed), "--seed", seed, "--name", "Ann", "--wizard"]
        charts.add(run("play", *options, "--map", file, stdin="reveal\nmap\n").stdout)
    (chart,) = charts
    assert "@" in chart


def test_a_described_room_with_no_way_in_is_a_warning(write):
    result = run("check", write("house.lua", HOUSE.replace(', north = "attic"', "")))
    ((_, line, message),) = faults_of(result)
    assert (line, message) == (11, "Warning. Floor house: the room attic cannot be reached.")
    assert result.returncode == 0


def test_one_fault_in_two_described_rooms_is_told_on_the_line_of_each(write):
    lua = HOUSE.replace("size = { 3,", "sise = { 3,")
    assert [line for _, line, _ in faults_of(run("check", write("house.lua", lua)))] == [6, 11]


def furnished(porch="", attic="", door='"attic"'):
    return f"""terrain {{ name = "crate", solid = true }}
floor {{ name = "house", rooms = {{
  {{ name = "porch", size = {{ 5, 5 }}, doors = {{ north = {door} }}, contents = {{ {porch} }} }},
  {{ name = "attic", size = {{ 3, 3 }}, contents = {{ {attic} }} }},
}} }}
"""


LOCKED = '{ "attic", door = "locked door" }'
TWO_FLOORS = 'floor { name = "cellar" }\ngame { name = "tale", floors = { "house", "cellar" } }'
GREETING = 'floor { name = "hall", map = "@.", on_enter = function() error("oops") end }'


@pytest.mark.parametrize(
    ("lua", "warning"),
    [
        (furnished('{ "crate", direction = "north" }'), None),
        (furnished('{ "crate", direction = "north", distance = 2 }'), "something solid is in the"),
        (furnished(porch='"iron key"', door=LOCKED), None),
        (furnished(door=LOCKED), None),
        (furnished(attic='"iron key"', door=LOCKED), "the iron key is locked in"),
        (furnished(attic='"stairs down"') + TWO_FLOORS, None),
        (furnished() + TWO_FLOORS, "it has no stairs down"),
        (GREETING, "The start of the game had a failed hook."),
        ('monster = { name = "olm" }', "This defines no monster."),
        ('item { name = "tonic", class = "potoin" }', "Did you mean potion?"),
        ('item { name = "kazoo", class = "toy" }', None),
    ],
)
def test_a_slip_that_would_pass_in_silence_is_a_warning(write, lua, warning):
    result = run("check", write("slip.lua", lua))
    assert result.returncode == 0
    # These few lines are no whole pack, so most of what they define is never used.
    messages = [message for *_, message in faults_of(result) if "never used" not in message]
    assert [warning in message for message in messages] == [True] * bool(warning)


def test_what_is_placed_on_one_spot_lies_side_by_side(write):
    spot = 'direction = "east", distance = 2'
    porch = f'{{ "stairs down", {spot} }}, {{ "crate", {spot} }}, {{ "crate", distance = 0 }}'
    lua = furnished(porch + ', { "any gem", distance = 1 }')
    prose = run("check", "--describe", write("house.lua", lua)).stdout
    assert "stairs down 20 feet east" in prose
    assert "crate right there" not in prose
    places = re.findall(r"\d+ feet [a-z]+|right there", re.search("From its middle.*", prose)[0])
    assert len(places) == len(set(places)) == 3


def test_a_file_that_notepad_renamed_is_a_warning(write):
    write("pack/a.lua", "")
    file = write("pack/b.lua.txt", "")
    ((path, _, message),) = faults_of(run("check", "--pack", file.parent))
    assert (path, message) == (
        str(file),
        "Warning. This file is skipped, since its name ends in txt.",
    )


@pytest.mark.parametrize("opening", ["--[[transcript", "--[[ Transcript", "  --[[  transcript "])
def test_a_transcript_is_found_however_it_is_opened(write, opening):
    result = run("check", write("map.lua", f"{HALL}{opening}\n> turn\nIt is turn 1.\n]]"))
    assert result.stdout == "No errors, no warnings, 1 transcript played.\n"


@pytest.mark.parametrize("form", AS_SAVED)
def test_a_map_loads_the_same_however_it_was_saved(write, form):
    plain = run("check", "--describe", write("plain.lua", CAFE))
    saved = run("check", "--describe", write("saved.lua", AS_SAVED[form]))
    assert plain.stdout.endswith("No errors, no warnings, 1 transcript played.\n"), plain.stderr
    assert (saved.stdout, saved.stderr) == (plain.stdout, "")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "board",
    [json.dumps([[0, 1], [0, 0]], indent=2), "type octile\nheight 2\nwidth 2\nmap\n.T  \n..\n\n"],
    ids=["JSON", "Moving AI"],
)
def test_a_board_loads_the_same_as_windows_saves_it(write, board, encoding):
    file = write("board.txt", board.replace("\n", "\r\n").encode(encoding))
    result = run("route", file, "--from", "0,0", "--to", "1,1")
    assert result.stdout == "Moves 2. Length 2.00.\n0,0 -> 1,0 -> 1,1\n"


def test_a_file_over_8_mb_is_refused_by_name(write):
    largest = HALL.ljust(8 * 1024 * 1024)
    assert run("check", write("large.lua", largest)).returncode == 0
    file = write("large.lua", largest + " ")
    result = run("check", file)
    assert (result.returncode, result.stderr) == (1, f"{file}:1: This file is larger than 8 MB.\n")


@pytest.mark.parametrize("cell", [".", "\n."], ids=["wide", "tall"])
def test_a_map_over_1024_is_refused_by_name(write, cell):
    def floor(side):
        return write("map.lua", f'floor {{ name = "long", map = [[@{cell * (side - 1)}]] }}')

    assert run("check", floor(1024)).returncode == 0
    file = floor(1025)
    fault = (str(file), 1, "Floor long: the map is larger than 1,024 by 1,024.")
    assert faults_of(run("check", file)) == [fault]


def test_a_folder_with_no_saves_hides_no_other_fault(write, data):
    result = run("check", write("typo.lua", 'monster { name = "a", helth = 9 }'), "--data", data)
    assert result.returncode == 1
    assert "helth" in result.stderr
    assert "There are no saves in this folder." in result.stderr


def test_the_word_transcript_may_follow_on_the_next_line(write):
    text = 'floor { name = "a", map = "@.>" }\n--[[\ntranscript\n> turn\nIt is turn 1.\n]]'
    assert "1 transcript played" in run("check", write("hall.lua", text)).stdout
