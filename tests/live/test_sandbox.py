"""What a script cannot do, and what its failure costs."""

import pytest
from harness import run
from maps import HALL

REFUSED = "That did not work, because of a fault in its script."
TOO_LONG, TOO_LARGE = "ran for longer than a script may", "more memory than a script may"
HOOK_LINE = HALL.count("\n") + 2
FORBIDDEN = [
    *["io", "os", "debug", "package", "load", "loadfile", "loadstring", "dofile"],
    *["coroutine", "collectgarbage", "getmetatable", "setmetatable", "rawset", "string.dump"],
    '("").dump',
]
RUNAWAYS = {
    "loop": "while true do end",
    "goto": "::again:: goto again",
    "tail calls": "local function f() return f() end f()",
    "recursion": "local function f() return 1 + f() end f()",
    "loop in pcall": "pcall(function() while true do end end)",
    "pcall in a loop": "while true do pcall(function() while true do end end) end",
    "doubling text": 'local s = "x" while true do s = s .. s end',
    "huge text": 'local s = ("x"):rep(1 << 30)',
    "huge text in pcall": 'pcall(string.rep, "x", 1 << 30)',
    "many empty repeats": 'local s = (""):rep(1 << 60) while true do s = (""):rep(1 << 60) end',
    "many texts": 'local t = {} for i = 1, 1e9 do t[i] = ("x"):rep(60000) .. i end',
    "growing table": "local t = {} for i = 1, 1e9 do t[i] = {} end",
    "find": 'local s = ("a"):rep(5000):find(".-.-.-.-.-b")',
    "match in pcall": 'pcall(string.match, ("a"):rep(40), ("a?"):rep(40) .. ("a"):rep(40) .. "b")',
    "gsub": 'local s = ("a"):rep(5000):gsub("a*a*a*a*b", "")',
    "gmatch": 'for _ in ("a"):rep(5000):gmatch("a*a*a*a*b") do end',
    "spaces": 'local s = (" "):rep(5000):match("^%s*%s*%s*%s*x")',
    "sets": 'local s = ("]"):rep(5000):match("^[]]*[%]]*[^]a]*[]]*x")',
    "move": "table.move({}, 1, 1 << 50, 2)",
    "sort": "table.sort({ 3, 2, 1 }, function() while true do end end)",
    "calls into the game": "while true do game:creatures() end",
}


def with_command(body):
    opening = 'command { name = "pray", takes_turn = true, run = function(self, game)'
    return f"{HALL}{opening}\n{body}\nend }}"


@pytest.fixture
def pray(serve, connect):
    """Runs a script as a command, and returns the reply and the server's log."""

    def run_script(body):
        server = serve(with_command(body))
        player = connect(server)
        reply = player.ask("pray")
        assert player.ask("turn") == f"It is turn {1 if reply == REFUSED else 2}."
        return reply, server.log()

    return run_script


def test_a_hook_has_no_way_out(pray):
    kinds = ", ".join(f"type({name})" for name in ["pairs", *FORBIDDEN])
    reply, _ = pray(f'game:say(table.concat({{ {kinds} }}, " "))')
    assert reply == "function" + " nil" * len(FORBIDDEN) + "."


def test_a_file_has_no_way_out_while_it_loads(write):
    lines = [f"assert({name} == nil)" for name in FORBIDDEN]
    assert run("check", write("closed.lua", "\n".join(lines))).returncode == 0
    result = run("check", write("open.lua", "\nassert(os ~= nil)"))
    assert result.returncode == 1
    assert "open.lua:2: " in result.stderr


def test_bytecode_is_not_loaded(write):
    result = run("check", write("compiled.lua", b"\x1bLuaT\x00\x19\x93\r\n\x1a\n\x04\x08\x08"))
    assert result.returncode == 1
    assert "only text is loaded" in result.stderr


@pytest.mark.parametrize("name", RUNAWAYS)
def test_a_runaway_hook_is_stopped(pray, name):
    reply, log = pray(RUNAWAYS[name] + ' game:say("Escaped.")')
    assert reply == REFUSED
    assert TOO_LONG in log or TOO_LARGE in log
    assert "map.lua:" in log


@pytest.mark.parametrize("name", ["loop", "loop in pcall", "huge text", "find"])
def test_a_runaway_file_is_stopped_while_it_loads(write, name):
    file = write("runaway.lua", RUNAWAYS[name])
    result = run("check", file)
    assert result.returncode == 1
    assert result.stderr.startswith(f"{file}:1: ")
    assert TOO_LONG in result.stderr or TOO_LARGE in result.stderr


def test_honest_work_fits_the_budget_and_pcall_catches_plain_errors(pray):
    reply, _ = pray(
        'local sum = 0 for i = 1, 10000 do sum = sum + i end local ok = pcall(error, "oops")'
        ' game:say(("%d %s %s."):format(sum, tostring(ok), ("ring the bell"):match("(%a+)$")))'
    )
    assert reply == "50005000 false bell."


