"""Choosing a language, hearing its accents, and translating a pack."""

import subprocess

import pytest
from harness import ROOT, refusal, run, text_of
from maps import HALL
from wire import CHARSET, DO, GMCP, TTYPE, WILL, WONT, gmcp_in, sub, terminal_type

GARDEN = """
item { name = "trowel", description = "It is bent." }
command { name = "count", help = "Counts.", run = function(self, game)
  game:say("You count " .. game:roll(3) .. " snails.")
end }
floor { name = "garden", map = "@..", hero = { carries = "trowel" } }
game { name = "gardening", floors = "garden" }
"""
SPANISH = {
    "trowel": "[f] paleta|paletas / pala",
    "It is bent.": "Está torcida.",
    "count": "recontar",
    "You count # snails.": "Cuentas {:un caracol|# caracoles}.",
}


def test_the_greeting_offers_spanish_and_a_name_keeps_its_own(serve, connect):
    server = serve(HALL)
    ana = connect(server, None)
    assert text_of(ana.greeting).splitlines()[1:] == [
        "Para espanol, escribe es.",
        "What is your name?",
    ]
    assert "¿" in ana.ask("es")
    assert "Estás en la sala 1" in ana.ask("Ana")
    assert "You are in room 1" in connect(server, "Bob").opening
    assert "Estás en la sala 1" in connect(server, "Ana").ask("mirar")
    bob = connect(server, None)
    bob.ask("set language español")
    bob.ask("Bob")
    assert "Estás en la sala 1" in bob.ask("mirar")


def test_the_option_sets_the_language_of_new_names_only(serve, connect, data):
    server = serve(HALL)
    connect(server, "Bob")
    server.kill()
    server.options += ["--language", "es"]
    server.start()
    ana = connect(server, "Ana")
    assert "For English, type en." in text_of(ana.greeting)
    assert "Estás en la sala 1" in ana.opening
    assert "You are in room 1" in connect(server, "Bob").ask("look")
    assert refusal(run("play", "--data", data, "--language", "xx")) == (
        "No pack has the language xx, with a language.name. There are en, es."
    )


@pytest.mark.parametrize(
    ("negotiation", "encoding"),
    [
        (b"", "utf-8"),
        (WILL + TTYPE + terminal_type("XTERM"), "utf-8"),
        (WILL + TTYPE + terminal_type("ANSI"), "latin-1"),
        (DO + CHARSET + sub(CHARSET, b"\x02UTF-8"), "utf-8"),
        (DO + CHARSET + sub(CHARSET, b"\x02ISO-8859-1"), "latin-1"),
        (WILL + CHARSET + sub(CHARSET, b"\x01 KOI8-R iso-8859-1"), "latin-1"),
        (b"nota ma\xf1ana\r\n", "latin-1"),
        (b"ajustar acentos latin1\r\n", "latin-1"),
    ],
)
def test_accents_go_both_ways_as_the_client_has_them(serve, connect, negotiation, encoding):
    player = connect(serve(HALL, "--language", "es"), "Ana")
    player.exchange(negotiation)
    assert "Estás en la sala".encode(encoding) in player.exchange(b"mirar\r\n")
    player.exchange("nota ¿Qué año?\r\n".encode(encoding))
    assert "¿Qué año?".encode(encoding) in player.exchange(b"notas\r\n")


def test_a_client_that_has_only_ascii_loses_no_letter(serve, connect):
    player = connect(serve(HALL, "--language", "es"), "Ana")
    player.exchange(DO + CHARSET + sub(CHARSET, b"\x02US-ASCII"))
    player.ask("nota ¿Qué año?")
    assert player.ask("notas").endswith(" Que ano?")


def test_gmcp_keeps_its_keys_and_ids(serve, connect):
    server = serve(HALL)
    heard = {}
    for language in ("en", "es"):
        player = connect(server, None)
        player.exchange(WONT + TTYPE + DO + GMCP)
        player.ask(language)
        heard[language] = gmcp_in(player.exchange(f"Ann {language}\r\ngo a\r\n".encode()))
    names = {
        code: [body.pop("name") for key, body in heard[code] if key == "Room.Info"]
        for code in heard
    }
    assert (names["en"][0], names["es"][0]) == ("Room 1", "La sala 1")
    assert heard["en"] == heard["es"]


def test_tidewater_is_won_in_spanish(data):
    lines = (ROOT / "tests/data/bajamar.txt").read_text()
    options = ["--language", "es", "--seed", 1, "--pack", ROOT / "content/tidewater"]
    result = run("play", "--data", data, "--name", "Ana", *options, stdin=lines)
    assert "Has ganado" in result.stdout


@pytest.fixture
def garden(tmp_path):
    (tmp_path / "garden").mkdir()
    (tmp_path / "garden/garden.lua").write_text(GARDEN)
    return tmp_path / "garden"