def test_a_pattern_that_splits_a_typed_line_fits_the_budget(pray):
    line = "the small brass key of the belfry to the old keeper of the light"
    reply, _ = pray(f'game:say(select(2, ("{line}"):match("^%s*(.-)%s+to%s+(.-)%s*$")))')
    assert reply == "the old keeper of the light."


def test_a_long_command_pauses_when_its_hooks_are_heavy(serve, connect):
    def turns_walked(loops):
        hook = f"on_turn = function() for _ = 1, {loops} do end end"
        player = connect(serve(f'floor {{ name = "road", map = "@{"." * 200}", {hook} }}'), loops)
        reply = player.ask("go east")
        return "You pause" in reply, int(player.ask("turn").split()[-1].rstrip("."))

    assert turns_walked("10") == (False, 201)
    paused, turn = turns_walked("400000")
    assert paused
    assert 3 < turn < 10


@pytest.mark.parametrize(
    ("body", "logged"),
    [
        ('error("oops")', "oops"),
        ("error({})", "an error with no message"),
        ("local n = nil + 1", "arithmetic"),
        ("count = 1", "cannot set the global count"),
        ('game.say("Hello.")', "write a colon"),
        ('game:spawn("unicorn", game:hero().place)', "unicorn"),
        ("while true do end", TOO_LONG),
    ],
)
def test_a_failure_is_one_sentence_and_the_log_has_file_and_line(pray, tmp_path, body, logged):
    reply, log = pray(body)
    assert reply == REFUSED
    assert logged in log.partition(f"{tmp_path}/map.lua:{HOOK_LINE}: run of pray failed: ")[2]


@pytest.mark.parametrize(
    ("body", "logged"),
    [
        ('self.memory.hoard = ("x"):rep(20000)', "too large"),
        ("game.memory.loop = game.memory", "holds itself"),
        ("self.memory.act = function() end", "not functions"),
    ],
)
def test_memory_holds_only_a_little_plain_data(pray, body, logged):
    reply, log = pray(body)
    assert reply == REFUSED
    assert logged in log


def test_all_that_a_failed_hook_did_is_undone(serve, connect):
    deeds = 'game:say("Amen.") game:give("ruby") game:harm(game:hero(), 7) error("oops")'
    player = connect(serve(with_command(deeds)))
    questions = "inventory; health; look; turn"
    before = player.ask(questions)
    assert player.ask("pray") == REFUSED
    assert player.ask(questions) == before


def test_a_hook_that_fails_every_turn_does_not_stop_time(serve, connect):
    lua = HALL.replace('name = "hall",', 'name = "hall", on_turn = function() error("oops") end,')
    player = connect(serve(lua))
    assert player.ask("wait").endswith("A script failed, so something did not happen.")
    assert player.ask("turn") == "It is turn 2."


def test_games_are_apart_and_only_memory_lasts(serve, connect):
    counting = """
        game.memory.count = (game.memory.count or 0) + 1
        upvalue, shelf.count, string.count = upvalue + 1, shelf.count + 1, (string.count or 0) + 1
        game:say(table.concat({ game.memory.count, upvalue, shelf.count, string.count }, " "))"""
    server = serve("local upvalue = 0\nshelf = { count = 0 }\n" + with_command(counting))
    ann, bob = connect(server, "Ann"), connect(server, "Bob")
    assert [ann.ask("pray"), ann.ask("pray"), bob.ask("pray")] == [
        "1 1 1 1.",
        "2 1 1 1.",
        "1 1 1 1.",
    ]
    server.kill()
    server.start()
    assert connect(server, "Ann").ask("pray") == "3 1 1 1."


def test_one_seed_gives_one_run_of_a_script(serve, connect):
    rolling = """
        local words = { math.random(1000000), game:roll("10d100") }
        for key in pairs({ pear = 1, apple = 1, fig = 1 }) do words[#words + 1] = key end
        game:say(table.concat(words, " "))"""
    server = serve(with_command(rolling))
    ann, bob = connect(server, "Ann"), connect(server, "Bob")
    first, second = ann.ask("pray"), ann.ask("pray")
    assert first != second
    assert first.endswith(" apple fig pear.")
    assert [bob.ask("pray"), bob.ask("pray")] == [first, second]


def test_a_script_cannot_send_escape_codes_or_telnet_commands(serve, connect):
    player = connect(serve(with_command(r'game:say("Amen\27[2J\7\255\251\1.")')))
    reply = player.exchange(b"pray\r\n").removesuffix(b"\r\n")
    assert reply.startswith(b"Amen")
    assert all(32 <= byte < 127 for byte in reply)