def translated(garden):
    sheet = garden.parent / "es.po"
    assert run("translate", "export", "--language", "es", "--pack", garden, sheet).returncode == 0
    text = sheet.read_text()
    for english, spanish in SPANISH.items():
        text = text.replace(
            f'msgid "{english}"\nmsgstr ""', f'msgid "{english}"\nmsgstr "{spanish}"'
        )
    sheet.write_text(text)
    return sheet


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
def test_a_pack_is_translated_by_way_of_gettext(garden, data, encoding):
    sheet = translated(garden)
    # Gettext's own tools accept it, and wrap its lines as a translator's editor would.
    subprocess.run(["msgfmt", "--check-format", "-o", "/dev/null", sheet], check=True)
    wrapped = subprocess.run(
        ["msgcat", "--width=20", sheet], capture_output=True, text=True, check=True
    )
    sheet.write_bytes(wrapped.stdout.replace("\n", "\r\n").encode(encoding))
    assert (
        "of which 4 are missing and 0 stale"
        in run("translate", "import", "--pack", garden, sheet).stdout
    )
    options = ["--data", data, "--name", "Ana", "--language", "es", "--pack", garden]
    heard = run("play", *options, stdin="x pala\nrecontar\nsoltar pala\n").stdout
    for sentence in ("Está torcida.", "Cuentas 3 caracoles.", "Sueltas una paleta."):
        assert sentence in heard


def test_a_translation_goes_stale_when_its_english_changes_and_is_not_lost(garden, data):
    run("translate", "import", "--pack", garden, translated(garden))
    (garden / "garden.lua").write_text(GARDEN.replace("It is bent.", "It is new."))
    listed = run("check", "--language", "es", "--pack", garden).stderr
    assert "Stale in es: It is new." in listed
    assert "Missing in es: Counts." in listed
    assert "trowel" not in listed
    options = ["--data", data, "--name", "Ana", "--language", "es", "--pack", garden]
    assert "It is new." in run("play", *options, stdin="x pala\n").stdout
    sheet = garden.parent / "again.po"
    run("translate", "export", "--language", "es", "--pack", garden, sheet)
    assert (
        '#, fuzzy\n#| msgid "It is bent."\nmsgid "It is new."\nmsgstr "Está torcida."'
        in sheet.read_text()
    )


def test_a_translators_work_is_never_overwritten_and_faults_are_named(garden):
    sheet = translated(garden)
    assert "exists" in refusal(
        run("translate", "export", "--language", "es", "--pack", garden, sheet)
    )
    good = sheet.read_text()
    for bad, fault in [
        (good.replace('torcida."', "torcida."), "a text in straight quotes"),
        (good.replace("Language: es", "Language: "), "needs a Language"),
    ]:
        sheet.write_text(bad)
        assert fault in refusal(run("translate", "import", "--pack", garden, sheet))
        assert not (garden / "lang").exists()
    sheet.write_text(good.replace("Está torcida.", "Está {who."))
    assert "missing a closing brace" in run("translate", "import", "--pack", garden, sheet).stdout


def test_a_new_language_is_a_pack_that_translates_the_game(tmp_path, data):
    pack, sheet = tmp_path / "french", tmp_path / "fr.po"
    pack.mkdir()
    (pack / "fr.lua").write_text('phrases { language = "fr", ["language.name"] = "français" }')
    run("translate", "export", "--language", "fr", "--pack", pack, sheet)
    text = sheet.read_text().replace(
        '"It is turn {turn}."\nmsgstr ""', '"It is turn {turn}."\nmsgstr "Tour {turn}."'
    )
    sheet.write_text(text + '\nmsgid "Of some other pack."\nmsgstr "Ailleurs."\n')
    run("translate", "import", "--pack", pack, sheet)
    assert "Ailleurs." in (pack / "lang/fr/texts.po").read_text()
    listed = run("check", "--language", "fr", "--pack", pack).stderr
    assert "Missing in fr: Time passes." in listed
    assert "It is turn" not in listed
    options = ["--data", data, "--name", "Ana", "--language", "fr", "--pack", pack]
    assert "Tour 1.\n" in run("play", *options, stdin="turn\n").stdout


def test_a_mod_in_spanish_leaves_the_english_game_in_english(write, play):
    mod = 'pack { name = "dura", language = "es" } amend.monster { name = "orc", health = 40 }'
    heard = play(["spawn orc", "look"], "--wizard", "--pack", write("dura/pack.lua", mod).parent)
    assert "an orc" in heard.stdout
    assert "orco" not in heard.stdout


def test_a_translation_for_one_country_serves_its_language(garden, play):
    sheet = translated(garden)
    (garden / "es.po").write_text(sheet.read_text().replace("Language: es", "Language: es_MX"))
    assert "Está torcida." in play(["x pala"], "--language", "es", "--pack", garden).stdout


def test_an_import_never_writes_in_the_program_unasked(garden):
    assert "needs --pack" in run("translate", "import", translated(garden)).stderr
